# German. This translation is model-written, and no native speaker has checked it.
#
# the game = das 24-Spiel; make 24 = Mach 24
# hand = Aufgabe (the cards of one puzzle)
# card = Karte
# deal = Karten geben
# target = Zielzahl
# round = Runde
# match = Match
# race = Wettrennen
# quiz = Quiz
# knockout = Knockout
# duel = Duell
# sprint = Sprint
# practice = Training
# daily = Tagesrätsel; everyone's daily = globales Tagesrätsel
# streak = Serie
# hint = Tipp
# keypad = Tastenfeld
# lobby = Lobby
# host = Spielleitung
# leaderboard, board = Rangliste
# season = Saison
# rating = Wertung
# record = Statistik
# pattern = Muster
# level = Stufe
# lesson = Stunde; term = Halbjahr
# server = Server
# channel = Kanal
# thread = Thread
# role = Rolle
# moderator = Mod
# form of address = du; a player is a Person wherever a gender would show

language-name = Deutsch

## Words

name-any = Beliebig
name-easy = Leicht
name-medium = Mittel
name-hard = Schwer
name-expert = Profi
name-race = Wettrennen: Die erste richtige Antwort gewinnt
name-quiz = Quiz: Alle antworten privat
name-knockout = Knockout: Wer eine Aufgabe nicht löst, ist raus
name-classroom = Unterricht
name-classic = Klassisch
name-weekly = Jede Woche
name-monthly = Jeden Monat
name-manual = Nur mit /admin season
name-monday = Montag
name-tuesday = Dienstag
name-wednesday = Mittwoch
name-thursday = Donnerstag
name-friday = Freitag
name-saturday = Samstag
name-sunday = Sonntag
name-a4 = A4
name-letter = US-Letter
name-points = Punkte
name-wins = Siege
name-fastest = Schnellste Lösung
name-streak = Tagesrätsel-Serie
name-rating = Duellwertung
name-daily = Zeiten im heutigen Tagesrätsel
name-sprint = Bester Sprint
name-3x8 = 3 × 8
name-4x6 = 4 × 6
name-2x12 = 2 × 12
name-product = Ein Produkt plus oder minus den Rest
name-sum = Plus und Minus
name-quotient = Division am Schluss
name-fractions = Brüche
name-today = Heute
name-week = Diese Woche
name-season = Diese Saison
name-all = Insgesamt
name-view = Kanal anzeigen
name-send = Nachrichten senden
name-threads = Nachrichten in Threads senden
name-embed = Links einbetten
name-attach = Dateien anhängen
name-react = Reaktionen hinzufügen
name-history = Nachrichtenverlauf anzeigen
name-connect = Verbinden
name-manage = Nachrichten verwalten

word-comma = {", "}
word-decimal-mark = {","}
word-date = { $day }.{ $month }.{ $year }
word-labelled = { $label }: { $value }
word-more = und { $count } weitere
word-nobody = Ehemaliges Mitglied
word-points = { $count } { $count ->
        [one] Punkt
       *[other] Punkte
    }
word-wins = { $count } { $count ->
        [one] Sieg
       *[other] Siege
    }
word-days = { $count } { $count ->
        [one] Tag
       *[other] Tage
    }
word-hands = { $count } { $count ->
        [one] Aufgabe
       *[other] Aufgaben
    }
word-players = { $count } { $count ->
        [one] Person
       *[other] Personen
    }
word-hints = { $count } { $count ->
        [one] Tipp
       *[other] Tipps
    }
word-percent = { $percent } %
word-round = Runde { $number }
word-hand = Aufgabe { $number }
word-season = Saison { $number }
time-seconds = { $seconds } s
time-whole-minutes = { $minutes } min
time-minutes = { $minutes } min { $seconds } s
time-hours = { $hours } h { $minutes } min

## Buttons and the form

button-answer = Antworten
button-keypad = Tastenfeld
button-undo = Rückgängig
button-start-over = Von vorn
button-deal = Karten geben
button-start = Start
button-skip = Überspringen
button-new-sprint = Neuer Sprint
button-challenge = Herausfordern
button-take-challenge = Nachspielen
button-take-back = Zurücknehmen
button-join = Mitspielen
button-leave = Verlassen
button-reveal = Auflösen
button-pause = Pause
button-go-on = Fortsetzen
button-report = Bericht
button-replay = Schwerste wiederholen
button-hint = Tipp
button-claim = Keine Lösung
button-give-up = Aufgeben
button-resume = Weiterspielen
button-next-hand = Nächste Aufgabe
button-another-way = Anderer Weg
button-drill = Üben: { $pattern }
button-rematch = Revanche
button-accept = Annehmen
button-decline = Ablehnen
button-previous = Zurück
button-next = Weiter
button-share = Teilen
button-daily = Zum Tagesrätsel
button-cancel = Abbrechen
button-season = Saison starten
button-try-again = Erneut versuchen
button-void = Runde annullieren
button-clear = Ergebnisse löschen
button-export = Daten exportieren
button-delete = Daten löschen
button-delete-confirm = Endgültig löschen
button-all-settings = Alle Einstellungen
button-whole-server = Ganzer Server
button-reset = Zurücksetzen
button-on = An
button-off = Aus
button-more = Mehr Optionen
button-no-role = Keine Rolle
button-inherit = Wie Server
button-default = Standard
button-switch-off = Ausschalten
menu-board = Rangliste wählen
menu-period = Zeitraum wählen
menu-rule = Regel ändern
menu-setting = Servereinstellung ändern
menu-channel = Regeln eines anderen Kanals anzeigen
menu-remove = Spielleitung: jemanden entfernen oder wieder zulassen
form-title = Mach { $target } aus { $hand }
form-label = Deine Antwort
form-placeholder = Jede Karte einmal, mit + - * / und Klammern
form-range = Von { $min } bis { $max }
keypad-how = Wähle Karte, Rechenzeichen, Karte.
keypad-zero = ⚠️ Durch null kann man nicht teilen.
keypad-card-first = Wähle zuerst eine Karte.
keypad-won = 🏆 Diese Aufgabe geht an **{ $name }**.
keypad-over = Diese Runde ist vorbei.
keypad-solved = ✅ Du hast die Aufgabe gelöst.
keypad-waiting = ✅ Du hast die Aufgabe gelöst. Die anderen rechnen noch, die Runde endet { $when }.
keypad-finish = Du kannst noch fertig rechnen, aber ohne Punkte.
keypad-last-call-cancel = Noch nicht angefangen? Drück eine Taste, dann gilt die volle Zeit.

## A deal

deal-heading = Mach { $target } aus { $hand }
deal-picture = Spielkarten: { $hand }
deal-match = Aufgabe { $hand } von { $hands }
deal-quiz = Quiz: Aufgabe { $hand } von { $hands }
deal-knockout = Knockout: Aufgabe { $hand }
deal-duel = Duell: { $first } gegen { $second }, Aufgabe { $hand }
deal-unranked = Ohne Punkte
deal-ends = ⏱️ Endet { $when }
deal-last-call = ⏳ **Letzte Chance!** Endet { $when }
deal-last-call-cancel = Noch nicht angefangen? Drück **Tastenfeld**, dann gilt die volle Zeit.
deal-last-call-final = ⏳ **Letzte Chance!** Das Spiel endet { $when }
deal-answered = ✍️ { $count } { $count ->
        [one] Person hat
       *[other] Personen haben
    } geantwortet
deal-answered-of = ✍️ Geantwortet: { $answered } von { $players }
deal-rule = Nutze jede Karte einmal, mit + − × ÷.
deal-type = Antworte im Chat oder per Tastenfeld.
deal-use-button =
    Nutze „Tastenfeld“, „Antworten“ oder /answer:
    Ich kann keine Chatnachrichten lesen.
deal-privately =
    Antworte privat: „Tastenfeld“ oder „Antworten“.
    Jede richtige Antwort bringt Punkte.
deal-or-out =
    Antworte privat: „Tastenfeld“ oder „Antworten“.
    Schaffst du es nicht rechtzeitig, bist du raus.
deal-visiting =
    Nutze „Tastenfeld“, „Antworten“ oder /answer.
    In diesem Chat sehe ich keine Nachrichten.
deal-powers = Auch Potenzen und Fakultäten sind erlaubt.
deal-hints = Ein Tipp kostet Punkte.
deal-off-the-boards = Die Punkte zählen im Match, nicht für die Rangliste.
deal-claims =
    Vielleicht gibt es keine Lösung.
    Wer das zu Unrecht sagt, verliert { $points } Punkte.
deal-lacking = Mir fehlen hier Berechtigungen ({ $permissions }). Darum { $without ->
        [picture] gibt es kein Bild
        [reactions] markiere ich Antworten im Chat nicht
       *[both] gibt es kein Bild, und ich markiere Antworten im Chat nicht
    }.

## Verdicts and hints

verdict-right = ✅ Richtig!
verdict-right-quiz =
    ✅ Richtig!
    Aufgelöst wird am Ende der Runde.
verdict-for-fun =
    ✅ Richtig!
    Du bist raus, also gibt es keine Punkte.
verdict-behind = Du liegst { $margin } hinter Platz 1.
verdict-beaten =
    ✅ Richtig, aber zu spät für Punkte.
    🏆 **{ $name }** war { $margin } schneller.
verdict-delayed =
    ✅ Richtig, aber es kam zu spät bei mir an.
    🏆 Diese Aufgabe geht an **{ $name }**.
verdict-late = ✅ Richtig, aber die Runde war schon vorbei.
verdict-late-typed = **{ $name }**, das stimmt, aber die Runde war schon vorbei.
verdict-claim-wrong = ❌ Doch, es gibt eine Lösung. Du bist für diese Runde raus{ $points ->
        [0] {""}
        [one] {" "}und verlierst { $points } Punkt
       *[other] {" "}und verlierst { $points } Punkte
    }.
verdict-chat = Das sieht nicht nach einer Antwort aus. Nutze jede Karte einmal, mit + − × ÷ und Klammern.
verdict-aloud = Antworten im Chat zählen hier nicht. Schick deine privat über **Tastenfeld** oder **Antworten**.
verdict-removed = { $name }, ich habe deine Nachricht gelöscht, weil sie die Lösung verraten hat. Wenn du mitspielst, schick die Lösung über **Tastenfeld** oder **Antworten**, dann zählt sie.
verdict-steps = Schreib alle Schritte in eine Nachricht, mit Kommas dazwischen, oder drück **Tastenfeld**.
verdict-hint-button = Drück **Tipp** unter den Karten. Den Tipp siehst nur du.
verdict-give-up-button = Zum Überspringen drück **Aufgeben** unter den Karten.
verdict-skip-button = Für eine andere Aufgabe drück **Überspringen** unter dem Tastenfeld.

mistake-value = Das ergibt { $value }, nicht { $target }.
mistake-reading = Ich lese das als { $reading }, und das ergibt { $value }, nicht { $target }.
mistake-left-out = { $count ->
        [one] Eine { $cards } fehlt noch
       *[other] Diese Karten fehlen noch: { $cards }
    }.
mistake-overused = Du hast die { $card } { $used ->
        [2] zweimal
        [3] dreimal
        [4] viermal
       *[other] { $used }-mal
    } benutzt, es gibt sie aber nur { $dealt ->
        [1] einmal
        [2] zweimal
        [3] dreimal
       *[other] { $dealt }-mal
    }.
mistake-not-dealt = Unter den Karten ist keine { $number }.
mistake-reused = Du hast { $number } einmal ausgerechnet, aber zweimal benutzt.
mistake-false-step = { $step } ergibt { $value }, nicht { $claimed }.
mistake-zero = Da wird durch null geteilt.
mistake-power = Potenzen sind in diesem Spiel nicht erlaubt.
mistake-factorial = Fakultäten sind in diesem Spiel nicht erlaubt.
mistake-decimal = Aus Karten darfst du keine Kommazahlen oder gemischten Zahlen bilden. Nimm sie, wie sie sind, und runde Brüche nicht.
mistake-floor = Hier wird exakt geteilt, Abrunden mit // gibt es nicht.
mistake-operation = Diese Rechenart gibt es in diesem Spiel nicht.
mistake-inexact = Eine Wurzel muss aufgehen, und eine Fakultät braucht eine ganze Zahl ab 0.
mistake-unreadable = Das kann ich nicht lesen: Da fehlt wohl eine Zahl oder ein Rechenzeichen.
mistake-too-large = Da werden mir die Zahlen zu groß.
mistake-too-deep = Das sind zu viele Klammern ineinander.
mistake-too-long = Das ist mir zu lang. Schick nur die Antwort.
mistake-guesses = Bitte immer nur eine Antwort.

hint-last = Der letzte Schritt ist { $step }.
hint-first = Fang mit { $step } an.
hint-worth = Die Aufgabe bringt dir jetzt noch { $points } Punkte.
hint-delay = Für Tipps bekommst du { $time } Strafzeit.
hint-more = Der nächste Tipp verrät den ersten Schritt.

## Results

result-win = 🏆 **{ $name }** gewinnt in { $time }
result-claim = 🏆 **{ $name }** sagt nach { $time } „Keine Lösung“ und hat recht
result-points = +{ $points } { $points ->
        [one] Punkt
       *[other] Punkte
    }
result-capped = { $points } davon { $points ->
        [one] liegt über dem Tageslimit und zählt
       *[other] liegen über dem Tageslimit und zählen
    } nicht für die Rangliste
result-solo-capped = { $points } davon { $points ->
        [one] liegt über dem Tageslimit für allein gespielte Aufgaben und zählt
       *[other] liegen über dem Tageslimit für allein gespielte Aufgaben und zählen
    } nicht für die Rangliste
result-close = 🥈 **{ $name }** lag { $margin } dahinter
result-behind = **{ $name }** lag { $margin } dahinter
result-repeat = Eine wortgleiche Antwort zählt nur innerhalb von 1 s.
result-penalty = Zu Unrecht „Keine Lösung“ gesagt: { $names }
result-timeout = ⏰ Die Zeit ist um!
result-given-up = 🏳️ Diese Aufgabe wurde übersprungen.
result-unsolved = 🏳️ Die hat niemand geknackt.
result-withdrawn = 🙊 Die Lösung wurde von { $names } verraten, darum gibt es eine neue Aufgabe.
result-spoiled = 🙊 Gespoilert: Eine Lösung stand im Kanal.
result-spoiled-by = 🙊 Aus dem Publikum gespoilert von { $names }.
result-quiz = 📝 { $right } von { $players } richtig:
result-no-solution = Keine Lösung
result-solution = Eine Lösung: { $solution }
result-another = So geht es auch: { $solution }
result-impossible = Diese Aufgabe hat keine Lösung.
result-concealed = Diese Aufgabe wird gerade auch woanders gespielt, darum zeige ich keine Lösung.
result-count = { $count } { $count ->
        [one] Lösung
       *[other] Lösungen
    }
result-score = Spielstand: { $scores }
result-hands = Gewonnene Aufgaben: { $scores }
result-next = Nächste Aufgabe { $when }.
result-paused = ⏸️ Pause, bis die Spielleitung fortsetzt, höchstens eine Stunde.
result-out = 💥 Raus: { $names }
result-outage = ⚠️ Ich war in dieser Runde zeitweise nicht erreichbar. Tut mir leid!
result-outage-nobody-out = ⚠️ Ich war in dieser Runde zeitweise nicht erreichbar, darum scheidet niemand aus. Tut mir leid!
result-nobody-out = Niemand scheidet aus.
result-left = Noch { $count } dabei: { $names }
result-left-count = Noch dabei: { $players }

finale-match = 🏁 **Das Match ist vorbei**
finale-last-standing = 👑 **Nur { $name } ist noch übrig und gewinnt**
finale-average = { $points } im Schnitt
finale-best = Die Besten:
finale-idle = 💤 **Zwei Aufgaben lang hat niemand mitgespielt, darum ist Schluss**
finale-stopped = ⏹️ **Das Spiel wurde beendet**
finale-broken = ⚠️ **Das Spiel wurde abgebrochen, weil die Karten gelöscht wurden oder sich nicht anzeigen ließen**
finale-no-score = Niemand hat gepunktet.
finale-duel = ⚔️ **{ $winner }** gewinnt das Duell gegen **{ $loser }**!
finale-forfeit = ⚔️ **{ $loser }** gibt auf, **{ $winner }** gewinnt das Duell!
finale-draw = Niemand gewinnt das Duell, die Wertungen bleiben gleich.
finale-unplayed = Es gab noch keine Aufgabe, darum bleiben die Wertungen gleich.
finale-disturbed = Das Duell brach ab, bevor jemand zwei Siege hatte. Die Wertungen bleiben gleich.
finale-outage = Ich war im Duell zeitweise nicht erreichbar, und seitdem haben nicht beide geantwortet. Die Wertungen bleiben gleich.
finale-too-often = Die beiden hatten heute schon { $count } gewertete Duelle, darum bleiben die Wertungen gleich.
finale-ratings =
    { $winner } { $high } (+{ $moved })
    { $loser } { $low } (−{ $moved })
finale-season = 🏁 **Saison { $number } ist vorbei**
finale-next-season = Jetzt beginnt Saison { $number }.
crown-given = 👑 { $role } geht an **{ $names }**
crown-passed-over = { $names } { $count ->
        [one] hat den Server verlassen und geht
       *[other] haben den Server verlassen und gehen
    } leer aus.
crown-unclaimed = 👑 Die Besten aus Saison { $season } haben alle den Server verlassen, darum wird { $role } nicht neu vergeben.
crown-failed = ⚠️ Ich konnte die Champion-Rolle für Saison { $season } nicht vergeben und habe sie niemandem entzogen.
    {"**"}Für Admins:** { $reason }
crown-partly = ⚠️ Ich konnte sie nicht allen Punktgleichen geben.
    {"**"}Für Admins:** { $reason }
crown-unreturned = ⚠️ Ich konnte die Rolle dem letzten Champion nicht entziehen.
    {"**"}Für Admins:** { $reason }
crown-again = Ich versuche es noch einmal und gebe dann Bescheid.
crown-reason-given = Hat Saison { $season } im 24-Spiel gewonnen
crown-reason-earlier = Hat eine Saison im 24-Spiel gewonnen
crown-reason-taken = Nicht mehr Champion im 24-Spiel

## Lobbies, and a host's report

lobby-race = Wettrennen über { $hands }
lobby-quiz = Quiz über { $hands }
lobby-knockout = Knockout über höchstens { $hands }
lobby-teams = { $count } Teams
lobby-rule-knockout = Wer eine Aufgabe nicht löst, ist raus.
lobby-rule-teams = Für jedes Team zählt sein Punkteschnitt.
lobby-players = Dabei ({ $count }) { $names }
lobby-waits =
    Spielleitung oder Mod muss „Start“ drücken.
    Sonst schließt die Lobby { $when }.
lobby-starts = ⏱️ Beginnt { $when }
lobby-first-hand = 🚦 Macht euch bereit! Erste Aufgabe { $when }.
lobby-closed = Diese Lobby wurde ohne Match geschlossen.
lobby-late = Du bist dabei! Steig gleich bei der laufenden Aufgabe ein.
lobby-listed = Das Match ist im Kanal gepostet. Diese Aufgabenliste siehst nur du:
    { $hands }
lobby-no-lesson = Ein Wettrennen zählt nicht für den Halbjahresbericht. Nimm für den Unterricht `mode:quiz` dazu.
lobby-will-pause = ⏸️ **{ $name }** legt nach dieser Aufgabe eine Pause ein.
lobby-paused = ⏸️ **{ $name }** hat das Match für höchstens eine Stunde pausiert.
lobby-goes-on = ▶️ Das Match läuft nach dieser Aufgabe weiter.
lobby-team = { $number ->
        [1] 🔴 Team Rot
        [2] 🔵 Team Blau
        [3] 🟢 Team Grün
       *[4] 🟡 Team Gelb
    }
report-title =
    ## Bericht
    { $count } { $count ->
        [one] Person
       *[other] Personen
    } · { $hands } · { $percent } % gelöst
report-hardest = Schwerste Aufgaben
report-hand = Aufgabe { $number } ({ $cards }): { $solved } von { $players }
report-help = Brauchen vielleicht Hilfe
report-silent = Nie geantwortet
report-file = In den Dateien stehen alle Ergebnisse nach Person und Aufgabe.
report-concealed = Eine dieser Aufgaben wird gerade gespielt, darum fehlen ihre Antworten. Frag später noch einmal.
report-workbook = Hier ist derselbe Bericht für Excel und andere Tabellenprogramme.
term-title = ## Halbjahresbericht
term-lessons = { $count } { $count ->
        [one] Unterrichtsstunde
       *[other] Unterrichtsstunden
    }
term-pupils = { $count } { $count ->
        [one] Person
       *[other] Lernende
    }
term-solved = { $share } gelöst
term-by-lesson = Letzte Unterrichtsstunden
term-by-pattern = Lösungsmuster, niedrigste Quote zuerst
term-other-hands = Andere Aufgaben
term-improved = Verbessert
term-slipping = Nachgelassen
term-each = Alle Lernenden in den letzten Unterrichtsstunden
term-file = Die Stunden sind unterschiedlich schwer. Ein Trend ist also nur ein Anlass, genauer hinzusehen.
    Die Dateien enthalten alle Lernenden, Stunden und Muster.
term-workbook = Diese Arbeitsmappe zeigt die Lösungsquote aller Lernenden nach Stunde und nach Muster.
sheet-report = Bericht
sheet-by-lesson = Nach Stunde
sheet-by-pattern = Nach Muster
column-name = Name
column-id = Discord-ID
column-team = Team
column-hand = Aufgabe
column-cards = Karten
column-result = Ergebnis
column-answer = Antwort
column-tries = Versuche
column-seconds = Sekunden
column-hints = Tipps
column-points = Punkte
column-date = Datum
column-level = Stufe
column-hands = Aufgaben
column-solved = Gelöst
column-share = Lösungsquote
column-trend = Trend
cell-right = richtig
cell-wrong = falsch
cell-out = ausgeschieden
cell-no-answer = keine Antwort
worksheet-title = Mach { $target }
worksheet-rule = Erreiche jeweils { $target }. Nutze jede Karte einmal, mit + − × ÷ und Klammern.
worksheet-name = Name
worksheet-date = Datum
worksheet-example = Beispiel mit { $hand }:  { $steps }
worksheet-example-whole = In einer Zeile:  { $answer }
worksheet-fractions = mit Brüchen
worksheet-others = { $count ->
        [0] einzige Lösung
        [one] 1 weitere Lösung
       *[other] { $count } weitere Lösungen
    }
# These two are not translated. They name the font that suits this language, and the Debian package that has it.
worksheet-font = Noto Sans
worksheet-font-package = fonts-noto-core
worksheet-answers = Lösungen
worksheet-footer = make24 · Seed { $seed }
worksheet-ready = Hier ist dein Arbeitsblatt ({ $hands }) zum Drucken oder Posten. Es enthält keine Lösungen.
worksheet-again = Mit denselben Optionen und `seed:{ $seed }` bekommst du dasselbe Blatt noch einmal, bis auf Aufgaben, die gerade gespielt werden.
worksheet-key = Hier ist das Lösungsblatt, nur für dich.
worksheet-in-english = Das Blatt ist auf Englisch, weil keine Schrift für deine Sprache installiert ist. `make24 doctor` nennt das Paket.
worksheet-without-title = Dein Titel fehlt, weil ich manche seiner Zeichen nicht drucken kann.
worksheet-saved = { $hands } in { $file } gespeichert.
worksheet-key-saved = Lösungsblatt in { $file } gespeichert.
worksheet-seed = Der Seed ist { $seed }.
worksheet-same-file = Das Lösungsblatt braucht eine eigene Datei, aber beide heißen { $file }.
worksheet-in-the-way = { $file } existiert schon und ist kein PDF. Die Datei bleibt unverändert.

## Duels, stopping and giving up

duel-challenge = ⚔️ { $opponent }, **{ $challenger }** fordert dich zum Duell: Wer zuerst { $wins } Aufgaben holt, gewinnt. Die Herausforderung verfällt { $when }.
duel-open = ⚔️ **{ $challenger }** nimmt es mit allen auf: Wer zuerst { $wins } Aufgaben holt, gewinnt das Duell. Die Herausforderung verfällt { $when }.
duel-open-lapsed = Die Herausforderung von **{ $challenger }** gilt nicht mehr.
duel-accepted = ⚔️ **{ $opponent }** nimmt die Herausforderung von **{ $challenger }** an. Wer zuerst { $wins } Aufgaben holt, gewinnt. Macht euch bereit!
duel-declined = **{ $opponent }** hat die Herausforderung von **{ $challenger }** abgelehnt.
duel-lapsed = Die Herausforderung von **{ $challenger }** an **{ $opponent }** gilt nicht mehr.
stop-done = Das Spiel wird beendet.
stop-after-hand = Das Spiel endet { $when }, nach dieser Aufgabe.
stop-forfeit = Du hast das Duell aufgegeben.
stop-vote = Alles klar. Die Runde endet, wenn noch { $count ->
        [one] eine Person aufgibt
       *[other] { $count } Personen aufgeben
    }. Bis dahin kannst du weiter antworten.
stop-vote-last = Alles klar. Bis zum Ende der Runde kannst du weiter antworten.

## The daily

daily-title = Tagesrätsel vom { $date }
daily-title-everyone = Globales Tagesrätsel vom { $date }
daily-invitation =
    Eine Aufgabe, gegen die Uhr.
    Deine Zeit läuft, sobald du **Start** drückst.
daily-open =
    ⏱️ Du hast { $started } angefangen
    Der Tag endet { $ends }
daily-tries = Fehlversuche kosten nichts.
daily-hint = Ein Tipp kostet eine Minute und Punkte.
daily-hint-everyone = Ein Tipp kostet eine Minute.
daily-solved =
    ✅ Gelöst in { $time }
    { $answer }
daily-given-up = 🏳️ Diesmal hast du aufgegeben.
daily-rank = Heute Platz { $rank }
daily-streak = 🔥 Serie: { $days }
daily-next = Das nächste Tagesrätsel kommt { $when }.
daily-shared = 🃏 **{ $name }** hat das { $whose ->
        [everyone] globale Tagesrätsel
       *[server] Tagesrätsel
    } vom { $date } in { $time } gelöst
daily-shared-given-up = 🃏 **{ $name }** hat sich am { $whose ->
        [everyone] globalen Tagesrätsel
       *[server] Tagesrätsel
    } vom { $date } die Zähne ausgebissen
daily-announce =
    🃏 **Das Tagesrätsel vom { $date } ist da.**
    Deine Zeit läuft erst, wenn du bereit bist.
daily-server-streak = 🔥 Serie dieses Servers: { $days }
daily-solution =
    Die Aufgabe von gestern war { $hand }:
    { $solution }
daily-yesterday = Die Bestzeiten von gestern:
daily-yesterday-count = { $count } { $count ->
        [one] Person hat
       *[other] Personen haben
    } die Aufgabe von gestern gelöst.
daily-yesterday-none = Niemand hat die Aufgabe von gestern gelöst.
daily-aloud = **{ $name }**, das Tagesrätsel wird privat beantwortet, damit niemand gespoilert wird. Bitte lösch deine Nachricht und antworte über den Button unten.

## Solo play

sprint-title = ## 🏃 Sprint
sprint-rules =
    Löse so viele Aufgaben, wie du kannst.
    Du hast { $start } s. Es wird immer schwerer.
    Lösen bringt { $bonus } s, Überspringen kostet { $cost } s.
    Ein Sprint dauert höchstens zehn Minuten.
sprint-own-range = Nur Sprints mit 1 bis 13 zählen für die Rangliste.
sprint-score = Gelöst: **{ $count }**
sprint-move-solved = ✅ Richtig! +{ $seconds } s
sprint-move-at-limit = ✅ Richtig! Mehr Zeit geht nicht.
sprint-move-skipped = ⏭️ Übersprungen. −{ $seconds } s
sprint-over = ## 🏁 Du hast { $hands } gelöst
sprint-outage = ⚠️ Ich war in diesem Sprint etwa { $seconds } s nicht erreichbar, darum hattest du weniger Zeit. Tut mir leid!
sprint-record = 🎉 Das ist dein Rekord!
sprint-best = Dein Rekord: { $hands }
sprint-skipped = **Nicht gelöst**
sprint-concealed = wird gerade woanders gespielt
sprint-not-ranked = Eine Herausforderung zählt nicht für die Rangliste.
sprint-challenge =
    🏃 **{ $name }** hat im Sprint { $hands } gelöst.
    Schaffst du mehr? Gleiche Aufgaben, ein Versuch.
practice-range = Deine Karten im Solospiel: { $min } bis { $max }
practice-drill = Gesucht: { $pattern }
practice-unfinished = Die Aufgabe bleibt, bis du sie löst oder aufgibst.
practice-return = Die hast du neulich nicht geschafft. Sie wird nicht gewertet.
practice-repeat = Es gibt keine neue Aufgabe mehr, darum wird diese nicht gewertet.
practice-solved = ✅ Du hast { $hand } in { $time } gelöst
practice-pattern = Muster: { $pattern }
practice-missed = 🏳️ Du hast bei { $hand } aufgegeben
practice-rating = Trainingswertung: **{ $rating }**
practice-provisional = Trainingswertung: **{ $rating }** (vorläufig)
practice-unrated = Deine Wertung bleibt gleich.
practice-comes-back = Diese Aufgabe kommt { $when } wieder.
practice-halved = Mit Tipp zählt die Lösung nur halb.
practice-given-a-step = Ich habe dir einen Schritt verraten, darum gilt die Aufgabe als nicht gelöst.
coach-check-cost = **Tipp** prüft deine Schritte. Die Lösung zählt dann nur halb,
    deine Wertung kann also sogar sinken.
coach-nothing-to-check = Noch nichts zu prüfen: Dieser Tipp kostet nichts.
coach-on-track = 👍 So kommst du noch auf 24.
coach-undo = So wird es keine 24 mehr. Mach { $count ->
        [one] den letzten Schritt
       *[other] { $count } Schritte
    } rückgängig.
coach-undone = ↩️ Ich habe { $count ->
        [one] den letzten Schritt
       *[other] { $count } Schritte
    } rückgängig gemacht.
coach-step = Als Nächstes: { $step }
coach-again = Drück noch mal **Tipp** für den nächsten Schritt.
coach-again-rated =
    Drück noch mal **Tipp** für den nächsten Schritt.
    Die Aufgabe gilt dann als nicht gelöst und kommt wieder.
coach-again-unrated =
    Drück noch mal **Tipp** für den nächsten Schritt.
    Die Aufgabe kommt dann wieder.
coach-counts-as-missed = Die Aufgabe gilt als nicht gelöst und kommt wieder.
give-up-daily = **Beim Tagesrätsel aufgeben?**
    Es gibt keinen zweiten Versuch.
give-up-streak = **Beim Tagesrätsel aufgeben?**
    Damit reißt deine Serie ({ $days }).
give-up-rating = **Aufgeben und eine Lösung ansehen?**
    Das kostet { $count } { $count ->
        [one] Wertungspunkt
       *[other] Wertungspunkte
    }.
way-factors = Steuere { $step } an. Finde oder bilde die eine Zahl, und mach die andere aus den übrigen Karten.
way-factors-dealt = Zwei Karten reichen dafür schon: { $step }.
way-product = Der Trick ist ein Produkt: { $step }. Mit dem Rest schließt du die Lücke zur 24.
way-two-products = Bilde zwei Produkte, deren Summe oder Differenz 24 ist: { $first } und { $second }.
way-sum = Plus und Minus reichen, um auf 24 zu kommen.
way-sum-of-quotients = Teile, um eine kleinere Zahl zu bekommen, und komm dann mit Plus oder Minus auf 24.
way-quotient = Bilde ein Vielfaches von 24, hier { $multiple }, und teile es durch { $divisor }.
way-fraction = Steuere { $step } an. Leg die ganze Zahl beiseite und bilde den Bruch aus den anderen Karten.
way-pair = { $step } ergibt die 1, die du brauchst. Das klappt mit jedem Paar.
way-spare-zero = { $step } ergibt 0, diese Karten heben sich also auf.
way-spare-one = { $step } ergibt 1, und mal 1 oder durch 1 ändert nichts.
way-spare-card = Eine übrige 1 wirst du leicht los: Mal 1 oder durch 1 ändert nichts.

## Solutions

solve-count = Mit { $hand } gibt es { $count ->
        [one] genau einen Weg
       *[other] { $count } verschiedene Wege
    } zur { $target }.
solve-difficulty = Schwierigkeit: { $level }, mit Übung in etwa { $time } lösbar.
solve-steps = Der einfachste Weg, Schritt für Schritt:
solve-none = Aus { $hand } wird keine { $target }: Es gibt keine Lösung.
solve-none-classic = Nur mit + − × ÷ wird aus { $hand } keine { $target }.
solve-powers = Mit Potenzen und Fakultäten: { $solution }
solve-powers-none = Mit Potenzen und Fakultäten hat meine begrenzte Suche nichts gefunden, es kann aber einen Weg geben.
solve-powers-out-of-budget = Die Suche mit Potenzen und Fakultäten musste ich vorzeitig abbrechen. Gut möglich, dass es einen Weg gibt.
solve-nearest = Am nächsten dran: { $nearest }.
solve-page = Seite { $page } von { $pages }

## Boards and records

board-empty = Diese Rangliste ist noch leer. Leg mit { $command } los!
board-absent = Du stehst noch nicht in dieser Rangliste.
board-page = Seite { $page }
board-one-period = Diese Rangliste hat nur einen Zeitraum: { $period }.
stats-none = **{ $name }** hat hier noch nicht um Punkte gespielt.
stats-no-solo = **{ $name }** hat noch keine Solostatistik. Los geht es mit `/daily`, `/practice` oder `/sprint`.
stats-total = { $solved } von { $rounds } { $rounds ->
        [one] Aufgabe
       *[other] Aufgaben
    } gelöst
stats-accuracy = Trefferquote: { $percent } % ({ $right } von { $answers } { $answers ->
        [one] Antwort
       *[other] Antworten
    })
stats-best = Bestzeit: { $time }
stats-median = Mittlere Zeit (Median): { $time }
stats-level = { $level }: { $solved } von { $rounds }
stats-streak = Tagesrätsel-Serie: { $days } (Rekord: { $best })
stats-streak-over = Längste Tagesrätsel-Serie: { $best }
stats-own-streak = Serie im globalen Tagesrätsel: { $days } (Rekord: { $best })
stats-own-streak-over = Längste Serie im globalen Tagesrätsel: { $best }
stats-own-streak-none = Globales Tagesrätsel: gespielt, aber noch nicht gelöst
stats-dailies = Gelöste Tagesrätsel: { $count } · { $points }
stats-since = { $moved } seit { $date }
stats-strongest = Stärke: { $pattern } ({ $solved } von { $tried })
stats-weakest = Schwäche: { $pattern } ({ $solved } von { $tried })
stats-sprint = Bester Sprint: { $hands }
stats-sprint-with = Bester Sprint mit { $min } bis { $max }: { $hands }
stats-rating-chart = Das Diagramm zeigt den Verlauf der Trainingswertung.
stats-rating = Duellwertung: { $rating }
stats-rival = Gegen { $name }: { $won } gewonnen, { $lost } verloren
stats-chart = Das Diagramm zeigt für jede Woche den Median der Lösungszeit in Sekunden.

## Settings

config-saved = Gespeichert. Laufende Spiele behalten ihre Regeln.
config-reset = Alles steht wieder auf Standard. Die Ergebnisse bleiben erhalten.
config-reset-ask = Alle Einstellungen zurücksetzen? Das fällt weg:
config-reset-channel-ask = Die Regeln für { $channel } zurücksetzen? Das fällt weg:
config-reset-note = Die Ergebnisse bleiben erhalten. Das Zurücksetzen ist endgültig.
config-nothing-to-reset = Es gibt nichts zurückzusetzen.
config-unchanged = Alle Regeln waren schon so eingestellt.
config-already = Das war schon so eingestellt.
config-rules-here = Regeln in { $channel }
config-rules-server = Regeln für den Server
config-server = Servereinstellungen
config-range = Karten von { $min } bis { $max }
config-cards = { $count } Karten pro Aufgabe
config-target = Zielzahl { $number }
config-timer = { $seconds } Sekunden pro Aufgabe
config-difficulty = Schwierigkeit: { $level }
config-fractions = Aufgaben mit Brüchen: { $enabled }
config-powers = Potenzen und Fakultäten: { $enabled }
config-impossible = Unlösbare Aufgaben: { $enabled }
config-faces = A, J, Q und K auf den Karten: { $enabled }
config-hints = Tipps: { $enabled }
config-speed-bonus = Tempobonus im Quiz: { $enabled }
config-moderated = Nur Mods leiten Matches: { $enabled }
config-teacher-paced = Das Quiz wartet nach jeder Aufgabe: { $enabled }
config-private-records = Alle sehen nur die eigene Statistik: { $enabled }
config-on = an
config-off = aus
config-from-default = Standard
config-from-server = für den Server festgelegt
config-from-channel = für { $channel } festgelegt
config-overrides = Kanäle mit eigenen Regeln: { $channels }
config-hidden = In den Ranglisten ausgeblendet: { $players }
config-channels = { $list ->
        [except] Gespielt wird überall außer in: { $channels }
       *[only] Gespielt wird nur in: { $channels }
    }
config-channels-off = Gespielt wird in allen Kanälen
config-language = Sprache: { $language }
config-timezone = Zeitzone: { $zone }, dort ist es jetzt { $time }
config-daily = Das Tagesrätsel erscheint um { $time } in { $channel }{ $ping }{ $next }
config-pings = , mit Ping an { $role }
config-next = ; das nächste Mal { $when }
config-no-ping = ⚠️ Diese Rolle wird erst benachrichtigt, wenn alle sie erwähnen dürfen oder ich dort die Berechtigung habe, alle Rollen zu erwähnen.
config-daily-off = Das Tagesrätsel wird nicht angekündigt
config-cap = Tageslimit: { $points } pro Person
config-cap-off = Kein Tageslimit für Punkte
config-solo = Allein gespielte Aufgaben: höchstens { $points } pro Tag
config-solo-off = Kein Punktelimit für allein gespielte Aufgaben
config-schedule = { $kind }{ $level }, jeden { $day } um { $time } in { $channel }{ $ping }{ $next }
config-seasons = Automatischer Saisonwechsel in { $channel }: { $length }{ $next }
config-champion = Die Champion-Rolle ist { $role }
config-schedule-off = Kein wöchentliches Match
config-seasons-off = Saisonwechsel nur mit `/admin season`
config-champion-off = Keine Champion-Rolle
config-seen-elsewhere = ⚠️ Ergebnisse gelten für den ganzen Server und sind in anderen Kanälen weiter zu sehen. `/config private-records` ohne Kanal verbirgt sie überall.
config-kept-in = Diese Kanäle behalten ihre eigenen Regeln: { $channels }
config-match-barred = ⚠️ Das wöchentliche Match fällt aus, weil in { $channel } nicht gespielt werden darf. Verleg das Match oder gib den Kanal frei.
panel-applies-here = Eine Änderung gilt nur für { $channel }.
panel-applies-everywhere = Eine Änderung gilt für den ganzen Server.
panel-not-set = Nicht festgelegt
setting-range = Zahlenbereich
setting-cards = Karten pro Aufgabe
setting-target = Zielzahl
setting-timer = Zeit pro Aufgabe
setting-difficulty = Schwierigkeit
setting-fractions = Aufgaben mit Brüchen
setting-powers = Potenzen und Fakultäten
setting-impossible = Unlösbare Aufgaben
setting-faces = Bildkarten
setting-hints = Tipps
setting-speed-bonus = Tempobonus
setting-moderated = Nur Mods leiten Matches
setting-teacher-paced = Lehrkraft bestimmt das Tempo
setting-private-records = Private Statistiken
setting-channels = Spielkanäle
setting-language = Sprache
setting-timezone = Zeitzone
setting-daily = Tagesrätsel ankündigen
setting-cap = Tageslimit für Punkte
setting-solo = Allein erspielte Punkte
setting-schedule = Wöchentliches Match
setting-seasons = Saisons
setting-champion = Champion-Rolle
about-range = Karten über 13 erscheinen als Zahlenkarten.
about-cards = Im klassischen Spiel sind es vier.
about-target = Diese Zahl muss herauskommen.
about-timer = Ist die Zeit um, endet die Runde.
about-difficulty = Im Befehl lässt sich trotzdem eine andere Stufe wählen.
about-fractions = Manche Aufgaben, etwa 3 3 8 8, gehen nur mit einem Bruch als Zwischenergebnis.
about-powers = Antworten dürfen dann ^ und ! enthalten, wie in (1+1+1+1)!.
about-impossible = Etwa jede fünfte Aufgabe hat dann keine Lösung. Wer das zuerst sagt, gewinnt sie.
about-faces = Schalte das aus, um nur Zahlen zu zeigen.
about-hints = Das gilt für Runden und das Tagesrätsel. Im Training gibt es immer Tipps.
about-speed-bonus = Ohne ihn bringt im Quiz jede richtige Antwort gleich viel.
about-moderated = Alle anderen können dann keine Matches oder Duelle starten und deren Runden nicht vorzeitig beenden.
about-teacher-paced = Die nächste Aufgabe kommt erst, wenn die Spielleitung „Fortsetzen“ drückt.
about-private-records = Niemand sieht dann die Ergebnisse der anderen, und jedes Quiz zählt für den Halbjahresbericht.
about-channels = Für einen Thread gilt dasselbe wie für seinen Kanal.
about-language = Das gilt für öffentliche Nachrichten. Private bekommen alle in ihrer eigenen Sprache.
about-timezone = Tage und Wochen beginnen um Mitternacht in dieser Zeitzone.
about-daily = Ich kündige das Tagesrätsel jeden Tag in diesem Kanal an.
about-cap = Punkte über dem Limit zählen nicht für die Rangliste.
about-solo = Das gilt für Aufgaben, die sonst niemand geöffnet oder versucht hat.
about-schedule = Ich öffne jede Woche eine Lobby und starte das Match fünf Minuten später.
about-seasons = Eine Saison endet mit der Siegerehrung, die nächste beginnt mit leeren Ranglisten.
about-champion = Wer eine Saison gewinnt, bekommt diese Rolle.
part-min = Niedrigste Karte
part-max = Höchste Karte
part-count = Karten
part-number = Zielzahl
part-seconds = Sekunden
part-level = Schwierigkeit
part-enabled = An oder aus
part-only = Spiele nur erlauben in …
part-except = Spiele überall erlauben außer in …
part-language = Sprache
part-zone = Zeitzone
part-channel = Kanal
part-hour = Stunde
part-role = Rolle
part-points = Punkte pro Tag
part-day = Tag
part-time = Uhrzeit
part-rounds = Aufgaben
part-difficulty = Schwierigkeit
part-mode = Modus
part-teams = Teams
part-turn = Neue Saison

admin-season-ask = Saison { $next } starten? Die Siegerehrung für Saison { $current } erscheint hier, ihre Ranglisten bleiben abrufbar.
admin-season-done = Saison { $number } hat begonnen. Frühere findest du unter `/leaderboard season:`.
admin-void-ask = Runde { $round } ({ $hand }) annullieren? Punkte, Sieg und Zeiten daraus werden bei { $players } { $players ->
        [one] Person
       *[other] Personen
    } gestrichen. Die Wertungen bleiben gleich. Das lässt sich nicht rückgängig machen.
admin-void-done = Runde { $round } ist annulliert.
admin-void-daily-ask = Das Tagesrätsel von **{ $name }** vom { $date } ({ $time }) zurücknehmen? Zeit, Punkte und dieser Tag der Serie fallen weg, und es gibt keinen zweiten Versuch. Das lässt sich nicht rückgängig machen.
admin-void-sprint-ask = Den besten Sprint von **{ $name }** auf diesem Server ({ $hands }) zurücknehmen? Der zweitbeste rückt nach. Das lässt sich nicht rückgängig machen.
admin-taken-back = Zurückgenommen.
admin-hidden = **{ $name }** ist in den Ranglisten ausgeblendet, kann aber weiterspielen. `hidden:False` blendet alle Ergebnisse wieder ein.
admin-shown = **{ $name }** steht wieder in den Ranglisten.
admin-clear-ask = Alle Ergebnisse von **{ $name }** auf diesem Server löschen, also Punkte, Siege, Zeiten, Serie und Wertung? Die Wertungen der anderen bleiben gleich. Das lässt sich nicht rückgängig machen.
admin-clear-done = Die Ergebnisse sind gelöscht.
admin-export-done = Die Ergebnisse von { $players } { $players ->
        [one] Person
       *[other] Personen
    }.
admin-cancelled = Es wurde nichts geändert.

privacy-about =
    ## Deine Daten
    Für jeden Server, auf dem du spielst, speichere ich deine Discord-ID und deinen Anzeigenamen, deine Ergebnisse (Punkte, Zeiten, Anzahl der Tipps und falschen Antworten), deine Tagesrätsel, deine Sprints sowie deine Duellwertung und Duellbilanz.
    30 Tage lang behalte ich deine Antwort auf jede Aufgabe eines Matches, ob richtig oder falsch. Spielleitung und Mods können sie sehen.
    Im Unterricht mit privaten Statistiken behalte ich 180 Tage lang, wie viele Aufgaben du in jeder Stunde versucht und gelöst hast. Admins können das sehen.
    Trainingswertung, Trainingsaufgaben, Zahlenbereich, beste Sprints und deine Serie im globalen Tagesrätsel bleiben nach der letzten Nutzung noch ein Jahr gespeichert.
    Den Chat speichere ich nie. Jede andere Antwort behalte ich, bis ihr Ergebnis gepostet ist, beim Tagesrätsel bis zu vier Tage.
    Werde ich von einem Server entfernt, lösche ich seine Daten nach 30 Tagen.
privacy-export = Hier sind deine Daten von allen Servern.
privacy-delete-ask = Deine Daten auf **allen** Servern löschen? Deine laufenden Spiele gelten als aufgegeben, und für das heutige Tagesrätsel gibt es keinen zweiten Versuch. Das lässt sich nicht rückgängig machen.
privacy-deleted = Deine Daten sind gelöscht. Nur deine ID bleibt höchstens einen Tag gespeichert, damit sich das heutige Tagesrätsel und laufende Spiele nicht wiederholen lassen.

help-text =
    ## So geht das 24-Spiel
    Mach aus den Karten **24**. Nutze **jede Karte einmal**, mit + − × ÷ und Klammern.
    Bei 2 4 6 7 geht etwa `(7-4)x(6+2)`, oder in Schritten `7-4=3, 6+2=8, 3x8=24`. { $typing ->
        [yes] Schreib deine Antwort in den Kanal oder nimm das **Tastenfeld**.
       *[no] Nutze **Tastenfeld**, **Antworten** oder `/answer`: Ich kann keine Chatnachrichten lesen.
    } Die erste richtige Antwort gewinnt. Wer höchstens 2 Sekunden später kommt, erhält die halben Punkte.

    {"**"}Leg mit `/deal` los.**
    { $place ->
        [elsewhere] Allein: `/daily` `/sprint` `/practice`
            Außerdem: `/stats` `/solve` `/privacy`
            -# Auf Servern, auf denen ich bin, gibt es auch Matches, Duelle und Ranglisten.
       *[server] Mit anderen: `/match` `/duel`
            Mit Lobby: `/match lobby:True`
            In Teams: `/match teams:2`
            Allein: `/daily` `/sprint` `/practice`
            Ergebnisse: `/leaderboard` `/stats`
            Außerdem: `/solve` `/stop` `/privacy`
    }
help-moderators =
    Für Admins: `/config` `/admin`
    Für Lehrkräfte: `/config preset` `/worksheet`
help-welcome =
    👋 **Mach 24** aus vier Karten: jede Karte einmal, mit + − × ÷.
    Drück **Tastenfeld** oder schreib die Lösung: bei 2 4 6 7 etwa `(7-4)x(6+2)`.
    Die erste richtige Antwort gewinnt. Leg mit `/deal` los, mehr steht in `/help`.

## Refusals

refuse-card = „{ $word }“ ist keine Karte. Nimm 1 bis 100 oder A, J, Q und K, mit Leerzeichen dazwischen, etwa 3 3 8 8.
refuse-hand-size = Eine Aufgabe hat 2 bis 6 Karten, du hast aber { $count } angegeben. Schreib sie so: 3 3 8 8.
refuse-range = { $name } muss zwischen { $min } und { $max } liegen.
refuse-swapped = Die Grenzen sind vertauscht: Die niedrigste Karte ({ $min }) liegt über der höchsten ({ $max }).
refuse-min-alone = Die niedrigste Karte soll { $min } sein, aber die höchste ist noch { $max }. Gib auch max an.
refuse-max-alone = Die höchste Karte soll { $max } sein, aber die niedrigste ist noch { $min }. Gib auch min an.
refuse-no-hand = Mit { $cards } Karten von { $min } bis { $max } und der Zielzahl { $target } finde ich{ $conditions } keine lösbare Aufgabe. Versuch einen größeren Zahlenbereich oder andere Regeln.
refuse-no-hand-level = {" "}auf Stufe „{ $level }“
refuse-no-hand-whole = {" "}ohne Brüche
refuse-unsolvable = Ich finde keinen Weg, aus { $hand } eine { $target } zu machen. Versuch andere Karten.
refuse-impossible-powers = Unlösbare Aufgaben gehen nicht zusammen mit Potenzen und Fakultäten. Schalte erst eins von beidem aus.
refuse-in-channel = In { $channel }: { $reason }
refuse-channel-limit = Die Liste ist voll: Mehr als { $limit } Kanäle passen nicht hinein.
refuse-no-other-channel = Dann bliebe kein Kanal auf der Liste. Gib erst einen anderen frei, oder lass den Kanal weg, um alle freizugeben.
refuse-no-channel-to-close = Gib mit `channel:` an, welcher Kanal gesperrt werden soll. Es wurde nichts geändert.
refuse-number = „{ $typed }“ ist keine ganze Zahl. Schreib sie in Ziffern, etwa 90.
refuse-no-value = Das darf nicht leer bleiben. Es wurde nichts geändert.
refuse-closed-here = In { $channel } sind Spiele ausgeschaltet. In den anderen Kanälen kannst du spielen.
refuse-zone = Die Zeitzone „{ $typed }“ kenne ich nicht. Nenne eine Großstadt wie Berlin oder eine Zeitverschiebung wie UTC+1.
refuse-zone-choice = „{ $typed }“ passt zu mehreren Zeitzonen. Nenne eine davon: { $zones }
refuse-not-here = Auf diesem Server wird nur in { $channels } gespielt.
refuse-lacking = Für ein Spiel fehlen mir hier diese Berechtigungen: { $permissions }. Admins können sie in den Kanaleinstellungen erteilen.
refuse-lacking-there = Zum Posten in { $channel } fehlen mir dort diese Berechtigungen: { $permissions }. Es wurde nichts geändert.
refuse-forum = { $channel } ist ein Forum, und direkt in ein Forum kann ich nicht posten. Gib mit `channel:` einen Textkanal an. Es wurde nichts geändert.
refuse-unchecked-channel = Ich konnte { $channel } gerade nicht prüfen. Es wurde nichts geändert, bitte versuch es noch mal.
refuse-absent = Dieser Server hat meine Befehle, aber ich bin hier nicht Mitglied. So kann ich weder Antworten sehen noch Ergebnisse posten. Admins können mich über diesen Link hinzufügen: <{ $link }>
refuse-private-thread = Ich bin nicht in diesem privaten Thread und würde eure Antworten nicht sehen. Erwähne mich hier, um mich hereinzuholen, und versuch es dann noch mal.
refuse-servers-only = Das geht nur auf Servern, auf denen ich bin. Hier kannst du `/deal`, `/daily`, `/practice` und `/sprint` spielen.
refuse-no-pattern = Mit Karten von { $min } bis { $max } finde ich keine solche Aufgabe. Versuch ein anderes Muster oder einen größeren Zahlenbereich.
refuse-practice-over = Diese Aufgabe ist erledigt. Die nächste gibt es mit `/practice`.
refuse-sprint-gone = Dieser Sprint ist nicht mehr offen. Starte mit `/sprint` deinen eigenen.
refuse-sprint-running = Spiel erst deinen laufenden Sprint zu Ende. `/sprint` holt ihn zurück.
refuse-own-record = Hier siehst du nur deine eigene Statistik.
refuse-everyone = Nimm eine Rolle, die man sich selbst aussucht, nicht @everyone. Es wurde nichts geändert.
refuse-nothing-to-void = Bei dieser Person gibt es hier nichts dergleichen zurückzunehmen.
refuse-newer-settings = Eine neuere Version dieses Bots hat die Einstellungen geändert. Wenn ich sie jetzt ändere, gehen manche verloren. Versuch es nach dem Update des Bots noch mal.
refuse-admin = Dafür brauchst du die Berechtigung „Server verwalten“.
refuse-running =
    Hier läuft schon ein Spiel. { $link }
    -# Wer es gestartet hat oder Mod ist, kann es mit `/stop` beenden.
refuse-running-away = Hier läuft schon ein Spiel. Spiel es zu Ende oder drück **Aufgeben**.
refuse-starting = Hier läuft schon ein Match. Die erste Aufgabe kommt { $when }.
refuse-waiting = Hier läuft schon ein Match, es ist gerade pausiert. Die Spielleitung oder ein Mod kann **Fortsetzen** drücken oder es mit `/stop` beenden.
refuse-no-game = Hier läuft kein Spiel. Starte eins mit `/deal`.
refuse-between = Noch liegen keine Karten auf dem Tisch. Einen Moment!
refuse-round-over = Diese Runde ist vorbei. Schau nach der neuesten Aufgabe oder starte eine mit `/deal`.
refuse-guarded = Das würde eine laufende Aufgabe oder das heutige Tagesrätsel verraten. Frag später noch einmal.
refuse-not-playing = Hier spielt nur mit, wer beigetreten ist. Wenn es in der Lobby noch **Mitspielen** gibt, drück darauf.
refuse-not-host = Das kann nur, wer das Spiel gestartet hat oder Mod ist.
refuse-moderators = Matches und Duelle starten hier nur Mods. Du kannst `/deal`, `/practice` und `/sprint` spielen.
refuse-knocked-out = Du bist raus, kannst aber ohne Punkte weiterspielen.
refuse-knockout-teams = Im Knockout gibt es keine Teams. Lass `teams:` weg oder wähle Wettrennen oder Quiz.
refuse-match-over = Dieses Match ist vorbei.
refuse-paused = Das Match ist schon pausiert.
refuse-not-paused = Das Match ist nicht pausiert.
refuse-no-report = Es gibt keinen Bericht: Niemand hat geantwortet, oder das Match ist über 30 Tage her.
refuse-already-in = Du bist schon dabei.
refuse-already-on = Du bist in { $team }. Drück zum Wechseln auf ein anderes Team.
refuse-not-in = Du bist hier nicht beigetreten.
refuse-nobody-to-remove = Diese Person ist nicht in der Lobby.
refuse-removed = Du wurdest aus diesem Match entfernt. Nur die Spielleitung oder ein Mod kann dich wieder zulassen.
refuse-lobby-full = Die Lobby ist voll: Mehr als { $limit } Personen passen nicht hinein.
refuse-lobby-over = Diese Lobby oder Herausforderung ist nicht mehr offen.
refuse-one-team = Zum Start müssen mindestens zwei Teams besetzt sein.
refuse-too-few = Zum Start braucht es mindestens { $count ->
        [one] eine Person
       *[other] { $count } Personen
    }.
refuse-few-hands = Du wolltest { $wanted } { $wanted ->
        [one] Aufgabe
       *[other] Aufgaben
    }, aber nur { $count } { $count ->
        [one] passt
       *[other] passen
    }. Nimm weniger oder lockere die Vorgaben.
refuse-few-found = Du wolltest { $wanted } { $wanted ->
        [one] Aufgabe
       *[other] Aufgaben
    }, aber in diesem großen Zahlenbereich habe ich nur { $count } gefunden. Nimm weniger oder lockere die Vorgaben.
refuse-none-fit = Ich finde keine Aufgabe, die zu allen Vorgaben passt. Vergrößere den Zahlenbereich oder lass Muster oder Schwierigkeit weg.
refuse-listed-size = „{ $typed }“ ist keine Aufgabe mit { $cards } Karten. Trenne Aufgaben mit Kommas, etwa 3 3 8 8, 1 5 5 5.
refuse-list-long = Die Liste hat { $count } Aufgaben, erlaubt sind höchstens { $most }.
refuse-with-list = `list:` legt die Aufgaben schon fest, lass also `{ $option }:` weg.
refuse-fractions-both = Du hast das Muster „Brüche“ gewählt, aber Aufgaben mit Brüchen ausgeschlossen. Lass eins von beidem weg.
refuse-title = Der Titel ist zu lang für die Seite. Er darf höchstens { $limit } Zeichen haben.
refuse-no-hard-hand = In diesem Match gibt es keine schwere Aufgabe mehr zu wiederholen.
refuse-no-lessons = In den letzten 180 Tagen gab es keine Unterrichtsstunde für den Bericht. Als Stunde zählt ein Quiz oder Knockout mit privaten Statistiken, etwa nach `/config preset name:classroom`.
refuse-time = Die Uhrzeit „{ $typed }“ verstehe ich nicht. Schreib sie so: 19:30 oder 20 Uhr.
refuse-no-time = Gib `day:` und `time:` an. Ganz ohne Optionen schaltest du das wöchentliche Match ab.
refuse-role-gone = Diese Rolle gibt es nicht mehr. Wähle mit `/config champion` eine andere.
refuse-role-managed = Diese Rolle wird von Discord oder einer App verwaltet und lässt sich nicht vergeben. Erstelle eine neue für den Champion.
refuse-role-powerful = Diese Rolle hat Moderationsrechte wie „Mitglieder kicken“, „Nachrichten anheften“ oder „Slow-Modus umgehen“. So etwas sollte niemand im Spiel gewinnen. Erstelle eine neue ohne diese Rechte.
refuse-role-permission = Um eine Rolle zu vergeben, brauche ich die Berechtigung „Rollen verwalten“.
refuse-role-above-bot = Diese Rolle steht nicht unter meiner höchsten, darum kann ich sie nicht vergeben. Zieh meine in der Rollenliste des Servers darüber.
refuse-role-above-admin = Diese Rolle könntest du selbst nicht vergeben: Dafür brauchst du „Rollen verwalten“ und eine höhere Rolle.
refuse-role-refused = Discord hat das abgelehnt. Ich brauche die Berechtigung „Rollen verwalten“, und meine Rolle muss in der Rollenliste des Servers über dieser stehen.
refuse-role-two-factor = Dieser Server verlangt für die Moderation Zwei-Faktor-Authentifizierung. Wer den Bot betreibt, muss sie für den Discord-Account aktivieren, dem der Bot gehört.
refuse-role-unknown = Ich konnte die Rolle gerade nicht prüfen. Es wurde nichts geändert, bitte versuch es noch mal.
refuse-no-crown = Für diese Saison ist keine Rolle zu vergeben: Eine neuere ist schon vorbei, oder die Champion-Rolle ist ausgeschaltet.
refuse-out = Du bist für diese Runde raus.
refuse-solved = Die hast du schon gelöst.
refuse-scored = Du hast die Aufgabe schon gelöst und kannst sie darum nicht für die anderen beenden.
refuse-no-hints = Für diese Aufgabe gibt es keine Tipps.
refuse-not-invited = Dieser Button ist für jemand anderen. Starte mit `/duel` dein eigenes Duell.
refuse-duel-self = Du kannst dich nicht selbst herausfordern. Spiel mit `/daily` gegen die Uhr.
refuse-duel-bot = Bots duellieren sich nicht. Such dir einen Menschen!
refuse-cooldown = Du hast gerade erst jemanden herausgefordert. Das geht { $when } wieder.
refuse-daily-over = Dieses Tagesrätsel ist vorbei. Das heutige gibt es mit `/daily`.
refuse-daily-seen = Du hast das heutige Tagesrätsel schon gesehen, einen zweiten Versuch gibt es nicht. Bis morgen!
refuse-shared = Das hast du schon geteilt.
refuse-round = In Runde { $round } gibt es nichts zu annullieren. Die Nummer einer Runde steht unter ihrem Ergebnis, etwa Runde 6 oder #6.
refuse-season = Diese Saison gibt es nicht. Auf diesem Server läuft Saison { $latest }.
refuse-export = Der Export ist größer, als Discord hier zum Hochladen erlaubt. Wer den Bot betreibt, kann ihn aus einem Backup holen.
refuse-unknown = Diesen Button oder Befehl kenne ich nicht mehr. `/help` zeigt, was ich kann.
refuse-search-busy = Ich bin noch mit anderen langen Suchen beschäftigt. Bitte versuch es gleich noch mal.
refuse-too-fast = Das sind zu viele Anfragen auf einmal. Bitte versuch es gleich noch mal.
trouble-database = Ich erreiche meine Datenbank gerade nicht, darum hat das vielleicht nicht geklappt. Bitte versuch es gleich noch mal.
trouble-stalled = ⏳ Ich erreiche meine Datenbank gerade nicht und versuche es noch ein paar Sekunden.
trouble-slow = Da war ich zu langsam. Bitte drück noch mal.
trouble-upload = Ich konnte die Datei nicht hochladen. Bitte versuch es gleich noch mal.
reply-in-private = Die Antwort darauf ist privat.
trouble-typed = Ich erreiche meine Datenbank gerade nicht. Schreibt eure Antworten weiter hierher: Sobald sie wieder da ist, werte ich nach Sendezeit aus.

## In a terminal

play-intro = Nutze jede Karte einmal, mit + - * / und Klammern. Du kannst auch { $hint }, { $skip } oder { $quit } eingeben.
play-right = Richtig, in { $time }! { $gain }
play-total = Du hast { $solved } von { $hands } gelöst und { $points } geholt.
check-right = Richtig: { $answer }
bank-total = { $hands } { $hands ->
        [one] Aufgabe
       *[other] Aufgaben
    }, davon { $solvable } mit einer Lösung für { $target }.
bank-difficulty = Nach Schwierigkeit:
bank-pattern = Nach Kartenmuster (Aufgaben, lösbar):
bank-shape = { $shape ->
        [p] alle verschieden
        [p2] ein Paar
        [p22] zwei Paare
        [p222] drei Paare
        [p3] Drilling
        [p32] Full House
        [p33] zwei Drillinge
        [p4] Vierling
        [p42] Vierling und Paar
        [p5] Fünfling
       *[p6] Sechsling
    }
bank-too-large = Das sind { $hands } Aufgaben, bei { $cards } Karten gehen höchstens { $limit }. Grenze --min und --max ein.

## Commands

command-deal = Karten geben und um die Wette rechnen
command-answer = Die laufende Aufgabe privat beantworten
command-solve = Die Lösungen einer Aufgabe anzeigen
command-match = Mehrere Aufgaben spielen: Wettrennen, Quiz oder Knockout, einzeln oder in Teams
command-duel = Eine Person oder alle herausfordern: Wer zuerst drei Aufgaben holt, gewinnt
command-sprint = Gegen die Uhr so viele Aufgaben wie möglich lösen
command-practice = Mit Aufgaben trainieren, die zu deiner Wertung passen
command-worksheet = Ein Arbeitsblatt als PDF erstellen, samt Lösungsblatt
command-daily = Das Tagesrätsel privat spielen
command-stop = Deinen Sprint oder das Spiel in diesem Kanal beenden
command-leaderboard = Die Besten auf diesem Server anzeigen
command-stats = Die Statistik einer Person anzeigen
command-help = So wird gespielt
command-privacy = Deine gespeicherten Daten ansehen, exportieren oder löschen
command-config = Regeln und Einstellungen ändern
command-config-range = Niedrigste und höchste Karte festlegen
command-config-cards = Die Zahl der Karten pro Aufgabe festlegen
command-config-target = Die Zielzahl festlegen
command-config-timer = Die Zeit pro Aufgabe festlegen
command-config-difficulty = Die Schwierigkeit der Aufgaben festlegen
command-config-fractions = Aufgaben mit Brüchen zulassen oder weglassen
command-config-powers = Potenzen und Fakultäten erlauben
command-config-impossible = Unlösbare Aufgaben untermischen
command-config-faces = A, J, Q und K zeigen oder nur Zahlenkarten
command-config-preset = Alles auf einmal auf Unterricht umstellen oder wieder zurück
command-config-speed-bonus = Im Quiz mehr Punkte für schnelle Antworten geben
command-config-moderated = Nur Mods dürfen Matches starten und deren Runden beenden
command-config-private-records = Allen nur die eigene Statistik zeigen
command-config-schedule = Jede Woche ein Match öffnen; ohne Optionen: abschalten
command-config-seasons = Jede Woche oder jeden Monat eine neue Saison starten
command-config-champion = Dem Champion jeder Saison eine Rolle geben
command-config-channels = Spiele auf bestimmte Kanäle samt Threads beschränken
command-config-language = Die Sprache öffentlicher Nachrichten festlegen
command-config-timezone = Die Zeitzone für den Tageswechsel festlegen
command-config-daily = Das Tagesrätsel im Kanal posten; ohne Optionen: abschalten
command-config-cap = Die Punkte pro Person und Tag begrenzen
command-config-solo = Allein erspielte Punkte pro Tag begrenzen
command-config-show = Alle Einstellungen ansehen und ändern
command-config-reset = Die Einstellungen nach Rückfrage zurücksetzen
command-admin = Saisons und Ergebnisse verwalten
command-admin-season = Eine neue Saison starten
command-admin-void = Die Ergebnisse einer Runde annullieren
command-admin-void-daily = Die letzte Tagesrätsel-Zeit einer Person zurücknehmen
command-admin-void-sprint = Den besten Sprint einer Person zurücknehmen
command-admin-hide = Eine Person in den Ranglisten ausblenden, aber weiterspielen lassen
command-admin-clear = Die Ergebnisse einer Person löschen
command-admin-export = Die Ergebnisse als CSV-Datei herunterladen
command-admin-report = Halbjahresbericht mit dem Fortschritt aller Lernenden

option-hand = Eigene Karten, etwa 3 3 8 8, ohne Punkte
option-difficulty = Wie schwer die Aufgaben sind
option-expression = Deine Antwort, etwa (7-4)*(6+2)
option-cards = Zwei bis sechs Karten, etwa 3 3 8 8 oder A 5 5 K
option-target = Die Zielzahl
option-share = Dem ganzen Kanal zeigen
option-rounds = Wie viele Aufgaben: sonst 5, im Knockout bis zu 15
option-mode = Wettrennen, Quiz oder Knockout
option-lobby = Erst alle beitreten lassen, dann starten
option-teams = Anzahl der Teams
option-hands = Wie viele Aufgaben; ohne Angabe 12
option-fractions = Ob Aufgaben mit Brüchen vorkommen dürfen
option-paper = Das Papierformat
option-seed = Eine Zahl, die wieder dasselbe Blatt ergibt
option-title = Eine Überschrift für das Blatt
option-preset = Welche Regelvorlage
option-day = Der Wochentag
option-time = Die Uhrzeit in der Serverzeitzone, etwa 19:30
option-turn = Wann eine Saison endet
option-champion = Die Rolle; ohne Angabe keine
option-opponent = Wen du herausforderst; ohne Angabe alle
option-pattern = Ein Lösungsmuster gezielt üben
option-match-pattern = Nur Aufgaben eines Lösungsmusters; die Punkte zählen nicht für die Rangliste
option-list = Eigene Aufgaben, etwa 3 3 8 8, 1 5 5 5
option-solo-min = Ab jetzt deine niedrigste Karte im Solospiel
option-solo-max = Ab jetzt deine höchste Karte im Solospiel
option-period = Der Zeitraum für Punkte und Siege
option-by = Wonach sortiert wird
option-season = Die Nummer einer früheren Saison
option-private = Nur dir zeigen
option-player = Welche Person
option-min = Die niedrigste Karte
option-max = Die höchste Karte
option-count = Karten pro Aufgabe
option-seconds = Sekunden pro Aufgabe
option-enabled = An oder aus
option-scope = Nur für diesen Kanal; ohne Angabe für den ganzen Server
option-shown = Welcher Kanal; ohne Angabe dieser
option-allowed = Ob dort gespielt werden darf
option-listed = Der Kanal; ohne Angabe sind wieder alle erlaubt
option-language = Die Sprache
option-zone = Stadt, Zone oder Zeitverschiebung, etwa Berlin oder UTC+1
option-announce = Wo gepostet wird
option-hour = Um wie viel Uhr gepostet wird, 0 bis 23; der Tag wechselt trotzdem um Mitternacht
option-role = Eine Rolle, die gepingt wird
option-hidden = False blendet die Person wieder ein
option-cap = Punkte pro Tag, oder 0 für kein Limit
option-round = Die Nummer unter dem Ergebnis der Runde
