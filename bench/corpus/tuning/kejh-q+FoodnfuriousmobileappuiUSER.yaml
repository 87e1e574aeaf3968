# kejh-q/FoodnfuriousmobileappuiUSER at dcc833205a967e492b733c85085c149fa2c2df27; Figma Make, English
variants: [{app: kejh-q+FoodnfuriousmobileappuiUSER.zip}]
max_steps: 40
tasks:
  - id: pick-lunch
    goal: You are a student and new to this service. Join, then pick out a bowl of laksa for lunch and look over your order, without paying yet.
    data:
      name: Aina Yusof
      email: aina@siswa.um.edu.my
      phone: "0123456780"
      password: Makan2027ok
    expect:
      - text: Your Basket
      - text: Laksa
    path:
      - {action: click, target: Sign Up}
      - {action: type, target: Full name, text: Aina Yusof}
      - {action: type, target: Email address, text: aina@siswa.um.edu.my}
      - {action: type, target: Phone number, text: "0123456780"}
      - {action: type, target: Password, text: Makan2027ok}
      - {action: type, target: Confirm password, text: Makan2027ok}
      - {action: click, target: Sign Up}
      - {action: click, target: Skip}
      - {action: click, target: KK12 Food Court}
      - {action: click, target: Add, near: RM 7.00}
      - {action: click, target: Add to Cart}
      - {action: click, target: shopping-cart}
  - id: add-address
    goal: You are a student and new to this service. Join, then store the library as a place that you often have food brought to.
    data:
      name: Aina Yusof
      email: aina@siswa.um.edu.my
      phone: "0123456780"
      password: Makan2027ok
      name for the place: Library
      place: Perpustakaan Utama
    expect:
      - text: My Addresses
      - text: Library
      - text: Perpustakaan Utama
      - no_text: Add New Address
    path:
      - {action: click, target: Sign Up}
      - {action: type, target: Full name, text: Aina Yusof}
      - {action: type, target: Email address, text: aina@siswa.um.edu.my}
      - {action: type, target: Phone number, text: "0123456780"}
      - {action: type, target: Password, text: Makan2027ok}
      - {action: type, target: Confirm password, text: Makan2027ok}
      - {action: click, target: Sign Up}
      - {action: click, target: Skip}
      - {action: click, target: user}
      - {action: click, target: My Addresses}
      - {action: click, target: plus}
      - {action: type, target: Label, text: Library}
      - {action: type, target: Address, text: Perpustakaan Utama}
      - {action: click, target: Add Address}
