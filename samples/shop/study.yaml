# Two designs of one plant shop. Three tasks, five personas and four behaviours make 60 trials of each.
name: Fernwood
variants:
  - {name: cluttered, app: ./cluttered}
  - {name: clean, app: ./clean}
tasks:
  - id: account
    goal: Create an account.
    phrasings: [Sign up as a new customer.]
    expect:
      - text: Your account is ready
  - id: price
    goal: Find the price of the Monstera plant.
    phrasings: [Find out how much a Monstera plant costs.]
    expect:
      - text: Monstera
      - text: $48.00
  - id: company
    goal: Learn about the company and who founded it.
    phrasings: [Read about the people behind this company.]
    expect:
      - text: founded in 2014
population:
  personas: {newbie: 1, buyer: 1, power: 1, skeptic: 1, hurried: 1}
  behaviours: {focused: 1, distracted-returns: 1, blended-goals: 1, fully-distracted: 1}
trials: 20
