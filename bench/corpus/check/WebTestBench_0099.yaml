# timotheeiss/WebTestBench_dataset, web_applications_zip/WebTestBench_0099.zip
variants: [{app: WebTestBench_0099.zip}]
tasks:
  - id: find-sample-code
    goal: A colleague said that one piece here covers layouts that adapt without media queries. Skim to find out which, then get it alone on the page with its sample code.
    expect:
      - text: 1 article found
      - text: Responsive Grid with auto-fit
    path:
      - {action: click, target: Overview}
      - {action: type, target: Search articles..., text: media queries}
      - {action: click, target: CSS}
      - {action: click, target: Detailed}
  - id: set-up-for-revision
    goal: You are revising TypeScript. Cut the page down to what it has on constraints in that language, as short bullets only, and mark that piece as the one you are on.
    expect:
      - text: 1 article found
      - text: Constraints limit what types
      - element: article.ring-2
    path:
      - {action: click, target: TypeScript}
      - {action: type, target: Search articles..., text: constraints}
      - {action: click, target: Overview}
      - {action: click, target: TypeScript Generics Deep Dive}
