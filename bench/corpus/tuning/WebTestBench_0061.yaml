# timotheeiss/WebTestBench_dataset, web_applications_zip/WebTestBench_0061.zip
variants: [{app: WebTestBench_0061.zip}]
max_steps: 40
tasks:
  - id: log-training
    goal: Sarah Chen retook her data privacy course on 18 December. Log that, and make sure that her certificate shows on her own page.
    data: {employee: Sarah Chen, course: Data Privacy & GDPR Compliance, completed on: "2026-12-18", certificate number: GD-4471}
    expect:
      - url: "/employees/1"
      - text: "12/18/2026 12/18/2027 GD-4471"
      - no_text: Overdue
    path:
      - {action: click, target: Employees}
      - {action: hover, target: Sarah Chen}
      - {action: click, target: ellipsis, near: Sarah Chen}
      - {action: click, target: View Details}
      - {action: click, target: Record Training}
      - {action: press, text: Enter}
      - {action: click, target: Data Privacy & GDPR Compliance}
      - {action: type, target: Completion Date, text: "2026-12-18"}
      - {action: type, target: Certificate Number, text: GD-4471}
      - {action: click, target: Record Completion}
  - id: shorten-renewal
    goal: Company policy has changed. Staff must now retake the cybersecurity course every six months instead of once a year. Put that into the system.
    data: {months: "6"}
    expect:
      - text: IT 2 hours 6 months Mandatory
      - no_text: IT 2 hours 12 months
    path:
      - {action: click, target: Courses}
      - {action: hover, target: Cybersecurity Awareness}
      - {action: click, target: ellipsis, near: Cybersecurity}
      - {action: click, target: Edit}
      - {action: type, target: Validity (months), text: "6"}
      - {action: click, target: Save Changes}
