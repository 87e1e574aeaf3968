# A GhostLoop study. Run it with: ghostloop run study.yaml
# Only `variants` and one task's `goal` are needed. Paths are relative to this file.
name: My first study

variants:                      # the first is the baseline; add another to compare them
  - name: current
    app: http://localhost:3000 # a ZIP, a folder or a URL
    # serve: npm run dev       # starts the server for the trials
    # reset: npm run db:reset  # runs before them
  # - {name: redesign, app: ./redesign.zip}

tasks:
  - id: sign-up
    goal: Create an account.   # what the user wants, not which buttons to press
    # phrasings: [Sign up for the service.]
    # start: /pricing
    # data: {name: Sam Rivera}             # what the user knows
    # secrets: {password: APP_PASSWORD}    # name: environment variable
    expect:                    # all must hold; `ghostloop checks` suggests some
      - text: Welcome aboard   # also url, no_text, element, request, download
    # path:                    # the intended way, which `--mind path` proves
    #   - {action: click, target: Sign up}
    #   - {action: type, target: Email, text: sam@example.com}

# population:                  # `ghostloop personas` lists them
#   personas: {newbie: 3, buyer: 2}
#   behaviours: {focused: 70, distracted-returns: 30}

# browser:
#   date: 2027-01-04 09:30     # what pages see; default: noon today
#   device: phone              # for every persona; also desktop, tablet

# trials: 60                   # for each variant and task
# rater: embedding             # or a model, such as anthropic:claude-haiku-5-5
# analyst: anthropic:claude-sonnet-5-5
