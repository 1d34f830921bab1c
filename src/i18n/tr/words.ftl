### The Turkish words that players type. See en/words.ftl for what each key means.

## Moves

# `yi al` and `u al` carry the ending of the amount, as in `3'ten 2'yi al`.
take =
    al, alın, almak, alıyorum, aldım, alayım, alırım, alan, alınır, alınabilir, çek, çıkar, yi al, u al, i al, alalım,
    alacağım, çıkart, devir, deviriyorum, devirdim, yi devir, u devir, i devir, kaydır, kaydırıyorum, kaydırdım, ısır,
    hücreyi ye, hücresini ye, kareyi ye
from = -
from-after = den, dan, ten, tan, yığından, yığınından, öbekten, öbeğinden, sıradan, desteden, basamaktan, basamağından
pile = yığın, yığını, öbek, yığında, yığın no, yığın numarası, deste, basamak, basamakta
pile-before = -
numbered = -
ordinal-mark = ci, cu, nci, ncu, inci, uncu, numaralı, nolu
the = -
last = son, sonuncu, sonuncuyu
all = hepsi, hepsini, tümü, tümünü, tamamı, tamamını, tüm, bütün
leave = kalan
leave-after = bırak, kalsın, kalır
say = söyle, söylemek, söylüyorum, söyledim, diyorum
cold = soğuk, soğuk konum, hiçbiri, hamle yok, kazandıran hamle yok, hiçbir hamle kazandırmaz
stones =
    taş, taşı, taşlar, taşları, taşların, taşla, taşlı, taşlık, tane, adet, çubuk, kibrit, sayı, tanesini, taşını,
    lobut, lobutlu, hücre, hücreli, para, parayı, jeton

## Moves in the other games

pin =
    lobut, lobutu, lobutlar, lobutları, labut, labutu, labutlar, labutları, kuka, kukayı, hücre, hücreyi, hücresini,
    kare, kareyi
# The short ones are the endings of the numbers, as in `12'yi 3 ve 9'a böl`.
split =
    böl, bölüyorum, böldüm, ayır, ayırıyorum, olarak böl, olarak ayır, diye böl, diye ayır, yi, u, i, e böl, a böl,
    ye böl, ya böl, e ayır, a ayır, ye ayır, ya ayır
into = -
both = her iki, her ikisinden, her ikisinden de, ikisinden, ikisinden de, iki yığından da, her iki yığından da
row = satır, satırı, satırda, satırdaki, satırın, sıra
# `ye` (eat) is listed only in phrases, since alone it is also the ending of `2'ye`.
column = sütun, sütunu, sütunda, sütundaki, sütundan, sütunlu, sütunu ye, kolon
part = bölüm, bölümde, bölümden, bölümdeki

## Numbers in words

numbers = -
tens = -
ordinals = birinci/ilk, ikinci, üçüncü, dördüncü, beşinci

## Piles and rules

piles = yığın, yığınlar, yığınlı, öbek, öbekler, basamak, basamaklar, basamaklı
times = -
each = her, her biri, her birinde, er, ar, şer, şar
max = en fazla, en çok, maksimum, maks, azami
max-after = e kadar, a kadar, ye kadar, ya kadar, taşa kadar
to = ila
between = -
or = veya, ya da, yada, yahut
and = ve
only = sadece, yalnız, yalnızca
any = sınırsız, serbest, istediğin kadar, istediğin kadar al
per-turn = her turda, her hamlede, hamle başına, tur başına, her seferinde
count =
    sayma, saymak, saymaca, sayma oyunu, e kadar say, a kadar say, ye kadar say, ya kadar say, e kadar sayma,
    a kadar sayma, ye kadar sayma, ya kadar sayma, e kadar saymak, a kadar saymak, ye kadar saymak, ya kadar saymak
first-to = -
said = -
fibonacci = fibonaçi
opening = -
classic = klasik
matches = -
bachet = -
limit = -
random = rastgele, rasgele
misere = misère, mizer, ters
normal = normal
wins = kazanır
loses = kaybeder
not = -
not-after = yok, olmadan, değil, kapalı
players = oyuncu, oyunculu, kişi, kişilik
moves = hamle

## The games that have a name

kayles = -
dawson = dawson satrancı
grundy = -
octal = sekizlik, sekizli, oktal
squares = kare, kareler, kareleri, tam kare, tam kareler, tam kareleri, kare sayılar, tam kare sayıda
primes = asal, asallar, asalları, asal sayılar, asal sayıları, asal sayıda
odd = tek sayı, tek sayılar, tek sayıları, tek sayıda
powers =
    2'nin kuvvetleri, 2'nin kuvvetlerini, 2'nin kuvveti, 2nin kuvvetleri, 2 nin kuvvetleri, ikinin kuvvetleri,
    ikinin kuvvetlerini, ikinin kuvveti
half = yarısı, yarısını, yarısına kadar, yarıya kadar
divisors = bölen, bölenler, bölenleri, bölenlerini
wythoff = -
moore = moore nim'i, moore nimi
reach = -
one-pile = -
staircase = merdiven
chomp = -
grid = ızgara, ızgarada, tahta, tahtada
by = çarpı
sum = toplamlar, oyun toplamı

## Options

level = seviye, zorluk
easy = kolay, basit
medium = orta
hard = zor
first = birinci, ilk
second = ikinci
i-begin = önce ben, ilk ben
bot-begins = önce bot, önce bot başlasın, ilk bot başlasın, önce sen, önce sen başla
me = ben
bot = sen, bilgisayar
begins = başla, başlasın, başlarım, başlıyorum, başlayayım, başlar
goes = -
versus = -
private = özel, gizli
public = herkese açık
hints = ipucu, ipuçları, ipuçlu, ipuculu
no-hints = ipucusuz, ipuçsuz
clock = süre, süreli
plus = artı

## Times

seconds = saniye, sn
minutes = dakika, dk, dak
hours = saat, sa, saatte
days = gün, günde
weeks = hafta
day-of-month = -
one = -
in = -
in-after = içinde, sonra
at = saat
o-clock = de, da, te, ta
twelve-hour = -
half-after = buçuk
am = -
pm = öğleden sonra
morning = sabah
evening = akşam, akşamı, bu akşam
noon = öğlen
midnight = gece yarısı
today = bugün, bu akşam
tomorrow = yarın, yarına kadar
monday = pazartesi, pazartesi günü, pazartesiye kadar
tuesday = salı, salı günü, salıya kadar
wednesday = çarşamba, çarşamba günü, çarşambaya kadar
thursday = perşembe, perşembe günü, perşembeye kadar
friday = cuma, cuma günü, cumaya kadar
saturday = cumartesi, cumartesi günü, cumartesiye kadar
sunday = pazar, pazar günü, pazara kadar
utc = -
places = Türkiye/Ankara/İzmir/TSİ: Europe/Istanbul

## Tournaments, sets and settings

swiss = isviçre, isviçre sistemi, isviçre usulü
knockout = eleme, elemeli, eleme usulü
rounds = tur, turlu, raunt
weekly = haftalık, her hafta, haftada bir
every = her
then = sonra, ardından
which =
    hangi, hangisi, hangileri, hangisi kaybeder, hangileri kaybeder, hangisi kaybettirir, hangileri kaybettirir,
    hangi sayılar, hangi sayılar kaybeder, hangi sayılar kaybettirir, hangi başlangıçlar, hangi başlangıçlar kaybeder,
    hangi başlangıçlar kaybettirir, hangi konumlar, hangi konumlar kaybeder, hangi konumlar kaybettirir
due = teslim, teslim süresi, son teslim, e kadar, a kadar, ye kadar, ya kadar
due-or-at = -
off = kapat, kapalı, durdur
auto = otomatik

## Words that change nothing, and phrases that are refused

filler = arası, ile, olsun, oyun, oyunu, mod, turnuva, saati, saatiyle, her gün, lütfen
# In `10'dan 9'a kaydır` the 9 is a step, not an amount.
unclear = a kaydır
