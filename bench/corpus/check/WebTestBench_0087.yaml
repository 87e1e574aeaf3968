# timotheeiss/WebTestBench_dataset, web_applications_zip/WebTestBench_0087.zip
variants: [{app: WebTestBench_0087.zip}]
tasks:
  - id: combine-labels
    goal: Your team no longer tells Marketing apart from Business. Fold the first into the second, so that everything filed under either ends up under Business.
    expect:
      - text: Business (64)
      - no_text: Marketing (29)
    path:
      - {action: click, target: Select Tags}
      - {action: click, target: Marketing}
      - {action: click, target: Business}
      - {action: click, target: Merge}
      - {action: press, text: Enter}
      - {action: click, target: Business (35 uses)}
      - {action: click, target: Merge Tags}
  - id: add-subject
    goal: Your writers have started to cover accessibility. Give them a label for it, filed with the other subjects such as Design and Technology.
    data: {name: Accessibility, remark for colleagues: For pieces on inclusive products}
    expect:
      - text: Development (52) Accessibility (0)
    path:
      - {action: click, target: plus, near: 5 tags}
      - {action: type, target: Tag Name, text: Accessibility}
      - {action: type, target: Notes, text: For pieces on inclusive products}
      - {action: click, target: Create Tag}
