//! The connection's troubles, which have nothing to do with the database.

use std::time::Instant;

use tokio::io::AsyncWriteExt;
use tokio::net::TcpListener;

use super::operating::run;
use super::support::bot::command;
use super::*;

#[tokio::test]
async fn a_dropped_connection_resumes_at_the_address_that_ready_gave() {
    let database = Database::sqlite();
    let scene = Scene::new(&database, &[]).await;
    let mut board = scene.alice.say("/nim start").await;
    for resumes in 1..=5 {
        // The stand-in takes a resume only at that address, and sends again what was missed.
        scene.discord.world().gateway.close(4000);
        board = scene.alice.click(&board, "Take 1").await;
        until("a resume", async || (scene.discord.world().gateway.resumes == resumes).then_some(())).await;
        if !board.text.contains("to move") {
            board = scene.alice.say("/nim start").await;
        }
    }
    assert_eq!(scene.discord.world().gateway.identifies, 1);
}

#[tokio::test]
async fn a_session_that_cannot_be_resumed_is_replaced() {
    let replaced = async |code| {
        let database = Database::sqlite();
        let scene = Scene::new(&database, &[]).await;
        let board = scene.alice.say("/nim start").await;
        let board = scene.alice.click(&board, "Take 1").await;
        scene.discord.world().gateway.close(code);
        scene.sessions_reach(2).await;
        scene.alice.click(&board, "Take 2").await.says("<@1> took 2");
        assert_eq!(scene.moves().await.split(' ').count(), 4, "after {code}");
    };
    futures_util::future::join_all([4003, 4007, 4009].map(replaced)).await;
}

#[tokio::test]
async fn a_proxy_that_hangs_up_is_not_flooded() {
    let database = Database::sqlite();
    let scene = Scene::new(&database, &[]).await;
    scene.alice.say("/nim help").await;
    let (before, began) = (scene.discord.world().gateway.connections, Instant::now());
    scene.discord.world().gateway.hangs_up = true;
    scene.discord.world().gateway.close(4000);
    scene.logs("the connection was dropped").await;
    let connections = scene.discord.world().gateway.connections - before;
    assert!(connections <= 1 + 2 * usize::try_from(began.elapsed().as_secs()).unwrap(), "{connections}");

    scene.discord.world().gateway.hangs_up = false;
    scene.sessions_reach(2).await;
    scene.alice.say("/nim start").await.says("Pile 1: 21");
    assert_eq!(scene.discord.world().gateway.identifies, 2);
}

#[tokio::test]
async fn shards_share_the_days_identifies() {
    let (discord, database) = (Discord::start().await, Database::sqlite());
    discord.world().gateway.allowance = Some(3);
    let scene = Scene::on(discord, &database, &[("shard_count", "2")]).await;
    scene.sessions_reach(2).await;
    scene.discord.world().gateway.close(4009);
    scene.logs("allows no more identifies").await;
    assert_eq!(scene.discord.world().gateway.identifies, 3);
    scene.discord.world().gateway.allowance = None;
    scene.sessions_reach(4).await;
}

#[tokio::test]
async fn heartbeats_are_added_only_near_a_flag() {
    let database = Database::sqlite();
    let scene = Scene::new(&database, &[]).await;
    scene.alice.say("/nim start clock 16s").await;
    sleep(4 * SECOND).await;
    assert_eq!(scene.discord.world().gateway.heartbeats, 0);
    // The stand-in checks the sequence number of each.
    scene.alice.sees("ran out of time").await;
    let heartbeats = scene.discord.world().gateway.heartbeats;
    assert!((1..=7).contains(&heartbeats), "{heartbeats}");
    sleep(4 * SECOND).await;
    assert!(scene.discord.world().gateway.heartbeats <= heartbeats + 1);
}

#[tokio::test]
async fn lag_neither_stops_a_clock_nor_drops_the_connection() {
    let database = Database::sqlite();
    let scene = Scene::new(&database, &[]).await;
    scene.alice.say("/nim start clock 12s").await;
    scene.discord.world().gateway.lag = 3 * SECOND;
    scene.alice.sees("ran out of time").await;
    // Giving an outage back would have set aside the time that was spent before it.
    assert_eq!(database.count(r#"games WHERE state LIKE '%"spent_ms":0,%'"#).await, 1);
    let gateway = &scene.discord.world().gateway;
    assert_eq!((gateway.identifies, gateway.resumes), (1, 0));
}

#[tokio::test]
async fn a_connection_that_stays_silent_is_replaced() {
    let database = Database::sqlite();
    let scene = Scene::new(&database, &[]).await;
    let board = scene.alice.say("/nim start clock 5s").await;
    scene.discord.world().gateway.silent = true;
    scene.logs("stopped answering").await;
    scene.discord.world().gateway.silent = false;
    scene.sessions_reach(2).await;
    scene.alice.click(&board, "Take 1").await.says("<@1> took 1");
}

#[tokio::test]
async fn a_shard_that_discord_keeps_refusing_exits_with_the_cause() {
    let refused = async |(code, cause): (u16, &str)| {
        let database = Database::sqlite();
        let mut scene = Scene::new(&database, &[]).await;
        scene.discord.world().gateway.refuses_with = Some(code);
        scene.discord.world().gateway.close(code);
        let status = until("an exit", async || scene.bot.process.try_wait().unwrap()).await;
        assert_eq!(status.code(), Some(1));
        assert!(scene.bot.log().lines().last().unwrap().contains(cause), "{}", scene.bot.log());
    };
    let causes = [
        (4003, "keeps closing the gateway with 4003 when a shard identifies. Check shard_count and shards"),
        (4004, "rejected the token"),
        (4010, "4010, invalid shard. Check shard_count and shards"),
        (4011, "raising shard_count"),
        (4012, "4012"),
        (4013, "4013"),
        (4014, "4014"),
    ];
    futures_util::future::join_all(causes.map(refused)).await;
}

/// A server on loopback that answers in plain text, where a client expects TLS.
async fn plain_text_server() -> u16 {
    let listener = TcpListener::bind("127.0.0.1:0").await.unwrap();
    let port = listener.local_addr().unwrap().port();
    tokio::spawn(async move {
        while let Ok((mut socket, _)) = listener.accept().await {
            socket.write_all(b"HTTP/1.1 400 Bad Request\r\n\r\n").await.ok();
            tokio::io::copy(&mut socket, &mut tokio::io::sink()).await.ok();
        }
    });
    port
}

#[tokio::test]
async fn check_opens_the_gateway_without_identifying_and_names_the_cause_of_a_failure() {
    let (discord, database) = (Discord::start().await, Database::sqlite());
    let check = async |api: &str| run(command(&discord, &database).arg("check").env("NIM_DISCORD_API_URL", api)).await;
    assert!(matches!(check(&discord.url).await, (true, text) if text.contains("Gateway: ok")));
    assert_eq!(discord.world().gateway.connections, 1);

    // A label of over 63 letters fails in the resolver itself, so no query leaves the machine.
    let (not_tls, no_name) =
        (format!("127.0.0.1:{}", plain_text_server().await), format!("{}.invalid", "a".repeat(64)));
    for (host, cause) in [(not_tls, "TLS"), (no_name, "DNS")] {
        discord.world().gateway.moved_to = Some(format!("wss://{host}"));
        for api in [discord.url.clone(), format!("https://{host}")] {
            let (ok, text) = check(&api).await;
            assert!(!ok && text.to_uppercase().contains(cause), "{text}");
        }
    }
    discord.world().faults = vec![("", Fault::Refuse { status: 403, code: 40333 })];
    assert!(matches!(check(&discord.url).await, (false, text) if text.contains("refused by the stand-in")));
    assert_eq!(discord.world().gateway.identifies, 0);
}

#[tokio::test]
async fn the_bot_calls_only_the_address_that_it_was_given() {
    let (discord, database) = (Discord::start().await, Database::sqlite());
    let proxy = std::net::TcpListener::bind("127.0.0.1:0").unwrap();
    proxy.set_nonblocking(true).unwrap();
    // Any call to discord.com would be HTTPS, and so would come here.
    let mut bot = command(&discord, &database);
    bot.env("HTTPS_PROXY", format!("http://{}", proxy.local_addr().unwrap())).stderr(std::process::Stdio::null());
    let _running = bot.spawn().unwrap();
    until("a session", async || {
        assert!(proxy.accept().is_err());
        (discord.world().gateway.sessions.len() == 1).then_some(())
    })
    .await;
}

#[tokio::test]
async fn start_up_waits_for_discord() {
    let (discord, database) = (Discord::start().await, Database::sqlite());
    let down = Fault::Refuse { status: 503, code: 0 };
    discord.world().faults = vec![("gateway", down), ("POST", down)];
    discord.world().fail_for(4 * SECOND, 503, "");
    let bot = Bot::start(&discord, &database, &[]).await;
    assert!(bot.log().contains("retry_in_seconds") && discord.world().registrations == 1);
}

#[tokio::test]
async fn a_refused_registration_leaves_the_old_command_serving_and_is_tried_again() {
    let refused = async |fault| {
        let database = Database::sqlite();
        let mut scene = Scene::new(&database, &[]).await;
        scene.fail("POST applications", fault);
        scene.crash().await;
        scene.alice.say("/nim help").await.says("</nim board:7>");
        assert!(scene.bot.log().contains("the command that is already there"));
        until("a registration", async || (scene.discord.world().registrations == 2).then_some(())).await;
    };
    tokio::join!(refused(Fault::Refuse { status: 400, code: 30034 }), refused(Fault::Limit(5 * SECOND)));
}

#[tokio::test]
async fn a_refused_first_registration_exits_with_the_cause() {
    let (discord, database) = (Discord::start().await, Database::sqlite());
    discord.world().faults = vec![("POST applications", Fault::Refuse { status: 400, code: 30034 })];
    assert!(matches!(run(&mut command(&discord, &database)).await, (false, text) if text.contains("code 30034")));
}

#[tokio::test]
async fn a_long_pause_on_the_gateways_route_keeps_nothing_offline() {
    let (discord, database) = (Discord::start().await, Database::sqlite());
    discord.world().fail_for(3600 * SECOND, 429, "GET gateway/bot");
    let mut scene = Scene::on(discord.clone(), &database, &[]).await;
    discord.world().gateway.close(4009);
    scene.sessions_reach(2).await;

    discord.world().outages.clear();
    scene.crash().await;
    discord.world().fail_for(3600 * SECOND, 429, "GET gateway");
    scene.crash().await;
    scene.alice.say("/nim start").await.says("Pile 1: 21");
}

#[cfg(unix)]
#[tokio::test]
async fn sigterm_finishes_what_is_in_flight_and_closes_the_gateway() {
    let database = Database::sqlite();
    let mut scene = Scene::new(&database, &[]).await;
    scene.fail("callback", Fault::Refuse { status: 500, code: 0 });
    scene.fail("callback", Fault::Refuse { status: 500, code: 0 });
    let in_flight = scene.alice.type_line("/nim start");
    until("the first try", async || (scene.discord.world().faults.len() < 2).then_some(())).await;
    scene.bot.signal("TERM");
    in_flight.answer().await.says("Pile 1: 21");
    assert!(until("an exit", async || scene.bot.process.try_wait().unwrap()).await.success());
    assert_eq!(scene.discord.world().gateway.closes, [1000]);
}
