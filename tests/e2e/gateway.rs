//! The connection's troubles, which have nothing to do with the database.

use super::*;

#[tokio::test]
async fn a_dropped_connection_resumes_and_4003_identifies_afresh() {
    let database = Database::sqlite();
    let scene = Scene::new(&database, &[]).await;
    let board = scene.alice.say("/nim start").await;
    scene.discord.world().gateway.close(4000);
    until("a resume", async || (scene.discord.world().gateway.resumes == 1).then_some(())).await;
    let board = scene.alice.click(&board, "Take 1").await;

    scene.discord.world().gateway.close(4003);
    until("a new session", async || (scene.discord.world().gateway.sessions.len() == 2).then_some(())).await;
    scene.alice.click(&board, "Take 2").await.says("<@1> took 2");
}

#[tokio::test]
async fn a_connection_that_stays_silent_is_replaced() {
    let database = Database::sqlite();
    let scene = Scene::new(&database, &[]).await;
    scene.alice.say("/nim help").await;
    scene.discord.world().gateway.silent = true;
    until("the old one to be dropped", async || (!scene.discord.world().gateway.sessions[0].is_open()).then_some(()))
        .await;
    scene.discord.world().gateway.silent = false;
    until("a new session", async || (scene.discord.world().gateway.sessions.len() == 2).then_some(())).await;
    scene.alice.say("/nim start").await.says("Pile 1: 21");
}

#[tokio::test]
async fn what_cannot_be_recovered_exits_with_its_cause() {
    for (code, cause) in
        [(4004, "rejected the token"), (4010, "4010"), (4011, "4011"), (4012, "4012"), (4013, "4013"), (4014, "4014")]
    {
        let database = Database::sqlite();
        let mut scene = Scene::new(&database, &[]).await;
        scene.discord.world().gateway.close(code);
        let status = until("an exit", async || scene.bot.process.try_wait().unwrap()).await;
        assert_eq!(status.code(), Some(1));
        assert!(scene.bot.log().lines().last().unwrap().contains(cause), "{}", scene.bot.log());
    }
}

#[tokio::test]
async fn start_up_waits_for_discord() {
    let (discord, database) = (Discord::start().await, Database::sqlite());
    let down = Fault::Refuse { status: 503, code: 0 };
    discord.world().faults = vec![("gateway", down), ("POST", down)];
    let bot = Bot::start(&discord, &database, &[]).await;
    assert_eq!(bot.log().matches("retry_in_seconds").count(), 2);
}

#[cfg(unix)]
#[tokio::test]
async fn sigterm_finishes_what_is_in_flight() {
    let database = Database::sqlite();
    let mut scene = Scene::new(&database, &[]).await;
    scene.fail("callback", Fault::Refuse { status: 500, code: 0 });
    scene.fail("callback", Fault::Refuse { status: 500, code: 0 });
    let in_flight = scene.alice.type_line("/nim start");
    until("the first try", async || (scene.discord.world().faults.len() < 2).then_some(())).await;
    let kill = format!("kill -TERM {}", scene.bot.process.id().unwrap());
    std::process::Command::new("sh").args(["-c", &kill]).status().unwrap();
    in_flight.answer().await.says("Pile 1: 21");
    assert!(until("an exit", async || scene.bot.process.try_wait().unwrap()).await.success());
}
