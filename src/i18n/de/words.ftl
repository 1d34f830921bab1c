### The German words that players type. See en/words.ftl for what each key means.

## Moves

take =
    nimm, nehme, nehm, nehmen, nimmt, ich nehme, ich nehm, wegnehmen, entferne, entfernen, zieh, ziehe, ziehen,
    nehme ich, nehm ich, nehmt, weg nehmen, entfern, nimmst, triff, treffe, wirf, werfe, umwerfen, wirf um, schieb,
    schiebe, schieben, verschiebe, iss, esse, essen, beiß, beiße, abbeißen
# `Stufe` is also a level, as in `7 Stufe schwer`, so a step is listed only with its preposition.
from = von, vom, aus, von stufe, von der stufe, aus stufe
from-after = -
pile = haufen, stapel, reihe, treppenstufe
pile-before = -
numbered = nummer, nr
ordinal-mark = te, ter, ten, tem
the = den
last = letzte, letzter, letzten, letztem, letztes
all = alle, alles, ganzen, ganze, rest
leave = lass, lasse, bleibt, bleiben, alle bis auf, alles bis auf
leave-after = übrig, uebrig, lassen
say = sag, sage, sagen, ich sage, ich sag
cold = kalt, kein zug gewinnt, kein gewinnzug, kein zug, keiner, ❄️
stones =
    stein, steine, steinen, steinchen, stück, stueck, streichholz, streichhölzer, streichhölzern, streichhoelzer,
    hölzchen, hoelzchen, hölzer, münze, münzen, stäbchen, zahlen, hölzern, kegel, kegeln, felder, feldern

## Moves in the other games

pin = kegel, kegeln, feld, felder, zelle, zellen
split = teile, teilen, aufteilen, zerlege, zerlegen, trenne, trennen
into = auf, nach, auf stufe, auf die stufe, nach stufe, zu stufe, zur stufe
both = beide, beiden
row = zeile, reihe
column = spalte, spalten, sp
part = teil, im teil, teilspiel

## Numbers in words

numbers = -
tens = -
ordinals =
    erste/erster/ersten/erstem/erstes, zweite/zweiter/zweiten/zweitem/zweites, dritte/dritter/dritten/drittem/drittes,
    vierte/vierter/vierten, fünfte/fünfter/fünften

## Piles and rules

piles = haufen, stapel, reihen, stapeln, mehrere haufen, mehrere stapel, stufen, treppenstufen, zeilen
times = mal
each = pro haufen, jedem, jeder, pro spieler
max = maximal, höchstens, hoechstens, bis zu, bis, limit, nicht mehr als, maximum, bis zur
max-after = maximal, höchstens, hoechstens
to = bis, bis zu
between = zwischen
or = oder
and = und
only = nur, genau
any = beliebig, beliebige, beliebig viel, beliebig viele, unbegrenzt
per-turn = pro zug, je zug, auf einmal, pro spieler
count = zähl, zähle, zählen, zaehl, zaehle, zaehlen, zählspiel, zaehlspiel
first-to = -
said = -
fibonacci = -
opening = -
classic = klassisch, klassische, klassisches, klassiker
matches = -
bachet = -
limit = -
random = zufall, zufällig, zufällige, zufälliges, zufaellig, zufaellige, zufaelliges
misere = misère
normal = normal, normale, normales
wins = gewinnt
loses = verliert
not = ohne, kein, keine, nicht
not-after = aus
players = spieler, spielern, teilnehmer, personen
moves = zug, züge

## The games that have a name

kayles = -
dawson = dawsons, dawsons schach, dawson schach, dawson-schach
grundy = grundys, grundy-spiel
octal = oktal, oktalspiel, oktalcode
squares = quadratzahlen, quadratzahl, quadrate
primes = primzahlen, primzahl
odd = ungerade, ungeraden, ungerade anzahl, ungerade anzahlen, ungerade zahl, ungerade viele
powers = zweierpotenzen, zweierpotenz, 2er-potenzen, potenzen von 2, potenz von 2, potenzen von zwei
half = hälfte, haelfte, hälfte des haufens, hälfte eines haufens
divisors = teiler, teilern
wythoff = wythoffs, wythoff-spiel
moore = moores, moore-nim
reach = -
one-pile = von einem haufen, aus einem haufen
staircase = treppe, treppen-nim, treppennim, treppenspiel
chomp = -
grid = gitter, im gitter, auf einem gitter, raster, brett, tafel
by = -
sum = summe, summen

## Options

level = stufe, level, schwierigkeit, schwierigkeitsgrad
easy = leicht, leichte, leichter, leichtes, einfach, einfache, einfaches
medium = mittel, mittlere, mittleres, mittelschwer
hard = schwer, schwere, schwerer, schweres, schwierig, schwierige, schwieriges
first = erste, erster, ersten, erstem, erstes, zuerst, als erste, als erster, als erstes
second = zweite, zweiter, zweiten, zweitem, zweites, als zweite, als zweiter, als zweites
i-begin = zuerst ich, als zweiter der bot
bot-begins = bot beginnen lassen, zuerst der bot, als erster der bot, als erstes der bot, zuerst du, fang du an
me = ich
bot = du, computer
begins =
    beginne, beginnst, beginnt, fange an, fang an, fängst an, faengst an, fängt an, faengt an, anfangen, beginnen,
    start
goes = zieht, spiele, spielen, spielt, soll, will, möchte, bin, ist
versus = gegen
private = privat, privates
public = öffentlich
hints = tipp, tipps, hinweis, hinweise, hinweisen
no-hints = -
clock = uhr, bedenkzeit, zeitlimit, zeit
plus = plus

## Times

seconds = sekunde, sekunden, sek
minutes = minute, minuten
hours = stunde, stunden, std
days = tag, tage, tagen
weeks = woche, wochen
day-of-month = -
one = eine, einer, einem, einen
in = in
in-after = -
at = um, ab, bis um
o-clock = uhr
twelve-hour = -
half-after = -
am = -
pm = nachmittags, nachmittag, am nachmittag
morning = morgens, früh, vormittags, am morgen
evening = abends, abend, am abend
noon = mittag, mittags
midnight = mitternacht
today = heute
tomorrow = morgen
# `am Freitag` is listed whole, so that `12:00 am Freitag` is not midnight.
monday = montag, am montag
tuesday = dienstag, am dienstag
wednesday = mittwoch, am mittwoch
thursday = donnerstag, am donnerstag
friday = freitag, am freitag
saturday = samstag, am samstag, sonnabend
sunday = sonntag, am sonntag
utc = -
places = MEZ/MESZ/Deutschland/München/Hamburg/Köln: Europe/Berlin, Wien: Europe/Vienna

## Tournaments, sets and settings

swiss = schweizer, schweizer system, schweizer-system, schweizersystem
knockout = ko, k.o, k.-o, k. o, ko-system, ko system, k.o.-system, k.o. system, k.-o.-system
rounds = runde, runden
weekly = wöchentlich, wöchentliches, woechentlich, woechentliches, jede woche
every = jeden
then = dann, danach
which =
    welche, welcher, welches, welche von, welcher von, welche verlieren, welche verliert, welcher verliert,
    welche größen, welche größen verlieren, welche stellungen, welche stellungen verlieren, welche startstellungen,
    welche startstellungen verlieren
due = fällig, faellig, abgabe, frist, bis, bis um, bis zum, fällig bis, abgabe bis
due-or-at = -
off = aus, ausschalten, abschalten, deaktivieren
auto = automatisch

## Words that change nothing, and phrases that are refused

filler =
    der, die, das, dem, des, ein, eine, einem, einen, mit, je, jeweils, zu, à, von, am, wer, weg, spiel, modus, turnier,
    start, täglich, jeden tag, bitte, danke, von einem haufen, aus einem haufen
unclear = von stufe mit, von der stufe mit, aus stufe mit
