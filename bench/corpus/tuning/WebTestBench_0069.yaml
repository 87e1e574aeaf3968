# timotheeiss/WebTestBench_dataset, web_applications_zip/WebTestBench_0069.zip
variants: [{app: WebTestBench_0069.zip}]
tasks:
  - id: hand-over-complaint
    goal: Nobody is dealing with Jennifer Davis's complaint yet. Give it to Lisa Thompson, and leave the others as they are.
    data: {customer: Jennifer Davis, employee: Lisa Thompson}
    expect:
      - text: Lisa Thompson Technical Support 2 tickets TKT-006 Assigned
      - text: "1 Unassigned"
    path:
      - {action: click, target: Assignment}
      - {action: click, target: App crashes on startup}
      - {action: click, target: Select tickets and assign them to an employee}
      - {action: click, target: Lisa Thompson}
      - {action: click, target: Assign (1)}
  - id: record-fix
    goal: Patricia Anderson's problem has been fixed. Write on her complaint how it was solved and record that it is sorted out, then check that both show in the log of past activity.
    data: {note: Repaired the script on the address form., kind of note: Solution}
    expect:
      - text: Note Added TKT-008
      - text: Added solution note
      - text: Ticket Resolved TKT-008
    path:
      - {action: click, target: TKT-008}
      - {action: click, target: investigation}
      - {action: click, target: Solution}
      - {action: type, target: Add a note..., text: Repaired the script on the address form.}
      - {action: click, target: Add Note}
      - {action: click, target: Mark as Resolved}
      - {action: press, text: Escape}
      - {action: click, target: History}
