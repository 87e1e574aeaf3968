# timotheeiss/WebTestBench_dataset, web_applications_zip/WebTestBench_0041.zip
variants: [{app: WebTestBench_0041.zip}]
tasks:
  - id: schedule-lamp
    goal: Have the floor lamp come on by itself every Saturday at a quarter past seven in the evening.
    data: {device: Floor Lamp, what it should do: Turn on, time: "19:15", day: Saturday}
    expect:
      - text: "Floor Lamp Turn on 19:15 Sat"
      - no_text: "19:15 Sat,"
      - text: Active Schedules (5)
    path:
      - {action: click, target: Schedules}
      - {action: click, target: New Schedule}
      - {action: press, text: Enter}
      - {action: click, target: Floor Lamp}
      - {action: type, target: Action, text: Turn on}
      - {action: type, target: Time, text: "19:15"}
      - {action: click, target: Sat}
      - {action: click, target: Create Schedule}
  - id: dim-bedside-lamp
    goal: You want to read in bed. Put the bedside lamp on, at 30 percent.
    data: {light level: "30"}
    expect:
      - text: Bedside Lamp bedroom Power Brightness 30%
    path:
      - {action: click, target: Bedroom}
      - {action: click, target: Power, near: Bedside Lamp}
      - {action: click, target: Brightness, near: Bedside Lamp}
      - {action: press, text: ArrowRight}
      - {action: press, text: ArrowRight}
