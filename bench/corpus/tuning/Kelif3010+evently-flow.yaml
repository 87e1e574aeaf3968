# Kelif3010/evently-flow at b31080c90e9ae6e5e4cdb78a80e5dcca35a220c4; Lovable, German
variants: [{app: Kelif3010+evently-flow.zip}]
max_steps: 40
tasks:
  - id: reply
    goal: Laura und Markus haben dich zu ihrer Hochzeit eingeladen. Sag ihnen zu. Du kommst allein mit der Bahn und isst kein Fleisch und keinen Fisch.
    start: /demo/guest-portal
    data:
      Name: Jana Krüger
    expect:
      - text: Deine Rückmeldung wurde gespeichert
    path:
      - {action: click, target: RSVP ändern}
      - {action: click, target: "Ja, ich komme gerne!"}
      - {action: click, target: Weiter}
      - {action: type, target: Dein Name, text: Jana Krüger}
      - {action: click, target: Weiter}
      - {action: click, target: Vegetarisch}
      - {action: click, target: Weiter}
      - {action: click, target: Zug}
      - {action: click, target: Weiter}
      - {action: click, target: Weiter}
      - {action: click, target: Absenden}
  - id: swap-guest
    goal: Du planst hier schon deine Hochzeit. Felix Braun kommt nicht. Streiche ihn und setze dafür Clara Vogt auf die Liste.
    data:
      neuer Gast: Clara Vogt
      E-Mail: clara.vogt@example.com
    expect:
      - text: Clara Vogt
      - text: clara.vogt@example.com
      - text: "10 Gäste"
      - no_text: Felix Braun
      - no_text: Neuen Gast hinzufügen
    path:
      - {action: click, target: Login}
      - {action: click, target: Gäste}
      - {action: click, target: Felix Braun}
      - {action: click, target: Löschen}
      - {action: click, target: Gast hinzufügen}
      - {action: type, target: Name, text: Clara Vogt}
      - {action: type, target: E-Mail, text: clara.vogt@example.com}
      - {action: click, target: Hinzufügen}
