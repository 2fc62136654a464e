# Model-written and model-labelled. Companies and people are invented.
- id: council-pool
  source:
    - |-
      Mayor Dunleavy: Okay, item six, the, uh, the Westside pool. Ms. Achterberg, go ahead.
      Achterberg: Thank you. So the engineers came back, and the liner's cracked in three places, and the filter is, well, it's original, it's from 1987. Repair comes to four hundred and ten thousand. A full rebuild would be about one point six million.
      Councillor Roy: And if we repair, how long does that buy us?
      Achterberg: They said eight to ten years. No guarantees.
      Councillor Roy: See, I, I just think that's throwing good money after bad. I'd rather rebuild and be done with it.
      Councillor Imai: With what money, though? We've got six hundred thousand in the reserve. That's it. I'm for the repair. And I'd float, just as an idea, putting admission up a dollar.
      Mayor Dunleavy: Let's, um, let's leave fees for the budget session in April. Would we lose the summer?
      Achterberg: Part of it. If the work starts in March we'd hope to open mid-July instead of the first of June.
      Councillor Roy: What about the swim lessons? That's two hundred kids.
      Achterberg: I've asked the high school about using their pool. Haven't heard back yet.
      Councillor Benn: Sorry, before we vote, do we, do we know how many people actually use it?
      Achterberg: About nineteen thousand visits last season. That's from the turnstile, so it, um, it leaves out the school groups.
      Councillor Benn: Okay. That's more than I thought, actually.
      Mayor Dunleavy: All right. Motion to fund the repair from reserves. Moved by Imai, seconded by Kowal. All in favour? Five. Opposed? Two, Roy and Benn. That carries. Ms. Achterberg, can you bring us the bids at the next meeting?
      Achterberg: Yes, will do.
  answers:
    - candidate: |-
        The council voted [[unanimously|five to two]] to repair the Westside pool for $410,000, paying from reserves. Roy would have preferred a rebuild, which was put at roughly $1.6 million. Staff will return with bids.
    - candidate: |-
        Engineers found a cracked liner at the Westside pool, whose filter dates from 1987. Councillors approved a repair expected to last up to a decade, and [[agreed to raise|heard a suggestion to raise]] admission by a dollar.
    - question: |-
        How will the summer be affected?
      candidate: |-
        The pool is likely to open late, with staff hoping for mid-July rather than June 1. Lessons for some 200 children [[will move to the high school|might move to the high school, which has yet to reply]].
    - question: |-
        What did Imai argue?
      candidate: |-
        Imai [[opposed|backed]] the repair, pointing out that the reserve holds only $600,000. Imai also raised the idea of a higher entry fee, which the mayor put off until April.
    - question: |-
        List the action items.
      candidate: |-
        - [[Councillor Kowal|Ms. Achterberg]] to present bids at the next meeting
        - Council to take up pool fees at the April budget session
        - Repair to be funded out of the reserve
    - candidate: |-
        Faced with a choice between fixing and replacing the pool, the council chose the cheaper fix. Roy, who saw it as a waste of money, voted against along with Benn.

- id: standup-search
  source:
    - |-
      Lena: Morning, all. Quick one today. Tariq?
      Tariq: Yeah, so, yesterday I finished the search indexing change, it's in review. Not merged. Um, on my laptop queries went from like nine hundred milliseconds to about three hundred, but I haven't tried it on staging.
      Lena: Who's reviewing?
      Bo: Me. I'll get to it after lunch, sorry.
      Lena: Fine. And your stuff, Bo?
      Bo: Still on the Android login crash. I, I think it's the keyboard library, but honestly that's a guess. I can only reproduce it on one phone, the old tablet's fine.
      Lena: How many users?
      Bo: About forty reports since Monday.
      Lena: Okay, that's top priority then. Carmen?
      Carmen: I'm blocked. I need the, uh, the sandbox keys from the payments vendor, and I've emailed twice. Meanwhile I'm writing the docs for the export feature.
      Lena: I'll phone their account manager today. Um, so, release. We said Thursday. Do we still believe Thursday?
      Tariq: Could we ship without the login fix? Just, like, do a patch after?
      Lena: I really don't want to. Let's keep Thursday for now and decide on Wednesday morning, depending on where Bo is.
      Bo: Works for me.
      Carmen: Oh, and I'm off Friday, it's in the calendar.
      Bo: Is anyone, uh, is anyone covering your support shift?
      Carmen: Not yet, no. I was going to ask in the channel.
      Tariq: I can take it. It's only the morning, right?
      Carmen: Nine till one. Thank you, I owe you.
      Lena: Yep, saw it. And retro's moved to three o'clock, because the room's taken at two. Okay, that's it, thanks everyone.
  answers:
    - candidate: |-
        Tariq's indexing change [[has been merged|is awaiting review]], Bo is still chasing an Android login crash, and Carmen is waiting on keys from the payments vendor. The release stays on Thursday for now.
    - question: |-
        What's the status of the crash?
      candidate: |-
        About 40 reports have come in since Monday, and Lena made it the top priority. Bo [[has confirmed|suspects]] that the keyboard library is to blame and can trigger the crash on only one phone.
    - question: |-
        Action items?
      candidate: |-
        - Bo: review Tariq's change after lunch
        - [[Carmen|Lena]]: call the vendor's account manager today
        - Team: make the release decision on [[Tuesday|Wednesday]] morning
    - candidate: |-
        Search queries ran about three times faster [[on staging|on Tariq's laptop]] after the indexing work. Tariq asked about shipping without the login fix, but Lena was reluctant.
    - question: |-
        What is Carmen doing?
      candidate: |-
        Carmen is stuck without the vendor's sandbox keys despite two emails, so she's documenting the export feature instead. She is away on Friday[[ for a medical appointment|]].
    - candidate: |-
        The team [[postponed|kept]] its Thursday release date and will revisit it on Wednesday in light of Bo's progress. The retro is now at three because of a room clash.
    - question: |-
        Who's covering for Carmen?
      candidate: |-
        Tariq volunteered to take the four-hour support shift on Friday, when Carmen is off.

- id: support-router
  source:
    - |-
      Agent (Noor): Thanks for calling Fibrelane, this is Noor, how can I help?
      Mr. Gault: Yeah, hi, my internet keeps dropping. It's, it's every evening, has been for about two weeks. I work nights from home, so it's a real problem.
      Noor: I'm sorry about that. Have you tried restarting the router?
      Mr. Gault: Many times. And I swapped the cable. Nothing. I reckon it's the roadworks outside, they started about the same time.
      Noor: Could be, I can't tell from here. Let me, um, run a line test. Okay, so I'm seeing thirty-one disconnects in the last seven days. There's no outage listed in your area. I'd like to send an engineer.
      Mr. Gault: Hang on, does he need to come inside? Only I've got a dog.
      Noor: They'll need to see the socket, yes, so, um, an adult has to be home. And if you could keep the dog in another room, that'd help.
      Mr. Gault: Does that cost me?
      Noor: No, no charge. I've got Tuesday afternoon, or Wednesday between eight and twelve.
      Mr. Gault: Tuesday I'm at my daughter's. Wednesday, then.
      Noor: Booked. And I've put a fifteen pound credit on your next bill for the trouble.
      Mr. Gault: Well, I pay forty-five a month, I was hoping for the whole month, frankly.
      Noor: I understand. Fifteen's the most I can do myself, but I can ask my supervisor. I can't promise anything. You'd get an email by Friday either way.
      Mr. Gault: Fine. Because if it's not sorted I'll be looking at other providers.
      Noor: Understood. The engineer might replace the router, if it turns out to be that. Anything else today?
      Mr. Gault: No, that's all. Thanks.
  answers:
    - candidate: |-
        Mr. Gault called about two weeks of evening dropouts. A line test showed 31 disconnections in a week, and Noor booked a free engineer visit for [[Tuesday afternoon|Wednesday morning]].
    - question: |-
        What compensation did he get?
      candidate: |-
        Noor applied a £15 credit. He wanted the full £45 for the month, which [[a supervisor has approved|Noor offered to raise with a supervisor]], and he should get an email by Friday.
    - candidate: |-
        The customer's connection keeps failing in the evenings[[ because of nearby roadworks|]]. Restarting the router and changing the cable didn't help, so an engineer is being sent at no cost.
    - question: |-
        Is he likely to leave?
      candidate: |-
        There is some risk. Mr. Gault said he [[has already signed with another provider|would look elsewhere if the fault isn't fixed]], and he felt the £15 credit was less than he'd hoped for.
    - question: |-
        Next steps?
      candidate: |-
        - Engineer visits Wednesday, 8 to 12, and [[will|may]] swap the router
        - Noor asks a supervisor about a bigger credit
        - Customer gets an email by Friday
    - candidate: |-
        Noor found [[an|no]] area outage on record but did see frequent disconnects on the line. Mr. Gault, who works from home at night, accepted a Wednesday appointment and received [[£45|£15]] off his next bill.
    - candidate: |-
        A customer whose broadband drops every evening was given a free engineer appointment and a £15 credit. He had hoped for more, so the agent will check with a supervisor, without promising anything.

- id: sales-fleet
  source:
    - |-
      Dee (Routewise): So, thanks for making time. Remind me how big the fleet is?
      Anders (Molle Foods): Sixty vans right now, and, uh, we'll probably add ten next spring, if the Bristol depot goes ahead.
      Dee: And planning today is...?
      Anders: Spreadsheets. Two people, about three hours every morning. It's painful.
      Dee: And the drivers, what do they, do they get a printout?
      Anders: A printout, yeah. So if a shop changes its order at ten, somebody has to ring the driver, and half the time he's, you know, he's already gone past.
      Dee: Right. So customers your size typically see fuel down around twelve percent. I can't guarantee that, obviously. List price is thirty per van per month, and twenty-six if you sign for two years.
      Farah (Molle Foods): I'll be honest, I'm not keen on two years. We got burned on our last contract. And does it talk to our warehouse system? We're on Stackline.
      Dee: Not natively, not yet. It's on the roadmap for the third quarter. Today you'd do a, a nightly file import.
      Farah: Hmm. That's my main worry.
      Anders: I could live with the import, personally. What about a trial?
      Dee: We can do thirty days, ten vans, free.
      Anders: Let's do that. Farah?
      Farah: A trial's fine. But I want the security documents before any data goes over. And anything we buy has to go through our finance director, it's not our call.
      Dee: Of course. I'll send the security pack tomorrow. Anders, could you get me a week of route data?
      Anders: Once Farah's signed off, yeah.
      Dee: Great. Shall we aim to start on the sixth of May?
      Anders: Pencil it in.
  answers:
    - candidate: |-
        Molle Foods, which plans routes for 60 vans in spreadsheets, agreed to [[a two-year contract|a free 30-day trial]] with Routewise. Farah's chief concern is the lack of a native link to their warehouse system.
    - question: |-
        What was said on price?
      candidate: |-
        Dee quoted 30 per van each month, falling to 26 on a two-year deal. [[Anders|Farah]] was wary of that long a commitment after a bad experience, and any purchase needs the finance director's approval.
    - candidate: |-
        Dee [[guaranteed|cited typical]] fuel savings of about 12% and offered a no-cost pilot on ten vans. The start is tentatively set for 6 May.
    - question: |-
        Does it integrate with Stackline?
      candidate: |-
        Not directly. A native integration is planned for the [[second|third]] quarter, and until then Molle would rely on a nightly file import, which Anders finds acceptable.
    - question: |-
        Action items?
      candidate: |-
        - Dee sends the security documents tomorrow
        - Anders shares a [[month|week]] of route data after Farah's sign-off
        - Trial pencilled in for 6 May
    - candidate: |-
        Two Molle staff spend around three hours each morning on route planning. The fleet may grow to 70 vans next spring, depending on a Bristol depot. The company will test Routewise before deciding.

- id: email-offsite
  source:
    - |-
      From: Greta Solano
      To: Kwame Addo, Mei Tan
      Subject: Autumn offsite
      Hi both, I have two quotes for 9-10 October. Thornby Hall is £7,800 for all 32 of us, meals included, two hours by coach. The Wharf Rooms are £5,200 and walkable from the office, but there's no overnight stay and dinner is extra. Our budget is £8,000. I lean towards Thornby. Thoughts?
    - |-
      From: Kwame Addo
      I'd go with the Wharf. Several people on my team have small children and I suspect they won't come if it's overnight. Also, does the Thornby figure include the coach? If not, we're over.
    - |-
      From: Greta Solano
      Good catch, it doesn't. The coach is another £900. I can ask Thornby whether they'd come down, but they weren't very flexible on the phone.
    - |-
      From: Mei Tan
      I can't approve anything above £8,000, so let's book the Wharf and put some of the difference towards a good dinner. Greta, please confirm with them by Friday, as they are only holding the date until then. Kwame, could you draft the agenda by the 20th? I'd also like us to think about an outside speaker, though that can wait until we know what dinner costs. I'll tell the staff at Monday's all-hands.
    - |-
      From: Kwame Addo
      Will do. I'll collect dietary requirements at the same time. One thing to check when you call them, Greta: we will need a projector and two smaller rooms for the breakout sessions on the second day. Last year we all had to share one room and nobody could hear a thing.
  answers:
    - candidate: |-
        The October offsite will be held at [[Thornby Hall|the Wharf Rooms]]. Mei made the call after it emerged that coach hire would push the other option past the £8,000 budget.
    - question: |-
        Who does what?
      candidate: |-
        - Greta: confirm the venue by Friday
        - Kwame: draft the agenda by the 20th and gather dietary needs
        - [[Greta|Mei]]: announce the plan at Monday's all-hands
    - question: |-
        Why not Thornby?
      candidate: |-
        With a £900 coach added, it would have cost [[£7,800|£8,700]], more than Mei can approve. Kwame also feared that parents on his team would skip an overnight event.
    - candidate: |-
        Greta initially [[argued against|favoured]] Thornby Hall, but the group settled on the £5,200 Wharf Rooms, a walk from the office. Some of the savings will go on dinner.
    - candidate: |-
        The 32-person offsite is set for 9-10 October at the Wharf Rooms, with no overnight stay. Mei [[has booked|would like to consider]] an external speaker.
    - question: |-
        What was Kwame's view?
      candidate: |-
        He preferred the Wharf, because he [[had been told|suspected]] that colleagues with young children wouldn't stay overnight. He also asked whether Thornby's quote covered [[meals|transport]].
    - candidate: |-
        The team compared two venues and went with the cheaper one near the office. Greta has until Friday to confirm it, and Kwame asked her to check on a projector and breakout rooms.

- id: interview-nurse
  source:
    - |-
      Ms. Pell: So, Jonah, tell us a bit about where you are now.
      Jonah Reyes: Sure. I've been at St. Brannock's for, uh, six years, the first four on a surgical ward and the last two in intensive care. I cover as charge nurse maybe twice a month, but I've never had the title.
      Ms. Pell: And why move?
      Jonah Reyes: Mostly I want to lead a team properly. I like the place, I've no complaints, there's just no opening there.
      Dr. Osei: Can you give us an example of something you improved?
      Jonah Reyes: Yeah, so, handovers were running really long, like forty minutes. A colleague and I wrote a one-page checklist, and we got it down to about twenty-five. I think it cut errors too, but we never, we didn't measure that.
      Dr. Osei: Any experience with budgets? Rotas?
      Jonah Reyes: Rotas, yes. Budgets, no, none. I'm halfway through a management diploma, I should finish in December, and there's a finance module coming up.
      Dr. Osei: And what would you say you find hardest?
      Jonah Reyes: Um, delegating, probably. I tend to just, just do the thing myself. I'm working on it.
      Ms. Pell: The post involves one weekend in four. Is that all right?
      Jonah Reyes: That's fine. I'd prefer not to do permanent nights.
      Ms. Pell: No, it's days. What's your notice?
      Jonah Reyes: Eight weeks.
      Ms. Pell: Okay. Well, we've got two more people to see, on Thursday, and we'll, um, we'll ring you by the end of next week. We won't contact your referees unless we make an offer.
      Jonah Reyes: Great, thank you both.
  answers:
    - candidate: |-
        Jonah Reyes has six years at St. Brannock's, the last [[four|two]] in intensive care. He wants to lead a team and has handled rotas, though not budgets.
    - question: |-
        Why does he want to leave?
      candidate: |-
        He's looking for a proper leadership role, and his current hospital has no vacancy for one.[[ He is also unhappy with the pay there.|]]
    - question: |-
        What achievement did he describe?
      candidate: |-
        He and a colleague created a checklist that shortened handovers from about 40 minutes to 25. [[It was also shown to reduce|He believes it also reduced]] errors.
    - candidate: |-
        Reyes, who [[holds|is studying for]] a management diploma, sometimes stands in as charge nurse. He's happy to work one weekend in four and must give eight weeks' notice.
    - question: |-
        What happens next?
      candidate: |-
        The panel will interview two other candidates on Thursday and phone Jonah by the end of next week. References will be taken up [[before|only if there is]] an offer.
    - candidate: |-
        Asked by [[Ms. Pell|Dr. Osei]] about budgets, Jonah admitted he had no experience, but noted that his diploma, due to end in December, includes a finance module.
    - candidate: |-
        Jonah, an intensive care nurse, interviewed for a daytime post. He described shaving about a quarter of an hour off handovers and named delegating as his weak spot. No offer has been made yet.

- id: tenants-roof
  source:
    - |-
      Chair (Wilma): Right, are we, is everyone here? Fourteen flats out of twenty, that's a quorum. First thing, the roof. Stefan?
      Stefan: So we've had two quotes. Harker's is eighteen thousand and they can start in June. Bellamy's is fifteen and a half, but not till September, and only a five-year guarantee. Harker's gives fifteen years.
      Mrs. Adair: I've had a bucket in my hallway since January. I can't wait till September.
      Yusuf: I sympathise, I do, but it's two and a half thousand more. Could we not get a third quote?
      Stefan: I rang four firms. Only those two came out.
      Yusuf: Oh. Well, okay, then I'll go along with Harker's.
      Wilma: Hands for Harker's? Twelve. Against, none, two abstaining. Good. It comes out of the sinking fund, so there's no extra charge to anyone. Stefan, you'll ring them?
      Stefan: Tomorrow.
      Mrs. Adair: Will there be scaffolding? Because of my, you know, my window boxes.
      Stefan: At the back only, for about three weeks, they reckon. We'll have to keep the two end parking spaces clear for the skip.
      Mrs. Adair: Oh, mine are at the front. That's all right.
      Wilma: Next, bikes in the stairwell.
      Yusuf: Yeah, I'd like us to put up a shed by the bins. I've seen them for about twelve hundred.
      Mrs. Adair: It'll attract thieves, if you ask me.
      Wilma: We'd need the freeholder's permission anyway. I'll write and ask, and we can, um, come back to it in the autumn. Last thing, the cleaner's retiring at the end of May, so if anyone knows somebody, tell me. And that's us, thank you.
  answers:
    - candidate: |-
        Residents chose Harker's to fix the roof for 18,000, the [[cheaper|dearer]] of two quotes but the one with an earlier start and a longer guarantee. The sinking fund will cover it.
    - question: |-
        What about the bikes?
      candidate: |-
        Yusuf proposed a shed near the bins for around 1,200, though Mrs. Adair feared it would draw thieves. The meeting [[approved the purchase|put the matter off until autumn]], and Wilma will write to the freeholder.
    - question: |-
        Action items?
      candidate: |-
        - [[Yusuf|Stefan]] to call Harker's tomorrow
        - Wilma to ask the freeholder about a bike shed
        - Residents to pass Wilma any leads on a new cleaner
    - candidate: |-
        Twelve flats backed Harker's roofing bid, with two [[voting against|abstaining]]. Work can begin in June, and owners [[will each pay a surcharge|won't pay anything extra]].
    - question: |-
        What was Yusuf's position on the roof?
      candidate: |-
        He balked at the extra cost and asked for a third quote, but came round after hearing that only two of the four firms Stefan called had visited.
    - candidate: |-
        The meeting picked a roofer, with Mrs. Adair stressing that she has had a leak since January. It also heard that the cleaner [[was dismissed in|is retiring at the end of]] May.
