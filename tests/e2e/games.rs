use super::*;

on_both_databases![
    the_four_lines_work_as_typed,
    a_clicked_move_is_one_call_and_edits_in_place,
    games_and_challenges_survive_a_crash,
    a_game_is_played_in_spanish_and_stays_so_after_a_crash,
    a_group_with_no_channel_access_can_play,
    an_idle_board_says_so_even_after_a_restart,
    a_reminder_notifies_once_and_goes_when_the_move_is_made_even_after_a_crash,
];

async fn the_four_lines_work_as_typed(database: &Database) {
    let scene = Scene::new(database, &[]).await;
    let Scene { alice, bob, .. } = &scene;
    let first = alice.say("/nim start 21").await;
    let mut board = alice.say("/nim take 2 from 1").await;
    board.says("<@1> took 2").says("<@900> took");
    scene.deleted(&first).await;
    alice.say("/nim explain").await.privately().says("for the player to move");
    while board.text.contains("to move") {
        board = alice.say("/nim take 1").await;
    }
    board.says("> wins").says("Pile 1: 0");

    alice.say("/nim challenge @901").await.privately().says("another bot");
    let challenge = alice.say("/nim challenge @2").await;
    let board = bob.click(&challenge, "Accept").await;
    scene.deleted(&challenge).await;
    assert_eq!((challenge.notified, &board.notified), (vec![2], &vec![1]));
    alice.play_out(board).await.says("> wins");
    assert!(scene.bot.log().contains("https://discord.com/oauth2/authorize?client_id=900"));
}

async fn a_clicked_move_is_one_call_and_edits_in_place(database: &Database) {
    let scene = Scene::new(database, &[]).await;
    let board = scene.alice.say("/nim start 21 hard").await;
    scene.settled(&board).await;
    let calls = scene.discord.world().calls;
    let end = scene.alice.play_out(board.clone()).await;
    end.says("<@1> wins");
    assert_eq!((end.id, scene.discord.world().calls - calls), (board.id, 6));

    let mut typing = scene.alice.command("/nim start 21 mis");
    typing["options"][0]["options"][0]["focused"] = true.into();
    scene.alice.send(4, &typing, None).answer().await.says("21 max 3 misere ❨");
}

async fn games_and_challenges_survive_a_crash(database: &Database) {
    let mut scene = Scene::new(database, &[]).await;
    let board = scene.alice.say("/nim start 3 4 5 hard private").await;
    let board = scene.alice.click(&board, "Take 2 from 1").await;
    let challenge = scene.alice.say("/nim open 21").await;
    assert!(scene.bot.log().contains("created a new database"));
    scene.crash().await;
    assert!(scene.bot.log().contains("opened the existing database"));
    scene.alice.play_out(board).await.privately().says("<@1> wins");
    assert_eq!(scene.bob.click(&challenge, "Accept").await.says("Setup: 21").notified, [1]);
    scene.deleted(&challenge).await;
}

async fn a_game_is_played_in_spanish_and_stays_so_after_a_crash(database: &Database) {
    let mut scene = Scene::new(database, &[]).await;
    let ana = Player { locale: "es-419", ..scene.alice.clone() };
    ana.say("/nim start 30 40 fácil").await.says("Montón 1: 30").says("Setup: 30 40");
    scene.crash().await;
    scene.bob.say("/nim help").await.privately().says("stones");
    scene.alice.say("/nim take 2 de 1").await.says("Montón 2");
}

async fn a_group_with_no_channel_access_can_play(database: &Database) {
    let mut scene = Scene::new(database, &[]).await;
    (scene.alice.server, scene.bob.server) = (None, None);
    let challenge = scene.alice.say("/nim challenge @2 5 first").await;
    let board = scene.bob.click(&challenge, "Accept").await;
    assert_eq!(scene.alice.sees("was accepted").await.id, challenge.id);
    let board = scene.alice.click(&board, "Take 1").await;
    scene.bob.say("/nim take 1").await;
    scene.deleted(&board).await;
    scene.alice.say("/nim take 3").await.says("<@1> wins");
    assert!(!scene.bot.log().contains("Discord answered 403"));
}

async fn an_idle_board_says_so_even_after_a_restart(database: &Database) {
    let mut scene = Scene::new(database, &[("idle_timeout", "5s")]).await;
    let board = scene.alice.say("/nim start").await;
    scene.settled(&board).await;
    scene.crash().await;
    assert_eq!(scene.alice.sees("abandoned").await.id, board.id);
}

async fn a_reminder_notifies_once_and_goes_when_the_move_is_made_even_after_a_crash(database: &Database) {
    let mut scene = Scene::new(database, &[("idle_timeout", "24s")]).await;
    let board = scene.pair("/nim challenge @2 21 second").await;
    let reminder = scene.bob.sees("it is your turn").await;
    assert_eq!(reminder.says(&format!("/10/{}>", board.id)).notified, [2]);
    let sent = "notices WHERE due_at IS NULL AND message_id > 0";
    until("the reminder to be recorded", async || (database.count(sent).await == 1).then_some(())).await;
    scene.crash().await;
    scene.bob.say("/nim take 1").await;
    scene.deleted(&reminder).await;
}
