name: GhostLoop
description: Sends the same simulated users through a pull request and its base, and fails if the design got worse. Needs no key.
branding: {icon: users, color: purple}

inputs:
  app:
    description: The app's folder in the repository.
    default: .
  goal:
    description: What the user wants, in plain words. Give this and expect-text, or a study.
  expect-text:
    description: Text that shows once the goal is met.
  study:
    description: A study file whose tasks and population to use. Its variants are ignored.
  fail-on:
    description: worse, harder, or both with a comma between.
    default: worse
  trials:
    description: The most pairs of trials for each task.
  base:
    description: The commit to compare with.
    default: ${{ github.event.pull_request.base.sha }}
  out:
    description: The folder for report.html, report.md and junit.xml.
    default: ghostloop-report

runs:
  using: composite
  steps:
    - uses: actions/setup-go@v6
      with:
        go-version: "1.26"
        cache: false
    - name: Install GhostLoop
      shell: bash
      run: |
        "$GITHUB_ACTION_PATH/scripts/setup"
        go -C "$GITHUB_ACTION_PATH" build -o "$RUNNER_TEMP/ghostloop" ./cmd/ghostloop
    - name: Compare with the base
      shell: bash
      # Inputs go through the environment, so that none is ever read as shell code.
      env:
        GHOSTLOOP: ${{ runner.temp }}/ghostloop
        APP: ${{ inputs.app }}
        GOAL: ${{ inputs.goal }}
        EXPECT_TEXT: ${{ inputs.expect-text }}
        STUDY: ${{ inputs.study }}
        FAIL_ON: ${{ inputs.fail-on }}
        TRIALS: ${{ inputs.trials }}
        BASE: ${{ inputs.base }}
        OUT: ${{ inputs.out }}
      run: '"$GITHUB_ACTION_PATH/scripts/compare-with-base"'
