# French, model-written. See en.yaml.
labels:
  home: accueil
  edit: modifier, éditer, changer
  onward: suivant, continuer, poursuivre
  begin: commencer, démarrer, c est parti
  commit: confirmer, valider, envoyer, enregistrer, terminer, créer, vérifier, payer, passer la commande
  add: ajouter, ajouter au panier, nouveau, nouvelle
  buy: acheter, commander
  book: réserver, prendre rendez vous
  browse: boutique, produits, la carte
  basket: panier, ma commande
  checkout: paiement, passer commande, passer au paiement, commander, valider mon panier
  sign_up: s inscrire, inscription, inscrivez vous, créer un compte, créer mon compte, pas de compte, pas encore de compte
  log_in: se connecter, connexion, connectez vous, déjà un compte
  guest: invité, sans compte
  account: compte, profil
  subscribe: s abonner
  search: rechercher, recherche
  keep: favoris, enregistrer
  skip: passer, ignorer, plus tard
  agree: accepter, j accepte, oui, d accord, compris
  decline: refuser, non, continuer sans accepter
  close: fermer, annuler
  back: retour, précédent, continuer mes achats, continuer vos achats
  undo: supprimer, retirer, vider, déconnexion, se déconnecter
  sideshow: mot de passe oublié, renvoyer, continuer avec google
goals:
  edit: modifier, modifiez, changer, changez, corrigez
  undo: supprimer, supprimez, retirez
  negation: pas, jamais, sans, ni
  buy: acheter, achetez, achète, commander, commandez
  add: au panier
  book: réserver, réservez, prenez rendez vous
  sign_up: inscrivez vous, s inscrire, créer un compte, créez un compte
  log_in: se connecter, connectez vous
  keep: enregistrez
  commit: créer, créez, ajouter, ajoutez, envoyer, envoyez, modifiez
  seek: trouver, trouvez, cherchez, découvrez, combien, où, quel, quelle
  and: et
  other: commande, confirmez, produit
fields:
  name: nom, nom complet
  first_name: prénom
  last_name: nom de famille
  username: identifiant, nom d utilisateur
  email: courriel, adresse e mail, adresse email
  password: mot de passe
  phone: téléphone, portable
  street: adresse, rue
  city: ville
  postcode: code postal
  country: pays
  company: entreprise, société
  birthday: date de naissance
  date: jour
  time: heure
  card: carte, numéro de carte
  expiry: date d expiration
  code: code de vérification
  count: quantité, personnes
  amount: prix, montant
  title: titre, objet
  message: commentaire
  note: remarques
  promo: code promo
  search: rechercher, recherche
cues:
  missing: introuvable
  age: majeur, plus de 18
  offer: offres, promotions, infolettre
  success: merci, succès, confirmée, confirmé, envoyé, enregistré, bienvenue
  added: ajouté
  error: obligatoire, requis, invalide, erreur, veuillez, doit, au moins, ne correspondent pas
  loading: chargement, veuillez patienter
  empty: aucun résultat
  optional: facultatif, optionnel
  terms: conditions générales, j accepte
  prompt: choisir, choisissez, sélectionner, sélectionnez
  again: confirmer, confirmez
  today: aujourd hui
  tomorrow: demain
filler: le les l d du des une au aux à pour avec mon ma mes votre vos voir tout maintenant
numbers: deux trois quatre cinq
common: le les des du une et est pour avec vous votre vos nous notre nos sur dans au aux aide tarifs
signs:
  error: pas
  hail: bonjour, bonsoir, bienvenue
  none: aucun, aucune
  vacant: vide, est vide
  owner: votre, mon
  stage: étape
wording:
  back: "Retour : %s"
  onward: "%s"
  unnaming: bienvenue, bonjour, merci, étape
