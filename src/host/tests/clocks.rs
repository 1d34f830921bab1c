use super::*;

on_both_databases![
    an_outage_of_the_database_lasts_until_a_write_succeeds,
    a_restart_gives_back_the_time_since_the_checkpoint_and_shows_what_may_be_behind,
    a_board_warns_once_and_then_its_flag_falls,
    a_clock_against_the_bot_waits_while_a_match_has_closed_its_game,
];

async fn an_outage_of_the_database_lasts_until_a_write_succeeds(database: &Database) {
    let mut room = Room::new(database).await;
    room.say(ALICE, "start clock 60s").await;
    let lock = database.lock().await;
    room.wait(20).say(ALICE, "take 1").await.refuses("not saved");
    sqlx::Connection::close(lock).await.unwrap();
    assert!(room.wait(600).sweep().await.is_empty());

    room.host.save_checkpoint(Shard::ONLY, room.now, room.now).await.unwrap();
    assert!(room.wait(5).sweep().await[0].contains("to move** · 0:3"));
    room.wait(41).say(ALICE, "take 1").await.refuses("no game").also_shows("<@101> ran out of time");
}

async fn a_restart_gives_back_the_time_since_the_checkpoint_and_shows_what_may_be_behind(database: &Database) {
    let mut room = Room::new(database).await;
    room.say(ALICE, "start 21 clock 24h").await;
    room.wait(3600).say(BOB, "start 30").await;
    room.say(BOB, "resign").await;
    room.say(CAROL, "open").await;
    room.host.save_checkpoint(Shard::ONLY, room.now, room.now - Duration::from_mins(1)).await.unwrap();

    let (uptime, shard) = (Arc::<Uptime>::default(), Shard { index: 0, count: 2 });
    let (host, now) =
        (Host::new(room.host.store.clone(), room.host.policy.clone(), Arc::clone(&uptime)), room.wait(500).now);
    let mut shown = Vec::new();
    let since = host.take_over(shard, now).await.unwrap();
    host.show_changed(shard, since, now, |effects| shown.extend(effects)).await.unwrap();
    uptime.worked(Part::Gateway(shard), now, now);
    host.sweep(shard, room.wait(1).now, |effects| shown.extend(effects)).await.unwrap();
    let shown: Vec<_> = shown.iter().map(|effect| VIEW.card(effect.card()).text).collect();
    assert_eq!(shown.len(), 3, "{shown:?}");
    for (card, text) in shown.iter().zip(["aborted", "<@103>", "22:59:59 left"]) {
        assert!(card.contains(text), "no {text:?} in {card}");
    }
}

async fn a_board_warns_once_and_then_its_flag_falls(database: &Database) {
    let mut room = Room::new(database).await;
    room.say(ALICE, "start clock 30s").await.says("0:30 left").omits("<t:");
    assert!(room.wait(19).sweep().await.is_empty());
    assert!(room.wait(1).sweep().await[0].contains("⚠️ only 0:10 left"));
    assert!(room.wait(10).sweep().await.is_empty());
    assert!(room.wait(1).sweep().await[0].contains("ran out of time"));
}

async fn a_clock_against_the_bot_waits_while_a_match_has_closed_its_game(database: &Database) {
    let mut room = Room::new(database).await;
    let boards = [room.say(ALICE, "start 100 clock 60s").await, room.say(BOB, "start 100 clock 60s").await];
    room.go(20).wait(21).pair(ALICE, "rated", BOB).await.also_shows("Your clock is stopped");
    assert!(room.wait(100).sweep().await.is_empty());
    room.say(MOD, "abort @101").await;
    assert!(room.wait(3600).sweep().await.is_empty());

    room.go(10).click(ALICE, &boards[0], "Take 1").await.says("to move** · 0:40 left").omits("stopped");
    room.say(BOB, "board").await.says("to move** · 0:40 left");
    assert_eq!(room.wait(42).sweep().await.concat().matches("ran out of time").count(), 2);
}
