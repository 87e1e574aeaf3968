# 3407Naveen/BharatBazzar at 954f77ec73705eb7f73100029cfa29c43b84541c; Bolt, Hindi and English
variants: [{app: 3407Naveen+BharatBazzar.zip}]
tasks:
  - id: list-product
    goal: Put a red silk saree up for sale at 2,500 rupees. You cannot speak aloud just now, so make do with the ready-made example.
    expect:
      - url: /dashboard
      - text: "₹2500"
    path:
      - {action: click, target: "नया उत्पाद / Create"}
      - {action: click, target: English}
      - {action: click, target: Use Sample Text}
      - {action: click, target: Extract with AI}
      - {action: click, target: "सेव करें / Save"}
