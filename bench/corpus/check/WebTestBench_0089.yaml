# timotheeiss/WebTestBench_dataset, web_applications_zip/WebTestBench_0089.zip
variants: [{app: WebTestBench_0089.zip}]
tasks:
  - id: draft-message
    goal: You need to write to a client about a late delivery. Start from a ready-made business message, put in your own words, and see how the finished text reads.
    data:
      to: Ms Okafor
      subject: New delivery date
      first line: Thank you for your patience.
      message: Your order will now arrive on Friday.
      last line: Please call if that does not suit you.
      from: Sam Rivera
    expect:
      - text: "Subject: New delivery date"
      - text: Dear Ms Okafor
      - text: Your order will now arrive on Friday
      - text: Best regards, Sam Rivera
    path:
      - {action: click, target: Use Template, near: Professional Email}
      - {action: type, target: Subject Line, text: New delivery date}
      - {action: type, target: Recipient Name, text: Ms Okafor}
      - {action: type, target: Opening, text: Thank you for your patience.}
      - {action: type, target: Email Body, text: Your order will now arrive on Friday.}
      - {action: type, target: Closing, text: Please call if that does not suit you.}
      - {action: type, target: Your Name, text: Sam Rivera}
      - {action: click, target: Preview Result}
  - id: make-shortlist
    goal: You often write end-of-week updates, notes of meetings and pitches for new projects. Keep the ready-made document for each of these handy, then bring up just the ones you kept.
    expect:
      - text: Favorites 3
      - text: Showing 3 of 6
      - text: Weekly Status Report
      - text: Emily Watson
      - text: Project Proposal
    path:
      - {action: click, target: heart, near: Weekly Report}
      - {action: click, target: heart, near: Meeting Minutes}
      - {action: click, target: heart, near: Proposal}
      - {action: click, target: Favorites}
