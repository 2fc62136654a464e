# Model-written and model-labelled. Companies and people are invented.
- id: parking-rule
  source:
    - |-
      Parking on Garnet Road is free after 18:00 and all day Sunday. At other times it costs £2 an hour, with a three-hour limit.
  answers:
    - question: |-
        Do I pay at 7 pm?
      candidate: |-
        [[Yes|No]].
    - question: |-
        Cost for three hours on Tuesday morning?
      candidate: |-
        [[£5|£6]]
    - candidate: |-
        There's no charge on [[Saturdays|Sundays]].
    - question: |-
        What's the longest paid stay?
      candidate: |-
        [[Two|Three]] hours.
    - candidate: |-
        Charges stop at [[8 pm|6 pm]].
    - question: |-
        What's the rate?
      candidate: |-
        £2 per hour[[, payable by app|]].
    - candidate: |-
        Parking is [[£3|£2]] an hour in the daytime, but free on [[Mondays|Sundays]].

- id: trial-result
  source:
    - |-
      In a trial of 600 adults, the drug Mirexa lowered blood pressure more than a placebo did. It had no effect on cholesterol.
  answers:
    - candidate: |-
        Mirexa [[also improved|didn't change]] cholesterol levels.
    - question: |-
        How many took part?
      candidate: |-
        [[6,000|600]]
    - candidate: |-
        [[The placebo outperformed Mirexa|Mirexa outperformed the placebo]] on blood pressure.
    - question: |-
        Who was studied?
      candidate: |-
        [[Children|Adults]].
    - question: |-
        Did it help blood pressure?
      candidate: |-
        Yes, more than the placebo.
    - candidate: |-
        The drug brought blood pressure down[[ by 12 points|]] in a 600-person study.
    - candidate: |-
        Mirexa was tested on [[sixty|six hundred]] adults and [[raised|reduced]] blood pressure relative to a placebo.

- id: package-install
  source:
    - |-
      Install the tool with `pip install fernlog`. It needs Python 3.10 or later and does not run on Windows.
  answers:
    - question: |-
        How do I install it?
      candidate: |-
        {{Happy to help!}}
        ```
        [[npm|pip]] install fernlog
        ```
    - question: |-
        Will it work on Python 3.9?
      candidate: |-
        [[Yes|No]].
    - candidate: |-
        Fernlog [[supports|doesn't support]] Windows.
    - question: |-
        Minimum Python version?
      candidate: |-
        [[3.8|3.10]]
    - question: |-
        Install command?
      candidate: |-
        ```shell
        pip install fernlog
        ```
    - question: |-
        What do I need?
      candidate: |-
        Python 3.10 or newer[[ and a C compiler|]], on something other than Windows.

- id: river-towns
  source:
    - |-
      The River Senn rises in the Corrie Hills and flows south through Aldwick before meeting the sea at Port Lenn.
  answers:
    - question: |-
        Where does the river end?
      candidate: |-
        [[Aldwick|Port Lenn]]
    - question: |-
        Which way does it flow?
      candidate: |-
        [[North|South]].
    - candidate: |-
        Aldwick lies [[downstream|upstream]] of Port Lenn.
    - candidate: |-
        The Senn[[, the region's longest river,|]] starts in the Corrie Hills.
    - question: |-
        Where's its source?
      candidate: |-
        In the [[Cullen|Corrie]] Hills.
    - question: |-
        True or false: the Senn passes through Aldwick.
      candidate: |-
        [[False|True]].

- id: hotel-checkin
  source:
    - |-
      Check-in is from 15:00 and check-out is by 11:00. Breakfast is not included but can be added for €12 per person.
  answers:
    - question: |-
        When do I have to leave?
      candidate: |-
        By [[3 pm|11 am]].
    - question: |-
        Is breakfast included?
      candidate: |-
        [[Yes|No]].
    - question: |-
        Breakfast for two?
      candidate: |-
        [[€12|€24]]
    - candidate: |-
        {{Welcome!}} You can check in any time [[before|from]] 3 pm.
    - candidate: |-
        A [[buffet |]]breakfast costs an extra €12 a head.
    - question: |-
        Can I check in at four in the afternoon?
      candidate: |-
        Yes, that's fine.

- id: painting-theft
  source:
    - |-
      The painting Grey Orchard, by Lucan Devry, was stolen from a Ghent gallery in 1988. Police recovered it undamaged in Lyon in 2003.
  answers:
    - question: |-
        Where was it found?
      candidate: |-
        [[Ghent|Lyon]]
    - question: |-
        How long was it missing?
      candidate: |-
        About [[25|15]] years.
    - candidate: |-
        The picture came back [[badly torn|unharmed]].
    - question: |-
        Who painted it?
      candidate: |-
        Lucan [[Orchard|Devry]]
    - candidate: |-
        [[A collector|Police]] found the stolen Devry in [[1988|2003]].
    - candidate: |-
        Grey Orchard was taken from a gallery in 1988[[ by two men posing as guards|]].
    - question: |-
        Where was it stolen?
      candidate: |-
        Ghent

- id: battery-care
  source:
    - |-
      The Voltik drill charges fully in 90 minutes and runs for about four hours. Do not charge it below 5°C.
  answers:
    - question: |-
        Charging time?
      candidate: |-
        [[Four hours|An hour and a half]].
    - question: |-
        Is it OK to charge at 0°C?
      candidate: |-
        [[Yes, that's fine|No, that's too cold]].
    - candidate: |-
        One charge gives roughly [[five|four]] hours of use.
    - candidate: |-
        Avoid charging the drill when it's [[warmer|colder]] than 5°C.
    - candidate: |-
        The drill runs for longer than it takes to charge.
    - question: |-
        How long does it run?
      candidate: |-
        [[It comes with a two-year warranty|Around four hours]].

- id: visa-rule
  source:
    - |-
      Visitors to Calvera may stay 90 days without a visa, but they may not work. Passports must be valid for six months on arrival.
  answers:
    - question: |-
        Can I take a job there as a visitor?
      candidate: |-
        [[Yes|No]].
    - question: |-
        How long can I stay visa-free?
      candidate: |-
        [[Six months|90 days]]
    - candidate: |-
        Your passport needs [[three|six]] months left on it when you land.
    - candidate: |-
        A two-week holiday in Calvera [[requires a|requires no]] visa.
    - candidate: |-
        Visitors get 90 days visa-free[[, extendable once|]].
    - question: |-
        True or false: passport validity matters on arrival.
      candidate: |-
        True.

- id: school-trip
  source:
    - |-
      Year 5 will visit Hollin Farm on Thursday 12 June. Pupils need a packed lunch and boots, and the coach returns at 15:30.
  answers:
    - question: |-
        Which class is going?
      candidate: |-
        Year [[6|5]]
    - question: |-
        Is lunch provided?
      candidate: |-
        [[Yes, the farm provides it|No, pupils bring their own]].
    - question: |-
        When are they back?
      candidate: |-
        [[5:30 pm|3:30 pm]]
    - candidate: |-
        The farm trip is on [[Tuesday|Thursday]] 12 [[July|June]].
    - question: |-
        What should I pack?
      candidate: |-
        Boots[[, £5 spending money|]] and a lunch.
    - question: |-
        How are they travelling?
      candidate: |-
        By [[train|coach]].

- id: price-index
  source:
    - |-
      Rents in Ostley Heights rose 4% last year, while house prices fell 2%. Analysts expect rents to level off this year.
  answers:
    - question: |-
        What happened to house prices?
      candidate: |-
        They went [[up|down]] 2%.
    - question: |-
        By how much did rents rise?
      candidate: |-
        [[2%|4%]]
    - candidate: |-
        Rents [[have levelled off|are forecast to level off]] this year.
    - candidate: |-
        Renting got dearer last year[[ as students flooded in|]], while buying got cheaper.
    - question: |-
        Did rents and prices move the same way?
      candidate: |-
        [[Yes|No]].
    - question: |-
        Who expects rents to flatten?
      candidate: |-
        [[Landlords|Analysts]].
