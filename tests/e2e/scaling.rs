//! Several shards, several processes, and PostgreSQL's own troubles.

use tokio::net::{TcpListener, TcpStream};
use tokio::task::{JoinHandle, JoinSet};

use super::operating::run;
use super::support::bot::command;
use super::*;

on_both_databases![
    two_processes_then_another_shard_count_finish_every_game,
    two_processes_on_one_shard_do_everything_once
];

async fn two_processes_on_one_shard_do_everything_once(database: &Database) {
    let scene = Scene::new(database, &[]).await;
    let _overlapping = Bot::start(&scene.discord, database, &[]).await;
    let Scene { alice, bob, .. } = &scene;
    let mut board = alice.say("/nim start 100").await;
    for _ in 0..5 {
        board = alice.say("/nim take 1").await;
    }
    let stored = database.column::<String>("SELECT moves FROM games").await.remove(0);
    let taken = stored.split(' ').map(|mv| mv["0:".len()..].parse::<u16>().unwrap());
    assert_eq!((taken.clone().count(), vec![100 - taken.sum::<u16>()]), (10, board.piles()));

    bob.click(&alice.say("/nim rated @2").await, "Accept").await;
    for round in [1, 2] {
        let waiting = bob.sees(&format!("game {round} of 2")).await;
        alice.click(&waiting, "Ready").await;
        bob.click(&waiting, "Ready").await;
        bob.say("/nim resign").await.says(&format!("<@1> wins game {round}"));
    }
    assert_eq!(database.count("challenges").await, 1);
    assert_eq!(database.column::<i64>("SELECT matches FROM ratings WHERE player = 2").await, [1]);
}

async fn two_processes_then_another_shard_count_finish_every_game(database: &Database) {
    let mut scene = Scene::new(database, &[("shard_count", "2"), ("shards", "0")]).await;
    let discord = scene.discord.clone();
    let mut second = Bot::start(&discord, database, &[("shard_count", "2"), ("shards", "1")]).await;
    assert_eq!(discord.world().registrations, 1);
    let mut games = Vec::new();
    for channel in 20..26 {
        let player = discord.player(3, channel);
        let board = player.say("/nim start 21 hard").await;
        games.push((player.click(&board, "Take 1").await, player));
    }

    // A match on shard 0 binds its players on shard 1.
    scene.pair("/nim rated").await;
    let elsewhere = discord.player(1, 11);
    elsewhere.say("/nim puzzle").await.says("in a match");
    elsewhere.click(&elsewhere.say("/nim forget").await, "Yes").await.says("erased");
    scene.bob.say("/nim explain").await.says("How to win");

    second.kill().await;
    let (board, player) = games.remove(0);
    player.play_out(board).await.says("<@3> wins");
    discord.world().recommended_shards = 3;
    scene.settings.clear();
    scene.crash().await;
    let shards = || discord.world().gateway.sessions[2..].iter().map(|session| session.shard).collect::<Vec<_>>();
    until("three shards", async || (shards() == [(0, 3), (1, 3), (2, 3)]).then_some(())).await;
    for (board, player) in games {
        player.play_out(board).await.says("<@3> wins");
    }
    assert_eq!(database.count("seats").await, 0);
}

/// Relays connections until it is aborted, which to a client looks like a server that has gone down.
fn relay(listener: TcpListener, server: String) -> JoinHandle<()> {
    tokio::spawn(async move {
        let mut connections = JoinSet::new();
        while let Ok((mut client, _)) = listener.accept().await {
            let mut server = TcpStream::connect(&server).await.unwrap();
            connections.spawn(async move { tokio::io::copy_bidirectional(&mut client, &mut server).await });
        }
    })
}

#[tokio::test]
#[cfg_attr(not(test_postgres), ignore = "needs TEST_POSTGRES_URL")]
async fn the_bot_recovers_alone_when_postgres_comes_back() {
    let database = Database::postgres().await;
    let mut url: url::Url = database.url.parse().unwrap();
    let server = format!("{}:{}", url.host_str().unwrap(), url.port().unwrap_or(5432));
    let listener = TcpListener::bind("127.0.0.1:0").await.unwrap();
    let address = listener.local_addr().unwrap();
    url.set_ip_host(address.ip()).and(url.set_port(Some(address.port()))).unwrap();
    let first_run = relay(listener, server.clone());
    let scene = Scene::new(&database, &[("database_url", url.as_str())]).await;
    let board = scene.alice.say("/nim start").await;
    scene.settled(&board).await;

    first_run.abort();
    first_run.await.unwrap_err();
    scene.alice.click(&board, "Take 1").await.privately().says("not saved");
    relay(TcpListener::bind(address).await.unwrap(), server);
    let is_taken = async || scene.alice.click(&board, "Take 2").await.text.contains("<@1> took 2").then_some(());
    until("the move to be saved", is_taken).await;
    assert!(url.password().is_none_or(|password| !scene.bot.log().contains(&format!(":{password}@"))));
}

#[tokio::test]
#[cfg_attr(not(test_postgres), ignore = "needs TEST_POSTGRES_URL")]
async fn copy_database_moves_everything_and_only_into_an_empty_one() {
    let (from, to) = (Database::sqlite(), Database::postgres().await);
    let mut scene = Scene::new(&from, &[]).await;
    let board = scene.alice.say("/nim start 21 hard").await;
    let board = scene.alice.click(&board, "Take 1").await;
    let owner = Player { permissions: 1 << 5, ..scene.bob.clone() };
    for line in ["/nim server daily 9am", "/nim server unrank @1", "/nim puzzle"] {
        owner.say(line).await;
    }
    let (ok, text) = run(command(&scene.discord, &from).args(["copy-database", &from.url, &to.url])).await;
    assert!(!ok && text.contains("Stop the bot first"), "{text}");
    scene.bot.kill().await;
    from.execute(include_str!("../fixtures/format-15.sql")).await;
    from.execute(include_str!("../fixtures/format-16.sql")).await;
    from.execute(include_str!("../fixtures/format-17.sql")).await;

    let mut copy = command(&scene.discord, &from);
    let (ok, text) = run(copy.args(["copy-database", &from.url, &to.url])).await;
    let tables = from.count("sqlite_master WHERE type = 'table' AND name <> '_sqlx_migrations'").await;
    assert!(ok && i64::try_from(text.matches("copied and verified").count()) == Ok(tables), "{text}");
    for table in ["games", "matches", "tournaments"] {
        let sql = format!("SELECT state FROM {table} ORDER BY id");
        assert_eq!(from.column::<String>(&sql).await, to.column::<String>(&sql).await);
    }
    for table in ["exercises", "work", "dailies", "exclusions", "tiers", "puzzles", "rushes"] {
        assert!(to.count(table).await > 0 && to.count(table).await == from.count(table).await, "{table}");
    }
    assert!(matches!(run(&mut copy).await, (false, text) if text.contains("holds data already")));

    scene.database = &to;
    scene.restart().await;
    scene.alice.play_out(board).await.says("<@1> wins");
    Player { server: Some(1), ..scene.discord.player(108, 10) }.say("/nim stats").await.says("Best rush: 12");
    scene.discord.player(102, 10).say("/nim stats").await.says("Tournaments won: 1");
}

#[tokio::test]
#[cfg_attr(not(test_pgbouncer), ignore = "needs TEST_PGBOUNCER_URL")]
async fn a_pooler_works_in_session_mode_and_is_named_in_transaction_mode() {
    let (discord, unused) = (Discord::start().await, Database::sqlite());
    let [session, transaction] =
        ["session", "transaction"].map(|mode| format!("{}/{mode}", std::env::var("TEST_PGBOUNCER_URL").unwrap()));
    for arguments in [&[][..], &["check"]] {
        let (ok, text) = run(command(&discord, &unused).args(arguments).env("NIM_DATABASE_URL", &transaction)).await;
        assert!(!ok && text.contains("Use a direct connection, or the pooler's session mode"), "{text}");
    }
    let _bot = Bot::start(&discord, &unused, &[("database_url", &session)]).await;
    let player = discord.player(rand::random::<u32>().into(), 10);
    player.play_out(player.say("/nim start 3 4 5").await).await.says("> wins");
}
