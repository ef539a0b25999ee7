# Indonesian. This translation is model-written, and no native speaker has checked it.
#
# the game = Permainan 24
# hand = soal
# card = kartu
# deal = bagikan kartu
# solve = pecahkan
# solution = solusi
# round = ronde
# match = pertandingan
# race = adu cepat
# quiz = kuis
# knockout = sistem gugur
# duel = duel
# sprint = sprint
# practice = latihan
# daily = soal harian (everyone's daily = soal harian global)
# streak = streak
# hint = petunjuk
# keypad = keypad
# lobby = lobi
# host = host
# leaderboard = papan peringkat (peringkat for short)
# points = poin
# season = musim
# rating = rating
# pattern = pola
# server = server
# channel = channel
# thread = thread
# role = role
# moderator = moderator
# form of address = kamu. The bot calls itself aku.

language-name = Bahasa Indonesia

## Words

name-any = Bebas
name-easy = Mudah
name-medium = Sedang
name-hard = Sulit
name-expert = Ahli
name-race = Adu cepat: yang pertama benar menang
name-quiz = Kuis: semua menjawab secara pribadi
name-knockout = Sistem gugur: gagal satu soal, langsung gugur
name-classroom = Kelas
name-classic = Klasik
name-weekly = Setiap minggu
name-monthly = Setiap bulan
name-manual = Hanya dengan /admin season
name-monday = Senin
name-tuesday = Selasa
name-wednesday = Rabu
name-thursday = Kamis
name-friday = Jumat
name-saturday = Sabtu
name-sunday = Minggu
name-a4 = A4
name-letter = Letter
name-points = Poin
name-wins = Kemenangan
name-fastest = Jawaban tercepat
name-streak = Streak harian
name-rating = Rating duel
name-daily = Waktu soal hari ini
name-sprint = Sprint terbaik
name-3x8 = 3 × 8
name-4x6 = 4 × 6
name-2x12 = 2 × 12
name-product = Hasil kali ditambah atau dikurangi sisanya
name-sum = Tambah dan kurang
name-quotient = Diakhiri pembagian
name-fractions = Pecahan
name-today = Hari ini
name-week = Minggu ini
name-season = Musim ini
name-all = Sepanjang masa
name-view = Lihat Channel
name-send = Kirim Pesan
name-threads = Kirim Pesan di Thread
name-embed = Sematkan Tautan
name-attach = Lampirkan File
name-react = Tambahkan Reaksi
name-history = Baca Riwayat Pesan
name-connect = Hubungkan
name-manage = Kelola Pesan

word-comma = {", "}
word-decimal-mark = {","}
word-date = { $day }/{ $month }/{ $year }
word-labelled = { $label }: { $value }
word-more = dan { $count } lainnya
word-nobody = Mantan pemain
word-points = { $count } poin
word-wins = { $count } kemenangan
word-days = { $count } hari
word-hands = { $count } soal
word-players = { $count } pemain
word-hints = { $count } petunjuk
word-percent = { $percent }%
word-round = Ronde { $number }
word-hand = Soal { $number }
word-season = Musim { $number }
time-seconds = { $seconds } dtk
time-whole-minutes = { $minutes } mnt
time-minutes = { $minutes } mnt { $seconds } dtk
time-hours = { $hours } jam { $minutes } mnt

## Buttons and the form

button-answer = Jawab
button-keypad = Keypad
button-undo = Urungkan
button-start-over = Mulai ulang
button-deal = Bagikan kartu
button-start = Mulai
button-skip = Lewati
button-new-sprint = Sprint baru
button-challenge = Tantang
button-take-challenge = Terima tantangan
button-take-back = Anulir
button-join = Gabung
button-leave = Keluar
button-reveal = Buka jawaban
button-pause = Jeda
button-go-on = Lanjut
button-report = Laporan
button-replay = Ulangi yang tersulit
button-hint = Petunjuk
button-claim = Tak ada solusi
button-give-up = Menyerah
button-resume = Terus main
button-next-hand = Soal berikutnya
button-another-way = Cara lain
button-drill = Latih: { $pattern }
button-rematch = Tanding ulang
button-accept = Terima
button-decline = Tolak
button-previous = Sebelumnya
button-next = Berikutnya
button-share = Bagikan
button-daily = Main soal harian
button-cancel = Batal
button-season = Mulai musim baru
button-try-again = Coba lagi
button-void = Anulir ronde
button-clear = Hapus skor
button-export = Ekspor dataku
button-delete = Hapus dataku
button-delete-confirm = Hapus permanen
button-all-settings = Semua pengaturan
button-whole-server = Seluruh server
button-reset = Reset
button-on = Aktif
button-off = Nonaktif
button-more = Opsi lain
button-no-role = Tanpa role
button-inherit = Ikuti server
button-default = Pakai bawaan
button-switch-off = Nonaktifkan
menu-board = Pilih papan peringkat
menu-period = Pilih periode
menu-rule = Ubah aturan
menu-setting = Ubah pengaturan server
menu-channel = Lihat aturan channel lain
menu-remove = Host: keluarkan pemain, atau izinkan kembali
form-title = Buat { $target } dari { $hand }
form-label = Jawabanmu
form-placeholder = Tiap kartu sekali, dengan + - * / dan tanda kurung
form-range = Dari { $min } sampai { $max }
keypad-how = Ketuk kartu, tanda hitung, lalu kartu lain.
keypad-zero = ⚠️ Tidak bisa membagi dengan nol.
keypad-card-first = Ketuk kartu dulu.
keypad-won = 🏆 **{ $name }** memenangkan soal ini.
keypad-over = Soal ini sudah berakhir.
keypad-solved = ✅ Kamu sudah memecahkan soal ini.
keypad-waiting = ✅ Kamu sudah memecahkan soal ini. Yang lain masih main, dan waktunya habis { $when }.
keypad-finish = Kamu masih bisa menyelesaikannya, tanpa poin.
keypad-last-call-cancel = Belum mulai? Ketuk tombol apa saja agar dapat waktu penuh.

## A deal

deal-heading = Buat { $target } dari { $hand }
deal-picture = Kartu remi: { $hand }
deal-match = Soal { $hand } dari { $hands }
deal-quiz = Kuis, soal { $hand } dari { $hands }
deal-knockout = Sistem gugur, soal { $hand }
deal-duel = Duel: { $first } vs { $second }, soal { $hand }
deal-unranked = Tanpa poin
deal-ends = ⏱️ Berakhir { $when }
deal-last-call = ⏳ **Detik-detik terakhir!** Berakhir { $when }
deal-last-call-cancel = Belum mulai? Tekan **Keypad** agar dapat waktu penuh.
deal-last-call-final = ⏳ **Detik-detik terakhir!** Permainan berhenti { $when }
deal-answered = ✍️ { $count } orang sudah menjawab
deal-answered-of = ✍️ Sudah menjawab: { $answered } dari { $players }
deal-rule = Pakai tiap kartu sekali, dengan + − × ÷.
deal-type = Ketik jawabanmu di sini, atau ketuk Keypad.
deal-use-button =
    Pakai Keypad, Jawab, atau /answer:
    aku tidak bisa membaca pesan chat.
deal-privately =
    Kirim secara pribadi lewat Keypad atau Jawab.
    Semua jawaban benar dapat poin.
deal-or-out =
    Kirim secara pribadi lewat Keypad atau Jawab.
    Kalau waktu keburu habis, kamu gugur.
deal-visiting =
    Tekan Keypad atau Jawab, atau pakai /answer.
    Aku tidak bisa melihat pesan di chat ini.
deal-powers = Pangkat dan faktorial juga boleh.
deal-hints = Petunjuk mengurangi poinmu.
deal-off-the-boards = Poin hanya untuk pertandingan ini, tidak masuk peringkat.
deal-claims =
    Soal ini mungkin tak punya solusi.
    Kalau salah tebak, poinmu dikurangi { $points }.
deal-lacking = Aku tidak punya izin { $permissions } di sini, jadi { $without ->
        [picture] tidak ada gambar
        [reactions] jawaban di chat tidak ditandai
       *[both] tidak ada gambar dan jawaban di chat tidak ditandai
    }.

## Verdicts and hints

verdict-right = ✅ Benar!
verdict-right-quiz =
    ✅ Benar!
    Jawaban dibuka setelah soal ini berakhir.
verdict-for-fun =
    ✅ Benar!
    Tapi kamu sudah gugur, jadi tidak dapat poin.
verdict-behind = Kamu terpaut { $margin } dari yang pertama.
verdict-beaten =
    ✅ Benar, tapi terlambat untuk dapat poin.
    🏆 **{ $name }** lebih cepat { $margin } darimu.
verdict-delayed =
    ✅ Benar, tapi jawabanmu terlambat sampai.
    🏆 **{ $name }** memenangkan soal ini.
verdict-late = ✅ Benar, tapi soalnya sudah berakhir.
verdict-late-typed = **{ $name }**, jawabanmu benar, tapi soalnya sudah berakhir.
verdict-claim-wrong = ❌ Soal ini ada solusinya. Kamu tidak bisa menjawab lagi di ronde ini{ $points ->
        [0] {""}
       *[other] {" "}dan kehilangan { $points } poin
    }.
verdict-chat = Sepertinya itu bukan jawaban. Pakai tiap kartu sekali, dengan + − × ÷ dan tanda kurung.
verdict-aloud = Di sini, jawaban di chat tidak dihitung. Tekan **Keypad** atau **Jawab** untuk mengirimnya secara pribadi.
verdict-removed = { $name }, pesanmu kuhapus karena membocorkan jawaban. Kalau kamu ikut main, kirim lewat **Keypad** atau **Jawab** agar dapat poin.
verdict-steps = Tulis semua langkah dalam satu pesan, dipisah koma, atau ketuk **Keypad**.
verdict-hint-button = Butuh petunjuk? Tekan **Petunjuk** di bawah kartu. Hanya kamu yang bisa melihatnya.
verdict-give-up-button = Untuk melewati soal ini, tekan **Menyerah** di bawah kartu.
verdict-skip-button = Untuk melewati soal ini, tekan **Lewati** di bawah keypad.

mistake-value = Hasilnya { $value }, bukan { $target }.
mistake-reading = Aku membacanya sebagai { $reading }, dan hasilnya { $value }, bukan { $target }.
mistake-left-out = Kartu { $cards } belum dipakai.
mistake-overused = Kartu { $card } kamu pakai { $used } kali, padahal hanya ada { $dealt }.
mistake-not-dealt = Tidak ada { $number } di soal ini.
mistake-reused = Kamu membuat { $number } sekali, tapi memakainya dua kali.
mistake-false-step = { $step } hasilnya { $value }, bukan { $claimed }.
mistake-zero = Ada pembagian dengan nol di situ.
mistake-power = Pangkat tidak boleh dipakai di permainan ini.
mistake-factorial = Faktorial tidak boleh dipakai di permainan ini.
mistake-decimal = Kartu tidak boleh dijadikan desimal atau pecahan campuran: pakai apa adanya, dan jangan bulatkan pecahan.
mistake-floor = Hasil bagi di sini harus persis, jadi tidak ada pembulatan ke bawah dengan //.
mistake-operation = Operasi itu tidak ada di permainan ini.
mistake-inexact = Hasil akar harus pas, dan faktorial hanya untuk bilangan bulat mulai dari 0.
mistake-unreadable = Aku tidak bisa membacanya: sepertinya ada angka atau tanda yang kurang.
mistake-too-large = Angkanya jadi terlalu besar buatku.
mistake-too-deep = Tanda kurungnya terlalu banyak lapisannya.
mistake-too-long = Terlalu panjang buatku. Kirim jawabannya saja.
mistake-guesses = Kirim jawabannya satu-satu, ya.

hint-last = Untuk langkah terakhir, incar { $step }.
hint-first = Mulai dengan { $step }.
hint-worth = Sekarang soal ini bernilai { $points } poin untukmu.
hint-delay = Petunjuk menambah catatan waktumu { $time }.
hint-more = Minta lagi untuk melihat langkah pertama.

## Results

result-win = 🏆 **{ $name }** menang dalam { $time }
result-claim = 🏆 **{ $name }** menebak “Tak ada solusi” dalam { $time }, dan benar
result-points = +{ $points } poin
result-capped = { $points } di antaranya melewati batas hari ini, jadi tidak masuk peringkat
result-solo-capped = { $points } di antaranya melewati batas main sendiri hari ini, jadi tidak masuk peringkat
result-close = 🥈 **{ $name }** hanya terpaut { $margin }
result-behind = **{ $name }** terpaut { $margin }
result-repeat = Jawaban yang sama persis dengan yang di atas harus masuk dalam 1 dtk.
result-penalty = Salah menebak “Tak ada solusi”: { $names }
result-timeout = ⏰ Waktu habis!
result-given-up = 🏳️ Soal ini dilewati.
result-unsolved = 🏳️ Tidak ada yang memecahkan soal ini.
result-withdrawn = 🙊 { $names } membocorkan jawabannya, jadi soal ini diganti.
result-spoiled = 🙊 Soal ini bocor: ada yang mengirim jawaban di channel.
result-spoiled-by = 🙊 { $names } membocorkan jawaban dari bangku penonton.
result-quiz = 📝 { $right } dari { $players } menjawab benar:
result-no-solution = Tak ada solusi
result-solution = Solusi: { $solution }
result-another = Cara lain: { $solution }
result-impossible = Soal ini tak punya solusi.
result-concealed = Soal ini juga sedang dimainkan di tempat lain, jadi solusinya tidak ditampilkan.
result-count = { $count } solusi
result-score = Skor: { $scores }
result-hands = Jumlah menang: { $scores }
result-next = Soal berikutnya muncul { $when }.
result-paused = ⏸️ Dijeda menunggu host, paling lama satu jam.
result-out = 💥 Gugur: { $names }
result-outage = ⚠️ Aku sempat terputus di tengah soal ini. Maaf!
result-outage-nobody-out = ⚠️ Aku sempat terputus di tengah soal ini, jadi tidak ada yang gugur. Maaf!
result-nobody-out = Tidak ada yang gugur.
result-left = Tersisa { $count } pemain: { $names }
result-left-count = Masih bertahan: { $players }

finale-match = 🏁 **Pertandingan selesai**
finale-last-standing = 👑 **{ $name } bertahan sampai akhir**
finale-average = rata-rata { $points } poin
finale-best = Pemain terbaik:
finale-idle = 💤 **Dua soal berlalu tanpa ada yang mencoba, jadi permainan selesai**
finale-stopped = ⏹️ **Permainan dihentikan**
finale-broken = ⚠️ **Permainan berakhir lebih awal karena kartunya dihapus atau gagal ditampilkan**
finale-no-score = Tidak ada yang dapat poin.
finale-duel = ⚔️ **{ $winner }** menang duel melawan **{ $loser }**!
finale-forfeit = ⚔️ **{ $loser }** mundur, dan **{ $winner }** menang duel!
finale-draw = Duel ini tanpa pemenang, dan rating tidak berubah.
finale-unplayed = Belum ada soal yang tampil, jadi rating tidak berubah.
finale-disturbed = Duel terhenti sebelum ada yang menang dua kali, jadi rating tidak berubah.
finale-outage = Aku sempat terputus saat duel, dan sejak itu ada pemain yang belum menjawab, jadi rating tidak berubah.
finale-too-often = Hari ini keduanya sudah { $count } kali main duel yang dihitung, jadi rating tidak berubah lagi.
finale-ratings =
    { $winner } { $high } (+{ $moved })
    { $loser } { $low } (−{ $moved })
finale-season = 🏁 **Musim { $number } selesai**
finale-next-season = Musim { $number } dimulai sekarang.
crown-given = 👑 { $role } diraih oleh **{ $names }**
crown-passed-over = { $names } dilewati karena sudah keluar dari server.
crown-unclaimed = 👑 Semua pemain teratas musim { $season } sudah keluar dari server, jadi { $role } tidak berpindah tangan.
crown-failed = ⚠️ Aku gagal memberikan role juara musim { $season }, dan tidak mencabutnya dari siapa pun.
    {"**"}Untuk admin:** { $reason }
crown-partly = ⚠️ Aku tidak berhasil memberikannya ke semua pemain yang seri.
    {"**"}Untuk admin:** { $reason }
crown-unreturned = ⚠️ Aku gagal mencabut role dari juara sebelumnya.
    {"**"}Untuk admin:** { $reason }
crown-again = Sedang kucoba lagi. Nanti hasilnya kukabarkan.
crown-reason-given = Juara musim { $season } Permainan 24
crown-reason-earlier = Menjuarai satu musim Permainan 24
crown-reason-taken = Bukan lagi juara Permainan 24

## Lobbies, and a host's report

lobby-race = Adu cepat { $hands }
lobby-quiz = Kuis { $hands }
lobby-knockout = Sistem gugur hingga { $hands }
lobby-teams = { $count } tim
lobby-rule-knockout = Gagal satu soal, kamu gugur.
lobby-rule-teams = Skor tim adalah rata-rata skor anggotanya.
lobby-players = Pemain ({ $count }) { $names }
lobby-waits =
    Menunggu host atau moderator menekan Mulai.
    Jika belum mulai, lobi ditutup { $when }.
lobby-starts = ⏱️ Mulai { $when }
lobby-first-hand = 🚦 Siap-siap! Soal pertama muncul { $when }.
lobby-closed = Lobi ini ditutup tanpa pertandingan.
lobby-late = Kamu sudah bergabung. Langsung main dari soal yang sedang berjalan.
lobby-listed = Pertandingan sudah diposting di channel. Hanya kamu yang bisa melihat daftar soalnya:
    { $hands }
lobby-no-lesson = Ini adu cepat, yang tidak masuk laporan semester. Agar dihitung sebagai pertemuan, tambahkan `mode:quiz`.
lobby-will-pause = ⏸️ **{ $name }** akan menjeda setelah soal ini.
lobby-paused = ⏸️ **{ $name }** menjeda pertandingan, paling lama satu jam.
lobby-goes-on = ▶️ Pertandingan akan berlanjut setelah soal ini.
lobby-team = { $number ->
        [1] 🔴 Tim Merah
        [2] 🔵 Tim Biru
        [3] 🟢 Tim Hijau
       *[4] 🟡 Tim Kuning
    }
report-title =
    ## Laporan
    { $count } pemain · { $hands } · { $percent }% terpecahkan
report-hardest = Soal tersulit
report-hand = Soal { $number } ({ $cards }): { $solved } dari { $players }
report-help = Mungkin perlu dibantu
report-silent = Tidak menjawab sama sekali
report-file = File berisi hasil tiap pemain di tiap soal.
report-concealed = Salah satu soal ini sedang dimainkan, jadi jawabannya tidak disertakan. Minta lagi setelah selesai.
report-workbook = Ini laporan yang sama untuk Excel dan aplikasi spreadsheet lain.
term-title = ## Laporan semester
term-lessons = { $count } pertemuan
term-pupils = { $count } siswa
term-solved = { $share } terpecahkan
term-by-lesson = Beberapa pertemuan terakhir
term-by-pattern = Pola, dari yang terlemah
term-other-hands = Soal lain
term-improved = Meningkat
term-slipping = Menurun
term-each = Hasil terbaru tiap siswa
term-file = Kesulitan tiap pertemuan berbeda, jadi tren ini hanya gambaran awal yang perlu dicek lagi.
    File berisi semua siswa, pertemuan, dan pola.
term-workbook = Buku kerja ini berisi persentase soal yang dipecahkan tiap siswa, per pertemuan dan per pola.
sheet-report = Laporan
sheet-by-lesson = Per pertemuan
sheet-by-pattern = Per pola
column-name = Nama
column-id = ID Discord
column-team = Tim
column-hand = Soal
column-cards = Kartu
column-result = Hasil
column-answer = Jawaban
column-tries = Percobaan
column-seconds = Detik
column-hints = Petunjuk
column-points = Poin
column-date = Tanggal
column-level = Level
column-hands = Jumlah soal
column-solved = Terpecahkan
column-share = Persentase terpecahkan
column-trend = Tren
cell-right = benar
cell-wrong = salah
cell-out = gugur
cell-no-answer = tidak menjawab
worksheet-title = Permainan { $target }
worksheet-rule = Buat { $target } dari tiap soal. Pakai tiap kartu sekali, dengan + − × ÷ dan tanda kurung.
worksheet-name = Nama
worksheet-date = Tanggal
worksheet-example = Contoh untuk { $hand }:  { $steps }
worksheet-example-whole = Dalam satu baris:  { $answer }
worksheet-fractions = perlu pecahan
worksheet-others = { $count ->
        [0] satu-satunya solusi
       *[other] { $count } solusi lain
    }
# These two are not translated. They name the font that suits this language, and the Debian package that has it.
worksheet-font = Noto Sans
worksheet-font-package = fonts-noto-core
worksheet-answers = Kunci jawaban
worksheet-footer = make24 · seed { $seed }
worksheet-ready = Ini lembar kerja berisi { $hands }, tanpa jawaban, siap dicetak atau diposting.
worksheet-again = Pakai opsi yang sama dan `seed:{ $seed }` untuk membuat lembar ini lagi, kecuali soal yang sedang dimainkan.
worksheet-key = Ini kunci jawabannya, khusus untukmu.
worksheet-in-english = Lembar ini berbahasa Inggris karena font untuk bahasamu belum terpasang. Nama paketnya ada di `make24 doctor`.
worksheet-without-title = Judulmu tidak dicantumkan karena ada karakter yang tidak bisa kucetak.
worksheet-saved = { $hands } disimpan ke { $file }.
worksheet-key-saved = Kunci jawaban disimpan ke { $file }.
worksheet-seed = Seed-nya { $seed }.
worksheet-same-file = Kunci jawaban perlu file tersendiri, tapi keduanya memakai { $file }.
worksheet-in-the-way = { $file } sudah ada dan bukan PDF, jadi tidak ditimpa.

## Duels, stopping and giving up

duel-challenge = ⚔️ { $opponent }, **{ $challenger }** menantangmu berduel! Yang duluan merebut { $wins } soal menang. Tantangan berakhir { $when }.
duel-open = ⚔️ **{ $challenger }** menantang siapa saja berduel! Yang duluan merebut { $wins } soal menang. Tantangan berakhir { $when }.
duel-open-lapsed = Tantangan dari **{ $challenger }** sudah tidak berlaku.
duel-accepted = ⚔️ **{ $opponent }** menerima tantangan **{ $challenger }**. Yang duluan merebut { $wins } soal menang. Siap-siap!
duel-declined = **{ $opponent }** menolak tantangan **{ $challenger }**.
duel-lapsed = Tantangan dari **{ $challenger }** untuk **{ $opponent }** sudah tidak berlaku.
stop-done = Oke, permainan kuhentikan.
stop-after-hand = Permainan berhenti { $when }, setelah soal ini.
stop-forfeit = Kamu mundur dari duel.
stop-vote = Oke. Ronde berakhir kalau { $count } pemain lagi menyerah. Sebelum itu, kamu masih bisa menjawab.
stop-vote-last = Oke. Kamu masih bisa menjawab sampai soal ini berakhir.

## The daily

daily-title = Soal harian { $date }
daily-title-everyone = Soal harian global { $date }
daily-invitation =
    Satu soal, berpacu dengan waktu.
    Waktumu berjalan begitu kamu menekan **Mulai**.
daily-open =
    ⏱️ Waktumu dimulai { $started }
    Hari berganti { $ends }
daily-tries = Salah jawab tidak kena penalti.
daily-hint = Petunjuk menambah catatan waktumu 1 menit dan mengurangi poin.
daily-hint-everyone = Petunjuk menambah catatan waktumu 1 menit.
daily-solved =
    ✅ Kamu memecahkannya dalam { $time }
    { $answer }
daily-given-up = 🏳️ Kamu menyerah di soal ini.
daily-rank = Peringkat { $rank } hari ini
daily-streak = 🔥 Streak: { $days }
daily-next = Soal berikutnya muncul { $when }.
daily-shared = 🃏 **{ $name }** memecahkan { $whose ->
        [everyone] soal harian global
       *[server] soal harian
    } { $date } dalam { $time }
daily-shared-given-up = 🃏 **{ $name }** takluk oleh { $whose ->
        [everyone] soal harian global
       *[server] soal harian
    } { $date }
daily-announce =
    🃏 **Soal harian { $date } sudah hadir.**
    Waktumu baru berjalan saat kamu siap.
daily-server-streak = 🔥 Streak server ini: { $days }
daily-solution =
    Soal kemarin adalah { $hand }:
    { $solution }
daily-yesterday = Waktu terbaik kemarin:
daily-yesterday-count = { $count } orang memecahkan soal kemarin.
daily-yesterday-none = Tidak ada yang memecahkan soal kemarin.
daily-aloud = **{ $name }**, soal harian dijawab secara pribadi supaya tidak bocor. Tolong hapus pesanmu, lalu jawab lewat tombol di bawah.

## Solo play

sprint-title = ## 🏃 Sprint
sprint-rules =
    Pecahkan soal sebanyak-banyaknya.
    Waktumu { $start } dtk. Soal makin lama makin sulit.
    Jawab benar: +{ $bonus } dtk. Lewati soal: −{ $cost } dtk.
    Satu sprint paling lama sepuluh menit.
sprint-own-range = Hanya sprint dengan kartu 1 sampai 13 yang masuk peringkat.
sprint-score = Terpecahkan: **{ $count }**
sprint-move-solved = ✅ Benar! +{ $seconds } dtk
sprint-move-at-limit = ✅ Benar! Waktumu sudah maksimal.
sprint-move-skipped = ⏭️ Dilewati. −{ $seconds } dtk
sprint-over = ## 🏁 Kamu memecahkan { $hands }
sprint-outage = ⚠️ Aku terputus sekitar { $seconds } dtk saat sprint ini, jadi waktumu berkurang. Maaf!
sprint-record = 🎉 Ini rekor pribadimu!
sprint-best = Rekor pribadimu: { $hands }
sprint-skipped = **Belum terpecahkan**
sprint-concealed = sedang dimainkan di tempat lain
sprint-not-ranked = Tantangan tidak masuk peringkat.
sprint-challenge =
    🏃 **{ $name }** memecahkan { $hands } dalam satu sprint.
    Mainkan soal yang sama, sekali saja, lalu bandingkan.
practice-range = Kartumu saat main sendiri: { $min } sampai { $max }
practice-drill = Cari pola: { $pattern }
practice-unfinished = Soal ini tetap ada sampai kamu memecahkannya atau menyerah.
practice-return = Kamu pernah gagal di soal ini. Kali ini tanpa rating.
practice-repeat = Soal baru sudah habis, jadi yang ini tanpa rating.
practice-solved = ✅ Kamu memecahkan { $hand } dalam { $time }
practice-pattern = Pola: { $pattern }
practice-missed = 🏳️ Kamu menyerah di soal { $hand }
practice-rating = Rating latihan: **{ $rating }**
practice-provisional = Rating latihan: **{ $rating }** (sementara)
practice-unrated = Ratingmu tidak berubah.
practice-comes-back = Soal ini muncul lagi { $when }.
practice-halved = Karena memakai petunjuk, soal ini dihitung setengah.
practice-given-a-step = Kamu diberi satu langkah, jadi soal ini dihitung gagal.
coach-check-cost = **Petunjuk** memeriksa langkahmu, tapi soal hanya dihitung setengah.
    Meski terpecahkan, ratingmu bisa turun.
coach-nothing-to-check = Belum ada langkah untuk diperiksa, jadi yang ini gratis.
coach-on-track = 👍 Dari sini masih bisa jadi 24.
coach-undo = Ini sudah tidak bisa jadi 24. Urungkan { $count } langkah terakhir.
coach-undone = ↩️ Aku mengurungkan { $count } langkah terakhir.
coach-step = Berikutnya: { $step }
coach-again = Tekan **Petunjuk** lagi untuk langkah berikutnya.
coach-again-rated =
    Tekan **Petunjuk** lagi untuk langkah berikutnya.
    Tapi soal ini akan dihitung gagal dan muncul lagi.
coach-again-unrated =
    Tekan **Petunjuk** lagi untuk langkah berikutnya.
    Kalau ditekan, soal ini akan muncul lagi nanti.
coach-counts-as-missed = Soal ini dihitung gagal, dan akan muncul lagi.
give-up-daily = **Menyerah di soal hari ini?**
    Tidak ada kesempatan kedua.
give-up-streak = **Menyerah di soal hari ini?**
    Streak { $days } milikmu akan putus.
give-up-rating = **Menyerah dan lihat solusinya?**
    Ratingmu akan turun sebanyak { $count }.
way-factors = Incar { $step }. Cari atau buat salah satu angkanya, lalu buat yang satu lagi dari sisa kartu.
way-factors-dealt = Dua kartu saja sudah cukup: { $step }.
way-product = Kuncinya ada di perkalian: { $step }. Lalu pakai sisa kartu agar pas 24.
way-two-products = Buat dua hasil kali yang jumlah atau selisihnya 24: { $first } dan { $second }.
way-sum = Cukup tambah dan kurang untuk mencapai 24.
way-sum-of-quotients = Bagi dulu agar angkanya mengecil, lalu tambah atau kurangi sampai 24.
way-quotient = Buat kelipatan 24, di sini { $multiple }, lalu bagi dengan { $divisor }.
way-fraction = Incar { $step }. Sisihkan bilangan bulatnya, lalu buat pecahannya dari kartu lain.
way-pair = { $step } menghasilkan 1 yang kamu perlukan. Semua kartu kembar bisa begitu.
way-spare-zero = { $step } hasilnya 0, jadi kartu-kartu itu saling meniadakan.
way-spare-one = { $step } hasilnya 1, dan angka apa pun tetap sama kalau dikali atau dibagi 1.
way-spare-card = Kartu 1 yang tersisa mudah dipakai: dikali atau dibagi 1, hasilnya tetap sama.

## Solutions

solve-count = { $hand } bisa jadi { $target } dengan { $count ->
        [1] 1 cara
       *[other] { $count } cara berbeda
    }.
solve-difficulty = Kesulitan: { $level }, sekitar { $time } bagi pemain terlatih.
solve-steps = Cara termudah, langkah demi langkah:
solve-none = { $hand } tidak bisa jadi { $target }: tak ada solusinya.
solve-none-classic = { $hand } tidak bisa jadi { $target } hanya dengan + − × ÷.
solve-powers = Dengan pangkat dan faktorial: { $solution }
solve-powers-none = Dalam batas pencarianku, tidak ketemu cara dengan pangkat dan faktorial, tapi mungkin saja ada.
solve-powers-out-of-budget = Pencarianku dengan pangkat dan faktorial mencapai batas sebelum tuntas, jadi bisa jadi caranya ada.
solve-nearest = Yang paling dekat adalah { $nearest }.
solve-page = Halaman { $page } dari { $pages }

## Boards and records

board-empty = Papan ini masih kosong. Yuk, mulai dengan { $command }!
board-absent = Kamu belum masuk papan ini.
board-page = Halaman { $page }
board-one-period = Papan ini hanya punya satu periode: { $period }.
stats-none = **{ $name }** belum pernah main soal berperingkat di sini.
stats-no-solo = **{ $name }** belum punya statistik main sendiri. Mulai dengan `/daily`, `/practice`, atau `/sprint`.
stats-total = Memecahkan { $solved } dari { $rounds } soal
stats-accuracy = Akurasi: { $percent }% ({ $right } dari { $answers } jawaban)
stats-best = Waktu terbaik: { $time }
stats-median = Median waktu: { $time }
stats-level = { $level }: { $solved } dari { $rounds }
stats-streak = Streak harian: { $days } (terbaik: { $best })
stats-streak-over = Streak harian terbaik: { $best }
stats-own-streak = Streak soal harian global: { $days } (terbaik: { $best })
stats-own-streak-over = Streak terbaik soal harian global: { $best }
stats-own-streak-none = Soal harian global: pernah main, tapi belum berhasil
stats-dailies = Soal harian terpecahkan: { $count } · { $points }
stats-since = { $moved } sejak { $date }
stats-strongest = Terkuat: { $pattern } ({ $solved } dari { $tried })
stats-weakest = Terlemah: { $pattern } ({ $solved } dari { $tried })
stats-sprint = Sprint terbaik: { $hands }
stats-sprint-with = Sprint terbaik dengan kartu { $min } sampai { $max }: { $hands }
stats-rating-chart = Grafik ini menunjukkan naik turunnya rating latihan.
stats-rating = Rating duel: { $rating }
stats-rival = Lawan { $name }: { $won } menang, { $lost } kalah
stats-chart = Grafik ini menunjukkan median waktu menjawab tiap minggu, dalam detik.

## Settings

config-saved = Tersimpan. Permainan yang sedang berjalan tetap memakai aturan lama.
config-reset = Semua kembali ke bawaan. Skor tetap tersimpan.
config-reset-ask = Reset semua pengaturan? Yang akan hilang:
config-reset-channel-ask = Reset aturan { $channel }? Yang akan hilang:
config-reset-note = Skor tetap tersimpan. Tindakan ini tidak bisa diurungkan.
config-nothing-to-reset = Tidak ada yang perlu direset.
config-unchanged = Semua aturannya memang sudah begitu.
config-already = Sebelumnya juga sudah begitu.
config-rules-here = Aturan di { $channel }
config-rules-server = Aturan server
config-server = Pengaturan server
config-range = Kartu dari { $min } sampai { $max }
config-cards = { $count } kartu per soal
config-target = Target { $number }
config-timer = { $seconds } detik per soal
config-difficulty = Kesulitan: { $level }
config-fractions = Soal yang perlu pecahan: { $enabled }
config-powers = Pangkat dan faktorial: { $enabled }
config-impossible = Soal tanpa solusi: { $enabled }
config-faces = A, J, Q, dan K pada kartu: { $enabled }
config-hints = Petunjuk: { $enabled }
config-speed-bonus = Bonus kecepatan di kuis: { $enabled }
config-moderated = Pertandingan hanya oleh moderator: { $enabled }
config-teacher-paced = Kuis dijeda setelah tiap soal: { $enabled }
config-private-records = Pemain hanya melihat statistiknya sendiri: { $enabled }
config-on = aktif
config-off = nonaktif
config-from-default = bawaan
config-from-server = diatur untuk server
config-from-channel = diatur untuk { $channel }
config-overrides = Channel dengan aturan sendiri: { $channels }
config-hidden = Disembunyikan dari peringkat: { $players }
config-channels = { $list ->
        [except] Bisa main di mana saja kecuali di: { $channels }
       *[only] Hanya bisa main di: { $channels }
    }
config-channels-off = Bisa main di semua channel
config-language = Bahasa: { $language }
config-timezone = Zona waktu: { $zone }, waktu setempat { $time }
config-daily = Soal harian diposting di { $channel } pukul { $time }{ $ping }{ $next }
config-pings = , dengan mention { $role }
config-next = ; berikutnya { $when }
config-no-ping = ⚠️ Role itu baru dapat notifikasi kalau semua orang boleh me-mention-nya, atau aku diberi izin Mention Semua Orang di sana.
config-daily-off = Soal harian tidak diumumkan
config-cap = Batas harian: { $points } per pemain
config-cap-off = Tanpa batas poin harian
config-solo = Soal yang dimainkan sendiri: maksimal { $points } sehari
config-solo-off = Poin dari main sendiri tidak dibatasi
config-schedule = { $kind }{ $level }, di { $channel } setiap hari { $day } pukul { $time }{ $ping }{ $next }
config-seasons = Musim berganti otomatis di { $channel }: { $length }{ $next }
config-champion = Role juara: { $role }
config-schedule-off = Tanpa pertandingan mingguan
config-seasons-off = Musim hanya berganti dengan `/admin season`
config-champion-off = Tanpa role juara
config-seen-elsewhere = ⚠️ Skor berlaku untuk seluruh server, jadi masih terlihat di channel lain. Pakai `/config private-records` tanpa channel untuk menyembunyikannya di mana pun.
config-kept-in = Channel berikut tetap memakai aturannya sendiri: { $channels }
config-match-barred = ⚠️ Pertandingan mingguan tidak akan dibuka karena permainan tidak diizinkan di { $channel }. Pindahkan pertandingannya, atau izinkan channel itu.
panel-applies-here = Perubahan hanya berlaku di { $channel }.
panel-applies-everywhere = Perubahan berlaku di seluruh server.
panel-not-set = Belum diatur
setting-range = Rentang kartu
setting-cards = Kartu per soal
setting-target = Target
setting-timer = Waktu per soal
setting-difficulty = Kesulitan
setting-fractions = Soal yang perlu pecahan
setting-powers = Pangkat dan faktorial
setting-impossible = Soal tanpa solusi
setting-faces = Kartu bergambar
setting-hints = Petunjuk
setting-speed-bonus = Bonus kecepatan
setting-moderated = Pertandingan hanya oleh moderator
setting-teacher-paced = Tempo diatur guru
setting-private-records = Statistik pribadi
setting-channels = Channel permainan
setting-language = Bahasa
setting-timezone = Zona waktu
setting-daily = Postingan harian
setting-cap = Batas poin harian
setting-solo = Poin dari main sendiri
setting-schedule = Pertandingan mingguan
setting-seasons = Musim
setting-champion = Role juara
about-range = Kartu di atas 13 tampil sebagai kartu angka.
about-cards = Permainan klasik memakai empat kartu.
about-target = Ini angka yang harus dibuat pemain.
about-timer = Soal berakhir saat waktunya habis.
about-difficulty = Level lain tetap bisa dipilih lewat perintah.
about-fractions = Beberapa soal, seperti 3 3 8 8, perlu pecahan di tengah hitungan.
about-powers = Kalau aktif, jawaban boleh memakai ^ dan !, seperti (1+1+1+1)!.
about-impossible = Kalau aktif, sekitar satu dari lima soal tak punya solusi, dan yang pertama menebaknya menang.
about-faces = Nonaktifkan agar hanya angka yang tampil.
about-hints = Berlaku untuk ronde dan soal harian. Latihan selalu punya petunjuk.
about-speed-bonus = Tanpa bonus ini, semua jawaban benar di kuis dapat poin yang sama.
about-moderated = Kalau aktif, pemain tidak bisa memulai pertandingan atau duel, atau mengakhiri soalnya lebih awal.
about-teacher-paced = Soal berikutnya baru muncul setelah host menekan Lanjut.
about-private-records = Kalau aktif, pemain tidak bisa melihat skor pemain lain, dan kuis masuk laporan semester.
about-channels = Thread mengikuti channel induknya.
about-language = Ini untuk pesan publik. Pesan pribadi memakai bahasa masing-masing pemain.
about-timezone = Hari dan minggu berganti pada tengah malam di zona ini.
about-daily = Setiap hari aku mengumumkan soal harian di channel ini.
about-cap = Poin di atas batas tidak masuk peringkat.
about-solo = Berlaku untuk soal yang tidak dibuka atau dicoba orang lain.
about-schedule = Setiap minggu aku membuka lobi, lalu memulai pertandingan lima menit kemudian.
about-seasons = Musim ditutup dengan podium juara, lalu musim baru dimulai dengan papan kosong.
about-champion = Juara tiap musim mendapat role ini.
part-min = Kartu terendah
part-max = Kartu tertinggi
part-count = Jumlah kartu
part-number = Target
part-seconds = Detik
part-level = Kesulitan
part-enabled = Aktif atau nonaktif
part-only = Izinkan main hanya di…
part-except = Izinkan main di mana saja kecuali di…
part-language = Bahasa
part-zone = Zona waktu
part-channel = Channel
part-hour = Jam
part-role = Role
part-points = Poin per hari
part-day = Hari
part-time = Waktu
part-rounds = Jumlah soal
part-difficulty = Kesulitan
part-mode = Mode
part-teams = Jumlah tim
part-turn = Musim baru

admin-season-ask = Mulai musim { $next }? Podium musim { $current } akan diposting di sini, dan papan peringkatnya tetap bisa dilihat.
admin-season-done = Musim { $number } sudah dimulai. Musim-musim sebelumnya ada di `/leaderboard season:`.
admin-void-ask = Anulir ronde { $round } ({ $hand })? Poin, kemenangan, dan catatan waktunya ditarik dari { $players } pemain. Rating tidak berubah. Tindakan ini tidak bisa diurungkan.
admin-void-done = Ronde { $round } sudah dianulir.
admin-void-daily-ask = Anulir hasil soal harian **{ $name }** tanggal { $date } ({ $time })? Waktu, poin, dan streak untuk hari itu akan hilang, tanpa kesempatan kedua. Tindakan ini tidak bisa diurungkan.
admin-void-sprint-ask = Anulir sprint terbaik **{ $name }** di sini ({ $hands })? Hasil terbaik berikutnya akan menggantikannya. Tindakan ini tidak bisa diurungkan.
admin-taken-back = Sudah dianulir.
admin-hidden = **{ $name }** disembunyikan dari peringkat, tapi masih bisa main. `hidden:False` menampilkannya lagi beserta semua skornya.
admin-shown = **{ $name }** tampil lagi di papan peringkat.
admin-clear-ask = Hapus semua skor **{ $name }** di server ini: poin, kemenangan, waktu, streak, dan rating? Rating pemain lain tidak berubah. Tindakan ini tidak bisa diurungkan.
admin-clear-done = Skor sudah dihapus.
admin-export-done = Skor dari { $players } pemain.
admin-cancelled = Tidak ada yang diubah.

privacy-about =
    ## Datamu
    Untuk tiap server tempat kamu main, aku menyimpan ID Discord dan nama tampilanmu, hasilmu (poin, waktu, serta jumlah petunjuk dan jawaban salah), permainan soal harianmu, sprintmu, serta rating dan catatan duelmu.
    Jawabanmu untuk tiap soal pertandingan, benar atau salah, kusimpan 30 hari dan bisa dilihat oleh host-nya dan moderator.
    Di kelas dengan statistik pribadi, jumlah soal yang kamu coba dan pecahkan di tiap pertemuan kusimpan 180 hari dan bisa dilihat admin.
    Rating latihan, soal latihan, rentang kartu, sprint terbaik, dan streak soal harian globalmu disimpan sampai setahun sejak terakhir kamu pakai.
    Chat tidak pernah disimpan. Jawaban lainnya disimpan sampai hasilnya diposting, atau paling lama empat hari untuk soal harian.
    Data server dihapus 30 hari setelah aku dikeluarkan dari server itu.
privacy-export = Ini datamu dari semua server.
privacy-delete-ask = Hapus datamu di **semua** server? Kamu dianggap mundur dari permainan yang sedang kamu ikuti, dan tidak bisa mengulang soal harian hari ini. Tindakan ini tidak bisa diurungkan.
privacy-deleted = Datamu sudah dihapus. Hanya ID-mu yang disimpan, paling lama sehari, agar soal harian hari ini dan permainan yang sedang berjalan tidak bisa diulang.

help-text =
    ## Cara main 24
    Buat **24** dari kartu yang ada. Pakai **tiap kartu sekali**, dengan + − × ÷ dan tanda kurung.
    Untuk 2 4 6 7, salah satu jawabannya `(7-4)x(6+2)`, atau per langkah `7-4=3, 6+2=8, 3x8=24`. { $typing ->
        [yes] Ketik di channel, atau ketuk di **Keypad**.
       *[no] Pakai **Keypad**, **Jawab**, atau `/answer`: aku tidak bisa membaca pesan chat.
    } Yang pertama benar menang, dan yang menyusul dalam 2 detik dapat setengah poinnya.

    {"**"}Mulai dengan `/deal`.**
    { $place ->
        [elsewhere] Sendiri: `/daily` `/sprint` `/practice`
            Lainnya: `/stats` `/solve` `/privacy`
            -# Di server yang sudah menambahkanku, ada juga pertandingan, duel, dan papan peringkat.
       *[server] Bareng teman: `/match` `/duel`
            Kumpul dulu: `/match lobby:True`
            Main tim: `/match teams:2`
            Sendiri: `/daily` `/sprint` `/practice`
            Skor: `/leaderboard` `/stats`
            Lainnya: `/solve` `/stop` `/privacy`
    }
help-moderators =
    Untuk admin: `/config` `/admin`
    Untuk guru: `/config preset` `/worksheet`
help-welcome =
    👋 **Buat 24** dari empat kartu: pakai tiap kartu sekali, dengan + − × ÷.
    Ketuk **Keypad**, atau ketik: untuk 2 4 6 7, `(7-4)x(6+2)`.
    Yang pertama benar menang. Mulai dengan `/deal`; selengkapnya di `/help`.

## Refusals

refuse-card = “{ $word }” bukan kartu. Pakai 1 sampai 100 atau A, J, Q, dan K, dipisah spasi, seperti 3 3 8 8.
refuse-hand-size = Satu soal berisi 2 sampai 6 kartu, tapi kamu memberi { $count }. Tulis seperti 3 3 8 8.
refuse-range = { $name } harus antara { $min } dan { $max }.
refuse-swapped = Rentangnya terbalik: kartu terendah ({ $min }) lebih besar daripada kartu tertinggi ({ $max }).
refuse-min-alone = Kamu memilih { $min } sebagai kartu terendah, tapi yang tertinggi masih { $max }. Isi juga max.
refuse-max-alone = Kamu memilih { $max } sebagai kartu tertinggi, tapi yang terendah masih { $min }. Isi juga min.
refuse-no-hand = Aku tidak menemukan soal berisi { $cards } kartu dari { $min } sampai { $max } yang bisa jadi { $target }{ $conditions }. Coba rentang yang lebih luas atau aturan lain.
refuse-no-hand-level = {" "}di level { $level }
refuse-no-hand-whole = {" "}tanpa pecahan
refuse-unsolvable = Aku tidak menemukan cara membuat { $target } dari { $hand }. Coba soal lain.
refuse-impossible-powers = Soal tanpa solusi tidak bisa digabung dengan pangkat dan faktorial. Nonaktifkan salah satunya dulu.
refuse-in-channel = Di { $channel }: { $reason }
refuse-channel-limit = Daftarnya sudah penuh: maksimal { $limit } channel.
refuse-no-other-channel = Nanti tidak ada channel tersisa di daftar. Izinkan channel lain dulu, atau kosongkan opsi channel untuk mengizinkan semuanya.
refuse-no-channel-to-close = Sebutkan channel yang dikecualikan lewat `channel:`. Tidak ada yang diubah.
refuse-number = “{ $typed }” bukan bilangan bulat. Tulis dengan angka, misalnya 90.
refuse-no-value = Bagian itu tidak boleh kosong. Tidak ada yang diubah.
refuse-closed-here = Permainan dinonaktifkan di { $channel }. Kamu bisa main di channel lain.
refuse-zone = Aku tidak kenal zona waktu “{ $typed }”. Tulis nama kota besar, seperti Jakarta, atau selisih waktu, seperti UTC+7.
refuse-zone-choice = “{ $typed }” bisa berarti beberapa zona waktu. Pilih salah satu: { $zones }
refuse-not-here = Di server ini hanya bisa main di { $channels }.
refuse-lacking = Aku tidak bisa menjalankan permainan di sini tanpa izin berikut: { $permissions }. Admin bisa memberikannya di pengaturan channel.
refuse-lacking-there = Aku tidak bisa memposting di { $channel } tanpa izin berikut di sana: { $permissions }. Tidak ada yang diubah.
refuse-forum = { $channel } adalah forum, dan aku tidak bisa memposting langsung di forum. Pilih channel teks lewat `channel:`. Tidak ada yang diubah.
refuse-unchecked-channel = Aku sedang tidak bisa memeriksa { $channel }. Tidak ada yang diubah; coba lagi, ya.
refuse-absent = Perintahku ada di server ini, tapi aku sendiri belum masuk, jadi tidak bisa melihat jawaban atau memposting hasil. Admin bisa menambahkanku lewat tautan ini: <{ $link }>
refuse-private-thread = Aku belum masuk thread pribadi ini, jadi tidak akan bisa melihat jawabanmu. Mention aku di sini supaya aku masuk, lalu coba lagi.
refuse-servers-only = Itu hanya bisa di server yang sudah menambahkanku. Di sini kamu bisa main `/deal`, `/daily`, `/practice`, dan `/sprint`.
refuse-no-pattern = Aku tidak menemukan soal seperti itu dengan kartu { $min } sampai { $max }. Coba pola lain, atau rentang yang lebih luas.
refuse-practice-over = Soal itu sudah selesai. Soal berikutnya ada di `/practice`.
refuse-sprint-gone = Sprint itu sudah ditutup. Mulai sprintmu sendiri dengan `/sprint`.
refuse-sprint-running = Selesaikan dulu sprintmu yang masih berjalan. Buka lagi dengan `/sprint`.
refuse-own-record = Di sini kamu hanya bisa melihat statistikmu sendiri.
refuse-everyone = Pilih role yang diambil anggota secara sukarela, bukan @everyone. Tidak ada yang diubah.
refuse-nothing-to-void = Pemain itu tidak punya hasil seperti itu untuk dianulir di sini.
refuse-newer-settings = Pengaturan sudah diubah oleh versi bot yang lebih baru, jadi sebagian akan hilang kalau kuubah. Coba lagi setelah bot diperbarui.
refuse-admin = Untuk itu kamu perlu izin Kelola Server.
refuse-running =
    Masih ada permainan yang berjalan di sini. { $link }
    -# Yang memulainya, atau moderator, bisa menghentikannya dengan `/stop`.
refuse-running-away = Masih ada permainan yang berjalan di sini. Selesaikan dulu, atau tekan **Menyerah**.
refuse-starting = Sudah ada pertandingan di sini. Soal pertamanya muncul { $when }.
refuse-waiting = Ada pertandingan yang sedang dijeda di sini. Host atau moderator bisa menekan **Lanjut**, atau memakai `/stop`.
refuse-no-game = Tidak ada permainan yang berjalan di sini. Mulai dengan `/deal`.
refuse-between = Soalnya belum muncul. Sebentar, ya!
refuse-round-over = Ronde itu sudah berakhir. Cari soal terbaru, atau mulai lagi dengan `/deal`.
refuse-guarded = Itu akan membocorkan soal yang sedang dimainkan, atau soal harian hari ini. Coba lagi setelah selesai.
refuse-not-playing = Permainan ini khusus pemain yang sudah bergabung. Kalau di lobinya masih ada **Gabung**, tekan saja.
refuse-not-host = Hanya yang memulai permainan ini, atau moderator, yang bisa melakukannya.
refuse-moderators = Di sini, hanya moderator yang bisa memulai pertandingan dan duel. Kamu bisa main `/deal`, `/practice`, dan `/sprint`.
refuse-knocked-out = Kamu sudah gugur, tapi boleh terus main tanpa poin.
refuse-knockout-teams = Sistem gugur tidak memakai tim. Hapus `teams:`, atau pilih adu cepat atau kuis.
refuse-match-over = Pertandingan itu sudah selesai.
refuse-paused = Pertandingan sudah dijeda.
refuse-not-paused = Pertandingan tidak sedang dijeda.
refuse-no-report = Laporannya kosong: tidak ada yang menjawab, atau pertandingannya sudah lewat 30 hari.
refuse-already-in = Kamu sudah bergabung.
refuse-already-on = Kamu sudah di { $team }. Tekan tim lain untuk pindah.
refuse-not-in = Kamu belum bergabung di sini.
refuse-nobody-to-remove = Pemain itu tidak ada di lobi ini.
refuse-removed = Kamu dikeluarkan dari pertandingan ini. Hanya host atau moderator yang bisa mengizinkanmu kembali.
refuse-lobby-full = Lobi ini sudah penuh: maksimal { $limit } pemain.
refuse-lobby-over = Lobi atau tantangan itu sudah ditutup.
refuse-one-team = Untuk mulai, minimal dua tim harus punya pemain.
refuse-too-few = Untuk mulai, perlu minimal { $count } pemain.
refuse-few-hands = Kamu meminta { $wanted } soal, tapi hanya { $count } yang cocok. Kurangi jumlahnya, atau longgarkan pilihanmu.
refuse-few-found = Kamu meminta { $wanted } soal, tapi di rentang seluas ini aku hanya menemukan { $count }. Kurangi jumlahnya, atau longgarkan pilihanmu.
refuse-none-fit = Aku tidak menemukan soal yang cocok dengan semua pilihan itu. Perluas rentang kartu, atau hapus pilihan pola atau kesulitan.
refuse-listed-size = “{ $typed }” bukan soal berisi { $cards } kartu. Pisahkan soal dengan koma, seperti 3 3 8 8, 1 5 5 5.
refuse-list-long = Daftar itu berisi { $count } soal, padahal batasnya { $most }.
refuse-with-list = `list:` sudah menentukan soalnya, jadi `{ $option }:` jangan diisi.
refuse-fractions-both = Kamu memilih pola “pecahan”, tapi juga menolak soal yang perlu pecahan. Hapus salah satunya.
refuse-title = Judul itu terlalu panjang untuk halamannya. Maksimal { $limit } karakter.
refuse-no-hard-hand = Tidak ada lagi soal sulit untuk diulang dari pertandingan itu.
refuse-no-lessons = Tidak ada pertemuan untuk dilaporkan dalam 180 hari terakhir. Pertemuan adalah kuis atau sistem gugur yang dimainkan dengan statistik pribadi, misalnya setelah `/config preset name:classroom`.
refuse-time = Aku tidak bisa membaca waktu “{ $typed }”. Tulis seperti 19.30 atau 7.30 malam.
refuse-no-time = Isi `day:` dan `time:` sekaligus. Tanpa opsi sama sekali, pertandingan mingguan dihentikan.
refuse-role-gone = Role itu sudah tidak ada. Pilih yang lain dengan `/config champion`.
refuse-role-managed = Role itu dikelola oleh Discord atau aplikasi, jadi tidak bisa diberikan. Buat role baru untuk juara.
refuse-role-powerful = Role itu punya hak moderator, seperti Keluarkan Anggota, Sematkan Pesan, atau Lewati Mode Lambat, yang tidak pantas jadi hadiah permainan. Buat role baru tanpa hak itu.
refuse-role-permission = Aku perlu izin Kelola Role untuk memberikan role.
refuse-role-above-bot = Role itu tidak berada di bawah role tertinggiku, jadi tidak bisa kuberikan. Seret role-ku ke atasnya di daftar role server.
refuse-role-above-admin = Kamu sendiri tidak bisa memberikan role itu: perlu izin Kelola Role dan role yang lebih tinggi.
refuse-role-refused = Discord menolaknya. Aku perlu izin Kelola Role, dan role-ku harus di atas role itu di daftar role server.
refuse-role-two-factor = Server ini mewajibkan autentikasi dua faktor untuk moderasi. Pengelola bot harus mengaktifkannya di akun Discord pemilik bot ini.
refuse-role-unknown = Aku sedang tidak bisa memeriksa role itu. Tidak ada yang diubah; coba lagi, ya.
refuse-no-crown = Tidak ada role untuk diberikan bagi musim itu: musim yang lebih baru sudah selesai, atau role juara dinonaktifkan.
refuse-out = Kamu tidak bisa menjawab lagi di ronde ini.
refuse-solved = Kamu sudah memecahkan soal ini.
refuse-scored = Kamu sudah memecahkan soal ini, jadi tidak bisa mengakhirinya untuk pemain lain.
refuse-no-hints = Tidak ada petunjuk untuk soal ini.
refuse-not-invited = Tombol itu untuk orang lain. Mulai duelmu sendiri dengan `/duel`.
refuse-duel-self = Kamu tidak bisa berduel dengan diri sendiri. Coba `/daily` untuk berpacu dengan waktu.
refuse-duel-bot = Bot tidak ikut duel. Pilih manusia, dong!
refuse-cooldown = Kamu baru saja mengirim tantangan. Kamu bisa mengirim lagi { $when }.
refuse-daily-over = Soal harian itu sudah selesai. Soal hari ini ada di `/daily`.
refuse-daily-seen = Kamu sudah melihat soal hari ini, jadi tidak ada kesempatan kedua. Datang lagi besok, ya!
refuse-shared = Kamu sudah membagikan yang ini.
refuse-round = Ronde { $round } tidak punya skor untuk dianulir. Nomor ronde ada di bawah hasilnya, seperti Ronde 6 atau #6.
refuse-season = Musim itu tidak ada. Server ini sedang di musim { $latest }.
refuse-export = File ekspornya melebihi batas unggah Discord di sini. Pengelola bot bisa mengambilnya dari cadangan.
refuse-unknown = Tombol atau perintah itu sudah tidak kukenal. Lihat apa saja yang bisa kulakukan di `/help`.
refuse-search-busy = Aku sedang sibuk dengan pencarian panjang lain. Coba sebentar lagi, ya.
refuse-too-fast = Terlalu banyak permintaan sekaligus. Coba sebentar lagi, ya.
trouble-database = Aku sedang tidak bisa mengakses database, jadi yang tadi mungkin belum terproses. Coba sebentar lagi, ya.
trouble-stalled = ⏳ Aku sedang tidak bisa mengakses database. Akan terus kucoba beberapa detik lagi.
trouble-slow = Prosesnya terlalu lama. Tekan sekali lagi, ya.
trouble-upload = Aku gagal mengunggah filenya. Coba sebentar lagi, ya.
reply-in-private = Balasannya dikirim secara pribadi.
trouble-typed = Aku sedang tidak bisa mengakses database. Tetap ketik jawabanmu di sini: setelah pulih, semuanya kunilai sesuai waktu kirimnya.

## In a terminal

play-intro = Pakai tiap kartu sekali, dengan + - * / dan tanda kurung. Kamu juga bisa mengetik { $hint }, { $skip }, atau { $quit }.
play-right = Benar, dalam { $time }! { $gain }
play-total = Kamu memecahkan { $solved } dari { $hands } soal, dan meraih { $points }.
check-right = Benar: { $answer }
bank-total = { $hands } soal, { $solvable } di antaranya bisa jadi { $target }.
bank-difficulty = Menurut kesulitan:
bank-pattern = Menurut pola (soal, ada solusinya):
bank-shape = { $shape ->
        [p] semua berbeda
        [p2] satu pasang
        [p22] dua pasang
        [p222] tiga pasang
        [p3] kembar tiga
        [p32] full house
        [p33] dua kembar tiga
        [p4] kembar empat
        [p42] kembar empat dan sepasang
        [p5] kembar lima
       *[p6] kembar enam
    }
bank-too-large = Itu berarti { $hands } soal, padahal batas untuk { $cards } kartu adalah { $limit }. Persempit --min dan --max.

## Commands

command-deal = Bagikan kartu dan adu cepat memecahkannya
command-answer = Jawab soal yang sedang dimainkan, secara pribadi
command-solve = Tampilkan solusi sebuah soal
command-match = Main beberapa soal: adu cepat, kuis, atau sistem gugur, perorangan atau tim
command-duel = Tantang satu pemain, atau siapa saja: yang duluan merebut tiga soal menang
command-sprint = Pecahkan soal sebanyak-banyaknya sebelum waktu habis
command-practice = Berlatih dengan soal yang sesuai ratingmu
command-worksheet = Buat PDF soal siap cetak beserta kunci jawabannya
command-daily = Mainkan soal hari ini, secara pribadi
command-stop = Hentikan sprintmu, atau permainan di channel ini
command-leaderboard = Tampilkan pemain terbaik di server ini
command-stats = Tampilkan statistik pemain
command-help = Pelajari cara main
command-privacy = Lihat, ekspor, atau hapus data yang tersimpan tentangmu
command-config = Ubah aturan dan pengaturan
command-config-range = Atur kartu terendah dan tertinggi
command-config-cards = Atur jumlah kartu per soal
command-config-target = Atur angka yang harus dibuat
command-config-timer = Atur waktu per soal
command-config-difficulty = Atur level soal yang dibagikan
command-config-fractions = Sertakan soal yang perlu pecahan, atau tidak
command-config-powers = Izinkan pangkat dan faktorial dalam jawaban
command-config-impossible = Selipkan soal yang tak punya solusi
command-config-faces = Tampilkan A, J, Q, dan K, atau angka saja
command-config-preset = Atur semua untuk kelas sekaligus, atau kembalikan
command-config-speed-bonus = Beri poin lebih untuk jawaban cepat di kuis
command-config-moderated = Hanya moderator yang memulai pertandingan dan mengakhiri soalnya
command-config-private-records = Pemain hanya bisa melihat statistiknya sendiri
command-config-schedule = Buka pertandingan tiap minggu; kosongkan opsi untuk berhenti
command-config-seasons = Ganti musim otomatis tiap minggu atau bulan
command-config-champion = Beri role untuk juara tiap musim
command-config-channels = Batasi permainan ke channel pilihan dan thread-nya
command-config-language = Atur bahasa pesan publik
command-config-timezone = Atur zona waktu untuk pergantian hari
command-config-daily = Posting soal harian di channel; kosongkan opsi untuk berhenti
command-config-cap = Batasi poin yang diraih pemain dalam sehari
command-config-solo = Batasi poin harian dari soal yang tak dicoba orang lain
command-config-show = Lihat dan ubah semua pengaturan
command-config-reset = Kembalikan pengaturan ke bawaan, setelah konfirmasi
command-admin = Kelola musim dan skor
command-admin-season = Mulai musim baru
command-admin-void = Anulir skor satu ronde
command-admin-void-daily = Anulir waktu soal harian terakhir seorang pemain
command-admin-void-sprint = Anulir sprint terbaik seorang pemain
command-admin-hide = Sembunyikan pemain dari peringkat, tapi tetap boleh main
command-admin-clear = Hapus skor seorang pemain
command-admin-export = Unduh skor sebagai file CSV
command-admin-report = Laporan pertemuan satu semester: perkembangan tiap siswa

option-hand = Kartu pilihanmu, misalnya 3 3 8 8, tanpa poin
option-difficulty = Tingkat kesulitan soal
option-expression = Jawabanmu, misalnya (7-4)*(6+2)
option-cards = Dua sampai enam kartu, misalnya 3 3 8 8 atau A 5 5 K
option-target = Angka yang harus dibuat
option-share = Tampilkan ke seluruh channel
option-rounds = Jumlah soal: biasanya 5, atau hingga 15 di sistem gugur
option-mode = Adu cepat, kuis, atau sistem gugur
option-lobby = Kumpulkan pemain dulu, lalu mulai saat semua siap
option-teams = Jumlah tim yang bertanding
option-hands = Jumlah soal: 12 kalau tidak diisi
option-fractions = Apakah soal yang perlu pecahan boleh muncul
option-paper = Ukuran kertas
option-seed = Angka untuk membuat lembar yang sama lagi
option-title = Judul lembar kerja
option-preset = Paket aturan yang dipakai
option-day = Hari pertandingan
option-time = Waktu menurut zona server, misalnya 19.30
option-turn = Kapan musim berakhir
option-champion = Role juara; kosongkan jika tanpa role
option-opponent = Siapa yang ditantang; kosongkan untuk siapa saja
option-pattern = Latih satu pola penyelesaian
option-match-pattern = Hanya soal dengan pola ini; poinnya tidak masuk peringkat
option-list = Soal pilihanmu, misalnya 3 3 8 8, 1 5 5 5
option-solo-min = Kartu terendahmu saat main sendiri, mulai sekarang
option-solo-max = Kartu tertinggimu saat main sendiri, mulai sekarang
option-period = Periode penghitungan poin dan kemenangan
option-by = Dasar peringkat
option-season = Nomor musim yang sudah lewat
option-private = Tampilkan hanya untukmu
option-player = Pemain yang mana
option-min = Kartu terendah
option-max = Kartu tertinggi
option-count = Jumlah kartu per soal
option-seconds = Detik per soal
option-enabled = Aktif atau nonaktif
option-scope = Khusus channel ini; kosongkan untuk seluruh server
option-shown = Aturan channel mana; kosongkan untuk channel ini
option-allowed = Apakah boleh main di sana
option-listed = Channel-nya; kosongkan untuk mengizinkan semua lagi
option-language = Bahasa
option-zone = Kota, zona, atau selisih waktu, misalnya Jakarta atau UTC+7
option-announce = Tempat mempostingnya
option-hour = Jam posting, 0 sampai 23; hari tetap berganti tengah malam
option-role = Role yang di-mention
option-hidden = False menampilkannya lagi
option-cap = Poin per hari, atau 0 untuk tanpa batas
option-round = Nomor di bawah hasil ronde
