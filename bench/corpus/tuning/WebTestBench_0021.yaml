# timotheeiss/WebTestBench_dataset, web_applications_zip/WebTestBench_0021.zip
variants: [{app: WebTestBench_0021.zip}]
tasks:
  - id: new-collector
    goal: You met a collector at last night's opening who is keen on the gallery's work. Put her on file.
    data:
      first name: Nadia
      last name: Okafor
      email: nadia.okafor@example.com
      stage: Interested
    expect:
      - text: Nadia Okafor Interested
      - text: "nadia.okafor@example.com"
    path:
      - {action: click, target: Customers}
      - {action: click, target: Add Customer}
      - {action: type, target: First Name, text: Nadia}
      - {action: type, target: Last Name, text: Okafor}
      - {action: type, target: Email, text: "nadia.okafor@example.com"}
      - {action: click, target: Status}
      - {action: click, target: Interested}
      - {action: click, target: Create Customer}
  - id: progress-a-deal
    goal: Sophia Chen has her eye on the painting Memories of Blue, and you have begun to haggle over the price. Bring her record up to date on both points.
    expect:
      - url: /customers/cust-3
      - text: Sophia Chen Negotiating
      - text: "Memories of Blue Elena Voss · 2024"
    path:
      - {action: click, target: Customers}
      - {action: click, target: Sophia Chen}
      - {action: click, target: Interested}
      - {action: click, target: Negotiating}
      - {action: click, target: Add Artwork}
      - {action: click, target: Memories of Blue}
