# NJRahul/Fintech-Mobile-App at 40156b0cdef4d00c711496032d3fff709ea57030; Figma Make, phone, English
variants: [{app: NJRahul+Fintech-Mobile-App.zip}]
max_steps: 40
tasks:
  - id: block-card
    goal: You cannot find your Mastercard. Make sure that nobody can use it for now, and keep your other card working.
    data: {phone: "9876543210", code from the text message: "123456"}
    expect: [{text: Card frozen Credit Card}, {no_text: Card frozen Debit Card}]
    path:
      - {action: click, target: "Sign in"}
      - {action: type, target: "Mobile number", text: "9876543210"}
      - {action: click, target: "Send OTP"}
      - {action: press, text: "1"}
      - {action: press, text: "2"}
      - {action: press, text: "3"}
      - {action: press, text: "4"}
      - {action: press, text: "5"}
      - {action: press, text: "6"}
      - {action: click, target: "Cards"}
      - {action: click, target: "Freeze", near: "Total due"}
  - id: transfer
    goal: You owe Arjun Mehta 750 rupees for dinner. Settle up.
    data: {phone: "9876543210", code from the text message: "123456", amount: "750"}
    expect: [{text: Payment successful}]
    path:
      - {action: click, target: "Sign in"}
      - {action: type, target: "Mobile number", text: "9876543210"}
      - {action: click, target: "Send OTP"}
      - {action: press, text: "1"}
      - {action: press, text: "2"}
      - {action: press, text: "3"}
      - {action: press, text: "4"}
      - {action: press, text: "5"}
      - {action: press, text: "6"}
      - {action: click, target: "Send"}
      - {action: click, target: "Arjun Mehta"}
      - {action: type, target: "0", text: "750"}
      - {action: click, target: "Continue"}
      - {action: click, target: "Pay ₹750"}
