numbers:
  0.5: enhalf ënhalf eneenhalf ëneenhalf en_een_half half halve een_half een_halve
  1: één
  1.5: anderhalf anderhalve
scales: {12: dozijn, 1000000: mln, 1000000000: mld}
point: komma
counted: op_de
joiners: en
doubtful: een (?:en_)?(?:een_)?hal(?:f|ve)
not_values: een_keer(?!_per) op_een_dag in_acht(?=_(?:ge)?n[eo])
units:
  percentage points: procentpunt…
  times: keer maal
  years old: jaar_oud
  hours: uren
  days: daagse? werkdag… nachten
  years: jaren jarige?
  km/h: km/u
  kg: kilo
  °: graden
  USD: dollars?
  pounds: pond
  CHF: frank
  JPY: yen
  CNY: yuan
  RUB: roebel
  INR: roepie
  euro cents: cent
  quarter: kwartaal(?:_van(?=_\d{4}))?
  ⁄3: derde
  ⁄4: kwart
per: per
links: {to: tot tot_en_met t/m à, and: en, or: of, out of: op_de}
before:
  about: ongeveer circa ca\.? rond(?:_de)? zo'n
  nearly: bijna
  more than: meer_dan ruim
  at least: minstens minimaal ten_?minste
  less than: minder_dan
  up to: maximaal hoogstens ten_hoogste niet_meer_dan
  between: tussen(?:_de)?
  minus: min minus
after:
  am: "'s_(?:ochtends|morgens)"
  pm: "'s_(?:middags|avonds)"
  bc: v\._?chr voor_christus
  or more: of_meer
anywhere: {half: helft, fell: daal\w+ gedaald daling verlies}
at: om vanaf
until: tot voor na
forms:
  '(?:een |1 )?kwart 1 ([MB]ILLION)': '0.25 {1}'
  '3 kwartier': 45 MINUTES
  '(?:een |1 )?kwartier': 15 MINUTES
  'half <hour>': '{clock:-30}'
  'kwart voor <hour>': '{clock:-15}'
  'kwart over <hour>': '{clock:+15}'
  '<at><minute> voor <hour>': '{clock:-}'
  '<at><minute> over <hour>': '{clock}'
  '<at><hour>\.(?=\d\d)<minute>(?: ?u(?:ur)?|(?= ?[^\w ]| ?$))(?! ?[%€])': '{clock}'
  '(?<=:\d\d en )<hour> uur': '{clock}'
  '<until><late> uur': '{clock}'
  '<hour>[:.](?=\d\d)<minute>(?: ?u(?:ur)?|(?= ?(?:-|tot|en) ?\d\d?[:.]\d\d ?u))': '{hour}:{minute}'
  '<at><hour> ?u(?:ur)?': '{clock}'
  '<nth>(?:e|de|ste)': '{nth}'
  '(?<=jaren )''?([2-9]0)(?!\d)': "'{1}S"
passages: passages? document(?:en)? bron(?:nen)? tekst(?:en)? fragment(?:en)?
greetings: hoi hallo dag beste geachte goede(?:morgen|middag|navond) groet(?:jes|en) (?:met_)?(?:vriendelijke|hartelijke)_groet
titles: heer meneer mevrouw familie de van der den team
negations: niet niets niks geen nooit niemand nergens noch zonder geenszins
not_negations: niet_(?:alleen|enkel) niet_(?:meer|minder)_dan zonder_(?:twijfel|meer) of_niet al_dan_niet geen_dank aarzel_niet
affirming: 'ja jazeker waar klopt'
denying: 'nee neen onwaar helaas_niet'
silences: >-
  niet_(?:vermeld|genoemd) (?:vermeldt?|vermelden)_(?:niet|niets)
  geen_(?:informatie|gegevens)_(?:over|daarover|hierover|vinden|gevonden)
  (?:vind|staat|zegt)_[^,]{0,60}niets_over niets_[^,]{0,60}(?:vinden|gevonden)
