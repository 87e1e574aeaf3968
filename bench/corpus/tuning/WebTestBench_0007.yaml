# timotheeiss/WebTestBench_dataset, web_applications_zip/WebTestBench_0007.zip
variants: [{app: WebTestBench_0007.zip}]
tasks:
  - id: report-missing-bike
    goal: Your child's bike has gone missing. Ask the neighbors to look out for it, filed with the other mislaid things.
    data:
      headline: Red kids bike missing
      details: Last seen by the library on Sunday afternoon.
    expect:
      - text: Lost & Found Red kids bike missing
      - text: Last seen by the library on Sunday afternoon
    path:
      - {action: click, target: New Post}
      - {action: click, target: "Lost pet, item, or found something?"}
      - {action: type, target: Title, text: Red kids bike missing}
      - {action: type, target: Details, text: Last seen by the library on Sunday afternoon.}
      - {action: click, target: Post to Neighborhood}
  - id: cat-is-home
    goal: You found Mango the cat and took him home. Say so under his owner's appeal, and show everyone that the search is over.
    data:
      message: Found him in our shed and he is back with Elena.
    expect:
      - text: Resolved Missing orange tabby cat
      - text: "2 comments Reopen"
      - text: Found him in our shed and he is back with Elena
    path:
      - {action: click, target: "1 comment", near: Mango}
      - {action: type, target: Add a comment..., text: Found him in our shed and he is back with Elena.}
      - {action: click, target: send}
      - {action: click, target: Mark Resolved, near: Mango}
