//! Whole tournaments, played by people who do what their screens tell them.

use std::time::Instant;

use futures_util::future::join_all;
use itertools::Itertools;
use tokio::time::timeout;

use super::*;

on_both_databases![
    a_swiss_reaches_its_podium_through_crashes,
    a_knockout_reaches_its_podium_through_crashes,
    a_weekly_evening_keeps_its_time_through_check_in_crashes_and_summer_time
];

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
            let boards = messages.iter().filter(|message| message.only_for.is_some() && message.text.contains(" vs "));
            let board = boards.rev().find(|board| !board.is_overtaken());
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
    let podium = scene.alice.sees("🥇").await;
    assert_eq!(
        channel(&scene)[..4],
        ["### 🏟️ Nim tournament", "### Round 1 of 3", "### Round 2 of 3", "### Round 3 of 3"]
    );
    assert_eq!((channel(&scene).len(), podium.notified.len() >= 3), (5, true));
    assert_eq!(scene.alice.sees("Round 1").await.notified.len(), 5);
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
    assert_eq!(channel(&scene)[1..3], ["### Round 1 of 2 · Semi-final", "### Round 2 of 2 · Final"]);
    assert_eq!((channel(&scene).len(), database.count("matches").await, database.count("ratings").await), (4, 2, 0));
    assert_eq!(database.count("entrants, tournaments WHERE is_champion = 1 AND state NOT LIKE '%Forfeit%'").await, 1);
}

/// Kills the bot, and starts it again once Discord's clocks show this time.
async fn crash_until(scene: &mut Scene<'_>, time: &str) {
    let ahead = time.parse::<jiff::Timestamp>().unwrap().duration_since(jiff::Timestamp::now());
    scene.discord.world().clock_skew = ahead.as_millis().try_into().unwrap();
    scene.crash().await;
}

async fn a_weekly_evening_keeps_its_time_through_check_in_crashes_and_summer_time(database: &Database) {
    let mut scene = Scene::new(database, &[("interactions_per_minute", "0")]).await;
    crash_until(&mut scene, "2041-03-27T12:00Z").await;
    let card = scene.alice.say(r#"/nim tournament "Nim" knockout 7 stones weekly thursday 20:00 Europe/Berlin"#).await;
    let form = scene.alice.click(&card, "Edit").await;
    scene.alice.submit(&form, &["Friday <@5> Night", "friday 20:00"]).await.privately().says("Saved");
    let players = (5..8).map(|user| Player { user, ..scene.alice.clone() }).collect_vec();
    for player in &players {
        player.click(&card, "Join").await.says("Check in");
    }

    crash_until(&mut scene, "2041-03-29T18:51Z").await;
    let call = scene.alice.sees("Press **Check in** to be paired").await;
    assert_eq!(call.notified, [5, 6, 7]);
    for player in &players {
        player.click(&call, "Check in").await.says("checked in");
    }
    crash_until(&mut scene, "2041-03-29T19:00:05Z").await;
    scene.discord.world().history = Some(Vec::new());
    let evening = join_all(players.iter().map(|player| player.attend(None)));
    timeout(90 * SECOND, evening).await.expect("the tournament did not end");

    let next_friday = "2041-04-05T18:00Z".parse::<jiff::Timestamp>().unwrap().as_second();
    let next = scene.alice.sees(&format!("<t:{next_friday}:f>")).await;
    next.says("Night").says("20:00 in `Europe/Berlin`").says("Players: 0");
    assert!(next.notified.is_empty() && next.id > scene.alice.sees("wins the tournament").await.id);
    scene.alice.sees("📺 Match 1").await.says("Final").says("Pile 1: 0");
    assert_eq!(channel(&scene).len(), 6);
}

#[tokio::test]
async fn the_rounds_board_and_an_onlookers_follow_the_moves() {
    let database = Database::sqlite();
    let scene = Scene::new(&database, &[]).await;
    let players = scene.alice.organise("21", 5..8).await;
    let round = scene.alice.sees("Round 1").await;
    let watch = scene.alice.click(&round, "Match 1").await;
    players[0].click(&round, "Play").await;
    let board = players[1].click(&round, "Play").await;
    players[usize::from(board.text.contains("<@6> to move"))].say("/nim take 2").await;
    for id in [round.id, watch.id] {
        let has_followed = async || scene.discord.world().messages[&id].text.contains("Pile 1: 19").then_some(());
        until("the move", has_followed).await;
    }
    assert_eq!((channel(&scene).len(), watch.only_for), (2, Some(scene.alice.user)));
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
