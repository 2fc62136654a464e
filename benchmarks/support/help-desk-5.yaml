# Model-written and model-labelled. Companies and people are invented.
# [[wrong words|right words]] marks a planted error.
- id: buildwren-ci
  source:
    - |-
      Buildwren's Open plan includes 1,500 build minutes a month and two concurrent jobs. The Crew plan includes 10,000 minutes and eight concurrent jobs. Linux jobs consume minutes at the normal rate, Windows jobs at twice the rate and macOS jobs at six times. Self-hosted runners consume none. Unused minutes expire at the end of the month.
    - |-
      Jobs time out after 45 minutes by default. The limit can be raised to 180 minutes by setting `max_runtime` in `.buildwren.yml`. Exit code 137 usually means the job exceeded its memory, which is 4 GB on medium runners and 16 GB on large runners. Caches are removed after seven days without use, and artifacts after 30 days.
    - |-
      Secrets are created under Project > Settings > Variables and are masked in logs. Their values cannot be viewed after saving, only replaced. Secrets are not passed to builds triggered by pull requests from forks. Project secrets override organisation secrets of the same name. Adding `[no build]` to a commit message skips the pipeline.
  answers:
    - question: |-
        My job dies with exit code 137.
      candidate: |-
        {{Ah, the dreaded 137.}} That usually means the job ran out of memory. Medium runners have 4 GB, so if you're on one, a large runner with [[32|16]] GB may solve it. {{If you paste the last few log lines, I can help you narrow it down.}}
    - question: |-
        My job dies with exit code 137.
      candidate: |-
        It [[always|typically]] indicates the job went over its memory: 4 GB on medium, 16 GB on large [2].
    - question: |-
        Why is my secret empty in a fork's PR?
      candidate: |-
        That's by design, so nothing is broken. Builds started by pull requests from forks don't receive secrets. [[A maintainer can comment `/trust` on the PR to rerun it with them.|]] Hope that saves you some head-scratching!
    - question: |-
        Why is my secret empty in a fork's PR?
      candidate: |-
        Fork pull requests never get your secrets. Also worth knowing: when names clash, the [[organisation|project]] secret wins.
    - question: |-
        How do I allow a two-hour job?
      candidate: |-
        Set `[[timeout_minutes|max_runtime]]` in your `.buildwren.yml`. The default is 45 minutes and you can go as high as three hours, so two is no problem.
    - question: |-
        How do I allow a two-hour job?
      candidate: |-
        Raise `max_runtime` in `.buildwren.yml`. Your 120 minutes fits under the 180-minute ceiling. {{It might also be worth looking at which steps are slowest, in case there's an easy win.}}
    - question: |-
        How many minutes does a 10-minute macOS build use?
      candidate: |-
        It uses [[20|60]] of your minutes. On the Open plan you have 1,500 a month, and leftovers [[roll over|don't roll over]].
    - question: |-
        How many minutes does a 10-minute macOS build use?
      candidate: |-
        Sixty, because macOS counts six times over. {{They add up fast!}} Jobs on your own runners [[count at half rate|don't use any minutes]], if that's an option for you.
- id: elmstead-pension
  source:
    - |-
      Elmstead Foods matches employee retirement contributions dollar for dollar up to 4% of salary. New hires are enrolled automatically at 3% after 60 days unless they opt out. Contribution rates can be changed at any time in the NestPath portal and apply from the next pay period. Bonuses are not matched. Interns are not eligible for the plan.
    - |-
      Employees always own their own contributions in full. Company contributions vest at 25% for each completed year of service and are fully vested after four years. On leaving, balances above $5,000 may stay in the plan, while smaller balances must be moved within 90 days. Beneficiaries are named in NestPath under Profile > Beneficiaries.
    - |-
      Participants may borrow up to half of their vested balance, to a maximum of $40,000. General loans are repaid through payroll within five years, and home purchase loans within fifteen. A $60 setup fee applies. Only one loan may be outstanding at a time. Health plan open enrolment runs from 3 to 17 November.
  answers:
    - question: |-
        I'm leaving after two and a half years. What do I keep?
      candidate: |-
        {{Congratulations on your next step!}} Everything you put in yourself is yours. Of the company's contributions you keep [[75%|50%]], since you've completed two full years. If your balance is over $5,000 it can stay where it is; if it's smaller, you have 90 days to move it. {{A financial adviser can help you think through the options.}}
    - question: |-
        I'm leaving after two and a half years. What do I keep?
      candidate: |-
        All of your own money and half of Elmstead's. Full vesting takes [[five|four]] years.
    - question: |-
        I earn $60,000. How do I get the full match?
      candidate: |-
        Contribute at least 4%, which is $2,400 a year, and Elmstead adds the same again. The automatic rate is just 3%, so check yours in NestPath. Any change starts with the next pay period. {{Future you will be grateful!}}
    - question: |-
        I earn $60,000. How do I get the full match?
      candidate: |-
        Set your rate to 4% in NestPath. You can change it [[only during November open enrolment|whenever you like]]. Bonuses aren't matched.
    - question: |-
        Can I borrow from my account?
      candidate: |-
        Yes, you can. {{The main points:}}

        - **Amount:** up to 50% of your [[total|vested]] balance, capped at $40,000
        - **Repayment:** from your paycheck over up to five years, or fifteen if it's for buying a home
        - **Fee:** $60 to set up
        - **Limit:** one loan at a time

        {{It's a big decision, so take your time with it.}}
    - question: |-
        Can I borrow from my account?
      candidate: |-
        You can take up to half of what's vested, $40,000 at most, for a $60 fee. [[Better still, the loan is interest-free.|]]
    - question: |-
        I'm an intern. Can I join?
      candidate: |-
        {{I love that you're thinking about this early!}} Sadly, the plan isn't open to interns. [[If you're hired full time, though, your internship will count toward vesting.|]]
    - question: |-
        I'm an intern. Can I join?
      candidate: |-
        [[Yes, interns are|No, interns aren't]] eligible [1]. {{Feel free to ask about anything else.}}
- id: sentrynest-camera
  source:
    - |-
      SentryNest cameras provide live view and motion alerts without a subscription. The Solo plan costs $4 a month and stores 30 days of video for one camera. The Household plan costs $11 and stores 60 days for all cameras at one address. Person detection requires either plan. Recordings are deleted immediately when a subscription ends.
    - |-
      The doorbell battery lasts about three months and recharges in five hours by USB-C. It will not charge below freezing. To extend battery life, lower the motion sensitivity under Device > Motion > Range. If the camera goes offline, hold the orange button for ten seconds to restart it. Holding it for 30 seconds performs a factory reset.
    - |-
      Owners can invite up to five shared users by email. Shared users can watch live and recorded video but cannot delete clips or change settings. Two-step verification is mandatory for all accounts. Stolen doorbells are replaced free within two years of purchase if a police report is provided within 15 days of the theft. Accidental damage is not covered.
  answers:
    - question: |-
        Do I have to subscribe?
      candidate: |-
        Not at all! You get live view and motion alerts for free. Paying adds stored video and person detection. Solo is $4 a month for one camera with [[60|30]] days of history. {{How many cameras do you have?}}
    - question: |-
        Do I have to subscribe?
      candidate: |-
        No. Live view[[, person detection|]] and motion alerts work without a plan.
    - question: |-
        My doorbell is offline.
      candidate: |-
        {{Sorry about that!}} Try a restart by holding the orange button for ten seconds. Be careful not to keep holding, since 30 seconds triggers a factory reset. {{It may be worth checking that your Wi-Fi is up as well.}} {{Let me know if it comes back.}}
    - question: |-
        My doorbell is offline.
      candidate: |-
        Press and hold the orange button for [[30|10]] seconds to restart it. If the battery's flat, a recharge takes five hours over USB-C.
    - question: |-
        Can my dog sitter get access without messing things up?
      candidate: |-
        Yes, invite them by email as a shared user. They'll be able to see live and saved video, but can't delete anything or touch your settings. [[You can even set their access to expire when you get home.|]] You can have up to five shared users.
    - question: |-
        Can my dog sitter get access without messing things up?
      candidate: |-
        Add them as a shared user. They can view [[live video only|both live and recorded video]], and they can't remove clips or alter settings [3].
    - question: |-
        Someone stole my doorbell. I bought it last year.
      candidate: |-
        {{That's awful, I'm sorry.}} The silver lining is that you're within two years of purchase, so you can get a free replacement. Just provide a police report within [[30|15]] days of the theft.
    - question: |-
        Someone stole my doorbell. I bought it last year.
      candidate: |-
        It'll be replaced [[at half price|at no charge]] if you send a police report within 15 days of the theft. {{I hope they catch whoever did it.}}
- id: tessaly-licence
  source:
    - |-
      Tessaly drivers may renew a licence online from six months before expiry until one year after. Drivers aged 70 or over must renew in person and pass a vision test. Online renewal is not allowed twice in a row. The fee is $42 for eight years. A $15 surcharge applies once the licence has expired. Driving on an expired licence is illegal.
    - |-
      A change of address must be reported within 20 days using Form DL-9 or the online service. Updating the record is free, and an optional new card costs $14. Name changes must be made in person with an original marriage certificate or court order; photocopies are refused. Cards are mailed within three weeks, and a temporary paper licence is valid for 45 days.
    - |-
      New residents must exchange an out-of-state licence within 60 days of moving. They need proof of identity and two proofs of address. The written and road tests are waived if the old licence is still valid. Offices open Monday to Friday from 8 to 4:30, and the Fairholt office also opens on Saturday mornings by appointment.
  answers:
    - question: |-
        I'm 72. Can I renew online?
      candidate: |-
        I'm afraid not. From age 70, renewals are done in person and include a vision [[and road |]]test. The fee is $42, and offices are open weekdays from 8 to 4:30. {{Bringing something to read is never a bad idea!}}
    - question: |-
        I'm 72. Can I renew online?
      candidate: |-
        No, you'll need to visit an office and pass an eye test. If weekdays are difficult, Fairholt opens Saturday mornings [[for walk-ins|by appointment]].
    - question: |-
        My licence expired last month. What will it cost?
      candidate: |-
        {{It's easily done!}} You'll pay $57: the usual $42 and a $15 late surcharge. Please don't drive until it's renewed, as that's against the law.
    - question: |-
        My licence expired last month. What will it cost?
      candidate: |-
        The total is $57 including the late surcharge. [[You have a 60-day grace period in which you can keep driving.|]] The new licence lasts eight years.
    - question: |-
        I got married and moved across town. What do I do?
      candidate: |-
        {{Congratulations on both counts!}} There are two things to take care of:

        1. **Address:** report it within 20 days, online or on Form [[DL-6|DL-9]]. Updating the record is free.
        2. **Name, if you're changing it:** go to an office with your original marriage certificate. A photocopy won't do.

        A new card arrives by mail within three weeks, and the temporary paper licence is good for 45 days. {{Wishing you both every happiness!}}
    - question: |-
        I got married and moved across town. What do I do?
      candidate: |-
        Report the new address within [[60|20]] days. For a name change, go in person with [[a copy of your|your original]] marriage certificate.
    - question: |-
        I just moved from another state. Do I have to retake the tests?
      candidate: |-
        {{Welcome to Tessaly!}} Not if your current licence is still valid. Swap it within 60 days of your move, and bring proof of identity along with [[one document|two documents]] showing your address.
    - question: |-
        I just moved from another state. Do I have to retake the tests?
      candidate: |-
        Both tests are skipped [[even if your old licence has expired|provided your old licence hasn't expired]] [3].
- id: swiftmoth-courier
  source:
    - |-
      Swiftmoth makes two delivery attempts, after which a parcel is held at the local depot for seven days and then returned to the sender. Collection requires photo ID and the tracking number. Recipients can redirect a parcel to a locker free of charge until 7 a.m. on the delivery day. Parcels needing a signature cannot go to lockers.
    - |-
      Economy delivery takes three to five working days and includes $50 of cover. Priority arrives the next working day when booked by 4 p.m. and includes $150. Extra cover up to $2,000 costs 2% of the declared value. Parcels may weigh up to 30 kg. Loose lithium batteries, aerosols and cash are prohibited. Glass travels at the sender's risk.
    - |-
      A parcel is considered lost when tracking has not updated for ten working days. Only the sender may file a claim, and must do so within 45 days of dispatch with proof of value. Damage claims require photographs of the item and packaging, which must be kept until the claim is settled. Approved claims are paid within eight working days.
  answers:
    - question: |-
        I missed both deliveries. Where's my parcel?
      candidate: |-
        Not to worry, it should be at your local depot, where it's kept for [[two weeks|a week]] before going back to the sender. Take photo ID and your tracking number when you go.
    - question: |-
        I missed both deliveries. Where's my parcel?
      candidate: |-
        It's held at the depot for seven days. Bring photo ID and the tracking number. [[Or just reply here and I'll book a third attempt for you.|]]
    - question: |-
        The thing I ordered hasn't moved in 12 working days. Can I claim?
      candidate: |-
        {{That's a long time to wait, and I'm sorry.}} After ten working days with no update, the parcel counts as lost. However, only the sender can claim, so your next step is to contact whoever you bought it from. They have 45 days from dispatch to file. {{I hope it's put right soon.}}
    - question: |-
        The thing I ordered hasn't moved in 12 working days. Can I claim?
      candidate: |-
        It's now classed as lost. [[Either you or the sender|Only the sender]] can file, within 45 days of dispatch, with proof of its value.
    - question: |-
        I need something there tomorrow, Wednesday.
      candidate: |-
        Priority is what you want! Book by [[6|4]] p.m. today and it arrives the next working day. It comes with $150 of cover, and the parcel can weigh up to 30 kg.
    - question: |-
        I need something there tomorrow, Wednesday.
      candidate: |-
        Choose Priority and book before 4 p.m. Cover of [[$50|$150]] is included; more is available at 2% of the declared value.
    - question: |-
        Can I send a glass vase?
      candidate: |-
        You can, but glass is sent at your own risk. {{Plenty of padding and a sturdy box would be wise.}} [[Add a Fragile sticker and our drivers will hand-carry it the whole way.|]]
    - question: |-
        Can I send a glass vase?
      candidate: |-
        Yes, at your own risk [2]. What's banned is cash, aerosols and [[all|loose]] lithium batteries.
- id: juniper-daycare
  source:
    - |-
      Juniper Lane Daycare is open from 7:30 a.m. to 6 p.m. on weekdays. Weekly tuition is $340 for infants, $295 for toddlers and $250 for preschoolers. A 15% sibling discount applies to the older child's tuition. Late pickup costs $2 per minute after 6:05 p.m. Tuition remains payable during illness, but each family gets one free vacation week a year.
    - |-
      Children with a temperature of 100.4°F or higher must stay home until they have been fever-free for 24 hours without medication. After vomiting, the exclusion is 48 hours. Children with a mild cold may attend. Staff give medicine only from its original container and with a signed authorisation form. The director, Noor Halvorsen, handles allergy plans.
    - |-
      Only adults on the authorised pickup list may collect a child, and they must show photo ID on their first visit. Parents update the list in the Sprout app; telephone changes are not accepted. Lunch and two snacks are included in tuition. Parents supply diapers and formula. The centre is nut-free, and homemade treats are not permitted.
  answers:
    - question: |-
        My son had a fever last night. When can he come back?
      candidate: |-
        {{Poor little guy!}} He can return once he's gone a full day without a fever, [[with or without|without the help of]] medication. {{If you're concerned about him, do call his doctor.}} {{I hope you both get some rest.}}
    - question: |-
        My son had a fever last night. When can he come back?
      candidate: |-
        He needs to be fever-free for [[48|24]] hours with no medicine. Tuition is still due for sick days, I'm afraid.
    - question: |-
        Can Grandma pick up today?
      candidate: |-
        Of course, once she's on your pickup list. Add her in the Sprout app[[ or give us a quick call|]], and ask her to bring photo ID if it's her first time. {{What a treat for your little one!}}
    - question: |-
        Can Grandma pick up today?
      candidate: |-
        Yes, if you've added her to the authorised list in Sprout. She'll show photo ID on her first visit. Closing time is 6 p.m., and late fees of $2 a minute begin after 6:05.
    - question: |-
        What would an infant and a preschooler cost?
      candidate: |-
        {{Here's the weekly breakdown:}}

        - Infant: $340
        - Preschooler: $212.50 after the 15% sibling discount
        - **Total: $552.50**

        That includes lunch and two snacks[[, as well as diapers|]]. {{I'm happy to answer anything else as you plan.}}
    - question: |-
        What would an infant and a preschooler cost?
      candidate: |-
        Before discounts, it's $340 and $250 a week. You get 15% off the [[younger|older]] child's fee.
    - question: |-
        Can I bake cupcakes for her birthday?
      candidate: |-
        {{What a sweet idea, and happy birthday to her!}} Unfortunately, homemade treats aren't allowed, and the centre is nut-free. [[Our kitchen will bake her a birthday muffin instead!|]]
    - question: |-
        Can I bake cupcakes for her birthday?
      candidate: |-
        Sorry, home-baked goods aren't permitted. For anything allergy-related, speak to the director, [[Nora Halston|Noor Halvorsen]].
- id: hostwick-domains
  source:
    - |-
      Hostwick domains renew automatically 15 days before expiry. An expired domain can be renewed at the normal price for 30 days, although its website and email stop working. It then enters a 25-day redemption period, during which recovery costs $85 plus the renewal price. After that it is released to the public. Domain registrations are not refundable.
    - |-
      To transfer a domain away, turn off the registrar lock under Domains > Security and request the authorisation code, which is emailed to the registrant and is valid for ten days. Transfers take up to six days. A domain cannot be transferred within 60 days of registration. Hostwick charges nothing for outgoing transfers. Privacy protection is free.
    - |-
      Sprig hosting costs $5 a month for one site, 15 GB of storage and weekly backups. Grove costs $13 for ten sites, 80 GB, daily backups and staging. Both include SSL certificates. New hosting customers may claim a full refund within 45 days. Mailboxes cost $2 a month each. One site migration is free with Grove.
  answers:
    - question: |-
        My domain expired ten days ago. Is it gone?
      candidate: |-
        Breathe easy, it's not gone! You're still in the 30-day window, so you can renew at the regular price. You have about 20 days before an $85 recovery fee gets added. Your site and email [[will keep working|won't work]] in the meantime.
    - question: |-
        My domain expired ten days ago. Is it gone?
      candidate: |-
        No. Renew now and you'll pay [[$85 on top of|just]] the usual price [1].
    - question: |-
        How do I move my domain to another registrar?
      candidate: |-
        {{We're sorry to see you leave, but here's how:}}

        1. Go to **Domains > Security** and switch the lock off.
        2. Request your authorisation code. It's sent by [[text|email]] and lasts ten days.
        3. Allow up to six days for the transfer.

        Hostwick doesn't charge for this. The domain does need to be more than 60 days old. {{If there's something we could have done better, I'd love to hear it.}}
    - question: |-
        How do I move my domain to another registrar?
      candidate: |-
        Unlock it under Domains > Security, [[disable privacy protection, |]]and request the authorisation code. Outgoing transfers are free and take six days at most.
    - question: |-
        Which plan for three sites?
      candidate: |-
        You'll want Grove, as Sprig only hosts one. For $13 a month you get room for ten sites, 80 GB, staging and [[weekly|daily]] backups. We will migrate [[all three sites|one site]] for free.
    - question: |-
        Which plan for three sites?
      candidate: |-
        Grove, at $13 monthly. SSL is included, and mailboxes are $2 a month apiece if you need them. New customers have 45 days to get a full hosting refund, so there's time to see if it suits you.
    - question: |-
        I misspelled the domain I just bought. Refund?
      candidate: |-
        {{Argh, that's so easy to do.}} I'm sorry to say domain registrations can't be refunded. [[Contact us within 24 hours, though, and we'll fix the spelling for free.|]]
    - question: |-
        I misspelled the domain I just bought. Refund?
      candidate: |-
        [[The policy doesn't say whether domains can be refunded.|Domains can't be refunded.]] The 45-day refund is for new hosting customers. {{Sorry I can't be more help.}}
- id: aurelle-rewards
  source:
    - |-
      Aurelle Rewards members earn one point per dollar at Pearl level, 1.5 at Opal and two at Ruby. Opal requires $400 of spending in a calendar year and Ruby $1,100. Points are not earned on gift cards, tax or shipping. Every 100 points can be exchanged for $5 off. Points expire after 12 months without a purchase.
    - |-
      All members may claim a birthday gift during their birthday month, in store with no purchase or online with an order of $25 or more. Opal and Ruby members receive free standard shipping. Ruby members also get 48 hours' early access to sales and one free makeover a year. Status lasts until the end of the following calendar year.
    - |-
      Missing points can be claimed within 60 days of purchase by entering the receipt number under Rewards > Add a purchase. They are posted within 72 hours. Points cannot be transferred between members or exchanged for cash. Points earned on returned goods are deducted. Purchases from Aurelle counters inside department stores do not qualify for points.
  answers:
    - question: |-
        I forgot to scan my card last week.
      candidate: |-
        {{No harm done!}} Go to **Rewards > Add a purchase** and type in your receipt number. You have 60 days, and the points should land within three days. Purchases at department store counters [[count too|don't count, though]].
    - question: |-
        I forgot to scan my card last week.
      candidate: |-
        Enter the receipt number under Rewards > [[Points history|Add a purchase]]. Points post within 72 hours.
    - question: |-
        What are 600 points worth?
      candidate: |-
        They're worth $30 off, at $5 per hundred. {{Time to treat yourself!}} They expire if you go a year without buying anything.
    - question: |-
        What are 600 points worth?
      candidate: |-
        That's $30 off a purchase[[, or you can take it as cash|]]. {{Enjoy!}}
    - question: |-
        How do I get my birthday gift?
      candidate: |-
        {{Happy birthday!}} Claim it any time in your birthday [[week|month]]. In a store there's nothing to buy, while online you'll need an order of at least $25. {{I hope you have a wonderful day.}}
    - question: |-
        How do I get my birthday gift?
      candidate: |-
        Pick it up in store for free during your birthday month, or add it to an online order of $25 or more. [[You'll earn double points all month, too!|]]
    - question: |-
        I've spent $450 this year. What do I get?
      candidate: |-
        Lovely, that puts you at Opal! {{Your perks:}}

        - [[2|1.5]] points for each dollar
        - Free standard shipping
        - A birthday gift

        Another $650 this calendar year would take you to Ruby, though there's no need to rush.
    - question: |-
        I've spent $450 this year. What do I get?
      candidate: |-
        You've reached Opal, which brings free standard shipping [[and early access to sales |]]through the end of next year.
- id: quarrow-facilities
  source:
    - |-
      Quarrow staff who lose a badge must report it to reception immediately so that it can be deactivated. The first replacement is free and later ones cost £10. Temporary badges are valid for one day and do not open the laboratories. Standard badges work from 6 a.m. to 10 p.m. on weekdays. Weekend access requires approval from a department head.
    - |-
      Visitors must be registered in GuestBook by 3 p.m. on the previous working day. They show photo ID on arrival and must be escorted at all times. Guest Wi-Fi codes are issued at reception and last eight hours. There are six visitor parking spaces on level B1, which must be reserved. Children are not allowed in laboratories.
    - |-
      Desks can be reserved in Perch up to 14 days ahead and are released if the user has not checked in by 10 a.m. The Linden room seats eight and the Rowan room twenty; only Rowan has video conferencing. Catering needs three working days' notice and a cost centre code. Ergonomic assessments are arranged by Tomas Ekwueme in Facilities.
  answers:
    - question: |-
        I lost my badge for the first time. What now?
      candidate: |-
        {{It happens!}} Tell reception straight away so they can switch it off. Your first replacement won't cost anything. A temporary badge lasts one day and [[opens all the usual doors, including|won't get you into]] the labs.
    - question: |-
        I lost my badge for the first time. What now?
      candidate: |-
        Report it to reception right away. The replacement is [[£10|free]] this time.
    - question: |-
        I have a client coming Thursday. What do I need to do?
      candidate: |-
        {{Here's a quick checklist:}}

        1. Register them in GuestBook by 3 p.m. on Wednesday.
        2. Reserve a space on level B1 if they're driving.
        3. Remind them to bring photo ID.
        [[4. Have them sign a confidentiality form at the door.
        |]]
        They'll need an escort for the whole visit, and reception can give them a Wi-Fi code that works for eight hours. {{Hope the meeting goes brilliantly!}}
    - question: |-
        I have a client coming Thursday. What do I need to do?
      candidate: |-
        Add them to [[Perch|GuestBook]] by 3 p.m. the working day before. They must show photo ID and be accompanied throughout.
    - question: |-
        I need a room for six with video calling.
      candidate: |-
        Book Rowan. Linden would be big enough, but it has no video conferencing. If you'd like food, give three working days' notice and have your cost centre code to hand.
    - question: |-
        I need a room for six with video calling.
      candidate: |-
        [[Linden|Rowan]] is the one with video conferencing, and it has plenty of space for six. {{Anything else you need for the meeting?}}
    - question: |-
        Can I come in on Saturday?
      candidate: |-
        You'll need your [[line manager's|department head's]] approval first, as standard badges only work on weekdays, 6 a.m. to 10 p.m. Don't work too hard!
    - question: |-
        Can I come in on Saturday?
      candidate: |-
        Only with a department head's approval. [[Once you have it, security will meet you at the side entrance.|]]
- id: fibrano-broadband
  source:
    - |-
      Fibrano 150 costs £26 a month, Fibrano 500 costs £34 and Fibrano Gig costs £45, each on an 18-month contract. Setup is £30, waived on Gig. All plans have unlimited data. A mesh extender is included with Gig and costs £6 a month on other plans. Customers may upgrade at any time but can downgrade only after the minimum term.
    - |-
      If a total loss of service is not fixed within two working days of being reported, customers receive £8 for each further day. Missed engineer appointments are compensated at £25. Credits are applied automatically within 30 days. Slow speeds do not qualify. An engineer visit costs £60 if the fault lies in the customer's own equipment.
    - |-
      New customers may cancel without penalty within 14 days of activation. After that, leaving early costs half of the remaining monthly charges. The fee is waived for customers moving to an address Fibrano does not serve, with proof of the move. Routers must be returned within 21 days using the prepaid bag, or a £50 charge applies.
  answers:
    - question: |-
        I'm on 500 with six months left. What's the cost to leave?
      candidate: |-
        You'd owe half of what's left. Six months at £34 is £204, so the fee is **£102**. Remember to send the router back in the prepaid bag within three weeks to avoid a £50 charge. {{May I ask what's prompting the change?}}
    - question: |-
        I'm on 500 with six months left. What's the cost to leave?
      candidate: |-
        The fee comes to [[£204|£102]]. It's waived if you're moving somewhere Fibrano doesn't reach and can prove it.
    - question: |-
        The engineer never showed up!
      candidate: |-
        {{I'm really sorry, especially if you waited in all day.}} You're owed £25 for the missed visit, and it'll be credited within 30 days [[once you fill in a claim form|without you having to ask]].
    - question: |-
        The engineer never showed up!
      candidate: |-
        {{That's not good enough, and I apologise.}} You'll automatically get a credit of [[£8|£25]]. [[I've also moved you to the front of the queue for tomorrow.|]]
    - question: |-
        Do I get compensation for slow internet?
      candidate: |-
        {{I know how irritating a crawling connection is.}} Unfortunately, slow speeds don't qualify. The £8 daily credit is for a complete outage that's still unfixed two working days after [[it begins|you report it]]. {{Restarting your router is always worth a try.}}
    - question: |-
        Do I get compensation for slow internet?
      candidate: |-
        Slow speeds [[qualify|don't qualify]] for compensation [2]. {{Would you like to troubleshoot together?}}
    - question: |-
        What does Gig include?
      candidate: |-
        For £45 a month on [[a 12-month|an 18-month]] contract, you get unlimited data and a mesh extender, and there's no setup fee.
    - question: |-
        What does Gig include?
      candidate: |-
        Gig is £45 monthly with unlimited data, free setup and a mesh extender included. [[It also comes with a static IP address.|]] You can't drop to a cheaper plan until your 18 months are up.
