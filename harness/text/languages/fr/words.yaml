numbers:
  0.5: et_demi et_demie demi demie un_demi une_demi
  70: septante
  80: huitante octante quatre_vingt
  90: nonante
scales: {12: douzaine douzaines, 1000000000: md mds}
point: virgule
counted: sur(?=_(?:\d|deux|trois|quatre|cinq|dix))
doubtful: une? neuf(?!_\w{2,}[sx]\b) (?:et_|une?_)?demie? seconde?s?
not_values: un_jour(?=,) une_fois(?!_par) tous_(?:les_)?deux(?!_(?:jours|ans|mois)) toutes_(?:les_)?deux(?!_(?:heures|semaines))
units:
  "%": pourcents? pour-cent
  percentage points: points?_de_pourcentage
  times: fois
  days: journées? nuits?
  years: années?
  kg: kilos?
  °: degrés?
  mb: mo
  gb: go
  tb: to
  USD: dollars?
  pounds: livres?(?=_sterling)
  CHF: francs?
  JPY: yens?
  CNY: yuans?
  RUB: roubles?
  INR: roupies?
  euro cents: centimes?
  cents: cents
  quarter: trimestre
  ⁄5: cinquièmes?
  ⁄3: tiers
  ⁄4: quarts?
of: de d'
per: par
links: {to: à au, and: et, or: ou, out of: sur}
before:
  about: plus_ou_moins à_peu_près environ approximativement autour_de quelque
  nearly: près_de presque
  more than: plus_de
  at least: au_moins au_minimum pas_moins_de
  less than: moins_de
  up to: jusqu'à au_plus au_maximum pas_plus_de
  between: entre
  from: de
  minus: moins
after:
  am: du_matin
  pm: du_soir de_l'après-midi
  bc: av\._?j\.?-c avant_j\.?-c
  and a half: et_demie?
  or so: environ
  or more: ou_plus et_plus
anywhere:
  half: moitié
  rose: pass[ée]… augment\w+ hausse
  fell: baiss\w+ chut\w+ recul\w* diminu\w+ perte
  noon: (?<!après-)midi(?<=à_midi)
  midnight: minuit
until: après avant partir_de
forms:
  '(?:1|un|um) quarts? d''heure': 15 MINUTES
  '3 quarts? d''heure': 45 MINUTES
  'demi-heure': 30 MINUTES
  '(?:(?<=en )|(?<=dure )|(?<=pendant )|(?<=durée de ))<hour> ?h(?:eures?)? ?<minute>(?: ?min…)?': '{hour} HOURS {minute} MINUTES'
  '<hour> ?h(?:eures?)? ?<minute>(?! ?min)': '{hour}:{minute}'
  '(?<=à )<hour> heures? et demie': '{hour}:30'
  'midi et demie?': '12:30 PM'
  '<hour> ?h(?:eures?)? et quart': '{clock:+15}'
  '<hour> ?h(?:eures?)? moins (?:le )?quart': '{clock:-15}'
  '<hour> ?h(?:eures?)? moins <minute>': '{clock:-}'
  '<until><late> ?h(?:eures?)?(?! d[e''])': '{clock}'
  '(?<=partir de )<hour> ?h(?! d[e''])': '{clock}'
  '(?:(?<=à )(?<!\d à )|(?<=vers )|(?<=dès ))<hour> ?h(?:eures?)?(?! d[e''](?! ?l''après))': '{hour}:00'
  '<hour> ?h(?:eures?)?(?= ?(?:à|et|-) ?\d\d?(?::| ?h)| du (?:matin|soir))': '{hour}:00'
  '(?<=:\d\d et )<hour> ?h': '{hour}:00'
  '<roman>(?:e|ème)(?= siècle)': '{nth}'
  '<nth>(?:er|re|ère|e|ème|eme)': '{nth}'
  '(?<=années )(1\d\d0|20\d0)': '{1}S'
  '(?<=années )([2-9]0)(?!\d)': "'{1}S"
passages: passages? documents? sources? textes? extraits? contextes?
greetings: bonjour bonsoir salut ch[eè]re? (?:bien_)?cordialement
titles: monsieur madame docteur m\. mme
negations: ne n'(?=\w) (?<!un_)(?<!le_)(?<!les_)(?<!des_)pas jamais aucune? rien ni sans non nulle_part nullement
not_negations: non_seulement (?:ne_|n')(?:\w+_){1,2}pas_(?:seulement|uniquement) pas_(?:plus|moins)_de n'importe n'est-ce_pas sans_(?:doute|cesse) ou_non ou_pas (?:ne_|n')(?=(?:(?!pas|jamais|rien|aucun|plus)[\w']+_){1,3}qu[e']) n'hésitez_(?:surtout_)?pas
affirming: 'oui vrai'
denying: 'non faux malheureusement,?_non'
silences: >-
  ne_(?:mentionne|précise)(?:nt)?_(?:pas|aucune?) n'indique(?:nt)?_pas pas_(?:\w+ment_)?(?:mentionné|précisé)…
  (?:pas_d'|aucune_)informations?_(?:sur|concernant|à_ce|quant)
  (?:trouve|trouvé|dit|disent)_rien_(?:sur|concernant|à_ce) rien_trouvé
