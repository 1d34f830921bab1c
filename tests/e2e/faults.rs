use serde_json::json;
use sqlx::Connection;

use super::*;

on_both_databases![
    a_deleted_board_is_posted_anew,
    a_failed_reply_is_retried_and_the_move_stands_once,
    a_board_that_missed_an_edit_is_mended_by_the_next_click,
    a_deadline_that_cannot_be_shown_is_shown_by_the_next_click,
    of_clicks_that_arrive_together_one_takes_effect,
    an_older_board_never_overwrites_a_newer,
    a_locked_database_gets_an_honest_answer_in_time,
    forged_controls_and_hostile_text_are_harmless,
];

const fn refuse(status: u16, code: u32) -> Fault {
    Fault::Refuse { status, code }
}

async fn a_deleted_board_is_posted_anew(database: &Database) {
    let scene = Scene::new(database, &[]).await;
    for line in ["/nim start", "/nim board", "/nim take 1"] {
        let board = scene.alice.say(line).await;
        scene.settled(board.says("<@1> to move")).await;
        scene.discord.world().messages.remove(&board.id);
    }
    // Four to log in and one to register, a reply for each board, and one try at each deleted one.
    assert!(scene.discord.world().calls <= 5 + 3 + 2);
}

async fn a_failed_reply_is_retried_and_the_move_stands_once(database: &Database) {
    let scene = Scene::new(database, &[]).await;
    let mut board = scene.pair("/nim challenge @2 21 first").await;
    for (player, fault) in
        [(&scene.alice, refuse(429, 0)), (&scene.bob, refuse(502, 0)), (&scene.alice, Fault::Swallow)]
    {
        scene.fail("callback", fault);
        board = player.click(&board, "Take 1").await;
    }
    // The swallowed reply holds the board until it times out, so this click is deferred.
    scene.bob.click(&board, "Take 2").await.says("Pile 1: 16");
    assert_eq!(scene.moves().await, "0:1 0:1 0:1 0:2");
}

async fn a_board_that_missed_an_edit_is_mended_by_the_next_click(database: &Database) {
    let scene = Scene::new(database, &[]).await;
    let board = scene.pair("/nim challenge @2 21 first").await;
    scene.settled(&board).await;
    scene.expire_tokens();
    scene.discord.world().closed.insert(10);
    scene.fail("callback", refuse(404, 10062));
    scene.alice.press(&board, "Take 1");
    scene.logs("edit in channel").await;

    assert_eq!(scene.alice.click(&board, "Take 1").await.says("Pile 1: 20").id, board.id);
    scene.alice.sees("moved on").await.privately();
    assert_eq!(scene.moves().await, "0:1");
}

async fn a_deadline_that_cannot_be_shown_is_shown_by_the_next_click(database: &Database) {
    let scene = Scene::new(database, &[("idle_timeout", "5s")]).await;
    let board = scene.alice.say("/nim start").await;
    scene.settled(&board).await;
    scene.expire_tokens();
    scene.discord.world().closed.insert(10);
    scene.logs("edit in channel").await;
    assert_eq!(scene.alice.click(&board, "Take 1").await.says("abandoned").id, board.id);
    assert_eq!(scene.bot.log().matches("failed").count(), 2);
}

/// How many of the answers are public. Every interaction must get one.
async fn taking_effect(sent: impl IntoIterator<Item = support::player::Sent>) -> usize {
    let answers = futures_util::future::join_all(sent.into_iter().map(support::player::Sent::answer)).await;
    answers.iter().filter(|answer| answer.only_for.is_none() && answer.text.contains("to move")).count()
}

async fn of_clicks_that_arrive_together_one_takes_effect(database: &Database) {
    let scene = Scene::new(database, &[]).await;
    let Scene { alice, bob, discord, .. } = &scene;
    let (hers, his) = (alice.say("/nim challenge @2 21 first").await, bob.say("/nim challenge @1 21 second").await);
    assert_eq!(taking_effect([bob.press(&hers, "Accept"), alice.press(&his, "Accept")]).await, 1);
    let board = alice.sees("to move").await;
    taking_effect(["Take 1", "Take 1", "Take 2", "Take 3"].map(|label| alice.press(&board, label))).await;
    assert_eq!(scene.moves().await.len(), "0:1".len());

    let open = discord.player(3, 10).say("/nim open").await;
    assert_eq!(taking_effect((4..10).map(|user| discord.player(user, 10).press(&open, "Accept"))).await, 1);
    assert_eq!(database.count("games").await, 2);
}

async fn an_older_board_never_overwrites_a_newer(database: &Database) {
    let scene = Scene::new(database, &[]).await;
    let board = scene.pair("/nim challenge @2 21 first").await;
    scene.fail("callback", Fault::Delay(700));
    let slow = scene.alice.press(&board, "Take 1");
    until("the move to be stored", async || (scene.moves().await == "0:1").then_some(())).await;
    scene.bob.say("/nim take 2").await;
    slow.answer().await;
    scene.deleted(&board).await;
    let live: Vec<_> =
        scene.alice.in_sight().iter().filter(|message| message.text.contains("to move")).map(Message::piles).collect();
    assert_eq!(live, [[18]]);
}

async fn a_locked_database_gets_an_honest_answer_in_time(database: &Database) {
    let scene = Scene::new(database, &[]).await;
    let board = scene.alice.say("/nim start").await;
    scene.settled(&board).await;
    let lock = database.lock().await;
    scene.alice.click(&board, "Take 1").await.privately().says("not saved");

    // One of these waits behind the other, past the time for a deferral, and then outlasts the lock.
    let starts = [3, 4].map(|user| scene.discord.player(user, 10));
    let starts = starts.map(|player| player.type_line("/nim start 30").id);
    let is_deferred = |id| scene.discord.world().interactions[id].response == Some(5);
    until("a deferral", async || starts.iter().any(is_deferred).then_some(())).await;
    lock.close().await.unwrap();
    assert_eq!(scene.bob.sees("Pile 1: 30").await.only_for, None);
    scene.alice.click(&board, "Take 3").await.says("<@1> took 3");
}

async fn forged_controls_and_hostile_text_are_harmless(database: &Database) {
    let scene = Scene::new(database, &[]).await;
    let board = scene.alice.say("/nim start").await;
    let real = board.controls()[0].1;
    let forge = async |id: &str| {
        scene.alice.send(3, &json!({"custom_id": id, "component_type": 2}), Some(&board)).answer().await
    };
    forge("nonsense").await.privately().says("Sorry");
    assert_eq!(scene.bot.log().matches("unknown command or control").count(), 1);
    for id in ["take:1:0:0:1", &format!("{real}9"), &real.replace(":0:0:", ":0:200:"), "ratings:-9223372036854775808"] {
        forge(id).await.privately();
    }
    for text in ["@everyone <@&5> ```x", "https://example.com", &"x".repeat(6000), &"9 ".repeat(3000)] {
        for verb in ["start", "take", "explain", "open"] {
            let answer = scene.alice.say(&format!("/nim {verb} {text}")).await;
            assert!(answer.privately().text.len() < 200 && answer.notified.is_empty(), "{}", answer.text);
        }
    }
    assert_eq!(scene.moves().await, "");
}
