//! A Swiss of 64 in one channel, with all 32 games of each round played at once and with no pause for thought. The
//! round's message shows its live board.

use std::time::{Duration, Instant};

use futures_util::future::join_all;
use itertools::Itertools;

use super::meter::Latencies;
use super::support::discord::Message;
use super::support::player::Player;
use super::{Rig, to_move};

pub async fn run() {
    let rig = Rig::new().await;
    let organiser = rig.discord.player(1, 10);
    let card = organiser.say("/nim tournament 40 clock 5m").await;
    for user in 1000..1064 {
        rig.discord.player(user, 10).click(&card, "Join").await;
    }
    let (mut pairings, mut moves, mut next) = (Vec::new(), Vec::new(), (card, "Start"));
    for number in 1..=6 {
        let began = Instant::now();
        organiser.click(&next.0, next.1).await;
        pairings.push(began.elapsed());
        let round = rig.shows(&format!("Round {number} of 6")).await;
        let users = round.text.split("<@").skip(1).map(|rest| rest.split_once('>').unwrap().0.parse().unwrap());
        let pairs = users.map(|user| rig.discord.player(user, 10)).tuples();
        let (times, _) =
            tokio::join!(join_all(pairs.map(|(a, b)| play_match([a, b], &round))), rig.shows("Live: match"));
        moves.extend(times.concat());
        // With the break cut short, the next click pairs the round before it is answered.
        let state = rig.database.column::<String>("SELECT state FROM tournaments").await.remove(0);
        let until =
            state.split_once(r#""until":"#).and_then(|(_, rest)| rest.split_once('}')).map_or("-", |found| found.0);
        rig.database.execute(&format!("UPDATE tournaments SET state = REPLACE(state, '{until}', '0')")).await;
        next = (round, "Standings");
    }
    rig.shows("🥇").await;
    println!("pairing a round of 64, with its commit: {}", Latencies::new(pairings));
    println!("{} moves with 32 games live in one channel: {}", moves.len(), Latencies::new(moves));
}

/// Gives the time that each move took to be answered.
async fn play_match(players: [Player; 2], round: &Message) -> Vec<Duration> {
    let mut times = Vec::new();
    for _ in 0..2 {
        let boards = [players[0].click(round, "Play").await, players[1].click(round, "Play").await];
        let mut latest = boards[1].clone();
        while let Some(mover) = to_move(&players, &latest) {
            let (own, began) = (Message { components: latest.components, ..boards[mover].clone() }, Instant::now());
            latest = players[mover].click(&own, "Take 1").await;
            times.push(began.elapsed());
        }
    }
    times
}
