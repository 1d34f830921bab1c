### The words that players type in games and moves, with commas between them.
### Case and accents are ignored, and an apostrophe separates words, so case endings are listed as words.

## Moves: `1'den 2 al`, `1. yığından 2 taş al`, `ilk yığından hepsini al`, `4, 5 söyle`

# `yi al` and `u al` carry the ending of the amount, as in `3'ten 2'yi al`.
take = al, alın, almak, alıyorum, aldım, alayım, alırım, çek, çıkar, yi al, u al
from = -
# A bare "yığın" is under `piles`: here it would make `1. yığın 2 al` take 1 from pile 2.
pile = yığın no, yığın numarası
all = hepsi, hepsini, tümü, tümünü, tamamı, tamamını, tüm, bütün
say = söyle, söylemek, söylüyorum, söyledim, diyorum

## Games: `21 kolay`, `3 yığın 5 taş`, `21 en fazla 4`, `al 1 ila 3`, `21'e kadar say`

piles = yığın, yığınlar, yığınlı, öbek, öbekler
max = en fazla, en çok, maksimum, maks, azami
to = ila
or = veya, ya da, yada, yahut, ve
only = sadece, yalnız, yalnızca
any = sınırsız, serbest, istediğin kadar, istediğin kadar al
count = sayma, saymak, saymaca, sayma oyunu, e kadar say, a kadar say, ye kadar say, ya kadar say, e kadar sayma, a kadar sayma, ye kadar sayma, ya kadar sayma, e kadar saymak, a kadar saymak, ye kadar saymak, ya kadar saymak
fibonacci = fibonacci, fibonaçi
classic = klasik
random = rastgele, rasgele
misere = misère, mizer, ters, son taşı alan kaybeder, son alan kaybeder, son taş kaybeder, sonuncuyu alan kaybeder
normal = normal, son taşı alan kazanır, son alan kazanır, son taş kazanır, sonuncuyu alan kazanır
easy = kolay, basit
medium = orta
hard = zor
first = birinci, ilk, önce ben, ilk ben, ben başlarım, ben başlıyorum, ben başlayayım, bot ikinci olsun
second = ikinci, bot başlasın, önce bot, önce bot başlasın, ilk bot başlasın, önce sen, sen başla, önce sen başla
third = üçüncü
private = özel, gizli
hints = ipucu, ipuçları, ipuçlu, ipuculu
clock = süre, süreli

## Units of time: `süre 90 saniye`

seconds = saniye, sn
minutes = dakika, dk, dak
hours = saat, sa
days = gün

## Tournaments, sets and the daily post: `eleme 30 dakika içinde`, `4 tur`, `21 sonra 3 4 5 teslim 7 gün`, `kapat`

swiss = isviçre, isviçre sistemi, isviçre usulü
knockout = eleme, elemeli, eleme usulü
rounds = tur, turlu, raunt
in = -
then = sonra, ardından
due = teslim, teslim süresi, son teslim
off = kapat, kapalı, durdur

## Words that follow their number

from-after = den, dan, ten, tan, yığından, yığınından, öbekten, ci yığından, cu yığından, nci yığından, ncu yığından, inci yığından, uncu yığından
max-after = e kadar, a kadar, ye kadar, ya kadar, e kadar al, a kadar al, ye kadar al, ya kadar al, taşa kadar, taşa kadar al
in-after = içinde

## Words that change nothing

filler = taş, taşı, taşlar, taşları, taşların, taşla, taşlı, taşlık, tane, adet, numaralı, nolu, seviye, lütfen, ipucu yok, ipucu olmadan, ipucusuz, ipuçsuz

## Phrases that can mean two things, and so are refused

# `ilk bot` may say that the bot begins, or that the typist does.
unclear = ilk bot, birinci bot, ikinci bot
