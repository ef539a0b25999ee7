# Korean. This translation is model-written, and no native speaker has checked it.
#
# the game = 24 게임
# hand = 문제
# card = 카드
# deal = 문제 내기 (the button: 새 문제)
# answer = 답; a right answer = 정답; solution = 풀이
# round = 라운드
# match = 경기
# race = 선착순
# quiz = 퀴즈
# knockout = 서바이벌
# duel = 대결
# sprint = 타임어택
# practice = 연습
# daily = 오늘의 문제; everyone's daily = 모두의 문제
# streak = 연속 기록
# hint = 힌트
# keypad = 키패드
# lobby = 대기실
# host = 방장
# leaderboard, board = 순위표
# season = 시즌
# rating = 레이팅
# pattern = 유형
# server = 서버
# channel = 채널
# thread = 스레드
# role = 역할
# moderator = 운영진; admin = 관리자
# form of address = 해요체 with no pronoun, and 님 after a name
#
# No particle that changes with the sound before it (이/가, 은/는, 을/를, 와/과, 으로/로, 이에요/예요) follows a variable.
# A counter, a noun or 님 stands between them, or the variable comes after a colon.

language-name = 한국어

## Words

name-any = 상관없음
name-easy = 쉬움
name-medium = 보통
name-hard = 어려움
name-expert = 전문가
name-race = 선착순: 가장 먼저 맞히면 승리
name-quiz = 퀴즈: 모두 비공개로 답하기
name-knockout = 서바이벌: 못 풀면 탈락
name-classroom = 수업용
name-classic = 클래식
name-weekly = 매주
name-monthly = 매월
name-manual = /admin season 명령어로만
name-monday = 월요일
name-tuesday = 화요일
name-wednesday = 수요일
name-thursday = 목요일
name-friday = 금요일
name-saturday = 토요일
name-sunday = 일요일
name-a4 = A4
name-letter = 레터
name-points = 점수
name-wins = 승수
name-fastest = 최단 기록
name-streak = 오늘의 문제 연속 기록
name-rating = 대결 레이팅
name-daily = 오늘의 문제 풀이 시간
name-sprint = 타임어택 최고 기록
name-3x8 = 3 × 8
name-4x6 = 4 × 6
name-2x12 = 2 × 12
name-product = 곱한 뒤 더하거나 빼기
name-sum = 덧셈과 뺄셈
name-quotient = 마지막에 나누기
name-fractions = 분수
name-today = 오늘
name-week = 이번 주
name-season = 이번 시즌
name-all = 전체 기간
name-view = 채널 보기
name-send = 메시지 보내기
name-threads = 스레드에서 메시지 보내기
name-embed = 링크 첨부
name-attach = 파일 첨부
name-react = 반응 추가하기
name-history = 메시지 기록 보기
name-connect = 연결
name-manage = 메시지 관리

word-comma = {", "}
word-decimal-mark = {"."}
word-date = { $year }.{ $month }.{ $day }
word-labelled = { $label }: { $value }
word-more = 외 { $count }
word-nobody = 떠난 플레이어
word-points = { $count }점
word-wins = { $count }승
word-days = { $count }일
word-hands = { $count }문제
word-players = { $count }명
word-hints = 힌트 { $count }회
word-percent = { $percent }%
word-round = { $number }라운드
word-hand = { $number }번 문제
word-season = 시즌 { $number }
time-seconds = { $seconds }초
time-whole-minutes = { $minutes }분
time-minutes = { $minutes }분 { $seconds }초
time-hours = { $hours }시간 { $minutes }분

## Buttons and the form

button-answer = 답 입력
button-keypad = 키패드
button-undo = 되돌리기
button-start-over = 처음부터
button-deal = 새 문제
button-start = 시작
button-skip = 건너뛰기
button-new-sprint = 새 타임어택
button-challenge = 도전장 내기
button-take-challenge = 같은 문제로 도전
button-take-back = 기록 취소
button-join = 참가
button-leave = 나가기
button-reveal = 정답 공개
button-pause = 일시 정지
button-go-on = 계속
button-report = 보고서
button-replay = 어려운 문제 복습
button-hint = 힌트
button-claim = 답 없음
button-give-up = 포기
button-resume = 계속 풀기
button-next-hand = 다음 문제
button-another-way = 다른 풀이
button-drill = 연습: { $pattern }
button-rematch = 한 판 더
button-accept = 수락
button-decline = 거절
button-previous = 이전
button-next = 다음
button-share = 공유
button-daily = 오늘의 문제
button-cancel = 취소
button-season = 새 시즌 시작
button-try-again = 다시 시도
button-void = 라운드 무효화
button-clear = 점수 지우기
button-export = 데이터 내보내기
button-delete = 데이터 삭제
button-delete-confirm = 영구 삭제
button-all-settings = 모든 설정
button-whole-server = 서버 전체
button-reset = 초기화
button-on = 켜기
button-off = 끄기
button-more = 옵션 더 보기
button-no-role = 역할 없음
button-inherit = 서버 규칙 따르기
button-default = 기본값 사용
button-switch-off = 사용 안 함
menu-board = 순위표 선택
menu-period = 기간 선택
menu-rule = 규칙 바꾸기
menu-setting = 서버 설정 바꾸기
menu-channel = 다른 채널의 규칙 보기
menu-remove = 방장: 플레이어 내보내기 또는 다시 받기
form-title = { $target } 만들기: { $hand }
form-label = 내 답
form-placeholder = 카드를 한 번씩, + - * / 기호와 괄호 사용
form-range = { $min }부터 { $max }까지
keypad-how = 카드, 기호, 카드 순으로 누르세요.
keypad-zero = ⚠️ 0으로는 나눌 수 없어요.
keypad-card-first = 카드를 먼저 누르세요.
keypad-won = 🏆 **{ $name }** 님이 이번 문제를 가져갔어요.
keypad-over = 이미 끝난 문제예요.
keypad-solved = ✅ 이 문제를 풀었어요.
keypad-waiting = ✅ 이 문제를 풀었어요. 다른 사람들은 아직 푸는 중이고, { $when } 끝나요.
keypad-finish = 점수는 없지만 끝까지 풀 수 있어요.
keypad-last-call-cancel = 아직 시작 전인가요? 아무 키나 누르면 제한 시간이 원래대로 늘어나요.

## A deal

deal-heading = { $target } 만들기: { $hand }
deal-picture = 트럼프 카드: { $hand }
deal-match = 문제 { $hand }/{ $hands }
deal-quiz = 퀴즈 { $hand }/{ $hands }
deal-knockout = 서바이벌 { $hand }번 문제
deal-duel = 대결: { $first } vs { $second }, { $hand }번 문제
deal-unranked = 점수 없음
deal-ends = ⏱️ { $when } 종료
deal-last-call = ⏳ **마감 임박!** { $when } 종료
deal-last-call-cancel = 아직 시작 전인가요? **키패드**를 누르면 제한 시간이 원래대로 늘어나요.
deal-last-call-final = ⏳ **마감 임박!** { $when } 게임 종료
deal-answered = ✍️ { $count }명 제출
deal-answered-of = ✍️ { $players }명 중 { $answered }명 제출
deal-rule = 모든 카드를 한 번씩 써서 + − × ÷로 계산하세요.
deal-type = 채팅으로 답하거나 키패드를 누르세요.
deal-use-button =
    키패드, 답 입력 또는 /answer 명령어를 쓰세요.
    채팅은 제가 읽을 수 없어요.
deal-privately =
    키패드나 답 입력을 눌러 비공개로 답하세요.
    맞히면 누구나 점수를 받아요.
deal-or-out =
    키패드나 답 입력을 눌러 비공개로 답하세요.
    시간 안에 못 풀면 탈락이에요.
deal-visiting =
    키패드, 답 입력 또는 /answer 명령어를 쓰세요.
    이 대화방의 메시지는 제가 볼 수 없어요.
deal-powers = 거듭제곱과 팩토리얼도 쓸 수 있어요.
deal-hints = 힌트를 보면 받을 점수가 줄어요.
deal-off-the-boards = 점수는 이 경기에만 반영되고 순위표에는 오르지 않아요.
deal-claims =
    답이 없는 문제일 수도 있어요.
    답 없음을 잘못 누르면 { $points }점 감점!
deal-lacking = 이 채널에서 { $permissions } 권한이 없어서 { $without ->
        [picture] 카드 그림을 보여 드릴 수 없어요
        [reactions] 채팅 답에 채점 표시를 할 수 없어요
       *[both] 카드 그림을 올리거나 채팅 답에 채점 표시를 할 수 없어요
    }.

## Verdicts and hints

verdict-right = ✅ 정답이에요!
verdict-right-quiz =
    ✅ 정답이에요!
    풀이는 문제가 끝나면 공개돼요.
verdict-for-fun =
    ✅ 정답이에요!
    이미 탈락해서 점수는 없어요.
verdict-behind = 1등보다 { $margin } 늦었어요.
verdict-beaten =
    ✅ 정답이지만 늦어서 점수는 없어요.
    🏆 **{ $name }** 님이 { $margin } 빨랐어요.
verdict-delayed =
    ✅ 정답이지만 너무 늦게 도착했어요.
    🏆 **{ $name }** 님이 이번 문제를 가져갔어요.
verdict-late = ✅ 정답이지만 이미 끝난 문제예요.
verdict-late-typed = **{ $name }** 님, 정답이지만 이미 끝난 문제예요.
verdict-claim-wrong = ❌ 답이 있는 문제예요. 이번 라운드는 탈락{ $points ->
        [0] 이에요
       *[other] 이고 { $points }점이 깎여요
    }.
verdict-chat = 답이 아닌 것 같아요. 모든 카드를 한 번씩 써서 + − × ÷와 괄호로 식을 만드세요.
verdict-aloud = 여기서는 채팅으로 쓴 답이 인정되지 않아요. **키패드**나 **답 입력**을 눌러 비공개로 보내세요.
verdict-removed = { $name } 님, 정답이 보여서 메시지를 지웠어요. 참가 중이라면 **키패드**나 **답 입력**으로 보내야 점수를 받아요.
verdict-steps = 모든 단계를 쉼표로 구분해 메시지 하나로 보내거나 **키패드**를 누르세요.
verdict-hint-button = 힌트가 필요하면 카드 아래의 **힌트**를 누르세요. 다른 사람에게는 보이지 않아요.
verdict-give-up-button = 이 문제를 넘기려면 카드 아래의 **포기**를 누르세요.
verdict-skip-button = 이 문제를 넘기려면 키패드 아래의 **건너뛰기**를 누르세요.

mistake-value = 계산 결과가 목표와 달라요. (결과 { $value }, 목표 { $target })
mistake-reading = 이렇게 읽었어요: { $reading } = { $value } (목표 { $target })
mistake-left-out = 쓰지 않은 카드가 있어요: { $cards }
mistake-overused = { $card } 카드는 { $dealt }장뿐인데 { $used }번 썼어요.
mistake-not-dealt = 이 문제에 { $number } 카드는 없어요.
mistake-reused = 한 번 만든 수를 두 번 썼어요: { $number }
mistake-false-step = 계산이 틀렸어요: { $step } = { $value } (쓴 값: { $claimed })
mistake-zero = 0으로 나누는 부분이 있어요.
mistake-power = 이 게임에서는 거듭제곱을 쓸 수 없어요.
mistake-factorial = 이 게임에서는 팩토리얼을 쓸 수 없어요.
mistake-decimal = 카드로 소수나 대분수를 만들 수는 없어요. 카드는 그대로 쓰고, 분수는 어림하지 말고 정확히 쓰세요.
mistake-floor = 나눗셈은 정확히 계산해요. // 기호로 버림할 수 없어요.
mistake-operation = 이 게임에 없는 연산이 들어 있어요.
mistake-inexact = 루트는 딱 떨어져야 하고, 팩토리얼은 0 이상의 정수에만 쓸 수 있어요.
mistake-unreadable = 식을 읽지 못했어요. 숫자나 기호가 빠진 것 같아요.
mistake-too-large = 수가 너무 커져서 계산할 수 없어요.
mistake-too-deep = 괄호가 너무 여러 겹이에요.
mistake-too-long = 너무 길어요. 답만 보내 주세요.
mistake-guesses = 답은 한 번에 하나씩 보내 주세요.

hint-last = 마지막에 이 계산을 노려 보세요: { $step }
hint-first = 이렇게 시작해 보세요: { $step }
hint-worth = 이제 이 문제를 맞히면 { $points }점이에요.
hint-delay = 힌트 때문에 기록이 { $time } 늘어나요.
hint-more = 힌트를 한 번 더 보면 첫 단계가 나와요.

## Results

result-win = 🏆 **{ $name }** 님, { $time } 만에 정답!
result-claim = 🏆 **{ $name }** 님, { $time } 만에 “답 없음” 적중!
result-points = +{ $points }점
result-capped = 그중 { $points }점은 오늘 한도를 넘어 순위표에 반영되지 않아요
result-solo-capped = 그중 { $points }점은 혼자 푼 문제의 오늘 한도를 넘어 순위표에 반영되지 않아요
result-close = 🥈 **{ $name }** 님은 { $margin } 늦었어요
result-behind = **{ $name }** 님은 { $margin } 늦었어요
result-repeat = 앞사람과 똑같이 쓴 답은 1초 안에 내야 인정돼요.
result-penalty = 답 없음을 잘못 누른 사람: { $names }
result-timeout = ⏰ 시간 종료!
result-given-up = 🏳️ 이 문제는 포기했어요.
result-unsolved = 🏳️ 아무도 못 풀었어요.
result-withdrawn = 🙊 { $names } 님이 정답을 말해 버려서 다른 문제로 바꿔요.
result-spoiled = 🙊 이 문제는 채널에 정답이 노출됐어요.
result-spoiled-by = 🙊 관전 중인 { $names } 님이 정답을 말해 버렸어요.
result-quiz = 📝 { $players }명 중 { $right }명 정답:
result-no-solution = 답 없음
result-solution = 풀이: { $solution }
result-another = 다른 풀이: { $solution }
result-impossible = 답이 없는 문제예요.
result-concealed = 다른 곳에서도 푸는 중인 문제라 풀이는 공개하지 않아요.
result-count = 풀이 { $count }가지
result-score = 점수: { $scores }
result-hands = 따낸 문제: { $scores }
result-next = 다음 문제는 { $when } 나와요.
result-paused = ⏸️ 방장을 기다리는 중이에요. (최대 1시간)
result-out = 💥 탈락: { $names }
result-outage = ⚠️ 문제 도중에 제 연결이 잠시 끊겼어요. 죄송해요!
result-outage-nobody-out = ⚠️ 문제 도중에 제 연결이 잠시 끊겨서 이번에는 아무도 탈락하지 않아요. 죄송해요!
result-nobody-out = 탈락자가 없어요.
result-left = { $count }명 생존: { $names }
result-left-count = 생존자: { $players }

finale-match = 🏁 **경기 종료**
finale-last-standing = 👑 **최후의 1인은 { $name } 님!**
finale-average = 평균 { $points }점
finale-best = 우수 플레이어:
finale-idle = 💤 **두 문제 연속 아무도 도전하지 않아 게임을 마쳐요**
finale-stopped = ⏹️ **게임이 중단됐어요**
finale-broken = ⚠️ **카드가 삭제됐거나 표시되지 않아 게임이 일찍 끝났어요**
finale-no-score = 점수를 얻은 사람이 없어요.
finale-duel = ⚔️ **{ $winner }** 님이 **{ $loser }** 님과의 대결에서 이겼어요!
finale-forfeit = ⚔️ **{ $loser }** 님의 기권으로 **{ $winner }** 님이 이겼어요!
finale-draw = 승자가 없어 레이팅은 그대로예요.
finale-unplayed = 문제가 나오기 전이라 레이팅은 그대로예요.
finale-disturbed = 2승을 한 사람이 나오기 전에 중단돼서 레이팅은 그대로예요.
finale-outage = 대결 중에 제 연결이 끊겼고, 그 뒤로 답하지 않은 플레이어가 있어 레이팅은 그대로예요.
finale-too-often = 두 사람은 오늘 이미 레이팅 대결을 { $count }번 해서 레이팅은 그대로예요.
finale-ratings =
    { $winner } { $high } (+{ $moved })
    { $loser } { $low } (−{ $moved })
finale-season = 🏁 **시즌 { $number } 종료**
finale-next-season = 지금부터 시즌 { $number } 시작!
crown-given = 👑 { $role } 역할의 주인공은 **{ $names }** 님!
crown-passed-over = 서버를 떠난 { $names } 님은 제외했어요.
crown-unclaimed = 👑 시즌 { $season } 상위권이 모두 서버를 떠나서 { $role } 역할은 그대로 둬요.
crown-failed = ⚠️ 시즌 { $season } 챔피언 역할을 주지 못했어요. 회수한 역할도 없어요.
    {"**"}관리자 참고:** { $reason }
crown-partly = ⚠️ 공동 1위 중 일부에게는 역할을 주지 못했어요.
    {"**"}관리자 참고:** { $reason }
crown-unreturned = ⚠️ 지난 챔피언의 역할을 회수하지 못했어요.
    {"**"}관리자 참고:** { $reason }
crown-again = 다시 시도하고 있어요. 결과가 나오면 알려 드릴게요.
crown-reason-given = 24 게임 시즌 { $season } 우승
crown-reason-earlier = 24 게임 시즌 우승
crown-reason-taken = 더 이상 24 게임 챔피언이 아님

## Lobbies, and a host's report

lobby-race = 선착순 { $hands }
lobby-quiz = 퀴즈 { $hands }
lobby-knockout = 서바이벌(최대 { $hands })
lobby-teams = { $count }개 팀
lobby-rule-knockout = 한 문제라도 못 풀면 탈락이에요.
lobby-rule-teams = 팀 점수는 팀원의 평균이에요.
lobby-players = 참가자({ $count }명) { $names }
lobby-waits =
    방장이나 운영진이 시작을 눌러 주세요.
    아무도 누르지 않으면 { $when } 닫혀요.
lobby-starts = ⏱️ { $when } 시작
lobby-first-hand = 🚦 준비하세요! 첫 문제는 { $when } 나와요.
lobby-closed = 경기 없이 대기실이 닫혔어요.
lobby-late = 참가했어요. 지금 나와 있는 문제부터 푸세요.
lobby-listed = 채널에 경기를 올렸어요. 문제 목록은 다른 사람에게 보이지 않아요:
    { $hands }
lobby-no-lesson = 선착순 경기는 학기 보고서에 들어가지 않아요. 수업이라면 `mode:quiz` 옵션을 넣으세요.
lobby-will-pause = ⏸️ **{ $name }** 님의 요청으로 이 문제가 끝나면 잠시 멈춰요.
lobby-paused = ⏸️ **{ $name }** 님이 경기를 잠시 멈췄어요. (최대 1시간)
lobby-goes-on = ▶️ 이 문제가 끝나도 경기는 계속돼요.
lobby-team = { $number ->
        [1] 🔴 빨강 팀
        [2] 🔵 파랑 팀
        [3] 🟢 초록 팀
       *[4] 🟡 노랑 팀
    }
report-title =
    ## 보고서
    { $count }명 · { $hands } · 정답률 { $percent }%
report-hardest = 가장 어려웠던 문제
report-hand = { $number }번 문제({ $cards }): { $players }명 중 { $solved }명 정답
report-help = 도움이 필요해 보이는 사람
report-silent = 한 번도 답하지 않은 사람
report-file = 파일에 모든 플레이어의 문제별 기록이 있어요.
report-concealed = 지금 진행 중인 문제가 있어 그 답은 뺐어요. 끝난 뒤에 다시 요청하세요.
report-workbook = 같은 보고서를 Excel 등 스프레드시트용으로도 준비했어요.
term-title = ## 학기 보고서
term-lessons = 수업 { $count }회
term-pupils = 학생 { $count }명
term-solved = 정답률 { $share }
term-by-lesson = 최근 수업
term-by-pattern = 유형별(취약한 순)
term-other-hands = 기타 문제
term-improved = 향상
term-slipping = 하락
term-each = 학생별 최근 수업 결과
term-file = 수업마다 난이도가 다르니, 추세는 참고만 하세요.
    파일에 모든 학생, 수업, 유형의 기록이 있어요.
term-workbook = 이 Excel 파일에는 각 학생의 수업별, 유형별 정답률이 있어요.
sheet-report = 보고서
sheet-by-lesson = 수업별
sheet-by-pattern = 유형별
column-name = 이름
column-id = Discord ID
column-team = 팀
column-hand = 문제 번호
column-cards = 카드
column-result = 결과
column-answer = 답
column-tries = 시도 횟수
column-seconds = 시간(초)
column-hints = 힌트
column-points = 점수
column-date = 날짜
column-level = 난이도
column-hands = 문제 수
column-solved = 정답 수
column-share = 정답률
column-trend = 추세
cell-right = 정답
cell-wrong = 오답
cell-out = 탈락
cell-no-answer = 미제출
worksheet-title = { $target } 만들기
worksheet-rule = 모든 카드를 한 번씩 쓰고 + − × ÷와 괄호를 이용해 { $target } 만들기에 도전하세요.
worksheet-name = 이름
worksheet-date = 날짜
worksheet-example = 보기 ({ $hand }):  { $steps }
worksheet-example-whole = 하나의 식으로:  { $answer }
worksheet-fractions = 분수 필요
worksheet-others = { $count ->
        [0] 유일한 풀이
       *[other] 다른 풀이 { $count }가지
    }
# These two are not translated. They name the font that suits this language, and the Debian package that has it.
worksheet-font = Noto Sans CJK KR
worksheet-font-package = fonts-noto-cjk
worksheet-answers = 정답
worksheet-footer = make24 · 시드 { $seed }
worksheet-ready = { $hands }짜리 학습지예요. 정답은 적혀 있지 않으니 그대로 인쇄하거나 올리세요.
worksheet-again = 같은 옵션에 `seed:{ $seed }` 값을 함께 넣으면 똑같이 다시 만들 수 있어요. 진행 중인 문제만 빠져요.
worksheet-key = 정답지예요. 다른 사람에게는 보이지 않아요.
worksheet-in-english = 한글 글꼴이 설치되어 있지 않아 학습지를 영어로 만들었어요. 필요한 패키지는 `make24 doctor` 명령어로 확인하세요.
worksheet-without-title = 인쇄할 수 없는 글자가 있어 제목은 뺐어요.
worksheet-saved = { $file }에 { $hands } 저장 완료.
worksheet-key-saved = { $file }에 정답지 저장 완료.
worksheet-seed = 시드: { $seed }
worksheet-same-file = 정답지는 다른 파일에 저장해야 하는데 두 경로가 같아요: { $file }
worksheet-in-the-way = { $file } 파일이 이미 있고 PDF가 아니라서 그대로 뒀어요.

## Duels, stopping and giving up

duel-challenge = ⚔️ { $opponent } 님, **{ $challenger }** 님이 대결을 신청했어요! { $wins }문제를 먼저 따내면 승리. 신청은 { $when } 만료돼요.
duel-open = ⚔️ **{ $challenger }** 님이 대결 상대를 찾아요! { $wins }문제를 먼저 따내면 승리. 신청은 { $when } 만료돼요.
duel-open-lapsed = **{ $challenger }** 님의 대결 신청이 만료됐어요.
duel-accepted = ⚔️ **{ $opponent }** 님이 **{ $challenger }** 님의 대결 신청을 수락했어요. { $wins }문제를 먼저 따내면 승리. 준비하세요!
duel-declined = **{ $opponent }** 님이 **{ $challenger }** 님의 대결 신청을 거절했어요.
duel-lapsed = **{ $challenger }** 님이 **{ $opponent }** 님에게 보낸 대결 신청이 만료됐어요.
stop-done = 게임을 중단할게요.
stop-after-hand = 이 문제를 끝으로 { $when } 게임이 끝나요.
stop-forfeit = 대결에서 기권했어요.
stop-vote = 알겠어요. { $count }명이 더 포기하면 라운드가 끝나요. 그때까지는 답을 낼 수 있어요.
stop-vote-last = 알겠어요. 문제가 끝날 때까지는 답을 낼 수 있어요.

## The daily

daily-title = 오늘의 문제 · { $date }
daily-title-everyone = 모두의 문제 · { $date }
daily-invitation =
    단 한 문제, 얼마나 빨리 풀 수 있을까요?
    {"**"}시작**을 누르면 시간을 재요.
daily-open =
    ⏱️ { $started } 시작
    오늘 문제는 { $ends } 마감
daily-tries = 틀려도 불이익은 없어요.
daily-hint = 힌트를 보면 기록이 1분 늘고 받을 점수가 줄어요.
daily-hint-everyone = 힌트를 보면 기록이 1분 늘어요.
daily-solved =
    ✅ { $time } 만에 풀었어요
    { $answer }
daily-given-up = 🏳️ 이 문제는 포기했어요.
daily-rank = 오늘 { $rank }위
daily-streak = 🔥 { $days } 연속
daily-next = 다음 문제는 { $when } 나와요.
daily-shared = 🃏 **{ $name }** 님이 { $date } { $whose ->
        [everyone] 모두의
       *[server] 오늘의
    } 문제를 { $time } 만에 풀었어요
daily-shared-given-up = 🃏 **{ $name }** 님이 { $date } { $whose ->
        [everyone] 모두의
       *[server] 오늘의
    } 문제에 두 손 들었어요
daily-announce =
    🃏 **{ $date } 오늘의 문제가 나왔어요.**
    시간은 각자 시작한 순간부터 재요.
daily-server-streak = 🔥 이 서버의 연속 기록: { $days }
daily-solution =
    어제 문제: { $hand }
    { $solution }
daily-yesterday = 어제의 최고 기록:
daily-yesterday-count = 어제 문제는 { $count }명이 풀었어요.
daily-yesterday-none = 어제 문제는 아무도 못 풀었어요.
daily-aloud = **{ $name }** 님, 오늘의 문제는 스포일러를 막기 위해 비공개로 답해요. 메시지를 지우고 아래 버튼으로 답해 주세요.

## Solo play

sprint-title = ## 🏃 타임어택
sprint-rules =
    최대한 많은 문제를 풀어 보세요.
    { $start }초로 시작하고, 갈수록 어려워져요.
    맞히면 { $bonus }초가 늘고, 건너뛰면 { $cost }초가 줄어요.
    한 판은 최대 10분이에요.
sprint-own-range = 카드가 1부터 13까지인 타임어택만 순위표에 올라요.
sprint-score = 푼 문제: **{ $count }**
sprint-move-solved = ✅ 정답! +{ $seconds }초
sprint-move-at-limit = ✅ 정답! 시간은 더 늘지 않아요.
sprint-move-skipped = ⏭️ 건너뛰었어요. −{ $seconds }초
sprint-over = ## 🏁 { $hands } 성공
sprint-outage = ⚠️ 타임어택 중에 제 연결이 약 { $seconds }초 끊겨서 시간이 그만큼 줄었어요. 죄송해요!
sprint-record = 🎉 개인 최고 기록이에요!
sprint-best = 내 최고 기록: { $hands }
sprint-skipped = **못 푼 문제**
sprint-concealed = 다른 곳에서 진행 중
sprint-not-ranked = 도전장을 받아 푼 기록은 순위표에 오르지 않아요.
sprint-challenge =
    🏃 **{ $name }** 님이 타임어택에서 { $hands } 성공!
    같은 문제로 겨뤄 보세요. 기회는 한 번이에요.
practice-range = 혼자 할 때의 카드: { $min }부터 { $max }까지
practice-drill = 찾아볼 유형: { $pattern }
practice-unfinished = 이 문제는 풀거나 포기할 때까지 남아 있어요.
practice-return = 전에 못 푼 문제예요. 레이팅에는 반영되지 않아요.
practice-repeat = 새 문제가 남지 않아 이 문제는 레이팅에 반영되지 않아요.
practice-solved = ✅ { $hand } 문제를 { $time } 만에 풀었어요
practice-pattern = 유형: { $pattern }
practice-missed = 🏳️ { $hand } 문제를 포기했어요
practice-rating = 퍼즐 레이팅: **{ $rating }**
practice-provisional = 퍼즐 레이팅: **{ $rating }** (임시)
practice-unrated = 레이팅은 그대로예요.
practice-comes-back = 이 문제는 { $when } 다시 나와요.
practice-halved = 힌트를 써서 절반만 인정됐어요.
practice-given-a-step = 풀이 단계를 봐서 못 푼 것으로 처리됐어요.
coach-check-cost = **힌트**를 누르면 지금까지의 계산을 확인해 줘요. 대신 절반만 인정돼서
    풀어도 레이팅이 내려갈 수 있어요.
coach-nothing-to-check = 아직 확인할 계산이 없어서 힌트를 쓴 것으로 치지 않았어요.
coach-on-track = 👍 아직 24를 만들 수 있어요.
coach-undo = 이대로는 24를 만들 수 없어요. { $count }단계 되돌리세요.
coach-undone = ↩️ { $count }단계 되돌렸어요.
coach-step = 다음 단계: { $step }
coach-again = **힌트**를 한 번 더 누르면 다음 단계가 나와요.
coach-again-rated =
    {"**"}힌트**를 한 번 더 누르면 다음 단계가 나와요.
    그러면 이 문제는 못 푼 것으로 레이팅에 반영되고, 나중에 다시 나와요.
coach-again-unrated =
    {"**"}힌트**를 한 번 더 누르면 다음 단계가 나와요.
    그러면 이 문제는 나중에 다시 나와요.
coach-counts-as-missed = 이 문제는 못 푼 것으로 처리되고, 나중에 다시 나와요.
give-up-daily = **오늘 문제를 포기할까요?**
    다시 도전할 수 없어요.
give-up-streak = **오늘 문제를 포기할까요?**
    { $days } 연속 기록이 끊겨요.
give-up-rating = **포기하고 풀이를 볼까요?**
    레이팅이 { $count }점 내려가요.
way-factors = { $step } 꼴을 노려 보세요. 한쪽 수를 찾거나 만든 다음, 남은 카드로 다른 쪽을 만들어요.
way-factors-dealt = 카드 두 장만으로 벌써 완성돼요: { $step }
way-product = 핵심은 곱셈이에요: { $step }. 24와의 차이는 남은 카드로 메우세요.
way-two-products = 합이나 차가 24인 두 곱을 만드세요: { $first }, { $second }
way-sum = 덧셈과 뺄셈만으로 24를 만들 수 있어요.
way-sum-of-quotients = 나눗셈으로 작은 수를 만든 다음, 더하거나 빼서 24를 맞추세요.
way-quotient = 24의 배수를 만든 다음 나누세요: { $multiple } ÷ { $divisor }
way-fraction = { $step } 꼴을 노려 보세요. 정수는 남겨 두고, 나머지 카드로 분수를 만들어요.
way-pair = 필요한 1은 같은 수 두 장으로 만들 수 있어요: { $step }
way-spare-zero = { $step }의 값은 0이라서 이 카드들은 없는 셈이 돼요.
way-spare-one = { $step }의 값은 1이고, 1은 곱하거나 나눠도 값이 그대로예요.
way-spare-card = 남는 1은 처리하기 쉬워요. 곱하거나 나눠도 값이 그대로니까요.

## Solutions

solve-count = { $hand } 카드로 { $target } 만들기: 풀이는 { $count }가지예요.
solve-difficulty = 난이도: { $level }, 익숙한 사람 기준 약 { $time }
solve-steps = 가장 쉬운 풀이를 단계별로 보면:
solve-none = { $hand } 카드로 { $target } 만들기: 답이 없는 문제예요.
solve-none-classic = { $hand } 카드로 { $target } 만들기: + − × ÷만으로는 풀 수 없어요.
solve-powers = 거듭제곱과 팩토리얼을 쓰면: { $solution }
solve-powers-none = 제 탐색 범위 안에서는 거듭제곱과 팩토리얼로도 풀이를 못 찾았지만, 있을 수도 있어요.
solve-powers-out-of-budget = 거듭제곱과 팩토리얼을 쓰는 풀이는 다 찾아보기 전에 탐색 한도에 닿았어요. 풀이가 있을 가능성은 충분해요.
solve-nearest = 가장 가까운 값: { $nearest }
solve-page = { $page }/{ $pages } 페이지

## Boards and records

board-empty = 이 순위표에는 아직 아무도 없어요. { $command } 명령어로 시작해 보세요!
board-absent = 아직 이 순위표에 오르지 않았어요.
board-page = { $page } 페이지
board-one-period = 이 순위표의 기간은 하나뿐이에요: { $period }
stats-none = **{ $name }** 님은 아직 여기서 순위에 반영되는 문제에 도전한 적이 없어요.
stats-no-solo = **{ $name }** 님은 아직 혼자 한 기록이 없어요. `/daily`, `/practice`, `/sprint` 중 하나로 시작해 보세요.
stats-total = { $rounds }문제 중 { $solved }문제 성공
stats-accuracy = 정확도: { $percent }% (답 { $answers }개 중 { $right }개)
stats-best = 최단 기록: { $time }
stats-median = 풀이 시간 중앙값: { $time }
stats-level = { $level }: { $solved }/{ $rounds }
stats-streak = 오늘의 문제 연속 기록: { $days } (최고 { $best })
stats-streak-over = 오늘의 문제 최고 연속 기록: { $best }
stats-own-streak = 모두의 문제 연속 기록: { $days } (최고 { $best })
stats-own-streak-over = 모두의 문제 최고 연속 기록: { $best }
stats-own-streak-none = 모두의 문제: 도전했지만 아직 못 풀었어요
stats-dailies = 오늘의 문제 성공: { $count }회 · { $points }
stats-since = { $date } 이후 { $moved }
stats-strongest = 강한 유형: { $pattern } ({ $solved }/{ $tried })
stats-weakest = 약한 유형: { $pattern } ({ $solved }/{ $tried })
stats-sprint = 타임어택 최고 기록: { $hands }
stats-sprint-with = 타임어택 최고 기록({ $min }부터 { $max }까지): { $hands }
stats-rating-chart = 그래프는 퍼즐 레이팅의 변화를 보여 줘요.
stats-rating = 대결 레이팅: { $rating }
stats-rival = { $name } 님 상대 전적: { $won }승 { $lost }패
stats-chart = 그래프는 주별 풀이 시간의 중앙값(초)을 보여 줘요.

## Settings

config-saved = 저장했어요. 진행 중인 게임은 기존 규칙을 따라요.
config-reset = 모두 기본값으로 되돌렸어요. 점수는 그대로예요.
config-reset-ask = 모든 설정을 초기화할까요? 다음 설정이 사라져요:
config-reset-channel-ask = { $channel } 채널의 규칙을 초기화할까요? 다음 규칙이 사라져요:
config-reset-note = 점수는 그대로예요. 초기화는 되돌릴 수 없어요.
config-nothing-to-reset = 초기화할 설정이 없어요.
config-unchanged = 모든 규칙이 이미 그렇게 설정되어 있어요.
config-already = 이미 그렇게 설정되어 있어요.
config-rules-here = { $channel } 채널 규칙
config-rules-server = 서버 규칙
config-server = 서버 설정
config-range = 카드는 { $min }부터 { $max }까지
config-cards = 문제당 카드 { $count }장
config-target = 목표 { $number }
config-timer = 문제당 { $seconds }초
config-difficulty = 난이도: { $level }
config-fractions = 분수가 필요한 문제: { $enabled }
config-powers = 거듭제곱과 팩토리얼: { $enabled }
config-impossible = 답 없는 문제: { $enabled }
config-faces = 카드에 A, J, Q, K 표시: { $enabled }
config-hints = 힌트: { $enabled }
config-speed-bonus = 퀴즈 속도 보너스: { $enabled }
config-moderated = 운영진만 경기 진행: { $enabled }
config-teacher-paced = 퀴즈에서 문제마다 멈추기: { $enabled }
config-private-records = 자기 기록만 보기: { $enabled }
config-on = 켜짐
config-off = 꺼짐
config-from-default = 기본값
config-from-server = 서버 규칙
config-from-channel = { $channel } 채널 규칙
config-overrides = 별도 규칙이 있는 채널: { $channels }
config-hidden = 순위표에서 숨긴 플레이어: { $players }
config-channels = { $list ->
        [except] 다음 채널만 빼고 어디서나 게임 가능: { $channels }
       *[only] 다음 채널에서만 게임 가능: { $channels }
    }
config-channels-off = 모든 채널에서 게임 가능
config-language = 언어: { $language }
config-timezone = 시간대: { $zone }, 현재 시각 { $time }
config-daily = 오늘의 문제: 매일 { $time }에 { $channel } 채널에 게시{ $ping }{ $next }
config-pings = , { $role } 멘션
config-next = {" "}(다음: { $when })
config-no-ping = ⚠️ 누구나 그 역할을 멘션할 수 있게 하거나, 그 채널에서 제게 “@everyone, @here, 모든 역할 멘션하기” 권한을 주셔야 알림이 가요.
config-daily-off = 오늘의 문제 알림 없음
config-cap = 하루 점수 한도: 1인당 { $points }
config-cap-off = 하루 점수 한도 없음
config-solo = 혼자 푼 문제: 하루 { $points }까지
config-solo-off = 혼자 푼 문제의 점수 한도 없음
config-schedule = { $kind }{ $level }, 매주 { $day } { $time }에 { $channel } 채널에서 진행{ $ping }{ $next }
config-seasons = { $channel } 채널에서 시즌 자동 전환: { $length }{ $next }
config-champion = 챔피언 역할: { $role }
config-schedule-off = 주간 경기 없음
config-seasons-off = 시즌은 `/admin season` 명령어로만 전환
config-champion-off = 챔피언 역할 없음
config-seen-elsewhere = ⚠️ 점수는 서버 전체가 함께 쓰기 때문에 다른 채널에서는 여전히 보여요. 채널을 지정하지 않고 `/config private-records` 명령어를 쓰면 모든 곳에서 숨겨져요.
config-kept-in = 다음 채널은 별도 규칙을 그대로 따라요: { $channels }
config-match-barred = ⚠️ { $channel } 채널에서는 게임을 할 수 없어 주간 경기가 열리지 않아요. 경기를 옮기거나 그 채널을 허용하세요.
panel-applies-here = 바꾼 내용은 { $channel } 채널에만 적용돼요.
panel-applies-everywhere = 바꾼 내용은 서버 전체에 적용돼요.
panel-not-set = 설정 안 함
setting-range = 카드 범위
setting-cards = 문제당 카드 수
setting-target = 목표 숫자
setting-timer = 문제당 제한 시간
setting-difficulty = 난이도
setting-fractions = 분수가 필요한 문제
setting-powers = 거듭제곱과 팩토리얼
setting-impossible = 답 없는 문제
setting-faces = 그림 카드
setting-hints = 힌트
setting-speed-bonus = 속도 보너스
setting-moderated = 운영진만 경기 진행
setting-teacher-paced = 선생님 속도에 맞추기
setting-private-records = 기록 비공개
setting-channels = 게임 채널
setting-language = 언어
setting-timezone = 시간대
setting-daily = 오늘의 문제 알림
setting-cap = 하루 점수 한도
setting-solo = 혼자 푼 문제의 점수
setting-schedule = 주간 경기
setting-seasons = 시즌
setting-champion = 챔피언 역할
about-range = 13보다 큰 수는 숫자 카드로 나와요.
about-cards = 기본 게임은 네 장이에요.
about-target = 플레이어가 만들어야 하는 수예요.
about-timer = 시간이 다 되면 문제가 끝나요.
about-difficulty = 명령어에서 다른 난이도를 고를 수도 있어요.
about-fractions = 3 3 8 8처럼 중간에 분수를 거쳐야 풀리는 문제가 있어요.
about-powers = 켜면 (1+1+1+1)!처럼 ^, ! 기호를 쓸 수 있어요.
about-impossible = 켜면 다섯 문제에 하나꼴로 답이 없고, 가장 먼저 알아챈 사람이 이겨요.
about-faces = 끄면 숫자만 보여요.
about-hints = 라운드와 오늘의 문제에 적용돼요. 연습에는 항상 힌트가 있어요.
about-speed-bonus = 끄면 퀴즈에서 모든 정답이 같은 점수를 받아요.
about-moderated = 켜면 일반 플레이어는 경기나 대결을 시작할 수 없고, 문제를 일찍 끝낼 수도 없어요.
about-teacher-paced = 방장이 계속 버튼을 눌러야 다음 문제가 나와요.
about-private-records = 켜면 서로의 점수를 볼 수 없고, 퀴즈가 학기 보고서에 반영돼요.
about-channels = 스레드는 속한 채널의 설정을 따라요.
about-language = 공개 메시지에 쓰는 언어예요. 비공개 메시지는 각자의 언어로 나와요.
about-timezone = 하루와 한 주가 이 시간대의 자정에 시작돼요.
about-daily = 매일 이 채널에 오늘의 문제를 알려 드려요.
about-cap = 한도를 넘은 점수는 순위표에 반영되지 않아요.
about-solo = 다른 사람이 열어 보거나 도전하지 않은 문제에 적용돼요.
about-schedule = 매주 대기실을 열고 5분 뒤에 경기를 시작해요.
about-seasons = 시즌이 끝나면 상위 순위를 발표하고, 다음 시즌은 빈 순위표로 시작해요.
about-champion = 시즌마다 우승자가 이 역할을 받아요.
part-min = 가장 작은 카드
part-max = 가장 큰 카드
part-count = 카드 수
part-number = 목표 숫자
part-seconds = 시간(초)
part-level = 난이도
part-enabled = 켜기/끄기
part-only = 이 채널에서만 게임 허용…
part-except = 이 채널만 빼고 게임 허용…
part-language = 언어
part-zone = 시간대
part-channel = 채널
part-hour = 게시 시각
part-role = 역할
part-points = 하루 점수
part-day = 요일
part-time = 시각
part-rounds = 문제 수
part-difficulty = 난이도
part-mode = 모드
part-teams = 팀 수
part-turn = 새 시즌

admin-season-ask = 지금 { $next }번째 시즌을 시작할까요? 시즌 { $current }의 상위 순위가 여기에 올라오고, 순위표는 계속 볼 수 있어요.
admin-season-done = 시즌 { $number } 시작! 지난 시즌은 `/leaderboard season:`에서 볼 수 있어요.
admin-void-ask = { $round }라운드({ $hand }) 결과를 무효로 할까요? { $players }명의 점수, 승리, 시간 기록이 취소돼요. 레이팅은 그대로예요. 되돌릴 수 없어요.
admin-void-done = { $round }라운드를 무효로 했어요.
admin-void-daily-ask = **{ $name }** 님의 { $date } 오늘의 문제 기록을 취소할까요? ({ $time }) 시간, 점수, 그날의 연속 기록이 사라지고 다시 도전할 수 없어요. 되돌릴 수 없어요.
admin-void-sprint-ask = 이 서버에서 **{ $name }** 님의 타임어택 최고 기록을 취소할까요? ({ $hands }) 그다음으로 좋은 기록이 대신 올라가요. 되돌릴 수 없어요.
admin-taken-back = 기록을 취소했어요.
admin-hidden = **{ $name }** 님을 순위표에서 숨겼어요. 게임은 계속할 수 있어요. `hidden:False` 옵션을 쓰면 모든 점수와 함께 돌아와요.
admin-shown = **{ $name }** 님이 순위표에 다시 보여요.
admin-clear-ask = 이 서버에서 **{ $name }** 님의 점수, 승수, 시간 기록, 연속 기록, 레이팅을 모두 지울까요? 다른 플레이어의 레이팅은 그대로예요. 되돌릴 수 없어요.
admin-clear-done = 점수를 지웠어요.
admin-export-done = 플레이어 { $players }명의 점수예요.
admin-cancelled = 아무것도 바뀌지 않았어요.

privacy-about =
    ## 내 데이터
    플레이한 서버마다 Discord ID와 표시 이름, 결과(점수, 시간, 힌트와 오답 횟수), 오늘의 문제 기록, 타임어택 기록, 대결 레이팅과 전적을 저장해요.
    경기에서 문제마다 낸 답은 맞든 틀리든 30일 동안 보관하고, 방장과 운영진이 볼 수 있어요.
    기록 비공개를 켠 교실에서는 수업마다 도전한 문제 수와 푼 문제 수를 180일 동안 보관하고, 관리자가 볼 수 있어요.
    퍼즐 레이팅, 연습 문제, 카드 범위, 타임어택 최고 기록, 모두의 문제 연속 기록은 마지막으로 이용한 뒤 1년 동안 보관해요.
    채팅은 절대 저장하지 않아요. 그 밖의 답은 결과가 올라올 때까지, 오늘의 문제라면 최대 4일 동안 보관해요.
    서버에서 저를 내보내면 30일 뒤에 그 서버의 데이터가 삭제돼요.
privacy-export = 모든 서버에서 모은 내 기록이에요.
privacy-delete-ask = **모든** 서버에서 내 데이터를 삭제할까요? 참가 중인 게임은 기권 처리되고, 오늘의 문제에 다시 도전할 수 없어요. 되돌릴 수 없어요.
privacy-deleted = 데이터를 삭제했어요. 오늘의 문제와 진행 중인 게임을 다시 하지 못하도록 ID만 최대 하루 동안 보관해요.

help-text =
    ## 24 게임 하는 법
    카드로 **24**를 만드세요. **모든 카드를 한 번씩** 쓰고, + − × ÷와 괄호를 쓸 수 있어요.
    2 4 6 7이라면 `(7-4)x(6+2)`처럼 답하거나 `7-4=3, 6+2=8, 3x8=24`처럼 나눠 써도 돼요. { $typing ->
        [yes] 채팅으로 답하거나 **키패드**를 누르세요.
       *[no] 채팅은 제가 읽을 수 없으니 **키패드**, **답 입력** 또는 `/answer` 명령어를 쓰세요.
    } 가장 먼저 맞힌 사람이 이기고, 2초 안에 뒤따라 맞히면 점수의 절반을 받아요.

    {"**"}`/deal` 명령어로 시작하세요.**
    { $place ->
        [elsewhere] 혼자서: `/daily` `/sprint` `/practice`
            그 밖에: `/stats` `/solve` `/privacy`
            -# 제가 있는 서버에서는 경기, 대결, 순위표도 즐길 수 있어요.
       *[server] 친구와: `/match` `/duel`
            모여서 시작: `/match lobby:True`
            팀전: `/match teams:2`
            혼자서: `/daily` `/sprint` `/practice`
            점수: `/leaderboard` `/stats`
            그 밖에: `/solve` `/stop` `/privacy`
    }
help-moderators =
    관리자용: `/config` `/admin`
    선생님용: `/config preset` `/worksheet`
help-welcome =
    👋 카드 네 장으로 **24 만들기**! 모든 카드를 한 번씩 써서 + − × ÷로 계산하세요.
    {"**"}키패드**를 누르거나 직접 입력하세요. 2 4 6 7이라면 `(7-4)x(6+2)`처럼요.
    가장 먼저 맞힌 사람이 이겨요. 시작은 `/deal`, 자세한 설명은 `/help`!

## Refusals

refuse-card = 카드로 쓸 수 없는 값이에요: “{ $word }”. 1부터 100까지의 수나 A, J, Q, K를 3 3 8 8처럼 띄어 쓰세요.
refuse-hand-size = 카드는 2장에서 6장까지인데 { $count }장을 입력했어요. 3 3 8 8처럼 쓰세요.
refuse-range = { $name } 값은 { $min }부터 { $max }까지만 가능해요.
refuse-swapped = 범위가 뒤바뀌었어요. 가장 작은 카드({ $min })의 값이 가장 큰 카드({ $max })보다 커요.
refuse-min-alone = 입력한 가장 작은 카드({ $min })의 값이 현재 가장 큰 카드({ $max })보다 커요. max도 함께 입력하세요.
refuse-max-alone = 입력한 가장 큰 카드({ $max })의 값이 현재 가장 작은 카드({ $min })보다 작아요. min도 함께 입력하세요.
refuse-no-hand = { $min }부터 { $max }까지의 카드 { $cards }장으로 { $target } 만들기가 가능한 문제를 찾지 못했어요{ $conditions }. 범위를 넓히거나 규칙을 바꿔 보세요.
refuse-no-hand-level = {" "}(난이도: { $level })
refuse-no-hand-whole = {" "}(분수 제외)
refuse-unsolvable = { $hand } 카드로는 { $target } 만들기 풀이를 찾지 못했어요. 다른 카드로 해 보세요.
refuse-impossible-powers = 답 없는 문제는 거듭제곱, 팩토리얼과 함께 켤 수 없어요. 먼저 한쪽을 끄세요.
refuse-in-channel = { $channel } 채널: { $reason }
refuse-channel-limit = 목록이 가득 찼어요. 채널은 { $limit }개까지 넣을 수 있어요.
refuse-no-other-channel = 그러면 목록에 채널이 하나도 남지 않아요. 다른 채널을 먼저 허용하거나, 채널 옵션을 비워 모든 채널을 허용하세요.
refuse-no-channel-to-close = 제외할 채널을 `channel:` 옵션으로 알려 주세요. 아무것도 바뀌지 않았어요.
refuse-number = 정수가 아니에요: “{ $typed }”. 90처럼 숫자로 쓰세요.
refuse-no-value = 비워 둘 수 없는 항목이에요. 아무것도 바뀌지 않았어요.
refuse-closed-here = { $channel } 채널에서는 게임이 꺼져 있어요. 다른 채널에서는 할 수 있어요.
refuse-zone = “{ $typed }” 시간대는 모르겠어요. 서울 같은 대도시나 UTC+9 같은 시차를 입력하세요.
refuse-zone-choice = “{ $typed }”에 해당하는 시간대가 여러 개예요. 다음 중 하나를 입력하세요: { $zones }
refuse-not-here = 이 서버에서는 다음 채널에서만 게임을 할 수 있어요: { $channels }
refuse-lacking = 여기서 게임을 진행하려면 다음 권한이 필요해요: { $permissions }. 관리자가 채널 설정에서 줄 수 있어요.
refuse-lacking-there = { $channel } 채널에 글을 올리려면 그곳에서 다음 권한이 필요해요: { $permissions }. 아무것도 바뀌지 않았어요.
refuse-forum = { $channel } 채널은 포럼이라 바로 글을 올릴 수 없어요. `channel:` 옵션에 채팅 채널을 지정하세요. 아무것도 바뀌지 않았어요.
refuse-unchecked-channel = 지금은 { $channel } 채널을 확인할 수 없어요. 아무것도 바뀌지 않았으니 다시 시도해 주세요.
refuse-absent = 이 서버에는 제 명령어만 있고 저는 들어와 있지 않아서, 답을 보거나 결과를 올릴 수 없어요. 관리자가 이 링크로 저를 추가할 수 있어요: <{ $link }>
refuse-private-thread = 이 비공개 스레드에는 제가 없어서 답을 볼 수 없어요. 여기서 저를 멘션해 초대한 뒤 다시 시도하세요.
refuse-servers-only = 제가 있는 서버에서만 쓸 수 있어요. 여기서는 `/deal`, `/daily`, `/practice`, `/sprint` 명령어로 즐길 수 있어요.
refuse-no-pattern = { $min }부터 { $max }까지의 카드로는 그런 문제를 찾지 못했어요. 다른 유형을 고르거나 범위를 넓혀 보세요.
refuse-practice-over = 이미 끝난 문제예요. 다음 문제는 `/practice` 명령어로 받으세요.
refuse-sprint-gone = 이미 닫힌 타임어택이에요. `/sprint` 명령어로 새로 시작하세요.
refuse-sprint-running = 진행 중인 타임어택을 먼저 끝내세요. `/sprint` 명령어로 다시 열 수 있어요.
refuse-own-record = 여기서는 자기 기록만 볼 수 있어요.
refuse-everyone = @everyone 말고 원하는 사람만 받는 역할을 고르세요. 아무것도 바뀌지 않았어요.
refuse-nothing-to-void = 이 서버에는 그 플레이어의 취소할 기록이 없어요.
refuse-newer-settings = 상위 버전의 봇이 설정을 바꿔 놓아서, 지금 바꾸면 일부가 사라져요. 봇이 업데이트된 뒤 다시 시도하세요.
refuse-admin = 서버 관리하기 권한이 필요해요.
refuse-running =
    여기서는 이미 게임이 진행 중이에요. { $link }
    -# 시작한 사람이나 운영진이 `/stop` 명령어로 멈출 수 있어요.
refuse-running-away = 여기서는 이미 게임이 진행 중이에요. 끝까지 풀거나 **포기**를 누르세요.
refuse-starting = 여기서는 이미 경기가 진행 중이에요. 첫 문제는 { $when } 나와요.
refuse-waiting = 여기서 진행 중인 경기가 잠시 멈춰 있어요. 방장이나 운영진이 **계속**을 누르거나 `/stop` 명령어로 끝낼 수 있어요.
refuse-no-game = 여기서 진행 중인 게임이 없어요. `/deal` 명령어로 시작하세요.
refuse-between = 아직 문제가 나오지 않았어요. 잠시만요!
refuse-round-over = 이미 끝난 라운드예요. 최신 문제를 찾아보거나 `/deal` 명령어로 새로 시작하세요.
refuse-guarded = 진행 중인 문제나 오늘의 문제의 답이 드러날 수 있어요. 끝난 뒤에 다시 요청하세요.
refuse-not-playing = 참가한 사람만 할 수 있는 게임이에요. 대기실에 아직 **참가** 버튼이 있다면 누르세요.
refuse-not-host = 게임을 시작한 사람이나 운영진만 할 수 있어요.
refuse-moderators = 여기서는 운영진만 경기와 대결을 시작할 수 있어요. `/deal`, `/practice`, `/sprint` 명령어는 쓸 수 있어요.
refuse-knocked-out = 탈락했지만 점수 없이 계속 풀 수 있어요.
refuse-knockout-teams = 서바이벌에는 팀이 없어요. `teams:` 옵션을 빼거나 선착순 또는 퀴즈를 고르세요.
refuse-match-over = 이미 끝난 경기예요.
refuse-paused = 경기가 이미 멈춰 있어요.
refuse-not-paused = 경기가 멈춰 있지 않아요.
refuse-no-report = 보고할 내용이 없어요. 아무도 답하지 않았거나 30일이 지난 경기예요.
refuse-already-in = 이미 참가했어요.
refuse-already-on = 이미 { $team } 소속이에요. 바꾸려면 다른 팀을 누르세요.
refuse-not-in = 이 경기에는 참가하지 않았어요.
refuse-nobody-to-remove = 이 대기실에 없는 플레이어예요.
refuse-removed = 이 경기에서 강제 퇴장됐어요. 방장이나 운영진이 허락해야 다시 들어올 수 있어요.
refuse-lobby-full = 대기실이 가득 찼어요. 정원은 { $limit }명이에요.
refuse-lobby-over = 이미 닫힌 대기실이거나 만료된 대결 신청이에요.
refuse-one-team = 두 팀 이상에 플레이어가 있어야 시작할 수 있어요.
refuse-too-few = { $count }명 이상 모여야 시작할 수 있어요.
refuse-few-hands = { $wanted }문제를 요청했지만 조건에 맞는 것은 { $count }문제뿐이에요. 문제 수를 줄이거나 조건을 넓히세요.
refuse-few-found = { $wanted }문제를 요청했지만 범위가 넓어 { $count }문제밖에 찾지 못했어요. 문제 수를 줄이거나 조건을 넓히세요.
refuse-none-fit = 모든 조건에 맞는 문제를 찾지 못했어요. 카드 범위를 넓히거나 유형 또는 난이도 조건을 빼세요.
refuse-listed-size = 카드 { $cards }장짜리 문제가 아니에요: “{ $typed }”. 3 3 8 8, 1 5 5 5처럼 문제 사이에 쉼표를 넣으세요.
refuse-list-long = 목록에 { $count }문제가 있는데, { $most }문제까지만 가능해요.
refuse-with-list = `list:` 옵션으로 이미 문제를 정했으니 `{ $option }:` 옵션은 빼세요.
refuse-fractions-both = “분수” 유형을 고르면서 분수가 필요한 문제는 제외했어요. 둘 중 하나는 빼세요.
refuse-title = 제목이 너무 길어 학습지에 들어가지 않아요. { $limit }자까지 쓸 수 있어요.
refuse-no-hard-hand = 그 경기에는 복습할 어려운 문제가 남아 있지 않아요.
refuse-no-lessons = 최근 180일 동안 보고할 수업이 없어요. `/config preset name:classroom` 등으로 기록 비공개를 켜고 진행한 퀴즈나 서바이벌만 수업으로 쳐요.
refuse-time = 시각을 읽지 못했어요: “{ $typed }”. 19:30 또는 오후 7시 30분처럼 쓰세요.
refuse-no-time = `day:`, `time:` 옵션을 둘 다 입력하세요. 아무 옵션도 넣지 않으면 주간 경기가 중단돼요.
refuse-role-gone = 그 역할은 이제 없어요. `/config champion` 명령어로 다른 역할을 고르세요.
refuse-role-managed = Discord나 앱이 관리하는 역할이라 아무도 줄 수 없어요. 챔피언용 역할을 새로 만드세요.
refuse-role-powerful = 그 역할에는 멤버 추방하기, 메시지 고정, 슬로우 모드 우회 같은 운영진 권한이 있어 게임 상품으로 줄 수 없어요. 그런 권한이 없는 역할을 새로 만드세요.
refuse-role-permission = 역할을 주려면 제게 역할 관리하기 권한이 필요해요.
refuse-role-above-bot = 제 가장 높은 역할보다 아래에 있는 역할만 줄 수 있어요. 서버의 역할 설정에서 제 역할을 그 위로 끌어 올려 주세요.
refuse-role-above-admin = 직접 줄 수 없는 역할은 고를 수 없어요. 역할 관리하기 권한과 그보다 높은 역할이 있어야 해요.
refuse-role-refused = Discord가 허용하지 않았어요. 제게 역할 관리하기 권한이 있어야 하고, 서버의 역할 설정에서 제 역할이 그 역할보다 위에 있어야 해요.
refuse-role-two-factor = 이 서버는 관리 작업에 2단계 인증을 요구해요. 봇 운영자가 봇을 소유한 Discord 계정에서 2단계 인증을 켜야 해요.
refuse-role-unknown = 지금은 그 역할을 확인할 수 없어요. 아무것도 바뀌지 않았으니 다시 시도해 주세요.
refuse-no-crown = 그 시즌에 줄 역할이 없어요. 이후 시즌이 이미 끝났거나 챔피언 역할이 꺼져 있어요.
refuse-out = 이번 라운드에서는 탈락했어요.
refuse-solved = 이미 푼 문제예요.
refuse-scored = 이미 푼 문제라서 다른 사람들이 푸는 도중에 끝낼 수 없어요.
refuse-no-hints = 이 문제에는 힌트가 없어요.
refuse-not-invited = 다른 사람을 위한 버튼이에요. `/duel` 명령어로 직접 대결을 신청해 보세요.
refuse-duel-self = 자신과는 대결할 수 없어요. `/daily` 명령어로 시간과 겨뤄 보세요.
refuse-duel-bot = 봇은 대결하지 않아요. 사람을 골라 주세요!
refuse-cooldown = 방금 대결을 신청했어요. { $when } 다시 신청할 수 있어요.
refuse-daily-over = 이미 끝난 문제예요. 오늘의 문제는 `/daily` 명령어로 볼 수 있어요.
refuse-daily-seen = 오늘 문제는 이미 봐서 다시 도전할 수 없어요. 내일 또 만나요!
refuse-shared = 이미 공유했어요.
refuse-round = { $round }라운드에는 무효로 할 점수가 없어요. 라운드 번호는 결과 아래에 6라운드나 #6처럼 적혀 있어요.
refuse-season = 그런 시즌은 없어요. 이 서버는 지금 시즌 { $latest } 진행 중이에요.
refuse-export = 내보낼 파일이 이곳의 Discord 업로드 한도보다 커요. 봇 운영자가 백업에서 꺼낼 수 있어요.
refuse-unknown = 이제는 쓰지 않는 버튼이나 명령어예요. 할 수 있는 일은 `/help`에서 확인하세요.
refuse-search-busy = 오래 걸리는 다른 탐색을 처리하고 있어요. 잠시 후 다시 시도해 주세요.
refuse-too-fast = 한꺼번에 요청이 너무 많아요. 잠시 후 다시 시도해 주세요.
trouble-database = 지금 데이터베이스에 연결할 수 없어 처리되지 않았을 수 있어요. 잠시 후 다시 시도해 주세요.
trouble-stalled = ⏳ 지금 데이터베이스에 연결할 수 없어요. 몇 초 동안 계속 시도할게요.
trouble-slow = 처리가 너무 오래 걸렸어요. 다시 눌러 주세요.
trouble-upload = 파일을 올리지 못했어요. 잠시 후 다시 시도해 주세요.
reply-in-private = 답장은 비공개로 보내요.
trouble-typed = 지금 데이터베이스에 연결할 수 없어요. 답은 여기에 계속 입력하세요. 복구되면 보낸 시각을 기준으로 채점할게요.

## In a terminal

play-intro = 모든 카드를 한 번씩 쓰고, + - * / 기호와 괄호로 계산하세요. { $hint }, { $skip }, { $quit }도 입력할 수 있어요.
play-right = { $time } 만에 정답! { $gain }
play-total = { $hands }문제 중 { $solved }문제를 풀어 { $points } 획득!
check-right = 정답: { $answer }
bank-total = { $hands }문제 중 { $solvable }문제에서 { $target } 만들기가 가능해요.
bank-difficulty = 난이도별:
bank-pattern = 유형별(문제 수, 풀 수 있는 문제 수):
bank-shape = { $shape ->
        [p] 모두 다른 수
        [p2] 원 페어
        [p22] 투 페어
        [p222] 스리 페어
        [p3] 트리플
        [p32] 풀 하우스
        [p33] 트리플 두 개
        [p4] 포카드
        [p42] 포카드와 페어
        [p5] 같은 수 다섯 장
       *[p6] 같은 수 여섯 장
    }
bank-too-large = 모두 { $hands }문제인데, 카드 { $cards }장일 때는 { $limit }문제까지만 가능해요. --min, --max 범위를 좁히세요.

## Commands

command-deal = 문제를 내고 누가 먼저 푸는지 겨뤄요
command-answer = 진행 중인 문제에 비공개로 답해요
command-solve = 문제의 풀이를 보여 줘요
command-match = 여러 문제로 경기해요: 선착순, 퀴즈, 서바이벌을 개인전이나 팀전으로
command-duel = 한 사람 또는 아무에게나 대결을 신청해요: 세 문제를 먼저 따내면 승리
command-sprint = 제한 시간 안에 최대한 많은 문제를 풀어요
command-practice = 내 레이팅에 맞는 문제로 연습해요
command-worksheet = 인쇄용 PDF 학습지와 정답지를 만들어요
command-daily = 오늘의 문제를 비공개로 풀어요
command-stop = 내 타임어택이나 이 채널의 게임을 중단해요
command-leaderboard = 이 서버의 순위표를 보여 줘요
command-stats = 플레이어의 기록을 보여 줘요
command-help = 게임 방법을 알려 줘요
command-privacy = 저장된 내 데이터를 확인하거나 내보내거나 삭제해요
command-config = 규칙과 설정을 바꿔요
command-config-range = 가장 작은 카드와 가장 큰 카드를 정해요
command-config-cards = 문제당 카드 수를 정해요
command-config-target = 만들어야 할 수를 정해요
command-config-timer = 문제당 제한 시간을 정해요
command-config-difficulty = 나오는 문제의 난이도를 정해요
command-config-fractions = 분수가 필요한 문제를 낼지 정해요
command-config-powers = 답에 거듭제곱과 팩토리얼을 허용해요
command-config-impossible = 답이 없는 문제를 섞어요
command-config-faces = A, J, Q, K를 쓸지 숫자 카드만 쓸지 정해요
command-config-preset = 수업용 설정을 한 번에 적용하거나 되돌려요
command-config-speed-bonus = 퀴즈에서 빨리 맞힐수록 점수를 더 줘요
command-config-moderated = 운영진만 경기를 시작하고 문제를 끝낼 수 있게 해요
command-config-private-records = 플레이어가 자기 기록만 볼 수 있게 해요
command-config-schedule = 매주 경기를 열어요. 옵션이 없으면 중단해요
command-config-seasons = 매주 또는 매월 자동으로 새 시즌을 시작해요
command-config-champion = 시즌 챔피언에게 역할을 줘요
command-config-channels = 고른 채널과 그 스레드에서만 게임을 허용해요
command-config-language = 공개 메시지의 언어를 정해요
command-config-timezone = 날짜가 바뀌는 기준 시간대를 정해요
command-config-daily = 오늘의 문제를 채널에 올려요. 옵션이 없으면 중단해요
command-config-cap = 한 사람이 하루에 얻는 점수를 제한해요
command-config-solo = 혼자만 도전한 문제로 하루에 얻는 점수를 제한해요
command-config-show = 모든 설정을 확인하고 바꿔요
command-config-reset = 확인을 거쳐 설정을 기본값으로 되돌려요
command-admin = 시즌과 점수를 관리해요
command-admin-season = 새 시즌을 시작해요
command-admin-void = 한 라운드의 점수를 무효로 해요
command-admin-void-daily = 플레이어의 가장 최근 오늘의 문제 기록을 취소해요
command-admin-void-sprint = 플레이어의 타임어택 최고 기록을 취소해요
command-admin-hide = 플레이어를 순위표에서 숨겨요. 게임은 계속할 수 있어요
command-admin-clear = 한 플레이어의 점수를 지워요
command-admin-export = 점수를 CSV 파일로 내려받아요
command-admin-report = 한 학기 수업과 학생별 성취도를 보고서로 만들어요

option-hand = 직접 고른 카드(예: 3 3 8 8), 점수 없음
option-difficulty = 문제의 난이도
option-expression = 내 답, 예: (7-4)*(6+2)
option-cards = 카드 2~6장, 예: 3 3 8 8 또는 A 5 5 K
option-target = 만들어야 할 수
option-share = 채널의 모두에게 보여 주기
option-rounds = 문제 수: 기본 5문제, 서바이벌은 최대 15문제
option-mode = 선착순, 퀴즈 또는 서바이벌
option-lobby = 참가자를 먼저 모으고 준비되면 시작
option-teams = 팀전으로 할 때의 팀 수
option-hands = 문제 수: 기본 12문제
option-fractions = 분수가 필요한 문제 포함 여부
option-paper = 용지 크기
option-seed = 같은 학습지를 다시 만들 때 쓰는 번호
option-title = 학습지 제목
option-preset = 적용할 규칙 모음
option-day = 요일
option-time = 서버 시간대 기준 시각, 예: 19:30
option-turn = 시즌이 끝나는 때
option-champion = 줄 역할, 비워 두면 역할 없음
option-opponent = 대결 상대, 비워 두면 아무나
option-pattern = 집중해서 연습할 풀이 유형
option-match-pattern = 한 가지 풀이 유형만 출제, 점수는 순위표에 반영 안 됨
option-list = 직접 고른 문제, 예: 3 3 8 8, 1 5 5 5
option-solo-min = 앞으로 혼자 할 때 나올 가장 작은 카드
option-solo-max = 앞으로 혼자 할 때 나올 가장 큰 카드
option-period = 점수와 승수를 집계할 기간
option-by = 순위 기준
option-season = 지난 시즌의 번호
option-private = 나만 보기
option-player = 대상 플레이어
option-min = 가장 작은 카드
option-max = 가장 큰 카드
option-count = 문제당 카드 수
option-seconds = 문제당 제한 시간(초)
option-enabled = 켜기 또는 끄기
option-scope = 이 채널에만 적용, 비워 두면 서버 전체
option-shown = 규칙을 볼 채널, 비워 두면 현재 채널
option-allowed = 그 채널에서 게임을 허용할지 여부
option-listed = 대상 채널, 비워 두면 다시 모든 채널 허용
option-language = 사용할 언어
option-zone = 도시, 시간대 또는 시차, 예: 서울, UTC+9
option-announce = 게시할 채널
option-hour = 게시할 시각(0~23시), 날짜는 그대로 자정에 바뀜
option-role = 멘션할 역할
option-hidden = False를 고르면 순위표에 다시 표시
option-cap = 하루 점수 한도, 0이면 한도 없음
option-round = 라운드 결과 아래에 적힌 번호
