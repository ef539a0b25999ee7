# Thai. This translation is model-written, and no native speaker has checked it.
#
# the game = เกม 24
# hand = โจทย์ (counted in ข้อ)
# card = ไพ่
# deal = แจกไพ่
# target = เป้าหมาย
# solve = แก้ได้
# solution = วิธีคิด (เฉลย when it is revealed)
# round = รอบ
# match = แมตช์
# race = ชิงตอบ
# quiz = ควิซ
# knockout = แพ้คัดออก
# duel = ดวล
# sprint = สปรินต์
# practice = ฝึกซ้อม
# daily = โจทย์ประจำวัน (everyone's daily = โจทย์ประจำวันทั่วโลก)
# streak = สตรีค
# hint = คำใบ้
# keypad = แป้นกด
# lobby = ล็อบบี้
# host = โฮสต์
# leaderboard = ตารางอันดับ
# points = คะแนน
# season = ซีซัน
# rating = เรตติ้ง
# pattern = รูปแบบ
# server = เซิร์ฟเวอร์
# channel = ช่อง
# thread = เธรด
# role = บทบาท
# moderator = ผู้ดูแล
# admin = แอดมิน
# form of address = คุณ, with no ครับ or ค่ะ. The bot calls itself บอท.

language-name = ไทย

## Words

name-any = ทุกระดับ
name-easy = ง่าย
name-medium = ปานกลาง
name-hard = ยาก
name-expert = เซียน
name-race = ชิงตอบ: ใครตอบถูกก่อนชนะ
name-quiz = ควิซ: ทุกคนตอบแบบส่วนตัว
name-knockout = แพ้คัดออก: พลาดข้อเดียวก็ตกรอบ
name-classroom = ห้องเรียน
name-classic = คลาสสิก
name-weekly = ทุกสัปดาห์
name-monthly = ทุกเดือน
name-manual = เมื่อใช้ /admin season เท่านั้น
name-monday = วันจันทร์
name-tuesday = วันอังคาร
name-wednesday = วันพุธ
name-thursday = วันพฤหัสบดี
name-friday = วันศุกร์
name-saturday = วันเสาร์
name-sunday = วันอาทิตย์
name-a4 = A4
name-letter = Letter
name-points = คะแนน
name-wins = จำนวนครั้งที่ชนะ
name-fastest = แก้ได้เร็วที่สุด
name-streak = สตรีคประจำวัน
name-rating = เรตติ้งดวล
name-daily = เวลาที่ใช้แก้โจทย์วันนี้
name-sprint = สปรินต์ที่ดีที่สุด
name-3x8 = 3 × 8
name-4x6 = 4 × 6
name-2x12 = 2 × 12
name-product = คูณก่อน แล้วบวกลบที่เหลือ
name-sum = บวกและลบ
name-quotient = จบด้วยการหาร
name-fractions = เศษส่วน
name-today = วันนี้
name-week = สัปดาห์นี้
name-season = ซีซันนี้
name-all = ตลอดกาล
name-view = ดูช่อง
name-send = ส่งข้อความ
name-threads = ส่งข้อความในเธรด
name-embed = ฝังลิงก์
name-attach = แนบไฟล์
name-react = เพิ่มรีแอคชัน
name-history = อ่านประวัติข้อความ
name-connect = เชื่อมต่อ
name-manage = จัดการข้อความ

word-comma = {", "}
word-decimal-mark = {"."}
word-date = { $day }/{ $month }/{ $year }
word-labelled = { $label }: { $value }
word-more = และอื่น ๆ อีก { $count }
word-nobody = อดีตผู้เล่น
word-points = { $count } คะแนน
word-wins = ชนะ { $count } ครั้ง
word-days = { $count } วัน
word-hands = { $count } ข้อ
word-players = { $count } คน
word-hints = คำใบ้ { $count } ครั้ง
word-percent = { $percent }%
word-round = รอบที่ { $number }
word-hand = ข้อ { $number }
word-season = ซีซัน { $number }
time-seconds = { $seconds } วินาที
time-whole-minutes = { $minutes } นาที
time-minutes = { $minutes } นาที { $seconds } วินาที
time-hours = { $hours } ชม. { $minutes } นาที

## Buttons and the form

button-answer = ตอบ
button-keypad = แป้นกด
button-undo = ย้อนกลับ
button-start-over = เริ่มใหม่
button-deal = แจกไพ่
button-start = เริ่ม
button-skip = ข้าม
button-new-sprint = สปรินต์ใหม่
button-challenge = ท้าเพื่อน
button-take-challenge = เล่นชุดเดียวกัน
button-take-back = เพิกถอน
button-join = เข้าร่วม
button-leave = ออก
button-reveal = เฉลย
button-pause = พักเกม
button-go-on = ไปต่อ
button-report = รายงานผล
button-replay = ทวนข้อยาก
button-hint = คำใบ้
button-claim = ไม่มีคำตอบ
button-give-up = ยอมแพ้
button-resume = เล่นต่อ
button-next-hand = ข้อต่อไป
button-another-way = วิธีอื่น
button-drill = ฝึก: { $pattern }
button-rematch = แข่งอีกครั้ง
button-accept = รับคำท้า
button-decline = ปฏิเสธ
button-previous = ก่อนหน้า
button-next = ถัดไป
button-share = แชร์
button-daily = เล่นโจทย์วันนี้
button-cancel = ยกเลิก
button-season = เริ่มซีซันใหม่
button-try-again = ลองอีกครั้ง
button-void = ให้เป็นโมฆะ
button-clear = ล้างคะแนน
button-export = ส่งออกข้อมูล
button-delete = ลบข้อมูลของฉัน
button-delete-confirm = ลบถาวร
button-all-settings = การตั้งค่าทั้งหมด
button-whole-server = ทั้งเซิร์ฟเวอร์
button-reset = รีเซ็ต
button-on = เปิด
button-off = ปิด
button-more = ตัวเลือกเพิ่มเติม
button-no-role = ไม่ใช้บทบาท
button-inherit = ตามเซิร์ฟเวอร์
button-default = ใช้ค่าเริ่มต้น
button-switch-off = ปิดใช้งาน
menu-board = เลือกตารางอันดับ
menu-period = เลือกช่วงเวลา
menu-rule = เปลี่ยนกติกา
menu-setting = เปลี่ยนการตั้งค่าเซิร์ฟเวอร์
menu-channel = ดูกติกาของช่องอื่น
menu-remove = โฮสต์: นำผู้เล่นออก หรือให้กลับเข้ามา
form-title = ทำให้ได้ { $target } จาก { $hand }
form-label = คำตอบของคุณ
form-placeholder = ใช้ไพ่ใบละครั้ง กับ + - * / และวงเล็บ
form-range = ตั้งแต่ { $min } ถึง { $max }
keypad-how = แตะไพ่ ตามด้วยเครื่องหมาย และไพ่อีกใบ
keypad-zero = ⚠️ หารด้วยศูนย์ไม่ได้
keypad-card-first = แตะไพ่ก่อนนะ
keypad-won = 🏆 **{ $name }** ชนะข้อนี้
keypad-over = ข้อนี้จบแล้ว
keypad-solved = ✅ คุณแก้ข้อนี้ได้แล้ว
keypad-waiting = ✅ คุณแก้ข้อนี้ได้แล้ว คนอื่นยังคิดอยู่ และจะหมดเวลา { $when }
keypad-finish = ยังทำต่อให้จบได้ แต่ไม่ได้คะแนน
keypad-last-call-cancel = ยังไม่ได้เริ่ม? แตะปุ่มใดก็ได้เพื่อขอเวลาเต็ม

## A deal

deal-heading = ทำให้ได้ { $target } จาก { $hand }
deal-picture = ไพ่: { $hand }
deal-match = ข้อ { $hand } จาก { $hands }
deal-quiz = ควิซ ข้อ { $hand } จาก { $hands }
deal-knockout = แพ้คัดออก ข้อ { $hand }
deal-duel = ดวล: { $first } ปะทะ { $second } · ข้อ { $hand }
deal-unranked = ไม่นับคะแนน
deal-ends = ⏱️ หมดเวลา { $when }
deal-last-call = ⏳ **โค้งสุดท้าย!** หมดเวลา { $when }
deal-last-call-cancel = ยังไม่ได้เริ่ม? กด **แป้นกด** เพื่อขอเวลาเต็ม
deal-last-call-final = ⏳ **โค้งสุดท้าย!** เกมจะหยุด { $when }
deal-answered = ✍️ ตอบแล้ว { $count } คน
deal-answered-of = ✍️ ตอบแล้ว { $answered } จาก { $players } คน
deal-rule = ใช้ไพ่ทุกใบ ใบละครั้ง กับ + − × ÷
deal-type = พิมพ์คำตอบที่นี่ หรือแตะ “แป้นกด”
deal-use-button =
    ใช้ “แป้นกด” “ตอบ” หรือ /answer
    เพราะบอทอ่านข้อความที่พิมพ์ไม่ได้
deal-privately =
    ตอบแบบส่วนตัวด้วย “แป้นกด” หรือ “ตอบ”
    ทุกคนที่ตอบถูกจะได้คะแนน
deal-or-out =
    ตอบแบบส่วนตัวด้วย “แป้นกด” หรือ “ตอบ”
    แก้ให้ทันเวลา ไม่งั้นตกรอบ
deal-visiting =
    ใช้ “แป้นกด” “ตอบ” หรือ /answer
    บอทมองไม่เห็นข้อความในแชทนี้
deal-powers = ใช้ยกกำลังและแฟกทอเรียลได้ด้วย
deal-hints = ใช้คำใบ้แล้วคะแนนจะลดลง
deal-off-the-boards = คะแนนนับเฉพาะในแมตช์นี้ ไม่ขึ้นตารางอันดับ
deal-claims =
    ข้อนี้อาจไม่มีคำตอบ
    ถ้าทายผิดจะเสีย { $points } คะแนน
deal-lacking = บอทไม่มีสิทธิ์ { $permissions } ที่นี่ จึง{ $without ->
        [picture] ไม่มีรูปไพ่
        [reactions] ติดเครื่องหมายถูกผิดให้คำตอบที่พิมพ์ไม่ได้
       *[both] ไม่มีรูปไพ่ และติดเครื่องหมายถูกผิดให้คำตอบที่พิมพ์ไม่ได้
    }

## Verdicts and hints

verdict-right = ✅ ถูกต้อง!
verdict-right-quiz =
    ✅ ถูกต้อง!
    จะเฉลยเมื่อจบข้อนี้
verdict-for-fun =
    ✅ ถูกต้อง!
    แต่คุณตกรอบแล้ว จึงไม่ได้คะแนน
verdict-behind = คุณช้ากว่าคนแรก { $margin }
verdict-beaten =
    ✅ ถูกต้อง แต่ไม่ทันได้คะแนน
    🏆 **{ $name }** เร็วกว่าคุณ { $margin }
verdict-delayed =
    ✅ ถูกต้อง แต่คำตอบมาถึงบอทช้าไป
    🏆 **{ $name }** ชนะข้อนี้
verdict-late = ✅ ถูกต้อง แต่ข้อนี้จบไปแล้ว
verdict-late-typed = **{ $name }** ตอบถูก แต่ข้อนี้จบไปแล้ว
verdict-claim-wrong = ❌ ข้อนี้มีคำตอบ คุณหมดสิทธิ์ตอบในรอบนี้{ $points ->
        [0] {""}
       *[other] {" "}และเสีย { $points } คะแนน
    }
verdict-chat = ดูเหมือนจะไม่ใช่คำตอบนะ ใช้ไพ่ทุกใบ ใบละครั้ง กับ + − × ÷ และวงเล็บ
verdict-aloud = เกมนี้ไม่นับคำตอบที่พิมพ์ในแชท กด **แป้นกด** หรือ **ตอบ** เพื่อส่งแบบส่วนตัว
verdict-removed = { $name } บอทลบข้อความของคุณเพราะมีเฉลยอยู่ ถ้าเล่นอยู่ ให้ส่งผ่าน **แป้นกด** หรือ **ตอบ** จึงจะได้คะแนน
verdict-steps = พิมพ์ทุกขั้นตอนในข้อความเดียว คั่นด้วยจุลภาค (,) หรือแตะ **แป้นกด**
verdict-hint-button = อยากได้คำใบ้ กด **คำใบ้** ใต้ไพ่ได้เลย คุณจะเห็นคนเดียว
verdict-give-up-button = ถ้าจะข้ามข้อนี้ กด **ยอมแพ้** ใต้ไพ่
verdict-skip-button = ถ้าจะข้ามข้อนี้ กด **ข้าม** ใต้แป้นกด

mistake-value = คิดแล้วได้ { $value } ไม่ใช่ { $target }
mistake-reading = บอทอ่านเป็น { $reading } ซึ่งได้ { $value } ไม่ใช่ { $target }
mistake-left-out = ยังไม่ได้ใช้ไพ่ { $cards }
mistake-overused = คุณใช้ไพ่ { $card } ไป { $used } ครั้ง แต่ในโจทย์มีแค่ { $dealt } ใบ
mistake-not-dealt = ข้อนี้ไม่มีเลข { $number }
mistake-reused = คุณคิดได้ { $number } ครั้งเดียว แต่นำไปใช้สองครั้ง
mistake-false-step = { $step } ได้ { $value } ไม่ใช่ { $claimed }
mistake-zero = คำตอบนี้มีการหารด้วยศูนย์
mistake-power = เกมนี้ใช้ยกกำลังไม่ได้
mistake-factorial = เกมนี้ใช้แฟกทอเรียลไม่ได้
mistake-decimal = นำไพ่มาทำเป็นทศนิยมหรือจำนวนคละไม่ได้ ให้ใช้ตามหน้าไพ่ และเขียนเศษส่วนโดยไม่ปัดเศษ
mistake-floor = เกมนี้หารแบบไม่ปัดเศษ จึงใช้ // ปัดลงไม่ได้
mistake-operation = คำตอบนี้ใช้เครื่องหมายที่เกมนี้ไม่มี
mistake-inexact = รากต้องถอดได้ลงตัว และแฟกทอเรียลใช้ได้กับจำนวนเต็มตั้งแต่ 0 ขึ้นไป
mistake-unreadable = บอทอ่านไม่ออก น่าจะขาดตัวเลขหรือเครื่องหมายไป
mistake-too-large = ตัวเลขใหญ่เกินกว่าที่บอทจะคิดไหว
mistake-too-deep = วงเล็บซ้อนกันหลายชั้นเกินไป
mistake-too-long = ยาวเกินไป ส่งมาแค่คำตอบก็พอ
mistake-guesses = ส่งทีละคำตอบนะ

hint-last = ขั้นสุดท้าย ลองทำให้เป็น { $step }
hint-first = เริ่มจาก { $step }
hint-worth = ตอนนี้ถ้าตอบถูก คุณจะได้ { $points } คะแนน
hint-delay = คำใบ้ทำให้เวลาของคุณเพิ่มขึ้น { $time }
hint-more = ขออีกครั้งเพื่อดูขั้นแรก

## Results

result-win = 🏆 **{ $name }** ชนะด้วยเวลา { $time }
result-claim = 🏆 **{ $name }** ทายถูกว่า “ไม่มีคำตอบ” ด้วยเวลา { $time }
result-points = +{ $points } คะแนน
result-capped = มี { $points } คะแนนที่เกินเพดานวันนี้ จึงไม่ขึ้นตารางอันดับ
result-solo-capped = มี { $points } คะแนนที่เกินเพดานเล่นคนเดียวของวันนี้ จึงไม่ขึ้นตารางอันดับ
result-close = 🥈 **{ $name }** ช้ากว่าแค่ { $margin }
result-behind = **{ $name }** ช้ากว่า { $margin }
result-repeat = คำตอบที่พิมพ์ซ้ำกับด้านบนต้องส่งภายใน 1 วินาที
result-penalty = ทายผิดว่าไม่มีคำตอบ: { $names }
result-timeout = ⏰ หมดเวลา!
result-given-up = 🏳️ ข้ามข้อนี้แล้ว
result-unsolved = 🏳️ ข้อนี้ไม่มีใครแก้ได้
result-withdrawn = 🙊 { $names } ทำเฉลยข้อนี้หลุด จึงเปลี่ยนเป็นข้อใหม่
result-spoiled = 🙊 ข้อนี้โดนสปอยล์ เพราะมีคนโพสต์คำตอบในช่อง
result-spoiled-by = 🙊 { $names } ไม่ได้แข่ง แต่สปอยล์ข้อนี้
result-quiz = 📝 ตอบถูก { $right } จาก { $players } คน:
result-no-solution = ไม่มีคำตอบ
result-solution = เฉลย: { $solution }
result-another = อีกวิธี: { $solution }
result-impossible = ข้อนี้ไม่มีคำตอบ
result-concealed = ข้อนี้กำลังเล่นอยู่ที่อื่นด้วย จึงยังไม่เฉลย
result-count = คิดได้ { $count } วิธี
result-score = คะแนน: { $scores }
result-hands = ข้อที่ชนะ: { $scores }
result-next = ข้อต่อไปจะมา { $when }
result-paused = ⏸️ พักรอโฮสต์ ไม่เกินหนึ่งชั่วโมง
result-out = 💥 ตกรอบ: { $names }
result-outage = ⚠️ บอทหลุดไปช่วงหนึ่งระหว่างข้อนี้ ขอโทษนะ!
result-outage-nobody-out = ⚠️ บอทหลุดไปช่วงหนึ่งระหว่างข้อนี้ จึงไม่มีใครตกรอบ ขอโทษนะ!
result-nobody-out = ไม่มีใครตกรอบ
result-left = เหลือ { $count } คน: { $names }
result-left-count = ยังเหลืออยู่ { $players }

finale-match = 🏁 **จบแมตช์แล้ว**
finale-last-standing = 👑 **{ $name } รอดเป็นคนสุดท้าย**
finale-average = เฉลี่ยคนละ { $points } คะแนน
finale-best = ผู้เล่นยอดเยี่ยม:
finale-idle = 💤 **ไม่มีใครเล่นสองข้อติดกัน เกมจึงจบลง**
finale-stopped = ⏹️ **หยุดเกมแล้ว**
finale-broken = ⚠️ **เกมจบก่อนกำหนด เพราะไพ่ถูกลบหรือแสดงไม่ได้**
finale-no-score = ไม่มีใครได้คะแนน
finale-duel = ⚔️ **{ $winner }** ดวลชนะ **{ $loser }**!
finale-forfeit = ⚔️ **{ $loser }** ถอนตัว **{ $winner }** จึงชนะการดวล!
finale-draw = การดวลนี้ไม่มีผู้ชนะ เรตติ้งไม่เปลี่ยน
finale-unplayed = ยังไม่ได้เปิดโจทย์เลย เรตติ้งจึงไม่เปลี่ยน
finale-disturbed = การดวลจบลงก่อนจะมีใครชนะสองข้อ เรตติ้งจึงไม่เปลี่ยน
finale-outage = บอทหลุดระหว่างการดวล และมีผู้เล่นไม่ได้ตอบอีกเลยหลังจากนั้น เรตติ้งจึงไม่เปลี่ยน
finale-too-often = วันนี้คู่นี้ดวลแบบนับเรตติ้งครบ { $count } ครั้งแล้ว เรตติ้งจึงไม่เปลี่ยน
finale-ratings =
    { $winner } { $high } (+{ $moved })
    { $loser } { $low } (−{ $moved })
finale-season = 🏁 **จบซีซัน { $number } แล้ว**
finale-next-season = ซีซัน { $number } เริ่มแล้ว
crown-given = 👑 { $role } ตกเป็นของ **{ $names }**
crown-passed-over = ข้าม { $names } ไป เพราะออกจากเซิร์ฟเวอร์แล้ว
crown-unclaimed = 👑 ผู้เล่นอันดับต้น ๆ ของซีซัน { $season } ออกจากเซิร์ฟเวอร์ไปหมดแล้ว { $role } จึงยังไม่เปลี่ยนมือ
crown-failed = ⚠️ บอทมอบบทบาทแชมป์ซีซัน { $season } ไม่สำเร็จ และยังไม่ได้ถอดบทบาทจากใคร
    {"**"}ถึงแอดมิน:** { $reason }
crown-partly = ⚠️ บอทมอบบทบาทให้คนที่คะแนนเท่ากันได้ไม่ครบ
    {"**"}ถึงแอดมิน:** { $reason }
crown-unreturned = ⚠️ บอทถอดบทบาทจากแชมป์เก่าไม่สำเร็จ
    {"**"}ถึงแอดมิน:** { $reason }
crown-again = บอทกำลังลองอีกครั้ง แล้วจะโพสต์แจ้งผล
crown-reason-given = แชมป์เกม 24 ซีซัน { $season }
crown-reason-earlier = ได้แชมป์ซีซันของเกม 24
crown-reason-taken = ไม่ได้เป็นแชมป์เกม 24 แล้ว

## Lobbies, and a host's report

lobby-race = ชิงตอบ { $hands }
lobby-quiz = ควิซ { $hands }
lobby-knockout = แพ้คัดออก สูงสุด { $hands }
lobby-teams = { $count } ทีม
lobby-rule-knockout = พลาดข้อเดียวก็ตกรอบ
lobby-rule-teams = คะแนนทีมคือค่าเฉลี่ยของคนในทีม
lobby-players = ผู้เล่น ({ $count }) { $names }
lobby-waits =
    รอโฮสต์หรือผู้ดูแลกด “เริ่ม”
    ถ้าไม่มีใครกด ล็อบบี้จะปิด { $when }
lobby-starts = ⏱️ เริ่ม { $when }
lobby-first-hand = 🚦 เตรียมตัว! ข้อแรกจะมา { $when }
lobby-closed = ล็อบบี้นี้ปิดไปโดยไม่ได้แข่ง
lobby-late = เข้าร่วมแล้ว เริ่มเล่นจากข้อปัจจุบันได้เลย
lobby-listed = โพสต์แมตช์ในช่องแล้ว มีแค่คุณที่เห็นรายการโจทย์:
    { $hands }
lobby-no-lesson = นี่คือโหมดชิงตอบ ซึ่งไม่นับในรายงานภาคเรียน ถ้าจะใช้เป็นคาบเรียน ให้เพิ่ม `mode:quiz`
lobby-will-pause = ⏸️ **{ $name }** จะพักเกมหลังจบข้อนี้
lobby-paused = ⏸️ **{ $name }** พักแมตช์ไว้ ไม่เกินหนึ่งชั่วโมง
lobby-goes-on = ▶️ จบข้อนี้แล้วจะแข่งต่อเลย
lobby-team = { $number ->
        [1] 🔴 ทีมสีแดง
        [2] 🔵 ทีมสีน้ำเงิน
        [3] 🟢 ทีมสีเขียว
       *[4] 🟡 ทีมสีเหลือง
    }
report-title =
    ## รายงานผล
    ผู้เล่น { $count } คน · { $hands } · แก้ได้ { $percent }%
report-hardest = ข้อที่ยากที่สุด
report-hand = ข้อ { $number } ({ $cards }): { $solved } จาก { $players } คน
report-help = อาจต้องการความช่วยเหลือ
report-silent = ไม่ได้ตอบเลย
report-file = ในไฟล์มีผลทุกข้อของผู้เล่นทุกคน
report-concealed = มีข้อหนึ่งกำลังเล่นอยู่ จึงไม่แสดงคำตอบของข้อนั้น จบแล้วค่อยขอใหม่นะ
report-workbook = นี่คือรายงานเดียวกัน สำหรับ Excel และโปรแกรมสเปรดชีตอื่น
term-title = ## รายงานภาคเรียน
term-lessons = { $count } คาบ
term-pupils = นักเรียน { $count } คน
term-solved = แก้ได้ { $share }
term-by-lesson = ผลรายคาบช่วงล่าสุด
term-by-pattern = รูปแบบโจทย์ เรียงจากที่ทำได้น้อยที่สุด
term-other-hands = โจทย์อื่น ๆ
term-improved = ดีขึ้น
term-slipping = ถดถอย
term-each = ผลรายคนในคาบล่าสุด
term-file = แต่ละคาบยากง่ายต่างกัน จึงควรใช้แนวโน้มเป็นเพียงข้อสังเกต
    ในไฟล์มีข้อมูลครบทุกคน ทุกคาบ และทุกรูปแบบ
term-workbook = เวิร์กบุ๊กนี้มีสัดส่วนที่นักเรียนแต่ละคนแก้ได้ แยกตามคาบและตามรูปแบบ
sheet-report = รายงานผล
sheet-by-lesson = ตามคาบ
sheet-by-pattern = ตามรูปแบบ
column-name = ชื่อ
column-id = ID Discord
column-team = ทีม
column-hand = ข้อ
column-cards = ไพ่
column-result = ผล
column-answer = คำตอบ
column-tries = จำนวนครั้งที่ตอบ
column-seconds = วินาที
column-hints = คำใบ้
column-points = คะแนน
column-date = วันที่
column-level = ระดับ
column-hands = จำนวนข้อ
column-solved = แก้ได้
column-share = สัดส่วนที่แก้ได้
column-trend = แนวโน้ม
cell-right = ถูก
cell-wrong = ผิด
cell-out = ตกรอบ
cell-no-answer = ไม่ได้ตอบ
worksheet-title = เกม { $target }
worksheet-rule = ทำแต่ละข้อให้ได้ { $target } โดยใช้ไพ่ทุกใบ ใบละครั้ง กับ + − × ÷ และวงเล็บ
worksheet-name = ชื่อ
worksheet-date = วันที่
worksheet-example = ตัวอย่าง { $hand }:  { $steps }
worksheet-example-whole = เขียนในบรรทัดเดียว:  { $answer }
worksheet-fractions = ต้องใช้เศษส่วน
worksheet-others = { $count ->
        [0] มีวิธีเดียว
       *[other] มีอีก { $count } วิธี
    }
# These two are not translated. They name the font that suits this language, and the Debian package that has it.
worksheet-font = Noto Sans Thai
worksheet-font-package = fonts-noto-core
worksheet-answers = เฉลย
worksheet-footer = make24 · seed { $seed }
worksheet-ready = ใบงาน { $hands } พร้อมพิมพ์หรือโพสต์แล้ว ในใบงานไม่มีเฉลย
worksheet-again = ใช้ตัวเลือกเดิมกับ `seed:{ $seed }` จะได้ใบงานชุดเดิม ยกเว้นข้อที่กำลังเล่นอยู่
worksheet-key = นี่คือเฉลย มีแค่คุณที่เห็น
worksheet-in-english = ใบงานเป็นภาษาอังกฤษ เพราะยังไม่ได้ติดตั้งฟอนต์ภาษาไทย ดูชื่อแพ็กเกจได้จาก `make24 doctor`
worksheet-without-title = ไม่ได้ใส่หัวเรื่องของคุณ เพราะมีอักขระบางตัวที่บอทพิมพ์ไม่ได้
worksheet-saved = บันทึกโจทย์ { $hands } ลงใน { $file } แล้ว
worksheet-key-saved = บันทึกเฉลยลงใน { $file } แล้ว
worksheet-seed = ค่า seed คือ { $seed }
worksheet-same-file = เฉลยต้องแยกเป็นอีกไฟล์ แต่ตอนนี้ทั้งสองไฟล์คือ { $file }
worksheet-in-the-way = มี { $file } อยู่แล้วและไม่ใช่ PDF จึงไม่เขียนทับ

## Duels, stopping and giving up

duel-challenge = ⚔️ { $opponent } คุณถูก **{ $challenger }** ท้าดวล! ใครได้ { $wins } ข้อก่อนเป็นผู้ชนะ คำท้าจะหมดอายุ { $when }
duel-open = ⚔️ **{ $challenger }** ท้าดวลทุกคน! ใครได้ { $wins } ข้อก่อนเป็นผู้ชนะ คำท้าจะหมดอายุ { $when }
duel-open-lapsed = คำท้าของ **{ $challenger }** ปิดไปแล้ว
duel-accepted = ⚔️ **{ $opponent }** รับคำท้าของ **{ $challenger }** แล้ว ใครได้ { $wins } ข้อก่อนเป็นผู้ชนะ เตรียมตัว!
duel-declined = **{ $opponent }** ปฏิเสธคำท้าของ **{ $challenger }**
duel-lapsed = คำท้าที่ **{ $challenger }** ส่งถึง **{ $opponent }** ปิดไปแล้ว
stop-done = กำลังหยุดเกม
stop-after-hand = เกมจะหยุด { $when } หลังจบข้อนี้
stop-forfeit = คุณถอนตัวจากการดวลแล้ว
stop-vote = รับทราบ รอบนี้จะจบเมื่อมีคนยอมแพ้อีก { $count } คน ระหว่างนี้คุณยังตอบได้
stop-vote-last = รับทราบ คุณยังตอบได้จนกว่าจะจบข้อนี้

## The daily

daily-title = โจทย์ประจำวัน { $date }
daily-title-everyone = โจทย์ประจำวันทั่วโลก { $date }
daily-invitation =
    โจทย์ข้อเดียว แข่งกับเวลา
    เริ่มจับเวลาเมื่อคุณกด **เริ่ม**
daily-open =
    ⏱️ เริ่มจับเวลาเมื่อ { $started }
    ขึ้นวันใหม่ { $ends }
daily-tries = ตอบผิดไม่เสียอะไร
daily-hint = ใช้คำใบ้แล้วเวลาจะเพิ่มหนึ่งนาที และคะแนนลดลง
daily-hint-everyone = ใช้คำใบ้แล้วเวลาจะเพิ่มหนึ่งนาที
daily-solved =
    ✅ คุณแก้ได้ใน { $time }
    { $answer }
daily-given-up = 🏳️ คุณยอมแพ้ข้อนี้ไปแล้ว
daily-rank = อันดับ { $rank } ของวันนี้
daily-streak = 🔥 สตรีค: { $days }
daily-next = ข้อต่อไปจะมา { $when }
daily-shared = 🃏 **{ $name }** แก้{ $whose ->
        [everyone] โจทย์ประจำวันทั่วโลก
       *[server] โจทย์ประจำวัน
    } { $date } ได้ใน { $time }
daily-shared-given-up = 🃏 **{ $name }** ยกธงขาวให้{ $whose ->
        [everyone] โจทย์ประจำวันทั่วโลก
       *[server] โจทย์ประจำวัน
    } { $date }
daily-announce =
    🃏 **โจทย์ประจำวัน { $date } มาแล้ว**
    พร้อมเมื่อไรค่อยเริ่มจับเวลา
daily-server-streak = 🔥 สตรีคของเซิร์ฟเวอร์นี้: { $days }
daily-solution =
    โจทย์เมื่อวานคือ { $hand }:
    { $solution }
daily-yesterday = เวลาที่ดีที่สุดของเมื่อวาน:
daily-yesterday-count = มี { $count } คนแก้โจทย์เมื่อวานได้
daily-yesterday-none = ไม่มีใครแก้โจทย์เมื่อวานได้
daily-aloud = **{ $name }** โจทย์ประจำวันต้องตอบแบบส่วนตัว จะได้ไม่สปอยล์คนอื่น ช่วยลบข้อความแล้วตอบด้วยปุ่มด้านล่างนะ

## Solo play

sprint-title = ## 🏃 สปรินต์
sprint-rules =
    แก้โจทย์ให้ได้มากที่สุด
    มีเวลา { $start } วินาที โจทย์จะยากขึ้นเรื่อย ๆ
    ตอบถูก +{ $bonus } วินาที กดข้าม −{ $cost } วินาที
    เล่นได้นานสุดสิบนาที
sprint-own-range = เฉพาะสปรินต์ที่ใช้ไพ่ 1 ถึง 13 จึงขึ้นตารางอันดับ
sprint-score = แก้ได้: **{ $count }**
sprint-move-solved = ✅ ถูกต้อง! +{ $seconds } วินาที
sprint-move-at-limit = ✅ ถูกต้อง! เวลาเต็มเพดานแล้ว
sprint-move-skipped = ⏭️ ข้ามแล้ว −{ $seconds } วินาที
sprint-over = ## 🏁 คุณแก้ได้ { $hands }
sprint-outage = ⚠️ บอทหลุดไปราว { $seconds } วินาทีระหว่างสปรินต์นี้ คุณจึงมีเวลาน้อยลง ขอโทษนะ!
sprint-record = 🎉 นี่คือสถิติที่ดีที่สุดของคุณ!
sprint-best = สถิติที่ดีที่สุดของคุณ: { $hands }
sprint-skipped = **ข้อที่แก้ไม่ได้**
sprint-concealed = กำลังเล่นอยู่ที่อื่น
sprint-not-ranked = การเล่นตามคำท้าไม่ขึ้นตารางอันดับ
sprint-challenge =
    🏃 **{ $name }** แก้ได้ { $hands } ในสปรินต์
    มาวัดกันด้วยโจทย์ชุดเดียวกัน เล่นได้ครั้งเดียว
practice-range = ไพ่ของคุณเมื่อเล่นคนเดียว: { $min } ถึง { $max }
practice-drill = ลองมองหา: { $pattern }
practice-unfinished = ข้อนี้จะอยู่จนกว่าคุณจะแก้ได้หรือยอมแพ้
practice-return = คุณเคยพลาดข้อนี้ ครั้งนี้ไม่นับเรตติ้ง
practice-repeat = โจทย์ใหม่หมดแล้ว ข้อนี้จึงไม่นับเรตติ้ง
practice-solved = ✅ คุณแก้ { $hand } ได้ใน { $time }
practice-pattern = รูปแบบ: { $pattern }
practice-missed = 🏳️ คุณยอมแพ้โจทย์ { $hand }
practice-rating = เรตติ้งแก้โจทย์: **{ $rating }**
practice-provisional = เรตติ้งแก้โจทย์: **{ $rating }** (ชั่วคราว)
practice-unrated = เรตติ้งของคุณเท่าเดิม
practice-comes-back = ข้อนี้จะกลับมาให้ทำใหม่ { $when }
practice-halved = ใช้คำใบ้ จึงนับว่าแก้ได้ครึ่งข้อ
practice-given-a-step = บอทบอกขั้นตอนให้แล้ว จึงนับว่าพลาด
coach-check-cost = **คำใบ้** จะตรวจขั้นตอนให้ แต่จะนับให้แค่ครึ่งข้อ
    ถึงแก้ได้ เรตติ้งก็อาจลดลง
coach-nothing-to-check = ยังไม่มีขั้นตอนให้ตรวจ ครั้งนี้จึงไม่เสียอะไร
coach-on-track = 👍 จากตรงนี้ยังทำให้ได้ 24 อยู่
coach-undo = จากตรงนี้ทำให้ได้ 24 ไม่ได้แล้ว ลองย้อนกลับ { $count } ขั้น
coach-undone = ↩️ ย้อนกลับให้ { $count } ขั้นแล้ว
coach-step = ขั้นต่อไป: { $step }
coach-again = กด **คำใบ้** อีกครั้งเพื่อดูขั้นต่อไป
coach-again-rated =
    กด **คำใบ้** อีกครั้งเพื่อดูขั้นต่อไป
    แต่จะนับว่าพลาด และข้อนี้จะกลับมาอีก
coach-again-unrated =
    กด **คำใบ้** อีกครั้งเพื่อดูขั้นต่อไป
    แล้วข้อนี้จะกลับมาอีก
coach-counts-as-missed = ข้อนี้นับว่าพลาด และจะกลับมาอีก
give-up-daily = **ยอมแพ้โจทย์วันนี้ไหม?**
    ไม่มีโอกาสแก้ตัวนะ
give-up-streak = **ยอมแพ้โจทย์วันนี้ไหม?**
    สตรีค { $days } ของคุณจะจบลง
give-up-rating = **ยอมแพ้แล้วดูเฉลยไหม?**
    เรตติ้งจะลดลง { $count } แต้ม
way-factors = ตั้งเป้าที่ { $step } หาหรือสร้างตัวหนึ่งก่อน แล้วสร้างอีกตัวจากไพ่ที่เหลือ
way-factors-dealt = แค่ไพ่สองใบนี้ก็ได้แล้ว: { $step }
way-product = เคล็ดลับอยู่ที่ผลคูณ { $step } แล้วใช้ไพ่ที่เหลือปรับให้เป็น 24
way-two-products = สร้างผลคูณสองตัวที่บวกหรือลบกันได้ 24: { $first } กับ { $second }
way-sum = แค่บวกกับลบก็ได้ 24 แล้ว
way-sum-of-quotients = หารให้เลขเล็กลง แล้วบวกหรือลบให้ได้ 24
way-quotient = สร้างพหุคูณของ 24 ซึ่งข้อนี้คือ { $multiple } แล้วหารด้วย { $divisor }
way-fraction = ตั้งเป้าที่ { $step } แยกจำนวนเต็มไว้ก่อน แล้วสร้างเศษส่วนจากไพ่ใบอื่น
way-pair = { $step } ได้ 1 ที่ต้องการพอดี ไพ่คู่ไหนก็ทำแบบนี้ได้
way-spare-zero = { $step } ได้ 0 ไพ่พวกนี้จึงหักล้างกันไป
way-spare-one = { $step } ได้ 1 และคูณหรือหารด้วย 1 ค่าก็ไม่เปลี่ยน
way-spare-card = เลข 1 ที่เหลือใช้ง่ายมาก จะคูณหรือหาร ค่าก็ไม่เปลี่ยน

## Solutions

solve-count = { $hand } ทำให้เป็น { $target } ได้ { $count } วิธี
solve-difficulty = ความยาก: { $level } · คนที่เล่นคล่องใช้เวลาราว { $time }
solve-steps = วิธีที่ง่ายที่สุด ทีละขั้น:
solve-none = { $hand } ทำให้เป็น { $target } ไม่ได้ ข้อนี้ไม่มีคำตอบ
solve-none-classic = { $hand } ทำให้เป็น { $target } ไม่ได้ ถ้าใช้แค่ + − × ÷
solve-powers = ถ้าใช้ยกกำลังและแฟกทอเรียล: { $solution }
solve-powers-none = บอทไม่พบวิธีที่ใช้ยกกำลังและแฟกทอเรียลในขอบเขตที่ค้น แต่อาจมีอยู่ก็ได้
solve-powers-out-of-budget = บอทค้นวิธีที่ใช้ยกกำลังและแฟกทอเรียลจนถึงขีดจำกัดแล้วแต่ยังไม่ครบ จึงอาจมีวิธีที่ยังหาไม่เจอ
solve-nearest = ใกล้ที่สุดคือ { $nearest }
solve-page = หน้า { $page } จาก { $pages }

## Boards and records

board-empty = ยังไม่มีใครติดอันดับ เริ่มด้วย { $command } เลย!
board-absent = คุณยังไม่ติดอันดับในตารางนี้
board-page = หน้า { $page }
board-one-period = ตารางนี้มีช่วงเวลาเดียว: { $period }
stats-none = **{ $name }** ยังไม่เคยเล่นแบบจัดอันดับที่นี่
stats-no-solo = **{ $name }** ยังไม่มีสถิติเล่นคนเดียว เริ่มได้ด้วย `/daily` `/practice` หรือ `/sprint`
stats-total = แก้ได้ { $solved } จาก { $rounds } ข้อ
stats-accuracy = ความแม่นยำ: { $percent }% (ถูก { $right } จาก { $answers } ครั้ง)
stats-best = เวลาที่ดีที่สุด: { $time }
stats-median = เวลามัธยฐาน: { $time }
stats-level = { $level }: { $solved } จาก { $rounds }
stats-streak = สตรีคประจำวัน: { $days } (สูงสุด: { $best })
stats-streak-over = สตรีคประจำวันสูงสุด: { $best }
stats-own-streak = สตรีคโจทย์ประจำวันทั่วโลก: { $days } (สูงสุด: { $best })
stats-own-streak-over = สตรีคสูงสุดของโจทย์ประจำวันทั่วโลก: { $best }
stats-own-streak-none = โจทย์ประจำวันทั่วโลก: เคยเล่น แต่ยังแก้ไม่ได้
stats-dailies = แก้โจทย์ประจำวันได้ { $count } ข้อ · { $points }
stats-since = { $moved } ตั้งแต่ { $date }
stats-strongest = ถนัดที่สุด: { $pattern } ({ $solved } จาก { $tried })
stats-weakest = อ่อนที่สุด: { $pattern } ({ $solved } จาก { $tried })
stats-sprint = สปรินต์ที่ดีที่สุด: { $hands }
stats-sprint-with = สปรินต์ที่ดีที่สุด (ไพ่ { $min } ถึง { $max }): { $hands }
stats-rating-chart = กราฟแสดงการขึ้นลงของเรตติ้งแก้โจทย์
stats-rating = เรตติ้งดวล: { $rating }
stats-rival = ดวลกับ { $name }: ชนะ { $won } แพ้ { $lost }
stats-chart = กราฟแสดงเวลามัธยฐานที่ใช้แก้โจทย์ในแต่ละสัปดาห์ (วินาที)

## Settings

config-saved = บันทึกแล้ว เกมที่เล่นอยู่ยังใช้กติกาเดิม
config-reset = ทุกอย่างกลับเป็นค่าเริ่มต้นแล้ว คะแนนยังอยู่ครบ
config-reset-ask = รีเซ็ตการตั้งค่าทั้งหมดไหม? ค่าเหล่านี้จะหายไป:
config-reset-channel-ask = รีเซ็ตกติกาของ { $channel } ไหม? ค่าเหล่านี้จะหายไป:
config-reset-note = คะแนนยังอยู่ครบ รีเซ็ตแล้วย้อนกลับไม่ได้
config-nothing-to-reset = ไม่มีอะไรให้รีเซ็ต
config-unchanged = กติกาทุกข้อเป็นค่านี้อยู่แล้ว
config-already = ตั้งไว้แบบนี้อยู่แล้ว
config-rules-here = กติกาใน { $channel }
config-rules-server = กติกาของเซิร์ฟเวอร์
config-server = การตั้งค่าเซิร์ฟเวอร์
config-range = ไพ่ตั้งแต่ { $min } ถึง { $max }
config-cards = ไพ่ข้อละ { $count } ใบ
config-target = เป้าหมาย { $number }
config-timer = ข้อละ { $seconds } วินาที
config-difficulty = ความยาก: { $level }
config-fractions = โจทย์ที่ต้องใช้เศษส่วน: { $enabled }
config-powers = ยกกำลังและแฟกทอเรียล: { $enabled }
config-impossible = โจทย์ที่ไม่มีคำตอบ: { $enabled }
config-faces = ไพ่ A, J, Q และ K: { $enabled }
config-hints = คำใบ้: { $enabled }
config-speed-bonus = โบนัสความเร็วในควิซ: { $enabled }
config-moderated = เฉพาะผู้ดูแลจัดแมตช์ได้: { $enabled }
config-teacher-paced = ควิซหยุดรอหลังจบแต่ละข้อ: { $enabled }
config-private-records = ผู้เล่นเห็นแค่สถิติของตัวเอง: { $enabled }
config-on = เปิด
config-off = ปิด
config-from-default = ค่าเริ่มต้น
config-from-server = ตั้งไว้ทั้งเซิร์ฟเวอร์
config-from-channel = ตั้งไว้สำหรับ { $channel }
config-overrides = ช่องที่มีกติกาของตัวเอง: { $channels }
config-hidden = ซ่อนจากตารางอันดับ: { $players }
config-channels = { $list ->
        [except] เล่นได้ทุกช่อง ยกเว้น: { $channels }
       *[only] เล่นได้เฉพาะใน: { $channels }
    }
config-channels-off = เล่นได้ทุกช่อง
config-language = ภาษา: { $language }
config-timezone = เขตเวลา: { $zone } · ขณะนี้ { $time }
config-daily = โพสต์โจทย์ประจำวันใน { $channel } เวลา { $time }{ $ping }{ $next }
config-pings = {" "}พร้อมแท็ก { $role }
config-next = {" "}· ครั้งต่อไป { $when }
config-no-ping = ⚠️ บทบาทนี้จะไม่ได้รับแจ้งเตือน จนกว่าจะอนุญาตให้ทุกคนกล่าวถึงได้ หรือให้บอทมีสิทธิ์ “กล่าวถึงทุกคน” ในช่องนั้น
config-daily-off = ไม่ประกาศโจทย์ประจำวัน
config-cap = เพดานต่อวัน: คนละ { $points }
config-cap-off = ไม่มีเพดานคะแนนต่อวัน
config-solo = โจทย์ที่เล่นคนเดียว: สูงสุดวันละ { $points }
config-solo-off = ไม่จำกัดคะแนนจากโจทย์ที่เล่นคนเดียว
config-schedule = { $kind }{ $level } ใน { $channel } ทุก{ $day } เวลา { $time }{ $ping }{ $next }
config-seasons = ขึ้นซีซันใหม่อัตโนมัติใน { $channel }: { $length }{ $next }
config-champion = บทบาทแชมป์คือ { $role }
config-schedule-off = ไม่มีแมตช์ประจำสัปดาห์
config-seasons-off = ขึ้นซีซันใหม่เมื่อใช้ `/admin season` เท่านั้น
config-champion-off = ไม่มีบทบาทแชมป์
config-seen-elsewhere = ⚠️ คะแนนเป็นของทั้งเซิร์ฟเวอร์ จึงยังดูได้จากช่องอื่น ใช้ `/config private-records` โดยไม่ระบุช่องเพื่อซ่อนในทุกช่อง
config-kept-in = ช่องเหล่านี้ยังใช้กติกาของตัวเอง: { $channels }
config-match-barred = ⚠️ แมตช์ประจำสัปดาห์จะไม่เปิด เพราะไม่อนุญาตให้เล่นใน { $channel } ย้ายแมตช์ไปช่องอื่น หรืออนุญาตช่องนั้นก่อน
panel-applies-here = การเปลี่ยนแปลงมีผลเฉพาะใน { $channel }
panel-applies-everywhere = การเปลี่ยนแปลงมีผลทั้งเซิร์ฟเวอร์
panel-not-set = ยังไม่ได้ตั้ง
setting-range = ช่วงเลขไพ่
setting-cards = จำนวนไพ่ต่อข้อ
setting-target = เป้าหมาย
setting-timer = เวลาต่อข้อ
setting-difficulty = ความยาก
setting-fractions = โจทย์ที่ต้องใช้เศษส่วน
setting-powers = ยกกำลังและแฟกทอเรียล
setting-impossible = โจทย์ที่ไม่มีคำตอบ
setting-faces = ไพ่หน้าคน
setting-hints = คำใบ้
setting-speed-bonus = โบนัสความเร็ว
setting-moderated = เฉพาะผู้ดูแลจัดแมตช์ได้
setting-teacher-paced = ครูคุมจังหวะ
setting-private-records = สถิติส่วนตัว
setting-channels = ช่องที่เล่นได้
setting-language = ภาษา
setting-timezone = เขตเวลา
setting-daily = โพสต์โจทย์ประจำวัน
setting-cap = เพดานคะแนนต่อวัน
setting-solo = คะแนนจากการเล่นคนเดียว
setting-schedule = แมตช์ประจำสัปดาห์
setting-seasons = ซีซัน
setting-champion = บทบาทแชมป์
about-range = ไพ่ที่เกิน 13 จะแสดงเป็นไพ่ตัวเลข
about-cards = เกมแบบคลาสสิกใช้สี่ใบ
about-target = ตัวเลขที่ผู้เล่นต้องคิดให้ได้
about-timer = แต่ละข้อจะจบเมื่อหมดเวลา
about-difficulty = ยังเลือกระดับอื่นในคำสั่งได้
about-fractions = บางข้อ เช่น 3 3 8 8 ต้องใช้เศษส่วนระหว่างคิด
about-powers = เปิดแล้วจะใช้ ^ และ ! ในคำตอบได้ เช่น (1+1+1+1)!
about-impossible = เปิดแล้วราวหนึ่งในห้าข้อจะไม่มีคำตอบ คนแรกที่ทายถูกจะชนะข้อนั้น
about-faces = ปิดเพื่อแสดงเฉพาะตัวเลข
about-hints = มีผลกับรอบทั่วไปและโจทย์ประจำวัน ส่วนการฝึกซ้อมมีคำใบ้เสมอ
about-speed-bonus = ถ้าปิด ทุกคำตอบที่ถูกในควิซจะได้คะแนนเท่ากัน
about-moderated = เปิดแล้วผู้เล่นจะเริ่มแมตช์หรือการดวลเองไม่ได้ และจบข้อก่อนเวลาไม่ได้
about-teacher-paced = ข้อต่อไปจะมาเมื่อโฮสต์กด “ไปต่อ” เท่านั้น
about-private-records = เปิดแล้วผู้เล่นจะไม่เห็นคะแนนของกันและกัน และควิซจะนับในรายงานภาคเรียน
about-channels = เธรดใช้ค่าตามช่องของเธรดนั้น
about-language = ใช้กับข้อความสาธารณะ ส่วนข้อความส่วนตัวเป็นภาษาของผู้เล่นแต่ละคน
about-timezone = วันและสัปดาห์ใหม่เริ่มตอนเที่ยงคืนของเขตเวลานี้
about-daily = บอทจะประกาศโจทย์ประจำวันในช่องนี้ทุกวัน
about-cap = คะแนนที่เกินเพดานไม่ขึ้นตารางอันดับ
about-solo = มีผลกับโจทย์ที่ไม่มีคนอื่นเปิดหรือลองตอบ
about-schedule = บอทจะเปิดล็อบบี้ทุกสัปดาห์ และเริ่มแข่งในห้านาทีถัดมา
about-seasons = จบซีซันจะประกาศผู้ชนะ แล้วเริ่มซีซันใหม่ด้วยตารางอันดับว่าง
about-champion = ผู้ชนะของแต่ละซีซันจะได้บทบาทนี้
part-min = ไพ่ต่ำสุด
part-max = ไพ่สูงสุด
part-count = จำนวนไพ่
part-number = เป้าหมาย
part-seconds = วินาที
part-level = ความยาก
part-enabled = เปิดหรือปิด
part-only = ให้เล่นได้เฉพาะใน…
part-except = ให้เล่นได้ทุกช่อง ยกเว้น…
part-language = ภาษา
part-zone = เขตเวลา
part-channel = ช่อง
part-hour = ชั่วโมง
part-role = บทบาท
part-points = คะแนนต่อวัน
part-day = วัน
part-time = เวลา
part-rounds = จำนวนข้อ
part-difficulty = ความยาก
part-mode = โหมด
part-teams = จำนวนทีม
part-turn = ขึ้นซีซันใหม่

admin-season-ask = เริ่มซีซัน { $next } ไหม? จะประกาศผู้ชนะซีซัน { $current } ที่นี่ และยังย้อนดูตารางอันดับเดิมได้
admin-season-done = ซีซัน { $number } เริ่มแล้ว ดูซีซันก่อน ๆ ได้ที่ `/leaderboard season:`
admin-void-ask = จะให้รอบที่ { $round } ({ $hand }) เป็นโมฆะไหม? จะเพิกถอนคะแนน ชัยชนะ และเวลาในรอบนี้ของผู้เล่น { $players } คน เรตติ้งไม่เปลี่ยน ทำแล้วย้อนกลับไม่ได้
admin-void-done = รอบที่ { $round } เป็นโมฆะแล้ว
admin-void-daily-ask = เพิกถอนผลโจทย์ประจำวัน { $date } ของ **{ $name }** ({ $time }) ไหม? เวลา คะแนน และสตรีคของวันนั้นจะหายไป และเล่นใหม่ไม่ได้ ทำแล้วย้อนกลับไม่ได้
admin-void-sprint-ask = เพิกถอนสปรินต์ที่ดีที่สุดของ **{ $name }** ที่นี่ ({ $hands }) ไหม? ผลที่ดีรองลงมาจะขึ้นแทน ทำแล้วย้อนกลับไม่ได้
admin-taken-back = เพิกถอนแล้ว
admin-hidden = ซ่อน **{ $name }** จากตารางอันดับแล้ว แต่ยังเล่นได้ ใช้ `hidden:False` เพื่อให้กลับมาพร้อมคะแนนทั้งหมด
admin-shown = **{ $name }** กลับขึ้นตารางอันดับแล้ว
admin-clear-ask = ล้างผลทั้งหมดของ **{ $name }** ในเซิร์ฟเวอร์นี้ไหม? ทั้งคะแนน ชัยชนะ เวลา สตรีค และเรตติ้ง ส่วนเรตติ้งของคนอื่นไม่เปลี่ยน ทำแล้วย้อนกลับไม่ได้
admin-clear-done = ล้างคะแนนแล้ว
admin-export-done = คะแนนของผู้เล่น { $players } คน
admin-cancelled = ไม่มีการเปลี่ยนแปลง

privacy-about =
    ## ข้อมูลของคุณ
    ในแต่ละเซิร์ฟเวอร์ที่คุณเล่น บอทเก็บ ID Discord และชื่อที่แสดง ผลการเล่น (คะแนน เวลา จำนวนคำใบ้และคำตอบที่ผิด) การเล่นโจทย์ประจำวัน สปรินต์ รวมถึงเรตติ้งและสถิติการดวลของคุณ
    คำตอบแต่ละข้อของคุณในแมตช์ ไม่ว่าถูกหรือผิด จะเก็บไว้ 30 วัน ซึ่งโฮสต์ของแมตช์และผู้ดูแลดูได้
    ในห้องเรียนที่เปิดสถิติส่วนตัว จำนวนข้อที่คุณลองทำและแก้ได้ในแต่ละคาบจะเก็บไว้ 180 วัน ซึ่งแอดมินดูได้
    เรตติ้งแก้โจทย์ โจทย์ฝึกซ้อม ช่วงเลขไพ่ สปรินต์ที่ดีที่สุด และสตรีคโจทย์ประจำวันทั่วโลก จะเก็บไว้หนึ่งปีนับจากที่คุณใช้ครั้งล่าสุด
    บอทไม่เก็บข้อความแชท คำตอบอื่น ๆ จะเก็บไว้จนกว่าจะโพสต์ผล หรือไม่เกินสี่วันสำหรับโจทย์ประจำวัน
    ข้อมูลของเซิร์ฟเวอร์จะถูกลบเมื่อครบ 30 วันหลังนำบอทออก
privacy-export = นี่คือข้อมูลของคุณจากทุกเซิร์ฟเวอร์
privacy-delete-ask = ลบข้อมูลของคุณใน **ทุก** เซิร์ฟเวอร์ไหม? จะถือว่าคุณถอนตัวจากเกมที่เล่นอยู่ และเล่นโจทย์ประจำวันของวันนี้ซ้ำไม่ได้ ลบแล้วกู้คืนไม่ได้
privacy-deleted = ลบข้อมูลของคุณแล้ว เหลือแค่ ID ที่จะเก็บไว้ไม่เกินหนึ่งวัน เพื่อไม่ให้เล่นโจทย์วันนี้และเกมที่ยังไม่จบซ้ำ

help-text =
    ## วิธีเล่นเกม 24
    คิดเลขจากไพ่ให้ได้ **24** โดยใช้ **ไพ่ทุกใบ ใบละครั้ง** กับ + − × ÷ และวงเล็บ
    เช่น 2 4 6 7 ตอบ `(7-4)x(6+2)` หรือตอบทีละขั้นว่า `7-4=3, 6+2=8, 3x8=24` { $typing ->
        [yes] พิมพ์ในช่อง หรือแตะบน **แป้นกด** ก็ได้
       *[no] ใช้ **แป้นกด**, **ตอบ** หรือ `/answer` เพราะบอทอ่านข้อความที่พิมพ์ไม่ได้
    } ใครตอบถูกก่อนชนะ ถ้าตอบถูกตามมาภายใน 2 วินาทีจะได้คะแนนครึ่งหนึ่ง

    {"**"}เริ่มด้วย `/deal` ได้เลย**
    { $place ->
        [elsewhere] เล่นคนเดียว: `/daily` `/sprint` `/practice`
            อื่น ๆ: `/stats` `/solve` `/privacy`
            -# ในเซิร์ฟเวอร์ที่มีบอทอยู่ ยังมีแมตช์ การดวล และตารางอันดับด้วย
       *[server] เล่นกับเพื่อน: `/match` `/duel`
            รวมพลก่อน: `/match lobby:True`
            เล่นเป็นทีม: `/match teams:2`
            เล่นคนเดียว: `/daily` `/sprint` `/practice`
            คะแนน: `/leaderboard` `/stats`
            อื่น ๆ: `/solve` `/stop` `/privacy`
    }
help-moderators =
    สำหรับแอดมิน: `/config` `/admin`
    สำหรับครู: `/config preset` `/worksheet`
help-welcome =
    👋 **คิดเลขให้ได้ 24** จากไพ่สี่ใบ ใช้ใบละครั้ง กับ + − × ÷
    แตะ **แป้นกด** หรือพิมพ์เอง เช่น 2 4 6 7 ตอบ `(7-4)x(6+2)`
    ใครตอบถูกก่อนชนะ เริ่มด้วย `/deal` หรือดูเพิ่มเติมที่ `/help`

## Refusals

refuse-card = “{ $word }” ไม่ใช่ไพ่ ใช้ 1 ถึง 100 หรือ A, J, Q และ K คั่นด้วยเว้นวรรค เช่น 3 3 8 8
refuse-hand-size = โจทย์ต้องมีไพ่ 2 ถึง 6 ใบ แต่คุณใส่มา { $count } ใบ ให้เขียนแบบนี้: 3 3 8 8
refuse-range = { $name } ต้องมีค่าตั้งแต่ { $min } ถึง { $max }
refuse-swapped = ใส่ช่วงสลับกัน ไพ่ต่ำสุด ({ $min }) มากกว่าไพ่สูงสุด ({ $max })
refuse-min-alone = คุณให้ไพ่ต่ำสุดเป็น { $min } แต่ไพ่สูงสุดยังเป็น { $max } อยู่ ใส่ max ด้วยนะ
refuse-max-alone = คุณให้ไพ่สูงสุดเป็น { $max } แต่ไพ่ต่ำสุดยังเป็น { $min } อยู่ ใส่ min ด้วยนะ
refuse-no-hand = ไม่พบโจทย์ไพ่ { $cards } ใบในช่วง { $min } ถึง { $max } ที่ทำให้ได้ { $target }{ $conditions } ลองขยายช่วงหรือเปลี่ยนกติกา
refuse-no-hand-level = {" "}ในระดับ{ $level }
refuse-no-hand-whole = {" "}โดยไม่ใช้เศษส่วน
refuse-unsolvable = ไม่พบวิธีทำให้ได้ { $target } จาก { $hand } ลองโจทย์อื่นดูนะ
refuse-impossible-powers = โจทย์ที่ไม่มีคำตอบใช้ร่วมกับยกกำลังและแฟกทอเรียลไม่ได้ ปิดอย่างใดอย่างหนึ่งก่อน
refuse-in-channel = ใน { $channel }: { $reason }
refuse-channel-limit = รายการเต็มแล้ว ใส่ได้สูงสุด { $limit } ช่อง
refuse-no-other-channel = ทำแบบนี้จะไม่เหลือช่องในรายการเลย อนุญาตช่องอื่นก่อน หรือไม่ต้องระบุช่องเพื่ออนุญาตทุกช่อง
refuse-no-channel-to-close = ระบุช่องที่จะยกเว้นด้วย `channel:` ยังไม่มีการเปลี่ยนแปลง
refuse-number = “{ $typed }” ไม่ใช่จำนวนเต็ม ให้พิมพ์เป็นตัวเลข เช่น 90
refuse-no-value = ค่านี้เว้นว่างไม่ได้ ยังไม่มีการเปลี่ยนแปลง
refuse-closed-here = { $channel } ปิดไม่ให้เล่นเกม ไปเล่นที่ช่องอื่นได้นะ
refuse-zone = ไม่รู้จักเขตเวลา “{ $typed }” ให้ใส่ชื่อเมืองใหญ่ เช่น กรุงเทพ หรือส่วนต่างเวลา เช่น UTC+7
refuse-zone-choice = “{ $typed }” เป็นได้หลายเขตเวลา เลือกหนึ่งในนี้: { $zones }
refuse-not-here = เซิร์ฟเวอร์นี้เล่นได้เฉพาะใน { $channels }
refuse-lacking = บอทเปิดเกมที่นี่ไม่ได้ เพราะขาดสิทธิ์: { $permissions } แอดมินให้สิทธิ์ได้ในการตั้งค่าช่อง
refuse-lacking-there = บอทโพสต์ใน { $channel } ไม่ได้ เพราะขาดสิทธิ์: { $permissions } ยังไม่มีการเปลี่ยนแปลง
refuse-forum = { $channel } เป็นฟอรัม ซึ่งบอทโพสต์โดยตรงไม่ได้ ให้ระบุช่องข้อความด้วย `channel:` ยังไม่มีการเปลี่ยนแปลง
refuse-unchecked-channel = ตอนนี้บอทตรวจสอบ { $channel } ไม่ได้ ยังไม่มีการเปลี่ยนแปลง ลองอีกครั้งนะ
refuse-absent = เซิร์ฟเวอร์นี้มีคำสั่งของบอท แต่บอทไม่ได้อยู่ด้วย จึงดูคำตอบหรือโพสต์ผลไม่ได้ แอดมินเพิ่มบอทได้จากลิงก์นี้: <{ $link }>
refuse-private-thread = บอทไม่ได้อยู่ในเธรดส่วนตัวนี้ จึงจะไม่เห็นคำตอบของคุณ แท็กบอทที่นี่เพื่อดึงเข้ามา แล้วลองอีกครั้ง
refuse-servers-only = ใช้ได้เฉพาะในเซิร์ฟเวอร์ที่มีบอทอยู่ ที่นี่เล่น `/deal` `/daily` `/practice` และ `/sprint` ได้
refuse-no-pattern = ไม่พบโจทย์แบบนี้จากไพ่ { $min } ถึง { $max } ลองรูปแบบอื่น หรือขยายช่วง
refuse-practice-over = ข้อนั้นจบแล้ว ใช้ `/practice` เพื่อเล่นข้อต่อไป
refuse-sprint-gone = สปรินต์นั้นปิดไปแล้ว เริ่มของคุณเองได้ด้วย `/sprint`
refuse-sprint-running = เล่นสปรินต์ที่ค้างอยู่ให้จบก่อน ใช้ `/sprint` เพื่อกลับไปเล่นต่อ
refuse-own-record = ที่นี่ดูได้แค่สถิติของตัวเอง
refuse-everyone = เลือกบทบาทที่สมาชิกสมัครใจรับ ไม่ใช่ @everyone ยังไม่มีการเปลี่ยนแปลง
refuse-nothing-to-void = ผู้เล่นคนนี้ไม่มีผลแบบนั้นให้เพิกถอนที่นี่
refuse-newer-settings = บอทเวอร์ชันใหม่กว่าเคยแก้การตั้งค่าไว้ ถ้าแก้ตอนนี้บางค่าจะหายไป ลองอีกครั้งหลังอัปเกรดบอท
refuse-admin = ต้องมีสิทธิ์ “จัดการเซิร์ฟเวอร์”
refuse-running =
    ที่นี่มีเกมที่กำลังเล่นอยู่ { $link }
    -# คนที่เริ่มเกมหรือผู้ดูแลใช้ `/stop` เพื่อหยุดได้
refuse-running-away = ที่นี่มีเกมที่กำลังเล่นอยู่ เล่นให้จบ หรือกด **ยอมแพ้**
refuse-starting = ที่นี่มีแมตช์อยู่แล้ว ข้อแรกจะมา { $when }
refuse-waiting = ที่นี่มีแมตช์ที่พักไว้อยู่ โฮสต์หรือผู้ดูแลกด **ไปต่อ** หรือใช้ `/stop` ได้
refuse-no-game = ที่นี่ไม่มีเกมที่กำลังเล่นอยู่ เริ่มได้ด้วย `/deal`
refuse-between = โจทย์ยังไม่มา รอแป๊บนะ!
refuse-round-over = รอบนั้นจบแล้ว ดูโจทย์ล่าสุด หรือเริ่มใหม่ด้วย `/deal`
refuse-guarded = แบบนั้นจะเป็นการเฉลยโจทย์ที่กำลังเล่นอยู่ หรือโจทย์ประจำวันของวันนี้ จบแล้วค่อยถามใหม่นะ
refuse-not-playing = เกมนี้เล่นได้เฉพาะคนที่เข้าร่วมไว้ ถ้าล็อบบี้ยังมีปุ่ม **เข้าร่วม** ก็กดได้เลย
refuse-not-host = ทำได้เฉพาะคนที่เริ่มเกมนี้หรือผู้ดูแล
refuse-moderators = ที่นี่เฉพาะผู้ดูแลเริ่มแมตช์และการดวลได้ คุณยังเล่น `/deal` `/practice` และ `/sprint` ได้
refuse-knocked-out = คุณตกรอบแล้ว แต่ยังเล่นต่อได้โดยไม่นับคะแนน
refuse-knockout-teams = แพ้คัดออกเล่นเป็นทีมไม่ได้ เอา `teams:` ออก หรือเลือกชิงตอบหรือควิซแทน
refuse-match-over = แมตช์นั้นจบแล้ว
refuse-paused = แมตช์พักอยู่แล้ว
refuse-not-paused = แมตช์ไม่ได้พักอยู่
refuse-no-report = ไม่มีอะไรให้รายงาน เพราะไม่มีใครตอบ หรือแมตช์ผ่านมาเกิน 30 วันแล้ว
refuse-already-in = คุณเข้าร่วมอยู่แล้ว
refuse-already-on = คุณอยู่ { $team } แล้ว ถ้าจะย้ายให้กดทีมอื่น
refuse-not-in = คุณยังไม่ได้เข้าร่วมเกมนี้
refuse-nobody-to-remove = ผู้เล่นคนนี้ไม่ได้อยู่ในล็อบบี้
refuse-removed = คุณถูกนำออกจากแมตช์นี้ ต้องให้โฮสต์หรือผู้ดูแลอนุญาตจึงจะกลับเข้ามาได้
refuse-lobby-full = ล็อบบี้เต็มแล้ว รับได้ { $limit } คน
refuse-lobby-over = ล็อบบี้หรือคำท้านั้นปิดไปแล้ว
refuse-one-team = ต้องมีผู้เล่นอย่างน้อยสองทีมจึงจะเริ่มได้
refuse-too-few = ต้องมีผู้เล่นอย่างน้อย { $count } คนจึงจะเริ่มได้
refuse-few-hands = คุณขอ { $wanted } ข้อ แต่ตรงเงื่อนไขแค่ { $count } ข้อ ลดจำนวนลง หรือผ่อนเงื่อนไขดูนะ
refuse-few-found = คุณขอ { $wanted } ข้อ แต่ในช่วงที่กว้างขนาดนี้บอทหาเจอแค่ { $count } ข้อ ลดจำนวนลง หรือผ่อนเงื่อนไขดูนะ
refuse-none-fit = ไม่พบโจทย์ที่ตรงทุกเงื่อนไข ลองขยายช่วงเลขไพ่ หรือไม่ต้องระบุรูปแบบหรือความยาก
refuse-listed-size = “{ $typed }” ไม่ใช่โจทย์ไพ่ { $cards } ใบ ให้คั่นแต่ละข้อด้วยจุลภาค เช่น 3 3 8 8, 1 5 5 5
refuse-list-long = รายการนี้มี { $count } ข้อ แต่ใส่ได้สูงสุด { $most } ข้อ
refuse-with-list = `list:` กำหนดโจทย์ไว้แล้ว จึงไม่ต้องใส่ `{ $option }:`
refuse-fractions-both = คุณเลือกรูปแบบ “เศษส่วน” แต่ก็เลือกไม่เอาโจทย์ที่ต้องใช้เศษส่วนด้วย เอาออกอย่างหนึ่งนะ
refuse-title = หัวเรื่องยาวเกินหน้ากระดาษ ใส่ได้ไม่เกิน { $limit } ตัวอักษร
refuse-no-hard-hand = แมตช์นั้นไม่เหลือข้อยากให้ทวนแล้ว
refuse-no-lessons = ไม่มีคาบเรียนให้รายงานใน 180 วันที่ผ่านมา คาบเรียนคือควิซหรือแพ้คัดออกที่เล่นโดยเปิดสถิติส่วนตัว เช่น หลังใช้ `/config preset name:classroom`
refuse-time = บอทอ่านเวลา “{ $typed }” ไม่ออก ให้เขียนแบบ 19:30 หรือ 19.30 น.
refuse-no-time = ต้องใส่ทั้ง `day:` และ `time:` ถ้าไม่ใส่ตัวเลือกเลย จะเป็นการหยุดแมตช์ประจำสัปดาห์
refuse-role-gone = ไม่มีบทบาทนั้นแล้ว เลือกใหม่ด้วย `/config champion`
refuse-role-managed = บทบาทนั้นจัดการโดย Discord หรือแอป จึงมอบให้ใครไม่ได้ สร้างบทบาทใหม่สำหรับแชมป์แทนนะ
refuse-role-powerful = บทบาทนั้นมีสิทธิ์ของผู้ดูแล เช่น “เตะสมาชิก” “ปักหมุดข้อความ” หรือ “ข้ามโหมดช้า” ซึ่งไม่ควรได้มาจากการชนะเกม สร้างบทบาทใหม่ที่ไม่มีสิทธิ์เหล่านี้แทนนะ
refuse-role-permission = บอทต้องมีสิทธิ์ “จัดการบทบาท” จึงจะมอบบทบาทได้
refuse-role-above-bot = บทบาทนั้นไม่ได้อยู่ต่ำกว่าบทบาทสูงสุดของบอท จึงมอบให้ไม่ได้ ลากบทบาทของบอทขึ้นไปไว้เหนือกว่าในหน้าบทบาทของเซิร์ฟเวอร์
refuse-role-above-admin = คุณเองก็มอบบทบาทนั้นไม่ได้ ต้องมีสิทธิ์ “จัดการบทบาท” และมีบทบาทที่สูงกว่า
refuse-role-refused = Discord ไม่อนุญาต บอทต้องมีสิทธิ์ “จัดการบทบาท” และบทบาทของบอทต้องอยู่เหนือบทบาทนั้นในเซิร์ฟเวอร์
refuse-role-two-factor = เซิร์ฟเวอร์นี้กำหนดให้ใช้การยืนยันตัวตนสองขั้นตอนในการดูแล ผู้ให้บริการบอทต้องเปิดใช้กับบัญชี Discord ที่เป็นเจ้าของบอท
refuse-role-unknown = ตอนนี้บอทตรวจสอบบทบาทนั้นไม่ได้ ยังไม่มีการเปลี่ยนแปลง ลองอีกครั้งนะ
refuse-no-crown = ไม่มีบทบาทให้มอบสำหรับซีซันนั้น เพราะซีซันที่ใหม่กว่าจบไปแล้ว หรือปิดบทบาทแชมป์ไว้
refuse-out = คุณหมดสิทธิ์ตอบในรอบนี้แล้ว
refuse-solved = คุณแก้ข้อนี้ได้แล้ว
refuse-scored = คุณแก้ข้อนี้ได้แล้ว จึงตัดจบขณะที่คนอื่นยังคิดอยู่ไม่ได้
refuse-no-hints = ข้อนี้ไม่มีคำใบ้
refuse-not-invited = ปุ่มนี้เป็นของคนอื่น ท้าดวลเองได้ด้วย `/duel`
refuse-duel-self = ดวลกับตัวเองไม่ได้นะ ลอง `/daily` เพื่อแข่งกับเวลาดูสิ
refuse-duel-bot = บอทไม่รับดวล ท้าคนจริง ๆ ดีกว่า!
refuse-cooldown = คุณเพิ่งส่งคำท้าไป จะส่งใหม่ได้ { $when }
refuse-daily-over = โจทย์ประจำวันข้อนั้นจบแล้ว ใช้ `/daily` เพื่อดูของวันนี้
refuse-daily-seen = คุณเห็นโจทย์วันนี้ไปแล้ว จึงเล่นซ้ำไม่ได้ พรุ่งนี้มาใหม่นะ!
refuse-shared = คุณแชร์ผลนี้ไปแล้ว
refuse-round = รอบที่ { $round } ไม่มีคะแนนให้เพิกถอน ดูหมายเลขรอบได้ใต้ผลของรอบ เช่น รอบที่ 6 หรือ #6
refuse-season = ไม่มีซีซันนั้น ตอนนี้เซิร์ฟเวอร์อยู่ในซีซัน { $latest }
refuse-export = ไฟล์ใหญ่เกินกว่าที่ Discord ให้อัปโหลดที่นี่ ผู้ให้บริการบอทดึงให้จากข้อมูลสำรองได้
refuse-unknown = ปุ่มหรือคำสั่งนี้ใช้ไม่ได้แล้ว ดูว่าบอททำอะไรได้บ้างที่ `/help`
refuse-search-busy = บอทกำลังค้นหาคำตอบข้ออื่นอยู่ อีกสักครู่ลองใหม่นะ
refuse-too-fast = ส่งคำขอถี่เกินไป อีกสักครู่ลองใหม่นะ
trouble-database = ตอนนี้บอทติดต่อฐานข้อมูลไม่ได้ ที่ทำไปเมื่อครู่จึงอาจไม่สำเร็จ อีกสักครู่ลองใหม่นะ
trouble-stalled = ⏳ ตอนนี้บอทติดต่อฐานข้อมูลไม่ได้ จะลองต่ออีกสักสองสามวินาที
trouble-slow = บอทใช้เวลานานเกินไป กดอีกครั้งนะ
trouble-upload = อัปโหลดไฟล์ไม่สำเร็จ อีกสักครู่ลองใหม่นะ
reply-in-private = ข้อความตอบกลับนี้เป็นแบบส่วนตัว
trouble-typed = ตอนนี้บอทติดต่อฐานข้อมูลไม่ได้ พิมพ์คำตอบที่นี่ต่อได้เลย พอระบบกลับมา บอทจะตัดสินตามเวลาที่ส่ง

## In a terminal

play-intro = ใช้ไพ่ทุกใบ ใบละครั้ง กับ + - * / และวงเล็บ จะพิมพ์ { $hint }, { $skip } หรือ { $quit } ก็ได้
play-right = ถูกต้อง ใช้เวลา { $time }! { $gain }
play-total = คุณแก้ได้ { $solved } จาก { $hands } ข้อ รวม { $points }
check-right = ถูกต้อง: { $answer }
bank-total = มี { $hands } ข้อ ในจำนวนนี้ทำให้เป็น { $target } ได้ { $solvable } ข้อ
bank-difficulty = ตามความยาก:
bank-pattern = ตามรูปแบบ (ทั้งหมด, มีคำตอบ):
bank-shape = { $shape ->
        [p] ไม่ซ้ำกันเลย
        [p2] หนึ่งคู่
        [p22] สองคู่
        [p222] สามคู่
        [p3] ตอง
        [p32] ฟูลเฮาส์
        [p33] สองตอง
        [p4] เหมือนกันสี่ใบ
        [p42] สี่ใบกับหนึ่งคู่
        [p5] เหมือนกันห้าใบ
       *[p6] เหมือนกันหกใบ
    }
bank-too-large = ช่วงนี้มี { $hands } ข้อ แต่โจทย์ไพ่ { $cards } ใบจำกัดไว้ที่ { $limit } ข้อ ปรับ --min และ --max ให้แคบลง

## Commands

command-deal = แจกไพ่แล้วแข่งกันคิด
command-answer = ตอบโจทย์ที่เล่นอยู่แบบส่วนตัว
command-solve = ดูเฉลยของโจทย์
command-match = เล่นหลายข้อ แบบชิงตอบ ควิซ หรือแพ้คัดออก เดี่ยวหรือทีมก็ได้
command-duel = ท้าดวลเพื่อนหรือใครก็ได้ ใครได้สามข้อก่อนเป็นผู้ชนะ
command-sprint = แก้โจทย์ให้ได้มากที่สุดก่อนหมดเวลา
command-practice = ฝึกซ้อมกับโจทย์ที่เหมาะกับเรตติ้งของคุณ
command-worksheet = สร้างใบงาน PDF สำหรับพิมพ์ พร้อมเฉลย
command-daily = เล่นโจทย์ประจำวันแบบส่วนตัว
command-stop = หยุดสปรินต์ของคุณ หรือเกมในช่องนี้
command-leaderboard = ดูตารางอันดับของเซิร์ฟเวอร์นี้
command-stats = ดูสถิติของผู้เล่น
command-help = ดูวิธีเล่น
command-privacy = ดู ส่งออก หรือลบข้อมูลของคุณที่เก็บไว้
command-config = เปลี่ยนกติกาและการตั้งค่า
command-config-range = ตั้งไพ่ต่ำสุดและสูงสุด
command-config-cards = ตั้งจำนวนไพ่ต่อข้อ
command-config-target = ตั้งเลขเป้าหมาย
command-config-timer = ตั้งเวลาต่อข้อ
command-config-difficulty = ตั้งระดับความยากของโจทย์
command-config-fractions = เลือกว่าจะมีโจทย์ที่ต้องใช้เศษส่วนหรือไม่
command-config-powers = ให้ใช้ยกกำลังและแฟกทอเรียลในคำตอบได้
command-config-impossible = ผสมโจทย์ที่ไม่มีคำตอบเข้ามาด้วย
command-config-faces = แสดงไพ่ A, J, Q และ K หรือเฉพาะตัวเลข
command-config-preset = ตั้งค่าสำหรับห้องเรียนในครั้งเดียว หรือกลับไปแบบเดิม
command-config-speed-bonus = ให้คนที่ตอบเร็วกว่าได้คะแนนมากกว่าในควิซ
command-config-moderated = ให้เฉพาะผู้ดูแลเริ่มแมตช์และจบแต่ละข้อได้
command-config-private-records = ให้ผู้เล่นเห็นแค่สถิติของตัวเอง
command-config-schedule = เปิดแมตช์ทุกสัปดาห์ ถ้าจะหยุด ไม่ต้องใส่ตัวเลือก
command-config-seasons = ขึ้นซีซันใหม่อัตโนมัติทุกสัปดาห์หรือทุกเดือน
command-config-champion = มอบบทบาทให้แชมป์ของแต่ละซีซัน
command-config-channels = ให้เล่นได้เฉพาะช่องที่เลือกและเธรดในช่องนั้น
command-config-language = ตั้งภาษาของข้อความสาธารณะ
command-config-timezone = ตั้งเขตเวลาที่ใช้ขึ้นวันใหม่
command-config-daily = โพสต์โจทย์ประจำวันในช่อง ถ้าจะหยุด ไม่ต้องใส่ตัวเลือก
command-config-cap = จำกัดคะแนนที่ผู้เล่นได้ต่อวัน
command-config-solo = จำกัดคะแนนต่อวันจากโจทย์ที่ไม่มีคนอื่นเล่นด้วย
command-config-show = ดูและเปลี่ยนการตั้งค่าทั้งหมด
command-config-reset = คืนการตั้งค่าเป็นค่าเริ่มต้น โดยจะถามก่อน
command-admin = จัดการซีซันและคะแนน
command-admin-season = เริ่มซีซันใหม่
command-admin-void = เพิกถอนคะแนนของรอบหนึ่ง
command-admin-void-daily = เพิกถอนเวลาโจทย์ประจำวันล่าสุดของผู้เล่น
command-admin-void-sprint = เพิกถอนสปรินต์ที่ดีที่สุดของผู้เล่น
command-admin-hide = ซ่อนผู้เล่นจากตารางอันดับ แต่ยังให้เล่นได้
command-admin-clear = ล้างคะแนนของผู้เล่นหนึ่งคน
command-admin-export = ดาวน์โหลดคะแนนเป็นไฟล์ CSV
command-admin-report = รายงานภาคเรียน: พัฒนาการของนักเรียนแต่ละคน

option-hand = ไพ่ที่เลือกเอง เช่น 3 3 8 8 (ไม่นับคะแนน)
option-difficulty = ความยากของโจทย์
option-expression = คำตอบของคุณ เช่น (7-4)*(6+2)
option-cards = ไพ่สองถึงหกใบ เช่น 3 3 8 8 หรือ A 5 5 K
option-target = เลขที่ต้องคิดให้ได้
option-share = แสดงให้ทุกคนในช่องเห็น
option-rounds = จำนวนข้อ ปกติ 5 ข้อ หรือสูงสุด 15 ข้อในแพ้คัดออก
option-mode = ชิงตอบ ควิซ หรือแพ้คัดออก
option-lobby = ให้ผู้เล่นเข้าร่วมก่อน พร้อมแล้วค่อยเริ่ม
option-teams = จำนวนทีมที่จะแบ่ง
option-hands = จำนวนข้อ ถ้าไม่ระบุคือ 12
option-fractions = ให้มีโจทย์ที่ต้องใช้เศษส่วนหรือไม่
option-paper = ขนาดกระดาษ
option-seed = ตัวเลขที่ใช้สร้างใบงานชุดเดิมซ้ำ
option-title = หัวเรื่องของใบงาน
option-preset = ชุดกติกาที่จะใช้
option-day = วันในสัปดาห์
option-time = เวลาตามเขตเวลาของเซิร์ฟเวอร์ เช่น 19:30
option-turn = ซีซันจะจบเมื่อไร
option-champion = บทบาทที่จะมอบ เว้นไว้ถ้าไม่ใช้
option-opponent = คนที่จะท้า เว้นไว้เพื่อท้าใครก็ได้
option-pattern = ฝึกวิธีคิดรูปแบบเดียว
option-match-pattern = แจกเฉพาะโจทย์ที่ใช้วิธีคิดรูปแบบนี้ คะแนนไม่ขึ้นตารางอันดับ
option-list = โจทย์ที่เลือกเอง เช่น 3 3 8 8, 1 5 5 5
option-solo-min = ไพ่ต่ำสุดเมื่อคุณเล่นคนเดียว นับจากนี้ไป
option-solo-max = ไพ่สูงสุดเมื่อคุณเล่นคนเดียว นับจากนี้ไป
option-period = ช่วงเวลาที่นับคะแนนและชัยชนะ
option-by = จัดอันดับตามอะไร
option-season = หมายเลขซีซันที่ผ่านมา
option-private = แสดงให้คุณเห็นคนเดียว
option-player = ผู้เล่นคนไหน
option-min = ไพ่ต่ำสุด
option-max = ไพ่สูงสุด
option-count = จำนวนไพ่ต่อข้อ
option-seconds = จำนวนวินาทีต่อข้อ
option-enabled = เปิดหรือปิด
option-scope = เฉพาะช่องนี้ เว้นไว้เพื่อใช้ทั้งเซิร์ฟเวอร์
option-shown = ช่องที่จะดูกติกา เว้นไว้เพื่อดูช่องนี้
option-allowed = ให้เล่นในช่องนั้นได้หรือไม่
option-listed = ช่องที่ต้องการ เว้นไว้เพื่อกลับไปอนุญาตทุกช่อง
option-language = ภาษา
option-zone = เมือง เขตเวลา หรือส่วนต่างเวลา เช่น กรุงเทพ หรือ UTC+7
option-announce = ช่องที่จะโพสต์
option-hour = ชั่วโมงที่โพสต์ ตั้งแต่ 0 ถึง 23 วันใหม่ยังเริ่มตอนเที่ยงคืน
option-role = บทบาทที่จะแท็ก
option-hidden = เลือก False เพื่อให้กลับขึ้นตารางอันดับ
option-cap = คะแนนต่อวัน หรือ 0 เพื่อไม่จำกัด
option-round = หมายเลขที่อยู่ใต้ผลของรอบ
