//! Whole tournaments, played by people who do what their screens tell them.

use std::time::Instant;

use futures_util::future::join_all;
use itertools::Itertools;
use tokio::time::timeout;

use super::*;

on_both_databases![a_swiss_reaches_its_podium_through_crashes, a_knockout_reaches_its_podium_through_crashes];

impl Player {
    /// Posts a tournament, has these people join it, and starts it.
    pub async fn organise(&self, words: &str, users: impl Iterator<Item = u64>) -> Vec<Player> {
        let card = self.say(&format!("/nim tournament {words}")).await;
        let players = users.map(|user| Player { user, ..self.clone() }).collect_vec();
        for player in &players {
            player.click(&card, "Join").await.privately().says("You are in");
        }
        self.click(&card, "Start").await.says("has started");
        players
    }

    /// Plays until the podium. With `look_after`, a player who has seen nothing to do for that long asks for the board.
    pub async fn attend(&self, look_after: Option<Duration>) {
        let (me, mut answered, mut acted) = (format!("<@{}>", self.user), 0, Instant::now());
        loop {
            let messages = self.in_sight();
            if messages.iter().any(|message| message.text.contains("**Final standings**")) {
                return;
            }
            let is_call = |message: &&Message| {
                message.notified.contains(&self.user) && message.controls().iter().any(|control| control.0 == "Play")
            };
            let call = messages.iter().rfind(is_call).filter(|call| call.id > answered);
            let board = messages.iter().rfind(|message| message.only_for.is_some() && message.text.contains(" vs "));
            let sent = match (call, board) {
                (Some(call), _) => self.press(call, "Play"),
                (_, Some(board)) if board.text.contains(&format!("waiting for {me}")) => self.press(board, "Ready"),
                (_, Some(board)) if board.text.contains(&format!("{me} to move")) => {
                    let mv = Level::Hard.choose(&board.position(), &mut rand::rng()).unwrap();
                    self.press(board, &format!("Take {mv}"))
                }
                _ if look_after.is_some_and(|patience| acted.elapsed() > patience) => self.type_line("/nim board"),
                _ => {
                    sleep(Duration::from_millis(30)).await;
                    continue;
                }
            };
            if timeout(SECOND, sent.answer).await.is_ok() {
                answered = call.map_or(answered, |call| call.id);
            }
            acted = Instant::now();
            sleep(Duration::from_millis(30)).await;
        }
    }
}

/// Runs a tournament with a crash during its first round and another after it, and an outage in the second.
async fn run_through_trouble(scene: &mut Scene<'_>, words: &str, users: std::ops::Range<u64>) {
    let players = scene.alice.organise(words, users).await;
    let database = scene.database;
    let reaches = async |rows: &str| until(rows, async || (database.count(rows).await > 0).then_some(())).await;
    let trouble = async {
        reaches("games WHERE moves <> ''").await;
        scene.crash().await;
        scene.alice.sees("your clocks have stopped").await;
        reaches("tournaments WHERE state LIKE '%Break%'").await;
        scene.crash().await;
        scene.alice.sees("Round 2").await;
        scene.discord.world().fail_for(4 * SECOND, 503, "");
    };
    let evening = async { tokio::join!(join_all(players.iter().map(|player| player.attend(None))), trouble) };
    timeout(180 * SECOND, Box::pin(evening)).await.expect("the tournament did not end");
}

/// The first line of each public message.
fn channel(scene: &Scene<'_>) -> Vec<String> {
    let public = scene.alice.in_sight().into_iter().filter(|message| message.only_for.is_none());
    let lines = public.map(|message| message.text.lines().next().unwrap().to_owned());
    lines.filter(|line| !line.contains("your clocks have stopped") && !line.contains("is waiting for you")).collect()
}

async fn a_swiss_reaches_its_podium_through_crashes(database: &Database) {
    let mut scene = Scene::new(database, &[("interactions_per_minute", "0")]).await;
    Box::pin(run_through_trouble(&mut scene, "", 5..10)).await;
    let podium = scene.alice.sees("wins the tournament").await;
    assert_eq!(
        channel(&scene)[..4],
        ["### 🏟️ Nim tournament", "### Round 1 of 3", "### Round 2 of 3", "### Round 3 of 3"]
    );
    assert_eq!((channel(&scene).len(), podium.notified.len()), (5, 3));
    assert_eq!(scene.alice.sees("Round 1").await.notified.len(), 4);
    assert_eq!(database.count("matches WHERE rated_at > 0 AND state NOT LIKE '%Forfeit%'").await, 6);

    scene.alice.click(&podium, "CSV").await.privately();
    let file = until("the file", async || scene.alice.in_sight().iter().find_map(Message::csv)).await;
    assert!(file.starts_with("\u{feff}rank,name,user_id,points,") && file.lines().count() == 6, "{file}");
    assert!(file.contains(r#",Zoë 5,"=""5""","#) && file.contains(r#",,"=""9""","#), "{file}");
}

async fn a_knockout_reaches_its_podium_through_crashes(database: &Database) {
    let mut scene = Scene::new(database, &[("interactions_per_minute", "0")]).await;
    Box::pin(run_through_trouble(&mut scene, "knockout 5 6 7", 5..8)).await;
    scene.alice.sees("wins the tournament").await;
    assert_eq!(channel(&scene)[1..3], ["### Round 1 of 2", "### Round 2 of 2"]);
    assert_eq!((channel(&scene).len(), database.count("matches").await, database.count("ratings").await), (4, 2, 0));
    assert_eq!(database.count("tournaments WHERE champion > 0 AND state NOT LIKE '%Forfeit%'").await, 1);
}

#[tokio::test]
async fn a_tournament_is_refused_where_the_bot_cannot_post() {
    let database = Database::sqlite();
    let scene = Scene::new(&database, &[]).await;
    scene.discord.world().closed.insert(10);
    scene.alice.say("/nim tournament").await.privately().says("**Send Messages**");
    Player { server: None, ..scene.discord.player(1, 11) }.say("/nim tournament").await.says("needs a server");
}

#[tokio::test]
async fn edits_to_the_card_are_merged() {
    let database = Database::sqlite();
    let scene = Scene::new(&database, &[]).await;
    let card = scene.alice.say("/nim tournament").await;
    scene.discord.world().history = Some(Vec::new());
    let began = Instant::now();
    for user in 100..140 {
        scene.discord.player(user, 10).click(&card, "Join").await;
    }
    scene.alice.sees("Players: 40").await;
    let edits = scene.discord.world().history.iter().flatten().filter(|message| message.id == card.id).count();
    assert!(edits as u64 <= 1 + began.elapsed().as_secs() / 2, "{edits}");
}
