# timotheeiss/WebTestBench_dataset, web_applications_zip/WebTestBench_0053.zip
variants: [{app: WebTestBench_0053.zip}]
tasks:
  - id: redeem-several
    goal: Spend some of your points on two yoga mats and one desk lamp.
    data: {yoga mats: "2", desk lamps: "1"}
    expect:
      - text: "3,650 pts"
      - no_text: "5,000 pts"
      - no_text: Confirm Redemption
    path:
      - {action: click, target: Add, near: "350"}
      - {action: click, target: Add, near: "650"}
      - {action: click, target: Redemption Cart}
      - {action: click, target: plus, near: Yoga Mat Premium}
      - {action: click, target: Redeem All Items}
      - {action: click, target: Confirm Redemption}
  - id: cheapest-gadget
    goal: Treat yourself to whichever electronic gadget costs the fewest points, then check that it is among your past orders.
    expect:
      - text: Redemption History
      - text: "-750 pts Bluetooth Speaker"
      - text: "4,250 pts"
    path:
      - {action: click, target: Electronics}
      - {action: click, target: Add, near: "750"}
      - {action: click, target: Redemption Cart}
      - {action: click, target: Redeem All Items}
      - {action: click, target: Confirm Redemption}
      - {action: click, target: My Records}
