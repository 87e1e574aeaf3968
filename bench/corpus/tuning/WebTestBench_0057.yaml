# timotheeiss/WebTestBench_dataset, web_applications_zip/WebTestBench_0057.zip
variants: [{app: WebTestBench_0057.zip}]
max_steps: 40
tasks:
  - id: share-interview
    goal: Tell other job seekers about your interview at Northwind Labs. You have not heard back from them yet.
    data: {your name: Nora Field, company: Northwind Labs, kind of company: Startup, position: Data Analyst, interview date: "2026-12-14", round: Phone Screen, question: "How would you measure churn?", reflection: Friendly people and a quick call.}
    expect:
      - text: "4 interview stories shared"
      - text: Startup Pending Northwind Labs Data Analyst
      - text: "December 14, 2026"
    path:
      - {action: click, target: Create Post}
      - {action: type, target: Your Name, text: Nora Field}
      - {action: click, target: Company Type}
      - {action: click, target: Startup}
      - {action: type, target: Company Name, text: Northwind Labs}
      - {action: type, target: Position, text: Data Analyst}
      - {action: type, target: Interview Date, text: "2026-12-14"}
      - {action: type, target: Enter the interview question, text: "How would you measure churn?"}
      - {action: press, text: "Shift+Tab"}
      - {action: press, text: Enter}
      - {action: click, target: Phone Screen}
      - {action: type, target: "Share your overall experience, what you learned, and any advice for others...", text: Friendly people and a quick call.}
      - {action: click, target: Publish Your Experience}
  - id: keep-questions
    goal: Keep two questions to practise later, Google's about a cache and Stripe's about handling payments. Then look over what you have kept.
    expect:
      - text: "2 questions saved for later review"
      - text: Implement an LRU cache
      - text: design a payment processing system
    path:
      - {action: click, target: Show Interview Details, near: Google}
      - {action: click, target: Add to favorites, near: LRU cache}
      - {action: click, target: Show Interview Details, near: Stripe}
      - {action: click, target: Add to favorites, near: payment processing}
      - {action: click, target: My Favorites}
