# Model-written and model-labelled. Companies and people are invented.
- id: pump-inspection
  source:
    - |-
      Unit P-204 (cooling water pump), insp. 11 Sep, tech: R. Okonjo
      Vibration DE 7.8 mm/s (limit 4.5), NDE 3.1 mm/s. Bearing temp 71C (limit 85). Seal: no leak. Oil: level OK, slightly dark. Coupling misaligned 0.3 mm.
      Done: oil sample taken. TODO: realign by 18 Sep. Unit left running. Standby P-205 not tested.
  answers:
    - candidate: |-
        Okonjo's 11 September check of pump P-204 found drive-end vibration well over its limit and a coupling 0.3 mm out of line. The coupling [[was realigned on|needs realigning by]] 18 September.
    - question: |-
        Is the bearing overheating?
      candidate: |-
        No. It measured [[85°C|71°C]], which is within the allowed range.
    - question: |-
        Any leaks?
      candidate: |-
        The seal is tight. The oil level is fine too, though the oil looks a bit dark, and [[it has been changed|a sample was drawn]].
    - question: |-
        Is the pump still in service?
      candidate: |-
        Yes, it was left running. The standby unit [[passed its test|wasn't tested]].
    - question: |-
        Which reading is out of spec?
      candidate: |-
        Vibration at the [[non-drive|drive]] end: 7.8 mm/s against a limit of 4.5.
    - candidate: |-
        P-204, a [[boiler feed|cooling water]] pump, is vibrating too much at one end, and its coupling is off by 0.3 [[cm|mm]]. It remains in operation.

- id: saas-plans
  source:
    - |-
      {"product": "Notewell", "plans": [{"name": "Free", "usd_per_user_month": 0, "max_users": 3, "storage_gb": 2, "sso": false, "support": "forum"}, {"name": "Team", "usd_per_user_month": 8, "max_users": 50, "storage_gb": 100, "sso": false, "support": "email"}, {"name": "Business", "usd_per_user_month": 15, "max_users": null, "storage_gb": 1000, "sso": true, "support": "phone"}], "trial_days": 14}
  answers:
    - question: |-
        We need single sign-on.
      candidate: |-
        SSO comes with [[both the Team and Business plans|the Business plan only]]. You can try Notewell for two weeks first.
    - question: |-
        Cost for ten people on Team?
      candidate: |-
        Ten seats would be [[$150|$80]] a month.
    - candidate: |-
        Notewell has three tiers. Free covers up to three people with 2 GB of space, Team is $8 per user with [[phone|email]] support, and Business is $15 per user with a terabyte of storage.
    - question: |-
        Is there a trial?
      candidate: |-
        There is! It lasts 14 days[[, and no credit card is required|]].
    - question: |-
        We're five people. Can we stay free?
      candidate: |-
        Unfortunately not, as the Free plan stops at three users. Team would cost the five of you $40 a month.
    - question: |-
        What do I get on Team?
      candidate: |-
        Room for up to [[100|50]] users, 100 GB of storage and help by email.

- id: used-car
  source:
    - |-
      make: Torvane
      model: Sprig hatchback
      year: 2019
      odometer_km: 64200
      fuel: hybrid
      gearbox: automatic
      previous_owners: 2
      accident_history: false
      service_book: true
      heated_seats: false
      rear_camera: true
      warranty_months: 6
      price_eur: 13900
  answers:
    - candidate: |-
        For sale: a 2019 Torvane Sprig hybrid with an automatic gearbox and 64,200 [[miles|km]] on the clock. It has never been in an accident and is priced at €13,900.
    - question: |-
        What extras does it have?
      candidate: |-
        It comes with a reversing camera [[and|but no]] heated seats.
    - question: |-
        How many people have owned it?
      candidate: |-
        It has had [[just one previous owner|two previous owners]], and the service book is there.
    - question: |-
        Is there a warranty?
      candidate: |-
        Yes, you're covered for [[a full year|half a year]].
    - candidate: |-
        This [[silver |]]hybrid hatchback costs just under €14,000. It's an automatic from 2019 with a clean accident record.
    - question: |-
        Is it a stick shift?
      candidate: |-
        No, it's an automatic, and it runs on [[diesel|hybrid power]].
    - candidate: |-
        This [[2021|2019]] Sprig is [[a manual|an automatic]] hybrid with a rear camera, on offer at €13,900.
    - candidate: |-
        A 2019 hybrid hatchback with a little over 64,000 km, two former owners and no crashes. It comes with its service book and a six-month warranty.

- id: train-departures
  source:
    - |-
      [{"to": "Millbeck", "sched": "14:05", "platform": 2, "status": "on time"}, {"to": "Easterby", "sched": "14:12", "platform": 5, "status": "delayed", "delay_min": 18}, {"to": "Stowe Cross", "sched": "14:20", "platform": null, "status": "cancelled"}, {"to": "Millbeck", "sched": "14:35", "platform": 3, "status": "on time"}]
  answers:
    - question: |-
        Next train to Millbeck?
      candidate: |-
        It leaves at 2:05 pm from platform [[3|2]] and is running on time.
    - question: |-
        What's up with the Easterby train?
      candidate: |-
        It's 18 minutes late[[ owing to a signal fault|]], so it should go at about 14:30 from platform 5.
    - question: |-
        Can I get to Stowe Cross?
      candidate: |-
        I'm sorry, the 14:20 to Stowe Cross has been [[delayed|cancelled]]. {{Station staff may be able to suggest another route.}}
    - candidate: |-
        Of the four departures shown, the two for Millbeck are on schedule, the [[Stowe Cross|Easterby]] service is running late and the [[Easterby|Stowe Cross]] one isn't running.
    - question: |-
        If I miss the 14:05, how long is the wait?
      candidate: |-
        The next Millbeck train is [[a quarter of an hour|half an hour]] later, on platform 3.
    - question: |-
        Which platform for Easterby?
      candidate: |-
        Head to platform 5.

- id: nutrition-bars
  source:
    - |-
      Per bar
      | Flavour | kcal | Protein g | Sugar g | Fibre g | Vegan | Contains nuts |
      |---|---|---|---|---|---|---|
      | Cocoa Crunch | 210 | 12 | 9 | 4 | no | yes |
      | Apricot Oat | 180 | 5 | 14 | 6 | yes | no |
      | Peanut Salt | 240 | 15 | 6 | 3 | yes | yes |
  answers:
    - question: |-
        Which has no nuts?
      candidate: |-
        [[Cocoa Crunch|Apricot Oat]] is the only one listed without nuts. {{With an allergy, always double-check the wrapper.}}
    - question: |-
        Best for protein?
      candidate: |-
        Peanut Salt, at 15 g a bar. It also has the [[most|least]] sugar of the three.
    - candidate: |-
        The bars range from 180 to 240 calories. [[All three|Two of them]] are vegan, and Apricot Oat leads on fibre with 6 g.
    - question: |-
        What's in two Cocoa Crunch bars?
      candidate: |-
        Two bars add up to 420 calories, 24 g of protein and [[8 g|18 g]] of sugar.
    - question: |-
        Describe Apricot Oat.
      candidate: |-
        It's a vegan[[, gluten-free|]] bar with 180 calories and 5 g of protein, and it has more sugar than the others, at 14 g.
    - question: |-
        Peanut Salt as JSON.
      candidate: |-
        {"flavour": "Peanut Salt", "calories": [[210|240]], "protein_g": 15, "vegan": true}

- id: ci-run
  source:
    - |-
      {"pipeline": 9042, "branch": "fix/date-parser", "author": "tlindqvist", "jobs": [{"name": "lint", "result": "passed", "seconds": 41}, {"name": "unit", "result": "passed", "seconds": 180, "tests": 864}, {"name": "integration", "result": "failed", "seconds": 420, "tests": 57, "failures": 2}, {"name": "deploy", "result": "skipped", "seconds": null}], "coverage_pct": 87.4}
  answers:
    - question: |-
        Did my build pass?
      candidate: |-
        Not quite. Lint and the unit tests were fine, but two of the 57 integration tests failed[[ with timeout errors|]].
    - candidate: |-
        Pipeline 9042 ran on `fix/date-parser`. The [[unit|integration]] job failed, the deploy step didn't run, and coverage stands at 87.4%.
    - question: |-
        What took longest?
      candidate: |-
        The integration job, at [[four|seven]] minutes.
    - question: |-
        Did it go out?
      candidate: |-
        No, the deploy job [[failed|was skipped]].
    - question: |-
        How many integration tests passed?
      candidate: |-
        55 out of 57 passed.
    - question: |-
        How were the unit tests?
      candidate: |-
        All [[846|864]] of them passed, in three minutes.
    - candidate: |-
        The run by tlindqvist cleared lint in [[14|41]] seconds but hit [[five|two]] integration failures, so nothing was deployed.

- id: pinecrest-campground
  source:
    - |-
      {"name": "Pinecrest Hollow Campground", "sites": {"tent": 40, "rv": 18, "cabin": 6}, "nightly_usd": {"tent": 22, "rv": 45, "cabin": 95}, "season": "May 1 - Oct 15", "showers": true, "campfires": false, "dogs": "on leash", "store": null, "lake_distance_m": 500, "quiet_hours": "22:00-07:00", "reviews": [{"stars": 5, "text": "Spotless showers, kind ranger."}, {"stars": 2, "text": "Mosquitoes were brutal and our site was sloped."}]}
  answers:
    - candidate: |-
        Pinecrest Hollow has 64 places to stay, split among tent pitches, RV sites and cabins, half a kilometre from a lake. One visitor praised the clean showers, while another complained about mosquitoes and [[noisy neighbours|an uneven pitch]].
    - question: |-
        Can we have a fire?
      candidate: |-
        [[Yes, campfires are permitted|No, campfires aren't permitted]]. Also note that quiet hours begin at 10 pm.
    - question: |-
        How much for two nights in a cabin?
      candidate: |-
        Two nights would be [[$90|$190]].
    - candidate: |-
        Open from May to mid-October, the campground offers showers[[ and a small camp store|]], and tent sites go for $22 a night.
    - question: |-
        Are dogs OK?
      candidate: |-
        Yes, dogs are welcome[[, even off the leash| on a leash]].
    - question: |-
        What do reviewers say?
      candidate: |-
        Opinions are mixed. A five-star guest found the ranger [[rude|friendly]] and the showers very clean, and a [[three|two]]-star guest was bothered by bugs.
    - question: |-
        Is it open in November?
      candidate: |-
        I'm afraid not. The season finishes on October 15.

- id: job-posting
  source:
    - |-
      title: Data Engineer
      company: Brindle Logistics
      location: Rotterdam (hybrid, 2 days/week on site)
      salary_eur: 62000-78000
      experience_min_years: 3
      required: Python, SQL
      nice_to_have: Kafka, Dutch
      visa_sponsorship: false
      holiday_days: 28
      closes: 2025-02-14
  answers:
    - candidate: |-
        Brindle Logistics wants a data engineer with at least three years' experience. The job is [[fully remote|hybrid]] and pays between €62,000 and €78,000.
    - question: |-
        Do I need Dutch?
      candidate: |-
        Dutch is [[mandatory|a plus rather than a must]]. You do need Python and SQL.
    - question: |-
        Will they sponsor me?
      candidate: |-
        [[Yes, they offer|No, they don't offer]] visa sponsorship for this position.
    - question: |-
        What are the perks?
      candidate: |-
        You'd get 28 days off[[, an annual training budget|]] and a hybrid setup with two days a week in the Rotterdam office.
    - question: |-
        I've five years of Python and SQL. Do I qualify?
      candidate: |-
        On those points, yes: your five years beat the three-year minimum, and you have both required skills. Apply by 14 February. {{Good luck!}}
    - question: |-
        What's the top of the range?
      candidate: |-
        The salary goes up to [[€62,000|€78,000]].
    - candidate: |-
        Brindle Logistics is hiring in [[Amsterdam|Rotterdam]]. Applicants need Python and [[Kafka|SQL]], and have until mid-February to apply.

- id: blood-panel
  source:
    - |-
      Patient: Dario Menck, 44M, fasting
      test,result,unit,ref_range,flag
      Glucose,92,mg/dL,70-99,
      LDL,162,mg/dL,<130,H
      HDL,51,mg/dL,>40,
      Vitamin D,17,ng/mL,30-100,L
      TSH,2.1,mIU/L,0.4-4.0,
  answers:
    - candidate: |-
        Two of the five results are out of range: [[HDL|LDL]] cholesterol is high and vitamin D is low. {{It's best to go over them with your doctor.}}
    - question: |-
        Is my sugar okay?
      candidate: |-
        Yes, your fasting glucose is [[99|92]] mg/dL, which is normal.
    - question: |-
        And my thyroid test?
      candidate: |-
        Your TSH is 2.1, [[slightly above|comfortably inside]] the reference range.
    - candidate: |-
        Mr Menck's vitamin D is low at 17 ng/mL, and his LDL is raised at 162 mg/dL. [[He has been prescribed a statin. |]]The other values are normal.
    - question: |-
        How far over is my LDL?
      candidate: |-
        It's [[22|32]] mg/dL above the 130 cut-off.
    - question: |-
        Table of the flagged ones?
      candidate: |-
        | Test | Result | Flag |
        |---|---|---|
        | LDL | 162 mg/dL | High |
        | Vitamin D | 17 ng/mL | [[High|Low]] |

- id: warehouse-stock
  source:
    - |-
      [{"sku": "LMP-10", "item": "desk lamp", "north": 120, "south": 0, "reorder_at": 50, "discontinued": false}, {"sku": "CHR-22", "item": "task chair", "north": 8, "south": 14, "reorder_at": 30, "discontinued": false}, {"sku": "SHF-05", "item": "oak shelf", "north": 35, "south": 41, "reorder_at": 20, "discontinued": true}]
  answers:
    - question: |-
        Do we have lamps?
      candidate: |-
        Yes, 120 of them, all in the [[south|north]] warehouse.
    - question: |-
        What needs reordering?
      candidate: |-
        The task chairs. There are only 22 across both sites, below the threshold of [[50|30]].
    - candidate: |-
        We hold 76 oak shelves in total, and the line is [[still active|discontinued]].
    - question: |-
        Can south fill an order for 20 chairs?
      candidate: |-
        Not alone: it has [[8|14]]. The two warehouses together could cover it.
    - candidate: |-
        Desk lamps are the best-stocked item, and task chairs the scarcest.[[ A new chair shipment is due on Friday.|]]
    - question: |-
        What's SHF-05?
      candidate: |-
        That's the oak shelf, with 35 in the north warehouse and 41 in the south.
