### Every word that a player reads, apart from the descriptions of commands.
### People read it on a phone: lead with the answer, and give no term before its meaning.
### A command alone in backticks, such as `/nim take`, becomes clickable.

## Small parts

list-or = { $head } or { $last }
list-and = { $head } and { $last }
# What stands between the items of a list, and between two sentences on one line.
list-separator = {", "}
sentence-separator = {" "}
level-easy = easy
level-medium = medium
level-hard = hard
forgotten-player = Former player
pile-line = Pile { $pile }: { $stones }
move-take = take { $count }
move-take-from = take { $count } from pile { $pile }
move-say = say { $numbers }
moved-took = { $player } took { $count }.
moved-took-from = { $player } took { $count } from pile { $pile }.
moved-said = { $player } said { $numbers }.
would-have-won = This would have won: { $moves }
number-span = { $first } to { $last }
page-number = Page { $page } of { $pages }
button-previous = Previous
button-next = Next
button-back = Back
moved-below = -# This has moved further down. `/nim board` posts your game again.
answered-below = The answer is below.

## Rules

rule-any = Take any number.
rule-any-piles = Take any number from one pile.
rule-amounts = Take { $amounts }.
rule-amounts-piles = Take { $amounts } from one pile.
rule-count = { $max ->
        [1] Say the next number.
       *[other] Say the next { $amounts } numbers.
    }
rule-fibonacci = Take up to the limit. The next limit is twice what you took.
rule-fibonacci-start = The first limit is { $limit }.
ending-stone-wins = Last stone wins.
ending-stone-loses = Last stone loses.
ending-move-wins = Last move wins.
ending-move-loses = Last move loses.
ending-count-wins = Saying { $target } wins.
ending-count-loses = Saying { $target } loses.
draw-limit = One pile, with a random limit.
draw-piles = Several random piles.
draw-random = A random game.
suggest-piles = { $piles ->
        [1] One pile.
       *[other] { $piles } piles.
    }
suggest-range = Which of these starts lose
suggest-set = { $count ->
        [1] 1 position
       *[other] { $count } positions
    }
suggest-leaves = leaves { $stones }
suggest-says = say { $numbers }

## The board

board-players = { $a } vs { $b }
board-score = { $a } **{ $wins_a }–{ $wins_b }** { $b }
board-bot = { $bot } ({ $level })
# The ending is a sentence such as "Last stone loses."
board-misere = ⚠️ **Misère: { $ending }**
board-setup = Setup: { $setup }
board-count = Count: **{ $count }** of { $target }
board-limit = Limit for this move: **{ $limit }**
board-scale = -# Each mark stands for up to { $unit }.
board-to-move = **{ $player } to move**
board-to-move-within = **{ $player } to move** · { $left } left
board-to-move-by = **{ $player } to move** · { $left } left, and time is up { $when }
board-to-move-now = **{ $player } to move** · ⚠️ only { $left } left
board-deadline = -# ⏳ With no move, the game is called off { $when }.
board-deadline-loses = -# ⏳ With no move, the game is lost { $when }.
board-held = -# ⏸️ Your clock is stopped for your match. It goes on when you next move here, or use `/nim board`.
board-clocks = ⏱ { $a } { $left_a } · { $b } { $left_b }
board-helped = { $count ->
        [1] 💡 { $players } had help.
       *[other] 💡 { $players } both had help.
    }
board-go-second = This start is lost for whoever begins, so going second is the better choice.
board-type-it = -# For any amount, type `/nim take`
board-pick-pile = -# Choose a pile, then how many.
board-cold-positions = 🟢 Cold positions to leave, where the next mover loses: { $positions }
board-is-cold = 🟢 This position is cold: whoever must move loses against perfect play. Stall, and hope for a slip.
board-friend = -# To play a friend, use `/nim challenge @friend` in a chat with them.
board-snapshot = -# The board as it stands now. This copy will not change.
board-rematch-offered = { $player } would like a rematch.
won = 🏆 { $winner } wins
won-game = { $winner } wins game { $leg }
won-resignation = { $loser } resigned.
won-time = { $loser } ran out of time.
won-idle = { $loser } did not move before the deadline.
won-mistake = ❌ That move gives the win away.
won-right-moves = Five right moves running are enough, so you need not play it out.
won-forfeit = { $loser } was not ready in time.
won-left = { $loser } left, or did not come back in time.
last-took = { $player } took the last stone.
last-moved = { $player } made the last move.
last-said = { $player } said { $target }.
last-had-to-take = { $player } had to take the last stone.
last-had-to-move = { $player } had to make the last move.
last-had-to-say = { $player } had to say { $target }.
aborted = Game aborted
aborted-unplayed = It ended before it got going, so nobody loses.
aborted-replaced = It was ended to make way for another, so nobody loses.
aborted-moderator = It was ended by a moderator, so nobody loses.
aborted-organiser = It was ended by the tournament's organiser.
aborted-not-ready = Not everyone was ready in time.
aborted-unshown = I could not show its board for a long time, so nobody loses.
aborted-fresh-try = Your teacher has given you a fresh first try at this position.
aborted-set-deleted = Its set has been deleted, so nobody loses.
abandoned = Game abandoned
abandoned-why = Nobody moved for too long.
loss-slip = It went wrong for { $player } at move { $number }, which was made from **{ $position }**.
loss-still-winning = { $player } still had the win when the game ended.
loss-win-came-back = The other side slipped too, so the win had come back when the game ended.
loss-never = { $player } never had a winning position: this start favours the other side.
button-take = Take { $count }
button-take-from = Take { $count } from pile { $pile }
button-say = Say { $numbers }
button-pile = Pile { $pile }
button-pass = Let the bot begin
button-hint = Hint
button-hint-marks = Hint (opponent is told)
button-hint-spoils = Hint (then it won't count)
button-hint-recorded = Hint (is recorded)
button-resign = Resign
button-ready = Ready
button-rematch = Rematch
button-next-level = Next level: { $level }
button-next-game = Next: a harder game
button-lesson = Learn this game
button-friend = Challenge a friend
button-review = Review
button-review-first = Review game 1
button-try-again = Try again
menu-move = Choose your move
menu-pile = Take from pile { $pile }…

resign-loss = **Resign this game?** That counts as a loss.
resign-free = **Leave this game?** You have not moved in it, so that costs nothing.
resign-done = You have left the game.
resign-dropped = Nothing has changed.
button-resign-yes = Yes, resign
button-keep-playing = Keep playing

seated =
    You already have a game here (`{ $setup }`), and you can have only one in a channel.
    { $cost ->
        [loss] Giving it up counts as a loss.
       *[free] You have not moved in it, so giving it up costs nothing.
    }
button-resume = Resume it
button-replace = Give it up and start anew

## Slow games

reminder = ⏰ { $player }, it is your turn. [Go to the board](<{ $url }>)
reminder-tournament = ⏰ { $player }, your opponent is waiting for you. Press **Play**.
reminder-deadline = -# Time is up { $when }.
reminder-spent = -# This turn is over.
games-title = ### Your games
games-none = You have no live game, challenge or tournament. Start one with `/nim start 21`
games-yours = 👉 [Your turn](<{ $url }>) against { $opponent }
games-theirs = ⏳ [Waiting](<{ $url }>) for { $opponent }
games-course = 👉 [{ $title }](<{ $url }>)
games-challenged = 👉 [A challenge](<{ $url }>) from { $challenger }
games-challenging = ⏳ [Your challenge](<{ $url }>) to { $opponent }
games-event = 🏟️ { $title }: [not started yet](<{ $url }>)
games-event-at = 🏟️ { $title }: [starts](<{ $url }>) on { $time }
games-event-live = 🏟️ { $title }: [under way](<{ $url }>)
games-check-in = 👉 { $title }: [check in now](<{ $url }>)
games-open = ⏳ [Your open challenge](<{ $url }>)

## Challenges

challenge-person = { $challenger } challenges { $opponent } to Nim.
challenge-anyone = { $challenger } challenges anyone to Nim.
challenge-rated-person = { $challenger } challenges { $opponent } to a match.
challenge-rated-anyone = { $challenger } challenges anyone to a match.
challenge-acceptor-begins = Whoever accepts begins.
challenge-begins = { $player } begins.
challenge-clock = Clock: { $clock } each.
challenge-casual = Casual, so not rated.
challenge-match-terms = Two games, dealt after Accept at the lower of your two tiers. Each player begins once, and 1–1 is a draw. Clock: { $clock } each, per game.
challenge-expires = Expires { $when }.
challenge-accepted = -# { $challenger }'s challenge was accepted. Its players can call up the game with `/nim board`
challenge-declined = { $challenger }'s challenge was declined.
challenge-withdrawn = { $challenger }'s challenge was withdrawn.
challenge-expired = { $challenger }'s challenge has expired.
button-accept = Accept
button-decline = Decline
button-withdraw = Withdraw

## Matches

match-rated = **Rated match**, game { $leg } of 2
match-unrated = **Unrated match**, game { $leg } of 2
stakes-rated = It is rated.
stakes-unrated = It is unrated.
stakes-over-limit = It is unrated: { $limit ->
        [1] you two have played a rated match
       *[other] you two have played { $limit } rated matches
    } in the last day, which is the limit.
stakes-over-limit-erased = It is unrated: the limit is { $limit } a day against one person, and matches against players who have since been erased count toward it with anyone new.
match-first-won = { $player } won game 1.
match-waiting = The stones appear, and the clock starts, once you have both pressed **Ready** within 30 seconds of each other. Clock: { $clock } each.
match-is-ready = ✅ { $player } is ready
match-not-ready = ⏳ waiting for { $player }
match-ready-by-first = Unless both are ready within { $left }, the match is cancelled.
match-ready-by-second = Whoever is not ready within { $left } forfeits this game.
match-ready-by-tournament = Whoever is not ready within { $left } forfeits the match.
match-paused = This game is paused, and goes on where it stopped.
match-forfeited = It was forfeited.
game-ready-by = Unless both are ready within { $left }, the game is called off.
match-goes-on = Game 2 is next: press Ready on its board, which `/nim board` also shows.
match-won = 🏆 { $player } takes the match
match-score = The score is { $games }–0.
match-drawn = 🤝 The match is a draw
match-even = The score is 1–1.
match-cancelled = The match is cancelled, unrated.
match-change = { $player } { $before } → **{ $after }** ({ $change })
match-walkover = -# { $loser } never moved, so { $winner } gains nothing.
provisional-note = -# A rating with ? is provisional: it needs more recent matches.

## Tiers, which say how hard a match's games are

tier-line = Tier { $tier } of { $top }: { $games }
tier-nim = Nim
tier-worths = several piles with limits
tier-family = Nim's relatives
tier-grids = grids with holes
tier-risen = ⬆️ { $player } rises to tier { $tier }.
tier-fallen = ⬇️ { $player } falls to tier { $tier }.
game-and-rule = **{ $game }**: { $rule }
# The action is a move, such as "take 2 from pile 1".
tier-example = For example, from `{ $before }`: { $action }
tier-example-note = That is only an example, and not your start.

## Tournaments

tournament-name = Nim tournament
tournament-swiss = **Swiss**: everyone plays every round.
tournament-swiss-rounds = { $rounds ->
        [1] **Swiss**: everyone plays 1 round.
       *[other] **Swiss**: everyone plays all { $rounds } rounds.
    }
# "Rounds" is always 3 or more.
tournament-swiss-short = **Swiss**: everyone plays { $rounds } rounds, or { $asked } once { $needed } players have joined.
tournament-knockout = **Knockout**: lose a match, and you are out. A drawn one goes to whoever used less time.
tournament-drawn-games = A match is two games, dealt by the players' tiers, and is rated.
tournament-named-game = A match is two games of **{ $game }**. Each player begins once, and it is unrated.
tournament-clock = Clock: { $clock } each, per game.
tournament-starts-at = It starts on { $time } ({ $when }), if at least { $fewest } have joined.
time-in-zone = That is { $time } in { $zone }.
tournament-starts-by-hand = { $organiser } presses **Start** once at least { $fewest } have joined.
tournament-players = **Players: { $count }** of up to { $most }
tournament-lapses = Unless it has started, it lapses { $when }.
tournament-lapsed = This tournament was never started, and has lapsed.
tournament-cancelled = This tournament is cancelled.
tournament-standings = **Standings**, at round { $round } of { $rounds }
tournament-final-standings = **Final standings**
tournament-here = This channel has [a tournament](<{ $url }>) already, and can have only one at a time. Use another channel, or wait for it to end.
tournament-joined = You are in. You will be notified when each round begins.
tournament-joined-ahead = You are in. Ten minutes before the start I will call you, and you must then press **Check in** to be paired.
tournament-checked-in = You are checked in. You will be notified when each round begins.
tournament-joined-late = You are in from the next round, with no points for those you missed.
tournament-left = You have left the tournament.
tournament-started = The tournament has started, and runs by itself from here. `/nim remove` takes a player out.
tournament-removed = { $player } is out of the tournament.
tournament-confirm-cancel = **Cancel the tournament?** Its live games are aborted, and nobody wins it.
confirm-cancel-sign-up = **Cancel the tournament?** Everyone who has joined is told.
confirm-cancel-weekly = That also ends the weekly series. To skip a week, press **Edit** on its card and change the date.
confirm-start = **Start now, ahead of the time?** Players: { $players }. Anyone who is not here within two minutes forfeits.
confirm-start-unchecked = **Start now, ahead of the time?** Only those who have checked in are paired. Players: { $players }.
confirm-leave = **Leave the tournament?** You forfeit any match that is under way. You can join again before the last round.
confirm-leave-for-good = **Leave the tournament?** You forfeit any match that is under way, and cannot come back.
confirm-stop-repeating = **Stop repeating every week?** This tournament goes on, and is the last.
weekly = 🔁 Every week, at the same time.
weekly-stopped = The weekly series is stopped, so no new card will be posted.
weekly-lapsed = Two weeks running have failed to start, so no new card will be posted.
check-in-ahead = -# Ten minutes before the start, you are called to check in.
check-in-call = 🔔 **{ $title }** starts at { $time }. Press **Check in** to be paired.
check-in-swiss = -# If you miss it, you can still join from a later round.
check-in-knockout = -# If you miss it, the knockout starts without you.
check-in-count = ✅ Checked in: { $count }
too-few-notice =
    ⚠️ { $organiser }, **{ $title }** could not start. It needs { $fewest } players who are here, and has { $count }.
    Press **Start** once more have come, or **Edit** to choose another time.
moved-notice = 🕒 **{ $title }** no longer starts at the time that you were called for.
cancelled-notice = 🚫 **{ $title }** is cancelled.
round-title = ### Round { $round } of { $rounds }
round-press-play = Press **Play** within two minutes for your own board.
round-unposted = ⚠️ **I cannot post the rounds here.** Players, press **Play** below for your board.
round-no-permission = I lack the View Channel or Send Messages permission. If this is a private thread, mention me here to add me.
round-refused = Discord refuses the message. The thread may be locked, or a rule of this server may block it.
round-bye = { $player } has a bye
round-rest = { $player } sits this round out
round-forfeit = -# F is a forfeit.
round-away = -# Missed the check-in or a round? You are not paired until you press **I'm back**.
round-on-time = ⏱️ { $player } goes on, having used less time.
round-on-seed = ⬆️ { $player } goes on as the higher seed, since the times were equal.
final-on-time = ⏱️ { $player } wins the final, having used less time.
final-on-seed = ⬆️ { $player } wins the final as the higher seed, since the times were equal.
round-live = ### 📺 Live: match { $number }
round-played = ### 📺 Match { $number }
# The score is such as "@alice 1–0 @bob".
watch-score = { $score } · game { $leg } of 2
watch-waiting = ⏳ Waiting for the players.
watch-follows = -# This board follows the match. After 15 minutes, press **Look again**.
round-match = Match { $number }
menu-watch = Watch or review a match
recall = ⏸️ I lost touch with your boards, so your clocks have stopped. Press **Play** within two minutes to go on.
podium-champion = ### 🏆 { $player } wins the tournament
podium-nobody = ### The tournament is over, with no winner
podium-champions = ### 🏆 { $count } players share the title
podium-no-title = To be champion, a player must come first, and have won a match by playing it out.
podium-place = { $players } **{ $points }** of { $rounds } (opponents: { $opponents })
podium-by-opponents = -# The opponents' points broke a tie for a medal.
podium-by-direct-results = -# The results between the tied players broke a tie.
podium-shared = -# Players who tie on everything share a place.
podium-shared-round = -# Players who went out in the same round share a place.
podium-no-pairing = -# It ended early, as no pairing was left in which nobody meets twice.
bracket-final = Final
bracket-semi-final = Semi-final
bracket-quarter-final = Quarter-final
bracket-round-of = Last { $players }
bracket-later = -# The bracket appears here once the last { $players } are being decided.
table-title = ### Standings
table-swiss = `{ $rank }.` { $player } **{ $points }** ({ $opponents })
table-left = { $row } no longer plays
table-away = { $row } is away
table-champion = `{ $rank }.` { $player } 🏆
table-still-in = `{ $rank }.` { $player } is still in
table-out = `{ $rank }.` { $player } last played in round { $round }
table-unplayed = `{ $rank }.` { $player } finished no match
table-more = -# **Standings** shows the other { $more }, and your own row.
table-legend = -# In brackets are the opponents' points, which break ties.
table-file = Here are the standings, for a spreadsheet. The file may take a few seconds to appear.
button-join = Join
button-leave = Leave
button-begin = Start
button-cancel = Cancel
button-cancel-yes = Yes, cancel it
button-play = Play
button-standings = Standings
button-csv = CSV
button-look-again = Look again
button-check-in = Check in
button-im-back = I'm back
button-edit = Edit
button-stop-repeating = Stop repeating
button-stop-repeating-yes = Yes, stop repeating
button-start-yes = Yes, start now
button-leave-yes = Yes, leave
button-no = No

## The form for a title and a time. A label has at most 45 characters.

form-title = Title
form-start = Start, such as: friday 20:00 Berlin
form-saved = Saved.
form-saved-weekly = 🔁 The following weeks start at this time too.
form-refused = Nothing was changed. Press **Edit** again, and give a time such as `friday 20:00 Europe/Berlin`.
form-too-late = I was too slow to open the form. Please press **Edit** again.
terminal-form = Type the fields on one line, with | between them. They now hold:

## The daily post

daily-open = Exactly one first move wins. It closes { $when }.
daily-closed = This puzzle has closed.
daily-tally = { $tried ->
        [0] Nobody here has tried it.
       *[other] **{ $solved } of { $tried } solved**
    }
# The puzzle and its answer are hidden until they are tapped.
daily-previous = The previous puzzle, and its answer: { $puzzle }
daily-streaks = Longest streaks: { $streaks }
daily-off = The daily post is off. To have the puzzle posted in a channel, type `/nim server daily 09:00 Europe/Berlin` there.
daily-on = The puzzle is posted in { $channel } every day at **{ $time }**. The next one comes on { $next }.
daily-stopped = The daily post in { $channel } has stopped, after failing on { $days } days running. Start it again with `/nim server daily { $time }`
daily-posted-now = Today's is being posted now.
daily-channel-gone = The last post failed because that channel is gone.
daily-no-permission = The last post failed because I lack the View Channel or Send Messages permission there.
daily-refused = Discord refused the last post. The thread may be locked, or a rule of this server may block it.
excluded = { $player } is off this server's leaderboards. They can still play, and the same command puts them back.
included = { $player } is back on this server's leaderboards.

## The server's language

language-set = My public messages in this server are now in **{ $language }**. Those already posted keep their language.
language-is = My public messages in this server are in **{ $language }**. `/nim server language auto` undoes that.
language-auto = This server has not chosen a language. My public messages are in the one that Discord gives for the server, or else in the one that their players share, or else in English.
language-unknown = I don't have that language. I have: { $languages }

## Class sets

# What a set that has no title is called.
set-name = { $count ->
        [1] A position to solve
       *[other] { $count } positions to solve
    }
set-open = Try it in private, as often as you like.
set-due-on = It is due on { $time } ({ $when }).
set-reminder = ⏰ { $name }: due on { $time } ({ $when }).
set-deleted = This set has been deleted, with its results.
set-hidden = -# Each is shown when you try it. Whoever set them sees them under **Results**.
set-closed = This set has closed.
set-tally = { $tried ->
        [0] Nobody has tried it.
       *[other] **{ $solved } of { $tried } solved** it all.
    }
set-who-sees = -# { $setter }, who set this, and the moderators can see your first try, any help, how many tries you took, and whether you solved it.
set-position = Position { $number }
set-goal = You can win this. Make the first move, or let me begin: the choice is part of the task. Five right moves running solve it.
set-own-title = ### Your results
set-answers-title = ### The answers
set-answer = Begin with: { $moves }
set-answer-second = Whoever begins loses, so let the bot begin.
quiz-question = **Which starts of `{ $range }` lose for the player who moves first?**
    For each size from { $first } to { $last }, suppose that both play perfectly. Tick all that lose in the menu, and then press **Submit**.
quiz-ticked = Ticked: { $sizes }
quiz-right = Those are exactly the losing starts.
quiz-wrong =
    ### ❌ Not quite
    { $count ->
        [1] 1 size is wrong: it is ticked though it wins, or is missing though it loses.
       *[other] { $count } sizes are wrong: each is ticked though it wins, or is missing though it loses.
    }
quiz-given-up = ### No answer was submitted
quiz-mistakes = ❌ Wrong about: { $sizes }
quiz-hint = Work upward from the smallest positions. A start wins if some move leaves the other player a losing one. It loses if every move leaves them a winning one. A start with no move at all loses, unless the rule is that the last move loses.
confirm-no-ticks = You have ticked nothing. Submit the answer that no start loses?
button-no-ticks-yes = Yes, none loses
menu-losing-starts = Tick the losing starts
button-submit = Submit
button-show-answer = Show the answer
work-untried = Not tried yet.
work-begun = Opened, but no try has ended.
work-solved = { $tries ->
        [1] Solved at the first try.
       *[other] Solved in { $tries } tries.
    }
work-unsolved = { $tries ->
        [1] Not solved after 1 try.
       *[other] Not solved after { $tries } tries.
    }
work-helped = 💡 Help was used.
results-title = { $pupils ->
        [1] ### Results of 1 pupil
       *[other] ### Results of { $pupils } pupils
    }
results-counts = { $tried } tried · { $won } won unaided at the first try · { $solved } solved
# Each entry of the list is a size, and how many first answers had it wrong.
results-missed = Missed most: { $sizes }
results-missed-size = { $count ->
        [1] **{ $size }** (1 pupil)
       *[other] **{ $size }** ({ $count } pupils)
    }
results-erased = ⚠️ Pupils who erased their work with `/nim forget`: { $count }. If they came back, their first tries may not be their first.
results-why-note = -# Each wrong choice hands the bot a position that it wins. The menu explains that position.
results-legend = -# ⭐ won unaided at the first try · ✅ solved · ❌ not solved · ▫️ not tried · 💡 had help at these positions
results-pupil = Pupil { $number }
results-of = ### Results of { $player }
results-file = Here are the results, for a spreadsheet. I look each name up, so the file may take a little while to appear.
files-attached = Here are the files. Open the `.xlsx` in a spreadsheet. The `.csv` has the same rows, for other programs.
files-names-missing = ⚠️ Names that Discord would not give me: { $count }. Their rows say `{ $mark }`. Ask for the download later to try again.
files-failed = Sorry, I could not upload the files. Press the button again to retry.
opening-bot-began = let the bot begin
menu-first-tries = Review a first try
menu-positions = See a position in detail
menu-why-loses = See why a first move loses
menu-why-missed = Explain a size that was missed
menu-pupils = See one pupil's tries
button-try-it = Try it
button-results = Results
button-next-position = Next position
button-skip = Skip for now
button-pupils = Pupils
button-close-set = Close it now
button-close-and-answer = Close it and post the answers
button-post-answers = Post the answers

## A course: the list of sets, changing a set, and the gradebook. `$name` is a set's title, in bold.

sets-title = ### Your sets
sets-none = You have no sets, and this channel has none. A teacher makes one with `/nim assign`.
sets-open = `{ $number }.` { $name } · due { $when } · [card]({ $url })
sets-closed = `{ $number }.` { $name } · closed { $when } · [card]({ $url })
sets-left = { $left ->
        [0] All solved.
       *[other] **{ $left } left to do.**
    }
sets-unsolved = { $left } not solved.
# A form's label has at most 45 characters.
form-due = Due, such as: friday 18:00 Berlin
form-due-closed = Due (a new date reopens it)
confirm-close-set = Close { $name } now? Nobody can begin another try, unless you reopen it.
confirm-answers = Post the answers to { $name } for the whole channel? That closes the set, and tries that are under way no longer count. **It cannot be undone.**
confirm-delete-set = Delete { $name }, with all its results? Pupils who have tried it: { $pupils }. It leaves the gradebook too. **It cannot be undone.**
confirm-fresh-try = Give { $player } a fresh first try? Their tries and any help are forgotten at these positions: { $positions }. Positions with a ⭐ stay. **It cannot be undone.**
fresh-tries = { $count ->
        [0] { $player } has no first try there to replace.
        [1] { $player } has a fresh first try at 1 position.
       *[other] { $player } has a fresh first try at { $count } positions.
    }
fresh-tries-closed = The set has closed, so reopen it from its Results to let them try.
set-reopened-answered = ⚠️ Its answers have been posted, so pupils who try it now may have seen them.
gradebook-file = Here is the gradebook of this teacher's sets in that channel. Sets: { $sets }. I look each name up, so the file may take a little while to appear.
gradebook-attached = Here is the gradebook. Its first sheet has how many positions each pupil has solved in each set, with a blank for a set that they have not tried. The other sheets have the detail.
menu-fresh-try = Or only at one position
button-gradebook = Gradebook
button-reopen = Reopen for a week
button-delete-set = Delete
button-fresh-try = Give a fresh first try
button-close-yes = Yes, close it
button-answers-yes = Yes, post them
button-delete-yes = Yes, delete it
button-fresh-try-yes = Yes, a fresh try

## Advice. A player may follow each of these to the letter, so every "odd", "one" and "biggest" matters.

advice-take-all = You may take the whole pile, so **take everything**.
advice-leave-one = **Take all but one**, and the other player must take the last stone.
advice-remainder = **Divide the pile by { $step }, and take the remainder.**
advice-remainder-misere = **Work out the pile minus 1, divide that by { $step }, and take the remainder.**
advice-count = **Count back from { $last } in steps of { $step }, and end each turn on one of those numbers.**
advice-table = Work upward from 0. A pile is cold if no move from it leaves a cold pile. **Always leave a cold pile.**
advice-table-misere = Work upward from 0. A pile with no move is not cold. Any other is cold if no move from it leaves a cold pile. **Always leave a cold pile.**
advice-fibonacci = Split the pile into Fibonacci numbers (1, 2, 3, 5, 8, 13 and so on), always using the biggest that fits. **Take the smallest part**, if the limit allows.
advice-fibonacci-misere = Work out the pile minus 1. Split that number into Fibonacci numbers (1, 2, 3, 5, 8, 13 and so on), always using the biggest that fits. **Take the smallest part**, if the limit allows.
advice-worth-limit = A pile's worth is the remainder when you divide it by { $step }.
advice-worth-set = A pile's worth is the smallest number, from 0 up, that is not the worth of any pile that one move can turn it into.
advice-pairs = Split each pile into groups of 1, 2, 4, 8 and so on, always using the biggest that fits. Equal groups cancel in pairs. **Move so that no group is left over.**
advice-pairs-worth = Split each worth into groups of 1, 2, 4, 8 and so on, always using the biggest that fits. Equal groups cancel in pairs. **Move so that no group is left over.**
advice-twist-later = The last stone loses, so pair up only while two or more piles have more than 1 stone. After that, **leave an odd number of single stones, and no bigger pile**.
advice-twist-later-worth = The last move loses, so pair up only while two or more piles are worth more than 1. After that, **leave an odd number of piles worth 1, and none worth more**.
advice-twist = The last stone loses, so **leave an odd number of single stones, and no bigger pile**.
advice-twist-worth = The last move loses, so **leave an odd number of piles worth 1, and none worth more**.
last-move-wins = The next move is the last, and it wins.
last-move-loses = The next move is the last, and it loses.
last-number-wins = Only { $target } is left to say, and saying it wins.
last-number-loses = Only { $target } is left to say, and saying it loses.

## Explanations

verdict-winning = **Winning for the player to move.**
verdict-losing = **Losing for the player to move.**
winning-moves = { $count ->
        [1] Winning move: { $moves }
       *[other] Winning moves: { $moves }
    }
winning-say = That is, say { $numbers }.
hold-out = No move wins against perfect play. Hold out, and hope for a slip: { $action }
help-noted = -# This is your live position, so your board now shows that you had help.
shared-by = -# Shared by { $player }
reason-their-rule = The other player can win by this rule:
reason-over-lost = No move is left, and whoever cannot move has lost.
reason-over-won = No move is left. The other player made the last move, which loses.
reason-steps-winning = Do that on every turn, and you leave **{ $numbers }**.
reason-steps-winning-last = That leaves the other player the last stone.
reason-steps-losing = With { $stones } there is no remainder to take. Whatever you take, the other player can follow the rule, and leave you **{ $numbers }**.
reason-steps-losing-last = With { $stones } there is no remainder to take. Whatever you take, the other player can take the rest.
reason-count-reach = You can reach **{ $target }** in this turn, and saying it wins.
reason-count-stop = Stop at **{ $aim }**, and the other player must say { $target }.
reason-count-winning =
    End your turns on **{ $numbers }**.
    They are { $step } apart, so the other player cannot reach the next one, and must bring it within your reach.
reason-count-losing = Whoever ends their turns on **{ $numbers }** wins. They are { $step } apart. The next is just out of your reach, and after your turn it is within theirs.
reason-count-losing-last = Whoever ends a turn on **{ $aim }** wins. It is just out of your reach, and after your turn it is within theirs.
reason-table-winning = Always leave a size that loses for whoever must move: **{ $numbers }**.
reason-table-losing = { $stones } is a size that loses for whoever must move, and no move leads from one such size to another: **{ $numbers }**.
pattern-proved = { $from ->
        [0] The pattern repeats every { $length }.
       *[other] From { $from } upward, the pattern repeats every { $length }.
    }
range-losing = Losing starts: { $sizes }
# In the place of a list of sizes that is empty.
range-none = none
range-meaning = From a losing start, whoever moves first loses to perfect play. From any other, they win.
range-worths = Each start plays like one Nim pile, whose size is called its worth. Those that are worth 0 lose.
# For a game whose rules name the number that varies, as the counting game's name its target.
range-rules-of = With { $size }: { $rules }
button-explain-size = Explain { $size }
fibonacci-sum = Here { $total } is **{ $parts }**, so the smallest part is { $smallest }.
fibonacci-single = Here **{ $total }** is a Fibonacci number itself, so it is the only part.
fibonacci-winning = That is within the limit of { $limit }, so take { $smallest }.
fibonacci-losing = That is over the limit of { $limit }, so you cannot take it.
value-line = { $stones } is worth **{ $value }**
table-left-over = left over
table-none = none
table-stones = stones
table-worth = worth
table-group = { $size }s
table-odd = one left over
table-even = all paired
# The steps in which a winning move is worked out.
work-pile = **{ $left } left over**, and its biggest group is { $group }.
    1. Change a pile that has that group: pile { $pile }, with { $stones }.
    2. { $wanted ->
        [0] The other piles pair up by themselves, so it must become **0**.
       *[other] The other piles leave { $wanted } over, so it must become **{ $wanted }**.
    }
# The piece is one of the four below.
work-worth = **{ $left } left over**, and its biggest group is { $group }.
    1. Change something whose worth has that group: { $piece }, worth { $worth }.
    2. { $wanted ->
        [0] The other worths pair up by themselves, so its worth must become **0**.
       *[other] The other worths leave { $wanted } over, so its worth must become **{ $wanted }**.
    }
piece-pile = pile { $pile }
piece-part = part { $part }
piece-step = step { $step }
piece-row = the row of { $size }
piece-pile-of = the pile of { $size }
work-size = A pile of { $stones } has that worth.
work-take = 3. { $stones } − { $left } = { $count }, so take **{ $count }** from pile { $pile }, and leave **{ $piles }**.
work-move = 3. This does it: { $action }
work-leaves = That leaves the worths **{ $worths }**, which pair up.
pairs-losing = **Nothing is left over.** Any move leaves something over, and then the other player has a winning move.
twist-move = Take { $count } from pile { $pile } to leave **{ $piles }**.
twist-lost = That is what you have been left, as { $ones } is odd, and any move undoes it.
line-legend = -# 🟢 [n] is cold: whoever must move there loses. 👉 is now.
line-legend-count = -# 🟢 [n] is a number to aim for: say it, and the other player loses. 👉 is now.
line-legend-fibonacci = -# 🟢 [n] is cold: leave it, and the other player loses. 👉 is now.
button-why = Why it works
button-show-me = Show me
button-play-this = Play this
button-share = Share
button-next-move = Next move

why-title = **Why it works**
why-terms = Start at the end and count back. Call a position **cold** if whoever must move loses, and **hot** if they can win. One move to a cold position makes it hot. With no such move, it is cold.
why-end-normal = With no move left you have lost, so the end is cold.
why-end-misere = Here the last move loses, so being left with no move is a win: the end is hot.
why-steps = So the lowest cold pile is **{ $cold }**. You can reach it from { $hot }. From **{ $next }** you cannot, so that is cold again, and so on, every { $step }.
why-count = So you want to end a turn on **{ $last }**. If you stop { $step } short of it, the other player cannot reach it, and must bring it within your reach. The same holds for each earlier step.
why-count-near = So you want to end a turn on **{ $last }**, and that is within reach now.
why-whole-pile = The lowest cold pile is **{ $cold }**, and this pile is one move from it. So it is hot.
why-table = Build the table upward:
table-cold-end = cold: no move
table-hot-end = hot: no move
table-cold = cold: all moves go to hot
table-hot = hot: take { $count }, leave { $left }
why-fibonacci = That is safe because each part is more than twice the one below it. The other player cannot take all of the next part, and whatever they take from it leaves a smallest part that you can reach.
why-pairs =
    When everything pairs up, a move changes just one pile, so it must break a pair.

    When something is left over, find the biggest unpaired group and a pile that holds it. That group outweighs all the smaller ones together, so you can always shrink that pile to what pairs up the rest.
why-pairs-to-the-end = So one player can restore the pairs on every turn. At the end nothing is left over, so the last move is theirs.
why-twist-comes = A paired position never has just one pile above 1, so the player who pairs up is the one who gets that choice.
why-twist = Once no pile is above 1, the 1s go one at a time. Whoever faces an odd number of them is left with the last move.
why-worths = A move can turn a pile's worth into any smaller number, and never leaves it the same. So read "pile" below as its worth.
why-names = -# Charles Bouton named Nim and solved it in 1901. A pile's worth is its **Grundy value**, and what is left over is the **nim-sum**. Splitting a number into 1s, 2s, 4s and so on is writing it in **binary**, and cancelling the pairs is **XOR**.
why-names-one-pile = -# Charles Bouton named Nim and solved it in 1901. With several piles the answer comes from **binary** numbers and **XOR**: see `/nim explain 3 4 5`.

demo-title = **A perfect game**, move { $number }
demo-first = The first player
demo-second = The second player
demo-kept = That leaves a position that loses for whoever must move.
demo-stalled = No move would have won here.
demo-first-won = **The first player has won.**
demo-second-won = **The second player has won.**

gate-title = **The method**, without spoiling your game
gate-warning = The answer is behind the button. If you press it, the board will show that you had help.
button-gate-explain = Show the answer (opponent is told)
button-gate-hint = Show the hint (opponent is told)
hint-losing = No move wins against perfect play, so you need the other player to slip.
button-show-move = Show the move
button-explain = Explain

primer-title =
    ### How to win at Nim
    Some positions lose for whoever must move, whatever they do. They are called **cold**. Keep handing them to the other player.
primer-one-pile = With **one pile**, taking 1 to 3, the cold piles are 20, 16, 12, 8, 4 and 0.
primer-piles = With **several piles**, taking any number, the cold positions are those that pair up.
primer-piles-example = 1 4 5 pairs up, since 5 is 4 + 1.
primer-next = Try `/nim explain 21` or `/nim explain 3 4 5`, or take it step by step with `/nim learn`
button-learn = Start learning

## The Nim family. A `move-…` is an item of a list and never part of a sentence, and a `rule-…` is shown on every board.

gallery-title =
    ### The Nim family
    In each of these the last move wins, and each is Nim in disguise. `/nim explain` shows how.
gallery-note = -# **Play** deals a start that you can win. To choose your own, type words like those above after `/nim start`
button-gallery = More games
button-play-game = Play { $game }
draw-game = The start is random.
game-nim = Nim
board-pick-group = -# Choose one of these, and then the move.
menu-group = Choose one of these
menu-range = Other amounts…
button-more = Other amounts

game-kayles = Kayles
game-dawson = Dawson's chess
game-octal = Octal { $code }
rule-kayles = Knock down one pin, or two neighbours in one row.
rule-dawson = Take a cell, together with the cells beside it.
# The amounts count pins, and are such as "1" or "2 or 3".
rule-octal = { $digit ->
        [1] Knock down a whole row of { $amounts }.
        [2] Knock down { $amounts } at one end of a longer row.
        [3] Knock down { $amounts } at one end of a row, or as a whole row.
        [4] Knock down { $amounts } inside a row, so that it splits in two.
        [5] Knock down { $amounts } as a whole row, or inside a row so that it splits in two.
        [6] Knock down { $amounts } anywhere in a longer row.
       *[7] Knock down { $amounts } anywhere in a row.
    }
rule-octal-together = Pins that fall together must be neighbours.
# The lengths of the rows that stand, such as "1 3 7".
rows-line = Row lengths: **{ $lengths }**
group-pins = { $count ->
        [1] One pin
       *[other] { $count } pins
    }
group-cells = Cells { $numbers }
move-pin = knock down pin { $pins }
move-pins = knock down pins { $pins }
move-cell = take cell { $cell }
moved-pin = { $player } knocked down pin { $pins }.
moved-pins = { $player } knocked down pins { $pins }.
moved-cell = { $player } took cell { $cell }.
move-form-pins = Name the pins by their numbers on the board, as in `pin 5` or `pins 5-6`.
move-form-cell = Name the cell by its number on the board, as in `cell 5`.
advice-worth-rows = A row's worth is the smallest number, from 0 up, that is not the worth of anything that one move can turn it into. Two rows together are worth what is left over when you cancel the 1s, 2s, 4s and so on that their worths share.
advice-mirror = **Knock down the middle pin, or the middle two, to leave two equal rows.** Then copy each move in the other row.
why-mirror = With two equal rows, whatever is done in one can be done in the other. So whoever copies always has a move, and makes the last.

game-grundy = Grundy's game
rule-grundy = Split a pile into two piles of different sizes.
piles-other = Other piles: { $sizes }
group-split = Split { $stones }
move-split = split { $stones } into { $smaller } and { $larger }
moved-split = { $player } split { $stones } into { $smaller } and { $larger }.
move-form-split = Give the sizes, as in `split 12 into 3 and 9`.
advice-worth-split = A pile's worth is the smallest number, from 0 up, that is not the worth of anything that one split can turn it into. Two piles together are worth what is left over when you cancel the 1s, 2s, 4s and so on that their worths share.

game-squares = Squares
game-primes = Primes
game-odd = Odd amounts
game-powers = Powers of 2
game-half = Up to half
game-divisors = Divisors
rule-squares = Take a square from one pile: 1, 4, 9, 16 and so on.
rule-primes = Take a prime from one pile: 2, 3, 5, 7, 11 and so on.
rule-odd = Take an odd number from one pile.
rule-powers = Take 1, 2, 4, 8 and so on from one pile.
rule-half = Take up to half of one pile.
rule-divisors = Take a number that divides one pile exactly, which may be all of it.
advice-worth-divisors = A pile's worth is 1 more than the number of times that it can be halved exactly. An empty pile is worth 0.
advice-leave-worth = **Always leave a pile that is worth { $worth }.**
cold-sizes = Those piles are **{ $numbers }**.
why-worth-nothing = A move never leaves a worth the same, and can turn it into any smaller one. So from a pile worth 0 every move leaves more, and from any other some move leaves 0. The end is worth 0, so whoever keeps leaving 0 makes the last move.
why-worth-one = A move never leaves a worth the same, and can turn it into any smaller one. In this game it can also turn 0 into 1, unless no move is left. So one player can keep leaving 1. The end is worth 0, so the other player makes the last move.

game-wythoff = Wythoff's game
rule-wythoff = Take any number from one pile, or the same number from both.
group-both = Both piles
menu-both = Take from both piles…
move-take-both = take { $count } from both piles
moved-took-both = { $player } took { $count } from both piles.
move-form-wythoff = Type a move such as `2 from 1` or `2 from both`.
advice-wythoff = **Always leave a cold pair**, either way round: { $pairs }
    Each pair begins with the smallest number that no earlier pair has, and the gap between its two piles grows by 1 each time.
advice-wythoff-misere = **Always leave a cold pair**, either way round: { $pairs }
    The first two are special, as the last move loses. Each later pair begins with the smallest number that no earlier pair has, and the gaps between their two piles are 2, 3, 4 and so on.
wythoff-winning = This position is not one of them, so a move leads to one.
wythoff-find = Look for a smaller cold pair that has a pile of the same size as one of yours, and take from the other pile. If there is none, look for one with the same gap, and take from both.
wythoff-losing = This position is one of them, and no move leads from one to another.
why-wythoff =
    Taking from one pile keeps the other, and taking from both keeps the gap. No two cold pairs share a number or a gap, so no move leads from one to another.

    From anywhere else, find the cold pair that holds the smaller pile, and cut the bigger pile down to its partner. If that partner is too big, take from both piles to reach the pair that has the same gap.
why-names-wythoff = -# Willem Wythoff solved this game in 1907. From (3, 5) on, the smaller pile of a cold pair is its gap times the **golden ratio**, 1.618…, rounded down.

game-moore = Moore's Nim
rule-moore = { $reach ->
        [1] Take any number from one pile.
       *[other] Take any numbers from up to { $reach } piles at once.
    }
group-several = Several piles
# The takes are a list of these, such as "2 from pile 1 and 3 from pile 2".
one-of-several = { $count } from pile { $pile }
move-take-several = take { $takes }
moved-took-several = { $player } took { $takes }.
# The counts are one for each pile, such as "2 0 1 1 3".
move-take-in-order = take { $counts }, pile by pile
moved-took-in-order = { $player } took { $counts }, pile by pile.
move-form-moore = Type a move such as `2 from 1` or `2 from 1 and 3 from 2`.
board-stepwise = -# Choose what to take from one pile. You can then add another.
board-begun = So far: **{ $action }**. Add another pile, or press **Done**.
button-done = Done
advice-moore = Split each pile into groups of 1, 2, 4, 8 and so on, always using the biggest that fits. Count the groups of each size. **Move so that every count divides by { $step }.**
advice-moore-twist = The last move loses, so there is one exception. **If you leave no pile above 1, the count of 1s must have a remainder of 1 when you divide it by { $step }.**
table-count = count
rule-holds = **That is so already**, and any move undoes it.
why-moore =
    Look at the biggest size of group that a move changes. The move can only remove groups of that size, and at most { $reach } of them. So a count that divided by { $step } no longer does.

    To put the counts right, go from the biggest size down. Once you have taken a group from a pile, you may leave it any smaller groups that you like. So at each size, fill the count up with the piles that you have touched already. If they are too few, remove the spare groups from new piles.
why-names-moore = -# Eliakim Moore solved this game in 1910. Splitting a number into 1s, 2s, 4s and so on is writing it in **binary**.

game-staircase = Staircase
rule-staircase = Slide any number of coins down one step, or off step 1.
step-line = Step { $step }: { $coins }
group-step = Step { $step }
menu-step = Slide from step { $step }…
move-slide = slide { $count } from step { $step }
moved-slide = { $below ->
        [0] { $player } slid { $count } off step { $step }.
       *[other] { $player } slid { $count } from step { $step } to step { $below }.
    }
move-form-step = Type a move such as `2 from step 3`.
move-which-step = I can't tell which step you mean.
move-too-few-coins = { $coins ->
        [0] Step { $step } is empty.
        [1] Step { $step } has only 1 coin.
       *[other] Step { $step } has only { $coins } coins.
    }
advice-worth-staircase = Only steps 1, 3, 5 and so on count. Each is a Nim pile, worth its number of coins.
advice-worth-staircase-part = It is worth what is left over when the coins on steps 1, 3, 5 and so on are paired.
staircase-worths = Here they are worth **{ $worths }**.
why-staircase = Coins that leave an odd step no longer count, just as if they were taken from a Nim pile. If the other player slides coins onto an odd step, you can slide the same coins straight off it again. So the even steps never help whoever is losing.

game-chomp = Chomp
game-dawson-grid = Dawson on a grid
rule-chomp = Eat any cell but the poison, with the whole block below and right of it.
ending-chomp = Whoever is left with only the poison ☠️ loses.
rule-dawson-grid = Take a cell, together with the cells that share a side with it.
group-row = Row { $number }
group-column = Column { $number }
move-bite = eat row { $row } column { $column }
moved-bite = { $player } ate at row { $row }, column { $column }.
move-grid-cell = take row { $row } column { $column }
moved-grid-cell = { $player } took the cell at row { $row }, column { $column }.
move-form-grid = Name the cell, as in `row 2 column 3` or `2,3`.
move-poison = That is the poison, which is never eaten.
advice-arms = The poison's row and its column are two arms. **Leave the two arms equally long.**
advice-square = **Eat the cell diagonally beside the poison, at row 2, column 2.** That leaves two equal arms. Then copy each bite in the other arm.
advice-two-rows = **Leave the poison's row exactly one cell longer than the other row.**
advice-two-columns = **Leave the poison's column exactly one cell longer than the other column.**
why-arms = A bite shortens just one arm, so the arms are two Nim piles. When they are equal, whatever is done to one can be done to the other. So whoever copies always has a move, and leaves the other player the poison.
why-two-lines = From there, a bite in the shorter of the two makes the difference more than one, and a bite in the longer makes them equal. Either way, one more bite brings the difference back to one. The poison alone is such a position, so the other player is left with it.
advice-half-turn = **Leave a shape that looks the same after half a turn.** That turn takes each cell to its opposite, which must not be the same cell or share a side with it. Then answer each move at the opposite cell.
why-half-turn = A move never takes the opposite of its own cell, so the answer is always there, and it makes the shape look the same again. So whoever copies makes the last move.
chomp-rectangle = Every full rectangle is a win for the player to move, but the proof does not say how.
why-stealing = Suppose that you eat only the bottom right corner. If that wins, you have a winning move. If it does not, the other player has a winning reply. That reply would have eaten the corner too, so you could have made it first. This is called **strategy stealing**, and it names no move.

# A sum is two or three games side by side, which are its parts.
game-sum = Sums
gallery-sum = Put up to three games side by side, and move in any one.
rule-sum = Move in any one part.
part-heading = **Part { $part }** · { $game }
button-part = Part { $part }
board-pick-part = -# Choose a part, and then the move.
board-in-part = -# These are the moves in part { $part }.
move-in-part = { $action } in part { $part }
# What follows is a whole sentence, such as "@alice took 2."
moved-in-part = Part { $part }: { $moved }
move-which-part = I can't tell which part that is for.
move-form-part = Begin with the part, as in `part 2: 1 from 1`. The suggestions show each part's moves.
only-part = Only part { $part } has moves left.
sum-as-piles = **Each part plays just like one Nim pile.** The size of that pile is the part's worth.
part-worth = Part { $part } is worth { $worth }
part-pieces = Its separate pieces are worth { $worths }, and its worth is what is left over when those are paired.
why-worth = A game with no move is worth 0. Any other is worth the smallest number, from 0 up, that is not the worth of anything that one move can turn it into.
why-part = **Part { $part }**, `{ $setup }`, is worth **{ $worth }**, since no move leaves that worth.
worth-examples = A move can leave each smaller one:
worth-example = `{ $setup }` is worth { $worth }
worth-searched = No simple rule is known for its worth, so I searched the ways in which it can go.

advice-worth-size = A pile is worth its number of stones.
table-size = size
worths-move = This does it: { $action }
why-disguise = Whatever is worth 3 can be moved to a worth of 2, 1 or 0, and never stays at 3. That is just what a Nim pile of 3 can do. A move may also raise a worth, but the other player can bring it straight back. So read each worth as a Nim pile of that size.
why-twist-worth = Here the last move loses, so pairing stops once no worth is above 1. Whoever then faces an odd number of 1s is left with the last move. Raising a worth does not help, as the other player can always hand back an odd number of 1s.
why-names-worths = -# Roland Sprague and Patrick Grundy proved in the 1930s that every such game is a Nim pile in disguise. A worth is a **Grundy value**, what is left over is the **nim-sum**, and cancelling the pairs is **XOR**.

searched = **No simple rule is known for this position**, so I searched the ways in which the game can go.
searched-misere = **No simple rule is known for this position when the last move loses**, so I searched the ways in which the game can go.
searched-winning = After a winning move, every reply leaves you another.
searched-losing = Every move leaves the other player a winning reply.
advice-search = Work back from the end. A position is cold if no move from it leaves a cold position. **Always leave a cold position.**
advice-search-misere = Work back from the end. A position with no move is not cold. Any other is cold if no move from it leaves a cold position. **Always leave a cold position.**
why-search = Working back like that settles every position, and it is how I found this answer. It proves who wins, but it is no shortcut that a person could use.

## Reviews

review-title = **Review** of `{ $setup }`
review-turning = Turning point: move { $number }. This was the position:
review-before = **Before move { $number }** of { $moves }
review-after = **After move { $number }** of { $moves }
# The action is a move, such as "take 2 from pile 1".
your-slip = 🔎 **The win slipped away at move { $number }.** From **{ $position }**, your move was: { $action }
review-still-winning = No move lost this game: { $player } still had the win when it ended.
review-never = { $player } never had a win: the start favoured the other side, who made no mistake.
review-no-result = Nobody won this game, and no move gave a win away.
judgement-kept = ✅ kept the win
judgement-threw = ❌ threw it away
judgement-none = ▫️ no win to find
button-retry = Try again from here
button-retry-slip = Try again from there
button-step-through = Step through
button-previous-move = Previous move
button-all-moves = All moves
button-retry-swapped = Try again on the winning side

## Lessons

rung-twenty-one = The 21 game
rung-limits = Other limits
rung-piles = Classic piles
rung-misere = Last stone loses, with piles
rung-sets = Only some amounts
rung-one-pile-misere = Last stone loses, with one pile
rung-limited-piles = Several piles with a limit
rung-sums = Two games at once
lesson-name = Lesson { $number } of { $total }: { $title }
teach-twenty-one =
    We take turns taking 1, 2 or 3 stones. Whoever takes the last stone wins.
    The trick: leave me 4, and whatever I take, you take the rest. It also gets you from 8 to 4, and from 12 to 8. So always leave whole groups of four:
teach-limits = With 1 to 3 you divided by 4, which is the limit plus one. Here the limit is { $max }, so leave multiples of { $step }:
teach-piles =
    With several piles, look for pairs.
    1. Split each pile into groups of 1, 2, 4 and 8, always using the biggest that fits. Equal groups cancel in pairs.
    2. Choose a pile that has the biggest group that is left over.
    3. Pair up the other piles alone, and add up what is left over. **That is the size to shrink the chosen pile to**, even if it is 0.
    -# In 1 2 5, the 4 has no partner, so choose the 5. The others leave 2 + 1 = 3 over, so take 2.
teach-this-board = On this board:
teach-one-pile-misere = Now whoever takes the last stone loses, so you want to leave me exactly 1. The trick of fours gets you there from 5, and from 9. So always leave groups of four, and one stone more:
teach-limited-piles = With a limit of 3, a group of four does not count: whatever I take from it, you take the rest. What counts in a pile is called its worth.
teach-wythoff = Here you may also take the same number from both piles, so leaving me equal piles loses at once. Only some pairs are safe to leave. They are called cold, since whoever must move from one loses.
teach-kayles =
    Knocking pins out of the middle makes two rows. Each row plays like a Nim pile, whose size is called its worth:
    { $table }
    1. Look up the worth of each row.
    2. Imagine a move, and look up all the rows that would then be on the board. **Play it if those worths pair up**, as piles do. If not, try another.
    -# From rows of 2 and 5, leave 2, 1 and 3, which are worth 2, 1 and 3. Two equal rows always pair up: then copy my moves.
teach-sums =
    Now two games stand side by side, and a move is made in either one. The rows of pins have these worths:
    { $table }
    { $rule }
    Imagine a move, and find the worths of all the rows and piles that would then be on the board. **Play it if those worths pair up.** If not, try another.
    -# A worth is not a number to take. From a row of 4 and a pile that is worth 0, leave two rows of 1.
teach-misere = This game begins like the last one, and ends with a twist.
teach-misere-example = From 1 1 4, leave 1 1 1. From 1 4, leave 1.
teach-sets = When only some amounts are allowed, find the cold piles, which lose for whoever must move.
teach-sets-example = Up to { $worked }, the cold piles are { $cold }. Carry on up to { $stones }.
lesson-goal = -# Beat me without help to climb.
lesson-ahead = -# This is further up the ladder than you have climbed, so it is practice.
lesson-won-ahead = Well played. Climb the ladder to here, and it will count.
lesson-climbed = ⭐ You have climbed this rung.
lesson-finished = ⭐ That was the top of the ladder! Keep sharp with `/nim puzzle`, or take on people with `/nim rated`
lesson-helped = Well played. Now win once without help, and you climb.
ladder-climbed = ⭐ You have climbed the whole ladder. Replay any lesson below, keep sharp with `/nim puzzle`, or take on people with `/nim rated`
menu-lessons = Go to another lesson
button-next-lesson = Next lesson

## The puzzle

puzzle-title = Puzzle #{ $number } { $stars }
puzzle-first = Exactly one first move wins. Find it, then finish the job: one wrong move ends the try. Your first try counts toward your streak, unless you get help.
puzzle-practice = Exactly one first move wins. You have had your first try at it, so this one is practice.
puzzle-title-extra = Practice puzzle { $stars }
puzzle-extra = Exactly one first move wins. This one is practice, and leaves your streak alone.
puzzle-solved-extra = Solved!
button-another = Another
puzzle-solved = { $days ->
        [1] 🔥 Solved! Your streak is 1 day.
       *[other] 🔥 Solved! Your streak is { $days } days.
    }
puzzle-solved-late = Solved, though only an unaided first try counts toward a streak.
puzzle-missed = Your streak starts again with the next puzzle. You can still try this one for practice.
puzzle-next = -# A new puzzle comes every day at { $when }.
puzzle-line = Nim #{ $number } { $squares } ⏱️ { $time }
puzzle-shared-by = -# That was { $player }. Can you solve it?
button-puzzle = Play today's puzzle

## The rush

rush-title = Rush
rush-offer =
    ### ⚡ Rush
    Solve as many positions as you can in **3 minutes**.
    Each wants one move that wins against perfect play. Some have none, and are called **cold**: then press **Cold**.
    Three misses end it. The games get harder as you go, so watch for a new rule.
    -# Only you see it. Help is closed until it ends.
rush-solved = Solved: { $solved }
rush-right = ✅ Right!
rush-missed = ❌ That was a miss.
rush-new-rule = ## 🔔 New rule
rush-held = ⏸️ Your rush is stopped for your match. `/nim rush` goes on with it, if the match ends within five minutes.
rush-confirm = **End this rush?** Your score so far counts. Its clock is still running.
rush-end = ### ⚡ The rush is over
rush-end-time = ### ⚡ Time is up
rush-end-misses = ### ⚡ Three misses end the rush
rush-end-unshown =
    ### ⚡ The rush is over
    I could not show it for five minutes. Your score so far counts.
rush-best = Your best: { $best }
rush-new-best = 🏅 Your best: { $best }, which is a new record!
rush-miss = **Miss { $number }**: `{ $setup }`
# The action is a move, such as "take 2 from pile 1".
rush-you-played = Your answer: { $action }
rush-you-said-cold = Your answer: cold
rush-was-cold = It was cold: no move wins.
rush-line = ⚡ Nim rush: { $player } scored **{ $solved }**
button-cold = ❄️ Cold: no move wins
button-end-rush = End
button-end-rush-yes = Yes, end it
button-explain-miss = Explain miss { $number }
button-rush = Try a rush
button-back-to-rush = Back to my rush

## Standing

ratings-title = ### Ratings
ratings-empty = Nobody is ranked here yet. Play `/nim rated` matches against { $opponents } different people to get on the board.
ratings-row = `{ $rank }.` { $player } **{ $rating }** ±{ $deviation }
ratings-not-yet = **Not ranked yet**
ratings-unranked = { $needed ->
        [1] { $player } **{ $rating }** must play 1 new opponent
       *[other] { $player } **{ $rating }** must play { $needed } new opponents
    }
ratings-absent = You are not on the board yet. Start with `/nim rated`
ratings-note = -# ± is how unsure a rating is. The order is by rating less twice that.
streaks-title = ### Puzzle streaks
streaks-empty = Nobody here has a streak. Solve today's `/nim puzzle` on the first try to get on the board.
streaks-row = `{ $rank }.` { $player } 🔥 **{ $days }**
streaks-absent = You have no streak here. Start one with `/nim puzzle`
rushes-title = ### This week's rushes
rushes-empty = Nobody here has scored in a rush this week. Be the first with `/nim rush`
rushes-row = `{ $rank }.` { $player } ⚡ **{ $solved }**
rushes-absent = You have no score here this week. Set one with `/nim rush`
rushes-note = -# A week begins on Monday, at midnight UTC.
rushes-best = ⚡ This week's best rushes: { $players }
standing-you = { $row } ← you
menu-ladder = Switch the ranking
ladder-ratings = Ratings
ladder-streaks = Puzzle streaks
ladder-rushes = This week's rushes
stats-title = ### Stats for { $player }
stats-nothing = There is nothing to show yet. Every finished game counts, even `/nim start 21`
stats-rating = { $matches ->
        [1] Rating: **{ $rating }** ±{ $deviation } after 1 match
       *[other] Rating: **{ $rating }** ±{ $deviation } after { $matches } matches
    }
stats-ranked = Rank: number { $rank } here
stats-unranked = Rank: not ranked yet
stats-chart = `{ $chart }` between { $low } and { $high }
stats-no-server = -# Ratings belong to a server, so ask there to see one.
stats-people = Against people: { $wins } won, { $losses } lost
stats-level = Against { $level }: { $wins } won, { $losses } lost
stats-titles = 🏆 Tournaments won: { $titles }
stats-accuracy = Accuracy: **{ $percent }%** (kept the win in { $kept } of { $chances } winning positions)
stats-lessons = Lessons: { $climbed } of { $total }
stats-puzzles = Puzzles solved: { $solved }
stats-streak = Puzzle streak: { $days } (best { $best })
stats-rush = Best rush: { $best }
stats-versus = Your own games against { $player }: { $wins } won, { $losses } lost

## Help, moderation and privacy

help =
    ### Nim
    Two players take turns taking stones from one pile. Whoever takes the last stone wins.
    ### Play
    `/nim start 21` against me: one pile, take 1 to 3
    `/nim take 2 from 1` or use the buttons
    `/nim challenge @friend` or `/nim open` for anyone
    `/nim board` · `/nim games` · `/nim resign`
    ### Learn
    `/nim explain` who is winning, and why
    `/nim hint` · `/nim review` · `/nim learn` · `/nim puzzle`
    ### Compete
    `/nim rated` · `/nim rush` · `/nim tournament` · `/nim leaderboard` · `/nim stats`
    ### Other games
    `3 4 5` · `21 max 4` · `20 take 1,3,4` · `count 21` · `fibonacci 20` · `random`
    Add `misere` (last stone loses), `easy`, `hard`, `second`, `hints`, `private` or `clock 60s`.
    -# Classes have `/nim assign` and `/nim sets`, moderators `/nim abort`, and server managers `/nim server daily`. `/nim forget` erases your data.
button-start = Play a game
help-privacy = -# [Privacy policy](<{ $url }>)
aborted-for = { $player }'s game has been aborted, unrated.
forget-confirm = This forfeits your live games, and erases your ratings, tiers, records, lessons, puzzles and rushes in every server. Your opponents keep their results, without your id. Any sets that you have assigned go too, with their results. **It cannot be undone.**
forget-done = You have been erased. Messages already in Discord stay where they are.
forget-kept = Nothing was erased.
button-forget = Yes, erase everything
button-keep = Keep my data

## The terminal

terminal-welcome = Nim in the terminal. Nothing is saved.
terminal-usage =
    Type a command, such as `/nim start 21` or `/nim help`, or the number or the label of a control, or `quit`.
    To act as someone else, begin the line with their name, as in `friend: accept`
terminal-you = you
terminal-time = { $time } UTC
terminal-countdown = in { $time }

## Refusals. Each names the cause and shows what would work.

try-line = Try `{ $line }`
try-lines = Try `{ $line }` or `{ $other }`
example-line = Here is an example of the form: `{ $line }`
stopped-at = I stopped at `{ $typed }`.
unknown-word = I don't know the word `{ $word }`.
unknown-word-similar = I don't know the word `{ $word }`. Did you mean `{ $similar }`?
unknown-symbol = I don't know the symbol `{ $symbol }`.
incomplete = `{ $word }` needs more words with it.
misplaced = I can't tell what that means there.
two-senses = That can mean two things.
spare-number = That number stands apart from the piles, and no word says what it is. Put the piles side by side, and `max` or `take` before an amount.
not-whole = Piles and amounts are whole numbers, and not negative.
lone-amount = That is ambiguous: up to { $amount } a turn, or exactly { $amount }?
piles-or-amounts = That is ambiguous: I can't tell the piles from the amounts. Put the piles first, and `take` before the amounts.
not-a-pile = That { $number } does not count stones, and a game has no other use for it. A game is for two players, and its levels are `easy`, `medium` and `hard`.
pile-sizes = I can't tell how many stones go in each pile.
comma = That comma is ambiguous: one big number, or two piles? A pile holds up to 1,000 stones, and spaces separate piles.
contradiction = `{ $one }` and `{ $other }` contradict each other. Choose one.
bad-clock = A clock needs the word `clock` and a unit, and runs from 5 seconds to 24 hours.
mention-in-game = To play a person, use `/nim challenge @friend`
one-opponent = A challenge is to one person.
too-many-piles = A game has 1 to { $max } piles.
pile-too-big = A pile holds at most 1,000 stones.
bad-amount = An amount to take is from 1 to 1,000.
set-too-big = A set has at most { $max } amounts.
one-pile-only = Counting and Fibonacci Nim have just one number.
past-target = The count cannot start beyond its last number.
unknown-game = If that is a game, I don't have it. **More games** shows the ones that I have.
unfit-rows = This game starts with 1 to { $rows } rows or piles. To be played they can hold { $most } in all, and to be explained 1,000 each.
unfit-misere-rows = With `misere`, this game can have { $most } in all.
unfit-code = An octal game needs a code: `0.` and then 1 to { $most } digits from 0 to 7, not all of them 0, as in `octal 0.07 9`.
unfit-wythoff = Wythoff's game has exactly two piles, as in `wythoff 10 15`.
unfit-reach = In Moore's Nim, `from` says how many piles a move may take from, which is 1 to { $most }, as in `moore 3 4 5 6 from 2 piles`.
unfit-staircase = A staircase starts with 1 to { $most } steps, and up to 1,000 coins on each.
unfit-grid = Chomp can have up to { $chomp } cells, and Dawson up to { $dawson }, holes included. A grid has at least 2 rows and 2 columns. Write `4x5`, or rows of equal length with 1 for a cell and 0 for a hole, as in `1101/1111`.
unfit-no-poison = The top left cell is the poison, so it cannot be a hole.
unfit-misere-chomp = Chomp has no `misere`: its poison already decides who loses.
unfit-parts = A sum has up to { $most } games, with `+` between them, and each needs its numbers, as in `kayles 5 + wythoff 2 3 + 7 max 2`.
unfit-misere-sum = With `misere`, a sum can have { $most } in all. A grid counts its cells, and a coin counts the number of its step.
unfit-stands-alone = Counting and Fibonacci Nim cannot be parts of a sum.
unfit-wythoff-in-sum = In a sum, the piles of Wythoff's game hold up to { $most } each.
unfit-moore-in-sum = In a sum, Moore's Nim has up to { $piles } piles of up to { $stones }.
pile-without-rule = A `+` begins another game, and a lone pile there needs its own rule. The numbers of one game have only spaces between them.
no-first-move = That start has no legal move.
bot-words = Levels, `private` and `hints` are for games against the bot.
move-unreadable = I can't read that as one move.
move-number-or-size = That could be a pile's number or its size.
move-count-or-place = That could be how many, or which one.
move-not-there = That is not on the board, or has gone already.
move-against-rule = The rule does not allow that. { $rule }
move-which-pile = Several piles have stones, so say which one.
move-form = Type how many to take, then `from`, then the pile's number on the board.
move-form-one-pile = Type just how many to take.
move-out-of-sequence = The next number is { $next }, and numbers are said in order.
move-no-such-pile = { $piles ->
        [1] There is only pile 1.
       *[other] There is no such pile: they go from 1 to { $piles }.
    }
move-too-few = { $stones ->
        [0] Pile { $pile } is empty.
        [1] Pile { $pile } has only 1 stone.
       *[other] Pile { $pile } has only { $stones } stones.
    }
move-past-count = The count ends at { $target }.
move-amount = That amount is not allowed. { $rule }
move-limit = The limit for this move allows { $amounts }.
move-at-least-one = A move takes at least 1.
no-game = You have no game here. Start one with `/nim start 21`
rush-elsewhere = Your rush is in another channel, and its clock is running.
no-game-to-watch = { $player } has no open game here.
nothing-to-review = You have no finished game here to review. Play one with `/nim start 21`
not-your-game = That is not your game. Start your own with `/nim start 21`
not-your-turn = It is not your turn yet. Wait for the other player's move.
not-ready = The game begins once you have both pressed Ready. `/nim board` shows the button.
stale = The game had already moved on, so that click changed nothing. Use the current board, or `/nim board`
unseen = Discord has not shown you the latest board, so I did not play that move, in case it repeats your last. `/nim board` shows the game.
game-over = That game is over. Start another with `/nim start 21`
gone = Sorry, I can't find that here any more. Start afresh with `/nim start 21`
name-person = Name a person, as in `/nim challenge @friend`
not-a-person = That is a bot. Name a person instead.
yourself = You can't challenge yourself. Play me with `/nim start 21`, or anyone with `/nim open`
other-bot = That is another bot, and it doesn't play. Play me with `/nim start 21`
no-audience = Nobody else can see this DM, so a challenge cannot work here. Make it in a server or a group, or play me with `/nim start 21`
muted = This server shows my replies only to you, so a challenge cannot work here. Ask an admin to add me to the server, or play me with `/nim start 21`
not-your-challenge = That challenge is not yours to answer. Post your own with `/nim open`
own-challenge = That is your own challenge. Wait for an answer, or press Withdraw.
challenge-over = That challenge is no longer open. Post a new one with `/nim open`
busy = { $player } is busy playing someone in this channel. Press again when that game is over.
in-match = { $player } is in a match, and can play only one at a time. Try again when it is over.
too-many = { $player } already has { $max } live games and challenges, which is the limit. Finish, resign or withdraw one first.
already-waiting = That is noted already. Now it is up to the other player.
rematch-begun = That rematch is already under way. `/nim board` shows your game.
solver-closed = You are in a match, so explanations, hints, reviews, lessons, puzzles and games against me are closed until it ends. `/nim board` in its channel shows the match.
in-rush = You are in a rush, so explanations, hints, reviews, lessons and new games against me are closed until it ends.
match-unfinished = That match is still being played. Its games can be reviewed once it is over.
match-here = A match is being played in this channel, so explanations cannot be shared here until it ends.
spoils-try = **Your first try at a puzzle or a set is still open.** Until it ends, any explanation, hint, review, lesson or new game against me counts as help with it. A helped puzzle adds nothing to your streak, and a teacher sees that you had help.
button-back-to-try = Back to my try
button-anyway = Go on anyway
puzzle-not-shared = That is today's puzzle, so its explanation cannot be shared until tomorrow. You can share your result from its board.
already-shared = You have shared that result already. Copy its line to post it somewhere else.
bot-never-rated = Games against me are never rated. Play me with `/nim start 21`, or a person with `/nim rated`
server-only = That works only in a server, not in a DM. Here you can use `/nim start 21` or `/nim puzzle`
rung-not-reached = You have not reached that lesson yet. `/nim learn` gives you your next one.
tournament-needs-server = A tournament needs a server's channel, where I can post its rounds by myself. It cannot run in a DM or a group.
cannot-post-not-installed = I must post here by myself for that, but I am not a member of this server. Ask an admin to [add me with this link](<{ $url }>).
cannot-post-view = I must post here by myself for that, but I lack the **View Channel** permission. Ask an admin for it, or use another channel.
cannot-post-send = I must post here by myself for that, but I lack the **Send Messages** permission. Ask an admin for it, or use another channel.
cannot-post-thread = I must post here by myself for that, but I lack the **Send Messages in Threads** permission. Ask an admin for it, or use another channel.
cannot-post-private-thread = I must post here by myself for that, but this thread is private and I am not in it. Mention me in a message here to add me, and then try again.
plan-rounds = A Swiss has 1 to { $most } rounds.
plan-knockout-rounds = A knockout has as many rounds as its players need, so it takes no number of rounds.
plan-field = A tournament takes whoever joins, up to { $most }, so leave out a number of players.
plan-bare-number = That number could count rounds, players or stones.
plan-clock = A tournament's clock is at most 5 minutes, and a move adds at most 30 seconds.
plan-delay = A tournament can start up to 30 days ahead.
plan-weekly = A weekly tournament needs a day and a time, such as `friday 20:00`.
title-too-long = A title has up to { $most } characters.
title-or-game = That could be a title or a game. Write a game without quotes, or add a word to the title.
title-needs-quotes = A title goes in quotes, and a date is like `friday` or `2027-01-08`.
plan-own-game-words = Levels, `first`, `second`, `private` and `hints` have no place in a tournament.
no-tournament = This channel has no tournament. Begin one with `/nim tournament`
too-many-tournaments = You have { $most } tournaments open, which is the limit. Cancel one first, or wait for one to end.
not-organiser = That is for the organiser, or someone with the Manage Messages permission.
not-an-entrant = { $player } is not in this tournament, and now cannot join it.
no-match-this-round = You have no match to play just now. If you are still in the tournament, you will be notified of your next.
denied-over = That tournament is over. Begin another with `/nim tournament`
denied-already-in = You are in already.
denied-not-in = You are not in this tournament.
denied-removed = You were taken out of this tournament, so you cannot join it again.
denied-full = This tournament has { $most } players, which is the limit.
denied-closed = It is too late to join: only a Swiss takes late players, and only before its last round.
denied-already-started = The tournament has started already.
denied-too-few = A tournament needs at least { $fewest } players. Wait for more to press Join.
denied-too-few-checked-in = A tournament needs at least { $fewest } players who have checked in. Wait for more to press Check in or Join.
bad-time = I can't read a time of day in that. Give one such as `9am` or `21:30`, and then a time zone, or `off`.
bad-zone = For a time zone, name its main city, or pick one from the suggestions.
time-no-purpose = No word says what that length of time is for.
time-or-pile = That number could belong to the time, or be a pile.
time-unreadable = I can't read that as a time. Times look like `20:30`, `8pm`, `friday 9:00` or `in 90m`.
time-date = That is ambiguous, or no real date. Write a date as `2027-01-08`, a time as `20:30`, and piles with spaces between them.
time-which-half = That could be in the morning or in the evening.
time-no-hour = That needs a time of day with it, such as `20:00`.
time-past = That time has passed.
time-offset = An offset is from `UTC-12` to `UTC+14`, with any minutes as in `UTC+5:30`.
time-which-zone = That names several time zones. Use { $zones }.
time-every-day = The puzzle is posted every day, so give only a time of day.
not-manager = That needs the Manage Server permission.
range-sizes = A range runs upward, and has 2 to { $most } sizes.
range-one-number = A range stands for one number of a game, such as a pile's size, and a game can have only one range.
range-which = To ask which starts lose, a position needs both the word `which` and a range, such as `1..15`.
set-size = A set has 1 to { $most } positions, with `|` or `then` between them.
set-due = A set can be due up to 180 days ahead.
set-own-game-words = Levels, clocks, `first`, `second`, `private` and `hints` have no place in a set.
too-many-sets = You have { $most } open sets, which is the limit. Close one from its Results first.
set-is-closed = That set has closed. You can still practise its positions with `/nim start`
set-full = { $most } people have tried that set, which is the limit.
other-try = You are in the middle of a try at another set here. Finish or resign that first.
in-quiz = This question has no moves. Tick the losing starts in its menu, and press **Submit**.
answers-elsewhere = I can post the answers only from the set's own channel, { $url }. Use `/nim sets` there.
not-setter = That is for whoever set this, or someone with the Manage Messages permission.
answers-posted = The answers have been posted already.
not-moderator = That needs the Manage Messages permission. To end your own game, use `/nim resign`
own-match = You cannot abort your own match. To leave it, use `/nim resign`
too-fast = That is too fast for me. Wait a few seconds, then try again.
too-long = That is too long. It can have up to { $most } characters.
downloading = I am still preparing your last download. Press again once its files have arrived.
unknown-control = Sorry, I don't know that control. `/nim board` shows your game, and `/nim help` the commands.
not-saved = Sorry, that was **not saved**: my database is busy or out of reach. Nothing has changed, so try again in a moment.
unconfirmed = Sorry, that was probably **not saved**: my database stopped answering. In a moment, `/nim board` will show where your game stands.
broken = Sorry, something went wrong on my side. `/nim board` shows your game, or start afresh with `/nim start 21`
