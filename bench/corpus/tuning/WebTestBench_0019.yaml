# timotheeiss/WebTestBench_dataset, web_applications_zip/WebTestBench_0019.zip
variants: [{app: WebTestBench_0019.zip}]
max_steps: 40
tasks:
  - id: join-and-ask
    goal: Become a member of this forum, and ask the people who play games for board game ideas.
    data:
      username: meeplefan
      title: Best board games for two?
      message: We want something that takes under an hour.
    expect:
      - url: /thread/*
      - text: "Gaming • meeplefan"
      - text: "Best board games for two?"
      - text: We want something that takes under an hour
    path:
      - {action: click, target: Register}
      - {action: type, target: Username, text: meeplefan}
      - {action: type, target: Email, text: "sam@example.com"}
      - {action: type, target: Password, text: correct-horse-9}
      - {action: click, target: Create Account}
      - {action: click, target: New Thread}
      - {action: click, target: Category}
      - {action: click, target: Gaming}
      - {action: type, target: Title, text: "Best board games for two?"}
      - {action: type, target: Content, text: We want something that takes under an hour.}
      - {action: click, target: Create Thread}
  - id: thank-and-answer
    goal: Someone wrote about making their own keyboard. Give their post your vote, and ask them your question.
    data:
      email: creative@example.com
      password: demo1234
      question: How long did the whole build take you?
    expect:
      - url: /thread/thread-7
      - text: "93 Technology"
      - text: "Replies (1)"
      - text: "How long did the whole build take you?"
    path:
      - {action: click, target: Login}
      - {action: type, target: Email, text: "creative@example.com"}
      - {action: type, target: Password, text: demo1234}
      - {action: click, target: Sign In}
      - {action: click, target: Building a mechanical keyboard from scratch}
      - {action: click, target: arrow-up}
      - {action: type, target: Share your thoughts..., text: "How long did the whole build take you?"}
      - {action: click, target: Post Reply}
