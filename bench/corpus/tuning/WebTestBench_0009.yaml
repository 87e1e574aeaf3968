# timotheeiss/WebTestBench_dataset, web_applications_zip/WebTestBench_0009.zip
variants: [{app: WebTestBench_0009.zip}]
tasks:
  - id: answer-requests
    goal: You rent out places on this site. Say yes to John Smith's stay, and turn down Robert Chen's.
    expect:
      - text: Approved John Smith
      - text: Declined Robert Chen
    path:
      - {action: click, target: traveler}
      - {action: click, target: Switch to Owner}
      - {action: click, target: Bookings}
      - {action: click, target: Approve, near: John Smith}
      - {action: click, target: Decline, near: Robert Chen}
  - id: update-loft
    goal: The loft in Barcelona is yours. You have put in a sofa bed, so it sleeps more people and costs more. Bring its advert up to date.
    data:
      sleeps: "5"
      nightly price: "210"
    expect:
      - text: "Barcelona, Spain 5 guests 2 beds $210"
    path:
      - {action: click, target: traveler}
      - {action: click, target: Switch to Owner}
      - {action: click, target: Modern Loft in Historic District}
      - {action: click, target: Edit}
      - {action: type, target: Price per Night, text: "210"}
      - {action: type, target: Max Guests, text: "5"}
      - {action: click, target: Save Changes}
