# Hindi. This translation is model-written, and no native speaker has checked it.
#
# the game = 24 गेम; make 24 = 24 बनाएँ
# hand = सवाल (हाथ does not mean a set of cards in everyday speech)
# card = कार्ड
# deal = कार्ड बाँटना; a new deal = नया सवाल
# answer = जवाब; solution = हल; step = स्टेप
# round = राउंड
# match = मैच
# race = रेस
# quiz = क्विज़
# knockout = नॉकआउट; out = आउट
# duel = ड्यूल; challenge = चैलेंज
# sprint = स्प्रिंट
# practice = प्रैक्टिस
# daily = डेली सवाल, or डेली; everyone's daily = सबका डेली
# streak = स्ट्रीक
# hint = हिंट
# keypad = कीपैड
# lobby = लॉबी
# host = होस्ट
# leaderboard, board = लीडरबोर्ड
# points = पॉइंट (अंक also means a digit)
# season = सीज़न
# rating = रेटिंग
# pattern = पैटर्न
# fraction = फ़्रैक्शन; power = पावर
# server = सर्वर
# channel = चैनल
# thread = थ्रेड
# role = रोल
# permission = परमिशन
# moderator = मॉडरेटर
# lesson = क्लास; pupil = स्टूडेंट
# form of address = आप, in everyday speech with its English loans. No verb shows the gender of a player or of the bot.

language-name = हिन्दी

## Words

name-any = कोई भी
name-easy = आसान
name-medium = मीडियम
name-hard = मुश्किल
name-expert = एक्सपर्ट
name-race = रेस: पहला सही जवाब जीतेगा
name-quiz = क्विज़: सबके जवाब प्राइवेट
name-knockout = नॉकआउट: एक सवाल चूके तो आउट
name-classroom = क्लासरूम
name-classic = क्लासिक
name-weekly = हर हफ़्ते
name-monthly = हर महीने
name-manual = सिर्फ़ /admin season से
name-monday = सोमवार
name-tuesday = मंगलवार
name-wednesday = बुधवार
name-thursday = गुरुवार
name-friday = शुक्रवार
name-saturday = शनिवार
name-sunday = रविवार
name-a4 = A4
name-letter = Letter
name-points = पॉइंट
name-wins = जीत
name-fastest = सबसे तेज़ हल
name-streak = डेली स्ट्रीक
name-rating = ड्यूल रेटिंग
name-daily = आज के डेली के टाइम
name-sprint = बेस्ट स्प्रिंट
name-3x8 = 3 × 8
name-4x6 = 4 × 6
name-2x12 = 2 × 12
name-product = पहले गुणा, फिर जोड़ या घटाव
name-sum = जोड़ और घटाव
name-quotient = आखिर में भाग
name-fractions = फ़्रैक्शन
name-today = आज
name-week = यह हफ़्ता
name-season = यह सीज़न
name-all = अब तक
name-view = चैनल देखें
name-send = मैसेज भेजें
name-threads = थ्रेड्स में मैसेज भेजें
name-embed = लिंक एम्बेड करें
name-attach = फ़ाइलें अटैच करें
name-react = रिएक्शन जोड़ें
name-history = मैसेज हिस्ट्री पढ़ें
name-connect = कनेक्ट करें
name-manage = मैसेज मैनेज करें

word-comma = {", "}
word-decimal-mark = {"."}
word-date = { $day }/{ $month }/{ $year }
word-labelled = { $label }: { $value }
word-more = और { $count } अन्य
word-nobody = पूर्व खिलाड़ी
word-points = { $count } पॉइंट
word-wins = { $count } जीत
word-days = { $count } दिन
word-hands = { $count } सवाल
word-players = { $count } खिलाड़ी
word-hints = { $count } हिंट
word-percent = { $percent }%
word-round = राउंड { $number }
word-hand = सवाल { $number }
word-season = सीज़न { $number }
time-seconds = { $seconds } सेकंड
time-whole-minutes = { $minutes } मिनट
time-minutes = { $minutes } मिनट { $seconds } सेकंड
time-hours = { $hours } घं. { $minutes } मिनट

## Buttons and the form

button-answer = जवाब दें
button-keypad = कीपैड
button-undo = अनडू
button-start-over = शुरू से
button-deal = कार्ड बाँटें
button-start = शुरू करें
button-skip = स्किप
button-new-sprint = नया स्प्रिंट
button-challenge = चैलेंज दें
button-take-challenge = यही सवाल खेलें
button-take-back = वापस लें
button-join = जॉइन करें
button-leave = छोड़ें
button-reveal = जवाब दिखाएँ
button-pause = पॉज़
button-go-on = आगे बढ़ें
button-report = रिपोर्ट
button-replay = मुश्किल वाले दोबारा
button-hint = हिंट
button-claim = हल नहीं है
button-give-up = हार मानें
button-resume = खेलते रहें
button-next-hand = अगला सवाल
button-another-way = दूसरा तरीका
button-drill = प्रैक्टिस: { $pattern }
button-rematch = रीमैच
button-accept = मंज़ूर
button-decline = मना करें
button-previous = पिछला
button-next = अगला
button-share = शेयर करें
button-daily = आज का सवाल
button-cancel = कैंसल
button-season = नया सीज़न
button-try-again = दोबारा कोशिश
button-void = राउंड रद्द करें
button-clear = स्कोर मिटाएँ
button-export = डेटा एक्सपोर्ट करें
button-delete = डेटा मिटाएँ
button-delete-confirm = हमेशा के लिए मिटाएँ
button-all-settings = सभी सेटिंग
button-whole-server = पूरा सर्वर
button-reset = रीसेट
button-on = चालू
button-off = बंद
button-more = और ऑप्शन
button-no-role = कोई रोल नहीं
button-inherit = सर्वर जैसा
button-default = डिफ़ॉल्ट रखें
button-switch-off = बंद करें
menu-board = लीडरबोर्ड चुनें
menu-period = अवधि चुनें
menu-rule = कोई नियम बदलें
menu-setting = सर्वर की कोई सेटिंग बदलें
menu-channel = दूसरे चैनल के नियम देखें
menu-remove = होस्ट: खिलाड़ी को हटाएँ या वापस आने दें
form-title = { $hand } से { $target } बनाएँ
form-label = आपका जवाब
form-placeholder = हर कार्ड एक बार, + - * / और ब्रैकेट के साथ
form-range = { $min } से { $max } तक
keypad-how = कार्ड दबाएँ, फिर चिह्न, फिर दूसरा कार्ड।
keypad-zero = ⚠️ ज़ीरो से भाग नहीं होता।
keypad-card-first = पहले कोई कार्ड दबाएँ।
keypad-won = 🏆 यह सवाल **{ $name }** ने जीता।
keypad-over = यह सवाल खत्म हो चुका है।
keypad-solved = ✅ आपने यह सवाल हल कर लिया।
keypad-waiting = ✅ आपने यह सवाल हल कर लिया। बाकी लोग अभी खेल रहे हैं, यह { $when } खत्म होगा।
keypad-finish = चाहें तो पूरा कर लें, पर पॉइंट नहीं मिलेंगे।
keypad-last-call-cancel = अभी शुरू नहीं किया? पूरे समय के लिए कोई भी बटन दबाएँ।

## A deal

deal-heading = { $hand } से { $target } बनाएँ
deal-picture = ताश के कार्ड: { $hand }
deal-match = सवाल { $hand }/{ $hands }
deal-quiz = क्विज़: सवाल { $hand }/{ $hands }
deal-knockout = नॉकआउट: सवाल { $hand }
deal-duel = ड्यूल: { $first } बनाम { $second }, सवाल { $hand }
deal-unranked = बिना पॉइंट
deal-ends = ⏱️ { $when } खत्म
deal-last-call = ⏳ **आखिरी मौका!** { $when } खत्म
deal-last-call-cancel = अभी शुरू नहीं किया? पूरे समय के लिए **कीपैड** दबाएँ।
deal-last-call-final = ⏳ **आखिरी मौका!** गेम { $when } रुक जाएगा
deal-answered = ✍️ { $count } { $count ->
        [one] खिलाड़ी
       *[other] खिलाड़ियों
    } ने जवाब दिया
deal-answered-of = ✍️ { $players } में से { $answered } ने जवाब दिया
deal-rule = हर कार्ड एक बार लगाएँ, + − × ÷ के साथ।
deal-type = जवाब यहाँ लिखें, या कीपैड दबाएँ।
deal-use-button =
    कीपैड, “जवाब दें” या /answer से खेलें:
    लिखे हुए मैसेज मुझे नहीं दिखते।
deal-privately =
    कीपैड या “जवाब दें” से प्राइवेट जवाब भेजें।
    हर सही जवाब पर पॉइंट मिलेंगे।
deal-or-out =
    कीपैड या “जवाब दें” से प्राइवेट जवाब भेजें।
    समय रहते हल करें, वरना आउट।
deal-visiting =
    कीपैड, “जवाब दें” या /answer से खेलें।
    इस चैट के मैसेज मुझे नहीं दिखते।
deal-powers = पावर और फ़ैक्टोरियल भी चलेंगे।
deal-hints = हिंट लेने पर पॉइंट कम मिलेंगे।
deal-off-the-boards = पॉइंट इस मैच में जुड़ेंगे, लीडरबोर्ड में नहीं।
deal-claims =
    हो सकता है इसका कोई हल न हो।
    गलत दावे पर { $points } पॉइंट कटेंगे।
deal-lacking = यहाँ मेरे पास { $permissions } की परमिशन नहीं है, इसलिए { $without ->
        [picture] तस्वीर नहीं दिखेगी
        [reactions] लिखे जवाबों पर निशान नहीं लगेंगे
       *[both] न तस्वीर दिखेगी, न लिखे जवाबों पर निशान लगेंगे
    }।

## Verdicts and hints

verdict-right = ✅ सही जवाब!
verdict-right-quiz =
    ✅ सही जवाब!
    सवाल खत्म होने पर सबके जवाब दिखेंगे।
verdict-for-fun =
    ✅ सही जवाब!
    आप आउट हैं, इसलिए पॉइंट नहीं मिलेंगे।
verdict-behind = आप सबसे तेज़ खिलाड़ी से { $margin } पीछे हैं।
verdict-beaten =
    ✅ जवाब सही है, पर पॉइंट के लिए देर हो गई।
    🏆 **{ $name }** ने { $margin } पहले बाज़ी मार ली।
verdict-delayed =
    ✅ जवाब सही है, पर मुझ तक देर से पहुँचा।
    🏆 यह सवाल **{ $name }** ने जीता।
verdict-late = ✅ जवाब सही है, पर सवाल खत्म हो चुका था।
verdict-late-typed = **{ $name }**, जवाब सही है, पर सवाल खत्म हो चुका था।
verdict-claim-wrong = ❌ इस सवाल का हल तो है। आप इस राउंड से आउट हैं{ $points ->
        [0] {""}
       *[other] , और आपके { $points } पॉइंट कट गए
    }।
verdict-chat = यह जवाब जैसा नहीं लगता। हर कार्ड एक बार लगाएँ, + − × ÷ और ब्रैकेट के साथ।
verdict-aloud = यहाँ चैट में लिखे जवाब नहीं गिने जाते। प्राइवेट भेजने के लिए **कीपैड** या **जवाब दें** दबाएँ।
verdict-removed = { $name }, आपके मैसेज से जवाब लीक हो रहा था, इसलिए मैंने उसे हटा दिया। अगर आप गेम में हैं, तो पॉइंट के लिए अपना जवाब **कीपैड** या **जवाब दें** बटन से भेजें।
verdict-steps = सारे स्टेप कॉमा लगाकर एक ही मैसेज में लिखें, या **कीपैड** दबाएँ।
verdict-hint-button = हिंट चाहिए तो कार्ड के नीचे **हिंट** दबाएँ। वह सिर्फ़ आपको दिखेगा।
verdict-give-up-button = यह सवाल छोड़ना है तो कार्ड के नीचे **हार मानें** दबाएँ।
verdict-skip-button = यह सवाल छोड़ना है तो कीपैड के नीचे **स्किप** दबाएँ।

mistake-value = इससे { $value } बनता है, { $target } नहीं।
mistake-reading = मैंने इसे { $reading } पढ़ा, जिससे { $value } बनता है, { $target } नहीं।
mistake-left-out = { $count ->
        [one] यह कार्ड छूट गया
       *[other] ये कार्ड छूट गए
    }: { $cards }।
mistake-overused = आपने { $card } को { $used } बार लगाया, पर सवाल में यह सिर्फ़ { $dealt } बार है।
mistake-not-dealt = इस सवाल में { $number } है ही नहीं।
mistake-reused = आपने { $number } बनाया एक बार, पर लगाया दो बार।
mistake-false-step = { $step } से { $value } बनता है, { $claimed } नहीं।
mistake-zero = इसमें ज़ीरो से भाग हो रहा है।
mistake-power = इस गेम में पावर नहीं चलेगी।
mistake-factorial = इस गेम में फ़ैक्टोरियल नहीं चलेगा।
mistake-decimal = कार्ड से दशमलव या मिक्स्ड फ़्रैक्शन नहीं बना सकते: कार्ड जैसे हैं वैसे लगाएँ, और फ़्रैक्शन को राउंड ऑफ़ न करें।
mistake-floor = यहाँ भाग का सटीक नतीजा गिना जाता है, इसलिए // से राउंड डाउन नहीं चलेगा।
mistake-operation = इसमें ऐसा ऑपरेशन है जो इस गेम में नहीं होता।
mistake-inexact = रूट पूरा-पूरा निकलना चाहिए, और फ़ैक्टोरियल के लिए 0 या उससे बड़ी पूर्ण संख्या चाहिए।
mistake-unreadable = यह समझ नहीं आया: शायद कोई नंबर या चिह्न छूट गया है।
mistake-too-large = इसमें नंबर मेरे लिए बहुत बड़े हो जाते हैं।
mistake-too-deep = इसमें ब्रैकेट के अंदर बहुत ज़्यादा ब्रैकेट हैं।
mistake-too-long = यह बहुत लंबा है। सिर्फ़ जवाब भेजें।
mistake-guesses = एक बार में एक ही जवाब भेजें।

hint-last = आखिरी स्टेप { $step } होगा।
hint-first = { $step } से शुरू करें।
hint-worth = अब इस सवाल पर आपको { $points } पॉइंट मिलेंगे।
hint-delay = हिंट से आपका टाइम { $time } बढ़ जाएगा।
hint-more = पहले स्टेप के लिए फिर से हिंट माँगें।

## Results

result-win = 🏆 **{ $name }** ने { $time } में बाज़ी मारी
result-claim = 🏆 **{ $name }** ने { $time } में कहा “हल नहीं है”, और बात सही निकली
result-points = +{ $points } पॉइंट
result-capped = इनमें से { $points } आज की लिमिट से ऊपर { $points ->
        [one] है, इसलिए लीडरबोर्ड में नहीं जुड़ेगा
       *[other] हैं, इसलिए लीडरबोर्ड में नहीं जुड़ेंगे
    }
result-solo-capped = इनमें से { $points } अकेले खेलने की आज की लिमिट से ऊपर { $points ->
        [one] है, इसलिए लीडरबोर्ड में नहीं जुड़ेगा
       *[other] हैं, इसलिए लीडरबोर्ड में नहीं जुड़ेंगे
    }
result-close = 🥈 **{ $name }** बस { $margin } पीछे
result-behind = **{ $name }** { $margin } पीछे
result-repeat = ऊपर वाले से हूबहू मिलते जवाब को सिर्फ़ 1 सेकंड मिलता है।
result-penalty = हल न होने का गलत दावा: { $names }
result-timeout = ⏰ समय खत्म!
result-given-up = 🏳️ यह सवाल छोड़ दिया गया।
result-unsolved = 🏳️ यह किसी से हल नहीं हुआ।
result-withdrawn = 🙊 { $names } ने जवाब लीक कर दिया, इसलिए इसकी जगह दूसरा सवाल आएगा।
result-spoiled = 🙊 यह सवाल लीक हो गया: किसी ने चैनल में जवाब लिख दिया।
result-spoiled-by = 🙊 { $names } ने बाहर से जवाब लीक कर दिया।
result-quiz = 📝 { $players } में से { $right } ने सही जवाब दिया:
result-no-solution = हल नहीं है
result-solution = एक हल: { $solution }
result-another = दूसरा तरीका: { $solution }
result-impossible = इस सवाल का कोई हल नहीं है।
result-concealed = यह सवाल कहीं और भी चल रहा है, इसलिए हल नहीं दिखेगा।
result-count = { $count } हल
result-score = स्कोर: { $scores }
result-hands = जीते हुए सवाल: { $scores }
result-next = अगला सवाल { $when }।
result-paused = ⏸️ होस्ट का इंतज़ार, ज़्यादा से ज़्यादा एक घंटा।
result-out = 💥 आउट: { $names }
result-outage = ⚠️ इस सवाल के दौरान कुछ देर मेरा कनेक्शन टूटा रहा। सॉरी!
result-outage-nobody-out = ⚠️ इस सवाल के दौरान कुछ देर मेरा कनेक्शन टूटा रहा, इसलिए कोई आउट नहीं होगा। सॉरी!
result-nobody-out = कोई आउट नहीं हुआ।
result-left = { $count } बाकी हैं: { $names }
result-left-count = अभी गेम में: { $players }

finale-match = 🏁 **मैच खत्म**
finale-last-standing = 👑 **आखिर तक टिककर { $name } ने बाज़ी मारी**
finale-average = औसत { $points }
finale-best = टॉप खिलाड़ी:
finale-idle = 💤 **दो सवालों तक किसी ने कोशिश नहीं की, इसलिए गेम खत्म**
finale-stopped = ⏹️ **गेम रोक दिया गया**
finale-broken = ⚠️ **गेम बीच में खत्म हो गया, क्योंकि उसके कार्ड डिलीट हो गए या दिख नहीं पाए**
finale-no-score = किसी का खाता नहीं खुला।
finale-duel = ⚔️ **{ $winner }** ने ड्यूल में **{ $loser }** को हरा दिया!
finale-forfeit = ⚔️ **{ $loser }** ने मैदान छोड़ा, और ड्यूल **{ $winner }** ने जीत लिया!
finale-draw = ड्यूल कोई नहीं जीता, और रेटिंग नहीं बदलेगी।
finale-unplayed = कोई सवाल आया ही नहीं, इसलिए रेटिंग नहीं बदलेगी।
finale-disturbed = किसी के दो सवाल जीतने से पहले ही ड्यूल रुक गया, इसलिए रेटिंग नहीं बदलेगी।
finale-outage = ड्यूल के दौरान मेरा कनेक्शन टूटा था और तब से एक खिलाड़ी का जवाब नहीं आया, इसलिए रेटिंग नहीं बदलेगी।
finale-too-often = इन दोनों के बीच आज { $count } रेटेड ड्यूल हो चुके हैं, इसलिए रेटिंग नहीं बदलेगी।
finale-ratings =
    { $winner } { $high } (+{ $moved })
    { $loser } { $low } (−{ $moved })
finale-season = 🏁 **सीज़न { $number } खत्म**
finale-next-season = अब सीज़न { $number } शुरू।
crown-given = 👑 { $role } रोल अब **{ $names }** के नाम
crown-passed-over = { $names } ने सर्वर छोड़ दिया है, इसलिए उन्हें यह नहीं मिला।
crown-unclaimed = 👑 सीज़न { $season } के सभी टॉपर सर्वर छोड़ चुके हैं, इसलिए { $role } रोल जिसके पास था, उसी के पास रहेगा।
crown-failed = ⚠️ सीज़न { $season } का चैंपियन रोल नहीं दिया जा सका, और मैंने किसी से वापस भी नहीं लिया।
    {"**"}एडमिन के लिए:** { $reason }
crown-partly = ⚠️ बराबरी वाले सभी खिलाड़ियों को रोल नहीं दिया जा सका।
    {"**"}एडमिन के लिए:** { $reason }
crown-unreturned = ⚠️ पिछले चैंपियन से रोल वापस नहीं लिया जा सका।
    {"**"}एडमिन के लिए:** { $reason }
crown-again = दोबारा कोशिश जारी है, नतीजा यहीं पोस्ट होगा।
crown-reason-given = 24 गेम का सीज़न { $season } जीता
crown-reason-earlier = 24 गेम का एक सीज़न जीता
crown-reason-taken = 24 गेम का चैंपियन खिताब अब इनके पास नहीं

## Lobbies, and a host's report

lobby-race = रेस: { $hands }
lobby-quiz = क्विज़: { $hands }
lobby-knockout = नॉकआउट: ज़्यादा से ज़्यादा { $hands }
lobby-teams = { $count } टीमें
lobby-rule-knockout = एक सवाल चूके तो आउट।
lobby-rule-teams = टीम का स्कोर उसके खिलाड़ियों का औसत होगा।
lobby-players = खिलाड़ी ({ $count }) { $names }
lobby-waits =
    होस्ट या मॉडरेटर “शुरू करें” दबाएँ।
    वरना लॉबी { $when } बंद हो जाएगी।
lobby-starts = ⏱️ { $when } शुरू
lobby-first-hand = 🚦 तैयार हो जाएँ! पहला सवाल { $when }।
lobby-closed = यह लॉबी बिना मैच के बंद हो गई।
lobby-late = आप मैच में हैं। जो सवाल चल रहा है, उसी से शुरू करें।
lobby-listed = मैच चैनल में पोस्ट हो गया है। इसके सवाल सिर्फ़ आपको दिख रहे हैं:
    { $hands }
lobby-no-lesson = यह रेस है, जो टर्म रिपोर्ट में नहीं आती। क्लास के लिए `mode:quiz` जोड़ें।
lobby-will-pause = ⏸️ **{ $name }** के कहने पर मैच इस सवाल के बाद पॉज़ होगा।
lobby-paused = ⏸️ **{ $name }** ने मैच पॉज़ किया, ज़्यादा से ज़्यादा एक घंटे के लिए।
lobby-goes-on = ▶️ इस सवाल के बाद मैच चलता रहेगा।
lobby-team = { $number ->
        [1] 🔴 लाल टीम
        [2] 🔵 नीली टीम
        [3] 🟢 हरी टीम
       *[4] 🟡 पीली टीम
    }
report-title =
    ## रिपोर्ट
    { $count } खिलाड़ी · { $hands } · { $percent }% हल हुए
report-hardest = सबसे मुश्किल सवाल
report-hand = सवाल { $number } ({ $cards }): { $players } में से { $solved }
report-help = इन्हें शायद मदद चाहिए
report-silent = एक भी जवाब नहीं दिया
report-file = फ़ाइलों में हर खिलाड़ी के हर सवाल की जानकारी है।
report-concealed = इनमें से एक सवाल अभी चल रहा है, इसलिए उसके जवाब शामिल नहीं हैं। उसके खत्म होने पर फिर देखें।
report-workbook = यही रिपोर्ट, Excel और दूसरी स्प्रेडशीट के लिए।
term-title = ## टर्म रिपोर्ट
term-lessons = { $count } क्लास
term-pupils = { $count } स्टूडेंट
term-solved = { $share } हल हुए
term-by-lesson = हाल की क्लास
term-by-pattern = पैटर्न, सबसे कमज़ोर पहले
term-other-hands = बाकी सवाल
term-improved = सुधार हुआ
term-slipping = गिरावट आई
term-each = हाल की क्लास में हर स्टूडेंट का नतीजा
term-file = हर क्लास एक जितनी मुश्किल नहीं होती, इसलिए ट्रेंड को बस ध्यान देने का इशारा मानें।
    फ़ाइलों में हर स्टूडेंट, क्लास और पैटर्न की जानकारी है।
term-workbook = इस वर्कबुक में देखें कि किस स्टूडेंट ने हर क्लास और हर पैटर्न में कितने प्रतिशत सवाल हल किए।
sheet-report = रिपोर्ट
sheet-by-lesson = क्लास के हिसाब से
sheet-by-pattern = पैटर्न के हिसाब से
column-name = नाम
column-id = Discord ID
column-team = टीम
column-hand = सवाल
column-cards = कार्ड
column-result = नतीजा
column-answer = जवाब
column-tries = कोशिशें
column-seconds = सेकंड
column-hints = हिंट
column-points = पॉइंट
column-date = तारीख
column-level = लेवल
column-hands = कुल सवाल
column-solved = हल किए
column-share = हल का प्रतिशत
column-trend = ट्रेंड
cell-right = सही
cell-wrong = गलत
cell-out = आउट
cell-no-answer = जवाब नहीं
worksheet-title = { $target } बनाएँ
worksheet-rule = हर सवाल में { $target } बनाएँ। हर कार्ड एक बार लगाएँ, + − × ÷ और ब्रैकेट के साथ।
worksheet-name = नाम
worksheet-date = तारीख
worksheet-example = उदाहरण, { $hand } से:  { $steps }
worksheet-example-whole = एक लाइन में:  { $answer }
worksheet-fractions = फ़्रैक्शन लगेगा
worksheet-others = { $count ->
        [0] बस यही हल है
       *[other] { $count } और हल
    }
# These two are not translated. They name the font that suits this language, and the Debian package that has it.
worksheet-font = Noto Sans Devanagari
worksheet-font-package = fonts-noto-core
worksheet-answers = जवाब
worksheet-footer = make24 · सीड { $seed }
worksheet-ready = यह रही शीट ({ $hands }), प्रिंट या पोस्ट करने के लिए। इस पर जवाब नहीं हैं।
worksheet-again = इन्हीं ऑप्शन और `seed:{ $seed }` से यह दोबारा बनेगी, बस उस वक्त चल रहे सवाल नहीं आएँगे।
worksheet-key = यह रही इसकी आंसर-की, सिर्फ़ आपके लिए।
worksheet-in-english = शीट अंग्रेज़ी में है, क्योंकि आपकी भाषा का फ़ॉन्ट इंस्टॉल नहीं है। पैकेज का नाम `make24 doctor` बताएगा।
worksheet-without-title = आपका टाइटल नहीं लगा, क्योंकि उसके कुछ अक्षर प्रिंट नहीं हो सकते।
worksheet-saved = { $file } में सेव: { $hands }।
worksheet-key-saved = आंसर-की { $file } में सेव हो गई।
worksheet-seed = सीड { $seed } है।
worksheet-same-file = आंसर-की के लिए अलग फ़ाइल चाहिए, पर दोनों का नाम { $file } है।
worksheet-in-the-way = { $file } पहले से मौजूद है और PDF नहीं है, इसलिए उसे नहीं बदला।

## Duels, stopping and giving up

duel-challenge = ⚔️ { $opponent }, **{ $challenger }** ने आपको ड्यूल का चैलेंज दिया है: जो पहले { $wins } सवाल जीते, बाज़ी उसकी। चैलेंज { $when } खत्म होगा।
duel-open = ⚔️ **{ $challenger }** का सबको खुला चैलेंज: जो पहले { $wins } सवाल जीते, ड्यूल उसका। चैलेंज { $when } खत्म होगा।
duel-open-lapsed = **{ $challenger }** का चैलेंज खत्म हो चुका है।
duel-accepted = ⚔️ **{ $opponent }** ने **{ $challenger }** का चैलेंज मंज़ूर कर लिया। जो पहले { $wins } सवाल जीते, बाज़ी उसकी। तैयार हो जाएँ!
duel-declined = **{ $opponent }** ने **{ $challenger }** के चैलेंज को मना कर दिया।
duel-lapsed = **{ $opponent }** को दिया गया **{ $challenger }** का चैलेंज खत्म हो चुका है।
stop-done = गेम रोका जा रहा है।
stop-after-hand = गेम इस सवाल के बाद, { $when } रुक जाएगा।
stop-forfeit = आपने ड्यूल छोड़ दिया, इसे हार माना जाएगा।
stop-vote = ठीक है। { $count ->
        [one] एक और खिलाड़ी
       *[other] { $count } और खिलाड़ियों
    } के हार मानते ही राउंड खत्म होगा। तब तक आपका जवाब चलेगा।
stop-vote-last = ठीक है। सवाल खत्म होने तक आपका जवाब चलेगा।

## The daily

daily-title = { $date } का डेली सवाल
daily-title-everyone = सबका डेली: { $date }
daily-invitation =
    एक सवाल, और घड़ी से मुकाबला।
    {"**"}शुरू करें** बटन दबाते ही टाइमर चल पड़ेगा।
daily-open =
    ⏱️ आपका टाइमर { $started } शुरू हुआ
    दिन { $ends } खत्म होगा
daily-tries = गलत जवाब पर कुछ नहीं कटता।
daily-hint = हिंट लेने पर एक मिनट जुड़ेगा और पॉइंट कम मिलेंगे।
daily-hint-everyone = हिंट लेने पर एक मिनट जुड़ेगा।
daily-solved =
    ✅ आपने { $time } में हल कर दिया
    { $answer }
daily-given-up = 🏳️ आपने इस पर हार मान ली।
daily-rank = आज की रैंक: { $rank }
daily-streak = 🔥 स्ट्रीक: { $days }
daily-next = अगला सवाल { $when } आएगा।
daily-shared = 🃏 **{ $name }** ने { $whose ->
        [everyone] सबका डेली
       *[server] डेली सवाल
    } ({ $date }) { $time } में हल किया
daily-shared-given-up = 🃏 { $whose ->
        [everyone] सबका डेली
       *[server] डेली सवाल
    } ({ $date }) **{ $name }** पर भारी पड़ा
daily-announce =
    🃏 **{ $date } का डेली सवाल आ गया।**
    टाइमर तभी चलेगा, जब आप तैयार हों।
daily-server-streak = 🔥 इस सर्वर की स्ट्रीक: { $days }
daily-solution =
    कल का सवाल था { $hand }:
    { $solution }
daily-yesterday = कल के बेस्ट टाइम:
daily-yesterday-count = कल का सवाल { $count } { $count ->
        [one] खिलाड़ी
       *[other] खिलाड़ियों
    } ने हल किया।
daily-yesterday-none = कल का सवाल किसी से हल नहीं हुआ।
daily-aloud = **{ $name }**, डेली का जवाब प्राइवेट दिया जाता है, ताकि किसी का मज़ा खराब न हो। प्लीज़ अपना मैसेज डिलीट करें और नीचे वाले बटन से जवाब दें।

## Solo play

sprint-title = ## 🏃 स्प्रिंट
sprint-rules =
    जितने हो सकें, उतने सवाल हल करें।
    आपके पास { $start } सेकंड हैं। सवाल मुश्किल होते जाएँगे।
    हर हल पर +{ $bonus } सेकंड, हर स्किप पर −{ $cost } सेकंड।
    स्प्रिंट ज़्यादा से ज़्यादा दस मिनट चलेगा।
sprint-own-range = लीडरबोर्ड में सिर्फ़ 1 से 13 वाले स्प्रिंट आते हैं।
sprint-score = हल किए: **{ $count }**
sprint-move-solved = ✅ सही! +{ $seconds } सेकंड
sprint-move-at-limit = ✅ सही! समय अब और नहीं बढ़ सकता।
sprint-move-skipped = ⏭️ स्किप किया। −{ $seconds } सेकंड
sprint-over = ## 🏁 आपका स्कोर: { $hands }
sprint-outage = ⚠️ इस स्प्रिंट में करीब { $seconds } सेकंड मेरा कनेक्शन टूटा रहा, इसलिए आपको कम समय मिला। सॉरी!
sprint-record = 🎉 यह आपका अब तक का बेस्ट है!
sprint-best = आपका बेस्ट: { $hands }
sprint-skipped = **हल नहीं हुए**
sprint-concealed = अभी कहीं और चल रहा है
sprint-not-ranked = चैलेंज का स्कोर लीडरबोर्ड में नहीं आता।
sprint-challenge =
    🏃 स्प्रिंट में **{ $name }** का स्कोर: { $hands }।
    यही सवाल खेलकर टक्कर दें। मौका एक ही है।
practice-range = अकेले खेलते समय आपके कार्ड: { $min } से { $max }
practice-drill = यह ढूँढें: { $pattern }
practice-unfinished = हल होने या हार मानने तक यही सवाल रहेगा।
practice-return = पिछली बार यह आपसे हल नहीं हुआ था। इससे रेटिंग नहीं बदलेगी।
practice-repeat = कोई नया सवाल नहीं बचा, इसलिए इससे रेटिंग नहीं बदलेगी।
practice-solved = ✅ आपने { $hand } को { $time } में हल किया
practice-pattern = पैटर्न: { $pattern }
practice-missed = 🏳️ आपने { $hand } पर हार मान ली
practice-rating = पज़ल रेटिंग: **{ $rating }**
practice-provisional = पज़ल रेटिंग: **{ $rating }** (अभी पक्की नहीं)
practice-unrated = आपकी रेटिंग वही रहेगी।
practice-comes-back = यह सवाल { $when } फिर आएगा।
practice-halved = हिंट लिया, इसलिए इसे आधा ही हल माना गया।
practice-given-a-step = आपको एक स्टेप बताया गया, इसलिए इसे चूक माना गया।
coach-check-cost = **हिंट** आपके स्टेप चेक करता है। तब सवाल आधा ही हल माना जाएगा,
    यानी हल करने पर भी रेटिंग गिर सकती है।
coach-nothing-to-check = अभी चेक करने को कोई स्टेप नहीं है, इसलिए कुछ नहीं कटा।
coach-on-track = 👍 यहाँ से अब भी 24 बन सकता है।
coach-undo = यहाँ से अब 24 नहीं बनेगा। { $count ->
        [one] पिछला स्टेप
       *[other] { $count } स्टेप
    } अनडू करें।
coach-undone = ↩️ मैंने { $count ->
        [one] पिछला स्टेप अनडू कर दिया
       *[other] { $count } स्टेप अनडू कर दिए
    }।
coach-step = अगला स्टेप: { $step }
coach-again = अगले स्टेप के लिए फिर से **हिंट** दबाएँ।
coach-again-rated =
    अगले स्टेप के लिए फिर से **हिंट** दबाएँ।
    तब रेटिंग में इसे चूक माना जाएगा, और सवाल फिर आएगा।
coach-again-unrated =
    अगले स्टेप के लिए फिर से **हिंट** दबाएँ।
    तब यह सवाल बाद में फिर आएगा।
coach-counts-as-missed = इसे चूक माना जाएगा, और सवाल बाद में फिर आएगा।
give-up-daily = **आज के सवाल पर हार माननी है?**
    दूसरा मौका नहीं मिलेगा।
give-up-streak = **आज के सवाल पर हार माननी है?**
    आपकी स्ट्रीक ({ $days }) टूट जाएगी।
give-up-rating = **हार मानकर हल देखना है?**
    रेटिंग { $count } पॉइंट गिर जाएगी।
way-factors = { $step } तक पहुँचें। इनमें से एक नंबर ढूँढें या बनाएँ, और दूसरा बचे हुए कार्ड से बनाएँ।
way-factors-dealt = दो कार्ड से ही काम बन जाता है: { $step }।
way-product = असली चाल यह गुणा है: { $step }। फिर बचे हुए कार्ड से 24 तक पहुँचें।
way-two-products = दो ऐसे गुणा करें जिनके नतीजों का जोड़ या अंतर 24 हो: { $first } और { $second }।
way-sum = सिर्फ़ जोड़ने और घटाने से 24 बन जाता है।
way-sum-of-quotients = भाग देकर छोटा नंबर बनाएँ, फिर जोड़कर या घटाकर 24 तक पहुँचें।
way-quotient = 24 के पहाड़े का कोई नंबर बनाएँ, जैसे यहाँ { $multiple }, और उसे { $divisor } से भाग दें।
way-fraction = { $step } तक पहुँचें। पूरे नंबर को अलग रखें, और बाकी कार्ड से फ़्रैक्शन बनाएँ।
way-pair = जो 1 चाहिए, वह { $step } से मिल जाता है। एक जैसे दो कार्ड से हमेशा 1 बनता है।
way-spare-zero = { $step } से 0 बनता है, यानी ये कार्ड आपस में कट जाते हैं।
way-spare-one = { $step } से 1 बनता है, और 1 से गुणा या भाग करने पर कुछ नहीं बदलता।
way-spare-card = बचा हुआ 1 लगाना आसान है: उससे गुणा करें या भाग दें, कुछ नहीं बदलता।

## Solutions

solve-count = { $hand } से { $target } बनाने { $count ->
        [one] का { $count } तरीका है
       *[other] के { $count } अलग-अलग तरीके हैं
    }।
solve-difficulty = लेवल: { $level }, माहिर खिलाड़ी के लिए करीब { $time }।
solve-steps = सबसे आसान हल, स्टेप बाय स्टेप:
solve-none = { $hand } से { $target } नहीं बन सकता: कोई हल नहीं है।
solve-none-classic = सिर्फ़ + − × ÷ लगाकर { $hand } से { $target } नहीं बन सकता।
solve-powers = पावर और फ़ैक्टोरियल के साथ: { $solution }
solve-powers-none = पावर और फ़ैक्टोरियल के साथ मुझे अपनी सीमा में कोई हल नहीं मिला, पर हल हो सकता है।
solve-powers-out-of-budget = पावर और फ़ैक्टोरियल वाली खोज पूरी होने से पहले ही लिमिट पर रुक गई, इसलिए मुमकिन है कि कोई हल हो।
solve-nearest = सबसे करीब { $nearest } बनता है।
solve-page = पेज { $page }/{ $pages }

## Boards and records

board-empty = इस लीडरबोर्ड पर अभी कोई नहीं है। { $command } से शुरू करें!
board-absent = आप अभी इस लीडरबोर्ड पर नहीं हैं।
board-page = पेज { $page }
board-one-period = इस लीडरबोर्ड की एक ही अवधि है: { $period }।
stats-none = **{ $name }** ने यहाँ अभी तक कोई रैंक वाला सवाल नहीं खेला।
stats-no-solo = **{ $name }** का अभी कोई सोलो रिकॉर्ड नहीं है। `/daily`, `/practice` या `/sprint` से शुरू करें।
stats-total = हल किए सवाल: { $rounds } में से { $solved }
stats-accuracy = सही जवाब: { $percent }% ({ $answers } में से { $right })
stats-best = बेस्ट टाइम: { $time }
stats-median = मीडियन टाइम: { $time }
stats-level = { $level }: { $rounds } में से { $solved }
stats-streak = डेली स्ट्रीक: { $days } (बेस्ट: { $best })
stats-streak-over = बेस्ट डेली स्ट्रीक: { $best }
stats-own-streak = “सबका डेली” की स्ट्रीक: { $days } (बेस्ट: { $best })
stats-own-streak-over = “सबका डेली” की बेस्ट स्ट्रीक: { $best }
stats-own-streak-none = सबका डेली: खेला है, पर अभी हल नहीं हुआ
stats-dailies = हल किए डेली: { $count } · { $points }
stats-since = { $date } से अब तक { $moved }
stats-strongest = सबसे मज़बूत: { $pattern } ({ $tried } में से { $solved })
stats-weakest = सबसे कमज़ोर: { $pattern } ({ $tried } में से { $solved })
stats-sprint = बेस्ट स्प्रिंट: { $hands }
stats-sprint-with = { $min } से { $max } वाला बेस्ट स्प्रिंट: { $hands }
stats-rating-chart = चार्ट में पज़ल रेटिंग का उतार-चढ़ाव है।
stats-rating = ड्यूल रेटिंग: { $rating }
stats-rival = { $name } के खिलाफ़: { $won } जीत, { $lost } हार
stats-chart = चार्ट में हर हफ़्ते का मीडियन टाइम (सेकंड में) है।

## Settings

config-saved = सेव हो गया। चल रहे गेम पुराने नियमों से ही चलेंगे।
config-reset = सब कुछ फिर से डिफ़ॉल्ट पर है। स्कोर वैसे ही हैं।
config-reset-ask = सभी सेटिंग रीसेट करें? ये हट जाएँगी:
config-reset-channel-ask = { $channel } के नियम रीसेट करें? ये हट जाएँगे:
config-reset-note = स्कोर बने रहेंगे। इसे पलटा नहीं जा सकता।
config-nothing-to-reset = रीसेट करने को कुछ नहीं है।
config-unchanged = सारे नियम पहले से ऐसे ही थे।
config-already = यह पहले से ऐसा ही था।
config-rules-here = { $channel } के नियम
config-rules-server = सर्वर के नियम
config-server = सर्वर की सेटिंग
config-range = कार्ड { $min } से { $max } तक
config-cards = हर सवाल में { $count } कार्ड
config-target = टारगेट { $number }
config-timer = हर सवाल के लिए { $seconds } सेकंड
config-difficulty = लेवल: { $level }
config-fractions = फ़्रैक्शन वाले सवाल: { $enabled }
config-powers = पावर और फ़ैक्टोरियल: { $enabled }
config-impossible = बिना हल वाले सवाल: { $enabled }
config-faces = कार्ड पर A, J, Q और K: { $enabled }
config-hints = हिंट: { $enabled }
config-speed-bonus = क्विज़ में स्पीड बोनस: { $enabled }
config-moderated = मैच सिर्फ़ मॉडरेटर चलाएँ: { $enabled }
config-teacher-paced = क्विज़ हर सवाल के बाद रुके: { $enabled }
config-private-records = खिलाड़ियों को सिर्फ़ अपना रिकॉर्ड दिखे: { $enabled }
config-on = चालू
config-off = बंद
config-from-default = डिफ़ॉल्ट
config-from-server = सर्वर के लिए सेट
config-from-channel = { $channel } के लिए सेट
config-overrides = अपने अलग नियमों वाले चैनल: { $channels }
config-hidden = लीडरबोर्ड से छिपाए गए: { $players }
config-channels = { $list ->
        [except] इन्हें छोड़कर हर जगह गेम चल सकते हैं: { $channels }
       *[only] गेम सिर्फ़ यहाँ चल सकते हैं: { $channels }
    }
config-channels-off = गेम हर चैनल में चल सकते हैं
config-language = भाषा: { $language }
config-timezone = टाइम ज़ोन: { $zone }, जहाँ अभी समय { $time } है
config-daily = डेली सवाल { $channel } में { $time } बजे पोस्ट होता है{ $ping }{ $next }
config-pings = , { $role } को पिंग के साथ
config-next = ; अगली बार { $when }
config-no-ping = ⚠️ उस रोल को नोटिफ़िकेशन तभी जाएगा, जब आप सबको उसे मेंशन करने दें, या मुझे वहाँ सभी रोल मेंशन करने की परमिशन दें।
config-daily-off = डेली सवाल पोस्ट नहीं होता
config-cap = रोज़ की लिमिट: हर खिलाड़ी के लिए { $points }
config-cap-off = रोज़ के पॉइंट पर कोई लिमिट नहीं
config-solo = अकेले खेले सवालों से: रोज़ ज़्यादा से ज़्यादा { $points }
config-solo-off = अकेले खेले सवालों के पॉइंट पर कोई लिमिट नहीं
config-schedule = { $kind }{ $level }, { $channel } में हर { $day } { $time } बजे{ $ping }{ $next }
config-seasons = { $channel } में सीज़न अपने आप बदलता है: { $length }{ $next }
config-champion = चैंपियन रोल: { $role }
config-schedule-off = कोई वीकली मैच नहीं
config-seasons-off = सीज़न सिर्फ़ `/admin season` से बदलता है
config-champion-off = कोई चैंपियन रोल नहीं
config-seen-elsewhere = ⚠️ स्कोर पूरे सर्वर के होते हैं, इसलिए दूसरे चैनलों में अब भी दिखेंगे। हर जगह छिपाने के लिए बिना चैनल चुने `/config private-records` चलाएँ।
config-kept-in = इन चैनलों में इनके अपने नियम ही चलेंगे: { $channels }
config-match-barred = ⚠️ वीकली मैच नहीं खुलेगा, क्योंकि { $channel } में गेम बंद हैं। मैच कहीं और रखें, या उस चैनल में गेम चालू करें।
panel-applies-here = बदलाव सिर्फ़ { $channel } में लागू होगा।
panel-applies-everywhere = बदलाव पूरे सर्वर में लागू होगा।
panel-not-set = सेट नहीं है
setting-range = कार्ड की रेंज
setting-cards = हर सवाल में कार्ड
setting-target = टारगेट
setting-timer = हर सवाल का समय
setting-difficulty = लेवल
setting-fractions = फ़्रैक्शन वाले सवाल
setting-powers = पावर और फ़ैक्टोरियल
setting-impossible = बिना हल वाले सवाल
setting-faces = तस्वीर वाले कार्ड
setting-hints = हिंट
setting-speed-bonus = स्पीड बोनस
setting-moderated = मैच सिर्फ़ मॉडरेटर चलाएँ
setting-teacher-paced = टीचर की रफ़्तार से
setting-private-records = प्राइवेट रिकॉर्ड
setting-channels = गेम के चैनल
setting-language = भाषा
setting-timezone = टाइम ज़ोन
setting-daily = डेली पोस्ट
setting-cap = रोज़ के पॉइंट की लिमिट
setting-solo = अकेले खेलने के पॉइंट
setting-schedule = वीकली मैच
setting-seasons = सीज़न
setting-champion = चैंपियन रोल
about-range = 13 से बड़े कार्ड पर सिर्फ़ नंबर दिखता है।
about-cards = क्लासिक गेम में चार होते हैं।
about-target = खिलाड़ियों को यही नंबर बनाना होता है।
about-timer = समय पूरा होते ही सवाल खत्म हो जाता है।
about-difficulty = कमांड में फिर भी दूसरा लेवल चुना जा सकता है।
about-fractions = 3 3 8 8 जैसे कुछ सवालों में बीच में फ़्रैक्शन बनाना पड़ता है।
about-powers = तब जवाब में ^ और ! भी चलेंगे, जैसे (1+1+1+1)!।
about-impossible = तब करीब पाँच में से एक सवाल का हल नहीं होता, और जो यह सबसे पहले बताए, जीत उसकी।
about-faces = सिर्फ़ नंबर दिखाने के लिए इसे बंद करें।
about-hints = यह राउंड और डेली पर लागू है। प्रैक्टिस में हिंट हमेशा मिलते हैं।
about-speed-bonus = इसके बिना क्विज़ में हर सही जवाब पर बराबर पॉइंट मिलते हैं।
about-moderated = तब खिलाड़ी न मैच या ड्यूल शुरू कर सकते हैं, न उसके सवाल समय से पहले खत्म कर सकते हैं।
about-teacher-paced = अगला सवाल होस्ट के “आगे बढ़ें” दबाने पर ही आता है।
about-private-records = तब खिलाड़ियों को एक-दूसरे के स्कोर नहीं दिखते, और क्विज़ टर्म रिपोर्ट में गिने जाते हैं।
about-channels = थ्रेड में उसके चैनल की सेटिंग चलती है।
about-language = यह सबको दिखने वाले मैसेज के लिए है। प्राइवेट मैसेज हर खिलाड़ी की अपनी भाषा में आते हैं।
about-timezone = दिन और हफ़्ते वहाँ की आधी रात से शुरू होते हैं।
about-daily = डेली सवाल रोज़ इस चैनल में पोस्ट होता है।
about-cap = लिमिट से ऊपर के पॉइंट लीडरबोर्ड में नहीं जुड़ते।
about-solo = यह उन सवालों के लिए है जिन्हें किसी और ने न खोला, न आज़माया।
about-schedule = हर हफ़्ते एक लॉबी खुलती है, और पाँच मिनट बाद मैच शुरू होता है।
about-seasons = सीज़न के आखिर में विजेताओं का ऐलान होता है, और अगला खाली लीडरबोर्ड से शुरू होता है।
about-champion = हर सीज़न के विजेता को यह रोल मिलता है।
part-min = सबसे छोटा कार्ड
part-max = सबसे बड़ा कार्ड
part-count = कार्ड
part-number = टारगेट
part-seconds = सेकंड
part-level = लेवल
part-enabled = चालू या बंद
part-only = गेम सिर्फ़ इनमें चलने दें…
part-except = इन्हें छोड़कर हर जगह गेम चलने दें…
part-language = भाषा
part-zone = टाइम ज़ोन
part-channel = चैनल
part-hour = कितने बजे
part-role = रोल
part-points = रोज़ के पॉइंट
part-day = दिन
part-time = समय
part-rounds = सवाल
part-difficulty = लेवल
part-mode = मोड
part-teams = टीमें
part-turn = नया सीज़न

admin-season-ask = सीज़न { $next } शुरू करें? सीज़न { $current } के विजेता यहाँ पोस्ट होंगे, और उसके लीडरबोर्ड बाद में भी देखे जा सकेंगे।
admin-season-done = सीज़न { $number } शुरू हो गया। पुराने सीज़न `/leaderboard season:` में मिलेंगे।
admin-void-ask = राउंड { $round } ({ $hand }) रद्द करें? { $players } { $players ->
        [one] खिलाड़ी
       *[other] खिलाड़ियों
    } से इसके पॉइंट, जीत और टाइम वापस ले लिए जाएँगे। रेटिंग वही रहेगी। इसे पलटा नहीं जा सकता।
admin-void-done = राउंड { $round } रद्द हो गया।
admin-void-daily-ask = **{ $name }** का { $date } का डेली ({ $time }) वापस लें? उसका टाइम, पॉइंट और स्ट्रीक का वह दिन हट जाएगा, और दूसरा मौका नहीं मिलेगा। इसे पलटा नहीं जा सकता।
admin-void-sprint-ask = **{ $name }** का यहाँ का बेस्ट स्प्रिंट ({ $hands }) वापस लें? उसकी जगह उनका दूसरा बेस्ट आ जाएगा। इसे पलटा नहीं जा सकता।
admin-taken-back = वापस ले लिया गया।
admin-hidden = **{ $name }** का नाम लीडरबोर्ड से हट गया, पर खेलने पर रोक नहीं है। `hidden:False` से नाम सारे स्कोर के साथ लौट आएगा।
admin-shown = **{ $name }** का नाम फिर से लीडरबोर्ड पर है।
admin-clear-ask = इस सर्वर में **{ $name }** के सारे स्कोर मिटाएँ: पॉइंट, जीत, टाइम, स्ट्रीक और रेटिंग? बाकी खिलाड़ियों की रेटिंग वही रहेगी। इसे पलटा नहीं जा सकता।
admin-clear-done = स्कोर मिटा दिए गए।
admin-export-done = { $players } { $players ->
        [one] खिलाड़ी
       *[other] खिलाड़ियों
    } के स्कोर।
admin-cancelled = कुछ नहीं बदला।

privacy-about =
    ## आपका डेटा
    आपने जिस भी सर्वर में खेला है, उसके लिए मेरे पास यह सेव रहता है: आपकी Discord ID और डिस्प्ले नाम, आपके नतीजे (पॉइंट, टाइम, और हिंट व गलत जवाबों की गिनती), आपके खेले डेली, आपके स्प्रिंट, और आपकी ड्यूल रेटिंग व रिकॉर्ड।
    मैच के हर सवाल पर आपका जवाब, सही हो या गलत, 30 दिन तक रखा जाता है। उसे मैच के होस्ट और मॉडरेटर देख सकते हैं।
    प्राइवेट रिकॉर्ड वाले क्लासरूम में 180 दिन तक यह रखा जाता है कि आपने हर क्लास में कितने सवाल आज़माए और कितने हल किए। इसे एडमिन देख सकते हैं।
    आपकी पज़ल रेटिंग, प्रैक्टिस के सवाल, कार्ड की रेंज, बेस्ट स्प्रिंट और “सबका डेली” की स्ट्रीक आखिरी इस्तेमाल के एक साल बाद तक रखी जाती है।
    चैट कभी सेव नहीं होती। बाकी हर जवाब उसका नतीजा पोस्ट होने तक रखा जाता है, और डेली का जवाब ज़्यादा से ज़्यादा चार दिन।
    किसी सर्वर से मुझे हटाने के 30 दिन बाद उसका डेटा मिट जाता है।
privacy-export = ये रहे सभी सर्वरों से आपके रिकॉर्ड।
privacy-delete-ask = **हर** सर्वर से अपना डेटा मिटाना है? चल रहे गेम में आपकी हार मानी जाएगी, और आज के डेली में दूसरा मौका नहीं मिलेगा। इसे पलटा नहीं जा सकता।
privacy-deleted = आपका डेटा मिट गया। सिर्फ़ आपकी ID ज़्यादा से ज़्यादा एक दिन रहेगी, ताकि आज का डेली और चल रहे गेम दोबारा न खेले जा सकें।

help-text =
    ## 24 कैसे खेलें
    कार्ड से **24** बनाएँ। **हर कार्ड एक बार** लगाएँ, + − × ÷ और ब्रैकेट के साथ।
    जैसे 2 4 6 7 का एक जवाब है `(7-4)x(6+2)`, या स्टेप में `7-4=3, 6+2=8, 3x8=24`। { $typing ->
        [yes] जवाब चैनल में लिखें, या **कीपैड** पर बनाएँ।
       *[no] **कीपैड**, **जवाब दें** या `/answer` से खेलें: लिखे हुए मैसेज मुझे नहीं दिखते।
    } पहला सही जवाब जीतता है, और उसके 2 सेकंड के अंदर आए सही जवाब को आधे पॉइंट मिलते हैं।

    {"**"}`/deal` से शुरू करें।**
    { $place ->
        [elsewhere] अकेले: `/daily` `/sprint` `/practice`
            और भी: `/stats` `/solve` `/privacy`
            -# जिस सर्वर में मैं हूँ, वहाँ मैच, ड्यूल और लीडरबोर्ड भी हैं।
       *[server] दोस्तों के साथ: `/match` `/duel`
            पहले सबको जुटाएँ: `/match lobby:True`
            टीम बनाकर: `/match teams:2`
            अकेले: `/daily` `/sprint` `/practice`
            स्कोर: `/leaderboard` `/stats`
            और भी: `/solve` `/stop` `/privacy`
    }
help-moderators =
    एडमिन के लिए: `/config` `/admin`
    टीचर के लिए: `/config preset` `/worksheet`
help-welcome =
    👋 चार कार्ड से **24 बनाएँ**: हर कार्ड एक बार, + − × ÷ के साथ।
    {"**"}कीपैड** दबाएँ या जवाब लिखें: जैसे 2 4 6 7 के लिए `(7-4)x(6+2)`।
    पहला सही जवाब जीतता है। `/deal` से शुरू करें; बाकी सब `/help` में है।

## Refusals

refuse-card = “{ $word }” कोई कार्ड नहीं है। 1 से 100 या A, J, Q और K स्पेस देकर लिखें, जैसे 3 3 8 8।
refuse-hand-size = एक सवाल में 2 से 6 कार्ड होते हैं, पर आपने दिए: { $count }। ऐसे लिखें: 3 3 8 8।
refuse-range = { $name }: वैल्यू { $min } से { $max } तक होनी चाहिए।
refuse-swapped = रेंज उलटी है: सबसे छोटा कार्ड ({ $min }) सबसे बड़े ({ $max }) से बड़ा है।
refuse-min-alone = आपने सबसे छोटा कार्ड { $min } रखा, पर सबसे बड़ा अब भी { $max } है। साथ में max भी दें।
refuse-max-alone = आपने सबसे बड़ा कार्ड { $max } रखा, पर सबसे छोटा अब भी { $min } है। साथ में min भी दें।
refuse-no-hand = { $min } से { $max } तक के { $cards } कार्ड का ऐसा कोई सवाल नहीं मिला जिसमें{ $conditions } { $target } बने। रेंज बढ़ाएँ या नियम बदलकर देखें।
refuse-no-hand-level = {" "}{ $level } लेवल पर
refuse-no-hand-whole = {" "}बिना फ़्रैक्शन के
refuse-unsolvable = { $hand } से { $target } बनाने का कोई हल नहीं मिला। दूसरे कार्ड आज़माएँ।
refuse-impossible-powers = बिना हल वाले सवाल, पावर और फ़ैक्टोरियल के साथ नहीं चल सकते। पहले दोनों में से एक सेटिंग बंद करें।
refuse-in-channel = { $channel } में: { $reason }
refuse-channel-limit = लिस्ट भर चुकी है: इसमें { $limit } चैनल ही आ सकते हैं।
refuse-no-other-channel = इससे लिस्ट में कोई चैनल नहीं बचेगा। पहले दूसरा चैनल जोड़ें, या हर जगह गेम चालू करने के लिए चैनल का ऑप्शन खाली छोड़ें।
refuse-no-channel-to-close = `channel:` से बताएँ कि किस चैनल में गेम बंद करने हैं। कुछ नहीं बदला।
refuse-number = “{ $typed }” पूर्ण संख्या नहीं है। अंकों में लिखें, जैसे 90।
refuse-no-value = इसे खाली नहीं छोड़ सकते। कुछ नहीं बदला।
refuse-closed-here = { $channel } में गेम बंद हैं। किसी दूसरे चैनल में खेलें।
refuse-zone = टाइम ज़ोन “{ $typed }” मुझे नहीं पता। कोई बड़ा शहर लिखें, जैसे दिल्ली, या ऑफ़सेट, जैसे UTC+8।
refuse-zone-choice = “{ $typed }” के कई टाइम ज़ोन हो सकते हैं। इनमें से एक लिखें: { $zones }
refuse-not-here = इस सर्वर में गेम सिर्फ़ { $channels } में चलते हैं।
refuse-lacking = यहाँ गेम चलाने के लिए मुझे ये परमिशन चाहिए: { $permissions }। एडमिन इन्हें चैनल की सेटिंग में दे सकते हैं।
refuse-lacking-there = { $channel } में पोस्ट करने के लिए मुझे वहाँ ये परमिशन चाहिए: { $permissions }। कुछ नहीं बदला।
refuse-forum = { $channel } एक फ़ोरम है, और मेरे मैसेज सीधे फ़ोरम में नहीं जा सकते। `channel:` से कोई टेक्स्ट चैनल चुनें। कुछ नहीं बदला।
refuse-unchecked-channel = { $channel } अभी चेक नहीं हो पाया। कुछ नहीं बदला; दोबारा कोशिश करें।
refuse-absent = इस सर्वर में मेरे कमांड हैं, पर मैं नहीं हूँ, इसलिए न मुझे जवाब दिखेंगे, न नतीजे पोस्ट होंगे। एडमिन मुझे इस लिंक से जोड़ सकते हैं: <{ $link }>
refuse-private-thread = मैं इस प्राइवेट थ्रेड में नहीं हूँ, इसलिए आपके जवाब मुझे नहीं दिखेंगे। मुझे यहाँ मेंशन करके जोड़ें, फिर दोबारा कोशिश करें।
refuse-servers-only = यह सिर्फ़ उस सर्वर में चलता है जिसमें मैं हूँ। यहाँ `/deal`, `/daily`, `/practice` और `/sprint` खेलें।
refuse-no-pattern = { $min } से { $max } तक के कार्ड में ऐसा कोई सवाल नहीं मिला। दूसरा पैटर्न चुनें या रेंज बढ़ाएँ।
refuse-practice-over = वह सवाल खत्म हो चुका है। अगला `/practice` में मिलेगा।
refuse-sprint-gone = वह स्प्रिंट बंद हो चुका है। `/sprint` से अपना शुरू करें।
refuse-sprint-running = पहले अपना चल रहा स्प्रिंट पूरा करें। `/sprint` से वह फिर खुल जाएगा।
refuse-own-record = यहाँ आपको सिर्फ़ अपना रिकॉर्ड दिख सकता है।
refuse-everyone = @everyone नहीं, ऐसा रोल चुनें जो लोग अपनी मर्ज़ी से लेते हों। कुछ नहीं बदला।
refuse-nothing-to-void = यहाँ उस खिलाड़ी का ऐसा कुछ नहीं है जो वापस लिया जाए।
refuse-newer-settings = सेटिंग इस बॉट के नए वर्ज़न ने बदली हैं, इसलिए मेरे बदलने से कुछ सेटिंग खो जाएँगी। बॉट अपग्रेड होने के बाद कोशिश करें।
refuse-admin = इसके लिए “सर्वर मैनेज करें” परमिशन चाहिए।
refuse-running =
    यहाँ पहले से एक गेम चल रहा है। { $link }
    -# शुरू करने वाले खिलाड़ी या मॉडरेटर उसे `/stop` से रोक सकते हैं।
refuse-running-away = यहाँ पहले से एक गेम चल रहा है। उसे पूरा करें, या **हार मानें** दबाएँ।
refuse-starting = यहाँ पहले से एक मैच चल रहा है। उसका पहला सवाल { $when } आएगा।
refuse-waiting = यहाँ पहले से एक मैच है, जो अभी पॉज़ है। होस्ट या मॉडरेटर **आगे बढ़ें** दबा सकते हैं, या उसे `/stop` से रोक सकते हैं।
refuse-no-game = यहाँ कोई गेम नहीं चल रहा। `/deal` से शुरू करें।
refuse-between = अभी सवाल आया नहीं है। बस एक पल!
refuse-round-over = वह राउंड खत्म हो चुका है। सबसे नया सवाल देखें, या `/deal` से नया शुरू करें।
refuse-guarded = इससे किसी चल रहे सवाल या आज के डेली का जवाब लीक हो जाएगा। उसके खत्म होने पर फिर पूछें।
refuse-not-playing = यह गेम सिर्फ़ जॉइन कर चुके खिलाड़ियों के लिए है। लॉबी में अब भी **जॉइन करें** दिखे तो उसे दबाएँ।
refuse-not-host = यह सिर्फ़ गेम शुरू करने वाले खिलाड़ी या मॉडरेटर कर सकते हैं।
refuse-moderators = यहाँ मैच और ड्यूल सिर्फ़ मॉडरेटर शुरू करते हैं। आप `/deal`, `/practice` और `/sprint` खेलें।
refuse-knocked-out = आप आउट हैं, पर चाहें तो बिना पॉइंट के खेलते रहें।
refuse-knockout-teams = नॉकआउट में टीमें नहीं होतीं। `teams:` हटाएँ, या रेस या क्विज़ चुनें।
refuse-match-over = वह मैच खत्म हो चुका है।
refuse-paused = मैच पहले से पॉज़ है।
refuse-not-paused = मैच पॉज़ नहीं है।
refuse-no-report = रिपोर्ट के लिए कुछ नहीं है: या तो किसी ने जवाब नहीं दिया, या मैच 30 दिन से ज़्यादा पुराना है।
refuse-already-in = आप पहले से शामिल हैं।
refuse-already-on = आप { $team } में हैं। बदलने के लिए दूसरी टीम दबाएँ।
refuse-not-in = आपने इसे जॉइन नहीं किया है।
refuse-nobody-to-remove = वह खिलाड़ी इस लॉबी में नहीं है।
refuse-removed = आपको इस मैच से हटा दिया गया है। सिर्फ़ होस्ट या मॉडरेटर आपको वापस ले सकते हैं।
refuse-lobby-full = लॉबी भर चुकी है: इसमें { $limit } खिलाड़ी ही आ सकते हैं।
refuse-lobby-over = वह लॉबी या चैलेंज बंद हो चुका है।
refuse-one-team = शुरू करने के लिए कम से कम दो टीमों में खिलाड़ी चाहिए।
refuse-too-few = शुरू करने के लिए कम से कम { $count } खिलाड़ी चाहिए।
refuse-few-hands = आपने { $wanted } सवाल { $wanted ->
        [one] माँगा
       *[other] माँगे
    }, पर ऐसे सवालों की गिनती सिर्फ़ { $count } है। कम माँगें, या शर्तें ढीली करें।
refuse-few-found = आपने { $wanted } सवाल { $wanted ->
        [one] माँगा
       *[other] माँगे
    }, पर इतनी बड़ी रेंज में मुझे सिर्फ़ { $count } { $count ->
        [one] मिला
       *[other] मिले
    }। कम माँगें, या शर्तें ढीली करें।
refuse-none-fit = इन सारी शर्तों वाला कोई सवाल नहीं मिला। कार्ड की रेंज बढ़ाएँ, या पैटर्न या लेवल हटा दें।
refuse-listed-size = “{ $typed }” में { $cards } कार्ड होने चाहिए। सवालों के बीच कॉमा लगाएँ, जैसे 3 3 8 8, 1 5 5 5।
refuse-list-long = इस लिस्ट में { $count } सवाल हैं, जबकि लिमिट { $most } है।
refuse-with-list = सवाल `list:` से ही तय हो जाते हैं, इसलिए `{ $option }:` हटा दें।
refuse-fractions-both = आपने “फ़्रैक्शन” पैटर्न चुना है, और फ़्रैक्शन वाले सवाल बंद भी किए हैं। दोनों में से एक हटाएँ।
refuse-title = यह टाइटल पेज के लिए बहुत लंबा है। इसमें { $limit } कैरेक्टर ही आ सकते हैं।
refuse-no-hard-hand = उस मैच में दोबारा खेलने के लिए कोई मुश्किल सवाल नहीं बचा।
refuse-no-lessons = पिछले 180 दिनों में रिपोर्ट के लिए कोई क्लास नहीं है। क्लास यानी प्राइवेट रिकॉर्ड के साथ खेला गया क्विज़ या नॉकआउट, जैसे `/config preset name:classroom` के बाद।
refuse-time = समय “{ $typed }” समझ नहीं आया। ऐसे लिखें: 19:30 या 7:30pm।
refuse-no-time = `day:` और `time:` दोनों दें। कोई ऑप्शन न देने पर वीकली मैच बंद हो जाता है।
refuse-role-gone = वह रोल अब नहीं है। `/config champion` से दूसरा चुनें।
refuse-role-managed = वह रोल Discord या कोई ऐप मैनेज करता है, इसलिए उसे कोई नहीं दे सकता। चैंपियन के लिए नया रोल बनाएँ।
refuse-role-powerful = उस रोल में मॉडरेटर वाले अधिकार हैं, जैसे मेंबर को किक करना, मैसेज पिन करना या स्लोमोड बायपास करना। ये गेम जीतकर नहीं मिलने चाहिए। इनके बिना नया रोल बनाएँ।
refuse-role-permission = रोल देने के लिए मुझे “रोल मैनेज करें” परमिशन चाहिए।
refuse-role-above-bot = वह रोल मेरे सबसे ऊँचे रोल से नीचे नहीं है, इसलिए उसे देना मेरे बस में नहीं। सर्वर की रोल लिस्ट में मेरा रोल उसके ऊपर खींचें।
refuse-role-above-admin = वह रोल देने का अधिकार खुद आपके पास नहीं है: इसके लिए “रोल मैनेज करें” परमिशन और उससे ऊँचा रोल चाहिए।
refuse-role-refused = Discord ने मना कर दिया। मुझे “रोल मैनेज करें” परमिशन चाहिए, और सर्वर की रोल लिस्ट में मेरा रोल उससे ऊपर होना चाहिए।
refuse-role-two-factor = इस सर्वर में मॉडरेशन के लिए टू-फ़ैक्टर ऑथेंटिकेशन ज़रूरी है। बॉट चलाने वाले को इसे उस Discord अकाउंट पर चालू करना होगा जिसका यह बॉट है।
refuse-role-unknown = वह रोल अभी चेक नहीं हो पाया। कुछ नहीं बदला; दोबारा कोशिश करें।
refuse-no-crown = उस सीज़न के लिए कोई रोल नहीं देना है: या तो उसके बाद वाला सीज़न खत्म हो चुका है, या चैंपियन रोल बंद है।
refuse-out = आप इस राउंड से आउट हैं।
refuse-solved = आपने यह पहले ही हल कर लिया है।
refuse-scored = आपने यह हल कर लिया है, इसलिए बाकी लोगों के लिए इसे खत्म करना अब आपके हाथ में नहीं।
refuse-no-hints = इस सवाल में हिंट नहीं हैं।
refuse-not-invited = यह बटन किसी और के लिए है। `/duel` से अपना ड्यूल शुरू करें।
refuse-duel-self = खुद से ड्यूल नहीं हो सकता। घड़ी से मुकाबले के लिए `/daily` खेलें।
refuse-duel-bot = बॉट ड्यूल नहीं खेलते। किसी इंसान को चुनें!
refuse-cooldown = आपने अभी-अभी चैलेंज भेजा है। अगला { $when } भेजा जा सकेगा।
refuse-daily-over = वह डेली खत्म हो चुका है। आज वाला `/daily` में मिलेगा।
refuse-daily-seen = आपने आज का सवाल देख लिया है, इसलिए दूसरा मौका नहीं मिलेगा। कल फिर आएँ!
refuse-shared = आपने इसे पहले ही शेयर कर दिया है।
refuse-round = राउंड { $round } में रद्द करने को कोई स्कोर नहीं है। राउंड का नंबर उसके नतीजे के नीचे होता है, जैसे राउंड 6 या #6।
refuse-season = ऐसा कोई सीज़न नहीं है। इस सर्वर में सीज़न { $latest } चल रहा है।
refuse-export = एक्सपोर्ट यहाँ Discord की अपलोड लिमिट से बड़ा है। बॉट चलाने वाले इसे बैकअप से निकाल सकते हैं।
refuse-unknown = यह बटन या कमांड अब नहीं चलता। क्या-क्या चलता है, यह `/help` में देखें।
refuse-search-busy = अभी दूसरे लंबे हिसाब चल रहे हैं। थोड़ी देर में फिर कोशिश करें।
refuse-too-fast = एक साथ बहुत सारी रिक्वेस्ट आ गईं। थोड़ी देर में फिर कोशिश करें।
trouble-database = अभी डेटाबेस से कनेक्शन नहीं हो पा रहा, इसलिए शायद यह काम नहीं हुआ। थोड़ी देर में फिर कोशिश करें।
trouble-stalled = ⏳ अभी डेटाबेस से कनेक्शन नहीं हो पा रहा। कुछ सेकंड कोशिश जारी रहेगी।
trouble-slow = मुझे बहुत देर लग गई। प्लीज़ फिर से दबाएँ।
trouble-upload = फ़ाइल अपलोड नहीं हो पाई। थोड़ी देर में फिर कोशिश करें।
reply-in-private = इसका जवाब प्राइवेट है।
trouble-typed = अभी डेटाबेस से कनेक्शन नहीं हो पा रहा। जवाब यहीं लिखते रहें: कनेक्शन लौटने पर उन्हें भेजे जाने के समय के हिसाब से जाँचा जाएगा।

## In a terminal

play-intro = हर कार्ड एक बार लगाएँ, + - * / और ब्रैकेट के साथ। चाहें तो { $hint }, { $skip } या { $quit } लिखें।
play-right = सही, { $time } में! { $gain }
play-total = हल किए सवाल: { $hands } में से { $solved }। स्कोर: { $points }।
check-right = सही: { $answer }
bank-total = कुल { $hands } सवाल, जिनमें से { $solvable } में { $target } बन सकता है।
bank-difficulty = लेवल के हिसाब से:
bank-pattern = कार्ड के मेल के हिसाब से (सवाल, हल वाले):
bank-shape = { $shape ->
        [p] सब अलग
        [p2] एक जोड़ी
        [p22] दो जोड़ियाँ
        [p222] तीन जोड़ियाँ
        [p3] तीन एक जैसे
        [p32] फ़ुल हाउस
        [p33] दो तिकड़ियाँ
        [p4] चार एक जैसे
        [p42] चार एक जैसे और जोड़ी
        [p5] पाँच एक जैसे
       *[p6] छह एक जैसे
    }
bank-too-large = ये { $hands } सवाल हुए, जबकि { $cards } कार्ड के लिए लिमिट { $limit } है। --min और --max से रेंज छोटी करें।

## Commands

command-deal = कार्ड बाँटें और सबसे पहले हल करें
command-answer = चल रहे सवाल का प्राइवेट जवाब दें
command-solve = किसी सवाल के हल देखें
command-match = कई सवाल खेलें: रेस, क्विज़ या नॉकआउट, अकेले या टीम में
command-duel = किसी एक को या सबको चैलेंज दें: जो पहले तीन सवाल जीते, बाज़ी उसकी
command-sprint = समय रहते जितने हो सकें, उतने सवाल हल करें
command-practice = अपनी रेटिंग के हिसाब से सवालों की प्रैक्टिस करें
command-worksheet = प्रिंट करने के लिए सवालों की PDF और उसकी आंसर-की बनाएँ
command-daily = आज का सवाल प्राइवेट में खेलें
command-stop = अपना स्प्रिंट या इस चैनल का गेम रोकें
command-leaderboard = इस सर्वर के टॉप खिलाड़ी देखें
command-stats = किसी खिलाड़ी का रिकॉर्ड देखें
command-help = खेलना सीखें
command-privacy = अपना सेव हुआ डेटा देखें, एक्सपोर्ट करें या मिटाएँ
command-config = नियम और सेटिंग बदलें
command-config-range = सबसे छोटा और सबसे बड़ा कार्ड तय करें
command-config-cards = तय करें कि एक सवाल में कितने कार्ड हों
command-config-target = तय करें कि कौन-सा नंबर बनाना है
command-config-timer = हर सवाल का समय तय करें
command-config-difficulty = आने वाले सवालों का लेवल तय करें
command-config-fractions = फ़्रैक्शन वाले सवाल शामिल करें या हटाएँ
command-config-powers = जवाब में पावर और फ़ैक्टोरियल चलने दें
command-config-impossible = बीच-बीच में बिना हल वाले सवाल भी दें
command-config-faces = A, J, Q और K दिखाएँ, या सिर्फ़ नंबर वाले कार्ड
command-config-preset = एक बार में क्लासरूम की सारी सेटिंग लगाएँ, या पहले जैसी करें
command-config-speed-bonus = क्विज़ में तेज़ जवाब पर ज़्यादा पॉइंट दें
command-config-moderated = सिर्फ़ मॉडरेटर को मैच शुरू करने और उसके सवाल खत्म करने दें
command-config-private-records = खिलाड़ियों को सिर्फ़ अपना रिकॉर्ड देखने दें
command-config-schedule = हर हफ़्ते एक मैच रखें; बंद करने के लिए कोई ऑप्शन न दें
command-config-seasons = हर हफ़्ते या महीने सीज़न अपने आप बदलने दें
command-config-champion = हर सीज़न के चैंपियन को रोल दें
command-config-channels = गेम सिर्फ़ चुने हुए चैनलों और उनके थ्रेड में चलने दें
command-config-language = सबको दिखने वाले मैसेज की भाषा चुनें
command-config-timezone = वह टाइम ज़ोन चुनें जिससे नया दिन शुरू हो
command-config-daily = डेली सवाल किसी चैनल में पोस्ट करें; बंद करने के लिए कोई ऑप्शन न दें
command-config-cap = हर खिलाड़ी के रोज़ के पॉइंट की लिमिट तय करें
command-config-solo = जो सवाल किसी और ने नहीं आज़माए, उनसे रोज़ मिलने वाले पॉइंट की लिमिट तय करें
command-config-show = सभी सेटिंग देखें और बदलें
command-config-reset = सेटिंग फिर से डिफ़ॉल्ट पर लाएँ; पहले आपसे पूछा जाएगा
command-admin = सीज़न और स्कोर मैनेज करें
command-admin-season = नया सीज़न शुरू करें
command-admin-void = किसी एक राउंड के स्कोर वापस लें
command-admin-void-daily = किसी खिलाड़ी का सबसे नया डेली टाइम वापस लें
command-admin-void-sprint = किसी खिलाड़ी का बेस्ट स्प्रिंट वापस लें
command-admin-hide = किसी खिलाड़ी को लीडरबोर्ड से छिपाएँ, पर खेलने दें
command-admin-clear = किसी एक खिलाड़ी के स्कोर मिटाएँ
command-admin-export = स्कोर की CSV फ़ाइल डाउनलोड करें
command-admin-report = टर्म की सभी क्लास की रिपोर्ट: हर स्टूडेंट की प्रोग्रेस

option-hand = अपने कार्ड, जैसे 3 3 8 8; पॉइंट नहीं मिलेंगे
option-difficulty = सवाल कितने मुश्किल हों
option-expression = आपका जवाब, जैसे (7-4)*(6+2)
option-cards = दो से छह कार्ड, जैसे 3 3 8 8 या A 5 5 K
option-target = कौन-सा नंबर बनाना है
option-share = पूरे चैनल को दिखाएँ
option-rounds = कितने सवाल खेलने हैं: न चुनें तो 5, या नॉकआउट में 15 तक
option-mode = रेस, क्विज़ या नॉकआउट
option-lobby = पहले खिलाड़ियों को जॉइन करने दें, सब तैयार हों तो शुरू करें
option-teams = कितनी टीमों में खेलना है
option-hands = कितने सवाल: न चुनें तो 12
option-fractions = फ़्रैक्शन वाले सवाल आएँ या नहीं
option-paper = कागज़ का साइज़
option-seed = वह नंबर जिससे यही शीट दोबारा बने
option-title = शीट का टाइटल
option-preset = नियमों का कौन-सा सेट
option-day = हफ़्ते का दिन
option-time = सर्वर के टाइम ज़ोन में समय, जैसे 19:30
option-turn = सीज़न कब खत्म हो
option-champion = रोल; कोई रोल न देना हो तो खाली छोड़ें
option-opponent = किसे चैलेंज देना है; खुले चैलेंज के लिए खाली छोड़ें
option-pattern = हल करने के किसी एक तरीके की प्रैक्टिस करें
option-match-pattern = सिर्फ़ एक ही पैटर्न के सवाल दें; पॉइंट लीडरबोर्ड में नहीं जुड़ेंगे
option-list = अपने सवाल, जैसे 3 3 8 8, 1 5 5 5
option-solo-min = अब से अकेले खेलते समय आपका सबसे छोटा कार्ड
option-solo-max = अब से अकेले खेलते समय आपका सबसे बड़ा कार्ड
option-period = पॉइंट और जीत की गिनती किस अवधि की हो
option-by = रैंकिंग किस हिसाब से हो
option-season = किसी पुराने सीज़न का नंबर
option-private = सिर्फ़ आपको दिखे
option-player = कौन-सा खिलाड़ी
option-min = सबसे छोटा कार्ड
option-max = सबसे बड़ा कार्ड
option-count = एक सवाल में कितने कार्ड
option-seconds = एक सवाल के लिए कितने सेकंड
option-enabled = चालू या बंद
option-scope = सिर्फ़ इस चैनल के लिए; पूरे सर्वर के लिए खाली छोड़ें
option-shown = किस चैनल के नियम दिखें; इसी चैनल के लिए खाली छोड़ें
option-allowed = वहाँ गेम चल सकते हैं या नहीं
option-listed = चैनल; फिर से हर चैनल में गेम चालू करने के लिए खाली छोड़ें
option-language = भाषा
option-zone = शहर, ज़ोन या ऑफ़सेट, जैसे दिल्ली या UTC+8
option-announce = कहाँ पोस्ट करना है
option-hour = पोस्ट कितने बजे हो, 0 से 23 तक; दिन फिर भी आधी रात को ही बदलेगा
option-role = किस रोल को पिंग करना है
option-hidden = False से नाम लीडरबोर्ड पर लौट आएगा
option-cap = रोज़ के पॉइंट; लिमिट हटाने के लिए 0
option-round = राउंड के नतीजे के नीचे लिखा नंबर
