### The Polish words that players type in games and moves. Case and accents are ignored, and ł is read as l.

## Moves: `weź 2 ze stosu 1`, `2 z 1`, `wszystko z pierwszego stosu`, `powiedz 4, 5`

# "po" is listed only in phrases, since as filler it would turn `21 po 3` into two piles.
take = weź, wziąć, wezmę, bierz, biorę, bierze, brać, zabierz, zabieram, zabieraj, zabrać, zabierać, usuń, usuwam, zdejmij, zdejmuję, odejmij, weź po, bierz po, brać po
from = z, ze, od
pile = stos, stosu, stosie, stosik, stosiku, kupka, kupki, kupkę, kupce, sterta, sterty, stertę, rząd, rzędu
all = wszystko, wszystkie, całość
say = powiedz, powiedzieć, powiem, mów, mówię

## Games: `3 stosy po 5`, `21 maks 4`, `bierz od 1 do 3`, `bierz 1, 3 lub 4`, `21 łatwy`, `licz do 21`

piles = stosy, stosów, stosiki, stosików, kupek, rzędy, rzędów, stosy po, stosów po, stosiki po, stosików po, kupki po, kupek po, sterty po, rzędy po, rzędów po
max = maks, maksymalnie, maksimum, najwyżej, co najwyżej, nie więcej niż, weź do, bierz do, brać do
to = do
or = lub, albo, i, oraz
only = tylko, dokładnie
any = dowolnie, dowolnie wiele, dowolna, dowolną, dowolna liczba, dowolną liczbę, dowolną ilość, ile chcesz, bez limitu
count = licz, liczyć, liczenie, liczymy, policz, odliczanie
fibonacci = fibonacciego
classic = klasyczny, klasyczna, klasyczne, klasycznie, klasyka
random = losowy, losowa, losowe, losowo, losuj
misere = misère, mizerka, odwrotny, odwrotna, ostatni przegrywa, ostatni kamień przegrywa, ostatni ruch przegrywa, przegrywa ostatni, kto bierze ostatni kamień przegrywa
normal = normalny, normalna, normalne, normalnie, zwykły, zwykła, ostatni wygrywa, ostatni kamień wygrywa, ostatni ruch wygrywa, wygrywa ostatni, kto bierze ostatni kamień wygrywa
easy = łatwy, łatwa, łatwe, łatwo, łatwym
medium = średni, średnia, średnie, średnio, średnim
hard = trudny, trudna, trudne, trudno, trudnym
# Who begins, and also the first and the second pile.
first = pierwszy, pierwsza, pierwsze, pierwszego, pierwszej, pierwszym, jako pierwszy, jako pierwsza, zaczynam, ja zaczynam, ja pierwszy, ja pierwsza, najpierw ja, zaczynam ja
second = drugi, druga, drugie, drugiego, drugiej, drugim, jako drugi, jako druga, bot zaczyna, zaczyna bot, ty zaczynasz, niech zacznie bot, niech bot zacznie, najpierw bot, najpierw ty, ty pierwszy, ty zacznij
third = trzeci, trzecia, trzecie, trzeciego, trzeciej, trzecim
private = prywatny, prywatna, prywatne, prywatnie
hints = podpowiedzi, podpowiedź, z podpowiedziami, wskazówki, ze wskazówkami
clock = zegar, z zegarem, czas

## Units of time: `zegar 90 sekund`

seconds = sekunda, sekundy, sekundę, sekund, sek
minutes = minuta, minuty, minutę, minut
hours = godzina, godziny, godzinę, godzin, godz
days = dzień, dni, dnia

## Tournaments, sets and the daily post: `pucharowy za 30 minut`, `4 rundy`, `21 potem 3 4 5 termin 7 dni`, `wyłącz`

swiss = szwajcarski, szwajcar, system szwajcarski
knockout = pucharowy, puchar, system pucharowy
rounds = runda, rundy, rundę, rund
in = za
then = potem, a potem, następnie
due = termin, termin za
off = wyłącz, wyłączyć, wyłączone, wyłączony, wył

## For languages in which these follow their number

from-after = -
max-after = -
in-after = -

## Words that change nothing

filler = kamień, kamienie, kamieni, kamienia, kamyk, kamyki, kamyków, proszę, poproszę, poziom, gra, nr, numer, bez podpowiedzi, bez wskazówek

## Phrases that can mean two things, and so are refused

# `pierwszy bot` may say that the bot begins, or that the typist does.
unclear = pierwszy bot, drugi bot
