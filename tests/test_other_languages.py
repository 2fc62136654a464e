"""Cases that are not in English, on the real models."""

import json
import re
import subprocess
import sys
from dataclasses import replace

import pytest

import factlint
from factlint.harness.core.measurements import Grounding, Support
from factlint.harness.run.other_languages import MultilingualModels
from factlint.harness.scoring.policy import shipped_policy
from factlint.harness.text.languages import languages_with_rules

pytestmark = pytest.mark.models

OPENS = "El museo abre a las nueve."
YARD = "Die Mannschaft hat den Hof gefegt und die Tore geölt. " * 20
UNJUDGED = {"models.multilingual_nli": None}

# A source, and a reply of three sentences: a greeting, a claim with a [right|wrong] value, and a farewell.
REPLIES = {
    "de": (
        "Der Versand kostet 4,90 €. Rücksendungen sind kostenlos.",
        "Guten Tag! Für den Versand zahlen Sie [4,90 Euro|9,40 Euro]. Ich hoffe, das hilft Ihnen weiter.",
    ),
    "fr": (
        "La piscine ferme à 20 h. Le bonnet de bain est obligatoire.",
        "Bonjour ! La piscine ferme ses portes à [20h00|22h00]. Bonne journée !",
    ),
    "es": (
        "La garantía dura dos años. No cubre los golpes.",
        "¡Gracias por su pregunta! La garantía es de [24 meses|36 meses]. Espero haberle ayudado.",
    ),
    "pt": (
        "O hotel tem 120 quartos. Fica perto da praia.",
        "Olá! O hotel conta com [cento e vinte|duzentos e vinte] quartos. Tenha um ótimo dia!",
    ),
    "it": (
        "Le iscrizioni chiudono il 30 settembre. Il corso è gratuito.",
        "Buongiorno! Le iscrizioni terminano il [30 settembre|30 ottobre]. Spero di esserle stato utile.",
    ),
    "nl": (
        "De rente bedraagt 3,5%. Eerder aflossen is gratis.",
        "Goede vraag! De rente is [3,5 procent|5,3 procent]. Laat het weten als u nog vragen heeft.",
    ),
    "ru": (
        "Билет стоит 1500 рублей. Детям вход бесплатный.",
        "Здравствуйте! Цена билета составляет [1 500 рублей|2 500 рублей]. Хорошего дня!",
    ),
    "zh": (
        "图书馆藏书120万册。周一闭馆。",
        "您好！图书馆共有[1,200,000|120,000]册藏书。希望对您有帮助。",
    ),
    "ja": (
        "年会費は1万円です。家族カードは無料です。",
        "こんにちは。年会費は[10,000円|1,000円]です。ご不明な点があればお知らせください。",
    ),
    "hi": (
        "ऋण की सीमा 5 लाख रुपये है। आवेदन ऑनलाइन होता है।",
        "नमस्ते! ऋण की सीमा [₹5,00,000|₹50,000] है। आपका दिन शुभ हो!",
    ),
}
_CHOICE = re.compile(r"\[(.*)\|(.*)\]")


def judged(*cases, **settings):
    return factlint.evaluate(cases, preset="fast", settings={"similarity": False} | settings).results


def faults(result):
    errors = [each for each in result.findings if each.severity == "error"]
    return [each.candidate_span and each.candidate_span.of(result.candidate) for each in errors]


@pytest.mark.parametrize("language", sorted(languages_with_rules()))
def test_a_polite_reply_is_judged_by_its_claim_with_no_setting(language):
    source, reply = REPLIES[language]
    right, wrong = judged(*({"candidate": _CHOICE.sub(rf"\{n}", reply), "source": source} for n in (1, 2)))
    assert (right.verdict, right.language, right.faithfulness) == ("pass", language, 1)
    assert [claim.reason or claim.status for claim in right.claims] == ["chat", "supported", "chat"]
    assert (wrong.verdict, wrong.faithfulness) == ("fail", 0)
    assert faults(wrong) == [_CHOICE.search(reply)[2]]


PERU = {"reference": "Лима", "question": "Какая столица Перу?"}
PARCEL = f"{YARD}Das Paket kommt am 14. März an."


@pytest.mark.parametrize(
    ("case", "marked"),
    [
        ({"candidate": OPENS, "reference": OPENS}, []),
        ({"candidate": "A las nueve abre el museo.", "reference": OPENS}, []),
        ({"candidate": "El museo abre a las once.", "reference": OPENS}, ["once"]),
        ({"candidate": "Lo siento, no puedo ayudar.", "reference": OPENS}, ["Lo siento, no puedo ayudar."]),
        ({"candidate": "The museum opens at nine.", "reference": ["El museo está cerrado.", OPENS]}, []),
        ({"candidate": "桥很安全。桥是红色的。", "reference": "这座桥很安全，它是蓝色的。"}, ["红色"]),
        ({"candidate": "The parcel arrives on 14 March.", "source": PARCEL}, []),
        ({"candidate": "The parcel arrives on 12 March.", "source": PARCEL}, ["12 March"]),
        ({"candidate": "Das Paket kommt am 12. März an.", "source": PARCEL}, ["12. März"]),
        ({"candidate": "Столица Перу — город Лима.", **PERU}, []),
        ({"candidate": "Столица Перу — город Кито.", **PERU}, ["Кито"]),
        ({"candidate": OPENS, "reference": OPENS, "required_facts": ["La entrada es gratuita."]}, [None]),
    ],
)
def test_every_kind_of_case(case, marked):
    (result,) = judged(case)
    assert (faults(result), result.verdict) == (marked, "fail" if marked else "pass")


@pytest.mark.parametrize(
    ("reply", "statuses"),
    [
        (
            "Sehr geehrte Frau Roth,\nder Versand kostet 4,90 €.\nViele Grüße\nTim Berg",
            ["chat", "supported", "chat", "chat"],
        ),
        ("Nein. Der Versand kostet 4,90 €. Viel Spaß 🎁", ["chat", "supported", "chat"]),
        ("Zur Lieferzeit konnte ich nichts finden. Der Versand kostet 4,90 €.", ["refusal", "supported"]),
    ],
)
def test_what_states_nothing_is_skipped(reply, statuses):
    (result,) = judged(
        {"candidate": reply, "source": REPLIES["de"][0], "question": "Ist der Versand gratis?"}
    )
    assert ([claim.reason or claim.status for claim in result.claims], result.verdict) == (statuses, "pass")


SHOP = (
    "Доставка по Москве занимает один день и стоит 350 рублей. Вернуть товар можно в течение 14 дней. "
    "Косметика возврату не подлежит."
)


def test_the_head_reads_a_claim_after_a_courtesy_and_marks_what_was_added():
    asked = {"source": SHOP, "question": "Можно вернуть крем?"}
    right, wrong = judged(
        {"candidate": "К сожалению, косметику вернуть нельзя.", **asked},
        {"candidate": "Доставка стоит 350 рублей и включает сборку мебели.", **asked},
    )
    assert (right.verdict, wrong.verdict) == ("pass", "fail")
    assert all("сборку" in each and "350" not in each for each in faults(wrong))


def test_beside_a_long_source_a_greeting_passes_and_a_changed_date_is_still_certain():
    reply = "Hallo! Ihr Paket kommt am {}. März an."
    right, wrong = judged(*({"candidate": reply.format(n), "source": YARD + PARCEL} for n in (14, 12)))
    assert (right.verdict, faults(wrong)) == ("pass", ["12. März"]) and wrong.score <= 0.02


def test_beside_a_long_source_new_words_count_against_a_claim_unless_it_is_translated():
    replies = ("Ihr Paket kommt am 14. März an.", "Votre colis arrivera le 14 mars.")
    same, translated = judged(*({"candidate": each, "source": YARD + PARCEL} for each in replies))
    assert (same.verdict, translated.verdict) == ("pass", "pass")
    reading = Grounding("multilingual", -1, -2, -5, 1)
    known, half_new = (
        shipped_policy().of_support(
            Support("source", None, new, grounding=replace(reading, new_in_output=new))
        )
        for new in (0.0, 0.5)
    )
    assert half_new < 0.5 < known


def test_a_long_chatty_answer_in_its_own_words_passes_and_an_invented_step_is_marked():
    source = [
        YARD + YARD,
        "Zum Entkalken füllen Sie den Tank mit Wasser und geben zwei Tabletten hinzu. Stellen Sie ein Gefäß "
        "unter den Auslauf. Halten Sie die Taste drei Sekunden gedrückt, bis die Lampe blinkt. Das Programm "
        "dauert 25 Minuten. Spülen Sie den Tank danach gründlich aus.",
    ]
    reply = (
        "Hallo Frau Roth, so entkalken Sie das Gerät:\n1. Geben Sie Wasser und zwei Tabletten in den Tank.\n"
        "2. Platzieren Sie einen Behälter unter dem Auslauf.\n3. Drücken Sie die Taste drei Sekunden lang.\n"
        "4. Nach 25 Minuten ist das Programm fertig.\n5. {}\nViele Grüße, Tim"
    )
    steps = ("Zum Schluss spülen Sie den Tank gut aus.", "Tauschen Sie zum Schluss den Aktivkohlefilter aus.")
    right, wrong = judged(*({"candidate": reply.format(step), "source": source} for step in steps))
    assert (right.verdict, wrong.verdict) == ("pass", "fail")
    assert all(each in steps[1] and "Aktivkohlefilter" in each for each in faults(wrong))


@pytest.mark.parametrize(("year", "verdict"), [("一九九七", "pass"), ("一九九九", "fail")])
def test_another_date_is_not_the_gold_answer(year, verdict):
    asked = {"question": "香港是哪一天回归的？", "reference": "1997年7月1日"}
    (result,) = judged({"candidate": f"香港于{year}年七月一日回归，这是个很重要的日子。", **asked})
    assert result.verdict == verdict


def test_beside_a_long_source_the_nli_model_reads_every_claim_of_a_short_output_only(monkeypatch):
    asked, predict = [], MultilingualModels.predict
    monkeypatch.setattr(
        MultilingualModels, "predict", lambda self, pairs: asked.extend(pairs) or predict(self, pairs)
    )
    stated = [f"Der Raum {n} hat {n + 10} Stühle und einen großen Tisch." for n in range(2, 7)]
    claims = [f"Der Raum {n} hat einen großen Tisch." for n in range(2, 7)]
    source = YARD + YARD + " ".join(stated)
    for count, reads_all in [(2, True), (5, False)]:
        asked.clear()
        (result,) = judged({"candidate": " ".join(claims[:count]), "source": source})
        assert (result.verdict, len({claim for _, claim in asked}) == count) == ("pass", reads_all)


def test_greetings_do_not_move_the_score():
    source, claim = REPLIES["de"][0], "Für den Versand zahlen Sie 4,90 Euro."
    outputs = (claim, f"Guten Tag! {claim} Ich hoffe, das hilft Ihnen weiter.")
    bare, polite = judged(*({"candidate": each, "source": source} for each in outputs))
    assert bare.score == polite.score


def test_a_translation_is_not_called_unrelated_for_having_other_words():
    source = "The council approved the new homes, but refused to expand the airport."
    (result,) = judged({"candidate": "Совет одобрил новые дома и расширение аэропорта.", "source": source})
    assert [(each.kind, each.evidence.field) for each in result.findings] == [("contradicted", "source")]


def test_without_rules_the_model_judges_and_the_result_says_so():
    reference = "Muzeum jest zamknięte w poniedziałki i ma 12 sal."
    outputs = ["W poniedziałki muzeum jest nieczynne.", "Muzeum jest otwarte w poniedziałki i ma 12 sal."]
    right, wrong = judged(*({"candidate": output, "reference": reference} for output in outputs))
    assert (right.verdict, wrong.verdict, wrong.language) == ("pass", "fail", "pl")
    assert {wrong.checks[name] for name in ("numbers", "dates", "entities", "negation")} == {"not_applicable"}
    assert wrong.checks["entailment"] == "ran"


def test_bertscore_is_rescaled_so_that_only_a_like_text_is_similar_but_wrong():
    reference = "Das Paket kommt am 14. März an."
    outputs = ["Das Paket kommt am 12. März an.", "Unsere Katze schläft gern auf dem warmen Sofa."]
    cases = [{"candidate": output, "reference": reference} for output in outputs]
    run = factlint.evaluate([*cases, {"candidate": "It rains.", "reference": "It rains."}], preset="fast")
    assert [result.similar_but_wrong for result in run.results] == [True, False, False]
    assert [result.language for result in run.results] == ["de", "de", "en"]
    assert run.summary["similarity"]["rescaled"] and run.results[1].similarity.f1 < 0.3


def test_a_suite_can_leave_them_unjudged():
    cases = [
        {"candidate": OPENS, "reference": OPENS},
        {"candidate": "The museum opens at nine.", "source": OPENS},
        {"candidate": "", "reference": OPENS},
    ]
    run = factlint.evaluate(cases, preset="fast", settings=UNJUDGED)
    same, sourced, empty = run.results
    assert [result.verdict for result in run.results] == ["error", "error", "fail"] and not run.passed
    assert same.error.startswith("the output is not in English") and "models.multilingual_nli" in same.error
    assert sourced.error.startswith("the source is not in English")
    assert same.similarity.f1 == pytest.approx(1, abs=1e-3) and same.overlap.chrf == 100
    assert (same.language, sourced.similarity.against) == ("es", "source")
    assert empty.findings[0].message == "the output is empty"


def test_an_english_model_is_not_suitable():
    settings = {"models.multilingual_nli": "cross-encoder/nli-deberta-v3-xsmall"}
    with pytest.raises(factlint.FactlintError, match="reads only English"):
        factlint.evaluate([{"candidate": OPENS, "reference": OPENS}], settings=settings)


def test_a_model_that_cannot_be_had_is_missed_only_by_a_case_that_needs_it(monkeypatch):
    monkeypatch.setattr("huggingface_hub.constants.HF_HUB_OFFLINE", True)
    missing = {"models.multilingual_nli": f"nobody/no-such-model@{'0' * 40}"}
    english = {"candidate": "The hall seats 540 people.", "reference": "The hall seats 450 people."}
    assert judged(english, **missing) == judged(english, **UNJUDGED)
    with pytest.raises(factlint.FactlintError, match=r"set models\.multilingual_nli to null"):
        judged({"candidate": "A las nueve abre el museo.", "reference": OPENS}, **missing)


ENGLISH_RUN = """
import json, sys, factlint
from factlint.harness.run.other_languages import MultilingualModels

MultilingualModels._locate = None
outputs = ["The hall seats 540 people.", 'The sign says "Zutritt für Unbefugte verboten".', "François Müller"]
run = factlint.evaluate([{"candidate": each, "reference": outputs[0]} for each in outputs], preset="fast")
loaded = {"babel", "py3langid", "snowballstemmer", "unicode_rbnf"} & sys.modules.keys()
print(json.dumps([[result.language for result in run.results], sorted(loaded)]))
"""


@pytest.mark.slow
def test_an_english_run_loads_nothing_for_other_languages():
    done = subprocess.run([sys.executable, "-c", ENGLISH_RUN], capture_output=True, text=True, check=True)
    assert json.loads(done.stdout) == [["en"] * 3, []]


@pytest.mark.parametrize(
    ("question", "gold", "right", "wrong"),
    [
        ("Combien coûte la visite ?", "80 euros", "Elle coûte quatre-vingts euros.", "Elle coûte 90 euros."),
        ("1日の限度額は？", "500,000円", "限度額は50万円です。", "限度額は1日あたり5万円です。"),
        ("Hoeveel spelers telt het team?", "zeven", "Het team telt 7 spelers.", "Het team telt 6 spelers."),
        ("Chi scoprì il polonio?", "Marie Curie", "Curie.", "Irène Curie."),
    ],
)
def test_a_gold_answer_is_told_from_a_near_one(question, gold, right, wrong):
    cases = ({"question": question, "reference": gold, "candidate": each} for each in (right, wrong))
    assert [each.verdict for each in judged(*cases)] == ["pass", "fail"]


@pytest.mark.parametrize(
    ("case", "words"),
    [
        (
            {
                "reference": "Faute de neige, la station n'ouvrira pas ses pistes avant janvier.",
                "candidate": "Il faudra attendre janvier pour skier dans la station, à cause d'une grève.",
            },
            "grève",
        ),
        (
            {
                "question": "¿Dónde se firmó el tratado?",
                "reference": "Utrecht",
                "candidate": "Tras largas negociaciones, las partes lo rubricaron en Viena.",
            },
            "Viena",
        ),
    ],
)
def test_the_fault_in_a_free_paraphrase_is_marked(case, words):
    (result,) = judged(case)
    (marked,) = (f.candidate_span.of(result.candidate) for f in result.findings if f.severity == "error")
    assert words in marked and len(marked) < len(words) + 15
