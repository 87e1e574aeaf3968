# timotheeiss/WebTestBench_dataset, web_applications_zip/WebTestBench_0033.zip
variants: [{app: WebTestBench_0033.zip}]
max_steps: 40
tasks:
  - id: see-skin-doctor
    goal: You have an itchy rash. Arrange and pay for a session with a skin specialist this Thursday at 3 in the afternoon.
    data:
      date: "2027-01-07"
      time: "3:00 PM"
      symptoms: Itchy rash on both arms
      card number: "4242424242424242"
    expect:
      - text: "Dr. Emily Chen has been confirmed for January 7, 2027 at 3:00 PM"
    path:
      - {action: click, target: Find Doctors}
      - {action: click, target: Book Now, near: Emily Chen}
      - {action: click, target: Select Date}
      - {action: click, target: "Thu, Jan 7"}
      - {action: click, target: "3:00 PM"}
      - {action: click, target: Continue}
      - {action: type, target: Describe your symptoms, text: Itchy rash on both arms}
      - {action: click, target: Continue to Payment}
      - {action: type, target: Card Number, text: "4242424242424242"}
      - {action: click, target: "Pay $120"}
  - id: log-blood-pressure
    goal: You have just taken your blood pressure at home. Put the reading where your doctor can see it.
    data:
      reading: 132/86
    expect:
      - text: Blood Pressure 132/86 mmHg
    path:
      - {action: click, target: My Health}
      - {action: click, target: Vital Signs}
      - {action: click, target: Measurement Type}
      - {action: click, target: Blood Pressure}
      - {action: type, target: Value, text: "132/86"}
      - {action: click, target: Record Measurement}
