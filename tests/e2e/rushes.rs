use super::*;

on_both_databases![a_tap_is_one_call_and_the_rush_goes_on_after_a_crash_with_its_time];

async fn a_tap_is_one_call_and_the_rush_goes_on_after_a_crash_with_its_time(database: &Database) {
    let mut scene = Scene::new(database, &[]).await;
    let offer = scene.alice.say("/nim rush").await;
    let mut board = scene.alice.click(offer.privately(), "Start").await;
    let calls = scene.discord.world().calls;
    for _ in 0..2 {
        board = scene.alice.click(&board, &format!("Take {}", board.piles()[0] % 4)).await;
    }
    scene.next_checkpoint().await;
    assert_eq!((board.says("Solved: 2").id, scene.discord.world().calls - calls), (offer.id, 2));

    scene.bot.kill().await;
    sleep(8 * SECOND).await;
    scene.restart().await;
    let board = scene.alice.click(&board, "❄️ Cold").await;
    assert!(board.says("❌").id == offer.id && board.seconds_left() > 173, "{}", board.text);
    let mv = board.position().winning_moves()[0];
    scene.alice.say(&format!("/nim take {mv}")).await.privately().says("Solved: 3");
    scene.deleted(&board).await;
}
