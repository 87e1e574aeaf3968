# timotheeiss/WebTestBench_dataset, web_applications_zip/WebTestBench_0037.zip
variants: [{app: WebTestBench_0037.zip}]
tasks:
  - id: small-family-dog
    goal: You live in a flat with two children. Find a little dog that gets on with them, and tell its shelter that you would like to take it home.
    expect:
      - url: /pets/pet-9
      - text: "Inquiry Submitted!"
    path:
      - {action: click, target: Find Pets}
      - {action: click, target: Dogs}
      - {action: click, target: Small}
      - {action: click, target: Good with kids}
      - {action: click, target: Bella}
      - {action: type, target: Your Name, text: Sam Rivera}
      - {action: type, target: Email, text: "sam@example.com"}
      - {action: click, target: Send Inquiry}
  - id: shortlist-rabbits
    goal: Your daughter wants a bunny. Put every one that needs a home on a shortlist, and bring up the shortlist to show her.
    expect:
      - url: /favorites
      - text: "2 pets saved"
      - text: Biscuit
      - text: Cinnamon
    path:
      - {action: click, target: Find Pets}
      - {action: click, target: Rabbits}
      - {action: click, target: Biscuit}
      - {action: click, target: heart icon}
      - {action: click, target: Find Pets}
      - {action: click, target: Rabbits}
      - {action: click, target: Cinnamon}
      - {action: click, target: heart icon}
      - {action: click, target: Favorites}
