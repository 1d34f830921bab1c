### What Discord is told at start-up. It is a file of its own, so that start-up need not read whole catalogues.

# The language's own name for itself, and its names in English.
language-name = English
english-name = English
# Discord's codes for it, with commas between them.
locales = en-US, en-GB

## The descriptions of commands and options. Discord allows 100 characters each.

command-nim = Play Nim, and learn to win it
command-start = Start a game against the bot
command-take = Make a move
command-challenge = Challenge someone to a game
command-open = Post a challenge that anyone may accept
command-explain = See who wins a position, and why
command-board = Post your game again, or look at someone else's
command-games = List your live games, challenges and tournaments, everywhere
command-resign = Give up your game
command-help = The rules and the commands
command-hint = Get a nudge in your game
command-review = Go through your last game here, move by move
command-learn = Learn to win, one short lesson at a time
command-puzzle = Solve today's puzzle
command-rush = Solve as many positions as you can in three minutes
command-rated = Play a rated match against the clock
command-tournament = Run a tournament in this channel
command-remove = Take a player out of this channel's tournament
command-assign = Set positions for a class, and see how they get on
command-sets = List your class sets: those that you have set, and those to do
command-server = Settings for this server (needs Manage Server)
command-daily = Post the puzzle in this channel every day (needs Manage Server)
command-unrank = Take someone off this server's leaderboard, or put them back (needs Manage Server)
command-language = Choose the language of my public messages here (needs Manage Server)
command-leaderboard = See this server's ratings, puzzle streaks and best rushes
command-stats = See a player's rating and record
command-abort = End a player's game here (needs Manage Messages)
command-forget = Erase everything that the bot has stored about you
option-game = For example: 21, or 3 4 5 misere, or 21 max 4, or count 21
option-move = For example: 2 from 1, or just 2 when there is one pile
option-plan = For example: knockout, or 4 rounds, or clock 90s, or friday 20:00, or 21 misere
option-set = For example: "Week 2" 3 4 5 | 21 misere | which 1..15 take 1,3,4 due friday
option-time = For example: 09:00 Europe/Berlin, or 9am, or off
option-language = For example: Deutsch, or auto
option-opponent = Whom to play
option-player = Whose
