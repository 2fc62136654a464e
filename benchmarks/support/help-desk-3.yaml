# Model-written and model-labelled. Companies and people are invented.
# [[wrong words|right words]] marks a planted error.
- id: ledgerlark-payroll
  source:
    - |-
      Ledgerlark payroll must be submitted by 5 p.m. Pacific two banking days before payday on the Essentials plan, or one banking day before on the Pro plan. A submitted run can be cancelled until that deadline under Payroll > History. After the deadline, a reversal costs $45 per employee and must be requested within five banking days of payday.
    - |-
      Employees update their own bank details under Profile > Payment method. Administrators can view the last four digits but cannot edit them. A new account is verified with two small deposits, which take up to three days to appear. Until verification is complete, pay continues to go to the previous account. Pay may be split across a maximum of three accounts.
    - |-
      Year-end tax forms are available electronically by 20 January. Printed copies cost $3 each and are mailed by 31 January. Former employees keep access to their documents for four years. Chat support is offered to all customers on weekdays; telephone support is restricted to Pro. Off-cycle runs are free on Pro and cost $12 on Essentials.
  answers:
    - question: |-
        I overpaid someone and the deadline has passed. What can I do?
      candidate: |-
        {{Take a breath, mistakes like this happen to everyone who runs payroll.}} Because the deadline has gone by, you can no longer simply cancel the run, but you can ask for a reversal.

        - **Cost:** $45 for each employee affected
        - **Time limit:** five banking days from [[submission|payday]]

        {{It would be kind to give the employee a heads-up so nothing comes as a surprise.}} {{If you'd like, I can help you draft that message.}}
    - question: |-
        I overpaid someone and the deadline has passed. What can I do?
      candidate: |-
        You can request a reversal within five banking days of payday. It's $45 per person[[, though your first one each year is free|]].
    - question: |-
        Can I change an employee's bank account as admin?
      candidate: |-
        I'm afraid that's something they have to do themselves. Admins can only see the final four digits. Ask them to go to **Profile > Payment method** and enter the new details. Two small deposits will show up within three days to verify the account, and in the meantime their pay [[is held by Ledgerlark|keeps going to the old one]]. {{Let me know if they run into trouble!}}
    - question: |-
        Can I change an employee's bank account as admin?
      candidate: |-
        [[Yes, admins can|No, admins can't]] edit bank details. Employees make the change under Profile > Payment method [2].
    - question: |-
        Payday is Friday, no holidays, and we're on Essentials. When's the cutoff?
      candidate: |-
        You'll want to submit by 5 p.m. Pacific on Wednesday, two banking days ahead. {{Setting yourself a reminder might take some of the pressure off.}}
    - question: |-
        Payday is Friday, no holidays, and we're on Essentials. When's the cutoff?
      candidate: |-
        Your cutoff is [[Thursday|Wednesday]] at 5 p.m. [[Eastern|Pacific]]. {{Anything else I can help with before payday?}}
    - question: |-
        Can I phone someone? We have Essentials.
      candidate: |-
        {{I completely understand wanting to talk to a person.}} Phone support is reserved for Pro customers, but you can use chat on weekdays. [[Just ask the chat agent for a callback and they'll ring you within the hour.|]] What's the issue? {{Perhaps I can help right here.}}
    - question: |-
        Can I phone someone? We have Essentials.
      candidate: |-
        Essentials doesn't come with telephone support. Chat is open to you [[seven days a week|Monday to Friday]], though.
- id: pinecrest-dental-plan
  source:
    - |-
      Pinecrest Dental's Bronze plan pays 100% of preventive care and 60% of basic care, such as fillings, up to an annual maximum of $1,000. It excludes major care. The Silver plan pays 100% of preventive, 80% of basic and 50% of major care, including crowns, up to $1,800. Both plans cover two cleanings per calendar year and have no deductible.
    - |-
      Waiting periods are three months for basic care and twelve months for major care. They are waived for members who had continuous dental cover during the previous year. Preventive care has no waiting period. Orthodontic treatment is covered on Silver for dependants under 19, with a lifetime limit of $1,500. Whitening and veneers are excluded from every plan.
    - |-
      In-network dentists submit claims directly. Members who visit an out-of-network dentist pay up front and send Form D-7 with an itemised bill within 180 days of treatment. Claims are decided within 20 days. Denials may be appealed in writing within 90 days of the decision letter. Pre-treatment estimates are recommended, but not required, for work above $400.
  answers:
    - question: |-
        I've had Silver for two years with no claims. What would I pay for a $1,200 crown?
      candidate: |-
        Crowns count as major care, which Silver covers at half, so your share would be about **$600**. You're well past the twelve-month wait. For work of this size a pre-treatment estimate is [[required|recommended]], and it's a nice way to avoid surprises. {{I hope the tooth isn't bothering you too much!}}
    - question: |-
        I've had Silver for two years with no claims. What would I pay for a $1,200 crown?
      candidate: |-
        Silver pays [[80%|50%]] for crowns, up to a yearly maximum of $1,800 [1]. {{Your dentist can tell you more about the procedure itself.}}
    - question: |-
        I'm 34. Are braces covered for me?
      candidate: |-
        I'm sorry, they aren't. Orthodontic cover is on Silver for dependants younger than 19. {{It may be worth asking a few orthodontists about their prices, since these can vary.}} {{Is there anything else you'd like me to check?}}
    - question: |-
        I'm 34. Are braces covered for me?
      candidate: |-
        Unfortunately not. That benefit is for dependants under [[26|19]] on the Silver plan, and it's capped at $1,500 [[a year|for life]].
    - question: |-
        How do I claim for an out-of-network visit?
      candidate: |-
        {{Thanks for reaching out!}} {{Here's the process:}}

        1. Pay the dentist yourself.
        2. Get an itemised bill.
        [[   Have the dentist stamp and sign it.
        |]]3. Send it with Form D-7 within 180 days of your treatment.

        You should have a decision within 20 days. If it's a no, you have 90 days from the letter to appeal in writing. {{I'd keep copies of everything, just in case.}}
    - question: |-
        How do I claim for an out-of-network visit?
      candidate: |-
        You pay first, then submit Form D-7 and an itemised bill within [[90|180]] days. Decisions take up to 20 days.
    - question: |-
        I just joined. Can I get a cleaning now?
      candidate: |-
        {{Welcome aboard!}} Yes, there's no wait for preventive care, and you get two cleanings each calendar year. [[New members also receive a free electric toothbrush at their first visit.|]] Happy smiling!
    - question: |-
        I just joined. Can I get a cleaning now?
      candidate: |-
        Yes. Preventive care is covered in full from the start, [[but only on Silver|on both Bronze and Silver]].
- id: stackhollow-backups
  source:
    - |-
      Stackhollow managed databases are backed up nightly at 02:00 UTC. Hobby instances retain backups for 3 days, Growth for 14 days and Scale for 35 days. Point-in-time recovery is offered on Scale only. A restore always creates a new instance with a new connection string and never overwrites the original. Deleting an instance also deletes its automatic backups.
    - |-
      To restore from the command line, run `shl db backups list` to find the backup ID and then `shl db restore --from <id>`. The Maintainer role is required. Manual snapshots are created with `shl db snapshot`, are kept until removed, even after the instance is deleted, and cost $0.09 per GB per month. Restores cannot cross regions.
    - |-
      Hobby instances allow 20 connections, Growth 120 and Scale 500. The built-in pooler listens on port 6543, while direct connections use 5432. Storage can be increased without downtime but cannot be reduced. When a disk reaches 95% of capacity the instance becomes read-only. An email warning is sent to project owners at 80%.
  answers:
    - question: |-
        I dropped a table on Growth. How do I get it back?
      candidate: |-
        {{That sinking feeling is familiar to every developer!}} Growth keeps nightly backups for two weeks, so here's what to do:

        1. Run `shl db backups list` and note the ID you want.
        2. Run `shl db restore [[--backup|--from]] <id>`.
        3. Connect using the new connection string, since the restore creates a separate instance.

        You'll need the Maintainer role. Your original database is left as it is, so there's no risk of overwriting it. {{Good luck, and tell me if any step throws an error.}}
    - question: |-
        I dropped a table on Growth. How do I get it back?
      candidate: |-
        Restore one of your nightly backups from the past 14 days. Point-in-time recovery [[is also available|isn't available]] on your tier. The restore lands in a new instance.
    - question: |-
        Do backups survive deleting the instance?
      candidate: |-
        Automatic ones don't; they go with the instance. Manual snapshots do stick around, so run `shl db snapshot` first if you might want the data later. They cost nine cents per GB monthly.
    - question: |-
        Do backups survive deleting the instance?
      candidate: |-
        [[All backups are|Automatic backups are]] removed along with the instance. {{Do think twice before you hit delete!}}
    - question: |-
        My database suddenly went read-only.
      candidate: |-
        {{Sorry, that's never fun.}} A likely cause is a nearly full disk, because instances switch to read-only at [[80%|95%]] capacity. You can add storage with no downtime. Just note that you can't shrink it again later.
    - question: |-
        My database suddenly went read-only.
      candidate: |-
        Check your disk usage first, as hitting 95% makes the instance read-only. Storage can be increased without downtime. [[You can also run `shl db unlock` to get 30 minutes of write access.|]]
    - question: |-
        Too many connections on Hobby. Ideas?
      candidate: |-
        Hobby tops out at 20 connections. You could try the built-in pooler on port [[5432|6543]], or move to Growth, which allows 120. {{It's also worth checking that your app closes connections when it's done with them.}}
    - question: |-
        Too many connections on Hobby. Ideas?
      candidate: |-
        The cap on Hobby is 20. [[There's no mention of connection pooling in the docs.|There's a built-in pooler on port 6543.]] Growth raises the limit to 120 and Scale to 500.
- id: ashgrove-parking
  source:
    - |-
      Ashgrove resident parking permits cost £85 a year for the first vehicle and £150 for the second. Households may hold no more than two. Electric vehicles receive a 50% discount. Applicants must supply the vehicle registration document and a proof of address dated within three months. Permits are digital, and nothing needs to be displayed. A permit does not guarantee a space.
    - |-
      A penalty notice is £70, reduced to £35 if paid within 14 days. Challenges must be made online or by post within 28 days. If a challenge made within the first 14 days is rejected, the reduced rate is offered for a further 14 days. Paying a notice closes the case and ends the right to challenge it.
    - |-
      Visitor vouchers cost £2 per day, with a limit of 60 per household each year. Residents over 70 receive their first 20 free. Vouchers are valid only in the household's own zone and cannot be refunded. Restrictions apply Monday to Saturday from 8:30 a.m. to 6:30 p.m., excluding public holidays. Tradespeople need a separate £9 daily permit.
  answers:
    - question: |-
        I got a ticket yesterday that I think is wrong. Should I pay and then appeal?
      candidate: |-
        {{Getting a ticket you don't think you deserve is maddening.}} But hold off on paying if you want to fight it, because payment closes the case. You have 28 days to challenge it online or by [[phone|post]]. Do so within the first two weeks and, even if you lose, you'll get another 14 days to pay £35 instead of £70. {{Any photos you took could be useful.}}
    - question: |-
        I got a ticket yesterday that I think is wrong. Should I pay and then appeal?
      candidate: |-
        No. Once you pay, you [[can still|can no longer]] challenge the notice. Submit your challenge within 28 days [2].
    - question: |-
        How much is a permit for our only car? It's electric.
      candidate: |-
        {{Nice choice!}} Electric cars get half off, so you'd pay £42.50 a year. Have your registration document and a proof of address from the last three months ready. The permit is digital, so there's nothing to stick on the windscreen.
    - question: |-
        How much is a permit for our only car? It's electric.
      candidate: |-
        It's [[£75|£42.50]] a year with the 50% electric discount. Bear in mind that a permit doesn't promise you a spot.
    - question: |-
        My sister is visiting on Sunday. Does she need a voucher?
      candidate: |-
        No, she doesn't. Restrictions run Monday to Saturday only. If she stays into Monday, they start at [[9:30|8:30]] a.m. and a voucher is £2 for the day. {{Enjoy your time together!}}
    - question: |-
        My sister is visiting on Sunday. Does she need a voucher?
      candidate: |-
        Not on a Sunday. For restricted days, vouchers are £2 each, up to 60 a year. [[Any you don't use can be passed to friends in other zones.|]]
    - question: |-
        Can we get a third permit?
      candidate: |-
        Sorry, two per household is the maximum. [[If you explain your circumstances to your local councillor, they can grant an exception.|]] I realise that's awkward with three cars.
    - question: |-
        Can we get a third permit?
      candidate: |-
        I'm afraid the limit is two per [[person|household]]. The first is £85 and the second £150.
- id: crumbcart-mealkits
  source:
    - |-
      Crumbcart orders can be changed or skipped until 11:59 p.m. five days before delivery, using My Menu > Manage week. Customers may skip up to eight consecutive weeks. Boxes cannot be cancelled once the cutoff has passed. The two-person plan costs $10.50 per serving and the four-person plan $8.75. Shipping is $9 per box on either plan.
    - |-
      Missing or spoiled ingredients should be reported within four days of delivery through Help > Report an issue. A photo is needed for spoiled items but not for missing ones. Compensation is given as account credit, which expires after 90 days. Replacement ingredients are not shipped. Boxes arrive between 8 a.m. and 8 p.m., and no signature is required.
    - |-
      All Crumbcart meals are packed in a facility that handles peanuts, tree nuts, wheat, soy and shellfish. The company cannot guarantee that any meal is free from allergens. Six vegetarian and three vegan recipes are offered each week. Insulation keeps food cold until 10 p.m. on the delivery day. Seafood should be cooked within two days and other meals within five.
  answers:
    - question: |-
        My chicken arrived spoiled!
      candidate: |-
        {{Ugh, I'm so sorry.}} {{That's not how dinner should go, and please don't eat it.}} Snap a photo and send it through **Help > Report an issue** within four days of the delivery. You'll be compensated with account credit, good for 90 days. [[We'll also rush a fresh pack of chicken to you tomorrow.|]] Thanks for bearing with us.
    - question: |-
        My chicken arrived spoiled!
      candidate: |-
        {{Apologies for that.}} Report it with a picture within four days and you'll get [[a refund to your card|credit on your account]].
    - question: |-
        Are the meals safe for a peanut allergy?
      candidate: |-
        {{I'm glad you asked.}} Everything is packed in a facility where peanuts are handled, so Crumbcart can't promise that any meal is free of them. {{If the allergy is serious, please talk to your doctor before ordering.}} {{Your safety comes first.}}
    - question: |-
        Are the meals safe for a peanut allergy?
      candidate: |-
        [[Only some|All]] of the meals are packed at a site that handles peanuts, and there's no allergen-free guarantee [3]. {{Please take care.}}
    - question: |-
        How do I skip while I'm on vacation?
      candidate: |-
        {{Easy!}} Go to My Menu > Manage week by 11:59 p.m., [[three|five]] days ahead of the delivery. You can skip as many as eight weeks in a row. {{Have a fantastic break!}}
    - question: |-
        How do I skip while I'm on vacation?
      candidate: |-
        Use My Menu > [[Delivery settings|Manage week]]. Do it at least five days before the box is due, since it can't be cancelled after the cutoff.
    - question: |-
        Do I need to be home?
      candidate: |-
        Nope! Nobody has to sign. Your box comes between 8 a.m. and 8 p.m. and stays chilled until 10 [[the next morning|that night]]. If there's fish inside, cook it within two days.
    - question: |-
        Do I need to be home?
      candidate: |-
        No signature is needed, so you can be out. [[The driver will text you a photo once it's dropped off.|]] The insulation holds until 10 p.m. that day.
- id: thornfield-mortgage
  source:
    - |-
      Thornfield Building Society fixed-rate borrowers may overpay up to 10% of the outstanding balance each year without charge. Amounts above the allowance attract a 3% charge on the excess. Tracker mortgages allow unlimited overpayments. The allowance resets on 1 January and unused allowance does not carry forward. By default, overpayments shorten the term rather than reduce the monthly payment.
    - |-
      Payment holidays of up to three months are available to borrowers who have made twelve consecutive payments on time. Interest continues to accrue, and monthly payments rise afterwards. Buy-to-let mortgages are not eligible. Applications must be made at least ten working days before the next payment is due. The Money Support team can be reached on 555-0163.
    - |-
      Existing borrowers may reserve a new rate up to four months before their current deal ends, without a new valuation or credit check. Otherwise the loan moves to the standard variable rate, currently 7.4%. The two-year fix is 4.9% with a £799 fee, and the five-year fix is 4.5% with no fee. Annual statements are posted in February.
  answers:
    - question: |-
        I owe £200,000 on a fix. What if I overpay £25,000?
      candidate: |-
        {{What a nice position to be in!}} Your free allowance is 10%, or £20,000, assuming you haven't used any this year. The 3% charge applies to the extra £5,000, so you'd pay £150. By default, the overpayment shortens your term. {{An independent adviser can help if you're unsure whether it's the best use of the money.}}
    - question: |-
        I owe £200,000 on a fix. What if I overpay £25,000?
      candidate: |-
        You'd exceed your £20,000 allowance, and 3% is charged on [[the whole overpayment|the amount above it]]. The allowance resets every [[April|January]].
    - question: |-
        I've lost my job. Can I pause payments?
      candidate: |-
        {{I'm really sorry, that's a lot to deal with.}} You may be able to take a break of up to three months, provided you've made twelve on-time payments in a row and it isn't a buy-to-let.

        {{A couple of things to know:}}
        - Interest [[is frozen|keeps building]] during the break.
        - You need to apply at least ten working days before your next payment.

        The Money Support team is on 555-0163 if you'd like to talk it through. {{You've done the right thing by asking early.}}
    - question: |-
        I've lost my job. Can I pause payments?
      candidate: |-
        Possibly. A holiday of up to three months is open to borrowers with 12 straight on-time payments, excluding buy-to-let. Your payments go up afterwards. [[It won't show on your credit file.|]]
    - question: |-
        My deal ends soon. What are my options?
      candidate: |-
        You can lock in a new rate as early as four months ahead, with no credit check or valuation:

        | Deal | Rate | Fee |
        |---|---|---|
        | Two-year fix | 4.9% | £799 |
        | Five-year fix | [[4.2%|4.5%]] | None |

        Do nothing and you'll move to the 7.4% variable rate.
    - question: |-
        My deal ends soon. What are my options?
      candidate: |-
        There's a two-year fix at 4.9% and a five-year at 4.5%. The £799 fee applies to the [[five|two]]-year deal only. {{Happy to go over either one in more detail.}}
    - question: |-
        Is there an overpayment limit on trackers?
      candidate: |-
        None at all, you can overpay as much as you like. The 10% yearly limit is for fixed-rate loans.
    - question: |-
        Is there an overpayment limit on trackers?
      candidate: |-
        [[Yes, trackers are capped at 10% a year|No, trackers have no cap]] [1]. {{Let me know if you'd like anything else clarified.}}
- id: inkmoor-printer
  source:
    - |-
      To clear a jam in the Inkmoor L340, switch off the printer, open the rear door and pull the paper out slowly with both hands. The fuser is hot and should be left to cool for 15 minutes before reaching inside. Tray 1 holds 250 sheets of plain paper. Envelopes and card must be fed singly through the manual slot.
    - |-
      The L340 connects to 2.4 GHz networks only, while the L540 also supports 5 GHz. To join a network, press Menu > Network > Setup Wizard. Holding the Wireless button for five seconds clears saved networks. A USB cable is not included. Automatic two-sided printing is standard on both models, but only the L540 has a scanner.
    - |-
      The standard T-31 toner cartridge yields about 1,200 pages and the T-31X about 3,000. The drum unit lasts roughly 12,000 pages and is sold separately. For faded prints, remove the cartridge and rock it gently from side to side five times. Third-party toner does not void the warranty, although damage that it causes is not covered.
  answers:
    - question: |-
        My L340 can't see my 5 GHz Wi-Fi.
      candidate: |-
        Mystery solved: the L340 only works on 2.4 GHz, so it's nothing you did wrong. If your router offers a 2.4 GHz network, join it through Menu > Network > Setup Wizard. [[Alternatively, installing the latest firmware adds 5 GHz support.|]] Let me know whether it shows up!
    - question: |-
        My L340 can't see my 5 GHz Wi-Fi.
      candidate: |-
        That model doesn't support 5 GHz. Connect to a 2.4 GHz network instead, or use [[the USB cable from the box|a USB cable, which isn't included]].
    - question: |-
        How do I clear a jam?
      candidate: |-
        {{Jams always strike at the worst moment!}} {{Here's the safe way:}}

        1. **Power off** the printer.
        2. Open the **[[front|rear]] door**.
        3. Give the fuser 15 minutes to cool before you put your hands in.
        4. Ease the paper out slowly, using both hands.

        {{If it keeps happening, tell me what kind of paper you're using.}}
    - question: |-
        How do I clear a jam?
      candidate: |-
        Turn it off and wait [[five minutes|a quarter of an hour]] for the fuser to cool. Then open the back and gently draw the sheet out with both hands.
    - question: |-
        Will cheap toner void my warranty?
      candidate: |-
        No, it won't. The one caveat is that if the third-party cartridge damages the printer, that damage isn't covered. {{Reading a few reviews before you buy is never a bad idea.}}
    - question: |-
        Will cheap toner void my warranty?
      candidate: |-
        Your warranty stays valid, [[including for|except for]] any damage the toner itself causes [3].
    - question: |-
        My prints are faint.
      candidate: |-
        Try taking out the cartridge and gently rocking it sideways five times. If you end up needing a new one, the T-31 gives around 1,200 pages and the T-31X around [[12,000|3,000]]. {{Hope that perks them up!}}
    - question: |-
        My prints are faint.
      candidate: |-
        Remove the toner and give it five gentle side-to-side rocks. [[Next, run Deep Clean from the Maintenance menu.|]] Does that improve things?
- id: rovana-car-hire
  source:
    - |-
      Rovana renters must be at least 21 and have held a licence for one year. Drivers under 25 pay a surcharge of €14 a day and may not rent premium vehicles. An additional driver costs €9 a day, but spouses are added free. A credit card in the main driver's name is required for the €300 deposit; debit cards are accepted for final payment only.
    - |-
      Vehicles are supplied with a full tank and should be returned full. Missing fuel is charged at €2.80 per litre plus a €20 service fee. Electric cars must be returned with at least 70% charge. There is a 29-minute grace period for late returns, after which a full extra day is billed. Key drop boxes are available at airport branches only.
    - |-
      Basic cover is included and carries a €1,200 excess. Complete cover costs €19 a day, lowers the excess to zero and adds tyres and glass. Neither covers lost keys or use of the wrong fuel. After an accident, renters must call Rovana Assist within 24 hours. Cross-border travel requires advance permission and a €45 fee per rental.
  answers:
    - question: |-
        I'm 23. Can I rent for five days?
      candidate: |-
        Yes, you can, so long as you've had your licence for a year. There's a young driver surcharge of €14 daily, which adds €70 over five days. You can pick [[any vehicle, including|any vehicle except]] the premium ones. {{Where are you headed?}}
    - question: |-
        I'm 23. Can I rent for five days?
      candidate: |-
        At 23 you meet the age minimum. You'll need a year's licence history and will pay an extra [[€9|€14]] a day. Premium cars are off limits until you're 25.
    - question: |-
        Can I use a debit card?
      candidate: |-
        Only for the final bill. The €300 deposit has to go on a credit card in the main driver's name. {{Sorry if that complicates things!}} {{Better to find out now than at the counter.}}
    - question: |-
        Can I use a debit card?
      candidate: |-
        You can settle the final payment by debit, but the €300 deposit needs a credit card. [[No credit card? Don't worry, you can leave a cash deposit instead.|]]
    - question: |-
        Is Complete cover worth it?
      candidate: |-
        {{That depends on how much risk you're comfortable with.}} {{Here's a comparison:}}

        **Basic (included)**
        - You're liable for an excess of €1,200

        **Complete (€19 a day)**
        - No excess
        - Tyres and glass are covered[[, as are lost keys|]]

        Filling up with the wrong fuel isn't covered either way. {{Some people like the peace of mind, while others would rather keep the cash.}} {{It may be worth checking what insurance you already have before deciding.}}
    - question: |-
        Is Complete cover worth it?
      candidate: |-
        For €19 per [[rental|day]] it cuts your excess from €1,200 to nothing and adds glass and tyres. {{The choice is yours!}}
    - question: |-
        I'll be 45 minutes late returning the car.
      candidate: |-
        {{Thanks for the heads-up.}} That's beyond the 29-minute grace period, so you'll be billed for one more [[hour|day]]. Please drive safely rather than rushing, and remember to top up the tank.
    - question: |-
        I'll be 45 minutes late returning the car.
      candidate: |-
        Unfortunately that means paying for an extra day, as the grace period is 29 minutes. Key drop boxes are at [[all|airport]] branches.
- id: mossbank-library
  source:
    - |-
      Mossbank Library members may borrow 25 items at once. Books are lent for three weeks and DVDs for one week. Items renew automatically twice unless another member has reserved them. There are no overdue fines, but borrowing is suspended when an item is 21 days late. Lost items are charged at replacement cost plus a $5 processing fee.
    - |-
      Membership is free to county residents with photo ID and proof of address. Non-residents pay $40 a year. E-books are borrowed through the PageNest app, with a limit of eight at a time, and return themselves after 14 days. Interlibrary loans cost $3 each, usually arrive in two to three weeks and cannot be renewed.
    - |-
      Study rooms at the Central branch seat six and can be booked for up to two hours a day, no more than a week ahead. Bookings are released if nobody arrives within 15 minutes. Printing costs 10 cents a page in black and white and 50 cents in colour. Covered drinks are permitted, but food is not. The Eastgate branch closes on Mondays.
  answers:
    - question: |-
        My book is a week overdue. How much do I owe?
      candidate: |-
        Not a cent! Mossbank doesn't charge late fines. Just bring it back before it's three weeks late, when borrowing gets suspended. {{I hope it was a good read.}}
    - question: |-
        My book is a week overdue. How much do I owe?
      candidate: |-
        Nothing, as there are no overdue fines. Your borrowing would be paused once it's [[14|21]] days late, so do pop it back when you can.
    - question: |-
        I lost a book. What happens?
      candidate: |-
        {{Oh no, it happens to the most careful readers.}} You'd pay the cost of replacing it and a $5 processing fee. [[You're welcome to bring in a second-hand copy instead, and we'll call it even.|]] Have you tried looking under the car seats?
    - question: |-
        I lost a book. What happens?
      candidate: |-
        You'll be billed the replacement price plus [[$3|$5]] for processing [1].
    - question: |-
        How do e-books work?
      candidate: |-
        You borrow them in the [[BookNest|PageNest]] app, up to eight at once. They go back on their own after two weeks, so there's nothing to remember. {{Happy reading!}}
    - question: |-
        How do e-books work?
      candidate: |-
        Use PageNest. You can have [[25|eight]] e-books out at a time, each for [[three|two]] weeks.
    - question: |-
        Can five of us book a study room and bring lunch?
      candidate: |-
        The room, yes; lunch, sadly not. Rooms at Central fit six, and you can reserve two hours a day up to a week in advance. Drinks with lids are fine. Be sure someone's there within 15 minutes of the start or you'll lose the slot. {{Good luck with your studying!}}
    - question: |-
        Can five of us book a study room and bring lunch?
      candidate: |-
        Your group will fit in a study room at the [[Eastgate|Central]] branch. Food isn't allowed, though covered drinks are.
- id: gigglewick-tickets
  source:
    - |-
      Gigglewick tickets are refunded automatically within 14 days if an event is cancelled, including service fees but excluding postage. When an event is postponed, tickets remain valid for the new date, and holders who cannot attend may request a refund within 21 days of the announcement. A change of support act does not qualify for a refund.
    - |-
      Mobile tickets appear in the app 72 hours before the event. Screenshots are not accepted because the barcode refreshes. Tickets may be transferred once, free of charge, until one hour before doors open. The recipient needs a Gigglewick account. VIP packages cannot be transferred. Fans may list standard tickets on the Exchange at no more than face value.
    - |-
      Exchange sellers pay a 10% commission and are paid five working days after the event. Unsold tickets return to the seller's account. Customers who need accessible seating should call the access line on 555-0119 and can obtain one free companion ticket. Under-14s must be accompanied by an adult. Purchases are limited to six tickets per customer.
  answers:
    - question: |-
        The show was postponed and I can't make the new date.
      candidate: |-
        {{What a letdown, I'm sorry!}} You can get your money back, but [[there's no need to ask, as it's automatic|you need to ask within 21 days of the announcement]]. If you find you can go after all, your tickets are good for the new date.
    - question: |-
        The show was postponed and I can't make the new date.
      candidate: |-
        You're eligible for a refund. Request it within three weeks of the [[original show date|announcement]]. {{Hope you catch them another time!}}
    - question: |-
        My concert is next week and there's no ticket in the app!
      candidate: |-
        Don't panic, that's expected. Mobile tickets only show up three days before the event. On the night, open the app itself, because screenshots won't be accepted. {{Have an amazing time!}}
    - question: |-
        My concert is next week and there's no ticket in the app!
      candidate: |-
        They'll appear [[48|72]] hours before the show. [[You can also collect a paper copy from the box office.|]] Enjoy the concert!
    - question: |-
        Can I give my ticket to a friend?
      candidate: |-
        Sure, unless it's a VIP package. Transfers are free and stay open until an hour before [[the show ends|doors open]]. Your friend will need a Gigglewick account, and a ticket can only be transferred once. {{Lucky friend!}}
    - question: |-
        Can I give my ticket to a friend?
      candidate: |-
        Yes, standard tickets can be transferred [[as often as you like|one time]] at no cost [2].
    - question: |-
        What would I get if I resell an $80 ticket?
      candidate: |-
        At most $72: you can't list above face value, and there's a 10% commission. The money comes five working days after the [[sale|event]]. If nobody buys it, the ticket goes back to your account.
    - question: |-
        What would I get if I resell an $80 ticket?
      candidate: |-
        If it sells at the full $80, you keep $72 after commission. {{I can't tell you how likely it is to sell, but I'll keep my fingers crossed for you.}}
