# Ukrainian. This translation is model-written, and no native speaker has checked it.
#
# the game = гра «24»
# make 24 = отримати 24
# hand = роздача (not «розклад», which is also a timetable)
# card = карта
# deal = роздати
# solve, solution = розв’язати, розв’язок
# round = раунд
# match = матч
# race = перегони
# quiz = вікторина
# knockout = гра на вибування
# duel = дуель
# sprint = спринт
# practice = тренування
# daily = задача дня; everyone's daily = спільна задача дня
# streak = серія
# hint = підказка
# keypad = клавіатура
# lobby = лобі
# host = ведучий
# points = бали
# leaderboard, board = таблиця лідерів, таблиця
# season = сезон
# rating = рейтинг
# difficulty = рівень
# pattern = прийом
# record = статистика
# server = сервер
# channel = канал
# thread = гілка
# role = роль
# permission = дозвіл
# moderator = модератор
# form of address = «ви», in lower case. A named player takes the present tense, which has no gender.

language-name = Українська

## Words

name-any = Будь-який
name-easy = Легкий
name-medium = Середній
name-hard = Складний
name-expert = Експертний
name-race = Перегони: перемагає перша правильна відповідь
name-quiz = Вікторина: усі відповідають приватно
name-knockout = На вибування: хто не розв’язав, той вибуває
name-classroom = Для уроків
name-classic = Класика
name-weekly = Щотижня
name-monthly = Щомісяця
name-manual = Лише командою /admin season
name-monday = понеділок
name-tuesday = вівторок
name-wednesday = середа
name-thursday = четвер
name-friday = п’ятниця
name-saturday = субота
name-sunday = неділя
name-a4 = A4
name-letter = Letter
name-points = Бали
name-wins = Перемоги
name-fastest = Найшвидший розв’язок
name-streak = Серія задач дня
name-rating = Рейтинг дуелей
name-daily = Час у задачі дня
name-sprint = Найкращий спринт
name-3x8 = 3 × 8
name-4x6 = 4 × 6
name-2x12 = 2 × 12
name-product = Добуток плюс-мінус решта
name-sum = Додавання й віднімання
name-quotient = Ділення наприкінці
name-fractions = Дроби
name-today = Сьогодні
name-week = Цей тиждень
name-season = Цей сезон
name-all = Увесь час
name-view = Переглядати канал
name-send = Надсилати повідомлення
name-threads = Надсилати повідомлення в гілках
name-embed = Вставляти посилання
name-attach = Прикріплювати файли
name-react = Додавати реакції
name-history = Читати історію повідомлень
name-connect = Підключатися
name-manage = Керувати повідомленнями

word-comma = {", "}
word-decimal-mark = {","}
word-date = { $day }.{ $month }.{ $year }
word-labelled = { $label }: { $value }
word-more = і ще { $count }
word-nobody = Колишній гравець
word-points = { $count } { $count ->
        [one] бал
        [few] бали
        [many] балів
       *[other] бала
    }
word-wins = { $count } { $count ->
        [one] перемога
        [few] перемоги
        [many] перемог
       *[other] перемоги
    }
word-days = { $count } { $count ->
        [one] день
        [few] дні
        [many] днів
       *[other] дня
    }
word-hands = { $count } { $count ->
        [one] роздача
        [few] роздачі
        [many] роздач
       *[other] роздачі
    }
word-players = { $count } { $count ->
        [one] гравець
        [few] гравці
        [many] гравців
       *[other] гравця
    }
word-hints = { $count } { $count ->
        [one] підказка
        [few] підказки
        [many] підказок
       *[other] підказки
    }
word-percent = { $percent }%
word-round = Раунд { $number }
word-hand = Роздача { $number }
word-season = Сезон { $number }
time-seconds = { $seconds } с
time-whole-minutes = { $minutes } хв
time-minutes = { $minutes } хв { $seconds } с
time-hours = { $hours } год { $minutes } хв

## Buttons and the form

button-answer = Відповісти
button-keypad = Клавіатура
button-undo = Крок назад
button-start-over = Заново
button-deal = Роздати карти
button-start = Почати
button-skip = Пропустити
button-new-sprint = Новий спринт
button-challenge = Кинути виклик
button-take-challenge = Прийняти виклик
button-take-back = Анулювати
button-join = Приєднатися
button-leave = Вийти
button-reveal = Показати відповіді
button-pause = Пауза
button-go-on = Продовжити
button-report = Звіт
button-replay = Повторити найважчі
button-hint = Підказка
button-claim = Розв’язку немає
button-give-up = Здатися
button-resume = Грати далі
button-next-hand = Наступна роздача
button-another-way = Інший спосіб
button-drill = Тренувати: { $pattern }
button-rematch = Реванш
button-accept = Прийняти
button-decline = Відхилити
button-previous = Назад
button-next = Далі
button-share = Поділитися
button-daily = Задача дня
button-cancel = Скасувати
button-season = Почати сезон
button-try-again = Ще раз
button-void = Анулювати раунд
button-clear = Стерти результати
button-export = Експортувати дані
button-delete = Видалити дані
button-delete-confirm = Видалити назавжди
button-all-settings = Усі налаштування
button-whole-server = Увесь сервер
button-reset = Скинути
button-on = Увімк.
button-off = Вимк.
button-more = Більше
button-no-role = Без ролі
button-inherit = Як на сервері
button-default = За замовчуванням
button-switch-off = Вимкнути
menu-board = Виберіть таблицю
menu-period = Виберіть період
menu-rule = Змінити правило
menu-setting = Змінити налаштування сервера
menu-channel = Показати правила іншого каналу
menu-remove = Для ведучого: вилучити або повернути гравця
form-title = Отримайте { $target } із { $hand }
form-label = Ваша відповідь
form-placeholder = Кожна карта один раз, знаки + - * / і дужки
form-range = Від { $min } до { $max }
keypad-how = Натисніть карту, знак і ще одну карту.
keypad-zero = ⚠️ На нуль ділити не можна.
keypad-card-first = Спершу натисніть карту.
keypad-won = 🏆 У цій роздачі перемагає **{ $name }**.
keypad-over = Цю роздачу вже зіграно.
keypad-solved = ✅ Ви розв’язали цю роздачу.
keypad-waiting = ✅ Ви розв’язали цю роздачу. Інші ще міркують, кінець { $when }.
keypad-finish = Можна закінчити, але вже без балів.
keypad-last-call-cancel = Ще не почали? Натисніть будь-яку клавішу — і час не скоротиться.

## A deal

deal-heading = Отримайте { $target } із { $hand }
deal-picture = Гральні карти: { $hand }
deal-match = Роздача { $hand } з { $hands }
deal-quiz = Вікторина: роздача { $hand } з { $hands }
deal-knockout = На вибування: роздача { $hand }
deal-duel = Дуель: { $first } та { $second }, роздача { $hand }
deal-unranked = Без балів
deal-ends = ⏱️ Кінець { $when }
deal-last-call = ⏳ **Останній шанс!** Кінець { $when }
deal-last-call-cancel = Ще не почали? Натисніть **Клавіатура** — і час не скоротиться.
deal-last-call-final = ⏳ **Останній шанс!** Гра зупиниться { $when }
deal-answered = ✍️ Відповіли: { $count }
deal-answered-of = ✍️ Відповіли: { $answered } з { $players }
deal-rule = Кожна карта один раз, знаки + − × ÷.
deal-type = Пишіть відповідь тут або натисніть «Клавіатура».
deal-use-button =
    Натисніть «Клавіатура», «Відповісти» або введіть /answer:
    я не можу читати повідомлень.
deal-privately =
    Відповідайте приватно: «Клавіатура» або «Відповісти».
    Кожна правильна відповідь дає бали.
deal-or-out =
    Відповідайте приватно: «Клавіатура» або «Відповісти».
    Не розв’яжете вчасно — вибудете.
deal-visiting =
    Натисніть «Клавіатура», «Відповісти» або введіть /answer.
    Повідомлень у цьому чаті я не бачу.
deal-powers = Степені й факторіали теж дозволено.
deal-hints = З підказкою балів буде менше.
deal-off-the-boards = Бали рахуються в матчі, але не в таблицях.
deal-claims =
    Ця роздача може не мати розв’язку.
    За помилкове «Розв’язку немає» втратите { $points } { $points ->
        [one] бал
        [few] бали
        [many] балів
       *[other] бала
    }.
deal-lacking = Мені тут бракує дозволів ({ $permissions }), тому { $without ->
        [picture] немає зображення
        [reactions] відповіді в чаті будуть без позначок
       *[both] немає зображення, а відповіді в чаті будуть без позначок
    }.

## Verdicts and hints

verdict-right = ✅ Правильно!
verdict-right-quiz =
    ✅ Правильно!
    Відповіді відкриються наприкінці раунду.
verdict-for-fun =
    ✅ Правильно!
    Але ви вже вибули, тож без балів.
verdict-behind = Ви відстали від першої відповіді на { $margin }.
verdict-beaten =
    ✅ Правильно, але балів уже не буде.
    🏆 **{ $name }** випереджає вас на { $margin }.
verdict-delayed =
    ✅ Правильно, але відповідь дійшла до мене запізно.
    🏆 У цій роздачі перемагає **{ $name }**.
verdict-late = ✅ Правильно, але раунд уже скінчився.
verdict-late-typed = **{ $name }**, правильно, але раунд уже скінчився.
verdict-claim-wrong = ❌ Розв’язок таки є. Ви вибуваєте з цього раунду{ $points ->
        [0] {""}
        [one] {" "}і втрачаєте { $points } бал
        [few] {" "}і втрачаєте { $points } бали
        [many] {" "}і втрачаєте { $points } балів
       *[other] {" "}і втрачаєте { $points } бала
    }.
verdict-chat = Це не схоже на відповідь. Використайте кожну карту один раз, знаки + − × ÷ і дужки.
verdict-aloud = Відповіді в чаті тут не зараховуються. Натисніть **Клавіатура** або **Відповісти**, щоб надіслати свою приватно.
verdict-removed = { $name }, ваше повідомлення розкривало відповідь, тож його довелося видалити. Якщо граєте, надішліть її кнопкою **Клавіатура** або **Відповісти**, щоб здобути бали.
verdict-steps = Запишіть усі дії в одному повідомленні через кому або натисніть **Клавіатура**.
verdict-hint-button = Натисніть кнопку **Підказка** під картами. Підказку побачите лише ви.
verdict-give-up-button = Щоб пропустити роздачу, натисніть **Здатися** під картами.
verdict-skip-button = Щоб перейти до іншої роздачі, натисніть **Пропустити** під клавіатурою.

mistake-value = Виходить { $value }, а не { $target }.
mistake-reading = Я читаю це як { $reading }: виходить { $value }, а не { $target }.
mistake-left-out = Ви не використали { $count ->
        [1] карту { $cards }
       *[other] карти { $cards }
    }.
mistake-overused = Ви використали карту { $card } { $used ->
        [2] двічі
        [3] тричі
        [one] { $used } раз
        [few] { $used } рази
        [many] { $used } разів
       *[other] { $used } раза
    }, а в роздачі { $dealt ->
        [1] вона лише одна
        [2] їх лише дві
        [3] їх лише три
       *[other] їх лише { $dealt }
    }.
mistake-not-dealt = У цій роздачі немає карти { $number }.
mistake-reused = Число { $number } ви отримали раз, а використали двічі.
mistake-false-step = { $step } — це { $value }, а не { $claimed }.
mistake-zero = Тут виходить ділення на нуль.
mistake-power = Степені в цій грі не дозволено.
mistake-factorial = Факторіали в цій грі не дозволено.
mistake-decimal = З карт не можна складати десяткові дроби чи мішані числа: беріть карти як є, а дробів не округлюйте.
mistake-floor = Ділення тут точне, тож округлювати вниз за допомогою // не можна.
mistake-operation = Такої дії в цій грі немає.
mistake-inexact = Корінь має добуватися точно, а для факторіала потрібне ціле число, не менше за 0.
mistake-unreadable = Не можу розібрати: здається, бракує числа або знака.
mistake-too-large = Тут виходять завеликі для мене числа.
mistake-too-deep = Забагато вкладених дужок.
mistake-too-long = Задовге повідомлення. Надішліть лише відповідь.
mistake-guesses = По одній відповіді за раз, будь ласка.

hint-last = Останньою дією має бути { $step }.
hint-first = Почніть із { $step }.
hint-worth = Тепер ця роздача принесе вам { $points } { $points ->
        [one] бал
        [few] бали
        [many] балів
       *[other] бала
    }.
hint-delay = Підказки додають до вашого часу { $time }.
hint-more = Попросіть іще раз — покажу першу дію.

## Results

result-win = 🏆 **{ $name }** перемагає за { $time }
result-claim = 🏆 **{ $name }** за { $time } заявляє: «Розв’язку немає» — і має рацію
result-points = +{ $points } { $points ->
        [one] бал
        [few] бали
        [many] балів
       *[other] бала
    }
result-capped = З них { $points } — понад денний ліміт і до таблиць не { $points ->
        [one] потрапляє
        [few] потрапляють
        [many] потрапляють
       *[other] потрапляють
    }
result-solo-capped = З них { $points } — понад денний ліміт для гри наодинці й до таблиць не { $points ->
        [one] потрапляє
        [few] потрапляють
        [many] потрапляють
       *[other] потрапляють
    }
result-close = 🥈 **{ $name }** відстає на { $margin }
result-behind = **{ $name }** відстає на { $margin }
result-repeat = Точнісінько така сама відповідь зараховується лише протягом 1 с.
result-penalty = Помилково заявили, що розв’язку немає: { $names }
result-timeout = ⏰ Час вийшов!
result-given-up = 🏳️ Роздачу пропущено.
result-unsolved = 🏳️ Цю роздачу ніхто не розв’язав.
result-withdrawn = 🙊 Відповідь розкрили ({ $names }), тож замість цієї роздачі буде інша.
result-spoiled = 🙊 Спойлер: відповідь на цю роздачу потрапила в канал.
result-spoiled-by = 🙊 Відповідь підказали сторонні: { $names }.
result-quiz = 📝 Правильних відповідей — { $right } з { $players }:
result-no-solution = Розв’язку немає
result-solution = Розв’язок: { $solution }
result-another = Інший спосіб: { $solution }
result-impossible = Ця роздача не має розв’язку.
result-concealed = Цю роздачу зараз розв’язують і в іншій грі, тому розв’язок приховано.
result-count = { $count } { $count ->
        [one] розв’язок
        [few] розв’язки
        [many] розв’язків
       *[other] розв’язку
    }
result-score = Рахунок: { $scores }
result-hands = Виграно роздач: { $scores }
result-next = Наступна роздача { $when }.
result-paused = ⏸️ Пауза: чекаємо на ведучого, щонайбільше годину.
result-out = 💥 Поза грою: { $names }
result-outage = ⚠️ Частину раунду зі мною не було зв’язку. Вибачте!
result-outage-nobody-out = ⚠️ Частину раунду зі мною не було зв’язку, тож ніхто не вибуває. Вибачте!
result-nobody-out = Ніхто не вибув.
result-left = У грі ще { $count }: { $names }
result-left-count = У грі ще { $players }

finale-match = 🏁 **Матч завершено**
finale-last-standing = 👑 **{ $name } перемагає у грі на вибування**
finale-average = { $points } на гравця
finale-best = Найкращі гравці:
finale-idle = 💤 **Дві роздачі поспіль ніхто не грав, тож гру завершено**
finale-stopped = ⏹️ **Гру зупинено**
finale-broken = ⚠️ **Гра обірвалася: карти видалили або їх не вдалося показати**
finale-no-score = Ніхто не здобув балів.
finale-duel = ⚔️ Дуель завершено: **{ $winner }** перемагає, **{ $loser }** програє.
finale-forfeit = ⚔️ **{ $loser }** визнає поразку, і **{ $winner }** виграє дуель!
finale-draw = Переможця в дуелі немає, рейтинги без змін.
finale-unplayed = Не було жодної роздачі, тож рейтинги без змін.
finale-disturbed = Дуель обірвалася, перш ніж хтось здобув дві перемоги, тож рейтинги без змін.
finale-outage = Під час дуелі зі мною не було зв’язку, і хтось із гравців відтоді не відповідав, тож рейтинги без змін.
finale-too-often = Ці суперники сьогодні вже зіграли { $count } { $count ->
        [one] рейтингову дуель
        [few] рейтингові дуелі
        [many] рейтингових дуелей
       *[other] рейтингової дуелі
    }, тож рейтинги без змін.
finale-ratings =
    { $winner } { $high } (+{ $moved })
    { $loser } { $low } (−{ $moved })
finale-season = 🏁 **Сезон { $number } завершено**
finale-next-season = Починається сезон { $number }.
crown-given = 👑 Роль { $role } за перемогу в сезоні: **{ $names }**
crown-passed-over = Без ролі { $count ->
        [1] лишається { $names }: цього гравця
       *[other] лишаються { $names }: цих гравців
    } уже немає на сервері.
crown-unclaimed = 👑 Усі лідери сезону { $season } покинули сервер, тож роль { $role } ні до кого не переходить.
crown-failed = ⚠️ Не вдалося надати роль чемпіона за сезон { $season }. Ні в кого її не забрано.
    {"**"}Адміністраторам:** { $reason }
crown-partly = ⚠️ Не вдалося надати роль усім, хто ділить перше місце.
    {"**"}Адміністраторам:** { $reason }
crown-unreturned = ⚠️ Не вдалося забрати роль у попереднього чемпіона.
    {"**"}Адміністраторам:** { $reason }
crown-again = Пробую ще раз і напишу, що вийде.
crown-reason-given = Перемога в сезоні { $season } гри «24»
crown-reason-earlier = Перемога в одному із сезонів гри «24»
crown-reason-taken = Більше не чемпіон гри «24»

## Lobbies, and a host's report

lobby-race = Перегони: { $hands }
lobby-quiz = Вікторина: { $hands }
lobby-knockout = На вибування: щонайбільше { $hands }
lobby-teams = { $count } { $count ->
        [one] команда
        [few] команди
        [many] команд
       *[other] команди
    }
lobby-rule-knockout = Хто не розв’язав роздачу, той вибуває.
lobby-rule-teams = Рахунок команди — середній бал її гравців.
lobby-players = Гравці ({ $count }) { $names }
lobby-waits =
    Ведучий або модератор має натиснути «Почати».
    Інакше лобі закриється { $when }.
lobby-starts = ⏱️ Початок { $when }
lobby-first-hand = 🚦 Приготуйтеся! Перша роздача { $when }.
lobby-closed = Лобі закрито, матч не відбувся.
lobby-late = Ви у грі. Починайте з роздачі, що зараз на столі.
lobby-listed = Матч опубліковано в каналі. Його роздачі бачите лише ви:
    { $hands }
lobby-no-lesson = Це перегони, а вони не входять до звіту за семестр. Для уроку додайте `mode:quiz`.
lobby-will-pause = ⏸️ **{ $name }** оголошує паузу після цієї роздачі.
lobby-paused = ⏸️ **{ $name }** ставить матч на паузу, щонайбільше на годину.
lobby-goes-on = ▶️ Після цієї роздачі матч триватиме далі.
lobby-team = { $number ->
        [1] 🔴 Червоні
        [2] 🔵 Сині
        [3] 🟢 Зелені
       *[4] 🟡 Жовті
    }
report-title =
    ## Звіт
    { $count } { $count ->
        [one] гравець
        [few] гравці
        [many] гравців
       *[other] гравця
    } · { $hands } · розв’язано { $percent }%
report-hardest = Найважчі роздачі
report-hand = Роздача { $number } ({ $cards }): { $solved } з { $players }
report-help = Можливо, потрібна допомога
report-silent = Жодного разу не відповіли
report-file = У файлах — результати гравців у кожній роздачі.
report-concealed = Одна з цих роздач зараз у грі, тому відповіді на неї приховано. Відкрийте звіт знову, коли її дограють.
report-workbook = Той самий звіт для Excel та інших електронних таблиць.
term-title = ## Звіт за семестр
term-lessons = { $count } { $count ->
        [one] урок
        [few] уроки
        [many] уроків
       *[other] уроку
    }
term-pupils = { $count } { $count ->
        [one] учень
        [few] учні
        [many] учнів
       *[other] учня
    }
term-solved = розв’язано { $share }
term-by-lesson = Останні уроки
term-by-pattern = Прийоми, починаючи з найгірше засвоєних
term-other-hands = Інші роздачі
term-improved = Покращили результати
term-slipping = Погіршили результати
term-each = Результати учнів за останні уроки
term-file = Уроки різняться складністю, тож динаміка — лише привід придивитися.
    У файлах — усі учні, уроки та прийоми.
term-workbook = У цій таблиці — частка розв’язаних роздач кожного учня за уроками та за прийомами.
sheet-report = Звіт
sheet-by-lesson = За уроками
sheet-by-pattern = За прийомами
column-name = Ім’я
column-id = ID у Discord
column-team = Команда
column-hand = Роздача
column-cards = Карти
column-result = Результат
column-answer = Відповідь
column-tries = Спроби
column-seconds = Секунди
column-hints = Підказки
column-points = Бали
column-date = Дата
column-level = Рівень
column-hands = Роздачі
column-solved = Розв’язано
column-share = Частка розв’язаних
column-trend = Динаміка
cell-right = правильно
cell-wrong = неправильно
cell-out = поза грою
cell-no-answer = без відповіді
worksheet-title = Отримайте { $target }
worksheet-rule = Отримайте { $target } з кожної роздачі. Кожна карта один раз, знаки + − × ÷ і дужки.
worksheet-name = Ім’я
worksheet-date = Дата
worksheet-example = Приклад для { $hand }:  { $steps }
worksheet-example-whole = Одним виразом:  { $answer }
worksheet-fractions = потрібні дроби
worksheet-others = { $count ->
        [0] єдиний розв’язок
        [one] ще { $count } розв’язок
        [few] ще { $count } розв’язки
        [many] ще { $count } розв’язків
       *[other] ще { $count } розв’язку
    }
# These two are not translated. They name the font that suits this language, and the Debian package that has it.
worksheet-font = Noto Sans
worksheet-font-package = fonts-noto-core
worksheet-answers = Відповіді
worksheet-footer = make24 · варіант (seed) { $seed }
worksheet-ready = Ось аркуш із завданнями: { $hands }, без відповідей. Його можна роздрукувати або надіслати в канал.
worksheet-again = Ті самі параметри із `seed:{ $seed }` дадуть такий самий аркуш, але без роздач, які на той час будуть у грі.
worksheet-key = А ось відповіді, лише для вас.
worksheet-in-english = Аркуш вийшов англійською, бо шрифт для вашої мови не встановлено. Потрібний пакет підкаже `make24 doctor`.
worksheet-without-title = Ваш заголовок не потрапив на аркуш: деяких його символів я не можу надрукувати.
worksheet-saved = Аркуш ({ $hands }) збережено у { $file }.
worksheet-key-saved = Відповіді збережено у { $file }.
worksheet-seed = Варіант (seed): { $seed }.
worksheet-same-file = Для відповідей потрібен окремий файл, а двічі вказано { $file }.
worksheet-in-the-way = Файл { $file } уже існує, і це не PDF, тож я його не чіпаю.

## Duels, stopping and giving up

duel-challenge = ⚔️ { $opponent }, **{ $challenger }** викликає вас на дуель до { $wins } перемог. Час на відповідь спливе { $when }.
duel-open = ⚔️ **{ $challenger }** викликає будь-кого з охочих на дуель до { $wins } перемог. Час на відповідь спливе { $when }.
duel-open-lapsed = **{ $challenger }** більше не чекає на суперника.
duel-accepted = ⚔️ **{ $challenger }** кидає виклик, **{ $opponent }** приймає. Граємо до { $wins } перемог. Приготуйтеся!
duel-declined = **{ $challenger }**, ваш виклик відхилено: **{ $opponent }** відмовляється від дуелі.
duel-lapsed = **{ $challenger }** та **{ $opponent }**: виклик більше не діє.
stop-done = Зупиняю гру.
stop-after-hand = Гра зупиниться { $when }, після цієї роздачі.
stop-forfeit = Ви здалися, дуель програно.
stop-vote = Прийнято. Раунд скінчиться, коли { $count ->
        [one] здасться ще { $count } гравець
        [few] здадуться ще { $count } гравці
        [many] здадуться ще { $count } гравців
       *[other] здасться ще { $count } гравця
    }. Доти ви можете відповісти.
stop-vote-last = Прийнято. До кінця раунду ви ще можете відповісти.

## The daily

daily-title = Задача дня за { $date }
daily-title-everyone = Спільна задача дня за { $date }
daily-invitation =
    Одна роздача, на час.
    Відлік почнеться, щойно ви натиснете **Почати**.
daily-open =
    ⏱️ Відлік почався { $started }
    День скінчиться { $ends }
daily-tries = За помилки штрафу немає.
daily-hint = Підказка додає хвилину й забирає частину балів.
daily-hint-everyone = Підказка додає хвилину.
daily-solved =
    ✅ Розв’язано за { $time }
    { $answer }
daily-given-up = 🏳️ Цього разу ви здалися.
daily-rank = Місце сьогодні: { $rank }
daily-streak = 🔥 Серія: { $days }
daily-next = Наступна задача з’явиться { $when }.
daily-shared = 🃏 **{ $name }** розв’язує { $whose ->
        [everyone] спільну задачу
       *[server] задачу
    } дня ({ $date }) за { $time }
daily-shared-given-up = 🃏 **{ $name }** визнає поразку: { $whose ->
        [everyone] спільна задача
       *[server] задача
    } дня за { $date } виявилася міцним горішком
daily-announce =
    🃏 **Задача дня за { $date } вже чекає.**
    Відлік почнеться, лише коли ви відкриєте карти.
daily-server-streak = 🔥 Серія сервера: { $days }
daily-solution =
    Учорашня роздача — { $hand }:
    { $solution }
daily-yesterday = Найшвидші вчора:
daily-yesterday-count = Учорашню задачу { $count ->
        [one] розв’язав { $count } гравець
        [few] розв’язали { $count } гравці
        [many] розв’язали { $count } гравців
       *[other] розв’язало { $count } гравця
    }.
daily-yesterday-none = Учорашню задачу ніхто не розв’язав.
daily-aloud = **{ $name }**, на задачу дня відповідають приватно, щоб не було спойлерів. Будь ласка, видаліть своє повідомлення й скористайтеся кнопкою нижче.

## Solo play

sprint-title = ## 🏃 Спринт
sprint-rules =
    Розв’яжіть якомога більше роздач.
    Маєте { $start } с. Що далі, то складніше.
    Правильна відповідь додає { $bonus } с, пропуск забирає { $cost } с.
    Спринт триває щонайбільше десять хвилин.
sprint-own-range = До таблиці потрапляють лише спринти з картами від 1 до 13.
sprint-score = Розв’язано: **{ $count }**
sprint-move-solved = ✅ Правильно! +{ $seconds } с
sprint-move-at-limit = ✅ Правильно! Але більше часу додати не можна.
sprint-move-skipped = ⏭️ Пропущено. −{ $seconds } с
sprint-over = ## 🏁 Ваш результат: { $hands }
sprint-outage = ⚠️ Близько { $seconds } с цього спринту зі мною не було зв’язку, тож ви мали менше часу. Вибачте!
sprint-record = 🎉 Це ваш особистий рекорд!
sprint-best = Ваш рекорд: { $hands }
sprint-skipped = **Не розв’язано**
sprint-concealed = зараз розв’язують в іншій грі
sprint-not-ranked = Спринт за викликом до таблиці не потрапляє.
sprint-challenge =
    🏃 **{ $name }** завершує спринт. Результат: { $hands }.
    А ви так зможете? Роздачі ті самі, спроба одна.
practice-range = Ваші карти у грі наодинці: від { $min } до { $max }
practice-drill = Шукайте прийом: { $pattern }
practice-unfinished = Роздача не зміниться, доки ви не розв’яжете її або не здастеся.
practice-return = Минулого разу ця роздача вам не піддалася. На рейтинг вона не впливає.
practice-repeat = Нові роздачі скінчилися, тож ця на рейтинг не впливає.
practice-solved = ✅ Ви розв’язали { $hand } за { $time }
practice-pattern = Прийом: { $pattern }
practice-missed = 🏳️ Ви здалися на роздачі { $hand }
practice-rating = Рейтинг у задачах: **{ $rating }**
practice-provisional = Рейтинг у задачах: **{ $rating }** (орієнтовний)
practice-unrated = Ваш рейтинг без змін.
practice-comes-back = Ця роздача випаде знову { $when }.
practice-halved = Через підказку розв’язок зараховано наполовину.
practice-given-a-step = Вам підказали крок, тож роздача вважається нерозв’язаною.
coach-check-cost = **Підказка** перевірить ваші кроки. Але розв’язок зарахується наполовину,
    і рейтинг може впасти навіть за правильної відповіді.
coach-nothing-to-check = Поки немає чого перевіряти, тож без штрафу.
coach-on-track = 👍 Звідси ще можна отримати 24.
coach-undo = Так 24 уже не вийде. Поверніться на { $count } { $count ->
        [one] крок
        [few] кроки
        [many] кроків
       *[other] кроку
    } назад.
coach-undone = ↩️ Повертаю вас на { $count } { $count ->
        [one] крок
        [few] кроки
        [many] кроків
       *[other] кроку
    } назад.
coach-step = Далі: { $step }
coach-again = Натисніть **Підказка** ще раз — покажу наступний крок.
coach-again-rated =
    Натисніть **Підказка** ще раз — покажу наступний крок.
    Тоді роздача піде в рейтинг як нерозв’язана і згодом випаде знову.
coach-again-unrated =
    Натисніть **Підказка** ще раз — покажу наступний крок.
    Тоді роздача згодом випаде знову.
coach-counts-as-missed = Ця роздача вважається нерозв’язаною і згодом випаде знову.
give-up-daily = **Здатися в задачі дня?**
    Другої спроби не буде.
give-up-streak = **Здатися в задачі дня?**
    Ваша серія ({ $days }) обірветься.
give-up-rating = **Здатися й побачити розв’язок?**
    Рейтинг упаде на { $count } { $count ->
        [one] пункт
        [few] пункти
        [many] пунктів
       *[other] пункту
    }.
way-factors = Зведіть усе до { $step }. Один множник знайдіть серед карт або складіть, а другий отримайте з решти.
way-factors-dealt = Дві карти вже дають те, що треба: { $step }.
way-product = Головне тут — добуток: { $step }. Рештою карт доведіть його до 24.
way-two-products = Складіть два добутки, сума або різниця яких дорівнює 24: { $first } і { $second }.
way-sum = Щоб отримати 24, досить додавання й віднімання.
way-sum-of-quotients = Діленням отримайте менше число, а до 24 дійдіть додаванням або відніманням.
way-quotient = Отримайте число, кратне 24 (тут це { $multiple }), і поділіть його на { $divisor }.
way-fraction = Зведіть усе до { $step }. Ціле число відкладіть, а дріб складіть з інших карт.
way-pair = { $step } дає потрібну одиницю — як і будь-яка пара однакових карт.
way-spare-zero = { $step } дає 0, тож ці карти взаємно знищуються.
way-spare-one = { $step } дає 1, а множення чи ділення на 1 нічого не змінює.
way-spare-card = Зайвої одиниці легко позбутися: множення чи ділення на неї нічого не змінює.

## Solutions

solve-count = Із { $hand } можна отримати { $target }. Є { $count } { $count ->
        [one] спосіб
        [few] різні способи
        [many] різних способів
       *[other] способу
    }.
solve-difficulty = Рівень: { $level }. Досвідчений гравець упорається приблизно за { $time }.
solve-steps = Найпростіший розв’язок, крок за кроком:
solve-none = Із { $hand } не можна отримати { $target }: розв’язку немає.
solve-none-classic = Із { $hand } не можна отримати { $target } лише за допомогою + − × ÷.
solve-powers = Зі степенями й факторіалами: { $solution }
solve-powers-none = Зі степенями й факторіалами розв’язку не знайшлося, але мій пошук обмежений, тож він може існувати.
solve-powers-out-of-budget = Пошук зі степенями й факторіалами вичерпав ліміт і не дійшов до кінця, тож розв’язок цілком може бути.
solve-nearest = Найближче — { $nearest }.
solve-page = Сторінка { $page } з { $pages }

## Boards and records

board-empty = У цій таблиці ще нікого немає. Почніть із { $command }!
board-absent = Вас іще немає в цій таблиці.
board-page = Сторінка { $page }
board-one-period = Ця таблиця має лише один період: { $period }.
stats-none = **{ $name }** ще не має тут жодної роздачі на бали.
stats-no-solo = **{ $name }** ще не має ігор наодинці. Почати можна з `/daily`, `/practice` або `/sprint`.
stats-total = Розв’язано роздач: { $solved } з { $rounds }
stats-accuracy = Точність: { $percent }% (правильних відповідей: { $right } з { $answers })
stats-best = Найкращий час: { $time }
stats-median = Медіанний час: { $time }
stats-level = { $level }: { $solved } з { $rounds }
stats-streak = Серія задач дня: { $days } (рекорд: { $best })
stats-streak-over = Найдовша серія задач дня: { $best }
stats-own-streak = Серія спільних задач дня: { $days } (рекорд: { $best })
stats-own-streak-over = Найдовша серія спільних задач дня: { $best }
stats-own-streak-none = Спільна задача дня: спроби були, розв’язків іще немає
stats-dailies = Розв’язано задач дня: { $count } · { $points }
stats-since = { $moved } починаючи з { $date }
stats-strongest = Найкраще вдається: { $pattern } ({ $solved } з { $tried })
stats-weakest = Найважче дається: { $pattern } ({ $solved } з { $tried })
stats-sprint = Найкращий спринт: { $hands }
stats-sprint-with = Найкращий спринт із картами від { $min } до { $max }: { $hands }
stats-rating-chart = Графік показує, як змінювався рейтинг у задачах.
stats-rating = Рейтинг дуелей: { $rating }
stats-rival = Суперник { $name }: перемог — { $won }, поразок — { $lost }
stats-chart = Графік показує медіанний час розв’язання в секундах, тиждень за тижнем.

## Settings

config-saved = Збережено. Розпочаті ігри тривають за старими правилами.
config-reset = Усі налаштування скинуто. Результати збережено.
config-reset-ask = Скинути всі налаштування? Зникне ось що:
config-reset-channel-ask = Скинути правила каналу { $channel }? Зникне ось що:
config-reset-note = Результати збережуться. Скасувати це не можна.
config-nothing-to-reset = Немає чого скидати.
config-unchanged = Усі правила вже були такими.
config-already = Це вже налаштовано.
config-rules-here = Правила в { $channel }
config-rules-server = Правила сервера
config-server = Налаштування сервера
config-range = Карти від { $min } до { $max }
config-cards = Карт у роздачі: { $count }
config-target = Ціль: { $number }
config-timer = Час на роздачу: { $seconds } с
config-difficulty = Рівень: { $level }
config-fractions = Роздачі з дробами: { $enabled }
config-powers = Степені й факторіали: { $enabled }
config-impossible = Роздачі без розв’язку: { $enabled }
config-faces = A, J, Q і K на картах: { $enabled }
config-hints = Підказки: { $enabled }
config-speed-bonus = Бонус за швидкість у вікторині: { $enabled }
config-moderated = Матчі проводять лише модератори: { $enabled }
config-teacher-paced = Пауза у вікторині після кожної роздачі: { $enabled }
config-private-records = Гравці бачать лише свою статистику: { $enabled }
config-on = увімкнено
config-off = вимкнено
config-from-default = за замовчуванням
config-from-server = задано для сервера
config-from-channel = задано для { $channel }
config-overrides = Канали з власними правилами: { $channels }
config-hidden = Приховано з таблиць: { $players }
config-channels = { $list ->
        [except] Грати можна всюди, крім: { $channels }
       *[only] Грати можна лише тут: { $channels }
    }
config-channels-off = Грати можна в усіх каналах
config-language = Мова: { $language }
config-timezone = Часовий пояс: { $zone }, там зараз { $time }
config-daily = Задача дня виходить у { $channel } о { $time }{ $ping }{ $next }
config-pings = , зі згадкою { $role }
config-next = ; наступного разу — { $when }
config-no-ping = ⚠️ Ця роль не отримає сповіщення, доки ви не дозволите всім її згадувати або не дасте мені в тому каналі дозвіл згадувати всі ролі.
config-daily-off = Задача дня виходить без анонсу
config-cap = Денний ліміт: { $points } на гравця
config-cap-off = Денного ліміту балів немає
config-solo = За гру наодинці: щонайбільше { $points } на день
config-solo-off = Бали за гру наодинці не обмежено
config-schedule = { $kind }{ $level }, щотижня в { $channel } ({ $day }, { $time }){ $ping }{ $next }
config-seasons = Зміна сезону (підсумки в { $channel }): { $length }{ $next }
config-champion = Роль чемпіона: { $role }
config-schedule-off = Щотижневого матчу немає
config-seasons-off = Сезони змінюються лише командою `/admin season`
config-champion-off = Ролі чемпіона немає
config-seen-elsewhere = ⚠️ Результати спільні для всього сервера, тож в інших каналах їх досі видно. `/config private-records` без каналу приховає їх усюди.
config-kept-in = У цих каналах лишаються власні правила: { $channels }
config-match-barred = ⚠️ Щотижневий матч не відкриється, бо в { $channel } ігри заборонено. Перенесіть матч або дозвольте ігри в цьому каналі.
panel-applies-here = Зміни діятимуть лише в { $channel }.
panel-applies-everywhere = Зміни діятимуть на всьому сервері.
panel-not-set = Не задано
setting-range = Діапазон карт
setting-cards = Карт у роздачі
setting-target = Ціль
setting-timer = Час на роздачу
setting-difficulty = Рівень
setting-fractions = Роздачі з дробами
setting-powers = Степені й факторіали
setting-impossible = Роздачі без розв’язку
setting-faces = Фігурні карти
setting-hints = Підказки
setting-speed-bonus = Бонус за швидкість
setting-moderated = Матчі проводять лише модератори
setting-teacher-paced = Темп задає вчитель
setting-private-records = Приватна статистика
setting-channels = Канали для ігор
setting-language = Мова
setting-timezone = Часовий пояс
setting-daily = Анонс задачі дня
setting-cap = Денний ліміт балів
setting-solo = Бали за гру наодинці
setting-schedule = Щотижневий матч
setting-seasons = Сезони
setting-champion = Роль чемпіона
about-range = На картах, старших за 13, буде просто число.
about-cards = У класичній грі їх чотири.
about-target = Число, яке мають отримати гравці.
about-timer = Коли час спливає, раунд закінчується.
about-difficulty = Починаючи гру, все одно можна вибрати інший рівень.
about-fractions = Деякі роздачі, як-от 3 3 8 8, без дробів не розв’язати.
about-powers = У відповідях можна буде вживати ^ і !, як-от (1+1+1+1)!.
about-impossible = Приблизно кожна п’ята роздача не матиме розв’язку. Перемагає той, хто заявить про це першим.
about-faces = Вимкніть, щоб на картах були самі числа.
about-hints = Це стосується раундів і задачі дня. У тренуванні підказки є завжди.
about-speed-bonus = Без нього всі правильні відповіді у вікторині дають порівну балів.
about-moderated = Гравці не зможуть починати матчі й дуелі та достроково завершувати їхні раунди.
about-teacher-paced = Наступна роздача з’явиться, лише коли ведучий натисне «Продовжити».
about-private-records = Гравці не бачитимуть чужих результатів, а вікторини ввійдуть до звіту за семестр.
about-channels = У гілці діє те саме, що й у її каналі.
about-language = Це мова загальних повідомлень. Приватні кожен гравець бачить своєю мовою.
about-timezone = Дні й тижні починаються опівночі за цим поясом.
about-daily = Щодня я оголошую в цьому каналі задачу дня.
about-cap = Бали понад ліміт до таблиць не потрапляють.
about-solo = Це стосується роздач, яких більше ніхто не відкривав і не розв’язував.
about-schedule = Щотижня я відкриваю лобі, а за п’ять хвилин починаю матч.
about-seasons = Наприкінці сезону я називаю призерів, а новий починається з порожніх таблиць.
about-champion = Цю роль отримує переможець кожного сезону.
part-min = Найменша карта
part-max = Найбільша карта
part-count = Карти
part-number = Ціль
part-seconds = Секунди
part-level = Рівень
part-enabled = Увімк. чи вимк.
part-only = Дозволити ігри лише в…
part-except = Дозволити ігри всюди, крім…
part-language = Мова
part-zone = Часовий пояс
part-channel = Канал
part-hour = Година
part-role = Роль
part-points = Балів на день
part-day = День
part-time = Час
part-rounds = Роздачі
part-difficulty = Рівень
part-mode = Режим
part-teams = Команди
part-turn = Новий сезон

admin-season-ask = Почати сезон { $next }? Призерів сезону { $current } я оголошу тут, а його таблиці лишаться доступними.
admin-season-done = Сезон { $number } розпочато. Минулі сезони — у `/leaderboard season:`.
admin-void-ask = Анулювати раунд { $round } ({ $hand })? Бали, перемога й час за цей раунд зникнуть у { $players } { $players ->
        [one] гравця
        [few] гравців
        [many] гравців
       *[other] гравця
    }. Рейтинги не зміняться. Скасувати це не можна.
admin-void-done = Раунд { $round } анульовано.
admin-void-daily-ask = Анулювати задачу дня за { $date } у гравця **{ $name }** ({ $time })? Час, бали й цей день серії зникнуть, а другої спроби не буде. Скасувати це не можна.
admin-void-sprint-ask = Анулювати найкращий спринт гравця **{ $name }** на цьому сервері ({ $hands })? Його замінить наступний за результатом. Скасувати це не можна.
admin-taken-back = Результат анульовано.
admin-hidden = **{ $name }** зникає з таблиць, але може грати далі. `hidden:False` поверне гравця з усіма результатами.
admin-shown = **{ $name }** знову в таблицях.
admin-clear-ask = Стерти всі результати гравця **{ $name }** на цьому сервері: бали, перемоги, час, серію та рейтинг? Рейтинги інших гравців не зміняться. Скасувати це не можна.
admin-clear-done = Результати стерто.
admin-export-done = Результати { $players } { $players ->
        [one] гравця
        [few] гравців
        [many] гравців
       *[other] гравця
    }.
admin-cancelled = Нічого не змінено.

privacy-about =
    ## Ваші дані
    Для кожного сервера, де ви граєте, я зберігаю ваш ID у Discord і відображуване ім’я, результати (бали, час, кількість підказок і неправильних відповідей), ваші задачі дня та спринти, рейтинг і статистику дуелей.
    Вашу відповідь на кожну роздачу матчу, правильну чи ні, я зберігаю 30 днів. Її можуть бачити ведучий і модератори.
    У класі з приватною статистикою я 180 днів зберігаю дані про те, скільки роздач ви пробували розв’язати й розв’язали на кожному уроці. Це можуть бачити адміністратори.
    Ваш рейтинг у задачах, роздачі з тренувань, діапазон карт, найкращі спринти й серія спільних задач дня зберігаються рік від останнього використання.
    Листування не зберігається ніколи. Будь-яка інша відповідь зберігається до оголошення результату, а відповідь на задачу дня — до чотирьох днів.
    Дані сервера видаляються через 30 днів після того, як мене з нього вилучать.
privacy-export = Ось ваші дані з усіх серверів.
privacy-delete-ask = Видалити ваші дані на **всіх** серверах? У поточних іграх вам зарахують поразку, а другої спроби в сьогоднішній задачі дня не буде. Скасувати це не можна.
privacy-deleted = Ваші дані видалено. Лишається тільки ID, щонайбільше на добу, щоб не можна було переграти задачу дня й поточні ігри.

help-text =
    ## Як грати у «24»
    Отримайте **24** з чисел на картах. Використайте **кожну карту один раз**, знаки + − × ÷ і дужки.
    Для 2 4 6 7 підійде відповідь `(7-4)x(6+2)` або окремими діями: `7-4=3, 6+2=8, 3x8=24`. { $typing ->
        [yes] Напишіть її в каналі або наберіть, натиснувши кнопку **Клавіатура**.
       *[no] Натисніть **Клавіатура**, **Відповісти** або введіть `/answer`: я не можу читати повідомлень.
    } Перемагає перша правильна відповідь, а хто відстав щонайбільше на 2 секунди, отримує половину балів.

    {"**"}Почніть із `/deal`.**
    { $place ->
        [elsewhere] Наодинці: `/daily` `/sprint` `/practice`
            А ще: `/stats` `/solve` `/privacy`
            -# На серверах, куди мене додали, є також матчі, дуелі й таблиці лідерів.
       *[server] З друзями: `/match` `/duel`
            Зі збором гравців: `/match lobby:True`
            Командами: `/match teams:2`
            Наодинці: `/daily` `/sprint` `/practice`
            Результати: `/leaderboard` `/stats`
            А ще: `/solve` `/stop` `/privacy`
    }
help-moderators =
    Адміністраторам: `/config` `/admin`
    Учителям: `/config preset` `/worksheet`
help-welcome =
    👋 **Отримайте 24** з чотирьох карт: кожна карта один раз, знаки + − × ÷.
    Натисніть **Клавіатура** або напишіть відповідь: для 2 4 6 7 це `(7-4)x(6+2)`.
    Перемагає перша правильна відповідь. Почніть із `/deal`, докладніше — у `/help`.

## Refusals

refuse-card = «{ $word }» — не карта. Пишіть через пробіл числа від 1 до 100 або латинські A, J, Q і K, як-от 3 3 8 8.
refuse-hand-size = У роздачі має бути від 2 до 6 карт, а у вас { $count }. Пишіть так: 3 3 8 8.
refuse-range = Значення { $name } має бути від { $min } до { $max }.
refuse-swapped = Межі переплутано: найменша карта ({ $min }) більша за найбільшу ({ $max }).
refuse-min-alone = Ви вказали найменшу карту { $min }, але найбільша досі { $max }. Укажіть також max.
refuse-max-alone = Ви вказали найбільшу карту { $max }, але найменша досі { $min }. Укажіть також min.
refuse-no-hand = Не знайшлося роздачі з { $cards } карт від { $min } до { $max }, яка дає { $target }{ $conditions }. Розширте діапазон або змініть правила.
refuse-no-hand-level = {" "}на рівні «{ $level }»
refuse-no-hand-whole = {" "}без дробів
refuse-unsolvable = Не знайшлося способу отримати { $target } із { $hand }. Спробуйте інші карти.
refuse-impossible-powers = Роздачі без розв’язку не поєднуються зі степенями й факторіалами. Спершу вимкніть щось одне.
refuse-in-channel = У { $channel }: { $reason }
refuse-channel-limit = Список заповнено: щонайбільше { $limit } { $limit ->
        [one] канал
        [few] канали
        [many] каналів
       *[other] каналу
    }.
refuse-no-other-channel = Тоді в списку не лишиться каналів. Спершу дозвольте інший або не вказуйте канал, щоб дозволити всі.
refuse-no-channel-to-close = Укажіть у `channel:`, який канал вилучити. Нічого не змінено.
refuse-number = «{ $typed }» — не ціле число. Напишіть його цифрами, як-от 90.
refuse-no-value = Це поле не можна лишати порожнім. Нічого не змінено.
refuse-closed-here = У { $channel } ігри вимкнено. В інших каналах грати можна.
refuse-zone = Я не знаю часового поясу «{ $typed }». Укажіть велике місто, як-от Київ, або зсув, як-от UTC+2.
refuse-zone-choice = «{ $typed }» може означати кілька часових поясів. Укажіть один із них: { $zones }
refuse-not-here = На цьому сервері грати можна лише в { $channels }.
refuse-lacking = Щоб проводити тут гру, мені потрібні дозволи: { $permissions }. Адміністратор може надати їх у налаштуваннях каналу.
refuse-lacking-there = Щоб писати в { $channel }, мені потрібні там дозволи: { $permissions }. Нічого не змінено.
refuse-forum = { $channel } — це форум, а писати в сам форум я не можу. Укажіть у `channel:` текстовий канал. Нічого не змінено.
refuse-unchecked-channel = Зараз не вдалося перевірити { $channel }. Нічого не змінено, спробуйте ще раз.
refuse-absent = Мої команди на цьому сервері є, а мене немає, тож я не бачу відповідей і не можу оголошувати результати. Адміністратор може додати мене за посиланням: <{ $link }>
refuse-private-thread = Мене немає в цій приватній гілці, тож ваших відповідей я не побачу. Згадайте мене тут, щоб додати до гілки, і спробуйте знову.
refuse-servers-only = Це працює лише на серверах, куди мене додали. Тут можна грати в `/deal`, `/daily`, `/practice` і `/sprint`.
refuse-no-pattern = З картами від { $min } до { $max } такої роздачі не знайшлося. Виберіть інший прийом або розширте діапазон.
refuse-practice-over = Цю роздачу вже зіграно. Наступна чекає в `/practice`.
refuse-sprint-gone = Цей спринт уже закрито. Почніть власний: `/sprint`.
refuse-sprint-running = Спершу завершіть поточний спринт. Повернутися до нього: `/sprint`.
refuse-own-record = Тут можна переглядати лише власну статистику.
refuse-everyone = Виберіть роль, яку беруть за бажанням, а не @everyone. Нічого не змінено.
refuse-nothing-to-void = Цей гравець не має тут такого результату, тож немає чого анулювати.
refuse-newer-settings = Налаштування змінювала новіша версія бота, тож я не можу змінити їх без втрат. Спробуйте знову, коли бота оновлять.
refuse-admin = Для цього потрібен дозвіл «Керувати сервером».
refuse-running =
    Тут уже триває гра. { $link }
    -# Зупинити її командою `/stop` може той, хто її почав, або модератор.
refuse-running-away = Тут уже триває гра. Дограйте або натисніть **Здатися**.
refuse-starting = Тут уже триває матч. Перша роздача { $when }.
refuse-waiting = Тут уже є матч, він на паузі. Ведучий або модератор може натиснути **Продовжити** чи зупинити його: `/stop`.
refuse-no-game = Тут зараз ніхто не грає. Почніть гру: `/deal`.
refuse-between = Карт на столі ще немає. Хвилинку!
refuse-round-over = Цей раунд завершено. Знайдіть найновішу роздачу або почніть нову: `/deal`.
refuse-guarded = Це розкрило б розв’язок роздачі, яка зараз у грі, або задачі дня. Запитайте знову, коли гра скінчиться.
refuse-not-playing = Ця гра лише для тих, хто до неї приєднався. Якщо в лобі ще є кнопка **Приєднатися**, натисніть її.
refuse-not-host = Це може зробити лише той, хто почав гру, або модератор.
refuse-moderators = Матчі й дуелі тут починають лише модератори. Ви можете грати в `/deal`, `/practice` і `/sprint`.
refuse-knocked-out = Ви вибули, але можете грати далі без балів.
refuse-knockout-teams = У грі на вибування немає команд. Приберіть `teams:` або виберіть перегони чи вікторину.
refuse-match-over = Цей матч завершено.
refuse-paused = Матч уже на паузі.
refuse-not-paused = Матч не на паузі.
refuse-no-report = Звіту немає: або ніхто не відповідав, або від матчу минуло понад 30 днів.
refuse-already-in = Ви вже у грі.
refuse-already-on = Ваша команда — { $team }. Щоб перейти до іншої, натисніть її кнопку.
refuse-not-in = Ви не приєдналися до цієї гри.
refuse-nobody-to-remove = Цього гравця немає в лобі.
refuse-removed = Вас вилучили з цього матчу. Повернути вас може лише ведучий або модератор.
refuse-lobby-full = Лобі заповнене: щонайбільше { $limit } { $limit ->
        [one] гравець
        [few] гравці
        [many] гравців
       *[other] гравця
    }.
refuse-lobby-over = Лобі вже закрито або виклик більше не діє.
refuse-one-team = Щоб почати, потрібні гравці принаймні у двох командах.
refuse-too-few = Щоб почати, { $count ->
        [one] потрібен принаймні { $count } гравець
        [few] потрібні принаймні { $count } гравці
        [many] потрібно принаймні { $count } гравців
       *[other] потрібно принаймні { $count } гравця
    }.
refuse-few-hands = Ви просите { $wanted } { $wanted ->
        [one] роздачу
        [few] роздачі
        [many] роздач
       *[other] роздачі
    }, а за цих умов є лише { $count }. Попросіть менше або послабте умови.
refuse-few-found = Ви просите { $wanted } { $wanted ->
        [one] роздачу
        [few] роздачі
        [many] роздач
       *[other] роздачі
    }, а в такому великому діапазоні вдалося знайти лише { $count }. Попросіть менше або послабте умови.
refuse-none-fit = Не знайшлося роздачі, яка відповідає всім цим умовам. Розширте діапазон карт або не вказуйте прийом чи рівень.
refuse-listed-size = «{ $typed }» — не роздача з { $cards } карт. Відокремлюйте роздачі комами: 3 3 8 8, 1 5 5 5.
refuse-list-long = У списку { $count } { $count ->
        [one] роздача
        [few] роздачі
        [many] роздач
       *[other] роздачі
    }, а можна щонайбільше { $most }.
refuse-with-list = Роздачі вже задано в `list:`, тож приберіть `{ $option }:`.
refuse-fractions-both = Ви вибрали прийом «Дроби» й водночас вимкнули роздачі з дробами. Залиште щось одне.
refuse-title = Заголовок не вміщається на сторінці. Можна щонайбільше { $limit } { $limit ->
        [one] символ
        [few] символи
        [many] символів
       *[other] символу
    }.
refuse-no-hard-hand = У цьому матчі не лишилося важких роздач для повторення.
refuse-no-lessons = За останні 180 днів не було уроків для звіту. Урок — це вікторина або гра на вибування з приватною статистикою, як після `/config preset name:classroom`.
refuse-time = Не можу розібрати час «{ $typed }». Напишіть так: 19:30 або 7:30 вечора.
refuse-no-time = Укажіть і `day:`, і `time:`. Команда без параметрів вимикає щотижневий матч.
refuse-role-gone = Цієї ролі більше немає. Виберіть іншу: `/config champion`.
refuse-role-managed = Цією роллю керує Discord або застосунок, тож надати її не можна. Створіть для чемпіона нову.
refuse-role-powerful = Ця роль має модераторські дозволи, як-от виганяти учасників, прикріплювати повідомлення чи обходити повільний режим. Такі дозволи не мають бути призом у грі. Створіть нову роль без них.
refuse-role-permission = Щоб надавати роль, мені потрібен дозвіл «Керувати ролями».
refuse-role-above-bot = Ця роль не нижча за мою найвищу, тож надати її я не можу. Перетягніть мою роль вище за неї у списку ролей сервера.
refuse-role-above-admin = Ви й самі не змогли б надати цю роль: потрібні дозвіл «Керувати ролями» та вища роль.
refuse-role-refused = Discord не дозволив. Мені потрібен дозвіл «Керувати ролями», а моя роль має стояти вище за цю у списку ролей сервера.
refuse-role-two-factor = На цьому сервері для модерації потрібна двофакторна автентифікація. Власник бота має ввімкнути її в обліковому записі Discord, якому належить бот.
refuse-role-unknown = Зараз не вдалося перевірити цю роль. Нічого не змінено, спробуйте ще раз.
refuse-no-crown = За цей сезон немає чого надавати: уже завершився новіший сезон або роль чемпіона вимкнено.
refuse-out = Ви вибули з цього раунду.
refuse-solved = Ви вже розв’язали цю роздачу.
refuse-scored = Ви вже розв’язали цю роздачу, тож не можете завершити її для інших.
refuse-no-hints = Для цієї роздачі підказок немає.
refuse-not-invited = Ця кнопка для когось іншого. Почніть власну дуель: `/duel`.
refuse-duel-self = Себе на дуель не викличеш. Позмагайтеся з часом у `/daily`.
refuse-duel-bot = Боти на дуелях не б’ються. Виберіть людину!
refuse-cooldown = Ви щойно кинули виклик. Наступний можна буде кинути { $when }.
refuse-daily-over = Цю задачу дня вже закрито. Сьогоднішня — у `/daily`.
refuse-daily-seen = Ви вже бачили сьогоднішню роздачу, а другої спроби немає. Приходьте завтра!
refuse-shared = Ви вже поділилися цим результатом.
refuse-round = У раунді { $round } немає чого анулювати. Номер раунду стоїть під його підсумком, як-от «Раунд 6» або #6.
refuse-season = Такого сезону немає. Зараз на сервері триває сезон { $latest }.
refuse-export = Файл більший, ніж Discord дозволяє мені тут завантажувати. Власник бота може дістати дані з резервної копії.
refuse-unknown = Такої кнопки чи команди в мене більше немає. Усе, що я вмію, — у `/help`.
refuse-search-busy = Зараз у мене тривають інші довгі пошуки. Спробуйте трохи згодом.
refuse-too-fast = Забагато запитів одразу. Спробуйте трохи згодом.
trouble-database = Зараз немає зв’язку з базою даних, тож дія могла не виконатися. Спробуйте трохи згодом.
trouble-stalled = ⏳ Зараз немає зв’язку з базою даних. Пробуватиму ще кілька секунд.
trouble-slow = Не вдалося відповісти вчасно. Натисніть іще раз, будь ласка.
trouble-upload = Не вдалося завантажити файл. Спробуйте трохи згодом.
reply-in-private = Відповідь на це приватна.
trouble-typed = Зараз немає зв’язку з базою даних. Пишіть відповіді тут і далі: щойно зв’язок відновиться, я перевірю їх за часом надсилання.

## In a terminal

play-intro = Кожна карта один раз, знаки + - * / і дужки. Також можна ввести «{ $hint }», «{ $skip }» або «{ $quit }».
play-right = Правильно, за { $time }! { $gain }
play-total = Ви розв’язали { $solved } з { $hands } і здобули { $points }.
check-right = Правильно: { $answer }
bank-total = Усього { $hands } { $hands ->
        [one] роздача
        [few] роздачі
        [many] роздач
       *[other] роздачі
    }. Тих, з яких можна отримати { $target }: { $solvable }.
bank-difficulty = За рівнями:
bank-pattern = За комбінаціями (усього, з розв’язком):
bank-shape = { $shape ->
        [p] усі різні
        [p2] одна пара
        [p22] дві пари
        [p222] три пари
        [p3] трійка
        [p32] фул-хаус
        [p33] дві трійки
        [p4] каре
        [p42] каре й пара
        [p5] п’ять однакових
       *[p6] шість однакових
    }
bank-too-large = Це { $hands } { $hands ->
        [one] роздача
        [few] роздачі
        [many] роздач
       *[other] роздачі
    }, а межа для { $cards } карт — { $limit }. Звузьте діапазон у --min і --max.

## Commands

command-deal = Роздати карти й розв’язувати наввипередки
command-answer = Приватно відповісти на поточну роздачу
command-solve = Показати розв’язки роздачі
command-match = Зіграти матч: перегони, вікторину чи на вибування, кожен за себе або командами
command-duel = Викликати гравця або будь-кого на дуель до трьох перемог
command-sprint = Розв’язати якомога більше роздач на час
command-practice = Тренуватися на роздачах, дібраних за вашим рейтингом
command-worksheet = Створити PDF із роздачами для друку та відповіді до нього
command-daily = Приватно розв’язати задачу дня
command-stop = Зупинити ваш спринт або гру в цьому каналі
command-leaderboard = Показати найкращих гравців сервера
command-stats = Показати статистику гравця
command-help = Дізнатися, як грати
command-privacy = Переглянути, експортувати або видалити дані про вас
command-config = Змінити правила й налаштування
command-config-range = Задати найменшу й найбільшу карту
command-config-cards = Задати кількість карт у роздачі
command-config-target = Задати число, яке треба отримати
command-config-timer = Задати час на роздачу
command-config-difficulty = Задати рівень роздач
command-config-fractions = Дозволити або вимкнути роздачі, де потрібні дроби
command-config-powers = Дозволити у відповідях степені й факторіали
command-config-impossible = Підмішувати роздачі без розв’язку
command-config-faces = Малювати A, J, Q і K або самі числа
command-config-preset = Одразу налаштувати все для уроків або повернути як було
command-config-speed-bonus = Давати у вікторині більше балів за швидші відповіді
command-config-moderated = Дозволити починати матчі й завершувати їхні раунди лише модераторам
command-config-private-records = Показувати гравцям лише їхню власну статистику
command-config-schedule = Відкривати матч щотижня; без параметрів — вимкнути
command-config-seasons = Автоматично змінювати сезон щотижня або щомісяця
command-config-champion = Надавати роль чемпіонові кожного сезону
command-config-channels = Дозволити ігри лише у вибраних каналах та їхніх гілках
command-config-language = Задати мову загальних повідомлень
command-config-timezone = Задати часовий пояс, за яким починається новий день
command-config-daily = Оголошувати задачу дня в каналі; без параметрів — вимкнути
command-config-cap = Обмежити бали гравця за день
command-config-solo = Обмежити денні бали за роздачі, яких більше ніхто не розв’язував
command-config-show = Переглянути й змінити всі налаштування
command-config-reset = Скинути налаштування, з підтвердженням
command-admin = Керувати сезонами й результатами
command-admin-season = Почати новий сезон
command-admin-void = Анулювати результати одного раунду
command-admin-void-daily = Анулювати останній результат гравця в задачі дня
command-admin-void-sprint = Анулювати найкращий спринт гравця
command-admin-hide = Приховати гравця з таблиць, не забороняючи грати
command-admin-clear = Стерти результати одного гравця
command-admin-export = Завантажити результати у файлі CSV
command-admin-report = Звіт про уроки за семестр: успіхи кожного учня

option-hand = Власні карти, як-от 3 3 8 8; без балів
option-difficulty = Наскільки складними будуть роздачі
option-expression = Ваша відповідь, як-от (7-4)*(6+2)
option-cards = Від двох до шести карт, як-от 3 3 8 8 або A 5 5 K
option-target = Число, яке треба отримати
option-share = Показати всьому каналу
option-rounds = Скільки роздач грати: зазвичай 5, а на вибування — до 15
option-mode = Перегони, вікторина чи гра на вибування
option-lobby = Спершу зібрати гравців і почати, коли всі готові
option-teams = На скільки команд поділитися
option-hands = Скільки роздач; якщо не вказати, буде 12
option-fractions = Чи можуть траплятися роздачі з дробами
option-paper = Формат паперу
option-seed = Номер варіанта: з ним вийде той самий аркуш
option-title = Заголовок аркуша
option-preset = Набір правил
option-day = День тижня
option-time = Час за поясом сервера, як-от 19:30
option-turn = Коли закінчується сезон
option-champion = Роль; не вказуйте, якщо вона не потрібна
option-opponent = Кого викликати; не вказуйте, щоб викликати будь-кого
option-pattern = Відпрацювати один прийом
option-match-pattern = Лише роздачі на один прийом; бали не потрапляють до таблиць
option-list = Власні роздачі, як-от 3 3 8 8, 1 5 5 5
option-solo-min = Ваша найменша карта у грі наодинці, відтепер і надалі
option-solo-max = Ваша найбільша карта у грі наодинці, відтепер і надалі
option-period = За який період рахувати бали й перемоги
option-by = За чим порівнювати гравців
option-season = Номер минулого сезону
option-private = Показати лише вам
option-player = Який гравець
option-min = Найменша карта
option-max = Найбільша карта
option-count = Карт у роздачі
option-seconds = Секунд на роздачу
option-enabled = Увімкнути чи вимкнути
option-scope = Лише для цього каналу; не вказуйте, якщо для всього сервера
option-shown = Правила якого каналу показати; якщо не вказати — цього
option-allowed = Чи можна там грати
option-listed = Канал; не вказуйте, щоб знову дозволити всі
option-language = Мова
option-zone = Місто, пояс або зсув, як-от Київ чи UTC+2
option-announce = Де оголошувати
option-hour = Година анонсу, від 0 до 23; день усе одно змінюється опівночі
option-role = Яку роль згадати
option-hidden = False поверне гравця до таблиць
option-cap = Балів на день; 0 — без ліміту
option-round = Номер під підсумком раунду
