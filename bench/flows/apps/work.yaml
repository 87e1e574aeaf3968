- name: Tandem
  goal: Invite a colleague to your workspace.
  expect: Invitation sent
  nav: [Projects = Two projects are active., Calendar = Nothing is due this week., Team > team, Reports = Hours by project and month.]
  screens:
    - {id: index, heading: Dashboard, text: You have three open tasks., cards: [Website refresh = Due in June., Spring campaign = Waiting for review.]}
    - {id: team, heading: Team members, text: You and two colleagues share this workspace., buttons: [Invite member > invite]}
    - {id: invite, heading: Invite a member, text: They will get a link to join., fields: [Email], buttons: [Send invitation > end]}
    - {id: end, heading: Invitation sent, text: The link works for seven days.}
  flaw: {kind: obscure, at: nav/Team, label: Constellation}
  harmless:
    - {kind: synonym, at: nav/Team, label: People}
    - {kind: colour}

- name: Ledgerly
  goal: Start a free trial.
  expect: Your trial has started
  nav: [Features = Invoices with expenses and tax in one place., Pricing = Plans start at $12 a month., Customers = Used by bakers and builders.]
  screens:
    - {id: index, heading: Bookkeeping without the dread, text: Thirty days free. No card needed., buttons: [Start free trial > form, Watch a demo = A two-minute tour of the product.]}
    - {id: form, heading: Create your account, text: It takes a few seconds., fields: [Email, Password], buttons: [Create account > end]}
    - {id: end, heading: Your trial has started, text: Add your first invoice when you are ready.}
  flaw: {kind: long_form, at: form/Create account}
  harmless:
    - {kind: synonym, at: form/Create account, label: Sign up}
    - {kind: link, label: Status}

- name: Staffroom
  goal: Request a day of holiday.
  expect: Your request went to your manager
  nav: [Payslips = Your last payslip is from April., Directory = Find a colleague by name.]
  screens:
    - id: index
      heading: Hello again
      cards: [Expenses = No claims are open., Holiday and time off > leave, Training = One course is due this year.]
    - {id: leave, heading: Holiday and time off, text: You have 14 days left this year., buttons: [Request time off > form]}
    - {id: form, heading: New request, text: Choose the day that you will be away., fields: [Date], buttons: [Submit request > end]}
    - {id: end, heading: Your request went to your manager, text: Most are answered within a day.}
  flaw: {kind: decoy, at: leave/Request time off, label: Plan your holiday, to: Staff discounts on partner hotels and car hire.}
  harmless:
    - {kind: synonym, at: leave/Request time off, label: Book time off}

- name: Openfield Learning
  goal: Enrol in the beginners’ Spanish course.
  expect: You are enrolled
  nav: [Courses > courses, Tutors = All are native speakers., For schools = Group rates for classes.]
  screens:
    - {id: index, heading: Learn a language in the evenings, text: Small live classes., buttons: [Browse courses > courses]}
    - id: courses
      heading: Courses
      cards: [French for beginners = Full this term., Spanish for beginners > course, Advanced Spanish = For those with two years of study.]
    - {id: course, heading: Spanish for beginners, text: Ten weeks on Monday evenings., buttons: [Enrol now > form, View syllabus = Greetings and numbers and ordering food.]}
    - {id: form, heading: Student details, text: The first class is free., fields: [Full name, Email], buttons: [Complete enrolment > end]}
    - {id: end, heading: You are enrolled, text: Your first class is on Monday.}
  flaw: {kind: faint, at: course/Enrol now}
  harmless:
    - {kind: synonym, at: course/Enrol now, label: Join this course}
    - {kind: colour}

- name: Kiln Studio
  goal: Apply for the product designer job.
  expect: Application received
  nav: [Work = Brands and apps that we have made., About = Twenty people in one room., Careers > jobs]
  screens:
    - {id: index, heading: We design things that last, text: A studio for brands and products., cards: [Case study = A new identity for a ferry line., Journal = Notes on type and colour.]}
    - id: jobs
      heading: Open roles
      cards: [Office manager = This role has been filled., Product designer > job, Backend engineer = Five years of experience needed.]
    - {id: job, heading: Product designer, text: Full time. Three days a week in the studio., buttons: [Apply > form]}
    - {id: form, heading: Your application, text: We reply to everyone., fields: [Full name, Email, Phone], buttons: [Send application > end]}
    - {id: end, heading: Application received, text: You will hear from us within two weeks.}
  flaw: {kind: validation, at: form/Send application}
  harmless:
    - {kind: synonym, at: nav/Careers, label: Jobs}

- name: Riverkeepers
  goal: Make a donation to the charity.
  expect: Thank you for your gift
  nav: [Our work = We clean and replant forty miles of river., Volunteer = Work parties meet on Sundays., News = Otters are back at Mill Weir.]
  screens:
    - {id: index, heading: Bring the river back to life, text: Every pound plants a metre of bank., buttons: [Donate > give]}
    - {id: give, heading: Your donation, text: A single gift of $20. We will email a payment link., fields: [Full name, Email], buttons: [Give $20 > end]}
    - {id: end, heading: Thank you for your gift, text: It will plant twenty metres of bank.}
  flaw: {kind: covered, at: index/Donate}
  harmless:
    - {kind: synonym, at: index/Donate, label: Give now}
    - {kind: link, label: Annual report}
