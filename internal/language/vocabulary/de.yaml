# German, model-written. See en.yaml.
labels:
  home: startseite
  edit: bearbeiten, ändern
  onward: weiter, fortfahren, nächster schritt
  begin: los geht s, loslegen, starten, jetzt starten
  commit: bestätigen, senden, absenden, abschicken, speichern, fertig, abschließen, erstellen, bezahlen, zahlungspflichtig bestellen, bestellung abschicken, bestellung abschließen, bestellung aufgeben, buchung bestätigen
  add: hinzufügen, in den warenkorb, neu, neuer, neue
  buy: kaufen, bestellen
  book: buchen, reservieren, termin buchen, termin vereinbaren
  browse: produkte, sortiment, speisekarte
  basket: warenkorb, einkaufswagen
  checkout: kasse, zur kasse
  sign_up: registrieren, registrierung, konto erstellen, konto anlegen, noch kein konto
  log_in: anmelden, einloggen, anmeldung
  guest: gast, als gast
  account: konto, profil
  subscribe: abonnieren
  search: suchen, suche
  keep: merken, merkliste
  skip: überspringen, später, nicht jetzt
  agree: akzeptieren, zustimmen, ja, verstanden, einverstanden
  decline: ablehnen, nein, nur notwendige
  close: schließen, abbrechen
  back: zurück, weiter einkaufen
  undo: entfernen, löschen, leeren, abmelden
  sideshow: passwort vergessen, erneut senden, weiter mit google
goals:
  edit: ändern, ändere, bearbeite, korrigiere
  undo: lösche, löschen, entferne, streiche
  negation: nicht, nie, ohne, kein, keine
  buy: kaufen, kaufe, bestellen, bestelle
  add: in den warenkorb
  book: buchen, buche, reservieren, reserviere
  sign_up: registrieren, registriere, ein konto, konto erstellen
  log_in: anmelden, einloggen, melde dich an
  keep: speichern, speichere
  commit: erstellen, erstelle, senden, sende, ändern, ändere, füge
  seek: finden, finde, suche, wie, wo, welche
  and: und
  other: bestellung, bestätigt, produkt, lege
fields:
  name: vollständiger name
  first_name: vorname
  last_name: nachname
  username: benutzername
  email: e mail adresse
  password: passwort, kennwort
  phone: telefon, telefonnummer, handynummer
  street: adresse, straße, anschrift
  city: stadt, ort
  postcode: plz, postleitzahl
  country: land
  company: firma, unternehmen
  birthday: geburtsdatum
  age: alter
  date: datum
  time: uhrzeit
  card: kartennummer
  expiry: gültig bis, ablaufdatum
  code: bestätigungscode
  count: anzahl, menge, personen
  amount: preis, betrag
  title: titel, betreff
  message: nachricht, beschreibung
  note: anmerkungen, notiz
  promo: gutschein, gutscheincode, rabattcode
  search: suche, suchen
cues:
  missing: nicht gefunden
  age: volljährig, über 18
  offer: angebote, rabatt
  success: danke, vielen dank, erfolgreich, bestätigt, gespeichert, willkommen
  added: hinzugefügt
  error: erforderlich, pflichtfeld, ungültig, ungültige, fehler, muss, mindestens, bitte gib, bitte geben, stimmen nicht
  loading: lädt, wird geladen, bitte warten
  empty: keine ergebnisse, keine treffer
  optional: freiwillig
  terms: agb, bedingungen, akzeptiere, stimme
  prompt: wählen, auswählen, bitte wählen
  again: wiederholen, bestätigen
  today: heute
  tomorrow: morgen
filler: der die das den dem ein eine einen einem zum zur zu für mit von mein meine dein deine ihr ihre sie dich sich jetzt alle
numbers: zwei drei vier fünf sechs
common: der das den dem ein eine einen und ist mit von zu zum zur im auf ihr ihre dein deine sie wir nicht uns für hilfe preise kontakt einstellungen
signs:
  error: nicht
  greeting: guten morgen, guten tag, guten abend
  hail: hallo, willkommen
  none: kein, keine
  vacant: leer, ist leer
  owner: ihr, dein, mein
  stage: schritt, frage
wording:
  back: "Zurück: %s"
  onward: "%s"
  unnaming: willkommen, hallo, guten, danke, vielen, schritt
