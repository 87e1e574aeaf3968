# timotheeiss/WebTestBench_dataset, web_applications_zip/WebTestBench_0093.zip
variants: [{app: WebTestBench_0093.zip}]
tasks:
  - id: print-differences
    goal: Your firm may move from the edition for small companies to the one for large organisations. Get a printable copy of just what differs between the two, for your manager.
    expect:
      - text: Documentation Comparison
      - text: Only in Business Use
      - text: Only in Enterprise
      - no_text: Only in Home Use
    path:
      - {action: click, target: Compare}
      - {action: click, target: Business Use}
      - {action: click, target: Enterprise}
      - {action: click, target: Compare Scenarios}
      - {action: click, target: Business Use}
      - {action: click, target: Export PDF}
  - id: list-mentions
    goal: You run IT for a very large company. Get a list of every place where the guide for a company like yours mentions SAML.
    expect:
      - text: Configuration SSO/SAML integration
      - text: Security SSO/SAML 2.0 integration
    path:
      - {action: click, target: Home Use}
      - {action: click, target: Enterprise}
      - {action: click, target: Search}
      - {action: type, target: Search in Enterprise documentation..., text: SAML}
