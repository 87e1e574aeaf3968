# timotheeiss/WebTestBench_dataset, web_applications_zip/WebTestBench_0065.zip
variants: [{app: WebTestBench_0065.zip}]
tasks:
  - id: log-pcr-run
    goal: Write up the PCR that you ran today.
    data: {date: "2027-01-04", gene: EGFR, primers: EGFR-Ex19-F/R, annealing temperature: "60", cycles: "32"}
    expect:
      - text: "1/4/2027 EGFR EGFR-Ex19-F/R 60 32"
      - text: "3 records"
    path:
      - {action: click, target: PCR Reaction Log}
      - {action: click, target: Add Record}
      - {action: type, target: Experiment Date, text: "2027-01-04"}
      - {action: type, target: Target Gene, text: EGFR}
      - {action: type, target: Primer Set, text: EGFR-Ex19-F/R}
      - {action: type, target: Annealing Temp, text: "60"}
      - {action: type, target: Cycle Count, text: "32"}
      - {action: click, target: Create Record}
  - id: move-sample
    goal: You have moved the lab's RNA sample to another freezer. Correct where it is said to be kept.
    data: {new location: "Freezer C, Rack 4"}
    expect:
      - text: RNA
      - text: "12/12/2024"
      - text: "Freezer C, Rack 4"
      - no_text: "Freezer A, Rack 2"
      - text: "3 records"
    path:
      - {action: click, target: Sample Inventory}
      - {action: click, target: ellipsis, near: SAM-2024-043}
      - {action: click, target: Edit}
      - {action: type, target: Storage Location, text: "Freezer C, Rack 4"}
      - {action: click, target: Save Changes}
