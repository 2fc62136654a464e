# Model-written and model-labelled. Companies and people are invented.
- id: museum-info
  source:
    - |-
      {"museum": "Orrin Maritime Museum", "open": "10:00-17:00", "closed_days": ["Tuesday"], "tickets_gbp": {"adult": 14, "student": 9, "under_12": 0}, "wheelchair_access": true, "cafe": true, "lockers": false, "photography": "no flash", "audio_guide": {"price_gbp": 4, "languages": ["English", "German", "Polish"]}}
  answers:
    - candidate: |-
        The Orrin Maritime Museum opens from 10 am to 5 pm every day but [[Monday|Tuesday]]. Adults pay £14, and under-twelves get in free.
    - question: |-
        Two adults and a 7-year-old, how much?
      candidate: |-
        That comes to [[£37|£28]] for the three of you.
    - question: |-
        Can I leave my suitcase somewhere?
      candidate: |-
        The museum [[has lockers|has no lockers]], so plan accordingly.
    - question: |-
        Is there an audio guide?
      candidate: |-
        Yes, for £4 you can listen in English, German or [[French|Polish]].
    - question: |-
        Can I take pictures?
      candidate: |-
        [[No, photography is banned|Yes, as long as you keep the flash off]].
    - candidate: |-
        Visitors will find a [[waterfront |]]café and wheelchair access, and students pay a reduced [[£4|£9]].
    - question: |-
        How long is it open each day?
      candidate: |-
        Seven hours, from ten until five, except on Tuesdays when it's shut.

- id: election-ward
  source:
    - |-
      Fallowfield ward by-election. Turnout 38%. Spoiled: 21.
      | Candidate | Party | Votes | Change (pts) |
      |---|---|---|---|
      | Nuala Prentice | Civic Union | 1,412 | +6.0 |
      | Hamid Sarraf | Greenway | 1,290 | +9.5 |
      | Colin Abery | Ratepayers | 655 | -15.5 |
  answers:
    - candidate: |-
        Nuala Prentice took Fallowfield for the Civic Union, beating Hamid Sarraf by [[222|122]] votes on a 38% turnout.
    - question: |-
        Who gained the most?
      candidate: |-
        [[The Civic Union|Greenway]] had the biggest rise, at 9.5 points.
    - question: |-
        How did Abery do?
      candidate: |-
        He came last with 655 votes, and his party's share [[grew|dropped]] by 15.5 points.
    - question: |-
        Did most people vote?
      candidate: |-
        No, fewer than four in ten did[[, the lowest turnout in the ward's history|]].
    - candidate: |-
        Prentice won with 1,412 votes, [[an outright majority|less than half]] of those cast. Greenway's candidate came second.
    - question: |-
        Who was runner-up?
      candidate: |-
        Hamid Sarraf of [[the Ratepayers|Greenway]], with 1,290 votes.

- id: smart-home
  source:
    - |-
      get_devices() ->
      {"thermostat": {"mode": "heat", "current_c": 18.5, "target_c": 21}, "front_door": {"locked": true, "battery_pct": 14}, "back_door": {"locked": false, "battery_pct": 82}, "garage": {"open": false}, "lights_on": ["kitchen", "porch"], "alarm_armed": false}
  answers:
    - question: |-
        Is the house locked up?
      candidate: |-
        Not fully. The garage is shut, but the [[front|back]] door is unlocked and the alarm is off.
    - question: |-
        How warm is it inside?
      candidate: |-
        It's [[21°C|18.5°C]] right now, and the thermostat is in heating mode.
    - question: |-
        Did I leave lights on?
      candidate: |-
        Yes, two: the kitchen and the [[bedroom|porch]]. {{Shall I turn them off?}}
    - candidate: |-
        Your front door is locked, although its battery is down to 14%. The garage is closed and the alarm is [[armed|not set]].
    - question: |-
        Any batteries to change?
      candidate: |-
        The front door's is low, at 14%, so I'd swap it soon. The back door's is fine at 82%.
    - question: |-
        How far off the target temperature are we?
      candidate: |-
        The house is 2.5 degrees [[above|below]] the target.
    - question: |-
        Anything I should do before bed?
      candidate: |-
        I'd lock the back door and set the alarm. The kitchen and porch lights are still on, too. {{Sleep well!}}

- id: insurance-policy
  source:
    - |-
      policy: travel, single trip
      insured: Beatrix Holloway
      dates: 3-17 July 2025
      region: Europe
      medical_limit_gbp: 2,000,000
      cancellation_limit_gbp: 3,000
      baggage_limit_gbp: 1,200
      single_item_limit_gbp: 250
      excess_gbp: 75
      winter_sports: no
      gadget_cover: no
      premium_gbp: 41.60 (paid)
  answers:
    - question: |-
        How much is my luggage covered for?
      candidate: |-
        Up to [[£3,000|£1,200]] overall, with a cap of £250 on any one item.
    - candidate: |-
        Beatrix Holloway's single-trip policy covers travel [[worldwide|in Europe]] from 3 to 17 July and includes up to £2 million for medical costs.
    - question: |-
        Do I have gadget cover?
      candidate: |-
        [[Yes, that's included|No, that isn't included]] in your policy.
    - question: |-
        Do I owe anything?
      candidate: |-
        No, your premium of [[£75|£41.60]] is already paid.
    - question: |-
        What if I cancel?
      candidate: |-
        You're covered for up to £3,000, and the policy has a £75 excess.[[ Claims must be filed within 28 days.|]]
    - question: |-
        I come home on 19 July. Am I covered?
      candidate: |-
        Not for the whole trip. Your cover ends on 17 July, two days before you get back, so ask about extending it.

- id: course-catalog
  source:
    - |-
      [{"code": "BIO210", "title": "Genetics", "credits": 4, "instructor": "Dr. Yun", "days": "Mon/Wed", "time": "09:00", "seats_left": 0, "prereq": "BIO101"}, {"code": "BIO245", "title": "Marine Ecology", "credits": 3, "instructor": "Dr. Ferreira", "days": "Tue/Thu", "time": "13:30", "seats_left": 7, "prereq": null}, {"code": "BIO330", "title": "Immunology", "credits": 4, "instructor": "Dr. Adeyemi", "days": "Fri", "time": "10:00", "seats_left": 2, "prereq": "BIO210"}]
  answers:
    - question: |-
        Can I still get into Genetics?
      candidate: |-
        Dr. Yun's Genetics class [[has two seats left|is full]].
    - question: |-
        Who teaches Marine Ecology?
      candidate: |-
        [[Dr. Adeyemi|Dr. Ferreira]] does, on Tuesdays and Thursdays at 1:30 pm.
    - question: |-
        What do I need for Immunology?
      candidate: |-
        You have to take [[BIO101|BIO210]] first. There are only two places left, so don't wait too long!
    - candidate: |-
        Marine Ecology is a three-credit course with no listed prerequisite and seven open seats.[[ It includes a weekend field trip to the coast.|]]
    - question: |-
        Credits if I take both open courses?
      candidate: |-
        Together they're worth [[eight|seven]] credits.
    - question: |-
        Any afternoon classes?
      candidate: |-
        Just one, Marine Ecology. The other two meet in the [[evening|morning]].
    - candidate: |-
        Immunology is a [[three|four]]-credit class that Dr. Adeyemi teaches on [[Monday|Friday]] mornings.
    - question: |-
        Which has the most room?
      candidate: |-
        Marine Ecology, with seven seats to Immunology's two.

- id: incident-log
  source:
    - |-
      INC-3381 sev2. svc: checkout-api. start 02:14 UTC, detected 02:21 (alert), resolved 03:04.
      cause: expired TLS cert on payment proxy. impact: ~12% of checkouts failed, EU only. data loss: none.
      fix: cert renewed manually (on-call: Wen Jiao). follow-up: auto-renewal, owner Pavel Ruud, status open.
  answers:
    - candidate: |-
        An expired certificate on the payment proxy caused about 12% of [[US|EU]] checkouts to fail for 50 minutes. No data was lost.
    - question: |-
        Who fixed it?
      candidate: |-
        [[Pavel Ruud|Wen Jiao]], who was on call, renewed the certificate by hand.
    - question: |-
        How was it noticed?
      candidate: |-
        [[A customer complaint|An alert]] flagged it seven minutes after it began.
    - question: |-
        Could it happen again?
      candidate: |-
        Possibly. Automatic renewal [[has now been put in place|is still an open task]], with Pavel Ruud as the owner.
    - question: |-
        Give me JSON.
      candidate: |-
        {"id": "INC-3381", "severity": [[1|2]], "service": "checkout-api", "duration_min": [[43|50]], "data_loss": false}
    - question: |-
        Was checkout totally down?
      candidate: |-
        No, roughly one in eight checkouts failed, and only in the EU.

- id: shelter-dogs
  source:
    - |-
      name,breed,age_years,weight_kg,good_with_kids,good_with_cats,neutered,fee_usd
      Biscuit,beagle mix,3,12,true,false,true,150
      Juno,greyhound,7,27,true,true,true,90
      Tank,bulldog,1,21,false,false,false,220
  answers:
    - question: |-
        We have a cat. Who'd suit us?
      candidate: |-
        [[Biscuit|Juno]] is your best match, as the only one of the three who gets on with cats.
    - candidate: |-
        {{Meet Biscuit!}} This three-year-old beagle mix weighs 12 kg, is good with children[[ and already knows several tricks|]], and can be adopted for $150.
    - question: |-
        Tell me about Tank.
      candidate: |-
        Tank is a year-old bulldog who [[has|hasn't]] been neutered. A home without kids or cats would be best.
    - question: |-
        Who's the biggest?
      candidate: |-
        Juno the greyhound, at 27 [[pounds|kilos]].
    - candidate: |-
        Juno is the [[youngest|oldest]] of the three dogs and has the lowest adoption fee, $90.
    - question: |-
        What would Biscuit and Juno cost together?
      candidate: |-
        The two fees add up to [[$310|$240]].

- id: solar-report
  source:
    - |-
      {"site": "Hartwell Farm", "panels": 24, "capacity_kw": 9.6, "battery": null, "months": {"April": {"generated_kwh": 980, "used_kwh": 720, "exported_kwh": 510}, "May": {"generated_kwh": 1210, "used_kwh": 650, "exported_kwh": 770}, "June": {"generated_kwh": 1150, "used_kwh": 690, "exported_kwh": 700}}, "faults": 0}
  answers:
    - candidate: |-
        Hartwell Farm's 24 panels produced more power than the site used in all three months. Output peaked in [[June|May]], and no faults were logged.
    - question: |-
        How much did we export in April?
      candidate: |-
        You sent [[720|510]] kWh to the grid in April.
    - question: |-
        Describe the system.
      candidate: |-
        It's a 9.6 kW array of two dozen panels[[ paired with a home battery|]].
    - question: |-
        How did June compare with May?
      candidate: |-
        Generation dipped by 60 kWh[[ because of cloudy weather|]], while consumption [[fell|rose]] by 40 kWh.
    - question: |-
        Total generated?
      candidate: |-
        From April through June the system generated 3,340 kWh.
    - question: |-
        Any problems?
      candidate: |-
        [[One inverter fault was|No faults were]] recorded. {{Let me know if you'd like a month-by-month breakdown.}}
