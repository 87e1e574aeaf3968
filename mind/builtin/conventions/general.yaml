# Icons that everyone knows, by sense. A name also covers longer ones: cart covers cart-outline.
universal:
  basket: [shopping-cart, shopping-bag, shopping-basket, cart, basket, bag, 🛒, 🛍]
  search: [search, magnifying-glass, magnifier, 🔍, 🔎]
  menu: [menu, bars, hamburger, align-justify, ☰, ≡]
  close: [x, close, xmark, x-mark, x-circle, circle-x, times, ×, ✕, ✖, ✗, ❌]
  back: [arrow-left, chevron-left, arrow-back, back, move-left, ←, ‹, <, ⬅]
  add: [plus, add, circle-plus, +, ＋, ➕]
  increase: [plus, add, circle-plus, +, ＋, ➕]
  undo: [minus, remove, "-", −, –, ➖]
# Icons that most people know, and experts nearly always. Those under "other" mean what the rater says they do.
common:
  onward: [arrow-right, chevron-right, arrow-forward, →, ›, ">", ➡]
  commit: [send, paper-plane, check, save, ✓, ✔]
  account: [user, person, account, circle-user, profile, 👤]
  keep: [heart, bookmark, favorite, ♥, ♡, ❤, 🤍, 🔖]
  undo: [trash, delete, log-out, logout, 🗑]
  menu: [ellipsis, more-horizontal, more-vertical, dots, ⋯, ⋮, …]
  sideshow: [eye, moon, sun, facebook, instagram, twitter, youtube, linkedin, github]
  other: [home, house, settings, gear, cog, bell, pencil, pen, edit, square-pen, share, download, filter, calendar, mail, phone, play, ⚙, 🔔, 🏠, ✏]

# HTML's autocomplete tokens, as kinds of field.
autocomplete:
  name: name
  given-name: first_name
  family-name: last_name
  username: username
  email: email
  tel: phone
  street-address: street
  address-line1: street
  address-line2: note
  address-level2: city
  address-level1: region
  postal-code: postcode
  country-name: country
  organization: company
  bday: birthday
  one-time-code: code
  cc-name: name
  cc-number: card
  cc-exp: expiry
  cc-csc: security_code
  url: website

# What a user types where neither the task nor their identity has an answer. The card is the well-known test number.
answers:
  card: "4242424242424242"
  expiry: 12/34
  security_code: "123"
  code: "123456"
  country: United States
  region: CA
  time: "10:00"
  end_time: "11:00"
  count: "1"
  age: "34"
  amount: "25"
  number: "2"
  private: "123456789"
  website: https://example.com
  title: Something new
  message: Hello, I would like to know more about this. Thank you.
  note: Nothing to add.
  text: Sample answer
