//! Dealing a match at each tier, and the positions of a rush, each timed from the interaction to its answer.

use std::time::{Duration, Instant};

use serde_json::json;

use crate::Rig;
use crate::meter::Latencies;
use crate::support::discord::Message;
use crate::support::player::Player;

pub async fn run() {
    const MATCHES: u64 = 100;
    let rig = Rig::new().await;
    for tier in 1..=4 {
        let mut times = Vec::new();
        for channel in (1000 * tier..).take(MATCHES.try_into().unwrap()) {
            let people = [0, MATCHES].map(|offset| rig.discord.player(channel + offset, channel));
            for Player { user, server, .. } in &people {
                rig.database
                    .execute(&format!("INSERT INTO tiers VALUES ({user}, {}, {tier}, 0, '')", server.unwrap()))
                    .await;
            }
            let challenge = people[0].say("/nim rated").await;
            // Otherwise the time would be that of waiting for Discord's rate limit.
            tokio::time::sleep(Duration::from_millis(120)).await;
            let began = Instant::now();
            assert!(people[1].click(&challenge, "Accept").await.text.contains(&format!("Tier {tier}")));
            times.push(began.elapsed());
        }
        println!("accepting a match at tier {tier}: {}", Latencies::new(times));
    }

    let (rusher, coach, mut times) = (rig.discord.player(1, 10), rig.discord.player(2, 10), Vec::new());
    for _ in 0..20 {
        let mut board = rusher.click(&rusher.say("/nim rush").await, "Start").await;
        for solved in 1..=40 {
            let (control, began) = (right_answer(&coach, &board).await, Instant::now());
            board = rusher.send(3, &json!({"custom_id": control, "component_type": 2}), Some(&board)).answer().await;
            times.push(began.elapsed());
            assert!(board.text.contains(&format!("Solved: {solved}")), "{}", board.text);
        }
        rusher.say("/nim resign").await;
    }
    println!("an answer in a rush: {}", Latencies::new(times));
}

/// Someone else plays the position with hints, which mark a winning move if there is one.
async fn right_answer(coach: &Player, board: &Message) -> String {
    let setup = board.text.rsplit_once("Setup: ").unwrap().1;
    let hinted = coach.say(&format!("/nim start {setup} hints private")).await;
    coach.say("/nim resign").await;
    let move_of = |id: &str| id.strip_prefix("take:").and_then(|id| id.splitn(3, ':').nth(2)).map(String::from);
    let green =
        hinted.controls().into_iter().find(|(label, ..)| label.contains('🟢')).and_then(|(_, id, _)| move_of(id));
    let is_right = |id: &&str| if green.is_some() { move_of(id) == green } else { id.starts_with("cold:") };
    board.controls().into_iter().map(|(_, id, _)| id).find(is_right).unwrap().into()
}
