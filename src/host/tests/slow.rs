//! Games between people who are not both looking.

use super::*;

on_both_databases![a_slow_board_shows_its_deadline_and_letting_it_pass_loses];

async fn a_slow_board_shows_its_deadline_and_letting_it_pass_loses(database: &Database) {
    let mut room = Room::new(database).await;
    room.say(CAROL, "start").await.omits("<t:");
    let deadline = format!("<t:{}:R>", START.seconds() + 86_400);
    room.pair(ALICE, "challenge @102 21 first", BOB).await.says(&format!("called off {deadline}"));
    room.say(ALICE, "take 1").await;
    room.say(BOB, "take 1").await.says(&format!("lost {deadline}"));
    room.wait(86_401).say(BOB, "board").await.also_shows("<@102> wins").also_shows("<@101> did not move");
}
