### The Polish words that players type. See en/words.ftl for what each key means.

## Moves

take =
    weź, wziąć, wezmę, weźmie, bierz, biorę, bierze, brać, zabierz, zabieram, zabieraj, zabrać, zabierać, usuń, usuwam,
    zdejmij, zdejmuję, odejmij, usunąć, zdjąć, zbij, zbijam, zbić, strąć, strącam, strącić, przewróć, przewracam, zsuń,
    zsuwam, zsunąć, przesuń, przesuwam, przesunąć, zjedz, zjadam, zjeść, odgryź
from = z, ze, od
from-after = -
pile =
    stos, stosu, stosie, stosik, stosiku, kupka, kupki, kupkę, kupce, sterta, sterty, stertę, rząd, rzędu, na stosie,
    w stosie, na kupce, stopień, stopnia, stopniu, schodek, schodka, schodku
pile-before = -
numbered = numer, nr
ordinal-mark = go, ego, ej, ci, gi, szy
the = -
last = ostatni, ostatnia, ostatnią, ostatniego, ostatniej, ostatnim
all = wszystko, wszystkie, całość, cały, całą
leave = zostaw, zostawiam, zostaje, zostanie
leave-after = -
say = powiedz, powiedzieć, powiem, mów, mówię
cold =
    zimna, zimno, zimny, zimna pozycja, nic nie wygrywa, żaden ruch nie wygrywa, brak wygrywającego ruchu, brak ruchu,
    żaden, ❄️
stones =
    kamień, kamienie, kamieni, kamienia, kamyk, kamyki, kamyków, zapałka, zapałkę, zapałki, zapałek, patyczków,
    patyczki, monet, monety, sztuki, sztuk, liczby, kamyka, patyczek, moneta, sztukę, kręgli, pola, monetę

## Moves in the other games

# `kręgle` is under neither `kayles` nor `stones`: it names pins in a move, and `kręgle 11` must not start plain Nim.
# `pól` is not listed, since without accents it is `pół`.
pin = kręgiel, kręgla, kręgle, kręgli, pole, pola
split = podziel, podzielić, dzielę, dziel, rozdziel, rozdzielić, rozdzielam, rozbij
into = na
both = obu, oba, obie, obydwu, obydwa, obydwie, obydwóch
row = wiersz, wierszu, wiersza, wiersze, wierszy, rząd, rzędzie, rzędu, rzędy, rzędów
column = kolumna, kolumnę, kolumnie, kolumny, kolumn
part = część, części

## Numbers in words

numbers = -
tens = -
ordinals =
    pierwszy/pierwsza/pierwszego/pierwszej/pierwszym, drugi/druga/drugiego/drugiej/drugim,
    trzeci/trzecia/trzeciego/trzeciej/trzecim, czwarty/czwarta/czwartego/czwartej, piąty/piąta/piątego/piątej

## Piles and rules

piles =
    stosy, stosów, stosiki, stosików, kupki, kupek, sterty, rzędy, rzędów, stosach, stopnie, stopni, schodki, schodków
times = -
each = każdy, każdego, każdej, na gracza
max = maks, maksymalnie, maksimum, najwyżej, co najwyżej, nie więcej niż, do, limit
max-after = maks, maksymalnie, maksimum
to = do
between = -
or = lub, albo
and = i, oraz
only = tylko, dokładnie
any = dowolnie, dowolnie wiele, dowolna, dowolną, dowolna liczba, dowolną liczbę, dowolną ilość, ile chcesz, bez limitu
per-turn = na ruch, na turę, w ruchu, w turze, na raz, naraz
count = licz, liczyć, liczenie, liczymy, policz, odliczanie
first-to = -
said = -
fibonacci = fibonacciego
opening = -
classic = klasyczny, klasyczna, klasyczne, klasycznie, klasyka
matches = -
bachet = -
limit = -
random = losowy, losowa, losowe, losowo, losuj
misere = misère, mizerka, odwrotny, odwrotna
normal = normalny, normalna, normalne, normalnie, zwykły, zwykła
wins = wygrywa
loses = przegrywa
not = bez, nie
not-after = -
players = gracz, graczy, gracze, osób, uczestników
moves = ruch, ruchy, ruchów

## The games that have a name

kayles = gra w kręgle
dawson = dawsona, szachy dawsona
grundy = grundy'ego, grundyego, grundiego
octal = ósemkowa, ósemkowy, kod ósemkowy, oktalna
squares = kwadraty, kwadrat, kwadraty liczb
# `pierwsze` alone says who begins.
primes = liczby pierwsze, liczba pierwsza, liczbę pierwszą
odd = nieparzyste, nieparzysta, liczby nieparzyste, liczbę nieparzystą, nieparzystą liczbę
powers = potęgi dwójki, potęgę dwójki, potęgi 2, potęgi liczby 2
half = połowa, połowę, połowy, połowę stosu, połowy stosu, pół stosu
divisors = dzielniki, dzielnik
wythoff = wythoffa
moore = moore'a, moorea
reach = -
one-pile = z jednego stosu
staircase = schody
chomp = -
grid = siatka, na siatce, plansza, na planszy, tabliczka
by = na
sum = suma, sumy, sumę, suma gier

## Options

level = poziom, poziomie, trudność, na poziomie
easy = łatwy, łatwa, łatwe, łatwo, łatwym
medium = średni, średnia, średnie, średnio, średnim
hard = trudny, trudna, trudne, trudno, trudnym
first = pierwszy, pierwsza, pierwsze, pierwszym, jako pierwszy, jako pierwsza
second = drugi, druga, drugie, drugim, jako drugi, jako druga
i-begin = zaczynam, najpierw ja, zaczynam ja
bot-begins = zaczyna bot, niech zacznie bot, niech bot zacznie, najpierw bot, najpierw ty
me = ja
bot = ty, botem, komputer
begins = zaczyna, zaczynasz, zacznij, start, początek
goes = gram, gra, grać, chcę
versus = przeciwko
private = prywatny, prywatna, prywatne, prywatnie
public = publicznie
hints = podpowiedzi, podpowiedź, podpowiedziami, wskazówki, wskazówkami, wskazówek
no-hints = -
clock = zegar, zegarem, czas
plus = plus

## Times

seconds = sekunda, sekundy, sekundę, sekund, sek
minutes = minuta, minuty, minutę, minut
hours = godzina, godziny, godzinę, godzin, godz, godzinach
days = dzień, dni, dnia, doba, doby
weeks = tydzień, tygodnie, tygodni, tygodnia
day-of-month = -
one = -
in = za
in-after = -
at = o, godz, godz., godzinie, do godz, do godz.
o-clock = -
twelve-hour = -
half-after = -
am = -
pm = po południu
morning = rano
evening = wieczorem, wieczór
noon = południe, w południe
midnight = północ, północy
today = dziś, dzisiaj
tomorrow = jutro, jutra
monday = poniedziałek, poniedziałku
tuesday = wtorek, wtorku
wednesday = środa, środę, środy
thursday = czwartek, czwartku
friday = piątek, piątku
saturday = sobota, sobotę, soboty
sunday = niedziela, niedzielę, niedzieli
utc = -
places = Warszawa/Polska/Kraków/czasu polskiego: Europe/Warsaw, Londyn: Europe/London

## Tournaments, sets and settings

swiss = szwajcarski, szwajcar, system szwajcarski
knockout = pucharowy, puchar, system pucharowy
rounds = runda, rundy, rundę, rund
weekly = co tydzień, cotygodniowo, cotygodniowy, raz w tygodniu, w każdym tygodniu
every = co, w każdy, w każdą, każdą
then = potem, a potem, następnie
which =
    które, które z, które ze, które spośród, które przegrywają, które z nich przegrywają, które wielkości,
    które wielkości przegrywają, które pozycje, które pozycje przegrywają, które pozycje startowe,
    które pozycje startowe przegrywają, jakie, jakie przegrywają, jakie pozycje, jakie pozycje przegrywają
due = termin, do, termin do, do godz, do godz., na
due-or-at = -
off = wyłącz, wyłączyć, wyłączone, wyłączony, wył
auto = automatycznie

## Words that change nothing, and phrases that are refused

filler = po, z, ze, w, we, kto, gra, tryb, turniej, można, codziennie, proszę, poproszę, z jednego stosu
unclear = -
