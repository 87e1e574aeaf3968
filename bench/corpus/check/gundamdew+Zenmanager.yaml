# gundamdew/Zenmanager at 5971144fbee74a7b2e077394407d37897da9de96; Figma Make, phone, English
variants: [{app: gundamdew+Zenmanager.zip}]
tasks:
  - id: plan-appointment
    goal: You are seeing the dentist today at half past seven in the evening, for half an hour. Put it in your day.
    data: {what: Dentist visit, time: "19:30", length: 30 minutes}
    expect: [{text: "7:30 PM"}, {text: Dentist visit}, {text: 11 tasks}]
    path:
      - {action: click, target: "Continue"}
      - {action: click, target: "Continue"}
      - {action: click, target: "Start My Day"}
      - {action: click, target: "plus icon"}
      - {action: click, target: "Add Manually"}
      - {action: type, target: "What do you need to do?", text: "Dentist visit"}
      - {action: type, target: "Schedule", text: "19:30"}
      - {action: click, target: "30m"}
      - {action: click, target: "Save Task"}
  - id: drop-shift
    goal: The café has told you not to come in today. Take that off your day and leave the rest as it is.
    expect: [{text: 9 tasks}, {text: Lunch & Rest}, {text: Snack Break}, {no_text: Work Shift}]
    path:
      - {action: click, target: "Continue"}
      - {action: click, target: "Continue"}
      - {action: click, target: "Start My Day"}
      - {action: click, target: "Edit"}
      - {action: click, target: "x icon", near: "Work"}
