version: "2"
run:
  timeout: 10m
formatters:
  enable: [gofmt]
linters:
  enable: [bodyclose, depguard, errorlint, misspell, modernize, nilerr, unconvert, unparam, usestdlibvars]
  exclusions:
    presets: [std-error-handling]
    paths: [node_modules]
  settings:
    misspell:
      ignore-rules: [cancelled]
    # Imports never point to a later row of docs/architecture.md. Tests may, to run on real parts.
    depguard:
      rules:
        row-0:
          files:
            - "!$test"
            - "${base-path}/study/**"
            - "${base-path}/trace/**"
            - "${base-path}/internal/fault/**"
            - "${base-path}/internal/stats/**"
            - "${base-path}/internal/secret/**"
            - "${base-path}/internal/shell/**"
            - "${base-path}/internal/archive/**"
            - "${base-path}/internal/sandbox/**"
            - "${base-path}/internal/source/**"
            - "${base-path}/internal/llm/**"
            - "${base-path}/internal/boost/**"
            - "${base-path}/internal/embedding/**"
            - "${base-path}/internal/language/**"
          deny:
            - pkg: github.com/ghostloop/ghostloop/internal/browser
            - pkg: github.com/ghostloop/ghostloop/internal/build
            - pkg: github.com/ghostloop/ghostloop/internal/store
            - pkg: github.com/ghostloop/ghostloop/internal/rater
            - pkg: github.com/ghostloop/ghostloop/mind
            - pkg: github.com/ghostloop/ghostloop/internal/outcome
            - pkg: github.com/ghostloop/ghostloop/internal/trial
            - pkg: github.com/ghostloop/ghostloop/internal/insight
            - pkg: github.com/ghostloop/ghostloop/internal/suggest
            - pkg: github.com/ghostloop/ghostloop/internal/report
            - pkg: github.com/ghostloop/ghostloop/internal/analyst
            - pkg: github.com/ghostloop/ghostloop$
            - pkg: github.com/ghostloop/ghostloop/internal/experiment
            - pkg: github.com/ghostloop/ghostloop/internal/cli
            - pkg: github.com/ghostloop/ghostloop/internal/server
            - pkg: github.com/ghostloop/ghostloop/internal/mcp
            - pkg: github.com/ghostloop/ghostloop/cmd
        row-1:
          files:
            - "!$test"
            - "${base-path}/internal/browser/**"
            - "${base-path}/internal/build/**"
            - "${base-path}/internal/store/**"
            - "${base-path}/internal/rater/**"
          deny:
            - pkg: github.com/ghostloop/ghostloop/mind
            - pkg: github.com/ghostloop/ghostloop/internal/outcome
            - pkg: github.com/ghostloop/ghostloop/internal/trial
            - pkg: github.com/ghostloop/ghostloop/internal/insight
            - pkg: github.com/ghostloop/ghostloop/internal/suggest
            - pkg: github.com/ghostloop/ghostloop/internal/report
            - pkg: github.com/ghostloop/ghostloop/internal/analyst
            - pkg: github.com/ghostloop/ghostloop$
            - pkg: github.com/ghostloop/ghostloop/internal/experiment
            - pkg: github.com/ghostloop/ghostloop/internal/cli
            - pkg: github.com/ghostloop/ghostloop/internal/server
            - pkg: github.com/ghostloop/ghostloop/internal/mcp
            - pkg: github.com/ghostloop/ghostloop/cmd
        row-2:
          files:
            - "!$test"
            - "${base-path}/mind/**"
            - "${base-path}/internal/outcome/**"
          deny:
            - pkg: github.com/ghostloop/ghostloop/internal/trial
            - pkg: github.com/ghostloop/ghostloop/internal/insight
            - pkg: github.com/ghostloop/ghostloop/internal/suggest
            - pkg: github.com/ghostloop/ghostloop/internal/report
            - pkg: github.com/ghostloop/ghostloop/internal/analyst
            - pkg: github.com/ghostloop/ghostloop$
            - pkg: github.com/ghostloop/ghostloop/internal/experiment
            - pkg: github.com/ghostloop/ghostloop/internal/cli
            - pkg: github.com/ghostloop/ghostloop/internal/server
            - pkg: github.com/ghostloop/ghostloop/internal/mcp
            - pkg: github.com/ghostloop/ghostloop/cmd
        row-3:
          files:
            - "!$test"
            - "${base-path}/internal/trial/**"
            - "${base-path}/internal/insight/**"
            - "${base-path}/internal/suggest/**"
            - "${base-path}/internal/report/**"
            - "${base-path}/internal/analyst/**"
          deny:
            - pkg: github.com/ghostloop/ghostloop$
            - pkg: github.com/ghostloop/ghostloop/internal/experiment
            - pkg: github.com/ghostloop/ghostloop/internal/cli
            - pkg: github.com/ghostloop/ghostloop/internal/server
            - pkg: github.com/ghostloop/ghostloop/internal/mcp
            - pkg: github.com/ghostloop/ghostloop/cmd
        row-4:
          files:
            - "!$test"
            - "${base-path}/*.go"
            - "${base-path}/internal/experiment/**"
          deny:
            - pkg: github.com/ghostloop/ghostloop/internal/cli
            - pkg: github.com/ghostloop/ghostloop/internal/server
            - pkg: github.com/ghostloop/ghostloop/internal/mcp
            - pkg: github.com/ghostloop/ghostloop/cmd
        minds-never-see-checks:
          files: ["!$test", "${base-path}/mind/**"]
          deny:
            - pkg: github.com/ghostloop/ghostloop/internal/outcome
        checks-never-hear-minds:
          files: ["!$test", "${base-path}/internal/outcome/**"]
          deny:
            - pkg: github.com/ghostloop/ghostloop/mind
