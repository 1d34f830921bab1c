### What Discord is told at start-up.

language-name = Deutsch
english-name = German
locales = de

## The descriptions of commands and options. Discord allows 100 characters each.

command-nim = Spiele Nim und lerne, wie du gewinnst
command-start = Starte ein Spiel gegen den Bot
command-take = Mach einen Zug
command-challenge = Fordere jemanden zu einem Spiel heraus
command-open = Poste eine Herausforderung, die alle annehmen können
command-explain = Sieh, wer in einer Stellung gewinnt und warum
command-board = Poste dein Spiel noch einmal oder sieh dir ein anderes an
command-games = Zeige deine laufenden Spiele, Herausforderungen und Turniere aus allen Kanälen
command-resign = Gib dein Spiel auf
command-help = Die Regeln und die Befehle
command-hint = Hol dir einen Tipp für dein Spiel
command-review = Geh dein letztes Spiel hier Zug für Zug durch
command-learn = Lerne in kurzen Lektionen, wie du gewinnst
command-puzzle = Löse das Rätsel des Tages
command-rush = Löse in drei Minuten so viele Stellungen, wie du kannst
command-rated = Spiele ein gewertetes Match mit Uhr
command-tournament = Veranstalte ein Turnier in diesem Kanal
command-remove = Nimm jemanden aus dem Turnier dieses Kanals
command-assign = Stelle einer Klasse Aufgaben und sieh, wie sie vorankommt
command-sets = Zeige deine Aufgabenblätter: die du gestellt hast und die du lösen sollst
command-server = Einstellungen für diesen Server (braucht „Server verwalten“)
command-daily = Poste das Rätsel jeden Tag in diesem Kanal (braucht „Server verwalten“)
command-unrank = Nimm jemanden aus der Rangliste dieses Servers oder wieder auf (braucht „Server verwalten“)
command-language = Wähle die Sprache meiner öffentlichen Nachrichten hier (braucht „Server verwalten“)
command-leaderboard = Sieh dir die Wertungen, Rätselserien und besten Sprints dieses Servers an
command-stats = Sieh dir Wertung und Bilanz einer Person an
command-abort = Beende hier das Spiel einer Person (braucht „Nachrichten verwalten“)
command-forget = Lösche alles, was der Bot über dich gespeichert hat
option-game = Zum Beispiel: 21 oder 3 4 5 misere oder 21 max 4 oder count 21
option-move = Zum Beispiel: 2 from 1, oder einfach 2, wenn es nur einen Haufen gibt
option-plan = Zum Beispiel: knockout oder 4 rounds oder clock 90s oder friday 20:00 oder 21 misere
option-set = Zum Beispiel: "Woche 2" 3 4 5 | 21 misere | which 1..15 take 1,3,4 due friday
option-time = Zum Beispiel: 09:00 Europe/Berlin oder 9am oder off
option-language = Zum Beispiel: Deutsch oder auto
option-opponent = Gegen wen du spielen willst
option-player = Um wen es geht
