- name: Elm Street Dental
  goal: Book a dental check-up.
  expect: Your appointment is booked
  nav: [Our team = Three dentists and two hygienists., Fees = A check-up costs $60., Contact = Call us on weekdays from eight.]
  screens:
    - {id: index, heading: Gentle care for the whole family, text: New patients are welcome., buttons: [Book an appointment > kind]}
    - id: kind
      heading: What do you need?
      cards: [Check-up > details, Whitening = Ask at your next visit., Emergency = Call us and we will see you today.]
    - {id: details, heading: Your details, text: The next free time is Tuesday at ten., fields: [Full name, Phone], buttons: [Confirm appointment > end]}
    - {id: end, heading: Your appointment is booked, text: See you on Tuesday at ten.}
  flaw: {kind: long_form, at: details/Confirm appointment}
  harmless:
    - {kind: synonym, at: index/Book an appointment, label: Make an appointment}
    - {kind: link, label: Blog}

- name: Harbour Bank
  goal: Report your debit card as lost.
  expect: Your card has been blocked
  nav: [Payments = No payments are scheduled., Cards > cards, Savings = Your savings earn 3% a year., Loans = Borrow for a car or a kitchen.]
  screens:
    - {id: index, heading: Good morning, text: Your current account holds $1204.50., cards: [Recent activity = Groceries and a train ticket., Statements = Monthly statements for the past year.]}
    - {id: cards, heading: Your cards, text: Debit card ending 4417., buttons: [View PIN = Your PIN is shown in the mobile app., Report lost or stolen > lost]}
    - {id: lost, heading: Report a lost or stolen card, text: We will block this card and post a new one., buttons: [Block card > end]}
    - {id: end, heading: Your card has been blocked, text: A new one arrives within five days.}
  flaw: {kind: icon, at: cards/Report lost or stolen}
  harmless:
    - {kind: synonym, at: nav/Cards, label: My cards}
    - {kind: colour}

- name: Marlow Council
  goal: Report a pothole in your street.
  expect: We have received your report
  nav: [News = The library reopens in May., Councillors = Find who represents your ward.]
  screens:
    - id: index
      heading: Council services
      cards: [Bins and recycling = Collections are on Mondays., Roads and pavements > roads, Council tax = Pay monthly or yearly., Schools = Apply for a place by January.]
    - id: roads
      heading: Roads and pavements
      cards: [Planned roadworks = Bridge Street closes in June., Report a pothole > form, Gritting routes = Main roads are gritted first.]
    - {id: form, heading: Where is the pothole?, text: An inspector will visit within three days., fields: [Street address], buttons: [Send report > end]}
    - {id: end, heading: We have received your report, text: Thank you for telling us.}
  flaw: {kind: broken, at: roads/Report a pothole}
  harmless:
    - {kind: synonym, at: form/Send report, label: Submit report}

- name: Brightwatt
  goal: Submit your electricity meter reading.
  data: {meter reading: "48213"}
  expect: Your reading has been saved
  nav: [Bills = Your last bill was $84., Tariff = You are on a fixed rate until June., Help = Call us on weekdays.]
  screens:
    - {id: index, heading: Your energy, text: Your next bill is due in nine days., buttons: [Submit a meter reading > form, Make a payment = Nothing is owed today.]}
    - {id: form, heading: Meter reading, text: Enter the digits before the decimal point., fields: [Meter reading], buttons: [Save reading > end]}
    - {id: end, heading: Your reading has been saved, text: Your next bill will use it.}
  flaw: {kind: validation, at: form/Save reading}
  harmless:
    - {kind: synonym, at: index/Submit a meter reading, label: Send a meter reading}
    - {kind: link, label: Press}

- name: Eastgate Library
  goal: Renew the book that you have borrowed.
  expect: Renewed until 30 May
  nav: [Catalogue = Ninety thousand titles., Events = Story time is on Saturdays., My loans > loans, Opening hours = Nine to six every day.]
  screens:
    - {id: index, heading: Welcome to your library, text: Free to join and open to all., cards: [Study rooms = Quiet rooms on the second floor., Local history = Maps and newspapers from 1850.]}
    - {id: loans, heading: Books on loan, text: You have borrowed A Field Guide to Moss. It is due back on 9 May., buttons: [Renew > end]}
    - {id: end, heading: Renewed until 30 May, text: You can renew twice more.}
  flaw: {kind: obscure, at: nav/My loans, label: OPAC Gateway}
  harmless:
    - {kind: synonym, at: nav/My loans, label: Your loans}

- name: Shelter Mutual
  goal: Make an insurance claim for a broken window.
  expect: Your claim has been opened
  nav: [Policies = Home cover renews in October., Documents = Your schedule and policy wording.]
  screens:
    - {id: index, heading: Your home cover, text: Buildings and contents are insured., buttons: [Make a claim > kind]}
    - id: kind
      heading: What happened?
      cards: [Theft = Call the police first and then call us., Damage to windows or doors > form, Water leak = Turn off the water and call us.]
    - {id: form, heading: How can we reach you?, text: A handler will call today., fields: [Full name, Phone], buttons: [Submit claim > end]}
    - {id: end, heading: Your claim has been opened, text: Keep any receipts for repairs.}
  flaw: {kind: decoy, at: index/Make a claim, label: Start your claims journey, to: Read how our customers rate our award-winning service.}
  harmless:
    - {kind: synonym, at: index/Make a claim, label: File a claim}
    - {kind: colour}
