# Russian. This translation is model-written, and no native speaker has checked it.
#
# the game = игра «24»
# make 24 = получить 24
# hand = расклад
# card = карта
# deal = раздать
# solve, solution = решить, решение
# round = раунд
# match = матч
# race = гонка
# quiz = викторина
# knockout = игра на вылет
# duel = дуэль
# sprint = спринт
# practice = тренировка
# daily = задача дня; everyone's daily = общая задача дня
# streak = серия
# hint = подсказка
# keypad = клавиатура
# lobby = лобби
# host = ведущий
# points = очки
# leaderboard, board = таблица лидеров, таблица
# season = сезон
# rating = рейтинг
# difficulty = уровень
# pattern = приём
# record = статистика
# server = сервер
# channel = канал
# thread = ветка
# role = роль
# permission = право
# moderator = модератор
# form of address = «вы», in lower case. A named player takes the present tense, which has no gender.

language-name = Русский

## Words

name-any = Любой
name-easy = Лёгкий
name-medium = Средний
name-hard = Сложный
name-expert = Экспертный
name-race = Гонка: побеждает первый верный ответ
name-quiz = Викторина: все отвечают скрыто
name-knockout = На вылет: кто не решил, тот выбывает
name-classroom = Для уроков
name-classic = Классика
name-weekly = Каждую неделю
name-monthly = Каждый месяц
name-manual = Только по команде /admin season
name-monday = понедельник
name-tuesday = вторник
name-wednesday = среда
name-thursday = четверг
name-friday = пятница
name-saturday = суббота
name-sunday = воскресенье
name-a4 = A4
name-letter = Letter
name-points = Очки
name-wins = Победы
name-fastest = Самое быстрое решение
name-streak = Серия задач дня
name-rating = Рейтинг дуэлей
name-daily = Время в задаче дня
name-sprint = Лучший спринт
name-3x8 = 3 × 8
name-4x6 = 4 × 6
name-2x12 = 2 × 12
name-product = Произведение плюс-минус остальное
name-sum = Сложение и вычитание
name-quotient = Деление в конце
name-fractions = Дроби
name-today = Сегодня
name-week = Эта неделя
name-season = Этот сезон
name-all = Всё время
name-view = Просмотр канала
name-send = Отправлять сообщения
name-threads = Отправлять сообщения в ветках
name-embed = Встраивать ссылки
name-attach = Прикреплять файлы
name-react = Добавлять реакции
name-history = Читать историю сообщений
name-connect = Подключаться
name-manage = Управлять сообщениями

word-comma = {", "}
word-decimal-mark = {","}
word-date = { $day }.{ $month }.{ $year }
word-labelled = { $label }: { $value }
word-more = и ещё { $count }
word-nobody = Бывший игрок
word-points = { $count } { $count ->
        [one] очко
        [few] очка
        [many] очков
       *[other] очка
    }
word-wins = { $count } { $count ->
        [one] победа
        [few] победы
        [many] побед
       *[other] победы
    }
word-days = { $count } { $count ->
        [one] день
        [few] дня
        [many] дней
       *[other] дня
    }
word-hands = { $count } { $count ->
        [one] расклад
        [few] расклада
        [many] раскладов
       *[other] расклада
    }
word-players = { $count } { $count ->
        [one] игрок
        [few] игрока
        [many] игроков
       *[other] игрока
    }
word-hints = { $count } { $count ->
        [one] подсказка
        [few] подсказки
        [many] подсказок
       *[other] подсказки
    }
word-percent = { $percent }%
word-round = Раунд { $number }
word-hand = Расклад { $number }
word-season = Сезон { $number }
time-seconds = { $seconds } с
time-whole-minutes = { $minutes } мин
time-minutes = { $minutes } мин { $seconds } с
time-hours = { $hours } ч { $minutes } мин

## Buttons and the form

button-answer = Ответить
button-keypad = Клавиатура
button-undo = Шаг назад
button-start-over = Заново
button-deal = Раздать карты
button-start = Начать
button-skip = Пропустить
button-new-sprint = Новый спринт
button-challenge = Бросить вызов
button-take-challenge = Принять вызов
button-take-back = Аннулировать
button-join = Участвовать
button-leave = Выйти
button-reveal = Показать ответы
button-pause = Пауза
button-go-on = Продолжить
button-report = Отчёт
button-replay = Повторить трудные
button-hint = Подсказка
button-claim = Решения нет
button-give-up = Сдаться
button-resume = Играть дальше
button-next-hand = Следующий расклад
button-another-way = Другой способ
button-drill = Тренировать: { $pattern }
button-rematch = Реванш
button-accept = Принять
button-decline = Отклонить
button-previous = Назад
button-next = Далее
button-share = Поделиться
button-daily = Задача дня
button-cancel = Отмена
button-season = Начать сезон
button-try-again = Повторить
button-void = Аннулировать раунд
button-clear = Обнулить результаты
button-export = Скачать данные
button-delete = Удалить данные
button-delete-confirm = Удалить навсегда
button-all-settings = Все настройки
button-whole-server = Весь сервер
button-reset = Сбросить
button-on = Вкл.
button-off = Выкл.
button-more = Ещё
button-no-role = Без роли
button-inherit = Как на сервере
button-default = По умолчанию
button-switch-off = Отключить
menu-board = Выберите таблицу
menu-period = Выберите период
menu-rule = Изменить правило
menu-setting = Изменить настройку сервера
menu-channel = Показать правила другого канала
menu-remove = Ведущему: убрать или вернуть игрока
form-title = Получите { $target } из { $hand }
form-label = Ваш ответ
form-placeholder = Каждая карта по разу, знаки + - * / и скобки
form-range = От { $min } до { $max }
keypad-how = Нажмите карту, знак и ещё одну карту.
keypad-zero = ⚠️ На ноль делить нельзя.
keypad-card-first = Сначала нажмите карту.
keypad-won = 🏆 Этот расклад выигрывает **{ $name }**.
keypad-over = Этот расклад уже сыгран.
keypad-solved = ✅ Вы решили этот расклад.
keypad-waiting = ✅ Вы решили этот расклад. Остальные ещё думают, конец { $when }.
keypad-finish = Можно дорешать, но уже без очков.
keypad-last-call-cancel = Ещё не начали? Нажмите любую клавишу — и время не сократится.

## A deal

deal-heading = Получите { $target } из { $hand }
deal-picture = Игральные карты: { $hand }
deal-match = Расклад { $hand } из { $hands }
deal-quiz = Викторина: расклад { $hand } из { $hands }
deal-knockout = На вылет: расклад { $hand }
deal-duel = Дуэль: { $first } и { $second }, расклад { $hand }
deal-unranked = Без очков
deal-ends = ⏱️ Конец { $when }
deal-last-call = ⏳ **Последний шанс!** Конец { $when }
deal-last-call-cancel = Ещё не начали? Нажмите **Клавиатура** — и время не сократится.
deal-last-call-final = ⏳ **Последний шанс!** Игра остановится { $when }
deal-answered = ✍️ Ответили: { $count }
deal-answered-of = ✍️ Ответили: { $answered } из { $players }
deal-rule = Каждая карта по разу, знаки + − × ÷.
deal-type = Пишите ответ сюда или нажмите «Клавиатура».
deal-use-button =
    Нажмите «Клавиатура», «Ответить» или введите /answer:
    я не могу читать сообщения.
deal-privately =
    Отвечайте скрыто: «Клавиатура» или «Ответить».
    Каждый верный ответ приносит очки.
deal-or-out =
    Отвечайте скрыто: «Клавиатура» или «Ответить».
    Не решите вовремя — вылетите.
deal-visiting =
    Нажмите «Клавиатура», «Ответить» или введите /answer.
    Сообщений в этом чате я не вижу.
deal-powers = Степени и факториалы тоже разрешены.
deal-hints = С подсказкой очков будет меньше.
deal-off-the-boards = Очки идут в счёт матча, но не в таблицы.
deal-claims =
    У этого расклада может не быть решения.
    За ошибочное «Решения нет» потеряете { $points } { $points ->
        [one] очко
        [few] очка
        [many] очков
       *[other] очка
    }.
deal-lacking = Мне здесь не хватает прав ({ $permissions }), поэтому { $without ->
        [picture] нет картинки
        [reactions] ответы в чате останутся без отметок
       *[both] нет картинки, а ответы в чате останутся без отметок
    }.

## Verdicts and hints

verdict-right = ✅ Верно!
verdict-right-quiz =
    ✅ Верно!
    Ответы откроются в конце раунда.
verdict-for-fun =
    ✅ Верно!
    Но вы уже выбыли, так что без очков.
verdict-behind = Вы отстали от первого ответа на { $margin }.
verdict-beaten =
    ✅ Верно, но очков уже не будет.
    🏆 **{ $name }** опережает вас на { $margin }.
verdict-delayed =
    ✅ Верно, но ответ дошёл до меня слишком поздно.
    🏆 Этот расклад выигрывает **{ $name }**.
verdict-late = ✅ Верно, но раунд уже закончился.
verdict-late-typed = **{ $name }**, верно, но раунд уже закончился.
verdict-claim-wrong = ❌ А решение есть! Вы выбываете из этого раунда{ $points ->
        [0] {""}
        [one] {" "}и теряете { $points } очко
        [few] {" "}и теряете { $points } очка
        [many] {" "}и теряете { $points } очков
       *[other] {" "}и теряете { $points } очка
    }.
verdict-chat = Не похоже на ответ. Используйте каждую карту по разу, знаки + − × ÷ и скобки.
verdict-aloud = Ответы в чате здесь не засчитываются. Нажмите **Клавиатура** или **Ответить**, чтобы ответить скрыто.
verdict-removed = { $name }, ваше сообщение выдавало ответ, и мне пришлось его удалить. Если вы играете, ответьте кнопкой **Клавиатура** или **Ответить**, чтобы получить очки.
verdict-steps = Запишите все действия в одном сообщении через запятую или нажмите **Клавиатура**.
verdict-hint-button = Нажмите кнопку **Подсказка** под картами. Подсказку увидите только вы.
verdict-give-up-button = Чтобы пропустить расклад, нажмите **Сдаться** под картами.
verdict-skip-button = Чтобы перейти к другому раскладу, нажмите **Пропустить** под клавиатурой.

mistake-value = Получается { $value }, а не { $target }.
mistake-reading = Я читаю это как { $reading }: получается { $value }, а не { $target }.
mistake-left-out = Вы не использовали { $count ->
        [1] карту { $cards }
       *[other] карты { $cards }
    }.
mistake-overused = Вы использовали карту { $card } { $used ->
        [2] дважды
        [3] трижды
        [one] { $used } раз
        [few] { $used } раза
        [many] { $used } раз
       *[other] { $used } раза
    }, а в раскладе { $dealt ->
        [1] она только одна
        [2] их только две
        [3] их только три
       *[other] их только { $dealt }
    }.
mistake-not-dealt = В этом раскладе нет карты { $number }.
mistake-reused = Число { $number } вы получили один раз, а использовали дважды.
mistake-false-step = { $step } — это { $value }, а не { $claimed }.
mistake-zero = Здесь выходит деление на ноль.
mistake-power = Степени в этой игре не разрешены.
mistake-factorial = Факториалы в этой игре не разрешены.
mistake-decimal = Из карт нельзя составлять десятичные дроби и смешанные числа: берите карты как есть, а дроби не округляйте.
mistake-floor = Деление здесь точное, округлять вниз через // нельзя.
mistake-operation = Такого действия в этой игре нет.
mistake-inexact = Корень должен извлекаться точно, а факториал берётся только от целого числа не меньше 0.
mistake-unreadable = Не могу разобрать: похоже, пропущено число или знак.
mistake-too-large = Здесь выходят слишком большие для меня числа.
mistake-too-deep = Слишком много вложенных скобок.
mistake-too-long = Слишком длинно. Пришлите только ответ.
mistake-guesses = По одному ответу за раз, пожалуйста.

hint-last = Последнее действие — { $step }.
hint-first = Начните с { $step }.
hint-worth = Теперь этот расклад принесёт вам { $points } { $points ->
        [one] очко
        [few] очка
        [many] очков
       *[other] очка
    }.
hint-delay = Подсказки добавляют к вашему времени { $time }.
hint-more = Попросите ещё раз — покажу первое действие.

## Results

result-win = 🏆 **{ $name }** побеждает за { $time }
result-claim = 🏆 **{ $name }** за { $time } заявляет: «Решения нет». Так и есть!
result-points = +{ $points } { $points ->
        [one] очко
        [few] очка
        [many] очков
       *[other] очка
    }
result-capped = Из них { $points } — сверх дневного лимита и в таблицы не { $points ->
        [one] идёт
        [few] идут
        [many] идут
       *[other] идут
    }
result-solo-capped = Из них { $points } — сверх дневного лимита для игры в одиночку и в таблицы не { $points ->
        [one] идёт
        [few] идут
        [many] идут
       *[other] идут
    }
result-close = 🥈 **{ $name }** отстаёт на { $margin }
result-behind = **{ $name }** отстаёт на { $margin }
result-repeat = Точно такой же ответ засчитывается только в течение 1 с.
result-penalty = Зря заявили, что решения нет: { $names }
result-timeout = ⏰ Время вышло!
result-given-up = 🏳️ Расклад пропущен.
result-unsolved = 🏳️ Этот расклад никто не решил.
result-withdrawn = 🙊 Ответ выдали ({ $names }), поэтому расклад заменяется другим.
result-spoiled = 🙊 Спойлер: ответ на этот расклад попал в канал.
result-spoiled-by = 🙊 Ответ подсказали со стороны: { $names }.
result-quiz = 📝 Верных ответов — { $right } из { $players }:
result-no-solution = Решения нет
result-solution = Решение: { $solution }
result-another = Другой способ: { $solution }
result-impossible = У этого расклада нет решения.
result-concealed = Этот расклад сейчас решают и в другой игре, поэтому решение скрыто.
result-count = { $count } { $count ->
        [one] решение
        [few] решения
        [many] решений
       *[other] решения
    }
result-score = Счёт: { $scores }
result-hands = Выиграно раскладов: { $scores }
result-next = Следующий расклад { $when }.
result-paused = ⏸️ Пауза: ждём ведущего, но не дольше часа.
result-out = 💥 Вне игры: { $names }
result-outage = ⚠️ Часть раунда я был не на связи. Простите!
result-outage-nobody-out = ⚠️ Часть раунда я был не на связи, поэтому никто не выбывает. Простите!
result-nobody-out = Никто не выбыл.
result-left = В игре ещё { $count }: { $names }
result-left-count = В игре ещё { $players }

finale-match = 🏁 **Матч окончен**
finale-last-standing = 👑 **{ $name } побеждает в игре на вылет**
finale-average = { $points } на игрока
finale-best = Лучшие игроки:
finale-idle = 💤 **Два расклада подряд никто не решал, и игра окончена**
finale-stopped = ⏹️ **Игра остановлена**
finale-broken = ⚠️ **Игра прервана: карты удалили или их не удалось показать**
finale-no-score = Никто не набрал очков.
finale-duel = ⚔️ Дуэль окончена: **{ $winner }** побеждает, **{ $loser }** проигрывает.
finale-forfeit = ⚔️ **{ $loser }** сдаётся, и **{ $winner }** выигрывает дуэль!
finale-draw = В дуэли нет победителя, рейтинги не меняются.
finale-unplayed = Не было ни одного расклада, поэтому рейтинги не меняются.
finale-disturbed = Дуэль прервалась раньше, чем кто-то одержал две победы, поэтому рейтинги не меняются.
finale-outage = Во время дуэли я был не на связи, и кто-то из игроков с тех пор не отвечал, поэтому рейтинги не меняются.
finale-too-often = Эти соперники сегодня уже провели { $count } { $count ->
        [one] рейтинговую дуэль
        [few] рейтинговые дуэли
        [many] рейтинговых дуэлей
       *[other] рейтинговой дуэли
    }, поэтому рейтинги не меняются.
finale-ratings =
    { $winner } { $high } (+{ $moved })
    { $loser } { $low } (−{ $moved })
finale-season = 🏁 **Сезон { $number } завершён**
finale-next-season = Начинается сезон { $number }.
crown-given = 👑 Роль { $role } за победу в сезоне: **{ $names }**
crown-passed-over = Без роли { $count ->
        [1] остаётся { $names }: этого игрока
       *[other] остаются { $names }: этих игроков
    } уже нет на сервере.
crown-unclaimed = 👑 Все лидеры сезона { $season } покинули сервер, поэтому роль { $role } никому не переходит.
crown-failed = ⚠️ Не удалось выдать роль чемпиона за сезон { $season }. Ни у кого я её не забирал.
    {"**"}Администраторам:** { $reason }
crown-partly = ⚠️ Не удалось выдать роль всем, кто делит первое место.
    {"**"}Администраторам:** { $reason }
crown-unreturned = ⚠️ Не удалось снять роль с прошлого чемпиона.
    {"**"}Администраторам:** { $reason }
crown-again = Пробую ещё раз и напишу, что получится.
crown-reason-given = Победа в сезоне { $season } игры «24»
crown-reason-earlier = Победа в одном из сезонов игры «24»
crown-reason-taken = Больше не чемпион игры «24»

## Lobbies, and a host's report

lobby-race = Гонка: { $hands }
lobby-quiz = Викторина: { $hands }
lobby-knockout = На вылет: максимум { $hands }
lobby-teams = { $count } { $count ->
        [one] команда
        [few] команды
        [many] команд
       *[other] команды
    }
lobby-rule-knockout = Кто не решил расклад, тот выбывает.
lobby-rule-teams = Счёт команды — средний результат её игроков.
lobby-players = Игроки ({ $count }) { $names }
lobby-waits =
    Ведущий или модератор должен нажать «Начать».
    Иначе лобби закроется { $when }.
lobby-starts = ⏱️ Начало { $when }
lobby-first-hand = 🚦 Приготовьтесь! Первый расклад { $when }.
lobby-closed = Лобби закрыто, матч не состоялся.
lobby-late = Вы в игре. Начинайте с расклада, который сейчас на столе.
lobby-listed = Матч опубликован в канале. Его расклады видите только вы:
    { $hands }
lobby-no-lesson = Это гонка, а гонки не входят в отчёт за полугодие. Для урока добавьте `mode:quiz`.
lobby-will-pause = ⏸️ **{ $name }** объявляет паузу после этого расклада.
lobby-paused = ⏸️ **{ $name }** ставит матч на паузу, максимум на час.
lobby-goes-on = ▶️ После этого расклада матч продолжится.
lobby-team = { $number ->
        [1] 🔴 Красные
        [2] 🔵 Синие
        [3] 🟢 Зелёные
       *[4] 🟡 Жёлтые
    }
report-title =
    ## Отчёт
    { $count } { $count ->
        [one] игрок
        [few] игрока
        [many] игроков
       *[other] игрока
    } · { $hands } · решено { $percent }%
report-hardest = Самые трудные расклады
report-hand = Расклад { $number } ({ $cards }): { $solved } из { $players }
report-help = Возможно, нужна помощь
report-silent = Ни разу не ответили
report-file = В файлах — результаты игроков по каждому раскладу.
report-concealed = Один из этих раскладов сейчас в игре, поэтому ответы на него скрыты. Запросите отчёт снова, когда его доиграют.
report-workbook = Тот же отчёт для Excel и других электронных таблиц.
term-title = ## Отчёт за полугодие
term-lessons = { $count } { $count ->
        [one] урок
        [few] урока
        [many] уроков
       *[other] урока
    }
term-pupils = { $count } { $count ->
        [one] ученик
        [few] ученика
        [many] учеников
       *[other] ученика
    }
term-solved = решено { $share }
term-by-lesson = Последние уроки
term-by-pattern = Приёмы, начиная с наименее освоенных
term-other-hands = Прочие расклады
term-improved = Подтянулись
term-slipping = Стали решать хуже
term-each = Результаты учеников за последние уроки
term-file = Уроки различаются по сложности, так что динамика — лишь повод присмотреться.
    В файлах — все ученики, уроки и приёмы.
term-workbook = В этой таблице — доля решённых раскладов у каждого ученика, по урокам и по приёмам.
sheet-report = Отчёт
sheet-by-lesson = По урокам
sheet-by-pattern = По приёмам
column-name = Имя
column-id = ID в Discord
column-team = Команда
column-hand = Расклад
column-cards = Карты
column-result = Результат
column-answer = Ответ
column-tries = Попытки
column-seconds = Секунды
column-hints = Подсказки
column-points = Очки
column-date = Дата
column-level = Уровень
column-hands = Расклады
column-solved = Решено
column-share = Доля решённых
column-trend = Динамика
cell-right = верно
cell-wrong = неверно
cell-out = вне игры
cell-no-answer = нет ответа
worksheet-title = Получите { $target }
worksheet-rule = Получите { $target } из каждого расклада. Каждая карта по разу, знаки + − × ÷ и скобки.
worksheet-name = Имя
worksheet-date = Дата
worksheet-example = Пример для { $hand }:  { $steps }
worksheet-example-whole = Одним выражением:  { $answer }
worksheet-fractions = нужны дроби
worksheet-others = { $count ->
        [0] единственное решение
        [one] ещё { $count } решение
        [few] ещё { $count } решения
        [many] ещё { $count } решений
       *[other] ещё { $count } решения
    }
# These two are not translated. They name the font that suits this language, and the Debian package that has it.
worksheet-font = Noto Sans
worksheet-font-package = fonts-noto-core
worksheet-answers = Ответы
worksheet-footer = make24 · вариант (seed) { $seed }
worksheet-ready = Вот лист с заданиями: { $hands }, без ответов. Его можно распечатать или отправить в канал.
worksheet-again = Те же параметры и `seed:{ $seed }` дадут такой же лист, но без раскладов, которые в тот момент будут в игре.
worksheet-key = А вот ответы, только для вас.
worksheet-in-english = Лист вышел на английском: шрифт для вашего языка не установлен. Нужный пакет подскажет `make24 doctor`.
worksheet-without-title = Ваш заголовок не попал на лист: некоторые его символы я не могу напечатать.
worksheet-saved = Лист ({ $hands }) сохранён в { $file }.
worksheet-key-saved = Ответы сохранены в { $file }.
worksheet-seed = Вариант (seed): { $seed }.
worksheet-same-file = Для ответов нужен отдельный файл, а оба раза указан { $file }.
worksheet-in-the-way = Файл { $file } уже существует, и это не PDF, поэтому я его не трогаю.

## Duels, stopping and giving up

duel-challenge = ⚔️ { $opponent }, **{ $challenger }** вызывает вас на дуэль до { $wins } побед. Вызов истечёт { $when }.
duel-open = ⚔️ **{ $challenger }** вызывает любого желающего на дуэль до { $wins } побед. Вызов истечёт { $when }.
duel-open-lapsed = **{ $challenger }** больше не ждёт соперника.
duel-accepted = ⚔️ **{ $challenger }** бросает вызов, **{ $opponent }** принимает. Играем до { $wins } побед. Приготовьтесь!
duel-declined = **{ $challenger }**, ваш вызов отклонён: **{ $opponent }** отказывается от дуэли.
duel-lapsed = **{ $challenger }** и **{ $opponent }**: вызов больше не действует.
stop-done = Останавливаю игру.
stop-after-hand = Игра остановится { $when }, после этого расклада.
stop-forfeit = Вы сдались, дуэль проиграна.
stop-vote = Принято. Раунд закончится, когда { $count ->
        [one] сдастся ещё { $count } игрок
        [few] сдадутся ещё { $count } игрока
        [many] сдадутся ещё { $count } игроков
       *[other] сдадутся ещё { $count } игрока
    }. До тех пор вы можете ответить.
stop-vote-last = Принято. До конца раунда вы ещё можете ответить.

## The daily

daily-title = Задача дня за { $date }
daily-title-everyone = Общая задача дня за { $date }
daily-invitation =
    Один расклад, на время.
    Отсчёт пойдёт, когда вы нажмёте **Начать**.
daily-open =
    ⏱️ Отсчёт пошёл { $started }
    День закончится { $ends }
daily-tries = За ошибки штрафа нет.
daily-hint = Подсказка добавляет минуту и отнимает часть очков.
daily-hint-everyone = Подсказка добавляет минуту.
daily-solved =
    ✅ Решено за { $time }
    { $answer }
daily-given-up = 🏳️ На этот раз вы сдались.
daily-rank = Место сегодня: { $rank }
daily-streak = 🔥 Серия: { $days }
daily-next = Следующая задача появится { $when }.
daily-shared = 🃏 **{ $name }** решает { $whose ->
        [everyone] общую задачу
       *[server] задачу
    } дня ({ $date }) за { $time }
daily-shared-given-up = 🃏 **{ $name }** сдаётся: { $whose ->
        [everyone] общая задача
       *[server] задача
    } дня за { $date } оказалась сильнее
daily-announce =
    🃏 **Задача дня за { $date } готова.**
    Отсчёт пойдёт, только когда вы начнёте.
daily-server-streak = 🔥 Серия сервера: { $days }
daily-solution =
    Вчерашний расклад — { $hand }:
    { $solution }
daily-yesterday = Вчера быстрее всех:
daily-yesterday-count = Вчерашнюю задачу { $count ->
        [one] решил { $count } игрок
        [few] решили { $count } игрока
        [many] решили { $count } игроков
       *[other] решили { $count } игрока
    }.
daily-yesterday-none = Вчерашнюю задачу никто не решил.
daily-aloud = **{ $name }**, на задачу дня отвечают скрыто, чтобы не было спойлеров. Пожалуйста, удалите своё сообщение и ответьте кнопкой ниже.

## Solo play

sprint-title = ## 🏃 Спринт
sprint-rules =
    Решите как можно больше раскладов.
    У вас { $start } с. Дальше — сложнее.
    Верный ответ добавляет { $bonus } с, пропуск отнимает { $cost } с.
    Спринт длится не дольше десяти минут.
sprint-own-range = В таблицу идут только спринты с картами от 1 до 13.
sprint-score = Решено: **{ $count }**
sprint-move-solved = ✅ Верно! +{ $seconds } с
sprint-move-at-limit = ✅ Верно! Но больше времени добавить нельзя.
sprint-move-skipped = ⏭️ Пропущено. −{ $seconds } с
sprint-over = ## 🏁 Вы решили { $hands }
sprint-outage = ⚠️ Около { $seconds } с этого спринта я был не на связи, и времени у вас было меньше. Простите!
sprint-record = 🎉 Это ваш личный рекорд!
sprint-best = Ваш рекорд: { $hands }
sprint-skipped = **Не решено**
sprint-concealed = сейчас решают в другой игре
sprint-not-ranked = Спринт по вызову в таблицу не идёт.
sprint-challenge =
    🏃 **{ $name }** решает за спринт { $hands }.
    А вы? Расклады те же, попытка одна.
practice-range = Ваши карты в одиночной игре: от { $min } до { $max }
practice-drill = Ищите приём: { $pattern }
practice-unfinished = Расклад не сменится, пока вы не решите его или не сдадитесь.
practice-return = В прошлый раз этот расклад вам не дался. На рейтинг он не влияет.
practice-repeat = Новые расклады закончились, так что этот на рейтинг не влияет.
practice-solved = ✅ Вы решили { $hand } за { $time }
practice-pattern = Приём: { $pattern }
practice-missed = 🏳️ Вы сдались на раскладе { $hand }
practice-rating = Рейтинг в задачах: **{ $rating }**
practice-provisional = Рейтинг в задачах: **{ $rating }** (предварительный)
practice-unrated = Ваш рейтинг не меняется.
practice-comes-back = Этот расклад выпадет снова { $when }.
practice-halved = Из-за подсказки решение засчитано наполовину.
practice-given-a-step = Вам подсказали шаг, поэтому расклад считается нерешённым.
coach-check-cost = **Подсказка** проверит ваши шаги. Но решение засчитается наполовину,
    и рейтинг может упасть даже при верном ответе.
coach-nothing-to-check = Проверять пока нечего, так что штрафа нет.
coach-on-track = 👍 Отсюда ещё можно получить 24.
coach-undo = Так 24 уже не получить. Вернитесь на { $count } { $count ->
        [one] шаг
        [few] шага
        [many] шагов
       *[other] шага
    } назад.
coach-undone = ↩️ Я вернул вас на { $count } { $count ->
        [one] шаг
        [few] шага
        [many] шагов
       *[other] шага
    } назад.
coach-step = Дальше: { $step }
coach-again = Нажмите **Подсказка** ещё раз — покажу следующий шаг.
coach-again-rated =
    Нажмите **Подсказка** ещё раз — покажу следующий шаг.
    Тогда расклад пойдёт в рейтинг как нерешённый и позже выпадет снова.
coach-again-unrated =
    Нажмите **Подсказка** ещё раз — покажу следующий шаг.
    Тогда расклад позже выпадет снова.
coach-counts-as-missed = Этот расклад считается нерешённым и позже выпадет снова.
give-up-daily = **Сдаться в задаче дня?**
    Второй попытки не будет.
give-up-streak = **Сдаться в задаче дня?**
    Ваша серия ({ $days }) прервётся.
give-up-rating = **Сдаться и посмотреть решение?**
    Рейтинг упадёт на { $count } { $count ->
        [one] пункт
        [few] пункта
        [many] пунктов
       *[other] пункта
    }.
way-factors = Сведите всё к { $step }. Один множитель найдите среди карт или составьте, а второй получите из оставшихся.
way-factors-dealt = Две карты уже дают то, что нужно: { $step }.
way-product = Главное здесь — произведение: { $step }. Оставшимися картами доведите его до 24.
way-two-products = Составьте два произведения, сумма или разность которых равна 24: { $first } и { $second }.
way-sum = Чтобы получить 24, хватит сложения и вычитания.
way-sum-of-quotients = Делением получите число поменьше, а до 24 дойдите сложением или вычитанием.
way-quotient = Получите число, кратное 24 (здесь это { $multiple }), и разделите его на { $divisor }.
way-fraction = Сведите всё к { $step }. Целое число отложите, а дробь составьте из остальных карт.
way-pair = { $step } даёт нужную единицу — как и любая пара одинаковых карт.
way-spare-zero = { $step } даёт 0, так что эти карты взаимно уничтожаются.
way-spare-one = { $step } даёт 1, а умножение и деление на 1 ничего не меняют.
way-spare-card = Лишнюю единицу легко пристроить: умножение и деление на неё ничего не меняют.

## Solutions

solve-count = Из { $hand } можно получить { $target }. Есть { $count } { $count ->
        [one] способ
        [few] разных способа
        [many] разных способов
       *[other] разных способа
    }.
solve-difficulty = Уровень: { $level }. Опытный игрок справится примерно за { $time }.
solve-steps = Самое простое решение по действиям:
solve-none = Из { $hand } нельзя получить { $target }: решения нет.
solve-none-classic = Из { $hand } нельзя получить { $target } только с помощью + − × ÷.
solve-powers = Со степенями и факториалами: { $solution }
solve-powers-none = Со степенями и факториалами решения не нашлось, но мой поиск ограничен, так что оно может существовать.
solve-powers-out-of-budget = Поиск со степенями и факториалами упёрся в лимит и не дошёл до конца, так что решение вполне может быть.
solve-nearest = Ближе всего — { $nearest }.
solve-page = Страница { $page } из { $pages }

## Boards and records

board-empty = В этой таблице пока пусто. Начните с { $command }!
board-absent = Вас пока нет в этой таблице.
board-page = Страница { $page }
board-one-period = У этой таблицы только один период: { $period }.
stats-none = **{ $name }**: здесь пока не сыграно ни одного расклада на очки.
stats-no-solo = **{ $name }**: одиночных игр пока нет. Начать можно с `/daily`, `/practice` или `/sprint`.
stats-total = Решено раскладов: { $solved } из { $rounds }
stats-accuracy = Точность: { $percent }% (верных ответов: { $right } из { $answers })
stats-best = Лучшее время: { $time }
stats-median = Медианное время: { $time }
stats-level = { $level }: { $solved } из { $rounds }
stats-streak = Серия задач дня: { $days } (рекорд: { $best })
stats-streak-over = Лучшая серия задач дня: { $best }
stats-own-streak = Серия общих задач дня: { $days } (рекорд: { $best })
stats-own-streak-over = Лучшая серия общих задач дня: { $best }
stats-own-streak-none = Общая задача дня: попытки были, решений пока нет
stats-dailies = Решено задач дня: { $count } · { $points }
stats-since = { $moved } начиная с { $date }
stats-strongest = Сильная сторона: { $pattern } ({ $solved } из { $tried })
stats-weakest = Слабое место: { $pattern } ({ $solved } из { $tried })
stats-sprint = Лучший спринт: { $hands }
stats-sprint-with = Лучший спринт с картами от { $min } до { $max }: { $hands }
stats-rating-chart = На графике — как менялся рейтинг в задачах.
stats-rating = Рейтинг дуэлей: { $rating }
stats-rival = Соперник { $name }: побед — { $won }, поражений — { $lost }
stats-chart = На графике — медианное время решения в секундах, по неделям.

## Settings

config-saved = Сохранено. Начатые игры идут по прежним правилам.
config-reset = Все настройки сброшены. Результаты сохранены.
config-reset-ask = Сбросить все настройки? Пропадёт вот что:
config-reset-channel-ask = Сбросить правила канала { $channel }? Пропадёт вот что:
config-reset-note = Результаты сохранятся. Отменить сброс нельзя.
config-nothing-to-reset = Сбрасывать нечего.
config-unchanged = Все правила уже были такими.
config-already = Это уже настроено.
config-rules-here = Правила в { $channel }
config-rules-server = Правила сервера
config-server = Настройки сервера
config-range = Карты от { $min } до { $max }
config-cards = Карт в раскладе: { $count }
config-target = Цель: { $number }
config-timer = Время на расклад: { $seconds } с
config-difficulty = Уровень: { $level }
config-fractions = Расклады с дробями: { $enabled }
config-powers = Степени и факториалы: { $enabled }
config-impossible = Расклады без решения: { $enabled }
config-faces = A, J, Q и K на картах: { $enabled }
config-hints = Подсказки: { $enabled }
config-speed-bonus = Бонус за скорость в викторине: { $enabled }
config-moderated = Матчи ведут только модераторы: { $enabled }
config-teacher-paced = Пауза в викторине после каждого расклада: { $enabled }
config-private-records = Игроки видят только свою статистику: { $enabled }
config-on = вкл.
config-off = выкл.
config-from-default = по умолчанию
config-from-server = задано для сервера
config-from-channel = задано для { $channel }
config-overrides = Каналы со своими правилами: { $channels }
config-hidden = Скрыты из таблиц: { $players }
config-channels = { $list ->
        [except] Играть можно везде, кроме: { $channels }
       *[only] Играть можно только здесь: { $channels }
    }
config-channels-off = Играть можно во всех каналах
config-language = Язык: { $language }
config-timezone = Часовой пояс: { $zone }, там сейчас { $time }
config-daily = Задача дня выходит в канале { $channel } в { $time }{ $ping }{ $next }
config-pings = , с упоминанием { $role }
config-next = ; в следующий раз — { $when }
config-no-ping = ⚠️ Эта роль не получит уведомления, пока вы не разрешите всем её упоминать или не дадите мне в том канале право упоминать все роли.
config-daily-off = Задача дня выходит без анонса
config-cap = Дневной лимит: { $points } на игрока
config-cap-off = Дневного лимита очков нет
config-solo = За игру в одиночку: максимум { $points } в день
config-solo-off = Очки за игру в одиночку не ограничены
config-schedule = { $kind }{ $level }, еженедельно в { $channel } ({ $day }, { $time }){ $ping }{ $next }
config-seasons = Смена сезона (итоги в { $channel }): { $length }{ $next }
config-champion = Роль чемпиона: { $role }
config-schedule-off = Еженедельного матча нет
config-seasons-off = Сезоны сменяются только по команде `/admin season`
config-champion-off = Роли чемпиона нет
config-seen-elsewhere = ⚠️ Результаты общие для всего сервера, поэтому в других каналах они по-прежнему видны. `/config private-records` без канала скроет их везде.
config-kept-in = В этих каналах остаются свои правила: { $channels }
config-match-barred = ⚠️ Еженедельный матч не откроется: в { $channel } игры запрещены. Перенесите матч или разрешите игры в этом канале.
panel-applies-here = Изменения коснутся только { $channel }.
panel-applies-everywhere = Изменения коснутся всего сервера.
panel-not-set = Не задано
setting-range = Диапазон карт
setting-cards = Карт в раскладе
setting-target = Цель
setting-timer = Время на расклад
setting-difficulty = Уровень
setting-fractions = Расклады с дробями
setting-powers = Степени и факториалы
setting-impossible = Расклады без решения
setting-faces = Карты с картинками
setting-hints = Подсказки
setting-speed-bonus = Бонус за скорость
setting-moderated = Матчи ведут только модераторы
setting-teacher-paced = Темп задаёт учитель
setting-private-records = Закрытая статистика
setting-channels = Каналы для игр
setting-language = Язык
setting-timezone = Часовой пояс
setting-daily = Анонс задачи дня
setting-cap = Дневной лимит очков
setting-solo = Очки за игру в одиночку
setting-schedule = Еженедельный матч
setting-seasons = Сезоны
setting-champion = Роль чемпиона
about-range = На картах старше 13 рисуется просто число.
about-cards = В классической игре их четыре.
about-target = Число, которое должны получить игроки.
about-timer = Когда время выходит, раунд заканчивается.
about-difficulty = При запуске игры всё равно можно выбрать другой уровень.
about-fractions = Некоторые расклады, например 3 3 8 8, решаются только через дроби.
about-powers = В ответах можно будет использовать ^ и !, например (1+1+1+1)!.
about-impossible = Примерно у каждого пятого расклада не будет решения. Побеждает тот, кто заявит об этом первым.
about-faces = Отключите, чтобы на картах были только числа.
about-hints = Это касается раундов и задачи дня. В тренировке подсказки есть всегда.
about-speed-bonus = Без него все верные ответы в викторине приносят поровну очков.
about-moderated = Игроки не смогут начинать матчи и дуэли и досрочно заканчивать в них раунды.
about-teacher-paced = Следующий расклад появится, только когда ведущий нажмёт «Продолжить».
about-private-records = Игроки не увидят чужих результатов, а викторины войдут в отчёт за полугодие.
about-channels = В ветке действует то же, что и в её канале.
about-language = Это язык общих сообщений. Скрытые каждый игрок видит на своём языке.
about-timezone = Дни и недели начинаются в полночь по этому поясу.
about-daily = Каждый день я объявляю в этом канале задачу дня.
about-cap = Очки сверх лимита в таблицы не идут.
about-solo = Это касается раскладов, которые больше никто не открывал и не решал.
about-schedule = Раз в неделю я открываю лобби и через пять минут начинаю матч.
about-seasons = В конце сезона объявляются призёры, а новый начинается с пустых таблиц.
about-champion = Эту роль получает победитель каждого сезона.
part-min = Младшая карта
part-max = Старшая карта
part-count = Карты
part-number = Цель
part-seconds = Секунды
part-level = Уровень
part-enabled = Вкл. или выкл.
part-only = Разрешить игры только в…
part-except = Разрешить игры везде, кроме…
part-language = Язык
part-zone = Часовой пояс
part-channel = Канал
part-hour = Час
part-role = Роль
part-points = Очков в день
part-day = День
part-time = Время
part-rounds = Расклады
part-difficulty = Уровень
part-mode = Режим
part-teams = Команды
part-turn = Новый сезон

admin-season-ask = Начать сезон { $next }? Призёров сезона { $current } я объявлю здесь, а его таблицы останутся доступны.
admin-season-done = Сезон { $number } начался. Прошлые сезоны — в `/leaderboard season:`.
admin-void-ask = Аннулировать раунд { $round } ({ $hand })? Очки, победа и время за этот раунд пропадут у { $players } { $players ->
        [one] игрока
        [few] игроков
        [many] игроков
       *[other] игрока
    }. Рейтинги не изменятся. Отменить это нельзя.
admin-void-done = Раунд { $round } аннулирован.
admin-void-daily-ask = Аннулировать задачу дня за { $date } у игрока **{ $name }** ({ $time })? Время, очки и этот день серии пропадут, а второй попытки не будет. Отменить это нельзя.
admin-void-sprint-ask = Аннулировать лучший спринт игрока **{ $name }** на этом сервере ({ $hands })? Его заменит следующий по результату. Отменить это нельзя.
admin-taken-back = Результат аннулирован.
admin-hidden = **{ $name }** больше не показывается в таблицах, но может играть. `hidden:False` вернёт игрока со всеми результатами.
admin-shown = **{ $name }** снова в таблицах.
admin-clear-ask = Обнулить все результаты игрока **{ $name }** на этом сервере: очки, победы, время, серию и рейтинг? Рейтинги других игроков не изменятся. Отменить это нельзя.
admin-clear-done = Результаты обнулены.
admin-export-done = Результаты { $players } { $players ->
        [one] игрока
        [few] игроков
        [many] игроков
       *[other] игрока
    }.
admin-cancelled = Ничего не изменилось.

privacy-about =
    ## Ваши данные
    Для каждого сервера, где вы играете, я храню ваш ID в Discord и отображаемое имя, результаты (очки, время, число подсказок и неверных ответов), ваши задачи дня и спринты, рейтинг и статистику дуэлей.
    Ваш ответ на каждый расклад матча, верный или нет, я храню 30 дней. Его могут видеть ведущий и модераторы.
    В классе с закрытой статистикой я 180 дней храню данные о том, сколько раскладов вы пробовали решить и решили на каждом уроке. Это могут видеть администраторы.
    Ваш рейтинг в задачах, расклады из тренировок, диапазон карт, лучшие спринты и серия общих задач дня хранятся год с последнего использования.
    Переписка не хранится никогда. Любой другой ответ хранится до объявления результата, а ответ на задачу дня — до четырёх дней.
    Данные сервера удаляются через 30 дней после того, как меня с него удалят.
privacy-export = Вот ваши данные со всех серверов.
privacy-delete-ask = Удалить ваши данные на **всех** серверах? В текущих играх вам засчитают поражение, а второй попытки в сегодняшней задаче дня не будет. Отменить это нельзя.
privacy-deleted = Ваши данные удалены. Остаётся только ID, не дольше чем на сутки, чтобы нельзя было переиграть задачу дня и текущие игры.

help-text =
    ## Как играть в «24»
    Получите **24** из чисел на картах. Используйте **каждую карту по одному разу**, знаки + − × ÷ и скобки.
    Для 2 4 6 7 подойдёт ответ `(7-4)x(6+2)` или по действиям: `7-4=3, 6+2=8, 3x8=24`. { $typing ->
        [yes] Напишите его в канале или наберите, нажав кнопку **Клавиатура**.
       *[no] Нажмите **Клавиатура**, **Ответить** или введите `/answer`: я не могу читать сообщения.
    } Побеждает первый верный ответ, а кто отстал не больше чем на 2 секунды, получает половину очков.

    {"**"}Начните с `/deal`.**
    { $place ->
        [elsewhere] В одиночку: `/daily` `/sprint` `/practice`
            Ещё: `/stats` `/solve` `/privacy`
            -# На серверах, куда меня добавили, есть ещё матчи, дуэли и таблицы лидеров.
       *[server] С друзьями: `/match` `/duel`
            Со сбором игроков: `/match lobby:True`
            Командами: `/match teams:2`
            В одиночку: `/daily` `/sprint` `/practice`
            Результаты: `/leaderboard` `/stats`
            Ещё: `/solve` `/stop` `/privacy`
    }
help-moderators =
    Администраторам: `/config` `/admin`
    Учителям: `/config preset` `/worksheet`
help-welcome =
    👋 **Получите 24** из четырёх карт: каждая карта по разу, знаки + − × ÷.
    Нажмите **Клавиатура** или напишите ответ: для 2 4 6 7 это `(7-4)x(6+2)`.
    Побеждает первый верный ответ. Начните с `/deal`, подробности — в `/help`.

## Refusals

refuse-card = «{ $word }» — не карта. Пишите через пробел числа от 1 до 100 или латинские A, J, Q и K, например 3 3 8 8.
refuse-hand-size = В раскладе должно быть от 2 до 6 карт, а у вас { $count }. Пишите так: 3 3 8 8.
refuse-range = Значение { $name } должно быть от { $min } до { $max }.
refuse-swapped = Границы перепутаны: младшая карта ({ $min }) больше старшей ({ $max }).
refuse-min-alone = Вы указали младшую карту { $min }, но старшая по-прежнему { $max }. Укажите ещё и max.
refuse-max-alone = Вы указали старшую карту { $max }, но младшая по-прежнему { $min }. Укажите ещё и min.
refuse-no-hand = Не нашлось расклада из { $cards } карт от { $min } до { $max }, который даёт { $target }{ $conditions }. Расширьте диапазон или измените правила.
refuse-no-hand-level = {" "}на уровне «{ $level }»
refuse-no-hand-whole = {" "}без дробей
refuse-unsolvable = Не нашлось способа получить { $target } из { $hand }. Попробуйте другой расклад.
refuse-impossible-powers = Расклады без решения несовместимы со степенями и факториалами. Сначала отключите что-то одно.
refuse-in-channel = В { $channel }: { $reason }
refuse-channel-limit = Список заполнен: максимум { $limit } { $limit ->
        [one] канал
        [few] канала
        [many] каналов
       *[other] канала
    }.
refuse-no-other-channel = Так в списке не останется каналов. Сначала разрешите другой или не указывайте канал, чтобы разрешить все.
refuse-no-channel-to-close = Укажите в `channel:`, какой канал исключить. Ничего не изменилось.
refuse-number = «{ $typed }» — не целое число. Напишите его цифрами, например 90.
refuse-no-value = Это поле нельзя оставить пустым. Ничего не изменилось.
refuse-closed-here = В { $channel } игры отключены. В других каналах играть можно.
refuse-zone = Я не знаю часового пояса «{ $typed }». Укажите крупный город, например Москва, или смещение, например UTC+3.
refuse-zone-choice = Под «{ $typed }» подходит несколько часовых поясов. Укажите один из них: { $zones }
refuse-not-here = На этом сервере играть можно только в { $channels }.
refuse-lacking = Чтобы вести здесь игру, мне нужны права: { $permissions }. Администратор может выдать их в настройках канала.
refuse-lacking-there = Чтобы писать в { $channel }, мне нужны там права: { $permissions }. Ничего не изменилось.
refuse-forum = { $channel } — это форум, а писать в сам форум я не могу. Укажите в `channel:` текстовый канал. Ничего не изменилось.
refuse-unchecked-channel = Сейчас не удалось проверить { $channel }. Ничего не изменилось, попробуйте ещё раз.
refuse-absent = Мои команды на этом сервере есть, а меня самого нет, так что я не вижу ответов и не могу объявлять результаты. Администратор может добавить меня по ссылке: <{ $link }>
refuse-private-thread = Меня нет в этой приватной ветке, и ваших ответов я не увижу. Упомяните меня здесь, чтобы впустить, и попробуйте снова.
refuse-servers-only = Это работает только на серверах, куда меня добавили. Здесь доступны `/deal`, `/daily`, `/practice` и `/sprint`.
refuse-no-pattern = С картами от { $min } до { $max } такого расклада не нашлось. Выберите другой приём или расширьте диапазон.
refuse-practice-over = Этот расклад уже сыгран. Следующий ждёт в `/practice`.
refuse-sprint-gone = Этот спринт уже закрыт. Начните свой: `/sprint`.
refuse-sprint-running = Сначала закончите текущий спринт. Вернуться к нему: `/sprint`.
refuse-own-record = Здесь можно смотреть только свою статистику.
refuse-everyone = Выберите роль, которую берут по желанию, а не @everyone. Ничего не изменилось.
refuse-nothing-to-void = У этого игрока здесь нет такого результата, аннулировать нечего.
refuse-newer-settings = Настройки меняла более новая версия бота, и я не могу изменить их без потерь. Попробуйте снова, когда бота обновят.
refuse-admin = Для этого нужно право «Управлять сервером».
refuse-running =
    Здесь уже идёт игра. { $link }
    -# Остановить её командой `/stop` может тот, кто её начал, или модератор.
refuse-running-away = Здесь уже идёт игра. Доиграйте или нажмите **Сдаться**.
refuse-starting = Здесь уже идёт матч. Первый расклад { $when }.
refuse-waiting = Здесь уже идёт матч, он на паузе. Ведущий или модератор может нажать **Продолжить** или остановить его: `/stop`.
refuse-no-game = Здесь сейчас нет игры. Начните её: `/deal`.
refuse-between = Карт на столе ещё нет. Секундочку!
refuse-round-over = Этот раунд окончен. Найдите самый свежий расклад или раздайте новый: `/deal`.
refuse-guarded = Это выдало бы решение расклада, который сейчас в игре, или задачи дня. Спросите снова, когда игра закончится.
refuse-not-playing = Эта игра только для её участников. Если в лобби ещё есть кнопка **Участвовать**, нажмите её.
refuse-not-host = Это может сделать только тот, кто начал игру, или модератор.
refuse-moderators = Матчи и дуэли здесь начинают только модераторы. Вам доступны `/deal`, `/practice` и `/sprint`.
refuse-knocked-out = Вы выбыли, но можете играть дальше без очков.
refuse-knockout-teams = В игре на вылет нет команд. Уберите `teams:` или выберите гонку либо викторину.
refuse-match-over = Этот матч окончен.
refuse-paused = Матч уже на паузе.
refuse-not-paused = Матч не на паузе.
refuse-no-report = Отчёта нет: либо никто не отвечал, либо с матча прошло больше 30 дней.
refuse-already-in = Вы уже участвуете.
refuse-already-on = Ваша команда — { $team }. Чтобы перейти в другую, нажмите её кнопку.
refuse-not-in = Вы не участвуете в этой игре.
refuse-nobody-to-remove = Этого игрока нет в лобби.
refuse-removed = Вас убрали из этого матча. Вернуть вас может только ведущий или модератор.
refuse-lobby-full = Лобби заполнено: максимум { $limit } { $limit ->
        [one] игрок
        [few] игрока
        [many] игроков
       *[other] игрока
    }.
refuse-lobby-over = Лобби уже закрыто или вызов больше не действует.
refuse-one-team = Чтобы начать, нужны игроки хотя бы в двух командах.
refuse-too-few = Чтобы начать, { $count ->
        [one] нужен хотя бы { $count } игрок
        [few] нужно хотя бы { $count } игрока
        [many] нужно хотя бы { $count } игроков
       *[other] нужно хотя бы { $count } игрока
    }.
refuse-few-hands = Вы просите { $wanted } { $wanted ->
        [one] расклад
        [few] расклада
        [many] раскладов
       *[other] расклада
    }, а подходящих только { $count }. Запросите меньше или ослабьте условия.
refuse-few-found = Вы просите { $wanted } { $wanted ->
        [one] расклад
        [few] расклада
        [many] раскладов
       *[other] расклада
    }, а в таком большом диапазоне удалось найти только { $count }. Запросите меньше или ослабьте условия.
refuse-none-fit = Под все эти условия не нашлось ни одного расклада. Расширьте диапазон карт либо не указывайте приём или уровень.
refuse-listed-size = «{ $typed }» — не расклад из { $cards } карт. Разделяйте расклады запятыми: 3 3 8 8, 1 5 5 5.
refuse-list-long = В списке { $count } { $count ->
        [one] расклад
        [few] расклада
        [many] раскладов
       *[other] расклада
    }, а можно не больше { $most }.
refuse-with-list = Расклады уже заданы в `list:`, поэтому уберите `{ $option }:`.
refuse-fractions-both = Вы выбрали приём «Дроби» и при этом исключили расклады с дробями. Оставьте что-то одно.
refuse-title = Заголовок не помещается на странице. Максимум — { $limit } { $limit ->
        [one] символ
        [few] символа
        [many] символов
       *[other] символа
    }.
refuse-no-hard-hand = В этом матче не осталось трудных раскладов для повтора.
refuse-no-lessons = За последние 180 дней не было уроков для отчёта. Урок — это викторина или игра на вылет с закрытой статистикой, например после `/config preset name:classroom`.
refuse-time = Не могу разобрать время «{ $typed }». Напишите так: 19:30 или 7:30 вечера.
refuse-no-time = Укажите и `day:`, и `time:`. Команда без параметров отключает еженедельный матч.
refuse-role-gone = Этой роли больше нет. Выберите другую: `/config champion`.
refuse-role-managed = Этой ролью управляет Discord или приложение, и выдать её нельзя. Создайте для чемпиона новую.
refuse-role-powerful = У этой роли есть модераторские права, например выгонять участников, закреплять сообщения или обходить медленный режим. Такое не должно доставаться за игру. Создайте новую роль без них.
refuse-role-permission = Чтобы выдавать роль, мне нужно право «Управлять ролями».
refuse-role-above-bot = Эта роль не ниже моей высшей, поэтому выдать её я не могу. Перетащите мою роль выше неё в списке ролей сервера.
refuse-role-above-admin = Вы и сами не смогли бы выдать эту роль: нужны право «Управлять ролями» и роль выше неё.
refuse-role-refused = Discord не разрешил. Мне нужно право «Управлять ролями», а моя роль должна стоять выше этой в списке ролей сервера.
refuse-role-two-factor = На этом сервере для модерации нужна двухфакторная аутентификация. Владелец бота должен включить её в учётной записи Discord, которой принадлежит бот.
refuse-role-unknown = Сейчас не удалось проверить эту роль. Ничего не изменилось, попробуйте ещё раз.
refuse-no-crown = За этот сезон выдавать нечего: уже закончился более новый сезон или роль чемпиона отключена.
refuse-out = Вы выбыли из этого раунда.
refuse-solved = Вы уже решили этот расклад.
refuse-scored = Вы уже решили этот расклад, поэтому не можете закончить его для остальных.
refuse-no-hints = Для этого расклада подсказок нет.
refuse-not-invited = Эта кнопка для другого игрока. Начните свою дуэль: `/duel`.
refuse-duel-self = Себя на дуэль вызвать нельзя. Посоревнуйтесь со временем в `/daily`.
refuse-duel-bot = Боты в дуэлях не участвуют. Выберите человека!
refuse-cooldown = Вы только что бросили вызов. Следующий можно будет бросить { $when }.
refuse-daily-over = Эта задача дня уже закрыта. Сегодняшняя — в `/daily`.
refuse-daily-seen = Вы уже видели сегодняшний расклад, а второй попытки нет. Приходите завтра!
refuse-shared = Вы уже поделились этим результатом.
refuse-round = В раунде { $round } нечего аннулировать. Номер раунда указан под его итогом, например «Раунд 6» или #6.
refuse-season = Такого сезона нет. Сейчас на сервере идёт сезон { $latest }.
refuse-export = Файл больше, чем Discord разрешает мне здесь загружать. Владелец бота может достать данные из резервной копии.
refuse-unknown = Такой кнопки или команды у меня больше нет. Всё, что я умею, — в `/help`.
refuse-search-busy = Сейчас я занят другими долгими поисками. Попробуйте чуть позже.
refuse-too-fast = Слишком много запросов сразу. Попробуйте чуть позже.
trouble-database = Сейчас нет связи с базой данных, так что действие могло не пройти. Попробуйте чуть позже.
trouble-stalled = ⏳ Сейчас нет связи с базой данных. Буду пробовать ещё несколько секунд.
trouble-slow = Я слишком долго думал. Нажмите ещё раз, пожалуйста.
trouble-upload = Не удалось загрузить файл. Попробуйте чуть позже.
reply-in-private = Ответ на это виден только автору запроса.
trouble-typed = Сейчас нет связи с базой данных. Продолжайте писать ответы сюда: когда связь вернётся, я проверю их с учётом времени отправки.

## In a terminal

play-intro = Каждая карта по разу, знаки + - * / и скобки. Ещё можно ввести «{ $hint }», «{ $skip }» или «{ $quit }».
play-right = Верно, за { $time }! { $gain }
play-total = Вы решили { $solved } из { $hands } и набрали { $points }.
check-right = Верно: { $answer }
bank-total = Всего { $hands } { $hands ->
        [one] расклад
        [few] расклада
        [many] раскладов
       *[other] расклада
    }. Тех, из которых можно получить { $target }: { $solvable }.
bank-difficulty = По уровням:
bank-pattern = По комбинациям (всего, с решением):
bank-shape = { $shape ->
        [p] все разные
        [p2] одна пара
        [p22] две пары
        [p222] три пары
        [p3] тройка
        [p32] фул-хаус
        [p33] две тройки
        [p4] каре
        [p42] каре и пара
        [p5] пять одинаковых
       *[p6] шесть одинаковых
    }
bank-too-large = Это { $hands } { $hands ->
        [one] расклад
        [few] расклада
        [many] раскладов
       *[other] расклада
    }, а предел для { $cards } карт — { $limit }. Сузьте диапазон через --min и --max.

## Commands

command-deal = Раздать карты и решать наперегонки
command-answer = Скрыто ответить на текущий расклад
command-solve = Показать решения расклада
command-match = Сыграть матч: гонку, викторину или на вылет, каждый за себя или командами
command-duel = Вызвать игрока или любого желающего на дуэль до трёх побед
command-sprint = Решить как можно больше раскладов на время
command-practice = Тренироваться на раскладах под ваш рейтинг
command-worksheet = Создать PDF с раскладами для печати и ответы к нему
command-daily = Решить задачу дня, скрыто от других
command-stop = Остановить ваш спринт или игру в этом канале
command-leaderboard = Показать лучших игроков сервера
command-stats = Показать статистику игрока
command-help = Узнать, как играть
command-privacy = Посмотреть, скачать или удалить данные о вас
command-config = Изменить правила и настройки
command-config-range = Задать младшую и старшую карту
command-config-cards = Задать число карт в раскладе
command-config-target = Задать число, которое нужно получить
command-config-timer = Задать время на расклад
command-config-difficulty = Задать уровень раскладов
command-config-fractions = Раздавать ли расклады, где нужны дроби
command-config-powers = Разрешить в ответах степени и факториалы
command-config-impossible = Подмешивать расклады без решения
command-config-faces = Рисовать A, J, Q и K или только числа
command-config-preset = Разом настроить всё для уроков или вернуть как было
command-config-speed-bonus = Давать в викторине больше очков за быстрые ответы
command-config-moderated = Разрешить начинать матчи и заканчивать их раунды только модераторам
command-config-private-records = Показывать игрокам только их собственную статистику
command-config-schedule = Открывать матч каждую неделю; без параметров — отключить
command-config-seasons = Автоматически сменять сезон каждую неделю или месяц
command-config-champion = Выдавать роль чемпиону каждого сезона
command-config-channels = Разрешить игры только в выбранных каналах и их ветках
command-config-language = Задать язык общих сообщений
command-config-timezone = Задать часовой пояс, по которому начинается новый день
command-config-daily = Объявлять задачу дня в канале; без параметров — отключить
command-config-cap = Ограничить очки игрока за день
command-config-solo = Ограничить дневные очки за расклады, которые больше никто не решал
command-config-show = Посмотреть и изменить все настройки
command-config-reset = Сбросить настройки, с подтверждением
command-admin = Управлять сезонами и результатами
command-admin-season = Начать новый сезон
command-admin-void = Аннулировать результаты одного раунда
command-admin-void-daily = Аннулировать последний результат игрока в задаче дня
command-admin-void-sprint = Аннулировать лучший спринт игрока
command-admin-hide = Скрыть игрока из таблиц, не запрещая играть
command-admin-clear = Обнулить результаты одного игрока
command-admin-export = Скачать результаты в файле CSV
command-admin-report = Отчёт об уроках за полугодие: успехи каждого ученика

option-hand = Свои карты, например 3 3 8 8; без очков
option-difficulty = Насколько сложными будут расклады
option-expression = Ваш ответ, например (7-4)*(6+2)
option-cards = От двух до шести карт, например 3 3 8 8 или A 5 5 K
option-target = Число, которое нужно получить
option-share = Показать всему каналу
option-rounds = Сколько раскладов играть: обычно 5, а на вылет — до 15
option-mode = Гонка, викторина или игра на вылет
option-lobby = Сначала собрать игроков и начать, когда все готовы
option-teams = На сколько команд разделиться
option-hands = Сколько раскладов; по умолчанию 12
option-fractions = Могут ли попадаться расклады с дробями
option-paper = Формат бумаги
option-seed = Номер варианта: с ним получится тот же лист
option-title = Заголовок листа
option-preset = Набор правил
option-day = День недели
option-time = Время по часовому поясу сервера, например 19:30
option-turn = Когда заканчивается сезон
option-champion = Роль; не указывайте, если она не нужна
option-opponent = Кого вызвать; не указывайте, чтобы вызвать любого
option-pattern = Отработать один приём
option-match-pattern = Раздавать расклады только на один приём; очки не идут в таблицы
option-list = Свои расклады, например 3 3 8 8, 1 5 5 5
option-solo-min = Ваша младшая карта в одиночной игре, с этого момента
option-solo-max = Ваша старшая карта в одиночной игре, с этого момента
option-period = За какой период считать очки и победы
option-by = По чему сравнивать игроков
option-season = Номер прошлого сезона
option-private = Показать только вам
option-player = Какой игрок
option-min = Младшая карта
option-max = Старшая карта
option-count = Карт в раскладе
option-seconds = Секунд на расклад
option-enabled = Включить или выключить
option-scope = Только для этого канала; не указывайте, если для всего сервера
option-shown = Правила какого канала показать; по умолчанию этого
option-allowed = Можно ли там играть
option-listed = Канал; не указывайте, чтобы снова разрешить все
option-language = Язык
option-zone = Город, пояс или смещение, например Москва или UTC+3
option-announce = Где объявлять
option-hour = Час анонса, от 0 до 23; день всё равно сменяется в полночь
option-role = Какую роль упомянуть
option-hidden = False вернёт игрока в таблицы
option-cap = Очков в день; 0 — без лимита
option-round = Номер под итогом раунда
