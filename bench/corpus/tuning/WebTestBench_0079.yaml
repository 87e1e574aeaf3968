# timotheeiss/WebTestBench_dataset, web_applications_zip/WebTestBench_0079.zip
variants: [{app: WebTestBench_0079.zip}]
tasks:
  - id: post-fix
    goal: You worked out how to undo a bad commit. Write it up for the community, filed under Git.
    data: {title: Undoing a bad commit, explanation: Run git revert with the hash and push the result., tag: Git}
    expect:
      - url: "/solution/*"
      - text: Undoing a bad commit
      - text: "Jan 4, 2027 Git"
      - text: Run git revert with the hash and push the result.
    path:
      - {action: click, target: New Solution}
      - {action: type, target: Title, text: Undoing a bad commit}
      - {action: type, target: Describe the problem and your solution in detail..., text: Run git revert with the hash and push the result.}
      - {action: type, target: Add a tag..., text: Git}
      - {action: press, text: Enter}
      - {action: click, target: Publish Solution}
  - id: turn-down-edit
    goal: You are Marcus Johnson, a moderator, and the site is still on Alex Chen's account. Alex has asked to rewrite his React post. Turn that request down.
    data: {your name: Marcus Johnson}
    expect:
      - url: "/admin"
      - text: No pending reviews
      - text: Rejected
    path:
      - {action: click, target: Alex Chen}
      - {action: click, target: Marcus Johnson}
      - {action: click, target: Review}
      - {action: click, target: Reject}
