# Model-written and model-labelled. Companies and people are invented.
# [[wrong words|right words]] marks a planted error.
- id: quillbase-plans
  source:
    - |-
      Quillbase Starter costs $8 per user per month and includes 20 GB of storage and 30 days of version history. Team costs $15 per user per month, with 200 GB and 180 days of history. Single sign-on is available only on Enterprise, which is priced by quotation. Guests are free on all plans but cannot edit pages.
    - |-
      Workspace owners change plans under Settings > Billing > Manage plan. Upgrades take effect immediately and are prorated. Downgrades take effect at the next renewal. Annual subscriptions are refundable within 14 days of purchase; monthly subscriptions are not refundable. After cancellation, a workspace stays read-only for 60 days and is then permanently deleted.
  answers:
    - question: |-
        We're six people. What would Team cost and what do we get?
      candidate: |-
        {{Great question!}} Team is $15 a user each month, so the six of you would pay **$90 a month**. That gets you 200 GB of space and [[30|180]] days of version history. {{Would you like me to walk you through upgrading?}}
    - question: |-
        We're six people. What would Team cost and what do we get?
      candidate: |-
        {{Here's the rundown for Team:}}

        - **Price:** [[$80|$90]] monthly for six seats
        - **Storage:** 200 GB
        - **History:** 180 days
        - **Guests:** free, though they can't edit

        {{Hope that helps with the decision!}}
    - question: |-
        Can I get SSO on Team?
      candidate: |-
        Unfortunately, no. Single sign-on comes only with Enterprise, and you'd need a quote for that plan [1]. {{I know that's probably not what you were hoping to hear.}} [[The good news is you can try Enterprise free for a month first!|]]
    - question: |-
        Can I get SSO on Team?
      candidate: |-
        [[Yes, Team includes|No, Team doesn't include]] single sign-on. {{If you're weighing up plans, tell me a bit about your setup and I'll help you compare.}}
    - question: |-
        I want to cancel my monthly plan. What happens to my stuff?
      candidate: |-
        {{Sorry to see you go!}} Your pages won't vanish right away. You'll still be able to read them for 60 days, after which the workspace is erased for good, so it's wise to keep a copy of anything important. Note that monthly plans aren't refunded.
    - question: |-
        I want to cancel my monthly plan. What happens to my stuff?
      candidate: |-
        Once you cancel, the workspace remains [[fully editable|read-only]] for 60 days. Then it's deleted permanently. There are no refunds on monthly billing.
    - question: |-
        How do I downgrade?
      candidate: |-
        It's quick, as long as you're a workspace owner:

        1. Open **Settings**.
        2. Go to **[[Account|Billing]]**.
        3. Choose **Manage plan**.

        The lower plan kicks in when you next renew. {{Give me a shout if you get stuck.}}
- id: harrow-bank-cards
  source:
    - |-
      Report a lost Harrow Bank debit card in the app under Cards > Report lost, or by calling the 24-hour line on 555-0142. A reported card is cancelled permanently. Freezing a card is reversible and blocks purchases and cash withdrawals, but direct debits continue. Standard replacements are free and arrive in 5 to 7 business days; courier delivery costs $18 and takes 2 business days.
    - |-
      Everyday account holders may withdraw up to $400 a day at ATMs and pay a 2.5% fee on foreign transactions. Premier account holders may withdraw $1,000 a day and pay no foreign transaction fee. Card transactions must be disputed within 60 days of the statement date. Pending transactions cannot be disputed until they have posted.
  answers:
    - question: |-
        I lost my card and need a new one fast!
      candidate: |-
        {{Oh no, that's stressful!}} {{Let's get it sorted.}} Report it in the app (Cards > Report lost) or ring 555-0142 at any hour. A courier can bring the new one in two business days for $18. [[Since it's urgent, we'll happily waive that charge.|]] Keep an eye on your recent transactions in the meantime.
    - question: |-
        I lost my card and need a new one fast!
      candidate: |-
        Call [[555-0124|555-0142]] or report it in the app. {{Your options:}}

        - Standard: no charge, 5–7 business days
        - Courier: $18, [[next business day|2 business days]]
    - question: |-
        If I freeze my card will my rent direct debit bounce?
      candidate: |-
        No need to worry: a freeze [[also pauses|doesn't stop]] direct debits. It blocks purchases and cash withdrawals, and you can undo it later. {{Is there anything else on your mind?}}
    - question: |-
        If I freeze my card will my rent direct debit bounce?
      candidate: |-
        The freeze won't affect it. Direct debits keep going out while the card is frozen; it's purchases and cash withdrawals that get blocked. {{It never hurts to check that there's enough in the account, of course.}}
    - question: |-
        I have an Everyday account. What's the fee on a $200 purchase abroad?
      candidate: |-
        You'd pay 2.5%, which works out to $5 on that purchase. While you're away, bear in mind that your daily ATM cap is [[$1,000|$400]]. {{Have a wonderful trip!}}
    - question: |-
        I have an Everyday account. What's the fee on a $200 purchase abroad?
      candidate: |-
        [[The information I have doesn't give a foreign fee for Everyday accounts.|Everyday accounts are charged 2.5% abroad, so that's $5.]] Premier customers pay nothing on foreign transactions. {{Let me know if I can look up anything else.}}
    - question: |-
        There's a weird pending charge. Can I dispute it?
      candidate: |-
        {{I understand why that's unsettling.}} You'll need to wait until it posts, as pending charges can't be disputed. You have 60 days from the [[purchase|statement]] date to raise it. {{If you suspect someone has your card details, freezing the card may give you some peace of mind.}}
- id: larkwing-bags
  source:
    - |-
      Larkwing Air Basic fares include one under-seat item only. Classic fares add a cabin bag of up to 8 kg and one checked bag of up to 23 kg. Flex fares include the cabin bag and two checked bags. Extra checked bags cost €35 online or €60 at the airport. Bags weighing 24 to 32 kg incur a €50 overweight fee; heavier bags are refused.
    - |-
      Online check-in opens 36 hours before departure and closes 2 hours before. Bag drop closes 45 minutes before domestic flights and 60 minutes before international flights. Damaged baggage must be reported within 7 days of arrival and delayed baggage within 21 days, using the Baggage Claim form. The bag tag number and photographs are required for damage claims.
  answers:
    - question: |-
        My suitcase is 27 kg on a Classic fare. Is that OK?
      candidate: |-
        You can bring it, but it's 4 kg over your 23 kg allowance, so expect a [[€60|€50]] overweight charge. {{If you can bear to leave a few things at home, that might be the cheaper route.}} {{Safe travels!}}
    - question: |-
        My suitcase is 27 kg on a Classic fare. Is that OK?
      candidate: |-
        It'll be accepted with a €50 fee, since Classic covers up to 23 kg. Just stay at or below 32 kg, because anything heavier [[has to travel as cargo for €120|is turned away]].
    - question: |-
        My bag came out cracked. What now?
      candidate: |-
        {{I'm so sorry, that's a rotten way to end a flight.}} {{Here's what to do:}}

        1. Take photos of the damage.
        2. Find your bag tag number.
        3. Send in the Baggage Claim form within [[21|7]] days of landing.

        {{Fingers crossed it's resolved quickly.}}
    - question: |-
        My bag came out cracked. What now?
      candidate: |-
        Please fill out the Baggage Claim form within a week of arriving, and include pictures and the tag number [2]. [[You'll also need a repair estimate from a luggage shop.|]] I don't have details on how much compensation is paid.
    - question: |-
        When does bag drop close for my 10:00 international flight?
      candidate: |-
        Bag drop shuts an hour ahead of international departures, so that's 9:00 for you. {{I'd leave a little buffer for queues.}} You can check in online from 36 hours before the flight.
    - question: |-
        When does bag drop close for my 10:00 international flight?
      candidate: |-
        For your flight it closes at [[9:15|9:00]]. Online check-in ends earlier, two hours before take-off. {{Enjoy the journey!}}
    - question: |-
        Does Basic include a cabin bag?
      candidate: |-
        I'm afraid not. With Basic you get just one item that fits under the seat. A cabin bag of up to 8 kg comes with [[Flex only|Classic and Flex]]. {{Shall I go over checked bag prices too?}}
- id: tellora-roaming
  source:
    - |-
      Tellora Mobile's Zone A roaming pass covers Canada and Mexico for $5 a day with 2 GB of daily data. The Zone B pass covers Europe and Japan for $10 a day with 1 GB. Once the daily allowance is used, speeds fall to 256 kbps until midnight Eastern time. Passes are unavailable on prepaid lines and do not cover cruise ships.
    - |-
      Tellora unlocks postpaid phones once they are fully paid off and have been active for 60 days. Prepaid phones qualify after 12 months of service. Submit requests at My Tellora > Devices > Unlock; processing takes up to 3 business days. Deployed military personnel may have the waiting period waived by supplying deployment orders. Unlocking is free.
  answers:
    - question: |-
        How much for roaming in Japan for a week?
      candidate: |-
        {{How exciting!}} Japan falls in Zone B at $10 a day, so seven days comes to $70. You get [[2 GB|1 GB]] each day before things slow to 256 kbps. One catch: prepaid lines can't use the pass.
    - question: |-
        How much for roaming in Japan for a week?
      candidate: |-
        **Cost:** $70 (7 × $10)
        **Data:** 1 GB daily, then 256 kbps
        **Speed resets:** midnight [[local|Eastern]] time

        {{Let me know if you're stopping anywhere else along the way.}}
    - question: |-
        Will the pass work on my cruise?
      candidate: |-
        Sadly, roaming passes don't apply aboard cruise ships. [[I'd suggest adding our Sea Pass, which covers you on board.|]] It could be worth asking the cruise line what they offer.
    - question: |-
        Will the pass work on my cruise?
      candidate: |-
        No, ships are excluded from the passes. I can't see any information here about what usage at sea would cost, so I'd rather not guess. {{I hope you have a lovely time either way!}}
    - question: |-
        How do I unlock my postpaid phone?
      candidate: |-
        {{Happy to help!}} Your phone needs to be paid off [[or|and]] active for 60 days. Then head to My Tellora > Devices > Unlock. There's no charge, and it should be done within three business days.
    - question: |-
        How do I unlock my postpaid phone?
      candidate: |-
        1. Make sure nothing is owed on the phone and it has been active 60 days.
        2. Open My Tellora > Devices > Unlock and submit the request.
        3. Allow up to 3 business days.
        [[4. Enter the eight-digit code we text you.|]]
    - question: |-
        I've been on prepaid for 8 months. Can I unlock?
      candidate: |-
        Not just yet. Prepaid phones need a full year of service, so you have [[two|four]] months to go. Deployed service members can get the wait waived by showing their orders. {{Sorry I don't have better news!}}
- id: fennick-returns
  source:
    - |-
      Fennick Home accepts returns of unused goods within 45 days of delivery. Electronics must be returned within 15 days. Clearance items and custom curtains are final sale. Store returns are free, while a $7.50 label fee is deducted from mailed returns. Refunds reach the original payment method within 10 business days. Gift returns are issued as store credit.
    - |-
      Fennick matches prices from authorised retailers if the identical item is in stock and the request is made within 14 days of purchase. Marketplace sellers are excluded. Standard shipping is $6, or free for orders over $75. Furniture delivery is a flat $89 and includes placement in a room of choice, but not assembly or removal of old furniture.
  answers:
    - question: |-
        Can I return a speaker delivered 20 days ago?
      candidate: |-
        I'm sorry, but electronics have a 15-day window, so you're five days past it. [[Don't worry, though, you can still swap it for store credit.|]] Is something wrong with the speaker, or did you just change your mind?
    - question: |-
        Can I return a speaker delivered 20 days ago?
      candidate: |-
        [[Yes, you're still within|No, you're outside]] the return period, which is [[45|15]] days for electronics. {{Let me know if you have other questions about your order.}}
    - question: |-
        What do I get back if I mail in an unused $40 lamp?
      candidate: |-
        Assuming it isn't a clearance item or a gift and you're within the return window, you'd get $32.50 back after the $7.50 label fee. Taking it to a store avoids that fee altogether. Either way, allow up to 10 business days.
    - question: |-
        What do I get back if I mail in an unused $40 lamp?
      candidate: |-
        {{Thanks for checking first!}} Mailing costs $7.50, leaving you with $32.50. That goes back [[as store credit|to the way you paid]] within ten business days.
    - question: |-
        What's included in sofa delivery?
      candidate: |-
        {{Congrats on the new sofa!}} For a flat $89, it's carried to whichever room you like. [[Assembly is included, but hauling away your old one isn't|Assembly and hauling away your old one aren't included]]. {{Measuring your doorways beforehand is always a good idea.}}
    - question: |-
        Do you price match?
      candidate: |-
        We do! {{A few conditions apply:}}

        - It has to be the very same item, and in stock.
        - The seller must be an authorised retailer [[or|and not]] a marketplace seller.
        - You need to ask within two weeks of buying.

        {{Where did you spot the lower price?}}
    - question: |-
        Do you price match?
      candidate: |-
        Yes. Ask within 14 days of your purchase and Fennick will match an authorised retailer's price on an identical, in-stock product[[, plus take an extra 5% off|]] [2].
- id: oakmere-auto
  source:
    - |-
      Oakmere Insurance collision claims carry a $500 deductible and comprehensive claims a $250 deductible. Comprehensive covers theft, hail, fire and animal strikes. Windshield chip repairs have no deductible, but full replacement is subject to the comprehensive deductible. Claims should be filed within 30 days. A police report is required for theft and hit-and-run claims only.
    - |-
      The optional rental benefit pays up to $40 a day for a maximum of 25 days while a covered repair is under way. Fuel is excluded. Customers may use any licensed repair shop, though only work by Oakmere network shops carries a lifetime guarantee. An adjuster makes contact within 2 business days of filing. Roadside assistance includes towing up to 15 miles.
  answers:
    - question: |-
        I hit a deer. What do I pay?
      candidate: |-
        {{I hope you're all right, that must have been frightening.}} Hitting an animal counts as a comprehensive claim, so your deductible is [[$500|$250]]. Try to file within 30 days, and an adjuster will be in touch within two business days after that.
    - question: |-
        I hit a deer. What do I pay?
      candidate: |-
        Your share is the $250 comprehensive deductible. You [[will|won't]] need a police report for this one. [[Your premium won't go up, either.|]] Take care of yourself!
    - question: |-
        Can I use my own mechanic?
      candidate: |-
        Absolutely, provided the shop is licensed. The trade-off is that the lifetime guarantee applies just to repairs done in Oakmere's network. {{If you already have someone you trust, that may matter more to you.}} {{Entirely your call!}}
    - question: |-
        Can I use my own mechanic?
      candidate: |-
        Yes, any licensed shop is fine, and the lifetime guarantee applies [[wherever you go|only at network shops]] [2].
    - question: |-
        Is a rental covered?
      candidate: |-
        If you added the optional rental benefit, yes. {{Here's how it works:}}

        - Up to $40 per day
        - No more than [[30|25]] days, during a covered repair
        - You pay for your own fuel

        {{Not sure whether you have it?}} {{Your policy paperwork is a good place to look.}}
    - question: |-
        Is a rental covered?
      candidate: |-
        It's covered [[on every policy|if you chose that option]], at up to $40 daily for 25 days, so $1,000 at most. {{Hope you're back on the road soon.}}
    - question: |-
        Small chip in my windshield, do I owe anything?
      candidate: |-
        Good news: there's no deductible for fixing a chip. If the whole windshield has to be replaced, you'd owe $250. [[A mobile technician can even come to your home.|]] I'd get it looked at sooner rather than later.
- id: brindle-leave
  source:
    - |-
      Full-time Brindle Logistics employees earn 20 days of annual leave, rising to 25 after five years of service. Up to 5 unused days may be carried over and must be taken by 31 March. Requests go through PeopleDesk and need line manager approval. Absences longer than one week require four weeks' notice. Contractors receive no paid leave.
    - |-
      Employees reporting sick must phone their manager before 9:30 on the first day. A doctor's note is required for absences of more than three consecutive days. Primary caregivers receive 18 weeks of paid parental leave and secondary caregivers 6 weeks, in both cases after 12 months of employment. Parental leave queries are handled by Imogen Sarr in Benefits.
  answers:
    - question: |-
        I have 8 days left this year. Can I roll them over?
      candidate: |-
        Only some of them, I'm afraid. Five can move into next year, and you'll need to use those by [[30 April|31 March]]. {{It might be a good excuse to book the other three now!}}
    - question: |-
        I have 8 days left this year. Can I roll them over?
      candidate: |-
        You can carry over five of the eight, to be used by the end of March. [[The remaining three will be paid out in January.|]] Bookings go through PeopleDesk, with your manager's sign-off.
    - question: |-
        I woke up with the flu. What do I need to do?
      candidate: |-
        {{Oh, poor you!}} [[Email|Call]] your manager before 9:30 today. You'll only need a doctor's note if you're off for more than three days running. {{Rest up, and do seek medical advice if you start feeling worse.}}
    - question: |-
        I woke up with the flu. What do I need to do?
      candidate: |-
        Ring your manager by 9:30. If you're out for [[three days or more|more than three days]] in a row, get a note from your doctor. {{Feel better soon!}}
    - question: |-
        How much parental leave do I get as secondary caregiver? I've been here two years.
      candidate: |-
        {{Congratulations!}} With two years behind you, you've cleared the 12-month requirement and get six paid weeks. Imogen Sarr in Benefits is the person to ask about the details. {{What an exciting time for your family.}}
    - question: |-
        How much parental leave do I get as secondary caregiver? I've been here two years.
      candidate: |-
        You're entitled to **6 weeks** with pay. For further questions, contact Imogen Sarr in [[Payroll|Benefits]].
    - question: |-
        How do I book two weeks off?
      candidate: |-
        Put the request into PeopleDesk at least four weeks ahead, since you'll be away for more than a week. It then needs approval from [[HR and |]]your line manager. {{Going anywhere nice?}}
- id: corvane-vpn
  source:
    - |-
      Corvane staff connect to the VPN using the GateLink client, installed from Software Center. Enter vpn.corvane.example as the portal and approve the push notification in AuthKey. Sessions end after 10 hours, or after 30 minutes of inactivity. Personal computers may not use the VPN. Error 412 indicates an expired device certificate, which is renewed by running CertRefresh on the office network.
    - |-
      Passwords must contain at least 14 characters and expire every 180 days. Administrator passwords need 20 characters and expire every 90 days. The last eight passwords cannot be reused. Five failed sign-ins lock an account for 15 minutes. The service desk, on extension 4400, is staffed weekdays from 7:00 to 19:00 and can unlock accounts sooner.
  answers:
    - question: |-
        How do I set up the VPN?
      candidate: |-
        {{No problem, it only takes a few steps:}}

        1. Install GateLink from [[the App Store|Software Center]].
        2. Type `vpn.corvane.example` as the portal.
        3. Accept the AuthKey prompt.

        Be sure to use your work machine, as personal computers aren't allowed. {{Let me know how it goes!}}
    - question: |-
        How do I set up the VPN?
      candidate: |-
        Grab GateLink from Software Center, [[turn off your firewall, |]]point the client at vpn.corvane.example, and approve the push in AuthKey. You'll be disconnected after half an hour idle or ten hours in total.
    - question: |-
        I'm getting error 412.
      candidate: |-
        {{That's annoying, but fixable.}} It means your [[password|device certificate]] has expired. Run CertRefresh while you're on the office network to renew it. {{If you still see the error, tell me what's on the screen and we'll take it from there.}}
    - question: |-
        I'm getting error 412.
      candidate: |-
        Your device certificate is out of date. To renew it, run CertRefresh from [[any|the office]] network.
    - question: |-
        Locked out on a Saturday. Help?
      candidate: |-
        {{Don't panic!}} The lock lifts after 15 minutes. The service desk works weekdays only, so waiting it out is your best bet today. {{When you try again, check that Caps Lock isn't on.}} {{It happens to the best of us.}}
    - question: |-
        Locked out on a Saturday. Help?
      candidate: |-
        Five wrong attempts trigger a 15-minute lockout. The desk isn't staffed at weekends. [[If you're in a hurry, try messaging the HelpBot, which can unlock you instantly.|]] Sorry for the hassle!
    - question: |-
        What are the password rules for a regular account?
      candidate: |-
        - **Length:** 14 characters or more
        - **Expiry:** every [[90|180]] days
        - **Reuse:** none of your previous eight

        {{A memorable phrase can make the length easier to live with.}}
- id: willowby-clinic
  source:
    - |-
      Willowby Clinic patients must fast for 10 hours before a lipid panel and 8 hours before a glucose test. Water is allowed; coffee, tea and gum are not. Thyroid tests need no fasting. The laboratory takes walk-ins Monday to Friday from 7 to 11 a.m. Routine results appear in the patient portal within 3 working days and are not given by phone.
    - |-
      Appointments cancelled with less than 24 hours' notice incur a $25 fee, and missed appointments a $45 fee. Patients arriving over 15 minutes late may be asked to rebook. Repeat prescriptions are requested through the portal and take 48 hours. Controlled medicines require an in-person review every three months. Dr. Anaya Pell runs the diabetes clinic on Thursdays.
  answers:
    - question: |-
        Lipid panel at 8 am tomorrow. When do I stop eating?
      candidate: |-
        You'll need a ten-hour fast, so finish eating by [[midnight|10 p.m.]] tonight. Water is fine, but skip coffee, tea and gum. {{If you take regular medication, ask your doctor if you're unsure what to do about it.}}
    - question: |-
        Lipid panel at 8 am tomorrow. When do I stop eating?
      candidate: |-
        Stop by 10 p.m. You can have water[[ or black coffee|]] in the meantime. {{Perhaps bring a snack for afterwards.}} {{Good luck tomorrow!}}
    - question: |-
        How do I get my results?
      candidate: |-
        {{Waiting is the hardest part, isn't it?}} Routine results show up on the portal within three working days. The clinic doesn't share them over the phone. [[If you hear nothing, that means everything was normal.|]]
    - question: |-
        How do I get my results?
      candidate: |-
        Check the patient portal; routine results are posted within 3 working days [1]. They [[can also|can't]] be given by phone.
    - question: |-
        I have to cancel my appointment in three hours. Is there a charge?
      candidate: |-
        Unfortunately, yes. With under a day's notice the fee is $25. That's still $20 less than not showing up, so it's worth cancelling now. {{I hope everything's okay on your end.}}
    - question: |-
        I have to cancel my appointment in three hours. Is there a charge?
      candidate: |-
        {{Life happens!}} Because it's less than 24 hours away, you'll be charged [[$45|$25]]. {{Would you like help with anything else?}}
    - question: |-
        How do I renew a controlled medicine?
      candidate: |-
        Repeat requests go through the portal and take two days. For a controlled medicine, you also need a review [[by video|in person]] every [[six|three]] months. {{Try not to leave it until your last dose.}}
- id: marlow-energy
  source:
    - |-
      Marlow Energy's Fixed tariff charges 27p per kWh for 12 months and has a £60 exit fee, waived in the final 49 days. The Night Saver tariff charges 12p per kWh from midnight to 6 a.m. and 33p at other times. It requires a smart meter and has no exit fee. Both tariffs have a daily standing charge of 52p.
    - |-
      Customers moving home should notify Marlow at least 2 days beforehand and submit a meter reading on moving day. Final bills are issued within six weeks, and any credit is refunded within 10 working days of the final bill. Power cuts are handled by the network operator, Westgrid, on 555-0177. Smart meter installation is free and takes about 90 minutes.
  answers:
    - question: |-
        Tell me about Night Saver.
      candidate: |-
        Of course! You pay just 12p per kWh between midnight and [[7|6]] a.m., and 33p the rest of the day, plus 52p daily standing charge. You'll need a smart meter, which is fitted free. {{Whether it suits you really depends on your habits.}}
    - question: |-
        Tell me about Night Saver.
      candidate: |-
        **Night Saver at a glance**

        - Overnight (12–6 a.m.): 12p/kWh
        - Other hours: [[27p|33p]]/kWh
        - Exit fee: none
        - Smart meter: [[optional|required]]
    - question: |-
        I have 30 days left on Fixed. Will I pay to leave?
      candidate: |-
        No, you're in the clear. The £60 fee doesn't apply during the last 49 days, and with 30 to go you're comfortably inside that. {{Anything else I can check for you?}}
    - question: |-
        I have 30 days left on Fixed. Will I pay to leave?
      candidate: |-
        [[Yes, the £60 exit fee still applies|No, the £60 exit fee is waived]] at this point in your contract. {{Thanks for asking before you switch!}}
    - question: |-
        I'm moving next month. What should I do?
      candidate: |-
        {{Best of luck with the move!}} Tell Marlow at least two days ahead, and send a meter reading on the day itself. {{Snapping a photo for your own records can't hurt.}} Your last bill comes within six weeks, and credit is returned within 10 working days of [[your move|that bill]].
    - question: |-
        I'm moving next month. What should I do?
      candidate: |-
        Give two days' notice or more and submit a reading on moving day. You'll get the final bill inside six weeks. [[As a housewarming gift, we'll credit £25 to your new account.|]]
    - question: |-
        My power's out!
      candidate: |-
        {{Sorry you're in the dark!}} Please call [[Marlow|Westgrid]] on 555-0177, as they deal with outages. I don't have any information on when supply will be back. {{Stay safe.}}
