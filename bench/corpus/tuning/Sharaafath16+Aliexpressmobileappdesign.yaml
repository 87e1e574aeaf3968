# Sharaafath16/Aliexpressmobileappdesign at 535758d3a27d045ecf41bb2ac7458c7cc523fef1; Figma Make, phone, English
variants: [{app: Sharaafath16+Aliexpressmobileappdesign.zip}]
tasks:
  - id: find-warranty
    goal: Of the things that this shop suggests for you, find the one that has been bought most often, and look up how long it is guaranteed for.
    expect:
      - text: Professional Beauty & Cosmetics Kit
      - text: Warranty
    path:
      - {action: click, target: Sort}
      - {action: click, target: Most Popular}
      - {action: click, target: Professional Beauty & Cosmetics Kit}
      - {action: click, target: Specifications}
