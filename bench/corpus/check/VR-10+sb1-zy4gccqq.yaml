# VR-10/sb1-zy4gccqq at 931b838ae4b8a675f9a5aa31d465f301be308122; Bolt, desktop, English
variants: [{app: VR-10+sb1-zy4gccqq.zip}]
max_steps: 40
tasks:
  - id: reserve-place
    goal: Get Omar Haddad a place on the training on 12 January. He cannot come before six in the evening.
    data: {email: sam@example.com, password: Willow-2027, name: Omar Haddad, age: "34", born: "1992-06-15", nationality: Jordanian, phone: "501234567", day: "2027-01-12"}
    expect: [{text: Reference}, {text: Omar Haddad}, {text: 1/12/2027}, {text: Evening Session}]
    path:
      - {action: type, target: "Username or email", text: "sam@example.com"}
      - {action: type, target: "Password", text: "Willow-2027"}
      - {action: click, target: "Sign In"}
      - {action: type, target: "Select Date", text: "2027-01-12"}
      - {action: click, target: "Evening Session"}
      - {action: click, target: "Book Selected Time Slot"}
      - {action: click, target: "1", near: "A"}
      - {action: type, target: "Enter full name", text: "Omar Haddad"}
      - {action: type, target: "Enter age", text: "34"}
      - {action: type, target: "Date of Birth", text: "1992-06-15"}
      - {action: type, target: "Enter nationality", text: "Jordanian"}
      - {action: type, target: "Enter contact number", text: "501234567"}
      - {action: type, target: "Enter email address", text: "omar@example.com"}
      - {action: click, target: "Complete Booking"}
  - id: reserve-then-withdraw
    goal: Get Omar Haddad a place on any of today's trainings. As soon as he has it, he tells you that he cannot come, so give the place up again.
    data: {email: sam@example.com, password: Willow-2027, name: Omar Haddad, age: "34", born: "1992-06-15", nationality: Jordanian, phone: "501234567"}
    expect: [{text: Booking canceled successfully}, {no_text: Omar Haddad}]
    path:
      - {action: type, target: "Username or email", text: "sam@example.com"}
      - {action: type, target: "Password", text: "Willow-2027"}
      - {action: click, target: "Sign In"}
      - {action: click, target: "Evening Session"}
      - {action: click, target: "Book Selected Time Slot"}
      - {action: click, target: "1", near: "A"}
      - {action: type, target: "Enter full name", text: "Omar Haddad"}
      - {action: type, target: "Enter age", text: "34"}
      - {action: type, target: "Date of Birth", text: "1992-06-15"}
      - {action: type, target: "Enter nationality", text: "Jordanian"}
      - {action: type, target: "Enter contact number", text: "501234567"}
      - {action: type, target: "Enter email address", text: "omar@example.com"}
      - {action: click, target: "Complete Booking"}
      - {action: click, target: "Cancel Booking"}
