# timotheeiss/WebTestBench_dataset, web_applications_zip/WebTestBench_0031.zip
variants: [{app: WebTestBench_0031.zip}]
tasks:
  - id: answer-sarah
    goal: Sarah has shared new mockups of the dashboard. Answer her in the same conversation.
    data:
      username: alex_dev
      password: password123
      message: Can we go through them tomorrow?
    expect:
      - text: "Just uploaded the new mockups for the dashboard redesign!"
      - text: "Can we go through them tomorrow?"
    path:
      - {action: type, target: Username, text: "alex_dev"}
      - {action: type, target: Password, text: password123}
      - {action: press, text: Enter}
      - {action: click, target: Design}
      - {action: type, target: "Message #Design", text: "Can we go through them tomorrow?"}
      - {action: click, target: send}
  - id: name-and-lettering
    goal: Change the name that your teammates see for you, and make the app's lettering look like a code editor's.
    data:
      username: alex_dev
      password: password123
      new name: Alex On Call
    expect:
      - text: "Alex On Call @alex_dev"
      - element: html.font-style-mono body
    path:
      - {action: type, target: Username, text: "alex_dev"}
      - {action: type, target: Password, text: password123}
      - {action: press, text: Enter}
      - {action: click, target: "@alex_dev"}
      - {action: click, target: Edit Profile}
      - {action: type, target: Display Name, text: Alex On Call}
      - {action: click, target: Save}
      - {action: click, target: Monospace}
