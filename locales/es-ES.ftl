# Spanish, for Spain and Latin America alike. It is model-written, and no native speaker has checked it.
#
# the 24 game = el juego del 24
# make 24 = formar 24
# hand = mano
# card = carta
# deal = repartir
# game = juego
# round = ronda
# match = partida
# race = carrera
# quiz = quiz
# knockout = eliminatoria
# duel = duelo
# challenge = desafío
# sprint = sprint
# practice = práctica
# daily = reto diario; everyone's daily = reto global
# streak = racha
# hint = pista
# give up = rendirse
# keypad = teclado
# lobby = sala
# host = quien organiza
# leaderboard = clasificación
# season = temporada
# rating = rating
# record = estadísticas; personal best = récord
# pattern = técnica
# lesson = clase; term = curso; pupil = estudiante
# settings = ajustes
# server = servidor
# channel = canal
# thread = hilo
# role = rol
# moderator = moderador
# form of address = tú, never vosotros, and no adjective that gives a player a gender

language-name = Español

## Words

name-any = Cualquiera
name-easy = Fácil
name-medium = Media
name-hard = Difícil
name-expert = Experto
name-race = Carrera: gana quien acierta primero
name-quiz = Quiz: todos responden en privado
name-knockout = Eliminatoria: si fallas una mano, quedas fuera
name-classroom = Aula
name-classic = Clásico
name-weekly = Cada semana
name-monthly = Cada mes
name-manual = Solo con /admin season
name-monday = Lunes
name-tuesday = Martes
name-wednesday = Miércoles
name-thursday = Jueves
name-friday = Viernes
name-saturday = Sábado
name-sunday = Domingo
name-a4 = A4
name-letter = Carta
name-points = Puntos
name-wins = Victorias
name-fastest = Mejor tiempo
name-streak = Racha diaria
name-rating = Rating de duelos
name-daily = Tiempos del reto de hoy
name-sprint = Mejor sprint
name-3x8 = 3 × 8
name-4x6 = 4 × 6
name-2x12 = 2 × 12
name-product = Multiplicar y sumar o restar lo demás
name-sum = Sumas y restas
name-quotient = Dividir al final
name-fractions = Fracciones
name-today = Hoy
name-week = Esta semana
name-season = Esta temporada
name-all = Desde siempre
name-view = Ver canal
name-send = Enviar mensajes
name-threads = Enviar mensajes en hilos
name-embed = Insertar enlaces
name-attach = Adjuntar archivos
name-react = Añadir reacciones
name-history = Leer el historial de mensajes
name-connect = Conectar
name-manage = Gestionar mensajes

word-comma = {", "}
word-decimal-mark = {","}
word-date = { $day }/{ $month }/{ $year }
word-labelled = { $label }: { $value }
word-more = y { $count } más
word-nobody = Exparticipante
word-points = { $count } { $count ->
        [one] punto
       *[other] puntos
    }
word-wins = { $count } { $count ->
        [one] victoria
       *[other] victorias
    }
word-days = { $count } { $count ->
        [one] día
       *[other] días
    }
word-hands = { $count } { $count ->
        [one] mano
       *[other] manos
    }
word-players = { $count } { $count ->
        [one] participante
       *[other] participantes
    }
word-hints = { $count } { $count ->
        [one] pista
       *[other] pistas
    }
word-percent = { $percent }%
word-round = Ronda { $number }
word-hand = Mano { $number }
word-season = Temporada { $number }
time-seconds = { $seconds } s
time-whole-minutes = { $minutes } min
time-minutes = { $minutes } min { $seconds } s
time-hours = { $hours } h { $minutes } min

## Buttons and the form

button-answer = Responder
button-keypad = Teclado
button-undo = Deshacer
button-start-over = Reiniciar
button-deal = Repartir
button-start = Empezar
button-skip = Saltar
button-new-sprint = Otro sprint
button-challenge = Desafiar
button-take-challenge = Aceptar desafío
button-take-back = Anular
button-join = Unirse
button-leave = Salir
button-reveal = Revelar
button-pause = Pausar
button-go-on = Continuar
button-report = Informe
button-replay = Repasar difíciles
button-hint = Pista
button-claim = Sin solución
button-give-up = Rendirse
button-resume = Seguir jugando
button-next-hand = Otra mano
button-another-way = Otra forma
button-drill = Practicar: { $pattern }
button-rematch = Revancha
button-accept = Aceptar
button-decline = Rechazar
button-previous = Anterior
button-next = Siguiente
button-share = Compartir
button-daily = Jugar el reto
button-cancel = Cancelar
button-season = Nueva temporada
button-try-again = Reintentar
button-void = Anular ronda
button-clear = Borrar resultados
button-export = Exportar datos
button-delete = Borrar datos
button-delete-confirm = Borrar definitivamente
button-all-settings = Ver ajustes
button-whole-server = Todo el servidor
button-reset = Restablecer
button-on = Sí
button-off = No
button-more = Más opciones
button-no-role = Sin rol
button-inherit = Como el servidor
button-default = Valor predeterminado
button-switch-off = Desactivar
menu-board = Elige una clasificación
menu-period = Elige un periodo
menu-rule = Cambiar una regla
menu-setting = Cambiar un ajuste del servidor
menu-channel = Ver las reglas de otro canal
menu-remove = Si organizas: saca o readmite a alguien
form-title = Forma { $target } con { $hand }
form-label = Tu respuesta
form-placeholder = Cada carta una vez, con + - * / y paréntesis
form-range = De { $min } a { $max }
keypad-how = Toca una carta, un signo y otra carta.
keypad-zero = ⚠️ No se puede dividir entre cero.
keypad-card-first = Toca primero una carta.
keypad-won = 🏆 **{ $name }** ganó esta mano.
keypad-over = Esta mano ya terminó.
keypad-solved = ✅ Ya resolviste esta mano.
keypad-waiting = ✅ Ya resolviste esta mano. Los demás siguen jugando; termina { $when }.
keypad-finish = Aún puedes terminarla, sin puntos.
keypad-last-call-cancel = ¿No has empezado? Toca una tecla para tener más tiempo.

## A deal

deal-heading = Forma { $target } con { $hand }
deal-picture = Cartas: { $hand }
deal-match = Mano { $hand } de { $hands }
deal-quiz = Quiz: mano { $hand } de { $hands }
deal-knockout = Eliminatoria: mano { $hand }
deal-duel = Duelo: { $first } contra { $second }, mano { $hand }
deal-unranked = Sin puntos
deal-ends = ⏱️ Termina { $when }
deal-last-call = ⏳ **¡Último aviso!** Termina { $when }
deal-last-call-cancel = ¿No has empezado? Pulsa **Teclado** para tener más tiempo.
deal-last-call-final = ⏳ **¡Último aviso!** El juego se detiene { $when }
deal-answered = ✍️ Ya { $count ->
        [one] respondió { $count } persona
       *[other] respondieron { $count } personas
    }
deal-answered-of = ✍️ Respuestas: { $answered } de { $players }
deal-rule = Usa cada carta una vez, con + − × ÷.
deal-type = Escribe aquí tu respuesta o pulsa Teclado.
deal-use-button =
    Usa Teclado, Responder o /answer:
    no puedo leer los mensajes del chat.
deal-privately =
    Responde en privado: Teclado o Responder.
    Todos los aciertos suman puntos.
deal-or-out =
    Responde en privado: Teclado o Responder.
    Resuélvela a tiempo o quedas fuera.
deal-visiting =
    Pulsa Teclado o Responder, o usa /answer.
    No veo los mensajes de este chat.
deal-powers = También valen potencias y factoriales.
deal-hints = Con pistas ganas menos puntos.
deal-off-the-boards = Los puntos valen en la partida, no en la clasificación.
deal-claims =
    Puede que esta mano no tenga solución.
    Si lo dices y fallas, pierdes { $points } puntos.
deal-lacking = Aquí me faltan permisos ({ $permissions }), así que { $without ->
        [picture] no hay imagen
        [reactions] no marco las respuestas escritas
       *[both] no hay imagen ni marco las respuestas escritas
    }.

## Verdicts and hints

verdict-right = ✅ ¡Correcto!
verdict-right-quiz =
    ✅ ¡Correcto!
    Las respuestas se revelan al final de la mano.
verdict-for-fun =
    ✅ ¡Correcto!
    Como estás fuera, no suma puntos.
verdict-behind = Quedaste a { $margin } del primer puesto.
verdict-beaten =
    ✅ Correcto, pero tarde para sumar puntos.
    🏆 **{ $name }** te ganó por { $margin }.
verdict-delayed =
    ✅ Correcto, pero me llegó demasiado tarde.
    🏆 **{ $name }** ganó esta mano.
verdict-late = ✅ Correcto, pero la mano ya había terminado.
verdict-late-typed = **{ $name }**, es correcto, pero la mano ya había terminado.
verdict-claim-wrong = ❌ Esta mano sí tiene solución. Quedas fuera de la ronda{ $points ->
        [0] {""}
        [one] {" "}y pierdes { $points } punto
       *[other] {" "}y pierdes { $points } puntos
    }.
verdict-chat = Eso no parece una respuesta. Usa cada carta una vez, con + − × ÷ y paréntesis.
verdict-aloud = Aquí no cuentan las respuestas en el chat. Pulsa **Teclado** o **Responder** y envía la tuya en privado.
verdict-removed = { $name }, borré tu mensaje porque revelaba la respuesta. Si estás jugando, envíala con **Teclado** o **Responder** para sumar puntos.
verdict-steps = Escribe todos los pasos en un solo mensaje, separados por comas, o pulsa **Teclado**.
verdict-hint-button = Si quieres una pista, pulsa **Pista** debajo de las cartas. Solo la verás tú.
verdict-give-up-button = Para saltar esta mano, pulsa **Rendirse** debajo de las cartas.
verdict-skip-button = Para pasar a otra mano, pulsa **Saltar** debajo del teclado.

mistake-value = Eso da { $value }, no { $target }.
mistake-reading = Lo leí como { $reading }, que da { $value }, no { $target }.
mistake-left-out = { $count ->
        [one] Te faltó usar un { $cards }
       *[other] Te faltó usar estas cartas: { $cards }
    }.
mistake-overused = Usaste el { $card } { $used ->
        [2] dos veces
        [3] tres veces
        [4] cuatro veces
       *[other] { $used } veces
    }, pero en la mano solo hay { $dealt ->
        [1] uno
        [2] dos
        [3] tres
       *[other] { $dealt }
    }.
mistake-not-dealt = En esta mano no hay ningún { $number }.
mistake-reused = Formaste el { $number } una vez, pero lo usaste dos.
mistake-false-step = { $step } da { $value }, no { $claimed }.
mistake-zero = Ahí estás dividiendo entre cero.
mistake-power = En este juego no valen las potencias.
mistake-factorial = En este juego no valen los factoriales.
mistake-decimal = No puedes formar decimales ni números mixtos con las cartas: úsalas tal cual y no redondees las fracciones.
mistake-floor = Aquí la división es exacta: no vale redondear hacia abajo con //.
mistake-operation = Esa operación no existe en este juego.
mistake-inexact = Las raíces deben ser exactas, y el factorial necesita un entero de 0 en adelante.
mistake-unreadable = No lo entendí: parece que falta un número o un signo.
mistake-too-large = Ahí salen números demasiado grandes para mí.
mistake-too-deep = Hay demasiados paréntesis unos dentro de otros.
mistake-too-long = Es demasiado largo. Envía solo la respuesta.
mistake-guesses = Una sola respuesta a la vez, por favor.

hint-last = Intenta terminar con { $step }.
hint-first = Empieza con { $step }.
hint-worth = Ahora esta mano te da { $points } puntos.
hint-delay = Las pistas suman { $time } a tu tiempo.
hint-more = Pide otra pista para ver el primer paso.

## Results

result-win = 🏆 **{ $name }** gana en { $time }
result-claim = 🏆 **{ $name }** dijo «Sin solución» en { $time } y acertó
result-points = +{ $points } { $points ->
        [one] punto
       *[other] puntos
    }
result-capped = De ellos, { $points } { $points ->
        [one] supera el límite de hoy y no cuenta
       *[other] superan el límite de hoy y no cuentan
    } en la clasificación
result-solo-capped = De ellos, { $points } { $points ->
        [one] supera el límite de hoy para manos sin rivales y no cuenta
       *[other] superan el límite de hoy para manos sin rivales y no cuentan
    } en la clasificación
result-close = 🥈 **{ $name }** quedó a { $margin }
result-behind = **{ $name }** quedó a { $margin }
result-repeat = Una respuesta idéntica a otra anterior solo tiene 1 s de margen.
result-penalty = Dijeron «Sin solución» y fallaron: { $names }
result-timeout = ⏰ ¡Se acabó el tiempo!
result-given-up = 🏳️ Nos saltamos esta mano.
result-unsolved = 🏳️ Nadie la resolvió.
result-withdrawn = 🙊 Por un spoiler de { $names }, esta mano se cambia por otra.
result-spoiled = 🙊 Hubo spoiler: alguien escribió una respuesta en el canal.
result-spoiled-by = 🙊 Hubo spoiler desde el público: { $names }.
result-quiz = 📝 { $right ->
        [one] Acertó
       *[other] Acertaron
    } { $right } de { $players }:
result-no-solution = Sin solución
result-solution = Una solución: { $solution }
result-another = Otra forma: { $solution }
result-impossible = Esta mano no tiene solución.
result-concealed = Esta mano también se está jugando en otro lugar, así que no muestro la solución.
result-count = { $count } { $count ->
        [one] solución
       *[other] soluciones
    }
result-score = Marcador: { $scores }
result-hands = Manos ganadas: { $scores }
result-next = Siguiente mano { $when }.
result-paused = ⏸️ En pausa, a la espera de quien organiza (una hora como máximo).
result-out = 💥 Fuera: { $names }
result-outage = ⚠️ Estuve sin conexión durante parte de esta mano. ¡Lo siento!
result-outage-nobody-out = ⚠️ Estuve sin conexión durante parte de esta mano, así que nadie queda fuera. ¡Lo siento!
result-nobody-out = Nadie queda fuera.
result-left = { $count ->
        [one] Queda
       *[other] Quedan
    } { $count }: { $names }
result-left-count = Aún en juego: { $players }

finale-match = 🏁 **Fin de la partida**
finale-last-standing = 👑 **Solo { $name } queda en pie**
finale-average = { $points } de promedio
finale-best = Mejores jugadores:
finale-idle = 💤 **Dos manos sin que nadie lo intente: fin del juego**
finale-stopped = ⏹️ **Juego detenido**
finale-broken = ⚠️ **El juego terminó antes de tiempo: sus cartas se borraron o no se pudieron mostrar**
finale-no-score = Nadie sumó puntos.
finale-duel = ⚔️ ¡**{ $winner }** le gana el duelo a **{ $loser }**!
finale-forfeit = ⚔️ ¡**{ $loser }** abandona y **{ $winner }** gana el duelo!
finale-draw = Nadie gana el duelo, y los ratings no cambian.
finale-unplayed = No se mostró ninguna mano, así que los ratings no cambian.
finale-disturbed = Se interrumpió antes de que alguien ganara dos manos, así que los ratings no cambian.
finale-outage = Perdí la conexión durante el duelo y alguien no volvió a responder, así que los ratings no cambian.
finale-too-often = Hoy ya se enfrentaron en { $count } duelos con rating, así que este no cuenta.
finale-ratings =
    { $winner } { $high } (+{ $moved })
    { $loser } { $low } (−{ $moved })
finale-season = 🏁 **Fin de la temporada { $number }**
finale-next-season = Empieza la temporada { $number }.
crown-given = 👑 { $role } es para **{ $names }**
crown-passed-over = No se entrega a { $names }, que ya no { $count ->
        [one] está
       *[other] están
    } en el servidor.
crown-unclaimed = 👑 Quienes lideraron la temporada { $season } ya no están en el servidor, así que { $role } no cambia de manos.
crown-failed = ⚠️ No pude dar el rol de campeón de la temporada { $season }, y no se lo quité a nadie.
    {"**"}Para admins:** { $reason }
crown-partly = ⚠️ No pude dárselo a todos los que empataron.
    {"**"}Para admins:** { $reason }
crown-unreturned = ⚠️ No pude quitarle el rol a quien lo tenía.
    {"**"}Para admins:** { $reason }
crown-again = Lo estoy intentando de nuevo; avisaré del resultado.
crown-reason-given = Ganó la temporada { $season } del juego del 24
crown-reason-earlier = Ganó una temporada del juego del 24
crown-reason-taken = Ya no tiene el título del juego del 24

## Lobbies, and a host's report

lobby-race = Carrera de { $hands }
lobby-quiz = Quiz de { $hands }
lobby-knockout = Eliminatoria de hasta { $hands }
lobby-teams = { $count } equipos
lobby-rule-knockout = Si fallas una mano, quedas fuera.
lobby-rule-teams = Cada equipo suma el promedio de sus integrantes.
lobby-players = Participantes ({ $count }) { $names }
lobby-waits =
    Quien organiza o modera debe pulsar Empezar.
    Si no, la sala se cierra { $when }.
lobby-starts = ⏱️ Empieza { $when }
lobby-first-hand = 🚦 ¡Prepárate! Primera mano { $when }.
lobby-closed = La sala se cerró sin que hubiera partida.
lobby-late = Ya estás dentro. Juegas desde la mano que está en la mesa.
lobby-listed = La partida ya está en el canal. Solo tú puedes ver sus manos:
    { $hands }
lobby-no-lesson = Esto es una carrera y no entra en el informe del curso. Para una clase, añade `mode:quiz`.
lobby-will-pause = ⏸️ **{ $name }** hará una pausa después de esta mano.
lobby-paused = ⏸️ **{ $name }** pausó la partida (una hora como máximo).
lobby-goes-on = ▶️ La partida continuará después de esta mano.
lobby-team = { $number ->
        [1] 🔴 Equipo rojo
        [2] 🔵 Equipo azul
        [3] 🟢 Equipo verde
       *[4] 🟡 Equipo amarillo
    }
report-title =
    ## Informe
    { $count } { $count ->
        [one] participante
       *[other] participantes
    } · { $hands } · { $percent }% de manos resueltas
report-hardest = Manos más difíciles
report-hand = Mano { $number } ({ $cards }): { $solved } de { $players }
report-help = Quizá necesiten ayuda
report-silent = Sin ninguna respuesta
report-file = En los archivos están todas las manos de cada participante.
report-concealed = Una de estas manos está en juego, así que omito sus respuestas. Vuelve a pedirlo cuando termine.
report-workbook = Aquí tienes el mismo informe para Excel y otras hojas de cálculo.
term-title = ## Informe del curso
term-lessons = { $count } { $count ->
        [one] clase
       *[other] clases
    }
term-pupils = { $count } { $count ->
        [one] estudiante
       *[other] estudiantes
    }
term-solved = { $share } de manos resueltas
term-by-lesson = Últimas clases
term-by-pattern = Técnicas, de peor a mejor
term-other-hands = Otras manos
term-improved = Van mejor
term-slipping = Van peor
term-each = Cada estudiante en las últimas clases
term-file = No todas las clases son igual de difíciles: toma las tendencias solo como un indicio.
    Los archivos traen el detalle por estudiante, clase y técnica.
term-workbook = Esta hoja de cálculo muestra el porcentaje que resolvió cada estudiante, por clase y por técnica.
sheet-report = Informe
sheet-by-lesson = Por clase
sheet-by-pattern = Por técnica
column-name = Nombre
column-id = ID de Discord
column-team = Equipo
column-hand = Mano
column-cards = Cartas
column-result = Resultado
column-answer = Respuesta
column-tries = Intentos
column-seconds = Segundos
column-hints = Pistas
column-points = Puntos
column-date = Fecha
column-level = Dificultad
column-hands = Manos
column-solved = Resueltas
column-share = % resuelto
column-trend = Tendencia
cell-right = acierto
cell-wrong = error
cell-out = fuera
cell-no-answer = sin respuesta
worksheet-title = Forma { $target }
worksheet-rule = Forma { $target } con cada mano. Usa cada carta una vez, con + − × ÷ y paréntesis.
worksheet-name = Nombre
worksheet-date = Fecha
worksheet-example = Ejemplo con { $hand }:  { $steps }
worksheet-example-whole = En una línea:  { $answer }
worksheet-fractions = con fracciones
worksheet-others = { $count ->
        [0] solución única
        [one] 1 solución más
       *[other] { $count } soluciones más
    }
# These two are not translated. They name the font that suits this language, and the Debian package that has it.
worksheet-font = Noto Sans
worksheet-font-package = fonts-noto-core
worksheet-answers = Soluciones
worksheet-footer = make24 · semilla { $seed }
worksheet-ready = Aquí tienes una ficha de ejercicios con { $hands } para imprimir o compartir. No incluye las soluciones.
worksheet-again = Con las mismas opciones y `seed:{ $seed }` sale la misma ficha, salvo las manos que estén en juego.
worksheet-key = Aquí tienes las soluciones, solo para ti.
worksheet-in-english = La ficha está en inglés porque no hay una fuente instalada para tu idioma. `make24 doctor` indica qué paquete falta.
worksheet-without-title = Omití tu título porque no puedo imprimir algunos de sus caracteres.
worksheet-saved = Guardé { $hands } en { $file }.
worksheet-key-saved = Guardé las soluciones en { $file }.
worksheet-seed = La semilla es { $seed }.
worksheet-same-file = Las soluciones necesitan su propio archivo, pero indicaste { $file } para ambos.
worksheet-in-the-way = { $file } ya existe y no es un PDF, así que lo dejo como está.

## Duels, stopping and giving up

duel-challenge = ⚔️ { $opponent }, **{ $challenger }** te desafía a un duelo: gana quien se lleve { $wins } manos. El desafío vence { $when }.
duel-open = ⚔️ **{ $challenger }** busca rival para un duelo: gana quien se lleve { $wins } manos. El desafío vence { $when }.
duel-open-lapsed = El desafío de **{ $challenger }** ya no está en pie.
duel-accepted = ⚔️ **{ $opponent }** aceptó el desafío de **{ $challenger }**. Gana quien se lleve { $wins } manos. ¡Allá vamos!
duel-declined = **{ $opponent }** rechazó el desafío de **{ $challenger }**.
duel-lapsed = El desafío de **{ $challenger }** a **{ $opponent }** ya no está en pie.
stop-done = Deteniendo el juego.
stop-after-hand = El juego se detiene { $when }, después de esta mano.
stop-forfeit = Abandonaste el duelo.
stop-vote = Anotado. La ronda termina si se { $count ->
        [one] rinde una persona
       *[other] rinden { $count } personas
    } más. Hasta entonces, puedes responder.
stop-vote-last = Anotado. Puedes responder hasta que termine la mano.

## The daily

daily-title = Reto diario del { $date }
daily-title-everyone = Reto global del { $date }
daily-invitation =
    Una mano, contra el reloj.
    El tiempo corre desde que pulsas **Empezar**.
daily-open =
    ⏱️ Empezaste { $started }
    El día termina { $ends }
daily-tries = Los errores no penalizan.
daily-hint = Cada pista suma un minuto y te quita puntos.
daily-hint-everyone = Cada pista suma un minuto.
daily-solved =
    ✅ Lo resolviste en { $time }
    { $answer }
daily-given-up = 🏳️ Esta vez te rendiste.
daily-rank = Puesto { $rank } de hoy
daily-streak = 🔥 Racha: { $days }
daily-next = El próximo reto llega { $when }.
daily-shared = 🃏 **{ $name }** resolvió el reto { $whose ->
        [everyone] global
       *[server] diario
    } del { $date } en { $time }
daily-shared-given-up = 🃏 El reto { $whose ->
        [everyone] global
       *[server] diario
    } del { $date } pudo con **{ $name }**
daily-announce =
    🃏 **Ya está aquí el reto diario del { $date }.**
    El reloj no corre hasta que tú quieras.
daily-server-streak = 🔥 Racha del servidor: { $days }
daily-solution =
    La mano de ayer era { $hand }:
    { $solution }
daily-yesterday = Mejores tiempos de ayer:
daily-yesterday-count = { $count } { $count ->
        [one] persona resolvió
       *[other] personas resolvieron
    } el reto de ayer.
daily-yesterday-none = Nadie resolvió el reto de ayer.
daily-aloud = **{ $name }**, el reto diario se responde en privado, para evitar spoilers. Por favor, borra tu mensaje y responde con el botón de abajo.

## Solo play

sprint-title = ## 🏃 Sprint
sprint-rules =
    Resuelve todas las manos que puedas.
    Tienes { $start } s. La dificultad va subiendo.
    Acertar suma { $bonus } s y saltar resta { $cost } s.
    Un sprint dura diez minutos como máximo.
sprint-own-range = Solo los sprints con cartas del 1 al 13 entran en la clasificación.
sprint-score = Resueltas: **{ $count }**
sprint-move-solved = ✅ ¡Correcto! +{ $seconds } s
sprint-move-at-limit = ✅ ¡Correcto! El reloj ya está al máximo.
sprint-move-skipped = ⏭️ Mano saltada. −{ $seconds } s
sprint-over = ## 🏁 Resolviste { $hands }
sprint-outage = ⚠️ Estuve sin conexión unos { $seconds } s en este sprint, así que tuviste menos tiempo. ¡Lo siento!
sprint-record = 🎉 ¡Nuevo récord personal!
sprint-best = Tu récord: { $hands }
sprint-skipped = **Sin resolver**
sprint-concealed = se está jugando en otro lugar
sprint-not-ranked = Los desafíos no entran en la clasificación.
sprint-challenge =
    🏃 **{ $name }** resolvió { $hands } en un sprint.
    ¿Y tú? Tienes un intento con las mismas manos.
practice-range = Tus cartas en solitario: del { $min } al { $max }
practice-drill = Busca esta técnica: { $pattern }
practice-unfinished = Esta mano sigue aquí hasta que la resuelvas o te rindas.
practice-return = Esta ya se te resistió antes. No afecta a tu rating.
practice-repeat = No quedan manos nuevas, así que esta no afecta a tu rating.
practice-solved = ✅ Resolviste { $hand } en { $time }
practice-pattern = Técnica: { $pattern }
practice-missed = 🏳️ Te rendiste con { $hand }
practice-rating = Rating de práctica: **{ $rating }**
practice-provisional = Rating de práctica: **{ $rating }** (provisional)
practice-unrated = Tu rating no cambia.
practice-comes-back = Esta mano volverá { $when }.
practice-halved = Con pista, cuenta como medio acierto.
practice-given-a-step = Te mostré un paso, así que cuenta como no resuelta.
coach-check-cost = **Pista** revisa tus pasos, pero la mano valdrá la mitad
    y tu rating puede bajar aunque la resuelvas.
coach-nothing-to-check = Aún no hay pasos que revisar: esta pista es gratis.
coach-on-track = 👍 Desde aquí todavía puedes llegar a 24.
coach-undo = Así ya no se llega a 24. Deshaz { $count ->
        [one] el último paso
       *[other] { $count } pasos
    }.
coach-undone = ↩️ Deshice { $count ->
        [one] el último paso
       *[other] { $count } pasos
    }.
coach-step = Sigue con: { $step }
coach-again = Pulsa **Pista** otra vez para ver el siguiente paso.
coach-again-rated =
    Pulsa **Pista** otra vez para ver el siguiente paso.
    Si lo haces, la mano contará como no resuelta y volverá a salir.
coach-again-unrated =
    Pulsa **Pista** otra vez para ver el siguiente paso.
    Si lo haces, la mano volverá a salir.
coach-counts-as-missed = Esta mano cuenta como no resuelta y volverá a salir.
give-up-daily = **¿Te rindes en el reto de hoy?**
    No hay segundo intento.
give-up-streak = **¿Te rindes en el reto de hoy?**
    Perderás tu racha de { $days }.
give-up-rating = **¿Quieres rendirte y ver una solución?**
    Perderás { $count } { $count ->
        [one] punto
       *[other] puntos
    } de rating.
way-factors = Busca { $step }. Encuentra o forma uno de los dos números, y saca el otro con las cartas que queden.
way-factors-dealt = Con dos de las cartas ya sale: { $step }.
way-product = La clave es una multiplicación: { $step }. Llega a 24 con lo que queda.
way-two-products = Forma dos productos que, sumados o restados, den 24: { $first } y { $second }.
way-sum = Basta con sumar y restar para llegar a 24.
way-sum-of-quotients = Divide para obtener un número más pequeño, y llega a 24 sumando o restando.
way-quotient = Forma un múltiplo de 24, aquí { $multiple }, y divídelo entre { $divisor }.
way-fraction = Busca { $step }. Aparta el número entero y forma la fracción con las otras cartas.
way-pair = { $step } da el 1 que necesitas, como cualquier par de números iguales.
way-spare-zero = { $step } da 0, así que esas cartas se anulan.
way-spare-one = { $step } da 1, y multiplicar o dividir por 1 no cambia nada.
way-spare-card = Si te sobra un 1, es fácil: multiplicar o dividir por 1 no cambia nada.

## Solutions

solve-count = Con { $hand } se llega a { $target } de { $count ->
        [one] una sola forma
       *[other] { $count } formas distintas
    }.
solve-difficulty = Dificultad: { $level }. Con práctica, sale en { $time } más o menos.
solve-steps = La más sencilla, paso a paso:
solve-none = Con { $hand } no se puede formar { $target }: no hay solución.
solve-none-classic = Con { $hand } no se puede formar { $target } usando solo + − × ÷.
solve-powers = Con potencias y factoriales: { $solution }
solve-powers-none = Hasta donde puedo buscar, no encontré solución con potencias y factoriales, pero podría existir.
solve-powers-out-of-budget = Mi búsqueda con potencias y factoriales llegó a su límite antes de terminar, así que bien puede haber solución.
solve-nearest = Lo más cercano es { $nearest }.
solve-page = Página { $page } de { $pages }

## Boards and records

board-empty = Aún no hay nadie en esta clasificación. ¡Estrénala con { $command }!
board-absent = Aún no estás en esta clasificación.
board-page = Página { $page }
board-one-period = Esta clasificación solo tiene un periodo: { $period }.
stats-none = **{ $name }** aún no ha jugado aquí ninguna mano con puntos.
stats-no-solo = **{ $name }** aún no tiene estadísticas en solitario. Se empieza con `/daily`, `/practice` o `/sprint`.
stats-total = Resolvió { $solved } de { $rounds } { $rounds ->
        [one] mano
       *[other] manos
    }
stats-accuracy = Aciertos: { $percent }% ({ $right } de { $answers } { $answers ->
        [one] respuesta
       *[other] respuestas
    })
stats-best = Mejor tiempo: { $time }
stats-median = Tiempo típico (mediana): { $time }
stats-level = { $level }: { $solved } de { $rounds }
stats-streak = Racha diaria: { $days } (récord: { $best })
stats-streak-over = Mejor racha diaria: { $best }
stats-own-streak = Racha en el reto global: { $days } (récord: { $best })
stats-own-streak-over = Mejor racha en el reto global: { $best }
stats-own-streak-none = Reto global: jugado, pero aún sin resolver
stats-dailies = Retos diarios resueltos: { $count } · { $points }
stats-since = { $moved } desde el { $date }
stats-strongest = Punto fuerte: { $pattern } ({ $solved } de { $tried })
stats-weakest = Punto débil: { $pattern } ({ $solved } de { $tried })
stats-sprint = Mejor sprint: { $hands }
stats-sprint-with = Mejor sprint del { $min } al { $max }: { $hands }
stats-rating-chart = El gráfico muestra la evolución del rating de práctica.
stats-rating = Rating de duelos: { $rating }
stats-rival = Contra { $name }: ganó { $won }, perdió { $lost }
stats-chart = El gráfico muestra la mediana del tiempo por mano, en segundos, semana a semana.

## Settings

config-saved = Guardado. Los juegos en curso mantienen sus reglas.
config-reset = Todo volvió a los valores predeterminados. Los resultados se conservan.
config-reset-ask = ¿Restablecer todos los ajustes? Se perderá esto:
config-reset-channel-ask = ¿Restablecer las reglas de { $channel }? Se perderá esto:
config-reset-note = Los resultados se conservan. No se puede deshacer.
config-nothing-to-reset = No hay nada que restablecer.
config-unchanged = Todas las reglas ya estaban así.
config-already = Ya estaba así.
config-rules-here = Reglas de { $channel }
config-rules-server = Reglas del servidor
config-server = Ajustes del servidor
config-range = Cartas del { $min } al { $max }
config-cards = { $count } cartas por mano
config-target = Objetivo: { $number }
config-timer = { $seconds } segundos por mano
config-difficulty = Dificultad: { $level }
config-fractions = Manos que necesitan fracciones: { $enabled }
config-powers = Potencias y factoriales: { $enabled }
config-impossible = Manos imposibles: { $enabled }
config-faces = A, J, Q y K en las cartas: { $enabled }
config-hints = Pistas: { $enabled }
config-speed-bonus = Puntos extra por rapidez en el quiz: { $enabled }
config-moderated = Solo los moderadores dirigen partidas: { $enabled }
config-teacher-paced = Pausa tras cada mano del quiz: { $enabled }
config-private-records = Cada cual ve solo sus estadísticas: { $enabled }
config-on = sí
config-off = no
config-from-default = valor predeterminado
config-from-server = definido para el servidor
config-from-channel = definido para { $channel }
config-overrides = Canales con reglas propias: { $channels }
config-hidden = Fuera de las clasificaciones: { $players }
config-channels = { $list ->
        [except] Se puede jugar en todos los canales menos en: { $channels }
       *[only] Solo se puede jugar en: { $channels }
    }
config-channels-off = Se puede jugar en todos los canales
config-language = Idioma: { $language }
config-timezone = Zona horaria: { $zone } (hora actual: { $time })
config-daily = El reto diario se publica en { $channel } a las { $time }{ $ping }{ $next }
config-pings = , con mención a { $role }
config-next = ; próxima vez: { $when }
config-no-ping = ⚠️ Ese rol no recibirá avisos hasta que permitas que cualquiera lo mencione o me des allí el permiso de mencionar todos los roles.
config-daily-off = El reto diario no se anuncia
config-cap = Límite diario: { $points } por persona
config-cap-off = Sin límite diario de puntos
config-solo = Manos sin rivales: hasta { $points } al día
config-solo-off = Sin límite de puntos en manos sin rivales
config-schedule = { $kind }{ $level }, cada semana en { $channel } · { $day } a las { $time }{ $ping }{ $next }
config-seasons = Cambio automático de temporada en { $channel }: { $length }{ $next }
config-champion = El rol de campeón es { $role }
config-schedule-off = Sin partida semanal
config-seasons-off = La temporada solo cambia con `/admin season`
config-champion-off = Sin rol de campeón
config-seen-elsewhere = ⚠️ Los resultados son de todo el servidor, así que siguen viéndose en otros canales. `/config private-records` sin canal los oculta en todos.
config-kept-in = Estos canales mantienen sus propias reglas: { $channels }
config-match-barred = ⚠️ La partida semanal no se abrirá, porque no se puede jugar en { $channel }. Cámbiala de canal o permite jugar allí.
panel-applies-here = Los cambios solo afectan a { $channel }.
panel-applies-everywhere = Los cambios afectan a todo el servidor.
panel-not-set = Sin definir
setting-range = Rango de cartas
setting-cards = Cartas por mano
setting-target = Objetivo
setting-timer = Tiempo por mano
setting-difficulty = Dificultad
setting-fractions = Manos que necesitan fracciones
setting-powers = Potencias y factoriales
setting-impossible = Manos imposibles
setting-faces = Figuras
setting-hints = Pistas
setting-speed-bonus = Puntos extra por rapidez
setting-moderated = Solo los moderadores dirigen partidas
setting-teacher-paced = Pausa tras cada mano del quiz
setting-private-records = Estadísticas privadas
setting-channels = Canales de juego
setting-language = Idioma
setting-timezone = Zona horaria
setting-daily = Anuncio del reto diario
setting-cap = Límite diario de puntos
setting-solo = Puntos por jugar sin rivales
setting-schedule = Partida semanal
setting-seasons = Temporadas
setting-champion = Rol de campeón
about-range = Las cartas mayores que 13 se dibujan con su número.
about-cards = El juego clásico usa cuatro.
about-target = Es el número que hay que formar.
about-timer = La mano termina cuando se acaba su tiempo.
about-difficulty = En cada comando se puede pedir otra dificultad.
about-fractions = Algunas manos, como 3 3 8 8, obligan a pasar por una fracción.
about-powers = Permite usar ^ y ! en las respuestas, como en (1+1+1+1)!.
about-impossible = Más o menos una de cada cinco manos no tendrá solución, y la gana quien lo diga primero.
about-faces = Desactívalo para mostrar solo números.
about-hints = Afecta a las rondas y al reto diario. En la práctica siempre hay pistas.
about-speed-bonus = Si lo desactivas, todos los aciertos de un quiz valen lo mismo.
about-moderated = Los demás no podrán iniciar partidas ni duelos, ni terminar sus manos antes de tiempo.
about-teacher-paced = La siguiente mano no sale hasta que quien organiza pulsa Continuar.
about-private-records = Los jugadores no ven los resultados ajenos, y cada quiz cuenta para el informe del curso.
about-channels = Para un hilo vale lo mismo que para su canal.
about-language = Es para los mensajes públicos. Los privados van en el idioma de cada persona.
about-timezone = Los días y las semanas empiezan a la medianoche de esa zona.
about-daily = Cada día anuncio el reto en este canal.
about-cap = Los puntos que superan el límite no cuentan en la clasificación.
about-solo = Afecta a las manos que nadie más abrió ni intentó.
about-schedule = Cada semana abro una sala, y la partida empieza cinco minutos después.
about-seasons = Cada temporada termina con su podio, y la siguiente empieza de cero.
about-champion = Quien gana cada temporada recibe este rol.
part-min = Carta más baja
part-max = Carta más alta
part-count = Cartas
part-number = Objetivo
part-seconds = Segundos
part-level = Dificultad
part-enabled = Sí o no
part-only = Permitir jugar solo en…
part-except = Permitir jugar en todos menos en…
part-language = Idioma
part-zone = Zona horaria
part-channel = Canal
part-hour = Hora
part-role = Rol
part-points = Puntos al día
part-day = Día
part-time = Hora
part-rounds = Manos
part-difficulty = Dificultad
part-mode = Modo
part-teams = Equipos
part-turn = Nueva temporada

admin-season-ask = ¿Empezar la temporada { $next }? El podio de la temporada { $current } se publicará aquí, y sus clasificaciones se podrán seguir consultando.
admin-season-done = Empezó la temporada { $number }. Las anteriores están en `/leaderboard season:`.
admin-void-ask = ¿Anular la ronda { $round } ({ $hand })? Se retirarán los puntos, la victoria y los tiempos que dio a { $players } { $players ->
        [one] participante
       *[other] participantes
    }. Los ratings no cambian. No se puede deshacer.
admin-void-done = Ronda { $round } anulada.
admin-void-daily-ask = ¿Anular el reto diario de **{ $name }** del { $date } ({ $time })? Perderá el tiempo registrado, los puntos y ese día de racha, sin segundo intento. No se puede deshacer.
admin-void-sprint-ask = ¿Anular el mejor sprint de **{ $name }** aquí ({ $hands })? Contará el segundo mejor. No se puede deshacer.
admin-taken-back = Anulado.
admin-hidden = **{ $name }** ya no aparece en las clasificaciones, pero puede seguir jugando. Con `hidden:False` vuelve con todos sus resultados.
admin-shown = **{ $name }** vuelve a aparecer en las clasificaciones.
admin-clear-ask = ¿Borrar todos los resultados de **{ $name }** en este servidor (puntos, victorias, tiempos, racha y rating)? Los ratings de los demás no cambian. No se puede deshacer.
admin-clear-done = Resultados borrados.
admin-export-done = Aquí tienes los resultados de { $players } { $players ->
        [one] participante
       *[other] participantes
    }.
admin-cancelled = No se cambió nada.

privacy-about =
    ## Tus datos
    De cada servidor en el que juegas guardo tu ID de Discord y tu nombre visible, tus resultados (puntos, tiempos y número de pistas y de errores), tus retos diarios, tus sprints, y tu rating e historial de duelos.
    Guardo durante 30 días tu respuesta a cada mano de una partida, sea correcta o no; pueden verla quien la organiza y los moderadores.
    En un aula con estadísticas privadas, guardo durante 180 días cuántas manos intentaste y resolviste en cada clase; pueden verlo los admins.
    Tu rating y tus manos de práctica, tu rango de cartas, tus mejores sprints y tu racha en el reto global se guardan hasta un año después de que los uses por última vez.
    El chat nunca se guarda. Cualquier otra respuesta se conserva hasta que se publica su resultado, o hasta cuatro días si es de un reto diario.
    Los datos de un servidor se borran 30 días después de que me quiten de él.
privacy-export = Aquí tienes tus datos de todos los servidores.
privacy-delete-ask = ¿Borrar tus datos de **todos** los servidores? Abandonarás los juegos en los que estés y no podrás repetir el reto de hoy. No se puede deshacer.
privacy-deleted = Tus datos se borraron. Solo conservo tu ID, un día como máximo, para que no se puedan repetir el reto de hoy ni los juegos en curso.

help-text =
    ## Cómo se juega al 24
    Forma **24** con las cartas. Usa **cada carta una vez**, con + − × ÷ y paréntesis.
    Con 2 4 6 7, una respuesta es `(7-4)x(6+2)` o, por pasos, `7-4=3, 6+2=8, 3x8=24`. { $typing ->
        [yes] Escríbela en el canal o usa el botón **Teclado**.
       *[no] Usa **Teclado**, **Responder** o `/answer`: no puedo leer los mensajes del chat.
    } Gana quien acierta primero, y quien acierta en los 2 segundos siguientes se lleva la mitad de los puntos.

    {"**"}Empieza con `/deal`.**
    { $place ->
        [elsewhere] En solitario: `/daily` `/sprint` `/practice`
            Además: `/stats` `/solve` `/privacy`
            -# En los servidores donde estoy también hay partidas, duelos y clasificaciones.
       *[server] Con amigos: `/match` `/duel`
            Con sala de espera: `/match lobby:True`
            Por equipos: `/match teams:2`
            En solitario: `/daily` `/sprint` `/practice`
            Resultados: `/leaderboard` `/stats`
            Además: `/solve` `/stop` `/privacy`
    }
help-moderators =
    Para admins: `/config` `/admin`
    Para docentes: `/config preset` `/worksheet`
help-welcome =
    👋 **Forma 24** con cuatro cartas: usa cada una solo una vez, con + − × ÷.
    Pulsa **Teclado** o escribe la respuesta: con 2 4 6 7, `(7-4)x(6+2)`.
    Gana quien acierta primero. Empieza con `/deal`; hay más en `/help`.

## Refusals

refuse-card = «{ $word }» no es una carta. Usa números del 1 al 100 o A, J, Q y K, separados por espacios, como 3 3 8 8.
refuse-hand-size = Una mano tiene de 2 a 6 cartas, y escribiste { $count }. Ponlas así: 3 3 8 8.
refuse-range = El valor de «{ $name }» debe estar entre { $min } y { $max }.
refuse-swapped = El rango está al revés: la carta más baja ({ $min }) es mayor que la más alta ({ $max }).
refuse-min-alone = Pusiste { $min } como carta más baja, pero la más alta sigue siendo { $max }. Indica también max.
refuse-max-alone = Pusiste { $max } como carta más alta, pero la más baja sigue siendo { $min }. Indica también min.
refuse-no-hand = No encontré ninguna mano de { $cards } cartas del { $min } al { $max } que dé { $target }{ $conditions }. Prueba con un rango más amplio u otras reglas.
refuse-no-hand-level = {" "}en dificultad { $level }
refuse-no-hand-whole = {" "}sin fracciones
refuse-unsolvable = No encontré cómo formar { $target } con { $hand }. Prueba con otra mano.
refuse-impossible-powers = Las manos imposibles no se pueden combinar con potencias y factoriales. Desactiva antes una de las dos opciones.
refuse-in-channel = En { $channel }: { $reason }
refuse-channel-limit = La lista está llena: admite hasta { $limit } canales.
refuse-no-other-channel = La lista se quedaría sin canales. Permite otro antes, o no indiques ninguno para permitirlos todos.
refuse-no-channel-to-close = Indica con `channel:` qué canal quieres excluir. No se cambió nada.
refuse-number = «{ $typed }» no es un número entero. Escríbelo con cifras, como 90.
refuse-no-value = No puede quedar vacío. No se cambió nada.
refuse-closed-here = En { $channel } no se puede jugar, pero en los demás canales sí.
refuse-zone = No conozco la zona horaria «{ $typed }». Indica una ciudad grande, como Madrid o Bogotá, o una diferencia horaria, como UTC-5.
refuse-zone-choice = «{ $typed }» puede referirse a varias zonas horarias. Indica una de estas: { $zones }
refuse-not-here = En este servidor solo se puede jugar en { $channels }.
refuse-lacking = Para jugar aquí me faltan estos permisos: { $permissions }. Un admin puede dármelos en los ajustes del canal.
refuse-lacking-there = Para publicar en { $channel } me faltan allí estos permisos: { $permissions }. No se cambió nada.
refuse-forum = { $channel } es un foro, y no puedo publicar directamente en un foro. Indica un canal de texto con `channel:`. No se cambió nada.
refuse-unchecked-channel = No pude comprobar { $channel } en este momento. No se cambió nada; inténtalo de nuevo.
refuse-absent = Este servidor tiene mis comandos, pero yo no estoy en él, así que no puedo ver respuestas ni publicar resultados. Un admin puede añadirme con este enlace: <{ $link }>
refuse-private-thread = No estoy en este hilo privado, así que no vería tus respuestas. Mencióname aquí para que entre y vuelve a intentarlo.
refuse-servers-only = Eso solo funciona en los servidores donde estoy. Aquí puedes jugar con `/deal`, `/daily`, `/practice` y `/sprint`.
refuse-no-pattern = No encontré ninguna mano así con cartas del { $min } al { $max }. Prueba con otra técnica o un rango más amplio.
refuse-practice-over = Esa mano ya terminó. La siguiente te espera en `/practice`.
refuse-sprint-gone = Ese sprint ya no está disponible. Empieza el tuyo con `/sprint`.
refuse-sprint-running = Termina antes el sprint que tienes en curso. Vuelve a él con `/sprint`.
refuse-own-record = Aquí solo puedes ver tus propias estadísticas.
refuse-everyone = Elige un rol que solo tenga quien lo pida, no @everyone. No se cambió nada.
refuse-nothing-to-void = Esa persona no tiene aquí nada de ese tipo que anular.
refuse-newer-settings = Una versión más reciente del bot modificó los ajustes, y si los cambio se perderían algunos. Vuelve a intentarlo cuando el bot esté actualizado.
refuse-admin = Para eso necesitas el permiso Gestionar servidor.
refuse-running =
    Ya hay un juego en curso aquí. { $link }
    -# Quien lo empezó o un moderador puede detenerlo con `/stop`.
refuse-running-away = Ya hay un juego en curso aquí. Termínalo o pulsa **Rendirse**.
refuse-starting = Ya hay una partida en curso aquí. La primera mano sale { $when }.
refuse-waiting = Ya hay una partida aquí, y está en pausa. Quien la organiza o un moderador puede pulsar **Continuar** o detenerla con `/stop`.
refuse-no-game = Aquí no hay ningún juego en curso. Empieza uno con `/deal`.
refuse-between = Aún no hay cartas en la mesa. ¡Un momento!
refuse-round-over = Esa ronda ya terminó. Busca la mano más reciente o reparte otra con `/deal`.
refuse-guarded = Eso revelaría una mano que está en juego, o el reto de hoy. Vuelve a pedirlo cuando termine.
refuse-not-playing = Este juego es solo para quienes se unieron. Si la sala aún tiene el botón **Unirse**, púlsalo.
refuse-not-host = Eso solo puede hacerlo quien empezó el juego o un moderador.
refuse-moderators = Aquí solo los moderadores inician partidas y duelos. Puedes jugar con `/deal`, `/practice` y `/sprint`.
refuse-knocked-out = Estás fuera, pero puedes seguir jugando sin sumar puntos.
refuse-knockout-teams = En una eliminatoria no hay equipos. Quita `teams:` o elige una carrera o un quiz.
refuse-match-over = Esa partida ya terminó.
refuse-paused = La partida ya está en pausa.
refuse-not-paused = La partida no está en pausa.
refuse-no-report = No hay informe: nadie respondió o la partida fue hace más de 30 días.
refuse-already-in = Ya estás dentro.
refuse-already-on = Ya estás en el { $team }. Pulsa otro equipo para cambiarte.
refuse-not-in = No estás en esta sala.
refuse-nobody-to-remove = Esa persona no está en esta sala.
refuse-removed = Te sacaron de esta partida. Solo quien la organiza o un moderador puede readmitirte.
refuse-lobby-full = La sala está llena: caben { $limit } participantes.
refuse-lobby-over = Esa sala o ese desafío ya no está disponible.
refuse-one-team = Para empezar tiene que haber gente en al menos dos equipos.
refuse-too-few = Para empezar { $count ->
        [one] hace falta al menos una persona
       *[other] hacen falta al menos { $count } personas
    }.
refuse-few-hands = Pediste { $wanted } { $wanted ->
        [one] mano
       *[other] manos
    }, pero solo { $count } { $count ->
        [one] cumple
       *[other] cumplen
    } las condiciones. Pide menos o amplía los criterios.
refuse-few-found = Pediste { $wanted } { $wanted ->
        [one] mano
       *[other] manos
    }, pero en un rango tan grande solo encontré { $count }. Pide menos o amplía los criterios.
refuse-none-fit = No encontré ninguna mano que cumpla todo eso. Amplía el rango de cartas, o quita la técnica o la dificultad.
refuse-listed-size = «{ $typed }» no es una mano de { $cards } cartas. Separa las manos con comas, así: 3 3 8 8, 1 5 5 5.
refuse-list-long = Esa lista tiene { $count } manos, y el límite es { $most }.
refuse-with-list = `list:` ya define las manos, así que quita `{ $option }:`.
refuse-fractions-both = Pediste la técnica «Fracciones» y, a la vez, manos sin fracciones. Quita una de las dos opciones.
refuse-title = Ese título no cabe en la página. Puede tener hasta { $limit } caracteres.
refuse-no-hard-hand = A esa partida no le quedan manos difíciles que repasar.
refuse-no-lessons = No hay clases en los últimos 180 días. Una clase es un quiz o una eliminatoria que se juega con estadísticas privadas, como después de `/config preset name:classroom`.
refuse-time = No entiendo la hora «{ $typed }». Escríbela como 19:30 o 7:30pm.
refuse-no-time = Indica tanto `day:` como `time:`. Sin ninguna opción, se cancela la partida semanal.
refuse-role-gone = Ese rol ya no existe. Elige otro con `/config champion`.
refuse-role-managed = Ese rol lo gestiona Discord o una aplicación, así que nadie puede darlo. Crea uno nuevo como rol de campeón.
refuse-role-powerful = Ese rol tiene permisos de moderación, como Expulsar miembros, Fijar mensajes u Omitir el modo lento, que nadie debería ganar en un juego. Crea uno nuevo sin ellos.
refuse-role-permission = Para dar un rol necesito el permiso Gestionar roles.
refuse-role-above-bot = Ese rol no está por debajo de mi rol más alto, así que no puedo darlo. Arrastra el mío por encima en los roles del servidor.
refuse-role-above-admin = Tú no podrías dar ese rol: hace falta Gestionar roles y tener un rol más alto.
refuse-role-refused = Discord no me lo permitió. Necesito el permiso Gestionar roles, y que mi rol esté por encima de ese en los roles del servidor.
refuse-role-two-factor = Este servidor exige autenticación en dos pasos para moderar. Quien administra este bot debe activarla en la cuenta de Discord a la que pertenece el bot.
refuse-role-unknown = No pude comprobar ese rol en este momento. No se cambió nada; inténtalo de nuevo.
refuse-no-crown = No hay rol que dar por esa temporada: ya terminó otra más reciente o el rol de campeón está desactivado.
refuse-out = Estás fuera de esta ronda.
refuse-solved = Esta ya la resolviste.
refuse-scored = Ya resolviste esta mano, así que no puedes cerrarla mientras los demás juegan.
refuse-no-hints = En esta mano no hay pistas.
refuse-not-invited = Ese botón es para otra persona. Empieza tu propio duelo con `/duel`.
refuse-duel-self = Para un duelo hace falta otra persona. Prueba `/daily` y compite contra el reloj.
refuse-duel-bot = Los bots no se baten en duelo. ¡Elige a una persona!
refuse-cooldown = Acabas de lanzar un desafío. Podrás lanzar otro { $when }.
refuse-daily-over = Ese reto ya terminó. El de hoy está en `/daily`.
refuse-daily-seen = Ya viste la mano de hoy, y no hay segundo intento. ¡Vuelve mañana!
refuse-shared = Esto ya lo compartiste.
refuse-round = La ronda { $round } no tiene puntos que anular. El número de cada ronda aparece bajo su resultado, como Ronda 6 o #6.
refuse-season = Esa temporada no existe. Este servidor va por la temporada { $latest }.
refuse-export = El archivo pesa más de lo que Discord me deja subir aquí. Quien administra el bot puede sacarlo de una copia de seguridad.
refuse-unknown = Ya no reconozco ese botón o comando. En `/help` verás lo que sé hacer.
refuse-search-busy = Tengo otras búsquedas largas en marcha. Inténtalo de nuevo en un momento.
refuse-too-fast = Son demasiadas solicitudes a la vez. Inténtalo de nuevo en un momento.
trouble-database = Ahora no puedo acceder a mi base de datos, así que quizá no se haya registrado. Inténtalo de nuevo en un momento.
trouble-stalled = ⏳ Ahora no puedo acceder a mi base de datos. Seguiré intentándolo unos segundos.
trouble-slow = Tardé demasiado. Vuelve a pulsar, por favor.
trouble-upload = No pude subir el archivo. Inténtalo de nuevo en un momento.
reply-in-private = La respuesta a esto es privada.
trouble-typed = Ahora no puedo acceder a mi base de datos. Sigue escribiendo aquí tus respuestas: cuando vuelva, las revisaré según su hora de envío.

## In a terminal

play-intro = Usa cada carta una vez, con + - * / y paréntesis. También puedes escribir { $hint }, { $skip } o { $quit }.
play-right = ¡Correcto, en { $time }! { $gain }
play-total = Resolviste { $solved } de { $hands } y sumaste { $points }.
check-right = Correcto: { $answer }
bank-total = { $hands } { $hands ->
        [one] mano
       *[other] manos
    } en total; con { $solvable } se puede formar { $target }.
bank-difficulty = Por dificultad:
bank-pattern = Por combinación (manos, con solución):
bank-shape = { $shape ->
        [p] todas distintas
        [p2] un par
        [p22] dos pares
        [p222] tres pares
        [p3] trío
        [p32] full
        [p33] dos tríos
        [p4] cuatro iguales
        [p42] cuatro y un par
        [p5] cinco iguales
       *[p6] seis iguales
    }
bank-too-large = Son { $hands } manos, y el límite con { $cards } cartas es { $limit }. Reduce el rango con --min y --max.

## Commands

command-deal = Reparte una mano: gana quien la resuelva primero
command-answer = Responde en privado a la mano en juego
command-solve = Muestra las soluciones de una mano
command-match = Juega varias manos: carrera, quiz o eliminatoria, individual o por equipos
command-duel = Desafía a alguien, o a cualquiera: gana quien se lleve tres manos
command-sprint = Resuelve todas las manos que puedas contra el reloj
command-practice = Practica con manos a la medida de tu rating
command-worksheet = Crea un PDF con manos para imprimir, y sus soluciones
command-daily = Juega el reto de hoy, en privado
command-stop = Detén tu sprint o el juego de este canal
command-leaderboard = Muestra la clasificación del servidor
command-stats = Muestra las estadísticas de alguien
command-help = Aprende a jugar
command-privacy = Consulta, exporta o borra tus datos guardados
command-config = Cambia las reglas y los ajustes
command-config-range = Elige la carta más baja y la más alta
command-config-cards = Elige cuántas cartas tiene una mano
command-config-target = Elige el número que hay que formar
command-config-timer = Elige el tiempo por mano
command-config-difficulty = Elige la dificultad de las manos
command-config-fractions = Incluye o excluye las manos que necesitan fracciones
command-config-powers = Permite potencias y factoriales en las respuestas
command-config-impossible = Incluye algunas manos sin solución
command-config-faces = Muestra A, J, Q y K, o solo números
command-config-preset = Prepara todo para el aula en un paso, o vuelve atrás
command-config-speed-bonus = Da más puntos a las respuestas rápidas en un quiz
command-config-moderated = Solo los moderadores inician partidas y terminan sus manos
command-config-private-records = Haz que cada cual vea solo sus estadísticas
command-config-schedule = Abre una partida cada semana; sin opciones, la cancela
command-config-seasons = Cambia de temporada automáticamente cada semana o mes
command-config-champion = Da un rol a quien gane cada temporada
command-config-channels = Limita el juego a ciertos canales y sus hilos
command-config-language = Elige el idioma de los mensajes públicos
command-config-timezone = Elige la zona horaria que marca el cambio de día
command-config-daily = Anuncia el reto diario en un canal; sin opciones, lo desactiva
command-config-cap = Limita los puntos que se pueden ganar al día
command-config-solo = Limita los puntos diarios por manos que nadie más intentó
command-config-show = Consulta y cambia todos los ajustes
command-config-reset = Restablece los ajustes, tras confirmarlo
command-admin = Gestiona temporadas y resultados
command-admin-season = Empieza una nueva temporada
command-admin-void = Anula los resultados de una ronda
command-admin-void-daily = Anula el último tiempo de alguien en el reto diario
command-admin-void-sprint = Anula el mejor sprint de alguien
command-admin-hide = Oculta a alguien de las clasificaciones, sin impedirle jugar
command-admin-clear = Borra los resultados de alguien
command-admin-export = Descarga los resultados en un archivo CSV
command-admin-report = Informe de las clases del curso: el progreso de cada estudiante

option-hand = Tus propias cartas, como 3 3 8 8; no da puntos
option-difficulty = La dificultad de las manos
option-expression = Tu respuesta, como (7-4)*(6+2)
option-cards = De dos a seis cartas, como 3 3 8 8 o A 5 5 K
option-target = El número que hay que formar
option-share = Mostrarlo a todo el canal
option-rounds = Cuántas manos: 5 si no lo indicas, o hasta 15 en una eliminatoria
option-mode = Carrera, quiz o eliminatoria
option-lobby = Abrir una sala para unirse antes de empezar
option-teams = Cuántos equipos juegan
option-hands = Cuántas manos: 12 si no lo indicas
option-fractions = Si pueden salir manos que necesitan fracciones
option-paper = El tamaño del papel
option-seed = Un número para obtener otra vez la misma ficha
option-title = Un título para la ficha
option-preset = Qué conjunto de reglas
option-day = El día de la semana
option-time = La hora en la zona del servidor, como 19:30
option-turn = Cuándo termina una temporada
option-champion = El rol; omítelo para no dar ninguno
option-opponent = A quién desafías; omítelo para desafiar a cualquiera
option-pattern = Practicar una técnica concreta
option-match-pattern = Repartir solo manos de una técnica; los puntos no van a la clasificación
option-list = Tus propias manos, como 3 3 8 8, 1 5 5 5
option-solo-min = Tu carta más baja en solitario, a partir de ahora
option-solo-max = Tu carta más alta en solitario, a partir de ahora
option-period = El periodo en que se cuentan puntos y victorias
option-by = Qué clasificación mostrar
option-season = El número de una temporada pasada
option-private = Mostrártelo solo a ti
option-player = Qué persona
option-min = La carta más baja
option-max = La carta más alta
option-count = Cartas por mano
option-seconds = Segundos por mano
option-enabled = Activar o desactivar
option-scope = Solo en este canal; omítelo para todo el servidor
option-shown = De qué canal ver las reglas; omítelo para este
option-allowed = Si se puede jugar allí
option-listed = El canal; omítelo para volver a permitirlos todos
option-language = El idioma
option-zone = Ciudad, zona o diferencia horaria, como Madrid o UTC-5
option-announce = Dónde publicarlo
option-hour = La hora del anuncio, de 0 a 23; el día sigue cambiando a medianoche
option-role = Un rol al que mencionar
option-hidden = Con False vuelve a aparecer
option-cap = Puntos al día, o 0 para no poner límite
option-round = El número que aparece bajo el resultado de la ronda
