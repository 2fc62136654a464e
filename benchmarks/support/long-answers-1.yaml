# Model-written and model-labelled. Companies and people are invented.
# [[wrong words|right words]] marks a planted error.
# Double braces mark a sentence that states nothing checkable.
- id: lumenpath-solar
  source:
    - |-
      Lumenpath solar panels carry a 25-year performance warranty, inverters a 10-year warranty and home batteries an 8-year warranty. Roof leaks caused by the installation are repaired free for five years. Warranties pass to a new homeowner if Form T-2 is filed within 60 days of the sale. Hail and storm damage are not covered. Removing and refitting panels for roof work costs $140 per panel.
    - |-
      A red inverter light indicates a fault. To restart, switch off the AC isolator, then the DC isolator, wait five minutes and switch them on in reverse order. If the light stays red, open a ticket in the Lumenpath app under Support > System fault. Technicians visit within four business days. Systems without a battery shut down during a grid outage and restart automatically when power returns.
  answers:
    - question: |-
        My inverter has a red light. What do I do?
      candidate: |-
        {{Sorry to hear that, it's never a welcome sight!}} A red light means the inverter has hit a fault. {{Let's try this first:}}

        1. **Power down:** Turn off the AC isolator, followed by the DC isolator.
        2. **Wait:** Give it five minutes.
        3. **Power up:** Switch them back on, starting with the [[AC|DC]] isolator.

        If it's still red, raise a ticket in the app under **Support > System fault**, and someone will be out within four business days. {{Let me know how you get on!}}
    - question: |-
        Our inverter died after nine years. Are we covered?
      candidate: |-
        {{I can imagine how worrying that is, especially with a possible repair bill on your mind.}} The good news is that you're still within the warranty period.

        - **Your cover:** Inverters are under warranty for [[25|10]] years, so at nine years you're inside the window.
        - **The exception:** Damage from hail or storms isn't included.

        {{It might help to have your paperwork handy before you get in touch.}} {{Would you like me to explain how to report the fault?}}
    - question: |-
        We're selling the house. Does the buyer get the warranty?
      candidate: |-
        {{Congratulations on the sale, that's a big milestone!}} Yes, your buyer can take over the warranties, as long as Form T-2 is filed within 60 days of the sale. [[There's a small $75 transfer fee, which either of you can pay. |]]{{Here's what that includes:}}

        - **Panels:** a 25-year performance warranty
        - **Inverter:** a 10-year warranty
        - **Battery, if you have one:** an 8-year warranty

        {{Moving is hectic, so a calendar reminder could be a lifesaver.}} {{I hope the handover goes smoothly for you both.}} {{Is there anything else I can help with?}}
    - question: |-
        We have no battery and the panels stopped in a power cut. Is it broken?
      candidate: |-
        {{That must have been confusing, and it's a very sensible thing to ask.}} What you saw is expected behaviour. Because you don't have a battery, your system shuts itself down whenever the grid goes out. Once the power is back, [[you'll need to restart it by hand|it starts up again on its own]].

        If you ever notice a red light on the inverter, that does point to a fault. {{Just tell me if that happens and we can go through it together.}}
- id: haulbridge-movers
  source:
    - |-
      Haulbridge local moves cost $120 an hour for two movers or $165 an hour for three, with a three-hour minimum. A $150 deposit secures the date and is refunded if the move is cancelled at least seven days ahead. One change of date is free with 48 hours' notice. Upright pianos cost an extra $200. Crews do not carry paint, propane, plants or perishable food.
    - |-
      Basic protection is included and pays 60 cents per pound for damaged items. Full Value protection costs $95 and covers repair or replacement, but not the contents of boxes packed by the customer. Claims are made under My Move > Claims within 21 days of delivery and require photographs. Damaged items must be kept until the claim is decided, which takes up to 30 days.
  answers:
    - question: |-
        How much for three movers for four hours with an upright piano?
      candidate: |-
        {{Happy to help you budget for the big day!}} {{Here's how it adds up:}}

        - **Crew:** Three movers at $165 an hour comes to $660 for your four hours.
        - **Piano:** Your upright adds $200.
        - **Total:** You're looking at **$860**.

        To lock in your date you'll put down a [[$120|$150]] deposit, which you get back if you cancel a week or more in advance. {{Moves often run longer than people expect, so a little slack in the budget is wise.}} {{Anything else you'd like priced?}}
    - question: |-
        The crew broke my table yesterday. How do I claim?
      candidate: |-
        {{I'm so sorry, that's a rotten way to start life in a new home.}} {{Here's what to do:}}

        1. **Take pictures** of the damage, as you'll need them for the claim.
        [[2. **Get a written repair estimate** from a local shop.
        3.|2.]] **File your claim** under My Move > Claims within three weeks of delivery.

        Please hang on to the table until you have a decision, which can take up to 30 days. {{I'm glad to help you word the description if that would be useful.}}
    - question: |-
        I'm packing my own boxes. Is Full Value worth it?
      candidate: |-
        {{That's a smart thing to think about before moving day.}} {{Here's how the two options compare:}}

        - **Basic:** It comes with your move and pays 60 cents for each pound a damaged item weighs.
        - **Full Value:** For $95, damaged items are repaired or replaced.

        Since you're doing your own packing, keep in mind that Full Value [[also extends|doesn't extend]] to what's inside those boxes. {{Plenty of padding around fragile things always helps.}} {{Would you like to talk through what you're moving?}}
    - question: |-
        My closing slipped. Can I move my date? The move is in five days.
      candidate: |-
        {{Closings have a way of slipping at the worst moment, and I'm sorry for the added stress.}} Yes, you can reschedule. [[Date changes are always|One date change is]] free provided you give 48 hours' notice, and with five days to go you're comfortably ahead of that.

        Cancelling is a different story: your $150 deposit is only refunded with at least seven days' notice. {{It may be worth confirming the new closing date before you pick another day.}} {{Let me know if I can help further!}}
- id: clearbrook-optical
  source:
    - |-
      Clearbrook Optical eye exams cost $79, or $119 with a contact lens fitting. Glasses prescriptions are valid for two years and contact lens prescriptions for one year. Single-vision glasses are ready in five business days and progressives in ten. Patients whose pupils are dilated should not drive for four hours afterwards. Children under 16 must attend with a parent or legal guardian. Appointments are booked online.
    - |-
      Customers who cannot adapt to new lenses may have them remade once, free of charge, within 45 days of collection. Frames have a one-year warranty against manufacturing defects. Accidental breakage is covered only by ClearCare, which costs $35, must be bought with the glasses and carries a $20 fee per claim. Lost glasses are never covered. Adjustments and nose pads are free at any branch.
  answers:
    - question: |-
        My new progressives feel wrong. I collected them three weeks ago.
      candidate: |-
        {{I'm sorry they aren't feeling right, that can be really tiring.}} {{You do have options:}}

        - **A remake:** If you can't get used to the lenses, you can have them remade [[as often as needed|one time]] at no cost within 45 days of picking them up. At three weeks, you're well inside that.
        - **An adjustment:** Any branch will tweak the fit for free.

        {{It may help to jot down when you notice the problem most.}} {{Is there anything else I can do for you?}}
    - question: |-
        I sat on my glasses. I have ClearCare. What now?
      candidate: |-
        {{Ouch, that crunch is an awful sound!}} {{Don't be too hard on yourself.}} Because you have ClearCare, accidental breakage like this is covered, and you'll just pay [[$35|$20]] for the claim.

        If they turn out to only need adjusting, or a new nose pad, you can have that done for nothing at whichever branch is closest. {{In the meantime, I'd resist the urge to bend anything back yourself.}} {{Let me know if you have any other questions, and I hope you have a spare pair!}}
    - question: |-
        My contact lens prescription is 18 months old. Can I use it?
      candidate: |-
        {{Thanks for checking before you order!}} Unfortunately not, as contact lens prescriptions only last a year, so yours ran out about six months ago.

        {{Here's how to get a new one:}}

        1. **Book** an appointment online.
        2. **Ask for** the exam with a contact lens fitting, which is $119[[ and includes a month of trial lenses|]].
        3. **Plan your trip home**, because you shouldn't drive for four hours if your pupils are dilated.

        {{I know it's one more errand.}} {{Can I help with anything else?}}
    - question: |-
        Can my 14-year-old come to her exam alone?
      candidate: |-
        {{I completely understand, fitting appointments around everything else is a juggle.}} I'm afraid she can't come on her own. Anyone under 16 needs to be accompanied by [[an adult, such as an older sibling|a parent or legal guardian]].

        {{A couple of details for your planning:}}

        - **Cost:** A standard exam is $79.
        - **Timing:** If she needs single-vision glasses, they'll be ready in five business days.

        {{It could be worth asking her beforehand whether she's noticed any trouble seeing at school.}} {{I'm here if you need more!}}
- id: stowmere-storage
  source:
    - |-
      Stowmere Storage rents small units for $55 a month, medium units for $90 and large units for $145. Climate control adds $20. Gate access runs from 6 a.m. to 10 p.m. daily; business tenants may buy 24-hour access for $15 a month. Tenants supply their own disc lock. Food, fuel, fireworks and tyres may not be stored, and no one may sleep in a unit.
    - |-
      Rent is due on the first of the month. A $25 late fee applies after the tenth, and gate codes are disabled after the fifteenth until the balance is paid. To move out, give ten days' notice under Account > End rental, empty and sweep the unit and remove the lock. Partial months are not refunded. Units left dirty incur a $60 cleaning charge.
  answers:
    - question: |-
        How do I move out?
      candidate: |-
        {{Thanks for storing with us, and I hope the next chapter goes well!}} {{Here's your checklist:}}

        1. **Give notice:** Let us know ten days ahead under **[[Billing > Close account|Account > End rental]]**.
        2. **Clear it out:** Take everything with you and sweep the floor, since a dirty unit means a $60 charge.
        3. **Take your lock** off the door.

        You won't get money back for part of a month, so that's worth factoring into your timing. {{Let me know if anything's unclear.}}
    - question: |-
        It's the 17th, I haven't paid and my gate code doesn't work.
      candidate: |-
        {{I'm sorry, being stuck at the gate is really frustrating.}} Codes are switched off when rent is still unpaid after the 15th, which matches your situation. To get back in, you'll need to clear your balance, and that now includes a $25 late fee.

        [[If it's your first slip, just ask and the office will waive that fee. |]]{{These things happen to everyone now and then.}} {{A monthly reminder on your phone might save you the headache next time.}} {{Is there anything else I can help with?}}
    - question: |-
        What's a medium unit with climate control, and when can I get in?
      candidate: |-
        {{Great question!}} {{Here's what you can expect:}}

        - **Price:** A medium unit is $90, and climate control adds $20, so you'd pay **$110 a month**.
        - **Access:** You can come any day between 6 a.m. and 10 p.m.
        - **After hours:** Round-the-clock entry is $15 more each month for [[any tenant|business tenants]].
        - **Lock:** You'll need to bring your own disc lock.

        {{Measuring your biggest items first is a good way to avoid surprises.}} {{Would you like to compare the other sizes?}}
    - question: |-
        Can I store my winter tyres and camping gear?
      candidate: |-
        {{It's always nice to win back some garage space!}} {{I'm glad you checked first.}} The tyres, unfortunately, aren't allowed[[ unless they're bagged and off the rims|]]. As for your camping gear, be sure to take out these things before it goes in:

        - **Fuel:** You can't keep any in the unit.
        - **Food:** That's off limits too.

        {{Letting a tent dry fully before packing it away is always a good habit.}} {{Feel free to send me your list if you're unsure about anything else.}}
- id: signharbor-esign
  source:
    - |-
      Signharbor's Solo plan costs $11 a month and allows ten envelopes a month. The Office plan costs $28 per user and adds unlimited envelopes, templates and bulk sending. Signers never need an account and are never charged. An envelope may hold up to 20 files totalling 50 MB. Voided envelopes still count toward the monthly allowance, and unused envelopes do not roll over.
    - |-
      Senders can fix a recipient's email address under Sent > Actions > Correct, provided that recipient has not yet signed. Documents cannot be edited once anyone has signed; the envelope must be voided and sent again. Signing links expire after 14 days. Automatic reminders go out every three days. Completed documents and their audit trails are stored for seven years and can be downloaded as PDFs.
  answers:
    - question: |-
        I sent a contract to the wrong email. Nobody has signed.
      candidate: |-
        {{Don't worry, a slip like that is very easy to make!}} Since nobody has signed yet, you can simply fix the address:

        1. **Open** your **Sent** items.
        2. **Choose** Actions, then **[[Reassign|Correct]]**.
        3. **Enter** the right email address.

        Signing links are good for two weeks, and reminders go out automatically every three days. {{It may be worth reading the address over once more before you confirm.}} {{Let me know if you run into any trouble and I'll be glad to help.}}
    - question: |-
        One of two people signed and I found a typo in the document. I'm on Solo.
      candidate: |-
        {{Oh no, typos always show up right after you hit send!}} Because one person has already signed, the document is locked against edits. {{Here's the way forward:}}

        - **Void** the current envelope.
        - **Send** the corrected version afresh.

        On Solo you get ten envelopes a month, and the voided one [[is credited back to you|still uses one of them]]. {{A quick note to both signers explaining the change would be a nice touch.}} {{Would you like help drafting it?}}
    - question: |-
        Does my client have to sign up or pay?
      candidate: |-
        {{That's a thoughtful thing to check before you send anything over.}} No, your client won't need an account, and signing never costs them a thing.

        {{A few details that may be useful:}}

        - **Deadline:** Their link stays active for [[30|14]] days.
        - **Nudges:** They'll be reminded automatically every three days.
        - **Records:** The finished document is kept for seven years, and you can download it as a PDF.

        {{I hope the deal goes smoothly!}} {{Just ask if you need anything else.}}
    - question: |-
        I send about 25 contracts a month. Which plan?
      candidate: |-
        {{It sounds like business is going well!}} At around 25 contracts a month, **Office** is the better fit for you.

        - **Solo ($11 a month):** You're capped at ten envelopes, well short of what you need.
        - **Office ($28 per user):** You can send as many as you like, and you also get templates[[, custom branding|]] and bulk sending.

        {{It's worth thinking about who else on your team will be sending before you decide.}} {{Would you like me to work out the cost for several users?}}
- id: isleward-ferries
  source:
    - |-
      Isleward Ferries requires vehicles to check in 45 minutes before sailing and foot passengers 20 minutes before. Bicycles travel free. Dogs may stay in vehicles or use the outer deck, but only assistance dogs may enter the lounges. Passengers cannot return to the car deck during the crossing. Electric vehicles are carried but cannot be charged on board. The crossing takes two hours and ten minutes.
    - |-
      Flexi tickets can be changed free or refunded in full until one hour before sailing. Saver tickets are non-refundable and cost £15 to change. If Isleward cancels a sailing because of weather, all passengers may choose a full refund or a free transfer to another sailing. Hotel and meal costs are not reimbursed for weather cancellations. Changes are made online under Manage Trip.
  answers:
    - question: |-
        We're driving on to the 10:00 sailing. When should we arrive?
      candidate: |-
        {{How lovely, I hope you get a calm crossing!}} As you're bringing a car, you'll need to be checked in by **[[9:40|9:15]]**.

        {{A couple of things to keep in mind:}}

        - **Grab what you need:** You won't be able to go back to your car once you're under way.
        - **Journey time:** It takes two hours and ten minutes, so you should arrive around 12:10.

        {{Leaving some extra time for traffic is never a bad idea.}} {{Anything else I can help you plan?}}
    - question: |-
        My sailing was cancelled for a storm and I have a Saver ticket.
      candidate: |-
        {{I'm so sorry, that's a real blow to your plans.}} Even on a Saver ticket, you have two choices when we cancel for weather:

        1. **Get your money back** in full.
        2. **Switch to another sailing** without paying anything.

        If you end up staying overnight, [[keep your receipts so we can reimburse your hotel and meals|we won't be able to reimburse your hotel or meals]]. {{Please stay safe while the storm passes.}} {{Let me know which option you're leaning toward.}}
    - question: |-
        Can I bring my spaniel? He's a pet, not an assistance dog.
      candidate: |-
        {{What a fun trip for him!}} Yes, he can come along. {{Here's where he can be:}}

        - **Outer deck:** He can join you out there[[ as long as he's muzzled|]].
        - **Your vehicle:** He can stay inside, but you won't be able to check on him during the crossing.

        The lounges are reserved for assistance dogs, so he can't go in those. {{A good walk beforehand might help him settle, and a warm layer for you wouldn't hurt.}} {{Is there anything else you'd like to know?}}
    - question: |-
        I need to move my Saver booking to next week.
      candidate: |-
        {{No problem at all, plans change!}} You can do that yourself online:

        1. **Go to** Manage Trip.
        2. **Change** your booking to the sailing you want next week.
        3. **Pay** the [[£25|£15]] change fee that comes with Saver tickets.

        Just so you know, Saver fares can't be refunded, whereas Flexi ones can be changed or refunded free up to an hour before departure. {{I'd double-check the new date before confirming.}} {{Give me a shout if you get stuck anywhere along the way.}}
- id: emberly-boilers
  source:
    - |-
      Emberly's Boiler plan costs £14 a month and covers the boiler and its controls. The Home plan costs £22 and adds radiators, pipes and drains. Both include an annual service and carry a £50 excess per repair. No claims can be made in the first 21 days. Boilers over 15 years old cannot be enrolled. Damage caused by sludge or limescale is excluded from both plans.
    - |-
      Fault F22 means low water pressure. Open both filling valves under the boiler until the gauge reads 1.5 bar, close them and press Reset for three seconds. If pressure falls again within a week, book an engineer. Homes with no heating are visited within 24 hours, and other faults within three working days. Anyone who smells gas should leave the property and call 555-0119.
  answers:
    - question: |-
        My boiler shows F22.
      candidate: |-
        {{Sorry about that, nobody wants a boiler acting up!}} F22 means the water pressure has dropped, and you can top it up yourself:

        1. **Open** the two filling valves beneath the boiler.
        2. **Watch** the gauge until it reaches [[2.5|1.5]] bar.
        3. **Close** both valves.
        4. **Hold** Reset for three seconds.

        If the pressure drops again within the week, it's time to book an engineer. {{Take it slowly, and a torch may come in handy.}} {{Let me know whether that does the trick!}}
    - question: |-
        I'm on the Boiler plan and a radiator is leaking. Covered?
      candidate: |-
        {{I'm sorry, a leak is the last thing you need.}} Unfortunately, your plan only looks after the boiler and its controls, so the radiator isn't included.

        Radiators, pipes and drains come with the **Home** plan, which is £22 a month compared with your £14. [[If you upgrade today, this leak will be covered straight away. |]]{{For now, a towel and a bowl underneath could help protect your floor.}} {{I know that's not the answer you were hoping for.}} {{Would you like to hear more about the plans?}}
    - question: |-
        We have no heating at all. How soon can someone come? We've been members for a year.
      candidate: |-
        {{That sounds miserable, and I'm really sorry you're dealing with it.}} {{Here's what to expect:}}

        - **Timing:** Since you have no heating, an engineer will be with you within [[three working days|24 hours]].
        - **Cost:** There's a £50 excess for the repair.
        - **Exclusions:** Damage from sludge or limescale isn't covered.

        If you smell gas at any point, get out of the house and ring 555-0119. {{Do wrap up warm in the meantime.}} {{Is there anything else I can do for you?}}
    - question: |-
        Can I sign up with a 12-year-old boiler?
      candidate: |-
        {{Thanks for thinking of us!}} Yes, you can, because only boilers more than 15 years old are ruled out. {{You have two plans to pick from:}}

        - **Boiler, £14 a month:** covers your boiler and its controls
        - **Home, £22 a month:** adds your radiators, pipes and drains

        [[Only Home comes|Both come]] with a yearly service. Bear in mind that you can't claim during your first three weeks. {{Take your time deciding, and let me know if you'd like help weighing them up.}}
- id: taxwick-filing
  source:
    - |-
      Taxwick Simple is free and handles wage income only. Taxwick Plus costs $39 and adds investments and rental income. Taxwick Freelance costs $69 and adds self-employment income. Each state return costs $19 on every edition. Payment is taken only when the return is filed. Customers can upgrade at any time, but downgrading requires clearing the return and starting again. Live expert help is included only with Freelance.
    - |-
      A rejected return can be corrected and resubmitted free within five days of the rejection. The reason appears under Filing > Status. An accepted return cannot be withdrawn, but it can be amended under Tax Home > Amend for $25. Refund dates are set by the tax authority and Taxwick cannot speed them up. Past returns remain available to download for six years.
  answers:
    - question: |-
        My return was rejected this morning. Help!
      candidate: |-
        {{Take a deep breath, I know that word looks scary.}} {{Here's how to put it right:}}

        1. **Find out why:** The reason is shown under **[[Tax Home > Amend|Filing > Status]]**.
        2. **Fix it:** Correct whatever caused the rejection.
        3. **Send it again:** Resubmitting costs nothing if you do it within five days.

        As yours was rejected only this morning, you still have time. {{It's worth rereading names and numbers carefully while you're in there.}} {{If you share the message, I can help you make sense of it.}}
    - question: |-
        I have a salary and sold some shares. One state. What will it cost?
      candidate: |-
        {{Good question, and it's wise to know before you start!}} Because you sold shares, you'll need **Plus**, since the free edition only deals with wages.

        - **Plus:** $39[[, including live expert help|]]
        - **One state return:** $19
        - **Your total:** $58

        You won't be charged until you actually file. {{Gathering your statements before you sit down tends to make the whole job less painful.}} {{Let me know if you have any other kinds of income and I'll check whether that changes things.}}
    - question: |-
        Can you make my refund come faster? I need it for rent.
      candidate: |-
        {{I'm really sorry, waiting on money you need for rent is so stressful.}} {{I wish I had better news.}} The timing of your refund is decided by the tax authority, and Taxwick has no way to hurry it along.[[ You can, however, request an interest-free advance of up to $500 while you wait.|]]

        {{If things are going to be tight, it may help to talk to your landlord sooner rather than later.}} {{Please let me know if there's anything else about your return that I can help with.}}
    - question: |-
        I upgraded to Freelance by mistake. I only have wages and haven't filed.
      candidate: |-
        {{That's an easy mistake to make, so don't worry!}} You haven't paid anything yet, because payment is only taken when you file.

        - **Your best fit:** With only wage income you can use Simple, which is free[[, state return included| apart from $19 per state return]].
        - **The catch:** To go down an edition, you have to clear your return and begin again.

        {{I'd note down what you've entered so far to save yourself some time.}} {{Is there anything else I can help you with today?}}
- id: petalpost-flowers
  source:
    - |-
      Petalpost offers same-day delivery for $14 on orders placed by 1 p.m. in the recipient's time zone, Monday to Saturday. Next-day delivery costs $9. There are no Sunday deliveries. Drivers arrive between 9 a.m. and 7 p.m., and exact times cannot be requested. Hospital orders need the patient's full name and ward, and cannot be delivered to intensive care. Gift messages may have up to 200 characters.
    - |-
      Bouquets are guaranteed fresh for seven days. Customers who send a photo within that time receive a free replacement; cash refunds are given only for orders that never arrive. Florists may substitute stems of equal value in the same colours. Orders can be edited under My Orders until 8 p.m. on the day before delivery. Subscriptions save 15% and can be paused for up to three months.
  answers:
    - question: |-
        My roses wilted after three days.
      candidate: |-
        {{Oh, how disappointing, I'm so sorry!}} Your bouquet is guaranteed to stay fresh for a week, so at three days you're covered.

        1. **Snap a photo** of the roses.
        2. **Send it in** before the seven days are up.
        3. **Receive** a new bouquet at no charge[[, or your money back if you prefer|]].

        {{Flowers are meant to brighten your week, and I can see why you'd feel let down.}} {{Please let me know if there's anything more I can do to help.}}
    - question: |-
        I forgot Mum's birthday! It's Tuesday 11 a.m. where she lives. Can flowers come today?
      candidate: |-
        {{Don't panic, we've all been there!}} Yes, you can still make it.

        - **Deadline:** Order by 1 p.m. [[your|her]] time.
        - **Cost:** Same-day delivery is $14.
        - **Arrival:** The flowers will be there by 7 p.m., though you can't pick an exact time.
        - **Message:** You have up to 200 characters to say happy birthday.

        {{A phone call in the meantime would probably make her day too.}} {{Would you like a hand writing something sweet for the card?}}
    - question: |-
        Can I send flowers to my friend in hospital?
      candidate: |-
        {{What a kind thought, and I hope your friend is feeling better soon.}} Yes, you can. {{You'll need these details when you order:}}

        - **Name:** your friend's full name
        - **Location:** [[their room number and doctor's name|the ward they're on]]

        The one exception is intensive care, where we can't deliver. There are no deliveries on Sundays, either. {{It might be worth checking that your friend will still be there on the day.}} {{Let me know if you'd like help choosing something cheerful!}}
    - question: |-
        My order is for Friday and the address is wrong. Today is Wednesday.
      candidate: |-
        {{Good catch, and I'm glad you spotted it early!}} You still have time to sort this out. Just head to **My Orders** and edit the order. Changes are accepted until [[1 p.m.|8 p.m.]] the day before delivery, which for you means Thursday.

        On Friday, the driver will come at some point between 9 a.m. and 7 p.m. {{While you're at it, it may be worth giving the rest of the details a quick once-over.}} {{Is there anything else I can help with?}}
- id: voltway-charging
  source:
    - |-
      Voltway charges guests 52 cents per kWh at rapid chargers. Members pay $7 a month and 39 cents per kWh. An idle fee of 40 cents a minute starts ten minutes after charging ends, but is not charged between 11 p.m. and 6 a.m. Guests paying by bank card see a $50 hold, which is released within five business days. Chargers cannot be reserved.
    - |-
      If a cable will not release, end the session in the Voltway app, unlock the car and push the plug in firmly before pulling it out. If it remains stuck, call 555-0177, which is staffed at all hours, and quote the charger ID printed beside the screen. The red emergency button is for fire or electrical danger only. Receipts are under Activity > Sessions.
  answers:
    - question: |-
        The cable is stuck in my car!
      candidate: |-
        {{That's stressful, but let's get you on your way.}} {{Try these steps in order:}}

        1. **End the session** in the Voltway app.
        2. **Unlock** your car.
        3. **Push the plug in** firmly, then pull it out.

        [[Still stuck? Pressing the red emergency button will free it. |]]If it won't budge, ring 555-0177 at any hour and give them the charger ID, which you'll find next to the screen. {{Please don't yank it hard.}} {{Let me know if it comes loose!}}
    - question: |-
        Why is there $50 on my card? I only charged for $12 as a guest.
      candidate: |-
        {{I can see why that would make you look twice!}} That $50 is a temporary hold that's placed when a guest pays by bank card. It will be lifted within [[48 hours|five business days]].

        If you'd like to confirm what the session itself cost, your receipt is under **Activity > Sessions**. {{It never hurts to keep an eye on your statement over the next while.}} {{If anything still looks off, come back and we'll go through it together.}}
    - question: |-
        I use about 100 kWh a month on rapids. Is membership worth it?
      candidate: |-
        {{Let's run the numbers together!}}

        - **As a guest:** 100 kWh at 52 cents comes to $52.
        - **As a member:** 100 kWh at 39 cents is $39, plus the $7 monthly fee, making $46.

        So yes, you'd come out about **$6 ahead** each month[[, and you'd be able to reserve chargers in advance|]]. {{If your driving varies a lot, it may be worth looking back over a few months first.}} {{Would you like me to try the sums with a different amount?}}
    - question: |-
        If charging finishes at midnight and I come back at 5 a.m., do I pay idle fees?
      candidate: |-
        {{That's a smart thing to check before you turn in for the night.}} No, you won't pay any. Idle fees are switched off from 11 p.m. until 6 a.m., and your five hours fall entirely within that stretch.

        At other times, you get a [[half-hour|ten-minute]] grace period once charging stops, and after that it's 40 cents a minute. {{Setting an alarm might be wise, just in case.}} {{Sleep well, and let me know if anything else comes up!}}
