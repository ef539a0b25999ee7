# Turkish. This translation is model-written, and no native speaker has checked it.
#
# the game = 24 oyunu; make 24 = 24 yap
# hand = el
# card = kart
# deal = dağıtmak
# answer = cevap; solution = çözüm; step = adım
# round = tur
# match = maç
# race = yarış
# quiz = quiz
# knockout = eleme; to be out = elenmek
# duel = düello; challenge = meydan okuma
# sprint = sprint
# practice = antrenman
# daily = günlük el; everyone's daily = ortak günlük el
# streak = seri
# hint = ipucu
# give up = pes etmek
# keypad = tuş takımı
# lobby = lobi
# host = kurucu
# leaderboard, board = sıralama
# points = puan
# season = sezon
# rating = reyting
# pattern = kalıp
# server = sunucu
# channel = kanal
# thread = alt başlık
# role = rol
# moderator = moderatör; admin = yönetici
# form of address = sen
#
# A suffix changes with the word before it, so none may follow a variable, and nor may de/da or mi. Put it on a noun
# after the variable (“… kanalında”, “… aralığında”), or use ile, için or a colon.
# No line begins with an ordinal such as “3.”, which Discord would show as a list.

language-name = Türkçe

## Words

name-any = Fark etmez
name-easy = Kolay
name-medium = Orta
name-hard = Zor
name-expert = Uzman
name-race = Yarış: ilk doğru cevap kazanır
name-quiz = Quiz: herkes gizlice cevaplar
name-knockout = Eleme: eli çözemeyen elenir
name-classroom = Sınıf
name-classic = Klasik
name-weekly = Her hafta
name-monthly = Her ay
name-manual = Yalnızca /admin season ile
name-monday = Pazartesi
name-tuesday = Salı
name-wednesday = Çarşamba
name-thursday = Perşembe
name-friday = Cuma
name-saturday = Cumartesi
name-sunday = Pazar
name-a4 = A4
name-letter = Letter
name-points = Puan
name-wins = Galibiyet
name-fastest = En hızlı çözüm
name-streak = Günlük seri
name-rating = Düello reytingi
name-daily = Bugünün günlük el süreleri
name-sprint = En iyi sprint
name-3x8 = 3 × 8
name-4x6 = 4 × 6
name-2x12 = 2 × 12
name-product = Çarp, kalanı ekle ya da çıkar
name-sum = Toplama ve çıkarma
name-quotient = Bölmeyle bitirme
name-fractions = Kesirler
name-today = Bugün
name-week = Bu hafta
name-season = Bu sezon
name-all = Tüm zamanlar
name-view = Kanalı Görüntüle
name-send = Mesaj Gönder
name-threads = Alt Başlıklarda Mesaj Gönder
name-embed = Bağlantı Yerleştir
name-attach = Dosya Ekle
name-react = Tepki Ekle
name-history = Mesaj Geçmişini Oku
name-connect = Bağlan
name-manage = Mesajları Yönet

word-comma = {", "}
word-decimal-mark = {","}
word-date = { $day }.{ $month }.{ $year }
word-labelled = { $label }: { $value }
word-more = ve { $count } tane daha
word-nobody = Eski bir oyuncu
word-points = { $count } puan
word-wins = { $count } galibiyet
word-days = { $count } gün
word-hands = { $count } el
word-players = { $count } oyuncu
word-hints = { $count } ipucu
word-percent = %{ $percent }
word-round = Tur { $number }
word-hand = El { $number }
word-season = Sezon { $number }
time-seconds = { $seconds } sn
time-whole-minutes = { $minutes } dk
time-minutes = { $minutes } dk { $seconds } sn
time-hours = { $hours } sa { $minutes } dk

## Buttons and the form

button-answer = Cevapla
button-keypad = Tuş takımı
button-undo = Geri al
button-start-over = Baştan başla
button-deal = El dağıt
button-start = Başlat
button-skip = Geç
button-new-sprint = Yeni sprint
button-challenge = Meydan oku
button-take-challenge = Aynı elleri oyna
button-take-back = Geçersiz say
button-join = Katıl
button-leave = Ayrıl
button-reveal = Cevapları göster
button-pause = Duraklat
button-go-on = Devam et
button-report = Rapor
button-replay = Zorları tekrarla
button-hint = İpucu
button-claim = Çözüm yok
button-give-up = Pes et
button-resume = Oyuna dön
button-next-hand = Sıradaki el
button-another-way = Başka çözüm
button-drill = Çalış: { $pattern }
button-rematch = Rövanş
button-accept = Kabul et
button-decline = Reddet
button-previous = Önceki
button-next = Sonraki
button-share = Paylaş
button-daily = Günlük eli oyna
button-cancel = Vazgeç
button-season = Yeni sezon
button-try-again = Tekrar dene
button-void = Turu geçersiz say
button-clear = Skorları sil
button-export = Verilerimi indir
button-delete = Verilerimi sil
button-delete-confirm = Kalıcı olarak sil
button-all-settings = Tüm ayarlar
button-whole-server = Tüm sunucu
button-reset = Sıfırla
button-on = Açık
button-off = Kapalı
button-more = Diğer seçenekler
button-no-role = Rol yok
button-inherit = Sunucuya uy
button-default = Varsayılanı kullan
button-switch-off = Kapat
menu-board = Bir sıralama seç
menu-period = Zaman aralığı seç
menu-rule = Bir kuralı değiştir
menu-setting = Bir sunucu ayarını değiştir
menu-channel = Başka bir kanalın kurallarını göster
menu-remove = Kurucu: oyuncu çıkar ya da yeniden kabul et
form-title = { $hand } ile { $target } yap
form-label = Cevabın
form-placeholder = Her kart bir kez; + - * / ve parantezlerle
form-range = { $min } ile { $max } arasında
keypad-how = Sırayla kart, işlem ve ikinci kartı seç.
keypad-zero = ⚠️ Sıfıra bölemezsin.
keypad-card-first = Önce bir karta dokun.
keypad-won = 🏆 Bu eli **{ $name }** kazandı.
keypad-over = Bu el bitti.
keypad-solved = ✅ Bu eli çözdün.
keypad-waiting = ✅ Bu eli çözdün. Diğerleri hâlâ oynuyor, el { $when } bitiyor.
keypad-finish = Yine de bitirebilirsin ama puan almazsın.
keypad-last-call-cancel = Daha başlamadın mı? Süren kısalmasın diye bir tuşa dokun.

## A deal

deal-heading = { $hand } ile { $target } yap
deal-picture = İskambil kartları: { $hand }
deal-match = El { $hand }/{ $hands }
deal-quiz = Quiz: el { $hand }/{ $hands }
deal-knockout = Eleme: { $hand }. el
deal-duel = Düello: { $first } – { $second }, { $hand }. el
deal-unranked = Puansız
deal-ends = ⏱️ { $when } bitiyor
deal-last-call = ⏳ **Son şans!** El { $when } bitiyor
deal-last-call-cancel = Daha başlamadın mı? Süren kısalmasın diye **Tuş takımı**'nı aç.
deal-last-call-final = ⏳ **Son şans!** Oyun { $when } bitiyor
deal-answered = ✍️ { $count } kişi cevapladı
deal-answered-of = ✍️ Cevaplayan: { $answered }/{ $players }
deal-rule = Her kartı bir kez kullan. İşlemler: + − × ÷
deal-type = Cevabını buraya yaz ya da Tuş takımı'nı aç.
deal-use-button =
    Tuş takımı, Cevapla ya da /answer ile oyna:
    yazılan mesajları okuyamıyorum.
deal-privately =
    Tuş takımı ya da Cevapla ile gizlice gönder.
    Her doğru cevap puan alır.
deal-or-out =
    Tuş takımı ya da Cevapla ile gizlice gönder.
    Süre bitmeden çöz, yoksa elenirsin.
deal-visiting =
    Tuş takımı, Cevapla ya da /answer ile oyna.
    Bu sohbetteki mesajları göremiyorum.
deal-powers = Üs ve faktöriyel de serbest.
deal-hints = İpucu alırsan puanın düşer.
deal-off-the-boards = Puanlar bu maçta sayılır, sıralamaya girmez.
deal-claims =
    Bu elin çözümü olmayabilir.
    “Çözüm yok” deyip yanılırsan { $points } puanın gider.
deal-lacking = Burada { $permissions } iznim yok, bu yüzden { $without ->
        [picture] resim gösteremiyorum
        [reactions] yazılan cevapları işaretleyemiyorum
       *[both] resim gösteremiyor, yazılan cevapları da işaretleyemiyorum
    }.

## Verdicts and hints

verdict-right = ✅ Doğru!
verdict-right-quiz =
    ✅ Doğru!
    Cevaplar el bitince açıklanacak.
verdict-for-fun =
    ✅ Doğru!
    Elendiğin için puan almıyorsun.
verdict-behind = Birincinin { $margin } gerisindesin.
verdict-beaten =
    ✅ Doğru ama puan için geç kaldın.
    🏆 **{ $name }** seni { $margin } farkla geçti.
verdict-delayed =
    ✅ Doğru ama cevabın bana geç ulaştı.
    🏆 Bu eli **{ $name }** kazandı.
verdict-late = ✅ Doğru ama el bitmişti.
verdict-late-typed = **{ $name }**, cevabın doğru ama el bitmişti.
verdict-claim-wrong = ❌ Bu elin çözümü var. Bu turdan elendin{ $points ->
        [0] {""}
       *[other] {" "}ve { $points } puan kaybettin
    }.
verdict-chat = Bu pek cevaba benzemiyor. Her kartı bir kez kullan; + − × ÷ ve parantez serbest.
verdict-aloud = Burada sohbete yazılan cevaplar sayılmaz. Gizlice göndermek için **Tuş takımı** ya da **Cevapla** düğmesine bas.
verdict-removed = { $name }, cevabı ele verdiği için mesajını sildim. Oyundaysan puan almak için cevabını **Tuş takımı** ya da **Cevapla** ile gönder.
verdict-steps = Bütün adımları virgülle ayırıp tek mesajda yaz ya da **Tuş takımı** düğmesine bas.
verdict-hint-button = İpucu için kartların altındaki **İpucu** düğmesine bas. Yalnızca sen görürsün.
verdict-give-up-button = Bu eli geçmek için kartların altındaki **Pes et** düğmesine bas.
verdict-skip-button = Bu eli geçmek için tuş takımının altındaki **Geç** düğmesine bas.

mistake-value = Bu { $target } değil, { $value } ediyor.
mistake-reading = Bunu { $reading } diye okudum; sonuç { $target } değil, { $value }.
mistake-left-out = { $count ->
        [one] Şu kartı
       *[other] Şu kartları
    } kullanmadın: { $cards }.
mistake-overused = { $card } kartını { $used } kez kullandın ama elde yalnızca { $dealt } tane var.
mistake-not-dealt = Bu elde { $number } yok.
mistake-reused = { $number } sayısını bir kez buldun ama iki kez kullandın.
mistake-false-step = { $step } işleminin sonucu { $claimed } değil, { $value }.
mistake-zero = Burada sıfıra bölme var.
mistake-power = Bu oyunda üs kullanılamaz.
mistake-factorial = Bu oyunda faktöriyel kullanılamaz.
mistake-decimal = Kartlardan ondalık sayı ya da tam sayılı kesir yapılamaz: kartları olduğu gibi kullan, kesirleri de yuvarlama.
mistake-floor = Burada bölmenin tam sonucu geçerli; // ile aşağı yuvarlama yok.
mistake-operation = Bu oyunda olmayan bir işlem kullandın.
mistake-inexact = Kök tam çıkmalı; faktöriyel için de 0 ya da daha büyük bir tam sayı gerekir.
mistake-unreadable = Bunu okuyamadım: bir sayı ya da işaret eksik gibi.
mistake-too-large = Buradaki sayılar benim için fazla büyüyor.
mistake-too-deep = İç içe çok fazla parantez var.
mistake-too-long = Bu çok uzun. Yalnızca cevabı gönder.
mistake-guesses = Her seferinde tek cevap lütfen.

hint-last = Son adımda hedefin: { $step }.
hint-first = Şununla başla: { $step }.
hint-worth = Bu el artık sana { $points } puan kazandırır.
hint-delay = İpuçları, çözüm sürene { $time } ekliyor.
hint-more = İlk adım için bir ipucu daha iste.

## Results

result-win = 🏆 **{ $name }** { $time } içinde çözüp kazandı
result-claim = 🏆 **{ $name }** { $time } içinde “Çözüm yok” dedi ve haklı çıktı
result-points = +{ $points } puan
result-capped = bunun { $points } puanı bugünkü sınırı aştığı için sıralamaya girmiyor
result-solo-capped = bunun { $points } puanı tek başına oynanan ellerin bugünkü sınırını aştığı için sıralamaya girmiyor
result-close = 🥈 **{ $name }** { $margin } geride kaldı
result-behind = **{ $name }** { $margin } geride kaldı
result-repeat = Yukarıdakiyle birebir aynı cevaba yalnızca 1 sn tanınır.
result-penalty = “Çözüm yok” deyip yanılan: { $names }
result-timeout = ⏰ Süre doldu!
result-given-up = 🏳️ Bu elde pes edildi.
result-unsolved = 🏳️ Bunu kimse çözemedi.
result-withdrawn = 🙊 { $names } cevabı ele verdi, bu elin yerine yenisi geliyor.
result-spoiled = 🙊 Bu elin tadı kaçtı: kanala bir cevap yazıldı.
result-spoiled-by = 🙊 { $names } dışarıdan cevabı ele verdi.
result-quiz = 📝 Doğru cevaplayanlar ({ $right }/{ $players }):
result-no-solution = Çözüm yok
result-solution = Bir çözüm: { $solution }
result-another = Başka çözüm: { $solution }
result-impossible = Bu elin çözümü yok.
result-concealed = Bu el başka bir yerde de oynandığı için çözüm gösterilmiyor.
result-count = { $count } çözüm
result-score = Skor: { $scores }
result-hands = Kazanılan eller: { $scores }
result-next = Sıradaki el { $when }.
result-paused = ⏸️ Kurucu bekleniyor, en fazla bir saat.
result-out = 💥 Elenen: { $names }
result-outage = ⚠️ Bu elde bir süre bağlantım koptu. Kusura bakmayın!
result-outage-nobody-out = ⚠️ Bu elde bir süre bağlantım koptu, o yüzden kimse elenmiyor. Kusura bakmayın!
result-nobody-out = Kimse elenmedi.
result-left = { $count } kişi kaldı: { $names }
result-left-count = Kalan: { $players }

finale-match = 🏁 **Maç bitti**
finale-last-standing = 👑 **Ayakta kalan son oyuncu: { $name }**
finale-average = kişi başı { $points }
finale-best = En iyi oyuncular:
finale-idle = 💤 **İki eldir kimse denemediği için oyun bitti**
finale-stopped = ⏹️ **Oyun durduruldu**
finale-broken = ⚠️ **Kartlar silindiği ya da gösterilemediği için oyun erken bitti**
finale-no-score = Kimse puan alamadı.
finale-duel = ⚔️ **{ $winner }**, **{ $loser }** karşısında düelloyu kazandı!
finale-forfeit = ⚔️ **{ $loser }** çekildi, düelloyu **{ $winner }** kazandı!
finale-draw = Düellonun kazananı yok, reytingler değişmiyor.
finale-unplayed = Hiç el gösterilmediği için reytingler değişmiyor.
finale-disturbed = Düello kimse iki el kazanmadan yarıda kaldığı için reytingler değişmiyor.
finale-outage = Düello sırasında bağlantım koptu ve bir oyuncu o zamandan beri cevap vermedi, bu yüzden reytingler değişmiyor.
finale-too-often = Bu ikili bugün { $count } reytingli düello yaptığı için reytingler değişmiyor.
finale-ratings =
    { $winner } { $high } (+{ $moved })
    { $loser } { $low } (−{ $moved })
finale-season = 🏁 **Sezon { $number } bitti**
finale-next-season = Sezon { $number } şimdi başlıyor.
crown-given = 👑 { $role } rolünü **{ $names }** kazandı
crown-passed-over = { $names } sunucudan ayrıldığı için rolü alamadı.
crown-unclaimed = 👑 { $season }. sezonun liderlerinin hepsi sunucudan ayrıldığı için { $role } rolü el değiştirmiyor.
crown-failed = ⚠️ { $season }. sezonun şampiyon rolünü veremedim, kimseden de geri almadım.
    {"**"}Yöneticilere:** { $reason }
crown-partly = ⚠️ Rolü, birinciliği paylaşanların hepsine veremedim.
    {"**"}Yöneticilere:** { $reason }
crown-unreturned = ⚠️ Rolü önceki şampiyondan geri alamadım.
    {"**"}Yöneticilere:** { $reason }
crown-again = Yeniden deniyorum, sonucu yazacağım.
crown-reason-given = 24 oyununda { $season }. sezonu kazandı
crown-reason-earlier = 24 oyununda bir sezon kazandı
crown-reason-taken = Artık 24 oyununun şampiyonu değil

## Lobbies, and a host's report

lobby-race = Yarış: { $hands }
lobby-quiz = Quiz: { $hands }
lobby-knockout = Eleme: en fazla { $hands }
lobby-teams = { $count } takım
lobby-rule-knockout = Eli çözemeyen elenir.
lobby-rule-teams = Takım puanı, oyuncularının ortalamasıdır.
lobby-players = Oyuncular ({ $count }) { $names }
lobby-waits =
    Kurucu ya da bir moderatör Başlat'a basmalı.
    Kimse basmazsa lobi { $when } kapanır.
lobby-starts = ⏱️ { $when } başlıyor
lobby-first-hand = 🚦 Hazır olun! İlk el { $when }.
lobby-closed = Bu lobi maç oynanmadan kapandı.
lobby-late = Oyundasın. Masadaki elden başla.
lobby-listed = Maç kanalda paylaşıldı. Dağıtılacak elleri yalnızca sen görüyorsun:
    { $hands }
lobby-no-lesson = Bu bir yarış, dönem raporuna girmez. Ders sayılması için `mode:quiz` ekle.
lobby-will-pause = ⏸️ **{ $name }** bu elden sonra maçı duraklatacak.
lobby-paused = ⏸️ **{ $name }** maçı en fazla bir saatliğine duraklattı.
lobby-goes-on = ▶️ Maç bu elden sonra devam edecek.
lobby-team = { $number ->
        [1] 🔴 Kırmızı takım
        [2] 🔵 Mavi takım
        [3] 🟢 Yeşil takım
       *[4] 🟡 Sarı takım
    }
report-title =
    ## Rapor
    { $count } oyuncu · { $hands } · %{ $percent } başarı
report-hardest = En zor eller
report-hand = El { $number } ({ $cards }): { $solved }/{ $players }
report-help = Desteğe ihtiyacı olabilir
report-silent = Hiç cevap vermeyenler
report-file = Dosyalarda her oyuncunun tüm ellerdeki sonuçları var.
report-concealed = Bu ellerden biri şu an oynandığı için cevapları rapora alınmadı. El bitince yeniden iste.
report-workbook = Aynı rapor, Excel ve diğer tablo programları için.
term-title = ## Dönem raporu
term-lessons = { $count } ders
term-pupils = { $count } öğrenci
term-solved = { $share } başarı
term-by-lesson = Son dersler
term-by-pattern = Kalıplar, en zayıftan başlayarak
term-other-hands = Diğer eller
term-improved = İlerleyenler
term-slipping = Gerileyenler
term-each = Son derslerde her öğrencinin durumu
term-file = Derslerin zorluğu aynı değildir; gidişat yalnızca fikir verir, kesin sonuç sayılmaz.
    Dosyalarda her öğrencinin, dersin ve kalıbın ayrıntıları var.
term-workbook = Bu çalışma kitabında her öğrencinin derse ve kalıba göre başarı oranı var.
sheet-report = Rapor
sheet-by-lesson = Derse göre
sheet-by-pattern = Kalıba göre
column-name = Ad
column-id = Discord ID
column-team = Takım
column-hand = El
column-cards = Kartlar
column-result = Sonuç
column-answer = Cevap
column-tries = Deneme
column-seconds = Saniye
column-hints = İpucu
column-points = Puan
column-date = Tarih
column-level = Seviye
column-hands = El sayısı
column-solved = Çözülen
column-share = Başarı oranı
column-trend = Gidişat
cell-right = doğru
cell-wrong = yanlış
cell-out = elendi
cell-no-answer = cevap yok
worksheet-title = { $target } Yap
worksheet-rule = Her elde { $target } sayısına ulaş. Her kartı bir kez kullan; + − × ÷ ve parantez serbest.
worksheet-name = Ad soyad
worksheet-date = Tarih
worksheet-example = { $hand } ile örnek:  { $steps }
worksheet-example-whole = Tek satırda:  { $answer }
worksheet-fractions = kesir gerekir
worksheet-others = { $count ->
        [0] tek çözüm
       *[other] { $count } çözüm daha var
    }
# These two are not translated. They name the font that suits this language, and the Debian package that has it.
worksheet-font = Noto Sans
worksheet-font-package = fonts-noto-core
worksheet-answers = Cevaplar
worksheet-footer = make24 · seed { $seed }
worksheet-ready = { $hands } içeren çalışma kâğıdın hazır; yazdırabilir ya da paylaşabilirsin. Üzerinde cevaplar yok.
worksheet-again = Aynı seçenekler ve `seed:{ $seed }` ile aynı kâğıt yeniden çıkar; o sırada oynanan eller hariç.
worksheet-key = Bu da cevap anahtarı, yalnızca senin için.
worksheet-in-english = Dilin için yazı tipi kurulu olmadığından kâğıt İngilizce. Gereken paketi `make24 doctor` gösterir.
worksheet-without-title = Bazı karakterlerini basamadığım için başlığını koymadım.
worksheet-saved = { $hands }, { $file } dosyasına kaydedildi.
worksheet-key-saved = Cevap anahtarı { $file } dosyasına kaydedildi.
worksheet-seed = Seed değeri: { $seed }.
worksheet-same-file = Cevap anahtarı için ayrı bir dosya gerekir ama ikisinin adı da { $file }.
worksheet-in-the-way = { $file } zaten var ve PDF değil, bu yüzden ona dokunulmadı.

## Duels, stopping and giving up

duel-challenge = ⚔️ { $opponent }, **{ $challenger }** seni düelloya çağırıyor: { $wins } el alan kazanır. Davet { $when } sona eriyor.
duel-open = ⚔️ **{ $challenger }** herkese meydan okuyor: { $wins } el alan düelloyu kazanır. Davet { $when } sona eriyor.
duel-open-lapsed = **{ $challenger }** meydan okumuştu ama davet artık geçerli değil.
duel-accepted = ⚔️ **{ $opponent }**, **{ $challenger }** ile düelloyu kabul etti. { $wins } el alan kazanır. Hazır olun!
duel-declined = **{ $opponent }**, **{ $challenger }** ile düelloyu reddetti.
duel-lapsed = **{ $challenger }** ile **{ $opponent }** arasındaki düello daveti artık geçerli değil.
stop-done = Oyunu durduruyorum.
stop-after-hand = Oyun bu elden sonra, { $when } bitiyor.
stop-forfeit = Düellodan çekildin ve hükmen kaybettin.
stop-vote = Tamam. { $count } oyuncu daha pes edince tur biter; o zamana kadar cevap verebilirsin.
stop-vote-last = Tamam. El bitene kadar yine de cevap verebilirsin.

## The daily

daily-title = Günlük el: { $date }
daily-title-everyone = Ortak günlük el: { $date }
daily-invitation =
    Tek el, zamana karşı.
    Süre, **Başlat** düğmesine basınca başlar.
daily-open =
    ⏱️ Süren { $started } başladı
    Gün { $ends } bitiyor
daily-tries = Yanlış denemenin cezası yok.
daily-hint = İpucu alırsan süren 1 dk artar, puanın düşer.
daily-hint-everyone = İpucu alırsan süren 1 dk artar.
daily-solved =
    ✅ { $time } içinde çözdün
    { $answer }
daily-given-up = 🏳️ Bu elde pes ettin.
daily-rank = Bugünkü sıra: { $rank }
daily-streak = 🔥 Seri: { $days }
daily-next = Sıradaki el { $when } geliyor.
daily-shared = 🃏 **{ $name }**, { $date } tarihli { $whose ->
        [everyone] ortak günlük eli
       *[server] günlük eli
    } { $time } içinde çözdü
daily-shared-given-up = 🃏 **{ $name }**, { $date } tarihli { $whose ->
        [everyone] ortak günlük ele
       *[server] günlük ele
    } yenildi
daily-announce =
    🃏 **{ $date } tarihli günlük el hazır.**
    Süren ancak sen hazır olunca başlar.
daily-server-streak = 🔥 Bu sunucunun serisi: { $days }
daily-solution =
    Dünkü el ({ $hand }):
    { $solution }
daily-yesterday = Dünün en iyi süreleri:
daily-yesterday-count = Dünkü eli { $count } kişi çözdü.
daily-yesterday-none = Dünkü eli kimse çözemedi.
daily-aloud = **{ $name }**, kimsenin keyfi kaçmasın diye günlük el gizlice cevaplanır. Lütfen mesajını sil ve aşağıdaki düğmeyle cevapla.

## Solo play

sprint-title = ## 🏃 Sprint
sprint-rules =
    Çözebildiğin kadar el çöz.
    Süren { $start } sn. Eller gitgide zorlaşır.
    Çözersen +{ $bonus } sn, geçersen −{ $cost } sn.
    Bir sprint en fazla on dakika sürer.
sprint-own-range = Sıralamaya yalnızca 1–13 aralığındaki sprintler girer.
sprint-score = Çözülen: **{ $count }**
sprint-move-solved = ✅ Doğru! +{ $seconds } sn
sprint-move-at-limit = ✅ Doğru! Süre üst sınırda.
sprint-move-skipped = ⏭️ Geçtin. −{ $seconds } sn
sprint-over = ## 🏁 { $hands } çözdün
sprint-outage = ⚠️ Bu sprintte yaklaşık { $seconds } sn bağlantım koptu, o yüzden süren kısaldı. Kusura bakma!
sprint-record = 🎉 Kendi rekorunu kırdın!
sprint-best = Rekorun: { $hands }
sprint-skipped = **Çözülemeyenler**
sprint-concealed = başka bir yerde oynanıyor
sprint-not-ranked = Meydan okumalar sıralamaya girmez.
sprint-challenge =
    🏃 **{ $name }** bir sprintte { $hands } çözdü.
    Aynı elleri oyna, kendini ölç. Tek hakkın var.
practice-range = Tek kişilik oyunda kartların: { $min }–{ $max }
practice-drill = Aranan kalıp: { $pattern }
practice-unfinished = Çözene ya da pes edene kadar bu el kalır.
practice-return = Bunu daha önce çözememiştin. Reytingini etkilemez.
practice-repeat = Yeni el kalmadığı için bu el reytingini etkilemez.
practice-solved = ✅ { $hand } elini { $time } içinde çözdün
practice-pattern = Kalıp: { $pattern }
practice-missed = 🏳️ { $hand } elinde pes ettin
practice-rating = Bulmaca reytingi: **{ $rating }**
practice-provisional = Bulmaca reytingi: **{ $rating }** (geçici)
practice-unrated = Reytingin değişmiyor.
practice-comes-back = Bu el { $when } yeniden gelecek.
practice-halved = İpucu aldığın için yarı çözülmüş sayıldı.
practice-given-a-step = Bir adım gösterildiği için çözülmemiş sayıldı.
coach-check-cost = **İpucu**, adımlarını kontrol eder ama el yarı çözülmüş sayılır,
    yani çözsen bile reytingin düşebilir.
coach-nothing-to-check = Henüz kontrol edilecek adım yok, bu seferki bedava.
coach-on-track = 👍 Buradan hâlâ 24 yapabilirsin.
coach-undo = Buradan artık 24 çıkmaz. { $count ->
        [one] Son adımı
       *[other] Son { $count } adımı
    } geri al.
coach-undone = ↩️ { $count ->
        [one] Son adımı
       *[other] Son { $count } adımı
    } geri aldım.
coach-step = Sıradaki adım: { $step }
coach-again = Sıradaki adım için yine **İpucu** düğmesine bas.
coach-again-rated =
    Sıradaki adım için yine **İpucu** düğmesine bas.
    Basarsan el reytingde çözülmemiş sayılır ve yeniden gelir.
coach-again-unrated =
    Sıradaki adım için yine **İpucu** düğmesine bas.
    Basarsan bu el ileride yeniden gelir.
coach-counts-as-missed = Bu el çözülmemiş sayılıyor ve yeniden gelecek.
give-up-daily = **Bugünün elinde pes ediyor musun?**
    İkinci bir hakkın yok.
give-up-streak = **Bugünün elinde pes ediyor musun?**
    Serin ({ $days }) bozulur.
give-up-rating = **Pes edip çözümü görmek istiyor musun?**
    Reytingin { $count } puan düşer.
way-factors = Hedefin: { $step }. Sayılardan birini bul ya da oluştur, diğerini kalan kartlardan yap.
way-factors-dealt = İki kart zaten yetiyor: { $step }.
way-product = İşin sırrı bir çarpım: { $step }. 24 ile aradaki farkı kalan kartlarla kapat.
way-two-products = Toplamı ya da farkı 24 olan iki çarpım yap: { $first } ve { $second }.
way-sum = 24'e ulaşmak için toplama ve çıkarma yeter.
way-sum-of-quotients = Bölerek daha küçük bir sayı bul, sonra toplayıp çıkararak 24'e ulaş.
way-quotient = 24'ün bir katını yap (burada { $multiple }), sonra { $divisor } ile böl.
way-fraction = Hedefin: { $step }. Tam sayıyı kenara ayır, kesri diğer kartlardan yap.
way-pair = { $step } sana gereken 1'i verir; aynı iki karttan her zaman 1 çıkar.
way-spare-zero = { $step } işlemi 0 eder, yani bu kartlar birbirini götürür.
way-spare-one = { $step } işlemi 1 eder; 1 ile çarpmak ya da bölmek sonucu değiştirmez.
way-spare-card = Artan 1'i harcamak kolay: onunla çarpmak ya da bölmek sonucu değiştirmez.

## Solutions

solve-count = { $hand } ile { $target } yapmanın { $count ->
        [one] tek bir
       *[other] { $count } farklı
    } yolu var.
solve-difficulty = Zorluk: { $level }; deneyimli bir oyuncu için yaklaşık { $time }.
solve-steps = En basit çözüm, adım adım:
solve-none = { $hand } ile { $target } yapılamaz: çözüm yok.
solve-none-classic = Yalnızca + − × ÷ kullanarak { $hand } ile { $target } yapılamaz.
solve-powers = Üs ve faktöriyelle: { $solution }
solve-powers-none = Kendi sınırlarım içinde üs ve faktöriyelle bir yol bulamadım ama yine de olabilir.
solve-powers-out-of-budget = Arama sınırıma takıldığım için üs ve faktöriyelli yolların hepsini deneyemedim, yani pekâlâ bir yol olabilir.
solve-nearest = En yakın sonuç: { $nearest }.
solve-page = Sayfa { $page }/{ $pages }

## Boards and records

board-empty = Bu sıralamada henüz kimse yok. { $command } ile başla!
board-absent = Henüz bu sıralamada değilsin.
board-page = Sayfa { $page }
board-one-period = Bu sıralamanın tek bir zaman aralığı var: { $period }.
stats-none = **{ $name }** burada henüz puanlı bir el oynamadı.
stats-no-solo = **{ $name }** için henüz tek kişilik oyun kaydı yok. `/daily`, `/practice` ya da `/sprint` ile başla.
stats-total = Çözülen el: { $solved }/{ $rounds }
stats-accuracy = İsabet: %{ $percent } ({ $answers } cevapta { $right } doğru)
stats-best = En iyi süre: { $time }
stats-median = Ortanca süre: { $time }
stats-level = { $level }: { $solved }/{ $rounds }
stats-streak = Günlük seri: { $days } (rekor: { $best })
stats-streak-over = En uzun günlük seri: { $best }
stats-own-streak = Ortak günlük el serisi: { $days } (rekor: { $best })
stats-own-streak-over = En uzun ortak günlük el serisi: { $best }
stats-own-streak-none = Ortak günlük el: oynandı ama henüz çözülmedi
stats-dailies = Çözülen günlük el: { $count } · { $points }
stats-since = { $date } tarihinden beri { $moved }
stats-strongest = En güçlü: { $pattern } ({ $solved }/{ $tried })
stats-weakest = En zayıf: { $pattern } ({ $solved }/{ $tried })
stats-sprint = En iyi sprint: { $hands }
stats-sprint-with = { $min }–{ $max } aralığında en iyi sprint: { $hands }
stats-rating-chart = Grafik, bulmaca reytinginin değişimini gösteriyor.
stats-rating = Düello reytingi: { $rating }
stats-rival = { $name } karşısında: { $won } galibiyet, { $lost } yenilgi
stats-chart = Grafik, ortanca çözüm süresini hafta hafta, saniye olarak gösteriyor.

## Settings

config-saved = Kaydedildi. Devam eden oyunlarda eski kurallar geçerli.
config-reset = Her şey varsayılana döndü. Skorlar duruyor.
config-reset-ask = Tüm ayarlar sıfırlansın mı? Şunlar silinecek:
config-reset-channel-ask = { $channel } kanalının kuralları sıfırlansın mı? Şunlar silinecek:
config-reset-note = Skorlar korunur. Bu işlem geri alınamaz.
config-nothing-to-reset = Sıfırlanacak bir şey yok.
config-unchanged = Bütün kurallar zaten böyleydi.
config-already = Zaten böyleydi.
config-rules-here = { $channel } kanalının kuralları
config-rules-server = Sunucunun kuralları
config-server = Sunucu ayarları
config-range = Kartlar { $min } ile { $max } arasında
config-cards = Her elde { $count } kart
config-target = Hedef: { $number }
config-timer = Her el için { $seconds } saniye
config-difficulty = Zorluk: { $level }
config-fractions = Kesir gerektiren eller: { $enabled }
config-powers = Üs ve faktöriyel: { $enabled }
config-impossible = Çözümsüz eller: { $enabled }
config-faces = Kartlarda A, J, Q ve K: { $enabled }
config-hints = İpuçları: { $enabled }
config-speed-bonus = Quizde hız bonusu: { $enabled }
config-moderated = Maçları yalnızca moderatörler yönetir: { $enabled }
config-teacher-paced = Quiz her elden sonra bekler: { $enabled }
config-private-records = Oyuncular yalnızca kendi istatistiklerini görür: { $enabled }
config-on = açık
config-off = kapalı
config-from-default = varsayılan
config-from-server = sunucu için ayarlı
config-from-channel = { $channel } için ayarlı
config-overrides = Kendi kuralları olan kanallar: { $channels }
config-hidden = Sıralamalarda gizlenenler: { $players }
config-channels = { $list ->
        [except] Şunlar dışında her yerde oynanabilir: { $channels }
       *[only] Yalnızca şuralarda oynanabilir: { $channels }
    }
config-channels-off = Her kanalda oynanabilir
config-language = Dil: { $language }
config-timezone = Saat dilimi: { $zone } (şu an { $time })
config-daily = Günlük el duyurusu: { $channel } kanalında her gün saat { $time }{ $ping }{ $next }
config-pings = , { $role } rolü etiketlenir
config-next = ; sıradaki { $when }
config-no-ping = ⚠️ Herkesin bu rolden bahsetmesine izin vermedikçe ya da bana orada tüm rollerden bahsetme iznini vermedikçe role bildirim gitmez.
config-daily-off = Günlük el duyurulmuyor
config-cap = Günlük sınır: oyuncu başına { $points }
config-cap-off = Günlük puan sınırı yok
config-solo = Tek başına oynanan eller: günde en fazla { $points }
config-solo-off = Tek başına oynanan ellerde puan sınırı yok
config-schedule = { $kind }{ $level }, { $channel } kanalında her { $day } saat { $time }{ $ping }{ $next }
config-seasons = Sezonlar { $channel } kanalında kendiliğinden yenilenir: { $length }{ $next }
config-champion = Şampiyon rolü: { $role }
config-schedule-off = Haftalık maç yok
config-seasons-off = Sezon yalnızca `/admin season` ile yenilenir
config-champion-off = Şampiyon rolü yok
config-seen-elsewhere = ⚠️ Skorlar sunucuya ait olduğu için diğer kanallarda hâlâ görünür. Her yerde gizlemek için kanal seçmeden `/config private-records` kullan.
config-kept-in = Şu kanallarda kendi kuralları geçerli kalır: { $channels }
config-match-barred = ⚠️ { $channel } kanalında oyunlar kapalı olduğu için haftalık maç açılmayacak. Maçı taşı ya da o kanala izin ver.
panel-applies-here = Değişiklik yalnızca { $channel } kanalında geçerli olur.
panel-applies-everywhere = Değişiklik tüm sunucuda geçerli olur.
panel-not-set = Ayarlanmadı
setting-range = Kart aralığı
setting-cards = Eldeki kart sayısı
setting-target = Hedef
setting-timer = El süresi
setting-difficulty = Zorluk
setting-fractions = Kesir gerektiren eller
setting-powers = Üs ve faktöriyel
setting-impossible = Çözümsüz eller
setting-faces = Resimli kartlar
setting-hints = İpuçları
setting-speed-bonus = Hız bonusu
setting-moderated = Maçları yalnızca moderatörler yönetir
setting-teacher-paced = Öğretmenin temposu
setting-private-records = Gizli istatistikler
setting-channels = Oyun kanalları
setting-language = Dil
setting-timezone = Saat dilimi
setting-daily = Günlük el duyurusu
setting-cap = Günlük puan sınırı
setting-solo = Tek başına alınan puanlar
setting-schedule = Haftalık maç
setting-seasons = Sezonlar
setting-champion = Şampiyon rolü
about-range = 13'ten büyük kartlar sayı kartı olarak gösterilir.
about-cards = Klasik oyunda dört kart vardır.
about-target = Oyuncuların ulaşması gereken sayı.
about-timer = Süre dolunca el biter.
about-difficulty = Komutta yine de başka bir seviye seçilebilir.
about-fractions = 3 3 8 8 gibi bazı ellerde ara adımda kesir gerekir.
about-powers = Açıkken cevaplarda ^ ve ! kullanılabilir, örneğin (1+1+1+1)!.
about-impossible = Açıkken yaklaşık beş elden birinin çözümü olmaz; bunu ilk söyleyen eli kazanır.
about-faces = Yalnızca sayıların görünmesi için kapat.
about-hints = Turlar ve günlük el için geçerlidir. Antrenmanda ipucu hep vardır.
about-speed-bonus = Kapalıyken quizde her doğru cevap aynı puanı alır.
about-moderated = Açıkken oyuncular maç ya da düello başlatamaz, bunların ellerini de erken bitiremez.
about-teacher-paced = Sıradaki el ancak kurucu “Devam et” düğmesine basınca gelir.
about-private-records = Açıkken oyuncular birbirinin skorunu göremez, quizler de dönem raporuna girer.
about-channels = Alt başlıklar, bağlı oldukları kanala uyar.
about-language = Herkese açık mesajlar için geçerlidir. Özel mesajlar her oyuncunun kendi dilindedir.
about-timezone = Günler ve haftalar oranın gece yarısında başlar.
about-daily = Günlük eli her gün bu kanalda duyururum.
about-cap = Sınırı aşan puanlar sıralamaya girmez.
about-solo = Başka kimsenin açmadığı ya da denemediği eller için geçerlidir.
about-schedule = Her hafta bir lobi açar, beş dakika sonra maçı başlatırım.
about-seasons = Sezon, dereceye girenlerin açıklanmasıyla biter; yenisi boş sıralamalarla başlar.
about-champion = Her sezonun birincisi bu rolü alır.
part-min = En küçük kart
part-max = En büyük kart
part-count = Kart sayısı
part-number = Hedef
part-seconds = Saniye
part-level = Zorluk
part-enabled = Açık ya da kapalı
part-only = Yalnızca şuralarda oynansın…
part-except = Şunlar dışında her yerde oynansın…
part-language = Dil
part-zone = Saat dilimi
part-channel = Kanal
part-hour = Saat
part-role = Rol
part-points = Günlük puan
part-day = Gün
part-time = Saat
part-rounds = El sayısı
part-difficulty = Zorluk
part-mode = Mod
part-teams = Takım sayısı
part-turn = Yeni sezon

admin-season-ask = Sezon { $next } başlasın mı? Sezon { $current } için dereceye girenler burada açıklanır; sıralamalar sonradan görülebilir.
admin-season-done = Sezon { $number } başladı. Geçmiş sezonlar için: `/leaderboard season:`.
admin-void-ask = Tur { $round } ({ $hand }) geçersiz sayılsın mı? Turun puanları, galibiyeti ve süreleri { $players } oyuncudan geri alınır. Reytingler değişmez. Bu işlem geri alınamaz.
admin-void-done = Tur { $round } geçersiz sayıldı.
admin-void-daily-ask = **{ $name }** adlı oyuncunun { $date } tarihli günlük eli ({ $time }) geçersiz sayılsın mı? Süresi, puanı ve serideki o günü silinir; ikinci bir hak verilmez. Bu işlem geri alınamaz.
admin-void-sprint-ask = **{ $name }** adlı oyuncunun buradaki en iyi sprinti ({ $hands }) geçersiz sayılsın mı? Yerine ikinci en iyisi geçer. Bu işlem geri alınamaz.
admin-taken-back = Geçersiz sayıldı.
admin-hidden = **{ $name }** sıralamalardan çıkarıldı ama oynamaya devam edebilir. `hidden:False` onu bütün skorlarıyla geri getirir.
admin-shown = **{ $name }** yeniden sıralamalarda.
admin-clear-ask = **{ $name }** adlı oyuncunun bu sunucudaki bütün skorları (puan, galibiyet, süre, seri ve reyting) silinsin mi? Diğer oyuncuların reytingleri değişmez. Bu işlem geri alınamaz.
admin-clear-done = Skorlar silindi.
admin-export-done = { $players } oyuncunun skorları.
admin-cancelled = Hiçbir şey değişmedi.

privacy-about =
    ## Verilerin
    Oynadığın her sunucu için Discord ID'ni ve görünen adını, sonuçlarını (puanlar, süreler, ipucu ve yanlış cevap sayıları), oynadığın günlük elleri, sprintlerini, düello reytingini ve düello geçmişini saklarım.
    Bir maçın her eline verdiğin cevabı, doğru da olsa yanlış da olsa, 30 gün saklarım. Bunları maçın kurucusu ve moderatörler görebilir.
    Gizli istatistiklerin açık olduğu bir sınıfta, her derste kaç el deneyip kaçını çözdüğünü 180 gün saklarım. Bunu yöneticiler görebilir.
    Bulmaca reytingin, antrenman ellerin, kart aralığın, en iyi sprintlerin ve ortak günlük el serin, son kullanımından bir yıl sonrasına kadar saklanır.
    Sohbet asla saklanmaz. Diğer cevaplar sonuç paylaşılana kadar, günlük elde ise en fazla dört gün saklanır.
    Bir sunucunun verileri, oradan çıkarılmamdan 30 gün sonra silinir.
privacy-export = Bütün sunuculardaki kayıtların burada.
privacy-delete-ask = **Bütün** sunuculardaki verilerin silinsin mi? Devam eden oyunlarını hükmen kaybedersin, bugünün günlük elinde de ikinci bir hakkın olmaz. Bu işlem geri alınamaz.
privacy-deleted = Verilerin silindi. Bugünün günlük eli ve süren oyunlar yeniden oynanamasın diye yalnızca ID'n en fazla bir gün saklanır.

help-text =
    ## 24 nasıl oynanır?
    Kartlarla **24** yap. **Her kartı bir kez** kullan; + − × ÷ ve parantez serbest.
    Örneğin 2 4 6 7 için bir cevap `(7-4)x(6+2)`, ya da adım adım `7-4=3, 6+2=8, 3x8=24`. { $typing ->
        [yes] Cevabını kanala yaz ya da **Tuş takımı** ile gir.
       *[no] **Tuş takımı**, **Cevapla** ya da `/answer` ile oyna: yazılan mesajları okuyamıyorum.
    } İlk doğru cevap kazanır; ondan sonraki 2 saniyede gelen doğru cevap puanın yarısını alır.

    {"**"}`/deal` ile başla.**
    { $place ->
        [elsewhere] Tek başına: `/daily` `/sprint` `/practice`
            Ayrıca: `/stats` `/solve` `/privacy`
            -# Ekli olduğum sunucularda maçlar, düellolar ve sıralamalar da var.
       *[server] Arkadaşlarla: `/match` `/duel`
            Önce toplanın: `/match lobby:True`
            Takım hâlinde: `/match teams:2`
            Tek başına: `/daily` `/sprint` `/practice`
            Skorlar: `/leaderboard` `/stats`
            Ayrıca: `/solve` `/stop` `/privacy`
    }
help-moderators =
    Yöneticiler için: `/config` `/admin`
    Öğretmenler için: `/config preset` `/worksheet`
help-welcome =
    👋 Dört kartla **24 yap**: her kartı bir kez kullan, + − × ÷ serbest.
    {"**"}Tuş takımı** düğmesine bas ya da cevabı yaz: 2 4 6 7 için `(7-4)x(6+2)`.
    İlk doğru cevap kazanır. `/deal` ile başla; ayrıntılar için `/help`.

## Refusals

refuse-card = “{ $word }” bir kart değil. 1–100 arası sayıları ya da A, J, Q, K harflerini boşlukla ayırarak yaz, örneğin 3 3 8 8.
refuse-hand-size = Bir elde 2–6 kart olur ama sen { $count } kart verdin. Şöyle yaz: 3 3 8 8.
refuse-range = { $name }, { $min } ile { $max } arasında olmalı.
refuse-swapped = Aralık ters olmuş: en küçük kart ({ $min }) en büyük karttan ({ $max }) büyük.
refuse-min-alone = En küçük kartı { $min } yaptın ama en büyüğü hâlâ { $max }. Bir max değeri de ver.
refuse-max-alone = En büyük kartı { $max } yaptın ama en küçüğü hâlâ { $min }. Bir min değeri de ver.
refuse-no-hand = { $min }–{ $max } aralığındaki { $cards } kartla{ $conditions } { $target } yapan bir el bulamadım. Aralığı genişlet ya da başka kurallar dene.
refuse-no-hand-level = {" "}“{ $level }” seviyesinde
refuse-no-hand-whole = {" "}kesir kullanmadan
refuse-unsolvable = { $hand } ile { $target } yapan bir çözüm bulamadım. Başka bir el dene.
refuse-impossible-powers = Çözümsüz eller, üs ve faktöriyelle birlikte kullanılamaz. Önce birini kapat.
refuse-in-channel = { $channel } kanalında: { $reason }
refuse-channel-limit = Liste dolu: en fazla { $limit } kanal alır.
refuse-no-other-channel = Böyle olursa listede hiç kanal kalmaz. Önce başka bir kanala izin ver ya da hepsine izin vermek için kanalı boş bırak.
refuse-no-channel-to-close = Hangi kanalın hariç tutulacağını `channel:` ile belirt. Hiçbir şey değişmedi.
refuse-number = “{ $typed }” bir tam sayı değil. Rakamla yaz, örneğin 90.
refuse-no-value = Burası boş bırakılamaz. Hiçbir şey değişmedi.
refuse-closed-here = { $channel } kanalında oyunlar kapalı. Diğer kanallarda oynayabilirsin.
refuse-zone = “{ $typed }” diye bir saat dilimi bilmiyorum. İstanbul gibi büyük bir şehir ya da UTC+3 gibi bir saat farkı yaz.
refuse-zone-choice = “{ $typed }” birkaç saat dilimine uyuyor. Şunlardan birini yaz: { $zones }
refuse-not-here = Bu sunucuda yalnızca şuralarda oynanabilir: { $channels }.
refuse-lacking = Şu izinler olmadan burada oyun başlatamam: { $permissions }. Bir yönetici bunları kanal ayarlarından verebilir.
refuse-lacking-there = Şu izinler olmadan { $channel } kanalına yazamam: { $permissions }. Hiçbir şey değişmedi.
refuse-forum = { $channel } bir forum ve doğrudan foruma yazamam. `channel:` ile bir metin kanalı seç. Hiçbir şey değişmedi.
refuse-unchecked-channel = { $channel } kanalını şu an kontrol edemedim. Hiçbir şey değişmedi; lütfen tekrar dene.
refuse-absent = Bu sunucuda komutlarım var ama ben yokum; bu yüzden cevapları göremem, sonuçları da paylaşamam. Bir yönetici beni şu bağlantıyla ekleyebilir: <{ $link }>
refuse-private-thread = Bu özel alt başlıkta olmadığım için cevaplarını göremem. Beni burada etiketleyerek içeri al, sonra tekrar dene.
refuse-servers-only = Bu yalnızca ekli olduğum sunucularda çalışır. Burada `/deal`, `/daily`, `/practice` ve `/sprint` oynayabilirsin.
refuse-no-pattern = { $min }–{ $max } aralığındaki kartlarla böyle bir el bulamadım. Başka bir kalıp ya da daha geniş bir aralık dene.
refuse-practice-over = O el bitti. Sıradaki için: `/practice`.
refuse-sprint-gone = O sprint artık açık değil. `/sprint` ile kendi sprintini başlat.
refuse-sprint-running = Önce devam eden sprintini bitir. `/sprint` ile ona dönebilirsin.
refuse-own-record = Burada yalnızca kendi istatistiklerini görebilirsin.
refuse-everyone = @everyone yerine insanların isteyerek aldığı bir rol seç. Hiçbir şey değişmedi.
refuse-nothing-to-void = O oyuncunun burada geçersiz sayılacak böyle bir kaydı yok.
refuse-newer-settings = Ayarları bu botun daha yeni bir sürümü değiştirmiş; ben değiştirirsem bazıları kaybolur. Bot güncellenince tekrar dene.
refuse-admin = Bunun için Sunucuyu Yönet izni gerekir.
refuse-running =
    Burada zaten bir oyun sürüyor. { $link }
    -# Başlatan kişi ya da bir moderatör `/stop` ile durdurabilir.
refuse-running-away = Burada zaten bir oyun sürüyor. Onu bitir ya da **Pes et** düğmesine bas.
refuse-starting = Burada zaten bir maç var. İlk eli { $when } geliyor.
refuse-waiting = Burada zaten duraklatılmış bir maç var. Kurucusu ya da bir moderatör **Devam et** düğmesine basabilir veya `/stop` ile bitirebilir.
refuse-no-game = Burada süren bir oyun yok. `/deal` ile başlat.
refuse-between = Masada henüz el yok. Bir saniye!
refuse-round-over = O tur bitti. En yeni ele bak ya da `/deal` ile yenisini başlat.
refuse-guarded = Bu, şu an oynanan bir elin ya da bugünün günlük elinin cevabını ele verir. El bitince yeniden sor.
refuse-not-playing = Bu oyun yalnızca katılan oyuncular için. Lobide hâlâ **Katıl** düğmesi varsa ona bas.
refuse-not-host = Bunu yalnızca oyunu başlatan kişi ya da bir moderatör yapabilir.
refuse-moderators = Burada maçları ve düelloları yalnızca moderatörler başlatır. Sen `/deal`, `/practice` ve `/sprint` oynayabilirsin.
refuse-knocked-out = Elendin ama puansız oynamaya devam edebilirsin.
refuse-knockout-teams = Elemede takım olmaz. `teams:` seçeneğini kaldır ya da yarış veya quiz seç.
refuse-match-over = O maç bitti.
refuse-paused = Maç zaten duraklatıldı.
refuse-not-paused = Maç duraklatılmadı.
refuse-no-report = Raporlanacak bir şey yok: ya kimse cevap vermedi ya da maçın üzerinden 30 gün geçti.
refuse-already-in = Zaten katıldın.
refuse-already-on = Takımın: { $team }. Değiştirmek için başka bir takıma bas.
refuse-not-in = Bu oyuna katılmadın.
refuse-nobody-to-remove = O oyuncu bu lobide değil.
refuse-removed = Bu maçtan çıkarıldın. Seni yalnızca kurucu ya da bir moderatör yeniden kabul edebilir.
refuse-lobby-full = Lobi dolu: en fazla { $limit } oyuncu alır.
refuse-lobby-over = O lobi ya da davet artık açık değil.
refuse-one-team = Başlamak için en az iki takımda oyuncu olmalı.
refuse-too-few = Başlamak için en az { $count } oyuncu gerekir.
refuse-few-hands = { $wanted } el istedin ama yalnızca { $count } el uyuyor. Daha az iste ya da koşulları gevşet.
refuse-few-found = { $wanted } el istedin ama bu geniş aralıkta yalnızca { $count } el bulabildim. Daha az iste ya da koşulları gevşet.
refuse-none-fit = Bu seçimlerin hepsine uyan bir el bulamadım. Kart aralığını genişlet ya da kalıbı veya zorluğu kaldır.
refuse-listed-size = “{ $typed }”, { $cards } kartlık bir el değil. Elleri virgülle ayır, örneğin 3 3 8 8, 1 5 5 5.
refuse-list-long = Listede { $count } el var ama sınır { $most }.
refuse-with-list = Elleri zaten `list:` belirliyor; `{ $option }:` seçeneğini kaldır.
refuse-fractions-both = Hem “Kesirler” kalıbını seçtin hem de kesir gerektiren elleri kapattın. Birinden vazgeç.
refuse-title = Bu başlık sayfaya sığmıyor. En fazla { $limit } karakter olabilir.
refuse-no-hard-hand = O maçta tekrarlanacak zor el kalmadı.
refuse-no-lessons = Son 180 günde raporlanacak ders yok. Ders, gizli istatistikler açıkken (örneğin `/config preset name:classroom` komutundan sonra) oynanan quiz ya da elemedir.
refuse-time = “{ $typed }” saatini okuyamadım. 19:30 ya da akşam 7:30 gibi yaz.
refuse-no-time = Hem `day:` hem `time:` ver. Hiç seçenek vermezsen haftalık maç kapanır.
refuse-role-gone = O rol artık yok. `/config champion` ile başka bir rol seç.
refuse-role-managed = O rolü Discord ya da bir uygulama yönettiği için kimse veremez. Şampiyon için yeni bir rol oluştur.
refuse-role-powerful = O rolde Üyeleri At, Mesajları Sabitle ya da Yavaş Modu Atla gibi moderatör yetkileri var; bunlar oyunla kazanılmamalı. Bu yetkileri olmayan yeni bir rol oluştur.
refuse-role-permission = Rol verebilmem için Rolleri Yönet izni gerekir.
refuse-role-above-bot = O rol en yüksek rolümün altında olmadığı için onu veremem. Sunucunun rol listesinde benim rolümü onun üstüne sürükle.
refuse-role-above-admin = O rolü sen de veremezsin: bunun için Rolleri Yönet izni ve daha yüksek bir rol gerekir.
refuse-role-refused = Discord izin vermedi. Bana Rolleri Yönet izni gerekiyor; rolüm de sunucunun rol listesinde o rolün üstünde olmalı.
refuse-role-two-factor = Bu sunucu moderasyon için iki aşamalı doğrulama istiyor. Botu çalıştıran kişi, botun sahibi olan Discord hesabında bunu açmalı.
refuse-role-unknown = O rolü şu an kontrol edemedim. Hiçbir şey değişmedi; lütfen tekrar dene.
refuse-no-crown = O sezon için verilecek rol yok: ya daha yeni bir sezon bitti ya da şampiyon rolü kapalı.
refuse-out = Bu turdan elendin.
refuse-solved = Bunu zaten çözdün.
refuse-scored = Bunu zaten çözdüğün için eli diğerleri adına bitiremezsin.
refuse-no-hints = Bu elde ipucu yok.
refuse-not-invited = O düğme başkası için. `/duel` ile kendi düellonu başlat.
refuse-duel-self = Kendinle düello yapamazsın. Zamana karşı yarışmak için `/daily` komutunu dene.
refuse-duel-bot = Botlar düello yapmaz. Bir insan seç!
refuse-cooldown = Az önce meydan okudun. Yeni daveti { $when } gönderebilirsin.
refuse-daily-over = O günlük el bitti. Bugünkü için: `/daily`.
refuse-daily-seen = Bugünün elini zaten gördün, ikinci bir hakkın yok. Yarın yine gel!
refuse-shared = Bunu zaten paylaştın.
refuse-round = Tur { $round } için geçersiz sayılacak skor yok. Tur numarası sonucun altında yazar, örneğin Tur 6 ya da #6.
refuse-season = Böyle bir sezon yok. Bu sunucu { $latest }. sezonda.
refuse-export = Dosya, Discord'un burada yüklememe izin verdiğinden büyük. Botu çalıştıran kişi onu bir yedekten alabilir.
refuse-unknown = O düğmeyi ya da komutu artık tanımıyorum. Yapabildiklerim için: `/help`.
refuse-search-busy = Başka uzun aramalarla meşgulüm. Lütfen birazdan tekrar dene.
refuse-too-fast = Aynı anda çok fazla istek geldi. Lütfen birazdan tekrar dene.
trouble-database = Şu an veritabanıma ulaşamıyorum, işlem gerçekleşmemiş olabilir. Lütfen birazdan tekrar dene.
trouble-stalled = ⏳ Şu an veritabanıma ulaşamıyorum. Birkaç saniye daha deneyeceğim.
trouble-slow = Bu çok uzun sürdü. Lütfen yeniden bas.
trouble-upload = Dosyayı yükleyemedim. Lütfen birazdan tekrar dene.
reply-in-private = Bunun yanıtı gizli.
trouble-typed = Şu an veritabanıma ulaşamıyorum. Cevaplarınızı buraya yazmaya devam edin: bağlantı gelince yazıldıkları zamana göre değerlendireceğim.

## In a terminal

play-intro = Her kartı bir kez kullan; + - * / ve parantez serbest. Ayrıca { $hint }, { $skip } ya da { $quit } yazabilirsin.
play-right = Doğru! Süren: { $time }. { $gain }
play-total = { $hands } elden { $solved } tanesini çözüp { $points } aldın.
check-right = Doğru: { $answer }
bank-total = { $hands } el var; { $solvable } tanesiyle { $target } yapılabiliyor.
bank-difficulty = Zorluğa göre:
bank-pattern = Kart dağılımına göre (el, çözülebilen):
bank-shape = { $shape ->
        [p] hepsi farklı
        [p2] bir çift
        [p22] iki çift
        [p222] üç çift
        [p3] üçlü
        [p32] ful
        [p33] iki üçlü
        [p4] kare
        [p42] kare ve bir çift
        [p5] beşli
       *[p6] altılı
    }
bank-too-large = Bu { $hands } el ediyor ama { $cards } kart için sınır { $limit }. --min ve --max ile aralığı daralt.

## Commands

command-deal = Bir el dağıt, ilk çözen sen ol
command-answer = Oynanan eli gizlice cevapla
command-solve = Bir elin çözümlerini göster
command-match = Birkaç el oyna: yarış, quiz ya da eleme; bireysel ya da takımla
command-duel = Bir oyuncuya ya da herkese meydan oku: üç el alan kazanır
command-sprint = Zamana karşı çözebildiğin kadar el çöz
command-practice = Reytingine uygun ellerle antrenman yap
command-worksheet = Yazdırılacak ellerden bir PDF ve cevap anahtarı hazırla
command-daily = Bugünün elini gizlice oyna
command-stop = Sprintini ya da bu kanaldaki oyunu durdur
command-leaderboard = Bu sunucunun en iyi oyuncularını göster
command-stats = Bir oyuncunun istatistiklerini göster
command-help = Nasıl oynandığını öğren
command-privacy = Hakkında saklanan verileri gör, indir ya da sil
command-config = Kuralları ve ayarları değiştir
command-config-range = En küçük ve en büyük kartı ayarla
command-config-cards = Bir elde kaç kart olacağını ayarla
command-config-target = Ulaşılacak sayıyı ayarla
command-config-timer = Bir elin süresini ayarla
command-config-difficulty = Dağıtılan ellerin seviyesini ayarla
command-config-fractions = Kesir gerektiren elleri dağıt ya da hariç tut
command-config-powers = Cevaplarda üs ve faktöriyele izin ver
command-config-impossible = Araya çözümsüz eller karıştır
command-config-faces = A, J, Q ve K göster ya da yalnızca sayı kartları kullan
command-config-preset = Her şeyi tek adımda sınıfa göre ayarla ya da eskiye dön
command-config-speed-bonus = Quizde hızlı cevaplara daha çok puan ver
command-config-moderated = Maçları yalnızca moderatörler başlatsın, ellerini de onlar bitirsin
command-config-private-records = Oyuncular yalnızca kendi istatistiklerini görsün
command-config-schedule = Her hafta bir maç aç; kapatmak için seçenek verme
command-config-seasons = Sezonlar her hafta ya da her ay kendiliğinden yenilensin
command-config-champion = Her sezonun şampiyonuna bir rol ver
command-config-channels = Oyunları seçilen kanallarla ve alt başlıklarıyla sınırla
command-config-language = Herkese açık mesajların dilini ayarla
command-config-timezone = Yeni günün hangi saat dilimine göre başlayacağını ayarla
command-config-daily = Günlük eli bir kanalda duyur; kapatmak için seçenek verme
command-config-cap = Bir oyuncunun günde alabileceği puanı sınırla
command-config-solo = Başka kimsenin denemediği ellerden günde alınan puanı sınırla
command-config-show = Tüm ayarları gör ve değiştir
command-config-reset = Onay aldıktan sonra ayarları varsayılana döndür
command-admin = Sezonları ve skorları yönet
command-admin-season = Yeni bir sezon başlat
command-admin-void = Bir turun skorlarını geçersiz say
command-admin-void-daily = Bir oyuncunun son günlük el süresini geçersiz say
command-admin-void-sprint = Bir oyuncunun en iyi sprintini geçersiz say
command-admin-hide = Bir oyuncuyu sıralamalarda gizle; oynamaya devam edebilir
command-admin-clear = Bir oyuncunun skorlarını sil
command-admin-export = Skorları CSV dosyası olarak indir
command-admin-report = Dönemin ders raporu: her öğrencinin gelişimi

option-hand = Kendi kartların, örneğin 3 3 8 8; puan verilmez
option-difficulty = Ellerin zorluğu
option-expression = Cevabın, örneğin (7-4)*(6+2)
option-cards = 2–6 kart, örneğin 3 3 8 8 ya da A 5 5 K
option-target = Ulaşılacak sayı
option-share = Tüm kanala göster
option-rounds = Kaç el oynanacak: seçmezsen 5, elemede en fazla 15
option-mode = Yarış, quiz ya da eleme
option-lobby = Önce oyuncular katılsın, hazır olduklarında başlat
option-teams = Kaç takımla oynanacak
option-hands = Kaç el olacak: seçmezsen 12
option-fractions = Kesir gerektiren eller gelsin mi
option-paper = Kâğıt boyutu
option-seed = Aynı kâğıdı yeniden veren bir sayı
option-title = Kâğıdın başlığı
option-preset = Hangi kural seti
option-day = Haftanın günü
option-time = Sunucunun saat dilimine göre saat, örneğin 19:30
option-turn = Sezon ne zaman bitsin
option-champion = Verilecek rol; rol istemiyorsan boş bırak
option-opponent = Kime meydan okuyorsun; herkese açık olsun istersen boş bırak
option-pattern = Tek bir çözüm kalıbına çalış
option-match-pattern = Yalnızca tek bir kalıptan el dağıt; puanlar sıralamaya girmez
option-list = Kendi seçtiğin eller, örneğin 3 3 8 8, 1 5 5 5
option-solo-min = Bundan sonra tek kişilik oyunda en küçük kartın
option-solo-max = Bundan sonra tek kişilik oyunda en büyük kartın
option-period = Puanların ve galibiyetlerin sayıldığı zaman aralığı
option-by = Neye göre sıralansın
option-season = Geçmiş bir sezonun numarası
option-private = Yalnızca sen gör
option-player = Hangi oyuncu
option-min = En küçük kart
option-max = En büyük kart
option-count = Eldeki kart sayısı
option-seconds = Bir el için kaç saniye
option-enabled = Açık ya da kapalı
option-scope = Yalnızca bu kanal için; tüm sunucu için boş bırak
option-shown = Hangi kanalın kuralları gösterilsin; bu kanal için boş bırak
option-allowed = Orada oyun oynanabilsin mi
option-listed = Kanal; yeniden her kanala izin vermek için boş bırak
option-language = Dil
option-zone = Şehir, saat dilimi ya da saat farkı, örneğin İstanbul ya da UTC+3
option-announce = Nerede duyurulsun
option-hour = Duyuru saati, 0–23 arası; gün yine gece yarısı değişir
option-role = Etiketlenecek rol
option-hidden = False, oyuncuyu sıralamalara geri alır
option-cap = Günlük puan; sınır olmasın istersen 0
option-round = Turun sonucunun altındaki numara
