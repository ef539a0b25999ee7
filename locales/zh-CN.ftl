language-name = 简体中文

## Words

name-any = 不限
name-easy = 简单
name-medium = 中等
name-hard = 困难
name-expert = 专家
name-race = 抢答：最先答对者获胜
name-quiz = 测验：每人私下作答
name-knockout = 淘汰赛：解不出就出局
name-classroom = 课堂
name-classic = 经典
name-weekly = 每周
name-monthly = 每月
name-manual = 仅用 /admin season
name-monday = 周一
name-tuesday = 周二
name-wednesday = 周三
name-thursday = 周四
name-friday = 周五
name-saturday = 周六
name-sunday = 周日
name-a4 = A4
name-letter = Letter（美式信纸）
name-points = 积分
name-wins = 胜场
name-fastest = 最快用时
name-streak = 连续打卡天数
name-rating = 对决等级分
name-daily = 每日一题今日榜
name-sprint = 冲刺最佳
name-3x8 = 3 × 8
name-4x6 = 4 × 6
name-2x12 = 2 × 12
name-product = 乘积再加减
name-sum = 加减法
name-quotient = 最后做除法
name-fractions = 分数
name-today = 今天
name-week = 本周
name-season = 本赛季
name-all = 总榜
name-view = 查看频道
name-send = 发送消息
name-threads = 在子区内发送消息
name-embed = 嵌入链接
name-attach = 添加附件
name-react = 添加反应
name-history = 阅读消息历史记录
name-connect = 连接
name-manage = 管理消息

word-comma = 、
word-decimal-mark = {"."}
word-date = { $year }-{ $month }-{ $day }
word-labelled = { $label }：{ $value }
word-more = 另有 { $count } 位
word-nobody = 一位已离开的玩家
word-points = { $count } 积分
word-wins = { $count } 胜
word-days = { $count } 天
word-hands = { $count } 题
word-players = { $count } 人
word-hints = { $count } 次提示
word-percent = { $percent }%
word-round = 第 { $number } 局
word-hand = 第 { $number } 题
word-season = 第 { $number } 赛季
time-seconds = { $seconds } 秒
time-whole-minutes = { $minutes } 分钟
time-minutes = { $minutes } 分 { $seconds } 秒
time-hours = { $hours } 小时 { $minutes } 分

## Buttons and the form

button-answer = 作答
button-keypad = 按键
button-undo = 撤销
button-start-over = 重来
button-deal = 发一题
button-start = 开始
button-skip = 跳过
button-new-sprint = 再冲一次
button-challenge = 发起挑战
button-take-challenge = 挑战同样的题
button-take-back = 收回
button-join = 加入
button-leave = 退出
button-reveal = 揭晓
button-pause = 暂停
button-go-on = 继续
button-report = 报告
button-replay = 重做最难的题
button-hint = 提示
button-claim = 无解
button-give-up = 放弃
button-resume = 继续做
button-next-hand = 下一题
button-another-way = 其他解法
button-drill = 练习：{ $pattern }
button-rematch = 再来一场
button-accept = 接受
button-decline = 拒绝
button-previous = 上一页
button-next = 下一页
button-share = 分享
button-daily = 挑战今日题目
button-cancel = 取消
button-season = 开始新赛季
button-try-again = 重试
button-void = 作废该局
button-clear = 清除成绩
button-export = 导出我的数据
button-delete = 删除我的数据
button-delete-confirm = 永久删除
button-all-settings = 全部设置
button-whole-server = 整个服务器
button-reset = 重置
button-on = 开
button-off = 关
button-more = 更多选项
button-no-role = 不用身份组
button-inherit = 跟随服务器
button-default = 恢复默认
button-switch-off = 关闭
menu-board = 选择榜单
menu-period = 选择时段
menu-rule = 更改规则
menu-setting = 更改服务器设置
menu-channel = 查看其他频道的规则
menu-remove = 主持人：移出玩家，或让其回来
form-title = 用 { $hand } 算出 { $target }
form-label = 你的答案
form-placeholder = 每张牌用一次，可用 + - * / 和括号
form-range = { $min } 到 { $max }
keypad-how = 依次点一张牌、一个符号、另一张牌。
keypad-zero = ⚠️ 除数不能为零。
keypad-card-first = 请先点一张牌。
keypad-won = 🏆 这题由 **{ $name }** 获胜。
keypad-over = 这题已经结束。
keypad-solved = ✅ 你已经解出这题了。
keypad-waiting = ✅ 你已经解出这题了。其他人还在作答，这题{ $when }结束。
keypad-finish = 你仍可以做完，但不计分。
keypad-last-call-cancel = 还没开始做？点任意按键就能恢复完整时间。

## A deal

deal-heading = 用 { $hand } 算出 { $target }
deal-picture = 扑克牌：{ $hand }
deal-match = 第 { $hand } 题，共 { $hands } 题
deal-quiz = 测验第 { $hand } 题，共 { $hands } 题
deal-knockout = 淘汰赛第 { $hand } 题
deal-duel = 对决：{ $first } 对 { $second }，第 { $hand } 题
deal-unranked = 不计分
deal-ends = ⏱️ { $when }结束
deal-last-call = ⏳ **最后倒计时！**{ $when }结束
deal-last-call-cancel = 还没开始做？点**按键**就能恢复完整时间。
deal-last-call-final = ⏳ **最后倒计时！**游戏{ $when }停止
deal-answered = ✍️ 已有 { $count } 人作答
deal-answered-of = ✍️ { $players } 人中已有 { $answered } 人作答
deal-rule = 每张牌用一次，可用 + − × ÷。
deal-type = 直接输入答案，或点“按键”。
deal-use-button =
    请用“按键”“作答”或 /answer：
    我读不到频道消息。
deal-privately =
    请用“按键”或“作答”私下提交。
    答对都能得分。
deal-or-out =
    请用“按键”或“作答”私下提交。
    到时没解出就出局。
deal-visiting =
    请点“按键”或“作答”，或使用 /answer。
    我看不到这里的消息。
deal-powers = 也可以用乘方和阶乘。
deal-hints = 用提示会少得分。
deal-off-the-boards = 得分只计入本场比赛，不计入排行榜。
deal-claims = 这题可能无解。误判无解扣 { $points } 分。
deal-lacking = 我在这里缺少权限（{ $permissions }），所以{ $without ->
        [picture] 没有图片
        [reactions] 不会给答案加标记
       *[both] 没有图片，也不会给答案加标记
    }。

## Verdicts and hints

verdict-right = ✅ 答对了！
verdict-right-quiz = ✅ 答对了！本题结束后统一公布答案。
verdict-for-fun =
    ✅ 答对了！
    你已出局，所以不计分。
verdict-behind = 你比第一名慢 { $margin }。
verdict-beaten =
    ✅ 答对了，但已来不及得分。
    🏆 **{ $name }** 比你快 { $margin }。
verdict-delayed =
    ✅ 答对了，但送达得太晚。
    🏆 这题由 **{ $name }** 获胜。
verdict-late = ✅ 答对了，但这题已经结束。
verdict-late-typed = **{ $name }**，答对了，但这题已经结束。
verdict-claim-wrong = ❌ 这题其实有解。本局你不能再作答{ $points ->
        [0] {""}
       *[other] ，并扣 { $points } 分
    }。
verdict-chat = 这看起来不像答案。每张牌用一次，可用 + − × ÷ 和括号。
verdict-aloud = 这里发在频道里的答案不算数。请点**按键**或**作答**私下提交。
verdict-removed = { $name }，你的消息泄露了答案，我已删除。如果你在参赛，请用**按键**或**作答**提交才能得分。
verdict-steps = 请把所有步骤写在一条消息里，用逗号隔开，或点**按键**。
verdict-hint-button = 想要提示，请点牌下方的**提示**，只有你能看到。
verdict-give-up-button = 想跳过这题，请点牌下方的**放弃**。
verdict-skip-button = 想跳过这题，请点按键下方的**跳过**。

mistake-value = 结果是 { $value }，不是 { $target }。
mistake-reading = 我理解为 { $reading }，结果是 { $value }，不是 { $target }。
mistake-left-out = 你漏用了 { $cards }。
mistake-overused = { $card } 用了 { $used } 次，但这手牌里只有 { $dealt } 张。
mistake-not-dealt = 这手牌里没有 { $number }。
mistake-reused = { $number } 只算出了一次，却用了两次。
mistake-false-step = { $step } 等于 { $value }，不是 { $claimed }。
mistake-zero = 除数不能为零。
mistake-power = 本局不能用乘方。
mistake-factorial = 本局不能用阶乘。
mistake-decimal = 不能把牌拼成小数或带分数：请按牌面使用，分数要保持精确。
mistake-floor = 这里的除法是精确的，不能用 // 取整。
mistake-operation = 用到了本游戏没有的运算。
mistake-inexact = 开方必须开得尽，阶乘只能用于非负整数。
mistake-unreadable = 我没看懂：好像少了一个数字或符号。
mistake-too-large = 算式里的数太大了。
mistake-too-deep = 括号嵌套得太多了。
mistake-too-long = 内容太长了，请只发答案。
mistake-guesses = 请一次只发一个答案。

hint-last = 最后一步试着凑成 { $step }。
hint-first = 第一步先算 { $step }。
hint-worth = 你答对这题现在可得 { $points } 分。
hint-delay = 提示会让你的用时增加 { $time }。
hint-more = 再要一次提示可以看到第一步。

## Results

result-win = 🏆 **{ $name }** 获胜，用时 { $time }
result-claim = 🏆 **{ $name }** 用 { $time }看出这题无解
result-points = +{ $points } 积分
result-capped = 其中 { $points } 分超出今日上限，不计入排行榜
result-solo-capped = 其中 { $points } 分超出今日单人游戏的上限，不计入排行榜
result-close = 🥈 **{ $name }** 只慢了 { $margin }
result-behind = **{ $name }** 慢了 { $margin }
result-repeat = 与上面相同的答案，只有在 1 秒内才得分。
result-penalty = 误判无解：{ $names }
result-timeout = ⏰ 时间到！
result-given-up = 🏳️ 这题先跳过。
result-unsolved = 🏳️ 这题没人解出。
result-withdrawn = 🙊 { $names } 泄露了答案，这题作废，另换一题。
result-spoiled = 🙊 有人在频道里发了答案，这题已被泄露。
result-spoiled-by = 🙊 场外的 { $names } 泄露了这题的答案。
result-quiz = 📝 { $players } 人中有 { $right } 人答对：
result-no-solution = 无解
result-solution = 一种解法：{ $solution }
result-another = 另一种解法：{ $solution }
result-impossible = 这题无解。
result-concealed = 这手牌别处也在玩，所以不显示解法。
result-count = 共 { $count } 种解法
result-score = 比分：{ $scores }
result-hands = 胜局：{ $scores }
result-next = 下一题{ $when }开始。
result-paused = ⏸️ 主持人已暂停，最多一小时。
result-out = 💥 出局：{ $names }
result-outage = ⚠️ 这道题进行时我掉线了一段时间，抱歉！
result-outage-nobody-out = ⚠️ 这道题进行时我掉线了一段时间，所以本题不淘汰任何人，抱歉！
result-nobody-out = 无人出局。
result-left = 还剩 { $count } 人：{ $names }
result-left-count = 仍在场上：{ $players }

finale-match = 🏁 **比赛结束**
finale-last-standing = 👑 **{ $name } 坚持到了最后**
finale-average = 人均 { $points } 分
finale-best = 最佳选手：
finale-idle = 💤 **连续两题无人作答，游戏结束**
finale-stopped = ⏹️ **游戏已停止**
finale-broken = ⚠️ **题目被删除或未能显示，游戏提前结束**
finale-no-score = 没有人得分。
finale-duel = ⚔️ **{ $winner }** 在对决中战胜了 **{ $loser }**！
finale-forfeit = ⚔️ **{ $loser }** 认输，**{ $winner }** 赢得对决！
finale-draw = 对决未分胜负，等级分不变。
finale-unplayed = 还没有发牌，等级分不变。
finale-disturbed = 无人赢满两题，对决就被打断，等级分不变。
finale-outage = 对决期间我掉线了，之后有玩家没有再作答，所以等级分不变。
finale-too-often = 两人今天已有 { $count } 场计分对决，等级分不变。
finale-ratings =
    { $winner } { $high }（+{ $moved }）
    { $loser } { $low }（−{ $moved }）
finale-season = 🏁 **第 { $number } 赛季结束**
finale-next-season = 第 { $number } 赛季现在开始。
crown-given = 👑 { $role } 授予 **{ $names }**
crown-passed-over = { $names } 已离开服务器，因此顺延。
crown-unclaimed = 👑 第 { $season } 赛季的领先者都已离开服务器，{ $role } 保持不变。
crown-failed = ⚠️ 我无法授予第 { $season } 赛季的冠军身份组，也没有收回任何人的。
    {"**"}请管理员处理：** { $reason }
crown-partly = ⚠️ 我没能授予所有并列的玩家。
    {"**"}请管理员处理：** { $reason }
crown-unreturned = ⚠️ 我没能收回上届冠军的身份组。
    {"**"}请管理员处理：** { $reason }
crown-again = 正在重试，结果会发在频道里。
crown-reason-given = 赢得 24 点第 { $season } 赛季
crown-reason-earlier = 赢得 24 点的一个赛季
crown-reason-taken = 不再是 24 点冠军

## Lobbies, and a host's report

lobby-race = 抢答赛，共 { $hands }
lobby-quiz = 测验，共 { $hands }
lobby-knockout = 淘汰赛，最多 { $hands }
lobby-teams = { $count } 支队伍
lobby-rule-knockout = 有一题没解出就出局。
lobby-rule-teams = 队伍得分是队员的平均分。
lobby-players = 选手（{ $count }）{ $names }
lobby-waits =
    由主持人或管理员点“开始”。
    若无人开始，将于{ $when }关闭。
lobby-starts = ⏱️ { $when }开始
lobby-first-hand = 🚦 请准备！第一题{ $when }开始。
lobby-closed = 大厅已关闭，比赛没有开始。
lobby-late = 你已加入，可以从当前这一题开始。
lobby-listed = 比赛已发到频道。只有你能看到这些题：
    { $hands }
lobby-no-lesson = 这是抢答赛，不计入学期报告。上课请加上 `mode:quiz`。
lobby-will-pause = ⏸️ **{ $name }** 将在本题结束后暂停比赛。
lobby-paused = ⏸️ **{ $name }** 暂停了比赛，最长一小时。
lobby-goes-on = ▶️ 本题结束后比赛将继续。
lobby-team = { $number ->
        [1] 🔴 红队
        [2] 🔵 蓝队
        [3] 🟢 绿队
       *[4] 🟡 黄队
    }
report-title =
    ## 报告
    { $count } 人 · { $hands } · 解出率 { $percent }%
report-hardest = 最难的题
report-hand = 第 { $number } 题（{ $cards }）：{ $players } 人中 { $solved } 人解出
report-help = 可能需要帮助
report-silent = 从未作答
report-file = 文件里有每位玩家每道题的情况。
report-concealed = 其中有题目正在进行，所以略去了它的答案。等它结束后再来获取。
report-workbook = 同一份报告的 Excel 版本。
term-title = ## 学期报告
term-lessons = { $count } 节课
term-pupils = { $count } 名学生
term-solved = 解出 { $share }
term-by-lesson = 最近几节课
term-by-pattern = 各题型（最弱的在前）
term-other-hands = 其他题
term-improved = 有进步
term-slipping = 有退步
term-each = 每名学生最近几节课的表现
term-file = 每节课难度不同，趋势仅供参考。
    文件里有每名学生、每节课和每种题型的数据。
term-workbook = 这个工作簿列出了每名学生每节课和每种题型的解出率。
sheet-report = 报告
sheet-by-lesson = 按课
sheet-by-pattern = 按题型
column-name = 姓名
column-id = Discord ID
column-team = 队伍
column-hand = 题号
column-cards = 牌面
column-result = 结果
column-answer = 答案
column-tries = 作答次数
column-seconds = 用时（秒）
column-hints = 提示
column-points = 得分
column-date = 日期
column-level = 难度
column-hands = 题数
column-solved = 解出
column-share = 解出率
column-trend = 趋势
cell-right = 正确
cell-wrong = 错误
cell-out = 已出局
cell-no-answer = 未作答
worksheet-title = 算 { $target }
worksheet-rule = 用每组牌算出 { $target }。每张牌只用一次，可以用 + − × ÷ 和括号。
worksheet-name = 姓名
worksheet-date = 日期
worksheet-example = 例如 { $hand }：{ $steps }
worksheet-example-whole = 写成综合算式：{ $answer }
worksheet-fractions = 要用到分数
worksheet-others = { $count ->
        [0] 唯一解法
       *[other] 另有 { $count } 种解法
    }
# These two are not translated. They name the font that suits this language, and the Debian package that has it.
worksheet-font = Noto Sans CJK SC
worksheet-font-package = fonts-noto-cjk
worksheet-answers = 答案
worksheet-footer = make24 · 种子 { $seed }
worksheet-ready = 这是一份 { $hands }的练习纸，可以打印或转发，上面没有答案。
worksheet-again = 用相同的选项加上 `seed:{ $seed }` 可以再生成一份，正在进行的题目除外。
worksheet-key = 这是答案，只给你看。
worksheet-in-english = 没有安装中文字体，所以练习纸是英文的。`make24 doctor` 会给出需要的软件包。
worksheet-without-title = 标题里有我无法打印的字符，所以没有印上去。
worksheet-saved = 已将 { $hands }保存到 { $file }。
worksheet-key-saved = 答案已保存到 { $file }。
worksheet-seed = 种子是 { $seed }。
worksheet-same-file = 答案需要单独的文件，但两个文件都是 { $file }。
worksheet-in-the-way = { $file } 已存在且不是 PDF，因此没有改动。

## Duels, stopping and giving up

duel-challenge = ⚔️ { $opponent }，**{ $challenger }** 向你发起对决：先赢 { $wins } 题者胜。邀请{ $when }失效。
duel-open = ⚔️ **{ $challenger }** 向所有人发起对决：先赢 { $wins } 题者胜。邀请{ $when }失效。
duel-open-lapsed = **{ $challenger }** 发起的挑战已失效。
duel-accepted = ⚔️ **{ $opponent }** 接受了 **{ $challenger }** 的挑战。先赢 { $wins } 题者胜，请准备！
duel-declined = **{ $opponent }** 拒绝了 **{ $challenger }** 的挑战。
duel-lapsed = **{ $challenger }** 向 **{ $opponent }** 发起的挑战已失效。
stop-done = 正在停止游戏。
stop-after-hand = 游戏{ $when }停止，即这题结束之后。
stop-forfeit = 你已认输。
stop-vote = 已记下。再有 { $count } 位玩家放弃，本局就结束；在那之前你仍可作答。
stop-vote-last = 已记下。这题结束前你仍然可以作答。

## The daily

daily-title = { $date } 每日一题
daily-title-everyone = { $date } 全民每日一题
daily-invitation =
    只有一题，比的是用时。
    点**开始**后才计时。
daily-open =
    ⏱️ 你的计时从{ $started }开始
    今天的题目{ $ends }截止
daily-tries = 答错没有惩罚。
daily-hint = 提示会加时一分钟并少得分。
daily-hint-everyone = 提示会加时一分钟。
daily-solved =
    ✅ 你用 { $time }解出
    { $answer }
daily-given-up = 🏳️ 你放弃了这题。
daily-rank = 今日第 { $rank } 名
daily-streak = 🔥 连续 { $days }
daily-next = 下一题{ $when }开放。
daily-shared = 🃏 **{ $name }** 用 { $time }解出了 { $date } 的{ $whose ->
        [everyone] 全民每日一题
       *[server] 每日一题
    }
daily-shared-given-up = 🃏 { $date } 的{ $whose ->
        [everyone] 全民每日一题
       *[server] 每日一题
    }难倒了 **{ $name }**
daily-announce =
    🃏 **{ $date } 的每日一题来了。**
    你准备好了才开始计时。
daily-server-streak = 🔥 本服务器已连续 { $days }
daily-solution =
    昨天的题目是 { $hand }：
    { $solution }
daily-yesterday = 昨日最快：
daily-yesterday-count = 昨天有 { $count } 人解出。
daily-yesterday-none = 昨天的题目没人解出。
daily-aloud = **{ $name }**，每日一题要私下作答，以免泄题。请删除你的消息，用下面的按钮作答。

## Solo play

sprint-title = ## 🏃 冲刺
sprint-rules =
    在限时内尽量多解题。
    起始 { $start } 秒，题目越来越难。
    解出一题加 { $bonus } 秒，跳过扣 { $cost } 秒。
    最长十分钟。
sprint-own-range = 只有 1 到 13 的冲刺计入排行榜。
sprint-score = 已解出 **{ $count }** 题
sprint-move-solved = ✅ 答对了！+{ $seconds } 秒
sprint-move-at-limit = ✅ 答对了！时间已达上限。
sprint-move-skipped = ⏭️ 已跳过。−{ $seconds } 秒
sprint-over = ## 🏁 你解出了 { $hands }
sprint-outage = ⚠️ 这次冲刺中我掉线了约 { $seconds } 秒，占用了你的时间，抱歉！
sprint-record = 🎉 这是你的最好成绩！
sprint-best = 你的最好成绩：{ $hands }
sprint-skipped = **没解出的题**
sprint-concealed = 正在别处进行
sprint-not-ranked = 挑战不计入排行榜。
sprint-challenge =
    🏃 **{ $name }** 在冲刺中解出了 { $hands }。
    来做同样的题比一比，每人一次。
practice-range = 你的单人游戏牌面：{ $min } 到 { $max }
practice-drill = 试试这种思路：{ $pattern }
practice-unfinished = 这题会一直保留，直到解出或放弃。
practice-return = 这题你上次没解出，本次不计等级分。
practice-repeat = 没有新题了，这题不计等级分。
practice-solved = ✅ 你用 { $time }解出了 { $hand }
practice-pattern = 思路：{ $pattern }
practice-missed = 🏳️ 你放弃了 { $hand }
practice-rating = 解题等级分：**{ $rating }**
practice-provisional = 解题等级分：**{ $rating }**（暂定）
practice-unrated = 等级分不变。
practice-comes-back = 这题{ $when }会再出现。
practice-halved = 用了提示，这题算半题。
practice-given-a-step = 你看了一步解法，这题算作没解出。
coach-check-cost = **提示**会检查你的步骤。这题随后只算一半，
    即使解出，等级分也可能下降。
coach-nothing-to-check = 还没有可以检查的步骤，这次不扣分。
coach-on-track = 👍 从这里还能算出 24。
coach-undo = 这样已经算不出 24 了。请撤销 { $count } 步。
coach-undone = ↩️ 我帮你撤销了 { $count } 步。
coach-step = 下一步：{ $step }
coach-again = 再点**提示**可以看下一步。
coach-again-rated =
    再点**提示**可以看下一步。
    那样这题按没解出计分，以后会再出现。
coach-again-unrated =
    再点**提示**可以看下一步。
    那样这题以后会再出现。
coach-counts-as-missed = 这题算作没解出，以后会再出现。
give-up-daily = **要放弃今天的题目吗？**
    放弃后不能重做。
give-up-streak = **要放弃今天的题目吗？**
    你已连续打卡 { $days }，放弃就会中断。
give-up-rating = **要放弃并查看解法吗？**
    等级分会减少 { $count } 分。
way-factors = 目标是 { $step }。先找到或凑出其中一个，再用剩下的牌凑另一个。
way-factors-dealt = 其中两张牌就够了：{ $step }。
way-product = 关键是一个乘积：{ $step }。再用剩下的牌补上与 24 的差距。
way-two-products = 凑出两个乘积，使它们的和或差是 24：{ $first }，{ $second }。
way-sum = 只用加减就能得到 24。
way-sum-of-quotients = 先用除法得到一个较小的数，再用加减得到 24。
way-quotient = 先凑出 24 的倍数 { $multiple }，再除以 { $divisor }。
way-fraction = 目标是 { $step }。先留出那个整数，再用其余的牌凑出分数。
way-pair = { $step } 得到需要的 1，任何对子都可以这样用。
way-spare-zero = { $step } 得 0，这几张牌正好抵消。
way-spare-one = { $step } 得 1，而乘或除以 1 不改变结果。
way-spare-card = 多出来的 1 很好处理：乘或除以它都不改变结果。

## Solutions

solve-count = 用 { $hand } 算出 { $target }，共有 { $count } 种解法。
solve-difficulty = 难度：{ $level }，熟练玩家约需 { $time }。
solve-steps = 最简解法的步骤：
solve-none = { $hand } 算不出 { $target }：无解。
solve-none-classic = 只用 + − × ÷，{ $hand } 算不出 { $target }。
solve-powers = 用上乘方和阶乘：{ $solution }
solve-powers-none = 在我的搜索范围内，用乘方和阶乘也没找到解法，但解法仍可能存在。
solve-powers-out-of-budget = 用乘方和阶乘的搜索还没完成，计算额度就用完了，所以仍可能有解法。
solve-nearest = 最接近的是 { $nearest }。
solve-page = 第 { $page } 页，共 { $pages } 页

## Boards and records

board-empty = 榜上还没有人。用 { $command } 开始吧！
board-absent = 你还没有上榜。
board-page = 第 { $page } 页
board-one-period = 这个榜只有一个时段：{ $period }。
stats-none = **{ $name }** 还没有在这里玩过计分的题目。
stats-no-solo = **{ $name }** 还没有单人游戏的记录。用 `/daily`、`/practice` 或 `/sprint` 开始吧。
stats-total = 参与 { $rounds } 题，解出 { $solved } 题
stats-accuracy = 正确率：{ $percent }%（{ $answers } 次作答，答对 { $right } 次）
stats-best = 最快用时：{ $time }
stats-median = 用时中位数：{ $time }
stats-level = { $level }：{ $rounds } 题解出 { $solved } 题
stats-streak = 连续打卡：{ $days }（最长 { $best }）
stats-streak-over = 最长连续打卡：{ $best }
stats-own-streak = 全民每日一题连续打卡：{ $days }（最长 { $best }）
stats-own-streak-over = 全民每日一题最长连续打卡：{ $best }
stats-own-streak-none = 全民每日一题：玩过，还没有解出
stats-dailies = 每日一题：解出 { $count } 题 · { $points }
stats-since = 自 { $date } 起 { $moved }
stats-strongest = 最擅长：{ $pattern }（{ $tried } 题解出 { $solved } 题）
stats-weakest = 最薄弱：{ $pattern }（{ $tried } 题解出 { $solved } 题）
stats-sprint = 冲刺最佳：{ $hands }
stats-sprint-with = 冲刺最佳（{ $min } 到 { $max }）：{ $hands }
stats-rating-chart = 图中是解题等级分的变化。
stats-rating = 对决等级分：{ $rating }
stats-rival = 对 { $name }：{ $won } 胜 { $lost } 负
stats-chart = 图中是每周解题用时的中位数（秒）。

## Settings

config-saved = 已保存。进行中的游戏不受影响。
config-reset = 所有设置已恢复默认，成绩保留。
config-reset-ask = 重置所有设置？以下内容将被清除：
config-reset-channel-ask = 重置 { $channel } 的规则？以下内容将被清除：
config-reset-note = 成绩会保留。此操作无法撤销。
config-nothing-to-reset = 没有需要重置的内容。
config-unchanged = 这些规则本来就是这样。
config-already = 本来就是这样。
config-rules-here = { $channel } 的规则
config-rules-server = 服务器的规则
config-server = 服务器设置
config-range = 牌面从 { $min } 到 { $max }
config-cards = 每手 { $count } 张牌
config-target = 目标数 { $number }
config-timer = 每题 { $seconds } 秒
config-difficulty = 难度：{ $level }
config-fractions = 要用到分数运算的题目：{ $enabled }
config-powers = 乘方和阶乘：{ $enabled }
config-impossible = 无解的题目：{ $enabled }
config-faces = 牌面显示 A、J、Q、K：{ $enabled }
config-hints = 提示：{ $enabled }
config-speed-bonus = 测验的速度加分：{ $enabled }
config-moderated = 仅管理员可主持比赛：{ $enabled }
config-teacher-paced = 测验每题之后等待主持人：{ $enabled }
config-private-records = 玩家只能看自己的成绩：{ $enabled }
config-on = 开
config-off = 关
config-from-default = 默认
config-from-server = 服务器设置
config-from-channel = { $channel } 的设置
config-overrides = 有单独规则的频道：{ $channels }
config-hidden = 不在排行榜上显示：{ $players }
config-channels = { $list ->
        [except] 除以下频道外都可以玩：{ $channels }
       *[only] 游戏仅限于：{ $channels }
    }
config-channels-off = 所有频道都可以玩
config-language = 语言：{ $language }
config-timezone = 时区：{ $zone }，当地现在是 { $time }
config-daily = 每天 { $time } 在 { $channel } 发布每日一题{ $ping }{ $next }
config-pings = ，并提醒 { $role }
config-next = ；下一次{ $when }
config-no-ping = ⚠️ 需要允许任何人提及该身份组，或给我“提及所有人”权限，提醒才会生效。
config-daily-off = 不发布每日一题的通知
config-cap = 每日上限：每人 { $points }
config-cap-off = 每日积分没有上限
config-solo = 单人解出的题：每天最多 { $points }
config-solo-off = 单人解出的题不限积分
config-schedule = 每{ $day } { $time } 在 { $channel } 举行：{ $kind }{ $level }{ $ping }{ $next }
config-seasons = 赛季{ $length }自动更替，在 { $channel } 公布{ $next }
config-champion = 冠军身份组是 { $role }
config-schedule-off = 没有每周比赛
config-seasons-off = 赛季只通过 `/admin season` 更换
config-champion-off = 没有冠军身份组
config-seen-elsewhere = ⚠️ 成绩属于整个服务器，在其他频道仍然可以看到。不指定频道运行 `/config private-records` 可在所有频道隐藏。
config-kept-in = 以下频道仍沿用自己的规则：{ $channels }
config-match-barred = ⚠️ { $channel } 不开放游戏，所以每周比赛不会开始。请更换比赛频道，或开放该频道。
panel-applies-here = 更改只对 { $channel } 生效。
panel-applies-everywhere = 更改对整个服务器生效。
panel-not-set = 不设置
setting-range = 牌面范围
setting-cards = 每手张数
setting-target = 目标数
setting-timer = 每题时间
setting-difficulty = 难度
setting-fractions = 要用到分数的题目
setting-powers = 乘方和阶乘
setting-impossible = 无解的题目
setting-faces = 人头牌
setting-hints = 提示
setting-speed-bonus = 速度加分
setting-moderated = 仅管理员可主持比赛
setting-teacher-paced = 由老师掌握节奏
setting-private-records = 成绩不公开
setting-channels = 游戏频道
setting-language = 语言
setting-timezone = 时区
setting-daily = 每日一题通知
setting-cap = 每日积分上限
setting-solo = 单人积分上限
setting-schedule = 每周比赛
setting-seasons = 赛季
setting-champion = 冠军身份组
about-range = 大于 13 的牌画成数字牌。
about-cards = 经典玩法是四张。
about-target = 玩家要算出的数。
about-timer = 时间一到，这题就结束。
about-difficulty = 命令里仍然可以指定别的难度。
about-fractions = 有些题（如 3 3 8 8）必须经过分数才能解出。
about-powers = 开启后答案可以用 ^ 和 !，例如 (1+1+1+1)!。
about-impossible = 开启后大约每五题有一题无解，最先指出的人获胜。
about-faces = 关闭后只显示数字。
about-hints = 适用于普通牌局和每日一题。练习始终有提示。
about-speed-bonus = 关闭后，测验中每个正确答案得分相同。
about-moderated = 开启后玩家不能发起比赛或对决，也不能提前结束其中的题。
about-teacher-paced = 主持人按“继续”后才出下一题。
about-private-records = 开启后玩家看不到别人的成绩，测验会计入学期报告。
about-channels = 子区跟随所在的频道。
about-language = 用于公开消息。私密消息使用每位玩家自己的语言。
about-timezone = 每天和每周都从该时区的午夜开始。
about-daily = 我每天在这个频道发布每日一题的通知。
about-cap = 超过上限的积分不计入排行榜。
about-solo = 适用于没有别人打开或尝试过的题。
about-schedule = 我每周开一个大厅，五分钟后开始比赛。
about-seasons = 赛季结束时公布前三名，新赛季的排行榜从零开始。
about-champion = 每个赛季的冠军会获得这个身份组。
part-min = 最小的牌
part-max = 最大的牌
part-count = 张数
part-number = 目标数
part-seconds = 秒数
part-level = 难度
part-enabled = 开或关
part-only = 只在这些频道开放游戏…
part-except = 除这些频道外都开放游戏…
part-language = 语言
part-zone = 时区
part-channel = 频道
part-hour = 钟点
part-role = 身份组
part-points = 每日积分
part-day = 星期
part-time = 时间
part-rounds = 题数
part-difficulty = 难度
part-mode = 模式
part-teams = 队伍数
part-turn = 赛季更替

admin-season-ask = 开始第 { $next } 赛季？第 { $current } 赛季的前三名会在这里公布，其排行榜仍可查看。
admin-season-done = 第 { $number } 赛季开始了。往届赛季见 `/leaderboard season:`。
admin-void-ask = 作废第 { $round } 局（{ $hand }）？将收回 { $players } 位玩家在该局的积分、胜场和用时，等级分不变。此操作无法撤销。
admin-void-done = 第 { $round } 局已作废。
admin-void-daily-ask = 收回 **{ $name }** 在 { $date } 的每日一题（{ $time }）？用时、积分和当天的打卡都会取消，且不能重做。此操作无法撤销。
admin-void-sprint-ask = 收回 **{ $name }** 在这里最好的一次冲刺（{ $hands }）？其次好的成绩将取而代之。此操作无法撤销。
admin-taken-back = 已收回。
admin-hidden = **{ $name }** 已不在排行榜上显示，但仍可游戏。用 `hidden:False` 可连同全部成绩恢复。
admin-shown = **{ $name }** 已重新在排行榜上显示。
admin-clear-ask = 清除 **{ $name }** 在本服务器的全部成绩（积分、胜场、用时、连续天数和等级分）？其他玩家的等级分不变。此操作无法撤销。
admin-clear-done = 成绩已清除。
admin-export-done = 共 { $players } 位玩家的成绩。
admin-cancelled = 没有做任何更改。

privacy-about =
    ## 你的数据
    在你玩过的每个服务器里，我会保存你的 Discord ID 和显示名称、你的成绩（积分、用时、提示次数和答错次数）、每日一题和冲刺记录，以及对决等级分和战绩。
    比赛中你对每道题的答案（无论对错）会保存 30 天，主持人和管理员可以查看。
    在成绩不公开的课堂里，你每节课作答和解出的题数会保存 180 天，服务器管理员可以查看。
    解题等级分、练习过的题、牌面范围、冲刺最佳成绩和全民每日一题的连续打卡会保存到你最后一次使用的一年后。
    聊天内容从不保存。其他答案只保存到结果公布为止，每日一题的答案最多保存四天。
    我被移出服务器 30 天后，该服务器的数据会被删除。
privacy-export = 这是你在所有服务器的记录。
privacy-delete-ask = 删除你在**所有**服务器的数据？你正在参加的游戏将按弃权处理，今天的每日一题也不能重做。此操作无法撤销。
privacy-deleted = 你的数据已删除。为防止重做今天的每日一题和进行中的游戏，你的 ID 还会单独保留至多一天。

help-text =
    ## 24 点怎么玩
    用发出的牌算出 **24**。**每张牌用一次**，可用 + − × ÷ 和括号。
    例如 2 4 6 7 可以答 `(7-4)x(6+2)`，也可以分步写 `7-4=3, 6+2=8, 3x8=24`。{ $typing ->
        [yes] 直接在频道里输入，或用**按键**点出来。
       *[no] 我读不到频道消息，请用**按键**、**作答**或 `/answer`。
    }最先答对者获胜，慢 2 秒以内的得一半分。

    {"**"}从 `/deal` 开始。**
    { $place ->
        [elsewhere] 一个人：`/daily` `/sprint` `/practice`
            其他：`/stats` `/solve` `/privacy`
            -# 在添加了我的服务器里还有比赛、对决和排行榜。
       *[server] 和朋友：`/match` `/duel`
            先集合再开始：`/match lobby:True`
            分队：`/match teams:2`
            一个人：`/daily` `/sprint` `/practice`
            成绩：`/leaderboard` `/stats`
            其他：`/solve` `/stop` `/privacy`
    }
help-moderators =
    管理员：`/config` `/admin`
    老师：`/config preset` `/worksheet`
help-welcome =
    👋 用四张牌**算 24 点**：每张牌用一次，可用 + − × ÷。
    点**按键**或直接输入：2 4 6 7 可以答 `(7-4)x(6+2)`。
    最先答对者获胜。用 `/deal` 开始，`/help` 有更多玩法。

## Refusals

refuse-card = “{ $word }”不是一张牌。请用 1 到 100 或 A、J、Q、K，中间用空格隔开，例如 3 3 8 8。
refuse-hand-size = 一手牌应有 2 到 6 张，这里是 { $count } 张。请用空格隔开，例如 3 3 8 8。
refuse-range = { $name } 必须在 { $min } 到 { $max } 之间。
refuse-swapped = 范围的两端写反了：最小的牌（{ $min }）比最大的牌（{ $max }）还大。
refuse-min-alone = 你把最小的牌设为 { $min }，但最大的牌仍是 { $max }。请同时指定 max。
refuse-max-alone = 你把最大的牌设为 { $max }，但最小的牌仍是 { $min }。请同时指定 min。
refuse-no-hand = 在 { $min } 到 { $max } 之间，我找不到能算出 { $target } 的 { $cards } 张牌{ $conditions }。请扩大范围或调整规则。
refuse-no-hand-level = （难度：{ $level }）
refuse-no-hand-whole = （不用分数运算）
refuse-unsolvable = 我没有找到用 { $hand } 算出 { $target } 的解法。请换一手牌。
refuse-impossible-powers = 无解题目不能与乘方和阶乘同时开启，请先关闭其中一项。
refuse-in-channel = 在 { $channel }：{ $reason }
refuse-channel-limit = 列表已满：最多 { $limit } 个频道。
refuse-no-other-channel = 这样列表里就没有频道了。请先允许另一个频道，或不填频道以允许全部频道。
refuse-no-channel-to-close = 请用 `channel:` 指明要排除的频道。没有做任何更改。
refuse-number = “{ $typed }”不是整数。请用数字填写，例如 90。
refuse-no-value = 这一项不能留空。没有做任何更改。
refuse-closed-here = { $channel } 不开放游戏，可以到其他频道玩。
refuse-zone = 我不认识时区“{ $typed }”。请填写大城市名（如 北京）或时差（如 UTC+8）。
refuse-zone-choice = “{ $typed }”可以指多个时区。请从中选一个：{ $zones }
refuse-not-here = 本服务器的游戏仅限于 { $channels }。
refuse-lacking = 缺少以下权限，我无法在这里开始游戏：{ $permissions }。管理员可以在频道设置里授予。
refuse-lacking-there = 我在 { $channel } 缺少这些权限，无法发言：{ $permissions }。设置没有更改。
refuse-forum = { $channel } 是论坛，我无法直接在论坛里发消息。请用 `channel:` 指定一个文字频道。设置没有改动。
refuse-unchecked-channel = 暂时无法检查 { $channel }。设置没有改动，请重试。
refuse-absent = 本服务器只添加了我的命令，我本身不在其中，所以看不到答案，也无法发布结果。管理员可以用这个链接添加我：<{ $link }>
refuse-private-thread = 我不在这个私密子区里，看不到你们的答案。请在这里 @ 我让我加入，然后再试。
refuse-servers-only = 这个功能只能在添加了我的服务器里用。在这里可以玩 `/deal`、`/daily`、`/practice` 和 `/sprint`。
refuse-no-pattern = 在 { $min } 到 { $max } 之间找不到这样的题。请换一种思路，或扩大范围。
refuse-practice-over = 那道题已经结束。用 `/practice` 继续。
refuse-sprint-gone = 那次冲刺已失效。用 `/sprint` 开始你自己的吧。
refuse-sprint-running = 请先完成进行中的冲刺。用 `/sprint` 可以找回它。
refuse-own-record = 在这里只能查看你自己的记录。
refuse-everyone = 请选择成员自愿加入的身份组，而不是 @everyone。设置没有更改。
refuse-nothing-to-void = 该玩家在这里没有可收回的这类成绩。
refuse-newer-settings = 设置已被更新版本的机器人修改，现在更改会丢失部分设置。请等机器人升级后再试。
refuse-admin = 这需要“管理服务器”权限。
refuse-running =
    这里已经有一场游戏在进行。{ $link }
    -# 发起者或管理员可以用 `/stop` 结束它。
refuse-running-away = 这里已经有一场游戏在进行。请先完成它，或点**放弃**。
refuse-starting = 这里已经有一场比赛，第一题{ $when }开始。
refuse-waiting = 这里已经有一场比赛，目前暂停中。主持人或管理员可以按**继续**，或用 `/stop` 结束。
refuse-no-game = 这里没有进行中的游戏。用 `/deal` 开始一局吧。
refuse-between = 还没有发牌，请稍等！
refuse-round-over = 那一局已经结束。请看最新的题目，或用 `/deal` 开始一局。
refuse-guarded = 这会泄露正在进行的题目或今天的每日一题。请等结束后再问。
refuse-not-playing = 这局只限已加入的玩家。如果大厅还有**加入**按钮，请按它。
refuse-not-host = 只有发起者或管理员可以这样做。
refuse-moderators = 这里只有管理员可以发起比赛和对决。你可以玩 `/deal`、`/practice` 和 `/sprint`。
refuse-knocked-out = 你已出局，但可以继续做题，不计分。
refuse-knockout-teams = 淘汰赛不分队。请去掉 `teams:`，或改选抢答或测验。
refuse-match-over = 那场比赛已经结束。
refuse-paused = 比赛已经暂停了。
refuse-not-paused = 比赛没有暂停。
refuse-no-report = 没有可报告的内容：无人作答，或比赛已过去 30 天以上。
refuse-already-in = 你已经加入了。
refuse-already-on = 你已在{ $team }。点别的队伍可以换队。
refuse-not-in = 你还没有加入。
refuse-nobody-to-remove = 这位玩家不在这个大厅里。
refuse-removed = 你已被移出这场比赛。只有主持人或管理员可以让你回来。
refuse-lobby-full = 大厅已满：最多 { $limit } 人。
refuse-lobby-over = 那个大厅或挑战已经关闭。
refuse-one-team = 至少要有两支队伍有人才能开始。
refuse-too-few = 至少要有 { $count } 位选手才能开始。
refuse-few-hands = 你要 { $wanted } 题，但只有 { $count } 题符合条件。请减少题数，或放宽条件。
refuse-few-found = 你要 { $wanted } 题，但在这么大的范围里我只找到 { $count } 题。请减少题数，或放宽条件。
refuse-none-fit = 找不到符合所有条件的题。请放宽牌面范围，或去掉题型、难度的限制。
refuse-listed-size = “{ $typed }”不是一手 { $cards } 张的牌。请用逗号分隔各手牌，例如 3 3 8 8, 1 5 5 5。
refuse-list-long = 列表里有 { $count } 手牌，上限是 { $most } 手。
refuse-with-list = `list:` 已经指定了题目，请去掉 `{ $option }:`。
refuse-fractions-both = 你既选了“分数”题型，又排除了要用到分数的题。请去掉其中一项。
refuse-title = 标题太长，最多 { $limit } 个字符。
refuse-no-hard-hand = 那场比赛没有可重做的难题。
refuse-no-lessons = 过去 180 天没有可报告的课。“课”指在成绩不公开时进行的测验或淘汰赛，例如在 `/config preset name:classroom` 之后。
refuse-time = 我看不懂时间“{ $typed }”。请写成 19:30 这样。
refuse-no-time = 请同时填写 `day:` 和 `time:`。不填任何选项则取消每周比赛。
refuse-role-gone = 该身份组已不存在。请用 `/config champion` 另选一个。
refuse-role-managed = 那个身份组由 Discord 或应用管理，无法授予。请为冠军新建一个。
refuse-role-powerful = 该身份组带有踢出成员、置顶消息、绕过慢速模式之类的管理权限，不应作为游戏奖励。请新建一个没有这些权限的身份组。
refuse-role-permission = 我需要“管理身份组”权限才能授予身份组。
refuse-role-above-bot = 那个身份组不低于我的最高身份组，我无法授予。请在身份组列表里把我的拖到它上面。
refuse-role-above-admin = 你自己无权授予那个身份组：这需要“管理身份组”权限和更高的身份组。
refuse-role-refused = Discord 拒绝了。我需要“管理身份组”权限，而且我的身份组必须排在该身份组之上。
refuse-role-two-factor = 本服务器要求管理操作启用双重认证。运行这个机器人的人需要为拥有它的 Discord 账号开启双重认证。
refuse-role-unknown = 我暂时无法检查那个身份组。设置没有更改，请稍后再试。
refuse-no-crown = 该赛季没有可授予的身份组：已有更新的赛季结束，或冠军身份组已关闭。
refuse-out = 本局你不能再作答。
refuse-solved = 你已经答对这题了。
refuse-scored = 你已经解出这一题，不能替其他人结束它。
refuse-no-hints = 这题没有提示。
refuse-not-invited = 那个按钮不是给你的。用 `/duel` 发起你自己的对决吧。
refuse-duel-self = 不能和自己对决。想和时间赛跑，可以试试 `/daily`。
refuse-duel-bot = 机器人不参加对决，请选一位真人！
refuse-cooldown = 你刚发起过挑战，{ $when }可以再发起。
refuse-daily-over = 那道每日一题已经结束。用 `/daily` 查看今天的。
refuse-daily-seen = 你已经看过今天的题目，不能重做。明天再来吧！
refuse-shared = 你已经分享过了。
refuse-round = 第 { $round } 局没有可作废的成绩。局号写在结果的下方。
refuse-season = 没有这个赛季。本服务器现在是第 { $latest } 赛季。
refuse-export = 导出的文件超过了 Discord 的上传限制。机器人的运营者可以从备份中取得这些数据。
refuse-unknown = 这个按钮或命令已经不能用了。`/help` 列出了我的功能。
refuse-search-busy = 我正忙于其他耗时的搜索，请稍后再试。
refuse-too-fast = 请求太多了，请稍后再试。
trouble-database = 我暂时连不上数据库，刚才的操作可能没有生效。请稍后再试。
trouble-stalled = ⏳ 我暂时连不上数据库，还会再试几秒钟。
trouble-slow = 刚才处理得太慢了，请再点一次。
trouble-upload = 文件上传失败，请稍后重试。
reply-in-private = 这条回复仅本人可见。
trouble-typed = 我暂时连不上数据库。请继续在这里输入答案，恢复后我会按发送时间判定。

## In a terminal

play-intro = 每张牌只用一次，可以用 + - * / 和括号。也可以输入“{ $hint }”“{ $skip }”或“{ $quit }”。
play-right = 答对了，用时 { $time }！{ $gain }
play-total = 共 { $hands } 题，你解出 { $solved } 题，得 { $points }。
check-right = 正确：{ $answer }
bank-total = 共 { $hands } 手牌，其中 { $solvable } 手能算出 { $target }。
bank-difficulty = 按难度：
bank-pattern = 按牌型（总数、有解）：
bank-shape = { $shape ->
        [p] 各不相同
        [p2] 一对
        [p22] 两对
        [p222] 三对
        [p3] 三条
        [p32] 三带二
        [p33] 两个三条
        [p4] 四条
        [p42] 四带二
        [p5] 五条
       *[p6] 六条
    }
bank-too-large = 这有 { $hands } 手牌，而 { $cards } 张牌的上限是 { $limit } 手。请缩小 --min 和 --max 的范围。

## Commands

command-deal = 发一手牌，大家抢答
command-answer = 私下回答当前的题目
command-solve = 查看一手牌的解法
command-match = 连续玩多题：抢答、测验或淘汰赛，可分队
command-duel = 挑战一位玩家或所有人：先赢三题者胜
command-sprint = 限时冲刺，尽量多解题
command-practice = 练习适合你水平的题目
command-worksheet = 生成可打印的练习纸 PDF 和答案
command-daily = 私下挑战今天的题目
command-stop = 结束你的冲刺，或停止本频道的游戏
command-leaderboard = 查看本服务器的排行榜
command-stats = 查看玩家的战绩
command-help = 了解玩法
command-privacy = 查看、导出或删除你的数据
command-config = 修改规则和设置
command-config-range = 设置最小和最大的牌
command-config-cards = 设置每手牌的张数
command-config-target = 设置要算出的数
command-config-timer = 设置每题的时间
command-config-difficulty = 设置发牌的难度
command-config-fractions = 是否发出要用到分数运算的题目
command-config-powers = 是否允许乘方和阶乘
command-config-impossible = 是否混入无解的题目
command-config-faces = 牌面显示 A、J、Q、K，还是只用数字
command-config-preset = 一步设置好课堂规则，或恢复原样
command-config-speed-bonus = 测验中答得越快得分越多
command-config-moderated = 仅管理员可发起比赛和提前结束题目
command-config-private-records = 玩家只能查看自己的成绩
command-config-schedule = 每周自动开一场比赛；不填任何选项则取消
command-config-seasons = 每周或每月自动更替赛季
command-config-champion = 给每个赛季的冠军授予身份组
command-config-channels = 把游戏限定在指定频道及其子区
command-config-language = 设置公开消息的语言
command-config-timezone = 设置计算日期所用的时区
command-config-daily = 在频道里发布每日一题；不填任何选项则停止
command-config-cap = 限制每人每天获得的积分
command-config-solo = 限制每天从无人同玩的题目获得的积分
command-config-show = 查看并更改所有设置
command-config-reset = 确认后将设置恢复默认
command-admin = 管理赛季和成绩
command-admin-season = 开始新赛季
command-admin-void = 收回某一局的成绩
command-admin-void-daily = 收回某位玩家最近一次的每日一题成绩
command-admin-void-sprint = 收回某位玩家最好的一次冲刺
command-admin-hide = 不在排行榜显示某位玩家，但不影响其游戏
command-admin-clear = 清除某位玩家的成绩
command-admin-export = 下载 CSV 格式的成绩
command-admin-report = 学期报告：每名学生的进展

option-hand = 自选的牌，例如 3 3 8 8，不计分
option-difficulty = 题目的难度
option-expression = 你的答案，例如 (7-4)*(6+2)
option-cards = 二到六张牌，例如 3 3 8 8 或 A 5 5 K
option-target = 要算出的数
option-share = 让整个频道都看到
option-rounds = 玩多少题：默认 5 题，淘汰赛最多 15 题
option-mode = 抢答、测验还是淘汰赛
option-lobby = 先让大家加入，准备好再开始
option-teams = 分成几支队伍
option-hands = 多少题：默认 12 题
option-fractions = 是否包含要用到分数的题
option-paper = 纸张大小
option-seed = 用同一个数可以再次得到同一份练习纸
option-title = 练习纸的标题
option-preset = 哪一套规则
option-day = 星期几
option-time = 服务器时区的时间，例如 19:30
option-turn = 赛季何时结束
option-champion = 身份组；不填则取消
option-opponent = 挑战谁；不填则任何人都可接受
option-pattern = 专练一种思路
option-match-pattern = 只出某一种解法的题；得分不计入排行榜
option-list = 自己出题，例如 3 3 8 8, 1 5 5 5
option-solo-min = 今后单人游戏里最小的牌
option-solo-max = 今后单人游戏里最大的牌
option-period = 积分和胜场的统计时段
option-by = 按什么排名
option-season = 往届赛季的编号
option-private = 只显示给你自己
option-player = 哪位玩家
option-min = 最小的牌
option-max = 最大的牌
option-count = 每手牌的张数
option-seconds = 每题的秒数
option-enabled = 开或关
option-scope = 只对这个频道生效；不填则对整个服务器生效
option-shown = 查看哪个频道的规则；不填则为当前频道
option-allowed = 是否允许在那里玩
option-listed = 频道；不填则重新允许所有频道
option-language = 语言
option-zone = 城市、时区或时差，例如 北京 或 UTC+8
option-announce = 发布到哪个频道
option-hour = 发布的钟点（0 到 23）；题目仍在零点更换
option-role = 要提醒的身份组
option-hidden = 选 False 则恢复显示
option-cap = 每天的积分上限，0 表示不限
option-round = 结果下方的局号
