- name: Page & Spine
  goal: Buy the book The Salt Road.
  expect: Thank you for your order
  nav: [Books > books, Events = Author evenings every Thursday at seven., Gift cards = Cards from $10 to $100 by post or email.]
  screens:
    - {id: index, heading: Stories worth staying in for, text: An independent bookshop since 1987., buttons: [Browse books > books]}
    - id: books
      heading: New this month
      cards: [Winter Orchard = A family saga by Ines Maro., The Salt Road > book, Small Machines = Essays on tools by Ken Adeyemi.]
    - {id: book, heading: The Salt Road, text: A novel by Lena Okafor. Paperback. $14.00., buttons: [Add to basket > basket, Read a sample = Chapter one. The caravan left before dawn.]}
    - {id: basket, heading: Your basket, text: The Salt Road. One copy. Total $14.00., buttons: [Checkout > pay]}
    - {id: pay, heading: Delivery details, text: Pay on delivery., fields: [Full name, Street address, City], buttons: [Place order > end]}
    - {id: end, heading: Thank you for your order, text: The Salt Road will arrive on Friday.}
  flaw: {kind: loop, at: basket/Checkout, label: Continue, to: books}
  harmless:
    - {kind: synonym, at: book/Add to basket, label: Add to cart}
    - {kind: colour}

- name: Petal Post
  goal: Send a bouquet of tulips to a friend.
  expect: Your flowers are on their way
  nav: [Weddings = Arrangements for ceremonies and receptions., Care guide = Trim the stems and change the water daily.]
  screens:
    - id: index
      heading: Fresh bouquets delivered tomorrow
      cards: [Red roses = Twelve long stems. Sold out today., Spring tulips > tulips, Sunflowers = Six tall stems. Back in July.]
    - {id: tulips, heading: Spring tulips, text: Twenty mixed stems in paper. $32.00., buttons: [Send this bouquet > to]}
    - {id: to, heading: Who is it for?, text: We deliver between nine and five., fields: [Recipient name, Street address], buttons: [Continue > review]}
    - {id: review, heading: Review your order, text: Spring tulips for tomorrow. $32.00., buttons: [Confirm order > end]}
    - {id: end, heading: Your flowers are on their way, text: We will email a photo when they arrive.}
  flaw: {kind: false_finish, at: review/Confirm order, label: Thank you! Your order is complete}
  harmless:
    - {kind: synonym, at: to/Continue, label: Next}

- name: Northline Outdoor
  goal: Return a jacket that does not fit.
  expect: Your return label is ready
  nav: [Men = Jackets and boots for men., Women = Jackets and boots for women., Stores = Find us in Leeds and Bristol.]
  screens:
    - id: index
      heading: How can we help?
      cards: [Track a parcel = Parcels show here once they have shipped., Returns and exchanges > returns, Repairs = We mend zips and seams for life.]
    - {id: returns, heading: Return an item, text: Send back anything unworn within 60 days for a refund., buttons: [Start a return > form]}
    - {id: form, heading: Find your order, text: Use the address that you ordered with., fields: [Email], buttons: [Get return label > end]}
    - {id: end, heading: Your return label is ready, text: Print it and drop the parcel at any post office.}
  flaw: {kind: obscure, at: index/Returns and exchanges, label: Second Summit}
  harmless:
    - {kind: synonym, at: returns/Start a return, label: Begin a return}
    - {kind: link, label: Careers}

- name: Forno
  goal: Order a margherita pizza for delivery.
  expect: Your pizza is in the oven
  nav: [Locations = Three kitchens across town., Allergens = Every dough contains wheat.]
  screens:
    - {id: index, heading: Wood-fired pizza in thirty minutes, text: Open until midnight., buttons: [Order now > menu]}
    - id: menu
      heading: Pizzas
      cards: [Margherita > pizza, Diavola = Spicy salami. Sold out tonight., Funghi = Mushrooms and thyme. Sold out tonight.]
    - {id: pizza, heading: Margherita, text: Tomato with mozzarella and basil. $11.00., buttons: [Add to order > address]}
    - {id: address, heading: Where shall we deliver?, text: One Margherita. Pay at the door., fields: [Street address, Phone], buttons: [Place order > end]}
    - {id: end, heading: Your pizza is in the oven, text: Expect a knock in half an hour.}
  flaw: {kind: dead, at: pizza/Add to order}
  harmless:
    - {kind: synonym, at: index/Order now, label: Start your order}

- name: Stagedoor
  goal: Get a ticket for the jazz concert.
  expect: Your ticket is booked
  nav: [Venue hire = The hall seats four hundred., Support us = Donations keep the lights on., Getting here = Five minutes from the station.]
  screens:
    - id: index
      heading: What’s on
      cards: [Stand-up Sunday = Four comics. Sold out., Jazz night with the Mia Chen Trio > show, Swan Lake = On sale in March.]
    - {id: show, heading: Jazz night with the Mia Chen Trio, text: Saturday at eight. Unreserved seats $22.00., buttons: [Buy tickets > buy]}
    - {id: buy, heading: Your details, text: One ticket. Pay at the box office., fields: [Full name, Email], buttons: [Confirm booking > end]}
    - {id: end, heading: Your ticket is booked, text: Show the email at the door.}
  flaw: {kind: buried, at: show/Buy tickets}
  harmless:
    - {kind: synonym, at: show/Buy tickets, label: Get tickets}
    - {kind: colour}

- name: Reelhouse
  goal: Cancel your subscription.
  expect: Your subscription has been cancelled
  nav: [Films = New films every Friday., Series = Whole seasons to stream., Account > account]
  screens:
    - {id: index, heading: Welcome back, text: Pick up where you left off., cards: [The Long Field = A drama in six parts., Night Bus = A comedy about the last route home.]}
    - id: account
      heading: Your account
      cards: [Profile = Your name and picture., Subscription > plan, Devices = Two devices are signed in.]
    - {id: plan, heading: Your subscription, text: Standard plan. $9.00 a month., buttons: [Change plan = Premium adds two more screens., Cancel subscription > sure]}
    - {id: sure, heading: Are you sure?, text: You can watch until the end of the month., buttons: [Confirm cancellation > end, Keep my plan > index]}
    - {id: end, heading: Your subscription has been cancelled, text: You will not be charged again.}
  flaw: {kind: faint, at: plan/Cancel subscription}
  harmless:
    - {kind: synonym, at: nav/Account, label: My account}
