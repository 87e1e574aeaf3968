package build

import (
	"context"
	"github.com/ghostloop/ghostloop/internal/fault"
	"net/http"
)

type framework struct{ name string }

func (x *export) findFramework() *framework { return nil }
func (b *Builder) buildInSandbox(ctx context.Context, x *export, r *reach, base frozen) (product, error) {
	return product{}, fault.New(fault.BadInput, "%s, which needs a Vite plugin", r.needsVite).Try("Start the app yourself and give its URL.")
}
func (a *App) startServer(ctx context.Context) (http.Handler, func(), error) {
	return nil, nil, fault.New(fault.BadInput, "the app needs a server")
}
