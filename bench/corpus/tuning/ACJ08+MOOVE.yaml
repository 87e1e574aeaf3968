# ACJ08/MOOVE at 35eef6b9d7f7bbf2305de9c9304bca02e522929a; Figma Make, English
variants: [{app: ACJ08+MOOVE.zip}]
tasks:
  - id: join
    goal: You drive for a living and want to try this service. Become a member.
    data:
      name: Paolo Reyes
      email: paolo.reyes@example.com
      password: "LongRoad2027!"
    expect:
      - url: /driver/onboarding
      - text: Paolo Reyes
    path:
      - {action: click, target: Create Account}
      - {action: type, target: Full Name, text: Paolo Reyes}
      - {action: type, target: Email Address, text: paolo.reyes@example.com}
      - {action: type, target: Password, text: "LongRoad2027!"}
      - {action: type, target: Confirm Password, text: "LongRoad2027!"}
      - {action: click, target: Create Free Account}
  - id: change-name
    goal: You already use this service, and have just changed your surname. Make it know you as Alex Navarro from now on.
    data:
      email: driver@moove.app
      password: "Driver123!"
      new name: Alex Navarro
    expect:
      - text: Profile updated successfully
      - text: Alex Navarro
      - no_text: Alex Santos
    path:
      - {action: click, target: Sign In}
      - {action: click, target: Driver Demo Account}
      - {action: click, target: Profile & Settings}
      - {action: type, target: Full Name, text: Alex Navarro}
      - {action: click, target: Save Changes}
