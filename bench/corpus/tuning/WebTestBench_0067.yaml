# timotheeiss/WebTestBench_dataset, web_applications_zip/WebTestBench_0067.zip
variants: [{app: WebTestBench_0067.zip}]
tasks:
  - id: annotate-chapter
    goal: Leave a reminder for your colleagues on the chapter about configuring DataVault, in the newest edition of its manual.
    data: {reminder: Ask IT for a static address first.}
    expect:
      - text: Version 3.5.0
      - text: "2. Configuration 1 note"
      - text: You Ask IT for a static address first.
    path:
      - {action: click, target: Select Product}
      - {action: click, target: DataVault Enterprise}
      - {action: click, target: Version 3.5.0}
      - {action: click, target: Compare 1 Version}
      - {action: click, target: Add Note, near: Initial Configuration}
      - {action: type, target: Add your note..., text: Ask IT for a static address first.}
      - {action: click, target: Save Note}
  - id: correct-remark
    goal: The product manager's remark about licences in the CloudSync 2.0.0 manual is out of date. Change its wording.
    data: {new wording: Team features now come with every plan.}
    expect:
      - text: "Product Manager Chapter: ch2-2 Team features now come with every plan."
    path:
      - {action: click, target: Select Product}
      - {action: click, target: CloudSync Pro}
      - {action: click, target: Version 2.0.0}
      - {action: click, target: Annotations}
      - {action: click, target: pen, near: Product Manager}
      - {action: type, target: unlabelled textbox, text: Team features now come with every plan.}
      - {action: click, target: Save}
