//! The files that **CSV** sends.

use itertools::Itertools;

use super::*;

/// Alice's page of results, for a set that these pupils have opened.
async fn results(scene: &Scene<'_>, pupils: std::ops::Range<u64>) -> Message {
    let card = scene.alice.say(r#"/nim assign "Week 2" 2 4 5"#).await;
    for pupil in pupils {
        scene.discord.player(pupil, 10).click(&card, "Try it").await;
    }
    scene.alice.click(&card, "Results").await
}

#[tokio::test]
async fn a_person_has_one_download_at_a_time_and_gets_both_files() {
    let database = Database::sqlite();
    let scene = Scene::new(&database, &[]).await;
    let results = results(&scene, 100..103).await;
    scene.fail("members/100", Fault::Delay(2000));
    scene.alice.click(&results, "CSV").await.says("may take a little while");
    scene.alice.click(&results, "CSV").await.privately().says("still preparing");
    let files = scene.alice.sees("Here are the files").await.files;
    assert_eq!(files.keys().collect_vec(), ["Week-2.csv", "Week-2.xlsx"]);
    assert_eq!(scene.discord.world().limited_calls.iter().filter(|(_, call)| call.contains("members")).count(), 3);
    until("another download", async || {
        scene.alice.click(&results, "CSV").await.text.contains("may take").then_some(())
    })
    .await;
}

#[tokio::test]
async fn a_failed_lookup_is_told_from_someone_who_left() {
    let database = Database::sqlite();
    let scene = Scene::new(&database, &[]).await;
    let results = results(&scene, 108..111).await;
    scene.fail("members/108", Fault::Refuse { status: 403, code: 50001 });
    scene.alice.click(&results, "CSV").await;
    let file = scene.alice.sees("would not give me: 1.").await.csv().unwrap();
    let names = file.lines().map(|line| line.split(',').next().unwrap()).skip(1).collect_vec();
    assert_eq!(names, ["(name not found)", "", "Zoë 110"]);
}

#[tokio::test]
async fn a_failed_upload_says_so() {
    let database = Database::sqlite();
    let scene = Scene::new(&database, &[]).await;
    let results = results(&scene, 100..101).await;
    scene.fail("@original", Fault::Refuse { status: 413, code: 40005 });
    scene.alice.click(&results, "CSV").await;
    assert!(scene.alice.sees("could not upload").await.files.is_empty());
}
