//! A clock charges only for a turn that could be played. Each test waits past the time at which a flag would
//! otherwise have fallen.

use super::*;

on_both_databases![a_clock_stops_while_the_database_takes_no_writes, a_restart_gives_back_only_the_outage];

impl Scene<'_> {
    async fn timer_runs(&self) {
        let is_running = async || (self.database.count("games WHERE flag_at IS NOT NULL").await == 1).then_some(());
        until("the timer to start", is_running).await;
    }
}

#[tokio::test]
async fn a_clock_runs_from_when_discord_took_the_board() {
    let database = Database::sqlite();
    let scene = Scene::new(&database, &[]).await;
    let board = scene.pair("/nim challenge @2 21 first clock 5s").await;
    // Only the routes that show the board fail, so nothing else stops the clock.
    for route in ["callback", "PATCH"] {
        scene.discord.world().fail_for(8 * SECOND, 503, route);
    }
    scene.alice.press(&board, "Take 1");
    let board = scene.bob.sees("<@2> to move").await;
    scene.bob.click(&board, "Take 1").await.says("<@1> to move");
}

#[tokio::test]
async fn a_clock_stops_while_the_api_is_down_and_then_runs_on() {
    let database = Database::sqlite();
    let scene = Scene::new(&database, &[]).await;
    scene.alice.say("/nim start clock 5s").await;
    scene.timer_runs().await;
    scene.discord.world().fail_for(8 * SECOND, 503, "");
    sleep(8 * SECOND).await;
    assert_eq!(database.count("seats").await, 1);
    scene.alice.sees("ran out of time").await;
}

#[tokio::test]
async fn a_clock_stops_while_the_gateway_is_silent() {
    let database = Database::sqlite();
    let scene = Scene::new(&database, &[]).await;
    let board = scene.pair("/nim challenge @2 21 first clock 5s").await;
    scene.discord.world().gateway.silent = true;
    sleep(8 * SECOND).await;
    scene.discord.world().gateway.silent = false;
    scene.alice.click(&board, "Take 1").await.says("<@2> to move").says("<@1> 0:05");
}

#[cfg(unix)]
#[tokio::test]
async fn a_clock_stops_while_the_process_stands_still() {
    let database = Database::sqlite();
    let scene = Scene::new(&database, &[]).await;
    let board = scene.pair("/nim challenge @2 21 first clock 5s").await;
    scene.timer_runs().await;
    scene.bot.signal("STOP");
    sleep(8 * SECOND).await;
    scene.bot.signal("CONT");
    scene.next_checkpoint().await;
    scene.alice.click(&board, "Take 1").await.says("<@2> to move");
}

async fn a_clock_stops_while_the_database_takes_no_writes(database: &Database) {
    let scene = Scene::new(database, &[]).await;
    let board = scene.pair("/nim challenge @2 21 first clock 5s").await;
    scene.timer_runs().await;
    let lock = database.lock().await;
    sleep(10 * SECOND).await;
    sqlx::Connection::close(lock).await.unwrap();
    scene.next_checkpoint().await;
    scene.alice.click(&board, "Take 1").await.says("<@2> to move");
}

async fn a_restart_gives_back_only_the_outage(database: &Database) {
    let mut scene = Scene::new(database, &[]).await;
    scene.alice.say("/nim start clock 24h").await.says("24:00:00 left");
    sleep(5 * SECOND).await;
    scene.bot.kill().await;
    sleep(20 * SECOND).await;
    scene.restart().await;
    let charged = async || Some(86_400 - scene.alice.live_boards()[0].seconds_left()).filter(|&seconds| seconds > 0);
    let charged = until("the board to show the time that was used", charged).await;
    assert!(charged < 20, "{charged}");
}

#[tokio::test]
async fn the_board_is_edited_once_when_ten_seconds_are_left() {
    let database = Database::sqlite();
    let scene = Scene::new(&database, &[]).await;
    scene.discord.world().history = Some(Vec::new());
    scene.alice.say("/nim start clock 30s").await.says("0:30 left");
    scene.alice.sees("ran out of time").await;
    let history = scene.discord.world().history.take().unwrap();
    assert_eq!(history.len(), 3);
    assert!(history[1].says("⚠️ only").seconds_left() <= 10 && !history[0].text.contains("<t:"));
}

#[tokio::test]
async fn on_a_machine_that_starts_a_year_fast_results_are_kept_and_game_clocks_go_on() {
    const YEAR_IN_MILLIS: i64 = 365 * 86_400_000;
    let database = Database::sqlite();
    let mut scene = Scene::new(&database, &[]).await;
    let card = scene.alice.say("/nim assign 3 4 5").await;
    scene.bot.kill().await;
    // Setting Discord and the stored set a year back is the same as setting the machine a year ahead.
    scene.discord.world().clock_skew = -YEAR_IN_MILLIS;
    let year = YEAR_IN_MILLIS * 1000;
    database.execute(&format!("UPDATE exercises SET due_at = due_at - {year}, closes_at = closes_at - {year}")).await;
    scene.restart().await;
    scene.logs("over twelve hours from Discord's").await;
    scene.alice.say("/nim start clock 5s").await;
    scene.alice.sees("ran out of time").await;
    scene.alice.click(&card, "Results").await.says("0 tried");
}
