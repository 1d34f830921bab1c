//! What an operator runs and reads.

use std::process::Stdio;

use tokio::io::AsyncWriteExt;
use tokio::process::Command;

use super::support::bot::command;
use super::*;

on_both_databases![check_verifies_and_prints_the_link, health_follows_the_gateway_and_the_database];

/// Whether it succeeded, and all that it printed.
pub async fn run(command: &mut Command) -> (bool, String) {
    let output = tokio::time::timeout(60 * SECOND, command.output()).await.expect("it did not end").unwrap();
    (output.status.success(), String::from_utf8([output.stdout, output.stderr].concat()).unwrap())
}

async fn check_verifies_and_prints_the_link(database: &Database) {
    let discord = Discord::start().await;
    let (ok, text) =
        run(command(&discord, database).arg("check").env("DISCORD_TOKEN", format!("\"Bot {TOKEN}\" "))).await;
    assert!(ok && text.contains("Database: ok") && text.contains("authorize?client_id=900"), "{text}");
    let (ok, text) = run(command(&discord, database).arg("check").env("DISCORD_TOKEN", "wrong")).await;
    assert!(!ok && text.contains("Reset Token"), "{text}");
    assert_eq!(discord.world().registrations, 0);
}

#[tokio::test]
async fn a_bad_start_exits_with_one_message_that_says_what_to_do() {
    let (discord, database) = (Discord::start().await, Database::sqlite());
    for (name, value, advice) in [
        ("DISCORD_TOKEN", "", "Set DISCORD_TOKEN"),
        ("DISCORD_TOKEN", "wrong", "Reset Token"),
        ("NIM_IDLE_TIMOUT", "1h", "NIM_IDLE_TIMEOUT"),
        ("NIM_IDLE_TIMEOUT", "4s", "from 5s"),
        ("NIM_DATABASE_URL", "sqlite://no/such/folder/nim.db", "Check database_url"),
        ("NIM_DATABASE_URL", "postgres://nim:hunter2@127.0.0.1:1/nim", "Check database_url"),
    ] {
        let (ok, text) = run(command(&discord, &database).env(name, value)).await;
        assert!(
            !ok && text.matches("error:").count() == 1 && text.contains(advice) && !text.contains("hunter2"),
            "{text}"
        );
    }
    let (ok, text) = run(command(&discord, &database).args(["--config", "absent.toml"])).await;
    assert!(!ok && text.contains("cannot read absent.toml"), "{text}");
}

async fn health_follows_the_gateway_and_the_database(database: &Database) {
    let discord = Discord::start().await;
    discord.world().gateway.heartbeat_interval = Some(3000);
    let scene = Scene::on(discord, database, &[("metrics_address", "127.0.0.1:0"), ("log_format", "json")]).await;
    let lines: Vec<serde_json::Value> =
        scene.bot.log().lines().take(2).map(|line| serde_json::from_str(line).unwrap()).collect();
    let address = lines[1]["address"].as_str().unwrap();
    let client = reqwest::Client::builder().no_proxy().build().unwrap();
    let get = async |route: &str| {
        let answer = client.get(format!("http://{address}/{route}")).send().await.unwrap();
        format!("{} {}", answer.status().as_u16(), answer.text().await.unwrap())
    };
    let health_is = async |wanted| until(wanted, async || get("healthz").await.starts_with(wanted).then_some(())).await;

    health_is("200 ok").await;
    scene.alice.say("/nim help").await;
    assert!(get("metrics").await.contains("nim_interactions_total{kind=\"command\"} 1"));
    scene.alice.say("/nim learn").await;
    scene.alice.say("/nim resign").await;
    for counter in ["nim_games_begun_total{kind=\"lesson\"} 1", "nim_games_ended_total{kind=\"lesson\"} 1"] {
        assert!(get("metrics").await.contains(counter), "{counter}");
    }
    let lock = database.lock().await;
    health_is("503 the database").await;
    sqlx::Connection::close(lock).await.unwrap();
    scene.discord.world().gateway.silent = true;
    health_is("503 the gateway").await;
    scene.discord.world().gateway.silent = false;
    health_is("200 ok").await;
}

#[tokio::test]
async fn the_terminal_plays_the_same_lines_with_no_token_and_saves_nothing() {
    let (discord, database) = (Discord::start().await, Database::sqlite());
    let mut play = command(&discord, &database);
    play.env("LANGUAGE", "en");
    let mut child =
        play.arg("play").env_remove("DISCORD_TOKEN").stdin(Stdio::piped()).stdout(Stdio::piped()).spawn().unwrap();
    let script = "/nim start 21\n/nim take 2 from 1\n3\nhuh\n/nim challenge @friend\n/nim explain\nfriend: accept\n\
                  sam: /nim start kayles 9\nsam: /nim take pins 5-6\n";
    child.stdin.take().unwrap().write_all(script.as_bytes()).await.unwrap();
    let output = child.wait_with_output().await.unwrap();
    let text = String::from_utf8(output.stdout).unwrap();
    for expected in [
        "Pile 1: 21",
        "  3) Take 3",
        "@you took 2",
        "@you took 3",
        "for the player to move",
        "@you vs @friend",
        "knocked down pins 5–6",
    ] {
        assert!(text.contains(expected), "no {expected:?} in:\n{text}");
    }
    assert!(output.status.success() && !std::path::Path::new(database.url.trim_start_matches("sqlite://")).exists());
    assert_eq!(discord.world().calls, 0);
}

/// Other systems do not take their language from the environment.
#[cfg(target_os = "linux")]
#[tokio::test]
async fn the_terminal_follows_the_systems_language() {
    let (discord, database) = (Discord::start().await, Database::sqlite());
    let mut play = command(&discord, &database);
    play.arg("play").env_remove("LANGUAGE").env("LC_ALL", "de_DE.UTF-8");
    let mut child = play.stdin(Stdio::piped()).stdout(Stdio::piped()).spawn().unwrap();
    let script = "/nim challenge @ben 30 40 zuerst\nben: Annehmen\nnimm 2 von 1\n";
    child.stdin.take().unwrap().write_all(script.as_bytes()).await.unwrap();
    let text = String::from_utf8(child.wait_with_output().await.unwrap().stdout).unwrap();
    assert!(text.contains("friend: Annehmen") && text.contains("Haufen 1: 28"), "{text}");
}

#[tokio::test]
async fn a_running_bot_exits_when_a_newer_version_migrates_its_database() {
    let database = Database::sqlite();
    let mut scene = Scene::new(&database, &[]).await;
    database.execute("UPDATE _sqlx_migrations SET version = 9999 WHERE version = 1").await;
    assert_eq!(until("an exit", async || scene.bot.process.try_wait().unwrap()).await.code(), Some(1));
    assert!(scene.bot.log().contains("written by a newer version"));
}

#[tokio::test]
async fn a_database_that_cannot_be_written_stops_start_up_and_an_env_file_is_read() {
    let (database, folder) = (Database::sqlite(), tempfile::tempdir().unwrap());
    let mut scene = Scene::new(&database, &[]).await;
    scene.bot.kill().await;
    std::fs::write(folder.path().join(".env"), format!("DISCORD_TOKEN={TOKEN}")).unwrap();
    // File modes do not stop root, so the table itself refuses.
    database.execute("ALTER TABLE games RENAME TO kept; CREATE VIEW games AS SELECT * FROM kept").await;
    let (ok, text) = run(command(&scene.discord, &database).env_remove("DISCORD_TOKEN").current_dir(&folder)).await;
    assert!(!ok && text.contains("cannot write to the database"), "{text}");
}
