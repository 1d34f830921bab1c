//! The daily post and class sets.

use calamine::{Data, Reader, Xlsx};
use itertools::Itertools;

use super::*;

const MANAGE_SERVER: u64 = 1 << 5;

on_both_databases![
    a_class_gets_through_a_set_across_a_restart,
    ticks_outlive_a_restart_and_reach_the_gradebook,
    a_daily_post_is_made_once_whatever_becomes_of_its_process
];

async fn a_class_gets_through_a_set_across_a_restart(database: &Database) {
    let mut scene = Scene::new(database, &[]).await;
    let card = scene.alice.say("/nim assign 2 4 5 | 2 2").await;
    let pupils = (100..125).map(|user| scene.discord.player(user, 10)).collect_vec();
    let mut boards = Vec::new();
    for pupil in &pupils {
        boards.push(pupil.click(&card, "Try it").await.privately().clone());
    }
    scene.crash().await;
    for (pupil, mut board) in pupils.iter().zip(boards) {
        if pupil.user % 5 == 0 {
            let lost = pupil.play_out(pupil.click(&board, "Take 5 from 3").await).await;
            board = pupil.click(lost.says("<@900> wins"), "Try again").await;
        }
        let second = pupil.click(&pupil.play_out(board).await, "Next position").await;
        pupil.play_out(pupil.click(&second, "Let the bot begin").await).await;
    }
    assert_eq!(scene.alice.sees("25 of 25 solved").await.id, card.id);
    assert_eq!(scene.discord.world().messages.values().filter(|message| message.only_for.is_none()).count(), 1);

    let results = scene.alice.click(&card, "Results").await;
    scene.alice.click(results.privately().says("25 tried · 20 won unaided"), "CSV").await;
    let file = until("the file", async || scene.alice.in_sight().iter().find_map(Message::csv)).await;
    let mut file = csv::Reader::from_reader(file.as_bytes());
    let columns = "name,user_id,position,began,first_move,first_try_won,helped,tries,solved,finished_at";
    assert_eq!(file.headers().unwrap().iter().join(","), columns);
    let rows = file.records().map(|row| row.unwrap().iter().take(9).join(",")).collect_vec();
    assert_eq!((rows.len(), rows[0].as_str()), (50, r#"Zoë 100,="100",2 4 5,pupil,take 5 from pile 3,no,no,2,yes"#));
    assert!(rows[19].starts_with(r#",="109",2 2,bot,take "#) && rows[19].ends_with(",yes,no,1,yes"), "{}", rows[19]);
}

async fn ticks_outlive_a_restart_and_reach_the_gradebook(database: &Database) {
    let mut scene = Scene::new(database, &[]).await;
    let card = scene.alice.say(r#"/nim assign "Week 1" which 1..15 take 1,3,4"#).await;
    let quiz = scene.bob.click(&card, "Try it").await;
    scene.bob.tick(&quiz, &["1", "15"]).await.says("Ticked: 1, 15");
    scene.bob.tick(&quiz, &[]).await.says("Ticked: none");
    scene.bob.tick(&quiz, &["2", "7", "9", "14"]).await;
    scene.crash().await;
    scene.bob.click(&quiz, "Submit").await.says("wins");

    let list = scene.alice.say("/nim sets").await;
    scene.alice.click(&list, "Gradebook").await.privately();
    let file = std::io::Cursor::new(scene.alice.sees("Its first sheet").await.files["gradebook.xlsx"].clone());
    let sheet = Xlsx::new(file).unwrap().worksheet_range("gradebook").unwrap();
    assert_eq!((sheet.height(), &sheet[0][2], &sheet[1][2]), (2, &Data::String("Week 1".into()), &Data::Float(1.0)));
}

async fn a_daily_post_is_made_once_whatever_becomes_of_its_process(database: &Database) {
    let mut scene = Scene::new(database, &[]).await;
    let owner = Player { permissions: MANAGE_SERVER, ..scene.alice.clone() };
    // Discord makes the post, but the bot never hears that it did.
    scene.fail("POST channels", Fault::Swallow);
    owner.say("/nim server daily 9am Berlin").await.privately().says("09:00 Europe/Berlin");
    let post = scene.bob.sees("Puzzle #").await;
    scene.crash().await;
    until("the post to be recorded", async || (database.count("notices").await == 0).then_some(())).await;
    scene.bob.click(&post, "Play").await.privately().says("to move");
    assert_eq!(scene.bob.sees("0 of 1 solved").await.id, post.id);
    let public = scene.bob.in_sight().into_iter().filter(|message| message.only_for.is_none()).collect_vec();
    assert_eq!((public.len(), &public[0].notified), (1, &vec![]));
}

#[tokio::test]
async fn a_daily_post_needs_its_permission_and_stops_when_its_channel_is_gone() {
    let database = Database::sqlite();
    let scene = Scene::new(&database, &[]).await;
    let owner = Player { permissions: MANAGE_SERVER, ..scene.alice.clone() };
    scene.discord.world().closed.insert(10);
    owner.say("/nim server daily 9am").await.says("**Send Messages**");
    scene.discord.world().closed.clear();
    owner.say("/nim server daily 9am").await;
    until("the first post", async || (database.count("exercises WHERE message_id > 0").await == 1).then_some(())).await;
    for failures in 1..=3 {
        scene.fail("POST channels", Fault::Refuse { status: 404, code: 10003 });
        let now = std::time::UNIX_EPOCH.elapsed().unwrap().as_micros();
        database.execute(&format!("UPDATE dailies SET due_at = {now}, posted_day = NULL")).await;
        let counted = format!("dailies WHERE failures = {failures}");
        until("the failure", async || (database.count(&counted).await == 1).then_some(())).await;
    }
    owner.say("/nim server daily").await.says("has stopped").says("channel is gone");
}
