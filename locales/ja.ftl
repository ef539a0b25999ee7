# Japanese. This translation is model-written.
#
# the game = 24ゲーム
# hand = 問題, counted in 問
# card = カード
# deal = 出題
# make (the target) = 作る
# answer = 答え; to answer = 解答する
# solution = 解き方; no solution = 解なし
# round = ラウンド
# match = 試合
# race = 早解き
# quiz = クイズ
# knockout = サバイバル; out = 脱落
# duel = デュエル
# sprint = スプリント
# practice = 練習
# daily = デイリー; everyone's daily = みんなのデイリー
# streak = 連続記録
# hint = ヒント
# give up = ギブアップ
# keypad = キーパッド
# lobby = ロビー
# host = ホスト
# leaderboard = ランキング
# season = シーズン
# points = 得点, counted in 点; scores = 成績
# rating = レート
# pattern = パターン
# worksheet = プリント
# server = サーバー
# channel = チャンネル
# thread = スレッド
# role = ロール
# moderator = モデレーター; admin = 管理者
# form of address = です・ます, mostly without a pronoun; a name takes さん in a sentence, and none in a line of results

language-name = 日本語

## Words

name-any = 指定なし
name-easy = かんたん
name-medium = ふつう
name-hard = むずかしい
name-expert = エキスパート
name-race = 早解き：最初に正解した人の勝ち
name-quiz = クイズ：全員が非公開で解答
name-knockout = サバイバル：1問落としたら脱落
name-classroom = 授業用
name-classic = クラシック
name-weekly = 毎週
name-monthly = 毎月
name-manual = /admin season でのみ
name-monday = 月曜日
name-tuesday = 火曜日
name-wednesday = 水曜日
name-thursday = 木曜日
name-friday = 金曜日
name-saturday = 土曜日
name-sunday = 日曜日
name-a4 = A4
name-letter = レター
name-points = 得点
name-wins = 勝利数
name-fastest = 最速タイム
name-streak = デイリー連続記録
name-rating = デュエルレート
name-daily = 今日のデイリーのタイム
name-sprint = スプリント最高記録
name-3x8 = 3 × 8
name-4x6 = 4 × 6
name-2x12 = 2 × 12
name-product = かけてから足し引き
name-sum = 足し算と引き算
name-quotient = 最後に割り算
name-fractions = 分数
name-today = 今日
name-week = 今週
name-season = 今シーズン
name-all = 全期間
name-view = チャンネルを見る
name-send = メッセージを送信
name-threads = スレッドでメッセージを送信
name-embed = 埋め込みリンク
name-attach = ファイルを添付
name-react = リアクションの追加
name-history = メッセージ履歴を読む
name-connect = 接続
name-manage = メッセージの管理

word-comma = {"、"}
word-decimal-mark = {"."}
word-date = { $year }/{ $month }/{ $day }
word-labelled = { $label }：{ $value }
word-more = ほか{ $count }件
word-nobody = 元プレイヤー
word-points = { $count }点
word-wins = { $count }勝
word-days = { $count }日
word-hands = { $count }問
word-players = { $count }人
word-hints = ヒント{ $count }回
word-percent = { $percent }%
word-round = ラウンド{ $number }
word-hand = 第{ $number }問
word-season = シーズン{ $number }
time-seconds = { $seconds }秒
time-whole-minutes = { $minutes }分
time-minutes = { $minutes }分{ $seconds }秒
time-hours = { $hours }時間{ $minutes }分

## Buttons and the form

button-answer = 解答
button-keypad = キーパッド
button-undo = 1手戻す
button-start-over = 最初から
button-deal = 出題する
button-start = スタート
button-skip = スキップ
button-new-sprint = もう一度
button-challenge = 挑戦状を出す
button-take-challenge = 同じ問題に挑戦
button-take-back = 記録を取り消す
button-join = 参加
button-leave = 退出
button-reveal = 答え合わせ
button-pause = 一時停止
button-go-on = 続ける
button-report = レポート
button-replay = 難問に再挑戦
button-hint = ヒント
button-claim = 解なし
button-give-up = ギブアップ
button-resume = まだ考える
button-next-hand = 次の問題
button-another-way = 別の解き方
button-drill = 練習：{ $pattern }
button-rematch = もう一戦
button-accept = 受けて立つ
button-decline = 断る
button-previous = 前へ
button-next = 次へ
button-share = シェア
button-daily = 今日の問題に挑戦
button-cancel = キャンセル
button-season = 新シーズンを開始
button-try-again = 再試行
button-void = ラウンドを無効にする
button-clear = 成績を消去
button-export = データをエクスポート
button-delete = データを削除
button-delete-confirm = 完全に削除
button-all-settings = すべての設定
button-whole-server = サーバー全体
button-reset = リセット
button-on = オン
button-off = オフ
button-more = その他の設定
button-no-role = ロールなし
button-inherit = サーバーに合わせる
button-default = デフォルトに戻す
button-switch-off = オフにする
menu-board = ランキングを選ぶ
menu-period = 期間を選ぶ
menu-rule = ルールを変更
menu-setting = サーバーの設定を変更
menu-channel = ほかのチャンネルのルールを見る
menu-remove = ホスト用：プレイヤーを外す・戻す
form-title = { $hand } で { $target } を作ろう
form-label = 答え
form-placeholder = カードは1回ずつ。+ - * / とかっこが使えます
form-range = { $min }～{ $max }
keypad-how = カード、記号、カードの順にタップしてください。
keypad-zero = ⚠️ 0では割れません。
keypad-card-first = 先にカードをタップしてください。
keypad-won = 🏆 この問題は **{ $name }** さんの勝ちです。
keypad-over = この問題は終了しました。
keypad-solved = ✅ この問題は正解済みです。
keypad-waiting = ✅ この問題は正解済みです。ほかの人はまだ挑戦中で、{ $when }に終了します。
keypad-finish = 得点にはなりませんが、このまま解き続けられます。
keypad-last-call-cancel = これから解くなら、どれかキーを押すと元の制限時間に戻ります。

## A deal

deal-heading = { $hand } で { $target } を作ろう
deal-picture = トランプ：{ $hand }
deal-match = 第{ $hand }問（全{ $hands }問）
deal-quiz = クイズ 第{ $hand }問（全{ $hands }問）
deal-knockout = サバイバル 第{ $hand }問
deal-duel = デュエル：{ $first } vs { $second } 第{ $hand }問
deal-unranked = 得点なし
deal-ends = ⏱️ { $when }に終了
deal-last-call = ⏳ **まもなく締め切り！** { $when }に終了
deal-last-call-cancel = これから解くなら、**キーパッド** を押すと元の制限時間に戻ります。
deal-last-call-final = ⏳ **まもなく締め切り！** { $when }にゲーム終了
deal-answered = ✍️ { $count }人が解答済み
deal-answered-of = ✍️ 解答済み：{ $players }人中{ $answered }人
deal-rule = 全カードを1回ずつ使い、+ − × ÷ で計算。
deal-type = ここに答えを入力するか、「キーパッド」をタップ。
deal-use-button =
    「キーパッド」「解答」か /answer でどうぞ。
    チャットの入力は読み取れません。
deal-privately =
    「キーパッド」か「解答」でこっそり答えましょう。
    正解した人は全員得点できます。
deal-or-out =
    「キーパッド」か「解答」でこっそり答えましょう。
    時間内に解けないと脱落です。
deal-visiting =
    「キーパッド」「解答」か /answer でどうぞ。
    このチャットのメッセージは見えません。
deal-powers = 累乗と階乗も使えます。
deal-hints = ヒントを見ると得点が下がります。
deal-off-the-boards = 得点はこの試合かぎりで、ランキングには入りません。
deal-claims =
    この問題は「解なし」かもしれません。
    宣言して外れると{ $points }点の減点です。
deal-lacking = ここでは「{ $permissions }」の権限がないため、{ $without ->
        [picture] 画像を表示できません
        [reactions] チャットの答えに正誤マークを付けられません
       *[both] 画像を表示できず、チャットの答えに正誤マークも付けられません
    }。

## Verdicts and hints

verdict-right = ✅ 正解！
verdict-right-quiz =
    ✅ 正解！
    答え合わせは、この問題が終わってからです。
verdict-for-fun =
    ✅ 正解！
    脱落しているので、得点にはなりません。
verdict-behind = トップとの差は{ $margin }です。
verdict-beaten =
    ✅ 正解！でも、得点には間に合いませんでした。
    🏆 **{ $name }** さんが{ $margin }早く正解しました。
verdict-delayed =
    ✅ 正解！でも、答えが届くのが間に合いませんでした。
    🏆 この問題は **{ $name }** さんの勝ちです。
verdict-late = ✅ 正解！でも、この問題はもう終わっています。
verdict-late-typed = **{ $name }** さん、正解！でも、この問題はもう終わっています。
verdict-claim-wrong = ❌ この問題には解があります。{ $points ->
        [0] {""}
       *[other] { $points }点の減点で、
    }このラウンドはもう解答できません。
verdict-chat = 答えの式ではないようです。カードを1回ずつ使い、+ − × ÷ とかっこで式を作ってください。
verdict-aloud = ここではチャットの答えは無効です。**キーパッド** か **解答** から非公開で送ってください。
verdict-removed = { $name } さん、ネタバレになるのでメッセージを削除しました。参加中なら、**キーパッド** か **解答** から送ると得点になります。
verdict-steps = 途中の式はカンマで区切って1つのメッセージにまとめるか、**キーパッド** を使ってください。
verdict-hint-button = ヒントは、カードの下の **ヒント** から見られます。ほかの人には見えません。
verdict-give-up-button = この問題を飛ばすには、カードの下の **ギブアップ** を押してください。
verdict-skip-button = この問題を飛ばすには、キーパッドの下の **スキップ** を押してください。

mistake-value = その式は { $target } ではなく { $value } になります。
mistake-reading = { $reading } と読み取りました。これは { $target } ではなく { $value } になります。
mistake-left-out = { $cards } をまだ使っていません。
mistake-overused = { $card } を{ $used }回使っていますが、カードは{ $dealt }枚しかありません。
mistake-not-dealt = この問題に { $number } のカードはありません。
mistake-reused = { $number } は1回しか作っていないのに、2回使っています。
mistake-false-step = { $step } は { $claimed } ではなく { $value } です。
mistake-zero = 0で割ってしまっています。
mistake-power = このゲームでは累乗は使えません。
mistake-factorial = このゲームでは階乗は使えません。
mistake-decimal = カードを小数や帯分数にはできません。数はそのまま使い、分数は分数のまま計算してください。
mistake-floor = 割り算は正確に計算するので、// での切り捨ては使えません。
mistake-operation = このゲームでは使えない計算が入っています。
mistake-inexact = ルートはきれいに外せる数にだけ、階乗は0以上の整数にだけ使えます。
mistake-unreadable = 式を読み取れませんでした。数か記号が抜けているようです。
mistake-too-large = 数が大きくなりすぎて計算できません。
mistake-too-deep = かっこの入れ子が深すぎます。
mistake-too-long = 長すぎて読めません。答えだけを送ってください。
mistake-guesses = 答えは1つずつお願いします。

hint-last = 最後の計算が { $step } になる形を目指しましょう。
hint-first = まずは { $step } から。
hint-worth = この問題でもらえる得点は{ $points }点になりました。
hint-delay = ヒントの分、タイムに{ $time }加算されます。
hint-more = もう一度ヒントを見ると、最初の一手がわかります。

## Results

result-win = 🏆 **{ $name }** の勝ち！タイムは{ $time }
result-claim = 🏆 **{ $name }** が{ $time }で「解なし」を見抜きました
result-points = +{ $points }点
result-capped = うち{ $points }点は今日の上限を超えたため、ランキングには入りません
result-solo-capped = うち{ $points }点は、ひとりで解いた問題の今日の上限を超えたため、ランキングには入りません
result-close = 🥈 **{ $name }** は{ $margin }差
result-behind = **{ $name }** は{ $margin }差
result-repeat = 先に出た答えとまったく同じ文字列は、1秒以内のみ有効です。
result-penalty = 「解なし」でお手つき：{ $names }
result-timeout = ⏰ 時間切れ！
result-given-up = 🏳️ この問題はギブアップで終了しました。
result-unsolved = 🏳️ 正解者はいませんでした。
result-withdrawn = 🙊 { $names } さんからネタバレがあったので、問題を差し替えます。
result-spoiled = 🙊 チャンネルに答えが投稿され、ネタバレになりました。
result-spoiled-by = 🙊 観戦中の { $names } さんからネタバレがありました。
result-quiz = 📝 { $players }人中{ $right }人が正解：
result-no-solution = 解なし
result-solution = 解答例：{ $solution }
result-another = 別の解き方：{ $solution }
result-impossible = この問題は解なしです。
result-concealed = 同じ問題がほかでも出題中のため、解き方は伏せておきます。
result-count = 解き方は{ $count }通り
result-score = 得点：{ $scores }
result-hands = 取った問題数：{ $scores }
result-next = 次の問題は{ $when }。
result-paused = ⏸️ ホストの操作を待っています（最長1時間）。
result-out = 💥 脱落：{ $names }
result-outage = ⚠️ この問題の途中でボットの接続が切れていました。ごめんなさい！
result-outage-nobody-out = ⚠️ この問題の途中でボットの接続が切れていたため、今回は脱落なしです。ごめんなさい！
result-nobody-out = 脱落者はいません。
result-left = 残り{ $count }人：{ $names }
result-left-count = 残り{ $players }

finale-match = 🏁 **試合終了**
finale-last-standing = 👑 **最後まで勝ち残ったのは { $name }**
finale-average = 平均{ $points }点
finale-best = 上位プレイヤー：
finale-idle = 💤 **2問続けて解答がなかったので、ゲームを終了します**
finale-stopped = ⏹️ **ゲームは中止されました**
finale-broken = ⚠️ **カードが削除されたか表示できなかったため、ゲームを途中で終了しました**
finale-no-score = 得点した人はいませんでした。
finale-duel = ⚔️ **{ $winner }** が **{ $loser }** とのデュエルに勝利！
finale-forfeit = ⚔️ **{ $loser }** の棄権により、**{ $winner }** の勝利！
finale-draw = 勝負がつかなかったので、レートは変わりません。
finale-unplayed = 出題前だったので、レートは変わりません。
finale-disturbed = どちらも2問取らないうちに中断されたので、レートは変わりません。
finale-outage = デュエル中にボットの接続が切れ、その後解答していないプレイヤーがいるので、レートは変わりません。
finale-too-often = この2人は今日すでにレート戦を{ $count }回しているので、レートは変わりません。
finale-ratings =
    { $winner } { $high } (+{ $moved })
    { $loser } { $low } (−{ $moved })
finale-season = 🏁 **シーズン{ $number }終了**
finale-next-season = シーズン{ $number }が開幕しました。
crown-given = 👑 { $role } は **{ $names }** の手に！
crown-passed-over = { $names } さんはサーバーを脱退しているため、繰り上げになりました。
crown-unclaimed = 👑 シーズン{ $season }の上位者が全員サーバーを脱退しているため、{ $role } はそのままにします。
crown-failed = ⚠️ シーズン{ $season }のチャンピオンロールを付与できませんでした。誰からも外していません。
    {"**"}管理者の方へ：** { $reason }
crown-partly = ⚠️ 同点の人の一部に、ロールを付与できませんでした。
    {"**"}管理者の方へ：** { $reason }
crown-unreturned = ⚠️ 前回のチャンピオンからロールを外せませんでした。
    {"**"}管理者の方へ：** { $reason }
crown-again = もう一度試しています。結果は追ってお知らせします。
crown-reason-given = 24ゲームのシーズン{ $season }で優勝
crown-reason-earlier = 24ゲームのシーズンで優勝
crown-reason-taken = 24ゲームのチャンピオン交代

## Lobbies, and a host's report

lobby-race = 早解き（全{ $hands }）
lobby-quiz = クイズ（全{ $hands }）
lobby-knockout = サバイバル（最大{ $hands }）
lobby-teams = { $count }チーム
lobby-rule-knockout = 1問でも落としたら脱落です。
lobby-rule-teams = メンバーの平均がチームの得点になります。
lobby-players = 参加者（{ $count }人）{ $names }
lobby-waits =
    ホストかモデレーターが「スタート」を押すと始まります。
    押されなければ、ロビーは{ $when }に閉じます。
lobby-starts = ⏱️ { $when }にスタート
lobby-first-hand = 🚦 準備はいいですか？第1問は{ $when }。
lobby-closed = 試合が始まらないまま、ロビーは閉じました。
lobby-late = 参加しました。いま出ている問題からどうぞ。
lobby-listed = 試合をチャンネルに投稿しました。この問題リストは、ほかの人には見えません：
    { $hands }
lobby-no-lesson = 早解きは学期レポートに含まれません。授業で使うときは `mode:quiz` を付けてください。
lobby-will-pause = ⏸️ **{ $name }** さんの操作で、この問題のあと一時停止します。
lobby-paused = ⏸️ **{ $name }** さんが試合を一時停止しました（最長1時間）。
lobby-goes-on = ▶️ この問題のあとも試合を続けます。
lobby-team = { $number ->
        [1] 🔴 赤チーム
        [2] 🔵 青チーム
        [3] 🟢 緑チーム
       *[4] 🟡 黄チーム
    }
report-title =
    ## レポート
    { $count }人 · { $hands } · 正答率{ $percent }%
report-hardest = 難しかった問題
report-hand = 第{ $number }問（{ $cards }）：{ $players }人中{ $solved }人が正解
report-help = サポートが必要かも
report-silent = 一度も解答しなかった人
report-file = 全員の1問ごとの結果はファイルにあります。
report-concealed = 出題中の問題が含まれるため、その答えは省いています。終わってからもう一度開いてください。
report-workbook = 同じレポートを、Excel などの表計算ソフトで開けるファイルにしました。
term-title = ## 学期レポート
term-lessons = 授業{ $count }回
term-pupils = 生徒{ $count }人
term-solved = 正答率{ $share }
term-by-lesson = 最近の授業
term-by-pattern = パターン別（苦手な順）
term-other-hands = その他の問題
term-improved = 上昇傾向
term-slipping = 下降傾向
term-each = 生徒ごとの最近の結果
term-file = 授業ごとに難易度が違うため、傾向はあくまで目安です。気になる生徒は様子を見てください。
    生徒・授業・パターンごとの結果はファイルにあります。
term-workbook = このブックには、生徒ごとの正答率が授業別・パターン別に入っています。
sheet-report = レポート
sheet-by-lesson = 授業別
sheet-by-pattern = パターン別
column-name = 名前
column-id = Discord ID
column-team = チーム
column-hand = 問題番号
column-cards = カード
column-result = 結果
column-answer = 答え
column-tries = 解答回数
column-seconds = 秒数
column-hints = ヒント回数
column-points = 得点
column-date = 日付
column-level = 難易度
column-hands = 問題数
column-solved = 正解数
column-share = 正答率
column-trend = 傾向
cell-right = 正解
cell-wrong = 不正解
cell-out = 脱落
cell-no-answer = 無解答
worksheet-title = { $target }を作ろう
worksheet-rule = カードを1回ずつ使い、+ − × ÷ とかっこで{ $target }を作りましょう。
worksheet-name = 名前
worksheet-date = 日付
worksheet-example = 例（{ $hand }）：{ $steps }
worksheet-example-whole = 1つの式にすると：{ $answer }
worksheet-fractions = 分数を使う
worksheet-others = { $count ->
        [0] 解き方はこれだけ
       *[other] ほかに{ $count }通り
    }
# These two are not translated. They name the font that suits this language, and the Debian package that has it.
worksheet-font = Noto Sans CJK JP
worksheet-font-package = fonts-noto-cjk
worksheet-answers = 解答
worksheet-footer = make24 · シード { $seed }
worksheet-ready = { $hands }のプリントができました。答えは載っていないので、そのまま印刷や投稿に使えます。
worksheet-again = 同じオプションに `seed:{ $seed }` を付けると、同じプリントを作れます（出題中の問題は除きます）。
worksheet-key = こちらは解答です。ほかの人には見えません。
worksheet-in-english = 日本語フォントがインストールされていないため、プリントは英語になっています。必要なパッケージは `make24 doctor` で確認できます。
worksheet-without-title = 印刷できない文字があったため、タイトルは省きました。
worksheet-saved = { $hands }を { $file } に保存しました。
worksheet-key-saved = 解答を { $file } に保存しました。
worksheet-seed = シードは { $seed } です。
worksheet-same-file = 解答は別のファイルにする必要がありますが、どちらも { $file } になっています。
worksheet-in-the-way = { $file } はすでにあり、PDF ではないため上書きしません。

## Duels, stopping and giving up

duel-challenge = ⚔️ { $opponent } さん、**{ $challenger }** さんからデュエルの申し込みです！{ $wins }問先取で勝ち。受付は{ $when }に終了します。
duel-open = ⚔️ **{ $challenger }** さんがデュエルの相手を募集中！{ $wins }問先取で勝ち。受付は{ $when }に終了します。
duel-open-lapsed = **{ $challenger }** さんの対戦募集は終了しました。
duel-accepted = ⚔️ **{ $opponent }** さんが **{ $challenger }** さんの挑戦を受けました。{ $wins }問先取で勝ち。まもなく始まります！
duel-declined = **{ $opponent }** さんは **{ $challenger }** さんの挑戦を断りました。
duel-lapsed = **{ $challenger }** さんから **{ $opponent }** さんへの挑戦は、受付を終了しました。
stop-done = ゲームを中止します。
stop-after-hand = この問題を最後に、{ $when }にゲームを終了します。
stop-forfeit = デュエルを棄権しました。
stop-vote = 受け付けました。あと{ $count }人がギブアップするとラウンド終了です。それまでは解答できます。
stop-vote-last = 受け付けました。この問題が終わるまでは解答できます。

## The daily

daily-title = { $date } のデイリー
daily-title-everyone = みんなのデイリー（{ $date }）
daily-invitation =
    1問勝負のタイムアタックです。
    {"**"}スタート** を押すと計測が始まります。
daily-open =
    ⏱️ { $started }に計測開始
    今日の締め切りは{ $ends }
daily-tries = 間違えてもペナルティはありません。
daily-hint = ヒント1回ごとにタイムが1分増え、得点も下がります。
daily-hint-everyone = ヒント1回ごとにタイムが1分増えます。
daily-solved =
    ✅ { $time }でクリア！
    { $answer }
daily-given-up = 🏳️ この問題はギブアップしました。
daily-rank = 今日の{ $rank }位
daily-streak = 🔥 { $days }連続
daily-next = 次の問題は{ $when }です。
daily-shared = 🃏 **{ $name }** さんが { $date } の{ $whose ->
        [everyone] みんなのデイリー
       *[server] デイリー
    }を{ $time }でクリア
daily-shared-given-up = 🃏 **{ $name }** さんは { $date } の{ $whose ->
        [everyone] みんなのデイリー
       *[server] デイリー
    }に降参
daily-announce =
    🃏 **{ $date } のデイリーが届きました。**
    「スタート」を押すまで計測は始まりません。
daily-server-streak = 🔥 このサーバーの連続記録：{ $days }
daily-solution =
    昨日の問題は { $hand } でした：
    { $solution }
daily-yesterday = 昨日のベストタイム：
daily-yesterday-count = 昨日の問題は{ $count }人がクリアしました。
daily-yesterday-none = 昨日の問題をクリアした人はいませんでした。
daily-aloud = **{ $name }** さん、デイリーはネタバレ防止のため非公開で解答します。メッセージを削除して、下のボタンから答えてください。

## Solo play

sprint-title = ## 🏃 スプリント
sprint-rules =
    時間内に何問解けるか挑戦しましょう。
    持ち時間は{ $start }秒。だんだん難しくなります。
    正解で{ $bonus }秒増え、スキップで{ $cost }秒減ります。
    スプリントは最長10分です。
sprint-own-range = ランキングに載るのは、カードが1～13のスプリントだけです。
sprint-score = 正解数：**{ $count }**
sprint-move-solved = ✅ 正解！+{ $seconds }秒
sprint-move-at-limit = ✅ 正解！持ち時間はこれが上限です。
sprint-move-skipped = ⏭️ スキップ −{ $seconds }秒
sprint-over = ## 🏁 { $hands }正解
sprint-outage = ⚠️ 途中で約{ $seconds }秒ボットの接続が切れ、その分時間が短くなりました。ごめんなさい！
sprint-record = 🎉 自己ベストです！
sprint-best = 自己ベスト：{ $hands }
sprint-skipped = **解けなかった問題**
sprint-concealed = ほかで出題中
sprint-not-ranked = 挑戦状の結果はランキングに載りません。
sprint-challenge =
    🏃 **{ $name }** さんがスプリントで{ $hands }正解しました。
    同じ問題で勝負しましょう。チャンスは1回です。
practice-range = ソロプレイのカード：{ $min }～{ $max }
practice-drill = ねらう形：{ $pattern }
practice-unfinished = この問題は、正解するかギブアップするまで残ります。
practice-return = 前に解けなかった問題です。レートには影響しません。
practice-repeat = 新しい問題がもうないため、この問題はレートに影響しません。
practice-solved = ✅ { $hand } を{ $time }でクリア
practice-pattern = パターン：{ $pattern }
practice-missed = 🏳️ { $hand } はギブアップしました
practice-rating = パズルレート：**{ $rating }**
practice-provisional = パズルレート：**{ $rating }**（暫定）
practice-unrated = レートは変わりません。
practice-comes-back = この問題は{ $when }にまた出ます。
practice-halved = ヒントを使ったので、半分正解の扱いです。
practice-given-a-step = ヒントで次の一手を見たので、不正解の扱いです。
coach-check-cost = **ヒント** で途中の式をチェックできます。
    使うと解けても半分正解の扱いで、レートが下がることもあります。
coach-nothing-to-check = まだチェックする式がないので、今のはノーカウントです。
coach-on-track = 👍 ここからでも24を作れます。
coach-undo = ここからは24を作れません。{ $count }手戻しましょう。
coach-undone = ↩️ { $count }手戻しました。
coach-step = 次の一手：{ $step }
coach-again = もう一度 **ヒント** を押すと、次の一手がわかります。
coach-again-rated =
    もう一度 **ヒント** を押すと、次の一手がわかります。
    その場合、レート上は不正解となり、後でまた出題されます。
coach-again-unrated =
    もう一度 **ヒント** を押すと、次の一手がわかります。
    その場合は後でまた出題されます。
coach-counts-as-missed = この問題は不正解の扱いになり、後でまた出題されます。
give-up-daily = **今日の問題をギブアップしますか？**
    再挑戦はできません。
give-up-streak = **今日の問題をギブアップしますか？**
    { $days }連続の記録が途切れます。
give-up-rating = **ギブアップして解き方を見ますか？**
    レートが{ $count }下がります。
way-factors = { $step } をねらいます。片方の数を見つけるか作るかして、もう片方を残りのカードで作りましょう。
way-factors-dealt = 2枚だけでもう作れています：{ $step }
way-product = カギはかけ算の { $step } です。24との差を残りのカードで埋めましょう。
way-two-products = 足すか引くかで24になる、2つのかけ算を作ります：{ $first } と { $second }
way-sum = 足し算と引き算だけで24になります。
way-sum-of-quotients = 割り算で数を小さくしてから、足し引きで24にします。
way-quotient = 24の倍数（ここでは { $multiple }）を作り、{ $divisor } で割ります。
way-fraction = { $step } をねらいます。整数のほうは取っておき、ほかのカードで分数を作りましょう。
way-pair = 必要な1は { $step } で作れます。同じ数が2つあれば、いつでも使える手です。
way-spare-zero = { $step } は0なので、これらのカードは打ち消し合います。
way-spare-one = { $step } は1です。1はかけても割っても答えが変わりません。
way-spare-card = 余った1は、かけるか割るかすれば、答えを変えずに使い切れます。

## Solutions

solve-count = { $hand } で { $target } を作る方法は{ $count }通りです。
solve-difficulty = 難易度：{ $level }（慣れた人で約{ $time }）
solve-steps = いちばん簡単な解き方の手順：
solve-none = { $hand } で { $target } は作れません。解なしです。
solve-none-classic = + − × ÷ だけでは、{ $hand } で { $target } は作れません。
solve-powers = 累乗と階乗を使うと：{ $solution }
solve-powers-none = 累乗と階乗を使っても、調べた範囲では見つかりませんでした。ただし、解がないとは限りません。
solve-powers-out-of-budget = 累乗と階乗を使う探索は、途中で計算量の上限に達しました。解がある可能性は十分にあります。
solve-nearest = いちばん近いのは { $nearest } です。
solve-page = { $page }/{ $pages }ページ

## Boards and records

board-empty = このランキングにはまだ誰もいません。{ $command } で一番乗りしましょう！
board-absent = あなたはまだランクインしていません。
board-page = { $page }ページ目
board-one-period = このランキングの期間は「{ $period }」のみです。
stats-none = **{ $name }** さんは、ここでランキング対象の問題をまだプレイしていません。
stats-no-solo = **{ $name }** さんのソロ記録はまだありません。`/daily`、`/practice`、`/sprint` で始められます。
stats-total = { $rounds }問中{ $solved }問正解
stats-accuracy = 正答率：{ $percent }%（解答{ $answers }回中{ $right }回）
stats-best = ベストタイム：{ $time }
stats-median = タイムの中央値：{ $time }
stats-level = { $level }：{ $solved }/{ $rounds }
stats-streak = デイリー連続記録：{ $days }（最長{ $best }）
stats-streak-over = デイリー最長連続記録：{ $best }
stats-own-streak = みんなのデイリー連続記録：{ $days }（最長{ $best }）
stats-own-streak-over = みんなのデイリー最長連続記録：{ $best }
stats-own-streak-none = みんなのデイリー：挑戦済み、クリアはまだ
stats-dailies = デイリークリア：{ $count }回 · { $points }
stats-since = { $date } から { $moved }
stats-strongest = 得意：{ $pattern }（{ $solved }/{ $tried }）
stats-weakest = 苦手：{ $pattern }（{ $solved }/{ $tried }）
stats-sprint = スプリント最高記録：{ $hands }
stats-sprint-with = スプリント最高記録（{ $min }～{ $max }）：{ $hands }
stats-rating-chart = グラフはパズルレートの推移です。
stats-rating = デュエルレート：{ $rating }
stats-rival = 対 { $name }：{ $won }勝{ $lost }敗
stats-chart = グラフは週ごとのタイムの中央値（秒）です。

## Settings

config-saved = 保存しました。進行中のゲームは元のルールのままです。
config-reset = すべてデフォルトに戻しました。成績は残っています。
config-reset-ask = すべての設定をリセットしますか？次の設定が消えます：
config-reset-channel-ask = { $channel } のルールをリセットしますか？次の設定が消えます：
config-reset-note = 成績は残ります。この操作は元に戻せません。
config-nothing-to-reset = リセットする設定はありません。
config-unchanged = どのルールも、すでにその設定です。
config-already = すでにその設定です。
config-rules-here = { $channel } のルール
config-rules-server = サーバーのルール
config-server = サーバーの設定
config-range = カードの範囲：{ $min }～{ $max }
config-cards = カードの枚数：{ $count }枚
config-target = 作る数：{ $number }
config-timer = 1問の制限時間：{ $seconds }秒
config-difficulty = 難易度：{ $level }
config-fractions = 分数が必要な問題：{ $enabled }
config-powers = 累乗と階乗：{ $enabled }
config-impossible = 解なしの問題：{ $enabled }
config-faces = カードを A・J・Q・K で表示：{ $enabled }
config-hints = ヒント：{ $enabled }
config-speed-bonus = クイズのスピードボーナス：{ $enabled }
config-moderated = 試合の進行はモデレーターのみ：{ $enabled }
config-teacher-paced = クイズを1問ごとに止める：{ $enabled }
config-private-records = 見られるのは自分の記録のみ：{ $enabled }
config-on = オン
config-off = オフ
config-from-default = デフォルト
config-from-server = サーバーの設定
config-from-channel = { $channel } の設定
config-overrides = 独自のルールがあるチャンネル：{ $channels }
config-hidden = ランキングで非表示：{ $players }
config-channels = { $list ->
        [except] 次のチャンネル以外で遊べます：{ $channels }
       *[only] 次のチャンネルでのみ遊べます：{ $channels }
    }
config-channels-off = すべてのチャンネルで遊べます
config-language = 言語：{ $language }
config-timezone = タイムゾーン：{ $zone }（現在 { $time }）
config-daily = デイリーを毎日 { $time } に { $channel } へ投稿{ $ping }{ $next }
config-pings = 、{ $role } に通知
config-next = 。次回は{ $when }
config-no-ping = ⚠️ このままではロールに通知が届きません。誰でもそのロールをメンションできるようにするか、そのチャンネルでボットに「@everyone、@here、全てのロールにメンション」の権限を付けてください。
config-daily-off = デイリーのお知らせなし
config-cap = 1日の上限：1人{ $points }
config-cap-off = 1日の得点に上限なし
config-solo = ひとりで解いた問題：1日{ $points }まで
config-solo-off = ひとりで解いた問題の得点に上限なし
config-schedule = 毎週{ $day } { $time } に { $channel } で開催：{ $kind }{ $level }{ $ping }{ $next }
config-seasons = シーズンを{ $length }自動で切り替え、{ $channel } で発表{ $next }
config-champion = チャンピオンロール：{ $role }
config-schedule-off = 毎週の試合なし
config-seasons-off = シーズンの切り替えは `/admin season` でのみ
config-champion-off = チャンピオンロールなし
config-seen-elsewhere = ⚠️ 成績はサーバー共通なので、ほかのチャンネルでは引き続き見られます。どこでも非公開にするには、チャンネルを指定せずに `/config private-records` を使ってください。
config-kept-in = 次のチャンネルは独自のルールのままです：{ $channels }
config-match-barred = ⚠️ { $channel } ではゲームが許可されていないため、毎週の試合は開かれません。場所を変えるか、そのチャンネルを許可してください。
panel-applies-here = 変更は { $channel } だけに適用されます。
panel-applies-everywhere = 変更はサーバー全体に適用されます。
panel-not-set = 未設定
setting-range = カードの範囲
setting-cards = カードの枚数
setting-target = 作る数
setting-timer = 1問の制限時間
setting-difficulty = 難易度
setting-fractions = 分数が必要な問題
setting-powers = 累乗と階乗
setting-impossible = 解なしの問題
setting-faces = 絵札
setting-hints = ヒント
setting-speed-bonus = スピードボーナス
setting-moderated = 試合の進行はモデレーターのみ
setting-teacher-paced = 先生のペースで進行
setting-private-records = 記録の非公開
setting-channels = 遊べるチャンネル
setting-language = 言語
setting-timezone = タイムゾーン
setting-daily = デイリーのお知らせ
setting-cap = 1日の得点上限
setting-solo = ひとりで解いた問題の得点
setting-schedule = 毎週の試合
setting-seasons = シーズン
setting-champion = チャンピオンロール
about-range = 14以上のカードは数字のカードとして表示されます。
about-cards = 基本のルールでは4枚です。
about-target = プレイヤーが計算で作る数です。
about-timer = 時間切れになると、その問題は終了します。
about-difficulty = コマンドで別の難易度を指定することもできます。
about-fractions = 3 3 8 8 のように、途中で分数が必要になる問題があります。
about-powers = オンにすると、(1+1+1+1)! のように ^ と ! が使えます。
about-impossible = オンにすると約5問に1問が解なしになり、最初に見抜いた人の勝ちです。
about-faces = オフにすると数字だけを表示します。
about-hints = ラウンドとデイリーが対象です。練習ではいつでもヒントを使えます。
about-speed-bonus = オフにすると、クイズの正解は速さにかかわらず同じ得点になります。
about-moderated = オンにすると、プレイヤーは試合やデュエルを始めたり、その問題を途中で終わらせたりできなくなります。
about-teacher-paced = ホストが「続ける」を押すまで、次の問題に進みません。
about-private-records = オンにすると、プレイヤーはお互いの成績を見られなくなり、クイズが学期レポートの対象になります。
about-channels = スレッドは親チャンネルの設定に従います。
about-language = 全員に見えるメッセージの言語です。本人だけに見えるものは、各プレイヤーの言語になります。
about-timezone = 日と週は、このタイムゾーンの午前0時に切り替わります。
about-daily = このチャンネルで毎日デイリーをお知らせします。
about-cap = 上限を超えた得点はランキングに入りません。
about-solo = ほかの誰も開いたり解答したりしなかった問題が対象です。
about-schedule = 毎週ロビーを開き、5分後に試合を始めます。
about-seasons = シーズンの最後に上位者を発表し、次のシーズンはまっさらなランキングで始まります。
about-champion = 各シーズンの優勝者にこのロールを付与します。
part-min = 最小のカード
part-max = 最大のカード
part-count = 枚数
part-number = 作る数
part-seconds = 秒数
part-level = 難易度
part-enabled = オン・オフ
part-only = 遊べるチャンネルを限定する…
part-except = 遊べないチャンネルを選ぶ…
part-language = 言語
part-zone = タイムゾーン
part-channel = チャンネル
part-hour = 時刻
part-role = ロール
part-points = 1日の得点
part-day = 曜日
part-time = 時刻
part-rounds = 問題数
part-difficulty = 難易度
part-mode = モード
part-teams = チーム数
part-turn = シーズンの切り替え

admin-season-ask = シーズン{ $next }を始めますか？シーズン{ $current }の上位者をここで発表します。ランキングは後からも見られます。
admin-season-done = シーズン{ $number }が始まりました。過去のシーズンは `/leaderboard season:` で見られます。
admin-void-ask = ラウンド{ $round }（{ $hand }）を無効にしますか？{ $players }人分の得点・勝利・タイムを取り消します。レートは変わりません。この操作は元に戻せません。
admin-void-done = ラウンド{ $round }を無効にしました。
admin-void-daily-ask = **{ $name }** さんの { $date } のデイリー（{ $time }）を取り消しますか？タイム、得点、その日の連続記録が消え、再挑戦もできません。この操作は元に戻せません。
admin-void-sprint-ask = **{ $name }** さんの、このサーバーでのスプリント最高記録（{ $hands }）を取り消しますか？次に良い記録が繰り上がります。この操作は元に戻せません。
admin-taken-back = 取り消しました。
admin-hidden = **{ $name }** さんをランキングで非表示にしました。プレイは続けられます。`hidden:False` で成績ごと元に戻せます。
admin-shown = **{ $name }** さんをランキングに戻しました。
admin-clear-ask = **{ $name }** さんの、このサーバーでの成績（得点・勝利数・タイム・連続記録・レート）をすべて消去しますか？ほかのプレイヤーのレートは変わりません。この操作は元に戻せません。
admin-clear-done = 成績を消去しました。
admin-export-done = { $players }人分の成績です。
admin-cancelled = 何も変更していません。

privacy-about =
    ## あなたのデータ
    プレイしたサーバーごとに、Discord の ID と表示名、成績（得点、タイム、ヒントと誤答の回数）、デイリーとスプリントの記録、デュエルのレートと戦績を保存します。
    試合の各問題への答えは、正誤にかかわらず30日間保存します。その試合のホストとモデレーターが見られます。
    記録を非公開にした授業では、授業ごとに挑戦した問題数と正解数を180日間保存します。これは管理者が見られます。
    パズルレート、練習の問題、カードの範囲、スプリント最高記録、みんなのデイリーの連続記録は、最後に使ってから1年間保存します。
    チャットは一切保存しません。そのほかの答えは結果の発表まで、デイリーの答えは最長4日間保存します。
    サーバーのデータは、ボットがサーバーから外されて30日後に削除します。
privacy-export = すべてのサーバーでのあなたの記録です。
privacy-delete-ask = **すべての**サーバーのあなたのデータを削除しますか？参加中のゲームは棄権となり、今日のデイリーにも再挑戦できません。この操作は元に戻せません。
privacy-deleted = データを削除しました。今日のデイリーや進行中のゲームのやり直しを防ぐため、ID だけは最長1日残ります。

help-text =
    ## 24ゲームの遊び方
    カードの数で **24** を作りましょう。**カードはすべて1回ずつ**使い、+ − × ÷ とかっこで計算します。
    たとえば 2 4 6 7 なら `(7-4)x(6+2)`。`7-4=3, 6+2=8, 3x8=24` と順に書いても OK です。{ $typing ->
        [yes] 答えはチャンネルに入力するか、**キーパッド** でタップします。
       *[no] チャットの入力は読み取れないので、**キーパッド**、**解答**、`/answer` のどれかで答えてください。
    }最初に正解した人の勝ちで、そこから2秒以内の正解にも半分の得点が入ります。

    {"**"}まずは `/deal` からどうぞ。**
    { $place ->
        [elsewhere] ひとりで：`/daily` `/sprint` `/practice`
            その他：`/stats` `/solve` `/privacy`
            -# ボットを追加したサーバーでは、試合やデュエル、ランキングも楽しめます。
       *[server] みんなで：`/match` `/duel`
            人を集めてから：`/match lobby:True`
            チーム戦：`/match teams:2`
            ひとりで：`/daily` `/sprint` `/practice`
            成績：`/leaderboard` `/stats`
            その他：`/solve` `/stop` `/privacy`
    }
help-moderators =
    管理者向け：`/config` `/admin`
    先生向け：`/config preset` `/worksheet`
help-welcome =
    👋 4枚のカードで **24を作ろう**！カードは1回ずつ、+ − × ÷ で計算します。
    答えは **キーパッド** かチャットで。2 4 6 7 なら `(7-4)x(6+2)` です。
    最初に正解した人の勝ち。まずは `/deal` から。詳しくは `/help` をどうぞ。

## Refusals

refuse-card = 「{ $word }」はカードとして使えません。1～100 か A・J・Q・K を、3 3 8 8 のようにスペースで区切って入力してください。
refuse-hand-size = カードは2～6枚ですが、{ $count }枚指定されています。3 3 8 8 のように入力してください。
refuse-range = 「{ $name }」は{ $min }～{ $max }の範囲で指定してください。
refuse-swapped = 範囲が逆です。最小のカード（{ $min }）が最大のカード（{ $max }）より大きくなっています。
refuse-min-alone = 最小のカードに { $min } が指定されましたが、最大は { $max } のままです。max も指定してください。
refuse-max-alone = 最大のカードに { $max } が指定されましたが、最小は { $min } のままです。min も指定してください。
refuse-no-hand = { $target } を作れる問題が見つかりませんでした（{ $min }～{ $max }のカード{ $cards }枚{ $conditions }）。範囲を広げるか、ルールを変えてみてください。
refuse-no-hand-level = 、難易度「{ $level }」
refuse-no-hand-whole = 、分数なし
refuse-unsolvable = { $hand } で { $target } を作る方法は見つかりませんでした。別のカードで試してください。
refuse-impossible-powers = 「解なしの問題」と「累乗と階乗」は同時に使えません。先にどちらかをオフにしてください。
refuse-in-channel = { $channel }：{ $reason }
refuse-channel-limit = リストがいっぱいです。登録できるチャンネルは{ $limit }個までです。
refuse-no-other-channel = リストのチャンネルがなくなってしまいます。先に別のチャンネルを許可するか、チャンネルを省略してすべて許可してください。
refuse-no-channel-to-close = 除外するチャンネルを `channel:` で指定してください。何も変更していません。
refuse-number = 「{ $typed }」は整数ではありません。90 のように数字で入力してください。
refuse-no-value = 空欄にはできません。何も変更していません。
refuse-closed-here = { $channel } ではゲームがオフになっています。ほかのチャンネルで遊べます。
refuse-zone = 「{ $typed }」というタイムゾーンは見つかりません。「東京」などの大きな都市か、UTC+9 のような時差を入力してください。
refuse-zone-choice = 「{ $typed }」に当てはまるタイムゾーンが複数あります。次のどれかを指定してください：{ $zones }
refuse-not-here = このサーバーで遊べるのは { $channels } だけです。
refuse-lacking = ここでゲームをするには、ボットに次の権限が必要です：{ $permissions }。管理者がチャンネルの設定から付与できます。
refuse-lacking-there = { $channel } に投稿するには、ボットに次の権限が必要です：{ $permissions }。何も変更していません。
refuse-forum = { $channel } はフォーラムなので、直接は投稿できません。`channel:` でテキストチャンネルを指定してください。何も変更していません。
refuse-unchecked-channel = { $channel } を確認できませんでした。何も変更していません。もう一度お試しください。
refuse-absent = このサーバーにはコマンドだけがあり、ボット本体が参加していないため、答えを読むことも結果を投稿することもできません。管理者はこのリンクから追加できます：<{ $link }>
refuse-private-thread = ボットがこのプライベートスレッドに入っていないため、答えを読めません。ここでボットをメンションして招待してから、もう一度お試しください。
refuse-servers-only = これはボットを追加したサーバーでのみ使えます。ここでは `/deal`、`/daily`、`/practice`、`/sprint` で遊べます。
refuse-no-pattern = { $min }～{ $max }のカードでは、そのような問題が見つかりませんでした。パターンを変えるか、範囲を広げてみてください。
refuse-practice-over = その問題は終了しました。次の問題は `/practice` でどうぞ。
refuse-sprint-gone = そのスプリントは終了しました。`/sprint` で新しく始められます。
refuse-sprint-running = 先に進行中のスプリントを終えてください。`/sprint` で戻れます。
refuse-own-record = ここでは自分の記録しか見られません。
refuse-everyone = @everyone ではなく、希望者だけが入るロールを選んでください。何も変更していません。
refuse-nothing-to-void = そのプレイヤーには、ここで取り消せる該当の記録がありません。
refuse-newer-settings = 新しいバージョンのボットが設定を変更しているため、いま変更すると一部が失われます。ボットの更新後にもう一度お試しください。
refuse-admin = この操作には「サーバー管理」の権限が必要です。
refuse-running =
    ここではすでにゲームが進行中です。{ $link }
    -# 始めた人かモデレーターは `/stop` で中止できます。
refuse-running-away = ここではすでにゲームが進行中です。最後まで解くか、**ギブアップ** を押してください。
refuse-starting = ここではすでに試合が始まっています。第1問は{ $when }です。
refuse-waiting = ここには一時停止中の試合があります。ホストかモデレーターが **続ける** で再開するか、`/stop` で中止できます。
refuse-no-game = 進行中のゲームはありません。`/deal` で始めましょう。
refuse-between = まだ問題が出ていません。少しお待ちください！
refuse-round-over = そのラウンドは終了しました。最新の問題を見るか、`/deal` で始めてください。
refuse-guarded = 出題中の問題か、今日のデイリーのネタバレになってしまいます。終わってからもう一度どうぞ。
refuse-not-playing = このゲームは参加者だけが遊べます。ロビーにまだ **参加** ボタンがあれば、押してください。
refuse-not-host = この操作ができるのは、ゲームを始めた人かモデレーターだけです。
refuse-moderators = ここで試合やデュエルを始められるのはモデレーターだけです。`/deal`、`/practice`、`/sprint` は遊べます。
refuse-knocked-out = 脱落しましたが、得点なしで続けられます。
refuse-knockout-teams = サバイバルにチーム戦はありません。`teams:` を外すか、早解きかクイズを選んでください。
refuse-match-over = その試合は終了しました。
refuse-paused = 試合はすでに一時停止中です。
refuse-not-paused = 試合は一時停止していません。
refuse-no-report = レポートはありません。誰も解答しなかったか、試合から30日以上たっています。
refuse-already-in = すでに参加しています。
refuse-already-on = すでに { $team } に入っています。移るには、ほかのチームを押してください。
refuse-not-in = この試合には参加していません。
refuse-nobody-to-remove = そのプレイヤーはこのロビーにいません。
refuse-removed = この試合から外されています。戻せるのはホストかモデレーターだけです。
refuse-lobby-full = このロビーは満員です（定員{ $limit }人）。
refuse-lobby-over = そのロビーや挑戦の受付は終了しました。
refuse-one-team = 始めるには、2つ以上のチームにプレイヤーが必要です。
refuse-too-few = 始めるには、プレイヤーが{ $count }人以上必要です。
refuse-few-hands = { $wanted }問の指定ですが、条件に合うのは{ $count }問だけです。問題数を減らすか、条件をゆるめてください。
refuse-few-found = { $wanted }問の指定ですが、範囲が広く{ $count }問しか見つかりませんでした。問題数を減らすか、条件をゆるめてください。
refuse-none-fit = すべての条件に合う問題が見つかりませんでした。カードの範囲を広げるか、パターンや難易度の指定を外してください。
refuse-listed-size = 「{ $typed }」はカード{ $cards }枚の問題になっていません。3 3 8 8, 1 5 5 5 のように、問題をカンマで区切ってください。
refuse-list-long = リストに{ $count }問ありますが、上限は{ $most }問です。
refuse-with-list = 問題は `list:` で決まるので、`{ $option }:` は外してください。
refuse-fractions-both = パターンは「分数」なのに、分数が必要な問題を出さない指定になっています。どちらかを外してください。
refuse-title = タイトルが長すぎてページに収まりません。{ $limit }文字までにしてください。
refuse-no-hard-hand = その試合には、再挑戦できる難問が残っていません。
refuse-no-lessons = 過去180日間に、レポートにできる授業がありません。授業として数えるのは、`/config preset name:classroom` などで記録を非公開にして行ったクイズとサバイバルです。
refuse-time = 「{ $typed }」を時刻として読み取れません。「19:30」や「午後7時半」のように入力してください。
refuse-no-time = `day:` と `time:` の両方を指定してください。オプションを何も付けないと、毎週の試合を停止します。
refuse-role-gone = そのロールはもうありません。`/config champion` で別のロールを選んでください。
refuse-role-managed = そのロールは Discord かアプリが管理しているため、誰も付与できません。チャンピオン用に新しく作ってください。
refuse-role-powerful = そのロールには「メンバーをキック」「メッセージをピン留め」「低速モードを回避」などのモデレーター向けの権限があり、ゲームの賞品にはできません。こうした権限のないロールを新しく作ってください。
refuse-role-permission = ロールを付与するには、ボットに「ロールの管理」の権限が必要です。
refuse-role-above-bot = そのロールはボットの最上位ロールより下にないため、付与できません。サーバー設定の「ロール」で、ボットのロールをその上にドラッグしてください。
refuse-role-above-admin = そのロールは、あなた自身も付与できません。「ロールの管理」の権限と、それより上位のロールが必要です。
refuse-role-refused = Discord に拒否されました。ボットに「ロールの管理」の権限があり、ボットのロールがそのロールより上にある必要があります。
refuse-role-two-factor = このサーバーでは、管理操作に二要素認証が必要です。ボットの運営者が、ボットを所有する Discord アカウントで二要素認証を有効にする必要があります。
refuse-role-unknown = そのロールを確認できませんでした。何も変更していません。もう一度お試しください。
refuse-no-crown = そのシーズンのロールは付与できません。次のシーズンがすでに終わったか、チャンピオンロールがオフになっています。
refuse-out = このラウンドはもう解答できません。
refuse-solved = この問題は正解済みです。
refuse-scored = すでに正解しているので、ほかの人の解答時間を打ち切ることはできません。
refuse-no-hints = この問題にヒントはありません。
refuse-not-invited = そのボタンはほかの人用です。`/duel` で自分のデュエルを始められます。
refuse-duel-self = 自分とはデュエルできません。タイムに挑むなら `/daily` をどうぞ。
refuse-duel-bot = ボットはデュエルしません。人間の相手を選んでください！
refuse-cooldown = 挑戦を送ったばかりです。次に送れるのは{ $when }です。
refuse-daily-over = そのデイリーは終了しました。今日の問題は `/daily` でどうぞ。
refuse-daily-seen = 今日の問題はもう見ているので、再挑戦はできません。また明日！
refuse-shared = すでにシェア済みです。
refuse-round = ラウンド{ $round }には無効にできる成績がありません。ラウンド番号は、結果の下に「ラウンド6」や「#6」の形で表示されます。
refuse-season = そのシーズンはありません。このサーバーは現在シーズン{ $latest }です。
refuse-export = ファイルが大きすぎて、ここでは Discord にアップロードできません。ボットの運営者ならバックアップから取り出せます。
refuse-unknown = そのボタンやコマンドはもう使えません。できることは `/help` で確認できます。
refuse-search-busy = ほかの探索で手がふさがっています。少し待ってからもう一度お試しください。
refuse-too-fast = 操作が集中しています。少し待ってからもう一度お試しください。
trouble-database = データベースに接続できず、今の操作が反映されていないかもしれません。少し待ってからもう一度お試しください。
trouble-stalled = ⏳ データベースに接続できません。あと数秒、試してみます。
trouble-slow = 処理に時間がかかりすぎました。もう一度押してください。
trouble-upload = ファイルをアップロードできませんでした。少し待ってからもう一度お試しください。
reply-in-private = この返信は非公開です。
trouble-typed = データベースに接続できません。答えはそのままここに入力してください。復旧したら、送信時刻をもとに判定します。

## In a terminal

play-intro = カードは1回ずつ、+ - * / とかっこで計算します。「{ $hint }」「{ $skip }」「{ $quit }」とも入力できます。
play-right = 正解！タイムは{ $time }。{ $gain }
play-total = { $hands }問中{ $solved }問正解、合計{ $points }でした。
check-right = 正解：{ $answer }
bank-total = 全{ $hands }問のうち、{ $target } を作れるのは{ $solvable }問です。
bank-difficulty = 難易度別：
bank-pattern = 組み合わせ別（問題数、解ける数）：
bank-shape = { $shape ->
        [p] ノーペア
        [p2] ワンペア
        [p22] ツーペア
        [p222] スリーペア
        [p3] スリーカード
        [p32] フルハウス
        [p33] スリーカード2組
        [p4] フォーカード
        [p42] フォーカードとペア
        [p5] ファイブカード
       *[p6] シックスカード
    }
bank-too-large = { $hands }問になりますが、カード{ $cards }枚の上限は{ $limit }問です。--min と --max の範囲を狭めてください。

## Commands

command-deal = 1問出題して、早解きで勝負します
command-answer = 出題中の問題に非公開で解答します
command-solve = 指定したカードでの解き方を表示します
command-match = 早解き・クイズ・サバイバルで何問か勝負します（個人戦・チーム戦）
command-duel = 相手を指名または募集して、3問先取で勝負します
command-sprint = 制限時間内に何問解けるか挑戦します
command-practice = レートに合った問題で練習します
command-worksheet = 印刷用の問題プリントと解答を PDF で作ります
command-daily = 今日の問題に非公開で挑戦します
command-stop = 自分のスプリントか、このチャンネルのゲームを中止します
command-leaderboard = このサーバーのランキングを表示します
command-stats = プレイヤーの記録を表示します
command-help = 遊び方を表示します
command-privacy = 保存されている自分のデータを確認・エクスポート・削除します
command-config = ルールと設定を変更します
command-config-range = 最小と最大のカードを設定します
command-config-cards = 1問のカードの枚数を設定します
command-config-target = 作る数を設定します
command-config-timer = 1問の制限時間を設定します
command-config-difficulty = 出題の難易度を設定します
command-config-fractions = 分数が必要な問題を出すかどうかを設定します
command-config-powers = 答えに累乗と階乗を使えるようにします
command-config-impossible = 解なしの問題を混ぜます
command-config-faces = A・J・Q・K で表示するか、数字だけにするかを設定します
command-config-preset = 授業用の設定にまとめて切り替えるか、元に戻します
command-config-speed-bonus = クイズで、速く答えるほど高得点にします
command-config-moderated = 試合の開始と問題の打ち切りをモデレーターに限定します
command-config-private-records = プレイヤーが自分の記録しか見られないようにします
command-config-schedule = 毎週試合を開きます（オプションなしで停止）
command-config-seasons = シーズンを毎週または毎月、自動で切り替えます
command-config-champion = 各シーズンのチャンピオンにロールを付与します
command-config-channels = 遊べる場所を、選んだチャンネルとそのスレッドに限定します
command-config-language = 全員に見えるメッセージの言語を設定します
command-config-timezone = 日付の切り替えに使うタイムゾーンを設定します
command-config-daily = デイリーをチャンネルに投稿します（オプションなしで停止）
command-config-cap = 1人が1日に獲得できる得点を制限します
command-config-solo = ほかに誰も挑戦しなかった問題の、1日の得点を制限します
command-config-show = すべての設定を確認・変更します
command-config-reset = 確認のうえ、設定をデフォルトに戻します
command-admin = シーズンと成績を管理します
command-admin-season = 新しいシーズンを始めます
command-admin-void = 1ラウンド分の成績を取り消します
command-admin-void-daily = プレイヤーの最新のデイリー記録を取り消します
command-admin-void-sprint = プレイヤーのスプリント最高記録を取り消します
command-admin-hide = プレイヤーをランキングで非表示にします（プレイは可能）
command-admin-clear = プレイヤー1人の成績を消去します
command-admin-export = 成績を CSV ファイルでダウンロードします
command-admin-report = 学期の授業について、生徒ごとの伸びをレポートします

option-hand = 自分で選ぶカード（例：3 3 8 8）。得点はなし
option-difficulty = 問題の難易度
option-expression = 答えの式。例：(7-4)*(6+2)
option-cards = 2～6枚のカード（例：3 3 8 8、A 5 5 K）
option-target = 作る数
option-share = チャンネルの全員に表示する
option-rounds = 問題数（省略すると5問、サバイバルは最大15問）
option-mode = 早解き・クイズ・サバイバルのどれか
option-lobby = 先に参加者を集め、そろってから始める
option-teams = チーム戦のチーム数
option-hands = 問題数（省略すると12問）
option-fractions = 分数が必要な問題を出すかどうか
option-paper = 用紙サイズ
option-seed = 同じプリントをもう一度作るための番号
option-title = プリントのタイトル
option-preset = 使うルールのセット
option-day = 曜日
option-time = サーバーのタイムゾーンでの時刻（例：19:30）
option-turn = シーズンを切り替えるタイミング
option-champion = 付与するロール（省略するとなし）
option-opponent = 対戦相手（省略すると誰でも）
option-pattern = 1つのパターンを集中して練習する
option-match-pattern = 1つのパターンだけを出題する（得点はランキング対象外）
option-list = 自分で選ぶ問題（例：3 3 8 8, 1 5 5 5）
option-solo-min = 今後のソロプレイで使う最小のカード
option-solo-max = 今後のソロプレイで使う最大のカード
option-period = 得点と勝利数の集計期間
option-by = ランキングの種類
option-season = 過去のシーズンの番号
option-private = 自分だけに表示する
option-player = 対象のプレイヤー
option-min = 最小のカード
option-max = 最大のカード
option-count = 1問のカードの枚数
option-seconds = 1問の秒数
option-enabled = オンかオフか
option-scope = このチャンネルだけに適用（省略するとサーバー全体）
option-shown = ルールを見るチャンネル（省略するとこのチャンネル）
option-allowed = そのチャンネルで遊べるようにするかどうか
option-listed = 対象のチャンネル（省略すると全チャンネルを再び許可）
option-language = 言語
option-zone = 都市、タイムゾーン、時差のどれか（例：東京、UTC+9）
option-announce = 投稿先
option-hour = 投稿する時刻（0～23時）。日付の切り替えは午前0時のまま
option-role = 通知するロール
option-hidden = False でランキングに戻す
option-cap = 1日の得点の上限（0で上限なし）
option-round = ラウンドの結果の下にある番号
