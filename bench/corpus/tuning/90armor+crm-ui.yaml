# 90armor/crm-ui at ed53f273dd1e915d1209680448ce7d5b30a199b0; Figma Make, English
variants: [{app: 90armor+crm-ui.zip}]
tasks:
  - id: assign-message
    goal: Suda K. has written in about an appointment. Pass her message on to the outpatient (OPD) nurses.
    expect:
      - text: Viewing Suda K.
      - text: Chain updated
      - element: "button[title=\"Remove Nurse (OPD)\"]"
    path:
      - {action: click, target: Suda K.}
      - {action: click, target: Assign to dept.}
      - {action: click, target: "+ Nurse (OPD)"}
      - {action: click, target: Assign Chain}
  - id: log-call
    goal: A patient has just phoned with a question. Put the call on record so that someone follows it up.
    data:
      patient: Mali Chan
      patient number: HN00456
      phone: "0815550142"
      question: Asks when her stitches come out
    expect:
      - text: Mali Chan
      - text: HN00456
      - no_text: Create Manual Inquiry
    path:
      - {action: click, target: Manual}
      - {action: click, target: New Manual Inquiry}
      - {action: type, target: Patient ID, text: HN00456}
      - {action: type, target: Name, text: Mali Chan}
      - {action: type, target: Phone Number, text: "0815550142"}
      - {action: type, target: Comment, text: Asks when her stitches come out}
      - {action: click, target: Submit Inquiry}
