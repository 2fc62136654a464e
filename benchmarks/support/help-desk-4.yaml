# Model-written and model-labelled. Companies and people are invented.
# [[wrong words|right words]] marks a planted error.
- id: pawhaven-pet-insurance
  source:
    - |-
      Pawhaven's Accident plan reimburses 70% of eligible bills up to $5,000 a year. The Whole Health plan adds illness cover and reimburses 90% up to $15,000. Each has a $200 annual deductible. Vaccinations and flea treatment are covered only with the Wellness add-on, which costs $16 a month. Pre-existing conditions and breeding costs are excluded from all plans.
    - |-
      Cover for accidents begins 3 days after enrolment, for illnesses after 14 days and for cruciate ligament injuries after six months. Pets may be enrolled from eight weeks of age until their twelfth birthday, and enrolled pets are never dropped because of age. A 10% discount applies to the second and each later pet in a household.
    - |-
      Owners may visit any licensed vet, pay the bill and upload the invoice in the Pawhaven app within 120 days. A first claim must also include the previous 12 months of medical records. Most claims are processed within nine days. Reimbursement is by direct deposit or cheque. Pawhaven does not pay veterinary practices directly.
  answers:
    - question: |-
        How do I make my first claim?
      candidate: |-
        {{I hope your furry friend is on the mend!}} {{Here's what to do:}}

        1. Pay your vet as usual.
        2. Upload the invoice in the Pawhaven app within 120 days.
        3. As it's your first claim, add the past year's medical records.

        [[All|Most]] claims are handled within nine days, and you'll be repaid by direct deposit or cheque. {{Give them a scratch behind the ears from me.}}
    - question: |-
        How do I make my first claim?
      candidate: |-
        Upload the invoice and [[24|12]] months of medical records through the app. You have 120 days. Pawhaven reimburses you rather than paying the vet.
    - question: |-
        Are vaccines covered under Whole Health?
      candidate: |-
        Not by that plan alone. You'd need the Wellness add-on, at $16 monthly, which takes care of flea treatment too[[ and includes a yearly dental cleaning|]]. {{Your vet can tell you which shots your pet needs.}}
    - question: |-
        Are vaccines covered under Whole Health?
      candidate: |-
        [[Yes, vaccines are covered even without|No, vaccines are covered only with]] the Wellness add-on [1].
    - question: |-
        I enrolled five days ago and my cat is ill. Is it covered?
      candidate: |-
        {{I'm so sorry your cat is poorly.}} Illness cover doesn't start until 14 days after enrolment, so at five days you're still in the waiting period. {{Please don't let that stop you from calling your vet if you're worried.}}
    - question: |-
        I enrolled five days ago and my cat is ill. Is it covered?
      candidate: |-
        Unfortunately not, because illnesses have a two-week wait. [[If your vet writes us a short note, we can backdate the cover.|]] Wishing your cat a speedy recovery.
    - question: |-
        Will you drop my insured dog when he turns 12?
      candidate: |-
        Not at all! Twelve is just the cutoff for signing up. Once a pet is enrolled, age is never a reason to end the cover. [[His premium stays the same for life, too.|]] Here's to many more walks together.
    - question: |-
        Will you drop my insured dog when he turns 12?
      candidate: |-
        No. The age limit of [[ten|twelve]] applies to new enrolments only.
- id: brightloom-email
  source:
    - |-
      Brightloom's Free plan allows 500 contacts and 2,000 emails a month, with Brightloom branding in the footer. Grow costs $24 a month for 5,000 contacts, removes branding and adds A/B testing. Pro costs $69 for 20,000 contacts and adds send-time optimisation. Unsubscribed contacts do not count towards limits. Registered charities receive 25% off paid plans.
    - |-
      To authenticate a domain, open Settings > Senders > Domains and add the three CNAME records shown to the DNS host. Verification can take up to 48 hours. Free webmail addresses cannot be authenticated. Sending is paused automatically if the bounce rate exceeds 5% or the complaint rate exceeds 0.3%, and resumes only after a review by the Compliance team.
    - |-
      Contacts are imported from CSV files of up to 50 MB. Email address is the only required column. Duplicates are merged, with the newest values kept. Purchased lists are prohibited. A scheduled campaign can be edited until ten minutes before it is due, but a campaign cannot be recalled once sending starts. Reports are retained for 18 months.
  answers:
    - question: |-
        I just sent a campaign with a typo. Can I undo it?
      candidate: |-
        {{Oof, we've all been there.}} Sadly, a campaign can't be pulled back after it starts going out. {{If the typo matters, a short, friendly correction often goes down well; if it's minor, many readers won't notice.}} {{Would you like help wording a follow-up?}}
    - question: |-
        I just sent a campaign with a typo. Can I undo it?
      candidate: |-
        It can't be recalled, I'm afraid. For next time, scheduled campaigns stay editable until [[one minute|ten minutes]] before they go out.
    - question: |-
        Why was my sending paused?
      candidate: |-
        {{I know that's alarming.}} Brightloom pauses sending when bounces go above 5% or complaints go above [[3%|0.3%]]. I can't see your account, so I can't tell which applies. The Compliance team has to review things before you can send again.
    - question: |-
        Why was my sending paused?
      candidate: |-
        Most likely your bounce rate passed 5% or your complaint rate passed 0.3%. Sending restarts [[automatically after 24 hours|once Compliance has reviewed it]].
    - question: |-
        How do I authenticate my domain?
      candidate: |-
        {{Glad you're setting this up!}}

        1. Go to **Settings > Senders > Domains**.
        2. Copy the three [[TXT|CNAME]] records.
        3. Add them at your DNS host.
        4. Allow up to two days for verification.

        {{Typos are easy to make in DNS records, so copy and paste if you can.}} Note that this won't work with a free webmail address.
    - question: |-
        How do I authenticate my domain?
      candidate: |-
        Add the three CNAME records from Settings > Senders > Domains to your DNS. It may take 48 hours. [[If DNS isn't your thing, our onboarding team will gladly do it for you.|]]
    - question: |-
        We're a registered charity with 3,000 contacts. What would we pay?
      candidate: |-
        Grow covers up to 5,000 contacts, and with your 25% discount it comes to $18 a month. You'd also get [[send-time optimisation|A/B testing]] and no Brightloom branding. {{Thanks for the work you do!}}
    - question: |-
        We're a registered charity with 3,000 contacts. What would we pay?
      candidate: |-
        $18 monthly on Grow, down from $24. Unsubscribed contacts [[count|don't count]] toward the 5,000 limit.
- id: hollin-water
  source:
    - |-
      Hollin Water bills metered households every three months. Payment is due 21 days after the bill date, and a $12 late fee is added thereafter. Card payments carry a 1.5% surcharge, while bank transfers are free. Customers in difficulty can spread arrears over up to 12 months without interest. Households with income below $32,000 qualify for a 30% discount.
    - |-
      Hollin Water maintains pipes up to and including the meter. Pipes between the meter and the house are the owner's responsibility. To test for a leak, turn off all taps, read the meter and read it again after two hours. A leak allowance credits half of the excess usage, once every two years, if a plumber's invoice is supplied within 60 days of repair.
    - |-
      Under Stage 2 restrictions, currently in force, even-numbered addresses may use sprinklers on Tuesdays and Saturdays, and odd-numbered addresses on Wednesdays and Sundays, before 9 a.m. or after 7 p.m. Watering cans may be used at any time. Washing driveways is banned. A first breach brings a written warning and later breaches a $150 fine.
  answers:
    - question: |-
        My bill doubled. Could it be a leak?
      candidate: |-
        {{That's a nasty surprise, and a leak is certainly worth ruling out.}} Here's an easy check: shut off every tap, note the meter reading, and look again two hours later.

        If you do find one and get it fixed, you can claim back [[all|half]] of the extra usage. Send in the plumber's invoice within 60 days of the repair. This allowance is available once in any two years.

        {{Let me know what the meter shows and we can go from there.}}
    - question: |-
        My bill doubled. Could it be a leak?
      candidate: |-
        It could be. Compare two meter readings taken two hours apart with the taps off. Pipes from the meter to the house are [[Hollin Water's|the owner's]] responsibility.
    - question: |-
        I live at number 17. When can I run the sprinkler?
      candidate: |-
        As an odd-numbered address, your days are [[Tuesday and Saturday|Wednesday and Sunday]], either before 9 in the morning or after 7 in the evening. A watering can is fine whenever you like. {{Happy gardening!}}
    - question: |-
        I live at number 17. When can I run the sprinkler?
      candidate: |-
        Wednesdays and Sundays, before 9 a.m. or after 7 p.m. A first slip-up gets you a written warning; after that it's a $150 fine.
    - question: |-
        I can't afford my bill.
      candidate: |-
        {{I'm sorry things are tight, and I'm glad you got in touch.}} You can spread what you owe across as many as 12 months, interest-free. If your household earns under $32,000, you also qualify for 30% off. [[Your water will never be shut off while you're on a plan.|]] Would you like more detail on either?
    - question: |-
        I can't afford my bill.
      candidate: |-
        {{Two things may help:}}

        * An instalment plan of up to a year, with [[low|no]] interest
        * A 30% discount for household incomes below [[$36,000|$32,000]]
    - question: |-
        Is there a fee for paying by card?
      candidate: |-
        Yes, 1.5%, so a $100 bill would cost $1.50 extra. Pay by bank transfer and there's no fee. Either way, it's due three weeks from the bill date.
    - question: |-
        Is there a fee for paying by card?
      candidate: |-
        [[I couldn't find anything about card fees|Cards carry a 1.5% fee]], but bank transfers are free. {{Hope that helps!}}
- id: orrin-laptop-refresh
  source:
    - |-
      Orrin Group replaces standard laptops every four years and engineering workstations every three. Eligible staff receive an email and choose a model in the ServiceHub catalogue. Delivery takes about ten working days. The old device must be returned within 14 days of receiving the new one. Staff may not buy retired laptops, which are wiped and donated to schools.
    - |-
      Lost or stolen devices must be reported to the Security Operations Centre on extension 7711 within two hours of discovery. The line is staffed around the clock. The device is then wiped remotely. A police reference is needed for thefts. Loan laptops are available from the Tech Bar on floor 3 for up to ten days.
    - |-
      The Documents and Desktop folders sync automatically to OrrinDrive. The Downloads folder is not backed up. Deleted files can be restored from the OrrinDrive bin for 45 days. USB storage is blocked unless an exception is approved by Information Security. Software outside the catalogue needs a manager's approval and a licence review, which takes five working days.
  answers:
    - question: |-
        My laptop was stolen from my car tonight!
      candidate: |-
        {{I'm so sorry, what a horrible thing to come back to.}} Please call the Security Operations Centre on extension 7711 now; they answer day and night, and it has to be reported within [[24|two]] hours of your noticing. They'll need a police reference as well, and the laptop will be wiped remotely. To keep you working, the Tech Bar on the third floor lends laptops for up to ten days. {{Look after yourself.}}
    - question: |-
        My laptop was stolen from my car tonight!
      candidate: |-
        Ring extension 7711 within two hours and get a police reference. The device will be remotely erased. [[You won't be charged for the replacement.|]]
    - question: |-
        Will my files be there on my new laptop?
      candidate: |-
        Anything in Documents or on your Desktop is synced to OrrinDrive. Downloads isn't, so move anything you care about out of there before you hand the old machine back. You have two weeks to return it.
    - question: |-
        Will my files be there on my new laptop?
      candidate: |-
        Your Documents[[, Downloads|]] and Desktop folders are backed up to OrrinDrive automatically. {{It's still sensible to double-check before swapping.}}
    - question: |-
        Can I buy my old laptop?
      candidate: |-
        {{I get it, you grow attached!}} But no, retired laptops aren't sold to staff. They're erased and given to [[a recycling firm|schools]].
    - question: |-
        Can I buy my old laptop?
      candidate: |-
        [[Yes, staff can|No, staff can't]] purchase them. Return yours within 14 days of getting the new one [1].
    - question: |-
        My USB stick doesn't work.
      candidate: |-
        It's probably not broken. USB storage is blocked on purpose, and you'd need an exception from [[your manager|Information Security]] to use it. {{What are you trying to move?}}
    - question: |-
        My USB stick doesn't work.
      candidate: |-
        USB drives are blocked unless Information Security approves an exception. [[Requests are usually granted the same day.|]] Sorry for the inconvenience.
- id: zephyra-wallet
  source:
    - |-
      Unverified Zephyra accounts can send up to $500 a week. Verified accounts can send $7,500 a week. Verification requires a government photo ID and a selfie, and usually finishes within one day. Sending from a balance or bank account is free, while credit card payments cost 2.9%. Users must be 18 or older and may hold only one personal account.
    - |-
      Standard withdrawals to a bank are free and take one to three business days. Instant withdrawals to a debit card cost 1.5%, with a minimum fee of $0.50 and a maximum of $15, and arrive within 30 minutes. Withdrawals cannot be cancelled after confirmation. Accounts with no activity for 24 months are charged $2 a month.
    - |-
      Completed personal payments cannot be reversed by Zephyra; the sender may use Request Return to ask the recipient for the money. Payments to unregistered phone numbers can be cancelled while pending and are returned after ten days if unclaimed. Buyer Protection applies only to payments marked as purchases. Zephyra staff never ask for a PIN or sign-in code.
  answers:
    - question: |-
        I sent $90 to the wrong person!
      candidate: |-
        {{Oh no!}} {{Let's see what can be done.}} If it went to a number that isn't registered and is still pending, you can cancel it. If it's already completed, Zephyra can't reverse it, but you can use **Request Return** to ask for it back. [[If they don't respond in a week, we'll reimburse you ourselves.|]] A polite note explaining the mix-up may help.
    - question: |-
        I sent $90 to the wrong person!
      candidate: |-
        A completed payment can't be undone, so try Request Return. If the number isn't registered and no one claims it, the money comes back after [[30|ten]] days.
    - question: |-
        What's the fee to withdraw $2,000 instantly?
      candidate: |-
        It would be [[$30|$15]], and the money should reach your debit card within half an hour. If you can wait one to three business days, a standard withdrawal is free.
    - question: |-
        What's the fee to withdraw $2,000 instantly?
      candidate: |-
        You'd pay $15. The rate is 1.5%, which would be $30, but the fee is capped. Do check the details first, since you can't cancel once you confirm.
    - question: |-
        Someone from Zephyra called asking for my code. Is that legit?
      candidate: |-
        Please don't share it! Zephyra's staff never ask for sign-in codes or PINs, so this looks like a scam. {{Hanging up is the safest move.}} {{Well done for checking, these calls can be very convincing.}} {{Did you give them any information?}}
    - question: |-
        Someone from Zephyra called asking for my code. Is that legit?
      candidate: |-
        No. Staff won't ask for your code or PIN[[ unless they're from the fraud team|]]. {{Stay safe out there.}}
    - question: |-
        How do I raise my sending limit?
      candidate: |-
        Get verified! You'll need a government photo ID and a [[utility bill|selfie]], and it's usually done in a day. Your weekly limit then jumps from $500 to $7,500.
    - question: |-
        How do I raise my sending limit?
      candidate: |-
        Verify with a photo ID and a selfie, and you can send up to $7,500 per [[day|week]] [1].
- id: cedarline-tenants
  source:
    - |-
      Cedarline Apartments rent is due on the first of the month. A $65 late fee applies to payments received after the fifth. Rent is paid in the resident portal or by cheque; cash is not accepted. Residents must give 60 days' written notice before moving out. Ending a lease early costs two months' rent, except under military orders.
    - |-
      Routine repairs are requested in the portal and completed within four business days. Flooding, gas smells and loss of heating are emergencies and should be reported on 555-0188 at any hour. Lockout assistance is free during office hours and costs $55 otherwise. Staff give 24 hours' notice before entering a home, except in emergencies.
    - |-
      Deposits are returned within 30 days of move-out with an itemised list of deductions. Normal wear and small nail holes are not charged. Painting requires written permission, and walls must be returned to their original colour. Guests may stay up to 14 consecutive nights. Short-term subletting is prohibited. Quiet hours run from 10 p.m. to 7 a.m.
  answers:
    - question: |-
        My heat stopped working and it's midnight.
      candidate: |-
        {{That sounds miserable, I'm sorry.}} No heat counts as an emergency, so call 555-0188 right now rather than using the portal. The line takes reports at any hour. [[Maintenance will drop off a space heater while you wait.|]] Bundle up in the meantime!
    - question: |-
        My heat stopped working and it's midnight.
      candidate: |-
        Please phone [[555-0181|555-0188]]. Heating failures are treated as emergencies, day or night.
    - question: |-
        If I pay on the 4th, is there a late fee?
      candidate: |-
        No, you're fine. Rent is due on the 1st, but the $65 fee only applies if it arrives after the 5th. You can pay in the portal or by [[cash or |]]cheque.
    - question: |-
        If I pay on the 4th, is there a late fee?
      candidate: |-
        [[Yes, there's a|No, you'd avoid the]] $65 fee if your payment is received on the 4th. {{Thanks for checking!}}
    - question: |-
        I'm moving out. How do I get my deposit back?
      candidate: |-
        {{We'll be sorry to see you go!}} {{Here are the essentials:}}

        - **Notice:** put it in writing, [[30|60]] days ahead.
        - **Walls:** if you painted, restore the original colour.
        - **Wear and tear:** everyday wear and little nail holes won't cost you anything.
        - **Timing:** the deposit comes back within 30 days of leaving, with any deductions listed.

        {{Taking photos of each room on your last day is a smart precaution.}} {{All the best in your new place!}}
    - question: |-
        I'm moving out. How do I get my deposit back?
      candidate: |-
        It's returned within 30 days of your move, along with a breakdown of deductions. [[You'll need to have the carpets professionally cleaned first.|]] Small nail holes aren't charged.
    - question: |-
        Can my brother stay for ten days?
      candidate: |-
        Of course! Guests can stay up to two weeks in a row, so ten days is no problem. Just keep it down between 10 p.m. and 7 a.m. {{Enjoy the visit!}}
    - question: |-
        Can my brother stay for ten days?
      candidate: |-
        Yes, that's under the 14-night limit[[, as long as you register him with the office|]].
- id: voltique-ebike
  source:
    - |-
      The Voltique City has a 400 Wh battery with a range of up to 45 miles and charges fully in four hours. The Trail has a 625 Wh battery, a range of up to 70 miles and charges in six hours. Both assist up to 20 mph. The maximum load, including the rider, is 265 lb for the City and 300 lb for the Trail.
    - |-
      Batteries should be charged indoors between 10°C and 30°C using only the supplied charger. For storage longer than a month, keep the charge between 40% and 60% and check it every eight weeks. The bikes can be ridden in rain but must not be pressure washed. A swollen battery must not be used or charged.
    - |-
      Voltique warrants frames for five years, and motors and batteries for two. Tyres, chains and brake pads are excluded. The warranty applies to the original owner only and is voided by modifying the speed limiter. Bikes may be returned within 21 days if ridden fewer than 15 miles, subject to a $95 collection fee. The first service is due at 200 miles.
  answers:
    - question: |-
        How should I store the battery over winter?
      candidate: |-
        {{Good thinking!}} Leave it [[fully charged|roughly half charged, at 40–60%,]] and check on it every eight weeks. When it needs a top-up, do that indoors with the charger that came with the bike. {{Roll on spring!}}
    - question: |-
        How should I store the battery over winter?
      candidate: |-
        Keep it at 40% to 60% and look at the level every eight [[days|weeks]] [2].
    - question: |-
        I'm buying a used Voltique. Does the warranty transfer?
      candidate: |-
        Unfortunately it doesn't, as only the first owner is covered. [[You can, however, buy a second-owner plan for $79.|]] I'd take it for a test ride and have a good look at the battery before handing over any money.
    - question: |-
        I'm buying a used Voltique. Does the warranty transfer?
      candidate: |-
        No, it stays with the original buyer. For them, it's five years on the frame and [[five|two]] on the motor and battery.
    - question: |-
        Which model for a 55-mile round trip?
      candidate: |-
        I'd go with the **Trail**. It manages up to 70 miles on a charge, whereas the City tops out at 45, ten short of what you need. A full charge takes six hours. Those are best-case figures, so leave yourself some margin. {{That's quite a ride!}}
    - question: |-
        Which model for a 55-mile round trip?
      candidate: |-
        The Trail, with up to 70 miles of range. It recharges in [[four|six]] hours and assists up to [[28|20]] mph.
    - question: |-
        Can I ride in the rain?
      candidate: |-
        Yes, rain is fine! Just don't clean it with a pressure washer afterwards. {{Take it easy on wet corners.}}
    - question: |-
        Can I ride in the rain?
      candidate: |-
        You can. [[Pressure washing is safe too|Pressure washing is off limits, though]]. {{Stay dry out there!}}
- id: learnmere-courses
  source:
    - |-
      Learnmere single courses cost $59 and include lifetime access. The All Access subscription costs $32 a month or $264 a year, and access ends when it lapses. Single courses can be refunded within 14 days if less than 30% has been watched. Subscriptions begin with a seven-day trial and are not refundable afterwards. Bootcamps are sold separately.
    - |-
      A certificate is issued when a learner completes every lesson and scores at least 75% on the final exam. The exam may be attempted three times, with 48 hours between attempts. Certificates do not expire and remain available after a subscription ends. They do not carry university credit. The printed name can be changed once under Profile > Credentials.
    - |-
      Financial aid covers 80% of the price of a single course. Applicants write a statement of at least 150 words and receive a decision within 15 days. Aid cannot be applied to courses already purchased. Videos can be downloaded in the mobile app but not on desktop. Subtitles are provided in English, Spanish and Korean.
  answers:
    - question: |-
        I got 70% on the final. Now what?
      candidate: |-
        {{So close!}} You need 75%, so you were only five points off. You get three tries altogether and can go again after [[24|48]] hours. {{Use the break to revisit whatever tripped you up.}} {{You've got this!}}
    - question: |-
        I got 70% on the final. Now what?
      candidate: |-
        That's just under the 75% pass mark. You can retake it in two days, with [[unlimited attempts|three attempts in total]].
    - question: |-
        Do I lose my certificates if I cancel?
      candidate: |-
        No, they're yours to keep and they never expire. You will lose access to the subscription's courses when it runs out, though. {{Congratulations on earning them!}}
    - question: |-
        Do I lose my certificates if I cancel?
      candidate: |-
        You keep them. [[They also count as credit at our partner universities.|]] Course access ends when All Access lapses.
    - question: |-
        I bought a course last week and watched half. Refund?
      candidate: |-
        {{I'm sorry it wasn't what you hoped for.}} Although you're inside the 14 days, refunds require that you've watched under 30%, so at halfway you don't qualify. [[I'd recommend asking for a course swap, which is free.|]] You do keep lifetime access, should you want to return to it.
    - question: |-
        I bought a course last week and watched half. Refund?
      candidate: |-
        [[Yes, you qualify|No, you don't qualify]], given how much you've watched. The conditions are a request within two weeks and less than 30% viewed [1].
    - question: |-
        How does financial aid work?
      candidate: |-
        {{Thanks for asking, and I hope it works out for you.}}

        **What it covers:** 80% of a single course, leaving $11.80 to pay.
        **How to apply:** write a statement of [[no more than|at least]] 150 words.
        **When you'll hear:** within 15 days.

        Apply before you buy, as aid can't go toward a course you already own.
    - question: |-
        How does financial aid work?
      candidate: |-
        Submit a statement of 150 words or more and you'll get an answer within 15 days. If approved, 80% of [[a subscription|one course]] is paid for.
- id: northway-rail
  source:
    - |-
      Northway Rail pays Delay Repay compensation of 25% of a single fare for delays of 15 to 29 minutes, 50% for 30 to 59 minutes and 100% for an hour or more. Claims are made online within 28 days of travel with a picture of the ticket. Compensation applies whatever the cause of the delay. Taxi and hotel costs are not included.
    - |-
      Advance tickets are valid only on the booked train and are non-refundable, but can be changed before departure for £10 plus any fare difference. Off-Peak tickets are valid after 9:30 on weekdays and all day at weekends, and can be refunded for a £5 fee. Anytime tickets are refunded without a fee. Children aged 5 to 15 pay half.
    - |-
      Passengers needing assistance should book at least two hours before travel on 555-0151 and arrive 20 minutes early. Ramps are available at all staffed stations. Each train has two wheelchair spaces in coach C. Up to two dogs per passenger travel free on a lead. Bicycle reservations are free but compulsory. Electric scooters are banned on board.
  answers:
    - question: |-
        My train was 40 minutes late. My single cost £36.
      candidate: |-
        {{Sorry for the hold-up!}} A 40-minute delay gets you half your fare back, so £18. Claim online within four weeks and attach a picture of your ticket. It doesn't matter what caused the delay.
    - question: |-
        My train was 40 minutes late. My single cost £36.
      candidate: |-
        You're due £18, which is 50% of the fare[[, unless the delay was caused by weather|]]. Submit the claim online within 28 days.
    - question: |-
        Can I refund my Advance ticket?
      candidate: |-
        I'm afraid Advance tickets can't be refunded. You can move to a different train for [[£5|£10]] plus any difference in fare, as long as you do it before yours leaves. {{Would another date work for you?}}
    - question: |-
        Can I refund my Advance ticket?
      candidate: |-
        No, but it can be changed [[before or after|before]] departure for £10 and any fare difference [2].
    - question: |-
        My dad uses a wheelchair. How do we get help?
      candidate: |-
        {{We'd be glad to help him travel comfortably.}} Call 555-0151 at least two hours ahead, and get to the station 20 minutes early. There are ramps at [[every station|every staffed station]], and you'll find two wheelchair spaces in coach C. {{I hope you both have a lovely trip.}}
    - question: |-
        My dad uses a wheelchair. How do we get help?
      candidate: |-
        Book assistance on 555-0151 with two hours' notice or more. The wheelchair spaces are in coach [[D|C]]. [[As his companion, you travel free.|]]
    - question: |-
        Can I bring my bike and my dog?
      candidate: |-
        Yes to both, and neither costs a thing! Keep your dog on a lead. Reserving a bike space is [[optional|a must]]. {{Sounds like a fun day out.}}
    - question: |-
        Can I bring my bike and my dog?
      candidate: |-
        Both travel free. The bike needs a reservation and the dog needs a lead. [[Dogs must ride in the rear coach.|]]
- id: medlowe-pharmacy
  source:
    - |-
      Medlowe Pharmacy refills can be ordered in the app once 75% of the previous supply has been used. Orders placed before 2 p.m. are ready the same day. Filled prescriptions are held for ten days before being restocked. Another person may collect a prescription by giving the patient's name and date of birth; controlled medicines also require the collector's photo ID.
    - |-
      Home delivery takes two to four days and is free for 90-day supplies, or $5 otherwise. Refrigerated and controlled medicines cannot be delivered. To transfer a prescription, provide the previous pharmacy's name and telephone number, and Medlowe will arrange the rest within two business days. Dispensed medicines cannot be returned for a refund.
    - |-
      Flu vaccines are available without an appointment to anyone aged seven or older and cost $28 without insurance. Shingles vaccines require an appointment and are offered from age 50, as two doses two to six months apart. Patients should stay for 15 minutes after any vaccination. The disposal kiosk accepts tablets and creams but not needles or inhalers.
  answers:
    - question: |-
        Can my neighbour pick up my prescription?
      candidate: |-
        Certainly, and how kind of them! They just need to give your name and [[address|date of birth]]. If it's a controlled medicine, they should bring their own photo ID too. It'll be held for ten days.
    - question: |-
        Can my neighbour pick up my prescription?
      candidate: |-
        Yes. They'll need your name and birth date, plus [[your|their]] photo ID for controlled medicines.
    - question: |-
        Can you deliver my medicine? It has to stay in the fridge.
      candidate: |-
        I'm sorry, refrigerated medicines can't be sent out. If getting to the pharmacy is hard, someone else can collect it for you with your name and date of birth. {{Please speak to your pharmacist or doctor if you're at risk of running out.}}
    - question: |-
        Can you deliver my medicine? It has to stay in the fridge.
      candidate: |-
        [[Yes, it ships in a cold pack|No, chilled items can't be delivered]]. Other eligible orders take two to four days and cost $5, or nothing for a 90-day supply.
    - question: |-
        How do I move my prescriptions to Medlowe?
      candidate: |-
        {{Welcome!}} It's very little work on your side. Give us your old pharmacy's name and phone number, and we'll handle everything else within two business days. [[You'll even get a $15 gift card for switching.|]] Is there anything else you'd like to know?
    - question: |-
        How do I move my prescriptions to Medlowe?
      candidate: |-
        Just supply the name and number of your previous pharmacy. The transfer takes up to [[five|two]] business days [2].
    - question: |-
        Can I walk in for flu and shingles shots? I'm 58.
      candidate: |-
        **Flu:** yes, just walk in. It's $28 if you're uninsured.

        **Shingles:** you're old enough, but you'll need to book. It comes as two doses, two to six [[weeks|months]] apart.

        Plan to stay for a quarter of an hour afterwards. {{If you're wondering about having both at once, that's a good question for the pharmacist.}}
    - question: |-
        Can I walk in for flu and shingles shots? I'm 58.
      candidate: |-
        You can for flu, but shingles is by appointment. The information I have doesn't list a price for the shingles vaccine, so it's best to ask when you book.
