//! Many games at once, through faults and crashes. The seed fixes each player's choices and the order of the
//! faults, though not how the two interleave.

use std::collections::HashMap;
use std::time::Duration;

use nim_bot::nim::Move;
use rand::rngs::ChaCha8Rng;
use rand::seq::IndexedRandom;
use rand::{RngExt, SeedableRng};
use tokio::time::{sleep, timeout};
use tokio_util::sync::CancellationToken;

use super::*;

const TABLES: u64 = 16;
const CRASHES: usize = 5;

on_both_databases![every_move_that_was_shown_is_stored_once_and_in_order];

async fn every_move_that_was_shown_is_stored_once_and_in_order(database: &Database) {
    let mut scene = Scene::new(database, &[("interactions_per_minute", "0")]).await;
    scene.discord.world().history = Some(Vec::new());
    let stop = CancellationToken::new();
    let tables: Vec<_> =
        (0..TABLES).map(|table| tokio::spawn(play(scene.discord.clone(), table, stop.clone()))).collect();

    let mut rng = ChaCha8Rng::seed_from_u64(21);
    for _ in 0..CRASHES {
        let shown = || scene.discord.world().history.as_ref().unwrap().len();
        let enough = shown() + rng.random_range(150..300);
        while shown() < enough {
            make_trouble(&scene, &mut rng).await;
            sleep(Duration::from_millis(rng.random_range(10..80))).await;
        }
        scene.crash().await;
    }
    stop.cancel();
    futures_util::future::try_join_all(tables).await.unwrap();
    scene.bot.kill().await;

    let stored = database.column::<String>("SELECT id || ';' || start || ';' || moves FROM games").await;
    let stored: HashMap<_, _> = stored.iter().map(|row| row.split_once(';').unwrap()).collect();
    let history = scene.discord.world().history.take().unwrap();
    let mut latest = HashMap::new();
    let mut checked = 0;
    for board in history.iter().filter(|message| message.text.contains(" took ")) {
        let Some((id, ply)) = identify(board) else { continue };
        let (start, moves) = stored[id].split_once(';').unwrap();
        let moves = moves.split(' ').map(|mv| mv.split_once(':').unwrap());
        let moves: Vec<_> =
            moves.map(|(pile, count)| Move { pile: pile.parse().unwrap(), count: count.parse().unwrap() }).collect();
        let played = &moves[..ply.unwrap_or(moves.len())];
        let mut position: Position = start.parse().unwrap();
        for &mv in played {
            position.play(mv).unwrap();
        }
        assert_eq!(position.piles(), board.piles(), "{}", board.text);
        let last = played.last().unwrap();
        board.says(&format!("took {} from pile {}.\n", last.count, last.pile_number()));
        let before = latest.insert(board.id, played.len());
        assert!(before <= Some(played.len()), "an older board overwrote a newer:\n{}", board.text);
        checked += 1;
    }
    assert!(checked > 200 && database.count("records").await > 0, "only {checked} boards");
}

/// The game on a board, and how many moves it shows, unless it shows them all.
fn identify(board: &Message) -> Option<(&str, Option<usize>)> {
    let (_, id, value) = *board.controls().first()?;
    let mut parts = value.unwrap_or(id).split(':').skip(1);
    Some((parts.next()?, parts.next().map(|ply| ply.parse().unwrap())))
}

async fn make_trouble(scene: &Scene<'_>, rng: &mut ChaCha8Rng) {
    let call = *["callback", "callback", "PATCH"].choose(rng).unwrap();
    match rng.random_range(0..8) {
        0 => scene.fail(call, Fault::Refuse { status: 429, code: 0 }),
        1 => scene.fail(call, Fault::Refuse { status: 500, code: 0 }),
        2 => scene.fail(call, Fault::Refuse { status: 404, code: 10062 }),
        3 => scene.fail(call, Fault::Delay(rng.random_range(1..40))),
        4 => drop(scene.discord.world().messages.pop_last()),
        5 => scene.expire_tokens(),
        6 => scene.discord.world().gateway.close(4000),
        _ => {
            let lock = scene.database.lock().await;
            sleep(Duration::from_millis(50)).await;
            sqlx::Connection::close(lock).await.unwrap();
        }
    }
}

/// One or two impatient people, who click twice, type, and ask for the board when they have lost it.
async fn play(discord: Discord, table: u64, stop: CancellationToken) {
    let mut rng = ChaCha8Rng::seed_from_u64(table);
    let people = [1000 + table, 2000 + table].map(|user| discord.player(user, 10 + table % 4));
    let (own, is_pair) = (format!("<@{}>", people[0].user), table.is_multiple_of(2));
    while !stop.is_cancelled() {
        let mut messages = people[0].in_sight().into_iter();
        let newest = messages.rfind(|message| message.text.starts_with(&own) && !message.controls().is_empty());
        let sent = match newest {
            _ if rng.random_bool(0.05) => people[0].type_line("/nim board"),
            Some(challenge) if challenge.text.contains("challenges") => people[1].press(&challenge, "Accept"),
            Some(board) if board.text.contains("to move") => {
                let mover = &people[usize::from(!board.text.contains(&format!("{own} to move")))];
                let mv = *board.position().legal_moves().collect::<Vec<_>>().choose(&mut rng).unwrap();
                if rng.random_bool(0.3) {
                    mover.press(&board, &format!("Take {mv}"));
                }
                if rng.random_bool(0.8) {
                    mover.press(&board, &format!("Take {mv}"))
                } else {
                    mover.type_line(&format!("/nim take {mv}"))
                }
            }
            _ if rng.random_bool(0.3) => people[0].type_line("/nim board"),
            _ if is_pair => people[0].type_line(&format!("/nim challenge @{} 7 8 9 max 3", people[1].user)),
            _ => people[0].type_line("/nim start 7 8 9 max 3"),
        };
        timeout(Duration::from_millis(400), sent.answer).await.ok();
    }
}
