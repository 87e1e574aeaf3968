# timotheeiss/WebTestBench_dataset, web_applications_zip/WebTestBench_0095.zip
variants: [{app: WebTestBench_0095.zip}]
tasks:
  - id: ask-for-advice
    goal: You are stuck on your university thesis and need help right away. Get some ideas on what to do.
    data: {what is wrong: My thesis is due on Friday and the last chapter is unwritten}
    expect:
      - text: Suggested Solutions
      - text: academic high My thesis is due on Friday
    path:
      - {action: click, target: Problem Category}
      - {action: click, target: Academic}
      - {action: click, target: Urgency Level}
      - {action: click, target: High - Urgent}
      - {action: type, target: Problem Description, text: My thesis is due on Friday and the last chapter is unwritten}
      - {action: click, target: Get Solution Suggestions}
  - id: reorder-advice
    goal: Go back to the advice you got about losing customers, and have it put in order mostly by how easy each idea is to carry out.
    data: {ease: 50%, fit to the problem: 20%, whether it is available: 10%, coping with time pressure: 20%}
    expect:
      - text: Perform SWOT Analysis
      - text: Simplicity 50%
      - text: Match Score 20%
      - text: Availability 10%
      - text: Urgency Adaptability 20%
    path:
      - {action: click, target: customer retention}
      - {action: type, target: Availability, text: "10"}
      - {action: type, target: Match Score, text: "20"}
      - {action: type, target: Simplicity, text: "50"}
