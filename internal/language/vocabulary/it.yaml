# Italian, model-written. See en.yaml.
labels:
  home: pagina iniziale
  edit: modifica, cambia
  onward: avanti, continua, prosegui, procedi, successivo
  begin: inizia, comincia
  commit: conferma, invia, salva, completa, crea, verifica, paga, effettua l ordine
  add: aggiungi, aggiungi al carrello, nuovo, nuova
  buy: acquista, compra, ordina
  book: prenota
  browse: negozio, prodotti, catalogo
  basket: carrello
  checkout: cassa, vai alla cassa, vai al pagamento
  sign_up: registrati, iscriviti, crea account, crea un account, non hai un account
  log_in: accedi, hai già un account
  guest: ospite
  account: profilo
  subscribe: iscriviti alla newsletter
  search: cerca
  keep: preferiti, salva
  skip: salta, non ora, più tardi
  agree: accetta, accetto, sì, ho capito
  decline: rifiuta
  close: chiudi, annulla
  back: indietro, torna, precedente, continua gli acquisti
  undo: rimuovi, elimina, svuota, esci
  sideshow: password dimenticata, continua con google
goals:
  edit: modifica, cambia, correggi, aggiorna
  undo: elimina, rimuovi, cancella
  negation: non, mai, senza
  buy: acquista, compra, ordina
  add: al carrello, nel carrello
  book: prenota
  sign_up: registrati, crea un account
  log_in: accedi
  keep: salva
  commit: crea, aggiungi, invia, modifica
  seek: trova, scopri, cerca, quanto, quale
  and: ed
  other: ordine, conferma, prodotto
fields:
  name: nome, nome e cognome
  first_name: nome di battesimo
  last_name: cognome
  username: nome utente
  email: indirizzo email, posta elettronica
  password: parola d ordine
  phone: telefono, cellulare
  street: indirizzo
  city: città
  postcode: codice postale
  country: paese
  company: azienda
  birthday: data di nascita
  date: data, giorno
  time: ora, orario
  card: numero della carta, numero carta
  expiry: scadenza
  code: codice
  count: quantità, persone
  amount: prezzo, importo
  title: titolo, oggetto
  message: messaggio, descrizione
  note: annotazioni
  promo: codice sconto
  search: cerca, ricerca
cues:
  missing: non trovata
  age: maggiorenne
  offer: offerte, sconto
  success: grazie, successo, confermato, confermata, benvenuto
  added: aggiunto
  error: obbligatorio, non valido, non valida, errore, inserisci, almeno
  loading: caricamento, attendere
  empty: nessun risultato
  optional: facoltativo, opzionale
  terms: termini, accetto
  prompt: seleziona, scegli
  again: conferma, ripeti
  today: oggi
  tomorrow: domani
filler: il lo gli uno di della alla nel per mio tuo tutti vai
numbers: due tre quattro cinque sei
common: il gli della delle di che sono tuo tua alla prezzi contatti chi siamo aiuto
signs:
  error: non
  hail: ciao, benvenuto, benvenuta
  none: nessun, nessuna
  vacant: vuoto, vuota, è vuoto, è vuota
  owner: il, tuo
  stage: passo, domanda
wording:
  back: "Torna a %s"
  onward: "Vai a %s"
  verbs: crea, aggiungi, conferma, scegli, accedi, paga, prenota
  unnaming: benvenuto, benvenuta, ciao, grazie
