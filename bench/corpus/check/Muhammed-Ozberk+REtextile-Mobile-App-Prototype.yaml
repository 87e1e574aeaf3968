# Muhammed-Ozberk/REtextile-Mobile-App-Prototype at 7afc7f835e50bc5ca86c0062b59c4443fe94794b; Figma Make, phone, English
variants: [{app: Muhammed-Ozberk+REtextile-Mobile-App-Prototype.zip}]
tasks:
  - id: give-away-fabric
    goal: You have an old linen tablecloth that you no longer use. Offer it to other people.
    data: {email: sam@example.com, password: Willow-2027, item: Old linen tablecloth, about it: Two metres long and freshly washed, what is wrong with it: Wine stain, fabric: Linen}
    expect: [{text: Material successfully listed}]
    path:
      - {action: type, target: "Email", text: "sam@example.com"}
      - {action: type, target: "Password", text: "Willow-2027"}
      - {action: click, target: "Login"}
      - {action: click, target: "Upload"}
      - {action: type, target: "Title", text: "Old linen tablecloth"}
      - {action: type, target: "Description", text: "Two metres long and freshly washed"}
      - {action: type, target: "Damage Type / Cause", text: "Wine stain"}
      - {action: select, target: "Material Type", text: "Linen"}
      - {action: click, target: "Upload and List"}
  - id: choose-fabrics
    goal: For a patchwork project, pick out the piece of silk and the piece of wool, and nothing else. Look over what you have picked, but do not send for it yet.
    data: {email: sam@example.com, password: Willow-2027}
    expect: [{url: /cart}, {text: Silk with fading}, {text: Wool with holes}, {text: 2 items}]
    path:
      - {action: type, target: "Email", text: "sam@example.com"}
      - {action: type, target: "Password", text: "Willow-2027"}
      - {action: click, target: "Login"}
      - {action: click, target: "Add to Cart", near: "Color fading"}
      - {action: click, target: "Add to Cart", near: "Minor holes"}
      - {action: click, target: "2"}
