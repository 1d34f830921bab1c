//! The rule for help, as players, pupils and teachers meet it. Dave is the teacher.

use super::*;

on_both_databases![
    positions_are_hidden_until_their_tries_begin,
    any_question_during_a_first_try_warns_first_and_then_counts,
    going_back_costs_nothing_from_any_channel,
    nobody_else_is_warned_and_no_board_withholds_advice,
    only_a_first_try_is_helped_and_one_that_idles_out_is_spent,
    a_teacher_with_an_open_try_is_warned_only_about_answers,
    results_count_the_pupils_who_erased_their_work,
];

/// The puzzle of the day on which each room begins. Only taking 3 wins it.
const PUZZLE: &str = "23 max 3";
const WARNING: &str = "first try at a puzzle or a set is still open";

async fn positions_are_hidden_until_their_tries_begin(database: &Database) {
    let mut room = Room::new(database).await;
    let setting = room.say(OWNER, "server daily 9am").await;
    let post = VIEW.card(setting.response.effects[0].card()).text;
    assert!(post.contains("★") && post.contains("previous puzzle") && !post.contains("Pile"), "{post}");

    let card = room.say(DAVE, "assign 31 37 41 | 43 47").await;
    card.says("2 positions").omits("31 37").omits("43 47");
    room.click(ALICE, &card, "Results").await.omits("31 37");
    room.click(ALICE, &card, "Try it").await.says("31 37 41");
    room.click(ALICE, &card, "Results").await.says("31 37 41").omits("43 47");
    room.click(DAVE, &card, "Results").await.is(Placement::Private).says("31 37 41").says("43 47");
}

async fn any_question_during_a_first_try_warns_first_and_then_counts(database: &Database) {
    let mut room = Room::new(database).await;
    let card = room.say(DAVE, "assign 3 5 7").await;
    // What is done in a DM before the try is opened, and then the question.
    let ways: [(&[&str], &str); 11] = [
        (&[], "explain 3 5 7 2 2"),
        (&[], "explain"),
        (&[], "start 9 9"),
        (&[], "challenge @Nim 9 9"),
        (&[], "learn"),
        (&["explain 9"], "Show me"),
        (&["explain 9"], "Share"),
        (&["start 30"], "hint"),
        (&["start 30", "start 31"], "Give it up"),
        (&["start 30", "take 1", "resign"], "review"),
        (&["start 30", "take 1", "resign"], "Rematch"),
    ];
    for (user, ((before, question), is_set)) in (200..).map(UserId).zip(itertools::iproduct!(ways, [false, true])) {
        let mut seen = room.go(1).say(user, "help").await;
        for line in before {
            seen = room.say(user, line).await;
        }
        let board =
            if is_set { room.go(10).click(user, &card, "Try it").await } else { room.go(10).say(user, "puzzle").await };
        room.go(1);
        let is_label = question.starts_with(char::is_uppercase);
        let warning = if is_label { room.click(user, &seen, question).await } else { room.say(user, question).await };
        let answer = room.click(user, warning.refuses(WARNING), "Go on anyway").await;
        assert!(!matches!(answer.response.reply.page, Page::Refusal(_)), "{question}: {}", answer.screen.text);
        assert!(!answer.also_shows("had help").screen.text.contains("your live position"), "{question}");
        room.say(user, "explain 5").await.says("Winning move");
        let end = room.go(10).play_out(board).await;
        end.says(if is_set { "had help" } else { "only an unaided first try" });
    }
    room.click(DAVE, &card, "Results").await.says("11 tried · 0 won unaided at the first try · 11 solved");
}

async fn going_back_costs_nothing_from_any_channel(database: &Database) {
    let mut room = Room::new(database).await;
    let (card, other) = (room.say(DAVE, "assign 2").await, room.say(DAVE, "assign 3").await);
    room.click(ALICE, &card, "Try it").await;
    // An untouched first try cannot be swapped for another, and so be begun afresh.
    room.click(ALICE, &other, "Try it").await.refuses("another set");
    let puzzle = room.say(ALICE, "puzzle").await;
    room.click(ALICE, &puzzle, "Hint").await.refuses(WARNING);
    room.play_out(puzzle).await.says("streak is 1 day");

    let warning = room.go(1).say(ALICE, "explain 21").await;
    room.click(ALICE, warning.refuses(WARNING), "Back to my try").await;
    let won = room.say(ALICE, "take 2").await;
    room.click(ALICE, &won, "Results").await.says("⭐");
    room.go(10).click(DAVE, &card, "Results").await.says("1 won unaided");
}

async fn nobody_else_is_warned_and_no_board_withholds_advice(database: &Database) {
    let mut room = Room::new(database).await;
    let [card, same] = [room.say(DAVE, "assign 21 | 4 | 23 due 180d").await, room.say(CAROL, "assign 21").await];
    room.click(DAVE, &card, "Results").await.says("0 tried");
    room.click(CAROL, &same, "Results").await.says("0 tried");
    let explanation = room.say(ALICE, "explain 21").await;
    room.click(ALICE, &explanation, "Share").await.is(Placement::Public(None));
    room.say(BOB, "start 4").await.says("better choice");
    room.say(ALICE, &format!("start {PUZZLE} hard hints")).await.says("🟢");
    room.say(ALICE, "take 1").await;
    room.say(ALICE, "resign").await.says("would have won");
    room.say(ALICE, "review").await.says("Turning point: move 1");

    let explanation = room.say(ALICE, &format!("explain {PUZZLE}")).await;
    room.click(ALICE, &explanation, "Share").await.refuses("cannot be shared until tomorrow");
    assert_eq!(database.count("work").await, 0);
    let puzzle = room.say(ALICE, "puzzle").await;
    room.play_out(puzzle).await.says("streak is 1 day");
    room.wait(86_400).click(ALICE, &explanation, "Share").await.is(Placement::Public(None));
}

async fn only_a_first_try_is_helped_and_one_that_idles_out_is_spent(database: &Database) {
    let mut room = Room::new(database).await;
    let card = room.say(DAVE, "assign 21").await;
    room.click(ALICE, &card, "Try it").await;
    // No sweep has ended the try yet.
    room.wait(86_401).go(1).say(ALICE, "explain 21").await.says("Winning move");
    let second = room.go(10).click(ALICE, &card, "Try it").await;
    room.click(ALICE, &second, "Hint").await.omits(WARNING);
    room.play_out(second).await.omits("had help");

    let first = room.click(BOB, &card, "Try it").await;
    let warning = room.click(BOB, &first, "Hint").await;
    room.click(BOB, &warning, "Go on anyway").await;
    let results = room.click(DAVE, &card, "Results").await;
    let file = room.click(DAVE, results.says("0 won unaided"), "CSV").await.csv();
    assert!(file.contains(",pupil,,no,no,2,yes,") && file.contains(",,,no,yes,0,no,"), "{file}");
}

async fn a_teacher_with_an_open_try_is_warned_only_about_answers(database: &Database) {
    let mut room = Room::new(database).await;
    let card = room.say(DAVE, "assign 21").await;
    room.click(ALICE, &card, "Try it").await;
    room.say(ALICE, "take 2").await;
    room.say(ALICE, "resign").await;
    room.say(DAVE, "puzzle").await;
    let results = room.click(DAVE, &card, "Results").await;
    let position = room.click(DAVE, &results, "Position 1").await;
    room.click(DAVE, &position, "take 2").await.refuses(WARNING);
    let warning = room.confirm(DAVE, &results, "Close it and post").await;
    room.click(DAVE, warning.refuses(WARNING), "Go on anyway").await.is(Placement::Public(None)).says("take 1");
}

async fn results_count_the_pupils_who_erased_their_work(database: &Database) {
    let mut room = Room::new(database).await;
    let card = room.say(DAVE, "assign 21").await;
    room.click(ALICE, &card, "Try it").await;
    room.click(DAVE, &card, "Results").await.omits("erased");
    for user in [ALICE, BOB] {
        room.forget(user).await;
    }
    room.click(DAVE, &card, "Results").await.says("erased their work with `/nim forget`: 1.");
}
