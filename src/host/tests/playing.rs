use super::*;

on_both_databases![
    a_refused_move_changes_nothing,
    nobody_is_stuck_behind_their_own_game,
    the_bot_may_begin_and_begins_again_in_the_rematch,
    a_drawn_start_is_winnable_whoever_begins,
    a_large_board_takes_two_steps,
    a_refusal_offers_only_a_line_that_keeps_what_was_typed,
    the_resign_button_asks_first,
    an_ending_gives_the_winner_and_then_why,
    only_a_late_move_notifies,
    a_challenge_is_answered_only_by_its_people,
    accepting_aborts_games_against_the_bot_but_waits_for_people,
    a_rematch_needs_both_and_swaps_the_first_move,
    deadlines_end_games_and_challenges,
    private_games_cannot_be_watched,
    two_hosts_on_one_channel_follow_the_database,
    a_quiet_session_is_dropped,
    suggestions_parse_by_name_and_by_value,
];

async fn a_refused_move_changes_nothing(database: &Database) {
    let mut room = Room::new(database).await;
    let board = room.pair(ALICE, "challenge @102 first", BOB).await;
    room.click(BOB, &board, "Take 1 from pile 1").await.refuses("not your turn");
    room.click(CAROL, &board, "Take 1 from pile 1").await.refuses("not your game");
    room.say(ALICE, "take 4 from 1").await.refuses("Pile 1 has only 3 stones.").omits("/nim take");
    room.say(ALICE, "take 2").await.refuses("say which one.").omits("/nim take");
    room.go(11).click(ALICE, &board, "Take 1 from pile 1").await.refuses("can't find that here");
    room.go(10).click(ALICE, &board, "Take 1 from pile 1").await.is(Placement::InPlace);
    room.click(ALICE, &board, "Take 1 from pile 1").await.refuses("moved on").also_shows("Pile 1: 2");
    assert_eq!(database.column::<String>("SELECT moves FROM games").await, ["0:1"]);
}

async fn nobody_is_stuck_behind_their_own_game(database: &Database) {
    let mut room = Room::new(database).await;
    room.say(ALICE, "start 0 0").await.refuses("no legal move");
    room.say(ALICE, "start 21").await;
    let offer = room.say(ALICE, "start 3 4 5 hard").await;
    offer.is(Placement::Private).says("costs nothing");
    room.click(ALICE, &offer, "Resume").await.says("Pile 1: 21");
    room.click(ALICE, &offer, "Give it up").await.says("(hard)").says("Setup: 3 4 5").also_shows("aborted");
    room.click(ALICE, &offer, "Give it up").await.says("already have a game");
    room.go(11).say(ALICE, "challenge @Nim").await.says("Setup: 3 4 5").says("<@99>");
    room.say(ALICE, "take 1 from 1").await;
    room.say(ALICE, "resign").await.says("<@99> wins");
}

async fn the_bot_may_begin_and_begins_again_in_the_rematch(database: &Database) {
    let mut room = Room::new(database).await;
    let board = room.say(ALICE, "start matches hard").await;
    board.says("going second is the better choice");
    let begun = room.click(ALICE, &board, "Let the bot begin").await;
    room.click(ALICE, &board, "Let the bot begin").await.refuses("moved on");
    let end = room.play_out(begun).await;
    end.says("<@101> wins");
    room.click(ALICE, &end, "Rematch").await.says("<@99> took").says("**1–0**");
}

async fn a_drawn_start_is_winnable_whoever_begins(database: &Database) {
    let mut room = Room::new(database).await;
    for words in ["random", "piles second", "limit misere second", "count 22 misere", "fibonacci 20"] {
        let board = room.say(ALICE, &format!("start {words} hard")).await;
        room.play_out(board).await.says("<@101> wins");
    }
}

async fn a_large_board_takes_two_steps(database: &Database) {
    let mut room = Room::new(database).await;
    let board = room.say(ALICE, "start 20 900").await;
    let second_step = room.click(ALICE, &board, "Pile 2").await;
    second_step.is(Placement::InPlace).says("`/nim take`");
    room.click(ALICE, &second_step, "Take 900 from pile 2").await.says("<@99> wins");
}

async fn the_resign_button_asks_first(database: &Database) {
    let mut room = Room::new(database).await;
    room.pair(ALICE, "challenge @102 21 first", BOB).await;
    let board = room.say(ALICE, "take 1").await;
    room.click(CAROL, &board, "Resign").await.refuses("not your game");
    room.click(BOB, &board, "Resign").await.says("costs nothing");
    let question = room.click(ALICE, &board, "Resign").await;
    room.click(ALICE, question.is(Placement::Private).says("counts as a loss"), "Keep playing").await;
    assert_eq!(database.count("seats").await, 2);
    room.click(ALICE, &question, "Yes").await.is(Placement::ReplacePrivate).also_shows("<@102> wins");
    room.click(ALICE, &question, "Yes").await.refuses("over");

    let lesson = room.say(ALICE, "learn").await;
    let question = room.click(ALICE, &lesson, "Resign").await;
    room.click(ALICE, &question, "Yes").await.is(Placement::InPlace).says("aborted");
}

async fn an_ending_gives_the_winner_and_then_why(database: &Database) {
    let mut room = Room::new(database).await;
    for (words, mv, start) in [
        ("2", 2, "### 🏆 <@101> wins\n<@101> took the last stone."),
        ("1 misere", 1, "### 🏆 <@102> wins\n<@101> had to take the last stone."),
        ("2 misere", 2, "### 🏆 <@102> wins\n<@101> took the last stone."),
        ("5 take 3,4", 3, "### 🏆 <@101> wins\n<@101> made the last move."),
        ("count 1 misere", 1, "### 🏆 <@102> wins\n<@101> had to say 1."),
    ] {
        room.pair(ALICE, &format!("challenge @102 {words} first"), BOB).await;
        let end = room.say(ALICE, &format!("take {mv}")).await.screen.text;
        assert!(end.starts_with(start), "{end}");
    }
}

async fn a_refusal_offers_only_a_line_that_keeps_what_was_typed(database: &Database) {
    let mut room = Room::new(database).await;
    for (typed, offered) in [
        ("challenge @102 21 maxx 4", "challenge @friend game:21 max 4"),
        ("open 7 9 misre", "open 7 9 misere"),
        ("explain 30 misre", "explain 30 misere"),
        ("start 30 take 4", "start 30 take max 4` or `/nim start 30 take only 4"),
        ("tournament swiss 5", "tournament swiss 5 rounds` or `/nim tournament swiss 5 stones"),
    ] {
        room.say(ALICE, typed).await.refuses(&format!("Try `/nim {offered}`"));
    }
    for (typed, cause) in [
        ("challenge @102 9 9 hard clock 1m", "are for games against the bot"),
        ("open 16 players", "I stopped at `16 players`"),
        ("start 30 banana 4", "I don't know the word `banana`"),
        ("start 10^2", "I don't know the symbol `^`"),
        ("start 3 5000 7", "at most 1,000"),
        ("start 9 9 Easy HARD", "`Easy` and `HARD` contradict"),
        ("assign 3 4 5, 1 2 3", "with `|` or `then` between them"),
        ("assign 21 due 1/2", "I stopped at `1/2`. That is ambiguous"),
        ("tournament 9am IST", "`Asia/Kolkata`, `Europe/Dublin` or `Asia/Jerusalem`"),
    ] {
        let refusal = room.say(ALICE, typed).await;
        let example =
            refusal.refuses(cause).omits("Try").screen.text.split("example of the form: `/nim ").nth(1).unwrap();
        let mut elsewhere = Room::new(database).await;
        let example = example.trim_end_matches('`').replace("@friend game:", "@102 ");
        elsewhere.go(20 + i64::try_from(typed.len()).unwrap()).say(DAVE, &example).await.omits("example");
    }
}

async fn only_a_late_move_notifies(database: &Database) {
    let mut room = Room::new(database).await;
    let board = room.pair(ALICE, "challenge @102 21 first", BOB).await;
    board.is(Placement::Public(Some(ALICE)));
    let board = room.wait(59).click(ALICE, &board, "Take 1").await;
    board.is(Placement::InPlace);
    room.wait(61).click(BOB, &board, "Take 1").await.is(Placement::Public(Some(ALICE)));
    room.say(ALICE, "take 1").await.is(Placement::Public(None));
    room.wait(61).say(BOB, "take 1").await.is(Placement::Public(Some(ALICE)));
}

async fn a_challenge_is_answered_only_by_its_people(database: &Database) {
    let mut room = Room::new(database).await;
    room.say(ALICE, "challenge @101").await.refuses("yourself");
    room.say(ALICE, "challenge @102 hard").await.refuses("against the bot");
    room.go(1).say(ALICE, "challenge @102").await.refuses("Nobody else can see");
    let challenge = room.go(10).say(ALICE, "challenge @102 second").await;
    challenge.is(Placement::Public(Some(BOB))).says("<@102> begins");
    room.click(CAROL, &challenge, "Accept").await.refuses("not yours");
    room.click(CAROL, &challenge, "Withdraw").await.refuses("not yours");
    room.click(ALICE, &challenge, "Accept").await.refuses("your own");
    room.click(BOB, &challenge, "Decline").await.says("declined");
    room.click(BOB, &challenge, "Accept").await.refuses("no longer open");
    let open = room.say(ALICE, "open").await;
    room.click(ALICE, &open, "Withdraw").await.says("withdrawn");
}

async fn accepting_aborts_games_against_the_bot_but_waits_for_people(database: &Database) {
    let mut room = Room::new(database).await;
    let (to_bob, to_carol) = (room.say(ALICE, "challenge @102").await, room.say(ALICE, "challenge @103").await);
    for user in [ALICE, CAROL] {
        room.say(user, "start 21").await;
        room.say(user, "take 1").await;
    }
    room.click(BOB, &to_bob, "Accept").await.also_shows("to make way");
    room.say(ALICE, "stats").await.says("nothing to show");
    room.click(CAROL, &to_carol, "Accept").await.refuses("<@101> is busy");
    room.say(CAROL, "board").await.says("<@103> to move");
    room.say(ALICE, "resign").await;
    room.click(CAROL, &to_carol, "Accept").await.says("<@101> vs <@103>");
}

async fn a_rematch_needs_both_and_swaps_the_first_move(database: &Database) {
    let mut room = Room::new(database).await;
    let board = room.pair(ALICE, "challenge @102 5 first", BOB).await;
    let end = room.play_out(board).await;
    room.click(CAROL, &end, "Rematch").await.refuses("not your game");
    room.click(BOB, &end, "Rematch").await.is(Placement::InPlace).says("<@102> would like a rematch");
    room.wait(601)
        .click(ALICE, &end, "Rematch")
        .await
        .is(Placement::Public(Some(BOB)))
        .says("<@101> would like a rematch");
    room.click(ALICE, &end, "Rematch").await.refuses("up to the other");
    let next = room.click(BOB, &end, "Rematch").await;
    next.is(Placement::Public(Some(ALICE))).says("<@102> to move").says("<@101> **1–0** <@102>");
    room.click(BOB, &end, "Rematch").await.refuses("already under way");
    room.play_out(next).await.says("<@101> **1–1** <@102>");
}

async fn deadlines_end_games_and_challenges(database: &Database) {
    let mut room = Room::new(database).await;
    let board = room.say(ALICE, "start").await;
    room.say(BOB, "open").await;
    let challenge = room.say(BOB, "challenge @103").await;
    assert!(room.wait(599).sweep().await.is_empty());
    assert_eq!(room.wait(1).sweep().await, ["<@102>'s challenge has expired."]);
    room.wait(86_400).click(CAROL, &challenge, "Accept").await.refuses("no longer open").also_shows("expired");
    assert!(room.sweep().await[0].contains("abandoned"));
    room.click(ALICE, &board, "Take 1").await.refuses("over").also_shows("abandoned");
    assert_eq!(database.count("seats").await, 0);
}

async fn private_games_cannot_be_watched(database: &Database) {
    let mut room = Room::new(database).await;
    room.say(ALICE, "start private").await.is(Placement::Private);
    room.say(ALICE, "take 1").await.is(Placement::Private);
    room.say(BOB, "board @101").await.refuses("no open game");
    room.say(BOB, "start").await;
    assert!(room.say(ALICE, "board @102").await.says("Pile 1: 21").screen.rows.is_empty());
}

async fn two_hosts_on_one_channel_follow_the_database(database: &Database) {
    let (mut old, mut new) = (Room::new(database).await, Room::new(database).await);
    let first = old.pair(ALICE, "challenge @102 21 first", BOB).await;
    let second = new.click(ALICE, &first, "Take 1").await;
    old.click(ALICE, &first, "Take 2").await.refuses("moved on").also_shows("Pile 1: 20");
    let third = old.click(BOB, &second, "Take 3").await;
    new.click(ALICE, &third, "Take 1").await.says("Pile 1: 16");
    assert_eq!(database.column::<String>("SELECT moves FROM games").await, ["0:1 0:3 0:1"]);
}

async fn a_quiet_session_is_dropped(database: &Database) {
    let mut room = Room::new(database).await;
    let board = room.say(ALICE, "start").await;
    room.host.tidy(room.now).await;
    assert_eq!((room.host.sessions.len(), database.count("receipts").await), (1, 1));
    room.wait(301);
    room.host.tidy(room.now).await;
    assert_eq!((room.host.sessions.len(), database.count("receipts").await), (0, 0));
    room.click(ALICE, &board, "Take 1").await.says("<@101> took 1");
}

async fn suggestions_parse_by_name_and_by_value(database: &Database) {
    let mut room = Room::new(database).await;
    let request = room.request(ALICE, Action::Unknown);
    let suggest = async |room: &Room, verb, text: &str| {
        let found = room.host.suggest(&request, &Command::new(verb, None, text)).await;
        found.iter().filter_map(|found| crate::view::commands::suggestion(Language::ENGLISH, found)).collect::<Vec<_>>()
    };
    assert_eq!(suggest(&room, Verb::Start, "3-4-5 mis").await[0].1, "3 4 5 misere");
    for (name, value) in suggest(&room, Verb::Start, "7 9 take 1-3").await {
        assert_eq!(name.parse::<crate::game::setup::Setup>().unwrap().to_string(), value);
    }
    for (verb, text, first) in [
        (Verb::Tournament, "knockout fri 8pm tok", "knockout 2026-12-25 20:00 Asia/Tokyo"),
        (Verb::Assign, "21 due 7d", "21 max 3 due in 7d"),
        (Verb::Daily, "", "09:00 UTC"),
        (Verb::Daily, "berl", "09:00 Europe/Berlin"),
        (Verb::Daily, "of", "off"),
        (Verb::Language, "deu", "de"),
    ] {
        assert_eq!(suggest(&room, verb, text).await[0].1, first);
    }
    room.say(ALICE, "start 2 40").await;
    // Enter would pick the first of any others.
    for (verb, text) in [(Verb::Start, "21 stones, 3"), (Verb::Take, "2 from 40 stones"), (Verb::Take, "41")] {
        assert_eq!(suggest(&room, verb, text).await, []);
    }
    assert_eq!(suggest(&room, Verb::Take, "3 von ").await[0].1, "3 from 2");
    assert_eq!(suggest(&room, Verb::Take, "").await.len(), 25);
    let (name, _) = suggest(&room, Verb::Take, "38").await.remove(0);
    room.say(ALICE, &format!("take {name}")).await.says("<@101> took 38 from pile 2");
}
