# solomonake/Campuseventsappprototype at ebecbeb23ad06fd6c2605ad82e752351de097de0; Figma Make, phone, English
variants: [{app: solomonake+Campuseventsappprototype.zip}]
tasks:
  - id: drop-event
    goal: You can no longer go to the basketball game. Take it off the list of events that you have kept, and leave the others.
    start: /login
    expect:
      - url: /saved
      - no_text: Basketball Game
      - text: Friday Night Concert
      - text: International Food Festival
      - text: Career Fair
    path:
      - {action: click, target: Login with UVA SSO}
      - {action: click, target: Get Started}
      - {action: click, target: Saved}
      - {action: click, target: Remove from saved, near: Basketball Game}
  - id: find-event
    goal: You need cultural credit to graduate, and Wednesday is your only evening off. Find an event that fits and read how to get the credit for it.
    start: /login
    expect:
      - url: /event/5
    path:
      - {action: click, target: Login with UVA SSO}
      - {action: click, target: Get Started}
      - {action: click, target: Filters}
      - {action: click, target: Cultural Credit}
      - {action: click, target: Poetry Slam Open Mic Night}
