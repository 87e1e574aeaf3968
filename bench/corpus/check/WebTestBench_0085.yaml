# timotheeiss/WebTestBench_dataset, web_applications_zip/WebTestBench_0085.zip
variants: [{app: WebTestBench_0085.zip}]
tasks:
  - id: set-up-my-outline
    goal: You already know the basics. Make the outline stand out for the two higher levels only, and have the study material on Git and on writing tests showing.
    expect:
      - text: Intermediate Active
      - text: Advanced Active
      - no_text: Beginner Active
      - text: Git Essentials
      - text: TDD Workflow Guide
    path:
      - {action: click, target: Deepen your knowledge}
      - {action: click, target: Master complex algorithms}
      - {action: click, target: Version Control with Git}
      - {action: click, target: Testing and Debugging}
  - id: compare-short-lessons
    goal: You have one free afternoon. Find all the lessons that take exactly three hours, and get what each has to watch and read showing at once so that you can compare them.
    expect:
      - text: Variables Deep Dive
      - text: Building Resilient Apps
      - text: Hash Tables Explained
      - text: Binary Search Variations
    path:
      - {action: click, target: Variables and Data Types}
      - {action: click, target: Error Handling}
      - {action: click, target: Hash Maps and Sets}
      - {action: click, target: Searching Algorithms}
