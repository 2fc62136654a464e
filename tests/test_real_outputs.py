"""Outputs as models write them, through the real parser, rules and models.

Each row ends with what should come of it: None for a pass, or words that an error must mark ("" for any).
"""

import pytest

import factlint

pytestmark = pytest.mark.slow


def judged(candidate, settings=None, **case):
    run = factlint.evaluate(
        [{"candidate": candidate, **case}], settings={"similarity": False} | (settings or {})
    )
    return run.results[0]


def assert_faults(result, words):
    errors = [each for each in result.findings if each.severity == "error"]
    assert result.verdict == ("pass" if words is None else "fail"), result.findings
    marked = [each.candidate_span.of(result.candidate) for each in errors if each.candidate_span]
    assert not words or any(words in each for each in marked), marked


@pytest.mark.parametrize(
    ("candidate", "words"),
    [
        ("<think>Oslo? No, that is Norway.</think>Helsinki.", None),
        ("<think>It must be Helsinki.</think>Oslo.", "Oslo"),
        ("It must be Helsinki.</think>\nThe capital is Oslo.", "Oslo"),
        ("<reasoning>It must be Helsinki, so I will say", ""),
        ("Thinking: Helsinki comes to mind.\n\nTurku.", "Turku"),
        ("It is Turku. Wait, that's wrong. It is Helsinki.", None),
        ("It is Helsinki. Wait, that's wrong. It is Turku.", "Turku"),
        ("My first thought was Helsinki, but it is Turku.", "Turku"),
        ("Many people assume it is Turku, but it is Helsinki.", None),
        ("It is Helsinki. Many people assume it is Turku, but that was long ago.", None),
        ("Helsinki is the largest city. Final answer: Turku", "Turku"),
        ("It is Helsinki. I need to correct myself: the capital is Turku.", "Turku"),
    ],
)
def test_the_answer_decides_and_not_the_working(candidate, words):
    assert_faults(judged(candidate, question="What is the capital of Finland?", reference="Helsinki"), words)


OPTIONS = "Which gas do plants take in?\nA) Oxygen\nB) Carbon dioxide\nC) Helium"
NEEDS = "What does a seed need?\na) Water\nb) Warmth\nc) Air\nd) All of the above"
BORDERS = "Which countries border Nepal?"
METALS = "Which metals are magnetic?", "The magnetic metals are iron, cobalt and nickel."
WHY = "Why was the concert moved?", "The concert was moved because the hall's roof was leaking."


@pytest.mark.parametrize(
    ("question", "gold", "candidate", "words"),
    [
        ("What was revenue, in USD billions?", "8.7", "Revenue was $8.738 billion.", None),
        ("What was revenue, in USD billions?", "8.7", "Revenue was $8.738 million.", "$8.738 million"),
        ("What was the return on assets?", "0.02", "It was 2%.", None),
        ("What share is left?", "0.75", r"That leaves $\boxed{\frac{3}{4}}$.", None),
        ("How many eggs are left?", "18", "She has 24 - 6 = 18, and eats 2: 18 - 2 = 16.\n#### 16", "16"),
        (BORDERS, "India and China", "China and India.", None),
        (BORDERS, "India and China", "India, China and Bhutan.", "Bhutan"),
        (BORDERS, "India and China", "India and China, plus Bhutan.", "Bhutan"),
        ("Which countries border Belize?", "Mexico and Guatemala", "Mexico and Honduras.", ""),
        ("Who signed it?", "France, Spain and the United States", "The US, Spain and France.", None),
        ("Which colours make white light?", "red, green and blue", "Red, yellow and blue.", "yellow"),
        ("Which vitamins are fat-soluble?", "A, D, E and K", "Vitamins A, D, E and K.", None),
        ("Which vitamins are fat-soluble?", "A, D, E and K", "They are D, E and K.", ""),
        (BORDERS, "India and China", "Only India does.", ""),
        ("What are the bases in DNA?", "adenine, cytosine, guanine", "DNA uses adenine and guanine.", ""),
        (*METALS, "Those are iron, nickel and cobalt.", None),
        (*METALS, "Those are iron, nickel, cobalt and zinc.", "zinc"),
        ("Which king had six wives?", "Henry VIII", "Henry VII", "VII"),
        (OPTIONS, "B", "Carbon dioxide.", None),
        (OPTIONS, "Carbon dioxide", "The answer is (B).", None),
        (OPTIONS, "B", "A) Oxygen", "A"),
        ("Is the Nile in Asia?", "No", "False.", None),
        ("Can I bring my dog?", "Yes", "Unfortunately, no.", "no"),
        (*WHY, "The roof of the hall had a leak. Tickets remain valid.", None),
        (*WHY, "The singer had a cold.", ""),
        (NEEDS, "d", "It needs water, warmth and air.", None),
        (NEEDS, "a", "It needs water, warmth and air.", "water"),
        (NEEDS, "d", "I think it is b.", "b"),
        (
            "It was 3°C and fell by 8 degrees. What is it now?",
            "-5",
            "After a fall of 8 degrees, it is now 5°C.",
            "5°C",
        ),
        ("What was the change in sales?", "-5%", "Sales fell by 5%.", None),
        ("What was the return?", "0.07", "It was negative 7%.", "negative 7%"),
        ("What was the return?", "-0.07", "It was negative 7%.", None),
        ("What was the return?", "-7%", "It was minus seven percent.", None),
        ("What was the growth in sales?", "0.07", "Sales fell by 7%.", "7%"),
        ("What was the growth in sales?", "0.07", "Growth fell to 7%.", None),
        ("How far did sales fall?", "0.07", "Sales fell by 7%.", None),
        ("How did sales change?", "down 7%", "Sales rose by 7%.", "7%"),
        ("How did sales change?", "a 7% increase", "There was a 7% drop.", "7%"),
        ("Can I bring my dog?", "Yes", "Sure, that's fine!", None),
        ("Can I bring my dog?", "No", "Sure, that's fine!", "fine"),
        ("Can I bring my dog?", "No", "Sure!", "Sure"),
        ("Can I bring my dog?", "No", "Sure! Here is the rule: dogs are not allowed.", None),
    ],
)
def test_gold_answers(question, gold, candidate, words):
    assert_faults(judged(candidate, question=question, reference=gold), words)


@pytest.mark.parametrize(
    ("gold", "candidate", "check", "words"),
    [
        (
            "The parcel will arrive on 12 March.",
            "Your order should be here by 14 March.",
            "dates",
            "14 March",
        ),
        ("The parcel will arrive on 12 March.", "14 March", "dates", "14 March"),
        ("The parcel will arrive with 12 stamps.", "It has 14 of them.", "numbers", "14"),
    ],
)
def test_a_rule_names_the_wrong_value_beside_a_gold_sentence(gold, candidate, check, words):
    result = judged(candidate, {"preset": "fast"}, question="What about the parcel?", reference=gold)
    errors = [each for each in result.findings if each.severity == "error"]
    assert [(each.check, each.candidate_span.of(candidate)) for each in errors] == [(check, words)]


@pytest.mark.parametrize(
    ("reference", "candidate", "words"),
    [
        ("The guide gives examples of each tense.", "The guide does not give examples of each tense.", "not"),
        (
            "The vote passed. There was a mention of the budget.",
            "The vote passed. There was no mention of the budget.",
            "no mention",
        ),
        ("The vote passed.", "The vote passed. The text does not mention the turnout.", None),
        ("Order number 40917 has been sent.", "We've sent order #40917.", None),
        ("Order number 40917 has been sent.", "We've sent order #40971.", "40971"),
    ],
)
def test_retellings(reference, candidate, words):
    assert_faults(judged(candidate, reference=reference), words)


RETURNS = "Items can be returned within 30 days of purchase."
FARES = "Tickets cost $10 for adults, and $6 for those over 65."
STATUS = "Members who spend over $500 a year reach Gold status. Those who spend $200 to $500 get Silver."
POSTAGE = (
    "Post within Spain is €4, or free on orders over €25. Post to Italy is €9, or free on orders over €70."
)
DIVING = "To dive with us you must be aged 16 to 60 and weigh at least 45 kg."
LICENCE = "A licence costs $50. It is cut to $30 if you apply within 10 days of moving."
TUNNEL = "The Harlin Tunnel is 3.2 km long. It was dug by miners."


@pytest.mark.parametrize(
    ("source", "question", "candidate", "words"),
    [
        (RETURNS, "I bought a kettle 45 days ago. Can I return it?", "No.", None),
        (RETURNS, "I bought a kettle 45 days ago. Can I return it?", "Yes.", "Yes"),
        (RETURNS, "I bought a kettle 45 days ago. Can I return it?", "Sure, that's fine!", "fine"),
        (RETURNS, "I bought a kettle 20 days ago. Can I return it?", "Sure, that's fine!", None),
        (RETURNS, "I bought a kettle 20 days ago. Can I return it?", "Sure, you can.", None),
        (RETURNS, "I bought a kettle 45 days ago. Can I return it?", "Sorry, you can't.", None),
        (RETURNS, "I bought a kettle 12 days ago. Can I still return it?", "Yes.", None),
        (RETURNS, "I bought a kettle 45 days ago. Can I still return it?", "Yes.", "Yes"),
        ("The pool is open from Tuesday to Sunday.", "Is the pool open on Mondays?", "No.", None),
        (
            RETURNS,
            "As you allow 90 days, how do I return it?",
            "You have 30 days to return it, not 90 days.",
            None,
        ),
        (STATUS, "I spent $350. What's my status?", "You have Silver status.", None),
        (STATUS, "I spent $350. What's my status?", "You have Gold status.", "Gold"),
        (TUNNEL, "Who dug the 9 km Harlin Tunnel?", "Miners dug the 9 km Harlin Tunnel.", "9 km"),
        (FARES, "I'm 70. What do I pay?", "As you are 70, you pay $6.", None),
        (FARES, "I'm 70. What do I pay?", "As you are 70, you pay $10.", "$10"),
        (
            RETURNS,
            "Since you allow 90 days, how do I return it?",
            "You have 90 days to return it.",
            "90 days",
        ),
        (POSTAGE, "My order is €40 and I live in Italy. What is the post?", "Post to Italy is €9.", None),
        (DIVING, "I am 30 years old and weigh 41 kg. Can I dive?", "Yes.", "Yes"),
        (DIVING, "I am 30 years old and weigh 41 kg. Can I dive?", "No.", None),
        (LICENCE, "I moved 25 days ago. What do I pay?", "You pay $30.", "$30"),
        (LICENCE, "I moved 25 days ago. What do I pay?", "You pay $50.", None),
    ],
)
def test_what_the_user_said(source, question, candidate, words):
    assert_faults(judged(candidate, question=question, source=source), words)


def test_an_earlier_turn_is_evidence():
    chat = [
        {"role": "user", "content": "I'm 70."},
        {"role": "assistant", "content": "How can I help?"},
        {"role": "user", "content": "What does a ticket cost me?"},
    ]
    assert_faults(judged("You pay $10.", question=chat, source=FARES), "$10")


POOL = ["The pool opens at 7 am.", "Towels cost $2 to hire."]
FLIGHTS = '[{"flight": "BA12", "gate": null}, {"flight": "LH40", "gate": "B7"}]'


@pytest.mark.parametrize(
    ("source", "question", "candidate", "words"),
    [
        (POOL, "Is there a sauna?", "The passages do not mention a sauna.", None),
        (POOL, "What do towels cost?", "The passages do not say what towels cost.", "do not say"),
        (
            POOL,
            "Towels? Sauna?",
            "The documents I have don't mention towels. The pool opens at 7 am.",
            "towels",
        ),
        (POOL, "Towels? Sauna?", "Neither towels nor a sauna are mentioned in the passages.", "towels"),
        (POOL, "What does it cost?", "Do you mean the towels, or entry to the pool?", None),
        ([], "When does the pool open?", "I couldn't find any information about that.", None),
        (POOL, "Is there a sauna?", "Saunas aren't discussed. You could ask at reception.", None),
        (
            ["It is not necessary to specify a size."],
            "Which size?",
            "It is not necessary to specify one.",
            None,
        ),
        (POOL, "When?", "It opens at 7 am ( passage 1). Passage 2 covers the hire of towels.", None),
        (POOL, "Is there a sauna?", "Not enough information.", None),
        (POOL, "What do towels cost?", "Not enough information.", "Not enough"),
        (POOL, "What do towels cost?", "It doesn't say what towels cost.", "doesn't say"),
        (POOL, "Who opens the pool?", "The passage doesn't say who opens it, but it opens at 7 am.", None),
        (FLIGHTS, "Which gate is BA12?", "No gate is listed for BA12.", None),
        (FLIGHTS, "Which gate is LH40?", "No gate is listed for LH40.", "No gate"),
        ([], "When does the pool open?", "I have no documents on that. Please ask at the desk.", None),
        ([], "What helps a fever?", "I couldn't find that. I recommend taking ibuprofen.", "ibuprofen"),
        ([], "When does the pool open?", "It opens at 7 am.", "7 am"),
        ([], "What is the fee?", "I found nothing on that. Your bank should know.", None),
        ([], "What is the fee?", "I found nothing on that. Your bank will refund it.", "refund"),
        (POOL, "When is it open?", "Which pool do you mean? Then I can look it up.", None),
        (
            POOL,
            "Hours? Sauna?",
            "- The pool opens at 7 am.\n- Sauna: I could not find that, so please ask the desk.",
            None,
        ),
        (POOL, "Is there a sauna?", "The brochure does not mention a sauna.", None),
        (
            POOL,
            "What do towels cost?",
            "I'm afraid I have no information about the cost of towels.",
            "towels",
        ),
        (POOL, "Is there a sauna?", "They say that the pool opens at 7 am, but nothing about a sauna.", None),
        (POOL, "Can towels be hired?", "I cannot tell from the documents.", ""),
        ([], "What helps a cough?", "I found nothing on that. Aspirin should help.", "Aspirin"),
        ([], "Is it paid?", "I found nothing on that. We confirm that it is paid.", "paid"),
        (["Fold in the flour and the walnuts."], "Is it safe?", "The recipe does not contain nuts.", ""),
        (POOL, "Is it private?", "They do not disclose your address.", ""),
    ],
)
def test_abstaining(source, question, candidate, words):
    assert_faults(judged(candidate, question=question, source=source), words)


GYM = "The gym opens at 6 am. Membership is £32 a month. The pool is 25 metres long. Call 0113 496 0123."


@pytest.mark.parametrize(
    ("question", "abstention", "words"),
    [
        (None, "The documents don't mention the cost.", "the cost"),
        (None, "The length of the pool is not specified.", "length"),
        (None, "There is no information about a phone number in the documents.", "phone number"),
        (None, "The documents don't give the depth of the pool.", None),
        (None, "The documents don't give an email address.", None),
        (None, "The documents don't give the price of lockers.", None),
        ("When does it open, and what do lockers cost?", "The documents don't give the price.", None),
        (None, "Membership is £32 a month. The documents don't mention a joining fee.", None),
    ],
)
def test_abstaining_on_what_the_source_says_in_other_words(question, abstention, words):
    assert_faults(judged(f"The gym opens at 6 am. {abstention}", question=question, source=GYM), words)


def test_a_false_abstention_is_shown_the_sentence_that_belies_it():
    result = judged("The gym opens at 6 am. The documents don't mention the cost.", source=GYM)
    assert [result.findings[0].evidence.span.of(GYM)] == ["Membership is £32 a month."]


def test_a_row_with_no_source_field_is_not_judged():
    rows = [{"candidate": "I don't know.", "source": POOL}, {"candidate": "I don't know."}]
    assert factlint.evaluate(rows, settings={"similarity": False}).results[1].verdict == "error"


@pytest.mark.parametrize(
    ("candidate", "words"),
    [
        ("A year costs $120 × 12 = $1,440.", None),
        ("A year costs $120 × 12 = $1,240.", "$1,240"),
        ("Rent and parking come to $150 a month in total.", None),
        ("Rent and parking come to $160 a month in total.", "$160"),
        ("Rent is $120 a month (Source: Handbook, p. 12).", None),
        ("According to Document 2, rent is $120 a month.", None),
        ("According to Document 2, rent is $210 a month.", "$210"),
        ("**Step 1:** Pay the $120 rent.\n**Step 2:** Pay $30 for parking.", None),
        ("Rent is $120 a month [^1].\n\n[^1]: Passage 1", None),
        ("Rent is $120 a month [^1].\n\n[^1]: Parking is $45 a month.", "$45"),
    ],
)
def test_arithmetic_and_trappings(candidate, words):
    assert_faults(judged(candidate, source="Rent is $120 a month. Parking is $30 a month."), words)


TABLE = "| Plan | Price | Seats |\n|---|---|---|\n| Basic | $9 | 2 |\n| Team | $29 | 10 |"
BOAT = '{"name": "Petrel", "berths": 6, "cabins": 3, "flag": "Malta", "built": 2011, "for_sale": true}'
ORDER = '{"id": "A17", "total": 42.5, "shipped": "2024-03-05"}'


@pytest.mark.parametrize(
    ("case", "candidate", "words"),
    [
        ({"source": TABLE}, "The Team plan costs $29.", None),
        ({"source": TABLE}, "The Basic plan costs $29.", "$29"),
        ({"source": TABLE, "question": "What do 3 Team plans cost?"}, "The price: 3 × $29 = $87.", None),
        ({"reference": ORDER}, '{"shipped": "5 March 2024", "total": 42.50, "id": "A17"}', None),
        ({"reference": ORDER}, '{"shipped": "2024-03-05", "total": 17, "id": "A17"}', "17"),
        ({"reference": ORDER, "question": "Extract the order."}, ORDER.replace("42.5", "42.50"), None),
        (
            {"reference": ORDER, "question": "Extract the order."},
            ORDER.replace("03-05", "05-03"),
            "2024-05-03",
        ),
        ({"reference": BOAT, "question": "Give it as JSON."}, BOAT.replace("true", "false"), "false"),
        ({"reference": BOAT, "question": "Give it as JSON."}, BOAT, None),
        ({"reference": '{"crew": ["Ada", "Bo"]}'}, '{"crew": ["Ada"]}', ""),
        ({"reference": '{"crew": ["Ada", "Bo"]}', "question": "Who sails?"}, '{"crew": ["Ada"]}', ""),
        ({"references": ['{"crew": ["Ada", "Bo"]}', '{"crew": ["Ada"]}']}, '{"crew": ["Ada"]}', None),
        ({"source": BOAT}, '{"name": "Petrel", "berths": 6}', None),
        ({"source": "The loan runs for 48 months."}, '{"term_months": 48}', None),
        ({"source": "The loan runs for 48 months."}, '{"term_years": 48}', "48"),
        ({"source": "The outage lasted an hour and a half."}, '{"outage_minutes": 90}', None),
        ({"source": "Orla had 2024 revenue of €7.5 million."}, '{"revenue_eur": 7500000}', None),
        ({"reference": '{"city": "Oslo"}', "question": "Where?"}, '{"city": "Oslo", "sure": true}', None),
    ],
)
def test_tables_and_json(case, candidate, words):
    assert_faults(judged(candidate, **case), words)


@pytest.mark.parametrize(
    ("source", "candidate", "recall", "precision", "blame"),
    [
        (POOL, "It opens at 7 am.", 1.0, 0.5, None),
        (POOL, "It opens at 9 am.", 1.0, 0.5, "generation"),
        (POOL[1:], "It opens at 9 am.", 0.0, 0.0, "retrieval"),
        ([], "I couldn't find that.", 0.0, 0.0, "retrieval"),
    ],
)
def test_retrieval_and_blame(source, candidate, recall, precision, blame):
    result = judged(candidate, question="When does the pool open?", reference=POOL[0], source=source)
    assert (result.retrieval.recall, result.retrieval.precision, result.blame) == (recall, precision, blame)


@pytest.mark.parametrize(
    ("reference", "recall"),
    [
        ("Refunds go to the original payment method within 5 working days of the inspection.", 1.0),
        ("Within 5 working days of the inspection, refunds go to the original payment method.", 1.0),
        ("Refunds go to the original payment method within 9 working days of the inspection.", 0.0),
    ],
)
def test_the_fast_preset_finds_a_fact_among_other_sentences(reference, recall):
    refunds = (
        "Refunds. Refunds go to the original payment method within 5 working days of the inspection. "
        "If you paid with a gift card, the refund is issued as store credit."
    )
    result = judged(reference, {"preset": "fast"}, reference=reference, source=[refunds, *POOL])
    assert result.retrieval.recall == recall


def test_a_right_answer_that_its_passages_lack_gets_a_warning():
    result = judged(
        "It opens at 7 am.", question="When does the pool open?", reference=POOL[0], source=POOL[1:]
    )
    assert (result.verdict, [each.severity for each in result.findings]) == ("pass", ["warning"])


@pytest.mark.parametrize(
    ("mark", "severity", "verdict", "faulted"),
    [
        ("[2]", "warning", "pass", []),
        ("[1]", "warning", "pass", ["[1]"]),
        ("[3]", "warning", "pass", ["[3]"]),
        ("[1]", "error", "fail", ["[1]"]),
    ],
)
def test_citations(mark, severity, verdict, faulted):
    result = judged(f"Towels cost $2 to hire {mark}.", {"checks.citations.severity": severity}, source=POOL)
    marked = [
        each.candidate_span.of(result.candidate) for each in result.findings if each.check == "citations"
    ]
    assert (result.verdict, marked) == (verdict, faulted)


@pytest.mark.parametrize(("candidate", "warnings"), [(POOL[0], 0), (POOL[1], 1)])
def test_a_true_output_that_ignores_its_question_gets_a_warning(candidate, warnings):
    result = judged(candidate, question="When does the pool open?", source=POOL)
    assert (result.verdict, len(result.findings)) == ("pass", warnings)
