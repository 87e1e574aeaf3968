export CGO_ENABLED = 0
# Debugging data would only slow a first build.
export GOFLAGS += -gcflags=all=-dwarf=false
GOLANGCI_VERSION = 2.12.2
GOLANGCI_HOME = $(shell go env GOCACHE)-golangci-$(GOLANGCI_VERSION)
GOLANGCI = $(GOLANGCI_HOME)/bin/golangci-lint

.PHONY: build install demo test setup tests full lint web fresh race vulns

build:
	go build -o bin/ ./cmd/ghostloop

install:
	scripts/setup
	go install ./cmd/ghostloop

demo: build
	scripts/setup
	bin/ghostloop demo

# Downloads overlap the first build. golangci-lint runs vet, so the tests need not.
test:
	$(MAKE) -j 4 setup build web/node_modules $(GOLANGCI)
	$(MAKE) fresh
	$(MAKE) -j 2 lint tests
	$(MAKE) full

setup:
	scripts/setup test

tests:
	go test -vet=off -p 2 -timeout 15m ./...

# The browser's tests again, in a full one and not the shell. The loop has a test of its own that runs in both.
FULL_BROWSER ?= chromium
full:
	GHOSTLOOP_BROWSER="$(FULL_BROWSER)" go test -vet=off -timeout 12m ./internal/browser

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

# conda-forge's build saves two minutes of compiling.
$(GOLANGCI):
	micromamba create -q -y -p $(GOLANGCI_HOME) -c conda-forge golangci-lint=$(GOLANGCI_VERSION) 2>/dev/null || \
		GOBIN=$(@D) go install github.com/golangci/golangci-lint/v2/cmd/golangci-lint@v$(GOLANGCI_VERSION)
