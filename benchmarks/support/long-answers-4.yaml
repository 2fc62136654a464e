# Model-written and model-labelled. Companies and people are invented.
# [[wrong words|right words]] marks a planted error.
# Double braces mark a sentence that states nothing checkable.
- id: burrowgate-pest
  source:
    - |-
      Burrowgate charges $160 for ant treatment, $210 for mice and $650 for bed bug heat treatment. Inspections are free for homeowners and $45 for commercial premises. Tenants need their landlord's written permission before treatment. Ant and mouse treatments are guaranteed for 90 days and bed bug treatment for 30 days, with free return visits in that time. Burrowgate does not remove bees or bats.
    - |-
      Before spraying, customers must clear worktops, seal food away and cover fish tanks with the pump switched off. People and pets must stay out for four hours. Treated floors should not be mopped for ten days. Ant activity may rise for the first week, which is normal. Appointments can be moved free with 24 hours' notice; later changes cost $35. Payment is due after the visit.
  answers:
    - question: |-
        How do I get ready for spraying? I have a cat and a fish tank.
      candidate: |-
        {{Thanks for thinking of your pets!}} {{Here's your checklist:}}

        1. **Kitchen:** Clear the worktops and seal up any food.
        2. **Fish:** Cover the tank and [[leave the pump running|turn the pump off]].
        3. **You and your cat:** Plan to be out of the house for four hours.

        Afterwards, don't mop the treated floors for ten days. {{Getting the cat carrier out the night before might save you a chase.}} {{Let me know if there's anything else you're unsure about.}}
    - question: |-
        There are more ants three days after treatment!
      candidate: |-
        {{I can see why that's alarming, it's the opposite of what you hoped for!}} It's actually normal to see more of them during the first week, and you're only on day three.

        - **For now:** Avoid mopping the treated floors until ten days have passed.
        - **If they persist:** Your treatment is guaranteed for [[30|90]] days, and return visits in that time are free.

        {{Hang in there, and try to keep crumbs to a minimum.}} {{Feel free to check back with me anytime.}}
    - question: |-
        I rent and I have mice. Can I book?
      candidate: |-
        {{I'm sorry, hearing scratching in your own home is unsettling.}} {{Let's get you some peace and quiet.}} Yes, you can, but as a tenant you'll need your landlord's permission first[[, and a quick phone call from them is enough| in writing]].

        - **Price:** Mouse treatment is $210, paid after the visit.
        - **Guarantee:** You're covered for 90 days, with free return visits.

        {{It may be worth asking your landlord whether they'd help with the cost.}} {{Would you like me to help you draft a message to them?}}
    - question: |-
        Can you remove bees from my shed?
      candidate: |-
        {{Thanks for getting in touch, and I hope nobody has been stung.}} {{That must have been quite a discovery.}} Unfortunately, bees are something Burrowgate doesn't remove, and the same goes for bats.[[ We can send one of our partner beekeepers to collect them for free, though.|]]

        {{In the meantime, a little caution goes a long way:}}

        - {{It's best to give the shed some space.}}
        - {{Try to keep children and pets away from it.}}

        {{I'm sorry I can't be more help with this one.}} {{Is there anything else you need?}}
- id: glossarly-tutoring
  source:
    - |-
      Glossarly language lessons last 50 minutes and cost one token. Tokens cost $24 each or $200 for ten, and expire after 180 days. A 25-minute trial costs $6 and is limited to one per tutor. Group classes cost $9 and have up to five learners. Lessons take place in the Glossarly classroom in a web browser. Paying a tutor outside the platform leads to account closure.
    - |-
      Lessons can be rescheduled free up to 12 hours before the start under Calendar > Upcoming. Later cancellations use the token. Tutors wait 15 minutes for a late student. If a tutor does not attend, the student should report it within three days, and the token is returned with a $5 credit. Lessons are recorded only if both people agree. Unused tokens are refundable within 30 days of purchase.
  answers:
    - question: |-
        My tutor didn't show up today.
      candidate: |-
        {{I'm so sorry, it's disappointing to set time aside and be left waiting.}} {{Here's how to put it right:}}

        - **Report it:** You have three days to let us know.
        - **What you get:** Your token comes back, along with a [[free extra lesson|$5 credit]].

        If you'd like to try someone new, a 25-minute trial is $6. {{Please don't let this knock your motivation, as you're doing great by showing up.}} {{Is there anything else I can help you with today?}}
    - question: |-
        My lesson is tomorrow evening, over 24 hours away. Can I move it?
      candidate: |-
        {{No problem, life gets busy!}} Yes, you can move it for free, since you're well ahead of the 12-hour cutoff.

        1. **Open** [[Lessons > Manage|Calendar > Upcoming]].
        2. **Reschedule** the lesson to a time that suits you.

        If you leave it later than that and cancel, the token will be used up. {{A quick note to your tutor would be a friendly touch.}} {{Good luck with your studies, and let me know if you run into any trouble.}}
    - question: |-
        Is the ten-pack worth it if I take one lesson a week?
      candidate: |-
        {{A weekly lesson is a great rhythm!}} Yes, it would save you money:

        - **One at a time:** Ten lessons at $24 come to $240.
        - **Ten-pack:** You pay $200, which is $40 less.

        Tokens last for 180 days, and you'd get through yours in ten weeks. If you change your mind, unused ones can be refunded [[any time before they expire|within 30 days of buying them]]. {{Little and often really is the way to learn.}} {{Anything else I can help with?}}
    - question: |-
        My tutor offered a discount if I pay her directly.
      candidate: |-
        {{I can see why that's tempting, and I'm glad you asked first.}} Please don't take her up on it, because paying a tutor outside Glossarly leads to [[a warning the first time|your account being closed]].

        {{If cost is a concern, here are some other ways to save:}}

        - **Buy ten tokens** for $200, which brings each lesson down to $20.
        - **Join a group class** for $9, with no more than five learners.

        {{A polite no is all you need.}} {{Would you like help wording it?}}
- id: axlewood-roadside
  source:
    - |-
      Axlewood Basic costs $60 a year and tows up to 10 miles. Axlewood Extra costs $105 and tows up to 100 miles. Further miles cost $4 each. Both plans allow four callouts a year, and additional callouts cost $75. Cover follows the member in any car, including as a passenger. It starts 48 hours after joining. Motorcycles and trailers are covered only on Extra.
    - |-
      Members request help in the app under Get Help or by calling 555-0134, and must be with the vehicle and show photo ID. Jump starts, tyre changes and lockouts are included. A tyre change requires a usable spare; otherwise the car is towed. Fuel delivery is included, but Basic members pay for the fuel. Up to two people may ride in the tow truck. Repairs at a garage are not covered.
  answers:
    - question: |-
        I'm on Basic and need a 25-mile tow.
      candidate: |-
        {{I'm sorry you've broken down, and I hope you're somewhere safe.}} Your plan includes the first 10 miles, and the other 15 are $4 each, so you'd pay **$60**.

        1. **Request help** under Get Help in the app, or call 555-0134.
        2. **Stay with the car** and have your photo ID ready.

        Up to [[four|two]] people can ride along in the truck. Any repairs at the garage would be at your own expense. {{Let me know if you need anything while you wait.}}
    - question: |-
        I'm a passenger in my friend's car and the battery's dead. Am I covered?
      candidate: |-
        {{What a nuisance, but your friend is lucky to have you along!}} Yes, your membership goes wherever you do, even when you're just a passenger, and jump starts are included.

        Use **Get Help** in the app or ring 555-0134. You'll need to be with the car and show your photo ID. [[Jump starts don't count toward|It will count as one of]] your four callouts for the year. {{Do wait somewhere well clear of traffic.}} {{I hope you're moving again soon!}}
    - question: |-
        I have a flat and no spare.
      candidate: |-
        {{That's bad luck, and I'm sorry it's interrupted your day.}} Without a usable spare, the tyre can't be changed, so your car will be towed instead. {{How far depends on your plan:}}

        - **Basic:** up to 10 miles
        - **Extra:** up to 100 miles

        Beyond that, it's $4 a mile. Call 555-0134 or tap **Get Help** in the app[[, and a truck will reach you within 45 minutes|]]. {{Please put your own safety first while you wait.}} {{Which plan are you on?}}
    - question: |-
        I ride a motorcycle and leave on a trip next week. Which plan?
      candidate: |-
        {{That sounds like a fantastic trip!}} You'll need **Extra**, as Basic doesn't cover motorcycles. {{Here's what you get:}}

        - **Price:** $105 a year
        - **Towing:** up to 100 miles
        - **Callouts:** four a year, then $75 each

        Your cover begins [[as soon as you join|two days after you join]], so you'll be set for next week if you sign up now. {{Giving the bike a once-over before you go is always wise.}} {{Ride safely, and let me know if you have more questions!}}
- id: norrow-procurement
  source:
    - |-
      Norrow staff raise purchase requests in BuyDesk under Requests > New. Orders up to $1,000 are approved by the line manager, and larger orders by the department director. Orders above $5,000 also need three written quotes. Splitting an order to stay below a threshold is prohibited. All software, including free trials, requires a Security review, which takes ten working days. A purchase order must exist before work begins.
    - |-
      New suppliers complete the onboarding form and provide a tax certificate and a bank letter. Setup takes five working days. Invoices must quote the purchase order number and are paid 30 days after receipt, in a run each Thursday. The requester must confirm delivery in BuyDesk before payment is released. Changes to supplier bank details are verified by Finance by telephone and are never accepted by email alone.
  answers:
    - question: |-
        I need to buy a $6,500 microscope.
      candidate: |-
        {{Happy to help you get that moving!}} {{Here's the process:}}

        1. **Collect three written quotes**, since you're above $5,000.
        2. **Raise the request** in BuyDesk under Requests > New.
        3. **Get approval** from your [[line manager|department director]].

        If the supplier is new to Norrow, allow five working days for them to be set up. {{It's a good idea to ask each vendor about the same specification so you can compare fairly.}} {{Let me know if you'd like help with any of these steps.}}
    - question: |-
        My supplier says they haven't been paid.
      candidate: |-
        {{That's an awkward message to get, so let's work out what's going on.}} {{There are three things to check:}}

        - **Delivery:** Have you confirmed it in BuyDesk? Payment is held until you do.
        - **Invoice:** It has to show the purchase order number.
        - **Timing:** Invoices are paid 30 days after [[the invoice date|they're received]], in the Thursday run.

        {{A short note to say you're looking into it will probably be appreciated.}} {{Tell me what you find and we can go from there.}}
    - question: |-
        Can I start a free trial of a design app?
      candidate: |-
        {{Thanks for checking first, that's really appreciated!}} You'll need a Security review before you start, because the rule applies to all software, even free trials. The review takes ten working days[[, though your manager can fast-track it if it's urgent|]].

        {{I know that can feel slow when you're keen to try something new.}} {{In the meantime, it might be useful to list what you want to test, so you can hit the ground running.}} {{Is there anything else I can help with?}}
    - question: |-
        A supplier emailed me new bank details. What do I do?
      candidate: |-
        {{You were right to pause and ask.}} An email by itself is never enough to change a supplier's bank details. The change has to be verified over the phone by [[you, as the requester|Finance]].

        {{A few general precautions are worth keeping in mind:}}

        - {{Be cautious about links or attachments in unexpected messages.}}
        - {{Don't let an urgent tone rush you.}}

        {{It may be perfectly genuine, but it's better to be sure.}} {{Let me know if you have any other questions.}}
- id: gemmery-jewellers
  source:
    - |-
      Gemmery resizes rings once for free within 90 days of purchase, and for $55 afterwards. Rings can go up or down by two sizes at most. Titanium and full eternity rings cannot be resized. Resizing takes eight business days. Engraving costs $30 for up to 20 characters and adds three business days. Cleaning and inspection are free for life at any Gemmery shop.
    - |-
      Unworn jewellery can be returned within 30 days with its certificate and box. Engraved items and earrings cannot be returned. The lifetime warranty covers manufacturing faults, and covers lost stones only if the piece has been inspected every 12 months. Work by another jeweller ends the warranty. Orders ship in plain packaging and require an adult's signature. They can be sent to a shop for collection instead.
  answers:
    - question: |-
        My gold solitaire is one size too big. Bought it a month ago.
      candidate: |-
        {{Congratulations on the ring, and let's get it fitting properly!}} As you bought it only a month ago, you're within the 90 days for your one free resize.

        - **Range:** Rings can be changed by up to two sizes, so one is fine.
        - **Timing:** It takes [[three|eight]] business days.

        Please don't take it to another jeweller, since that would end your warranty. {{Until then, you may want to keep it somewhere safe so it doesn't slip off.}} {{Can I help with anything else?}}
    - question: |-
        I'm proposing and we live together. How do I keep delivery secret?
      candidate: |-
        {{How exciting, congratulations in advance!}} {{Let's keep that surprise safe.}} {{There are two things working in your favour:}}

        - **Plain packaging:** The parcel is unmarked, though an adult has to sign for it.
        - **Shop collection:** You can have it sent to a Gemmery shop and pick it up yourself.

        [[The charge will also appear under a discreet name on your bank statement. |]]{{It might be wise to think of a good hiding place now.}} {{I hope it's a magical moment, and I'm here if you need anything else!}}
    - question: |-
        A stone fell out of my ring. Is it covered?
      candidate: |-
        {{Oh, I'm so sorry, that's heartbreaking with a piece you love.}} It may be. The lifetime warranty includes lost stones if both of these are true:

        - **Inspections:** The ring has been checked every [[two years|year]].
        - **No outside work:** No other jeweller has worked on it.

        Inspections are free at any of our shops. {{For now, I'd stop wearing it and have a careful look wherever you last noticed the stone.}} {{Do you remember when it was last looked at?}}
    - question: |-
        If I engrave a bracelet, can she still return it?
      candidate: |-
        {{What a thoughtful gift, and it's smart to ask first.}} No, once it's engraved it can't be returned[[, only exchanged for store credit|]].

        {{Here's how the two choices compare:}}

        - **Engraved:** It's $30 for up to 20 characters and takes three extra business days.
        - **Plain:** She can return it within 30 days, unworn and with its box and certificate.

        {{If you're unsure of her taste, a friend of hers might offer a hint.}} {{Would you like help choosing the words?}}
- id: kinroot-dna
  source:
    - |-
      Kinroot's Origins kit costs $69 and reports ancestry and relative matches. The Heritage kit costs $119 and adds a year of access to historical records. Neither gives health information. Customers must be 18 or older. Do not eat, drink or smoke for 30 minutes before giving the saliva sample. Kits must be activated online before posting. Results take six weeks from arrival at the laboratory.
    - |-
      If a sample fails, one replacement kit is sent free. Relative matching is off by default and is enabled under Privacy > Matches. Raw data can be downloaded under Settings > My data. Deleting an account erases results and destroys the stored sample within 30 days, and cannot be undone. Kinroot does not share data with insurers or employers. Unused kits are refundable for 45 days.
  answers:
    - question: |-
        My kit arrived. What do I do?
      candidate: |-
        {{How exciting, you're about to learn more of your family's story!}} {{Here are the steps:}}

        1. **Wait** half an hour after eating, drinking or smoking.
        2. **Give** your saliva sample.
        3. **Activate** the kit online before it goes in the post.
        4. **Send** it off.

        Your results will be ready six weeks after [[you post it|it reaches the lab]]. {{While you wait, it could be fun to ask older relatives what they remember.}} {{Let me know if anything's unclear!}}
    - question: |-
        I have my results but see no relatives.
      candidate: |-
        {{That must feel like an anticlimax after all the waiting!}} The likely reason is that relative matching is switched off until you choose to turn it on. You can do that under **Privacy > Matches**[[, as long as you have the Heritage kit|]].

        {{Before you do, it's worth taking a moment to think about how you'd feel about an unexpected discovery.}} {{There's no rush at all.}} {{If you still don't see anyone afterwards, let me know and we'll look at it together.}}
    - question: |-
        I want my data gone.
      candidate: |-
        {{That's entirely your call, and I understand.}} Deleting your account will take care of it. {{Here's what to know first:}}

        - **What's removed:** Your results are erased and your stored sample is destroyed within [[45|30]] days.
        - **It's final:** You can't reverse it afterwards.
        - **Keeping a copy:** You can download your raw data beforehand under Settings > My data.

        {{Take whatever time you need to decide.}} {{Is there a particular concern I can help with in the meantime?}}
    - question: |-
        My sample failed. Do I have to pay again?
      candidate: |-
        {{I'm sorry, that's frustrating when you've been looking forward to your results.}} No, if this is your first failed sample, you'll be sent a replacement kit for free[[, and it will jump to the front of the lab queue|]].

        {{When it arrives, keep these in mind:}}

        - **Beforehand:** Avoid food, drink and smoking for 30 minutes.
        - **Before posting:** Activate the kit online.

        {{Please don't blame yourself.}} {{Thank you for being so patient.}} {{I hope the second try goes smoothly, and I'm here if you need anything.}}
- id: starlow-cinema
  source:
    - |-
      Starlow Cinemas' Unlimited pass costs £18 a month, with a three-month minimum term, and covers all standard screenings. Holders pay £3 extra for 3D and £5 extra for recliner screens. The pass gives 10% off snacks and excludes live opera and theatre. Holders can have three advance bookings at once. Missing three booked films in a month suspends advance booking for 14 days.
    - |-
      Tickets can be cancelled until one hour before the film under My Tickets, for a refund as a gift card. The 90p booking fee is not refunded. Customers may bring cold snacks and soft drinks, but not hot food or alcohol. Subtitled screenings are on Tuesdays and Sundays. A carer is admitted free with an Access card. Films rated 15 or 18 may require photo ID.
  answers:
    - question: |-
        I can't make tonight's film, in four hours. Refund?
      candidate: |-
        {{Sorry you have to miss it!}} Yes, you can cancel up to an hour before the film starts, so you have about three hours to do it.

        1. **Open** My Tickets.
        2. **Cancel** tonight's booking.

        The money comes back [[to your original payment method|as a gift card]], apart from the 90p booking fee. {{I'd do it now so it doesn't slip your mind.}} {{I hope you get to catch the film another day, and let me know if you need anything else.}}
    - question: |-
        What does Unlimited include?
      candidate: |-
        {{Great question, especially if you're a regular!}} For £18 a month, you can see as many standard screenings as you like. {{Here are the details:}}

        - **Upgrades:** 3D is £3 extra and recliners are £5 extra.
        - **Snacks:** You get 10% off.
        - **Live opera and theatre:** These are [[included too|not included]].
        - **Commitment:** You sign up for at least three months.

        {{It's worth counting how often you went last year to see if it suits you.}} {{Would you like to know anything else?}}
    - question: |-
        Can we bring our own food?
      candidate: |-
        {{A film just isn't the same without something to nibble!}} Yes, within a couple of limits:

        - **Fine to bring:** cold snacks and soft drinks[[, as long as they're in sealed packaging|]]
        - **Leave at home:** hot food and alcohol

        If you have an Unlimited pass, you'll also get 10% off snacks you buy here. {{Your neighbours will probably thank you for choosing quiet wrappers.}} {{Enjoy the film, and let me know if there's anything else I can help with before your visit!}}
    - question: |-
        My dad is hard of hearing and I'm his carer. What do you offer?
      candidate: |-
        {{How lovely that you're planning a trip together.}} {{Two things may help:}}

        - **Subtitles:** Subtitled screenings run on [[Thursdays|Tuesdays]] and Sundays.
        - **Your ticket:** As his carer, you get in free with an Access card.

        If he isn't up to it on the day, you can cancel until an hour before the film and get a gift card refund, less the booking fee. {{Arriving a little early can make things more relaxed.}} {{I hope you both enjoy it, and do ask if you need more.}}
- id: thermora-thermostat
  source:
    - |-
      The Thermora thermostat needs a C-wire or the $25 power adapter. It works with gas, oil and heat pump systems, but not with electric baseboard heaters. Turn off power at the breaker and photograph the existing wiring before installing. Professional installation costs $110. The warranty lasts two years, or three when it is professionally installed. Up to four room sensors can be added at $30 each.
    - |-
      Schedules are set in the app under Comfort > Schedule and keep running without Wi-Fi. A manual temperature change lasts until the next scheduled period. Away mode starts when every household phone has left home. A four-digit screen lock can be set under Device > Access. Energy reports are emailed monthly. No subscription is required. Holding the dial for eight seconds restarts the thermostat without erasing settings.
  answers:
    - question: |-
        Can I install it myself? I have gas heat and no C-wire.
      candidate: |-
        {{It's great that you're up for a bit of DIY!}} Yes, it works with gas heating, but without a C-wire you'll need the $25 power adapter. {{Before you begin:}}

        1. **Cut the power** at the breaker.
        2. **Take a picture** of your current wiring.

        If you'd rather hand it over, professional installation is $110 and extends your warranty from two years to [[five|three]]. {{There's no shame in calling a pro if anything looks unfamiliar.}} {{Let me know how it goes!}}
    - question: |-
        I turn the heat up and it goes back down later.
      candidate: |-
        {{That would puzzle anyone, and I'm sorry for the chilly surprises!}} What you're seeing is your schedule taking over. When you change the temperature by hand, it only holds [[for two hours|until the next scheduled period begins]].

        To make the change stick:

        1. **Open** the app.
        2. **Go to** Comfort > Schedule.
        3. **Set** the temperature you'd like.

        {{It may take a few days of tweaking to find what feels right.}} {{Is there anything else I can help you with?}}
    - question: |-
        The screen is frozen. Will restarting wipe my schedule?
      candidate: |-
        {{Sorry about that, a frozen screen is really annoying.}} No, your schedule is safe, because a restart doesn't erase any settings. Just press and hold the dial for eight seconds[[, then re-enter your Wi-Fi password when prompted|]].

        If it turns out to be faulty, the warranty runs for two years, or three if a professional installed it. {{It might be useful to note what you were doing when it froze, in case it happens again.}} {{Let me know if that brings it back to life!}}
    - question: |-
        How do I stop my kids changing it?
      candidate: |-
        {{Ah, the classic family thermostat battle!}} You can lock the screen with a four-digit code:

        1. **Go to** [[Comfort|Device]] > Access.
        2. **Set** your code.

        There's no subscription to pay for this or anything else. Any change they've already made by hand will only last until the next period in your schedule. {{I'd pick something harder to guess than a birthday, since kids can be excellent detectives.}} {{Good luck, and let me know if you need more help!}}
- id: elderglen-meals
  source:
    - |-
      Elderglen delivers hot lunches on weekdays between 11 a.m. and 1:30 p.m. to county residents aged 65 or over who have difficulty shopping or cooking. Younger residents qualify with a referral from a doctor. Meals cost $5 each, or $2 for people on a low income. Frozen weekend meals are delivered on Fridays. Diabetic, low-salt and puréed menus are available; kosher meals are not.
    - |-
      Service starts within five working days of a telephone assessment, arranged on 555-0126. Meals must be handed to someone and are never left at the door. If nobody answers, the driver calls the client's emergency contact. Cancel a meal by 2 p.m. the day before to avoid being charged. Bills are sent monthly and can be paid by a relative. Drivers cannot accept cash or give medication.
  answers:
    - question: |-
        My mother is 82, lives in the county and can't cook any more. How do we start?
      candidate: |-
        {{It's clear how much you care about her, and I'm glad you reached out.}} She qualifies, since she's over 65, lives in the county and has trouble cooking.

        1. **Call 555-0126** to arrange [[a home visit|a phone assessment]].
        2. **Meals begin** within five working days of that.

        Each lunch is $5, or $2 if she's on a low income, and you can pay the monthly bill for her. {{It may help to talk through her likes and dislikes first.}} {{Is there anything else I can explain?}}
    - question: |-
        I have a hospital appointment on Thursday lunchtime. Can you leave my meal?
      candidate: |-
        {{Thank you for letting us know, and I hope the appointment goes well.}} I'm afraid meals have to be handed to someone, so we can't leave yours at the door[[ unless you put out a cool box|]].

        If nobody will be in, cancel by 2 p.m. on Wednesday and you won't be charged. Otherwise, when there's no answer, the driver will ring your emergency contact. {{You might like to take a snack along in case there's a wait.}} {{Can I help with anything else?}}
    - question: |-
        Dad is diabetic. Can you cater for that, and what about weekends?
      candidate: |-
        {{Those are both important things to get right.}} {{Here's how we can help:}}

        - **His diet:** Yes, there's a diabetic menu.
        - **Weekdays:** A hot lunch arrives between 11 and 1:30.
        - **Weekends:** He'll get frozen meals, dropped off on [[Saturday mornings|Fridays]].

        Please note that drivers can't give him any medication. {{It's a good idea to keep his doctor in the loop about changes to what he eats.}} {{Let me know if you have other questions, I'm happy to help.}}
    - question: |-
        I'm 58, live in the county and am recovering from surgery. Can I get meals?
      candidate: |-
        {{I'm sorry you're going through that, and I hope your recovery is going smoothly.}} Yes, you can. Because you're under 65, you'll need a referral from a doctor[[ or social worker|]].

        You can arrange your telephone assessment on 555-0126, and deliveries start within five working days of it. Lunches cost $5 each, or $2 on a low income. {{Please be gentle with yourself and accept help where it's offered.}} {{Would you like to hear about the menus?}}
- id: rubbleby-skips
  source:
    - |-
      Rubbleby hires four-yard skips for £170 and eight-yard skips for £260, each for ten days. Extra days cost £6. A skip on a public road needs a council permit, which Rubbleby arranges for £55 with five working days' notice. No permit is needed on a private drive. The lorry needs a gap three metres wide. Orders placed before noon can be delivered the next day.
    - |-
      Skips may hold wood, metal, furniture, soil and rubble. Asbestos, paint, batteries and fridges are prohibited. Mattresses cost £20 each, and plasterboard must be bagged separately. Waste must not rise above the rim; overloaded skips are not collected and incur a £70 wasted journey charge. Fires in skips are forbidden. Early collection is free and is booked under My Hire > Collect. Unused days are not refunded.
  answers:
    - question: |-
        I've no driveway. Can the skip go on the street?
      candidate: |-
        {{That's a common situation, so don't worry!}} Yes, it can, but a skip on a public road needs a council permit.

        - **Who sorts it:** [[You apply to the council yourself|We arrange it for you]].
        - **Cost:** It's £55 on top of the hire.
        - **Notice:** Allow five working days.

        The lorry also needs a gap of three metres to get through. {{It might be neighbourly to let the people next door know it's coming.}} {{Would you like help choosing a size?}}
    - question: |-
        Can I throw in a wardrobe, two mattresses and an old fridge?
      candidate: |-
        {{Sounds like a satisfying clear-out!}} {{Here's how each item stands:}}

        - **Wardrobe:** That's fine, as furniture is allowed.
        - **Mattresses:** They're £20 apiece, so £40 for your two.
        - **Fridge:** This can't go in[[ unless the door is removed|]].

        Keep everything level with the rim or below, because an overloaded skip won't be collected and you'd be charged £70. {{Do get someone to help with the heavy lifting.}} {{Let me know if there's anything else on your list you're unsure about.}}
    - question: |-
        I filled it in three days. Can you take it early?
      candidate: |-
        {{Wow, you've been busy!}} Yes, and there's no charge for an early pickup. Just book it under **My Hire > Collect**. You [[will be credited £6 for each of|won't get money back for]] the seven days you haven't used.

        Before the lorry comes, check that nothing sticks up above the rim, and that there's no paint, batteries or asbestos inside. {{It's worth one last walk around the house for anything you've missed.}} {{Enjoy all that extra space, and let me know if you need more help!}}
    - question: |-
        How much is the big skip on my drive for two weeks?
      candidate: |-
        {{Happy to price that up for you!}} {{Here's the breakdown:}}

        - **Eight-yard skip:** £260 for the first ten days
        - **Four extra days:** £24, at £6 each
        - **Total:** £284

        As it's going on your own drive, you won't need a permit. Order before [[5 p.m.|noon]] and it can be with you the next day. {{You may want to move your car out beforehand so it doesn't get boxed in.}} {{Is there anything else I can help you with?}}
