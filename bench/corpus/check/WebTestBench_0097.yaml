# timotheeiss/WebTestBench_dataset, web_applications_zip/WebTestBench_0097.zip
variants: [{app: WebTestBench_0097.zip}]
tasks:
  - id: try-out-courses
    goal: You plan to send your data scientists on courses. See what the standard course programme would do to their skills profile, and keep the outcome.
    expect:
      - text: Data Scientist Current
      - text: Avg Level 4.3
      - text: Model Saved
    path:
      - {action: click, target: Data Scientist}
      - {action: click, target: Training}
      - {action: click, target: Run Simulation}
      - {action: click, target: Save}
  - id: drop-a-skill
    goal: Find the role that calls for negotiating. It no longer needs any skill with CRM software, so stop that from counting, and keep this version as a starting point for future roles.
    expect:
      - text: Sales Manager Current
      - text: 81% of model
      - text: Template Saved
    path:
      - {action: type, target: "Search jobs, skills, or keywords...", text: negotiation}
      - {action: click, target: Sales Manager}
      - {action: click, target: CRM Proficiency}
      - {action: press, text: Tab}
      - {action: press, text: Enter}
      - {action: click, target: Save Current}
