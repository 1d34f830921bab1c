### What Discord is told at start-up.

language-name = Français
english-name = French
locales = fr

## The descriptions of commands and options. Discord allows 100 characters each.

command-nim = Joue au jeu de Nim et apprends à gagner
command-start = Commencer une partie contre le bot
command-take = Jouer un coup
command-challenge = Défier quelqu'un
command-open = Lancer un défi que tout le monde peut accepter
command-explain = Voir qui gagne dans une position, et pourquoi
command-board = Réafficher ta partie, ou regarder celle de quelqu'un d'autre
command-games = Voir tes parties, tes défis et tes tournois en cours, où qu'ils soient
command-resign = Abandonner ta partie
command-help = Les règles et les commandes
command-hint = Recevoir un indice pour ta partie
command-review = Revoir ta dernière partie ici, coup par coup
command-learn = Apprendre à gagner, une petite leçon à la fois
command-puzzle = Résoudre l'énigme du jour
command-rush = Résoudre le plus de positions possible en trois minutes
command-rated = Jouer un match classé et chronométré
command-tournament = Organiser un tournoi dans ce salon
command-remove = Retirer quelqu'un du tournoi de ce salon
command-assign = Donner des positions à résoudre à une classe, et suivre ses progrès
command-sets = Voir tes fiches : celles que tu as données, et celles à faire
command-server = Réglages de ce serveur (permission Gérer le serveur)
command-daily = Publier l'énigme dans ce salon chaque jour (permission Gérer le serveur)
command-unrank = Retirer quelqu'un du classement du serveur, ou l'y remettre (permission Gérer le serveur)
command-language = Choisir la langue de mes messages publics ici (permission Gérer le serveur)
command-leaderboard = Voir les cotes, les séries d'énigmes et les meilleurs sprints de ce serveur
command-stats = Voir la cote et les résultats de quelqu'un
command-abort = Arrêter la partie de quelqu'un ici (permission Gérer les messages)
command-forget = Effacer tout ce que le bot a enregistré sur toi
option-game = Par exemple : 21, ou 3 4 5 misere, ou 21 max 4, ou count 21
option-move = Par exemple : 2 from 1, ou simplement 2 s'il n'y a qu'un tas
option-plan = Par exemple : knockout, ou 4 rounds, ou clock 90s, ou friday 20:00, ou 21 misere
option-set = Par exemple : "Semaine 2" 3 4 5 | 21 misere | which 1..15 take 1,3,4 due friday
option-time = Par exemple : 09:00 Europe/Berlin, ou 9am, ou off
option-language = Par exemple : Deutsch, ou auto
option-opponent = Contre qui jouer
option-player = De qui il s'agit
