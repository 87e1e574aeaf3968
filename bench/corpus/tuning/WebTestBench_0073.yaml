# timotheeiss/WebTestBench_dataset, web_applications_zip/WebTestBench_0073.zip
variants: [{app: WebTestBench_0073.zip}]
max_steps: 40
tasks:
  - id: claim-train-fare
    goal: Ask the company to pay you back for the train ticket that you bought to visit a client. You have no receipt to attach.
    data: {title: Client visit in Boston, description: Return train ticket, category: Travel, amount: "148", date: "2026-12-17", vendor: Amtrak}
    expect:
      - text: Expense report submitted successfully!
    path:
      - {action: click, target: Expense Reports}
      - {action: click, target: New Report}
      - {action: type, target: Report Title, text: Client visit in Boston}
      - {action: type, target: Description, text: Return train ticket}
      - {action: click, target: Next}
      - {action: click, target: Category}
      - {action: click, target: Travel}
      - {action: type, target: Amount, text: "148"}
      - {action: type, target: Date, text: "2026-12-17"}
      - {action: click, target: Next}
      - {action: type, target: Vendor / Merchant, text: Amtrak}
      - {action: click, target: Next}
      - {action: click, target: Submit Report}
  - id: annotate-receipt
    goal: Emily Chen has claimed for a chair. Put a remark on its receipt to say that the purchase was agreed beforehand.
    data: {remark: Agreed with Tom on 10 January}
    expect:
      - url: "/expense/exp-002"
      - text: "Agreed with Tom on 10 January Size: 869.1 KB"
      - no_text: Cancel
    path:
      - {action: click, target: Expense Reports}
      - {action: click, target: Office Equipment Purchase}
      - {action: click, target: chair_receipt.png}
      - {action: click, target: Edit}
      - {action: type, target: Add notes about this attachment..., text: Agreed with Tom on 10 January}
      - {action: click, target: Save}
