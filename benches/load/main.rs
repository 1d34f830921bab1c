//! Drives the release executable through the stand-in for Discord, and prints the figures.
//!
//! `cargo bench -- moves` runs one part. With `TEST_POSTGRES_URL` set, the bot runs on PostgreSQL. With
//! `BENCH_BESIDE` set to other builds of the bot, listed as in `PATH`, `moves` and `start` run them too, in turns.

#![allow(clippy::unwrap_used, clippy::expect_used, reason = "a benchmark fails by panicking")]
#![allow(clippy::cast_precision_loss, reason = "counts are small")]

mod deals;
mod exercises;
mod family;
mod history;
mod meter;
#[allow(dead_code, unused_imports, unused_macros, reason = "the tests use the rest")]
#[path = "../../tests/support/mod.rs"]
mod support;
mod tournament;

use std::collections::VecDeque;
use std::sync::Mutex;
use std::time::{Duration, Instant};

use futures_util::future::join_all;

use meter::{Latencies, cpu_seconds, peak_mib, resident_mib};
use support::bot::{BUILT, Bot};
use support::database::Database;
use support::discord::{Discord, Message};
use support::player::{Player, Sent};
use support::until;

const IN_FLIGHT: usize = 20;
const CHANNELS: u64 = 100;

#[tokio::main(flavor = "current_thread")]
async fn main() {
    let wanted: Vec<String> = std::env::args().skip(1).filter(|argument| !argument.starts_with('-')).collect();
    let wants = |part: &str| wanted.is_empty() || wanted.iter().any(|word| word == part);
    let others: Vec<_> = std::env::var_os("BENCH_BESIDE").iter().flat_map(std::env::split_paths).collect();
    let builds: Vec<&str> = others.iter().filter_map(|path| path.to_str()).chain([BUILT]).collect();
    if wants("start") {
        start_up(&builds).await;
    }
    if wants("moves") {
        moves(&builds, 1000, Opponent::Person).await;
        moves(&builds, 1000, Opponent::Bot).await;
    }
    if wants("scale") {
        moves(&[BUILT], 10_000, Opponent::Bot).await;
        moves(&[BUILT], 100_000, Opponent::Bot).await;
    }
    if wants("largest") {
        largest().await;
    }
    if wants("family") {
        family::run().await;
    }
    if wants("deals") {
        deals::run().await;
    }
    if wants("tournament") {
        tournament::run().await;
    }
    if wants("results") {
        exercises::results().await;
    }
    if wants("sets") {
        exercises::beside_open_sets().await;
    }
    if wants("gradebook") {
        exercises::gradebook().await;
    }
    if wants("daily") {
        exercises::daily_posts().await;
    }
    if wants("history") {
        history::run().await;
    }
    if wants("memory") {
        memory().await;
    }
}

struct Rig {
    bot: Bot,
    discord: Discord,
    database: Database,
}

impl Rig {
    async fn new() -> Self {
        Self::of(BUILT).await
    }

    async fn of(executable: &str) -> Self {
        let database = if cfg!(test_postgres) { Database::postgres().await } else { Database::sqlite() };
        let discord = Discord::start().await;
        discord.world().unchecked = true;
        Self { bot: Self::start(executable, &discord, &database).await, discord, database }
    }

    /// The limit on interactions stays on, out of reach, so that its cost is counted.
    async fn start(executable: &str, discord: &Discord, database: &Database) -> Bot {
        Bot::start_from(executable.as_ref(), discord, database, &[("interactions_per_minute", "1000000")]).await
    }

    /// Takes turns from a queue, `IN_FLIGHT` at once, and puts each back.
    async fn drive(tables: &Mutex<VecDeque<Table>>, turns: usize, turn: impl AsyncFn(&mut Table)) -> Vec<Duration> {
        let worker = async |_| {
            let mut latencies = Vec::new();
            for _ in 0..turns / IN_FLIGHT {
                let mut table = tables.lock().unwrap().pop_front().unwrap();
                let began = Instant::now();
                turn(&mut table).await;
                latencies.push(began.elapsed());
                tables.lock().unwrap().push_back(table);
            }
            latencies
        };
        join_all((0..IN_FLIGHT).map(worker)).await.concat()
    }

    /// Waits for a message that holds this text.
    async fn shows(&self, text: &str) -> Message {
        until(text, async || self.discord.world().messages.values().find(|it| it.text.contains(text)).cloned()).await
    }

    fn tables(&self, count: u64) -> Mutex<VecDeque<Table>> {
        let table = |number| Table {
            people: [1_000_000, 2_000_000].map(|base| self.discord.player(base + number, 10 + number % CHANNELS)),
            board: Message::default(),
        };
        Mutex::new((0..count).map(table).collect())
    }
}

/// Which of these players is to move on the board, if any.
fn to_move(players: &[Player], board: &Message) -> Option<usize> {
    players.iter().position(|player| board.text.contains(&format!("<@{}> to move", player.user)))
}

#[derive(Clone, Copy, Debug, PartialEq)]
enum Opponent {
    Person,
    Bot,
}

struct Table {
    people: [Player; 2],
    board: Message,
}

impl Table {
    async fn open(&mut self, opponent: Opponent, words: &str) {
        let [host, guest] = &self.people;
        self.board = match opponent {
            Opponent::Bot => host.say(&format!("/nim start {words}")).await,
            Opponent::Person => {
                guest.click(&host.say(&format!("/nim challenge @{} {words}", guest.user)).await, "Accept").await
            }
        };
    }

    async fn take_one(&mut self) {
        let mover =
            to_move(&self.people, &self.board).unwrap_or_else(|| panic!("nobody to move:\n{}", self.board.text));
        let sent = self.people[mover].press(&self.board, "Take 1");
        self.finish(sent).await;
    }

    async fn finish(&mut self, sent: Sent) {
        let id = sent.id;
        self.board = sent.answer().await;
        assert_eq!(self.board.only_for, None, "{}", self.board.text);
        if self.board.text.contains(" took ") {
            self.people[0].discord.world().interactions.remove(&id);
        }
    }
}

/// From spawning the process to its being connected, with the builds in turns.
async fn start_up(builds: &[&str]) {
    let mut runs = Vec::new();
    for build in builds {
        let mut rig = Rig::of(build).await;
        rig.bot.kill().await;
        runs.push((build, rig, Vec::new()));
    }
    for _ in 0..101 {
        for (build, rig, times) in &mut runs {
            let began = Instant::now();
            rig.bot = Rig::start(build, &rig.discord, &rig.database).await;
            times.push(began.elapsed());
            rig.bot.kill().await;
        }
    }
    for (build, _, times) in runs {
        println!("{build}: start-up: {}", Latencies::new(times));
    }
}

/// Several builds take short turns, so that a slow spell of the machine falls on them alike.
async fn moves(builds: &[&str], games: u64, opponent: Opponent) {
    const MOVES: usize = 100_000;
    const TURNS: usize = 50;
    let open_games = async |build: &&str| {
        let rig = Rig::of(build).await;
        let tables = rig.tables(games);
        Rig::drive(&tables, games.try_into().unwrap(), async |table| table.open(opponent, "500").await).await;
        tokio::time::sleep(Duration::from_secs(1)).await;
        let before = (rig.discord.world().calls, cpu_seconds(&rig.bot));
        (rig, tables, before, Duration::ZERO, Vec::new())
    };
    // All builds open their games at once, or the first one's would wait long enough to be sent reminders.
    let mut runs = join_all(builds.iter().map(open_games)).await;
    for _ in 0..TURNS {
        for (_, tables, _, spent, times) in &mut runs {
            let began = Instant::now();
            times.extend(Rig::drive(tables, MOVES / TURNS, Table::take_one).await);
            *spent += began.elapsed();
        }
    }
    for (&build, (rig, _, (calls, cpu), spent, times)) in builds.iter().zip(runs) {
        println!(
            "{build}: {games} games against a {opponent:?}: {:.3} ms CPU a move, {:.1} MiB, \
             {:.2} calls a move, {:.0} moves a second, {}",
            (cpu_seconds(&rig.bot) - cpu) * 1000.0 / MOVES as f64,
            resident_mib(&rig.bot),
            (rig.discord.world().calls - calls) as f64 / MOVES as f64,
            MOVES as f64 / spent.as_secs_f64(),
            Latencies::new(times),
        );
    }
}

/// Whole games, one after another, so that everything that is made must also be let go.
async fn memory() {
    let rig = Rig::new().await;
    let tables = rig.tables(1000);
    print!("MiB after each 100,000 interactions:");
    for _ in 0..10 {
        Rig::drive(&tables, 100_000, async |table| {
            if table.board.text.contains("to move") {
                table.take_one().await;
            } else {
                let player = &table.people[0];
                player.discord.world().messages.remove(&table.board.id);
                table.finish(player.type_line("/nim start 21")).await;
            }
        })
        .await;
        print!(" {:.0}", resident_mib(&rig.bot));
    }
    println!();
}

/// The solver's worst cases, each timed from the interaction to its answer.
async fn largest() {
    const RULES: [&str; 3] = ["", "max 333 misere", "take 2,3,5,7,11,13,17,19,23,29,31,37"];
    let rig = Rig::new().await;
    let player = rig.discord.player(1, 10);
    let mut games = RULES.map(|rule| format!("1000 999 998 997 996 995 994 993 992 991 {rule}")).to_vec();
    games.extend(["999 max 498", "1000 1000 1 1 1", "fibonacci 1000"].map(String::from));
    let (mut explanations, mut moves, mut demos, mut reviews) = (Vec::new(), Vec::new(), Vec::new(), Vec::new());
    let timed = async |into: &mut Vec<Duration>, sent: Sent| {
        let began = Instant::now();
        let answer = sent.answer().await;
        into.push(began.elapsed());
        answer
    };
    let (typed, before) = (|line: &str| player.type_line(line), peak_mib(&rig.bot));
    for game in games.iter().cycle().take(10 * games.len()) {
        let explanation = timed(&mut explanations, typed(&format!("/nim explain {game}"))).await;
        timed(&mut explanations, player.press(&explanation, "Why")).await;
        let last_step = explanation.controls()[1].1.replace(":0", ":10000");
        let click = serde_json::json!({"custom_id": last_step, "component_type": 2});
        timed(&mut demos, player.send(3, &click, Some(&explanation))).await;
        for level in ["easy", "medium", "hard"] {
            timed(&mut moves, typed(&format!("/nim start {game} {level} second"))).await;
            player.say("/nim resign").await;
        }
    }
    // The longest game there can be: 10,000 moves.
    player.say("/nim start 10 piles of 1000 max 1").await;
    let history: Vec<String> = (0..9998).map(|ply| format!("{}:1", ply / 1000)).collect();
    rig.database.execute(&format!("UPDATE games SET moves = '{}' WHERE due_at IS NOT NULL", history.join(" "))).await;
    assert!(timed(&mut moves, typed("/nim take 1")).await.text.contains("> wins"));
    for _ in 0..20 {
        timed(&mut reviews, typed("/nim review")).await;
    }
    for (name, times) in
        [("explanation", explanations), ("last step of Show me", demos), ("bot move", moves), ("review", reviews)]
    {
        println!("largest boards, {name}: {}", Latencies::new(times));
    }
    println!("largest boards: {:.1} MiB more", peak_mib(&rig.bot) - before);
}
