# Model-written and model-labelled. Companies and people are invented.
- id: fr2-fr-retours-chaussures
  source: ["Maison Verdelot accepte les retours pendant 30 jours à compter de la livraison, à condition que les chaussures n'aient pas été portées. Les frais de retour, soit 4,90 €, sont déduits du remboursement. L'échange de pointure est gratuit.", "Le remboursement intervient sous 14 jours après réception du colis. Les modèles personnalisés ne sont ni repris ni échangés."]
  answers:
    - question: "J'ai combien de temps pour renvoyer mes bottines ?"
      candidate: "{{Bonjour, et merci pour votre message.}} Vous disposez de [[quatorze|trente]] jours après la livraison pour nous les renvoyer, pourvu que vous ne les ayez pas portées. {{Belle journée à vous !}}"
    - question: "Ça coûte quelque chose de passer du 38 au 39 ?"
      candidate: "Changer de pointure [[vous sera facturé 4 € 90|ne vous coûtera rien]]. {{N'hésitez pas si vous avez une autre question.}}"
    - question: "Quel transporteur s'occupe des retours ?"
      candidate: "{{Bonjour,}}\n\nLes conditions dont je dispose ne précisent pas le nom du transporteur. {{Notre service client pourra sans doute vous renseigner.}}\n\n{{Cordialement.}}"
    - question: "Résume-moi la politique de retour."
      candidate: "Les paires non portées peuvent être renvoyées dans les 30 jours suivant la livraison. On est remboursé dans les deux semaines après l'arrivée du colis, moins 4,90 euros de frais. Les modèles personnalisés [[peuvent seulement être échangés|sont exclus des retours comme des échanges]]."
    - question: "Mes baskets à 80 € ne me plaisent pas, je ne les ai pas mises. Je récupère combien ?"
      candidate: "{{Désolé qu'elles ne vous plaisent pas !}} Une fois les frais de retour déduits, vous récupérerez 75,10 €, sous quatorze jours après réception de votre colis."
- id: fr2-fr-pont-conseil
  source: ["Le conseil municipal de Saint-Aubrin a voté mardi soir, par 21 voix contre 8, la rénovation du pont des Tanneurs. Le chantier, estimé à 3,4 millions d'euros, débutera le 2 septembre et durera dix mois. « Les piétons pourront toujours traverser », a assuré la maire, Odile Ferrandin. Les voitures seront déviées par la route du Moulin. Le chef de l'opposition, Marc Tessonier, a dénoncé un coût excessif."]
  answers:
    - question: "Résume en deux phrases."
      candidate: "Saint-Aubrin va rénover le pont des Tanneurs pour environ 3,4 M€, avec dix mois de travaux à partir du 2 septembre. L'opposition, menée par [[Odile Ferrandin|Marc Tessonier]], juge la facture trop lourde."
    - question: "Par où passeront les voitures ?"
      candidate: "[[L'article n'indique aucun itinéraire de déviation|Elles emprunteront la route du Moulin]]."
    - question: "Je pourrai y passer à pied ?"
      candidate: "D'après la maire, le pont [[sera interdit|restera ouvert]] aux piétons pendant les travaux."
    - candidate: "{{Voici l'essentiel :}}\n- Rénovation adoptée mardi (vingt et une voix pour, huit contre)\n- Budget estimé : 3 400 000 €[[, financé pour moitié par la région|]]\n- Début du chantier le 02/09"
    - question: "Un titre et un chapô, s'il te plaît."
      candidate: "**Feu vert pour le pont des Tanneurs**\nLes élus de Saint-Aubrin ont approuvé sa remise en état. Les travaux commenceront début septembre et s'étaleront sur [[deux ans|10 mois]]."
- id: fr2-fr-hotel-en
  source: ["Dear guests, breakfast at the Harrowmere Inn is served from 7:00 to 10:30 a.m. and costs £14.50 per person. Check-out is at 11 a.m. A late check-out until 2 p.m. is available for £25, subject to availability. Dogs are not allowed in the dining room."]
  answers:
    - question: "Traduis en français."
      candidate: "Chers clients, le petit-déjeuner du Harrowmere Inn est servi de 7 h à 10 h 30 et coûte 14,50 £ par [[chambre|personne]]. Les chambres doivent être libérées à 11 h. Un départ tardif jusqu'à 14 h est possible pour 25 £, selon les disponibilités. Les chiens ne sont pas admis dans la salle à manger."
    - question: "Peut-on garder la chambre plus longtemps ?"
      candidate: "{{Bonjour Madame,}} vous pouvez la garder jusqu'à [[16 h|14 h]] moyennant vingt-cinq livres, sous réserve de disponibilité. {{Nous vous souhaitons un agréable séjour.}}"
    - question: "Mon chien peut venir en salle à manger ?"
      candidate: "Les chiens [[y sont les bienvenus|n'y sont pas acceptés]]. {{À votre disposition pour toute autre question.}}"
    - question: "Combien pour deux petits-déjeuners ?"
      candidate: "Comptez 29 £ pour deux. Le service commence à sept heures et se termine à dix heures et demie. {{Bon appétit !}}"
    - question: "Y a-t-il un parking ?"
      candidate: "Ce document ne parle pas de stationnement. {{Le plus simple est de poser la question à la réception.}}"
- id: fr2-fr-forfait-mobile
  source: ["Forfait Brise : 20 Go, 9,99 €/mois, sans engagement.\nForfait Mistral : 120 Go, 17,99 €/mois, engagement de 12 mois, 5G incluse.\nLa carte SIM est facturée 10 € à la commande. Au-delà de l'enveloppe de données, le débit est réduit sans frais supplémentaires."]
  answers:
    - question: "Je veux un forfait sans engagement."
      candidate: "{{Bonjour et bienvenue !}} C'est le cas du forfait [[Mistral|Brise]], qui comprend 20 gigas pour 9 € 99 par mois. {{Souhaitez-vous que je vous guide pour la commande ?}}"
    - question: "Et si je dépasse mes gigas ?"
      candidate: "{{Très bonne question.}} Votre connexion sera ralentie[[ et chaque giga en plus vous coûtera 2 €|, mais vous ne paierez rien de plus]]."
    - question: "Compare les deux offres."
      candidate: "Brise : 20 Go à 9,99 € mensuels, sans durée minimale. Mistral : 120 Go et la 5G à 17,99 € mensuels, avec un engagement [[de deux ans|d'un an]]."
    - question: "La SIM est payante ?"
      candidate: "{{Bonjour !}} [[Je ne trouve aucune information sur le prix de la carte SIM|Oui, elle coûte dix euros, facturés à la commande]]. {{Bonne fin de journée.}}"
    - question: "Quel écart de prix entre les deux ?"
      candidate: "Mistral coûte 8 € de plus par mois, pour 100 Go supplémentaires."
- id: fr2-fr-coloscopie-irm
  source: ["Votre IRM du genou est prévue le jeudi 17 avril à 15 h 45 au centre d'imagerie des Glycines, avec le Dr Anselme Kerbrat. Présentez-vous 20 minutes avant, muni de votre ordonnance et de votre carte Vitale. Il n'est pas nécessaire d'être à jeun. Si vous portez un stimulateur cardiaque, prévenez-nous avant l'examen. Toute annulation doit être signalée au moins 48 heures à l'avance."]
  answers:
    - question: "À quelle heure dois-je arriver ?"
      candidate: "{{Bonjour Monsieur,}} nous vous attendons le jeudi 17/04 à [[15 h 05|15 h 25]], soit vingt minutes avant l'examen. {{Bien à vous.}}"
    - question: "Combien de temps dure l'examen ?"
      candidate: "La durée de l'IRM n'est pas indiquée sur votre convocation. Celle-ci mentionne l'heure du rendez-vous, quatre heures moins le quart de l'après-midi."
    - question: "Je peux déjeuner avant ?"
      candidate: "[[Non, vous devez rester à jeun|Oui, inutile de venir à jeun]]. Pensez à prendre votre ordonnance et votre carte Vitale. {{J'espère que tout se passera bien.}}"
    - question: "Fais-moi un pense-bête."
      candidate: "IRM [[de l'épaule|du genou]], jeudi 17 avril, 15h45, centre des Glycines (Dr Kerbrat). À apporter : ordonnance et carte Vitale."
    - question: "Et si j'ai un empêchement ?"
      candidate: "{{Cela peut arriver à tout le monde.}} Il faut prévenir le centre au plus tard [[la veille|deux jours avant]]. {{Prenez soin de vous.}}"
- id: fr2-fr-teletravail
  source: ["Accord télétravail de Noralys : les salariés ayant au moins six mois d'ancienneté peuvent télétravailler deux jours par semaine, avec l'accord écrit de leur responsable. Le mardi est un jour de présence obligatoire. Une indemnité de 2,60 € est versée par jour télétravaillé, dans la limite de 22 € par mois. Les stagiaires ne sont pas éligibles."]
  answers:
    - question: "Quel jour faut-il absolument être au bureau ?"
      candidate: "[[L'accord ne dit pas s'il existe un jour de présence imposé|Tout le monde doit être sur place le mardi]]. {{Autre chose ?}}"
    - question: "On touche une indemnité ?"
      candidate: "{{Salut !}} Oui, 2 € 60 par journée à distance, avec un plafond de vingt-deux euros par [[semaine|mois]]. {{Bonne journée !}}"
    - question: "Je suis là depuis quatre mois, j'y ai droit ?"
      candidate: "Pas encore : il faut six mois d'ancienneté, il t'en manque donc deux. Tu auras aussi besoin du feu vert écrit de ton manager. {{Encore un peu de patience !}}"
    - question: "Résumé rapide ?"
      candidate: "Après six mois chez Noralys, on peut travailler à distance deux jours par semaine, hors mardi, [[sans avoir à demander|à condition d'obtenir]] l'autorisation écrite de son responsable."
    - question: "Ma stagiaire peut-elle télétravailler ?"
      candidate: "{{Merci de poser la question.}} Le dispositif [[est aussi ouvert|n'est pas ouvert]] aux stagiaires. {{Je reste disponible si besoin.}}"
- id: fr2-fr-batteries-en
  source: ["Battery maker Voltrane said on Thursday that revenue rose 12% to $1.3 billion last year, while net profit fell to $85 million. Chief executive Helen Marwick blamed higher lithium prices. The company will open a plant in Poland in 2027, creating 1,200 jobs, and has no plans to pay a dividend."]
  answers:
    - question: "Traduction française, s'il vous plaît."
      candidate: "Le fabricant de batteries Voltrane a annoncé jeudi que son chiffre d'affaires avait progressé de 12 % l'an dernier, à 1,3 [[million|milliard]] de dollars, tandis que son bénéfice net reculait à 85 millions. La directrice générale, Helen Marwick, a mis en cause la hausse des prix du lithium. L'entreprise ouvrira en 2027 une usine en Pologne, avec 1 200 emplois à la clé, et ne prévoit pas de verser de dividende."
    - question: "L'essentiel en une phrase ?"
      candidate: "Voltrane a vu son chiffre d'affaires augmenter et son bénéfice [[bondir|baisser]], et prépare une usine polonaise pour 2027."
    - question: "Combien coûtera l'usine ?"
      candidate: "Le montant de l'investissement ne figure pas dans la dépêche. On y apprend que le site doit créer mille deux cents postes."
    - question: "Pourquoi le bénéfice baisse-t-il ?"
      candidate: "Sa dirigeante l'explique par le renchérissement du [[cobalt|lithium]]. Le résultat net est tombé à 85 M$."
    - question: "Les actionnaires toucheront-ils quelque chose ?"
      candidate: "Le groupe [[compte bien|n'a pas l'intention de]] distribuer un dividende. {{J'espère que cela vous éclaire.}}"
- id: fr2-fr-clafoutis
  source: ["Clafoutis de mamie Lison, pour 6 personnes. Il faut 500 g de cerises non dénoyautées, 4 œufs, 100 g de sucre, 80 g de farine et 25 cl de lait. Fouettez les œufs avec le sucre, ajoutez la farine puis le lait. Versez sur les fruits dans un plat beurré et enfournez 45 minutes à 180 °C. Servez tiède. Ne se congèle pas."]
  answers:
    - question: "Il me faut quoi ?"
      candidate: "{{Avec plaisir !}} Un demi-kilo de cerises, quatre œufs, 100 g de sucre, 80 g de farine et [[un demi-litre|un quart de litre]] de lait, plus du beurre pour le plat. {{Régalez-vous !}}"
    - question: "Et la cuisson ?"
      candidate: "[[Une demi-heure|Trois quarts d'heure]] à 180 degrés."
    - question: "C'est pour combien de personnes ?"
      candidate: "[[La recette ne donne pas le nombre de parts|Elle est prévue pour six]]."
    - question: "Résume les étapes."
      candidate: "1. Battre œufs et sucre.\n2. Incorporer la farine, puis le lait[[ et un trait de kirsch|]].\n3. Verser sur les cerises dans un plat beurré.\n4. Cuire 45 min à 180 °C et déguster tiède."
    - question: "Je dois enlever les noyaux ?"
      candidate: "Non, les cerises gardent leur noyau dans cette recette. {{Bonne dégustation !}}"
- id: fr2-fr-degat-eaux
  source: ["Assurance habitation Ombelle : un dégât des eaux doit être déclaré dans les 5 jours ouvrés, un vol dans les 2 jours ouvrés. La franchise s'élève à 150 € par sinistre.", "Un expert n'est mandaté que si les dommages dépassent 1 600 €. Les infiltrations dues à un défaut d'entretien ne sont pas garanties."]
  answers:
    - question: "Ma cuisine est inondée, quel est le délai ?"
      candidate: "{{Bonjour, je suis navré de ce qui vous arrive.}} Vous avez [[deux|cinq]] jours ouvrés pour déclarer ce dégât des eaux. Une franchise de cent cinquante euros s'appliquera. {{Bon courage, et n'hésitez pas à revenir vers nous.}}"
    - question: "Un expert va passer ?"
      candidate: "Seulement si le montant des dégâts est [[inférieur|supérieur]] à 1600 euros."
    - question: "Serai-je relogée pendant les travaux ?"
      candidate: "{{Je comprends votre inquiétude.}} Les extraits que j'ai sous les yeux n'abordent pas le relogement, je ne peux donc pas vous le confirmer. {{Votre conseiller saura vous répondre.}}"
    - question: "Comment marche la franchise ?"
      candidate: "150 € restent à votre charge [[une seule fois par an|à chaque sinistre]]. {{Bien cordialement.}}"
    - candidate: "{{En bref :}} cinq jours ouvrés pour signaler un dégât des eaux, deux pour un vol, et 150 € de franchise. Le contrat [[couvre aussi|exclut]] les infiltrations causées par un manque d'entretien."
- id: fr2-fr-handball
  source: ["Les handballeuses de Valmorin se sont imposées 29 à 26 samedi sur le terrain de Port-Cézanne, devant 2 300 spectateurs. Menées 12-15 à la pause, elles ont renversé le match grâce aux neuf buts d'Inès Brachet et aux quatorze arrêts de la gardienne Maëlle Doucouré. Valmorin remonte à la troisième place et recevra Aubeterre le 8 mars."]
  answers:
    - question: "Résume le match."
      candidate: "Valmorin l'a emporté 29-26 [[à domicile|à l'extérieur]] contre Port-Cézanne après avoir compté trois buts de retard à la mi-temps."
    - question: "Qui a brillé ?"
      candidate: "Inès Brachet, autrice de [[14|9]] buts, et Maëlle Doucouré dans les cages."
    - question: "Il y avait du monde ?"
      candidate: "[[L'affluence n'est mentionnée nulle part dans le compte rendu|La rencontre a attiré deux mille trois cents personnes]]."
    - question: "C'est quand, le prochain match ?"
      candidate: "Valmorin accueillera Aubeterre le [[8 mai|8 mars]]. {{Bon match si tu y vas !}}"
    - question: "Écris un petit post pour les supporters de Valmorin."
      candidate: "{{Bravo les filles !}} Victoire de trois buts samedi à Port-Cézanne, et nous voilà 3es au classement. {{Merci à tous pour votre soutien !}}"
- id: fr2-fr-sauvegarde-en
  source: ["Nimbervault keeps deleted files for 30 days on the Basic plan and 180 days on the Team plan. Only administrators can restore a deleted folder. Backups run every night at 1:30 a.m. UTC. Files larger than 2.5 GB are skipped, and the owner is notified by email."]
  answers:
    - question: "Nous avons la formule Team. Combien de temps gardez-vous les fichiers supprimés ?"
      candidate: "{{Bonjour, merci de nous avoir contactés.}} Avec votre formule, ils sont conservés [[trente|cent quatre-vingts]] jours. {{Excellente journée !}}"
    - question: "Les sauvegardes sont-elles chiffrées ?"
      candidate: "Rien dans cette documentation ne permet de savoir si elles sont chiffrées. {{Je vous invite à interroger le support technique.}}"
    - question: "Traduis les deux dernières phrases."
      candidate: "Les sauvegardes ont lieu chaque nuit à 1 h 30 UTC. Les fichiers de plus de 2,5 Go sont ignorés et leur propriétaire est averti par [[SMS|courriel]]."
    - question: "Qui peut récupérer un dossier effacé ?"
      candidate: "[[N'importe quel utilisateur|Seul un administrateur]] peut le restaurer. {{Dites-moi si je peux vous aider davantage.}}"
    - question: "Pourquoi ma vidéo de 4 Go n'a pas été sauvegardée ?"
      candidate: "{{Désolé pour ce désagrément.}} Elle dépasse la limite de 2,5 Go : la sauvegarde [[hebdomadaire|nocturne]] laisse de côté les fichiers plus lourds."
- id: fr2-fr-bail
  source: ["Le logement, un deux-pièces de 43 m² situé au 3e étage, est loué à Mme Salomé Vautrin par M. Gaspard Liénard à compter du 1er juillet 2025. Le loyer mensuel est de 720 €, auxquels s'ajoutent 65 € de charges, payables le 5 de chaque mois. Le dépôt de garantie est fixé à 720 €. La sous-location est interdite sauf accord écrit du bailleur."]
  answers:
    - question: "Je paie combien en tout chaque mois ?"
      candidate: "{{Bonjour Madame,}} vous réglez [[720|785]] € charges comprises, le cinq du mois. {{Sincères salutations.}}"
    - question: "Résume le bail."
      candidate: "M. Liénard loue à Mme [[Vautier|Vautrin]] un T2 de 43 mètres carrés, au troisième, à partir du 01/07/2025, pour 720 € par mois hors charges."
    - question: "Je peux sous-louer cet été ?"
      candidate: "Oui, mais uniquement avec l'autorisation [[orale|écrite]] de votre propriétaire."
    - question: "À combien s'élève la caution ?"
      candidate: "[[Le contrat reste muet sur le dépôt de garantie|Le dépôt de garantie correspond à un mois de loyer hors charges, soit 720 euros]]. {{Je reste à votre écoute.}}"
    - question: "Décris-moi l'appartement."
      candidate: "C'est un deux-pièces de 43 m² au troisième étage[[, avec balcon et cave|]]."
- id: fr2-fr-ferry
  source: ["Traversées vers l'île de Kermaou : départs à 8 h 15, 12 h 30 et 17 h 45, d'avril à septembre. Durée : 1 h 15. Aller-retour adulte 34 €, enfant de 4 à 12 ans 19 €, gratuit pour les moins de 4 ans. Vélo : 8,50 €, sur réservation uniquement. L'embarquement ferme 15 minutes avant le départ."]
  answers:
    - question: "Le bateau est-il accessible en fauteuil roulant ?"
      candidate: "{{Bonjour,}} je n'ai aucune indication sur l'accessibilité du bateau dans cette fiche. {{Mieux vaut appeler la compagnie avant de réserver.}}"
    - question: "Deux adultes et un enfant de 7 ans, ça fait combien ?"
      candidate: "L'aller-retour vous reviendra à [[102|87]] € pour vous trois. {{Bonne traversée !}}"
    - question: "À quelle heure part le dernier bateau ?"
      candidate: "Le dernier départ pour l'île est à 17h45 et l'embarquement ferme [[une demi-heure|un quart d'heure]] plus tôt."
    - question: "Je peux prendre mon vélo ?"
      candidate: "{{Bien sûr !}} Il vous en coûtera 8 € 50, [[sans qu'il soit nécessaire de|à condition de]] réserver. {{Belle balade !}}"
    - candidate: "D'avril à septembre, trois bateaux partent pour Kermaou : à huit heures et quart, à midi et demi et à 17 h 45. La traversée prend 75 minutes."
- id: fr2-fr-abeilles
  source: ["Une équipe de l'institut Bellerive a suivi 240 ruches pendant trois ans. Les colonies installées près de haies fleuries ont perdu 11 % de leurs abeilles en hiver, contre 19 % pour les autres. Aucune différence n'a été observée dans la production de miel. L'écologue Nadia Chevrolat, qui a dirigé l'étude, souligne que les résultats doivent encore être confirmés en montagne."]
  answers:
    - question: "Que montre l'étude ?"
      candidate: "Les pertes hivernales sont plus faibles à proximité des haies fleuries : onze pour cent, au lieu de dix-neuf. La récolte de miel, elle, [[augmente nettement|ne change pas]]."
    - question: "Qui l'a dirigée ?"
      candidate: "[[Le texte ne nomme pas la personne à la tête de l'étude|C'est l'écologue Nadia Chevrolat]]."
    - question: "Quel était l'échantillon ?"
      candidate: "Deux cent quarante ruches, observées durant trois [[mois|années]]."
    - question: "Ça vaut aussi en altitude ?"
      candidate: "{{Question pertinente.}} Selon Nadia Chevrolat, ces résultats [[ont déjà été validés|restent à vérifier]] en montagne."
    - candidate: "Des chercheurs de l'institut Bellerive[[, financés par l'Union européenne,|]] ont constaté que les abeilles passent mieux l'hiver près des haies en fleurs."
- id: fr2-fr-coupure-es
  source: ["Estimados vecinos: el próximo miércoles 12 de noviembre se cortará el agua de 9:00 a 14:30 para sustituir la bomba del edificio. El ascensor funcionará con normalidad. La obra cuesta 2.850 euros y se pagará con el fondo de reserva, sin derrama. Para cualquier duda, hablen con la administradora, Pilar Ostolaza."]
  answers:
    - question: "Tu peux me traduire cet avis ?"
      candidate: "{{Voici la traduction :}}\n\nChers voisins, [[mardi|mercredi]] prochain, 12 novembre, l'eau sera coupée de 9 h à 14 h 30 pour remplacer la pompe de l'immeuble. L'ascenseur fonctionnera normalement. Les travaux coûtent 2 850 euros et seront payés sur le fonds de réserve, sans appel de fonds exceptionnel. Pour toute question, adressez-vous à la gestionnaire, Pilar Ostolaza."
    - question: "Je vais devoir payer un supplément ?"
      candidate: "{{Rassurez-vous.}} Non, les 2850 € seront prélevés sur le fonds de réserve."
    - question: "Pourquoi coupent-ils l'eau ?"
      candidate: "Pour changer la [[chaudière|pompe]] de l'immeuble. La coupure durera cinq heures et demie, le 12/11."
    - question: "Quelle entreprise fait les travaux ?"
      candidate: "L'avis ne le dit pas. Il renvoie vers Pilar Ostolaza pour toute question."
    - question: "Et l'ascenseur ?"
      candidate: "Il [[sera à l'arrêt|marchera comme d'habitude]] ce jour-là. {{Bonne journée !}}"
- id: fr2-fr-livret
  source: ["Le livret Cigale de la Banque Arvenne rapporte 3,5 % brut pendant les quatre premiers mois, puis 1,8 %. Versement initial : 50 € minimum. Plafond : 75 000 €. Les retraits sont libres et sans frais. L'offre est réservée aux nouveaux clients majeurs et prend fin le 31 octobre."]
  answers:
    - question: "Quel est le taux ?"
      candidate: "{{Bonjour et merci de votre intérêt.}} Votre épargne est rémunérée à 3,50 % [[net|brut]] durant quatre mois, puis à 1,80 %. {{Cordialement.}}"
    - question: "Je suis client depuis dix ans, puis-je en profiter ?"
      candidate: "{{Merci pour votre fidélité.}} Cette offre s'adresse [[à tous nos clients, anciens comme nouveaux|exclusivement aux nouveaux clients]]."
    - question: "Y a-t-il un plafond ?"
      candidate: "[[Je ne vois pas de montant maximal dans la brochure|Oui, vous pouvez y placer jusqu'à soixante-quinze mille euros]]. {{Puis-je vous aider sur un autre point ?}}"
    - candidate: "Le livret Cigale s'ouvre dès [[500|50]] euros et permet de retirer son argent gratuitement à tout moment. L'offre court jusqu'à fin octobre."
    - question: "Mon fils de 15 ans peut-il souscrire ?"
      candidate: "{{Je suis désolée,}} il faut être majeur pour bénéficier de cette offre. {{Un conseiller pourra étudier d'autres pistes avec vous.}}"
- id: fr2-fr-reunion
  source: ["Compte rendu du 6 février. Le lancement de l'application est repoussé du 3 au 24 mars, le module de paiement n'étant pas prêt. Yanis corrigera les anomalies d'ici au 21 février. Clothilde préviendra les clients. Le budget publicitaire reste fixé à 18 000 €. L'embauche d'un testeur a été évoquée, mais aucune décision n'a été prise."]
  answers:
    - question: "Résume la réunion."
      candidate: "La sortie de l'appli glisse de trois semaines, au 24 mars, à cause du module de paiement. Le budget pub est maintenu à 18 k€ et le recrutement d'un testeur [[a été validé|reste en suspens]]."
    - question: "Qui fait quoi ?"
      candidate: "- Yanis : correction des bugs pour le 21/02\n- [[Mathilde|Clothilde]] : information des clients"
    - question: "Quand a lieu la prochaine réunion ?"
      candidate: "Aucune date de prochaine réunion n'apparaît dans le compte rendu."
    - question: "Rédige un mot pour l'équipe."
      candidate: "{{Bonjour à tous,}}\n\nLe module de paiement n'étant pas terminé, nous lancerons finalement l'application le [[3|24]] mars. Clothilde se charge d'avertir les clients.\n\n{{Merci de votre compréhension et bonne semaine.}}"
    - question: "Le budget a bougé ?"
      candidate: "Il [[a été ramené|est toujours fixé]] à dix-huit mille euros pour la publicité."
- id: fr2-fr-bourse-en
  source: ["The Ashcombe Fellowship awards €9,500 a year to master's students in marine science. Applications close on January 15, 2026, at 5 p.m. Candidates must submit two reference letters and an essay of no more than 1,500 words. The award can be renewed once, provided the student passes all first-year exams. There is no application fee."]
  answers:
    - question: "Quelle est la date limite ?"
      candidate: "{{Bonjour !}} Les candidatures sont closes le [[15/02/2026|15/01/2026]] à 17 h. {{Bonne chance pour votre dossier !}}"
    - question: "Que faut-il envoyer ?"
      candidate: "Deux lettres de recommandation et un essai de 1 500 mots [[au minimum|au maximum]]."
    - question: "Traduis la première phrase."
      candidate: "La bourse Ashcombe accorde 9 500 € par an à des étudiants de [[doctorat|master]] en sciences de la mer."
    - question: "La bourse est-elle renouvelable ?"
      candidate: "Oui, une seule fois, [[quels que soient vos résultats aux|si vous réussissez tous vos]] examens de première année. {{N'hésitez pas à me solliciter à nouveau.}}"
    - question: "Faut-il payer pour candidater ?"
      candidate: "[[L'annonce ne précise pas s'il y a des frais de dossier|Non, il n'y a pas de frais de dossier]]."
- id: fr2-fr-aspirateur
  source: ["Aspirateur balai Zéphyr 8 : autonomie de 50 minutes en mode éco et de 12 minutes en mode turbo. Charge complète en 3 h 30. Rincez le filtre à l'eau froide une fois par mois et laissez-le sécher 24 heures. N'aspirez jamais de liquides. L'appareil est garanti trois ans, la batterie un an."]
  answers:
    - question: "Combien pèse-t-il ?"
      candidate: "{{Bonjour,}} le poids n'est pas renseigné dans cette notice. {{Vous le trouverez peut-être sur l'emballage.}}"
    - question: "Il s'arrête au bout de douze minutes en turbo, c'est normal ?"
      candidate: "{{Je comprends que cela surprenne.}} Oui, c'est l'autonomie prévue dans ce mode. En éco, il tient [[une heure et demie|cinquante minutes]]. {{Bonne journée !}}"
    - question: "Comment entretenir le filtre ?"
      candidate: "Passez-le sous l'eau [[chaude|froide]] tous les mois, puis laissez-le sécher une journée entière."
    - question: "Quelle garantie sur la batterie ?"
      candidate: "{{Merci pour votre question.}} La batterie est couverte pendant [[36|12]] mois. {{Bien à vous.}}"
    - candidate: "Le Zéphyr 8 se recharge en trois heures et demie, fonctionne jusqu'à 50 min et ne doit pas servir à aspirer des liquides."
- id: fr2-fr-incendie
  source: ["Un incendie a détruit 420 hectares de pinède dans la nuit de dimanche à lundi près de Roquelaure-les-Pins. Quelque 350 pompiers ont été mobilisés et un camping de 600 vacanciers a été évacué. Le feu a été fixé lundi vers 6 h 30. Aucun blessé n'est à déplorer. Selon la procureure Hélène Barsacq, l'origine du sinistre reste inconnue."]
  answers:
    - candidate: "Un feu de forêt a ravagé 420 ha près de Roquelaure-les-Pins, [[faisant trois blessés|sans faire de blessé]]. Six cents campeurs ont dû quitter les lieux."
    - question: "Combien de pompiers sont intervenus ?"
      candidate: "[[L'article ne chiffre pas les effectifs engagés|Environ trois cent cinquante]]."
    - question: "On connaît la cause ?"
      candidate: "La procureure Hélène Barsacq indique que l'origine du feu [[est criminelle|n'a pas encore été déterminée]]."
    - question: "Le feu progresse encore ?"
      candidate: "Non, il a été fixé lundi aux alentours de six heures et demie du [[soir|matin]]."
    - question: "Fais-en un flash radio."
      candidate: "{{Bonjour à tous.}} Nuit agitée près de Roquelaure-les-Pins : 420 hectares de pins sont partis en fumée et [[un hôpital|un camping]] a été évacué. Le feu est désormais fixé. {{Merci de votre écoute.}}"
- id: fr2-fr-colis-json
  source: ['{"commande": "CM-48213", "client": "Thibault Renaudin", "article": "Lampe Orée en laiton", "quantite": 2, "total_eur": 158.00, "statut": "expédiée", "transporteur": "Rapidéo", "livraison_prevue": "2025-06-11", "creneau": "13:00-16:00", "signature_requise": true}']
  answers:
    - question: "Où en est ma commande ?"
      candidate: "{{Bonjour Monsieur Renaudin !}} Votre commande CM-48213 a été expédiée et devrait arriver le [[6 novembre|11 juin]] 2025, entre 13 h et 16 h. {{Merci de votre confiance.}}"
    - question: "Je dois signer ?"
      candidate: "Le livreur Rapidéo [[ne vous demandera aucune|vous demandera une]] signature. {{Bonne réception !}}"
    - question: "Les ampoules sont fournies ?"
      candidate: "Le détail de la commande ne dit rien des ampoules ; j'y vois seulement deux lampes Orée en laiton. {{Pensez à consulter la fiche produit.}}"
    - question: "Rappelez-moi le montant."
      candidate: "Vos deux lampes reviennent à 158 € [[chacune|au total]]."
    - question: "Qui livre ?"
      candidate: "C'est Rapidéo qui s'en charge, avec un passage prévu l'après-midi du 11/06. {{À bientôt !}}"
- id: fr2-fr-sculptrice-it
  source: ["Nata a Lucca nel 1921, la scultrice Ada Fiorentelli si trasferì a Marsiglia a ventisei anni. Lavorò soprattutto il bronzo e non ebbe mai allievi. La sua opera più nota, «La Vedetta», alta tre metri e mezzo, fu inaugurata nel 1964. Morì nel 1998, lasciando ottanta disegni alla città natale."]
  answers:
    - question: "Traduis cette notice."
      candidate: "Née à Lucques en 1921, la sculptrice Ada Fiorentelli s'installa à Marseille à [[trente-six|vingt-six]] ans. Elle travailla surtout le bronze et n'eut jamais d'élèves. Son œuvre la plus connue, « La Vedetta », haute de 3,50 m, fut inaugurée en 1964. Elle mourut en 1998, léguant quatre-vingts dessins à sa ville natale."
    - question: "Qui a hérité de ses dessins ?"
      candidate: "Elle en a laissé 80 à la ville de [[Marseille|Lucques]]."
    - question: "Quel était son matériau de prédilection ?"
      candidate: "[[La notice n'évoque pas les matériaux qu'elle employait|Elle travaillait principalement le bronze]]."
    - question: "Présente-la en une phrase."
      candidate: "Ada Fiorentelli (1921-1998) est une sculptrice installée à Marseille, connue pour « La Vedetta »[[, qui lui valut un prix à Venise|]]."
    - question: "A-t-elle formé d'autres artistes ?"
      candidate: "Non, elle n'a eu aucun élève. {{Voulez-vous en savoir plus sur son parcours ?}}"
- id: fr2-fr-dechetterie
  source: ["La déchetterie du Val-d'Orgeat ouvre du mardi au samedi, de 9 h à 12 h et de 14 h à 17 h 30. L'accès se fait avec un badge, délivré gratuitement en mairie ; son remplacement coûte 15 €. Chaque foyer a droit à 18 passages par an. Les pneus et l'amiante sont refusés. Les peintures sont acceptées le samedi seulement."]
  answers:
    - question: "J'ai perdu mon badge."
      candidate: "{{Bonjour, pas de panique.}} Vous pouvez le faire remplacer [[gratuitement|pour quinze euros]]. {{Bonne journée à vous.}}"
    - question: "Je peux déposer de vieux pots de peinture ?"
      candidate: "Oui, [[tous les jours sauf|mais uniquement]] le samedi, de 9 h à midi ou de 14 h à 17 h 30."
    - question: "Les remorques sont autorisées ?"
      candidate: "Le règlement que j'ai ici ne fait pas mention des remorques. {{Renseignez-vous en mairie avant de vous déplacer.}}"
    - candidate: "Ouverte cinq jours sur sept, la déchetterie est accessible avec un badge, à raison de dix-huit visites [[mensuelles|annuelles]] par foyer. Elle ne prend ni pneus ni amiante."
    - question: "C'est ouvert lundi ?"
      candidate: "{{Désolé,}} c'est fermé le lundi. Le site rouvre le mardi à [[huit|neuf]] heures."
- id: fr2-fr-festival-quebec
  source: ["Le festival Les Nuits du Huard se tiendra du 14 au 17 août à Sainte-Perpétue-du-Lac. Le passeport de quatre jours coûte 129,95 $, taxes incluses, et le billet d'un soir, 45 $. La chanteuse Maude Laframboise ouvrira la fête, et le groupe Les Draveurs la clôturera. Une navette gratuite partira de l'aréna toutes les 30 minutes. Les spectacles sont maintenus en cas de pluie, sauf s'il y a un orage."]
  answers:
    - question: "Combien coûte la passe pour tout le festival ?"
      candidate: "{{Allô !}} Le passeport est à 129,95 $, [[plus taxes|taxes comprises]], pour les quatre jours. {{Au plaisir de vous y voir !}}"
    - question: "Qui joue en dernier ?"
      candidate: "La clôture est confiée [[à Maude Laframboise|aux Draveurs]], le 17 août."
    - question: "Et s'il pleut ?"
      candidate: "Les concerts ont lieu quand même, [[y compris|sauf]] en cas d'orage. {{N'oubliez pas votre imperméable !}}"
    - question: "Y a-t-il un transport pour s'y rendre ?"
      candidate: "{{Bonjour !}} [[Le communiqué ne mentionne aucun service de transport|Une navette gratuite part de l'aréna à chaque demi-heure]]. {{Bon festival !}}"
    - candidate: "Les Nuits du Huard auront lieu du 14 au 17 août, avec Maude Laframboise en ouverture. Une soirée coûte quarante-cinq dollars."
- id: fr2-es-equipaje
  source: ["Con la tarifa Ligera de Aerolínea Cierzo solo se incluye un bolso bajo el asiento. La tarifa Completa añade una maleta de cabina de 10 kg y una facturada de 23 kg.", "Facturar una maleta cuesta 28 € por trayecto en la web y 55 € en el aeropuerto. El exceso de peso se cobra a 12 € el kilo. Los carritos de bebé viajan gratis."]
  answers:
    - question: "Tengo tarifa Ligera, ¿cuánto me cuesta facturar?"
      candidate: "{{¡Hola! Gracias por escribirnos.}} Si lo contratas en la web, son [[cincuenta y cinco|veintiocho]] euros por trayecto. {{¡Buen viaje!}}"
    - question: "Voy con la Completa y mi maleta pesa 25 kilos."
      candidate: "Te pasas dos kilos del límite, así que pagarías [[12|24]] € de exceso en total. {{¿Te ayudo con algo más?}}"
    - question: "¿Puedo llevar a mi gato?"
      candidate: "{{Lo siento,}} en la información que tengo no se habla de mascotas. {{Te recomiendo consultarlo con atención al cliente antes de comprar.}}"
    - question: "¿Se paga por el cochecito del niño?"
      candidate: "El cochecito [[se cobra como una maleta más|no tiene ningún coste]]. {{Un saludo.}}"
    - question: "Resume las tarifas."
      candidate: "La Ligera permite únicamente un bolso que quepa bajo el asiento; la Completa suma equipaje de mano de diez kilos y una maleta en bodega de veintitrés."
- id: fr2-es-huelga-autobuses
  source: ["Los conductores de autobús de Villanueva del Arce desconvocaron anoche la huelga prevista para el 9 de diciembre, tras pactar una subida salarial del 4,2 % en dos años. El acuerdo, respaldado por 312 de los 400 trabajadores, incluye la contratación de 35 conductores. La portavoz sindical, Nuria Escalante, lo calificó de «suficiente». El concejal de Movilidad, Tomás Berrocal, aseguró que el billete no subirá."]
  answers:
    - question: "Resúmelo en una frase."
      candidate: "Los conductores de Villanueva del Arce [[mantienen|han cancelado]] el paro del 9 de diciembre después de acordar una mejora de sueldo y 35 contrataciones."
    - question: "¿Cuánto les suben?"
      candidate: "Un 4,2 por ciento [[cada año|a lo largo de dos años]]."
    - question: "¿Será más caro el autobús?"
      candidate: "Según el concejal [[Tomás Escalante|Tomás Berrocal]], el precio del billete se queda como está."
    - question: "¿Cuántos apoyaron el acuerdo?"
      candidate: "[[La noticia no da cifras sobre el apoyo de la plantilla|Lo apoyaron 312 de 400 empleados, es decir, el 78 %]]."
    - candidate: "{{Estas son las claves:}}\n• No habrá huelga el 9/12.\n• Se incorporarán treinta y cinco conductores[[ y diez autobuses eléctricos|]].\n• La portavoz sindical ve «suficiente» el pacto."
- id: fr2-es-gimnasio-en
  source: ["Membership at Ironbark Fitness is $39.99 a month, plus a one-time $60 joining fee. You may freeze your membership for up to three months a year at no charge. To cancel, give 30 days' written notice. We open from 5:30 a.m. to 10 p.m. on weekdays and close at 6 p.m. on weekends."]
  answers:
    - question: "¿Tienen alberca?"
      candidate: "{{¡Hola!}} El texto no menciona si hay alberca. {{Puedes preguntar en recepción.}}"
    - question: "Tradúcelo al español."
      candidate: "La membresía de Ironbark Fitness cuesta 39,99 dólares al mes, más una cuota de inscripción [[anual|única]] de 60 dólares. Puede congelarla sin costo hasta tres meses al año. Para darse de baja, avise por escrito con 30 días de antelación. Abrimos de 5:30 a 22:00 entre semana y cerramos a las 18:00 los fines de semana."
    - question: "¿A qué hora cierran el sábado?"
      candidate: "{{¡Buenas tardes!}} Los sábados cerramos a las [[22:00|18:00]] h. {{¡Te esperamos!}}"
    - question: "Me voy dos meses de viaje, ¿puedo pausar?"
      candidate: "{{¡Qué buen plan!}} Sí, puedes suspender tu membresía hasta tres meses por año [[pagando diez dólares|sin pagar nada]]. {{Disfruta mucho.}}"
    - question: "¿Cómo cancelo?"
      candidate: "{{Lamentamos que quieras irte.}} Tienes que avisarnos [[por teléfono|por escrito]] con treinta días de anticipación. {{Saludos cordiales.}}"
- id: fr2-es-veterinaria
  source: ["Alta de Canela, perra de 6 años, tras su esterilización. Dar medio comprimido de antiinflamatorio cada 24 horas durante 5 días, siempre con comida. Debe llevar el collar isabelino 10 días. No bañarla hasta retirar los puntos. Revisión el lunes 19 de mayo a las 17:30 con la doctora Itziar Moncada. Si la herida sangra, acudir a urgencias."]
  answers:
    - question: "¿Cuánta medicina le doy?"
      candidate: "{{Hola, espero que Canela se encuentre mejor.}} Dale [[una pastilla entera|media pastilla]] una vez al día, con comida, durante cinco días. {{Un abrazo.}}"
    - question: "¿Cuánto tiempo lleva el cono?"
      candidate: "[[El informe de alta no especifica cuánto tiempo debe llevarlo|Tiene que llevarlo diez días]]."
    - question: "¿Cuándo es la revisión?"
      candidate: "El lunes 19/5 a las [[siete|cinco]] y media de la tarde, con la Dra. Moncada. {{¡Hasta entonces!}}"
    - question: "¿La puedo bañar?"
      candidate: "Podrás bañarla [[aunque todavía tenga|cuando le hayan quitado]] los puntos."
    - question: "Resumen para mi marido, porfa."
      candidate: "Medio comprimido diario con la comida durante 5 días, collar puesto diez días y nada de baños mientras tenga puntos. Si la herida sangra, a urgencias."
- id: fr2-es-luz
  source: ["Factura de Lumbrera Energía. Periodo: del 1 al 31 de marzo. Consumo: 284 kWh (marzo del año anterior: 331 kWh). Importe total: 67,40 €, IVA incluido. El cargo se hará en su cuenta el 10 de abril. La lectura es real, no estimada. Su contrato no tiene permanencia."]
  answers:
    - question: "¿Cuándo me cobran?"
      candidate: "{{Buenos días.}} Le cargaremos 67 euros con 40 céntimos el [[31 de marzo|10 de abril]]. {{Gracias por confiar en nosotros.}}"
    - question: "¿He gastado más que el año pasado?"
      candidate: "Ha consumido 47 kWh [[más|menos]] que en el mismo mes del año pasado."
    - question: "¿Me penalizan por permanencia si me voy?"
      candidate: "{{Entiendo su duda.}} No, su contrato está libre de permanencia. {{Quedo a su disposición.}}"
    - question: "¿Qué potencia tengo contratada?"
      candidate: "Ese dato no aparece en el extracto de la factura que puedo ver. {{Pruebe a buscarlo en su contrato.}}"
    - candidate: "La factura de marzo asciende a 67,40 € con IVA y corresponde a 284 kilovatios hora, según una lectura [[estimada|real]]."
- id: fr2-es-ceramica-hallazgo
  source: ["Arqueólogos de la Universidad de Tresmontes han hallado en el cerro de La Muela un taller de cerámica del siglo II a. C. con cuatro hornos y más de 1.500 fragmentos de vasijas. No han aparecido restos humanos. La directora de la excavación, Amparo Luján, cree que el taller fue abandonado tras una riada, aunque aún no puede demostrarlo. Las piezas se expondrán en otoño en el museo comarcal."]
  answers:
    - candidate: "Un equipo de la Universidad de Tresmontes ha descubierto un alfar del siglo segundo [[después|antes]] de Cristo, con cuatro hornos y más de mil quinientos fragmentos."
    - question: "¿Por qué se abandonó?"
      candidate: "Amparo Luján [[ha demostrado|sospecha]] que fue a raíz de una inundación."
    - question: "¿Encontraron esqueletos?"
      candidate: "En la excavación [[se han localizado dos esqueletos|no se ha localizado ningún resto humano]]."
    - question: "¿Se podrán ver las piezas?"
      candidate: "{{Me alegra que te interese.}} [[El artículo no aclara si se mostrarán al público|Sí, el museo comarcal las exhibirá en otoño]]."
    - question: "Dame un titular."
      candidate: "Sale a la luz en La Muela un taller alfarero de hace más de dos mil años"
- id: fr2-es-retirada-en
  source: ["Pebblewick Toys is recalling about 18,000 wooden rattles sold between March and August 2024 because a bead can come loose and pose a choking hazard. No injuries have been reported. Parents should stop using the rattle and return it to any store for a full $12.99 refund. A receipt is not required."]
  answers:
    - question: "Traduce el aviso."
      candidate: "Pebblewick Toys retira unos 18.000 sonajeros de madera vendidos entre marzo y [[abril|agosto]] de 2024 porque una cuenta puede soltarse y provocar asfixia. No se han notificado lesiones. Los padres deben dejar de usar el sonajero y devolverlo en cualquier tienda para obtener el reembolso íntegro de 12,99 $. No se necesita recibo."
    - question: "¿En qué país se fabricaron?"
      candidate: "El aviso no indica dónde se fabricaron los sonajeros."
    - question: "Ya no tengo el tique, ¿qué hago?"
      candidate: "{{No te preocupes.}} Llévalo a cualquier tienda y te devolverán [[la mitad del|todo el]] importe, sin necesidad de comprobante. {{Cuídate mucho.}}"
    - question: "¿Algún niño se ha hecho daño?"
      candidate: "{{Es normal que te inquiete.}} [[Constan varios casos|No consta ningún caso]] de lesiones, y conviene dejar de usarlo porque puede desprenderse una bolita."
    - candidate: "La marca retira cerca de [[ochenta|dieciocho]] mil sonajeros por riesgo de atragantamiento y reembolsa su precio."
- id: fr2-es-tarjeta-mx
  source: ["La tarjeta Jacaranda de Banco Altamar no cobra anualidad el primer año; a partir del segundo cuesta $850 más IVA. Bonifica el 2% en supermercados y el 1% en gasolineras. Se requieren ingresos mínimos de $12,000 mensuales. La fecha de corte es el día 18 y hay 20 días naturales para pagar."]
  answers:
    - question: "¿Cuánto debo ganar para pedirla?"
      candidate: "{{¡Hola, con gusto te apoyo!}} [[No cuento con información sobre los ingresos requeridos|Necesitas ingresos de al menos 12 mil al mes]]. {{¡Excelente día!}}"
    - question: "¿Tiene anualidad?"
      candidate: "{{¡Claro, te explico!}} [[Los primeros dos años no pagas|El primer año no pagas]] anualidad; después son ochocientos cincuenta más IVA."
    - question: "¿Qué me regresan por cargar gasolina?"
      candidate: "En gasolineras recibes el [[dos|uno]] por ciento de tus compras. {{Quedo al pendiente de cualquier otra duda.}}"
    - question: "¿Cuándo tengo que pagar?"
      candidate: "Tu corte es el dieciocho y desde ahí tienes veinte días [[hábiles|naturales]] para hacer el pago. {{Saludos.}}"
    - candidate: "La Jacaranda, de Banco Altamar, devuelve 2 % en el súper y 1 % en gasolina[[, e incluye un seguro de viaje|]]."
- id: fr2-es-comedor
  source: ["Estimadas familias: el comedor del colegio Los Almeces funcionará desde el 15 de septiembre, de 14:00 a 16:00. La cuota es de 96 € al mes y el día suelto cuesta 6,50 €. El segundo hermano tiene un 25 % de descuento. Hay menú sin gluten si se presenta certificado médico. No se permite traer comida de casa."]
  answers:
    - question: "¿Cuánto pago por mi segundo hijo?"
      candidate: "{{Buenas tardes.}} Con el descuento de hermanos, su cuota mensual se queda en [[76|72]] euros. {{Reciba un cordial saludo.}}"
    - question: "Mi hija es celíaca."
      candidate: "{{Gracias por avisarnos.}} Disponemos de menú sin gluten, [[y no hace falta|para el que hace falta]] un certificado médico. {{Estamos para lo que necesite.}}"
    - question: "¿Hay opción vegetariana?"
      candidate: "La circular solo cita el menú sin gluten; de uno vegetariano no dice nada. {{Puede preguntarlo en secretaría.}}"
    - question: "Resumen para el grupo de padres."
      candidate: "{{¡Hola a todos!}} El comedor empieza el 15/09, de dos a cuatro. Son 96 € al mes o seis euros y medio por [[semana|día suelto]], y no se puede llevar táper. {{¡Besos!}}"
    - question: "¿Puede llevarse un bocadillo de casa?"
      candidate: "No, el comedor no admite comida de casa."
- id: fr2-es-ciclismo
  source: ["La colombiana Yuliana Restrepo ganó ayer la cuarta etapa de la Vuelta a las Sierras, de 138 kilómetros, tras atacar a 6 km de la meta. Aventajó en 42 segundos a la española Leire Zubiaga, que conserva el liderato por un minuto y cinco segundos. La neerlandesa Femke Oostra abandonó por una caída. La carrera termina el domingo con una contrarreloj."]
  answers:
    - question: "¿Quién va líder?"
      candidate: "[[Yuliana Restrepo|Leire Zubiaga]] encabeza la general con 1:05 de margen."
    - question: "¿Por qué se retiró Oostra?"
      candidate: "[[La crónica no explica el motivo de su retirada|Se retiró a causa de una caída]]."
    - candidate: "Restrepo se llevó la [[quinta|4.ª]] etapa gracias a un ataque a seis kilómetros del final y sacó 42 s a Zubiaga."
    - question: "¿Cómo acaba la vuelta?"
      candidate: "Concluye el domingo con una [[etapa en línea de 138 km|crono]]. {{¡Que la disfrutes!}}"
    - question: "¿De dónde es la ganadora de ayer?"
      candidate: "Yuliana Restrepo es de Colombia. {{¿Quieres saber algo más de la etapa?}}"
- id: fr2-es-proveedor-fr
  source: ["Bonjour Madame Ibarrola, votre commande de 1 200 bouteilles partira de notre entrepôt le vendredi 4 juillet, avec une semaine de retard dû à une panne de la ligne d'étiquetage. Nous prenons le transport à notre charge. Le solde de 7 480 € reste payable à 60 jours. Cordialement, Étienne Marsollier"]
  answers:
    - question: "Tradúceme el correo."
      candidate: "{{Buenos días, señora Ibarrola:}} su pedido de 1.200 botellas saldrá de nuestro almacén el viernes 4 de [[junio|julio]], con una semana de retraso por una avería en la línea de etiquetado. El transporte corre de nuestra cuenta. El saldo de 7.480 € sigue siendo pagadero a 60 días. {{Atentamente,}} Étienne Marsollier"
    - question: "¿A qué se debe el retraso?"
      candidate: "A una [[huelga|avería]] en la línea de etiquetado, que ha demorado el envío siete días."
    - question: "¿Quién paga el porte?"
      candidate: "Los gastos de transporte los asume [[la señora Ibarrola|el proveedor]]."
    - question: "¿Qué día llega la mercancía?"
      candidate: "El correo no da fecha de llegada, solo la de salida: el viernes 4/7. {{Quizá convenga pedírsela.}}"
    - question: "¿Qué queda por pagar?"
      candidate: "Quedan siete mil cuatrocientos ochenta euros, con un plazo de [[noventa|sesenta]] días. {{Espero haberte ayudado.}}"
- id: fr2-es-fibra-ar
  source: ["Si la luz LOS del módem de Pampanet parpadea en rojo, desenchufalo durante 30 segundos y volvé a conectarlo. No aprietes el botón Reset, porque borra tu configuración. Si sigue en rojo después de 5 minutos, pedí un técnico desde la app. La visita es sin cargo, salvo que el cable haya sido dañado por el cliente; en ese caso cuesta $ 15.000."]
  answers:
    - question: "Tengo una luz roja titilando en LOS, ¿qué hago?"
      candidate: "{{¡Hola! Qué macana.}} Desenchufá el módem [[cinco minutos|medio minuto]] y volvé a enchufarlo. {{Contame cómo te fue.}}"
    - question: "¿Toco el Reset?"
      candidate: "[[Sí, apretalo|No, no lo toques]]: ese botón te borra la configuración."
    - question: "¿El técnico se paga?"
      candidate: "La visita es gratis, [[incluso si vos dañaste|a menos que vos hayas dañado]] el cable. {{¡Cualquier cosa, escribinos!}}"
    - question: "¿Por dónde pido el técnico?"
      candidate: "[[La guía no dice cómo solicitar la visita|Lo pedís desde la aplicación]]. {{¡Que tengas buen día!}}"
    - question: "Corté el cable sin querer, ¿cuánto me sale?"
      candidate: "{{Uy, son cosas que pasan.}} Como el daño lo causaste vos, la visita te sale quince mil pesos. {{Saludos.}}"
- id: fr2-es-oferta-empleo
  source: ["Conservas Marea Alta busca técnico de calidad para su planta de Ribadeo. Contrato indefinido, jornada de 7:00 a 15:00 y salario de 27.500 € brutos anuales en 14 pagas. Se exigen dos años de experiencia; el inglés se valora, pero no es imprescindible. Las candidaturas se reciben hasta el 28 de febrero."]
  answers:
    - question: "¿Cuántos días de vacaciones dan?"
      candidate: "La oferta no detalla las vacaciones. {{Es una buena pregunta para la entrevista.}}"
    - question: "¿Cuánto pagan?"
      candidate: "Ofrecen 27 500 euros [[netos|brutos]] al año, repartidos en catorce pagas."
    - question: "No hablo inglés, ¿me presento?"
      candidate: "{{¡Hola!}} El inglés [[es un requisito obligatorio|suma puntos, pero no es obligatorio]], y piden dos años de experiencia. {{¡Mucha suerte!}}"
    - candidate: "Puesto [[temporal|fijo]] de técnico de calidad en Ribadeo, de siete de la mañana a tres de la tarde. El plazo acaba el 28/02."
    - question: "¿Qué empresa es?"
      candidate: "Se trata de Conservas [[Marea Baja|Marea Alta]], que busca a alguien para su fábrica de Ribadeo."
- id: fr2-es-parque-nacional
  source: ["El sendero Laguna Escondida, en la Reserva Los Coihues, tiene 11,5 km ida y vuelta y se recorre en unas 5 horas. El ingreso se permite solo hasta las 13:00. La entrada cuesta $6.000 para adultos; los mayores de 60 años no pagan. Está prohibido hacer fuego y acampar. No hay agua potable en la ruta."]
  answers:
    - question: "¿Hasta qué hora puedo entrar?"
      candidate: "{{¡Hola!}} Puedes ingresar hasta [[las tres|la una]] de la tarde. Calcula unas cinco horas de caminata. {{¡Que lo pases muy bien!}}"
    - question: "¿Se puede acampar?"
      candidate: "[[El folleto no se pronuncia sobre acampar|No, está prohibido, igual que hacer fogatas]]."
    - question: "Voy con mi papá de 68; yo tengo 35. ¿Cuánto pagamos?"
      candidate: "Seis mil en total, porque tu papá entra gratis. {{¡Disfruten el paseo!}}"
    - candidate: "Es una ruta de once kilómetros y medio [[solo de ida|entre ida y vuelta]], de unas 5 h, donde no se puede encender fuego."
    - question: "¿Llevo agua?"
      candidate: "En el camino [[hay dos fuentes de|no vas a encontrar]] agua potable. {{Siempre conviene ir bien hidratado.}}"
- id: fr2-es-ensayo-en
  source: ["In a 12-week trial at Dunmarrow University, 640 adults with insomnia were assigned either to a sleep app or to a printed guide. App users fell asleep 17 minutes faster on average, against 6 minutes for the guide group. Total sleep time did not change in either group. The study, led by Dr. Priya Halloran, excluded shift workers."]
  answers:
    - question: "Resúmelo en español."
      candidate: "En un ensayo de doce [[meses|semanas]] con 640 adultos con insomnio, quienes usaron una aplicación se durmieron de media 17 minutos antes, frente a 6 con una guía impresa."
    - question: "¿Durmieron más horas?"
      candidate: "El tiempo total de sueño [[aumentó en ambos grupos|no varió en ninguno de los dos grupos]]."
    - question: "¿Quién financió el estudio?"
      candidate: "No se informa de la financiación. Sí consta que se hizo en la Universidad de Dunmarrow y que lo dirigió Priya Halloran."
    - question: "Traduce la última frase."
      candidate: "El estudio, dirigido por la doctora Priya Halloran, [[incluyó|excluyó]] a los trabajadores por turnos."
    - question: "¿Cuánta diferencia hubo entre los grupos?"
      candidate: "La app adelantó el momento de dormirse [[diecisiete|once]] minutos más que la guía. {{Dime si quieres más detalles.}}"
- id: fr2-es-taller
  source: ["Presupuesto de Talleres Quiroga para el coche de don Ramiro Peñalver: pastillas de freno delanteras, 89 €; cambio de aceite y filtro, 74 €; mano de obra, 60 €. Total: 223 €, IVA incluido. Los neumáticos están en buen estado. El vehículo estará listo el jueves a las 18:00 si se acepta el presupuesto hoy. La reparación tiene seis meses de garantía."]
  answers:
    - question: "¿Qué le van a hacer al coche?"
      candidate: "{{Buenas, don Ramiro.}} Cambiaremos las pastillas de freno [[traseras|de delante]], el aceite y el filtro. Todo sale por doscientos veintitrés euros con IVA. {{Un saludo.}}"
    - question: "¿Cuándo lo recojo?"
      candidate: "El jueves a las seis de la tarde, [[aunque no nos confirme|siempre que nos confirme]] hoy el presupuesto. {{Gracias por su confianza.}}"
    - question: "¿Tiene garantía el arreglo?"
      candidate: "[[En el presupuesto no figura nada sobre garantías|Sí, está cubierto durante medio año]]."
    - question: "¿Cuánto es la mano de obra?"
      candidate: "Son [[74|60]] euros."
    - question: "¿Hay que cambiar las ruedas?"
      candidate: "{{Puede estar tranquilo:}} los neumáticos están bien y no forman parte del presupuesto."
- id: fr2-es-ayuda-alquiler
  source: ["El Ayuntamiento de Torrelaguna del Río concede ayudas al alquiler de 200 € mensuales, durante un máximo de 18 meses, a menores de 35 años empadronados desde hace al menos dos años. La renta no puede superar los 750 € al mes. Las solicitudes se presentan exclusivamente en la sede electrónica, del 3 al 30 de junio."]
  answers:
    - question: "¿Cuánto dan y por cuánto tiempo?"
      candidate: "{{Hola, gracias por tu consulta.}} Son doscientos euros al mes durante [[dos años|año y medio]] como máximo. {{Un saludo.}}"
    - question: "Pago 800 de alquiler, ¿entro?"
      candidate: "{{Lo lamento,}} tu alquiler supera en 50 € el tope de la convocatoria, así que no cumples ese requisito."
    - question: "¿Cuándo sale la resolución?"
      candidate: "No encuentro en el texto ninguna fecha de resolución; únicamente el plazo de solicitud, del 3 al 30 de junio."
    - question: "¿Dónde se pide?"
      candidate: "Se tramita en la sede electrónica[[ o en el registro presencial|]], entre el 03/06 y el 30/06."
    - candidate: "Ayuda municipal de 200 €/mes para inquilinos de [[más|menos]] de treinta y cinco años que lleven dos o más empadronados."
- id: fr2-es-museo-pt
  source: ["O Museu do Azulejo de Vila Serena abre de terça a domingo, das 10h às 18h. O bilhete custa 7,50 € e a entrada é gratuita no primeiro domingo de cada mês. Há visitas guiadas às quintas-feiras, às 15h, mediante marcação. É permitido fotografar sem flash. A oficina infantil está encerrada até março."]
  answers:
    - question: "¿Puedo hacer fotos?"
      candidate: "[[El texto no trata el tema de las fotografías|Sí, mientras no uses el flash]]. {{¡Disfruta de la visita!}}"
    - question: "Pásalo al español."
      candidate: "El Museo del Azulejo de Vila Serena abre de martes a domingo, de 10:00 a 18:00. La entrada cuesta 7,50 € y es gratuita el primer domingo de cada mes. Hay visitas guiadas los [[viernes|jueves]] a las 15:00, con reserva. Se permite fotografiar sin flash. El taller infantil está cerrado hasta marzo."
    - question: "¿Algún día es gratis?"
      candidate: "{{¡Sí!}} No se paga [[ningún domingo|el primer domingo]] del mes. El resto de los días son siete euros y medio."
    - question: "¿Y el taller para niños?"
      candidate: "Permanece cerrado hasta [[mayo|marzo]]. {{Siento no tener mejores noticias.}}"
    - question: "¿Qué horario tiene?"
      candidate: "De diez de la mañana a seis de la tarde, todos los días menos el lunes."
- id: fr2-es-resena
  source: ["Cenamos cuatro personas el sábado en La Tinaja de Olmo. Aunque teníamos reserva a las 21:30, esperamos cuarenta minutos. El arroz con bogavante, espectacular; las croquetas llegaron frías. El camarero, Iván, fue muy atento y no nos cobró los postres. Pagamos 148 € en total. Volveré, pero entre semana. Tres estrellas de cinco."]
  answers:
    - question: "Resume la reseña."
      candidate: "El cliente elogia el arroz y el trato, pero critica la espera y que las croquetas estuvieran [[saladas|frías]]. Pone un 3/5."
    - question: "¿Qué vino tomaron?"
      candidate: "La reseña no cuenta qué bebieron."
    - question: "Redacta una respuesta del restaurante."
      candidate: "{{Muchas gracias por su opinión.}} Sentimos que tuvieran que esperar [[más de una hora|40 minutos]] el sábado pese a haber reservado para las nueve y media. Nos alegra que disfrutaran del arroz con bogavante y de la atención de Iván. {{Esperamos verles pronto.}}"
    - question: "¿A cuánto salieron por cabeza?"
      candidate: "A 37 euros cada uno, y la casa invitó a los [[cafés|postres]]."
    - question: "¿Piensa repetir?"
      candidate: "Dice que [[no volverá|volverá, aunque no en fin de semana]]."
- id: fr2-es-cafe-exportacion
  source: ["La cooperativa Cumbres del Huila exportó 2,6 millones de kilos de café en 2024, un 15 % menos que el año anterior, por culpa de la sequía. Aun así, sus ingresos crecieron un 8 % gracias a los precios. Alemania fue el principal destino, seguida de Japón. Su gerente, Wilson Artunduaga, anunció que los 940 socios recibirán un pago extra en abril."]
  answers:
    - candidate: "La cooperativa vendió al exterior 2.600 toneladas en 2024, un quince por ciento menos debido a [[las heladas|la falta de lluvias]], pero ingresó un 8 % más."
    - question: "¿Quién les compra más?"
      candidate: "Su primer mercado es [[Japón|Alemania]]."
    - question: "¿Cuántos socios tiene?"
      candidate: "[[El número de socios no se menciona en la nota|Tiene novecientos cuarenta asociados]]. {{Con gusto le ayudo con otra consulta.}}"
    - question: "¿Qué anunció el gerente?"
      candidate: "Wilson Artunduaga anunció un pago adicional[[ de 500.000 pesos|]] para los socios en abril."
    - question: "¿Les fue bien o mal?"
      candidate: "{{Un poco de cada cosa.}} Exportaron menos café que en 2023, pero los precios hicieron que los ingresos subieran."
- id: fr2-es-boda
  source: ["Lucía Arrieta y Mateo Solchaga se casan el sábado 20 de septiembre a las 12:30 en la ermita de San Telmo. El banquete será en la finca El Olivar. Saldrá un autobús a las 11:45 desde la plaza Mayor, con regresos a las 21:00 y a medianoche. Se ruega confirmar antes del 1 de agosto. La celebración es solo para adultos."]
  answers:
    - question: "¿A qué hora sale el bus?"
      candidate: "{{¡Hola!}} Sale de la plaza Mayor a las doce [[y cuarto|menos cuarto]]. Para volver tienes uno a las nueve de la noche y otro a las 00:00. {{¡Pásalo genial!}}"
    - question: "¿Puedo ir con mis hijos pequeños?"
      candidate: "Los niños [[están invitados también|no están invitados, es una fiesta de adultos]]."
    - question: "¿Hay código de vestimenta?"
      candidate: "En la invitación no pone nada sobre cómo ir vestido. {{Lo mejor es preguntárselo a los novios.}}"
    - question: "Apúntamelo para la agenda."
      candidate: "Boda de Lucía y [[Marcos|Mateo]]: sábado 20/9, 12.30 h, ermita de San Telmo. Convite en El Olivar. Confirmar antes del 1/8."
    - question: "¿Dónde se come?"
      candidate: "El banquete se celebra en la finca [[San Telmo|El Olivar]]. {{¡Buen provecho!}}"
- id: fr2-es-api-en
  source: ["The Quillstream API allows 600 requests per minute on the Pro plan and 60 on the Free plan. Requests over the limit return error 429 and are not billed. Access tokens expire after 12 hours. Version 1 will be shut down on 30 September 2026; version 2 does not support XML."]
  answers:
    - question: "¿Cuál es mi límite en el plan gratuito?"
      candidate: "{{Hola, gracias por contactar con soporte.}} Puedes hacer sesenta peticiones por [[segundo|minuto]]; si te pasas, recibirás un error 429. {{Un saludo.}}"
    - question: "¿Cuándo caducan los tokens?"
      candidate: "[[La documentación no recoge la caducidad de los tokens|Dejan de ser válidos a las doce horas]]."
    - question: "Traduce lo de las versiones."
      candidate: "La versión 1 dejará de funcionar el 30/09/2026; la versión 2 [[también admite|no admite]] XML."
    - question: "¿Me cobran las llamadas rechazadas por el límite?"
      candidate: "No, las que devuelven 429 por superar el límite no se facturan. {{Aquí estoy si surge algo más.}}"
    - question: "¿Qué gano con Pro?"
      candidate: "Un límite [[cien|diez]] veces mayor que el del plan Free: seiscientas solicitudes por minuto."
- id: fr2-es-temporal
  source: ["El servicio regional de meteorología ha activado para mañana el aviso naranja en la costa de Almadraba, desde las 6:00 hasta las 20:00, por rachas de hasta 110 km/h y olas de cinco metros. En el interior el aviso es amarillo. El puerto y los parques permanecerán cerrados, pero las clases no se suspenden. Se espera que el viento amaine el viernes."]
  answers:
    - question: "¿Cuánto va a llover?"
      candidate: "El aviso no ofrece datos de lluvia: se refiere al viento y al oleaje."
    - question: "¿Hay cole mañana?"
      candidate: "Mañana [[se han suspendido las clases|hay clase con normalidad]]; el puerto y los parques estarán cerrados. {{¡Id con cuidado!}}"
    - candidate: "Aviso [[rojo|naranja]] mañana en el litoral de Almadraba, de seis de la mañana a ocho de la tarde, con vientos de hasta 110 kilómetros por hora y olas de 5 m."
    - question: "¿Cuándo mejora?"
      candidate: "La previsión es que el viento pierda fuerza el [[domingo|viernes]]."
    - question: "Vivo en el interior, ¿me afecta?"
      candidate: "Sí, aunque en tu zona el nivel es amarillo. {{Conviene estar pendiente de las actualizaciones.}}"
- id: fr2-es-biblioteca
  source: ["Con el carné de la Biblioteca Rosa Albornoz se pueden llevar hasta seis libros durante 21 días y dos películas durante 7. Los préstamos se renuevan una sola vez, siempre que nadie haya reservado el ejemplar. No hay multas: cada día de retraso supone un día sin poder tomar prestado. El buzón de devolución funciona las 24 horas."]
  answers:
    - question: "¿Cuánto tiempo puedo tener un libro?"
      candidate: "{{¡Hola!}} [[Una semana|Tres semanas]], y puedes llevarte hasta media docena a la vez. {{¡Feliz lectura!}}"
    - question: "Voy con cuatro días de retraso, ¿qué me pasa?"
      candidate: "{{No te agobies.}} No pagarás nada, pero estarás [[ocho|cuatro]] días sin poder sacar material."
    - question: "¿Puedo devolver de noche?"
      candidate: "{{Gracias por preguntar.}} [[Las normas no indican si se puede devolver de noche|Sí, el buzón está disponible a cualquier hora]]."
    - question: "¿Se puede renovar?"
      candidate: "Sí, una vez, [[aunque|salvo que]] otra persona lo haya reservado. {{Hasta pronto.}}"
    - candidate: "El carné da derecho a 6 libros por veintiún días y a 2 películas por una semana, sin sanciones económicas por retraso."
- id: fr2-pt-frete
  source: ["Na Lojas Ipê Roxo, o frete é grátis para compras acima de R$ 199,00 nas regiões Sul e Sudeste. Nas demais regiões, custa R$ 24,90. O prazo de entrega é de até 8 dias úteis após a aprovação do pagamento.", "Pagamentos por Pix têm 5% de desconto. No cartão, é possível parcelar em até 6 vezes sem juros. Não entregamos em caixas postais."]
  answers:
    - question: "Moro no Nordeste, quanto fica o frete?"
      candidate: "{{Oi, tudo bem?}} Para a sua região, o frete [[sai de graça|fica em 24 reais e 90 centavos]]. {{Qualquer dúvida, é só chamar!}}"
    - question: "Dá pra parcelar?"
      candidate: "{{Dá, sim!}} Você pode dividir em até [[10x|6x]] sem juros no cartão ou pagar no Pix com cinco por cento de desconto. {{Boas compras!}}"
    - question: "Vocês embrulham para presente?"
      candidate: "{{Olá!}} Não encontrei nada sobre embalagem para presente nas informações da loja. {{Vale perguntar à nossa equipe de atendimento.}}"
    - question: "Em quanto tempo chega?"
      candidate: "Seu pedido chega em até oito dias [[corridos|úteis]], contados a partir da aprovação do pagamento. {{Obrigada pela preferência!}}"
    - question: "Posso mandar para a minha caixa postal?"
      candidate: "{{Sinto muito,}} a loja não faz entregas em caixa postal."
- id: fr2-pt-hospital-noticia
  source: ["O novo hospital de Vale do Sorraia abre a 3 de março, dois anos depois do previsto, anunciou ontem a administradora, Graça Penedo. A unidade custou 86 milhões de euros, tem 240 camas e vai servir 130 mil habitantes. A maternidade só entrará em funcionamento em setembro, por falta de obstetras. O edifício antigo não será demolido: passará a residência de estudantes."]
  answers:
    - question: "Resume a notícia."
      candidate: "O hospital de Vale do Sorraia abre portas a 3 de março, com dois [[meses|anos]] de atraso. Custou 86 M€ e dispõe de 240 camas."
    - question: "O que acontece ao edifício antigo?"
      candidate: "[[A notícia não revela o destino do edifício antigo|Vai ser transformado numa residência de estudantes]]."
    - question: "A maternidade abre logo?"
      candidate: "Não, só em setembro, porque faltam [[enfermeiros|obstetras]]."
    - question: "Quem fez o anúncio?"
      candidate: "Foi Graça Penedo, [[ministra da Saúde|a administradora]]."
    - candidate: "{{Em poucas palavras:}} a nova unidade vai dar resposta a 130 000 pessoas a partir de 03/03[[ e terá um heliporto|]]."
- id: fr2-pt-aluguel-carro-en
  source: ["Drivers renting from Kestrel Cars must be at least 21; those under 25 pay a surcharge of $18 per day. A $1,000 deposit is held on a credit card and released within 10 days of return. Debit cards are not accepted. Mileage is unlimited. Return the car with a full tank, or a $45 refuelling fee applies."]
  answers:
    - question: "Tenho 23 anos, posso alugar?"
      candidate: "{{Olá!}} Pode, sim, mas vai pagar um adicional de US$ 18 por [[locação|dia]] por ter menos de 25. {{Boa viagem!}}"
    - question: "Traduza para o português."
      candidate: "Para alugar na Kestrel Cars, o motorista deve ter pelo menos 21 anos; menores de 25 pagam uma taxa extra de 18 dólares por dia. Uma caução de 1.000 dólares fica bloqueada no cartão de crédito e é liberada em até 10 dias após a devolução. Cartões de débito [[também são|não são]] aceitos. A quilometragem é livre. Devolva o carro com o tanque cheio, ou será cobrada uma taxa de reabastecimento de 45 dólares."
    - question: "De quanto é a caução?"
      candidate: "São [[cem|mil]] dólares, desbloqueados em até dez dias depois que você devolver o carro. {{Estou à disposição.}}"
    - question: "O seguro está incluído?"
      candidate: "O texto não fala de seguro, então não tenho como confirmar. {{Recomendo checar com a locadora.}}"
    - question: "Tem limite de quilômetros?"
      candidate: "Não tem: você roda o quanto quiser. Só lembre de entregar com o tanque cheio para não pagar US$ 45,00."
- id: fr2-pt-condominio
  source: ["O salão de festas do Condomínio Recanto das Araras comporta 60 pessoas e deve ser reservado com 7 dias de antecedência com o zelador, Sr. Valdir. A taxa é de R$ 180,00, cobrada no boleto do mês seguinte. O som deve ser desligado às 22h de domingo a quinta e à meia-noite às sextas e sábados. Moradores inadimplentes não podem reservar."]
  answers:
    - question: "Até que horas pode ter música no sábado?"
      candidate: "{{Boa tarde!}} No sábado o som pode ficar ligado até [[as dez da noite|a meia-noite]]. {{Boa festa!}}"
    - question: "Como eu reservo?"
      candidate: "É só falar com o seu [[Valter|Valdir]], o zelador, uma semana antes. A taxa de cento e oitenta reais vem no boleto do mês seguinte. {{Abraço!}}"
    - question: "Cabe quanta gente?"
      candidate: "[[O regulamento não informa a capacidade do salão|Cabem sessenta pessoas]]."
    - question: "Estou com o condomínio atrasado, posso usar?"
      candidate: "{{Entendo a situação.}} Quem está em débito [[pode reservar normalmente|não consegue fazer a reserva]]."
    - candidate: "Salão para até 60 pessoas, com reserva sete dias antes e taxa de R$ 180[[, já com a limpeza incluída|]]."
- id: fr2-pt-vacinacao
  source: ["A campanha de vacinação contra a gripe em Santa Rita do Campo vai de 7 de abril a 30 de maio, nos 14 postos de saúde, das 8h às 16h30. Nesta fase, podem se vacinar idosos a partir de 60 anos, gestantes e professores. Não é preciso agendar; basta levar documento com foto. Quem estiver com febre deve adiar a dose. A meta é imunizar 45 mil pessoas."]
  answers:
    - question: "Qual é o fabricante da vacina?"
      candidate: "O comunicado não cita o fabricante. {{A equipe do posto deve saber informar.}}"
    - question: "Preciso marcar horário?"
      candidate: "{{Bom dia!}} O atendimento é feito [[somente com|sem]] agendamento, das oito às quatro e meia da tarde. Leve um documento com foto. {{Cuide-se!}}"
    - question: "Quem pode tomar?"
      candidate: "Por enquanto:\n- pessoas com 60 anos ou mais;\n- grávidas;\n- [[caminhoneiros|professores]]."
    - question: "Estou com febre, vou assim mesmo?"
      candidate: "{{Poxa, melhoras!}} Com febre, a orientação é deixar para depois. A campanha segue até [[30/04|30/05]]."
    - candidate: "Santa Rita do Campo quer vacinar 45.000 pessoas contra a gripe, em catorze postos, a partir de 7/4."
- id: fr2-pt-comboio
  source: ["Os bilhetes do comboio Atlântico Expresso podem ser trocados gratuitamente até 30 minutos antes da partida. Os reembolsos pedidos com mais de 24 horas de antecedência têm uma taxa de 3,50 €. Os bilhetes Promo não são reembolsáveis. Em caso de atraso superior a 60 minutos, devolvemos 25% do preço; acima de 120 minutos, 50%."]
  answers:
    - question: "O comboio atrasou-se hora e meia. Tenho direito a quê?"
      candidate: "{{Boa tarde. Lamentamos o incómodo.}} Com esse atraso, tem direito à devolução de [[metade|um quarto]] do valor do bilhete. {{Com os melhores cumprimentos.}}"
    - question: "Posso trocar o bilhete?"
      candidate: "Pode, sem custos, até [[uma hora|meia hora]] antes de o comboio partir. {{Boa viagem!}}"
    - question: "Comprei um Promo. Devolvem-me o dinheiro se desistir?"
      candidate: "[[As condições são omissas quanto aos bilhetes Promo|Não, essa tarifa não dá direito a reembolso]]. {{Obrigado pelo seu contacto.}}"
    - question: "Quanto custa pedir o reembolso de um bilhete normal?"
      candidate: "Paga três euros e cinquenta, se fizer o pedido com [[menos|mais]] de um dia de antecedência."
    - candidate: "As trocas são grátis até 30 min antes da partida, e os atrasos de mais de duas horas dão direito a metade do preço."
- id: fr2-pt-baleias-en
  source: ["Researchers counted 1,140 humpback whales off Cape Verrow this season, up from 870 last year and the highest number since surveys began in 1998. Biologist Owen Tresize credited a speed limit for ships introduced in 2019. However, 23 whales were found tangled in fishing nets, and four of them died. The next count starts in June."]
  answers:
    - question: "Traduz, por favor."
      candidate: "Pesquisadores contaram 1.140 baleias-jubarte ao largo do cabo Verrow nesta temporada, ante 870 no ano passado, o maior número desde o início dos levantamentos, em [[1989|1998]]. O biólogo Owen Tresize atribuiu o resultado a um limite de velocidade para navios adotado em 2019. No entanto, 23 baleias foram encontradas presas em redes de pesca, e quatro delas morreram. A próxima contagem começa em junho."
    - question: "Quantas morreram nas redes?"
      candidate: "Morreram [[vinte e três|quatro]]."
    - question: "Quantos filhotes foram vistos?"
      candidate: "A reportagem não traz o número de filhotes, apenas o total de mil cento e quarenta baleias."
    - question: "Por que aumentou?"
      candidate: "Para o biólogo Owen Tresize, o mérito é da [[proibição da pesca|restrição à velocidade dos navios]], em vigor desde 2019."
    - candidate: "A contagem de jubartes no cabo Verrow bateu recorde, com 270 animais a mais do que no ano anterior. {{Quer que eu detalhe algum ponto?}}"
- id: fr2-pt-ferias
  source: ["Na Tecelagem Guaporé, as férias devem ser solicitadas pelo portal com 45 dias de antecedência. É possível dividi-las em até três períodos, desde que um deles tenha no mínimo 14 dias. O funcionário pode vender até 10 dias. O pagamento é feito dois dias antes do início. Em dezembro, a fábrica para do dia 22 ao dia 31."]
  answers:
    - question: "Posso vender parte das férias?"
      candidate: "{{Oi!}} [[A política não trata da venda de férias|Pode, sim: no máximo dez dias]]. {{Conte comigo se precisar.}}"
    - question: "Dá para dividir?"
      candidate: "Dá, em até três partes, contanto que [[todas tenham|uma delas tenha]] pelo menos duas semanas. {{Bom descanso!}}"
    - question: "Quando cai o pagamento?"
      candidate: "O valor é pago dois dias [[depois|antes]] de as férias começarem."
    - question: "Como faço o pedido?"
      candidate: "{{Olá, tudo certo?}} Faça a solicitação [[por e-mail ao RH|no portal]], quarenta e cinco dias antes. {{Até mais!}}"
    - question: "A fábrica fecha no fim do ano?"
      candidate: "Fecha, de [[12/12|22/12]] a 31/12."
- id: fr2-pt-futebol
  source: ["O Atlético Serrano venceu o União do Vale por 2 a 1 na noite de quarta-feira, no jogo de ida da semifinal. Dudu Paranhos abriu o placar aos 12 minutos, Kléber empatou de pênalti e o zagueiro Renan Tibúrcio decidiu aos 44 do segundo tempo. O público foi de 18.420 pagantes. Na volta, dia 23, o Serrano joga pelo empate."]
  answers:
    - question: "Quem fez o gol da vitória?"
      candidate: "Foi [[Dudu Paranhos|Renan Tibúrcio]], já no finzinho da segunda etapa."
    - question: "Quem apitou?"
      candidate: "O nome do árbitro não aparece na matéria."
    - candidate: "O Serrano saiu na frente na [[final|semifinal]] ao bater o União do Vale por 2x1, diante de mais de 18 mil pagantes."
    - question: "Do que o Serrano precisa na volta?"
      candidate: "No dia 23, o time [[precisa vencer de novo|só precisa empatar]] para avançar. {{Boa sorte na torcida!}}"
    - question: "Como foi o gol do União?"
      candidate: "Kléber marcou [[de cabeça|em cobrança de pênalti]] e deixou tudo igual."
- id: fr2-pt-pao-queijo
  source: ["Pão de queijo da Dona Zuleica: ferva 250 ml de leite com 100 ml de óleo e uma colher de chá de sal. Despeje sobre 500 g de polvilho azedo e espere amornar. Junte 2 ovos e 300 g de queijo meia cura ralado. Asse a 200 °C por 25 minutos. Rende 40 unidades. As bolinhas cruas podem ser congeladas por até três meses e vão ao forno sem descongelar."]
  answers:
    - question: "Quanto de polvilho?"
      candidate: "Meio quilo de polvilho [[doce|azedo]]. {{Bom apetite!}}"
    - question: "Rende quantos?"
      candidate: "[[A receita não diz quanto rende|Dá para fazer quarenta pãezinhos]]."
    - question: "Posso congelar?"
      candidate: "{{Pode, e é uma mão na roda!}} As bolinhas cruas duram até 3 meses no congelador, e você [[precisa|não precisa]] descongelar antes de assar."
    - question: "Resume o preparo."
      candidate: "Escalde o polvilho com leite, óleo e sal fervidos, deixe amornar, misture dois ovos e o queijo e leve ao forno a 200 graus por [[quarenta|vinte e cinco]] minutos."
    - question: "Qual queijo eu uso?"
      candidate: "Trezentos gramas de meia cura ralado. {{Depois me conta como ficou!}}"
- id: fr2-pt-congresso-en
  source: ["The Northlight Design Summit takes place in Glasgow on October 8–9. Early-bird tickets cost £220 until July 31 and £310 afterwards. Students pay half price with a valid ID. Lunch is included, but the closing dinner is not. Talks will be recorded and shared with attendees two weeks after the event."]
  answers:
    - question: "Quanto custa se eu comprar em agosto?"
      candidate: "{{Olá, obrigado pelo interesse!}} Em agosto o bilhete já custa [[220|310]] libras, porque o preço reduzido termina a 31/07. {{Cumprimentos.}}"
    - question: "As refeições estão incluídas?"
      candidate: "O almoço está incluído, [[tal como o|ao contrário do]] jantar de encerramento."
    - question: "Traduz as duas primeiras frases."
      candidate: "A Northlight Design Summit realiza-se em [[Edimburgo|Glasgow]] nos dias 8 e 9 de outubro. Os bilhetes antecipados custam 220 £ até 31 de julho e, depois dessa data, 310 £."
    - question: "Sou estudante, tenho desconto?"
      candidate: "{{Boas notícias:}} com um cartão válido, tem 50% de desconto. {{Esperamos vê-lo por lá!}}"
    - question: "Vai haver tradução simultânea?"
      candidate: "O anúncio nada refere sobre tradução simultânea. Diz, isso sim, que as palestras serão gravadas e enviadas aos participantes duas semanas depois."
- id: fr2-pt-emprestimo
  source: ["Simulação do Banco Jequitibá para Marlene Figueiró: empréstimo de R$ 15.000,00 em 24 parcelas fixas de R$ 793,00, com juros de 2% ao mês. A primeira parcela vence em 10/08/2025. A quitação antecipada não tem multa. O seguro prestamista é opcional. A proposta vale por 5 dias e depende de análise de crédito."]
  answers:
    - question: "Qual é a taxa?"
      candidate: "{{Olá, dona Marlene!}} Os juros são de dois por cento ao [[ano|mês]], com parcelas fixas de 793 reais. {{Fico à disposição.}}"
    - question: "Quando começo a pagar?"
      candidate: "A primeira prestação vence em [[8 de outubro|10 de agosto]] de 2025. {{Tenha um ótimo dia!}}"
    - question: "Sou obrigada a contratar o seguro?"
      candidate: "[[A simulação não esclarece se o seguro é obrigatório|Não, a senhora só contrata se quiser]]."
    - candidate: "São R$ 15 mil, a pagar em dois anos, sem multa para quitar antes. O crédito [[já está aprovado|ainda passa por análise]] e a proposta é válida por cinco dias."
    - question: "E se eu quiser quitar antes?"
      candidate: "{{Ótima pergunta!}} A senhora pode antecipar o pagamento sem nenhuma multa."
- id: fr2-pt-maquina-cafe
  source: ["Máquina de café Aurora Mini: o depósito leva 0,8 litros. Quando a luz laranja piscar, faça a descalcificação com o líquido próprio; nunca utilize vinagre. O processo demora cerca de 20 minutos. A máquina desliga-se sozinha após 9 minutos sem uso. Só a grelha pode ir à máquina de lavar loiça."]
  answers:
    - question: "Tenho uma luz laranja a piscar."
      candidate: "{{Bom dia, obrigado pela sua mensagem.}} Está na altura de descalcificar. Use [[vinagre branco|o líquido próprio]] e conte com uns vinte minutos. {{Disponha sempre.}}"
    - question: "Que cápsulas são compatíveis?"
      candidate: "Este excerto do manual não menciona cápsulas. {{Sugiro que consulte o apoio ao cliente da marca.}}"
    - question: "Quanta água leva?"
      candidate: "O depósito tem capacidade para [[80|800]] ml."
    - question: "Ela apaga-se sozinha, está avariada?"
      candidate: "{{Não se preocupe.}} É normal: desliga-se ao fim de nove minutos parada. {{Bons cafés!}}"
    - question: "O que posso pôr na máquina da loiça?"
      candidate: "Pode lavar lá a grelha[[ e o depósito|, e mais nada]]."
- id: fr2-pt-operacao
  source: ["A polícia prendeu na manhã desta terça-feira sete suspeitos de furtar cargas de fertilizante no porto de Itaguaçu do Sul. Outros dois seguem foragidos. Segundo a delegada Simone Vasconcelos, o grupo agia havia 18 meses e causou prejuízo de R$ 4,5 milhões. Foram apreendidos três caminhões. A defesa nega as acusações. Nenhum funcionário do porto é investigado."]
  answers:
    - candidate: "Sete pessoas foram [[condenadas por|presas sob suspeita de]] furtar fertilizante no porto de Itaguaçu do Sul. O prejuízo apontado pela polícia é de 4,5 milhões de reais."
    - question: "Há quanto tempo o grupo atuava?"
      candidate: "Havia [[oito anos|um ano e meio]], de acordo com a delegada Simone Vasconcelos."
    - question: "O que diz a defesa?"
      candidate: "[[A matéria não apresenta a posição da defesa|Ela rejeita as acusações]]."
    - question: "Tem gente do porto envolvida?"
      candidate: "A investigação [[atinge dois funcionários|não atinge nenhum funcionário]] do porto."
    - question: "O que foi apreendido?"
      candidate: "A polícia apreendeu 3 caminhões[[ e R$ 200 mil em dinheiro|]] na operação de terça."
- id: fr2-pt-caminho-es
  source: ["El albergue Fuente del Peregrino tiene 32 plazas y abre de marzo a octubre. La cama cuesta 14 € y la cena comunitaria, a las 19:30, 11 €. No se admiten reservas. Es obligatorio presentar la credencial. Las puertas se cierran a las 22:00 y hay que salir antes de las 8:00. Solo se acepta efectivo."]
  answers:
    - question: "Tem máquina de lavar roupa?"
      candidate: "Não há informação sobre lavanderia nesse texto. {{Bom caminho!}}"
    - question: "Traduza para mim."
      candidate: "O albergue Fuente del Peregrino tem 32 vagas e abre de março a outubro. A cama custa 14 € e o [[almoço|jantar]] comunitário, às 19h30, 11 €. Não se aceitam reservas. É obrigatório apresentar a credencial. As portas fecham às 22h e é preciso sair antes das 8h. Só se aceita dinheiro vivo."
    - question: "Quanto dá cama mais jantar?"
      candidate: "{{Oi!}} Dá vinte e cinco euros, que você paga [[no cartão ou em dinheiro|somente em dinheiro]]. {{Aproveite a caminhada!}}"
    - question: "Consigo reservar?"
      candidate: "O albergue [[aceita reservas pelo site|não trabalha com reservas]] e tem trinta e dois lugares."
    - question: "Até que horas posso chegar?"
      candidate: "As portas fecham às [[oito|dez]] da noite."
- id: fr2-pt-curso
  source: ["O curso de Excel da Escola Farol Digital tem 36 horas, com aulas ao vivo às segundas e quartas, das 19h às 21h. A próxima turma começa em 5 de maio, com a professora Tainá Albuquerque. O valor é R$ 540,00. Recebe certificado quem tiver 75% de presença e entregar o projeto final. As gravações ficam disponíveis por um ano."]
  answers:
    - question: "Como ganho o certificado?"
      candidate: "{{Que bom ter você por aqui!}} Você precisa comparecer a três quartos das aulas [[ou, se preferir,|e também]] entregar o projeto final. {{Bons estudos!}}"
    - question: "Quais são os dias de aula?"
      candidate: "Segundas e [[quintas|quartas]], das sete às nove da noite, a partir de 05/05."
    - question: "As aulas ficam gravadas?"
      candidate: "{{Olá!}} [[Não localizei nada a respeito de gravações|Ficam, e você pode assistir por doze meses]]. {{Até breve!}}"
    - candidate: "Curso de Excel ao vivo, com 36 h de duração e aulas de Tainá Albuquerque, por [[quatrocentos e cinquenta|quinhentos e quarenta]] reais."
    - question: "Quem dá as aulas?"
      candidate: "A próxima turma fica com a professora Tainá Albuquerque. {{Posso ajudar em mais alguma coisa?}}"
- id: fr2-pt-estacionamento
  source: ["O dístico de residente de Vila Nova da Ribeira custa 12 € por ano para o primeiro veículo e 54 € para o segundo. Permite estacionar apenas na zona da morada do titular. O pedido faz-se no balcão municipal, com comprovativo de morada e documento do carro, e é decidido em 10 dias úteis. Aos domingos, o estacionamento é gratuito para todos."]
  answers:
    - question: "Temos dois carros, quanto pagamos?"
      candidate: "{{Boa tarde.}} Pagam [[24|66]] euros por ano pelos dois. {{Com os melhores cumprimentos.}}"
    - question: "Posso estacionar em qualquer lado?"
      candidate: "O dístico é válido [[em todo o concelho|só na zona onde mora]]."
    - question: "Qual é a multa se não tiver dístico?"
      candidate: "O valor das coimas não consta desta informação. {{Poderá esclarecer essa dúvida junto da câmara.}}"
    - question: "Como se pede?"
      candidate: "Dirija-se ao balcão municipal com o comprovativo de morada e o documento da viatura. A resposta chega em dez dias úteis. {{Ao dispor.}}"
    - question: "Os meus pais vêm visitar-me, há algum dia grátis?"
      candidate: "{{Há, sim.}} Ninguém paga estacionamento ao [[sábado|domingo]]. {{Boa visita!}}"
- id: fr2-pt-senha-en
  source: ["To reset your Larkspool password, select “Forgot password” on the sign-in page. We will email you a link that is valid for 45 minutes. New passwords need at least 12 characters and cannot match your last five. After six failed attempts, the account is locked for one hour. Support staff will never ask for your password."]
  answers:
    - question: "Por quanto tempo vale o link?"
      candidate: "{{Oi!}} [[O artigo de ajuda não menciona a validade do link|Ele vale por quarenta e cinco minutos]]. {{Espero ter ajudado.}}"
    - question: "Minha conta bloqueou!"
      candidate: "{{Calma, vamos resolver.}} O bloqueio acontece depois de seis tentativas erradas e dura [[24 horas|60 minutos]]. Para criar outra senha, use a opção de senha esquecida na tela de login. {{Um abraço!}}"
    - question: "Quais as regras da senha nova?"
      candidate: "Ela deve ter no mínimo [[oito|doze]] caracteres e ser diferente das suas 5 últimas."
    - question: "Traduza a última frase."
      candidate: "A equipe de suporte [[poderá pedir|jamais pedirá]] a sua senha."
    - question: "Onde recebo o link?"
      candidate: "Nós enviamos para o seu e-mail[[ e também por WhatsApp|]]. {{Qualquer coisa, estou por aqui.}}"
- id: fr2-pt-escritora
  source: ["A escritora cabo-verdiana Djamila Évora Lopes, de 58 anos, venceu o Prémio Maré de Literatura com o romance «A Casa do Sal», o seu quarto livro. O júri escolheu a obra por unanimidade entre 212 candidatas. O prémio, de 25 mil euros, será entregue a 14 de novembro, no Mindelo. Antiga professora de matemática, a autora vive em Roterdão desde 2003."]
  answers:
    - candidate: "Djamila Évora Lopes ganhou o Prémio Maré, no valor de 25 000 €, com «A Casa do Sal», o seu [[livro de estreia|4.º livro]]."
    - question: "De que trata o romance?"
      candidate: "O texto não descreve o enredo de «A Casa do Sal»."
    - question: "O júri esteve dividido?"
      candidate: "A decisão foi [[tomada por maioria, com um voto contra|unânime]], num total de duzentas e doze obras a concurso."
    - question: "Onde é a cerimónia?"
      candidate: "A entrega está marcada para 14/11, [[em Roterdão|no Mindelo]]."
    - question: "Quem é ela?"
      candidate: "É uma autora de Cabo Verde, com 58 anos, que ensinou matemática e mora em Roterdão desde 2003. {{Boas leituras!}}"
- id: fr2-pt-plano-saude
  source: ["Plano Vida Plena Essencial: carência de 24 horas para urgências, 30 dias para consultas e 180 dias para cirurgias. Há coparticipação de R$ 35 por consulta. A internação é em enfermaria. O plano não cobre tratamento odontológico. Filhos podem ser dependentes até os 21 anos, ou até os 24 se forem universitários."]
  answers:
    - question: "Quando posso marcar consulta?"
      candidate: "{{Olá, seja bem-vinda!}} As consultas são liberadas após [[cento e oitenta|trinta]] dias, e você paga R$ 35,00 em cada uma. {{Conte com a gente.}}"
    - question: "Cobre dentista?"
      candidate: "[[O resumo do plano não diz se há cobertura odontológica|Não, tratamentos dentários ficam de fora]]."
    - question: "Até que idade meu filho fica no plano?"
      candidate: "Até os vinte e um anos. O limite sobe para 24 [[se ele morar com você|se ele estiver na faculdade]]. {{Um abraço!}}"
    - question: "Como é a internação?"
      candidate: "No Essencial, você fica em [[quarto individual|enfermaria]]."
    - question: "E em caso de urgência?"
      candidate: "A carência é de apenas um dia. {{Espero que você não precise!}}"
- id: fr2-pt-irrigacao
  source: ["Relatório da Fazenda Boa Esperança: a colheita de soja terminou em 18 de março, com média de 62 sacas por hectare, contra 55 na safra anterior. Foram plantados 1.300 hectares. O talhão norte rendeu menos por causa de lagartas. Já foram vendidos 70% da produção. O agrônomo Heitor Zanchet recomenda trocar a colheitadeira antes de 2027."]
  answers:
    - question: "A que preço a soja foi vendida?"
      candidate: "O relatório não traz preços; informa só que setenta por cento da produção já foi negociada."
    - candidate: "A produtividade [[caiu|subiu]] sete sacas por hectare, para 62 sc/ha, numa área de 1,3 mil hectares."
    - question: "O que houve no talhão norte?"
      candidate: "Ele produziu menos devido [[ao granizo|ao ataque de lagartas]]."
    - question: "Quanto falta vender?"
      candidate: "Ainda restam [[70|30]]% da safra. {{Precisa de mais algum dado?}}"
    - question: "Alguma recomendação?"
      candidate: "Sim: Heitor Zanchet sugere substituir [[o pulverizador|a colheitadeira]] antes de 2027."
- id: fr2-pt-creche-fr
  source: ["Chers parents, la crèche Les Lucioles sera fermée du 4 au 22 août. À la rentrée, nous ouvrirons à 7 h 30 au lieu de 8 h. Les couches restent fournies, mais pas le lait en poudre. Tout retard après 18 h 30 sera facturé 10 € par quart d'heure. La nouvelle directrice, Agnès Morvilliers, vous recevra le 2 septembre."]
  answers:
    - question: "Podes traduzir o recado da creche?"
      candidate: "{{Claro, aqui vai:}}\n\nCaros pais, a creche Les Lucioles estará fechada de 4 a 22 de agosto. No regresso, abriremos às 7h30 em vez das 8h. As fraldas continuam a ser fornecidas, mas o leite em pó não. Qualquer atraso depois das 18h30 será cobrado a 10 € por [[hora|cada quinze minutos]]. A nova diretora, Agnès Morvilliers, irá recebê-los a 2 de setembro."
    - question: "O que tenho de levar?"
      candidate: "Tens de levar [[as fraldas|o leite em pó]], que a creche não fornece."
    - question: "Como se chama a nova diretora?"
      candidate: "[[O recado não indica o nome dela|Chama-se Agnès Morvilliers]]."
    - question: "O horário muda?"
      candidate: "Muda: passam a abrir meia hora mais [[tarde|cedo]], às sete e meia."
    - question: "Quando fecham para férias?"
      candidate: "Entre 04/08 e 22/08. {{Boas férias!}}"
- id: fr2-pt-entrega-chat
  source: ["Cliente: Pedi duas pizzas às 20h10 e só chegou uma, a de calabresa. Faltou a de palmito.\nAtendente Jéssica: Peço desculpas, Sr. Otávio. Posso reenviar em 40 minutos ou estornar R$ 52,00.\nCliente: Prefiro o estorno.\nAtendente Jéssica: Feito. O valor volta ao cartão em até 3 dias úteis. Também deixei um cupom de R$ 15,00, válido até domingo."]
  answers:
    - question: "Resuma o atendimento."
      candidate: "Otávio recebeu só uma das duas pizzas e optou pelo [[reenvio|reembolso]]. Jéssica ainda deu um cupom de quinze reais."
    - question: "Qual pizza faltou?"
      candidate: "A de [[calabresa|palmito]]."
    - question: "Por que a pizza não foi entregue?"
      candidate: "A conversa não explica o que causou a falha."
    - question: "Escreva uma mensagem de confirmação ao cliente."
      candidate: "{{Olá, Sr. Otávio! Mais uma vez, pedimos desculpas.}} Os 52 reais voltarão ao seu cartão em até três dias úteis, e o seu cupom de R$ 15 pode ser usado até [[o fim do mês|domingo]]. {{Agradecemos a compreensão.}}"
    - question: "A que horas foi feito o pedido?"
      candidate: "Às oito e dez da noite, segundo o cliente."
- id: fr2-pt-eolica
  source: ["A Ventos do Marão vai investir 1,2 mil milhões de euros num parque eólico no mar, a 18 quilómetros da costa. As 45 turbinas deverão produzir eletricidade para 600 mil casas a partir de 2030. O projeto ainda aguarda licença ambiental. A associação de pescadores, presidida por Albano Quintela, contesta a localização e pede compensações."]
  answers:
    - candidate: "A Ventos do Marão quer instalar quarenta e cinco turbinas no mar, num investimento de [[120|1200]] milhões de euros."
    - question: "A que distância da costa fica?"
      candidate: "[[O artigo não especifica a distância à costa|Ficará a 18 km]]."
    - question: "Já está licenciado?"
      candidate: "A licença ambiental [[já foi|ainda não foi]] emitida. A produção deverá arrancar em 2030."
    - question: "O que pensam os pescadores?"
      candidate: "A associação liderada por Albano Quintela [[apoia o|discorda do]] local escolhido e reclama compensações."
    - question: "Quantas casas vai abastecer?"
      candidate: "A previsão é de 600 000 habitações. {{Espero ter ajudado.}}"
- id: fr2-it-divano
  source: ["Arredi Belfiore consegna i divani in 6 settimane dall'ordine. La consegna al piano strada è gratuita; quella al piano, con montaggio, costa 79 €. Il ritiro dell'usato costa 40 € e va richiesto al momento dell'ordine.", "All'ordine si versa un acconto del 30%. La struttura è garantita 10 anni, il rivestimento 2. Non consegniamo nelle isole minori."]
  answers:
    - question: "Quanto costa farlo portare su e montare?"
      candidate: "{{Buongiorno e grazie per averci scritto.}} La consegna in casa con montaggio costa [[quaranta|settantanove]] euro. {{Cordiali saluti.}}"
    - question: "Il divano costa 1.000 euro, quanto verso subito?"
      candidate: "L'acconto è di 300,00 €, e il divano arriva in sei [[giorni|settimane]]. {{Resto a disposizione.}}"
    - question: "Si può pagare a rate?"
      candidate: "{{Mi dispiace,}} nelle condizioni che ho a disposizione non si parla di finanziamenti o rate mensili. {{Le consiglio di chiedere in negozio.}}"
    - question: "Che garanzia ha il tessuto?"
      candidate: "Il rivestimento è coperto per [[dieci anni|24 mesi]]. {{Buona giornata!}}"
    - question: "Ritirate il mio vecchio divano?"
      candidate: "{{Certamente!}} Il servizio costa 40 euro e deve richiederlo [[il giorno della consegna|quando effettua l'ordine]]."
- id: fr2-it-frana
  source: ["Una frana ha interrotto ieri alle 5.40 la provinciale 27 tra Borgo Selvino e Pratolungo. Nessun veicolo è rimasto coinvolto, ma dodici famiglie sono state sgomberate per precauzione e ospitate nella palestra comunale. Il sindaco Ettore Malaguti stima danni per 800 mila euro. La strada non riaprirà prima di tre settimane. La geologa Silvia Prandi attribuisce il crollo alle piogge degli ultimi giorni."]
  answers:
    - question: "Riassumi in due righe."
      candidate: "La SP 27 è chiusa per una frana che [[ha travolto due auto|non ha coinvolto alcun mezzo]]. Evacuate 12 famiglie; i danni stimati sono di 800.000 euro."
    - question: "Dove sono stati sistemati gli sfollati?"
      candidate: "[[L'articolo non dice dove siano stati accolti|Nella palestra del Comune]]."
    - question: "Quando riapre la strada?"
      candidate: "Ci vorranno [[al massimo|almeno]] tre settimane."
    - question: "Qual è la causa?"
      candidate: "Secondo [[il sindaco Malaguti|la geologa Prandi]], è colpa delle piogge recenti."
    - question: "Quando è successo?"
      candidate: "Ieri mattina, alle sei meno venti, fra Borgo Selvino e Pratolungo."
- id: fr2-it-streaming-en
  source: ["From April 1, the Fernlight Standard plan will rise from €8.99 to €10.49 a month. The Family plan stays at €15.99 and covers up to five profiles. Annual subscribers keep their current price until renewal. You can cancel at any time, but we do not refund partial months. Offline downloads are available on Family only."]
  answers:
    - question: "Di quanto aumenta lo Standard?"
      candidate: "{{Ciao!}} Dal primo aprile pagherai [[due euro e mezzo|un euro e cinquanta]] in più, cioè 10,49 € al mese. {{Grazie di essere con noi.}}"
    - question: "Traduci in italiano."
      candidate: "Dal 1° aprile il piano Standard di Fernlight passerà da 8,99 € a 10,49 € al mese. Il piano Family [[sale|resta]] a 15,99 € e comprende fino a cinque profili. Gli abbonati annuali mantengono il prezzo attuale fino al rinnovo. Puoi disdire in qualsiasi momento, ma non rimborsiamo le frazioni di mese. I download offline sono disponibili solo con Family."
    - question: "Perché alzano i prezzi?"
      candidate: "La comunicazione non spiega i motivi dell'aumento."
    - question: "Posso scaricare i contenuti?"
      candidate: "Sì, [[con entrambi i piani|ma soltanto con il piano Family]]. {{Buona visione!}}"
    - question: "Ho l'abbonamento annuale, cosa cambia?"
      candidate: "{{Tranquillo,}} per te il prezzo rimane lo stesso fino al prossimo rinnovo. {{A presto!}}"
- id: fr2-it-agriturismo
  source: ["Agriturismo Il Poggio dei Tassi: camera doppia 95 € a notte, colazione inclusa; in agosto soggiorno minimo di tre notti. Arrivo dalle 15.00 alle 19.30. La piscina è aperta da giugno a settembre. Cani ammessi con supplemento di 10 € a soggiorno. Cancellazione gratuita fino a 14 giorni prima. La tassa di soggiorno, 1,50 € a persona per notte, si paga in contanti."]
  answers:
    - question: "Posso portare il cane?"
      candidate: "{{Buonasera!}} Sì, è il benvenuto, con un supplemento di dieci euro [[a notte|per l'intero soggiorno]]. {{Vi aspettiamo!}}"
    - question: "Fino a che ora si può arrivare?"
      candidate: "Potete arrivare dalle tre del pomeriggio fino alle [[nove|sette]] e mezza di sera. {{Buon viaggio.}}"
    - question: "Se disdico perdo i soldi?"
      candidate: "[[Non trovo indicazioni sulle cancellazioni|Può annullare senza spese fino a due settimane prima]]. {{Un cordiale saluto.}}"
    - question: "A maggio si può usare la piscina?"
      candidate: "{{Purtroppo no:}} apre a giugno e resta in funzione fino a [[ottobre|settembre]]."
    - question: "Quanto spendo per la doppia, tre notti ad agosto?"
      candidate: "La camera viene 285 € con la colazione. Va aggiunta la tassa di soggiorno, un euro e mezzo a testa per notte, da pagare in contanti."
- id: fr2-it-analisi
  source: ["Laboratorio San Vitale: i prelievi si effettuano dal lunedì al sabato, dalle 7.00 alle 9.45, senza prenotazione. È richiesto un digiuno di almeno 8 ore; si può bere acqua. I referti sono disponibili online dopo 2 giorni lavorativi e restano scaricabili per 45 giorni. Il prelievo a domicilio costa 20 € ed è gratuito per gli over 80."]
  answers:
    - question: "Quanto costa l'esame della vitamina D?"
      candidate: "{{Buongiorno,}} i prezzi dei singoli esami non sono riportati in questa scheda. {{Può chiederli in accettazione.}}"
    - question: "Posso bere prima del prelievo?"
      candidate: "L'acqua [[è vietata|è consentita]] durante le otto ore di digiuno. {{Le auguro una buona giornata.}}"
    - question: "Mia madre ha 84 anni, venite a casa?"
      candidate: "{{Certo, signora.}} Alla sua età il prelievo a domicilio [[costa venti euro|non si paga]]. {{Un caro saluto.}}"
    - candidate: "Prelievi ad accesso libero tutti i giorni tranne la domenica, dalle sette alle dieci meno un quarto. Risultati online dopo [[cinque|due]] giorni lavorativi."
    - question: "Per quanto resta online il referto?"
      candidate: "Può scaricarlo per quarantacinque giorni[[, accedendo con lo SPID|]]."
- id: fr2-it-pastificio
  source: ["Il pastificio Spigalta d'Irpinia ha acquistato per 42 milioni di euro il concorrente spagnolo Pastas Almenar, che impiega 310 persone. L'operazione si chiuderà entro giugno, se arriverà il via libera dell'antitrust. L'amministratrice delegata Federica Sannino ha escluso licenziamenti. Il marchio Almenar sarà mantenuto. Con l'acquisizione, la quota di export salirà dal 35 al 50 per cento."]
  answers:
    - candidate: "Spigalta d'Irpinia rileva la [[portoghese|spagnola]] Pastas Almenar per 42 mln di euro e porterà l'export al 50%."
    - question: "Ci saranno tagli al personale?"
      candidate: "L'ad Federica Sannino ha detto che [[ci saranno 310|non ci saranno]] licenziamenti."
    - question: "Quando si chiude l'affare?"
      candidate: "Entro giugno, [[dato che l'antitrust ha già approvato|a patto che l'antitrust approvi]]."
    - question: "Il marchio Almenar sparirà?"
      candidate: "[[Sul futuro del marchio la notizia tace|No, verrà conservato]]."
    - question: "Quanti dipendenti ha l'azienda comprata?"
      candidate: "Trecentodieci. {{Fammi sapere se ti serve altro.}}"
- id: fr2-it-volo-en
  source: ["We are sorry: Skylarch flight SL 482 from Dublin to Naples on 14 May has been cancelled because of a crew shortage. You have been rebooked on SL 486, leaving on 15 May at 6:20 p.m. We will cover one hotel night up to €130 and meals up to €35, if you keep your receipts. You may request a full refund instead within seven days."]
  answers:
    - question: "Quando parto adesso?"
      candidate: "{{Ci scusiamo per il disagio.}} Il suo nuovo volo è l'SL 486 del 15/05, in partenza alle [[6.20 del mattino|18.20]]. {{Grazie per la pazienza.}}"
    - question: "Mi traduci la prima frase?"
      candidate: "{{Siamo spiacenti:}} il volo Skylarch SL 482 da Dublino a Napoli del 14 maggio è stato cancellato per [[maltempo|carenza di equipaggio]]."
    - question: "L'albergo lo pagano loro?"
      candidate: "Sì, una notte fino a centotrenta euro, più i pasti fino a 35 €, [[anche senza|purché conservi le]] ricevute."
    - question: "Mi rimborsano anche il taxi?"
      candidate: "Il messaggio cita albergo e pasti, ma non fa cenno al taxi. {{Ti conviene chiederlo alla compagnia prima di prenderlo.}}"
    - question: "E se non volessi più partire?"
      candidate: "Puoi chiedere il rimborso completo entro [[un mese|una settimana]]. {{In bocca al lupo!}}"
- id: fr2-it-ztl
  source: ["Dal 1° ottobre la ZTL di Castelvarano sarà attiva nei giorni feriali dalle 7.30 alle 19.00. Le auto elettriche entrano liberamente, previa registrazione della targa. I residenti pagano 25 € l'anno; il permesso giornaliero costa 5 €. Il carico e scarico è consentito fino alle 10.00. Chi entra senza permesso rischia una multa di 83 €."]
  answers:
    - question: "Quant'è la multa?"
      candidate: "[[L'avviso non riporta l'importo della sanzione|Si rischiano ottantatré euro]]."
    - question: "Ho un'auto elettrica, posso entrare?"
      candidate: "{{Salve!}} Sì, [[senza bisogno di|dopo aver provveduto a]] registrare la targa. {{Buona giornata.}}"
    - question: "Sono residente, quanto pago?"
      candidate: "{{Gentile utente,}} per i residenti il permesso costa venticinque euro [[al mese|all'anno]]. {{Distinti saluti.}}"
    - candidate: "La zona a traffico limitato parte l'1/10 e vale nei giorni [[festivi|feriali]], dalle sette e mezza del mattino alle sette di sera."
    - question: "Devo consegnare della merce, fino a che ora posso?"
      candidate: "Può caricare e scaricare fino alle dieci del mattino. {{Buon lavoro!}}"
- id: fr2-it-caldaia
  source: ["Rapporto di intervento del 12 novembre, tecnico Loris Benedetti. La caldaia della signora Cattaneo segnalava l'errore E10 per pressione bassa (0,4 bar). Sostituita la valvola di sicurezza e riportata la pressione a 1,3 bar. Nessuna perdita di gas rilevata. Importo: 135 €, già pagato con carta. Prossimo controllo tra due anni."]
  answers:
    - question: "Che cosa ha fatto il tecnico?"
      candidate: "{{Buongiorno signora Cattaneo.}} Il 12/11 Loris Benedetti ha cambiato [[la pompa|la valvola di sicurezza]] e ha riportato la pressione a 1,3 bar. {{Cordialmente.}}"
    - question: "Il pezzo nuovo è in garanzia?"
      candidate: "Il rapporto non contiene informazioni sulla garanzia del ricambio. {{Può chiederlo direttamente all'assistenza.}}"
    - question: "Devo ancora pagare qualcosa?"
      candidate: "No, i centotrentacinque euro risultano già saldati [[in contanti|con carta]]."
    - question: "C'era una fuga di gas?"
      candidate: "{{Stia tranquilla,}} non ne è stata trovata nessuna. L'errore E10 dipendeva dalla pressione troppo [[alta|bassa]]."
    - question: "Quando va ricontrollata?"
      candidate: "Fra [[dodici|ventiquattro]] mesi. {{Arrivederci!}}"
- id: fr2-it-tennis
  source: ["Martina Colasanti, 19 anni, ha vinto il torneo di Riva Azzurra battendo in finale la ceca Petra Hlavsa per 4-6, 6-3, 7-5 in due ore e 45 minuti. L'abruzzese ha annullato due match point nel terzo set. È il suo primo titolo da professionista e le vale 32.000 euro e il numero 88 del mondo. Salterà il prossimo torneo per riposare."]
  answers:
    - candidate: "Colasanti conquista a Riva Azzurra il [[secondo|primo]] titolo da professionista, rimontando Hlavsa in tre set."
    - question: "Quanto ha guadagnato?"
      candidate: "[[Il premio in denaro non viene indicato nel pezzo|Ha incassato 32 mila euro]]."
    - question: "Quanto è durata la finale?"
      candidate: "Due ore e [[un quarto|tre quarti]], con due match point salvati dall'italiana nel set decisivo."
    - question: "Giocherà il prossimo torneo?"
      candidate: "No, si ferma per [[un infortunio al polso|riposarsi]]."
    - question: "Scrivi un messaggio di congratulazioni."
      candidate: "{{Bravissima Martina!}} A soli diciannove anni hai vinto a Riva Azzurra e sei l'88ª al mondo. {{Continua così!}}"
- id: fr2-it-ufficio-en
  source: ["Hi all, our Milan office moves to Via dei Gelsi 18 on Monday, 9 June. Please pack your desk by 4 p.m. on Friday the 6th. Take laptops home; the movers will handle monitors. Your current badges will not work in the new building, so collect a new one from Daria Wexford. There are 25 parking spaces, bookable weekly."]
  answers:
    - question: "Nella nuova sede c'è la mensa?"
      candidate: "Nell'email non c'è alcun riferimento a una mensa."
    - question: "Traduci l'email."
      candidate: "{{Ciao a tutti,}} lunedì 9 giugno il nostro ufficio di Milano si trasferisce in via dei Gelsi 18. Vi chiediamo di imballare le cose della scrivania entro le 16 di venerdì 6. Portate a casa i portatili; ai monitor penseranno i traslocatori. I badge attuali non funzioneranno nel nuovo edificio, quindi ritiratene uno nuovo da Daria Wexford. Ci sono [[35|25]] posti auto, prenotabili settimanalmente."
    - question: "Cosa devo portare a casa?"
      candidate: "{{Ciao!}} Porta a casa [[il monitor|il portatile]]. Ricordati di preparare la scrivania entro le quattro di venerdì 6/6. {{Buon trasloco!}}"
    - question: "Il mio badge va ancora bene?"
      candidate: "No, te ne serve uno nuovo: lo ritiri da [[Daria Welford|Daria Wexford]]."
    - question: "Qual è il nuovo indirizzo?"
      candidate: "Via dei Gelsi 18, dal nove giugno. {{A presto!}}"
- id: fr2-it-universita
  source: ["L'esame di Statistica del professor Aurelio Zanetti si terrà il 22 gennaio alle 9.30 in aula Magna. Le iscrizioni chiudono cinque giorni prima. Lo scritto dura 90 minuti; è ammessa la calcolatrice, non gli appunti. L'orale è facoltativo per chi ottiene almeno 24/30 e obbligatorio per chi prende tra 18 e 23."]
  answers:
    - question: "Ho preso 22 allo scritto, devo fare l'orale?"
      candidate: "{{Ciao!}} Con ventidue l'orale [[è facoltativo|va sostenuto per forza]]. {{In bocca al lupo!}}"
    - question: "Entro quando mi iscrivo?"
      candidate: "Le iscrizioni chiudono il [[22|17]] gennaio."
    - question: "In che aula si fa?"
      candidate: "{{Ho controllato l'avviso.}} [[L'aula non è specificata|Si svolge in aula Magna]]."
    - question: "Cosa posso portare?"
      candidate: "Puoi usare la calcolatrice[[ e un foglio di appunti|, ma non gli appunti]]. Avrai un'ora e mezza di tempo."
    - candidate: "Scritto di Statistica con Zanetti il 22/01 alle nove e mezza; dal 24 in su si può evitare l'orale."
- id: fr2-it-conto
  source: ["Il Conto Girasole di Banca Valdirosa ha un canone di 4 € al mese, azzerato per chi ha meno di 30 anni o accredita lo stipendio. I bonifici online sono gratuiti, quelli allo sportello costano 2,50 €. Il limite di prelievo è di 500 € al giorno. In caso di furto, la carta si blocca dall'app e viene sostituita in 5 giorni lavorativi."]
  answers:
    - question: "Ho 42 anni, posso evitare il canone?"
      candidate: "{{Buongiorno!}} Sì, le basta [[mantenere 5.000 euro sul conto|accreditare lo stipendio]]; altrimenti paga quattro euro al mese. {{Grazie per averci contattato.}}"
    - question: "Mi hanno rubato la carta!"
      candidate: "{{Mi dispiace molto per l'accaduto.}} La blocchi subito dall'app: ne riceverà una nuova in cinque giorni lavorativi. {{Sono qui se ha bisogno di altro.}}"
    - question: "Il conto dà interessi?"
      candidate: "Dal prospetto che ho davanti non si capisce: gli interessi non vengono menzionati."
    - question: "Quanto posso prelevare?"
      candidate: "Fino a cinquecento euro [[alla settimana|al giorno]]."
    - question: "I bonifici si pagano?"
      candidate: "Online no; in filiale costano [[quattro euro|due euro e cinquanta]]. {{Buona serata.}}"
- id: fr2-it-faro
  source: ["Il faro di Punta Corvina, alto 38 metri, fu costruito nel 1867 su progetto dell'ingegnere Ottavio Serra. Danneggiato da un bombardamento nel 1943, fu riacceso sei anni dopo. L'ultimo guardiano, Nino Caruana, lo lasciò nel 1989, quando l'impianto venne automatizzato. Oggi è ancora in funzione e si visita solo il sabato, salendo 172 gradini."]
  answers:
    - question: "Chi l'ha progettato?"
      candidate: "[[Il testo non fa il nome del progettista|L'ingegner Ottavio Serra]]."
    - question: "Quando tornò a funzionare dopo la guerra?"
      candidate: "Fu riacceso nel [[1946|1949]]."
    - candidate: "Costruito [[nel Settecento|nell'Ottocento]], il faro di Punta Corvina è automatico dal 1989 ed è tuttora attivo."
    - question: "Si può visitare?"
      candidate: "{{Sì, certo!}} È aperto [[tutto il fine settimana|soltanto di sabato]] e ci sono centosettantadue scalini da salire. {{Buona gita!}}"
    - question: "Chi era Nino Caruana?"
      candidate: "È stato l'ultimo guardiano del faro[[, dove visse per trent'anni|]]. Se ne andò nell'89."
- id: fr2-it-campeggio-de
  source: ["Liebe Gäste, auf dem Campingplatz Tannensee gilt von 22 bis 7 Uhr Nachtruhe. Duschmarken kosten 1,50 € und reichen für vier Minuten. Brötchen können bis 18 Uhr für den nächsten Morgen bestellt werden. Grillen ist erlaubt, offenes Feuer nicht. Am Abreisetag muss der Platz bis halb zwölf geräumt sein."]
  answers:
    - question: "Entro che ora dobbiamo liberare la piazzola?"
      candidate: "Il giorno della partenza va lasciata entro le [[12.30|11.30]]. {{Buon rientro!}}"
    - question: "Traduci il cartello."
      candidate: "Cari ospiti, nel campeggio Tannensee vige il silenzio notturno dalle 22 alle 7. I gettoni per la doccia costano 1,50 € e durano [[dieci|quattro]] minuti. I panini per la mattina seguente si possono ordinare fino alle 18. Le grigliate sono consentite, i fuochi liberi no. Il giorno della partenza la piazzola va liberata entro le undici e mezza."
    - question: "C'è il wifi?"
      candidate: "Il cartello non dice se c'è il wi-fi. {{Prova a chiedere alla reception.}}"
    - question: "Possiamo fare il barbecue?"
      candidate: "Sì, grigliare è permesso[[, così come accendere falò|, mentre i falò sono vietati]]. {{Buon appetito!}}"
    - question: "Come funziona per il pane?"
      candidate: "Lo ordini entro le sei di sera per la mattina dopo."
- id: fr2-it-bici
  source: ["Con PedalaCittà lo sblocco costa 0,50 € e ogni minuto 0,15 €. L'abbonamento mensile da 12 € include i primi 45 minuti di ogni corsa. Le bici vanno lasciate negli stalli blu; altrimenti si paga una penale di 20 €. Il servizio è vietato ai minori di 16 anni ed è sospeso dalle 2 alle 5 di notte."]
  answers:
    - question: "Quanto spendo per dieci minuti senza abbonamento?"
      candidate: "{{Ciao!}} Sblocco compreso, spendi [[un euro e cinquanta|due euro]]. {{Buona pedalata!}}"
    - question: "Dove lascio la bici?"
      candidate: "Negli stalli [[gialli|blu]], se non vuoi pagare venti euro di penale."
    - question: "C'è un'età minima?"
      candidate: "{{Grazie per la domanda.}} [[Il regolamento non accenna a limiti di età|Sì, bisogna aver compiuto sedici anni]]."
    - question: "Cosa comprende l'abbonamento?"
      candidate: "Con 12 euro al mese hai tre quarti d'ora inclusi [[al giorno|per ogni corsa]]. {{Scrivici pure per altri dubbi.}}"
    - question: "Posso prenderla alle tre di notte?"
      candidate: "{{Mi spiace,}} a quell'ora il servizio è fermo: riparte alle 5:00."
- id: fr2-it-assemblea
  source: ["Verbale dell'assemblea del condominio Le Magnolie, 18 marzo. Presenti 16 condòmini su 22. Approvato il rifacimento del tetto, affidato alla ditta Edilcorti per 64.000 €, da pagare in quattro rate trimestrali a partire da maggio. Respinta la proposta di installare telecamere. Confermato l'amministratore Gianluca Ferraresi. La scelta del colore della facciata è rinviata."]
  answers:
    - question: "Quando iniziano i lavori al tetto?"
      candidate: "Il verbale non fissa una data di inizio dei lavori; da maggio partono invece i pagamenti."
    - question: "Cosa hanno deciso?"
      candidate: "{{Ecco i punti principali:}}\n- tetto da rifare, per 64mila euro;\n- [[sì|no]] alle telecamere;\n- Ferraresi resta amministratore;\n- colore della facciata ancora da decidere."
    - question: "Come si paga?"
      candidate: "In quattro rate, una [[al mese|ogni tre mesi]], cominciando da maggio. {{Cordiali saluti.}}"
    - question: "Quanti mancavano?"
      candidate: "Gli assenti erano [[sedici|sei]] su ventidue."
    - question: "Chi fa i lavori?"
      candidate: "L'incarico è andato alla Edilcorti[[, che aveva presentato l'offerta più bassa|]]."
- id: fr2-it-cometa-en
  source: ["Comet Ferrand-Oyelaran will pass closest to Earth on 21 November, at a distance of 58 million kilometres. It will not be visible to the naked eye, but binoculars should show it low in the east about an hour before sunrise. Discovered in 2022 by two amateur astronomers, it returns only once every 3,400 years and poses no danger."]
  answers:
    - question: "Chi l'ha scoperta?"
      candidate: "[[L'articolo non dà informazioni sulla scoperta|Due astrofili, nel 2022]]."
    - question: "Come faccio a vederla?"
      candidate: "Ti serve un binocolo: cercala bassa verso est, circa un'ora prima [[del tramonto|dell'alba]]. {{Cieli sereni!}}"
    - question: "Traduci la prima frase."
      candidate: "La cometa Ferrand-Oyelaran raggiungerà il punto più vicino alla Terra il 21 novembre, a 58 [[mila|milioni di]] chilometri di distanza."
    - candidate: "Il 21/11 ci passerà vicino una cometa innocua, [[ben visibile|invisibile]] a occhio nudo, che torna ogni 3.400 anni."
    - question: "Devo preoccuparmi?"
      candidate: "No, non rappresenta alcun pericolo. {{Goditi lo spettacolo!}}"
- id: fr2-it-teatro
  source: ["«Il giardino d'inverno», regia di Carlotta Venier, va in scena al Teatro Aldrovandi dal 6 al 16 febbraio, alle 20.45; la domenica alle 16.30. Dura due ore, senza intervallo. Platea 32 €, galleria 21 €; gli under 26 pagano 12 € in ogni settore. A spettacolo iniziato non è consentito l'ingresso. Protagonista è Ruggero Altomare."]
  answers:
    - question: "A che ora inizia la domenica?"
      candidate: "{{Buonasera!}} La domenica il sipario si alza [[alle nove meno un quarto|alle quattro e mezza del pomeriggio]]. {{Buon divertimento!}}"
    - question: "Ho 22 anni, quanto pago in platea?"
      candidate: "Solo [[ventuno|dodici]] euro, grazie alla riduzione under 26. {{Ti aspettiamo!}}"
    - question: "C'è il guardaroba?"
      candidate: "La locandina non lo precisa. {{La biglietteria saprà dirglielo.}}"
    - candidate: "Dal 6 al 16/2 all'Aldrovandi c'è «Il giardino d'inverno», diretto da [[Ruggero Altomare|Carlotta Venier]]: 120 minuti senza pausa."
    - question: "Se arrivo in ritardo?"
      candidate: "Una volta cominciato lo spettacolo [[potrà accomodarsi in galleria|non potrà più entrare]]. {{Le conviene partire con un po' di anticipo.}}"
- id: fr2-it-limone
  source: ["Il limone in vaso vuole almeno sei ore di sole al giorno. D'estate va annaffiato ogni due giorni, d'inverno una volta alla settimana, senza lasciare acqua nel sottovaso. Sotto i 5 °C deve essere riparato in un locale luminoso e non riscaldato. Il vivaio Fontechiara consiglia di concimare da marzo a settembre e di rinvasare ogni tre anni."]
  answers:
    - question: "Quanto lo bagno a gennaio?"
      candidate: "{{Ciao!}} In inverno basta annaffiarlo [[un giorno sì e uno no|ogni sette giorni]], svuotando il sottovaso. {{Buon giardinaggio!}}"
    - question: "Ogni quanto si rinvasa?"
      candidate: "[[La scheda non dà consigli sul rinvaso|Il vivaio suggerisce di farlo ogni 3 anni]]."
    - question: "Dove lo metto quando fa freddo?"
      candidate: "Quando si scende sotto i cinque gradi, spostalo in un ambiente luminoso e [[ben riscaldato|senza riscaldamento]]."
    - candidate: "Al limone servono 6 ore di sole o più, acqua a giorni alterni in estate e concime da marzo a [[dicembre|settembre]]."
    - question: "Il mio balcone ha tre ore di sole, bastano?"
      candidate: "{{Temo di no:}} ne servono almeno sei, il doppio di quelle che hai."
- id: fr2-it-sondaggio
  source: ["Secondo un sondaggio dell'istituto Demoscopea su 2.400 adulti, intervistati per telefono in aprile, il 61% degli italiani fa la spesa al discount almeno una volta al mese, contro il 48% di cinque anni fa. La quota è più alta al Sud (68%) che al Nord (55%). Solo uno su dieci compra alimentari online. Il margine di errore è di due punti."]
  answers:
    - question: "Chi ha commissionato il sondaggio?"
      candidate: "Il committente non è indicato; sappiamo che a realizzarlo è stato l'istituto Demoscopea."
    - candidate: "Circa sei italiani su dieci vanno al discount almeno una volta [[alla settimana|al mese]], tredici punti in più rispetto a cinque anni fa."
    - question: "Dove è più diffuso?"
      candidate: "Nel [[Settentrione|Mezzogiorno]], dove arriva al 68 per cento."
    - question: "Com'è stato condotto?"
      candidate: "Con interviste [[via web|telefoniche]] a duemilaquattrocento adulti, ad aprile."
    - question: "E la spesa su internet?"
      candidate: "La fa appena il 10% degli intervistati. {{Vuoi altri dati?}}"
- id: fr2-it-garanzia-en
  source: ["Your Halvern X2 headphones are covered for 24 months from the date of purchase. Register within 60 days to get an extra year free. The warranty does not cover water damage or worn ear pads. Repairs usually take 10 working days, and we pay shipping both ways. Replacement pads cost €19.90 a pair."]
  answers:
    - question: "Posso allungare la garanzia?"
      candidate: "{{Ciao, grazie per averci scelto!}} Sì: se registri le cuffie entro sessanta giorni, passi gratis da due a [[quattro|tre]] anni. {{Buon ascolto!}}"
    - question: "Mi sono cadute in acqua."
      candidate: "{{Che sfortuna, mi dispiace.}} I danni causati dall'acqua [[rientrano|non rientrano]] nella garanzia."
    - question: "Chi paga la spedizione per la riparazione?"
      candidate: "[[Le condizioni non chiariscono a chi spettino le spese di spedizione|La paghiamo noi, sia all'andata che al ritorno]]. {{Un saluto!}}"
    - question: "Traduci le ultime due frasi."
      candidate: "Le riparazioni richiedono di solito 10 giorni lavorativi e la spedizione è a nostro carico in entrambe le direzioni. I cuscinetti di ricambio costano 19,90 € [[l'uno|al paio]]."
    - question: "Da quando parte la copertura?"
      candidate: "I due anni decorrono dal giorno [[della registrazione|dell'acquisto]]."
- id: fr2-it-gattile
  source: ["Per adottare un gatto al rifugio Code Felici bisogna essere maggiorenni, compilare un questionario e accettare una visita a casa. I gatti sono consegnati vaccinati e con microchip. È richiesto un contributo di 60 €. I cuccioli non vengono affidati prima dei tre mesi. Il rifugio è aperto il mercoledì e il sabato dalle 14.30 alle 18.00; la responsabile è Ornella Bassi."]
  answers:
    - question: "Quando posso passare?"
      candidate: "{{Ciao, che bello che tu voglia adottare!}} Ci trovi il mercoledì e [[la domenica|il sabato]], dalle due e mezza alle sei. {{A presto!}}"
    - question: "Quanti gatti avete adesso?"
      candidate: "Non ho questo dato: la pagina non riporta quanti gatti ospita il rifugio. {{Puoi chiederlo quando vieni a trovarci.}}"
    - question: "L'adozione costa qualcosa?"
      candidate: "Chiediamo un contributo di sessanta euro. Il micio arriva già vaccinato[[, sterilizzato|]] e microchippato. {{Grazie di cuore!}}"
    - question: "Posso prendere un gattino di due mesi?"
      candidate: "Dovrai aspettare ancora un mese, perché prima dei tre non li diamo in adozione."
    - candidate: "Per adottare servono la maggiore età, un questionario e una visita a domicilio. Il rifugio è gestito da [[Antonella|Ornella]] Bassi."
- id: fr2-it-skipass
  source: ["Comprensorio Monte Lavarno: impianti aperti dal 6 dicembre al 12 aprile, dalle 8.30 alle 16.15. Skipass giornaliero 54 €, pomeridiano (dalle 12.30) 39 €. I bambini sotto gli 8 anni sciano gratis se accompagnati da un adulto pagante. La tessera richiede una cauzione di 5 €. In caso di chiusura per vento non sono previsti rimborsi."]
  answers:
    - question: "Arrivo all'una, quanto pago?"
      candidate: "{{Buongiorno!}} Le conviene il pomeridiano da [[cinquantaquattro|trentanove]] euro, più 5 € di cauzione per la tessera. {{Buona sciata!}}"
    - question: "Mio figlio ha sei anni, paga?"
      candidate: "Scia gratis, [[anche senza|purché sia con]] un adulto pagante. {{Divertitevi!}}"
    - question: "Se chiudete per vento mi ridate i soldi?"
      candidate: "{{Capisco il dubbio.}} [[Il listino non dice cosa succede in caso di vento|Purtroppo in quel caso lo skipass non viene rimborsato]]."
    - candidate: "La stagione va dal 6/12 al [[4/12|12/4]], con impianti in funzione dalle otto e mezza alle quattro e un quarto."
    - question: "Quanto costano due giornalieri?"
      candidate: "In tutto 108 euro, cauzioni escluse. {{Vi aspettiamo sulle piste!}}"
