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
  - id: keep-one-drop-one
    goal: Get rid of the brainstorming theme, which you never use. Then get an idea for a poem and keep it for later.
    expect:
      - text: "Favorites 1 🪶"
      - text: Short Stories
      - text: Character Sketches
      - text: Fantasy Landscapes
      - no_text: Unlock creative ideas
    path:
      - {action: hover, target: Brainstorming}
      - {action: click, target: trash2 icon}
      - {action: click, target: Delete}
      - {action: click, target: Poetry}
      - {action: click, target: Add to Favorites}
