//! What the channel shows after Discord's routes have failed or lagged, and whom it disturbs.

use super::*;

#[tokio::test]
async fn a_board_catches_up_by_itself_after_a_stretch_of_failures() {
    let database = Database::sqlite();
    let scene = Scene::new(&database, &[]).await;
    let board = scene.pair("/nim challenge @2 21 first").await;
    for (player, status, left) in [(&scene.alice, 503, "Pile 1: 20"), (&scene.bob, 429, "Pile 1: 19")] {
        let shown = scene.alice.sees("to move").await;
        // It outlasts the three seconds in which the click can be answered.
        scene.discord.world().fail_for(4 * SECOND, status, "");
        player.press(&shown, "Take 1");
        assert_eq!(scene.alice.sees(left).await.id, board.id);
    }
}

#[tokio::test]
async fn a_typed_move_whose_answer_is_lost_still_gets_one_board() {
    let database = Database::sqlite();
    let scene = Scene::new(&database, &[]).await;
    scene.pair("/nim challenge @2 21 first").await;
    for (player, fault, left) in [(&scene.alice, Fault::Swallow, 20), (&scene.bob, Fault::Delay(5000), 19)] {
        scene.fail("callback", fault);
        player.type_line("/nim take 1");
        let boards = || scene.alice.live_boards().iter().map(Message::piles).collect::<Vec<_>>();
        until("one newest board", async || (boards() == [[left]]).then_some(())).await;
    }
}

#[tokio::test]
async fn boards_that_a_crash_left_behind_catch_up_after_the_restart() {
    let database = Database::sqlite();
    let mut scene = Scene::new(&database, &[]).await;
    let board = scene.pair("/nim challenge @2 21 first").await;
    scene.settled(&board).await;
    scene.discord.world().fail_for(600 * SECOND, 503, "");
    scene.alice.press(&board, "Take 1");
    scene.discord.player(3, 10).type_line("/nim start 30");
    until("both to be stored", async || {
        (database.count("games WHERE moves = '0:1' OR player_a = 3").await == 2).then_some(())
    })
    .await;
    scene.bot.kill().await;
    scene.discord.world().outages.clear();
    scene.restart().await;
    assert_eq!(scene.alice.sees("Pile 1: 20").await.id, board.id);
    scene.alice.sees("Pile 1: 30").await;
}

#[tokio::test]
async fn only_the_newest_state_is_sent() {
    let database = Database::sqlite();
    let scene = Scene::new(&database, &[("interactions_per_minute", "0")]).await;
    scene.pair("/nim challenge @2 21 first").await;
    scene.discord.world().latency = Duration::from_millis(300);
    for _ in 0..90 {
        scene.bob.type_line("/nim board");
        sleep(Duration::from_millis(20)).await;
    }
    let before = scene.discord.world().calls;
    let moved = scene.alice.say("/nim take 1").await;
    moved.says("Pile 1: 20");
    // Were the move queued behind them, each of the 90 would make its two calls first.
    assert!(scene.discord.world().calls - before < 90);
    let boards = || scene.alice.in_sight().into_iter().filter(|message| !message.controls().is_empty());
    until("one board", async || boards().map(|board| board.id).eq([moved.id]).then_some(())).await;
}

#[tokio::test]
async fn a_pause_is_obeyed_and_holds_up_nobody_else() {
    let database = Database::sqlite();
    let scene = Scene::new(&database, &[]).await;
    let board = scene.pair("/nim challenge @2 21 first").await;
    scene.discord.world().fail_for(SECOND * 3 / 2, 429, "callback");
    scene.alice.click(&board, "Take 1").await.says("Pile 1: 20");

    // The old board cannot be deleted for ten minutes, and the game goes on all the same.
    scene.discord.world().fail_for(600 * SECOND, 429, "DELETE");
    let board = scene.bob.say("/nim take 1").await;
    scene.alice.click(&board, "Take 1").await.says("Pile 1: 18");
    scene.bob.say("/nim take 1").await.says("Pile 1: 17");
}

#[tokio::test]
async fn every_mention_shows_a_name_and_only_a_boards_players_get_a_badge() {
    let database = Database::sqlite();
    let scene = Scene::new(&database, &[]).await;
    let Scene { alice, bob, discord, .. } = &scene;
    let carol = discord.player(3, 10);
    database.execute("INSERT INTO ratings VALUES (1, 41943040, 1500, 50, 0.06, 0, 9, 3, 1400000, NULL)").await;
    scene.pair("/nim challenge @2 21 first").await;
    let typed = alice.say("/nim take 1").await;
    assert_eq!((&typed.notified, &typed.badged), (&vec![], &vec![2]));
    bob.click(&typed, "Take 1").await;
    for line in ["/nim leaderboard", "/nim stats @1", "/nim board @1"] {
        let page = carol.say(line).await;
        assert_eq!((&page.says("<@1>").notified, &page.badged), (&vec![], &vec![]), "{line}");
    }
    let all_named = async || discord.world().messages.values().all(|message| message.unnamed.is_empty()).then_some(());
    until("every mention to have a name", all_named).await;
}

#[tokio::test]
async fn a_typed_move_costs_two_calls() {
    let database = Database::sqlite();
    let scene = Scene::new(&database, &[]).await;
    let other = scene.discord.player(3, 10);
    other.say("/nim start 21").await;
    scene.pair("/nim challenge @2 21 first").await;
    let all_done = async || {
        let world = scene.discord.world();
        let is_named = world.messages.values().all(|message| message.unnamed.is_empty());
        (world.messages.len() == 2 && is_named).then_some(world.calls)
    };
    let before = until("quiet", all_done).await;
    for player in [&scene.alice, &scene.bob, &other] {
        player.say("/nim take 1").await;
    }
    assert_eq!(until("the old boards to be deleted", all_done).await - before, 3 * 2);
}

#[tokio::test]
async fn a_game_is_one_message_and_a_stub_stays_only_where_deleting_is_refused() {
    let database = Database::sqlite();
    let scene = Scene::new(&database, &[]).await;
    let first = scene.pair("/nim challenge @2 21 first").await;
    scene.fail("DELETE", Fault::Refuse { status: 500, code: 0 });
    let second = scene.alice.say("/nim take 1").await;
    scene.deleted(&first).await;
    scene.expire_tokens();
    let third = scene.bob.say("/nim take 1").await;
    scene.deleted(&second).await;
    assert_eq!(scene.alice.in_sight().len(), 1);

    scene.fail("DELETE", Fault::Refuse { status: 403, code: 50013 });
    scene.alice.say("/nim take 1").await;
    let stub = scene.alice.sees("moved further down").await;
    assert_eq!((stub.id, stub.controls().len()), (third.id, 0));
}

#[tokio::test]
async fn a_click_on_a_board_that_has_just_been_deleted_gets_a_new_board() {
    let database = Database::sqlite();
    let scene = Scene::new(&database, &[]).await;
    let board = scene.pair("/nim challenge @2 21 first").await;
    scene.discord.world().messages.remove(&board.id);
    scene.alice.press(&board, "Take 1");
    scene.alice.sees("Pile 1: 20").await;
}
