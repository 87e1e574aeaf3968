version: 2
project_name: ghostloop
builds:
  - main: ./cmd/ghostloop
    env: [CGO_ENABLED=0]
    goos: [linux, darwin, windows]
    goarch: [amd64, arm64]
    flags: [-trimpath]
    ldflags: ["-s -w -X github.com/ghostloop/ghostloop/internal/cli.version={{ .Version }}"]
archives:
  - files: [LICENSE, README.md, CHANGELOG.md, NOTICE.md, docs/*, internal/browser/dist/NOTICES.txt, internal/source/dist/LICENSE, web/dashboard/dist/licences.md]
    format_overrides:
      - {goos: windows, formats: [zip]}
changelog:
  disable: true
