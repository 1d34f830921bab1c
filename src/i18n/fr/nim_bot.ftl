### French. Form of address: tu. Buttons and listed moves are in the infinitive.
### Nim: jeu de Nim; stone: pierre; pile: tas; take: prendre; move: coup; turn: tour; game: partie; match: match;
### round: ronde; misère: misère; cold/hot: froid/chaud; worth: valeur; left over: sans paire; remainder: reste;
### nim-sum: somme de Nim; set: fiche; streak: série; rating: cote; rated: classé; bye: gagne sans jouer;
### forfeit: forfait; puzzle: énigme; board: plateau; clock: chrono; hint: indice; try: essai;
### pin: quille; row: rangée (of a grid: ligne); column: colonne; cell: case; grid: grille; split: séparer;
### step: marche; coin: pièce; slide: descendre; poison: poison; bite: bouchée; sum: somme; part: zone (partie is a
### game); gap: écart.
### tier: palier; rush: sprint; miss: erreur; check in: confirmer sa présence (the button: Je suis là; the call: l'appel);
### card: annonce; weekly series: rendez-vous hebdomadaire; bracket: tableau.
### range: intervalle; start: position de départ; losing start: position perdante; size: taille; tick: cocher;
### submit: valider; gradebook: carnet de notes; fresh first try: nouveau premier essai.
### A no-break space stands before : ; ! ? and %.

## Small parts

list-or = { $head } ou { $last }
list-and = { $head } et { $last }
list-separator = {", "}
sentence-separator = {" "}
level-easy = facile
level-medium = moyen
level-hard = difficile
forgotten-player = Ancien joueur
pile-line = Tas { $pile } : { $stones }
move-take = prendre { $count }
move-take-from = prendre { $count } du tas { $pile }
move-say = dire { $numbers }
moved-took = { $player } en a pris { $count }.
moved-took-from = { $player } en a pris { $count } dans le tas { $pile }.
moved-said = { $player } a dit { $numbers }.
would-have-won = Pour gagner, il fallait : { $moves }
number-span = { $first } à { $last }
page-number = Page { $page } sur { $pages }
button-previous = Précédent
button-next = Suivant
button-back = Retour
moved-below = -# La suite est plus bas. `/nim board` réaffiche ta partie.
answered-below = La réponse est plus bas.

## Rules

rule-any = Prends-en autant que tu veux.
rule-any-piles = Prends-en autant que tu veux dans un seul tas.
rule-amounts = Prends-en { $amounts }.
rule-amounts-piles = Prends-en { $amounts } dans un seul tas.
rule-count = { $max ->
        [1] Dis le nombre suivant.
       *[other] Continue de compter en disant { $amounts } nombres.
    }
rule-fibonacci = Prends sans dépasser la limite. La limite suivante est le double de ce que tu as pris.
rule-fibonacci-start = La première limite est { $limit }.
ending-stone-wins = Qui prend la dernière pierre gagne.
ending-stone-loses = Qui prend la dernière pierre perd.
ending-move-wins = Qui joue le dernier coup gagne.
ending-move-loses = Qui joue le dernier coup perd.
ending-count-wins = Qui dit { $target } gagne.
ending-count-loses = Qui dit { $target } perd.
draw-limit = Un seul tas, avec une limite au hasard.
draw-piles = Plusieurs tas au hasard.
draw-random = Un jeu au hasard.
suggest-piles = { $piles ->
        [1] Un seul tas.
       *[other] { $piles } tas.
    }
suggest-range = Lesquelles de ces positions sont perdantes
suggest-set = { $count ->
        [one] { $count } position
       *[other] { $count } positions
    }
suggest-leaves = il en reste { $stones }
suggest-says = dire { $numbers }

## The board

board-players = { $a } vs { $b }
board-score = { $a } **{ $wins_a }–{ $wins_b }** { $b }
board-bot = { $bot } ({ $level })
board-misere = ⚠️ **Misère : { $ending }**
board-setup = Setup: { $setup }
board-count = On en est à **{ $count }** sur { $target }
board-limit = Limite pour ce coup : **{ $limit }**
board-scale = -# Chaque marque en représente jusqu'à { $unit }.
board-to-move = **À { $player } de jouer**
board-to-move-within = **À { $player } de jouer** · encore { $left }
board-to-move-by = **À { $player } de jouer** · encore { $left }, fin du temps { $when }
board-to-move-now = **À { $player } de jouer** · ⚠️ plus que { $left }
board-deadline = -# ⏳ Sans coup joué, la partie sera annulée { $when }.
board-deadline-loses = -# ⏳ Sans coup joué, la partie sera perdue { $when }.
board-held = -# ⏸️ Ton chrono est arrêté pour ton match. Il repart à ton prochain coup ici, ou avec `/nim board`.
board-clocks = ⏱ { $a } { $left_a } · { $b } { $left_b }
board-helped = { $count ->
        [one] 💡 { $players } a eu de l'aide.
       *[other] 💡 { $players } ont eu de l'aide.
    }
board-go-second = Ce départ est perdant pour qui commence : mieux vaut jouer en second.
board-type-it = -# Pour n'importe quelle quantité, tape `/nim take`
board-pick-pile = -# Choisis un tas, puis une quantité.
board-cold-positions = 🟢 Positions froides à laisser, perdantes pour qui doit jouer : { $positions }
board-is-cold = 🟢 Cette position est froide : qui doit jouer perd face à un jeu parfait. Fais durer, et espère une erreur.
board-friend = -# Pour jouer avec un ami, utilise `/nim challenge @friend` dans une conversation avec lui.
board-snapshot = -# Le plateau en ce moment. Cette copie ne changera pas.
board-rematch-offered = { $player } propose une revanche.
won = 🏆 { $winner } gagne
won-game = { $winner } gagne la partie { $leg }
won-resignation = { $loser } a abandonné.
won-time = { $loser } a dépassé son temps.
won-idle = { $loser } n'a pas joué avant la fin du délai.
won-mistake = ❌ Ce coup laisse filer la victoire.
won-right-moves = Cinq bons coups d'affilée suffisent : inutile de jouer jusqu'au bout.
won-forfeit = { $loser } n'a pas appuyé sur Prêt à temps.
won-left = { $loser } a quitté le tournoi ou n'a pas repris à temps.
last-took = { $player } a pris la dernière pierre.
last-moved = { $player } a joué le dernier coup.
last-said = { $player } a dit { $target }.
last-had-to-take = { $player } a dû prendre la dernière pierre.
last-had-to-move = { $player } a dû jouer le dernier coup.
last-had-to-say = { $player } a dû dire { $target }.
aborted = Partie annulée
aborted-unplayed = Elle s'est arrêtée avant d'avoir vraiment commencé, donc personne ne perd.
aborted-replaced = Elle a laissé sa place à une autre, donc personne ne perd.
aborted-moderator = La modération l'a arrêtée, donc personne ne perd.
aborted-organiser = La personne qui organise le tournoi l'a arrêtée.
aborted-not-ready = Tout le monde n'était pas prêt à temps.
aborted-unshown = Je n'ai pas pu afficher son plateau pendant longtemps, donc personne ne perd.
aborted-fresh-try = Ton prof t'a accordé un nouveau premier essai sur cette position.
aborted-set-deleted = Sa fiche a été supprimée, donc personne ne perd.
abandoned = Partie laissée en plan
abandoned-why = Personne n'a joué depuis trop longtemps.
loss-slip = Ça a mal tourné pour { $player } au coup { $number }, joué depuis **{ $position }**.
loss-still-winning = { $player } avait encore une position gagnante à la fin de la partie.
loss-win-came-back = L'autre camp s'est trompé aussi : à la fin de la partie, la position était redevenue gagnante.
loss-never = { $player } n'a jamais eu de position gagnante : ce départ favorise l'autre camp.
button-take = Prendre { $count }
button-take-from = Prendre { $count } du tas { $pile }
button-say = Dire { $numbers }
button-pile = Tas { $pile }
button-pass = Le bot commence
button-hint = Indice
button-hint-marks = Indice (l'autre le saura)
button-hint-spoils = Indice (essai non compté)
button-hint-recorded = Indice (sera noté)
button-resign = Abandonner
button-ready = Prêt
button-rematch = Revanche
button-next-level = Passer au niveau { $level }
button-next-game = Un jeu plus difficile
button-lesson = Apprendre ce jeu
button-friend = Défier un ami
button-review = Revoir
button-review-first = Revoir la partie 1
button-try-again = Réessayer
menu-move = Choisis ton coup
menu-pile = Prendre dans le tas { $pile }…

resign-loss = **Abandonner cette partie ?** Cela compte comme une défaite.
resign-free = **Quitter cette partie ?** Tu n'y as joué aucun coup, donc cela ne te coûte rien.
resign-done = Tu as quitté la partie.
resign-dropped = Rien n'a changé.
button-resign-yes = Oui, abandonner
button-keep-playing = Continuer à jouer

seated =
    Tu as déjà une partie ici (`{ $setup }`), et on ne peut en avoir qu'une par salon.
    { $cost ->
        [loss] L'abandonner compte comme une défaite.
       *[free] Tu n'y as joué aucun coup, donc l'abandonner ne te coûte rien.
    }
button-resume = La reprendre
button-replace = Abandonner et relancer

## Slow games

reminder = ⏰ { $player }, c'est ton tour. [Aller au plateau](<{ $url }>)
reminder-tournament = ⏰ { $player }, ton adversaire t'attend. Appuie sur **Jouer**.
reminder-deadline = -# Fin du temps { $when }.
reminder-spent = -# Ce tour est terminé.
games-title = ### Tes parties
games-none = Tu n'as ni partie, ni défi, ni tournoi en cours. Lance-toi avec `/nim start 21`
games-yours = 👉 [À toi de jouer](<{ $url }>) contre { $opponent }
games-theirs = ⏳ [Tu attends](<{ $url }>) { $opponent }
games-course = 👉 [{ $title }](<{ $url }>)
games-challenged = 👉 [Un défi](<{ $url }>) de { $challenger }
games-challenging = ⏳ [Ton défi](<{ $url }>) à { $opponent }
games-event = 🏟️ { $title } : [pas encore commencé](<{ $url }>)
games-event-at = 🏟️ { $title } : [commence](<{ $url }>) le { $time }
games-event-live = 🏟️ { $title } : [en cours](<{ $url }>)
games-check-in = 👉 { $title } : [confirme ta présence](<{ $url }>)
games-open = ⏳ [Ton défi ouvert](<{ $url }>)

## Challenges

challenge-person = { $challenger } défie { $opponent } au jeu de Nim.
challenge-anyone = { $challenger } défie qui veut au jeu de Nim.
challenge-rated-person = { $challenger } défie { $opponent } en match.
challenge-rated-anyone = { $challenger } défie qui veut en match.
challenge-acceptor-begins = La personne qui accepte commence.
challenge-begins = { $player } commence.
challenge-clock = Chrono : { $clock } par joueur.
challenge-casual = Partie amicale, donc non classée.
challenge-match-terms = Deux parties, tirées une fois le défi accepté, au plus bas de vos deux paliers. Chacun commence une fois, et à 1–1, le match est nul. Chrono : { $clock } par joueur et par partie.
challenge-expires = Expire { $when }.
challenge-accepted = -# Le défi de { $challenger } a été accepté. Ses joueurs peuvent afficher la partie avec `/nim board`
challenge-declined = Le défi de { $challenger } a été refusé.
challenge-withdrawn = Le défi de { $challenger } a été retiré.
challenge-expired = Le défi de { $challenger } a expiré.
button-accept = Accepter
button-decline = Refuser
button-withdraw = Retirer

## Matches

match-rated = **Match classé**, partie { $leg } sur 2
match-unrated = **Match non classé**, partie { $leg } sur 2
stakes-rated = Le match est classé.
stakes-unrated = Le match n'est pas classé.
stakes-over-limit = Le match n'est pas classé : ces dernières 24 heures, vous avez joué ensemble { $limit ->
        [1] un match classé
       *[other] { $limit } matchs classés
    }, et c'est la limite.
stakes-over-limit-erased = Le match n'est pas classé : la limite est de { $limit } par jour contre une même personne, et face à tout nouvel adversaire, les matchs contre des joueurs effacés depuis comptent dans cette limite.
match-first-won = { $player } a gagné la partie 1.
match-waiting = Les pierres apparaissent et le chrono démarre quand les deux joueurs ont appuyé sur **Prêt**, à 30 secondes d'écart au plus. Chrono : { $clock } par joueur.
match-is-ready = ✅ { $player } a appuyé sur Prêt
match-not-ready = ⏳ on attend { $player }
match-ready-by-first = Si les deux joueurs ne sont pas prêts d'ici { $left }, le match est annulé.
match-ready-by-second = Qui n'est pas prêt d'ici { $left } perd cette partie par forfait.
match-ready-by-tournament = Qui n'est pas prêt d'ici { $left } perd le match par forfait.
match-paused = Cette partie est en pause, et reprendra là où elle s'est arrêtée.
match-forfeited = C'est une victoire par forfait.
game-ready-by = Si les deux joueurs ne sont pas prêts d'ici { $left }, la partie est annulée.
match-goes-on = Place à la partie 2 : appuie sur Prêt sur son plateau, que `/nim board` affiche aussi.
match-won = 🏆 { $player } remporte le match
match-score = Le score est de { $games }–0.
match-drawn = 🤝 Match nul
match-even = Le score est de 1–1.
match-cancelled = Le match est annulé, sans effet sur les cotes.
match-change = { $player } { $before } → **{ $after }** ({ $change })
match-walkover = -# { $loser } n'a joué aucun coup, donc { $winner } ne gagne aucun point.
provisional-note = -# Une cote suivie de ? est provisoire : il lui faut plus de matchs récents.

## Tiers, which say how hard a match's games are

tier-line = Palier { $tier } sur { $top } : { $games }
tier-nim = jeu de Nim
tier-worths = plusieurs tas avec des limites
tier-family = les cousins du Nim
tier-grids = grilles à trous
tier-risen = ⬆️ { $player } monte au palier { $tier }.
tier-fallen = ⬇️ { $player } descend au palier { $tier }.
game-and-rule = **{ $game }** : { $rule }
tier-example = Par exemple, depuis `{ $before }` : { $action }
tier-example-note = Ce n'est qu'un exemple, pas votre position de départ.

## Tournaments

tournament-name = Tournoi de Nim
tournament-swiss = **Système suisse** : tout le monde joue toutes les rondes.
tournament-swiss-rounds = { $rounds ->
        [1] **Système suisse** : tout le monde joue 1 ronde.
       *[other] **Système suisse** : tout le monde joue les { $rounds } rondes.
    }
tournament-swiss-short = **Système suisse** : tout le monde joue { $rounds } rondes, ou { $asked } à partir de { $needed } inscrits.
tournament-knockout = **Élimination directe** : un match perdu, et tu sors du tournoi. Un match nul revient à qui a pris le moins de temps.
tournament-drawn-games = Un match se joue en deux parties, tirées selon les paliers des joueurs, et il est classé.
tournament-named-game = Un match se joue en deux parties de **{ $game }**. Chacun commence une fois, et le match n'est pas classé.
tournament-clock = Chrono : { $clock } par joueur et par partie.
tournament-starts-at = Il commence le { $time } ({ $when }), s'il y a au moins { $fewest } inscrits.
time-in-zone = Soit { $time } dans le fuseau { $zone }.
tournament-starts-by-hand = { $organiser } appuie sur **Lancer** une fois qu'il y a au moins { $fewest } inscrits.
tournament-players = **Joueurs : { $count }** sur { $most } au plus
tournament-lapses = S'il n'a pas commencé, il expire { $when }.
tournament-lapsed = Ce tournoi n'a jamais été lancé, et il a expiré.
tournament-cancelled = Ce tournoi est annulé.
tournament-standings = **Classement** à la ronde { $round } sur { $rounds }
tournament-final-standings = **Classement final**
tournament-here = Ce salon a déjà [un tournoi](<{ $url }>), et ne peut en avoir qu'un à la fois. Choisis un autre salon, ou attends la fin.
tournament-joined = Tu participes. Tu recevras une notification au début de chaque ronde.
tournament-joined-ahead = Tu participes. Je t'appellerai dix minutes avant le début : il faudra alors appuyer sur **Je suis là** pour avoir un adversaire.
tournament-checked-in = Ta présence est confirmée. Tu recevras une notification au début de chaque ronde.
tournament-joined-late = Tu participes dès la prochaine ronde, sans points pour celles que tu as manquées.
tournament-left = Tu as quitté le tournoi.
tournament-started = Le tournoi a commencé, et se déroule maintenant tout seul. `/nim remove` en retire un joueur.
tournament-removed = { $player } ne participe plus au tournoi.
tournament-confirm-cancel = **Annuler le tournoi ?** Ses parties en cours seront annulées, et personne ne le gagnera.
confirm-cancel-sign-up = **Annuler le tournoi ?** Tous les inscrits seront prévenus.
confirm-cancel-weekly = Cela met aussi fin au rendez-vous hebdomadaire. Pour sauter une semaine, appuie sur **Modifier** sur son annonce et change la date.
confirm-start = **Lancer maintenant, avant l'heure ?** Joueurs : { $players }. Qui n'est pas là d'ici deux minutes perd par forfait.
confirm-start-unchecked = **Lancer maintenant, avant l'heure ?** Seuls joueront ceux qui ont confirmé leur présence. Joueurs : { $players }.
confirm-leave = **Quitter le tournoi ?** Si tu as un match en cours, tu le perds par forfait. Tu pourras revenir avant la dernière ronde.
confirm-leave-for-good = **Quitter le tournoi ?** Si tu as un match en cours, tu le perds par forfait. Tu ne pourras pas revenir.
confirm-stop-repeating = **Ne plus le répéter chaque semaine ?** Ce tournoi est maintenu, et ce sera le dernier.
weekly = 🔁 Chaque semaine, à la même heure.
weekly-stopped = Le rendez-vous hebdomadaire est arrêté, donc il n'y aura pas de nouvelle annonce.
weekly-lapsed = Le tournoi n'a pas eu lieu deux semaines de suite, donc il n'y aura pas de nouvelle annonce.
check-in-ahead = -# Dix minutes avant le début, je t'appelle pour que tu confirmes ta présence.
check-in-call = 🔔 **{ $title }** commence à { $time }. Appuie sur **Je suis là** pour avoir un adversaire.
check-in-swiss = -# Si tu manques l'appel, tu pourras encore entrer à une ronde suivante.
check-in-knockout = -# Si tu manques l'appel, le tournoi à élimination directe commence sans toi.
check-in-count = ✅ Présents : { $count }
too-few-notice =
    ⚠️ { $organiser }, **{ $title }** n'a pas pu commencer. Il faut { $fewest } joueurs présents, et il y en a { $count }.
    Appuie sur **Lancer** quand d'autres seront arrivés, ou sur **Modifier** pour choisir un autre horaire.
moved-notice = 🕒 **{ $title }** ne commence plus à l'heure annoncée lors de l'appel.
cancelled-notice = 🚫 Tournoi annulé : **{ $title }**.
round-title = ### Ronde { $round } sur { $rounds }
round-press-play = Appuie sur **Jouer** d'ici deux minutes pour avoir ton plateau.
round-unposted = ⚠️ **Je ne peux pas publier les rondes ici.** Si tu joues, appuie sur **Jouer** ci-dessous pour avoir ton plateau.
round-no-permission = Il me manque la permission Voir le salon ou Envoyer des messages. Si ce fil est privé, mentionne-moi ici pour m'ajouter.
round-refused = Discord refuse le message. Le fil est peut-être verrouillé, ou une règle de ce serveur le bloque.
round-bye = { $player } gagne sans jouer
round-rest = { $player } ne joue pas cette ronde
round-forfeit = -# F signifie forfait.
round-away = -# Tu as manqué l'appel ou une ronde ? Pas d'adversaire tant que tu n'appuies pas sur **Me revoilà**.
round-on-time = ⏱️ { $player } se qualifie, pour avoir pris moins de temps.
round-on-seed = ⬆️ À temps égal, { $player } se qualifie comme meilleure tête de série.
final-on-time = ⏱️ { $player } remporte la finale, pour avoir pris moins de temps.
final-on-seed = ⬆️ À temps égal, { $player } remporte la finale comme meilleure tête de série.
round-live = ### 📺 En direct : match { $number }
round-played = ### 📺 Match { $number }
watch-score = { $score } · partie { $leg } sur 2
watch-waiting = ⏳ On attend les joueurs.
watch-follows = -# Ce plateau suit le match. Au bout de 15 minutes, appuie sur **Actualiser**.
round-match = Match { $number }
menu-watch = Suivre ou revoir un match
recall = ⏸️ J'ai perdu le contact avec les plateaux, alors les chronos sont arrêtés. Appuie sur **Jouer** d'ici deux minutes pour continuer.
podium-champion = ### 🏆 { $player } remporte le tournoi
podium-nobody = ### Le tournoi est terminé, sans vainqueur
podium-champions = ### 🏆 { $count } joueurs se partagent le titre
podium-no-title = Pour remporter le titre, il faut finir à la première place et avoir gagné un match en le jouant jusqu'au bout.
podium-place = { $players } **{ $points }** sur { $rounds } (adversaires : { $opponents })
podium-by-opponents = -# Les points des adversaires ont départagé des ex æquo pour une médaille.
podium-by-direct-results = -# Les confrontations directes ont départagé des ex æquo.
podium-shared = -# Les joueurs que rien ne départage ont la même place.
podium-shared-round = -# Les joueurs éliminés à la même ronde ont la même place.
podium-no-pairing = -# Il a fini plus tôt, car il aurait fallu que des joueurs se rencontrent deux fois.
bracket-final = Finale
bracket-semi-final = Demi-finales
bracket-quarter-final = Quarts de finale
bracket-round-of = { $players ->
        [16] Huitièmes de finale
        [32] Seizièmes de finale
       *[other] Tableau de { $players }
    }
bracket-later = -# Le tableau apparaît ici dès que se jouent les places des { $players } derniers en lice.
table-title = ### Classement
table-swiss = `{ $rank }.` { $player } **{ $points }** ({ $opponents })
table-left = { $row } ne joue plus
table-away = { $row } n'est pas là
table-champion = `{ $rank }.` { $player } 🏆
table-still-in = `{ $rank }.` { $player } est en lice
table-out = `{ $rank }.` { $player } a joué son dernier match à la ronde { $round }
table-unplayed = `{ $rank }.` { $player } n'a terminé aucun match
table-more = -# **Classement** montre { $more ->
        [1] l'autre ligne
       *[other] les { $more } autres lignes
    }, et la tienne.
table-legend = -# Entre parenthèses, les points des adversaires, qui départagent les ex æquo.
table-file = Voici le classement, pour un tableur. Le fichier peut mettre quelques secondes à apparaître.
button-join = Participer
button-leave = Quitter
button-begin = Lancer
button-cancel = Annuler
button-cancel-yes = Oui, l'annuler
button-play = Jouer
button-standings = Classement
button-csv = CSV
button-look-again = Actualiser
button-check-in = Je suis là
button-im-back = Me revoilà
button-edit = Modifier
button-stop-repeating = Ne plus répéter
button-stop-repeating-yes = Oui, ne plus répéter
button-start-yes = Oui, lancer
button-leave-yes = Oui, quitter
button-no = Non

## The form for a title and a time. A label has at most 45 characters.

form-title = Titre
form-start = Début, par exemple : vendredi 20:00 Paris
form-saved = C'est enregistré.
form-saved-weekly = 🔁 Cet horaire vaut aussi pour les semaines suivantes.
form-refused = Rien n'a été modifié. Appuie de nouveau sur **Modifier**, et donne un horaire comme `friday 20:00 Europe/Berlin`.
form-too-late = J'ai mis trop de temps à ouvrir le formulaire. Appuie de nouveau sur **Modifier**.
terminal-form = Tape les champs sur une seule ligne, séparés par |. Pour l'instant, ils contiennent :

## The daily post

daily-open = Un seul premier coup est gagnant. L'énigme ferme { $when }.
daily-closed = Cette énigme est fermée.
daily-tally = { $tried ->
        [0] Personne ici ne l'a tentée.
       *[other] **Résolue par { $solved } sur { $tried }**
    }
daily-previous = L'énigme précédente, et sa réponse : { $puzzle }
daily-streaks = Plus longues séries : { $streaks }
daily-off = La publication quotidienne est désactivée. Pour recevoir l'énigme dans un salon, tapes-y `/nim server daily 09:00 Europe/Berlin`
daily-on = L'énigme est publiée dans { $channel } chaque jour à **{ $time }**. La prochaine arrive le { $next }.
daily-stopped = La publication quotidienne dans { $channel } s'est arrêtée après { $days } jours d'échec de suite. Relance-la avec `/nim server daily { $time }`
daily-posted-now = Je publie celle d'aujourd'hui tout de suite.
daily-channel-gone = La dernière publication a échoué, car ce salon n'existe plus.
daily-no-permission = La dernière publication a échoué, car il me manque la permission Voir le salon ou Envoyer des messages dans ce salon.
daily-refused = Discord a refusé la dernière publication. Le fil est peut-être verrouillé, ou une règle de ce serveur la bloque.
excluded = { $player } ne figure plus dans les classements de ce serveur, mais peut toujours jouer. La même commande l'y remet.
included = { $player } figure de nouveau dans les classements de ce serveur.

## The server's language

language-set = La langue de mes messages publics sur ce serveur est maintenant : **{ $language }**. Ceux déjà publiés gardent la leur.
language-is = La langue de mes messages publics sur ce serveur est : **{ $language }**. `/nim server language auto` annule ce choix.
language-auto = Ce serveur n'a pas choisi de langue. Mes messages publics sont dans celle que Discord indique pour le serveur, sinon dans celle que leurs joueurs ont en commun, sinon en anglais.
language-unknown = Je ne parle pas cette langue. Voici les miennes : { $languages }

## Class sets

set-name = { $count ->
        [1] Une position à résoudre
       *[other] { $count } positions à résoudre
    }
set-open = Essaie en privé, autant de fois que tu veux.
set-due-on = À rendre le { $time } ({ $when }).
set-reminder = ⏰ { $name } : à rendre le { $time } ({ $when }).
set-deleted = Cette fiche a été supprimée, avec ses résultats.
set-hidden = -# Chacune s'affiche quand tu l'essaies. Leur auteur les voit dans **Résultats**.
set-closed = Cette fiche est fermée.
set-tally = { $tried ->
        [0] Personne ne l'a tentée.
       *[other] **Résolue en entier par { $solved } sur { $tried }**.
    }
set-who-sees = -# { $setter }, qui a donné cette fiche, et les modérateurs peuvent voir ton premier essai, l'aide reçue, ton nombre d'essais et si tu as réussi.
set-position = Position { $number }
set-goal = Tu peux gagner. Joue le premier coup, ou laisse-moi commencer : ce choix fait partie de l'exercice. Cinq bons coups d'affilée suffisent à le résoudre.
set-own-title = ### Tes résultats
set-answers-title = ### Les réponses
set-answer = Commence par : { $moves }
set-answer-second = Qui commence perd, alors laisse le bot commencer.
quiz-question = **Quelles positions de départ de `{ $range }` sont perdantes pour qui commence ?**
    Pour chaque taille de { $first } à { $last }, suppose que les deux jouent parfaitement. Coche dans le menu toutes celles qui perdent, puis appuie sur **Valider**.
quiz-ticked = Tailles cochées : { $sizes }
quiz-right = Ce sont exactement les positions perdantes.
quiz-wrong =
    ### ❌ Pas tout à fait
    { $count ->
        [one] Erreur sur { $count } taille : elle est cochée alors qu'elle gagne, ou manque alors qu'elle perd.
       *[other] Erreur sur { $count } tailles : chacune est cochée alors qu'elle gagne, ou manque alors qu'elle perd.
    }
quiz-given-up = ### Aucune réponse n'a été validée
quiz-mistakes = ❌ Erreur sur : { $sizes }
quiz-hint = Pars des plus petites positions, puis remonte. Une position est gagnante si au moins un coup laisse à l'adversaire une position perdante. Elle est perdante si tous les coups lui en laissent une gagnante. Sans aucun coup possible, elle est perdante, sauf si la règle dit que le dernier coup fait perdre.
confirm-no-ticks = Tu n'as rien coché. Répondre qu'aucune position n'est perdante ?
button-no-ticks-yes = Oui, aucune ne perd
menu-losing-starts = Coche les positions perdantes
button-submit = Valider
button-show-answer = Voir la réponse
work-untried = Pas encore tentée.
work-begun = Ouverte, mais aucun essai terminé.
work-solved = { $tries ->
        [1] Résolue au premier essai.
       *[other] Résolue en { $tries } essais.
    }
work-unsolved = { $tries ->
        [one] Non résolue après { $tries } essai.
       *[other] Non résolue après { $tries } essais.
    }
work-helped = 💡 Avec de l'aide.
results-title = { $pupils ->
        [1] ### Résultats d'un élève
        [one] ### Résultats de { $pupils } élève
       *[other] ### Résultats de { $pupils } élèves
    }
results-counts = Tentée par { $tried } · gagnée sans aide au premier essai par { $won } · résolue par { $solved }
results-missed = Tailles les plus ratées : { $sizes }
results-missed-size = { $count ->
        [one] **{ $size }** ({ $count } élève)
       *[other] **{ $size }** ({ $count } élèves)
    }
results-erased = ⚠️ Élèves qui ont effacé leur travail avec `/nim forget` : { $count }. S'ils sont revenus, leur premier essai n'est peut-être pas le premier.
results-why-note = -# Chaque mauvais choix donne au bot une position gagnante pour lui. Le menu explique cette position.
results-legend = -# ⭐ gagnée sans aide au premier essai · ✅ résolue · ❌ non résolue · ▫️ non tentée · 💡 aide reçue sur ces positions
results-pupil = Élève { $number }
results-of = ### Résultats de { $player }
results-file = Voici les résultats, pour un tableur. Je cherche chaque nom, alors le fichier peut mettre un moment à apparaître.
files-attached = Voici les fichiers. Ouvre le `.xlsx` dans un tableur. Le `.csv` contient les mêmes lignes, pour d'autres programmes.
files-names-missing = ⚠️ Noms que Discord ne m'a pas donnés : { $count }. Leurs lignes indiquent `{ $mark }`. Redemande le téléchargement plus tard pour réessayer.
files-failed = Désolé, je n'ai pas pu envoyer les fichiers. Appuie de nouveau sur le bouton pour réessayer.
opening-bot-began = laisser le bot commencer
menu-first-tries = Revoir un premier essai
menu-positions = Voir une position en détail
menu-why-loses = Voir pourquoi un premier coup perd
menu-why-missed = Expliquer une taille ratée
menu-pupils = Voir les essais d'un élève
button-try-it = Essayer
button-results = Résultats
button-next-position = Position suivante
button-skip = Passer pour l'instant
button-pupils = Élèves
button-close-set = Fermer maintenant
button-close-and-answer = Fermer et publier les réponses
button-post-answers = Publier les réponses

## A course: the list of sets, changing a set, and the gradebook

sets-title = ### Tes fiches
sets-none = Tu n'as aucune fiche, et ce salon non plus. Les profs en créent avec `/nim assign`.
sets-open = `{ $number }.` { $name } · à rendre { $when } · [annonce]({ $url })
sets-closed = `{ $number }.` { $name } · fermée { $when } · [annonce]({ $url })
sets-left = { $left ->
        [0] Tout est résolu.
       *[other] **Encore { $left } à faire.**
    }
sets-unsolved = { $left ->
        [one] { $left } non résolue.
       *[other] { $left } non résolues.
    }
form-due = Échéance, par exemple : vendredi 18:00 Paris
form-due-closed = Échéance (une nouvelle date rouvre la fiche)
confirm-close-set = Fermer { $name } maintenant ? Personne ne pourra plus commencer d'essai, sauf si tu rouvres la fiche.
confirm-answers = Publier les réponses de { $name } pour tout le salon ? Cela ferme la fiche, et les essais en cours ne comptent plus. **C'est irréversible.**
confirm-delete-set = Supprimer { $name }, avec tous ses résultats ? Élèves qui ont tenté cette fiche : { $pupils }. Elle disparaît aussi du carnet de notes. **C'est irréversible.**
confirm-fresh-try = Accorder un nouveau premier essai à { $player } ? Ses essais et l'aide reçue seront effacés sur ces positions : { $positions }. Celles qui ont une ⭐ sont conservées. **C'est irréversible.**
fresh-tries = { $count ->
        [0] { $player } n'y a aucun premier essai à remplacer.
        [one] { $player } a un nouveau premier essai sur { $count } position.
       *[other] { $player } a un nouveau premier essai sur { $count } positions.
    }
fresh-tries-closed = La fiche est fermée : rouvre-la depuis ses Résultats pour que l'élève puisse essayer.
set-reopened-answered = ⚠️ Ses réponses ont été publiées, donc les élèves qui la tentent maintenant les ont peut-être vues.
gradebook-file = Voici le carnet de notes des fiches de ce prof dans ce salon. Fiches : { $sets }. Je cherche chaque nom, alors le fichier peut mettre un moment à apparaître.
gradebook-attached = Voici le carnet de notes. Sa première feuille indique combien de positions chaque élève a résolues dans chaque fiche, avec une case vide pour une fiche non tentée. Les autres feuilles donnent le détail.
menu-fresh-try = Ou sur une seule position
button-gradebook = Carnet de notes
button-reopen = Rouvrir une semaine
button-delete-set = Supprimer
button-fresh-try = Nouveau premier essai
button-close-yes = Oui, la fermer
button-answers-yes = Oui, les publier
button-delete-yes = Oui, supprimer
button-fresh-try-yes = Oui, nouvel essai

## Advice. A player may follow each of these to the letter, so every "odd", "one" and "biggest" matters.

advice-take-all = Tu as le droit de prendre le tas entier, alors **prends tout**.
advice-leave-one = **Prends toutes les pierres sauf une**, et ton adversaire devra prendre la dernière.
advice-remainder = **Divise le tas par { $step }, et prends le reste de la division.**
advice-remainder-misere = **Calcule de tête le nombre de pierres moins 1, divise ce résultat par { $step }, et prends le reste de la division.**
advice-count = **Compte à rebours depuis { $last }, de { $step } en { $step }, et termine chacun de tes tours sur un de ces nombres.**
advice-table = Pars de 0 et monte. Un tas est froid si aucun coup ne le change en un tas froid. **Laisse toujours un tas froid.**
advice-table-misere = Pars de 0 et monte. Un tas sans coup possible n'est pas froid. Tout autre tas est froid si aucun coup ne le change en un tas froid. **Laisse toujours un tas froid.**
advice-fibonacci = Décompose le tas en nombres de Fibonacci (1, 2, 3, 5, 8, 13, etc.), en choisissant toujours le plus grand possible. **Prends la plus petite part**, si la limite le permet.
advice-fibonacci-misere = Calcule de tête le nombre de pierres moins 1. Décompose ce résultat en nombres de Fibonacci (1, 2, 3, 5, 8, 13, etc.), en choisissant toujours le plus grand possible. **Prends la plus petite part**, si la limite le permet.
advice-worth-limit = La valeur d'un tas est le reste de sa division par { $step }.
advice-worth-set = La valeur d'un tas est le plus petit nombre, à partir de 0, qui n'est la valeur d'aucun des tas qu'on peut en obtenir en un seul coup.
advice-pairs = Décompose chaque tas en groupes de 1, 2, 4, 8, etc., en choisissant toujours le plus grand possible. Les groupes égaux s'annulent par paires. **Joue de façon à ne laisser aucun groupe sans paire.**
advice-pairs-worth = Décompose chaque valeur en groupes de 1, 2, 4, 8, etc., en choisissant toujours le plus grand possible. Les groupes égaux s'annulent par paires. **Joue de façon à ne laisser aucun groupe sans paire.**
advice-twist-later = Qui prend la dernière pierre perd, alors fais des paires seulement tant qu'au moins deux tas ont chacun plus d'une pierre. Ensuite, **laisse un nombre impair de tas d'une seule pierre, et aucun tas plus grand**.
advice-twist-later-worth = Qui joue le dernier coup perd, alors fais des paires seulement tant qu'au moins deux tas valent chacun plus de 1. Ensuite, **laisse un nombre impair de tas de valeur 1, et aucun de valeur plus grande**.
advice-twist = Qui prend la dernière pierre perd, alors **laisse un nombre impair de tas d'une seule pierre, et aucun tas plus grand**.
advice-twist-worth = Qui joue le dernier coup perd, alors **laisse un nombre impair de tas de valeur 1, et aucun de valeur plus grande**.
last-move-wins = Le prochain coup est le dernier, et il fait gagner.
last-move-loses = Le prochain coup est le dernier, et il fait perdre.
last-number-wins = Il ne reste que { $target } à dire, et qui le dit gagne.
last-number-loses = Il ne reste que { $target } à dire, et qui le dit perd.

## Explanations

verdict-winning = **Position gagnante pour qui doit jouer.**
verdict-losing = **Position perdante pour qui doit jouer.**
winning-moves = { $count ->
        [one] Coup gagnant : { $moves }
       *[other] Coups gagnants : { $moves }
    }
winning-say = Autrement dit, il faut dire { $numbers }.
hold-out = Aucun coup ne gagne face à un jeu parfait. Tiens bon, et espère une erreur : { $action }
help-noted = -# C'est la position de ta partie en cours, donc ton plateau indique maintenant que tu as eu de l'aide.
shared-by = -# Partagé par { $player }
reason-their-rule = Ton adversaire peut gagner avec cette règle :
reason-over-lost = Il ne reste aucun coup, et qui ne peut pas jouer a perdu.
reason-over-won = Il ne reste aucun coup. Ton adversaire a joué le dernier, qui fait perdre.
reason-steps-winning = Fais cela à chaque tour, et tu laisseras **{ $numbers }**.
reason-steps-winning-last = Cela laisse la dernière pierre à ton adversaire.
reason-steps-losing = Avec { $stones }, la division ne donne pas de reste à prendre. Quoi que tu prennes, ton adversaire peut suivre la règle et te laisser **{ $numbers }**.
reason-steps-losing-last = Avec { $stones }, la division ne donne pas de reste à prendre. Quoi que tu prennes, ton adversaire peut prendre toutes les autres pierres.
reason-count-reach = Tu peux atteindre **{ $target }** dès ce tour, et qui le dit gagne.
reason-count-stop = Arrête-toi à **{ $aim }**, et ton adversaire devra dire { $target }.
reason-count-winning =
    Termine tes tours sur **{ $numbers }**.
    Ces nombres vont de { $step } en { $step } : ton adversaire ne peut pas atteindre le suivant, et doit le mettre à ta portée.
reason-count-losing = Qui termine ses tours sur **{ $numbers }** gagne. Ces nombres vont de { $step } en { $step }. Le suivant est juste hors de ta portée, et après ton tour, il sera à la portée de ton adversaire.
reason-count-losing-last = Qui termine un tour sur **{ $aim }** gagne. Ce nombre est juste hors de ta portée, et après ton tour, il sera à la portée de ton adversaire.
reason-table-winning = Laisse toujours une taille perdante pour qui doit jouer : **{ $numbers }**.
reason-table-losing = { $stones } est une taille perdante pour qui doit jouer, et aucun coup ne mène d'une de ces tailles à une autre : **{ $numbers }**.
pattern-proved = { $from ->
        [0] Le motif se répète de { $length } en { $length }.
       *[other] À partir de { $from }, le motif se répète de { $length } en { $length }.
    }
range-losing = Positions perdantes : { $sizes }
range-none = aucune
range-meaning = Depuis une position perdante, qui commence perd face à un jeu parfait. Depuis toute autre, qui commence gagne.
range-worths = Chaque position se joue comme un seul tas de Nim, et la taille de ce tas est sa valeur. Celles qui valent 0 sont perdantes.
range-rules-of = Avec { $size } : { $rules }
button-explain-size = Expliquer { $size }
fibonacci-sum = Ici, { $total } est égal à **{ $parts }**, donc la plus petite part est { $smallest }.
fibonacci-single = Ici, **{ $total }** est lui-même un nombre de Fibonacci, donc c'est la seule part.
fibonacci-winning = Elle ne dépasse pas la limite de { $limit }, alors prends-en { $smallest }.
fibonacci-losing = Elle dépasse la limite de { $limit }, donc tu ne peux pas la prendre.
value-line = { $stones } vaut **{ $value }**
table-left-over = sans paire
table-none = aucun
table-stones = pierres
table-worth = valeur
table-group = les { $size }
table-odd = un sans paire
table-even = tous par paires
work-pile = **Sans paire : { $left }**, dont le plus grand groupe est { $group }.
    1. Modifie un tas qui contient ce groupe : le tas { $pile }, de taille { $stones }.
    2. { $wanted ->
        [0] Dans les autres tas, tout va déjà par paires, donc il doit passer à **0**.
       *[other] Les autres tas laissent { $wanted } sans paire, donc il doit passer à **{ $wanted }**.
    }
work-worth = **Sans paire : { $left }**, dont le plus grand groupe est { $group }.
    1. Modifie un élément dont la valeur contient ce groupe : { $piece }, qui vaut { $worth }.
    2. { $wanted ->
        [0] Dans les autres valeurs, tout va déjà par paires, donc la sienne doit passer à **0**.
       *[other] Les autres valeurs laissent { $wanted } sans paire, donc la sienne doit passer à **{ $wanted }**.
    }
piece-pile = le tas { $pile }
piece-part = la zone { $part }
piece-step = la marche { $step }
piece-row = la rangée de { $size }
piece-pile-of = le tas de { $size }
work-size = Un tas de { $stones } a cette valeur.
work-take = 3. { $stones } − { $left } = { $count }, alors prends-en **{ $count }** dans le tas { $pile }, et laisse **{ $piles }**.
work-move = 3. Voici comment : { $action }
work-leaves = Cela laisse les valeurs **{ $worths }**, où tout va par paires.
pairs-losing = **Aucun groupe n'est sans paire.** N'importe quel coup en laisse au moins un sans paire, et ton adversaire a alors un coup gagnant.
twist-move = Prends-en { $count } dans le tas { $pile } pour laisser **{ $piles }**.
twist-lost = C'est justement ce qu'on t'a laissé, car { $ones } est impair, et n'importe quel coup le défait.
line-legend = -# 🟢 [n] est froid : qui doit y jouer perd. 👉 on en est là.
line-legend-count = -# 🟢 [n] est un nombre à viser : dis-le, et ton adversaire perd. 👉 on en est là.
line-legend-fibonacci = -# 🟢 [n] est froid : laisse-le, et ton adversaire perd. 👉 on en est là.
button-why = Pourquoi ça marche
button-show-me = Montre-moi
button-play-this = Jouer cette position
button-share = Partager
button-next-move = Coup suivant

why-title = **Pourquoi ça marche**
why-terms = Pars de la fin et remonte. Une position est dite **froide** si la personne qui doit jouer perd, et **chaude** si cette personne peut gagner. Une position est chaude dès qu'un coup mène à une position froide. S'il n'y en a aucun, elle est froide.
why-end-normal = S'il ne te reste aucun coup, tu as perdu : la fin est donc froide.
why-end-misere = Ici, le dernier coup fait perdre, donc ne plus avoir de coup, c'est gagner : la fin est chaude.
why-steps = Le plus petit tas froid est donc **{ $cold }**. Tu peux l'atteindre depuis un tas de { $hot }. Depuis **{ $next }**, tu ne peux pas : ce tas est donc froid lui aussi, et ainsi de suite, de { $step } en { $step }.
why-count = Tu veux donc terminer un tour sur **{ $last }**. Si tu t'arrêtes { $step } nombres avant, ton adversaire ne peut pas l'atteindre, et doit le mettre à ta portée. C'est pareil pour chaque étape d'avant.
why-count-near = Tu veux donc terminer un tour sur **{ $last }**, et ce nombre est déjà à ta portée.
why-whole-pile = Le plus petit tas froid est **{ $cold }**, et un seul coup y mène depuis ce tas-ci. Ce tas-ci est donc chaud.
why-table = Construis le tableau en partant du plus petit tas :
table-cold-end = froid : aucun coup
table-hot-end = chaud : aucun coup
table-cold = froid : tout mène au chaud
table-hot = chaud : ôte { $count }, laisse { $left }
why-fibonacci = C'est sans risque, car chaque part fait plus du double de celle juste en dessous. Ton adversaire ne peut pas prendre toute la part suivante, et quoi qu'il y prenne, la plus petite des parts qu'il laisse est à ta portée.
why-pairs =
    Quand tout va par paires, un coup ne change qu'un seul tas, donc il casse forcément une paire.

    Quand il y a des groupes sans paire, cherche le plus grand d'entre eux, et un tas qui le contient. Ce groupe pèse plus que tous les plus petits réunis, donc tu peux toujours réduire ce tas juste assez pour que tout aille par paires.
why-pairs-to-the-end = Un même joueur peut donc refaire les paires à chaque tour. À la fin, rien n'est sans paire, donc c'est lui qui joue le dernier coup.
why-twist-comes = Quand tout va par paires, il n'y a jamais exactement un tas au-dessus de 1. Ce choix revient donc au joueur qui fait les paires.
why-twist = Quand plus aucun tas ne dépasse 1, les 1 partent un par un. Qui en a un nombre impair devant soi se retrouve avec le dernier coup.
why-worths = Un coup peut changer la valeur d'un tas en n'importe quel nombre plus petit, et ne la laisse jamais identique. Dans la suite, « tas » veut donc dire sa valeur.
why-names = -# Charles Bouton a baptisé le jeu de Nim et l'a résolu en 1901. La valeur d'un tas est son **nombre de Grundy**, et ce qui reste sans paire est la **somme de Nim**. Décomposer un nombre en 1, 2, 4, etc., c'est l'écrire en **binaire**, et annuler les paires, c'est le **OU exclusif (XOR)**.
why-names-one-pile = -# Charles Bouton a baptisé le jeu de Nim et l'a résolu en 1901. Avec plusieurs tas, la réponse vient du **binaire** et du **OU exclusif (XOR)** : regarde `/nim explain 3 4 5`.

demo-title = **Une partie parfaite**, coup { $number }
demo-first = Le premier joueur
demo-second = Le second joueur
demo-kept = Cela laisse une position perdante pour qui doit jouer.
demo-stalled = Aucun coup n'aurait gagné ici.
demo-first-won = **Le premier joueur a gagné.**
demo-second-won = **Le second joueur a gagné.**

gate-title = **La méthode**, sans gâcher ta partie
gate-warning = La réponse est derrière le bouton. Si tu appuies dessus, le plateau indiquera que tu as eu de l'aide.
button-gate-explain = Réponse (l'autre le saura)
button-gate-hint = Indice (l'autre le saura)
hint-losing = Aucun coup ne gagne face à un jeu parfait : il faut que ton adversaire se trompe.
button-show-move = Voir le coup
button-explain = Expliquer

primer-title =
    ### Comment gagner au jeu de Nim
    Dans certaines positions, la personne qui doit jouer perd, quoi qu'elle fasse. On les dit **froides**. Laisse-les toujours à ton adversaire.
primer-one-pile = Avec **un seul tas**, où l'on prend 1 à 3 pierres, les tas froids sont 20, 16, 12, 8, 4 et 0.
primer-piles = Avec **plusieurs tas**, où l'on prend autant de pierres qu'on veut, les positions froides sont celles où tout va par paires.
primer-piles-example = Dans 1 4 5, tout va par paires, car 5, c'est 4 + 1.
primer-next = Essaie `/nim explain 21` ou `/nim explain 3 4 5`, ou avance pas à pas avec `/nim learn`
button-learn = Commencer les leçons

## The Nim family. A `move-…` is an item of a list and never part of a sentence, and a `rule-…` is shown on every board.

gallery-title =
    ### La famille du Nim
    Chaque jeu est un Nim déguisé, où le dernier coup gagne. `/nim explain` montre comment.
gallery-note = -# **Jouer** tire un départ que tu peux gagner. Ou écris le tien, comme ci-dessus, après `/nim start`
button-gallery = Autres jeux
button-play-game = Jouer : { $game }
draw-game = Le départ est tiré au hasard.
game-nim = Nim
board-pick-group = -# Choisis une de ces options, puis le coup.
menu-group = Choisis une option
menu-range = Autres quantités…
button-more = Autres quantités

game-kayles = Kayles
game-dawson = Échecs de Dawson
game-octal = Octal { $code }
rule-kayles = Renverse une quille, ou deux voisines d'une rangée.
rule-dawson = Prends une case, avec ses voisines.
rule-octal = { $digit ->
        [1] Renverse une rangée entière de { $amounts }.
        [2] Renverses-en { $amounts } à un bout d'une rangée plus longue.
        [3] Renverses-en { $amounts } à un bout d'une rangée, même si c'est toute la rangée.
        [4] Renverses-en { $amounts } à l'intérieur d'une rangée, de façon à la couper en deux.
        [5] Renverses-en { $amounts } si c'est toute une rangée, ou à l'intérieur d'une rangée de façon à la couper en deux.
        [6] Renverses-en { $amounts } n'importe où dans une rangée plus longue.
       *[7] Renverses-en { $amounts } n'importe où dans une rangée.
    }
rule-octal-together = Les quilles qui tombent ensemble doivent être voisines.
rows-line = Longueur des rangées : **{ $lengths }**
group-pins = { $count ->
        [1] Une quille
       *[other] { $count } quilles
    }
group-cells = Cases { $numbers }
move-pin = renverser la quille { $pins }
move-pins = renverser les quilles { $pins }
move-cell = prendre la case { $cell }
moved-pin = { $player } a renversé la quille { $pins }.
moved-pins = { $player } a renversé les quilles { $pins }.
moved-cell = { $player } a pris la case { $cell }.
move-form-pins = Désigne les quilles par leur numéro sur le plateau, comme dans `pin 5` ou `pins 5-6`.
move-form-cell = Désigne la case par son numéro sur le plateau, comme dans `cell 5`.
advice-worth-rows = La valeur d'une rangée est le plus petit nombre, à partir de 0, qui n'est la valeur d'aucune des positions qu'on peut en obtenir en un seul coup. Deux rangées valent ensemble ce qui reste sans paire quand tu annules les 1, 2, 4, etc. communs à leurs valeurs.
advice-mirror = **Renverse la quille du milieu, ou les deux du milieu, pour laisser deux rangées égales.** Ensuite, copie chaque coup dans l'autre rangée.
why-mirror = Avec deux rangées égales, tout ce qui se fait dans l'une peut se faire dans l'autre. Qui copie a donc toujours un coup, et joue le dernier.

game-grundy = Jeu de Grundy
rule-grundy = Sépare un tas en deux tas inégaux.
piles-other = Autres tas : { $sizes }
group-split = Séparer { $stones }
move-split = séparer { $stones } en { $smaller } et { $larger }
moved-split = { $player } a séparé { $stones } en { $smaller } et { $larger }.
move-form-split = Donne les tailles, comme dans `split 12 into 3 and 9`.
advice-worth-split = La valeur d'un tas est le plus petit nombre, à partir de 0, qui n'est la valeur d'aucune des positions qu'on peut en obtenir en le séparant une fois. Deux tas valent ensemble ce qui reste sans paire quand tu annules les 1, 2, 4, etc. communs à leurs valeurs.

game-squares = Carrés
game-primes = Nombres premiers
game-odd = Impairs
game-powers = Puissances de 2
game-half = Jusqu'à la moitié
game-divisors = Diviseurs
rule-squares = Prends un carré dans un tas : 1, 4, 9, 16, etc.
rule-primes = Prends un nombre premier dans un tas : 2, 3, 5, 7, 11, etc.
rule-odd = Prends un nombre impair dans un tas.
rule-powers = Prends-en 1, 2, 4, 8, etc. dans un tas.
rule-half = Prends au plus la moitié d'un tas.
rule-divisors = Prends dans un tas un diviseur de sa taille, même tout.
advice-worth-divisors = La valeur d'un tas est 1 de plus que le nombre de fois qu'on peut le diviser par 2 sans reste. Un tas vide vaut 0.
advice-leave-worth = **Laisse toujours un tas qui vaut { $worth }.**
cold-sizes = Ces tas sont **{ $numbers }**.
why-worth-nothing = Un coup ne laisse jamais une valeur identique, et peut la changer en n'importe quelle valeur plus petite. Depuis un tas qui vaut 0, tout coup laisse donc plus, et depuis tout autre, il y a un coup qui laisse 0. La fin vaut 0, donc qui laisse toujours 0 joue le dernier coup.
why-worth-one = Un coup ne laisse jamais une valeur identique, et peut la changer en n'importe quelle valeur plus petite. Dans ce jeu, il peut aussi changer 0 en 1, sauf s'il ne reste aucun coup. Un même joueur peut donc toujours laisser 1. La fin vaut 0, donc c'est l'autre qui joue le dernier coup.

game-wythoff = Jeu de Wythoff
rule-wythoff = Prends ce que tu veux dans un tas, ou le même nombre dans les deux.
group-both = Les deux tas
menu-both = Prendre dans les deux tas…
move-take-both = prendre { $count } de chaque tas
moved-took-both = { $player } en a pris { $count } dans chaque tas.
move-form-wythoff = Écris un coup comme `2 from 1` ou `2 from both`.
advice-wythoff = **Laisse toujours une paire froide**, dans un sens ou dans l'autre : { $pairs }
    Chaque paire commence par le plus petit nombre absent des paires précédentes, et l'écart entre ses deux tas augmente de 1 à chaque fois.
advice-wythoff-misere = **Laisse toujours une paire froide**, dans un sens ou dans l'autre : { $pairs }
    Les deux premières sont à part, car le dernier coup fait perdre. Chacune des suivantes commence par le plus petit nombre absent des paires précédentes, et les écarts entre leurs deux tas sont 2, 3, 4, etc.
wythoff-winning = Cette position n'en fait pas partie, donc un coup mène à l'une d'elles.
wythoff-find = Cherche une paire froide plus petite dont un tas a la même taille que l'un des tiens, et prends dans l'autre tas. S'il n'y en a pas, cherches-en une qui a le même écart, et prends dans les deux.
wythoff-losing = Cette position en fait partie, et aucun coup ne mène de l'une à une autre.
why-wythoff =
    Prendre dans un seul tas conserve l'autre, et prendre dans les deux conserve l'écart. Deux paires froides n'ont jamais un nombre ni un écart en commun, donc aucun coup ne mène de l'une à une autre.

    Depuis toute autre position, cherche la paire froide qui contient le plus petit tas, et réduis le plus grand à l'autre nombre de cette paire. Si ce nombre est trop grand, prends dans les deux tas pour atteindre la paire qui a le même écart.
why-names-wythoff = -# Willem Wythoff a résolu ce jeu en 1907. À partir de (3, 5), le plus petit tas d'une paire froide est son écart multiplié par le **nombre d'or**, 1,618…, et arrondi vers le bas.

game-moore = Nim de Moore
rule-moore = { $reach ->
        [1] Prends-en autant que tu veux dans un seul tas.
       *[other] Prends ce que tu veux dans { $reach } tas au plus à la fois.
    }
group-several = Plusieurs tas
one-of-several = { $count } du tas { $pile }
move-take-several = prendre { $takes }
moved-took-several = { $player } en a pris { $takes }.
move-take-in-order = prendre { $counts }, tas par tas
moved-took-in-order = { $player } en a pris { $counts }, tas par tas.
move-form-moore = Écris un coup comme `2 from 1` ou `2 from 1 and 3 from 2`.
board-stepwise = -# Choisis ce que tu prends dans un tas. Tu pourras ensuite en ajouter un autre.
board-begun = Pour l'instant : **{ $action }**. Ajoute un autre tas, ou appuie sur **Valider**.
button-done = Valider
advice-moore = Décompose chaque tas en groupes de 1, 2, 4, 8, etc., en choisissant toujours le plus grand possible. Compte les groupes de chaque taille. **Joue de façon que chaque total soit divisible par { $step }.**
advice-moore-twist = Qui joue le dernier coup perd, d'où une exception. **Si tu ne laisses aucun tas au-dessus de 1, le nombre de 1 doit donner un reste de 1 quand tu le divises par { $step }.**
table-count = total
rule-holds = **C'est déjà le cas**, et n'importe quel coup y met fin.
why-moore =
    Regarde la plus grande taille de groupe qu'un coup modifie. Ce coup ne peut que retirer des groupes de cette taille, et au plus { $reach }. Un total qui était divisible par { $step } ne l'est donc plus.

    Pour rétablir les totaux, pars de la plus grande taille et descends. Une fois que tu as pris un groupe dans un tas, tu peux lui laisser les groupes plus petits que tu veux. À chaque taille, complète donc le total avec les tas déjà entamés. S'ils ne suffisent pas, retire les groupes en trop dans de nouveaux tas.
why-names-moore = -# Eliakim Moore a résolu ce jeu en 1910. Décomposer un nombre en 1, 2, 4, etc., c'est l'écrire en **binaire**.

game-staircase = Escalier
rule-staircase = Descends des pièces d'un cran, ou sors-les de la marche 1.
step-line = Marche { $step } : { $coins }
group-step = Marche { $step }
menu-step = Descendre de la marche { $step }…
move-slide = descendre { $count } de la marche { $step }
moved-slide = { $below ->
        [0] { $player } en a sorti { $count } de la marche { $step }.
       *[other] { $player } en a descendu { $count } de la marche { $step } à la marche { $below }.
    }
move-form-step = Écris un coup comme `2 from step 3`.
move-which-step = Je ne sais pas de quelle marche tu parles.
move-too-few-coins = { $coins ->
        [0] La marche { $step } est vide.
        [1] La marche { $step } n'a qu'une pièce.
       *[other] La marche { $step } n'a que { $coins } pièces.
    }
advice-worth-staircase = Seules les marches 1, 3, 5, etc. comptent. Chacune est un tas de Nim, qui vaut son nombre de pièces.
advice-worth-staircase-part = Sa valeur est ce qui reste sans paire quand on fait les paires avec les pièces des marches 1, 3, 5, etc.
staircase-worths = Ici, elles valent **{ $worths }**.
why-staircase = Les pièces qui quittent une marche impaire ne comptent plus, comme si on les prenait dans un tas de Nim. Si ton adversaire descend des pièces sur une marche impaire, tu peux aussitôt en faire redescendre ces mêmes pièces. Les marches paires n'aident donc jamais le joueur qui perd.

game-chomp = Chomp
game-dawson-grid = Dawson sur grille
rule-chomp = Mange une case, sauf le poison, et tout le bloc en dessous et à sa droite.
ending-chomp = Qui n'a plus que le poison ☠️ perd.
rule-dawson-grid = Prends une case, avec celles qui la touchent par un côté.
group-row = Ligne { $number }
group-column = Colonne { $number }
move-bite = manger ligne { $row } colonne { $column }
moved-bite = { $player } a mangé en ligne { $row }, colonne { $column }.
move-grid-cell = prendre ligne { $row } colonne { $column }
moved-grid-cell = { $player } a pris la case en ligne { $row }, colonne { $column }.
move-form-grid = Désigne la case, comme dans `row 2 column 3` ou `2,3`.
move-poison = C'est le poison, et on ne le mange jamais.
advice-arms = La ligne et la colonne du poison sont deux bras. **Laisse les deux bras de même longueur.**
advice-square = **Mange la case voisine du poison en diagonale, en ligne 2, colonne 2.** Il reste deux bras égaux. Ensuite, copie chaque bouchée dans l'autre bras.
advice-two-rows = **Laisse à la ligne du poison exactement une case de plus qu'à l'autre ligne.**
advice-two-columns = **Laisse à la colonne du poison exactement une case de plus qu'à l'autre colonne.**
why-arms = Une bouchée ne raccourcit qu'un bras, donc les bras sont deux tas de Nim. Quand ils sont égaux, tout ce qu'on fait à l'un peut se faire à l'autre. Qui copie a donc toujours un coup, et laisse le poison à son adversaire.
why-two-lines = De là, une bouchée dans la plus courte des deux porte l'écart à plus de 1, et une bouchée dans la plus longue les rend égales. Dans les deux cas, une autre bouchée ramène l'écart à 1. Le poison seul est une telle position, donc il reste à ton adversaire.
advice-half-turn = **Laisse une forme qui reste la même quand on la tourne d'un demi-tour**, où aucune case n'est sa propre opposée ni ne touche son opposée par un côté. Ensuite, réponds à chaque coup sur la case opposée.
why-half-turn = Le demi-tour envoie chaque case sur son opposée. Un coup ne prend jamais l'opposée de sa propre case, donc la réponse est toujours là, et elle rend sa symétrie à la forme. Qui copie joue donc le dernier coup.
chomp-rectangle = Tout rectangle plein est gagnant pour qui doit jouer, mais la preuve ne dit pas comment.
why-stealing = Suppose que tu ne manges que le coin en bas à droite. Si cela gagne, tu as un coup gagnant. Sinon, ton adversaire a une réponse gagnante. Cette réponse aurait aussi mangé le coin, donc tu aurais pu la jouer d'emblée. Cela s'appelle le **vol de stratégie**, et cela ne désigne aucun coup.

game-sum = Sommes
gallery-sum = Jusqu'à trois jeux côte à côte : joue dans l'un d'eux.
rule-sum = Joue dans une seule zone, au choix.
part-heading = **Zone { $part }** · { $game }
button-part = Zone { $part }
board-pick-part = -# Choisis une zone, puis le coup.
board-in-part = -# Voici les coups de la zone { $part }.
move-in-part = { $action } dans la zone { $part }
moved-in-part = Zone { $part } : { $moved }
move-which-part = Je ne sais pas de quelle zone il s'agit.
move-form-part = Commence par la zone, comme dans `part 2: 1 from 1`. Les suggestions montrent les coups de chaque zone.
only-part = Il ne reste des coups que dans la zone { $part }.
sum-as-piles = **Chaque zone se joue exactement comme un seul tas de Nim.** La taille de ce tas est la valeur de la zone.
part-worth = La zone { $part } vaut { $worth }
part-pieces = Ses morceaux séparés valent { $worths }, et ce qui en reste sans paire donne sa valeur.
why-worth = Un jeu sans coup possible vaut 0. Tout autre vaut le plus petit nombre, à partir de 0, qui n'est la valeur d'aucune des positions qu'on peut en obtenir en un seul coup.
why-part = **La zone { $part }**, `{ $setup }`, vaut **{ $worth }**, car aucun coup ne laisse cette valeur.
worth-examples = Un coup peut laisser chaque valeur plus petite :
worth-example = `{ $setup }` vaut { $worth }
worth-searched = On ne connaît pas de règle simple pour sa valeur, alors j'ai exploré les suites possibles.

advice-worth-size = Un tas vaut son nombre de pierres.
table-size = taille
worths-move = Voici comment : { $action }
why-disguise = Ce qui vaut 3 peut passer en un coup à une valeur de 2, 1 ou 0, et ne reste jamais à 3. C'est exactement ce que permet un tas de Nim de 3. Un coup peut aussi augmenter une valeur, mais l'adversaire peut aussitôt la ramener où elle était. Vois donc chaque valeur comme un tas de Nim de cette taille.
why-twist-worth = Ici, le dernier coup fait perdre, donc on cesse de faire des paires dès que plus aucune valeur ne dépasse 1. Qui a alors un nombre impair de 1 devant soi se retrouve avec le dernier coup. Augmenter une valeur n'y change rien : l'adversaire peut toujours lui rendre un nombre impair de 1.
why-names-worths = -# Roland Sprague et Patrick Grundy ont prouvé dans les années 1930 que tout jeu de ce genre est un tas de Nim déguisé. Une valeur est un **nombre de Grundy**, ce qui reste sans paire est la **somme de Nim**, et annuler les paires, c'est le **OU exclusif (XOR)**.

searched = **On ne connaît pas de règle simple pour cette position**, alors j'ai exploré les suites possibles de la partie.
searched-misere = **On ne connaît pas de règle simple pour cette position quand le dernier coup fait perdre**, alors j'ai exploré les suites possibles de la partie.
searched-winning = Après un coup gagnant, chaque réponse t'en laisse un autre.
searched-losing = Chaque coup laisse à ton adversaire une réponse gagnante.
advice-search = Pars de la fin et remonte. Une position est froide si aucun coup ne la change en une position froide. **Laisse toujours une position froide.**
advice-search-misere = Pars de la fin et remonte. Une position sans coup possible n'est pas froide. Toute autre est froide si aucun coup ne la change en une position froide. **Laisse toujours une position froide.**
why-search = Remonter ainsi règle toutes les positions, et c'est comme cela que j'ai trouvé cette réponse. Cela prouve qui gagne, mais ce n'est pas un raccourci utilisable de tête.

## Reviews

review-title = **Analyse** de `{ $setup }`
review-turning = Le tournant : coup { $number }. Voici quelle était la position :
review-before = **Avant le coup { $number }** sur { $moves }
review-after = **Après le coup { $number }** sur { $moves }
your-slip = 🔎 **La victoire t'a échappé au coup { $number }.** Depuis **{ $position }**, tu as joué : { $action }
review-still-winning = Aucun coup n'a fait perdre cette partie : { $player } avait encore une position gagnante à la fin.
review-never = { $player } n'a jamais eu de position gagnante : le départ favorisait l'autre camp, qui n'a fait aucune erreur.
review-no-result = Personne n'a gagné cette partie, et aucun coup n'a laissé filer la victoire.
judgement-kept = ✅ garde la victoire
judgement-threw = ❌ laisse filer la victoire
judgement-none = ▫️ aucun coup gagnant
button-retry = Réessayer d'ici
button-retry-slip = Réessayer de là
button-step-through = Coup par coup
button-previous-move = Coup précédent
button-all-moves = Tous les coups
button-retry-swapped = Réessayer côté gagnant

## Lessons

rung-twenty-one = Le jeu du 21
rung-limits = D'autres limites
rung-piles = Les tas classiques
rung-misere = La dernière pierre perd, à plusieurs tas
rung-sets = Certaines quantités seulement
rung-one-pile-misere = La dernière pierre perd, à un seul tas
rung-limited-piles = Plusieurs tas avec une limite
rung-sums = Deux jeux à la fois
lesson-name = Leçon { $number } sur { $total } : { $title }
teach-twenty-one =
    À tour de rôle, nous prenons 1, 2 ou 3 pierres. Qui prend la dernière gagne.
    L'astuce : laisse-m'en 4, et quoi que je prenne, tu prends toutes les autres. Elle te mène aussi de 8 à 4, et de 12 à 8. Alors laisse toujours des groupes complets de quatre :
teach-limits = Avec 1 à 3 pierres par coup, tu divisais par 4, c'est-à-dire la limite plus un. Ici, la limite est { $max }, alors laisse des multiples de { $step } :
teach-piles =
    Avec plusieurs tas, cherche les paires.
    1. Décompose chaque tas en groupes de 1, 2, 4 et 8, en choisissant toujours le plus grand possible. Les groupes égaux s'annulent par paires.
    2. Choisis un tas qui contient le plus grand groupe sans paire.
    3. Fais les paires dans les autres tas seulement, et additionne ce qui reste sans paire. **Réduis le tas choisi à cette taille**, même si c'est 0.
    -# Dans 1 2 5, le 4 est sans paire, alors choisis le 5. Les autres laissent 2 + 1 = 3 sans paire, alors prends-en 2.
teach-this-board = Sur ce plateau :
teach-one-pile-misere = Maintenant, qui prend la dernière pierre perd : tu veux donc m'en laisser exactement 1. L'astuce des groupes de quatre t'y mène depuis 5, et depuis 9. Alors laisse toujours des groupes de quatre, plus une pierre :
teach-limited-piles = Avec une limite de 3, un groupe de quatre ne compte pas : quoi que j'y prenne, tu prends ses autres pierres. Ce qui compte dans un tas s'appelle sa valeur.
teach-wythoff = Ici, on peut aussi prendre le même nombre dans les deux tas, donc me laisser deux tas égaux te fait perdre aussitôt. Tu peux laisser quelques paires sans risque. On les dit froides, car qui doit y jouer perd.
teach-kayles =
    Renverser des quilles au milieu crée deux rangées. Chaque rangée se joue comme un tas de Nim, et la taille de ce tas est sa valeur :
    { $table }
    1. Cherche la valeur de chaque rangée.
    2. Imagine un coup, et cherche la valeur de toutes les rangées qui resteraient en jeu. **Joue-le si ces valeurs vont par paires**, comme pour les tas. Sinon, essaies-en un autre.
    -# Avec des rangées de 2 et 5, laisse 2, 1 et 3, qui valent 2, 1 et 3. Deux rangées égales font toujours la paire : copie alors mes coups.
teach-sums =
    Voici deux jeux côte à côte, et chaque coup se joue dans l'un ou dans l'autre. Les rangées de quilles ont ces valeurs :
    { $table }
    { $rule }
    Imagine un coup, et trouve la valeur de chaque rangée et de chaque tas qui resteraient en jeu. **Joue-le si ces valeurs vont par paires.** Sinon, essaies-en un autre.
    -# Une valeur n'est pas un nombre à prendre. Avec une rangée de 4 et un tas qui vaut 0, laisse deux rangées de 1.
teach-misere = Ce jeu commence comme le précédent, mais la fin réserve une surprise.
teach-misere-example = Avec 1 1 4, laisse 1 1 1. Avec 1 4, laisse 1.
teach-sets = Quand seules certaines quantités sont permises, cherche les tas froids, qui sont perdants pour qui doit jouer.
teach-sets-example = Jusqu'à { $worked }, les tas froids sont { $cold }. Continue jusqu'à { $stones }.
lesson-goal = -# Bats-moi sans aide pour monter d'un échelon.
lesson-ahead = -# Tu n'as pas encore atteint cet échelon, donc c'est un entraînement.
lesson-won-ahead = Bien joué. Grimpe l'échelle jusqu'ici, et ça comptera.
lesson-climbed = ⭐ Tu as franchi cet échelon.
lesson-finished = ⭐ Te voilà en haut de l'échelle ! Garde la main avec `/nim puzzle`, ou affronte d'autres joueurs avec `/nim rated`
lesson-helped = Bien joué. Gagne maintenant une fois sans aide, et tu monteras d'un échelon.
ladder-climbed = ⭐ Tu as grimpé toute l'échelle. Rejoue une leçon ci-dessous, garde la main avec `/nim puzzle`, ou affronte d'autres joueurs avec `/nim rated`
menu-lessons = Aller à une autre leçon
button-next-lesson = Leçon suivante

## The puzzle

puzzle-title = Énigme n° { $number } { $stars }
puzzle-first = Un seul premier coup est gagnant. Trouve-le, puis va jusqu'au bout : un seul mauvais coup met fin à l'essai. Ton premier essai compte pour ta série, sauf si tu reçois de l'aide.
puzzle-practice = Un seul premier coup est gagnant. Tu as déjà fait ton premier essai sur cette énigme, donc celui-ci est un entraînement.
puzzle-title-extra = Énigme d'entraînement { $stars }
puzzle-extra = Un seul premier coup est gagnant. Cette énigme est un entraînement, sans effet sur ta série.
puzzle-solved-extra = Résolue !
button-another = Une autre
puzzle-solved = { $days ->
        [one] 🔥 Résolue ! Ta série est de { $days } jour.
       *[other] 🔥 Résolue ! Ta série est de { $days } jours.
    }
puzzle-solved-late = Résolue, mais seul un premier essai sans aide compte pour une série.
puzzle-missed = Ta série repart de zéro à la prochaine énigme. Tu peux encore tenter celle-ci pour t'entraîner.
puzzle-next = -# Une nouvelle énigme arrive chaque jour à { $when }.
puzzle-line = Nim #{ $number } { $squares } ⏱️ { $time }
puzzle-shared-by = -# C'était { $player }. Et toi, sauras-tu la résoudre ?
button-puzzle = Jouer l'énigme du jour

## The rush

rush-title = Sprint
rush-offer =
    ### ⚡ Sprint
    Résous le plus de positions possible en **3 minutes**.
    Pour chacune, trouve un coup qui gagne face à un jeu parfait. Certaines n'en ont pas, et on les dit **froides** : appuie alors sur **Froide**.
    Trois erreurs, et c'est fini. Les jeux se corsent peu à peu, alors guette les nouvelles règles.
    -# Personne d'autre ne le voit. Aucune aide avant la fin.
rush-solved = Résolues : { $solved }
rush-right = ✅ Exact !
rush-missed = ❌ C'est une erreur.
rush-new-rule = ## 🔔 Nouvelle règle
rush-held = ⏸️ Ton sprint est en pause pour ton match. `/nim rush` le reprend, si le match finit d'ici cinq minutes.
rush-confirm = **Arrêter ce sprint ?** Ton score actuel comptera. Le chrono tourne toujours.
rush-end = ### ⚡ Le sprint est terminé
rush-end-time = ### ⚡ Temps écoulé
rush-end-misses = ### ⚡ Trois erreurs : fin du sprint
rush-end-unshown =
    ### ⚡ Le sprint est terminé
    Je n'ai pas pu l'afficher pendant cinq minutes. Ton score jusque-là compte.
rush-best = Ton record : { $best }
rush-new-best = 🏅 Record battu ! Ton meilleur score est maintenant { $best }.
rush-miss = **Erreur { $number }** : `{ $setup }`
rush-you-played = Ta réponse : { $action }
rush-you-said-cold = Ta réponse : froide
rush-was-cold = La position était froide : aucun coup ne gagne.
rush-line = ⚡ Sprint de Nim : { $player } a fait un score de **{ $solved }**
button-cold = ❄️ Froide : rien ne gagne
button-end-rush = Arrêter
button-end-rush-yes = Oui, arrêter
button-explain-miss = Expliquer l'erreur { $number }
button-rush = Tenter un sprint
button-back-to-rush = Revenir au sprint

## Standing

ratings-title = ### Cotes
ratings-empty = Personne n'est encore classé ici. Joue des matchs `/nim rated` contre { $opponents } personnes différentes pour entrer au classement.
ratings-row = `{ $rank }.` { $player } **{ $rating }** ±{ $deviation }
ratings-not-yet = **Pas encore au classement**
ratings-unranked = { $needed ->
        [one] { $player } **{ $rating }** doit affronter { $needed } nouvel adversaire
       *[other] { $player } **{ $rating }** doit affronter { $needed } nouveaux adversaires
    }
ratings-absent = Tu n'es pas encore au classement. Commence avec `/nim rated`
ratings-note = -# ± indique l'incertitude d'une cote. On classe selon la cote moins deux fois ce nombre.
streaks-title = ### Séries d'énigmes
streaks-empty = Personne n'a de série ici. Résous l'énigme du jour, `/nim puzzle`, au premier essai pour entrer au classement.
streaks-row = `{ $rank }.` { $player } 🔥 **{ $days }**
streaks-absent = Tu n'as pas de série ici. Commences-en une avec `/nim puzzle`
rushes-title = ### Sprints de la semaine
rushes-empty = Personne ici n'a marqué de point en sprint cette semaine. Ouvre le bal avec `/nim rush`
rushes-row = `{ $rank }.` { $player } ⚡ **{ $solved }**
rushes-absent = Tu n'as pas de score ici cette semaine. Fais-en un avec `/nim rush`
rushes-note = -# La semaine commence le lundi à 0 h UTC.
rushes-best = ⚡ Meilleurs sprints de la semaine : { $players }
standing-you = { $row } ← toi
menu-ladder = Changer de classement
ladder-ratings = Cotes
ladder-streaks = Séries d'énigmes
ladder-rushes = Sprints de la semaine
stats-title = ### Statistiques de { $player }
stats-nothing = Il n'y a encore rien à montrer. Toute partie terminée compte, même `/nim start 21`
stats-rating = { $matches ->
        [one] Cote : **{ $rating }** ±{ $deviation } après { $matches } match
       *[other] Cote : **{ $rating }** ±{ $deviation } après { $matches } matchs
    }
stats-ranked = Rang : n° { $rank } ici
stats-unranked = Rang : pas encore au classement
stats-chart = `{ $chart }` entre { $low } et { $high }
stats-no-server = -# Les cotes sont propres à chaque serveur : demande sur un serveur pour en voir une.
stats-people = Contre des personnes : { $wins ->
        [one] { $wins } victoire
       *[other] { $wins } victoires
    }, { $losses ->
        [one] { $losses } défaite
       *[other] { $losses } défaites
    }
stats-level = Au niveau { $level } : { $wins ->
        [one] { $wins } victoire
       *[other] { $wins } victoires
    }, { $losses ->
        [one] { $losses } défaite
       *[other] { $losses } défaites
    }
stats-titles = 🏆 Tournois gagnés : { $titles }
stats-accuracy = Précision : **{ $percent } %** (positions gagnantes conservées : { $kept } sur { $chances })
stats-lessons = Leçons : { $climbed } sur { $total }
stats-puzzles = Énigmes résolues : { $solved }
stats-streak = Série d'énigmes : { $days } (record : { $best })
stats-rush = Meilleur sprint : { $best }
stats-versus = Tes parties contre { $player } : { $wins ->
        [one] { $wins } victoire
       *[other] { $wins } victoires
    }, { $losses ->
        [one] { $losses } défaite
       *[other] { $losses } défaites
    }

## Help, moderation and privacy

help =
    ### Le jeu de Nim
    À tour de rôle, deux joueurs prennent des pierres dans un seul tas. Qui prend la dernière pierre gagne.
    ### Jouer
    `/nim start 21` contre moi : un tas, prends 1 à 3 pierres
    `/nim take 2 from 1` ou utilise les boutons
    `/nim challenge @friend` ou `/nim open` pour qui veut
    `/nim board` · `/nim games` · `/nim resign`
    ### Apprendre
    `/nim explain` qui gagne, et pourquoi
    `/nim hint` · `/nim review` · `/nim learn` · `/nim puzzle`
    ### Compétition
    `/nim rated` · `/nim rush` · `/nim tournament` · `/nim leaderboard` · `/nim stats`
    ### Autres jeux
    `3 4 5` · `21 max 4` · `20 take 1,3,4` · `count 21` · `fibonacci 20` · `random`
    Ajoute `misere` (la dernière pierre perd), `easy`, `hard`, `second`, `hints`, `private` ou `clock 60s`.
    -# Les classes ont `/nim assign` et `/nim sets`, les modérateurs `/nim abort`, et les responsables du serveur `/nim server daily`. `/nim forget` efface tes données.
button-start = Jouer une partie
help-privacy = -# [Politique de confidentialité](<{ $url }>)
aborted-for = La partie de { $player } a été annulée, sans effet sur les cotes.
forget-confirm = Tu perdras tes parties en cours par forfait, et tes cotes, tes paliers, tes résultats, tes leçons, tes énigmes et tes sprints seront effacés sur tous les serveurs. Tes adversaires gardent leurs résultats, sans ton identifiant. Les fiches que tu as données seront effacées aussi, avec leurs résultats. **Impossible de revenir en arrière.**
forget-done = Tes données ont été effacées. Les messages déjà sur Discord restent où ils sont.
forget-kept = Rien n'a été effacé.
button-forget = Oui, tout effacer
button-keep = Garder mes données

## The terminal

terminal-welcome = Le jeu de Nim dans le terminal. Rien n'est enregistré.
terminal-usage =
    Tape une commande, comme `/nim start 21` ou `/nim help`, ou le numéro ou le nom d'un bouton ou d'un choix, ou `quit`.
    Pour jouer à la place de quelqu'un d'autre, commence la ligne par son nom, comme dans `friend: { button-accept }`
terminal-you = toi
terminal-time = { $time } UTC
terminal-countdown = dans { $time }

## Refusals. Each names the cause and shows what would work.

try-line = Essaie `{ $line }`
try-lines = Essaie `{ $line }` ou `{ $other }`
example-line = Voici un exemple du format : `{ $line }`
stopped-at = Je bloque sur `{ $typed }`.
unknown-word = Je ne connais pas le mot `{ $word }`.
unknown-word-similar = Je ne connais pas le mot `{ $word }`. Voulais-tu dire `{ $similar }` ?
unknown-symbol = Je ne connais pas le symbole `{ $symbol }`.
incomplete = Il manque quelque chose avec `{ $word }`.
misplaced = Je ne sais pas ce que cela veut dire à cet endroit.
two-senses = Cela peut vouloir dire deux choses.
spare-number = Ce nombre est à l'écart des tas, et aucun mot ne dit ce qu'il est. Écris les tas côte à côte, et `max` ou `take` avant une quantité.
not-whole = Les tas et les quantités sont des nombres entiers, jamais négatifs.
lone-amount = Ce n'est pas clair : jusqu'à { $amount } par tour, ou exactement { $amount } ?
piles-or-amounts = Ce n'est pas clair : je ne distingue pas les tas des quantités. Écris d'abord les tas, puis `take` avant les quantités.
not-a-pile = Ce { $number } ne compte pas des pierres, et ne peut servir à rien d'autre ici. Une partie se joue à deux, et ses niveaux sont `easy`, `medium` et `hard`.
pile-sizes = Je ne comprends pas combien de pierres vont dans chaque tas.
comma = Cette virgule n'est pas claire : un grand nombre, ou deux tas ? Un tas contient jusqu'à 1 000 pierres, et on sépare les tas par des espaces.
contradiction = `{ $one }` et `{ $other }` se contredisent. Choisis l'un des deux.
bad-clock = Pour un chrono, il faut le mot `clock` et une unité. Il va de 5 secondes à 24 heures.
mention-in-game = Pour jouer contre quelqu'un, utilise `/nim challenge @friend`
one-opponent = Un défi s'adresse à une seule personne.
too-many-piles = Une partie a de 1 à { $max } tas.
pile-too-big = Un tas contient au plus 1 000 pierres.
bad-amount = Une quantité à prendre va de 1 à 1 000.
set-too-big = Une liste contient au plus { $max } quantités.
one-pile-only = Le jeu où l'on compte et le Nim de Fibonacci n'ont qu'un seul nombre.
past-target = On ne peut pas commencer à compter au-delà du dernier nombre.
unknown-game = Si c'est un jeu, je ne l'ai pas. **Autres jeux** montre ceux que j'ai.
unfit-rows = Ce jeu commence avec 1 à { $rows } rangées ou tas. Pour jouer, ils contiennent au plus { $most } en tout, et pour une explication, 1 000 chacun.
unfit-misere-rows = Avec `misere`, ce jeu est limité à { $most } en tout.
unfit-code = Un jeu octal a besoin d'un code : `0.` puis 1 à { $most } chiffres de 0 à 7, pas tous nuls, comme dans `octal 0.07 9`.
unfit-wythoff = Le jeu de Wythoff a exactement deux tas, comme dans `wythoff 10 15`.
unfit-reach = Dans le Nim de Moore, `from` indique dans combien de tas un coup peut prendre, de 1 à { $most }, comme dans `moore 3 4 5 6 from 2 piles`.
unfit-staircase = Un escalier commence avec 1 à { $most } marches, et au plus 1 000 pièces sur chacune.
unfit-grid = Chomp a au plus { $chomp } cases, et Dawson au plus { $dawson }, trous compris. Une grille a au moins 2 lignes et 2 colonnes. Écris `4x5`, ou des lignes de même longueur avec 1 pour une case et 0 pour un trou, comme dans `1101/1111`.
unfit-no-poison = La case en haut à gauche est le poison, donc elle ne peut pas être un trou.
unfit-misere-chomp = Chomp n'a pas de `misere` : son poison décide déjà qui perd.
unfit-parts = Une somme a au plus { $most } jeux, séparés par `+`, et chacun a besoin de ses nombres, comme dans `kayles 5 + wythoff 2 3 + 7 max 2`.
unfit-misere-sum = Avec `misere`, une somme est limitée à { $most } en tout. Une grille compte pour ses cases, et une pièce pour le numéro de sa marche.
unfit-stands-alone = Le jeu où l'on compte et le Nim de Fibonacci ne peuvent pas entrer dans une somme.
unfit-wythoff-in-sum = Dans une somme, les tas du jeu de Wythoff ont au plus { $most } pierres chacun.
unfit-moore-in-sum = Dans une somme, le Nim de Moore a au plus { $piles } tas d'au plus { $stones } pierres.
pile-without-rule = Un `+` commence un autre jeu, et un tas seul y a besoin de sa propre règle. Les nombres d'un même jeu ne sont séparés que par des espaces.
no-first-move = Ce départ ne permet aucun coup.
bot-words = Les niveaux, `private` et `hints` servent aux parties contre le bot.
move-unreadable = Je n'arrive pas à lire cela comme un seul coup.
move-number-or-size = Cela peut être le numéro d'un tas ou sa taille.
move-count-or-place = Cela peut être une quantité ou un numéro.
move-not-there = Cela n'est pas sur le plateau, ou n'y est plus.
move-against-rule = La règle ne le permet pas. { $rule }
move-which-pile = Plusieurs tas ont des pierres, alors précise lequel.
move-form = Écris combien tu en prends, puis `from`, puis le numéro du tas sur le plateau.
move-form-one-pile = Écris seulement combien tu en prends.
move-out-of-sequence = Le nombre suivant est { $next }, et on dit les nombres dans l'ordre.
move-no-such-pile = { $piles ->
        [1] Il n'y a que le tas 1.
       *[other] Ce tas n'existe pas : ils vont de 1 à { $piles }.
    }
move-too-few = { $stones ->
        [0] Le tas { $pile } est vide.
        [1] Le tas { $pile } n'a qu'une pierre.
       *[other] Le tas { $pile } n'a que { $stones } pierres.
    }
move-past-count = On ne compte que jusqu'à { $target }.
move-amount = Cette quantité n'est pas permise. { $rule }
move-limit = Pour ce coup, la limite permet d'en prendre { $amounts }.
move-at-least-one = Il faut en prendre au moins 1.
no-game = Tu n'as pas de partie ici. Lances-en une avec `/nim start 21`
rush-elsewhere = Ton sprint est dans un autre salon, et son chrono tourne.
no-game-to-watch = { $player } n'a pas de partie visible ici.
nothing-to-review = Tu n'as pas de partie terminée à revoir ici. Joues-en une avec `/nim start 21`
not-your-game = Ce n'est pas ta partie. Lance la tienne avec `/nim start 21`
not-your-turn = Ce n'est pas encore ton tour. Attends le coup de ton adversaire.
not-ready = La partie commence quand les deux joueurs ont appuyé sur Prêt. `/nim board` affiche le bouton.
stale = La partie avait déjà avancé, donc ce clic n'a rien changé. Utilise le plateau actuel, ou `/nim board`
unseen = Discord ne t'a pas montré le dernier plateau, alors je n'ai pas joué ce coup, au cas où il répéterait ton précédent. `/nim board` affiche la partie.
game-over = Cette partie est terminée. Lances-en une autre avec `/nim start 21`
gone = Désolé, je ne retrouve plus cela ici. Recommence avec `/nim start 21`
name-person = Indique une personne, comme dans `/nim challenge @friend`
not-a-person = C'est un bot. Indique plutôt une personne.
yourself = Tu ne peux pas te défier toi-même. Joue contre moi avec `/nim start 21`, ou contre qui veut avec `/nim open`
other-bot = C'est un autre bot, et il ne joue pas. Joue contre moi avec `/nim start 21`
no-audience = Personne d'autre ne voit ce MP, donc un défi ne peut pas marcher ici. Lance-le sur un serveur ou dans un groupe, ou joue contre moi avec `/nim start 21`
muted = Ce serveur ne montre mes réponses qu'à toi, donc un défi ne peut pas marcher ici. Demande à un admin de m'ajouter au serveur, ou joue contre moi avec `/nim start 21`
not-your-challenge = Ce n'est pas à toi de répondre à ce défi. Lance le tien avec `/nim open`
own-challenge = C'est ton propre défi. Attends une réponse, ou appuie sur Retirer.
challenge-over = Ce défi n'est plus ouvert. Lances-en un nouveau avec `/nim open`
busy = { $player } joue déjà contre quelqu'un dans ce salon. Appuie de nouveau quand cette partie sera finie.
in-match = { $player } joue un match, et ne peut en jouer qu'un à la fois. Réessaie quand il sera fini.
too-many = { $player } a déjà { $max } parties et défis en cours, et c'est la limite. Il faut d'abord finir ou abandonner une partie, ou retirer un défi.
already-waiting = C'est déjà noté. C'est maintenant à ton adversaire de répondre.
rematch-begun = Cette revanche a déjà commencé. `/nim board` affiche ta partie.
solver-closed = Tu joues un match : jusqu'à sa fin, pas d'explications, d'indices, d'analyses, de leçons, d'énigmes ni de parties contre moi. `/nim board` affiche le match dans son salon.
in-rush = Tu es en plein sprint : jusqu'à sa fin, pas d'explications, d'indices, d'analyses, de leçons ni de nouvelles parties contre moi.
match-unfinished = Ce match est encore en cours. Tu pourras revoir ses parties quand il sera fini.
match-here = Un match se joue dans ce salon, donc on ne peut pas y partager d'explications avant sa fin.
spoils-try = **Ton premier essai sur une énigme ou une fiche est encore en cours.** D'ici sa fin, toute explication, tout indice, toute analyse, toute leçon ou nouvelle partie contre moi compte comme une aide. Une énigme résolue avec de l'aide n'allonge pas ta série, et l'auteur de la fiche verra que tu as eu de l'aide.
button-back-to-try = Revenir à mon essai
button-anyway = Continuer quand même
puzzle-not-shared = C'est l'énigme du jour, donc son explication ne peut pas être partagée avant demain. Tu peux partager ton résultat depuis son plateau.
already-shared = Tu as déjà partagé ce résultat. Copie sa ligne pour le publier ailleurs.
bot-never-rated = Les parties contre moi ne sont jamais classées. Joue contre moi avec `/nim start 21`, ou contre quelqu'un avec `/nim rated`
server-only = Cela ne marche que sur un serveur, pas en MP. Ici, tu peux utiliser `/nim start 21` ou `/nim puzzle`
rung-not-reached = Tu n'as pas encore atteint cette leçon. `/nim learn` te donne ta prochaine leçon.
tournament-needs-server = Un tournoi a besoin d'un salon de serveur, où je peux publier ses rondes moi-même. Il ne peut avoir lieu ni en MP ni dans un groupe.
cannot-post-not-installed = Pour cela, je dois publier ici moi-même, mais je ne suis pas membre de ce serveur. Demande à un admin de [m'ajouter avec ce lien](<{ $url }>).
cannot-post-view = Pour cela, je dois publier ici moi-même, mais il me manque la permission **Voir le salon**. Demande-la à un admin, ou choisis un autre salon.
cannot-post-send = Pour cela, je dois publier ici moi-même, mais il me manque la permission **Envoyer des messages**. Demande-la à un admin, ou choisis un autre salon.
cannot-post-thread = Pour cela, je dois publier ici moi-même, mais il me manque la permission **Envoyer des messages dans les fils**. Demande-la à un admin, ou choisis un autre salon.
cannot-post-private-thread = Pour cela, je dois publier ici moi-même, mais ce fil est privé et je n'en fais pas partie. Mentionne-moi ici dans un message pour m'ajouter, puis réessaie.
plan-rounds = Un tournoi suisse a de 1 à { $most } rondes.
plan-knockout-rounds = Un tournoi à élimination directe a autant de rondes qu'il en faut à ses joueurs, donc on n'en donne pas le nombre.
plan-field = Un tournoi accueille tous ceux qui s'inscrivent, jusqu'à { $most }, donc n'indique pas de nombre de joueurs.
plan-bare-number = Ce nombre peut désigner des rondes, des joueurs ou des pierres.
plan-clock = Le chrono d'un tournoi est de 5 minutes au plus, et un coup ajoute 30 secondes au plus.
plan-delay = Un tournoi peut commencer dans 30 jours au plus.
plan-weekly = Un tournoi hebdomadaire a besoin d'un jour et d'une heure, par exemple `friday 20:00`.
title-too-long = Un titre a au plus { $most } caractères.
title-or-game = Cela peut être un titre ou un jeu. Écris un jeu sans guillemets, ou ajoute un mot au titre.
title-needs-quotes = Un titre s'écrit entre guillemets, et une date comme `friday` ou `2027-01-08`.
plan-own-game-words = Les niveaux, `first`, `second`, `private` et `hints` n'ont pas leur place dans un tournoi.
no-tournament = Ce salon n'a pas de tournoi. Crées-en un avec `/nim tournament`
too-many-tournaments = Tu as { $most } tournois ouverts, et c'est la limite. Annules-en d'abord un, ou attends que l'un d'eux se termine.
not-organiser = C'est réservé à qui organise le tournoi, ou à qui a la permission Gérer les messages.
not-an-entrant = { $player } ne participe pas à ce tournoi, et ne peut plus le rejoindre.
no-match-this-round = Tu n'as pas de match à jouer pour l'instant. Si tu es encore en lice, tu recevras une notification pour le prochain.
denied-over = Ce tournoi est terminé. Crées-en un autre avec `/nim tournament`
denied-already-in = Tu participes déjà.
denied-not-in = Tu ne participes pas à ce tournoi.
denied-removed = On a retiré ton nom de ce tournoi, donc tu ne peux pas y revenir.
denied-full = Ce tournoi a { $most } joueurs, et c'est la limite.
denied-closed = Il est trop tard pour participer : seul un tournoi suisse accepte les retardataires, et seulement avant sa dernière ronde.
denied-already-started = Le tournoi a déjà commencé.
denied-too-few = Il faut au moins { $fewest } joueurs pour un tournoi. Attends que d'autres appuient sur Participer.
denied-too-few-checked-in = Il faut au moins { $fewest } joueurs qui ont confirmé leur présence. Attends que d'autres appuient sur Je suis là ou sur Participer.
bad-time = Je n'arrive pas à y lire une heure. Donnes-en une comme `9am` ou `21:30`, puis un fuseau horaire, ou bien écris `off`.
bad-zone = Pour le fuseau horaire, indique sa ville principale, ou choisis-en un dans les suggestions.
time-no-purpose = Aucun mot ne dit à quoi sert cette durée.
time-or-pile = Ce nombre peut faire partie du temps indiqué, ou être un tas.
time-unreadable = Je n'y reconnais ni date ni heure. Écris par exemple `20:30`, `8pm`, `friday 9:00` ou `in 90m`.
time-date = C'est ambigu, ou cette date n'existe pas. Écris une date comme `2027-01-08`, une heure comme `20:30`, et les tas séparés par des espaces.
time-which-half = Cela peut être le matin ou le soir.
time-no-hour = Il manque une heure, par exemple `20:00`.
time-past = Ce moment est déjà passé.
time-offset = Un décalage va de `UTC-12` à `UTC+14`, et les minutes s'écrivent comme dans `UTC+5:30`.
time-which-zone = Ce nom désigne plusieurs fuseaux horaires. Utilise { $zones }.
time-every-day = L'énigme est publiée tous les jours, donc indique seulement une heure.
not-manager = Il faut pour cela la permission Gérer le serveur.
range-sizes = Un intervalle va en croissant, et compte de 2 à { $most } tailles.
range-one-number = Un intervalle remplace un seul nombre d'un jeu, comme la taille d'un tas, et un jeu ne peut avoir qu'un intervalle.
range-which = Pour demander quelles positions de départ perdent, il faut à la fois le mot `which` et un intervalle, comme `1..15`.
set-size = Une fiche a de 1 à { $most } positions, séparées par `|` ou `then`.
set-due = L'échéance peut être dans 180 jours au plus.
set-own-game-words = Les niveaux, les chronos, `first`, `second`, `private` et `hints` n'ont pas leur place dans une fiche.
too-many-sets = Tu as { $most } fiches ouvertes, et c'est la limite. Fermes-en d'abord une depuis ses Résultats.
set-is-closed = Cette fiche est fermée. Tu peux encore t'entraîner sur ses positions avec `/nim start`
set-full = { $most } personnes ont tenté cette fiche, et c'est la limite.
other-try = Tu as un essai en cours sur une autre fiche ici. Finis-le ou abandonne-le d'abord.
in-quiz = Cette question n'a pas de coups à jouer. Coche les positions perdantes dans son menu, et appuie sur **Valider**.
answers-elsewhere = Je ne peux publier les réponses que depuis le salon de la fiche, { $url }. Utilise `/nim sets` là-bas.
not-setter = C'est réservé à qui a donné cette fiche, ou à qui a la permission Gérer les messages.
answers-posted = Les réponses ont déjà été publiées.
not-moderator = Il faut pour cela la permission Gérer les messages. Pour arrêter ta propre partie, utilise `/nim resign`
own-match = Tu ne peux pas annuler ton propre match. Pour le quitter, utilise `/nim resign`
too-fast = C'est trop rapide pour moi. Attends quelques secondes, puis réessaie.
too-long = C'est trop long. La limite est de { $most } caractères.
downloading = Je prépare encore ton dernier téléchargement. Réessaie quand les fichiers seront arrivés.
unknown-control = Désolé, je ne connais pas ce bouton ou ce menu. `/nim board` affiche ta partie, et `/nim help` les commandes.
not-saved = Désolé, cela n'a **pas été enregistré** : ma base de données est occupée ou injoignable. Rien n'a changé, alors réessaie dans un instant.
unconfirmed = Désolé, cela n'a sans doute **pas été enregistré** : ma base de données a cessé de répondre. Dans un instant, `/nim board` montrera où en est ta partie.
broken = Désolé, il y a eu un problème de mon côté. `/nim board` affiche ta partie, ou recommence avec `/nim start 21`
