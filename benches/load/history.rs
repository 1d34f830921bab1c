//! Start-up, leaderboards and stats with 100,000 players in one server and a million finished games.

use std::time::{Instant, SystemTime};

use serde_json::json;

use crate::meter::Latencies;
use crate::support::player::Player;
use crate::{Rig, to_move};

const PLAYERS: u64 = 100_000;

pub async fn run() {
    let mut rig = Rig::new().await;
    let player = Player { server: Some(1), ..rig.discord.player(101, 10) };
    play_match(&rig, [player.clone(), Player { user: 102, ..player.clone() }]).await;
    rig.bot.kill().await;
    multiply(&rig).await;
    rig.bot = Rig::start(super::BUILT, &rig.discord, &rig.database).await;
    println!("start-up with a million games: {}", start_ups(&mut rig).await);

    let board = player.say("/nim leaderboard").await;
    assert!(board.text.contains("of 10001"), "{}", board.text);
    for what in ["/nim leaderboard", "ratings:9999", "streaks:0", "streaks:9999", "/nim stats"] {
        let mut times = Vec::new();
        for user in (1000..1000 + PLAYERS).step_by(1000) {
            let (player, began) = (Player { user, ..player.clone() }, Instant::now());
            let answer = if what.starts_with('/') {
                player.say(what).await
            } else {
                player.send(3, &json!({"custom_id": what, "component_type": 2}), Some(&board)).answer().await
            };
            times.push(began.elapsed());
            assert!(answer.text.contains(&format!("<@{user}>")), "{}", answer.text);
        }
        println!("{what}: {}", Latencies::new(times));
    }
}

/// Plays a rated match to its end, always by the first move on offer.
async fn play_match(rig: &Rig, players: [Player; 2]) {
    players[1].click(&players[0].say("/nim rated").await, "Accept").await;
    for game in ["game 1 of 2", "game 2 of 2"] {
        let waiting = rig.shows(game).await;
        players[0].click(&waiting, "Ready").await;
        let mut board = players[1].click(&waiting, "Ready").await;
        while let Some(mover) = to_move(&players, &board) {
            let (label, ..) = board.controls()[0];
            board = players[mover].click(&board, label).await;
        }
    }
}

/// From spawning the process to its identify.
async fn start_ups(rig: &mut Rig) -> Latencies {
    let mut times = Vec::new();
    for _ in 0..11 {
        rig.bot.kill().await;
        let began = Instant::now();
        rig.bot = Rig::start(super::BUILT, &rig.discord, &rig.database).await;
        times.push(began.elapsed());
    }
    Latencies::new(times)
}

/// Copies rows that the bot itself has written, under other ids.
async fn multiply(rig: &Rig) {
    let today = SystemTime::UNIX_EPOCH.elapsed().unwrap().as_secs() / 86_400;
    let (a, b) = (format!("1000 + i % {PLAYERS}"), format!("1000 + (i * 7 + i / {PLAYERS} + 1) % {PLAYERS}"));
    for (rows, insert) in [
        (
            1_000_000,
            format!(
                "games (id, version, channel_id, server_id, player_a, player_b, start, moves, state, played_at)
             SELECT i, version, 10 + i % 100, 1, {a}, {b}, start, moves, state, i
             FROM n, (SELECT * FROM games WHERE played_at IS NOT NULL AND match_id IS NOT NULL LIMIT 1) g"
            ),
        ),
        (
            500_000,
            format!(
                "matches (id, server_id, player_a, player_b, state, rated_at) SELECT i, 1, {a}, {b}, state, i
                 FROM n, (SELECT state FROM matches WHERE rated_at IS NOT NULL LIMIT 1) m"
            ),
        ),
        (
            1_000_000,
            format!("records (player, opponent, wins, losses, chances, kept) SELECT {a}, {b}, 1, 1, 9, 7 FROM n"),
        ),
        (
            PLAYERS,
            format!(
                "ratings (player, server_id, rating, deviation, volatility, as_of, matches, opponents, score)
                 SELECT {a}, 1, 1000 + i * 37 % 1000, 80, 0.06, 0, 10, 10, 840000 + i * 37 % 1000 * 1000 FROM n"
            ),
        ),
        (
            PLAYERS,
            format!(
                "server_streaks (player, server_id, streak, streak_until) SELECT {a}, 1, 1 + i * 37 % 50, {today} FROM n"
            ),
        ),
    ] {
        let numbers = format!("WITH RECURSIVE n(i) AS (SELECT 1 UNION ALL SELECT i + 1 FROM n WHERE i < {rows})");
        rig.database.execute(&format!("{numbers} INSERT INTO {insert}")).await;
    }
    if cfg!(test_postgres) {
        // What autovacuum would have done by the time a server had this history.
        rig.database.execute("VACUUM ANALYZE games, matches, records, ratings, server_streaks").await;
    }
}
