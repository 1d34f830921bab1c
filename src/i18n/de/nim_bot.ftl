### German. Address: du.
### Nim: Nim, stone: Stein, pile: Haufen, take: nehmen, move: Zug, position: Stellung, game: Spiel, match: Match,
### round: Runde, misère: Misère, cold/hot: kalt/heiß, worth: Wert, left over: übrig, remainder: Rest,
### nim-sum: Nim-Summe, set: Aufgabenblatt, streak: Serie, rating: Wertung, bye: Freilos, forfeit: kampflos,
### board: Brett, hint: Tipp, puzzle: Rätsel, review: Analyse, limit: Limit,
### pin: Kegel, row: Reihe (of a grid: Zeile), column: Spalte, cell: Feld, grid: Gitter, split: teilen, step: Stufe,
### coin: Münze, slide: schieben, poison: Gift, bite: Biss, sum: Summe, part: Teil, gap: Abstand.
### tier: Niveau (Stufe is a level), rush: Sprint, miss: Fehler, check in: einchecken, be paired: eingeteilt werden,
### card: Turnierkarte, weekly series: wöchentliche Wiederholung, bracket: Turnierbaum.
### range: Bereich, start: Startstellung, losing start: Verluststellung, size: Größe, tick: ankreuzen, submit: abgeben,
### gradebook: Notenbuch, fresh first try: neuer erster Versuch, a set's card: Karte.

## Small parts

list-or = { $head } oder { $last }
list-and = { $head } und { $last }
list-separator = {", "}
sentence-separator = {" "}
level-easy = leicht
level-medium = mittel
level-hard = schwer
forgotten-player = Ex-Mitglied
pile-line = Haufen { $pile }: { $stones }
move-take = nimm { $count }
move-take-from = nimm { $count } von Haufen { $pile }
move-say = sag { $numbers }
moved-took = { $player } hat { $count } genommen.
moved-took-from = { $player } hat { $count } von Haufen { $pile } genommen.
moved-said = { $player } hat { $numbers } gesagt.
would-have-won = Das hätte gewonnen: { $moves }
number-span = { $first } bis { $last }
page-number = Seite { $page } von { $pages }
button-previous = Vorherige
button-next = Weiter
button-back = Zurück
moved-below = -# Das steht jetzt weiter unten. `/nim board` postet dein Spiel noch einmal.
answered-below = Die Antwort steht unten.

## Rules

rule-any = Nimm beliebig viele.
rule-any-piles = Nimm beliebig viele von einem Haufen.
rule-amounts = Nimm { $amounts }.
rule-amounts-piles = Nimm { $amounts } von einem Haufen.
rule-count = { $max ->
        [1] Sag die nächste Zahl.
       *[other] Sag die nächsten { $amounts } Zahlen.
    }
rule-fibonacci = Nimm höchstens so viele, wie das Limit erlaubt. Das nächste Limit ist das Doppelte von dem, was du genommen hast.
rule-fibonacci-start = Das erste Limit ist { $limit }.
ending-stone-wins = Der letzte Stein gewinnt.
ending-stone-loses = Der letzte Stein verliert.
ending-move-wins = Der letzte Zug gewinnt.
ending-move-loses = Der letzte Zug verliert.
ending-count-wins = Wer { $target } sagt, gewinnt.
ending-count-loses = Wer { $target } sagt, verliert.
draw-limit = Ein Haufen mit zufälligem Limit.
draw-piles = Mehrere zufällige Haufen.
draw-random = Ein zufälliges Spiel.
suggest-piles = { $piles ->
        [1] Ein Haufen.
       *[other] { $piles } Haufen.
    }
suggest-range = Welche dieser Startstellungen verlieren
suggest-set = { $count ->
        [1] 1 Stellung
       *[other] { $count } Stellungen
    }
suggest-leaves = lässt { $stones } übrig
suggest-says = sag { $numbers }

## The board

board-players = { $a } vs { $b }
board-score = { $a } **{ $wins_a }:{ $wins_b }** { $b }
board-bot = { $bot } ({ $level })
board-misere = ⚠️ **Misère: { $ending }**
board-setup = Setup: { $setup }
board-count = Gezählt: **{ $count }** von { $target }
board-limit = Limit für diesen Zug: **{ $limit }**
board-scale = -# Jedes Zeichen steht für bis zu { $unit }.
board-to-move = **{ $player } ist am Zug**
board-to-move-within = **{ $player } ist am Zug** · noch { $left }
board-to-move-by = **{ $player } ist am Zug** · noch { $left }, die Zeit läuft { $when } ab
board-to-move-now = **{ $player } ist am Zug** · ⚠️ nur noch { $left }
board-deadline = -# ⏳ Ohne Zug wird das Spiel { $when } abgebrochen.
board-deadline-loses = -# ⏳ Ohne Zug ist das Spiel { $when } verloren.
board-held = -# ⏸️ Deine Uhr steht wegen deines Matches. Sie läuft weiter, sobald du hier wieder ziehst oder `/nim board` nutzt.
board-clocks = ⏱ { $a } { $left_a } · { $b } { $left_b }
board-helped = { $count ->
        [1] 💡 { $players } hatte Hilfe.
       *[other] 💡 { $players } hatten beide Hilfe.
    }
board-go-second = Wer in dieser Stellung beginnt, verliert. Lass also besser die andere Seite beginnen.
board-type-it = -# Für eine beliebige Anzahl tippe `/nim take`
board-pick-pile = -# Wähle erst den Haufen, dann die Anzahl.
board-cold-positions = 🟢 Hinterlasse eine dieser kalten Stellungen, denn wer dort am Zug ist, verliert: { $positions }
board-is-cold = 🟢 Diese Stellung ist kalt: Wer am Zug ist, verliert gegen perfektes Spiel. Halte durch und hoffe auf einen Fehler.
board-friend = -# Um gegen Freunde zu spielen, nutze `/nim challenge @friend` in eurem Chat.
board-snapshot = -# So sieht das Brett gerade aus. Diese Kopie ändert sich nicht.
board-rematch-offered = { $player } möchte eine Revanche.
won = 🏆 { $winner } gewinnt
won-game = { $winner } gewinnt Spiel { $leg }
won-resignation = { $loser } hat aufgegeben.
won-time = { $loser } hat die Zeit überschritten.
won-idle = { $loser } hat nicht rechtzeitig gezogen.
won-mistake = ❌ Dieser Zug verschenkt den Sieg.
won-right-moves = Fünf richtige Züge in Folge genügen, du musst also nicht zu Ende spielen.
won-forfeit = { $loser } war nicht rechtzeitig bereit.
won-left = { $loser } ist gegangen oder nicht rechtzeitig zurückgekommen.
last-took = { $player } hat den letzten Stein genommen.
last-moved = { $player } hat den letzten Zug gemacht.
last-said = { $player } hat { $target } gesagt.
last-had-to-take = { $player } musste den letzten Stein nehmen.
last-had-to-move = { $player } musste den letzten Zug machen.
last-had-to-say = { $player } musste { $target } sagen.
aborted = Spiel abgebrochen
aborted-unplayed = Es war vorbei, bevor es richtig losging, also verliert niemand.
aborted-replaced = Es musste einem anderen Platz machen, also verliert niemand.
aborted-moderator = Die Moderation hat es beendet, also verliert niemand.
aborted-organiser = Die Turnierleitung hat es beendet.
aborted-not-ready = Nicht alle waren rechtzeitig bereit.
aborted-unshown = Ich konnte das Brett lange nicht anzeigen, also verliert niemand.
aborted-fresh-try = Deine Lehrkraft hat dir für diese Stellung einen neuen ersten Versuch gegeben.
aborted-set-deleted = Das Aufgabenblatt dazu wurde gelöscht, also verliert niemand.
abandoned = Spiel verfallen
abandoned-why = Zu lange hat niemand gezogen.
loss-slip = Für { $player } ging es in Zug { $number } schief, in der Stellung **{ $position }**.
loss-still-winning = { $player } stand noch auf Gewinn, als das Spiel endete.
loss-win-came-back = Auch die andere Seite hat einen Fehler gemacht, darum war der Sieg wieder möglich, als das Spiel endete.
loss-never = { $player } hatte nie eine Gewinnstellung: Bei diesem Start ist die andere Seite im Vorteil.
button-take = Nimm { $count }
button-take-from = Nimm { $count } von Haufen { $pile }
button-say = Sag { $numbers }
button-pile = Haufen { $pile }
button-pass = Bot beginnen lassen
button-hint = Tipp
button-hint-marks = Tipp (Gegner erfährt es)
button-hint-spoils = Tipp (zählt dann nicht)
button-hint-recorded = Tipp (wird vermerkt)
button-resign = Aufgeben
button-ready = Bereit
button-rematch = Revanche
button-next-level = Nächste Stufe: { $level }
button-next-game = Schwereres Spiel
button-lesson = Dieses Spiel lernen
button-friend = Freunde herausfordern
button-review = Analyse
button-review-first = Analyse von Spiel 1
button-try-again = Neuer Versuch
menu-move = Wähle deinen Zug
menu-pile = Nimm von Haufen { $pile }…

resign-loss = **Dieses Spiel aufgeben?** Das zählt als Niederlage.
resign-free = **Dieses Spiel verlassen?** Du hast noch nicht gezogen, also kostet dich das nichts.
resign-done = Du hast das Spiel verlassen.
resign-dropped = Alles bleibt, wie es war.
button-resign-yes = Ja, aufgeben
button-keep-playing = Weiterspielen

seated =
    Du hast hier schon ein Spiel (`{ $setup }`), und pro Kanal kannst du nur eines haben.
    { $cost ->
        [loss] Aufgeben zählt als Niederlage.
       *[free] Du hast noch nicht gezogen, also kostet dich Aufgeben nichts.
    }
button-resume = Fortsetzen
button-replace = Aufgeben und neu starten

## Slow games

reminder = ⏰ { $player }, du bist am Zug. [Zum Brett](<{ $url }>)
reminder-tournament = ⏰ { $player }, dein Gegner wartet auf dich. Drücke **Spielen**.
reminder-deadline = -# Die Zeit läuft { $when } ab.
reminder-spent = -# Dieser Zug ist vorbei.
games-title = ### Deine Spiele
games-none = Bei dir läuft kein Spiel, keine Herausforderung und kein Turnier. Leg los mit `/nim start 21`
games-yours = 👉 [Du bist am Zug](<{ $url }>) gegen { $opponent }
games-theirs = ⏳ [Du wartest](<{ $url }>) auf { $opponent }
games-course = 👉 [{ $title }](<{ $url }>)
games-challenged = 👉 [Eine Herausforderung](<{ $url }>) von { $challenger }
games-challenging = ⏳ [Deine Herausforderung](<{ $url }>) an { $opponent }
games-event = 🏟️ { $title }: [noch nicht gestartet](<{ $url }>)
games-event-at = 🏟️ { $title }: [beginnt](<{ $url }>) am { $time }
games-event-live = 🏟️ { $title }: [läuft](<{ $url }>)
games-check-in = 👉 { $title }: [jetzt einchecken](<{ $url }>)
games-open = ⏳ [Deine offene Herausforderung](<{ $url }>)

## Challenges

challenge-person = { $challenger } fordert { $opponent } zu einem Nim-Spiel heraus.
challenge-anyone = { $challenger } fordert zu einem Nim-Spiel heraus. Wer traut sich?
challenge-rated-person = { $challenger } fordert { $opponent } zu einem Match heraus.
challenge-rated-anyone = { $challenger } fordert zu einem Match heraus. Wer traut sich?
challenge-acceptor-begins = Wer annimmt, beginnt.
challenge-begins = { $player } beginnt.
challenge-clock = Bedenkzeit: je { $clock }.
challenge-casual = Freundschaftsspiel, also ohne Wertung.
challenge-match-terms = Zwei Spiele, nach dem Annehmen auf dem niedrigeren eurer beiden Niveaus ausgelost. Beide beginnen je einmal, und 1:1 ist unentschieden. Bedenkzeit: je { $clock } pro Spiel.
challenge-expires = Läuft { $when } ab.
challenge-accepted = -# Die Herausforderung von { $challenger } wurde angenommen. Wer mitspielt, holt sich das Spiel mit `/nim board`
challenge-declined = Die Herausforderung von { $challenger } wurde abgelehnt.
challenge-withdrawn = Die Herausforderung von { $challenger } wurde zurückgezogen.
challenge-expired = Die Herausforderung von { $challenger } ist abgelaufen.
button-accept = Annehmen
button-decline = Ablehnen
button-withdraw = Zurückziehen

## Matches

match-rated = **Gewertetes Match**, Spiel { $leg } von 2
match-unrated = **Ungewertetes Match**, Spiel { $leg } von 2
stakes-rated = Es wird gewertet.
stakes-unrated = Es wird nicht gewertet.
stakes-over-limit = Es wird nicht gewertet: Ihr habt in den letzten 24 Stunden schon { $limit ->
        [1] ein gewertetes Match
       *[other] { $limit } gewertete Matches
    } gegeneinander gespielt, und mehr geht nicht.
stakes-over-limit-erased = Es wird nicht gewertet: Das Limit ist { $limit } pro Tag gegen dieselbe Person, und bei neuen Gegnern zählen Matches gegen inzwischen gelöschte Personen mit.
match-first-won = { $player } hat Spiel 1 gewonnen.
match-waiting = Die Steine erscheinen und die Uhr läuft, sobald ihr beide im Abstand von höchstens 30 Sekunden **Bereit** gedrückt habt. Bedenkzeit: je { $clock }.
match-is-ready = ✅ { $player } ist bereit
match-not-ready = ⏳ Warten auf { $player }
match-ready-by-first = Sind nicht beide innerhalb von { $left } bereit, wird das Match abgesagt.
match-ready-by-second = Wer nicht innerhalb von { $left } bereit ist, verliert dieses Spiel kampflos.
match-ready-by-tournament = Wer nicht innerhalb von { $left } bereit ist, verliert das Match kampflos.
match-paused = Dieses Spiel ist pausiert und geht an derselben Stelle weiter.
match-forfeited = Es wurde kampflos entschieden.
game-ready-by = Sind nicht beide innerhalb von { $left } bereit, wird das Spiel abgebrochen.
match-goes-on = Jetzt kommt Spiel 2: Drücke „Bereit“ auf dem neuen Brett. Auch `/nim board` zeigt es dir.
match-won = 🏆 { $player } gewinnt das Match
match-score = Es steht { $games }:0.
match-drawn = 🤝 Das Match endet unentschieden
match-even = Es steht 1:1.
match-cancelled = Das Match ist abgesagt und wird nicht gewertet.
match-change = { $player } { $before } → **{ $after }** ({ $change })
match-walkover = -# { $loser } hat nie gezogen, darum bekommt { $winner } keine Punkte.
provisional-note = -# Eine Wertung mit ? ist vorläufig: Sie braucht mehr Matches aus letzter Zeit.

## Tiers, which say how hard a match's games are

tier-line = Niveau { $tier } von { $top }: { $games }
tier-nim = Nim
tier-worths = mehrere Haufen mit Limits
tier-family = Verwandte von Nim
tier-grids = Gitter mit Löchern
tier-risen = ⬆️ { $player } steigt auf Niveau { $tier }.
tier-fallen = ⬇️ { $player } fällt auf Niveau { $tier }.
game-and-rule = **{ $game }**: { $rule }
tier-example = Zum Beispiel bei `{ $before }`: { $action }
tier-example-note = Das ist nur ein Beispiel, nicht eure Startstellung.

## Tournaments

tournament-name = Nim-Turnier
tournament-swiss = **Schweizer System**: Alle spielen jede Runde.
tournament-swiss-rounds = { $rounds ->
        [1] **Schweizer System**: Alle spielen 1 Runde.
       *[other] **Schweizer System**: Alle spielen alle { $rounds } Runden.
    }
tournament-swiss-short = **Schweizer System**: Alle spielen { $rounds } Runden, oder { $asked }, sobald { $needed } Leute dabei sind.
tournament-knockout = **K.-o.-System**: Verlierst du ein Match, bist du raus. Endet es unentschieden, kommt weiter, wer weniger Zeit gebraucht hat.
tournament-drawn-games = Ein Match besteht aus zwei Spielen, ausgelost nach dem Niveau der beiden, und wird gewertet.
tournament-named-game = Ein Match besteht aus zwei Spielen **{ $game }**. Beide beginnen je einmal, und es wird nicht gewertet.
tournament-clock = Bedenkzeit: je { $clock } pro Spiel.
tournament-starts-at = Es beginnt am { $time } ({ $when }), wenn mindestens { $fewest } dabei sind.
time-in-zone = Das ist { $time } Uhr in { $zone }.
tournament-starts-by-hand = { $organiser } drückt **Starten**, sobald mindestens { $fewest } dabei sind.
tournament-players = **Dabei: { $count }** von höchstens { $most }
tournament-lapses = Wird es nicht gestartet, verfällt es { $when }.
tournament-lapsed = Dieses Turnier wurde nie gestartet und ist verfallen.
tournament-cancelled = Dieses Turnier ist abgesagt.
tournament-standings = **Tabelle** in Runde { $round } von { $rounds }
tournament-final-standings = **Endstand**
tournament-here = In diesem Kanal gibt es schon [ein Turnier](<{ $url }>), und es geht immer nur eines. Nimm einen anderen Kanal oder warte, bis es vorbei ist.
tournament-joined = Du bist dabei. Zu Beginn jeder Runde wirst du benachrichtigt.
tournament-joined-ahead = Du bist dabei. Zehn Minuten vor Beginn rufe ich dich. Dann musst du **Einchecken** drücken, um eingeteilt zu werden.
tournament-checked-in = Du bist eingecheckt. Zu Beginn jeder Runde wirst du benachrichtigt.
tournament-joined-late = Du bist ab der nächsten Runde dabei, ohne Punkte für die verpassten.
tournament-left = Du hast das Turnier verlassen.
tournament-started = Das Turnier hat begonnen und läuft jetzt von selbst. Mit `/nim remove` nimmst du jemanden heraus.
tournament-removed = { $player } ist nicht mehr im Turnier.
tournament-confirm-cancel = **Das Turnier absagen?** Die laufenden Spiele werden abgebrochen, und niemand gewinnt es.
confirm-cancel-sign-up = **Das Turnier absagen?** Alle, die dabei sind, werden benachrichtigt.
confirm-cancel-weekly = Damit endet auch die wöchentliche Wiederholung. Um eine Woche auszulassen, drücke auf der Turnierkarte **Bearbeiten** und ändere das Datum.
confirm-start = **Jetzt schon starten, früher als geplant?** Dabei: { $players }. Wer nicht binnen zwei Minuten da ist, verliert kampflos.
confirm-start-unchecked = **Jetzt schon starten, früher als geplant?** Eingeteilt wird nur, wer eingecheckt hat. Dabei: { $players }.
confirm-leave = **Aus dem Turnier aussteigen?** Ein laufendes Match verlierst du kampflos. Vor der letzten Runde kannst du wieder einsteigen.
confirm-leave-for-good = **Aus dem Turnier aussteigen?** Ein laufendes Match verlierst du kampflos, und du kannst nicht zurückkommen.
confirm-stop-repeating = **Nicht mehr jede Woche wiederholen?** Dieses Turnier bleibt bestehen und ist das letzte.
weekly = 🔁 Jede Woche zur selben Zeit.
weekly-stopped = Die wöchentliche Wiederholung ist beendet, darum kommt keine neue Turnierkarte.
weekly-lapsed = Das Turnier kam zwei Wochen in Folge nicht zustande, darum kommt keine neue Turnierkarte.
check-in-ahead = -# Zehn Minuten vor Beginn wirst du zum Einchecken gerufen.
check-in-call = 🔔 **{ $title }** beginnt um { $time }. Drücke **Einchecken**, um eingeteilt zu werden.
check-in-swiss = -# Verpasst du das, kannst du noch in einer späteren Runde einsteigen.
check-in-knockout = -# Verpasst du das, beginnt das K.-o.-Turnier ohne dich.
check-in-count = ✅ Eingecheckt: { $count }
too-few-notice =
    ⚠️ { $organiser }, **{ $title }** konnte nicht beginnen. Es braucht { $fewest } Anwesende und hat { $count }.
    Drücke **Starten**, sobald mehr da sind, oder **Bearbeiten**, um eine andere Zeit zu wählen.
moved-notice = 🕒 **{ $title }** beginnt nicht mehr zu der Zeit, für die ihr gerufen wurdet.
cancelled-notice = 🚫 **{ $title }** ist abgesagt.
round-title = ### Runde { $round } von { $rounds }
round-press-play = Drücke binnen zwei Minuten **Spielen**, um dein Brett zu öffnen.
round-unposted = ⚠️ **Ich kann die Runden hier nicht posten.** Wer mitspielt, drückt unten **Spielen**, um das Brett zu öffnen.
round-no-permission = Mir fehlt die Berechtigung „Kanal anzeigen“ oder „Nachrichten senden“. Ist dies ein privater Thread, erwähne mich hier, um mich hinzuzufügen.
round-refused = Discord lehnt die Nachricht ab. Vielleicht ist der Thread gesperrt, oder eine Regel dieses Servers blockiert sie.
round-bye = { $player } hat ein Freilos
round-rest = { $player } setzt diese Runde aus
round-forfeit = -# F heißt kampflos verloren.
round-away = -# Check-in oder Runde verpasst? Du wirst erst eingeteilt, wenn du **Bin zurück** drückst.
round-on-time = ⏱️ { $player } hat weniger Zeit gebraucht und kommt weiter.
round-on-seed = ⬆️ { $player } ist höher gesetzt und kommt bei gleicher Zeit weiter.
final-on-time = ⏱️ { $player } hat weniger Zeit gebraucht und gewinnt das Finale.
final-on-seed = ⬆️ { $player } ist höher gesetzt und gewinnt bei gleicher Zeit das Finale.
round-live = ### 📺 Live: Match { $number }
round-played = ### 📺 Match { $number }
watch-score = { $score } · Spiel { $leg } von 2
watch-waiting = ⏳ Warten auf die Spielenden.
watch-follows = -# Dieses Brett folgt dem Match. Drücke nach 15 Minuten **Aktualisieren**.
round-match = Match { $number }
menu-watch = Match ansehen oder analysieren
recall = ⏸️ Ich habe die Verbindung zu euren Brettern verloren, darum stehen die Uhren. Drücke binnen zwei Minuten **Spielen**, um weiterzumachen.
podium-champion = ### 🏆 { $player } gewinnt das Turnier
podium-nobody = ### Das Turnier ist vorbei, und niemand hat gewonnen
podium-champions = ### 🏆 { $count } Leute teilen sich den Titel
podium-no-title = Den Titel holt nur, wer auf Platz 1 steht und ein Match am Brett gewonnen hat.
podium-place = { $players } **{ $points }** aus { $rounds } (Gegner: { $opponents })
podium-by-opponents = -# Bei Gleichstand um eine Medaille haben die Punkte der Gegner entschieden.
podium-by-direct-results = -# Bei Gleichstand hat der direkte Vergleich entschieden.
podium-shared = -# Wer in allem gleichauf liegt, teilt sich den Platz.
podium-shared-round = -# Wer in derselben Runde ausgeschieden ist, teilt sich den Platz.
podium-no-pairing = -# Es endete vorzeitig, weil sonst zwei noch einmal aufeinandergetroffen wären.
bracket-final = Finale
bracket-semi-final = Halbfinale
bracket-quarter-final = Viertelfinale
bracket-round-of = { $players ->
        [16] Achtelfinale
       *[other] Runde der letzten { $players }
    }
bracket-later = -# Der Turnierbaum erscheint hier, sobald es um die letzten { $players } geht.
table-title = ### Tabelle
table-swiss = `{ $rank }.` { $player } **{ $points }** ({ $opponents })
table-left = { $row } spielt nicht mehr
table-away = { $row } ist abwesend
table-champion = `{ $rank }.` { $player } 🏆
table-still-in = `{ $rank }.` { $player } ist noch dabei
table-out = `{ $rank }.` { $player } spielte zuletzt in Runde { $round }
table-unplayed = `{ $rank }.` { $player } hat kein Match beendet
table-more = -# **Tabelle** zeigt { $more } weitere und deine eigene Zeile.
table-legend = -# In Klammern stehen die Punkte der Gegner. Sie entscheiden bei Gleichstand.
table-file = Hier ist die Tabelle für ein Tabellenprogramm. Es kann ein paar Sekunden dauern, bis die Datei erscheint.
button-join = Mitmachen
button-leave = Aussteigen
button-begin = Starten
button-cancel = Absagen
button-cancel-yes = Ja, absagen
button-play = Spielen
button-standings = Tabelle
button-csv = CSV
button-look-again = Aktualisieren
button-check-in = Einchecken
button-im-back = Bin zurück
button-edit = Bearbeiten
button-stop-repeating = Nicht wiederholen
button-stop-repeating-yes = Ja, nicht wiederholen
button-start-yes = Ja, jetzt starten
button-leave-yes = Ja, aussteigen
button-no = Nein

## The form for a title and a time. A label has at most 45 characters.

form-title = Titel
form-start = Beginn, etwa: Freitag 20:00 Berlin
form-saved = Gespeichert.
form-saved-weekly = 🔁 Auch in den folgenden Wochen geht es zu dieser Zeit los.
form-refused = Nichts wurde geändert. Drücke noch einmal **Bearbeiten** und gib eine Zeit wie `friday 20:00 Europe/Berlin` an.
form-too-late = Ich habe das Formular nicht schnell genug geöffnet. Bitte drücke noch einmal **Bearbeiten**.
terminal-form = Tippe die Felder in eine Zeile, getrennt durch |. Zurzeit steht darin:

## The daily post

daily-open = Genau ein erster Zug gewinnt. Das Rätsel endet { $when }.
daily-closed = Dieses Rätsel ist beendet.
daily-tally = { $tried ->
        [0] Hier hat es niemand versucht.
       *[other] **Gelöst: { $solved } von { $tried }**
    }
daily-previous = Das vorige Rätsel und seine Lösung: { $puzzle }
daily-streaks = Längste Serien: { $streaks }
daily-off = Der tägliche Post ist aus. Soll das Rätsel in einem Kanal erscheinen, tippe dort `/nim server daily 09:00 Europe/Berlin`
daily-on = Das Rätsel erscheint jeden Tag um **{ $time }** in { $channel }. Das nächste kommt am { $next }.
daily-stopped = Der tägliche Post in { $channel } wurde gestoppt, weil er { $days ->
        [one] an einem Tag
       *[other] an { $days } Tagen in Folge
    } fehlgeschlagen ist. Starte ihn neu mit `/nim server daily { $time }`
daily-posted-now = Das von heute wird gerade gepostet.
daily-channel-gone = Der letzte Post ist fehlgeschlagen, weil es den Kanal nicht mehr gibt.
daily-no-permission = Der letzte Post ist fehlgeschlagen, weil mir dort die Berechtigung „Kanal anzeigen“ oder „Nachrichten senden“ fehlt.
daily-refused = Discord hat den letzten Post abgelehnt. Vielleicht ist der Thread gesperrt, oder eine Regel dieses Servers blockiert ihn.
excluded = { $player } steht nicht mehr in den Ranglisten dieses Servers, kann aber weiter spielen. Derselbe Befehl macht das rückgängig.
included = { $player } steht wieder in den Ranglisten dieses Servers.

## The server's language

language-set = Die Sprache meiner öffentlichen Nachrichten auf diesem Server ist jetzt **{ $language }**. Schon gepostete behalten ihre Sprache.
language-is = Die Sprache meiner öffentlichen Nachrichten auf diesem Server ist **{ $language }**. `/nim server language auto` macht das rückgängig.
language-auto = Dieser Server hat keine Sprache gewählt. Öffentlich schreibe ich in der Sprache, die Discord für den Server angibt, sonst in der gemeinsamen Sprache der Spielenden und sonst auf Englisch.
language-unknown = Diese Sprache kann ich nicht. Ich kann: { $languages }

## Class sets

set-name = { $count ->
        [1] Eine Stellung zum Lösen
       *[other] { $count } Stellungen zum Lösen
    }
set-open = Versuche es privat, so oft du willst.
set-due-on = Abgabe ist am { $time } ({ $when }).
set-reminder = ⏰ { $name }: Abgabe am { $time } ({ $when }).
set-deleted = Dieses Aufgabenblatt wurde samt Ergebnissen gelöscht.
set-hidden = -# Jede Stellung erscheint erst, wenn du sie versuchst. Wer sie gestellt hat, sieht sie unter **Ergebnisse**.
set-closed = Dieses Aufgabenblatt ist geschlossen.
set-tally = { $tried ->
        [0] Niemand hat es versucht.
       *[other] **Ganz gelöst: { $solved } von { $tried }**
    }
set-who-sees = -# { $setter } hat die Aufgaben gestellt und sieht, genau wie die Moderation, deinen ersten Versuch, jede Hilfe, die Zahl deiner Versuche und ob du sie gelöst hast.
set-position = Stellung { $number }
set-goal = Du kannst hier gewinnen. Mach den ersten Zug oder lass mich beginnen: Diese Wahl gehört zur Aufgabe. Mit fünf richtigen Zügen in Folge ist sie gelöst.
set-own-title = ### Deine Ergebnisse
set-answers-title = ### Die Lösungen
set-answer = Beginne so: { $moves }
set-answer-second = Wer beginnt, verliert. Lass also den Bot beginnen.
quiz-question = **In welchen Startstellungen von `{ $range }` verliert, wer zuerst zieht?**
    Geh bei jeder Größe von { $first } bis { $last } davon aus, dass beide perfekt spielen. Kreuze im Menü alle an, die verlieren, und drücke dann **Abgeben**.
quiz-ticked = Angekreuzt: { $sizes }
quiz-right = Genau diese Startstellungen verlieren.
quiz-wrong =
    ### ❌ Nicht ganz
    { $count ->
        [1] 1 Größe ist falsch: Sie ist angekreuzt, obwohl sie gewinnt, oder fehlt, obwohl sie verliert.
       *[other] { $count } Größen sind falsch: Jede davon ist angekreuzt, obwohl sie gewinnt, oder fehlt, obwohl sie verliert.
    }
quiz-given-up = ### Keine Antwort abgegeben
quiz-mistakes = ❌ Falsch beantwortet: { $sizes }
quiz-hint = Arbeite dich von den kleinsten Stellungen nach oben. Eine Stellung gewinnt, wenn mindestens ein Zug deinem Gegner eine Verluststellung hinterlässt. Sie verliert, wenn ihm jeder Zug eine Gewinnstellung hinterlässt. Eine Stellung ganz ohne Zug verliert, außer wenn laut Regel der letzte Zug verliert.
confirm-no-ticks = Du hast nichts angekreuzt. Als Antwort abgeben, dass keine Startstellung verliert?
button-no-ticks-yes = Ja, keine verliert
menu-losing-starts = Kreuze die Verluststellungen an
button-submit = Abgeben
button-show-answer = Lösung zeigen
work-untried = Noch nicht versucht.
work-begun = Geöffnet, aber kein Versuch beendet.
work-solved = { $tries ->
        [1] Im ersten Versuch gelöst.
       *[other] In { $tries } Versuchen gelöst.
    }
work-unsolved = { $tries ->
        [1] Nach 1 Versuch nicht gelöst.
       *[other] Nach { $tries } Versuchen nicht gelöst.
    }
work-helped = 💡 Mit Hilfe.
results-title = { $pupils ->
        [1] ### Ergebnisse von 1 Person
       *[other] ### Ergebnisse von { $pupils } Lernenden
    }
results-counts = { $tried } versucht · { $won } im ersten Versuch ohne Hilfe gewonnen · { $solved } gelöst
results-missed = Am häufigsten falsch: { $sizes }
results-missed-size = { $count ->
        [1] **{ $size }** (1 Person)
       *[other] **{ $size }** ({ $count } Lernende)
    }
results-erased = ⚠️ Lernende, die ihre Arbeit mit `/nim forget` gelöscht haben: { $count }. Sind sie zurückgekommen, war ihr erster Versuch vielleicht nicht der erste.
results-why-note = -# Jede falsche Wahl überlässt dem Bot eine Stellung, die er gewinnt. Das Menü erklärt diese Stellung.
results-legend = -# ⭐ im ersten Versuch ohne Hilfe gewonnen · ✅ gelöst · ❌ nicht gelöst · ▫️ nicht versucht · 💡 Hilfe bei diesen Stellungen
results-pupil = Person { $number }
results-of = ### Ergebnisse von { $player }
results-file = Hier sind die Ergebnisse für ein Tabellenprogramm. Ich schlage jeden Namen nach, darum kann es etwas dauern, bis die Datei erscheint.
files-attached = Hier sind die Dateien. Öffne die `.xlsx` in einem Tabellenprogramm. Die `.csv` hat dieselben Zeilen, für andere Programme.
files-names-missing = ⚠️ Namen, die Discord mir nicht gegeben hat: { $count }. In ihren Zeilen steht `{ $mark }`. Fordere den Download später noch einmal an.
files-failed = Tut mir leid, ich konnte die Dateien nicht hochladen. Drücke den Button noch einmal, um es erneut zu versuchen.
opening-bot-began = lass den Bot beginnen
menu-first-tries = Einen ersten Versuch analysieren
menu-positions = Eine Stellung im Detail ansehen
menu-why-loses = Warum ein erster Zug verliert
menu-why-missed = Eine falsch beantwortete Größe erklären
menu-pupils = Versuche einer Person ansehen
button-try-it = Versuchen
button-results = Ergebnisse
button-next-position = Nächste Stellung
button-skip = Erst mal überspringen
button-pupils = Lernende
button-close-set = Jetzt schließen
button-close-and-answer = Schließen, Lösungen posten
button-post-answers = Lösungen posten

## A course: the list of sets, changing a set, and the gradebook

sets-title = ### Deine Aufgabenblätter
sets-none = Du hast keine Aufgabenblätter, und dieser Kanal hat auch keine. Lehrkräfte erstellen sie mit `/nim assign`.
sets-open = `{ $number }.` { $name } · Abgabe { $when } · [Karte]({ $url })
sets-closed = `{ $number }.` { $name } · { $when } geschlossen · [Karte]({ $url })
sets-left = { $left ->
        [0] Alles gelöst.
       *[other] **Noch { $left } zu lösen.**
    }
sets-unsolved = { $left } nicht gelöst.
form-due = Abgabe, etwa: Freitag 18:00 Berlin
form-due-closed = Abgabe (neues Datum öffnet das Blatt wieder)
confirm-close-set = { $name } jetzt schließen? Dann kann niemand mehr einen Versuch beginnen, außer du öffnest das Blatt wieder.
confirm-answers = Die Lösungen zu { $name } für den ganzen Kanal posten? Das schließt das Aufgabenblatt, und laufende Versuche zählen nicht mehr. **Das lässt sich nicht rückgängig machen.**
confirm-delete-set = { $name } samt allen Ergebnissen löschen? Lernende, die das Blatt versucht haben: { $pupils }. Es verschwindet auch aus dem Notenbuch. **Das lässt sich nicht rückgängig machen.**
confirm-fresh-try = { $player } einen neuen ersten Versuch geben? Bei diesen Stellungen werden die bisherigen Versuche und jede Hilfe gestrichen: { $positions }. Stellungen mit ⭐ bleiben. **Das lässt sich nicht rückgängig machen.**
fresh-tries = { $count ->
        [0] { $player } hat dort keinen ersten Versuch, der sich ersetzen ließe.
        [1] { $player } hat bei 1 Stellung einen neuen ersten Versuch.
       *[other] { $player } hat bei { $count } Stellungen einen neuen ersten Versuch.
    }
fresh-tries-closed = Das Aufgabenblatt ist geschlossen. Öffne es unter „Ergebnisse“ wieder, damit der Versuch möglich ist.
set-reopened-answered = ⚠️ Die Lösungen wurden schon gepostet. Wer es jetzt versucht, hat sie also vielleicht gesehen.
gradebook-file = Hier ist das Notenbuch zu den Aufgabenblättern dieser Lehrkraft in dem Kanal. Aufgabenblätter: { $sets }. Ich schlage jeden Namen nach, darum kann es etwas dauern, bis die Datei erscheint.
gradebook-attached = Hier ist das Notenbuch. Die erste Tabelle zeigt, wie viele Stellungen jede Person pro Aufgabenblatt gelöst hat. Hat sie eines nicht versucht, bleibt die Zelle leer. Die Details stehen in den anderen Tabellen.
menu-fresh-try = Oder nur bei einer Stellung
button-gradebook = Notenbuch
button-reopen = Für 1 Woche öffnen
button-delete-set = Löschen
button-fresh-try = Neuer erster Versuch
button-close-yes = Ja, schließen
button-answers-yes = Ja, posten
button-delete-yes = Ja, löschen
button-fresh-try-yes = Ja, neuer Versuch

## Advice. A player may follow each of these to the letter, so every "odd", "one" and "biggest" matters.

advice-take-all = Du darfst den ganzen Haufen nehmen, also **nimm alles**.
advice-leave-one = **Nimm alle bis auf einen**, dann muss dein Gegner den letzten Stein nehmen.
advice-remainder = **Teile die Zahl der Steine durch { $step } und nimm so viele, wie als Rest bleiben.**
advice-remainder-misere = **Rechne im Kopf die Zahl der Steine minus 1, teile das Ergebnis durch { $step } und nimm so viele, wie als Rest bleiben.**
advice-count = **Zähle von { $last } in { $step }er-Schritten rückwärts und beende jeden Zug auf einer dieser Zahlen.**
advice-table = Geh von 0 aufwärts. Ein Haufen ist kalt, wenn kein Zug von ihm aus einen kalten Haufen hinterlässt. **Hinterlasse immer einen kalten Haufen.**
advice-table-misere = Geh von 0 aufwärts. Ein Haufen, bei dem kein Zug möglich ist, ist nicht kalt. Jeder andere ist kalt, wenn kein Zug von ihm aus einen kalten Haufen hinterlässt. **Hinterlasse immer einen kalten Haufen.**
advice-fibonacci = Zerlege den Haufen in Fibonacci-Zahlen (1, 2, 3, 5, 8, 13 und so weiter) und wähle dabei immer die größte, die passt. **Nimm den kleinsten Teil**, wenn das Limit es erlaubt.
advice-fibonacci-misere = Rechne im Kopf die Zahl der Steine minus 1. Zerlege das Ergebnis in Fibonacci-Zahlen (1, 2, 3, 5, 8, 13 und so weiter) und wähle dabei immer die größte, die passt. **Nimm den kleinsten Teil**, wenn das Limit es erlaubt.
advice-worth-limit = Der Wert eines Haufens ist der Rest, der bleibt, wenn du die Zahl seiner Steine durch { $step } teilst.
advice-worth-set = Sieh dir die Werte aller Haufen an, die mit einem Zug aus einem Haufen entstehen können. Sein Wert ist die kleinste Zahl ab 0, die dabei nicht vorkommt.
advice-pairs = Zerlege jeden Haufen in Gruppen von 1, 2, 4, 8 und so weiter und wähle dabei immer die größte, die passt. Je zwei gleiche Gruppen bilden ein Paar und heben sich auf. **Ziehe so, dass keine Gruppe übrig bleibt.**
advice-pairs-worth = Zerlege jeden Wert in Gruppen von 1, 2, 4, 8 und so weiter und wähle dabei immer die größte, die passt. Je zwei gleiche Gruppen bilden ein Paar und heben sich auf. **Ziehe so, dass keine Gruppe übrig bleibt.**
advice-twist-later = Der letzte Stein verliert. Bilde Paare also nur so lange, wie mindestens zwei Haufen mehr als 1 Stein haben. Danach **hinterlasse eine ungerade Anzahl einzelner Steine und keinen größeren Haufen**.
advice-twist-later-worth = Der letzte Zug verliert. Bilde Paare also nur so lange, wie mindestens zwei Haufen einen Wert über 1 haben. Danach **hinterlasse eine ungerade Anzahl Haufen mit Wert 1 und keinen mit höherem Wert**.
advice-twist = Der letzte Stein verliert, also **hinterlasse eine ungerade Anzahl einzelner Steine und keinen größeren Haufen**.
advice-twist-worth = Der letzte Zug verliert, also **hinterlasse eine ungerade Anzahl Haufen mit Wert 1 und keinen mit höherem Wert**.
last-move-wins = Der nächste Zug ist der letzte, und er gewinnt.
last-move-loses = Der nächste Zug ist der letzte, und er verliert.
last-number-wins = Nur die { $target } fehlt noch, und wer sie sagt, gewinnt.
last-number-loses = Nur die { $target } fehlt noch, und wer sie sagt, verliert.

## Explanations

verdict-winning = **Wer am Zug ist, steht auf Gewinn.**
verdict-losing = **Wer am Zug ist, steht auf Verlust.**
winning-moves = { $count ->
        [1] Gewinnzug: { $moves }
       *[other] Gewinnzüge: { $moves }
    }
winning-say = Sag also { $numbers }.
hold-out = Gegen perfektes Spiel gewinnt kein Zug. Halte durch und hoffe auf einen Fehler: { $action }
help-noted = -# Das ist die Stellung aus deinem laufenden Spiel, darum zeigt dein Brett jetzt, dass du Hilfe hattest.
shared-by = -# Geteilt von { $player }
reason-their-rule = Dein Gegner kann mit dieser Regel gewinnen:
reason-over-lost = Es gibt keinen Zug mehr, und wer nicht ziehen kann, hat verloren.
reason-over-won = Es gibt keinen Zug mehr. Dein Gegner hat den letzten Zug gemacht und damit verloren.
reason-steps-winning = Mach das in jedem Zug, dann hinterlässt du **{ $numbers }**.
reason-steps-winning-last = So bleibt deinem Gegner der letzte Stein.
reason-steps-losing = Bei { $stones } gibt es keinen Rest, den du nehmen könntest. Egal, was du nimmst: Dein Gegner kann der Regel folgen und dir **{ $numbers }** hinterlassen.
reason-steps-losing-last = Bei { $stones } gibt es keinen Rest, den du nehmen könntest. Egal, was du nimmst: Dein Gegner kann alle anderen Steine nehmen.
reason-count-reach = Du kannst in diesem Zug die **{ $target }** erreichen, und wer sie sagt, gewinnt.
reason-count-stop = Hör bei **{ $aim }** auf, dann muss dein Gegner { $target } sagen.
reason-count-winning =
    Beende deine Züge auf **{ $numbers }**.
    Diese Zahlen haben den Abstand { $step }. Darum kann dein Gegner die nächste nicht erreichen und muss sie in deine Reichweite bringen.
reason-count-losing = Wer seine Züge auf **{ $numbers }** beendet, gewinnt. Diese Zahlen haben den Abstand { $step }. Die nächste kannst du knapp nicht erreichen, dein Gegner nach deinem Zug aber schon.
reason-count-losing-last = Wer einen Zug auf **{ $aim }** beendet, gewinnt. Diese Zahl kannst du knapp nicht erreichen, dein Gegner nach deinem Zug aber schon.
reason-table-winning = Hinterlasse immer eine Größe, bei der verliert, wer am Zug ist: **{ $numbers }**.
reason-table-losing = { $stones } ist eine Größe, bei der verliert, wer am Zug ist, und kein Zug führt von einer solchen Größe zu einer anderen: **{ $numbers }**.
pattern-proved = { $from ->
        [0] Das Muster wiederholt sich im Abstand von { $length }.
       *[other] Ab { $from } wiederholt sich das Muster im Abstand von { $length }.
    }
range-losing = Verluststellungen: { $sizes }
range-none = keine
range-meaning = Wer in einer Verluststellung beginnt, verliert gegen perfektes Spiel. Wer in einer anderen beginnt, gewinnt.
range-worths = Jede Startstellung spielt sich wie ein einzelner Nim-Haufen, und dessen Größe heißt ihr Wert. Die mit Wert 0 verlieren.
range-rules-of = Bei { $size }: { $rules }
button-explain-size = { $size } erklären
fibonacci-sum = Hier ist { $total } gleich **{ $parts }**, der kleinste Teil ist also { $smallest }.
fibonacci-single = Hier ist **{ $total }** selbst eine Fibonacci-Zahl und damit der einzige Teil.
fibonacci-winning = Das Limit von { $limit } erlaubt das, also nimm { $smallest }.
fibonacci-losing = Das liegt über dem Limit von { $limit }, also kannst du diesen Teil nicht nehmen.
value-line = { $stones } hat den Wert **{ $value }**
table-left-over = übrig
table-none = nichts
table-stones = Steine
table-worth = Wert
table-group = { $size }er
table-odd = einer übrig
table-even = nur Paare
work-pile = **Übrig: { $left }.** Die größte Gruppe darin ist { $group }.
    1. Ändere einen Haufen, in dem diese Gruppe steckt: Haufen { $pile }, mit { $stones }.
    2. { $wanted ->
        [0] Die anderen Haufen gehen schon in Paaren auf, also muss er auf **0** schrumpfen.
       *[other] Die anderen Haufen lassen { $wanted } übrig, also muss er auf **{ $wanted }** schrumpfen.
    }
work-worth = **Übrig: { $left }.** Die größte Gruppe darin ist { $group }.
    1. Ändere etwas, in dessen Wert diese Gruppe steckt: { $piece }, mit Wert { $worth }.
    2. { $wanted ->
        [0] Die anderen Werte gehen schon in Paaren auf, also muss dieser Wert **0** werden.
       *[other] Die anderen Werte lassen { $wanted } übrig, also muss dieser Wert **{ $wanted }** werden.
    }
piece-pile = Haufen { $pile }
piece-part = Teil { $part }
piece-step = Stufe { $step }
piece-row = die Reihe der Länge { $size }
piece-pile-of = den Haufen der Größe { $size }
work-size = Ein Haufen der Größe { $stones } hat diesen Wert.
work-take = 3. { $stones } − { $left } = { $count }, also nimm **{ $count }** von Haufen { $pile } und hinterlasse **{ $piles }**.
work-move = 3. So geht das: { $action }
work-leaves = Danach sind die Werte **{ $worths }**, und sie gehen in Paaren auf.
pairs-losing = **Nichts ist übrig.** Nach jedem Zug bleibt etwas übrig, und dann hat dein Gegner einen Gewinnzug.
twist-move = Nimm { $count } von Haufen { $pile } und hinterlasse **{ $piles }**.
twist-lost = Genau das wurde dir hinterlassen, denn { $ones } ist ungerade, und jeder Zug macht es kaputt.
line-legend = -# 🟢 [n] ist kalt: Wer dort am Zug ist, verliert. 👉 ist jetzt.
line-legend-count = -# 🟢 [n] ist eine Zahl, die du ansteuern solltest: Sag sie, und dein Gegner verliert. 👉 ist jetzt.
line-legend-fibonacci = -# 🟢 [n] ist kalt: Hinterlasse so viele, und dein Gegner verliert. 👉 ist jetzt.
button-why = Warum das klappt
button-show-me = Zeig es mir
button-play-this = Selbst spielen
button-share = Teilen
button-next-move = Nächster Zug

why-title = **Warum das klappt**
why-terms = Fang am Ende an und geh rückwärts. Eine Stellung heißt **kalt**, wenn verliert, wer am Zug ist, und **heiß**, wenn gewinnen kann, wer am Zug ist. Eine Stellung ist heiß, sobald auch nur ein Zug zu einer kalten führt. Gibt es keinen solchen Zug, ist sie kalt.
why-end-normal = Hast du keinen Zug mehr, hast du verloren. Das Ende ist also kalt.
why-end-misere = Hier verliert der letzte Zug. Hast du keinen Zug mehr, hast du also gewonnen: Das Ende ist heiß.
why-steps = Der kleinste kalte Haufen ist also **{ $cold }**. Du erreichst ihn von { $hot } aus. Von **{ $next }** aus geht das nicht, also ist dieser Haufen wieder kalt, und so weiter im Abstand von { $step }.
why-count = Du willst also einen Zug auf **{ $last }** beenden. Hörst du genau { $step } davor auf, kann dein Gegner diese Zahl nicht erreichen und muss sie in deine Reichweite bringen. Dasselbe gilt für jeden Schritt davor.
why-count-near = Du willst also einen Zug auf **{ $last }** beenden, und diese Zahl ist jetzt in Reichweite.
why-whole-pile = Der kleinste kalte Haufen ist **{ $cold }**, und dieser Haufen ist nur einen Zug davon entfernt. Also ist er heiß.
why-table = Bau die Tabelle von der kleinsten Zahl an auf:
table-cold-end = kalt: kein Zug
table-hot-end = heiß: kein Zug
table-cold = kalt: jeder Zug führt zu heiß
table-hot = heiß: nimm { $count }, übrig { $left }
why-fibonacci = Das ist sicher, weil jeder Teil mehr als doppelt so groß ist wie der nächstkleinere. Dein Gegner kann den nächsten Teil nicht ganz nehmen. Und egal, was er davon nimmt: Es bleibt ein kleinster Teil, den du nehmen darfst.
why-pairs =
    Wenn alles in Paaren aufgeht, muss jeder Zug ein Paar zerstören, denn er ändert nur einen Haufen.

    Wenn etwas übrig ist, suche die größte Gruppe ohne Partner und einen Haufen, in dem sie steckt. Diese Gruppe ist größer als alle kleineren zusammen. Darum kannst du diesen Haufen immer so verkleinern, dass mit den anderen alles in Paaren aufgeht.
why-pairs-to-the-end = Eine Seite kann die Paare also in jedem Zug wiederherstellen. Am Ende ist nichts übrig, also macht sie den letzten Zug.
why-twist-comes = Geht eine Stellung in Paaren auf, hat sie nie genau einen Haufen über 1. Wer die Paare bildet, bekommt also diese Wahl.
why-twist = Sobald kein Haufen mehr über 1 liegt, verschwinden die Einsen eine nach der anderen. Wer eine ungerade Anzahl davon vor sich hat, muss den letzten Zug machen.
why-worths = Ein Zug kann den Wert eines Haufens zu jeder kleineren Zahl machen und lässt ihn nie gleich. Denk dir unten also statt „Haufen“ seinen Wert.
why-names = -# Charles Bouton gab Nim seinen Namen und löste es 1901. Der Wert eines Haufens ist sein **Grundy-Wert**, und was übrig bleibt, ist die **Nim-Summe**. Wer eine Zahl in Einer, Zweier, Vierer und so weiter zerlegt, schreibt sie im **Binärsystem**, und das Streichen der Paare heißt **XOR**.
why-names-one-pile = -# Charles Bouton gab Nim seinen Namen und löste es 1901. Bei mehreren Haufen liefern **Binärzahlen** und **XOR** die Antwort: siehe `/nim explain 3 4 5`.

demo-title = **Ein perfektes Spiel**, Zug { $number }
demo-first = Der erste Spieler
demo-second = Der zweite Spieler
demo-kept = So bleibt eine Stellung, in der verliert, wer am Zug ist.
demo-stalled = Hier hätte kein Zug gewonnen.
demo-first-won = **Der erste Spieler hat gewonnen.**
demo-second-won = **Der zweite Spieler hat gewonnen.**

gate-title = **Die Methode**, ohne dir dein Spiel zu verraten
gate-warning = Die Lösung steckt hinter dem Button. Wenn du ihn drückst, zeigt das Brett, dass du Hilfe hattest.
button-gate-explain = Lösung zeigen (Gegner erfährt es)
button-gate-hint = Tipp zeigen (Gegner erfährt es)
hint-losing = Gegen perfektes Spiel gewinnt kein Zug. Du brauchst also einen Fehler deines Gegners.
button-show-move = Zug zeigen
button-explain = Erklären

primer-title =
    ### So gewinnst du bei Nim
    In manchen Stellungen verliert, wer am Zug ist, egal mit welchem Zug. Sie heißen **kalt**. Hinterlasse deinem Gegner immer wieder so eine Stellung.
primer-one-pile = Bei **einem Haufen**, von dem man 1 bis 3 nimmt, sind 20, 16, 12, 8, 4 und 0 kalt.
primer-piles = Bei **mehreren Haufen**, von denen man beliebig viele Steine nimmt, sind die Stellungen kalt, die in Paaren aufgehen.
primer-piles-example = 1 4 5 geht in Paaren auf, denn 5 ist 4 + 1.
primer-next = Probiere `/nim explain 21` oder `/nim explain 3 4 5`, oder lerne Schritt für Schritt mit `/nim learn`
button-learn = Jetzt lernen

## The Nim family. A `move-…` is an item of a list and never part of a sentence, and a `rule-…` is shown on every board.

gallery-title =
    ### Die Nim-Familie
    Überall gewinnt der letzte Zug, und jedes Spiel ist verkapptes Nim. `/nim explain` zeigt, wie.
gallery-note = -# **Spielen** lost einen Start aus, den du gewinnen kannst. Oder tippe einen wie oben nach `/nim start`
button-gallery = Mehr Spiele
button-play-game = Spielen: { $game }
draw-game = Der Start ist zufällig.
game-nim = Nim
board-pick-group = -# Wähle erst eines davon, dann den Zug.
menu-group = Wähle eines davon
menu-range = Andere Anzahl…
button-more = Andere Anzahl

game-kayles = Kayles
game-dawson = Dawsons Schach
game-octal = Oktal { $code }
rule-kayles = Wirf einen Kegel um, oder zwei Nachbarn in einer Reihe.
rule-dawson = Nimm ein Feld samt den Feldern daneben.
rule-octal = { $digit ->
        [1] Wirf eine ganze Reihe der Länge { $amounts } um.
        [2] Wirf { $amounts } an einem Ende einer längeren Reihe um.
        [3] Wirf { $amounts } an einem Ende einer Reihe um, oder als ganze Reihe.
        [4] Wirf { $amounts } im Innern einer Reihe um, sodass zwei Reihen entstehen.
        [5] Wirf { $amounts } als ganze Reihe um, oder im Innern einer Reihe, sodass zwei Reihen entstehen.
        [6] Wirf { $amounts } irgendwo in einer längeren Reihe um.
       *[7] Wirf { $amounts } irgendwo in einer Reihe um.
    }
rule-octal-together = Kegel, die zusammen fallen, müssen Nachbarn sein.
rows-line = Reihenlängen: **{ $lengths }**
group-pins = { $count ->
        [1] Ein Kegel
       *[other] { $count } Kegel
    }
group-cells = Felder { $numbers }
move-pin = triff Kegel { $pins }
move-pins = triff die Kegel { $pins }
move-cell = nimm Feld { $cell }
moved-pin = { $player } hat Kegel { $pins } umgeworfen.
moved-pins = { $player } hat die Kegel { $pins } umgeworfen.
moved-cell = { $player } hat Feld { $cell } genommen.
move-form-pins = Nenne die Kegel mit ihren Nummern auf dem Brett, etwa `pin 5` oder `pins 5-6`.
move-form-cell = Nenne das Feld mit seiner Nummer auf dem Brett, etwa `cell 5`.
advice-worth-rows = Sieh dir die Werte von allem an, was mit einem Zug aus einer Reihe entstehen kann. Ihr Wert ist die kleinste Zahl ab 0, die dabei nicht vorkommt. Zwei Reihen zusammen sind so viel wert, wie übrig bleibt, wenn du die Einer, Zweier, Vierer und so weiter streichst, die in beiden Werten stecken.
advice-mirror = **Wirf den mittleren Kegel oder die mittleren zwei um, sodass zwei gleich lange Reihen bleiben.** Mach dann jeden Zug in der anderen Reihe nach.
why-mirror = Bei zwei gleich langen Reihen geht alles, was in der einen geht, auch in der anderen. Wer nachmacht, hat also immer einen Zug und macht den letzten.

game-grundy = Grundys Spiel
rule-grundy = Teile einen Haufen in zwei verschieden große.
piles-other = Weitere Haufen: { $sizes }
group-split = Teile { $stones }
move-split = teile { $stones } in { $smaller } und { $larger }
moved-split = { $player } hat { $stones } in { $smaller } und { $larger } geteilt.
move-form-split = Gib die Größen an, etwa `split 12 into 3 and 9`.
advice-worth-split = Sieh dir die Werte von allem an, was mit einer Teilung aus einem Haufen entstehen kann. Sein Wert ist die kleinste Zahl ab 0, die dabei nicht vorkommt. Zwei Haufen zusammen sind so viel wert, wie übrig bleibt, wenn du die Einer, Zweier, Vierer und so weiter streichst, die in beiden Werten stecken.

game-squares = Quadratzahlen
game-primes = Primzahlen
game-odd = Ungerade
game-powers = Zweierpotenzen
game-half = Bis zur Hälfte
game-divisors = Teiler
rule-squares = Nimm eine Quadratzahl von einem Haufen: 1, 4, 9, 16 usw.
rule-primes = Nimm eine Primzahl von einem Haufen: 2, 3, 5, 7, 11 usw.
rule-odd = Nimm ungerade viele von einem Haufen.
rule-powers = Nimm 1, 2, 4, 8 usw. von einem Haufen.
rule-half = Nimm höchstens die Hälfte eines Haufens.
rule-divisors = Nimm von einem Haufen einen Teiler seiner Größe, auch alles.
advice-worth-divisors = Zähle, wie oft sich ein Haufen ohne Rest halbieren lässt. Sein Wert ist um 1 größer. Ein leerer Haufen hat den Wert 0.
advice-leave-worth = **Hinterlasse immer einen Haufen mit Wert { $worth }.**
cold-sizes = Das sind die Haufen **{ $numbers }**.
why-worth-nothing = Ein Zug lässt einen Wert nie gleich und kann ihn zu jedem kleineren machen. Von Wert 0 aus hinterlässt also jeder Zug mehr, und von jedem anderen aus gibt es einen Zug auf 0. Das Ende hat den Wert 0. Wer immer 0 hinterlässt, macht also den letzten Zug.
why-worth-one = Ein Zug lässt einen Wert nie gleich und kann ihn zu jedem kleineren machen. In diesem Spiel kann er auch aus 0 eine 1 machen, außer es gibt keinen Zug mehr. Eine Seite kann also immer 1 hinterlassen. Das Ende hat den Wert 0, also macht die andere Seite den letzten Zug.

game-wythoff = Wythoffs Spiel
rule-wythoff = Nimm beliebig viele von einem Haufen oder gleich viele von beiden.
group-both = Beide Haufen
menu-both = Nimm von beiden Haufen…
move-take-both = nimm je { $count } von beiden Haufen
moved-took-both = { $player } hat je { $count } von beiden Haufen genommen.
move-form-wythoff = Schreibe einen Zug wie `2 from 1` oder `2 from both`.
advice-wythoff = **Hinterlasse immer ein kaltes Paar**, egal in welcher Reihenfolge: { $pairs }
    Jedes Paar beginnt mit der kleinsten Zahl, die in keinem früheren Paar vorkommt, und der Abstand seiner beiden Haufen wächst jedes Mal um 1.
advice-wythoff-misere = **Hinterlasse immer ein kaltes Paar**, egal in welcher Reihenfolge: { $pairs }
    Die ersten zwei sind Sonderfälle, weil der letzte Zug verliert. Jedes spätere Paar beginnt mit der kleinsten Zahl, die in keinem früheren Paar vorkommt, und der Abstand seiner beiden Haufen ist der Reihe nach 2, 3, 4 und so weiter.
wythoff-winning = Diese Stellung gehört nicht dazu, also führt ein Zug zu einem solchen Paar.
wythoff-find = Suche ein kleineres kaltes Paar, in dem ein Haufen so groß ist wie einer von deinen, und nimm vom anderen Haufen. Gibt es keines, suche eines mit demselben Abstand und nimm von beiden.
wythoff-losing = Diese Stellung gehört dazu, und kein Zug führt von einem solchen Paar zu einem anderen.
why-wythoff =
    Nimmst du von einem Haufen, bleibt der andere gleich. Nimmst du von beiden, bleibt der Abstand gleich. Keine zwei kalten Paare haben eine Zahl oder den Abstand gemeinsam, also führt kein Zug von einem zum anderen.

    In jeder anderen Stellung suchst du das kalte Paar, in dem der kleinere Haufen vorkommt, und verkleinerst den größeren auf dessen Partner. Ist dieser Partner zu groß, nimm von beiden Haufen, bis du das Paar mit demselben Abstand erreichst.
why-names-wythoff = -# Willem Wythoff löste dieses Spiel 1907. Ab (3, 5) ist der kleinere Haufen eines kalten Paars dessen Abstand mal der **Goldene Schnitt**, 1,618…, abgerundet.

game-moore = Moores Nim
rule-moore = { $reach ->
        [1] Nimm beliebig viele von einem Haufen.
       *[other] Nimm je beliebig viele von bis zu { $reach } Haufen zugleich.
    }
group-several = Mehrere Haufen
one-of-several = { $count } von Haufen { $pile }
move-take-several = nimm { $takes }
moved-took-several = { $player } hat { $takes } genommen.
move-take-in-order = nimm { $counts }, Haufen für Haufen
moved-took-in-order = { $player } hat { $counts } genommen, Haufen für Haufen.
move-form-moore = Schreibe einen Zug wie `2 from 1` oder `2 from 1 and 3 from 2`.
board-stepwise = -# Wähle, was du von einem Haufen nimmst. Danach kannst du einen weiteren hinzufügen.
board-begun = Bisher: **{ $action }**. Füge einen Haufen hinzu oder drücke **Fertig**.
button-done = Fertig
advice-moore = Zerlege jeden Haufen in Gruppen von 1, 2, 4, 8 und so weiter und wähle dabei immer die größte, die passt. Zähle die Gruppen jeder Größe. **Ziehe so, dass jede Anzahl durch { $step } teilbar ist.**
advice-moore-twist = Der letzte Zug verliert, darum gibt es eine Ausnahme. **Hinterlässt du keinen Haufen über 1, muss die Anzahl der Einer beim Teilen durch { $step } den Rest 1 lassen.**
table-count = Anzahl
rule-holds = **Das ist schon der Fall**, und jeder Zug macht es zunichte.
why-moore =
    Sieh dir die größte Gruppengröße an, bei der ein Zug etwas ändert. Gruppen dieser Größe kann er nur entfernen, und zwar höchstens { $reach }. Eine Anzahl, die durch { $step } teilbar war, ist es danach also nicht mehr.

    Um die Anzahlen zu richten, geh von der größten Größe abwärts. Hast du von einem Haufen eine Gruppe genommen, darfst du ihm beliebige kleinere Gruppen lassen. Fülle also bei jeder Größe die Anzahl mit den Haufen auf, von denen du schon genommen hast. Reichen sie nicht, entferne die überzähligen Gruppen aus neuen Haufen.
why-names-moore = -# Eliakim Moore löste dieses Spiel 1910. Wer eine Zahl in Einer, Zweier, Vierer und so weiter zerlegt, schreibt sie im **Binärsystem**.

game-staircase = Treppe
rule-staircase = Schieb beliebig viele Münzen eine Stufe tiefer, von Stufe 1 ins Aus.
step-line = Stufe { $step }: { $coins }
group-step = Stufe { $step }
menu-step = Schieb von Stufe { $step }…
move-slide = schieb { $count } von Stufe { $step }
moved-slide = { $below ->
        [0] { $player } hat { $count } von Stufe { $step } ins Aus geschoben.
       *[other] { $player } hat { $count } von Stufe { $step } auf Stufe { $below } geschoben.
    }
move-form-step = Schreibe einen Zug wie `2 from step 3`.
move-which-step = Ich erkenne nicht, welche Stufe du meinst.
move-too-few-coins = { $coins ->
        [0] Stufe { $step } ist leer.
        [1] Auf Stufe { $step } liegt nur 1 Münze.
       *[other] Auf Stufe { $step } liegen nur { $coins } Münzen.
    }
advice-worth-staircase = Nur die Stufen 1, 3, 5 und so weiter zählen. Jede ist ein Nim-Haufen, und ihr Wert ist die Zahl ihrer Münzen.
advice-worth-staircase-part = Der Wert ist das, was übrig bleibt, wenn du mit den Münzen auf den Stufen 1, 3, 5 und so weiter Paare bildest.
staircase-worths = Hier haben sie die Werte **{ $worths }**.
why-staircase = Münzen, die eine ungerade Stufe verlassen, zählen nicht mehr, als wären sie von einem Nim-Haufen genommen. Schiebt dein Gegner Münzen auf eine ungerade Stufe, kannst du dieselben Münzen gleich weiterschieben. Wer auf Verlust steht, dem helfen die geraden Stufen also nie.

game-chomp = Chomp
game-dawson-grid = Dawson im Gitter
rule-chomp = Iss ein Feld außer dem Gift, samt dem Rechteck von dort nach rechts unten.
ending-chomp = Wem nur das Gift ☠️ bleibt, verliert.
rule-dawson-grid = Nimm ein Feld samt allen, die eine Seite mit ihm teilen.
group-row = Zeile { $number }
group-column = Spalte { $number }
move-bite = iss Zeile { $row } Spalte { $column }
moved-bite = { $player } hat bei Zeile { $row }, Spalte { $column } abgebissen.
move-grid-cell = nimm Zeile { $row } Spalte { $column }
moved-grid-cell = { $player } hat das Feld in Zeile { $row }, Spalte { $column } genommen.
move-form-grid = Nenne das Feld, etwa `row 2 column 3` oder `2,3`.
move-poison = Das ist das Gift, und das wird nie gegessen.
advice-arms = Die Zeile und die Spalte des Gifts sind zwei Arme. **Hinterlasse beide Arme gleich lang.**
advice-square = **Iss das Feld schräg neben dem Gift, in Zeile 2, Spalte 2.** So bleiben zwei gleich lange Arme. Mach dann jeden Biss im anderen Arm nach.
advice-two-rows = **Hinterlasse die Zeile des Gifts genau ein Feld länger als die andere Zeile.**
advice-two-columns = **Hinterlasse die Spalte des Gifts genau ein Feld länger als die andere Spalte.**
why-arms = Ein Biss kürzt nur einen Arm, also sind die Arme zwei Nim-Haufen. Sind sie gleich lang, geht alles, was beim einen geht, auch beim anderen. Wer nachmacht, hat also immer einen Zug und überlässt der anderen Seite das Gift.
why-two-lines = Von dort aus macht ein Biss in die kürzere der beiden den Unterschied größer als eins, und ein Biss in die längere macht beide gleich lang. So oder so bringt ein weiterer Biss den Unterschied wieder auf eins. Das Gift allein ist auch so eine Stellung, also bleibt es deinem Gegner.
advice-half-turn = **Hinterlasse eine Form, die nach einer halben Drehung genauso aussieht** und in der kein Feld sein eigenes Gegenüber ist oder eine Seite mit ihm teilt. Beantworte dann jeden Zug auf dem Feld gegenüber.
why-half-turn = Die halbe Drehung bringt jedes Feld auf sein Gegenüber. Ein Zug nimmt nie das Gegenüber seines eigenen Felds, also ist die Antwort immer da, und danach sieht die Form gedreht wieder genauso aus. Wer nachmacht, macht also den letzten Zug.
chomp-rectangle = Jedes volle Rechteck ist für die Seite am Zug gewonnen, aber der Beweis verrät nicht, wie.
why-stealing = Angenommen, du isst nur die Ecke unten rechts. Gewinnt das, hast du einen Gewinnzug. Wenn nicht, hat dein Gegner eine Antwort, die gewinnt. Diese Antwort hätte die Ecke mitgegessen, also hättest du sie gleich selbst spielen können. Das heißt **Strategiediebstahl** und nennt keinen Zug.

game-sum = Summen
gallery-sum = Bis zu drei Spiele: Zieh in einem davon.
rule-sum = Zieh in genau einem Teil deiner Wahl.
part-heading = **Teil { $part }** · { $game }
button-part = Teil { $part }
board-pick-part = -# Wähle erst den Teil, dann den Zug.
board-in-part = -# Das sind die Züge in Teil { $part }.
move-in-part = { $action } in Teil { $part }
moved-in-part = Teil { $part }: { $moved }
move-which-part = Ich erkenne nicht, für welchen Teil das gilt.
move-form-part = Beginne mit dem Teil, etwa `part 2: 1 from 1`. Die Vorschläge zeigen die Züge jedes Teils.
only-part = Nur in Teil { $part } gibt es noch Züge.
sum-as-piles = **Jeder Teil spielt sich genau wie ein einzelner Nim-Haufen.** Die Größe dieses Haufens ist der Wert des Teils.
part-worth = Teil { $part } hat den Wert { $worth }
part-pieces = Seine einzelnen Stücke haben die Werte { $worths }. Bildest du daraus Paare, bleibt sein Wert übrig.
why-worth = Ein Spiel ohne Zug hat den Wert 0. Sieh dir bei jedem anderen die Werte von allem an, was mit einem Zug daraus entstehen kann. Sein Wert ist die kleinste Zahl ab 0, die dabei nicht vorkommt.
why-part = **Teil { $part }**, `{ $setup }`, hat den Wert **{ $worth }**, denn kein Zug hinterlässt diesen Wert.
worth-examples = Jeden kleineren kann ein Zug hinterlassen:
worth-example = `{ $setup }` hat den Wert { $worth }
worth-searched = Für seinen Wert ist keine einfache Regel bekannt, darum habe ich die möglichen Verläufe durchsucht.

advice-worth-size = Der Wert eines Haufens ist die Zahl seiner Steine.
table-size = Größe
worths-move = So geht das: { $action }
why-disguise = Was den Wert 3 hat, lässt sich mit einem Zug auf den Wert 2, 1 oder 0 bringen und bleibt nie bei 3. Genau das kann auch ein Nim-Haufen mit 3 Steinen. Ein Zug kann einen Wert auch erhöhen, aber die andere Seite kann ihn sofort zurückbringen. Lies also jeden Wert als Nim-Haufen dieser Größe.
why-twist-worth = Hier verliert der letzte Zug, darum endet das Paarebilden, sobald kein Wert mehr über 1 liegt. Wer dann eine ungerade Anzahl Einsen vor sich hat, muss den letzten Zug machen. Einen Wert zu erhöhen hilft nicht: Der Gegner kann immer wieder eine ungerade Anzahl Einsen hinterlassen.
why-names-worths = -# Roland Sprague und Patrick Grundy bewiesen in den 1930ern, dass jedes solche Spiel ein verkappter Nim-Haufen ist. Ein Wert heißt **Grundy-Wert**, was übrig bleibt, ist die **Nim-Summe**, und das Streichen der Paare heißt **XOR**.

searched = **Für diese Stellung ist keine einfache Regel bekannt**, darum habe ich die möglichen Spielverläufe durchsucht.
searched-misere = **Für diese Stellung ist keine einfache Regel bekannt, wenn der letzte Zug verliert**, darum habe ich die möglichen Spielverläufe durchsucht.
searched-winning = Nach einem Gewinnzug lässt dir jede Antwort einen weiteren.
searched-losing = Nach jedem Zug hat dein Gegner eine Antwort, die gewinnt.
advice-search = Geh vom Ende aus rückwärts. Eine Stellung ist kalt, wenn kein Zug von ihr aus eine kalte Stellung hinterlässt. **Hinterlasse immer eine kalte Stellung.**
advice-search-misere = Geh vom Ende aus rückwärts. Eine Stellung, in der kein Zug möglich ist, ist nicht kalt. Jede andere ist kalt, wenn kein Zug von ihr aus eine kalte Stellung hinterlässt. **Hinterlasse immer eine kalte Stellung.**
why-search = So rückwärts zu gehen klärt jede Stellung, und so habe ich diese Antwort gefunden. Es beweist, wer gewinnt, ist aber keine Abkürzung, die ein Mensch nutzen könnte.

## Reviews

review-title = **Analyse** von `{ $setup }`
review-turning = Wendepunkt: Zug { $number }. Das war die Stellung:
review-before = **Vor Zug { $number }** von { $moves }
review-after = **Nach Zug { $number }** von { $moves }
your-slip = 🔎 **Mit Zug { $number } ist dir der Sieg entglitten.** In der Stellung **{ $position }** war dein Zug: { $action }
review-still-winning = Die Niederlage lag an keinem Zug: { $player } stand noch auf Gewinn, als das Spiel endete.
review-never = { $player } stand nie auf Gewinn: Die andere Seite war von Anfang an im Vorteil und hat keinen Fehler gemacht.
review-no-result = Dieses Spiel hat niemand gewonnen, und kein Zug hat einen Sieg verschenkt.
judgement-kept = ✅ Sieg festgehalten
judgement-threw = ❌ Sieg verschenkt
judgement-none = ▫️ kein Gewinnzug möglich
button-retry = Ab hier noch einmal
button-retry-slip = Ab dort noch einmal
button-step-through = Zug für Zug
button-previous-move = Voriger Zug
button-all-moves = Alle Züge
button-retry-swapped = Auf der Gewinnseite spielen

## Lessons

rung-twenty-one = Das 21er-Spiel
rung-limits = Andere Limits
rung-piles = Klassische Haufen
rung-misere = Der letzte Stein verliert, mehrere Haufen
rung-sets = Nur bestimmte Anzahlen
rung-one-pile-misere = Der letzte Stein verliert, ein Haufen
rung-limited-piles = Mehrere Haufen mit Limit
rung-sums = Zwei Spiele zugleich
lesson-name = Lektion { $number } von { $total }: { $title }
teach-twenty-one =
    Wir nehmen abwechselnd 1, 2 oder 3 Steine. Wer den letzten Stein nimmt, gewinnt.
    Der Trick: Lass mir 4 liegen. Egal, was ich nehme, du nimmst alle anderen. Genauso kommst du von 8 auf 4 und von 12 auf 8. Hinterlasse also immer volle Vierergruppen:
teach-limits = Bei 1 bis 3 hast du durch 4 geteilt, also durch das Limit plus eins. Hier ist das Limit { $max }, also hinterlasse Vielfache von { $step }:
teach-piles =
    Bei mehreren Haufen suchst du nach Paaren.
    1. Zerlege jeden Haufen in Gruppen von 1, 2, 4 und 8, immer mit der größten, die passt. Je zwei gleiche Gruppen heben sich auf.
    2. Wähle einen Haufen, in dem die größte übrige Gruppe steckt.
    3. Bilde Paare nur in den anderen Haufen und addiere, was übrig bleibt. **Auf diese Größe verkleinerst du den gewählten Haufen**, auch wenn sie 0 ist.
    -# In 1 2 5 hat die 4 keinen Partner, also wähle die 5. Die anderen lassen 2 + 1 = 3 übrig, also nimm 2.
teach-this-board = Auf diesem Brett:
teach-one-pile-misere = Jetzt verliert, wer den letzten Stein nimmt, also willst du mir genau 1 hinterlassen. Mit dem Vierertrick kommst du von 5 und von 9 dorthin. Hinterlasse also immer Vierergruppen und einen Stein mehr:
teach-limited-piles = Bei Limit 3 zählt eine Vierergruppe nicht: Egal, was ich davon nehme, du nimmst ihre anderen Steine. Was in einem Haufen zählt, heißt sein Wert.
teach-wythoff = Hier darfst du auch von beiden Haufen gleich viele nehmen. Hinterlässt du mir gleich große Haufen, verlierst du also sofort. Einige wenige Paare kannst du gefahrlos hinterlassen. Sie heißen kalt, denn wer dort am Zug ist, verliert.
teach-kayles =
    Wirfst du Kegel in der Mitte um, entstehen zwei Reihen. Jede Reihe spielt sich wie ein Nim-Haufen, und dessen Größe heißt ihr Wert:
    { $table }
    1. Schlag den Wert jeder Reihe nach.
    2. Stell dir einen Zug vor und schlag alle Reihen nach, die danach stehen. **Spiele ihn, wenn diese Werte in Paaren aufgehen**, wie bei Haufen. Sonst probiere einen anderen.
    -# Mach aus den Reihen 2 und 5 die Reihen 2, 1 und 3, mit den Werten 2, 1 und 3. Zwei gleich lange Reihen gehen immer auf: Mach dann meine Züge nach.
teach-sums =
    Jetzt stehen zwei Spiele nebeneinander, und gezogen wird jeweils in einem davon. Die Kegelreihen haben diese Werte:
    { $table }
    { $rule }
    Stell dir einen Zug vor und bestimme die Werte aller Reihen und Haufen, die danach da sind. **Spiele ihn, wenn diese Werte in Paaren aufgehen.** Sonst probiere einen anderen.
    -# Ein Wert sagt nicht, wie viele du nehmen sollst. Hast du eine Reihe der Länge 4 und einen Haufen mit Wert 0, hinterlasse zwei Reihen der Länge 1.
teach-misere = Dieses Spiel beginnt wie das vorige, aber am Ende kommt ein Kniff.
teach-misere-example = Mach aus 1 1 4 die Stellung 1 1 1. Mach aus 1 4 die Stellung 1.
teach-sets = Wenn nur bestimmte Anzahlen erlaubt sind, suche die kalten Haufen: Bei ihnen verliert, wer am Zug ist.
teach-sets-example = Bis { $worked } sind diese Haufen kalt: { $cold }. Mach weiter bis { $stones }.
lesson-goal = -# Besiege mich ohne Hilfe, um aufzusteigen.
lesson-ahead = -# So hoch bist du auf der Leiter noch nicht, darum ist das nur zum Üben.
lesson-won-ahead = Gut gespielt. Klettere die Leiter bis hierher hoch, dann zählt es.
lesson-climbed = ⭐ Diese Sprosse hast du geschafft.
lesson-finished = ⭐ Das war die oberste Sprosse! Bleib fit mit `/nim puzzle` oder tritt gegen andere an mit `/nim rated`
lesson-helped = Gut gespielt. Gewinne jetzt einmal ohne Hilfe, dann steigst du auf.
ladder-climbed = ⭐ Du hast die ganze Leiter geschafft. Wiederhole unten eine Lektion, bleib fit mit `/nim puzzle` oder tritt gegen andere an mit `/nim rated`
menu-lessons = Zu einer anderen Lektion
button-next-lesson = Nächste Lektion

## The puzzle

puzzle-title = Rätsel #{ $number } { $stars }
puzzle-first = Genau ein erster Zug gewinnt. Finde ihn und spiel bis zum Sieg: Ein falscher Zug beendet den Versuch. Dein erster Versuch zählt für deine Serie, außer du holst dir Hilfe.
puzzle-practice = Genau ein erster Zug gewinnt. Deinen ersten Versuch an diesem Rätsel hattest du schon, darum ist dieser nur zum Üben.
puzzle-title-extra = Übungsrätsel { $stars }
puzzle-extra = Genau ein erster Zug gewinnt. Dieses Rätsel ist zum Üben und ändert nichts an deiner Serie.
puzzle-solved-extra = Gelöst!
button-another = Noch eins
puzzle-solved = { $days ->
        [1] 🔥 Gelöst! Deine Serie: 1 Tag.
       *[other] 🔥 Gelöst! Deine Serie: { $days } Tage.
    }
puzzle-solved-late = Gelöst! Für die Serie zählt aber nur ein erster Versuch ohne Hilfe.
puzzle-missed = Deine Serie beginnt mit dem nächsten Rätsel von vorn. Dieses kannst du zum Üben weiter versuchen.
puzzle-next = -# Jeden Tag um { $when } kommt ein neues Rätsel.
puzzle-line = Nim #{ $number } { $squares } ⏱️ { $time }
puzzle-shared-by = -# Das war { $player }. Kannst du es lösen?
button-puzzle = Rätsel des Tages

## The rush

rush-title = Sprint
rush-offer =
    ### ⚡ Sprint
    Löse in **3 Minuten** so viele Stellungen, wie du kannst.
    Gesucht ist jeweils ein Zug, der gegen perfektes Spiel gewinnt. Manche Stellungen haben keinen und heißen **kalt**: Drücke dann **Kalt**.
    Nach drei Fehlern ist Schluss. Die Spiele werden immer schwerer, also achte auf neue Regeln.
    -# Nur du siehst den Sprint. Bis zu seinem Ende ist Hilfe gesperrt.
rush-solved = Gelöst: { $solved }
rush-right = ✅ Richtig!
rush-missed = ❌ Das war ein Fehler.
rush-new-rule = ## 🔔 Neue Regel
rush-held = ⏸️ Dein Sprint pausiert wegen deines Matches. Endet es binnen fünf Minuten, machst du mit `/nim rush` weiter.
rush-confirm = **Diesen Sprint beenden?** Deine bisherigen Punkte zählen. Die Uhr läuft noch.
rush-end = ### ⚡ Der Sprint ist vorbei
rush-end-time = ### ⚡ Die Zeit ist um
rush-end-misses = ### ⚡ Drei Fehler beenden den Sprint
rush-end-unshown =
    ### ⚡ Der Sprint ist vorbei
    Ich konnte ihn fünf Minuten lang nicht anzeigen. Deine bisherigen Punkte zählen.
rush-best = Dein Rekord: { $best }
rush-new-best = 🏅 Neuer Rekord! Dein Bestwert ist jetzt { $best }.
rush-miss = **Fehler { $number }**: `{ $setup }`
rush-you-played = Deine Antwort: { $action }
rush-you-said-cold = Deine Antwort: kalt
rush-was-cold = Die Stellung war kalt: Kein Zug gewinnt.
rush-line = ⚡ Nim-Sprint: { $player } hat **{ $solved }** gelöst
button-cold = ❄️ Kalt: kein Gewinnzug
button-end-rush = Beenden
button-end-rush-yes = Ja, beenden
button-explain-miss = Fehler { $number } erklären
button-rush = Sprint wagen
button-back-to-rush = Zurück zum Sprint

## Standing

ratings-title = ### Wertungen
ratings-empty = Hier ist noch niemand platziert. Spiele mit `/nim rated` Matches gegen { $opponents } verschiedene Leute, um in die Rangliste zu kommen.
ratings-row = `{ $rank }.` { $player } **{ $rating }** ±{ $deviation }
ratings-not-yet = **Noch nicht platziert**
ratings-unranked = { $needed ->
        [1] { $player } **{ $rating }** braucht noch 1 neuen Gegner
       *[other] { $player } **{ $rating }** braucht noch { $needed } neue Gegner
    }
ratings-absent = Du stehst noch nicht in der Rangliste. Leg los mit `/nim rated`
ratings-note = -# ± zeigt, wie unsicher eine Wertung ist. Sortiert wird nach der Wertung minus dem Doppelten dieser Zahl.
streaks-title = ### Rätselserien
streaks-empty = Hier hat niemand eine Serie. Löse das heutige `/nim puzzle` im ersten Versuch, um in die Rangliste zu kommen.
streaks-row = `{ $rank }.` { $player } 🔥 **{ $days }**
streaks-absent = Du hast hier keine Serie. Starte eine mit `/nim puzzle`
rushes-title = ### Sprints dieser Woche
rushes-empty = Hier hat diese Woche noch niemand im Sprint gepunktet. Mach den Anfang mit `/nim rush`
rushes-row = `{ $rank }.` { $player } ⚡ **{ $solved }**
rushes-absent = Du hast hier diese Woche noch keine Punkte. Hol dir welche mit `/nim rush`
rushes-note = -# Eine Woche beginnt am Montag um 0 Uhr UTC.
rushes-best = ⚡ Die besten Sprints dieser Woche: { $players }
standing-you = { $row } ← du
menu-ladder = Rangliste wechseln
ladder-ratings = Wertungen
ladder-streaks = Rätselserien
ladder-rushes = Sprints dieser Woche
stats-title = ### Statistik für { $player }
stats-nothing = Noch gibt es nichts zu zeigen. Jedes beendete Spiel zählt, auch `/nim start 21`
stats-rating = { $matches ->
        [1] Wertung: **{ $rating }** ±{ $deviation } nach 1 Match
       *[other] Wertung: **{ $rating }** ±{ $deviation } nach { $matches } Matches
    }
stats-ranked = Rang: hier auf Platz { $rank }
stats-unranked = Rang: noch nicht platziert
stats-chart = `{ $chart }` zwischen { $low } und { $high }
stats-no-server = -# Wertungen gehören zu einem Server. Frag also dort danach.
stats-people = Gegen Menschen: { $wins } gewonnen, { $losses } verloren
stats-level = Gegen Stufe { $level }: { $wins } gewonnen, { $losses } verloren
stats-titles = 🏆 Turniersiege: { $titles }
stats-accuracy = Genauigkeit: **{ $percent } %** (Sieg festgehalten in { $kept } von { $chances ->
        [one] { $chances } Gewinnstellung
       *[other] { $chances } Gewinnstellungen
    })
stats-lessons = Lektionen: { $climbed } von { $total }
stats-puzzles = Gelöste Rätsel: { $solved }
stats-streak = Rätselserie: { $days } (Rekord: { $best })
stats-rush = Bester Sprint: { $best }
stats-versus = Deine Spiele gegen { $player }: { $wins } gewonnen, { $losses } verloren

## Help, moderation and privacy

help =
    ### Nim
    Zwei Spieler nehmen abwechselnd Steine von einem Haufen. Wer den letzten Stein nimmt, gewinnt.
    ### Spielen
    `/nim start 21` gegen mich: ein Haufen, nimm 1 bis 3
    `/nim take 2 from 1` oder nutze die Buttons
    `/nim challenge @friend` oder `/nim open` für alle
    `/nim board` · `/nim games` · `/nim resign`
    ### Lernen
    `/nim explain` wer gewinnt und warum
    `/nim hint` · `/nim review` · `/nim learn` · `/nim puzzle`
    ### Wettkampf
    `/nim rated` · `/nim rush` · `/nim tournament` · `/nim leaderboard` · `/nim stats`
    ### Andere Spiele
    `3 4 5` · `21 max 4` · `20 take 1,3,4` · `count 21` · `fibonacci 20` · `random`
    Ergänze `misere` (der letzte Stein verliert), `easy`, `hard`, `second`, `hints`, `private` oder `clock 60s`.
    -# Für Klassen gibt es `/nim assign` und `/nim sets`, für die Moderation `/nim abort` und für die Serververwaltung `/nim server daily`. `/nim forget` löscht deine Daten.
button-start = Spiel starten
help-privacy = -# [Datenschutzerklärung](<{ $url }>)
aborted-for = Das Spiel von { $player } wurde ohne Wertung abgebrochen.
forget-confirm = Damit verlierst du deine laufenden Spiele kampflos und löschst deine Wertungen, Niveaus, Bilanzen, Lektionen, Rätsel und Sprints auf allen Servern. Deine Gegner behalten ihre Ergebnisse, ohne deine ID. Aufgabenblätter, die du gestellt hast, werden samt Ergebnissen gelöscht. **Das lässt sich nicht rückgängig machen.**
forget-done = Deine Daten sind gelöscht. Nachrichten, die schon in Discord stehen, bleiben dort.
forget-kept = Nichts wurde gelöscht.
button-forget = Ja, alles löschen
button-keep = Daten behalten

## The terminal

terminal-welcome = Nim im Terminal. Nichts wird gespeichert.
terminal-usage =
    Tippe einen Befehl wie `/nim start 21` oder `/nim help`, die Nummer oder Aufschrift eines Bedienelements oder `quit`.
    Um als jemand anderes zu spielen, beginne die Zeile mit dem Namen, etwa `friend: { button-accept }`
terminal-you = du
terminal-time = { $time } UTC
terminal-countdown = in { $time }

## Refusals. Each names the cause and shows what would work.

try-line = Probiere `{ $line }`
try-lines = Probiere `{ $line }` oder `{ $other }`
example-line = Hier ein Beispiel für die Form: `{ $line }`
stopped-at = Bei `{ $typed }` komme ich nicht weiter.
unknown-word = Das Wort `{ $word }` kenne ich nicht.
unknown-word-similar = Das Wort `{ $word }` kenne ich nicht. Meinst du `{ $similar }`?
unknown-symbol = Das Zeichen `{ $symbol }` kenne ich nicht.
incomplete = Zu `{ $word }` fehlt noch etwas.
misplaced = Ich weiß nicht, was das an dieser Stelle bedeutet.
two-senses = Das kann zweierlei bedeuten.
spare-number = Diese Zahl steht nicht bei den Haufen, und kein Wort sagt, was sie ist. Schreibe die Haufen nebeneinander und `max` oder `take` vor eine Anzahl.
not-whole = Haufen und Anzahlen sind ganze Zahlen und nicht negativ.
lone-amount = Das ist nicht eindeutig: bis zu { $amount } pro Zug oder genau { $amount }?
piles-or-amounts = Das ist nicht eindeutig: Ich kann Haufen und Anzahlen nicht unterscheiden. Schreib zuerst die Haufen und dann `take` vor die Anzahlen.
not-a-pile = Diese { $number } zählt keine Steine, und ein Spiel braucht sie auch sonst nicht. Gespielt wird zu zweit, und die Stufen heißen `easy`, `medium` und `hard`.
pile-sizes = Ich erkenne nicht, wie viele Steine in jeden Haufen gehören.
comma = Das Komma ist nicht eindeutig: eine große Zahl oder zwei Haufen? Ein Haufen hat bis zu 1000 Steine, und Haufen trennst du mit Leerzeichen.
contradiction = `{ $one }` und `{ $other }` widersprechen sich. Wähle eins davon.
bad-clock = Eine Bedenkzeit braucht das Wort `clock` und eine Einheit. Möglich sind 5 Sekunden bis 24 Stunden.
mention-in-game = Um gegen eine Person zu spielen, nutze `/nim challenge @friend`
one-opponent = Eine Herausforderung geht an eine einzige Person.
too-many-piles = Ein Spiel hat 1 bis { $max } Haufen.
pile-too-big = Ein Haufen hat höchstens 1000 Steine.
bad-amount = Die Anzahl, die man nimmt, muss zwischen 1 und 1000 liegen.
set-too-big = Du kannst höchstens { $max } verschiedene Anzahlen erlauben.
one-pile-only = Beim Zählen und bei Fibonacci-Nim gibt es nur eine Zahl.
past-target = Das Zählen kann nicht hinter der letzten Zahl beginnen.
unknown-game = Falls das ein Spiel ist, habe ich es nicht. **Mehr Spiele** zeigt, welche ich habe.
unfit-rows = Dieses Spiel beginnt mit 1 bis { $rows } Reihen oder Haufen. Zum Spielen dürfen sie zusammen höchstens { $most } enthalten, zum Erklären je 1000.
unfit-misere-rows = Mit `misere` darf dieses Spiel insgesamt höchstens { $most } haben.
unfit-code = Ein Oktalspiel braucht einen Code: `0.` und dann 1 bis { $most } Ziffern von 0 bis 7, die nicht alle 0 sind, etwa `octal 0.07 9`.
unfit-wythoff = Wythoffs Spiel hat genau zwei Haufen, etwa `wythoff 10 15`.
unfit-reach = In Moores Nim gibt `from` an, von wie vielen Haufen ein Zug nehmen darf, nämlich 1 bis { $most }, etwa `moore 3 4 5 6 from 2 piles`.
unfit-staircase = Eine Treppe beginnt mit 1 bis { $most } Stufen und bis zu 1000 Münzen auf jeder.
unfit-grid = Chomp darf bis zu { $chomp } Felder haben und Dawson bis zu { $dawson }, Löcher mitgezählt. Ein Gitter hat mindestens 2 Zeilen und 2 Spalten. Schreibe `4x5` oder gleich lange Zeilen mit 1 für ein Feld und 0 für ein Loch, etwa `1101/1111`.
unfit-no-poison = Das Feld oben links ist das Gift und darf darum kein Loch sein.
unfit-misere-chomp = Bei Chomp gibt es kein `misere`: Das Gift entscheidet schon, wer verliert.
unfit-parts = Eine Summe hat bis zu { $most } Spiele mit `+` dazwischen, und jedes braucht seine Zahlen, etwa `kayles 5 + wythoff 2 3 + 7 max 2`.
unfit-misere-sum = Mit `misere` darf eine Summe insgesamt höchstens { $most } haben. Bei einem Gitter zählen die Felder, und eine Münze zählt so viel wie die Nummer ihrer Stufe.
unfit-stands-alone = Das Zählspiel und Fibonacci-Nim können nicht Teil einer Summe sein.
unfit-wythoff-in-sum = In einer Summe haben die Haufen von Wythoffs Spiel je höchstens { $most } Steine.
unfit-moore-in-sum = In einer Summe hat Moores Nim bis zu { $piles } Haufen mit je bis zu { $stones } Steinen.
pile-without-rule = Mit `+` beginnt ein weiteres Spiel, und ein einzelner Haufen braucht dort seine eigene Regel. Zwischen den Zahlen eines Spiels stehen nur Leerzeichen.
no-first-move = In dieser Startstellung ist kein Zug erlaubt.
bot-words = Stufen, `private` und `hints` gibt es nur in Spielen gegen den Bot.
move-unreadable = Das kann ich nicht als einen Zug lesen.
move-number-or-size = Das kann die Nummer eines Haufens sein oder seine Größe.
move-count-or-place = Das kann eine Anzahl sein oder eine Nummer.
move-not-there = Das gibt es auf dem Brett nicht, oder es ist schon weg.
move-against-rule = Das erlaubt die Regel nicht. { $rule }
move-which-pile = In mehreren Haufen liegen Steine. Sag also, welchen du meinst.
move-form = Schreibe, wie viele du nimmst, dann `from`, dann die Nummer des Haufens auf dem Brett.
move-form-one-pile = Schreibe nur, wie viele du nimmst.
move-out-of-sequence = Die nächste Zahl ist { $next }, und gezählt wird der Reihe nach.
move-no-such-pile = { $piles ->
        [1] Es gibt nur Haufen 1.
       *[other] Diesen Haufen gibt es nicht: Sie gehen von 1 bis { $piles }.
    }
move-too-few = { $stones ->
        [0] Haufen { $pile } ist leer.
        [1] Haufen { $pile } hat nur 1 Stein.
       *[other] Haufen { $pile } hat nur { $stones } Steine.
    }
move-past-count = Das Zählen endet bei { $target }.
move-amount = Diese Anzahl ist nicht erlaubt. { $rule }
move-limit = Das Limit für diesen Zug erlaubt { $amounts }.
move-at-least-one = Du musst mindestens 1 nehmen.
no-game = Du hast hier kein Spiel. Starte eines mit `/nim start 21`
rush-elsewhere = Dein Sprint ist in einem anderen Kanal, und seine Uhr läuft.
no-game-to-watch = { $player } hat hier kein offenes Spiel.
nothing-to-review = Du hast hier kein beendetes Spiel zum Analysieren. Spiele eines mit `/nim start 21`
not-your-game = Das ist nicht dein Spiel. Starte dein eigenes mit `/nim start 21`
not-your-turn = Du bist noch nicht dran. Warte auf den Zug deines Gegners.
not-ready = Das Spiel beginnt, sobald ihr beide „Bereit“ gedrückt habt. `/nim board` zeigt den Button.
stale = Das Spiel war schon weiter, darum hat dieser Klick nichts geändert. Nutze das aktuelle Brett oder `/nim board`
unseen = Discord hat dir das neueste Brett nicht gezeigt. Ich habe den Zug nicht gespielt, denn er könnte deinen letzten wiederholen. `/nim board` zeigt das Spiel.
game-over = Dieses Spiel ist vorbei. Starte ein neues mit `/nim start 21`
gone = Tut mir leid, das finde ich hier nicht mehr. Fang neu an mit `/nim start 21`
name-person = Nenne eine Person, etwa so: `/nim challenge @friend`
not-a-person = Das ist ein Bot. Nenne stattdessen eine Person.
yourself = Du kannst dich nicht selbst herausfordern. Spiele mit `/nim start 21` gegen mich oder mit `/nim open` gegen andere.
other-bot = Das ist ein anderer Bot, und der spielt nicht mit. Spiele gegen mich mit `/nim start 21`
no-audience = Diese Direktnachricht sieht sonst niemand, darum klappt hier keine Herausforderung. Poste sie auf einem Server oder in einer Gruppe, oder spiele gegen mich mit `/nim start 21`
muted = Dieser Server zeigt meine Antworten nur dir, darum klappt hier keine Herausforderung. Bitte einen Admin, mich zum Server hinzuzufügen, oder spiele gegen mich mit `/nim start 21`
not-your-challenge = Diese Herausforderung gilt nicht dir. Poste deine eigene mit `/nim open`
own-challenge = Das ist deine eigene Herausforderung. Warte auf eine Antwort oder drücke „Zurückziehen“.
challenge-over = Diese Herausforderung ist nicht mehr offen. Poste eine neue mit `/nim open`
busy = { $player } spielt in diesem Kanal gerade gegen jemanden. Drücke noch einmal, wenn das Spiel vorbei ist.
in-match = { $player } spielt gerade ein Match, und es geht immer nur eines. Versuche es wieder, wenn es vorbei ist.
too-many = { $player } hat schon { $max } laufende Spiele und Herausforderungen, und mehr geht nicht. Erst muss etwas davon beendet, aufgegeben oder zurückgezogen werden.
already-waiting = Das ist schon notiert. Jetzt ist dein Gegner dran.
rematch-begun = Diese Revanche läuft schon. `/nim board` zeigt dein Spiel.
solver-closed = Du spielst gerade ein Match. Bis zu seinem Ende sind Erklärungen, Tipps, Analysen, Lektionen, Rätsel und Spiele gegen mich gesperrt. `/nim board` zeigt das Match in seinem Kanal.
in-rush = Du bist gerade im Sprint. Bis zu seinem Ende sind Erklärungen, Tipps, Analysen, Lektionen und neue Spiele gegen mich gesperrt.
match-unfinished = Dieses Match läuft noch. Seine Spiele kannst du analysieren, sobald es vorbei ist.
match-here = In diesem Kanal läuft ein Match. Bis zu seinem Ende können hier keine Erklärungen geteilt werden.
spoils-try = **Dein erster Versuch an einem Rätsel oder einem Aufgabenblatt läuft noch.** Bis er endet, zählt jede Erklärung, jeder Tipp, jede Analyse, jede Lektion und jedes neue Spiel gegen mich als Hilfe dabei. Ein Rätsel mit Hilfe verlängert deine Serie nicht, und die Lehrkraft sieht, dass du Hilfe hattest.
button-back-to-try = Zurück zum Versuch
button-anyway = Trotzdem weiter
puzzle-not-shared = Das ist das Rätsel des Tages, darum lässt sich die Erklärung erst morgen teilen. Dein Ergebnis kannst du am Brett des Rätsels teilen.
already-shared = Dieses Ergebnis hast du schon geteilt. Kopiere die Zeile, um es woanders zu posten.
bot-never-rated = Spiele gegen mich werden nie gewertet. Spiele mit `/nim start 21` gegen mich oder mit `/nim rated` gegen eine Person.
server-only = Das geht nur auf einem Server, nicht in Direktnachrichten. Hier geht `/nim start 21` oder `/nim puzzle`
rung-not-reached = Bei dieser Lektion bist du noch nicht. `/nim learn` zeigt dir deine nächste.
tournament-needs-server = Ein Turnier braucht einen Serverkanal, in dem ich die Runden selbst posten kann. In Direktnachrichten oder Gruppen geht das nicht.
cannot-post-not-installed = Dafür muss ich hier selbst posten, aber ich bin kein Mitglied dieses Servers. Bitte einen Admin, [mich mit diesem Link hinzuzufügen](<{ $url }>).
cannot-post-view = Dafür muss ich hier selbst posten, aber mir fehlt die Berechtigung **Kanal anzeigen**. Bitte einen Admin darum oder nimm einen anderen Kanal.
cannot-post-send = Dafür muss ich hier selbst posten, aber mir fehlt die Berechtigung **Nachrichten senden**. Bitte einen Admin darum oder nimm einen anderen Kanal.
cannot-post-thread = Dafür muss ich hier selbst posten, aber mir fehlt die Berechtigung **Nachrichten in Threads senden**. Bitte einen Admin darum oder nimm einen anderen Kanal.
cannot-post-private-thread = Dafür muss ich hier selbst posten, aber dieser Thread ist privat und ich bin nicht darin. Erwähne mich hier in einer Nachricht, um mich hinzuzufügen, und versuche es dann erneut.
plan-rounds = Ein Turnier im Schweizer System hat 1 bis { $most } Runden.
plan-knockout-rounds = Im K.-o.-System ergibt sich die Zahl der Runden daraus, wie viele mitspielen. Du kannst sie also nicht angeben.
plan-field = An einem Turnier nimmt teil, wer beitritt, bis zu { $most } Leute. Lass die Spielerzahl also weg.
plan-bare-number = Diese Zahl kann Runden, Spieler oder Steine meinen.
plan-clock = Im Turnier beträgt die Bedenkzeit höchstens 5 Minuten, und pro Zug kommen höchstens 30 Sekunden dazu.
plan-delay = Ein Turnier kann höchstens in 30 Tagen beginnen.
plan-weekly = Ein wöchentliches Turnier braucht einen Tag und eine Uhrzeit, etwa `friday 20:00`.
title-too-long = Ein Titel hat höchstens { $most } Zeichen.
title-or-game = Das kann ein Titel sein oder ein Spiel. Schreibe ein Spiel ohne Anführungszeichen, oder ergänze den Titel um ein Wort.
title-needs-quotes = Ein Titel gehört in Anführungszeichen, und ein Datum sieht aus wie `friday` oder `2027-01-08`.
plan-own-game-words = Stufen, `first`, `second`, `private` und `hints` gibt es im Turnier nicht.
no-tournament = In diesem Kanal gibt es kein Turnier. Starte eines mit `/nim tournament`
too-many-tournaments = Du hast { $most } offene Turniere, und mehr geht nicht. Sag erst eines ab oder warte, bis eines endet.
not-organiser = Das darf nur die Turnierleitung oder jemand mit der Berechtigung „Nachrichten verwalten“.
not-an-entrant = { $player } spielt in diesem Turnier nicht mit und kann jetzt auch nicht mehr beitreten.
no-match-this-round = Du hast gerade kein Match. Wenn du noch im Turnier bist, wirst du beim nächsten benachrichtigt.
denied-over = Dieses Turnier ist vorbei. Starte ein neues mit `/nim tournament`
denied-already-in = Du bist schon dabei.
denied-not-in = Du spielst in diesem Turnier nicht mit.
denied-removed = Du wurdest aus diesem Turnier genommen und kannst darum nicht wieder mitmachen.
denied-full = In diesem Turnier sind schon { $most } dabei, und mehr geht nicht.
denied-closed = Zum Mitmachen ist es zu spät: Später einsteigen geht nur im Schweizer System und nur vor der letzten Runde.
denied-already-started = Das Turnier hat schon begonnen.
denied-too-few = Ein Turnier braucht mindestens { $fewest } Leute. Warte, bis noch mehr „Mitmachen“ drücken.
denied-too-few-checked-in = Ein Turnier braucht mindestens { $fewest } Leute, die eingecheckt sind. Warte, bis noch mehr „Einchecken“ oder „Mitmachen“ drücken.
bad-time = Darin erkenne ich keine Uhrzeit. Gib eine wie `9am` oder `21:30` an und dann eine Zeitzone, oder schreib `off`.
bad-zone = Nenne für eine Zeitzone ihre größte Stadt, oder wähle eine aus den Vorschlägen.
time-no-purpose = Kein Wort sagt, wofür diese Dauer ist.
time-or-pile = Diese Zahl kann zur Zeit gehören oder ein Haufen sein.
time-unreadable = Das kann ich nicht als Zeit lesen. Zeiten sehen so aus: `20:30`, `8pm`, `friday 9:00` oder `in 90m`.
time-date = Das ist mehrdeutig oder kein gültiges Datum. Schreibe ein Datum als `2027-01-08`, eine Uhrzeit als `20:30` und Haufen mit Leerzeichen dazwischen.
time-which-half = Das kann morgens oder abends sein.
time-no-hour = Dazu gehört noch eine Uhrzeit, etwa `20:00`.
time-past = Dieser Zeitpunkt ist schon vorbei.
time-offset = Die Zeitverschiebung reicht von `UTC-12` bis `UTC+14`, Minuten schreibt man wie in `UTC+5:30`.
time-which-zone = So heißen mehrere Zeitzonen. Nimm { $zones }.
time-every-day = Das Rätsel kommt jeden Tag, also gib nur eine Uhrzeit an.
not-manager = Dafür brauchst du die Berechtigung „Server verwalten“.
range-sizes = Ein Bereich läuft aufwärts und umfasst 2 bis { $most } Größen.
range-one-number = Ein Bereich steht für eine Zahl eines Spiels, etwa die Größe eines Haufens, und pro Spiel ist nur ein Bereich möglich.
range-which = Um zu fragen, welche Startstellungen verlieren, braucht eine Stellung sowohl das Wort `which` als auch einen Bereich wie `1..15`.
set-size = Ein Aufgabenblatt hat 1 bis { $most } Stellungen, getrennt durch `|` oder `then`.
set-due = Die Frist kann höchstens 180 Tage entfernt sein.
set-own-game-words = Stufen, Bedenkzeiten, `first`, `second`, `private` und `hints` gibt es auf einem Aufgabenblatt nicht.
too-many-sets = Du hast { $most } offene Aufgabenblätter, und mehr geht nicht. Schließe erst eines unter „Ergebnisse“.
set-is-closed = Dieses Aufgabenblatt ist geschlossen. Seine Stellungen kannst du weiter üben mit `/nim start`
set-full = Dieses Aufgabenblatt haben schon { $most } Leute versucht, und mehr geht nicht.
other-try = Du steckst hier mitten in einem Versuch zu einem anderen Aufgabenblatt. Beende ihn erst oder gib auf.
in-quiz = Bei dieser Frage wird nicht gezogen. Kreuze in ihrem Menü die Verluststellungen an und drücke **Abgeben**.
answers-elsewhere = Die Lösungen kann ich nur im Kanal des Aufgabenblatts posten: { $url }. Nutze dort `/nim sets`.
not-setter = Das darf nur, wer die Aufgaben gestellt hat, oder jemand mit der Berechtigung „Nachrichten verwalten“.
answers-posted = Die Lösungen wurden schon gepostet.
not-moderator = Dafür brauchst du die Berechtigung „Nachrichten verwalten“. Dein eigenes Spiel beendest du mit `/nim resign`
own-match = Dein eigenes Match kannst du nicht abbrechen. Um es zu verlassen, nutze `/nim resign`
too-fast = Das ist mir zu schnell. Warte ein paar Sekunden und versuche es dann noch einmal.
too-long = Das ist zu lang. Erlaubt sind höchstens { $most } Zeichen.
downloading = Ich bereite noch deinen letzten Download vor. Drücke noch einmal, sobald die Dateien da sind.
unknown-control = Tut mir leid, dieses Bedienelement kenne ich nicht. `/nim board` zeigt dein Spiel und `/nim help` die Befehle.
not-saved = Tut mir leid, das wurde **nicht gespeichert**: Meine Datenbank ist ausgelastet oder nicht erreichbar. Nichts hat sich geändert, versuche es also gleich noch einmal.
unconfirmed = Tut mir leid, das wurde wahrscheinlich **nicht gespeichert**: Meine Datenbank antwortet nicht mehr. Gleich zeigt dir `/nim board`, wie dein Spiel steht.
broken = Tut mir leid, bei mir ist etwas schiefgegangen. `/nim board` zeigt dein Spiel, oder fang neu an mit `/nim start 21`
