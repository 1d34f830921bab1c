//! The promises of the one path that every change takes.

use super::*;
use crate::host::transaction::changes::Draft;
use crate::host::transaction::context::Context;

on_both_databases![
    a_clicked_move_with_no_clock_reads_nothing_and_writes_one_statement,
    a_remembered_game_against_the_bot_is_still_closed_by_a_match_elsewhere,
    help_stats_and_leaderboards_do_not_wait_for_the_channel,
    the_second_game_of_a_match_is_announced_until_discord_takes_it,
    a_newer_schema_stops_the_host_and_sets_nothing_aside,
];

async fn a_clicked_move_with_no_clock_reads_nothing_and_writes_one_statement(database: &Database) {
    let (mut room, closed) = (Room::new(database).await, Room::new(database).await.host);
    closed.store.close().await;
    let boards = [
        room.go(10).say(ALICE, "start 100").await,
        room.go(11).say(ALICE, "learn").await,
        room.go(12).pair(ALICE, "challenge @102 100 first", BOB).await,
    ];
    for board in boards {
        let (place, request) = (board.game().place(), room.request(ALICE, Action::Click(board.control("Take 1"))));
        let remembered = room.host.sessions.lock(place.channel).await.unwrap().take(board.game().id());
        let draft = Draft::default();
        let cx = Context { remembered: remembered.as_deref(), ..closed.context(place, room.now, &draft) };
        request.decide(&cx).await.unwrap();
        assert_eq!(cx.take_changes().1.len(), 1);
    }
}

async fn a_remembered_game_against_the_bot_is_still_closed_by_a_match_elsewhere(database: &Database) {
    let mut room = Room::new(database).await;
    let board = room.say(ALICE, "start").await;
    Room::new(database).await.go(20).pair(ALICE, "rated", BOB).await;
    room.click(ALICE, &board, "Take 1").await.refuses("in a match");
}

async fn help_stats_and_leaderboards_do_not_wait_for_the_channel(database: &Database) {
    let mut room = Room::new(database).await;
    let _held = room.host.sessions.lock(room.place.channel).await;
    for (line, text) in [("help", "(<https://example.com/privacy>)"), ("stats", "Stats"), ("leaderboard", "Ratings")] {
        room.say(ALICE, line).await.says(text);
    }
}

async fn the_second_game_of_a_match_is_announced_until_discord_takes_it(database: &Database) {
    let mut room = Room::new(database).await;
    room.pair(ALICE, "rated", BOB).await;
    room.ready([ALICE, BOB]).await;
    let resign = room.request(BOB, Action::Command(Command::new(Verb::Resign, None, "")));
    // The response is lost, as it is in a crash.
    Box::pin(room.host.handle(&resign)).await.unwrap();

    let mut restarted = Room::new(database).await;
    assert!(restarted.wait(6).sweep().await[0].contains("game 2 of 2"));
    assert!(restarted.wait(60).sweep().await.is_empty());
    assert_eq!(database.count("notices").await, 0);
}

async fn a_newer_schema_stops_the_host_and_sets_nothing_aside(database: &Database) {
    let mut room = Room::new(database).await;
    room.say(ALICE, "start").await;
    database
        .execute("UPDATE _sqlx_migrations SET version = 9999 WHERE version = 1; UPDATE games SET state = '{}'")
        .await;
    room.say(ALICE, "take 1").await.refuses("not saved");
    room.host.outdated().await;
    assert_eq!((database.count("seats").await, database.count("games WHERE due_at > 0").await), (1, 1));
}

/// Only SQLite lets a column hold a value of another type.
#[tokio::test]
async fn an_unreadable_progress_or_rating_stops_no_deadline() {
    let database = Database::sqlite();
    let mut room = Room::new(&database).await;
    room.say(ALICE, "puzzle").await;
    room.beat(BOB, CAROL).await;
    room.pair(BOB, "rated", CAROL).await;
    room.ready([BOB, CAROL]).await;
    room.say(DAVE, "start").await;
    database
        .execute("UPDATE progress SET streak = 'many'; UPDATE ratings SET deviation = 'wide' WHERE player = 102")
        .await;
    for _ in 0..2 {
        room.wait(86_401).sweep().await;
    }
    assert_eq!(database.count("seats").await, 0);
    assert_eq!(database.count("ratings WHERE deviation = 'wide' AND due_at IS NULL").await, 1);
    assert_eq!(database.count(&format!("ratings WHERE due_at > {}", room.now.0)).await, 1);
}

/// A trigger stands in for any fault that makes the saving of one row fail.
#[tokio::test]
async fn deadlines_that_cannot_be_ended_hold_up_no_others_and_are_tried_again() {
    let database = Database::sqlite();
    let mut room = Room::new(&database).await;
    // There are more of them than one query gives.
    for user in 1000..1210 {
        room.say(UserId(user), "open").await;
    }
    room.say(ALICE, "open").await;
    for server in [2, 3] {
        room.go(server * 10).say(OWNER, "server daily 12:00").await;
    }
    let faults =
        "CREATE TRIGGER a BEFORE UPDATE ON challenges WHEN old.challenger = 1000 BEGIN SELECT RAISE(FAIL, 'no'); END;
         CREATE TRIGGER b BEFORE UPDATE ON challenges WHEN old.challenger > 1000 BEGIN SELECT RAISE(IGNORE); END;
         CREATE TRIGGER c BEFORE UPDATE ON dailies WHEN old.server_id = 2 BEGIN SELECT RAISE(IGNORE); END";
    database.execute(faults).await;
    assert_eq!(room.wait(86_400).sweep().await, ["<@101>'s challenge has expired."]);
    assert_eq!(room.posts().await.len(), 1);

    database.execute("DROP TRIGGER a; DROP TRIGGER b; DROP TRIGGER c").await;
    assert_eq!((room.sweep().await.len(), room.posts().await.len()), (0, 0));
    assert_eq!((room.wait(1).sweep().await.len(), room.posts().await.len()), (210, 1));
}
