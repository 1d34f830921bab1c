//! Every released format must open whole. A fixture is never changed once it is released.

use super::*;
use crate::game::{ChallengeId, ExerciseId, GameId, MatchId, TournamentId};

on_both_databases![
    the_first_format_opens_whole,
    the_second_format_opens_whole,
    the_fourth_format_opens_whole,
    the_fifth_format_opens_whole,
    the_sixth_format_opens_whole,
    the_seventh_format_opens_whole,
    the_eighth_format_opens_whole,
    the_ninth_format_opens_whole,
    the_tenth_format_opens_whole,
    the_eleventh_format_opens_whole,
    the_twelfth_format_opens_whole,
    the_fifteenth_format_opens_whole,
    the_sixteenth_format_opens_whole,
    the_seventeenth_format_opens_whole,
    a_try_that_outlived_its_set_is_deleted,
];

/// Fills a database of an earlier format, brings it up to date, and reads every row that holds JSON.
async fn open(database: &Database, format: i64, fixture: &str) -> Room {
    Store::create_format(&database.url.parse().unwrap(), format).await;
    database.execute(fixture).await;
    let room = Room::new(database).await;
    let store = room.host.store.reader();
    assert_eq!(database.count("outdated").await, 0);
    for id in database.column("SELECT id FROM games").await {
        let languages = store.game(GameId(id)).await.unwrap().unwrap().languages();
        assert_eq!(languages == crate::game::Languages::default(), format != 8);
    }
    for id in database.column("SELECT id FROM challenges").await {
        assert!(store.challenge(ChallengeId(id)).await.unwrap().is_some());
    }
    for id in database.column("SELECT id FROM matches").await {
        store.rated_match(MatchId(id)).await.unwrap();
    }
    for id in database.column("SELECT id FROM tournaments").await {
        assert!(store.tournament(TournamentId(id)).await.unwrap().is_some());
    }
    for id in database.column("SELECT id FROM exercises").await {
        assert!(store.exercise(ExerciseId(id)).await.unwrap().is_some());
    }
    room
}

async fn the_first_format_opens_whole(database: &Database) {
    let mut room = open(database, 1, include_str!("../../../tests/fixtures/format-1.sql")).await;
    // The game with a clock, and the match that waits for Ready.
    assert_eq!(
        database.column::<i64>("SELECT channel_id FROM games WHERE flag_at = due_at ORDER BY id").await,
        [11, 12]
    );
    let revealed = async |id| room.host.store.reader().game(GameId(id)).await.unwrap().unwrap().is_revealed();
    assert!(revealed(1_885_186_975_337_340_340).await && !revealed(1_885_186_975_410_074_889).await);
    room.wait(800);
    room.say(ALICE, "stats").await.says("after 2 matches").says("Lessons: 1 of 10").says("streak: 1");
    room.say(ALICE, "stats").await.says("Puzzles solved: 1");
    room.go(2).say(ALICE, "puzzle").await.says("this one is practice");
    room.go(11).say(ALICE, "board").await.says("Pile 1: 1`").says("<@102> to move").says("<@101> had help");
    let board = room.go(12).ready([CAROL, DAVE]).await;
    room.play_out(board).await.says("→");
    let next = room.wait(86_400).go(2).say(ALICE, "puzzle").await;
    room.play_out(next).await.says("streak is 2 days");
}

async fn the_second_format_opens_whole(database: &Database) {
    let mut room = open(database, 2, include_str!("../../../tests/fixtures/format-2.sql")).await;
    room.wait(10).say(BOB, "board").await.says("<@102> to move** · 0:30 left");
    room.go(11).say(ALICE, "board").await.says("1:00 left");
    assert_eq!(room.host.store.reader().checkpoint(Shard::ONLY).await.unwrap().alive_at, START);
}

async fn the_fourth_format_opens_whole(database: &Database) {
    let mut room = open(database, 4, include_str!("../../../tests/fixtures/format-4.sql")).await;
    assert!(room.sweep().await[0].contains("game 2 of 2"));
    assert!(!room.host.store.reader().game(GameId(3)).await.unwrap().unwrap().is_revealed());
    room.ready([ALICE, BOB]).await;
    room.say(BOB, "resign").await.says("<@101> takes the match").says("since been erased");
    assert_eq!(database.count("matches WHERE is_walkover = 1").await, 1);
    // She was shown the answer before she opened the puzzle.
    room.say(CAROL, "puzzle").await.says("this one is practice");
}

async fn the_fifth_format_opens_whole(database: &Database) {
    let mut room = open(database, 5, include_str!("../../../tests/fixtures/format-5.sql")).await;
    room.say(BOB, "take 1").await.says("**2–1**");
    assert_eq!(room.sweep().await, ["-# This turn is over."]);
    room.say(CAROL, "board").await.says("Practice puzzle");
    room.act(CAROL, Action::Click(Control::SharePuzzle(GameId(2)))).await.refuses("already");
}

async fn the_sixth_format_opens_whole(database: &Database) {
    let mut room = open(database, 6, include_str!("../../../tests/fixtures/format-6.sql")).await;
    let notices = room.sweep().await;
    assert!(notices[0].contains("<@104> wins the tournament") && notices[1].contains("<@101> <@103>"), "{notices:?}");
    room.ready([ALICE, CAROL]).await.says("Pile 1: 20").says("<@103> to move** · 0:55 left");
    room.say(CAROL, "resign").await;
    room.say(CAROL, "resign").await.also_shows("`1.` <@101> **2**").also_shows("<@102> sits this round out");
    room.say(DAVE, "stats").await.says("Tournaments won: 1");
}

async fn the_seventh_format_opens_whole(database: &Database) {
    let mut room = open(database, 7, include_str!("../../../tests/fixtures/format-7.sql")).await;
    room.say(OWNER, "server daily").await.says("09:00 Europe/Berlin").says("permission");
    assert!(room.sweep().await[0].contains("Puzzle #720"));
    let board = room.say(ALICE, "board").await;
    room.play_out(board).await.also_shows("1 of 1 solved");
    let results = room.act(DAVE, Action::Click(Control::Set(ExerciseId(71), SetAction::Results))).await;
    results.says("❌ take 1 from pile 3 × 1").says("✅ let the bot begin × 1");
    room.say(OWNER, "server unrank @102").await.says("is back");
}

async fn the_eighth_format_opens_whole(database: &Database) {
    let mut room = open(database, 8, include_str!("../../../tests/fixtures/format-8.sql")).await;
    assert_eq!(room.say(ALICE, "take 1").await.game().languages().public.code(), "de");
    assert_eq!(room.host.store.reader().exercise(ExerciseId(82)).await.unwrap().unwrap().language.code(), "ru");
    room.say(OWNER, "server language").await.says("Français");
}

async fn a_try_that_outlived_its_set_is_deleted(database: &Database) {
    let orphaned =
        format!("{}; UPDATE games SET exercise_id = 999", include_str!("../../../tests/fixtures/format-8.sql"));
    open(database, 8, &orphaned).await;
    assert_eq!((database.count("games").await, database.count("seats").await), (0, 0));
}

async fn the_ninth_format_opens_whole(database: &Database) {
    let mut room = open(database, 9, include_str!("../../../tests/fixtures/format-9.sql")).await;
    let table = room.say(ALICE, "tournament").await;
    room.click(CAROL, table.says("cannot post the rounds"), "Play").await.says("<@102> to move");
    room.go(11).say(DAVE, "board").await.says("0:45 left");
    room.say(OWNER, "server daily").await.says("refused the last post");
    assert_eq!(room.host.known_gateway("https://discord.com").await.unwrap().unwrap().recommended_shards, 2);
}

async fn the_tenth_format_opens_whole(database: &Database) {
    let mut room = open(database, 10, include_str!("../../../tests/fixtures/format-10.sql")).await;
    room.say(ALICE, "tournament").await.also_shows("20:00 in `Asia/Tokyo`");
    room.say(OWNER, "server daily").await.says("09:00 UTC+5:30");
    let set = room.host.store.reader().exercise(ExerciseId(101)).await.unwrap().unwrap();
    assert_eq!(set.zone.unwrap().to_string(), "Europe/Berlin");
}

async fn the_eleventh_format_opens_whole(database: &Database) {
    let mut room = open(database, 11, include_str!("../../../tests/fixtures/format-11.sql")).await;
    let board = room.say(BOB, "board").await;
    room.click(BOB, &board, "Ready").await.says("Pile 1: 20").says("<@102> to move");
    room.act(DAVE, Action::Click(Control::Set(ExerciseId(111), SetAction::Results))).await.says("forget`: 2");
}

async fn the_twelfth_format_opens_whole(database: &Database) {
    let mut room = open(database, 12, include_str!("../../../tests/fixtures/format-12.sql")).await;
    let board = room.say(ALICE, "board").await;
    assert_eq!(board.game().position().to_string(), "kayles 1 2 + moore 1 4 4 from 2 piles + chomp 111/100");
    let results = room.act(DAVE, Action::Click(Control::Set(ExerciseId(121), SetAction::Results))).await;
    results.says("✅ take 2 from both piles × 1").says("**staircase 2 1 3 misere**").says("**30 take powers of 2**");
    results.says("**octal 0.07 9**").says("**grundy 12**").says("**dawson 1101/1111**").says("**dawson 9**");
}

async fn the_fifteenth_format_opens_whole(database: &Database) {
    let mut room = open(database, 15, include_str!("../../../tests/fixtures/format-15.sql")).await;
    let (leaver, rusher) = (UserId(106), UserId(108));
    room.go(15).say(leaver, "resign").await.says("<@107> takes the match").says("<@106> falls to tier 2");
    room.say(rusher, "rush").await.says("Pile 2: 5").says("Solved: 1").says("2:40 left");
    room.say(rusher, "take 1 from 1").await.says("Your best: 12").says("Your answer: take 2\n").says("answer: cold");
    room.say(rusher, "leaderboard").await.says("<@108> **12**");
    let puzzle = room.say(rusher, "puzzle").await;
    room.play_out(puzzle).await.says("streak is 5 days");
    room.say(rusher, "stats").await.says("Puzzles solved: 3");
}

async fn the_sixteenth_format_opens_whole(database: &Database) {
    let mut room = open(database, 16, include_str!("../../../tests/fixtures/format-16.sql")).await;
    assert!(room.swept(r"**Nim \*Night\*** starts").await.ends_with("\n<@101>"));
    let table = Control::Tournament(TournamentId(162), TournamentAction::Table(None));
    room.go(11).act(BOB, Action::Click(table)).await.says("`1.` <@102> **1½**").says("`3.` <@104>");
    room.say(BOB, "stats").await.says("Tournaments won: 1");
    room.wait(2 * 86_400).swept("Two weeks running").await;
}

async fn the_seventeenth_format_opens_whole(database: &Database) {
    let mut room = open(database, 17, include_str!("../../../tests/fixtures/format-17.sql")).await;
    room.swept("⏰ **Week 1**").await;
    let quiz = room.act(ALICE, Action::Click(Control::Set(ExerciseId(171), SetAction::Try(0)))).await;
    room.answer(ALICE, quiz, &[14]).await.says("Ticked: 2, 7, 9, 14").also_shows("1 of 1 solved");
    let results = room.act(DAVE, Action::Click(Control::Set(ExerciseId(171), SetAction::Results))).await;
    results.says("Missed most: **9** (1 pupil), **14** (1 pupil)").says("✅ take 1 × 1");
    room.wait(86_400).swept(r"⏰ **Week \*2\***").await;
}
