# timotheeiss/WebTestBench_dataset, web_applications_zip/WebTestBench_0025.zip
variants: [{app: WebTestBench_0025.zip}]
tasks:
  - id: own-theme
    goal: You write stories for children at night. Set up a theme of your own for them, with a moon as its picture.
    data:
      name: Bedtime Tales
      description: Gentle ideas for sleepy children
    expect:
      - text: "🌙 Bedtime Tales Gentle ideas for sleepy children"
    path:
      - {action: click, target: Add Category}
      - {action: type, target: Name, text: Bedtime Tales}
      - {action: type, target: Description, text: Gentle ideas for sleepy children}
      - {action: click, target: "🌙"}
      - {action: click, target: Add Category}
  - id: keep-two-ideas
    goal: Get one idea for a poem and one for an imaginary place, and keep just those two for later.
    expect:
      - text: "Favorites 2 🪶"
      - text: "Poetry 🏔️"
    path:
      - {action: click, target: Poetry}
      - {action: click, target: Add to Favorites}
      - {action: click, target: Fantasy Landscapes}
      - {action: click, target: Add to Favorites}
