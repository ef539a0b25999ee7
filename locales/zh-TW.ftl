# Traditional Chinese, as written in Taiwan. This translation is model-written.
#
# the game = 24 點
# hand = 題目, counted in 題
# card = 牌
# deal = 發牌
# make (the target) = 湊出
# solution = 解法
# round = 回合
# match = 比賽
# race = 搶答賽
# quiz = 測驗
# knockout = 淘汰賽
# duel = 對決
# sprint = 限時衝刺, or 衝刺
# practice = 練習
# daily = 每日一題; everyone's daily = 全球每日一題
# streak = 連續天數
# hint = 提示
# keypad = 小鍵盤
# lobby = 等候室
# host = 主持人
# leaderboard = 排行榜
# season = 賽季
# points = 積分, counted in 分; scores = 成績
# fraction = 分數, which never means points here
# rating = 等級分
# pattern = 題型
# worksheet = 學習單
# server = 伺服器
# channel = 頻道
# thread = 討論串
# role = 身分組
# moderator = 版主; admin = 管理員
# form of address = 你; the bot is 我

language-name = 繁體中文

## Words

name-any = 不限
name-easy = 簡單
name-medium = 普通
name-hard = 困難
name-expert = 專家
name-race = 搶答賽：最先答對的人獲勝
name-quiz = 測驗：每個人各自私下作答
name-knockout = 淘汰賽：一題沒解出就出局
name-classroom = 課堂
name-classic = 經典
name-weekly = 每週
name-monthly = 每月
name-manual = 只用 /admin season 換季
name-monday = 週一
name-tuesday = 週二
name-wednesday = 週三
name-thursday = 週四
name-friday = 週五
name-saturday = 週六
name-sunday = 週日
name-a4 = A4
name-letter = Letter
name-points = 積分
name-wins = 獲勝次數
name-fastest = 最快解題
name-streak = 每日一題連續天數
name-rating = 對決等級分
name-daily = 今天的每日一題成績
name-sprint = 最佳衝刺
name-3x8 = 3 × 8
name-4x6 = 4 × 6
name-2x12 = 2 × 12
name-product = 先乘再加減
name-sum = 加加減減
name-quotient = 最後一步用除法
name-fractions = 分數
name-today = 今天
name-week = 本週
name-season = 本賽季
name-all = 歷來總計
name-view = 檢視頻道
name-send = 傳送訊息
name-threads = 在討論串中傳送訊息
name-embed = 嵌入連結
name-attach = 附加檔案
name-react = 新增反應
name-history = 讀取訊息歷史
name-connect = 連接
name-manage = 管理訊息

word-comma = {"、"}
word-decimal-mark = {"."}
word-date = { $year }/{ $month }/{ $day }
word-labelled = { $label }：{ $value }
word-more = 還有 { $count } 個
word-nobody = 已離開的玩家
word-points = { $count } 分
word-wins = { $count } 勝
word-days = { $count } 天
word-hands = { $count } 題
word-players = { $count } 位玩家
word-hints = { $count } 次提示
word-percent = { $percent }%
word-round = 第 { $number } 回合
word-hand = 第 { $number } 題
word-season = 第 { $number } 賽季
time-seconds = { $seconds } 秒
time-whole-minutes = { $minutes } 分鐘
time-minutes = { $minutes } 分 { $seconds } 秒
time-hours = { $hours } 小時 { $minutes } 分

## Buttons and the form

button-answer = 作答
button-keypad = 小鍵盤
button-undo = 上一步
button-start-over = 重來
button-deal = 發牌
button-start = 開始
button-skip = 跳過
button-new-sprint = 再衝一次
button-challenge = 下戰帖
button-take-challenge = 挑戰同一組題
button-take-back = 撤銷
button-join = 加入
button-leave = 退出
button-reveal = 公布答案
button-pause = 暫停
button-go-on = 繼續
button-report = 報告
button-replay = 重玩難題
button-hint = 提示
button-claim = 無解
button-give-up = 放棄
button-resume = 繼續玩
button-next-hand = 下一題
button-another-way = 其他解法
button-drill = 練習：{ $pattern }
button-rematch = 再來一場
button-accept = 接受
button-decline = 拒絕
button-previous = 上一頁
button-next = 下一頁
button-share = 分享
button-daily = 玩今天的題目
button-cancel = 取消
button-season = 開始新賽季
button-try-again = 再試一次
button-void = 作廢這回合
button-clear = 清除成績
button-export = 匯出我的資料
button-delete = 刪除我的資料
button-delete-confirm = 永久刪除
button-all-settings = 所有設定
button-whole-server = 整個伺服器
button-reset = 重設
button-on = 開啟
button-off = 關閉
button-more = 更多選項
button-no-role = 不指定身分組
button-inherit = 沿用伺服器設定
button-default = 使用預設值
button-switch-off = 停用
menu-board = 選擇排行榜
menu-period = 選擇期間
menu-rule = 修改規則
menu-setting = 修改伺服器設定
menu-channel = 查看其他頻道的規則
menu-remove = 主持人：移除玩家，或讓玩家回來
form-title = 用 { $hand } 湊出 { $target }
form-label = 你的答案
form-placeholder = 每張牌各用一次，可用 + - * / 和括號
form-range = { $min } 到 { $max }
keypad-how = 依序點一張牌、一個符號、另一張牌。
keypad-zero = ⚠️ 不能除以 0。
keypad-card-first = 請先點一張牌。
keypad-won = 🏆 **{ $name }** 拿下了這題。
keypad-over = 這題已經結束了。
keypad-solved = ✅ 你解出這題了。
keypad-waiting = ✅ 你解出這題了。其他人還在作答，{ $when }結束。
keypad-finish = 你還是可以算完，只是不計分。
keypad-last-call-cancel = 還沒開始算？按任一鍵就能恢復完整時間。

## A deal

deal-heading = 用 { $hand } 湊出 { $target }
deal-picture = 撲克牌：{ $hand }
deal-match = 第 { $hand } 題，共 { $hands } 題
deal-quiz = 測驗第 { $hand } 題，共 { $hands } 題
deal-knockout = 淘汰賽第 { $hand } 題
deal-duel = 對決：{ $first } vs { $second }，第 { $hand } 題
deal-unranked = 不計分
deal-ends = ⏱️ { $when }結束
deal-last-call = ⏳ **最後倒數！** { $when }結束
deal-last-call-cancel = 還沒開始算？按 **小鍵盤** 就能恢復完整時間。
deal-last-call-final = ⏳ **最後倒數！** 遊戲{ $when }停止
deal-answered = ✍️ { $count } 人已作答
deal-answered-of = ✍️ 已作答：{ $answered }/{ $players } 人
deal-rule = 每張牌各用一次，可用 + − × ÷。
deal-type = 直接在這裡輸入答案，或按「小鍵盤」。
deal-use-button =
    請用「小鍵盤」、「作答」或 /answer，
    我讀不到你們打的訊息。
deal-privately =
    請用「小鍵盤」或「作答」私下回答。
    答對就有分。
deal-or-out =
    請用「小鍵盤」或「作答」私下回答。
    時間內沒解出就出局。
deal-visiting =
    請按「小鍵盤」、「作答」，或用 /answer。
    我看不到這個聊天室的訊息。
deal-powers = 也可以用次方和階乘。
deal-hints = 看提示會少拿一些分。
deal-off-the-boards = 積分只算在這場比賽，不列入排行榜。
deal-claims =
    這題可能無解。
    誤判無解會扣 { $points } 分。
deal-lacking = 我在這裡缺少「{ $permissions }」權限，所以{ $without ->
        [picture] 沒有圖片
        [reactions] 無法替輸入的答案標示對錯
       *[both] 沒有圖片，也無法替輸入的答案標示對錯
    }。

## Verdicts and hints

verdict-right = ✅ 答對了！
verdict-right-quiz =
    ✅ 答對了！
    這題結束後會公布答案。
verdict-for-fun =
    ✅ 答對了！
    不過你已經出局，所以不計分。
verdict-behind = 你比第一名慢了 { $margin }。
verdict-beaten =
    ✅ 答對了，可惜來不及得分。
    🏆 **{ $name }** 比你快了 { $margin }。
verdict-delayed =
    ✅ 答對了，可惜我太晚才收到。
    🏆 **{ $name }** 拿下了這題。
verdict-late = ✅ 答對了，可惜這題已經結束。
verdict-late-typed = **{ $name }**，答對了，可惜這題已經結束。
verdict-claim-wrong = ❌ 這題其實有解。這回合你不能再作答{ $points ->
        [0] {""}
       *[other] ，還要扣 { $points } 分
    }。
verdict-chat = 這看起來不像答案。每張牌各用一次，可用 + − × ÷ 和括號。
verdict-aloud = 直接打在這裡的答案不算數。請按 **小鍵盤** 或 **作答** 私下送出。
verdict-removed = { $name }，你的訊息洩漏了答案，我先刪掉了。如果你有參賽，用 **小鍵盤** 或 **作答** 送出才能得分。
verdict-steps = 請把所有步驟寫在同一則訊息，用逗號隔開，或改按 **小鍵盤**。
verdict-hint-button = 想看提示，請按牌下方的 **提示**，只有你看得到。
verdict-give-up-button = 想跳過這題，請按牌下方的 **放棄**。
verdict-skip-button = 想跳過這題，請按小鍵盤下方的 **跳過**。

mistake-value = 算出來是 { $value }，不是 { $target }。
mistake-reading = 我讀到的是 { $reading }，算出來是 { $value }，不是 { $target }。
mistake-left-out = 你還沒用到 { $cards }。
mistake-overused = { $card } 用了 { $used } 次，但這題只有 { $dealt } 張。
mistake-not-dealt = 這題沒有 { $number } 這張牌。
mistake-reused = { $number } 只算出一次，卻用了兩次。
mistake-false-step = { $step } 等於 { $value }，不是 { $claimed }。
mistake-zero = 這樣會除以 0。
mistake-power = 這場遊戲不能用次方。
mistake-factorial = 這場遊戲不能用階乘。
mistake-decimal = 牌不能拼成小數或帶分數：請照原本的數字用，分數也不要取近似值。
mistake-floor = 這裡的除法要算出精確值，不能用 // 無條件捨去。
mistake-operation = 這個遊戲沒有這種運算。
mistake-inexact = 根號必須開得盡，階乘只能用在 0 以上的整數。
mistake-unreadable = 我看不懂這個算式，好像少了數字或符號。
mistake-too-large = 數字變得太大，我算不動了。
mistake-too-deep = 括號太多層了。
mistake-too-long = 太長了，只要傳答案就好。
mistake-guesses = 一次請只給一個答案。

hint-last = 最後一步試著湊成 { $step }。
hint-first = 先算 { $step }。
hint-worth = 現在解出這題可得 { $points } 分。
hint-delay = 因為看了提示，罰時 { $time }。
hint-more = 再要一次提示，就告訴你第一步。

## Results

result-win = 🏆 **{ $name }** 獲勝，花了 { $time }
result-claim = 🏆 **{ $name }** 花了 { $time }就看出這題「無解」
result-points = +{ $points } 分
result-capped = 其中 { $points } 分超過今日上限，不列入排行榜
result-solo-capped = 其中 { $points } 分超過今日獨自解題的上限，不列入排行榜
result-close = 🥈 **{ $name }** 只慢了 { $margin }
result-behind = **{ $name }** 慢了 { $margin }
result-repeat = 和上面一字不差的答案，要在 1 秒內送出才算。
result-penalty = 誤判無解：{ $names }
result-timeout = ⏰ 時間到！
result-given-up = 🏳️ 這題跳過了。
result-unsolved = 🏳️ 這題沒有人解出來。
result-withdrawn = 🙊 { $names } 洩漏了答案，所以換一題。
result-spoiled = 🙊 這題被爆雷了：有人把答案貼在頻道裡。
result-spoiled-by = 🙊 場外的 { $names } 把這題爆雷了。
result-quiz = 📝 { $players } 人中有 { $right } 人答對：
result-no-solution = 無解
result-solution = 參考解法：{ $solution }
result-another = 另一種解法：{ $solution }
result-impossible = 這題無解。
result-concealed = 別的地方也正在玩這題，所以先不公布解法。
result-count = { $count } 種解法
result-score = 得分：{ $scores }
result-hands = 拿下題數：{ $scores }
result-next = 下一題{ $when }開始。
result-paused = ⏸️ 暫停等候主持人，最多一小時。
result-out = 💥 出局：{ $names }
result-outage = ⚠️ 這題進行時我斷線了一陣子，抱歉！
result-outage-nobody-out = ⚠️ 這題進行時我斷線了一陣子，所以不淘汰任何人。抱歉！
result-nobody-out = 沒有人出局。
result-left = 還剩 { $count } 人：{ $names }
result-left-count = 還在場上：{ $players }

finale-match = 🏁 **比賽結束**
finale-last-standing = 👑 **{ $name } 撐到了最後**
finale-average = 平均每人 { $points } 分
finale-best = 最佳玩家：
finale-idle = 💤 **連續兩題沒有人作答，遊戲結束**
finale-stopped = ⏹️ **遊戲已停止**
finale-broken = ⚠️ **牌被刪除或無法顯示，遊戲提前結束**
finale-no-score = 沒有人得分。
finale-duel = ⚔️ **{ $winner }** 在對決中擊敗了 **{ $loser }**！
finale-forfeit = ⚔️ **{ $loser }** 棄權，**{ $winner }** 贏得對決！
finale-draw = 這場對決不分勝負，等級分不變。
finale-unplayed = 還沒出過題，所以等級分不變。
finale-disturbed = 還沒有人拿下兩題就中斷了，所以等級分不變。
finale-outage = 對決途中我斷線了，之後有一方沒再作答，所以等級分不變。
finale-too-often = 兩位今天已經打過 { $count } 場計等級分的對決，所以等級分不變。
finale-ratings =
    { $winner } { $high } (+{ $moved })
    { $loser } { $low } (−{ $moved })
finale-season = 🏁 **第 { $number } 賽季結束**
finale-next-season = 第 { $number } 賽季現在開始。
crown-given = 👑 { $role } 由 **{ $names }** 獲得
crown-passed-over = { $names } 已離開伺服器，因此依序遞補。
crown-unclaimed = 👑 第 { $season } 賽季的領先者都已離開伺服器，所以 { $role } 不換人。
crown-failed = ⚠️ 我無法頒發第 { $season } 賽季的冠軍身分組，也沒有向任何人收回。
    {"**"}請管理員注意：** { $reason }
crown-partly = ⚠️ 我沒能頒給所有並列第一的人。
    {"**"}請管理員注意：** { $reason }
crown-unreturned = ⚠️ 我無法收回上屆冠軍的身分組。
    {"**"}請管理員注意：** { $reason }
crown-again = 我正在重試，有結果會再公布。
crown-reason-given = 24 點第 { $season } 賽季冠軍
crown-reason-earlier = 曾獲 24 點賽季冠軍
crown-reason-taken = 不再是 24 點冠軍

## Lobbies, and a host's report

lobby-race = 搶答賽，共 { $hands }
lobby-quiz = 測驗，共 { $hands }
lobby-knockout = 淘汰賽，最多 { $hands }
lobby-teams = 分 { $count } 隊
lobby-rule-knockout = 一題沒解出就出局。
lobby-rule-teams = 隊伍得分是隊員的平均。
lobby-players = 玩家（{ $count }）{ $names }
lobby-waits =
    請主持人或版主按「開始」。
    如果沒有人按，等候室{ $when }關閉。
lobby-starts = ⏱️ { $when }開始
lobby-first-hand = 🚦 準備囉！第一題{ $when }開始。
lobby-closed = 比賽沒有開始，等候室已關閉。
lobby-late = 加入成功，就從現在這題開始玩吧。
lobby-listed = 比賽已經發到頻道裡了。這份題目清單只有你看得到：
    { $hands }
lobby-no-lesson = 這是搶答賽，不會列入學期報告。上課用請加上 `mode:quiz`。
lobby-will-pause = ⏸️ **{ $name }** 會在這題結束後暫停比賽。
lobby-paused = ⏸️ **{ $name }** 暫停了比賽，最多一小時。
lobby-goes-on = ▶️ 這題結束後，比賽會繼續進行。
lobby-team = { $number ->
        [1] 🔴 紅隊
        [2] 🔵 藍隊
        [3] 🟢 綠隊
       *[4] 🟡 黃隊
    }
report-title =
    ## 報告
    { $count } 位玩家 · { $hands } · 答對率 { $percent }%
report-hardest = 最難的題目
report-hand = 第 { $number } 題（{ $cards }）：{ $solved }/{ $players } 人解出
report-help = 可能需要協助
report-silent = 從未作答
report-file = 檔案裡有每位玩家每一題的紀錄。
report-concealed = 其中一題正在進行，所以沒有列出那題的答案。請等結束後再查一次。
report-workbook = 這是同一份報告，可以用 Excel 等試算表軟體開啟。
term-title = ## 學期報告
term-lessons = { $count } 堂課
term-pupils = { $count } 位學生
term-solved = 答對率 { $share }
term-by-lesson = 最近幾堂課
term-by-pattern = 各題型（由弱到強）
term-other-hands = 其他題目
term-improved = 有進步
term-slipping = 退步中
term-each = 每位學生最近幾堂課的表現
term-file = 每堂課的難度不同，趨勢僅供參考，實際情況還需進一步了解。
    檔案裡有每位學生、每堂課和各題型的資料。
term-workbook = 這份活頁簿有每位學生在每堂課和各題型的答對率。
sheet-report = 報告
sheet-by-lesson = 依課堂
sheet-by-pattern = 依題型
column-name = 名稱
column-id = Discord ID
column-team = 隊伍
column-hand = 題號
column-cards = 牌
column-result = 結果
column-answer = 答案
column-tries = 作答次數
column-seconds = 秒數
column-hints = 提示次數
column-points = 積分
column-date = 日期
column-level = 難度
column-hands = 題數
column-solved = 答對題數
column-share = 答對率
column-trend = 趨勢
cell-right = 答對
cell-wrong = 答錯
cell-out = 出局
cell-no-answer = 未作答
worksheet-title = 湊出 { $target }
worksheet-rule = 用每一題的牌湊出 { $target }。每張牌各用一次，可用 + − × ÷ 和括號。
worksheet-name = 姓名
worksheet-date = 日期
worksheet-example = 以 { $hand } 為例：{ $steps }
worksheet-example-whole = 寫成一個算式：{ $answer }
worksheet-fractions = 要用到分數
worksheet-others = { $count ->
        [0] 唯一解法
       *[other] 另有 { $count } 種解法
    }
# These two are not translated. They name the font that suits this language, and the Debian package that has it.
worksheet-font = Noto Sans CJK TC
worksheet-font-package = fonts-noto-cjk
worksheet-answers = 解答
worksheet-footer = make24 · 種子碼 { $seed }
worksheet-ready = 學習單做好了，共 { $hands }，可以列印或張貼，上面沒有答案。
worksheet-again = 用相同選項加上 `seed:{ $seed }` 就能再做出同一份，但會避開進行中的題目。
worksheet-key = 這是解答，只有你看得到。
worksheet-in-english = 因為沒有安裝中文字型，學習單改用英文。`make24 doctor` 會列出要安裝的套件。
worksheet-without-title = 標題裡有我印不出來的字元，所以沒有放上去。
worksheet-saved = 已將 { $hands }儲存到 { $file }。
worksheet-key-saved = 已將解答儲存到 { $file }。
worksheet-seed = 種子碼是 { $seed }。
worksheet-same-file = 解答要存成另一個檔案，但現在兩個都是 { $file }。
worksheet-in-the-way = { $file } 已經存在，而且不是 PDF，所以沒有覆寫。

## Duels, stopping and giving up

duel-challenge = ⚔️ { $opponent }，**{ $challenger }** 找你對決：先拿下 { $wins } 題的人獲勝。邀請{ $when }失效。
duel-open = ⚔️ **{ $challenger }** 正在找人對決：先拿下 { $wins } 題的人獲勝。邀請{ $when }失效。
duel-open-lapsed = **{ $challenger }** 的對決邀請已失效。
duel-accepted = ⚔️ **{ $opponent }** 接受了 **{ $challenger }** 的挑戰。先拿下 { $wins } 題的人獲勝，準備囉！
duel-declined = **{ $opponent }** 拒絕了 **{ $challenger }** 的挑戰。
duel-lapsed = **{ $challenger }** 給 **{ $opponent }** 的對決邀請已失效。
stop-done = 正在停止遊戲。
stop-after-hand = 遊戲會在這題結束時停止（{ $when }）。
stop-forfeit = 你已在這場對決中棄權。
stop-vote = 收到。再有 { $count } 人放棄，這回合就會結束，在那之前你還是可以作答。
stop-vote-last = 收到。這題結束前，你還是可以作答。

## The daily

daily-title = { $date } 每日一題
daily-title-everyone = { $date } 全球每日一題
daily-invitation =
    只有一題，看你多快解出來。
    按下 **開始** 就會計時。
daily-open =
    ⏱️ { $started }開始計時
    今天的題目{ $ends }截止
daily-tries = 答錯不扣分。
daily-hint = 每看一次提示罰時 1 分鐘，也會少拿一些分。
daily-hint-everyone = 每看一次提示罰時 1 分鐘。
daily-solved =
    ✅ 解出來了，花了 { $time }
    { $answer }
daily-given-up = 🏳️ 你放棄了這題。
daily-rank = 今日第 { $rank } 名
daily-streak = 🔥 連續 { $days }
daily-next = 下一題{ $when }推出。
daily-shared = 🃏 **{ $name }** 解出了 { $date } 的{ $whose ->
        [everyone] 全球每日一題
       *[server] 每日一題
    }，花了 { $time }
daily-shared-given-up = 🃏 **{ $name }** 被 { $date } 的{ $whose ->
        [everyone] 全球每日一題
       *[server] 每日一題
    }難倒了
daily-announce =
    🃏 **{ $date } 的每日一題來囉！**
    等你準備好才會開始計時。
daily-server-streak = 🔥 本伺服器的連續紀錄：{ $days }
daily-solution =
    昨天的題目是 { $hand }：
    { $solution }
daily-yesterday = 昨天最快的成績：
daily-yesterday-count = 昨天的題目有 { $count } 人解出來。
daily-yesterday-none = 昨天的題目沒有人解出來。
daily-aloud = **{ $name }**，每日一題要私下作答，才不會爆雷。請刪除你的訊息，改用下方的按鈕作答。

## Solo play

sprint-title = ## 🏃 限時衝刺
sprint-rules =
    時間內解出越多題越好。
    一開始有 { $start } 秒，題目會越來越難。
    解出一題加 { $bonus } 秒，跳過扣 { $cost } 秒。
    每次衝刺最長 10 分鐘。
sprint-own-range = 牌的範圍是 1 到 13，衝刺才會列入排行榜。
sprint-score = 已解出：**{ $count }**
sprint-move-solved = ✅ 答對了！+{ $seconds } 秒
sprint-move-at-limit = ✅ 答對了！時間已達上限。
sprint-move-skipped = ⏭️ 已跳過。−{ $seconds } 秒
sprint-over = ## 🏁 你解出了 { $hands }
sprint-outage = ⚠️ 衝刺途中我斷線了大約 { $seconds } 秒，害你少了一些時間，抱歉！
sprint-record = 🎉 這是你的最佳紀錄！
sprint-best = 你的最佳紀錄：{ $hands }
sprint-skipped = **沒解出的題目**
sprint-concealed = 別的地方正在玩這題
sprint-not-ranked = 接戰帖的成績不列入排行榜。
sprint-challenge =
    🏃 **{ $name }** 在限時衝刺解出了 { $hands }。
    用同一組題目比比看，只有一次機會。
practice-range = 你在單人模式的牌：{ $min } 到 { $max }
practice-drill = 試試這個方向：{ $pattern }
practice-unfinished = 這題會保留到你解出或放棄為止。
practice-return = 這題你之前沒解出來，這次不計等級分。
practice-repeat = 已經沒有新題目了，所以這題不計等級分。
practice-solved = ✅ 你解出了 { $hand }，花了 { $time }
practice-pattern = 題型：{ $pattern }
practice-missed = 🏳️ 你放棄了 { $hand }
practice-rating = 解題等級分：**{ $rating }**
practice-provisional = 解題等級分：**{ $rating }**（暫定）
practice-unrated = 你的等級分不變。
practice-comes-back = 這題{ $when }會再出現。
practice-halved = 因為看了提示，這題只算解出一半。
practice-given-a-step = 因為提示告訴了你一步，這題算沒解出。
coach-check-cost = 按 **提示** 可檢查步驟，但只算解出一半，
    即使解出來，等級分也可能下降。
coach-nothing-to-check = 還沒有步驟可以檢查，這次不算用了提示。
coach-on-track = 👍 照這樣下去還是湊得出 24。
coach-undo = 這樣已經湊不出 24 了，請退回 { $count } 步。
coach-undone = ↩️ 我幫你退回了 { $count } 步。
coach-step = 下一步：{ $step }
coach-again = 再按一次 **提示** 可以看下一步。
coach-again-rated =
    再按一次 **提示** 可以看下一步。
    看了就算沒解出，會影響等級分，這題之後會再出現。
coach-again-unrated =
    再按一次 **提示** 可以看下一步。
    看了的話，這題之後會再出現。
coach-counts-as-missed = 這題算沒解出，之後會再出現。
give-up-daily = **要放棄今天的題目嗎？**
    放棄後就不能再試了。
give-up-streak = **要放棄今天的題目嗎？**
    你連續 { $days }的紀錄會中斷。
give-up-rating = **要放棄並看解法嗎？**
    等級分會扣 { $count } 分。
way-factors = 目標是 { $step }。先找出或湊出其中一個數，再用剩下的牌湊出另一個。
way-factors-dealt = 有兩張牌直接就能湊出來：{ $step }。
way-product = 關鍵是先乘：{ $step }。再用剩下的牌加減到 24。
way-two-products = 湊出兩個乘積，讓它們相加或相減等於 24：{ $first } 和 { $second }。
way-sum = 只靠加減就能湊到 24。
way-sum-of-quotients = 先用除法把數字變小，再加減到 24。
way-quotient = 先湊出 24 的倍數，這題是 { $multiple }，再除以 { $divisor }。
way-fraction = 目標是 { $step }。整數先放一邊，用其他的牌湊出那個分數。
way-pair = { $step } 正好是你需要的 1，任何對子都能這樣用。
way-spare-zero = { $step } 等於 0，這幾張牌就抵消了。
way-spare-one = { $step } 等於 1，乘以 1 或除以 1 都不影響結果。
way-spare-card = 多出來的 1 很好處理：乘以 1 或除以 1 都不影響結果。

## Solutions

solve-count = 用 { $hand } 湊出 { $target }，共有 { $count } 種解法。
solve-difficulty = 難度：{ $level }，熟練的玩家大約要 { $time }。
solve-steps = 最簡單的解法，一步一步來：
solve-none = { $hand } 湊不出 { $target }，這題無解。
solve-none-classic = 只用 + − × ÷ 的話，{ $hand } 湊不出 { $target }。
solve-powers = 加上次方和階乘：{ $solution }
solve-powers-none = 加上次方和階乘後，我在搜尋範圍內還是沒找到解法，但不代表沒有。
solve-powers-out-of-budget = 加上次方和階乘後，我還沒搜尋完就達到運算上限，所以很可能還是有解。
solve-nearest = 最接近的是 { $nearest }。
solve-page = 第 { $page } 頁，共 { $pages } 頁

## Boards and records

board-empty = 這個排行榜還沒有人上榜，用 { $command } 搶頭香吧！
board-absent = 你還沒上榜。
board-page = 第 { $page } 頁
board-one-period = 這個排行榜只有一種期間：{ $period }。
stats-none = **{ $name }** 還沒在這裡玩過計分的題目。
stats-no-solo = **{ $name }** 還沒有單人紀錄，可以從 `/daily`、`/practice` 或 `/sprint` 開始。
stats-total = 玩了 { $rounds } 題，解出 { $solved } 題
stats-accuracy = 正確率：{ $percent }%（作答 { $answers } 次，答對 { $right } 次）
stats-best = 最快時間：{ $time }
stats-median = 時間中位數：{ $time }
stats-level = { $level }：{ $solved }/{ $rounds }
stats-streak = 每日一題連續 { $days }（最長 { $best }）
stats-streak-over = 每日一題最長連續 { $best }
stats-own-streak = 全球每日一題連續 { $days }（最長 { $best }）
stats-own-streak-over = 全球每日一題最長連續 { $best }
stats-own-streak-none = 全球每日一題：玩過，但還沒解出來過
stats-dailies = 每日一題解出 { $count } 題 · { $points }
stats-since = 自 { $date } 以來 { $moved }
stats-strongest = 最拿手：{ $pattern }（{ $solved }/{ $tried }）
stats-weakest = 最不拿手：{ $pattern }（{ $solved }/{ $tried }）
stats-sprint = 最佳衝刺：{ $hands }
stats-sprint-with = 最佳衝刺（{ $min } 到 { $max }）：{ $hands }
stats-rating-chart = 圖表是解題等級分的變化。
stats-rating = 對決等級分：{ $rating }
stats-rival = 對上 { $name }：{ $won } 勝 { $lost } 敗
stats-chart = 圖表是每週解題時間的中位數，單位是秒。

## Settings

config-saved = 已儲存。進行中的遊戲仍照原本的規則。
config-reset = 已全部恢復預設值，成績都還在。
config-reset-ask = 要重設所有設定嗎？以下項目會被清除：
config-reset-channel-ask = 要重設 { $channel } 的規則嗎？以下項目會被清除：
config-reset-note = 成績會保留。重設後無法復原。
config-nothing-to-reset = 沒有需要重設的項目。
config-unchanged = 每項規則本來就是這樣設定的。
config-already = 本來就是這樣設定的。
config-rules-here = { $channel } 的規則
config-rules-server = 伺服器的規則
config-server = 伺服器設定
config-range = 牌的範圍：{ $min } 到 { $max }
config-cards = 每題 { $count } 張牌
config-target = 目標：{ $number }
config-timer = 每題 { $seconds } 秒
config-difficulty = 難度：{ $level }
config-fractions = 要用到分數的題目：{ $enabled }
config-powers = 次方和階乘：{ $enabled }
config-impossible = 無解的題目：{ $enabled }
config-faces = 牌面顯示 A、J、Q、K：{ $enabled }
config-hints = 提示：{ $enabled }
config-speed-bonus = 測驗的速度加分：{ $enabled }
config-moderated = 只有版主能主持比賽：{ $enabled }
config-teacher-paced = 測驗每題結束後暫停：{ $enabled }
config-private-records = 玩家只能看自己的紀錄：{ $enabled }
config-on = 開啟
config-off = 關閉
config-from-default = 預設
config-from-server = 伺服器的設定
config-from-channel = { $channel } 的設定
config-overrides = 另有規則的頻道：{ $channels }
config-hidden = 不顯示在排行榜：{ $players }
config-channels = { $list ->
        [except] 除了這些頻道，其他地方都能玩：{ $channels }
       *[only] 只能在這些頻道玩：{ $channels }
    }
config-channels-off = 所有頻道都能玩
config-language = 語言：{ $language }
config-timezone = 時區：{ $zone }，當地現在是 { $time }
config-daily = 每天 { $time } 在 { $channel } 發布每日一題{ $ping }{ $next }
config-pings = ，並通知 { $role }
config-next = ；下次：{ $when }
config-no-ping = ⚠️ 這個身分組目前收不到通知。請允許任何人提及它，或在該頻道給我「提及 @everyone、@here 和所有身分組」權限。
config-daily-off = 不發布每日一題的公告
config-cap = 每日上限：每人 { $points }
config-cap-off = 每日積分沒有上限
config-solo = 獨自解題：每天最多 { $points }
config-solo-off = 獨自解題的積分沒有上限
config-schedule = 每{ $day } { $time } 在 { $channel } 舉辦{ $kind }{ $level }{ $ping }{ $next }
config-seasons = { $length }自動換季，並在 { $channel } 公布{ $next }
config-champion = 冠軍身分組是 { $role }
config-schedule-off = 沒有每週比賽
config-seasons-off = 只用 `/admin season` 換季
config-champion-off = 沒有冠軍身分組
config-seen-elsewhere = ⚠️ 成績是整個伺服器共用的，所以在其他頻道還是看得到。使用 `/config private-records` 時不指定頻道，就能全面隱藏。
config-kept-in = 這些頻道仍照各自的規則：{ $channels }
config-match-barred = ⚠️ { $channel } 不開放遊戲，所以每週比賽不會舉行。請換個頻道，或開放該頻道。
panel-applies-here = 變更只會套用到 { $channel }。
panel-applies-everywhere = 變更會套用到整個伺服器。
panel-not-set = 未設定
setting-range = 牌的範圍
setting-cards = 每題張數
setting-target = 目標
setting-timer = 每題時間
setting-difficulty = 難度
setting-fractions = 要用到分數的題目
setting-powers = 次方和階乘
setting-impossible = 無解的題目
setting-faces = 人頭牌
setting-hints = 提示
setting-speed-bonus = 速度加分
setting-moderated = 只有版主能主持比賽
setting-teacher-paced = 由老師控制進度
setting-private-records = 紀錄不公開
setting-channels = 遊戲頻道
setting-language = 語言
setting-timezone = 時區
setting-daily = 每日一題公告
setting-cap = 每日積分上限
setting-solo = 獨自解題的積分
setting-schedule = 每週比賽
setting-seasons = 賽季
setting-champion = 冠軍身分組
about-range = 大於 13 的牌會畫成數字牌。
about-cards = 經典玩法是四張。
about-target = 玩家要湊出的數字。
about-timer = 時間一到，該題就結束。
about-difficulty = 下指令時還是可以指定其他難度。
about-fractions = 有些題目的計算過程會用到分數，例如 3 3 8 8。
about-powers = 開啟後，答案可以用 ^ 和 !，例如 (1+1+1+1)!。
about-impossible = 開啟後，大約每五題有一題無解，最先指出的人獲勝。
about-faces = 關閉後只會顯示數字。
about-hints = 適用於一般回合和每日一題。練習一律有提示。
about-speed-bonus = 關閉後，測驗中答對的人得分都一樣。
about-moderated = 開啟後，玩家不能發起比賽或對決，也不能提前結束其中的題目。
about-teacher-paced = 主持人按下「繼續」才會出下一題。
about-private-records = 開啟後，玩家看不到彼此的成績，測驗也會列入學期報告。
about-channels = 討論串會沿用所屬頻道的設定。
about-language = 這是公開訊息的語言。只有本人看得到的訊息，會用玩家自己的語言。
about-timezone = 每天和每週都從當地的午夜算起。
about-daily = 我每天會在這個頻道發布每日一題。
about-cap = 超過上限的積分不列入排行榜。
about-solo = 指的是沒有其他人開啟或作答的題目。
about-schedule = 我每週會開一間等候室，五分鐘後開賽。
about-seasons = 賽季結束時會公布前三名，新賽季的排行榜從零開始。
about-champion = 每個賽季的冠軍會獲得這個身分組。
part-min = 最小的牌
part-max = 最大的牌
part-count = 張數
part-number = 目標
part-seconds = 秒數
part-level = 難度
part-enabled = 開啟或關閉
part-only = 只在這些頻道開放遊戲…
part-except = 只在這些頻道禁止遊戲…
part-language = 語言
part-zone = 時區
part-channel = 頻道
part-hour = 幾點
part-role = 身分組
part-points = 每日積分
part-day = 星期
part-time = 時間
part-rounds = 題數
part-difficulty = 難度
part-mode = 模式
part-teams = 隊數
part-turn = 換季

admin-season-ask = 要開始第 { $next } 賽季嗎？第 { $current } 賽季的前三名會公布在這裡，排行榜之後也還查得到。
admin-season-done = 第 { $number } 賽季開始了。過去的賽季可以用 `/leaderboard season:` 查看。
admin-void-ask = 要作廢第 { $round } 回合（{ $hand }）嗎？{ $players } 位玩家在這回合的積分、獲勝和時間紀錄都會撤銷，等級分不變。作廢後無法復原。
admin-void-done = 第 { $round } 回合已作廢。
admin-void-daily-ask = 要撤銷 **{ $name }** 在 { $date } 的每日一題成績（{ $time }）嗎？時間和積分都會移除，當天不算入連續天數，也不能再試一次。撤銷後無法復原。
admin-void-sprint-ask = 要撤銷 **{ $name }** 在這裡的最佳衝刺（{ $hands }）嗎？會由次佳的成績遞補。撤銷後無法復原。
admin-taken-back = 已撤銷。
admin-hidden = **{ $name }** 已從排行榜隱藏，但還是可以玩。用 `hidden:False` 就能連同所有成績一起恢復。
admin-shown = **{ $name }** 已回到排行榜。
admin-clear-ask = 要清除 **{ $name }** 在這個伺服器的所有成績嗎？包括積分、獲勝次數、時間、連續天數和等級分。其他玩家的等級分不變。清除後無法復原。
admin-clear-done = 成績已清除。
admin-export-done = 這是 { $players } 位玩家的成績。
admin-cancelled = 沒有做任何變更。

privacy-about =
    ## 你的資料
    在你玩過的每個伺服器，我會儲存你的 Discord ID 和顯示名稱、成績（積分、時間、提示和答錯次數）、每日一題和衝刺的紀錄，以及對決的等級分和戰績。
    你在比賽中每一題的答案，不論對錯都會保留 30 天，該場的主持人和版主看得到。
    在紀錄不公開的課堂上，你每堂課作答和解出的題數會保留 180 天，管理員看得到。
    你的解題等級分、練習題目、牌的範圍、最佳衝刺和全球每日一題的連續天數，會從最後一次使用起保留一年。
    聊天內容一律不儲存。其他答案只保留到結果公布為止，每日一題的答案最多保留四天。
    我被移出伺服器的 30 天後，該伺服器的資料就會刪除。
privacy-export = 這是你在所有伺服器的紀錄。
privacy-delete-ask = 要刪除你在**所有**伺服器的資料嗎？進行中的遊戲會視為棄權，今天的每日一題也不能再試。刪除後無法復原。
privacy-deleted = 你的資料已刪除。只有 ID 會再保留最多一天，以免今天的每日一題和進行中的遊戲被重玩。

help-text =
    ## 24 點怎麼玩
    用發到的牌湊出 **24**。**每張牌各用一次**，可用 + − × ÷ 和括號。
    例如 2 4 6 7，可以答 `(7-4)x(6+2)`，或分步驟寫成 `7-4=3, 6+2=8, 3x8=24`。{ $typing ->
        [yes] 直接在頻道輸入，或用 **小鍵盤** 點選都可以。
       *[no] 我讀不到你們打的訊息，請用 **小鍵盤**、**作答** 或 `/answer`。
    }最先答對的人獲勝，之後 2 秒內答對也能拿一半的分。

    {"**"}先用 `/deal` 玩一題吧！**
    { $place ->
        [elsewhere] 自己玩：`/daily` `/sprint` `/practice`
            其他：`/stats` `/solve` `/privacy`
            -# 把我加進伺服器，還有比賽、對決和排行榜。
       *[server] 和朋友玩：`/match` `/duel`
            先揪人：`/match lobby:True`
            分隊：`/match teams:2`
            自己玩：`/daily` `/sprint` `/practice`
            成績：`/leaderboard` `/stats`
            其他：`/solve` `/stop` `/privacy`
    }
help-moderators =
    管理員：`/config` `/admin`
    老師：`/config preset` `/worksheet`
help-welcome =
    👋 用四張牌**湊出 24**：每張牌各用一次，可用 + − × ÷。
    按 **小鍵盤** 或直接輸入，例如 2 4 6 7 可以答 `(7-4)x(6+2)`。
    最先答對的人獲勝。用 `/deal` 開始，更多說明請看 `/help`。

## Refusals

refuse-card = 「{ $word }」不是牌。請用 1 到 100 或 A、J、Q、K，中間以空格隔開，例如 3 3 8 8。
refuse-hand-size = 一題要有 2 到 6 張牌，你給了 { $count } 張。請寫成像 3 3 8 8 這樣。
refuse-range = 「{ $name }」必須在 { $min } 到 { $max } 之間。
refuse-swapped = 範圍寫反了：最小的牌（{ $min }）比最大的牌（{ $max }）還大。
refuse-min-alone = 你把最小的牌設成 { $min }，但最大的牌還是 { $max }。請一併指定 max。
refuse-max-alone = 你把最大的牌設成 { $max }，但最小的牌還是 { $min }。請一併指定 min。
refuse-no-hand = 找不到能湊出 { $target } 的題目（{ $cards } 張牌，範圍 { $min } 到 { $max }{ $conditions }）。請放寬範圍或換個規則。
refuse-no-hand-level = ，{ $level }難度
refuse-no-hand-whole = ，不用到分數
refuse-unsolvable = 我找不到用 { $hand } 湊出 { $target } 的解法，換一組牌試試吧。
refuse-impossible-powers = 「無解的題目」和「次方和階乘」不能同時開啟，請先關閉其中一項。
refuse-in-channel = 在 { $channel }：{ $reason }
refuse-channel-limit = 清單已滿，最多只能放 { $limit } 個頻道。
refuse-no-other-channel = 這樣清單裡就沒有頻道了。請先開放另一個頻道，或不指定頻道來全部開放。
refuse-no-channel-to-close = 請用 `channel:` 指定要排除的頻道。沒有做任何變更。
refuse-number = 「{ $typed }」不是整數。請用阿拉伯數字，例如 90。
refuse-no-value = 這一欄不能留空。沒有做任何變更。
refuse-closed-here = { $channel } 不開放遊戲，請到其他頻道玩。
refuse-zone = 我不認得「{ $typed }」這個時區。請輸入大城市（例如台北）或時差（例如 UTC+8）。
refuse-zone-choice = 「{ $typed }」可能指好幾個時區，請從中選一個：{ $zones }
refuse-not-here = 這個伺服器只能在 { $channels } 玩。
refuse-lacking = 我缺少這些權限，沒辦法在這裡開始遊戲：{ $permissions }。管理員可以到頻道設定開啟。
refuse-lacking-there = 我在 { $channel } 缺少這些權限，沒辦法發訊息：{ $permissions }。沒有做任何變更。
refuse-forum = { $channel } 是論壇，我沒辦法直接在論壇發訊息。請用 `channel:` 指定文字頻道。沒有做任何變更。
refuse-unchecked-channel = 我暫時無法檢查 { $channel }。沒有做任何變更，請再試一次。
refuse-absent = 這個伺服器有我的指令，但我不在裡面，所以看不到答案，也無法公布結果。管理員可以用這個連結把我加進來：<{ $link }>
refuse-private-thread = 我不在這個私人討論串裡，看不到你們的答案。請先在這裡提及我，把我加進來，再試一次。
refuse-servers-only = 這個功能只能在我已加入的伺服器使用。這裡可以玩 `/deal`、`/daily`、`/practice` 和 `/sprint`。
refuse-no-pattern = { $min } 到 { $max } 的牌找不到這種題目。請換個題型或放寬範圍。
refuse-practice-over = 那題已經結束了，用 `/practice` 玩下一題吧。
refuse-sprint-gone = 那場衝刺已經結束了，用 `/sprint` 自己開一場吧。
refuse-sprint-running = 請先完成進行中的衝刺，用 `/sprint` 就能回去。
refuse-own-record = 在這裡只能看自己的紀錄。
refuse-everyone = 請選成員自願加入的身分組，不要選 @everyone。沒有做任何變更。
refuse-nothing-to-void = 這位玩家在這裡沒有這類成績可以撤銷。
refuse-newer-settings = 設定被較新版的機器人改過，我現在修改會遺失部分內容。請等機器人升級後再試。
refuse-admin = 這需要「管理伺服器」權限。
refuse-running =
    這裡已經有遊戲在進行了。{ $link }
    -# 發起人或版主可以用 `/stop` 停止。
refuse-running-away = 這裡已經有遊戲在進行了。請先玩完，或按 **放棄**。
refuse-starting = 這裡已經有比賽了，第一題{ $when }開始。
refuse-waiting = 這裡已經有比賽了，目前暫停中。主持人或版主可以按 **繼續**，或用 `/stop` 停止。
refuse-no-game = 這裡沒有進行中的遊戲，用 `/deal` 開一題吧。
refuse-between = 還沒發牌，請等一下！
refuse-round-over = 那個回合已經結束了。請找最新的題目，或用 `/deal` 開一題。
refuse-guarded = 這樣會洩漏進行中題目或今天每日一題的答案，請等結束後再問。
refuse-not-playing = 只有已加入的玩家才能玩這場。如果等候室還有 **加入** 按鈕，按下去就能參加。
refuse-not-host = 只有這場遊戲的發起人或版主能這麼做。
refuse-moderators = 這裡只有版主能發起比賽和對決。你可以玩 `/deal`、`/practice` 和 `/sprint`。
refuse-knocked-out = 你已經出局了，還是可以繼續玩，只是不計分。
refuse-knockout-teams = 淘汰賽不能分隊。請拿掉 `teams:`，或改選搶答賽或測驗。
refuse-match-over = 那場比賽已經結束了。
refuse-paused = 比賽已經暫停了。
refuse-not-paused = 比賽沒有暫停。
refuse-no-report = 沒有報告可看：沒有人作答，或比賽已經超過 30 天。
refuse-already-in = 你已經加入了。
refuse-already-on = 你已經在 { $team } 了。想換隊請按其他隊伍。
refuse-not-in = 你沒有加入這一場。
refuse-nobody-to-remove = 這位玩家不在等候室裡。
refuse-removed = 你已被移出這場比賽，只有主持人或版主能讓你回來。
refuse-lobby-full = 等候室已滿，最多 { $limit } 人。
refuse-lobby-over = 那個等候室或邀請已經失效了。
refuse-one-team = 至少要兩隊有人才能開始。
refuse-too-few = 至少要 { $count } 位玩家才能開始。
refuse-few-hands = 你要 { $wanted } 題，但符合條件的只有 { $count } 題。請減少題數或放寬條件。
refuse-few-found = 你要 { $wanted } 題，但範圍太大，我只找到 { $count } 題。請減少題數或放寬條件。
refuse-none-fit = 找不到符合所有條件的題目。請放寬牌的範圍，或不指定題型或難度。
refuse-listed-size = 「{ $typed }」不是 { $cards } 張牌的題目。題目之間請用逗號隔開，例如 3 3 8 8, 1 5 5 5。
refuse-list-long = 清單裡有 { $count } 題，但最多只能 { $most } 題。
refuse-with-list = `list:` 已經指定了題目，請拿掉 `{ $option }:`。
refuse-fractions-both = 你選了「分數」題型，又排除了要用到分數的題目。請拿掉其中一項。
refuse-title = 標題太長，放不進頁面。最多 { $limit } 個字。
refuse-no-hard-hand = 那場比賽沒有可以重玩的難題了。
refuse-no-lessons = 過去 180 天沒有課堂可以做成報告。測驗或淘汰賽要在「紀錄不公開」開啟時進行才算課堂，例如先用 `/config preset name:classroom` 設定好。
refuse-time = 我看不懂「{ $typed }」這個時間。請寫成 19:30 或晚上7點半。
refuse-no-time = 請同時指定 `day:` 和 `time:`。完全不填選項的話，就會停辦每週比賽。
refuse-role-gone = 那個身分組已經不存在了，請用 `/config champion` 另選一個。
refuse-role-managed = 那個身分組由 Discord 或應用程式管理，任何人都無法指派。請另外建立一個給冠軍。
refuse-role-powerful = 那個身分組有版主等級的權限，例如「踢出成員」、「釘選訊息」或「略過慢速模式」，不適合當作遊戲獎勵。請另外建立一個沒有這些權限的身分組。
refuse-role-permission = 我需要「管理身分組」權限才能指派身分組。
refuse-role-above-bot = 那個身分組的順位沒有低於我最高的身分組，所以我無法指派。請到伺服器的身分組設定，把我的拖到它上面。
refuse-role-above-admin = 你自己也無法指派那個身分組：需要「管理身分組」權限，以及順位更高的身分組。
refuse-role-refused = Discord 不讓我這麼做。我需要「管理身分組」權限，而且我的身分組順位必須比它高。
refuse-role-two-factor = 這個伺服器要求管理操作須通過雙重驗證。請架設這個機器人的人，為擁有機器人的 Discord 帳號啟用雙重驗證。
refuse-role-unknown = 我暫時無法檢查那個身分組。沒有做任何變更，請再試一次。
refuse-no-crown = 那個賽季沒有身分組可頒發：之後的賽季已經結束，或冠軍身分組已停用。
refuse-out = 這回合你不能再作答了。
refuse-solved = 你已經解出這題了。
refuse-scored = 你已經解出這題了，所以不能替其他人提前結束。
refuse-no-hints = 這題沒有提示。
refuse-not-invited = 那個按鈕是給別人的。想對決可以用 `/duel` 自己發起。
refuse-duel-self = 不能和自己對決。想和時間賽跑，可以試試 `/daily`。
refuse-duel-bot = 機器人不對決，找個真人吧！
refuse-cooldown = 你才剛發出邀請，{ $when }才能再發。
refuse-daily-over = 那天的每日一題已經結束了，用 `/daily` 看今天的吧。
refuse-daily-seen = 你已經看過今天的題目，不能再試一次。明天再來吧！
refuse-shared = 你已經分享過了。
refuse-round = 第 { $round } 回合沒有可以作廢的成績。回合編號在結果下方，例如「第 6 回合」或 #6。
refuse-season = 沒有這個賽季。這個伺服器目前是第 { $latest } 賽季。
refuse-export = 匯出的檔案超過 Discord 在這裡的上傳限制。架設機器人的人可以從備份取得。
refuse-unknown = 那個按鈕或指令已經失效了。用 `/help` 看看我能做什麼。
refuse-search-busy = 我正忙著處理其他比較久的搜尋，請稍後再試。
refuse-too-fast = 操作太頻繁了，請稍後再試。
trouble-database = 我暫時連不上資料庫，剛才的操作可能沒有成功。請稍後再試。
trouble-stalled = ⏳ 我暫時連不上資料庫，會再試個幾秒。
trouble-slow = 我處理太久了，請再按一次。
trouble-upload = 檔案上傳失敗，請稍後再試。
reply-in-private = 這則回覆不公開。
trouble-typed = 我暫時連不上資料庫。請繼續在這裡輸入答案，恢復後我會依送出時間判定。

## In a terminal

play-intro = 每張牌各用一次，可用 + - * / 和括號。也可以輸入「{ $hint }」、「{ $skip }」或「{ $quit }」。
play-right = 答對了，花了 { $time }！{ $gain }
play-total = 你玩了 { $hands } 題，解出 { $solved } 題，共得 { $points }。
check-right = 正確：{ $answer }
bank-total = 共 { $hands } 題，其中 { $solvable } 題能湊出 { $target }。
bank-difficulty = 依難度：
bank-pattern = 依牌型（題數、有解題數）：
bank-shape = { $shape ->
        [p] 全部不同
        [p2] 一對
        [p22] 兩對
        [p222] 三對
        [p3] 三條
        [p32] 葫蘆
        [p33] 兩組三條
        [p4] 鐵支
        [p42] 鐵支加一對
        [p5] 五張相同
       *[p6] 六張相同
    }
bank-too-large = 這樣共有 { $hands } 題，但 { $cards } 張牌的上限是 { $limit } 題。請縮小 --min 和 --max 的範圍。

## Commands

command-deal = 發一題，看誰最快解出來
command-answer = 私下回答進行中的題目
command-solve = 查看一組牌的解法
command-match = 連玩好幾題：搶答賽、測驗或淘汰賽，可以個人參加或分隊
command-duel = 找指定玩家或任何人對決：先拿下三題獲勝
command-sprint = 限時衝刺：時間內解出越多題越好
command-practice = 用適合你等級分的題目練習
command-worksheet = 製作可列印的 PDF 學習單和解答
command-daily = 私下挑戰今天的每日一題
command-stop = 停止你的衝刺，或這個頻道的遊戲
command-leaderboard = 查看這個伺服器的排行榜
command-stats = 查看玩家的紀錄
command-help = 了解怎麼玩
command-privacy = 查看、匯出或刪除你的資料
command-config = 修改規則和設定
command-config-range = 設定最小和最大的牌
command-config-cards = 設定每題有幾張牌
command-config-target = 設定要湊出的數字
command-config-timer = 設定每題的時間
command-config-difficulty = 設定出題的難度
command-config-fractions = 要不要出需要用到分數的題目
command-config-powers = 允許答案使用次方和階乘
command-config-impossible = 混入無解的題目
command-config-faces = 牌面顯示 A、J、Q、K，或只顯示數字
command-config-preset = 一次套用所有課堂設定，或改回原樣
command-config-speed-bonus = 測驗中答得越快，得分越高
command-config-moderated = 只讓版主發起比賽和提前結束題目
command-config-private-records = 讓玩家只能看自己的紀錄
command-config-schedule = 每週舉辦一場比賽；不填選項則停辦
command-config-seasons = 每週或每月自動換季
command-config-champion = 頒發身分組給每個賽季的冠軍
command-config-channels = 限定只能在指定頻道及其討論串玩
command-config-language = 設定公開訊息的語言
command-config-timezone = 設定換日依據的時區
command-config-daily = 在頻道發布每日一題；不填選項則停止
command-config-cap = 限制每位玩家一天能拿的積分
command-config-solo = 限制每天獨自解題（沒有其他人作答）能拿的積分
command-config-show = 查看和修改所有設定
command-config-reset = 把設定恢復成預設值，會先請你確認
command-admin = 管理賽季和成績
command-admin-season = 開始新賽季
command-admin-void = 撤銷某個回合的成績
command-admin-void-daily = 撤銷玩家最近一次的每日一題成績
command-admin-void-sprint = 撤銷玩家的最佳衝刺
command-admin-hide = 讓玩家不上排行榜，但還是可以玩
command-admin-clear = 清除一位玩家的成績
command-admin-export = 下載成績的 CSV 檔
command-admin-report = 學期報告：每位學生的學習狀況

option-hand = 自己指定牌，例如 3 3 8 8，不計分
option-difficulty = 題目的難度
option-expression = 你的答案，例如 (7-4)*(6+2)
option-cards = 二到六張牌，例如 3 3 8 8 或 A 5 5 K
option-target = 要湊出的數字
option-share = 讓整個頻道都看得到
option-rounds = 要玩幾題：預設 5 題，淘汰賽預設最多 15 題
option-mode = 搶答賽、測驗或淘汰賽
option-lobby = 先讓玩家加入，準備好再開始
option-teams = 要分成幾隊
option-hands = 題數，預設 12 題
option-fractions = 是否可以出要用到分數的題目
option-paper = 紙張大小
option-seed = 種子碼：同一個數字會做出同一份學習單
option-title = 學習單的標題
option-preset = 要用哪一套規則
option-day = 星期幾
option-time = 伺服器時區的時間，例如 19:30
option-turn = 賽季何時結束
option-champion = 身分組；不填則不頒發
option-opponent = 要挑戰誰；不填則任何人都能接受
option-pattern = 專練一種題型
option-match-pattern = 只出一種題型；積分不列入排行榜
option-list = 自己指定題目，例如 3 3 8 8, 1 5 5 5
option-solo-min = 今後單人模式要用的最小牌
option-solo-max = 今後單人模式要用的最大牌
option-period = 積分和獲勝次數的統計期間
option-by = 依什麼排名
option-season = 過去的第幾賽季
option-private = 只顯示給你看
option-player = 哪位玩家
option-min = 最小的牌
option-max = 最大的牌
option-count = 每題的張數
option-seconds = 每題的秒數
option-enabled = 開啟或關閉
option-scope = 只套用到這個頻道；不填則套用到整個伺服器
option-shown = 要看哪個頻道的規則；不填則是目前的頻道
option-allowed = 是否可以在該頻道玩
option-listed = 頻道；不填則重新開放所有頻道
option-language = 語言
option-zone = 城市、時區或時差，例如台北或 UTC+8
option-announce = 要發布在哪裡
option-hour = 幾點發布，0 到 23；換日時間仍是午夜
option-role = 要通知的身分組
option-hidden = 選 False 可讓玩家回到排行榜
option-cap = 每天的積分上限，0 表示不限
option-round = 回合結果下方的編號
