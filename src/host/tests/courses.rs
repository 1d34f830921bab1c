//! Several sets over several weeks: their list, changes to them, reminders and the gradebook. Dave is the teacher.

use calamine::{Reader, Xlsx};
use itertools::Itertools;

use super::*;
use crate::view::Lookup;

on_both_databases![
    the_list_of_sets_stands_in_for_their_cards,
    a_set_is_renamed_moved_and_reopened,
    a_fresh_first_try_forgets_one_pupils_tries,
    deleting_asks_first_and_leaves_nothing,
    a_longer_set_has_one_reminder,
    the_gradebook_has_a_row_for_everyone_and_a_column_for_each_set,
];

const DAY: u64 = 86_400;

impl Seen {
    /// The rows of one sheet of its workbook, with bars between the cells.
    fn sheet(&self, name: &str) -> Vec<String> {
        let names = |user| match user {
            ALICE => Lookup::Named("Zoë".into()),
            BOB => Lookup::Named("émile".into()),
            _ => Lookup::Left,
        };
        let (_, file) = self.screen.files.as_ref().unwrap().write(names).unwrap().pop().unwrap();
        let sheet = Xlsx::new(std::io::Cursor::new(file)).unwrap().worksheet_range(name).unwrap();
        let cell =
            |cell: &calamine::Data| if let calamine::Data::DateTime(_) = cell { "T".into() } else { cell.to_string() };
        sheet.rows().map(|row| row.iter().map(cell).join("|")).collect()
    }
}

impl Room {
    async fn solve_next(&mut self, pupil: UserId, card: &Seen) -> Seen {
        let board = self.click(pupil, card, "Try it").await;
        self.play_out(board).await
    }

    async fn give_up_next(&mut self, pupil: UserId, card: &Seen) -> Seen {
        self.click(pupil, card, "Try it").await;
        self.say(pupil, "resign").await
    }
}

async fn the_list_of_sets_stands_in_for_their_cards(database: &Database) {
    let mut room = Room::new(database).await;
    room.say(ALICE, "sets").await.is(Placement::Private).says("no sets");
    let card = room.say(DAVE, r#"assign "@everyone **1**" 5 | 6 due 3d"#).await;
    card.says(r"### 📝 \@everyone \*\*1\*\*");
    room.say(DAVE, r#"assign "Week 2" 7 due 2d"#).await;
    room.go(11).say(DAVE, r#"assign "Elsewhere" 9"#).await;
    room.go(10).solve_next(ALICE, &card).await;

    let list = room.say(ALICE, "sets").await;
    list.says("`1.` **Week 2**").says("⭐▫️ · **1 left to do").omits("Elsewhere").omits("max 3");
    assert!(list.screen.choices().all(|choice| choice.label != "Gradebook"));
    room.click(ALICE, &list, "Try it (2)").await.says("Setup: 6 max 3");
    room.go(1).say(ALICE, "sets").await.says("everyone").omits("Week 2");

    let list = room.go(10).say(DAVE, "sets").await;
    room.click(DAVE, list.says("Elsewhere** <#11>").says("0 of 1 solved"), "Results (2)").await.says("1 tried");
    room.click(ALICE, &list, "Gradebook").await.refuses("whoever set this");
    let elsewhere = room.click(DAVE, &list, "Results (3)").await;
    room.click(DAVE, &elsewhere, "Close it and post").await.refuses("own channel");
    for _ in 0..2 {
        room.say(DAVE, r#"assign "Last" 7 due 9d"#).await;
    }
    let list = room.say(DAVE, "sets").await;
    room.click(DAVE, &list, "Next").await.says("`5.` **Last**").omits("`4.`");
}

async fn a_set_is_renamed_moved_and_reopened(database: &Database) {
    let mut room = Room::new(database).await;
    let card = room.say(DAVE, "assign 5 due tuesday 9:00 Tokyo").await;
    let results = room.click(DAVE, &card, "Results").await;
    room.click(ALICE, &results, "Edit").await.refuses("whoever set this");
    let form = room.click(DAVE, &results, "Edit").await;
    room.submit(ALICE, &form, ["Mine", ""]).await.refuses("whoever set this");
    room.submit(DAVE, &form, ["Lost", "2020-01-01"]).await.refuses("Nothing was changed");
    let moved = room.submit(DAVE, &form, ["Week 1", "friday"]).await;
    moved.also_shows("### 📝 Week 1").also_shows("<t:1798210799:f>").also_shows("Asia/Tokyo");
    room.wait(2 * DAY).solve_next(ALICE, &card).await;

    room.wait(3 * DAY).click(BOB, &card, "Try it").await.refuses("has closed");
    let form = room.click(DAVE, &results, "Edit").await;
    let unchanged = form.screen.form.as_ref().unwrap().inputs[1].value.clone();
    let renamed = room.submit(DAVE, &form, ["Week one", &unchanged]).await;
    let closed = room.click(DAVE, renamed.says("has closed"), "Results").await;
    room.confirm(DAVE, &closed, "Post the answers").await.says("Week one");
    room.click(DAVE, &closed, "Reopen").await.says("may have seen them").also_shows("It is due");
    room.solve_next(BOB, &card).await.also_shows("2 of 2 solved");

    room.wait(8 * DAY).sweep().await;
    for _ in 0..MAX_OPEN_SETS {
        room.say(DAVE, "assign 5").await;
    }
    room.click(DAVE, &closed, "Reopen").await.refuses("open sets");
    room.submit(DAVE, &form, ["", "in 2 days"]).await.refuses("open sets");
}

async fn a_fresh_first_try_forgets_one_pupils_tries(database: &Database) {
    let mut room = Room::new(database).await;
    let card = room.say(DAVE, "assign 5 | 6 | 7").await;
    room.solve_next(ALICE, &card).await;
    for _ in 0..2 {
        let board = room.click(ALICE, &card, "Try it").await;
        let warning = room.click(ALICE, &board, "Hint").await;
        room.click(ALICE, &warning, "Go on anyway").await;
        room.play_out(board).await;
    }
    room.give_up_next(BOB, &card).await;
    room.click(BOB, &card, "Try it").await;

    let results = room.click(DAVE, &card, "Results").await;
    let pupils = room.click(DAVE, &results, "Pupils").await;
    let alice = room.click(DAVE, pupils.says("<@101> ⭐✅✅ 💡2,3").says("<@102> ❌▫️▫️\n"), "Pupil 1").await;
    let question = room.click(DAVE, &alice, "Give a fresh").await;
    room.click(ALICE, question.says("positions: 2, 3"), "Yes").await.refuses("whoever set this");
    room.click(DAVE, &question, "Position 3").await.says("at 1 position").also_shows("0 of 2 solved");
    room.solve_next(ALICE, &card).await.also_shows("1 of 2 solved");

    let bob = room.click(DAVE, &pupils, "Pupil 2").await;
    room.confirm(DAVE, &bob, "Give a fresh").await.also_shows("given you a fresh first try");
    room.solve_next(BOB, &card).await;
    room.click(DAVE, &results, "Pupils").await.says("<@101> ⭐✅⭐ 💡2\n").says("<@102> ⭐▫️▫️");
}

async fn deleting_asks_first_and_leaves_nothing(database: &Database) {
    let mut room = Room::new(database).await;
    let card = room.say(DAVE, r#"assign "Week 1" 5"#).await;
    room.solve_next(ALICE, &card).await;
    room.click(BOB, &card, "Try it").await;
    let results = room.click(DAVE, &card, "Results").await;
    let question = room.click(DAVE, &results, "Delete").await;
    room.click(DAVE, question.says("have tried it: 2"), "No").await.says("1 tried");
    room.click(DAVE, &question, "Yes").await.also_shows("This set has been deleted").also_shows("so nobody loses");
    for table in ["games", "seats", "work", "exercises"] {
        assert_eq!(database.count(table).await, 0, "{table}");
    }
    room.click(ALICE, &card, "Try it").await.refuses("");
}

async fn a_longer_set_has_one_reminder(database: &Database) {
    let mut room = Room::new(database).await;
    let card = room.say(DAVE, r#"assign "Week 1" 5 due 3d"#).await;
    room.say(DAVE, "assign 5 due 1d").await;
    room.click(ALICE, &card, "Try it").await;
    let closed = room.say(DAVE, "assign 5 due 3d").await;
    let results = room.click(DAVE, &closed, "Results").await;
    room.confirm(DAVE, &results, "Close it now").await;
    let reminders =
        async |room: &mut Room| room.sweep().await.into_iter().filter(|text| text.contains('⏰')).collect_vec();
    assert!(reminders(room.wait(2 * DAY - 1)).await.is_empty());
    let [reminder] = &reminders(room.wait(1)).await[..] else { panic!("not one reminder") };
    assert!(reminder.contains("Week 1") && !reminder.contains("<@"), "{reminder}");
    assert!(reminders(room.wait(DAY - 60)).await.is_empty());

    // A set that falls due while the bot is down has no late reminder.
    room.say(DAVE, "assign 5 due 2d").await;
    assert!(reminders(room.wait(3 * DAY)).await.is_empty());
}

async fn the_gradebook_has_a_row_for_everyone_and_a_column_for_each_set(database: &Database) {
    let mut room = Room::new(database).await;
    let one = room.say(DAVE, r#"assign "=Week 1" 5 | 6"#).await;
    let two = room.wait(60).say(DAVE, "assign which 1..9 | 7").await;
    for other in [room.say(MOD, "assign 5").await, room.go(11).say(DAVE, "assign 5").await] {
        room.solve_next(OWNER, &other).await;
    }
    room.go(10).solve_next(ALICE, &one).await;
    room.give_up_next(ALICE, &one).await;
    room.solve_next(ALICE, &one).await;
    let quiz = room.click(BOB, &two, "Try it").await;
    let warning = room.click(BOB, &quiz, "Hint").await;
    room.click(BOB, &warning, "Go on anyway").await;
    room.answer(BOB, quiz, &[4]).await;
    room.click(CAROL, &one, "Try it").await;

    let list = room.say(DAVE, "sets").await;
    let book = room.click(DAVE, &list, "Gradebook").await;
    assert_eq!(
        book.is(Placement::Private).sheet("gradebook"),
        [
            "name|user_id|=Week 1|Set 2|total_solved|out_of|total_unaided|total_helped|sets_missing",
            "émile|102||0|0|4|0|1|1",
            "Zoë|101|2||2|4|1|0|1",
            "|103|||0|4|0|0|2",
        ]
    );
    assert_eq!(
        book.sheet("detail")[1..5],
        [
            "émile|102|=Week 1|2|||||||",
            "émile|102|Set 2|2|0|0|1|1|T|unsolved, helped|",
            "Zoë|101|=Week 1|2|2|1|0|3|T|unaided|solved",
            "Zoë|101|Set 2|2|||||||",
        ]
    );
    assert_eq!(book.sheet("sets")[3], "Set 2|T|0|1|which 1..9 max 3");

    let results = room.click(MOD, &two, "Results").await;
    assert_eq!(room.click(MOD, &results, "Gradebook").await.sheet("gradebook"), book.sheet("gradebook"));
    let file = room.click(MOD, &results, "CSV").await;
    assert_eq!(file.sheet("results")[2], "émile|102|7 max 3|||||||");
    assert!(file.csv().ends_with(",7 max 3,,,no,no,0,no,\r\n"), "{}", file.csv());
    assert_eq!(file.screen.files.unwrap().name, "set-2026-12-21-1201");
}
