import time

import pytest

from factlint.harness.core.records import Case
from factlint.harness.text.language import is_foreign, languages_of, with_english_references

FOREIGN = """
El paquete llegará el 14 de marzo.
La capital de Francia es París.
El museo abre a las nueve.
Lo siento, no puedo ayudar con eso.
el gato duerme en la casa de mi abuela
EL PAQUETE NO HA LLEGADO.
Zürich liegt in der Schweiz.
Pelé murió en 2022.
Pelé est mort en 2022.
Pelé morreu em 2022.
Björk ist eine Sängerin.
Él es médico.
Łódź leży w Polsce.
Le colis arrivera le 14 mars.
La tour Eiffel se trouve à Paris.
L'eau bout à 100 degrés.
Das Paket kommt am 14. März an.
Die Hauptstadt von Frankreich ist Paris.
Der Zug fährt um 9 Uhr ab.
Das Meeting wurde auf Montag verschoben, weil der "Head of Sales" krank ist.
A encomenda chegará no dia 14 de março.
O museu abre às nove horas.
Il pacco arriverà il 14 marzo.
Roma è la capitale d'Italia.
Het pakket komt op 14 maart aan.
Amsterdam is de hoofdstad van Nederland en het is mooi.
De winkel is op zondag gesloten.
Sporten mag hooguit twee keer per week.
Zij brak haar been tijdens het skiën.
Kinder unter zwölf Jahren fahren kostenlos.
Paczka dotrze 14 marca.
Warszawa jest stolicą Polski.
Paket 14 Mart'ta teslim edilecek.
Türkiye'nin başkenti Ankara'dır.
Paket akan tiba pada 14 Maret.
Jakarta adalah ibu kota Indonesia.
Paketet kommer den 14 mars och kostar 50 kronor.
Stockholm är huvudstaden i Sverige.
Pakken kommer ikke før mandag.
Helsinki on Suomen pääkaupunki ja suurin kaupunki.
Praha je hlavní město České republiky.
Gói hàng sẽ đến vào ngày 14 tháng 3.
Посылка прибудет 14 марта.
Москва — столица России.
Η Αθήνα είναι η πρωτεύουσα της Ελλάδας.
包裹将于3月14日送达。
iPhone 15 于2023年9月发布。
荷物は3月14日に届きます。
소포는 3월 14일에 도착합니다.
سيصل الطرد في 14 مارس.
החבילה תגיע ביום שני.
पार्सल 14 मार्च को पहुंचेगा।
พัสดุจะมาถึงในวันที่ 14 มีนาคม
"""
ENGLISH = """
Paris
42
No.
1.234,5 €
La Casa de Papel
Cien años de soledad
Les Misérables.
Oscar de la Hoya won gold.
Ludwig Mies van der Rohe designed Villa Tugendhat.
Pedro Calderón de la Barca.
São Paulo, Brasília, Rio de Janeiro.
Владимир Владимирович Путин
Война и мир
中华人民共和国
千と千尋の神隠し
محمد بن سلمان
Tokyo (東京都).
Leo Tolstoy wrote Война и мир.
The president is Владимир Владимирович Путин.
Its name in Chinese is 中华人民共和国.
She said "je ne sais pas ce que vous voulez dire".
The sign read: «Il est interdit de fumer dans les couloirs».
"Hasta la vista" means goodbye.
Crème brûlée needs cream.
Chili con carne contains beans.
Serve pâté de foie gras à la carte.
Men die in war.
Um, no.
中华人民共和国.
Rent due in a fortnight.
Buy a non-stick pan.
Grab a tomato, a potato.
Dan bought jam.
Take 5 mg per os, 10 µg/ml.
Angles α, β, γ sum to π.
y = w * z + u - o.
for de, la in zip(el, es): print(de, la)
SELECT de, la, el FROM es WHERE en = 1;
https://example.es/el-gato/que-es-la-casa
ＴＨＥ ＰＡＲＣＥＬ ＩＳ ＬＡＴＥ.
Escherichia coli causes diarrhoea.
Zürich is in Switzerland.
Pelé died in 2022.
Björk is a singer.
Orbán met Putin.
ZÜRICH IS IN SWITZERLAND.
Malmö is in Sweden. Łódź is in Poland.
Erdoğan met Orbán in Ankara.
Dvořák was a composer.
Gödel was a logician.
São Paulo is in Brazil.
Beyoncé's son is Sir.
Müller met Özil's agent.
L'Oréal is a French firm.
Côte d'Ivoire exports cocoa.
Charles d'Artagnan was a musketeer.
Škoda is a carmaker.
Île-de-France is a region.
Évian is a spa.
García Márquez was a novelist.
Vincent van Gogh was in Arles.
Leonardo da Vinci was a genius.
Ursula von der Leyen is German.
Al Pacino is an actor.
El Niño is a climate pattern.
Los Angeles is in California.
Las Vegas is in Nevada.
La Paz is in Bolivia.
Le Havre is a port.
De Gaulle was in London.
Van Gogh was a painter.
Das Boot is a film.
Der Spiegel is a magazine.
Die Zeit is in Hamburg.
Un Chien Andalou is a short.
Phở is a soup.
Locals love bánh mì.
Try a gözleme.
Gulyás is a stew.
Order a lángos.
Swiss chefs fry rösti in butter.
Spätzle is a pasta.
Order pão de queijo.
Tourists order jamón ibérico.
Dessert is dulce de leche.
Dinner was coq au vin.
Order café au lait.
Order a pain au chocolat.
Cook pasta al dente.
Lunch is spaghetti aglio e olio.
Lunch is cacio e pepe.
Serve arroz con pollo.
Prosciutto, gorgonzola, bruschetta, tagliatelle, tiramisu.
Danes value hygge.
Germans prize gemütlichkeit.
Finns sauna in löyly.
Paris has a certain je ne sais quoi.
Water is a sine qua non.
Art is a raison d'être.
Mali had a coup d'état.
Serve hors d'oeuvres.
Hamlet is a tour de force.
Franco was de facto ruler.
Björk has joie de vivre.
Pelé had déjà vu.
Kraków is on a river.
Åland is in Finland.
Ørsted is a Danish firm.
İzmir is a port.
Nguyễn is a surname.
Citroën builds cars.
Chloé met André in Nîmes.
Dalí met Buñuel in 1922.
"""


@pytest.mark.parametrize("text", FOREIGN.strip().splitlines())
def test_an_ordinary_sentence_in_another_language_is_caught(text):
    assert is_foreign(text)


@pytest.mark.parametrize("text", ENGLISH.strip().splitlines())
def test_names_titles_values_code_and_quotations_stay_english(text):
    assert not is_foreign(text)


GERMAN = "Das Paket kommt am 14. März an."


@pytest.mark.parametrize(
    ("text", "foreign"),
    [
        (f"```text\n{GERMAN}\n```", True),
        (f"```\n{GERMAN}\n```\n", True),
        (f"```german\n{GERMAN}\n```", True),
        ("```text\nThe parcel arrives on 14 March.\n```", False),
        (f"The letter says:\n```text\n{GERMAN}\n```", False),
        (f"```python\n# {GERMAN}\npass\n```", False),
        (f"```\n# {GERMAN}\ntag = 14\n```", False),
        (f'```text\n{{"antwort": "{GERMAN}"}}\n```', False),
    ],
)
def test_a_fence_is_read_if_it_is_the_whole_text_and_no_code(text, foreign):
    assert is_foreign(text) is foreign


EN, ES = "The museum opens at nine.", "El museo abre a las nueve."


@pytest.mark.parametrize(
    ("case", "part"),
    [
        (Case("1", ES, (EN,)), "output"),
        (Case("1", EN, (ES,)), "reference"),
        (Case("1", EN, sources=(EN, f"{ES} " * 500)), "source"),
        (Case("1", EN, (EN,), required_facts=(ES,)), "required fact"),
        (Case("1", "Es Lima", ("Lima",), question="¿Cuál es la capital de Perú?"), "question"),
        (Case("1", EN, (EN,), question=ES), None),
        (Case("1", EN, (ES, EN)), None),
        (Case("1", EN, sources=(f"{EN} " * 50 + ES,)), None),
        (Case("1", " ", (ES,)), None),
    ],
)
def test_the_part_of_a_case_that_is_not_english(case, part):
    assert languages_of(case).foreign_part == part


def test_english_rules_read_only_the_english_references():
    assert with_english_references(Case("1", EN, (ES, EN))).references == ("", EN)


@pytest.mark.parametrize("piece", ["a", "«", "(", "```\n", "```a", "Aa de ", "語", "'a "])
def test_a_long_odd_text_takes_no_time(piece):
    start = time.process_time()
    is_foreign(piece * 500_000)
    assert time.process_time() - start < 2


@pytest.mark.parametrize(
    ("english", "foreign", "language"),
    [
        ("Applications close on March 3 at 6 p.m.", "As inscrições encerram-se às 18h de 3 de março.", "pt"),
        ("Delivery is free on orders over $50.", "Die Lieferung ist ab 50 Dollar für Sie kostenlos.", "de"),
        ("Breakfast is served in room 12.", "Le petit-déjeuner est servi dans la salle 12.", "fr"),
    ],
)
def test_a_terse_english_sentence_stays_english_beside_its_translation(english, foreign, language):
    into, out_of = (
        languages_of(Case("1", a, sources=(b,))) for a, b in [(foreign, english), (english, foreign)]
    )
    assert (into.output, into.of(english)) == (language, "en")
    assert (out_of.output, out_of.of(foreign)) == ("en", language)
