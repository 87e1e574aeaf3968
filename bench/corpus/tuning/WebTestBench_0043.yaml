# timotheeiss/WebTestBench_dataset, web_applications_zip/WebTestBench_0043.zip
variants: [{app: WebTestBench_0043.zip}]
max_steps: 40
tasks:
  - id: publish-post
    goal: Join this site and put your first article online, filed under Gardening.
    data: {name: Nora Field, email: nora.field@example.com, password: Tomato2027x, title: Tomatoes on a balcony, article text: Six hours of sun and a deep pot are all you need., tag: Gardening}
    expect:
      - url: "/post/*"
      - text: Post published!
      - text: Gardening Tomatoes on a balcony
      - text: Six hours of sun and a deep pot are all you need.
    path:
      - {action: click, target: Get Started}
      - {action: type, target: Full Name, text: Nora Field}
      - {action: type, target: Email, text: "nora.field@example.com"}
      - {action: type, target: Password, text: Tomato2027x}
      - {action: click, target: Create Account}
      - {action: click, target: Write}
      - {action: type, target: Your story title..., text: Tomatoes on a balcony}
      - {action: type, target: "Add a tag (e.g., Technology, Life)...", text: Gardening}
      - {action: press, text: Enter}
      - {action: type, target: Tell your story... (Markdown supported), text: Six hours of sun and a deep pot are all you need.}
      - {action: click, target: Publish}
  - id: reply-to-article
    goal: You already have an account here. Tell Elena Rodriguez what you thought of her article on creativity.
    data: {email: sarah@example.com, password: password123, comment: Deadlines have the same effect on my writing.}
    expect:
      - url: "/post/post-2"
      - text: Comments (2)
      - text: Sarah Chen 2027-01-04 Deadlines have the same effect on my writing.
    path:
      - {action: click, target: Sign In}
      - {action: type, target: Email, text: "sarah@example.com"}
      - {action: type, target: Password, text: password123}
      - {action: click, target: Sign In}
      - {action: click, target: Finding Creativity in Constraints}
      - {action: type, target: Share your thoughts..., text: Deadlines have the same effect on my writing.}
      - {action: click, target: Post Comment}
