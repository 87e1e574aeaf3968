- name: Skylark Air
  goal: Check in for your flight.
  expect: Here is your boarding pass
  nav: [Destinations = Forty cities in Europe., Baggage = One cabin bag is free., Flight status = All flights are on time.]
  screens:
    - {id: index, heading: Your trip to Lisbon, text: Tomorrow at 09.40 from gate 12., buttons: [Check in > who, Add a bag = Hold bags cost $25.]}
    - {id: who, heading: Passenger, text: Enter your name as it is in your passport., fields: [First name, Last name], buttons: [Continue > seat]}
    - {id: seat, heading: Your seat, text: We have given you 14C on the aisle., buttons: [Finish check-in > end]}
    - {id: end, heading: Here is your boarding pass, text: Boarding starts at 09.10.}
  flaw: {kind: loop, at: seat/Finish check-in, label: Next, to: index}
  harmless:
    - {kind: synonym, at: seat/Finish check-in, label: Complete check-in}
    - {kind: link, label: Investors}

- name: The Alder Hotel
  goal: Reserve a double room.
  expect: Your room is reserved
  nav: [Rooms > rooms, Restaurant = Dinner is served from six., Spa = A pool and two saunas.]
  screens:
    - {id: index, heading: A quiet house by the river, text: Twenty rooms in an old mill., buttons: [See rooms > rooms]}
    - id: rooms
      heading: Our rooms
      cards: [Single room = Fully booked this week., Double room > double, Family suite = Fully booked this week.]
    - {id: double, heading: Double room, text: A king bed and a river view. $140 a night., buttons: [Reserve > form]}
    - {id: form, heading: Guest details, text: Pay when you arrive., fields: [Full name, Email], buttons: [Confirm reservation > end]}
    - {id: end, heading: Your room is reserved, text: Check-in is from three.}
  flaw: {kind: covered, at: double/Reserve}
  harmless:
    - {kind: synonym, at: double/Reserve, label: Book}

- name: Coastway Rail
  goal: Claim a refund for a delayed train.
  expect: Your refund is being processed
  nav: [Timetables = Trains run every half hour., Railcards = Save a third on fares., Help > help]
  screens:
    - {id: index, heading: Travel the coast by train, text: A good service is running on all lines., cards: [Days out = Beaches and castles along the line., Season tickets = Weekly and monthly passes.]}
    - id: help
      heading: Help and support
      cards: [Lost property = Items are kept for a month., Refunds for delays > delay, Assisted travel = Book help two hours ahead.]
    - {id: delay, heading: Refunds for delays, text: Get half your fare back if you were 30 minutes late., fields: [Full name, Email], buttons: [Request refund > end]}
    - {id: end, heading: Your refund is being processed, text: It will reach you within a week.}
  flaw: {kind: buried, at: help/Refunds for delays}
  harmless:
    - {kind: synonym, at: nav/Help, label: Support}
    - {kind: colour}

- name: Spoke
  goal: Rent a bike for the day.
  expect: Your bike is unlocked
  nav: [Map = Sixty docks across the city., Safety = Wear a helmet and use the lights.]
  screens:
    - {id: index, heading: The city on two wheels, text: There are eight bikes at the dock beside you., buttons: [Rent a bike > pass]}
    - id: pass
      heading: Choose a pass
      cards: [Single ride = Not offered at this dock., Day pass > confirm, Annual membership = Apply by post.]
    - {id: confirm, heading: Day pass, text: Unlimited rides for 24 hours. $12.00 on your saved card., buttons: [Pay and unlock > end]}
    - {id: end, heading: Your bike is unlocked, text: Take bike 7 from the dock.}
  flaw: {kind: icon, at: index/Rent a bike}
  harmless:
    - {kind: synonym, at: index/Rent a bike, label: Hire a bike}
    - {kind: link, label: Our story}

- name: Juniper
  goal: Book a table for dinner.
  expect: Your table is booked
  nav: [Menu = Seasonal plates and natural wine., Private dining = A room for twelve., Find us = On the corner of Mill Lane.]
  screens:
    - {id: index, heading: Seasonal cooking over fire, text: Dinner from Tuesday to Saturday., buttons: [Book a table > form]}
    - {id: form, heading: Your booking, text: A table for two is free tonight at half past seven., fields: [Full name, Phone], buttons: [Continue > review]}
    - {id: review, heading: Check your booking, text: Two guests tonight at half past seven., buttons: [Confirm booking > end]}
    - {id: end, heading: Your table is booked, text: We hold tables for fifteen minutes.}
  flaw: {kind: false_finish, at: review/Confirm booking, label: All set! See you tonight}
  harmless:
    - {kind: synonym, at: index/Book a table, label: Reserve a table}

- name: Parkwell
  goal: Pay for parking.
  data: {licence plate: KD19 XRT}
  expect: Parking is paid until 4 pm
  nav: [Car parks = Nine car parks in the centre., Permits = Residents can apply each April.]
  screens:
    - {id: index, heading: Market Square car park, text: Two hours cost $3.00., buttons: [Pay for parking > car, Appeal a fine = Write to us within 14 days.]}
    - {id: car, heading: Your vehicle, text: We will charge your saved card $3.00., fields: [Licence plate], buttons: [Pay now > end]}
    - {id: end, heading: Parking is paid until 4 pm, text: There is no ticket to display.}
  flaw: {kind: dead, at: car/Pay now}
  harmless:
    - {kind: colour}
    - {kind: link, label: Accessibility}
