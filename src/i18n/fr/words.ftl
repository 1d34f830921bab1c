### The French words that players type. See en/words.ftl for what each key means.

## Moves

take =
    prendre, prends, prend, prenez, retirer, retire, retires, retirez, enlever, enlève, enlèves, enlevez, j'enlève,
    j'en prends, ôter, ôte, ôtez, on retire, on prend, on enlève, retirons, supprime, supprimer, renverser, renverse,
    renversez, abattre, abats, faire tomber, fais tomber, descendre, descends, descend, glisser, glisse, faire glisser,
    manger, mange, mangez, croquer, croque
from = du, de, des, depuis, sur, au, à la
from-after = -
pile = tas, pile, paquet, rangée, ligne, rang, marche
pile-before = marche
numbered = numéro, n°
ordinal-mark = er, e, ème, nd, re, ère
the = les, des
last = dernier, dernière
all = tout, tous, toute, toutes, reste
leave = laisse, laisser, en laisse
leave-after = -
say = dire, dis, dit, dites
cold =
    froid, froide, position froide, rien ne gagne, aucun coup ne gagne, aucun coup gagnant, pas de coup gagnant,
    aucun coup, aucun, ❄️
stones =
    pierre, pierres, caillou, cailloux, allumette, allumettes, jeton, jetons, bâton, bâtons, bâtonnet, bâtonnets, pièce,
    pièces, objets, nombres, objet, pion, pions, quilles, cases

## Moves in the other games

pin = quille, quilles, case, cases, cellule, cellules
split = séparer, sépare, séparez, diviser, divise, divisez, couper, partager, partage, scinder, scinde
# `à la marche` and `sur la marche` are listed whole, so that they never name the step that coins leave.
into = en, vers, vers la marche, à la marche, sur la marche
both = les deux, des deux, aux deux
row = ligne, rangée, rang
column = colonne, colonnes
part = zone, dans la zone, de la zone, composante

## Numbers in words

numbers = -
tens = -
ordinals = premier/première, deuxième/second/seconde, troisième, quatrième, cinquième

## Piles and rules

piles = tas, piles, paquets, rangées, lignes, plusieurs tas, marches
times = fois
each = chacun, chacune, chaque, par tas, par joueur
max = maxi, maximum, au max, au maximum, au plus, limite, jusqu'à, jusqu à, jusquà, jusque, pas plus de
max-after = maxi, maximum, au max, au maximum, au plus
to = à, jusqu'à, jusqu à, jusquà, jusque
between = entre
or = ou, ou bien
and = et
only = seulement, uniquement, exactement
any = sans limites, illimité, à volonté, n'importe combien
per-turn = par tour, par coup, à chaque tour, à la fois, par joueur
count = compter, compte, comptez, comptage
first-to = course à, premier à
said = -
fibonacci = -
opening = -
classic = classique, classiques
matches = -
bachet = -
limit = -
random = aléatoire, aléatoires, hasard, au hasard
misere = misère, qui perd gagne
normal = normal, normale
wins = gagne, a gagné
loses = perd, a perdu
not = sans, pas, pas d'
not-after = -
players = joueur, joueurs, participants, personnes
moves = coup, coups

## The games that have a name

kayles = -
dawson = échecs de dawson
grundy = -
octal = code octal
squares = carrés, carré, carrés parfaits, carré parfait, nombres carrés
primes = premiers, nombres premiers, nombre premier
odd = impair, impairs, impaire, impaires, nombre impair, nombres impairs, quantité impaire, quantités impaires
powers = puissances de 2, puissance de 2, puissances de deux, puissance de deux
half = moitié, moitié du tas, moitié d'un tas
divisors = diviseurs, diviseur
wythoff = -
moore = -
reach = -
one-pile = d'un tas, dans un tas
staircase = escalier, escaliers
chomp = -
grid = grille, sur grille, sur une grille, plateau, tablette
by = par, sur
sum = somme, sommes

## Options

level = niveau, difficulté
easy = facile, débutant
medium = moyen, moyenne, intermédiaire
hard = difficile, dur, dure
first = premier, première, en premier, d'abord
second = deuxième, second, seconde, en deuxième, en second
i-begin = deuxième le bot, second le bot, à moi de commencer
bot-begins = premier le bot, à toi de commencer
me = je, moi
bot = tu, toi, ordinateur, l'ordinateur
begins = commence, commences, début
goes = joue, joues, jouer, veux
versus = contre
private = privé, privée
public = public, publique
hints = indices, indice, aide
no-hints = -
clock = chrono, chronomètre, pendule, horloge, minuteur, temps
plus = plus

## Times

seconds = secondes, seconde
minutes = minutes, minute, mn
hours = heures, heure
days = jours, jour, j, jrs
weeks = semaine, semaines
day-of-month = -
one = un, une
in = dans, d'ici
in-after = -
at = à
o-clock = heures, heure
twelve-hour = -
half-after = et demie
am = -
pm = de l'après-midi, après-midi, aprem
morning = du matin, matin
evening = du soir, soir, ce soir
noon = midi
midnight = minuit
today = aujourd'hui, ce soir, aujourdhui
tomorrow = demain
monday = lundi
tuesday = mardi
wednesday = mercredi
thursday = jeudi
friday = vendredi
saturday = samedi
sunday = dimanche
utc = -
places =
    France: Europe/Paris, Bruxelles: Europe/Brussels, Genève: Europe/Zurich, Québec: America/Toronto,
    Londres: Europe/London

## Tournaments, sets and settings

swiss = suisse, système suisse
knockout = élimination directe, à élimination directe, élimination, éliminatoire, coupe
rounds = rondes, ronde, tours, manches
weekly = hebdomadaire, hebdo, chaque semaine, toutes les semaines
every = chaque
then = puis, ensuite, et puis
which =
    quel, quelle, quels, quelles, lequel, laquelle, lesquels, lesquelles, lesquels de, lesquelles de, lesquels parmi,
    lesquelles parmi, lequel perd, laquelle perd, lesquels perdent, lesquelles perdent, lesquels sont perdants,
    lesquelles sont perdantes, quelles tailles, quelles tailles perdent, quelles positions, quelles positions perdent,
    quelles positions sont perdantes, quelles positions de départ
due = à rendre, à faire, délai, échéance, pour, avant, jusqu'à
due-or-at = à rendre, à faire, délai, échéance, pour, avant
off = arrêt, arrêter, arrête, stop, désactiver, désactive, désactivé
auto = automatique

## Words that change nothing, and phrases that are refused

filler =
    le, la, un, une, de, en, avec, qui, celui qui, ce, jeu, partie, mode, tournoi, heure de, tous les jours,
    s'il te plaît, s'il vous plaît, stp, svp, merci, d'un tas, dans un tas
unclear = d'un tas de, dans un tas de
