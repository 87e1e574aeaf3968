# timotheeiss/WebTestBench_dataset, web_applications_zip/WebTestBench_0059.zip
variants: [{app: WebTestBench_0059.zip}]
tasks:
  - id: register-batch
    goal: Some plasma has just arrived at the lab. Register it, and check that it is listed with all the others.
    data: {sample name: Plasma Sample Eta-204, cabinet: D1, shelf: "2", expires: "2027-03-15"}
    expect:
      - text: "Plasma Sample Eta-204 D1 2 Mar 15, 2027"
      - text: "7 batches"
    path:
      - {action: click, target: Add/Edit}
      - {action: type, target: Sample Name, text: Plasma Sample Eta-204}
      - {action: type, target: Cabinet Number, text: D1}
      - {action: type, target: Shelf Number, text: "2"}
      - {action: type, target: Expiration Date, text: "2027-03-15"}
      - {action: click, target: Add Batch}
      - {action: click, target: Batch Table}
  - id: discard-and-move
    goal: You threw away the sample that is past its date, and moved the serum to another cabinet. Bring the records up to date, and check the full list afterwards.
    data: {new cabinet: D2, new shelf: "5"}
    expect:
      - text: Serum Sample Gamma-108 D2 5
      - no_text: Blood Sample Alpha-001 A1
      - text: "5 batches"
    path:
      - {action: click, target: trash2 icon, near: Blood Sample}
      - {action: click, target: pencil, near: Serum Sample}
      - {action: type, target: Cabinet Number, text: D2}
      - {action: type, target: Shelf Number, text: "5"}
      - {action: click, target: Update Batch}
      - {action: click, target: Batch Table}
