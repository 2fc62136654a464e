numbers:
  0.5: einhalb halbe halben halbes ein_halbes eine_halbe einer_halben einem_halben einen_halben
  1.5: anderthalb
  2: zwo
  5: fuenf
  12: zwoelf
  30: dreissig
scales: {12: dutzend, 1000: tsd tsd., 1000000: mio mio. mill., 1000000000: mrd mrd.}
point: komma
joiners: und
doubtful: ein(?:e[mnrs]?)? achte[nt]? (?:ein…_)?halb… einhalb
counted: uhr
not_values: eines_tages einmal(?!_(?:pro|am|im|täglich)) (?:außer|in)_acht
calendar:
  JANUARY: jänner
  Monday: montags
  Tuesday: dienstags
  Wednesday: mittwochs
  Thursday: donnerstags
  Friday: freitags
  Saturday: samstags sonnabends?
  Sunday: sonntags
units:
  "%": prozentig…
  percentage points: prozentpunkt…
  times: mal fach…
  years old: jahre?_alt…
  seconds: sek
  minutes: minütig…
  hours: std stündig…
  days: tagen tägig… werktag… arbeitstag… nächten?
  weeks: wöchig…
  months: monaten monatig…
  years: jahren jährig…
  metres: metern
  km: kilometern
  m²: qm quadratmetern
  litres: litern
  kg: kilo
  °: grad
  USD: dollar
  GBP: pfund_sterling
  pounds: pfund
  CHF: franken
  JPY: yen
  CNY: yuan
  RUB: rubel
  INR: rupien?
  euro cents: cent
  quarter: quartals?
  century: jahrhunderts jh
  ⁄3: dritteln?
  ⁄4: vierteln?
  ⁄5: fünfteln?
  ⁄10: zehnteln?
per: pro je im am
links: {to: bis bis_zum, and: und, or: oder, out of: von}
before:
  about: etwa rund ungefähr circa ca\.? gut
  nearly: fast knapp beinahe nahezu
  more than: mehr_als über
  at least: mindestens wenigstens nicht_weniger_als
  less than: weniger_als unter
  up to: bis_zu höchstens maximal nicht_mehr_als
  between: zwischen
  minus: minus
after:
  am: morgens vormittags früh
  pm: nachmittags abends
  bc: v\._?chr vor_christus
anywhere: {half: hälfte, fell: sank… gesunken fiel… rückgang verlust…, midnight: mitternacht}
at: um gegen
forms:
  '(?:eine[r]? |1 )?viertelmillion': 0.25 MILLION
  'viertelstunde': 15 MINUTES
  'dreiviertelstunde': 45 MINUTES
  '(?:(?<=\s)|^)halb <hour>(?: uhr)?': '{clock:-30}'
  '<hour>(?:[:.]<minute>)?(?= ?(?:-|bis|und) ?\d\d?(?:[:.]\d\d)? uhr)': '{hour}:{minute}'
  '(?:viertel vor|3 ?viertel) <hour>(?: uhr)?': '{clock:-15}'
  'viertel nach <hour>(?: uhr)?': '{clock:+15}'
  '<at><minute> vor <hour>(?: uhr)?': '{clock:-}'
  '<at><minute> nach <hour>(?: uhr)?': '{clock}'
  '<hour>[:.]<minute> ?uhr': '{hour}:{minute}'
  '<hour> ?uhr(?: (?=\d\d\b)<minute>)?': '{hour}:{minute}'
  '(?:(?<=am )|(?<=zum )|(?<=vom )|(?<=dem )|(?<=den )|(?<=DAY, )|(?<=: )(?=\d\d\.\d\d))<day>\.<month>\.(?!\d)': '{day} {month}'
  '<day>\.(?= ?(?:-|bis|und) ?(?:zum )?\d\d?\.)': '{day}'
  '(?:(?<=\b(?:am|im) )|(?<=\b(?:de[mnrs]|die|das|zu[mr]) ))<nth>\.(?= [a-zäöü])': '{nth}'
  '(1\d\d0|20\d0)er(?:[ -]jahren?)?': '{1}S'
  '([2-9]0)er[ -]jahren?': "'{1}S"
passages: (?:text)?passagen? dokument(?:en?)? quellen? texte?n? kontexte?n?
greetings: hallo hi liebe[rs]? guten_(?:tag|morgen|abend) sehr_geehrter? (?:viele_|beste_|liebe_|(?:mit_)?freundlichen?_)?grüßen?
titles: herr frau familie dr\. prof\.
negations: nicht nichts kein(?:e[mnrs]?|s)? keinerlei keinesfalls keineswegs nie niemals niemand… nirgend\w{0,5} weder ohne
not_negations: nicht_(?:nur|zuletzt|selten) nicht_(?:mehr|weniger|später)_als nicht_wahr(?=\?) oder_nicht ohne_(?:zweifel|weiteres)
affirming: 'ja doch richtig stimmt wahr'
denying: 'nein falsch leider_(?:nein|nicht)'
silences: >-
  keine(?:rlei)?_(?:\w+_)?(?:angaben?|informationen|hinweise?)_(?:zu|über|da|hier|vor|finden|gefunden)\w*
  (?:dazu|hierzu|darüber)_[^,]{0,60}keine_(?:angaben?|informationen) nicht_(?:erwähnt|genannt|hervor)
  (?:finde|steht|sagt|sagen)_[^,]{0,60}nichts_(?:zu|über|da|hier)\w* nichts_[^,]{0,60}(?:finden|gefunden)
