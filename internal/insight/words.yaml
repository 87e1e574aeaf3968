# Phrases that tell what a label or a message means. They match whole words, in any case.

# A control that says that it goes back misleads nobody by doing so.
retreat: [back, previous, prev, return, cancel, close, home, edit, change, start over, start again, keep shopping,
  continue shopping, add more, add another, ×, ✕, ←, ‹, x icon, arrow-left, chevron-left, house, zurück, abbrechen,
  schließen, startseite, retour, annuler, fermer, accueil, volver, atrás, cancelar, cerrar, inicio, voltar, fechar,
  indietro, annulla, назад, отмена, главная, quay lại, hủy, trang chủ]

home: [home, house, logo, startseite, accueil, inicio, início, главная, trang chủ]

# A header's bag or cart has nothing to do on the screen that it opens.
basket: [basket, cart, bag, trolley, your order, warenkorb, panier, carrito, carrinho, carrello, корзина, giỏ hàng]

# These name no destination and need none, so the second witness has nothing to say about them.
onward: [next, continue, proceed, ok, okay, done, submit, save, send, confirm, apply, finish, start, get started, got it,
  skip, "yes", "no", accept, agree, select, choose, add, view, open, details, more, menu, search, weiter, suivant, continuer,
  siguiente, continuar, avanti, далее, tiếp tục]

success: [success, successful, successfully, saved, sent, submitted, confirmed, created, added, updated, deleted, removed,
  placed, booked, subscribed, registered, complete, completed, received, published, thank you, thanks, all set, done,
  erfolgreich, gespeichert, danke, merci, enregistré, confirmé, gracias, guardado, enviado, confirmado, sucesso, obrigado,
  grazie, успешно, спасибо, thành công]

failure: [error, fail, failed, failure, "not", "no", unable, cannot, can't, couldn't, didn't, wasn't, wrong, invalid,
  incorrect, sorry, try again, required, must, fehler, nicht, erreur, pas, erro, não, errore, ошибка, не, lỗi, không]

missing: ["404", not found, doesn't exist, does not exist, nicht gefunden, introuvable, no encontrada, não encontrada,
  не найдена]
