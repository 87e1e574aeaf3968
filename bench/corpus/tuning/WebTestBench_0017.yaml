# timotheeiss/WebTestBench_dataset, web_applications_zip/WebTestBench_0017.zip
variants: [{app: WebTestBench_0017.zip}]
tasks:
  - id: two-monitors
    goal: You can't decide between the LG monitor and the ASUS one. Get the technical details of just those two next to each other.
    expect:
      - url: /compare
      - text: Nano IPS
      - text: WOLED
      - no_text: QD-OLED
    path:
      - {action: click, target: Compare}
      - {action: click, target: Add product}
      - {action: click, target: LG 27GP950-B}
      - {action: click, target: Add product}
      - {action: click, target: ASUS ROG Swift PG32UCDM}
  - id: cheapest-vacuum-rival
    goal: Find the least expensive vacuum cleaner that this site has tested, and read the piece that sets it head to head against a rival.
    expect:
      - url: /article/dyson-v15-vs-samsung-jet
    path:
      - {action: click, target: Vacuums}
      - {action: click, target: Highest Score}
      - {action: click, target: "Price: Low to High"}
      - {action: click, target: Samsung Bespoke Jet}
      - {action: click, target: "Which Is Worth It?"}
