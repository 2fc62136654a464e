numbers: {0.5: y_medio y_media medio media}
scales: {12: docena docenas, 100: ciento, 1000000: mill., 1000000000: millardo millardos}
point: coma punto
counted: de_cada
doubtful: un[oa]? (?:y_)?medi[oa] segund[oa]s? cuart[oa]s? ciento
not_values: un_día(?=,) una_vez(?!_(?:al|por|a_la|cada)) un_cuarto(?!_de) (?<=la_)media
calendar: {NOON: mediodía, SEPTEMBER: setiembre, Saturday: sábados, Sunday: domingos}
units:
  "%": por_cien porciento
  percentage points: puntos?_porcentual…
  times: vez veces
  years old: años_de_edad
  days: noches?
  kg: kilos?
  °: grados?(?!_centígrado)
  °c: grados?_centígrados?
  USD: dólar dólares
  pounds: libras?
  peso: pesos?
  CHF: francos?
  JPY: yen yenes
  CNY: yuan yuanes
  RUB: rublos?
  INR: rupias?
  euro cents: céntimos?
  cents: centavos?
  quarter: trimestre(?:_del?(?=_\d{4}))?
  ⁄5: quintos quintas?_partes?
  ⁄3: tercios? terceras?_partes?
  ⁄4: cuartos?(?=_de) cuartas?_partes?
of: de
per: por al a_la cada
links: {to: a al a_las hasta, and: y y_el y_las, or: o u, out of: de_cada}
before:
  about: más_o_menos aproximadamente alrededor_del? un[oa]s cerca_del? en_torno_al?
  nearly: casi
  more than: más_del? superior_al?
  at least: al_menos por_lo_menos como_mínimo no_menos_de
  less than: menos_del? inferior_al?
  up to: hasta como_máximo no_más_de
  between: entre(?:_el|_las)?
  from: del?
  minus: menos
after:
  am: de_la_(?:mañana|madrugada) a\._?m
  pm: de_la_(?:tarde|noche) p\._?m
  bc: a\._?c antes_de_cristo
  and a half: y_medi[oa]
  or more: o_más
  or so: aproximadamente
anywhere:
  half: mitad
  rose: subi[óe]… aument\w+ creci\w+ pas(?:ó|aron)
  fell: baj(?:ó|aron) cay[óe]… caída disminu\w+ redu[jc]\w+ pérdidas?
  midnight: medianoche
at: a_las hasta_las desde_las sobre_las antes_de_las después_de_las partir_de_las
forms:
  '(?:1|un|um) cuartos? de hora': 15 MINUTES
  '3 cuartos? de hora': 45 MINUTES
  '(?<![\d] )hora y media': 1.5 HOURS
  '(?:<at>|(?<=a la ))(?P<hour>\d\d?)\.5(?!\d)': '{hour}:30'
  '<hour> y cuarto': '{clock:+15}'
  '<hour> menos cuarto': '{clock:-15}'
  '<at><hour> menos <minute>': '{clock:-}'
  '<at><hour> y (?=[1-5][05]|5)<minute>(?! ?h)': '{clock}'
  '<at><hour>(?:[:.]<minute>)?(?: ?h(?:oras)?|(?= ?[^\w ]| ?$| (?:de|del|y|en|a|hasta) ))(?![.,:]\d)': '{hour}:{minute}'
  '(?<=a la )una(?= de la|[.,]|$)': '1:00'
  '<hour>:<minute> ?h(?:oras)?': '{hour}:{minute}'
  'siglo <roman>': '{nth} CENTURY'
  'siglo <nth>': '{nth} CENTURY'
  '12(?::00)? de la noche': MIDNIGHT
  '<nth>\.?(?:[ºª]|er)(?! ?c\b)': '{nth}'
  '(?:década de|años) (1\d\d0|20\d0)': '{1}S'
  '(?<=años )([2-9]0)(?!\d)': "'{1}S"
  '<monthname>(?: del|,)? <year>': '{month} de {year}'
passages: pasajes? documentos? fuentes? textos? fragmentos? contextos?
greetings: hola buenos_días buenas_(?:tardes|noches) buenas(?=,) estimad[oa] querid[oa] atentamente un_saludo saludos
titles: señora? sra?\. don doña dra?\.
negations: no nunca jamás nadie nada ningún ningun[oa] ni tampoco sin
not_negations: no_(?:s[oó]lo|solamente|obstante) no_(?:más|menos)_de sin_(?:embargo|duda) o_no de_nada no_dudes? ¿no\?
affirming: 's[ií] verdadero cierto'
denying: 'no falso lamentablemente,?_no'
silences: >-
  no_(?:se_)?(?:menciona|especifica|indica)n?
  no_(?:hay|tengo|encuentro|contienen?|proporcionan?|dispongo_de)_(?:información|datos)
  no_(?:encuentro|encontré|he_encontrado|dicen?)_nada_(?:sobre|acerca|al_respecto)
