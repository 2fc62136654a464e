# What all languages share. A language is a folder, named by its ISO 639-1 code, that holds a words.yaml.
#
# There, a list is patterns parted by spaces: regular expressions in lower case, in which _ is a space and
# … an ending of up to four letters. A table gives a list for each English phrase. The keys:
#
#   numbers, scales    Number words that CLDR lacks, by value. These are plain words, not patterns.
#   point, joiners     The decimal mark as a word, and the "and" of "two hundred and five".
#   digit_strings      Numbers spelt digit by digit.
#   drops_last_scale   Whether "two hundred five" is 250.
#   doubtful           Number words that count only before a unit, or before one of `counted`.
#   not_values         Idioms and names that hold a number word.
#   passages           What an answer calls a source that it cites by number.
#   calendar, units    Names that CLDR lacks. The unit "" is a counter.
#   of, per            The words in "a million of euros" and "per month".
#   links, before, after, anywhere
#                      Words between two values, before one, after one, and in any place.
#   forms, last_forms  A pattern and its English, applied in order, before and after CLDR's date formats.
#                      By then numbers are in digits, and English is in capitals. rules.py lists the <parts>.
#   at, until          Words that lead a time of day: the first always, the second a length of time too.
#                      A form names them as <at> and <until>. Each is of one width.
#   eras               The first year of each.
#   greetings, titles  What leads a name in a letter's opening or closing, and what may stand between.
#   affirming, denying  The words for yes and for no.
#   negations, not_negations
#                      Negating words, and the idioms in which they negate nothing.
#   silences           Ways to say that the source does not tell.

lists: [digit_strings, doubtful, not_values, negations, not_negations, silences]

# Where the words of each table count.
places:
  calendar: '<edge><words>'
  abbreviations: '<edge>(?:(?<=\d )|(?<=\d\. )|(?<=\d de )|(?=\S{3,6} \d{4}))<words>(?:[.॰](?= (?:de )?\d{4})|(?=[.॰]| (?:de )?\d{4}))'
  units: '(?:(?<=\d)|(?<=\dST|\dND|\dRD|\dTH|AKH)|(?<=FIRST|CRORE|ECOND)|(?<=LLION|USAND)(?: <of>)?)[ -]?<words>'
  rates: '(?:<edge><per>|/) ?<words>'
  links: '(?:(?<=[\dA-Z%])|(?<=[\dA-Z%] ))<words>(?= ?[$€£¥₹]? ?[\dA-Z])'
  range_links: ' ?<words> ?'
  before: '<edge><words>(?= ?[-$€£¥₹]? ?\d)'
  after: '(?:(?<=[\dA-Z%])|(?<=[\dA-Z%] ))<words>'
  anywhere: '<edge><words>'

forms:
  'r\$ ?<number>': '{1} BRL'
  '(us|hk|nz|au|ca)\$': '$'
  '(?:mx)?\$ ?<number> ?(?:mxn|pesos)': '{1} PESOS'
  '(?:eur) ?(?=\d)': '€'
  '(?:usd) ?(?=\d)': '$'
  '(?:chf) ?(?=\d)': 'CHF '
  '(?:rs\.?|inr) ?(?=\d)': '₹'
  '(?<=\d)(?:k| k(?= ?[€$]))': THOUSAND
  '(?<=\d) ?m(?= ?[€$])': MILLION
  '(?<=\d),-(?= ?€)': ''
  '(?<=[\d%]) ?~ ?(?=\d)': '-'
  # A round number before a word counts it, unless a short word such as "in" or "seit" leads it.
  '(?<![\d.,-])(?<!\b[^\W\d]{2} )(?<!\b(?:nel|dal|del|año|ano) )(?<!\b(?:jahr|seit) )([12])((?<=1)[0-8][05]0|(?<=2)[01]00)(?= ?(?!年|год|г\.|में)[^\W\dA-Z])': '{1},{2}'

day_first_forms:
  '<day>([./-])<month>\2(?P<year>[12]\d{3})(?!\d)': '{day} {month} {year}'
  '(?=\d\d\.\d\d\.|\d\d?/|\d\d-\d\d-)<day>([./-])<month>\2(\d\d)(?![./-]?\d)': "{day} {month} '{4}"
  # Less those that may be a score, a fraction or a season.
  '(?<!/)(?=\d\d?/0|(?:1[3-9]|[23]\d)/\d\d)<day>/<month>(?![/.,]?\d)': '{day} {month}'

last_forms:
  # With this lead the scanner takes "may" and "march" for months.
  '(?<!\d )(MARCH|MAY|AUGUST)(?! \d{4})': 'IN {1}'

# Applied last, when every word is English or masked.
english_forms:
  '<hour>(?: HOURS)?(?= [AP]M\b)': '{clock}'
  '(?P<hour>\d\d?)\.5(?= [AP]M\b| TO \d\d?:\d\d)': '{clock:+30}'
  '(?P<hour>\d\d?)\.25(?= TO \d\d?:\d\d)': '{clock:+15}'
  '<hour>(?: HOURS)?(?=(?: [AP]M)?(?: TO |-)\d\d?:\d\d)': '{clock}'
  '(?<![\d.,:])([6-9]|1[0-2])(?=(?: TO |-)<late> HOURS)': '{1}:00'
  '(?:(?<=:\d\d TO )|(?<=:\d\d-))<hour> HOURS': '{clock}'
  # "4 € 90". After a joining word, the number may count the next word instead.
  '(?<![\d.,])(\d{1,6}) (EUR|USD|GBP|CHF|RUB|BRL)(?: (?=\d\d(?! ?[\d%:]| (?!OR |AND |TO |PER )[A-Z]|[.,]\d))| (?:AND|□) (?=\d\d(?:[.,;!?]?$|[.,;!?] | PER )))([1-9]\d)': '{1}.{3} {2}'

symbols:
  "%": "%"
  EUR: € eur
  USD: \$ usd
  GBP: £ gbp
  JPY: jpy
  CNY: cny rmb
  INR: ₹ inr
  RUB: ₽ rub
  CHF: chf
  milliseconds: ms
  seconds: s sec
  minutes: min
  hours: h
  mm: mm
  cm: cm
  metres: m(?!')
  km: km
  m²: m² m2 ㎡
  km²: km² km2
  m³: m³ m3
  ha: (?<!\d{4}_)ha(?!_\w{3,}(?:[aiu]t[oa]|d[oa])\b)
  ml: ml
  cl: cl
  litres: l(?!')
  mcg: µg μg mcg
  mg: mg
  grams: g
  kg: kg
  tonnes: t(?!')
  °c: °_?c º_?c ℃
  °f: °_?f ℉
  km/h: km/h
  m/s: m/s
  mph: mph
  bar: bar
  hpa: hpa
  mmhg: mmhg
  kb: kb
  mb: mb
  gb: gb
  tb: tb
  mbps: mbps mbit/s
  gbps: gbps gbit/s
  hz: hz
  khz: khz
  mhz: mhz
  ghz: ghz
  watts: w
  kw: kw
  mw: mw
  gw: gw
  wh: wh
  kwh: kwh
  mwh: mwh
  gwh: gwh
  kcal: kcal
  volts: v
  mah: mah

cldr_currencies: EUR USD GBP JPY CNY INR RUB CHF PLN MXN BRL
cldr_units:
  concentr-percent: "%"
  duration-millisecond: milliseconds
  duration-second: seconds
  duration-minute: minutes
  duration-hour: hours
  duration-day: days
  duration-week: weeks
  duration-month: months
  duration-year: years
  duration-decade: decades
  duration-century: century
  length-millimeter: mm
  length-centimeter: cm
  length-meter: metres
  length-kilometer: km
  length-inch: inches
  length-foot: feet
  length-mile: miles
  area-square-meter: m²
  area-square-kilometer: km²
  area-hectare: ha
  volume-milliliter: ml
  volume-liter: litres
  volume-cubic-meter: m³
  mass-microgram: mcg
  mass-milligram: mg
  mass-gram: grams
  mass-kilogram: kg
  mass-tonne: tonnes
  temperature-celsius: °c
  temperature-fahrenheit: °f
  speed-kilometer-per-hour: km/h
  digital-megabyte: mb
  digital-gigabyte: gb
  digital-terabyte: tb
  power-watt: watts
  power-kilowatt: kw
  power-megawatt: mw
  energy-kilowatt-hour: kwh
  energy-kilocalorie: kcal
  electric-volt: volts
