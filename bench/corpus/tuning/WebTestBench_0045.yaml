# timotheeiss/WebTestBench_dataset, web_applications_zip/WebTestBench_0045.zip
variants: [{app: WebTestBench_0045.zip}]
max_steps: 40
tasks:
  - id: add-dependent-task
    goal: Put cooking dinner for Mia on your list. It is very important, is due on 15 January, and cannot be done until the groceries are bought.
    data: {title: Cook dinner for Mia, due date: "2027-01-15", priority: High, must come after: Buy groceries}
    expect:
      - text: Cook dinner for Mia High
      - text: Jan 15
      - text: "Prerequisite \"Buy groceries\" incomplete"
    path:
      - {action: click, target: Add Task}
      - {action: type, target: Title, text: Cook dinner for Mia}
      - {action: type, target: Deadline, text: "2027-01-15"}
      - {action: click, target: Buy groceries}
      - {action: press, text: "Shift+Tab"}
      - {action: press, text: "Shift+Tab"}
      - {action: press, text: "Shift+Tab"}
      - {action: press, text: Enter}
      - {action: click, target: High Priority}
      - {action: click, target: Create Task}
  - id: tidy-list
    goal: You have handed in the final report and finished everything that it was waiting on, so tick those off. The dentist is no longer needed, so get rid of that one altogether.
    expect:
      - text: "1 active, 5 completed"
      - text: Buy groceries
      - no_text: Submit final report
    path:
      - {action: click, target: unlabelled button, near: Go through the Q1}
      - {action: click, target: unlabelled button, near: Gather all documents}
      - {action: click, target: unlabelled button, near: Submit final report}
      - {action: hover, target: unlabelled button, near: Schedule dentist}
      - {action: click, target: trash2 icon, near: Schedule dentist}
