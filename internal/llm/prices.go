package llm

import (
	"bytes"
	"cmp"
	_ "embed"
	"errors"
	"fmt"
	"io/fs"
	"math"
	"os"
	"path/filepath"
	"regexp"
	"strings"

	"github.com/goccy/go-yaml"

	"github.com/ghostloop/ghostloop/internal/fault"
	"github.com/ghostloop/ghostloop/study"
	"github.com/ghostloop/ghostloop/trace"
)

//go:embed prices.yaml
var shippedPrices []byte

// PricesPath is where a user's own prices are.
func PricesPath(configDir string) string { return filepath.Join(configDir, "prices.yaml") }

// Price is in dollars for a million tokens.
type Price struct {
	Input, Output, CacheRead, CacheWrite float64
}

// standIn is what a budget counts for a model whose price is unknown: that of the makers' dearest general models.
var standIn = Price{Input: 10, Output: 50, CacheRead: 10, CacheWrite: 12.5}

// Cost is what the tokens of u come to, in dollars.
func (p Price) Cost(u trace.Usage) float64 {
	return (float64(u.InputTokens)*p.Input + float64(u.OutputTokens)*p.Output +
		float64(u.CacheReadTokens)*p.CacheRead + float64(u.CacheWriteTokens)*p.CacheWrite) / 1e6
}

// ceiling is the most that so many tokens can cost, however the service caches them.
func (p Price) ceiling(input, output int64) float64 {
	return (float64(input)*max(p.Input, p.CacheRead, p.CacheWrite) + float64(output)*p.Output) / 1e6
}

// PriceOf looks a model up in the user's price file, then in the shipped one. It returns nil if neither has it.
func PriceOf(name, configDir string) (*Price, error) {
	if configDir != "" {
		path := PricesPath(configDir)
		data, err := os.ReadFile(path)
		if err != nil && !errors.Is(err, fs.ErrNotExist) {
			return nil, fault.New(fault.BadInput, "cannot read your prices: %w", err)
		}
		own, err := parsePrices(data)
		if err != nil {
			return nil, fault.New(fault.BadInput, "%s: %w", path, err).
				Try(`Write "models:", then a line such as "  bitdeer:NAME: {input: 0.5, output: 2}" for each model.`)
		}
		if price := own.find(name); price != nil {
			return price, nil
		}
	}
	shipped, err := parsePrices(shippedPrices)
	return shipped.find(name), err
}

type priceList map[string]Price

func parsePrices(data []byte) (priceList, error) {
	var file struct {
		Date   string `json:"date"`
		Models map[string]struct {
			Input      *float64 `json:"input"`
			Output     *float64 `json:"output"`
			CacheRead  *float64 `json:"cache_read"`
			CacheWrite *float64 `json:"cache_write"`
		} `json:"models"`
	}
	if err := yaml.UnmarshalWithOptions(bytes.TrimPrefix(data, []byte("\ufeff")), &file, yaml.Strict()); err != nil {
		return nil, errors.New(yaml.FormatError(err, false, false))
	}
	list := priceList{}
	for name, m := range file.Models {
		if !study.IsModel(name) {
			return nil, fmt.Errorf("%q does not start with a service, as %s does", name, OfferedRater)
		}
		if m.Input == nil || m.Output == nil {
			return nil, fmt.Errorf("%s needs both an input and an output price", name)
		}
		p := Price{*m.Input, *m.Output, *cmp.Or(m.CacheRead, m.Input), *cmp.Or(m.CacheWrite, m.Input)}
		for _, dollars := range []float64{p.Input, p.Output, p.CacheRead, p.CacheWrite} {
			if dollars < 0 || math.IsNaN(dollars) || math.IsInf(dollars, 0) {
				return nil, fmt.Errorf("%s has a price of %v", name, dollars)
			}
		}
		list[name] = p
	}
	return list, nil
}

// snapshot is the date that ends the name of a pinned version, which costs what its model does.
var snapshot = regexp.MustCompile(`-20\d\d-?\d\d-?\d\d$`)

func (l priceList) find(name string) *Price {
	names := []string{name, snapshot.ReplaceAllString(name, "")}
	for end := len(name); end > strings.Index(name, ":"); end-- {
		names = append(names, name[:end]+"*")
	}
	for _, n := range names {
		if price, ok := l[n]; ok {
			return &price
		}
	}
	return nil
}
