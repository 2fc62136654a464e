# Model-written and model-labelled. Companies and people are invented.
# [[wrong words|right words]] marks a planted error.
# Double braces mark a sentence that states nothing checkable.
- id: sudsley-laundry
  source:
    - |-
      Sudsley wash-and-fold costs $2 a pound with a $30 minimum and is returned in two days. Next-day return adds $10. Dry cleaning costs $7 per shirt and $18 per suit and takes four days. Leather and fur are not accepted. Pickups run from 6 to 9 p.m. and can be rescheduled free until 3 p.m. that day. A missed pickup costs $12.
    - |-
      Fragrance-free detergent can be selected at no charge under Preferences > Wash care. Stain removal is attempted but not guaranteed. Missing or damaged items must be reported within five days of delivery. Compensation is limited to ten times the cleaning charge for the item. Sudsley is not responsible for things left in pockets. Dry cleaning must be placed in a separate bag from other laundry.
  answers:
    - question: |-
        How much for 12 pounds of laundry?
      candidate: |-
        {{Happy to work that out for you!}} At $2 a pound your load comes to $24, but there's a minimum charge, so you'd pay **$30**.

        - **Regular return:** You'll have it back in [[four|two]] days.
        - **In a hurry:** Next-day return is $10 more.

        Since the minimum covers 15 pounds, you could add three more for the same price. {{It's always worth checking your pockets first.}} {{Is there anything else you'd like to know before you book?}}
    - question: |-
        I have sensitive skin. Can you use unscented detergent?
      candidate: |-
        {{Thanks for mentioning it, itchy clothes are no fun at all.}} Yes, we can! {{Here's how to set it up:}}

        1. **Open** Preferences.
        2. **Tap** Wash care.
        3. **Choose** the fragrance-free detergent.

        It doesn't cost anything extra[[, and your clothes will go in a dedicated allergy-safe machine|]]. {{If you've had strong reactions before, your doctor may have advice on what to avoid.}} {{Please let me know if there's anything else I can do to make things more comfortable for you.}}
    - question: |-
        My suit came back torn yesterday.
      candidate: |-
        {{I'm so sorry, that's really upsetting to find.}} {{Here's what you need to know:}}

        - **Deadline:** Report the damage within five days of [[pickup|delivery]].
        - **Compensation:** It's capped at ten times what the cleaning cost, so up to $180 for an $18 suit.

        {{It may help to take a few clear photos of the tear, and I'd hold off on mending it for now.}} {{Would you like me to help you put together a short description of what happened?}}
    - question: |-
        It's noon and I won't be home for tonight's pickup.
      candidate: |-
        {{No problem, and thanks for thinking ahead!}} You can reschedule for free up until 3 p.m. today, so you still have three hours to do it. If the pickup is simply missed, there's a [[$10|$12]] charge.

        Collections happen between 6 and 9 in the evening, which may help you pick another day. {{I'd make the change now while it's fresh in your mind.}} {{Let me know if there's anything else I can help you with today.}}
- id: audiowren-books
  source:
    - |-
      Audiowren membership costs $13 a month and provides one credit, which buys any audiobook. The Duo plan costs $22 and provides two. Credits expire 12 months after issue and are lost on cancellation. Purchased books remain in the library permanently. Members can pause once a year for up to three months, keeping their credits but receiving no new ones. The free trial lasts 21 days.
    - |-
      Books bought with a credit can be exchanged within 60 days under Library > Purchase history, up to three times a year. Books bought by card cannot be exchanged. Titles can be downloaded to five devices for offline listening. Listening position syncs only when the device is online. Playback speed ranges from 0.5 to 3 times normal. Downloaded files play only in the Audiowren app.
  answers:
    - question: |-
        If I cancel, do I lose my books and my four credits?
      candidate: |-
        {{That's a wise thing to check first!}} {{Here's what would happen:}}

        - **Your books:** Everything you've bought is yours for good.
        - **Your credits:** All four [[stay usable for another 12 months|disappear when you cancel]].

        If you only need a breather, you can pause once a year for as long as three months and hold on to your credits. {{It might be a nice excuse to browse your wish list.}} {{Let me know if you'd like to talk through either option.}}
    - question: |-
        I can't stand the narrator. I used a credit last week.
      candidate: |-
        {{The wrong voice really can spoil a good story, I'm sorry!}} Since you paid with a credit and it's only been a week, you're within the 60-day exchange window.

        1. **Go to** Library > Purchase history.
        2. **Exchange** the book from there.

        You can do this up to three times a [[month|year]]. {{Reading a few reviews might help you find a narrator you'll enjoy more.}} {{I hope the next one's a winner, and I'm here if you need anything else.}}
    - question: |-
        Can I listen on a flight?
      candidate: |-
        {{What a great way to pass the time in the air!}} Yes, just download your books before you leave. {{A few things to know:}}

        - **Devices:** You can download to as many as five.
        - **Player:** The files work in [[any audio player|the Audiowren app only]].
        - **Your place:** It won't sync to other devices until you're back online.

        {{Don't forget to charge your headphones the night before.}} {{Have a wonderful trip, and let me know if you have other questions!}}
    - question: |-
        I get through two books a month. Which plan?
      candidate: |-
        {{That's an impressive listening habit!}} **Duo** sounds right for you. For $22 a month you get two credits, which works out to $11 a book, compared with $13 for a single credit on the regular membership.

        Each credit buys any audiobook and lasts for a year, so a slow month isn't a problem. [[You can also share Duo credits with a partner on their own account. |]]{{Happy listening!}} {{I hope you find some new favourites.}} {{Would you like me to go over anything else before you decide?}}
- id: carrick-blood-donation
  source:
    - |-
      Carrick Blood Service donors must be aged 17 to 70 and weigh at least 50 kg. Whole blood can be given every 12 weeks and platelets every two weeks. Donors must wait four months after a tattoo or piercing, and seven days after finishing antibiotics. Anyone with a cold should wait until fully recovered. Appointments are changed in the donor portal under Visits > Reschedule.
    - |-
      Donors should eat a meal and drink 500 ml of water beforehand, and bring photo ID. A whole blood visit takes about an hour, of which the donation takes ten minutes. Afterwards donors rest for 15 minutes, keep the bandage on for six hours and avoid heavy exercise until the next day. Donors are not paid. First-time donors receive their blood type by post within three weeks.
  answers:
    - question: |-
        I got a tattoo two months ago. Can I donate?
      candidate: |-
        {{It's wonderful that you want to give, thank you!}} You'll need to hold off a little longer, I'm afraid. There's a four-month wait after a tattoo[[ unless it was done at a licensed studio|]], so you have about two months to go.

        If you've already booked, you can move your appointment in the donor portal under **Visits > Reschedule**. {{A note in your calendar might help you remember when the time comes.}} {{Enjoy the new ink, and let me know if you have other questions!}}
    - question: |-
        First time giving whole blood tomorrow and I'm nervous. What should I expect?
      candidate: |-
        {{Feeling nervous is completely natural, and you're doing a generous thing.}} {{Here's how it goes:}}

        1. **Before:** Have a meal, drink half a litre of water and bring photo ID.
        2. **During:** The donation itself takes ten minutes, in a visit of about an hour.
        3. **After:** You'll rest for 15 minutes, then leave the bandage on for [[two|six]] hours.

        Skip any hard workouts until the following day. {{Don't be shy about telling the staff how you feel.}} {{You've got this!}}
    - question: |-
        I'm on antibiotics until Friday. When can I give?
      candidate: |-
        {{I'm sorry you've been unwell, and it's kind of you to be thinking of others.}} You need to wait seven days from when you [[start|finish]] your antibiotics.

        If you have a cold as well, wait until you're completely over it. You can change an existing booking under **Visits > Reschedule** in the donor portal. {{Your own health comes first, so please follow your doctor's advice and don't rush.}} {{Feel better soon, and just ask if there's anything else I can help with.}}
    - question: |-
        I gave whole blood for the first time last week. When do I learn my type, and when can I go again?
      candidate: |-
        {{Thank you so much for donating, you should feel proud!}} {{Here are both answers:}}

        - **Your blood type:** It will reach you [[by text|by post]] within three weeks, so you should have it in the next fortnight or so.
        - **Your next donation:** Whole blood can be given every 12 weeks, which leaves about 11 to go.

        {{It's lovely that you're already thinking about coming back.}} {{If anything else comes to mind in the meantime, I'm always glad to help.}}
- id: bidmarsh-auctions
  source:
    - |-
      Bidmarsh buyers pay the hammer price plus an 18% premium. Bids are binding, but one entered by mistake can be retracted within ten minutes under My Bids. A bid in the last two minutes extends the auction by five minutes. Invoices must be paid within three days. Lots are stored free for 14 days, then at £4 a day. Bidmarsh does not arrange shipping.
    - |-
      Sellers pay a 12% commission on sold lots and nothing on unsold ones. Valuations are free. A reserve can be set on lots valued above £100 and is hidden from bidders. Sellers are paid 21 days after the sale, provided the buyer has paid. Withdrawing a lot after the catalogue is published costs £40. Ivory, firearms and electrical goods without a safety certificate are not accepted.
  answers:
    - question: |-
        I won a lot at £200. What do I owe?
      candidate: |-
        {{Congratulations on your win!}} {{There's nothing quite like that feeling.}} {{Here's your bill:}}

        - **Hammer price:** £200
        - **Buyer's premium (18%):** £36
        - **Total:** £236

        You'll need to pay within three days. Your lot is kept free of charge for two weeks, and after that it's £4 a day. [[If you can't collect, we'll happily arrange a courier for you. |]]{{It's worth thinking about how you'll wrap it for the trip home.}} {{Enjoy your new find, and let me know if you need anything else!}}
    - question: |-
        I just bid 500 instead of 50, two minutes ago!
      candidate: |-
        {{Yikes, that extra zero would make anyone's heart race!}} Luckily, a mistaken bid can be taken back within ten minutes, so you have about eight left.

        1. **Open** [[Account > Watchlist|My Bids]] right now.
        2. **Retract** the bid.

        Once that window closes, the bid is binding, so please don't wait. {{When you bid again, it may be worth pausing to reread the amount.}} {{Come back and tell me once it's done, and I can help with anything else you need.}}
    - question: |-
        What does it cost to sell my grandfather's clock?
      candidate: |-
        {{What a special piece to have in the family.}} {{Here's how the costs work:}}

        - **Valuation:** This is free.
        - **If it sells:** You pay [[18%|12%]] commission.
        - **If it doesn't:** You owe nothing.

        If it's valued at over £100, you can set a reserve that bidders won't see. Do be sure before you commit, as pulling out after the catalogue is published costs £40. {{It might be worth talking it over with your family.}} {{Can I help with anything else?}}
    - question: |-
        My lot sold ten days ago. Where's my money?
      candidate: |-
        {{Congratulations on the sale, and I understand being keen to see the proceeds!}} Nothing is overdue yet. Sellers are paid 21 days after the sale, so you have about 11 days to go, [[whether or not|as long as]] the buyer has paid.

        The amount you receive will be the sale price less the 12% commission. {{It may be useful to mark the date in your diary.}} {{If it comes and goes without news, let me know and we can look into it.}}
- id: routelark-scooters
  source:
    - |-
      Routelark scooters cost $1 to unlock and 30 cents a minute. A day pass costs $14 and covers unlimited rides of up to 45 minutes each. Riders must be 18 or older, and passengers are prohibited. One account can unlock one scooter at a time. Speed drops automatically to 8 mph in yellow zones on the map, and the motor stops in red zones.
    - |-
      To end a ride, park in a marked bay, tap End Ride and photograph the scooter. Parking outside a bay incurs a $20 fee. A paused ride costs 15 cents a minute. Charges can be disputed within ten days under History > Report a problem. Rides shorter than one minute are free. Riders receiving public assistance can apply for Routelark Access, which halves the per-minute rate.
  answers:
    - question: |-
        My scooter suddenly slowed down. Is it faulty?
      candidate: |-
        {{That can be startling, and I hope you're okay!}} It may well be working as intended, because scooters react to zones on the map:

        - **Yellow zones:** Your speed is automatically lowered to [[12|8]] mph.
        - **Red zones:** The motor cuts out altogether.

        {{It's worth pulling over somewhere safe before you look at your phone.}} {{If something still feels wrong, trust your instincts and stop riding.}} {{Do you remember roughly where you were when it happened?}}
    - question: |-
        I forgot to end my ride yesterday and got a huge charge.
      candidate: |-
        {{Ouch, that's a nasty surprise, and it's easily done.}} You can dispute the charge within ten days, so you're in good time. Just go to **History > Report a problem**.[[ First-time mistakes like this are always refunded.|]]

        {{For next time, here's how to finish a ride:}}

        1. **Park** in a marked bay.
        2. **Tap** End Ride.
        3. **Take a photo** of the scooter.

        {{A short, clear explanation usually makes things easier for everyone.}} {{Would you like help writing one?}}
    - question: |-
        Can my adult friend and I both ride on my account?
      candidate: |-
        {{Exploring together sounds like fun!}} Unfortunately, an account can only unlock one scooter at a time, and you can't carry a passenger, so your friend will need their own account.

        {{Here's what each of you would pay:}}

        - **By the ride:** $1 to unlock, then 30 cents a minute
        - **Day pass:** $14 for as many rides as you like, [[however long they are|up to 45 minutes apiece]]

        {{Wearing a helmet is always a good idea.}} {{Enjoy yourselves, and let me know if you need more!}}
    - question: |-
        Can I hold the scooter while I pop into a shop?
      candidate: |-
        {{Good question, errands are a great use for a scooter!}} Yes, you can pause your ride, which costs [[30|15]] cents a minute while you're inside.

        If you expect to be a while, you could end the ride instead and pay $1 to unlock again. Just be sure to leave it in a marked bay, as parking anywhere else brings a $20 fee. {{Remember to take your belongings in with you.}} {{Is there anything else I can help with?}}
- id: tidewell-swim
  source:
    - |-
      Tidewell swim lessons run in ten-week terms. Group lessons cost $150 a term, last 30 minutes and have at most six children. Private lessons cost $38 each. Children under three must have an adult in the water and wear a swim nappy. Parents of children under eight must stay in the building. Siblings receive 10% off group lessons. Swim caps are required for all children over three.
    - |-
      Each child may take two make-up lessons a term if the absence is reported at least four hours ahead under Bookings > Report absence. Make-ups do not carry into the next term. Children must stay out of the pool for 48 hours after vomiting. Assessments take place in week eight. Terms are refundable until seven days before the first lesson. The pool is heated to 31 degrees.
  answers:
    - question: |-
        My son threw up this morning and his lesson is in six hours.
      candidate: |-
        {{Poor thing, I hope he feels better quickly!}} He'll need to miss today, as children have to stay out of the pool for [[24|48]] hours after being sick.

        {{Here's how to save the lesson:}}

        1. **Report it** under Bookings > Report absence at least four hours ahead, so within the next two hours.
        2. **Take a make-up** this term, if he hasn't already used both of his.

        {{Do call his doctor if you're worried.}} {{Let me know if you need anything else.}}
    - question: |-
        Can I run errands during my six-year-old's lesson?
      candidate: |-
        {{I completely understand, half an hour to yourself is precious!}} Unfortunately, because your child is under eight, you'll need to stay [[at the poolside|in the building]] during the lesson.

        Group lessons last 30 minutes, so it isn't a long wait. Do remember a swim cap, as every child over three has to wear one. {{It could be a nice chance to catch up on a book or a few messages.}} {{Is there anything else you'd like to know before the lesson?}}
    - question: |-
        What do I need for my two-year-old's first group class?
      candidate: |-
        {{What a lovely milestone!}} {{Here's what to plan for:}}

        - **A grown-up in the pool:** At two, your child needs an adult in the water with them.
        - **A swim nappy:** This is a must for under-threes[[, and we hand them out free at the desk|]].

        The water is kept at 31 degrees, and there will be no more than six children in the group. {{A warm towel and a snack for afterwards are rarely a mistake.}} {{Have a wonderful time, and ask away if you have more questions!}}
    - question: |-
        Term starts in ten days and we can't make it any more. Refund?
      candidate: |-
        {{I'm sorry the timing hasn't worked out.}} Yes, you can get a refund. Terms are refundable up to seven days before the first lesson, so you have three days left to ask.

        If you'd like your child to swim on a one-off basis instead, private lessons are $38 each[[, or 10% less for siblings|]]. {{I'd sort out the refund today so the date doesn't creep up on you.}} {{We hope to see you another time, and I'm here if you have questions.}}
- id: formquill-surveys
  source:
    - |-
      Formquill Free allows three active forms and 100 responses a month. Growth costs $29 a month for unlimited forms and 2,000 responses, and adds branching logic and file uploads. Scale costs $79 for 10,000 responses and is the only plan that removes Formquill branding. Responses above the limit are still collected but stay hidden until the account is upgraded. Limits reset on the billing date.
    - |-
      Responses are exported as CSV or Excel under Results > Download. Deleting a question permanently deletes its answers; hiding the question preserves them. Deleted forms can be restored from the Bin for 15 days. Anonymous mode stops the collection of email and IP addresses and must be switched on before the first response. Forms can be set to close on a date under Settings > Schedule.
  answers:
    - question: |-
        I'm on Free and got 140 responses this month. Are the extras lost?
      candidate: |-
        {{What a great turnout!}} Nothing has been lost. Free shows you 100 responses a month, and the other 40 have been collected but are hidden until [[your limit resets|you upgrade]].

        {{If you're thinking of moving up, here are the options:}}

        - **Growth:** $29 a month for 2,000 responses
        - **Scale:** $79 for 10,000 responses

        {{It may be worth estimating how many more replies you expect before choosing.}} {{Would you like help deciding which one suits you?}}
    - question: |-
        I want to remove a question but keep its answers.
      candidate: |-
        {{I'm glad you asked before clicking anything!}} The safe choice is to **hide** the question, which keeps all of its answers. If you delete it, [[they sit in the Bin for 15 days|they're gone for good]].

        For an extra copy, you can export first:

        1. **Go to** Results > Download.
        2. **Pick** CSV or Excel.

        {{Keeping a backup before any big change is a good habit.}} {{Let me know if you'd like help with anything else on your form.}}
    - question: |-
        How do I get rid of your logo?
      candidate: |-
        {{I understand, you want the form to look like your own.}} To remove Formquill branding you'll need the **[[Growth or Scale|Scale]]** plan.

        Scale costs $79 and gives you room for 10,000 responses a month, compared with 100 on Free. {{Whether that's worthwhile really depends on your audience and your budget.}} {{It might help to ask a colleague how much the logo stands out to them.}} {{Would you like me to go through the other differences between the plans?}}
    - question: |-
        My staff survey has 12 responses. Can I make it anonymous now?
      candidate: |-
        {{It's great that you're thinking about your team's privacy.}} Unfortunately not, because anonymous mode has to be turned on before anyone responds, and you already have 12 replies.

        You could start a new form with it switched on from the beginning, so that no [[names, locations,|email]] or IP addresses are collected. {{If you do, it would be considerate to explain to your colleagues why you're asking again.}} {{I'm happy to help you draft that note if you like.}}
- id: wickmoor-camping
  source:
    - |-
      Wickmoor State Park tent sites cost $24 a night and electric sites $36. Each site holds six people and one vehicle; a second vehicle costs $8 a night. Reservations open six months ahead, and stays are limited to 14 nights. Check-in begins at 2 p.m. and checkout is at noon. Cancellations made at least three days ahead are refunded less $9; later ones forfeit the first night.
    - |-
      Fires are allowed only in the metal rings and must be out by 11 p.m. Firewood cannot be brought from outside the park and is sold at the ranger station for $7 a bundle. Food must be kept in the bear lockers, not in tents or cars. Dogs are allowed on a six-foot lead in campgrounds and on trails, but not on the beach. Drones are prohibited.
  answers:
    - question: |-
        Can we have a campfire?
      candidate: |-
        {{It wouldn't feel like camping without one!}} Yes, you can, as long as you follow a few rules:

        - **Where:** Keep it inside the metal ring.
        - **When:** Put it out by 11 p.m.
        - **Wood:** Buy it at the ranger station for $7 a bundle[[, or gather fallen branches around your site|]], since you can't bring your own from outside.

        {{Keeping some water close by is always sensible.}} {{Enjoy the marshmallows, and let me know if you have other questions about your stay!}}
    - question: |-
        Where do we keep food overnight?
      candidate: |-
        {{That's an important question, and I'm glad you're planning for it.}} All your food needs to go in the **bear lockers**[[ or a locked car|]]. Please don't keep any in your tent.

        {{A few general camping habits can help too:}}

        - {{Try to tidy up soon after you eat.}}
        - {{It's worth checking pockets and backpacks for forgotten snacks.}}

        {{With a little care, you should be able to relax and enjoy the night.}} {{Is there anything else I can help you prepare for?}}
    - question: |-
        Five of us, two cars, two nights in a tent site. Cost?
      candidate: |-
        {{Sounds like a great getaway!}} All five of you fit on one site, as the limit is six. {{Here's the total:}}

        - **Tent site:** $48 for two nights
        - **Second car:** $16 for two nights
        - **Altogether:** $64

        You can check in from [[noon|2 p.m.]] on the day you arrive. If plans change, cancel at least three days ahead and you'll get everything back but $9. {{Setting up in daylight makes life much easier.}} {{Let me know if you need anything else!}}
    - question: |-
        Can our dog come?
      candidate: |-
        {{Camping is even better with a dog along!}} Yes, your dog is welcome, on a six-foot lead. {{Here's where you can go together:}}

        - **Campgrounds:** allowed
        - **Trails:** allowed
        - **Beach:** [[allowed before 9 a.m.|not allowed]]

        {{It's a good idea to pack extra water and a towel for muddy paws, and to check for ticks after a day outdoors.}} {{I hope you all have a wonderful time.}} {{Just let me know if there's anything else you'd like to ask before you set off.}}
- id: halden-hearing
  source:
    - |-
      Halden hearing aids come with a 60-day trial, during which they can be returned for a refund less a $100 fitting fee. The Clara model uses size 312 batteries lasting about six days. The Vela model is rechargeable and runs for 22 hours on a three-hour charge. Both have a three-year repair warranty. One lost aid can be replaced during the warranty for $250.
    - |-
      If an aid sounds weak, replace the wax guard, wipe the dome with a dry cloth and check the battery. Alcohol and water must not be used for cleaning. Aids should be removed before showering or swimming. To pair with a phone, switch the aids off and on, then open Devices > Add in the Halden app within three minutes. Follow-up adjustments are free for the first year.
  answers:
    - question: |-
        My hearing aid has gone very quiet.
      candidate: |-
        {{I'm sorry, that makes everyday conversation so much harder.}} {{Here are three things to try:}}

        1. **Change the wax guard** for a fresh one.
        2. **Clean the dome** with [[an alcohol wipe|a dry cloth]].
        3. **Check the battery** in case it's running low.

        If it needs repairing, the warranty lasts three years. {{Working over a table in good light can help with those tiny parts.}} {{Let me know whether the sound comes back, and we can take it from there.}}
    - question: |-
        How do I connect them to my phone?
      candidate: |-
        {{I'd be glad to walk you through it!}}

        1. **Restart your aids** by turning them off and on again.
        [[2. **Hold both volume buttons** until you hear a chime.
        3.|2.]] **Open the Halden app** and go to Devices > Add.

        You have three minutes after the restart, so it helps to have your phone ready. {{Don't worry if it takes more than one try, as these things can be fiddly.}} {{Tell me what you see on the screen if you get stuck.}}
    - question: |-
        I've had them 40 days and I'm not sure I like them.
      candidate: |-
        {{Thank you for being honest, getting used to hearing aids is a big change.}} {{You have a couple of options:}}

        - **Have them adjusted:** Follow-up visits are free for your first year.
        - **Send them back:** Your 60-day trial has 20 days left, and you'd get [[every penny back|your money back apart from a $100 fitting fee]].

        {{It may help to note which situations bother you most.}} {{There's no pressure either way.}} {{Would you like to tell me what isn't feeling right?}}
    - question: |-
        I lost one of my Vela aids. I bought them last year.
      candidate: |-
        {{Oh no, I'm sorry, they're so small and easy to misplace.}} Since you bought yours last year, you're still within the three-year warranty, which lets you replace one lost aid [[each year |]]for $250.

        {{Before you do, it might be worth one more look in a few places:}}

        - {{Try coat pockets, scarves and sofa cushions.}}
        - {{Have a look around your bed, too.}}

        {{I really hope it turns up.}} {{Let me know if there's anything more I can do.}}
- id: ovenbird-cakes
  source:
    - |-
      Ovenbird celebration cakes need five days' notice, and wedding cakes six weeks. An eight-inch cake serves 14 and costs $52; a ten-inch cake serves 24 and costs $74. Vegan and gluten-free versions cost $8 more. All cakes are made in a kitchen that handles nuts and wheat. Piped messages are free. Delivery costs $15 within ten miles and is not offered farther away.
    - |-
      Orders require a 50% deposit, which is refundable until 72 hours before collection for celebration cakes and until 30 days before for wedding cakes. Buttercream cakes should be refrigerated and taken out two hours before serving. Fondant cakes should be kept at cool room temperature, never in a fridge. Cakes keep for three days. Wedding tastings cost $25 for two people and are held on Saturdays.
  answers:
    - question: |-
        I need a vegan cake for 20 people next week, eight days from now.
      candidate: |-
        {{How lovely, we'd be delighted to be part of the celebration!}} Eight days is plenty, as we only need five. {{Here's what I'd suggest:}}

        - **Size:** The ten-inch serves [[30|24]], so there's enough for everyone.
        - **Price:** It's $74 plus $8 for vegan, making **$82**.
        - **Deposit:** You'd pay half, or $41, when you order.

        A piped message is free if you'd like one. {{It's worth asking your guests about allergies.}} {{Is there anything else I can help you plan?}}
    - question: |-
        How do I store my fondant cake until tomorrow?
      candidate: |-
        {{Good thinking, you'll want it looking its best!}} Keep your fondant cake [[in the fridge and take it out two hours before serving|somewhere cool at room temperature and out of the fridge]]. Our cakes last for three days, so tomorrow is no problem at all.

        {{A couple of common-sense tips:}}

        - {{Pick a flat spot where it won't get bumped.}}
        - {{Keep curious pets and little fingers well away.}}

        {{I hope the celebration is wonderful!}} {{Let me know if you have any other questions.}}
    - question: |-
        Is the gluten-free cake safe for a coeliac?
      candidate: |-
        {{I'm really glad you asked, as it's important to get this right.}} We do make a gluten-free version for $8 more, but you should know that every cake comes from a kitchen where wheat and nuts are handled.[[ Rest assured, the gluten-free ones are baked with separate equipment.|]]

        {{It would be best to share this with the person you're buying for, so they can decide what they're comfortable with.}} {{Their health matters more than any dessert.}} {{Can I help with anything else?}}
    - question: |-
        We're getting married in four months. How does ordering work?
      candidate: |-
        {{Congratulations to you both, what an exciting time!}} We need six weeks' notice for a wedding cake, so you're well ahead.

        1. **Come for a tasting:** These are on Saturdays and cost $25 for the two of you.
        2. **Pay your deposit:** It's 50%, and refundable until [[72 hours|30 days]] before collection.
        3. **Consider delivery:** It's $15 if your venue is within ten miles.

        {{Collecting a few pictures of cakes you love can be a fun start.}} {{Let me know if you have more questions!}}
