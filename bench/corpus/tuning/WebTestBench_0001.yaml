# timotheeiss/WebTestBench_dataset, web_applications_zip/WebTestBench_0001.zip
variants: [{app: WebTestBench_0001.zip}]
tasks:
  - id: reprice-and-feature
    goal: You run this site. The Theragun Pro has dropped in price. Correct it, and make it one of the picks promoted on the front page.
    data:
      new price: "449"
    expect:
      - text: "Featured Theragun Pro $449"
    path:
      - {action: click, target: settings}
      - {action: click, target: Edit, near: Theragun Pro}
      - {action: type, target: Price, text: "449"}
      - {action: click, target: Featured on homepage}
      - {action: click, target: Save Changes}
  - id: cheapest-well-rated
    goal: You want a present for someone's house. Of the household products that scored 4.5 or better, find the cheapest and read what the reviewer thought of it.
    expect:
      - url: /product/breville-barista-express
    path:
      - {action: click, target: Home Goods, near: Smart home devices}
      - {action: click, target: Newest}
      - {action: click, target: "Price: Low to High"}
      - {action: click, target: Breville Barista Express}
