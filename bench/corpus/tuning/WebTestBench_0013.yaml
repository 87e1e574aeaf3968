# timotheeiss/WebTestBench_dataset, web_applications_zip/WebTestBench_0013.zip
variants: [{app: WebTestBench_0013.zip}]
max_steps: 40
tasks:
  - id: arrange-catch-up
    goal: Arrange half an hour with Jordan Chen some time in the coming week, and settle on a time for it.
    data:
      subject: Budget catch-up
      guest's name: Jordan Chen
      guest's email: jordan.chen@company.com
    expect:
      - text: Confirmed Time
      - text: Budget catch-up
      - text: Duration 30 minutes
      - text: "jordan.chen@company.com"
    path:
      - {action: click, target: New Meeting}
      - {action: type, target: Meeting Title, text: Budget catch-up}
      - {action: click, target: Duration}
      - {action: click, target: "30 minutes"}
      - {action: click, target: Next}
      - {action: type, target: Name, text: Jordan Chen}
      - {action: type, target: Email, text: "jordan.chen@company.com"}
      - {action: click, target: Add Participant}
      - {action: click, target: Next}
      - {action: click, target: Create Meeting}
      - {action: click, target: Confirm}
  - id: shorter-week
    goal: You are going part time. From now on, nobody should be offered a slot with you before 10 in the morning, after 4 in the afternoon, or on a Friday.
    data:
      start: "10:00"
      end: "16:00"
    expect:
      - text: Profile updated successfully
      - element: "#start-time[value=\"10:00\"]"
      - element: "#end-time[value=\"16:00\"]"
      - element: "#day-5[data-state=checked]"
    path:
      - {action: click, target: My Availability}
      - {action: type, target: Start Time, text: "10:00"}
      - {action: type, target: End Time, text: "16:00"}
      - {action: click, target: Friday}
      - {action: click, target: Save Changes}
