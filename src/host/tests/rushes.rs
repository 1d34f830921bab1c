use super::*;
use crate::family::Solver;
use crate::game::{Moment, Outage};

on_both_databases![
    a_rush_goes_on_in_one_message_and_ends_with_each_miss_explained,
    help_is_closed_everywhere_until_the_rush_ends,
    its_clock_runs_only_while_a_position_is_shown_and_survives_a_restart,
    a_match_holds_it_and_five_minutes_unshown_end_it_with_its_score,
    the_leaderboard_has_this_weeks_best_in_this_server,
    erasure_leaves_no_tier_puzzle_or_rush,
];

impl Room {
    async fn begin_rush(&mut self, user: UserId) -> Seen {
        let offer = self.say(user, "rush").await;
        self.click(user, &offer, "Start").await
    }

    /// Taps the right answer so many times.
    async fn solve(&mut self, user: UserId, mut board: Seen, count: usize) -> Seen {
        for _ in 0..count {
            board = self.act(user, Action::Click(board.right_answer())).await;
        }
        board
    }

    /// A whole rush with this score.
    async fn rush(&mut self, user: UserId, score: usize) -> Seen {
        let board = self.begin_rush(user).await;
        self.solve(user, board, score).await;
        self.say(user, "resign").await
    }
}

impl Seen {
    fn right_answer(&self) -> Control {
        let game = self.game();
        let winning = Solver::default().winning_moves(game.position()).next();
        let action =
            winning.map_or(BoardAction::Cold { ply: game.ply() }, |mv| BoardAction::Move { ply: game.ply(), mv });
        let control = Control::Board(game.id(), action);
        assert!(self.screen.choices().any(|choice| choice.control == control), "no such tap on:\n{}", self.screen.text);
        control
    }
}

async fn a_rush_goes_on_in_one_message_and_ends_with_each_miss_explained(database: &Database) {
    let mut room = Room::new(database).await;
    let first = room.begin_rush(ALICE).await;
    first.is(Placement::ReplacePrivate).says("Solved: 0").says("3:00 left").omits("New rule");
    room.say(ALICE, "take 9").await.refuses("");
    let typed = room.say(ALICE, &format!("take {}", first.game().position().size() % 4)).await;
    typed.is(Placement::Private).says("Solved: 1").says("Right").omits("New rule");
    room.act(ALICE, Action::Click(first.right_answer())).await.is(Placement::InPlace).says("Solved: 1");

    room.go(11).say(ALICE, "take 1").await.refuses("another channel").control("Back to my rush");
    room.go(10).begin_rush(BOB).await;
    room.say(BOB, "take ❄️ cold").await.says("a miss");
    let missed = room.click(ALICE, &typed, "❄️ Cold").await;
    missed.is(Placement::InPlace).says("Solved: 1** · ❌❤️❤️").says("a miss");
    let mut board = room.solve(ALICE, missed, 1).await;
    board.says("New rule").says("Take any number from one pile");
    board = room.solve(ALICE, board, 25).await;
    for _ in 0..2 {
        let (game, right) = (board.game(), board.right_answer());
        let cold = Control::Board(game.id(), BoardAction::Cold { ply: game.ply() });
        let wrong = if right == cold { board.screen.choices().next().unwrap().control.clone() } else { cold };
        board = room.act(ALICE, Action::Click(wrong)).await;
    }
    board.says("Three misses").says("Solved: 27").says("new record").says("**Miss 3**").says("Divide the pile by 4");
    room.click(ALICE, &board, "Explain miss 1").await.is(Placement::Private).says("Winning for the player to move");
    let shared = room.click(ALICE, &board, "Share").await;
    assert_eq!(shared.is(Placement::Public(None)).screen.text, "⚡ Nim rush: <@101> scored **27**");
    room.click(ALICE, &board, "Share").await.refuses("already");
    room.click(BOB, &board, "Share").await.refuses("not your game");
    room.say(ALICE, "review").await.refuses("no finished game");
    room.rush(ALICE, 2).await.says("Solved: 2").says("Your best: 27").omits("record");
    room.say(ALICE, "stats").await.says("Best rush: 27").omits("Against");
}

async fn help_is_closed_everywhere_until_the_rush_ends(database: &Database) {
    let mut room = Room::new(database).await;
    let explanation = room.say(ALICE, "explain 21").await;
    let board = room.begin_rush(ALICE).await;
    for (channel, line) in
        [(10, "hint"), (10, "explain"), (1, "explain 5"), (1, "explain"), (1, "learn"), (20, "start")]
    {
        room.go(channel).say(ALICE, line).await.refuses("in a rush");
    }
    room.click(ALICE, &explanation, "Show me").await.refuses("in a rush");
    assert_eq!(room.say(ALICE, "rush").await.game().position(), board.game().position());
    let question = room.click(ALICE, &board, "End").await;
    room.click(ALICE, question.says("End this rush?"), "Yes").await.says("The rush is over");
    room.say(ALICE, "explain 5").await.says("Winning");

    room.say(ALICE, "puzzle").await;
    room.begin_rush(ALICE).await.refuses("first try");
}

async fn its_clock_runs_only_while_a_position_is_shown_and_survives_a_restart(database: &Database) {
    let mut room = Room::new(database).await;
    let board = room.begin_rush(ALICE).await;
    // Discord takes the second position only after a minute.
    let request = room.wait(31).request(ALICE, Action::Click(board.right_answer()));
    let unshown = room.host.handle(&request).await.unwrap();
    assert!(room.wait(60).sweep().await.is_empty());
    room.host.shown_at_once(&[], unshown.reply.card(), room.now).await.unwrap();

    let mut restarted = Room::new(database).await;
    restarted.now = room.now;
    let board = restarted.wait(10).say(ALICE, "rush").await;
    board.says("Solved: 1").says("2:20 left");
    let (mut game, (from, to)) = (board.game().clone(), (restarted.now, restarted.now + Duration::from_hours(1)));
    game.tick(Moment { now: to, confirmed: to, outage: Some(Outage { from, to }) }, Duration::from_hours(24));
    assert_eq!(game.time_left(to).map(|left| left.as_secs()), Some(139));

    assert!(restarted.wait(141).sweep().await[0].contains("Time is up"));
    restarted.act(ALICE, Action::Click(board.right_answer())).await.is(Placement::InPlace).says("Solved: 1");
}

async fn a_match_holds_it_and_five_minutes_unshown_end_it_with_its_score(database: &Database) {
    let mut room = Room::new(database).await;
    let board = room.begin_rush(ALICE).await;
    room.solve(ALICE, board, 2).await;
    let accepted = room.go(11).pair(BOB, "rated", ALICE).await;
    let held = VIEW.card(accepted.also_shows("rush is stopped").response.effects[0].card());
    assert!(!held.text.contains("Pile") && held.rows.is_empty());
    assert_eq!(room.wait(299).sweep().await.len(), 1, "only the match ends");
    assert!(room.wait(1).sweep().await[0].contains("Your score so far counts"));
    room.say(ALICE, "leaderboard").await.says("best rushes: <@101> **2**");
}

async fn the_leaderboard_has_this_weeks_best_in_this_server(database: &Database) {
    let mut room = Room::new(database).await;
    for (channel, user, score) in
        [(10, CAROL, 3), (10, BOB, 3), (11, ALICE, 4), (10, ALICE, 1), (20, DAVE, 5), (1, BOB, 6)]
    {
        room.go(channel).rush(user, score).await;
    }
    let ratings = room.go(10).say(BOB, "leaderboard").await;
    ratings.says("<@101> **4** · <@103> **3** · <@102> **3**");
    room.click(BOB, &ratings, "This week").await.says("`3.` <@102> ⚡ **3** ← you").omits("<@104>");
    room.say(OWNER, "server unrank @101").await;
    room.click(BOB, &ratings, "This week").await.says("`2.` <@102>").omits("<@101>");

    room.wait(7 * 86_400).rush(CAROL, 1).await;
    room.click(BOB, &ratings, "This week").await.says("`1.` <@103> ⚡ **1**").says("no score here");
}

async fn erasure_leaves_no_tier_puzzle_or_rush(database: &Database) {
    let mut room = Room::new(database).await;
    room.beat(ALICE, BOB).await;
    let board = room.begin_rush(ALICE).await;
    let board = room.solve(ALICE, board, 1).await;
    room.go(11).say(ALICE, "puzzle").await;
    room.act(ALICE, Action::Click(Control::Forget(ALICE))).await.also_shows("Solved: 1");
    for table in ["tiers", "puzzles", "rushes", "progress"] {
        assert_eq!(database.count(&format!("{table} WHERE player = 101")).await, 0, "{table}");
    }
    room.act(ALICE, Action::Click(board.right_answer())).await.refuses("can't find");
}
