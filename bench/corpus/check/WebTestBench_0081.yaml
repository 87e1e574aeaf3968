# timotheeiss/WebTestBench_dataset, web_applications_zip/WebTestBench_0081.zip
variants: [{app: WebTestBench_0081.zip}]
max_steps: 40
tasks:
  - id: book-visit
    goal: Your dishwasher is left full of water after every wash. Get someone to come and fix it tomorrow, at any time, and pay for the visit.
    data: {day: "2027-01-05", address: 48 Linden Road, card number: "4242424242424242", card expiry: "09/29", security code: "314"}
    expect:
      - url: /orders
      - text: Dishwasher Not draining Confirmed
      - text: January 5, 2027
      - text: 48 Linden Road
    path:
      - {action: click, target: Dishwasher}
      - {action: click, target: Continue}
      - {action: click, target: Not draining}
      - {action: click, target: Continue}
      - {action: click, target: ":00"}
      - {action: click, target: Continue to Payment}
      - {action: type, target: Full Name, text: Sam Rivera}
      - {action: type, target: Email, text: sam@example.com}
      - {action: type, target: Phone, text: "5550142233"}
      - {action: type, target: Service Address, text: 48 Linden Road}
      - {action: type, target: Card Number, text: "4242424242424242"}
      - {action: type, target: Expiry Date, text: "09/29"}
      - {action: type, target: CVV, text: "314"}
      - {action: click, target: Confirm & Pay}
  - id: find-full-price
    goal: Your microwave throws sparks, and you are only home this Saturday. Find out what a visit that day would come to with tax, without paying yet.
    data: {day: "2027-01-09"}
    expect:
      - url: /payment
      - text: Microwave Repair
      - text: Sparking inside
      - text: January 9, 2027
    path:
      - {action: click, target: Book Now}
      - {action: click, target: Microwave}
      - {action: click, target: Continue}
      - {action: click, target: Sparking inside}
      - {action: click, target: Continue}
      - {action: click, target: Sat}
      - {action: click, target: ":00"}
      - {action: click, target: Continue to Payment}
