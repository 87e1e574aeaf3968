# timotheeiss/WebTestBench_dataset, web_applications_zip/WebTestBench_0055.zip
variants: [{app: WebTestBench_0055.zip}]
tasks:
  - id: add-legal-step
    goal: From now on Priya Nair must do a legal check after everyone else has signed. Put that at the end of the process and make the change stick.
    data: {step name: Legal Check, approver: Priya Nair}
    expect:
      - text: Configuration Saved
      - element: "input[value=\"Legal Check\"]"
      - element: "input[value=\"Priya Nair\"]"
      - element: "input[value=\"Michael Chen\"]"
      - element: "input[value=\"Sarah Johnson\"]"
      - element: "input[value=\"John Smith\"]"
    path:
      - {action: click, target: Add Step}
      - {action: type, target: Step Name, near: "4", text: Legal Check}
      - {action: type, target: Approver, near: "4", text: Priya Nair}
      - {action: click, target: Save Configuration}
  - id: replace-and-rehearse
    goal: Dana Wu has taken over from John Smith. Put her in his place, then try out the whole process from the first sign-off to the last.
    data: {new approver: Dana Wu}
    expect:
      - text: All 3 steps have been approved
      - text: "Manager Review Approver: Dana Wu"
    path:
      - {action: type, target: Approver, text: Dana Wu}
      - {action: click, target: Save Configuration}
      - {action: click, target: Simulation}
      - {action: click, target: Start Simulation}
      - {action: click, target: Approve Step 1}
      - {action: click, target: Approve Step 2}
      - {action: click, target: Approve Step 3}
