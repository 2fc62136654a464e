import random
import time
from dataclasses import replace
from datetime import date, timedelta
from decimal import Decimal

import pytest
from babel.dates import format_date
from babel.numbers import format_compact_decimal, format_currency, format_decimal
from unicode_rbnf import RbnfEngine

from factlint.checks.values.dates.periods import Period
from factlint.checks.values.dates.scanner import scan_dates
from factlint.checks.values.quantities.scanner import scan_quantities
from factlint.harness.core.records import Span
from factlint.harness.core.settings import Locale
from factlint.harness.text.languages import languages_with_rules
from factlint.harness.text.languages.rewriting import (
    greeting_by_name,
    negation_cues,
    says_source_is_silent,
    values_in_english,
    written_span,
)

LANGUAGES = sorted(languages_with_rules())


def scanned(scan, text, language):
    english = values_in_english(text, language)
    return [replace(value, span=written_span(english, value.span)) for value in scan(english.text, Locale())]


def meanings(quantities, dates):
    return [(q.figure, q.top, q.unit, q.hedge, q.per, q.code) for q in quantities], [
        d.readings for d in dates
    ]


# A text with its values in brackets, and English that has the same values.
VALUES = {
    "de": [
        ("Laut Dokument [9:30 Uhr].", "9:30"),
        ("Laut Passage 2 und 3 hat der Text [40 Jahre] überdauert.", "40 years"),
        ("Von [halb neun] bis [14 Uhr].", "8:30 to 14:00"),
        ("Termin: [22.10.], für [eine Viertelmillion Euro].", "22 October; €0.25 million"),
        ("Um [Viertel vor sieben abends] oder bis [halb zehn].", "6:45 pm or 9:30"),
        ("Um [fünf vor zwölf] und um [halb eins].", "11:55 and 12:30"),
        ("Es kostet [4 Euro 90].", "€4.90"),
        ("Geöffnet [Mo]–[Do], so oder so.", "Monday-Thursday"),
        ("Es kostet [1.234,50 €].", "€1,234.50"),
        ("Es sind [rund 1,2 Mrd. Euro].", "about €1.2 billion"),
        ("Sie schulden [eine Billion Dollar].", "$1 trillion"),
        ("Am [3. März 2021] um [14.30 Uhr].", "3 March 2021 at 14:30"),
        ("Am [03.04.2021] um [halb drei].", "3 April 2021 at 2:30"),
        ("Es kamen [elf] Gäste und [2000] Fans.", "11 guests and 2,000 fans"),
        ("Eine [zweijährige] Garantie für [9,99 Euro] pro Monat.", "2 years for €9.99 per month"),
        ("Es dauert [zweieinhalb Stunden] oder [3 bis 5 Tage].", "2.5 hours; 3 to 5 days"),
        ("Im [Mai] kam der [A320], im [19. Jahrhundert] nicht.", "In May the A320, in the 19th century"),
        ("Ein Mann will auf eine Sache achten, mit 5G.", ""),
    ],
    "fr": [
        ("Selon la source [2 000] personnes.", "2,000"),
        ("Passage le [18/11].", "18 November"),
        ("De [8 h 30] à [19 h], jamais après [22 h].", "from 8:30 to 19:00; 22:00"),
        ("À [huit heures moins le quart], après [2 heures] de route.", "7:45; 2 hours"),
        ("Comptez [4 € 90] ou [12 euros et 50 centimes].", "€4.90; €12.50"),
        ("Le [1er mars 2021] à [14 h 30].", "1 March 2021 at 14:30"),
        ("Le [3 sept. 2021], [sept] amis.", "3 September 2021; 7 friends"),
        ("Il y a [quatre-vingt-dix-sept pour cent] et [50 cents].", "97%; 50 cents"),
        ("Il a [plus de 2,5 millions d'euros].", "more than €2.5 million"),
        ("Ouvert de [9 h] à [18 h] au [XIXe siècle].", "from 9:00 to 18:00 in the 19th century"),
        ("Il en reste [deux tiers], soit [1 234,5 km].", "two thirds; 1,234.5 km"),
        (
            "Il a [15 M€], pour [mille cent] amis : [0800 123 456].",
            "€15 million; 1,100 friends; 0800 123 456",
        ),
        ("Un vélo neuf, un second souffle.", ""),
    ],
    "es": [
        ("Cobramos un [0,5 %].", "0.5%"),
        ("Según el pasaje 4, el texto [15 años] después seguía igual.", "15 years"),
        ("Abre al [mediodía] y cierra a las [doce de la noche].", "noon; midnight"),
        ("Debe [$2,350.00 MXN] desde el [siglo diecisiete].", "2,350.00 pesos; 17th century"),
        ("A las [siete menos cuarto] o a las [ocho y veinte].", "6:45; 8:20"),
        ("Cuesta [doce euros con cincuenta].", "€12.50"),
        ("Son [10 euros] y [20] sellos.", "€10 and 20 stamps"),
        ("Hay [once] casas de [mil millones de dólares].", "11 houses of $1 billion"),
        ("El [5 de mayo del 2020] a las [3 de la tarde].", "5 May 2020 at 3 pm"),
        ("Van [entre dos mil y tres mil] personas.", "between 2,000 and 3,000 people"),
        ("Son [dos millones y medio] en [media hora].", "2.5 million; 0.5 hours"),
        ("Cuesta [$1,234.50] a [5 grados centígrados].", "$1,234.50 at 5 °C"),
        ("Vino con Julio, una amiga y ten cuidado con el mar.", ""),
    ],
    "pt": [
        ("Leva [mais ou menos oito minutos].", "about 8 minutes"),
        ("Foi cadeia no [século 19].", "19th century"),
        ("Às [sete e meia da noite] ou às [quinze para as oito].", "7:30 pm; 7:45"),
        ("Custa [R$ 12,50].", "12.50 BRL"),
        ("São [cento e vinte e três] casas por [R$ 1.500,00].", "123 houses for 1,500.00 BRL"),
        ("Na [segunda-feira], [1º de março de 2021], às [14h30].", "Monday, 1 March 2021 at 14:30"),
        ("Tem [cerca de 3 bilhões de dólares].", "about $3 billion"),
        ("Segundo um amigo, o quarto fica no meio.", ""),
    ],
    "it": [
        ("Sono [più o meno 590] persone.", "about 590"),
        ("Sequestrate [due tonnellate] di olio.", "2 tonnes"),
        ("Fu costruita nel Trecento.", ""),
        ("Alle [otto meno un quarto] o entro le [22].", "7:45; 22:00"),
        ("Costa [due euro e cinquanta].", "€2.50"),
        ("Costa [ventitremila euro], il [5 per cento].", "€23,000; 5%"),
        ("Il [3 marzo 2021] alle [14.30].", "3 March 2021 at 14:30"),
        ("Sono [centottanta chilometri] in [sei mesi].", "180 km; 6 months"),
        ("Nel [2020] ha [3] premi.", "In 2020; 3 prizes"),
        ("Secondo me sei un amico, prima di tutto.", ""),
    ],
    "nl": [
        ("Tussen [half negen] en [tien uur].", "8:30 and 10:00"),
        ("Het duurt [drie kwartier] en kost [een kwart miljoen euro].", "45 minutes; €0.25 million"),
        ("Vanaf [half drie 's middags] tot [22 uur].", "from 2:30 pm to 22:00"),
        ("Om [kwart over zeven] of om [tien voor acht].", "7:15; 7:50"),
        ("Het kost [€ 1.234,50] voor [drieëntwintig dagen].", "€1,234.50 for 23 days"),
        ("Op [3 mei 2021] om [14.30 uur].", "3 May 2021 at 14:30"),
        ("Er is [anderhalf miljard euro].", "€1.5 billion"),
        ("Een man ten zuiden van een stad.", ""),
    ],
    "ru": [
        ("Согласно документу [5 млн рублей] выделено.", "5 million RUB"),
        ("Цена [12.05 доллара].", "$12.05"),
        ("В [половине двенадцатого ночи].", "11:30 pm"),
        ("Итого [4870 руб. 50 коп].", "4,870.50 RUB"),
        ("Построен в [18 веке], откроется в [2027-м].", "18th century; in 2027"),
        ("Воды не будет с [03.07] по [16.07].", "from 3 July to 16 July"),
        ("Урок начинается в [19.10].", "19:10"),
        ("В [половине восьмого вечера] или [без четверти девять].", "7:30 pm; 8:45"),
        ("С [9] до [18 часов].", "from 9:00 to 18:00"),
        ("Это [1,5 млн рублей] за [двадцать пять лет].", "1.5 million roubles for 25 years"),
        ("Было [3 марта 2021 года] в [7 часов вечера].", "3 March 2021 at 7 pm"),
        ("В [мае 2020 г.] и в [1999 году].", "In May 2020; in 1999"),
        ("Там [не менее трёхсот] домов и [5 кг].", "at least 300 houses; 5 kg"),
        ("Это [первого мая].", "1 May"),
        ("Один из них любит семью.", ""),
    ],
    "zh": [
        ("申请材料[5月10日]前提交。", "10 May"),
        ("购买后[一周]内可以退货。", "1 week"),
        ("捐出[1亿零500万元]。", "105.00 million yuan"),
        ("借期是[四個星期],[20块]一公斤。", "4 weeks; 20 yuan"),
        ("比前一年贵,要[¥1,280]。", "1,280 yuan"),
        ("[不能超过23公斤]。", "up to 23 kg"),
        ("[下午两点一刻]发车。", "2:15 pm"),
        ("会员打[八折]，学生[七五折]。", "20%; 25%"),
        ("售价[120万元]，增长[百分之三点五]。", "1.2 million yuan; 3.5%"),
        ("于[二〇二一年三月五日][下午三点半]开始。", "5 March 2021 at 3:30 pm"),
        ("有[一万五]，还有[一百零五个]和[5千克]。", "15,000; 105; 5 kg"),
        ("需要[3到5万美元]和[一个半小时]。", "$30,000 to $50,000; 1.5 hours"),
        ("[星期三]来了[两万多人]，占[三分之二]。", "Wednesday; more than 20,000; two thirds"),
        ("登陆部队买了[3]个[100元]的，涨[2个百分点]。", "3; 100 yuan; 2 percentage points"),
        ("他们一起去四川，十分高兴，这是一个例子。", ""),
    ],
    "ja": [
        ("文書1によれば、資料[30件]がある。", "30"),
        ("売上高は[2,500百万円]だった。", "2.500 billion yen"),
        ("[正午]から[夜の8時]まで。", "noon to 8 pm"),
        ("価格は[１２０万円]です。", "¥1,200,000"),
        ("[令和3年5月1日]の[午後3時15分]に。", "1 May 2021 at 3:15 pm"),
        ("[平成元年]に[1億2000万人以上]。", "In 1989; at least 120 million"),
        ("[約3割]が[3か月]で[三千五百円]。", "about 30%; 3 months; ¥3,500"),
        ("[2021年3月]から[5年間]。", "March 2021; 5 years"),
        ("九州と千葉は一般に十分です。", ""),
    ],
    "hi": [
        ("किराया [साढ़े छह सौ रुपये] है।", "650 rupees"),
        ("रोज़ [500 एमबी] मिलता है।", "500 MB"),
        ("खर्च [1,200 करोड़ रुपये] हुआ।", "₹12 billion"),
        ("सुबह [साढ़े दस] से [दोपहर डेढ़ बजे] तक।", "10:30 to 1:30 pm"),
        ("कीमत [₹1,20,000] या [२.५ करोड़ रुपये] है।", "₹120,000; 25 million rupees"),
        ("[15 अगस्त 1947] को [शाम 5 बजे]।", "15 August 1947 at 5 pm"),
        ("[साढ़े तीन लाख] लोग और [पाँच प्रतिशत]।", "350,000 people; 5%"),
        ("[3 से 5 लाख] लोग [डेढ़ साल] में।", "300,000 to 500,000 people; 1.5 years"),
        ("वह एक आदमी से पहले आया।", ""),
    ],
}
NEGATIONS = {
    "de": ["Das ist [nicht] wahr, und [kein] Fehler.", "Nicht nur die Nichte kam."],
    "fr": ["Il [n']est [pas] venu.", "Il ne reste que deux places, sans doute."],
    "es": ["[No] vino [nadie].", "Sin embargo, no solo es noble."],
    "pt": ["Ele [não] mora no Porto.", "Não só ele, sem dúvida."],
    "it": ["[Non] è [mai] venuto.", "Non solo il nonno."],
    "nl": ["Er is [geen] tijd.", "Niet alleen hij."],
    "ru": ["Он [не] пришёл.", "Тем не менее, не только небо."],
    "zh": ["他[没有]来，也[不]知道。", "未来不仅非常不错。"],
    "ja": ["返品はでき[ません]。", "少ないだけでなく、必ず行かなければなりません。"],
    "hi": ["वह [नहीं] आया।", "न केवल नमक।"],
}


def rows(table):
    return [(language, row) for language in LANGUAGES for row in table[language]]


def unmarked(marked):
    return marked.replace("[", "").replace("]", "")


def marked_at(text, spans):
    for start, end in sorted(spans, reverse=True):
        text = f"{text[:start]}[{text[start:end]}]{text[end:]}"
    return text


@pytest.mark.parametrize(("language", "row"), rows(VALUES))
def test_values_mean_what_the_english_does_and_lead_back_to_their_words(language, row):
    marked, english = row
    text = unmarked(marked)
    quantities, dates = scanned(scan_quantities, text, language), scanned(scan_dates, text, language)
    expected = meanings(scan_quantities(english, Locale()), scan_dates(english, Locale()))
    assert meanings(quantities, dates) == expected, values_in_english(text, language).text
    assert marked_at(text, [value.span for value in quantities + dates]) == marked


@pytest.mark.parametrize(("language", "marked"), rows(NEGATIONS))
def test_negation_cues(language, marked):
    text = unmarked(marked)
    assert marked_at(text, negation_cues(text, language)) == marked


@pytest.mark.parametrize("language", ["en", "sv", "", "../de"])
def test_a_language_without_rules_says_so(language):
    assert values_in_english("5", language) is None
    assert negation_cues("no", language) is None


@pytest.mark.parametrize("language", LANGUAGES)
def test_formatted_numbers_are_read_back(language):
    chance, engine = random.Random(1), RbnfEngine.for_language(language)
    for _ in range(60):
        whole = chance.randrange(2200, 10 ** chance.randint(4, 11))
        amount = Decimal(whole) / 100
        round_number = chance.randrange(11, 99) * 10 ** chance.randint(3, 9)
        for value, text in [
            (whole, engine.format_number(whole).text),
            (amount, format_decimal(amount, locale=language)),
            (amount, format_currency(amount, "EUR", locale=language)),
            (
                round_number,
                format_compact_decimal(round_number, format_type="long", locale=language, fraction_digits=1),
            ),
        ]:
            assert [q.figure for q in scanned(scan_quantities, text, language)] == [value], text


@pytest.mark.parametrize("language", LANGUAGES)
@pytest.mark.parametrize("length", ["long", "medium", "short"])
def test_formatted_dates_are_read_back(language, length):
    chance = random.Random(2)
    for _ in range(40):
        day = date(1960, 1, 1) + timedelta(chance.randrange(30_000))
        text = format_date(day, length, locale=language)
        found = [each.readings for each in scanned(scan_dates, text, language)]
        assert found == [(Period.of(day.year, day.month, day.day),)], text


@pytest.mark.parametrize("language", LANGUAGES)
def test_any_text_leads_back_to_itself(language):
    chance = random.Random(3)
    pieces = [text[n : n + 3] for text, _ in VALUES[language] for n in range(len(text))]
    pieces += ["İ", "\u200b", "0", "9" * 40, "\n", "{", "ß", "٣", "."]
    for _ in range(150):
        text = "".join(chance.choices(pieces, k=chance.randrange(12)))
        english = values_in_english(text, language)
        assert len(english.text) == len(english)
        assert all(
            0 <= start < end <= len(text) for start, end in zip(english.starts, english.ends, strict=True)
        )


@pytest.mark.parametrize(
    ("language", "piece"),
    [
        ("de", "1."),
        ("de", "ein"),
        ("fr", "ne 1 000 "),
        ("es", "mil "),
        ("zh", "一"),
        ("zh", "1,"),
        ("ja", "9"),
        ("ja", "3月5日"),
    ],
)
def test_time_is_linear(language, piece):
    def seconds(length):
        text, start = piece * (length // len(piece)), time.process_time()
        values_in_english(text, language)
        negation_cues(text, language)
        return time.process_time() - start

    seconds(10)
    assert seconds(16_000) < 20 * max(seconds(2_000), 0.005)


# That the source does not tell, and a denial that is a fact.
SILENCES = {
    "de": ("Über Parkplätze konnte ich nichts finden.", "Parkplätze gibt es nicht."),
    "fr": ("Je n'ai rien trouvé sur le parking.", "Il n'y a pas de parking."),
    "es": ("El texto no menciona el aparcamiento.", "No hay aparcamiento."),
    "pt": ("Não encontrei nada sobre o estacionamento.", "Não há estacionamento."),
    "it": ("Non ho trovato nulla sul parcheggio.", "Non c'è parcheggio."),
    "nl": ("Er staat in de tekst niets over parkeren.", "Parkeren kan niet."),
    "ru": ("В тексте нет сведений о парковке.", "Парковки нет."),
    "zh": ("资料中没有提到停车场。", "这里没有停车场。"),
    "ja": ("駐車場についての記載はありません。", "駐車場はありません。"),
    "hi": ("पाठ में पार्किंग का उल्लेख नहीं है।", "यहाँ पार्किंग नहीं है।"),
}


@pytest.mark.parametrize("language", LANGUAGES)
def test_a_silent_source_is_told_from_a_denial(language):
    assert [says_source_is_silent(text, language) for text in SILENCES[language]] == [True, False]


@pytest.mark.parametrize(
    ("language", "text", "greeting"),
    [
        ("nl", "Geachte heer De Wit, u betaalt niets.", "Geachte heer De Wit,"),
        ("nl", "Groetjes, Daan", "Groetjes, Daan"),
        ("es", "Buenos días, Sr. Cano.", "Buenos días, Sr. Cano."),
        ("ru", "Добрый день, Олег!", "Добрый день, Олег!"),
        ("fr", "Bonjour, c'est Paris.", None),
        ("es", "Buenos Aires, la capital, es grande.", None),
        ("nl", "Beste Actrice Emma Stone.", None),
        ("de", "Hallo, Versand kostet nichts.", None),
        ("ja", "Tanaka, Ken", None),
    ],
)
def test_a_name_after_a_greeting_belongs_to_it(language, text, greeting):
    found = greeting_by_name(text, Span(0, len(text)), language)
    assert (found and found.of(text)) == greeting
