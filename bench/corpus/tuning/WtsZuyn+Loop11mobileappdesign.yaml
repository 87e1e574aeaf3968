# WtsZuyn/Loop11mobileappdesign at 06d31b34d2486b68d026a246f9e5ec2abf3d500e; Figma Make, phone, English
variants: [{app: WtsZuyn+Loop11mobileappdesign.zip}]
tasks:
  - id: book-swap
    goal: You have clothes that you would like to trade with other people. Get yourself a place at a gathering for that. You have never been before.
    data:
      name: Noor Haddad
      email: noor.haddad@example.com
    expect:
      - url: /event/2/success
    path:
      - {action: click, target: Enter the Loop}
      - {action: click, target: Continue}
      - {action: click, target: Community Events}
      - {action: click, target: View details, near: Sunday Swap Day}
      - {action: click, target: Register}
      - {action: type, target: Full name, text: Noor Haddad}
      - {action: type, target: Email, text: noor.haddad@example.com}
      - {action: click, target: Guest}
      - {action: click, target: Confirm Registration}
  - id: find-care
    goal: You like the ceramic mug that this brand sells. Find out whether it can go in the dishwasher.
    expect:
      - url: /product/2
      - text: Dishwasher safe
    path:
      - {action: click, target: Enter the Loop}
      - {action: click, target: Continue}
      - {action: click, target: Shop the Loop}
      - {action: click, target: Ritual Cup}
      - {action: click, target: Details}
