//! Questions about a range, as a teacher and their pupils meet them. Dave is the teacher.

use super::*;
use crate::game::learning::quiz::Ticks;

on_both_databases![
    a_quiz_stands_beside_played_positions_and_is_recorded_like_them,
    help_with_a_quiz_is_recorded_and_it_takes_no_moves,
    submitting_no_ticks_asks_first,
];

impl Room {
    /// Ticks these sizes one by one, and submits them.
    pub(super) async fn answer(&mut self, pupil: UserId, mut quiz: Seen, sizes: &[u16]) -> Seen {
        for size in sizes {
            quiz = self.click(pupil, &quiz, &size.to_string()).await;
        }
        self.click(pupil, &quiz, "Submit").await
    }
}

async fn a_quiz_stands_beside_played_positions_and_is_recorded_like_them(database: &Database) {
    let mut room = Room::new(database).await;
    let card = room.say(DAVE, "assign which 1..15 take 1,3,4 | 5").await;
    let quiz = room.click(ALICE, card.omits("1..15"), "Try it").await;
    let labels: Vec<_> = quiz.screen.choices().take(15).map(|choice| choice.label.parse::<u16>().unwrap()).collect();
    assert_eq!(labels, (1..=15).collect::<Vec<_>>());
    let right = room.answer(ALICE, quiz, &[2, 7, 9, 14]).await;
    let played = room.click(ALICE, right.says("<@101> wins"), "Next position").await;
    room.play_out(played).await.also_shows("1 of 1 solved");

    let quiz = room.click(BOB, &card, "Try it").await;
    room.click(BOB, &quiz, "2").await;
    let after_restart = Room::new(database).await.click(BOB, &card, "Try it").await;
    let wrong = room.answer(BOB, after_restart, &[4, 7, 14]).await;
    wrong.says("2 sizes are wrong").says("Ticked: 2, 4, 7, 14").omits("9");
    room.click(BOB, &quiz, "Submit").await.refuses("over");
    room.click(BOB, &wrong, "Review").await.says("Losing starts: 2, 7, 9, 14").says("Wrong about: 4, 9");
    let again = room.click(BOB, &wrong, "Try again").await;
    room.answer(BOB, again, &[2, 7, 9, 14]).await.says("<@102> wins");
    let quiz = room.click(CAROL, &card, "Try it").await;
    room.answer(CAROL, quiz, &[2, 7]).await;

    let results = room.click(DAVE, &card, "Results").await;
    results.says("3 tried · 1 won unaided at the first try · 2 solved");
    results.says("Missed most: **9** (2 pupils), **4** (1 pupil), **14** (1 pupil)");
    let detail = room.click(DAVE, &results, "Position 1").await;
    room.click(DAVE, detail.says("Losing starts: 2, 7, 9, 14"), "9").await.says("Losing for the player");
    let file = room.click(DAVE, &results, "CSV").await.csv();
    assert!(file.contains(r#","which 1..15 take 1,3,4",pupil,ticked 2 4 7 14,no,no,2,yes,"#), "{file}");
}

async fn help_with_a_quiz_is_recorded_and_it_takes_no_moves(database: &Database) {
    let mut room = Room::new(database).await;
    let card = room.say(DAVE, "assign which 1..4 take 5,6").await;
    let quiz = room.click(ALICE, &card, "Try it").await;
    room.say(ALICE, "take 1").await.refuses("has no moves");
    room.click(BOB, &quiz, "Submit").await.refuses("not your game");
    let beyond = Control::Board(quiz.game().id(), BoardAction::Tick(Ticks(1 << 4)));
    assert!(matches!(room.act(ALICE, Action::Click(beyond)).await.response.reply.page, Page::Refusal(_)));

    let warning = room.say(ALICE, "explain 1..9 take 5,6").await;
    room.click(ALICE, warning.refuses("first try"), "Go on anyway").await.says("Losing starts: 1, 2, 3, 4\n");
    let hint = room.say(ALICE, "hint").await;
    room.click(ALICE, hint.omits("Losing starts"), "Show the").await.says("Losing starts: 1, 2, 3, 4\n");
    room.answer(ALICE, quiz, &[1, 2, 3, 4]).await.says("<@101> wins").says("had help");

    room.click(BOB, &card, "Try it").await;
    room.say(BOB, "resign").await.says("No answer");
    room.click(DAVE, &card, "Results")
        .await
        .says("2 tried · 0 won unaided at the first try · 1 solved")
        .omits("Missed");
}

async fn submitting_no_ticks_asks_first(database: &Database) {
    let mut room = Room::new(database).await;
    let card = room.say(DAVE, "assign which kayles 1..6").await;
    let quiz = room.click(ALICE, &card, "Try it").await;
    room.click(ALICE, &quiz, "Submit").await.refuses("ticked nothing");
    room.click(ALICE, &card, "Results").await.says("no try has ended");
    room.confirm(ALICE, &quiz, "Submit").await.says("<@101> wins");
}
