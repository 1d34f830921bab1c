//! Every released format must open whole. A fixture is never changed once it is released.

use super::*;
use crate::game::{ChallengeId, GameId, MatchId};

on_both_databases![the_first_format_opens_whole];

async fn the_first_format_opens_whole(database: &Database) {
    Store::create_first_format(&database.url.parse().unwrap()).await;
    database.execute(include_str!("../../../tests/fixtures/format-1.sql")).await;
    let mut room = Room::new(database).await;
    let store = &room.host.store;
    for id in database.column("SELECT id FROM games").await {
        assert!(store.game(GameId(id)).await.unwrap().is_some());
    }
    for id in database.column("SELECT id FROM challenges").await {
        assert!(store.challenge(ChallengeId(id)).await.unwrap().is_some());
    }
    for id in database.column("SELECT id FROM matches").await {
        store.rated_match(MatchId(id)).await.unwrap();
    }
    room.wait(800);
    room.say(ALICE, "stats").await.says("after 2 matches").says("Lessons: 1 of 5").says("streak: 1");
    room.go(11).say(ALICE, "board").await.says("Pile 1: 1`").says("<@102> to move").says("<@101> had help");
    let board = room.go(12).ready([CAROL, DAVE]).await;
    room.play_out(board).await.says("→");
}
