// Package web embeds the built dashboard. `npm run build:dashboard` makes it from dashboard/src.
package web

import _ "embed"

// The dashboard is one script and one style sheet, with its fonts inside, so that a report can hold it whole.
var (
	//go:embed dashboard/dist/index.html
	Page string
	//go:embed dashboard/dist/app.js
	Script string
	//go:embed dashboard/dist/app.css
	Style string
	// Licences are the notices of the libraries and fonts in Script and Style.
	//go:embed dashboard/dist/licences.md
	Licences string
)
