//! The games beside Nim work wherever a game does.

use super::*;
use crate::family::draw::Draw;

on_both_databases![
    every_game_of_the_gallery_can_be_won_and_reviewed,
    a_sum_is_played_between_people_and_a_wrong_move_is_refused_in_its_own_parts_words,
    a_set_records_a_first_move_of_any_game,
    a_start_past_a_limit_is_refused_but_may_be_explained,
];

async fn every_game_of_the_gallery_can_be_won_and_reviewed(database: &Database) {
    let mut room = Room::new(database).await;
    let unknown = room.say(ALICE, "start euclid 8 13").await;
    let gallery = room.click(ALICE, unknown.refuses("I don't have it"), "More games").await;
    assert_eq!(gallery.screen.choices().count(), Draw::family().count());
    for choice in gallery.screen.choices() {
        let board = room.act(ALICE, Action::Click(choice.control.clone())).await;
        let end = room.play_out(board).await;
        room.click(ALICE, end.says("<@101> wins"), "Review").await.says("kept the win").omits("threw it away");
    }
    room.say(ALICE, "stats").await.says("Accuracy: **100%**");
}

async fn a_sum_is_played_between_people_and_a_wrong_move_is_refused_in_its_own_parts_words(database: &Database) {
    let mut room = Room::new(database).await;
    room.pair(ALICE, "challenge @102 kayles 5 + staircase 1 2 + 7 max 2 misere first", BOB).await;
    room.say(ALICE, "take 1").await.refuses("which part");
    room.say(ALICE, "take part 2: 3 from step 2").await.refuses("Step 2 has only 2 coins");
    room.say(ALICE, "take pins 2-3").await.says("Part 1: <@101> knocked down pins 2–3.");
    let board = room.say(BOB, "take part 2: 2 from step 2").await;
    board.says("Row lengths: **1 2**").says("Step 1: 3").says("Setup: kayles 5 + staircase 1 2 + 7 max 2 misere");
    assert_eq!(database.column::<String>("SELECT moves FROM games").await, ["1:2 1/1:2"]);
    room.play_out(board).await.says("had to make the last move");
}

async fn a_set_records_a_first_move_of_any_game(database: &Database) {
    let mut room = Room::new(database).await;
    let card = room.say(DAVE, "assign moore 3 4 5 6 | chomp 3x3").await;
    room.click(ALICE, &card, "Try it").await;
    let board = room.say(ALICE, "take 2 from 1 and 1 from 4").await;
    room.play_out(board).await;
    room.click(DAVE, &card, "Results").await.says("✅ take 2 from pile 1 and 1 from pile 4 × 1");
}

async fn a_start_past_a_limit_is_refused_but_may_be_explained(database: &Database) {
    let mut room = Room::new(database).await;
    for line in ["start kayles 61", "open kayles 61", "tournament kayles 61", "assign kayles 61"] {
        room.say(ALICE, line).await.refuses("60 in all");
    }
    room.say(ALICE, "explain kayles 61").await.says("Winning for");
}
