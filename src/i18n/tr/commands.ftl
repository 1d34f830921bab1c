### What Discord is told at start-up.

language-name = Türkçe
english-name = Turkish
locales = tr

## The descriptions of commands and options. Discord allows 100 characters each.

command-nim = Nim oyna, kazanmayı öğren
command-start = Bota karşı oyun başlat
command-take = Hamle yap
command-challenge = Birine meydan oku
command-open = Herkesin kabul edebileceği bir oyun daveti gönder
command-explain = Bir konumda kimin, neden kazandığını gör
command-board = Oyununu yeniden göster ya da başkasının oyununa bak
command-games = Her yerdeki süren oyunlarını, davetlerini ve turnuvalarını listele
command-resign = Oyununda pes et
command-help = Kurallar ve komutlar
command-hint = Oyunun için ipucu al
command-review = Buradaki son oyununu hamle hamle incele
command-learn = Kısa derslerle adım adım kazanmayı öğren
command-puzzle = Günün bulmacasını çöz
command-rush = Üç dakikada çözebildiğin kadar çok konum çöz
command-rated = Süreli, dereceli bir maç oyna
command-tournament = Bu kanalda turnuva düzenle
command-remove = Bir oyuncuyu bu kanalın turnuvasından çıkar
command-assign = Sınıfa ödev olarak konumlar ver, sonuçları izle
command-sets = Ödevlerini listele: verdiklerin ve yapacakların
command-server = Bu sunucunun ayarları (Sunucuyu Yönet izni gerekir)
command-daily = Bulmacayı her gün bu kanala gönder (Sunucuyu Yönet izni gerekir)
command-unrank = Birini sunucunun sıralamasından çıkar ya da geri ekle (Sunucuyu Yönet izni gerekir)
command-language = Buradaki herkese açık mesajlarımın dilini seç (Sunucuyu Yönet izni gerekir)
command-leaderboard = Bu sunucudaki reytingleri, bulmaca serilerini ve en iyi hız turlarını gör
command-stats = Bir oyuncunun reytingini ve sonuçlarını gör
command-abort = Bir oyuncunun buradaki oyununu iptal et (Mesajları Yönet izni gerekir)
command-forget = Botun senin hakkında sakladığı her şeyi sil
option-game = Örneğin: 21 ya da 3 4 5 misere ya da 21 max 4 ya da count 21
option-move = Örneğin: 2 from 1 ya da tek yığın varsa yalnızca 2
option-plan = Örneğin: knockout ya da 4 rounds ya da clock 90s ya da friday 20:00 ya da 21 misere
option-set = Örneğin: "2. hafta" 3 4 5 | 21 misere | which 1..15 take 1,3,4 due friday
option-time = Örneğin: 09:00 Europe/Berlin ya da 9am ya da off
option-language = Örneğin: Türkçe ya da auto
option-opponent = Kiminle oynayacaksın
option-player = Hangi oyuncu
