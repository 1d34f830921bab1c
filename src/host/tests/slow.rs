//! Games between people who are not both looking.

use super::*;

on_both_databases![
    a_slow_board_shows_its_deadline_and_letting_it_pass_loses,
    an_unnotified_mover_is_reminded_twice_until_they_move,
    games_lists_everything_with_what_awaits_you_first,
    a_notified_mover_gets_only_the_last_call
];

async fn a_slow_board_shows_its_deadline_and_letting_it_pass_loses(database: &Database) {
    let mut room = Room::new(database).await;
    room.say(CAROL, "start").await.omits("<t:");
    let deadline = format!("<t:{}:R>", START.seconds() + 86_400);
    room.pair(ALICE, "challenge @102 21 first", BOB).await.says(&format!("called off {deadline}"));
    room.say(ALICE, "take 1").await;
    room.say(BOB, "take 1").await.says(&format!("lost {deadline}"));
    room.wait(86_401).say(BOB, "board").await.also_shows("<@102> wins").also_shows("<@101> did not move");
}

async fn an_unnotified_mover_is_reminded_twice_until_they_move(database: &Database) {
    let mut room = Room::new(database).await;
    room.say(CAROL, "start").await;
    let board = room.pair(ALICE, "challenge @102 21 first", BOB).await;
    room.host.set_message(CardId::Game(board.game().id()), MessageId(77)).await.unwrap();
    let board = room.click(ALICE, &board, "Take 1").await;
    assert!(room.wait(119).sweep().await.is_empty());
    let first = room.wait(1).sweep().await;
    assert!(first.len() == 1 && first[0].contains("<@102>, it is your turn") && first[0].contains("/1/10/77>"));
    assert!(room.wait(17 * 3600).sweep().await.is_empty());

    let last_call = Room { now: room.wait(3600).now, ..Room::new(database).await }.sweep().await;
    assert!(last_call[0].contains("your turn") && last_call[1].contains("This turn is over"), "{last_call:?}");
    room.wait(3600).click(BOB, &board, "Take 1").await;
    assert_eq!(room.sweep().await, ["-# This turn is over."]);
    assert_eq!(database.count("notices").await, 0);
}

async fn a_notified_mover_gets_only_the_last_call(database: &Database) {
    let mut room = Room::new(database).await;
    room.pair(ALICE, "challenge @102 21 first", BOB).await.is(Placement::Public(Some(ALICE)));
    assert!(room.wait(600).sweep().await.is_empty());
    room.say(ALICE, "take 1").await.is(Placement::Public(Some(BOB)));
    assert!(room.wait(17 * 3600).sweep().await.is_empty());
    assert!(room.wait(3600).sweep().await[0].contains("<@102>, it is your turn"));
}

async fn games_lists_everything_with_what_awaits_you_first(database: &Database) {
    let mut room = Room::new(database).await;
    room.say(ALICE, "games").await.is(Placement::Private).says("no live game");
    room.go(10).pair(ALICE, "challenge @102 second", BOB).await;
    room.go(20).pair(ALICE, "challenge @103 first", CAROL).await;
    room.go(21).say(DAVE, "challenge @101").await;
    for channel in 1..7 {
        room.go(channel).say(ALICE, "start").await;
    }
    let list = room.say(ALICE, "games").await;
    list.says("games\n👉 [Your turn](<https://discord.com/channels/2/20>) against <@103>\n👉 [A challenge]");
    list.says("/@me/1>").omits("<@102>");
    room.click(ALICE, &list, "Next").await.says("for <@102>");
}
