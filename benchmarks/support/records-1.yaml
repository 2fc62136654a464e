# Model-written and model-labelled. Companies and people are invented.
- id: larkspur-bistro
  source:
    - |-
      {"name": "Larkspur Bistro", "city": "Denholm", "cuisine": ["French", "Seafood"], "stars": 4.5, "review_count": 212, "hours": {"Mon": null, "Tue-Thu": "17:00-22:00", "Fri-Sat": "17:00-23:30", "Sun": "11:00-15:00"}, "attributes": {"reservations": true, "outdoor_seating": false, "wifi": null, "takeout": true, "delivery": false, "parking": {"street": true, "lot": false, "valet": false}}}
  answers:
    - candidate: |-
        Larkspur Bistro serves French cooking and seafood in Denholm and averages 4.5 stars over 212 reviews. You can book ahead or take food away, and there is [[valet|street]] parking for those who drive.
    - question: |-
        Can we eat outside?
      candidate: |-
        [[Yes, there are tables outdoors|No, seating is indoors only]], and it does take bookings if you'd like to secure a spot.
    - question: |-
        How late is it open on Thursday?
      candidate: |-
        On Thursdays the bistro closes at [[11:30 pm|10 pm]].
    - candidate: |-
        This well-rated Denholm restaurant opens at 5 pm from Tuesday to Saturday and does a daytime service on Sunday. It offers takeout[[ and free Wi-Fi|]] but doesn't deliver.
    - question: |-
        Is there Wi-Fi?
      candidate: |-
        The listing doesn't say either way, so it's worth calling ahead if you need to get online.
    - question: |-
        We're thinking of Sunday lunch. Would that work?
      candidate: |-
        {{Good choice!}} They're open for [[five|four]] hours on Sunday, starting at 11 am, and they [[don't accept|accept]] reservations. {{Enjoy your meal!}}

- id: flights-to-porto
  source:
    - |-
      [{"flight": "VN214", "airline": "Ventura Air", "depart": "06:40", "arrive": "09:10", "stops": 0, "price_eur": 148, "checked_bag": false}, {"flight": "KS77", "airline": "Kestrel", "depart": "11:15", "arrive": "16:05", "stops": 1, "price_eur": 96, "checked_bag": false}, {"flight": "AB930", "airline": "Albion Blue", "depart": "18:30", "arrive": "21:05", "stops": 0, "price_eur": 181, "checked_bag": true}]
  answers:
    - question: |-
        What's the cheapest option?
      candidate: |-
        That would be [[Ventura Air|Kestrel]] at €96, though it does involve one stop.
    - question: |-
        I need a bag included.
      candidate: |-
        Go with Albion Blue: it's the only fare that covers checked luggage. It leaves at [[8:30 pm|6:30 pm]] and costs €181.
    - candidate: |-
        I found three flights, [[all|two]] of them nonstop. Fares run from €96 to €181, and the earliest takes off at 6:40 in the morning. {{Want me to look at any in more detail?}}
    - question: |-
        How much more is the morning nonstop than the Kestrel flight?
      candidate: |-
        It costs [[€85|€52]] more, but you skip the connection and land at 9:10 am.
    - question: |-
        Put them in a table.
      candidate: |-
        | Airline | Departs | Price |
        |---|---|---|
        | Ventura Air | 06:40 | €148 |
        | Kestrel | [[16:05|11:15]] | €96 |
        | Albion Blue | 18:30 | €181 |
    - question: |-
        Tell me about KS77.
      candidate: |-
        KS77 is a Kestrel service departing at 11:15 am with a single stop[[ in Madrid|]]. It gets in just after 4 pm, and a checked bag isn't part of the fare.

- id: order-kettle
  source:
    - |-
      {"order_id": "W-58213", "status": "shipped", "placed": "2025-03-04", "items": [{"name": "Steel kettle", "qty": 1, "unit_price_usd": 42.00}, {"name": "Stoneware mug", "qty": 4, "unit_price_usd": 9.00}], "shipping_usd": 6.50, "total_usd": 84.50, "carrier": "Parcelwing", "eta": "2025-03-10", "signature_required": false, "gift_wrap": false, "tracking_url": null}
  answers:
    - question: |-
        Where's my order?
      candidate: |-
        {{Good news!}} Order W-58213 [[has been delivered|is on its way]] with Parcelwing. {{Let me know if there's anything else I can check.}}
    - question: |-
        When will it get here?
      candidate: |-
        It's expected on [[March 4|March 10]], and nobody has to sign for it.
    - question: |-
        What did I pay for the mugs?
      candidate: |-
        The four mugs came to [[$42|$36]], at $9 apiece.
    - candidate: |-
        You ordered a steel kettle and four stoneware mugs on 4 March. The total was $84.50, [[with free shipping|including $6.50 for shipping]].
    - question: |-
        Do I need to be home?
      candidate: |-
        No signature is needed for this parcel.[[ The driver will text you an hour before arriving.|]]
    - question: |-
        Give me the key fields as JSON.
      candidate: |-
        {"order": "W-58213", "carrier": "Parcelwing", "total": 84.5, "gift_wrapped": [[true|false]]}
    - question: |-
        How many things did I buy?
      candidate: |-
        Five in all: one kettle and four mugs, worth $78 before shipping.
    - candidate: |-
        Your kettle and [[six|four]] mugs have shipped and should arrive on March [[12|10]].

- id: weather-tarnwick
  source:
    - |-
      location: Tarnwick
      day,high_c,low_c,rain_pct,wind_kph,summary
      Fri,18,9,10,12,sunny
      Sat,15,10,80,34,showers
      Sun,21,12,20,8,partly cloudy
      Mon,13,4,45,22,overcast
  answers:
    - question: |-
        Which day is best for a hike this weekend?
      candidate: |-
        I'd pick Sunday. It should reach 21°C with light wind and only a [[10%|20%]] chance of rain, whereas Saturday looks showery.
    - candidate: |-
        Tarnwick gets a sunny Friday, followed by showers on Saturday. Sunday is the [[coolest|warmest]] of the four days, and Monday turns grey with a high of 13°C.
    - question: |-
        How windy on Saturday?
      candidate: |-
        Expect winds of about 34 [[mph|km/h]], the strongest in the forecast.
    - question: |-
        Will it freeze?
      candidate: |-
        No, the lowest it gets is 4°C, on [[Friday|Monday]].
    - question: |-
        Should I take an umbrella Saturday?
      candidate: |-
        Yes, definitely. There's an 80% chance of rain[[, with thunderstorms likely by evening|]], and it won't get above 15°C.
    - question: |-
        How does Monday compare with Sunday?
      candidate: |-
        Monday is eight degrees cooler at its peak, and both windier and more likely to be wet.

- id: ember-quarterly
  source:
    - |-
      Emberline Tools, FY2024 ($ millions)
      | Quarter | Revenue | Operating cost | Net income | Headcount |
      |---|---|---|---|---|
      | Q1 | 48.2 | 41.0 | 5.1 | 610 |
      | Q2 | 52.7 | 44.9 | 5.8 | 634 |
      | Q3 | 46.5 | 47.3 | -1.2 | 641 |
      | Q4 | 61.0 | 49.8 | 8.4 | 598 |
  answers:
    - candidate: |-
        Emberline Tools ended 2024 on a high, with fourth-quarter sales of $61 million and profit of $8.4 million. The company made money in [[every quarter|three of the four quarters]].
    - question: |-
        What happened in Q3?
      candidate: |-
        Revenue slipped to $46.5 million[[ because of supply-chain delays|]] while costs climbed to $47.3 million, and the company posted a $1.2 million loss.
    - question: |-
        Did staffing grow?
      candidate: |-
        It rose through Q3, peaking at [[634|641]], then dropped to 598 by the last quarter.
    - question: |-
        What was Q2 revenue?
      candidate: |-
        Second-quarter revenue was $52.7 [[billion|million]], up $4.5 million on Q1.
    - question: |-
        Summarize the cost trend.
      candidate: |-
        Operating costs [[fell|went up]] each quarter, going from $41.0 million to $49.8 million over the year.
    - question: |-
        First-half net income?
      candidate: |-
        Emberline earned [[$13.5 million|$10.9 million]] in the first half, with [[Q1|Q2]] the stronger of the two quarters.
    - question: |-
        Best quarter?
      candidate: |-
        Q4, on both revenue and profit. It was also when the company had the fewest employees.

- id: clinic-note-cough
  source:
    - |-
      Pt: 58F. CC: productive cough x5d, fever. Denies chest pain, hemoptysis. PMH: T2DM, HTN. Allergy: penicillin (rash). Ex-smoker, quit 2012.
      T 38.4C, HR 96, BP 134/82, SpO2 95% RA. Crackles R base. CXR: RLL consolidation, no effusion.
      A: CAP. P: doxycycline 100 mg BID x7d, fluids, recheck 48h.
  answers:
    - candidate: |-
        A 58-year-old woman presented after five days of wet cough and fever. Her X-ray showed consolidation in the [[left|right]] lower lobe, and she was started on doxycycline for pneumonia.
    - question: |-
        How should she take the antibiotic?
      candidate: |-
        She should take 100 mg of doxycycline [[three times|twice]] a day for one week.
    - question: |-
        Any relevant history?
      candidate: |-
        She has type 2 diabetes and high blood pressure, and she [[currently smokes|used to smoke]]. Penicillin gives her a rash.
    - candidate: |-
        The patient has community-acquired pneumonia. She [[reports|denies]] chest pain, and her oxygen level is 95% on room air. She'll be seen again in two days.
    - question: |-
        What did imaging show?
      candidate: |-
        The chest film showed right lower lobe consolidation [[with a small|without any]] effusion.
    - question: |-
        What were her vitals?
      candidate: |-
        She was feverish at 38.4°C, with a pulse of 96, blood pressure of 134/82 and saturation of 95% without supplemental oxygen.

- id: flat-quince-street
  source:
    - |-
      {"address": "14 Quince Street, Apt 3B", "rent_usd_month": 1850, "deposit_usd": 2400, "bedrooms": 2, "bathrooms": 1, "area_sqft": 840, "floor": 3, "elevator": false, "furnished": false, "pets": {"cats": true, "dogs": false}, "laundry": "shared, basement", "utilities_included": ["water", "heat"], "parking": null, "available": "2025-08-01"}
  answers:
    - question: |-
        Write a short ad.
      candidate: |-
        Available August 1: a two-bedroom, one-bath apartment on Quince Street with 840 square feet of space[[ and hardwood floors throughout|]]. Rent is $1,850 a month, with heat and water covered.
    - question: |-
        Can I bring my beagle?
      candidate: |-
        [[Yes, both dogs and cats are welcome|Sorry, cats are allowed but dogs aren't]] at this apartment.
    - question: |-
        What do I need up front for the first month and deposit?
      candidate: |-
        You'd need $4,250 in all: $1,850 in rent plus the $2,400 deposit.
    - candidate: |-
        This unfurnished third-floor walk-up has two bedrooms and [[in-unit|shared]] laundry. It rents for $1,850 monthly.
    - question: |-
        Which bills are covered?
      candidate: |-
        The rent takes care of water and [[electricity|heating]].
    - question: |-
        My mum has bad knees. Is it suitable?
      candidate: |-
        It may be tricky for her. The apartment is on the [[second|third]] floor, and the building has no lift.

- id: laptops-compare
  source:
    - |-
      | Model | Screen (in) | RAM (GB) | SSD (GB) | Weight (kg) | Battery (h) | Touch | Price |
      |---|---|---|---|---|---|---|---|
      | Finch Air | 13.3 | 8 | 256 | 1.1 | 16 | no | $799 |
      | Heron 14 | 14.0 | 16 | 512 | 1.4 | 12 | yes | $1,049 |
      | Condor Pro | 16.0 | 32 | 1000 | 2.2 | 8 | no | $1,899 |
  answers:
    - question: |-
        Which is best for travel?
      candidate: |-
        The Finch Air. It's the lightest at 1.1 kg and runs for [[12|16]] hours on a charge, longer than the other two.
    - question: |-
        Any with a touchscreen?
      candidate: |-
        Just one, the [[Condor Pro|Heron 14]].
    - question: |-
        Compare the Heron and the Finch.
      candidate: |-
        For $250 more, the Heron 14 gives you [[four times|twice]] the memory and double the storage, although it's 300 g heavier.
    - candidate: |-
        The Condor Pro is the big one of the range, with a 16-inch display, 32 GB of RAM[[, a dedicated graphics card|]] and a 1 TB drive. It costs $1,899.
    - question: |-
        I have $1,000.
      candidate: |-
        In that case [[the Finch Air and Heron 14 both fit|only the Finch Air fits]] your budget. {{Happy to go through the specs with you!}}
    - question: |-
        Heron specs as JSON please.
      candidate: |-
        {"model": "Heron 14", "ram_gb": 16, "ssd_gb": [[256|512]], "weight_kg": 1.4, "battery_hours": [[14|12]]}
    - question: |-
        Which is heaviest?
      candidate: |-
        The Condor Pro, which at 2.2 kg weighs twice as much as the Finch Air.

- id: league-table
  source:
    - |-
      team,played,won,drawn,lost,goals_for,goals_against,points
      Ashby Rovers,12,8,3,1,24,9,27
      Colne Harbour,12,8,1,3,29,15,25
      Witton Town,12,5,4,3,17,14,19
      Redmoor,12,2,2,8,10,26,8
  answers:
    - candidate: |-
        After twelve games Ashby Rovers lead Colne Harbour by [[three|two]] points, with Witton Town on 19 and Redmoor well back on 8.
    - question: |-
        Who has scored the most?
      candidate: |-
        [[Ashby Rovers|Colne Harbour]], with 29 goals.
    - question: |-
        How are Ashby doing?
      candidate: |-
        Very well! They've won eight, [[are still unbeaten|have lost just once]], and have let in only nine goals.
    - candidate: |-
        Redmoor are struggling, with two wins and eight defeats. They have conceded 26 times, more than any other side listed.[[ Their manager was sacked last week.|]]
    - question: |-
        Witton's goal difference?
      candidate: |-
        It's +3: they've scored 17 and conceded 14.
    - question: |-
        Who draws most often?
      candidate: |-
        Witton Town do, having shared the points [[five|four]] times.

- id: bank-account
  source:
    - |-
      get_account() ->
      {"holder": "Imani Voss", "checking": {"balance": 1240.55, "overdraft_enabled": false}, "savings": {"balance": 8300.00, "apy_pct": 3.2}, "card": {"last4": "7731", "frozen": true, "owed": 415.20, "minimum_due": 35.00, "due_date": "2025-06-18", "autopay": false}}
  answers:
    - question: |-
        What's in my checking?
      candidate: |-
        {{Hi Imani!}} Your checking account currently holds [[$8,300.00|$1,240.55]].
    - question: |-
        Why was my card declined?
      candidate: |-
        Your card ending in 7731 is frozen at the moment[[ following a suspicious transaction|]], which would explain it. {{Would you like help with that?}}
    - question: |-
        Do I need to do anything about my card bill?
      candidate: |-
        At least $35 is due by June 18, and autopay is [[on|off]].
    - candidate: |-
        You have $8,300 in savings earning [[2.3%|3.2%]] a year and $1,240.55 in checking. You owe $415.20 on your card.
    - question: |-
        Could I clear the card from checking?
      candidate: |-
        Yes. Paying the whole $415.20 would leave you with $825.35.
    - question: |-
        Do I have overdraft?
      candidate: |-
        [[Yes, overdraft is switched on|No, overdraft isn't switched on]] for your checking account.
