# Vietnamese. This translation is model-written, and no native speaker has checked it.
#
# the game = trò chơi 24
# hand = câu
# card = lá bài, lá
# deal = chia bài
# answer = câu trả lời, đáp án; solution = cách giải
# round = ván
# match = trận
# race = đua tốc độ
# quiz = đố vui
# knockout = đấu loại
# duel = đấu tay đôi
# sprint = nước rút
# practice = luyện tập
# daily = câu đố ngày; everyone's daily = câu đố chung
# streak = chuỗi
# hint = gợi ý
# keypad = bàn phím
# lobby = phòng chờ
# host = chủ phòng
# leaderboard, board = bảng xếp hạng
# season = mùa
# points = điểm; rating = hệ số
# pattern = dạng bài
# server = máy chủ
# channel = kênh
# thread = chủ đề
# role = vai trò
# moderator = điều hành viên; admin = quản trị viên
# form of address = bạn, and the bot calls itself mình

language-name = Tiếng Việt

## Words

name-any = Bất kỳ
name-easy = Dễ
name-medium = Vừa
name-hard = Khó
name-expert = Siêu khó
name-race = Đua tốc độ: ai đúng trước thì thắng
name-quiz = Đố vui: mọi người trả lời kín
name-knockout = Đấu loại: trượt một câu là bị loại
name-classroom = Lớp học
name-classic = Cổ điển
name-weekly = Hằng tuần
name-monthly = Hằng tháng
name-manual = Chỉ khi dùng /admin season
name-monday = Thứ Hai
name-tuesday = Thứ Ba
name-wednesday = Thứ Tư
name-thursday = Thứ Năm
name-friday = Thứ Sáu
name-saturday = Thứ Bảy
name-sunday = Chủ Nhật
name-a4 = A4
name-letter = Letter
name-points = Điểm
name-wins = Số ván thắng
name-fastest = Giải nhanh nhất
name-streak = Chuỗi câu đố ngày
name-rating = Hệ số đấu tay đôi
name-daily = Thời gian giải câu đố hôm nay
name-sprint = Kỷ lục nước rút
name-3x8 = 3 × 8
name-4x6 = 4 × 6
name-2x12 = 2 × 12
name-product = Nhân rồi cộng trừ phần còn lại
name-sum = Cộng và trừ
name-quotient = Chia ở bước cuối
name-fractions = Phân số
name-today = Hôm nay
name-week = Tuần này
name-season = Mùa này
name-all = Từ trước đến nay
name-view = Xem Kênh
name-send = Gửi Tin Nhắn
name-threads = Gửi Tin Nhắn trong Chủ Đề
name-embed = Nhúng Liên Kết
name-attach = Đính Kèm Tập Tin
name-react = Thêm Biểu Cảm
name-history = Xem Lịch Sử Tin Nhắn
name-connect = Kết Nối
name-manage = Quản Lý Tin Nhắn

word-comma = {", "}
word-decimal-mark = {","}
word-date = { $day }/{ $month }/{ $year }
word-labelled = { $label }: { $value }
word-more = và { $count } nữa
word-nobody = Một người chơi cũ
word-points = { $count } điểm
word-wins = { $count } ván thắng
word-days = { $count } ngày
word-hands = { $count } câu
word-players = { $count } người chơi
word-hints = { $count } gợi ý
word-percent = { $percent }%
word-round = Ván { $number }
word-hand = Câu { $number }
word-season = Mùa { $number }
time-seconds = { $seconds } giây
time-whole-minutes = { $minutes } phút
time-minutes = { $minutes } phút { $seconds } giây
time-hours = { $hours } giờ { $minutes } phút

## Buttons and the form

button-answer = Trả lời
button-keypad = Bàn phím
button-undo = Hoàn tác
button-start-over = Làm lại
button-deal = Chia bài
button-start = Bắt đầu
button-skip = Bỏ qua
button-new-sprint = Lượt mới
button-challenge = Thách đấu
button-take-challenge = Chơi cùng đề
button-take-back = Thu hồi
button-join = Tham gia
button-leave = Rời phòng
button-reveal = Mở đáp án
button-pause = Tạm dừng
button-go-on = Tiếp tục
button-report = Báo cáo
button-replay = Ôn câu khó
button-hint = Gợi ý
button-claim = Vô nghiệm
button-give-up = Bỏ cuộc
button-resume = Chơi tiếp
button-next-hand = Câu tiếp
button-another-way = Cách khác
button-drill = Luyện: { $pattern }
button-rematch = Đấu lại
button-accept = Nhận lời
button-decline = Từ chối
button-previous = Trước
button-next = Sau
button-share = Chia sẻ
button-daily = Giải câu hôm nay
button-cancel = Hủy
button-season = Mở mùa mới
button-try-again = Thử lại
button-void = Thu hồi kết quả
button-clear = Xóa điểm
button-export = Xuất dữ liệu
button-delete = Xóa dữ liệu
button-delete-confirm = Xóa vĩnh viễn
button-all-settings = Tất cả cài đặt
button-whole-server = Cả máy chủ
button-reset = Đặt lại
button-on = Bật
button-off = Tắt
button-more = Tùy chọn khác
button-no-role = Không vai trò
button-inherit = Theo máy chủ
button-default = Dùng mặc định
button-switch-off = Tắt đi
menu-board = Chọn bảng xếp hạng
menu-period = Chọn khoảng thời gian
menu-rule = Đổi luật chơi
menu-setting = Đổi cài đặt máy chủ
menu-channel = Xem luật của kênh khác
menu-remove = Chủ phòng: mời người chơi ra hoặc cho vào lại
form-title = Tạo { $target } từ { $hand }
form-label = Đáp án của bạn
form-placeholder = Mỗi lá một lần, với + - * / và dấu ngoặc
form-range = Từ { $min } đến { $max }
keypad-how = Bấm một lá, một phép tính, rồi một lá nữa.
keypad-zero = ⚠️ Không thể chia cho 0.
keypad-card-first = Hãy bấm một lá bài trước.
keypad-won = 🏆 **{ $name }** đã thắng câu này.
keypad-over = Câu này đã kết thúc.
keypad-solved = ✅ Bạn đã giải xong câu này.
keypad-waiting = ✅ Bạn đã giải xong. Mọi người vẫn đang chơi, câu này kết thúc { $when }.
keypad-finish = Bạn vẫn có thể giải nốt, nhưng không có điểm.
keypad-last-call-cancel = Chưa kịp bắt đầu? Bấm phím bất kỳ để có đủ thời gian.

## A deal

deal-heading = Tạo { $target } từ { $hand }
deal-picture = Các lá bài: { $hand }
deal-match = Câu { $hand }/{ $hands }
deal-quiz = Đố vui, câu { $hand }/{ $hands }
deal-knockout = Đấu loại, câu { $hand }
deal-duel = Đấu tay đôi: { $first } gặp { $second }, câu { $hand }
deal-unranked = Không tính điểm
deal-ends = ⏱️ Kết thúc { $when }
deal-last-call = ⏳ **Sắp hết giờ!** Kết thúc { $when }
deal-last-call-cancel = Chưa kịp bắt đầu? Bấm **Bàn phím** để có đủ thời gian.
deal-last-call-final = ⏳ **Sắp hết giờ!** Trò chơi dừng { $when }
deal-answered = ✍️ { $count } người đã trả lời
deal-answered-of = ✍️ Đã trả lời: { $answered }/{ $players }
deal-rule = Dùng mỗi lá đúng một lần, với + − × ÷.
deal-type = Gõ đáp án vào đây, hoặc bấm nút Bàn phím.
deal-use-button =
    Hãy dùng Bàn phím, Trả lời hoặc /answer:
    mình không đọc được tin nhắn.
deal-privately =
    Trả lời kín bằng nút Bàn phím hoặc Trả lời.
    Ai đúng cũng có điểm.
deal-or-out =
    Trả lời kín bằng nút Bàn phím hoặc Trả lời.
    Không giải kịp là bị loại.
deal-visiting =
    Bấm Bàn phím, Trả lời, hoặc dùng /answer.
    Mình không thấy tin nhắn ở đây.
deal-powers = Được dùng cả lũy thừa và giai thừa.
deal-hints = Xem gợi ý thì bạn được ít điểm hơn.
deal-off-the-boards = Điểm chỉ tính trong trận này, không lên bảng xếp hạng.
deal-claims =
    Câu này có thể vô nghiệm.
    Báo sai sẽ bị trừ { $points } điểm.
deal-lacking = Ở đây mình thiếu quyền { $permissions }, nên { $without ->
        [picture] không có hình lá bài
        [reactions] đáp án gõ vào kênh không được đánh dấu
       *[both] không có hình lá bài và đáp án gõ vào kênh không được đánh dấu
    }.

## Verdicts and hints

verdict-right = ✅ Chính xác!
verdict-right-quiz =
    ✅ Chính xác!
    Đáp án sẽ được công bố khi hết câu.
verdict-for-fun =
    ✅ Chính xác!
    Bạn đã bị loại nên không được tính điểm.
verdict-behind = Bạn chậm hơn người đầu tiên { $margin }.
verdict-beaten =
    ✅ Đúng rồi, nhưng muộn quá nên không có điểm.
    🏆 **{ $name }** nhanh hơn bạn { $margin }.
verdict-delayed =
    ✅ Đúng rồi, nhưng mình nhận được quá muộn.
    🏆 **{ $name }** đã thắng câu này.
verdict-late = ✅ Đúng rồi, nhưng câu này đã kết thúc.
verdict-late-typed = **{ $name }** ơi, đúng rồi, nhưng câu này đã kết thúc.
verdict-claim-wrong = ❌ Câu này có cách giải đấy. Bạn bị loại khỏi ván này{ $points ->
        [0] {""}
       *[other] {" "}và bị trừ { $points } điểm
    }.
verdict-chat = Hình như đây không phải đáp án. Hãy dùng mỗi lá đúng một lần, với + − × ÷ và dấu ngoặc.
verdict-aloud = Ở đây, đáp án gõ vào kênh không được tính. Bấm **Bàn phím** hoặc **Trả lời** để gửi kín nhé.
verdict-removed = { $name } ơi, mình đã xóa tin nhắn của bạn vì nó làm lộ đáp án. Nếu đang chơi, hãy gửi bằng **Bàn phím** hoặc **Trả lời** để được tính điểm.
verdict-steps = Hãy viết mọi bước trong một tin nhắn, cách nhau bằng dấu phẩy, hoặc bấm **Bàn phím**.
verdict-hint-button = Cần trợ giúp thì bấm **Gợi ý** dưới các lá bài. Chỉ bạn mới thấy.
verdict-give-up-button = Không muốn giải câu này thì bấm **Bỏ cuộc** dưới các lá bài.
verdict-skip-button = Không muốn giải câu này thì bấm **Bỏ qua** dưới bàn phím.

mistake-value = Kết quả là { $value }, không phải { $target }.
mistake-reading = Mình hiểu là { $reading }, bằng { $value } chứ không phải { $target }.
mistake-left-out = Bạn chưa dùng lá { $cards }.
mistake-overused = Bạn dùng lá { $card } tới { $used } lần, nhưng câu này chỉ có { $dealt } lá như vậy.
mistake-not-dealt = Câu này không có lá { $number }.
mistake-reused = Bạn tạo ra { $number } một lần nhưng lại dùng hai lần.
mistake-false-step = { $step } bằng { $value }, không phải { $claimed }.
mistake-zero = Trong đó có phép chia cho 0.
mistake-power = Lần chơi này không được dùng lũy thừa.
mistake-factorial = Lần chơi này không được dùng giai thừa.
mistake-decimal = Không được ghép bài thành số thập phân hay hỗn số: hãy giữ nguyên các lá và đừng làm tròn phân số.
mistake-floor = Phép chia ở đây phải chính xác, nên không được làm tròn xuống bằng //.
mistake-operation = Trong đó có phép tính mà trò chơi này không dùng.
mistake-inexact = Phép khai căn phải ra kết quả chính xác, còn giai thừa cần số nguyên từ 0 trở lên.
mistake-unreadable = Mình không đọc được: hình như thiếu một số hoặc một dấu.
mistake-too-large = Các số lớn quá, mình tính không nổi.
mistake-too-deep = Có quá nhiều dấu ngoặc lồng nhau.
mistake-too-long = Dài quá. Bạn chỉ cần gửi đáp án thôi.
mistake-guesses = Mỗi lần một đáp án thôi nhé.

hint-last = Ở bước cuối, hãy nhắm tới { $step }.
hint-first = Hãy bắt đầu bằng { $step }.
hint-worth = Bây giờ nếu giải đúng, bạn được { $points } điểm.
hint-delay = Gợi ý cộng thêm { $time } vào thời gian của bạn.
hint-more = Bấm Gợi ý lần nữa để xem bước đầu tiên.

## Results

result-win = 🏆 **{ $name }** thắng sau { $time }
result-claim = 🏆 **{ $name }** báo “Vô nghiệm” sau { $time }, và đã đúng
result-points = +{ $points } điểm
result-capped = Trong đó { $points } điểm vượt giới hạn hôm nay nên không lên bảng xếp hạng
result-solo-capped = Trong đó { $points } điểm vượt giới hạn chơi một mình hôm nay nên không lên bảng xếp hạng
result-close = 🥈 **{ $name }** chậm hơn { $margin }
result-behind = **{ $name }** chậm hơn { $margin }
result-repeat = Đáp án giống hệt người trước chỉ được tính nếu gửi trong vòng 1 giây.
result-penalty = Báo vô nghiệm sai: { $names }
result-timeout = ⏰ Hết giờ!
result-given-up = 🏳️ Đã bỏ cuộc ở câu này.
result-unsolved = 🏳️ Không ai giải được câu này.
result-withdrawn = 🙊 { $names } làm lộ đáp án, nên mình đổi câu khác.
result-spoiled = 🙊 Câu này đã bị lộ: có người gửi đáp án lên kênh.
result-spoiled-by = 🙊 { $names } không chơi nhưng đã làm lộ đáp án câu này.
result-quiz = 📝 { $right }/{ $players } người trả lời đúng:
result-no-solution = Vô nghiệm
result-solution = Một cách giải: { $solution }
result-another = Cách khác: { $solution }
result-impossible = Câu này vô nghiệm.
result-concealed = Câu này cũng đang được chơi ở nơi khác nên mình không hiện cách giải.
result-count = { $count } cách giải
result-score = Điểm: { $scores }
result-hands = Tỉ số: { $scores }
result-next = Câu tiếp theo: { $when }.
result-paused = ⏸️ Tạm dừng chờ chủ phòng, tối đa một giờ.
result-out = 💥 Bị loại: { $names }
result-outage = ⚠️ Mình bị mất kết nối một lúc trong câu này. Xin lỗi nhé!
result-outage-nobody-out = ⚠️ Mình bị mất kết nối một lúc trong câu này, nên không ai bị loại. Xin lỗi nhé!
result-nobody-out = Không ai bị loại.
result-left = Còn { $count } người: { $names }
result-left-count = Còn trụ lại: { $players }

finale-match = 🏁 **Trận đấu kết thúc**
finale-last-standing = 👑 **{ $name } là người trụ lại cuối cùng**
finale-average = trung bình { $points } điểm
finale-best = Người chơi xuất sắc:
finale-idle = 💤 **Hai câu liền không ai chơi, nên trò chơi kết thúc**
finale-stopped = ⏹️ **Trò chơi đã dừng**
finale-broken = ⚠️ **Trò chơi kết thúc sớm vì các lá bài bị xóa hoặc không hiện được**
finale-no-score = Không ai ghi điểm.
finale-duel = ⚔️ **{ $winner }** thắng **{ $loser }** trong trận đấu tay đôi!
finale-forfeit = ⚔️ **{ $loser }** xin thua, **{ $winner }** thắng trận đấu tay đôi!
finale-draw = Trận này không phân thắng bại nên hệ số giữ nguyên.
finale-unplayed = Chưa có câu nào được chia nên hệ số giữ nguyên.
finale-disturbed = Trận bị ngắt khi chưa ai thắng hai câu nên hệ số giữ nguyên.
finale-outage = Mình bị mất kết nối giữa trận và từ đó có một người chưa trả lời, nên hệ số giữ nguyên.
finale-too-often = Hôm nay hai bạn đã đấu { $count } trận tính hệ số, nên hệ số giữ nguyên.
finale-ratings =
    { $winner } { $high } (+{ $moved })
    { $loser } { $low } (−{ $moved })
finale-season = 🏁 **Mùa { $number } đã khép lại**
finale-next-season = Mùa { $number } bắt đầu từ bây giờ.
crown-given = 👑 { $role } thuộc về **{ $names }**
crown-passed-over = Không trao cho { $names } vì đã rời máy chủ.
crown-unclaimed = 👑 Những người dẫn đầu mùa { $season } đều đã rời máy chủ, nên { $role } không đổi chủ.
crown-failed = ⚠️ Mình không trao được vai trò quán quân mùa { $season }, và cũng chưa thu lại của ai.
    {"**"}Gửi quản trị viên:** { $reason }
crown-partly = ⚠️ Mình không trao được cho tất cả những người đồng hạng.
    {"**"}Gửi quản trị viên:** { $reason }
crown-unreturned = ⚠️ Mình không thu lại được vai trò từ quán quân trước.
    {"**"}Gửi quản trị viên:** { $reason }
crown-again = Mình đang thử lại và sẽ báo kết quả.
crown-reason-given = Vô địch mùa { $season } của trò chơi 24
crown-reason-earlier = Vô địch một mùa của trò chơi 24
crown-reason-taken = Không còn là quán quân trò chơi 24

## Lobbies, and a host's report

lobby-race = Đua tốc độ { $hands }
lobby-quiz = Đố vui { $hands }
lobby-knockout = Đấu loại, tối đa { $hands }
lobby-teams = { $count } đội
lobby-rule-knockout = Trượt một câu là bị loại.
lobby-rule-teams = Điểm của đội là điểm trung bình của các thành viên.
lobby-players = Người chơi ({ $count }) { $names }
lobby-waits =
    Chờ chủ phòng hoặc điều hành viên bấm Bắt đầu.
    Nếu không ai bấm, phòng sẽ đóng { $when }.
lobby-starts = ⏱️ Bắt đầu { $when }
lobby-first-hand = 🚦 Chuẩn bị nào! Câu đầu tiên: { $when }.
lobby-closed = Phòng chờ đã đóng mà chưa có trận nào.
lobby-late = Bạn đã vào trận. Hãy chơi từ câu hiện tại.
lobby-listed = Trận đấu đã được đăng lên kênh. Chỉ bạn thấy danh sách câu:
    { $hands }
lobby-no-lesson = Đây là trận đua tốc độ nên không vào báo cáo học kỳ. Muốn tính là buổi học, hãy thêm `mode:quiz`.
lobby-will-pause = ⏸️ **{ $name }** sẽ tạm dừng trận sau câu này.
lobby-paused = ⏸️ **{ $name }** đã tạm dừng trận, tối đa một giờ.
lobby-goes-on = ▶️ Trận đấu sẽ tiếp tục sau câu này.
lobby-team = { $number ->
        [1] 🔴 Đội Đỏ
        [2] 🔵 Đội Xanh dương
        [3] 🟢 Đội Xanh lá
       *[4] 🟡 Đội Vàng
    }
report-title =
    ## Báo cáo
    { $count } người chơi · { $hands } · giải được { $percent }%
report-hardest = Những câu khó nhất
report-hand = Câu { $number } ({ $cards }): { $solved }/{ $players }
report-help = Có thể cần giúp đỡ
report-silent = Chưa trả lời lần nào
report-file = Xem kết quả từng câu của mỗi người trong tệp đính kèm.
report-concealed = Có một câu đang được chơi nên đáp án của câu đó bị ẩn. Hãy xem lại khi câu đó kết thúc.
report-workbook = Đây là bản báo cáo dành cho Excel và các bảng tính khác.
term-title = ## Báo cáo học kỳ
term-lessons = { $count } buổi học
term-pupils = { $count } học sinh
term-solved = giải được { $share }
term-by-lesson = Các buổi học gần đây
term-by-pattern = Dạng bài, yếu nhất xếp trước
term-other-hands = Các câu khác
term-improved = Tiến bộ
term-slipping = Sa sút
term-each = Từng học sinh trong các buổi gần đây
term-file = Mỗi buổi có độ khó khác nhau, nên xu hướng chỉ để tham khảo.
    Tệp đính kèm có số liệu của mọi học sinh, buổi học và dạng bài.
term-workbook = Bảng tính này có tỉ lệ giải được của từng học sinh theo buổi học và theo dạng bài.
sheet-report = Báo cáo
sheet-by-lesson = Theo buổi học
sheet-by-pattern = Theo dạng bài
column-name = Tên
column-id = ID Discord
column-team = Đội
column-hand = Câu
column-cards = Các lá bài
column-result = Kết quả
column-answer = Câu trả lời
column-tries = Số lần thử
column-seconds = Số giây
column-hints = Gợi ý
column-points = Điểm
column-date = Ngày
column-level = Độ khó
column-hands = Số câu
column-solved = Giải được
column-share = Tỉ lệ giải được
column-trend = Xu hướng
cell-right = đúng
cell-wrong = sai
cell-out = bị loại
cell-no-answer = không trả lời
worksheet-title = Tạo số { $target }
worksheet-rule = Ở mỗi câu, hãy tạo số { $target }. Dùng mỗi lá đúng một lần, với + − × ÷ và dấu ngoặc.
worksheet-name = Họ và tên
worksheet-date = Ngày
worksheet-example = Ví dụ với { $hand }:  { $steps }
worksheet-example-whole = Viết gộp:  { $answer }
worksheet-fractions = cần phân số
worksheet-others = { $count ->
        [0] cách giải duy nhất
       *[other] còn { $count } cách khác
    }
# These two are not translated. They name the font that suits this language, and the Debian package that has it.
worksheet-font = Noto Sans
worksheet-font-package = fonts-noto-core
worksheet-answers = Đáp án
worksheet-footer = make24 · mã đề { $seed }
worksheet-ready = Đây là phiếu bài tập gồm { $hands } để in hoặc đăng. Phiếu không có đáp án.
worksheet-again = Để tạo lại phiếu này, hãy giữ nguyên các tùy chọn và thêm `seed:{ $seed }`. Câu nào đang có người chơi sẽ bị bỏ ra.
worksheet-key = Đây là đáp án của phiếu, chỉ dành cho bạn.
worksheet-in-english = Phiếu được in bằng tiếng Anh vì máy chưa cài phông chữ tiếng Việt. `make24 doctor` sẽ cho biết cần gói nào.
worksheet-without-title = Mình đã bỏ tiêu đề của bạn vì có ký tự không in được.
worksheet-saved = Đã lưu { $hands } vào { $file }.
worksheet-key-saved = Đã lưu đáp án vào { $file }.
worksheet-seed = Mã đề (seed) là { $seed }.
worksheet-same-file = Đáp án cần một tệp riêng, nhưng cả hai đều là { $file }.
worksheet-in-the-way = { $file } đã tồn tại và không phải PDF nên được giữ nguyên.

## Duels, stopping and giving up

duel-challenge = ⚔️ { $opponent } ơi, **{ $challenger }** thách bạn đấu tay đôi: ai được { $wins } câu trước là thắng. Lời thách hết hạn { $when }.
duel-open = ⚔️ **{ $challenger }** đang tìm người đấu tay đôi: ai được { $wins } câu trước là thắng. Lời thách hết hạn { $when }.
duel-open-lapsed = Lời thách đấu của **{ $challenger }** không còn hiệu lực.
duel-accepted = ⚔️ **{ $opponent }** đã nhận lời thách đấu của **{ $challenger }**. Ai được { $wins } câu trước là thắng. Chuẩn bị nào!
duel-declined = **{ $opponent }** đã từ chối lời thách đấu của **{ $challenger }**.
duel-lapsed = Lời thách đấu **{ $challenger }** gửi **{ $opponent }** không còn hiệu lực.
stop-done = Đang dừng trò chơi.
stop-after-hand = Trò chơi sẽ dừng khi hết câu này ({ $when }).
stop-forfeit = Bạn đã xin thua trận đấu tay đôi.
stop-vote = Đã ghi nhận. Ván sẽ kết thúc khi có thêm { $count } người bỏ cuộc. Từ giờ đến lúc đó bạn vẫn trả lời được.
stop-vote-last = Đã ghi nhận. Bạn vẫn trả lời được cho đến khi hết câu.

## The daily

daily-title = Câu đố ngày { $date }
daily-title-everyone = Câu đố chung ngày { $date }
daily-invitation =
    Một câu duy nhất, có tính giờ.
    Đồng hồ chạy khi bạn bấm **Bắt đầu**.
daily-open =
    ⏱️ Bạn đã bắt đầu { $started }
    Câu hôm nay hết hạn { $ends }
daily-tries = Trả lời sai không mất gì.
daily-hint = Mỗi gợi ý bị tính thêm một phút và làm giảm điểm.
daily-hint-everyone = Mỗi gợi ý bị tính thêm một phút.
daily-solved =
    ✅ Bạn đã giải xong trong { $time }
    { $answer }
daily-given-up = 🏳️ Bạn đã bỏ cuộc ở câu này.
daily-rank = Hạng { $rank } hôm nay
daily-streak = 🔥 Chuỗi: { $days }
daily-next = Câu tiếp theo: { $when }.
daily-shared = 🃏 **{ $name }** đã giải { $whose ->
        [everyone] câu đố chung
       *[server] câu đố
    } ngày { $date } trong { $time }
daily-shared-given-up = 🃏 **{ $name }** đành chịu thua { $whose ->
        [everyone] câu đố chung
       *[server] câu đố
    } ngày { $date }
daily-announce =
    🃏 **Đã có câu đố ngày { $date }.**
    Chỉ tính giờ từ lúc bạn bắt đầu.
daily-server-streak = 🔥 Chuỗi của máy chủ: { $days }
daily-solution =
    Câu hôm qua là { $hand }:
    { $solution }
daily-yesterday = Nhanh nhất hôm qua:
daily-yesterday-count = { $count } người đã giải được câu hôm qua.
daily-yesterday-none = Không ai giải được câu hôm qua.
daily-aloud = **{ $name }** ơi, câu đố ngày phải trả lời kín để không lộ đáp án. Hãy xóa tin nhắn và trả lời bằng nút bên dưới nhé.

## Solo play

sprint-title = ## 🏃 Nước rút
sprint-rules =
    Giải càng nhiều câu càng tốt.
    Bạn có { $start } giây. Các câu sẽ khó dần.
    Giải đúng được thêm { $bonus } giây, bỏ qua mất { $cost } giây.
    Mỗi lượt dài tối đa mười phút.
sprint-own-range = Chỉ lượt nước rút với bài từ 1 đến 13 mới lên bảng xếp hạng.
sprint-score = Đã giải: **{ $count }**
sprint-move-solved = ✅ Đúng! +{ $seconds } giây
sprint-move-at-limit = ✅ Đúng! Thời gian đã ở mức tối đa.
sprint-move-skipped = ⏭️ Đã bỏ qua. −{ $seconds } giây
sprint-over = ## 🏁 Bạn giải được { $hands }
sprint-outage = ⚠️ Mình bị mất kết nối khoảng { $seconds } giây trong lượt này nên bạn có ít thời gian hơn. Xin lỗi nhé!
sprint-record = 🎉 Kỷ lục mới của bạn!
sprint-best = Kỷ lục của bạn: { $hands }
sprint-skipped = **Chưa giải được**
sprint-concealed = đang được chơi ở nơi khác
sprint-not-ranked = Lượt thách đấu không lên bảng xếp hạng.
sprint-challenge =
    🏃 **{ $name }** giải được { $hands } trong một lượt nước rút.
    Chơi cùng đề, một lần duy nhất, xem ai hơn nào.
practice-range = Bài của bạn khi chơi một mình: từ { $min } đến { $max }
practice-drill = Dạng cần tìm: { $pattern }
practice-unfinished = Câu này còn đó cho đến khi bạn giải xong hoặc bỏ cuộc.
practice-return = Bạn từng trượt câu này. Lần này không tính hệ số.
practice-repeat = Đã hết câu mới nên câu này không tính hệ số.
practice-solved = ✅ Bạn đã giải { $hand } trong { $time }
practice-pattern = Dạng bài: { $pattern }
practice-missed = 🏳️ Bạn đã bỏ cuộc ở câu { $hand }
practice-rating = Hệ số giải đố: **{ $rating }**
practice-provisional = Hệ số giải đố: **{ $rating }** (tạm tính)
practice-unrated = Hệ số của bạn giữ nguyên.
practice-comes-back = Bạn sẽ gặp lại câu này { $when }.
practice-halved = Vì dùng gợi ý nên câu này chỉ được tính một nửa.
practice-given-a-step = Bạn đã được chỉ một bước nên câu này tính là trượt.
coach-check-cost = **Gợi ý** sẽ kiểm tra các bước của bạn. Khi đó câu này chỉ tính một nửa,
    nên dù giải được, hệ số vẫn có thể giảm.
coach-nothing-to-check = Chưa có bước nào để kiểm tra nên chưa tính là dùng gợi ý.
coach-on-track = 👍 Từ đây vẫn ra được 24.
coach-undo = Thế này thì không ra 24 được nữa. Hãy hoàn tác { $count } bước.
coach-undone = ↩️ Mình đã hoàn tác { $count } bước.
coach-step = Bước tiếp: { $step }
coach-again = Bấm **Gợi ý** lần nữa để xem bước tiếp theo.
coach-again-rated =
    Bấm **Gợi ý** lần nữa để xem bước tiếp theo.
    Khi đó câu này bị coi là trượt khi tính hệ số, và sẽ được ra lại sau.
coach-again-unrated =
    Bấm **Gợi ý** lần nữa để xem bước tiếp theo.
    Khi đó câu này sẽ được ra lại sau.
coach-counts-as-missed = Câu này bị tính là trượt và sẽ được ra lại sau.
give-up-daily = **Bỏ cuộc ở câu hôm nay?**
    Bạn sẽ không được chơi lại.
give-up-streak = **Bỏ cuộc ở câu hôm nay?**
    Bạn sẽ mất chuỗi { $days }.
give-up-rating = **Bỏ cuộc và xem cách giải?**
    Hệ số của bạn sẽ giảm { $count }.
way-factors = Hãy nhắm tới { $step }. Tìm hoặc tạo một trong hai số, rồi tạo số kia từ các lá còn lại.
way-factors-dealt = Chỉ hai lá là đã đủ: { $step }.
way-product = Mấu chốt là một phép nhân: { $step }. Dùng phần còn lại để thêm bớt cho đủ 24.
way-two-products = Hãy tạo hai tích có tổng hoặc hiệu bằng 24: { $first } và { $second }.
way-sum = Chỉ cần cộng và trừ là ra 24.
way-sum-of-quotients = Chia để có số nhỏ hơn, rồi cộng hoặc trừ để ra 24.
way-quotient = Hãy tạo một bội của 24, ở đây là { $multiple }, rồi chia cho { $divisor }.
way-fraction = Hãy nhắm tới { $step }. Để riêng số nguyên ra, rồi tạo phân số từ các lá còn lại.
way-pair = { $step } cho ra số 1 bạn cần. Đôi nào cũng làm được như vậy.
way-spare-zero = { $step } bằng 0, nên các lá đó triệt tiêu nhau.
way-spare-one = { $step } bằng 1, mà nhân hay chia cho 1 thì kết quả không đổi.
way-spare-card = Thừa một lá 1 thì dễ thôi: nhân hay chia cho 1, kết quả vẫn không đổi.

## Solutions

solve-count = Có { $count } cách tạo { $target } từ { $hand }.
solve-difficulty = Độ khó: { $level }, người chơi thạo mất khoảng { $time }.
solve-steps = Cách đơn giản nhất, từng bước một:
solve-none = Không thể tạo { $target } từ { $hand }: câu này vô nghiệm.
solve-none-classic = Không thể tạo { $target } từ { $hand } nếu chỉ dùng + − × ÷.
solve-powers = Nếu dùng lũy thừa và giai thừa: { $solution }
solve-powers-none = Trong phạm vi đã tìm, mình không thấy cách nào dùng lũy thừa và giai thừa, nhưng có thể vẫn có.
solve-powers-out-of-budget = Mình chạm giới hạn tính toán khi chưa thử hết các cách dùng lũy thừa và giai thừa, nên rất có thể vẫn có cách.
solve-nearest = Gần nhất là { $nearest }.
solve-page = Trang { $page }/{ $pages }

## Boards and records

board-empty = Bảng này chưa có ai. Mở màn bằng { $command } nào!
board-absent = Bạn chưa có tên trên bảng này.
board-page = Trang { $page }
board-one-period = Bảng này chỉ có một khoảng thời gian: { $period }.
stats-none = **{ $name }** chưa chơi câu nào được xếp hạng ở đây.
stats-no-solo = **{ $name }** chưa có thành tích chơi một mình. Hãy bắt đầu bằng `/daily`, `/practice` hoặc `/sprint`.
stats-total = Giải được { $solved }/{ $rounds } câu
stats-accuracy = Độ chính xác: { $percent }% ({ $right }/{ $answers } lần trả lời)
stats-best = Nhanh nhất: { $time }
stats-median = Thời gian trung vị: { $time }
stats-level = { $level }: { $solved }/{ $rounds }
stats-streak = Chuỗi câu đố ngày: { $days } (dài nhất: { $best })
stats-streak-over = Chuỗi câu đố ngày dài nhất: { $best }
stats-own-streak = Chuỗi câu đố chung: { $days } (dài nhất: { $best })
stats-own-streak-over = Chuỗi câu đố chung dài nhất: { $best }
stats-own-streak-none = Câu đố chung: đã chơi nhưng chưa giải được
stats-dailies = Số câu đố ngày đã giải: { $count } · { $points }
stats-since = { $moved } kể từ { $date }
stats-strongest = Mạnh nhất: { $pattern } ({ $solved }/{ $tried })
stats-weakest = Yếu nhất: { $pattern } ({ $solved }/{ $tried })
stats-sprint = Kỷ lục nước rút: { $hands }
stats-sprint-with = Kỷ lục nước rút với bài từ { $min } đến { $max }: { $hands }
stats-rating-chart = Biểu đồ cho thấy hệ số giải đố thay đổi ra sao.
stats-rating = Hệ số đấu tay đôi: { $rating }
stats-rival = Đối đầu với { $name }: thắng { $won }, thua { $lost }
stats-chart = Biểu đồ cho thấy thời gian giải trung vị theo từng tuần, tính bằng giây.

## Settings

config-saved = Đã lưu. Các trận đang chơi vẫn giữ luật cũ.
config-reset = Mọi thứ đã về mặc định. Điểm vẫn được giữ.
config-reset-ask = Đặt lại tất cả cài đặt? Những mục sau sẽ mất:
config-reset-channel-ask = Đặt lại luật của { $channel }? Những mục sau sẽ mất:
config-reset-note = Điểm vẫn được giữ. Việc này không thể hoàn tác.
config-nothing-to-reset = Không có gì để đặt lại.
config-unchanged = Các luật vốn đã được đặt như vậy rồi.
config-already = Mục này đã được đặt như vậy rồi.
config-rules-here = Luật trong { $channel }
config-rules-server = Luật của máy chủ
config-server = Cài đặt máy chủ
config-range = Bài từ { $min } đến { $max }
config-cards = Mỗi câu { $count } lá
config-target = Số cần tạo: { $number }
config-timer = Mỗi câu { $seconds } giây
config-difficulty = Độ khó: { $level }
config-fractions = Câu cần phân số: { $enabled }
config-powers = Lũy thừa và giai thừa: { $enabled }
config-impossible = Câu vô nghiệm: { $enabled }
config-faces = A, J, Q và K trên lá bài: { $enabled }
config-hints = Gợi ý: { $enabled }
config-speed-bonus = Thưởng tốc độ trong đố vui: { $enabled }
config-moderated = Chỉ điều hành viên được mở trận: { $enabled }
config-teacher-paced = Đố vui dừng chờ sau mỗi câu: { $enabled }
config-private-records = Mỗi người chỉ thấy thành tích của bản thân: { $enabled }
config-on = bật
config-off = tắt
config-from-default = mặc định
config-from-server = theo máy chủ
config-from-channel = riêng cho { $channel }
config-overrides = Các kênh có luật riêng: { $channels }
config-hidden = Bị ẩn khỏi bảng xếp hạng: { $players }
config-channels = { $list ->
        [except] Chơi được ở mọi kênh, trừ: { $channels }
       *[only] Chỉ chơi được ở: { $channels }
    }
config-channels-off = Chơi được ở mọi kênh
config-language = Ngôn ngữ: { $language }
config-timezone = Múi giờ: { $zone }, hiện là { $time }
config-daily = Câu đố ngày được đăng trong { $channel } lúc { $time }{ $ping }{ $next }
config-pings = , có đề cập { $role }
config-next = ; lần tới: { $when }
config-no-ping = ⚠️ Vai trò đó chỉ nhận được thông báo khi bạn cho phép mọi người đề cập nó, hoặc cấp cho mình quyền “Đề cập @everyone, @here và Tất Cả Vai Trò” ở kênh đó.
config-daily-off = Không thông báo câu đố ngày
config-cap = Giới hạn mỗi ngày: { $points } mỗi người
config-cap-off = Không giới hạn điểm mỗi ngày
config-solo = Câu chơi một mình: tối đa { $points } mỗi ngày
config-solo-off = Không giới hạn điểm từ câu chơi một mình
config-schedule = { $kind }{ $level }, trong { $channel } lúc { $time } { $day } hằng tuần{ $ping }{ $next }
config-seasons = Tự động sang mùa mới trong { $channel }: { $length }{ $next }
config-champion = Vai trò quán quân là { $role }
config-schedule-off = Không có trận hằng tuần
config-seasons-off = Chỉ sang mùa mới khi dùng `/admin season`
config-champion-off = Không có vai trò quán quân
config-seen-elsewhere = ⚠️ Điểm là của cả máy chủ nên các kênh khác vẫn hiện. Dùng `/config private-records` mà không chọn kênh để ẩn ở mọi nơi.
config-kept-in = Các kênh sau vẫn giữ luật riêng: { $channels }
config-match-barred = ⚠️ Trận hằng tuần sẽ không mở vì { $channel } không cho phép chơi. Hãy chuyển trận sang kênh khác, hoặc cho phép kênh đó.
panel-applies-here = Thay đổi chỉ áp dụng cho { $channel }.
panel-applies-everywhere = Thay đổi áp dụng cho cả máy chủ.
panel-not-set = Chưa đặt
setting-range = Phạm vi lá bài
setting-cards = Số lá mỗi câu
setting-target = Số cần tạo
setting-timer = Thời gian mỗi câu
setting-difficulty = Độ khó
setting-fractions = Câu cần phân số
setting-powers = Lũy thừa và giai thừa
setting-impossible = Câu vô nghiệm
setting-faces = Lá bài hình
setting-hints = Gợi ý
setting-speed-bonus = Thưởng tốc độ
setting-moderated = Chỉ điều hành viên được mở trận
setting-teacher-paced = Theo nhịp của giáo viên
setting-private-records = Thành tích riêng tư
setting-channels = Kênh được chơi
setting-language = Ngôn ngữ
setting-timezone = Múi giờ
setting-daily = Đăng câu đố ngày
setting-cap = Giới hạn điểm mỗi ngày
setting-solo = Điểm khi chơi một mình
setting-schedule = Trận hằng tuần
setting-seasons = Mùa giải
setting-champion = Vai trò quán quân
about-range = Các lá lớn hơn 13 được vẽ thành lá số.
about-cards = Luật cổ điển dùng bốn lá.
about-target = Đây là số mà người chơi phải tạo ra.
about-timer = Hết giờ là câu đó kết thúc.
about-difficulty = Khi dùng lệnh vẫn có thể chọn độ khó khác.
about-fractions = Một số câu, như 3 3 8 8, phải tính qua phân số mới ra.
about-powers = Khi bật, đáp án được dùng ^ và !, như (1+1+1+1)!.
about-impossible = Khi bật, cứ khoảng năm câu lại có một câu vô nghiệm, ai báo trước thì thắng.
about-faces = Tắt đi nếu chỉ muốn hiện số.
about-hints = Áp dụng cho các ván và câu đố ngày. Luyện tập thì luôn có gợi ý.
about-speed-bonus = Khi tắt, mọi đáp án đúng trong đố vui đều được điểm như nhau.
about-moderated = Khi bật, người chơi không thể mở trận hay đấu tay đôi, cũng không thể kết thúc sớm các câu trong trận.
about-teacher-paced = Chỉ sang câu mới khi chủ phòng bấm Tiếp tục.
about-private-records = Khi bật, người chơi không thấy điểm của nhau, và các trận đố vui được tính vào báo cáo học kỳ.
about-channels = Chủ đề theo cài đặt của kênh chứa nó.
about-language = Áp dụng cho tin nhắn công khai. Tin nhắn riêng dùng ngôn ngữ của từng người.
about-timezone = Ngày và tuần mới bắt đầu lúc nửa đêm theo múi giờ này.
about-daily = Mỗi ngày mình sẽ thông báo câu đố trong kênh này.
about-cap = Điểm vượt giới hạn không lên bảng xếp hạng.
about-solo = Áp dụng cho những câu không có ai khác mở hay thử giải.
about-schedule = Mỗi tuần mình mở một phòng chờ và bắt đầu trận sau năm phút.
about-seasons = Cuối mùa sẽ vinh danh những người dẫn đầu, rồi mùa mới bắt đầu với bảng xếp hạng trống.
about-champion = Người vô địch mỗi mùa sẽ nhận vai trò này.
part-min = Lá nhỏ nhất
part-max = Lá lớn nhất
part-count = Số lá
part-number = Số cần tạo
part-seconds = Số giây
part-level = Độ khó
part-enabled = Bật hoặc tắt
part-only = Chỉ cho chơi ở…
part-except = Cho chơi ở mọi kênh, trừ…
part-language = Ngôn ngữ
part-zone = Múi giờ
part-channel = Kênh
part-hour = Giờ
part-role = Vai trò
part-points = Điểm mỗi ngày
part-day = Ngày trong tuần
part-time = Giờ
part-rounds = Số câu
part-difficulty = Độ khó
part-mode = Chế độ
part-teams = Số đội
part-turn = Mùa mới

admin-season-ask = Bắt đầu mùa { $next }? Những người dẫn đầu mùa { $current } sẽ được vinh danh ở đây, và bảng xếp hạng mùa đó vẫn xem được.
admin-season-done = Mùa { $number } đã bắt đầu. Xem các mùa trước bằng `/leaderboard season:`.
admin-void-ask = Thu hồi kết quả ván { $round } ({ $hand })? Điểm, lượt thắng và thời gian của { $players } người chơi trong ván đó sẽ không được tính nữa. Hệ số giữ nguyên. Việc này không thể hoàn tác.
admin-void-done = Đã thu hồi kết quả ván { $round }.
admin-void-daily-ask = Thu hồi kết quả câu đố ngày { $date } của **{ $name }** ({ $time })? Thời gian, điểm và ngày đó trong chuỗi sẽ mất, và không được chơi lại. Việc này không thể hoàn tác.
admin-void-sprint-ask = Thu hồi kỷ lục nước rút của **{ $name }** ở đây ({ $hands })? Kết quả tốt thứ nhì sẽ thay vào. Việc này không thể hoàn tác.
admin-taken-back = Đã thu hồi.
admin-hidden = **{ $name }** đã được ẩn khỏi bảng xếp hạng nhưng vẫn chơi được. Dùng `hidden:False` để hiện lại cùng toàn bộ điểm.
admin-shown = **{ $name }** đã trở lại bảng xếp hạng.
admin-clear-ask = Xóa mọi thành tích của **{ $name }** trong máy chủ này: điểm, số ván thắng, thời gian, chuỗi và hệ số? Hệ số của người khác giữ nguyên. Việc này không thể hoàn tác.
admin-clear-done = Đã xóa điểm.
admin-export-done = Điểm của { $players } người chơi.
admin-cancelled = Chưa có gì thay đổi.

privacy-about =
    ## Dữ liệu của bạn
    Ở mỗi máy chủ bạn chơi, mình lưu ID Discord và tên hiển thị của bạn, kết quả (điểm, thời gian, số lần xem gợi ý và trả lời sai), các lượt câu đố ngày, các lượt nước rút, cùng hệ số và thành tích đấu tay đôi.
    Đáp án của bạn cho từng câu trong trận, dù đúng hay sai, được giữ 30 ngày; chủ phòng và điều hành viên có thể xem.
    Trong lớp học có bật thành tích riêng tư, số câu bạn đã thử và giải được ở mỗi buổi được giữ 180 ngày; quản trị viên có thể xem.
    Hệ số giải đố, các câu luyện tập, phạm vi lá bài, kỷ lục nước rút và chuỗi câu đố chung được giữ một năm kể từ lần cuối bạn dùng.
    Nội dung trò chuyện không bao giờ được lưu. Các đáp án khác được giữ đến khi đăng kết quả, hoặc tối đa bốn ngày với câu đố ngày.
    Dữ liệu của một máy chủ sẽ bị xóa sau 30 ngày kể từ khi mình bị gỡ khỏi đó.
privacy-export = Đây là dữ liệu của bạn ở mọi máy chủ.
privacy-delete-ask = Xóa dữ liệu của bạn ở **mọi** máy chủ? Bạn sẽ bị xử thua các trận đang chơi và không được chơi lại câu đố hôm nay. Việc này không thể hoàn tác.
privacy-deleted = Đã xóa dữ liệu của bạn. Mình chỉ giữ lại ID, tối đa một ngày, để câu đố hôm nay và các trận đang diễn ra không bị chơi lại.

help-text =
    ## Cách chơi 24
    Hãy tạo số **24** từ các lá bài. Dùng **mỗi lá đúng một lần**, với + − × ÷ và dấu ngoặc.
    Với 2 4 6 7, một đáp án là `(7-4)x(6+2)`, hoặc viết từng bước `7-4=3, 6+2=8, 3x8=24`. { $typing ->
        [yes] Gõ đáp án vào kênh, hoặc bấm nút **Bàn phím**.
       *[no] Hãy dùng **Bàn phím**, **Trả lời** hoặc `/answer`: mình không đọc được tin nhắn.
    } Ai đúng trước thì thắng, ai đúng trong 2 giây sau đó được nửa số điểm.

    {"**"}Bắt đầu bằng `/deal`.**
    { $place ->
        [elsewhere] Một mình: `/daily` `/sprint` `/practice`
            Lệnh khác: `/stats` `/solve` `/privacy`
            -# Ở máy chủ có mình, bạn còn có thêm trận đấu, đấu tay đôi và bảng xếp hạng.
       *[server] Với bạn bè: `/match` `/duel`
            Chờ đủ người: `/match lobby:True`
            Theo đội: `/match teams:2`
            Một mình: `/daily` `/sprint` `/practice`
            Điểm số: `/leaderboard` `/stats`
            Lệnh khác: `/solve` `/stop` `/privacy`
    }
help-moderators =
    Cho quản trị viên: `/config` `/admin`
    Cho giáo viên: `/config preset` `/worksheet`
help-welcome =
    👋 **Tạo số 24** từ bốn lá bài: dùng mỗi lá đúng một lần, với + − × ÷.
    Bấm **Bàn phím** hoặc gõ đáp án: với 2 4 6 7 là `(7-4)x(6+2)`.
    Ai đúng trước thì thắng. Bắt đầu bằng `/deal`; xem thêm ở `/help`.

## Refusals

refuse-card = “{ $word }” không phải lá bài. Hãy dùng số từ 1 đến 100 hoặc A, J, Q, K, cách nhau bằng dấu cách, như 3 3 8 8.
refuse-hand-size = Mỗi câu có từ 2 đến 6 lá, nhưng bạn nhập { $count } lá. Hãy viết theo mẫu 3 3 8 8.
refuse-range = { $name } phải từ { $min } đến { $max }.
refuse-swapped = Phạm vi bị ngược: lá nhỏ nhất ({ $min }) lại lớn hơn lá lớn nhất ({ $max }).
refuse-min-alone = Bạn đặt lá nhỏ nhất là { $min }, nhưng lá lớn nhất vẫn là { $max }. Hãy nhập cả max.
refuse-max-alone = Bạn đặt lá lớn nhất là { $max }, nhưng lá nhỏ nhất vẫn là { $min }. Hãy nhập cả min.
refuse-no-hand = Mình không tìm được câu nào gồm { $cards } lá từ { $min } đến { $max } tạo ra { $target }{ $conditions }. Hãy mở rộng phạm vi hoặc đổi luật.
refuse-no-hand-level = {" "}ở mức { $level }
refuse-no-hand-whole = {" "}mà không cần phân số
refuse-unsolvable = Mình không tìm được cách tạo { $target } từ { $hand }. Hãy thử các lá khác.
refuse-impossible-powers = Không thể bật câu vô nghiệm cùng lúc với lũy thừa và giai thừa. Hãy tắt một trong hai trước.
refuse-in-channel = Trong { $channel }: { $reason }
refuse-channel-limit = Danh sách đã đầy: tối đa { $limit } kênh.
refuse-no-other-channel = Như vậy danh sách sẽ không còn kênh nào. Hãy cho phép một kênh khác trước, hoặc bỏ trống kênh để cho phép tất cả.
refuse-no-channel-to-close = Hãy chọn kênh cần loại trừ bằng `channel:`. Chưa có gì thay đổi.
refuse-number = “{ $typed }” không phải số nguyên. Hãy viết bằng chữ số, như 90.
refuse-no-value = Mục này không được để trống. Chưa có gì thay đổi.
refuse-closed-here = Trò chơi đã bị tắt trong { $channel }. Bạn có thể chơi ở các kênh khác.
refuse-zone = Mình không biết múi giờ “{ $typed }”. Hãy nhập một thành phố lớn, như Hà Nội, hoặc độ lệch giờ, như UTC+7.
refuse-zone-choice = “{ $typed }” ứng với nhiều múi giờ. Hãy nhập một trong số này: { $zones }
refuse-not-here = Máy chủ này chỉ cho chơi ở { $channels }.
refuse-lacking = Để mở trò chơi ở đây, mình cần các quyền: { $permissions }. Quản trị viên có thể cấp trong phần cài đặt kênh.
refuse-lacking-there = Để đăng trong { $channel }, mình cần các quyền sau ở đó: { $permissions }. Chưa có gì thay đổi.
refuse-forum = { $channel } là diễn đàn nên mình không đăng thẳng vào được. Hãy chọn một kênh văn bản bằng `channel:`. Chưa có gì thay đổi.
refuse-unchecked-channel = Lúc này mình không kiểm tra được { $channel }. Chưa có gì thay đổi; bạn thử lại nhé.
refuse-absent = Máy chủ này có các lệnh của mình nhưng chưa thêm mình vào, nên mình không thể xem đáp án hay đăng kết quả. Quản trị viên có thể thêm mình bằng liên kết này: <{ $link }>
refuse-private-thread = Mình không ở trong chủ đề riêng tư này nên sẽ không thấy đáp án của bạn. Hãy đề cập mình ở đây để cho mình vào, rồi thử lại.
refuse-servers-only = Tính năng này chỉ dùng được trong máy chủ có mình tham gia. Ở đây bạn có thể chơi `/deal`, `/daily`, `/practice` và `/sprint`.
refuse-no-pattern = Mình không tìm được câu nào như vậy với bài từ { $min } đến { $max }. Hãy thử dạng bài khác hoặc mở rộng phạm vi.
refuse-practice-over = Câu đó đã xong. Dùng `/practice` để nhận câu tiếp theo.
refuse-sprint-gone = Lượt nước rút đó đã đóng. Hãy mở lượt của bạn bằng `/sprint`.
refuse-sprint-running = Hãy chơi xong lượt nước rút đang dở đã. Dùng `/sprint` để mở lại.
refuse-own-record = Ở đây bạn chỉ xem được thành tích của chính bạn.
refuse-everyone = Hãy chọn một vai trò mà mọi người tự đăng ký, đừng chọn @everyone. Chưa có gì thay đổi.
refuse-nothing-to-void = Ở đây người chơi đó không có kết quả nào như vậy để thu hồi.
refuse-newer-settings = Một phiên bản mới hơn của bot đã đổi cài đặt, nên nếu mình sửa thì sẽ mất một phần. Hãy thử lại sau khi bot được nâng cấp.
refuse-admin = Việc này cần quyền Quản Lý Máy Chủ.
refuse-running =
    Ở đây đang có một ván rồi. { $link }
    -# Người mở ván hoặc điều hành viên có thể dừng bằng `/stop`.
refuse-running-away = Ở đây đang có một ván rồi. Hãy chơi cho xong, hoặc bấm **Bỏ cuộc**.
refuse-starting = Ở đây đang có một trận rồi. Câu đầu tiên: { $when }.
refuse-waiting = Ở đây đang có một trận tạm dừng. Chủ phòng hoặc điều hành viên có thể bấm **Tiếp tục**, hoặc dừng hẳn bằng `/stop`.
refuse-no-game = Ở đây chưa có ván nào. Hãy bắt đầu bằng `/deal`.
refuse-between = Bài chưa được chia. Chờ chút nhé!
refuse-round-over = Ván đó đã kết thúc. Hãy tìm câu mới nhất, hoặc mở ván mới bằng `/deal`.
refuse-guarded = Làm vậy sẽ lộ đáp án của một câu đang chơi hoặc câu đố hôm nay. Hãy hỏi lại khi câu đó kết thúc.
refuse-not-playing = Trận này chỉ dành cho những người đã tham gia. Nếu phòng chờ còn nút **Tham gia**, hãy bấm vào đó.
refuse-not-host = Chỉ người mở trò chơi này hoặc điều hành viên mới làm được việc đó.
refuse-moderators = Ở đây chỉ điều hành viên mới được mở trận và đấu tay đôi. Bạn có thể chơi `/deal`, `/practice` và `/sprint`.
refuse-knocked-out = Bạn đã bị loại, nhưng vẫn có thể chơi tiếp không tính điểm.
refuse-knockout-teams = Đấu loại không chia đội. Hãy bỏ `teams:`, hoặc chọn đua tốc độ hay đố vui.
refuse-match-over = Trận đó đã kết thúc.
refuse-paused = Trận đấu đang tạm dừng rồi.
refuse-not-paused = Trận đấu hiện không tạm dừng.
refuse-no-report = Không có gì để báo cáo: không ai trả lời, hoặc trận đã diễn ra hơn 30 ngày trước.
refuse-already-in = Bạn đã tham gia rồi.
refuse-already-on = Bạn đang ở { $team }. Bấm vào đội khác để đổi.
refuse-not-in = Bạn chưa tham gia trận này.
refuse-nobody-to-remove = Người chơi đó không ở trong phòng chờ này.
refuse-removed = Bạn đã bị mời ra khỏi trận này. Chỉ chủ phòng hoặc điều hành viên mới có thể cho bạn vào lại.
refuse-lobby-full = Phòng chờ đã đầy: tối đa { $limit } người chơi.
refuse-lobby-over = Phòng chờ hoặc lời thách đấu đó không còn nữa.
refuse-one-team = Cần ít nhất hai đội có người mới bắt đầu được.
refuse-too-few = Cần ít nhất { $count } người chơi mới bắt đầu được.
refuse-few-hands = Bạn cần { $wanted } câu, nhưng chỉ có { $count } câu phù hợp. Hãy giảm số câu hoặc nới điều kiện.
refuse-few-found = Bạn cần { $wanted } câu, nhưng trong phạm vi lớn này mình chỉ tìm được { $count }. Hãy giảm số câu hoặc nới điều kiện.
refuse-none-fit = Mình không tìm được câu nào khớp mọi lựa chọn đó. Hãy mở rộng phạm vi lá bài, hoặc bỏ chọn dạng bài hay độ khó.
refuse-listed-size = “{ $typed }” không phải một câu { $cards } lá. Hãy ngăn các câu bằng dấu phẩy, như 3 3 8 8, 1 5 5 5.
refuse-list-long = Danh sách có { $count } câu, mà tối đa chỉ được { $most }.
refuse-with-list = `list:` đã chọn sẵn các câu, nên hãy bỏ `{ $option }:`.
refuse-fractions-both = Bạn chọn dạng bài “Phân số” nhưng lại loại các câu cần phân số. Hãy bỏ một trong hai.
refuse-title = Tiêu đề dài quá khổ giấy. Chỉ được tối đa { $limit } ký tự.
refuse-no-hard-hand = Trận đó không còn câu khó nào để ôn lại.
refuse-no-lessons = Không có buổi học nào trong 180 ngày qua để báo cáo. Buổi học là trận đố vui hoặc đấu loại chơi khi đã bật thành tích riêng tư, chẳng hạn sau khi dùng `/config preset name:classroom`.
refuse-time = Mình không hiểu giờ “{ $typed }”. Hãy viết như 19:30 hoặc 7h30 tối.
refuse-no-time = Hãy nhập cả `day:` và `time:`. Nếu không nhập tùy chọn nào, trận hằng tuần sẽ ngừng.
refuse-role-gone = Vai trò đó không còn nữa. Hãy chọn vai trò khác bằng `/config champion`.
refuse-role-managed = Vai trò đó do Discord hoặc một ứng dụng quản lý nên không ai trao được. Hãy tạo vai trò mới cho quán quân.
refuse-role-powerful = Vai trò đó có quyền điều hành, như Đuổi Thành Viên, Ghim Tin Nhắn hay Bỏ Qua Chế Độ Chậm, không nên đem làm phần thưởng. Hãy tạo vai trò mới không có các quyền này.
refuse-role-permission = Mình cần quyền Quản Lý Vai Trò để trao vai trò.
refuse-role-above-bot = Vai trò đó không nằm dưới vai trò cao nhất của mình nên mình không trao được. Hãy kéo vai trò của mình lên trên nó trong danh sách vai trò của máy chủ.
refuse-role-above-admin = Chính bạn cũng không trao được vai trò đó: cần có quyền Quản Lý Vai Trò và một vai trò cao hơn.
refuse-role-refused = Discord không cho phép. Mình cần quyền Quản Lý Vai Trò, và vai trò của mình phải nằm trên vai trò đó trong danh sách của máy chủ.
refuse-role-two-factor = Máy chủ này yêu cầu xác thực hai yếu tố để điều hành. Người vận hành bot phải bật tính năng đó cho tài khoản Discord sở hữu bot.
refuse-role-unknown = Lúc này mình không kiểm tra được vai trò đó. Chưa có gì thay đổi; bạn thử lại nhé.
refuse-no-crown = Không có vai trò nào để trao cho mùa đó: một mùa mới hơn đã kết thúc, hoặc vai trò quán quân đang tắt.
refuse-out = Bạn đã bị loại khỏi ván này.
refuse-solved = Bạn đã giải câu này rồi.
refuse-scored = Bạn đã giải câu này rồi, nên không thể kết thúc nó khi người khác còn đang chơi.
refuse-no-hints = Câu này không có gợi ý.
refuse-not-invited = Nút đó dành cho người khác. Hãy tự mở trận đấu tay đôi bằng `/duel`.
refuse-duel-self = Bạn không thể tự đấu với bản thân. Thử `/daily` để đua với đồng hồ nhé.
refuse-duel-bot = Bot không đấu tay đôi đâu. Chọn người thật đi!
refuse-cooldown = Bạn vừa gửi lời thách đấu. Bạn có thể gửi tiếp { $when }.
refuse-daily-over = Câu đố ngày đó đã kết thúc. Dùng `/daily` để xem câu hôm nay.
refuse-daily-seen = Bạn đã xem câu hôm nay rồi nên không thể chơi lại. Mai quay lại nhé!
refuse-shared = Bạn đã chia sẻ kết quả này rồi.
refuse-round = Ván { $round } không có điểm nào để thu hồi. Số thứ tự của ván nằm dưới kết quả, như Ván 6 hoặc #6.
refuse-season = Không có mùa đó. Máy chủ này đang ở mùa { $latest }.
refuse-export = Tệp xuất lớn hơn mức Discord cho mình tải lên ở đây. Người vận hành bot có thể lấy từ bản sao lưu.
refuse-unknown = Mình không còn nhận ra nút hay lệnh đó nữa. Xem `/help` để biết mình làm được gì.
refuse-search-busy = Mình đang bận tìm cách giải cho các câu khác. Lát nữa bạn thử lại nhé.
refuse-too-fast = Nhiều yêu cầu cùng lúc quá. Lát nữa bạn thử lại nhé.
trouble-database = Lúc này mình không kết nối được cơ sở dữ liệu, nên thao tác có thể chưa được ghi nhận. Lát nữa bạn thử lại nhé.
trouble-stalled = ⏳ Lúc này mình không kết nối được cơ sở dữ liệu. Mình sẽ thử thêm vài giây.
trouble-slow = Mình xử lý lâu quá. Bạn bấm lại nhé.
trouble-upload = Mình không tải tệp lên được. Lát nữa bạn thử lại nhé.
reply-in-private = Phản hồi được gửi riêng.
trouble-typed = Lúc này mình không kết nối được cơ sở dữ liệu. Cứ gõ đáp án ở đây: khi kết nối lại, mình sẽ chấm theo thời điểm gửi.

## In a terminal

play-intro = Dùng mỗi lá đúng một lần, với + - * / và dấu ngoặc. Bạn cũng có thể gõ { $hint }, { $skip } hoặc { $quit }.
play-right = Chính xác, trong { $time }! { $gain }
play-total = Bạn giải được { $solved } trên { $hands }, đạt { $points }.
check-right = Đúng: { $answer }
bank-total = { $hands } câu, trong đó { $solvable } câu tạo được { $target }.
bank-difficulty = Theo độ khó:
bank-pattern = Theo dạng (số câu, giải được):
bank-shape = { $shape ->
        [p] các lá khác nhau
        [p2] một đôi
        [p22] hai đôi
        [p222] ba đôi
        [p3] bộ ba
        [p32] cù lũ
        [p33] hai bộ ba
        [p4] tứ quý
        [p42] tứ quý và một đôi
        [p5] năm lá giống nhau
       *[p6] sáu lá giống nhau
    }
bank-too-large = Như vậy là { $hands } câu, mà giới hạn cho { $cards } lá là { $limit }. Hãy thu hẹp --min và --max.

## Commands

command-deal = Chia bài và đua xem ai giải trước
command-answer = Trả lời kín câu đang chơi
command-solve = Xem các cách giải của một câu
command-match = Chơi nhiều câu: đua tốc độ, đố vui hoặc đấu loại, cá nhân hay theo đội
command-duel = Thách đấu một người hoặc bất kỳ ai: được ba câu trước là thắng
command-sprint = Giải càng nhiều câu càng tốt trước khi hết giờ
command-practice = Luyện tập với các câu hợp hệ số của bạn
command-worksheet = Tạo phiếu bài tập PDF để in, kèm đáp án
command-daily = Giải câu đố hôm nay, chỉ bạn thấy
command-stop = Dừng lượt nước rút của bạn hoặc trò chơi trong kênh này
command-leaderboard = Xem bảng xếp hạng của máy chủ
command-stats = Xem thành tích của một người chơi
command-help = Xem cách chơi
command-privacy = Xem, xuất hoặc xóa dữ liệu được lưu về bạn
command-config = Đổi luật chơi và cài đặt
command-config-range = Đặt lá nhỏ nhất và lớn nhất
command-config-cards = Đặt số lá của mỗi câu
command-config-target = Đặt số cần tạo
command-config-timer = Đặt thời gian cho mỗi câu
command-config-difficulty = Đặt độ khó của các câu
command-config-fractions = Dùng hoặc bỏ các câu cần phân số
command-config-powers = Cho phép lũy thừa và giai thừa trong đáp án
command-config-impossible = Trộn thêm các câu vô nghiệm
command-config-faces = Hiện A, J, Q và K, hoặc chỉ lá số
command-config-preset = Cài đặt trọn bộ cho lớp học, hoặc trở về như cũ
command-config-speed-bonus = Thêm điểm cho người trả lời nhanh trong đố vui
command-config-moderated = Chỉ cho điều hành viên mở trận và kết thúc các câu
command-config-private-records = Mỗi người chỉ xem được thành tích của bản thân
command-config-schedule = Mở một trận mỗi tuần; bỏ trống tùy chọn để ngừng
command-config-seasons = Tự động sang mùa mới mỗi tuần hoặc mỗi tháng
command-config-champion = Trao vai trò cho quán quân mỗi mùa
command-config-channels = Chỉ cho chơi ở các kênh đã chọn và chủ đề của chúng
command-config-language = Đặt ngôn ngữ của tin nhắn công khai
command-config-timezone = Đặt múi giờ để tính ngày mới
command-config-daily = Đăng câu đố ngày vào một kênh; bỏ trống tùy chọn để ngừng
command-config-cap = Giới hạn số điểm mỗi người nhận trong ngày
command-config-solo = Giới hạn điểm mỗi ngày từ các câu không ai khác chơi
command-config-show = Xem và đổi mọi cài đặt
command-config-reset = Đưa cài đặt về mặc định, sau khi xác nhận
command-admin = Quản lý mùa giải và điểm
command-admin-season = Bắt đầu mùa mới
command-admin-void = Thu hồi điểm của một ván
command-admin-void-daily = Thu hồi kết quả câu đố ngày gần nhất của một người
command-admin-void-sprint = Thu hồi kỷ lục nước rút của một người
command-admin-hide = Ẩn một người khỏi bảng xếp hạng nhưng vẫn cho chơi
command-admin-clear = Xóa điểm của một người chơi
command-admin-export = Tải điểm về dưới dạng tệp CSV
command-admin-report = Báo cáo các buổi học trong kỳ: tiến bộ của từng học sinh

option-hand = Bài bạn tự chọn, như 3 3 8 8, không tính điểm
option-difficulty = Độ khó của các câu
option-expression = Đáp án của bạn, như (7-4)*(6+2)
option-cards = Từ hai đến sáu lá, như 3 3 8 8 hoặc A 5 5 K
option-target = Số cần tạo
option-share = Cho cả kênh cùng xem
option-rounds = Số câu: mặc định là 5, hoặc tối đa 15 khi đấu loại
option-mode = Đua tốc độ, đố vui hoặc đấu loại
option-lobby = Cho mọi người vào phòng trước, sẵn sàng rồi mới bắt đầu
option-teams = Số đội chơi
option-hands = Số câu: mặc định là 12
option-fractions = Có dùng các câu cần phân số hay không
option-paper = Khổ giấy
option-seed = Mã đề, để tạo lại đúng phiếu đó
option-title = Tiêu đề của phiếu
option-preset = Bộ luật cần dùng
option-day = Ngày trong tuần
option-time = Giờ theo múi giờ của máy chủ, như 19:30
option-turn = Khi nào một mùa kết thúc
option-champion = Vai trò; bỏ trống nếu không trao
option-opponent = Người bạn muốn thách; bỏ trống để thách bất kỳ ai
option-pattern = Luyện riêng một dạng bài
option-match-pattern = Chỉ dùng các câu thuộc một dạng bài; điểm không lên bảng xếp hạng
option-list = Các câu bạn tự chọn, như 3 3 8 8, 1 5 5 5
option-solo-min = Lá nhỏ nhất khi bạn chơi một mình, từ nay về sau
option-solo-max = Lá lớn nhất khi bạn chơi một mình, từ nay về sau
option-period = Khoảng thời gian tính điểm và số ván thắng
option-by = Tiêu chí xếp hạng
option-season = Số thứ tự của một mùa trước
option-private = Chỉ hiện cho bạn
option-player = Người chơi nào
option-min = Lá nhỏ nhất
option-max = Lá lớn nhất
option-count = Số lá mỗi câu
option-seconds = Số giây mỗi câu
option-enabled = Bật hoặc tắt
option-scope = Chỉ cho kênh này; bỏ trống để áp dụng cho cả máy chủ
option-shown = Kênh cần xem luật; bỏ trống để xem kênh này
option-allowed = Có cho chơi ở đó hay không
option-listed = Kênh; bỏ trống để cho phép lại mọi kênh
option-language = Ngôn ngữ
option-zone = Thành phố, múi giờ hoặc độ lệch giờ, như Hà Nội hoặc UTC+7
option-announce = Nơi đăng
option-hour = Giờ đăng, từ 0 đến 23; ngày mới vẫn tính từ nửa đêm
option-role = Vai trò cần đề cập
option-hidden = Chọn False để hiện lại trên bảng xếp hạng
option-cap = Số điểm mỗi ngày, hoặc 0 để không giới hạn
option-round = Số ghi dưới kết quả của ván
