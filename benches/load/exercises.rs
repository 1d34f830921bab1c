//! The daily post in many servers at once, many open sets, and the results and the gradebook of the largest class.

use std::time::{Duration, Instant, UNIX_EPOCH};

use itertools::{Itertools, iproduct};

use super::meter::{Latencies, resident_mib};
use super::{Message, Opponent, Player, Rig, Table};

const SERVERS: usize = 10_000;

/// Every server is due at the same moment, while 1,000 games go on.
pub async fn daily_posts() {
    let rig = Rig::new().await;
    let tables = rig.tables(1000);
    Rig::drive(&tables, 1000, async |table| table.open(Opponent::Person, "1000").await).await;
    let (now, began) = (UNIX_EPOCH.elapsed().unwrap().as_micros(), Instant::now());
    let rows =
        (1000..1000 + SERVERS).map(|id| format!("({}, 1, {id}, '09:00 UTC', {now}, NULL, NULL, 0, 'en')", id << 22));
    rig.database.execute(&format!("INSERT INTO dailies VALUES {}", rows.format(", "))).await;
    let posted = || rig.discord.world().messages.values().filter(|message| message.channel >= 1000).count();
    let mut times = Vec::new();
    while posted() < SERVERS {
        times.extend(Rig::drive(&tables, 1000, Table::take_one).await);
        tokio::time::sleep(Duration::from_millis(500)).await;
    }
    let calls = rig.discord.world().limited_calls.iter().map(|&(at, _)| at).collect_vec();
    let in_a_second =
        |(at, first): (usize, &Instant)| calls[at..].partition_point(|call| *call - *first < Duration::from_secs(1));
    println!(
        "{} daily posts in {:.0} s, with at most {} limited calls in any second; {} moves meanwhile: {}",
        posted(),
        began.elapsed().as_secs_f64(),
        calls.iter().enumerate().map(in_a_second).max().unwrap(),
        times.len(),
        Latencies::new(times),
    );
}

/// What help costs must not grow with other people's sets.
pub async fn beside_open_sets() {
    for sets in [0, 1000] {
        let rig = Rig::new().await;
        for teacher in 10_000..10_000 + sets {
            rig.discord.player(teacher, 10).say(&format!("/nim assign 20 30 {} due 180d", 40 + teacher % 900)).await;
        }
        assert_eq!(rig.database.count("exercises").await.unsigned_abs(), sets);
        let mut times = Vec::new();
        for user in 1000..1200 {
            let player = rig.discord.player(user, 10);
            let began = Instant::now();
            player.say("/nim explain 9 12 14").await;
            times.push(began.elapsed());
            assert!(player.say("/nim start 9 12 14 hints").await.text.contains("to move"));
        }
        let (memory, times) = (resident_mib(&rig.bot), Latencies::new(times));
        println!("beside {sets} open sets: {memory:.1} MiB with 200 games with hints, an explanation: {times}");
    }
}

/// Posts a set, each of whose 10 positions has been tried by 500 pupils.
async fn largest_set(rig: &Rig, teacher: &Player) -> Message {
    let card = teacher.say(&format!("/nim assign {}", ["20 30 40"; 10].join(" | "))).await;
    let id = rig.database.column::<i64>("SELECT MAX(id) FROM exercises").await[0];
    let row = |(pupil, number): (u32, u32)| {
        let (pile, count) = (pupil % 3, 1 + pupil % 20);
        format!("({id}, {}, {number}, 1, 0, 2, 1, 1, {pupil}, 0, 0, '{pile}:{count}', NULL)", 1000 + pupil)
    };
    rig.database.execute(&format!("INSERT INTO work VALUES {}", iproduct!(0..500, 0..10).map(row).join(", "))).await;
    card
}

pub async fn results() {
    let rig = Rig::new().await;
    let teacher = rig.discord.player(1, 10);
    let card = largest_set(&rig, &teacher).await;
    let mut times = Vec::new();
    for _ in 0..100 {
        let began = Instant::now();
        assert!(teacher.click(&card, "Results").await.text.contains("500 tried"));
        times.push(began.elapsed());
    }
    println!("results of 500 pupils at 10 positions: {}", Latencies::new(times));
}

/// The time until the first answer, and the time from the lookup of the last name until the file has arrived.
pub async fn gradebook() {
    let rig = Rig::new().await;
    let teacher = rig.discord.player(1, 10);
    for _ in 0..20 {
        largest_set(&rig, &teacher).await;
    }
    let (list, mut times) = (teacher.say("/nim sets").await, Vec::new());
    for _ in 0..5 {
        let began = Instant::now();
        let answer = teacher.click(&list, "Gradebook").await;
        let reading = began.elapsed();
        while rig.discord.world().messages[&answer.id].files.is_empty() {
            tokio::time::sleep(Duration::from_millis(5)).await;
        }
        times.push(reading + rig.discord.world().limited_calls.last().unwrap().0.elapsed());
        tokio::time::sleep(Duration::from_millis(200)).await;
    }
    println!("a gradebook of 500 pupils and 20 such sets, apart from looking up names: {}", Latencies::new(times));
}
