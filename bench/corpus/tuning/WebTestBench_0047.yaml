# timotheeiss/WebTestBench_dataset, web_applications_zip/WebTestBench_0047.zip
variants: [{app: WebTestBench_0047.zip}]
tasks:
  - id: score-new-laptop
    goal: You are also considering the Framework 13. Put it in the comparison with your marks, to see where it comes among the others.
    data: {laptop: Framework 13, performance: "8", battery life: "9", price: "9", build quality: "7"}
    expect:
      - text: Framework 13 8.3 /10
    path:
      - {action: type, target: Add new option..., text: Framework 13}
      - {action: click, target: Add Option}
      - {action: type, target: "0-10", near: "0.0", text: "8"}
      - {action: press, text: Tab}
      - {action: press, text: "9"}
      - {action: press, text: Tab}
      - {action: press, text: "9"}
      - {action: press, text: Tab}
      - {action: press, text: "7"}
  - id: rename-and-drop
    goal: Call this comparison "Laptop for the design team", and take the ThinkPad out of the running.
    data: {new title: Laptop for the design team}
    expect:
      - text: Laptop for the design team
      - no_text: Choosing a New Laptop
      - no_text: ThinkPad X1 Carbon
      - text: "MacBook Pro 14\" 8.0"
      - text: Dell XPS 15 7.5
    path:
      - {action: click, target: Choosing a New Laptop}
      - {action: type, target: Compare options systematically, text: Laptop for the design team}
      - {action: press, text: Enter}
      - {action: hover, target: unlabelled textbox, near: "7.7"}
      - {action: click, target: trash2 icon, near: "7.7"}
