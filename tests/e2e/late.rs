//! What Discord has given up on does not happen.

use super::*;

#[tokio::test]
async fn a_move_that_arrives_too_late_is_not_played_whatever_the_hosts_clock_says() {
    let stalled = async |skew| {
        let (discord, database) = (Discord::start().await, Database::sqlite());
        discord.world().clock_skew = skew;
        let scene = Scene::on(discord.clone(), &database, &[]).await;
        assert_eq!(scene.alice.say("/nim start 21").await.says("Pile 1: 21").only_for, None);
        discord.world().gateway.lag = 4 * SECOND;
        scene.alice.type_line("/nim take 1");
        discord.world().gateway.lag = Duration::ZERO;
        scene.logs("code 10062").await;
        assert_eq!(scene.moves().await, "", "with a skew of {skew} ms");

        let board = scene.alice.say("/nim take 1").await;
        assert_eq!(scene.moves().await.split(' ').count(), 2);
        let clicked = scene.alice.press(&board, "Take 2");
        let id = clicked.id;
        clicked.answer().await.says("<@1> took 2");
        assert_eq!(discord.world().interactions[&id].response, Some(7), "a click in time needs no deferral");
    };
    futures_util::future::join_all([0, 300_000, -300_000].map(stalled)).await;
}

#[tokio::test]
async fn a_move_that_is_late_but_still_awaited_is_played() {
    let database = Database::sqlite();
    let scene = Scene::new(&database, &[]).await;
    let board = scene.alice.say("/nim start 21").await;
    scene.discord.world().gateway.lag = SECOND * 7 / 4;
    assert_eq!(scene.alice.click(&board, "Take 1").await.says("<@1> took 1").id, board.id);
    scene.alice.type_line("/nim take 2");
    assert_eq!(scene.alice.sees("<@1> took 2").await.only_for, None);
}

#[tokio::test]
async fn a_replayed_erasure_erases_nothing_more() {
    let database = Database::sqlite();
    let scene = Scene::new(&database, &[]).await;
    scene.alice.click(&scene.alice.say("/nim forget").await, "Yes").await.says("erased");
    let board = scene.alice.say("/nim start").await;
    scene.discord.world().gateway.replay(3);
    scene.alice.click(&board, "Take 1").await.says("<@1> took 1");
    assert_eq!(database.count("games").await, 1);
}

#[tokio::test]
async fn a_typed_move_is_not_played_again_while_its_board_cannot_be_shown() {
    let database = Database::sqlite();
    let scene = Scene::new(&database, &[]).await;
    scene.alice.say("/nim start 21").await;
    scene.discord.world().fail_for(3 * SECOND, 503, "callback");
    scene.discord.world().fail_for(600 * SECOND, 503, "messages");
    scene.alice.type_line("/nim take 1");
    sleep(4 * SECOND).await;
    scene.alice.say("/nim take 1").await.privately().says("did not play that move");
    assert_eq!(scene.moves().await.split(' ').count(), 2);
    // The stand-in shows the board an instant before the bot hears that it has, and no person types within that.
    scene.settled(&scene.alice.say("/nim board").await).await;
    scene.alice.say("/nim take 2").await.says("<@1> took 2");
}
