# timotheeiss/WebTestBench_dataset, web_applications_zip/WebTestBench_0003.zip
variants: [{app: WebTestBench_0003.zip}]
max_steps: 40
tasks:
  - id: apply-from-home
    goal: You can only work a few hours a week, and from home. Find a job that fits and put yourself forward for it.
    data:
      note to the employer: I have five years of freelance experience and can start next week.
    expect:
      - text: Your application for Part-Time Content Writer at ContentHub has been sent
    path:
      - {action: click, target: Job Type}
      - {action: click, target: Part-time}
      - {action: click, target: Part-Time Content Writer}
      - {action: type, target: Full Name, text: Sam Rivera}
      - {action: type, target: Email, text: "sam@example.com"}
      - {action: type, target: Cover Letter, text: I have five years of freelance experience and can start next week.}
      - {action: click, target: Submit Application}
  - id: advertise-vacancy
    goal: Your company needs a QA Engineer. Advertise the vacancy.
    data:
      title: QA Engineer
      sector: Technology
      hours: Full-time
      city: "Austin, TX"
      lowest pay: "90000"
      highest pay: "120000"
      description: Test our web products before each release.
    expect:
      - text: Technology Full-time QA Engineer
      - text: "Austin, TX · $90k - $120k"
    path:
      - {action: click, target: Post a Job}
      - {action: type, target: Job Title, text: QA Engineer}
      - {action: click, target: Industry}
      - {action: click, target: Technology}
      - {action: click, target: Employment Type}
      - {action: click, target: Full-time}
      - {action: click, target: Location}
      - {action: click, target: "Austin, TX"}
      - {action: type, target: Minimum Salary, text: "90000"}
      - {action: type, target: Maximum Salary, text: "120000"}
      - {action: type, target: Job Description, text: Test our web products before each release.}
      - {action: click, target: Post Job}
