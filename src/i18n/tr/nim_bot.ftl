### Turkish. The reader is addressed as "sen". No argument takes a suffix, as its vowels would depend on the value.
###
### Nim: Nim, stone: taş, pile: yığın, take: almak, move: hamle, game: oyun, match: maç, round: tur, position: konum,
### misère: misère (son taşı alan kaybeder), cold: soğuk, hot: sıcak, worth: değer, left over: artan, remainder: kalan,
### pair up: eşleşmek, odd: tek sayıda, nim-sum: Nim toplamı, set: ödev (of amounts: küme), challenge: davet,
### streak: seri, rating: reyting, rated: dereceli, bye: bay, forfeit: hükmen yenilgi, resign: pes etmek
### pin: lobut, row: dizi (of a grid: satır), column: sütun, cell: hücre, grid: ızgara, step: basamak, coin: para,
### knock down: devirmek, split: bölmek, slide: kaydırmak, eat: yemek, poison: zehir, arm: kol, gap: fark, pair: ikili,
### sum: toplam, part: bölüm, tier: kademe, rush: hız turu, miss: yanlış, check-in: yoklama (its button: Buradayım),
### card: duyuru, weekly series: haftalık tekrar, bracket: eşleşme tablosu, seed: seribaşı,
### range: aralık, size (in a range): sayı, losing start: kaybettiren başlangıç, tick: işaretlemek, submit: göndermek,
### gradebook: not çizelgesi, fresh first try: yeni ilk deneme hakkı

## Small parts

list-or = { $head } ya da { $last }
list-and = { $head } ve { $last }
list-separator = {", "}
sentence-separator = {" "}
level-easy = kolay
level-medium = orta
level-hard = zor
forgotten-player = Eski oyuncu
pile-line = Yığın { $pile }: { $stones }
move-take = { $count } taş al
move-take-from = { $pile }. yığından { $count } taş al
move-say = { $numbers } söyle
moved-took = { $player } { $count } taş aldı.
moved-took-from = { $player }, { $pile }. yığından { $count } taş aldı.
moved-said = { $player } { $numbers } dedi.
would-have-won = Şu kazandırırdı: { $moves }
number-span = { $first } ila { $last }
page-number = Sayfa { $page }/{ $pages }
button-previous = Önceki
button-next = Sonraki
button-back = Geri
moved-below = -# Bu mesaj aşağıya taşındı. `/nim board` oyununu yeniden gösterir.
answered-below = Cevap aşağıda.

## Rules

rule-any = İstediğin kadar taş al.
rule-any-piles = Tek bir yığından istediğin kadar taş al.
rule-amounts = Her hamlede { $amounts } taş al.
rule-amounts-piles = Tek bir yığından { $amounts } taş al.
rule-count = { $max ->
        [1] Sıradaki sayıyı söyle.
       *[other] Sıradaki { $amounts } sayıyı söyle.
    }
rule-fibonacci = En fazla sınır kadar taş al. Sonraki sınır, aldığının iki katıdır.
rule-fibonacci-start = İlk sınır: { $limit }.
ending-stone-wins = Son taşı alan kazanır.
ending-stone-loses = Son taşı alan kaybeder.
ending-move-wins = Son hamleyi yapan kazanır.
ending-move-loses = Son hamleyi yapan kaybeder.
ending-count-wins = { $target } diyen kazanır.
ending-count-loses = { $target } diyen kaybeder.
draw-limit = Tek yığın, rastgele bir sınır.
draw-piles = Birkaç rastgele yığın.
draw-random = Rastgele bir oyun.
suggest-piles = { $piles ->
        [1] Tek yığın.
       *[other] { $piles } yığın.
    }
suggest-range = Bu başlangıçlardan hangileri kaybettirir
suggest-set = { $count } konum
suggest-leaves = geriye { $stones } kalır
suggest-says = { $numbers } söyle

## The board

board-players = { $a } – { $b }
board-score = { $a } **{ $wins_a }–{ $wins_b }** { $b }
board-bot = { $bot } ({ $level })
board-misere = ⚠️ **Misère: { $ending }**
board-setup = Setup: { $setup }
board-count = Sayı: **{ $count }** / { $target }
board-limit = Bu hamlenin sınırı: **{ $limit }**
board-scale = -# Her işaret en fazla { $unit } taşı gösterir.
board-to-move = **Sıra: { $player }**
board-to-move-within = **Sıra: { $player }** · { $left } kaldı
board-to-move-by = **Sıra: { $player }** · { $left } kaldı, süre { $when } doluyor
board-to-move-now = **Sıra: { $player }** · ⚠️ yalnızca { $left } kaldı
board-deadline = -# ⏳ Hamle yapılmazsa oyun { $when } iptal edilir.
board-deadline-loses = -# ⏳ Hamle yapılmazsa oyun { $when } kaybedilir.
board-held = -# ⏸️ Maçın olduğu için süren durduruldu. Burada bir sonraki hamleni yapınca ya da `/nim board` yazınca yeniden işlemeye başlar.
board-clocks = ⏱ { $a } { $left_a } · { $b } { $left_b }
board-helped = { $count ->
        [1] 💡 { $players } yardım aldı.
       *[other] 💡 { $players }, ikisi de yardım aldı.
    }
board-go-second = Bu konumda başlayan kaybeder, o yüzden ikinci oynamak daha iyi.
board-type-it = -# İstediğin miktar için `/nim take` yaz
board-pick-pile = -# Önce yığını, sonra kaç taş alacağını seç.
board-cold-positions = 🟢 Rakibe bırakılacak soğuk konumlar (sırası gelen kaybeder): { $positions }
board-is-cold = 🟢 Bu konum soğuk: sırası gelen, kusursuz oyuna karşı kaybeder. Oyunu uzat ve hata bekle.
board-friend = -# Arkadaşınla oynamak için onunla sohbetinde `/nim challenge @friend` yaz.
board-snapshot = -# Tahtanın şu anki hâli. Bu kopya değişmeyecek.
board-rematch-offered = { $player } rövanş istiyor.
won = 🏆 { $winner } kazandı
won-game = { $winner }, { $leg }. oyunu kazandı
won-resignation = { $loser } pes etti.
won-time = { $loser } süresini tüketti.
won-idle = { $loser } zamanında hamle yapmadı.
won-mistake = ❌ Bu hamle galibiyeti rakibe veriyor.
won-right-moves = Üst üste beş doğru hamle yeterli, sonuna kadar oynamana gerek yok.
won-forfeit = { $loser } zamanında hazır olmadı.
won-left = { $loser } ayrıldı ya da zamanında dönmedi.
last-took = { $player } son taşı aldı.
last-moved = { $player } son hamleyi yaptı.
last-said = { $player } { $target } dedi.
last-had-to-take = { $player } son taşı almak zorunda kaldı.
last-had-to-move = { $player } son hamleyi yapmak zorunda kaldı.
last-had-to-say = { $player } { $target } demek zorunda kaldı.
aborted = Oyun iptal edildi
aborted-unplayed = Daha başlamadan bitti, o yüzden kaybeden yok.
aborted-replaced = Başka bir oyuna yer açmak için bitirildi, o yüzden kaybeden yok.
aborted-moderator = Bir moderatör bitirdi, o yüzden kaybeden yok.
aborted-organiser = Turnuvanın düzenleyicisi bitirdi.
aborted-not-ready = Zamanında hazır olmayanlar vardı.
aborted-unshown = Tahtayı uzun süre gösteremedim, o yüzden kaybeden yok.
aborted-fresh-try = Öğretmenin bu konumda sana yeni bir ilk deneme hakkı verdi.
aborted-set-deleted = Ait olduğu ödev silindi, o yüzden kaybeden yok.
abandoned = Oyun yarım kaldı
abandoned-why = Çok uzun süre kimse hamle yapmadı.
loss-slip = { $player } için işler, **{ $position }** konumunda yapılan { $number }. hamlede ters gitti.
loss-still-winning = Oyun bittiğinde { $player } hâlâ kazanan konumdaydı.
loss-win-came-back = Karşı taraf da hata yaptı, yani oyun bittiğinde kazanma fırsatı geri gelmişti.
loss-never = { $player } hiç kazanan konumda olmadı: bu başlangıç karşı tarafın lehine.
button-take = { $count } taş al
button-take-from = { $pile }. yığından { $count } al
button-say = { $numbers } söyle
button-pile = Yığın { $pile }
button-pass = Bot başlasın
button-hint = İpucu
button-hint-marks = İpucu (rakip öğrenir)
button-hint-spoils = İpucu (oyun sayılmaz)
button-hint-recorded = İpucu (kaydedilir)
button-resign = Pes et
button-ready = Hazırım
button-rematch = Rövanş
button-next-level = Sonraki seviye: { $level }
button-next-game = Sıradaki: daha zor oyun
button-lesson = Bu oyunu öğren
button-friend = Arkadaşına meydan oku
button-review = İncele
button-review-first = 1. oyunu incele
button-try-again = Yeniden dene
menu-move = Hamleni seç
menu-pile = { $pile }. yığından al…

resign-loss = **Pes ediyor musun?** Bu, yenilgi sayılır.
resign-free = **Oyundan ayrılıyor musun?** Hiç hamle yapmadığın için bir şey kaybetmezsin.
resign-done = Oyundan ayrıldın.
resign-dropped = Hiçbir şey değişmedi.
button-resign-yes = Evet, pes ediyorum
button-keep-playing = Oynamaya devam et

seated =
    Burada zaten bir oyunun var (`{ $setup }`). Her oyuncunun bir kanalda tek oyunu olabilir.
    { $cost ->
        [loss] Onu bırakmak yenilgi sayılır.
       *[free] Hiç hamle yapmadığın için onu bırakırsan bir şey kaybetmezsin.
    }
button-resume = Oyuna dön
button-replace = Bırak, yenisine başla

## Slow games

reminder = ⏰ { $player }, sıra sende. [Tahtaya git](<{ $url }>)
reminder-tournament = ⏰ { $player }, rakibin seni bekliyor. **Oyna** düğmesine bas.
reminder-deadline = -# Süre { $when } doluyor.
reminder-spent = -# Bu sıra geçti.
games-title = ### Oyunların
games-none = Süren oyunun, davetin ya da turnuvan yok. Başlatmak için: `/nim start 21`
games-yours = 👉 [Sıra sende](<{ $url }>), rakibin { $opponent }
games-theirs = ⏳ { $opponent } [bekleniyor](<{ $url }>)
games-course = 👉 [{ $title }](<{ $url }>)
games-challenged = 👉 { $challenger } sana [meydan okuyor](<{ $url }>)
games-challenging = ⏳ { $opponent } için [davetin](<{ $url }>)
games-event = 🏟️ { $title }: [henüz başlamadı](<{ $url }>)
games-event-at = 🏟️ { $title }: { $time } tarihinde [başlıyor](<{ $url }>)
games-event-live = 🏟️ { $title }: [sürüyor](<{ $url }>)
games-check-in = 👉 { $title }: [hemen yoklamaya katıl](<{ $url }>)
games-open = ⏳ [Herkese açık davetin](<{ $url }>)

## Challenges

challenge-person = { $opponent }, { $challenger } seni Nim oynamaya davet ediyor.
challenge-anyone = { $challenger } Nim'de herkese meydan okuyor.
challenge-rated-person = { $opponent }, { $challenger } seni maça davet ediyor.
challenge-rated-anyone = { $challenger } bir maç için herkese meydan okuyor.
challenge-acceptor-begins = Kabul eden başlar.
challenge-begins = { $player } başlar.
challenge-clock = Süre: kişi başı { $clock }.
challenge-casual = Dostluk oyunu, yani derecesiz.
challenge-match-terms = İki oyun oynanır. Oyunlar, davet kabul edilince kademesi düşük olanınıza göre seçilir. Her oyuncu bir kez başlar, 1–1 beraberliktir. Süre: her oyunda kişi başı { $clock }.
challenge-expires = Süresi { $when } doluyor.
challenge-accepted = -# { $challenger } meydan okudu, davet kabul edildi. Oyuncular oyunu şöyle açabilir: `/nim board`
challenge-declined = { $challenger } meydan okudu, davet reddedildi.
challenge-withdrawn = { $challenger } meydan okudu, davet geri çekildi.
challenge-expired = { $challenger } meydan okudu, davetin süresi doldu.
button-accept = Kabul et
button-decline = Reddet
button-withdraw = Geri çek

## Matches

match-rated = **Dereceli maç**, oyun { $leg }/2
match-unrated = **Derecesiz maç**, oyun { $leg }/2
stakes-rated = Maç dereceli.
stakes-unrated = Maç derecesiz.
stakes-over-limit = Maç derecesiz: son bir günde birbirinizle { $limit } dereceli maç oynadınız, sınır bu kadar.
stakes-over-limit-erased = Maç derecesiz: aynı kişiyle günde en fazla { $limit } dereceli maç oynanır. Verileri sonradan silinen oyuncularla yapılan maçlar da her yeni rakipte bu sınıra sayılır.
match-first-won = { $player } ilk oyunu kazandı.
match-waiting = İkiniz de en fazla 30 saniye arayla **Hazırım** düğmesine basınca taşlar görünür ve süre başlar. Süre: kişi başı { $clock }.
match-is-ready = ✅ { $player } hazır
match-not-ready = ⏳ { $player } bekleniyor
match-ready-by-first = İki oyuncu da { $left } içinde hazır olmalı, yoksa maç iptal edilir.
match-ready-by-second = { $left } içinde hazır olmayan, bu oyunu hükmen kaybeder.
match-ready-by-tournament = { $left } içinde hazır olmayan, maçı hükmen kaybeder.
match-paused = Bu oyun duraklatıldı, kaldığı yerden sürecek.
match-forfeited = Hükmen sonuçlandı.
game-ready-by = İki oyuncu da { $left } içinde hazır olmalı, yoksa oyun iptal edilir.
match-goes-on = Sırada 2. oyun var: tahtasındaki Hazırım düğmesine bas. Tahtayı `/nim board` da gösterir.
match-won = 🏆 { $player } maçı kazandı
match-score = Skor { $games }–0.
match-drawn = 🤝 Maç berabere
match-even = Skor 1–1.
match-cancelled = Maç iptal edildi, reytingler değişmedi.
match-change = { $player } { $before } → **{ $after }** ({ $change })
match-walkover = -# { $loser } hiç hamle yapmadı, o yüzden { $winner } reyting kazanmıyor.
provisional-note = -# Yanında ? olan reyting geçicidir: daha çok yeni maç gerekir.

## Tiers

tier-line = Kademe { $tier }/{ $top }: { $games }
tier-nim = Nim
tier-worths = alma sınırı olan birkaç yığın
tier-family = Nim'in akrabaları
tier-grids = delikli ızgaralar
tier-risen = ⬆️ { $player }, { $tier }. kademeye yükseldi.
tier-fallen = ⬇️ { $player }, { $tier }. kademeye düştü.
game-and-rule = **{ $game }**: { $rule }
tier-example = Örneğin `{ $before }` konumunda: { $action }
tier-example-note = Bu yalnızca bir örnek, senin başlangıç konumun değil.

## Tournaments

tournament-name = Nim turnuvası
tournament-swiss = **İsviçre sistemi**: herkes her turda oynar.
tournament-swiss-rounds = **İsviçre sistemi**: herkes { $rounds } tur oynar.
tournament-swiss-short = **İsviçre sistemi**: herkes { $rounds } tur, en az { $needed } oyuncu katılırsa { $asked } tur oynar.
tournament-knockout = **Eleme usulü**: bir maç kaybeden elenir. Berabere biten maçı daha az süre kullanan alır.
tournament-drawn-games = Her maç, oyuncuların kademesine göre seçilen iki oyundan oluşur ve derecelidir.
tournament-named-game = Her maç iki **{ $game }** oyunundan oluşur. Her oyuncu bir kez başlar, maç derecesizdir.
tournament-clock = Süre: her oyunda kişi başı { $clock }.
tournament-starts-at = En az { $fewest } kişi katılırsa şu tarihte başlar: { $time } ({ $when }).
time-in-zone = Yani { $zone } saatiyle { $time }.
tournament-starts-by-hand = En az { $fewest } kişi katılınca { $organiser } **Başlat** düğmesine basar.
tournament-players = **Oyuncular: { $count }** (en fazla { $most })
tournament-lapses = Başlatılmazsa { $when } geçersiz olur.
tournament-lapsed = Bu turnuva hiç başlatılmadı ve süresi doldu.
tournament-cancelled = Bu turnuva iptal edildi.
tournament-standings = **Puan durumu**, tur { $round }/{ $rounds }
tournament-final-standings = **Son puan durumu**
tournament-here = Bu kanalda zaten [bir turnuva](<{ $url }>) var ve aynı anda yalnızca bir tane olabilir. Başka kanal kullan ya da bitmesini bekle.
tournament-joined = Katıldın. Her tur başlarken sana haber vereceğim.
tournament-joined-ahead = Katıldın. Başlamadan on dakika önce seni yoklamaya çağıracağım. Eşleşmek için o zaman **Buradayım** düğmesine basmalısın.
tournament-checked-in = Yoklaman alındı. Her tur başlarken sana haber vereceğim.
tournament-joined-late = Sonraki turdan itibaren oynayacaksın. Kaçırdığın turlardan puan almazsın.
tournament-left = Turnuvadan ayrıldın.
tournament-started = Turnuva başladı, bundan sonra kendiliğinden ilerler. `/nim remove` bir oyuncuyu çıkarır.
tournament-removed = { $player } turnuvadan çıkarıldı.
tournament-confirm-cancel = **Turnuva iptal edilsin mi?** Süren oyunları da iptal edilir ve kazananı olmaz.
confirm-cancel-sign-up = **Turnuva iptal edilsin mi?** Katılan herkese haber verilir.
confirm-cancel-weekly = Bu, haftalık tekrarı da bitirir. Bir haftayı atlamak için duyurusundaki **Düzenle** düğmesine basıp tarihi değiştir.
confirm-start = **Saati gelmeden, şimdi başlasın mı?** Oyuncu sayısı: { $players }. İki dakika içinde gelmeyen hükmen kaybeder.
confirm-start-unchecked = **Saati gelmeden, şimdi başlasın mı?** Yalnızca yoklamaya katılanlar eşleştirilir. Oyuncu sayısı: { $players }.
confirm-leave = **Turnuvadan ayrılıyor musun?** Süren bir maçın varsa hükmen kaybedersin. Son turdan önce yeniden katılabilirsin.
confirm-leave-for-good = **Turnuvadan ayrılıyor musun?** Süren bir maçın varsa hükmen kaybedersin. Turnuvaya geri dönemezsin.
confirm-stop-repeating = **Haftalık tekrar durdurulsun mu?** Bu turnuva devam eder ve sonuncusu olur.
weekly = 🔁 Her hafta, aynı saatte.
weekly-stopped = Haftalık tekrar durduruldu, o yüzden yeni duyuru gönderilmeyecek.
weekly-lapsed = Turnuva üst üste iki hafta başlayamadı, o yüzden yeni duyuru gönderilmeyecek.
check-in-ahead = -# Başlamadan on dakika önce yoklamaya çağrılırsın.
check-in-call = 🔔 **{ $title }** için başlama saati: { $time }. Eşleşmek için **Buradayım** düğmesine bas.
check-in-swiss = -# Yoklamayı kaçırırsan sonraki bir turda yine katılabilirsin.
check-in-knockout = -# Yoklamayı kaçırırsan turnuva sensiz başlar.
check-in-count = ✅ Yoklamaya katılan: { $count }
too-few-notice =
    ⚠️ { $organiser }, **{ $title }** başlayamadı. Burada { $fewest } oyuncu olması gerekiyor, şu an { $count } oyuncu var.
    Başkaları da gelince **Başlat**, başka bir zaman seçmek için **Düzenle** düğmesine bas.
moved-notice = 🕒 **{ $title }** artık çağrıldığın saatte başlamayacak.
cancelled-notice = 🚫 **{ $title }** iptal edildi.
round-title = ### Tur { $round }/{ $rounds }
round-press-play = Kendi tahtan için iki dakika içinde **Oyna** düğmesine bas.
round-unposted = ⚠️ **Turları buraya gönderemiyorum.** Oynuyorsan tahtan için aşağıdaki **Oyna** düğmesine bas.
round-no-permission = Kanalı Görüntüle ya da Mesaj Gönder iznim yok. Burası özel bir alt başlıksa beni eklemek için burada beni etiketle.
round-refused = Discord mesajı reddediyor. Alt başlık kilitli olabilir ya da bu sunucunun bir kuralı engelliyor olabilir.
round-bye = { $player } bay geçiyor
round-rest = { $player } bu tur oynamıyor
round-forfeit = -# F: hükmen yenilgi.
round-away = -# Yoklamayı ya da bir turu mu kaçırdın? **Döndüm** düğmesine basana kadar eşleştirilmezsin.
round-on-time = ⏱️ { $player } daha az süre kullandığı için tur atlıyor.
round-on-seed = ⬆️ Süreler eşit olduğu için üst sıradaki seribaşı { $player } tur atlıyor.
final-on-time = ⏱️ { $player } daha az süre kullandığı için finali kazanıyor.
final-on-seed = ⬆️ Süreler eşit olduğu için finali üst sıradaki seribaşı { $player } kazanıyor.
round-live = ### 📺 Canlı: maç { $number }
round-played = ### 📺 Maç { $number }
watch-score = { $score } · oyun { $leg }/2
watch-waiting = ⏳ Oyuncular bekleniyor.
watch-follows = -# Bu tahta maçı takip eder. 15 dakika sonra **Yeniden bak** düğmesine bas.
round-match = Maç { $number }
menu-watch = Bir maçı izle ya da incele
recall = ⏸️ Tahtalarınızla bağlantım koptu, o yüzden süreleriniz durdu. Devam etmek için iki dakika içinde **Oyna** düğmesine bas.
podium-champion = ### 🏆 { $player } turnuvayı kazandı
podium-nobody = ### Turnuva bitti, kazanan yok
podium-champions = ### 🏆 { $count } oyuncu şampiyonluğu paylaşıyor
podium-no-title = Şampiyonluk için birinci olmak ve bir maçı sonuna kadar oynayarak kazanmış olmak gerekir.
podium-place = { $players } { $rounds } turda **{ $points }** puan (rakipler: { $opponents })
podium-by-opponents = -# Madalya yarışındaki eşitliği rakiplerin puanları bozdu.
podium-by-direct-results = -# Eşitliği oyuncuların kendi aralarındaki sonuçlar bozdu.
podium-shared = -# Her ölçütte eşit olanlar aynı sırayı paylaşır.
podium-shared-round = -# Aynı turda elenenler aynı sırayı paylaşır.
podium-no-pairing = -# Turnuva erken bitti, çünkü kimsenin aynı rakiple ikinci kez karşılaşmayacağı bir eşleşme kalmadı.
bracket-final = Final
bracket-semi-final = Yarı final
bracket-quarter-final = Çeyrek final
bracket-round-of = Son { $players }
bracket-later = -# Son { $players } belli olmaya başlayınca eşleşme tablosu burada görünür.
table-title = ### Puan durumu
table-swiss = `{ $rank }.` { $player } **{ $points }** ({ $opponents })
table-left = { $row } turnuva dışı
table-away = { $row } burada değil
table-champion = `{ $rank }.` { $player } 🏆
table-still-in = `{ $rank }.` { $player } devam ediyor
table-out = `{ $rank }.` { $player } en son { $round }. turda oynadı
table-unplayed = `{ $rank }.` { $player } hiç maç tamamlamadı
table-more = -# **Puan durumu**, diğer { $more } oyuncuyu ve senin satırını gösterir.
table-legend = -# Parantez içinde rakiplerin puanları var, eşitliği bunlar bozar.
table-file = İşte hesap tablosu için puan durumu. Dosyanın görünmesi birkaç saniye sürebilir.
button-join = Katıl
button-leave = Ayrıl
button-begin = Başlat
button-cancel = İptal et
button-cancel-yes = Evet, iptal et
button-play = Oyna
button-standings = Puan durumu
button-csv = CSV
button-look-again = Yeniden bak
button-check-in = Buradayım
button-im-back = Döndüm
button-edit = Düzenle
button-stop-repeating = Tekrarı durdur
button-stop-repeating-yes = Evet, durdur
button-start-yes = Evet, şimdi başlat
button-leave-yes = Evet, ayrıl
button-no = Hayır

## The form for a title and a time. A label has at most 45 characters.

form-title = Başlık
form-start = Başlangıç, örneğin: friday 20:00 Istanbul
form-saved = Kaydedildi.
form-saved-weekly = 🔁 Sonraki haftalarda da bu saatte başlar.
form-refused = Hiçbir şey değişmedi. Yeniden **Düzenle** düğmesine bas ve `friday 20:00 Europe/Berlin` gibi bir zaman yaz.
form-too-late = Formu açmakta geç kaldım. Lütfen yeniden **Düzenle** düğmesine bas.
terminal-form = Alanları tek satıra, aralarına | koyarak yaz. Şu anki içerikleri:

## The daily post

daily-open = Kazandıran yalnızca bir ilk hamle var. Bulmaca { $when } kapanıyor.
daily-closed = Bu bulmaca kapandı.
daily-tally = { $tried ->
        [0] Burada kimse denemedi.
       *[other] **Deneyen { $tried } kişiden { $solved } kişi çözdü**
    }
daily-previous = Önceki bulmaca ve cevabı: { $puzzle }
daily-streaks = En uzun seriler: { $streaks }
daily-off = Günlük gönderi kapalı. Bulmacanın bir kanala gönderilmesi için orada `/nim server daily 09:00 Europe/Berlin` yaz.
daily-on = Bulmaca her gün { $channel } kanalına gönderiliyor, saati: **{ $time }**. Sonraki gönderi: { $next }.
daily-stopped = { $channel } kanalındaki günlük gönderi, üst üste { $days } gün başarısız olduğu için durdu. Yeniden başlatmak için: `/nim server daily { $time }`
daily-posted-now = Bugünkü şimdi gönderiliyor.
daily-channel-gone = O kanal artık olmadığı için son gönderi başarısız oldu.
daily-no-permission = Orada Kanalı Görüntüle ya da Mesaj Gönder iznim olmadığı için son gönderi başarısız oldu.
daily-refused = Discord son gönderiyi reddetti. Alt başlık kilitli olabilir ya da bu sunucunun bir kuralı engelliyor olabilir.
excluded = { $player } bu sunucunun sıralamalarından çıkarıldı. Yine de oynayabilir, aynı komut onu geri ekler.
included = { $player } yeniden bu sunucunun sıralamalarında.

## The server's language

language-set = Bu sunucudaki herkese açık mesajlarımın dili artık **{ $language }**. Önceden gönderilenlerin dili değişmez.
language-is = Bu sunucudaki herkese açık mesajlarımın dili **{ $language }**. `/nim server language auto` bunu geri alır.
language-auto = Bu sunucu dil seçmedi. Herkese açık mesajlarımı Discord'un sunucu için bildirdiği dilde, o yoksa oyuncuların ortak dilinde, o da yoksa İngilizce yazarım.
language-unknown = O dili bilmiyorum. Bildiklerim: { $languages }

## Class sets

set-name = { $count ->
        [1] Çözülecek bir konum
       *[other] Çözülecek { $count } konum
    }
set-open = İstediğin kadar dene, ekranını yalnızca sen görürsün.
set-due-on = Son teslim: { $time } ({ $when }).
set-reminder = ⏰ { $name } için son teslim: { $time } ({ $when }).
set-deleted = Bu ödev, sonuçlarıyla birlikte silindi.
set-hidden = -# Her biri, onu denediğinde gösterilir. Ödevi veren onları **Sonuçlar** altında görür.
set-closed = Bu ödev kapandı.
set-tally = { $tried ->
        [0] Kimse denemedi.
       *[other] **Deneyen { $tried } kişiden { $solved } kişi** hepsini çözdü.
    }
set-who-sees = -# Ödevi veren { $setter } ve moderatörler ilk denemeni, aldığın yardımı, kaç kez denediğini ve çözüp çözmediğini görebilir.
set-position = Konum { $number }
set-goal = Bunu kazanabilirsin. İlk hamleyi yap ya da bırak ben başlayayım: bu seçim de sorunun bir parçası. Üst üste beş doğru hamle yaparsan çözmüş olursun.
set-own-title = ### Sonuçların
set-answers-title = ### Cevaplar
set-answer = Şöyle başla: { $moves }
set-answer-second = Başlayan kaybeder, o yüzden bırak bot başlasın.
quiz-question = **`{ $range }` için hangi başlangıçlar ilk oynayana kaybettirir?**
    İki tarafın da kusursuz oynadığını varsay ve { $first } ila { $last } aralığındaki her sayıyı düşün. Kaybettirenlerin hepsini menüde işaretle, sonra **Gönder** düğmesine bas.
quiz-ticked = İşaretlenenler: { $sizes }
quiz-right = Kaybettiren başlangıçlar tam olarak bunlar.
quiz-wrong =
    ### ❌ Tam olmadı
    { $count ->
        [1] 1 sayı yanlış: ya kazandırdığı hâlde işaretlenmiş ya da kaybettirdiği hâlde işaretlenmemiş.
       *[other] { $count } sayı yanlış: her biri ya kazandırdığı hâlde işaretlenmiş ya da kaybettirdiği hâlde işaretlenmemiş.
    }
quiz-given-up = ### Cevap gönderilmedi
quiz-mistakes = ❌ Yanlışlar: { $sizes }
quiz-hint = En küçük konumlardan yukarı doğru ilerle. Rakibe kaybettiren bir konum bırakan en az bir hamle varsa o başlangıç kazandırır. Her hamle rakibe kazandıran bir konum bırakıyorsa kaybettirir. Hiç hamlen yoksa, son hamleyi yapanın kazandığı oyunda kaybetmiş, son hamleyi yapanın kaybettiği oyunda ise kazanmış olursun.
confirm-no-ticks = Hiçbir şey işaretlemedin. Cevabın "hiçbir başlangıç kaybettirmez" olarak gönderilsin mi?
button-no-ticks-yes = Evet, hiçbiri
menu-losing-starts = Kaybettiren başlangıçları işaretle
button-submit = Gönder
button-show-answer = Cevabı göster
work-untried = Henüz denenmedi.
work-begun = Açıldı, ama biten deneme yok.
work-solved = { $tries ->
        [1] İlk denemede çözüldü.
       *[other] { $tries } denemede çözüldü.
    }
work-unsolved = { $tries } denemede çözülemedi.
work-helped = 💡 Yardım alındı.
results-title = ### { $pupils } öğrencinin sonuçları
results-counts = { $tried } kişi denedi · { $won } kişi ilk denemede yardımsız kazandı · { $solved } kişi çözdü
results-missed = En çok yanlış yapılanlar: { $sizes }
results-missed-size = **{ $size }** ({ $count } öğrenci)
results-erased = ⚠️ `/nim forget` ile çalışmasını silen öğrenci sayısı: { $count }. Geri döndülerse ilk denemeleri gerçekte ilk olmayabilir.
results-why-note = -# Her yanlış seçim, bota kazanacağı bir konum bırakır. Menü o konumu açıklar.
results-legend = -# ⭐ ilk denemede yardımsız kazandı · ✅ çözdü · ❌ çözemedi · ▫️ denemedi · 💡 bu konumlarda yardım aldı
results-pupil = Öğrenci { $number }
results-of = ### Sonuçlar: { $player }
results-file = İşte hesap tablosu için sonuçlar. Her adı tek tek aradığım için dosyanın görünmesi biraz sürebilir.
files-attached = İşte dosyalar. `.xlsx` dosyasını bir hesap tablosu programında aç. Aynı satırları içeren `.csv` dosyası başka programlar içindir.
files-names-missing = ⚠️ Discord'un vermediği ad sayısı: { $count }. Bu satırlarda `{ $mark }` yazıyor. Yeniden denemek için dosyaları daha sonra tekrar iste.
files-failed = Üzgünüm, dosyaları yükleyemedim. Yeniden denemek için düğmeye tekrar bas.
opening-bot-began = ilk hamleyi bota bırak
menu-first-tries = Bir ilk denemeyi incele
menu-positions = Bir konumun ayrıntılarını gör
menu-why-loses = Bir ilk hamlenin neden kaybettirdiğini gör
menu-why-missed = Yanlış yapılan bir sayıyı açıkla
menu-pupils = Bir öğrencinin denemelerini gör
button-try-it = Dene
button-results = Sonuçlar
button-next-position = Sonraki konum
button-skip = Şimdilik atla
button-pupils = Öğrenciler
button-close-set = Şimdi kapat
button-close-and-answer = Kapat, cevapları gönder
button-post-answers = Cevapları gönder

## A course

sets-title = ### Ödevlerin
sets-none = Ödevin yok, bu kanalda da ödev yok. Öğretmenler `/nim assign` ile ödev verebilir.
sets-open = `{ $number }.` { $name } · son teslim { $when } · [duyuru]({ $url })
sets-closed = `{ $number }.` { $name } · { $when } kapandı · [duyuru]({ $url })
sets-left = { $left ->
        [0] Hepsi çözüldü.
       *[other] **{ $left } konum kaldı.**
    }
sets-unsolved = { $left } konum çözülmedi.
form-due = Son teslim, örneğin: friday 18:00 Istanbul
form-due-closed = Son teslim (yeni tarih ödevi yeniden açar)
confirm-close-set = { $name } şimdi kapatılsın mı? Sen yeniden açmadıkça kimse yeni bir denemeye başlayamaz.
confirm-answers = { $name } için cevaplar bütün kanala gönderilsin mi? Ödev kapanır ve süren denemeler artık sayılmaz. **Bu işlem geri alınamaz.**
confirm-delete-set = { $name }, bütün sonuçlarıyla birlikte silinsin mi? Deneyen öğrenci sayısı: { $pupils }. Ödev not çizelgesinden de çıkar. **Bu işlem geri alınamaz.**
confirm-fresh-try = { $player } için yeni bir ilk deneme hakkı verilsin mi? Şu konumlardaki denemeleri ve aldığı yardımlar silinir: { $positions }. ⭐ aldığı konumlar olduğu gibi kalır. **Bu işlem geri alınamaz.**
fresh-tries = { $count ->
        [0] { $player } için orada yenilenecek bir ilk deneme yok.
       *[other] { $player }, { $count } konumda yeni bir ilk deneme hakkı aldı.
    }
fresh-tries-closed = Ödev kapandı. Öğrencinin deneyebilmesi için ödevi Sonuçlar bölümünden yeniden aç.
set-reopened-answered = ⚠️ Cevaplar gönderilmişti, o yüzden şimdi deneyen öğrenciler onları görmüş olabilir.
gradebook-file = İşte bu öğretmenin o kanaldaki ödevlerinin not çizelgesi. Ödev sayısı: { $sets }. Her adı tek tek aradığım için dosyanın görünmesi biraz sürebilir.
gradebook-attached = İşte not çizelgesi. İlk sayfada her öğrencinin her ödevde kaç konum çözdüğü yazar, denemediği ödevler boş kalır. Ayrıntılar diğer sayfalarda.
menu-fresh-try = Ya da yalnızca bir konumda
button-gradebook = Not çizelgesi
button-reopen = Bir hafta daha aç
button-delete-set = Sil
button-fresh-try = Yeni ilk deneme hakkı ver
button-close-yes = Evet, kapat
button-answers-yes = Evet, gönder
button-delete-yes = Evet, sil
button-fresh-try-yes = Evet, yeni deneme

## Advice, which is followed to the letter

advice-take-all = Yığının tamamını alabilirsin, o yüzden **hepsini al**.
advice-leave-one = **Bir taş bırak, gerisini al.** Rakibin son taşı almak zorunda kalır.
advice-remainder = **Yığındaki taş sayısını { $step } sayısına böl, bölmeden kalan kadar taş al.**
advice-remainder-misere = **Taş sayısının 1 eksiğini aklından hesapla, bulduğunu { $step } sayısına böl, bölmeden kalan kadar taş al.**
advice-count = **Geriye doğru say: { $last } sayısından başla, her adımda { $step } çıkar. Her hamleni bu sayılardan birinde bitir.**
advice-table = 0'dan yukarı doğru ilerle. Bir yığından yapılan hiçbir hamle soğuk yığın bırakmıyorsa o yığın soğuktur. **Her zaman soğuk bir yığın bırak.**
advice-table-misere = 0'dan yukarı doğru ilerle. Hamle yapılamayan yığın soğuk değildir. Diğer yığınlar ise, onlardan yapılan hiçbir hamle soğuk yığın bırakmıyorsa soğuktur. **Her zaman soğuk bir yığın bırak.**
advice-fibonacci = Yığını, her seferinde sığan en büyük sayıyı kullanarak Fibonacci sayılarına (1, 2, 3, 5, 8, 13…) ayır. Sınır izin veriyorsa **en küçük parçayı al**.
advice-fibonacci-misere = Taş sayısının 1 eksiğini aklından hesapla. Bu sayıyı, her seferinde sığan en büyük sayıyı kullanarak Fibonacci sayılarına (1, 2, 3, 5, 8, 13…) ayır. Sınır izin veriyorsa **en küçük parçayı al**.
advice-worth-limit = Bir yığının değeri, taş sayısının { $step } ile bölümünden kalandır.
advice-worth-set = Bir yığının değeri, ondan tek hamlede elde edilebilen yığınların hiçbirinin değeri olmayan en küçük sayıdır (0'dan başlayarak).
advice-pairs = Her yığını, her seferinde sığan en büyük grubu kullanarak 1, 2, 4, 8… taşlık gruplara ayır. Eşit gruplar ikişer ikişer eşleşip birbirini götürür. **Eşleşmeden artan hiçbir grup kalmayacak biçimde hamle yap.**
advice-pairs-worth = Her değeri, her seferinde sığan en büyük grubu kullanarak 1, 2, 4, 8… büyüklüğünde gruplara ayır. Eşit gruplar ikişer ikişer eşleşip birbirini götürür. **Eşleşmeden artan hiçbir grup kalmayacak biçimde hamle yap.**
advice-twist-later = Son taşı alan kaybeder, o yüzden yalnızca 1'den fazla taşı olan en az iki yığın varken eşleştir. Ondan sonra **1 taşlık yığınlardan tek sayıda bırak, daha büyük yığın bırakma**.
advice-twist-later-worth = Son hamleyi yapan kaybeder, o yüzden yalnızca en az iki yığının değeri 1'den büyük olduğu sürece eşleştir. Ondan sonra **değeri 1 olan yığınlardan tek sayıda bırak, değeri daha büyük yığın bırakma**.
advice-twist = Son taşı alan kaybeder, o yüzden **1 taşlık yığınlardan tek sayıda bırak, daha büyük yığın bırakma**.
advice-twist-worth = Son hamleyi yapan kaybeder, o yüzden **değeri 1 olan yığınlardan tek sayıda bırak, değeri daha büyük yığın bırakma**.
last-move-wins = Sıradaki hamle son hamle ve onu yapan kazanır.
last-move-loses = Sıradaki hamle son hamle ve onu yapan kaybeder.
last-number-wins = Söylenecek yalnızca { $target } kaldı ve onu söyleyen kazanır.
last-number-loses = Söylenecek yalnızca { $target } kaldı ve onu söyleyen kaybeder.

## Explanations

verdict-winning = **Sırası gelen oyuncu kazanır.**
verdict-losing = **Sırası gelen oyuncu kaybeder.**
winning-moves = { $count ->
        [1] Kazandıran hamle: { $moves }
       *[other] Kazandıran hamleler: { $moves }
    }
winning-say = Yani şunu söyle: { $numbers }.
hold-out = Kusursuz oyuna karşı hiçbir hamle kazandırmaz. Diren ve hata bekle: { $action }
help-noted = -# Bu, süren oyunundaki konum. O yüzden tahtanda artık yardım aldığın yazıyor.
shared-by = -# Paylaşan: { $player }
reason-their-rule = Rakibin şu kuralla kazanabilir:
reason-over-lost = Hamle kalmadı, hamle yapamayan kaybetmiştir.
reason-over-won = Hamle kalmadı. Son hamleyi rakibin yaptı ve son hamleyi yapan kaybeder.
reason-steps-winning = Her hamlede böyle yaparsan geriye şunlar kalır: **{ $numbers }**.
reason-steps-winning-last = Böylece son taş rakibine kalır.
reason-steps-losing = { $stones } taş varken bölme kalansız çıkar, alınacak kalan yoktur. Ne alırsan al, rakibin kurala uyup sana şunları bırakabilir: **{ $numbers }**.
reason-steps-losing-last = { $stones } taş varken bölme kalansız çıkar, alınacak kalan yoktur. Ne alırsan al, rakibin gerisini alabilir.
reason-count-reach = Bu hamlede **{ $target }** sayısına ulaşabilirsin ve onu söyleyen kazanır.
reason-count-stop = **{ $aim }** sayısında dur, rakibin { $target } demek zorunda kalır.
reason-count-winning =
    Hamlelerini şu sayılarda bitir: **{ $numbers }**.
    Aralarındaki fark { $step } olduğu için rakibin bir sonrakine ulaşamaz ve seni ona ulaşabileceğin kadar yaklaştırmak zorunda kalır.
reason-count-losing = Hamlelerini şu sayılarda bitiren kazanır: **{ $numbers }**. Aralarındaki fark { $step }. Sıradakine az farkla ulaşamıyorsun, senin hamlenden sonra ise rakibin ulaşabilir.
reason-count-losing-last = Hamlesini **{ $aim }** sayısında bitiren kazanır. Ona az farkla ulaşamıyorsun, senin hamlenden sonra ise rakibin ulaşabilir.
reason-table-winning = Her zaman, sırası gelene kaybettiren bir taş sayısı bırak: **{ $numbers }**.
reason-table-losing = { $stones }, sırası gelene kaybettiren bir taş sayısıdır ve hiçbir hamle böyle bir sayıdan bir diğerine götürmez: **{ $numbers }**.
pattern-proved = { $from ->
        [0] Örüntü her { $length } taşta bir tekrarlanır.
       *[other] Örüntü, { $from } taştan itibaren her { $length } taşta bir tekrarlanır.
    }
range-losing = Kaybettiren başlangıçlar: { $sizes }
range-none = yok
range-meaning = Kaybettiren bir başlangıçta ilk oynayan, kusursuz oyuna karşı kaybeder. Diğer bütün başlangıçlarda kazanır.
range-worths = Her başlangıç tek bir Nim yığını gibi oynanır ve o yığının büyüklüğüne başlangıcın değeri denir. Değeri 0 olanlar kaybettirir.
range-rules-of = { $size } için: { $rules }
button-explain-size = Açıkla: { $size }
fibonacci-sum = Burada { $total } = **{ $parts }**, yani en küçük parça { $smallest }.
fibonacci-single = Burada **{ $total }** zaten bir Fibonacci sayısı, yani başka parça yok.
fibonacci-winning = Bu parça { $limit } sınırını aşmıyor, o yüzden { $smallest } taş al.
fibonacci-losing = Bu parça { $limit } sınırını aşıyor, o yüzden onu alamazsın.
value-line = { $stones } taşın değeri **{ $value }**
table-left-over = artan
table-none = yok
table-stones = taş
table-worth = değer
table-group = { $size }
table-odd = biri artıyor
table-even = hepsi eşleşiyor
work-pile = **Artan: { $left }.** İçindeki en büyük grup: { $group }.
    1. Bu grubu içeren bir yığını değiştir: { $stones } taşlı { $pile }. yığın.
    2. { $wanted ->
        [0] Diğer yığınlar kendi aralarında eşleşiyor, o yüzden bu yığın **0** olmalı.
       *[other] Diğer yığınlardan { $wanted } artıyor, o yüzden bu yığında **{ $wanted }** taş kalmalı.
    }
work-worth = **Artan: { $left }.** İçindeki en büyük grup: { $group }.
    1. Değeri bu grubu içeren bir şeyi değiştir: { $piece }, değeri { $worth }.
    2. { $wanted ->
        [0] Diğer değerler kendi aralarında eşleşiyor, o yüzden bunun değeri **0** olmalı.
       *[other] Diğer değerlerden { $wanted } artıyor, o yüzden bunun değeri **{ $wanted }** olmalı.
    }
piece-pile = { $pile }. yığın
piece-part = { $part }. bölüm
piece-step = { $step }. basamak
piece-row = uzunluğu { $size } olan dizi
piece-pile-of = { $size } taşlık yığın
work-size = Bu, { $stones } taşlık bir yığının değeridir.
work-take = 3. { $stones } − { $left } = { $count }, o yüzden { $pile }. yığından **{ $count }** taş al. Geriye **{ $piles }** kalır.
work-move = 3. Bunu sağlayan hamle: { $action }
work-leaves = Geriye **{ $worths }** değerleri kalır ve bunlar eşleşir.
pairs-losing = **Artan grup yok.** Hangi hamleyi yaparsan yap eşi olmayan bir grup kalır, o zaman da rakibinin kazandıran bir hamlesi olur.
twist-move = Geriye **{ $piles }** kalması için { $pile }. yığından { $count } taş al.
twist-lost = Sana bırakılan tam da bu, çünkü { $ones } bir tek sayı. Her hamle bunu bozar.
line-legend = -# 🟢 [n] soğuk: orada sırası gelen kaybeder. 👉 şu anki durum.
line-legend-count = -# 🟢 [n] hedeflenecek sayı: onu söylersen rakibin kaybeder. 👉 şu anki durum.
line-legend-fibonacci = -# 🟢 [n] soğuk: onu bırakırsan rakibin kaybeder. 👉 şu anki durum.
button-why = Neden işe yarar
button-show-me = Göster
button-play-this = Bunu oyna
button-share = Paylaş
button-next-move = Sonraki hamle

why-title = **Neden işe yarar**
why-terms = Sondan başla ve geriye doğru git. Sırası gelen kaybediyorsa o konuma **soğuk**, kazanabiliyorsa **sıcak** diyelim. Soğuk bir konuma götüren tek bir hamle bile varsa konum sıcaktır. Böyle bir hamle yoksa soğuktur.
why-end-normal = Hamlen kalmadıysa kaybetmişsindir, yani oyunun sonu soğuktur.
why-end-misere = Burada son hamleyi yapan kaybeder, yani hamlen kalmadıysa kazanmışsındır: oyunun sonu sıcaktır.
why-steps = Demek ki en küçük soğuk yığın **{ $cold }**. Ona { $hot } taştan ulaşabilirsin. **{ $next }** taştan ulaşamazsın, yani o da soğuktur. Bu, her { $step } taşta bir böyle sürer.
why-count = Demek ki hamleni **{ $last }** sayısında bitirmek istersin. Onun { $step } eksiğinde durursan rakibin ona ulaşamaz ve seni ona ulaşabileceğin kadar yaklaştırmak zorunda kalır. Aynısı önceki her adım için de geçerlidir.
why-count-near = Demek ki hamleni **{ $last }** sayısında bitirmek istersin ve ona şimdi ulaşabiliyorsun.
why-whole-pile = En küçük soğuk yığın **{ $cold }** ve bu yığından ona tek hamlede ulaşılır. Demek ki bu yığın sıcak.
why-table = Tabloyu küçükten büyüğe doldur:
table-cold-end = soğuk: hamle yok
table-hot-end = sıcak: hamle yok
table-cold = soğuk: her hamle sıcağa
table-hot = sıcak: { $count } al, { $left } bırak
why-fibonacci = Bu güvenlidir, çünkü her parça, bir altındaki parçanın iki katından büyüktür. Rakibin sonraki parçanın tamamını alamaz. Ondan ne alırsa alsın, geriye kalanın en küçük parçasını sen alabilirsin.
why-pairs =
    Her şey eşleşmişken yapılan hamle yalnızca bir yığını değiştirir, o yüzden mutlaka bir eşleşmeyi bozar.

    Artan grup varsa eşi olmayan en büyük grubu ve onu içeren bir yığını bul. Bu grup, kendinden küçük olanların toplamından büyüktür. O yüzden bu yığını her zaman, geri kalanları eşleştirecek boyuta küçültebilirsin.
why-pairs-to-the-end = Böylece bir oyuncu her hamlesinde eşleşmeyi yeniden kurabilir. Oyunun sonunda artan grup kalmaz, yani son hamle onun olur.
why-twist-comes = Eşleşmiş bir konumda 1'den büyük yığınların sayısı hiçbir zaman tam olarak 1 olmaz. O yüzden bu seçim, eşleştiren oyuncuya düşer.
why-twist = 1'den büyük yığın kalmayınca 1'ler birer birer gider. Sırası geldiğinde önünde tek sayıda 1 olan, son hamleyi yapmak zorunda kalır.
why-worths = Bir hamle, yığının değerini daha küçük herhangi bir sayıya çevirebilir ve onu asla aynı bırakmaz. O yüzden aşağıda "yığın" denince yığının değerini anla.
why-names = -# Charles Bouton 1901'de Nim'e adını verdi ve oyunu çözdü. Yığının değerine **Grundy değeri**, artana da **Nim toplamı** denir. Bir sayıyı 1'lere, 2'lere, 4'lere… ayırmak onu **ikilik sistemde** yazmaktır, eşlerin birbirini götürmesi ise **XOR** işlemidir.
why-names-one-pile = -# Charles Bouton 1901'de Nim'e adını verdi ve oyunu çözdü. Birkaç yığın varsa cevap **ikilik sistemden** ve **XOR** işleminden gelir: `/nim explain 3 4 5` komutuna bak.

demo-title = **Kusursuz bir oyun**, { $number }. hamle
demo-first = Birinci oyuncu
demo-second = İkinci oyuncu
demo-kept = Geriye, sırası gelene kaybettiren bir konum kalıyor.
demo-stalled = Burada hiçbir hamle kazandırmazdı.
demo-first-won = **Birinci oyuncu kazandı.**
demo-second-won = **İkinci oyuncu kazandı.**

gate-title = Oyununun cevabını vermeden, **yöntem**
gate-warning = Cevap düğmenin arkasında. Basarsan tahtada yardım aldığın yazacak.
button-gate-explain = Cevabı göster (rakip öğrenir)
button-gate-hint = İpucunu göster (rakip öğrenir)
hint-losing = Kusursuz oyuna karşı hiçbir hamle kazandırmaz, yani rakibinin hata yapması gerek.
button-show-move = Hamleyi göster
button-explain = Açıkla

primer-title =
    ### Nim nasıl kazanılır
    Bazı konumlarda sırası gelen, ne yaparsa yapsın kaybeder. Bunlara **soğuk** konum denir. Rakibine hep bunları bırak.
primer-one-pile = **Tek yığın** varsa ve 1 ila 3 taş alınıyorsa soğuk yığınlar 20, 16, 12, 8, 4 ve 0'dır.
primer-piles = **Birkaç yığın** varsa ve istendiği kadar taş alınıyorsa soğuk konumlar, her şeyin eşleştiği konumlardır.
primer-piles-example = 1 4 5 eşleşir, çünkü 5 = 4 + 1.
primer-next = `/nim explain 21` ya da `/nim explain 3 4 5` komutunu dene. Adım adım öğrenmek için: `/nim learn`
button-learn = Öğrenmeye başla

## The Nim family

gallery-title =
    ### Nim ailesi
    Hepsinde son hamleyi yapan kazanır ve hepsi gizli birer Nim'dir. Nedeni için: `/nim explain`
gallery-note = -# **Oyna**, kazanabileceğin bir başlangıç verir. Kendin seçmek için `/nim start` ardına yukarıdakiler gibi yaz.
button-gallery = Başka oyunlar
button-play-game = Oyna: { $game }
draw-game = Başlangıç rastgele.
game-nim = Nim
board-pick-group = -# Önce bunlardan birini, sonra hamleyi seç.
menu-group = Bunlardan birini seç
menu-range = Başka miktarlar…
button-more = Başka miktarlar

game-kayles = Kayles
game-dawson = Dawson satrancı
game-octal = Sekizlik { $code }
rule-kayles = Bir lobut ya da bir dizide komşu iki lobut devir.
rule-dawson = Bir hücreyi komşularıyla birlikte al.
rule-octal = { $digit ->
        [1] Tam { $amounts } lobutluk bir dizinin tamamını devir.
        [2] Daha uzun bir dizinin ucundan { $amounts } lobut devir.
        [3] Bir dizinin ucundan { $amounts } lobut devir. Bu, dizinin tamamı da olabilir.
        [4] Bir dizinin içinden, onu ikiye bölecek biçimde { $amounts } lobut devir.
        [5] Ya bir dizinin tamamı olacak ya da onu ikiye bölecek biçimde { $amounts } lobut devir.
        [6] Daha uzun bir dizinin herhangi bir yerinden { $amounts } lobut devir.
       *[7] Bir dizinin herhangi bir yerinden { $amounts } lobut devir.
    }
rule-octal-together = Birlikte devrilenler yan yana olmalı.
rows-line = Dizi uzunlukları: **{ $lengths }**
group-pins = { $count ->
        [1] Bir lobut
       *[other] { $count } lobut
    }
group-cells = Hücreler: { $numbers }
move-pin = { $pins }. lobutu devir
move-pins = { $pins } numaralı lobutları devir
move-cell = { $cell }. hücreyi al
moved-pin = { $player }, { $pins }. lobutu devirdi.
moved-pins = { $player }, { $pins } numaralı lobutları devirdi.
moved-cell = { $player }, { $cell }. hücreyi aldı.
move-form-pins = Lobutları tahtadaki numaralarıyla yaz, örneğin `pin 5` ya da `pins 5-6`.
move-form-cell = Hücreyi tahtadaki numarasıyla yaz, örneğin `cell 5`.
advice-worth-rows = Bir dizinin değeri, ondan tek hamlede elde edilebilen konumların hiçbirinin değeri olmayan en küçük sayıdır (0'dan başlayarak). İki dizinin birlikte değeri, değerlerinde ortak olan 1'ler, 2'ler, 4'ler… birbirini götürünce artandır.
advice-mirror = **Geriye iki eşit dizi kalacak biçimde ortadaki lobutu ya da ortadaki iki lobutu devir.** Sonra rakibinin her hamlesini öbür dizide tekrarla.
why-mirror = İki dizi eşitse birinde yapılan her şey öbüründe de yapılabilir. O yüzden tekrarlayanın her zaman bir hamlesi vardır ve son hamleyi o yapar.

game-grundy = Grundy oyunu
rule-grundy = Bir yığını eşit olmayan iki yığına böl.
piles-other = Diğer yığınlar: { $sizes }
group-split = { $stones } taşı böl
move-split = { $stones } taşı { $smaller } ve { $larger } olarak böl
moved-split = { $player }, { $stones } taşı { $smaller } ve { $larger } olarak böldü.
move-form-split = Taş sayılarını yaz, örneğin `split 12 into 3 and 9`.
advice-worth-split = Bir yığının değeri, ondan tek bölmeyle elde edilebilen konumların hiçbirinin değeri olmayan en küçük sayıdır (0'dan başlayarak). İki yığının birlikte değeri, değerlerinde ortak olan 1'ler, 2'ler, 4'ler… birbirini götürünce artandır.

game-squares = Tam kareler
game-primes = Asal sayılar
game-odd = Tek sayılar
game-powers = 2'nin kuvvetleri
game-half = En fazla yarısı
game-divisors = Bölenler
rule-squares = Bir yığından tam kare sayıda taş al: 1, 4, 9, 16…
rule-primes = Bir yığından asal sayıda taş al: 2, 3, 5, 7, 11…
rule-odd = Bir yığından tek sayıda taş al.
rule-powers = Bir yığından 1, 2, 4, 8… taş al.
rule-half = Bir yığının en fazla yarısını al.
rule-divisors = Bir yığından, onu tam bölen sayıda taş al. Tamamı da olur.
advice-worth-divisors = Bir yığının değeri, art arda kaç kez kalansız ikiye bölünebiliyorsa onun 1 fazlasıdır. Boş yığının değeri 0'dır.
advice-leave-worth = **Her zaman değeri { $worth } olan bir yığın bırak.**
cold-sizes = Bu yığınlar şunlar: **{ $numbers }**.
why-worth-nothing = Bir hamle değeri asla aynı bırakmaz ve onu daha küçük herhangi bir değere çevirebilir. Yani değeri 0 olan yığından her hamle daha büyük bir değer bırakır, diğer her yığından ise 0 bırakan bir hamle vardır. Oyunun sonunun değeri 0'dır, o yüzden son hamleyi hep 0 bırakan yapar.
why-worth-one = Bir hamle değeri asla aynı bırakmaz ve onu daha küçük herhangi bir değere çevirebilir. Bu oyunda, hamle kaldığı sürece 0'ı 1'e de çevirebilir. Yani bir oyuncu hep 1 bırakabilir. Oyunun sonunun değeri 0'dır, o yüzden son hamleyi rakibi yapar.

game-wythoff = Wythoff oyunu
rule-wythoff = Bir yığından istediğin kadar ya da ikisinden eşit sayıda al.
group-both = Her iki yığın
menu-both = Her iki yığından al…
move-take-both = her iki yığından { $count } taş al
moved-took-both = { $player }, her iki yığından { $count } taş aldı.
move-form-wythoff = `2 from 1` ya da `2 from both` gibi bir hamle yaz.
advice-wythoff = **Her zaman soğuk bir ikili bırak**, sırası fark etmez: { $pairs }
    Her ikili, önceki ikililerin hiçbirinde olmayan en küçük sayıyla başlar ve iki yığını arasındaki fark her seferinde 1 artar.
advice-wythoff-misere = **Her zaman soğuk bir ikili bırak**, sırası fark etmez: { $pairs }
    Son hamleyi yapan kaybettiği için ilk ikisi özeldir. Sonraki her ikili, önceki ikililerin hiçbirinde olmayan en küçük sayıyla başlar ve iki yığını arasındaki fark sırayla 2, 3, 4… olur.
wythoff-winning = Bu konum onlardan biri değil, yani onlardan birine götüren bir hamle var.
wythoff-find = Senin yığınlarından biriyle aynı büyüklükte bir yığın içeren, daha küçük bir soğuk ikili ara. O yığına dokunma, öbüründen al. Böylesi yoksa farkı aynı olanı ara ve her iki yığından al.
wythoff-losing = Bu konum onlardan biri ve hiçbir hamle birinden bir diğerine götürmez.
why-wythoff =
    Bir yığından almak öbür yığını, ikisinden almak ise farkı değiştirmez. Hiçbir iki soğuk ikilinin ortak sayısı ya da ortak farkı yoktur, o yüzden hiçbir hamle birinden bir diğerine götürmez.

    Başka her konumda, küçük yığını içeren soğuk ikiliyi bul ve büyük yığını o ikilinin öbür sayısına indir. O sayı fazla büyükse her iki yığından alarak farkı aynı olan ikiliye ulaş.
why-names-wythoff = -# Willem Wythoff bu oyunu 1907'de çözdü. (3, 5) ikilisinden itibaren soğuk bir ikilinin küçük yığını, farkı ile **altın oranın** (1,618…) çarpımının aşağı yuvarlanmış hâlidir.

game-moore = Moore Nim'i
rule-moore = { $reach ->
        [1] Tek bir yığından istediğin kadar taş al.
       *[other] Aynı anda en fazla { $reach } yığından istediğin kadar al.
    }
group-several = Birkaç yığın
one-of-several = { $pile }. yığından { $count }
move-take-several = { $takes } taş al
moved-took-several = { $player }, { $takes } taş aldı.
move-take-in-order = yığınlardan sırayla { $counts } taş al
moved-took-in-order = { $player }, yığınlardan sırayla { $counts } taş aldı.
move-form-moore = `2 from 1` ya da `2 from 1 and 3 from 2` gibi bir hamle yaz.
board-stepwise = -# Bir yığından ne alacağını seç. Sonra başka bir yığın ekleyebilirsin.
board-begun = Şimdilik: **{ $action }**. Başka bir yığın ekle ya da **Tamam** düğmesine bas.
button-done = Tamam
advice-moore = Her yığını, her seferinde sığan en büyük grubu kullanarak 1, 2, 4, 8… taşlık gruplara ayır. Her büyüklükteki grupları say. **Her büyüklükteki grup sayısı { $step } ile tam bölünecek biçimde hamle yap.**
advice-moore-twist = Son hamleyi yapan kaybeder, o yüzden bir istisna var. **1'den büyük hiçbir yığın bırakmıyorsan 1'lerin sayısının { $step } ile bölümünden kalan 1 olmalı.**
table-count = adet
rule-holds = **Şu an zaten öyle** ve her hamle bunu bozar.
why-moore =
    Bir hamlenin değiştirdiği en büyük grup boyuna bak. Hamle bu boydaki grupları yalnızca eksiltebilir, o da en fazla { $reach } tane. Yani { $step } ile tam bölünen bir grup sayısı artık bölünmez.

    Sayıları düzeltmek için en büyük boydan küçüğe doğru git. Bir yığından bir grup aldıktan sonra onda daha küçük gruplardan istediklerini bırakabilirsin. O yüzden her boyda, sayıyı daha önce dokunduğun yığınlarla tamamla. Bunlar yetmiyorsa fazla grupları yeni yığınlardan al.
why-names-moore = -# Eliakim Moore bu oyunu 1910'da çözdü. Bir sayıyı 1'lere, 2'lere, 4'lere… ayırmak onu **ikilik sistemde** yazmaktır.

game-staircase = Merdiven
rule-staircase = İstediğin kadar parayı bir alt basamağa, en alttan ise dışarı kaydır.
step-line = Basamak { $step }: { $coins }
group-step = Basamak { $step }
menu-step = { $step }. basamaktan kaydır…
move-slide = { $step }. basamaktan { $count } para kaydır
moved-slide = { $below ->
        [0] { $player }, { $step }. basamaktan dışarı { $count } para kaydırdı.
       *[other] { $player }, { $step }. basamaktan { $below }. basamağa { $count } para kaydırdı.
    }
move-form-step = `2 from step 3` gibi bir hamle yaz.
move-which-step = Hangi basamağı kastettiğini anlayamadım.
move-too-few-coins = { $coins ->
        [0] { $step } numaralı basamak boş.
       *[other] { $step } numaralı basamakta yalnızca { $coins } para var.
    }
advice-worth-staircase = Yalnızca 1, 3, 5… numaralı basamaklar sayılır. Her biri bir Nim yığınıdır ve değeri, üzerindeki para sayısıdır.
advice-worth-staircase-part = Değeri, 1, 3, 5… numaralı basamaklardaki paralar Nim yığınları gibi eşleştirilince artandır.
staircase-worths = Buradaki değerleri: **{ $worths }**.
why-staircase = Tek numaralı bir basamaktan inen paralar, bir Nim yığınından alınmış gibi artık sayılmaz. Rakibin tek numaralı bir basamağa para kaydırırsa aynı paraları hemen oradan kaydırabilirsin. O yüzden çift numaralı basamaklar kaybedene hiçbir zaman yardım etmez.

game-chomp = Chomp
game-dawson-grid = Izgarada Dawson
rule-chomp = Zehir dışında bir hücreyi, ondan sağa ve aşağı uzanan blokla birlikte ye.
ending-chomp = Kendisine yalnızca zehir ☠️ kalan kaybeder.
rule-dawson-grid = Bir hücreyi, onunla ortak kenarı olanlarla birlikte al.
group-row = Satır { $number }
group-column = Sütun { $number }
move-bite = { $row }. satır, { $column }. sütundaki hücreyi ye
moved-bite = { $player }, { $row }. satır, { $column }. sütundaki hücreyi yedi.
move-grid-cell = { $row }. satır, { $column }. sütundaki hücreyi al
moved-grid-cell = { $player }, { $row }. satır, { $column }. sütundaki hücreyi aldı.
move-form-grid = Hücrenin satırını ve sütununu yaz, örneğin `row 2 column 3` ya da `2,3`.
move-poison = O hücre zehir ve hiçbir zaman yenmez.
advice-arms = Zehrin satırı ve sütunu iki koldur. **İki kolu eşit uzunlukta bırak.**
advice-square = **Zehrin çaprazındaki, yani 2. satır, 2. sütundaki hücreyi ye.** Geriye iki eşit kol kalır. Sonra rakibinin her hamlesini öbür kolda tekrarla.
advice-two-rows = **Zehrin satırını öbür satırdan tam bir hücre uzun bırak.**
advice-two-columns = **Zehrin sütununu öbür sütundan tam bir hücre uzun bırak.**
why-arms = Bir hamle yalnızca bir kolu kısaltır, yani kollar iki Nim yığınıdır. Eşit olduklarında birine yapılan her şey öbürüne de yapılabilir. O yüzden tekrarlayanın her zaman bir hamlesi vardır ve zehri rakibine bırakır.
why-two-lines = Bu konumda kısa olandan yemek farkı 1'den büyük yapar, uzun olandan yemek ise ikisini eşitler. İki durumda da tek bir hamleyle fark yeniden 1 olur. Tek başına zehir de böyle bir konumdur, o yüzden zehir rakibine kalır.
advice-half-turn = **180° döndürülünce aynı görünen bir şekil bırak.** Bu dönüş her hücreyi karşıtına götürür. Hiçbir hücre kendi karşıtı olmamalı ve karşıtıyla ortak kenarı bulunmamalı. Sonra her hamleye karşıt hücrede cevap ver.
why-half-turn = Bir hamle, seçilen hücrenin karşıtını asla almaz. Yani cevap her zaman vardır ve şekli yeniden simetrik yapar. O yüzden son hamle, rakibinin hamlelerini tekrarlayan oyuncunun olur.
chomp-rectangle = Her tam dikdörtgende sırası gelen kazanır, ama kanıt bunun nasıl olacağını söylemez.
why-stealing = Yalnızca sağ alt köşeyi yediğini düşün. Bu kazandırıyorsa kazandıran bir hamlen var. Kazandırmıyorsa rakibinin kazandıran bir cevabı var. O cevap köşeyi de yemiş olurdu, yani onu en başta sen oynayabilirdin. Buna **strateji çalma** denir ve hangi hamlenin kazandırdığını söylemez.

game-sum = Toplamlar
gallery-sum = En fazla üç oyunu yan yana koy, birinde hamle yap.
rule-sum = İstediğin tek bir bölümde hamle yap.
part-heading = **Bölüm { $part }** · { $game }
button-part = Bölüm { $part }
board-pick-part = -# Önce bölümü, sonra hamleyi seç.
board-in-part = -# Bunlar { $part }. bölümdeki hamleler.
move-in-part = { $part }. bölümde { $action }
moved-in-part = Bölüm { $part }: { $moved }
move-which-part = Bunun hangi bölüm için olduğunu anlayamadım.
move-form-part = Önce bölümü yaz, örneğin `part 2: 1 from 1`. Öneriler her bölümün hamlelerini gösterir.
only-part = Yalnızca { $part }. bölümde hamle kaldı.
sum-as-piles = **Her bölüm tıpkı tek bir Nim yığını gibi oynanır.** O yığının büyüklüğü, bölümün değeridir.
part-worth = { $part }. bölümün değeri { $worth }
part-pieces = Ayrı parçalarının değerleri: { $worths }. Bunlar eşleştirilince artan, bölümün değeridir.
why-worth = Hamlesi olmayan oyunun değeri 0'dır. Diğer her oyunun değeri, ondan tek hamlede elde edilebilen konumların hiçbirinin değeri olmayan en küçük sayıdır (0'dan başlayarak).
why-part = **Bölüm { $part }** (`{ $setup }`) için değer **{ $worth }**, çünkü hiçbir hamle bu değeri bırakmaz.
worth-examples = Daha küçük her değer ise bir hamleyle bırakılabilir:
worth-example = `{ $setup }` konumunun değeri { $worth }
worth-searched = Değeri için bilinen basit bir kural yok, o yüzden oyunun gidebileceği yolları taradım.

advice-worth-size = Bir yığının değeri, taş sayısıdır.
table-size = boy
worths-move = Bunu sağlayan hamle: { $action }
why-disguise = Değeri 3 olan her şey bir hamleyle 2, 1 ya da 0 değerine getirilebilir ve asla 3'te kalmaz. 3 taşlık bir Nim yığını da tam böyledir. Bir hamle değeri yükseltebilir de, ama rakip onu hemen geri indirebilir. O yüzden her değeri o büyüklükte bir Nim yığını gibi düşün.
why-twist-worth = Burada son hamleyi yapan kaybeder, o yüzden 1'den büyük değer kalmayınca eşleştirme biter. O zaman sırası geldiğinde önünde tek sayıda 1 olan, son hamleyi yapmak zorunda kalır. Bir değeri yükseltmesi işe yaramaz, çünkü rakibi ona her zaman yine tek sayıda 1 bırakabilir.
why-names-worths = -# Roland Sprague ve Patrick Grundy, 1930'larda böyle her oyunun gizli bir Nim yığını olduğunu kanıtladı. Değere **Grundy değeri**, artana **Nim toplamı** denir. Eşlerin birbirini götürmesi ise **XOR** işlemidir.

searched = **Bu konum için bilinen basit bir kural yok**, o yüzden oyunun gidebileceği yolları taradım.
searched-misere = **Son hamleyi yapan kaybediyorsa bu konum için bilinen basit bir kural yok**, o yüzden oyunun gidebileceği yolları taradım.
searched-winning = Kazandıran bir hamleden sonra her cevap sana kazandıran yeni bir hamle bırakır.
searched-losing = Her hamle rakibine kazandıran bir cevap bırakır.
advice-search = Sondan geriye doğru git. Bir konumdan yapılan hiçbir hamle soğuk konum bırakmıyorsa o konum soğuktur. **Her zaman soğuk bir konum bırak.**
advice-search-misere = Sondan geriye doğru git. Hamle yapılamayan konum soğuk değildir. Diğer konumlar ise, onlardan yapılan hiçbir hamle soğuk konum bırakmıyorsa soğuktur. **Her zaman soğuk bir konum bırak.**
why-search = Böyle geriye doğru gitmek her konumun sonucunu belirler, ben de bu cevabı böyle buldum. Bu, kimin kazandığını kanıtlar, ama bir insanın kullanabileceği bir kısayol değildir.

## Reviews

review-title = **İnceleme**: `{ $setup }`
review-turning = Dönüm noktası: { $number }. hamle. Konum şöyleydi:
review-before = **{ $number }. hamleden önce** (toplam { $moves } hamle)
review-after = **{ $number }. hamleden sonra** (toplam { $moves } hamle)
your-slip = 🔎 **Galibiyet { $number }. hamlede elinden kaçtı.** Konum **{ $position }** iken hamlen şuydu: { $action }
review-still-winning = Bu oyunu bir hamle kaybettirmedi: oyun bittiğinde { $player } hâlâ kazanan konumdaydı.
review-never = { $player } hiç kazanan konumda olmadı: başlangıç karşı tarafın lehineydi, o da hata yapmadı.
review-no-result = Bu oyunu kimse kazanmadı ve hiçbir hamlede üstünlük kaçırılmadı.
judgement-kept = ✅ üstünlüğü korudu
judgement-threw = ❌ üstünlüğü kaçırdı
judgement-none = ▫️ kazandıran hamle yoktu
button-retry = Buradan yeniden dene
button-retry-slip = Oradan yeniden dene
button-step-through = Adım adım
button-previous-move = Önceki hamle
button-all-moves = Tüm hamleler
button-retry-swapped = Kazanan tarafta dene

## Lessons

rung-twenty-one = 21 oyunu
rung-limits = Başka sınırlar
rung-piles = Klasik yığınlar
rung-misere = Son taşı alan kaybeder, birkaç yığınla
rung-sets = Yalnızca bazı miktarlar
rung-one-pile-misere = Son taşı alan kaybeder, tek yığınla
rung-limited-piles = Alma sınırı olan birkaç yığın
rung-sums = Aynı anda iki oyun
lesson-name = Ders { $number }/{ $total }: { $title }
teach-twenty-one =
    Sırayla 1, 2 ya da 3 taş alıyoruz. Son taşı alan kazanır.
    İşin sırrı: bana 4 taş bırak. Ben ne alırsam alayım, gerisini sen alırsın. Aynı yöntem seni 8'den 4'e, 12'den 8'e götürür. O yüzden her zaman tam dörtlü gruplar bırak:
teach-limits = 1 ila 3 taş alırken 4'e, yani sınırın bir fazlasına bölüyordun. Burada sınır { $max }, o yüzden { $step } sayısının katlarını bırak:
teach-piles =
    Birkaç yığın varsa eşleri ara.
    1. Her yığını, hep sığan en büyük grubu kullanarak 1, 2, 4 ve 8 taşlık gruplara ayır. Eşit gruplar ikişer ikişer birbirini götürür.
    2. Artan grupların en büyüğünü içeren bir yığın seç.
    3. Diğer yığınları kendi aralarında eşleştir, artanları topla. **Seçtiğin yığında bu kadar taş bırak**, toplam 0 olsa bile.
    -# 1 2 5 konumunda 4'ün eşi yok, o yüzden 5'i seç. Diğerlerinden 2 + 1 = 3 artıyor, o yüzden 2 taş al.
teach-this-board = Bu tahtada:
teach-one-pile-misere = Şimdi son taşı alan kaybediyor, yani amacın sonunda bana tam 1 taş bırakmak. Dörtlü yöntemi seni 5'ten de, 9'dan da oraya götürür. O yüzden her zaman dörtlü gruplar ve fazladan bir taş bırak:
teach-limited-piles = Sınır 3 olunca dörtlü bir grup sayılmaz: ben ondan ne alırsam alayım, gerisini sen alırsın. Bir yığının sayılan kısmına onun değeri denir.
teach-wythoff = Burada iki yığından eşit sayıda taş da alabilirsin, o yüzden bana eşit yığınlar bırakırsan hemen kaybedersin. Bazı ikilileri bırakmak ise güvenlidir. Bunlara soğuk denir, çünkü böyle bir ikilide sırası gelen kaybeder.
teach-kayles =
    Ortadan lobut devirince iki dizi oluşur. Her dizi bir Nim yığını gibi oynanır ve o yığının büyüklüğüne dizinin değeri denir:
    { $table }
    1. Her dizinin değerine bak.
    2. Bir hamle düşün ve o hamleden sonra tahtada kalacak bütün dizilerin değerlerine bak. Yığınlarda olduğu gibi, **bu değerler eşleşiyorsa o hamleyi yap**. Eşleşmiyorsa başkasını dene.
    -# Diziler 2 ve 5 ise 2, 1 ve 3 bırak: değerleri de 2, 1 ve 3'tür. İki eşit dizi her zaman eşleşir: sonra benim hamlelerimi tekrarla.
teach-sums =
    Şimdi iki oyun yan yana duruyor ve her hamle ikisinden birinde yapılıyor. Lobut dizilerinin değerleri şöyle:
    { $table }
    { $rule }
    Bir hamle düşün ve o hamleden sonra tahtada kalacak bütün dizilerin ve yığınların değerlerini bul. **Bu değerler eşleşiyorsa o hamleyi yap.** Eşleşmiyorsa başkasını dene.
    -# Değer, alınacak miktar değildir. 4 lobutluk bir dizi ve değeri 0 olan bir yığın varsa birer lobutluk iki dizi bırak.
teach-misere = Bu oyun önceki gibi başlar, ama sonunda bir sürpriz var.
teach-misere-example = Konum 1 1 4 ise 1 1 1 bırak. Konum 1 4 ise 1 bırak.
teach-sets = Yalnızca bazı miktarlar alınabiliyorsa soğuk yığınları, yani sırası gelene kaybettirenleri bul.
teach-sets-example = { $worked } taşa kadar soğuk yığınlar şunlar: { $cold }. Sen de { $stones } taşa kadar devam et.
lesson-goal = -# Bir basamak çıkmak için beni yardım almadan yen.
lesson-ahead = -# Merdivenin bu basamağına henüz gelmedin, o yüzden bu bir alıştırma.
lesson-won-ahead = Güzel oynadın. Merdiveni buraya kadar çıktığında sayılacak.
lesson-climbed = ⭐ Bu basamağı çıktın.
lesson-finished = ⭐ Bu, merdivenin son basamağıydı! `/nim puzzle` ile formunu koru ya da başkalarıyla yarış: `/nim rated`
lesson-helped = Güzel oynadın. Şimdi bir kez de yardımsız kazan, basamağı çık.
ladder-climbed = ⭐ Merdivenin tamamını çıktın. Aşağıdan istediğin dersi yeniden oyna, `/nim puzzle` ile formunu koru ya da başkalarıyla yarış: `/nim rated`
menu-lessons = Başka bir derse geç
button-next-lesson = Sonraki ders

## The puzzle

puzzle-title = Bulmaca #{ $number } { $stars }
puzzle-first = Kazandıran yalnızca bir ilk hamle var. Onu bul, sonra oyunu bitir: tek bir yanlış hamle denemeyi sona erdirir. Yardım almazsan ilk denemen serine sayılır.
puzzle-practice = Kazandıran yalnızca bir ilk hamle var. Bu bulmacada ilk denemeni yaptın, o yüzden bu bir alıştırma.
puzzle-title-extra = Alıştırma bulmacası { $stars }
puzzle-extra = Kazandıran yalnızca bir ilk hamle var. Bu bir alıştırma, serini etkilemez.
puzzle-solved-extra = Çözdün!
button-another = Bir tane daha
puzzle-solved = 🔥 Çözdün! Serin { $days } gün oldu.
puzzle-solved-late = Çözdün, ama seriye yalnızca yardımsız ilk deneme sayılır.
puzzle-missed = Serin sonraki bulmacayla yeniden başlayacak. Bunu alıştırma için yine de deneyebilirsin.
puzzle-next = -# Her gün yeni bir bulmaca gelir, saati: { $when }.
puzzle-line = Nim #{ $number } { $squares } ⏱️ { $time }
puzzle-shared-by = -# Oynayan: { $player }. Sen çözebilir misin?
button-puzzle = Günün bulmacasını çöz

## The rush

rush-title = Hız turu
rush-offer =
    ### ⚡ Hız turu
    Çözebildiğin kadar çok konumu **3 dakikada** çöz.
    Her birinde, kusursuz oyuna karşı kazandıran bir hamle bul. Bazılarında böyle bir hamle yoktur, bunlara **soğuk** denir: o zaman **Soğuk** düğmesine bas.
    Üç yanlışta tur biter. Oyunlar gittikçe zorlaşır, yeni kurallara dikkat et.
    -# Yalnızca sen görürsün. Bitene kadar yardım kapalıdır.
rush-solved = Çözülen: { $solved }
rush-right = ✅ Doğru!
rush-missed = ❌ Yanlış.
rush-new-rule = ## 🔔 Yeni kural
rush-held = ⏸️ Maçın olduğu için hız turun durduruldu. Maç beş dakika içinde biterse `/nim rush` ile devam edebilirsin.
rush-confirm = **Hız turu bitsin mi?** Şu ana kadarki skorun sayılır. Süre hâlâ işliyor.
rush-end = ### ⚡ Hız turu bitti
rush-end-time = ### ⚡ Süre doldu
rush-end-misses = ### ⚡ Üç yanlışla hız turu bitti
rush-end-unshown =
    ### ⚡ Hız turu bitti
    Turu beş dakika boyunca gösteremedim. O ana kadarki skorun sayılır.
rush-best = En iyi skorun: { $best }
rush-new-best = 🏅 En iyi skorun: { $best }. Yeni rekor!
rush-miss = **Yanlış { $number }**: `{ $setup }`
rush-you-played = Cevabın: { $action }
rush-you-said-cold = Cevabın: soğuk
rush-was-cold = Konum soğuktu: hiçbir hamle kazandırmaz.
rush-line = ⚡ Nim hız turu: { $player } **{ $solved }** konum çözdü
button-cold = ❄️ Soğuk: kazandıran hamle yok
button-end-rush = Bitir
button-end-rush-yes = Evet, bitir
button-explain-miss = { $number }. yanlışı açıkla
button-rush = Hız turu dene
button-back-to-rush = Hız turuma dön

## Standing

ratings-title = ### Reytingler
ratings-empty = Burada henüz kimse sıralamada değil. Sıralamaya girmek için { $opponents } farklı kişiyle `/nim rated` maçı oyna.
ratings-row = `{ $rank }.` { $player } **{ $rating }** ±{ $deviation }
ratings-not-yet = **Henüz sıralamada olmayanlar**
ratings-unranked = { $player } **{ $rating }**, { $needed } yeni rakiple oynamalı
ratings-absent = Henüz sıralamada değilsin. Başlamak için: `/nim rated`
ratings-note = -# ± reytingin ne kadar belirsiz olduğunu gösterir. Sıralama, reytingden bunun iki katı çıkarılarak yapılır.
streaks-title = ### Bulmaca serileri
streaks-empty = Burada kimsenin serisi yok. Sıralamaya girmek için bugünkü `/nim puzzle` bulmacasını ilk denemede çöz.
streaks-row = `{ $rank }.` { $player } 🔥 **{ $days }**
streaks-absent = Burada bir serin yok. Başlatmak için: `/nim puzzle`
rushes-title = ### Bu haftanın hız turları
rushes-empty = Bu hafta burada kimse hız turunda skor yapmadı. İlk sen ol: `/nim rush`
rushes-row = `{ $rank }.` { $player } ⚡ **{ $solved }**
rushes-absent = Bu hafta burada skorun yok. Denemek için: `/nim rush`
rushes-note = -# Hafta, pazartesi 00:00'da (UTC) başlar.
rushes-best = ⚡ Bu haftanın en iyi hız turları: { $players }
standing-you = { $row } ← sen
menu-ladder = Sıralamayı değiştir
ladder-ratings = Reytingler
ladder-streaks = Bulmaca serileri
ladder-rushes = Bu haftanın hız turları
stats-title = ### İstatistikler: { $player }
stats-nothing = Henüz gösterecek bir şey yok. Biten her oyun sayılır, `/nim start 21` bile.
stats-rating = Reyting: { $matches } maç sonunda **{ $rating }** ±{ $deviation }
stats-ranked = Sıralama: burada { $rank }. sırada
stats-unranked = Sıralama: henüz yok
stats-chart = `{ $chart }` { $low } ile { $high } arasında
stats-no-server = -# Reytingler sunucuya özeldir, görmek için o sunucuda sor.
stats-people = İnsanlara karşı: { $wins } galibiyet, { $losses } yenilgi
stats-level = Bota karşı ({ $level }): { $wins } galibiyet, { $losses } yenilgi
stats-titles = 🏆 Kazanılan turnuvalar: { $titles }
stats-accuracy = İsabet: **%{ $percent }** ({ $chances } kazanan konumun { $kept } tanesinde üstünlüğü korudu)
stats-lessons = Dersler: { $climbed }/{ $total }
stats-puzzles = Çözülen bulmacalar: { $solved }
stats-streak = Bulmaca serisi: { $days } (rekor { $best })
stats-rush = En iyi hız turu: { $best }
stats-versus = { $player } ile senin oyunların: { $wins } galibiyet, { $losses } yenilgi

## Help, moderation and privacy

help =
    ### Nim
    İki oyuncu sırayla, her hamlede tek bir yığından taş alır. Son taşı alan kazanır.
    ### Oyna
    `/nim start 21` bana karşı: tek yığın, 1 ila 3 taş al
    `/nim take 2 from 1` yaz ya da düğmeleri kullan
    `/nim challenge @friend` ya da herkes için `/nim open`
    `/nim board` · `/nim games` · `/nim resign`
    ### Öğren
    `/nim explain` kim, neden kazanıyor
    `/nim hint` · `/nim review` · `/nim learn` · `/nim puzzle`
    ### Yarış
    `/nim rated` · `/nim rush` · `/nim tournament` · `/nim leaderboard` · `/nim stats`
    ### Başka oyunlar
    `3 4 5` · `21 max 4` · `20 take 1,3,4` · `count 21` · `fibonacci 20` · `random`
    Şunları ekleyebilirsin: `misere` (son taşı alan kaybeder), `easy`, `hard`, `second`, `hints`, `private` ya da `clock 60s`.
    -# Sınıflar için `/nim assign` ve `/nim sets`, moderatörler için `/nim abort`, sunucu yöneticileri için `/nim server daily` var. `/nim forget` verilerini siler.
button-start = Oyun oyna
help-privacy = -# [Gizlilik politikası](<{ $url }>)
aborted-for = { $player } adlı oyuncunun oyunu iptal edildi, reytingler değişmedi.
forget-confirm = Bunu yaparsan süren oyunlarını hükmen kaybedersin. Bütün sunuculardaki reytinglerin, kademelerin, sonuçların, derslerin, bulmacaların ve hız turların silinir. Rakiplerinin sonuçları, senin kimliğin olmadan saklanır. Verdiğin ödevler de sonuçlarıyla birlikte silinir. **Bu işlem geri alınamaz.**
forget-done = Verilerin silindi. Discord'daki mesajlar yerinde kalır.
forget-kept = Hiçbir şey silinmedi.
button-forget = Evet, her şeyi sil
button-keep = Verilerim kalsın

## The terminal

terminal-welcome = Terminalde Nim. Hiçbir şey kaydedilmez.
terminal-usage =
    `/nim start 21` ya da `/nim help` gibi bir komut, bir düğmenin veya seçeneğin numarasını ya da adını, ya da `quit` yaz.
    Başkası adına oynamak için satıra onun adıyla başla, örneğin: `friend: { button-accept }`
terminal-you = sen
terminal-time = { $time } UTC
terminal-countdown = { $time } sonra

## Refusals

try-line = Şunu dene: `{ $line }`
try-lines = Şunu dene: `{ $line }` ya da `{ $other }`
example-line = Biçim için bir örnek: `{ $line }`
stopped-at = `{ $typed }` kısmında takıldım.
unknown-word = `{ $word }` kelimesini bilmiyorum.
unknown-word-similar = `{ $word }` kelimesini bilmiyorum. Şunu mu demek istedin: `{ $similar }`?
unknown-symbol = `{ $symbol }` simgesini bilmiyorum.
incomplete = `{ $word }` tek başına yetmez, devamı da gerekli.
misplaced = Orada ne anlama geldiğini çıkaramıyorum.
two-senses = Bu iki anlama gelebilir.
spare-number = Bu sayı yığınlardan ayrı duruyor ve ne olduğunu söyleyen bir sözcük yok. Yığınları yan yana yaz, alınacak miktarın önüne de `max` ya da `take` koy.
not-whole = Yığınlar ve miktarlar tam sayı olmalı, negatif olamaz.
lone-amount = Bu belirsiz: her hamlede en fazla { $amount } taş mı, tam { $amount } taş mı?
piles-or-amounts = Bu belirsiz: yığınları miktarlardan ayıramıyorum. Önce yığınları yaz, miktarların önüne de `take` koy.
not-a-pile = Buradaki { $number } taş sayısı değil, oyunda başka bir işe de yaramıyor. Oyun iki kişiliktir, seviyeleri de `easy`, `medium` ve `hard`.
pile-sizes = Her yığında kaç taş olacağını anlayamadım.
comma = Bu virgül belirsiz: tek bir büyük sayı mı, iki yığın mı? Bir yığında en fazla 1000 taş olur, yığınlar boşlukla ayrılır.
contradiction = `{ $one }` ile `{ $other }` çelişiyor. Birini seç.
bad-clock = Süre için `clock` kelimesi ve bir birim gerekir. Süre 5 saniye ile 24 saat arasında olabilir.
mention-in-game = Bir kişiyle oynamak için: `/nim challenge @friend`
one-opponent = Yalnızca bir kişiye meydan okuyabilirsin.
too-many-piles = Bir oyunda 1 ila { $max } yığın olur.
pile-too-big = Bir yığında en fazla 1000 taş olur.
bad-amount = Alınacak miktar 1 ila 1000 olabilir.
set-too-big = Bir kümede en fazla { $max } miktar olur.
one-pile-only = Sayma oyununda ve Fibonacci Nim'de yalnızca bir sayı olur.
past-target = Sayma, son sayının ötesinden başlayamaz.
unknown-game = Bu bir oyunsa bende yok. **Başka oyunlar** düğmesi bende olanları gösterir.
unfit-rows = Bu oyun 1 ila { $rows } dizi ya da yığınla başlar. Oynamak için toplamları en fazla { $most }, açıklama için her biri en fazla 1000 olabilir.
unfit-misere-rows = `misere` ile bu oyunun toplam büyüklüğü en fazla { $most } olabilir.
unfit-code = Sekizlik oyun için bir kod gerekir: `0.` ve ardından, hepsi 0 olmamak üzere 0'dan 7'ye kadar rakamlardan 1 ila { $most } tane. Örneğin: `octal 0.07 9`.
unfit-wythoff = Wythoff oyununda tam iki yığın olur, örneğin `wythoff 10 15`.
unfit-reach = Moore Nim'inde `from`, bir hamlede kaç yığından alınabileceğini belirtir. Bu 1 ila { $most } olabilir, örneğin `moore 3 4 5 6 from 2 piles`.
unfit-staircase = Merdiven 1 ila { $most } basamakla başlar, her birinde en fazla 1000 para olur.
unfit-grid = Delikler dahil, Chomp'ta en fazla { $chomp }, Dawson'da en fazla { $dawson } hücre olur. Izgarada en az 2 satır ve 2 sütun bulunur. `4x5` yaz ya da hücre için 1, delik için 0 kullanarak eşit uzunlukta satırlar yaz, örneğin `1101/1111`.
unfit-no-poison = Sol üst hücre zehirdir, o yüzden delik olamaz.
unfit-misere-chomp = Chomp'ta `misere` yok: kimin kaybedeceğini zaten zehir belirler.
unfit-parts = Bir toplamda en fazla { $most } oyun olur. Aralarına `+` konur ve her birinin sayıları yazılır, örneğin `kayles 5 + wythoff 2 3 + 7 max 2`.
unfit-misere-sum = `misere` ile bir toplamın büyüklüğü en fazla { $most } olabilir. Izgarada hücreler sayılır, her para ise basamağının numarası kadar sayılır.
unfit-stands-alone = Sayma oyunu ve Fibonacci Nim bir toplamın bölümü olamaz.
unfit-wythoff-in-sum = Bir toplamda, Wythoff oyununun her yığınında en fazla { $most } taş olur.
unfit-moore-in-sum = Bir toplamda, Moore Nim'inde en fazla { $piles } yığın, her birinde de en fazla { $stones } taş olur.
pile-without-rule = `+` yeni bir oyun başlatır ve orada tek başına duran yığının kendi kuralı olmalı. Aynı oyunun sayıları yalnızca boşlukla ayrılır.
no-first-move = Bu başlangıçta kurallara uygun hamle yok.
bot-words = Seviyeler, `private` ve `hints` bota karşı oyunlar içindir.
move-unreadable = Bunu tek bir hamle olarak anlayamadım.
move-number-or-size = Bu, bir yığının numarası da olabilir, taş sayısı da.
move-count-or-place = Bu, kaç tane olduğunu da belirtebilir, hangisi olduğunu da.
move-not-there = Yazdığın şey tahtada yok ya da zaten alındı.
move-against-rule = Kural buna izin vermiyor. { $rule }
move-which-pile = Birkaç yığında taş var, hangisinden alacağını söyle.
move-form = Önce kaç taş alacağını, sonra `from`, sonra da yığının tahtadaki numarasını yaz.
move-form-one-pile = Yalnızca kaç tane alacağını yaz.
move-out-of-sequence = Sıradaki sayı { $next } ve sayılar sırayla söylenir.
move-no-such-pile = { $piles ->
        [1] Yalnızca 1. yığın var.
       *[other] Öyle bir yığın yok: numaralar 1 ile { $piles } arasında.
    }
move-too-few = { $stones ->
        [0] { $pile } numaralı yığın boş.
       *[other] { $pile } numaralı yığında yalnızca { $stones } taş var.
    }
move-past-count = Sayma { $target } sayısında biter.
move-amount = Bu miktara izin yok. { $rule }
move-limit = Bu hamlenin sınırına göre { $amounts } taş alabilirsin.
move-at-least-one = Bir hamlede en az 1 taş alınır.
no-game = Burada oyunun yok. Başlatmak için: `/nim start 21`
rush-elsewhere = Hız turun başka bir kanalda ve süresi işliyor.
no-game-to-watch = { $player } burada herkese açık bir oyun oynamıyor.
nothing-to-review = Burada incelenecek, bitmiş bir oyunun yok. Oynamak için: `/nim start 21`
not-your-game = Bu senin oyunun değil. Kendi oyununu başlat: `/nim start 21`
not-your-turn = Sıra henüz sende değil. Rakibinin hamlesini bekle.
not-ready = İkiniz de Hazırım düğmesine basınca oyun başlar. `/nim board` düğmeyi gösterir.
stale = Oyun çoktan ilerlemişti, o yüzden bu tıklama bir şey değiştirmedi. Güncel tahtayı ya da `/nim board` komutunu kullan.
unseen = Discord sana tahtanın son hâlini göstermedi. Önceki hamlenin tekrarı olabileceği için bu hamleyi oynamadım. `/nim board` oyunu gösterir.
game-over = Bu oyun bitti. Yenisini başlat: `/nim start 21`
gone = Üzgünüm, onu artık burada bulamıyorum. Baştan başla: `/nim start 21`
name-person = Bir kişi belirt, örneğin: `/nim challenge @friend`
not-a-person = Bu bir bot. Onun yerine bir kişi belirt.
yourself = Kendine meydan okuyamazsın. `/nim start 21` ile benimle, `/nim open` ile başkalarıyla oyna.
other-bot = O başka bir bot ve oyun oynamıyor. Benimle oyna: `/nim start 21`
no-audience = Bu DM'yi başka kimse göremez, o yüzden burada meydan okunamaz. Bir sunucuda ya da grupta dene veya benimle oyna: `/nim start 21`
muted = Bu sunucu cevaplarımı yalnızca sana gösteriyor, o yüzden burada meydan okunamaz. Bir yöneticiden beni sunucuya eklemesini iste ya da benimle oyna: `/nim start 21`
not-your-challenge = Bu davete sen cevap veremezsin. Kendi davetini gönder: `/nim open`
own-challenge = Bu senin kendi davetin. Cevap bekle ya da Geri çek düğmesine bas.
challenge-over = Bu davet artık açık değil. Yenisini gönder: `/nim open`
busy = { $player } bu kanalda başka biriyle oynuyor. O oyun bitince yeniden bas.
in-match = { $player } bir maçta ve aynı anda yalnızca bir tane oynayabilir. Maç bitince yeniden dene.
too-many = { $player } için süren oyun ve davet sayısı sınıra ulaştı: { $max }. Önce birini bitir, birinde pes et ya da birini geri çek.
already-waiting = Bunu zaten kaydettim. Şimdi karar diğer oyuncunun.
rematch-begun = Bu rövanş zaten başladı. `/nim board` oyununu gösterir.
solver-closed = Bir maçtasın. Maç bitene kadar açıklamalar, ipuçları, incelemeler, dersler, bulmacalar ve bana karşı oyunlar kapalı. Maçın kanalında `/nim board` maçı gösterir.
in-rush = Hız turundasın. Tur bitene kadar açıklamalar, ipuçları, incelemeler, dersler ve bana karşı yeni oyunlar kapalı.
match-unfinished = Bu maç hâlâ sürüyor. Oyunları maç bitince incelenebilir.
match-here = Bu kanalda bir maç oynanıyor. Maç bitene kadar burada açıklama paylaşılamaz.
spoils-try = **Bir bulmacadaki ya da ödevdeki ilk denemen hâlâ sürüyor.** Bitene kadar her açıklama, ipucu, inceleme, ders ve bana karşı yeni oyun yardım sayılır. Yardımla çözülen bulmaca serine eklenmez, ödevde de öğretmen yardım aldığını görür.
button-back-to-try = Denememe dön
button-anyway = Yine de devam et
puzzle-not-shared = Bu, günün bulmacası, o yüzden açıklaması yarına kadar paylaşılamaz. Sonucunu bulmacanın tahtasından paylaşabilirsin.
already-shared = Bu sonucu zaten paylaştın. Başka yere göndermek için satırını kopyala.
bot-never-rated = Bana karşı oyunlar hiçbir zaman dereceli olmaz. `/nim start 21` ile benimle, `/nim rated` ile bir kişiyle oyna.
server-only = Bu yalnızca sunucuda çalışır, DM'de çalışmaz. Burada `/nim start 21` ya da `/nim puzzle` kullanabilirsin.
rung-not-reached = O derse henüz gelmedin. `/nim learn` sıradaki dersini açar.
tournament-needs-server = Turnuva için, turları kendiliğimden gönderebileceğim bir sunucu kanalı gerekir. DM'de ya da grupta turnuva yapılamaz.
cannot-post-not-installed = Bunun için buraya kendiliğimden mesaj göndermem gerek, ama bu sunucunun üyesi değilim. Bir yöneticiden [beni bu bağlantıyla eklemesini](<{ $url }>) iste.
cannot-post-view = Bunun için buraya kendiliğimden mesaj göndermem gerek, ama **Kanalı Görüntüle** iznim yok. Bir yöneticiden iste ya da başka kanal kullan.
cannot-post-send = Bunun için buraya kendiliğimden mesaj göndermem gerek, ama **Mesaj Gönder** iznim yok. Bir yöneticiden iste ya da başka kanal kullan.
cannot-post-thread = Bunun için buraya kendiliğimden mesaj göndermem gerek, ama **Alt Başlıklarda Mesaj Gönder** iznim yok. Bir yöneticiden iste ya da başka kanal kullan.
cannot-post-private-thread = Bunun için buraya kendiliğimden mesaj göndermem gerek, ama bu alt başlık özel ve ben içinde değilim. Beni eklemek için burada bir mesajda beni etiketle, sonra yeniden dene.
plan-rounds = İsviçre sisteminde 1 ila { $most } tur olur.
plan-knockout-rounds = Eleme usulünde tur sayısını oyuncu sayısı belirler, o yüzden tur sayısı yazılmaz.
plan-field = Turnuvaya { $most } kişiye kadar isteyen herkes katılır, bu yüzden oyuncu sayısı yazma.
plan-bare-number = Bu sayı tur, oyuncu ya da taş sayısı olabilir.
plan-clock = Turnuvada süre en fazla 5 dakikadır ve bir hamle en fazla 30 saniye ekler.
plan-delay = Bir turnuva en geç 30 gün sonra başlayabilir.
plan-weekly = Haftalık turnuva için `friday 20:00` gibi bir gün ve saat gerekir.
title-too-long = Başlık en fazla { $most } karakter olabilir.
title-or-game = Bu başlık da olabilir, oyun da. Oyunsa tırnaksız yaz, başlıksa bir kelime daha ekle.
title-needs-quotes = Başlık tırnak içinde, tarih ise `friday` ya da `2027-01-08` gibi yazılır.
plan-own-game-words = Seviyeler, `first`, `second`, `private` ve `hints` turnuvada kullanılmaz.
no-tournament = Bu kanalda turnuva yok. Başlatmak için: `/nim tournament`
too-many-tournaments = { $most } açık turnuvan var, sınır bu kadar. Önce birini iptal et ya da bitmesini bekle.
not-organiser = Bunu yalnızca düzenleyici ya da Mesajları Yönet izni olan biri yapabilir.
not-an-entrant = { $player } bu turnuvada değil ve artık katılamaz.
no-match-this-round = Şu an oynayacağın bir maç yok. Hâlâ turnuvadaysan sonraki maçını sana haber vereceğim.
denied-over = Bu turnuva bitti. Yenisini başlat: `/nim tournament`
denied-already-in = Zaten katıldın.
denied-not-in = Bu turnuvada değilsin.
denied-removed = Bu turnuvadan çıkarıldın, o yüzden yeniden katılamazsın.
denied-full = Bu turnuvada { $most } oyuncu var, sınır bu kadar.
denied-closed = Katılmak için çok geç: yalnızca İsviçre sisteminde, o da ancak son turdan önce geç katılım olur.
denied-already-started = Turnuva zaten başladı.
denied-too-few = Turnuva için en az { $fewest } oyuncu gerekir. Başkalarının da Katıl düğmesine basmasını bekle.
denied-too-few-checked-in = Turnuva için yoklamaya katılmış en az { $fewest } oyuncu gerekir. Başkalarının da Buradayım ya da Katıl düğmesine basmasını bekle.
bad-time = Bunda bir saat bulamadım. `9am` ya da `21:30` gibi bir saat ve ardından saat dilimini yaz ya da `off` yaz.
bad-zone = Saat dilimi için başlıca şehrini yaz ya da önerilerden birini seç.
time-no-purpose = Bu sürenin ne için olduğunu söyleyen bir sözcük yok.
time-or-pile = Bu sayı zamana da ait olabilir, bir yığın da olabilir.
time-unreadable = Bunu bir zaman olarak okuyamıyorum. Zaman şöyle yazılır: `20:30`, `8pm`, `friday 9:00` ya da `in 90m`.
time-date = Bu belirsiz ya da böyle bir tarih yok. Tarihi `2027-01-08`, saati `20:30` gibi yaz, yığınları da boşlukla ayır.
time-which-half = Bu sabah da olabilir, akşam da.
time-no-hour = Yanına `20:00` gibi bir saat de gerekiyor.
time-past = Bu zaman geçmişte kaldı.
time-offset = Saat farkı `UTC-12` ile `UTC+14` arasındadır, dakikalar `UTC+5:30` gibi yazılır.
time-which-zone = Bu ad birkaç saat dilimi için kullanılıyor. Şunlardan birini yaz: { $zones }.
time-every-day = Bulmaca her gün paylaşılır, bu yüzden yalnızca saati yaz.
not-manager = Bunun için Sunucuyu Yönet izni gerekir.
range-sizes = Aralık küçükten büyüğe yazılır ve 2 ila { $most } sayı içerir.
range-one-number = Aralık, oyundaki bir sayının (örneğin bir yığının taş sayısının) yerini tutar ve bir oyunda yalnızca bir aralık olabilir.
range-which = Hangi başlangıçların kaybettirdiğini sormak için konumda hem `which` kelimesi hem de `1..15` gibi bir aralık olmalı.
set-size = Bir ödevde 1 ila { $most } konum olur, aralarına `|` ya da `then` yazılır.
set-due = Teslim tarihi en geç 180 gün sonra olabilir.
set-own-game-words = Seviyeler, hamle süreleri, `first`, `second`, `private` ve `hints` ödevde kullanılmaz.
too-many-sets = { $most } açık ödevin var, sınır bu kadar. Önce birini Sonuçlar bölümünden kapat.
set-is-closed = Bu ödev kapandı. Konumlarıyla yine de alıştırma yapabilirsin: `/nim start`
set-full = Bu ödevi { $most } kişi denedi, sınır bu kadar.
other-try = Burada başka bir ödevde süren bir denemen var. Önce onu bitir ya da pes et.
in-quiz = Bu soruda hamle yapılmaz. Menüsünde kaybettiren başlangıçları işaretle ve **Gönder** düğmesine bas.
answers-elsewhere = Cevapları yalnızca ödevin kendi kanalından gönderebilirim: { $url }. Orada `/nim sets` yaz.
not-setter = Bunu yalnızca ödevi veren ya da Mesajları Yönet izni olan biri yapabilir.
answers-posted = Cevaplar zaten gönderildi.
not-moderator = Bunun için Mesajları Yönet izni gerekir. Kendi oyununu bitirmek için: `/nim resign`
own-match = Kendi maçını iptal edemezsin. Ayrılmak için: `/nim resign`
too-fast = Bu benim için fazla hızlı. Birkaç saniye bekle, sonra yeniden dene.
too-long = Bu çok uzun. En fazla { $most } karakter olabilir.
downloading = Son istediğin dosyaları hâlâ hazırlıyorum. Dosyalar gelince yeniden bas.
unknown-control = Üzgünüm, bu düğmeyi ya da menüyü tanımıyorum. `/nim board` oyununu, `/nim help` komutları gösterir.
not-saved = Üzgünüm, bu **kaydedilmedi**: veritabanım meşgul ya da ona ulaşamıyorum. Hiçbir şey değişmedi, birazdan yeniden dene.
unconfirmed = Üzgünüm, bu büyük olasılıkla **kaydedilmedi**: veritabanım cevap vermeyi kesti. Birazdan `/nim board` oyununun durumunu gösterecek.
broken = Üzgünüm, bende bir şeyler ters gitti. `/nim board` oyununu gösterir. Baştan başlamak için: `/nim start 21`
