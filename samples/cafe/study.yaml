# A café's ordering app with one flaw: on "Your order", the big "Continue" button leads back to the menu.
name: Corner Café
variants:
  - {name: current, app: ./app}
tasks:
  - id: order
    goal: Order one flat white for pickup and get the order confirmed.
    phrasings:
      - Buy a flat white to pick up at the café.
      - Place an order for a flat white that you will collect yourself.
    data: {name: Sam Rivera}
    expect:
      - text: Order confirmed
      - text: 1 × Flat white
      - text: Pick up at the counter
    path:
      - {action: click, target: Flat white}
      - {action: click, target: Add to order}
      - {action: click, target: Review and pay}
      - {action: type, target: Name, text: Sam Rivera}
      - {action: click, target: Place order}
