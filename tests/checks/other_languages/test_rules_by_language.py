"""The rules on other languages, with no neural model. A fault stands in brackets."""

import re

import pytest

from factlint.checks.checker import enabled_rules
from factlint.checks.rules import run_rules
from factlint.harness.core.records import Span
from factlint.harness.core.settings import Checks, Locale
from factlint.harness.models.parser import Parser
from factlint.harness.models.parser_model import locate_parser
from factlint.harness.text.aligned_claims import AlignedClaims
from factlint.harness.text.alignment import align
from factlint.harness.text.claims import find_claims
from factlint.harness.text.document import Document
from factlint.harness.text.languages import languages_with_rules

# For each language: a reference, then outputs.
TABLES = {
    "de": [
        (
            "Die Reparatur kostet 1.234,50 €.",
            "Die Reparatur kostet 1234,5 Euro.",
            "Die Reparatur kostet [1.243,50 €].",
        ),
        (
            "Der Bau kostete 2 Milliarden Euro.",
            "Der Bau kostete 2.000 Mio. €.",
            "Der Bau kostete [2 Billionen Euro].",
        ),
        (
            "Die Messe beginnt am 3. Mai 2024.",
            "Die Messe beginnt am 03.05.2024.",
            "Die Messe beginnt am [05.03.2024].",
        ),
        (
            "Der Aufzug ist heute in Betrieb.",
            "Der Aufzug ist nicht nur heute in Betrieb.",
            "Der Aufzug ist heute [nicht] in Betrieb.",
        ),
    ],
    "fr": [
        (
            "Le service revient à Claire Morel.",
            "Le service revient au Dr Morel.",
            "Le service revient au Dr [Perrin].",
        ),
        (
            "Le stade compte 80 000 places.",
            "Le stade compte quatre-vingt mille places.",
            "Le stade compte [8 000] places.",
        ),
        ("Le train part à 18 h 45.", "Le train part à 18h45.", "Le train part à [19 h 45]."),
        (
            "Le prix revient à Claire Dubois.",
            "C'est Claire Dubois qui a le prix.",
            "Le prix revient à [Claire Martin].",
        ),
        ("Le musée ouvre le lundi.", "Le lundi, le musée ouvre.", "Le musée [n'ouvre pas] le lundi."),
    ],
    "es": [
        (
            "La deuda es de mil millones de euros.",
            "La deuda es de 1.000 millones de euros.",
            "La deuda es de [un billón de euros].",
        ),
        (
            "El curso empieza el 2 de octubre.",
            "El curso empieza el dos de octubre.",
            "El curso empieza el [2 de noviembre].",
        ),
        ("La fábrica está en Zaragoza.", "En Zaragoza está la fábrica.", "La fábrica está en [Valladolid]."),
        (
            "El seguro no cubre los robos.",
            "Los robos no los cubre el seguro.",
            "El [seguro cubre] los robos.",
        ),
    ],
    "pt": [
        ("A inflação foi de 4,5%.", "A inflação foi de 4,5 por cento.", "A inflação foi de [5,4%]."),
        ("A loja abre em 15 de março de 2025.", "A loja abre em 15/03/2025.", "A loja abre em [15/04/2025]."),
        ("O voo segue para Recife.", "É para Recife que o voo segue.", "O voo segue para [Salvador]."),
        ("O plano inclui consultas.", "As consultas estão no plano.", "O plano [não] inclui consultas."),
    ],
    "it": [
        ("La sala ha 320 posti.", "La sala ha trecentoventi posti.", "La sala ha [duecentoventi] posti."),
        (
            "La mostra chiude il 1° giugno.",
            "La mostra chiude il primo giugno.",
            "La mostra chiude il [1° luglio].",
        ),
        (
            "Il quadro si trova a Firenze.",
            "È a Firenze che si trova il quadro.",
            "Il quadro si trova a [Venezia].",
        ),
        (
            "Il biglietto è rimborsabile.",
            "Si può rimborsare il biglietto.",
            "Il biglietto [non] è rimborsabile.",
        ),
    ],
    "nl": [
        (
            "De huur is € 1.250 per maand.",
            "De huur is 1250 euro per maand.",
            "De huur is [€ 1.520] per maand.",
        ),
        ("De les begint om 14.30 uur.", "De les begint om 14:30.", "De les begint om [15.30 uur]."),
        (
            "Het kantoor verhuist naar Utrecht.",
            "Naar Utrecht verhuist het kantoor.",
            "Het kantoor verhuist naar [Leiden].",
        ),
        ("De brug is vandaag open.", "Vandaag is de brug open.", "De brug is vandaag [niet] open."),
    ],
    "ru": [
        (
            "Выручка составила 2,5 млн рублей.",
            "Выручка составила 2 500 000 руб.",
            "Выручка составила [2,5 млрд рублей].",
        ),
        ("Завод открыли 12 апреля 1998 года.", "Завод открыли 12.04.1998.", "Завод открыли [12.08.1998]."),
        (
            "Премию вручили Анне Соколовой.",
            "Премию получила Анна Соколова.",
            "Премию вручили [Анне Морозовой].",
        ),
        (
            "Банк выдаёт кредиты студентам.",
            "Студентам банк выдаёт кредиты.",
            "Банк [не] выдаёт кредиты студентам.",
        ),
    ],
    "zh": [
        ("该市人口为120万。", "该市人口为1,200,000。", "该市人口为[12万]。"),
        ("销量增长了15%。", "销量增长了百分之十五。", "销量增长了[百分之五十]。"),
        ("会议于2024年3月5日举行。", "会议于二〇二四年三月五日举行。", "会议于[2024年5月3日]举行。"),
        ("这款手机支持无线充电。", "这款手机不仅支持无线充电。", "这款手机[不]支持无线充电。"),
    ],
    "ja": [
        ("売上は3億円でした。", "売上は300,000,000円でした。", "売上は[3000万円]でした。"),
        (
            "この法律は2019年に施行された。",
            "この法律は令和元年に施行された。",
            "この法律は[平成29年]に施行された。",
        ),
        ("受付は午後3時に終わります。", "受付は15時に終わります。", "受付は[午後5時]に終わります。"),
        ("館内で写真を撮影できます。", "写真を館内で撮影できます。", "館内で写真を撮影でき[ません]。"),
    ],
    "hi": [
        (
            "इस योजना की लागत 5 लाख रुपये है।",
            "इस योजना की लागत ₹5,00,000 है।",
            "इस योजना की लागत [5 करोड़ रुपये] है।",
        ),
        ("कक्षा में 45 छात्र हैं।", "कक्षा में ४५ छात्र हैं।", "कक्षा में [५४] छात्र हैं।"),
        ("परीक्षा 10 मार्च को होगी।", "परीक्षा दस मार्च को होगी।", "परीक्षा [10 मई] को होगी।"),
        ("यह दवा बच्चों के लिए सुरक्षित है।", "बच्चों के लिए यह दवा सुरक्षित है।", "यह दवा बच्चों के लिए सुरक्षित [नहीं] है।"),
    ],
}


@pytest.fixture(scope="module")
def report():
    parser = Parser(locate_parser("en_core_web_sm"))

    def run(reference, its_language, candidate, language):
        evidence = Document(parser.parse_in(its_language, reference), "reference")
        output = Document(parser.parse_in(language, candidate))
        alignments = align(find_claims(output), evidence.sentences)
        aligned = AlignedClaims("reference", output, (evidence,), alignments, None, Locale())
        return run_rules(enabled_rules(Checks()), aligned)

    return run


def marked(report, reference, its_language, output, language):
    """The output, with brackets round what the rules fault."""
    text = re.sub(r"[][]", "", output)
    signals = report(reference, its_language, text, language).signals(Span(0, len(text)))
    for start, end in sorted({s.candidate_span for s in signals if s.strength != "weak"}, reverse=True):
        text = f"{text[:start]}[{text[start:end]}]{text[end:]}"
    return text


def test_every_language_with_rules_has_a_table():
    assert TABLES.keys() == languages_with_rules()


@pytest.mark.parametrize(
    ("language", "reference", "output"),
    [(code, row[0], output) for code, rows in TABLES.items() for row in rows for output in row[1:]],
)
def test_the_words_at_fault(report, language, reference, output):
    assert marked(report, reference, language, output, language) == output


@pytest.mark.parametrize(
    ("its_language", "reference", "language", "output"),
    [
        ("en", "The city has 1.2 million residents.", "zh", "该市有120万居民。"),
        ("en", "The city has 1.2 million residents.", "zh", "该市有[12万]居民。"),
        ("de", "Der Kredit beträgt 1,5 Milliarden Euro.", "en", "The loan is €1.5 billion."),
        ("de", "Der Kredit beträgt 1,5 Billionen Euro.", "en", "The loan is [€1.5 billion]."),
        ("ja", "工場は令和3年に完成した。", "fr", "L'usine a été achevée en 2021."),
        ("ja", "工場は令和3年に完成した。", "fr", "L'usine a été achevée en [2023]."),
        ("hi", "गाँव में 2 लाख पेड़ हैं।", "es", "El pueblo tiene 200.000 árboles."),
        ("hi", "गाँव में 2 लाख पेड़ हैं।", "es", "El pueblo tiene [20.000] árboles."),
        ("en", "She lives in Munich.", "it", "Vive a Monaco."),
    ],
)
def test_values_are_compared_across_two_languages(report, its_language, reference, language, output):
    assert marked(report, reference, its_language, output, language) == output


def test_no_rule_applies_in_a_language_without_rules(report):
    assert not report("Sala ma 320 miejsc.", "pl", "Sala nie ma 230 miejsc.", "pl").applied
