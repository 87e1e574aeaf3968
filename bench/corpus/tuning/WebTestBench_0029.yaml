# timotheeiss/WebTestBench_dataset, web_applications_zip/WebTestBench_0029.zip
variants: [{app: WebTestBench_0029.zip}]
tasks:
  - id: finish-and-rate
    goal: You have just read the last page of Dune and loved it. Record that, with top marks and your opinion.
    data:
      stars: "5"
      opinion: Slow to start but worth every page.
    expect:
      - text: Frank Herbert Completed
      - text: "4.7 Avg Rating"
      - text: Review Saved
    path:
      - {action: hover, target: Dune}
      - {action: click, target: ellipsis icon, near: Dune}
      - {action: click, target: Mark as Completed}
      - {action: type, target: "Review (optional)", text: Slow to start but worth every page.}
      - {action: press, text: Shift+Tab}
      - {action: press, text: Enter}
      - {action: click, target: Save Review}
  - id: shelve-a-gift
    goal: A friend gave you a whodunit that you have not begun yet. Put it on your shelf.
    data:
      title: The Thursday Murder Club
      author: Richard Osman
      genre: Mystery
      pages: "382"
    expect:
      - text: The Thursday Murder Club Richard Osman To Read Mystery
    path:
      - {action: click, target: Add Book}
      - {action: type, target: Title, text: The Thursday Murder Club}
      - {action: type, target: Author, text: Richard Osman}
      - {action: click, target: Genre}
      - {action: click, target: Mystery}
      - {action: type, target: Total Pages, text: "382"}
      - {action: click, target: Add Book}
