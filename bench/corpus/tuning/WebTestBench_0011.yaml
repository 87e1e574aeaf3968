# timotheeiss/WebTestBench_dataset, web_applications_zip/WebTestBench_0011.zip
variants: [{app: WebTestBench_0011.zip}]
max_steps: 40
tasks:
  - id: record-future-income
    goal: RetailMax has agreed to pay you for a website audit next month. Put it in the books as money that you anticipate receiving.
    data:
      description: Website audit
      amount: "2400"
      date: "2027-02-15"
      category: Consulting
      client: RetailMax
      status: Expected
    expect:
      - text: "Website audit Feb 15, 2027 • Client: RetailMax"
      - text: "expected +$2,400"
    path:
      - {action: click, target: Add Transaction}
      - {action: click, target: Income}
      - {action: type, target: Description, text: Website audit}
      - {action: type, target: Amount, text: "2400"}
      - {action: type, target: Date, text: "2027-02-15"}
      - {action: click, target: Category}
      - {action: click, target: Consulting}
      - {action: click, target: Project}
      - {action: click, target: "Client: RetailMax"}
      - {action: click, target: Status}
      - {action: click, target: Expected}
      - {action: click, target: Add Transaction}
  - id: client-costs-shortcut
    goal: You often check what the work for RetailMax costs you. Set up a shortcut that shows only the money going out for that client, and use it to see the total so far.
    data:
      name: RetailMax costs
    expect:
      - text: RetailMax costs
      - text: "Total Expenses $2,800"
      - text: "Total Income $0"
    path:
      - {action: click, target: Create View}
      - {action: click, target: expense}
      - {action: click, target: "Client: RetailMax"}
      - {action: type, target: View Name, text: RetailMax costs}
      - {action: press, text: Enter}
      - {action: click, target: RetailMax costs}
