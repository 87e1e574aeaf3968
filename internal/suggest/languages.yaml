# Stock phrases for new labels. %s is the app's own name for the screen that a control leads to.
#
#   back, onward  a control that leads to a screen already seen, and one that leads on. They need no gender or case.
#   common        words that tell the language; or script, where the alphabet does
#   verbs         a name that starts with one of these is a label as it stands
#   places        names that are not proper names, and so lose their capital inside a label
#   unnaming      a heading that starts with one of these does not name its screen
#   done          what a message says was done, and the verb for doing it. "-" marks a word to drop
- code: en
  back: Back to %s
  onward: Go to %s
  common: [the, and, to, of, your, you, for, with, our, is, from, all, new, view, more, this, at, on, in, my]
  verbs: [add, book, browse, buy, change, check, choose, compare, complete, confirm, contact, create, delete, edit, enrol,
    enroll, enter, explore, find, get, invite, join, log, manage, pay, pick, place, publish, register, remove, request,
    reserve, reset, review, save, schedule, select, send, set, share, sign, submit, subscribe, track, update, upload,
    verify, visit, write]
  places: [your, my, our, all, account, bag, basket, billing, bookings, calendar, cart, catalog, catalogue, categories,
    checkout, courses, dashboard, delivery, details, events, favorites, favourites, help, home, inbox, library, login,
    menu, messages, notifications, order, orders, overview, payment, plans, pricing, products, profile, reports, results,
    search, services, settings, shipping, shop, shopping, store, team, wishlist]
  unnaming: [welcome, hi, hello, hey, good, thank, thanks, oops, sorry, nothing, "no", loading, step, what, how, where,
    who, why, let's, let’s, you, you're, you’re, we, almost, congratulations, success, page not found]
  done: {added: add, applied: apply, booked: book, cancelled: cancel, canceled: cancel, confirmed: confirm, copied: copy,
    created: create, deleted: delete, placed: place, published: publish, removed: remove, reserved: reserve, saved: save,
    scheduled: schedule, sent: send, submitted: submit, updated: update, uploaded: upload,
    successfully: "-", has: "-", have: "-", been: "-", was: "-", is: "-", your: "-"}
- code: es
  back: Volver a %s
  onward: Ir a %s
  common: [el, los, las, "y", del, tu, tus, con, una, por, más, ver, inicio, cuenta]
  verbs: [crear, crea, añadir, agregar, confirmar, elige, iniciar, inicia, pagar, reservar, finalizar]
  unnaming: [bienvenido, bienvenida, hola, gracias, paso]
- code: pt
  back: Voltar para %s
  onward: Ir para %s
  common: [do, da, dos, das, seu, sua, com, uma, não, você, em, mais, início, conta]
  verbs: [criar, crie, adicionar, confirmar, escolha, entrar, pagar, reservar, finalizar]
  unnaming: [bem-vindo, bem-vinda, olá, obrigado, passo]
- code: fr
  back: "Retour : %s"
  onward: "%s"
  common: [le, les, et, du, des, votre, vos, vous, pour, avec, une, au, accueil, panier]
  unnaming: [bienvenue, bonjour, merci, étape]
- code: de
  back: "Zurück: %s"
  onward: "%s"
  common: [der, die, und, mit, für, ihre, dein, deine, zum, zur, ein, eine, weiter, warenkorb]
  unnaming: [willkommen, hallo, guten, danke, vielen, schritt]
- code: it
  back: Torna a %s
  onward: Vai a %s
  common: [il, di, della, tuo, tua, per, che, gli, alla, carrello]
  verbs: [crea, aggiungi, conferma, scegli, accedi, paga, prenota]
  unnaming: [benvenuto, benvenuta, ciao, grazie]
- code: nl
  back: Terug naar %s
  onward: Naar %s
  common: [het, een, van, voor, jouw, uw, met, naar, bekijk]
  unnaming: [welkom, hallo, bedankt, stap]
- code: id
  back: Kembali ke %s
  onward: Ke %s
  common: [dan, yang, untuk, anda, dengan, ke, lihat, beranda]
  verbs: [buat, tambah, pilih, masuk, daftar, bayar]
  unnaming: [selamat, halo, terima kasih]
- code: vi
  back: Quay lại %s
  onward: "%s"
  common: [và, của, bạn, các, với, không, đăng, dịch, vụ, được, chủ, đặt]
  unnaming: [chào, xin chào, cảm ơn, bước]
- code: ru
  back: "Назад: %s"
  onward: "%s"
  common: [и, или, что, это, ваш, вы, все, как, главная, корзина, войти]
  unnaming: [добро, привет, спасибо, шаг]
- {code: ja, script: Hiragana, back: "%sに戻る", onward: "%sへ"}
- {code: ko, script: Hangul, back: "%s 화면으로 돌아가기", onward: "%s"}
- {code: zh, common: [首页, 我的, 登录, 返回, 设置, 购物车, 搜索], back: "返回%s", onward: "前往%s"}
