use super::*;

on_both_databases![a_match_goes_on_across_a_crash_with_the_solver_closed, a_flag_falls_by_itself_and_the_match_goes_on,];

async fn both_ready(scene: &Scene<'_>, waiting: &Message) -> Message {
    assert_eq!(waiting.piles(), [0; 0]);
    scene.alice.click(waiting, "Ready").await;
    scene.bob.click(waiting, "Ready").await
}

async fn a_match_goes_on_across_a_crash_with_the_solver_closed(database: &Database) {
    let mut scene = Scene::new(database, &[]).await;
    let elsewhere = scene.discord.player(1, 11);
    let old_explanation = elsewhere.say("/nim explain 21").await;
    let first = both_ready(&scene, &scene.pair("/nim rated @2").await).await;
    scene.alice.play_out(first).await.says("> wins");
    let waiting = scene.alice.sees("game 2 of 2").await;
    assert_eq!(waiting.notified, [1, 2]);

    scene.crash().await;
    elsewhere.say("/nim explain 21").await.privately().says("in a match");
    elsewhere.click(&old_explanation, "Show me").await.says("in a match");
    let second = both_ready(&scene, &waiting).await;
    scene.alice.play_out(second).await.says("<@1> 1500 → ").says("<@2> 1500 → ");
    elsewhere.say("/nim explain 21").await.says("Winning move: take 1");
    assert_eq!(database.column::<i64>("SELECT matches FROM ratings").await, [1, 1]);
    assert_eq!(scene.alice.say("/nim leaderboard").await.says("<@1>").notified, [0; 0]);
}

async fn a_flag_falls_by_itself_and_the_match_goes_on(database: &Database) {
    let scene = Scene::new(database, &[("rated_clock", "5s")]).await;
    let board = both_ready(&scene, &scene.pair("/nim rated").await).await;
    assert_eq!(scene.alice.sees("ran out of time").await.id, board.id);
    scene.alice.sees("game 2 of 2").await;
    let moderator = Player { user: 3, permissions: 1 << 13, ..scene.alice.clone() };
    moderator.say("/nim abort @1").await.privately();
    scene.alice.sees("cancelled, unrated").await;
}
