# timotheeiss/WebTestBench_dataset, web_applications_zip/WebTestBench_0039.zip
variants: [{app: WebTestBench_0039.zip}]
tasks:
  - id: correct-a-bill
    goal: You noted down the wrong sum for electricity in December 2025. Put it right.
    data:
      right amount: "142"
    expect:
      - text: "Electric bill Dec 4 • Utilities -$142"
      - no_text: "-$120"
    path:
      - {action: click, target: Transactions}
      - {action: hover, target: Electric bill}
      - {action: click, target: pen icon, near: Electric bill}
      - {action: type, target: Amount, text: "142"}
      - {action: click, target: Update Transaction}
  - id: one-week-of-food
    goal: Bring up only what you spent on eating in the first week of December 2025.
    data:
      from: "2025-12-01"
      to: "2025-12-07"
    expect:
      - text: Grocery shopping
      - text: Restaurant dinner
      - no_text: Weekly groceries
      - no_text: Gas station
      - no_text: Monthly rent
    path:
      - {action: click, target: Transactions}
      - {action: click, target: All Categories}
      - {action: click, target: Food & Dining}
      - {action: type, target: From date, text: "2025-12-01"}
      - {action: type, target: To date, text: "2025-12-07"}
