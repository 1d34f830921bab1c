//! Loopholes that ordinary play could find.

use super::*;

on_both_databases![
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
    pub(super) async fn forget(&mut self, user: UserId) {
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
