# timotheeiss/WebTestBench_dataset, web_applications_zip/WebTestBench_0083.zip
variants: [{app: WebTestBench_0083.zip}]
tasks:
  - id: update-staff-member
    goal: James Wilson has been promoted and has also learned to make the coffees. Bring his record up to date.
    data: {new job title: Head Cook, newly trained as: Barista}
    expect:
      - text: James Wilson Head Cook
      - text: Head Cook Skills Kitchen Inventory Barista
    path:
      - {action: click, target: Employees}
      - {action: click, target: pencil, near: James Wilson}
      - {action: type, target: Role, text: Head Cook}
      - {action: click, target: Barista}
      - {action: click, target: Save Changes}
  - id: release-next-week
    goal: Next week the shop opens only on Saturday and Sunday. Reuse your usual weekend rota for that week, release it to the team, and check that it is among the ones that have gone out.
    data: {week starting: "2027-01-10"}
    expect:
      - url: /published
      - text: Week of January 10, 2027 4 shifts
    path:
      - {action: click, target: Schedule}
      - {action: click, target: chevron-right}
      - {action: click, target: Load Template}
      - {action: click, target: Weekend Coverage}
      - {action: click, target: Publish}
      - {action: click, target: Published}
