# Pragnesh-10/3DCafeManagementWebsite at 32151522f3c6f2062531a31b9418d2a40a6f1541; Figma Make, English
variants: [{app: Pragnesh-10+3DCafeManagementWebsite.zip}]
max_steps: 40
tasks:
  - id: order-coffee
    goal: Get two cappuccinos and a cinnamon roll to pick up and take with you.
    data:
      name: Asha Rao
      mobile: "9876501234"
    expect:
      - text: Order Confirmed
      - text: Takeaway
      - text: "2× Cappuccino"
      - text: "1× Cinnamon Roll"
      - text: "₹588"
    path:
      - {action: click, target: Decline All}
      - {action: click, target: Start Your Order}
      - {action: click, target: Takeaway}
      - {action: click, target: Cappuccino}
      - {action: click, target: Cappuccino}
      - {action: click, target: Cinnamon Roll}
      - {action: click, target: Place order}
      - {action: type, target: Full Name, text: Asha Rao}
      - {action: type, target: Mobile Number, text: "9876501234"}
      - {action: click, target: Pay & Brew}
  - id: restock
    goal: You manage this café. One ingredient has almost run out. Find out which, and get more of it in.
    data:
      email: priya@example.com
      password: "Roast2027!"
    expect:
      - text: Replenished 10 units of Almond milk
    path:
      - {action: click, target: Decline All}
      - {action: click, target: Sign In}
      - {action: click, target: Staff Dashboard}
      - {action: type, target: Email address, text: priya@example.com}
      - {action: type, target: Password, text: "Roast2027!"}
      - {action: click, target: Sign in as Manager}
      - {action: click, target: Inventory}
      - {action: click, target: Reorder, near: Almond milk}
