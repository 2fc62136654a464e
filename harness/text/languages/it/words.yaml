numbers: {0.5: e_mezzo e_mezza mezzo mezza mezz'}
scales: {12: dozzina dozzine, 100: cent, 1000000: mln, 1000000000: mld}
point: virgola punto
counted: su(?=_(?:\d|due|tre|quattro|cinque|dieci))
joiners: e(?=_)
doubtful: un[oa]? sei(?!_\w{2,}[ie]\b) (?:e_)?mezz[oa'] second[oaie] prim[aie] quart[oi] cent venti(?=_(?:forti|di|da)\b)
not_values: (?<=[nd]el_|ell')(?:due|tre|quattro|cinque|sei|sette|otto|nove)cento(?!_per) un_giorno(?=,) una_volta(?!_(?:al|a|ogni)\b)
units:
  "%": per_cento
  tonnes: tonnellat[ae]
  percentage points: punt[oi]_percentual[ei]
  times: volt[ae]
  years old: anni_di_età
  hours: "'ora"
  days: nott[ei]
  kg: chil[oi]
  °: grad[oi]
  °c: gradi_centigradi
  m²: mq metri_quadr(?:at)?i
  USD: dollar[oi]
  GBP: sterlin[ae]
  CHF: franchi
  JPY: yen
  CNY: yuan
  RUB: rubl[oi]
  INR: rupi[ae]
  euro cents: centesim[oi]
  quarter: trimestre(?:_del(?=_\d{4}))?
  ⁄5: quint[oi]
  ⁄3: terz[oi]
  ⁄4: quart[oi]
of: di
per: al all' alla a ogni
links: {to: a al alle, and: e e_il e_i, or: o, out of: su}
before:
  about: più_o_meno circa(?:_il)? all'incirca intorno_a[il]?
  nearly: quasi(?:_il)?
  more than: più_d(?:i|el) oltre(?:_il)?
  at least: almeno(?:_il)? non_meno_di
  less than: meno_d(?:i|el)
  up to: fino_al? al_massimo non_più_di
  between: (?:tra|fra)(?:_il?)?
  from: dal?
  minus: meno
after:
  am: del_mattino di_mattina
  pm: del_pomeriggio di_sera
  bc: a\._?c avanti_cristo
  and a half: e_mezz[oa]
  or so: circa
  or more: o_più
anywhere:
  half: metà
  rose: aument\w+ cresci\w+ salit[oaie] passat[oaie]
  fell: sces[oaie] cal(?:o|at[oaie]) diminu\w+ perdit[ae]
  noon: mezzogiorno
  midnight: mezzanotte
at: alle dalle le_ore entro_le dopo_le verso_le prima_delle
forms:
  '(?:1|un|um) quart[oi] d''ora': 15 MINUTES
  '3 quart[oi] d''ora': 45 MINUTES
  '(?:<at>|(?<=all''))(?P<hour>\d\d?)\.5(?!\d)': '{hour}:30'
  '<at><hour> e (?:1|un) quarto': '{clock:+15}'
  '<at><hour> e 3 quarti': '{clock:+45}'
  '<at><hour> meno (?:1|un) quarto': '{clock:-15}'
  '<at><hour> meno <minute>': '{clock:-}'
  '<at><hour> e (?=[1-5][05]|5)<minute>': '{clock}'
  '<at><hour>(?:[:.]<minute>|(?= ?[^\w ]| ?$| (?:di|del|e|in|alle) ))(?![.,:]\d)': '{hour}:{minute}'
  '<roman>(?= secolo)': '{nth}'
  '<nth>(?:[ºª]|°(?= [a-z]{3}| [A-Z]))': '{nth}'
  '(?<=anni )''?([2-9]0)(?!\d)': "'{1}S"
  '<monthname> del <year>': '{month} {year}'
passages: passaggio? bran[oi] document[oi] font[ei] test[oi]
greetings: ciao salve buongiorno buonasera gentile egregi[oa] car[oa] cordialmente un_saluto
titles: signor[ae]? sig\.(?:ra)? dottor(?:essa)? dott\.(?:ssa)?
negations: non mai nessun[oa']? niente nulla né neanche nemmeno neppure senza no
not_negations: non_(?:solo|soltanto|appena) non_(?:più|meno)_di senza_dubbio o_no come_mai di_niente non_esit\w+
affirming: 's[iì] vero'
denying: 'no falso purtroppo_no'
silences: >-
  non_(?:viene_|è_)?(?:menziona|specifica|indica)… non_(?:ho|trovo|ci_sono|contiene|contengono|fornisce)_informazioni
  non_(?:trovo|ho_trovato|dice|dicono)_(?:nulla|niente)
