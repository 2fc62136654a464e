# Model-written and model-labelled. Companies and people are invented.
- id: return-policy
  source:
    - |-
      Unworn items can be returned within 45 days for a full refund. Sale items can only be exchanged.
  answers:
    - question: |-
        Can I get my money back on a sale item?
      candidate: |-
        [[Yes, you can|No, only an exchange]].
    - question: |-
        How long do I have?
      candidate: |-
        [[54|45]] days.
    - candidate: |-
        You'll get [[store credit|all your money back]] for unworn goods returned in time.
    - question: |-
        I bought it full price a month ago and never wore it. Refund?
      candidate: |-
        Good news, you're still within the 45 days![[ Return postage is free.|]]
    - candidate: |-
        Refunds apply to items that [[have|haven't]] been worn.
    - question: |-
        True or false: sale items can be swapped.
      candidate: |-
        [[False|True]].
    - question: |-
        Is six weeks too late to return it unworn?
      candidate: |-
        No, 42 days is within the limit.

- id: cup-final
  source:
    - |-
      Dunmere beat Alder Park 3-1 in Saturday's final. Keeley scored twice for the winners, and Rashid got Alder Park's goal.
  answers:
    - question: |-
        Who won?
      candidate: |-
        [[Alder Park|Dunmere]]
    - question: |-
        Who scored for the losers?
      candidate: |-
        [[Keeley|Rashid]]
    - candidate: |-
        Keeley's [[hat-trick|two goals]] helped Dunmere lift the title.
    - question: |-
        How many goals in total?
      candidate: |-
        [[Three|Four]].
    - candidate: |-
        Alder Park lost Saturday's final by two goals[[ after extra time|]].
    - candidate: |-
        Dunmere won the [[semi-final|final]] on [[Sunday|Saturday]].
    - question: |-
        What was the score?
      candidate: |-
        3-1

- id: server-port
  source:
    - |-
      By default, Lanternd listens on port 8420 and writes logs to /var/log/lanternd. To change the port, set LANTERN_PORT and restart the service.
  answers:
    - question: |-
        Default port?
      candidate: |-
        [[8240|8420]]
    - question: |-
        How do I use port 9000?
      candidate: |-
        Set this, then restart:
        ```sh
        export [[LANTERND_LISTEN|LANTERN_PORT]]=9000
        ```
    - question: |-
        Where are the logs?
      candidate: |-
        `[[/etc/lanternd|/var/log/lanternd]]`
    - candidate: |-
        A port change [[doesn't need|needs]] a restart.
    - question: |-
        Can the port be changed?
      candidate: |-
        Yes, through LANTERN_PORT.
    - candidate: |-
        Lanternd logs to /var/log/lanternd[[ and rotates the files daily|]].

- id: moth-species
  source:
    - |-
      The ashwing moth lays its eggs on willow in May. Its caterpillars feed only at night, and the adults do not eat at all.
  answers:
    - question: |-
        When do the caterpillars feed?
      candidate: |-
        [[In May|At night]].
    - candidate: |-
        Adult ashwings [[live on nectar|never feed]].
    - question: |-
        Which tree does it use?
      candidate: |-
        [[Birch|Willow]]
    - candidate: |-
        The moth lays [[about 200 |]]eggs on willow trees in May.
    - question: |-
        True or false: the larvae eat during the day.
      candidate: |-
        [[True|False]].
    - candidate: |-
        The ashwing's eggs are laid in May, on willow.

- id: court-ruling
  source:
    - |-
      Judge Amara Lisle ordered Brightway Haulage to pay former driver Tom Ferris £22,000 for unfair dismissal. The company says it may appeal.
  answers:
    - question: |-
        Who has to pay?
      candidate: |-
        [[Tom Ferris|Brightway Haulage]]
    - candidate: |-
        Brightway [[has appealed|might appeal]] the decision.
    - question: |-
        How much was awarded?
      candidate: |-
        [[£220,000|£22,000]]
    - candidate: |-
        Ferris, once a [[mechanic|driver]] at the firm, [[lost|won]] his case.
    - question: |-
        Who was the judge?
      candidate: |-
        Amara [[Ferris|Lisle]]
    - candidate: |-
        The court found Ferris was unfairly sacked[[ for raising safety concerns|]].
    - candidate: |-
        A sacked driver has been awarded £22,000 against his old employer.

- id: bridge-facts
  source:
    - |-
      The Kelder Bridge is 640 metres long and opened in 1974. It carries trains and pedestrians but no cars.
  answers:
    - question: |-
        Can I drive across?
      candidate: |-
        [[Yes|No]].
    - question: |-
        When did it open?
      candidate: |-
        [[1947|1974]]
    - candidate: |-
        The bridge is [[over|under]] a kilometre long.
    - question: |-
        Who can use it?
      candidate: |-
        Trains and [[buses|people on foot]].
    - candidate: |-
        The 640-metre [[suspension |]]bridge has been open since the seventies.
    - question: |-
        How long is it?
      candidate: |-
        It's 640 [[feet|metres]] end to end. {{Hope that helps!}}
    - question: |-
        Can I walk over it?
      candidate: |-
        Yes, you can!
    - candidate: |-
        Opened in [[1984|1974]], the bridge is closed to [[trains|cars]].

- id: recipe-oven
  source:
    - |-
      Bake the loaf at 220°C for 15 minutes, then lower the oven to 190°C for another 25. Let it cool for an hour before slicing.
  answers:
    - question: |-
        Total baking time?
      candidate: |-
        [[25|40]] minutes
    - question: |-
        What temperature do I start at?
      candidate: |-
        [[190°C|220°C]]
    - candidate: |-
        After a quarter of an hour, turn the heat [[up|down]].
    - question: |-
        Can I cut it right away?
      candidate: |-
        No, give it an hour to cool.
    - candidate: |-
        Cool the bread for sixty minutes[[ under a damp towel|]] before you cut it.
    - question: |-
        How long at the lower heat?
      candidate: |-
        [[15|25]] minutes.

- id: library-loans
  source:
    - |-
      Members can borrow eight books for three weeks. DVDs go out for one week and cannot be renewed.
  answers:
    - question: |-
        How many books can I take?
      candidate: |-
        [[Three|Eight]]
    - question: |-
        Can I renew a DVD?
      candidate: |-
        [[Yes, once|No, you can't]].
    - candidate: |-
        Books are due back after [[14|21]] days.
    - candidate: |-
        DVD loans are [[longer|shorter]] than book loans.
    - question: |-
        What's the DVD loan period?
      candidate: |-
        [[The library has a quiet study room|Seven days]].
    - candidate: |-
        {{Hi!}} You can keep up to eight books for three weeks. {{Happy reading!}}

- id: probe-launch
  source:
    - |-
      The Halcyon probe launched in March 2031 and is expected to reach Saturn in 2038. It carries a radar and two cameras.
  answers:
    - candidate: |-
        Halcyon [[reached|should reach]] Saturn in 2038.
    - question: |-
        Where is it going?
      candidate: |-
        [[Jupiter|Saturn]]
    - question: |-
        What year did it launch?
      candidate: |-
        [[2038|2031]]
    - question: |-
        How many cameras?
      candidate: |-
        [[One|Two]].
    - candidate: |-
        On board are a radar[[, a small lander|]] and a pair of cameras.
    - candidate: |-
        The trip should take about [[nine|seven]] years.
    - question: |-
        How many instruments are mentioned?
      candidate: |-
        Three.

- id: staff-change
  source:
    - |-
      Priya Nand will replace Oskar Beil as finance director on 1 October. Beil is moving to the Vienna office.
  answers:
    - question: |-
        Who's the incoming finance director?
      candidate: |-
        [[Oskar Beil|Priya Nand]]
    - candidate: |-
        [[Nand|Beil]] is heading to Vienna.
    - question: |-
        When is the handover?
      candidate: |-
        The first of [[November|October]].
    - question: |-
        Is Beil leaving the company?
      candidate: |-
        [[Yes, he's retiring|No, he's moving offices]].
    - candidate: |-
        Nand takes over as [[marketing|finance]] director in October[[ after ten years with the firm|]].
    - question: |-
        Which office is Beil joining?
      candidate: |-
        Vienna
