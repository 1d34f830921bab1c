### The German words that players type. See en/words.ftl for how the lists work.

## Moves: `nimm 2 von Haufen 1`, `alle vom ersten Haufen`, `sag 4, 5`

take = nimm, nehme, nehm, nehmen, nimmt, ich nehme, ich nehm, wegnehmen, entferne, entfernen, zieh, ziehe, ziehen, nehme ich, nehm ich
from = von, vom
pile = haufen, stapel, reihe
all = alle, alles
say = sag, sage, sagen, ich sage, ich sag

## Games: `3 Haufen mit je 5`, `21 höchstens 4`, `nimm 1 bis 3`, `zähle bis 21`, `21 leicht`

# "Haufen" and "Stapel" are their own plurals, so the word beside them decides.
piles = reihen, haufen mit, haufen zu, haufen von, haufen à, haufen je, mehrere haufen, stapel mit, stapel zu, stapel von, stapel à, stapel je, mehrere stapel, reihe mit, reihen zu
max = max, maximal, höchstens, hoechstens, bis zu
to = bis
or = oder, und
only = nur, genau
any = beliebig, beliebige, beliebig viel, beliebig viele, unbegrenzt, ohne limit
count = zähl, zähle, zählen, zaehl, zaehle, zaehlen, zählspiel, zaehlspiel
fibonacci = fibonacci
classic = klassisch, klassische, klassisches, klassiker
random = zufall, zufällig, zufällige, zufälliges, zufaellig, zufaellige, zufaelliges
misere = misère, letzter verliert, letzte verliert, letzter stein verliert, letzte stein verliert, letzter zug verliert, letzte zug verliert, der letzte stein verliert, wer den letzten stein nimmt verliert
normal = normal, normales, letzter gewinnt, letzte gewinnt, letzter stein gewinnt, letzte stein gewinnt, letzter zug gewinnt, letzte zug gewinnt, der letzte stein gewinnt, wer den letzten stein nimmt gewinnt
easy = leicht, leichte, leichter, leichtes, einfach, einfache, einfaches
medium = mittel, mittlere, mittleres, mittelschwer
hard = schwer, schwere, schwerer, schweres, schwierig, schwierige, schwieriges
# Who begins, and also the first and the second pile.
first = erste, erster, ersten, erstem, erstes, zuerst, als erste, als erster, als erstes, ich zuerst, ich beginne, ich fange an, ich fang an, zuerst ich, ich als erster, ich als erste, bot zieht als zweiter, als zweiter der bot
second = zweite, zweiter, zweiten, zweitem, zweites, als zweite, als zweiter, als zweites, du zuerst, du beginnst, du fängst an, du faengst an, bot zuerst, bot beginnt, bot fängt an, bot faengt an, bot beginnen lassen, bot soll anfangen, bot zieht zuerst, zuerst der bot, als erster der bot, als erstes der bot, zuerst du, fang du an
third = dritte, dritter, dritten, drittem, drittes
private = privat, privates
hints = tipp, tipps, hinweis, hinweise, hinweisen
clock = uhr, bedenkzeit, zeitlimit

## Units of time: `Uhr 90 Sekunden`

seconds = sekunde, sekunden, sek
minutes = minute, minuten
hours = stunde, stunden, std
days = tag, tage, tagen

## Tournaments, sets and the daily post: `K.-o. in 30 Minuten`, `4 Runden`, `21 dann 3 4 5 fällig in 7 Tagen`, `aus`

swiss = schweizer, schweizer system, schweizer-system, schweizersystem
knockout = ko, k.o, k.-o, k. o, ko-system, ko system, k.o.-system, k.o. system, k.-o.-system
rounds = runde, runden
in = in
then = dann, danach
due = fällig, faellig, abgabe, frist
# In a move the grammar reads `off` as `from`, so `2 aus 1` works too.
off = aus, ausschalten, abschalten, deaktivieren

## For languages in which these follow their number

from-after = -
max-after = -
in-after = -

## Words that change nothing

filler = der, die, das, den, dem, des, mit, je, jeweils, weg, stein, steine, steinen, steinchen, stück, stueck, streichholz, streichhölzer, streichhoelzer, hölzchen, hoelzchen, nummer, nr, spiel, bitte, danke, ohne tipps, ohne tipp, keine tipps, ohne hinweise, keine hinweise

## Phrases that can mean two things, and so are refused

# `zuerst Bot` may say that the bot begins, or that the typist does.
unclear = zuerst bot, erster bot, zweiter bot
