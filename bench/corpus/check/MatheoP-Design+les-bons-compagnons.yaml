# MatheoP-Design/les-bons-compagnons at 4c28fbc248f99691561f8d59435aa3edcaab3e90; Figma Make, desktop, French
variants: [{app: MatheoP-Design+les-bons-compagnons.zip}]
tasks:
  - id: accept-quote
    goal: Un artisan vous a proposé un prix pour refaire votre escalier. Donnez-lui votre accord.
    data: {e-mail: sophie@example.com, mot de passe: "123456"}
    expect: [{text: Le projet va commencer}, {text: Rénovation escalier en chêne}]
    path:
      - {action: click, target: "Connexion"}
      - {action: type, target: "Email", text: "sophie@example.com"}
      - {action: type, target: "Mot de passe", text: "123456"}
      - {action: click, target: "Se connecter"}
      - {action: click, target: "Rénovation escalier en chêne"}
      - {action: click, target: "Accepter"}
  - id: give-money
    goal: Vous avez déjà un compte. Versez 25 euros pour soutenir les compagnons.
    data: {e-mail: pierre@example.com, mot de passe: "123456", somme: "25"}
    expect: [{text: Merci pour votre don}, {text: 250 points de fidélité}]
    path:
      - {action: click, target: "Connexion"}
      - {action: type, target: "Email", text: "pierre@example.com"}
      - {action: type, target: "Mot de passe", text: "123456"}
      - {action: click, target: "Se connecter"}
      - {action: click, target: "Dons"}
      - {action: type, target: "Montant en €", text: "25"}
      - {action: click, target: "Faire un don"}
