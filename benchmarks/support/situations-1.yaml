# Model-written and model-labelled. Companies and people are invented.
- id: si1-parcel-bands
  source: ["Wrenpost domestic parcels: up to 2 kg, £3.90; over 2 kg and up to 10 kg, £7.25; over 10 kg and up to 20 kg, £12.80. Heavier items are not accepted. Compensation is capped at £50 on every parcel. We deliver Monday to Saturday."]
  answers:
    - question: "My box weighs 6.4 kg. Postage?"
      candidate: "That will be [[£12.80|£7.25]]."
    - question: "I've knitted a jumper for my niece and it's 900 g wrapped. What will it cost?"
      candidate: "{{What a lovely thing to get in the post!}} At 900 g your parcel sits in the [[middle band, so you'll pay £7.25|lightest band, so you'll pay £3.90]]. If it goes missing, the most you can claim is £50. {{I hope it fits her perfectly.}}"
    - question: "Can I send a 23 kg amplifier?"
      candidate: "[[Yes, it goes for £12.80|No, the maximum is 20 kg]]."
    - question: "Since Wrenpost delivers on Sundays, I'm sending a 12 kg hamper for the weekend. How much?"
      candidate: "{{A hamper is a fine surprise.}} Twelve kilos puts it in the top band at £12.80, and Wrenpost [[does deliver on Sundays|doesn't actually deliver on Sundays]]. {{Pad any jars well.}}"
    - question: "The vase I'm posting is worth £140. How much would I get if it broke?"
      candidate: "You could get back [[the full £140|£50 at most]] under Wrenpost's compensation terms."
- id: si1-annual-leave
  source: ["Annual leave at Halvorsen Tooling depends on completed years of service. Under 3 years: 22 days. 3 to 7 years: 25 days. 8 years or more: 29 days.", "Up to five unused days may be carried over and must be taken by 31 March. Public holidays are given in addition to annual leave."]
  answers:
    - question: "I've just completed my fifth year. How much leave do I get?"
      candidate: "{{Happy work anniversary!}} Five completed years entitles you to [[29|25]] days, with public holidays on top. {{Time to start browsing for somewhere sunny.}}"
    - question: "Been here 14 months. Allowance?"
      candidate: "[[25|22]] days a year."
    - question: "I'll have eight days left at year end. Can they all roll over?"
      candidate: "{{Sounds like it's been a busy year.}} [[Yes, all eight|No, only five]] can move into next year, and you'd need to use them by the end of March. {{It may be worth a word with your manager soon.}}"
    - question: "Given that public holidays come out of our allowance, what's my total after 11 years?"
      candidate: "After 11 years you have 29 days, [[with public holidays deducted from that|and public holidays are extra rather than deducted]]."
    - question: "I have three carried-over days. Could I use them in mid-May?"
      candidate: "Days brought forward have to be taken by 31 March, so mid-May [[is fine|is too late]]."
- id: si1-db-upgrade
  source: ["Upgrading to QuillDB 9\n- From 8.2 or later: in-place upgrade, no downtime.\n- From 7.0 to 8.1: upgrade to 8.2 first.\n- From 6.x or earlier: export your data and import it into a fresh installation.\nVersion 9 runs on 64-bit systems only. Downgrading from 9 is not supported."]
  answers:
    - question: "We're on 7.4. How do we get to 9?"
      candidate: "From 7.4 you [[can upgrade straight to 9 in place|need to step up to 8.2 before moving to 9]]."
    - question: "Inherited a server running 5.8, help. What's the path?"
      candidate: "{{Ah, the joys of inherited infrastructure.}} With a release that old, the route is to [[upgrade to 8.2 and continue from there|dump your data and load it into a clean install]]. Note that QuillDB 9 needs a 64-bit system. {{Shout if you'd like help drafting a checklist.}}"
    - question: "Production is 8.5. Will there be an outage?"
      candidate: "[[Yes, 8.5 needs an export and re-import|No, 8.5 upgrades in place without downtime]]."
    - question: "As 9 lets you roll back whenever you like, I'll try it on our 8.3 cluster tonight. OK?"
      candidate: "{{Thanks for checking before you pull the trigger.}} Your 8.3 cluster qualifies for the in-place upgrade, [[and you can roll back whenever you like|but going back from 9 isn't supported]]. {{A fresh backup never hurts.}}"
    - question: "My box is 32-bit with 8.4 installed. Will 9 run on it?"
      candidate: "It [[will, because you're past 8.2|won't, because version 9 is 64-bit only]]."
- id: si1-dog-wormer
  source: ["Vermaclear chewable tablets for dogs. Dose by body weight: 2–5 kg, half a tablet; 5.1–15 kg, one tablet; 15.1–30 kg, two tablets; over 30 kg, three tablets. Repeat every three months. Do not give to puppies under 8 weeks old. Treats roundworm and tapeworm; has no effect on fleas."]
  answers:
    - question: "Biscuit is a 12 kg adult beagle. How many?"
      candidate: "{{Biscuit is a perfect name for a beagle.}} At 12 kg the dose is [[two tablets|a single tablet]], given again every three months. {{Give those ears a scratch from me.}}"
    - question: "Adult dog, 38 kg. Dose?"
      candidate: "Give [[two|three]] tablets."
    - question: "My pup is six weeks old and 2.5 kg. Can she have it?"
      candidate: "{{It's good that you asked first.}} [[Yes, she can have half a tablet now|No, she has to be at least 8 weeks old]]. {{Your vet is the best person to plan her early care with.}}"
    - question: "Because Vermaclear kills fleas too, I want it for my 22 kg collie. How much does he need?"
      candidate: "A 22 kg dog takes two tablets. They treat roundworm and tapeworm [[and will kill his fleas too|but do nothing against fleas]]."
    - question: "I last dosed him at the start of February. When's the next one?"
      candidate: "The next dose falls at the start of [[August|May]]."
- id: si1-income-tax
  source: ["Republic of Marovia, personal income tax. The rate for your band applies to your whole income.\nUp to 14,000 crowns: 0%\n14,001–40,000: 12%\n40,001–95,000: 21%\nAbove 95,000: 33%\nReturns are due on 30 April (paper) or 30 June (online). Married couples must file separately."]
  answers:
    - question: "I earn 52,000 crowns. What's my rate?"
      candidate: "Your income is taxed at [[12%|21%]]."
    - question: "I'm a student and made 9,300 crowns waiting tables. Do I owe income tax?"
      candidate: "{{Juggling shifts and lectures is no small feat.}} The first band runs up to 14,000 crowns, so on 9,300 you [[owe 12%|owe no income tax]]. {{Best of luck with your studies!}}"
    - question: "It's 20 May and I haven't filed. I do it online. Am I late?"
      candidate: "{{Take a breath and let's look at the dates.}} You're [[already late, as online returns were due on 30 April|still in time, as online returns are due on 30 June]]. {{Having your payslips to hand will make it less of a chore.}}"
    - question: "Marovia has joint filing for spouses, so can my wife and I send one return? We earn 30,000 each."
      candidate: "[[Yes, spouses can file jointly|No, spouses have to file separately]] in Marovia. An income of 30,000 crowns is in the 12% band."
    - question: "On 100,000 crowns, what's the bill?"
      candidate: "The rate is applied to everything you earn, which makes the bill [[21,000|33,000]] crowns."
- id: si1-airline-bags
  source: ["Skerry Air baggage by fare. Basic: one under-seat bag only. Classic: adds a 10 kg cabin case. Plus: adds a 10 kg cabin case and one 23 kg checked bag. Checked bags over 23 kg incur a €45 charge; none may exceed 32 kg. Pushchairs travel free on all fares."]
  answers:
    - question: "I booked Classic. Is a checked suitcase included?"
      candidate: "[[Yes, Classic includes one of up to 23 kg|No, that only comes with Plus]]."
    - question: "Flying Plus to my sister's wedding and my checked case is 27 kg. Problem?"
      candidate: "{{Wedding outfits do add up!}} Your case is 4 kg over the 23 kg allowance, so it [[will be refused|will attract a €45 charge]]. {{Have a wonderful time celebrating with her.}}"
    - question: "On Basic, what can I bring?"
      candidate: "Your fare covers a bag that fits under the seat [[plus a 10 kg cabin case|but no cabin case]]."
    - question: "Since Skerry charges for pushchairs on Basic, how much should I budget for ours?"
      candidate: "{{Flying with a little one takes some planning.}} [[Skerry does charge for them on Basic, so budget €45|There's actually no charge for pushchairs on any fare]]. {{Fingers crossed for a nap at take-off.}}"
    - question: "My trunk is 35 kg. Can I just pay extra to check it?"
      candidate: "{{That's quite a load.}} No, 32 kg is the ceiling for a checked bag, and yours is 3 kg above it. {{You could ask a freight company for a quote.}}"
- id: si1-marathon-entry
  source: ["Tarn Valley Marathon, 12 October. Entry costs $70 until 31 March, $95 from 1 April to 31 July, and $120 from 1 August until entries close on 20 September. Runners must be 18 on race day. The course closes after 6 hours 30 minutes. Entries cannot be transferred to another runner."]
  answers:
    - question: "Signing up today, June 9, for my first marathon! Cost?"
      candidate: "{{Your first one, how exciting!}} A June sign-up costs [[$70|$95]]. The price goes up on 1 August. {{May your long runs be blister-free.}}"
    - question: "I'm 17 but turn 18 on 2 October. Can I race?"
      candidate: "Age is counted on race day, 12 October, so you [[are too young|are old enough]]."
    - question: "I expect to take about seven hours. Will I finish before the cutoff?"
      candidate: "{{Taking on the distance at any pace deserves respect.}} A seven-hour finish would be half an hour [[inside|outside]] the limit. {{A coach could help you think through your pacing.}}"
    - question: "It's 25 September. Can I still enter?"
      candidate: "[[Yes, at the late price of $120|No, entries closed on 20 September]]."
    - question: "Bibs are transferable, so how do I give mine to my brother now that I'm injured?"
      candidate: "{{I'm sorry about the injury, that's rotten timing.}} Entries [[can indeed|can't actually]] be passed to another runner. {{Wishing you a quick recovery.}}"
- id: si1-bin-days
  source: ["Waste collection in Oxcombe: Northfield and The Leas on Mondays; Old Town on Wednesdays; Harbourside and Mill End on Fridays. Households of up to four people get a 180-litre bin; five or more may request a 240-litre bin. Glass is not collected at the kerb and must go to a bottle bank."]
  answers:
    - question: "Just moved to Mill End. When's bin day?"
      candidate: "{{Welcome to the neighbourhood!}} In Mill End the bins are emptied on [[Wednesdays|Fridays]], the same day as Harbourside. {{Hope the unpacking is going smoothly.}}"
    - question: "There are six of us. Can we get the bigger bin?"
      candidate: "A household of six [[has to stick with the 180-litre one|can ask for the 240-litre one]]."
    - question: "I live in The Leas and my mum is in Old Town. Same day?"
      candidate: "[[Yes, you're both on Monday|No, yours is Monday and hers is Wednesday]]."
    - question: "As the council picks up glass from the kerb, when do I put my bottles out in Northfield?"
      candidate: "Northfield's collection is on Monday, [[so put your bottles out then|but glass isn't picked up, so use a bottle bank]]."
    - question: "We're a couple with one baby, and the nappies fill the bin. Do we qualify for 240 litres?"
      candidate: "{{It's amazing how much one tiny person produces.}} The larger bin is for homes of five or more, which means the three of you [[qualify|don't qualify]] on household size. {{You could always raise it with the council.}}"
- id: si1-savings-tiers
  source: ["Fenwick Mutual Ladder Saver pays interest on the entire balance: 1.5% below $5,000; 2.8% from $5,000 to $24,999; 3.6% from $25,000. Three withdrawals per calendar year are free; each further one costs $10. The rate is variable. Account holders must be 16 or older."]
  answers:
    - question: "I have $18,000 to put in. Rate?"
      candidate: "You'd earn [[3.6%|2.8%]] on the whole amount."
    - question: "I've finally reached $25,000 exactly. Does that get me the top rate?"
      candidate: "{{That's a real milestone, well done.}} [[Not quite, you stay on 2.8% until you go above it|It does, since 3.6% starts at that very figure]]. Bear in mind that the rate is variable."
    - question: "I've made three withdrawals this calendar year. What will the next one cost if I make it now?"
      candidate: "Your fourth withdrawal [[is still free|carries a $10 fee]]."
    - question: "With the rate being fixed, what will I get on my $3,000?"
      candidate: "{{Happy to run through it.}} A $3,000 balance earns 1.5%, [[and that rate is fixed|though that rate is variable, not fixed]]. {{Every bit you tuck away counts.}}"
    - question: "My daughter's 14 and wants her own Ladder Saver. Possible?"
      candidate: "{{Good for her, thinking about saving already!}} She [[can hold one now|will have to wait until she's 16]]."
- id: si1-uni-late-work
  source: ["Late coursework policy, School of History. Up to 24 hours late: 5 marks deducted. More than 24 hours and up to 5 days late: mark capped at 40. Beyond 5 days: zero. Weekends count as days. Extensions must be requested before the deadline and are granted by the year tutor, not the module lecturer."]
  answers:
    - question: "I submitted three hours late and I'm panicking. What happens?"
      candidate: "{{That sinking feeling is horrible, I know.}} Three hours is within the first 24, so [[your mark will be capped at 40|you'll lose 5 marks]]. {{Try to get some sleep tonight.}}"
    - question: "Due Friday noon, handed in Monday noon. Penalty?"
      candidate: "That counts as [[one day late, so 5 marks come off|three days late, so the mark is capped at 40]]."
    - question: "My essay is eight days overdue. What's the best mark I can get?"
      candidate: "At eight days late it would receive [[40 at most|a zero]]."
    - question: "Since lecturers grant the extensions, should I email my module lecturer? It's due next week."
      candidate: "{{Smart of you to think ahead.}} [[Yes, your module lecturer grants extensions|It's actually your year tutor who grants extensions]], and the request has to go in before the deadline. {{I can help you word the email.}}"
    - question: "The deadline was yesterday. Can I ask for an extension today?"
      candidate: "[[Yes, you have five days to ask|No, you had to ask before the deadline]]."
- id: si1-api-plans
  source: ["{\"product\":\"Geolark API\",\"plans\":[{\"name\":\"Hobby\",\"requests_per_day\":1000,\"batch_endpoint\":false,\"support\":\"forum\"},{\"name\":\"Team\",\"requests_per_day\":50000,\"batch_endpoint\":true,\"support\":\"email\"},{\"name\":\"Scale\",\"requests_per_day\":750000,\"batch_endpoint\":true,\"support\":\"phone\"}],\"over_limit\":\"requests are rejected with HTTP 429 and never billed\",\"quota_reset\":\"00:00 UTC\"}"]
  answers:
    - question: "We make about 80,000 calls a day. What's the smallest plan that fits?"
      candidate: "You need [[Team|Scale]] for that volume."
    - question: "I'm on Hobby, building a birdwatching map. Can I use batch?"
      candidate: "{{A birdwatching map sounds delightful.}} The batch endpoint [[is included in|isn't available on]] Hobby. Your plan gives you 1,000 requests a day, resetting at midnight UTC."
    - question: "We're Team customers. How do we reach support?"
      candidate: "Team customers get support by [[phone|email]]."
    - question: "Geolark bills for overage, so what happens when I hit 1,200 calls in a day on Hobby?"
      candidate: "{{Nobody enjoys a surprise invoice.}} You'd be 200 over your quota, and those calls [[are billed as overage|aren't billed at all; they're rejected with a 429]]. {{Let me know if you want some caching ideas.}}"
    - question: "On Scale with 400k requests daily. Are we near the limit?"
      candidate: "You're [[well over your limit of 50,000|comfortably under your limit of 750,000]] a day."
- id: si1-coaster-height
  source: ["Gullwing Park ride rules. The Kraken: riders must be at least 140 cm. Timber Run: at least 120 cm, or from 105 cm with an adult. Teacups: no minimum height. Pregnant guests may not ride the Kraken or Timber Run. Height is measured without shoes."]
  answers:
    - question: "My son is 112 cm. Can he go on Timber Run?"
      candidate: "{{He must be itching to try it!}} At 112 cm he can ride [[on his own|as long as an adult goes with him]]. The Teacups are open to him too, but he's too short for the Kraken."
    - question: "Daughter's 134 cm. Kraken?"
      candidate: "[[Yes, she clears the 120 cm minimum|No, she's 6 cm short]]."
    - question: "I'm five months pregnant. Which of these am I not allowed on?"
      candidate: "{{Congratulations on the baby!}} You'll need to sit out [[only the Kraken|the Kraken and Timber Run]]. {{I hope you have a lovely day all the same.}}"
    - question: "They measure with shoes on, so is my boy OK for the Kraken? He's 138 cm barefoot and 141 in trainers."
      candidate: "Height is taken [[with shoes on, so he makes|without shoes, so he misses]] the 140 cm minimum."
    - question: "Our toddler is 88 cm. Anything for her?"
      candidate: "Yes, the Teacups have no height minimum. She's too small for Timber Run, even with an adult, and for the Kraken."
- id: si1-cottage-cancel
  source: ["Cancelling your stay at Bracken Cottages: 60 or more days before arrival, full refund; 30 to 59 days, 50% refund; 14 to 29 days, 25% refund; under 14 days, no refund. Cancellations must be made in writing; we cannot accept them by phone. Refunds are paid within ten working days."]
  answers:
    - question: "We arrive in 45 days and paid £800. What do we get back if we cancel today?"
      candidate: "{{What a shame your plans have changed.}} With 45 days to go you'd get [[a quarter back, which is £200|half back, which is £400]], paid within ten working days. Make sure you cancel in writing."
    - question: "Check-in is in nine days. Any refund?"
      candidate: "[[Yes, 25% of the price|No, none at that notice]]."
    - question: "Our trip's four months off. If I cancel now do I lose anything?"
      candidate: "Cancelling this early, you [[lose half of what you paid|get all your money back]]."
    - question: "As Bracken takes cancellations over the phone, I'll ring today, 20 days ahead. What's my refund?"
      candidate: "Twenty days' notice earns a 25% refund, [[and a phone call is all it takes|but it has to be in writing, as they don't take phone cancellations]]. {{I hope you get your break another time.}}"
    - question: "Exactly 30 days to go. Which bracket am I in?"
      candidate: "{{Right on the line, so it's worth checking!}} Day 30 belongs to the [[25%|50%]] refund bracket."
- id: si1-speeding
  source: ["Fixed penalties for speeding in Calder Province:\n1–10 km/h over: $60, no points\n11–25 km/h over: $180, 2 points\n26–40 km/h over: $420, 4 points\nMore than 40 km/h over: court summons\nFines, but not points, are doubled in school zones. Payment is due within 28 days. Points expire after three years."]
  answers:
    - question: "Caught at 68 in a 50, not a school zone. Penalty?"
      candidate: "You were 18 km/h over, which means [[$420 and 4 points|$180 and 2 points]]."
    - question: "I was 7 over in a school zone. First ticket ever and I feel awful. How much?"
      candidate: "{{A first ticket can really rattle you.}} Given where it happened, the fine comes to [[$60|$120]]. You won't receive any points, and you have 28 days to pay."
    - question: "I did 145 in a 100. Can I just pay a fixed fine?"
      candidate: "At 45 km/h over, you face [[a fixed $420 fine|a court summons instead]]. {{Consider speaking to a lawyer.}}"
    - question: "Points stay on for life here, so do the 2 I got five years ago still count?"
      candidate: "{{I can see why that would nag at you.}} Points in Calder [[stay on for life, so yours still count|lapse after three years, so yours are gone]]. {{Safe driving!}}"
    - question: "30 over outside a school, in the zone. How many points?"
      candidate: "You'd get [[8|4]] points, along with a fine of $840."
- id: si1-bowel-screening
  source: ["Eastmarch Health bowel screening: residents aged 50 to 74 are sent a home test kit automatically every two years. People aged 75 and over can request one by phone. Those with a parent or sibling diagnosed with bowel cancer may start at 40, with a GP referral. The test is free."]
  answers:
    - question: "I'm 78. Will a kit just turn up?"
      candidate: "{{It's great that you're keeping on top of this.}} At 78 you [[are sent one automatically|need to phone and ask for one]]. There's nothing to pay."
    - question: "I'm 43 and my father was diagnosed with bowel cancer. Can I be screened?"
      candidate: "{{I'm sorry your family has been through that.}} [[No, you'll have to wait until you're 50|Yes, you can start now with a GP referral]]. {{Do bring any worries to your doctor.}}"
    - question: "Aged 61, how often do I get one?"
      candidate: "A kit is sent to you every [[year|other year]]."
    - question: "I'm 55. Since there's a fee for the kit, how do I pay?"
      candidate: "[[You pay the fee by phone|There is no fee to pay]], and at 55 the kit is sent to you automatically."
    - question: "I'm 44 and my cousin had it, nobody else in the family. Does the early start apply?"
      candidate: "A cousin's diagnosis [[qualifies|doesn't qualify]] you for the early start."
- id: si1-ev-warranty
  source: ["Voltara Motors warranty. The vehicle is covered for 4 years or 80,000 km, whichever comes first. The traction battery is covered for 8 years or 160,000 km, whichever comes first, and is replaced if capacity falls below 70%. Tyres and wiper blades are excluded. Cover passes to later owners."]
  answers:
    - question: "Car's 3 years old with 95,000 km. Is the general vehicle warranty still active?"
      candidate: "[[Yes, you have a year left|No, it ended at 80,000 km]]."
    - question: "Six years, 110,000 km, battery at 64%. Do I get a new one?"
      candidate: "{{Watching your range shrink is no fun.}} You [[don't, because battery cover ended at four years|do, because it's under 70% and still within battery cover]]. {{Take a copy of the capacity reading when you talk to the dealer.}}"
    - question: "My battery shows 78% after five years. Does that trigger a replacement?"
      candidate: "A reading of 78% is [[low enough|not low enough]] for a replacement."
    - question: "The warranty dies when the car is sold, so what do I get on a used two-year-old with 30,000 km?"
      candidate: "{{Wise to look into this before buying.}} Cover [[ends on resale, so you'd have none|actually carries over to you, for both vehicle and battery]]. {{Enjoy the test drive!}}"
    - question: "Wiper blades split after 10 months. Covered?"
      candidate: "{{How annoying.}} Wiper blades are [[covered for the first four years|excluded, however new the car is]]."
- id: si1-turkey-times
  source: ["Roasting your Holloway Farm turkey at 180°C:\n3–4 kg: 2 hours\n4.1–6 kg: 2 hours 45 minutes\n6.1–8 kg: 3 hours 30 minutes\nAdd 30 minutes if stuffed. In a fan oven use 160°C and keep the same times. Rest for 40 minutes before carving. Do not rinse the bird, as this spreads bacteria."]
  answers:
    - question: "First time hosting! Mine's 5.2 kg, unstuffed. How long?"
      candidate: "{{Hosting for the first time is a big deal!}} Your bird needs [[three and a half hours|two and three-quarter hours]] in the oven, then a 40-minute rest before you carve. {{Save me a roast potato.}}"
    - question: "7 kg and stuffed. Oven time?"
      candidate: "[[3 hours 30 minutes|4 hours]] in total."
    - question: "I have a fan oven and a 3.5 kg unstuffed bird. Settings?"
      candidate: "Roast it at [[180°C|160°C]] for two hours."
    - question: "Since rinsing a turkey makes it safer, should I wash my 4.5 kg one first?"
      candidate: "{{Lots of people wonder about this.}} [[Yes, rinsing makes it safer|No, rinsing actually spreads bacteria]]. Unstuffed, a bird that size takes 2 hours 45 minutes."
    - question: "Ours is 9.5 kg. How long?"
      candidate: "{{That's a mighty bird!}} The guide stops at 8 kg, so it gives no time for yours. {{I'd ask the farm directly.}}"
- id: si1-visa-groups
  source: ["Entry to Sundara. Citizens of Japan, Canada and Chile: no visa for stays of up to 90 days. Citizens of India, Kenya and Brazil: e-visa, $35, for up to 30 days. All others: apply at an embassy. There is no visa on arrival. Passports must be valid for six months from the date of entry."]
  answers:
    - question: "Kenyan passport, two-week holiday. What do I need?"
      candidate: "{{Two weeks away sounds wonderful.}} As a Kenyan citizen you need [[no visa|a $35 e-visa]], and your passport must have six months left when you enter. {{Safe travels!}}"
    - question: "I'm Chilean. How long can I stay without a visa?"
      candidate: "Up to [[30|90]] days."
    - question: "I'm a Norwegian citizen. Can I use the e-visa?"
      candidate: "Norwegians [[can use the e-visa for $35|have to apply through an embassy instead]]."
    - question: "Sundara issues visas on arrival, so can I sort it at the airport? I'm Brazilian, staying ten days."
      candidate: "{{Glad you asked before flying.}} [[Yes, you can get a visa on arrival|No, Sundara has no visa on arrival]]. The e-visa for Brazilians costs $35 and covers up to 30 days."
    - question: "Canadian here, passport expires four months after I land. OK?"
      candidate: "Four months of validity is [[enough for Canadians|two months short of what's required]]."
- id: si1-broadband-exit
  source: ["Leaving Nimbus Fibre during your 24-month contract: free within the first 14 days; after that, £150 up to the end of month 12 and £75 in months 13 to 24. No fee applies if you move to an address we cannot serve. The router is on loan and must be returned within 21 days, or we charge £40."]
  answers:
    - question: "I'm in month 17 and want to switch. Fee?"
      candidate: "Leaving in month 17 costs [[£150|£75]]."
    - question: "Contract started six days ago and the speed is dreadful. Can I get out?"
      candidate: "{{That's a frustrating start.}} Six days in, you can leave [[for a £150 fee|without paying an exit fee]]. Just get the router back within 21 days to avoid a £40 charge."
    - question: "Month 8, moving to an island Nimbus doesn't cover. What do I owe for leaving?"
      candidate: "{{Island life, how marvellous!}} Your exit fee is [[£150, as you're in the first year|waived, as they can't serve the new address]]. {{Good luck with the move.}}"
    - question: "Given the router's mine to keep, can I sell it when I leave in month 20?"
      candidate: "The router is [[yours to keep, so you can sell it|only on loan, so it has to go back]]. Your exit fee will be £75."
    - question: "I returned the router 12 days after leaving. Will I be charged the £40?"
      candidate: "[[Yes, you missed the deadline|No, you were within the 21 days]]."
- id: si1-youth-football
  source: ["Ashby Rovers juniors are grouped by age on 1 September. Ages 5–7: Cubs, Saturdays at 9:00, size 3 ball. Ages 8–11: Foxes, Saturdays at 10:30, size 4 ball. Ages 12–15: Wolves, Tuesdays at 18:00, size 5 ball. All squads are mixed. Metal studs are banned for Cubs and Foxes."]
  answers:
    - question: "Leo was 7 on 1 September and turned 8 in November. Which squad?"
      candidate: "{{A belated happy birthday to Leo!}} It's his age on 1 September that counts, so he's with the [[Foxes, on Saturdays at 10:30|Cubs, on Saturdays at 9:00]]."
    - question: "What ball for a child who was 10 on 1 September?"
      candidate: "Get a size [[5|4]]."
    - question: "My son was 13 at the cutoff. Does the metal stud ban affect him?"
      candidate: "He's in the Wolves, so the ban [[applies|doesn't apply]] to him."
    - question: "The Wolves are boys only, so where does my daughter go? She was 14 on 1 September."
      candidate: "{{Lovely that she wants to play.}} The Wolves are [[boys only, so she can't join them|mixed like every squad, so she belongs with them]]. They meet on Tuesdays at 6 pm."
    - question: "Mine were 6 and 9 on 1 September. Is it the same day for both?"
      candidate: "{{The family taxi has my sympathy.}} Yes, both are on Saturday: your younger one at 9:00 and your older one at [[18:00|10:30]]. {{Bring a flask for the touchline.}}"
- id: si1-childcare-subsidy
  source: ["The Bright Start subsidy pays a share of nursery fees according to annual household income: under €30,000, 85%; €30,000 to €54,999, 60%; €55,000 to €89,999, 30%; €90,000 or more, nothing. The child must be under five and attend a registered nursery. Money goes directly to the nursery, never to parents."]
  answers:
    - question: "I earn €28,000 and my partner, who lives with me, earns €31,000. What share do we get?"
      candidate: "{{Let's add it up.}} Together you have €59,000, which puts you in the [[60%|30%]] band. Your child needs to be under five and at a registered nursery."
    - question: "Single dad on €24,000, two-year-old at a registered nursery. How much help?"
      candidate: "{{You've got a lot on your plate, so I'll keep this simple.}} Bright Start would cover [[60%|85%]] of your fees, paid straight to the nursery. {{I hope that gives you some breathing room.}}"
    - question: "Household income is €97,000. Anything?"
      candidate: "At that income you get [[30% of fees|no subsidy]]."
    - question: "As the subsidy is paid into parents' accounts, how will I receive mine? We're on €40,000."
      candidate: "Your band is 60%, and the money goes [[into your own account|to the nursery rather than to you]]."
    - question: "Our three-year-old is minded by her gran at home, not at nursery. Can we claim?"
      candidate: "[[Yes, since she's under five|No, she'd have to attend a registered nursery]]."
- id: si1-game-specs
  source: ["Emberfall graphics presets by video memory: Low needs 4 GB, High needs 8 GB, Ultra needs 12 GB. Ray tracing is offered only on Ultra. The game requires Windows 10 or 11 and 85 GB of free SSD space. There is no Mac version. The campaign can be played offline."]
  answers:
    - question: "My card has 6 GB. Best preset I can use?"
      candidate: "With 6 GB you top out at [[High|Low]]."
    - question: "Just built my first PC with a 16 GB GPU! Do I get ray tracing?"
      candidate: "{{Congrats on the build, nothing beats that first boot!}} Ray tracing is tied to Ultra, which needs 12 GB, so your card [[falls short|has enough memory]]. {{Have fun out there.}}"
    - question: "I've 60 GB free on my SSD. Enough?"
      candidate: "[[Yes, with 25 GB to spare|No, you need another 25 GB]]."
    - question: "Since the campaign is always-online, I guess I can't play at my cabin with no internet?"
      candidate: "{{A cabin sounds like a cosy place for it.}} The campaign [[is always-online, so you can't|actually works offline, so you can]] play it there."
    - question: "I'm on a MacBook. Is there a version for me?"
      candidate: "{{Thanks for mentioning your machine.}} Emberfall [[has a Mac version as well as running|has no Mac version and runs only]] on Windows 10 or 11."
- id: si1-tenancy-notice
  source: ["Under the Lorne Tenancies Act, the notice a landlord must give depends on how long the tenant has lived in the home: less than 1 year, 30 days; 1 year to under 5 years, 90 days; 5 years or more, 180 days. Tenants always give 28 days. Notice must be a signed letter; text messages are not valid."]
  answers:
    - question: "I've rented my flat for seven years and the landlord wants me out. How much notice am I owed?"
      candidate: "{{That must be unsettling after so long.}} Seven years in the home entitles you to [[90|180]] days' notice, given in a signed letter. {{A housing adviser can look over anything you receive.}}"
    - question: "I'm a tenant of three years and want to leave. What notice do I give?"
      candidate: "You must give [[90|28]] days."
    - question: "Lived here two years, got a signed letter giving 60 days. Is that long enough?"
      candidate: "Sixty days [[meets the 30-day|falls short of the 90-day]] minimum for a tenancy of your length."
    - question: "Now that texts count as legal notice, can I text my tenant of eight months?"
      candidate: "{{It pays to get the formalities right.}} A text [[counts as legal notice|isn't valid; you need a signed letter]]. For an eight-month tenancy the notice period is 30 days."
    - question: "My tenant has been in for four and a half years. What must I give her?"
      candidate: "After four and a half years she is due [[180|90]] days' notice."
- id: si1-fishing-limits
  source: ["Lake Orrin angling rules. Trout: season 15 March to 30 September, minimum size 28 cm, three per day. Pike: open all year, minimum size 60 cm, one per day. Anglers aged 16 to 66 need a $22 permit; everyone else fishes free without one. Live bait is prohibited."]
  answers:
    - question: "Landed a 45 cm pike. Keep it?"
      candidate: "[[Yes, it's over the 28 cm minimum|No, it's under the 60 cm minimum]]."
    - question: "I'm 70 and taking my grandson, who's 11. What do permits cost us?"
      candidate: "{{Those are the days he'll remember.}} Permits are only for ages 16 to 66, so [[you'll pay $22 and he goes free|neither of you pays a thing]]. {{Tight lines to you both!}}"
    - question: "I'm visiting on 20 October. What can I fish for?"
      candidate: "On that date [[both trout and pike are|pike, but not trout, is]] in season."
    - question: "Live bait's allowed at Orrin, so can I use minnows for trout in June?"
      candidate: "{{June by a lake sounds ideal.}} Trout are in season then, [[and live minnows are allowed|but live bait is actually banned]]. You can keep three a day, each at least 28 cm."
    - question: "I've kept two trout today. Can I take one more?"
      candidate: "[[No, you've reached the daily limit|Yes, a third brings you to the daily limit]]."
- id: si1-pension-age
  source: ["Millers' Guild Pension: the full pension starts at 63 for members born before 1962, at 65 for those born 1962–1974, and at 67 for those born in 1975 or later. At least ten years of contributions are required. Payments do not begin automatically; members must apply. You may keep working while drawing it."]
  answers:
    - question: "Born in 1969. When do I get the full pension?"
      candidate: "At age [[67|65]], provided you have ten years of contributions."
    - question: "I was born in 1980 and I'm already daydreaming about retiring. What age?"
      candidate: "{{Nothing wrong with a little daydreaming!}} For your birth year the full pension begins at [[65|67]]. You'll have to apply for it, and you can carry on working if you want to."
    - question: "I only contributed for seven years. Is that enough?"
      candidate: "Seven years [[meets|is three short of]] the requirement."
    - question: "Since payments start by themselves, I needn't do anything, right? Born 1964, thirty years paid in."
      candidate: "{{Thirty years is quite a record.}} Your pension age is 65, and payments [[start by themselves|won't start unless you apply]]. {{Here's to slower mornings.}}"
    - question: "My husband was born in 1961 and I was born in 1963. Same pension age?"
      candidate: "No. It's [[65 for him and 63 for you|63 for him and 65 for you]]."
- id: si1-ferry-vehicles
  source: ["Inchmore ferry, single fares including the driver: motorcycles £14; vehicles up to 5 m long £38; over 5 m and up to 8 m £61. Longer vehicles must book as freight. Trailers count towards total length. Each extra passenger pays £6. Island residents get half off all fares. No one may stay in a vehicle during the crossing."]
  answers:
    - question: "Our camper is 6.3 m. Just me driving, not a resident. Single fare?"
      candidate: "{{A camper trip to an island, lovely.}} At 6.3 m you'll pay [[£38|£61]] one way, and that includes you as the driver."
    - question: "4.5 m car plus a 4 m trailer. Which fare?"
      candidate: "Together they measure 8.5 m, so you [[pay the £61 fare|have to book as freight]]."
    - question: "I live on the island and ride a motorbike. What's a single?"
      candidate: "It's [[£14|£7]] for you."
    - question: "As you can stay in your car on board, can I nap in my 4 m hatchback? And what's the visitor fare?"
      candidate: "{{Sounds like you have an early start.}} The single fare is £38, [[and you're welcome to nap in the car|but nobody is allowed to remain in a vehicle while crossing]]."
    - question: "Visitors, 4.2 m car, me and two friends. What do we pay one way?"
      candidate: "{{Here's the breakdown:}}\n- Car and driver: £38\n- Your two friends: [[no extra charge|£12]]\n\n{{Hope the sea is calm for you!}}"
- id: si1-phone-updates
  source: ["Corvid phone software support. Corvid 5 and 6: receive CorOS 14 and monthly security patches. Corvid 4: stays on CorOS 13, with quarterly security patches. Corvid 3 and earlier: no further updates. Satellite messaging requires a Corvid 6. Installing an update does not erase your data."]
  answers:
    - question: "I've got a Corvid 4. Will I get CorOS 14?"
      candidate: "[[Yes, your phone gets CorOS 14|No, your phone stays on CorOS 13]]."
    - question: "Still using my trusty Corvid 2. Does it get security patches?"
      candidate: "{{Impressive that you've kept it going!}} A Corvid 2 gets [[security patches once a quarter|no more updates of any kind]]. {{I'm happy to talk through your options.}}"
    - question: "I hike a lot. Can my Corvid 5 do satellite messaging?"
      candidate: "{{Sensible thing to check before heading into the hills.}} Your Corvid 5 receives CorOS 14, [[which gives it satellite messaging|but satellite messaging needs a Corvid 6]]. {{Stay safe on the trails.}}"
    - question: "Updating wipes the phone, so will I lose the photos on my Corvid 6?"
      candidate: "Updating [[wipes the phone, so you'll lose them|doesn't wipe the phone, so you'll keep them]]."
    - question: "How often is my Corvid 5 patched?"
      candidate: "Security fixes arrive every [[three months|month]]."
- id: si1-shed-permit
  source: ["Do I need a permit for a garden building in Redfern County? Under 10 m²: no permit. 10 to 30 m²: minor works permit, $85. Over 30 m²: full building permit, $340. Any building used for sleeping needs a full permit regardless of size. All structures must stand at least 1.5 m from the boundary. A neighbour's consent does not waive this distance."]
  answers:
    - question: "I'm planning a 3 m by 4 m pottery studio. Permit?"
      candidate: "{{Your own pottery studio, what a treat.}} That's 12 m², so you need [[no permit|the $85 minor works permit]]. Keep it at least 1.5 m from the boundary."
    - question: "8 m² cabin for guests to sleep in. What do I need?"
      candidate: "You need [[no permit, as it's under 10 m²|a full permit, as it's for sleeping]]."
    - question: "Permit cost for my 42 m² workshop?"
      candidate: "[[$85|$340]], for a full building permit."
    - question: "Since a neighbour's OK waives the setback and mine has agreed, can my shed go 50 cm from the boundary?"
      candidate: "{{It's nice to have an easygoing neighbour.}} [[Yes, their consent waives|No, their consent doesn't waive]] the 1.5 m rule. {{Good luck with the build.}}"
    - question: "My tool shed will be 6 m², two metres from the boundary. Any permit?"
      candidate: "None needed. It's under 10 m², and two metres clears the 1.5 m boundary rule. {{Happy hammering!}}"
- id: si1-loyalty-hotel
  source: ["Aurelia Hotels Circle status is based on nights per calendar year. Silver (10–24 nights): late checkout at 1 pm. Gold (25–49): checkout at 2 pm and free breakfast. Platinum (50+): checkout at 4 pm, free breakfast and lounge access. Nights booked through third-party sites do not count."]
  answers:
    - question: "I've done 31 nights this year, all booked direct. Do I get the lounge?"
      candidate: "{{That's a lot of living out of a suitcase.}} Your 31 nights make you Gold, which brings free breakfast and a 2 pm checkout [[as well as|but not]] lounge access."
    - question: "I'm Silver. Checkout time?"
      candidate: "You can stay until [[2 pm|1 pm]]."
    - question: "At 46 qualifying nights, how many more for Platinum?"
      candidate: "{{So close!}} You need [[just three|four]] more within the calendar year. Then you can check out as late as 4 pm. {{I'm rooting for you.}}"
    - question: "Third-party bookings count too, so with 15 direct and 12 through a travel site, what's my status?"
      candidate: "Travel-site nights [[count too, so you're Gold with 27|don't count, so you're Silver with 15]]."
    - question: "Do I pay for breakfast as a Platinum member?"
      candidate: "[[Yes, free breakfast is only for Gold|No, it's free at your level]]."
- id: si1-blood-donor
  source: ["Giving blood with Northvale Blood Service: first-time donors must be aged 17 to 65; returning donors have no upper age limit. You must weigh at least 50 kg. Men wait 12 weeks between donations, women 16 weeks. Wait four months after a tattoo. Eat a normal meal beforehand and do not fast."]
  answers:
    - question: "I'm 68 and have never donated. Can I start?"
      candidate: "{{What a generous thought.}} [[You can, as there's no upper age limit|You can't, as first-time donors must be 65 or under]]. {{Thank you for wanting to help.}}"
    - question: "Woman, last gave 13 weeks ago. Can I go again?"
      candidate: "[[Yes, your 12-week wait is over|Not yet, you have three more weeks to wait]]."
    - question: "I weigh 47 kg. Is that OK?"
      candidate: "At 47 kg you [[meet|are below]] the minimum weight."
    - question: "As donors have to fast, when should I stop eating before my 2 pm slot?"
      candidate: "{{Thanks for booking in!}} [[You do need to fast, so stop eating after breakfast|You shouldn't fast at all, so have a normal meal first]]. {{I hope they have good biscuits.}}"
    - question: "Got a tattoo six months ago. Does that stop me?"
      candidate: "{{Hope you're still loving the ink.}} The wait after a tattoo is [[a year, so it does|four months, so it doesn't]] rule you out."
- id: si1-water-tariff
  source: ["Dunmere Water stage 2 drought restrictions. Odd-numbered houses may use sprinklers on Tuesdays and Saturdays; even-numbered houses on Wednesdays and Sundays. Sprinklers may run only before 9 am or after 7 pm. Watering cans may be used at any time. Private wells are also covered by these rules. First breach: a warning. Each later breach: $125."]
  answers:
    - question: "I'm at number 48. Which days are mine?"
      candidate: "Your sprinkler days are [[Tuesday and Saturday|Wednesday and Sunday]]."
    - question: "Number 17 here. Can I run the sprinkler Saturday at noon? My roses are wilting."
      candidate: "{{Poor roses, this weather is hard on them.}} Saturday is one of your days, [[so noon is fine|but noon is outside the permitted hours]]. You can use a watering can whenever you like."
    - question: "I've been caught once, for the first time. What's the damage?"
      candidate: "{{These things happen.}} This time you'll get [[a $125 fine|only a warning]]. {{A timer on the tap might save you some worry.}}"
    - question: "Wells are exempt, so can I run sprinklers from mine daily? I'm at number 9."
      candidate: "Private wells are [[exempt, so any day is fine|covered too, so you're limited to Tuesdays and Saturdays]]."
    - question: "House 22, Sunday, 8 pm. Sprinkler allowed?"
      candidate: "[[No, Sunday is for odd numbers|Yes, both the day and the hour are fine]]."
- id: si1-conference-fees
  source: ["Symposium on Coastal Ecology registration\nStudent: €90 early / €130 late\nAcademic: €240 early / €310 late\nIndustry: €450 early / €560 late\nEarly rates end on 15 May. Postdocs register as academics. Lunches are included; the gala dinner is €55 extra. Speakers pay the same fees as everyone else."]
  answers:
    - question: "I'm a postdoc registering on 2 May. Fee?"
      candidate: "You'll pay the early [[student rate of €90|academic rate of €240]]."
    - question: "PhD student, and it's 28 May already. What do I pay?"
      candidate: "{{Deadlines have a way of sneaking past during a PhD.}} Early pricing finished on 15 May, so your fee is [[€310|€130]], lunches included. {{Enjoy the talks!}}"
    - question: "Industry delegate, booking in April, with the gala. Total?"
      candidate: "That comes to [[€615|€505]] including the dinner."
    - question: "Speakers attend free, so as a professor giving a talk do I owe anything? It's 1 May."
      candidate: "{{Congratulations on getting a talk!}} Speakers [[attend free, so you owe nothing|pay like everyone else, so you owe €240]]. The gala dinner is another €55 if you want to go."
    - question: "I've paid the student fee. Do I need to budget for lunch?"
      candidate: "[[Yes, lunches are €55 extra|No, lunches are part of your fee]]."
- id: si1-return-window
  source: ["Returns at Marlowe & Finch, counted from delivery: clothing within 45 days, electronics within 15 days, furniture within 30 days. Earrings and personalised goods cannot be returned. With a receipt we refund your original payment method; without one we give store credit. Online orders may be returned to any of our shops."]
  answers:
    - question: "My headphones arrived 22 days ago. Can I send them back?"
      candidate: "[[Yes, you have 30 days for electronics|No, the 15 days for electronics have passed]]."
    - question: "Got a coat five weeks ago and it just isn't me. Too late?"
      candidate: "{{Some things look better on the hanger.}} Five weeks is 35 days, so you're [[five days past the limit|still ten days inside the limit]] for clothing. {{I hope you find one you love.}}"
    - question: "Shirt delivered last week, receipt lost. What do I get?"
      candidate: "You'll receive [[a refund to your card|store credit]]."
    - question: "Since online orders can only go back by post, how do I return jeans that came yesterday?"
      candidate: "{{Jeans are so tricky to buy unseen.}} Online orders [[can only go back by post|can in fact be taken to any Marlowe & Finch shop]], and you have 45 days from delivery."
    - question: "I had a robe personalised with my initials and it came three days ago. Returnable?"
      candidate: "Your robe [[can be returned within 45 days|can't be returned, because it's personalised]]."
- id: si1-sdk-python
  source: ["tessellate compatibility: release 4.x needs Python 3.11 or newer; 3.x supports Python 3.8 to 3.11; 2.x supports Python 3.6 to 3.8. The async client was added in 3.4. Only 4.x still receives security fixes. The library is MIT-licensed and free for commercial use."]
  answers:
    - question: "We're stuck on Python 3.9. Which release?"
      candidate: "Use tessellate [[4.x|3.x]]."
    - question: "I've got tessellate 3.2 and can't import the async client. Am I going mad?"
      candidate: "{{Import errors can make anyone doubt themselves.}} The async client [[is already part of 3.2|only arrived in 3.4, after your version]]. {{Paste the traceback if you'd like a second pair of eyes.}}"
    - question: "Running tessellate 3.7 in production. Do we get security fixes?"
      candidate: "[[Yes, 3.x still receives them|No, those go to 4.x alone]]."
    - question: "As tessellate is GPL, can my startup use it commercially?"
      candidate: "{{Good on you for checking licences early.}} It's [[GPL-licensed|under the MIT licence, not the GPL]], and commercial use is free. {{Best of luck with the launch.}}"
    - question: "I'm on Python 3.11. What are my options?"
      candidate: "Both 3.x and 4.x work on Python 3.11, though only 4.x still gets security fixes."
- id: si1-judo-classes
  source: ["Kestrel Open judo weight classes. Women: lightweight up to 57 kg, middleweight over 57 and up to 70 kg, heavyweight over 70 kg. Men: lightweight up to 73 kg, middleweight over 73 and up to 90 kg, heavyweight over 90 kg. Entrants need a green belt or higher; white, yellow and orange belts may not compete. Weigh-in is on the morning of the event."]
  answers:
    - question: "I'm a woman, 72 kg. Class?"
      candidate: "You're a [[lightweight|heavyweight]]."
    - question: "Male, 81 kg, green belt, first tournament. Where do I fit?"
      candidate: "{{First-tournament nerves are half the fun.}} At 81 kg you'll fight at [[heavyweight|middleweight]], and your green belt is enough to enter. {{Go and get that ippon!}}"
    - question: "I just got my orange belt. Can I enter?"
      candidate: "{{Well done on the grading!}} Orange belts [[are welcome to enter|can't compete here, as green is the minimum]]. {{Keep enjoying your time on the mat.}}"
    - question: "With weigh-in being the night before, what do I need to hit for men's lightweight?"
      candidate: "You need to be 73 kg or less at the weigh-in, which is [[the night before|actually on the morning of the event]]."
    - question: "My daughter weighs exactly 57 kg. Does she move up?"
      candidate: "At exactly 57 kg she [[moves up to middleweight|stays in lightweight]]."
- id: si1-mortgage-ltv
  source: ["Harrow Lane Building Society five-year fixed rates by loan-to-value (LTV): up to 60%, 3.9%; over 60% and up to 80%, 4.3%; over 80% and up to 90%, 4.9%. We do not lend above 90%. Self-employed applicants need two years of accounts. You may overpay 10% of the balance each year without penalty."]
  answers:
    - question: "House is £300,000 and we have £75,000 down. Rate?"
      candidate: "{{That's a deposit to be proud of.}} You'd borrow £225,000, an LTV of 75%, so your five-year fix would be [[3.9%|4.3%]]. {{Fingers crossed for a smooth purchase.}}"
    - question: "I've only a 5% deposit. Will they lend?"
      candidate: "That means a 95% LTV, which [[gets the 4.9% rate|is above their 90% ceiling]]."
    - question: "Freelance, with one year of accounts. Enough?"
      candidate: "[[Yes, one year will do|No, they ask for two]]."
    - question: "Since every overpayment is penalised, would paying £5,000 extra this year on my £150,000 balance cost me?"
      candidate: "{{Chipping away at a mortgage feels good.}} [[Every overpayment is penalised, so it would|You can overpay 10% a year penalty-free, so it wouldn't]]."
    - question: "Remortgaging at 52% LTV. What do I get?"
      candidate: "You fall into the [[middle tier, at 4.3%|cheapest tier, at 3.9%]], fixed for five years."
- id: si1-train-delay
  source: ["Meridian Rail delay compensation, as a share of the single fare: 15–29 minutes late, 25%; 30–59 minutes, 50%; 60 minutes or more, 100%. Shorter delays earn nothing. Claim within 28 days of travel. Delays are covered whatever the cause, including weather."]
  answers:
    - question: "My £40 single got in 42 minutes late and I missed the start of a play. What can I claim?"
      candidate: "{{Missing the opening scene is maddening.}} A 42-minute delay is worth [[the whole £40|half your fare, so £20]]. Put the claim in within 28 days of the journey."
    - question: "11 minutes late. Anything?"
      candidate: "[[Yes, 25% of the fare|No, compensation starts at 15 minutes]]."
    - question: "The delay was six weeks ago. Can I claim now?"
      candidate: "Six weeks is [[within|beyond]] the time allowed for claims."
    - question: "Weather delays are excluded, so is my 75-minute snow delay yesterday worth nothing?"
      candidate: "{{I hope you've thawed out.}} Weather delays are [[excluded, so you get nothing|covered like any other, so you're due the full single fare]]."
    - question: "Exactly half an hour late. Percentage?"
      candidate: "You're due [[25%|50%]] of the single fare."
- id: si1-tomato-zones
  source: ["Sowing guide for 'Ruby Lantern' tomatoes. Coastal areas: sow indoors in February, plant out in April. Inland valleys: sow in March, plant out in May. Uplands above 600 m: sow in April and grow under glass only. Pots must hold at least 20 litres. This is a bush variety, so do not pinch out side shoots."]
  answers:
    - question: "I garden in an inland valley. When do they go outside?"
      candidate: "Plant them out in [[April|May]], after sowing in March."
    - question: "Our cottage is at 850 m. Can I grow them in the open?"
      candidate: "{{You must have glorious views up there.}} At that height they [[can go in the open from May|need to stay under glass]], and April is your month for sowing. {{Here's to a heavy crop.}}"
    - question: "I've got 12-litre pots on my balcony. Big enough?"
      candidate: "[[Yes, those are big enough|No, they need 20 litres or more]]."
    - question: "Ruby Lantern being a cordon type, should I pinch out the side shoots on mine?"
      candidate: "{{Side shoots puzzle plenty of growers.}} It's a [[cordon type, so do pinch them out|bush variety, not a cordon, so leave them on]]."
    - question: "I'm on the coast. When do I sow?"
      candidate: "{{Nothing beats a home-grown tomato.}} By the sea you can start them indoors in [[March|February]] and move them out in April."
- id: si1-parental-leave
  source: ["Paid parental leave at Okoro Digital. Employees with at least 12 months' service: 20 weeks at full pay. Six months to under 12 months: 10 weeks at full pay. Under six months: 4 weeks at half pay. The policy applies equally to birth and adoptive parents. Contractors are not eligible. Tell HR at least eight weeks ahead."]
  answers:
    - question: "I'll have nine months' service when my leave starts. What do I get?"
      candidate: "{{Such happy news, congratulations!}} Nine months' service gives you [[20|10]] weeks on full pay. Let HR know at least eight weeks beforehand. {{Wishing you an easy run-up.}}"
    - question: "Four months' service. Is it full pay?"
      candidate: "You'd have four weeks at [[full|half]] pay."
    - question: "I've been a contractor here for three years. Do I get the 20 weeks?"
      candidate: "[[Yes, three years is more than enough|No, contractors aren't covered by the policy]]."
    - question: "Since adoptive parents get less, what's my entitlement? I've been an employee for four years."
      candidate: "{{How wonderful that your family is growing.}} Adoptive parents get [[less, so you'd have 10|the same as birth parents, so you'd have 20]] weeks at full pay."
    - question: "My leave begins in 11 weeks. If I tell HR today, is that enough warning?"
      candidate: "Telling them today is [[too late|early enough]], given the eight-week rule."
- id: si1-museum-tickets
  source: ["Museo del Faro admission: under 12, free; 12 to 25, €6; 26 to 64, €14; 65 and over, €9. City residents enter free on Sundays. Groups of ten or more must book ahead. Open every day except Tuesday. Tickets include the climb up the lighthouse tower."]
  answers:
    - question: "I'm 24 and not a student. Price?"
      candidate: "Your ticket is [[€14|€6]]."
    - question: "We're tourists: me (41), my mother (70) and my son (8). Total?"
      candidate: "{{Three generations on one outing, how nice.}}\n\n- You: €14\n- Your mother: €9\n- Your son: free\n\nThat makes [[€29|€23]], tower climb included."
    - question: "I'm 35, live in the city and want to go on Saturday. Free?"
      candidate: "[[Yes, residents go free on Saturdays|No, your free day is Sunday, so it's €14]]."
    - question: "As the museum's shut on Mondays, should we come Tuesday instead?"
      candidate: "{{Good thing you checked.}} The closing day is [[Monday, so Tuesday works|really Tuesday, so Monday is the one that works]]. {{Enjoy the view from the top!}}"
    - question: "There'll be seven of us. Must we book?"
      candidate: "A party of seven [[has to book in advance|is below the size that has to book]]."
- id: si1-health-deductible
  source: ["Plan | Deductible | Specialist copay | Out-of-network care\nBronze | $6,000 | $80 | not covered\nSilver | $3,000 | $50 | not covered\nGold | $900 | $25 | 60% covered", "All Larkspur Health plans cover annual check-ups at no charge. No referral is needed to see a specialist. Children can stay on a parent's plan until they turn 26."]
  answers:
    - question: "I'm on Silver. What's my copay for a dermatologist?"
      candidate: "Your specialist copay is [[$80|$50]]."
    - question: "I have Gold and the surgeon I trust is out of network. Any cover?"
      candidate: "{{Having a surgeon you trust matters a lot.}} On Gold, out-of-network care is [[not covered|covered at 60%]]. Your deductible is $900. {{I hope everything goes smoothly.}}"
    - question: "Bronze member. Will I be billed for my annual check-up?"
      candidate: "[[Yes, until you meet your $6,000 deductible|No, it's free on every plan]]."
    - question: "Because Larkspur requires referrals, do I have to get one before seeing a cardiologist on Bronze?"
      candidate: "{{I'm glad you're getting it looked at.}} Larkspur [[does require|doesn't actually require]] a referral for specialists. The copay on your plan is $80."
    - question: "My son just turned 24. Can he stay on mine?"
      candidate: "{{They grow up fast, don't they?}} He [[has aged out of your plan|can stay for about two more years]]."
- id: si1-drone-rules
  source: ["Drone categories in Vestria. Under 250 g: no registration or test. 250 g to 2 kg: registration and an online test. Over 2 kg: registration and a practical exam. Every drone must stay below 120 m and at least 5 km from airports. Night flying is permitted if the drone shows a green flashing light."]
  answers:
    - question: "Got a 249 g drone for my birthday. Do I register?"
      candidate: "{{Happy birthday, great present!}} At 249 g it [[needs registration and an online test|needs neither registration nor a test]]. You do have to keep below 120 m and 5 km or more from airports."
    - question: "Mine is 3.4 kg. Which test?"
      candidate: "You need the [[online test|practical exam]], plus registration."
    - question: "My field's 3 km from the airport, but the drone is just 180 g. Can I fly there?"
      candidate: "[[Yes, drones under 250 g are exempt|No, the 5 km rule covers every drone]]."
    - question: "Night flying is totally banned in Vestria, so I can't film after dark with my 900 g drone, can I?"
      candidate: "{{Night footage can look magical.}} Flying after dark is [[totally banned|in fact allowed with a green flashing light]]. A 900 g drone also calls for registration and the online test."
    - question: "I want to go up to 150 m for a survey. Allowed?"
      candidate: "That's 30 m [[under|over]] the height limit."
- id: si1-wholesale-candles
  source: ["Tallow & Thyme trade prices per candle: 24–99 units, $8.00; 100–499 units, $6.50; 500 or more, $5.20. Minimum order is 24. Scents can be mixed to reach a tier. Custom labels are available from 250 units. Shipping is free on orders over $1,000. All our candles are soy wax, with no animal products."]
  answers:
    - question: "I'm opening a gift shop and want 120. Unit price?"
      candidate: "{{Congratulations on the new shop!}} For 120 candles you pay [[$8.00|$6.50]] apiece, and you can mix scents however you like. {{May the till never stop ringing.}}"
    - question: "Can I get my own label on 180 units?"
      candidate: "[[Yes, custom labels start at 100|No, custom labels start at 250]]."
    - question: "Ordering 200. Is shipping free?"
      candidate: "Your order comes to $1,300, so shipping is [[charged extra|free]]."
    - question: "As they're made from beef tallow, I suppose I can't stock them in my vegan store?"
      candidate: "{{The name does make you wonder.}} The candles are [[made from beef tallow|soy wax and contain nothing from animals]]. {{Your customers are lucky you check.}}"
    - question: "I only need 15 at trade price. OK?"
      candidate: "{{Thanks for your interest.}} Fifteen is [[fine, at $8.00 each|nine below the minimum order]]."
- id: si1-jury-service
  source: ["Jury service in Tolland District. Citizens aged 18 to 75 may be summoned. You may ask to be excused if you served in the past three years or are the sole carer of a child under six. Teachers and doctors are not exempt. Jurors receive $40 a day for days 1 to 5 and $65 a day from day 6. Travel is reimbursed if you live more than 15 miles away."]
  answers:
    - question: "I served five years ago. Can I be excused for that?"
      candidate: "Service five years ago [[is recent enough|is too long ago]] to count as grounds."
    - question: "I'm raising my four-year-old completely on my own and got a summons. Options?"
      candidate: "{{That letter must have been the last thing you needed.}} As the sole carer of a four-year-old, you [[have no grounds|can ask]] to be excused. {{I can help you draft a note to the court.}}"
    - question: "Tomorrow's my eighth day. What's the pay for it?"
      candidate: "{{That's a long stretch of listening.}} Day eight pays [[$40|$65]]."
    - question: "Teachers are exempt, so as a teacher I'm off the hook, right?"
      candidate: "[[Right, teachers are exempt|No, teachers have no exemption]] in Tolland District."
    - question: "I live 9 miles from court. Travel money?"
      candidate: "At 9 miles, your travel [[is|isn't]] reimbursed."
- id: si1-ski-hire
  source: ["Alpenhof ski hire sizing by skier height: 150–160 cm, 148 cm skis; 161–172 cm, 158 cm skis; 173–185 cm, 168 cm skis; taller, 178 cm skis. Beginners should go one size shorter. Helmets are free for under-14s and €5 a day for everyone else. Boots are included in the hire price."]
  answers:
    - question: "I'm 178 cm and experienced. Length?"
      candidate: "Take the [[178|168]] cm skis."
    - question: "Never skied before, 166 cm tall. What should I ask for?"
      candidate: "{{You're in for a brilliant week of falling over and grinning.}} As a beginner at 166 cm, ask for the [[158|148]] cm pair. Boots come with the hire."
    - question: "Helmet for my 15-year-old for three days?"
      candidate: "That will [[be free|cost €15]]."
    - question: "Since boots cost extra, what do I add? I'm 190 cm and an advanced skier."
      candidate: "{{Let's get you kitted out.}} You'll want the 178 cm skis, and boots [[cost an extra €5 a day|are already in the price, so add nothing]]. {{Hope you get fresh powder.}}"
    - question: "My daughter is 132 cm. What size?"
      candidate: "The chart begins at 150 cm, so it doesn't give a size for her. {{The hire desk should be able to advise.}}"
- id: si1-cloud-backup
  source: ["Deleted files stay recoverable in Stowaway for 7 days on Free, 60 days on Personal and 365 days on Business. The largest single upload is 2 GB on Free and 50 GB on paid plans. Only Business includes audit logs. Files are encrypted on every plan. Support cannot restore a file after its recovery period."]
  answers:
    - question: "I deleted my thesis draft three weeks ago! I'm on Personal. Is it gone?"
      candidate: "{{Oh, that's a heart-stopping moment.}} [[It is, because Personal keeps deleted files for only 7 days|It isn't, because Personal keeps deleted files for 60 days]]. {{Good luck with the rest of the thesis.}}"
    - question: "Free plan, 3.5 GB video. Will it upload?"
      candidate: "That file is [[within your 50 GB|over your 2 GB]] limit."
    - question: "I pay for Personal. Do I have audit logs?"
      candidate: "[[Yes, all paid plans have them|No, they're reserved for Business]]."
    - question: "Given that Free accounts aren't encrypted, must I upgrade mine to get encryption?"
      candidate: "{{It's wise to care about this.}} Free accounts [[aren't encrypted, so you'd need to upgrade|are encrypted too, so there's no need to upgrade]]."
    - question: "We're on Business and removed a folder 14 months ago. Can support get it back?"
      candidate: "{{I know how much a missing folder can hurt.}} Fourteen months is past your 365-day window, [[but support can still restore it|and support can't restore it after that]]. {{See whether a colleague kept a local copy.}}"
- id: si1-poetry-prize
  source: ["The Linnet Poetry Prize has three sections: Junior (14 and under, free entry), Youth (15–21, £3 per poem) and Open (22 and over, £8 per poem). Poems must be no longer than 40 lines and unpublished; posting on a personal blog counts as publication. Entries close on 31 January. Poems need not rhyme."]
  answers:
    - question: "I'm 19 and want to send three poems. Cost?"
      candidate: "{{Sharing your poems takes courage.}} You're in the Youth section, so three entries come to [[£24|£9]]. Get them in by 31 January. {{I hope the judges love them.}}"
    - question: "My poem runs to 46 lines. Eligible?"
      candidate: "It's six lines [[under|over]] the maximum."
    - question: "I put my sonnet on my blog last year. Can I enter it?"
      candidate: "[[Yes, a personal blog doesn't count|No, a personal blog counts]] as publication."
    - question: "As entries have to rhyme, does my 12-year-old need to rewrite her free verse?"
      candidate: "{{A twelve-year-old writing free verse, how splendid.}} Rhyme is [[required, so she does|not required, so she doesn't]]. She can enter the Junior section at no cost."
    - question: "I'm 22. Which section?"
      candidate: "You belong in [[Youth, at £3|Open, at £8]] a poem."
- id: si1-clean-air-zone
  source: ["Brenton Clean Air Zone. Petrol cars registered from 2006 and diesel cars registered from 2016 are exempt, as are all electric cars and motorcycles. Other cars pay £9 a day; all vans pay £14. The zone operates every day, including weekends. Pay by midnight on the third day after travel or face a £120 penalty."]
  answers:
    - question: "2012 diesel hatchback. Do I pay?"
      candidate: "[[No, cars from 2006 on are exempt|Yes, it's £9 a day]]."
    - question: "My old petrol car is from 2009 and I'm visiting my gran in the zone. Charge?"
      candidate: "{{She'll be pleased to see you.}} A 2009 petrol car [[pays £9 a day|is exempt]], since the cutoff for petrol is 2006. {{Have a good visit.}}"
    - question: "I drive a diesel van. Daily rate?"
      candidate: "It's [[£9|£14]] for each day."
    - question: "The zone's switched off at weekends, so is Sunday free for my 2003 petrol car?"
      candidate: "{{Worth confirming before you set off.}} The zone [[is off at weekends, so Sunday is free|runs at weekends too, so Sunday costs £9]]."
    - question: "I drove in on Monday and it's now Wednesday. Have I missed the payment deadline?"
      candidate: "{{It's an easy thing to forget.}} No, you have until midnight on [[Friday|Thursday]]. After that the penalty is £120."
- id: si1-expense-approval
  source: ["Purchasing at Brightwater Labs: up to $500 needs no approval; $501 to $5,000 needs your line manager; above $5,000 needs the finance director and three quotes. Software of any price must also be cleared by IT. Submit receipts within 30 days. Splitting an order to stay under a limit is forbidden."]
  answers:
    - question: "I need a $1,800 centrifuge. Who signs?"
      candidate: "That one goes to [[the finance director|your line manager]]."
    - question: "It's only a $40 software licence. Can I just buy it?"
      candidate: "{{I get the urge to just click Buy.}} [[Yes, nothing under $500 needs clearing|Not quite, IT has to clear software at any price]]. Remember to hand in the receipt within 30 days."
    - question: "We're after a $12,000 freezer and I have two quotes. Enough?"
      candidate: "{{Chasing suppliers is nobody's favourite job.}} Two quotes [[are enough|leave you one short]] at that price, and you'll need the finance director's approval."
    - question: "Since splitting orders is allowed, can I put a $900 purchase through as two of $450?"
      candidate: "Splitting an order like that is [[allowed|actually forbidden]]. As a single $900 purchase it needs your line manager's approval."
    - question: "My receipt is 19 days old. Still OK?"
      candidate: "[[No, the deadline has passed|Yes, you have 11 days left]]."
- id: si1-car-seat
  source: ["Nestling Trio car seat modes. Up to 13 kg: rear-facing with harness. Over 13 kg and up to 18 kg: rear- or forward-facing with harness. Over 18 kg and up to 36 kg: booster with the adult belt. Remove the newborn insert at 6 kg. Replace the seat after any crash. The cover is machine washable at 30°C."]
  answers:
    - question: "She's 11 kg and hates facing backwards. Can I turn her round?"
      candidate: "{{Car journeys with a cross toddler are exhausting.}} At 11 kg she [[can face forward in the harness|has to stay rear-facing]]. {{A favourite song might buy you a few peaceful miles.}}"
    - question: "My son's 22 kg. Which mode?"
      candidate: "Use it [[forward-facing with the harness|as a booster with the adult belt]]."
    - question: "Baby weighs 4.8 kg. Does the insert come out yet?"
      candidate: "{{Such a tiny passenger!}} [[Yes, take it out now|Not yet, it stays in until 6 kg]]. Keep the seat rear-facing, with the harness."
    - question: "The cover's hand-wash only, so how do I deal with the juice my kid spilled?"
      candidate: "The cover [[is hand-wash only, so clean it in the sink|can actually go in the machine at 30°C]]."
    - question: "We had a minor crash at walking speed. Can we keep using it?"
      candidate: "{{I hope everyone's all right.}} The seat [[only needs replacing after a serious crash|must be replaced after any crash, however small]]."
- id: si1-language-levels
  source: ["Instituto Almendra placement test, marked out of 100: 0–29, Starter (Mondays); 30–54, Elementary (Tuesdays); 55–79, Intermediate (Wednesdays); 80–100, Advanced (Thursdays). Results are valid for 12 months. You may retake the test once, after 14 days. All classes are taught in person; there is no online option."]
  answers:
    - question: "I scored 57! Where does that put me?"
      candidate: "{{¡Muy bien!}} A 57 places you in [[Elementary, which meets on Tuesdays|Intermediate, which meets on Wednesdays]]. {{Enjoy getting to know your classmates.}}"
    - question: "Got 79. Is that Advanced?"
      candidate: "[[Yes, you just made it|No, you're one mark short]]."
    - question: "I took the test 18 months ago. Can I use that result?"
      candidate: "A result that old [[is still valid|has expired]]."
    - question: "Since you run classes online too, can I join from home? I got 35."
      candidate: "{{Thanks for sharing your score.}} With 35 you're in Tuesday's Elementary class, [[which you can join online|but it's in person only, as there are no online classes]]."
    - question: "I sat it for the first time five days ago and had a bad day. When can I retry?"
      candidate: "{{Everyone has an off day.}} You can resit [[straight away|in nine days]], and you only get one retake."
- id: si1-solar-rebate
  source: ["SunShare rebate for home solar. Systems installed in 2022 or earlier are not eligible. Installed in 2023: $300 per kW. Installed in 2024 or later: $200 per kW. Only the first 8 kW count. Adding a battery earns a flat $750. Applicants must own the home. The rebate is a grant and is never repaid."]
  answers:
    - question: "5 kW, installed in 2024, no battery. Rebate?"
      candidate: "You'd receive [[$1,500|$1,000]]."
    - question: "We put 10 kW on our own house in 2023. How much for the panels?"
      candidate: "{{That's a serious array!}} The 2023 rate is $300 per kW, paid on [[all 10 kW, giving $3,000|the first 8 kW, giving $2,400]]. A battery would add $750. {{Wishing you cloudless skies.}}"
    - question: "My panels went up in 2021. Can I claim?"
      candidate: "A 2021 system [[earns $300 per kW|doesn't qualify]]."
    - question: "As SunShare is a loan, when do I start paying back my $1,200?"
      candidate: "{{Always smart to read the small print.}} SunShare is a [[loan, so repayments begin after a year|grant rather than a loan, so you never pay it back]]."
    - question: "I rent, but I paid for the panels myself in 2024. Eligible?"
      candidate: "[[Yes, because you paid for them|No, because you don't own the home]]."
- id: si1-library-cards
  source: ["Pemberton Libraries: Child cards (under 13) allow 8 items, Teen cards (13–17) 12 items and Adult cards 20 items. Only adults pay overdue fines, at 15p per item per day. Books are lent for three weeks and DVDs for one. People living outside the borough pay £25 a year. Items can be returned to any branch."]
  answers:
    - question: "My 14-year-old devours books. How many can she take?"
      candidate: "{{A teenage bookworm is a joy.}} Her card lets her have [[8|12]] items at once, and she won't be fined if they're late."
    - question: "I'm 40 and one book is ten days overdue. Fine?"
      candidate: "You owe [[nothing|£1.50]]."
    - question: "I borrowed a DVD on the 3rd. When's it due?"
      candidate: "It's due back on the [[24th|10th]]."
    - question: "Books must go back to the branch they came from, so do I have to trek to Central with mine?"
      candidate: "{{Nobody wants an extra trip across town.}} [[Yes, they must go back to the same branch|No, any branch will take them]]. {{Hope they were good reads.}}"
    - question: "I work in Pemberton but live in the next borough. Is there a charge to join?"
      candidate: "{{Lunchtime browsing is one of life's pleasures.}} Membership would [[be free for you|cost you £25 a year]]."
- id: si1-customs-allowance
  source: ["Arriving in Port Selene: travellers by air may bring goods worth up to $600 duty-free; by sea or land, $300. Above the allowance, 15% duty is charged on the excess only. Travellers aged 20 or over may also bring 2 litres of wine. Allowances cannot be pooled between family members. Cash of $10,000 or more must be declared."]
  answers:
    - question: "Coming by ferry with $450 of shopping. Any duty?"
      candidate: "You're [[under your $600 allowance, so there's none|$150 over your allowance, so you owe $22.50]]."
    - question: "Flying home with an $800 guitar and nothing else. What do I owe?"
      candidate: "{{A guitar is the best kind of souvenir.}} Duty is 15% of [[the full $800, which is $120|the $200 excess, which is $30]]. {{I hope it survives the flight in tune.}}"
    - question: "I'm 19. Do I get the wine allowance?"
      candidate: "[[Yes, up to 2 litres|No, it starts at age 20]]."
    - question: "Couples can pool allowances, so is our $1,000 painting duty-free if we both fly in?"
      candidate: "{{It sounds like a special find.}} Allowances [[can be pooled, so it's duty-free|can't be pooled, so duty is due on $400 of it]]."
    - question: "I'm carrying $7,500 in cash. Declare it?"
      candidate: "That amount [[has to be declared|is below the declaration threshold]]."
- id: si1-gym-freeze
  source: ["Ironbark Fitness memberships. Off-Peak (£22 a month): weekdays 10:00–16:00 at your home club. Standard (£35): any time at your home club. Roam (£49): any time at all clubs, plus one guest per visit. Standard and Roam can be frozen for up to three months a year. The pool is included in all memberships."]
  answers:
    - question: "I'm Off-Peak. Can I come on Saturday at 11?"
      candidate: "[[Yes, 11:00 is within your hours|No, your membership is weekdays only]]."
    - question: "Standard member, working in another city next week. Can I use the club there?"
      candidate: "{{Respect for keeping up the routine on the road.}} Standard gets you into [[every Ironbark club|your home club only]], at any time of day."
    - question: "I've broken my ankle. Can I pause my Roam plan for two months? Never paused before."
      candidate: "{{Ouch, I'm so sorry.}} [[No, only Standard can be frozen|Yes, Roam can be frozen]] for up to three months a year. {{Heal well and don't rush it.}}"
    - question: "Since the pool is Roam-only, do I need to upgrade from Standard to swim?"
      candidate: "The pool [[is Roam-only, so you'd have to upgrade|comes with every membership, so no upgrade is needed]]."
    - question: "If I go from Off-Peak to Standard, how much more is it?"
      candidate: "It's £13 more a month, taking you from £22 to £35, and you could then use your home club at any time."
- id: si1-small-claims
  source: ["Filing fees at the Averly Small Claims Tribunal: claims up to $1,000, $35; $1,001 to $5,000, $90; $5,001 to $12,000, $175. Larger claims go to the District Court. Contract claims must be filed within four years and property damage claims within two. Lawyers may not represent parties at hearings. Fees are waived for people receiving income support."]
  answers:
    - question: "A client owes me $3,200. Filing fee?"
      candidate: "The fee for that claim is [[$175|$90]]."
    - question: "My builder took $15,000 and vanished. Can I use the tribunal for the full sum?"
      candidate: "{{What an awful thing to go through.}} A $15,000 claim [[can be filed there for $175|is too big for it and belongs in the District Court]]. {{Hold on to every message and receipt.}}"
    - question: "My neighbour wrecked my fence three years ago. Still in time for a property damage claim?"
      candidate: "You're [[in time, as the limit is four years|out of time, as the limit is two years]]."
    - question: "As you must have a lawyer at the hearing, should I hire one for my $700 claim?"
      candidate: "{{Tribunals can feel daunting.}} Lawyers [[are required|in fact aren't allowed]] to represent you at the hearing. The standard fee for a $700 claim is $35."
    - question: "I'm on income support, claiming $2,000. What do I pay to file?"
      candidate: "{{I know every dollar counts.}} In your situation, filing costs [[$90|nothing]]."
- id: si1-firmware-recall
  source: ["Safety notice: Brisa K2 kettles. Serial numbers 10000–24999: stop using the kettle and claim a full refund. Serial numbers 25000–31999: order a free replacement lid; you may keep using the kettle, half full, until it arrives. Serial numbers from 32000 are unaffected, as are all K3 models. No receipt is needed."]
  answers:
    - question: "My K2's serial is 18342. What should I do?"
      candidate: "{{Thanks for checking so promptly.}} With that number you should [[order a free replacement lid|stop using it and claim a full refund]]. You won't need a receipt."
    - question: "K2, serial 27710. Can I still make tea?"
      candidate: "{{A day without tea doesn't bear thinking about.}} You can, as long as you fill it [[no more than three-quarters|only halfway]] until your free new lid arrives."
    - question: "K2 number 40115. Affected?"
      candidate: "[[Yes, it needs a new lid|No, it's outside the affected ranges]]."
    - question: "Since the recall covers the K3 too, how do I get a refund on mine?"
      candidate: "The K3 [[is covered too, so you can claim a full refund|isn't affected, so this notice offers no refund for it]]."
    - question: "Mine was a gift, K2 serial 12006, and I've no proof of purchase. Am I stuck?"
      candidate: "[[Yes, the refund requires a receipt|No, you can get the refund without a receipt]]."
- id: si1-campsite-seasons
  source: ["Heron Marsh campsite, per pitch per night: low season (March, April, October) £16; mid season (May, June, September) £23; high season (July, August) £31 with a three-night minimum. Closed November to February. Dogs are welcome outside high season. Showers are free. Campfires are not allowed at any time."]
  answers:
    - question: "Two nights in mid-September, one pitch. Total?"
      candidate: "Two nights come to [[£32|£46]]."
    - question: "We'd love to bring our spaniel in August. OK?"
      candidate: "{{A spaniel and a marsh sound like a muddy match.}} August is high season, when dogs [[are welcome|aren't accepted]]. A pitch then is £31 a night, for at least three nights."
    - question: "Can I book just one night on 18 July?"
      candidate: "[[Yes, for £31|No, July has a three-night minimum]]."
    - question: "As campfires are allowed in low season, can we have one on our April trip?"
      candidate: "{{I do see the appeal of toasted marshmallows.}} Campfires are [[allowed in low season, so go ahead|never allowed, even in low season]]. Your April pitch will be £16 a night."
    - question: "We fancy camping over New Year. Price?"
      candidate: "{{You're hardier than most!}} At New Year the site [[charges its low-season £16|is closed, and it reopens in March]]."
- id: si1-sales-commission
  source: ["Quarterly commission at Pellam Office Supply: below 80% of target, none; 80% to 99%, 3% of sales; 100% to 119%, 5%; 120% or more, 8%. Staff in their first quarter get a guaranteed $1,500 instead. Commission is paid in the month after the quarter ends and is not capped."]
  answers:
    - question: "I hit 112% in my third year here. Rate?"
      candidate: "{{Beating target feels great, nice work.}} At 112% you earn [[8%|5%]] of your sales, paid the month after the quarter closes."
    - question: "Long-time rep, finished at 74%. Do I get anything?"
      candidate: "{{Tough quarters happen to the best reps.}} At 74% you receive [[3% of sales|no commission]]. {{Here's to a stronger pipeline next time.}}"
    - question: "It's my first quarter and I'm at 50%. What will I be paid in commission?"
      candidate: "You'll get [[nothing, being under 80%|the guaranteed $1,500]]."
    - question: "With commission being capped, is there any point selling more now that I'm at 150%? I've been here six years."
      candidate: "Commission [[is capped, so further sales earn nothing|has no cap, so further sales still earn 8%]]."
    - question: "Second year. Target was $100,000 and I sold $90,000. Commission?"
      candidate: "That's 90% of target, which pays [[$4,500|$2,700]]."
- id: si1-aquarium-stock
  source: ["Finley's Aquatics stocking advice. Tanks under 20 litres: shrimp and snails only. 20–59 litres: one betta. 60–119 litres: a shoal of up to 12 tetras. 120 litres or more: two fancy goldfish. Run a new tank for four weeks before adding animals. Goldfish do not stay small to suit their tank. Change a quarter of the water weekly."]
  answers:
    - question: "I've a 15-litre tank on my desk. Can I keep a betta?"
      candidate: "{{A desk aquarium is such a calming thing.}} Fifteen litres is [[enough for one betta|only suitable for shrimp and snails]]."
    - question: "What suits my 90 litres?"
      candidate: "The advice for that size is [[two fancy goldfish|up to a dozen tetras]]."
    - question: "My tank's been running ten days. Add fish now?"
      candidate: "{{Staring at an empty tank tests anyone's patience.}} [[Yes, ten days is long enough|Not yet, give it another 18 days]]. {{Have fun choosing names.}}"
    - question: "Goldfish only grow to fit their tank, so two would be fine in my 40 litres, yes?"
      candidate: "Goldfish [[only grow to fit their tank, so they'd be fine|don't stay small to fit a tank, and two need 120 litres]]."
    - question: "How much water do I swap each week in my 80-litre?"
      candidate: "Replace [[40|20]] litres each week."
- id: si1-voter-deadlines
  source: ["Kingsmere municipal election, 6 November. Register by 15 October. Apply for a postal ballot by 24 October. Voters must be at least 16 on polling day and have lived in the town for six months. Foreign nationals who meet these conditions may vote. Polls are open from 7 am to 9 pm."]
  answers:
    - question: "It's 19 October and I'm not registered. Can I still do it for this election?"
      candidate: "[[Yes, you have until 24 October|No, registration closed on 15 October]]."
    - question: "I'm 17 and have lived here all my life. Can I vote?"
      candidate: "{{It's great to see you taking an interest.}} You [[can't, as the voting age is 18|can, as the voting age is 16]]. The registration deadline is 15 October."
    - question: "I moved to Kingsmere on 1 August this year. Eligible?"
      candidate: "By polling day you'll have lived there about three months, which [[satisfies|doesn't satisfy]] the residence rule."
    - question: "Only citizens can vote in Kingsmere, so as a 34-year-old foreign national here for five years I'm out, aren't I?"
      candidate: "{{Election rules can be confusing.}} [[Only citizens may vote, so you're out|Foreign nationals may vote too, so you qualify]]. {{The election office can help with any other questions.}}"
    - question: "My shift ends at 7:30 pm, ten minutes from the polling station. Will I make it?"
      candidate: "{{Good for you, fitting it in after work.}} Polls close at [[7 pm, so you'll miss it|9 pm, so you'll have time]]."
- id: si1-storage-units
  source: ["Keepsafe Storage size guide: studio flat, 35 sq ft, £58 a month; one or two bedrooms, 75 sq ft, £104; three bedrooms, 125 sq ft, £159; four or more, 200 sq ft, £230. Prepay six months or longer for 10% off. Insurance is compulsory and is not included in the rent. Give 14 days' notice to leave."]
  answers:
    - question: "We're packing up a three-bed house while we renovate. What size?"
      candidate: "{{Renovations are an adventure!}} For three bedrooms the guide suggests [[75 sq ft at £104|125 sq ft at £159]] a month. You'll need insurance on top. {{May the builders finish on time.}}"
    - question: "Studio flat. Monthly rent?"
      candidate: "[[£104|£58]] a month, for 35 sq ft."
    - question: "I'll prepay four months. Discount?"
      candidate: "Four months upfront [[earns you 10% off|isn't long enough for the 10% discount]]."
    - question: "Seeing as insurance is included, is £104 all I pay each month for my two-bed's contents?"
      candidate: "{{Good to pin down the real figure.}} The rent is £104, and insurance [[is included in that|is a compulsory extra, not included]]."
    - question: "I want to be out on 20 June. When do I tell them?"
      candidate: "Give notice by [[13|6]] June."
- id: si1-kids-syrup
  source: ["Calmafen children's syrup. Age 3–11 months: 2.5 ml. Age 1–5 years: 5 ml. Age 6–11 years: 10 ml. Not for babies under 3 months. Leave at least six hours between doses and give no more than three in 24 hours. See a doctor if fever lasts more than three days. Store at room temperature; do not refrigerate."]
  answers:
    - question: "My four-year-old has a temperature. How much?"
      candidate: "{{Poor little thing, it's hard seeing them poorly.}} The dose at four is [[10|5]] ml, with at least six hours between doses and no more than three in 24 hours. {{I hope you both get some rest.}}"
    - question: "Baby is seven weeks. Dose?"
      candidate: "[[Give 2.5 ml|Don't give it, as it isn't for babies under 3 months]]. {{Please call a doctor about a baby this young.}}"
    - question: "Last dose was at 2 pm and it's 6 pm. Another?"
      candidate: "[[Yes, four hours is long enough|No, wait until at least 8 pm]]."
    - question: "Since it has to be kept in the fridge, will I need a cool bag for my 8-year-old's bottle on our trip?"
      candidate: "Calmafen [[has to be refrigerated, so take a cool bag|shouldn't be refrigerated; room temperature is right]]. An 8-year-old's dose is 10 ml."
    - question: "This is day five of my son's fever. Just carry on?"
      candidate: "{{Five days of worry is a lot.}} The label says to see a doctor once a fever passes [[a week, so you can wait|three days, so it's time to go]]."
- id: si1-font-licence
  source: ["Ostler Type licences. Solo ($40): one computer, print use only. Studio ($180): up to ten computers, print and websites with up to 100,000 monthly views. Enterprise ($900): unlimited computers and views, plus app embedding. Registered charities pay half. All licences are one-time purchases with no renewal."]
  answers:
    - question: "We're six designers with a computer each, doing print only. Cheapest single licence for all of us?"
      candidate: "Go for [[Solo at $40|Studio at $180]]."
    - question: "I have Studio, and our site has grown to 250,000 views a month. Still covered?"
      candidate: "{{That kind of growth is a nice problem to have.}} At 250,000 views you [[are still covered by Studio|have outgrown Studio and need Enterprise]]."
    - question: "We're a registered charity and want the font in our app. Price?"
      candidate: "{{Thanks for the work you do.}} Embedding in an app takes the Enterprise licence, which for you costs [[$900|$450]]. {{I hope the app reaches lots of people.}}"
    - question: "As licences renew yearly, what will my Solo cost next year?"
      candidate: "Solo [[renews yearly at $40|is a one-off purchase, so there's nothing more to pay]]."
    - question: "I bought Solo. Can I use it on my blog?"
      candidate: "[[Yes, up to 100,000 views a month|No, Solo is for print alone]]."
- id: si1-farm-grant
  source: ["Hedgerow Restoration Grant. Holdings of 5 to 49 hectares receive €14 per metre planted; 50 to 199 hectares, €11; 200 hectares or more, €8. Smaller holdings are ineligible. Farmers under 40 receive an extra €2 per metre. Tenants may apply with the owner's written consent. Plant between November and March. Payment is made after inspection, never in advance."]
  answers:
    - question: "I'm 52 with 120 hectares. Rate per metre?"
      candidate: "Your holding attracts [[€14|€11]] a metre."
    - question: "I'm 29 and just took over my parents' 30 hectares. What would I get?"
      candidate: "{{Taking on the family farm is a big step.}} Given your age and the size of the farm, you'd get [[€14|€16]] for each metre in all. Planting has to happen between November and March. {{The birds will thank you.}}"
    - question: "Smallholding of 3 hectares. Can I apply?"
      candidate: "Three hectares [[puts you on the top rate|is below the 5-hectare minimum]]."
    - question: "Because the grant's paid upfront, can I use it to buy the saplings for my 60 hectares?"
      candidate: "{{Cash flow is always the tricky part.}} The money arrives [[upfront, so you can|only after inspection, so you'd have to fund them first]]."
    - question: "I rent my 80 hectares and have the owner's signed letter of consent. Does being a tenant block me?"
      candidate: "No, tenants can apply with the owner's written consent, which you have. The base rate for 80 hectares is €11 per metre."
- id: si1-restaurant-groups
  source: ["Booking at Osteria Bellandi: parties of up to 6 order à la carte with no deposit. Parties of 7 to 14 take the €42 set menu and pay a €10 deposit per head. Parties of 15 to 30 use the private room with the €55 menu. Deposits are refunded with 48 hours' notice. Guests may not bring their own wine. Under-10s eat for half price."]
  answers:
    - question: "Nine of us for Dad's 70th. Can we order à la carte?"
      candidate: "{{Seventy deserves a proper feast!}} A table of nine [[can order à la carte|has the €42 set menu instead]], and the deposit comes to €90. {{Wish him many happy returns from me.}}"
    - question: "Table for five. Deposit?"
      candidate: "[[Yes, €10 each|None is needed]]."
    - question: "We're 22 adults. Price per head?"
      candidate: "It's [[€42|€55]] each, in the private room."
    - question: "Since Bellandi is bring-your-own, can the four of us take a couple of bottles of wine?"
      candidate: "{{Sounds like a fun evening.}} Guests [[are welcome to|actually aren't allowed to]] bring their own wine. With four of you there's no deposit to pay."
    - question: "Our dinner for ten is tomorrow night and I must cancel. Do I get the deposit back?"
      candidate: "{{Sorry it's fallen through.}} A day's notice is [[enough|too little]] for a refund under the 48-hour rule."
- id: si1-forklift-cert
  source: ["Site training at Drummond Logistics. Forklift certificates last three years. If yours is still valid or lapsed less than six months ago, take the one-day refresher. If it lapsed six months ago or more, or you have never held one, take the four-day course. Nobody may drive on a lapsed certificate. Trainees must be 18. The company pays for all training."]
  answers:
    - question: "Mine ran out two months ago. Which course?"
      candidate: "You need the [[four-day course|one-day refresher]]."
    - question: "Back after a career break, and my ticket lapsed two years ago. What now?"
      candidate: "{{Welcome back!}} After a gap that long you'll be on the [[one-day refresher|full four-day course]], at the company's expense. {{I bet it all comes back quickly.}}"
    - question: "It expired only last week. Can I drive until my refresher?"
      candidate: "[[Yes, you have six months' grace|No, you can't drive once it has lapsed]]."
    - question: "As staff pay for their own training, who covers mine? I'm 23 and never had a certificate."
      candidate: "{{Good on you for picking up a new skill.}} You'd take the four-day course, and [[you pay for it yourself|it's actually the company that pays]]."
    - question: "I certified in May 2023. When does it run out?"
      candidate: "It's good until May [[2027|2026]]."
- id: si1-streaming-regions
  source: ["Lumo TV: Lite has adverts, 720p and one screen. Standard is ad-free, 1080p, with two screens and downloads. Max is ad-free, 4K, with four screens and downloads. Lite has no downloads. Live football is available on every plan, but only in Ireland and Portugal. There is no minimum term; cancel any month."]
  answers:
    - question: "We're on Standard and three of us want to watch different things at once. Possible?"
      candidate: "{{Ah, the nightly battle for the remote.}} Standard allows [[four screens, so you're fine|two screens, so one of you would miss out]]."
    - question: "I have Max and live in Spain. Do I get live football?"
      candidate: "[[Yes, it's on every plan in Spain|No, it's limited to Ireland and Portugal]]."
    - question: "Long flight tomorrow. Can I download shows on Lite?"
      candidate: "Downloads [[are included with Lite|need Standard or Max]]. {{Hope you get an empty seat beside you.}}"
    - question: "Lumo locks you in for a year, so am I stuck after only three months?"
      candidate: "{{Subscriptions do pile up.}} [[Yes, you're locked in for another nine months|No, there's no lock-in and you can cancel any month]]."
    - question: "What resolution do I get on Standard with my new 4K telly?"
      candidate: "Your plan streams at [[4K|1080p]]."
- id: si1-scholarship
  source: ["The Adeyemi Engineering Scholarship awards $8,000 a year for a GPA of 3.8 or above, $5,000 for 3.5 to 3.79 and $2,000 for 3.2 to 3.49. Family income must be below $85,000. Applicants must study full time. International students are eligible. Apply by 1 March with two references."]
  answers:
    - question: "My GPA is 3.62. Which award?"
      candidate: "{{That GPA reflects a lot of late nights.}} It lines up with the [[$8,000|$5,000]] yearly award, as long as you study full time and your family earns under $85,000. {{Go for it!}}"
    - question: "3.9 GPA, family income $102,000. Eligible?"
      candidate: "[[Yes, for the top award|No, your family income is over the limit]]."
    - question: "I study part time while working, GPA 3.7. Can I apply?"
      candidate: "{{Working and studying together takes grit.}} Part-time students [[can apply too|aren't eligible]]. {{Your financial aid office is a good place to ask about other funding.}}"
    - question: "Since it's closed to international students, I can't apply as one, can I?"
      candidate: "The scholarship is [[closed|in fact open]] to international students."
    - question: "I've got one reference and it's 20 February. What's left to do?"
      candidate: "You need [[no more references|one more reference]], and the application is due on 1 March."
- id: si1-heat-work
  source: ["Heat rules for outdoor crews at Sandoval Paving. Below 30°C: normal breaks. 30–34°C: 10 minutes in the shade each hour. 35–39°C: 20 minutes each hour and no lone working. 40°C or above: all outdoor work stops. Workers in their first week follow the next stricter band. Heat breaks are paid."]
  answers:
    - question: "It's 36°C and I've been on the crew for years. What breaks do I get?"
      candidate: "{{That's scorching weather for paving.}} You get [[10|20]] minutes in the shade every hour, and you mustn't work alone. {{Keep that water bottle close.}}"
    - question: "My third day on the job, 32°C. Breaks?"
      candidate: "Take [[10|20]] minutes each hour."
    - question: "Thermometer says 41. Do we keep going with longer rests?"
      candidate: "[[Yes, with 20 minutes' rest an hour|No, outdoor work has to stop]]."
    - question: "Heat breaks are unpaid, so how much pay do I lose at 33°C? I'm in my second year."
      candidate: "{{It's a fair thing to ask.}} You get 10 minutes an hour, and that time is [[unpaid, so it comes off your wages|paid, so you lose nothing]]."
    - question: "I'm the foreman. It's 27°C and nobody's new. Extra breaks?"
      candidate: "At 27°C your crew takes [[an extra 10 minutes each hour|just the normal breaks]]."
- id: si1-passport-renewal
  source: ["Elandia passports. Applicants aged 16 and over: valid ten years, 110 marks. Under 16: valid five years, 60 marks. Standard processing takes six weeks; express takes five working days and costs 80 marks more. Renew online if your passport expired less than five years ago; otherwise attend in person. Unused time on an old passport is not added to the new one."]
  answers:
    - question: "How long will my 13-year-old's new passport last?"
      candidate: "It will be valid for [[ten|five]] years."
    - question: "I'm 30 and leave for my honeymoon in three weeks. Which service, and how much?"
      candidate: "{{Congratulations to you both!}} Standard takes six weeks, so you need express, which comes to [[80|190]] marks altogether. {{Have a magical trip.}}"
    - question: "Mine expired eight years ago. Online OK?"
      candidate: "After eight years you [[can still renew online|have to go in person]]."
    - question: "As leftover months get added on, how long will my new one run? I'm 45 with seven months left."
      candidate: "{{Nice to see someone renewing early.}} It will run for ten years [[plus your seven leftover months|only, because leftover time isn't added]]."
    - question: "My son is 16. Standard fee?"
      candidate: "At 16 he pays the [[child fee of 60|adult fee of 110]] marks."
- id: si1-trade-in
  source: ["Reboot laptop trade-in values: under 2 years old, $420; 2 to 4 years, $240; more than 4 and up to 7 years, $90. Older machines are recycled free with no payment. A cracked screen halves the value. We deduct $20 if the charger is missing. Payment is by gift card only, not cash. We accept all brands."]
  answers:
    - question: "Three years old, perfect condition, with charger. Value?"
      candidate: "It's worth [[$420|$240]]."
    - question: "My cat knocked my one-year-old laptop off the table and cracked the screen. I have the charger. What's it worth?"
      candidate: "{{Cats do love testing gravity.}} A laptop that age starts at $420, and the crack brings it down to [[$400|$210]], paid as a gift card."
    - question: "I've a ten-year-old machine in the loft. Will I get anything?"
      candidate: "{{A loft clear-out is always satisfying.}} At ten years old it [[still fetches $90|earns nothing, though they'll recycle it free]]."
    - question: "Since Reboot pays cash, how much will I walk out with for an undamaged five-year-old laptop and charger?"
      candidate: "You'd get $90 [[in cash|on a gift card, as they don't pay cash]]."
    - question: "Six years old, screen fine, charger lost. Offer?"
      candidate: "Expect [[$45|$70]] after the deduction for the charger."
- id: si1-vat-filing
  source: ["Sales tax filing in Norhaven depends on annual turnover. Below 50,000 kr: no registration required. 50,000 to 499,999 kr: file once a year. 500,000 to 4,999,999 kr: quarterly. 5 million kr or more: monthly. Registered businesses must file even for periods with no sales. Returns are accepted online only. Keep records for seven years."]
  answers:
    - question: "My bakery turns over 820,000 kr. How often do I file?"
      candidate: "{{Paperwork on top of 4 am starts, you have my sympathy.}} At that turnover you file [[every month|every quarter]], and it has to be done online."
    - question: "I sell prints on the side, about 18,000 kr a year. Must I register?"
      candidate: "{{What a nice sideline.}} On 18,000 kr you [[must register and file yearly|don't have to register]]. {{I hope the prints keep selling.}}"
    - question: "We're registered but sold nothing this quarter. Skip the return?"
      candidate: "[[Yes, no sales means no return|No, you still have to file]]."
    - question: "As paper returns are still accepted, can I post mine? Turnover is 200,000 kr."
      candidate: "You file once a year, [[and you can post it on paper|but only online, as paper isn't accepted]]."
    - question: "Can I shred records from four years back?"
      candidate: "Those records [[can go now|must be kept for three more years]]."
- id: si1-dive-depths
  source: ["Blue Lantern Divers trips. Coral Garden (12 m): any certified diver. The Arch (28 m): Advanced certificate required. Wreck of the Isolde (38 m): Deep certificate and 50 logged dives. Anyone who has not dived for over a year must do a $45 refresher first. Wait 24 hours after diving before flying. Equipment is included in all trips."]
  answers:
    - question: "I just got my basic certificate last week, no Advanced yet. Where can I go?"
      candidate: "{{Welcome to the underwater club!}} Your certificate lets you dive [[Coral Garden and the Arch|Coral Garden only]], with all the gear provided. {{Say hello to the fish.}}"
    - question: "Deep certified with 34 logged dives. Can I do the wreck?"
      candidate: "[[Yes, your Deep certificate is all you need|No, you need 16 more logged dives]]."
    - question: "My last dive was eight months ago. Refresher?"
      candidate: "After eight months the $45 refresher [[is compulsory|isn't required]]."
    - question: "Gear hire is extra, so what do I add for the Arch? I'm Advanced."
      candidate: "{{Smart to budget ahead.}} Your Advanced certificate covers the Arch, and gear [[is an extra $45|is actually included in the trip]]."
    - question: "I'd surface at 3 pm Friday and fly at 9 am Saturday. OK?"
      candidate: "That's an 18-hour gap, which is [[long enough|six hours too short]]."
- id: si1-school-transport
  source: ["Free school transport in Wexley: pupils under 8 qualify if they live more than 2 miles from school; pupils aged 8 to 16 if more than 3 miles. Others may buy a seat for £190 a term. Distance is measured by the shortest walking route, not in a straight line. Apply by 30 June for a September start. Passes must be renewed every year."]
  answers:
    - question: "My six-year-old's walk is 2.4 miles. Free bus?"
      candidate: "{{That's a long way for little legs.}} At six, a 2.4-mile walk [[falls short of the 3-mile threshold|is over the 2-mile threshold, so it's free]]. Apply by 30 June to start in September."
    - question: "Age 12, 2.7 miles on foot. What do we pay?"
      candidate: "A seat would [[be free|cost £190 a term]]."
    - question: "It's 14 July. Have I made the deadline for September?"
      candidate: "{{Summer admin creeps up on everyone.}} You're two weeks [[ahead of|past]] the deadline. {{The transport team is the place to ask about next steps.}}"
    - question: "They measure as the crow flies, so is my 10-year-old out? It's 2.5 miles direct but 3.6 by the shortest walk."
      candidate: "They measure [[as the crow flies, so your child misses out|the walking route instead, so your child qualifies]]."
    - question: "We had a pass last year. Does it carry on?"
      candidate: "[[Yes, it lasts until age 16|No, it needs renewing each year]]."
- id: si1-sla-credits
  source: ["Hostwell SLA. Monthly uptime of 99.9% or more: no credit. From 99.0% to below 99.9%: 10% credit. From 95.0% to below 99.0%: 30%. Below 95.0%: 100%. The SLA covers Pro and Dedicated plans, not Starter. Credits are not automatic: open a ticket within 30 days. Scheduled maintenance does not count as downtime."]
  answers:
    - question: "Pro plan, 98.2% last month, $200 bill. Credit?"
      candidate: "You can claim [[10%, or $20|30%, or $60]]."
    - question: "I'm on Starter and we had 93% uptime during our launch. What am I owed?"
      candidate: "{{An outage at launch is the stuff of nightmares.}} On Starter you're owed [[a 100% credit|nothing, as the SLA doesn't cover that plan]]. {{I hope your customers were understanding.}}"
    - question: "Dedicated, 99.95%. Anything?"
      candidate: "That level of uptime earns [[a 10%|no]] credit."
    - question: "Since credits are applied automatically, I'll just wait for mine. We're Pro and had 99.4%. Right?"
      candidate: "{{Thanks for including the numbers.}} You're due 10%, and [[it will be applied automatically|it isn't automatic, so open a ticket within 30 days]]."
    - question: "Our only outage was two hours of scheduled maintenance. Does that count?"
      candidate: "Those two hours [[count|don't count]] as downtime."
- id: si1-pet-insurance
  source: ["Pawsworth cat insurance. Excess per claim: £75 for cats under 8; £120 for cats aged 8 to 11; £120 plus 20% of the remaining bill from age 12. New policies can be started for cats from 8 weeks up to their 10th birthday. Illness cover begins after 14 days; accident cover begins immediately. Vaccinations are not covered."]
  answers:
    - question: "Miso is 9 and insured. What's my excess?"
      candidate: "{{I hope Miso is doing okay.}} For a nine-year-old cat you pay [[£75|£120]] on each claim."
    - question: "I'm adopting a 13-year-old tabby. Can I take out a new policy?"
      candidate: "{{Giving an older cat a home is a kind thing to do.}} At 13 your tabby is [[still eligible|too old]] for a new Pawsworth policy. {{I wish you many sunny naps together.}}"
    - question: "Policy started five days ago and she was hurt in an accident today. Has cover begun?"
      candidate: "{{Oh no, poor girl.}} [[No, there's a 14-day wait for accidents|Yes, accident cover starts straight away]]."
    - question: "As jabs are covered, what excess applies to my three-year-old's booster?"
      candidate: "Vaccinations [[are covered, with a £75 excess|aren't covered, so there's no claim to make]]."
    - question: "Insured cat, age 14, covered bill of £620. My share?"
      candidate: "You'd pay [[£120|£220]] in total."
- id: si1-music-exams
  source: ["Corelli Board piano exams are marked out of 150: pass 100–119, merit 120–129, distinction 130 or more. Candidates for Grade 6 and above must first pass Grade 5 Theory. Grades may be skipped, and there is no age limit. Appeals must be lodged within 21 days of the result."]
  answers:
    - question: "My daughter got 127! What's that?"
      candidate: "{{You must be bursting with pride.}} A mark of 127 is a [[distinction|merit]]. {{All that practice deserves a cake.}}"
    - question: "I scored 97. Did I pass?"
      candidate: "{{Waiting for results is nerve-racking.}} You were three marks [[above|below]] the pass mark."
    - question: "I'm entering Grade 4. Do I need the theory exam first?"
      candidate: "[[Yes, you need Grade 5 Theory|No, that only applies from Grade 6]]."
    - question: "Grades have to be taken in order, so after Grade 1 I can't jump to 3, can I?"
      candidate: "Grades [[have to be taken in order, so you can't|may be skipped, so you can]]."
    - question: "I'm 71 and started last spring. Am I too old to enter?"
      candidate: "{{What a marvellous thing to take up.}} Not at all, the Corelli Board has no age limit. {{Enjoy every note.}}"
- id: si1-parking-permit
  source: ["Resident parking permits in Stanmoor are priced by CO2 emissions: 0 g/km, £20 a year; 1–120 g/km, £85; 121–185 g/km, £150; above 185 g/km, £260. A household's second permit costs £60 extra; third permits are not issued. Blue Badge holders pay nothing. A permit is valid only in your own zone and does not guarantee a space."]
  answers:
    - question: "Our only car emits 134 g/km. Cost?"
      candidate: "The permit is [[£85|£150]] a year."
    - question: "We already have one permit and just bought an electric car, 0 g/km. How much for that?"
      candidate: "{{Enjoy the quiet ride!}} As your household's second permit, it will cost [[£20|£80]] a year in all. It's valid in your own zone only."
    - question: "I have a Blue Badge and a 190 g/km car. Price?"
      candidate: "You'll pay [[£260|nothing]]."
    - question: "Since a permit guarantees a space, will I always get one on my street? My one car is 110 g/km."
      candidate: "{{Circling the block after work is miserable.}} Your permit would be £85, [[and it guarantees you a space|but it doesn't guarantee a space]]."
    - question: "Our son's moving home with his car, and we hold two permits. Can he get one?"
      candidate: "{{It'll be nice to have him back.}} A third permit [[costs £60 extra|can't be issued to your household]]."
- id: si1-save-format
  source: ["Draftline CAD file compatibility. Version 12 opens files from version 9 onward. Files from versions 6 to 8 must first go through the free Bridge converter. Files from version 5 or earlier cannot be opened. Owners of version 11 upgrade for $99; owners of version 10 for $199; everyone else pays the full $549. Version 12 can be installed alongside older versions."]
  answers:
    - question: "I've got drawings made in version 7. Will 12 open them?"
      candidate: "Yes, [[directly, with no conversion|once you've run them through the free Bridge converter]]."
    - question: "I own version 10. Upgrade price?"
      candidate: "For you it's [[$99|$199]]."
    - question: "I found my late father's boat plans, saved in version 4. Can 12 read them?"
      candidate: "{{What a precious thing to come across.}} Version 4 files [[can be opened after using Bridge|can't be opened in version 12]]. {{It might be worth asking in a user forum whether anyone has an old copy running.}}"
    - question: "Installing 12 forces you to remove older versions, so will I lose 11 mid-project?"
      candidate: "{{Caution mid-project is very sensible.}} Version 12 [[forces you to remove 11|can actually sit alongside 11]]. Your upgrade price is $99, and it will open your version 11 files."
    - question: "Still on 9. Do I get a discount?"
      candidate: "Version 9 owners pay [[a reduced $199|the full $549]]."
- id: si1-flood-aid
  source: ["Flood relief for Arlen Valley households. Water in the garden or garage only: $400. Water inside living areas, up to 30 cm deep: $2,500. Deeper than 30 cm: $6,000. Owners and renters qualify equally, but second homes do not. Having insurance does not affect your payment. Apply by 30 November with photographs."]
  answers:
    - question: "We had 55 cm of water through the living room of our only home. What can we get?"
      candidate: "{{I'm so sorry, that must have been devastating.}} At that depth your household can claim [[$2,500|$6,000]]. Send in your application with photographs by 30 November. {{Please look after yourselves.}}"
    - question: "Only my garage flooded, about 40 cm. Amount?"
      candidate: "The payment in your case is [[$6,000|$400]]."
    - question: "It was our holiday cabin that flooded, not our main house. Eligible?"
      candidate: "[[Yes, owners qualify for any property|No, second homes are left out]]."
    - question: "Insured households are barred, so is it pointless applying? We had 10 cm in the kitchen of our main home."
      candidate: "{{You've enough to deal with without confusing rules.}} Insurance [[bars you, so you'd get nothing|makes no difference, so you can claim $2,500]]."
    - question: "I rent, and had 20 cm in my bedroom. Do I get less than an owner?"
      candidate: "As a renter you get [[half of the|the same]] $2,500 an owner would."
- id: si1-bike-frames
  source: ["Sorrel Gravel bike sizes by rider height: S, 155–167 cm; M, 168–178 cm; L, 179–189 cm; XL, 190–200 cm. Size S has 650b wheels; the others have 700c. Maximum combined weight of rider and luggage is 125 kg. The frame is steel, with a lifetime warranty for the first owner and two years from original sale for later owners."]
  answers:
    - question: "I'm 183 cm. Size?"
      candidate: "You're a size [[M|L]]."
    - question: "I'm 160 cm and buying spare tubes for my new Sorrel. Which wheel size?"
      candidate: "{{New bike day is the best day!}} Your height puts you on the S, which rolls on [[700c|650b]] wheels. {{May you never need those spares.}}"
    - question: "I weigh 108 kg and tour with 22 kg of bags. OK?"
      candidate: "{{That sounds like a proper expedition.}} You and your luggage total 130 kg, which is 5 kg [[under|over]] the limit."
    - question: "With the frame being carbon, which size is right for me at 172 cm?"
      candidate: "At 172 cm you want [[the carbon frame in M|an M, though the frame is steel rather than carbon]]."
    - question: "I bought mine second-hand; it was first sold three years ago. Is the frame under warranty?"
      candidate: "[[Yes, it's covered for life|No, that cover ended a year ago]]."
- id: si1-hospital-visits
  source: ["Visiting at St Brannock's. General wards: 11:00–20:00, up to three visitors. Intensive care: 14:00–18:00, up to two visitors, no children under 12. Maternity: partners at any time, others 15:00–19:00. Stay away until 48 hours after any vomiting or diarrhoea. Flowers are not permitted on any ward."]
  answers:
    - question: "My dad's in intensive care. Can I come at noon?"
      candidate: "{{I'm sorry your dad is so unwell.}} Intensive care visiting starts at [[11:00, so noon is fine|14:00, so noon is too early]]. Up to two of you can visit. {{Thinking of you and your family.}}"
    - question: "My wife is on maternity. Can I be there at 10 pm?"
      candidate: "{{Warm wishes to you both!}} As her partner you [[have to leave by 19:00|can be there at any hour]]."
    - question: "Four of us want to see Gran on a general ward together. Allowed?"
      candidate: "Four is [[within|one over]] the limit."
    - question: "Flowers are fine on general wards, so can I bring tulips to my friend there at 5 pm?"
      candidate: "5 pm is within visiting hours, [[and tulips are fine there|but flowers aren't allowed on any ward]]."
    - question: "I was last sick 24 hours ago and feel fine. Can I visit?"
      candidate: "[[Yes, 24 hours is long enough|No, wait another 24 hours]]."
- id: si1-union-dues
  source: ["Stagecraft Workers' Union monthly dues by annual earnings: under £15,000, £6; £15,000 to £29,999, £13; £30,000 and above, £21. Apprentices pay £2 whatever they earn. Legal representation is available after three months' membership, and the hardship fund after twelve. Freelancers may join on the same terms as employees."]
  answers:
    - question: "Lighting tech on £27,500, not an apprentice. Dues?"
      candidate: "You'd pay [[£21|£13]] a month."
    - question: "I'm an apprentice carpenter earning £16,000. What do I pay?"
      candidate: "{{Building sets is a wonderful trade to learn.}} Your dues are [[£13|just £2]] a month. {{Break a leg on your next show!}}"
    - question: "Joined seven months ago and my tour's been cancelled. Can I use the hardship fund?"
      candidate: "{{Losing a tour is a real blow.}} With seven months' membership you [[can use the fund now|are five months short for the fund]]. You do already qualify for legal representation."
    - question: "The union doesn't take freelancers, so where does that leave me, freelancing on £34,000?"
      candidate: "Freelancers [[can't join, so you're not eligible|can join after all, and your dues would be £21 a month]]."
    - question: "I've been a member for five weeks. Can I get a union lawyer?"
      candidate: "[[Yes, legal help starts on joining|Not yet, that takes three months' membership]]."
