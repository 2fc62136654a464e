# Model-written and model-labelled. Companies and people are invented.
# [[wrong words|right words]] marks a planted error.
- id: keyhaven-passwords
  source:
    - |-
      Keyhaven cannot see or reset a master password. A user who forgets it can regain access with the 24-word recovery phrase created at sign-up, or through a device that still has biometric unlock enabled. Business users may also ask an administrator for recovery. Without any of these, the account must be reset, which erases the vault permanently.
    - |-
      Keyhaven Free stores unlimited passwords on two devices. Premium costs $30 a year and adds unlimited devices, breach alerts and 2 GB of file storage. Family costs $54 a year and gives Premium features to five people. Family organisers cannot view other members' private vaults. Deleted items remain in the trash for 30 days on all plans.
    - |-
      Vaults are exported from the desktop app under File > Export, as CSV or encrypted JSON. Export is not available on mobile. CSV files are unencrypted and should be deleted after use. Attachments are not included in either format. Emergency contacts, a Premium feature, receive read-only access after a waiting period that the owner sets, from one to 30 days.
  answers:
    - question: |-
        I forgot my master password. Can you reset it?
      candidate: |-
        I wish I could, but Keyhaven has no way to see or reset it. {{Don't give up yet, though!}} You may still get in by:

        - entering the [[12|24]]-word recovery phrase from when you signed up
        - using a device where biometric unlock is still on
        - asking your admin, if it's a Business account

        If none of those work, the last resort is an account reset, which wipes your vault for good. {{Take your time and check anywhere you might have tucked that phrase away.}}
    - question: |-
        I forgot my master password. Can you reset it?
      candidate: |-
        No. Use your recovery phrase or a device with biometric unlock. [[Support can also restore access if you send a photo of your ID.|]]
    - question: |-
        Can the family organiser see my passwords?
      candidate: |-
        No, your private vault stays private, even from the organiser. {{It's a very reasonable thing to wonder about!}} {{I'm here if you have other privacy questions.}}
    - question: |-
        Can the family organiser see my passwords?
      candidate: |-
        Organisers can't look inside your private vault. The Family plan covers [[six|five]] people for $54 a year.
    - question: |-
        How do I export everything?
      candidate: |-
        Open the [[mobile or |]]desktop app and choose File > Export, then pick CSV or encrypted JSON. A CSV isn't encrypted, so delete it when you're done. Attachments won't be in the export.
    - question: |-
        How do I export everything?
      candidate: |-
        On desktop, go to File > Export. Attachments are [[included in the JSON format only|left out of both formats]] [3].
    - question: |-
        Is Free enough for a phone, a laptop and a tablet?
      candidate: |-
        Not quite, since Free stops at two devices. Premium removes that limit for $30 a [[month|year]], and adds breach alerts and 2 GB for files.
    - question: |-
        Is Free enough for a phone, a laptop and a tablet?
      candidate: |-
        You'd be one device over. Premium works out to $2.50 a month, billed as $30 a year, and has no device cap. [[Students get it half price!|]]
- id: wanderlin-travel-cover
  source:
    - |-
      Wanderlin Essential covers cancellation up to $2,000, medical costs up to $100,000 and baggage up to $750. Wanderlin Summit covers cancellation up to $8,000, medical costs up to $500,000 and baggage up to $2,500. The excess is $150 on Essential and $50 on Summit. Skiing is covered only on Summit, and only on marked runs.
    - |-
      Cancellation is covered for illness, injury, jury service, redundancy or the death of a close relative. A medical certificate is required for health-related claims. Changing one's mind and visa refusals are not covered. Policies can be cancelled for a full refund within 14 days of purchase, provided the trip has not started and no claim has been made.
    - |-
      Travellers admitted to hospital must call the assistance line on 555-0134 within 48 hours. Outpatient bills below $500 should be paid and claimed later. Theft must be reported to local police within 24 hours. The limit for any single item is $400, and unattended belongings are excluded. All claims must be submitted within 60 days of returning home.
  answers:
    - question: |-
        Am I covered for skiing?
      candidate: |-
        That depends on your plan. Summit covers it [[both on and off|as long as you stay on]] marked runs, while Essential doesn't cover it at all. {{Which one do you have?}} {{Either way, I hope the snow's fantastic.}}
    - question: |-
        Am I covered for skiing?
      candidate: |-
        Only with Summit, on marked runs. That plan has medical cover of up to [[$100,000|$500,000]] and a $50 excess.
    - question: |-
        My $900 camera was stolen abroad.
      candidate: |-
        {{What a rotten thing to happen on a trip.}} {{I'm sorry.}} First, report it to the local police within 24 hours. Then send your claim within 60 days of [[the theft|getting home]].

        I should warn you that any one item is capped at $400, so you won't get the full value, and it isn't covered if it was left unattended. {{I hope you'd managed to back up your photos.}}
    - question: |-
        My $900 camera was stolen abroad.
      candidate: |-
        Tell the police within [[48|24]] hours. The most you can get for a single item is [[$750|$400]].
    - question: |-
        My visa was refused. Can I claim?
      candidate: |-
        {{I'm sorry, that must be so disappointing after all your planning.}} Visa refusals aren't a covered reason for cancelling. {{It could be worth asking your airline and hotel whether they can offer anything.}}
    - question: |-
        My visa was refused. Can I claim?
      candidate: |-
        Unfortunately, no, visa refusal is excluded. [[We can move your policy to a future trip at no charge, though.|]]
    - question: |-
        I saw a doctor for $180, no hospital stay. What do I do?
      candidate: |-
        {{I hope you're feeling better!}} As it's an outpatient bill under $500, pay it yourself and claim afterwards. Your excess is $150 on [[Summit|Essential]] or $50 on the other plan.
    - question: |-
        I saw a doctor for $180, no hospital stay. What do I do?
      candidate: |-
        Pay it now and claim within 60 days of your return. [[Reimbursement takes five business days.|]] Keep the receipt somewhere safe.
- id: tillbright-pos
  source:
    - |-
      Tillbright charges 2.4% for in-person card payments, 2.9% plus 25 cents online and 3.5% for manually keyed cards. There is no monthly fee. Sales made before 8 p.m. are paid out on the next business day. Instant payouts cost an additional 1%. When a sale is refunded, the processing fee is not returned to the merchant.
    - |-
      Offline mode lets the reader accept chip and tap payments of up to $200 each without an internet connection. The device must reconnect within 72 hours or the stored payments expire. Merchants bear the loss on any that are declined. Signing out deletes stored payments. Offline mode must be enabled in advance under More > Checkout > Offline.
    - |-
      Merchants have seven days from notification to respond to a chargeback in the Disputes tab. The disputed amount is held until the cardholder's bank decides, which can take 75 days. A $15 fee is charged and is returned if the merchant wins. Refunds can be issued up to 120 days after a sale, but not while a dispute is open.
  answers:
    - question: |-
        Can I take cards at a market with no signal?
      candidate: |-
        Yes, with offline mode! Turn it on beforehand under More > Checkout > Offline. {{A few things to watch:}}

        - Each payment can be up to $200.
        - Get back online within three days, or the payments expire.
        - Don't sign out, as that erases them.
        - If a card is later declined, [[Tillbright covers|you bear]] the loss.

        {{Hope you sell out!}}
    - question: |-
        Can I take cards at a market with no signal?
      candidate: |-
        You can, for chip and tap payments up to $200 [[in total|each]]. Enable offline mode ahead of time and reconnect within 72 hours.
    - question: |-
        I got a chargeback. What do I do?
      candidate: |-
        {{Nobody likes seeing one of those.}} Respond in the Disputes tab within a week of being notified. The money is held while [[Tillbright|the customer's bank]] decides, which may take 75 days. If you win, you get the $15 fee back.
    - question: |-
        I got a chargeback. What do I do?
      candidate: |-
        Reply through the Disputes tab within seven days. You can't refund the sale while the dispute is open. {{In general, clear records and a calm, factual explanation are your friends here.}} {{Good luck!}}
    - question: |-
        What's the fee on a $100 online sale?
      candidate: |-
        That would be [[$2.40|$3.15]]. There's no monthly charge on top.
    - question: |-
        What's the fee on a $100 online sale?
      candidate: |-
        You'd pay $3.15 (2.9% plus 25 cents) and keep $96.85. If you refund the sale later, that fee [[comes back to you|isn't returned]].
    - question: |-
        When do I get paid?
      candidate: |-
        Anything you sell before 8 p.m. is paid out the next business day. {{Need it sooner?}} Instant payouts cost an extra 1%. [[Your first three are on the house.|]]
    - question: |-
        When do I get paid?
      candidate: |-
        Next business day for sales made before [[10|8]] p.m. [1]. {{Let me know if a payout seems to be missing.}}
- id: birchcombe-housing
  source:
    - |-
      Birchcombe College guarantees housing to first-year students who apply by 15 May and pay a $350 deposit. Later applicants join a waiting list. A double room in Ansel Hall costs $3,900 a semester and a single in Merrow Hall $5,200. Only Merrow has air conditioning. Roommate requests must be mutual and submitted by 10 June.
    - |-
      Room changes are not permitted during the first three weeks of a semester. Students with a roommate conflict must first attend mediation with their resident adviser. Mini fridges and kettles with automatic shut-off are allowed; candles, toasters and air fryers are not. Fish in tanks of up to five gallons are the only pets permitted.
    - |-
      The Unlimited meal plan costs $2,600 a semester and includes $100 in dining dollars. The Block plan costs $2,050 for 150 meals and $250 in dining dollars. First-years must take Unlimited. Dining dollars roll from fall to spring but expire in May. Halls close over winter break, and approved students may stay for $30 a night.
  answers:
    - question: |-
        I can't stand my roommate. It's week two.
      candidate: |-
        {{That's really hard, especially when you're still settling in.}} Room changes aren't allowed for the first [[six|three]] weeks, and you'd have to try mediation with your resident adviser first anyway. {{Reaching out to them now would be a good start.}} {{Lots of people hit a rough patch early on, so you're not alone.}}
    - question: |-
        I can't stand my roommate. It's week two.
      candidate: |-
        You can't move until the first three weeks are over. Start with mediation through your [[academic|resident]] adviser.
    - question: |-
        Can I bring an air fryer and a mini fridge?
      candidate: |-
        The fridge is fine, but the air fryer has to stay home, sorry! [[There's one in every floor's shared kitchen, though.|]] Good luck with the packing.
    - question: |-
        Can I bring an air fryer and a mini fridge?
      candidate: |-
        Mini fridge: yes. Air fryer: no. Kettles [[of any kind|that switch off automatically]] are also allowed.
    - question: |-
        I'm a first-year. Can I pick the Block plan?
      candidate: |-
        I'm afraid first-years have to be on Unlimited. It's $2,600 a semester, with [[$250|$100]] in dining dollars. {{At least you'll never go hungry!}}
    - question: |-
        I'm a first-year. Can I pick the Block plan?
      candidate: |-
        No, Unlimited is required in your first year. Leftover dining dollars carry from fall into spring, then expire in May. The information I have doesn't cover dietary exemptions, so ask the college if that's a concern.
    - question: |-
        How do I make sure I get a room as a new student?
      candidate: |-
        {{Welcome to Birchcombe!}} Apply by [[10 June|15 May]] and pay the $350 deposit, and your place is guaranteed. If you'd like air conditioning, that's only in [[Ansel|Merrow]] Hall.
    - question: |-
        How do I make sure I get a room as a new student?
      candidate: |-
        Get your application and $350 deposit in by 15 May. After that it's a waiting list. [[The deposit is fully refundable if you change your mind.|]]
- id: somnara-mattress
  source:
    - |-
      Somnara mattresses come with a 120-night trial beginning on delivery. Customers must keep the mattress for at least 30 nights before starting a return. Collection is free in the contiguous states and costs $125 in Alaska and Hawaii. Original packaging is not needed. Each household may use one trial per year. Pillows and bedding have a 30-day return period.
    - |-
      The 12-year warranty covers sagging deeper than one inch and splits in the foam. It does not cover stains or changes in comfort preference. The mattress must be used on a solid base or on slats no more than three inches apart. Claims need the order number and photographs. Approved claims receive a replacement rather than a refund.
    - |-
      A new mattress should be unboxed within four weeks of delivery. It can be slept on the first night but takes up to 72 hours to expand fully. Any odour normally fades within a week. Rotate the mattress every six months, and never flip it. The cover should be spot cleaned with cold water and must not be machine washed.
  answers:
    - question: |-
        I've had it two weeks and it's too firm. Can I return it?
      candidate: |-
        {{I'm sorry you're not sleeping well.}} You can return it, just not yet: you need to reach 30 nights, so there are 16 to go. After that you have until night 120. [[Meanwhile, we'd love to send you a free softening topper.|]] No need to keep the box.
    - question: |-
        I've had it two weeks and it's too firm. Can I return it?
      candidate: |-
        Not until you've had it for 30 nights. Pickup is free [[in all 50 states|except in Alaska and Hawaii]].
    - question: |-
        There's a dip in the middle. Is that covered?
      candidate: |-
        It is if it's more than [[half an inch|an inch]] deep and you've been using a solid base or slats at most three inches apart. Send in photos with your order number, and if the claim is approved you'll get a new mattress. {{Sorry about the saggy nights!}}
    - question: |-
        There's a dip in the middle. Is that covered?
      candidate: |-
        Sagging beyond one inch falls under the 12-year warranty. Approved claims get [[your choice of a refund or |]]a replacement.
    - question: |-
        It just arrived and smells odd. Can I sleep on it?
      candidate: |-
        Yes, go right ahead tonight. The smell usually goes within a week, and the mattress may need three days to reach full size. {{Opening a window can't hurt.}} {{Sweet dreams!}}
    - question: |-
        It just arrived and smells odd. Can I sleep on it?
      candidate: |-
        You [[should wait 72 hours before sleeping on it|can sleep on it straight away]]. The odour normally clears in a week or less.
    - question: |-
        How do I look after it?
      candidate: |-
        It's pretty low maintenance:

        - **[[Flip|Rotate]]** it twice a year.
        - **Spot clean** the cover using cold water.
        - Keep the cover **out of the washing machine**.

        {{That's all there is to it!}}
    - question: |-
        How do I look after it?
      candidate: |-
        Turn it end to end every six months, without flipping, and dab any marks with [[warm|cold]] water [3].
- id: ferrowick-shifts
  source:
    - |-
      Ferrowick warehouse rotas are published in ShiftBoard two weeks ahead. Employees may swap shifts with a colleague of the same grade if a supervisor approves at least 48 hours beforehand. A swap is refused if it leaves less than 11 hours' rest between shifts. Missed clock-ins must be corrected on a Time Amendment form by noon on Monday.
    - |-
      Hours above 40 in a week are paid at one and a half times the base rate, and public holidays at double. Overtime must be approved in advance. Night shifts, from 10 p.m. to 6 a.m., earn an extra $1.75 an hour. Shifts longer than six hours include an unpaid 30-minute meal break. Wages are paid every other Thursday.
    - |-
      All injuries, however minor, must be reported to a supervisor before the end of the shift. Near misses are logged in SafeTrack and may be anonymous. The company reimburses up to $110 a year for safety boots on production of a receipt. Forklift certification lasts three years, and refresher training takes place during paid hours.
  answers:
    - question: |-
        I make $20 an hour and worked 44 hours. What's my overtime?
      candidate: |-
        Those four extra hours are paid at $30 each, so $120 before tax, provided the overtime was approved beforehand. Payday is every second [[Friday|Thursday]]. {{Enjoy a well-earned rest!}}
    - question: |-
        I make $20 an hour and worked 44 hours. What's my overtime?
      candidate: |-
        You'd get [[double time|time and a half]] for the four hours above 40, as long as they were pre-approved.
    - question: |-
        How do I swap a shift?
      candidate: |-
        Find a coworker on your grade, then get a supervisor's OK at least two days ahead. Make sure the swap still leaves 11 hours of rest between shifts, or it'll be turned down. {{Hope you find a taker!}}
    - question: |-
        How do I swap a shift?
      candidate: |-
        Swap with [[any colleague|a colleague at your grade]] and get supervisor approval 48 hours before. [[You're allowed three swaps a month.|]]
    - question: |-
        I got a tiny cut. Do I really need to report it?
      candidate: |-
        Yes, even small ones. Let your supervisor know before [[the end of the week|your shift ends]]. {{I know it can feel like a fuss, but it's better to be safe.}} {{Do get it cleaned up!}}
    - question: |-
        I got a tiny cut. Do I really need to report it?
      candidate: |-
        [[No, minor injuries don't|Yes, even minor injuries]] have to be reported to a supervisor [3]. {{I hope it heals fast.}}
    - question: |-
        Does the company pay for boots?
      candidate: |-
        It does, up to $110 each year. Just hang on to your receipt. [[You'll need to buy them from the approved supplier list.|]] Your feet will thank you for a comfy pair.
    - question: |-
        Does the company pay for boots?
      candidate: |-
        Yes, you can claim back as much as $110 [[per pair|a year]] for safety boots with a receipt.
- id: pixelmarsh-games
  source:
    - |-
      Games bought on the Pixelmarsh store can be refunded within 14 days if played for less than three hours. Pre-orders can be cancelled at any time before release. In-game currency is not refundable once any of it has been spent. Refunds go to the original payment method within seven days, or to the store wallet within 24 hours if the customer prefers.
    - |-
      Parents set spending limits and play schedules under Family > Controls, protected by a six-digit PIN. Accounts for children under 13 have voice chat switched off by default. A game library can be shared with four family members, but each game can be played by only one person at a time. Downloadable content is shared; in-game currency is not.
    - |-
      A first conduct violation results in a three-day chat ban, and a second in a 14-day suspension. Cheating results in a permanent ban from online play, although offline games remain playable. Each penalty may be appealed once, within 30 days, using the web form. Support agents cannot overturn penalties. Display names can be changed every 90 days.
  answers:
    - question: |-
        I bought a game five days ago and played two hours. Can I get a refund?
      candidate: |-
        Yes, you're within both limits: 14 days and three hours of play. The money can go back to your original payment method within a week, or to your wallet within a day. {{Sorry it wasn't your kind of game!}}
    - question: |-
        I bought a game five days ago and played two hours. Can I get a refund?
      candidate: |-
        You qualify. A refund to your original payment method takes up to [[24 hours|seven days]].
    - question: |-
        I was banned for cheating but I didn't do it!
      candidate: |-
        {{I can hear how upsetting this is.}} Your route is the appeal form on the web, which you need to submit within 30 days. You get [[two appeals|just one appeal]], so take care to explain things clearly. Support agents can't lift the ban, but your offline games still work in the meantime.
    - question: |-
        I was banned for cheating but I didn't do it!
      candidate: |-
        Appeal through the web form within 30 days. [[For a faster result, ask a live agent, who can lift the ban on the spot.|]] I hope it gets cleared up.
    - question: |-
        How do I stop my kid overspending?
      candidate: |-
        {{You're definitely not the first parent to ask!}} Head to Family > Controls and set a spending limit. It's locked with a [[four|six]]-digit PIN, so choose one they won't guess. You can schedule play time there too.
    - question: |-
        How do I stop my kid overspending?
      candidate: |-
        Set a limit under Family > Controls. [[You'll get a text to approve each purchase.|]] Note that in-game currency can't be refunded after any of it is spent.
    - question: |-
        Can my brother and I play my copy together?
      candidate: |-
        Not at the same time, unfortunately. You can share your library with up to four relatives, but each game allows one player at once. He would get your downloadable content [[and|but not]] your in-game currency.
    - question: |-
        Can my brother and I play my copy together?
      candidate: |-
        [[Yes, you can both|No, you can't both]] play one shared copy simultaneously [2].
- id: calder-hospital-billing
  source:
    - |-
      Calder Valley Hospital sends a statement after the insurer has processed a claim, and payment is due within 30 days. Uninsured patients receive an automatic 35% discount. Itemised bills are free on request and are sent within ten days. Anaesthetists and radiologists bill separately. Accounts are not referred to collections until they are 150 days overdue.
    - |-
      Interest-free payment plans run for up to 12 months on balances below $2,000 and up to 36 months on larger balances. The minimum instalment is $30. Financial assistance forgives the whole bill for households earning under $38,000 and half for those earning under $62,000. Applicants provide two pay stubs within 240 days of the first statement. Cosmetic procedures are excluded.
    - |-
      Medical records are requested with Form R-4 and a copy of photo ID. Electronic copies are free, while paper copies cost 20 cents a page. Requests are completed within 15 business days. Records sent directly to another doctor are always free. A spouse cannot obtain records without written authorisation. Imaging is supplied by the Radiology desk.
  answers:
    - question: |-
        I owe $2,400 and can't pay it at once.
      candidate: |-
        {{Medical bills can feel overwhelming, so let's look at your options.}}

        **Payment plan.** With a balance of that size, you can take up to [[12|36]] months, and there's no interest.

        **Financial assistance.** If your household earns less than $38,000 the bill can be wiped entirely, and under $62,000 it can be halved. You'd need two pay stubs and must apply within 240 days of your first statement. Cosmetic procedures don't qualify.

        {{Please don't feel embarrassed about asking.}} {{Would you like to go through either in more detail?}}
    - question: |-
        I owe $2,400 and can't pay it at once.
      candidate: |-
        You can spread it over as long as three years, interest-free. Over 24 months, for example, that's $100 a month. [[Pay half now and we'll knock 10% off the rest.|]]
    - question: |-
        Why did I get two bills for one surgery?
      candidate: |-
        {{That's confusing, I agree.}} One likely reason is that anaesthetists and radiologists send their own bills. You can ask for a free itemised bill, which is sent within ten days, to see what the hospital charged for. I can't see your account, so do compare the two.
    - question: |-
        Why did I get two bills for one surgery?
      candidate: |-
        [[Surgeons|Anaesthetists]] and radiologists bill separately, which may explain it. An itemised bill is [[$10|free]] if you'd like one.
    - question: |-
        How do I get my records?
      candidate: |-
        Send in Form R-4 with a copy of your photo ID. It takes up to 15 business days. Electronic copies cost nothing, and paper is 20 cents per page, [[even|except]] when they go straight to another doctor.
    - question: |-
        How do I get my records?
      candidate: |-
        Complete Form R-4 and include photo ID. [[The form must be notarised.|]] Expect them within 15 business days.
    - question: |-
        Can my wife request them for me?
      candidate: |-
        Yes, [[spouses don't need|but she'll need]] your written authorisation. {{I hope everything's going well with your care.}}
    - question: |-
        Can my wife request them for me?
      candidate: |-
        She can once you've authorised it in writing [3]. For scans and other imaging, go to the [[Billing|Radiology]] desk.
- id: meetlark-video
  source:
    - |-
      Meetlark Basic meetings last up to 50 minutes with 40 participants. Business meetings last up to 24 hours with 250 participants. Limits follow the host's plan, not the attendees'. Guests can join from a browser without an account. Breakout rooms and telephone dial-in require Business, which costs $14 per host per month. Live captions are included on both plans.
    - |-
      Basic hosts can record only to their own computer. Business hosts can also record to the cloud, where recordings are kept for 120 days. Participants are always notified when recording begins, and the notice cannot be disabled. Cloud recordings appear under Library > Recordings, usually within an hour. Transcripts are produced for cloud recordings only, in English and French.
    - |-
      If others cannot hear a participant, the participant should select the correct microphone under Settings > Audio and run the test call. Echo is usually caused by two devices in the same room. HD video requires 3 Mbps of upload bandwidth. Background blur works in the desktop app but not in browsers. Hosts can mute participants but cannot unmute them.
  answers:
    - question: |-
        I'm on Basic, but the host has Business. Will we be cut off?
      candidate: |-
        No, you're all set. It's the host's plan that counts, so the meeting can run for up to 24 hours. {{Let's hope it doesn't need to!}}
    - question: |-
        I'm on Basic, but the host has Business. Will we be cut off?
      candidate: |-
        [[Yes, the call will end after 50 minutes|No, the call can last up to 24 hours]]. Business meetings hold up to 250 people.
    - question: |-
        Nobody can hear me!
      candidate: |-
        {{Let's fix that quickly.}} Open Settings > [[Devices|Audio]], make sure the right microphone is chosen, and run the test call. It's also worth a glance at your mute button, since the host can't unmute you. {{Any luck?}}
    - question: |-
        Nobody can hear me!
      candidate: |-
        Pick the correct mic in Settings > Audio, then try the test call. [[If that fails, click Reset Audio Engine and rejoin.|]]
    - question: |-
        Can I record without people knowing?
      candidate: |-
        No. Everyone is told when a recording starts, and [[only admins can turn that off|there's no way to turn that off]]. {{It's good manners to ask first anyway.}}
    - question: |-
        Can I record without people knowing?
      candidate: |-
        That isn't possible, as participants always get a notice [2]. If you record to the cloud on Business, the file is stored for [[a year|120 days]].
    - question: |-
        Do I get transcripts on Basic?
      candidate: |-
        I'm afraid not. Transcripts come only with cloud recordings, which need Business at $14 per host monthly. They're available in English and [[Spanish|French]]. You do get live captions on Basic, if that helps.
    - question: |-
        Do I get transcripts on Basic?
      candidate: |-
        No, they need a cloud recording, and Basic only records to your computer. Live captions [[also require Business|are included in your plan]].
- id: greyfen-waste
  source:
    - |-
      Greyfen Council collects recycling weekly and general waste every two weeks. Bins must be at the kerb by 6:30 a.m. with lids closed. Missed collections should be reported online within two working days, and crews return within three. Crews do not return for bins that were put out late or contaminated. Collections move one day later in weeks with a public holiday.
    - |-
      The blue bin takes paper, cans, plastic bottles and cartons. Glass goes in the black box. Polystyrene and plastic bags belong in general waste. Batteries must never go in any bin and can be left at libraries. Garden waste is collected fortnightly from March to November for £48 a year; soil and food are not accepted in the garden bin.
    - |-
      Bulky collections cost £27 for up to three items and £8 for each additional item. Fridges are charged separately at £20. Items must be left outside, as crews cannot enter homes. Residents receiving housing support get one free collection a year. The Marsh Lane recycling centre is free, opens daily except Wednesday and requires vans to book ahead.
  answers:
    - question: |-
        My bin wasn't emptied this morning.
      candidate: |-
        {{Sorry about that, what a pain!}} Report it online within two working days and a crew will be back within three. They won't return if it went out after [[7:30|6:30]] or had the wrong things in it. If there's a public holiday this week, your collection is simply a day later.
    - question: |-
        My bin wasn't emptied this morning.
      candidate: |-
        Please report it online within two working days. [[We'll drop off some extra sacks to tide you over.|]] Crews come back within three working days, unless the bin was late or contaminated.
    - question: |-
        How much to take away a sofa, a bed, a table and a desk?
      candidate: |-
        Four items come to £35: £27 for the first three and £8 for the extra one. You'll need to get them outside, as the crew can't come in. {{Mind your back, and maybe rope in a friend!}}
    - question: |-
        How much to take away a sofa, a bed, a table and a desk?
      candidate: |-
        It's £35 altogether. If you receive housing support, you get [[all your collections|one collection a year]] free.
    - question: |-
        Where do jars and batteries go?
      candidate: |-
        {{Thanks for recycling carefully!}} Glass jars go in the [[blue bin|black box]]. Keep batteries out of all your bins, and drop them at a library instead.
    - question: |-
        Where do jars and batteries go?
      candidate: |-
        Jars belong in the black box. [[There's no guidance on batteries in what I have.|Batteries can be taken to a library.]] Anything else you're unsure about?
    - question: |-
        Can I take a van to the recycling centre?
      candidate: |-
        Yes, just book before you go. Marsh Lane is free to use and open every day but [[Sunday|Wednesday]]. {{Good luck with the clear-out!}}
    - question: |-
        Can I take a van to the recycling centre?
      candidate: |-
        Vans are allowed at Marsh Lane [[without|with]] a booking [3], and there's [[a £20|no]] charge.
