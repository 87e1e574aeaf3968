# timotheeiss/WebTestBench_dataset, web_applications_zip/WebTestBench_0077.zip
variants: [{app: WebTestBench_0077.zip}]
tasks:
  - id: finish-count
    goal: You have finished counting the furniture. Fill in the two figures that are missing and send the result to your manager.
    data: {monitor stands: "38", office chairs: "34"}
    expect:
      - url: "/sessions/session-4"
      - text: Furniture Inventory Count Pending Approval
      - text: "-7"
      - text: "+4"
    path:
      - {action: click, target: Furniture Inventory Count}
      - {action: type, target: "—", near: Monitor Stand, text: "38"}
      - {action: type, target: "—", near: Office Chair, text: "34"}
      - {action: click, target: Submit for Approval}
      - {action: click, target: Submit}
  - id: sign-off-count
    goal: You are the manager, and the office supplies count is waiting for you. Accept it, and see it through so that the stock records take the new figures.
    expect:
      - url: "/sessions/session-3"
      - text: Session Completed
    path:
      - {action: click, target: Office Supplies Check}
      - {action: click, target: Approve}
      - {action: click, target: Approve}
      - {action: click, target: Finalize & Update Inventory}
      - {action: click, target: Finalize & Update Inventory}
