# timotheeiss/WebTestBench_dataset, web_applications_zip/WebTestBench_0051.zip
variants: [{app: WebTestBench_0051.zip}]
max_steps: 40
tasks:
  - id: review-film
    goal: You have just seen the second Dune film. Tell other people what you thought of it, giving it four stars out of five.
    data: {film: "Dune: Part Two", stars: "4", review: Huge and loud but the last hour feels rushed.}
    expect:
      - text: "4/5 Huge and loud but the last hour feels rushed."
      - text: "Dune: Part Two"
    path:
      - {action: click, target: Write Review}
      - {action: click, target: Category}
      - {action: click, target: Movies}
      - {action: click, target: Item}
      - {action: click, target: "Dune: Part Two"}
      - {action: click, target: star, near: Overall Rating}
      - {action: press, text: Tab}
      - {action: press, text: Tab}
      - {action: press, text: Tab}
      - {action: press, text: Enter}
      - {action: type, target: Share your thoughts in 200 characters or less..., text: Huge and loud but the last hour feels rushed.}
      - {action: click, target: Publish}
  - id: reword-review
    goal: You have reread Atomic Habits. Replace what you once wrote about it with your new opinion, and leave the stars as they are.
    data: {new review: Even better the second time round.}
    expect:
      - text: Atomic Habits books 5/5 Even better the second time round.
      - no_text: Changed how I think
    path:
      - {action: click, target: Dashboard}
      - {action: click, target: ellipsis, near: Atomic Habits}
      - {action: type, target: Share your thoughts in 200 characters or less..., text: Even better the second time round.}
      - {action: click, target: Update}
