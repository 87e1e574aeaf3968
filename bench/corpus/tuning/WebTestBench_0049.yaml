# timotheeiss/WebTestBench_dataset, web_applications_zip/WebTestBench_0049.zip
variants: [{app: WebTestBench_0049.zip}]
max_steps: 40
tasks:
  - id: smallest-room
    goal: Get the smallest room that will hold ten people for your roadmap workshop on 12 January, from two until half past three in the afternoon.
    data: {purpose: Roadmap workshop, date: "2027-01-12", start: "14:00", end: "15:30"}
    expect:
      - text: "Roadmap workshop Innovation Lab Jan 12, 2027 14:00 - 15:30"
    path:
      - {action: click, target: Innovation Lab}
      - {action: type, target: Purpose / Title, text: Roadmap workshop}
      - {action: type, target: Start Time, text: "14:00"}
      - {action: type, target: End Time, text: "15:30"}
      - {action: click, target: Select a date}
      - {action: click, target: "12"}
      - {action: press, text: Escape}
      - {action: click, target: Reserve}
  - id: room-and-projector
    goal: You are showing a demo to two clients on 14 January, from nine to ten in the morning. Get Focus Pod A for it, and the small projector too.
    data: {purpose: Client demo, date: "2027-01-14", start: "09:00", end: "10:00"}
    expect:
      - text: "Focus Pod A Jan 14, 2027 09:00 - 10:00"
      - text: "Portable Mini Projector Jan 14, 2027 09:00 - 10:00"
    path:
      - {action: click, target: Focus Pod A}
      - {action: type, target: Purpose / Title, text: Client demo}
      - {action: click, target: Select a date}
      - {action: click, target: "14"}
      - {action: press, text: Escape}
      - {action: click, target: Reserve}
      - {action: click, target: Portable Mini Projector}
      - {action: type, target: Purpose / Title, text: Client demo}
      - {action: click, target: Select a date}
      - {action: click, target: "14"}
      - {action: press, text: Escape}
      - {action: click, target: Reserve}
