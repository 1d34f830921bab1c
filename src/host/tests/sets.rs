//! Class sets, as a teacher and their pupils meet them. Dave is the teacher.

use super::*;

on_both_databases![
    tries_are_private_and_recorded_and_results_show_each_their_own,
    a_set_closes_when_it_is_due_or_early_and_is_deleted_ninety_days_later,
    a_set_takes_five_hundred_people,
    erasure_takes_a_pupils_rows_and_a_setters_sets,
    a_live_try_goes_with_its_set,
];

impl Seen {
    pub(super) fn csv(&self) -> String {
        String::from_utf8(self.screen.files.as_ref().unwrap().sheets[0].to_csv(|_| crate::view::Lookup::Left).unwrap())
            .unwrap()
    }
}

async fn tries_are_private_and_recorded_and_results_show_each_their_own(database: &Database) {
    let mut room = Room::new(database).await;
    let card = room.say(DAVE, "assign 3 4 5 then 21 misere | piles").await;
    card.is(Placement::Public(None)).says("<@104>, who set this").omits("take");
    room.say(ALICE, "start 100").await;
    let first = room.click(ALICE, &card, "Try it").await;
    first.is(Placement::Private).says("(hard)").also_shows("0 of 1 solved");
    let won = room.play_out(first).await;
    let second = room.click(ALICE, &won, "Next position").await;
    second.says("Setup: 21 max 3 misere").omits("better choice");
    let begun = room.click(ALICE, &second, "Let the bot begin").await;
    let answer =
        room.play_out(begun).await.says("<@101> wins").says("Five right moves").game().moves()[1].within.count();
    let drawn = room.click(ALICE, &card, "Try it").await.game().start().clone();
    room.say(ALICE, "board").await.says("Pile 1: 100");

    room.click(BOB, &card, "Try it").await;
    room.say(BOB, "take 1 from 3").await;
    let lost = room.say(BOB, "resign").await;
    lost.omits("would have won");
    room.click(BOB, &lost, "Review").await.says("Turning point: move 1");
    let again = room.click(BOB, &lost, "Try again").await;
    room.play_out(again).await;
    room.click(BOB, &card, "Try it").await;
    let left = room.say(BOB, "resign").await;
    assert_eq!(*room.click(BOB, &left, "Skip").await.game().start(), drawn);

    room.click(BOB, &card, "Results").await.is(Placement::Private).says("Solved in 2 tries").omits("<@101>");
    let results = room.click(DAVE, &card, "Results").await;
    results.says("2 tried · 1 won unaided").says("✅ take 2 from pile 1 × 1").says("✅ let the bot begin × 1");
    room.click(BOB, &results, "CSV").await.refuses("whoever set this");
    let detail = room.click(MOD, &results, "Position 1").await;
    room.click(MOD, detail.says("❌ take 1 from pile 3 × 1"), "take 1 from pile 3")
        .await
        .says("`3 4 4`")
        .says("Winning for");
    let pupils = room.click(DAVE, &results, "Pupils").await;
    let pupil = room.click(DAVE, pupils.says("<@101> ⭐⭐▫️").says("<@102> ✅❌▫️"), "Pupil 2").await;
    room.click(DAVE, &pupil, "Position 1").await.says("<@102> took 1 from pile 3");
    room.click(CAROL, &pupil, "Position 1").await.refuses("not your game");

    let file = room.click(DAVE, &results, "CSV").await.csv();
    assert_eq!(file.lines().count(), 7);
    assert!(file.contains(",3 4 5,pupil,take 1 from pile 3,no,no,2,yes,2026-12-21 12:00:00"), "{file}");
    assert!(file.contains(&format!(",21 max 3 misere,bot,take {answer} from pile 1,yes,no,1,yes,")), "{file}");
}

async fn a_set_closes_when_it_is_due_or_early_and_is_deleted_ninety_days_later(database: &Database) {
    let mut room = Room::new(database).await;
    let (week, early) = (room.say(DAVE, "assign 5").await, room.say(DAVE, "assign 3 4 5 | 2 2 | 23 due 2d").await);
    let board = room.click(ALICE, &week, "Try it").await;
    room.play_out(board).await.also_shows("1 of 1 solved");
    room.click(ALICE, &week, "Try it").await.says("Solved at the first try");

    let results = room.click(DAVE, &early, "Results").await;
    let closed = room.confirm(DAVE, &results, "Close it now").await;
    room.click(BOB, &early, "Try it").await.refuses("has closed");
    let answers = room.confirm(DAVE, &closed, "Post the answers").await;
    answers.is(Placement::Public(None)).says("take 2 from pile 1").says("let the bot begin");
    room.click(DAVE, &closed, "Post the answers").await.refuses("posted already");

    assert!(room.wait(7 * 86_400).sweep().await[0].contains("has closed"));
    room.wait(89 * 86_400).click(DAVE, &week, "Results").await.says("1 tried");
    room.wait(86_400).sweep().await;
    assert_eq!(
        (database.count("exercises").await, database.count("work").await, database.count("games").await),
        (0, 0, 0)
    );
}

async fn a_set_takes_five_hundred_people(database: &Database) {
    let mut room = Room::new(database).await;
    let card = room.say(DAVE, "assign 5").await;
    database.execute("UPDATE exercises SET tried = 499").await;
    room.click(ALICE, &card, "Try it").await;
    room.say(ALICE, "resign").await;
    room.click(BOB, &card, "Try it").await.refuses("500 people");
    room.click(ALICE, &card, "Try it").await.says("to move");
}

async fn erasure_takes_a_pupils_rows_and_a_setters_sets(database: &Database) {
    let mut room = Room::new(database).await;
    room.say(OWNER, "server daily 9am").await;
    room.say(OWNER, "server unrank @101").await;
    let card = room.say(DAVE, "assign 5").await;
    for user in [ALICE, BOB] {
        let board = room.click(user, &card, "Try it").await;
        room.play_out(board).await;
        room.say(user, "puzzle").await;
    }
    room.click(CAROL, &card, "Try it").await;
    room.act(ALICE, Action::Click(Control::Forget(ALICE))).await;
    assert_eq!(database.column::<i64>("SELECT 10 * tried + solved FROM exercises ORDER BY id").await, [10, 21]);
    room.act(DAVE, Action::Click(Control::Forget(DAVE))).await.also_shows("has been deleted");
    for column in database.columns().await {
        assert_eq!(database.count(&format!("{column} IN ('101', '104')")).await, 0, "{column}");
    }
    assert_eq!((database.count("exercises").await, database.count("work").await), (1, 1));
}

async fn a_live_try_goes_with_its_set(database: &Database) {
    let mut room = Room::new(database).await;
    room.host.policy.idle_timeout = Duration::from_hours(365 * 24);
    let erased = room.say(ALICE, "assign 30 40 50").await;
    let expired = room.go(11).say(DAVE, "assign 30 40 50 due 1d").await;
    for (channel, card) in [(10, &erased), (11, &expired)] {
        for pupil in [ALICE, BOB] {
            room.go(channel).click(pupil, card, "Try it").await;
            room.say(pupil, "take 1 from 1").await;
        }
    }
    room.act(ALICE, Action::Click(Control::Forget(ALICE))).await.also_shows("set has been deleted");
    assert_eq!(database.count("games").await, 1);
    assert!(room.wait(91 * 86_400).sweep().await.concat().contains("set has been deleted"));
    for table in ["games", "seats", "work", "exercises"] {
        assert_eq!(database.count(table).await, 0, "{table}");
    }
}
