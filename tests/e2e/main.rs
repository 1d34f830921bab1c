//! The built executable, with its real serenity client, against a stand-in for Discord.

#![allow(clippy::unwrap_used, clippy::expect_used, reason = "a test fails by panicking")]

mod backups;
mod channels;
mod clocks;
mod downloads;
mod erasure;
mod exercises;
mod faults;
mod floods;
mod games;
mod gateway;
mod late;
mod library;
mod matches;
mod odd_payloads;
mod operating;
mod rushes;
mod scaling;
mod screen;
mod soak;
#[path = "../support/mod.rs"]
mod support;
mod tournaments;

use std::time::Duration;

use nim_bot::nim::{Level, Position};
use support::bot::Bot;
use support::database::{Database, on_both_databases};
use support::discord::{Discord, INTERACTION_TOKEN, Message, TOKEN};
use support::faults::Fault;
use support::player::Player;
use support::until;
use tokio::time::sleep;

const SECOND: Duration = Duration::from_secs(1);

/// A bot, its Discord, and two people in one channel.
struct Scene<'a> {
    discord: Discord,
    database: &'a Database,
    settings: Vec<(&'a str, &'a str)>,
    bot: Bot,
    alice: Player,
    bob: Player,
}

impl<'a> Scene<'a> {
    async fn new(database: &'a Database, settings: &[(&'a str, &'a str)]) -> Self {
        Self::on(Discord::start().await, database, settings).await
    }

    async fn on(discord: Discord, database: &'a Database, settings: &[(&'a str, &'a str)]) -> Self {
        let bot = Bot::start(&discord, database, settings).await;
        let (alice, bob) = (discord.player(1, 10), discord.player(2, 10));
        Self { discord, database, settings: settings.into(), bot, alice, bob }
    }

    async fn crash(&mut self) {
        self.bot.kill().await;
        self.restart().await;
    }

    async fn restart(&mut self) {
        self.check();
        self.bot = Bot::start(&self.discord, self.database, &self.settings).await;
    }

    /// Alice challenges, and Bob accepts.
    async fn pair(&self, line: &str) -> Message {
        let challenge = self.alice.say(line).await;
        let board = self.bob.click(&challenge, "Accept").await;
        self.deleted(&challenge).await;
        board
    }

    async fn deleted(&self, message: &Message) {
        until("a deletion", async || (!self.discord.world().messages.contains_key(&message.id)).then_some(())).await;
    }

    /// Waits until the latest board's message is on record, which takes a call after the reply.
    async fn settled(&self, board: &Message) {
        let recorded = format!("games WHERE message_id = {}", board.id);
        until("the board to be recorded", async || (self.database.count(&recorded).await == 1).then_some(())).await;
    }

    /// Waits until the bot has looked at its clocks again.
    async fn next_checkpoint(&self) {
        let now = std::time::UNIX_EPOCH.elapsed().unwrap().as_micros();
        let later = format!("checkpoints WHERE alive_at > {now}");
        until("a checkpoint", async || (self.database.count(&later).await > 0).then_some(())).await;
    }

    async fn sessions_reach(&self, count: usize) {
        until("a new session", async || (self.discord.world().gateway.sessions.len() >= count).then_some(())).await;
    }

    async fn logs(&self, text: &str) {
        until(text, async || self.bot.log().contains(text).then_some(())).await;
    }

    /// The stored moves of every game.
    async fn moves(&self) -> String {
        self.database.column::<String>("SELECT moves FROM games").await.join(" | ")
    }

    fn fail(&self, call: &'static str, fault: Fault) {
        self.discord.world().faults.push((call, fault));
    }

    fn expire_tokens(&self) {
        self.discord.world().interactions.values_mut().for_each(|interaction| interaction.expired = true);
    }

    fn check(&self) {
        let log = self.bot.log();
        assert_eq!(self.discord.world().problems, [""; 0]);
        assert!(![TOKEN, INTERACTION_TOKEN, "panicked"].iter().any(|secret| log.contains(secret)), "{log}");
    }
}

impl Drop for Scene<'_> {
    fn drop(&mut self) {
        if std::thread::panicking() {
            eprintln!("{:?}\n{}", self.discord.world().problems, self.bot.log());
        } else {
            self.check();
        }
    }
}

impl Player {
    fn in_sight(&self) -> Vec<Message> {
        let visible = |message: &&Message| {
            message.channel == self.channel && message.only_for.is_none_or(|user| user == self.user)
        };
        self.discord.world().messages.values().filter(visible).cloned().collect()
    }

    fn live_boards(&self) -> Vec<Message> {
        self.in_sight().into_iter().filter(|message| message.text.contains("to move")).collect()
    }

    /// Waits for a message with this text.
    async fn sees(&self, text: &str) -> Message {
        until(text, async || self.in_sight().into_iter().rfind(|message| message.text.contains(text))).await
    }

    /// Clicks perfect moves for whoever is to move, to the end.
    async fn play_out(&self, mut board: Message) -> Message {
        while let Some((before, _)) = board.text.split_once("> to move") {
            let user = before.rsplit_once("<@").unwrap().1.parse().unwrap();
            let position = board.position();
            let mv = Level::Hard.choose(&position, &mut rand::rng()).unwrap();
            board = Player { user, ..self.clone() }.click(&board, &format!("Take {mv}")).await;
        }
        board
    }
}

impl Message {
    /// Whether this board came without controls, because a newer state had been shown in another message.
    fn is_overtaken(&self) -> bool {
        self.controls().is_empty() && ["> to move", "waiting for <@"].iter().any(|turn| self.text.contains(turn))
    }

    #[track_caller]
    fn says(&self, text: &str) -> &Self {
        assert!(self.text.contains(text), "no {text:?} in:\n{}", self.text);
        self
    }

    #[track_caller]
    fn privately(&self) -> &Self {
        assert!(self.only_for.is_some(), "not private:\n{}", self.text);
        self
    }

    fn piles(&self) -> Vec<u16> {
        let stones = |line: &str| line.strip_prefix("`Pile ")?.split([':', '`']).nth(1)?.trim().parse().ok();
        self.text.lines().filter_map(stones).collect()
    }

    /// The mover's time, in whole seconds.
    fn seconds_left(&self) -> u64 {
        let reading = self.text.split_once(" left").unwrap().0.rsplit_once(' ').unwrap().1;
        reading.split(':').fold(0, |total, part| total * 60 + part.parse::<u64>().unwrap())
    }

    /// What the board shows, as an onlooker would work it out.
    fn position(&self) -> Position {
        let start: Position = self.text.split_once("Setup: ").unwrap().1.parse().unwrap();
        Position::new(self.piles(), start.rule().clone(), start.ending()).unwrap()
    }
}
