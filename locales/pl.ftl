# Polish. This translation is model-written, and no native speaker has checked it.
#
# the game = gra w 24; make 24 = Ułóż 24
# hand = zadanie (the cards of one puzzle)
# card = karta
# deal = rozdać
# target = cel
# round = runda
# match = mecz
# race = wyścig
# quiz = quiz
# knockout = eliminacje
# duel = pojedynek
# sprint = sprint
# practice = trening
# daily = zadanie dnia; everyone's daily = globalne zadanie dnia
# streak = seria
# hint = podpowiedź
# keypad = klawiatura
# lobby = poczekalnia
# host = gospodarz
# leaderboard, board = ranking
# season = sezon
# rating = rating
# record = statystyki
# pattern = schemat
# level = poziom
# lesson = lekcja; term = semestr
# server = serwer
# channel = kanał
# thread = wątek
# role = rola
# moderator = moderator
# form of address = ty, in the present tense or impersonally, because the past tense shows a gender

language-name = Polski

## Words

name-any = Dowolny
name-easy = Łatwy
name-medium = Średni
name-hard = Trudny
name-expert = Ekspercki
name-race = Wyścig: wygrywa pierwsza dobra odpowiedź
name-quiz = Quiz: wszyscy odpowiadają prywatnie
name-knockout = Eliminacje: nie rozwiążesz, odpadasz
name-classroom = Szkolny
name-classic = Klasyczny
name-weekly = Co tydzień
name-monthly = Co miesiąc
name-manual = Tylko przez /admin season
name-monday = Poniedziałek
name-tuesday = Wtorek
name-wednesday = Środa
name-thursday = Czwartek
name-friday = Piątek
name-saturday = Sobota
name-sunday = Niedziela
name-a4 = A4
name-letter = Letter
name-points = Punkty
name-wins = Wygrane
name-fastest = Najszybsze rozwiązanie
name-streak = Seria zadań dnia
name-rating = Rating pojedynków
name-daily = Dzisiejsze czasy w zadaniu dnia
name-sprint = Najlepszy sprint
name-3x8 = 3 × 8
name-4x6 = 4 × 6
name-2x12 = 2 × 12
name-product = Iloczyn plus lub minus pozostałe karty
name-sum = Dodawanie i odejmowanie
name-quotient = Dzielenie na końcu
name-fractions = Ułamki
name-today = Dzisiaj
name-week = Ten tydzień
name-season = Ten sezon
name-all = Od początku
name-view = Wyświetlanie kanału
name-send = Wysyłanie wiadomości
name-threads = Wysyłanie wiadomości w wątkach
name-embed = Zamieszczanie linków
name-attach = Załączanie plików
name-react = Dodawanie reakcji
name-history = Czytanie historii czatu
name-connect = Łączenie
name-manage = Zarządzanie wiadomościami

word-comma = {", "}
word-decimal-mark = {","}
word-date = { $day }.{ $month }.{ $year }
word-labelled = { $label }: { $value }
word-more = i jeszcze { $count }
word-nobody = Ktoś, kto już nie gra
word-points = { $count } { $count ->
        [one] punkt
        [few] punkty
        [many] punktów
       *[other] punktu
    }
word-wins = { $count } { $count ->
        [one] wygrana
        [few] wygrane
        [many] wygranych
       *[other] wygranej
    }
word-days = { $count } { $count ->
        [one] dzień
        [few] dni
        [many] dni
       *[other] dnia
    }
word-hands = { $count } { $count ->
        [one] zadanie
        [few] zadania
        [many] zadań
       *[other] zadania
    }
word-players = { $count } { $count ->
        [one] osoba
        [few] osoby
        [many] osób
       *[other] osoby
    }
word-hints = { $count } { $count ->
        [one] podpowiedź
       *[other] podpowiedzi
    }
word-percent = { $percent }%
word-round = Runda { $number }
word-hand = Zadanie { $number }
word-season = Sezon { $number }
time-seconds = { $seconds } s
time-whole-minutes = { $minutes } min
time-minutes = { $minutes } min { $seconds } s
time-hours = { $hours } godz. { $minutes } min

## Buttons and the form

button-answer = Odpowiedz
button-keypad = Klawiatura
button-undo = Cofnij
button-start-over = Od nowa
button-deal = Rozdaj karty
button-start = Start
button-skip = Pomiń
button-new-sprint = Nowy sprint
button-challenge = Rzuć wyzwanie
button-take-challenge = Podejmij wyzwanie
button-take-back = Unieważnij
button-join = Dołącz
button-leave = Wyjdź
button-reveal = Odkryj
button-pause = Pauza
button-go-on = Kontynuuj
button-report = Raport
button-replay = Powtórz najtrudniejsze
button-hint = Podpowiedź
button-claim = Brak rozwiązania
button-give-up = Poddaj się
button-resume = Graj dalej
button-next-hand = Następne zadanie
button-another-way = Inny sposób
button-drill = Ćwicz: { $pattern }
button-rematch = Rewanż
button-accept = Przyjmij
button-decline = Odrzuć
button-previous = Wstecz
button-next = Dalej
button-share = Udostępnij
button-daily = Zadanie dnia
button-cancel = Anuluj
button-season = Nowy sezon
button-try-again = Spróbuj ponownie
button-void = Unieważnij rundę
button-clear = Wyczyść wyniki
button-export = Eksportuj dane
button-delete = Usuń dane
button-delete-confirm = Usuń bezpowrotnie
button-all-settings = Wszystkie ustawienia
button-whole-server = Cały serwer
button-reset = Resetuj
button-on = Wł.
button-off = Wył.
button-more = Więcej opcji
button-no-role = Bez roli
button-inherit = Jak serwer
button-default = Przywróć domyślne
button-switch-off = Wyłącz
menu-board = Wybierz ranking
menu-period = Wybierz okres
menu-rule = Zmień zasadę
menu-setting = Zmień ustawienie serwera
menu-channel = Pokaż zasady innego kanału
menu-remove = Gospodarz: usuń kogoś lub wpuść z powrotem
form-title = Ułóż { $target } z { $hand }
form-label = Twoja odpowiedź
form-placeholder = Każda karta raz, do tego + - * / i nawiasy
form-range = Od { $min } do { $max }
keypad-how = Wybierz kartę, znak i drugą kartę.
keypad-zero = ⚠️ Nie można dzielić przez zero.
keypad-card-first = Najpierw wybierz kartę.
keypad-won = 🏆 Tę rundę wygrywa **{ $name }**.
keypad-over = Ta runda już się skończyła.
keypad-solved = ✅ Zadanie rozwiązane.
keypad-waiting = ✅ Zadanie rozwiązane. Inni jeszcze liczą, koniec { $when }.
keypad-finish = Możesz dokończyć, ale już bez punktów.
keypad-last-call-cancel = Dopiero zaczynasz? Naciśnij dowolny klawisz, by mieć pełny czas.

## A deal

deal-heading = Ułóż { $target } z kart { $hand }
deal-picture = Karty do gry: { $hand }
deal-match = Zadanie { $hand } z { $hands }
deal-quiz = Quiz: zadanie { $hand } z { $hands }
deal-knockout = Eliminacje: zadanie { $hand }
deal-duel = Pojedynek: { $first } kontra { $second }, zadanie { $hand }
deal-unranked = Bez punktów
deal-ends = ⏱️ Koniec { $when }
deal-last-call = ⏳ **Ostatnia szansa!** Koniec { $when }
deal-last-call-cancel = Dopiero zaczynasz? Naciśnij **Klawiatura**, by mieć pełny czas.
deal-last-call-final = ⏳ **Ostatnia szansa!** Koniec gry { $when }
deal-answered = ✍️ { $count } { $count ->
        [one] osoba odpowiedziała
        [few] osoby odpowiedziały
       *[other] osób odpowiedziało
    }
deal-answered-of = ✍️ Odpowiedzi: { $answered } z { $players }
deal-rule = Użyj każdej karty raz. Działania: + − × ÷.
deal-type = Odpowiedz na czacie lub naciśnij „Klawiatura”.
deal-use-button =
    Naciśnij „Klawiatura”, „Odpowiedz” lub użyj /answer:
    nie mogę czytać wiadomości na czacie.
deal-privately =
    Odpowiadaj prywatnie: „Klawiatura” lub „Odpowiedz”.
    Każda dobra odpowiedź daje punkty.
deal-or-out =
    Odpowiadaj prywatnie: „Klawiatura” lub „Odpowiedz”.
    Kto nie zdąży, odpada.
deal-visiting =
    Naciśnij „Klawiatura”, „Odpowiedz” lub użyj /answer.
    Nie widzę wiadomości na tym czacie.
deal-powers = Wolno też używać potęg i silni.
deal-hints = Podpowiedź kosztuje część punktów.
deal-off-the-boards = Punkty liczą się w meczu, ale nie w rankingu.
deal-claims =
    To zadanie może nie mieć rozwiązania.
    Błędne zgłoszenie kosztuje { $points } pkt.
deal-lacking = Brakuje mi tu uprawnień ({ $permissions }), więc { $without ->
        [picture] nie ma obrazka
        [reactions] nie oznaczam odpowiedzi na czacie
       *[both] nie ma obrazka i nie oznaczam odpowiedzi na czacie
    }.

## Verdicts and hints

verdict-right = ✅ Dobrze!
verdict-right-quiz =
    ✅ Dobrze!
    Odpowiedzi pokażę na koniec rundy.
verdict-for-fun =
    ✅ Dobrze!
    Jesteś już poza grą, więc bez punktów.
verdict-behind = Tracisz { $margin } do pierwszego miejsca.
verdict-beaten =
    ✅ Dobrze, ale za późno na punkty.
    🏆 **{ $name }** wyprzedza cię o { $margin }.
verdict-delayed =
    ✅ Dobrze, ale odpowiedź dotarła za późno.
    🏆 Tę rundę wygrywa **{ $name }**.
verdict-late = ✅ Dobrze, ale runda już się skończyła.
verdict-late-typed = **{ $name }**, dobrze, ale runda już się skończyła.
verdict-claim-wrong = ❌ To zadanie jednak ma rozwiązanie. Odpadasz z tej rundy{ $points ->
        [0] {""}
        [one] {" "}i tracisz { $points } punkt
        [few] {" "}i tracisz { $points } punkty
       *[other] {" "}i tracisz { $points } punktów
    }.
verdict-chat = To nie wygląda na odpowiedź. Użyj każdej karty raz. Dozwolone są + − × ÷ i nawiasy.
verdict-aloud = Tutaj odpowiedzi na czacie się nie liczą. Naciśnij **Klawiatura** lub **Odpowiedz** i wyślij swoją prywatnie.
verdict-removed = { $name }, usuwam twoją wiadomość, bo zdradza rozwiązanie. Jeśli grasz, wyślij je przyciskiem **Klawiatura** lub **Odpowiedz**, by zdobyć punkty.
verdict-steps = Wpisz wszystkie kroki w jednej wiadomości, po przecinku, albo naciśnij **Klawiatura**.
verdict-hint-button = Naciśnij **Podpowiedź** pod kartami. Zobaczysz ją tylko ty.
verdict-give-up-button = Aby pominąć to zadanie, naciśnij **Poddaj się** pod kartami.
verdict-skip-button = Aby pominąć to zadanie, naciśnij **Pomiń** pod klawiaturą.

mistake-value = Wychodzi { $value }, a nie { $target }.
mistake-reading = Rozumiem to jako { $reading }, a to daje { $value }, nie { $target }.
mistake-left-out = Brakuje { $count ->
        [one] karty { $cards }
       *[other] kart: { $cards }
    }.
mistake-overused = Używasz karty { $card } { $used ->
        [2] dwa razy
        [3] trzy razy
        [4] cztery razy
       *[other] aż { $used } razy
    }, a w zadaniu { $dealt ->
        [1] jest tylko jedna
        [2] są tylko dwie
        [3] są tylko trzy
        [4] są tylko cztery
       *[other] jest ich tylko { $dealt }
    }.
mistake-not-dealt = W tym zadaniu nie ma karty { $number }.
mistake-reused = Wynik { $number } wychodzi ci raz, a używasz go dwa razy.
mistake-false-step = { $step } to { $value }, a nie { $claimed }.
mistake-zero = Tu jest dzielenie przez zero.
mistake-power = W tej grze nie wolno używać potęg.
mistake-factorial = W tej grze nie wolno używać silni.
mistake-decimal = Z kart nie wolno składać ułamków dziesiętnych ani liczb mieszanych. Używaj ich takich, jakie są, i nie zaokrąglaj ułamków.
mistake-floor = Tu dzieli się dokładnie, bez zaokrąglania w dół przez //.
mistake-operation = Takiego działania nie ma w tej grze.
mistake-inexact = Pierwiastek musi wyjść dokładnie, a silnia wymaga liczby całkowitej od 0 wzwyż.
mistake-unreadable = Nie umiem tego odczytać: chyba brakuje liczby albo znaku.
mistake-too-large = Wychodzą tu za duże liczby jak dla mnie.
mistake-too-deep = Za dużo nawiasów w nawiasach.
mistake-too-long = To dla mnie za długie. Wyślij samą odpowiedź.
mistake-guesses = Poproszę jedną odpowiedź naraz.

hint-last = Ostatni krok to { $step }.
hint-first = Zacznij od { $step }.
hint-worth = Za to zadanie dostaniesz teraz { $points } { $points ->
        [one] punkt
        [few] punkty
       *[other] punktów
    }.
hint-delay = Podpowiedzi dodają { $time } do twojego czasu.
hint-more = Kolejna podpowiedź zdradzi pierwszy krok.

## Results

result-win = 🏆 **{ $name }** wygrywa w { $time }
result-claim = 🏆 **{ $name }** po { $time } zgłasza „Brak rozwiązania” i ma rację
result-points = +{ $points } { $points ->
        [one] punkt
        [few] punkty
       *[other] punktów
    }
result-capped = w tym { $points } ponad dzienny limit, poza rankingiem
result-solo-capped = w tym { $points } ponad dzienny limit za grę bez rywali, poza rankingiem
result-close = 🥈 **{ $name }** ze stratą { $margin }
result-behind = **{ $name }** ze stratą { $margin }
result-repeat = Identyczna odpowiedź liczy się tylko w ciągu 1 s.
result-penalty = Błędne zgłoszenie braku rozwiązania: { $names }
result-timeout = ⏰ Czas minął!
result-given-up = 🏳️ Zadanie pominięte.
result-unsolved = 🏳️ Nikt tego nie rozwiązał.
result-withdrawn = 🙊 Ktoś zdradził rozwiązanie ({ $names }), więc będzie inne zadanie.
result-spoiled = 🙊 Zadanie spalone: odpowiedź pojawiła się na kanale.
result-spoiled-by = 🙊 Ktoś z widowni zdradził rozwiązanie: { $names }.
result-quiz = 📝 Dobre odpowiedzi ({ $right } z { $players }):
result-no-solution = Brak rozwiązania
result-solution = Rozwiązanie: { $solution }
result-another = Inny sposób: { $solution }
result-impossible = To zadanie nie ma rozwiązania.
result-concealed = To zadanie jest też w grze gdzie indziej, więc nie pokazuję rozwiązania.
result-count = { $count } { $count ->
        [one] rozwiązanie
        [few] rozwiązania
       *[other] rozwiązań
    }
result-score = Wynik: { $scores }
result-hands = Wygrane rundy: { $scores }
result-next = Następne zadanie { $when }.
result-paused = ⏸️ Czekamy na gospodarza, najwyżej godzinę.
result-out = 💥 Poza grą: { $names }
result-outage = ⚠️ Przez część tej rundy nie było ze mną łączności. Przepraszam!
result-outage-nobody-out = ⚠️ Przez część tej rundy nie było ze mną łączności, więc nikt nie odpada. Przepraszam!
result-nobody-out = Nikt nie odpada.
result-left = Nadal w grze ({ $count }): { $names }
result-left-count = Nadal w grze: { $players }

finale-match = 🏁 **Koniec meczu**
finale-last-standing = 👑 **Na placu boju zostaje tylko { $name }**
finale-average = średnio { $points }
finale-best = Najlepsi:
finale-idle = 💤 **Przez dwa zadania nikt nie próbował, więc kończymy grę**
finale-stopped = ⏹️ **Gra została przerwana**
finale-broken = ⚠️ **Gra skończyła się wcześniej, bo karty usunięto albo nie dało się ich pokazać**
finale-no-score = Nikt nie zdobył punktów.
finale-duel = ⚔️ **{ $winner }** wygrywa pojedynek! **{ $loser }** musi uznać porażkę.
finale-forfeit = ⚔️ **{ $loser }** się poddaje, a **{ $winner }** wygrywa pojedynek!
finale-draw = Pojedynek bez rozstrzygnięcia, ratingi bez zmian.
finale-unplayed = Nie pojawiło się żadne zadanie, więc ratingi się nie zmieniają.
finale-disturbed = Pojedynek przerwano, zanim ktoś wygrał dwie rundy, więc ratingi się nie zmieniają.
finale-outage = W trakcie pojedynku nie było ze mną łączności, a jedna z osób potem już nie odpowiedziała, więc ratingi się nie zmieniają.
finale-too-often = Ta para ma już dziś za sobą { $count } { $count ->
        [one] pojedynek
        [few] pojedynki
       *[other] pojedynków
    } o rating, więc ratingi się nie zmieniają.
finale-ratings =
    { $winner } { $high } (+{ $moved })
    { $loser } { $low } (−{ $moved })
finale-season = 🏁 **Koniec sezonu { $number }**
finale-next-season = Zaczyna się sezon { $number }.
crown-given = 👑 Rola { $role } wędruje do: **{ $names }**
crown-passed-over = Pomijam { $count ->
        [one] osobę, której
       *[other] osoby, których
    } nie ma już na serwerze: { $names }.
crown-unclaimed = 👑 Wszyscy liderzy sezonu { $season } opuścili serwer, więc rola { $role } zostaje tam, gdzie była.
crown-failed = ⚠️ Nie udało mi się nadać roli mistrza za sezon { $season }, więc nikomu jej nie odbieram.
    {"**"}Dla administratorów:** { $reason }
crown-partly = ⚠️ Nie udało mi się nadać jej wszystkim, którzy zremisowali.
    {"**"}Dla administratorów:** { $reason }
crown-unreturned = ⚠️ Nie udało mi się odebrać roli osobie, która miała ją dotąd.
    {"**"}Dla administratorów:** { $reason }
crown-again = Próbuję jeszcze raz i dam znać, co z tego wyszło.
crown-reason-given = Wygrana w sezonie { $season } gry w 24
crown-reason-earlier = Wygrana w jednym z sezonów gry w 24
crown-reason-taken = Utrata mistrzostwa w grze w 24

## Lobbies, and a host's report

lobby-race = Wyścig: { $hands }
lobby-quiz = Quiz: { $hands }
lobby-knockout = Eliminacje: najwyżej { $hands }
lobby-teams = { $count } { $count ->
        [one] drużyna
        [few] drużyny
       *[other] drużyn
    }
lobby-rule-knockout = Kto nie rozwiąże zadania, odpada.
lobby-rule-teams = Wynik drużyny to średnia punktów jej graczy.
lobby-players = Gracze ({ $count }) { $names }
lobby-waits =
    Gospodarz lub moderator musi nacisnąć „Start”.
    Inaczej poczekalnia zamknie się { $when }.
lobby-starts = ⏱️ Start { $when }
lobby-first-hand = 🚦 Przygotujcie się! Pierwsze zadanie { $when }.
lobby-closed = Poczekalnia zamknięta, mecz się nie odbył.
lobby-late = Jesteś w grze! Zaczynasz od zadania, które leży na stole.
lobby-listed = Mecz jest już na kanale. Tę listę zadań widzisz tylko ty:
    { $hands }
lobby-no-lesson = To wyścig, więc nie trafi do raportu semestralnego. Na lekcję dodaj `mode:quiz`.
lobby-will-pause = ⏸️ **{ $name }** wstrzyma mecz po tym zadaniu.
lobby-paused = ⏸️ **{ $name }** wstrzymuje mecz, najwyżej na godzinę.
lobby-goes-on = ▶️ Po tym zadaniu gramy dalej.
lobby-team = { $number ->
        [1] 🔴 Czerwoni
        [2] 🔵 Niebiescy
        [3] 🟢 Zieloni
       *[4] 🟡 Żółci
    }
report-title =
    ## Raport
    { $count } { $count ->
        [one] osoba
        [few] osoby
       *[other] osób
    } · { $hands } · rozwiązano { $percent }%
report-hardest = Najtrudniejsze zadania
report-hand = Zadanie { $number } ({ $cards }): { $solved } z { $players }
report-help = Mogą potrzebować pomocy
report-silent = Bez żadnej odpowiedzi
report-file = W plikach są wyniki każdej osoby w każdym zadaniu.
report-concealed = Jedno z tych zadań jest teraz w grze, więc pomijam odpowiedzi do niego. Poproś o raport, gdy się skończy.
report-workbook = Oto ten sam raport do Excela i innych arkuszy kalkulacyjnych.
term-title = ## Raport semestralny
term-lessons = { $count } { $count ->
        [one] lekcja
        [few] lekcje
       *[other] lekcji
    }
term-pupils = { $count } { $count ->
        [one] osoba
       *[other] uczniów
    }
term-solved = rozwiązano { $share }
term-by-lesson = Ostatnie lekcje
term-by-pattern = Schematy, od najsłabiej opanowanych
term-other-hands = Inne zadania
term-improved = Robią postępy
term-slipping = Idzie im słabiej
term-each = Uczniowie na ostatnich lekcjach
term-file = Lekcje różnią się trudnością, więc trend to tylko powód, by przyjrzeć się bliżej.
    W plikach są wszyscy uczniowie, lekcje i schematy.
term-workbook = Ten skoroszyt pokazuje, jaki odsetek zadań rozwiązała każda osoba, według lekcji i według schematów.
sheet-report = Raport
sheet-by-lesson = Według lekcji
sheet-by-pattern = Według schematów
column-name = Nazwa
column-id = ID Discorda
column-team = Drużyna
column-hand = Zadanie
column-cards = Karty
column-result = Wynik
column-answer = Odpowiedź
column-tries = Próby
column-seconds = Sekundy
column-hints = Podpowiedzi
column-points = Punkty
column-date = Data
column-level = Poziom
column-hands = Zadania
column-solved = Rozwiązane
column-share = Odsetek rozwiązanych
column-trend = Trend
cell-right = dobrze
cell-wrong = źle
cell-out = poza grą
cell-no-answer = brak odpowiedzi
worksheet-title = Ułóż { $target }
worksheet-rule = W każdym zadaniu ułóż { $target }. Użyj każdej karty raz. Dozwolone są + − × ÷ i nawiasy.
worksheet-name = Imię i nazwisko
worksheet-date = Data
worksheet-example = Przykład dla { $hand }:  { $steps }
worksheet-example-whole = W jednym zapisie:  { $answer }
worksheet-fractions = z ułamkami
worksheet-others = { $count ->
        [0] jedyne rozwiązanie
        [one] 1 inne rozwiązanie
        [few] { $count } inne rozwiązania
       *[other] { $count } innych rozwiązań
    }
# These two are not translated. They name the font that suits this language, and the Debian package that has it.
worksheet-font = Noto Sans
worksheet-font-package = fonts-noto-core
worksheet-answers = Odpowiedzi
worksheet-footer = make24 · ziarno { $seed }
worksheet-ready = Oto karta pracy ({ $hands }) do wydrukowania lub wysłania. Nie ma na niej odpowiedzi.
worksheet-again = Z tymi samymi opcjami i `seed:{ $seed }` dostaniesz taką samą kartę pracy, z wyjątkiem zadań, które są akurat w grze.
worksheet-key = A to klucz odpowiedzi, tylko dla ciebie.
worksheet-in-english = Karta pracy jest po angielsku, bo nie zainstalowano czcionki dla twojego języka. `make24 doctor` poda nazwę pakietu.
worksheet-without-title = Pomijam twój tytuł, bo nie umiem wydrukować niektórych jego znaków.
worksheet-saved = Zapisano { $hands } w pliku { $file }.
worksheet-key-saved = Zapisano klucz odpowiedzi w pliku { $file }.
worksheet-seed = Ziarno losowania: { $seed }.
worksheet-same-file = Klucz odpowiedzi potrzebuje osobnego pliku, a oba to { $file }.
worksheet-in-the-way = Plik { $file } już istnieje i nie jest PDF-em, więc go nie ruszam.

## Duels, stopping and giving up

duel-challenge = ⚔️ { $opponent }, **{ $challenger }** wyzywa cię na pojedynek do { $wins } wygranych. Wyzwanie wygasa { $when }.
duel-open = ⚔️ **{ $challenger }** zmierzy się z każdym w pojedynku do { $wins } wygranych. Wyzwanie wygasa { $when }.
duel-open-lapsed = **{ $challenger }** nie czeka już na pojedynek.
duel-accepted = ⚔️ **{ $opponent }** przyjmuje wyzwanie! **{ $challenger }** już czeka. Gracie do { $wins } wygranych. Przygotujcie się!
duel-declined = **{ $challenger }**, tym razem nic z tego: **{ $opponent }** odrzuca wyzwanie.
duel-lapsed = Wyzwanie **{ $challenger }** kontra **{ $opponent }** jest już nieaktualne.
stop-done = Kończę grę.
stop-after-hand = Gra skończy się { $when }, po tym zadaniu.
stop-forfeit = Oddajesz pojedynek walkowerem.
stop-vote = Jasne. Runda się skończy, gdy { $count ->
        [one] podda się jeszcze jedna osoba
        [few] poddadzą się jeszcze { $count } osoby
       *[other] podda się jeszcze { $count } osób
    }. Do tego czasu możesz odpowiadać.
stop-vote-last = Jasne. Do końca rundy nadal możesz odpowiadać.

## The daily

daily-title = Zadanie dnia { $date }
daily-title-everyone = Globalne zadanie dnia { $date }
daily-invitation =
    Jedno zadanie, na czas.
    Zegar ruszy, gdy naciśniesz **Start**.
daily-open =
    ⏱️ Twój zegar ruszył { $started }
    Dzień kończy się { $ends }
daily-tries = Błędne próby nic nie kosztują.
daily-hint = Podpowiedź kosztuje minutę i część punktów.
daily-hint-everyone = Podpowiedź kosztuje minutę.
daily-solved =
    ✅ Rozwiązane w { $time }
    { $answer }
daily-given-up = 🏳️ Tym razem się poddajesz.
daily-rank = Dzisiejsze miejsce: { $rank }
daily-streak = 🔥 Seria: { $days }
daily-next = Następne zadanie dnia { $when }.
daily-shared = 🃏 **{ $name }** rozwiązuje { $whose ->
        [everyone] globalne zadanie
       *[server] zadanie
    } dnia { $date } w { $time }
daily-shared-given-up = 🃏 **{ $name }** przegrywa z { $whose ->
        [everyone] globalnym zadaniem
       *[server] zadaniem
    } dnia { $date }
daily-announce =
    🃏 **Zadanie dnia { $date } już czeka.**
    Zegar ruszy dopiero na twój znak.
daily-server-streak = 🔥 Seria tego serwera: { $days }
daily-solution =
    Wczorajsze zadanie to { $hand }:
    { $solution }
daily-yesterday = Najlepsze wczorajsze czasy:
daily-yesterday-count = Wczorajsze zadanie { $count ->
        [one] rozwiązała { $count } osoba
        [few] rozwiązały { $count } osoby
       *[other] rozwiązało { $count } osób
    }.
daily-yesterday-none = Nikt nie rozwiązał wczorajszego zadania.
daily-aloud = **{ $name }**, na zadanie dnia odpowiada się prywatnie, żeby nie psuć innym zabawy. Usuń, proszę, swoją wiadomość i odpowiedz przyciskiem poniżej.

## Solo play

sprint-title = ## 🏃 Sprint
sprint-rules =
    Rozwiąż jak najwięcej zadań.
    Masz { $start } s. Będzie coraz trudniej.
    Rozwiązanie daje { $bonus } s, pominięcie zabiera { $cost } s.
    Sprint trwa najwyżej dziesięć minut.
sprint-own-range = Do rankingu liczą się tylko sprinty z kartami od 1 do 13.
sprint-score = Rozwiązane: **{ $count }**
sprint-move-solved = ✅ Dobrze! +{ $seconds } s
sprint-move-at-limit = ✅ Dobrze! Więcej czasu już nie przybędzie.
sprint-move-skipped = ⏭️ Pominięte. −{ $seconds } s
sprint-over = ## 🏁 Twój wynik: { $hands }
sprint-outage = ⚠️ Przez około { $seconds } s tego sprintu nie było ze mną łączności, więc czasu było mniej. Przepraszam!
sprint-record = 🎉 To twój rekord!
sprint-best = Twój rekord: { $hands }
sprint-skipped = **Nierozwiązane**
sprint-concealed = jest w grze gdzie indziej
sprint-not-ranked = Wyzwanie nie liczy się do rankingu.
sprint-challenge =
    🏃 **{ $name }** zalicza w sprincie { $hands }.
    Pobijesz ten wynik? Te same zadania, jedna próba.
practice-range = Twoje karty w grze solo: od { $min } do { $max }
practice-drill = Szukany schemat: { $pattern }
practice-unfinished = To zadanie zostaje, aż je rozwiążesz lub się poddasz.
practice-return = To zadanie już raz ci nie wyszło. Nie wpływa na rating.
practice-repeat = Nowych już nie ma, więc to zadanie nie wpływa na rating.
practice-solved = ✅ { $hand } rozwiązane w { $time }
practice-pattern = Schemat: { $pattern }
practice-missed = 🏳️ Poddajesz się w zadaniu { $hand }
practice-rating = Rating treningowy: **{ $rating }**
practice-provisional = Rating treningowy: **{ $rating }** (wstępny)
practice-unrated = Twój rating się nie zmienia.
practice-comes-back = To zadanie wróci { $when }.
practice-halved = Rozwiązanie z podpowiedzią liczy się tylko w połowie.
practice-given-a-step = Jeden krok był podany, więc zadanie jest niezaliczone.
coach-check-cost = **Podpowiedź** sprawdza twoje kroki. Rozwiązanie liczy się wtedy
    tylko w połowie, więc rating może nawet spaść.
coach-nothing-to-check = Nie ma jeszcze czego sprawdzać, więc nic nie tracisz.
coach-on-track = 👍 Z tego nadal da się ułożyć 24.
coach-undo = Z tego nie wyjdzie już 24. Cofnij { $count ->
        [one] ostatni krok
        [few] { $count } kroki
       *[other] { $count } kroków
    }.
coach-undone = ↩️ Cofam { $count ->
        [one] ostatni krok
        [few] { $count } kroki
       *[other] { $count } kroków
    }.
coach-step = Teraz: { $step }
coach-again = Naciśnij **Podpowiedź** ponownie, by poznać kolejny krok.
coach-again-rated =
    Naciśnij **Podpowiedź** ponownie, by poznać kolejny krok.
    Zadanie będzie wtedy niezaliczone i jeszcze wróci.
coach-again-unrated =
    Naciśnij **Podpowiedź** ponownie, by poznać kolejny krok.
    Zadanie wtedy jeszcze wróci.
coach-counts-as-missed = To zadanie jest niezaliczone i jeszcze wróci.
give-up-daily = **Poddajesz się w zadaniu dnia?**
    Drugiej próby nie będzie.
give-up-streak = **Poddajesz się w zadaniu dnia?**
    To przerwie twoją serię ({ $days }).
give-up-rating = **Poddajesz się i chcesz zobaczyć rozwiązanie?**
    Stracisz { $count } { $count ->
        [one] punkt
        [few] punkty
       *[other] punktów
    } ratingu.
way-factors = Celuj w { $step }. Znajdź lub ułóż jedną z tych liczb, a drugą zrób z pozostałych kart.
way-factors-dealt = Wystarczą do tego już dwie karty: { $step }.
way-product = Kluczem jest iloczyn: { $step }. Pozostałymi kartami wyrównaj do 24.
way-two-products = Ułóż dwa iloczyny, których suma lub różnica to 24: { $first } i { $second }.
way-sum = Do 24 wystarczy dodawanie i odejmowanie.
way-sum-of-quotients = Podziel, by dostać mniejszą liczbę, a potem dojdź do 24, dodając lub odejmując.
way-quotient = Ułóż wielokrotność 24, tutaj { $multiple }, i podziel ją przez { $divisor }.
way-fraction = Celuj w { $step }. Odłóż liczbę całkowitą, a ułamek zrób z pozostałych kart.
way-pair = { $step } daje potrzebną jedynkę, jak każda para.
way-spare-zero = { $step } daje 0, więc te karty się znoszą.
way-spare-one = { $step } daje 1, a mnożenie lub dzielenie przez 1 nic nie zmienia.
way-spare-card = Zbędnej jedynki łatwo się pozbyć: mnożenie lub dzielenie przez nią nic nie zmienia.

## Solutions

solve-count = Z kart { $hand } da się ułożyć { $target } { $count ->
        [one] tylko na jeden sposób
        [few] na { $count } różne sposoby
       *[other] na { $count } różnych sposobów
    }.
solve-difficulty = Poziom: { $level }, około { $time } dla wprawnej osoby.
solve-steps = Najprostszy sposób, krok po kroku:
solve-none = Z kart { $hand } nie da się ułożyć { $target }: brak rozwiązania.
solve-none-classic = Z kart { $hand } nie da się ułożyć { $target } samymi + − × ÷.
solve-powers = Z potęgami i silniami: { $solution }
solve-powers-none = Nie znajduję sposobu z potęgami i silniami, ale nie sprawdzam wszystkiego, więc jakiś może istnieć.
solve-powers-out-of-budget = Szukanie z potęgami i silniami trzeba było przerwać przed końcem, więc całkiem możliwe, że sposób istnieje.
solve-nearest = Najbliższy wynik to { $nearest }.
solve-page = Strona { $page } z { $pages }

## Boards and records

board-empty = W tym rankingu jeszcze nikogo nie ma. Zacznij od { $command }!
board-absent = Jeszcze cię nie ma w tym rankingu.
board-page = Strona { $page }
board-one-period = Ten ranking ma tylko jeden okres: { $period }.
stats-none = **{ $name }** nie ma tu jeszcze żadnej gry na punkty.
stats-no-solo = **{ $name }** nie ma jeszcze statystyk solo. Na początek: `/daily`, `/practice` lub `/sprint`.
stats-total = Rozwiązane zadania: { $solved } z { $rounds }
stats-accuracy = Skuteczność: { $percent }% ({ $right } z { $answers } odpowiedzi)
stats-best = Najlepszy czas: { $time }
stats-median = Mediana czasu: { $time }
stats-level = { $level }: { $solved } z { $rounds }
stats-streak = Seria zadań dnia: { $days } (rekord: { $best })
stats-streak-over = Najdłuższa seria zadań dnia: { $best }
stats-own-streak = Seria globalnych zadań dnia: { $days } (rekord: { $best })
stats-own-streak-over = Najdłuższa seria globalnych zadań dnia: { $best }
stats-own-streak-none = Globalne zadanie dnia: były próby, ale jeszcze bez rozwiązania
stats-dailies = Rozwiązane zadania dnia: { $count } · { $points }
stats-since = { $moved } od { $date }
stats-strongest = Mocna strona: { $pattern } ({ $solved } z { $tried })
stats-weakest = Słaba strona: { $pattern } ({ $solved } z { $tried })
stats-sprint = Najlepszy sprint: { $hands }
stats-sprint-with = Najlepszy sprint z kartami od { $min } do { $max }: { $hands }
stats-rating-chart = Wykres pokazuje, jak zmieniał się rating treningowy.
stats-rating = Rating pojedynków: { $rating }
stats-rival = Rywal: { $name } · wygrane { $won }, przegrane { $lost }
stats-chart = Wykres pokazuje medianę czasu rozwiązania w sekundach, tydzień po tygodniu.

## Settings

config-saved = Zapisano. Trwające gry zachowują swoje zasady.
config-reset = Przywrócono ustawienia domyślne. Wyniki zostają.
config-reset-ask = Zresetować wszystkie ustawienia? Oto, co zniknie:
config-reset-channel-ask = Zresetować zasady kanału { $channel }? Oto, co zniknie:
config-reset-note = Wyniki zostają. Resetu nie można cofnąć.
config-nothing-to-reset = Nie ma czego resetować.
config-unchanged = Wszystkie zasady były już tak ustawione.
config-already = Tak już było ustawione.
config-rules-here = Zasady na kanale { $channel }
config-rules-server = Zasady serwera
config-server = Ustawienia serwera
config-range = Karty od { $min } do { $max }
config-cards = { $count } { $count ->
        [one] karta
        [few] karty
       *[other] kart
    } w zadaniu
config-target = Cel: { $number }
config-timer = { $seconds } { $seconds ->
        [one] sekunda
        [few] sekundy
       *[other] sekund
    } na zadanie
config-difficulty = Poziom: { $level }
config-fractions = Zadania z ułamkami: { $enabled }
config-powers = Potęgi i silnie: { $enabled }
config-impossible = Zadania bez rozwiązania: { $enabled }
config-faces = A, J, Q i K na kartach: { $enabled }
config-hints = Podpowiedzi: { $enabled }
config-speed-bonus = Premia za szybkość w quizie: { $enabled }
config-moderated = Mecze prowadzą tylko moderatorzy: { $enabled }
config-teacher-paced = Quiz czeka po każdym zadaniu: { $enabled }
config-private-records = Każdy widzi tylko swoje statystyki: { $enabled }
config-on = tak
config-off = nie
config-from-default = domyślnie
config-from-server = ustawione dla serwera
config-from-channel = ustawione dla { $channel }
config-overrides = Kanały z własnymi zasadami: { $channels }
config-hidden = Osoby ukryte w rankingach: { $players }
config-channels = { $list ->
        [except] Grać można wszędzie poza kanałami: { $channels }
       *[only] Grać można tylko na kanałach: { $channels }
    }
config-channels-off = Grać można na każdym kanale
config-language = Język: { $language }
config-timezone = Strefa czasowa: { $zone }, jest tam teraz { $time }
config-daily = Zadanie dnia pojawia się na kanale { $channel } o { $time }{ $ping }{ $next }
config-pings = , ze wzmianką { $role }
config-next = ; następnym razem { $when }
config-no-ping = ⚠️ Ta rola nie dostanie powiadomienia, dopóki nie pozwolisz każdemu o niej wspominać albo nie dasz mi tam uprawnienia do wzmianek o wszystkich rolach.
config-daily-off = Zadanie dnia nie jest ogłaszane
config-cap = Dzienny limit: { $points } na osobę
config-cap-off = Bez dziennego limitu punktów
config-solo = Gra bez rywali: najwyżej { $points } dziennie
config-solo-off = Bez limitu punktów za grę bez rywali
config-schedule = { $kind }{ $level }, co tydzień na kanale { $channel } · { $day }, { $time }{ $ping }{ $next }
config-seasons = Automatyczna zmiana sezonu na kanale { $channel }: { $length }{ $next }
config-champion = Rola mistrza: { $role }
config-schedule-off = Bez cotygodniowego meczu
config-seasons-off = Sezon zmienia się tylko przez `/admin season`
config-champion-off = Bez roli mistrza
config-seen-elsewhere = ⚠️ Wyniki należą do całego serwera, więc na innych kanałach nadal je widać. `/config private-records` bez kanału ukryje je wszędzie.
config-kept-in = Te kanały zachowują własne zasady: { $channels }
config-match-barred = ⚠️ Cotygodniowy mecz się nie odbędzie, bo na kanale { $channel } nie wolno grać. Przenieś mecz albo zezwól tam na grę.
panel-applies-here = Zmiana dotyczy tylko kanału { $channel }.
panel-applies-everywhere = Zmiana dotyczy całego serwera.
panel-not-set = Nie ustawiono
setting-range = Zakres kart
setting-cards = Liczba kart w zadaniu
setting-target = Cel
setting-timer = Czas na zadanie
setting-difficulty = Poziom trudności
setting-fractions = Zadania z ułamkami
setting-powers = Potęgi i silnie
setting-impossible = Zadania bez rozwiązania
setting-faces = Figury
setting-hints = Podpowiedzi
setting-speed-bonus = Premia za szybkość
setting-moderated = Mecze prowadzą tylko moderatorzy
setting-teacher-paced = Tempo wyznacza nauczyciel
setting-private-records = Prywatne statystyki
setting-channels = Kanały do gry
setting-language = Język
setting-timezone = Strefa czasowa
setting-daily = Ogłaszanie zadania dnia
setting-cap = Dzienny limit punktów
setting-solo = Punkty za grę bez rywali
setting-schedule = Cotygodniowy mecz
setting-seasons = Sezony
setting-champion = Rola mistrza
about-range = Na kartach powyżej 13 widać samą liczbę.
about-cards = W klasycznej grze są cztery.
about-target = Tę liczbę trzeba ułożyć.
about-timer = Gdy czas minie, runda się kończy.
about-difficulty = W komendzie nadal można wybrać inny poziom.
about-fractions = Niektóre zadania, np. 3 3 8 8, wymagają po drodze ułamka.
about-powers = W odpowiedziach można wtedy używać ^ oraz !, np. (1+1+1+1)!.
about-impossible = Mniej więcej co piąte zadanie nie ma wtedy rozwiązania. Wygrywa, kto zgłosi to najszybciej.
about-faces = Wyłącz, aby na kartach były same liczby.
about-hints = Dotyczy rund i zadania dnia. W treningu podpowiedzi są zawsze.
about-speed-bonus = Bez niej każda dobra odpowiedź w quizie jest warta tyle samo.
about-moderated = Gracze nie mogą wtedy zaczynać meczów ani pojedynków, ani kończyć ich rund przed czasem.
about-teacher-paced = Następne zadanie pojawia się dopiero, gdy gospodarz naciśnie „Kontynuuj”.
about-private-records = Gracze nie widzą wtedy cudzych wyników, a quizy liczą się do raportu semestralnego.
about-channels = W wątku obowiązuje to samo co na jego kanale.
about-language = Dotyczy wiadomości publicznych. Prywatne każdy dostaje w swoim języku.
about-timezone = Dni i tygodnie zaczynają się o północy w tej strefie.
about-daily = Codziennie ogłaszam na tym kanale zadanie dnia.
about-cap = Punkty ponad limit nie liczą się do rankingu.
about-solo = Dotyczy zadań, których nikt inny nie otworzył ani nie próbował rozwiązać.
about-schedule = Co tydzień otwieram poczekalnię, a pięć minut później zaczynam mecz.
about-seasons = Sezon kończy się ogłoszeniem podium, a następny rusza z pustymi rankingami.
about-champion = Kto wygra sezon, dostaje tę rolę.
part-min = Najniższa karta
part-max = Najwyższa karta
part-count = Karty
part-number = Cel
part-seconds = Sekundy
part-level = Poziom
part-enabled = Włącz lub wyłącz
part-only = Pozwól grać tylko na…
part-except = Pozwól grać wszędzie poza…
part-language = Język
part-zone = Strefa czasowa
part-channel = Kanał
part-hour = Godzina
part-role = Rola
part-points = Punkty na dzień
part-day = Dzień
part-time = Godzina
part-rounds = Zadania
part-difficulty = Poziom
part-mode = Tryb
part-teams = Drużyny
part-turn = Nowy sezon

admin-season-ask = Zacząć sezon { $next }? Podium sezonu { $current } pojawi się tutaj, a jego rankingi nadal będzie można przeglądać.
admin-season-done = Zaczął się sezon { $number }. Poprzednie znajdziesz pod `/leaderboard season:`.
admin-void-ask = Unieważnić rundę { $round } ({ $hand })? Punkty, wygraną i czasy z tej rundy { $players ->
        [one] straci { $players } osoba
        [few] stracą { $players } osoby
       *[other] straci { $players } osób
    }. Ratingi się nie zmienią. Tego nie można cofnąć.
admin-void-done = Runda { $round } została unieważniona.
admin-void-daily-ask = Unieważnić zadanie dnia { $date } ({ $time })? **{ $name }** straci ten czas, punkty i dzień serii, a drugiej próby nie będzie. Tego nie można cofnąć.
admin-void-sprint-ask = Unieważnić najlepszy sprint, jaki ma tu **{ $name }** ({ $hands })? Zastąpi go drugi w kolejności. Tego nie można cofnąć.
admin-taken-back = Unieważniono.
admin-hidden = **{ $name }** znika z rankingów, ale może dalej grać. `hidden:False` przywróci tę osobę ze wszystkimi wynikami.
admin-shown = **{ $name }** wraca do rankingów.
admin-clear-ask = Wyczyścić wszystkie wyniki, jakie **{ $name }** ma na tym serwerze: punkty, wygrane, czasy, serię i rating? Ratingi innych się nie zmienią. Tego nie można cofnąć.
admin-clear-done = Wyniki wyczyszczone.
admin-export-done = Wyniki { $players } { $players ->
        [one] osoby
       *[other] osób
    }.
admin-cancelled = Nic nie zmieniono.

privacy-about =
    ## Twoje dane
    Dla każdego serwera, na którym grasz, przechowuję twoje ID Discorda i wyświetlaną nazwę, twoje wyniki (punkty, czasy, liczbę podpowiedzi i błędnych odpowiedzi), podejścia do zadań dnia, sprinty oraz rating i bilans pojedynków.
    Przez 30 dni przechowuję twoją odpowiedź na każde zadanie meczu, dobrą czy błędną. Mogą ją zobaczyć gospodarz i moderatorzy.
    W klasie z prywatnymi statystykami przez 180 dni przechowuję liczbę zadań podjętych i rozwiązanych przez ciebie na każdej lekcji. Mogą ją zobaczyć administratorzy.
    Twój rating treningowy, zadania z treningu, zakres kart, najlepsze sprinty i serię globalnych zadań dnia przechowuję przez rok od ostatniego użycia.
    Czatu nigdy nie zapisuję. Każdą inną odpowiedź przechowuję do ogłoszenia wyniku, a w zadaniu dnia najwyżej cztery dni.
    Gdy ktoś usunie mnie z serwera, po 30 dniach kasuję dane tego serwera.
privacy-export = Oto twoje dane ze wszystkich serwerów.
privacy-delete-ask = Usunąć twoje dane ze **wszystkich** serwerów? Trwające gry oddasz walkowerem i nie dostaniesz drugiej próby w dzisiejszym zadaniu dnia. Tego nie można cofnąć.
privacy-deleted = Twoje dane zostały usunięte. Zostaje tylko twoje ID, najwyżej na dobę, żeby nie dało się powtórzyć dzisiejszego zadania dnia ani trwających gier.

help-text =
    ## Jak grać w 24
    Ułóż z kart **24**. Użyj **każdej karty raz**. Dozwolone są + − × ÷ i nawiasy.
    Dla 2 4 6 7 może to być `(7-4)x(6+2)` albo krok po kroku `7-4=3, 6+2=8, 3x8=24`. { $typing ->
        [yes] Wpisz odpowiedź na kanale lub naciśnij **Klawiatura**.
       *[no] Naciśnij **Klawiatura**, **Odpowiedz** lub użyj `/answer`: nie mogę czytać wiadomości na czacie.
    } Wygrywa pierwsza dobra odpowiedź, a każda w ciągu 2 sekund po niej daje połowę punktów.

    {"**"}Zacznij od `/deal`.**
    { $place ->
        [elsewhere] Solo: `/daily` `/sprint` `/practice`
            Poza tym: `/stats` `/solve` `/privacy`
            -# Na serwerach, na których jestem, są też mecze, pojedynki i rankingi.
       *[server] Ze znajomymi: `/match` `/duel`
            Z poczekalnią: `/match lobby:True`
            W drużynach: `/match teams:2`
            Solo: `/daily` `/sprint` `/practice`
            Wyniki: `/leaderboard` `/stats`
            Poza tym: `/solve` `/stop` `/privacy`
    }
help-moderators =
    Dla administratorów: `/config` `/admin`
    Dla nauczycieli: `/config preset` `/worksheet`
help-welcome =
    👋 **Ułóż 24** z czterech kart: użyj każdej raz. Działania: + − × ÷.
    Naciśnij **Klawiatura** lub wpisz odpowiedź: dla 2 4 6 7 np. `(7-4)x(6+2)`.
    Wygrywa pierwsza dobra odpowiedź. Zacznij od `/deal`, więcej w `/help`.

## Refusals

refuse-card = „{ $word }” to nie karta. Podaj liczby od 1 do 100 albo A, J, Q i K, oddzielone spacjami, np. 3 3 8 8.
refuse-hand-size = Zadanie ma od 2 do 6 kart, a podajesz { $count }. Zapisz je tak: 3 3 8 8.
refuse-range = { $name }: podaj wartość od { $min } do { $max }.
refuse-swapped = Końce zakresu są zamienione: najniższa karta ({ $min }) jest wyższa od najwyższej ({ $max }).
refuse-min-alone = Najniższą kartą ma być { $min }, ale najwyższa to nadal { $max }. Podaj też max.
refuse-max-alone = Najwyższą kartą ma być { $max }, ale najniższa to nadal { $min }. Podaj też min.
refuse-no-hand = Nie znajduję zestawu { $cards } kart od { $min } do { $max }, z którego da się ułożyć { $target }{ $conditions }. Spróbuj szerszego zakresu lub innych zasad.
refuse-no-hand-level = {" "}na poziomie „{ $level }”
refuse-no-hand-whole = {" "}bez ułamków
refuse-unsolvable = Nie znajduję sposobu, by ułożyć { $target } z kart { $hand }. Spróbuj innych kart.
refuse-impossible-powers = Zadań bez rozwiązania nie można łączyć z potęgami i silniami. Najpierw wyłącz jedno z dwojga.
refuse-in-channel = Na kanale { $channel }: { $reason }
refuse-channel-limit = Lista jest pełna: limit kanałów to { $limit }.
refuse-no-other-channel = Na liście nie zostałby żaden kanał. Najpierw dopuść inny albo nie podawaj kanału, by dopuścić wszystkie.
refuse-no-channel-to-close = Podaj w `channel:`, który kanał wykluczyć. Nic nie zmieniono.
refuse-number = „{ $typed }” to nie liczba całkowita. Zapisz ją cyframi, np. 90.
refuse-no-value = To pole nie może być puste. Nic nie zmieniono.
refuse-closed-here = Na kanale { $channel } gry są wyłączone. Możesz grać na pozostałych.
refuse-zone = Nie znam strefy czasowej „{ $typed }”. Podaj duże miasto, np. Warszawa, albo przesunięcie, np. UTC+1.
refuse-zone-choice = „{ $typed }” może oznaczać kilka stref czasowych. Podaj jedną z nich: { $zones }
refuse-not-here = Na tym serwerze można grać tylko tutaj: { $channels }.
refuse-lacking = Nie poprowadzę tu gry bez tych uprawnień: { $permissions }. Administrator może je nadać w ustawieniach kanału.
refuse-lacking-there = Nie mogę pisać na kanale { $channel } bez tych uprawnień: { $permissions }. Nic nie zmieniono.
refuse-forum = { $channel } to forum, a bezpośrednio na forum nie mogę pisać. Podaj kanał tekstowy w `channel:`. Nic nie zmieniono.
refuse-unchecked-channel = Nie udało mi się teraz sprawdzić kanału { $channel }. Nic nie zmieniono, spróbuj ponownie.
refuse-absent = Ten serwer ma moje komendy, ale mnie na nim nie ma, więc nie widzę odpowiedzi i nie mogę ogłaszać wyników. Administrator może mnie dodać tym linkiem: <{ $link }>
refuse-private-thread = Nie ma mnie w tym prywatnym wątku, więc nie zobaczę waszych odpowiedzi. Oznacz mnie tutaj, żeby mnie dodać, i spróbuj ponownie.
refuse-servers-only = To działa tylko na serwerach, na których jestem. Tutaj możesz zagrać w `/deal`, `/daily`, `/practice` i `/sprint`.
refuse-no-pattern = Nie znajduję takiego zadania z kartami od { $min } do { $max }. Spróbuj innego schematu lub szerszego zakresu.
refuse-practice-over = To zadanie jest już zakończone. Następne czeka pod `/practice`.
refuse-sprint-gone = Ten sprint nie jest już dostępny. Zacznij własny przez `/sprint`.
refuse-sprint-running = Najpierw dokończ trwający sprint. Wrócisz do niego przez `/sprint`.
refuse-own-record = Tutaj możesz zobaczyć tylko swoje statystyki.
refuse-everyone = Wskaż rolę, którą można sobie samemu wybrać, a nie @everyone. Nic nie zmieniono.
refuse-nothing-to-void = Ta osoba nie ma tu takiego wyniku do unieważnienia.
refuse-newer-settings = Ustawienia zmieniła nowsza wersja tego bota, więc nie mogę ich edytować bez utraty części z nich. Spróbuj ponownie po aktualizacji bota.
refuse-admin = Do tego potrzebujesz uprawnienia „Zarządzanie serwerem”.
refuse-running =
    Tu już trwa gra. { $link }
    -# Osoba, która ją zaczęła, lub moderator może użyć `/stop`.
refuse-running-away = Tu już trwa gra. Dokończ ją albo naciśnij **Poddaj się**.
refuse-starting = Tu już trwa mecz. Pierwsze zadanie { $when }.
refuse-waiting = Tu już trwa mecz, ale jest wstrzymany. Gospodarz lub moderator może nacisnąć **Kontynuuj** albo użyć `/stop`.
refuse-no-game = Nie trwa tu żadna gra. Zacznij od `/deal`.
refuse-between = Na stole nie ma jeszcze kart. Chwileczkę!
refuse-round-over = Ta runda już się skończyła. Poszukaj najnowszego zadania albo rozdaj nowe przez `/deal`.
refuse-guarded = To zdradziłoby trwające zadanie albo dzisiejsze zadanie dnia. Zapytaj, gdy się skończy.
refuse-not-playing = Ta gra jest tylko dla osób, które do niej dołączyły. Jeśli w poczekalni jest jeszcze przycisk **Dołącz**, naciśnij go.
refuse-not-host = Może to zrobić tylko osoba, która zaczęła tę grę, lub moderator.
refuse-moderators = Tutaj mecze i pojedynki zaczynają tylko moderatorzy. Możesz zagrać w `/deal`, `/practice` i `/sprint`.
refuse-knocked-out = Jesteś poza grą, ale możesz rozwiązywać dalej bez punktów.
refuse-knockout-teams = W eliminacjach nie ma drużyn. Pomiń `teams:` albo wybierz wyścig lub quiz.
refuse-match-over = Ten mecz już się skończył.
refuse-paused = Mecz jest już wstrzymany.
refuse-not-paused = Mecz nie jest wstrzymany.
refuse-no-report = Nie ma raportu: nikt nie odpowiedział albo od meczu minęło ponad 30 dni.
refuse-already-in = Już jesteś w grze.
refuse-already-on = Twoja drużyna to { $team }. Naciśnij inną, by ją zmienić.
refuse-not-in = Nie bierzesz udziału w tej grze.
refuse-nobody-to-remove = Tej osoby nie ma w poczekalni.
refuse-removed = Usunięto cię z tego meczu. Tylko gospodarz lub moderator może wpuścić cię z powrotem.
refuse-lobby-full = Poczekalnia jest pełna: limit miejsc to { $limit }.
refuse-lobby-over = Ta poczekalnia jest już zamknięta albo wyzwanie wygasło.
refuse-one-team = Do startu potrzeba graczy w co najmniej dwóch drużynach.
refuse-too-few = Do startu potrzeba co najmniej { $count ->
        [one] jednej osoby
       *[other] { $count } osób
    }.
refuse-few-hands = Prosisz o { $wanted } { $wanted ->
        [one] zadanie
        [few] zadania
       *[other] zadań
    }, ale { $count ->
        [few] pasują
       *[other] pasuje
    } tylko { $count }. Poproś o mniej albo poluzuj warunki.
refuse-few-found = Prosisz o { $wanted } { $wanted ->
        [one] zadanie
        [few] zadania
       *[other] zadań
    }, ale w tak dużym zakresie udało mi się znaleźć tylko { $count }. Poproś o mniej albo poluzuj warunki.
refuse-none-fit = Nie znajduję zadania, które spełnia wszystkie te warunki. Poszerz zakres kart albo zrezygnuj ze schematu lub poziomu.
refuse-listed-size = „{ $typed }” to nie zestaw { $cards } kart. Oddziel zadania przecinkami, np. 3 3 8 8, 1 5 5 5.
refuse-list-long = Ta lista ma { $count } { $count ->
        [one] zadanie
        [few] zadania
       *[other] zadań
    }, a limit to { $most }.
refuse-with-list = `list:` już wybiera zadania, więc pomiń `{ $option }:`.
refuse-fractions-both = Wybierasz schemat „Ułamki”, a zarazem wykluczasz zadania z ułamkami. Zrezygnuj z jednego z dwojga.
refuse-title = Ten tytuł nie zmieści się na stronie. Limit znaków to { $limit }.
refuse-no-hard-hand = W tym meczu nie ma już trudnych zadań do powtórzenia.
refuse-no-lessons = Z ostatnich 180 dni nie ma żadnej lekcji do raportu. Lekcja to quiz lub eliminacje z prywatnymi statystykami, np. po `/config preset name:classroom`.
refuse-time = Nie rozumiem godziny „{ $typed }”. Zapisz ją tak: 19:30 albo 7:30 wieczorem.
refuse-no-time = Podaj i `day:`, i `time:`. Komenda bez żadnych opcji wyłącza cotygodniowy mecz.
refuse-role-gone = Ta rola już nie istnieje. Wybierz inną przez `/config champion`.
refuse-role-managed = Tą rolą zarządza Discord lub aplikacja, więc nikt nie może jej nadać. Utwórz nową dla mistrza.
refuse-role-powerful = Ta rola daje uprawnienia moderatora, takie jak „Wyrzucanie członków”, „Przypinanie wiadomości” czy „Omijanie trybu powolnego”, a tych nie powinno się wygrywać w grze. Utwórz nową bez nich.
refuse-role-permission = Aby nadać rolę, potrzebuję uprawnienia „Zarządzanie rolami”.
refuse-role-above-bot = Ta rola nie jest niżej od mojej najwyższej, więc nie mogę jej nadać. Przeciągnij moją nad nią na liście ról serwera.
refuse-role-above-admin = Ty też nie możesz nadać tej roli: potrzeba do tego uprawnienia „Zarządzanie rolami” i wyższej roli.
refuse-role-refused = Discord mi na to nie pozwolił. Potrzebuję uprawnienia „Zarządzanie rolami”, a moja rola musi być nad tamtą na liście ról serwera.
refuse-role-two-factor = Ten serwer wymaga do moderacji uwierzytelniania dwuskładnikowego. Osoba prowadząca bota musi je włączyć na koncie Discord, do którego bot należy.
refuse-role-unknown = Nie udało mi się teraz sprawdzić tej roli. Nic nie zmieniono, spróbuj ponownie.
refuse-no-crown = Za ten sezon nie ma roli do nadania: skończył się już nowszy albo rola mistrza jest wyłączona.
refuse-out = W tej rundzie jesteś poza grą.
refuse-solved = To zadanie masz już rozwiązane.
refuse-scored = To zadanie masz już rozwiązane, więc nie możesz zakończyć go za innych.
refuse-no-hints = Do tego zadania nie ma podpowiedzi.
refuse-not-invited = Ten przycisk jest dla kogoś innego. Zacznij własny pojedynek przez `/duel`.
refuse-duel-self = Nie możesz wyzwać siebie. Zmierz się z czasem w `/daily`.
refuse-duel-bot = Boty się nie pojedynkują. Wybierz człowieka!
refuse-cooldown = Od twojego wyzwania minęła dopiero chwila. Następne możesz rzucić { $when }.
refuse-daily-over = To zadanie dnia już się skończyło. Dzisiejsze znajdziesz pod `/daily`.
refuse-daily-seen = Znasz już dzisiejsze zadanie, więc drugiej próby nie ma. Wróć jutro!
refuse-shared = Ten wynik jest już udostępniony.
refuse-round = Runda { $round } nie ma wyników do unieważnienia. Numer rundy jest pod jej wynikiem, np. Runda 6 lub #6.
refuse-season = Nie ma takiego sezonu. Na tym serwerze trwa sezon { $latest }.
refuse-export = Eksport jest większy, niż Discord pozwala tu przesłać. Osoba prowadząca bota może wziąć go z kopii zapasowej.
refuse-unknown = Nie znam już tego przycisku ani tej komendy. `/help` pokaże, co potrafię.
refuse-search-busy = Zajmują mnie teraz inne długie wyszukiwania. Spróbuj ponownie za chwilę.
refuse-too-fast = Za dużo zapytań naraz. Spróbuj ponownie za chwilę.
trouble-database = Nie mam teraz połączenia z bazą danych, więc to mogło się nie udać. Spróbuj ponownie za chwilę.
trouble-stalled = ⏳ Nie mam teraz połączenia z bazą danych. Będę próbować jeszcze przez kilka sekund.
trouble-slow = Za długo mi to zajęło. Naciśnij jeszcze raz.
trouble-upload = Nie udało mi się przesłać pliku. Spróbuj ponownie za chwilę.
reply-in-private = Odpowiedź na to jest prywatna.
trouble-typed = Nie mam teraz połączenia z bazą danych. Dalej wpisujcie tu odpowiedzi: gdy wróci, ocenię je według czasu wysłania.

## In a terminal

play-intro = Użyj każdej karty raz. Dozwolone są + - * / i nawiasy. Możesz też wpisać { $hint }, { $skip } lub { $quit }.
play-right = Dobrze, w { $time }! { $gain }
play-total = Rozwiązane: { $solved } z { $hands }. Twój wynik: { $points }.
check-right = Dobrze: { $answer }
bank-total = { $hands } { $hands ->
        [one] zadanie
        [few] zadania
       *[other] zadań
    }, w tym { $solvable } z rozwiązaniem dla celu { $target }.
bank-difficulty = Według poziomu:
bank-pattern = Według układu kart (zadania, rozwiązywalne):
bank-shape = { $shape ->
        [p] wszystkie różne
        [p2] para
        [p22] dwie pary
        [p222] trzy pary
        [p3] trójka
        [p32] ful
        [p33] dwie trójki
        [p4] kareta
        [p42] kareta i para
        [p5] pięć jednakowych
       *[p6] sześć jednakowych
    }
bank-too-large = Liczba zadań wynosi { $hands }, a limit dla { $cards } kart to { $limit }. Zawęź --min i --max.

## Commands

command-deal = Rozdaj karty i ścigaj się o rozwiązanie
command-answer = Odpowiedz prywatnie na trwające zadanie
command-solve = Pokaż rozwiązania zadania
command-match = Zagraj kilka zadań: wyścig, quiz lub eliminacje, indywidualnie albo w drużynach
command-duel = Wyzwij wybraną osobę lub kogokolwiek: gra do trzech wygranych
command-sprint = Rozwiąż na czas jak najwięcej zadań
command-practice = Trenuj na zadaniach dobranych do twojego ratingu
command-worksheet = Utwórz kartę pracy w PDF i klucz odpowiedzi
command-daily = Rozwiąż prywatnie zadanie dnia
command-stop = Zakończ swój sprint lub grę na tym kanale
command-leaderboard = Pokaż najlepszych graczy na tym serwerze
command-stats = Pokaż statystyki gracza
command-help = Dowiedz się, jak grać
command-privacy = Zobacz, wyeksportuj lub usuń swoje dane
command-config = Zmień zasady i ustawienia
command-config-range = Ustaw najniższą i najwyższą kartę
command-config-cards = Ustaw liczbę kart w zadaniu
command-config-target = Ustaw liczbę do ułożenia
command-config-timer = Ustaw czas na zadanie
command-config-difficulty = Ustaw poziom trudności zadań
command-config-fractions = Dopuść lub wyklucz zadania z ułamkami
command-config-powers = Zezwól na potęgi i silnie w odpowiedziach
command-config-impossible = Dorzuć zadania bez rozwiązania
command-config-faces = Pokazuj A, J, Q i K albo same liczby
command-config-preset = Ustaw od razu wszystko na potrzeby lekcji albo to cofnij
command-config-speed-bonus = Dawaj w quizie więcej punktów za szybkość
command-config-moderated = Tylko moderatorzy zaczynają mecze i kończą ich rundy
command-config-private-records = Pokazuj graczom tylko ich własne statystyki
command-config-schedule = Otwieraj mecz co tydzień; bez opcji: wyłącz
command-config-seasons = Zmieniaj sezon automatycznie co tydzień lub miesiąc
command-config-champion = Nadawaj rolę mistrzowi każdego sezonu
command-config-channels = Ogranicz gry do wybranych kanałów i ich wątków
command-config-language = Ustaw język wiadomości publicznych
command-config-timezone = Ustaw strefę czasową, w której zaczyna się dzień
command-config-daily = Ogłaszaj zadanie dnia na kanale; bez opcji: wyłącz
command-config-cap = Ustaw dzienny limit punktów na osobę
command-config-solo = Ustaw dzienny limit punktów za grę bez rywali
command-config-show = Zobacz i zmień wszystkie ustawienia
command-config-reset = Przywróć ustawienia domyślne, po potwierdzeniu
command-admin = Zarządzaj sezonami i wynikami
command-admin-season = Zacznij nowy sezon
command-admin-void = Unieważnij wyniki jednej rundy
command-admin-void-daily = Unieważnij ostatni czas gracza w zadaniu dnia
command-admin-void-sprint = Unieważnij najlepszy sprint gracza
command-admin-hide = Ukryj kogoś w rankingach, ale pozwól grać dalej
command-admin-clear = Wyczyść wyniki jednej osoby
command-admin-export = Pobierz wyniki jako plik CSV
command-admin-report = Raport z lekcji w semestrze: postępy uczniów

option-hand = Własne karty, np. 3 3 8 8, bez punktów
option-difficulty = Poziom trudności zadań
option-expression = Twoja odpowiedź, np. (7-4)*(6+2)
option-cards = Od dwóch do sześciu kart, np. 3 3 8 8 lub A 5 5 K
option-target = Liczba do ułożenia
option-share = Pokaż wszystkim na kanale
option-rounds = Ile zadań: domyślnie 5, w eliminacjach do 15
option-mode = Wyścig, quiz lub eliminacje
option-lobby = Najpierw zbierz graczy i zacznij, gdy będą gotowi
option-teams = Liczba drużyn
option-hands = Ile zadań: domyślnie 12
option-fractions = Czy mogą się trafić zadania z ułamkami
option-paper = Format papieru
option-seed = Liczba, która pozwala odtworzyć tę samą kartę pracy
option-title = Nagłówek karty pracy
option-preset = Zestaw zasad
option-day = Dzień tygodnia
option-time = Godzina w strefie serwera, np. 19:30
option-turn = Kiedy kończy się sezon
option-champion = Rola; pomiń, by żadnej nie nadawać
option-opponent = Kogo wyzywasz; pomiń, by wyzwać kogokolwiek
option-pattern = Ćwicz jeden schemat rozwiązania
option-match-pattern = Tylko zadania z jednym schematem; punkty nie liczą się do rankingu
option-list = Własne zadania, np. 3 3 8 8, 1 5 5 5
option-solo-min = Od teraz twoja najniższa karta w grze solo
option-solo-max = Od teraz twoja najwyższa karta w grze solo
option-period = Okres, z którego liczą się punkty i wygrane
option-by = Rodzaj rankingu
option-season = Numer minionego sezonu
option-private = Widoczne tylko dla ciebie
option-player = Która osoba
option-min = Najniższa karta
option-max = Najwyższa karta
option-count = Liczba kart w zadaniu
option-seconds = Sekundy na zadanie
option-enabled = Włącz lub wyłącz
option-scope = Tylko dla tego kanału; pomiń dla całego serwera
option-shown = Którego kanału zasady pokazać; domyślnie tego
option-allowed = Czy wolno tam grać
option-listed = Kanał; pomiń, by znów dopuścić wszystkie
option-language = Język
option-zone = Miasto, strefa lub przesunięcie, np. Warszawa lub UTC+1
option-announce = Gdzie ogłaszać
option-hour = Godzina ogłoszenia, od 0 do 23; dzień i tak zmienia się o północy
option-role = Rola do oznaczenia
option-hidden = False przywraca do rankingów
option-cap = Punkty na dzień; 0 to brak limitu
option-round = Numer pod wynikiem rundy
