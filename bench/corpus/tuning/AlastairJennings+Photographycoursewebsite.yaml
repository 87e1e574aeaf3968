# AlastairJennings/Photographycoursewebsite at c5e342674657f5ee14ed259f62fa018c06641130; Figma Make, English
variants: [{app: AlastairJennings+Photographycoursewebsite.zip}]
tasks:
  - id: find-lesson
    goal: Without agreeing to be tracked, open the lesson that teaches how to lighten and darken parts of a print made from film.
    expect:
      - url: /courses/film-darkroom/week-05
    path:
      - {action: click, target: Reject All}
      - {action: click, target: Courses}
      - {action: click, target: Photography Film & Darkroom Course}
      - {action: click, target: Read more about Week 5}
