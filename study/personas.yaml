- id: newbie
  who: New to this kind of product, and thrown by jargon and long forms
  device: desktop
  access: pointer
  familiarity: 0.2
  patience: 0.3
  reading: 0.5
  scrolling: 0.5
  trust: 0.6
  noise: 0.55
  slips: 0.03
- id: buyer
  who: Looks for price, value and proof
  device: desktop
  access: pointer
  familiarity: 0.6
  patience: 0.5
  reading: 0.65
  scrolling: 0.7
  trust: 0.5
  noise: 0.4
  slips: 0.01
  habits: [compares]
- id: power
  who: An expert in a hurry
  device: desktop
  access: pointer
  familiarity: 0.95
  patience: 0.45
  reading: 0.4
  scrolling: 0.6
  trust: 0.7
  noise: 0.3
  slips: 0.01
  habits: [searches, skips-onboarding]
- id: skeptic
  who: Distrusts vague claims, and leaves when asked for much early on
  device: desktop
  access: pointer
  familiarity: 0.6
  patience: 0.4
  reading: 0.6
  scrolling: 0.6
  trust: 0.15
  noise: 0.4
  slips: 0.01
- id: hurried
  who: On a phone, and gives it seconds
  device: phone
  access: pointer
  familiarity: 0.6
  patience: 0.2
  reading: 0.2
  scrolling: 0.2
  trust: 0.6
  noise: 0.55
  slips: 0.04
  habits: [skips-onboarding]
- id: cautious
  who: Minds their privacy
  device: desktop
  access: pointer
  familiarity: 0.5
  patience: 0.6
  reading: 0.75
  scrolling: 0.6
  trust: 0.3
  noise: 0.35
  slips: 0.01
  habits: [declines-extras]
- id: confused
  who: Easily lost, and mistypes
  device: desktop
  access: pointer
  familiarity: 0.2
  patience: 0.5
  reading: 0.4
  scrolling: 0.4
  trust: 0.6
  noise: 0.9
  slips: 0.25
- id: thorough
  who: Reads everything
  device: desktop
  access: pointer
  familiarity: 0.6
  patience: 0.95
  reading: 1
  scrolling: 1
  trust: 0.6
  noise: 0.2
  slips: 0
- id: keyboard
  who: Has no pointer
  device: desktop
  access: keyboard
  familiarity: 0.6
  patience: 0.7
  reading: 0.6
  scrolling: 0.7
  trust: 0.6
  noise: 0.4
  slips: 0.01
- id: screen-reader
  who: Has no picture, and hears the page through a screen reader
  device: desktop
  access: screen-reader
  familiarity: 0.6
  patience: 0.8
  reading: 0.7
  scrolling: 1
  trust: 0.6
  noise: 0.4
  slips: 0.01
