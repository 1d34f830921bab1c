//! Loopholes that ordinary play could find.

use super::*;

on_both_databases![a_match_in_which_the_loser_never_moved_costs_them_and_earns_nothing,];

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
    room.say(ALICE, "leaderboard").await.says("1 of 3");
}
