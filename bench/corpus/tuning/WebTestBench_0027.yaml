# timotheeiss/WebTestBench_dataset, web_applications_zip/WebTestBench_0027.zip
variants: [{app: WebTestBench_0027.zip}]
tasks:
  - id: test-yourself
    goal: Visit ancient Egypt, find the Book of the Dead, and test yourself on it until you get the answer right.
    expect:
      - text: "What was the primary purpose of the Book of the Dead?"
      - text: "Correct! Well done!"
    path:
      - {action: click, target: Mysteries of Ancient Egypt}
      - {action: click, target: The Tomb Chamber}
      - {action: click, target: The Book of the Dead}
      - {action: click, target: Quiz}
      - {action: click, target: To guide souls to the afterlife}
      - {action: click, target: Submit Answer}
  - id: see-everything
    goal: Look at every work on the visit about Renaissance art, and have the visit counted as finished.
    expect:
      - url: /tour/renaissance-masters
      - text: "Tour Complete!"
    path:
      - {action: click, target: Renaissance Masters}
      - {action: click, target: The Birth of Venus}
      - {action: click, target: x}
      - {action: click, target: David by Michelangelo}
      - {action: click, target: x}
      - {action: click, target: Next Room}
      - {action: click, target: The School of Athens}
      - {action: click, target: x}
      - {action: click, target: Complete Tour}
