# Model-written and model-labelled. Companies and people are invented.
- id: fr1-de-moebel-retoure
  source: ["Artikel von Wohnwerk Lindau können innerhalb von 30 Tagen ab Lieferung zurückgegeben werden, sofern sie nicht aufgebaut wurden. Paketware senden Sie kostenlos zurück; für die Abholung von Speditionsware berechnen wir 39,00 EUR.", "Maßanfertigungen sind von der Rückgabe ausgeschlossen. Die Erstattung erfolgt binnen 14 Tagen nach Wareneingang auf das ursprüngliche Zahlungsmittel."]
  answers:
    - question: "Mein Sofa kam per Spedition und ist noch verpackt. Was kostet mich die Rückgabe? Gruß, Petra Ahlers"
      candidate: "{{Guten Tag Frau Ahlers,}}\n\n{{schade, dass Ihnen das Sofa nicht zusagt.}} Für die Abholung [[zahlen Sie nichts|werden 39 € fällig]]. Zurückgeben können Sie es bis 30 Tage nach der Lieferung, solange Sie es nicht aufbauen.\n\n{{Freundliche Grüße}}\n{{Ihr Kundenservice}}"
    - question: "Wann bekomme ich mein Geld wieder?"
      candidate: "Sobald die Ware bei uns ist, dauert es höchstens [[dreißig Tage|zwei Wochen]]. Das Geld geht auf demselben Weg zurück, auf dem Sie bezahlt haben."
    - question: "Fass die Regeln kurz zusammen."
      candidate: "Nicht aufgebaute Ware lässt sich 30 Tage lang zurückgeben, [[auch|nicht aber]] Maßanfertigungen. Pakete gehen gratis zurück, die Abholung von Speditionsware kostet 39 Euro."
    - question: "Ich habe das Regal schon zusammengeschraubt. Geht das noch zurück?"
      candidate: "{{Oh, das ist ärgerlich.}} Leider nein: Das 30-tägige Rückgaberecht gilt nur für Artikel, die noch nicht montiert wurden. {{Kann ich sonst etwas für Sie tun?}}"
    - question: "Welche Spedition holt das ab?"
      candidate: "Welches Unternehmen die Abholung übernimmt, steht in den Rückgabebedingungen nicht. {{Fragen Sie dazu am besten kurz beim Kundenservice nach.}}"
- id: fr1-de-bruecke-news
  source: ["Erlenfurt. Die Mühltorbrücke bleibt vom 03.06. bis zum 19.09. für den Autoverkehr gesperrt. Wie Baudezernentin Silke Rautenberg am Dienstag mitteilte, kostet die Sanierung 4,2 Millionen Euro; die Hälfte trägt das Land. Fußgänger und Radfahrer können die Brücke weiter nutzen. Der Sprecher des Gewerbevereins, Holger Matzke, befürchtet Umsatzeinbußen in der Altstadt. Die Buslinie 12 wird über den Nordring umgeleitet."]
  answers:
    - question: "Worum geht es in zwei Sätzen?"
      candidate: "In Erlenfurt wird die Mühltorbrücke für 4,2 Mio. € saniert und ist deshalb vom 3. Juni bis 19. September für Autos dicht. [[Baudezernentin Rautenberg|Gewerbevereinssprecher Matzke]] fürchtet, dass die Umsätze in der Altstadt sinken."
    - question: "Komme ich mit dem Rad noch rüber?"
      candidate: "Ja, zu Fuß und mit dem Rad bleibt die Brücke passierbar[[, allerdings nur zwischen 6 und 20 Uhr|]]. {{Gute Fahrt!}}"
    - question: "Wie viel zahlt das Land?"
      candidate: "Das Land steuert [[4,2|2,1]] Millionen Euro bei."
    - question: "Was passiert mit dem 12er-Bus?"
      candidate: "[[Zum Busverkehr enthält die Meldung keine Angaben|Der 12er fährt eine Umleitung über den Nordring]]. {{Schauen Sie vor der Fahrt am besten in die Fahrplanauskunft.}}"
    - question: "Eine Schlagzeile bitte."
      candidate: "Sanierung in Erlenfurt: Mühltorbrücke ab Anfang Juni für Autos gesperrt"
- id: fr1-de-en-hotel
  source: ["Check-in at the Harrowgate Mill Hotel starts at 3:00 PM and check-out is by 11:00 AM. Breakfast costs £14.50 per person. Bookings can be cancelled free of charge up to 48 hours before arrival. Dogs are not allowed in the restaurant."]
  answers:
    - question: "Übersetze das bitte ins Deutsche."
      candidate: "Der Check-in im Harrowgate Mill Hotel ist ab 15 Uhr möglich, der Check-out bis 11 Uhr. Das Frühstück kostet 14,50 £ pro Person. Buchungen lassen sich bis 48 Stunden vor der Anreise kostenlos stornieren. Hunde sind im Restaurant [[erlaubt|nicht erlaubt]]."
    - question: "Ab wann können wir aufs Zimmer?"
      candidate: "{{Hallo und danke für Ihre Nachricht!}} Einchecken können Sie ab [[13:00|15:00]] Uhr. {{Wir wünschen Ihnen eine angenehme Anreise.}}"
    - question: "Was kostet Frühstück für zwei?"
      candidate: "Zu zweit zahlen Sie [[39|29]] Pfund, also 14,50 pro Kopf."
    - question: "Bis wann kann ich gratis stornieren?"
      candidate: "Bis zwei Tage vor der Ankunft, genauer gesagt 48 Stunden vorher, kostet das Stornieren nichts. {{Melden Sie sich gern, wenn noch etwas offen ist.}}"
    - question: "Gibt es Parkplätze?"
      candidate: "{{Tut mir leid,}} zum Parken finde ich in den Hotelinformationen nichts. {{Die Rezeption hilft Ihnen da sicher weiter.}}"
- id: fr1-de-mobilfunk
  source: ["Tarife von Funkfink: Mini 8 GB, 9,99 €/Monat, monatlich kündbar. Midi 25 GB, 17,99 €/Monat, Mindestlaufzeit 12 Monate. Maxi 80 GB, 29,99 €/Monat, Mindestlaufzeit 24 Monate.", "5G ist nur in Midi und Maxi enthalten. Der Anschlusspreis von 19,90 € entfällt bei Mitnahme der Rufnummer. Nicht verbrauchtes Datenvolumen verfällt am Monatsende."]
  answers:
    - question: "Wie lange binde ich mich beim Midi?"
      candidate: "{{Hi!}} Beim Midi bindest du dich für [[zwei Jahre|ein Jahr]]. Dafür bekommst du 25 GB samt 5G für 17,99 Euro im Monat. {{Liebe Grüße!}}"
    - question: "Muss ich den Anschlusspreis zahlen?"
      candidate: "Die 19,90 Euro sparst du dir, wenn du [[online bestellst|deine bisherige Nummer mitbringst]]."
    - question: "Gib mir einen Überblick."
      candidate: "{{Hier der Vergleich:}}\n- **Mini:** 8 GB für 9,99 €, ohne 5G, jeden Monat kündbar\n- **Midi:** 25 GB für 17,99 €, mit 5G, mindestens 12 Monate\n- **Maxi:** [[25|80]] GB für 29,99 €, mit 5G, mindestens 24 Monate"
    - question: "Kann ich übrige Daten in den nächsten Monat mitnehmen?"
      candidate: "{{Gute Frage.}} [[Was mit Restvolumen passiert, geht aus der Tarifübersicht nicht hervor|Nein, was am Monatsende übrig ist, verfällt]]."
    - question: "Welcher ist der günstigste mit 5G?"
      candidate: "Das ist der Midi für knapp 18 Euro monatlich."
- id: fr1-de-magenspiegelung
  source: ["Ihr Termin zur Magenspiegelung in der Praxis Dr. Yildirim: Donnerstag, 14.11., 08:30 Uhr. Bitte essen Sie 8 Stunden vorher nichts mehr. Stilles Wasser ist bis 2 Stunden vor der Untersuchung erlaubt. Wenn Sie ein Beruhigungsmittel erhalten, dürfen Sie 24 Stunden lang kein Fahrzeug führen und müssen abgeholt werden. Setzen Sie Blutverdünner nicht ohne ärztliche Rücksprache ab."]
  answers:
    - question: "Wann war nochmal mein Termin?"
      candidate: "{{Guten Morgen!}} Sie werden am Donnerstag, dem 14. November, um [[halb acht|halb neun]] in der Praxis Dr. Yildirim erwartet. {{Alles Gute für die Untersuchung!}}"
    - question: "Darf ich morgens noch was trinken?"
      candidate: "Ja, Wasser ohne Kohlensäure [[oder schwarzen Kaffee |]]dürfen Sie bis 6:30 Uhr trinken, also bis zwei Stunden vorher."
    - question: "Das Wichtigste in Kürze?"
      candidate: "Acht Stunden vorher nichts essen, stilles Wasser nur bis zwei Stunden vorher. Nach einem Beruhigungsmittel müssen Sie sich abholen lassen und dürfen [[zwölf Stunden|einen ganzen Tag]] lang nicht fahren. Blutverdünner bitte nicht eigenmächtig weglassen."
    - question: "Wie lange dauert das Ganze?"
      candidate: "Zur Dauer der Untersuchung sagt das Schreiben nichts. Es nennt als Beginn 8.30 Uhr. {{Ein kurzer Anruf in der Praxis schafft Klarheit.}}"
    - question: "Ich nehme Blutverdünner und bin etwas nervös. Soll ich die weglassen?"
      candidate: "{{Dass Sie nervös sind, ist völlig verständlich.}} Bitte setzen Sie das Mittel nicht ab, ohne vorher mit einer Ärztin oder einem Arzt gesprochen zu haben. {{Alles Gute für Sie!}}"
- id: fr1-de-urlaub-hr
  source: ["Vollzeitbeschäftigte der Brenzel Optik GmbH haben 30 Urlaubstage im Jahr. Bis zu 5 Tage dürfen ins Folgejahr übertragen werden; sie verfallen am 31.03. Urlaub von mehr als 10 Arbeitstagen am Stück ist 6 Wochen im Voraus zu beantragen. Über Anträge entscheidet die Teamleitung, nicht die Personalabteilung. Für einen Umzug gibt es einen Tag Sonderurlaub."]
  answers:
    - question: "Ich habe noch 8 Tage übrig. Kann ich die mitnehmen?"
      candidate: "{{Hallo,}}\n\nvon deinen acht Tagen kannst du fünf ins neue Jahr mitnehmen. Sie verfallen Ende [[Juni|März]].\n\n{{Viele Grüße aus dem Personalteam}}"
    - question: "Wer genehmigt meinen Urlaub?"
      candidate: "Das macht [[die Personalabteilung|deine Teamleitung]]."
    - question: "Ich ziehe im Mai um, kriege ich frei?"
      candidate: "[[Sonderurlaub bei Umzug wird in der Regelung nicht erwähnt|Ja, dafür steht dir ein Tag Sonderurlaub zu]]. {{Viel Erfolg beim Kistenpacken!}}"
    - question: "Ich will 15 Arbeitstage am Stück weg. Was muss ich beachten?"
      candidate: "{{Klingt nach einer schönen Reise!}} Weil es mehr als zehn Arbeitstage sind, musst du den Antrag sechs Wochen vorher stellen[[ und schriftlich eine Vertretung benennen|]]."
    - candidate: "Bei Brenzel Optik gibt es in Vollzeit dreißig Tage Jahresurlaub, von denen höchstens fünf übertragbar sind. Wer länger als zehn Arbeitstage wegbleiben will, braucht sechs Wochen Vorlauf."
- id: fr1-de-en-quartal
  source: ["Norvane Robotics reported third-quarter revenue of $1.3 billion on Tuesday, up 8.5% from a year earlier. Net profit fell to $92 million from $110 million. Chief executive Dana Whitlock said no layoffs were planned. The company will open a plant in Porto in March 2027, employing 1,200 people."]
  answers:
    - question: "Bitte auf Deutsch."
      candidate: "Norvane Robotics meldete am Dienstag für das dritte Quartal einen Umsatz von 1,3 [[Billionen|Milliarden]] Dollar, 8,5 Prozent mehr als im Vorjahr. Der Nettogewinn sank von 110 auf 92 Millionen Dollar. Laut CEO Dana Whitlock sind keine Entlassungen geplant. Im März 2027 eröffnet das Unternehmen in Porto ein Werk mit 1.200 Beschäftigten."
    - question: "Kurzfassung für unseren Newsletter?"
      candidate: "Mehr Umsatz, weniger Gewinn: Norvane Robotics legte im dritten Quartal beim Erlös um 8,5 % zu, verdiente aber [[wegen hoher Chippreise |]]nur noch 92 Mio. Dollar."
    - question: "Werden Leute entlassen?"
      candidate: "Nach Aussage von Dana [[Whitmore|Whitlock]] ist das nicht vorgesehen."
    - question: "Wie hat die Aktie reagiert?"
      candidate: "Über den Aktienkurs berichtet der Text nicht."
    - question: "Übersetz nur den letzten Satz."
      candidate: "{{Gern:}} „Das Unternehmen wird im März 2027 ein Werk in [[Lissabon|Porto]] eröffnen, in dem 1200 Menschen arbeiten werden.“"
- id: fr1-de-sendung-json
  source: ['{"bestellung":"KT-58213","kunde":"Jonas Wiedemann","status":"versandt","versanddatum":"2025-02-10","zustellung_voraussichtlich":"2025-02-13","dienstleister":"Blitzpost","artikel":[{"name":"Wasserkocher Arvo","menge":1,"preis_eur":44.9},{"name":"Teeglas","menge":4,"preis_eur":3.5}],"versand_eur":0,"summe_eur":58.9,"bezahlt":true,"unterschrift_noetig":false}']
  answers:
    - question: "Wo bleibt mein Paket?"
      candidate: "{{Hallo Herr Wiedemann,}}\n\n{{danke für Ihre Geduld.}} Ihre Bestellung KT-58213 ist seit dem 10. Februar mit Blitzpost unterwegs und kommt voraussichtlich am [[12.02.2025|13.02.2025]] an.\n\n{{Mit besten Grüßen}}"
    - question: "Muss ich bei der Zustellung unterschreiben?"
      candidate: "[[Ja, der Bote braucht Ihre Unterschrift|Nein, eine Unterschrift ist nicht nötig]]. Bezahlt ist auch schon alles."
    - question: "Was habe ich bestellt?"
      candidate: "Einen Wasserkocher Arvo für 44,90 € und [[sechs|vier]] Teegläser zu je 3,50 €. Der Versand ist gratis, macht zusammen 58,90 €."
    - question: "Wer liefert?"
      candidate: "{{Ich habe nachgesehen.}} [[Ein Paketdienst ist in den Bestelldaten nicht hinterlegt|Das Paket kommt mit Blitzpost]]."
    - question: "Ist noch was zu zahlen?"
      candidate: "Nein, die 58,90 Euro sind bereits beglichen. {{Viel Freude mit Ihrem Einkauf!}}"
- id: fr1-de-hausrat
  source: ["Hausratversicherung Komfort der Albtaler Assekuranz: Fahrraddiebstahl ist bis 1.500 € versichert, wenn das Rad angeschlossen war. Die Selbstbeteiligung beträgt 150 € je Schaden. Diebstähle sind innerhalb von 48 Stunden bei der Polizei anzuzeigen und binnen 7 Tagen uns zu melden. Schäden durch Hochwasser sind nur mit dem Zusatzbaustein Elementar gedeckt."]
  answers:
    - question: "Mein angeschlossenes Rad wurde gestern geklaut. Was nun?"
      candidate: "{{Das tut mir sehr leid!}} {{So gehen Sie vor:}}\n1. Erstatten Sie innerhalb von [[sieben Tagen|zwei Tagen]] Anzeige bei der Polizei.\n2. Melden Sie uns den Diebstahl binnen einer Woche.\n\nVersichert sind bis zu 1500 Euro, 150 Euro tragen Sie selbst. {{Ich drücke die Daumen, dass es wieder auftaucht.}}"
    - question: "Ist Hochwasser drin?"
      candidate: "Hochwasserschäden sind [[auch ohne den|nur mit dem]] Zusatzbaustein Elementar versichert."
    - question: "Wie hoch ist mein Eigenanteil?"
      candidate: "Sie zahlen 150,– € [[pro Jahr|pro Schadensfall]] selbst. {{Haben Sie weitere Fragen?}}"
    - question: "Was kostet der Elementarbaustein?"
      candidate: "Der Baustein wird im Zusammenhang mit Hochwasser erwähnt, ein Preis dafür ist aber nicht angegeben. {{Lassen Sie sich am besten ein Angebot machen.}}"
    - question: "Fahrradschutz in einem Satz?"
      candidate: "Wird ein angeschlossenes Rad gestohlen, ist es bis 1.500 Euro gedeckt, bei 150 Euro Selbstbehalt."
- id: fr1-de-protokoll
  source: ["Protokoll Projektrunde, 7. Mai. Anwesend: Meike Thal, Oskar Brandl, Nuria Esteve. Entschuldigt: Timo Falk. Der Start des Webshops wird vom 1. Juli auf den 15. Juli verschoben, weil die Zahlungsanbindung nicht fertig ist. Brandl holt bis 21. Mai drei Angebote für Produktfotos ein. Esteve überarbeitet die AGB. Das Budget bleibt bei 48.000 Euro. Über eine englische Version wurde noch nicht entschieden."]
  answers:
    - question: "Schreib Timo eine kurze Zusammenfassung."
      candidate: "{{Hallo Timo,}}\n\nder Webshop startet zwei Wochen später, also am 15.7., da die [[Produktfotos noch fehlen|Zahlungsanbindung noch nicht steht]]. Am Budget von 48.000 € ändert sich nichts.\n\n{{Bis bald!}}"
    - question: "Wer macht was?"
      candidate: "- Oskar Brandl: drei Foto-Angebote bis zum 21.05.\n- [[Meike Thal|Nuria Esteve]]: Überarbeitung der AGB"
    - question: "Kommt der Shop auch auf Englisch?"
      candidate: "Eine englische Fassung ist [[beschlossene Sache|bisher nicht beschlossen]]."
    - question: "Wie viel Geld haben wir für das Projekt?"
      candidate: "[[Eine Budgetsumme nennt das Protokoll nicht|Es bleibt bei 48 000 Euro]]. {{Sag Bescheid, wenn du noch etwas brauchst.}}"
    - question: "Wer hat gefehlt?"
      candidate: "Timo Falk, und zwar entschuldigt. Thal, Brandl und Esteve waren da."
- id: fr1-de-fr-musee
  source: ["Le musée Delorme est ouvert du mercredi au dimanche, de 10h à 17h30. L'entrée coûte 12 €, mais elle est gratuite pour les moins de 18 ans. L'exposition de la peintre Odile Marceau dure jusqu'au 9 février. Les photos sont autorisées sans flash."]
  answers:
    - question: "Was steht da auf Deutsch?"
      candidate: "Das Museum Delorme ist von [[Dienstag|Mittwoch]] bis Sonntag von 10 bis 17.30 Uhr geöffnet. Der Eintritt kostet 12 Euro, für unter 18-Jährige ist er frei. Die Ausstellung der Malerin Odile Marceau läuft bis zum 9. Februar. Fotografieren ohne Blitz ist gestattet."
    - question: "Zwei Erwachsene und ein Zehnjähriger, was zahlen wir?"
      candidate: "{{Schön, dass Sie einen Besuch planen!}} Zusammen sind es [[36|24]] Euro. {{Viel Vergnügen!}}"
    - question: "Wann macht es zu?"
      candidate: "Um halb sechs am Nachmittag."
    - question: "Gibt es Audioguides auf Deutsch?"
      candidate: "Von Audioguides ist in dem Text keine Rede, daher kann ich das nicht sagen. {{Am besten fragen Sie direkt beim Museum nach.}}"
    - question: "Übersetze die letzten beiden Sätze."
      candidate: "Die Schau der [[Bildhauerin|Malerin]] Odile Marceau ist noch bis 9.2. zu sehen. Fotos sind erlaubt, solange man keinen Blitz benutzt."
- id: fr1-de-spuelmaschine
  source: ["Geschirrspüler Velda GS 60, Fehlercodes: E14 bedeutet, dass kein Wasser zuläuft. Öffnen Sie den Wasserhahn und prüfen Sie den Zulaufschlauch auf Knicke. E22 zeigt ein verstopftes Sieb an; reinigen Sie es unter fließendem Wasser. Bei E31 ziehen Sie den Netzstecker und rufen den Kundendienst. Öffnen Sie das Gehäuse nie selbst.", "Das Eco-Programm dauert 210 Minuten und verbraucht 9,5 Liter. Zum Zurücksetzen halten Sie die Starttaste 3 Sekunden gedrückt."]
  answers:
    - question: "Bei mir blinkt E22."
      candidate: "{{Keine Sorge, das bekommen wir hin.}} E22 heißt, dass [[der Zulaufschlauch geknickt|das Sieb verstopft]] ist. Spülen Sie das Sieb unter dem Wasserhahn ab. {{Melden Sie sich, falls der Fehler bleibt.}}"
    - question: "Wie lange läuft Eco?"
      candidate: "Eco braucht [[zweieinhalb|dreieinhalb]] Stunden und kommt mit neuneinhalb Litern Wasser aus."
    - question: "Was mache ich bei E31?"
      candidate: "Trennen Sie das Gerät vom Strom und verständigen Sie den Kundendienst[[, der kostenlos zu Ihnen kommt|]]. Das Gehäuse dürfen Sie keinesfalls selbst öffnen."
    - question: "Wie mache ich einen Reset?"
      candidate: "[[Leider beschreibt die Anleitung keinen Reset|Drücken Sie dafür drei Sekunden lang auf Start]]."
    - question: "E14?"
      candidate: "Die Maschine bekommt kein Wasser. Drehen Sie den Hahn auf und sehen Sie nach, ob der Zulaufschlauch irgendwo abgeknickt ist. {{Viel Erfolg!}}"
- id: fr1-de-handball
  source: ["Der TV Rabenau hat am Samstag das Handball-Derby gegen die SG Oberwiesen mit 29:27 gewonnen. Zur Pause lag Rabenau noch 12:15 zurück. Beste Werferin war Lea Kornfeld mit elf Toren. Oberwiesens Torhüterin Anja Sperl musste in der 41. Minute verletzt vom Feld. Vor 1.350 Zuschauern kletterte Rabenau auf Platz drei. Trainer Uwe Danner lobte die Abwehr."]
  answers:
    - question: "Fass das Spiel zusammen."
      candidate: "Rabenau schlug Oberwiesen im Derby 29:27, nachdem das Team zur Halbzeit mit drei Toren [[vorn|hinten]] gelegen hatte. Lea Kornfeld traf elfmal, und der TV ist nun Dritter."
    - question: "Wer hat sich verletzt?"
      candidate: "Anja Sperl, die Torfrau der SG Oberwiesen. Sie musste in Minute 41 [[mit einem Kreuzbandriss |]]raus."
    - question: "Ein kurzer Post für die Vereinsseite, bitte."
      candidate: "Derbysieg! 29:27 gegen Oberwiesen vor 1350 Zuschauern, mit 11 Treffern von [[Anja Sperl|Lea Kornfeld]]. {{Danke für eure Unterstützung!}}"
    - question: "Gegen wen spielt Rabenau als Nächstes?"
      candidate: "Den nächsten Gegner verrät der Bericht nicht. {{Ein Blick in den Spielplan hilft da weiter.}}"
    - question: "Was sagte der Trainer?"
      candidate: "Uwe Danner fand lobende Worte für die Defensive."
- id: fr1-de-parkausweis
  source: ["Einen Bewohnerparkausweis erhält, wer mit Hauptwohnsitz in Bad Selmen gemeldet ist und keinen privaten Stellplatz hat. Die Gebühr beträgt 90 Euro für ein Jahr oder 170 Euro für zwei Jahre. Mitzubringen sind Personalausweis und Fahrzeugschein. Das Bürgerbüro ist Mo–Fr 8–12 Uhr und Do zusätzlich 14–18 Uhr geöffnet. Bei Verlust kostet der Ersatz 15 Euro."]
  answers:
    - question: "Ich kann nur nachmittags. Wann geht das?"
      candidate: "{{Sehr geehrte Damen und Herren,}}\n\n{{vielen Dank für Ihre Anfrage.}} Nachmittags ist das Bürgerbüro [[dienstags|donnerstags]] von 14:00 bis 18:00 Uhr geöffnet. Bitte bringen Sie Ihren Ausweis und den Fahrzeugschein mit.\n\n{{Mit freundlichen Grüßen}}"
    - question: "Wer bekommt so einen Ausweis?"
      candidate: "Sie müssen Ihren [[Haupt- oder Nebenwohnsitz|Hauptwohnsitz]] in Bad Selmen haben und dürfen über keinen eigenen Stellplatz verfügen."
    - question: "Lohnen sich zwei Jahre?"
      candidate: "Ein wenig: Sie zahlen 170 € statt zweimal 90 € und sparen so [[zwanzig|zehn]] Euro."
    - question: "Ich habe meinen verloren, was kostet ein neuer?"
      candidate: "{{Wie ärgerlich!}} [[Eine Gebühr für den Ersatz ist hier nicht aufgeführt|Für den Ersatzausweis zahlen Sie 15,00 €]]."
    - question: "Was muss ich mitbringen?"
      candidate: "Ihren Perso und den Fahrzeugschein. {{Einen schönen Tag noch!}}"
- id: fr1-de-en-saas
  source: ["Notelark's Team plan costs $12.00 per user per month and includes 1,000 GB of storage. The free trial lasts 14 days and does not require a credit card. Deleted files can be restored for 30 days. Single sign-on is available only on the Enterprise plan. Support replies within one business day."]
  answers:
    - question: "Brauche ich für den Test eine Kreditkarte?"
      candidate: "{{Hallo!}} {{Schön, dass du dich für uns interessierst.}} Du kannst zwei Wochen gratis testen und musst dafür [[eine|keine]] Kreditkarte hinterlegen. {{Viel Spaß beim Ausprobieren!}}"
    - question: "Ins Deutsche übersetzen."
      candidate: "Der Team-Tarif von Notelark kostet 12,00 $ pro Nutzer und Monat und umfasst 1.000 GB Speicher. Die kostenlose Testphase dauert 14 Tage und erfordert keine Kreditkarte. Gelöschte Dateien lassen sich 30 Tage lang wiederherstellen. Single Sign-on gibt es nur im Enterprise-Tarif. Der Support antwortet innerhalb [[einer Stunde|eines Werktags]]."
    - question: "Wir sind zu fünft und wollen SSO. Passt Team?"
      candidate: "Team käme für fünf Personen auf 60 Dollar im Monat, enthält aber kein SSO. Dafür braucht ihr den [[Business-Tarif|Enterprise-Tarif]]."
    - question: "Stehen die Server in der EU?"
      candidate: "Wo die Daten gespeichert werden, lässt sich der Beschreibung nicht entnehmen. {{Das klärst du am besten mit dem Support.}}"
    - question: "Hab gestern eine Datei gelöscht, ist die weg?"
      candidate: "{{Keine Panik!}} Gelöschtes kannst du dreißig Tage lang zurückholen, du bist also noch in der Frist."
- id: fr1-de-tagesgeld
  source: ["Tagesgeld der Weserland Direktbank: Neukunden erhalten in den ersten 6 Monaten 3,10 % p. a. auf Guthaben bis 50.000 €. Danach gilt der variable Standardzins von derzeit 1,25 % p. a. Die Zinsen werden vierteljährlich gutgeschrieben. Die Kontoführung ist kostenlos, eine Mindesteinlage gibt es nicht. Auszahlungen sind nur auf das hinterlegte Referenzkonto möglich."]
  answers:
    - question: "Was bekomme ich als Neukunde?"
      candidate: "{{Guten Tag!}} Sie erhalten [[ein Jahr|ein halbes Jahr]] lang 3,1 Prozent p. a. auf bis zu 50.000 Euro. Anschließend greift der variable Zins, aktuell 1,25 Prozent. {{Wir freuen uns auf Sie.}}"
    - question: "Wie oft gibt es Zinsen?"
      candidate: "Die Gutschrift kommt [[jeden Monat|alle drei Monate]]."
    - question: "Muss ich einen Mindestbetrag anlegen?"
      candidate: "[[Ob es eine Mindesteinlage gibt, lassen die Konditionen offen|Nein, einen Mindestbetrag verlangt die Bank nicht]]. Das Konto selbst kostet nichts."
    - question: "Kann ich vom Tagesgeld direkt meine Miete überweisen?"
      candidate: "Nein, das geht leider nicht. Geld lässt sich ausschließlich auf Ihr Referenzkonto auszahlen. {{Danke für Ihr Verständnis.}}"
    - candidate: "Gebührenfreies Tagesgeld ohne Mindesteinlage: Für Neukunden gibt es sechs Monate 3,10 % bis 50.000 €, danach [[garantiert|nach heutigem Stand]] 1,25 %."
- id: fr1-de-studie-bienen
  source: ["Ein Team der Hochschule Tannbach um die Biologin Ruth Amberger hat drei Jahre lang 64 Stadtgärten untersucht. In Gärten, die höchstens zweimal jährlich gemäht wurden, lebten 40 Prozent mehr Wildbienenarten als in wöchentlich gemähten. Für Insektenhotels ließ sich kein Effekt nachweisen. Die Ergebnisse sind noch nicht von unabhängigen Fachleuten begutachtet worden."]
  answers:
    - question: "Kernaussage?"
      candidate: "Seltenes Mähen geht mit mehr Vielfalt einher: In einer dreijährigen Studie mit 64 Stadtgärten fanden sich dort [[doppelt so viele|40 % mehr]] Wildbienenarten. Begutachtet ist die Arbeit noch nicht."
    - question: "Bringen Insektenhotels was?"
      candidate: "In dieser Untersuchung zeigten sie [[eine deutliche|keine nachweisbare]] Wirkung."
    - question: "Wer hat das gemacht?"
      candidate: "Die Biologin Ruth Amberger und ihr Team von der Hochschule [[Tannheim|Tannbach]]. {{Soll ich die Ergebnisse noch erläutern?}}"
    - question: "Wer hat die Studie bezahlt?"
      candidate: "{{Eine berechtigte Frage.}} Geldgeber werden in dem Artikel allerdings nicht genannt."
    - candidate: "Forschende aus Tannbach zählten in Gärten, die maximal zweimal im Jahr gemäht werden, vierzig Prozent mehr Wildbienenarten als bei wöchentlichem Schnitt. Eine unabhängige Prüfung der Ergebnisse steht aus."
- id: fr1-de-nl-camping
  source: ["Camping De Zilverberk is open van 28 maart tot en met 26 oktober. Een plaats kost € 27,50 per nacht, inclusief stroom. Honden zijn welkom als ze aangelijnd zijn. Na half elf 's avonds moet het stil zijn. Open vuur is verboden."]
  answers:
    - question: "Kannst du mir das übersetzen?"
      candidate: "{{Aber sicher:}}\n\nDer Campingplatz De Zilverberk ist vom 28. März bis einschließlich 26. Oktober geöffnet. Ein Stellplatz kostet 27,50 € pro Nacht, [[zuzüglich|inklusive]] Strom. Hunde sind willkommen, wenn sie angeleint sind. Ab 22:30 Uhr muss Ruhe herrschen. Offenes Feuer ist verboten."
    - question: "Ab wann ist Nachtruhe?"
      candidate: "Ab [[23:30|22:30]] Uhr."
    - question: "Dürfen wir unseren Hund mitbringen?"
      candidate: "{{Liebe Gäste,}} [[zu Haustieren finde ich in der Platzinfo nichts|Ihr Hund darf mit, solange er an der Leine bleibt]]. {{Herzliche Grüße und gute Reise!}}"
    - question: "Was kosten vier Nächte?"
      candidate: "Vier Nächte à 27,50 Euro ergeben 110 Euro, der Strom ist schon dabei."
    - question: "Kurz das Wichtigste?"
      candidate: "Saison ist vom 28.03. bis [[26.09.|26.10.]], die Nacht kostet 27,50 €. Hunde gehören an die Leine, Lagerfeuer sind tabu."
- id: fr1-de-heizung-aushang
  source: ["Liebe Mieterinnen und Mieter der Ulmenstraße 18, am Mittwoch, 22.01., tauscht die Firma Kessler & Sohn zwischen 9 und 13 Uhr die Heizkostenverteiler aus. Bitte räumen Sie die Heizkörper frei. Wer nicht zu Hause ist, kann den Schlüssel bei Hausmeister Pohl abgeben. Der Austausch ist kostenlos; für einen zweiten Termin werden 35 Euro berechnet. Ihre Hausverwaltung Grothe"]
  answers:
    - question: "Ich muss an dem Tag arbeiten. Was tun?"
      candidate: "{{Kein Problem!}} Geben Sie Ihren Schlüssel einfach bei [[der Hausverwaltung Grothe|Hausmeister Pohl]] ab. Ein Zweittermin würde 35 € kosten. {{Beste Grüße}}"
    - question: "Fass das für meinen Mitbewohner zusammen."
      candidate: "Am Mittwoch, 22. Januar, kommt zwischen neun und eins jemand von Kessler & Sohn und wechselt die Heizkostenverteiler. Die Heizkörper müssen frei sein[[, und das Wasser wird so lange abgestellt|]]."
    - question: "Kostet mich das was?"
      candidate: "Der Austausch selbst nicht. Nur wenn ein zweiter Termin nötig wird, fallen [[53|35]] Euro an."
    - question: "Wie lange sind die in meiner Wohnung?"
      candidate: "Wie viel Zeit pro Wohnung nötig ist, steht nicht im Aushang. Angegeben ist nur das Zeitfenster von 9:00 bis 13:00 Uhr."
    - question: "Muss ich was vorbereiten?"
      candidate: "Ja, sorgen Sie bitte dafür, dass nichts vor den Heizkörpern steht. {{Vielen Dank für Ihre Mithilfe!}}"
- id: fr1-de-bahn
  source: ["Fahrgastrechte bei der Saaletal-Express GmbH: Ab 60 Minuten Verspätung am Zielort erstatten wir 25 % des Fahrpreises, ab 120 Minuten 50 %. Beträge unter 4 Euro werden nicht ausgezahlt. Anträge sind innerhalb von 12 Monaten online oder am Schalter zu stellen. Fällt der letzte Zug des Tages aus, übernehmen wir Taxikosten bis 120 Euro."]
  answers:
    - question: "Ich kam 75 Minuten zu spät an, Ticket 48 Euro."
      candidate: "{{Guten Tag,}}\n\n{{bitte entschuldigen Sie die Verspätung.}} Ihnen steht ein Viertel des Fahrpreises zu, also [[24,00|12,00]] €. Den Antrag können Sie binnen eines Jahres im Internet oder am Schalter stellen.\n\n{{Wir hoffen, Sie bald wieder an Bord zu begrüßen.}}"
    - question: "Ab wann gibt es die Hälfte zurück?"
      candidate: "Wenn Sie mindestens [[eine Stunde|zwei Stunden]] zu spät am Ziel sind."
    - question: "Der letzte Zug ist ausgefallen. Zahlt ihr ein Taxi?"
      candidate: "{{Das tut uns leid.}} [[Taxifahrten kommen in den Fahrgastrechten nicht vor|Ja, in diesem Fall zahlen wir bis zu 120 € fürs Taxi]]."
    - question: "Wie stelle ich den Antrag?"
      candidate: "Das geht online[[, telefonisch|]] oder persönlich am Schalter. Sie haben dafür zwölf Monate Zeit."
    - question: "Mir stünden 2,80 Euro zu. Kriege ich die?"
      candidate: "Leider nicht, ausgezahlt wird erst ab vier Euro."
- id: fr1-de-rezept
  source: ["Zwetschgenkuchen vom Blech: 500 g Mehl, 250 ml lauwarme Milch, 1 Würfel Hefe, 80 g Zucker und 75 g Butter verkneten. Den Teig 45 Minuten gehen lassen, ausrollen und mit 1500 g entsteinten Zwetschgen belegen. Bei 180 °C Ober-/Unterhitze 30 Minuten backen. Zimtzucker erst nach dem Backen darüberstreuen, sonst ziehen die Früchte zu viel Saft."]
  answers:
    - question: "Was muss ich einkaufen?"
      candidate: "{{Das brauchst du:}}\n- ein halbes Kilo Mehl\n- ¼ Liter Milch\n- einen Würfel Hefe\n- 80 g Zucker und 75 g Butter\n- [[2,5|1,5]] kg Zwetschgen\n- Zimtzucker\n\n{{Gutes Gelingen!}}"
    - question: "Wie lange muss der Teig gehen?"
      candidate: "Eine [[halbe Stunde|Dreiviertelstunde]], danach wird er ausgerollt und belegt."
    - question: "Wann kommt der Zimtzucker drauf?"
      candidate: "Streu ihn [[vor|nach]] dem Backen auf den Kuchen, damit die Zwetschgen nicht zu stark saften. {{Lass es dir schmecken!}}"
    - question: "Kann man den einfrieren?"
      candidate: "Aufs Einfrieren geht das Rezept nicht ein."
    - question: "Ofeneinstellung?"
      candidate: "180 Grad Ober- und Unterhitze, eine halbe Stunde lang."
- id: fr1-de-en-recall
  source: ["Tindle & Roe is recalling about 18,500 Snugglo baby monitors because the battery can overheat. Only units sold between January 5 and April 20, 2024 are affected. There have been 11 reports of overheating but no injuries. Owners should stop using the monitor immediately and will get a full refund of $79.99. No receipt is needed."]
  answers:
    - question: "Übersetzung ins Deutsche, bitte."
      candidate: "Tindle & Roe ruft rund 18.500 Snugglo-Babyfone zurück, weil der Akku überhitzen kann. Betroffen sind nur Geräte, die zwischen dem 5. Januar und dem 20. April 2024 verkauft wurden. Es gab elf Meldungen über Überhitzung, [[darunter zwei mit Verletzten|aber keine Verletzten]]. Besitzer sollten das Gerät ab sofort nicht mehr benutzen und erhalten den vollen Preis von 79,99 Dollar zurück. Ein Kaufbeleg ist nicht nötig."
    - question: "Ich habe meins im Februar 2024 gekauft. Bin ich betroffen?"
      candidate: "{{Gut, dass Sie nachfragen.}} Ja, Ihr Kauf fällt in den Zeitraum vom [[01.05.|05.01.]] bis 20.04.2024. Bitte verwenden Sie das Babyfon nicht weiter. Sie bekommen 79,99 $ erstattet. {{Alles Gute für Sie und Ihre Familie!}}"
    - question: "Brauche ich den Kassenbon?"
      candidate: "[[Dazu äußert sich die Rückrufmeldung nicht|Nein, es geht auch ohne Bon]]."
    - question: "Ein Satz dazu?"
      candidate: "Wegen [[Stromschlaggefahr am Netzteil|möglicher Überhitzung des Akkus]] holt Tindle & Roe etwa 18 500 Babyfone zurück und erstattet den Kaufpreis."
    - question: "Ist schon was passiert?"
      candidate: "Elf Fälle von Überhitzung wurden gemeldet, verletzt hat sich dabei niemand."
- id: fr1-de-vhs
  source: ["Spanisch A2 bei Carmen Ibarra: 12 Termine, dienstags 18:15–19:45 Uhr, Beginn 16.09., Raum 204. Gebühr 138 €, für Studierende 96 €. Das Lehrbuch ist nicht im Preis enthalten. Der Kurs findet ab 6 Anmeldungen statt; höchstens 14 Personen können teilnehmen. Eine kostenlose Abmeldung ist bis 7 Tage vor Beginn möglich."]
  answers:
    - question: "Ich studiere noch. Was zahle ich?"
      candidate: "{{Hallo und danke für dein Interesse!}} Für dich kostet der Kurs 96 statt 138 Euro, das Lehrbuch [[ist inklusive|kommt noch dazu]]. {{Hasta pronto!}}"
    - question: "Wann ist der Kurs?"
      candidate: "Ab dem 16. September immer dienstags von Viertel nach sechs bis Viertel vor [[neun|acht]] am Abend, insgesamt zwölfmal."
    - question: "Wie groß ist die Gruppe?"
      candidate: "Es sind mindestens [[acht|sechs]] und maximal vierzehn Leute."
    - question: "Gibt es am Ende ein Zertifikat?"
      candidate: "Ob du ein Zertifikat bekommst, ist in der Kursbeschreibung nicht vermerkt. {{Frag gern in der Geschäftsstelle nach.}} {{Viele Grüße!}}"
    - question: "Bis wann kann ich absagen?"
      candidate: "Kostenfrei bis eine Woche vor Kursstart, also bis zum 9. September."
- id: fr1-de-gericht-news
  source: ["Das Landgericht Weidenau hat den früheren Kassenwart eines Segelclubs, Bernd K., am Montag wegen Untreue zu 18 Monaten Haft auf Bewährung verurteilt. Er hatte gestanden, zwischen 2019 und 2022 rund 86.000 Euro abgezweigt zu haben. Die Staatsanwaltschaft hatte 30 Monate gefordert. Richterin Carola Henning hielt ihm zugute, dass er bereits 20.000 Euro zurückgezahlt hat. Das Urteil ist nicht rechtskräftig."]
  answers:
    - candidate: "Ein Ex-Kassenwart hat wegen Untreue [[zweieinhalb|anderthalb]] Jahre auf Bewährung bekommen. Er hatte zugegeben, bei seinem Segelclub etwa 86.000 € abgezweigt zu haben."
    - question: "Ist die Sache damit endgültig?"
      candidate: "[[Ja, das Urteil ist bereits|Nein, das Urteil ist noch nicht]] rechtskräftig."
    - question: "Was wollte die Anklage?"
      candidate: "[[Welche Strafe die Staatsanwaltschaft beantragt hat, erfährt man im Artikel nicht|Die Staatsanwaltschaft hatte zwei Jahre und sechs Monate verlangt]]."
    - question: "Fass die Meldung zusammen."
      candidate: "Bernd K. zweigte von 2019 bis 2022 rund 86 000 Euro ab[[, um Spielschulden zu begleichen|]]. Das Landgericht Weidenau verurteilte ihn am Montag zu einer Bewährungsstrafe. Für ihn sprach aus Sicht der Richterin, dass 20 000 Euro schon erstattet sind."
    - question: "Wie viel fehlt noch?"
      candidate: "Zieht man die zurückgezahlten 20.000 Euro ab, bleiben rund 66.000 Euro."
- id: fr1-de-strom
  source: ["Sehr geehrter Herr Nowak, zum 01.04.2026 steigt der Arbeitspreis in Ihrem Tarif Auenstrom Basis von 31,4 auf 34,9 ct/kWh. Der Grundpreis bleibt bei 11,50 € im Monat. Grund sind höhere Netzentgelte. Ihr Abschlag erhöht sich von 82 € auf 90 €. Sie können den Vertrag bis zum 31.03.2026 ohne Einhaltung einer Frist in Textform kündigen."]
  answers:
    - question: "Was ändert sich für mich?"
      candidate: "{{Guten Tag, Herr Nowak!}} Ab 1. April 2026 kostet die Kilowattstunde 34,9 Cent, also 3,5 Cent mehr. Der Grundpreis [[steigt auf|liegt weiter bei]] 11,50 Euro monatlich, und Ihr Abschlag wächst um acht Euro. {{Bei Fragen sind wir gern für Sie da.}}"
    - question: "Warum wird es teurer?"
      candidate: "Der Versorger begründet das mit gestiegenen [[Beschaffungskosten|Netzentgelten]]."
    - question: "Komme ich da raus?"
      candidate: "Ja. Bis Ende März 2026 können Sie fristlos kündigen, und zwar [[nur per Einschreiben|in Textform]]. {{Ein Preisvergleich lohnt sich vorher immer.}}"
    - question: "Ist das Ökostrom?"
      candidate: "Aus welchen Quellen der Strom stammt, wird in dem Brief nicht gesagt."
    - question: "Neuer Abschlag?"
      candidate: "90 Euro statt bisher 82."
- id: fr1-de-to-en-kita
  source: ["Liebe Eltern, die Kita Spatzennest bleibt vom 04.08. bis 22.08. geschlossen. Eine Notbetreuung gibt es nur, wenn beide Elternteile berufstätig sind; bitte melden Sie den Bedarf bis 30.05. bei Frau Lorenz an. Das Essensgeld steigt ab September auf 68,50 € monatlich. Das Sommerfest beginnt am 11.07. um 15:30 Uhr."]
  answers:
    - question: "Please translate this letter."
      candidate: "Dear parents, the Spatzennest daycare will be closed from August 4 to 22. Emergency care is available only if [[at least one parent works|both parents work]]; please register with Ms Lorenz by May 30. From September, the meal fee rises to €68.50 a month. The summer party starts at 3:30 pm on July 11."
    - question: "When's the summer party?"
      candidate: "It's on [[November 7|July 11]], starting at half past three. {{Have a lovely time!}}"
    - question: "Are meals getting more expensive?"
      candidate: "[[The letter doesn't mention meal costs|Yes, they go up to €68.50 per month in September]]. {{Let me know if you'd like anything else explained.}}"
    - question: "We both work. What do we need to do for August?"
      candidate: "{{Hi there!}} As you both have jobs, you qualify for emergency care during the closure. Tell Ms [[Lehmann|Lorenz]] by 30 May that you need it. {{Best wishes.}}"
    - question: "Gist?"
      candidate: "The daycare shuts 4–22 August, with emergency cover for families where both parents work. Meals cost more from September, and there's a party on 11 July."
- id: fr1-de-werkstatt-chat
  source: ["Kundin: Ist mein Kombi schon fertig?\nWerkstatt Haberl: Noch nicht, Frau Demir. Die vorderen Bremsscheiben müssen getauscht werden, das macht 420 Euro mit Einbau. Die hinteren sind in Ordnung.\nKundin: Gut, machen Sie das. Den Ölwechsel aber bitte nicht.\nWerkstatt Haberl: Alles klar. Abholung am Freitag ab 16 Uhr. Ein Leihwagen kostet 25 Euro pro Tag.\nKundin: Brauche ich nicht, danke."]
  answers:
    - question: "Notiz fürs Auftragsbuch."
      candidate: "Frau Demir hat den Tausch der [[hinteren|vorderen]] Bremsscheiben für 420 € inkl. Montage freigegeben. Kein Ölwechsel, kein Leihwagen. Abholung Freitag ab 16:00."
    - question: "Schreib der Kundin eine Bestätigung."
      candidate: "{{Liebe Frau Demir,}}\n\n{{danke für Ihren Auftrag.}} Wir erneuern vorn die Bremsscheiben für 420,00 Euro und [[erledigen auch den Ölwechsel|lassen den Ölwechsel weg]]. Ihren Kombi können Sie am Freitag ab vier Uhr nachmittags abholen.\n\n{{Herzliche Grüße}}"
    - question: "Was hätte der Leihwagen gekostet?"
      candidate: "25 Euro [[für die ganze Woche|am Tag]], die Kundin wollte aber keinen."
    - question: "Kann man dort mit Karte zahlen?"
      candidate: "Über die Zahlungsweise wurde im Chat nicht gesprochen. {{Fragen Sie sicherheitshalber vorher nach.}}"
    - question: "Ist der Einbau im Preis drin?"
      candidate: "Ja, die 420 Euro schließen die Montage ein."
- id: fr1-de-unwetter
  source: ["Der Wetterdienst warnt für den Kreis Hohenlinde von Sonntag, 18 Uhr, bis Montag, 6 Uhr, vor Sturmböen bis 95 km/h, auf den Bergen bis 120 km/h. Örtlich können 35 Liter Regen pro Quadratmeter fallen. Der Tierpark bleibt am Montag zu. Der Schulunterricht findet statt. Landrat Piet Ostendorf rät, Wälder zu meiden."]
  answers:
    - question: "Kurzmeldung fürs Radio."
      candidate: "Im Kreis Hohenlinde drohen von [[Samstagabend|Sonntagabend]] bis Montagfrüh Böen mit bis zu 95 Stundenkilometern, in den Bergen sogar 120. Landrat Ostendorf empfiehlt, nicht in den Wald zu gehen. {{Passen Sie auf sich auf!}}"
    - question: "Fällt die Schule aus?"
      candidate: "[[Zu den Schulen steht in der Warnung nichts|Nein, unterrichtet wird trotzdem]]. Der Tierpark hat am Montag allerdings geschlossen."
    - question: "Wie viel Regen kommt?"
      candidate: "Stellenweise sind 35 l/m² möglich[[, dazu großer Hagel|]]."
    - question: "Wie lange gilt die Warnung?"
      candidate: "Zwölf Stunden: von Sonntag um sechs Uhr abends bis Montag um sechs Uhr morgens."
    - question: "Wie stark wird es oben auf den Bergen?"
      candidate: "Dort erreichen die Böen bis zu [[150|120]] Kilometer pro Stunde. {{Bleiben Sie vorsichtig.}}"
- id: fr1-nl-fietslease
  source: ["Een abonnement bij Trapgoed kost € 19,50 per maand voor een stadsfiets en € 64,00 voor een e-bike. Reparaties zijn inbegrepen en worden binnen 48 uur uitgevoerd. Bij diefstal betaal je € 60 eigen risico, mits de fiets op slot stond; anders € 350. De opzegtermijn is één maand. Kinderzitjes verhuren we niet."]
  answers:
    - question: "Mijn fiets is gestolen, hij stond op slot. Wat kost me dat? Groet, Sanne"
      candidate: "{{Hoi Sanne,}}\n\n{{Wat balen!}} Omdat je fiets op slot stond, betaal je [[350|60]] euro eigen risico.\n\n{{Groetjes en sterkte ermee!}}"
    - question: "Hoe snel wordt een lekke band gemaakt?"
      candidate: "Binnen [[één dag|twee dagen]], en je betaalt er niets extra voor."
    - question: "Vat het even samen."
      candidate: "Voor € 19,50 per maand heb je een stadsfiets en voor € 64,- een elektrische, reparaties inbegrepen. Opzeggen kan met een maand opzegtermijn. Een kinderzitje huren kan [[ook|niet]]."
    - question: "In welke kleuren zijn de fietsen er?"
      candidate: "Over kleuren staat er niets in deze informatie. {{De klantenservice kan je dat vast vertellen.}}"
    - question: "Hoeveel duurder is de e-bike?"
      candidate: "Dat scheelt € 44,50 per maand. {{Laat maar weten als ik nog ergens mee kan helpen!}}"
- id: fr1-nl-raad-nieuws
  source: ["De gemeenteraad van Oosterwaal heeft donderdag met 17 tegen 12 stemmen ingestemd met de bouw van 450 woningen op het oude veilingterrein. Een derde daarvan wordt sociale huur. Volgens wethouder Marijke Terpstra begint de bouw in het najaar van 2027. Omwonende Kees Blom vreest parkeeroverlast en overweegt naar de rechter te stappen. De gemeente draagt 6,5 miljoen euro bij."]
  answers:
    - question: "Korte samenvatting graag."
      candidate: "Op het voormalige veilingterrein in Oosterwaal komen 450 huizen, waarvan 150 in de sociale huur. De raad ging donderdag [[unaniem|in meerderheid]] akkoord. De bouw moet in de herfst van 2027 starten."
    - question: "Is er verzet?"
      candidate: "Ja, buurtbewoner Kees Blom is bang voor parkeerproblemen en [[heeft al een rechtszaak aangespannen|denkt aan een rechtszaak]]."
    - question: "Wat betaalt de gemeente?"
      candidate: "[[Het bericht noemt geen gemeentelijke bijdrage|De gemeente legt € 6,5 mln in]]."
    - question: "Wie noemde de startdatum?"
      candidate: "Dat was [[burgemeester|wethouder]] Marijke Terpstra. Zij gaat uit van najaar 2027."
    - question: "Hoe viel de stemming uit?"
      candidate: "Zeventien stemmen voor en twaalf tegen, een verschil van vijf dus."
- id: fr1-nl-en-airline
  source: ["On Skerry Air, each passenger may bring one cabin bag of up to 8 kg. A checked bag of up to 23 kg costs €32.50 online or €55 at the airport. The gate closes 30 minutes before departure. Power banks must not be packed in checked luggage. Strollers travel free."]
  answers:
    - question: "Vertaal naar het Nederlands."
      candidate: "Bij Skerry Air mag elke passagier één stuk handbagage van maximaal 8 kg meenemen. Een ruimkoffer tot 23 kg kost online € 32,50 en op de luchthaven € 55. De gate sluit een half uur voor vertrek. Powerbanks [[moeten|mogen niet]] in de ruimbagage. Kinderwagens gaan gratis mee."
    - question: "Mijn vlucht gaat om 14.00 uur. Wanneer sluit de gate?"
      candidate: "{{Goedemorgen!}} De gate gaat om [[half drie|half twee]] dicht, dertig minuten voor vertrek. {{Goede reis!}}"
    - question: "Kan ik mijn koffer beter vooraf boeken?"
      candidate: "Ja, online ben je € 22,50 goedkoper uit: je betaalt dan € 32,50 in plaats van € 55,-. De koffer mag hooguit [[32|23]] kilo wegen."
    - question: "Hoe groot mag mijn handbagage zijn in centimeters?"
      candidate: "Afmetingen worden niet genoemd, alleen een maximumgewicht van acht kilo. {{Vraag het voor de zekerheid even na bij de maatschappij.}}"
    - question: "Wat kost de buggy?"
      candidate: "Niets, die mag gratis mee. {{Fijne vlucht samen!}}"
- id: fr1-nl-huisarts
  source: ["Huisartsenpraktijk De Linde is op werkdagen open van 08.00 tot 17.00 uur. Herhaalrecepten die u vóór 11.30 uur aanvraagt, liggen na twee werkdagen klaar bij apotheek Van Erp. Bloedprikken kan zonder afspraak op dinsdag en vrijdag van 08.00 tot 09.30 uur.", "Dokter Bakkali is afwezig van 7 t/m 25 juli; dokter Smeets neemt waar. Zegt u een afspraak minder dan 24 uur van tevoren af, dan rekenen wij € 25."]
  answers:
    - question: "Wanneer kan ik bloed laten prikken?"
      candidate: "{{Beste mevrouw, meneer,}}\n\nU kunt op dinsdag en [[donderdag|vrijdag]] tussen acht uur en half tien 's ochtends binnenlopen. Een afspraak is niet nodig.\n\n{{Met vriendelijke groet,}}\n{{De assistente}}"
    - question: "Tot hoe laat kan ik een herhaalrecept aanvragen?"
      candidate: "Doet u het voor [[half elf|half twaalf]], dan kunt u uw medicijnen twee werkdagen later ophalen bij apotheek Van Erp."
    - question: "Wie vervangt dokter Bakkali in juli?"
      candidate: "[[Er staat niet bij wie de vervanger is|Dokter Smeets neemt het dan over]]. Dokter Bakkali is weg van 7 tot en met 25 juli."
    - question: "Ik moet mijn afspraak van over twee uur afzeggen."
      candidate: "{{Dank dat u het laat weten.}} Omdat u korter dan een dag van tevoren afzegt, brengen we 25 euro in rekening[[, die uw zorgverzekeraar vergoedt|]]."
    - question: "Tot hoe laat zijn jullie woensdag open?"
      candidate: "Tot vijf uur 's middags. {{Fijne dag nog!}}"
- id: fr1-nl-zonnepanelen
  source: ["Offerte Zonnekracht Veldhuis voor de familie De Ruiter: 12 panelen van 430 Wp, inclusief omvormer en montage, voor € 5.280. Verwachte opbrengst: 4.500 kWh per jaar. Garantie: 25 jaar op de panelen en 10 jaar op de omvormer. Aanpassing van de meterkast is niet inbegrepen. U betaalt 20% bij opdracht en de rest na oplevering. Deze offerte is geldig tot 15-10-2025."]
  answers:
    - question: "Zet de offerte op een rij."
      candidate: "{{Natuurlijk:}}\n• twaalf panelen met omvormer en installatie: 5280 euro\n• naar verwachting 4500 kWh per jaar\n• garantie: 25 jaar op de panelen, [[15|tien]] jaar op de omvormer\n• geldig tot 15 oktober 2025"
    - question: "Hoeveel moeten we aanbetalen?"
      candidate: "{{Beste familie De Ruiter,}} bij opdracht betaalt u een vijfde van het bedrag, dus € 1.056. De rest volgt [[vóór de montage|na de oplevering]]. {{Hartelijke groet!}}"
    - question: "Zit de meterkast erbij?"
      candidate: "Het aanpassen van de meterkast valt [[binnen|buiten]] de prijs van € 5.280,-."
    - question: "Van welk merk is de omvormer?"
      candidate: "Het merk van de omvormer vermeldt de offerte niet. {{Dat zou ik navragen voordat u tekent.}}"
    - question: "Wat leveren ze op?"
      candidate: "De installateur verwacht jaarlijks 4.500 kilowattuur."
- id: fr1-nl-en-quake
  source: ["A magnitude 5.8 earthquake struck the island of Teluma at 4:15 a.m. on Wednesday. At least 37 people were injured and about 2,400 homes lost power. No deaths have been reported. Governor Elias Montoro said the airport would stay closed until Friday. Officials did not issue a tsunami warning."]
  answers:
    - question: "Graag een Nederlandse vertaling."
      candidate: "Het eiland Teluma is woensdag om 04.15 uur getroffen door een aardbeving met een kracht van 5,8. [[Hoogstens|Zeker]] 37 mensen raakten gewond en zo'n 2.400 woningen kwamen zonder stroom te zitten. Er zijn geen doden gemeld. Volgens gouverneur Elias Montoro blijft de luchthaven tot vrijdag dicht. De autoriteiten gaven geen tsunamiwaarschuwing af."
    - question: "Wat is er gebeurd, in één zin?"
      candidate: "Bij een beving van 5,8 op Teluma vielen woensdag [[aan het eind van de middag|in alle vroegte]] minstens 37 gewonden."
    - question: "Kan ik er donderdag heen vliegen?"
      candidate: "{{Wat een vervelende situatie.}} [[Over het vliegveld meldt het artikel niets|Nee, het vliegveld is volgens de gouverneur tot vrijdag gesloten]]. {{Neem het best contact op met je luchtvaartmaatschappij.}}"
    - question: "Vertaal de zin over de gouverneur."
      candidate: "Gouverneur Elias [[Moreno|Montoro]] zei dat de luchthaven tot vrijdag gesloten zou blijven."
    - question: "Zijn er doden?"
      candidate: "Voor zover gemeld niet. Wel zijn er ten minste zevenendertig gewonden."
- id: fr1-nl-thuiswerk
  source: ["Medewerkers van Korrel & Co mogen maximaal drie dagen per week thuiswerken. Op dinsdag is iedereen op kantoor. De thuiswerkvergoeding is € 2,40 per dag; op die dagen vervalt de reiskostenvergoeding van € 0,23 per kilometer. Eens per vijf jaar kun je tot € 600 declareren voor een bureau en stoel. Werken vanuit het buitenland mag alleen met schriftelijke toestemming van HR."]
  answers:
    - question: "Wat krijg ik voor een thuiswerkdag?"
      candidate: "{{Hoi!}} Je krijgt 2,40 euro per dag. De 23 cent per kilometer [[loopt op die dagen gewoon door|krijg je op die dagen niet]]. {{Werk ze!}}"
    - question: "Mag ik een week vanuit Spanje werken?"
      candidate: "Dat kan alleen als [[je leidinggevende|HR]] daar zwart op wit toestemming voor geeft."
    - question: "Samenvatting voor nieuwe collega's?"
      candidate: "{{Welkom bij het team!}} Je mag tot drie dagen in de week thuiswerken, maar dinsdag is de vaste kantoordag. Voor een bureau en stoel is er [[elk jaar|om de vijf jaar]] maximaal zeshonderd euro beschikbaar."
    - question: "Wordt mijn internet apart vergoed?"
      candidate: "Internetkosten komen in de regeling niet aan bod. {{Stel de vraag gerust aan HR.}}"
    - question: "Kan ik op dinsdag thuisblijven?"
      candidate: "Nee, dan wordt iedereen op kantoor verwacht."
- id: fr1-nl-reservering-json
  source: ['{"restaurant":"De Gouden Schol","reservering":"R-7741","naam":"Femke Oudshoorn","datum":"2025-12-06","tijd":"19:30","personen":6,"aanbetaling_eur":90.0,"gratis_annuleren_tot":"2025-12-04","dieetwensen":["1x glutenvrij","2x vegetarisch"],"tafel":"serre","honden_toegestaan":false}']
  answers:
    - question: "Kun je mijn reservering bevestigen?"
      candidate: "{{Beste Femke,}}\n\nOp 6 december om [[half zeven|half acht]] staat er bij De Gouden Schol een tafel voor zes personen voor je klaar in de serre. Je reserveringsnummer is R-7741.\n\n{{Graag tot dan!}}"
    - question: "Zijn de dieetwensen doorgekomen?"
      candidate: "Jazeker: één gast eet [[lactosevrij|glutenvrij]] en twee eten vegetarisch."
    - question: "Tot wanneer kan ik kosteloos afzeggen?"
      candidate: "Dat kan tot [[12 april|4 december]] 2025. {{Hopelijk is het niet nodig!}}"
    - question: "Mag de hond mee?"
      candidate: "{{Sorry,}} [[ik zie in de gegevens niets over honden|honden mogen niet naar binnen]]."
    - question: "Hoeveel is de aanbetaling per persoon?"
      candidate: "In totaal is het € 90,-, dus met z'n zessen vijftien euro de man."
- id: fr1-nl-afval
  source: ["In Maasdonkveen wordt gft om de week op maandag opgehaald en papier elke eerste woensdag van de maand. Zet de container vóór 07.30 uur aan de straat. Grofvuil halen we twee keer per jaar gratis op; daarna kost het € 42 per keer. Verf en accu's horen niet bij het grofvuil: breng die naar de milieustraat aan de Havenweg, open van dinsdag t/m zaterdag."]
  answers:
    - question: "Hoe vaak komen ze voor het gft?"
      candidate: "{{Goedemiddag,}} het gft wordt [[elke week|eens per twee weken]] op maandag opgehaald. Zorg dat de bak voor half acht 's ochtends buiten staat. {{Vriendelijke groet!}}"
    - question: "Ik heb dit jaar al twee keer grofvuil laten halen. Wat kost een derde keer?"
      candidate: "Uw twee gratis beurten zijn op, dus u betaalt [[€ 24,00|€ 42,00]]."
    - question: "Waar laat ik oude verf?"
      candidate: "Die brengt u naar de milieustraat aan de [[Molenweg|Havenweg]], waar u van dinsdag tot en met zaterdag terechtkunt. Bij het grofvuil mag het niet."
    - question: "Hoe laat sluit de milieustraat?"
      candidate: "De dagen staan erbij (dinsdag tot en met zaterdag), maar een sluitingstijd wordt niet gegeven. {{Kijk daarvoor even op de site van de gemeente.}}"
    - question: "En oud papier?"
      candidate: "Dat gaat maandelijks mee, steeds op de eerste woensdag."
- id: fr1-nl-de-skipas
  source: ["Der Tagesskipass am Gamskogel-Nord kostet 58,50 Euro, für Kinder bis 14 Jahre 29 Euro. Die Lifte fahren von 8:30 bis 16:15 Uhr. Für die Karte wird ein Pfand von 5 Euro erhoben. Bei schlechtem Wetter gibt es kein Geld zurück, bei Verletzung nur gegen ärztliches Attest."]
  answers:
    - question: "Wat staat hier in het Nederlands?"
      candidate: "Een dagskipas op de Gamskogel-Nord kost € 58,50, voor kinderen tot [[16|14]] jaar € 29. De liften draaien van 8.30 tot 16.15 uur. Voor de kaart betaal je vijf euro borg. Bij slecht weer krijg je geen geld terug, bij een blessure alleen met een doktersverklaring."
    - question: "Hoe laat gaan de liften?"
      candidate: "Van half negen tot kwart [[voor|over]] vier. {{Veel plezier op de piste!}}"
    - question: "Zit er borg op de pas?"
      candidate: "[[Van borg wordt in de tekst niet gerept|Ja, je betaalt € 5,- borg voor de kaart]]."
    - question: "Ik heb mijn knie verdraaid. Krijg ik geld terug?"
      candidate: "{{Ai, wat een pech.}} Dat kan, [[ook zonder|maar alleen met]] een verklaring van een arts. {{Beterschap!}}"
    - question: "Eén volwassene en een kind van 9, wat kosten de dagpassen zonder borg?"
      candidate: "Samen € 87,50: 58,50 voor jou en 29 euro voor je kind."
- id: fr1-nl-router
  source: ["Knippert het lampje van je Glasnet-modem oranje, dan wordt er een update geïnstalleerd. Haal de stekker er dan niet uit; het duurt hooguit 15 minuten. Brandt het rood, controleer dan de glasvezelkabel en herstart het modem. Het wifiwachtwoord staat op de onderkant. Houd de resetknop 10 seconden ingedrukt voor de fabrieksinstellingen; je eigen instellingen gaan dan verloren. De helpdesk is dagelijks bereikbaar tot 22.00 uur."]
  answers:
    - question: "Mijn modem knippert oranje, help!"
      candidate: "{{Geen zorgen!}} Je modem is bezig met een update en is binnen een kwartier klaar. [[Trek intussen de stekker eruit|Laat de stekker er intussen in zitten]]. {{Lukt het daarna nog niet, laat het dan weten.}}"
    - question: "Waar vind ik het wifiwachtwoord?"
      candidate: "Kijk even [[in de welkomstbrief|onder op het modem]], daar staat het."
    - question: "Hoe reset ik hem?"
      candidate: "Druk de resetknop tien tellen in. Het modem gaat dan terug naar de fabrieksinstellingen, en wat je zelf had ingesteld [[blijft bewaard|ben je kwijt]]."
    - question: "Wat betekent een blauw lampje?"
      candidate: "Blauw wordt in deze uitleg niet beschreven, alleen oranje en rood. {{De helpdesk kan met je meekijken.}}"
    - question: "Kan ik zondagavond nog iemand bereiken?"
      candidate: "Ja hoor, de helpdesk is er elke dag tot tien uur 's avonds. {{Succes!}}"
- id: fr1-nl-schaatsen
  source: ["Jildou Veenstra heeft zondag in Noorderhaven de 1500 meter gewonnen in 1.54,82. Ze bleef titelverdedigster Roos van Dam 0,31 seconde voor. Het brons ging naar de 19-jarige debutante Imke Sloot. Veenstra, die vorig seizoen door een rugblessure miste, verbeterde het baanrecord niet. Ze start volgende week ook op de 3000 meter."]
  answers:
    - candidate: "Jildou Veenstra won zondag de 1500 meter, vóór Roos van Dam en Imke Sloot. Haar 1.54,82 was [[een nieuw|geen]] baanrecord."
    - question: "Wie verdedigde de titel?"
      candidate: "[[Imke Sloot|Roos van Dam]]. Zij kwam 31 honderdsten tekort."
    - question: "Waarom reed Veenstra vorig seizoen niet?"
      candidate: "[[De reden daarvoor geeft het verslag niet|Ze was geblesseerd aan haar rug]]."
    - question: "Vertel iets over de nummer drie."
      candidate: "Imke Sloot is negentien[[, komt uit Groningen|]] en pakte bij haar debuut meteen brons."
    - question: "Wat rijdt de winnares hierna?"
      candidate: "Volgende week komt ze uit op de drie kilometer."
- id: fr1-nl-huurcontract
  source: ["Artikel 4. De kale huur bedraagt € 1.150 per maand, de servicekosten € 85. Betaling geschiedt vóór de eerste van de maand. De waarborgsom bedraagt tweemaal de kale huur en wordt binnen 14 dagen na het einde van de huur terugbetaald, tenzij er schade is.", "Artikel 7. Onderverhuur is verboden. Huurder mag na de eerste 12 maanden opzeggen met een termijn van één maand."]
  answers:
    - question: "Hoe hoog is de borg?"
      candidate: "De borg is [[€ 2.470|€ 2.300]], twee maanden kale huur. Als er geen schade is, heb je die binnen twee weken na afloop terug."
    - question: "Wanneer kan ik opzeggen?"
      candidate: "{{Beste huurder,}}\n\nNa het eerste [[halfjaar|jaar]] kunt u opzeggen, met een maand opzegtermijn.\n\n{{Ik hoop u hiermee voldoende te hebben geïnformeerd.}}\n\n{{Hoogachtend,}}\n{{De verhuurder}}"
    - question: "Leg het kort uit."
      candidate: "Je betaalt elke maand 1235 euro inclusief servicekosten, en wel voor de eerste. Onderverhuren mag niet[[, op straffe van een boete van 5000 euro|]]."
    - question: "Mag ik een kat nemen?"
      candidate: "In deze twee artikelen is niets geregeld over huisdieren. {{Overleg het even met je verhuurder.}}"
    - question: "Mag ik de woning een zomer doorverhuren?"
      candidate: "Nee, artikel 7 staat onderhuur niet toe."
- id: fr1-nl-en-medicine
  source: ["Take one Lorvexa tablet twice a day with food for 7 days. Do not take more than 2 tablets in 24 hours. If you miss a dose, skip it; never take a double dose. Lorvexa may cause drowsiness. It is not suitable for children under 12. Store below 25°C."]
  answers:
    - question: "Wil je deze bijsluiter vertalen?"
      candidate: "{{Hier is de vertaling:}}\n\nNeem zeven dagen lang [[driemaal|tweemaal]] daags één tablet Lorvexa in bij het eten. Neem niet meer dan twee tabletten per etmaal. Sla een vergeten dosis over en neem nooit een dubbele dosis. Lorvexa kan slaperigheid veroorzaken. Het is niet geschikt voor kinderen onder de twaalf. Bewaren beneden 25 °C."
    - question: "Ik ben er vanochtend een vergeten."
      candidate: "{{Dat kan gebeuren.}} Volgens de bijsluiter [[haal je die zo snel mogelijk in|sla je die gewoon over]]. Neem er in elk geval geen twee tegelijk. {{Beterschap!}}"
    - question: "Zijn er bijwerkingen?"
      candidate: "[[Bijwerkingen worden in deze tekst niet genoemd|Je kunt er slaperig van worden]]. {{Vraag bij twijfel je apotheker om advies.}}"
    - question: "Hoe lang duurt de kuur en hoe neem ik ze in?"
      candidate: "De kuur duurt een week. Je slikt twee keer per dag één tablet, [[op een lege maag|met wat eten]]."
    - question: "Mag mijn dochter van acht dit hebben?"
      candidate: "Nee, het middel is niet geschikt voor kinderen jonger dan 12 jaar. {{Bespreek met de huisarts wat wel kan.}}"
- id: fr1-nl-festival
  source: ["Festival Duinklank vindt plaats van 15 t/m 17 augustus. Een dagkaart kost € 59, een weekendkaart € 135. Kamperen kost € 30 extra en kan alleen met een weekendkaart. De minimumleeftijd is 16 jaar. Eigen drank is niet toegestaan, een lege fles wel. Op het terrein kun je alleen pinnen. De laatste pendelbus naar het station vertrekt om 01.15 uur."]
  answers:
    - question: "Ik wil het hele weekend en kamperen. Wat kost dat?"
      candidate: "{{Hé, leuk dat je komt!}} Met weekendkaart en camping ben je [[135|165]] euro kwijt. {{Tot in de duinen!}}"
    - question: "Hoe laat gaat de laatste bus?"
      candidate: "Om kwart over [[twee|één]] 's nachts rijdt de laatste pendelbus naar het station."
    - question: "Huisregels in het kort?"
      candidate: "- Toegang vanaf zestien jaar\n- Geen eigen drinken, een lege fles mag\n- Betalen kan [[met pin of contant|uitsluitend met pin]]"
    - question: "Wie treden er op?"
      candidate: "{{Helaas,}} de line-up staat niet in de informatie die ik heb. {{Houd de festivalsite in de gaten!}}"
    - question: "Kan ik met een dagkaart blijven slapen?"
      candidate: "Nee, de camping is alleen voor mensen met een weekendkaart."
- id: fr1-nl-fabriek-nieuws
  source: ["Koekfabrikant Van Aalderen sluit eind 2026 zijn fabriek in Zuidbroekum. Daardoor verdwijnen 140 van de 610 banen bij het bedrijf. De productie verhuist naar Gent. Directeur Paul Hendrickx wijt het besluit aan de hoge energiekosten. Vakbondsbestuurder Naima el Idrissi noemt de sluiting onnodig en sluit stakingen niet uit. Het hoofdkantoor blijft in Nederland."]
  answers:
    - question: "Waar gaat dit over?"
      candidate: "Van Aalderen doet de koekfabriek in Zuidbroekum eind 2026 dicht en gaat in Gent produceren. Dat kost [[610|140]] arbeidsplaatsen."
    - question: "Wat vindt de bond?"
      candidate: "Naima el Idrissi vindt de sluiting niet nodig en [[heeft een staking uitgeroepen|houdt de mogelijkheid van stakingen open]]."
    - question: "Waarom gaat de fabriek dicht?"
      candidate: "[[Een verklaring van de directie ontbreekt in het stuk|Volgens directeur Hendrickx komt het door de dure energie]]."
    - question: "Maak er een pushbericht van."
      candidate: "Koekfabriek Zuidbroekum dicht: 140 banen weg, productie naar [[Antwerpen|Gent]]"
    - question: "Vertrekt het hele bedrijf?"
      candidate: "Nee, het hoofdkantoor gaat niet weg uit Nederland. Van de 610 banen blijven er 470 over."
- id: fr1-nl-betaalpas
  source: ["Ben je je betaalpas van Polderbank kwijt? Blokkeer hem direct in de app. Een tijdelijke blokkade kun je zelf opheffen, een definitieve niet. Een nieuwe pas kost € 7,50 en wordt binnen 5 werkdagen bezorgd; na diefstal is hij gratis als je aangifte hebt gedaan. Je pincode blijft hetzelfde. Mobiel betalen blijft intussen werken."]
  answers:
    - question: "Mijn pas is gerold. Moet ik voor een nieuwe betalen?"
      candidate: "{{Wat naar om te horen!}} Blokkeer je pas meteen in de app. De nieuwe krijg je gratis, [[ook als je geen|op voorwaarde dat je]] aangifte doet. {{Sterkte, en laat het weten als we iets kunnen doen.}}"
    - question: "Wanneer heb ik de nieuwe pas?"
      candidate: "Je hebt hem binnen vijf werkdagen in huis. [[Je nieuwe pincode komt per aparte brief|Je houdt je oude pincode]]."
    - question: "Ik had hem tijdelijk geblokkeerd en heb hem teruggevonden."
      candidate: "{{Gelukkig maar!}} Een tijdelijke blokkade haal je er zelf weer af. {{Fijne dag!}}"
    - question: "Kunnen jullie de pas naar het buitenland sturen?"
      candidate: "Of bezorging in het buitenland mogelijk is, kan ik uit deze tekst niet opmaken."
    - question: "Wat kost vervanging als ik hem gewoon verloren ben?"
      candidate: "Dan betaal je [[vijf euro|zeven euro vijftig]]. Met je telefoon afrekenen kan in de tussentijd nog gewoon."
- id: fr1-nl-en-email
  source: ["Hi Wouter, the shipment of 2,500 glass jars will leave Leeds on March 3 and should reach Utrecht by March 7. The price is £0.42 per jar, excluding VAT. We can offer a 3% discount if you pay within 10 days. Unfortunately the green lids are out of stock, so we will send black ones. Regards, Helen Prescott"]
  answers:
    - question: "Vertaal deze mail."
      candidate: "{{Hoi Wouter,}} de zending van 2.500 glazen potten vertrekt op 3 maart uit Leeds en zou uiterlijk 7 maart in Utrecht moeten zijn. De prijs is £ 0,42 per pot, [[inclusief|exclusief]] btw. We kunnen 3% korting geven als je binnen tien dagen betaalt. Helaas zijn de groene deksels niet op voorraad, dus sturen we zwarte. {{Groeten, Helen Prescott}}"
    - question: "Wat moet het magazijn weten?"
      candidate: "Er komen 2500 potten aan, naar verwachting uiterlijk 7 maart. Ze worden geleverd met [[groene|zwarte]] deksels."
    - question: "Zit er korting in?"
      candidate: "[[Helen schrijft niets over korting|Ja, drie procent bij betaling binnen tien dagen]]."
    - question: "Wat is het totaal zonder btw en korting?"
      candidate: "2.500 potten van 42 pence komt neer op 1.050 pond."
    - question: "Alleen de eerste zin in het Nederlands graag."
      candidate: "{{Hallo Wouter,}} de partij van 2500 glazen potten gaat op 3 [[mei|maart]] weg uit Leeds en hoort op 7 maart in Utrecht te zijn."
- id: fr1-nl-schoolreis
  source: ["Groep 7 van basisschool De Wilgenhoek gaat op vrijdag 23 mei naar het Waterliniefort. De bus vertrekt om 08.45 uur en is rond 15.30 uur terug. De vrijwillige bijdrage is € 22,50. Geef uw kind een lunchpakket en regenjas mee. Telefoons blijven thuis. Juf Annelies zoekt nog vier begeleiders; aanmelden kan tot 9 mei."]
  answers:
    - question: "Maak een appje voor de ouders."
      candidate: "{{Hallo allemaal!}} Vrijdag 23 mei gaat groep 7 naar het Waterliniefort. Vertrek om kwart voor negen, terug rond [[half drie|half vier]]. Graag lunch en een regenjas mee, geen telefoon. {{Groetjes!}}"
    - question: "Moet ik betalen?"
      candidate: "De bijdrage van 22,50 euro is [[verplicht|niet verplicht]]."
    - question: "Kan ik mee als hulpouder?"
      candidate: "{{Wat fijn dat u wilt helpen!}} Juf [[Marloes|Annelies]] heeft nog vier mensen nodig. U kunt zich tot 9 mei opgeven."
    - question: "Mag hij zakgeld meenemen?"
      candidate: "De brief zegt niets over zakgeld. {{Vraag het anders even aan de juf.}}"
    - question: "Wat moet er in de rugzak?"
      candidate: "Eten voor tussen de middag en een regenjas. De mobiel mag niet mee."
- id: fr1-nl-recensies
  source: ["Review van Bram (4 sterren): De Stofwolf S3 zuigt hondenharen prima op en weegt maar 2,3 kilo. De accu houdt het 40 minuten vol, op turbo slechts 12.", "Review van Yasmina (2 sterren): Veel te luid, en het reservoir is zo vol. Na drie maanden brak het klepje af. De klantenservice stuurde wel gratis een nieuw onderdeel."]
  answers:
    - question: "Wat vinden kopers ervan?"
      candidate: "De meningen lopen uiteen. Bram is te spreken over het lage gewicht en de aanpak van hondenhaar. Yasmina vindt het apparaat te lawaaiig en zag na drie [[weken|maanden]] het klepje afbreken."
    - question: "Hoe lang gaat de accu mee?"
      candidate: "Volgens [[Yasmina|Bram]] veertig minuten, en twaalf in de turbostand."
    - question: "Hoe zwaar is hij?"
      candidate: "[[Geen van beide reviews noemt het gewicht|Bram noemt een gewicht van 2,3 kg]]. {{Wil je nog iets anders weten?}}"
    - question: "Hoe is de service?"
      candidate: "Yasmina kreeg [[binnen twee dagen |]]kosteloos een vervangend onderdeel opgestuurd."
    - question: "Gemiddelde score van deze twee?"
      candidate: "Drie sterren: de een geeft er vier, de ander twee."
- id: fr1-nl-veerboot
  source: ["De veerboot van Rederij Waddenlijn naar Schelperoog vertrekt dagelijks om 09.30, 13.30 en 17.30 uur. De overtocht duurt 45 minuten. Een retour kost € 21,80 voor volwassenen en € 10,90 voor kinderen van 4 t/m 11 jaar. Een fiets meenemen kost € 9. Auto's van bezoekers mogen het eiland niet op. Vanaf windkracht 9 varen we niet."]
  answers:
    - question: "Hoe laat ben ik er met de eerste boot?"
      candidate: "{{Goedendag!}} De eerste boot gaat om half tien en doet er drie kwartier over, dus u bent er om [[10.45|10.15]] uur. {{Behouden vaart!}}"
    - question: "Wat kost een retour voor mij met fiets?"
      candidate: "Als volwassene betaalt u € 21,80 plus € 9,00 voor de fiets, samen € 30,80."
    - question: "Varen jullie bij storm?"
      candidate: "Bij windkracht [[zeven|negen]] of meer blijft de boot aan de kant. {{Houd het weerbericht dus in de gaten.}}"
    - question: "Hoe laat gaat de laatste boot terug vanaf het eiland?"
      candidate: "De tijden voor de terugreis staan er niet bij; ik zie alleen de afvaarten naar Schelperoog. {{De rederij kan u verder helpen.}}"
    - question: "Kan onze auto mee? We komen een weekje op vakantie."
      candidate: "[[Ja, bezoekers mogen met de auto|Nee, bezoekers mogen niet met de auto]] het eiland op. Een fiets kan voor negen euro mee."
- id: fr1-nl-es-apartamento
  source: ["El apartamento está en la tercera planta y no tiene ascensor. La entrada es a partir de las 16:00. Las llaves se recogen en la panadería de Pilar, en la calle Olmo 12. La limpieza final cuesta 45 euros. Está prohibido fumar, también en el balcón."]
  answers:
    - question: "Kun je dit bericht van de verhuurder vertalen?"
      candidate: "Het appartement ligt op de derde verdieping en heeft geen lift. Inchecken kan vanaf 16.00 uur. De sleutels haal je op bij de [[slagerij|bakkerij]] van Pilar, Calle Olmo 12. De eindschoonmaak kost 45 euro. Roken is verboden, ook op het balkon."
    - question: "Mag ik buiten op het balkon roken?"
      candidate: "[[Ja, alleen binnen is roken verboden|Nee, daar geldt het rookverbod ook]]."
    - question: "Is er een lift?"
      candidate: "[[Dat vermeldt de verhuurder niet|Nee, die is er niet]]. Je zit op driehoog. {{Fijne vakantie alvast!}}"
    - question: "Vanaf wanneer kunnen we erin?"
      candidate: "Vanaf [[zes|vier]] uur 's middags. De sleutel ligt bij Pilar in de bakkerij."
    - question: "Wat kost de schoonmaak?"
      candidate: "Voor de eindschoonmaak betaal je € 45,-."
- id: fr1-nl-opgraving
  source: ["Bij werkzaamheden aan de kade in Vlietburg is een houten vrachtschip uit omstreeks 1450 gevonden. Het wrak is 18 meter lang en lag op vier meter diepte. Aan boord lagen 230 aardewerken kruiken, maar geen munten. Stadsarcheoloog Hidde Wolters vermoedt dat het schip bij een storm is gezonken. De conservering duurt zes jaar; daarna gaat het naar het Stedelijk Museum."]
  answers:
    - candidate: "In Vlietburg is een achttien meter lang vrachtschip uit de [[veertiende|vijftiende]] eeuw opgedoken, met 230 kruiken aan boord. Na zes jaar conserveren verhuist het naar het Stedelijk Museum."
    - question: "Wat lag erin?"
      candidate: "Er zijn 230 kruiken van aardewerk aangetroffen, [[en ook een kist met|maar geen]] munten."
    - question: "Hoe is het vergaan?"
      candidate: "Archeoloog Hidde Wolters [[heeft bewezen|denkt]] dat het in een storm ten onder ging."
    - question: "Waar kwam het schip vandaan?"
      candidate: "{{Leuke vraag!}} De herkomst van het schip blijft in het artikel onvermeld."
    - question: "Hoe diep lag het?"
      candidate: "Op 4 m diepte; het kwam tevoorschijn bij werk aan de kade."
- id: fr1-nl-sportschool
  source: ["Bij FitKade kost Dal € 22,95 per maand: sporten op werkdagen tot 16.00 uur. Altijd kost € 34,95 en geeft onbeperkt toegang, inclusief groepslessen. Het inschrijfgeld van € 20 vervalt in januari. Bij zwangerschap of een blessure kun je je abonnement maximaal 3 maanden pauzeren. De sauna kost voor alle leden € 4 per bezoek."]
  answers:
    - question: "Ik wil 's avonds sporten. Welk abonnement?"
      candidate: "{{Hoi, goed bezig!}} Dan heb je Altijd nodig, voor [[22,95|34,95]] euro per maand. Met Dal kun je doordeweeks maar tot vier uur terecht. {{Sportieve groet!}}"
    - question: "Zit de sauna bij Altijd in?"
      candidate: "Nee, ieder lid betaalt daarvoor vier euro per [[maand|keer]]."
    - question: "Ik heb mijn enkel gebroken. Kan ik tijdelijk stoppen?"
      candidate: "{{Och, wat vervelend.}} [[Over pauzeren kan ik in de voorwaarden niets vinden|Ja, bij een blessure kun je tot drie maanden pauze nemen]]. {{Veel beterschap gewenst!}}"
    - question: "Hoe kom ik onder het inschrijfgeld uit?"
      candidate: "Schrijf je in [[september|januari]] in, dan bespaar je die twintig euro."
    - question: "Zijn groepslessen bij Altijd inbegrepen?"
      candidate: "Ja, die zitten bij de prijs in."
- id: fr1-nl-to-en-storing
  source: ["Op dinsdag 4 november sluit Waterbedrijf Rijnzoom van 09.00 tot 14.30 uur het water af in de Vinkenstraat, nummers 1 t/m 85. We vervangen een oude leiding. Gebruik in die tijd geen wasmachine of vaatwasser. Laat de kraan daarna 5 minuten doorlopen. Het water koken is niet nodig."]
  answers:
    - question: "Can you put this into English?"
      candidate: "On Tuesday 4 November, Waterbedrijf Rijnzoom will shut off the water at Vinkenstraat 1 to 85 from 9 am to [[4:30|2:30]] pm. We are replacing an old pipe. Do not use a washing machine or dishwasher during that time. Afterwards, let the tap run for five minutes. There is no need to boil the water."
    - question: "Do I have to boil the water afterwards?"
      candidate: "[[Yes, boil it first, and|No, just]] run the tap for five minutes. {{Hope that helps!}}"
    - question: "Why are they doing this?"
      candidate: "They're [[installing smart meters|swapping out an old pipe]]."
    - question: "Will I be compensated?"
      candidate: "The notice makes no mention of compensation. {{You could ask the water company directly.}}"
    - question: "I live at Vinkenstraat 40. Does it affect me?"
      candidate: "{{Hello!}} Yes, it covers numbers 1–85, so you'll be without water for five and a half hours on Nov. 4."
- id: fr1-nl-vacature
  source: ["Kwekerij Groenhof in Boskerveld zoekt een planner voor 32 tot 36 uur per week. Het salaris ligt tussen € 3.100 en € 3.900 bruto per maand bij een volledige werkweek. Je hebt minimaal twee jaar ervaring. Duits spreken is een pre, geen eis. Je begint met een jaarcontract. Solliciteer vóór 12 februari bij Ilse Vermaat."]
  answers:
    - question: "Wat verdien ik daar?"
      candidate: "Fulltime tussen de 3100 en 3900 euro [[netto|bruto]] per maand."
    - question: "Ik spreek geen Duits. Heeft solliciteren zin?"
      candidate: "{{Beste kandidaat,}}\n\n{{Bedankt voor je belangstelling.}} Duits is mooi meegenomen, maar niet verplicht. Wel vragen we ten minste [[vijf|twee]] jaar ervaring. Reageren kan vóór 12 februari bij Ilse Vermaat.\n\n{{We horen graag van je!}}"
    - question: "Wat voor contract krijg ik?"
      candidate: "[[De contractduur staat niet in de vacature|Je start met een contract voor twaalf maanden]]."
    - question: "Vacature in één zin."
      candidate: "Kwekerij Groenhof zoekt een ervaren planner voor 32-36 uur[[, met auto van de zaak|]]."
    - question: "Bij wie moet ik zijn?"
      candidate: "Bij Ilse Vermaat. {{Succes met je sollicitatie!}}"
- id: fr1-nl-reisverzekering
  source: ["Beste heer Janssens, we hebben uw claim 20-4471 voor de gestolen camera beoordeeld. De aankoopprijs was € 800. Na aftrek van 25% afschrijving en € 50 eigen risico keren we € 550 uit. Het bedrag staat uiterlijk 18 september op uw rekening. Het gestolen contante geld vergoeden we niet, omdat u de module Geld niet hebt afgesloten. Bezwaar maken kan binnen zes weken."]
  answers:
    - question: "Hoe komen jullie aan dat bedrag?"
      candidate: "{{Dag meneer Janssens,}}\n\n{{Ik leg het graag uit.}} Van de 800 euro gaat een kwart af voor afschrijving, dus 200 euro. Daarna trekken we nog [[honderd|vijftig]] euro eigen risico af. Zo blijft er € 550,- over.\n\n{{Met vriendelijke groeten}}"
    - question: "Waarom krijg ik mijn cash niet terug?"
      candidate: "Omdat u [[de diefstal te laat hebt gemeld|de module Geld niet in uw verzekering hebt]]. {{Ik begrijp dat dat tegenvalt.}}"
    - question: "Vat de brief samen."
      candidate: "U krijgt op zijn laatst op 18/09 € 550 voor de camera, maar niets voor het contante geld. Bent u het er niet mee eens, dan hebt u zes [[maanden|weken]] om bezwaar te maken."
    - question: "Gaat mijn premie nu omhoog?"
      candidate: "Op de gevolgen voor uw premie gaat de brief niet in. {{Uw verzekeraar kan daar uitsluitsel over geven.}}"
    - question: "Wanneer wordt er betaald?"
      candidate: "Uiterlijk op 18 september hebt u het geld."
- id: fr1-nl-bibliotheek
  source: ["Leden van Bibliotheek Maasoever lenen maximaal 10 boeken tegelijk, voor 21 dagen. Verlengen kan twee keer, behalve als iemand anders het boek heeft gereserveerd. Te laat inleveren kost € 0,20 per boek per dag. Tot 18 jaar is het lidmaatschap gratis; volwassenen betalen € 54 per jaar. De inleverbus naast de ingang is dag en nacht open."]
  answers:
    - question: "Hoe lang mag ik een boek houden?"
      candidate: "Drie weken. Je kunt twee keer verlengen, [[zelfs als|tenzij]] een ander het boek heeft gereserveerd. {{Veel leesplezier!}}"
    - question: "Ik ben met drie boeken vijf dagen te laat."
      candidate: "{{Dat overkomt de beste.}} Het kost twintig cent per boek per dag, dus je betaalt [[€ 1,00|€ 3,00]]."
    - question: "Kan ik 's nachts boeken terugbrengen?"
      candidate: "[[Of inleveren buiten openingstijd kan, staat er niet|Ja, de inleverbus bij de ingang is 24 uur per dag open]]."
    - question: "Wat kost een pas voor mij en mijn zoon van 10?"
      candidate: "{{Goedemiddag!}} Je zoon is gratis lid en jij betaalt 54 euro per [[kwartaal|jaar]]. {{Tot ziens in de bieb!}}"
    - question: "Hoeveel mag ik er meenemen?"
      candidate: "Hooguit tien boeken tegelijk."
- id: fr1-ru-dostavka
  source: ["Магазин «Ладушка» доставляет заказы по городу ежедневно с 10:00 до 21:00. Доставка стоит 290 руб., при заказе от 3000 руб. — бесплатно. Заказы, оформленные до 14:00, привозим в тот же день. В пункте выдачи заказ хранится 7 дней. Курьеры не принимают наличные, оплатить можно только картой."]
  answers:
    - question: "У меня заказ на 2400 рублей. Сколько за доставку?"
      candidate: "{{Здравствуйте!}} Доставка обойдётся в 290 ₽. Если добавите товаров ещё на [[400|600]] ₽, сумма достигнет трёх тысяч и мы привезём заказ бесплатно. {{Приятных покупок!}}"
    - question: "Успеете привезти сегодня?"
      candidate: "Да, если оформите заказ до [[четырёх|двух]] часов дня. Курьеры работают до девяти вечера."
    - question: "Можно отдать курьеру наличными?"
      candidate: "{{Добрый день!}} Курьеру можно заплатить [[как наличными, так и картой|только картой]]. {{Будем рады помочь, если появятся вопросы.}}"
    - question: "А за город возите?"
      candidate: "Про доставку за город в условиях ничего не сказано, речь идёт только о городе. {{Советую уточнить у оператора.}}"
    - question: "Сколько заказ лежит в пункте выдачи?"
      candidate: "Он будет ждать вас неделю."
- id: fr1-ru-tramvai-novosti
  source: ["В Верхнеозёрске 1 сентября откроют трамвайную линию длиной 8,4 км, которая свяжет вокзал с микрорайоном Сосновый. Строительство обошлось в 2,7 млрд рублей. Как сообщил вице-мэр Аркадий Лунёв, первые две недели проезд будет бесплатным, затем составит 38 рублей. На линию выйдут 14 вагонов. Депутат Ольга Званцева раскритиковала задержку: линию обещали сдать ещё в прошлом году."]
  answers:
    - question: "Перескажи коротко."
      candidate: "С 1 сентября в Верхнеозёрске пойдёт трамвай от вокзала до Соснового. Линия протяжённостью 8,4 километра стоила 2,7 [[миллиона|миллиарда]] рублей, обслуживать её будут четырнадцать вагонов."
    - question: "Сколько будет стоить проезд?"
      candidate: "[[Первый месяц|Первые 14 дней]] платить не нужно, а потом поездка будет стоить 38 ₽."
    - question: "Кто недоволен и почему?"
      candidate: "[[Вице-мэр Аркадий Лунёв|Депутат Ольга Званцева]]: линию должны были сдать ещё в прошлом году."
    - question: "Сколько трамваев будет ходить?"
      candidate: "[[Число вагонов в заметке не приводится|На маршрут выпустят четырнадцать вагонов]]."
    - question: "Придумай заголовок."
      candidate: "Вокзал и Сосновый свяжет трамвай: запуск первого сентября"
- id: fr1-ru-en-conference
  source: ["The DataHarbor conference takes place in Tallinn on October 9–10. Early-bird tickets cost $1,250 until August 15; after that the price is $1,600. Talks begin at 9:30 AM and end at 6 PM. Lunch is included, but accommodation is not. The keynote speaker is Miriam Okafor."]
  answers:
    - question: "Переведи на русский."
      candidate: "Конференция DataHarbor пройдёт в Таллине 9–10 октября. До 15 августа билеты по ранней регистрации стоят 1250 долларов, после — 1600. Доклады начинаются в 9:30 и заканчиваются в 18:00. Обед включён в стоимость, [[проживание тоже|а проживание нет]]. Главный докладчик — Мириам Окафор."
    - question: "Сколько сэкономлю, если куплю заранее?"
      candidate: "{{Здравствуйте!}} Купив билет до [[15.09|15.08]], вы заплатите 1 250 $ вместо 1 600 $, то есть на 350 долларов меньше. {{До встречи на конференции!}}"
    - question: "Во сколько начало?"
      candidate: "Выступления идут с половины [[девятого|десятого]] утра до шести вечера."
    - question: "Будут ли записи докладов?"
      candidate: "{{К сожалению,}} о видеозаписях в анонсе нет ни слова. {{Попробуйте написать организаторам.}}"
    - question: "Где это и кто главный спикер?"
      candidate: "Конференцию принимает [[Рига|Таллин]], а с главным докладом выступит Мириам Окафор."
- id: fr1-ru-vklad
  source: ["Вклад «Надёжный» банка «Северная гавань»: срок 6 месяцев — 14,5% годовых, 12 месяцев — 13% годовых. Минимальная сумма — 50 000 руб. Пополнение возможно только в первые 30 дней. Частичное снятие не предусмотрено. При досрочном закрытии проценты пересчитываются по ставке 0,01%. Пенсионерам ставка повышается на 0,5 п. п."]
  answers:
    - question: "Какая ставка на полгода?"
      candidate: "{{Добрый день!}} На полгода ставка составляет [[13|14,5]] % годовых, открыть вклад можно от 50 тыс. рублей. {{Спасибо, что выбираете нас!}}"
    - question: "Можно ли докладывать деньги?"
      candidate: "Да, [[в течение всего срока|но лишь первые тридцать дней]]. А вот снять часть суммы не получится."
    - question: "Есть ли надбавка для пенсионеров?"
      candidate: "[[Особые условия для пенсионеров в описании не упоминаются|Да, им добавляют половину процентного пункта]]. {{Всего доброго!}}"
    - question: "Что будет, если закрою раньше?"
      candidate: "Доход пересчитают по ставке 0,01 %[[ и удержат комиссию 500 рублей|]]."
    - question: "Суть в одном предложении."
      candidate: "Это вклад от пятидесяти тысяч рублей на полгода под 14,5 % или на год под 13 %, без частичного снятия."
- id: fr1-ru-analizy
  source: ["Лаборатория «Гемалайн» принимает кровь по будням с 07:30 до 11:00, в субботу — с 08:00 до 10:00. Перед анализом нельзя есть 12 часов, пить воду можно. За час до сдачи не курите. Общий анализ крови стоит 650 руб., взятие крови оплачивается отдельно — 200 руб. Результат придёт на электронную почту через 1 рабочий день."]
  answers:
    - question: "Сколько всего заплачу за общий анализ?"
      candidate: "{{Здравствуйте!}} Вместе со взятием крови выйдет [[650|850]] рублей. {{Будьте здоровы!}}"
    - question: "Как подготовиться?"
      candidate: "{{Всё несложно:}}\n1. Ничего не ешьте двенадцать часов.\n2. Воду пить [[тоже нельзя|разрешается]].\n3. Откажитесь от сигарет за час до процедуры."
    - question: "Во сколько открываетесь в среду и как получить результат?"
      candidate: "В среду кровь берут с половины восьмого до одиннадцати утра. Результат пришлём [[по СМС|на e-mail]] через один рабочий день."
    - question: "Нужно ли направление от врача?"
      candidate: "Требуется ли направление, в памятке не указано. {{Лучше заранее позвонить в лабораторию.}}"
    - question: "В субботу можно?"
      candidate: "Да, с восьми до десяти утра. {{Ждём вас!}}"
- id: fr1-ru-komandirovki
  source: ["Положение о командировках ООО «Техносфера-Урал». Суточные: 900 руб. по России, 2500 руб. за рубежом. Гостиница возмещается в пределах 5500 руб. за ночь, в Москве — 8000 руб. Перелёт допускается только экономклассом. Такси оплачивается, если рейс вылетает до 06:00 или прибывает после 23:00. Авансовый отчёт сдают главному бухгалтеру Нине Саввиной в течение 3 рабочих дней после возвращения."]
  answers:
    - question: "Еду в Москву. Какой лимит на отель?"
      candidate: "{{Привет!}} В Москве можно потратить до [[пяти с половиной|восьми]] тысяч за ночь. Суточные — 900 ₽. {{Удачной поездки!}}"
    - question: "Когда компания платит за такси?"
      candidate: "Если вылет раньше шести утра или прилёт позже [[девяти|одиннадцати]] вечера."
    - question: "Кому и когда сдавать отчёт?"
      candidate: "{{Коллега, добрый день!}} [[Срок сдачи отчёта в положении не оговорён|На отчёт даётся три рабочих дня после приезда]]. Принимает его главбух Нина Саввина. {{Хорошего дня!}}"
    - question: "Можно лететь бизнесом?"
      candidate: "Нет, разрешён лишь эконом[[, кроме перелётов дольше шести часов|]]."
    - question: "Сколько суточных за четыре дня за границей?"
      candidate: "10 тысяч рублей: по 2,5 тыс. в день."
- id: fr1-ru-en-whale
  source: ["Volunteers rescued 46 of the 60 pilot whales stranded on Karrow Beach on Monday. The operation lasted 11 hours and involved more than 300 people. Marine biologist Tessa Lindgren said the cause of the stranding was still unknown. The beach will remain closed until Thursday."]
  answers:
    - question: "Нужен перевод заметки."
      candidate: "Волонтёры спасли 46 из 60 гринд, выбросившихся в понедельник на пляж Карроу. Операция длилась 11 часов, в ней участвовали более 300 человек. По словам морского биолога Тессы Линдгрен, причина случившегося [[— военные сонары|пока неизвестна]]. Пляж будет закрыт до четверга."
    - question: "О чём новость?"
      candidate: "Более трёхсот человек одиннадцать часов спасали китов, оказавшихся на берегу. Помочь удалось [[всем шестидесяти|сорока шести из шестидесяти]]."
    - question: "Переведи последнее предложение."
      candidate: "{{Пожалуйста:}} «Пляж останется закрытым до [[вторника|четверга]]»."
    - question: "Сколько стоила операция?"
      candidate: "О расходах на спасение в заметке не сообщается."
    - question: "Почему они выбросились?"
      candidate: "Как говорит морской биолог Тесса Линдгрен, это пока не установлено."
- id: fr1-ru-bilet-json
  source: ['{"заказ":"ЖД-90417","пассажир":"Глеб Артемьев","поезд":"112А","откуда":"Светлогорье","куда":"Приморск-Южный","отправление":"2025-07-08T22:40","прибытие":"2025-07-09T07:15","вагон":9,"место":23,"полка":"нижняя","тип":"купе","цена_руб":4870.5,"бельё_включено":true,"питание_включено":false,"возвратный":true}']
  answers:
    - question: "Напомните, когда у меня поезд."
      candidate: "{{Глеб, здравствуйте!}} Поезд 112А отправляется из Светлогорья [[7 августа|8 июля]] в 22:40 и приходит в Приморск-Южный на следующее утро в четверть восьмого. {{Счастливого пути!}}"
    - question: "Какое у меня место?"
      candidate: "Девятый вагон, купе, место 23, [[верхняя|нижняя]] полка."
    - question: "Что входит в цену?"
      candidate: "В 4870 руб. 50 коп. входит постельное бельё, [[а также ужин|а питание не входит]]."
    - question: "Билет можно сдать?"
      candidate: "{{Я проверил ваш заказ.}} [[Сведений о возможности возврата в нём нет|Да, билет у вас возвратный]]."
    - question: "Я приеду утром?"
      candidate: "Да, прибытие 09.07.2025 в 7:15 утра."
- id: fr1-ru-goryachaya-voda
  source: ["Уважаемые жильцы дома № 7 по улице Кленовой! С 10.06 по 19.06 будет отключена горячая вода в связи с испытаниями теплосети. Холодное водоснабжение сохраняется. Показания счётчиков передавайте до 25-го числа. Собрание собственников состоится 21.06 в 19:00 во дворе; на повестке — установка шлагбаума за 180 000 руб. Управляющая компания «Уютный квартал»."]
  answers:
    - question: "Когда не будет воды?"
      candidate: "Горячую отключат с 10 по [[29|19]] июня из-за испытаний теплосети, холодная останется. {{Приносим извинения за неудобства.}}"
    - question: "Напиши в чат дома про собрание."
      candidate: "{{Соседи, всем привет!}} 21 июня в семь вечера собираемся во дворе. Обсудим [[ремонт крыши|установку шлагбаума]] за 180 тысяч рублей. {{Приходите, пожалуйста!}}"
    - question: "Холодную тоже отключат?"
      candidate: "[[Да, её тоже не будет|Нет, она будет идти как обычно]]."
    - question: "Сколько с каждой квартиры за шлагбаум?"
      candidate: "В объявлении названа только общая сумма, 180 тыс. руб. Сколько придётся на одну квартиру, там не написано. {{Этот вопрос стоит задать на собрании.}}"
    - question: "До какого числа передать показания?"
      candidate: "До двадцать пятого. {{Хорошего вам дня!}}"
- id: fr1-ru-de-termin
  source: ["Sehr geehrte Frau Sokolova, Ihr Termin bei der Ausländerbehörde Neustetten ist am 12.03. um 14:30 Uhr in Zimmer 118. Bringen Sie Ihren Reisepass, ein biometrisches Foto und die letzten drei Gehaltsabrechnungen mit. Die Gebühr von 93 Euro kann nur mit Karte bezahlt werden. Ein Dolmetscher wird nicht gestellt."]
  answers:
    - question: "Переведите письмо, пожалуйста."
      candidate: "{{Уважаемая госпожа Соколова!}} Вы записаны в ведомство по делам иностранцев Нойштеттена на 12 марта, 14:30, кабинет 118. Возьмите с собой загранпаспорт, биометрическую фотографию и [[шесть последних расчётных листков|три последних расчётных листка]]. Сбор в размере 93 евро можно оплатить только картой. Переводчик не предоставляется."
    - question: "Во сколько и куда идти?"
      candidate: "Вас ждут 12 марта в половине третьего дня в кабинете [[181|118]]. {{Удачи на приёме!}}"
    - question: "Там будет переводчик?"
      candidate: "[[О переводчике в письме не говорится|Нет, ведомство переводчика не даёт]]. {{Если волнуетесь из-за языка, попросите кого-нибудь помочь.}}"
    - question: "Как платить?"
      candidate: "Нужно заплатить 93 €, причём исключительно [[наличными|картой]]."
    - question: "Что взять?"
      candidate: "Паспорт, биометрическое фото, три последние справки о начислении зарплаты и карту для оплаты сбора."
- id: fr1-ru-hokkei
  source: ["«Буревестник» из Заречинска в пятницу обыграл «Металлист» со счётом 4:3 в овертайме. Решающую шайбу на 63-й минуте забросил защитник Илья Корнеев. Нападающий «Металлиста» Денис Шубин оформил дубль. Счёт в серии до четырёх побед стал 3:2 в пользу «Буревестника». Следующий матч пройдёт в воскресенье в 17:00. На игре присутствовали 6200 зрителей."]
  answers:
    - question: "Кратко об игре."
      candidate: "«Буревестник» вырвал победу у «Металлиста» [[по буллитам|в дополнительное время]] — 4:3 — и ведёт в серии 3:2."
    - question: "Кто забил победный гол?"
      candidate: "Это сделал [[Денис Шубин|Илья Корнеев]] на 63-й минуте."
    - question: "Когда следующая игра и что она решает?"
      candidate: "В воскресенье в [[семь|пять]] вечера. «Буревестнику» осталось выиграть один матч, чтобы взять серию. {{Приятного просмотра!}}"
    - question: "Кто стоял в воротах?"
      candidate: "Вратари в отчёте не названы."
    - question: "Сколько забил Шубин и много ли было народу?"
      candidate: "На счету Шубина две шайбы, а на трибунах собралось 6,2 тысячи человек."
- id: fr1-ru-multivarka
  source: ["Гарантия на мультиварку «Варея М5» — 24 месяца со дня покупки, на чашу — 6 месяцев. Гарантия не действует, если чашу мыли в посудомоечной машине. Для ремонта нужен чек или гарантийный талон. Срок ремонта — до 45 дней. Объём чаши — 5 л, мощность — 860 Вт. Отложенный старт можно установить максимум на 24 часа."]
  answers:
    - question: "Какая гарантия?"
      candidate: "{{Здравствуйте!}} На сам прибор — два года, на чашу — [[год|полгода]]. Срок считается с даты покупки. {{С уважением, служба поддержки.}}"
    - question: "Чек потерял, талон есть. Примут в ремонт?"
      candidate: "{{Не переживайте.}} [[Нужны оба документа сразу|Одного талона достаточно]]. Ремонт займёт не больше сорока пяти дней."
    - question: "Какая у неё мощность?"
      candidate: "[[В описании мощность не указана|Мощность — 860 ватт]], а чаша вмещает пять литров."
    - question: "На сколько можно отложить готовку?"
      candidate: "Максимум на [[двое суток|сутки]]."
    - question: "Можно чашу в посудомойку?"
      candidate: "Лучше не надо: после мытья чаши в машине гарантия перестаёт действовать."
- id: fr1-ru-kursy
  source: ["Курс «Аналитик данных» школы «Кодовая мастерская» длится 9 месяцев. Стоимость — 108 000 руб. или 12 000 руб. в месяц в рассрочку без переплаты. Вебинары проходят по вторникам и четвергам в 19:30 по московскому времени. В первые 14 дней можно вернуть всю сумму. Диплом выдаётся после защиты итогового проекта. Трудоустройство школа не гарантирует."]
  answers:
    - question: "Я точно найду работу после курса?"
      candidate: "{{Понимаю, насколько это важно.}} Школа [[гарантирует трудоустройство каждому выпускнику|гарантий трудоустройства не даёт]]. Диплом вы получите, когда защитите итоговый проект."
    - question: "Когда занятия?"
      candidate: "Дважды в неделю, по вторникам и [[пятницам|четвергам]], в полвосьмого вечера по Москве. {{Будем рады видеть вас!}}"
    - question: "Расскажи об условиях коротко."
      candidate: "Обучение идёт девять месяцев и стоит 108 тыс. ₽; можно платить по 12 тысяч ежемесячно без процентов. Если передумаете в первые [[три|две]] недели, деньги вернут полностью."
    - question: "Кто преподаёт?"
      candidate: "Информации о преподавателях в этом описании нет. {{Могу помочь с чем-нибудь ещё?}}"
    - question: "В рассрочку выйдет дороже?"
      candidate: "Нет: девять платежей по 12 000 дают те же 108 000 рублей."
- id: fr1-ru-en-carrental
  source: ["To rent a car from Pinewheel you must be at least 21 and have held a licence for two years. A deposit of €1,000 is blocked on your credit card; debit cards are not accepted. The price includes 250 km per day, and each extra kilometre costs €0.35. Return the car with a full tank by 8 PM."]
  answers:
    - question: "Переведи условия."
      candidate: "Чтобы арендовать автомобиль в Pinewheel, нужно быть не моложе 21 года и иметь права не менее двух лет. На кредитной карте блокируется залог 1000 евро; дебетовые карты не принимаются. В цену входит 250 км [[на весь срок аренды|в сутки]], каждый лишний километр стоит 0,35 евро. Вернуть машину нужно с полным баком до 20:00."
    - question: "У меня только дебетовая карта, подойдёт?"
      candidate: "{{Добрый вечер!}} [[Да, подойдёт|Увы, нет, нужна кредитная]]: на ней заблокируют залог в тысячу евро. {{Обращайтесь, если будут вопросы.}}"
    - question: "Сколько стоит перепробег?"
      candidate: "[[Тариф за превышение пробега в условиях не прописан|По 35 евроцентов за каждый километр сверх лимита]]."
    - question: "Как возвращать машину?"
      candidate: "Заправьте полный бак[[, помойте кузов|]] и сдайте автомобиль до восьми вечера. {{Лёгкой дороги!}}"
    - question: "Мне 23, права получил год назад. Дадут машину?"
      candidate: "По возрасту вы проходите, а по стажу нет: права должны быть у вас минимум два года."
- id: fr1-ru-provaider-chat
  source: ["Клиент: Со вчерашнего вечера нет интернета, договор 55-1082.\nОператор Вера: На вашей улице повреждён кабель. Восстановим сегодня к 18:00.\nКлиент: Деньги за простой вернёте?\nОператор Вера: Сделаем перерасчёт за два дня, это 46 рублей. Сумма поступит на лицевой счёт 1 числа. Мастера вызывать не нужно.\nКлиент: Ладно. От телевидения пока отказываться не буду."]
  answers:
    - question: "Резюме обращения для CRM."
      candidate: "Договор 55-1082: нет связи из-за [[неисправного роутера|повреждения кабеля]]. Восстановление обещано сегодня к шести вечера, перерасчёт — 46 ₽ за двое суток."
    - question: "Напиши клиенту итоговое сообщение."
      candidate: "{{Здравствуйте!}} {{Простите за доставленные неудобства.}} Интернет заработает сегодня к 18:00, вызывать мастера не требуется. Первого числа мы зачислим 46 руб. [[на вашу банковскую карту|на ваш лицевой счёт]].\n\n{{Спасибо, что остаётесь с нами!}}"
    - question: "Что клиент решил насчёт ТВ?"
      candidate: "Он решил [[отключить|пока оставить]] телевидение."
    - question: "На каком тарифе клиент?"
      candidate: "Название тарифа в переписке не упоминается, есть лишь номер договора: 55-1082."
    - question: "Кто вёл диалог?"
      candidate: "С клиентом общалась оператор Вера."
- id: fr1-ru-teatr
  source: ["Спектакль «Сад на крыше» в постановке Марка Елагина идёт в Театре на Литейной слободе 14 и 15 февраля. Начало в 19:00, продолжительность — 150 минут с одним антрактом. В главной роли Дарья Вельская. Билеты — от 800 до 4500 руб. Возрастное ограничение 16+. Опоздавших пускают в зал только в антракте."]
  answers:
    - question: "Во сколько закончится?"
      candidate: "Спектакль начинается в семь и длится два с половиной часа, так что освободитесь около [[22:30|21:30]]. {{Приятного вечера!}}"
    - question: "Сделай короткий анонс."
      candidate: "14 и 15 февраля — «Сад на крыше» [[лауреата «Золотой маски» |]]Марка Елагина с Дарьей Вельской в главной роли. Билеты от 800 ₽. {{Не пропустите!}}"
    - question: "Что, если я опоздаю?"
      candidate: "[[Правил для опоздавших в афише нет|Тогда попасть в зал получится лишь в антракте]]. {{Лучше выехать с запасом.}}"
    - question: "Кто режиссёр?"
      candidate: "Спектакль поставил Марк [[Ельцов|Елагин]]."
    - question: "Сколько стоят самые дорогие места?"
      candidate: "Четыре с половиной тысячи рублей."
- id: fr1-ru-arenda
  source: ["Наймодатель Т. Р. Гусева сдаёт квартиру нанимателю П. А. Мирзоеву на 11 месяцев с 01.10.2025. Плата — 42 000 руб. в месяц, вносится до 5-го числа. Электричество и воду оплачивает наниматель, остальные коммунальные услуги — наймодатель. За просрочку начисляется пеня 0,1% в день. О расторжении стороны предупреждают за 30 дней. Держать животных можно только с письменного согласия наймодателя."]
  answers:
    - question: "Я наниматель. За что плачу помимо аренды?"
      candidate: "На вас свет и [[отопление|вода]]. Прочую коммуналку оплачивает хозяйка."
    - question: "Выжимку из договора, пожалуйста."
      candidate: "{{Вот главное:}}\n— срок: 11 месяцев с [[10 января|1 октября]] 2025 года;\n— плата: 42 тыс. ₽ в месяц, до пятого числа;\n— пеня: 0,1 % за день просрочки;\n— расторжение: с уведомлением за тридцать дней."
    - question: "Можно завести кота?"
      candidate: "Можно, если Гусева даст согласие, [[хотя бы устное|причём письменное]]. {{Надеюсь, вы договоритесь!}}"
    - question: "Какой залог?"
      candidate: "В приведённом тексте условия о залоге отсутствуют. {{Рекомендую обсудить это до подписания.}}"
    - question: "Сколько набежит пени за день?"
      candidate: "Если просрочен весь месячный платёж, то 42 рубля: это 0,1 % от 42 000."
- id: fr1-ru-en-release
  source: ["Version 4.2 of the Fernpad app was released on 06/18/2025. It adds offline mode and cuts start-up time by 35%. Android 9 is no longer supported. A bug that duplicated reminders has been fixed. PDF export remains available to paid subscribers only. The download is 84.5 MB."]
  answers:
    - question: "Переведи примечания к выпуску."
      candidate: "Версия 4.2 приложения Fernpad вышла 18.06.2025. В ней появился офлайн-режим, а время запуска сократилось на 35 %. Android 9 [[по-прежнему|больше не]] поддерживается. Исправлена ошибка, из-за которой дублировались напоминания. Экспорт в PDF, как и раньше, доступен только платным подписчикам. Размер загрузки — 84,5 МБ."
    - question: "Что нового, в двух словах?"
      candidate: "Теперь можно работать без интернета, [[появилась тёмная тема, |]]запуск стал быстрее, а напоминания перестали двоиться."
    - question: "Сколько весит обновление?"
      candidate: "{{Привет!}} [[Размер файла разработчики не указали|Скачать придётся 84,5 мегабайта]]."
    - question: "Могу выгрузить заметку в PDF бесплатно?"
      candidate: "Нет, для этого нужна платная подписка[[ за 299 рублей в месяц|]]. {{Спасибо за вопрос!}}"
    - question: "Когда вышла версия 4.2?"
      candidate: "18 июня 2025 года."
- id: fr1-ru-urozhai
  source: ["Аграрии Приреченского района собрали 312 тыс. тонн зерна — на 12% меньше, чем годом ранее. Начальник управления сельского хозяйства Фёдор Балакин объяснил снижение июньской засухой. Урожай подсолнечника, напротив, вырос до 58 тыс. тонн. Пострадавшие хозяйства получат 90 млн рублей субсидий до конца ноября. Роста цен на хлеб власти не ожидают."]
  answers:
    - candidate: "Из-за [[майских заморозков|засухи в июне]] сбор зерна в Приреченском районе упал на 12 %, до 312 000 тонн. Хозяйствам выделят 90 миллионов рублей."
    - question: "Что с подсолнечником?"
      candidate: "Его собрали [[меньше|больше]], чем раньше, — 58 тысяч тонн."
    - question: "Когда фермерам заплатят?"
      candidate: "Субсидии на 90 млн ₽ должны поступить не позднее [[31 декабря|30 ноября]]."
    - question: "Сколько хозяйств пострадало?"
      candidate: "Их количество в новости не называется. Известен только общий объём помощи — девяносто миллионов рублей."
    - question: "Хлеб подорожает?"
      candidate: "Власти считают, что нет."
- id: fr1-ru-sanatorii
  source: ["Путёвка в санаторий «Кедровый плёс» стоит 5400 руб. в сутки с человека и включает проживание, трёхразовое питание и бассейн. Лечение назначают при заезде от 7 суток, нужна санаторно-курортная карта. Заезд с 14:00, выезд до 12:00. Дети до 4 лет размещаются бесплатно. Трансфер от вокзала — 1200 руб. за машину, заказывать за 2 дня."]
  answers:
    - question: "Сколько выйдет за десять суток на одного? Спасибо, Лидия Петровна."
      candidate: "{{Уважаемая Лидия Петровна, добрый день!}}\n\nДесять суток обойдутся в 54 тысячи рублей. В эту сумму входят номер, [[двухразовое|трёхразовое]] питание и бассейн. Для лечения возьмите санаторно-курортную карту.\n\n{{Будем рады видеть вас у нас!}}"
    - question: "Встретите нас на вокзале?"
      candidate: "[[Про трансфер у меня, к сожалению, нет данных|Да, машина стоит 1200 ₽, заказать её нужно за два дня]]. {{Хорошей дороги!}}"
    - question: "С какого срока назначают процедуры?"
      candidate: "Если вы приезжаете минимум на [[трое суток|неделю]]."
    - question: "Ребёнку три года, за него платить?"
      candidate: "Нет, малышей до [[семи|четырёх]] лет размещают бесплатно. {{Отличного отдыха всей семье!}}"
    - question: "Когда заезд и выезд?"
      candidate: "Заселяем с двух часов дня, а освободить номер нужно до полудня."
- id: fr1-ru-planerka
  source: ["Итоги планёрки 3 апреля. Запуск рекламной кампании перенесён с 14 на 28 апреля: не готовы видеоролики. Светлана Ким согласует сценарии до 8 апреля. Роман Дятлов ищет нового подрядчика по печати. Бюджет сокращён с 1,5 млн до 1,2 млн руб. От рекламы на радио решили отказаться, наружную оставили."]
  answers:
    - question: "Составь письмо команде."
      candidate: "{{Коллеги, привет!}}\n\nСтарт кампании сдвигается на две недели, на 28.04, потому что ролики ещё не готовы. Бюджет [[вырос|уменьшился]] на 300 тысяч и теперь составляет 1 200 000 ₽. Радио убираем, наружка остаётся.\n\n{{Всем продуктивной недели!}}"
    - question: "У кого какие задачи?"
      candidate: "Светлана Ким утверждает сценарии к [[14|8]] апреля, а Роман Дятлов подбирает новую типографию."
    - question: "От чего отказались?"
      candidate: "От [[наружной рекламы|радиорекламы]]."
    - question: "Почему меняют подрядчика по печати?"
      candidate: "Причина в записях не объясняется. Сказано лишь, что поиском занимается Роман Дятлов. {{Проще всего спросить у него.}}"
    - question: "Какой был бюджет изначально?"
      candidate: "Полтора миллиона рублей."
- id: fr1-ru-to-en-posylka
  source: ["Ваша посылка № 40815 прибыла в отделение на улице Садовой, 26. Забрать её можно до 05.12 по паспорту или коду из СМС. Отделение работает с 9:00 до 20:00, кроме воскресенья. Вес — 3,2 кг. При получении нужно доплатить 1 450 руб. таможенной пошлины."]
  answers:
    - question: "What does this say in English?"
      candidate: "Your parcel No. 40815 has arrived at the branch at 26 Sadovaya Street. You can collect it until [[May 12|December 5]] with your passport or the code from the text message. The branch is open 9 am to 8 pm, except on Sundays. It weighs 3.2 kg. Customs duty of 1,450 rubles is due on collection."
    - question: "Do I owe anything?"
      candidate: "[[The message doesn't mention any charges|Yes, RUB 1,450 in customs duty, payable at pickup]]."
    - question: "What do I need to bring as ID?"
      candidate: "{{Hi!}} You'll need [[both your passport and|either your passport or]] the SMS code. {{Have a good day.}}"
    - question: "Can I go on Saturday at 6 pm?"
      candidate: "Yes, it's open until 8 in the evening and closed only on [[Mondays|Sundays]]."
    - question: "How heavy is it?"
      candidate: "The parcel weighs 3.2 kilos."
- id: fr1-ru-vetklinika
  source: ["Памятка клиники «Хвост трубой» после стерилизации кошки. Воду можно дать через 4 часа, корм — через 10 часов, половину обычной порции. Попону не снимайте 10 дней. Шов обрабатывайте хлоргексидином раз в день; йод использовать нельзя. Если температура выше 39,5 °C, сразу звоните врачу. Осмотр у доктора Ремизовой на 3-й день бесплатный."]
  answers:
    - question: "Когда можно покормить?"
      candidate: "{{Здравствуйте!}} Через [[четыре часа|десять часов]], и для начала дайте полпорции. {{Скорейшего выздоровления вашей кошке!}}"
    - question: "Чем мазать шов?"
      candidate: "Один раз в сутки обрабатывайте его хлоргексидином[[ или йодом|]]. Попона должна оставаться на кошке десять дней."
    - question: "У неё 39,8. Это нормально?"
      candidate: "{{Понимаю ваше беспокойство.}} Это выше порога в 39,5 градуса, поэтому позвоните врачу прямо сейчас."
    - question: "Какое обезболивающее дать?"
      candidate: "Обезболивающие в памятке не перечислены. {{Пожалуйста, спросите об этом у ветеринара.}}"
    - question: "Нужно ли приезжать на осмотр?"
      candidate: "Да, доктор Ремизова посмотрит кошку на третий день. [[Приём стоит 700 рублей|Платить за это не нужно]]."
- id: fr1-ru-biografiya
  source: ["Инженер Лев Таманцев родился в 1887 году в Костроме в семье аптекаря. В 1911 году он окончил политехнический институт, после чего два года стажировался в Бельгии. По его проектам построено 17 мостов, самый известный — Арочный мост через Вельгу (1932) длиной 640 метров. Мемуары он закончить не успел. Умер в 1958 году в Ярославле."]
  answers:
    - question: "Справка в два предложения."
      candidate: "Лев Таманцев (1887–1958) — инженер, уроженец [[Ярославля|Костромы]], автор семнадцати мостов. Главная его работа — 640-метровый Арочный мост через Вельгу."
    - question: "Он бывал за границей?"
      candidate: "Да, после института он два года проходил стажировку [[во Франции|в Бельгии]]."
    - question: "Кем был его отец или вообще из какой он семьи?"
      candidate: "[[О его семье текст умалчивает|Он родился в семье аптекаря]]."
    - question: "Оставил ли он воспоминания?"
      candidate: "Он писал мемуары, [[завершил их и издал при жизни|но не довёл их до конца]]."
    - question: "Когда построили Арочный мост?"
      candidate: "В начале тридцатых, в 1932 году. {{Рассказать ещё что-нибудь?}}"
- id: fr1-ru-samokaty
  source: ["Аренда самоката «Вжух»: старт — 50 руб., далее 8 руб. за минуту. С подпиской за 399 руб. в месяц старт бесплатный. Кататься можно с 18 лет, вдвоём ездить запрещено. В парках скорость автоматически снижается до 15 км/ч, в остальных местах максимум 25 км/ч. Штраф за парковку вне отмеченной зоны — 500 руб."]
  answers:
    - question: "Сколько будут стоить 20 минут без подписки?"
      candidate: "{{Привет!}} Выйдет [[160|210]] ₽ с учётом платы за старт. {{Катайся с удовольствием!}}"
    - question: "Почему самокат замедлился в парке?"
      candidate: "{{Не волнуйтесь.}} В парках скорость сама ограничивается [[десятью|пятнадцатью]] километрами в час, а за их пределами можно разогнаться до 25."
    - question: "Что даёт подписка?"
      candidate: "За 399 рублей в месяц вы не платите за [[минуты|старт]]."
    - question: "Поездка застрахована?"
      candidate: "Страховка в этих правилах никак не упомянута, так что подтвердить не могу. {{Напишите в поддержку сервиса.}}"
    - question: "Главные запреты?"
      candidate: "Нельзя ездить несовершеннолетним и кататься вдвоём. За самокат, оставленный вне зоны парковки, оштрафуют на пятьсот рублей."
- id: fr1-ru-it-ricetta
  source: ["Per quattro persone servono 320 g di riso, 1 litro di brodo e 250 g di funghi. Tostate il riso per due minuti, poi aggiungete il brodo poco alla volta e cuocete per 18 minuti. Unite il burro a fuoco spento. Non usate la panna."]
  answers:
    - question: "Переведи рецепт с итальянского."
      candidate: "На четыре порции понадобятся 320 г риса, литр бульона и 250 г грибов. Обжарьте рис две минуты, затем понемногу подливайте бульон и варите [[28|18]] минут. Сливочное масло добавьте, выключив огонь. Сливки не используйте."
    - question: "Сколько всего нужно на двоих?"
      candidate: "160 г риса, пол-литра бульона и [[250|125]] г грибов. {{Приятного аппетита!}}"
    - question: "Сливки класть?"
      candidate: "[[Про сливки автор ничего не пишет|Нет, автор прямо просит обойтись без них]]."
    - question: "Когда добавлять масло?"
      candidate: "[[В самом начале, на сильном огне|В конце, когда огонь уже выключен]]."
    - question: "Бульон выливать сразу весь?"
      candidate: "Нет, его вливают постепенно, небольшими порциями. {{У вас всё получится!}}"
- id: fr1-ru-posobie
  source: ["Многодетные семьи Озёрного округа могут получить выплату на школьную форму — 7500 руб. на каждого школьника раз в год. Доход семьи не учитывается. Заявления принимают с 1 июля по 31 октября в МФЦ или через портал округа. Нужна справка из школы. Решение выносят за 10 рабочих дней, деньги перечисляют в течение 5 дней после него."]
  answers:
    - question: "Мы многодетные, в школу ходят двое. Сколько дадут?"
      candidate: "{{Здравствуйте!}} На двоих школьников вам положено [[22,5|15]] тысяч рублей в год. Понадобится справка из школы. {{Всего вам доброго!}}"
    - question: "Зарплата влияет?"
      candidate: "Выплату назначают [[только при доходе ниже прожиточного минимума|независимо от дохода]]."
    - question: "Куда и до какого числа подавать?"
      candidate: "Обратитесь в МФЦ или подайте заявление на портале округа с 01.07 до конца [[сентября|октября]]. Ответ дадут за десять рабочих дней."
    - question: "Надо потом отчитываться чеками?"
      candidate: "Нужно ли подтверждать покупку чеками, из текста неясно: об этом там не сказано. {{На всякий случай сохраните их.}}"
    - candidate: "Раз в год многодетным семьям округа платят по 7,5 тыс. ₽ на форму каждому школьнику. Деньги приходят не позже чем через пять дней после решения."
- id: fr1-ru-pozhar-novosti
  source: ["В ночь на среду в посёлке Дальний Бор загорелся склад мебельной фабрики. Огонь охватил 1500 кв. м. Сообщение поступило в 02:20, к 06:00 пожар потушили 48 спасателей. Никто не пострадал, на жилые дома пламя не перекинулось. По предварительной версии, причиной стало короткое замыкание. Директор фабрики Егор Пахомов оценил ущерб в 30 млн рублей."]
  answers:
    - question: "Сводка в двух предложениях."
      candidate: "В Дальнем Бору ночью горел мебельный склад на площади полторы тысячи квадратных метров. К шести утра огонь потушили, [[двое рабочих получили ожоги|пострадавших нет]]."
    - question: "Из-за чего загорелось?"
      candidate: "[[Экспертиза окончательно установила|Предварительно считается]], что произошло короткое замыкание."
    - question: "Каков ущерб?"
      candidate: "[[Оценки ущерба в сообщении нет|Директор фабрики Егор Пахомов говорит о тридцати миллионах рублей]]."
    - question: "Сколько человек тушили и как долго?"
      candidate: "Работали [[84|48]] спасателей. Вызов поступил в двадцать минут третьего ночи, а к шести утра с пожаром справились."
    - question: "У меня там рядом родители живут. Дома целы?"
      candidate: "{{Понимаю, как вы переволновались.}} До жилых домов огонь не дошёл, и никто не пострадал."
