# NikhilKtyl/qr-concessions-easy at 78eee3008cf140531c16dc76e9d72ffff0fb63af; Lovable, phone, English
variants: [{app: NikhilKtyl+qr-concessions-easy.zip}]
max_steps: 40
tasks:
  - id: drinks-to-seat
    goal: You are cold and do not want to miss the game. Have two hot chocolates brought to where you are sitting.
    data: {stand: Visitor Side, row: C, seat: "14"}
    expect: [{text: Delivering to Your Seat}, {text: Visitor Side • Row C • Seat 14}, {text: 2x Hot Chocolate}, {text: Subtotal $7.00}]
    path:
      - {action: click, target: "Start Order"}
      - {action: click, target: "Section"}
      - {action: click, target: "Visitor Side"}
      - {action: click, target: "Row"}
      - {action: click, target: "Row C"}
      - {action: type, target: "Seat Number", text: "14"}
      - {action: click, target: "Confirm Seat & Continue"}
      - {action: click, target: "Add", near: "Hot Chocolate"}
      - {action: click, target: "plus icon", near: "Hot Chocolate"}
      - {action: click, target: "Add $7.00"}
      - {action: click, target: "2 items"}
      - {action: click, target: "Pay Now"}
  - id: collect-without-tip
    goal: Get one hot dog with chili on it, which you will fetch yourself. You have no card with you, and you do not want to leave anything extra for the staff.
    expect: [{text: Pickup Location}, {text: 1x Stadium Hot Dog}, {text: Total (Cash) $7.56}]
    path:
      - {action: click, target: "Start Order"}
      - {action: click, target: "Skip - I'll Pick Up Instead"}
      - {action: click, target: "Add", near: "Stadium Hot Dog"}
      - {action: click, target: "Customize & Add"}
      - {action: click, target: "Chili"}
      - {action: click, target: "Add to Cart"}
      - {action: click, target: "1 item"}
      - {action: click, target: "None"}
      - {action: click, target: "Cash at Pickup"}
      - {action: click, target: "Place Order"}
