use super::*;

on_both_databases![
    twenty_games_and_challenges_are_the_most,
    a_repeated_challenge_is_quiet_for_an_hour,
    erasure_does_not_lift_the_pause_between_notifications,
    a_moderator_aborts_any_game_but_their_own_match,
    forgetting_leaves_no_trace_and_opponents_whole,
    an_unreadable_row_traps_nobody,
    the_reminder_of_an_unreadable_game_is_withdrawn,
];

async fn twenty_games_and_challenges_are_the_most(database: &Database) {
    let mut room = Room::new(database).await;
    for channel in 10..20 {
        room.go(channel).say(ALICE, "start").await.says("Pile");
        room.say(ALICE, "open").await.says("challenges");
    }
    for line in ["start", "open", "learn", "puzzle"] {
        room.go(20).say(ALICE, line).await.refuses("20 live games");
    }
    room.pair(BOB, "open", ALICE).await.refuses("20 live games");
}

async fn a_repeated_challenge_is_quiet_for_an_hour(database: &Database) {
    let mut room = Room::new(database).await;
    room.say(ALICE, "challenge @102").await.is(Placement::Public(Some(BOB)));
    room.go(20).wait(3500).say(ALICE, "rated @102").await.is(Placement::Public(None));
    let later = room.wait(3601).say(ALICE, "challenge @102").await;
    room.click(BOB, later.is(Placement::Public(Some(BOB))), "Accept").await;
    room.say(ALICE, "challenge @102").await.is(Placement::Public(Some(BOB)));
}

async fn erasure_does_not_lift_the_pause_between_notifications(database: &Database) {
    let mut room = Room::new(database).await;
    room.say(ALICE, "challenge @102").await.is(Placement::Public(Some(BOB)));
    for erased in [ALICE, BOB] {
        room.act(erased, Action::Click(Control::Forget(erased))).await;
        room.say(ALICE, "challenge @102").await.is(Placement::Public(None));
    }
    room.pair(ALICE, "challenge @102", BOB).await;
    room.act(ALICE, Action::Click(Control::Forget(ALICE))).await;
    room.say(ALICE, "challenge @102").await.is(Placement::Public(Some(BOB)));
}

async fn a_moderator_aborts_any_game_but_their_own_match(database: &Database) {
    let mut room = Room::new(database).await;
    room.pair(ALICE, "rated", BOB).await;
    room.ready([ALICE, BOB]).await;
    room.say(BOB, "resign").await;
    room.say(CAROL, "abort @101").await.refuses("Manage Messages");
    room.say(MOD, "abort @101").await.also_shows("ended by a moderator").also_shows("cancelled, unrated");
    assert_eq!((database.count("ratings").await, database.count("match_players").await), (0, 0));
    room.pair(ALICE, "rated", MOD).await;
    room.say(MOD, "abort @101").await.refuses("your own match");
}

async fn forgetting_leaves_no_trace_and_opponents_whole(database: &Database) {
    let mut room = Room::new(database).await;
    room.beat(BOB, ALICE).await;
    room.beat(BOB, CAROL).await;
    let puzzle = room.say(ALICE, "puzzle").await;
    room.play_out(puzzle).await;
    room.go(1).say(ALICE, "learn").await;
    room.go(11).say(DAVE, "challenge @101").await;
    room.go(12).pair(ALICE, "rated", BOB).await;
    room.ready([ALICE, BOB]).await;

    let prompt = room.go(20).say(ALICE, "forget").await;
    room.click(ALICE, &prompt, "Keep").await.says("Nothing was erased");
    room.click(BOB, &prompt, "Yes").await.refuses("Sorry");
    room.click(ALICE, &prompt, "Yes").await.says("erased").also_shows("<@102> takes the match").also_shows("declined");
    let prompt = room.say(CAROL, "forget").await;
    room.click(CAROL, &prompt, "Yes").await;

    for column in database.columns().await {
        assert_eq!(database.count(&format!("{column} IN ('101', '103')")).await, 0, "{column}");
    }
    room.go(10).say(BOB, "stats").await.says("after 2 matches").says("people: 6 won, 0 lost").says("█");
    room.say(ALICE, "stats").await.says("nothing to show");
}

async fn the_reminder_of_an_unreadable_game_is_withdrawn(database: &Database) {
    let mut room = Room::new(database).await;
    room.pair(ALICE, "challenge @102 21 first", BOB).await;
    room.wait(20 * 3600);
    room.host.sweep(Shard::ONLY, room.now, drop).await.unwrap();
    assert_eq!(database.count("notices").await, 1);
    database.execute("UPDATE games SET moves = '0:99'").await;
    Room::new(database).await.wait(21 * 3600).sweep().await;
    assert_eq!(database.count("notices").await, 0);
}

async fn an_unreadable_row_traps_nobody(database: &Database) {
    let mut room = Room::new(database).await;
    room.say(ALICE, "start").await;
    room.pair(BOB, "rated", CAROL).await;
    room.go(11).pair(DAVE, "rated", MOD).await;
    room.say(ALICE, "open").await;
    database.execute("UPDATE games SET moves = '0:99' WHERE player_a IN (101, 102)").await;
    database.execute("UPDATE matches SET state = '{' WHERE player_a = 104; UPDATE challenges SET terms = ''").await;

    let mut room = Room::new(database).await;
    room.say(ALICE, "take 1").await.refuses("something went wrong");
    room.say(ALICE, "start").await.says("Pile 1: 21");
    room.wait(700).sweep().await;
    for user in [BOB, CAROL, DAVE, MOD] {
        room.say(user, "start").await.says("Pile 1: 21");
    }
    assert_eq!(database.count("games WHERE moves = '0:99'").await, 2);
}

#[tokio::test]
async fn a_game_that_is_not_even_text_is_set_aside_too() {
    let database = Database::sqlite();
    let mut room = Room::new(&database).await;
    room.say(ALICE, "start").await;
    database.execute("UPDATE games SET state = CAST(X'FFFE' AS TEXT)").await;
    room.say(ALICE, "take 1").await.refuses("something went wrong");
    room.say(ALICE, "start").await.says("Pile 1: 21");
}
