# What everyone knows of how apps speak. It is general: nothing here may be about one app.
# It is model-written. Other languages have the same sections, and any of these senses.
# Phrases are separated by commas, and the longest match wins.

# The labels of controls.
labels:
  onward: >-
    next, continue, proceed, go on, carry on, move on, keep going, go ahead, forward, onward, next step, save and continue,
    review order, review your order, review booking, review and confirm
  begin: >-
    get started, getting started, start, begin, let s go, let s start, let s begin, let s get started, enter, launch, open app,
    open the app, try it, try now, try free, try for free, try it free, try demo, explore now, go to dashboard
  commit: >-
    confirm, submit, send, save, finish, done, complete, finalize, finalise, create, publish, post, apply, update, verify,
    place order, place your order, place my order, place the order, pay, make payment, purchase, request, assign, upload, rsvp
  add: create, create new, log, record, post, write, compose, add, add to cart, add to bag, add to basket, add to order, put in basket, put in cart, put in bag, quick add, new
  buy: buy, buy now, buy it now, order, order now, purchase, get it now
  book: book, book now, reserve, schedule, enrol, enroll, make a booking, make a reservation, make an appointment, get tickets
  browse: shop, shop now, store, menu, products, catalog, catalogue, browse, explore, collection, collections, order now, order online, order ahead, start order, start an order, start your order
  basket: cart, basket, bag, trolley, tray, shopping cart, shopping bag, shopping basket, your order, my order, view order, see order, order summary
  checkout: checkout, check out, go to payment, to payment
  increase: increase, one more, add one, add another
  sign_up: >-
    sign up, signup, register, join, join now, create account, create an account, create your account, create my account, create one,
    create free account, create a free account, create new account, create a new account, open an account, open account, new account,
    make an account, become a member, don t have an account, new here, no account, registration
  log_in: log in, login, sign in, signin, log on, already have an account, have an account
  guest: guest, as guest, as a guest, guest checkout, without an account, without account, without signing in
  account: account, profile
  subscribe: subscribe, newsletter, notify me, join the list, join the waitlist, join waitlist, join our newsletter, sign up for updates, sign up for our newsletter
  search: search, look up
  menu: open menu, main menu, toggle menu, navigation, open navigation, toggle navigation, toggle sidebar, menu, more
  keep: save, bookmark, favorite, favourite, like, wishlist, add to wishlist, add to favorites, add to favourites, save for later
  skip: skip, not now, later, maybe later, no thanks, no thank you, remind me later
  agree: accept, agree, allow, ok, okay, yes, got it, i agree, i accept, i understand, understood, sure, sounds good
  age: i am, i m over, i m 18, i m 21, over 18, over 21
  decline: >-
    reject, decline, deny, refuse, disagree, no, don t allow, do not accept, necessary only, only necessary, essential only, only essential,
    i am not, i am under, i m not, i m under
  close: close, dismiss, cancel, x
  back: >-
    back, go back, previous, prev, return to, return home, continue shopping, keep shopping, continue browsing, keep browsing, continue ordering,
    add more, add more items, order more, shop more, browse more, start over, start again
  undo: remove, delete, discard, decrease, unsubscribe, cancel order, archive, withdraw
  reset: clear, reset, empty, log out, logout, sign out, undo
  home: home, homepage, dashboard, overview
  edit: edit, change, modify, rename, customize, customise, update, manage, configure, adjust, reschedule
  view: view, details, view details, open, see, show, read, read more, learn more, preview, view all, see all
  choose: select, choose, pick, use
  write: reply, comment, message, contact, write, review, ask, respond, chat, feedback, inquire, enquire
  approve: approve, grant
  complete: mark, mark as, mark done, mark complete, resolve, check off
  copy: duplicate, copy, clone
  download: download, export, print
  share: share, invite
  compare: compare
  filter: filter, filters, sort, sort by
  settings: settings, preferences, admin
  sideshow: >-
    forgot, forgotten, resend, show password, hide password, continue with google, continue with apple, continue with facebook,
    continue with github, continue with microsoft, sign in with google, sign in with apple, sign in with facebook, sign in with github,
    sign up with google, sign up with apple, sign up with facebook, sign up with github, log in with google, log in with facebook,
    google, facebook, skip to content, skip to main content, save draft, save as draft, apply code, apply coupon
  # Labels that only look like the ones above.
  other: >-
    order history, order status, order tracking, order details, new arrivals, new in, return policy, next month, next week, next slide,
    previous month, complete guide, store locator, continue reading

# The words of a goal that name a flow, or that say nothing of what is wanted.
goals:
  buy: buy, order, purchase, check out, checkout, pay for, shop for
  add: to cart, to the cart, to your cart, to my cart, to basket, to the basket, to your basket, to my basket, to bag, to the bag, to your bag, in the cart, in your cart, in the basket, in your basket, in your bag
  book: book, reserve, schedule, enrol, enroll, booking, reservation, make an appointment
  sign_up: sign up, signup, register, join, create an account, create account, create a new account, create a free account, create your account, open an account, make an account, set up an account, get an account, become a member, new account
  log_in: log in, login, sign in, log into, sign into, log on
  subscribe: subscribe, newsletter, mailing list, waitlist, sign up for the newsletter, sign up to the newsletter, join the newsletter, join the waitlist, join the mailing list
  keep: save, bookmark, favorite, favourite, wishlist, shortlist, for later, keep
  commit: >-
    add, create, submit, post, publish, rsvp, assign, apply, request, upload, report, transfer, donate, set up, log, record, enter, note down,
    write up, make a, start a, advertise, list your, file, put on, arrange, new
  edit: >-
    change, update, edit, correct, fix, rename, replace, amend, adjust, modify, move, moved, set, up to date, out of date, put right, put it right,
    turn on, turn off, enable, disable, switch, instead of, raise, lower, increase, reduce, wrong
  undo: delete, remove, cancel, get rid of, take down, take off, take out, throw away, threw away, drop, discard, withdraw, no longer, erase
  write: send, write, reply, respond, answer, tell, ask, contact, message, comment, review, remark, say, thank, rate, opinion, feedback
  approve: approve, accept, say yes, grant, sign off
  decline: reject, decline, refuse, deny, turn down, say no
  complete: mark, tick off, check off, finished, done, resolved, close
  copy: duplicate, copy, clone, second version
  download: download, export, print, spreadsheet
  share: share, invite
  compare: compare, side by side, next to each other
  filter: filter, sort, only, cheapest, least expensive, most expensive, newest, oldest, latest, highest, lowest, best rated
  settings: settings, preferences, notifications, theme, dark mode, language, profile
  negation: not, no, never, without, rather than, instead of, except, other than, don t, neither, nor
  seek: find, find out, learn, look up, look for, read, see, view, check, discover, what, where, when, how, which, who, locate, search, search for
  called: called, named, titled
  and: and, then, also, afterwards
  other: confirmed, confirmation, confirm, placed, finish, in order to, product, item, something, anything, app, site, website, page

# The labels of fields.
fields:
  name: name, full name, your name, name on card, cardholder, cardholder name, card holder
  first_name: first name, given name, forename, firstname
  last_name: last name, surname, family name, lastname
  username: username, user name, user id, handle, nickname, login, user
  email: email, e mail, email address, mail
  password: password, passphrase, passcode
  phone: phone, mobile, telephone, tel, cell, contact number, whatsapp
  street: address, street, location, venue
  city: city, town, destination
  region: state, province, county, region
  postcode: zip, zip code, postcode, post code, postal, postal code, pincode, pin code
  country: country, nationality
  company: company, organization, organisation, employer, business, school, university, team, workspace
  birthday: birth, birthday, date of birth, dob, birthdate, born
  age: age
  date: date, day, check in, check out, arrival, departure, deadline, when
  end: end, until, check out, return, ends
  time: time, hour
  year: year, yyyy
  card: card, card number, credit card
  expiry: expiry, expiration, expires, exp, mm yy, valid thru, expiry date, expiration date
  security_code: cvv, cvc, security code, card code
  code: code, otp, verification, one time, pin
  count: quantity, qty, guests, people, party, persons, adults, tickets, seats, how many, stock
  amount: amount, price, cost, budget, total
  number: number, no
  title: title, subject, event name, product name, project name, task name, item name, topic, task
  message: message, description, comment, details, question, feedback, review, bio, reply, enquiry, inquiry
  note: note, notes, instructions, requests, apartment, apt, suite, address line 2, middle name, comments
  promo: promo, coupon, voucher, discount, referral, gift card
  private: social security, ssn, income, salary, passport, tax id, national id, gender, marital, maiden name
  website: website, url, link
  search: search, find, query, keyword, keywords, looking for, filter

# The text of a page, a message or a choice.
cues:
  missing: 404, not found, doesn t exist, does not exist
  cookies: cookie, cookies, tracking technologies
  age: >-
    are you over, are you 18, are you 21, years old, years of age, or older, legal age, legal drinking age, age verification,
    verify your age, confirm your age, over 18, over 21
  offer: newsletter, subscribe, offer, offers, discount, off your, promotion, promotions, marketing, deals, special offer, don t miss, mailing list
  success: >-
    thank you, thanks, success, successful, successfully, confirmed, all set, congratulations, order placed, has been, have been, is on its way,
    created, submitted, saved, sent, booked, added, received, updated, deleted, removed, placed, registered, complete, completed, published, you re in, subscribed
  added: added, in your cart, in your basket, in your bag, in your order
  error: >-
    error, invalid, required, must, please enter, please fill, please select, please choose, please provide, please accept, please agree,
    please pick, please complete, incorrect, wrong, failed, not valid, a valid, do not match, don t match, does not match, doesn t match,
    too short, too long, at least, already taken, already exists, already in use, already registered, cannot, can t, try again, missing
  # Errors that do not say what to mend.
  curt: error, invalid, incorrect, wrong, failed, not valid, try again
  loading: loading, please wait, processing, one moment, just a moment, signing in, logging in, creating, submitting, saving, sending, placing, verifying, redirecting
  empty: no results, no matches, nothing found, not found, no products, no items, 0 results, nothing matches, no match
  optional: optional, if any, if applicable, not required
  terms: terms, agree, accept, consent, conditions, privacy policy, i confirm, i understand, i have read
  prompt: select, choose, pick, please select, please choose
  again: confirm, repeat, again, retype, re enter, re type, verify, confirmation
  today: today, tonight
  tomorrow: tomorrow

# Words that carry no meaning of their own.
filler: >-
  a an the one some any this that these those it its i me my we us our you your yours they them their he she his her s t to of for from in on at by
  with as into about up out or but so if is are be been was were am do does did have has had will would can could should may want wants need needs like
  get got make made take go going use using now here there please just all new view open show secure securely free items much many yourself own sure
# From two upward.
numbers: two three four five six seven eight nine ten eleven twelve
months: january february march april may june july august september october november december
weekdays: sunday monday tuesday wednesday thursday friday saturday
# Words that tell the language, beside all those above.
common: >-
  about contact help pricing blog news services team careers privacy terms total date time day week month year status type more less all
  over under most very only than then when where who what how why every each other after before between through per not no yes our

# What a label, a message or a heading tells someone who studies the trials. A sense that is also above adds to it.
# The sections from here on are hidden from the rater, and do not tell the language.
signs:
  back: return, add another
  home: house, logo
  log_in: logon
  onward: continue
  # Labels that name no destination, and need none.
  generic: done, submit, save, send, confirm, apply, finish, no, select, choose, add, view, open, details, more, menu, search
  success: done
  error: fail, failure, not, no, unable, couldn t, didn t, wasn t, sorry, declined, denied, rejected, expired
  # A greeting counts anywhere in a heading, and a hail if a comma follows it. After a hail or an addressee may come the user's own words.
  greeting: good morning, good afternoon, good evening, good night
  hail: hi, hello, hey, welcome back
  addressee: for, welcome, thanks, you
  # How a heading starts, or ends, over a list with nothing in it.
  none: no, nothing
  vacant: empty, is empty
  # The words that make "Cart", "My cart" and "Your shopping cart" differ.
  owner: the, a, your, my, shopping
  stage: step, question, part, stage

# How new labels are worded. %s is the app's own name for the screen that a control leads to.
wording:
  # For a control that leads to a screen already seen, and for one that leads on. They need no gender or case.
  back: Back to %s
  onward: Go to %s
  # A name that starts with one of these is a label as it stands.
  verbs: >-
    add, book, browse, buy, change, check, choose, compare, complete, confirm, contact, create, delete, edit, enrol, enroll, enter,
    explore, find, get, invite, join, log, manage, pay, pick, place, publish, register, remove, request, reserve, reset, review, save,
    schedule, select, send, set, share, sign, submit, subscribe, track, update, upload, verify, visit, write
  # Names that are not proper names, and so lose their capital inside a label.
  places: >-
    your, my, our, all, account, bag, basket, billing, bookings, calendar, cart, catalog, catalogue, categories, checkout, courses,
    dashboard, delivery, details, events, favorites, favourites, help, home, inbox, library, login, menu, messages, notifications, order,
    orders, overview, payment, plans, pricing, products, profile, reports, results, search, services, settings, shipping, shop, shopping,
    store, team, wishlist
  # A heading that starts with one of these does not name its screen.
  unnaming: >-
    welcome, hi, hello, hey, good, thank, thanks, oops, sorry, nothing, no, loading, step, what, how, where, who, why, let s, you, we,
    almost, congratulations, success, page not found
  # What a message says was done, and the verb for doing it. Then the words to drop from such a message, and those that may follow the verb.
  done: {added: add, applied: apply, booked: book, cancelled: cancel, canceled: cancel, confirmed: confirm, copied: copy,
    created: create, deleted: delete, placed: place, published: publish, removed: remove, reserved: reserve, saved: save,
    scheduled: schedule, sent: send, submitted: submit, updated: update, uploaded: upload}
  padding: successfully has have been was is your
  links: to from for with at on in
