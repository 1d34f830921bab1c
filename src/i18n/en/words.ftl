### The words that players type, with commas between them.
###
### Each key is a meaning, and a language lists its ordinary words and phrases for it, in every form that people would
### type. `-` stands for no word. Case and accents are ignored, and the longest phrase that fits is taken. A word can
### stand under several keys, and the grammar takes the meaning that fits where it stands. A word that is not listed is
### refused, which is safer than listing it under a meaning that it does not always have.

## Moves: `take 2 from pile 1`, `all from the last pile`, `leave 1 in pile 3`, `say 4, 5`

take =
    take, takes, taking, take away, take off, take out, remove, removes, subtract, pick, pick up, grab, can take,
    may take, first to take, s=, s =, knock, knock down, knock over, hit, slide, slide down, down, move down, eat, bite
from = from, off
# A key that ends in `-after` is for words that follow their number, as in `1から2個` ("1 from, 2").
from-after = -
pile = pile, heap, row, pile no, pile no., step, stair
# Words for a pile that never follow its number, so that `2 pile 3` has one meaning.
pile-before = pile, heap, row, p, step, stair
numbered = number, no., nr
# What makes an ordinal of a number, as in `3rd`.
ordinal-mark = st, nd, rd, th
# Articles after which a number may be a pile's size, as in `2 from the 3`. Other articles are filler.
the = the, a, an
last = last, final
all = all, everything, rest, whole, entire
leave = leave, leaves, leaving, all but, down to
leave-after = left, remaining
say = say
# The answer, in a rush, that no move wins.
cold = cold, no move wins, no winning move, no move, none, ❄️
stones =
    stone, stones, stick, sticks, coin, coins, counter, counters, object, objects, token, tokens, pebble, pebbles,
    match, matches, matchstick, matchsticks, rock, rocks, piece, pieces, items, chips, marbles, numbers, pins,
    skittles, cells

## Moves in the other games: `pins 5-6`, `cell 5`, `split 12 into 3 and 9`, `2 from both`, `row 2 column 3`,
## `part 2: pin 5`

# What stands in a row, and has a number on the board.
pin = pin, pins, skittle, skittles, cell, cells, square
split = split, divide, break
into = into, onto
both = both, both of
row = row, r
column = column, columns, col, cols, c
# One of the games of a sum.
part = part

## Numbers in words. These lists are in order, and `/` separates the spellings of one number.

numbers =
    zero, one, two, three, four, five, six, seven, eight, nine, ten, eleven, twelve, thirteen, fourteen, fifteen,
    sixteen, seventeen, eighteen, nineteen
tens = twenty, thirty, forty, fifty, sixty, seventy, eighty, ninety
ordinals = first/1st, second/2nd, third, fourth, fifth, sixth, seventh, eighth, ninth, tenth

## Piles and rules: `3 piles of 5`, `21 max 4`, `take 1 to 3`, `1, 3 or 4`, `count to 21`, `last stone loses`

piles = piles, heaps, rows, steps
times = x
each = each, per pile, each pile, per player, each player, per side
max = max, maximum, up to, upto, at most, most, limit, no more than, not more than
max-after = max, maximum, at most, limit, or less, or fewer
to = to, through, up to, upto
between = between
or = or
and = and
only = only, exactly
any = any, unlimited
per-turn =
    per turn, per move, per go, each turn, each move, each time, each go, every turn, a turn, a move, a go, at a time,
    at once, each player, per player, player can, player may, players can, players may
count = count, counting, count up
first-to = first to, first to say, first to reach, race to
said = said
fibonacci = fibonacci, fib
opening = opening
classic = classic
matches = matches
bachet = bachet
limit = limit
random = random
misere = misere
normal = normal
wins = wins, win, winning
loses = loses, lose, looses, losing
not = not, no, without, non, non-
not-after = off
# A number beside one of these is no pile.
players = player, players, people, entrants, teams
moves = move, moves, turn, turns

## The games that have a name: `kayles 11`, `octal 0.07 9`, `30 take squares`, `moore 3 4 5 from 2 piles`

kayles = kayles
dawson = dawson, dawsons, dawson's chess, dawsons chess, dawson chess
grundy = grundy, grundys
octal = octal, octal code
squares = squares, square, perfect squares, perfect square
primes = primes, prime
odd = odd, odds
powers = powers of 2, powers of two, power of 2, power of two
half = half, half the pile, half of the pile, half a pile, half of a pile
divisors = divisors, divisor, factors, factor
wythoff = wythoff, wythoffs
moore = moore, moores
# How many piles a move may take from in Moore's game, as in `k=2`.
reach = k
# Those of the filler phrases that say that a move takes from one pile.
one-pile = from one pile, from 1 pile, from a single pile, from one heap
staircase = staircase, stairs
chomp = chomp
grid = grid, board, bar
# Between a grid's rows and its columns, as in `4 by 7`.
by = by
sum = sum, sums

## Options: `hard`, `you go first`, `private`, `no hints`, `clock 3m+2s`

level = level, difficulty
easy = easy
medium = medium
hard = hard
# These are about the typist, unless a word for the bot stands before them.
first =
    first, 1st, first to move, first to play, first to go, first move, first turn, move first, moves first,
    player first, player goes first
second = second, 2nd, second move, move second, moves second, player second, player goes second
# Whole phrases, for where the words do not come as "I", "go", "first".
i-begin = my turn first
bot-begins = your turn first
me = i, me, i'm, i'll, i'd
bot = bot, you, u, computer, cpu, ai, you're
begins = start, starts, starting, begin, begins, to start, to begin
goes =
    go, goes, going, play, plays, playing, is, am, are, will, want, wanna, like to, want to, to go, to move, to play,
    can go, may go, can play, may play, can
versus = vs, versus, against
private = private, privately
public = public
hints = hints, hint
no-hints = -
clock = clock, timer, time, time limit, time control
plus = plus, increment

## Times: `in 1h30m`, `tomorrow at 8pm`, `friday 20:00 Europe/Berlin`

seconds = s, sec, secs, second, seconds
minutes = m, min, mins, minute, minutes
hours = h, hr, hrs, hour, hours
days = d, day, days
weeks = w, week, weeks
# What stands after a day of the month, and may also count days.
day-of-month = -
# An article that counts a unit of time, as in `in a week`.
one = a, an
in = in, within
in-after = from now, later
# What stands before a time of day, and what stands after its hour.
at = at, t
o-clock = h, o'clock, oclock
# Those of them that do not tell the morning from the evening.
twelve-hour = o'clock, oclock
# "And a half", after an hour.
half-after = -
am = am, a.m, a.m.
pm = pm, p.m, p.m., afternoon, in the afternoon
morning = morning, in the morning
evening = evening, in the evening, night, at night, tonight
noon = noon, midday
midnight = midnight
today = today, tonight
tomorrow = tomorrow, tmrw
monday = monday, mon
tuesday = tuesday, tue, tues
wednesday = wednesday, wed
thursday = thursday, thu, thur, thurs
friday = friday, fri
saturday = saturday, sat
sunday = sunday, sun
utc = utc, gmt
# Names that the tz database lacks, each with its zone. One with several zones is refused, and they are listed.
places =
    ET/EST/EDT: America/New_York, CT/CDT: America/Chicago, MT/MST/MDT: America/Denver,
    PT/PST/PDT: America/Los_Angeles, AKST/AKDT: America/Anchorage, HST: Pacific/Honolulu, BRT: America/Sao_Paulo,
    BST/UK: Europe/London, WET/WEST: Europe/Lisbon, CET/CEST/MET: Europe/Berlin, EET/EEST: Europe/Athens,
    MSK: Europe/Moscow, TRT/Istanbul: Europe/Istanbul, SAST: Africa/Johannesburg, WIB: Asia/Jakarta, SGT: Asia/Singapore,
    HKT: Asia/Hong_Kong, PHT: Asia/Manila, JST: Asia/Tokyo, KST/Korea: Asia/Seoul, AWST: Australia/Perth,
    ACST/ACDT: Australia/Adelaide, AEST/AEDT/AET: Australia/Sydney, NZST/NZDT: Pacific/Auckland,
    Eastern: America/New_York, Central: America/Chicago, Mountain: America/Denver, Pacific: America/Los_Angeles,
    NYC/Boston/Washington DC: America/New_York, San Francisco/Seattle: America/Los_Angeles,
    Beijing/China: Asia/Shanghai, India/Delhi/New Delhi/Mumbai: Asia/Kolkata, Brasilia: America/Sao_Paulo,
    CST: America/Chicago Asia/Shanghai America/Mexico_City America/Havana,
    IST: Asia/Kolkata Europe/Dublin Asia/Jerusalem, AST: America/Halifax America/Puerto_Rico Asia/Riyadh

## Tournaments, sets and settings: `knockout`, `4 rounds`, `21 then 3 4 5 due friday`, `off`

swiss = swiss
knockout = knockout, knock out, knock-out, ko, elimination, single elimination, single-elimination
rounds = rounds, round
weekly = weekly, every week, each week
# Before a weekday it means weekly: `every friday`.
every = every, each
then = then
# What asks for the losing starts of a range, as in `which 1..15 take 1,3,4`.
which = which, which of, which lose, which sizes, which sizes lose, which starts, which starts lose
due = due, due by, due date, deadline, by, until, till
# Those of them after which `18h` may be a time of day, or a length of time.
due-or-at = -
off = off, turn off, stop, disable
auto = auto, default

## Words that change nothing, and phrases that can mean two things and so are refused

filler =
    of, with, on, for, it, them, this, my, 's, please, pls, thanks, game, nim, start, starts, starting, new, let, lets,
    mode, rule, rules, amount, setup, either, whoever, who, the player who, away, out, tournament, daily, every day,
    from one pile, from 1 pile, from a pile, from any pile, from a single pile, from any one pile, from one heap,
    from any heap, from one row, from any row, any pile
unclear = -

## Only English has this list. Its words work in a line of any language.

shared =
    max, misere, fibonacci, bachet, kayles, dawson, grundy, octal, wythoff, moore, k, chomp,
    nim, bot, x, s, sec, m, min, h, d, w, am, pm, utc, gmt
