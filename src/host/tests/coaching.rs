use super::*;

on_both_databases![
    explain_takes_the_position_given_or_the_game_or_teaches,
    help_between_people_is_announced_and_then_shown,
    a_loss_is_reviewed_and_can_be_tried_again,
    a_player_who_has_slipped_is_told_where,
    a_review_steps_through_the_positions,
    a_long_review_is_paged,
    every_ending_leads_on,
    the_ladder_is_climbed_only_without_help,
    typed_words_go_to_what_was_last_touched,
    only_an_unaided_first_try_counts_toward_a_streak,
    a_puzzle_follows_its_player_between_channels,
    another_gives_practice_that_counts_toward_nothing,
    a_wrong_move_in_a_puzzle_is_called_at_once,
];

async fn explain_takes_the_position_given_or_the_game_or_teaches(database: &Database) {
    let mut room = Room::new(database).await;
    room.say(ALICE, "explain").await.is(Placement::Private).says("How to win");
    room.say(ALICE, "start 22").await;
    room.say(ALICE, "explain").await.says("Winning move: take 2");
    let explanation = room.go(11).say(ALICE, "explain 2 3").await;
    let mut demo = room.click(ALICE, &explanation, "Show me").await;
    for _ in 0..4 {
        demo = room.click(ALICE, &demo, "Next move").await;
    }
    demo.says("The first player has won");
    room.click(ALICE, &explanation, "Share").await.is(Placement::Public(None)).says("take 1 from pile 2");
    room.click(ALICE, &explanation, "Play this").await.says("(hard)").says("Setup: 2 3");
}

async fn help_between_people_is_announced_and_then_shown(database: &Database) {
    let mut room = Room::new(database).await;
    let board = room.pair(ALICE, "challenge @102 first", BOB).await;
    let gate = room.say(ALICE, "explain").await;
    gate.omits("Winning").says("the board will show");
    room.say(ALICE, "hint").await.omits("Winning");
    room.say(ALICE, "board").await.omits("had help");
    room.click(CAROL, &board, "Hint").await.refuses("not your game");
    room.click(ALICE, &gate, "Show the answer").await.says("take 2 from pile 1").also_shows("<@101> had help");
    room.go(1).say(BOB, "explain 5 0 4 3").await.says("live position").also_shows("<@101> and <@102> both had help");
}

async fn a_loss_is_reviewed_and_can_be_tried_again(database: &Database) {
    let mut room = Room::new(database).await;
    room.say(ALICE, "review").await.refuses("no finished game");
    room.say(ALICE, "start 9 hard").await;
    let hint = room.say(ALICE, "hint").await;
    hint.says("Winning for the player to move").omits("take 1");
    room.click(ALICE, &hint, "Show the move").await.says("Winning move: take 1");
    room.say(ALICE, "take 1").await;
    let slipped = room.say(ALICE, "take 1").await;
    room.play_out(slipped).await.says("It went wrong for <@101> at move 3");
    room.say(ALICE, "start").await;
    room.say(ALICE, "resign").await;
    let review = room.say(ALICE, "review").await;
    review
        .says("Turning point: move 3")
        .says("would have won: take 3")
        .says("kept the win")
        .says("threw it away")
        .says("no win to find");
    room.click(ALICE, &review, "Try again").await.says("Setup: 7 max 3").says("(hard)");
}

async fn a_player_who_has_slipped_is_told_where(database: &Database) {
    let mut room = Room::new(database).await;
    room.say(ALICE, "start 21 hard").await;
    room.say(ALICE, "explain").await.omits("slipped away");
    room.say(ALICE, "take 2 from 1").await;
    assert!(room.say(ALICE, "hint").await.says("Hold out").screen.choices().all(|choice| choice.label == "Explain"));
    let explanation = room.say(ALICE, "explain").await;
    explanation
        .says("Losing for")
        .says("at move 1.** From **21**, your move was: take 2")
        .says("would have won: take 1");
    let asked = room.click(ALICE, &explanation, "Try again").await;
    room.click(ALICE, &asked, "Give it up")
        .await
        .says("Pile 1: 21")
        .also_shows("at move 1, which was made from **21**");
}

async fn a_review_steps_through_the_positions(database: &Database) {
    let mut room = Room::new(database).await;
    room.say(ALICE, "start 21 hard").await;
    room.say(ALICE, "take 1").await;
    room.say(ALICE, "take 1").await;
    room.say(MOD, "abort @101").await;
    let review = room.say(ALICE, "review").await;
    let slip = room.click(ALICE, review.says("Turning point: move 3").says("Pile 1: 19"), "Step through").await;
    slip.is(Placement::ReplacePrivate).says("Before move 3").says("Pile 1: 19").says("would have won: take 3");
    room.click(ALICE, &slip, "Previous move").await.says("Pile 1: 20").says("no win to find");
    let answer = room.click(ALICE, &slip, "Next move").await;
    room.click(ALICE, answer.says("kept the win"), "Next move").await.says("After move 4").says("Pile 1: 16");
}

async fn every_ending_leads_on(database: &Database) {
    let mut room = Room::new(database).await;
    let help = room.say(ALICE, "help").await;
    let mut board = room.click(ALICE, &help, "Play a game").await;
    for label in ["Next level: hard", "Next: a harder game"] {
        let won = room.play_out(board).await;
        board = room.click(ALICE, &won, label).await;
        board.says("(hard)");
    }

    let board = room.say(BOB, "start 1 2 3 hard").await;
    let lost = room.play_out(board).await;
    room.click(BOB, &lost, "Challenge a friend").await.says("challenges anyone").says("1 2 3");
    let lesson = room.click(BOB, &lost, "Learn this game").await;
    lesson.says("Classic piles").says("it is practice");
    room.play_out(lesson).await.omits("You have climbed");
    room.say(BOB, "learn").await.says("Lesson 1 of 10");
}

async fn a_long_review_is_paged(database: &Database) {
    let mut room = Room::new(database).await;
    let board = room.say(ALICE, "start 40 hard").await;
    let end = room.play_out(board).await;
    let review = room.click(ALICE, &end, "Review").await;
    review.says("never had a win").says("Page 1 of 2").omits("Turning point");
    room.click(ALICE, &review, "Next").await.is(Placement::ReplacePrivate).says("`20.`");
    room.click(ALICE, &review, "Try again").await.says("<@99> took 1");
}

async fn the_ladder_is_climbed_only_without_help(database: &Database) {
    let mut room = Room::new(database).await;
    let lesson = room.say(ALICE, "learn").await;
    room.act(ALICE, Action::Click(Control::decode("learn:1").unwrap())).await.refuses("not reached");
    room.say(ALICE, "hint").await;
    room.play_out(lesson).await.says("without help, and you climb");
    for rung in 1..=10 {
        let lesson = room.say(ALICE, "learn").await;
        lesson.is(Placement::Private).says(&format!("Lesson {rung} of 10"));
        room.play_out(lesson).await.says("⭐");
    }
    let top = Room::new(database).await.say(ALICE, "learn").await;
    let replay = room.click(ALICE, top.says("whole ladder"), "Lesson 2").await;
    room.click(ALICE, &replay, "Lesson 4").await.says("Lesson 4 of 10").also_shows("aborted");
}

async fn typed_words_go_to_what_was_last_touched(database: &Database) {
    let mut room = Room::new(database).await;
    room.say(ALICE, "start 100").await;
    let lesson = room.say(ALICE, "learn").await;
    room.say(ALICE, "puzzle").await;
    room.say(ALICE, "take 1").await.says("Puzzle");
    room.click(ALICE, &lesson, "Take 1").await;
    room.say(ALICE, "take 1").await.says("Lesson 1");
    room.say(ALICE, "board").await.says("Pile 1: 100");
    room.say(ALICE, "take 1").await.says("Setup: 100");
    assert_eq!(room.say(ALICE, "learn").await.game().ply(), 4);
}

async fn only_an_unaided_first_try_counts_toward_a_streak(database: &Database) {
    let mut room = Room::new(database).await;
    let solve = async |room: &mut Room, user| {
        let puzzle = room.say(user, "puzzle").await;
        room.play_out(puzzle).await
    };
    solve(&mut room, ALICE).await.says("streak is 1 day");
    solve(&mut room, ALICE).await.says("only an unaided first try");
    let second_day = solve(room.wait(86_400), ALICE).await;
    let shared = room.click(ALICE, &second_day, "Share").await;
    shared.is(Placement::Public(None)).says("Nim #721 🟩🟩").says("🟩 ⏱️ 0:01 🔥 2\n").omits("take").omits("Pile");
    room.click(ALICE, &second_day, "Share").await.refuses("shared that result already");

    room.say(CAROL, "puzzle").await;
    room.say(CAROL, "resign").await.says("<@99> wins").says("streak starts again");
    solve(&mut room, CAROL).await.says("only an unaided first try");

    let board = room.say(BOB, "leaderboard").await;
    room.click(BOB, &board, "Puzzle streaks").await.says("`1.` <@101> 🔥 **2**").says("no streak here");
    room.go(20).click(BOB, &board, "Puzzle streaks").await.says("Nobody here has a streak");
    room.go(10).wait(2 * 86_400).click(BOB, &board, "Puzzle streaks").await.says("Nobody here has a streak");
}

async fn a_puzzle_follows_its_player_between_channels(database: &Database) {
    let mut room = Room::new(database).await;
    let first = room.say(ALICE, "puzzle").await;
    let moved = room.go(1).say(ALICE, "puzzle").await;
    assert_eq!(first.game().id(), moved.game().id());
    room.go(10).click(BOB, &first, "Take 1").await.refuses("not");
    room.go(1)
        .wait(50_000)
        .say(ALICE, "puzzle")
        .await
        .says("Puzzle #721")
        .says("first try counts")
        .also_shows("abandoned");
}

async fn a_wrong_move_in_a_puzzle_is_called_at_once(database: &Database) {
    let mut room = Room::new(database).await;
    room.say(ALICE, "puzzle").await;
    let wrong = room.say(ALICE, "take 1").await;
    wrong.says("gives the win away").says("Pile 1: 22").omits("take 3").omits(":R>");
    room.wait(41).click(ALICE, &wrong, "Share").await.says("Nim #720 ❌ ⏱️ 0:01\n");
    room.click(ALICE, &wrong, "Try again").await.says("Pile 1: 23").says("practice");
}

async fn another_gives_practice_that_counts_toward_nothing(database: &Database) {
    let mut room = Room::new(database).await;
    let daily = room.say(ALICE, "puzzle").await;
    let mut end = room.play_out(daily).await;
    for _ in 0..3 {
        let extra = room.click(ALICE, &end, "Another").await;
        let left = room.say(ALICE, "resign").await;
        let again = room.click(ALICE, &left, "Try again").await;
        assert_eq!(again.says("Practice puzzle").game().start(), extra.game().start());
        end = room.play_out(again).await;
    }
    room.say(ALICE, "stats").await.says("streak: 1 (best 1)").omits("Against");
    room.wait(86_400).say(ALICE, "puzzle").await;
    room.click(ALICE, &end, "Another").await.says("Puzzle #721");
}
