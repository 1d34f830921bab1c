//! Loopholes that ordinary play could find.

use super::*;

on_both_databases![
    every_way_to_the_puzzles_answer_warns_first_and_then_counts_as_help,
    nothing_public_gives_the_puzzle_away,
    accepting_an_old_clocked_challenge_waits_for_the_challenger,
    a_late_ready_calls_the_other_player_back,
    erased_opponents_count_as_one_and_toward_the_days_limit,
    a_rank_outlasts_the_erasure_of_those_it_was_earned_against,
    a_match_in_which_the_loser_never_moved_costs_them_and_earns_nothing,
];

async fn a_match_in_which_the_loser_never_moved_costs_them_and_earns_nothing(database: &Database) {
    let mut room = Room::new(database).await;
    room.pair(ALICE, "rated", BOB).await;
    room.ready([ALICE, BOB]).await;
    room.say(BOB, "resign").await;
    room.ready([ALICE, BOB]).await;
    let end = room.say(BOB, "resign").await;
    end.says("<@101> 1500 → **1500?** (+0)").says("<@102> 1500 → **1338?**").says("<@102> never moved");
    assert_eq!(database.column::<i64>("SELECT player FROM ratings").await, [102]);
    room.beat(ALICE, CAROL).await;
    room.say(ALICE, "leaderboard").await.says("2 new opponents ← you");
}

impl Room {
    async fn forget(&mut self, user: UserId) {
        self.act(user, Action::Click(Control::Forget(user))).await.says("erased");
    }
}

async fn erased_opponents_count_as_one_and_toward_the_days_limit(database: &Database) {
    let mut room = Room::new(database).await;
    room.beat(ALICE, DAVE).await;
    for _ in 0..2 {
        room.beat(ALICE, BOB).await.says("→");
        room.forget(BOB).await;
    }
    room.say(BOB, "rated @101").await.says("unrated").says("since been erased");
    room.say(ALICE, "rated @103").await.says("unrated");
    room.say(ALICE, "rated @104").await.says("It is rated");

    room.go(20);
    for _ in 0..4 {
        room.wait(86_400).beat(ALICE, BOB).await.says("→");
        room.forget(BOB).await;
        room.say(ALICE, "leaderboard").await.says("2 new opponents ← you");
    }
}

async fn a_rank_outlasts_the_erasure_of_those_it_was_earned_against(database: &Database) {
    let mut room = Room::new(database).await;
    for loser in [BOB, CAROL, DAVE] {
        room.beat(ALICE, loser).await;
    }
    for loser in [BOB, CAROL, DAVE] {
        room.forget(loser).await;
    }
    room.wait(86_400).beat(ALICE, BOB).await;
    room.say(ALICE, "leaderboard").await.says("`1.` <@101>");
}

async fn accepting_an_old_clocked_challenge_waits_for_the_challenger(database: &Database) {
    let mut room = Room::new(database).await;
    let challenge = room.say(ALICE, "challenge @102 5 first clock 5s").await;
    let waiting = room.wait(3600).click(BOB, &challenge, "Accept").await;
    waiting.is(Placement::Public(Some(ALICE))).says("waiting for <@101>").omits("Pile");
    room.say(BOB, "hint").await.refuses("pressed Ready");
    assert!(room.wait(29).sweep().await.is_empty());
    let board = room.click(ALICE, &waiting, "Ready").await;
    let end = room.play_out(board).await;

    room.click(ALICE, &end, "Rematch").await;
    room.wait(31).click(BOB, &end, "Rematch").await.is(Placement::Public(Some(ALICE))).omits("Pile");
    assert!(room.wait(121).sweep().await[0].contains("aborted"));
}

async fn a_late_ready_calls_the_other_player_back(database: &Database) {
    let mut room = Room::new(database).await;
    let waiting = room.pair(ALICE, "rated", BOB).await;
    room.click(ALICE, &waiting, "Ready").await;
    let late = room.wait(115).click(BOB, &waiting, "Ready").await;
    late.is(Placement::Public(Some(ALICE))).says("waiting for <@101>").omits("Pile");
    assert!(room.wait(29).sweep().await.is_empty());
    room.click(ALICE, &late, "Ready").await.says("to move");
}

/// The puzzle of the day on which each room begins. Only taking 3 wins it.
const PUZZLE: &str = "23 max 3";

async fn every_way_to_the_puzzles_answer_warns_first_and_then_counts_as_help(database: &Database) {
    let mut room = Room::new(database).await;
    let start = format!("start {PUZZLE} hard");
    let ways: [&[&str]; 10] = [
        &["explain 23 max 3"],
        &["explain 0 23 max 3"],
        &["explain count 23"],
        &["start 23 max 3 hard second"],
        &["start 23 max 3 hints"],
        &[&start, "Let the bot begin"],
        &[&start, "hint"],
        &[&start, "take 1", "resign", "review"],
        &["start 24 hard", "take 1"],
        &["explain 24", "Show me", "Next move"],
    ];
    let users = (200..).map(UserId);
    for (user, (way, is_begun)) in users.zip(itertools::iproduct!(ways, [false, true])) {
        let mut seen = room.say(user, if is_begun { "puzzle" } else { "help" }).await;
        for step in way {
            let is_label = step.starts_with(char::is_uppercase);
            seen = if is_label { room.click(user, &seen, step).await } else { room.say(user, step).await };
        }
        seen.refuses("today's puzzle").omits("take 3");
        assert_eq!(database.count(&format!("progress WHERE player = {} AND helped_day > 0", user.0)).await, 0);
        let answer = room.click(user, &seen, "Show the answer").await;
        assert!(!matches!(answer.response.reply.page, Page::Refusal(_)), "{way:?}: {}", answer.screen.text);
        let puzzle = room.say(user, "puzzle").await;
        room.play_out(puzzle).await.says("only an unaided first try");
    }

    // Hints in the puzzle itself warn too, and a warning alone costs nothing.
    let puzzle = room.say(ALICE, "puzzle").await;
    room.click(ALICE, &puzzle, "Hint").await.refuses("today's puzzle");
    let puzzle = room.say(ALICE, "take 3").await;
    room.say(ALICE, "explain").await.refuses("today's puzzle");
    room.play_out(puzzle).await.says("streak is 1 day");
    room.say(ALICE, &format!("explain {PUZZLE}")).await.says("Winning move");
}

async fn nothing_public_gives_the_puzzle_away(database: &Database) {
    let mut room = Room::new(database).await;
    let share = Action::Click(Control::Share(PUZZLE.parse().unwrap()));
    room.act(ALICE, share.clone()).await.refuses("cannot be shared until tomorrow");
    room.say(ALICE, "start 24 hard second hints").await.says("Pile 1: 23").says("today's puzzle").omits("🟢");
    room.say(ALICE, "take 1").await;
    room.say(ALICE, "resign").await.says("today's puzzle").omits("would have won");
    room.wait(86_400).act(ALICE, share).await.is(Placement::Public(None));
}
