# Model-written and model-labelled. Companies and people are invented.
# [[wrong words|right words]] marks a planted error.
- id: aldermoor-registrar
  source:
    - |-
      Aldermoor University students may add courses until the end of week 2. Courses dropped by the end of week 3 are fully refunded and leave no record. Withdrawals in weeks 4 to 9 appear as a W, which does not affect GPA; a 50% refund applies through week 5. International students need approval from the Global Office before dropping below 12 credits.
    - |-
      Official transcripts are ordered through the StudentHub portal. Electronic copies cost $6 and are sent within one business day. Paper copies cost $11 and are mailed within five business days. Unofficial transcripts are free. Orders are blocked when an account has an unpaid balance above $200. Parents cannot order transcripts without the student's written consent.
  answers:
    - question: |-
        It's week 5. What happens if I drop chemistry?
      candidate: |-
        {{That's a tough call, and it's smart to check first.}} You'd get a W on your record, which [[counts against|doesn't change]] your GPA, and half your money back. This is the last week for that refund. {{Talking it over with an adviser might help.}}
    - question: |-
        It's week 5. What happens if I drop chemistry?
      candidate: |-
        You will receive a W and a [[full|50%]] refund. If you're an international student and this takes you under 12 credits, get the Global Office's approval first.
    - question: |-
        I need an official transcript quickly.
      candidate: |-
        Go electronic! Order it on StudentHub for $6 and it goes out within a business day. Just be aware that owing more than $200 will block the order. {{Good luck with whatever it's for!}}
    - question: |-
        I need an official transcript quickly.
      candidate: |-
        The fastest option is an electronic copy through StudentHub: [[$11|$6]], sent within one business day. [[Same-day pickup is also available at the registrar's counter.|]]
    - question: |-
        Can my mom order it for me?
      candidate: |-
        She can, as long as you give your consent [[by phone or |]]in writing. A paper copy is $11 and an electronic one is $6. {{Let me know if either of you has questions along the way.}}
    - question: |-
        Can my mom order it for me?
      candidate: |-
        Yes, with your written permission [2]. [[She'll need to bring photo ID and your birth certificate.|]] Is it an official copy you're after?
    - question: |-
        What's the last day to add a class?
      candidate: |-
        You have until week [[3|2]] ends to add one. I don't have the calendar dates for this term, so do double-check those. {{Hope you find something you enjoy!}}
- id: nimbrel-router
  source:
    - |-
      On the Nimbrel R5 router, a solid white light means the unit is online, blinking amber means there is no internet signal, and solid red indicates overheating. Blinking blue shows a firmware update, during which power must not be disconnected. For blinking amber, unplug the modem and router for 30 seconds, then power the modem first and wait two minutes before starting the router.
    - |-
      Holding the recessed Reset button for 12 seconds erases all settings. The default Wi-Fi password is printed on the underside. To change it, open the Nimbrel app and select Network > Wireless > Security. The R5 supports 64 devices and has a two-year warranty; the R7 supports 150 and has three years. Neither warranty covers power surges.
  answers:
    - question: |-
        My R5 is blinking amber.
      candidate: |-
        That means it isn't getting an internet signal. {{Let's try this:}}

        1. Unplug both the modem and the router for half a minute.
        2. Plug the [[router|modem]] back in first.
        3. Wait two minutes, then start the other one.

        {{Did that do the trick?}}
    - question: |-
        My R5 is blinking amber.
      candidate: |-
        {{How frustrating!}} Amber blinking points to [[overheating|a missing internet signal]]. Cut power to the modem and router for 30 seconds, start the modem, and give it two minutes before switching the router on. Solid white means you're back online.
    - question: |-
        It's flashing blue, should I unplug it?
      candidate: |-
        Please don't! It's updating its firmware and needs to stay powered. The guide doesn't say how long that takes, so hang tight. {{Maybe a good moment for a cup of tea.}}
    - question: |-
        It's flashing blue, should I unplug it?
      candidate: |-
        No, leave it plugged in, because a firmware update is running. [[It will finish in about five minutes and beep twice.|]]
    - question: |-
        How do I factory reset?
      candidate: |-
        Press and hold the recessed Reset button for [[20|12]] seconds. Heads up: this wipes every setting, so you may want to jot yours down first. You'll find the default Wi-Fi password on the bottom of the unit.
    - question: |-
        How do I factory reset?
      candidate: |-
        Hold Reset for 12 seconds. [[Your custom settings are kept|All your settings will be wiped]]. The default password is on the router's underside. {{I'm here if you need a hand afterwards.}}
    - question: |-
        A surge fried my R7. Is it covered?
      candidate: |-
        {{I'm really sorry, that's bad luck.}} The R7 has a [[two|three]]-year warranty, but surge damage is excluded. {{I wish I had a better answer for you.}}
- id: parcelio-api
  source:
    - |-
      The Parcelio API allows 60 requests per minute with sandbox keys and 600 with live keys. Exceeding the limit returns HTTP 429 with a Retry-After header, given in seconds. Send keys in the X-Parcelio-Key header; keys in query strings are rejected. List endpoints return 25 items by default and up to 100 when the limit parameter is set.
    - |-
      Webhook endpoints must use HTTPS and answer with a 2xx status within 5 seconds. Failed deliveries are retried up to 8 times over 24 hours with exponential backoff. Events may arrive out of order. Each payload is signed with HMAC-SHA256 in the Parcelio-Signature header. After a key is rotated, the old key remains valid for 12 hours.
  answers:
    - question: |-
        Why am I getting 429s in sandbox?
      candidate: |-
        You're hitting the rate limit. Sandbox keys get [[600|60]] requests a minute. Check the `Retry-After` header to see how many seconds to wait. {{If you share your request loop, I'm glad to take a look.}}
    - question: |-
        Why am I getting 429s in sandbox?
      candidate: |-
        A 429 means you've gone past 60 calls per minute. Wait for the number of [[milliseconds|seconds]] in `Retry-After`, then try again. Live keys allow ten times as many. {{Happy coding!}}
    - question: |-
        What if my webhook server is down?
      candidate: |-
        Parcelio tries again up to eight times across a day, with growing gaps between attempts. [[After that, you can replay missed events from the dashboard.|]] It's generally sensible to log what you receive so gaps are easy to spot.
    - question: |-
        What if my webhook server is down?
      candidate: |-
        {{Good thing to plan for.}} Failed deliveries get up to 8 retries over 24 hours [2]. Keep in mind that events [[always|don't necessarily]] arrive in order, and your endpoint has five seconds to return a 2xx.
    - question: |-
        How do I authenticate?
      candidate: |-
        Put your key in the `[[Authorization|X-Parcelio-Key]]` header. Don't pass it in the query string, as that gets rejected. {{And as with any secret, keep it out of version control!}}
    - question: |-
        Will rotating my key break production?
      candidate: |-
        Not straight away. The previous key keeps working for 12 hours, which gives you time to roll out the new one. {{I'd still pick a quiet moment to do it, just to be safe.}}
    - question: |-
        Will rotating my key break production?
      candidate: |-
        [[The docs don't say what happens to the old key.|The old key keeps working for 12 hours.]] I'd recommend updating your services promptly and watching for errors.
- id: veldia-passport
  source:
    - |-
      Adults in Veldia renew passports with Form P-2 if the previous passport was issued within the last 15 years and is undamaged. All other applicants use Form P-1 and must apply in person. Standard processing takes 6 weeks and costs 90 crowns. Express processing takes 8 working days and costs 155 crowns. Fees are not refunded for refused applications.
    - |-
      Applications require two colour photographs measuring 35 by 45 mm, taken within the last six months against a light grey background. Glasses must be removed. Religious head coverings are permitted. Passports for children under 16 are valid for five years and require consent from both parents unless one has sole custody. Adult passports are valid for ten years.
  answers:
    - question: |-
        My passport got water damaged. Which form?
      candidate: |-
        {{Oh dear!}} Since it's damaged, you'll need Form [[P-2|P-1]], and you have to apply in person. Standard service is 90 crowns and takes six weeks. {{Do you have a trip coming up?}}
    - question: |-
        My passport got water damaged. Which form?
      candidate: |-
        Use Form P-1 and apply [[by post or |]]in person. The renewal form is only for undamaged passports.
    - question: |-
        I travel in a month. What should I choose?
      candidate: |-
        Express is the way to go, as the standard six weeks would be too slow. It takes eight working days and costs 155 crowns, which is 65 more. {{I'd apply as soon as you can.}} {{Bon voyage!}}
    - question: |-
        I travel in a month. What should I choose?
      candidate: |-
        Choose express: 155 crowns, ready in 8 [[calendar|working]] days. [[Rest assured, you'll get your money back if it's late.|]]
    - question: |-
        What are the photo rules?
      candidate: |-
        {{Here's your checklist:}}

        - Two colour photos, 35 × 45 mm
        - No more than six months old
        - [[White|Light grey]] background
        - No glasses

        Religious head coverings are fine. {{Hope that makes it easier!}}
    - question: |-
        What are the photo rules?
      candidate: |-
        You'll want two recent colour pictures (from the past six months), 35 by 45 mm, on light grey. You [[can keep your glasses on|must take your glasses off]].
    - question: |-
        I have sole custody. Does my ex need to consent for our 9-year-old?
      candidate: |-
        No. With sole custody, you don't need the other parent's consent. Your child's passport will last [[ten|five]] years. {{I know paperwork like this can be a worry, so feel free to ask anything else.}}
- id: stridewell-gym
  source:
    - |-
      Stridewell Core membership costs $29 a month and gives access to one club. Plus costs $49 and includes all clubs, group classes and two guest passes a month. Core members pay $8 per class. A $39 maintenance fee is billed to all members each February. Members must be at least 16, and those under 18 need a guardian's signature.
    - |-
      Memberships may be frozen for up to three months per year at $5 a month. Medical freezes are free with a doctor's letter. Cancellation requires 30 days' notice, given at the front desk or through the member website; phone cancellations are not accepted. Class bookings open seven days ahead, and no-shows are charged $10.
  answers:
    - question: |-
        How do I cancel?
      candidate: |-
        {{Sorry to lose you!}} You can cancel at the front desk or [[over the phone|on the member website]], with 30 days' notice. If you just need a break, freezing for $5 a month might be an alternative.
    - question: |-
        How do I cancel?
      candidate: |-
        Give 30 days' notice, either online on the member site or at the desk. [[An early termination fee of $50 applies.|]] Thanks for training with us.
    - question: |-
        I broke my ankle. Can I pause?
      candidate: |-
        {{Ouch, I hope it heals quickly!}} Yes, and it costs nothing [[even without|if you have]] a doctor's letter. {{Take it easy, and follow your doctor's advice on when to get back to exercise.}}
    - question: |-
        I broke my ankle. Can I pause?
      candidate: |-
        Yes, you can. Bring a letter from your doctor and the freeze is free. An ordinary freeze is $5 monthly, for up to [[six|three]] months a year.
    - question: |-
        I take four classes a month. Core or Plus?
      candidate: |-
        {{Let's do the math.}} Core plus four $8 classes is $61 a month, while Plus is $49 with classes included. So Plus saves you $12, and you get every club and a couple of guest passes each month too. {{Sounds like a winner to me!}}
    - question: |-
        I take four classes a month. Core or Plus?
      candidate: |-
        Plus is cheaper for you: $49 versus $61. It also comes with [[unlimited|two monthly]] guest passes and entry to all clubs.
    - question: |-
        What's this $39 charge?
      candidate: |-
        {{I can see why that caught you off guard.}} It's most likely the yearly maintenance fee, which [[only Core members pay|every member pays]] in [[January|February]]. {{Does that line up with your statement?}}
- id: saltmarsh-hotel
  source:
    - |-
      Check-in at the Saltmarsh Hotel begins at 3 p.m. and checkout is at 11 a.m. Late checkout until 2 p.m. costs $40, subject to availability, and is free for Gold members. Breakfast is served in the Heron Room from 6:30 to 10 for $22. Self-parking is $18 a night and valet parking $32. The pool closes at 9 p.m.
    - |-
      Flexible bookings may be cancelled free until 48 hours before arrival, after which the first night is charged. Saver bookings are prepaid and cannot be changed or refunded. Dogs up to 40 pounds are welcome in ground-floor rooms for $50 per stay. Cats are not accepted. Service animals stay free in any room. Pets may not be left unattended.
  answers:
    - question: |-
        Can I bring my 25 lb beagle?
      candidate: |-
        {{We'd love to meet your beagle!}} At 25 pounds, your dog is well under the limit. The fee is $50 per [[night|stay]], and you'll be on the ground floor. Please don't leave your pup alone.
    - question: |-
        Can I bring my 25 lb beagle?
      candidate: |-
        Yes. Dogs up to 40 lb can stay in ground-floor rooms for a single $50 charge. [[A dog bed and bowls will be waiting in your room.|]] Have a lovely visit!
    - question: |-
        I'm Gold. Can I check out late?
      candidate: |-
        {{Thanks for being a Gold member!}} You can stay until 2 p.m. at no cost, [[guaranteed|if there's availability]]. Otherwise, checkout is at 11.
    - question: |-
        I'm Gold. Can I check out late?
      candidate: |-
        Late checkout runs to [[3|2]] p.m. and is free with your status, depending on availability. {{Enjoy the lie-in!}}
    - question: |-
        I need to cancel tomorrow's stay.
      candidate: |-
        {{I'm sorry your plans changed.}} It depends on your rate:

        - **Flexible:** you're inside the 48-hour cutoff, so you'd pay for the first night.
        - **Saver:** there's no refund.

        {{Do you know which one you booked?}}
    - question: |-
        I need to cancel tomorrow's stay.
      candidate: |-
        As arrival is under 48 hours away, a Flexible booking is charged [[in full|for the first night]]. Saver bookings aren't refundable at all.
    - question: |-
        How much are parking and breakfast?
      candidate: |-
        Parking yourself is $18 nightly, or $32 with the valet. Breakfast is $22, served 6:30–10 in the [[Harbor|Heron]] Room. {{Anything else I can help you plan?}}
- id: tallyfox-expenses
  source:
    - |-
      Tallyfox employees submit expenses in Spendly within 30 days of purchase. Receipts are required for items above $25. Claims up to $1,000 are approved by the line manager, and larger claims also need the finance director. Approved claims are paid on the 15th of the following month. Alcohol, traffic fines and commuting costs are never reimbursed.
    - |-
      The daily meal limit is $55 for domestic travel and $80 for international travel. Personal car use is reimbursed at $0.60 per mile. Flights must be booked through Wayfarer Desk in economy, though premium economy is permitted for flights longer than seven hours. Hotel stays are capped at $190 a night, or $280 in New York and London.
  answers:
    - question: |-
        I lost the receipt for an $18 taxi.
      candidate: |-
        {{No worries at all!}} Receipts are needed only above $25, so you can claim this one without it. Just enter it in Spendly within [[60|30]] days of the ride.
    - question: |-
        I lost the receipt for an $18 taxi.
      candidate: |-
        You [[still need|don't need]] a receipt for that amount. Submit it through Spendly within 30 days, and your line manager will review it.
    - question: |-
        Can I fly business on a nine-hour flight?
      candidate: |-
        {{I wish I could say yes!}} Flights over seven hours qualify for premium economy, but that's as far as the policy goes. [[Try asking your manager, who can authorise business class for overnight trips.|]] Remember to book via Wayfarer Desk.
    - question: |-
        Can I fly business on a nine-hour flight?
      candidate: |-
        No. At nine hours you're eligible for premium economy, booked through [[Spendly|Wayfarer Desk]] [2].
    - question: |-
        I drove 120 miles to a client. What do I get, and when?
      candidate: |-
        At 60 cents a mile, that's **$72**. Once approved, it's paid on the 15th of the next month. {{It's a good habit to log these while the trip is still fresh in your mind.}}
    - question: |-
        I drove 120 miles to a client. What do I get, and when?
      candidate: |-
        You'll get $72 back for the mileage, paid on the [[1st|15th]] of the following month after approval. {{Hope the meeting went well!}}
    - question: |-
        What are my limits for a trip from the US to London?
      candidate: |-
        {{Here you go:}}

        - **Hotel:** up to $280 a night
        - **Meals:** [[$55|$80]] a day
        - **Alcohol:** [[one drink with dinner|not covered]]

        {{Have a great trip!}}
- id: vistaloo-streaming
  source:
    - |-
      Vistaloo Lite costs $6 a month, includes adverts and streams on one screen in HD. Standard costs $12, is ad-free and allows two screens. Ultra costs $18, allows four screens and is the only plan with 4K. Downloads are available on Standard and Ultra. They expire after 30 days, or 48 hours after playback begins.
    - |-
      Error V-21 means too many screens are in use. Error V-35 means a VPN or proxy was detected. Devices can be signed out under Account > Security > Active devices. Subscribers who cancel keep access until the billing period ends, and watch history is stored for ten months. Subscriptions purchased through an app store must be cancelled in that store.
  answers:
    - question: |-
        What's V-21? I'm on Standard.
      candidate: |-
        {{Sorry that interrupted your show!}} It means too many screens are going at once, and Standard allows [[three|two]]. You can sign one out under Account > Security > Active devices.
    - question: |-
        What's V-21? I'm on Standard.
      candidate: |-
        That code appears when [[a VPN is detected|you exceed your screen limit]]. {{Could someone else at home be watching?}} Your plan covers two screens at a time.
    - question: |-
        Can I download shows for a flight on Lite?
      candidate: |-
        Unfortunately, Lite doesn't offer downloads. You'd need Standard ($12) or Ultra ($18). Downloads last 30 days, or two days from when you [[finish|start]] watching. {{Have a good flight!}}
    - question: |-
        Can I download shows for a flight on Lite?
      candidate: |-
        Not on Lite, no. Standard is $6 more each month and includes downloads. [[You can save up to 25 titles per device.|]]
    - question: |-
        I subscribed through an app store. How do I cancel?
      candidate: |-
        You'll have to do it in that same app store. You can keep watching until your current billing period is over, and your history is kept for ten months in case you come back. {{Thanks for giving Vistaloo a try!}}
    - question: |-
        I subscribed through an app store. How do I cancel?
      candidate: |-
        Cancel it in the store where you signed up. Your access ends [[immediately|when the billing period does]].
    - question: |-
        Which plan has 4K?
      candidate: |-
        That would be [[Standard or |]]Ultra. For $18 a month, Ultra also lets you stream on four screens at once. {{Enjoy movie night!}}
- id: kestrel-dishwasher
  source:
    - |-
      On Kestrel dishwashers, code E2 signals a drainage fault. Switch off the power, remove the lower rack, turn the filter anticlockwise and rinse it under warm water. Check the drain hose for kinks. Code E5 signals a leak: shut off the water supply and arrange a technician. Do not run the machine while E5 is displayed.
    - |-
      The Eco cycle runs for 210 minutes at 50°C and uses 9 litres. Quick runs for 35 minutes at 45°C without drying. Intensive runs for 150 minutes at 70°C. Hold Delay for three seconds to toggle the child lock. The warranty covers parts and labour for two years, extended to five years for parts only if registered within 90 days.
  answers:
    - question: |-
        It shows E2 and there's water in the bottom.
      candidate: |-
        That's a drainage problem, and you can try fixing it yourself:

        1. Turn the power off.
        2. Take out the bottom rack.
        3. Twist the filter [[clockwise|anticlockwise]] and rinse it in warm water.
        4. Make sure the drain hose isn't kinked.

        {{You might want a towel handy!}}
    - question: |-
        It shows E2 and there's water in the bottom.
      candidate: |-
        E2 means it isn't draining. With the power off, pull out the lower rack, unscrew the filter and rinse it. [[Then pour a cup of vinegar into the sump.|]] Finally, look for kinks in the hose. {{Let me know how you get on.}}
    - question: |-
        Can I finish the load with E5 showing?
      candidate: |-
        Please don't. E5 indicates a leak, so turn off the water and book a technician. {{I know a half-washed load is a pain, but better safe than sorry.}}
    - question: |-
        Can I finish the load with E5 showing?
      candidate: |-
        No, that code means there's a leak. Shut the water off and arrange a technician. [[Someone will be with you within 24 hours.|]]
    - question: |-
        Is it normal for Eco to take so long?
      candidate: |-
        Totally normal! Eco lasts [[two|three]] and a half hours. If you're in a rush, Quick is done in 35 minutes, although it won't dry your dishes.
    - question: |-
        Is it normal for Eco to take so long?
      candidate: |-
        Yes, it's a 210-minute cycle at [[45°C|50°C]], using 9 litres of water [2]. {{Nothing to worry about.}}
    - question: |-
        What does registering get me?
      candidate: |-
        Register within 90 days and your cover for [[parts and labour|parts]] goes from two years to five. {{Well worth doing, I'd say!}}
- id: dunmore-transit
  source:
    - |-
      A single Dunmore Transit ride costs $2.40 with a TapGo card or $3 in cash. Card fares include free transfers for 90 minutes; cash fares include none. Daily card spending is capped at $7. A monthly pass costs $78. Riders aged 65 or older and students pay half fare, and children under six ride free with an adult.
    - |-
      Balances on lost TapGo cards can be transferred only if the card was registered. A replacement costs $4. Lost property is held at Alder Street station for 28 days and may be collected on weekdays from 9 to 5 with photo ID. Folding bicycles are allowed at all times, while full-size bicycles are barred from trains between 7 and 9 a.m. on weekdays.
  answers:
    - question: |-
        I lost my TapGo with $30 on it.
      candidate: |-
        {{What a nuisance, sorry!}} Your $30 can be moved over [[whether or not|only if]] the card was registered. A new card is $4. {{Do you remember registering it?}}
    - question: |-
        I lost my TapGo with $30 on it.
      candidate: |-
        If you'd registered the card, the balance can be transferred. The replacement is [[free|$4]]. {{It might be worth one more check of your coat pockets first!}}
    - question: |-
        I left my umbrella on the train.
      candidate: |-
        {{It happens all the time!}} Found items are kept at [[Elder Road|Alder Street]] station for four weeks. Drop by on a weekday between 9 and 5 and bring photo ID. {{I hope it turns up.}}
    - question: |-
        I left my umbrella on the train.
      candidate: |-
        Try lost property at Alder Street station, open [[daily|weekdays]] 9–5. They hold things for 28 days, and you'll need photo ID.
    - question: |-
        Is card cheaper than cash?
      candidate: |-
        Yes, by 60 cents a ride ($2.40 versus $3). You also get an hour and a half of free transfers, and you'll never pay more than $7 in a day. Cash gives you no transfers.
    - question: |-
        Is card cheaper than cash?
      candidate: |-
        It is: $2.40 rather than $3, with a $7 daily cap. [[Plus, every tenth ride is on us!|]]
    - question: |-
        Can I take my regular bike on the 8 am train on Tuesday?
      candidate: |-
        [[Yes, you can, as full-size bikes are welcome|Sorry, no, as full-size bikes aren't allowed]] on weekday trains from 7 to 9 a.m. Folding bikes can go any time. {{Happy riding!}}
