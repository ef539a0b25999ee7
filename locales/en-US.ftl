# Every sentence that a player reads. README.md in this folder says how to translate it.

language-name = English

## Words

name-any = Any
name-easy = Easy
name-medium = Medium
name-hard = Hard
name-expert = Expert
name-race = Race: the first right answer wins
name-quiz = Quiz: everyone answers privately
name-knockout = Knockout: miss a hand and you are out
name-classroom = Classroom
name-classic = Classic
name-weekly = Every week
name-monthly = Every month
name-manual = Only with /admin season
name-monday = Monday
name-tuesday = Tuesday
name-wednesday = Wednesday
name-thursday = Thursday
name-friday = Friday
name-saturday = Saturday
name-sunday = Sunday
name-a4 = A4
name-letter = Letter
name-points = Points
name-wins = Wins
name-fastest = Fastest solve
name-streak = Daily streak
name-rating = Duel rating
name-daily = Today's daily times
name-sprint = Best sprint
name-3x8 = 3 × 8
name-4x6 = 4 × 6
name-2x12 = 2 × 12
name-product = A product plus or minus the rest
name-sum = Adding and subtracting
name-quotient = Ending with a division
name-fractions = Fractions
name-today = Today
name-week = This week
name-season = This season
name-all = All time
name-view = View Channel
name-send = Send Messages
name-threads = Send Messages in Threads
name-embed = Embed Links
name-attach = Attach Files
name-react = Add Reactions
name-history = Read Message History
name-connect = Connect
name-manage = Manage Messages

word-comma = {", "}
word-decimal-mark = {"."}
word-date = { $year }-{ $month }-{ $day }
word-labelled = { $label }: { $value }
word-more = and { $count } more
word-nobody = A former player
word-points = { $count } { $count ->
        [one] point
       *[other] points
    }
word-wins = { $count } { $count ->
        [one] win
       *[other] wins
    }
word-days = { $count } { $count ->
        [one] day
       *[other] days
    }
word-hands = { $count } { $count ->
        [one] hand
       *[other] hands
    }
word-players = { $count } { $count ->
        [one] player
       *[other] players
    }
word-hints = { $count } { $count ->
        [one] hint
       *[other] hints
    }
word-percent = { $percent }%
word-round = Round { $number }
word-hand = Hand { $number }
word-season = Season { $number }
time-seconds = { $seconds } s
time-whole-minutes = { $minutes } min
time-minutes = { $minutes } min { $seconds } s
time-hours = { $hours } h { $minutes } min

## Buttons and the form

button-answer = Answer
button-keypad = Keypad
button-undo = Undo
button-start-over = Start over
button-deal = Deal a hand
button-start = Start
button-skip = Skip
button-new-sprint = New sprint
button-challenge = Challenge
button-take-challenge = Play the same hands
button-take-back = Take it back
button-join = Join
button-leave = Leave
button-reveal = Reveal
button-pause = Pause
button-go-on = Go on
button-report = Report
button-replay = Replay the hardest
button-hint = Hint
button-claim = No solution
button-give-up = Give up
button-resume = Keep playing
button-next-hand = Next hand
button-another-way = Another way
button-drill = Practise: { $pattern }
button-rematch = Rematch
button-accept = Accept
button-decline = Decline
button-previous = Previous
button-next = Next
button-share = Share
button-daily = Play today's hand
button-cancel = Cancel
button-season = Start a new season
button-try-again = Try again
button-void = Void the round
button-clear = Clear the scores
button-export = Export my data
button-delete = Delete my data
button-delete-confirm = Delete it for good
button-all-settings = All settings
button-whole-server = Whole server
button-reset = Reset
button-on = On
button-off = Off
button-more = More options
button-no-role = No role
button-inherit = Follow the server
button-default = Use the default
button-switch-off = Switch off
menu-board = Choose a board
menu-period = Choose a period
menu-rule = Change a rule
menu-setting = Change a server setting
menu-channel = Show another channel's rules
menu-remove = Host: remove a player, or let one back
form-title = Make { $target } from { $hand }
form-label = Your answer
form-placeholder = Each card once, with + - * / and brackets
form-range = From { $min } to { $max }
keypad-how = Tap a card, a sign and a card.
keypad-zero = ⚠️ You cannot divide by zero.
keypad-card-first = Tap a card first.
keypad-won = 🏆 **{ $name }** won this hand.
keypad-over = This hand is over.
keypad-solved = ✅ You have solved this hand.
keypad-waiting = ✅ You have solved this hand. The others are still playing, and it ends { $when }.
keypad-finish = You can still finish, for no points.
keypad-last-call-cancel = Not started yet? Tap any key for the full time.

## A deal

deal-heading = Make { $target } from { $hand }
deal-picture = Playing cards: { $hand }
deal-match = Hand { $hand } of { $hands }
deal-quiz = Quiz hand { $hand } of { $hands }
deal-knockout = Knockout hand { $hand }
deal-duel = Duel: { $first } v { $second }, hand { $hand }
deal-unranked = No points
deal-ends = ⏱️ Ends { $when }
deal-last-call = ⏳ **Last call!** Ends { $when }
deal-last-call-cancel = Not started yet? Press **Keypad** for the full time.
deal-last-call-final = ⏳ **Last call!** The game stops { $when }
deal-answered = ✍️ { $count } { $count ->
        [one] has
       *[other] have
    } answered
deal-answered-of = ✍️ Answered: { $answered } of { $players }
deal-rule = Use each card once, with + − × ÷.
deal-type = Type your answer here, or tap Keypad.
deal-use-button =
    Use Keypad, Answer or /answer:
    I cannot read typed messages.
deal-privately =
    Answer privately, by Keypad or Answer.
    Every right answer scores.
deal-or-out =
    Answer privately, by Keypad or Answer.
    Solve it in time, or you are out.
deal-visiting =
    Press Keypad or Answer, or use /answer.
    I cannot see messages in this chat.
deal-powers = Powers and factorials are allowed too.
deal-hints = A hint lowers your points.
deal-off-the-boards = Points count in this match, not on the boards.
deal-claims =
    This hand may have no solution.
    A wrong claim costs { $points } points.
deal-lacking = I lack { $permissions } here, so { $without ->
        [picture] there is no picture
        [reactions] typed answers get no marks
       *[both] there is no picture and typed answers get no marks
    }.

## Verdicts and hints

verdict-right = ✅ That's right!
verdict-right-quiz =
    ✅ That's right!
    The answers are revealed when the hand ends.
verdict-for-fun =
    ✅ That's right!
    You are out, so it does not score.
verdict-behind = You are { $margin } behind the first.
verdict-beaten =
    ✅ That's right, but too late to score.
    🏆 **{ $name }** beat you by { $margin }.
verdict-delayed =
    ✅ That's right, but it reached me too late.
    🏆 **{ $name }** won this hand.
verdict-late = ✅ That's right, but the hand had ended.
verdict-late-typed = **{ $name }**, that's right, but the hand had ended.
verdict-claim-wrong = ❌ This hand does have a solution. You are out of this round{ $points ->
        [0] {""}
       *[other] , and lose { $points } points
    }.
verdict-chat = That does not look like an answer. Use each card once, with + − × ÷ and brackets.
verdict-aloud = Here, typed answers don't count. Press **Keypad** or **Answer** to send yours privately.
verdict-removed = { $name }, I removed your message, as it gave the answer away. If you are playing, send it with **Keypad** or **Answer** to score.
verdict-steps = Put all your steps in one message, with commas between them, or tap **Keypad**.
verdict-hint-button = For a hint, press **Hint** under the cards. Only you will see it.
verdict-give-up-button = To skip this hand, press **Give up** under the cards.
verdict-skip-button = To skip this hand, press **Skip** under the keypad.

mistake-value = That makes { $value }, not { $target }.
mistake-reading = I read that as { $reading }, which makes { $value }, not { $target }.
mistake-left-out = You left out { $count ->
        [one] { $article } { $cards }
       *[other] these cards: { $cards }
    }.
mistake-overused = You used the { $card } { $used ->
        [2] twice
        [3] three times
        [4] four times
       *[other] too often ({ $used } times)
    }, but the hand has only { $dealt ->
        [1] one
        [2] two
        [3] three
       *[other] { $dealt }
    }.
mistake-not-dealt = There is no { $number } in this hand.
mistake-reused = You made { $number } once, but used it twice.
mistake-false-step = { $step } makes { $value }, not { $claimed }.
mistake-zero = That divides by zero.
mistake-power = Powers are not allowed in this game.
mistake-factorial = Factorials are not allowed in this game.
mistake-decimal = Cards cannot be made into decimals or mixed numbers: use them as they are, and keep fractions exact.
mistake-floor = Division is exact here, so there is no rounding down with //.
mistake-operation = That uses an operation that this game does not have.
mistake-inexact = A root must come out exactly, and a factorial needs a whole number from 0 up.
mistake-unreadable = I could not read that: a number or a sign seems to be missing.
mistake-too-large = The numbers in that grow too large for me.
mistake-too-deep = That has too many brackets inside one another.
mistake-too-long = That is too long for me. Send just the answer.
mistake-guesses = One answer at a time, please.

hint-last = For the last step, aim for { $step }.
hint-first = Start with { $step }.
hint-worth = This hand is now worth { $points } points to you.
hint-delay = Hints add { $time } to your time.
hint-more = Ask again for the first step.

## Results

result-win = 🏆 **{ $name }** wins in { $time }
result-claim = 🏆 **{ $name }** called “No solution” in { $time }, and is right
result-points = +{ $points } points
result-capped = { $points } of them { $points ->
        [one] is over today's cap, and stays
       *[other] are over today's cap, and stay
    } off the boards
result-solo-capped = { $points } of them { $points ->
        [one] is over today's limit for hands played alone, and stays
       *[other] are over today's limit for hands played alone, and stay
    } off the boards
result-close = 🥈 **{ $name }** was { $margin } behind
result-behind = **{ $name }** was { $margin } behind
result-repeat = A copy of an answer above scores only within 1 s.
result-penalty = Wrong claim of no solution: { $names }
result-timeout = ⏰ Time's up!
result-given-up = 🏳️ This hand was skipped.
result-unsolved = 🏳️ Nobody solved this one.
result-withdrawn = 🙊 { $names } gave this hand away, so another takes its place.
result-spoiled = 🙊 This hand was spoiled: an answer was posted in the channel.
result-spoiled-by = 🙊 { $names } spoiled this hand from outside.
result-quiz = 📝 { $right } of { $players } got it right:
result-no-solution = No solution
result-solution = A solution: { $solution }
result-another = Another way: { $solution }
result-impossible = This hand has no solution.
result-concealed = This hand is also in play elsewhere, so no solution is shown.
result-count = { $count } { $count ->
        [one] solution
       *[other] solutions
    }
result-score = Score: { $scores }
result-hands = Hands won: { $scores }
result-next = Next hand { $when }.
result-paused = ⏸️ Paused for the host, for up to an hour.
result-out = 💥 Out: { $names }
result-outage = ⚠️ I was out of reach for part of this hand. Sorry!
result-outage-nobody-out = ⚠️ I was out of reach for part of this hand, so it puts nobody out. Sorry!
result-nobody-out = Nobody is out.
result-left = { $count } are left: { $names }
result-left-count = Still in: { $players }

finale-match = 🏁 **The match is over**
finale-last-standing = 👑 **{ $name } is the last one standing**
finale-average = { $points } each
finale-best = Best players:
finale-idle = 💤 **Nobody tried for two hands, so the game is over**
finale-stopped = ⏹️ **The game was stopped**
finale-broken = ⚠️ **The game ended early, because its cards were deleted or could not be shown**
finale-no-score = Nobody scored.
finale-duel = ⚔️ **{ $winner }** wins the duel against **{ $loser }**!
finale-forfeit = ⚔️ **{ $loser }** forfeits, and **{ $winner }** wins the duel!
finale-draw = The duel has no winner, and no rating moves.
finale-unplayed = No hand was shown, so no rating moves.
finale-disturbed = It was cut short before anyone had two wins, so no rating moves.
finale-outage = I was out of reach during this duel, and a player has not answered since, so no rating moves.
finale-too-often = These two have had { $count } rated duels today, so no rating moves.
finale-ratings =
    { $winner } { $high } (+{ $moved })
    { $loser } { $low } (−{ $moved })
finale-season = 🏁 **Season { $number } is over**
finale-next-season = Season { $number } begins now.
crown-given = 👑 { $role } goes to **{ $names }**
crown-passed-over = It passes over { $names }, who { $count ->
        [one] has
       *[other] have
    } left the server.
crown-unclaimed = 👑 The leaders of season { $season } have all left the server, so { $role } stays where it is.
crown-failed = ⚠️ I could not give the champion's role for season { $season }, and have taken it from nobody.
    {"**"}For admins:** { $reason }
crown-partly = ⚠️ I could not give it to everyone who is tied.
    {"**"}For admins:** { $reason }
crown-unreturned = ⚠️ I could not take the role back from the last champion.
    {"**"}For admins:** { $reason }
crown-again = I am trying again, and will post what happens.
crown-reason-given = Won season { $season } of the 24 game
crown-reason-earlier = Won a season of the 24 game
crown-reason-taken = No longer the champion of the 24 game

## Lobbies, and a host's report

lobby-race = Race of { $hands }
lobby-quiz = Quiz of { $hands }
lobby-knockout = Knockout of up to { $hands }
lobby-teams = { $count } teams
lobby-rule-knockout = Miss a hand, and you are out.
lobby-rule-teams = A team scores its players' average.
lobby-players = Players ({ $count }) { $names }
lobby-waits =
    The host or a moderator presses Start.
    If nobody does, this closes { $when }.
lobby-starts = ⏱️ Starts { $when }
lobby-first-hand = 🚦 Get ready! First hand { $when }.
lobby-closed = This lobby closed without a match.
lobby-late = You are in. Play from the hand that is on the table.
lobby-listed = The match is posted in the channel. Only you can see its hands:
    { $hands }
lobby-no-lesson = This is a race, which the term's report leaves out. For a lesson, add `mode:quiz`.
lobby-will-pause = ⏸️ **{ $name }** will pause after this hand.
lobby-paused = ⏸️ **{ $name }** paused the match, for up to an hour.
lobby-goes-on = ▶️ The match will go on after this hand.
lobby-team = { $number ->
        [1] 🔴 Red team
        [2] 🔵 Blue team
        [3] 🟢 Green team
       *[4] 🟡 Yellow team
    }
report-title =
    ## Report
    { $count } { $count ->
        [one] player
       *[other] players
    } · { $hands } · { $percent }% solved
report-hardest = Hardest hands
report-hand = Hand { $number } ({ $cards }): { $solved } of { $players }
report-help = May need help
report-silent = Never answered
report-file = The files have every player's every hand.
report-concealed = One of these hands is in play, so its answers are left out. Ask again when it is over.
report-workbook = Here is the same report for Excel and other spreadsheets.
term-title = ## Term report
term-lessons = { $count } { $count ->
        [one] lesson
       *[other] lessons
    }
term-pupils = { $count } { $count ->
        [one] pupil
       *[other] pupils
    }
term-solved = { $share } solved
term-by-lesson = Latest lessons
term-by-pattern = Patterns, weakest first
term-other-hands = Other hands
term-improved = Improved
term-slipping = Slipping
term-each = Each pupil, in the latest lessons
term-file = Lessons differ in difficulty, so take a trend only as a reason to look closer.
    The files have every pupil, lesson and pattern.
term-workbook = This workbook has each pupil's share solved in every lesson, and by pattern.
sheet-report = Report
sheet-by-lesson = By lesson
sheet-by-pattern = By pattern
column-name = Name
column-id = Discord id
column-team = Team
column-hand = Hand
column-cards = Cards
column-result = Result
column-answer = Answer
column-tries = Tries
column-seconds = Seconds
column-hints = Hints
column-points = Points
column-date = Date
column-level = Level
column-hands = Hands
column-solved = Solved
column-share = Share solved
column-trend = Trend
cell-right = right
cell-wrong = wrong
cell-out = out
cell-no-answer = no answer
worksheet-title = Make { $target }
worksheet-rule = Make { $target } from each hand. Use each card once, with + − × ÷ and brackets.
worksheet-name = Name
worksheet-date = Date
worksheet-example = Example with { $hand }:  { $steps }
worksheet-example-whole = In one line:  { $answer }
worksheet-fractions = needs fractions
worksheet-others = { $count ->
        [0] the only solution
        [one] 1 other solution
       *[other] { $count } other solutions
    }
# These two are not translated. They name the font that suits this language, and the Debian package that has it.
worksheet-font = Noto Sans
worksheet-font-package = fonts-noto-core
worksheet-answers = Answers
worksheet-footer = make24 · seed { $seed }
worksheet-ready = Here is a sheet of { $hands } to print or post. It has no answers on it.
worksheet-again = The same options with `seed:{ $seed }` make it again, apart from any hand that is in play.
worksheet-key = Here is its answer key, for you alone.
worksheet-in-english = The sheet is in English, because no font for your language is installed. `make24 doctor` names the package.
worksheet-without-title = Your title is left off, because I cannot print some of its characters.
worksheet-saved = Saved { $hands } to { $file }.
worksheet-key-saved = Saved the answer key to { $file }.
worksheet-seed = The seed is { $seed }.
worksheet-same-file = The answer key needs a file of its own, but both are { $file }.
worksheet-in-the-way = { $file } exists and is no PDF, so it is left alone.

## Duels, stopping and giving up

duel-challenge = ⚔️ { $opponent }, **{ $challenger }** challenges you to a duel: first to { $wins } hands. The challenge expires { $when }.
duel-open = ⚔️ **{ $challenger }** will duel anyone: first to { $wins } hands. The challenge expires { $when }.
duel-open-lapsed = The challenge from **{ $challenger }** is no longer open.
duel-accepted = ⚔️ **{ $opponent }** accepted the challenge from **{ $challenger }**. First to { $wins } hands wins. Get ready!
duel-declined = **{ $opponent }** declined the challenge from **{ $challenger }**.
duel-lapsed = The challenge from **{ $challenger }** to **{ $opponent }** is no longer open.
stop-done = Stopping the game.
stop-after-hand = The game stops { $when }, after this hand.
stop-forfeit = You have forfeited the duel.
stop-vote = Noted. The round ends when { $count ->
        [one] one more player gives
       *[other] { $count } more players give
    } up, and you can still answer until then.
stop-vote-last = Noted. You can still answer until the hand ends.

## The daily

daily-title = Daily hand for { $date }
daily-title-everyone = Everyone's daily for { $date }
daily-invitation =
    One hand, against the clock.
    Your time starts when you press **Start**.
daily-open =
    ⏱️ Your clock started { $started }
    The day ends { $ends }
daily-tries = Wrong tries cost nothing.
daily-hint = A hint adds a minute, and lowers your points.
daily-hint-everyone = A hint adds a minute.
daily-solved =
    ✅ You solved it in { $time }
    { $answer }
daily-given-up = 🏳️ You gave up on this one.
daily-rank = Rank { $rank } today
daily-streak = 🔥 Streak: { $days }
daily-next = The next hand comes { $when }.
daily-shared = 🃏 **{ $name }** solved { $whose ->
        [everyone] everyone's
       *[server] the
    } daily for { $date } in { $time }
daily-shared-given-up = 🃏 { $whose ->
        [everyone] Everyone's
       *[server] The
    } daily for { $date } beat **{ $name }**
daily-announce =
    🃏 **The daily for { $date } is ready.**
    Your clock starts only when you are ready.
daily-server-streak = 🔥 This server's streak: { $days }
daily-solution =
    Yesterday's hand was { $hand }:
    { $solution }
daily-yesterday = Yesterday's best times:
daily-yesterday-count = { $count } solved yesterday's hand.
daily-yesterday-none = Nobody solved yesterday's hand.
daily-aloud = **{ $name }**, the daily is answered in private, so that nobody is spoiled. Please delete your message, and answer with the button below.

## Solo play

sprint-title = ## 🏃 Sprint
sprint-rules =
    Solve as many hands as you can.
    You have { $start } s. Hands get harder.
    A solve adds { $bonus } s, and a skip takes { $cost } s.
    A sprint lasts ten minutes at most.
sprint-own-range = Only sprints with 1 to 13 go on the board.
sprint-score = Solved: **{ $count }**
sprint-move-solved = ✅ Right! +{ $seconds } s
sprint-move-at-limit = ✅ Right! The clock is at its limit.
sprint-move-skipped = ⏭️ Skipped. −{ $seconds } s
sprint-over = ## 🏁 You solved { $hands }
sprint-outage = ⚠️ I was out of reach for about { $seconds } s of this sprint, so you had less time. Sorry!
sprint-record = 🎉 That is your personal best!
sprint-best = Your personal best: { $hands }
sprint-skipped = **Not solved**
sprint-concealed = is in play elsewhere
sprint-not-ranked = A challenge does not go on the board.
sprint-challenge =
    🏃 **{ $name }** solved { $hands } in a sprint.
    Play the same hands, once, and compare.
practice-range = Your cards in solo play: { $min } to { $max }
practice-drill = Look for: { $pattern }
practice-unfinished = This hand stays until it is solved or given up.
practice-return = You missed this one before. It is not rated.
practice-repeat = No new hand is left, so this one is not rated.
practice-solved = ✅ You solved { $hand } in { $time }
practice-pattern = Pattern: { $pattern }
practice-missed = 🏳️ You gave up on { $hand }
practice-rating = Puzzle rating: **{ $rating }**
practice-provisional = Puzzle rating: **{ $rating }** (provisional)
practice-unrated = Your rating stays as it is.
practice-comes-back = This hand comes back { $when }.
practice-halved = With a hint, this counted as half a solve.
practice-given-a-step = You were given a step, so this counted as missed.
coach-check-cost = **Hint** checks your steps. The hand then counts half,
    so even solving it can lower your rating.
coach-nothing-to-check = There is no step to check yet, so that was free.
coach-on-track = 👍 You can still make 24 from here.
coach-undo = This cannot make 24 any more. Undo { $count ->
        [one] the last step
       *[other] { $count } steps
    }.
coach-undone = ↩️ I undid { $count ->
        [one] the last step
       *[other] { $count } steps
    }.
coach-step = Next: { $step }
coach-again = Press **Hint** again for a next step.
coach-again-rated =
    Press **Hint** again for a next step.
    The hand is then rated as missed, and comes back.
coach-again-unrated =
    Press **Hint** again for a next step.
    The hand then comes back.
coach-counts-as-missed = This hand counts as missed, and will come back.
give-up-daily = **Give up on today's hand?**
    There is no second try.
give-up-streak = **Give up on today's hand?**
    That ends your streak of { $days }.
give-up-rating = **Give up, and see a solution?**
    That costs { $count } rating { $count ->
        [one] point
       *[other] points
    }.
way-factors = Aim for { $step }. Find or make one of them, and make the other from the cards that are left.
way-factors-dealt = Two of the cards do it already: { $step }.
way-product = The key is a product: { $step }. Close the gap to 24 with what is left.
way-two-products = Make two products that are 24 together, or 24 apart: { $first } and { $second }.
way-sum = Adding and subtracting is enough to reach 24.
way-sum-of-quotients = Divide to get a smaller number, and reach 24 by adding or subtracting.
way-quotient = Make a multiple of 24, here { $multiple }, and divide it by { $divisor }.
way-fraction = Aim for { $step }. Set the whole number aside, and make the fraction from the other cards.
way-pair = { $step } makes the 1 that you need, as any pair does.
way-spare-zero = { $step } makes 0, so those cards cancel out.
way-spare-one = { $step } makes 1, and multiplying or dividing by 1 changes nothing.
way-spare-card = A spare 1 is easy to use up: multiplying or dividing by it changes nothing.

## Solutions

solve-count = { $hand } makes { $target } in { $count } { $count ->
        [one] way
       *[other] distinct ways
    }.
solve-difficulty = Difficulty: { $level }, about { $time } for a practised player.
solve-steps = The simplest, step by step:
solve-none = { $hand } cannot make { $target }: there is no solution.
solve-none-classic = { $hand } cannot make { $target } with + − × ÷ alone.
solve-powers = With powers and factorials: { $solution }
solve-powers-none = I found no way with powers and factorials within my bounds, but one may exist.
solve-powers-out-of-budget = My search with powers and factorials ran out of its budget before it finished, so there may well be a way.
solve-nearest = The nearest is { $nearest }.
solve-page = Page { $page } of { $pages }

## Boards and records

board-empty = Nobody is on this board yet. Start with { $command }!
board-absent = You are not on this board yet.
board-page = Page { $page }
board-one-period = This board has only one period: { $period }.
stats-none = **{ $name }** has not played a ranked hand here yet.
stats-no-solo = **{ $name }** has no solo record yet. Start one with `/daily`, `/practice` or `/sprint`.
stats-total = Solved { $solved } of { $rounds } { $rounds ->
        [one] hand
       *[other] hands
    }
stats-accuracy = Accuracy: { $percent }% ({ $right } of { $answers } { $answers ->
        [one] answer
       *[other] answers
    })
stats-best = Best time: { $time }
stats-median = Median time: { $time }
stats-level = { $level }: { $solved } of { $rounds }
stats-streak = Daily streak: { $days } (best: { $best })
stats-streak-over = Best daily streak: { $best }
stats-own-streak = Streak in everyone's daily: { $days } (best: { $best })
stats-own-streak-over = Best streak in everyone's daily: { $best }
stats-own-streak-none = Everyone's daily: played, but not solved yet
stats-dailies = Dailies solved: { $count } · { $points }
stats-since = { $moved } since { $date }
stats-strongest = Strongest: { $pattern } ({ $solved } of { $tried })
stats-weakest = Weakest: { $pattern } ({ $solved } of { $tried })
stats-sprint = Best sprint: { $hands }
stats-sprint-with = Best sprint with { $min } to { $max }: { $hands }
stats-rating-chart = The chart shows how the puzzle rating has moved.
stats-rating = Duel rating: { $rating }
stats-rival = Against { $name }: { $won } won, { $lost } lost
stats-chart = The chart shows the median solving time in seconds, week by week.

## Settings

config-saved = Saved. Running games keep their rules.
config-reset = Everything is back to the defaults. Scores are kept.
config-reset-ask = Reset all settings? These will go:
config-reset-channel-ask = Reset the rules of { $channel }? These will go:
config-reset-note = Scores are kept. This cannot be undone.
config-nothing-to-reset = There is nothing to reset.
config-unchanged = Every rule already had that value.
config-already = It already was so.
config-rules-here = Rules in { $channel }
config-rules-server = Rules for the server
config-server = Server settings
config-range = Cards from { $min } to { $max }
config-cards = { $count } cards in a hand
config-target = Target { $number }
config-timer = { $seconds } seconds for a hand
config-difficulty = Difficulty: { $level }
config-fractions = Hands that need fractions: { $enabled }
config-powers = Powers and factorials: { $enabled }
config-impossible = Impossible hands: { $enabled }
config-faces = A, J, Q and K on the cards: { $enabled }
config-hints = Hints: { $enabled }
config-speed-bonus = Bonus for speed in a quiz: { $enabled }
config-moderated = Only moderators run matches: { $enabled }
config-teacher-paced = A quiz waits after each hand: { $enabled }
config-private-records = Players see only their own record: { $enabled }
config-on = on
config-off = off
config-from-default = default
config-from-server = set for the server
config-from-channel = set for { $channel }
config-overrides = Channels with rules of their own: { $channels }
config-hidden = Hidden from the boards: { $players }
config-channels = { $list ->
        [except] Games can be played everywhere but in: { $channels }
       *[only] Games are limited to: { $channels }
    }
config-channels-off = Games can be played in every channel
config-language = Language: { $language }
config-timezone = Time zone: { $zone }, where it is now { $time }
config-daily = The daily is posted in { $channel } at { $time }{ $ping }{ $next }
config-pings = , and pings { $role }
config-next = ; next { $when }
config-no-ping = ⚠️ That role will not be notified until you let anyone mention it, or give me Mention Everyone there.
config-daily-off = The daily is not announced
config-cap = Daily cap: { $points } for each player
config-cap-off = No daily cap on points
config-solo = Hands played alone: up to { $points } a day
config-solo-off = No limit on points from hands played alone
config-schedule = { $kind }{ $level }, in { $channel } each { $day } at { $time }{ $ping }{ $next }
config-seasons = Seasons turn by themselves in { $channel }: { $length }{ $next }
config-champion = The champion's role is { $role }
config-schedule-off = No weekly match
config-seasons-off = Seasons turn only with `/admin season`
config-champion-off = No champion's role
config-seen-elsewhere = ⚠️ Scores belong to the server, so its other channels still show them. `/config private-records` with no channel hides them everywhere.
config-kept-in = These channels keep their own rules instead: { $channels }
config-match-barred = ⚠️ The weekly match will not open, because games are not allowed in { $channel }. Move the match, or allow that channel.
panel-applies-here = A change applies to { $channel } alone.
panel-applies-everywhere = A change applies to the whole server.
panel-not-set = Not set
setting-range = Card range
setting-cards = Cards in a hand
setting-target = Target
setting-timer = Time for a hand
setting-difficulty = Difficulty
setting-fractions = Hands that need fractions
setting-powers = Powers and factorials
setting-impossible = Impossible hands
setting-faces = Face cards
setting-hints = Hints
setting-speed-bonus = Bonus for speed
setting-moderated = Only moderators run matches
setting-teacher-paced = The teacher's pace
setting-private-records = Private records
setting-channels = Channels for games
setting-language = Language
setting-timezone = Time zone
setting-daily = Daily post
setting-cap = Daily cap on points
setting-solo = Points from playing alone
setting-schedule = Weekly match
setting-seasons = Seasons
setting-champion = Champion's role
about-range = Cards above 13 are drawn as number cards.
about-cards = The classic game has four.
about-target = This is the number that players must make.
about-timer = A hand ends when its time is up.
about-difficulty = A command can still ask for another level.
about-fractions = Some hands, such as 3 3 8 8, need a fraction on the way.
about-powers = Answers may then use ^ and !, as in (1+1+1+1)!.
about-impossible = About one hand in five then has no solution, and whoever says so first wins it.
about-faces = Switch this off to show only numbers.
about-hints = This covers rounds and the daily. Practice always has hints.
about-speed-bonus = Without it, every right answer in a quiz scores the same.
about-moderated = Players can then start no match or duel, and cannot end its hands early.
about-teacher-paced = The next hand comes only when the host presses Go on.
about-private-records = Players then cannot see each other's scores, and quizzes count for the term's report.
about-channels = A thread follows its channel.
about-language = This is for public messages. Private ones are in each player's own language.
about-timezone = Days and weeks begin at midnight there.
about-daily = I announce the daily hand in this channel each day.
about-cap = Points above the cap stay off the boards.
about-solo = This covers the hands that nobody else opened or tried.
about-schedule = I open a lobby each week, and start it five minutes later.
about-seasons = A season ends with its podium, and the next one starts with empty boards.
about-champion = The winner of each season gets this role.
part-min = Lowest card
part-max = Highest card
part-count = Cards
part-number = Target
part-seconds = Seconds
part-level = Difficulty
part-enabled = On or off
part-only = Allow games only in…
part-except = Allow games everywhere but in…
part-language = Language
part-zone = Time zone
part-channel = Channel
part-hour = Hour
part-role = Role
part-points = Points a day
part-day = Day
part-time = Time
part-rounds = Hands
part-difficulty = Difficulty
part-mode = Mode
part-teams = Teams
part-turn = New season

admin-season-ask = Start season { $next }? The podium of season { $current } is posted here, and its boards stay readable.
admin-season-done = Season { $number } has begun. Past ones are under `/leaderboard season:`.
admin-void-ask = Void round { $round } ({ $hand })? Its points, win and times are taken back from { $players } { $players ->
        [one] player
       *[other] players
    }. Ratings stay as they are. This cannot be undone.
admin-void-done = Round { $round } is void.
admin-void-daily-ask = Take back the daily of **{ $name }** for { $date } ({ $time })? Its time, its points and its day of the streak go, and there is no second try. This cannot be undone.
admin-void-sprint-ask = Take back the best sprint of **{ $name }** here ({ $hands })? Their next best takes its place. This cannot be undone.
admin-taken-back = It is taken back.
admin-hidden = **{ $name }** is off the boards, and can still play. `hidden:False` brings them back with all their scores.
admin-shown = **{ $name }** is on the boards again.
admin-clear-ask = Clear all scores of **{ $name }** in this server: points, wins, times, streak and rating? Other players' ratings stay as they are. This cannot be undone.
admin-clear-done = The scores are cleared.
admin-export-done = The scores of { $players } { $players ->
        [one] player
       *[other] players
    }.
admin-cancelled = Nothing was changed.

privacy-about =
    ## Your data
    For each server in which you play, I store your Discord id and display name, your results (points, times, and counts of hints and wrong answers), your daily plays, your sprints, and your duel rating and record.
    For 30 days I keep your answer to each hand of a match, right or wrong, which its host and moderators can see.
    In a classroom with private records, I keep for 180 days how many hands you tried and solved in each lesson, which admins can see.
    Your puzzle rating, practice hands, card range, best sprints and streak in everyone's daily are kept until a year after you last use them.
    Chat is never stored. Any other answer is kept until its result is posted, or for up to four days for a daily.
    A server's data is deleted 30 days after I am removed from it.
privacy-export = Here are your records from every server.
privacy-delete-ask = Delete your data in **every** server? You forfeit the games that you are in, and get no second try at today's daily. This cannot be undone.
privacy-deleted = Your data is deleted. Only your id is kept, for up to a day, so that today's daily and running games cannot be replayed.

help-text =
    ## How to play 24
    Make **24** from the cards. Use **each card once**, with + − × ÷ and brackets.
    For 2 4 6 7, one answer is `(7-4)x(6+2)`, or in steps `7-4=3, 6+2=8, 3x8=24`. { $typing ->
        [yes] Type it in the channel, or tap it on the **Keypad**.
       *[no] Use **Keypad**, **Answer** or `/answer`: I cannot read typed messages.
    } The first right answer wins, and one within 2 seconds gets half.

    {"**"}Start with `/deal`.**
    { $place ->
        [elsewhere] Alone: `/daily` `/sprint` `/practice`
            Also: `/stats` `/solve` `/privacy`
            -# In a server that has me there are also matches, duels and boards.
       *[server] With friends: `/match` `/duel`
            Gather first: `/match lobby:True`
            In teams: `/match teams:2`
            Alone: `/daily` `/sprint` `/practice`
            Scores: `/leaderboard` `/stats`
            Also: `/solve` `/stop` `/privacy`
    }
help-moderators =
    For admins: `/config` `/admin`
    For teachers: `/config preset` `/worksheet`
help-welcome =
    👋 **Make 24** from four cards: use each card once, with + − × ÷.
    Tap **Keypad**, or type it: for 2 4 6 7, `(7-4)x(6+2)`.
    The first right answer wins. Start with `/deal`; `/help` has more.

## Refusals

refuse-card = “{ $word }” is not a card. Use 1 to 100 or A, J, Q and K, with spaces between, as in 3 3 8 8.
refuse-hand-size = A hand has 2 to 6 cards, but you gave { $count }. Write them like 3 3 8 8.
refuse-range = { $name } must be from { $min } to { $max }.
refuse-swapped = The range's ends are swapped: the lowest card ({ $min }) is above the highest ({ $max }).
refuse-min-alone = You gave { $min } as the lowest card, but the highest is still { $max }. Give a max as well.
refuse-max-alone = You gave { $max } as the highest card, but the lowest is still { $min }. Give a min as well.
refuse-no-hand = I found no solvable hand of { $cards } cards from { $min } to { $max } that makes { $target }{ $conditions }. Try a wider range or other rules.
refuse-no-hand-level = {" "}at { $level } level
refuse-no-hand-whole = {" "}without fractions
refuse-unsolvable = I found no solution that makes { $target } from { $hand }. Try another hand.
refuse-impossible-powers = Impossible hands do not combine with powers and factorials. Switch one of them off first.
refuse-in-channel = In { $channel }: { $reason }
refuse-channel-limit = That list is full: it holds up to { $limit } channels.
refuse-no-other-channel = That would leave no channel on the list. Allow another one first, or leave out the channel to allow them all.
refuse-no-channel-to-close = Say which channel to leave out, with `channel:`. Nothing was changed.
refuse-number = “{ $typed }” is not a whole number. Write it in digits, as in 90.
refuse-no-value = That cannot be left empty. Nothing was changed.
refuse-closed-here = Games are switched off in { $channel }. You can play in the other channels.
refuse-zone = I don't know the time zone “{ $typed }”. Give a big city, such as Berlin, or an offset, such as UTC+8.
refuse-zone-choice = “{ $typed }” can mean several time zones. Give one of these: { $zones }
refuse-not-here = Games in this server are limited to { $channels }.
refuse-lacking = I cannot run a game here without these permissions: { $permissions }. An admin can grant them in the channel's settings.
refuse-lacking-there = I cannot post in { $channel } without these permissions there: { $permissions }. Nothing was changed.
refuse-forum = { $channel } is a forum, and I cannot post in a forum itself. Give a text channel with `channel:`. Nothing was changed.
refuse-unchecked-channel = I could not check { $channel } just now. Nothing was changed; please try again.
refuse-absent = This server has my commands, but I am not in it, so I cannot see answers or post results. An admin can add me with this link: <{ $link }>
refuse-private-thread = I am not in this private thread, so I could not see your answers. Mention me here to let me in, and then try again.
refuse-servers-only = That works only in a server that has me. Here you can play `/deal`, `/daily`, `/practice` and `/sprint`.
refuse-no-pattern = I found no such hand with cards from { $min } to { $max }. Try another pattern, or a wider range.
refuse-practice-over = That hand is finished. `/practice` has your next.
refuse-sprint-gone = That sprint is no longer open. Start your own with `/sprint`.
refuse-sprint-running = Finish your running sprint first. `/sprint` brings it back.
refuse-own-record = Here you can see only your own record.
refuse-everyone = Choose a role that people opt into, not @everyone. Nothing was changed.
refuse-nothing-to-void = That player has nothing like that to take back here.
refuse-newer-settings = A newer version of this bot has changed the settings, so I cannot change them without losing some. Try again once the bot has been upgraded.
refuse-admin = That needs the Manage Server permission.
refuse-running =
    A game is already running here. { $link }
    -# Whoever started it, or a moderator, can `/stop` it.
refuse-running-away = A game is already running here. Finish it, or press **Give up**.
refuse-starting = A match is already running here. Its first hand comes { $when }.
refuse-waiting = A match is already running here, and is paused. Its host or a moderator can press **Go on**, or `/stop` it.
refuse-no-game = No game is running here. Start one with `/deal`.
refuse-between = No hand is on the table yet. One moment!
refuse-round-over = That round is over. Look for the newest hand, or start one with `/deal`.
refuse-guarded = That would give away a hand that is in play, or today's daily. Ask again when it is over.
refuse-not-playing = This game is only for the players who joined it. If its lobby still has **Join**, press that.
refuse-not-host = Only whoever started this game, or a moderator, can do that.
refuse-moderators = Here, only moderators start matches and duels. You can play `/deal`, `/practice` and `/sprint`.
refuse-knocked-out = You are out, but can play on for no score.
refuse-knockout-teams = A knockout has no teams. Leave out `teams:`, or choose a race or a quiz.
refuse-match-over = That match is over.
refuse-paused = The match is paused already.
refuse-not-paused = The match is not paused.
refuse-no-report = There is nothing to report: nobody answered, or the match was over 30 days ago.
refuse-already-in = You are in already.
refuse-already-on = You are in { $team }. Press another team to switch.
refuse-not-in = You have not joined this one.
refuse-nobody-to-remove = That player is not in this lobby.
refuse-removed = You were removed from this match. Only its host or a moderator can let you back in.
refuse-lobby-full = This lobby is full: it holds { $limit } players.
refuse-lobby-over = That lobby or challenge is no longer open.
refuse-one-team = It takes players in at least two teams to start.
refuse-too-few = It takes at least { $count ->
        [one] one player
       *[other] { $count } players
    } to start.
refuse-few-hands = You asked for { $wanted } { $wanted ->
        [one] hand
       *[other] hands
    }, but only { $count } { $count ->
        [one] fits
       *[other] fit
    }. Ask for fewer, or widen the choice.
refuse-few-found = You asked for { $wanted } { $wanted ->
        [one] hand
       *[other] hands
    }, but I found only { $count } in this large range. Ask for fewer, or widen the choice.
refuse-none-fit = I found no hand that fits all of those choices. Widen the range of cards, or drop the pattern or the difficulty.
refuse-listed-size = “{ $typed }” is not a hand of { $cards } cards. Put a comma between hands, as in 3 3 8 8, 1 5 5 5.
refuse-list-long = That list has { $count } hands, and the limit is { $most }.
refuse-with-list = `list:` already chooses the hands, so leave out `{ $option }:`.
refuse-fractions-both = You asked for the pattern “fractions”, and also for no hands that need fractions. Drop one of the two.
refuse-title = That title is too long for the page. It can have up to { $limit } characters.
refuse-no-hard-hand = That match has no hard hand left to replay.
refuse-no-lessons = There is no lesson to report from the last 180 days. A lesson is a quiz or a knockout that is played with private records, as after `/config preset name:classroom`.
refuse-time = I cannot read the time “{ $typed }”. Write it like 19:30 or 7:30pm.
refuse-no-time = Give both `day:` and `time:`. With no options at all, the weekly match stops.
refuse-role-gone = That role no longer exists. Choose another with `/config champion`.
refuse-role-managed = That role is managed by Discord or an app, so nobody can give it. Make a new one for the champion.
refuse-role-powerful = That role carries moderators' rights, such as Kick Members, Pin Messages or Bypass Slowmode, which nobody should win in a game. Make a new one without them.
refuse-role-permission = I need the Manage Roles permission to give a role.
refuse-role-above-bot = That role is not below my highest one, so I cannot give it. Drag mine above it in the server's roles.
refuse-role-above-admin = You could not give that role yourself: that takes Manage Roles and a higher role.
refuse-role-refused = Discord would not let me. I need the Manage Roles permission, and my role must be above that one in the server's roles.
refuse-role-two-factor = This server requires two-factor authentication for moderation. Whoever runs this bot must switch that on for the Discord account that owns it.
refuse-role-unknown = I could not check that role just now. Nothing was changed; please try again.
refuse-no-crown = There is no role to give for that season: a newer one has ended, or the champion's role is switched off.
refuse-out = You are out of this round.
refuse-solved = You have already solved this one.
refuse-scored = You have already solved this one, so you cannot end it for the others.
refuse-no-hints = There are no hints for this hand.
refuse-not-invited = That button is for somebody else. Start your own duel with `/duel`.
refuse-duel-self = You cannot duel yourself. Try `/daily` for a race against the clock.
refuse-duel-bot = Bots don't duel. Pick a person!
refuse-cooldown = You have just sent a challenge. You can send the next { $when }.
refuse-daily-over = That daily is finished. `/daily` shows today's.
refuse-daily-seen = You have already seen today's hand, so there is no second try. Come back tomorrow!
refuse-shared = You have already shared this one.
refuse-round = Round { $round } has no scores to void. A round's number is under its result, as in Round 6 or #6.
refuse-season = There is no such season. This server is in season { $latest }.
refuse-export = The export is larger than Discord lets me upload here. Whoever runs the bot can get it from a backup.
refuse-unknown = I don't know that button or command any more. `/help` lists what I can do.
refuse-search-busy = I am busy with other long searches. Please try again in a moment.
refuse-too-fast = That is too many requests at once. Please try again in a moment.
trouble-database = I cannot reach my database just now, so that may not have gone through. Please try again in a moment.
trouble-stalled = ⏳ I cannot reach my database just now. I will keep trying for a few seconds.
trouble-slow = That took me too long. Please press it again.
trouble-upload = I could not upload the file. Please try again in a moment.
reply-in-private = The reply to this is private.
trouble-typed = I cannot reach my database just now. Keep typing your answers here: I will judge them by their time when it is back.

## In a terminal

play-intro = Use each card once, with + - * / and brackets. You can also type { $hint }, { $skip } or { $quit }.
play-right = Right, in { $time }! { $gain }
play-total = You solved { $solved } of { $hands }, for { $points }.
check-right = Right: { $answer }
bank-total = { $hands } { $hands ->
        [one] hand
       *[other] hands
    }, of which { $solvable } can make { $target }.
bank-difficulty = By difficulty:
bank-pattern = By repeated cards (hands, solvable):
bank-shape = { $shape ->
        [p] all different
        [p2] one pair
        [p22] two pairs
        [p222] three pairs
        [p3] three of a kind
        [p32] full house
        [p33] two triples
        [p4] four of a kind
        [p42] four and a pair
        [p5] five of a kind
       *[p6] six of a kind
    }
bank-too-large = That is { $hands } hands, and the limit for { $cards } cards is { $limit }. Narrow --min and --max.

## Commands

command-deal = Deal a hand and race to solve it
command-answer = Answer the hand in play, privately
command-solve = Show the solutions of a hand
command-match = Play several hands: a race, a quiz or a knockout, alone or in teams
command-duel = Challenge one player, or anyone: first to three hands
command-sprint = Solve as many hands as you can against the clock
command-practice = Practise on hands that suit your rating
command-worksheet = Make a PDF of hands to print, and its answer key
command-daily = Play today's hand, in private
command-stop = Stop your sprint, or the game in this channel
command-leaderboard = Show this server's best players
command-stats = Show a player's record
command-help = Learn how to play
command-privacy = See, export or delete what is stored about you
command-config = Change the rules and settings
command-config-range = Set the lowest and highest card
command-config-cards = Set how many cards a hand has
command-config-target = Set the number to make
command-config-timer = Set the time for a hand
command-config-difficulty = Set the level of the hands that are dealt
command-config-fractions = Deal hands that need fractions, or leave them out
command-config-powers = Allow powers and factorials in answers
command-config-impossible = Mix in hands that have no solution
command-config-faces = Draw A, J, Q and K, or only number cards
command-config-preset = Set everything for a classroom in one step, or go back
command-config-speed-bonus = Give faster answers more points in a quiz
command-config-moderated = Let only moderators start matches and end their hands
command-config-private-records = Let players see only their own record
command-config-schedule = Open a match each week; with no options, stop
command-config-seasons = Turn seasons by themselves each week or month
command-config-champion = Give each season's champion a role
command-config-channels = Keep games to chosen channels and their threads
command-config-language = Set the language of public messages
command-config-timezone = Set the time zone in which a new day starts
command-config-daily = Post the daily hand in a channel; with no options, stop
command-config-cap = Limit the points that a player earns in a day
command-config-solo = Limit a day's points from hands that nobody else tried
command-config-show = See and change all settings
command-config-reset = Put the settings back to their defaults, after asking
command-admin = Manage seasons and scores
command-admin-season = Start a new season
command-admin-void = Take back the scores of one round
command-admin-void-daily = Take back a player's latest daily time
command-admin-void-sprint = Take back a player's best sprint
command-admin-hide = Keep a player off the boards, and let them play on
command-admin-clear = Clear one player's scores
command-admin-export = Download the scores as a CSV file
command-admin-report = Report on a term's lessons: each pupil's progress

option-hand = Your own cards, such as 3 3 8 8, for no points
option-difficulty = How hard the hands are
option-expression = Your answer, such as (7-4)*(6+2)
option-cards = Two to six cards, such as 3 3 8 8 or A 5 5 K
option-target = The number to make
option-share = Show it to the whole channel
option-rounds = How many hands to play: 5, or up to 15 in a knockout
option-mode = A race, a quiz or a knockout
option-lobby = Let players join first, and start when they are ready
option-teams = Play in so many teams
option-hands = How many hands: 12 unless you choose
option-fractions = Whether hands that need fractions may come up
option-paper = The size of the paper
option-seed = A number that gives the same sheet again
option-title = A heading for the sheet
option-preset = Which set of rules
option-day = The day of the week
option-time = The time in the server's zone, such as 19:30
option-turn = When a season ends
option-champion = The role; leave it out for none
option-opponent = Whom to challenge; leave it out for anyone
option-pattern = Drill one way of solving
option-match-pattern = Deal only hands with one way of solving; the points stay off the boards
option-list = Your own hands, such as 3 3 8 8, 1 5 5 5
option-solo-min = Your lowest card in solo play, from now on
option-solo-max = Your highest card in solo play, from now on
option-period = The time that points and wins are counted over
option-by = What to rank by
option-season = The number of a past season
option-private = Show it only to you
option-player = Which player
option-min = The lowest card
option-max = The highest card
option-count = Cards in a hand
option-seconds = Seconds for a hand
option-enabled = On or off
option-scope = Only for this channel; leave it out for the whole server
option-shown = Whose rules to show; leave it out for this channel
option-allowed = Whether games may be played there
option-listed = The channel; leave it out to allow every channel again
option-language = The language
option-zone = A city, a zone or an offset, such as Berlin or UTC+8
option-announce = Where to post it
option-hour = The hour of the post, from 0 to 23; the day still turns at midnight
option-role = A role to ping
option-hidden = False lets them back on
option-cap = Points a day, or 0 for no cap
option-round = The number under the round's result
