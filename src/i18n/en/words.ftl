### The words that players type in games and moves, with commas between them.
###
### Each key is a word of the English notation, and a language lists its own ordinary words for it, in every form that
### people would type. Case and accents are ignored. A word may stand under one key only. `-` stands for no word.
### The English lists are only examples, as the grammar itself knows English.

## Moves: `take 2 from pile 1`, `all from the first pile`, `say 4, 5`

take = take
from = from
pile = pile
all = all
say = say

## Games: `3 piles of 5`, `21 max 4`, `take 1 to 3`, `take 1, 3 or 4`, `take only 3`, `take any`, `count to 21`

piles = piles
max = max
to = to
or = or, and
only = only
any = any
count = count
fibonacci = fibonacci
classic = classic
random = random
misere = misere
normal = normal
easy = easy
medium = medium
hard = hard
# Who begins, and also the first and the second pile.
first = first
second = second
third = third
private = private
hints = hints
clock = clock

## Units of time: `clock 90 seconds`

seconds = seconds
minutes = minutes
hours = hours
days = days

## Tournaments, sets and the daily post: `knockout in 30 minutes`, `4 rounds`, `21 then 3 4 5 due 7 days`, `off`

swiss = swiss
knockout = knockout
rounds = rounds
in = in
then = then
due = due
off = off

## For languages in which these follow their number, as in "1から2" (from 1, 2), "3まで" (max 3) and "30分後" (in 30 minutes)

from-after = -
max-after = -
in-after = -

## Words that change nothing: articles, counters, particles, "stones", "please"

filler = the, stones, please

## Phrases that can mean two things, and so are refused

unclear = -
