# timotheeiss/WebTestBench_dataset, web_applications_zip/WebTestBench_0023.zip
variants: [{app: WebTestBench_0023.zip}]
max_steps: 40
tasks:
  - id: two-bargains
    goal: You want the yoga mat and the toy train. Get both ready to buy, and see what they come to together before you commit.
    data:
      email: marcus@example.com
      password: demo1234
    expect:
      - url: /cart
      - text: Yoga Mat & Blocks Set
      - text: Kids Wooden Train Set
      - text: "$90.00"
    path:
      - {action: click, target: Log in}
      - {action: type, target: Email, text: "marcus@example.com"}
      - {action: type, target: Password, text: demo1234}
      - {action: click, target: Sign in}
      - {action: click, target: Yoga Mat & Blocks Set}
      - {action: click, target: Add to Cart}
      - {action: click, target: Browse}
      - {action: click, target: Kids Wooden Train Set}
      - {action: click, target: Add to Cart}
      - {action: click, target: shopping-cart}
  - id: tidy-my-adverts
    goal: A neighbor has bought your armchair, so show that it has gone. You have also decided to keep your wall hanging, so take that advert down altogether.
    data:
      email: emma@example.com
      password: demo1234
    expect:
      - url: /my-listings
      - text: "Mid-Century Modern Armchair $285 Sold"
      - no_text: Macrame
    path:
      - {action: click, target: Log in}
      - {action: type, target: Email, text: "emma@example.com"}
      - {action: type, target: Password, text: demo1234}
      - {action: click, target: Sign in}
      - {action: click, target: Emma Green}
      - {action: click, target: My Listings}
      - {action: click, target: Mark Sold, near: Armchair}
      - {action: click, target: Delete, near: Macrame}
      - {action: click, target: Delete}
