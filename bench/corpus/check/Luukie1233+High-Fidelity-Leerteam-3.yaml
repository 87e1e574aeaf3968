# Luukie1233/High-Fidelity-Leerteam-3 at 81b74d212180ea8e91b708ee62ca76babcf5d839; Figma Make, phone, Dutch
variants: [{app: Luukie1233+High-Fidelity-Leerteam-3.zip}]
tasks:
  - id: plan-day
    goal: Jullie gaan met z'n vijven naar het pretpark, met een baby in de buggy, en willen alleen naar het Sprookjesbos en de Piratenboot. Regel jullie vervoer door het park, zodat je iets hebt om bij het instappen te laten zien.
    data: {aantal mensen: "5"}
    expect: [{url: /qr-code}, {text: Sprookjesbos}, {text: Piratenboot}, {text: 5 personen}, {text: Kinderwagen-ruimte}, {no_text: De Tornado}]
    path:
      - {action: click, target: "Start Planner"}
      - {action: click, target: "De Tornado"}
      - {action: click, target: "Sprookjesbos"}
      - {action: click, target: "Piratenboot"}
      - {action: click, target: "Verder"}
      - {action: click, target: "Kinderwagen-ruimte"}
      - {action: click, target: "plus icon"}
      - {action: click, target: "Genereer QR-code"}
  - id: stop-in-german
    goal: Je vriendin leest alleen Duits. Zorg dat zij de app kan lezen, en laat haar dan zien wat er allemaal bij bushalte H2 te vinden is.
    expect: [{url: /bushalte/h2}, {text: Erste Hilfe}]
    path:
      - {action: click, target: "Meer"}
      - {action: click, target: "Taal"}
      - {action: click, target: "Deutsch"}
      - {action: click, target: "Karte"}
      - {action: click, target: "H2"}
