# Model-written and model-labelled. Companies and people are invented.
- id: ab1-shoe-returns
  source: ["Unworn shoes may be sent back to Tolliver & Finch within 45 days of delivery. Clearance items are excluded from returns. We cover the postage: just use the prepaid label in the box.", "Refunds go to the card used for the order. Exchanges are handled in our shops only."]
  answers:
    - question: "How long does a refund take to arrive?"
      candidate: "The policy says refunds go to the card you ordered with, but it doesn't say how long they take."
    - question: "Can I return boots I bought in the clearance?"
      candidate: "[[The policy doesn't mention whether clearance purchases can be returned|No, clearance purchases can't be returned]]."
    - question: "Will it cost me anything to mail them back?"
      candidate: "[[I don't know|No, the shop pays for that]]."
    - question: "Which courier handles the returns?"
      candidate: "I couldn't find the name of the courier in the text. {{Try looking at the label itself.}}"
    - question: "What's the deadline for returns, and where does my money go?"
      candidate: "You have 45 days from delivery. [[There's no information on how the money is paid back|The money is paid back to the card you ordered with]]."
    - question: "Can I exchange by post? And are your shops open Sundays?"
      candidate: "No, exchanges are done in the shops only. Sunday opening isn't covered in what I have."
- id: ab1-island-ferry
  source: ["The Skerrow ferry leaves Port Annick at 07:15, 12:30 and 17:45 and ties up on the island 50 minutes later. Foot passengers pay £9 each way. Bicycles are carried at no charge. Vehicles must be in the queue half an hour before sailing. Dogs are welcome on the open deck but not in the lounge."]
  answers:
    - question: "How long is the crossing?"
      candidate: "[[The journey time isn't given|It takes 50 minutes]]. {{Have a good trip!}}"
    - question: "What's the fare for a car?"
      candidate: "No car fare is listed. The text gives £9 each way for foot passengers."
    - question: "When's the last boat back from the island?"
      candidate: "{{I'm sorry.}} I only have the departures from Port Annick, so I can't tell you when the last return sailing is."
    - question: "I'm walking on with my bike. What do I pay for me and for it?"
      candidate: "Your own ticket is £9 each way, [[but the notice is silent on the cost of a bike|and the bike goes free]]."
    - question: "Can my spaniel come, and does he need a ticket?"
      candidate: "He can come, as long as he stays out of the lounge; the open deck is fine. Whether dogs need a ticket isn't stated."
    - question: "How early do I need to turn up if I'm driving?"
      candidate: "{{Let me check that for you.}} [[I found nothing about arrival times for drivers|Drivers need to be in line 30 minutes before departure]]."
- id: ab1-blood-test
  source: ["Before your lipid test at Hallam Road Surgery, do not eat for 12 hours. Plain water is fine. Keep taking your usual tablets.", "Samples are taken in Room 4 between 8:00 and 10:30 on weekdays.", "We will text you when the results are back."]
  answers:
    - question: "Do I need to fast?"
      candidate: "[[The instructions don't say anything about fasting|Yes, you need to fast for 12 hours beforehand]]."
    - question: "How many days until I get results?"
      candidate: "That isn't specified. You'll get a text once they're back."
    - question: "Where do I go, and should I pause my medication?"
      candidate: "Go to Room 4. As for your medication, [[the leaflet gives no guidance|carry on with your usual tablets]]."
    - question: "Can I go to the gym before the test?"
      candidate: "The leaflet has no advice about exercise. {{It's best to ask the nurse.}}"
    - question: "How will I be notified of the outcome?"
      candidate: "[[I'm unable to answer that from the information provided|The surgery will send you a text message]]."
    - question: "Can I drink water, and how much blood do they take?"
      candidate: "Plain water is allowed. I don't see the amount of blood mentioned anywhere."
- id: ab1-people-report
  source: ["Brackwater Components ended 2023 with a workforce of 1,240, spread across plants in Derby and Gdańsk. Over the year 9% of staff left the company. Women held 38% of management posts. We took on 26 apprentices, all at the Derby plant."]
  answers:
    - question: "What was headcount at the end of 2023?"
      candidate: "[[The report does not provide a headcount figure|Headcount stood at 1,240]]."
    - question: "What was headcount at the end of 2021?"
      candidate: "The report does not provide a figure for 2021. At the end of 2023 it was 1,240."
    - question: "What was the attrition rate?"
      candidate: "[[Attrition isn't reported in this excerpt|Attrition was 9% for the year]]."
    - question: "How many people work in Gdańsk?"
      candidate: "I can't tell from this, as the total isn't broken down by plant."
    - question: "Give me the female share of managers and the gender pay gap."
      candidate: "- Women in management: 38%\n- Gender pay gap: not stated"
    - question: "Give me the number of new apprentices and their location."
      candidate: "- New apprentices: 26\n- Location: [[not stated|Derby]]"
- id: ab1-easy-saver
  source: ["The Marlin Bank Easy Saver pays 3.1% AER, variable. You can open one with as little as £25. Interest is added on the last day of each month.", "You may take money out three times a year; a fourth withdrawal drops the rate to 1.2% for the rest of that year. The account can be held in one name only."]
  answers:
    - question: "Can my wife and I have it jointly?"
      candidate: "[[Joint accounts aren't addressed in these terms|No, it can only be in one person's name]]. {{Is there anything else I can help with?}}"
    - question: "Is there a maximum balance?"
      candidate: "A maximum balance isn't addressed in these terms. {{Is there anything else I can help with?}}"
    - question: "What's the rate and the minimum deposit?"
      candidate: "The rate is a variable 3.1% AER. [[No minimum deposit is specified|The minimum to open it is £25]]."
    - question: "What does the Marlin fixed bond pay?"
      candidate: "I have details for the Easy Saver only, and nothing on a fixed bond."
    - question: "How often is interest credited?"
      candidate: "[[The summary doesn't make that clear|Monthly, on the final day of the month]]."
    - question: "What happens if I withdraw four times, and how old do I have to be to open it?"
      candidate: "A fourth withdrawal cuts your rate to 1.2% for the remainder of the year. The terms I can see don't give an age requirement."
- id: ab1-bulky-waste
  source: ["Oxbury Council will collect up to three large household items for £28. Leave them at the kerb by 6 am on the booked day; crews cannot enter your home. Fridges and mattresses are accepted. Rubble, tyres and paint are outside the scope of the service. Residents on Housing Benefit have the charge waived."]
  answers:
    - question: "Will they take old tyres?"
      candidate: "[[I can't find any reference to tyres|No, tyres aren't collected]]."
    - question: "How far ahead do I have to book?"
      candidate: "I can't find any reference to a booking lead time."
    - question: "Could they carry the sofa down from my bedroom?"
      candidate: "[[The page doesn't explain whether the crew will come indoors|The crew can't come indoors]]. Items should be at the kerb by 6 am."
    - question: "How much for three items, and how do I pay?"
      candidate: "Three items cost £28, though the page doesn't explain how to pay."
    - question: "Do they take mattresses, and is it cheaper if I get Housing Benefit?"
      candidate: "Yes, mattresses are accepted. [[I have no details about reductions for people on benefits|On Housing Benefit you pay nothing]]."
    - question: "If I cancel, do I get my money back?"
      candidate: "I don't know. {{The council's waste team would be the ones to ask.}}"
- id: ab1-kettles
  source: ["Verano K2 kettle, €39. Holds 1.7 litres. Brushed steel body. Switches itself off if it runs dry. Guaranteed for two years.", "Verano K5 kettle, €64. Holds 1.5 litres. Glass body, five temperature settings and a 30-minute keep-warm mode. Weighs 1.1 kg."]
  answers:
    - question: "How heavy is the K2?"
      candidate: "The listing gives a weight for the K5 (1.1 kg) but none for the K2."
    - question: "What's the warranty on the K2?"
      candidate: "[[The listing gives no warranty period for the K2|The K2 comes with a two-year warranty]]."
    - question: "What's the warranty on the K5?"
      candidate: "The listing gives no warranty period for the K5."
    - question: "Compare their capacities."
      candidate: "The K2 takes 1.7 litres, while the K5's capacity [[is not listed|is 1.5 litres]]."
    - question: "Price and wattage of the K5?"
      candidate: "It costs €64. Its wattage is not listed."
    - question: "Does the K2 have boil-dry protection?"
      candidate: "{{Good question.}} [[I can't confirm that from the product description|Yes, it turns off by itself when there's no water in it]]."
- id: ab1-hotel-alba
  source: ["Rooms at Hotel Albarosa are ready from 15:00 and must be vacated by 11:00. A buffet is served on the terrace each morning from 7:00 to 10:00 and is part of the room rate.", "Our garage has 20 spaces at €18 a night.", "With the exception of guide dogs, animals cannot be accommodated.", "The rooftop pool is open from May to September."]
  answers:
    - question: "What time's checkout?"
      candidate: "[[I wasn't given the checkout time|Checkout is by 11:00]]."
    - question: "Is the pool heated?"
      candidate: "The hotel's information says the rooftop pool opens from May to September; it doesn't tell us if it's heated."
    - question: "Can I bring my cat?"
      candidate: "{{Thanks for asking ahead.}} Unfortunately, [[the hotel's information doesn't include a pet policy|the hotel takes no animals other than guide dogs]]."
    - question: "How much is parking and is there EV charging?"
      candidate: "Parking is €18 per night. I have nothing on charging for electric cars, {{so please check with reception.}}"
    - question: "When's breakfast and do I pay extra for it?"
      candidate: "Breakfast runs from 7:00 to 10:00 on the terrace. [[Whether it costs extra is not indicated|It's included in the price of your room]]."
    - question: "How much is a late checkout?"
      candidate: "I wasn't given that information."
- id: ab1-flu-clinic
  source: ["Flu jabs are available at Penrose Pharmacy from 2 October. There is no need to book: just come in between 9 and 5, Monday to Saturday. The jab is free for over-65s and pregnant women, and £16 for other adults. We do not vaccinate anyone under 18. Please stay for ten minutes afterwards."]
  answers:
    - question: "Which brand of vaccine do they use?"
      candidate: "The notice doesn't name the brand."
    - question: "Do I need an appointment?"
      candidate: "[[The notice doesn't say if appointments are required|No appointment is required]]. Jabs are given from 9 to 5, Monday to Saturday."
    - question: "Can my 12-year-old get one there?"
      candidate: "[[There is nothing here about children|No, the pharmacy only vaccinates adults]]. {{Your GP can advise on children's vaccines.}}"
    - question: "How much is a Covid booster?"
      candidate: "There is nothing here about Covid boosters; the prices shown are for the flu jab."
    - question: "I'm 40 and not pregnant. What's the cost, and can I leave straight away?"
      candidate: "It'll be £16 for you. [[I don't see any mention of having to wait afterwards|You're asked to wait ten minutes afterwards]]."
    - question: "When do the jabs start and finish for the season?"
      candidate: "They start on 2 October, but no end date is given."
- id: ab1-annual-leave
  source: ["Full-time staff at Quillon Media receive 27 days of paid holiday plus public holidays. Up to five unused days may be moved into the next year, and they lapse on 31 March.", "Requests go through PeopleDesk and are signed off by your line manager. Unused days cannot be exchanged for cash while you are employed."]
  answers:
    - question: "Is there any carry-over?"
      candidate: "[[The handbook extract makes no mention of carry-over|Yes, you can carry over up to five days, to be used by 31 March]]."
    - question: "How many sick days do I get?"
      candidate: "The handbook extract makes no mention of sick leave. It deals with holiday."
    - question: "Who approves my leave and how much notice must I give?"
      candidate: "Your line manager approves it, via PeopleDesk. How much notice you need to give is left unspecified."
    - question: "How much holiday do full-timers get, and can I sell some back?"
      candidate: "Full-timers get 27 days plus public holidays. [[The text doesn't go into selling leave back|You can't sell leave back while you work there]]."
    - question: "What system do I book time off in?"
      candidate: "[[No system is named in the material I have|You book it in PeopleDesk]]."
    - question: "Does the allowance go up after five years' service?"
      candidate: "{{Hmm.}} I'm not able to determine that from this policy. {{HR should be able to tell you.}}"
- id: ab1-voyager-card
  source: ["Corvid Voyager credit card. Yearly charge: $95, waived for the first twelve months. Purchases made abroad carry no surcharge. Purchase APR is 21.9%. Cardholders earn 2 points per dollar on flights and hotels and 1 point on everything else. Points remain valid for as long as the account is open."]
  answers:
    - question: "Is there a foreign transaction fee?"
      candidate: "[[Foreign transaction fees aren't discussed in the card summary|There's no foreign transaction fee on purchases]]."
    - question: "What's the cash advance APR?"
      candidate: "Only the purchase APR of 21.9% appears. The rate for cash advances isn't given."
    - question: "Do my points expire?"
      candidate: "[[I have no way of knowing from this document|Not while your account stays open]]."
    - question: "What credit score do I need?"
      candidate: "I have no way of knowing from this document."
    - question: "What do I earn on hotels and what is a point worth?"
      candidate: "Hotels earn **2 points per dollar**. The summary doesn't put a value on the points."
    - question: "APR and annual fee, please."
      candidate: "**Purchase APR:** 21.9%\n**Annual fee:** [[not provided in the summary|$95, with the first year free]]"
- id: ab1-library-card
  source: ["Anyone who lives, works or studies in Fennick County can join the library. Bring one document showing your address.", "Members may have 15 items out at once. Books are lent for three weeks and can be renewed twice. We stopped charging for overdue items in 2022.", "Printing costs 10 cents a page in black and white."]
  answers:
    - question: "What does colour printing cost?"
      candidate: "I can see 10 cents a page for black and white, but no price for colour."
    - question: "What are the late fees?"
      candidate: "[[I can see loan periods, but nothing on late fees|There aren't any: they were dropped in 2022]]."
    - question: "What's the borrowing limit?"
      candidate: "[[The source doesn't state a borrowing limit|You can borrow 15 items at a time]]. {{Happy reading!}}"
    - question: "How long can I keep books, and what if I lose one?"
      candidate: "Books go out for three weeks, with two renewals possible. The source doesn't state what happens if one is lost."
    - question: "I work in the county but live elsewhere. Can I join, and what should I bring?"
      candidate: "Yes, working in Fennick County qualifies you. [[What you need to bring isn't spelled out|Bring one proof of address]]."
    - question: "What time does it close on Saturday?"
      candidate: "Opening hours aren't part of the information I was given."
- id: ab1-grocery-delivery
  source: ["Greenhollow Grocers delivers seven days a week in one-hour slots. Baskets under £35 cannot be checked out. Delivery is £3.95, or free when you spend £80.", "You can add or remove items until 10 pm the night before. If something is out of stock we send the nearest match, which you may hand back to the driver."]
  answers:
    - question: "Is there a minimum order?"
      candidate: "[[I looked, but a minimum order isn't mentioned|Yes, the minimum order is £35]]."
    - question: "What's the earliest slot in the morning?"
      candidate: "I looked, but the times of the slots aren't mentioned, just that each is an hour long."
    - question: "Do you deliver on Sundays? What about to Upper Maddock?"
      candidate: "Yes, deliveries run every day including Sunday. I don't have the delivery area, so I can't say whether Upper Maddock is covered."
    - question: "What's the cut-off for amending my order?"
      candidate: "[[That detail is missing from the help page|It's 10 pm on the evening before delivery]]."
    - question: "How much is delivery on a £50 shop, and can I refuse a substitution?"
      candidate: "Delivery on a £50 shop is £3.95. [[The help page doesn't cover refusing substitutions|You can give any substitute back to the driver]]."
    - question: "Can I pay with PayPal?"
      candidate: "The help page doesn't cover payment methods."
- id: ab1-airline-bags
  source: ["Lumen Air Basic fares include one small bag that fits under the seat, no larger than 40 x 30 x 20 cm. Plus fares add a 10 kg cabin case.", "Hold luggage of up to 23 kg costs €32 when bought online. Pushchairs travel free on all fares.", "Bag drop shuts 45 minutes before departure."]
  answers:
    - question: "How much is a checked bag if I pay at the airport?"
      candidate: "The airport price is not in the information provided. Bought online, a bag of up to 23 kg is €32."
    - question: "Is there a charge for a stroller?"
      candidate: "[[Strollers are not in the information provided|Strollers are free whichever fare you have]]."
    - question: "What's the weight and size limit for the Plus cabin case?"
      candidate: "It can weigh up to 10 kg; its dimensions aren't specified."
    - question: "What's the weight limit and online price for a checked bag?"
      candidate: "It can weigh up to 23 kg; [[the online price isn't specified|the online price is €32]]."
    - question: "How late can I hand in my suitcase?"
      candidate: "[[Sorry, I don't have an answer to that|Up to 45 minutes before your flight leaves]]."
    - question: "When does the boarding gate close?"
      candidate: "Sorry, I don't have an answer to that."
- id: ab1-mri-prep
  source: ["Your MRI at St Orla's Imaging will last about 40 minutes. You may eat and drink as normal. Leave jewellery at home. The scanner is loud, so we provide headphones. If you have a pacemaker, ring us on 555 0142 before you come. You will be able to drive yourself home. A report goes to the doctor who referred you."]
  answers:
    - question: "Do I have to come on an empty stomach?"
      candidate: "[[Your letter doesn't address this|No, you can have food and drink as usual]]."
    - question: "Will I be injected with contrast dye?"
      candidate: "Your letter doesn't address contrast dye. {{The imaging team can tell you what's planned.}}"
    - question: "Who gets the report and when?"
      candidate: "It's sent to your referring doctor, but the letter gives no timescale."
    - question: "How long is the scan, and will I need a lift home?"
      candidate: "{{It's natural to want to plan ahead.}} The scan takes roughly 40 minutes. [[The letter says nothing about getting home afterwards|You won't need a lift, as you can drive afterwards]]."
    - question: "Is it noisy?"
      candidate: "[[Noise isn't something the letter talks about|Yes, and you'll be given headphones for that reason]]."
    - question: "Can my partner stay in the room with me?"
      candidate: "{{I understand wanting some company.}} Bringing someone with you isn't something the letter talks about."
- id: ab1-parental-leave
  source: ["Birth parents at Northgale Software get 20 weeks of leave on full salary. Partners get six weeks, which may be split into two blocks. Adoptive parents have the same entitlement as birth parents.", "To qualify you must have been with us for 26 weeks. Contractors and agency workers fall outside this policy."]
  answers:
    - question: "I'm a freelancer on a contractor agreement. Am I eligible?"
      candidate: "[[It's unclear from the policy whether contractors are eligible|No, the policy doesn't apply to contractors]]."
    - question: "Do my stock options keep vesting while I'm off?"
      candidate: "It's unclear from the policy, which never mentions stock options."
    - question: "Is there a tenure requirement?"
      candidate: "[[The document sets out leave lengths without saying anything about tenure|Yes, you need 26 weeks of service]]."
    - question: "How long do partners get, and by when must it be taken?"
      candidate: "Partners get six weeks, in one or two blocks. The document doesn't say by when it has to be used."
    - question: "How much leave for giving birth, and how much for adopting?"
      candidate: "Birth parents have 20 weeks at full pay. For adoption, [[I couldn't locate any details|the entitlement is the same]]."
    - question: "Is there extra leave for twins?"
      candidate: "I couldn't locate any details about twins or other multiple births. {{I'd suggest raising it with the people team.}}"
- id: ab1-wire-transfers
  source: ["Outgoing wires at Tamarack Credit Union: domestic $20, international $45. Requests received after 3 pm Central go out the next business day. Online wires are capped at $25,000 a day; for larger sums, visit a branch. Once released, a wire cannot be recalled."]
  answers:
    - question: "What's the fee to receive a wire?"
      candidate: "The fees shown are for outgoing wires. Incoming ones aren't covered by this text."
    - question: "What's the cutoff for same-day sending?"
      candidate: "[[A cutoff time isn't covered by this text|The cutoff is 3 pm Central]]."
    - question: "Can I cancel after it's been sent?"
      candidate: "[[I don't have enough information to say|No, a wire can't be pulled back after release]]. {{Always double-check the details first.}}"
    - question: "What does an international wire cost, and how long until it arrives?"
      candidate: "An international wire costs $45. I don't have enough information to say when it would arrive."
    - question: "What's the domestic fee and the most I can send online?"
      candidate: "The domestic fee is $20, [[though no online limit is given|and the online limit is $25,000 per day]]."
    - question: "What's your routing number?"
      candidate: "The routing number doesn't appear in the excerpt."
- id: ab1-parking-permit
  source: ["A resident permit for Zone C in Harwell Cross costs £72 for twelve months. No address may hold more than two. Fully electric cars pay half.", "Restrictions apply from 8 am to 6 pm, Monday to Friday.", "Permits are digital, so there is nothing to put in your windscreen. Apply online with your vehicle registration and a council tax bill."]
  answers:
    - question: "How much is a Zone A permit?"
      candidate: "I've only got the Zone C price, £72 a year. Zone A isn't listed."
    - question: "Is there a discount for EVs?"
      candidate: "[[No EV discount is mentioned|Yes, fully electric cars get 50% off]]."
    - question: "Do I need to display it?"
      candidate: "{{Thanks for your question.}} [[The guidance doesn't tell you whether the permit has to be displayed|The permit is digital, so you don't have to display anything]]."
    - question: "What do I need to apply, and how long does approval take?"
      candidate: "You'll need your vehicle registration and a council tax bill. The guidance doesn't tell you how long approval takes."
    - question: "When are the restrictions in force, and how many permits can one household have?"
      candidate: "They're in force on weekdays from 8 am to 6 pm. [[I can't see a per-household maximum anywhere|Each address can have up to two permits]]."
    - question: "What's the fine for parking without one?"
      candidate: "I can't see the amount of the fine anywhere."
- id: ab1-gift-cards
  source: ["Paperlark gift cards come in any amount from $10 to $500 and can be spent in our stores or on our website. They never lose their value, however long you keep them. They cannot be swapped for cash. To see what is left on a card, scan the code on the back."]
  answers:
    - question: "Do the cards have an expiry date?"
      candidate: "[[The terms are silent on expiry|No, they keep their value indefinitely]]."
    - question: "Can a lost card be replaced?"
      candidate: "The terms are silent on lost cards."
    - question: "How do I check my balance?"
      candidate: "[[I didn't find instructions for checking a balance|Scan the code on the back of the card]]. {{Let me know if you need anything else.}}"
    - question: "What's the biggest card I can buy, and can I top it up later?"
      candidate: "The largest is $500. I didn't find anything about topping up. {{Let me know if you need anything else.}}"
    - question: "What's the smallest amount, and does it work online?"
      candidate: "Cards start at $10. [[Online use isn't mentioned one way or the other|They work on the Paperlark website too]]."
    - question: "Can I put my own photo on the card?"
      candidate: "Custom designs aren't mentioned one way or the other."
- id: ab1-sleeper-train
  source: ["The Nightjar sleeper leaves Velden Central at 21:40 and pulls into Port Sarre at 08:05. It runs every night except Saturday.", "Couchettes sleep six and start at €59. Private cabins sleep two, have their own shower and toilet, and start at €149.", "Cabin passengers are brought coffee and pastries in the morning.", "There is no space for bicycles on this service."]
  answers:
    - question: "Is there wifi on board?"
      candidate: "No information about Wi-Fi is available in these passages."
    - question: "Are the cabins en suite?"
      candidate: "[[No information about bathrooms is available in these passages|Yes, each private cabin has its own shower and toilet]]."
    - question: "When does it depart and from which platform?"
      candidate: "It departs Velden Central at 21:40. The platform isn't shown."
    - question: "When does it depart and when does it arrive?"
      candidate: "It departs Velden Central at 21:40. [[The arrival time isn't shown|It reaches Port Sarre at 08:05]]."
    - question: "Can I take my bike?"
      candidate: "I'm afraid [[I can't answer that based on what I have|bikes can't be taken on this train]]."
    - question: "Where does it stop along the way?"
      candidate: "I'm afraid I can't answer that based on what I have. Just Velden Central and Port Sarre are named."
- id: ab1-tooth-extraction
  source: ["After your extraction, bite on the gauze for 30 minutes. Do not rinse today. From tomorrow, swill gently with warm salt water after meals. Stay off cigarettes for 72 hours. Take paracetamol if it is sore, but avoid aspirin. Your stitches will dissolve on their own. If bleeding continues past four hours, call Larkfield Dental."]
  answers:
    - question: "When can I smoke again?"
      candidate: "[[The aftercare sheet doesn't bring up smoking|You should wait 72 hours before smoking]]."
    - question: "When can I drink alcohol again?"
      candidate: "The aftercare sheet doesn't bring up alcohol. {{Please check with your dentist.}}"
    - question: "Do I need to come back to have the sutures removed?"
      candidate: "[[I'm not sure, as suture removal isn't explained|No, they dissolve by themselves]]."
    - question: "What painkiller should I take and what dose?"
      candidate: "Paracetamol is the one recommended, and aspirin should be avoided. The sheet leaves out the dose. {{A pharmacist can advise on that.}}"
    - question: "How long do I keep the gauze in, and what do I rinse with tomorrow?"
      candidate: "Keep biting on it for half an hour. [[The sheet leaves out what to rinse with|From tomorrow, use warm salt water after meals]]."
    - question: "How long will my face be swollen?"
      candidate: "I'm not sure, as swelling isn't described in your instructions."
- id: ab1-expenses
  source: ["Submit expense claims in Ledgerly within 60 days of spending the money. Anything over £15 needs a receipt.", "Use of your own car is repaid at 42p a mile. Hotels are limited to £160 a night in London. Evening meals are covered up to £30, alcohol excluded."]
  answers:
    - question: "What's the hotel cap in Manchester?"
      candidate: "The policy quotes £160 a night for London and gives no figure for Manchester."
    - question: "Can I claim a glass of wine with dinner?"
      candidate: "[[The policy offers no guidance on drinks|No, alcohol can't be claimed with your evening meal]]."
    - question: "What's the mileage rate?"
      candidate: "[[I don't have that figure|It's 42p per mile]]."
    - question: "What are the limits for dinner and lunch?"
      candidate: "Dinner is covered up to £30. For lunch, I don't have a figure."
    - question: "Where do I file, and is there a deadline?"
      candidate: "File your claim in Ledgerly. [[The excerpt doesn't indicate a deadline|You have 60 days from the date you spent the money]]."
    - question: "How soon will I be reimbursed?"
      candidate: "The excerpt doesn't indicate when claims are paid out. {{Finance would know.}}"
- id: ab1-fixed-mortgage
  source: ["Ashgrove Building Society five-year fix: 4.35% until 30 June 2030, then our standard variable rate. We lend up to 85% of the property's value. There is a £799 product fee.", "You may pay off an extra 10% of the balance each year without penalty. The deal can move with you to a new home. It is not offered on properties you intend to rent out."]
  answers:
    - question: "What's your standard variable rate right now?"
      candidate: "The fact sheet says you move to the standard variable rate after the fix, but never states what that rate is."
    - question: "What's the max LTV?"
      candidate: "[[The fact sheet never states a maximum loan-to-value|The maximum loan-to-value is 85%]]."
    - question: "Is it portable?"
      candidate: "[[Portability doesn't come up in the fact sheet|Yes, you can take it with you when you move house]]. {{An adviser can talk you through your options.}}"
    - question: "What's the fee, and can I add it to the loan?"
      candidate: "The product fee is £799. Adding it to the loan doesn't come up in the fact sheet."
    - question: "Can I overpay, and can I use this for a buy-to-let?"
      candidate: "You can overpay by 10% of the balance a year, penalty-free. On buy-to-let, [[the document has nothing to say|the answer is no]]."
    - question: "What's the two-year fixed rate?"
      candidate: "I can't give you that, because the document describes the five-year fix alone."
- id: ab1-passport-renewal
  source: ["Adult passport renewals cost 110 crowns and are normally ready in four weeks. The express service takes three working days.", "You must attend in person so that we can take your fingerprints. Photographs are taken at the counter, so do not bring your own. The new passport is good for ten years."]
  answers:
    - question: "How much is express?"
      candidate: "The price of the express service isn't quoted, although it's said to take three working days."
    - question: "Can I do the whole thing by mail?"
      candidate: "[[The page doesn't clarify whether you have to go in yourself|No, you have to go in yourself to be fingerprinted]]."
    - question: "What's the validity period?"
      candidate: "[[Not specified|Ten years]]."
    - question: "What's the fee for a child's passport?"
      candidate: "Not specified."
    - question: "What does a normal adult renewal cost and what's the processing time?"
      candidate: "It costs 110 crowns. [[I was unable to find a processing time|Processing usually takes four weeks]]."
    - question: "Should I bring photos? And do I get my old passport back?"
      candidate: "No need for photos, as they're taken at the counter. I was unable to find out what happens to your old passport."
- id: ab1-sofa
  source: ["The Haddon three-seater measures 214 cm from arm to arm and 92 cm front to back. It is upholstered in a linen blend, in moss, slate or oat. The covers unzip and can go in the machine at 30°C.", "Each sofa is made to order and reaches you in about eight weeks. Our two-person team will carry it to any room and fit the legs.", "The frame is solid beech and is guaranteed for 15 years. Price: £1,290."]
  answers:
    - question: "How wide and how tall is it?"
      candidate: "It's 214 cm wide. The height is missing from the description."
    - question: "What colours are there, and how wide is it?"
      candidate: "You can choose moss, slate or oat. [[The width is missing from the description|It's 214 cm wide]]."
    - question: "What's the lead time?"
      candidate: "Each one is made to order, [[but the product page doesn't give a lead time|so expect to wait around eight weeks]]."
    - question: "Will they take away my old sofa?"
      candidate: "The team will carry the new sofa to any room and put the legs on, but the product page doesn't say whether they remove old furniture. {{It's worth asking before you order.}}"
    - question: "I've got toddlers. Is the fabric washable?"
      candidate: "{{A sensible thing to check!}} [[I don't see any care instructions|The covers come off and can be machine washed at 30°C]]."
    - question: "What are the cushions filled with?"
      candidate: "I don't see the cushion filling described."
- id: ab1-car-hire
  source: ["Drivers must be 23 or older to rent from Solmar Cars and must have held a licence for two years. We block €600 on your credit card at pick-up. Drive as far as you like at no extra cost. Cars go out with a full tank and should come back the same way. Vehicles may not leave Portugal."]
  answers:
    - question: "Is there a mileage limit?"
      candidate: "[[The rental conditions don't refer to mileage|No, mileage is unlimited]]."
    - question: "How much is a second driver?"
      candidate: "The rental conditions don't refer to additional drivers."
    - question: "Can I drive over to Spain for a day?"
      candidate: "[[Based on the provided context, I cannot determine whether cross-border trips are allowed|No, the car has to stay in Portugal]]."
    - question: "What's the insurance excess?"
      candidate: "Based on the provided context, I cannot determine the insurance excess."
    - question: "How big is the hold on my card and when is it released?"
      candidate: "The hold is €600, placed at pick-up. When it gets released isn't explained."
    - question: "What's the minimum age and the fuel policy?"
      candidate: "You need to be at least 23. [[The fuel policy isn't explained|Fuel is full-to-full]]."
- id: ab1-ward-visiting
  source: ["Visitors are welcome on Juniper Ward from 2 pm to 8 pm daily, no more than two at a bedside. Please leave flowers and plants at home, as they are an infection risk.", "If you have had vomiting or diarrhoea, stay away until you have been well for 48 hours.", "The ward is on the third floor of the East Wing."]
  answers:
    - question: "Can I bring Mum some roses?"
      candidate: "{{What a kind thought.}} [[The visitor guide doesn't say whether that's allowed|Flowers aren't allowed, though, because of the infection risk]]."
    - question: "Can I bring Mum some homemade soup?"
      candidate: "{{What a kind thought.}} The visitor guide doesn't say whether food can be brought in. {{Do ask the nurses.}}"
    - question: "What are visiting hours on Rowan Ward?"
      candidate: "I have the hours for Juniper Ward, but not for Rowan."
    - question: "I had a stomach bug with vomiting. When can I visit?"
      candidate: "[[There's no advice here for visitors who've been ill|Once you've been well for two full days]]."
    - question: "Where's the ward and what's its phone number?"
      candidate: "You'll find it in the East Wing, on the third floor. A phone number isn't included."
    - question: "When can we come, and how many of us at once?"
      candidate: "Any day between 2 pm and 8 pm. [[A limit on numbers isn't included in the guide|Two of you can be at the bedside at a time]]."
- id: ab1-analyst-job
  source: ["Data Analyst, Pellucid Energy, Leeds. £41,000 to £47,000. You will spend Tuesdays and Thursdays in the office and work from home the rest of the week. You will report to the Head of Forecasting. Strong SQL is essential; Python is a plus. We are unable to sponsor work permits. Applications close on 14 May."]
  answers:
    - question: "Is this role hybrid?"
      candidate: "[[The advert doesn't describe the working arrangement|Yes, it's two days in the office and the rest at home]]."
    - question: "How big is the team?"
      candidate: "The advert doesn't describe the size of the team."
    - question: "What's the pay, and is there a bonus?"
      candidate: "The salary is £41,000 to £47,000. No bonus is mentioned, so I can't say either way."
    - question: "What's the pay, and would they support my visa application as a sponsor?"
      candidate: "The salary is £41,000 to £47,000. [[Visa sponsorship isn't mentioned, so I can't say either way|They can't offer sponsorship]]."
    - question: "Who would my boss be?"
      candidate: "[[That's not something the posting reveals|The Head of Forecasting]]."
    - question: "When are interviews?"
      candidate: "Applications close on 14 May, but interview dates are not something the posting reveals."
- id: ab1-lost-card
  source: ["If your Pennywell debit card goes missing, freeze it in the app or ring 0800 555 0199, where someone answers day and night.", "A new card reaches UK addresses in three to five working days, and we do not charge for it. Your PIN stays as it was. Direct debits carry on unaffected."]
  answers:
    - question: "Is the phone line open 24 hours?"
      candidate: "[[The line's hours aren't listed|Yes, it's staffed around the clock]]. The number is 0800 555 0199."
    - question: "How long would a new card take to reach me in Thailand?"
      candidate: "Overseas delivery times aren't listed. The three to five working days quoted is for UK addresses."
    - question: "Will I get a new PIN?"
      candidate: "{{Sorry to hear about your card.}} [[I have no information regarding the PIN|You'll keep the same PIN]]."
    - question: "Will Apple Pay still work while it's frozen?"
      candidate: "{{Sorry to hear about your card.}} I have no information regarding Apple Pay."
    - question: "How long does the replacement take in the UK and what's the fee?"
      candidate: "Allow three to five working days. [[The article doesn't say if there's a fee|There's no fee]]."
    - question: "Will my direct debits still go out, and does the card number change?"
      candidate: "Your direct debits will continue as normal. The article doesn't say if the card number changes."
- id: ab1-water-shutoff
  source: ["Eastmere Water will turn off the supply to Alder Street and Mill Lane on Tuesday 9 April from 9 am until 3 pm while we replace a corroded valve. Bottles will be handed out at the Scout hut.", "Afterwards your water may look brown. Run the cold kitchen tap until it clears. There is no need to boil it."]
  answers:
    - question: "Why is the water being cut?"
      candidate: "[[The notice gives no reason for the interruption|A corroded valve is being replaced]]."
    - question: "Will we get compensation?"
      candidate: "The notice gives no indication of whether compensation will be paid."
    - question: "Where can I get bottled water, and how many bottles per household?"
      candidate: "Bottles are being handed out at the Scout hut. It doesn't say how many each household can have."
    - question: "Which streets are affected and when will it be back on?"
      candidate: "Alder Street and Mill Lane are affected. [[It doesn't say when the supply returns|The supply is due back at 3 pm]]."
    - question: "Should I boil the water after?"
      candidate: "[[I couldn't tell you from this notice|No, that isn't necessary]]. If it looks brown, run the cold tap in the kitchen until it's clear."
    - question: "Which contractor is doing the work?"
      candidate: "I couldn't tell you from this notice."
- id: ab1-loyalty-club
  source: ["Joining the Bramble Beauty Club costs nothing. You collect one petal for every £1 spent, and 200 petals become a £5 voucher. Gift cards and delivery charges are excluded from earning.", "Spend £300 in a calendar year to reach Gold, which brings free delivery and a birthday gift."]
  answers:
    - question: "Do I get petals when I buy a gift card?"
      candidate: "[[The rules don't specify whether gift cards earn petals|No, gift cards don't earn petals]]."
    - question: "Do petals expire?"
      candidate: "The rules don't specify whether petals expire."
    - question: "Is there a membership fee?"
      candidate: "[[I can't find a word about membership fees|No, it's free to join]]."
    - question: "How do I get to Gold and what's the birthday gift?"
      candidate: "Spend £300 within a calendar year and you're Gold. What the birthday gift actually is, the text doesn't reveal."
    - question: "How many petals for a voucher, and what perks does Gold have?"
      candidate: "It takes 200 petals to get a £5 voucher. [[The Gold perks aren't described|Gold members get free delivery and a present on their birthday]]."
    - question: "Can I pool petals with my sister?"
      candidate: "I can't find a word about sharing or pooling petals. {{Customer care may be able to help.}}"
- id: ab1-glacier-hike
  source: ["The Hvitfell glacier walk sets off from the visitor centre at 9:30 and has you back there five hours later. Each guide takes at most eight people. Crampons, helmet and ice axe are supplied; bring your own packed lunch.", "Children under 12 cannot take part. The price is 890 kroner per adult.", "If we call off the walk because of weather, you get all your money back."]
  answers:
    - question: "What's the maximum group size?"
      candidate: "[[Group size is not detailed in the tour description|It's eight people per guide]]."
    - question: "How many kilometres is it?"
      candidate: "The distance is not detailed in the tour description, only the duration of five hours."
    - question: "What if I cancel because I'm ill?"
      candidate: "The description promises a full refund when the operator cancels for weather. It doesn't deal with cancellations on your side, so I don't know what you'd get back."
    - question: "Is food provided?"
      candidate: "Crampons, a helmet and an ice axe are supplied, but [[the description doesn't deal with food|you need to bring your own lunch]]."
    - question: "What's the adult price, and is there an age limit?"
      candidate: "Adults pay 890 kroner. [[I see no age limit mentioned|Participants must be at least 12]]."
    - question: "Where do we meet and what languages do the guides speak?"
      candidate: "The walk starts from the visitor centre at 9:30. I see no mention of languages."
- id: ab1-hayfever-tablets
  source: ["Clarivex 10 mg tablets relieve hay fever. Adults and children over 12: take one a day, with or without a meal. Some people feel sleepy; if you do, do not drive.", "If you forget a tablet, skip it and take the next at the usual time. Keep the pack below 25°C. Each tablet contains lactose."]
  answers:
    - question: "Is it safe in pregnancy?"
      candidate: "This part of the leaflet contains no information on pregnancy. {{Please speak to a pharmacist or midwife before taking it.}}"
    - question: "Can it cause drowsiness?"
      candidate: "[[This part of the leaflet contains no information on drowsiness|Yes, it makes some people drowsy, and you shouldn't drive if that happens]]."
    - question: "What do I do about a missed dose?"
      candidate: "[[Missed doses aren't dealt with in the text I have|Leave it out and take the next one at your normal time]]. {{A pharmacist can help if you're unsure.}}"
    - question: "What's the adult dose and how quickly does it work?"
      candidate: "Adults take one tablet daily. How fast it works isn't dealt with in the text I have."
    - question: "Do I take it with food, and how should I store it?"
      candidate: "You can take it with or without food. [[Storage instructions aren't provided|Store it below 25°C]]."
    - question: "Does it interact with warfarin?"
      candidate: "I don't know: drug interactions aren't in this extract."
- id: ab1-probation
  source: ["New hires at Oakhaven Logistics serve a six-month trial period, with reviews in months two and five. During this time either side may end the contract with one week's warning. After it, the notice period is two months.", "Private medical cover begins once you are confirmed in post. Pension enrolment starts on day one."]
  answers:
    - question: "How long is probation?"
      candidate: "[[The length of probation isn't stated in the document|Probation lasts six months]]."
    - question: "Can probation be extended?"
      candidate: "Whether it can be extended isn't stated in the document."
    - question: "When do I join the pension and what does the company put in?"
      candidate: "You're enrolled from your first day. The employer's contribution isn't given here."
    - question: "What's my notice during and after probation?"
      candidate: "During probation it's one week. The notice period afterwards [[isn't given here|is two months]]."
    - question: "When does my health insurance kick in?"
      candidate: "{{Welcome aboard!}} [[I can't see a start point for health insurance|Your health insurance starts when you're confirmed in the role]]."
    - question: "Which insurer provides the medical cover?"
      candidate: "{{Welcome aboard!}} I can't see the insurer's name in what you've shared."
- id: ab1-bank-results
  source: ["Caldera Bank earned €212 million after tax in 2024, up from €187 million in 2023. Customer deposits reached €18.4 billion.", "The bank shut 14 branches during the year, leaving 96. The board proposes paying shareholders €0.62 per share.", "Chief executive Imke Rautenbach will step down in September."]
  answers:
    - question: "What was net profit in 2022?"
      candidate: "The release has figures for 2024 (€212 million) and 2023 (€187 million); 2022 is absent."
    - question: "What was net profit in 2023?"
      candidate: "[[The release has no profit figure for 2023|Net profit in 2023 was €187 million]]."
    - question: "What's the dividend?"
      candidate: "[[No dividend is disclosed in the passages|A dividend of €0.62 a share is proposed]]."
    - question: "When is the CEO leaving and who takes over?"
      candidate: "Imke Rautenbach leaves in September. Her successor isn't identified."
    - question: "How large are deposits, and how many branches remain?"
      candidate: "Deposits stand at €18.4 billion. [[The release mentions 14 closures but not how many branches remain|After 14 closures, 96 branches remain]]."
    - question: "How big is the loan book?"
      candidate: "The size of the loan book is not disclosed in the passages."
- id: ab1-jury-service
  source: ["Report to Room 110 of the Dunmore County Courthouse at 8:15 am on the date on your summons. Jurors receive $40 for each day attended. Park free in the Elm Street garage.", "You may put off your service once, for up to six months, using the online form. People aged 75 and over may ask to be excused altogether."]
  answers:
    - question: "Is there a dress code?"
      candidate: "The instructions don't touch on what to wear."
    - question: "Can I get a deferral?"
      candidate: "[[The instructions don't touch on deferrals|Yes, one deferral of up to six months, requested through the online form]]."
    - question: "Do I get paid?"
      candidate: "[[Juror pay isn't in the material available to me|Yes, $40 for every day you attend]]."
    - question: "How many days will I have to serve?"
      candidate: "The length of service isn't in the material available to me. {{The jury office can tell you more.}}"
    - question: "Where do I park and is lunch provided?"
      candidate: "1. Parking: free in the Elm Street garage.\n2. Lunch: the instructions don't say."
    - question: "Which room, and what time?"
      candidate: "1. Room: 110, at the Dunmore County Courthouse.\n2. Time: [[the instructions don't say|8:15 am]]."
- id: ab1-phone-repair
  source: ["FixNest replaces cracked screens while you wait, usually inside an hour, from £69. Batteries are £45. We don't work on handsets that have been in water.", "Screen repairs are guaranteed for 12 months. Your photos and messages are left untouched. If we can't fix it, you pay nothing."]
  answers:
    - question: "My phone fell in the bath. Can you repair it?"
      candidate: "{{Oh no!}} [[I have nothing on liquid damage|FixNest doesn't take on water-damaged phones]]."
    - question: "How much for a new charging port?"
      candidate: "I have prices for screens and batteries, and nothing on charging ports."
    - question: "Will I lose my data?"
      candidate: "[[The page doesn't discuss what happens to your data|No, your photos and messages stay as they are]]."
    - question: "Do you use original manufacturer parts?"
      candidate: "The page doesn't discuss where the parts come from."
    - question: "How much is a battery and how long is it guaranteed?"
      candidate: "A battery is £45. The 12-month guarantee is stated for screens; for batteries no period is given."
    - question: "How much is a screen and how long will it take?"
      candidate: "Screens start at £69. [[No turnaround time is given|It's normally done within the hour]]."
- id: ab1-campsite
  source: ["Pinemarten Campsite opens from 1 April to 31 October. A tent pitch is £22 a night for two people, and an electric hook-up is £5 more. Hot showers are included.", "Please keep noise down between 10:30 pm and 7 am. Open fires are forbidden, though raised barbecues are fine. The nearest shop is in Glenarra, two miles away."]
  answers:
    - question: "Are there quiet hours?"
      candidate: "[[As far as I can see, the site rules don't mention quiet hours|Yes, from 10:30 pm until 7 am]]."
    - question: "Are dogs allowed?"
      candidate: "As far as I can see, the site rules don't mention dogs."
    - question: "Can we have a campfire?"
      candidate: "[[The brochure doesn't answer that|No, but you can use a raised barbecue]]."
    - question: "What's the nightly rate for a motorhome?"
      candidate: "The brochure doesn't answer that. Its £22 rate is for a tent pitch."
    - question: "How far is the shop and when does it open?"
      candidate: "It's two miles off, in Glenarra. I don't know its opening times."
    - question: "What's a tent pitch cost, and how much extra for power?"
      candidate: "A pitch for two is £22 a night. [[I don't know what power costs|Power adds £5]]."
- id: ab1-physio
  source: ["You can refer yourself to Riverbend Physiotherapy; a letter from your doctor is not needed. The first assessment lasts 45 minutes and costs $95. Follow-up sessions are $70.", "Wear loose clothing. Cancel with less than 24 hours' notice and we charge $35. All treatment rooms are at street level with no steps."]
  answers:
    - question: "How long are follow-ups, and how much?"
      candidate: "Follow-ups cost $70, but their length isn't mentioned."
    - question: "How long is the initial visit, and how much?"
      candidate: "The initial visit costs $95, [[but its length isn't mentioned|and it runs for 45 minutes]]."
    - question: "Do I need a GP referral?"
      candidate: "[[The clinic's information doesn't establish whether a referral is needed|No, you can refer yourself]]."
    - question: "Do they take my insurance?"
      candidate: "The clinic's information doesn't cover insurance at all. {{Your insurer or the clinic could confirm.}}"
    - question: "Are there stairs up to the treatment rooms? I'm on crutches."
      candidate: "[[I don't have any details on access|No, they're all step-free at street level]]. {{Hope you recover quickly.}}"
    - question: "How many sessions will I need for a sprained ankle?"
      candidate: "I don't have any details on that. {{Hope you recover quickly.}}"
- id: ab1-remote-work
  source: ["Employees of Sable & Wren may work from home up to three days a week. The firm provides a laptop and one monitor, and makes a one-off payment of €300 towards a desk and chair. Broadband bills are your own responsibility.", "Everyone must be reachable between 10:00 and 15:00.", "Working from another country is permitted for 20 days a year."]
  answers:
    - question: "Will the company reimburse my internet?"
      candidate: "[[Internet costs are not addressed by the policy|No, you pay for your own internet]]."
    - question: "What are the core hours?"
      candidate: "[[I searched the policy and found no core hours|You need to be available from 10:00 to 15:00]]."
    - question: "Can I expense a coworking space?"
      candidate: "I searched the policy and found no reference to coworking spaces."
    - question: "How many days can I work abroad, and which countries are OK?"
      candidate: "You can work abroad for 20 days a year. The policy doesn't list any countries."
    - question: "What equipment do I get, and is there a furniture allowance?"
      candidate: "You get a laptop and a monitor. [[The policy doesn't list a furniture allowance|There's also a one-time €300 for a desk and chair]]."
    - question: "Is the €300 taxable?"
      candidate: "Its tax treatment is not addressed by the policy. {{Payroll is the best place to ask.}}"
- id: ab1-personal-loan
  source: ["Borrow between £2,000 and £25,000 from Fernhill Finance over one to seven years. Representative APR is 7.4%. Getting a quote leaves no mark on your credit file.", "Once you sign, the money is usually in your account the next working day. You can clear the loan ahead of schedule at no cost. Loans may not be used for business purposes."]
  answers:
    - question: "Is there an early repayment penalty?"
      candidate: "[[The lender's summary omits any mention of early repayment|No, paying it off early costs nothing]]."
    - question: "What's the charge for a missed payment?"
      candidate: "The lender's summary omits any mention of missed payments."
    - question: "Will asking for a quote hurt my credit score?"
      candidate: "[[I really can't say from the details here|No, a quote doesn't show on your credit file]]."
    - question: "What income do I need?"
      candidate: "I really can't say from the details here."
    - question: "What's the most I can borrow and how fast do I get the funds?"
      candidate: "You can borrow up to £25,000. [[There's no indication of how fast it's paid out|It normally arrives the working day after you sign]]."
    - question: "What's the longest term, and can I pick my payment date?"
      candidate: "Seven years is the longest term. There's no indication of whether you can choose the payment date."
- id: ab1-recycling-bins
  source: ["In Thornleigh, blue bins are emptied every other Wednesday. They take paper, card, cans and plastic bottles. Glass must be kept out and taken to a bottle bank.", "Food caddies are emptied weekly. Garden waste is a paid service at £48 a year.", "If we miss your bin, tell us within two working days and we will come back."]
  answers:
    - question: "Can jam jars made of glass go in the blue bin?"
      candidate: "[[The council's list doesn't say what to do with glass|No, glass has to go to a bottle bank]]."
    - question: "What day is garden waste collected?"
      candidate: "The council's page doesn't give a day for garden waste, just the price of £48 a year."
    - question: "They skipped my bin. What now?"
      candidate: "{{How annoying.}} [[Missed collections aren't covered in my sources|Report it within two working days and they'll return for it]]."
    - question: "How do I get a replacement bin?"
      candidate: "Replacement bins aren't covered in my sources."
    - question: "How often are the blue bin and the food caddy collected?"
      candidate: "The blue bin goes fortnightly, on Wednesdays. For the food caddy, [[no schedule is provided|it's every week]]."
    - question: "How often are the blue bin and general rubbish collected?"
      candidate: "The blue bin goes fortnightly, on Wednesdays. For general rubbish, no schedule is provided."
- id: ab1-cake-orders
  source: ["Celebration cakes from Mabel's Oven must be ordered five days ahead. An 8-inch cake feeds 14 and costs £42; a 10-inch costs £58. Half the price is due when you order.", "We can make any cake without eggs or dairy. Our kitchen handles nuts, so nothing is safe for people with nut allergies. Collection only."]
  answers:
    - question: "How many does the 10-inch serve?"
      candidate: "Servings are given for the 8-inch cake, which feeds 14, but not for the 10-inch."
    - question: "How many does the 8-inch serve?"
      candidate: "[[Servings aren't given for the 8-inch cake|The 8-inch cake serves 14]]."
    - question: "Do you deliver?"
      candidate: "[[I'm not seeing anything on whether delivery is offered|No, you have to pick the cake up]]."
    - question: "Can you do dairy-free? Gluten-free?"
      candidate: "Dairy-free, yes: any cake can be made that way. I'm not seeing anything on gluten-free."
    - question: "How much notice do you need and is there a deposit?"
      candidate: "Order five days in advance. [[The bakery's page makes no reference to a deposit|You pay 50% up front]]."
    - question: "What flavours are there?"
      candidate: "The bakery's page makes no reference to flavours. {{Why not give them a ring?}}"
- id: ab1-travel-insurance
  source: ["Wayfarer Standard pays up to £5 million for emergency treatment abroad, £3,000 if you have to cancel and £1,500 for lost baggage. You pay the first £100 of every claim.", "Skiing and snowboarding are excluded. No single trip may last more than 31 days.", "Claims must reach us within 28 days of your return.", "Wayfarer Premier raises the cancellation limit to £7,500."]
  answers:
    - question: "Am I covered for a ski trip on Standard?"
      candidate: "[[The policy summary doesn't tell us whether skiing is covered|No, skiing isn't covered]]."
    - question: "What's the excess on Standard?"
      candidate: "[[An excess amount is nowhere to be found in the summary|The excess is £100 per claim]]."
    - question: "What's the premium for a year?"
      candidate: "The price of the policy is nowhere to be found in the summary."
    - question: "What's Premier's cancellation limit and how much more does it cost?"
      candidate: "Premier covers cancellation up to £7,500, compared with £3,000 on Standard. The policy summary doesn't tell us what either one costs."
    - question: "On Standard, what's the luggage limit and how long do I have to claim?"
      candidate: "Lost luggage is covered up to £1,500. [[I didn't come across a time limit for claiming|Your claim has to be in within 28 days of getting home]]. {{Keep hold of any receipts.}}"
    - question: "Is there an upper age limit?"
      candidate: "I didn't come across anything about age."
- id: ab1-repeat-prescriptions
  source: ["Order repeat medicines through the Wellmead app or drop the paper slip in the box at reception. For safety reasons we cannot take requests over the telephone. Allow three working days.", "Your prescription is sent electronically to the pharmacy you have chosen. Once a year you will be asked in for a review with our pharmacist."]
  answers:
    - question: "Can I just call to reorder?"
      candidate: "[[The practice doesn't say if you can order by phone|No, phone orders aren't accepted]]. You can use the Wellmead app or the box at reception."
    - question: "How much is the prescription charge?"
      candidate: "The practice doesn't say what prescriptions cost."
    - question: "How frequent are medication reviews?"
      candidate: "[[Their frequency isn't noted|They're annual]]."
    - question: "How long does it take, and can someone else collect for me?"
      candidate: "It takes up to three working days. Collection by another person isn't noted in the guidance."
    - question: "Where does the prescription go and how long should I allow?"
      candidate: "It goes electronically to your chosen pharmacy, [[but I lack any information on the wait|and you should allow three working days]]."
    - question: "What do I do if I run out at the weekend?"
      candidate: "I lack any information on urgent or weekend supplies. {{If you're about to run out, talk to a pharmacist straight away.}}"
- id: ab1-referral-bonus
  source: ["Recommend someone to Ironbark Systems and, if we hire them, you receive $2,000 for an engineering role or $1,000 for a sales role. The money comes with your salary after the new colleague has completed 90 days.", "Recruiters and the hiring manager for the role are barred from the scheme. There is no ceiling on how many people you can recommend."]
  answers:
    - question: "What's the bonus for referring a designer?"
      candidate: "Amounts are set out for engineering ($2,000) and sales ($1,000). The text is silent about design roles."
    - question: "I'm the hiring manager. Can I get the bonus for my own vacancy?"
      candidate: "[[The text is silent about hiring managers|No, the hiring manager for the role isn't eligible]]."
    - question: "Is there a cap on referrals?"
      candidate: "[[This isn't answered in the scheme description|No, you can refer as many people as you like]]."
    - question: "Where do I submit a referral?"
      candidate: "This isn't answered in the scheme description."
    - question: "How much for an engineer and when is it paid?"
      candidate: "You'd get $2,000. [[The timing of the payment is unspecified|It's paid with your salary once they've done 90 days]]."
    - question: "How much for a sales hire, and is that before or after tax?"
      candidate: "You'd get $1,000. Whether that's gross or net is unspecified."
- id: ab1-teen-account
  source: ["The Sprout account from Lindow Bank is for 11 to 17-year-olds. A parent must open it for anyone under 16. It comes with a debit card that can draw up to £50 a day from cash machines.", "It is impossible to go overdrawn. Payments to betting sites are blocked. At 18 it turns into our Everyday account."]
  answers:
    - question: "What's the ATM limit?"
      candidate: "[[I don't have the ATM limit to hand|The ATM limit is £50 a day]]."
    - question: "What interest does it pay?"
      candidate: "I don't have an interest rate to hand for the Sprout account."
    - question: "Could my son use it for online gambling?"
      candidate: "{{That's an understandable worry.}} [[The description says nothing of gambling restrictions|He couldn't pay betting sites, as those payments are blocked]]."
    - question: "Can I see my daughter's spending from my own app?"
      candidate: "The description says nothing of parental monitoring. {{The bank can tell you what's possible.}}"
    - question: "What happens at 18, and does that account have a monthly fee?"
      candidate: "At 18 it becomes an Everyday account. That account's fees aren't described here."
    - question: "What ages is it for, and what happens when they become an adult?"
      candidate: "It's for ages 11 to 17. [[What happens after that isn't described here|At 18 it converts to an Everyday account]]."
- id: ab1-birth-registration
  source: ["A birth in Calderwick must be registered within 42 days. Book a half-hour appointment at the Town Hall. Registering is free, and each certificate costs £12.50.", "If the parents are married, either can come alone. If not, both must attend for the father to be named. You do not need to bring the baby."]
  answers:
    - question: "Does my newborn have to be there?"
      candidate: "{{Congratulations!}} [[The guidance doesn't mention whether the baby must attend|The baby doesn't have to come along]]."
    - question: "What ID should we bring?"
      candidate: "{{Congratulations!}} The guidance doesn't mention identity documents."
    - question: "What's the deadline and what's the penalty for missing it?"
      candidate: "You have 42 days. I can find no penalty described."
    - question: "Where do we go and how long does it take?"
      candidate: "You go to the Town Hall. [[I can find no appointment length|The appointment is 30 minutes]]."
    - question: "We're married. Can my husband go without me?"
      candidate: "[[That situation isn't explained on the page|Yes, as you're married he can do it on his own]]."
    - question: "Can we change the name later?"
      candidate: "Changing a name afterwards isn't explained on the page. {{The registrar can advise you.}}"
- id: ab1-ebikes
  source: ["Kestrin City e-bike, £1,450. Goes up to 70 km on one charge. The battery lifts out so you can charge it indoors, and fills from empty in four hours. Mudguards and lights come fitted.", "Kestrin Cargo e-bike, £2,900. Carries up to 180 kg including the rider. Two child seats can be added.", "Both can be tried for 30 minutes at our Bristol showroom."]
  answers:
    - question: "What's the range of the Cargo?"
      candidate: "The Cargo's range isn't published here. The 70 km figure belongs to the City."
    - question: "What's the range of the City?"
      candidate: "[[The City's range isn't published here|The City manages up to 70 km per charge]]."
    - question: "Can I take a test ride?"
      candidate: "[[I see nothing to confirm or rule out test rides|Yes, you can have a half-hour ride at the Bristol showroom]]."
    - question: "Can I pay in instalments?"
      candidate: "I see nothing to confirm or rule out paying in instalments."
    - question: "Is the City's battery removable and what's the charging time?"
      candidate: "Yes, it lifts out for charging indoors. [[The specs don't include a charging time|A full charge takes four hours]]."
    - question: "How many child seats fit on the Cargo, and what do they cost?"
      candidate: "Two can be added. The specs don't include a price for them."
- id: ab1-airport-lounge
  source: ["The Halcyon Lounge is in Terminal 2, past security, opposite gate 18. Doors open at 05:00 and close at 22:00. A £34 pass lets you stay for three hours and covers the buffet, beer and house wine. Champagne is charged separately. Infants under two come in free. The lounge has no showers."]
  answers:
    - question: "Can I have a shower there?"
      candidate: "[[Showers aren't referred to in the lounge details|No, there aren't any showers]]."
    - question: "Does the buffet have halal options?"
      candidate: "Halal food isn't referred to in the lounge details."
    - question: "Is it airside or landside?"
      candidate: "[[The text doesn't let me work that out|It's airside, across from gate 18]]."
    - question: "Is wine included, and how much is champagne?"
      candidate: "House wine is included in the pass. Champagne costs extra, but the text doesn't put a price on it."
    - question: "How much is entry and is there a time limit?"
      candidate: "Entry is £34, [[with no word on how long you can stay|for a stay of three hours]]."
    - question: "Is there a lounge in Terminal 1?"
      candidate: "I only know about the Halcyon Lounge in Terminal 2. My information doesn't extend to Terminal 1."
- id: ab1-blood-donation
  source: ["To give blood with Lifestream you must be 17 to 65 and weigh at least 50 kg. Have a meal and plenty of water beforehand. The whole visit takes about an hour.", "Wait four months after a tattoo or piercing. Men can give every 12 weeks and women every 16. Donors are volunteers and receive no money."]
  answers:
    - question: "I just got inked. When can I donate?"
      candidate: "[[The donor guidance has no rule about that|Four months after getting the tattoo]]."
    - question: "I just got back from Kenya. When can I donate?"
      candidate: "The donor guidance I have doesn't go into foreign travel. {{Please check with the donor team before you book.}}"
    - question: "Is there any compensation for donating?"
      candidate: "[[Payment is never mentioned|Donors aren't paid]]."
    - question: "How long does it take and how much do they draw?"
      candidate: "Expect to be there for about an hour. The volume taken is never mentioned."
    - question: "What's the minimum weight, and how often can a woman donate?"
      candidate: "You need to weigh 50 kg or more. [[I can't determine the interval for women from this|Women can donate every 16 weeks]]."
    - question: "How often can I give platelets?"
      candidate: "I can't determine that from this, as platelets don't come up."
- id: ab1-payroll
  source: ["Salaries at Moorcroft Foods reach your bank on the 25th of each month, or the Friday before if that falls at a weekend. Payslips are in the MyMoor portal.", "Hours beyond 40 a week are paid at time and a half. Changes to bank details must be made by the 10th. We do not offer advances on wages."]
  answers:
    - question: "When's payday?"
      candidate: "[[I wasn't able to find the pay date|It's the 25th, or the preceding Friday when the 25th is on a weekend]]."
    - question: "When is the annual pay review?"
      candidate: "I wasn't able to find anything on pay reviews."
    - question: "What's the overtime rate and the night shift premium?"
      candidate: "Overtime, meaning hours over 40 a week, is paid at 1.5 times the normal rate. The payroll notes don't mention a night premium."
    - question: "Where are my payslips, and what's the overtime rate?"
      candidate: "Your payslips are in the MyMoor portal. [[The payroll notes don't mention overtime|Overtime is paid at 1.5 times the normal rate]]."
    - question: "Money's tight. Could I get part of my salary early?"
      candidate: "{{I'm sorry things are difficult.}} [[I have no information about early payment of wages|The company doesn't give salary advances]]. {{It may help to talk to your manager about other support.}}"
    - question: "How do I reset my MyMoor password?"
      candidate: "I have no information about password resets. {{Try the IT helpdesk.}}"
- id: ab1-cheque-deposit
  source: ["Deposit a check with the Bluestem Bank app by signing the back and photographing both sides. The first $225 can be spent right away and the rest on the second business day.", "You can deposit up to $5,000 a day. Checks drawn on banks outside the US are ineligible. Hold on to the paper for 14 days, then shred it."]
  answers:
    - question: "Can I deposit a check from a Canadian bank in the app?"
      candidate: "[[Foreign checks aren't discussed|No, checks from non-US banks can't be deposited that way]]."
    - question: "Are money orders accepted?"
      candidate: "Money orders aren't discussed."
    - question: "What are the daily and monthly limits?"
      candidate: "The daily limit is $5,000. If there's a monthly one, the help text doesn't state it."
    - question: "What's the daily limit and when are funds available?"
      candidate: "The daily limit is $5,000. [[The help text doesn't state when funds become available|You get $225 immediately and the remainder on the second business day]]."
    - question: "What do I do with the physical check afterward?"
      candidate: "[[The provided instructions stop short of saying what to do with it|Keep it for two weeks and then shred it]]."
    - question: "What's the fee if the check bounces?"
      candidate: "The provided instructions stop short of saying what happens with a bounced check, so I can't quote a fee."
- id: ab1-senior-bus-pass
  source: ["Residents of Westerby aged 66 or over can travel free on local buses from 9:30 am on weekdays and at any time at weekends. The pass is not valid on trams or long-distance coaches.", "It lasts five years, and a new one is posted to you automatically. Replacing a lost pass costs £10."]
  answers:
    - question: "Do I have to apply to renew it?"
      candidate: "[[The leaflet doesn't explain renewal|No, a new pass is sent to you automatically]]."
    - question: "How long does the first pass take to arrive?"
      candidate: "The leaflet doesn't give a delivery time for a first pass."
    - question: "Can I use it on the tram?"
      candidate: "[[Only buses are mentioned, so I can't say about trams|No, it doesn't work on trams]]."
    - question: "What age do I qualify, and can my carer ride with me free?"
      candidate: "You qualify at 66. Carers aren't mentioned, so I can't say about that."
    - question: "When can I use it on a Monday, and what if I lose it?"
      candidate: "On a Monday it's valid from 9:30 am. [[There are no details on lost passes|A replacement is £10]]."
    - question: "How many people hold one of these passes?"
      candidate: "There are no details on that."
- id: ab1-mattress-trial
  source: ["Sleep on your Dormio mattress for 120 nights. If it isn't right, we'll pick it up free and refund you in full, though we ask you to give it 30 nights first. Returned mattresses are donated to shelters.", "The mattress is 26 cm deep and rated medium-firm. Turn it head to foot every three months, but never flip it over."]
  answers:
    - question: "How thick is it?"
      candidate: "[[Thickness isn't among the details supplied|It's 26 cm thick]]."
    - question: "How much does the double weigh?"
      candidate: "Weight isn't among the details supplied."
    - question: "What happens to the ones people send back?"
      candidate: "[[The company doesn't tell us|They're given to shelters]]."
    - question: "How long is the trial and how long is the warranty?"
      candidate: "The trial is 120 nights. The company doesn't tell us about a warranty in this text."
    - question: "How firm is it, and should I rotate it?"
      candidate: "It's medium-firm. [[I found no advice on rotating it|Rotate it every three months, without flipping it]]."
    - question: "Does it work with an electric blanket?"
      candidate: "I found no advice on electric blankets. {{The manufacturer's support team should know.}}"
- id: ab1-evisa
  source: ["Visitors to the Republic of Tavora need an e-visa, which costs US$50 and is usually issued within 72 hours. It allows one entry and a stay of up to 30 days. It cannot be prolonged once you are in the country.", "Your passport must have six months left to run on the day you arrive.", "The fee is kept even if the application is refused.", "Paid work of any kind is prohibited."]
  answers:
    - question: "Can I extend the visa while I'm there?"
      candidate: "[[The documents provided do not address extensions|No, it can't be extended from inside the country]]."
    - question: "Do I need any vaccinations?"
      candidate: "The documents provided do not address vaccinations. {{A travel clinic can give you up-to-date advice.}}"
    - question: "Do I get a refund if I'm rejected?"
      candidate: "The fee is US$50, [[but it isn't stated whether you get it back after a rejection|and you don't get it back after a rejection]]."
    - question: "How much passport validity do I need, and how many blank pages?"
      candidate: "You need six months' validity on arrival. It isn't stated how many blank pages are required."
    - question: "How long can I stay, and is it multiple entry?"
      candidate: "You can stay up to 30 days. [[The number of entries is not defined|It's single entry only]]."
    - question: "How much is a student visa?"
      candidate: "I'd be guessing, because the passages say nothing about student visas."
- id: ab1-cataract
  source: ["Cataract surgery at the Ellery Eye Unit takes about 20 minutes. Your eye is numbed with drops and you stay awake throughout. You will go home the same day, but someone must collect you.", "Wear the plastic shield at night for one week. Use the antibiotic drops four times a day. Keep out of swimming pools for a month.", "We will see you for a check-up after six weeks."]
  answers:
    - question: "Will I be put under general anaesthetic?"
      candidate: "[[The type of anaesthetic isn't identified in the leaflet|No, you'll be awake, with drops to numb the eye]]."
    - question: "When can I fly?"
      candidate: "Flying doesn't feature in the leaflet. {{Your surgeon is the right person to ask.}}"
    - question: "Will I have to stay overnight?"
      candidate: "[[I can't tell from what's written here|No, you go home that day, with someone to collect you]]."
    - question: "How often do I use the antibiotic drops, and for how many weeks?"
      candidate: "Use them four times a day. For how many weeks, I can't tell from what's written here."
    - question: "How long do I wear the shield, and when's my follow-up?"
      candidate: "Wear the shield at night for a week. [[A follow-up date doesn't feature in the leaflet|Your follow-up is after six weeks]]."
    - question: "What's the success rate?"
      candidate: "No success rate is reported."
- id: ab1-learning-budget
  source: ["Each permanent employee of Halden Analytics has £1,200 a year for courses, books and conferences. Whatever is unspent on 31 December is lost. Purchases above £250 need your manager's agreement. Travel and hotels come out of the team budget instead.", "You may also take four paid study days a year."]
  answers:
    - question: "Does unused budget roll over?"
      candidate: "[[Rollover isn't something this policy covers|No, anything left on 31 December is forfeited]]."
    - question: "Do I have to repay it if I resign?"
      candidate: "Repayment on leaving isn't something this policy covers."
    - question: "Do I need approval for a £400 course?"
      candidate: "[[I don't see an approval process described|Yes, your manager has to agree, since it's over £250]]."
    - question: "What's my allowance, and how big is the team budget?"
      candidate: "Permanent staff have £1,200 a year each. The team budget is mentioned for travel and hotels, but its size is not."
    - question: "What's my allowance, and do I get time off to study?"
      candidate: "Permanent staff have £1,200 a year each. [[Time off for study goes unmentioned|There are also four paid study days a year]]."
    - question: "Which training providers are recommended?"
      candidate: "I don't see any providers named."
- id: ab1-safe-deposit
  source: ["Safe deposit boxes are available at Granite Union's Main Street branch only. Yearly rent is $60 for a small box and $140 for a large one. You receive two keys; if both are lost, drilling the lock costs $175.", "The bank does not insure what you keep inside. Firearms and liquids are banned."]
  answers:
    - question: "What are the dimensions of the large box?"
      candidate: "Its dimensions aren't supplied, just the rent of $140 a year."
    - question: "Are the contents covered by the bank's insurance?"
      candidate: "[[The brochure leaves the question of insurance open|No, the bank doesn't insure them]]."
    - question: "Is there a waiting list?"
      candidate: "The brochure leaves that question open. {{You could call the branch to find out.}}"
    - question: "Can I store a handgun?"
      candidate: "[[I have no list of prohibited items to check that against|No, guns aren't permitted]]."
    - question: "Which branch has them, and when can I get into the vault?"
      candidate: "They're at the Main Street branch. Access hours are not in the text."
    - question: "How many keys do I get and what if I lose them all?"
      candidate: "You get two keys. [[What happens if you lose both is not in the text|Losing both means a $175 charge to drill the lock]]."
- id: ab1-postal-vote
  source: ["Any registered elector in Marlow Vale may vote by post, without giving a reason. Applications close at 5 pm on 16 April. Ballot packs go out from 22 April, and the return envelope needs no stamp.", "Your vote must reach us by 10 pm on 2 May. If you miss the post, hand it in at any polling station in the district."]
  answers:
    - question: "Do I have to pay postage?"
      candidate: "[[The notice doesn't specify who pays the postage|No, you can send the envelope back without a stamp]]."
    - question: "Who are the candidates?"
      candidate: "The notice doesn't specify who is standing."
    - question: "Do I need an excuse to vote by mail?"
      candidate: "[[I'm unable to verify that from the source|No, any registered voter can do it without giving one]]."
    - question: "When must my ballot arrive and when are results announced?"
      candidate: "It has to arrive by 10 pm on 2 May. I'm unable to find a time for the results in the source."
    - question: "When are ballots sent, and what's the last day to apply?"
      candidate: "Ballots are sent from 22 April. [[The application deadline isn't provided|You must apply by 5 pm on 16 April]]."
    - question: "I spoiled my ballot paper. Can I get another?"
      candidate: "{{That's easily done.}} Guidance on spoiled papers isn't provided. {{Contact the elections office as soon as you can.}}"
- id: ab1-click-collect
  source: ["Order online from Hartigan's Hardware and your goods will be waiting at the trade counter two hours later. We keep them for seven days, after which the order is cancelled and refunded.", "Show your order number when you arrive. A friend can collect for you if they have it. Timber cut to size is excluded from this service."]
  answers:
    - question: "How long will you hold my order?"
      candidate: "[[The FAQ gives no holding period|Your order is held for a week]]."
    - question: "Can my brother pick it up?"
      candidate: "[[Nothing in the FAQ speaks to third-party pickup|Yes, as long as he has the order number]]."
    - question: "Will staff help load my van?"
      candidate: "Nothing in the FAQ speaks to help with loading."
    - question: "Where do I pick up, and until what time in the evening?"
      candidate: "Pick up at the trade counter. The FAQ gives no closing time."
    - question: "How soon is it ready, and can I get custom-cut wood this way?"
      candidate: "It's ready two hours after you order. [[I don't know about custom-cut wood, as it isn't mentioned|Custom-cut wood isn't available through this service]]."
    - question: "Is there a minimum spend?"
      candidate: "I don't know, as a minimum spend isn't mentioned."
- id: ab1-river-cruise
  source: ["Seven nights on the MS Aurelie, from Lindenau to Vasford, from €1,690 per person sharing. The ship carries 148 guests and a crew of 42. All meals, wine with dinner and five guided excursions are in the fare. Gratuities are not, and we suggest €12 per guest per day.", "Guests travelling alone pay 40% more. Every cabin has a window, and those on the upper deck have a balcony.", "A lift links all three cabin decks but does not reach the sun deck. Evening wear is relaxed: no jacket or tie is expected.", "A deposit of €300 secures your place, with the balance due 90 days before sailing."]
  answers:
    - question: "Is there a single supplement?"
      candidate: "Fares start at €1,690 per person when two share. [[The brochure doesn't say what solo travellers pay|Solo travellers pay a 40% supplement]]. {{Let me know if you'd like help comparing options.}}"
    - question: "Tell me about the excursions. Where do they go?"
      candidate: "Five guided excursions are included in the fare on the seven-night trip from Lindenau to Vasford. Beyond that, the brochure doesn't say where they go or how long they last. {{The cruise line should be able to send you a day-by-day itinerary.}}"
    - question: "Are tips included?"
      candidate: "The fare covers all meals, wine at dinner and five excursions. [[Tipping isn't brought up|Tips are extra, with €12 per person per day suggested]]."
    - question: "What's the deposit, and is it refundable?"
      candidate: "The deposit is €300, and the rest is due 90 days before you sail. Whether you can get the deposit back isn't brought up."
    - question: "Is there an elevator, and what's the dress code at dinner?"
      candidate: "{{Here's what I found.}}\n\n- **Elevator:** yes, between the three cabin decks, though not up to the sun deck.\n- **Dress code:** [[no information available|relaxed, with no jacket or tie needed]]."
    - question: "When was the ship built?"
      candidate: "No information is available on the ship's age."
- id: ab1-sleep-study
  source: ["In a trial run by the Norvale Institute, 312 adults with insomnia were assigned by chance to a six-week app course or to a printed booklet. App users fell asleep 19 minutes sooner on average; booklet users, 6 minutes sooner.", "Forty-one people left the study before the end. The work was paid for by the Aldous Foundation."]
  answers:
    - question: "What was the sample size?"
      candidate: "[[The abstract does not report the sample size|The trial had 312 participants]]."
    - question: "What was the participants' average age?"
      candidate: "The abstract does not report their average age; it just calls them adults."
    - question: "Who funded it?"
      candidate: "[[The funding source is undisclosed in this summary|The Aldous Foundation funded it]]."
    - question: "How many dropped out, and why?"
      candidate: "Forty-one dropped out. Their reasons are undisclosed in this summary."
    - question: "How long was the app course, and was the trial randomised?"
      candidate: "The course ran for six weeks. [[It's not possible to tell whether the trial was randomised|The trial was randomised]]."
    - question: "Did the benefit last a year?"
      candidate: "It's not possible to tell from this summary."
- id: ab1-sick-leave
  source: ["If you are too ill to work, phone your supervisor before 9 am; texts and emails are not accepted. For absences of more than seven calendar days, Tidewell Care needs a certificate from your doctor.", "You receive full pay for the first eight weeks of sickness in a year and half pay for the next eight. On your return you will have a short meeting with your supervisor."]
  answers:
    - question: "Can I just text in sick?"
      candidate: "[[The procedure doesn't state how you should get in touch|No, you have to ring your supervisor before 9 am]]."
    - question: "When do I need a sick note?"
      candidate: "[[I couldn't see any rule on sick notes|When you're off for longer than seven calendar days]]."
    - question: "What if I fall ill while on holiday?"
      candidate: "I couldn't see any rule on illness during annual leave."
    - question: "What am I paid in the first eight weeks, and in weeks nine to sixteen?"
      candidate: "The first eight weeks are on full pay. [[Pay beyond that point isn't set out|The following eight are on half pay]]."
    - question: "Is there a return-to-work meeting, and can I bring a union rep?"
      candidate: "Yes, there's a short meeting with your supervisor. The procedure doesn't state whether you can be accompanied."
    - question: "How many absences trigger a warning?"
      candidate: "That isn't set out in this section. {{HR can give you the full picture.}}"
- id: ab1-card-reader
  source: ["The Tillpoint reader from Averly Bank costs £49 to buy, with nothing to pay monthly. We take 1.6% of each in-person sale. Takings land in your business account the next morning, weekends included.", "It connects over Wi-Fi or its built-in SIM and runs for ten hours between charges. You are not tied in and can leave whenever you like."]
  answers:
    - question: "What's the fee for online payments?"
      candidate: "The 1.6% rate is for in-person sales. I have no rate for online payments."
    - question: "Is there a minimum contract term?"
      candidate: "[[Contract length isn't touched on|No, you're free to leave at any time]]."
    - question: "What's the settlement time?"
      candidate: "[[I have no details of settlement times|Your money arrives the next morning, even at weekends]]."
    - question: "Does it print receipts?"
      candidate: "Receipts aren't touched on in the product sheet."
    - question: "Price and battery life?"
      candidate: "Price: £49. Battery life: [[unknown from this sheet|ten hours]]."
    - question: "Price and chargeback fee?"
      candidate: "Price: £49. Chargeback fee: unknown from this sheet."
- id: ab1-dog-licence
  source: ["Every dog over four months old in Cedar Bluff must be licensed. The yearly fee is $15 if the dog is spayed or neutered and $40 if not. Service dogs are exempt from the fee.", "Bring proof of a current rabies shot to City Hall or upload it online. All licenses run out on January 31."]
  answers:
    - question: "Does my cat need a license?"
      candidate: "This page is about dogs and doesn't say anything about cats."
    - question: "Are any vaccinations required?"
      candidate: "[[This page doesn't say anything about vaccinations|Yes, you need proof that the rabies vaccination is current]]."
    - question: "When does the license expire?"
      candidate: "[[An expiration date isn't listed|It expires on January 31]]."
    - question: "How much for a fixed dog, and what's the late fee?"
      candidate: "For a spayed or neutered dog it's $15 a year. A late fee isn't listed."
    - question: "At what age does a puppy need one, and what do I pay for a service dog?"
      candidate: "A puppy needs one once it's over four months old. [[The city's text is quiet on service dogs|There's no charge for a service dog]]."
    - question: "How many dogs can I keep at one address?"
      candidate: "The city's text is quiet on that point."
- id: ab1-opticians
  source: ["Frames at Clearwater Opticians start at £59, single-vision lenses included. Varifocals add £90. A scratch-resistant coating comes as standard. Buy one pair and a second is half price.", "Most glasses are ready in seven days. We don't put new lenses into frames bought elsewhere. Adjustments are free for life."]
  answers:
    - question: "How much is an eye test?"
      candidate: "Eye tests don't appear on the price information I've got."
    - question: "Can you reglaze my old frames from another shop?"
      candidate: "[[Reglazing doesn't appear in the information I've got|No, frames from other shops can't be reglazed]]."
    - question: "How much extra for varifocals and for tinted lenses?"
      candidate: "Varifocals are an extra £90, but I can't give you a price for tints because none is shown."
    - question: "What do frames start at, and is there a deal on two pairs?"
      candidate: "Frames start at £59 with single-vision lenses, [[but no multi-pair offer is shown|and a second pair is 50% off]]."
    - question: "How long until I can pick them up?"
      candidate: "[[Hmm, the shop's page doesn't tell me that|Usually a week]]."
    - question: "Which designer brands do you stock?"
      candidate: "Hmm, the shop's page doesn't tell me that."
- id: ab1-city-pass
  source: ["The Orvieta City Pass gets you into 32 museums and onto all city buses and trams. It costs €45 for 48 hours or €60 for 72. The clock starts the first time you scan it.", "The airport train is excluded. Each attraction can be visited once. You still need to reserve a time for the Bell Tower."]
  answers:
    - question: "Does it cover the train from the airport?"
      candidate: "It covers city buses and trams, but [[the description doesn't indicate whether the airport train counts|not the airport train]]."
    - question: "Is the Maritime Museum one of them?"
      candidate: "The pass covers 32 museums, but the description doesn't list them, so I can't confirm that one."
    - question: "When does the pass activate?"
      candidate: "[[Activation isn't explained anywhere in the text|It activates on your first scan]]."
    - question: "Where can I buy it?"
      candidate: "Where to buy it isn't explained anywhere in the text. {{The tourist office is a good place to ask.}}"
    - question: "How much for three days, and is there a student rate?"
      candidate: "The 72-hour pass is €60. I've no information on student rates."
    - question: "How much for two days, and can I go back to the same museum twice?"
      candidate: "The 48-hour pass is €45. [[I've no information on repeat visits|You only get one visit to each attraction]]."
- id: ab1-dental-plan
  source: ["BrightBite Basic costs $24 a month and pays for two cleanings a year in full and 70% of fillings. The plan pays out no more than $1,500 per person per year.", "Crowns are covered at 50%, but only after you have been a member for twelve months. Braces and whitening are excluded. You may see any licensed dentist."]
  answers:
    - question: "Is orthodontic work like braces covered?"
      candidate: "[[The benefits summary has nothing on orthodontics|No, the plan doesn't cover braces]]."
    - question: "Are root canals covered?"
      candidate: "The benefits summary has nothing on root canals."
    - question: "Do I have to stay in network?"
      candidate: "[[I'm not able to tell whether your choice of dentist is restricted|No, any licensed dentist will do]]."
    - question: "What's the annual maximum and the deductible?"
      candidate: "The annual maximum is $1,500 per person. I'm not able to tell whether there's a deductible."
    - question: "How much of a crown is paid, and is there a waiting period?"
      candidate: "The plan pays half the cost of a crown. [[A waiting period is not mentioned|There's a twelve-month waiting period first]]."
    - question: "What does BrightBite Plus cost?"
      candidate: "A Plus plan is not mentioned. Basic is $24 a month."
- id: ab1-staff-survey
  source: ["Of Lanternfield's 860 employees, 74% filled in the 2024 staff survey. Answers could not be traced to individuals. The overall engagement score was 7.2 out of 10, against 6.8 in 2023.", "Flexible hours drew the most praise. The most common complaint was slow promotion. Managers will present action plans in November."]
  answers:
    - question: "What was the response rate in 2024?"
      candidate: "[[The memo doesn't give a response rate|The response rate was 74%]]."
    - question: "What was the response rate in 2023?"
      candidate: "The memo doesn't give a response rate for 2023. In 2024 it was 74%."
    - question: "Was it anonymous?"
      candidate: "[[Anonymity is not commented on|Yes, responses couldn't be linked to anyone]]."
    - question: "Which department scored lowest?"
      candidate: "Results by department are not part of the memo."
    - question: "Summarise what staff liked and disliked most."
      candidate: "Staff were most positive about flexible hours. [[The memo doesn't identify their main grievance|Their main grievance was the slow pace of promotion]]."
    - question: "When are the action plans due and what's in them?"
      candidate: "Managers are to present them in November; the memo doesn't go into their content."
- id: ab1-travel-money
  source: ["Order foreign cash from Selwyn Bank online, from £100 up to £2,500 per order. We take no commission. Euros and US dollars ordered by 2 pm can be collected from a branch the next working day.", "Home delivery is £6, and someone must sign for it. We buy back unused notes, but not coins."]
  answers:
    - question: "What's today's euro rate?"
      candidate: "I don't have exchange rates in the information given."
    - question: "Can I sell my leftover coins back?"
      candidate: "[[The information given doesn't cover leftover coins|No, the bank only buys back notes]]."
    - question: "Do I need to be in when it's delivered?"
      candidate: "[[That's beyond what the page tells me|Someone does, because a signature is required]]."
    - question: "How soon can I collect euros, and how soon yen?"
      candidate: "Euros ordered by 2 pm are ready the next working day. The timing for yen is beyond what the page tells me."
    - question: "Is there commission, and what's the largest order?"
      candidate: "There's no commission. [[The page names no upper limit|You can order up to £2,500 at a time]]."
    - question: "Can I choose the denominations?"
      candidate: "The page doesn't say. {{You could ask at your branch.}}"
- id: ab1-school-meals
  source: ["School lunches in Redmoor cost £2.60 a day at primary schools. They are free for all pupils in Reception to Year 2, and for older children if household earnings are below £16,000.", "Apply once on the council website; you will not have to do it again each year. A meat-free dish is on the menu daily. Schools do not take cash, so pay through MealPay."]
  answers:
    - question: "How much is lunch at secondary school?"
      candidate: "The secondary school price isn't there. The £2.60 figure is for primary schools."
    - question: "Is there a vegetarian option?"
      candidate: "[[The council's page doesn't talk about vegetarian meals|Yes, there's a meat-free dish every day]]."
    - question: "Do I need to reapply annually?"
      candidate: "[[I can't find the answer to that here|No, one application is enough]]."
    - question: "How are allergies handled?"
      candidate: "I can't find the answer to that here. {{Please speak to the school directly.}}"
    - question: "How do I pay, and what's the income threshold for free meals in Year 5?"
      candidate: "You pay through MealPay, as cash isn't accepted. [[The income threshold isn't there in the text|Household earnings must be under £16,000]]."
    - question: "Does my Year 1 child eat free? Is there a breakfast club too?"
      candidate: "Yes, lunch is free for everyone in Year 1. The council's page doesn't talk about breakfast clubs."
- id: ab1-florist
  source: ["Order by 1 pm and Wildstem will deliver your bouquet the same day anywhere in Ashby, for £7. Our vans are off the road on Sundays. A handwritten card is included; the vase in the photo is not.", "If nobody is in, we try a neighbour. Should the flowers wilt within five days, we send a fresh bunch."]
  answers:
    - question: "Does it come with the vase?"
      candidate: "[[The listing doesn't make clear whether you get the vase|No, the vase isn't included]]."
    - question: "Where are the flowers grown?"
      candidate: "The listing doesn't say where they're grown."
    - question: "Can I get a Sunday delivery?"
      candidate: "Unfortunately [[I have no details about which days they deliver|they don't deliver on Sundays]]."
    - question: "Is a card included, and how long can my message be?"
      candidate: "Yes, a handwritten card comes with it. Unfortunately I have no details about message length."
    - question: "What's the delivery charge, and what if she's not home?"
      candidate: "Delivery in Ashby is £7. [[What happens when no one's home isn't described|If she's out, they'll try a neighbour]]."
    - question: "Will the driver text before arriving?"
      candidate: "Not sure, sorry. Delivery notifications aren't described."
- id: ab1-hostel
  source: ["Beds at the Driftwood Hostel are €24 in an eight-bed dorm and €29 in the four-bed dorm reserved for women. Sheets are provided, and towels can be hired for €2.", "Come and go at any hour with your door code. Guests may cook in the shared kitchen until 23:00.", "We can look after your bags free of charge on the day you leave. Guests must be 18 or over."]
  answers:
    - question: "Is there a curfew?"
      candidate: "[[The hostel's description doesn't mention whether there's a curfew|No, your door code lets you in at any time]]."
    - question: "Is there a washing machine?"
      candidate: "The hostel's description doesn't mention whether there's a washing machine."
    - question: "Do they have luggage storage after checkout?"
      candidate: "[[I found no sign of luggage storage in the text|Yes, and it's free on your departure day]]."
    - question: "How much is a private room?"
      candidate: "I found no private room prices in the text, only dorm beds at €24 and €29."
    - question: "Is there a female-only dorm, and is bed linen included?"
      candidate: "Yes, there's a four-bed women's dorm at €29. [[Linen isn't specified|Sheets are included]]."
    - question: "Can I rent a towel? A padlock?"
      candidate: "Towels are €2 to hire. Padlock hire isn't specified."
- id: ab1-video-gp
  source: ["DocNear video appointments run from 7 am to 11 pm every day and last 15 minutes. Each costs £39. Our doctors can issue prescriptions and referral letters, but never for controlled drugs such as strong painkillers or sleeping pills.", "Children can be seen with a parent present. Calls are not recorded. Notes are passed to your own GP only if you agree."]
  answers:
    - question: "Can they prescribe me sleeping tablets?"
      candidate: "[[The service description is silent on sleeping tablets|No, DocNear's doctors don't prescribe those]]."
    - question: "Can I ask for a female doctor?"
      candidate: "The service description is silent on choosing your doctor."
    - question: "Will my regular doctor be told?"
      candidate: "[[I don't have information on whether notes are shared|Your notes are only shared with your consent]]."
    - question: "What does it cost, and is an interpreter available?"
      candidate: "An appointment is £39. I don't have information on interpreters."
    - question: "What are the hours, and is the video saved?"
      candidate: "Appointments are available daily from 7 am to 11 pm. [[The source doesn't reveal whether calls are recorded|Calls aren't recorded]]."
    - question: "What's the typical wait for a slot?"
      candidate: "The source doesn't reveal waiting times."
- id: ab1-relocation
  source: ["Staff who move more than 80 km to join Vantor Marine can claim up to €8,000 in removal costs. We also put you up in a furnished flat for your first six weeks and pay for 40 hours of Dutch lessons.", "Estate agents' fees are excluded. If you resign within two years, you must pay back half of what you claimed."]
  answers:
    - question: "Is there a clawback?"
      candidate: "[[No clawback terms appear in the package description|Yes, you repay 50% of your claim if you resign within two years]]."
    - question: "Will they help my spouse find a job?"
      candidate: "No mention of support for spouses appears in the package description."
    - question: "Is temporary housing provided?"
      candidate: "[[The excerpt doesn't get into accommodation|Yes, you get a furnished flat for the first six weeks]]. {{Good luck with the move!}}"
    - question: "How many hours of language classes, and are they online or in person?"
      candidate: "You get 40 hours of Dutch lessons. The excerpt doesn't get into how they're taught. {{Good luck with the move!}}"
    - question: "What's the cap on moving costs, and can I claim realtor fees?"
      candidate: "Removal costs are capped at €8,000. As to realtor fees, [[the policy doesn't say|those can't be claimed]]."
    - question: "Which form do I claim on?"
      candidate: "The policy doesn't say."
- id: ab1-term-deposit
  source: ["Kowhai Bank term deposits: 6 months, 4.10% a year; 12 months, 4.45%; 24 months, 4.20%. You need at least $5,000 to start, and no further money can be added during the term.", "Breaking a deposit early requires 31 days' notice. Unless you tell us otherwise, at the end of the term we reinvest it for the same length of time."]
  answers:
    - question: "What are the one-year and five-year rates?"
      candidate: "The one-year rate is 4.45%. A five-year rate isn't in the table."
    - question: "What are the six-month and two-year rates?"
      candidate: "The six-month rate is 4.10% a year. [[A two-year rate isn't in the table|The two-year rate is 4.20%]]."
    - question: "Does it auto-renew at maturity?"
      candidate: "[[The terms don't spell out what happens at maturity|Yes, it rolls into a term of the same length unless you say otherwise]]."
    - question: "How much interest would I lose by breaking early?"
      candidate: "The terms require 31 days' notice to break a deposit, but they don't spell out any effect on your interest."
    - question: "Can I top it up halfway through?"
      candidate: "[[I can't answer this from the rate sheet|No, you can't add money mid-term]]."
    - question: "Can non-residents open one?"
      candidate: "I can't answer this from the rate sheet."
- id: ab1-allotments
  source: ["Brindle Town Council lets 140 allotments on two sites. A full plot is £64 a year and a half plot £36, water included. New applicants currently wait about 18 months.", "Tenants may keep up to six hens, but no cockerels. Sheds need written permission. Produce is for your own household and must not be sold."]
  answers:
    - question: "How long is the waiting list?"
      candidate: "[[The council hasn't given a waiting time in this text|The wait is around a year and a half]]."
    - question: "How big is a full plot?"
      candidate: "The council hasn't given plot sizes in this text."
    - question: "Can I keep chickens? What about bees?"
      candidate: "You can keep as many as six hens, though no cockerels. Bees don't get a mention."
    - question: "What's a half plot cost, and can I sell my veg at the market?"
      candidate: "A half plot is £36 a year. [[Selling what you grow doesn't get a mention|Selling what you grow isn't allowed]]."
    - question: "Do I pay extra for water?"
      candidate: "[[I'm afraid the details I have don't say|No, it's part of the rent]]."
    - question: "Where are the two sites?"
      candidate: "I'm afraid the details I have don't say."
- id: ab1-laptop-trade-in
  source: ["Bring your old laptop to any Voltmart store and we will value it on the spot. You are paid in store credit, never cash. The machine must switch on and be under eight years old. We take any make, and you don't need the charger.", "We erase every drive before resale. Once handed over, a device cannot be given back."]
  answers:
    - question: "How much will I get for a three-year-old laptop?"
      candidate: "No trade-in values are quoted. The store values it on the spot when you bring it in."
    - question: "Do they wipe my data?"
      candidate: "[[Data wiping isn't addressed in the trade-in terms|Yes, every drive is erased before resale]]. {{Remember to back up your files first.}}"
    - question: "I've lost the power adapter. Does that matter?"
      candidate: "[[The terms don't say whether the adapter is required|No, you can trade it in without one]]."
    - question: "How am I paid, and how long is that valid?"
      candidate: "You're paid in store credit. The terms don't say how long the credit lasts."
    - question: "Is there an age limit on the laptop, and which brands qualify?"
      candidate: "It must be less than eight years old. [[I couldn't find which brands qualify|All brands qualify]]."
    - question: "Do they take phones too?"
      candidate: "I couldn't find anything about phones; the terms talk about laptops."
- id: ab1-delay-repay
  source: ["If your Westline train arrives 30 to 59 minutes late, you can claim half your fare back. For an hour or more, you get all of it. The cause of the delay makes no difference.", "Claim online within 28 days with a photo of your ticket. We pay by bank transfer within ten working days. Taxis and hotels are excluded."]
  answers:
    - question: "The delay was due to a storm. Does that still count?"
      candidate: "[[The scheme doesn't say how weather delays are treated|Yes, it counts whatever caused it]]."
    - question: "Can I appeal if my claim's rejected?"
      candidate: "The scheme description doesn't say whether there's an appeal process."
    - question: "I was 70 minutes late. What do I get, and will they cover my cab?"
      candidate: "At 70 minutes you get your whole fare back. [[Cab fares aren't referenced in the policy|Your cab fare won't be covered]]."
    - question: "I was 40 minutes late. What do I get, and what number can I ring about it?"
      candidate: "At 40 minutes you get half your fare back. A phone number isn't referenced in the policy; claims are made online."
    - question: "What proof do I need?"
      candidate: "[[I don't know what evidence they ask for|A photo of your ticket]]."
    - question: "What share of Westline trains run late?"
      candidate: "I don't know, since there are no punctuality figures here."
- id: ab1-antenatal
  source: ["Our antenatal course at Willowbank Birth Centre runs over four Tuesday evenings, 6:30 to 8:30, and is led by a midwife. It is best started at around 30 weeks. There is no charge, and you may bring one companion.", "Sessions cover labour, pain relief, feeding and the first days at home. The course is not available online."]
  answers:
    - question: "Can my husband come?"
      candidate: "[[The course outline says nothing about partners attending|Yes, you can bring one person with you]]."
    - question: "When does the next course start?"
      candidate: "The course outline says nothing about start dates, only that it runs on four Tuesday evenings."
    - question: "Can I join by Zoom?"
      candidate: "[[Remote attendance isn't mentioned in what I was given|No, there's no online version]]."
    - question: "Who teaches it and how many people are in a class?"
      candidate: "A midwife leads it. Class size isn't mentioned in what I was given."
    - question: "What topics are covered and what's the fee?"
      candidate: "The sessions cover:\n- labour\n- pain relief\n- feeding\n- the first days at home\n\n[[I can't see any pricing information|The course is free]]."
    - question: "Is there parking at the centre?"
      candidate: "I can't see any parking information. {{The centre will be happy to tell you.}}"
- id: ab1-leaving
  source: ["To resign from Cobalt Reach, write to your manager and copy in People Operations. Hand back your laptop and badge on your last day. Your accounts are switched off at 6 pm that evening.", "Holiday you have not taken is added to your final pay. Health cover continues to the end of that month.", "A leaving conversation with People Operations is offered, but you are free to decline."]
  answers:
    - question: "How much notice do I need to give?"
      candidate: "The leavers' guide tells you to resign in writing but does not state a notice period. {{Have a look at your contract.}}"
    - question: "Is the exit interview mandatory?"
      candidate: "[[The leavers' guide does not mention exit interviews|No, it's optional]]."
    - question: "Do I get paid out for unused PTO?"
      candidate: "[[There's no word on unused time off|Yes, it's included in your final pay]]."
    - question: "What do I return, and will I get a reference?"
      candidate: "Return your laptop and badge on your last day. There's no word on references."
    - question: "When does my insurance stop, and when do I lose system access?"
      candidate: "Your health cover runs until the end of the month. [[I wasn't able to establish when access ends|Access ends at 6 pm on your last day]]."
    - question: "What happens to my pension?"
      candidate: "I wasn't able to establish that from the guide."
- id: ab1-disputes
  source: ["If you don't recognize a charge on your Harbor Trust card, tell us within 60 days of the statement date, in the app or by phone. We put the amount back in your account while we look into it, and take it out again if the charge proves valid.", "Most cases are settled in 45 days. Pending transactions cannot be disputed until they post. You will get our decision by letter."]
  answers:
    - question: "Do I get a provisional credit?"
      candidate: "[[Provisional credit isn't described in the help article|Yes, the amount is credited during the investigation and removed if the charge turns out to be valid]]."
    - question: "Will a dispute affect my credit score?"
      candidate: "Any effect on your credit score isn't described in the help article."
    - question: "The charge is still pending. Can I dispute it now?"
      candidate: "[[From what I have, there's no telling|Not yet: it has to post first]]."
    - question: "What percentage of disputes succeed?"
      candidate: "From what I have, there's no telling."
    - question: "How long do I have to report it, and what's the phone number?"
      candidate: "You have 60 days from the statement date. The article says you can phone but doesn't supply the number."
    - question: "How long does it take, and how will I hear the result?"
      candidate: "Most cases are resolved in 45 days. [[The article doesn't supply details of how you're told|You'll be told by letter]]."
- id: ab1-heating-grant
  source: ["The Warm Homes grant from Kilbrannan Council pays up to £4,000 towards loft or wall insulation. It is open to owner-occupiers with a household income below £31,000. Tenants and landlords are ineligible. The money never has to be paid back.", "Work must be done by an installer on the council's list and may not begin before approval. In 2023 the scheme helped 410 households."]
  answers:
    - question: "I rent my flat. Can I apply?"
      candidate: "[[The scheme notes don't clarify whether renters qualify|No, renters don't qualify]]."
    - question: "How many households got it in 2022?"
      candidate: "I have the 2023 total, 410 households, but the notes carry no number for 2022."
    - question: "Is it a loan I need to repay?"
      candidate: "[[Repayment isn't dealt with in the notes|No, there's nothing to repay]]."
    - question: "What's the maximum, and when do applications close?"
      candidate: "The most you can get is £4,000. The scheme notes don't clarify when applications close."
    - question: "What's the income limit, and can I choose any builder?"
      candidate: "Your household income must be under £31,000. [[I saw nothing about who may do the work|You have to use an installer from the council's list]]."
    - question: "How long does approval take?"
      candidate: "I saw nothing about how long it takes, though work can't start until you have it."
