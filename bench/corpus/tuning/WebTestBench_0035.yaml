# timotheeiss/WebTestBench_dataset, web_applications_zip/WebTestBench_0035.zip
variants: [{app: WebTestBench_0035.zip}]
tasks:
  - id: ask-exhibitor
    goal: Ask GreenLeaf whether they work with small firms.
    data:
      question: Do you work with firms of under 20 people?
    expect:
      - url: /booth/greenleaf
      - text: "Message Sent!"
    path:
      - {action: click, target: GreenLeaf Sustainability}
      - {action: type, target: Your Name, text: Sam Rivera}
      - {action: type, target: Your Email, text: "sam@example.com"}
      - {action: type, target: Your Message, text: "Do you work with firms of under 20 people?"}
      - {action: click, target: Send Message}
  - id: find-supplier
    goal: Your staff keep losing their paper receipts. Find the company at this show with a product that scans them, and ask that company for a demo.
    data:
      request: Could you give us a demo next week?
    expect:
      - url: /booth/financeplus
      - text: "Message Sent!"
    path:
      - {action: click, target: Finance}
      - {action: click, target: FinancePlus}
      - {action: type, target: Your Name, text: Sam Rivera}
      - {action: type, target: Your Email, text: "sam@example.com"}
      - {action: type, target: Your Message, text: "Could you give us a demo next week?"}
      - {action: click, target: Send Message}
