# timotheeiss/WebTestBench_dataset, web_applications_zip/WebTestBench_0075.zip
variants: [{app: WebTestBench_0075.zip}]
max_steps: 40
tasks:
  - id: buy-ticket
    goal: Buy one ticket for Hamilton on Sunday afternoon. Any free seat in the section nearest the stage will do.
    data: {first name: Nora, last name: Field, email: nora.field@example.com, phone: "555-0142", card number: "4242 4242 4242 4242", card expiry: "08/29", security code: "123"}
    expect:
      - url: "/orders"
      - text: ORD-002
      - text: "Hamilton Sun, Jan 5 at 2:00 PM"
      - text: "Total: $150"
    path:
      - {action: click, target: Hamilton}
      - {action: click, target: "Sun, Jan 5 at 2:00 PM"}
      - {action: click, target: "7"}
      - {action: click, target: Add 1 to Cart}
      - {action: click, target: shopping-cart}
      - {action: click, target: Proceed to Checkout}
      - {action: type, target: First Name, text: Nora}
      - {action: type, target: Last Name, text: Field}
      - {action: type, target: Email, text: "nora.field@example.com"}
      - {action: type, target: Phone, text: "555-0142"}
      - {action: type, target: Card Number, text: "4242 4242 4242 4242"}
      - {action: type, target: Expiry Date, text: "08/29"}
      - {action: type, target: CVV, text: "123"}
      - {action: click, target: Complete Purchase}
  - id: price-two-shows
    goal: Pick out one seat for Chicago on Wednesday and one for Macbeth on Thursday, anywhere in the house, and see what the two come to together. Do not pay yet.
    expect:
      - text: "Chicago Wed, Jan 8 at 7:30 PM"
      - text: "Macbeth Thu, Jan 9 at 7:00 PM"
      - text: Tickets (2)
    path:
      - {action: click, target: Chicago}
      - {action: click, target: "Wed, Jan 8 at 7:30 PM"}
      - {action: click, target: "7"}
      - {action: click, target: Add 1 to Cart}
      - {action: click, target: Shows}
      - {action: click, target: Macbeth}
      - {action: click, target: "Thu, Jan 9 at 7:00 PM"}
      - {action: click, target: "7"}
      - {action: click, target: Add 1 to Cart}
      - {action: click, target: shopping-cart}
