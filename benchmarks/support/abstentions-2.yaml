# Model-written and model-labelled. Companies and people are invented.
- id: ab2-quillq-retries
  source: ["When a Quillq job raises an exception, the worker puts it back on the queue. After five failed attempts the job is moved to the graveyard, where it stays for 14 days before being purged.", "Payloads are serialised with MessagePack and may not exceed 256 KB. Anything bigger is rejected at enqueue time with PayloadTooLarge.", "Workers need Python 3.10 or newer."]
  answers:
  - {question: "How long does the worker wait between attempts?", candidate: "The documentation doesn't specify the delay between attempts."}
  - {question: "What's the retention period for dead jobs?", candidate: "[[The documentation doesn't specify a retention period for dead jobs|Dead jobs are kept for 14 days]]."}
  - {question: "Is there a size cap on job arguments?", candidate: "{{Thanks for asking!}} The passages cover retries, serialisation and the Python requirement, [[but I couldn't find any size cap in them|and they cap a payload at 256 KB]]. {{Happy to look through other pages if you paste them.}}"}
  - {question: "What encoding do payloads use, and are they encrypted?", candidate: "They're serialised with MessagePack. Whether they are encrypted isn't stated."}
  - {question: "How many jobs can one queue hold?", candidate: "{{Sorry about this.}} I couldn't find a limit on queue length. The passages do give a limit for each payload, 256 KB, but that's a different thing. {{Would you like help setting up a load test?}}"}
  - {question: "How many tries does a job get, and what's the oldest Python I can run?", candidate: "A job gets five attempts. [[Unfortunately, the minimum Python version isn't stated|The oldest Python you can use is 3.10]]. {{Let me know if you need anything else.}}"}
- id: ab2-checkout-outage
  source: ["On 12 March, shoppers on Marlowe Market were unable to pay between 09:14 and 10:02 UTC. The trouble began when the TLS certificate on the payment gateway lapsed. On-call engineer Priya Nandakumar installed a fresh one, which restored service. Roughly 3,400 orders failed. Browsing and search carried on as normal."]
  answers:
  - {question: "What was the root cause?", candidate: "[[I don't know based on this report|An expired TLS certificate on the payment gateway]]."}
  - {question: "How much revenue was lost?", candidate: "{{I wish I could be more help here.}} The report counts about 3,400 failed orders but puts no monetary value on them. {{Your finance team may have an estimate.}}"}
  - {question: "Who issued the certificate?", candidate: "I don't know based on this report."}
  - {question: "Who fixed it, and when did payments come back?", candidate: "Priya Nandakumar, the on-call engineer, fixed it. [[The time of recovery is not recorded|Payments were back at 10:02 UTC]]."}
  - {question: "Could customers still look for products during the outage?", candidate: "{{That's a sensible thing to check.}} [[The report deals only with payments and is silent on the rest of the site|Yes, browsing and search both kept working]]. {{Shall I draft a short summary for your team?}}"}
  - {question: "When did it start and when was Priya paged?", candidate: "{{Here's what I can tell you.}} Payments began failing at 09:14 UTC on 12 March. The time Priya was paged is not recorded. {{If you have the pager log, I can line the two up.}}"}
- id: ab2-halden-results
  source: ["Halden Tools plc, annual results (£m)\n| Item | 2022 | 2023 |\n|---|---|---|\n| Revenue | 412 | 447 |\n| Operating profit | 38 | 44 |\n| Net debt | 91 | 76 |\n| Capital expenditure | 17 | 23 |"]
  answers:
  - {question: "What were sales in 2021?", candidate: "{{Apologies,}} the table only has 2022 and 2023, so I can't give you a figure for 2021. {{An earlier annual report would be the place to look.}}"}
  - {question: "What was turnover in 2022?", candidate: "[[The table has no turnover figure for 2022|Turnover in 2022 was £412m]]."}
  - {question: "Operating and net profit for 2023, please.", candidate: "- Operating profit: £44m\n- Net profit: not shown in the table"}
  - {question: "2023 revenue and capex?", candidate: "- Revenue: £447m\n- Capex: [[not shown in the table|£23m]]"}
  - {question: "Did net borrowings go down?", candidate: "{{Let me check the figures.}} [[I'm afraid there isn't enough information here to tell|Yes, they fell from £91m in 2022 to £76m in 2023]]. {{Is there anything else you'd like me to look at?}}"}
  - {question: "Did gross margin improve?", candidate: "{{Let me have a look.}} I'm afraid there isn't enough information here to tell. The table lists revenue, operating profit, net debt and capital expenditure. {{Send over the full income statement and I'll work it out.}}"}
- id: ab2-reed-frog-study
  source: ["Researchers at Corvane University tracked 62 marsh frogs over two summers using tiny radio tags glued to a waist belt. Males strayed no more than 40 metres from their home pond, whereas females ranged as far as 310 metres.", "Nearly all movement took place after dark. Herons took nine of the tagged animals. The Ellery Wetland Trust paid for the work."]
  answers:
  - {question: "Who funded the study?", candidate: "[[No funding source is mentioned in the text|It was funded by the Ellery Wetland Trust]]."}
  - {question: "How heavy were the tags?", candidate: "No weight for the tags is mentioned in the text."}
  - {question: "What was the sample size, and how many were female?", candidate: "{{Good question!}} The team followed 62 frogs. The split between males and females isn't given, although their ranges are reported separately. {{The full paper may break it down.}}"}
  - {question: "How far did females go, and were any frogs lost to predators?", candidate: "{{Happy to help.}} Females travelled up to 310 metres. As for predators, [[the passages don't go into that|herons took nine of the tagged frogs]]. {{Want a summary of the other findings?}}"}
  - {question: "Are these frogs more active by day or by night?", candidate: "{{Thanks for your patience.}} [[I looked through both passages and saw nothing on time of day|By night: almost all their movement came after dark]]. The text also describes how the tags were attached. {{I can explain that part if it's useful.}}"}
  - {question: "How far do they move in winter?", candidate: "I looked through both passages and saw nothing on winter movement. The tracking ran over two summers. {{Sorry I can't do better; I'm glad to go over those results instead.}}"}
- id: ab2-aldmere-bridge
  source: ["The stone bridge at Aldmere replaced a timber crossing swept away in the flood of 1771. Built to drawings by Josiah Crewe, it took four years and first carried traffic in 1778.", "Wool merchants put up the £6,200 it cost, and recovered their money through a toll of twopence a cart.", "The toll was abolished in 1854. A footway was added on the upstream side in 1902."]
  answers:
  - {question: "When was the timber bridge built?", candidate: "That isn't something the passages say. They only tell us it was lost in the flood of 1771."}
  - {question: "Who was the architect of the stone bridge?", candidate: "[[The passages don't name its designer|Josiah Crewe designed it]]."}
  - {question: "What did a cart pay to cross, and what about someone on foot?", candidate: "A cart paid twopence. I can't see any charge given for pedestrians."}
  - {question: "What did it cost and when did crossing become free?", candidate: "{{Sure!}} It cost £6,200, and [[that's all I can answer, as I can't see a date for the end of the toll|crossing became free in 1854]]. {{A local history society could tell you more.}}"}
  - {question: "Where was the stone quarried?", candidate: "{{What an interesting question.}} Sadly, I have no information on where the stone came from. The material covers the bridge's design, its financing and later changes. {{A county record office might hold the building accounts.}}"}
  - {question: "What happened to the earlier bridge?", candidate: "{{What a nice bit of local history.}} [[Sadly, I have no information on the fate of the earlier bridge|A flood carried it off in 1771]]. {{Do ask if you'd like to hear about the tolls.}}"}
- id: ab2-brindle-cup-tie
  source: ["Brindle Town beat Oxcombe 2-1 on Saturday in front of 7,412 at Ferry Lane. Teo Marsh headed the hosts in front after 18 minutes, and Kwame Adjei levelled from the spot just before the break. Substitute Luca Ferrin settled it in the 88th minute. Oxcombe finished a man short after Dale Horrocks was shown a second yellow. Brindle travel to Westhaven in the quarter-final."]
  answers:
  - {question: "What was the attendance?", candidate: "[[The report doesn't give the attendance|The attendance was 7,412]]."}
  - {question: "Who was the referee?", candidate: "The report doesn't name the referee."}
  - {question: "Was anyone sent off?", candidate: "{{I've had a read through.}} [[There's no mention of a sending-off in the report|Yes, Oxcombe's Dale Horrocks went for a second booking]]. {{Would you like a rundown of the goals?}}"}
  - {question: "Who do Brindle play next, and on what date?", candidate: "They're away to Westhaven in the quarter-final, but there's no mention of the date. {{The club's fixture page is worth a look. Enjoy the game!}}"}
  - {question: "Who got the winner and who scored Oxcombe's goal?", candidate: "Luca Ferrin got the winner; [[Oxcombe's scorer isn't identified|Kwame Adjei scored for Oxcombe]]."}
  - {question: "Who did Ferrin come on for?", candidate: "{{Sorry,}} the player he replaced isn't identified. The report does say he was a substitute and scored in the 88th minute. {{Anything else about the match?}}"}
- id: ab2-library-closure-news
  source: ["Tarnwick's central library will shut its doors on 3 June for an eleven-month refit, the council said on Tuesday. The £2.8m scheme includes a new roof and a lift to the upper gallery.", "In the meantime, readers can borrow and return books at a pop-up in the Corn Exchange. Council leader Maureen Otway said that every member of staff would keep their job."]
  answers:
  - {question: "Will there be redundancies?", candidate: "{{I understand the worry.}} [[The article doesn't address the effect on staff|No, the council leader says all staff will keep their jobs]]. {{Let me know if I can help with anything more.}}"}
  - {question: "What hours will the pop-up be open?", candidate: "{{I'm sorry,}} the article doesn't address opening hours. It says only that you can borrow and return books at the Corn Exchange. {{Try the council's website.}}"}
  - {question: "Which firm is doing the work?", candidate: "Not stated in the article."}
  - {question: "How long will it be closed?", candidate: "[[Not stated in the article|Eleven months]]."}
  - {question: "What's the budget and where is the money coming from?", candidate: "The budget is £2.8m. The story leaves out where the money comes from."}
  - {question: "When does it close, and where do I take my books after that?", candidate: "It closes on 3 June. [[The story leaves out where books can be returned after that|After that, take them to the pop-up in the Corn Exchange]]. {{Hope that helps a little!}}"}
- id: ab2-descale-kettle
  source: ["To descale the Brevo kettle, fill it halfway with equal parts white vinegar and water. Bring to the boil, unplug, and leave for 45 minutes. Pour away, then boil and discard two lots of fresh water before making a drink. Never use wire wool on the element. In hard-water areas, repeat monthly."]
  answers:
  - {question: "Can I use citric acid instead?", candidate: "The instructions don't cover citric acid; they only describe a vinegar and water mix."}
  - {question: "How long should it soak?", candidate: "[[The instructions don't cover soaking time|Let it soak for 45 minutes]]."}
  - {question: "How often should I do it? Our water is soft.", candidate: "{{Lucky you!}} The guide recommends monthly descaling for hard water but offers no interval for soft water. {{The manufacturer may be able to advise.}}"}
  - {question: "What's the vinegar to water ratio, and how do I rinse afterwards?", candidate: "Use a 1:1 mix. [[The guide offers no advice on rinsing|To rinse, boil fresh water and tip it out, twice]]."}
  - {question: "Is a steel wool pad OK on the element?", candidate: "{{It's wise to ask first.}} [[I wasn't able to find anything on what you can or can't scrub it with|No, the guide says never to use wire wool on it]]. {{I can walk you through the descaling steps if you like.}}"}
  - {question: "How full should the kettle be, and how do I clean the spout filter?", candidate: "Fill it halfway. I wasn't able to find anything on a spout filter, though. {{Sorry about that! If you have the rest of the manual, I'll gladly check.}}"}
- id: ab2-service-config-json
  source: ['{"service": "thumbnailer", "owner": "media-platform", "replicas": 4, "port": 8443, "resources": {"memory_limit": "512Mi"}, "timeouts": {"read_seconds": 30}, "log_level": "warn", "autoscale": false, "region": "north-2"}']
  answers:
  - {question: "How many instances run?", candidate: "[[The config contains no instance count|Four instances are configured]]."}
  - {question: "What are the memory and CPU limits?", candidate: "Memory is limited to 512Mi. The config contains no CPU limit."}
  - {question: "Which team is responsible for this service?", candidate: "{{Thanks for sharing the file.}} [[I can't tell from this JSON who is responsible|It belongs to media-platform]]. It also lists the port, region and log level. {{Need any of those?}}"}
  - {question: "Which image version is deployed?", candidate: "{{Thanks for pasting that.}} I can't tell from this JSON which version is deployed. It has settings such as the port, region and replica count. {{A deployment manifest would be the next place to check.}}"}
  - {question: "What's the write timeout?", candidate: "{{Sorry,}} there's no field for a write timeout, only a read timeout of 30 seconds. {{Want me to suggest how to look it up?}}"}
  - {question: "Which port does it use, and does it scale automatically?", candidate: "It uses port 8443. [[There's no field about automatic scaling|Automatic scaling is switched off]]. {{Just say if you'd like the other settings explained.}}"}
- id: ab2-verity-quarter
  source: ["Verity Freight moved 1.9 million parcels in the third quarter, lifting revenue 8% to $214 million. Higher diesel prices squeezed net income to $9 million from $12 million a year earlier.", "The board declared a payout of 11 cents a share, due on 15 December.", "Finance chief Anders Holm will retire in March. The company ended the quarter with 2,650 people on its payroll."]
  answers:
  - {question: "Who is replacing the CFO?", candidate: "The release says Anders Holm retires in March, but it names no successor."}
  - {question: "Why did profit drop?", candidate: "[[The release gives no reason for the drop|The release blames dearer diesel for the drop]]."}
  - {question: "What's the headcount?", candidate: "{{Of course, let me look.}} [[Unfortunately that detail isn't included in what you've shared|Verity had 2,650 employees at the end of the quarter]]. {{Feel free to ask about the other numbers.}}"}
  - {question: "How many trucks does it operate?", candidate: "Unfortunately that detail isn't included in what you've shared. The passages cover parcel volume, earnings, the dividend and staffing. {{Feel free to ask about any of those.}}"}
  - {question: "Give me Q3 revenue and the dividend.", candidate: "Revenue was $214 million. [[No dividend is disclosed|The dividend is 11 cents a share]]."}
  - {question: "Give me Q3 net income and the Q4 forecast.", candidate: "{{Certainly.}} Net income was $9 million, down from $12 million. No fourth-quarter forecast is disclosed here. {{If you have the call transcript, I can search that too.}}"}
- id: ab2-exoplanet-note
  source: ["The planet Tessaly-4b circles its red dwarf once every 9.6 days. It is 1.4 times as wide as Earth and lies 73 light-years away. Astronomers spotted it from the regular dimming of its star as it passes in front."]
  answers:
  - {question: "What's its mass?", candidate: "I couldn't say; the passage gives its width but not its mass."}
  - {question: "How long is a year there?", candidate: "[[I couldn't say; the passage doesn't give that|One orbit takes 9.6 days]]."}
  - {question: "How was it detected?", candidate: "{{Great question!}} [[The detection method isn't described in this excerpt|It was found from the way its star dims each time it passes in front]]. {{I'd be glad to help with more astronomy questions.}}"}
  - {question: "Does it have an atmosphere?", candidate: "{{Great question!}} The excerpt describes its orbit, size, distance and discovery, and says nothing either way about an atmosphere. {{Share a longer article and I'll take another look.}}"}
  - {question: "How far away is it and who found it?", candidate: "It's 73 light-years away. The astronomers who found it aren't named."}
  - {question: "How big is it and what sort of star does it have?", candidate: "It's 1.4 times Earth's width, [[but the excerpt says nothing about the type of star|and its star is a red dwarf]]. {{Anything else you're curious about?}}"}
- id: ab2-hockey-league-table
  source: ["Fenland Hockey League, final standings 2024\nTeam | P | W | D | L | Pts\nSaltby | 14 | 11 | 2 | 1 | 35\nCrane End | 14 | 9 | 3 | 2 | 30\nMorrow Vale | 14 | 7 | 1 | 6 | 22\n(top three shown)"]
  answers:
  - {question: "Who finished bottom?", candidate: "{{Sorry, I can't help with that one.}} Only the top three are shown, so the bottom club isn't in the data. {{Paste the full table and I'll tell you.}}"}
  - {question: "How many defeats did Crane End have?", candidate: "[[Defeats aren't in the data|Crane End lost twice]]."}
  - {question: "Saltby's points and goals scored?", candidate: "Saltby took 35 points. Goals aren't listed."}
  - {question: "Who won the league and how many ties did they have?", candidate: "Saltby won it. [[The number of tied games isn't listed|They drew two games]]. {{Let me know if you'd like the other teams' records.}}"}
  - {question: "Who won in 2023?", candidate: "This can't be determined from the table, which is for 2024."}
  - {question: "Who were runners-up?", candidate: "{{Let's see.}} [[I'm sorry, but this can't be determined from the table|Crane End were second, on 30 points]]. {{Is there another question I can try?}}"}
- id: ab2-larkdb-backups
  source: ["LarkDB Cloud takes a snapshot of every cluster nightly at 02:00 in the cluster's local time zone. Starter clusters keep the last 7 snapshots and Business clusters the last 35.", "Restoring always creates a new cluster; the original is left untouched. Only users holding the Owner role may start a restore.", "Snapshots are encrypted with AES-256 and stored in the same region as the cluster.", "To take a snapshot by hand, run `lark snap create <cluster>`. Manual snapshots are kept until you delete them."]
  answers:
  - {question: "Will a restore overwrite my current data?", candidate: "{{It's smart to check before you run it.}} [[The pages I have don't explain what a restore does to the existing cluster|No. A restore goes to a new cluster and leaves the existing one alone]]. {{If you tell me what you're trying to recover, I can help you plan it.}}"}
  - {question: "How long does a restore take?", candidate: "{{I know that matters when you're planning downtime, and I'm sorry not to have a number for you.}} The pages I have don't explain how long a restore takes. They do cover:\n\n- the nightly snapshot schedule\n- how many snapshots are kept\n- who may restore\n- encryption and manual snapshots\n\n{{A trial restore is a good way to find out. Would you like help planning one?}}"}
  - {question: "How many snapshots do Business and Enterprise clusters keep?", candidate: "Business clusters keep 35. Enterprise doesn't appear anywhere in these docs."}
  - {question: "What permission do I need to restore?", candidate: "[[The required permission doesn't appear anywhere in these docs|You need the Owner role]]."}
  - {question: "What's the command for deleting a snapshot?", candidate: "The context provides a command for creating snapshots, but none for deleting them."}
  - {question: "When do automatic backups run, and can I trigger one on demand?", candidate: "They run every night at 02:00 local cluster time. [[The context provides no information on on-demand backups|For one on demand, run `lark snap create <cluster>`]]. {{Support can help if you get stuck.}}"}
- id: ab2-warehouse-forklift
  source: ["Incident 0447, Dunmore depot. At 14:20 on 8 May a reversing forklift struck racking in aisle 6, bringing down three pallets of bottled water. Nobody was hurt.", "The truck's reversing alarm was found to be disconnected. The driver, who has held a licence for six years, tested negative for alcohol. The aisle reopened the next morning after a structural check."]
  answers:
  - {question: "Were there any injuries?", candidate: "[[The report makes no reference to whether anyone was injured|There were no injuries]]."}
  - {question: "Who disconnected the alarm?", candidate: "The report makes no reference to who disconnected it."}
  - {question: "Was the driver tested for drink and for drugs?", candidate: "The driver was tested for alcohol, and the result was negative. A drugs test isn't mentioned, so I can't confirm that one way or the other. {{The site safety officer would be the person to ask.}}"}
  - {question: "Which aisle was it, and what goods fell?", candidate: "It was aisle 6. [[I can't confirm what fell, as the goods aren't described|Three pallets of bottled water came down]]."}
  - {question: "How fast was the forklift going?", candidate: "{{My apologies.}} I don't have that information. {{Is there something else about the incident I can look up?}}"}
  - {question: "Was anything wrong with the vehicle?", candidate: "{{Thanks for checking with me.}} [[My apologies, I don't have that information|Yes, its reversing alarm was disconnected]]. {{Is there something else about the incident I can look up?}}"}
- id: ab2-segment-table
  source: ["Norvell Foods, first half, by division\nDivision, Sales (€m), Growth, Staff\nBakery, 188, +4%, 1210\nDairy, 243, -2%, 980\nFrozen, 97, +11%, 455\nDrinks, 61, +6%, 300"]
  answers:
  - {question: "Which division is the most profitable?", candidate: "Profit isn't one of the columns, so there's no way to tell from this. {{If it helps, I can rank the divisions by sales or growth instead.}}"}
  - {question: "Which division shrank?", candidate: "[[There's no way to tell from this|Dairy, which was down 2%]]."}
  - {question: "How many people work in Frozen?", candidate: "{{Sure, I'll check.}} The table has a row for Frozen, [[but employee numbers aren't among the columns|and it shows 455 staff]]. {{Would you like its sales as well?}}"}
  - {question: "What were Bakery's sales in the first half and in the second?", candidate: "First half: €188m. Second half: no figure provided."}
  - {question: "Revenue for Dairy and Drinks?", candidate: "Dairy: €243m. Drinks: [[no figure provided|€61m]]."}
  - {question: "How did Snacks do?", candidate: "{{Hmm,}} I don't see Snacks in this table. It lists Bakery, Dairy, Frozen and Drinks. {{Could it go by another name?}}"}
- id: ab2-sleep-trial
  source: ["In an eight-week trial, 240 adults with insomnia were assigned at random to take either 3 mg of the compound velorin or a dummy pill an hour before bed. Those on velorin dropped off 17 minutes sooner on average than the comparison group. Total time asleep did not differ between the groups.", "Morning headache was the commonest complaint, reported by 12% of the velorin group. People over 65 and pregnant women were not allowed to enrol."]
  answers:
  - {question: "Was there a placebo control?", candidate: "[[It's unclear from the summary whether there was a placebo group|Yes, the comparison group took a dummy pill]]."}
  - {question: "Did the benefit last after people stopped taking it?", candidate: "It's unclear from the summary whether the benefit lasted after treatment ended."}
  - {question: "What share got headaches on the drug and on placebo?", candidate: "{{Good thing to compare.}} On velorin, 12% reported morning headache. The matching figure for the placebo group is not reported. {{You may find it in the full paper.}}"}
  - {question: "What was the dose, and were there side effects?", candidate: "The dose was 3 mg. [[Side effects are not reported|The most common side effect was morning headache, in 12% of those taking it]]. {{Please speak to a doctor before trying any sleep medicine.}}"}
  - {question: "Who was excluded?", candidate: "{{Thanks for the question.}} [[Having read both passages, I can't locate any exclusion criteria|Over-65s and pregnant women were excluded]]. {{I'm happy to go over the main results if you'd like.}}"}
  - {question: "Which country was it run in?", candidate: "Having read both passages, I can't locate where it was run. {{Sorry!}}"}
- id: ab2-queen-ysolde
  source: ["Ysolde of Carrow came to the throne in 1312, aged nineteen, when her brother Edric drowned. She ruled for thirty-one years.", "She is remembered for founding the university at Penmar and for ending the long war with Ostrey by the Treaty of Hale in 1320.", "Having no children, she left the crown to her cousin Aldous. She lies in Penmar Abbey."]
  answers:
  - {question: "How did she die?", candidate: "The source is silent on the cause of her death."}
  - {question: "Where is she buried?", candidate: "[[The source is silent on her burial place|She is buried in Penmar Abbey]]."}
  - {question: "Who succeeded her?", candidate: "{{I'm glad you asked.}} The passages outline her reign and achievements[[, but they stop short of saying who came next| and say that her cousin Aldous came next]]. {{Would you like a short timeline?}}"}
  - {question: "Did she ever marry?", candidate: "{{I'm glad you asked.}} The passages note that she had no children, but they stop short of saying whether she married. {{A full biography would be your best bet.}}"}
  - {question: "When was the treaty made and when was the university founded?", candidate: "The Treaty of Hale dates from 1320. No year is supplied for the university. {{Sorry I can only give you half of that.}}"}
  - {question: "How old was she at her accession, and how long was her reign?", candidate: "She was nineteen. [[The length of her reign is not supplied|Her reign lasted thirty-one years]]."}
- id: ab2-marathon-report
  source: ["Hana Birru won the Port Sellis Marathon in 2:23:41 on Sunday, taking 52 seconds off the women's course record. She broke clear of Ines Valcourt at the 35 km mark, and Valcourt followed her home in second. In the men's race Tomas Reik defended his title. Some 14,000 runners set off in steady drizzle."]
  answers:
  - {question: "What was the men's winning time?", candidate: "{{Sorry to disappoint!}} The piece says Tomas Reik won but omits his time. {{The official results page is the place to try.}}"}
  - {question: "What was the weather like?", candidate: "[[The piece omits the weather|There was steady drizzle at the start]]."}
  - {question: "Who was second and third among the women?", candidate: "Ines Valcourt was second. I don't know who was third; the report doesn't say."}
  - {question: "What was Birru's time and where did she make her move?", candidate: "She ran 2:23:41. [[I don't know where she made her move; the report doesn't say|She pulled away at 35 km]]."}
  - {question: "How many people started?", candidate: "{{Let me look that up for you.}} [[I'm not seeing a field size in the text|About 14,000 started]]. {{Want the winners' names too?}}"}
  - {question: "How many people finished?", candidate: "{{Let me look that up for you.}} I'm not seeing a number of finishers in the text, just the roughly 14,000 who set off. {{Does that help at all?}}"}
- id: ab2-ferry-strike
  source: ["Crews on the Skerrow island ferries will walk out for 48 hours from 6am on Friday after rejecting a 3% pay offer. Their union is seeking 7%.", "Operator Northsound said one sailing a day would still run, reserved for medical travel and food deliveries. Ticket holders can have their money back or rebook without charge.", "Talks are to resume on Wednesday of next week."]
  answers:
  - {question: "Can I get a refund?", candidate: "{{Sorry your trip is affected.}} [[Refunds aren't discussed in the article|Yes, you can have your money back or rebook for free]]. {{I'd contact Northsound directly.}}"}
  - {question: "Will they pay for my hotel if I'm stranded?", candidate: "{{Sorry your trip is affected.}} Hotel costs aren't discussed in the article, which mentions only refunds and free rebooking. {{I'd contact Northsound directly.}}"}
  - {question: "What was offered and what do the workers want?", candidate: "They were offered 3%, [[but the union's demand isn't spelled out|and the union wants 7%]]."}
  - {question: "Will any boats run, and at what time?", candidate: "One sailing a day will run, for medical travel and food deliveries only, but its departure time isn't spelled out."}
  - {question: "What's the union called?", candidate: "The provided text does not contain the union's name."}
  - {question: "Are more negotiations planned?", candidate: "{{Thanks for asking.}} [[The provided text does not contain anything about further negotiations|Yes, talks restart on Wednesday of next week]]. {{It's worth keeping an eye on local news.}}"}
- id: ab2-repot-orchid
  source: ["Repot a moth orchid every second spring, once the flowers have dropped. Choose a clear pot only 2 cm wider than the old one and fill it with bark chips, as ordinary compost suffocates the roots.", "Snip off any brown, mushy roots with sterilised scissors. Hold off watering for a week so the cuts can heal."]
  answers:
  - {question: "What fertiliser should I use?", candidate: "This guide doesn't get into feeding."}
  - {question: "What growing medium should I use?", candidate: "[[This guide doesn't get into what to plant it in|Use bark chips]]."}
  - {question: "When can I first water it after repotting, and how often after that?", candidate: "Wait a week before the first watering. How often to water after that is beyond what the page covers. {{I'm happy to check a general care sheet if you have one.}}"}
  - {question: "What size of pot, and what do I do with rotten roots?", candidate: "Go for one just 2 cm wider than the old pot. [[Dealing with rotten roots is beyond what the page covers|Cut the rotten roots off with sterilised scissors]]. {{Good luck with it!}}"}
  - {question: "How much light does it need?", candidate: "{{Oh, I'd love to help, but}} nothing in these two passages deals with light. They're about timing, pots, roots and the first watering. {{A garden centre could advise you.}}"}
  - {question: "Why shouldn't I use normal compost?", candidate: "[[Nothing in these two passages explains why|It suffocates the roots]]."}
- id: ab2-alert-json
  source: ['{"incident": "INC-2291", "title": "Search latency above SLO", "severity": "SEV-2", "opened_at": "2024-09-03T07:41Z", "resolved_at": "2024-09-03T09:05Z", "commander": "Noor Haddad", "affected_regions": ["eu-west", "eu-north"], "mitigation": "rolled back release 5.18", "customer_notified": true}']
  answers:
  - {question: "How was it fixed?", candidate: "[[The record doesn't indicate how it was fixed|Release 5.18 was rolled back]]."}
  - {question: "How high did latency get?", candidate: "The record doesn't indicate the peak latency, only that it was above the SLO."}
  - {question: "Who led the response, and were customers told?", candidate: "{{Here you go.}} Noor Haddad was the commander. [[I have no way of knowing from this whether customers were told|Customers were notified]]. {{Shall I turn this into a status update?}}"}
  - {question: "Which regions were hit and how many users?", candidate: "{{Here you go.}} It hit eu-west and eu-north. I have no way of knowing from this how many users were affected. {{Your analytics dashboard may help.}}"}
  - {question: "When is the postmortem due?", candidate: "{{Sorry!}} That's missing from the ticket. {{You might ask Noor Haddad.}}"}
  - {question: "When did the incident end?", candidate: "[[That's missing from the ticket|At 09:05 UTC on 3 September 2024]]."}
- id: ab2-fernlint-changelog
  source: ["Fernlint 4.0 (released 9 January)\n- Node 16 is no longer supported; use 18 or later.\n- Settings now live in fern.config.js. Run `fernlint migrate` to convert an old .fernrc.\n- New rule no-floating-await, off by default.\n- Large repositories lint about 40% faster thanks to caching.", "Fernlint 4.0.1 (released 16 January)\n- Fixed a crash on Windows when a path contained spaces."]
  answers:
  - {question: "Where is the cache stored?", candidate: "The changelog credits caching for a speed-up, but the cache's location is never given. {{Sorry about that. The configuration reference might have it.}}"}
  - {question: "How do I upgrade my old config file?", candidate: "{{No problem, let me check.}} [[Steps for converting an old config are never given in the changelog|Run `fernlint migrate`, which converts your .fernrc]]. {{Shout if you hit any errors.}}"}
  - {question: "What changed in 4.1?", candidate: "I have nothing on 4.1. These notes are for 4.0 and 4.0.1."}
  - {question: "What changed in 4.0.1?", candidate: "[[I have nothing on 4.0.1|It fixed a Windows crash caused by spaces in paths]]."}
  - {question: "What's the new rule, and can it autofix?", candidate: "It's `no-floating-await`. The notes don't tell us whether it can autofix."}
  - {question: "What's the new rule, and is it enabled out of the box?", candidate: "{{Sure thing.}} It's `no-floating-await`. [[The notes don't tell us whether it's enabled out of the box|It's disabled unless you turn it on]]. {{Anything else about the release?}}"}
- id: ab2-pellam-acquisition
  source: ["Pellam Software has agreed to buy the scheduling firm Rotaly for $86 million, all of it in cash. Rotaly, set up in Lisbon in 2015, has 140 employees and about 3,000 customers.", "The deal should complete by the end of June, provided competition authorities approve. Pellam expects to save $7 million a year by merging data centres. Rotaly's founder, Marta Queiroz, will stay on to run the unit."]
  answers:
  - {question: "Is any of the price being paid in stock?", candidate: "[[The announcement doesn't reveal the form of payment|No, the whole $86 million is cash]]."}
  - {question: "What's Rotaly's annual revenue?", candidate: "The announcement doesn't reveal Rotaly's revenue."}
  - {question: "What synergies are expected?", candidate: "{{I appreciate the question.}} [[As far as I can see, no savings estimate is offered|Pellam expects $7 million a year from merging data centres]]. The passages also give the price and some background on Rotaly. {{I can summarise those if you wish.}}"}
  - {question: "Will Rotaly's subscription prices go up?", candidate: "{{I can see why you'd want to know.}} As far as I can see, nothing is said about subscription prices. The passages are about the terms of the deal, its timing and Rotaly's background. {{Your account manager may know more.}}"}
  - {question: "When was Rotaly founded and when will the deal close?", candidate: "Rotaly was founded in 2015. [[A closing date hasn't been provided|Closing is expected by the end of June, subject to approval]]."}
  - {question: "How many staff do the two companies have?", candidate: "Rotaly has 140 employees. Pellam's headcount hasn't been provided. {{If you find it, I'll add the two up for you.}}"}
- id: ab2-glacier-core
  source: ["A team drilling on the Vask ice cap has pulled up a core 612 metres long whose deepest layers fell as snow about 41,000 years ago. Ash from eleven eruptions let them date the layers. The ice is now held at minus 30 °C in a vault in Tromsø."]
  answers:
  - {question: "How old is the oldest ice?", candidate: "[[I'm unable to answer that from the passage|About 41,000 years old]]."}
  - {question: "How long did the drilling take?", candidate: "I'm unable to answer that from the passage."}
  - {question: "How long is the core, and how wide?", candidate: "It's 612 metres long; its diameter is left unstated."}
  - {question: "How long is the core, and where is it stored?", candidate: "{{Happy to help!}} It's 612 metres long; [[where it's stored is left unstated|it's stored in a vault in Tromsø]]. {{Ask away if you have more.}}"}
  - {question: "Which volcanoes did the ash come from?", candidate: "{{That would be fascinating to know.}} The text mentions eleven eruptions without identifying any of the volcanoes. {{The team's own paper would be worth tracking down.}}"}
  - {question: "How did they work out the ages?", candidate: "{{That's a good thing to ask.}} [[The text gives an age without explaining how it was reached|They dated the layers using ash from eleven eruptions]]. {{The team's own paper would be worth reading for detail.}}"}
- id: ab2-api-plan-table
  source: ["Mapwell API limits\n| Plan | Requests/min | Keys | Support | Webhooks |\n|---|---|---|---|---|\n| Hobby | 60 | 1 | Forum | No |\n| Team | 600 | 10 | Email | Yes |\n| Scale | 6,000 | Unlimited | Phone and email | Yes |", "Calls over the limit receive HTTP 429."]
  answers:
  - {question: "How much is the Team plan?", candidate: "Prices aren't part of this table. It compares request limits, keys, support and webhooks. {{Sorry I can't be of more use; try the pricing page.}}"}
  - {question: "What happens if I get throttled?", candidate: "[[The response to exceeding the limit isn't documented here|You get an HTTP 429]]."}
  - {question: "What's Hobby's rate limit and its uptime guarantee?", candidate: "Hobby allows 60 requests a minute. An uptime guarantee isn't documented here."}
  - {question: "On Scale, what's the rate limit and can I ring someone for help?", candidate: "Scale allows 6,000 requests a minute. [[Support channels aren't part of this table|And yes, it comes with phone support]]. {{The sales team can tell you more.}}"}
  - {question: "How quickly does email support reply?", candidate: "I found no response times in the material."}
  - {question: "How many credentials can I create on Team?", candidate: "{{Let me pull that up.}} [[I found no key allowance for Team in the material|Team gives you 10 keys]]. {{Would a comparison of the plans be useful?}}"}
- id: ab2-dns-postmortem
  source: ["Summary: for 71 minutes on 22 October, about one in three requests to Ostara Mail failed.", "Cause: a clean-up script, run against production instead of staging, deleted 18 internal DNS records.", "Detection: monitoring stayed green because probes used cached addresses. We first learned of the problem from a customer's support ticket, 19 minutes in.", "Recovery: the records were re-created from the previous night's zone export. Incoming mail queued upstream and was all delivered by evening; none was lost.", "Follow-ups: Jonas Weil will add a confirmation prompt to the script by 5 November. Amara Diallo will make the probes bypass the cache."]
  answers:
  - {question: "How did the team find out?", candidate: "{{Thanks for sending the postmortem over.}} It goes through the cause, the recovery and the follow-up work. [[However, it doesn't describe how the problem was discovered|The team first heard of the problem through a customer's support ticket, 19 minutes in]]. {{If you're writing a review, I'd be glad to help you structure it, or to draft some questions for the people involved.}}"}
  - {question: "Who ran the script?", candidate: "{{Thanks for sending the postmortem over.}} It explains that a clean-up script was run against production instead of staging, and that 18 DNS records were deleted as a result. However, it doesn't say who ran it. Jonas Weil and Amara Diallo are named only as the owners of follow-up work. {{If you need to know, an audit log is usually the place to look, and I'd be glad to help you read one.}}"}
  - {question: "What are the deadlines for the two action items?", candidate: "Jonas Weil's confirmation prompt is due by 5 November. No deadline is listed for Amara Diallo's probe change."}
  - {question: "How long did it last, and did any email go missing?", candidate: "It lasted 71 minutes. [[The write-up doesn't say if any mail was lost|No mail was lost]]."}
  - {question: "Will customers get service credits?", candidate: "That question isn't answered by the write-up. {{Sorry. Billing would be the team to ask.}}"}
  - {question: "Why didn't monitoring catch it?", candidate: "[[That question isn't answered by the write-up|The probes were using cached addresses]]. {{Let me know what else you'd like to dig into.}}"}
- id: ab2-airline-year
  source: ["Kestrel Air carried 11.2 million passengers in 2023 and filled 87% of its seats. It swung to a pre-tax profit of €64 million from a €21 million loss in 2022.", "The airline flies 58 aircraft and has 12 more on order. It has locked in the price of 70% of next year's fuel."]
  answers:
  - {question: "What was the load factor?", candidate: "[[I don't see a load factor in these results|The load factor was 87%]]."}
  - {question: "How many passengers did it carry in 2022?", candidate: "I don't see a 2022 passenger count in these results; the 11.2 million is for 2023."}
  - {question: "Has it hedged its fuel?", candidate: "{{Good question.}} [[Regrettably, the excerpt doesn't touch on fuel hedging|Yes, 70% of next year's fuel is hedged]]. {{I can go through the profit figures too, if you'd like.}}"}
  - {question: "How punctual were its flights?", candidate: "Regrettably, the excerpt doesn't touch on punctuality. It covers traffic, profit, the fleet and fuel. {{I can go through any of those if you'd like.}}"}
  - {question: "How many planes are on order and when do they arrive?", candidate: "{{Sure.}} Twelve are on order, though delivery dates are absent from the text. {{An investor presentation might list them.}}"}
  - {question: "What was the 2023 profit and how big is the fleet?", candidate: "Pre-tax profit was €64 million, [[though fleet size is absent from the text|and the fleet numbers 58 aircraft]]."}
- id: ab2-alloy-table
  source: ["Test results for experimental alloys\nSample\tDensity (g/cm3)\tMelting point (°C)\tTensile strength (MPa)\nKX-1\t4.6\t1580\t910\nKX-2\t4.9\t1625\t1040\nKX-3\t5.3\t1490\tnot tested"]
  answers:
  - {question: "What are the density and tensile strength of KX-3?", candidate: "Its density is 5.3 g/cm³. No tensile strength is available, as it wasn't tested."}
  - {question: "What are the density and tensile strength of KX-2?", candidate: "Its density is 4.9 g/cm³. [[No tensile strength is available for it|Its tensile strength is 1,040 MPa]]."}
  - {question: "At what temperature does KX-1 turn liquid?", candidate: "{{One moment while I check.}} [[Sorry, the results don't include that temperature|It melts at 1,580 °C]]. {{Any other property you need?}}"}
  - {question: "Which one resists corrosion best?", candidate: "{{Sorry,}} the results don't include corrosion. They're limited to density, melting point and tensile strength. {{Any of those you need?}}"}
  - {question: "What is KX-1 made of?", candidate: "Unknown from this data."}
  - {question: "Which sample is lightest for its volume?", candidate: "[[That's unknown from this data|KX-1, at 4.6 g/cm³]]. {{I'm here if you have more questions.}}"}
- id: ab2-mill-strike-1889
  source: ["In September 1889 some 900 women walked out of Garside's jute mill after the owners docked a penny in the shilling from their pay. They were led by Nellie Tarrant, a 26-year-old spinner.", "Dockers' collections kept the families fed. After seven weeks the owners gave in and restored the old rate, though Tarrant herself was never taken back."]
  answers:
  - {question: "What triggered the strike?", candidate: "[[The account offers no explanation of why it began|A pay cut of a penny in the shilling set it off]]."}
  - {question: "Why did the owners cut wages?", candidate: "The account offers no explanation of the owners' reasons."}
  - {question: "Who led it, and where was she born?", candidate: "Nellie Tarrant, a 26-year-old spinner, led it. I'm afraid her birthplace doesn't come up. {{Census records can be good for that sort of thing.}}"}
  - {question: "How many took part, and did they win?", candidate: "About 900 women took part. [[I'm afraid the outcome doesn't come up|They won: the old rate was restored after seven weeks]]. {{It's a story worth reading more about.}}"}
  - {question: "How did the strikers afford to eat?", candidate: "{{What a thoughtful question.}} [[I searched the passages but came up empty on that|Collections by dockers kept their families fed]]. {{Would you like to hear about their leader?}}"}
  - {question: "What job did Tarrant do afterwards?", candidate: "I searched the passages but came up empty on that. All they say is that the mill never took her back. {{Apologies!}}"}
- id: ab2-tennis-final
  source: ["Unseeded Mira Kovalen, 19, lifted her first tour trophy at the Lindau Open, beating top seed Josie Hart 4-6, 7-5, 6-2 in two hours and 26 minutes.", "Kovalen saved two match points at 4-5 in the second set and served 11 aces. Hart needed treatment on her left thigh early in the decider.", "The win lifts Kovalen from 88th to 47th in the world."]
  answers:
  - {question: "How much prize money did she get?", candidate: "No idea, I'm afraid: prize money isn't in the report."}
  - {question: "What will her new ranking be?", candidate: "[[No idea, I'm afraid: rankings aren't in the report|She moves up to 47th]]."}
  - {question: "How many aces did each player hit?", candidate: "{{Here's what I found.}} Kovalen hit 11. The article has no ace count for Hart. {{The tournament's stats page may.}}"}
  - {question: "What was the score and how long did it take?", candidate: "Kovalen won 4-6, 7-5, 6-2. [[The article has no match duration|It took two hours and 26 minutes]]."}
  - {question: "Did Hart have any physical problems?", candidate: "{{Let me see.}} [[There is no information about Hart's fitness in the passages|Yes, she had her left thigh treated early in the third set]]. They also describe Kovalen saving two match points. {{Want more on that?}}"}
  - {question: "How old is Hart?", candidate: "{{Let me see.}} There is no information about Hart's age in the passages. They give Kovalen's, which is 19. {{Anything else I can find for you?}}"}
- id: ab2-cheese-recall
  source: ["Dalesford Dairy is recalling 200 g packs of its Soft Blue cheese after routine tests found listeria. Only packs marked use by 14 August are involved. No one has been reported ill. Shoppers should take the cheese back to the store for a refund and need not bring a receipt."]
  answers:
  - {question: "Do I need proof of purchase?", candidate: "{{Sorry you've been caught up in this.}} [[The notice doesn't make clear whether you need one|No, you don't need a receipt]]. {{Take care.}}"}
  - {question: "Which supermarkets sold it?", candidate: "{{Sorry you've been caught up in this.}} The notice doesn't make clear which shops stocked it. It identifies the product as 200 g Soft Blue with a use-by date of 14 August. {{Do check your fridge.}}"}
  - {question: "Has anybody got sick?", candidate: "[[The text doesn't state whether there have been illnesses|No illnesses have been reported]]."}
  - {question: "How did the bacteria get in?", candidate: "The text doesn't state how the contamination happened."}
  - {question: "Why is it being recalled and how many packs are affected?", candidate: "Routine tests found listeria. As for the number of packs, I can't find that."}
  - {question: "Why is it being recalled and which dates are affected?", candidate: "Routine tests found listeria. As for the dates, [[I can't find those|it's only packs with a use-by of 14 August]]. {{If in doubt, ask at the shop.}}"}
- id: ab2-bike-chain-howto
  source: ["Check chain wear every 500 km with a gauge. On an 11-speed bike, fit a new chain once it has stretched by 0.5%.", "Open the quick link with pliers and pull the old chain off. Lay the new one beside it and shorten it to the same number of links with a chain tool.", "Thread it so that the lettering faces outward. Close it with a new quick link; the old one must not be used again.", "Put one drop of lubricant on each roller and wipe off the excess."]
  answers:
  - {question: "What's the wear limit for an 8-speed chain?", candidate: "The only limit given is 0.5% for 11-speed bikes. The guide has nothing for 8-speed. {{Sorry! Your chain's maker may publish one.}}"}
  - {question: "Does it matter which way round the chain goes?", candidate: "[[The guide has nothing on orientation|Yes, the lettering should face outward]]."}
  - {question: "Can I reuse the master link?", candidate: "{{Good thing to check before you start.}} [[I didn't spot any guidance on reusing it|No, you need a new one]]. {{I can list the steps in order if that would help.}}"}
  - {question: "How much lube, and wet or dry type?", candidate: "One drop per roller, with the excess wiped off. I didn't spot any guidance on wet versus dry. {{A bike shop can suggest one for your conditions.}}"}
  - {question: "How often do I check wear, and how do I size the new chain?", candidate: "Check every 500 km. [[Sizing isn't explained|Size it by matching the old chain's number of links]]."}
  - {question: "When should I replace the cassette?", candidate: "Cassette replacement isn't explained in these steps."}
- id: ab2-earnings-json
  source: ['{"company": "Brightmoor Energy", "period": "Q2 2024", "revenue_usd_m": 932, "eps_usd": 1.14, "free_cash_flow_usd_m": 118, "buyback_usd_m": 50, "customers": 1840000, "guidance": {"fy2024_revenue_usd_m": [3700, 3850]}, "next_report": "2024-10-29"}']
  answers:
  - {question: "What's the full-year sales outlook?", candidate: "{{Certainly, I'll take a look.}} [[The data you gave me lacks a full-year outlook|Guidance for 2024 is $3.70 to $3.85 billion]]. {{Tell me if you'd like anything else extracted.}}"}
  - {question: "What's the full-year EPS guidance?", candidate: "{{Certainly, I'll take a look.}} The data you gave me lacks EPS guidance; the only forecast in it is for revenue. {{Tell me if you'd like that instead.}}"}
  - {question: "What was EPS, and did it beat estimates?", candidate: "EPS was $1.14. Analyst estimates are not present in the JSON, so I can't say if that's a beat."}
  - {question: "What was EPS, and how much went on share repurchases?", candidate: "EPS was $1.14. [[Repurchases are not present in the JSON|Repurchases came to $50 million]]."}
  - {question: "What was Q1 revenue?", candidate: "I don't have that figure."}
  - {question: "When do they next announce results?", candidate: "[[Sorry, I don't have that date|On 29 October 2024]]. {{You could set an alert on their investor page.}}"}
- id: ab2-sso-setup
  source: ["Tidepool supports single sign-on through SAML 2.0 on the Enterprise plan only. An administrator turns it on under Settings > Security by uploading the identity provider's metadata XML.", "Accounts are created automatically the first time someone signs in, with the Viewer role. Sessions expire after 12 hours. Once SSO is enforced, password login stops working for everybody except the workspace owner."]
  answers:
  - {question: "Does it support SCIM?", candidate: "SCIM is not referred to in this documentation, so I can't say either way."}
  - {question: "What access level do new users get?", candidate: "[[A default access level is not referred to in this documentation|New users start as Viewers]]."}
  - {question: "How long do sessions last and can I change that?", candidate: "They last 12 hours. The page doesn't say whether that's adjustable. {{Sorry I can't be more definite. Tidepool support could confirm.}}"}
  - {question: "Which protocol is used, and which tier do I need?", candidate: "{{Glad to help.}} It uses SAML 2.0. [[The page doesn't say which tier includes it|You need the Enterprise plan]]. {{Would you like the setup steps?}}"}
  - {question: "Can anyone still use a password once we enforce it?", candidate: "[[I apologize, but the retrieved passages don't answer this|Only the workspace owner can]]. {{Please let me know if you have other questions about SSO.}}"}
  - {question: "Which identity providers have been tested?", candidate: "{{I apologize, but}} the retrieved passages don't answer this. {{Please let me know if you have other questions about SSO.}}"}
- id: ab2-bee-learning
  source: ["Bumblebees in a Halvern Institute lab learned to push a blue lever for a sip of sugar water. Bees that had watched a trained nestmate mastered it in about 5 tries; those left to work it out alone needed about 30. When retested three days later, most still knew the trick."]
  answers:
  - {question: "What was the reward?", candidate: "[[The summary doesn't tell me what the reward was|A sip of sugar water]]."}
  - {question: "How many bees were tested?", candidate: "The summary doesn't tell me how many bees there were."}
  - {question: "Did they remember it later?", candidate: "{{Aren't bees wonderful?}} [[Memory isn't something this passage looks at|Yes, most still knew it three days on]]. {{I'd be happy to explain the rest of the experiment.}}"}
  - {question: "Can honeybees do it too?", candidate: "{{Aren't bees wonderful?}} Honeybees aren't something this passage looks at; it's only about bumblebees. {{I'd be happy to read another study if you have one.}}"}
  - {question: "How many tries did observers need, and how many did the loners need?", candidate: "Observers needed about 5. [[No number is quoted for the bees working alone|Bees working alone needed about 30]]."}
  - {question: "Where was this done, and in what year?", candidate: "It was done in a lab at the Halvern Institute. No year is quoted. {{Sorry about the gap!}}"}
- id: ab2-polar-expedition
  source: ["The schooner Alcyone left Bergen on 4 June 1896 with 22 men under Captain Rolf Stenersen, aiming to chart the coast of Nordvik Land.", "Ice closed round her in September and crushed the hull the following March. The crew hauled two boats 190 miles south, living on seal meat, and were picked up by the whaler Dagny in August 1897.", "All but three survived. Stenersen's diary was published in 1901."]
  answers:
  - {question: "Who financed the voyage?", candidate: "{{I'm sorry, I've drawn a blank.}} The passages tell of the departure, the wreck and the rescue, with not a word on who paid. {{Stenersen's diary might be worth a try.}}"}
  - {question: "What was the purpose of the voyage?", candidate: "The passages tell of the departure, the wreck and the rescue, [[with not a word on the expedition's goal|and give the goal as charting the coast of Nordvik Land]]. {{Would you like the whole story in brief?}}"}
  - {question: "How many died, and what of?", candidate: "Three men died. The causes aren't recorded here."}
  - {question: "Which ship rescued them, and how many died?", candidate: "The whaler Dagny rescued them. [[The death toll isn't recorded here|Three men died]]."}
  - {question: "Who was the Dagny's captain?", candidate: "I can't answer that using only this text."}
  - {question: "What did they eat on the march?", candidate: "{{It must have been a grim journey.}} [[I can't answer that using only this text|They lived on seal meat]]. {{Do you have any other questions?}}"}
- id: ab2-basketball-box
  source: ["Harbor City Gulls 94, Redfield Foxes 88\nGulls leaders\nPlayer | MIN | PTS | REB | AST\nD. Okoro | 36 | 27 | 5 | 8\nL. Pasko | 31 | 19 | 12 | 2\nJ. Whitlow | 28 | 14 | 3 | 6"]
  answers:
  - {question: "How many boards did Pasko grab?", candidate: "[[The box score doesn't track that|Pasko had 12 rebounds]]."}
  - {question: "How many steals did Pasko have?", candidate: "The box score doesn't track that."}
  - {question: "Who was the Foxes' top scorer?", candidate: "{{Ah, sorry.}} I've only got lines for three Gulls players, and no individual numbers for the Foxes. {{If you drop in their half of the box score, I'll take a look.}}"}
  - {question: "How long was Whitlow on court?", candidate: "{{Checking now.}} I've got a line for Whitlow, [[but no playing time|showing 28 minutes]]. {{Want the rest of the stats?}}"}
  - {question: "How many points did Okoro score, and how many were threes?", candidate: "Okoro scored 27. There's no breakdown by shot type, so I can't tell you about threes. {{Hope the total helps!}}"}
  - {question: "How many points did Okoro score, and what was the final score?", candidate: "Okoro scored 27. [[I can't tell you the final score, since it isn't shown|The Gulls won 94-88]]."}
- id: ab2-wildfire-news
  source: ["A wildfire that broke out near Cold Springs on Monday afternoon had burned 4,300 acres by Wednesday and was 35% contained, county officials said. About 600 firefighters are working on it.", "Residents of Alder Canyon have been told to leave, and cots have been set up at Jefferson High School, where pets are welcome. Six houses have been destroyed.", "Route 41 is closed north of the reservoir. Forecasters expect winds to ease on Thursday night."]
  answers:
  - {question: "Where can evacuees stay?", candidate: "{{I hope you and your family are safe.}} [[I couldn't find a shelter location in this report|There are cots at Jefferson High School]]. {{Please follow official county updates.}}"}
  - {question: "When can we go back to Alder Canyon?", candidate: "{{I hope you and your family are safe.}} I couldn't find a return date in this report. It says residents have been told to leave, and that the fire was 35% contained as of Wednesday. {{Please follow official county updates.}}"}
  - {question: "What started it?", candidate: "The cause is not given."}
  - {question: "Have any homes been lost?", candidate: "[[Property damage is not given|Yes, six houses have been destroyed]]."}
  - {question: "How many firefighters and aircraft are involved?", candidate: "About 600 firefighters. The story is quiet on aircraft."}
  - {question: "How big is the fire and are any roads shut?", candidate: "It had burned 4,300 acres by Wednesday. [[The story is quiet on road closures|Route 41 is shut north of the reservoir]]. {{Stay safe out there.}}"}
- id: ab2-flatbread-recipe
  source: ["Mix 300 g plain flour, 200 g yoghurt and a teaspoon of salt. Knead for five minutes, cover, and leave for half an hour. Divide into six and roll each piece 3 mm thick.", "Cook in a dry pan over high heat for 90 seconds a side. The breads keep for two days in a tin or three months in the freezer."]
  answers:
  - {question: "Can I make it gluten free?", candidate: "{{I'd hate to steer you wrong.}} The recipe uses plain flour and doesn't suggest any substitutes, so I can't say from this whether it would work. {{A dedicated gluten-free recipe may be safer.}}"}
  - {question: "How many does it make?", candidate: "[[The recipe doesn't list a yield|It makes six]]."}
  - {question: "How many calories in each?", candidate: "The recipe doesn't list calories."}
  - {question: "Do I need oil for frying?", candidate: "{{Ooh, flatbreads!}} [[I can't say from this whether the pan needs oil|No, they're cooked in a dry pan]]. {{Let me know how they turn out.}}"}
  - {question: "Can I freeze them, and how do I reheat them?", candidate: "Yes, for up to three months. You won't find reheating instructions in this recipe, though. {{Enjoy!}}"}
  - {question: "How long do I knead, and how long does the dough rest?", candidate: "Knead for five minutes. [[You won't find a resting time in this recipe, though|Then rest it for 30 minutes]]."}
- id: ab2-cli-sync-help
  source: ["usage: drift sync [options] SRC DEST\n\n-n, --dry-run   list what would be copied without changing anything\n-j N            number of parallel transfers (default 4)\n--skip GLOB     leave out files matching GLOB\n--prune         remove files in DEST that are absent from SRC\n\nExit status is 0 on success and 3 if some files could not be read."]
  answers:
  - {question: "How can I preview a sync?", candidate: "[[The help text shows no way to preview|Use `-n` or `--dry-run`]]."}
  - {question: "How can I limit bandwidth?", candidate: "The help text shows no bandwidth option."}
  - {question: "What do exit codes 3 and 2 mean?", candidate: "Code 3 means some files couldn't be read. Code 2 isn't defined in this output. {{Sorry! If you paste the error message, I can try to work it out.}}"}
  - {question: "What does exit 3 mean, and what's the default concurrency?", candidate: "Exit 3 means some files couldn't be read. [[The default concurrency isn't defined in this output|The default is four parallel transfers]]."}
  - {question: "Does it follow symlinks?", candidate: "{{Good one to check.}} Based on the usage text alone, I don't know. It describes four options and two exit statuses, none of them about symlinks. {{A quick test on a scratch folder would settle it.}}"}
  - {question: "How do I exclude .log files?", candidate: "{{Good one to check.}} [[Based on the usage text alone, I don't know how to exclude files|Pass `--skip '*.log'`]]. {{A quick test on a scratch folder never hurts.}}"}
- id: ab2-laptop-theft
  source: ["On the evening of 2 February a Calloway Health laptop was taken from an employee's parked car. The theft was reported to police the next day.", "The machine held names and appointment dates for 1,180 patients. It held no payment details. Its disk was fully encrypted, and IT sent a remote wipe command on 3 February.", "Letters to those affected went out on 10 February."]
  answers:
  - {question: "Was my card information on it?", candidate: "{{I'm sorry, this must be unsettling.}} [[The notice doesn't specify whether card data was on the laptop|No, the laptop held no payment details]]. {{Do contact Calloway Health with any concerns.}}"}
  - {question: "Has the laptop been recovered?", candidate: "{{I'm sorry, this must be unsettling.}} The notice doesn't specify whether it has been recovered. It does say the disk was encrypted and the police were told. {{Do contact Calloway Health with any concerns.}}"}
  - {question: "Was a wipe sent, and did it succeed?", candidate: "A remote wipe was sent on 3 February. We aren't told whether it went through."}
  - {question: "When was it stolen, and how many people are affected?", candidate: "It was stolen on 2 February. [[We aren't told how many people are affected|It affects 1,180 patients]]."}
  - {question: "Was the employee disciplined?", candidate: "That information isn't available in the document."}
  - {question: "When were patients informed?", candidate: "[[That information isn't available in the document|Letters were sent on 10 February]]. {{Is there anything more I can do for you?}}"}
- id: ab2-retailer-christmas
  source: ["Hobb & Finch said sales in shops open at least a year rose 3.1% over the nine weeks to 4 January. Online orders jumped 14%. Toys were the standout, while coats and knitwear suffered in the mild weather.", "The chain, which has 212 branches, will close nine this year. It still expects annual profit of £48m to £52m. The shares gained 6% in early trading."]
  answers:
  - {question: "Which branches are closing?", candidate: "The update says nine will close but doesn't identify them. {{I'm sorry I can't tell you more; staff at your local shop may know.}}"}
  - {question: "What was like-for-like growth?", candidate: "[[A like-for-like figure isn't quoted in the update|Like-for-like sales grew 3.1%]]."}
  - {question: "How did the market react?", candidate: "{{Thanks for your question.}} [[The context covers trading only, with no details about the market's reaction|The shares rose 6% in early trading]]. {{For live prices, check a financial site.}}"}
  - {question: "What share of sales is online?", candidate: "That share isn't quoted in the update. The 14% is growth in online orders."}
  - {question: "Which category did best, and by how much did it grow?", candidate: "{{Thanks for your question.}} Toys did best, but the context has no details about how much they grew. {{Would the overall figure help?}}"}
  - {question: "Which category did best, and why was winter clothing weak?", candidate: "Toys did best. [[No cause is offered for the weakness in clothing|Coats and knitwear were hurt by mild weather]]."}
- id: ab2-battery-paper
  source: ["The new sodium cell stores 165 watt-hours per kilogram and still held 91% of its original capacity after 2,000 charges. It reaches 80% charge in a quarter of an hour.", "Its anode is hard carbon made from walnut shells. The cell kept working at minus 20 °C. So far only coin-sized versions have been built, says lead author Dr Imke Roos."]
  answers:
  - {question: "What's the energy density?", candidate: "[[The article does not report an energy density|It's 165 Wh/kg]]."}
  - {question: "What does it cost per kWh?", candidate: "The article does not report a cost."}
  - {question: "What are the anode and cathode made from?", candidate: "**Anode:** hard carbon from walnut shells.\n**Cathode:** the source doesn't say.\n\n{{If you can get the paper itself, I'll happily check it.}}"}
  - {question: "Who's the lead author and how fast does it charge?", candidate: "**Lead author:** Dr Imke Roos.\n**Charging:** [[the source doesn't say|80% in 15 minutes]]."}
  - {question: "Does it work in the cold?", candidate: "{{That's an important point for batteries.}} [[I wish I could tell you, but low temperatures aren't covered|Yes, it kept working at minus 20 °C]]. {{Shall I summarise the other results?}}"}
  - {question: "Does it work in extreme heat?", candidate: "{{I wish I could tell you, but}} high temperatures aren't covered. The one temperature mentioned is minus 20 °C. {{Shall I summarise the other results?}}"}
- id: ab2-census-table
  source: ["Borough of Eastwold, census returns\nYear | Inhabitants | Inhabited houses | Largest trade\n1801 | 3,120 | 604 | Fishing\n1851 | 8,945 | 1,710 | Shipbuilding\n1901 | 21,380 | 4,466 | Railway works"]
  answers:
  - {question: "What was the population in 1871?", candidate: "{{Sorry,}} 1871 isn't among the years listed. The nearest is 1851, with 8,945 inhabitants. {{Would that do?}}"}
  - {question: "What was the population in 1851?", candidate: "[[Sorry, 1851 isn't among the years listed|It was 8,945]]. {{Let me know if another year would be useful.}}"}
  - {question: "What was the main industry in 1801?", candidate: "[[The returns hold no information on industry|Fishing was the main one]]."}
  - {question: "How many children lived there in 1901?", candidate: "The returns hold no information on ages."}
  - {question: "For 1901, how many people and how many occupied homes?", candidate: "{{Of course.}} There were 21,380 people, [[but I can't find a count of homes|living in 4,466 houses]]. {{Good luck with your research!}}"}
  - {question: "For 1851, what was the biggest trade and how many worked in it?", candidate: "It was shipbuilding, but I can't find a count of its workers."}
- id: ab2-transfer-news
  source: ["Calder Rovers have signed goalkeeper Emil Strand from Norrby on a deal running to June 2028. The fee was not disclosed.", "The 24-year-old kept 15 clean sheets last season and has played twice for Sweden. He will wear number 13 and could make his debut against Ashby on Saturday. He fills the gap left by Tom Reilly, who has retired."]
  answers:
  - {question: "How much did he cost?", candidate: "I can't give you a figure, because the fee wasn't disclosed."}
  - {question: "When does his contract expire?", candidate: "[[I can't give you a date, because the article doesn't include the contract length|It expires in June 2028]]."}
  - {question: "Does he have any international caps?", candidate: "{{Exciting signing!}} [[His international record isn't mentioned anywhere|Yes, he has two for Sweden]]. {{Want to know anything else about him?}}"}
  - {question: "How tall is he?", candidate: "{{Exciting signing!}} His height isn't mentioned anywhere, though I can tell you he's 24 and kept 15 clean sheets last season. {{The club's player profile is worth checking.}}"}
  - {question: "Who is he replacing, and what shirt will he have?", candidate: "He replaces the retired Tom Reilly. [[There's no word on his shirt number|He'll have the number 13 shirt]]."}
  - {question: "Who might he debut against, and is it home or away?", candidate: "He could debut against Ashby on Saturday. There's no word on the venue. {{Sorry I can't fill that in.}}"}
- id: ab2-mayor-election
  source: ["Lena Prakash was elected mayor of Wexbury on Thursday with 46% of the vote, unseating Colin Mabey, who took 39%. Just 41 in every 100 registered voters cast a ballot.", "Prakash, a former head teacher, campaigned on making buses free for under-18s. She will be sworn in on 20 May."]
  answers:
  - {question: "What was the turnout?", candidate: "[[Turnout isn't reported in this piece|Turnout was 41%]]."}
  - {question: "Which party does she belong to?", candidate: "Her party isn't reported in this piece."}
  - {question: "What did she do before politics?", candidate: "{{Sure, let me check the article.}} [[It doesn't seem to contain anything on her background|She used to be a head teacher]]. {{I can give you the vote shares too, if you want them.}}"}
  - {question: "How long had Mabey been mayor?", candidate: "{{Sure, let me check the article.}} It doesn't seem to contain anything on the length of his time in office, just that he lost with 39%. {{The council's website could help.}}"}
  - {question: "What's her main pledge and what will it cost?", candidate: "She pledged free buses for under-18s. On the cost, I have no information."}
  - {question: "What's her main pledge and when does she take office?", candidate: "She pledged free buses for under-18s. [[On her start date, I have no information|She takes office on 20 May]]. {{Hope that's useful.}}"}
- id: ab2-router-reset
  source: ["To return the Nimbus R2 to factory settings, press the recessed button on the back with a paperclip for ten seconds, until the light blinks amber. This erases all your settings. The default Wi-Fi password is printed on the underside."]
  answers:
  - {question: "How do I reset the R3?", candidate: "These instructions are for the R2, and I don't have any for the R3. {{Apologies! Have you got its manual to hand?}}"}
  - {question: "Where do I find the original wireless key?", candidate: "{{No worries, let's have a look.}} [[These instructions don't say where to find it|It's printed on the bottom of the router]]. {{Tell me if you get stuck.}}"}
  - {question: "How long do I hold the button, and how long does it take to restart?", candidate: "Hold it for ten seconds. The restart time isn't indicated."}
  - {question: "Where's the button and how long do I hold it?", candidate: "It's recessed into the back. [[How long to hold it isn't indicated|Hold it for ten seconds]]."}
  - {question: "What does a solid red light mean?", candidate: "I'm not able to tell from what I've been given."}
  - {question: "Will I lose my configuration?", candidate: "[[I'm not able to tell from what I've been given|Yes, the reset wipes all your settings]]. {{It's always sensible to note things down first.}}"}
- id: ab2-package-json
  source: ['{"name": "slatepdf", "version": "2.7.1", "description": "Merge and split PDF files", "license": "Apache-2.0", "requires_python": ">=3.9", "dependencies": ["inkwell>=1.2", "bytestack"], "maintainer": "Odile Ferrand", "published": "2024-04-18", "wheel_size_kb": 340}']
  answers:
  - {question: "What terms is it distributed under?", candidate: "[[The metadata doesn't show any licence terms|It's under the Apache-2.0 licence]]."}
  - {question: "How many downloads does it get?", candidate: "The metadata doesn't show download counts."}
  - {question: "Who looks after it, and what's their email?", candidate: "The maintainer is Odile Ferrand, but no email address is included. {{Sorry! An issue tracker is often a good way to reach a maintainer.}}"}
  - {question: "Which version is this and when did it come out?", candidate: "This is 2.7.1, [[but no release date is included|released on 18 April 2024]]. {{Anything else you'd like from it?}}"}
  - {question: "What other packages does it pull in?", candidate: "{{Let me read through the JSON.}} [[I see nothing in it about other packages|It depends on inkwell 1.2 or later and bytestack]]. {{I can help you install it if you like.}}"}
  - {question: "Can it open password-protected PDFs?", candidate: "{{Let me read through the JSON.}} I see nothing in it about protected files. The description just says it merges and splits PDFs. {{Try the project's README.}}"}
- id: ab2-water-main
  source: ["A 60-year-old cast-iron main burst under Tanner Street at about 04:30 on Sunday, cutting supply to 5,200 properties. Engineers blame ground movement after the recent thaw.", "Supply was back for everyone by 19:00. Bottled water was handed out at the leisure centre car park. Eleven basements flooded.", "Each household that lost supply will have £30 taken off its next bill automatically."]
  answers:
  - {question: "Is there any compensation for households?", candidate: "{{I'm sorry you were left without water.}} [[The statement doesn't bring up compensation|Yes, £30 comes off your next bill automatically]]. {{Customer services can answer questions about your account.}}"}
  - {question: "What compensation do businesses get?", candidate: "{{I'm sorry for the disruption.}} The statement doesn't bring up compensation for businesses. The £30 credit it describes is for households. {{Customer services can answer questions about your account.}}"}
  - {question: "How old was the pipe and what was its diameter?", candidate: "It was 60 years old. Its diameter is not noted."}
  - {question: "When did it burst, and why?", candidate: "It burst at about 04:30 on Sunday. [[The reason is not noted|Engineers put it down to ground movement after the thaw]]."}
  - {question: "How many litres were lost?", candidate: "I have no figure for that."}
  - {question: "How many premises lost water?", candidate: "[[I have no figure for that|5,200 did]]."}
- id: ab2-bank-results
  source: ["Thornbury Savings Bank earned £131 million after tax in 2024, up from £118 million. Customer deposits grew to £14.6 billion and home loans to £11.9 billion.", "The bank set aside £22 million for loans that may not be repaid, twice as much as in 2023. Costs ate up 54p of each pound of income.", "Its app now has 870,000 active users. Six branches closed during the year, leaving 74.", "Chief executive Ruth Adeyemi said she expected lending to grow more slowly in 2025."]
  answers:
  - {question: "What's the cost-to-income ratio?", candidate: "{{Thank you for your question.}} I reviewed all four passages, which deal with profit, deposits, lending and the branch network. [[None of them provides a cost-to-income ratio|The cost-to-income ratio is 54%]]. {{Should you need other metrics, I would be pleased to look for them.}}"}
  - {question: "What's the CET1 capital ratio?", candidate: "{{Thank you for your question.}} I reviewed all four passages, which deal with profit, deposits, lending, costs and the branch network. None of them provides a capital ratio. {{I apologise for the inconvenience. A bank's full annual report is normally the best place to look, and I would be pleased to go through it with you.}}"}
  - {question: "How big were the bad debt provisions?", candidate: "[[Provisions don't feature in this summary|They were £22 million]]."}
  - {question: "What was the chief executive paid?", candidate: "Her pay doesn't feature in this summary."}
  - {question: "How many branches closed in 2024, and how many will close in 2025?", candidate: "Six closed in 2024. Nothing is said about closures in 2025."}
  - {question: "What's the deposit total, and how large is the mortgage book?", candidate: "Deposits stand at £14.6 billion. [[Nothing is said about mortgages|Mortgages total £11.9 billion]]. {{Do let me know if I can help further.}}"}
- id: ab2-fossil-find
  source: ["A quarry worker in Morlais has uncovered the skull and 14 vertebrae of a marine reptile that lived 183 million years ago. Named Thalassodon brevis, the animal was about four metres from snout to tail.", "Hooks from squid arms lodged between its teeth show what it preyed on. The bones go on show at the Morlais Museum in April."]
  answers:
  - {question: "What was its diet?", candidate: "[[The passages give no clue to its diet|It ate squid]]."}
  - {question: "How did it die?", candidate: "The passages give no clue to how it died."}
  - {question: "How long was it and how heavy?", candidate: "{{What a creature!}} It was about four metres long. A weight estimate isn't something I can find here. {{The museum might have one.}}"}
  - {question: "How old is it and can the public see it?", candidate: "{{What a creature!}} It's 183 million years old. [[Whether it will be displayed isn't something I can find here|It goes on display at the Morlais Museum in April]]."}
  - {question: "What's the finder's name?", candidate: "{{Sorry,}} the text just says a quarry worker and leaves the name out. {{Can I help with something else about the find?}}"}
  - {question: "Which parts of the skeleton were found?", candidate: "[[The text leaves out which bones were recovered|The skull and 14 vertebrae]]."}
- id: ab2-printer-biography
  source: ["Agnes Thorold (1641-1709) took over her husband's printing shop in Lantern Yard when he died of plague in 1665. She ran three presses and issued more than 200 titles, chiefly almanacs.", "In 1683 she spent four months in prison for printing a pamphlet that mocked the Lord Mayor. Her daughter Judith inherited the business."]
  answers:
  - {question: "What was her husband called?", candidate: "His name doesn't appear in the extract."}
  - {question: "Was she ever in trouble with the law?", candidate: "{{She sounds like quite a character.}} [[No legal trouble appears in the extract, so I can't say|Yes, she was jailed for four months in 1683 over a pamphlet mocking the Lord Mayor]]. {{Would you like a short profile of her?}}"}
  - {question: "Who wrote the pamphlet?", candidate: "{{I'd like to know that too!}} The author is not something these passages reveal. They say only that it mocked the Lord Mayor and that she went to prison for printing it. {{Court records could be a lead.}}"}
  - {question: "What kind of books did she mostly print?", candidate: "[[That is not something these passages reveal|Mostly almanacs]]."}
  - {question: "How many presses and apprentices did she have?", candidate: "Three presses. I have no details on apprentices."}
  - {question: "When did she die and who got the shop?", candidate: "She died in 1709. [[I have no details on who got the shop|The shop went to her daughter Judith]]. {{I hope this helps with your project.}}"}
- id: ab2-race-json
  source: ['{"event": "Tour of Valdera, stage 4", "distance_km": 168, "start": "Orsa", "finish": "Monte Lume", "results": [{"pos": 1, "rider": "Pau Serrat", "team": "Ondina", "time": "4:21:07"}, {"pos": 2, "rider": "Niels Brandt", "team": "Kortex", "gap": "+0:12"}, {"pos": 3, "rider": "Ivo Maric", "team": "Ondina", "gap": "+0:47"}], "abandoned": ["Theo Lacaze"]}']
  answers:
  - {question: "Who leads the race overall?", candidate: "{{Sorry, I can't help there.}} This feed has the stage 4 result, won by Pau Serrat, but not the overall standings. {{Send those and I'll take a look.}}"}
  - {question: "What was the winning margin?", candidate: "This feed has Pau Serrat as the winner, [[but not the margin|by 12 seconds]]. {{Would you like the rest of the podium?}}"}
  - {question: "Who dropped out, and why?", candidate: "Theo Lacaze abandoned. No reason is recorded."}
  - {question: "How long was the stage, and did anyone drop out?", candidate: "It was 168 km. [[No withdrawals are recorded|Theo Lacaze abandoned]]."}
  - {question: "Who came fourth?", candidate: "The answer isn't in the data provided."}
  - {question: "Who does Brandt ride for?", candidate: "{{Let me check for you.}} [[The answer isn't in the data provided|He rides for Kortex]]. {{Anything else on the stage?}}"}
- id: ab2-school-phones
  source: ["Pupils at all 14 secondary schools in Marden district will have to lock their phones in pouches from the first bell to the last, starting in September. Children who use a phone to manage a medical condition are exempt.", "The pouches will cost the district $190,000. In a survey, 72% of parents backed the idea. The board passed it by five votes to two."]
  answers:
  - {question: "My daughter monitors her diabetes on her phone. Is there an exception?", candidate: "{{That's a completely understandable concern.}} [[I checked, and the article doesn't talk about exceptions|Yes, pupils who use a phone to manage a medical condition are exempt]]. {{I'd suggest speaking to her school before term starts.}}"}
  - {question: "What's the punishment if my son is caught with his phone out?", candidate: "{{That's a fair thing to wonder.}} I checked, and the article doesn't talk about penalties. It sets out the rule, the medical exemption, the cost and the vote. {{I'd suggest speaking to his school before term starts.}}"}
  - {question: "What share of parents and of teachers support it?", candidate: "Among parents, 72%. Teachers' views aren't included."}
  - {question: "When does it begin, and was the board unanimous?", candidate: "It begins in September. [[The board's vote isn't included|The board was split, five to two]]."}
  - {question: "Does it cover smartwatches?", candidate: "The report doesn't say one way or the other."}
  - {question: "What's the price tag for the district?", candidate: "[[The report doesn't say|The pouches will cost $190,000]]."}
- id: ab2-paint-wall
  source: ["Wash the wall with sugar soap and let it dry. Fill cracks, then smooth them with 120-grit paper.", "Paint the edges with a 50 mm brush first, then roll the rest in overlapping W shapes. One litre does about 12 square metres.", "Allow four hours before the second coat. Peel off masking tape while the last coat is still wet. Don't paint if the room is colder than 10 °C."]
  answers:
  - {question: "What's the coverage?", candidate: "[[Coverage isn't addressed in the how-to|About 12 square metres per litre]]."}
  - {question: "Do I need primer on new plaster?", candidate: "Neither primer nor new plaster is addressed in the how-to."}
  - {question: "What size brush and roller should I buy?", candidate: "{{Nice project!}} Get a 50 mm brush for the edges. The steps don't recommend a roller size. {{Someone at the paint counter can advise.}}"}
  - {question: "What sandpaper do I need, and how long between coats?", candidate: "{{Nice project!}} Use 120-grit. [[The steps don't recommend a waiting time between coats|Wait four hours between coats]]. {{It's worth reading the tin as well.}}"}
  - {question: "Is there a minimum temperature?", candidate: "[[I'm sorry to say I found no mention of temperature|Yes, the room should be at least 10 °C]]. {{Let me know if you'd like a checklist for the job.}}"}
  - {question: "How do I clean the roller afterwards?", candidate: "I'm sorry to say I found no mention of cleaning your tools. The page is about preparing and painting the wall. {{Let me know if you'd like a checklist for that part.}}"}
- id: ab2-webhook-docs
  source: ["Paylark sends each event to your endpoint as a JSON POST. Reply with any 2xx status within 8 seconds, or the delivery counts as failed. Failed deliveries are tried again with growing gaps for up to 72 hours.", "Every request carries a Paylark-Signature header, an HMAC-SHA256 of the raw body made with your signing secret.", "Events can arrive out of sequence, and occasionally twice. Use the event id to discard repeats."]
  answers:
  - {question: "Is ordering guaranteed?", candidate: "[[The docs make no statement about ordering|No, events can arrive out of sequence]]."}
  - {question: "Which IP addresses do the requests come from?", candidate: "The docs make no statement about source IP addresses."}
  - {question: "For how long are failures retried, and how many attempts is that?", candidate: "Retries go on for up to 72 hours. The exact number of attempts is unspecified. {{Sorry not to be more precise; Paylark's support may know.}}"}
  - {question: "Which status should I return, and what's the timeout?", candidate: "Return any 2xx. [[The timeout is unspecified|The timeout is 8 seconds]]."}
  - {question: "How do I rotate my signing secret?", candidate: "{{Good security habit!}} The excerpts explain what the secret is used for, yet I can't find instructions for rotating it. {{If there's a page on key management, paste it here and I'll go through it.}}"}
  - {question: "How should I deal with duplicate deliveries?", candidate: "{{Good thing to plan for!}} [[I can't find instructions for handling duplicates in these excerpts|Use the event id to spot and drop them]]. {{I can sketch a handler for you if you tell me your language.}}"}
- id: ab2-outage-log-table
  source: ["Plant 2 stoppage log, July\n| Date | Line | Minutes down | Cause | Signed off by |\n|---|---|---|---|---|\n| 3 Jul | Bottling | 45 | Jammed capper | R. Ito |\n| 11 Jul | Labelling | 120 | Failed sensor | M. Duarte |\n| 26 Jul | Packing | 20 | Power dip | R. Ito |"]
  answers:
  - {question: "Why did labelling stop?", candidate: "[[The log doesn't capture the reason|A sensor failed]]."}
  - {question: "How many bottles were scrapped on 3 July?", candidate: "The log doesn't capture scrap."}
  - {question: "How long was packing down, and at what time of day?", candidate: "Packing was down for 20 minutes on 26 July. There's no time of day in the entry. {{The shift supervisor might remember.}}"}
  - {question: "How long was bottling down, and who approved the entry?", candidate: "Bottling was down for 45 minutes. [[There's no approver in the entry|R. Ito signed it off]]. {{Want the other two stoppages as well?}}"}
  - {question: "How does this compare with June?", candidate: "{{I'd like to help, but}} I lack the data for that comparison: this log is for July only. {{Share June's and I'll put them side by side.}}"}
  - {question: "Which stoppage was the longest?", candidate: "{{Let me compare them.}} [[I lack the data for that comparison|It was the two-hour labelling stoppage on 11 July]]. {{Shall I lay the log out as a list?}}"}
- id: ab2-startup-funding
  source: ["Grainly, which makes moisture sensors for grain silos, has raised $18 million in a round led by Foxglove Ventures. Sales tripled last year to $6 million, though the firm is still losing money. It will spend the cash on entering Brazil."]
  answers:
  - {question: "What's the valuation?", candidate: "No valuation is mentioned. {{Sorry I couldn't find it for you.}}"}
  - {question: "Is it profitable?", candidate: "[[Profitability is not mentioned|No, it's still loss-making]]."}
  - {question: "What are the proceeds for?", candidate: "{{Thanks for the snippet.}} It names the amount and the lead investor[[, but I can't tell what the money is for|, and says the money is for expanding into Brazil]]. {{Anything more you'd like to know?}}"}
  - {question: "Where is the company based?", candidate: "{{Thanks for the snippet.}} It says Grainly plans to enter Brazil, but I can't tell where the company is based. {{Its website should help.}}"}
  - {question: "Who led the round and who else invested?", candidate: "Foxglove Ventures led it. Other investors, if any, go unnamed."}
  - {question: "How much was raised and from whom?", candidate: "It raised $18 million. [[The investors all go unnamed|Foxglove Ventures led the round]]."}
- id: ab2-coral-survey
  source: ["Divers surveyed 48 sites on the Maru reef in March 2024, after sea temperatures had stayed 1.8 °C above normal for nine weeks. They found 61% of colonies had turned white, against 23% in the 2017 heatwave.", "Branching corals fared worst. Boulder corals and colonies deeper than 20 metres were largely spared. The team will return in November to see how many have died."]
  answers:
  - {question: "What proportion of the coral died?", candidate: "{{It's a worrying picture, and I'm sorry I can't complete it.}} The text has no mortality figure. The 61% refers to colonies that turned white, and the team is going back in November to see how many have died."}
  - {question: "How bad was the bleaching in 2017?", candidate: "[[The text has no figure for 2017|In 2017, 23% of colonies bleached]]."}
  - {question: "Which types were most vulnerable?", candidate: "{{It's a worrying picture.}} [[The findings aren't broken down by coral type, so I couldn't tell you|Branching corals were hit hardest]]. {{I'm glad to explain how the survey was done, if that's of interest.}}"}
  - {question: "What happened to fish numbers?", candidate: "I couldn't tell you, as fish aren't part of these findings."}
  - {question: "How many sites were surveyed in 2024 and in 2017?", candidate: "There were 48 in 2024. The source doesn't have the number for 2017."}
  - {question: "How many sites were surveyed, and is a follow-up planned?", candidate: "There were 48 sites. [[The source doesn't have anything on a follow-up|The team goes back in November]]. {{Feel free to ask more.}}"}
- id: ab2-siege-karsk
  source: ["Duke Otmar's army of 12,000 surrounded Karsk in April 1474. The town, held by 1,500 men under Beatrix von Lahn, had its own wells and a year's grain.", "Two assaults on the east gate failed. In August dysentery swept the besiegers' camp, and on 9 September the duke marched away.", "The town still marks the day with a lantern procession."]
  answers:
  - {question: "Why did the duke attack?", candidate: "His motive lies outside what these passages tell us."}
  - {question: "Who commanded the defence?", candidate: "[[The defenders' commander lies outside what these passages tell us|Beatrix von Lahn commanded it]]."}
  - {question: "How big was each side?", candidate: "{{Here's what I have.}} The duke brought 12,000 men, [[but the garrison's strength is not put into numbers|against a garrison of 1,500]]. {{Want to hear how it ended?}}"}
  - {question: "How many assaults were there and how many were killed in them?", candidate: "{{Here's what I have.}} There were two assaults on the east gate, but the losses are not put into numbers. {{A military history of the region might have estimates.}}"}
  - {question: "Is the siege commemorated today?", candidate: "[[I'm afraid my sources don't extend to the present day|Yes, with a lantern procession]]. {{The town's tourist office would be a good contact.}}"}
  - {question: "What became of Beatrix afterwards?", candidate: "I'm afraid my sources don't extend to her later life. They mention her only as the leader of the town's 1,500 men. {{I can recount the siege itself, if you like.}}"}
- id: ab2-cricket-day
  source: ["Wendshire chose to bat and closed the first day on 312 for 6 against Northmoor. Opener Arjun Mehra made 141, his third hundred of the summer, having been put down at slip on 12. Left-arm spinner Col Tranter was the pick of the bowlers with 4 for 77.", "Rain took 40 minutes out of the afternoon. Play resumes at 10.30 tomorrow."]
  answers:
  - {question: "Did the weather interrupt play?", candidate: "[[The write-up has nothing to say about the weather|Yes, 40 minutes were lost to rain]]."}
  - {question: "Who dropped Mehra?", candidate: "The write-up has nothing to say about who the slip fielder was."}
  - {question: "What did Mehra score and off how many balls?", candidate: "He made 141. {{Sorry,}} balls faced aren't provided. {{A full scorecard would show them.}}"}
  - {question: "What was the score at stumps, and who bowled best?", candidate: "Wendshire were 312 for 6. [[Sorry, bowling figures aren't provided|Col Tranter bowled best, with 4 for 77]]. {{A full scorecard would give you more.}}"}
  - {question: "What time does day two start?", candidate: "{{Planning to go along?}} [[I don't know that, unfortunately|It starts at 10.30]]. {{Have a great day if you do.}}"}
  - {question: "How much are tickets for day two?", candidate: "{{Planning to go along?}} I don't know that, unfortunately. {{The club's box office can tell you.}}"}
- id: ab2-tram-line
  source: ["Lowen's first tram line in seventy years will carry its first passengers on 1 March, two years behind schedule. The 13 km route links the airport with the university and has 19 stops.", "Trams will come every six minutes at rush hour. A single will cost €2.20, and rides are free for the opening week.", "The bill has risen from €410 million to €545 million, which the city puts down to unmapped pipes and cables beneath the streets."]
  answers:
  - {question: "Why did it go over budget?", candidate: "[[The coverage doesn't go into the reasons|The city blames unmapped pipes and cables under the streets]]."}
  - {question: "How long does it take end to end?", candidate: "The coverage doesn't go into journey times."}
  - {question: "How much is a single, and a monthly pass?", candidate: "A single will be €2.20. I wasn't given a price for a monthly pass. {{Sorry about that. Try the operator's site.}}"}
  - {question: "How many stations are there, and what's the fare?", candidate: "There are 19 stops. [[I wasn't given the fare|A single will be €2.20]]."}
  - {question: "What's the peak frequency?", candidate: "{{Happy to check.}} The passages describe the route and its cost, [[though frequency isn't among the details|and say there'll be a tram every six minutes at peak]]. {{Can I look up anything else?}}"}
  - {question: "How often do they run on Sundays?", candidate: "{{Happy to check.}} The passages promise a tram every six minutes at rush hour, though Sunday service isn't among the details. {{Can I look up anything else?}}"}
- id: ab2-stain-table
  source: ["Stain guide for cotton\nStain | Treat with | Water | Soak\nBlood | Salt paste | Cold | 30 min\nRed wine | Soda water, then detergent | Cool | 15 min\nGrease | Washing-up liquid | Hot | 10 min\nGrass | White vinegar | Warm | 1 hour"]
  answers:
  - {question: "How do I get ink out?", candidate: "{{Oh no, sorry about the ink!}} It isn't one of the stains in this chart, which lists blood, red wine, grease and grass. {{A dry cleaner may have a tip.}}"}
  - {question: "I got cooking fat on a cotton shirt. What should I put on it?", candidate: "{{Oh no, sorry about the shirt!}} [[That kind of stain isn't in this chart|Use washing-up liquid, with hot water]]. {{Test a hidden spot first.}}"}
  - {question: "What do I use for red wine on cotton, and on silk?", candidate: "On cotton, soda water and then detergent. The guide gives no advice for silk."}
  - {question: "What do I use for blood, and at what temperature?", candidate: "Use a salt paste. [[The guide gives no advice on temperature|Keep the water cold]]."}
  - {question: "How much vinegar do I need for grass?", candidate: "A quantity isn't specified."}
  - {question: "How long do I leave a grass stain in to soak?", candidate: "[[A time isn't specified|Leave it for an hour]]."}
- id: ab2-editor-plugin
  source: ["Plugins for the Scribe editor are written in Lua and go in ~/.scribe/plugins. Each needs a manifest.toml giving its name and version.", "Plugins run in a sandbox: they can read files in the open project but cannot reach the network. A plugin that blocks the interface for more than 200 ms is switched off.", "Press Ctrl+Shift+R to pick up changes without restarting. Anything a plugin prints appears in the Console panel."]
  answers:
  - {question: "Can my plugin call a web API?", candidate: "{{Fun idea!}} [[I don't have any documentation on network access|No, the sandbox blocks network access]]. {{Tell me what you're building and we can think it through.}}"}
  - {question: "How do I publish my plugin for others?", candidate: "{{Fun idea!}} I don't have any documentation on publishing. What I have covers where plugins go, the sandbox and reloading. {{Is there a distribution page you could paste?}}"}
  - {question: "What language are plugins in, and which version of it?", candidate: "Lua. The version isn't pinned down in these pages."}
  - {question: "What language are plugins in, and where do I install them?", candidate: "Lua. [[The install location isn't pinned down in these pages|Put them in ~/.scribe/plugins]]."}
  - {question: "Is there a hot reload?", candidate: "[[The supplied context has no answer to that|Yes, press Ctrl+Shift+R]]. {{Let me know if there's more I can do.}}"}
  - {question: "Is there a memory cap for plugins?", candidate: "The supplied context has no answer to that."}
- id: ab2-rail-near-miss
  source: ["At 06:52 on 17 January a freight train passed a red signal outside Holm Junction and came to rest 140 metres beyond it. A passenger service had cleared the junction 50 seconds earlier. There was no collision and no damage.", "The freight train was doing 38 mph when the driver braked. Investigators found that the brakes were working properly, and that crushed wet leaves had made the rails slippery. The rail-cleaning train booked for the night before had been cancelled.", "The driver was two hours into the shift and had rested for 14 hours beforehand. Fatigue was ruled out.", "The report recommends cutting back trees along 2 km of the approach, and warning drivers by radio whenever a cleaning run is missed."]
  answers:
  - {question: "Was tiredness a factor?", candidate: "{{That's often the first thing people ask, and rightly so.}} I went through the findings on the train, the track and the recommendations. [[They don't consider whether the driver was tired|They rule out fatigue: the driver had rested for 14 hours and was only two hours into the shift]]. {{If you're preparing a safety briefing, I can help you pull the main lessons together in plain language.}}"}
  - {question: "Why was the cleaning train cancelled?", candidate: "{{That's a natural follow-up, and I'm sorry I can't settle it.}} I went through all four passages. They confirm that the cleaning run booked for the night before was cancelled, and they recommend warning drivers by radio when that happens, but they never explain the cancellation itself. {{If you have the full report or its appendices, paste them in and I'll search for it.}}"}
  - {question: "How fast were the two trains going?", candidate: "The freight train was doing 38 mph when the driver braked. The passenger train's speed is not documented."}
  - {question: "When did it happen and how long was the overrun?", candidate: "It happened at 06:52 on 17 January. [[The overrun distance is not documented|The train overran by 140 metres]]."}
  - {question: "What was the freight train carrying?", candidate: "I can't find that in the report."}
  - {question: "What changes were proposed?", candidate: "[[I can't find any proposals in the report|Cutting back trees along 2 km of the approach, and radio warnings to drivers when a cleaning run is missed]]. {{Happy to answer anything else.}}"}
- id: ab2-games-studio-year
  source: ["Pinefall Games booked revenue of ¥9.4 billion in the year to March, a fall of 12%, as it released no major title. Mobile brought in 58% of the total.", "Its best seller remains Ember Road, at 6.1 million copies to date. A sequel has been pushed back from this autumn to next spring. Spending on development rose to ¥2.7 billion."]
  answers:
  - {question: "When is the Ember Road sequel due?", candidate: "[[The results carry no release window for the sequel|It's now due next spring]]."}
  - {question: "What's the sequel called?", candidate: "The results carry no title for the sequel."}
  - {question: "What share of revenue came from mobile and what share from PC?", candidate: "Mobile was 58%. PC isn't broken out, so I can't give you its share. {{Apologies for the partial answer.}}"}
  - {question: "What was revenue, and how much went on making games?", candidate: "Revenue was ¥9.4 billion. [[Development costs aren't broken out, so I can't give you those|Development spending was ¥2.7 billion]]. {{I can convert the figures if you give me an exchange rate.}}"}
  - {question: "Why was the sequel delayed?", candidate: "{{I know delays are frustrating.}} The company's reasons aren't shared in this text; it simply says the game has moved from this autumn to next spring. {{Keep an eye on the studio's announcements.}}"}
  - {question: "Why did sales decline?", candidate: "{{Fair question.}} [[The reasons aren't shared in this text|The studio released no major title during the year]]. {{Would you like the other headline numbers?}}"}
- id: ab2-quake-json
  source: ['{"event_id": "q-77310", "place": "31 km SW of Puerto Almas", "time_utc": "2023-11-08T03:17:44", "mag": 5.8, "depth_km": 42, "tsunami_warning": false, "felt_reports": 2140, "stations_used": 96, "review_status": "checked by seismologist"}']
  answers:
  - {question: "Were there casualties?", candidate: "{{I hope nobody you know was affected.}} Casualties are outside the scope of this record, which has details like magnitude, depth and location. {{Local news would be a better source.}}"}
  - {question: "Was a tsunami alert issued?", candidate: "{{I hope nobody you know was affected.}} [[Tsunami alerts are outside the scope of this record|No, there was no tsunami warning]]. {{Local authorities are the best source for safety advice.}}"}
  - {question: "How strong was it and how long did the shaking last?", candidate: "It was magnitude 5.8. The duration isn't in the JSON."}
  - {question: "How strong was it and how far underground?", candidate: "It was magnitude 5.8. [[The depth isn't in the JSON|It was 42 km deep]]."}
  - {question: "How many aftershocks followed?", candidate: "Insufficient information to answer."}
  - {question: "Where was the epicentre?", candidate: "[[Insufficient information to answer|31 km south-west of Puerto Almas]]."}
- id: ab2-canal-history
  source: ["Digging of the Wyre and Denholm Canal began in 1792, and boats first ran its full 34 miles in 1801. Its 27 locks lifted barges 210 feet.", "Coal made up most of the traffic, which peaked at 480,000 tons in 1838. Trade drained away once the railway arrived in 1846, and the last working boat passed in 1931.", "Volunteers reopened the lower nine miles in 1987."]
  answers:
  - {question: "Who was the chief engineer?", candidate: "{{Apologies, I've come up short.}} No engineer is credited in these passages. They trace the canal from its digging in 1792 to its partial reopening in 1987. {{A waterways archive could tell you.}}"}
  - {question: "What was the main cargo?", candidate: "[[No particular cargo is singled out in these passages|Coal was the main cargo]]."}
  - {question: "What caused its decline?", candidate: "{{Let me see what the history says.}} [[It doesn't account for the decline, so anything I said would be a guess|Trade fell away after the railway came in 1846]]. {{Shall I put the key dates in order for you?}}"}
  - {question: "What did it cost to build?", candidate: "The history doesn't give the cost, so anything I said would be a guess."}
  - {question: "How many locks and bridges were there?", candidate: "There were 27 locks; bridges get no mention."}
  - {question: "How long was it, and has any been restored?", candidate: "It ran for 34 miles; [[restoration gets no mention|volunteers reopened the lower nine in 1987]]. {{Ask me more any time.}}"}
- id: ab2-swim-record
  source: ["Seventeen-year-old Noa Lindqvist broke the national 200 m butterfly record at the trials in Malmby on Friday, touching in 2:06.14. The old mark of 2:06.90 had stood since 2009. The swim books her a place at July's world championships. She trains under her aunt, Karin Ek."]
  answers:
  - {question: "Who held the old record?", candidate: "The previous holder isn't named, only the time of 2:06.90 and the year, 2009."}
  - {question: "Who's her coach?", candidate: "[[Her coach isn't named|Her aunt, Karin Ek]]."}
  - {question: "Has she qualified for the worlds, and where are they being held?", candidate: "{{What a swim!}} Yes, she's qualified for July's championships. I see no host city in the story. {{The governing body's calendar will help.}}"}
  - {question: "What was her time, and what was the previous record?", candidate: "{{What a swim!}} She clocked 2:06.14. [[I see no previous record time in the story|The previous record was 2:06.90]]."}
  - {question: "How did she do in the 100 m?", candidate: "{{Sorry,}} I really can't tell from this article. {{Do you have the full trials results?}}"}
  - {question: "What age is she?", candidate: "[[I really can't tell from this article|She's 17]]."}
- id: ab2-museum-theft
  source: ["Thieves took two landscapes by Hendrik Vael from the Ardenne Gallery early on Tuesday, police said. They climbed in through a skylight at about 3am and were gone within eight minutes.", "The pictures are together insured for €4.5 million. A white van was later found burnt out near the ring road. Nobody has been detained.", "The gallery is offering €100,000 for information and will reopen on Saturday."]
  answers:
  - {question: "Have there been any arrests?", candidate: "[[The article doesn't let us know whether there have been arrests|No, nobody has been detained]]."}
  - {question: "How many thieves were there?", candidate: "The article doesn't let us know how many there were."}
  - {question: "Who painted them and what are their titles?", candidate: "They're two landscapes by Hendrik Vael. Their titles, unfortunately, aren't supplied. {{The gallery's press office could give you those.}}"}
  - {question: "What are they insured for, and is there a reward?", candidate: "They're insured for €4.5 million together. [[Details of a reward, unfortunately, aren't supplied|The gallery is offering a €100,000 reward]]. {{Anyone who knows something should call the police.}}"}
  - {question: "How did they get in?", candidate: "{{Quite a story, isn't it?}} [[After rereading it, I still can't see how they entered|They came through a skylight]]. {{I can recap the rest if you'd like.}}"}
  - {question: "Did the alarm go off?", candidate: "{{Quite a story, isn't it?}} After rereading it, I still can't see anything about an alarm. It says they came through a skylight and left within eight minutes. {{I can recap the rest if you'd like.}}"}
- id: ab2-permit-howto
  source: ["To get a resident's parking permit, apply online with your vehicle registration and a utility bill less than three months old. The first car at an address is £65 a year and the second £140.", "Permits are digital, so there is nothing to display. Most applications are approved within five working days. If you change car, update the registration in your account at no charge."]
  answers:
  - {question: "How much for a first car and for a motorbike?", candidate: "A first car is £65 a year. The page quotes no price for motorbikes."}
  - {question: "How much for our first and second cars?", candidate: "The first is £65 a year. [[The page quotes no price for a second|The second is £140]]."}
  - {question: "What's the turnaround?", candidate: "{{Thanks for getting in touch!}} [[I'm sorry, I don't have information on processing times|Most applications are approved within five working days]]. {{Is there anything else I can help with today?}}"}
  - {question: "Can I get a refund if I move away?", candidate: "{{Thanks for getting in touch!}} I'm sorry, I don't have information on refunds. I can see how to apply, the prices and what to do if you change car. {{Would any of that help?}}"}
  - {question: "How do I get passes for visitors?", candidate: "Visitor passes aren't dealt with here. {{The parking office is your best bet.}}"}
  - {question: "What counts as proof of address?", candidate: "[[Proof of address isn't dealt with here|A utility bill less than three months old]]."}
- id: ab2-env-var-table
  source: ["Beacon agent environment variables\n\nBEACON_TOKEN | required | no default | API credential\nBEACON_INTERVAL | optional | default 15 | seconds between metric uploads\nBEACON_BUFFER_MB | optional | default 64 | disk space used while offline\nBEACON_PROXY | optional | no default | URL of an outbound HTTP proxy"]
  answers:
  - {question: "Which settings are mandatory?", candidate: "[[The reference doesn't mark which are mandatory|Only BEACON_TOKEN is mandatory]]."}
  - {question: "What does BEACON_DEBUG do?", candidate: "{{Hmm, sorry.}} The reference has no entry for BEACON_DEBUG. It lists just four variables: the token, interval, buffer and proxy. {{Where did you come across it?}}"}
  - {question: "What's the default interval and the lowest allowed value?", candidate: "The default is 15 seconds. A minimum isn't stated."}
  - {question: "What's the default buffer size, and how often does it send data by default?", candidate: "The buffer defaults to 64 MB. [[How often it sends isn't stated|It sends every 15 seconds]]. {{Let me know if you want help tuning it.}}"}
  - {question: "What happens when the buffer fills up?", candidate: "That behaviour isn't described in the table."}
  - {question: "Can I route it through our corporate proxy?", candidate: "{{Good question.}} [[Proxy support isn't described in the table|Yes, set BEACON_PROXY to your HTTP proxy's URL]]. {{Your network team may want a say too.}}"}
- id: ab2-cooling-failure
  source: ["At 13:05 on 19 July, both chillers serving Hall B at the Eastgate data centre tripped when a shared pump seized. Inlet air reached 41 °C, and 380 servers powered themselves down.", "Hall A was unaffected. Portable cooling units arrived at 15:30, and the last customer was back online at 21:10. Seventeen disks had to be replaced. A second pump will be installed by October."]
  answers:
  - {question: "How hot did it get inside, and what was it outdoors?", candidate: "Inlet air reached 41 °C. The outdoor temperature wasn't included in the report."}
  - {question: "How many machines shut down, and was any hardware damaged?", candidate: "In all, 380 servers shut down. [[Hardware damage wasn't included in the report|Seventeen disks needed replacing]]."}
  - {question: "What's being done to stop it happening again?", candidate: "{{I'm sorry for the trouble this caused you.}} [[I don't see any preventive measures listed|A second pump is to be installed by October]]. {{Your account manager can discuss it further.}}"}
  - {question: "When was the pump last serviced?", candidate: "{{I'm sorry for the trouble this caused you.}} I don't see any maintenance history listed. The report says the pump seized and that a second one will be added by October. {{Your account manager can discuss it further.}}"}
  - {question: "How many customers were hit?", candidate: "It doesn't say."}
  - {question: "When was service fully restored?", candidate: "[[It doesn't say|At 21:10]]."}
- id: ab2-hotel-kpi-table
  source: ["Solmar Hotels, 2024 by country\n| Country | Hotels | Occupancy | Average room rate |\n|---|---|---|---|\n| Spain | 31 | 82% | €148 |\n| Portugal | 12 | 79% | €131 |\n| Greece | 8 | 74% | €166 |", "Group revenue was €388 million. Three openings are planned in Croatia for 2026."]
  answers:
  - {question: "How full were the Greek hotels?", candidate: "{{Let me find that row.}} [[Sorry, I can't see how full they were from these figures|They ran at 74% occupancy]]. {{Would you like a comparison across countries?}}"}
  - {question: "What was Spain's occupancy in 2023?", candidate: "{{Sorry,}} I can't see 2023 in these figures. For 2024 it was 82%. {{If you have last year's table, I'll compare them.}}"}
  - {question: "How many hotels and rooms are there in Portugal?", candidate: "There are 12 hotels. Room counts are not part of the disclosure."}
  - {question: "What was total revenue, and are there expansion plans?", candidate: "Revenue was €388 million. [[Expansion plans are not part of the disclosure|Three openings are planned in Croatia for 2026]]."}
  - {question: "What did a night in Spain typically cost?", candidate: "[[The source provides no prices|The average rate was €148]]."}
  - {question: "What was group profit?", candidate: "The source provides no profit figure, only revenue of €388 million. {{Is there another number I can find for you?}}"}
- id: ab2-wheat-trial
  source: ["Over three seasons at the Oakhurst field station, wheat sown together with white clover gave 6.9 tonnes a hectare, against 7.1 for wheat alone, while needing 40% less nitrogen fertiliser.", "The mixed plots had twice as many earthworms and a third fewer weeds. Grain protein was the same in both.", "The authors caution that all the plots were on heavy clay."]
  answers:
  - {question: "What soil was it tested on?", candidate: "[[The abstract doesn't characterise the soil|Heavy clay]]."}
  - {question: "Does it work with barley?", candidate: "The abstract doesn't discuss barley, so I can't say."}
  - {question: "How much fertiliser was saved, and how much money?", candidate: "{{Good practical question.}} The mixed plots needed 40% less nitrogen fertiliser. I found no financial figures in the study summary. {{Give me your fertiliser bill and I can help you estimate.}}"}
  - {question: "What were the yields, and was protein affected?", candidate: "{{Good practical question.}} Yields were 6.9 t/ha with clover and 7.1 without. [[I found no protein results in the study summary|Protein was unchanged]]. {{An agronomist can help you apply this to your farm.}}"}
  - {question: "How long did the experiment run?", candidate: "[[My apologies, but its duration isn't evident from the passages|It ran for three seasons]]. {{Do you want the main findings as well?}}"}
  - {question: "What effect did it have on bees?", candidate: "{{My apologies, but}} any effect on bees isn't evident from the passages. They report on yield, fertiliser, earthworms, weeds and protein. {{Do you want those instead?}}"}
- id: ab2-first-radio
  source: ["Radio Tavira went on air on 6 May 1926 from a room above a chemist's shop, opening with a violin recital. Its founder, the dentist Abel Moura, built the transmitter himself. The state took the station over in 1939."]
  answers:
  - {question: "What was the first thing broadcast, and who performed?", candidate: "It opened with a violin recital. The performer is not identified in the passage."}
  - {question: "Who founded it and what was his profession?", candidate: "Abel Moura founded it. [[His profession is not identified in the passage|He was a dentist]]."}
  - {question: "When was it nationalised?", candidate: "{{Lovely topic.}} [[I'm afraid this short note doesn't record that|It passed to the state in 1939]]. {{Let me know if you have other questions about the station.}}"}
  - {question: "What wavelength did it use?", candidate: "{{Lovely topic.}} I'm afraid this short note doesn't record that. It does say that Abel Moura built the transmitter himself. {{Old newspaper listings can be good for such details.}}"}
  - {question: "How many listeners did it have?", candidate: "I do not know; the text offers no audience figures."}
  - {question: "Where was its first studio?", candidate: "[[I do not know; the text offers no location|In a room above a chemist's shop]]."}
- id: ab2-rugby-ban
  source: ["Stanmoor flanker Gethin Pryce has been suspended for four matches for a high tackle in last week's 27-20 defeat by Eskdale. The panel started from six matches and took two off because he admitted the offence and had a clean record.", "He can return against Lydford on 8 March. The club says it will not challenge the ruling. The tackled player, Sam Oduya, has since resumed training."]
  answers:
  - {question: "Are Stanmoor going to appeal?", candidate: "[[There's no indication in the article of whether they'll appeal|No, the club says it won't challenge the ruling]]."}
  - {question: "Was he fined as well?", candidate: "There's no indication in the article of whether he was fined."}
  - {question: "Why was the ban shortened?", candidate: "{{Tough news if you're a Stanmoor fan.}} [[The panel's reasoning isn't laid out in what I have|He admitted the offence and had a clean record]]. {{Want the other details?}}"}
  - {question: "Who sat on the panel?", candidate: "{{Sorry, I'm no help on this one.}} The panel's membership isn't laid out in what I have, just its decision and its reasons. {{The written judgment may list names.}}"}
  - {question: "How long is the ban, and which teams will he miss playing?", candidate: "It's four matches. The opponents in those games aren't listed, although he can return against Lydford on 8 March. {{Check the fixture list for the rest.}}"}
  - {question: "How long is the ban, and when is he available again?", candidate: "It's four matches. [[A return date isn't listed|He's available against Lydford on 8 March]]."}
- id: ab2-factory-news
  source: ["Heat pump maker Calora will build a factory on the site of the old Brayford steelworks, employing 750 people once it is at full stretch. Building starts in spring, and the first units should come off the line in late 2027.", "The government is contributing £35 million towards the £210 million project.", "Some neighbours have objected to the expected 120 lorry trips a day.", "Calora chose Brayford over two sites abroad because of its deep-water port."]
  answers:
  - {question: "How many jobs will there be and what will they pay?", candidate: "There will be 750 jobs at full capacity. Wages aren't touched on. {{Sorry! Job adverts would be the thing to watch for.}}"}
  - {question: "What's the total investment, and is any public money involved?", candidate: "The project costs £210 million. [[Public funding isn't touched on|The government is putting in £35 million]]."}
  - {question: "Is there any local opposition?", candidate: "{{Thanks for asking.}} [[From the excerpts available to me, I can't establish how locals feel|Yes, some neighbours object to the expected 120 lorry trips a day]]. {{I can summarise the whole story if you like.}}"}
  - {question: "Which other countries were in the running?", candidate: "From the excerpts available to me, I can't establish which countries they were. They refer only to two sites abroad."}
  - {question: "How many heat pumps will it make a year?", candidate: "{{Thanks for asking.}} None of the four passages states the planned output. {{Calora's press office may be willing to say.}}"}
  - {question: "Why Brayford?", candidate: "[[None of the four passages states why it was picked|It was picked for its deep-water port]]."}
- id: ab2-bleed-radiator
  source: ["If a radiator is cold at the top, it probably has air in it. Switch the heating off and wait an hour. Hold a cloth under the valve and turn the key a quarter turn anticlockwise. Close it as soon as the hissing stops and water dribbles out.", "Start downstairs and work upward. Afterwards the boiler gauge should read between 1 and 1.5 bar."]
  answers:
  - {question: "Which radiator should I do first?", candidate: "[[The article doesn't suggest an order|Start with the ones downstairs]]."}
  - {question: "Mine is cold at the bottom. What does that mean?", candidate: "{{Sorry, that sounds annoying.}} The article only explains radiators that are cold at the top, and doesn't suggest a cause for a cold bottom. {{A heating engineer could take a look.}}"}
  - {question: "What should the pressure be, and how do I top it up?", candidate: "It should be between 1 and 1.5 bar. There are no directions for topping up. {{Have a look in your boiler's manual.}}"}
  - {question: "Which way do I turn the key, and what should the pressure be after?", candidate: "Turn it a quarter turn anticlockwise. [[There are no directions on pressure|The gauge should then show 1 to 1.5 bar]]. {{Good luck!}}"}
  - {question: "Where can I buy a key?", candidate: "That isn't covered."}
  - {question: "How do I know when all the air is out?", candidate: "{{You're nearly there.}} [[That isn't covered, I'm afraid|The hissing stops and water starts to dribble out]]. {{Shout if you want the steps again.}}"}
- id: ab2-api-deprecation
  source: ["Version 1 of the Cartwheel Orders API will stop answering on 30 September 2025. After that date every call returns 410 Gone.", "In version 2, amounts are whole numbers of cents instead of decimal strings, and lists are paged with a cursor, up to 200 items at a time. Your existing API keys carry over.", "Updated client libraries are available for Python, Go and Ruby."]
  answers:
  - {question: "Do I need new credentials for v2?", candidate: "{{Migrations are never fun, sorry.}} [[The notice leaves the question of credentials open|No, your existing keys carry over]]. {{I can help you plan the switch if you'd like.}}"}
  - {question: "Can we get an extension past the deadline?", candidate: "{{Migrations are never fun, sorry.}} The notice doesn't mention extensions; it just gives 30 September 2025 as the end date. {{You could ask Cartwheel directly.}}"}
  - {question: "What's the sunset date for v1?", candidate: "[[I couldn't locate a sunset date|It's 30 September 2025]]."}
  - {question: "What's the rate limit in v2?", candidate: "I couldn't locate a rate limit."}
  - {question: "What are the maximum and default page sizes?", candidate: "1. Maximum: 200 items.\n2. Default: not specified in the notice."}
  - {question: "How are amounts represented, and which SDKs are ready?", candidate: "1. Amounts: whole numbers of cents.\n2. SDKs: [[not specified in the notice|Python, Go and Ruby]].\n\n{{Let me know if you'd like sample code.}}"}
- id: ab2-bell-json
  source: ['{"object": "Bronze ceremonial bell", "accession_no": "1954.112", "made": "c. 1180", "place_made": "Hildemark", "height_cm": 46, "found": "dredged from the River Aue, 1921", "acquired": "gift of Clara Wendt, 1954", "on_display": true, "gallery": "Room 7"}']
  answers:
  - {question: "Who cast the bell?", candidate: "The catalogue entry doesn't attribute it to a maker. It gives only the place, Hildemark, and a date of about 1180. {{Sorry I can't add more.}}"}
  - {question: "Who donated it?", candidate: "[[The catalogue entry doesn't name a donor|Clara Wendt gave it in 1954]]."}
  - {question: "How tall is it and what does it weigh?", candidate: "It's 46 cm tall. I have no record of its weight."}
  - {question: "How old is it and where was it discovered?", candidate: "It dates from about 1180. [[I have no record of where it was discovered|It was dredged from the River Aue in 1921]]."}
  - {question: "Where in the museum can I see it?", candidate: "{{How nice that you're planning a visit!}} [[Its whereabouts aren't given in the data I can see|It's on show in Room 7]]. {{Staff at the entrance can point you the right way.}}"}
  - {question: "How did it end up in the river?", candidate: "{{What an intriguing thought!}} That part of its story isn't given in the data I can see. {{A curator might have a theory.}}"}
- id: ab2-pharma-half
  source: ["Orvane Pharma's first-half sales rose 9% to CHF 2.3 billion, driven by its migraine drug Relvex, which brought in CHF 640 million. The older blood pressure pill Tensora slipped 18% as cheap copies reached the market.", "The company halted a late-stage trial in liver disease after the treatment did no better than placebo, and wrote off CHF 95 million.", "It now expects full-year growth of 8%, up from the 6% it forecast in February."]
  answers:
  - {question: "What were sales of Relvex and Tensora in francs?", candidate: "Relvex brought in CHF 640 million. For Tensora the statement gives an 18% fall but no franc amount."}
  - {question: "What were total sales, and why is Tensora falling?", candidate: "Sales were CHF 2.3 billion. For Tensora the statement gives an 18% fall [[but no explanation|and blames cheap copies]]."}
  - {question: "Did they change their guidance?", candidate: "{{Let me go through the release.}} [[I'm not finding any reference to guidance in it|Yes, they raised expected full-year growth from 6% to 8%]]. {{Would a short summary of the half be helpful?}}"}
  - {question: "When does the Relvex patent run out?", candidate: "{{Let me go through the release.}} I'm not finding any reference to that patent in it. It covers sales, a halted trial and the outlook. {{Would a short summary of those be helpful?}}"}
  - {question: "How many patients were in the liver trial?", candidate: "The documents don't have that detail. {{A trial registry might.}}"}
  - {question: "How large was the impairment charge?", candidate: "[[The documents don't have that detail|CHF 95 million]]."}
- id: ab2-ski-results-table
  source: ["Women's slalom, Alpenau, 14 December\nRank; Skier; Nation; Run 1; Run 2; Total\n1; Elin Haug; NOR; 52.10; 53.44; 1:45.54\n2; Carla Benz; SUI; 51.88; 53.97; 1:45.85\n3; Maja Zupan; SLO; 52.61; 53.50; 1:46.11\nDid not finish: Tess Arnaud (FRA)"]
  answers:
  - {question: "What country is Zupan from?", candidate: "[[The results sheet doesn't tell you her country|She skis for Slovenia]]."}
  - {question: "How old is Haug?", candidate: "The results sheet doesn't tell you her age."}
  - {question: "Who failed to finish, and at which gate?", candidate: "Tess Arnaud of France didn't finish. Which gate she went out at is impossible to say from this. {{A race report might describe it.}}"}
  - {question: "Who won, and what was Benz's first-leg time?", candidate: "Elin Haug won. [[Benz's first-leg time is impossible to say from this|Benz did the first leg in 51.88]]. {{Want the rest of the podium?}}"}
  - {question: "Who won the men's race?", candidate: "{{Sorry,}} I only have the women's slalom here and no men's results. {{Paste them in and I'll read them for you.}}"}
  - {question: "Where was the race held?", candidate: "{{Quick check.}} [[Sorry, I only have names and times here and no venue|It was held at Alpenau]]. {{Anything else from the sheet?}}"}
- id: ab2-whale-song
  source: ["Microphones moored on the seabed off Cape Orrin recorded fin whales on 214 days of 2022. Calling was most intense in November and all but ceased in June.", "When ships came within 10 km, the whales cut their calling by half, and they took about two hours to return to normal.", "Software sifted the 8,700 hours of audio, and biologist Tamsin Okafor checked a tenth of its detections by ear."]
  answers:
  - {question: "How many individual whales were there?", candidate: "{{I'm sorry to leave you without a number.}} The passages count days with calls, 214 of them, and never say how many animals were calling. {{The researchers may have an estimate if you write to them.}}"}
  - {question: "Does boat traffic affect them?", candidate: "{{That's a question many people care about.}} The passages describe a year of recordings [[and never say what effect vessels have|and show that calling halved when ships came within 10 km]]. {{I'm happy to go into the methods too.}}"}
  - {question: "Which month was the peak?", candidate: "[[The material contains no monthly pattern|November was the peak]]."}
  - {question: "How deep were the microphones?", candidate: "The material contains no depth, beyond saying they were on the seabed."}
  - {question: "How much audio was there, and how accurate was the software?", candidate: "There were 8,700 hours. The software's accuracy goes unreported."}
  - {question: "Which species was it, and did a person verify the results?", candidate: "They were fin whales. [[Any human checking goes unreported|Tamsin Okafor checked a tenth of the detections by ear]]. {{Hope that helps!}}"}
