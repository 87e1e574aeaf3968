# timotheeiss/WebTestBench_dataset, web_applications_zip/WebTestBench_0005.zip
variants: [{app: WebTestBench_0005.zip}]
tasks:
  - id: second-version
    goal: Make a second version of the marketing CV under a new name, so that you end up with both in your collection.
    data:
      new name: Brand Lead Application
    expect:
      - text: "Brand Lead Application Updated Jan 4, 2027 classic"
      - text: Marketing Manager Resume
      - no_text: "(Copy)"
    path:
      - {action: hover, target: Marketing Manager Resume}
      - {action: click, target: ellipsis-vertical}
      - {action: click, target: Duplicate}
      - {action: hover, target: "Marketing Manager Resume (Copy)"}
      - {action: click, target: ellipsis-vertical}
      - {action: click, target: Rename}
      - {action: type, target: Resume title, text: Brand Lead Application}
      - {action: click, target: Save}
  - id: tailor-cv
    goal: Tailor the software engineer's CV for a new job. It should say that you know Kubernetes, and no longer show where you studied.
    data:
      skill: Kubernetes
    expect:
      - text: Alex Morgan
      - text: AWS Kubernetes
      - text: TechCorp Inc.
      - no_text: Berkeley
    path:
      - {action: click, target: Software Engineer Resume}
      - {action: click, target: Skills}
      - {action: type, target: "e.g., React, Project Management", text: Kubernetes}
      - {action: click, target: plus}
      - {action: click, target: Education}
      - {action: click, target: trash2}
