# timotheeiss/WebTestBench_dataset, web_applications_zip/WebTestBench_0071.zip
variants: [{app: WebTestBench_0071.zip}]
tasks:
  - id: download-figures
    goal: You are preparing a briefing on this charity. Get two files that open in a spreadsheet, one with just its money figures and one with just the numbers of people helped in each region.
    expect:
      - download: "*Financial-Stewardship*.csv"
      - download: "*Global-Impact*.csv"
    path:
      - {action: click, target: Export, near: Global Impact}
      - {action: click, target: Export as CSV}
      - {action: click, target: Export, near: Financial Stewardship}
      - {action: click, target: Export as CSV}
  - id: bookmark-chapters
    goal: Mark two parts of this report to come back to later, the one that describes the charity's five initiatives and the one where people it helped speak for themselves.
    expect:
      - text: in communities worldwide. Saved
      - text: some of their stories. Saved
    path:
      - {action: click, target: Go to Our Programs}
      - {action: click, target: Save, near: Our Programs}
      - {action: click, target: Go to Stories of Change}
      - {action: click, target: Save, near: Stories of Change}
