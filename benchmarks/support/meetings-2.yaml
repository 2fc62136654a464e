# Model-written and model-labelled. Companies and people are invented.
- id: design-remote
  source:
    - |-
      Hana: Okay so, the thermostat. We've got the user test back. Rui, do you want to...
      Rui: Yeah. Twelve people. Nine preferred the dial, three liked the touch slider. The big complaint was the, the text, it's too small, especially for the older folks.
      Hana: And cost-wise?
      Milos: The dial's actually more. It adds one euro eighty a unit. We're at twenty-three now without it and the ceiling's twenty-five, so it fits, just.
      Hana: Then I think we go dial. Anyone object? No? Done.
      Tess: Can I bring up the wooden faceplate again? I really think it'd sell. Everybody's doing natural materials.
      Milos: It's three euros. We don't have three euros. And I'm, I'm a bit worried it'd warp near radiators, though I haven't tested it.
      Tess: As a premium version, then, later on?
      Hana: Maybe. Put some numbers together and we'll look, but it's plastic for launch. What about voice control?
      Rui: Nobody in the test asked for it. I'd drop it.
      Tess: Yeah, I'm fine with that.
      Milos: Oh, one more thing, the, the battery. We're getting about fourteen months on the bench, and the box says twelve, so we're okay there.
      Rui: Even with the backlight?
      Milos: With the backlight, yeah. It goes off after five seconds.
      Hana: Okay, dropped. So, Rui, bigger font, new screens by, um, Wednesday?
      Rui: Thursday's more realistic.
      Hana: Thursday. Milos, order the dial samples. And I'll update the board. We're still aiming for November, assuming the certification comes through in time.
      Milos: That's usually six weeks, so it should.
  answers:
    - candidate: |-
        The team chose a dial for the thermostat after [[all twelve|nine of twelve]] testers preferred it. Voice control was dropped, and the launch model will have a plastic faceplate.
    - question: |-
        What was said about wood?
      candidate: |-
        Tess pushed for a wooden faceplate, believing it would sell. Milos said the three-euro cost was unaffordable and [[that tests showed it warps|worried it might warp]] near radiators. A premium version remains a possibility.
    - question: |-
        Action items?
      candidate: |-
        - Rui: new screens with larger text by [[Wednesday|Thursday]]
        - Milos: order dial samples
        - Tess: put together figures for a premium version
        - Hana: update the board
    - question: |-
        How does the dial affect cost?
      candidate: |-
        It [[saves|adds]] €1.80 per unit, which leaves the product just under its €25 limit. The team adopted it with no objections.
    - candidate: |-
        Voice control was cut [[over privacy concerns|because no testers asked for it]]. The main gripe from users was small text, which Rui will enlarge. Launch is still targeted for November.
    - candidate: |-
        The thermostat [[has passed certification and will|still needs certification but is meant to]] launch in November, with a dial and a plastic front. [[Hana|Tess]] had argued for wood.
    - question: |-
        How's the battery?
      candidate: |-
        Milos said bench tests show around 14 months of life with the backlight in use, two months more than the packaging claims.

- id: earnings-call
  source:
    - |-
      Operator: First question is from Ines Barra.
      Barra: Hi, thanks. Could you, uh, unpack the margin? It's down quite a bit.
      CFO Lindgren: Sure. So revenue was two hundred and twelve million, up seven percent, but gross margin went from forty-one to thirty-eight. That's mostly cocoa prices. Freight actually helped us a little.
      Barra: And will you pass that on?
      CEO Mbeki: We took three percent in January. We're, we're looking at whether to do another round in the autumn, but no decision's been made. I think shoppers are close to their limit, frankly.
      Operator: Next, Paul Drury.
      Drury: Morning. Any update on the Polish factory? And the dividend?
      CEO Mbeki: Yeah, Poland's running about a quarter late, we had trouble getting the power connection. We now expect first production in February. The budget hasn't changed, it's still fifty-five million.
      CFO Lindgren: And the dividend stays at twenty cents. We've paused the buyback until the factory's finished.
      Drury: There's been some press about you selling the biscuit division.
      CEO Mbeki: It's not for sale. It's our, it's our fastest-growing business, it was up fifteen percent.
      Drury: Okay, that's clear. And, sorry, just on the regions, anything to call out?
      CFO Lindgren: Um, Germany was strong, France was basically flat, and the Nordics were a touch down, which is, that's really just the timing of Easter.
      Drury: And guidance?
      CFO Lindgren: Unchanged on sales, five to seven percent growth for the year. On profit we'd now point you to the lower end of the range.
      Operator: That concludes today's questions.
  answers:
    - candidate: |-
        Revenue grew 7% to 212 million, but gross margin shrank by three points, mainly because of [[freight costs|cocoa prices]]. The sales outlook is unchanged, while profit is expected at the low end of the range.
    - question: |-
        Are prices going up?
      candidate: |-
        The company raised prices 3% in January and [[will raise them again|is weighing another increase]] in the autumn. Mbeki feels that consumers can't take much more.
    - question: |-
        What about the factory?
      candidate: |-
        The Polish plant is roughly three months behind after problems with its power hookup. Production should begin in February, and the budget [[has risen to|remains]] 55 million.
    - candidate: |-
        Management held the dividend at 20 cents and [[expanded|suspended]] share buybacks. The chief executive denied that the biscuit unit, which grew 15%, is up for sale.
    - candidate: |-
        Answering [[Ines Barra|Paul Drury]], Mbeki dismissed reports of a biscuit division sale, calling it the company's [[largest|fastest-growing]] business. Lindgren kept the forecast of 5 to 7% sales growth.
    - candidate: |-
        Sales were up but margins were down on costlier cocoa. The new Polish factory is late, and buybacks are on hold until it's complete.
    - question: |-
        How did the regions do?
      candidate: |-
        Lindgren said [[France|Germany]] performed strongly, and put a slight dip in the Nordics down to [[new competition|when Easter fell]].

- id: parent-teacher
  source:
    - |-
      Mr. Halloran: Thanks for coming in. So, overall, Nia's doing well. Her reading's about a year ahead, she's, she's always got a book on the go.
      Mrs. Whitlock: Oh, good. It's the maths I'm worried about.
      Mr. Halloran: Yeah. She got fifty-eight on the last test, and that's down from seventy-two in the autumn. It's really just fractions. Her times tables are solid.
      Mr. Whitlock: She says she can't see the board.
      Mr. Halloran: Does she? She's not said that to me. She is at the back. I'll move her to the front on Monday.
      Mrs. Whitlock: I'll book an eye test, then. Should we be getting a tutor?
      Mr. Halloran: Honestly, I wouldn't yet. There's a, um, a free maths club, Tuesdays at lunch. I'd try that first, and ten minutes a night at home. I'll send some worksheets.
      Mr. Whitlock: I can do those with her. I'd still quite like a tutor, myself, but okay, let's see.
      Mrs. Whitlock: And socially? She's been a bit quiet since Poppy moved away.
      Mr. Halloran: She was for a few weeks, but she's been playing with a new group lately. I've no concerns. I did wonder if she'd like to audition for the spring play.
      Mrs. Whitlock: We'll ask her. No promises.
      Mr. Whitlock: Oh, and, um, is she handing her homework in? Because we never see it.
      Mr. Halloran: Every week, on time. I think she does it at, at after-school club. The handwriting could be neater, but that's a small thing.
      Mr. Halloran: Sure. Shall we meet again in six weeks, after the next test?
      Mr. Whitlock: Yes, let's.
  answers:
    - candidate: |-
        Nia is about a year ahead in reading, but her maths score has dropped from 72 to 58, chiefly because of [[times tables|fractions]]. Her parents and teacher will meet again in six weeks.
    - question: |-
        Will she get a tutor?
      candidate: |-
        Not for now. Mr. Halloran suggested trying the free Tuesday lunchtime club and short nightly practice first, although [[her mother|her father]] would still like one.
    - question: |-
        Action items?
      candidate: |-
        - Mr. Halloran: seat Nia at the front from Monday and send worksheets
        - Mrs. Whitlock: arrange an eye test
        - Mr. Whitlock: practise with Nia for [[thirty|ten]] minutes each night
    - candidate: |-
        Nia [[has been diagnosed as short-sighted|has told her father she can't see the board]], so she'll be moved forward in class. Her teacher recommended a maths club to help with fractions.
    - question: |-
        How is she doing socially?
      candidate: |-
        She was quiet for a while after Poppy moved away but has found a new group, and her teacher isn't worried. [[She has been cast in|Her parents will ask her about auditioning for]] the spring play.
    - candidate: |-
        Mr. Halloran praised Nia's reading and [[urged|advised against]] hiring a tutor right away for her maths. He'll send worksheets home, and they will review things after the next test.
    - candidate: |-
        Nia's parents heard that she reads well and hands in homework on time, but is finding fractions hard. The plan is a seat at the front, an eye test and some extra practice.

- id: email-shipment
  source:
    - |-
      From: Lotte Brandt (Fennick Cycles)
      To: Arjun Mehra (Kova Components)
      Arjun, our order of 500 brake sets was due on 3 April and we've received only 300. Of those, 18 have scratched levers. Our assembly line runs out on the 15th. Please tell me where the rest are and what you intend to do about the damaged ones.
    - |-
      From: Arjun Mehra
      Lotte, my apologies. One of our two casting machines broke down in March and we fell behind. The remaining 200 will be ready on the 10th. By sea they would reach you around the 28th; by air, on the 13th. Air costs €1,400 more and I propose we split that. We'll replace the 18 free of charge, and there's no need to send them back. My guess is that they were scratched in transit, but we are still looking into it.
    - |-
      From: Lotte Brandt
      Air, please, but I don't see why we should pay for a delay we didn't cause. I'd also like to discuss a late-delivery penalty when the contract comes up for renewal in July.
    - |-
      From: Arjun Mehra
      I've spoken to our director and we'll cover the whole air freight cost. The replacements will go in the same shipment, and I'll send you the tracking number on the 10th. I can't commit to a penalty clause, but I'm happy to talk about it in July. The casting machine has now been repaired, so I don't expect your May order to be affected. If you could send a few photos of the levers and their packaging, that would help our quality team.
  answers:
    - candidate: |-
        Kova delivered only 300 of Fennick's 500 brake sets after [[a strike|a machine breakdown]]. The rest will be flown in by the 13th, two days before Fennick's line would run out.
    - question: |-
        Who pays for the air freight?
      candidate: |-
        Arjun first suggested sharing the extra €1,400, but Lotte objected. In the end [[the two firms split it|Kova agreed to pay it all]].
    - question: |-
        What about the damaged parts?
      candidate: |-
        Eighteen sets arrived with scratched levers. Kova will replace them for free in the air shipment, and Fennick [[must|doesn't have to]] return the originals.
    - candidate: |-
        Arjun apologised for the shortfall and promised to airfreight the outstanding [[300|200]] sets. He [[accepted|offered to discuss]] a late-delivery penalty for the July renewal.
    - candidate: |-
        Lotte complained of a short delivery and 18 scratched brake sets[[, and threatened to switch suppliers|]]. Kova will send the balance and the replacements by air at its own expense.
    - question: |-
        What caused the scratches?
      candidate: |-
        That isn't known yet. Arjun's guess is that it happened during shipping, and Kova is still investigating the 18 affected sets.

- id: radio-beekeeper
  source:
    - |-
      Host (Cal): My guest keeps bees on the roof of a car park. Odile Farrant, welcome. How did that start?
      Odile: Ha, by accident, really. I was a bus driver, and my neighbour was moving abroad and, and left me two hives. That was 2015. Now I've got thirty-four, on three roofs.
      Cal: And it's a living?
      Odile: Since 2020, yes. Just about. The honey's only about a third of the income, though. Most of it's the courses.
      Cal: How much honey are we talking?
      Odile: Last year, six hundred kilos. The year before was nearer eight hundred, but we had that very wet June.
      Cal: People say city honey's better.
      Odile: Well, I think it is, but I would, wouldn't I? There's no, I've no science for that.
      Cal: So should everyone listening get a hive?
      Odile: No! Please don't. There's only so many flowers, and honeybees compete with the wild bees. Plant something instead. Lavender, thyme, anything.
      Cal: You've said the council should license hives.
      Odile: I've suggested it, yeah. They've been very polite and done nothing.
      Cal: And the drivers parking underneath, they don't, they don't mind?
      Odile: Most of them have no idea. The bees go straight up and off to the, uh, the railway embankment, mainly. It's covered in bramble.
      Cal: Do you get stung?
      Odile: Oh, most weeks. You don't get used to it, whatever people tell you.
      Cal: And what's next?
      Odile: I'm talking to a couple of schools about putting in wildflower beds, nothing signed. And I might write a book, if I ever sit down.
      Cal: Odile, thanks so much.
  answers:
    - candidate: |-
        Former [[taxi|bus]] driver Odile Farrant began with two hives left to her by a neighbour in 2015 and now keeps 34 on three rooftops. She has lived off the business since 2020.
    - question: |-
        How does she make money?
      candidate: |-
        Most of her income comes from [[honey sales|teaching courses]]. Last year's harvest was 600 kilos, down from around 800 after a rainy June.
    - question: |-
        What's her advice?
      candidate: |-
        She [[encourages listeners to get|urges listeners not to get]] hives of their own, noting that honeybees compete with wild bees for flowers. She recommends planting things like lavender and thyme.
    - candidate: |-
        Farrant, a rooftop beekeeper, says she prefers city honey but admits she has no evidence that it's better. The council [[has adopted|hasn't acted on]] her idea of licensing hives.
    - question: |-
        What are her plans?
      candidate: |-
        She is in talks with a couple of schools about [[installing hives|wildflower beds]], though nothing is agreed, and she [[has finished|may write]] a book.
    - candidate: |-
        In a chat with Cal, Odile Farrant explained how she fell into urban beekeeping and turned it into a job. She still gets stung most weeks[[ and never wears gloves|]].

- id: site-meeting
  source:
    - |-
      Bronagh (site manager): Okay, week nineteen. Where are we on the slab, Dmitri?
      Dmitri: Level two's poured. Level three was meant to be yesterday, but the, the wind was too high for the crane, so we're going for Friday. Puts us three days behind overall.
      Bronagh: Can we get that back?
      Dmitri: If we work Saturdays, probably. Two Saturdays would do it.
      Ms. Kapoor (client): What's that cost me?
      Dmitri: Around six thousand.
      Ms. Kapoor: I'm not saying yes to that today. Send it in writing and I'll think about it.
      Bronagh: I'll send it this afternoon. Windows, Leo?
      Leo (architect): So, the bronze frames are now fourteen weeks' lead time. The dark grey we can get in six, same price. I still prefer the bronze, for what it's worth.
      Ms. Kapoor: I'm not waiting fourteen weeks. Go with grey.
      Leo: Fair enough. I'll have to tell the planners, but I, I doubt they'll mind. I'll reissue the drawings by Monday.
      Bronagh: Safety. One near miss, a scaffold clip fell off level two, nobody hurt. We've put up netting since. And, um, we had a complaint from number eight about lorries turning up before seven.
      Dmitri: That's the rebar supplier. I'll have a word.
      Leo: Did the, um, did the drainage inspection happen, by the way?
      Bronagh: Tuesday, yeah. Passed. He wanted one manhole cover swapped, and that's, that's been done. I haven't had the certificate yet, it's supposed to be in the post.
      Ms. Kapoor: And handover's still the twelfth of December?
      Bronagh: As of today, yes.
  answers:
    - candidate: |-
        The project is three days behind after [[heavy rain|high wind]] pushed the level three pour to Friday. Handover is still planned for 12 December.
    - question: |-
        Will they work weekends?
      candidate: |-
        Dmitri thinks two Saturdays, costing about 6,000, would recover the lost time. Ms. Kapoor [[approved the overtime|held off on deciding]] and asked for the proposal in writing.
    - question: |-
        What was decided on windows?
      candidate: |-
        The client picked dark grey frames, which arrive in six weeks instead of fourteen and cost [[less|the same]]. Leo, who prefers bronze, will inform the planners.
    - question: |-
        Action items?
      candidate: |-
        - Bronagh: send the Saturday proposal this afternoon
        - Leo: reissue the drawings by [[Friday|Monday]]
        - [[Bronagh|Dmitri]]: speak to the rebar supplier about early lorries
    - question: |-
        Any safety issues?
      candidate: |-
        A scaffold clip dropped from the second level, [[slightly injuring a worker|but no one was injured]]. Netting has since been installed. Separately, a neighbour complained about lorries arriving before seven.
    - candidate: |-
        Level two has been poured, and level three is due on Friday. The window frames are switching from bronze to grey, a change the planners [[have already accepted|have yet to be told about]].
    - candidate: |-
        The drainage inspection [[failed|was passed]] on Tuesday, and the certificate [[has arrived|is still awaited]]. The client opted for grey window frames to avoid a long wait.
    - candidate: |-
        Wind has cost the build three days, though the December handover stands for now. The client has yet to decide whether to pay for Saturday working to catch up.

- id: charity-board
  source:
    - |-
      Rosalind (chair): Let's start with the numbers. Emeka?
      Emeka (treasurer): So, um, we fed nine hundred and forty households in March, that's up from about seven hundred a year ago. Cash donations are flat. Food donations are down, roughly a fifth, since the supermarket on Vale Road closed. We've got about four months of running costs in the bank.
      Rosalind: And our policy's six.
      Emeka: It's six, yeah.
      Judith: Well, I'll say the unpopular thing. We could limit people to one visit a fortnight.
      Sam: No. Sorry, no. People don't eat fortnightly. I'd sooner sell the second van.
      Judith: I don't like it either, Sam, I'm just putting it on the table.
      Rosalind: I don't think we're there yet, on either one. Let's look again in July. What about the Harcourt grant?
      Emeka: Application went in last week. Twenty-five thousand. We hear in June. I'm, I'm fairly hopeful, but they turned us down before.
      Sam: I could try the farms. There's a lot of veg that just gets ploughed back in.
      Rosalind: Please do. And the summer appeal, can we bring it forward to May? Everyone happy? Good, that's agreed. Judith, would you write the letter?
      Judith: Yes, by the end of the month.
      Emeka: Could we, um, could we send it by email this time? Postage was nearly four hundred last year.
      Judith: A lot of our older donors don't, they just don't do email.
      Rosalind: Email where we have an address, then, and post for the rest.
      Rosalind: Lovely. Last, volunteers. We're fine on packers, we're short of drivers. We need three more. I'll put something in the parish newsletter.
  answers:
    - candidate: |-
        The food bank served 940 households in March, more than a year earlier, while [[cash|food]] donations fell by about 20%. Reserves cover four months, two short of its policy.
    - question: |-
        Are visits being limited?
      candidate: |-
        Not at present. [[Sam|Judith]] reluctantly raised the idea of one visit every two weeks, but it met opposition, and the board will look at it again in July.
    - question: |-
        What's the funding position?
      candidate: |-
        The charity [[has won|has applied for]] a 25,000 Harcourt grant. The board also agreed to move its summer appeal up to May, with Judith writing the letter.
    - question: |-
        Action items?
      candidate: |-
        - Sam: approach farms about surplus vegetables
        - Judith: write the appeal letter by month's end
        - Rosalind: advertise for three more [[packers|drivers]] in the parish newsletter
    - candidate: |-
        With demand rising and reserves low, trustees [[decided to sell|put off a decision on selling]] the second van and brought the summer appeal forward. A grant decision is due in June.
    - candidate: |-
        Emeka reported that food gifts have dropped since a local supermarket shut. Sam firmly opposed rationing visits and offered to contact farms, and the appeal will now go out in May.
