# Model-written and model-labelled. Companies and people are invented.
- id: ta1-ferry-sailings
  source: ["| Sailing | Departs | Arrives | Carries cars | Foot fare (£, one way) |\n|---|---|---|---|---|\n| Early | 06:40 | 07:55 | Yes | 9.20 |\n| Midday | 12:15 | 13:00 | No | 14.50 |\n| Teatime | 16:30 | 17:45 | Yes | 11.00 |\n| Late | 21:05 | 21:50 | No | 12.80 |"]
  answers:
    - question: "I'm bringing the car. Which boats can I use?"
      candidate: "{{Happy to help!}} You can drive onto the 06:40 or the [[21:05|16:30]]. The other two don't take vehicles. {{Have a smooth crossing.}}"
    - question: "What does the midday boat cost on foot?"
      candidate: "A foot passenger pays £14.50 [[for the round trip|each way]]."
    - question: "Cheapest way over without a car?"
      candidate: "{{Good question.}} The [[Teatime|Early]] sailing has the lowest foot fare of the four. {{Shall I list the others too?}}"
    - question: "When does the last one get in?"
      candidate: "The final sailing docks at [[21:05|21:50]]."
    - question: "Can I bring my dog on the Teatime ferry?"
      candidate: "The Teatime ferry leaves at 16:30, [[and dogs are welcome on the outer deck|but the timetable says nothing about dogs]]. {{It's worth ringing the ticket office before you travel.}}"
- id: ta1-staff-directory
  source: ["name,role,office,extension,first_aider\nMarit Oyelaran,Payroll lead,Leeds,4410,yes\nTobias Quill,Buyer,Bristol,4472,no\nSunita Varga,Legal counsel,Leeds,4438,no\nEmeka Lindqvist,Facilities manager,Glasgow,4491,yes\nColette Abara,Recruiter,Leeds,4405,no"]
  answers:
    - question: "Who do I ring about a mistake on my payslip?"
      candidate: "{{Sorry to hear about the mix-up.}} [[Colette Abara|Marit Oyelaran]] leads payroll and is on extension 4410. {{I hope it gets sorted quickly.}}"
    - question: "Where is Tobias based?"
      candidate: "Tobias Quill, the buyer, works out of the [[Glasgow|Bristol]] office."
    - question: "How many of these people are in Leeds?"
      candidate: "[[Two|Three]] of the five are based in Leeds."
    - question: "Is Sunita a first aider?"
      candidate: "{{Let me check.}} Sunita Varga [[is|isn't]] down as a first aider. Her Leeds colleague Marit Oyelaran is one. {{Anything else you need?}}"
    - question: "What does Emeka do?"
      candidate: "Emeka Lindqvist [[handles recruitment|manages facilities]], sits in Glasgow and can be reached on 4491."
- id: ta1-parcel-status
  source: ['{"tracking_no":"KX4471902","status":"held_at_depot","depot":"Wrenbury","weight_kg":3.4,"signature_required":true,"customs_due_eur":18.6,"estimated_delivery":null,"sender":"Pallas Ceramics"}']
  answers:
    - question: "Where's my parcel?"
      candidate: "{{Thanks for your patience!}} Your package from Pallas Ceramics is [[out for delivery from|being held at]] the Wrenbury depot. {{Let me know if I can do anything more.}}"
    - question: "When will it come?"
      candidate: "{{I know waiting is frustrating.}} The tracking record [[has it arriving tomorrow|doesn't give a delivery estimate]]."
    - question: "Will someone have to sign?"
      candidate: "[[No, it can be handed over without|Yes, the courier will need]] a signature."
    - question: "Do I owe anything?"
      candidate: "There is a customs charge of [[$18.60|€18.60]] to pay on parcel KX4471902."
    - question: "Summarise the tracking info."
      candidate: "Parcel KX4471902 was sent by Pallas Ceramics and weighs 3.4 [[pounds|kilos]]. It is on hold in Wrenbury, €18.60 in customs is outstanding, and it has to be signed for."
- id: ta1-laptop-range
  source: ["<table><tr><th>Model</th><th>Weight (kg)</th><th>Battery (h)</th><th>Touchscreen</th><th>Finish</th><th>Price (USD)</th></tr><tr><td>Vesper 13</td><td>1.1</td><td>14</td><td>No</td><td>Silver</td><td>899</td></tr><tr><td>Vesper Flip</td><td>1.4</td><td>11</td><td>Yes</td><td>Navy</td><td>1049</td></tr><tr><td>Corvid 16</td><td>2.2</td><td>8</td><td>Yes</td><td>Graphite</td><td>1599</td></tr></table>"]
  answers:
    - question: "I travel a lot. Which would you pick?"
      candidate: "{{Great question!}} The Vesper 13 is the lightest at 1.1 kg and lasts longest on a charge, at 14 hours. It's also the [[most|least]] expensive of the three. {{Happy shopping!}}"
    - question: "Does the Flip have touch?"
      candidate: "Yes, the Vesper Flip has a touchscreen, [[and it is the only model that does|and so does the Corvid 16]]."
    - question: "What colour is the Corvid?"
      candidate: "It comes in [[navy|graphite]]."
    - question: "Compare the Flip and the Corvid."
      candidate: "{{Here's a quick side-by-side.}}\n\n- **Weight:** the Flip is 1.4 kg, the Corvid 2.2 kg\n- **Battery:** the Flip runs [[shorter|longer]] than the Corvid\n- **Price:** $1,049 against $1,599\n- **Touch:** both have it\n\n{{Want me to add the third model?}}"
    - question: "Anything under a thousand dollars?"
      candidate: "[[Both Vesper models come|Only the Vesper 13 comes]] in under $1,000."
- id: ta1-shelter-dogs
  source: ['[{"name":"Biscuit","breed":"beagle","age_years":6,"good_with_cats":false,"neutered":true,"reserved":false},{"name":"Juno","breed":"lurcher","age_years":2,"good_with_cats":false,"neutered":true,"reserved":true},{"name":"Otto","breed":"poodle cross","age_years":9,"good_with_cats":true,"neutered":true,"reserved":false},{"name":"Pip","breed":"terrier","age_years":1,"good_with_cats":null,"neutered":false,"reserved":false}]']
  answers:
    - question: "We have a cat. Who would suit us?"
      candidate: "{{How lovely that you're thinking of adopting!}} [[Biscuit|Otto]] is the only dog confirmed as cat-friendly, and hasn't been reserved. {{A meet-and-greet is always a good first step.}}"
    - question: "Is Pip OK with cats?"
      candidate: "Pip is a one-year-old terrier. The listing [[says Pip gets on well with cats|leaves that question unanswered]]."
    - question: "Who's the oldest?"
      candidate: "Otto is the senior of the group, a nine-year-old [[beagle|poodle cross]]."
    - question: "Can I still apply for Juno?"
      candidate: "{{Thanks for asking about Juno!}} The two-year-old lurcher [[hasn't been reserved by anyone|has already been reserved]]. {{Would you like to hear about the others?}}"
    - question: "Are they all neutered?"
      candidate: "[[All four dogs|All of them except Pip]] have been neutered."
- id: ta1-cluster-config
  source: ['{"cluster":"orders-prod","primary":{"region":"eu-north","engine":"postgres","storage_gb":500,"encrypted":true},"replica":{"region":"eu-west","storage_gb":250,"encrypted":false},"backups":{"enabled":true,"frequency":"daily","retention_days":14},"alerts":{"email":"dba@tarnwick.example","pager":null} }']
  answers:
    - question: "Is the data encrypted?"
      candidate: "Encryption is switched on for [[both the primary and the replica|the primary but not the replica]]."
    - question: "How long do we keep backups?"
      candidate: "{{Sure thing.}} Backups are taken every day and kept for [[14 weeks|two weeks]]. {{Shout if you want help changing that.}}"
    - question: "Where does the replica live?"
      candidate: "The replica runs in [[eu-north|eu-west]] with 250 GB of storage, half as much as the primary."
    - question: "Who gets told if it goes down?"
      candidate: "{{Good thing to check!}} Alerts are emailed to dba@tarnwick.example, and [[the on-call engineer is paged as well|no pager is configured]]."
    - question: "Describe the primary."
      candidate: "The orders-prod primary is an encrypted Postgres database in eu-north with 500 GB of storage."
- id: ta1-canteen-menu
  source: ["| Dish | Main ingredient | kcal per portion | Vegan | Contains nuts |\n|---|---|---|---|---|\n| Harvest bowl | Quinoa | 480 | ✓ | ✓ |\n| Dockside pie | Haddock | 720 | ✗ | ✗ |\n| Red dhal | Lentils | 410 | ✓ | ✗ |\n| Satay skewers | Chicken | 560 | ✗ | ✓ |"]
  answers:
    - question: "I'm vegan and avoid nuts. What can I eat?"
      candidate: "{{No problem at all!}} The [[Harvest bowl|Red dhal]] is the one dish that's vegan and listed without nuts. {{Do mention any allergy to the staff as well.}}"
    - question: "What's in the pie?"
      candidate: "The Dockside pie is made mainly with [[chicken|haddock]]."
    - question: "Calories in the skewers?"
      candidate: "They have 560 calories [[per 100 g|a serving]]."
    - question: "Which is lighter, the bowl or the dhal?"
      candidate: "{{It's fairly close.}} The dhal has 70 [[more|fewer]] calories than the bowl, and both are plant-based. {{Enjoy your lunch!}}"
    - question: "How many dishes have nuts in?"
      candidate: "Nuts are present in [[three|two]] of the four dishes."
- id: ta1-savings-accounts
  source: ["<table><thead><tr><th>Account</th><th>Interest (% per year)</th><th>Minimum deposit (£)</th><th>Withdrawals</th><th>Opened via</th></tr></thead><tbody><tr><td>Everyday</td><td>2.1</td><td>1</td><td>Any time</td><td>App or branch</td></tr><tr><td>Notice Saver</td><td>3.6</td><td>500</td><td>After 60 days' notice</td><td>Branch only</td></tr><tr><td>Fixed Bond</td><td>4.4</td><td>2,000</td><td>At maturity only</td><td>App only</td></tr></tbody></table>"]
  answers:
    - question: "I've got £800. What's the best rate I can get?"
      candidate: "{{Nice work building up some savings!}} With £800, the best rate open to you is [[4.4% on the Fixed Bond|3.6% on the Notice Saver]]. {{Think about how soon you might need the money before you decide.}}"
    - question: "How do I open a Notice Saver?"
      candidate: "You have to [[use the app|go into a branch]] and put in at least £500."
    - question: "What does Everyday pay?"
      candidate: "Everyday earns 2.1% [[monthly|annually]], the lowest rate of the three."
    - question: "Can I take money out of the bond early?"
      candidate: "{{That's a sensible thing to ask.}} Money in the Fixed Bond can be withdrawn [[once you've given 60 days' notice|only when the bond matures]]. The Everyday account lets you dip in whenever you like."
    - question: "What's the minimum for the bond?"
      candidate: "{{Thanks for your question.}} [[The table doesn't list a minimum for the Fixed Bond|You need at least £2,000 for the Fixed Bond]]."
- id: ta1-flat-listing
  source: ['{"address":"14B Tanner Row","bedrooms":2,"bathrooms":1,"floor":3,"lift":false,"furnished":true,"pets_allowed":false,"rent_gbp_per_week":295,"deposit_gbp":1475,"heating":"electric","parking":"street permit","epc_rating":null}']
  answers:
    - question: "How much is the rent?"
      candidate: "The rent is £295 [[per month|per week]], with a £1,475 deposit."
    - question: "My mum struggles with stairs. Is it suitable?"
      candidate: "{{That's an important thing to check.}} The flat is on the third floor, and the building [[has a lift|has no lift]]. {{I'd suggest viewing it together before you commit.}}"
    - question: "Write a short blurb."
      candidate: "14B Tanner Row is a furnished third-floor flat with two bedrooms and one bathroom. It has [[gas|electric]] heating, and parking is on the street with a permit. Pets aren't accepted."
    - question: "What's the energy rating?"
      candidate: "{{I had a look for you.}} The listing [[gives it an EPC rating of C|has no EPC rating filled in]]. {{The letting agent is the best person to ask for the certificate.}}"
    - question: "Do I need to bring furniture? And can my rabbit come?"
      candidate: "The flat comes furnished, [[and your rabbit is welcome too|but your rabbit can't move in, as pets aren't allowed]]."
- id: ta1-league-table
  source: ["Team | Played | Won | Drawn | Lost | Points | Home ground\n--- | --- | --- | --- | --- | --- | ---\nAshcombe Rovers | 10 | 7 | 1 | 2 | 22 | Kiln Lane\nPort Ellery | 10 | 5 | 5 | 0 | 20 | The Quay\nDunnock Town | 9 | 4 | 2 | 3 | 14 | Abbey Field\nFarrow United | 10 | 1 | 2 | 7 | 5 | Gasworks Park"]
  answers:
    - question: "Is anyone unbeaten?"
      candidate: "[[Ashcombe Rovers|Port Ellery]] are the only side yet to lose a match."
    - question: "How are Dunnock doing?"
      candidate: "{{Let's take a look!}} Dunnock Town have 14 points from nine games, with four wins, [[three draws and two defeats|two draws and three defeats]]. They've played one game fewer than the rest. {{Fingers crossed for the next one!}}"
    - question: "Where do Farrow play?"
      candidate: "Farrow United's home matches are at [[Abbey Field|Gasworks Park]]."
    - question: "How tight is it at the top?"
      candidate: "{{What a race!}} Ashcombe Rovers [[trail|lead]] Port Ellery by two points, with ten games played apiece."
    - question: "How many teams have at least five wins?"
      candidate: "[[Three|Two]] teams have won five or more."
- id: ta1-lab-results
  source: ['{"patient":"R. Maddern","collected":"2025-02-11","fasting":true,"results":[{"test":"Haemoglobin","value":13.8,"unit":"g/dL","flag":"normal"},{"test":"Ferritin","value":9,"unit":"ng/mL","flag":"low"},{"test":"Glucose","value":5.1,"unit":"mmol/L","flag":"normal"},{"test":"Vitamin D","value":null,"unit":"nmol/L","flag":"pending"}],"ordered_by":"Dr Ifeoma Strand"}']
  answers:
    - question: "Is anything off in my results?"
      candidate: "{{It's natural to feel a bit anxious about results.}} Your ferritin is flagged as [[high|low]], at 9 ng/mL. Haemoglobin and glucose are both marked normal, and vitamin D is still pending. {{Please talk it through with your doctor.}}"
    - question: "What was my vitamin D?"
      candidate: "Your vitamin D result [[came back normal|isn't back yet]]."
    - question: "Glucose reading?"
      candidate: "It was 5.1 [[mg/dL|mmol/L]] on a fasting sample."
    - question: "Who requested these and when was the blood taken?"
      candidate: "{{Certainly.}} Dr Ifeoma Strand ordered the tests, and the sample was taken on [[2 November|11 February]] 2025."
    - question: "How many tests have come back?"
      candidate: "[[All four|Three of the four]] tests have a result so far. {{Would you like me to go through them?}}"
- id: ta1-x-dentist-reminder
  source: ["Dear Mr Halloran, this is a reminder of your check-up with Dr Priya Wexford on Tuesday 9 September at half past two. Please allow three quarters of an hour. No X-rays are planned. The fee is forty-two pounds, payable on the day. Larchgate Dental"]
  answers:
    - question: "Extract the appointment as JSON."
      candidate: '{"patient": "Mr Halloran", "clinician": "Dr Priya Wexford", "day": "Tue", "start": "[[12:30|14:30]]", "duration_min": 45, "fee_gbp": 42}'
    - question: "JSON please, with booleans where it makes sense."
      candidate: '{"visit_type": "check_up", "xray_planned": [[true|false]], "pay_on_day": true, "practice": "Larchgate Dental"}'
    - question: "Turn this into a calendar entry."
      candidate: "{{Sure! Here's the entry:}}\n\n```json\n{\n  \"title\": \"Dental check-up\",\n  \"month\": 9,\n  \"day\": 9,\n  \"[[length_hours|length_minutes]]\": 45,\n  \"location\": \"Larchgate Dental\"\n}\n```\n\n{{Let me know if you'd like a reminder added.}}"
    - question: "Who is involved? JSON."
      candidate: '{"dentist": {"surname": "[[Halloran|Wexford]]", "title": "Dr"}, "clinic": {"name": "Larchgate Dental"} }'
    - question: "Give me practice, phone and cost as JSON."
      candidate: '{"practice": "Larchgate Dental", "phone": [["01632 960418"|null]], "cost": {"amount": 42, "currency": "GBP"} }'
- id: ta1-x-water-shutoff
  source: ["Notice from Brackwater Utilities: the supply to Alder Close and Finch Street will be off from 9 am until 1 pm on 17 March while we replace a valve. Orchard Way is not affected. Free bottled water can be collected from St Anne's Hall. You will not need to boil your water afterwards."]
  answers:
    - question: "Structure this notice."
      candidate: '{"provider": "Brackwater Utilities", "affected_streets": ["Alder Close", "[[Orchard Way|Finch Street]]"], "from": "09:00", "to": "13:00"}'
    - question: "I need the outage as JSON for our residents' app."
      candidate: "{{Here you go:}}\n```json\n{\"outage\": {\"date\": \"17 Mar\", \"hours\": 4, \"cause\": \"valve_replacement\"}, \"boil_notice\": [[true|false]]}\n```\n{{Hope that helps your residents!}}"
    - question: "Extract the support on offer."
      candidate: "{\"bottled_water\": {\"available\": true, \"cost\": 0, \"method\": \"[[doorstep_delivery|collection]]\"} }"
    - question: "Extract reason and times."
      candidate: '{"reason": "[[burst main|valve swap]]", "supply_off_at": "9:00 AM", "supply_back_at": "1:00 PM"}'
    - question: "Map each street to whether it loses water."
      candidate: '{"alder_close": true, "finch_street": true, "orchard_way": false}'
- id: ta1-x-pallet-order
  source: ["Hi Renzo, please send 60 sacks of rye flour, 25 kilos each, to our Hexley bakery by Friday. The invoice should go to head office in Marlow Cross. We have no forklift, so the lorry will need a tail lift. Agreed price is €19 a sack. Thanks, Dagny Foss, Crumb & Ember"]
  answers:
    - question: "Parse the order."
      candidate: '{"item": "flour_rye", "qty": [[25|60]], "unit": "sack", "unit_price_eur": 19, "needed_by": "Fri"}'
    - question: "Extract shipping details to JSON."
      candidate: "{{Absolutely, here are the shipping details.}}\n\n```json\n{\n  \"ship_to\": \"[[Marlow Cross|Hexley]]\",\n  \"site_type\": \"bakery\",\n  \"forklift_on_site\": false,\n  \"tail_lift_required\": true\n}\n```"
    - question: "Line item as JSON."
      candidate: '{"product": "Rye flour", "sacks": 60, "[[sack_weight_lb|sack_weight_kg]]": 25}'
    - question: "Who's the buyer? JSON."
      candidate: '{"buyer": {"company": "Crumb & Ember", "contact": "[[Renzo|Dagny Foss]]", "billing_location": "Marlow Cross"} }'
    - question: "Pull out the commercial terms."
      candidate: "```json\n{\"currency\": \"EUR\", \"price_per_sack\": 19, \"payment_terms\": [[\"net 30\"|null]]}\n```\n{{Tell me if you need any other fields.}}"
- id: ta1-x-warehouse-incident
  source: ["Incident report. At about ten past six on Monday morning, picker Joel Tamsin slipped on spilled oil in aisle 12 and sprained his left wrist. Supervisor Hana Brecht saw it happen and gave first aid. No ambulance was called. Joel was off work for three days. The aisle reopened after 40 minutes."]
  answers:
    - question: "Convert to our incident schema."
      candidate: '{"injured_person": "Joel Tamsin", "injury": {"type": "sprain", "body_part": "wrist", "side": "[[R|L]]"}, "time": "06:10"}'
    - question: "Extract the response."
      candidate: "{{Here's the response section as JSON:}}\n```json\n{\n  \"first_aid_given\": true,\n  \"first_aider\": \"H. Brecht\",\n  \"ambulance_called\": [[true|false]]\n}\n```\n{{I hope he's on the mend.}}"
    - question: "Give the impact as JSON."
      candidate: '{"lost_work_days": 3, "[[aisle_closed_hours|aisle_closed_minutes]]": 40}'
    - question: "List the people and their roles."
      candidate: '[{"name": "Joel Tamsin", "job": "picker", "involvement": "casualty"}, {"name": "Hana Brecht", "job": "[[forklift driver|supervisor]]", "involvement": "witness"}]'
    - question: "Classify the event."
      candidate: '{"category": "slip", "hazard": "oil_spill", "aisle_no": [[40|12]], "weekday": "MON", "witnessed": true}'
- id: ta1-x-job-advert
  source: ["Nettlefield Analytics is hiring a full-time data engineer in Utrecht. You will spend two days a week in the office and three at home. Pay runs from 58 to 71 thousand euros a year. Python is a must; Rust is a bonus. We cannot sponsor visas. Apply to Wouter Adeyemi by the end of May."]
  answers:
    - question: "Extract the vacancy."
      candidate: '{"employer": "Nettlefield Analytics", "role": "Data Engineer", "contract": "FULL_TIME", "work_mode": "[[FULLY_REMOTE|HYBRID]]", "city": "Utrecht"}'
    - question: "Salary as JSON?"
      candidate: '{"salary": {"min": 58000, "max": 71000, "currency": "EUR", "period": "[[monthly|annual]]"} }'
    - question: "Pull out the skills."
      candidate: "{{Of course! Here's what I found:}}\n\n```json\n{\n  \"required\": [\"[[Rust|Python]]\"],\n  \"job_title\": \"data engineer\"\n}\n```\n\n{{Good luck if you're applying!}}"
    - question: "Application details in JSON."
      candidate: '{"contact": "Wouter Adeyemi", "closes": "31 May", "visa_sponsorship": [[true|false]]}'
    - question: "Working pattern and perks as JSON."
      candidate: "{{Here it is.}}\n```json\n{\"office_days\": 2, \"wfh_days\": 3[[, \"holiday_days\": 28|]]}\n```"
- id: ta1-x-flight-change
  source: ["Dear Ms Okonedo, your Skerry Air flight SK218 from Bergen to Porto on 4 June will now leave at 3.20 pm instead of 11.05 am. You keep seat 14C, by the aisle, and your one checked bag of up to 23 kg. You may rebook at no charge, but the fare cannot be refunded."]
  answers:
    - question: "Extract the new itinerary."
      candidate: '{"flight_no": "SK218", "date": "June 4", "new_departure": "[[11:05|15:20]]", "origin": "Bergen", "destination": "Porto"}'
    - question: "Route as JSON."
      candidate: '{"carrier": "Skerry Air", "route": {[["from": "Porto", "to": "Bergen"|"from": "Bergen", "to": "Porto"]]} }'
    - question: "What are my options? Put it in JSON."
      candidate: "{{Sorry about the schedule change!}}\n\n```json\n{\n  \"can_rebook\": true,\n  \"rebooking_fee\": 0,\n  \"refundable\": [[true|false]]\n}\n```\n\n{{Safe travels.}}"
    - question: "Seat and baggage, JSON."
      candidate: '{"seat": {"row": 14, "letter": "C", "position": "[[window|aisle]]"}, "hold_bags": {"count": 1, "max_kg": 23} }'
    - question: "Make a passenger record."
      candidate: '{"surname": "OKONEDO", "title": "MS", "flight": "SK218", "booking_ref": [["QH7T2L"|null]]}'
- id: ta1-seed-packets
  source: ["crop,sow_month,depth_cm,days_to_harvest,frost_hardy,position\nBroad bean,February,5,110,Y,full sun\nRadish,April,1,28,Y,part shade\nCourgette,May,2.5,60,N,full sun\nBasil,May,0.5,45,N,greenhouse"]
  answers:
    - question: "My kids are impatient. What crops fastest?"
      candidate: "{{What a fun project!}} [[Basil|Radish]] is the quickest, ready in just four weeks. {{Happy growing!}}"
    - question: "How deep do broad beans go?"
      candidate: "Sow them 5 [[inches|centimetres]] deep, in February."
    - question: "Will the May sowings survive a frost?"
      candidate: "{{Good thinking.}} Courgette and basil are the two May sowings, and [[both are|neither is]] frost hardy. {{Keep an eye on the forecast.}}"
    - question: "Where should basil go?"
      candidate: "Basil should be grown [[in partial shade|in the greenhouse]]."
    - question: "Which need full sun?"
      candidate: "Broad beans and [[radishes|courgettes]] want a spot in full sun."
- id: ta1-phone-plans
  source: ["| Plan | Data (GB/month) | Price ($/month) | Hotspot | Roaming | Contract |\n|:--|--:|--:|:-:|:--|:--|\n| Sprout | 5 | 15 | no | none | rolling |\n| Branch | 30 | 28 | yes | Canada | rolling |\n| Canopy | 100 | 45 | yes | Canada and Mexico | 12 months |"]
  answers:
    - question: "I go to Mexico a lot. Which plan?"
      candidate: "{{Lucky you!}} [[Branch and Canopy both include|Only Canopy includes]] roaming in Mexico. Canopy costs $45 a month and comes with 100 GB. {{Want to hear more about it?}}"
    - question: "How much data on Sprout?"
      candidate: "Sprout gives you 5 GB [[a day|each month]] for $15."
    - question: "Am I tied in on Branch?"
      candidate: "Branch is [[a 12-month commitment|a rolling plan]] at $28 a month."
    - question: "Cheapest plan that lets me tether?"
      candidate: "{{I can help with that.}} The cheapest plan with hotspot use is [[Sprout, at $15|Branch, at $28]] a month."
    - question: "Do they have 5G?"
      candidate: "The table covers data, price, hotspot, roaming and contract length, but it doesn't mention 5G. {{The carrier's support team should be able to tell you.}}"
- id: ta1-car-policy
  source: ['{"policy":"MV-20831","holder":{"name":"Gareth Osei","no_claims_years":7},"vehicle":{"make":"Torvane","model":"Lark","year":2019},"cover":{"level":"comprehensive","windscreen":true,"breakdown":false,"courtesy_car":true},"excess_gbp":{"accident":350,"theft":200,"windscreen":75},"premium":{"amount_gbp":48.2,"billed":"monthly"},"named_drivers":[]}']
  answers:
    - question: "My windscreen's cracked. What do I pay?"
      candidate: "{{Oh no, what a nuisance!}} Your policy does cover the windscreen, and the excess on that is [[£350|£75]]. {{It's best to get cracks looked at early.}}"
    - question: "Do I have breakdown cover?"
      candidate: "Breakdown cover [[is included in|is not part of]] your comprehensive policy."
    - question: "Is anyone else on the policy?"
      candidate: "{{Thanks for checking, Gareth.}} The policy lists [[your wife as a named driver|no named drivers]]."
    - question: "What's the premium?"
      candidate: "You pay £48.20 [[a quarter|a month]] to insure your 2019 Torvane Lark."
    - question: "Is the theft excess the same as for an accident?"
      candidate: "No. The theft excess is £150 [[higher|lower]] than the accident excess."
- id: ta1-evening-classes
  source: ["<table>\n<tr><th>Course</th><th>Tutor</th><th>Evening</th><th>Length (weeks)</th><th>Places left</th><th>Materials included</th></tr>\n<tr><td>Pottery</td><td>Ines Kovac</td><td>Monday</td><td>8</td><td>0</td><td>Yes</td></tr>\n<tr><td>Beginners' Italian</td><td>Paolo Renn</td><td>Wednesday</td><td>12</td><td>6</td><td>No</td></tr>\n<tr><td>Life drawing</td><td>Ines Kovac</td><td>Thursday</td><td>6</td><td>2</td><td>No</td></tr>\n<tr><td>Bike repair</td><td>Sam Adjei</td><td>Wednesday</td><td>4</td><td>9</td><td>Yes</td></tr>\n</table>"]
  answers:
    - question: "Can I sign up for pottery?"
      candidate: "{{Thanks for your interest!}} Monday's pottery class [[still has eight places|is fully booked]]. Its tutor, Ines Kovac, also teaches life drawing, which has two spaces."
    - question: "I'm only free on Wednesdays."
      candidate: "{{No worries!}} On Wednesdays you can choose between Beginners' Italian and [[life drawing|bike repair]], and both still have room."
    - question: "Who teaches the bike course?"
      candidate: "[[Paolo Renn|Sam Adjei]] runs it."
    - question: "Longest course?"
      candidate: "Beginners' Italian is the longest, lasting 12 [[months|weeks]]."
    - question: "Are materials provided for life drawing?"
      candidate: "Materials [[come with|don't come with]] the six-week life drawing course."
- id: ta1-thermostat-state
  source: ['{"device":"Hallway thermostat","online":true,"mode":"heat","current_temp_c":17.5,"target_temp_c":20,"humidity_pct":58,"child_lock":false,"battery_pct":12,"firmware":"4.2.1","update_available":true,"last_error":null}']
  answers:
    - question: "How warm is it in the hall?"
      candidate: "It's [[20|17.5]] °C in the hallway right now, with humidity at 58%."
    - question: "Anything I should know about?"
      candidate: "{{Here's a quick health check.}} The thermostat is online and shows no error. Its battery is down to [[58%|12%]], and there's an update waiting. {{Would you like a hand with either?}}"
    - question: "Is the child lock on?"
      candidate: "{{Just checked!}} The child lock is currently [[engaged|switched off]]."
    - question: "What's it doing?"
      candidate: "It is set to [[cooling|heating]] mode with a target of 20 °C, two and a half degrees above the current reading."
    - question: "Is the firmware current?"
      candidate: "You're on version 4.2.1, [[which is the newest there is|and an update is available]]."
- id: ta1-regional-sales
  source: ["Region,Manager,Q1 revenue (k€),Q2 revenue (k€),Target met\nNorth,Ylva Marsh,412,455,yes\nSouth,Dario Penhale,530,498,no\nEast,Kemi Thorsen,287,341,yes\nWest,Anil Roche,366,370,no"]
  answers:
    - question: "Did every region grow?"
      candidate: "Revenue rose from Q1 to Q2 in [[all four regions|every region but the South]]."
    - question: "What did the North bring in in Q2?"
      candidate: "{{Sure!}} The North, run by Ylva Marsh, took [[€455 million|€455,000]] in the second quarter. {{Need the other regions as well?}}"
    - question: "Who hit target?"
      candidate: "{{Here's who to congratulate.}} Ylva Marsh and [[Dario Penhale|Kemi Thorsen]] were the two managers whose regions met their target."
    - question: "Give me a short commentary."
      candidate: "The South remained the largest region in Q2 at €498k, despite slipping from €530k. The East was the smallest in both quarters but posted the biggest gain. The West barely moved, going from €366k to €370k, and [[reached|missed]] its target."
    - question: "Why did the South drop?"
      candidate: "The South fell by €32k between the quarters[[ after losing a major client|, but the data gives no reason]]."
- id: ta1-hiking-trails
  source: ["| Trail | Length (km) | Ascent (m) | Grade | Dogs | Starts from |\n|---|---|---|---|---|---|\n| Otter Loop | 4.5 | 60 | Easy | allowed | Visitor centre |\n| Quarry Ridge | 11 | 720 | Hard | not allowed | North car park |\n| Larch Way | 14 | 310 | Moderate | allowed | Visitor centre |\n| Falls Path | 6 | 240 | Moderate | on lead only | Old mill |"]
  answers:
    - question: "Which trail is longest?"
      candidate: "[[Quarry Ridge|Larch Way]] covers the greatest distance."
    - question: "Can my spaniel come on the Falls Path?"
      candidate: "{{Sounds like a lovely day out!}} Your spaniel can come along [[and run off the lead|as long as it stays on a lead]]. The 6 km walk sets off from the old mill. {{Enjoy!}}"
    - question: "Something gentle for my grandad?"
      candidate: "{{Of course!}} The Otter Loop is the only trail graded easy. It's 4.5 [[miles|km]] long with just 60 m of climbing, and it begins at the visitor centre."
    - question: "Where does Quarry Ridge start?"
      candidate: "It starts at the [[visitor centre|north car park]] and climbs 720 m."
    - question: "How many moderate routes are there?"
      candidate: "There [[is just one moderate route|are two moderate routes]] among the four."
- id: ta1-support-tickets
  source: ['{"tickets":[{"id":801,"subject":"Cannot export PDF","priority":"high","state":"open","assignee":"Mirela"},{"id":802,"subject":"Typo on invoice","priority":"low","state":"closed","assignee":"Declan"},{"id":803,"subject":"Login loop on tablet","priority":"high","state":"open","assignee":null},{"id":804,"subject":"Add dark theme","priority":"low","state":"open","assignee":"Mirela"}]}']
  answers:
    - question: "How many are still open?"
      candidate: "[[Two|Three]] tickets remain open."
    - question: "Who's on the login problem?"
      candidate: "{{Let me look.}} Ticket 803, the tablet login loop, is [[assigned to Declan|not assigned to anyone]]. It's open and marked high priority. {{Shall I draft a note to the team?}}"
    - question: "What's Mirela got?"
      candidate: "Mirela has the PDF export problem and the dark theme request, [[both high priority|one high priority and one low]]."
    - question: "Has anything been closed?"
      candidate: "{{Yes, a bit of good news!}} Declan's ticket about [[PDF exports|an invoice typo]] is closed, and it's the only one that is."
    - question: "Status of the urgent ones?"
      candidate: "The two high-priority tickets, 801 and 803, are both still open."
- id: ta1-hotel-booking
  source: ['{"hotel":"The Gannet House","guest":"Lucia Ferreby","stay":{"check_in":"2025-08-14","check_out":"2025-08-17","nights":3},"room":{"type":"twin","view":"courtyard","balcony":false},"rate":{"eur_per_night":132,"breakfast_included":true,"refundable":false},"extras":{"parking":true,"airport_transfer":false,"cot":null} }']
  answers:
    - question: "What's our room like?"
      candidate: "{{You must be looking forward to it!}} You've booked a twin room that overlooks [[the sea|the courtyard]]. It doesn't have a balcony."
    - question: "How much is it?"
      candidate: "The rate is €132 [[for the whole three-night stay|a night for three nights]], breakfast included."
    - question: "Can I get my money back if I cancel?"
      candidate: "{{I understand plans can change.}} Your rate at The Gannet House is [[fully refundable|non-refundable]]. {{You could always ask the hotel about moving the dates.}}"
    - question: "Which extras did I book?"
      candidate: "Your booking includes parking [[and an|but no]] airport transfer."
    - question: "When do we leave?"
      candidate: "You check out on [[14|17]] August 2025."
- id: ta1-council-vote
  source: ["<table><caption>Motion 27: pedestrianise Market Street</caption><tr><th>Councillor</th><th>Ward</th><th>Group</th><th>Vote</th></tr><tr><td>B. Achterberg</td><td>Riverside</td><td>Civic</td><td>For</td></tr><tr><td>L. Mwangi</td><td>Castle</td><td>Independent</td><td>Against</td></tr><tr><td>T. Sorrel</td><td>Highfield</td><td>Civic</td><td>Abstained</td></tr><tr><td>O. Dunphy</td><td>Meadows</td><td>Reform Now</td><td>For</td></tr><tr><td>R. Iqbal</td><td>Docks</td><td>Independent</td><td>For</td></tr></table>"]
  answers:
    - question: "What was the tally?"
      candidate: "[[Four|Three]] councillors backed the motion, one opposed it and one abstained."
    - question: "I live in Castle ward. How did my councillor vote?"
      candidate: "{{It's great that you're following local politics.}} Your councillor, L. Mwangi, an Independent, voted [[in favour of|against]] pedestrianising Market Street."
    - question: "Did the Civic group vote together?"
      candidate: "[[Both Civic councillors supported it|Achterberg supported it, while Sorrel abstained]]."
    - question: "Which ward does Dunphy represent?"
      candidate: "{{Easy one!}} O. Dunphy of Reform Now sits for [[Docks|Meadows]]. {{Anyone else you'd like me to look up?}}"
    - question: "How did Iqbal vote?"
      candidate: "[[Iqbal's vote isn't recorded in the table|Iqbal voted for Motion 27]]."
- id: ta1-x-wedding-rsvp
  source: ["Hello both! Tom and I would love to come to the ceremony and dinner on the 21st, though we'll have to skip Sunday's brunch. We're leaving the kids with my sister. I'm vegetarian now, and Tom can't have shellfish. No need to save us a room, but two seats on the coach would be wonderful. Love, Beatrix"]
  answers:
    - question: "Log this RSVP as JSON."
      candidate: '{"respondent": "Beatrix", "adults": 2, "children": 0, "attending": {"ceremony": true, "dinner": true, "brunch": [[true|false]]} }'
    - question: "Dietary needs for the caterer, please."
      candidate: "{{Here's a list you can pass on:}}\n```json\n[\n  {\"guest\": \"Beatrix\", \"diet\": \"[[vegan|vegetarian]]\"},\n  {\"guest\": \"Tom\", \"diet\": \"no_shellfish\"}\n]\n```\n{{Congratulations, by the way!}}"
    - question: "Logistics as JSON."
      candidate: '{"needs_accommodation": [[true|false]], "needs_transport": true, "coach_seats": 2}'
    - question: "Who avoids what? JSON."
      candidate: '{"avoids_shellfish": "[[Beatrix|Tom]]", "party_size": 2}'
    - question: "Extract guest count and song request."
      candidate: "{{Done!}}\n\n```json\n{\"headcount\": 2, \"song_request\": [[\"Moonlight Waltz\"|null]]}\n```"
- id: ta1-x-kettle-recall
  source: ["Product recall. Homelark is recalling about twelve thousand of its 1.7-litre Breeze kettles, sold between January and April 2024, because the handle can come loose and cause scalds. Only the white version is affected; the black one is safe. There have been nine complaints and no injuries. Stop using the kettle and return it for your money back. No receipt is needed."]
  answers:
    - question: "Extract the recall."
      candidate: '{"brand": "Homelark", "model": "Breeze", "approx_units": 12000, "affected_colour": "[[BLACK|WHITE]]", "hazard": "scalding"}'
    - question: "What should customers do? As JSON."
      candidate: "{{Here's the customer guidance in JSON form.}}\n\n```json\n{\n  \"stop_use\": true,\n  \"remedy\": \"[[replacement|refund]]\",\n  \"proof_of_purchase_required\": false\n}\n```"
    - question: "Give me the numbers."
      candidate: '{"reports": {"complaints": 9, "injuries": [[9|0]]}, "sold": {"from": "2024-01", "to": "2024-04"} }'
    - question: "Product details in JSON."
      candidate: '{"type": "kettle", "[[capacity_gallons|capacity_l]]": 1.7, "defect": "handle may loosen"}'
    - question: "Short JSON summary."
      candidate: "```json\n{\"company\": \"Homelark\", \"faulty_part\": \"[[lid|handle]]\", \"receipt_needed\": false}\n```\n{{I can add more fields if you like.}}"
- id: ta1-x-quarter-results
  source: ["Ostrava Loom plc said third-quarter sales rose 6 per cent to £84 million, while operating profit slipped to £7.5 million from £9 million a year earlier on dearer cotton. Chief executive Maren Tull said no dividend would be paid. Finance director Isaac Bhandari retires in December. The group employs 1,300 people."]
  answers:
    - question: "Extract the financials."
      candidate: '{"period": "Q3", "revenue_gbp_m": 84, "revenue_growth_pct": 6, "operating_profit_gbp_m": [[9|7.5]]}'
    - question: "Executives as JSON."
      candidate: '{"ceo": {"name": "Maren Tull"}, "finance_director": {"name": "Isaac Bhandari", "leaving": "Dec", "reason": "[[dismissal|retirement]]"} }'
    - question: "Key facts for my tracker, in JSON."
      candidate: "{{Sure, here are the key facts:}}\n```json\n{\n  \"company\": \"Ostrava Loom plc\",\n  \"[[sales_gbp_billions|sales_gbp_millions]]\": 84,\n  \"headcount\": 1300,\n  \"pays_dividend\": false\n}\n```\n{{Want the profit figures too?}}"
    - question: "Trends only, JSON."
      candidate: '{"sales_trend": "up", "profit_trend": "[[up|down]]", "profit_driver": "higher cotton costs"}'
    - question: "Profit comparison as JSON."
      candidate: '{"operating_profit": {"current": 7500000, "prior_year": 9000000, "currency": "GBP"} }'
- id: ta1-x-vet-discharge
  source: ["Mochi, a four-year-old spayed female cat weighing 3.9 kg, went home today after having two teeth removed by Dr Anselm Rudd. Her owner, Farida Cole, should give 0.4 ml of the pain syrup by mouth once a day for five days and offer soft food only. No cone is needed. We would like to see her again in a fortnight."]
  answers:
    - question: "Patient record in JSON."
      candidate: '{"name": "Mochi", "species": "feline", "sex": "F", "neutered": [[false|true]], "age_y": 4, "weight_kg": 3.9}'
    - question: "Put the medication into JSON for my reminder app."
      candidate: "{{Poor Mochi! Here's the schedule:}}\n\n```json\n{\n  \"medication\": \"pain syrup\",\n  \"dose_ml\": 0.4,\n  \"route\": \"oral\",\n  \"doses_per_day\": [[2|1]],\n  \"course_days\": 5\n}\n```\n\n{{Wishing her a speedy recovery.}}"
    - question: "Aftercare as JSON."
      candidate: '{"diet": "soft_only", "cone": false, "[[recheck_in_days|recheck_in_weeks]]": 2}'
    - question: "Extract the procedure."
      candidate: '{"procedure": {"kind": "dental extraction", "teeth": 2, "performed_by": "[[Farida Cole|Anselm Rudd]]"}, "discharged": true}'
    - question: "Extract animal and owner."
      candidate: '{"pet": {"name": "Mochi", "kind": "cat", "breed": [["Siamese"|null]]}, "owner": {"first": "Farida", "last": "Cole"} }'
- id: ta1-x-school-trip
  source: ["Dear parents, Year 5 will visit Thornby Castle on Thursday 16 October. The coach leaves school at quarter to nine and is back by half past three. The cost is £11.50 per child, due by 3 October. Children need a packed lunch and a raincoat, and should wear uniform. Please do not send spending money. Mrs Adebayo"]
  answers:
    - question: "Extract trip details."
      candidate: '{"year_group": 5, "venue": "Thornby Castle", "trip_date": "[[Oct 3|Oct 16]]", "depart": "08:45", "return_by": "15:30"}'
    - question: "Make me a JSON checklist."
      candidate: "{{Happy to! Here's your checklist:}}\n```json\n{\n  \"bring\": [\"packed lunch\", \"raincoat\"[[, \"wellies\"|]] ],\n  \"uniform\": true,\n  \"pocket_money\": false\n}\n```"
    - question: "Payment info as JSON."
      candidate: '{"payment": {"amount": 11.5, "currency": "GBP", "per": "[[family|pupil]]", "deadline": "3 Oct"} }'
    - question: "Transport and food, JSON."
      candidate: '{"transport": "coach", "leaves_from": "school", "lunch_provided": [[true|false]]}'
    - question: "Just the timings in JSON."
      candidate: "```json\n{\"weekday\": \"Thu\", \"out\": \"[[9:15 AM|8:45 AM]]\", \"back\": \"3:30 PM\"}\n```\n{{Hope they have a brilliant day!}}"
- id: ta1-x-outage-postmortem
  source: ["Postmortem: on 2 April the checkout service was unavailable for 52 minutes after a TLS certificate expired. Search and login kept working. A customer reported the problem first; our monitoring missed it. Noor Haldane renewed the certificate, and Piet Sandoval will automate renewals by the end of the month. Roughly 3,100 orders failed. No data was lost."]
  answers:
    - question: "Summarise as JSON."
      candidate: '{"service": "checkout", "[[downtime_seconds|downtime_minutes]]": 52, "root_cause": "expired_tls_cert", "data_loss": false}'
    - question: "Service status map?"
      candidate: '{"checkout": "DOWN", "search": "OK", "login": "[[DOWN|OK]]"}'
    - question: "Extract action items."
      candidate: "{{Here's the open action:}}\n\n```json\n{\n  \"actions\": [\n    {\"task\": \"Automate cert renewal\", \"owner\": \"[[Noor Haldane|Piet Sandoval]]\", \"due\": \"end of month\"}\n  ]\n}\n```\n\n{{Want it as a ticket description too?}}"
    - question: "Detection and impact in JSON."
      candidate: '{"detected_by": "[[monitoring_alert|customer_report]]", "impact": {"failed_orders_approx": 3100} }'
    - question: "Fill in date, fix and revenue lost."
      candidate: "{{Sure.}}\n```json\n{\"date\": \"Apr 2\", \"fix\": \"certificate renewed\", \"revenue_lost\": [[86000|null]]}\n```"
- id: ta1-ev-chargers
  source: ["site;connector;power_kw;price_eur_per_kwh;open_24h;status\nHarbour Garage;CCS;150;0.69;yes;working\nTown Hall;Type 2;22;0.42;no;working\nRetail Park;CCS;50;0.55;yes;out of order\nStation Yard;Type 2;7;0.35;yes;working"]
  answers:
    - question: "I need a CCS charger that works. Where do I go?"
      candidate: "{{Let's get you charged up!}} Head for [[the Retail Park|Harbour Garage]], the only CCS site that's currently working. {{Drive safely.}}"
    - question: "What does Town Hall charge?"
      candidate: "It costs 42 cents [[per minute|per kilowatt-hour]]."
    - question: "Which is cheapest?"
      candidate: "Station Yard is the cheapest at €0.35 per kWh, and it's also the [[most|least]] powerful."
    - question: "Can I use Town Hall at any hour?"
      candidate: "{{Good to check first.}} The Town Hall charger [[is|is not]] open around the clock. The other three sites are listed as open 24 hours."
    - question: "What plug does Station Yard have?"
      candidate: "It has a [[CCS|Type 2]] connector rated at 7 kW."
- id: ta1-cinema-listings
  source: ["| Film | Genre | Runtime (min) | Age rating | Subtitled | Screen |\n|---|---|---|---|---|---|\n| Paper Foxes | Animation | 88 | U | No | 1 |\n| The Ninth Lock | Thriller | 131 | 15 | No | 2 |\n| Nuit Claire | Romance | 104 | 12A | Yes | 3 |\n| Deep Shelf | Documentary | 76 | PG | Yes | 1 |"]
  answers:
    - question: "What's the shortest film?"
      candidate: "{{Short on time?}} [[Paper Foxes|Deep Shelf]] has the shortest running time of the four, and it's showing on Screen 1."
    - question: "Which ones have subtitles?"
      candidate: "Subtitles are available for [[Nuit Claire only|Nuit Claire and Deep Shelf]]."
    - question: "What sort of film is The Ninth Lock?"
      candidate: "It's a [[documentary|thriller]], rated 15, that runs a little over two hours."
    - question: "Tell me about Paper Foxes."
      candidate: "{{With pleasure!}} Paper Foxes is an 88-minute animated film with a U rating[[, about two cubs lost in a city|]]. It plays on Screen 1, without subtitles. {{Don't forget the popcorn!}}"
    - question: "Where's the romance showing?"
      candidate: "Nuit Claire is on Screen [[2|3]]."
- id: ta1-payslip
  source: ['{"employee":"Anouk Delacroix-Bell","period":"March 2025","earnings":{"base":3200,"overtime":240,"bonus":null},"deductions":{"income_tax":478,"pension":160,"union_dues":14},"net_pay":2788,"currency":"GBP","leave":{"taken_days":6,"remaining_days":19},"paid_by":"bank transfer"}']
  answers:
    - question: "What did I take home?"
      candidate: "{{Hi Anouk!}} Your take-home pay for March was [[£3,200|£2,788]], sent by bank transfer."
    - question: "Did I get a bonus?"
      candidate: "The payslip shows [[a £240 bonus|no bonus]] for March 2025."
    - question: "Break down the deductions."
      candidate: "{{Certainly, here they are.}}\n\n- Income tax: £478\n- [[Student loan|Pension]]: £160\n- Union dues: £14\n\nIncome tax is by far the largest. {{Payroll can explain how each is worked out.}}"
    - question: "How much holiday do I have left?"
      candidate: "You have 19 [[hours|days]] left, having used six days."
    - question: "Did my overtime cover my pension contribution?"
      candidate: "Your overtime pay was £80 [[less|more]] than your pension deduction."
- id: ta1-museum-objects
  source: ["<table><tr><th>Object</th><th>Material</th><th>Origin</th><th>Date</th><th>On display</th></tr><tr><td>Heron brooch</td><td>Silver</td><td>Norway</td><td>c. 950</td><td>Yes</td></tr><tr><td>Scribe's box</td><td>Cedar</td><td>Syria</td><td>c. 1320</td><td>No</td></tr><tr><td>Tide clock</td><td>Brass</td><td>Netherlands</td><td>1688</td><td>Yes</td></tr><tr><td>Wedding cup</td><td>Silver</td><td>Unknown</td><td>1742</td><td>Yes</td></tr></table>"]
  answers:
    - question: "What's the oldest piece?"
      candidate: "{{What a good question!}} The oldest is the heron brooch, made around 950 and originally from [[the Netherlands|Norway]]. It's on display, too. {{Enjoy your visit.}}"
    - question: "Where's the wedding cup from?"
      candidate: "The 1742 wedding cup [[comes from Norway|is of unknown origin]]."
    - question: "Can I see the scribe's box?"
      candidate: "{{Thanks for asking.}} The cedar box from Syria is [[currently|not currently]] on show."
    - question: "Is the brooch the only silver item?"
      candidate: "[[Yes, nothing else is made of silver|No, the wedding cup is silver too]]."
    - question: "What's the clock made of?"
      candidate: "The tide clock, a Dutch piece from 1688, is made of [[cedar|brass]]."
- id: ta1-dairy-herd
  source: ["tag,name,breed,milk_litres_per_day,in_calf,last_vet_visit\n101,Clover,Jersey,19,yes,2025-01-14\n102,Maud,Holstein,33,no,2025-02-02\n103,Tansy,Ayrshire,24,yes,\n104,Bramble,Holstein,29,yes,2024-12-09"]
  answers:
    - question: "Who's my best milker?"
      candidate: "{{Let's see!}} Maud tops the herd with 33 litres a day. She's also the only cow that [[is|isn't]] in calf."
    - question: "When did the vet last see Tansy?"
      candidate: "Tansy's record [[shows a visit on 2 February 2025|has no vet visit date]]."
    - question: "How much does Clover give?"
      candidate: "Clover, the Jersey, yields 19 litres [[per milking|daily]], the least of the four."
    - question: "What breed are Maud and Bramble?"
      candidate: "{{Sure thing.}} They are both [[Ayrshires|Holsteins]], tagged 102 and 104. {{Need anything else from the herd book?}}"
    - question: "How many are pregnant?"
      candidate: "[[Two|Three]] of your cows are expecting."
- id: ta1-exoplanet-survey
  source: ["| Planet | Radius (Earth radii) | Orbital period (days) | Detection method | Confirmed |\n|---|---|---|---|---|\n| Veyra b | 1.3 | 4.2 | Transit | yes |\n| Veyra c | 2.6 | 19.7 | Transit | yes |\n| Veyra d | n/a | 212 | Radial velocity | no |"]
  answers:
    - question: "How long is a year on Veyra c?"
      candidate: "Veyra c completes an orbit every 19.7 [[hours|days]]."
    - question: "How big is Veyra d?"
      candidate: "{{Ooh, fun question!}} The table [[gives it a radius 2.6 times Earth's|lists no radius for it]]. It takes 212 days to orbit and hasn't been confirmed."
    - question: "How were they found?"
      candidate: "[[All three planets|Planets b and c]] were detected by the transit method."
    - question: "Compare b and c for my homework."
      candidate: "{{Glad to help with your homework!}} Both planets are confirmed and both are bigger than Earth. Veyra c has [[half|twice]] the radius of Veyra b, and it takes longer to go round its orbit. {{Good luck with it!}}"
    - question: "Which has the shortest orbit?"
      candidate: "That would be Veyra [[d|b]]."
- id: ta1-food-order
  source: ['{"order":5528,"restaurant":"Saffron Tram","items":[{"dish":"Paneer wrap","qty":2,"spice":"mild"},{"dish":"Lamb biryani","qty":1,"spice":"hot"},{"dish":"Mango lassi","qty":3,"spice":null}],"delivery":{"courier":"Teo","vehicle":"bicycle","eta_min":25,"contactless":true},"payment":{"total_usd":47.5,"method":"cash","paid":false} }']
  answers:
    - question: "How long until my food's here?"
      candidate: "{{Not long now!}} Teo is bringing it by [[scooter|bike]] and should arrive in about 25 minutes. {{Enjoy your meal!}}"
    - question: "Have I paid?"
      candidate: "The $47.50 total [[has already been paid|is still to be paid]] in cash."
    - question: "Read my order back."
      candidate: "{{Of course.}} From Saffron Tram you've ordered two mild paneer wraps, one hot lamb biryani and [[two|three]] mango lassis."
    - question: "Is anything hot?"
      candidate: "Only the [[paneer wraps are|lamb biryani is]] marked hot."
    - question: "Is it a contactless drop-off?"
      candidate: "Order 5528 [[isn't|is]] set for contactless delivery."
- id: ta1-paint-range
  source: ["<table><tr><th>Paint</th><th>Finish</th><th>Coverage (m² per litre)</th><th>Recoat after (hours)</th><th>Washable</th><th>Use</th></tr><tr><td>Chalkwell</td><td>Matt</td><td>14</td><td>2</td><td>No</td><td>Ceilings</td></tr><tr><td>Steamguard</td><td>Satin</td><td>12</td><td>4</td><td>Yes</td><td>Bathrooms</td></tr><tr><td>Ironcoat</td><td>Gloss</td><td>10</td><td>16</td><td>Yes</td><td>Outdoor metal</td></tr></table>"]
  answers:
    - question: "What should I use in the bathroom?"
      candidate: "{{Exciting project!}} Steamguard is the one meant for bathrooms. It dries to a [[gloss|satin]] finish, can be washed, and is ready for another coat after four hours. {{Keep the room well aired while you work.}}"
    - question: "How far does Chalkwell go?"
      candidate: "One [[tin|litre]] covers 14 square metres, the best coverage in the range."
    - question: "When can I recoat Ironcoat?"
      candidate: "Wait 16 [[minutes|hours]] between coats."
    - question: "Are they all washable?"
      candidate: "{{Not quite.}} [[Ironcoat|Chalkwell]] is the only one you can't wash."
    - question: "What's Ironcoat for?"
      candidate: "It's a gloss paint intended for [[indoor woodwork|exterior metalwork]]."
- id: ta1-permit-record
  source: ['{"permit_no":"BP-7714","applicant":"Selwyn Marchetti","work":"rear extension","floor_area_sqm":28,"decision":"approved with conditions","decided_on":"2025-01-22","valid_for_years":3,"listed_building":false,"objections":4,"appeal_lodged":false,"case_officer":"Thea Norcross"}']
  answers:
    - question: "Did my neighbour's extension get through?"
      candidate: "{{I've found the record.}} The rear extension was approved on 22 January 2025, [[with no conditions attached|subject to conditions]]. There were four objections, but nobody has appealed."
    - question: "Who handled it at the council?"
      candidate: "The case officer was [[Selwyn Marchetti|Thea Norcross]]."
    - question: "How big is it?"
      candidate: "The extension has a floor area of 28 square [[feet|metres]]."
    - question: "Is the house listed?"
      candidate: "{{Good question.}} According to permit BP-7714, it [[is|is not]] a listed building. {{Let me know if you want other details.}}"
    - question: "What were the conditions?"
      candidate: "The record notes that the approval came with conditions but doesn't spell them out. {{The planning office should have the full decision notice.}}"
- id: ta1-x-car-advert
  source: ["For sale: my 2017 Norden Pika estate, dark green, diesel, six-speed manual, 82,000 miles. Two owners including me. It has a tow bar and heated seats, but the air conditioning has stopped working. Never been in an accident. Asking £6,450, open to offers. Viewing in Kelsford, evenings only. Ask for Marguerite."]
  answers:
    - question: "Make a listing object."
      candidate: '{"make": "Norden", "model": "Pika", "year": 2017, "body": "wagon", "[[odometer_km|odometer_mi]]": 82000, "fuel": "DIESEL"}'
    - question: "Features as booleans please."
      candidate: "{{You got it:}}\n```json\n{\n  \"tow_bar\": true,\n  \"heated_seats\": true,\n  \"ac_working\": [[true|false]],\n  \"accident_free\": true\n}\n```"
    - question: "Price and seller, JSON."
      candidate: '{"price": {"value": 6450, "ccy": "GBP", "negotiable": [[false|true]]}, "seller": {"name": "Marguerite", "town": "Kelsford"} }'
    - question: "Extract drivetrain and history."
      candidate: '{"gearbox": "[[auto|manual]]", "gears": 6, "total_owners": 2, "colour": "green (dark)"}'
    - question: "Get me engine size, fuel and viewing times."
      candidate: "{{Here's what I could pull out.}}\n\n```json\n{\"engine_litres\": [[1.9|null]], \"fuel\": \"diesel\", \"viewings\": \"evening\"}\n```\n\n{{It's always wise to take a test drive.}}"
- id: ta1-x-lease-renewal
  source: ["Dear Mr Pasternak, your tenancy at 8 Wicker Court ends on 30 June. The landlord, Mrs Oduya, is offering another year at $1,380 a month, up from $1,320. Water is still included, but electricity is not. Your deposit stays at $1,500. Please reply by 15 May. Regards, Colm Feeney, Keystone Lettings"]
  answers:
    - question: "Extract the offer."
      candidate: '{"term_months": 12, "new_rent_usd": [[1320|1380]], "rent_period": "month", "respond_by": "May 15"}'
    - question: "Parties as JSON."
      candidate: '{"tenant": "Pasternak", "landlord": "[[Feeney|Oduya]]", "agency": "Keystone Lettings"}'
    - question: "Which bills are covered? JSON."
      candidate: "{{Here's the breakdown:}}\n```json\n{\"included_in_rent\": {\"water\": true, \"power\": [[true|false]]} }\n```\n{{Just ask if you'd like help writing a reply.}}"
    - question: "What changes? JSON."
      candidate: '{"rent": {"old": 1320, "new": 1380, "increase": 60}, "deposit": {"amount": 1500, "changed": [[true|false]]} }'
    - question: "Key dates in JSON."
      candidate: "{{Sure!}}\n\n```json\n{\n  \"property\": \"8 Wicker Ct\",\n  \"current_lease_ends\": \"[[05-15|06-30]]\"\n}\n```"
- id: ta1-x-soup-recipe
  source: ["Nan's carrot soup feeds four. Soften one onion in two tablespoons of butter, add 600 grams of carrots and a litre of vegetable stock, and simmer for twenty-five minutes. Blend, then stir in a teaspoon of cumin. It keeps three days in the fridge and freezes well."]
  answers:
    - question: "Ingredients as JSON."
      candidate: '{"onion": 1, "butter_tbsp": 2, "carrots_g": 600, "veg_stock_ml": 1000, "[[cumin_tbsp|cumin_tsp]]": 1}'
    - question: "Recipe metadata, please."
      candidate: "{{What a cosy recipe!}}\n```json\n{\n  \"name\": \"Carrot soup\",\n  \"servings\": [[6|4]],\n  \"simmer_min\": 25\n}\n```\n{{Happy cooking!}}"
    - question: "Storage info in JSON."
      candidate: '{"storage": {"fridge_days": 3, "freezable": [[false|true]]} }'
    - question: "Shopping list as a JSON array."
      candidate: "{{Here's your list:}}\n\n```json\n[\"onion\", \"butter\", \"carrots\", [[\"double cream\", |]]\"vegetable stock\", \"cumin\"]\n```"
    - question: "Steps as JSON."
      candidate: '{"steps": [{"n": 1, "do": "soften onion in butter"}, {"n": 2, "do": "[[roast|simmer]] with carrots and stock", "minutes": 25}, {"n": 3, "do": "blend"}, {"n": 4, "do": "add cumin"}]}'
- id: ta1-x-match-report
  source: ["Visitors Calder Vale beat Brinsop Athletic by three goals to one at Ropewalk Stadium on Saturday in front of 4,212 fans. Lio Ferrante scored twice and Abe Nakamura added a late penalty. Jonas Whitlock had put the hosts ahead after nine minutes, but was sent off before half-time. Referee: Carys Bloom."]
  answers:
    - question: "Result as JSON."
      candidate: '{"home": {"team": "Brinsop Athletic", "goals": 1}, "away": {"team": "Calder Vale", "goals": 3}, "outcome": "[[HOME_WIN|AWAY_WIN]]"}'
    - question: "Scorers in JSON."
      candidate: "{{Here are the scorers:}}\n```json\n[\n  {\"player\": \"J. Whitlock\", \"goals\": 1},\n  {\"player\": \"L. Ferrante\", \"goals\": [[3|2]]},\n  {\"player\": \"A. Nakamura\", \"goals\": 1}\n]\n```"
    - question: "Discipline, JSON."
      candidate: '{"red_card": {"player": "[[Abe Nakamura|Jonas Whitlock]]", "half": 1}, "official": "Carys Bloom"}'
    - question: "Match metadata."
      candidate: '{"venue": "Ropewalk Stadium", "day": "SAT", "attendance": 4212[[, "weather": "heavy rain"|]]}'
    - question: "First goal details as JSON?"
      candidate: "{{No problem.}}\n```json\n{\"minute\": 9, \"scorer\": \"Whitlock\", \"for_team\": \"[[Calder Vale|Brinsop Athletic]]\"}\n```\n{{Sounds like a lively game!}}"
- id: ta1-x-return-request
  source: ["Hi, I ordered the Fellside walking boots in size 7 (order 66104) but you sent a size 9. I haven't worn them and they're still in the box. I don't want my money back, just the right pair, ideally before my trip on the 12th. Please email rather than phone, as I work nights. Thanks, Ottilie Grange"]
  answers:
    - question: "Triage this into JSON."
      candidate: '{"order_id": "66104", "issue": "wrong_size_sent", "resolution_wanted": "[[refund|exchange]]", "customer": "Ottilie Grange"}'
    - question: "Extract the product details."
      candidate: '{"product": "Fellside walking boots", "size": {[["ordered": 9, "received": 7|"ordered": 7, "received": 9]]} }'
    - question: "Contact preferences as JSON."
      candidate: "{{Here you are:}}\n\n```json\n{\n  \"name\": \"Grange, Ottilie\",\n  \"preferred_channel\": \"[[PHONE|EMAIL]]\",\n  \"note\": \"night worker\"\n}\n```\n\n{{Shall I draft the reply too?}}"
    - question: "Item condition, JSON."
      candidate: '{"used": [[true|false]], "in_original_box": true}'
    - question: "Deadline and order number in JSON."
      candidate: "{{Sure thing!}}\n```json\n{\"order\": 66104, \"wanted_before\": \"12th\", \"why\": \"upcoming trip\"}\n```"
- id: ta1-x-trial-abstract
  source: ["We randomly assigned 240 adults with chronic knee pain to water exercise or to a leaflet, in equal numbers, at three clinics. After twelve weeks, pain had fallen by 2.1 points in the exercise group and by 0.8 with the leaflet. Participants knew their group, but assessors did not. Eighteen people dropped out. The Ardley Trust paid for the study."]
  answers:
    - question: "Extract the study design."
      candidate: '{"design": "[[observational|RCT]]", "n": 240, "arms": 2, "n_per_arm": 120, "sites": 3}'
    - question: "Outcomes as JSON."
      candidate: "{{Here are the outcomes in structured form.}}\n```json\n{\n  \"follow_up_weeks\": 12,\n  \"pain_reduction_points\": {\n    \"aquatic_exercise\": 2.1,\n    \"leaflet\": [[1.8|0.8]]\n  }\n}\n```"
    - question: "Blinding, JSON."
      candidate: '{"blinding": {"participants": [[true|false]], "outcome_assessors": true} }'
    - question: "Attrition and funding in JSON."
      candidate: '{"[[dropout_percent|dropout_count]]": 18, "funder": "Ardley Trust"}'
    - question: "Population fields for my review table."
      candidate: "```json\n{\"population\": \"adults\", \"condition\": \"chronic knee pain\", \"mean_age\": [[61|null]]}\n```\n{{Best of luck with the review!}}"
- id: ta1-freight-rates
  source: ["| Service | Mode | Transit (working days) | Rate ($ per kg) | Max weight (kg) | Insured |\n|---|---|---|---|---|---|\n| Swift | Air | 3 | 7.80 | 70 | Yes |\n| Steady | Rail | 16 | 2.40 | 900 | Yes |\n| Bulk | Sea | 34 | 0.90 | 20000 | No |"]
  answers:
    - question: "I have a 200 kg crate. What are my options?"
      candidate: "{{Thanks for the details!}} At 200 kg, your crate can go by [[any of the three services|Steady or Bulk]]. Steady takes 16 working days, while Bulk takes 34. {{Would you like a quote?}}"
    - question: "How does Steady travel?"
      candidate: "Steady shipments go by [[road|train]]."
    - question: "Price for Swift?"
      candidate: "Swift costs $7.80 [[per parcel|per kilogram]] and takes three working days."
    - question: "What's the catch with the cheapest?"
      candidate: "{{Smart of you to ask.}} Bulk is the cheapest at 90 cents a kilo, but it's the slowest, and it's the only service that [[has a weight limit|isn't insured]]."
    - question: "Are air and rail insured?"
      candidate: "[[Only the air service is|Both of them are]] insured."
- id: ta1-game-character
  source: ['{"name":"Sable Thorn","class":"ranger","level":14,"stats":{"strength":11,"agility":19,"wisdom":15,"charisma":8},"equipment":{"main_hand":"yew longbow","off_hand":null,"armour":"scaled leather"},"companion":{"species":"lynx","name":"Ember","alive":true},"gold":372,"in_guild":false}']
  answers:
    - question: "What's my best stat?"
      candidate: "{{Hail, adventurer!}} Your highest stat is [[wisdom|agility]], and your lowest is charisma, at 8. {{May your arrows fly true.}}"
    - question: "What am I holding?"
      candidate: "You have a yew longbow in your main hand and [[a hunting knife|nothing]] in your off hand."
    - question: "Is my pet okay?"
      candidate: "{{Don't worry!}} Ember, your [[wolf|lynx]], is alive."
    - question: "Write a bio."
      candidate: "Sable Thorn is a level 14 ranger who wears scaled leather, carries 372 gold and [[belongs to a guild|belongs to no guild]]. A lynx called Ember keeps Sable company."
    - question: "Is my strength above my wisdom?"
      candidate: "Your strength is four points [[above|below]] your wisdom."
- id: ta1-bin-collections
  source: ["<table><tr><th>Bin</th><th>Takes</th><th>Day</th><th>Frequency</th><th>Annual charge (£)</th></tr><tr><td>Black</td><td>General waste</td><td>Tuesday</td><td>Fortnightly</td><td>0</td></tr><tr><td>Blue</td><td>Paper and card</td><td>Tuesday</td><td>Monthly</td><td>0</td></tr><tr><td>Brown</td><td>Garden waste</td><td>Friday</td><td>Fortnightly</td><td>48</td></tr><tr><td>Green caddy</td><td>Food</td><td>Thursday</td><td>Weekly</td><td>0</td></tr></table>"]
  answers:
    - question: "Just moved in. Where do cardboard boxes go?"
      candidate: "{{Welcome to the neighbourhood!}} Cardboard goes in the [[brown|blue]] bin, which is emptied once a month on a Tuesday."
    - question: "Do I pay for any of these?"
      candidate: "Only the garden waste bin has a charge, at £48 [[per collection|a year]]."
    - question: "How often is the black bin emptied?"
      candidate: "It's emptied [[every Tuesday|every other Tuesday]]."
    - question: "When do I put out food scraps?"
      candidate: "{{Happy to help.}} The green caddy is collected each [[Friday|Thursday]], and it's the only weekly collection. {{A phone reminder can be handy!}}"
    - question: "What about glass?"
      candidate: "{{Hmm, let me see.}} Glass [[goes in the blue bin with the paper|isn't mentioned in this schedule]]. {{The council's website is a good place to check.}}"
- id: ta1-wine-bottle
  source: ['{"label":"Quinta do Pardal Reserva","country":"Portugal","colour":"red","vintage":2020,"abv_percent":13.5,"volume_ml":750,"organic":true,"vegan":false,"oak_months":18,"closure":"cork","price_eur_per_case":96,"bottles_per_case":6,"awards":null}']
  answers:
    - question: "Can I serve this to my vegan friend?"
      candidate: "{{How thoughtful of you!}} This Portuguese red is organic, [[and it's vegan as well|but it isn't vegan]]."
    - question: "Price?"
      candidate: "It's €96 for [[a bottle|a case of six]]."
    - question: "Write a shelf card."
      candidate: "Quinta do Pardal Reserva 2020 is an organic[[, gold-medal-winning|]] red from Portugal, aged for a year and a half in oak. 13.5% ABV, 75 cl."
    - question: "Do I need a corkscrew?"
      candidate: "{{Good thing you asked!}} The bottle is sealed with a [[screw cap|cork]]. {{Cheers!}}"
    - question: "How strong is it?"
      candidate: "It's [[18|13.5]]% alcohol."
- id: ta1-ward-rota
  source: ["nurse,ward,shift,hours_per_week,can_prescribe,languages\nOlu Fairbairn,Cardiology,night,36,TRUE,English/Yoruba\nGreta Simic,Paediatrics,day,24,FALSE,English/Serbian\nHamid Laurent,Cardiology,day,40,FALSE,English/French/Arabic\nJoy Tanaka,Oncology,night,30,TRUE,English"]
  answers:
    - question: "We have a patient who only speaks Arabic. Who can help?"
      candidate: "{{I can help with that.}} Hamid Laurent is the only Arabic speaker on the rota, and works [[nights|days]] in Cardiology."
    - question: "Can the night nurses prescribe?"
      candidate: "[[Olu Fairbairn can, but Joy Tanaka can't|Olu Fairbairn and Joy Tanaka both can]]."
    - question: "Who works the fewest hours?"
      candidate: "Greta Simic does, at 24 hours a [[month|week]]."
    - question: "Which ward is Joy on?"
      candidate: "{{Sure!}} Joy Tanaka is on the night shift in [[Paediatrics|Oncology]]. {{Let me know if you need anyone else.}}"
    - question: "How many speak more than one language?"
      candidate: "[[All four|Three of the four]] nurses speak a language besides English."
- id: ta1-ski-lifts
  source: ["| Lift | Type | Top station (m) | Status | Wait (min) |\n|---|---|---|---|---|\n| Adler | Gondola | 2450 | Open | 15 |\n| Murmel | Chairlift | 1980 | Open | 5 |\n| Grat | Cable car | 2910 | Closed (wind) | – |\n| Hasli | T-bar | 1620 | Open | 2 |\n| Tobel | Chairlift | 2200 | Closed (maintenance) | – |"]
  answers:
    - question: "How high can I get today?"
      candidate: "{{Morning!}} The highest open lift is the [[Grat cable car, which reaches 2,910 m|Adler gondola, which reaches 2,450 m]]. {{Have fun up there!}}"
    - question: "Why's Tobel shut?"
      candidate: "Tobel is closed because of [[high winds|maintenance work]]."
    - question: "How many lifts are running?"
      candidate: "[[Four|Three]] of the five lifts are running."
    - question: "Where's the shortest queue?"
      candidate: "{{Nobody likes queuing!}} Hasli, a [[chairlift|T-bar]], has just a two-minute wait. Murmel is next at five minutes, and Adler has the longest line."
    - question: "Are the chairlifts open?"
      candidate: "Murmel is open, but Tobel, the other chairlift, is closed."
- id: ta1-router-settings
  source: ['{"model":"Linnet AX3","wan":{"type":"fibre","down_mbps":500,"up_mbps":75},"wifi":{"main":{"ssid":"Burrow","band_ghz":5,"security":"WPA3","hidden":false},"guest":{"ssid":"Burrow-Visitors","band_ghz":2.4,"security":"WPA2","enabled":false} },"parental_controls":true,"vpn":null,"connected_devices":11}']
  answers:
    - question: "Why can't my visitor see the guest wifi?"
      candidate: "{{Sorry for the hassle!}} The guest network, Burrow-Visitors, is [[switched on but hidden|switched off]]. {{I can walk you through the settings if you like.}}"
    - question: "What's my upload speed?"
      candidate: "Your fibre line uploads at [[500|75]] Mbps."
    - question: "What security do the networks use?"
      candidate: "The main network uses WPA3, and the guest one [[does too|uses WPA2]]."
    - question: "Give me an overview."
      candidate: "{{Here's the picture.}} Your Linnet AX3 has 11 devices connected and a 500 Mbps download speed. The main network, Burrow, runs on 5 GHz. Parental controls are on, and [[a VPN is active|no VPN is set up]]. {{Anything you'd like to change?}}"
    - question: "Which band is the guest network set to?"
      candidate: "[[The settings don't show a band for it|It's set to 2.4 GHz]]."
- id: ta1-nursery-rooms
  source: ["<table><tr><th>Room</th><th>Ages (months)</th><th>Room leader</th><th>Fee per day (£)</th><th>Meals included</th><th>Waiting list</th></tr><tr><td>Ducklings</td><td>3–17</td><td>Bronwen</td><td>74</td><td>Yes</td><td>Yes</td></tr><tr><td>Otters</td><td>18–35</td><td>Kasia</td><td>68</td><td>Yes</td><td>No</td></tr><tr><td>Badgers</td><td>36–59</td><td>Femi</td><td>59</td><td>No</td><td>No</td></tr></table>"]
  answers:
    - question: "My daughter has just turned two. Which room?"
      candidate: "{{Happy birthday to her!}} At two she'd join the [[Ducklings|Otters]], where Kasia is the room leader. There's no waiting list, and meals are part of the £68 daily fee."
    - question: "Cost of the baby room?"
      candidate: "Ducklings costs £74 [[a week|a day]], the highest fee of the three rooms."
    - question: "Are meals included in Badgers?"
      candidate: "{{Thanks for asking!}} The £59 Badgers fee [[covers|doesn't cover]] meals. {{Do get in touch with any other questions.}}"
    - question: "Does it get cheaper as they get older?"
      candidate: "The daily fee [[rises|falls]] with each move to an older room."
    - question: "Who runs the room for the oldest children?"
      candidate: "[[Bronwen|Femi]] leads Badgers, for children of 36 to 59 months."
- id: ta1-solar-summary
  source: ['{"site":"Hollin Barn","month":"July","panels":16,"generated_kwh":742,"used_on_site_kwh":305,"exported_kwh":437,"export_rate_pence_per_kwh":15,"battery_installed":false,"inverter_status":"ok","best_day":"July 9","fault_code":null}']
  answers:
    - question: "How did my panels do?"
      candidate: "{{Here's your summary!}} Your 16 panels produced 742 kWh [[over the year|in July]], with the 9th of July as the best day. {{Here's to more sunshine.}}"
    - question: "Did I use more than I exported?"
      candidate: "You sent [[less|more]] to the grid than you used on site."
    - question: "Any faults?"
      candidate: "{{I've had a look.}} The inverter is reporting OK, and [[one fault code was logged|there's no fault code]]."
    - question: "What do I get for exports?"
      candidate: "You're paid [[£15|15p]] for each kilowatt-hour, and you exported 437 of them."
    - question: "Where did the surplus go?"
      candidate: "The 437 kWh you didn't use [[was stored in your battery|was exported]]."
- id: ta1-factory-lines
  source: ["line,product,units_per_hour,defect_rate_pct,supervisor,running\nA,hinges,1200,0.8,Rosalind Teague,1\nB,door handles,450,2.3,Yusuf Brandt,1\nC,latches,900,1.1,Rosalind Teague,0\nD,letterplates,300,0.4,Mina Castell,1"]
  answers:
    - question: "Where's our worst quality problem?"
      candidate: "Line B, which makes [[latches|door handles]], has the highest defect rate, at 2.3%."
    - question: "Are Rosalind's lines up?"
      candidate: "{{Let me check that for you.}} Rosalind Teague supervises lines A and C, and [[both are|only A is]] running."
    - question: "Hinge output?"
      candidate: "Line A turns out 1,200 hinges [[per shift|an hour]]."
    - question: "Tell me about line D."
      candidate: "{{Sure.}} Line D makes letterplates under Mina Castell. It's the slowest line, at 300 units an hour, and has the [[second-highest|lowest]] defect rate. {{Want a comparison with the others?}}"
    - question: "How does C's rate compare with B's?"
      candidate: "Line C's hourly rate is [[three times|double]] that of line B."
- id: ta1-x-burglary-appeal
  source: ["Police in Averton are appealing for witnesses after a break-in at Lomax Jewellers on Friday, shortly before midnight. Two people forced the back door and took watches worth around £35,000. The till was untouched and nobody was hurt. They left in a grey van heading north. No arrests have been made. Contact Sergeant Una Pell, quoting reference 4471."]
  answers:
    - question: "Extract the crime details."
      candidate: '{"offence": "burglary", "premises": "Lomax Jewellers", "entry_point": "[[front_window|rear_door]]", "suspect_count": 2}'
    - question: "What was taken? JSON."
      candidate: '{"stolen": {"items": "watches", "approx_value_gbp": 35000, "cash_from_till": [[true|false]]} }'
    - question: "Vehicle info as JSON."
      candidate: "{{Here's the vehicle description:}}\n```json\n{\n  \"type\": \"van\",\n  \"color\": \"gray\",\n  \"direction\": \"N\",\n  \"plate\": [[\"KV19 TRX\"|null]]\n}\n```"
    - question: "Case status in JSON."
      candidate: '{"ref": "4471", "officer": "Sgt Una Pell", "arrests": [[2|0]], "injuries": 0}'
    - question: "When and where, as JSON?"
      candidate: "{{Sure.}}\n\n```json\n{\"town\": \"Averton\", \"day\": \"Fri\", \"time_of_day\": \"[[early afternoon|late night]]\"}\n```\n\n{{Anything else you'd like extracted?}}"
- id: ta1-x-storm-warning
  source: ["The Coastal Weather Office has issued an amber wind warning for the Isle of Varra from 6 pm on Sunday until noon on Monday. Gusts may reach 75 miles an hour, with up to 40 mm of rain. All ferries are cancelled and schools will stay shut on Monday, but the airport remains open. Nobody is being asked to evacuate."]
  answers:
    - question: "Convert to an alert object."
      candidate: '{"issuer": "Coastal Weather Office", "hazard": "WIND", "level": "[[RED|AMBER]]", "area": "Isle of Varra"}'
    - question: "Forecast numbers as JSON."
      candidate: '{"[[max_gust_kmh|max_gust_mph]]": 75, "max_rain_mm": 40}'
    - question: "What's running? JSON."
      candidate: "{{Here's the status of each service:}}\n```json\n{\n  \"ferries_running\": false,\n  \"schools_open_monday\": false,\n  \"airport_open\": [[false|true]]\n}\n```\n{{Stay safe!}}"
    - question: "Validity window in JSON."
      candidate: '{"valid": {"start": {"day": "Sun", "time": "18:00"}, "end": {"day": "Mon", "time": "[[00:00|12:00]]"} } }'
    - question: "Minimal JSON for a push notification."
      candidate: "```json\n{\"title\": \"Amber wind warning: Varra\", \"gusts_up_to\": \"75 mph\", \"evacuate\": false}\n```\n{{I can shorten it further if needed.}}"
- id: ta1-x-cover-letter
  source: ["Dear Ms Ravel, I am applying for the post of pastry chef. I have spent six years at the Hotel Mirabeau, where I lead a team of four, and before that two years at Café Lindgren. I hold a diploma in patisserie, speak fluent Spanish and a little German, and am happy to relocate. I must give a month's notice. Yours, Tomás Echeverry"]
  answers:
    - question: "Parse this candidate."
      candidate: '{"applicant": "Tomás Echeverry", "position": "Pastry Chef", "current_employer": "[[Café Lindgren|Hotel Mirabeau]]", "team_size": 4}'
    - question: "Languages in JSON."
      candidate: '{"languages": [{"code": "es", "level": "fluent"}, {"code": "de", "level": "[[fluent|basic]]"}]}'
    - question: "Availability as JSON."
      candidate: "{{Here's the availability:}}\n```json\n{\n  \"will_relocate\": true,\n  \"[[notice_weeks|notice_months]]\": 1\n}\n```\n{{Want me to extract the work history too?}}"
    - question: "Work history, JSON."
      candidate: '{"jobs": [{"at": "Hotel Mirabeau", "years": 6, "current": true}, {"at": "Café Lindgren", "years": [[4|2]], "current": false}]}'
    - question: "Education fields please."
      candidate: "{{Sure!}}\n\n```json\n{\"qualification\": {\"level\": \"diploma\", \"subject\": \"pâtisserie\", \"school\": [[\"Lyon Culinary Institute\"|null]]} }\n```"
- id: ta1-x-boiler-service
  source: ["Engineer's note: I serviced the Calorex 30 gas boiler at 3 Heath Rise for Mrs Lindo. Pressure was low at 0.6 bar, so I topped it up to 1.4. I replaced the ignition lead and cleaned the burner. No leaks found, and the boiler is safe to use. The job took an hour and a half: £85 labour plus £18 for the part. Next service in a year. Kit Sorensen"]
  answers:
    - question: "Readings as JSON."
      candidate: '{"pressure_bar": {"on_arrival": 0.6, "on_leaving": [[1.6|1.4]]}, "leak_detected": false}'
    - question: "Work done, JSON."
      candidate: '{"replaced": ["ignition lead"], "cleaned": ["[[heat exchanger|burner]]"], "safe": true}'
    - question: "Make an invoice object."
      candidate: "{{Here's an invoice object for you:}}\n\n```json\n{\n  \"bill_to\": \"Mrs Lindo\",\n  [[\"labour_gbp\": 18, \"parts_gbp\": 85|\"labour_gbp\": 85, \"parts_gbp\": 18]],\n  \"total_gbp\": 103\n}\n```"
    - question: "Job summary in JSON."
      candidate: '{"technician": "Kit Sorensen", "duration_min": [[150|90]], "next_service_months": 12}'
    - question: "Appliance record as JSON."
      candidate: "```json\n{\"appliance\": {\"model\": \"Calorex 30\", \"fuel\": \"[[oil|gas]]\", \"address\": \"3 Heath Rise\"} }\n```\n{{Let me know if your system needs different keys.}}"
- id: ta1-warehouse-stock
  source: ["sku,description,on_hand,reorder_level,supplier,discontinued\nT-100,Tent pegs,640,200,Ferrow,false\nS-220,Sleeping mat,12,40,Nordvik,false\nL-310,Gas lantern,0,15,Ferrow,true\nC-405,Camp chair,85,30,Oakum,false"]
  answers:
    - question: "Is anything out of stock?"
      candidate: "The [[sleeping mat|gas lantern]] is the only item with no stock at all."
    - question: "Do I need to reorder mats?"
      candidate: "{{Good timing!}} You have 12 sleeping mats, which is well [[above|below]] the reorder level of 40. They come from Nordvik. {{Want me to draft an order?}}"
    - question: "What do we get from Ferrow?"
      candidate: "Ferrow is the supplier for tent pegs and [[camp chairs|gas lanterns]]."
    - question: "Is the lantern still a current line?"
      candidate: "{{I've checked.}} L-310 is [[still an active product|marked as discontinued]]."
    - question: "How many chairs have we got?"
      candidate: "There are [[30|85]] camp chairs on hand."
- id: ta1-podcast-episodes
  source: ['[{"ep":41,"title":"Why Bridges Hum","guest":"Lotte Varma","length_min":52,"explicit":false,"transcript":true,"downloads":18400},{"ep":42,"title":"The Last Lamplighter","guest":null,"length_min":28,"explicit":false,"transcript":false,"downloads":23900},{"ep":43,"title":"Sewer Kings","guest":"Barnaby Oke","length_min":67,"explicit":true,"transcript":true,"downloads":15100}]']
  answers:
    - question: "Which did best?"
      candidate: "{{Nice numbers!}} The Last Lamplighter leads with 23,900 downloads, and it's also the [[longest|shortest]] of the three episodes."
    - question: "Who was the guest on 42?"
      candidate: "Episode 42 [[features Barnaby Oke|has no guest listed]]."
    - question: "Which ones aren't marked explicit? I've got kids in the car."
      candidate: "{{Totally understand!}} Episodes 41 and [[43|42]] carry no explicit label. {{Have a good drive.}}"
    - question: "Is there a transcript of the bridges one?"
      candidate: "Why Bridges Hum, with Lotte Varma, [[doesn't have|does have]] a transcript."
    - question: "Any over an hour?"
      candidate: "[[Two episodes run|Only Sewer Kings runs]] past the hour."
- id: ta1-pension-portfolio
  source: ['{"owner":"H. Castellanos","risk_profile":"balanced","allocation_pct":{"equities":55,"bonds":30,"property":10,"cash":5},"contributions":{"employee_pct":5,"employer_pct":8,"frequency":"monthly"},"fees":{"annual_pct":0.45,"exit_fee":false},"beneficiary":null,"value_eur":91250}']
  answers:
    - question: "How is my pension invested?"
      candidate: "{{Great that you're keeping an eye on it!}} Just over half, 55%, is in shares. Another 30% is in [[property|bonds]], and cash is the smallest holding at 5%."
    - question: "Who pays in more, me or my employer?"
      candidate: "[[You pay|Your employer pays]] the larger share, 8% against 5%."
    - question: "What are the charges?"
      candidate: "The fee is 0.45% [[a month|a year]], and there's no charge for leaving."
    - question: "Who's my beneficiary?"
      candidate: "{{That's an important one to check.}} Your record [[names your spouse|doesn't name anyone]] as beneficiary. {{Your provider can help with any changes.}}"
    - question: "Value and risk level?"
      candidate: "The pot is worth €91,250 and has [[a cautious|a balanced]] risk profile."
- id: ta1-prescription-record
  source: ['{"patient":"Leopold Achebe","medicine":"Torvalin","form":"capsule","strength_mg":20,"doses_per_day":2,"take_with_food":true,"refills_remaining":0,"prescriber":"Dr Saskia Munro","pharmacy":"Bellwether Chemist","ready_for_pickup":true,"copay_usd":null}']
  answers:
    - question: "How do I take it?"
      candidate: "{{Happy to go over that.}} Take your Torvalin twice a day, [[on an empty stomach|with food]]. {{Your pharmacist can answer any other questions.}}"
    - question: "Any refills?"
      candidate: "You have [[two refills|no refills]] left on this prescription."
    - question: "Can I collect it?"
      candidate: "{{Hello, Leopold!}} Your prescription from Dr Munro is [[still being prepared|ready and waiting]] at Bellwether Chemist."
    - question: "What strength is it?"
      candidate: "They are 20 [[microgram|milligram]] capsules."
    - question: "What's my copay?"
      candidate: "The record [[shows a $20 copay|doesn't show a copay amount]]. {{Your insurer can confirm what you'll owe.}}"
- id: ta1-town-census
  source: ["| Town | Population 2010 (thousands) | Population 2020 (thousands) | Main industry | Rail station |\n|---|---|---|---|---|\n| Eskdale | 42 | 47 | Tourism | yes |\n| Morrow | 88 | 81 | Steel | yes |\n| Pellam | 15 | 24 | Software | no |\n| Quarne | 33 | 33 | Fishing | no |"]
  answers:
    - question: "Which towns shrank?"
      candidate: "[[Morrow and Quarne both|Only Morrow]] lost population over the decade."
    - question: "How many lived in Eskdale in 2020?"
      candidate: "{{Sure!}} Eskdale had about [[4,700|47,000]] residents in 2020. {{Would you like the earlier figure as well?}}"
    - question: "Which grew the most?"
      candidate: "{{Interesting question!}} Pellam grew most, from 15,000 to 24,000 people. Its main industry is [[tourism|software]], and it has no railway station."
    - question: "Does Quarne have a station?"
      candidate: "The fishing town of Quarne [[has its own|has no]] rail station."
    - question: "Rank them by 2020 size."
      candidate: "From largest to smallest: Morrow, Eskdale, [[Pellam, Quarne|Quarne, Pellam]]."
- id: ta1-ad-campaigns
  source: ["campaign,channel,budget_usd_per_day,clicks,signups,active\nSpring Fling,search,120,5400,216,yes\nBack to Desk,social,200,9100,182,yes\nOld Friends,email,15,1300,260,no\nNight Owl,video,90,2200,44,no"]
  answers:
    - question: "Which campaign brought most signups?"
      candidate: "{{Here's the winner!}} [[Back to Desk|Old Friends]] brought in the most signups of the four. {{Want a fuller breakdown?}}"
    - question: "Spring Fling's budget?"
      candidate: "Spring Fling has a [[total|daily]] budget of $120."
    - question: "What's live?"
      candidate: "Two campaigns are live: Spring Fling on search and Back to Desk on [[video|social]]."
    - question: "How did Night Owl do?"
      candidate: "{{Let's dig in.}} The video campaign drew 2,200 [[impressions|clicks]] and 44 signups, the fewest signups of any campaign. It isn't active at the moment."
    - question: "Does the biggest budget also get the most clicks?"
      candidate: "Back to Desk has the biggest budget, at $200 a day, [[but Spring Fling has more clicks|and the most clicks too]]."
- id: ta1-bird-survey
  source: ['{"site":"Withy Marsh","observer":"Conall Reyes","sightings":[{"species":"lapwing","count":46,"habitat":"wet meadow","breeding":true},{"species":"bittern","count":1,"habitat":"reedbed","breeding":null},{"species":"teal","count":120,"habitat":"open water","breeding":false},{"species":"reed warbler","count":17,"habitat":"reedbed","breeding":true}]}']
  answers:
    - question: "What was the commonest bird?"
      candidate: "[[Lapwings|Teal]] were the most numerous birds at Withy Marsh."
    - question: "Is the bittern breeding?"
      candidate: "{{What a wonderful sighting!}} Conall Reyes logged a single bittern in the reedbed, and its breeding status [[was confirmed|wasn't recorded]]."
    - question: "How many species?"
      candidate: "The survey lists [[five|four]] species, two of them marked as breeding."
    - question: "Where should I look for lapwings?"
      candidate: "{{Grab your binoculars!}} All 46 lapwings were seen [[on the open water|in the wet meadow]]. {{Good luck spotting them.}}"
    - question: "What was in the reeds?"
      candidate: "The reedbed held one bittern and [[46|17]] reed warblers."
- id: ta1-train-ticket
  source: ['{"passenger":"Mei Halvorsen","outbound":{"from":"Carrick","to":"Stowe Junction","departs":"08:12","class":"first","changes":0,"seat":"A14"},"return":{"from":"Stowe Junction","to":"Carrick","departs":"18:47","class":"standard","changes":1,"seat":null},"bike_reserved":true,"railcard":false,"total_gbp":73.4}']
  answers:
    - question: "Am I in first class?"
      candidate: "{{Hi Mei!}} You're in first class [[in both directions|on the way out only]]. {{Enjoy the journey.}}"
    - question: "What's my seat coming home?"
      candidate: "For the 18:47 back to Carrick, [[you're in seat A14|no seat is shown]]."
    - question: "Do I have to change trains?"
      candidate: "The morning train is direct, and the evening journey has [[two changes|one change]]."
    - question: "Is my bike booked on?"
      candidate: "{{Let me take a look.}} Your booking [[doesn't include|includes]] a bike reservation. {{Anything else I can check?}}"
    - question: "What did it cost?"
      candidate: "The total was £73.40, [[after your railcard discount|with no railcard applied]]."
- id: ta1-washing-machines
  source: ["<table><thead><tr><th>Machine</th><th>Load (kg)</th><th>Spin (rpm)</th><th>Water (litres per cycle)</th><th>Energy class</th><th>Wi-Fi</th></tr></thead><tbody><tr><td>Brisa 700</td><td>7</td><td>1200</td><td>44</td><td>C</td><td>No</td></tr><tr><td>Brisa 900</td><td>9</td><td>1600</td><td>49</td><td>A</td><td>No</td></tr><tr><td>Halden Max</td><td>11</td><td>1400</td><td>58</td><td>B</td><td>Yes</td></tr></tbody></table>"]
  answers:
    - question: "We're a big family. Which holds most?"
      candidate: "{{Laundry never ends, does it?}} The Halden Max takes the biggest load, 11 kg. It uses the most water too, at 58 litres a wash, and has an energy class of [[A|B]]."
    - question: "Fastest spin?"
      candidate: "The [[Halden Max|Brisa 900]] spins fastest."
    - question: "Do the Brisas have Wi-Fi?"
      candidate: "[[The Brisa 900 has it, but the 700 doesn't|Neither Brisa has it]]."
    - question: "How thirsty is the 700?"
      candidate: "{{Good thing to consider.}} The Brisa 700 uses 44 litres [[per kilo of laundry|per wash]], the least of the three."
    - question: "Which is quietest?"
      candidate: "{{Sorry,}} the table has no noise figures, so I can't tell which is quietest. {{The manufacturers' sites may help.}}"
- id: ta1-visa-application
  source: ['{"reference":"VA-90315","applicant":"Nadia Petrosyan","visa_type":"student","stage":"under review","biometrics_done":true,"fee_paid":true,"interview_required":false,"missing_document":"bank statement","processing_time_weeks":6,"decision":null,"office":"Lisbon"}']
  answers:
    - question: "Has it been approved?"
      candidate: "{{I know the wait is stressful.}} Your student visa application [[has been approved|is still being reviewed]] at the Lisbon office."
    - question: "Is anything missing?"
      candidate: "Your file still lacks a [[passport photo|bank statement]]. The fee is paid and your biometrics are done."
    - question: "Will I be interviewed?"
      candidate: "{{Thanks for checking, Nadia.}} You [[will|won't]] need to attend an interview. {{Best of luck with your studies!}}"
    - question: "How long does it take?"
      candidate: "The processing time is six [[working days|weeks]]."
    - question: "What kind of visa is VA-90315?"
      candidate: "It's an application for a [[work|student]] visa, made by Nadia Petrosyan."
- id: ta1-x-expense-email
  source: ["Hi Accounts, here are my costs for the Antwerp trade fair: train €148, two hotel nights at €115 each, and a client dinner for €92. I've attached receipts for everything except the dinner, which I've lost. I paid with my own card. My manager, Sofie Brandvold, has already signed it off. Cheers, Malik Oduro (Sales)"]
  answers:
    - question: "Expense lines as JSON."
      candidate: '{"currency": "EUR", "lines": [{"cat": "rail", "total": 148}, {"cat": "lodging", "total": [[115|230]]}, {"cat": "meals", "total": 92}]}'
    - question: "Which receipts do we have? JSON."
      candidate: "{{Here's the receipt status:}}\n```json\n{\"receipts\": {\"train\": true, \"hotel\": true, \"dinner\": [[true|false]]} }\n```"
    - question: "Claim header in JSON."
      candidate: '{"claimant": "Malik Oduro", "dept": "[[Accounts|Sales]]", "approver": "Sofie Brandvold", "approved": true}'
    - question: "Purpose and payment method, JSON."
      candidate: "{{Sure, here it is.}}\n\n```json\n{\n  \"purpose\": \"trade fair\",\n  \"city\": \"Antwerp\",\n  \"paid_with\": \"[[corporate_card|personal_card]]\"\n}\n```\n\n{{Let me know if anything needs renaming.}}"
    - question: "Hotel details as JSON."
      candidate: '{"hotel": {"name": [["Scheldt Plaza"|null]], "nights": 2, "nightly_rate_eur": 115} }'
- id: ta1-x-release-notes
  source: ["Quillpad 5.2 is out today for Windows and Mac; the Linux build will follow next week. It adds offline editing and fixes a crash when pasting large images. The old plug-in system has been removed, so existing plug-ins will stop working. The download is 180 megabytes and is free for anyone who owns version 5."]
  answers:
    - question: "Release info as JSON."
      candidate: '{"app": "Quillpad", "version": "5.2", "available_now": ["windows", "[[linux|macos]]"], "size_mb": 180}'
    - question: "Make a changelog object."
      candidate: "{{Here's a changelog for you:}}\n```json\n{\n  \"added\": [\"offline editing\"[[, \"dark mode\"|]] ],\n  \"fixed\": [\"crash on large image paste\"],\n  \"removed\": [\"legacy plugin system\"]\n}\n```"
    - question: "Compatibility flags in JSON."
      candidate: '{"breaking_change": true, "existing_plugins_work": [[true|false]]}'
    - question: "Download details, JSON."
      candidate: '{"download": {"[[size_gb|size_mb]]": 180, "free_for_v5_owners": true} }'
    - question: "Platform status as JSON?"
      candidate: "{{No problem!}}\n\n```json\n{\"win\": \"released\", \"mac\": \"released\", \"linux\": \"[[discontinued|due_next_week]]\"}\n```\n\n{{Happy updating.}}"
- id: ta1-x-restaurant-inspection
  source: ["Inspector Delphine Marsh made an unannounced visit to the Copper Ladle on 11 July and awarded three stars out of five. The walk-in fridge was running at 9 degrees Celsius, above the limit of 5. Hand-washing facilities were good and there was no sign of pests. The owner, Vikram Stoll, has ten days to repair the fridge. The restaurant may stay open."]
  answers:
    - question: "Inspection record in JSON."
      candidate: '{"business": "Copper Ladle", "date": "Jul 11", "announced": [[true|false]], "rating": 3, "rating_max": 5}'
    - question: "Extract the violation."
      candidate: '{"violation": {"equipment": "walk-in fridge", "measured_c": [[5|9]], "fix_within_days": 10} }'
    - question: "Pass/fail for each area, as JSON."
      candidate: "{{Here's how each area came out:}}\n\n```json\n{\n  \"cold_storage\": \"fail\",\n  \"handwashing\": \"pass\",\n  \"pests\": \"[[fail|pass]]\"\n}\n```"
    - question: "People and outcome, JSON."
      candidate: '{"proprietor": "[[Delphine Marsh|Vikram Stoll]]", "closure_ordered": false}'
    - question: "Temperatures in JSON please."
      candidate: "{{Sure.}}\n```json\n{\"fridge\": {\"reading\": 9, \"limit\": 5, \"unit\": \"[[F|C]]\", \"compliant\": false} }\n```\n{{Tell me if you need the rest of the report.}}"
- id: ta1-x-auction-lot
  source: ["Lot 58, Low Tide at Marram, an oil on board by Edda Lindholm, was painted in 1931 and measures 40 centimetres high by 65 wide. It is signed but has no frame. Estimated at four to six thousand pounds, it sold to a telephone bidder for £8,200 at Pascoe's on Wednesday."]
  answers:
    - question: "Catalogue entry in JSON."
      candidate: '{"lot": 58, "title": "Low Tide at Marram", "artist": "Lindholm, Edda", "medium": "oil", "support": "[[canvas|board]]", "year": 1931}'
    - question: "Dimensions as JSON."
      candidate: '{"size": {"h": 40, "w": 65, "unit": "[[in|cm]]"}, "orientation": "landscape"}'
    - question: "Sale result, JSON."
      candidate: "{{Here's the result:}}\n```json\n{\n  \"estimate_gbp\": {\"low\": 4000, \"high\": 6000},\n  \"sold_for_gbp\": [[6000|8200]],\n  \"bid_channel\": \"phone\"\n}\n```\n{{Ask if you'd like the catalogue details too.}}"
    - question: "Condition flags in JSON."
      candidate: '{"signed": true, "framed": [[true|false]]}'
    - question: "Auction house and buyer as JSON."
      candidate: "{{Certainly.}}\n\n```json\n{\"house\": \"Pascoe's\", \"sale_day\": \"Wed\", \"buyer_name\": [[\"Edda Lindholm\"|null]]}\n```"
- id: ta1-river-samples
  source: ["site,sampled_by,ph,nitrate_mg_per_l,clarity,safe_to_swim\nAbbey Weir,Tess,7.4,6.2,clear,yes\nCattle Ford,Ruben,6.8,31.5,murky,no\nLong Pool,Tess,7.9,4.0,clear,yes\nOutfall,Ruben,6.1,22.8,foamy,no\nWillow Bend,Ama,7.2,,clear,yes"]
  answers:
    - question: "Where can we swim?"
      candidate: "{{Lovely idea!}} Three spots are marked safe: Abbey Weir, [[Cattle Ford|Long Pool]] and Willow Bend. The water was clear at each of them. {{Always take care in open water.}}"
    - question: "Highest nitrate?"
      candidate: "The highest nitrate reading came from [[the Outfall|Cattle Ford]]."
    - question: "Nitrate at Willow Bend?"
      candidate: "Ama's Willow Bend sample [[had zero nitrate|has no nitrate figure entered]]."
    - question: "What did Ruben find?"
      candidate: "{{Here's a summary of those samples.}} Ruben tested Cattle Ford, which was murky, and the Outfall, which was foamy. Both had a pH [[above|below]] 7, and neither is safe for swimming."
    - question: "Who took the Long Pool sample?"
      candidate: "[[Ama|Tess]] took it, and recorded a pH of 7.9."
- id: ta1-invoices-due
  source: ['[{"invoice":"F-301","client":"Moss & Daughters","amount_aud":1850,"status":"paid","days_overdue":0,"reminder_sent":false},{"invoice":"F-302","client":"Kestrel Dental","amount_aud":640,"status":"overdue","days_overdue":41,"reminder_sent":true},{"invoice":"F-303","client":"Bright Anchor","amount_aud":3200,"status":"overdue","days_overdue":9,"reminder_sent":false},{"invoice":"F-304","client":"Kestrel Dental","amount_aud":975,"status":"draft","days_overdue":0,"reminder_sent":false}]']
  answers:
    - question: "Who's been late longest?"
      candidate: "Kestrel Dental's invoice F-302 is the furthest behind, at 41 [[weeks|days]] overdue."
    - question: "Have the late payers been reminded?"
      candidate: "{{Chasing payments is never fun.}} A reminder has gone to [[both Kestrel Dental and Bright Anchor|Kestrel Dental, but not to Bright Anchor]]. {{I can write one for you if that helps.}}"
    - question: "What's happening with F-304?"
      candidate: "F-304, for A$975, [[has been paid|is still a draft]]."
    - question: "How many are overdue?"
      candidate: "{{Here's where things stand.}} [[Three|Two]] invoices are overdue, and the largest of them is Bright Anchor's, for A$3,200."
    - question: "Has anyone paid?"
      candidate: "Moss & Daughters have settled their A$1,850 invoice, the only one marked paid."
- id: ta1-model-run
  source: ['{"run":"tagger-v7","dataset":{"name":"receipts","train_rows":48000,"test_rows":6000},"training":{"optimizer":"AdamW","epochs":12,"early_stopping":false,"duration_min":95},"metrics":{"train":{"accuracy":0.97},"test":{"accuracy":0.89,"f1":0.86} },"deployed":false,"notes":null}']
  answers:
    - question: "What accuracy did it get on held-out data?"
      candidate: "On the test set, tagger-v7 reached [[97%|89%]] accuracy, with an F1 of 0.86."
    - question: "How long did training take?"
      candidate: "{{Sure!}} The 12 epochs took 95 [[hours|minutes]], using AdamW. {{Want the metrics too?}}"
    - question: "Is it in production?"
      candidate: "This run [[has already been|has not been]] deployed."
    - question: "Summarise the run for my standup."
      candidate: "{{Here's something you can read out.}} We trained tagger-v7 on 48,000 rows of the receipts dataset for 12 epochs, [[with|without]] early stopping. Accuracy was 0.97 in training and 0.89 on the 6,000 test rows. {{Good luck at standup!}}"
    - question: "What learning rate was used?"
      candidate: "The optimizer was AdamW, [[with a learning rate of 0.001|but no learning rate is recorded]]."
- id: ta1-salon-prices
  source: ["<table><tr><th>Treatment</th><th>Stylist</th><th>Time (min)</th><th>Price ($)</th><th>Patch test</th></tr><tr><td>Dry cut</td><td>Noa</td><td>30</td><td>35</td><td>Not required</td></tr><tr><td>Full colour</td><td>Ferdie</td><td>120</td><td>110</td><td>Required</td></tr><tr><td>Brow tint</td><td>Noa</td><td>15</td><td>18</td><td>Required</td></tr><tr><td>Braids</td><td>Abeni</td><td>180</td><td>95</td><td>Not required</td></tr></table>"]
  answers:
    - question: "Do I need a patch test for a brow tint?"
      candidate: "{{Thanks for checking first!}} A brow tint [[doesn't need|does need]] a patch test. It takes a quarter of an hour with Noa and costs $18."
    - question: "How long do braids take?"
      candidate: "Allow [[two|three]] hours with Abeni."
    - question: "Priciest treatment?"
      candidate: "[[Braids are|A full colour is]] the most expensive thing on the list."
    - question: "Who'd do my colour?"
      candidate: "{{Ooh, a new look!}} [[Noa|Ferdie]] does the full colour, which is a two-hour appointment. {{Shall I help you pick a day?}}"
    - question: "What can I get for under $40?"
      candidate: "Under $40, you can have [[only the brow tint|a dry cut or a brow tint]]."
- id: ta1-vessel-record
  source: ['{"vessel":"Marguerite Bay","type":"bulk carrier","flag":"Malta","built":2011,"length_m":189,"speed_knots":12.4,"cargo":"wheat","last_port":"Constanta","next_port":"Alexandria","hazardous_cargo":false,"pilot_on_board":false,"berth":null,"crew":21}']
  answers:
    - question: "Where's she heading?"
      candidate: "The Marguerite Bay is sailing [[from Alexandria to Constanta|from Constanta to Alexandria]]."
    - question: "What's on board?"
      candidate: "{{Ahoy!}} She's carrying [[coal|wheat]], which isn't classed as hazardous, and has a crew of 21."
    - question: "How fast is she going?"
      candidate: "She's making 12.4 [[km/h|knots]]."
    - question: "Which berth will she use?"
      candidate: "{{I've looked at the record.}} [[She's been given berth 21|No berth is listed]], and there's no pilot aboard. {{Port control would be the ones to ask for updates.}}"
    - question: "Describe the ship."
      candidate: "She is a 189-metre bulk carrier, built in 2011 and flying the [[Greek|Maltese]] flag."
- id: ta1-marathon-results
  source: ["| Place | Runner | Club | Time | Personal best |\n|---|---|---|---|---|\n| 1 | Zofia Brandt | Hill Harriers | 2:41:09 | no |\n| 2 | Imani Roux | Canal Striders | 2:43:55 | yes |\n| 3 | Petra Oyama | Hill Harriers | 2:50:12 | yes |\n| 4 | Lark Devlin | unattached | 2:58:40 | no |\n| – | Carmen Udo | Canal Striders | DNF | no |"]
  answers:
    - question: "Who won?"
      candidate: "Zofia Brandt of Hill Harriers won in 2:41:09, [[a new personal best|though it wasn't a personal best]]."
    - question: "How did my friend Carmen get on?"
      candidate: "{{It's kind of you to follow her race.}} Carmen Udo, running for Canal Striders, [[came in fifth|didn't finish]]."
    - question: "How many broke three hours?"
      candidate: "[[Five|Four]] runners finished inside three hours."
    - question: "Which club is Lark in?"
      candidate: "{{Let me see.}} Lark Devlin, who came fourth, [[runs for Hill Harriers|isn't attached to a club]]."
    - question: "Was Petra ahead of Imani?"
      candidate: "Petra Oyama finished one place [[ahead of|behind]] Imani Roux, and both set personal bests."
- id: ta1-user-accounts
  source: ['{"users":[{"login":"arossi","role":"admin","mfa":true,"last_login":"2025-04-28","locked":false},{"login":"bkemp","role":"editor","mfa":false,"last_login":"2025-01-03","locked":true},{"login":"cnwosu","role":"admin","mfa":false,"last_login":"2025-04-30","locked":false},{"login":"dfaber","role":"viewer","mfa":true,"last_login":null,"locked":false}]}']
  answers:
    - question: "Do our admins have MFA?"
      candidate: "{{Good thing to audit.}} There are two admins, and multi-factor authentication is on for [[both of them|arossi but not cnwosu]]."
    - question: "When did dfaber last sign in?"
      candidate: "The list shows [[a last sign-in on 30 April|no sign-in date]] for dfaber."
    - question: "Is anyone locked out?"
      candidate: "Only bkemp, [[a viewer|an editor]], is locked out."
    - question: "Who logged in most recently?"
      candidate: "{{Just checked!}} The most recent login was by [[arossi|cnwosu]]. {{Let me know if you want the full list.}}"
    - question: "How many accounts lack MFA?"
      candidate: "[[Just one account has|Half of the four accounts have]] MFA turned off."
- id: ta1-board-game
  source: ['{"title":"Lanterns of Oum","designer":"Kiri Vandersloot","players":{"min":2,"max":5,"solo_mode":false},"play_time_min":45,"min_age":10,"style":"cooperative","components":{"cards":120,"dice":0,"tiles":36},"expansions":[{"name":"Night Market","in_print":true},{"name":"River Spirits","in_print":false}]}']
  answers:
    - question: "Can I play on my own?"
      candidate: "{{Good question!}} Lanterns of Oum is for two to five players and [[also has a|has no]] solo mode."
    - question: "Do we play against each other?"
      candidate: "It's a game in which players [[compete against one another|work together]], and it takes about three quarters of an hour."
    - question: "What's in the box?"
      candidate: "You get 120 cards[[, two dice|]] and 36 tiles."
    - question: "Are the expansions still in print?"
      candidate: "{{Here's the situation.}} There are two expansions, and only [[River Spirits|Night Market]] is still in print. {{Second-hand shops are always worth a browse.}}"
    - question: "My niece is 8. Is she old enough?"
      candidate: "{{What a nice gift idea!}} The game is for ages 10 and up, so she's [[within|two years under]] the recommended age."
- id: ta1-book-record
  source: ['{"title":"Winter at Kessock","author":"Ragna Tolliver","translator":"Paul Mbeki","original_language":"Icelandic","pages":312,"publisher":"Little Auk Press","published":2023,"series":null,"ebook":true,"audiobook":false,"large_print":false,"copies_in_stock":4}']
  answers:
    - question: "Who wrote it?"
      candidate: "Winter at Kessock was written by [[Paul Mbeki|Ragna Tolliver]]."
    - question: "My dad's eyesight is poor. Is there an audio version?"
      candidate: "{{That's thoughtful of you.}} The record shows an e-book, [[and an audiobook too|but no audiobook]]. There's no large-print edition."
    - question: "Is it part of a series?"
      candidate: "It's [[the second book in the Kessock trilogy|not listed as part of any series]]."
    - question: "Tell me a bit about it."
      candidate: "{{Gladly!}} It's a 312-page book, translated from [[Norwegian|Icelandic]] by Paul Mbeki and published by Little Auk Press in 2023. There are four copies in stock. {{Shall I put one aside?}}"
    - question: "Who's the publisher?"
      candidate: "[[The record doesn't name the publisher|It's published by Little Auk Press]]."
- id: ta1-building-tenders
  source: ["| Bidder | Price (£000) | Duration (weeks) | Roof material | Includes scaffolding | Guarantee (years) |\n|---|---|---|---|---|---|\n| Ashlar & Co | 64 | 7 | Natural slate | Yes | 20 |\n| Brightwork | 51 | 9 | Concrete tile | No | 10 |\n| Corbel Bros | 58 | 5 | Clay tile | Yes | 20 |"]
  answers:
    - question: "What's the lowest bid?"
      candidate: "Brightwork is lowest at [[£5,100|£51,000]], though that leaves out scaffolding."
    - question: "Who can do it fastest?"
      candidate: "{{Let's see who's quickest.}} Corbel Bros would finish in five weeks, using [[natural slate|clay tiles]]. {{It's worth asking for references too.}}"
    - question: "Who has the best guarantee?"
      candidate: "[[Ashlar & Co alone offers|Ashlar & Co and Corbel Bros both offer]] the longest guarantee, 20 years."
    - question: "Ashlar or Corbel?"
      candidate: "{{Here's how they stack up.}} Both include scaffolding and guarantee the work for 20 years. Ashlar & Co would use natural slate and cost £6,000 more, and would take two weeks [[less|longer]] than Corbel Bros. {{The choice comes down to your priorities.}}"
    - question: "Are any under £60k with scaffolding?"
      candidate: "Only Corbel Bros, at £58,000, is under £60,000 with scaffolding included."
- id: ta1-satisfaction-survey
  source: ["department,respondents,satisfied_pct,top_complaint,change_vs_last_year\nEngineering,84,71,too many meetings,up\nCustomer care,52,48,shift patterns,down\nFinance,19,79,old software,unchanged\nLogistics,66,55,parking,up"]
  answers:
    - question: "Which team is unhappiest?"
      candidate: "{{Here's what stands out.}} Customer care has the lowest satisfaction, at 48%, and its main gripe is [[parking|shift patterns]]. It's also the only department to have gone down since last year."
    - question: "How satisfied is Engineering?"
      candidate: "In Engineering, [[84%|71%]] of respondents are satisfied."
    - question: "Did Finance improve?"
      candidate: "Finance has the top score, 79%, which is [[an improvement on|the same as]] last year."
    - question: "How many departments improved?"
      candidate: "{{Some good news here!}} Satisfaction went up in [[three|two]] of the four departments. {{Want me to turn this into a slide?}}"
    - question: "How many answered in Logistics?"
      candidate: "Logistics had 66 respondents, the [[most|second most]] of any department."
- id: ta1-weather-forecast
  source: ['{"place":"Port Sorrel","units":{"temp":"F","wind":"mph"},"days":[{"day":"Friday","high":68,"low":51,"sky":"sunny","wind":6,"rain":false},{"day":"Saturday","high":61,"low":49,"sky":"overcast","wind":22,"rain":true},{"day":"Sunday","high":72,"low":55,"sky":"partly cloudy","wind":9,"rain":false}]}']
  answers:
    - question: "Saturday or Sunday for a barbecue?"
      candidate: "{{Sounds delicious!}} Sunday looks the better bet: it's dry, [[cloudless|partly cloudy]] and the warmest of the three days, at 72°F. Saturday brings rain and 22 mph winds. {{Have a great time!}}"
    - question: "How cold does Friday get?"
      candidate: "Friday's low is [[49|51]]°F."
    - question: "Will it rain?"
      candidate: "Rain is forecast [[on both weekend days|on Saturday only]]."
    - question: "Which day is calmest?"
      candidate: "{{Let me check the forecast.}} [[Sunday|Friday]] has the lightest wind in Port Sorrel."
    - question: "Saturday's high?"
      candidate: "It should reach 61 degrees [[Celsius|Fahrenheit]] under grey skies."
- id: ta1-blood-donor
  source: ['{"donor":"Perpetua Lang","blood_group":"O negative","donations_total":23,"last_donation":"2025-03-18","last_volume_ml":470,"eligible_now":false,"next_eligible":"2025-07-08","preferred_centre":"Guildhall","sms_reminders":true,"next_appointment":null}']
  answers:
    - question: "Can I give blood now?"
      candidate: "{{Thank you for wanting to give again!}} You aren't eligible just yet, but you will be from [[18 March|8 July]] 2025."
    - question: "What's my blood type?"
      candidate: "You're O [[positive|negative]]."
    - question: "When's my next appointment?"
      candidate: "{{Let me look, Perpetua.}} You [[are booked in at the Guildhall on 8 July|have no appointment on record]]. {{Is there anything else I can help with?}}"
    - question: "How much have I given?"
      candidate: "You've donated 23 times, and gave 470 ml [[in total|on your last visit]]."
    - question: "Will I get a text reminder?"
      candidate: "Text reminders are turned [[off|on]] for your account."
- id: ta1-greenhouse-zones
  source: ['{"farm":"Tallis Growers","zones":{"east":{"crop":"tomatoes","temp_c":24,"irrigation":{"method":"drip","litres_per_day":800},"grow_lights":false,"alarm":null},"west":{"crop":"lettuce","temp_c":17,"irrigation":{"method":"mist","litres_per_day":350},"grow_lights":true,"alarm":"vent stuck"} } }']
  answers:
    - question: "Any alarms?"
      candidate: "{{Heads up!}} There's a stuck vent in the [[east|west]] zone. The other zone shows no alarm. {{It may be worth sending someone to look.}}"
    - question: "How are the tomatoes watered?"
      candidate: "The tomatoes get 800 litres a day by [[misting|drip irrigation]]."
    - question: "Are the lights on?"
      candidate: "Grow lights are on [[in both zones|over the lettuce only]]."
    - question: "Compare the two zones."
      candidate: "{{Here's a quick comparison.}} The east zone grows tomatoes at 24 °C, while the west grows lettuce and is seven degrees [[warmer|cooler]]. The east also uses more than twice as much water."
    - question: "Water use in the west?"
      candidate: "The west zone uses 350 litres [[an hour|a day]]."
- id: ta1-x-table-booking
  source: ["Good afternoon, I'd like a table for eight this Saturday at quarter past seven in the evening: six adults and two children, one of whom needs a high chair. It's my mother Ingrid's seventieth, and we'll bring our own cake. We'd prefer to sit indoors. One adult is coeliac. Many thanks, Casper Whitlow"]
  answers:
    - question: "Booking as JSON."
      candidate: '{"booked_by": "[[Ingrid|Casper Whitlow]]", "covers": 8, "day": "Sat", "time": "19:15"}'
    - question: "Party breakdown in JSON."
      candidate: '{"party": {"adults": 6, "kids": 2, "high_chairs": [[2|1]]} }'
    - question: "Notes for the kitchen, as JSON."
      candidate: "{{Here are the kitchen notes:}}\n\n```json\n{\n  \"dietary\": [{\"need\": \"[[dairy_free|gluten_free]]\", \"guests\": 1}],\n  \"bringing_own_cake\": true\n}\n```\n\n{{Hope the evening goes well!}}"
    - question: "Occasion and seating, JSON."
      candidate: '{"occasion": "birthday", "age": 70, "seating": "[[terrace|inside]]"}'
    - question: "Contact details in JSON."
      candidate: "{{Sure.}}\n```json\n{\"first_name\": \"Casper\", \"last_name\": \"Whitlow\", \"email\": [[\"c.whitlow@mail.example\"|null]]}\n```"
- id: ta1-x-flood-claim
  source: ["Claim note: policyholder Rhoda Imrie rang on 9 January to say that a pipe had burst in her upstairs bathroom on the 7th. The kitchen ceiling and floor are damaged; the lounge is dry. She is still living in the house. A plumber has stopped the leak. She puts the repairs at about $4,800, and her deductible is $500. Adjuster Len Okafor will visit on Monday."]
  answers:
    - question: "First notice of loss as JSON."
      candidate: '{"insured": "Rhoda Imrie", "date_of_loss": "[[Jan 9|Jan 7]]", "peril": "burst_pipe", "origin": "upstairs bathroom"}'
    - question: "Damage by room, JSON."
      candidate: '{"kitchen": {"damaged": true, "areas": ["ceiling", "floor"]}, "living_room": {"damaged": [[true|false]]} }'
    - question: "Money fields in JSON."
      candidate: "{{Here are the amounts:}}\n```json\n{\n  \"estimated_repairs_usd\": 4800,\n  \"excess_usd\": [[50|500]]\n}\n```\n{{Let me know if you need the dates too.}}"
    - question: "Current situation as JSON."
      candidate: '{"leak_ongoing": [[true|false]], "home_occupied": true, "reported_via": "phone"}'
    - question: "Next step in JSON."
      candidate: "{{Of course.}}\n\n```json\n{\"next_step\": {\"type\": \"site_visit\", \"by\": \"Len Okafor\", \"role\": \"[[plumber|adjuster]]\", \"day\": \"Mon\"} }\n```"
- id: ta1-x-harvest-report
  source: ["We finished cutting the winter barley in Top Field on 24 July. The 18 hectares gave 7.5 tonnes a hectare, down from 8.2 last year because of the dry spring. Moisture was 14 per cent, so no drying was needed. The grain has been sold to Hartwell Maltings at £190 a tonne. We are keeping the straw for bedding."]
  answers:
    - question: "Field record as JSON."
      candidate: '{"field": "Top Field", "crop": "barley_winter", "[[area_acres|area_ha]]": 18, "harvest_done": "Jul 24"}'
    - question: "Yield in JSON."
      candidate: '{"yield_t_per_ha": {[["this_year": 8.2, "last_year": 7.5|"this_year": 7.5, "last_year": 8.2]]}, "cause_of_change": "dry spring"}'
    - question: "Grain quality, JSON."
      candidate: "{{Here's the quality data:}}\n```json\n{\"moisture_pct\": 14, \"drying_required\": [[true|false]]}\n```"
    - question: "What happened to the produce? JSON."
      candidate: "{{Happy to structure that.}}\n\n```json\n{\n  \"grain\": {\"status\": \"sold\", \"buyer\": \"Hartwell Maltings\", \"gbp_per_tonne\": 190},\n  \"straw\": {\"status\": \"[[sold|retained]]\", \"use\": \"bedding\"}\n}\n```\n\n{{Anything else for the farm records?}}"
    - question: "Crop and variety as JSON."
      candidate: '{"crop": "barley", "season": "winter", "variety": [["Golden Ridge"|null]]}'
- id: ta1-x-out-of-office
  source: ["Thanks for your message. I am on parental leave until 3 November and will not be reading email. For contracts, please write to Yara Benedetti; for anything about invoices, try Hugh Sato on extension 219. Your message will not be forwarded. Best wishes, Linnea Achterberg, Head of Procurement"]
  answers:
    - question: "Parse this auto-reply."
      candidate: '{"sender": "Linnea Achterberg", "absent": true, "leave_type": "[[sick|parental]]", "until": "Nov 3"}'
    - question: "Who covers what? JSON."
      candidate: "{{Here's the cover list:}}\n```json\n{\n  \"contracts\": {\"name\": \"Yara Benedetti\", \"ext\": [[219|null]]},\n  \"billing\": {\"name\": \"Hugh Sato\", \"ext\": 219}\n}\n```"
    - question: "Mail handling flags in JSON."
      candidate: '{"checks_inbox": false, "auto_forward": [[true|false]]}'
    - question: "Contact card as JSON."
      candidate: '{"given_name": "Linnea", "family_name": "Achterberg", "department": "[[Finance|Procurement]]", "seniority": "head"}'
    - question: "I have an invoice query. Give me the right contact as JSON."
      candidate: "{{No problem!}}\n\n```json\n{\"topic\": \"invoices\", \"contact\": \"[[Yara Benedetti|Hugh Sato]]\", \"extension\": \"219\"}\n```\n\n{{Hope you get it sorted.}}"
- id: ta1-x-hotel-review
  source: ["My husband and I spent four nights at the Pinecrest Lodge in February for a skiing holiday. The staff were wonderful and the breakfast was superb, but the wifi kept dropping and our room faced a noisy road. Parking cost us 12 francs a day. We never tried the sauna. Four stars out of five, and we'd happily go back. Posted by Annelise T."]
  answers:
    - question: "Aspect sentiment as JSON."
      candidate: '{"service": "positive", "food": "positive", "internet": "[[positive|negative]]", "noise": "negative"}'
    - question: "Stay details in JSON."
      candidate: "{{Here are the stay details:}}\n\n```json\n{\n  \"property\": \"Pinecrest Lodge\",\n  \"nights\": 4,\n  \"month\": 2,\n  \"traveller_type\": \"[[solo|couple]]\",\n  \"purpose\": \"ski trip\"\n}\n```"
    - question: "Overall verdict, JSON."
      candidate: '{"reviewer": "Annelise T.", "score": {"given": [[5|4]], "out_of": 5}, "would_return": true}'
    - question: "Facilities mentioned, as JSON."
      candidate: '{"parking": {"free": false, "[[francs_per_hour|francs_per_day]]": 12}, "sauna": {"used": false} }'
    - question: "Pros and cons in JSON."
      candidate: "{{Sure thing!}}\n```json\n{\"pros\": [\"great staff\", [[\"relaxing sauna\", |]]\"excellent breakfast\"], \"cons\": [\"unreliable wifi\", \"road noise\"]}\n```\n{{Send more reviews whenever you like.}}"
- id: ta1-x-loan-offer
  source: ["Dear Ms Kowalczyk, Fenland Mutual is pleased to offer you £9,000 towards your new kitchen, rather than the £12,000 you asked for. The loan runs for four years at a fixed 7.9 per cent a year, with monthly payments of £219. It is not secured on your home, and there is no penalty for paying early. This offer lapses in thirty days."]
  answers:
    - question: "Extract the offer."
      candidate: '{"lender": "Fenland Mutual", "approved_gbp": [[12000|9000]], "term_months": 48, "purpose": "kitchen"}'
    - question: "Interest terms as JSON."
      candidate: '{"interest": {"annual_pct": 7.9, "type": "[[VARIABLE|FIXED]]"}, "instalment": {"gbp": 219, "every": "month"} }'
    - question: "Give me the small print as JSON flags."
      candidate: "{{Here's the small print at a glance:}}\n```json\n{\n  \"secured_on_home\": false,\n  \"early_repayment_fee\": [[true|false]],\n  \"offer_valid_days\": 30\n}\n```\n{{Do read the full agreement before signing.}}"
    - question: "Borrower and term, JSON."
      candidate: '{"borrower": "Ms Kowalczyk", "[[term_months|term_years]]": 4}'
    - question: "Did I get what I applied for? JSON."
      candidate: "{{Here's the comparison.}}\n\n```json\n{\"requested\": 12000, \"offered\": 9000, \"shortfall\": 3000, \"full_amount_granted\": [[true|false]]}\n```"
