//! An erased id is gone from the bytes of the SQLite file, and not only from its tables.

use super::*;

const USER: u64 = 0x1122_3344_5566_7788;

/// How often the id is in the file and its log, as a number or as text.
fn copies(database: &Database) -> usize {
    let file = database.url.trim_start_matches("sqlite://");
    let bytes = [file, &format!("{file}-wal")].map(|file| std::fs::read(file).unwrap_or_default()).concat();
    let count = |form: &[u8]| bytes.windows(form.len()).filter(|window| *window == form).count();
    count(&USER.to_be_bytes()) + count(USER.to_string().as_bytes())
}

async fn play_and_be_erased(scene: &Scene<'_>) {
    for channel in 10..50 {
        let (leaver, other) = (scene.discord.player(USER, channel), scene.discord.player(channel, channel));
        let board = other.click(&leaver.say("/nim open 5").await, "Accept").await;
        other.play_out(board).await;
    }
    let leaver = scene.discord.player(USER, 10);
    let rush = leaver.click(&leaver.say("/nim rush").await, "Start").await;
    leaver.click(&rush, &format!("Take {}", rush.piles()[0] % 4)).await.says("Solved: 1");
    leaver.say("/nim puzzle").await;
    let waiting = scene.bob.click(&leaver.say("/nim rated").await, "Accept").await;
    for player in [&leaver, &scene.bob] {
        player.click(&waiting, "Ready").await;
    }
    assert!(copies(scene.database) > 0);
    leaver.click(&leaver.say("/nim forget").await, "Yes").await.says("erased");
    for column in scene.database.columns().await {
        assert_eq!(scene.database.count(&format!("{column} LIKE '%{USER}%'")).await, 0, "{column}");
    }
}

#[tokio::test]
async fn an_erased_id_leaves_the_file_while_the_bot_runs() {
    let database = Database::sqlite();
    let scene = Scene::new(&database, &[("interactions_per_minute", "0")]).await;
    play_and_be_erased(&scene).await;
    until("the scrub", async || (database.count("erasures").await == 0).then_some(())).await;
    assert_eq!(copies(&database), 0);
}

#[cfg(unix)]
#[tokio::test]
async fn an_erased_id_leaves_the_file_by_a_clean_stop() {
    let database = Database::sqlite();
    let mut scene = Scene::new(&database, &[("interactions_per_minute", "0")]).await;
    play_and_be_erased(&scene).await;
    scene.bot.signal("TERM");
    scene.bot.process.wait().await.unwrap();
    assert_eq!(copies(&database), 0);
}
