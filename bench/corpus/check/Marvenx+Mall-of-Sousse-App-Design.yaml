# Marvenx/Mall-of-Sousse-App-Design at 3fcf2735bfc9230506bf0724a439c72c0d64e8a6; Figma Make, phone, English
variants: [{app: Marvenx+Mall-of-Sousse-App-Design.zip}]
max_steps: 40
tasks:
  - id: film-tickets
    goal: Get two tickets for the nature documentary at eight this evening.
    data: {email: sam@example.com, password: Willow-2027}
    expect: [{text: Booking confirmed}, {text: "Movie: Ocean's Legacy"}, {text: "Time: 20:00"}, {text: 50 TND}]
    path:
      - {action: click, target: "Skip"}
      - {action: type, target: "your.email@example.com", text: "sam@example.com"}
      - {action: type, target: "Password", text: "Willow-2027"}
      - {action: click, target: "Sign In"}
      - {action: click, target: "Cinema"}
      - {action: click, target: "Ocean's Legacy"}
      - {action: click, target: "20:00"}
      - {action: click, target: "1", near: "A"}
      - {action: click, target: "2", near: "A"}
      - {action: click, target: "Confirm Booking"}
  - id: best-sports-shop
    goal: You need running shoes. Find out when the best-rated sportswear shop in the mall closes.
    data: {email: sam@example.com, password: Willow-2027}
    expect: [{text: Nike}, {text: Opening Hours}]
    path:
      - {action: click, target: "Skip"}
      - {action: type, target: "your.email@example.com", text: "sam@example.com"}
      - {action: type, target: "Password", text: "Willow-2027"}
      - {action: click, target: "Sign In"}
      - {action: click, target: "Stores"}
      - {action: click, target: "Sports"}
      - {action: click, target: "Nike"}
