### The French words that players type in games and moves. The English file says how the lists work.

## Moves: `2 du tas 1`, `tout du premier tas`, `dis 4, 5`

take = prendre, prends, prend, prenez, retirer, retire, retires, retirez, enlever, enlève, enlèves, enlevez, j'enlève, j’enlève, j'en prends, j’en prends, ôter, ôte, ôtez
from = du, de, des, depuis, sur, au tas, à la pile
pile = tas, pile, paquet, rangée, ligne
all = tout, tous, toute, toutes, reste
say = dire, dis, dit, dites

## Games: `3 tas de 5`, `21 facile`, `prendre 1 à 3`, `compter jusqu'à 21`

# "tas" is its own plural, so the plural is known only by the words around it.
piles = tas de, plusieurs tas, tas au hasard, tas aléatoires, piles, paquets, rangées, lignes
max = max, maxi, maximum, au max, au maximum, au plus, limite, jusqu'à, jusqu’à, jusqu à, jusquà, jusque
to = à
or = ou, et, ou bien
only = seulement, uniquement, exactement
any = sans limite, sans limites, illimité, à volonté, n'importe combien, n’importe combien
count = compter, compte, comptez, comptage, compter jusqu'à, compter jusqu’à, compter jusqu à, compter jusquà, compte jusqu'à, compte jusqu’à, compte jusqu à, compte jusquà, comptez jusqu'à, comptez jusqu’à
fibonacci = fibonacci, de fibonacci
classic = classique, classiques
random = aléatoire, aléatoires, hasard, au hasard
misere = misère, qui perd gagne, dernier perd, dernière perd, dernière pierre perd, qui prend la dernière pierre perd
normal = normal, normale, dernier gagne, dernière gagne, dernière pierre gagne, qui prend la dernière pierre gagne
easy = facile, débutant
medium = moyen, moyenne, intermédiaire
hard = difficile, dur, dure
first = premier, première, je commence, moi d'abord, moi d’abord, moi en premier, deuxième le bot, second le bot, je joue en premier
second = deuxième, second, seconde, tu commences, le bot commence, bot commence, bot d'abord, bot d’abord, premier le bot, toi d'abord, toi d’abord, toi en premier, à toi de commencer, je joue en deuxième, je joue en second
third = troisième
private = privé, privée
hints = indices, indice, aide
clock = chrono, chronomètre, pendule, horloge, minuteur

## Units of time: `chrono 90 secondes`

seconds = secondes, sec
minutes = minutes, minute, mn
hours = heures, heure
days = jours, jour, j

## Tournaments, sets and the daily post: `élimination directe dans 30 minutes`, `21 puis 3 4 5 à rendre dans 7 jours`

swiss = suisse, système suisse
knockout = élimination directe, à élimination directe, élimination, éliminatoire, coupe
rounds = rondes, ronde, tours, manches
in = dans, d'ici, d’ici
then = puis, ensuite, et puis
due = à rendre, à faire, délai, échéance
off = arrêt, arrêter, arrête, stop, désactiver, désactive, désactivé

## Words that follow their number: `2 du 1er tas`

from-after = er tas, e tas, ème tas, nd tas, re pile, ère pile, e pile, ème pile
max-after = -
in-after = -

## Words that change nothing

filler = le, la, les, je, en, avec, pierre, pierres, caillou, cailloux, allumette, allumettes, jeton, jetons, bâton, bâtons, bâtonnet, bâtonnets, numéro, n°, jeu, jeu de nim, partie, jouer, joue, s'il te plaît, s’il te plaît, s'il vous plaît, s’il vous plaît, stp, svp, merci, sans indices, sans indice, sans aide, pas d'indices, pas d’indices, pas d'indice, pas d’indice

## Phrases that can mean two things, and so are refused

# `premier bot` may say that the bot begins, or that the typist does.
unclear = premier bot, deuxième bot
