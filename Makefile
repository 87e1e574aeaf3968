export CGO_ENABLED = 0
GOLANGCI_VERSION = v2.15.0
TOOLS = $(shell go env GOCACHE)-ghostloop-tools
GOLANGCI = $(TOOLS)/$(GOLANGCI_VERSION)/golangci-lint

.PHONY: build install demo test lint web fresh race vulns

build:
	go build -o bin/ ./cmd/ghostloop

install:
	scripts/setup
	go install ./cmd/ghostloop

demo: build
	scripts/setup
	bin/ghostloop demo

# Browsers take every core, so packages go two at a time.
test:
	scripts/setup test
	$(MAKE) fresh lint
	go test -p 2 -timeout 12m ./...

lint: web/node_modules $(GOLANGCI)
	$(GOLANGCI) run
	web/node_modules/.bin/biome ci
	npm --prefix web run check

# Rebuilds the dashboard, the probe and the other committed, embedded output.
web: web/node_modules
	npm --prefix web run build

fresh:
	@before=$$($(BUILT)); $(MAKE) web; [ "$$before" = "$$($(BUILT))" ] || { echo "The built output was stale. Commit what make web wrote."; exit 1; }

BUILT = git ls-files -co --exclude-standard '*/dist/*' '*.gen.*' | sort | xargs cksum 2>&1

race:
	CGO_ENABLED=1 go test -race -p 1 -timeout 60m ./...

vulns:
	go run golang.org/x/vuln/cmd/govulncheck@v1.10.0 ./...

web/node_modules: web/package-lock.json
	npm --prefix web ci --ignore-scripts
	@touch $@

$(GOLANGCI):
	GOBIN=$(@D) go install github.com/golangci/golangci-lint/v2/cmd/golangci-lint@$(GOLANGCI_VERSION)
