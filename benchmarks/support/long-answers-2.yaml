# Model-written and model-labelled. Companies and people are invented.
# [[wrong words|right words]] marks a planted error.
# Double braces mark a sentence that states nothing checkable.
- id: roadwise-driving
  source:
    - |-
      Roadwise driving lessons cost £36 an hour in a manual car and £39 in an automatic. A block of ten hours saves £30 and must be used within six months. Learners must be at least 17 and show a provisional licence at the first lesson. Pickup is free within five miles of a branch. Use of the car for a practical test costs £85.
    - |-
      Lessons cancelled with less than 48 hours' notice are charged in full, unless the learner supplies a doctor's note. If the instructor cancels, the lesson is rebooked and the learner receives an extra 30 minutes free. Learners may change instructor at no cost under Profile > My instructor, without giving a reason. Unused block hours are refundable, less a £10 administration fee, but cannot be transferred.
  answers:
    - question: |-
        I'm ill and my lesson is tomorrow. Will I be charged?
      candidate: |-
        {{I'm sorry you're under the weather!}} Because your lesson is less than 48 hours away, cancelling would normally mean paying the full price. However, you won't be charged if you [[let your instructor know you're unwell|provide a doctor's note]].

        {{It's usually best to cancel as soon as you know you can't make it.}} {{Driving takes a lot of concentration, so please don't push yourself.}} {{Rest up, and let me know if you'd like help with anything once you're back on your feet.}}
    - question: |-
        I don't get on with my instructor. Can I switch?
      candidate: |-
        {{That's a perfectly reasonable thing to want, and there's no need to feel awkward.}} Yes, you can switch.

        - **Where:** Go to **Profile > My instructor**.
        - **Cost:** There's nothing to pay.
        - **Explanation:** You [[just need to give a brief|don't have to give a]] reason.

        {{Feeling at ease in the car makes such a difference when you're learning.}} {{It may help to think about what teaching style suits you best.}} {{Is there anything else I can help you with today?}}
    - question: |-
        I passed with three block hours left. What happens to them?
      candidate: |-
        {{Congratulations, that's fantastic news!}} {{You must be thrilled.}} Those three hours don't have to go to waste, as you can get them refunded, minus a £10 admin fee.[[ Or, if a friend is learning, you could pass them along as a gift.|]]

        If you'd rather use them yourself, remember that a block has to be used within six months. {{Take it steady on those first solo drives, and enjoy the freedom!}} {{All that practice has really paid off.}} {{Let me know if there's anything else you need from us.}}
    - question: |-
        How much are ten hours in an automatic?
      candidate: |-
        {{How exciting that you're getting started!}} {{Here's the breakdown:}}

        - **Hourly rate:** Automatic lessons are £39 each hour.
        - **Block price:** Booking ten together takes £30 off, so you'd pay **£360**.
        - **Time limit:** You have [[a year|six months]] to use them.

        You'll need to be 17 or over and bring your provisional licence to the first lesson. If you're within five miles of a branch, you'll be picked up for free. {{Would you like to know anything else before you book?}}
- id: fundlark-crowdfunding
  source:
    - |-
      Fundlark backers are charged only if a project reaches its goal, on the day the campaign ends. Pledges can be changed or cancelled under Backed Projects > Manage until the final 24 hours. If a payment fails, the backer has seven days to update the card before the pledge is dropped. After collection, refunds are at the creator's discretion. Fundlark does not guarantee that rewards will be delivered.
    - |-
      Creators pay a 5% platform fee and a 3% payment fee on successful projects, and nothing on unsuccessful ones. Funds are paid out 14 days after the campaign ends. Campaigns last up to 60 days, and neither the goal nor the deadline can be changed after launch. Creators must be 18 or older and verify their identity. Project review takes three business days.
  answers:
    - question: |-
        My pledge payment failed yesterday. Have I lost my reward?
      candidate: |-
        {{Don't worry, failed payments happen to all of us.}} Your pledge hasn't been dropped yet. You get [[14|seven]] days from the failure to update your card, and only one of those has gone by.

        If the card isn't updated in that time, the pledge will be dropped. {{It may be worth checking with your bank to see why the payment didn't go through.}} {{I'd take care of it today so it doesn't slip your mind.}} {{Let me know if you need a hand!}}
    - question: |-
        The creator has gone quiet and my reward is months late. Can I get a refund?
      candidate: |-
        {{I'm sorry, it's disheartening to back something and then hear nothing.}} {{Anyone would be losing patience by now.}} {{Here's where things stand:}}

        - **Refunds:** Now that the money has been collected, it's up to the creator whether to give it back.
        - **Delivery:** Fundlark doesn't promise that rewards will arrive.

        {{A polite, specific message to the creator is often a good place to start.}} [[If they don't reply within 30 days, Fundlark will step in and mediate. |]]{{Would you like me to help you write to them?}}
    - question: |-
        If I raise $10,000 and hit my goal, what do I keep?
      candidate: |-
        {{Great question, and it's smart to budget for this up front!}} {{Here's the math:}}

        - **Platform fee (5%):** $500
        - **Payment fee (3%):** $300
        - **What you keep:** $9,200

        The money is paid out two weeks after your campaign [[reaches its goal|ends]]. If you were to fall short, you wouldn't owe any fees at all. {{Leaving some room in your budget for the unexpected is always sensible.}} {{Good luck, and tell me if you'd like to try other figures!}}
    - question: |-
        My campaign is live and at 80%. Can I extend it?
      candidate: |-
        {{Getting to 80% is a real achievement, and I understand wanting a bit more time.}} Unfortunately, the deadline is fixed once you've launched, [[though you can still lower your goal|and so is your goal]].

        If you don't get there, your backers won't be charged and you won't pay any fees. {{In the meantime, a few ideas might help:}}

        - {{Consider sharing a heartfelt update with your supporters.}}
        - {{Try asking friends to spread the word.}}

        {{I'm rooting for you!}} {{Let me know if you'd like help with the wording.}}
- id: deskhaven-coworking
  source:
    - |-
      Deskhaven's Roam membership costs $160 a month for any open desk on weekdays from 8 a.m. to 6 p.m. Resident costs $320 and includes a fixed desk, a locker and 24-hour access. Roam includes two meeting room hours a month and Resident includes eight. Extra hours cost $18. Unused hours do not carry over. Mail handling is free for Residents and $25 a month for Roam members.
    - |-
      Members may bring two guests for up to three hours at no charge; longer visits require a $22 day pass per guest. Guests must sign in at reception. Lost key fobs cost $15 to replace. Memberships are cancelled by giving one calendar month's notice under Membership > Plan. Pets are not permitted, except for service animals. Calls should be taken in the phone booths, which need no booking.
  answers:
    - question: |-
        I often work weekends. Which membership?
      candidate: |-
        {{Thanks for telling me how you work, that makes this easy!}} You'll want **Resident**, because Roam only gets you in on weekdays between 8 and 6.

        For $320 a month, you get:

        - **Access** around the clock
        - **Your own desk** and a locker
        - **Meeting rooms** for [[ten|eight]] hours a month
        - **Mail handling** at no extra cost

        {{It's worth picturing a typical week before you commit.}} {{Would you like me to compare the two plans in more detail?}}
    - question: |-
        Can a client join me for the whole day?
      candidate: |-
        {{It's always nice to work side by side with a client!}} Yes, they can. {{Here's how it works:}}

        1. **Get a day pass.** Free visits stop at three hours, so a full day will cost [[$18|$22]].
        2. **Sign them in.** All guests need to do this at reception.

        If either of you has to take a call, you can pop into a phone booth without booking. {{Sending directions ahead of time is a nice touch.}} {{Let me know if there's anything else you need.}}
    - question: |-
        I'm on Roam and didn't use my meeting hours. Can I use four next month?
      candidate: |-
        {{I can see why you'd want to save them up!}} Unfortunately, unused hours don't roll into the next month, so you'll start again with your usual two.

        You can still have four hours:

        - **Included:** two hours with Roam
        - **Extra:** two more at $18 each, or **$36** altogether

        [[Booking before 10 a.m. is a handy way to get those at half price. |]]{{A clear agenda can help you make the most of the time.}} {{Sorry I don't have better news.}} {{Is there anything else I can help you with?}}
    - question: |-
        How do I cancel? I'm moving cities.
      candidate: |-
        {{We'll be sorry to see you go, and I hope the move goes smoothly!}} {{Cancelling is straightforward:}}

        1. **Open** Membership > Plan.
        2. **Give your notice**, which needs to be [[two weeks|one calendar month]].

        {{With so much to organise, it may be worth doing this early so it's one less thing on your list.}} {{Remember to gather up any belongings, too.}} {{If you have other questions before you leave, just ask and I'll be glad to help.}}
- id: printfern-photobooks
  source:
    - |-
      Printfern softcover books start at $19 and hardcovers at $34, each with 24 pages. Extra pages cost 80 cents, up to a total of 160. Printing takes four business days. Standard shipping then takes five business days and costs $6; express takes two and costs $16. Orders can be cancelled or edited within two hours of being placed. Only one promotional code may be used per order.
    - |-
      The editor accepts JPEG and PNG files up to 30 MB. A yellow triangle marks a photo whose resolution is too low; making it smaller on the page or replacing it clears the warning. Books with printing or binding defects are reprinted free if reported within 30 days of delivery. Customer typos and low-resolution photos are not covered. Saved projects are deleted after 12 months without activity.
  answers:
    - question: |-
        What's the yellow triangle on my photo?
      candidate: |-
        {{Good thing you noticed before ordering!}} That triangle is telling you the picture's resolution is too low. {{You have two ways to clear it:}}

        - **Resize it:** Make the photo [[larger|smaller]] on the page.
        - **Swap it:** Replace it with another JPEG or PNG of up to 30 MB.

        It's worth fixing now, since low-resolution pictures don't qualify for a free reprint. {{If someone sent you the picture, you might ask them for the original.}} {{Let me know if the warning sticks around!}}
    - question: |-
        Pages are falling out of the book I got last week.
      candidate: |-
        {{Oh no, I'm so sorry, especially after all the care you put into it.}} That sounds like a binding defect, and those are reprinted free of charge. You need to report it within 30 days of delivery, so at one week you have plenty of time.[[ Just mail the faulty copy back first so the reprint can begin.|]]

        {{For now, I'd handle the book gently and keep the loose pages together.}} {{Is there anything else I can do to help put this right?}}
    - question: |-
        How fast can I get a hardcover? It's a gift.
      candidate: |-
        {{What a thoughtful present!}} Your quickest option is **six business days** in total. {{Here's how that breaks down:}}

        - **Printing:** four business days
        - **Express shipping:** two business days, for [[$6|$16]]

        The hardcover itself starts at $34 for 24 pages, and any more are 80 cents each. {{I'd give the text a careful proofread before ordering, and leave a little buffer before the big day if you can.}} {{Would you like help working out the price for your page count?}}
    - question: |-
        I ordered 30 minutes ago and just saw a typo on the cover!
      candidate: |-
        {{Deep breath, and well spotted!}} You can edit or cancel an order within two hours of placing it, so you have about an hour and a half left to fix that cover.

        Do act soon, because [[after that a typo reprint is only half covered|your own typos aren't covered by the free reprint]]. {{While you're in there, it might help to have someone else read through the rest.}} {{Fresh eyes catch a surprising amount.}} {{Let me know if you hit any snags!}}
- id: greenhollow-lawn
  source:
    - |-
      Greenhollow's Essential lawn programme includes five treatments a year at $48 each. The Premier programme includes eight at $44 each, plus autumn aeration. Customers who prepay for the year save 7%. Nobody needs to be home, but gates must be unlocked. A text is sent the day before each visit. Treatments go ahead in light rain and are rescheduled in heavy rain or high wind.
    - |-
      Children and pets should stay off a treated lawn until it is dry, usually about two hours. Customers should wait 48 hours before mowing and 24 hours before watering. Grass seed should not be sown for four weeks after weed control. If weeds remain 14 days after a treatment, Greenhollow returns free of charge. Mowing and tree care are not offered. Either programme can be cancelled without a fee.
  answers:
    - question: |-
        You just treated my lawn. When can the dog go out and when can I mow?
      candidate: |-
        {{Thanks for checking, I'm sure your dog is eager to get back out there!}} {{Here's a quick guide:}}

        - **Your dog:** Wait until the grass has dried, which usually takes around two hours.
        - **Mowing:** Hold off for [[one day|two days]].
        - **Watering:** Give it 24 hours.

        {{If you're in doubt, waiting a bit longer never hurts, and a walk around the block might keep everyone happy.}} {{Let me know if you have any other questions about looking after your lawn.}}
    - question: |-
        Still have dandelions three weeks after treatment.
      candidate: |-
        {{That's frustrating, dandelions can be so stubborn!}} Since it's been more than 14 days and the weeds are still there, you're entitled to a return visit at no cost[[, plus a credit toward your next treatment|]].

        You don't have to be home for it, so long as your gate is unlocked, and you'll get a text the day before. {{It might be handy to take a few photos of the worst patches.}} {{Is there anything else about your lawn that I can help with?}}
    - question: |-
        What's the difference between the programmes?
      candidate: |-
        {{Happy to lay it out for you!}}

        - **Essential:** You get five treatments a year at $48 apiece, or $240 in all.
        - **Premier:** You get eight at $44 apiece, or $352, along with aeration in the [[spring|autumn]].

        Paying for the year up front takes 7% off, and you can cancel either one without a fee. {{The right choice really depends on your budget and how much you want from your lawn.}} {{Would you like to tell me a bit about yours?}}
    - question: |-
        It's drizzling and I'm at work. Will today's visit happen?
      candidate: |-
        {{Good question, the weather does like to keep us guessing!}} Yes, a drizzle won't stop the visit. Treatments are only moved when there's heavy rain or strong wind.

        Being at work is no problem either, as you don't need to be there[[, and if the gate's locked the technician will phone you for the code| as long as the gate is unlocked]]. When you get back, keep any children or pets off the grass until it's dry. {{Have a good day, and let me know if anything else comes up.}}
- id: tonebridge-instruments
  source:
    - |-
      Tonebridge rents student violins for $22 a month, clarinets for $26 and cellos for $45. The minimum term is three months. Sixty percent of rent paid becomes credit toward buying an instrument, though credit cannot be spent on accessories or paid out as cash. Size exchanges for string instruments are free at any time. Renters must be 18 or older; a parent signs for a child.
    - |-
      The optional damage waiver costs $5 a month and covers accidental damage, and theft when a police report is supplied. It does not cover strings, reeds or loss. Repairs must be done by the Tonebridge workshop and usually take a week; a loan instrument is provided free. Rentals end when the instrument is returned to a shop. Instruments left at a school are not treated as returned.
  answers:
    - question: |-
        I've rented a violin for ten months. How much credit do I have?
      candidate: |-
        {{How wonderful that the playing has stuck!}} {{Here's where you stand:}}

        - **Rent so far:** Ten months at $22 makes $220.
        - **Your credit:** 60% of that is **$132**.

        You can put it toward buying an instrument[[ or extras like a case and rosin|]], but you can't take it as cash. {{Trying a few violins side by side is a lovely way to find the right one, and a teacher's ear can help too.}} {{Let me know if you'd like to talk it through.}}
    - question: |-
        My son dropped his cello and it cracked. We have the waiver.
      candidate: |-
        {{Oh dear, I hope he isn't too upset!}} Your waiver covers accidents like this one. {{Here's what happens next:}}

        1. **Get it repaired** at [[any qualified repair shop|the Tonebridge workshop]].
        2. **Borrow a cello** for free so he can keep practising.
        3. **Allow about a week** for the work.

        One thing to note is that strings aren't included in the waiver. {{I'd keep the cello in its case and avoid any home fixes.}} {{Is there anything else I can help with?}}
    - question: |-
        My daughter quit clarinet after five months. How do we stop?
      candidate: |-
        {{That's completely understandable, interests change at that age.}} You're past the [[four-month|three-month]] minimum, so you're free to stop. Simply bring the clarinet back to one of our shops, and the rental ends there.

        Please don't leave it at her school, as that doesn't count as returning it. {{It's a good idea to check the case for any of her own things first.}} {{I hope she finds something she loves next!}} {{Let me know if you have any other questions.}}
    - question: |-
        Is the damage waiver worth it?
      candidate: |-
        {{That depends on how much peace of mind you'd like.}} {{Here's what you get for the money:}}

        - **Price:** $5 a month, and it's optional
        - **Covered:** accidental damage, plus theft[[, no paperwork needed| if you provide a police report]]
        - **Not covered:** strings, reeds, or an instrument that's simply lost

        {{It may help to think about how often the instrument will be carried around, and who'll be carrying it.}} {{There's no wrong answer here.}} {{Would you like help with anything else?}}
- id: coinmoor-remit
  source:
    - |-
      Coinmoor transfers funded from a bank account cost $2 and arrive in three business days. Transfers funded by debit card cost $5 and usually arrive within an hour. Credit cards are not accepted. The exchange rate is locked for 24 hours once a transfer is confirmed. New customers may send $1,000 a day, rising to $10,000 after uploading photo ID and proof of address.
    - |-
      For cash pickup, the recipient needs government photo ID and the ten-digit reference number. The name on the transfer must match the ID exactly. Senders can correct a name free under Transfers > Edit recipient before collection. Cash not collected within 45 days is returned to the sender. A transfer can be cancelled for a full refund at any time before it is collected or deposited.
  answers:
    - question: |-
        My mother needs money today. What's fastest?
      candidate: |-
        {{I understand, and I hope everything's all right with her.}} Paying by **[[debit or credit|debit]] card** is your fastest route. It costs $5, and the money usually gets there within the hour.

        If she's collecting cash, she'll need:

        - **ID:** a government-issued one with her photo
        - **Reference:** the ten-digit number for your transfer

        Make sure the name you enter is exactly as it appears on her ID. {{It's worth reading it back to her to be sure.}} {{Can I help with anything else?}}
    - question: |-
        I misspelled my brother's name and he can't collect.
      candidate: |-
        {{Sorry about that, it must be frustrating for you both.}} The name has to be an exact match for his ID, but since he hasn't collected yet, you can fix it for free:

        1. **Open** Transfers > **Edit recipient**.
        2. **Correct** the spelling.
        [[3. **Send him the new reference number** that's generated.
        |]]
        The cash is held for 45 days before it comes back to you, so there's time. {{You might ask him to spell it out exactly as printed.}} {{Let me know how it goes!}}
    - question: |-
        I'm new and want to send $4,000.
      candidate: |-
        {{Welcome, and thanks for choosing Coinmoor!}} As a new customer you can send $1,000 a day, so you'll need a higher limit to do this in one go. Upload your photo ID [[or|and]] proof of address, and your daily limit goes up to $10,000.

        {{Then you can choose how to pay:}}

        - **Bank account:** $2, arriving in three business days
        - **Debit card:** $5, usually arriving within an hour

        {{With a larger sum, I'd double-check the recipient's details.}} {{Anything else I can help with?}}
    - question: |-
        Can I cancel? The cash hasn't been picked up.
      candidate: |-
        {{Of course, plans change and that's perfectly fine.}} Because the cash hasn't been collected, you can still cancel, and you'll get [[everything back except the transfer fee|a full refund]].

        That option disappears once the money is picked up, so it's best not to wait. If nobody collects it within 45 days, it's sent back to you anyway. {{It might be kind to tell your recipient so they don't make a wasted trip.}} {{Let me know if there's anything else you need.}}
- id: frostpeak-ski
  source:
    - |-
      Frostpeak day passes cost $89 online and $109 at the window. Children under six ski free with a paying adult. The Weekday season pass costs $449 and is valid Monday to Friday, except from 26 to 31 December. The Summit season pass costs $799, has no blackout dates and includes parking. Passes are personal and cannot be shared. Replacing a lost card costs $10 at Guest Services.
    - |-
      Day passes can be moved to another date free until 6 p.m. the evening before. If all lifts close for more than three hours, day pass holders receive a voucher for another day; partial closures are not compensated. Season pass holders injured before 1 February can obtain a prorated credit for next season with a doctor's letter. Helmets are compulsory in lessons and rent for $12.
  answers:
    - question: |-
        Two adults and a five-year-old for one day. How much?
      candidate: |-
        {{What a fun family outing!}} {{Here's what you'd pay:}}

        - **Two adults:** $178 online, or $218 at the window
        - **Your five-year-old:** nothing, as under-sixes ski free with a paying adult

        Buying online saves you $40. If your little one takes a lesson, a helmet is a must, and [[one is provided free|you can rent one for $12]]. {{Extra layers and a few snacks tend to go a long way with small skiers.}} {{Let me know if I can help with anything else!}}
    - question: |-
        I broke my leg on 10 January. I have a season pass.
      candidate: |-
        {{I'm so sorry, what a painful way for your season to end.}} Because your injury happened before 1 February, you can get a prorated [[refund to your card|credit toward next season]]. All you need is a letter from your doctor.

        Your pass is personal, so unfortunately you can't lend it to someone else while you recover. {{It may be easiest to ask for the letter at your next appointment.}} {{Please take good care of yourself, and let me know if there's anything more I can do.}}
    - question: |-
        Which season pass if I mostly ski midweek, plus 28 December?
      candidate: |-
        {{Sounds like a great winter ahead!}} {{Here's how they compare:}}

        - **Weekday ($449):** good Monday to Friday[[ with parking included|]], but not from 26 to 31 December
        - **Summit ($799):** no blackout dates, and parking is included

        Your 28 December trip falls in the Weekday blackout, but you could add an $89 online day pass and spend $538 altogether, which is still less than Summit. {{It's worth thinking about whether weekends might tempt you.}} {{Would you like to go over anything else?}}
    - question: |-
        The top lift was shut all day but the others ran. Do I get anything for my day pass?
      candidate: |-
        {{I'm sorry, it's a real letdown when you can't get to the runs you came for.}} Unfortunately, there's no compensation when only some of the lifts are closed. Vouchers are given when every lift is shut for more than [[an hour|three hours]].

        For future trips, you can move a day pass to another date for free up to 6 p.m. the night before. {{A glance at the forecast might help you decide.}} {{I hope you get better conditions next time!}}
- id: mendly-phone-repair
  source:
    - |-
      Mendly screen replacements cost $119 and take about an hour. Battery replacements cost $59 and take 40 minutes. Liquid damage assessment costs $30, which is deducted from the bill if the repair goes ahead. Walk-ins are accepted, although appointments are served first. Mail-in repairs take five business days, with free shipping both ways. Devices not collected within 90 days of the repair are recycled.
    - |-
      Before a repair, customers should back up their data and turn off activation lock. Mendly never asks for account passwords and is not responsible for lost data. Screens have a 12-month warranty and batteries a six-month warranty. The warranty covers faulty parts and workmanship, but not new cracks or liquid damage. Water resistance is not guaranteed after any repair. Repair status is shown under Track My Fix.
  answers:
    - question: |-
        How should I prepare for a screen replacement?
      candidate: |-
        {{Good on you for planning ahead!}} {{There are just a couple of things to do:}}

        1. **Back up your phone**, since Mendly isn't responsible for any lost data.
        2. **Switch off** activation lock.
        [[3. **Write down your account password** for the technician.
        |]]
        The repair costs $119 and takes roughly an hour. You can walk in, but people with appointments are seen first. {{Mind your fingers on any broken glass until then.}} {{Let me know if you have any other questions!}}
    - question: |-
        The battery you fitted eight months ago is failing.
      candidate: |-
        {{I'm sorry to hear that, a phone that won't last the day is such a nuisance.}} Batteries come with a [[12-month warranty, so at eight months you're still covered|six-month warranty, so at eight months you're no longer covered]].

        A replacement takes around 40 minutes in the shop, or five business days by mail with shipping paid both ways. Do back up your data and turn off activation lock beforehand. {{Carrying a charger might help in the meantime.}} {{Is there anything else I can do for you?}}
    - question: |-
        I dropped my phone in the bath.
      candidate: |-
        {{Oh no, that's a heart-stopping moment!}} We can take a look with a liquid damage assessment. {{Here's what to know:}}

        - **Cost:** The assessment is $30.
        - **If you go ahead:** That amount comes off your repair bill[[, and if it can't be fixed you pay nothing|]].
        - **Afterwards:** We can't promise the phone will be water resistant once it's been repaired.

        {{For now, it's probably wise to avoid plugging it in.}} {{Fingers crossed for you, and let me know if you need more help.}}
    - question: |-
        There's no shop near me. Can I post my phone?
      candidate: |-
        {{Thanks for asking, and sorry we're not closer!}} Yes, you can mail it in.

        - **Shipping:** It's free in both directions.
        - **Turnaround:** Allow five business days.
        - **Updates:** You can follow progress under **[[My Repairs|Track My Fix]]**.

        Before sending it off, make a backup and switch off activation lock. {{Plenty of padding is a good idea, and you may want to tell people you'll be harder to reach.}} {{Is there anything else you'd like to know?}}
- id: hirefinch-jobs
  source:
    - |-
      A Standard Hirefinch job post costs $99 and runs for 30 days. A Featured post costs $249, runs for 45 days and appears at the top of search results. Every post must state a salary range. Posts are reviewed within six hours. The description can be edited at any time, but the job title and location cannot be changed after approval. Closing a post early does not earn a refund.
    - |-
      Hirefinch is free for job seekers. A profile can be hidden from named companies under Privacy > Blocked employers, and those companies are not notified. Applications cannot be edited after submission, but can be withdrawn and sent again once within 48 hours. Employers are not required to reply. Listings that ask candidates for money break the rules and should be reported with the Flag button.
  answers:
    - question: |-
        I don't want my boss to see my profile.
      candidate: |-
        {{That's completely understandable, job hunting is a private matter.}} You can hide your profile from your company:

        1. **Go to** [[Settings > Visibility|Privacy > Blocked employers]].
        2. **Add** your employer's name.

        They won't be told that you've done it, and like everything for job seekers, it costs nothing. {{It may also be wise to do your searching on a personal device rather than a work one.}} {{Best of luck with the search, and let me know if I can help with anything else!}}
    - question: |-
        I attached the wrong CV an hour ago.
      candidate: |-
        {{Oh, that sinking feeling!}} {{Don't worry, it happens to plenty of people.}} You can't edit an application once it's in, but there is a way around it:

        1. **Withdraw** the application.
        2. **Send it again** with the right CV.

        You need to do this within 48 hours, and you can only do it once. [[The employer will never see your first version. |]]{{I'd open the file and check it before you resend.}} {{Good luck, I hope you land the interview!}}
    - question: |-
        Standard or Featured for my job ad?
      candidate: |-
        {{Exciting that you're hiring!}} {{Here's a side-by-side look:}}

        - **Standard:** $99 for 30 days
        - **Featured:** $249 for 45 days, with your ad at the top of search results

        Whichever you pick, [[a salary range is optional but recommended|you have to include a salary range]], and your post will be reviewed within six hours. Check the title and location carefully, as they're locked after approval. {{The best choice depends on how urgently you need someone.}} {{Would you like help with the description?}}
    - question: |-
        A listing wants me to pay $80 for training before the interview.
      candidate: |-
        {{I'm really glad you checked before paying.}} {{Job hunting is hard enough without this.}} Asking candidates for money is against Hirefinch's rules, so that listing shouldn't be doing this. Please report it using the **Flag** button[[, and our team will take it down within six hours|]].

        {{A few general precautions:}}

        - {{Be wary of anyone who pressures you to act fast.}}
        - {{Think twice before sharing bank details with a stranger.}}

        {{You did the right thing by trusting your instincts.}} {{Have you already sent them anything?}}
