# GianPinedo/Dessertecommercemobileappui at adfc535de36ae1f757fbf31247ee7d51049f506d; Figma Make, phone, English
variants: [{app: GianPinedo+Dessertecommercemobileappui.zip}]
tasks:
  - id: trim-basket
    goal: You picked out some desserts earlier. You no longer want the cookies, and one cheesecake is enough, but you need a second chocolate cake. Put that right, without ordering yet.
    expect:
      - url: /cart
      - no_text: Classic Chocolate Chip Cookies
      - text: "$130.97"
    path:
      - {action: click, target: Cart}
      - {action: click, target: trash2, near: Classic Chocolate Chip Cookies}
      - {action: click, target: minus, near: Strawberry Dream Cheesecake}
      - {action: click, target: plus, near: Triple Chocolate Fudge Cake}
  - id: order-to-office
    goal: Have the desserts that you picked out earlier sent to your office tomorrow. You will pay the driver.
    expect:
      - url: /order-tracking/*
    path:
      - {action: click, target: Cart}
      - {action: click, target: Proceed to Checkout}
      - {action: click, target: Work}
      - {action: click, target: Tomorrow}
      - {action: click, target: Cash on Delivery}
      - {action: click, target: Place Order}
