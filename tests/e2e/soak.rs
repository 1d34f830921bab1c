//! Many games at once, through faults and crashes. The seed fixes each player's choices and the order of the
//! faults, though not how the two interleave.

use std::collections::HashMap;

use itertools::Itertools;
use nim_bot::nim::Move;
use rand::rngs::ChaCha8Rng;
use rand::seq::IndexedRandom;
use rand::{RngExt, SeedableRng};
use tokio::time::timeout;
use tokio_util::sync::CancellationToken;

use super::*;

const TABLES: u64 = 16;
/// The people who type every move, and the channel that they play in.
const TYPISTS: [u64; 2] = [3000, 3001];
const TYPISTS_CHANNEL: u64 = 20;

/// The channel in which the other games of the family are played, each by one person against the bot.
const FAMILY_CHANNEL: u64 = 23;
const FAMILY: [&str; 17] = [
    "kayles 7",
    "dawson 9",
    "octal 0.07 9",
    "grundy 9",
    "12 take squares",
    "12 take primes",
    "5 4 take odd",
    "12 take powers of 2",
    "9 take half",
    "6 4 take divisors",
    "wythoff 4 6",
    "moore 3 4 5",
    "staircase 1 2 1",
    "chomp 3x4",
    "dawson 3x4",
    "kayles 3 + wythoff 2 3 + 4 max 2 misere",
    "chomp 3x3 + moore 2 3 3",
];

/// The channel of one person's rushes, and that of two people's rated matches.
const RUSH_CHANNEL: u64 = 24;
const RATED_CHANNEL: u64 = 25;

/// A fault that lasts a while. Each is followed by a crash.
#[derive(Clone, Copy)]
enum Stretch {
    Lag(Duration),
    Outage(u16),
    HangUp,
}

on_both_databases![no_fault_loses_or_doubles_a_move_or_lets_an_unseen_flag_fall];

async fn no_fault_loses_or_doubles_a_move_or_lets_an_unseen_flag_fall(database: &Database) {
    let mut scene = Scene::new(database, &[("interactions_per_minute", "0")]).await;
    scene.discord.world().history = Some(Vec::new());
    let (discord, stop) = (scene.discord.clone(), CancellationToken::new());
    let typists = TYPISTS.map(|user| discord.player(user, TYPISTS_CHANNEL));
    typists[1].click(&typists[0].say("/nim challenge @3001 1000 1000 1000 1000 1000").await, "Accept").await;
    // This person never moves, so that at least one flag falls.
    discord.player(4000, 21).say("/nim start 7 8 9 max 3 clock 5s").await;
    let organiser = discord.player(5000, 22);
    let entrants = organiser.organise("knockout 7 8 9 max 3 clock 5m", 5000..5004).await;
    let attend = |player: Player| tokio::spawn(async move { player.attend(Some(3 * SECOND)).await });
    let evening: Vec<_> = entrants.into_iter().map(attend).collect();
    let typing = tokio::spawn(type_moves(typists, stop.clone()));
    let family = (6000..)
        .zip(FAMILY)
        .map(|(user, game)| tokio::spawn(tap_to_the_end(discord.player(user, FAMILY_CHANNEL), game)));
    let family: Vec<_> = family.collect();
    let rusher = tokio::spawn(rush(discord.player(7000, RUSH_CHANNEL), stop.clone()));
    let rated = tokio::spawn(play_a_match([7001, 7002].map(|user| discord.player(user, RATED_CHANNEL))));
    let tables: Vec<_> = (0..TABLES).map(|table| tokio::spawn(play(discord.clone(), table, stop.clone()))).collect();

    let mut rng = ChaCha8Rng::seed_from_u64(21);
    let lags = [2, 4].map(|seconds| Stretch::Lag(seconds * SECOND));
    for stretch in lags.into_iter().chain([Stretch::Outage(503), Stretch::Outage(429), Stretch::HangUp]) {
        make_trouble(&scene, &mut rng).await;
        suffer(&discord, stretch).await;
        make_trouble(&scene, &mut rng).await;
        scene.bot.kill().await;
        discord.world().faults.clear();
        scene.restart().await;
    }
    stop.cancel();
    futures_util::future::try_join_all(tables).await.unwrap();
    let family = futures_util::future::try_join_all(family).await.unwrap();
    let too_late = typing.await.unwrap();
    let (answered, ()) = (rusher.await.unwrap(), rated.await.unwrap());
    let is_crowned = async || (database.count("tournaments WHERE state LIKE '%Finished%'").await == 1).then_some(());
    until("a champion", is_crowned).await;
    evening.iter().for_each(tokio::task::JoinHandle::abort);
    assert_eq!((database.count("matches").await, database.count("matches WHERE state LIKE '%Forfeit%'").await), (4, 0));
    assert_eq!(database.column::<i64>("SELECT tier FROM tiers").await, [2, 2]);
    check_rushes(database, &answered).await;
    until("every flag to fall", async || (database.count("games WHERE flag_at IS NOT NULL").await == 0).then_some(()))
        .await;
    scene.bot.kill().await;

    let history = discord.world().history.take().unwrap();
    check_boards(database, &history).await;
    check_flags(database, &history).await;
    for (user, taps) in (6000..).zip(family) {
        check_taps(database, user, &taps).await;
    }
    let typed = database.column::<String>("SELECT moves FROM games WHERE player_a = 3000").await.remove(0);
    let typed = parse_moves(&typed);
    assert!(typed.len() > 5 && !too_late.is_empty(), "{typed:?} {too_late:?}");
    assert!(typed.iter().all_unique() && !typed.iter().any(|mv| too_late.contains(mv)), "{typed:?} {too_late:?}");
}

fn parse_moves(stored: &str) -> Vec<Move> {
    let moves = stored.split_whitespace().map(|mv| mv.split_once(':').unwrap());
    moves.map(|(pile, count)| Move { pile: pile.parse().unwrap(), count: count.parse().unwrap() }).collect()
}

/// Every turn that was lost on time had been on a board.
async fn check_flags(database: &Database, history: &[Message]) {
    let lost = database.column::<String>("SELECT id || ';' || moves FROM games WHERE state LIKE '%\"Time\"%'").await;
    assert!(!lost.is_empty());
    for (id, moves) in lost.iter().map(|row| row.split_once(';').unwrap()) {
        let turn = Some((id, Some(parse_moves(moves).len())));
        let shown = history.iter().find(|board| board.text.contains("to move") && identify(board) == turn);
        let shown = shown.unwrap_or_else(|| panic!("the last turn of game {id} was never shown"));
        let is_end = |board: &&Message| board.text.contains("ran out") && identify(board) == Some((id, None));
        let lasted = history.iter().find(is_end).map(|end| end.changed.unwrap() - shown.changed.unwrap());
        assert!(lasted.is_none_or(|lasted| lasted.as_secs() >= shown.seconds_left()), "{lasted:?} {}", shown.text);
    }
}

/// Every move that a board showed is stored, in its order.
async fn check_boards(database: &Database, history: &[Message]) {
    let stored = database.column::<String>("SELECT id || ';' || start || ';' || moves FROM games").await;
    let stored: HashMap<_, _> = stored.iter().map(|row| row.split_once(';').unwrap()).collect();
    let mut latest = HashMap::new();
    let mut checked = 0;
    let is_of_nim =
        |message: &Message| ![TYPISTS_CHANNEL, FAMILY_CHANNEL, RUSH_CHANNEL, RATED_CHANNEL].contains(&message.channel);
    for board in history.iter().filter(|message| message.text.contains(" took ") && is_of_nim(message)) {
        let Some((id, ply)) = identify(board) else { continue };
        let (start, moves) = stored[id].split_once(';').unwrap();
        let moves = parse_moves(moves);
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

/// Each of a person's stored moves is one that they tapped for that very ply.
async fn check_taps(database: &Database, user: u64, taps: &[String]) {
    let rows =
        database.column::<String>(&format!("SELECT id || ';' || moves FROM games WHERE player_a = {user}")).await;
    let [(id, moves)] = rows.iter().filter_map(|row| row.split_once(';')).collect_vec()[..] else { panic!("{rows:?}") };
    for (ply, mv) in moves.split(' ').enumerate().step_by(2) {
        assert!(taps.contains(&format!("take:{id}:{ply}:{mv}")), "{mv} of {moves} is not in {taps:?}");
    }
}

/// Every answer was right, so no rush has a miss. Each has scored what its last board showed, or that and one answer more.
async fn check_rushes(database: &Database, shown: &HashMap<String, i64>) {
    let rushes = database.column::<String>("SELECT id || ';' || state FROM games WHERE player_a = 7000").await;
    let mut best = 0;
    for (id, state) in rushes.iter().filter_map(|row| row.split_once(';')) {
        let state: serde_json::Value = serde_json::from_str(state).unwrap();
        let (rush, shown) = (&state["kind"]["Rush"], shown.get(id).copied().unwrap_or(0));
        let solved = rush["solved"].as_i64().unwrap();
        assert!(rush["misses"] == serde_json::json!([]) && (shown..=shown + 1).contains(&solved), "{shown}: {state}");
        best = best.max(solved);
    }
    assert_eq!(database.column::<i64>("SELECT score FROM rushes").await, [best]);
}

/// The game on a board, and how many moves it shows, unless it shows them all.
fn identify(board: &Message) -> Option<(&str, Option<usize>)> {
    let names_game = |id: &str| ["take:", "rematch:", "review:"].iter().any(|kind| id.starts_with(kind));
    let (_, id, value) = board.controls().into_iter().find(|&(_, id, value)| names_game(value.unwrap_or(id)))?;
    let mut parts = value.unwrap_or(id).split(':').skip(1);
    Some((parts.next()?, parts.next().map(|ply| ply.parse().unwrap())))
}

async fn suffer(discord: &Discord, stretch: Stretch) {
    const LENGTH: Duration = Duration::from_secs(4);
    match (stretch, &mut *discord.world()) {
        (Stretch::Lag(lag), world) => world.gateway.lag = lag,
        (Stretch::Outage(status), world) => world.fail_for(LENGTH, status, ""),
        (Stretch::HangUp, world) => {
            world.gateway.hangs_up = true;
            world.gateway.close(4000);
        }
    }
    sleep(LENGTH).await;
    let gateway = &mut discord.world().gateway;
    (gateway.lag, gateway.hangs_up) = (Duration::ZERO, false);
}

/// Causes brief faults until the bot has shown a good many boards.
async fn make_trouble(scene: &Scene<'_>, rng: &mut ChaCha8Rng) {
    let shown = || scene.discord.world().history.as_ref().unwrap().len();
    let enough = shown() + rng.random_range(100..200);
    until("more boards", async || {
        sleep(Duration::from_millis(rng.random_range(10..80))).await;
        cause_fault(scene, rng).await;
        (shown() >= enough).then_some(())
    })
    .await;
}

async fn cause_fault(scene: &Scene<'_>, rng: &mut ChaCha8Rng) {
    if scene.discord.world().faults.len() > 3 {
        return;
    }
    let call = *["callback", "callback", "PATCH"].choose(rng).unwrap();
    match rng.random_range(0..9) {
        0 => scene.fail(call, Fault::Refuse { status: 429, code: 0 }),
        1 => scene.fail(call, Fault::Refuse { status: 500, code: 0 }),
        2 => scene.fail(call, Fault::Refuse { status: 404, code: 10062 }),
        3 => scene.fail(call, Fault::Delay(rng.random_range(1..40))),
        4 => drop(scene.discord.world().messages.pop_last()),
        5 => scene.expire_tokens(),
        6 => scene.discord.world().gateway.close(4000),
        7 => scene.discord.world().gateway.replay(rng.random_range(1..200)),
        _ => {
            let lock = scene.database.lock().await;
            sleep(Duration::from_millis(50)).await;
            sqlx::Connection::close(lock).await.unwrap();
        }
    }
}

/// Two people type moves in turn, whatever the board says. No two moves are alike, so one that is played twice
/// shows. Gives those that arrived after Discord had given up on them.
async fn type_moves(typists: [Player; 2], stop: CancellationToken) -> Vec<Move> {
    let mut too_late = Vec::new();
    let moves = (1..=44).cartesian_product(0..5).map(|(count, pile)| Move { pile, count });
    for (mv, typist) in moves.zip(typists.iter().cycle()).take_while(|_| !stop.is_cancelled()) {
        let is_late = || typist.discord.world().gateway.lag > 3 * SECOND;
        let was_late = is_late();
        typist.type_line(&format!("/nim take {mv}"));
        too_late.extend((was_late && is_late()).then_some(mv));
        sleep(SECOND / 3).await;
    }
    too_late
}

/// Someone who plays one game slowly, by random taps alone. Gives the controls that they tapped.
async fn tap_to_the_end(player: Player, game: &str) -> Vec<String> {
    let (mut rng, mut taps) = (ChaCha8Rng::seed_from_u64(player.user), Vec::new());
    let (own, mut last_board) = (format!("<@{}>", player.user), 0);
    loop {
        // When a fault deletes the board, what was said before it is no news.
        let mut news = player.in_sight().into_iter().filter(|message| message.id >= last_board);
        let newest = news.rfind(|message| message.text.contains(&own) || message.only_for.is_some());
        let has_begun = last_board > 0;
        let sent = match newest.filter(|message| !message.is_overtaken()) {
            Some(end) if end.text.contains("> wins") || has_begun && end.text.contains("no game here") => return taps,
            Some(board) if board.text.contains("to move") => {
                last_board = board.id;
                let mut steps = board.controls();
                steps.retain(|&(label, id, _)| {
                    ["take:", "pick:"].iter().any(|kind| id.starts_with(kind)) && label.contains(char::is_alphanumeric)
                });
                let &(_, id, _) = steps.choose(&mut rng).unwrap();
                taps.push(id.to_owned());
                player.send(3, &serde_json::json!({"custom_id": id, "component_type": 2}), Some(&board))
            }
            Some(other) if other.text.contains("no game here") => player.type_line(&format!("/nim start {game}")),
            _ => player.type_line("/nim board"),
        };
        timeout(SECOND, sent.answer).await.ok();
        sleep(2 * SECOND).await;
    }
}

/// Someone who taps each right answer twice, and ends a rush once it has left Nim. Gives the last score that each showed.
async fn rush(player: Player, stop: CancellationToken) -> HashMap<String, i64> {
    let mut shown = HashMap::new();
    loop {
        let sent = match player.in_sight().pop().filter(|message| !message.is_overtaken()) {
            Some(board) if board.text.contains("to move") => {
                let (id, ply) = identify(&board).unwrap();
                let solved = i64::try_from(ply.unwrap() / 2).unwrap();
                shown.entry(id.into()).and_modify(|best| *best = solved.max(*best)).or_insert(solved);
                if solved < 18 && !stop.is_cancelled() {
                    let answer =
                        board.position().winning_moves().first().map_or("❄️".into(), |mv| format!("Take {mv}"));
                    player.press(&board, &answer);
                    player.press(&board, &answer)
                } else {
                    player.type_line("/nim resign")
                }
            }
            Some(offer) if offer.text.contains("3 minutes") && stop.is_cancelled() => return shown,
            Some(offer) if offer.text.contains("3 minutes") => player.press(&offer, "Start"),
            _ => player.type_line("/nim rush"),
        };
        if timeout(SECOND, sent.answer).await.is_err() {
            player.type_line("/nim rush");
        }
        sleep(SECOND / 2).await;
    }
}

/// Two people who play one rated match without a slip.
async fn play_a_match(people: [Player; 2]) {
    let mut last_board = 0;
    loop {
        let is_current = |message: &Message| message.id >= last_board && !message.is_overtaken();
        let newest = people[0].in_sight().pop().filter(is_current).unwrap_or_default();
        let named =
            |words: &str| people.iter().find(|one| newest.text.contains(&words.replace('…', &one.user.to_string())));
        if newest.text.contains("game 1 of 2") {
            last_board = newest.id;
        }
        let sent = if let Some(mover) = named("<@…> to move") {
            let mv = Level::Hard.choose(&newest.position(), &mut rand::rng()).unwrap();
            mover.press(&newest, &format!("Take {mv}"))
        } else if let Some(absent) = named("waiting for <@…>") {
            absent.press(&newest, "Ready")
        } else if newest.text.contains("match is a draw") || last_board > 0 && newest.text.contains("no game here") {
            return;
        } else if newest.text.contains("challenges") {
            people[1].press(&newest, "Accept")
        } else if newest.text.contains("no game here") {
            people[0].type_line("/nim rated")
        } else {
            people[0].type_line("/nim board")
        };
        if timeout(SECOND, sent.answer).await.is_err() {
            people[0].type_line("/nim board");
        }
        sleep(SECOND / 2).await;
    }
}

/// One or two impatient people, who click twice, type, and ask for the board when they have lost it.
async fn play(discord: Discord, table: u64, stop: CancellationToken) {
    let mut rng = ChaCha8Rng::seed_from_u64(table);
    let people = [1000 + table, 2000 + table].map(|user| discord.player(user, 10 + table % 4));
    let (own, is_pair) = (format!("<@{}>", people[0].user), table.is_multiple_of(2));
    let game = if table < 6 { "7 8 9 max 3 clock 5s" } else { "7 8 9 max 3" };
    while !stop.is_cancelled() {
        let mut messages = people[0].in_sight().into_iter();
        let newest = messages.rfind(|message| message.text.contains(&own) && !message.controls().is_empty());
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
            _ if is_pair => people[0].type_line(&format!("/nim challenge @{} {game}", people[1].user)),
            _ => people[0].type_line(&format!("/nim start {game}")),
        };
        timeout(Duration::from_millis(400), sent.answer).await.ok();
    }
}
