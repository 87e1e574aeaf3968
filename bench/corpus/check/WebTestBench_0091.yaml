# timotheeiss/WebTestBench_dataset, web_applications_zip/WebTestBench_0091.zip
variants: [{app: WebTestBench_0091.zip}]
tasks:
  - id: keep-a-remark
    goal: A friend says that a side remark in the last part of this book quotes Seneca. Find it and keep it for later.
    expect:
      - text: Seneca wrote
      - text: 1 saved
      - element: button[title="Remove bookmark"]
    path:
      - {action: click, target: Integration and Transformation}
      - {action: click, target: Full Text}
      - {action: click, target: Historical Note}
      - {action: click, target: Bookmark comment}
  - id: write-own-thought
    goal: The book advises saying hard passages out loud. Jot down a private thought on that very paragraph, then look at it again to be sure it was kept.
    data: {thought: Try this with the poetry course}
    expect:
      - text: toward understanding. My Note Your Note
      - text: Try this with the poetry course
    path:
      - {action: click, target: The Practice of Deep Engagement}
      - {action: click, target: Full Text}
      - {action: hover, target: Read the difficult passage aloud}
      - {action: click, target: Add Note}
      - {action: type, target: "Write your thoughts, questions, or insights...", text: Try this with the poetry course}
      - {action: click, target: Save Note}
      - {action: click, target: My Note}
