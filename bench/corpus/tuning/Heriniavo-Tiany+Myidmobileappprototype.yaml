# Heriniavo-Tiany/Myidmobileappprototype at f18265582ad8de6f304c696a471caa3b4120eaca; Figma Make, phone, French
variants: [{app: Heriniavo-Tiany+Myidmobileappprototype.zip}]
max_steps: 40
tasks:
  - id: see-cv
    goal: Inscrivez-vous, puis affichez le curriculum que l’application prépare à votre nom.
    data:
      nom: Rabe
      prénom: Hanta
      e-mail: hanta.rabe@example.com
      code reçu: "482913"
    expect:
      - text: Mon CV Numérique
      - text: Hanta Rabe
      - text: hanta.rabe@example.com
    path:
      - {action: click, target: Créer un compte}
      - {action: type, target: Nom, text: Rabe}
      - {action: type, target: Prénom, text: Hanta}
      - {action: type, target: Email, text: hanta.rabe@example.com}
      - {action: click, target: Créer mon compte}
      - {action: type, target: "000000", text: "482913"}
      - {action: click, target: Valider}
      - {action: click, target: Accéder à mon tableau de bord}
      - {action: click, target: Générer mon CV}
  - id: prove-identity
    goal: Inscrivez-vous, puis demandez à faire contrôler votre passeport pour prouver qui vous êtes. Vous n’avez pas besoin de joindre de fichier.
    data:
      nom: Rabe
      prénom: Hanta
      code reçu: "482913"
    expect:
      - text: Document soumis
    path:
      - {action: click, target: Créer un compte}
      - {action: type, target: Nom, text: Rabe}
      - {action: type, target: Prénom, text: Hanta}
      - {action: click, target: Créer mon compte}
      - {action: type, target: "000000", text: "482913"}
      - {action: click, target: Valider}
      - {action: click, target: Accéder à mon tableau de bord}
      - {action: click, target: Vérifier un document}
      - {action: click, target: Type de document}
      - {action: click, target: Passeport}
      - {action: click, target: Soumettre pour vérification}
