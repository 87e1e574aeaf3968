# Four other wordings of each tuning goal, model-written: a plain order, an order in everyday synonyms, a scenario, and
# the first person. They are keyed by study and task.
"1591713287+foodProject":
  keep-dish:
    - "用已有账号登录，收藏过桥米线，再到我的收藏里确认"
    - "用现有账号把过桥米线记下来留着以后看，再去瞧瞧存上没有"
    - "同事刚从云南旅游回来，一直念叨过桥米线。你在这个应用里已经有账号，想把这道菜存下来改天细看。存好后，到你存的内容里看看它在不在。"
    - "我已经注册过了，想把过桥米线留着以后看，然后确认它确实在我存的东西里。"
  rename:
    - "用已有账号登录，把昵称改为“小林爱吃”"
    - "进你现有的账号，把网名换成“小林爱吃”"
    - "朋友们总笑你走到哪儿吃到哪儿，还给你起了个外号。你早就有这个应用的账号了，现在请让它显示的名字变成“小林爱吃”。"
    - "我有账号，想让自己在应用里的名字显示成“小林爱吃”。"
"3407Naveen+BharatBazzar":
  list-product:
    - "Create a product for a red silk saree at 2,500 rupees, using the sample text instead of voice"
    - "Offer a red silk saree to buyers for 2,500 rupees, with the built-in example rather than by talking"
    - "The wedding season is close and you have a red silk saree to sell for 2,500 rupees. The baby is asleep beside you, so you can't speak. Use the example that is provided to put the saree on sale."
    - "I want to sell a red silk saree for 2,500 rupees. I can't talk right now, so I'll go with the ready-made example."
"90armor+crm-ui":
  assign-message:
    - "Assign Suda K.'s appointment message to Nurse (OPD)"
    - "Forward what Suda K. wrote about her appointment to the outpatient nursing team"
    - "It is a busy Monday at the hospital's front desk and your colleague is on a break. A message about an appointment has come from Suda K. See that the outpatient (OPD) nurses get it."
    - "I have a message from Suda K. about an appointment, and I need to hand it over to the OPD nurses."
  log-call:
    - "Submit a manual inquiry for the patient's phone call"
    - "Note down the question a patient just rang about, so it gets followed up"
    - "You were about to go to lunch when the phone rang. It was a patient with a question. Make a record of the call so that somebody gets back to them."
    - "I just took a call from a patient with a question, and I want it logged for someone to follow up."
"ACJ08+MOOVE":
  join:
    - "Create a driver account"
    - "Enrol in this service as a new driver"
    - "You spend most of your working day behind the wheel. Someone at the depot mentioned this service over coffee, and you are curious. Sign yourself up."
    - "I'm a professional driver and I'd like to register so I can give this a try."
  change-name:
    - "Sign in and change your full name to Alex Navarro"
    - "Get into your existing account and have it call you Alex Navarro"
    - "You got married last month and have already told the bank about your new surname. Your account on this service still has the old one. Update it to Alex Navarro."
    - "I already have an account, but my surname has changed and I want to appear as Alex Navarro."
"AlastairJennings+Photographycoursewebsite":
  find-lesson:
    - "Reject cookies and open the lesson on lightening and darkening parts of a darkroom print"
    - "Say no to tracking, then pull up the class on making areas of a film print brighter or darker"
    - "You inherited your grandfather's film camera, and your prints come out patchy. Open the lesson on making some parts of a print lighter and others darker. Don't consent to any tracking on the way."
    - "I don't want to be tracked, and I'd like to see the lesson on how to lighten or darken parts of a print from film."
"Antonenko-O+miy-sad":
  add-plant:
    - "Додайте аґрус до свого саду"
    - "Внесіть аґрус у перелік того, що у вас росте"
    - "На вихідних була чудова погода, і сусідка поділилася саджанцем аґрусу. Ви вже посадили його біля паркану. Тепер зробіть так, щоб він значився серед ваших рослин."
    - "У мене щойно з’явився кущ аґрусу, і я хочу записати його до своїх рослин."
  find-cure:
    - "Знайдіть у каталозі шкідника, чия гусінь їсть самшит, і спосіб боротьби з ним"
    - "З’ясуйте, що за гусениці гризуть самшит і чим їх вивести"
    - "Ви повернулися з відпустки й вийшли з кавою на подвір’я. Листя самшиту обгризене, а на гілках повно гусені. Довідайтеся, що це за напасть і як із нею впоратися."
    - "Мій самшит їсть якась гусінь. Хочу зрозуміти, що це і як мені її позбутися."
"GianPinedo+Dessertecommercemobileappui":
  trim-basket:
    - "In the cart, remove the cookies, set cheesecake to 1 and chocolate cake to 2, and don't check out"
    - "Drop the cookies from your basket, cut the cheesecake to one and make it two chocolate cakes, without buying yet"
    - "The guest list for Saturday has changed since you chose your desserts. The cookies can go, a single cheesecake will do, and there should be two chocolate cakes. Adjust your selection but hold off on ordering."
    - "I'm not ready to order, but I want to change the desserts I chose: no cookies, just one cheesecake, and a second chocolate cake."
  order-to-office:
    - "Order the cart to the work address for tomorrow, cash on delivery"
    - "Get the sweets in your basket brought to the office tomorrow, and pay when they arrive"
    - "A colleague is retiring after twenty years, and you have already chosen desserts for the send-off. Arrange for them to come to your office tomorrow. You'll hand the money to the driver."
    - "I'd like the desserts I chose earlier delivered to my office tomorrow, and I'll pay the driver at the door."
"Heriniavo-Tiany+Myidmobileappprototype":
  see-cv:
    - "Créez un compte et générez votre CV"
    - "Enregistrez-vous, puis consultez le résumé de carrière établi à votre nom"
    - "Vous cherchez un emploi et une cousine vous a parlé de cette application pendant le déjeuner. Ouvrez-y un compte. Regardez ensuite le curriculum qu’elle rédige pour vous."
    - "Je voudrais m’inscrire, puis voir le CV que l’application prépare à mon nom."
  prove-identity:
    - "Créez un compte et soumettez votre passeport pour vérification, sans joindre de fichier"
    - "Enregistrez-vous, puis faites authentifier votre passeport, sans pièce jointe"
    - "Vous venez de déménager et vous en profitez pour mettre vos papiers en ordre. Inscrivez-vous ici, puis demandez que votre passeport soit examiné afin d’attester votre identité. Inutile d’envoyer un fichier."
    - "Je veux m’inscrire et faire contrôler mon passeport pour prouver mon identité, sans avoir à joindre de fichier."
"Kelif3010+evently-flow":
  reply:
    - "Sende dein RSVP zur Hochzeit von Laura und Markus: Zusage, ohne Begleitung, vegetarisch, Anreise mit dem Zug"
    - "Gib Laura und Markus Bescheid, dass du mitfeierst: allein, per Bahn, Essen ohne Fleisch und Fisch"
    - "Du kennst Laura seit dem Studium, und nun heiratet sie Markus. Nimm die Einladung der beiden an. Du bringst niemanden mit, fährst mit der Bahn und isst weder Fleisch noch Fisch."
    - "Ich möchte für die Hochzeit von Laura und Markus zusagen. Ich reise allein mit dem Zug an und esse kein Fleisch und keinen Fisch."
  swap-guest:
    - "Lösche Felix Braun aus deiner bestehenden Gästeliste und füge Clara Vogt hinzu"
    - "Nimm Felix Braun bei den Eingeladenen deiner Hochzeit raus und trag stattdessen Clara Vogt ein"
    - "Die Torte ist bestellt, und deine Hochzeit organisierst du schon länger hier. Gestern hat Felix Braun abgesagt. Entferne ihn von der Liste und gib seinen Platz Clara Vogt."
    - "Ich plane hier bereits meine Hochzeit und möchte Felix Braun von der Liste nehmen und dafür Clara Vogt aufnehmen."
"KyaMovVM+Site-Prototype-Recreation":
  record-results:
    - "手動テストで、API接続とデータベース構造を合格、モーダルを失敗としてマークする"
    - "手で確かめた結果を残して。APIへの接続とデータベースの構造はOK、モーダルはNG"
    - "リリースを来週に控え、午前中は手作業での確認に追われました。APIへの接続とデータベースの構造は正常でしたが、モーダルには不具合がありました。昼休みの前に、この3件の結果をサイトに入力してください。"
    - "私が手で確認した3件の結果を記録したいです。APIへの接続とデータベースの構造は大丈夫で、モーダルはうまく動きませんでした。"
"Mefju08+Mobileappuidesign":
  redact:
    - "Zanonimizuj umowę z plików w telefonie"
    - "Wymaż dane osobowe z umowy, którą masz w komórce"
    - "Znajomy szuka mieszkania i przy kawie poprosił cię o twoją umowę na wzór. Masz ją zapisaną w telefonie. Zanim ją wyślesz, pozbądź się z niej danych osobowych."
    - "Mam w telefonie umowę i chcę usunąć z niej dane osobowe, zanim ją komuś prześlę."
  keep-stamps:
    - "Wyłącz w ustawieniach anonimizację pieczątek, resztę zostaw bez zmian"
    - "Spraw, żeby stemple pozostawały widoczne, a wszystko inne było nadal zamazywane"
    - "Pracujesz w małym biurze i pod koniec miesiąca masz mnóstwo papierów. Księgowa narzeka, że w twoich dokumentach nie widać pieczątek. Niech aplikacja przestanie je zasłaniać, ale całą resztę ukrywa tak jak do tej pory."
    - "Chcę, żeby aplikacja zostawiała pieczątki w moich dokumentach odkryte, a resztę zakrywała jak wcześniej."
"Pragnesh-10+3DCafeManagementWebsite":
  order-coffee:
    - "Place a takeaway order for 2 cappuccinos and 1 cinnamon roll"
    - "Buy a couple of cappuccinos and a cinnamon roll to go"
    - "You are meeting your sister in the park, and she skipped breakfast. The café is on your way. Order two cappuccinos and one cinnamon roll to collect and carry out."
    - "I'd like two cappuccinos and a cinnamon roll, which I'll collect and take with me."
  restock:
    - "Sign in as manager and reorder the inventory item that is nearly out"
    - "As the café's boss, see which ingredient is almost gone and buy more"
    - "You are the manager of this café, and a street festival will bring crowds this weekend. A barista said one ingredient was nearly finished, but not which. Track it down and order a fresh supply."
    - "I run this café, and I need to see which ingredient we're about to run out of and restock it."
"Sharaafath16+Aliexpressmobileappdesign":
  find-warranty:
    - "Find the most popular of the recommended products and check its warranty period"
    - "Look up how long the guarantee lasts on the best seller among the shop's suggestions for you"
    - "You are browsing on the bus home, and the shop has some suggestions for you. You tend to trust the crowd, so pick out the one that has sold the most. Find out how long its guarantee runs."
    - "I want to know which of the items suggested for me has been bought the most, and how long it's covered by a guarantee."
"Trungnc273+Handygowebappdesign":
  post-request:
    - "Đăng bài lên bảng tin tìm thợ sửa bồn rửa bị rò nước"
    - "Nhắn lên trang cộng đồng nhờ người đến xử lý cái bồn rửa đang rỉ nước"
    - "Cuối tuần này bố mẹ bạn lên chơi. Sáng nay bạn lại thấy bồn rửa bị rò, nước chảy ra cả sàn. Hãy đưa tin lên trang cộng đồng để kiếm thợ tới sửa."
    - "Bồn rửa nhà tôi bị rò nước, tôi muốn viết một tin trên trang cộng đồng để tìm thợ sửa."
  rate-helper:
    - "Đánh dấu hoàn thành việc dọn nhà của chị Sarah và gửi đánh giá kèm lời khen đúng giờ"
    - "Báo chị Sarah đã dọn nhà xong, cho điểm và khen chị không tới muộn"
    - "Tối nay bạn có khách, và may là chị Sarah vừa dọn nhà xong. Hãy xác nhận việc đã xong rồi chấm điểm cho chị. Nhớ khen chị đã đến đúng hẹn."
    - "Chị Sarah vừa dọn xong nhà tôi. Tôi muốn báo xong việc, chấm điểm và khen chị ấy không đến trễ."
WebTestBench_0001:
  reprice-and-feature:
    - "Edit the Theragun Pro's price and feature it on the homepage"
    - "Lower what the Theragun Pro costs and showcase it on the front page"
    - "You look after this site in your spare evenings. A reader has emailed to say that the Theragun Pro is cheaper now. Put in the new price and add it to the products highlighted on the front page."
    - "This is my site, and I need to give the Theragun Pro its new lower price and promote it among the front-page picks."
  cheapest-well-rated:
    - "Open the review of the lowest-priced Home Goods product rated 4.5 or higher"
    - "Read the verdict on the least expensive household item that scored at least 4.5"
    - "Your cousin has finally moved and is throwing a housewarming. You want a household product with a score of 4.5 or more, for as little money as possible. Find the cheapest such thing and read its review."
    - "I'm after the cheapest thing for the house that scored 4.5 or above, and I want to read what the reviewer said about it."
WebTestBench_0003:
  apply-from-home:
    - "Apply for a remote part-time job"
    - "Go for a position that takes only a few hours a week and can be done from home"
    - "Your youngest has just started nursery, which frees up a few hours a week. You can't commute, so any work has to be done at home. Find a suitable opening and send in an application."
    - "I can only manage a few hours a week, working from home, and I want to apply for a job that allows that."
  advertise-vacancy:
    - "Post a job for a QA Engineer"
    - "Put up an ad to hire a QA Engineer"
    - "Your company's last two releases went out with embarrassing bugs. The director has finally agreed to take on a QA Engineer. Get the opening listed on this site."
    - "I'm recruiting a QA Engineer for my company and want to list the opening here."
WebTestBench_0005:
  second-version:
    - "Duplicate the Marketing Manager Resume and rename the copy"
    - "Clone the marketing CV and call the new one something else, keeping the original"
    - "A friend has tipped you off about an opening at her firm. Your marketing CV is a good start, but you don't want to lose it. Make a copy under a new name so that you have both."
    - "I want a copy of my marketing CV with a different name, alongside the one I already have."
  tailor-cv:
    - "Add Kubernetes to the skills in the Software Engineer Resume and delete its education"
    - "Mention Kubernetes among your abilities on the software engineer CV, and take out your schooling"
    - "A recruiter rang this morning about a cloud job. She says the software engineer CV should list Kubernetes as something you know, and leave out where you studied. Make both changes."
    - "I'd like my software engineer CV to show that I know Kubernetes and to stop showing where I studied."
WebTestBench_0007:
  report-missing-bike:
    - "Create a lost and found post about your child's missing bike"
    - "Ask the locals to watch for your kid's vanished bicycle, under mislaid belongings"
    - "Your child got a bike for their birthday and has ridden it every day since. Now it is nowhere to be seen. Put out an appeal to the neighbors, in the section for things that have gone astray."
    - "My child's bike has disappeared, and I want to ask the neighbors to keep an eye out, in the place where lost things are listed."
  cat-is-home:
    - "Comment on the post about Mango the cat that you found him, and mark it resolved"
    - "Reply to the appeal for Mango to say you brought him home, and flag the search as over"
    - "You went out for the lawnmower and came across Mango, the missing cat. He is now back with his owner. Leave word under the appeal, and make it show that nobody need keep looking."
    - "I found Mango the cat and took him back. I want to say that under his owner's post and show that the case is closed."
WebTestBench_0009:
  answer-requests:
    - "As the owner, approve John Smith's booking and decline Robert Chen's"
    - "As the host, accept John Smith's stay and refuse Robert Chen's"
    - "You let out holiday places through this site and have been away for the weekend. Two people are waiting to hear from you. John Smith can come, but Robert Chen cannot, so answer them both."
    - "I'm a host here, and I want to confirm John Smith's reservation and say no to Robert Chen's."
  update-loft:
    - "Edit the max guests and price per night of your Barcelona loft"
    - "Raise how many your Barcelona loft sleeps and what it costs to stay there"
    - "It took three people to get the new sofa bed up the stairs of your loft in Barcelona. The place now has room for more guests, and you will charge more. Change its listing to match."
    - "I own the loft in Barcelona and have added a sofa bed, so I need its listing to show the new number of guests and the higher rate."
WebTestBench_0011:
  record-future-income:
    - "Add an expected income transaction for the RetailMax website audit"
    - "Note the money RetailMax is due to pay you next month for a website audit as still to come"
    - "After weeks of emails, RetailMax has said yes to a website audit. They will pay next month. Enter it in your accounts as a payment you are counting on but haven't had yet."
    - "I'm getting paid by RetailMax next month for a website audit, and I want that in my books as anticipated earnings."
  client-costs-shortcut:
    - "Create a view of RetailMax expenses only, and open it to see the total"
    - "Make a reusable shortcut to just your spending on RetailMax, then use it to see the sum so far"
    - "Your accountant keeps asking what the RetailMax work costs you, and you are tired of adding it up. Set up a saved filter that shows nothing but outgoings for that client. Then use it to check the total to date."
    - "I want a quick way back to only what I spend on RetailMax, and once it's set up I want to see the running total in it."
WebTestBench_0013:
  arrange-catch-up:
    - "Create a 30-minute meeting with Jordan Chen in the coming week and confirm a time"
    - "Set up a half-hour chat with Jordan Chen within the next week and lock in a slot"
    - "You bumped into Jordan Chen in the lift and agreed that you ought to talk. Half an hour in the coming week should be enough. Organise it and fix the time."
    - "I need half an hour with Jordan Chen over the coming week, and I want the time pinned down."
  shorter-week:
    - "Set your availability to 10:00-16:00 and turn off Friday"
    - "Stop people booking you before 10 am, after 4 pm or on Fridays"
    - "You have gone part time to help look after your father. Your day now runs from 10 in the morning to 4 in the afternoon, and you don't work Fridays. Make sure nobody is offered time with you outside that."
    - "I'm cutting my hours, so I only want to be bookable between 10 am and 4 pm, and never on a Friday."
WebTestBench_0015:
  ask-the-team:
    - "Create a poll on the offsite day that requires sign-in to vote"
    - "Put the day of the offsite to a team vote, open to account holders only"
    - "The venue for the offsite is chosen, but the email thread about the day is going nowhere. Set up a vote for your team on which day suits them. People without an account must not be able to take part."
    - "I want my team to vote on a day for the offsite, with answers only from people who are logged in."
  end-lunch-vote:
    - "Close the team lunch poll"
    - "End the voting on where the team eats lunch, permanently"
    - "You have just come off the phone with the restaurant, and the team's table is booked. Your vote on where to have lunch is still running. Bring it to an end for good."
    - "I've booked the table, so I want my vote about the team lunch to stop taking answers once and for all."
WebTestBench_0017:
  two-monitors:
    - "Compare the specs of the LG and ASUS monitors, and nothing else"
    - "Line up just the LG and ASUS screens' technical details side by side"
    - "Your old screen has started to flicker, and you have narrowed the choice to the LG monitor or the ASUS. Flipping between their pages is getting tiresome. Bring up the specifications of only those two together."
    - "I'm torn between the LG monitor and the ASUS, and I'd like to see the specs of only those two side by side."
  cheapest-vacuum-rival:
    - "Find the lowest-priced vacuum and open its comparison article"
    - "Track down the cheapest hoover tested here and read its face-off with a competitor"
    - "The dog is shedding and your vacuum cleaner has picked this week to die. See which of the ones tested on this site costs least. Then read the article that pits it against another model."
    - "I want to know which vacuum reviewed here is the cheapest, and read the piece on how it stands up to a rival."
WebTestBench_0019:
  join-and-ask:
    - "Register and create a thread in Gaming asking for board game ideas"
    - "Join the forum and start a discussion asking the gamers for board game tips"
    - "The evenings are drawing in and you have had enough of television. You don't belong to this forum yet, so sign up. Then ask for board game suggestions where the games players gather."
    - "I'd like to join this forum and ask its gaming crowd to recommend some board games."
  thank-and-answer:
    - "Upvote the thread on building a keyboard and post your question as a reply"
    - "Give the home-made keyboard write-up a thumbs up and ask its author your question"
    - "You were given a soldering iron for your birthday and are looking for a project. One member here described putting together their own keyboard. Vote for their post and leave your question for them."
    - "I liked the post from the person who made their own keyboard, and I want to vote it up and ask them my question."
WebTestBench_0021:
  new-collector:
    - "Add the collector as a new customer"
    - "Put the keen art buyer you just met into the gallery's contacts"
    - "Last night's opening was packed, and the wine ran out early. One collector was very taken with the gallery's work and left you her card. Make a record for her."
    - "I met a collector at the opening who likes our work, and I want to keep her details in the system."
  progress-a-deal:
    - "Set Sophia Chen's status to Negotiating and add the artwork Memories of Blue to her record"
    - "Note on Sophia Chen's file that she fancies Memories of Blue and that you are now bargaining"
    - "Sophia Chen dropped in out of the rain and spent ages in front of Memories of Blue. She wants it, and the two of you have started discussing the price. Make her record show both the painting and the stage you have reached."
    - "I've started price talks with Sophia Chen, who wants Memories of Blue, and I need both facts on her record."
WebTestBench_0023:
  two-bargains:
    - "Add the yoga mat and the toy train to the cart and view the total, without checking out"
    - "Put the yoga mat and toy train in your basket and see the combined cost before buying"
    - "You have resolved to get fit, and your nephew turns four soon. The yoga mat and the toy train here would cover both. Line them up for purchase and check the sum, but don't commit yet."
    - "I'd like the yoga mat and the toy train in my basket so I can see what they cost together before I decide."
  tidy-my-adverts:
    - "Mark your armchair listing as sold and delete the wall hanging listing"
    - "Flag your armchair as bought and pull your wall hanging ad completely"
    - "Your spring clear-out is nearly done, and a neighbor has just paid for the armchair and carried it off. The wall hanging, you have realised, is too nice to part with. Show the chair as gone and remove the hanging's advert entirely."
    - "I've sold my armchair and want its ad to say so. I'm keeping my wall hanging, so I want that ad removed altogether."
WebTestBench_0025:
  own-theme:
    - "Add a category for children's bedtime stories with the moon icon"
    - "Make your own topic for kids' night-time stories, with a moon for its symbol"
    - "Your twins won't settle without a fresh story every night, so you have taken to writing them. Create a theme of your own for those stories. Give it a moon as its picture."
    - "I write bedtime stories for children and want my own theme for them, shown with a moon."
  keep-two-ideas:
    - "Add one Poetry prompt and one Fantasy Landscapes prompt to favorites, and no others"
    - "Get a suggestion for some verse and another for a made-up place, and hang on to only those two"
    - "Your writing group meets on Thursday and your notebook is empty. Get one idea for a poem and one for an invented place. Put those two aside for later, and nothing else."
    - "I'd like one poem idea and one idea for an imaginary place, and I want to save only that pair."
WebTestBench_0027:
  test-yourself:
    - "Open the Book of the Dead in the Ancient Egypt tour and pass its quiz"
    - "Go round ancient Egypt to the Book of the Dead and try its question until you get it right"
    - "A documentary last night left you curious about the pharaohs. Take the visit on ancient Egypt and look for the Book of the Dead. Check your knowledge of it, and keep going until your answer is correct."
    - "I want to find the Book of the Dead in the ancient Egypt exhibition and test myself on it until I answer correctly."
  see-everything:
    - "View every artwork in the Renaissance tour and complete the tour"
    - "Go through all the pieces in the Renaissance exhibition and get it counted as done"
    - "You are off to Florence in the spring and want to brush up first. Take the visit on Renaissance art and look at each work, skipping none. Make sure it is recorded as finished."
    - "I'd like to see every single piece on the Renaissance visit and have it show that I finished."
WebTestBench_0029:
  finish-and-rate:
    - "Mark Dune as completed, with 5 stars and a review"
    - "Log Dune as read, give it the highest score and say what you thought"
    - "You stayed up until two to get to the end of Dune, and you adored it. Note that you have finished it. Give it full marks and add your thoughts."
    - "I've just finished Dune and loved it, so I want to log it as read with the top rating and my comments."
  shelve-a-gift:
    - "Add the mystery book to your library as not yet started"
    - "Put the unread detective novel you were given on your shelf"
    - "A friend came to dinner and brought a whodunit instead of flowers. You haven't opened it yet. Enter it in your collection."
    - "I was given a crime novel that I haven't started, and I want it listed with my other books."
WebTestBench_0031:
  answer-sarah:
    - "Send a message in the channel where Sarah posted the dashboard mockups, replying to her"
    - "Write back to Sarah in the chat where she shared her new dashboard drafts"
    - "You have been at the dentist all morning and are catching up. Sarah has posted new mockups of the dashboard. Respond to her in that same conversation."
    - "I want to reply to Sarah about her new dashboard mockups, right where she shared them."
  name-and-lettering:
    - "Change your display name and set the font to Monospace"
    - "Switch what teammates see you called, and make the text fixed-width like a code editor's"
    - "It is your turn to carry the pager this week, so change the name your teammates see for you. You also find text easiest to read in your code editor. Give this app the same style of lettering."
    - "I want to appear to my team under a new name, and I'd like the app's text to look like it does in a code editor."
WebTestBench_0033:
  see-skin-doctor:
    - "Book and pay for a dermatologist consultation this Thursday at 3:00 PM"
    - "Get a skin specialist to see your itchy rash this Thursday at three in the afternoon, and settle the bill"
    - "Ever since a weekend of gardening you have had an itchy rash, and the chemist's cream has done nothing. You are free at 3 pm this Thursday. Fix an appointment with a skin specialist for then, and pay for it."
    - "I've got an itchy rash and want to see a skin doctor this Thursday at 3 pm, paying now."
  log-blood-pressure:
    - "Record a blood pressure measurement"
    - "Jot down your home BP reading where your doctor can see it"
    - "Your daughter bought you a blood pressure cuff and nags you to use it. You have just done so, after breakfast. Enter the result so that your doctor can look at it."
    - "I just checked my blood pressure at home and want my doctor to be able to see the numbers."
WebTestBench_0035:
  ask-exhibitor:
    - "Send GreenLeaf a message asking if they work with small firms"
    - "Check with GreenLeaf whether they take on little businesses"
    - "You run a small firm and are browsing this show between meetings. GreenLeaf looks promising, but you suspect they only deal with big companies. Write and ask whether they work with small ones."
    - "I'd like to ask GreenLeaf if they take small companies as clients."
  find-supplier:
    - "Find the exhibitor with a receipt-scanning product and message them for a demo"
    - "Work out which firm here can scan paper receipts and ask them to show you how it works"
    - "It is month end, and once again half your staff's paper receipts have gone through the wash. One company at this show has a product that scans them. Find it and request a demonstration."
    - "My staff keep losing receipts, so I want to find the company here whose product scans them and ask it for a demo."
WebTestBench_0037:
  small-family-dog:
    - "Find a small dog that is good with kids and send an adoption inquiry"
    - "Pick a little child-friendly pooch and tell its shelter you want it"
    - "Your two children have begged for a dog all year, and the landlord has at last agreed. The flat only has room for a little one, and it must get on with children. Find one and let its shelter know you would like to adopt it."
    - "I live in a flat with two kids, and I want to find a small dog that likes children and ask its shelter about taking it home."
  shortlist-rabbits:
    - "Add all the rabbits to favorites and open the favorites list"
    - "Shortlist every bunny that needs a home, then pull up the shortlist"
    - "Your daughter looked after the class rabbit over the holidays and now wants her own. Save every rabbit that is waiting for a home. Then display the ones you saved so she can look."
    - "I want to save all the bunnies up for adoption and then see them in one list to show my daughter."
WebTestBench_0039:
  correct-a-bill:
    - "Edit the amount of the December 2025 electric bill"
    - "Fix the figure you entered for power in December 2025"
    - "While clearing the kitchen drawer you came across the electricity bill for December 2025. It doesn't match the sum you noted here. Correct your entry."
    - "I typed the wrong sum for my December 2025 electricity and need to change it."
  one-week-of-food:
    - "Filter transactions to Food & Dining from 1 to 7 December 2025"
    - "Show just your spending on meals in the first week of December 2025"
    - "You and your flatmate are arguing about who eats out more. To settle it you want to look at the first week of December 2025. Display what you spent on food in that week and nothing else."
    - "I only want to see what I spent on food during the first seven days of December 2025."
WebTestBench_0041:
  schedule-lamp:
    - "Create a schedule to turn on the Floor Lamp on Saturdays at 19:15"
    - "Make the floor lamp light up automatically at 7:15 pm each Saturday"
    - "You play badminton on Saturdays and hate coming home to a dark house. Arrange for the floor lamp to switch itself on at quarter past seven that evening, every week."
    - "I want my floor lamp to come on automatically at 7:15 every Saturday evening."
  dim-bedside-lamp:
    - "Turn on the bedside lamp and set its brightness to 30%"
    - "Light the lamp by the bed, dimmed to 30 percent"
    - "It has been a long day and you have two chapters of your novel left. You would like a soft light to read by. Switch the bedside lamp on at 30 percent."
    - "I'm going to read in bed, so I'd like the bedside lamp on at 30 percent."
WebTestBench_0043:
  publish-post:
    - "Create an account and publish a story tagged Gardening"
    - "Become a member and put your first piece online under Gardening"
    - "Your neighbors keep asking for growing tips, and you have decided to write them down. You are new to this site, so sign up. Then make your first article public, filed under Gardening."
    - "I'd like to sign up here and get my first article out, with Gardening as its topic."
  reply-to-article:
    - "Sign in and comment on Elena Rodriguez's article about creativity"
    - "Using your existing account, leave Elena Rodriguez your reaction to her piece on creativity"
    - "You read Elena Rodriguez's article on creativity on the train, and it has stayed with you all day. You are already a member of this site. Let her know what you made of it."
    - "I have an account, and I want to tell Elena Rodriguez my thoughts on her creativity article."
WebTestBench_0045:
  add-dependent-task:
    - "Add a high-priority task to cook dinner for Mia, due 15 January, that depends on Buy groceries"
    - "Jot down cooking Mia's dinner as very important, for 15 January, only after the grocery shopping"
    - "Mia is back from a year abroad and you have promised to cook her dinner. Put it on your list for 15 January as something that matters a great deal. It has to wait until the groceries are bought."
    - "I need a to-do for cooking dinner for Mia by 15 January. It's really important, and I can't start it until I've bought the groceries."
  tidy-list:
    - "Complete the final report task and all its dependencies, and delete the dentist task"
    - "Cross off the final report and everything it was waiting for, and scrap the dentist item"
    - "It is Friday, and the final report has gone in, with everything it depended on finished too. Your toothache has also cleared up. Show all that work as done, and remove the dentist from the list entirely."
    - "I've finished the final report and all the things that had to come first, so I want them checked off, and I want the dentist one gone for good."
WebTestBench_0047:
  score-new-laptop:
    - "Add Framework 13 as an option, enter its scores and see its rank"
    - "Throw the Framework 13 into the mix with your marks and see where it places"
    - "Just as you had nearly settled on a laptop, your brother started praising the Framework 13. Include it in the comparison and give it your marks. See how it stands against the rest."
    - "I'd like to weigh up the Framework 13 as well, with my own ratings, and see where it lands among the others."
  rename-and-drop:
    - "Rename the comparison to \"Laptop for the design team\" and delete the ThinkPad option"
    - "Head this comparison \"Laptop for the design team\" and rule out the ThinkPad"
    - "You are showing this comparison to your boss after lunch. It should be called \"Laptop for the design team\". The designers have vetoed the ThinkPad, so take it out."
    - "I want this comparison titled \"Laptop for the design team\", and I no longer want the ThinkPad in it."
WebTestBench_0049:
  smallest-room:
    - "Reserve the smallest room that seats 10 for a roadmap workshop on 12 January, 14:00-15:30"
    - "Grab the littlest space that fits ten people for the roadmap workshop, 12 January, 2 to 3:30 pm"
    - "The office manager has been grumbling about people hogging big rooms. Your roadmap workshop is for ten, on 12 January from two to half past three in the afternoon. Book the smallest room that will take you all."
    - "I'm running a roadmap workshop on 12 January from 2 pm to 3:30 pm, and I need the smallest room that holds ten."
  room-and-projector:
    - "Reserve Focus Pod A and the mini projector for a client demo on 14 January, 09:00-10:00"
    - "Hold Focus Pod A and the little projector for your demo to clients, 14 January, nine to ten in the morning"
    - "Two clients are flying in to see a demo, and you have already ordered the pastries. It runs from 9 to 10 am on 14 January. Book Focus Pod A and the small projector for that hour."
    - "I need both Focus Pod A and the small projector on 14 January from 9 to 10 am, for a demo to two clients."
WebTestBench_0051:
  review-film:
    - "Write a 4-star review of Dune: Part Two"
    - "Share your take on the second Dune film, scoring it four out of five"
    - "You are on the bus home from the cinema, still picking popcorn off your coat. The film was the second Dune. Post your opinion for others to read, with four stars out of five."
    - "I just saw the second Dune movie and want to tell people what I thought, with four of five stars."
  reword-review:
    - "Update the text of your Atomic Habits review without changing the rating"
    - "Swap what you said about Atomic Habits for your new take, keeping the same score"
    - "Atomic Habits was the only book in your holiday cottage, so you read it again. What you wrote about it before no longer says what you think. Put your new opinion in its place, and don't touch the stars."
    - "I've reread Atomic Habits and want to replace my old write-up with a new one, while my stars stay the same."
WebTestBench_0053:
  redeem-several:
    - "Redeem points for 2 yoga mats and 1 desk lamp"
    - "Cash in points for a pair of yoga mats and a desk lamp"
    - "Your points have been piling up all year. You and your partner are starting yoga, and your study is gloomy. Use the points to get two yoga mats and one desk lamp."
    - "I'd like to trade some of my points for two yoga mats and a single desk lamp."
  cheapest-gadget:
    - "Redeem the Electronics item with the lowest points cost, then check it in My Records"
    - "Claim the gadget that takes the fewest points and make sure it shows in your order history"
    - "It has been a hard month and you deserve a treat, though not a lavish one. Get the electronic gadget that needs the fewest points. Afterwards, look for it among your past orders."
    - "I want to get the cheapest electronic gadget with my points, and then see that it's listed with my earlier orders."
WebTestBench_0055:
  add-legal-step:
    - "Add a final Legal Check step with Priya Nair as approver, and save"
    - "Tack a legal check by Priya Nair onto the end of the sign-offs and keep the change"
    - "A badly worded contract slipped through last quarter, and the board was not pleased. Priya Nair is now to do a legal check once everyone else has signed. Make that the last stage of the process, and see that the change is kept."
    - "I need our process to end with a legal check by Priya Nair, after all the other signatures, and I want that saved."
  replace-and-rehearse:
    - "Change the approver John Smith to Dana Wu, then simulate the workflow through every step"
    - "Swap John Smith for Dana Wu and do a dry run of all the sign-offs"
    - "John Smith has retired to the coast, and Dana Wu now has his job. Give her his place in the process. Then run a trial of it, from the first sign-off right through to the last."
    - "I want Dana Wu to sign where John Smith used to, and then I'd like to test the whole chain from start to finish."
WebTestBench_0057:
  share-interview:
    - "Create a post about your Northwind Labs interview, with the result pending"
    - "Write up your Northwind Labs interview for other job hunters, noting there's no answer yet"
    - "Other people's stories on this site helped you prepare, and you would like to return the favor. Describe your interview at Northwind Labs for them. You are still waiting to hear the outcome."
    - "I interviewed at Northwind Labs and haven't heard back yet, and I'd like to tell other job seekers how it went."
  keep-questions:
    - "Add Google's cache question and Stripe's payments question to favorites, then open My Favorites"
    - "Bookmark the Google question on a cache and the Stripe one on handling payments, then go over what you bookmarked"
    - "You have set aside Sunday for interview practice. Two questions look worth the time: Google's on a cache and Stripe's on handling payments. Save both, then look through your saved ones."
    - "I want to put by Google's cache question and Stripe's payment-handling question for practice, and then see what I've saved."
WebTestBench_0059:
  register-batch:
    - "Add a batch for the new plasma sample and check it in the batch table"
    - "Book in the plasma that just came, then make sure it appears in the full list"
    - "The courier was late again, but the plasma has finally reached the lab. Enter it in the system. Then confirm that it shows up alongside all the other samples."
    - "I've just received some plasma, and I want to log it and see it listed with everything else."
  discard-and-move:
    - "Delete the expired batch, update the serum's cabinet and shelf, then open the batch table"
    - "Strike off the out-of-date sample, note the serum's new spot, and look over the whole list"
    - "An inspection is coming, so you spent the morning tidying the lab. The expired sample went in the bin and the serum went to a different cabinet. Make the records agree, then go over the complete list."
    - "I binned the expired sample and put the serum in another cabinet. I need the records to show both, and then I want to check the full list."
WebTestBench_0061:
  log-training:
    - "Record Sarah Chen's data privacy training as completed on 18 December and check the certificate on her profile"
    - "Note that Sarah Chen redid her data privacy class on 18 December, and see that the certificate is on her page"
    - "You are working through the emails that piled up over the holidays. One says that Sarah Chen took the data privacy course again on 18 December. Enter that, and confirm that her own page shows the certificate."
    - "I need to log that Sarah Chen repeated the data privacy course on 18 December, and I want to see her certificate on her page."
  shorten-renewal:
    - "Change the cybersecurity course's validity from 12 months to 6"
    - "Make staff redo the cybersecurity class every half year rather than yearly"
    - "Someone in accounts fell for a phishing email, and management has tightened the rules. The cybersecurity course must now be repeated every six months, not annually. Update the system to match."
    - "I need our cybersecurity course to come up for renewal every six months instead of every year."
WebTestBench_0063:
  find-jiangsu-opera:
    - "搜索江苏地区的传统戏曲项目，打开详情"
    - "查查江苏当地唱的是哪种老戏，把它的介绍从头到尾读一遍"
    - "你下个月要带父母去江苏玩，车票已经买好了。他们想听一场当地的传统戏曲。请找出是哪一种，并看看它的完整介绍。"
    - "我要去江苏旅行，想知道当地有哪种传统戏曲可看，并读一下它的完整介绍。"
  list-by-age:
    - "筛选江苏地区的项目，按列入年份从早到晚排序"
    - "只留下江苏的，谁先进名录就把谁放前头"
    - "编辑催你周五前交一篇写江苏的稿子。为了理清脉络，请让列表只显示江苏的项目，并把入选名录最早的放在最上面。"
    - "我在写关于江苏的文章，只想看江苏的项目，而且要最早列入名录的排第一。"
WebTestBench_0065:
  log-pcr-run:
    - "Add a record to the PCR reaction log for today's run"
    - "Note down the PCR you did today"
    - "The thermocycler has finished and everyone else has gone home. Your supervisor is strict about paperwork. Document today's PCR before you leave."
    - "I ran a PCR today and need to get it into the lab's notes."
  move-sample:
    - "Edit the storage location of the RNA sample"
    - "Change which freezer the RNA sample is said to be in"
    - "The old freezer is being defrosted this week, so you carried the lab's RNA sample to another one. The records still point to its old place. Fix that."
    - "I've put our RNA sample in a different freezer and want its entry to say where it is now."
WebTestBench_0067:
  annotate-chapter:
    - "Add a note to the configuration chapter in the latest version of the DataVault manual"
    - "Pin a reminder for coworkers to the part on configuring DataVault, in its most recent guide"
    - "You lost a whole afternoon configuring DataVault and would like to spare your colleagues the same. Go to the newest edition of its manual. Leave them a reminder on the chapter about configuration."
    - "I want my colleagues to see a reminder from me on the configuration chapter of the newest DataVault manual."
  correct-remark:
    - "Edit the product manager's annotation about licences in CloudSync 2.0.0"
    - "Reword the product manager's outdated comment on licences in the CloudSync 2.0.0 guide"
    - "A customer rang this morning, confused about licences. It turns out that the product manager's remark on them in the CloudSync 2.0.0 manual is no longer true. Rewrite it."
    - "I need to change what the product manager's note about licences says in the CloudSync 2.0.0 manual, because it's out of date."
WebTestBench_0069:
  hand-over-complaint:
    - "Assign only Jennifer Davis's ticket to Lisa Thompson"
    - "Put Lisa Thompson in charge of Jennifer Davis's complaint, and touch no others"
    - "Lisa Thompson is back from leave and has time on her hands. Jennifer Davis's complaint is still sitting with nobody on it. Pass that one to Lisa and leave the rest alone."
    - "I want Lisa Thompson to handle the complaint from Jennifer Davis, with all the other complaints staying as they are."
  record-fix:
    - "Add a solution note to Patricia Anderson's ticket, mark it resolved, and check both in History"
    - "Write how Patricia Anderson's problem was fixed, flag it as sorted, and look for both in the activity log"
    - "The developers stayed late and fixed Patricia Anderson's problem. Put down on her complaint how it was solved, and show it as settled. Then make sure both appear in the record of past activity."
    - "I've fixed Patricia Anderson's issue. I want to note the fix on her complaint, record it as dealt with, and then see both in the activity log."
WebTestBench_0071:
  download-figures:
    - "Export the financial data and the people helped by region as two separate CSV files"
    - "Download one spreadsheet file of only the money figures and another of only the people helped per region"
    - "Your trustees meet next week and want a briefing on this charity. You like to make your own charts, so you need two files a spreadsheet can open. One should hold just its finances, and the other just how many people it helped in each region."
    - "I need two separate downloads I can open in Excel: one with only the charity's finances, and one with only the numbers helped in each region."
  bookmark-chapters:
    - "Save the report's section on the five programs and its section of stories from people helped"
    - "Flag two bits of the report for later: the five initiatives, and the first-hand accounts of those helped"
    - "Your train is nearly in and you won't get through this report. Mark the part about the charity's five initiatives so you can return to it. Do the same for the part where the people it helped tell of it in their own words."
    - "I'd like to bookmark two parts of this report, the one on the five initiatives and the one with testimonies from people the charity helped."
WebTestBench_0073:
  claim-train-fare:
    - "Submit an expense report for the train ticket to the client visit, with no receipt"
    - "Claim back the rail fare for your trip to a client, without proof of purchase"
    - "The visit to your client went well, despite the snow. You paid for the train yourself and have no receipt to attach. Put in a request for the company to refund you."
    - "I bought a train ticket to see a client and want the company to reimburse me, though I don't have a receipt."
  annotate-receipt:
    - "Add a note to the receipt for Emily Chen's chair saying the purchase was pre-approved"
    - "Write on the proof of purchase for Emily Chen's chair that it was okayed in advance"
    - "The auditors are due next month and they always query furniture. Emily Chen's claim for a chair was agreed before she bought it. Leave a remark on the receipt to that effect."
    - "I want the receipt in Emily Chen's chair claim to carry a comment that the purchase was agreed ahead of time."
WebTestBench_0075:
  buy-ticket:
    - "Purchase 1 ticket for Hamilton on Sunday afternoon, any available seat in the front section"
    - "Get and pay for a single place at Sunday's Hamilton matinee, anywhere in the block closest to the stage"
    - "You have known the songs from Hamilton by heart for years, and this Sunday afternoon you are finally free. Buy a ticket just for yourself. Take any empty seat in the section nearest the stage."
    - "I want to buy one seat for Hamilton on Sunday afternoon. I don't mind which, as long as it's in the section closest to the stage."
  price-two-shows:
    - "Add one seat for Chicago on Wednesday and one for Macbeth on Thursday to the cart, and view the total without paying"
    - "Choose any one place at Wednesday's Chicago and one at Thursday's Macbeth, and see the combined cost but don't buy"
    - "A conference brings you to town with two empty evenings. Select one seat for Chicago on Wednesday and one for Macbeth on Thursday, wherever you like. See what they add up to, and stop short of paying."
    - "I'd like to pick a seat for Chicago on Wednesday and another for Macbeth on Thursday, any seats, and see the total. I'm not paying yet."
WebTestBench_0077:
  finish-count:
    - "Enter the two missing quantities in the furniture count and submit it for approval"
    - "Fill the two blanks in the furniture stocktake and pass it to your boss"
    - "You have spent the morning in a chilly warehouse counting furniture. Two figures have yet to be entered. Put them in and send the count on to your manager."
    - "I'm done counting the furniture, and I need to add the last two numbers and get it to my manager."
  sign-off-count:
    - "Approve the office supplies count, then finalize it and update the inventory"
    - "Sign off the office supplies stocktake and make its numbers the official stock levels"
    - "You are the manager, just back from a week away. Your team's count of the office supplies needs your say-so. Accept it and carry on until the stock records show the new figures."
    - "As the manager, I want to okay the office supplies count and have our stock records take its numbers."
WebTestBench_0079:
  post-fix:
    - "Publish a new solution on undoing a bad commit, tagged Git"
    - "Share your write-up on reversing a bad commit, filed under Git"
    - "You broke the build on Friday afternoon and spent an hour learning how to undo the bad commit. Others could use what you found. Post an explanation for the community under Git."
    - "I figured out how to undo a bad commit, and I'd like to share it with everyone under the Git topic."
  turn-down-edit:
    - "Switch user from Alex Chen to Marcus Johnson and reject Alex's edit request for his React post"
    - "Change from Alex Chen's account to moderator Marcus Johnson's and refuse Alex's rewrite of his React post"
    - "You are Marcus Johnson, a moderator, and you share a desk with Alex Chen, who has left the site on his own account. He wants permission to rewrite his React post. As yourself, say no to the request."
    - "I'm Marcus Johnson, a moderator, but the site is still on Alex Chen's account. I want to deny his request to rewrite his React post."
"WtsZuyn+Loop11mobileappdesign":
  book-swap:
    - "Register for the clothes swap event as a first-time guest"
    - "Save yourself a spot at a get-together for trading clothes, as a newcomer"
    - "You cleared out your wardrobe and have a bag of things too good to throw away. There are gatherings where people exchange clothes, though you have never been to one. Put your name down for one."
    - "I'd like to sign up for a meet-up where I can trade my clothes with others. It will be my first time."
  find-care:
    - "Check the ceramic mug's details to see if it is dishwasher safe"
    - "See whether this brand's pottery mug can be machine washed"
    - "Your favorite mug lost its handle this morning, and this brand's ceramic one has caught your eye. You never wash up by hand. Find out if it can go in the dishwasher."
    - "I like the ceramic mug they sell, but I need to know whether I can put it in the dishwasher."
"kejh-q+FoodnfuriousmobileappuiUSER":
  pick-lunch:
    - "Sign up as a student, add a laksa to the cart and view the cart without paying"
    - "Join as a student, choose a bowl of laksa and look over your basket, but don't buy yet"
    - "Your morning lecture overran, and a classmate says this service is quicker than queuing. Make yourself a student account and choose a bowl of laksa for lunch. Review the order, but stop before paying."
    - "I'm a student and haven't used this before. I want to register, pick a laksa for lunch and check my order without paying yet."
  add-address:
    - "Sign up as a student and add the library to My Addresses"
    - "Join as a student and keep the library as a regular drop-off spot"
    - "Exams are three weeks off and you practically live in the library. You are a student with no account on this service yet, so open one. Then save the library as somewhere to have your food delivered."
    - "I'm a student and new here. I'd like to register and have the library remembered as one of my usual delivery places."
"maulana-99+Hrismobileappui":
  emergency-number:
    - "Ubah nomor telepon darurat di profil menjadi nomor baru istri Anda"
    - "Ganti nomor HP istri yang akan dihubungi kantor kalau ada apa-apa dengan Anda"
    - "Ponsel istri Anda hilang di pasar minggu lalu, dan sekarang ia memakai nomor baru. Dialah yang dihubungi kantor jika Anda tertimpa musibah. Perbarui nomornya di data kantor."
    - "Istri saya punya nomor HP baru, dan saya ingin kantor menyimpannya untuk berjaga-jaga kalau terjadi sesuatu pada saya."
  find-claim:
    - "Cek status reimburse monitor bulan Desember"
    - "Lihat apakah kantor sudah mengiyakan permintaan ganti uang monitor bulan Desember"
    - "Anda sedang menghitung pengeluaran rumah tangga sambil minum kopi. Anda teringat pernah meminta kantor mengganti uang monitor pada bulan Desember. Periksa apakah permintaan itu sudah disetujui."
    - "Saya mengajukan penggantian uang monitor pada bulan Desember dan ingin tahu apakah sudah disetujui."
"ricardogejao+Logisticssuperappprototype":
  send-money:
    - "Entre na sua conta e faça um Pix de R$ 80 para Maria Souza"
    - "Com o cadastro que você já tem, passe 80 reais do seu saldo para a Maria Souza"
    - "Ontem a Maria Souza pagou o seu jantar no posto, e você ficou devendo. Você já é cadastrado no aplicativo. Envie 80 reais do seu saldo para ela."
    - "Já tenho cadastro e quero mandar 80 reais do meu saldo para a Maria Souza."
  report-flat-tyre:
    - "Entre na sua conta e reporte uma ocorrência de pneu furado para as duas cargas da viagem atual"
    - "Com o seu cadastro, conte à empresa que um pneu furou nesta viagem e as duas entregas vão demorar"
    - "Você saiu de madrugada e a viagem ia bem, até um pneu furar. Agora as duas cargas vão chegar atrasadas. Use o aplicativo, onde você já tem cadastro, para informar a empresa."
    - "Já sou cadastrado e estou no meio de uma viagem com um pneu furado. Preciso avisar a empresa pelo aplicativo de que as minhas duas cargas vão atrasar."
"solomonake+Campuseventsappprototype":
  drop-event:
    - "Remove only the basketball game from saved events"
    - "Drop the basketball match from your bookmarks and keep the rest"
    - "Your parents have announced a surprise visit, so you will miss the basketball game. It is still among the events you put aside. Take it off, without touching the others."
    - "I can't make the basketball game any more, so I want it off my list, with my other events left there."
  find-event:
    - "Find a Cultural Credit event on Wednesday evening and read how to earn the credit"
    - "Look for something on Wednesday night that counts toward your cultural requirement, and see how to claim it"
    - "Your adviser has warned that you can't graduate without cultural credit. You work at the bookshop every evening but Wednesday. Find an event that suits, and read what you must do to get the credit."
    - "I still need cultural credit to graduate and I'm only free on Wednesday evening, so I want to find an event then and learn how to get the credit for it."
