# timotheeiss/WebTestBench_dataset, web_applications_zip/WebTestBench_0015.zip
variants: [{app: WebTestBench_0015.zip}]
max_steps: 40
tasks:
  - id: ask-the-team
    goal: Ask your team which day suits them for the offsite. Only people with an account should be able to answer.
    data:
      email: demo@pollwise.com
      password: demo1234
      question: Which day for the offsite?
      first choice: Tuesday
      second choice: Thursday
    expect:
      - url: /manage/*
      - text: "Which day for the offsite?"
      - text: Sign-in required
      - text: Tuesday
      - text: Thursday
    path:
      - {action: click, target: Log in}
      - {action: type, target: Email, text: "demo@pollwise.com"}
      - {action: type, target: Password, text: demo1234}
      - {action: press, text: Enter}
      - {action: click, target: Create Poll}
      - {action: type, target: Question, text: "Which day for the offsite?"}
      - {action: type, target: Option 1, text: Tuesday}
      - {action: type, target: Option 2, text: Thursday}
      - {action: click, target: Require Sign-in}
      - {action: click, target: Create Poll, near: Settings}
  - id: end-lunch-vote
    goal: You asked the team where to go for lunch, and the table is now booked. Shut that vote for good.
    data:
      email: demo@pollwise.com
      password: demo1234
    expect:
      - url: /manage/poll-2
      - text: "Poll is closed, no new votes allowed"
    path:
      - {action: click, target: Log in}
      - {action: type, target: Email, text: "demo@pollwise.com"}
      - {action: type, target: Password, text: demo1234}
      - {action: press, text: Enter}
      - {action: click, target: Team Lunch Preference}
      - {action: click, target: Close}
