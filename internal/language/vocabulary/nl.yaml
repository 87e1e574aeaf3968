# Dutch, model-written. See en.yaml.
common: >-
  het een voor jouw uw naar bekijk bekijken zijn niet wij onze ons mijn deze dit ook aan bij uit meer nieuw nieuwe geen jij je
  winkelwagen winkelmand bestellen bestelling afrekenen toevoegen zoeken inloggen aanmelden instellingen volgende terug opslaan
  annuleren sluiten verzenden bevestigen wachtwoord naam prijs totaal producten overzicht welkom bedankt
signs:
  error: niet, fout
  hail: hallo, welkom
  none: geen
  vacant: leeg, is leeg
  owner: je, jouw, uw, mijn
  stage: stap, vraag
wording:
  back: "Terug naar %s"
  onward: "Naar %s"
  unnaming: welkom, hallo, bedankt, stap
