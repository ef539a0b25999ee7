# Italian. This translation is model-written, and no native speaker has checked it.
#
# the game = il gioco del 24
# make 24 = fare 24
# hand = mano
# card = carta
# deal = dare le carte
# round = round
# game, match = partita
# race = gara
# quiz = quiz
# knockout = eliminazione
# duel = duello
# challenge = sfida
# sprint = sprint
# practice = allenamento
# daily = mano del giorno
# everyone's daily = mano mondiale
# streak = serie
# hint = indizio
# keypad = tastierino
# lobby = lobby
# host = host
# leaderboard = classifica
# season = stagione
# rating = rating
# record = statistiche
# pattern = tecnica
# report = resoconto
# lesson = lezione
# server = server
# channel = canale
# thread = thread
# role = ruolo
# moderator = moderatore
# form of address = tu, with no word that shows the player's gender

language-name = Italiano

## Words

name-any = Qualsiasi
name-easy = Facile
name-medium = Medio
name-hard = Difficile
name-expert = Esperto
name-race = Gara: vince la prima risposta giusta
name-quiz = Quiz: tutti rispondono in privato
name-knockout = Eliminazione: chi non risolve una mano è fuori
name-classroom = In classe
name-classic = Classico
name-weekly = Ogni settimana
name-monthly = Ogni mese
name-manual = Solo con /admin season
name-monday = lunedì
name-tuesday = martedì
name-wednesday = mercoledì
name-thursday = giovedì
name-friday = venerdì
name-saturday = sabato
name-sunday = domenica
name-a4 = A4
name-letter = Lettera USA
name-points = Punti
name-wins = Vittorie
name-fastest = Miglior tempo
name-streak = Serie di giorni
name-rating = Rating nei duelli
name-daily = Tempi della mano del giorno
name-sprint = Miglior sprint
name-3x8 = 3 × 8
name-4x6 = 4 × 6
name-2x12 = 2 × 12
name-product = Un prodotto, più o meno le altre carte
name-sum = Addizioni e sottrazioni
name-quotient = Divisione finale
name-fractions = Frazioni
name-today = Oggi
name-week = Questa settimana
name-season = Questa stagione
name-all = Da sempre
name-view = Visualizzare il canale
name-send = Inviare messaggi
name-threads = Inviare messaggi nei thread
name-embed = Incorporare i link
name-attach = Allegare file
name-react = Aggiungere reazioni
name-history = Leggere la cronologia dei messaggi
name-connect = Collegarsi
name-manage = Gestire i messaggi

word-comma = {", "}
word-decimal-mark = {","}
word-date = { $day }/{ $month }/{ $year }
word-labelled = { $label }: { $value }
word-more = e { $count ->
        [one] un altro
       *[other] altri { $count }
    }
word-nobody = Un ex membro
word-points = { $count } { $count ->
        [one] punto
       *[other] punti
    }
word-wins = { $count } { $count ->
        [one] vittoria
       *[other] vittorie
    }
word-days = { $count } { $count ->
        [one] giorno
       *[other] giorni
    }
word-hands = { $count } { $count ->
        [one] mano
       *[other] mani
    }
word-players = { $count } { $count ->
        [one] giocatore
       *[other] giocatori
    }
word-hints = { $count } { $count ->
        [one] indizio
       *[other] indizi
    }
word-percent = { $percent }%
word-round = Round { $number }
word-hand = Mano { $number }
word-season = Stagione { $number }
time-seconds = { $seconds } s
time-whole-minutes = { $minutes } min
time-minutes = { $minutes } min { $seconds } s
time-hours = { $hours } h { $minutes } min

## Buttons and the form

button-answer = Rispondi
button-keypad = Tastierino
button-undo = Annulla
button-start-over = Ricomincia
button-deal = Dai le carte
button-start = Inizia
button-skip = Salta
button-new-sprint = Nuovo sprint
button-challenge = Sfida
button-take-challenge = Accetta la sfida
button-take-back = Revoca
button-join = Partecipa
button-leave = Esci
button-reveal = Svela
button-pause = Pausa
button-go-on = Continua
button-report = Resoconto
button-replay = Rigioca le difficili
button-hint = Indizio
button-claim = Impossibile
button-give-up = Mi arrendo
button-resume = Provo ancora
button-next-hand = Prossima mano
button-another-way = Altra soluzione
button-drill = Allenati: { $pattern }
button-rematch = Rivincita
button-accept = Accetta
button-decline = Rifiuta
button-previous = Indietro
button-next = Avanti
button-share = Condividi
button-daily = Mano del giorno
button-cancel = Annulla
button-season = Nuova stagione
button-try-again = Riprova
button-void = Invalida il round
button-clear = Azzera i punteggi
button-export = Esporta i miei dati
button-delete = Elimina i miei dati
button-delete-confirm = Elimina per sempre
button-all-settings = Tutte le impostazioni
button-whole-server = Tutto il server
button-reset = Ripristina
button-on = Sì
button-off = No
button-more = Altre opzioni
button-no-role = Nessun ruolo
button-inherit = Come il server
button-default = Valore predefinito
button-switch-off = Disattiva
menu-board = Scegli una classifica
menu-period = Scegli un periodo
menu-rule = Cambia una regola
menu-setting = Cambia un'impostazione del server
menu-channel = Mostra le regole di un altro canale
menu-remove = Host: rimuovi o riammetti qualcuno
form-title = Fai { $target } con { $hand }
form-label = La tua risposta
form-placeholder = Ogni carta una volta, con + - * / e parentesi
form-range = Da { $min } a { $max }
keypad-how = Tocca una carta, un segno e un'altra carta.
keypad-zero = ⚠️ Non si può dividere per zero.
keypad-card-first = Prima tocca una carta.
keypad-won = 🏆 **{ $name }** ha vinto questa mano.
keypad-over = Questa mano è finita.
keypad-solved = ✅ Hai risolto questa mano.
keypad-waiting = ✅ Hai risolto questa mano. Gli altri stanno ancora giocando: finisce { $when }.
keypad-finish = Puoi ancora finirla, ma senza punti.
keypad-last-call-cancel = Non hai ancora iniziato? Tocca un tasto per avere tutto il tempo previsto.

## A deal

deal-heading = Fai { $target } con { $hand }
deal-picture = Carte da gioco: { $hand }
deal-match = Mano { $hand } di { $hands }
deal-quiz = Quiz: mano { $hand } di { $hands }
deal-knockout = Eliminazione: mano { $hand }
deal-duel = Duello: { $first } contro { $second }, mano { $hand }
deal-unranked = Senza punti
deal-ends = ⏱️ Finisce { $when }
deal-last-call = ⏳ **Ultimi secondi!** Finisce { $when }
deal-last-call-cancel = Non hai ancora iniziato? Premi **Tastierino** per avere tutto il tempo previsto.
deal-last-call-final = ⏳ **Ultimi secondi!** La partita si ferma { $when }
deal-answered = ✍️ { $count ->
        [one] { $count } persona ha risposto
       *[other] Hanno risposto in { $count }
    }
deal-answered-of = ✍️ Risposte: { $answered } su { $players }
deal-rule = Usa ogni carta una volta, con + − × ÷.
deal-type = Scrivi qui la risposta, o tocca Tastierino.
deal-use-button =
    Usa Tastierino, Rispondi o /answer:
    non posso leggere i messaggi.
deal-privately =
    Invia in privato con Tastierino o Rispondi.
    Ogni risposta giusta dà punti.
deal-or-out =
    Invia in privato con Tastierino o Rispondi.
    Risolvi in tempo, o sei fuori.
deal-visiting =
    Premi Tastierino o Rispondi, o usa /answer.
    Non vedo i messaggi di questa chat.
deal-powers = Valgono anche potenze e fattoriali.
deal-hints = Un indizio riduce i tuoi punti.
deal-off-the-boards = I punti valgono per la partita, non per le classifiche.
deal-claims =
    Questa mano potrebbe essere impossibile.
    Se lo dici e sbagli, perdi { $points } punti.
deal-lacking = Qui non ho il permesso di { $permissions }, quindi { $without ->
        [picture] niente immagine
        [reactions] niente reazioni alle risposte in chat
       *[both] niente immagine né reazioni alle risposte in chat
    }.

## Verdicts and hints

verdict-right = ✅ Esatto!
verdict-right-quiz =
    ✅ Esatto!
    Le risposte saranno svelate a fine mano.
verdict-for-fun =
    ✅ Esatto!
    Però sei fuori, quindi niente punti.
verdict-behind = Arrivi { $margin } dopo la prima risposta giusta.
verdict-beaten =
    ✅ Esatto, ma troppo tardi per fare punti.
    🏆 **{ $name }** ti batte di { $margin }.
verdict-delayed =
    ✅ Esatto, ma la risposta mi è arrivata tardi.
    🏆 **{ $name }** ha vinto questa mano.
verdict-late = ✅ Esatto, ma la mano era già finita.
verdict-late-typed = **{ $name }**, esatto, ma la mano era già finita.
verdict-claim-wrong = ❌ Una soluzione c'è. Sei fuori da questo round{ $points ->
        [0] {""}
        [one] {" "}e perdi { $points } punto
       *[other] {" "}e perdi { $points } punti
    }.
verdict-chat = Non sembra una risposta. Usa ogni carta una volta, con + − × ÷ e le parentesi.
verdict-aloud = Qui le risposte in chat non valgono. Premi **Tastierino** o **Rispondi** per inviare la tua in privato.
verdict-removed = { $name }, ho rimosso il tuo messaggio perché svelava la risposta. Se stai giocando, inviala con **Tastierino** o **Rispondi** per fare punti.
verdict-steps = Scrivi tutti i passaggi in un solo messaggio, separati da virgole, o tocca **Tastierino**.
verdict-hint-button = Serve un aiuto? Premi **Indizio** sotto le carte. Lo vedrai solo tu.
verdict-give-up-button = Per saltare questa mano, premi **Mi arrendo** sotto le carte.
verdict-skip-button = Per cambiare mano, premi **Salta** sotto il tastierino.

mistake-value = Fa { $value }, non { $target }.
mistake-reading = Io leggo { $reading }, che fa { $value }, non { $target }.
mistake-left-out = Hai dimenticato { $count ->
        [one] la carta { $cards }
       *[other] queste carte: { $cards }
    }.
mistake-overused = Hai usato la carta { $card } { $used ->
        [2] due volte
        [3] tre volte
        [4] quattro volte
       *[other] troppe volte ({ $used })
    }, ma la mano ne ha solo { $dealt ->
        [1] una
        [2] due
        [3] tre
       *[other] { $dealt }
    }.
mistake-not-dealt = In questa mano non c'è nessun { $number }.
mistake-reused = Hai ottenuto { $number } una volta, ma l'hai usato due volte.
mistake-false-step = { $step } fa { $value }, non { $claimed }.
mistake-zero = C'è una divisione per zero.
mistake-power = In questa partita le potenze non valgono.
mistake-factorial = In questa partita i fattoriali non valgono.
mistake-decimal = Con le carte non si formano decimali o numeri misti: usale così come sono, e lascia le frazioni esatte.
mistake-floor = Qui la divisione è esatta: non si arrotonda per difetto con //.
mistake-operation = In questo gioco quell'operazione non esiste.
mistake-inexact = Una radice deve essere esatta, e un fattoriale richiede un intero da 0 in su.
mistake-unreadable = Non riesco a leggerla: sembra che manchi un numero o un segno.
mistake-too-large = Questi numeri diventano troppo grandi per me.
mistake-too-deep = Ci sono troppe parentesi una dentro l'altra.
mistake-too-long = È troppo lungo per me. Invia solo la risposta.
mistake-guesses = Una risposta alla volta, per favore.

hint-last = Per l'ultimo passaggio, punta a { $step }.
hint-first = Parti da { $step }.
hint-worth = Ora per te questa mano vale { $points } { $points ->
        [one] punto
       *[other] punti
    }.
hint-delay = Gli indizi aggiungono { $time } al tuo tempo.
hint-more = Un altro indizio ti svela il primo passaggio.

## Results

result-win = 🏆 **{ $name }** vince in { $time }
result-claim = 🏆 **{ $name }** ha detto «Impossibile» in { $time }, e ha ragione
result-points = +{ $points } { $points ->
        [one] punto
       *[other] punti
    }
result-capped = { $points } { $points ->
        [one] punto supera il tetto di oggi e resta
       *[other] punti superano il tetto di oggi e restano
    } fuori classifica
result-solo-capped = { $points } { $points ->
        [one] punto supera il limite di oggi per le mani senza avversari e resta
       *[other] punti superano il limite di oggi per le mani senza avversari e restano
    } fuori classifica
result-close = 🥈 **{ $name }** segue a { $margin }
result-behind = **{ $name }** segue a { $margin }
result-repeat = Una risposta identica a una precedente vale solo entro 1 s.
result-penalty = «Impossibile» detto a torto: { $names }
result-timeout = ⏰ Tempo scaduto!
result-given-up = 🏳️ Questa mano è stata saltata.
result-unsolved = 🏳️ Nessuno l'ha risolta.
result-withdrawn = 🙊 Risposta svelata da { $names }: si cambia mano.
result-spoiled = 🙊 Spoiler: una risposta a questa mano è stata scritta nel canale.
result-spoiled-by = 🙊 Spoiler dal pubblico, da parte di { $names }.
result-quiz = 📝 Risposte giuste ({ $right } su { $players }):
result-no-solution = Impossibile
result-solution = Una soluzione: { $solution }
result-another = Altra soluzione: { $solution }
result-impossible = Questa mano non ha soluzione.
result-concealed = Questa mano è in gioco anche altrove, quindi la soluzione resta segreta.
result-count = { $count } { $count ->
        [one] soluzione
       *[other] soluzioni
    }
result-score = Punteggio: { $scores }
result-hands = Mani vinte: { $scores }
result-next = Prossima mano { $when }.
result-paused = ⏸️ In pausa: si aspetta l'host, per un'ora al massimo.
result-out = 💥 Fuori: { $names }
result-outage = ⚠️ Per una parte di questa mano non ero raggiungibile. Mi dispiace!
result-outage-nobody-out = ⚠️ Per una parte di questa mano non ero raggiungibile, quindi non esce nessuno. Mi dispiace!
result-nobody-out = Non esce nessuno.
result-left = Restano in { $count }: { $names }
result-left-count = Ancora in gioco: { $players }

finale-match = 🏁 **La partita è finita**
finale-last-standing = 👑 **Resta solo { $name }**
finale-average = { $points } di media
finale-best = I migliori:
finale-idle = 💤 **Nessun tentativo per due mani: la partita è finita**
finale-stopped = ⏹️ **La partita è stata interrotta**
finale-broken = ⚠️ **La partita è finita in anticipo: le carte sono state eliminate o non ho potuto mostrarle**
finale-no-score = Nessuno ha fatto punti.
finale-duel = ⚔️ **{ $winner }** vince il duello contro **{ $loser }**!
finale-forfeit = ⚔️ **{ $loser }** si ritira e **{ $winner }** vince il duello!
finale-draw = Nessuno vince il duello, e i rating non cambiano.
finale-unplayed = Non è uscita nessuna mano, quindi i rating non cambiano.
finale-disturbed = Il duello si è interrotto prima che qualcuno avesse due vittorie, quindi i rating non cambiano.
finale-outage = Durante il duello non ero raggiungibile, e da allora qualcuno non ha più risposto, quindi i rating non cambiano.
finale-too-often = Oggi hanno già giocato tra loro { $count } duelli classificati, quindi i rating non cambiano.
finale-ratings =
    { $winner } { $high } (+{ $moved })
    { $loser } { $low } (−{ $moved })
finale-season = 🏁 **La stagione { $number } è finita**
finale-next-season = Al via la stagione { $number }.
crown-given = 👑 { $role } va a **{ $names }**
crown-passed-over = Il ruolo non va a { $names }, che { $count ->
        [one] ha
       *[other] hanno
    } lasciato il server.
crown-unclaimed = 👑 I primi della stagione { $season } hanno tutti lasciato il server, quindi { $role } resta dov'è.
crown-failed = ⚠️ Non ho potuto assegnare il ruolo di campione della stagione { $season }, e non l'ho tolto a nessuno.
    {"**"}Per gli admin:** { $reason }
crown-partly = ⚠️ Non ho potuto assegnarlo a tutti i primi a pari merito.
    {"**"}Per gli admin:** { $reason }
crown-unreturned = ⚠️ Non ho potuto togliere il ruolo a chi aveva vinto prima.
    {"**"}Per gli admin:** { $reason }
crown-again = Ci riprovo, e scriverò com'è andata.
crown-reason-given = Ha vinto la stagione { $season } del gioco del 24
crown-reason-earlier = Ha vinto una stagione del gioco del 24
crown-reason-taken = Non detiene più il titolo del gioco del 24

## Lobbies, and a host's report

lobby-race = Gara da { $hands }
lobby-quiz = Quiz da { $hands }
lobby-knockout = Eliminazione, al massimo { $hands }
lobby-teams = { $count } squadre
lobby-rule-knockout = Se non risolvi una mano, sei fuori.
lobby-rule-teams = Punti di squadra: la media dei suoi giocatori.
lobby-players = Giocatori ({ $count }) { $names }
lobby-waits =
    L'host o un moderatore deve premere Inizia.
    Altrimenti la lobby si chiude { $when }.
lobby-starts = ⏱️ Si parte { $when }
lobby-first-hand = 🚦 Ai vostri posti! Prima mano { $when }.
lobby-closed = Questa lobby si è chiusa senza che la partita iniziasse.
lobby-late = Sei in partita. Inizia dalla mano che è sul tavolo.
lobby-listed = La partita è pubblicata nel canale. Solo tu puoi vederne le mani:
    { $hands }
lobby-no-lesson = Questa è una gara, che non entra nel resoconto del periodo. Per una lezione, aggiungi `mode:quiz`.
lobby-will-pause = ⏸️ **{ $name }** metterà in pausa la partita dopo questa mano.
lobby-paused = ⏸️ **{ $name }** ha messo in pausa la partita, per un'ora al massimo.
lobby-goes-on = ▶️ La partita continuerà dopo questa mano.
lobby-team = { $number ->
        [1] 🔴 Squadra rossa
        [2] 🔵 Squadra blu
        [3] 🟢 Squadra verde
       *[4] 🟡 Squadra gialla
    }
report-title =
    ## Resoconto
    { $count } { $count ->
        [one] giocatore
       *[other] giocatori
    } · { $hands } · { $percent }% di mani risolte
report-hardest = Mani più difficili
report-hand = Mano { $number } ({ $cards }): { $solved } su { $players }
report-help = Forse in difficoltà
report-silent = Nessuna risposta
report-file = Nei file trovi ogni mano di ogni giocatore.
report-concealed = Una di queste mani è in gioco, quindi le sue risposte sono omesse. Riprova quando sarà finita.
report-workbook = Ecco lo stesso resoconto per Excel e altri fogli di calcolo.
term-title = ## Resoconto del periodo
term-lessons = { $count } { $count ->
        [one] lezione
       *[other] lezioni
    }
term-pupils = { $count } { $count ->
        [one] studente
       *[other] studenti
    }
term-solved = { $share } di mani risolte
term-by-lesson = Ultime lezioni
term-by-pattern = Tecniche, a partire dalla meno acquisita
term-other-hands = Altre mani
term-improved = In miglioramento
term-slipping = In calo
term-each = Per studente, nelle ultime lezioni
term-file = La difficoltà cambia da una lezione all'altra: l'andamento è quindi solo indicativo.
    Nei file trovi i dettagli per studente, lezione e tecnica.
term-workbook = Questo file riporta la percentuale di mani risolte da ogni studente, per lezione e per tecnica.
sheet-report = Resoconto
sheet-by-lesson = Per lezione
sheet-by-pattern = Per tecnica
column-name = Nome
column-id = ID Discord
column-team = Squadra
column-hand = Mano
column-cards = Carte
column-result = Esito
column-answer = Risposta
column-tries = Tentativi
column-seconds = Secondi
column-hints = Indizi
column-points = Punti
column-date = Data
column-level = Livello
column-hands = Mani
column-solved = Risolte
column-share = % risolte
column-trend = Andamento
cell-right = giusta
cell-wrong = sbagliata
cell-out = fuori
cell-no-answer = nessuna risposta
worksheet-title = Obiettivo { $target }
worksheet-rule = Ottieni { $target } da ogni mano. Usa ogni carta una volta, con + − × ÷ e le parentesi.
worksheet-name = Nome
worksheet-date = Data
worksheet-example = Esempio con { $hand }:  { $steps }
worksheet-example-whole = In una riga:  { $answer }
worksheet-fractions = con frazioni
worksheet-others = { $count ->
        [0] soluzione unica
        [one] un'altra soluzione
       *[other] altre { $count } soluzioni
    }
# These two are not translated. They name the font that suits this language, and the Debian package that has it.
worksheet-font = Noto Sans
worksheet-font-package = fonts-noto-core
worksheet-answers = Soluzioni
worksheet-footer = make24 · seed { $seed }
worksheet-ready = Ecco una scheda con { $hands } da stampare o pubblicare. Non contiene le soluzioni.
worksheet-again = Le stesse opzioni con `seed:{ $seed }` la ricreano uguale, tranne le mani che sono in gioco.
worksheet-key = Ecco le soluzioni, solo per te.
worksheet-in-english = La scheda è in inglese perché non è installato un font per la tua lingua. `make24 doctor` indica il pacchetto.
worksheet-without-title = Il tuo titolo non compare perché non posso stampare alcuni suoi caratteri.
worksheet-saved = Ho salvato { $hands } in { $file }.
worksheet-key-saved = Ho salvato le soluzioni in { $file }.
worksheet-seed = Il seed è { $seed }.
worksheet-same-file = Per le soluzioni serve un file a parte, ma entrambi si chiamano { $file }.
worksheet-in-the-way = { $file } esiste già e non è un PDF, quindi non lo tocco.

## Duels, stopping and giving up

duel-challenge = ⚔️ { $opponent }, **{ $challenger }** ti sfida a duello: vince chi si aggiudica { $wins } mani. La sfida scade { $when }.
duel-open = ⚔️ **{ $challenger }** sfida chiunque a duello: vince chi si aggiudica { $wins } mani. La sfida scade { $when }.
duel-open-lapsed = La sfida di **{ $challenger }** non è più valida.
duel-accepted = ⚔️ **{ $opponent }** ha accettato la sfida di **{ $challenger }**. Vince chi si aggiudica { $wins } mani. In guardia!
duel-declined = **{ $opponent }** ha rifiutato la sfida di **{ $challenger }**.
duel-lapsed = La sfida di **{ $challenger }** a **{ $opponent }** non è più valida.
stop-done = Fermo la partita.
stop-after-hand = La partita si ferma { $when }, dopo questa mano.
stop-forfeit = Hai abbandonato il duello.
stop-vote = Va bene. Il round finisce quando { $count ->
        [one] si arrende un'altra persona
       *[other] si arrendono altre { $count } persone
    }, e fino ad allora puoi ancora rispondere.
stop-vote-last = Va bene. Puoi ancora rispondere fino alla fine della mano.

## The daily

daily-title = Mano del giorno · { $date }
daily-title-everyone = Mano mondiale del { $date }
daily-invitation =
    Una sola mano, contro il tempo.
    Il cronometro parte quando premi **Inizia**.
daily-open =
    ⏱️ Il cronometro è partito { $started }
    La giornata finisce { $ends }
daily-tries = Sbagliare non costa nulla.
daily-hint = Un indizio aggiunge un minuto e riduce i tuoi punti.
daily-hint-everyone = Un indizio aggiunge un minuto.
daily-solved =
    ✅ L'hai risolta in { $time }
    { $answer }
daily-given-up = 🏳️ Hai rinunciato a questa mano.
daily-rank = { $rank }º posto di oggi
daily-streak = 🔥 Serie: { $days }
daily-next = La prossima mano arriva { $when }.
daily-shared = 🃏 **{ $name }** ha risolto la { $whose ->
        [everyone] mano mondiale del
       *[server] mano del giorno
    } { $date } in { $time }
daily-shared-given-up = 🃏 La { $whose ->
        [everyone] mano mondiale del
       *[server] mano del giorno
    } { $date } ha avuto la meglio su **{ $name }**
daily-announce =
    🃏 **La mano del giorno è pronta ({ $date }).**
    Il cronometro parte solo quando vuoi tu.
daily-server-streak = 🔥 Serie del server: { $days }
daily-solution =
    La mano di ieri era { $hand }:
    { $solution }
daily-yesterday = I migliori tempi di ieri:
daily-yesterday-count = { $count } { $count ->
        [one] persona ha
       *[other] persone hanno
    } risolto la mano di ieri.
daily-yesterday-none = Nessuno ha risolto la mano di ieri.
daily-aloud = **{ $name }**, alla mano del giorno si risponde in privato, per non fare spoiler. Per favore, elimina il messaggio e rispondi con il pulsante qui sotto.

## Solo play

sprint-title = ## 🏃 Sprint
sprint-rules =
    Risolvi più mani che puoi.
    Hai { $start } s. La difficoltà cresce.
    Mano risolta: +{ $bonus } s. Mano saltata: −{ $cost } s.
    Uno sprint dura al massimo dieci minuti.
sprint-own-range = In classifica vanno solo gli sprint con carte da 1 a 13.
sprint-score = Risolte: **{ $count }**
sprint-move-solved = ✅ Esatto! +{ $seconds } s
sprint-move-at-limit = ✅ Esatto! Il tempo è già al massimo.
sprint-move-skipped = ⏭️ Saltata. −{ $seconds } s
sprint-over = ## 🏁 Hai risolto { $hands }
sprint-outage = ⚠️ Per circa { $seconds } s di questo sprint non ero raggiungibile, quindi hai avuto meno tempo. Mi dispiace!
sprint-record = 🎉 È il tuo record!
sprint-best = Il tuo record: { $hands }
sprint-skipped = **Non risolte**
sprint-concealed = è in gioco altrove
sprint-not-ranked = Le sfide non vanno in classifica.
sprint-challenge =
    🏃 **{ $name }** ha risolto { $hands } in uno sprint.
    Stesse mani, un solo tentativo: sai fare di meglio?
practice-range = Le tue carte in solitaria: da { $min } a { $max }
practice-drill = Tecnica da usare: { $pattern }
practice-unfinished = Questa mano resta finché non la risolvi o ti arrendi.
practice-return = Questa ti era già sfuggita. Non conta per il rating.
practice-repeat = Le mani nuove sono finite, quindi questa non conta per il rating.
practice-solved = ✅ Hai risolto { $hand } in { $time }
practice-pattern = Tecnica: { $pattern }
practice-missed = 🏳️ Hai rinunciato a { $hand }
practice-rating = Rating in allenamento: **{ $rating }**
practice-provisional = Rating in allenamento: **{ $rating }** (provvisorio)
practice-unrated = Il tuo rating non cambia.
practice-comes-back = Questa mano tornerà { $when }.
practice-halved = Con un indizio, conta come risolta a metà.
practice-given-a-step = Ti ho svelato un passaggio, quindi conta come non risolta.
coach-check-cost = **Indizio** controlla i tuoi passaggi. La mano varrà la metà:
    anche se la risolvi, il rating può scendere.
coach-nothing-to-check = Ancora niente da controllare: non ti costa nulla.
coach-on-track = 👍 Da qui puoi ancora fare 24.
coach-undo = Così non puoi più fare 24. Annulla { $count ->
        [one] l'ultimo passaggio
       *[other] { $count } passaggi
    }.
coach-undone = ↩️ Ho annullato { $count ->
        [one] l'ultimo passaggio
       *[other] { $count } passaggi
    }.
coach-step = Ora: { $step }
coach-again = Premi ancora **Indizio** per il prossimo passaggio.
coach-again-rated =
    Premi ancora **Indizio** per il prossimo passaggio.
    La mano conterà come non risolta, e tornerà.
coach-again-unrated =
    Premi ancora **Indizio** per il prossimo passaggio.
    In quel caso la mano tornerà.
coach-counts-as-missed = Questa mano conta come non risolta, e tornerà.
give-up-daily = **Rinunci alla mano del giorno?**
    Non c'è un secondo tentativo.
give-up-streak = **Rinunci alla mano del giorno?**
    La tua serie di { $days } finirà qui.
give-up-rating = **Vuoi arrenderti e vedere una soluzione?**
    Ti costa { $count } { $count ->
        [one] punto
       *[other] punti
    } di rating.
way-factors = Punta a { $step }. Trova o costruisci uno dei due numeri, e ricava l'altro dalle carte rimaste.
way-factors-dealt = Bastano già due carte: { $step }.
way-product = La chiave è un prodotto: { $step }. Arriva a 24 con quello che resta.
way-two-products = Forma due prodotti che abbiano 24 come somma o differenza: { $first } e { $second }.
way-sum = Per arrivare a 24 bastano addizioni e sottrazioni.
way-sum-of-quotients = Dividi per avere un numero più piccolo, poi arriva a 24 sommando o sottraendo.
way-quotient = Forma un multiplo di 24, qui { $multiple }, e dividilo per { $divisor }.
way-fraction = Punta a { $step }. Tieni da parte il numero intero e costruisci la frazione con le altre carte.
way-pair = { $step } dà l'1 che ti serve, come qualsiasi coppia.
way-spare-zero = { $step } fa 0, quindi quelle carte si annullano.
way-spare-one = { $step } fa 1, e moltiplicare o dividere per 1 non cambia nulla.
way-spare-card = Un 1 che avanza è facile da usare: moltiplicare o dividere per 1 non cambia nulla.

## Solutions

solve-count = Con { $hand } si fa { $target } in { $count ->
        [one] un solo modo
       *[other] { $count } modi diversi
    }.
solve-difficulty = Livello: { $level }, circa { $time } per chi ha pratica.
solve-steps = La soluzione più semplice, passo per passo:
solve-none = Con { $hand } non si può fare { $target }: non c'è soluzione.
solve-none-classic = Con { $hand } non si può fare { $target } usando solo + − × ÷.
solve-powers = Con potenze e fattoriali: { $solution }
solve-powers-none = Entro i miei limiti non ho trovato soluzioni con potenze e fattoriali, ma potrebbero essercene.
solve-powers-out-of-budget = La mia ricerca con potenze e fattoriali si è dovuta fermare prima della fine, quindi una soluzione potrebbe benissimo esserci.
solve-nearest = Il risultato più vicino è { $nearest }.
solve-page = Pagina { $page } di { $pages }

## Boards and records

board-empty = Questa classifica è ancora vuota. Inizia con { $command }!
board-absent = Non sei ancora in questa classifica.
board-page = Pagina { $page }
board-one-period = Questa classifica ha un solo periodo: { $period }.
stats-none = **{ $name }** qui non ha ancora giocato mani valide per la classifica.
stats-no-solo = **{ $name }** non ha ancora statistiche in solitaria. Si comincia con `/daily`, `/practice` o `/sprint`.
stats-total = Mani risolte: { $solved } su { $rounds }
stats-accuracy = Precisione: { $percent }% ({ $right } { $right ->
        [one] risposta giusta
       *[other] risposte giuste
    } su { $answers })
stats-best = Miglior tempo: { $time }
stats-median = Tempo mediano: { $time }
stats-level = { $level }: { $solved } su { $rounds }
stats-streak = Serie nella mano del giorno: { $days } (record: { $best })
stats-streak-over = Miglior serie nella mano del giorno: { $best }
stats-own-streak = Serie nella mano mondiale: { $days } (record: { $best })
stats-own-streak-over = Miglior serie nella mano mondiale: { $best }
stats-own-streak-none = Mano mondiale: giocata, ma non ancora risolta
stats-dailies = Mani del giorno risolte: { $count } · { $points }
stats-since = { $moved } dal { $date }
stats-strongest = Punto forte: { $pattern } ({ $solved } su { $tried })
stats-weakest = Punto debole: { $pattern } ({ $solved } su { $tried })
stats-sprint = Miglior sprint: { $hands }
stats-sprint-with = Miglior sprint con carte da { $min } a { $max }: { $hands }
stats-rating-chart = Il grafico mostra l'andamento del rating in allenamento.
stats-rating = Rating nei duelli: { $rating }
stats-rival = Contro { $name }: { $won } { $won ->
        [one] vittoria
       *[other] vittorie
    }, { $lost } { $lost ->
        [one] sconfitta
       *[other] sconfitte
    }
stats-chart = Il grafico mostra il tempo mediano di soluzione in secondi, settimana per settimana.

## Settings

config-saved = Salvato. Le partite in corso mantengono le loro regole.
config-reset = Tutto è tornato ai valori predefiniti. I punteggi restano.
config-reset-ask = Ripristinare tutte le impostazioni? Perderai queste:
config-reset-channel-ask = Ripristinare le regole di { $channel }? Perderai queste:
config-reset-note = I punteggi restano. L'operazione è irreversibile.
config-nothing-to-reset = Non c'è nulla da ripristinare.
config-unchanged = Tutte le regole avevano già quel valore.
config-already = Era già così.
config-rules-here = Regole di { $channel }
config-rules-server = Regole del server
config-server = Impostazioni del server
config-range = Carte da { $min } a { $max }
config-cards = { $count } carte per mano
config-target = Obiettivo: { $number }
config-timer = { $seconds } secondi per mano
config-difficulty = Livello: { $level }
config-fractions = Mani con frazioni: { $enabled }
config-powers = Potenze e fattoriali: { $enabled }
config-impossible = Mani impossibili: { $enabled }
config-faces = A, J, Q e K sulle carte: { $enabled }
config-hints = Indizi: { $enabled }
config-speed-bonus = Bonus velocità nei quiz: { $enabled }
config-moderated = Solo i moderatori gestiscono le partite: { $enabled }
config-teacher-paced = Quiz in pausa dopo ogni mano: { $enabled }
config-private-records = Ognuno vede solo le proprie statistiche: { $enabled }
config-on = sì
config-off = no
config-from-default = valore predefinito
config-from-server = valore del server
config-from-channel = valore di { $channel }
config-overrides = Canali con regole proprie: { $channels }
config-hidden = Fuori classifica: { $players }
config-channels = { $list ->
        [except] Si può giocare ovunque tranne che in: { $channels }
       *[only] Si può giocare solo in: { $channels }
    }
config-channels-off = Si può giocare in tutti i canali
config-language = Lingua: { $language }
config-timezone = Fuso orario: { $zone } (data e ora: { $time })
config-daily = La mano del giorno esce in { $channel } alle { $time }{ $ping }{ $next }
config-pings = , menzionando { $role }
config-next = ; la prossima { $when }
config-no-ping = ⚠️ Quel ruolo non riceverà notifiche finché non permetti a chiunque di menzionarlo, o a me di menzionare tutti i ruoli in quel canale.
config-daily-off = La mano del giorno non viene annunciata
config-cap = Tetto giornaliero: { $points } a testa
config-cap-off = Nessun tetto giornaliero ai punti
config-solo = Mani senza avversari: fino a { $points } al giorno
config-solo-off = Nessun limite ai punti delle mani senza avversari
config-schedule = { $kind }{ $level }, in { $channel } ogni { $day } alle { $time }{ $ping }{ $next }
config-seasons = Le stagioni cambiano da sole in { $channel }: { $length }{ $next }
config-champion = Il ruolo di campione è { $role }
config-schedule-off = Nessuna partita settimanale
config-seasons-off = La stagione cambia solo con `/admin season`
config-champion-off = Nessun ruolo di campione
config-seen-elsewhere = ⚠️ I punteggi sono del server, quindi negli altri canali si vedono ancora. `/config private-records` senza canale li nasconde ovunque.
config-kept-in = Questi canali mantengono invece le proprie regole: { $channels }
config-match-barred = ⚠️ La partita settimanale non si aprirà, perché in { $channel } non si può giocare. Sposta la partita, o abilita quel canale.
panel-applies-here = Le modifiche valgono solo per { $channel }.
panel-applies-everywhere = Le modifiche valgono per tutto il server.
panel-not-set = Non impostato
setting-range = Intervallo delle carte
setting-cards = Carte per mano
setting-target = Obiettivo
setting-timer = Tempo per mano
setting-difficulty = Livello
setting-fractions = Mani con frazioni
setting-powers = Potenze e fattoriali
setting-impossible = Mani impossibili
setting-faces = Figure
setting-hints = Indizi
setting-speed-bonus = Bonus velocità
setting-moderated = Solo i moderatori gestiscono le partite
setting-teacher-paced = Al ritmo dell'insegnante
setting-private-records = Statistiche private
setting-channels = Canali di gioco
setting-language = Lingua
setting-timezone = Fuso orario
setting-daily = Annuncio della mano del giorno
setting-cap = Tetto giornaliero ai punti
setting-solo = Punti senza avversari
setting-schedule = Partita settimanale
setting-seasons = Stagioni
setting-champion = Ruolo di campione
about-range = Le carte oltre il 13 mostrano solo il numero.
about-cards = Nel gioco classico sono quattro.
about-target = È il numero da ottenere.
about-timer = Una mano finisce quando scade il tempo.
about-difficulty = Un comando può comunque chiedere un altro livello.
about-fractions = In alcune mani, come 3 3 8 8, bisogna passare per una frazione.
about-powers = Nelle risposte si possono usare ^ e !, come in (1+1+1+1)!.
about-impossible = Circa una mano su cinque non avrà soluzione, e la vince chi lo dice prima.
about-faces = Disattivale per mostrare solo numeri.
about-hints = Vale per i round e la mano del giorno. In allenamento gli indizi ci sono sempre.
about-speed-bonus = Senza bonus, in un quiz tutte le risposte giuste valgono gli stessi punti.
about-moderated = I giocatori non potranno avviare partite a più mani o duelli, né chiuderne le mani in anticipo.
about-teacher-paced = La mano successiva arriva solo quando l'host preme Continua.
about-private-records = I giocatori non vedranno i punteggi degli altri, e i quiz entreranno nel resoconto del periodo.
about-channels = Ciò che vale per un canale vale anche per i suoi thread.
about-language = Vale per i messaggi pubblici. Quelli privati sono nella lingua di ciascuno.
about-timezone = Giorni e settimane iniziano a mezzanotte in quel fuso.
about-daily = Ogni giorno annuncio la nuova mano in questo canale.
about-cap = I punti oltre il tetto restano fuori classifica.
about-solo = Vale per le mani che nessun altro ha aperto o tentato.
about-schedule = Ogni settimana apro una lobby, e dopo cinque minuti si parte.
about-seasons = Una stagione si chiude con il podio, e la successiva parte con le classifiche vuote.
about-champion = Chi vince la stagione riceve questo ruolo.
part-min = Carta più bassa
part-max = Carta più alta
part-count = Carte
part-number = Obiettivo
part-seconds = Secondi
part-level = Livello
part-enabled = Sì o no
part-only = Si gioca solo in…
part-except = Si gioca ovunque tranne che in…
part-language = Lingua
part-zone = Fuso orario
part-channel = Canale
part-hour = Ora
part-role = Ruolo
part-points = Punti al giorno
part-day = Giorno
part-time = Orario
part-rounds = Mani
part-difficulty = Livello
part-mode = Modalità
part-teams = Squadre
part-turn = Nuova stagione

admin-season-ask = Iniziare la stagione { $next }? Il podio della stagione { $current } sarà pubblicato qui, e le sue classifiche resteranno consultabili.
admin-season-done = È iniziata la stagione { $number }. Trovi quelle passate con `/leaderboard season:`.
admin-void-ask = Invalidare il round { $round } ({ $hand })? Punti, vittoria e tempi saranno tolti a { $players } { $players ->
        [one] giocatore
       *[other] giocatori
    }. I rating non cambiano. L'operazione è irreversibile.
admin-void-done = Il round { $round } è stato invalidato.
admin-void-daily-ask = Revocare a **{ $name }** la mano del giorno { $date } ({ $time })? Perderà il tempo, i punti e quel giorno della serie, senza un secondo tentativo. L'operazione è irreversibile.
admin-void-sprint-ask = Revocare il miglior sprint di **{ $name }** qui ({ $hands })? Al suo posto varrà il secondo migliore. L'operazione è irreversibile.
admin-taken-back = Risultato revocato.
admin-hidden = **{ $name }** è fuori classifica, ma può ancora giocare. Con `hidden:False` torna con tutti i suoi punteggi.
admin-shown = **{ $name }** è di nuovo in classifica.
admin-clear-ask = Azzerare tutti i punteggi di **{ $name }** in questo server: punti, vittorie, tempi, serie e rating? I rating degli altri non cambiano. L'operazione è irreversibile.
admin-clear-done = Punteggi azzerati.
admin-export-done = I punteggi di { $players } { $players ->
        [one] giocatore
       *[other] giocatori
    }.
admin-cancelled = Non ho modificato nulla.

privacy-about =
    ## I tuoi dati
    Per ogni server in cui giochi conservo il tuo ID Discord e il nome visualizzato, i tuoi risultati (punti, tempi, numero di indizi e di risposte sbagliate), le tue mani del giorno, i tuoi sprint, il tuo rating e i tuoi risultati nei duelli.
    Conservo per 30 giorni la tua risposta a ogni mano di una partita, giusta o sbagliata. Possono vederla l'host e i moderatori.
    In una classe con statistiche private, conservo per 180 giorni il numero di mani che hai tentato e risolto in ogni lezione. Possono vederlo gli admin.
    Il rating e le mani di allenamento, l'intervallo delle carte, i migliori sprint e la serie nella mano mondiale restano per un anno dall'ultimo utilizzo.
    La chat non viene mai salvata. Ogni altra risposta resta finché non ne viene pubblicato il risultato, o fino a quattro giorni per la mano del giorno.
    I dati di un server vengono eliminati 30 giorni dopo la mia rimozione da quel server.
privacy-export = Ecco i tuoi dati di tutti i server.
privacy-delete-ask = Eliminare i tuoi dati in **tutti** i server? Abbandoni le partite a cui partecipi, e non avrai un secondo tentativo per la mano di oggi. L'operazione è irreversibile.
privacy-deleted = I tuoi dati sono stati eliminati. Resta solo il tuo ID, per un giorno al massimo, così non si possono rigiocare la mano di oggi e le partite in corso.

help-text =
    ## Come si gioca al 24
    Fai **24** con le carte. Usa **ogni carta una volta**, con + − × ÷ e le parentesi.
    Con 2 4 6 7, una risposta è `(7-4)x(6+2)`, oppure, passo per passo, `7-4=3, 6+2=8, 3x8=24`. { $typing ->
        [yes] Scrivila nel canale, o componila sul **Tastierino**.
       *[no] Usa **Tastierino**, **Rispondi** o `/answer`: non posso leggere i messaggi.
    } Vince la prima risposta giusta, e chi arriva entro 2 secondi prende metà dei punti.

    {"**"}Inizia con `/deal`.**
    { $place ->
        [elsewhere] In solitaria: `/daily` `/sprint` `/practice`
            Altro: `/stats` `/solve` `/privacy`
            -# Nei server in cui ci sono io trovi anche partite a più mani, duelli e classifiche.
       *[server] Con gli amici: `/match` `/duel`
            Con una lobby: `/match lobby:True`
            A squadre: `/match teams:2`
            In solitaria: `/daily` `/sprint` `/practice`
            Punteggi: `/leaderboard` `/stats`
            Altro: `/solve` `/stop` `/privacy`
    }
help-moderators =
    Per gli admin: `/config` `/admin`
    Per chi insegna: `/config preset` `/worksheet`
help-welcome =
    👋 **Fai 24** con quattro carte: usa ogni carta una volta, con + − × ÷.
    Tocca **Tastierino**, o scrivi il calcolo: con 2 4 6 7, `(7-4)x(6+2)`.
    Vince la prima risposta giusta. Inizia con `/deal`; il resto è in `/help`.

## Refusals

refuse-card = «{ $word }» non è una carta. Usa i numeri da 1 a 100 oppure A, J, Q e K, separati da spazi, come 3 3 8 8.
refuse-hand-size = Una mano ha da 2 a 6 carte, ma ne hai indicate { $count }. Scrivile così: 3 3 8 8.
refuse-range = { $name }: serve un numero da { $min } a { $max }.
refuse-swapped = Gli estremi sono invertiti: la carta più bassa ({ $min }) supera la più alta ({ $max }).
refuse-min-alone = Hai indicato { $min } come carta più bassa, ma la più alta è ancora { $max }. Indica anche un max.
refuse-max-alone = Hai indicato { $max } come carta più alta, ma la più bassa è ancora { $min }. Indica anche un min.
refuse-no-hand = Non ho trovato nessuna mano di { $cards } carte da { $min } a { $max } che faccia { $target }{ $conditions }. Prova un intervallo più ampio o altre regole.
refuse-no-hand-level = {" "}al livello { $level }
refuse-no-hand-whole = {" "}senza frazioni
refuse-unsolvable = Non ho trovato un modo per fare { $target } con { $hand }. Prova un'altra mano.
refuse-impossible-powers = Le mani impossibili non sono compatibili con potenze e fattoriali. Prima disattiva una delle due regole.
refuse-in-channel = In { $channel }: { $reason }
refuse-channel-limit = L'elenco è pieno: contiene al massimo { $limit } canali.
refuse-no-other-channel = Così nell'elenco non resterebbe nessun canale. Prima abilitane un altro, oppure ometti il canale per abilitarli tutti.
refuse-no-channel-to-close = Indica con `channel:` quale canale escludere. Non ho modificato nulla.
refuse-number = «{ $typed }» non è un numero intero. Scrivilo in cifre, come 90.
refuse-no-value = Questo campo non può restare vuoto. Non ho modificato nulla.
refuse-closed-here = In { $channel } il gioco è disattivato. Puoi giocare negli altri canali.
refuse-zone = Non conosco il fuso orario «{ $typed }». Indica una grande città, come Roma, o una differenza oraria, come UTC+1.
refuse-zone-choice = «{ $typed }» può indicare più fusi orari. Scegline uno: { $zones }
refuse-not-here = In questo server si gioca solo in { $channels }.
refuse-lacking = Non posso avviare una partita qui senza questi permessi: { $permissions }. Un admin può concederli nelle impostazioni del canale.
refuse-lacking-there = Non posso scrivere in { $channel } se lì non ho questi permessi: { $permissions }. Non ho modificato nulla.
refuse-forum = { $channel } è un forum, e non posso scriverci direttamente. Indica un canale testuale con `channel:`. Non ho modificato nulla.
refuse-unchecked-channel = Al momento non riesco a controllare { $channel }. Non ho modificato nulla: riprova.
refuse-absent = Questo server ha i miei comandi, ma io non ne faccio parte, quindi non posso vedere le risposte né pubblicare i risultati. Un admin può aggiungermi con questo link: <{ $link }>
refuse-private-thread = Non sono in questo thread privato, quindi non vedrei le tue risposte. Menzionami qui per farmi entrare, poi riprova.
refuse-servers-only = Funziona solo nei server in cui ci sono io. Qui puoi giocare con `/deal`, `/daily`, `/practice` e `/sprint`.
refuse-no-pattern = Non ho trovato mani di quel tipo con carte da { $min } a { $max }. Prova un'altra tecnica o un intervallo più ampio.
refuse-practice-over = Quella mano è finita. Trovi la prossima con `/practice`.
refuse-sprint-gone = Quello sprint non è più disponibile. Inizia il tuo con `/sprint`.
refuse-sprint-running = Prima finisci lo sprint in corso. Lo ritrovi con `/sprint`.
refuse-own-record = Qui puoi vedere solo le tue statistiche.
refuse-everyone = Indica un ruolo che le persone scelgono di avere, non @everyone. Non ho modificato nulla.
refuse-nothing-to-void = Qui non c'è nulla del genere da revocare a quella persona.
refuse-newer-settings = Una versione più recente di questo bot ha modificato le impostazioni, quindi non posso cambiarle senza perderne alcune. Riprova quando il bot sarà aggiornato.
refuse-admin = Serve il permesso Gestire il server.
refuse-running =
    Qui c'è già una partita in corso. { $link }
    -# Chi l'ha avviata, o un moderatore, può fermarla con `/stop`.
refuse-running-away = Qui c'è già una partita in corso. Finiscila, o premi **Mi arrendo**.
refuse-starting = Qui c'è già una partita in corso. La prima mano arriva { $when }.
refuse-waiting = Qui c'è già una partita, ora in pausa. L'host o un moderatore può premere **Continua**, o fermarla con `/stop`.
refuse-no-game = Qui non ci sono partite in corso. Iniziane una con `/deal`.
refuse-between = Le carte non sono ancora sul tavolo. Un attimo!
refuse-round-over = Quel round è finito. Cerca la mano più recente, o iniziane una con `/deal`.
refuse-guarded = Così svelerei una mano in gioco, o quella del giorno. Riprova quando sarà finita.
refuse-not-playing = Questa partita è solo per chi è nell'elenco dei giocatori. Se nella lobby c'è ancora **Partecipa**, premilo.
refuse-not-host = Può farlo solo chi ha avviato la partita, o un moderatore.
refuse-moderators = Qui solo i moderatori avviano partite a più mani e duelli. Puoi giocare con `/deal`, `/practice` e `/sprint`.
refuse-knocked-out = Sei fuori, ma puoi continuare a giocare senza punti.
refuse-knockout-teams = L'eliminazione non si gioca a squadre. Togli `teams:`, oppure scegli una gara o un quiz.
refuse-match-over = Quella partita è finita.
refuse-paused = La partita è già in pausa.
refuse-not-paused = La partita non è in pausa.
refuse-no-report = Niente resoconto: nessuno ha risposto, o la partita è di oltre 30 giorni fa.
refuse-already-in = Partecipi già.
refuse-already-on = Sei già nella { $team }. Per cambiare, premi un'altra squadra.
refuse-not-in = Non partecipi a questa partita.
refuse-nobody-to-remove = Quella persona non è in questa lobby.
refuse-removed = Il tuo nome è stato tolto da questa partita. Solo l'host o un moderatore può riammetterti.
refuse-lobby-full = La lobby è piena: al massimo { $limit } giocatori.
refuse-lobby-over = Quella lobby o sfida non è più aperta.
refuse-one-team = Per iniziare servono giocatori in almeno due squadre.
refuse-too-few = Per iniziare { $count ->
        [one] serve almeno un giocatore
       *[other] servono almeno { $count } giocatori
    }.
refuse-few-hands = Hai chiesto { $wanted } { $wanted ->
        [one] mano
       *[other] mani
    }, ma solo { $count ->
        [one] una è adatta
       *[other] { $count } sono adatte
    }. Chiedine meno, o allarga i criteri.
refuse-few-found = Hai chiesto { $wanted } { $wanted ->
        [one] mano
       *[other] mani
    }, ma in un intervallo così ampio ne ho { $count ->
        [one] trovata solo una
       *[other] trovate solo { $count }
    }. Chiedine meno, o allarga i criteri.
refuse-none-fit = Non ho trovato mani che rispettino tutti quei criteri. Allarga l'intervallo delle carte, oppure togli la tecnica o il livello.
refuse-listed-size = «{ $typed }» non è una mano di { $cards } carte. Separa le mani con una virgola, come in 3 3 8 8, 1 5 5 5.
refuse-list-long = L'elenco ha { $count } mani, e il limite è { $most }.
refuse-with-list = `list:` sceglie già le mani, quindi togli `{ $option }:`.
refuse-fractions-both = Hai chiesto la tecnica «Frazioni», ma hai anche escluso le mani con frazioni. Togli una delle due opzioni.
refuse-title = Il titolo è troppo lungo per la pagina: al massimo { $limit } caratteri.
refuse-no-hard-hand = In quella partita non restano mani difficili da rigiocare.
refuse-no-lessons = Negli ultimi 180 giorni non ci sono lezioni per il resoconto. Una lezione è un quiz o un'eliminazione con le statistiche private, come dopo `/config preset name:classroom`.
refuse-time = Non capisco l'orario «{ $typed }». Scrivilo come 19:30 o 19.30.
refuse-no-time = Indica sia `day:` sia `time:`. Senza nessuna opzione, la partita settimanale viene disattivata.
refuse-role-gone = Quel ruolo non esiste più. Scegline un altro con `/config champion`.
refuse-role-managed = Quel ruolo è gestito da Discord o da un'app, quindi nessuno può assegnarlo. Crea un nuovo ruolo di campione.
refuse-role-powerful = Quel ruolo ha permessi da moderatore, come Espellere membri, Fissare i messaggi o Ignorare la modalità lenta, che non si dovrebbero vincere a un gioco. Creane uno nuovo che non li abbia.
refuse-role-permission = Per assegnare un ruolo mi serve il permesso Gestire i ruoli.
refuse-role-above-bot = Quel ruolo non è sotto il mio ruolo più alto, quindi non posso assegnarlo. Trascina il mio più in alto di quello nei ruoli del server.
refuse-role-above-admin = Nemmeno tu potresti assegnare quel ruolo: servono il permesso Gestire i ruoli e un ruolo più alto.
refuse-role-refused = Discord non me l'ha permesso. Mi serve il permesso Gestire i ruoli, e il mio ruolo deve stare sopra quello nei ruoli del server.
refuse-role-two-factor = Questo server richiede l'autenticazione a due fattori per la moderazione. Chi gestisce il bot deve attivarla sull'account Discord che ne è proprietario.
refuse-role-unknown = Al momento non riesco a controllare quel ruolo. Non ho modificato nulla: riprova.
refuse-no-crown = Per quella stagione non c'è un ruolo da assegnare: ne è finita una più recente, o il ruolo di campione è disattivato.
refuse-out = Sei fuori da questo round.
refuse-solved = Questa l'hai già risolta.
refuse-scored = Questa l'hai già risolta, quindi non puoi chiuderla per gli altri.
refuse-no-hints = Per questa mano non ci sono indizi.
refuse-not-invited = Quel pulsante è per qualcun altro. Lancia un duello tutto tuo con `/duel`.
refuse-duel-self = Per un duello bisogna essere in due. Prova `/daily` per una corsa contro il tempo.
refuse-duel-bot = I bot non fanno duelli. Scegli una persona!
refuse-cooldown = Hai appena lanciato una sfida. Potrai lanciarne un'altra { $when }.
refuse-daily-over = Quella mano del giorno è finita. Trovi quella di oggi con `/daily`.
refuse-daily-seen = Hai già visto la mano di oggi, e non c'è un secondo tentativo. Torna domani!
refuse-shared = Hai già condiviso questo risultato.
refuse-round = Il round { $round } non ha punteggi da invalidare. Il numero di un round è sotto il suo risultato, come Round 6 o #6.
refuse-season = Quella stagione non esiste. Questo server è alla stagione { $latest }.
refuse-export = Il file è più grande di quanto Discord mi lasci caricare qui. Chi gestisce il bot può recuperare i dati da un backup.
refuse-unknown = Non conosco più quel pulsante o comando. `/help` mostra cosa so fare.
refuse-search-busy = Ho altre lunghe ricerche in corso. Riprova tra un attimo.
refuse-too-fast = Troppe richieste tutte insieme. Riprova tra un attimo.
trouble-database = Il mio database non risponde, quindi l'operazione potrebbe non essere riuscita. Riprova tra un attimo.
trouble-stalled = ⏳ Il mio database non risponde. Continuo a provare per qualche secondo.
trouble-slow = Ci ho messo troppo. Premi di nuovo.
trouble-upload = Non ho potuto caricare il file. Riprova tra un attimo.
reply-in-private = Rispondo in privato.
trouble-typed = Il mio database non risponde. Continua a scrivere qui le risposte: quando torna, le valuterò in base all'ora di invio.

## In a terminal

play-intro = Usa ogni carta una volta, con + - * / e le parentesi. Puoi anche scrivere { $hint }, { $skip } o { $quit }.
play-right = Esatto, in { $time }! { $gain }
play-total = Mani risolte: { $solved } su { $hands }, per un totale di { $points }.
check-right = Esatto: { $answer }
bank-total = { $hands } { $hands ->
        [one] mano
       *[other] mani
    }, di cui { $solvable } { $solvable ->
        [one] può
       *[other] possono
    } fare { $target }.
bank-difficulty = Per livello:
bank-pattern = Per combinazione (mani, risolvibili):
bank-shape = { $shape ->
        [p] tutte diverse
        [p2] coppia
        [p22] doppia coppia
        [p222] tre coppie
        [p3] tris
        [p32] full
        [p33] due tris
        [p4] poker
        [p42] poker e coppia
        [p5] cinque uguali
       *[p6] sei uguali
    }
bank-too-large = Sono { $hands } mani, e il limite per { $cards } carte è { $limit }. Restringi --min e --max.

## Commands

command-deal = Dai le carte: vince la prima risposta giusta
command-answer = Rispondi in privato alla mano in gioco
command-solve = Mostra le soluzioni di una mano
command-match = Gioca più mani: gara, quiz o eliminazione, tutti contro tutti o a squadre
command-duel = Sfida una persona, o chiunque: vince chi si aggiudica tre mani
command-sprint = Risolvi più mani che puoi, contro il tempo
command-practice = Allenati con mani adatte al tuo rating
command-worksheet = Crea una scheda PDF di mani da stampare, e le sue soluzioni
command-daily = Gioca la mano del giorno, in privato
command-stop = Ferma il tuo sprint, o la partita in questo canale
command-leaderboard = Mostra la classifica del server
command-stats = Mostra le statistiche di un giocatore
command-help = Scopri come si gioca
command-privacy = Vedi, esporta o elimina i tuoi dati
command-config = Cambia regole e impostazioni
command-config-range = Imposta la carta più bassa e la più alta
command-config-cards = Imposta quante carte ha una mano
command-config-target = Imposta il numero da ottenere
command-config-timer = Imposta il tempo per mano
command-config-difficulty = Imposta il livello delle mani
command-config-fractions = Includi o escludi le mani con frazioni
command-config-powers = Consenti potenze e fattoriali nelle risposte
command-config-impossible = Aggiungi mani senza soluzione
command-config-faces = Mostra A, J, Q e K, o solo numeri
command-config-preset = Imposta tutto per una classe, o torna indietro
command-config-speed-bonus = Dai più punti alle risposte veloci nei quiz
command-config-moderated = Solo i moderatori avviano le partite e ne chiudono le mani
command-config-private-records = Mostra a ognuno solo le proprie statistiche
command-config-schedule = Apri una partita ogni settimana; senza opzioni, disattiva
command-config-seasons = Cambia stagione ogni settimana o ogni mese
command-config-champion = Assegna un ruolo a chi vince la stagione
command-config-channels = Limita il gioco ad alcuni canali e ai loro thread
command-config-language = Imposta la lingua dei messaggi pubblici
command-config-timezone = Imposta il fuso orario in cui cambia il giorno
command-config-daily = Pubblica la mano del giorno in un canale; senza opzioni, disattiva
command-config-cap = Limita i punti di un giocatore in un giorno
command-config-solo = Limita i punti giornalieri delle mani senza avversari
command-config-show = Vedi e cambia tutte le impostazioni
command-config-reset = Ripristina le impostazioni predefinite, dopo conferma
command-admin = Gestisci stagioni e punteggi
command-admin-season = Inizia una nuova stagione
command-admin-void = Invalida i punteggi di un round
command-admin-void-daily = Revoca l'ultimo tempo di un giocatore nella mano del giorno
command-admin-void-sprint = Revoca il miglior sprint di un giocatore
command-admin-hide = Tieni un giocatore fuori classifica, lasciandolo giocare
command-admin-clear = Azzera i punteggi di un giocatore
command-admin-export = Scarica i punteggi in un file CSV
command-admin-report = Resoconto delle lezioni del periodo: i progressi di ogni studente

option-hand = Carte scelte da te, come 3 3 8 8, senza punti
option-difficulty = Il livello delle mani
option-expression = La tua risposta, come (7-4)*(6+2)
option-cards = Da due a sei carte, come 3 3 8 8 o A 5 5 K
option-target = Il numero da ottenere
option-share = Mostra a tutto il canale
option-rounds = Quante mani giocare: 5 se non scegli, o fino a 15 nell'eliminazione
option-mode = Gara, quiz o eliminazione
option-lobby = Prima raduna i giocatori, e inizia quando sono pronti
option-teams = Il numero di squadre
option-hands = Quante mani: 12, se non scegli
option-fractions = Se possono uscire mani con frazioni
option-paper = Il formato del foglio
option-seed = Un numero che ricrea la stessa scheda
option-title = Il titolo della scheda
option-preset = Quale insieme di regole
option-day = Il giorno della settimana
option-time = L'orario nel fuso del server, come 19:30
option-turn = Quando finisce una stagione
option-champion = Il ruolo; vuoto per nessuno
option-opponent = Chi sfidare; vuoto per chiunque
option-pattern = Allenati su una sola tecnica
option-match-pattern = Solo mani di una stessa tecnica; i punti restano fuori classifica
option-list = Mani scelte da te, come 3 3 8 8, 1 5 5 5
option-solo-min = La tua carta più bassa in solitaria, d'ora in poi
option-solo-max = La tua carta più alta in solitaria, d'ora in poi
option-period = Il periodo in cui contare punti e vittorie
option-by = Il criterio della classifica
option-season = Il numero di una stagione passata
option-private = Mostra solo a te
option-player = Quale giocatore
option-min = La carta più bassa
option-max = La carta più alta
option-count = Carte per mano
option-seconds = Secondi per mano
option-enabled = Attiva o disattiva
option-scope = Solo per questo canale; vuoto per tutto il server
option-shown = Di quale canale mostrare le regole; vuoto per questo
option-allowed = Se lì si può giocare
option-listed = Il canale; vuoto per riabilitarli tutti
option-language = La lingua
option-zone = Una città, un fuso o una differenza oraria, come Roma o UTC+1
option-announce = Dove pubblicarla
option-hour = L'ora dell'annuncio, da 0 a 23; il giorno cambia comunque a mezzanotte
option-role = Un ruolo da menzionare
option-hidden = Con False torna in classifica
option-cap = Punti al giorno, o 0 per nessun tetto
option-round = Il numero sotto il risultato del round
