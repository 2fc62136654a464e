# Model-written and model-labelled. Companies and people are invented.
- id: bakery-hours
  source:
    - |-
      Tolland's Bakery opens at 7:00 on weekdays and 8:30 on Saturdays. It is closed on Sundays.
  answers:
    - question: |-
        When does it open on Saturday?
      candidate: |-
        [[7 am|8:30 am]]
    - question: |-
        Is it open on Sunday?
      candidate: |-
        [[Yes|No]].
    - candidate: |-
        The bakery starts [[earlier|later]] on Saturdays than during the week.
    - question: |-
        Can I go on Wednesday at 7:15?
      candidate: |-
        {{Sure!}} It opens at seven on weekdays[[, with fresh sourdough ready by then|]].
    - question: |-
        Which day is it shut?
      candidate: |-
        [[Saturday|Sunday]]
    - question: |-
        True or false: Tolland's opens six days a week.
      candidate: |-
        True.

- id: ferry-route
  source:
    - |-
      The ferry leaves Skarra at 09:20 and reaches Invermoy at 10:50. A return ticket costs £18, and bicycles travel free.
  answers:
    - question: |-
        Where does the ferry arrive?
      candidate: |-
        [[Skarra|Invermoy]]
    - question: |-
        How long is the crossing?
      candidate: |-
        [[Fifty|Ninety]] minutes.
    - question: |-
        How much for two returns?
      candidate: |-
        [[£18|£36]]
    - candidate: |-
        You [[pay extra|pay nothing]] to bring a bike on board.
    - question: |-
        When does it leave?
      candidate: |-
        {{Hi there!}} It sails at [[10:50|9:20]] in the morning.
    - candidate: |-
        A round trip is £18[[, including a hot drink|]].
    - question: |-
        Do I pay for my bike?
      candidate: |-
        No.
    - candidate: |-
        The boat leaves [[Invermoy|Skarra]] at 9:20 and a return is [[£80|£18]].

- id: company-takeover
  source:
    - |-
      Norrland Paper bought Quillon Packaging in 2016 for $340 million. Quillon's founder, Edith Marsh, retired a year later.
  answers:
    - candidate: |-
        [[Quillon Packaging acquired Norrland Paper|Norrland Paper acquired Quillon Packaging]] in 2016.
    - question: |-
        When did Marsh retire?
      candidate: |-
        [[2016|2017]]
    - question: |-
        What was the price?
      candidate: |-
        [[$430 million|$340 million]]
    - candidate: |-
        Edith Marsh, who started [[Norrland|Quillon]], stepped down after the sale.
    - question: |-
        Who founded Quillon?
      candidate: |-
        Edith Marsh.
    - candidate: |-
        Quillon was sold in [[2006|2016]] for $340 [[billion|million]].

- id: cli-prune
  source:
    - |-
      Run `stashd prune --older-than 30d` to delete snapshots more than 30 days old. Add `--dry-run` to list them without deleting anything.
  answers:
    - question: |-
        How do I remove snapshots older than 30 days?
      candidate: |-
        ```
        stashd [[purge|prune]] --older-than 30d
        ```
    - question: |-
        How do I preview it?
      candidate: |-
        {{Sure, try this:}}
        ```bash
        stashd prune --older-than 30d [[--preview|--dry-run]]
        ```
    - question: |-
        Does --dry-run delete anything?
      candidate: |-
        [[Yes, it does|No, it doesn't]].
    - candidate: |-
        The prune command shown clears out snapshots [[newer|older]] than 30 days.
    - question: |-
        What does the command do?
      candidate: |-
        It deletes snapshots over 30 days old[[ and compresses the rest|]].
    - question: |-
        Which flag only lists them?
      candidate: |-
        `[[--older-than|--dry-run]]`

- id: tablet-dose
  source:
    - |-
      Adults may take one Velorin tablet every six hours, up to three a day. It should be taken with food and is not suitable for children under 12.
  answers:
    - question: |-
        What's the daily maximum?
      candidate: |-
        [[Six|Three]] tablets.
    - candidate: |-
        Take Velorin [[on an empty stomach|with a meal]].
    - question: |-
        Can my 9-year-old have it?
      candidate: |-
        [[Yes|No]].
    - question: |-
        How far apart should doses be?
      candidate: |-
        Leave [[four|six]] hours between tablets.
    - candidate: |-
        Adults can have up to three tablets daily.[[ It may cause drowsiness.|]]
    - question: |-
        Is it okay with dinner?
      candidate: |-
        Yes, it's meant to be taken with food.
    - candidate: |-
        Adults can take [[two tablets|one tablet]] every six hours, [[without|with]] food.

- id: lease-notice
  source:
    - |-
      A tenant must give 30 days' written notice to end the lease, while the landlord must give 60. The deposit is returned within 14 days of moving out.
  answers:
    - question: |-
        How much notice does the landlord give?
      candidate: |-
        [[30|60]] days
    - candidate: |-
        Tenants have to give notice [[by phone|in writing]].
    - question: |-
        When do I get my deposit?
      candidate: |-
        Within two [[months|weeks]] of leaving.
    - candidate: |-
        The [[tenant|landlord]] has the longer notice period.
    - question: |-
        True or false: both sides give the same notice.
      candidate: |-
        [[True|False]].
    - candidate: |-
        The deposit comes back[[ with interest|]] no later than 14 days after you move out.
    - candidate: |-
        Landlords owe twice as much notice as tenants do.

- id: boiling-points
  source:
    - |-
      At sea level, water boils at 100°C and ethanol at about 78°C. Both boil at lower temperatures as altitude increases.
  answers:
    - question: |-
        Which boils first when heated?
      candidate: |-
        [[Water|Ethanol]]
    - candidate: |-
        Going higher up [[raises|reduces]] the boiling point of both liquids.
    - question: |-
        What's ethanol's boiling point?
      candidate: |-
        Roughly 78°[[F|C]] at sea level.
    - question: |-
        What's the gap between them?
      candidate: |-
        About [[32|22]] degrees.
    - question: |-
        Tell me something from the text.
      candidate: |-
        [[Mercury is a liquid at room temperature|Ethanol boils more easily than water]].
    - question: |-
        Does altitude matter?
      candidate: |-
        Yes.

- id: siege-history
  source:
    - |-
      In 1412, Duke Aldric of Varn besieged Castle Morrow, held by his cousin Isolde. After five months he withdrew without taking it.
  answers:
    - question: |-
        Who defended the castle?
      candidate: |-
        [[Aldric|Isolde]]
    - candidate: |-
        Aldric [[captured|failed to capture]] Castle Morrow.
    - question: |-
        How long did the siege last?
      candidate: |-
        Five [[weeks|months]].
    - candidate: |-
        Isolde was the duke's [[sister|cousin]].
    - question: |-
        Why did the siege end?
      candidate: |-
        Aldric pulled back[[ after plague struck his camp|]].
    - candidate: |-
        The siege took place in the early [[fourteenth|fifteenth]] century.
    - question: |-
        Did the castle fall?
      candidate: |-
        No.
    - candidate: |-
        [[Isolde|Aldric]] laid siege to the castle in [[1421|1412]].

- id: gym-prices
  source:
    - |-
      Membership at Ironleaf Gym is $40 a month, or $25 for students. There is a one-off joining fee of $15.
  answers:
    - question: |-
        How much is the regular monthly rate?
      candidate: |-
        [[$25|$40]]
    - candidate: |-
        Students save [[$25|$15]] each month.
    - question: |-
        Is the joining fee charged every year?
      candidate: |-
        [[Yes, annually|No, just once]].
    - question: |-
        What does a student pay in the first month, all in?
      candidate: |-
        $40
    - candidate: |-
        {{Hello!}} Ironleaf costs $40 monthly[[, classes included|]], plus $15 to sign up.
    - question: |-
        Is there a student discount?
      candidate: |-
        [[No|Yes]].

- id: author-bio
  source:
    - |-
      Marit Oduya was born in Leeds and now lives in Lisbon. Her third novel, The Salt Ledger, won the Farrow Prize in 2021.
  answers:
    - question: |-
        Where was she born?
      candidate: |-
        [[Lisbon|Leeds]]
    - candidate: |-
        Oduya's [[debut|third]] novel earned her the Farrow Prize.
    - candidate: |-
        The Salt Ledger [[was only shortlisted for|took]] the 2021 Farrow Prize.
    - question: |-
        What's the book called?
      candidate: |-
        The [[Silver|Salt]] Ledger
    - candidate: |-
        The Leeds-born [[poet|novelist]] has made her home in [[Porto|Lisbon]].
    - question: |-
        Does she still live in Leeds?
      candidate: |-
        No, she's in Lisbon now.
