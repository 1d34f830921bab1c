use proptest::prelude::*;

use super::*;
use crate::family::PartMove;
use crate::family::testing::{any_sums, sum};
use crate::game::MatchId;
use crate::game::testing::setups;
use crate::nim::Move;
use crate::nim::testing::seeded;

/// These are on messages that outlive every release. Add to them, and never change one.
#[test]
fn released_controls_keep_their_meaning() {
    let (game, classic) = (GameId(77), || sum("3 4 5"));
    let board = |action| Control::Board(game, action);
    let tournament = |action| Control::Tournament(TournamentId(3), action);
    let several = PartMove::taking([0, 2, 0, 3]).unwrap();
    let selection = Selection { part: Some(2), group: Some(1), page: Some(0), begun: Some(several) };
    for (text, control) in [
        ("take:77:4:1:2", board(BoardAction::Move { ply: 4, mv: Move { pile: 1, count: 2 }.into() })),
        ("pile:77:4:1", board(BoardAction::Select { ply: 4, selection: Selection::pile(1) })),
        ("pass:77", board(BoardAction::Pass)),
        ("ready:77", board(BoardAction::Ready)),
        ("hint:77", board(BoardAction::Hint)),
        ("rematch:77", board(BoardAction::Rematch)),
        ("challenge:9:accept", Control::Challenge(ChallengeId(9), Answer::Accept)),
        ("challenge:9:decline", Control::Challenge(ChallengeId(9), Answer::Decline)),
        ("challenge:9:withdraw", Control::Challenge(ChallengeId(9), Answer::Withdraw)),
        ("resume:77", Control::Resume(game)),
        ("swap:77:nu03-0l..", Control::Replace(game, "21".parse().unwrap())),
        (
            "swap:77:mP.h2pg.3m+2s",
            Control::Replace(game, "piles misere hard second private hints clock 3m+2s".parse().unwrap()),
        ),
        ("help:77:idea", Control::Help(game, Help::Idea)),
        ("help:77:move", Control::Help(game, Help::Move)),
        ("help:77:explanation", Control::Help(game, Help::Explanation)),
        ("explain:na-030405", Control::Topic(classic(), Topic::Overview)),
        ("why:ms010304-v8", Control::Topic(sum("1000 take 1,3,4 misere"), Topic::Why)),
        ("demo:nc030l-0h:2", Control::Topic(sum("count 21 said 4"), Topic::Demo(2))),
        ("play:nf04-0k:first", Control::Play(sum("fibonacci 20 opening 4"), Order::First)),
        ("play:na-030405:second", Control::Play(classic(), Order::Second)),
        ("share:na-030405", Control::Share(classic())),
        ("review:77", Control::Review(game)),
        ("review:77:3", Control::ReviewPage(game, ReviewPage::Moves(3))),
        ("review:77:at:2", Control::ReviewPage(game, ReviewPage::Position(2))),
        ("learn", Control::Learn(None)),
        ("learn:2", Control::Learn(Some(Rung::Piles))),
        ("puzzle", Control::Puzzle),
        ("puzzle:77", Control::SharePuzzle(game)),
        ("ratings:1", Control::Leaderboard(Ranking::Ratings, 1)),
        ("streaks:0", Control::Leaderboard(Ranking::Streaks, 0)),
        ("forget:5", Control::Forget(UserId(5))),
        ("keep", Control::Keep),
        ("tournament:3:join", tournament(TournamentAction::Join)),
        ("tournament:3:leave", tournament(TournamentAction::Ask(Irrevocable::Leave))),
        ("tournament:3:start", tournament(TournamentAction::Ask(Irrevocable::Start))),
        ("tournament:3:cancel", tournament(TournamentAction::Ask(Irrevocable::Cancel))),
        ("tournament:3:cancel:yes", tournament(TournamentAction::Confirm(Irrevocable::Cancel))),
        ("tournament:3:stop-repeating:yes", tournament(TournamentAction::Confirm(Irrevocable::StopRepeating))),
        ("tournament:3:here", tournament(TournamentAction::Here)),
        ("tournament:3:edit", tournament(TournamentAction::Edit)),
        ("tournament:3:play", tournament(TournamentAction::Play)),
        ("tournament:3:table", tournament(TournamentAction::Table(None))),
        ("tournament:3:table:1", tournament(TournamentAction::Table(Some(1)))),
        ("tournament:3:watch:8", tournament(TournamentAction::Watch(MatchId(8)))),
        ("tournament:3:csv", tournament(TournamentAction::Csv)),
        ("extra", Control::Another(None)),
        ("extra:5", Control::Extra(ExtraId(5))),
        ("cold:77:4", Control::Board(game, BoardAction::Cold { ply: 4 })),
        ("rush:offer", Control::Rush(RushAction::Offer)),
        ("rush:start", Control::Rush(RushAction::Start)),
        ("rush:share:77", Control::Rush(RushAction::Share(game))),
        ("rush:explain:77:3", Control::Rush(RushAction::Explain(game, 3))),
        ("rushes:1", Control::Leaderboard(Ranking::Rushes, 1)),
        ("extra:like:6", Control::Another(Some(6))),
        ("games:1", Control::Games(1)),
        ("start:nu03-0l.e.", Control::Start("21 easy".parse().unwrap())),
        ("open:na-030405..", Control::Open("3 4 5".parse().unwrap())),
        ("lesson:2", Control::Lesson(Rung::Piles)),
        ("gallery", Control::Gallery),
        ("take:77:4:2/1:2,0,3", board(BoardAction::Move { ply: 4, mv: SumMove { part: 2, within: several } })),
        ("pick:77:4:2:1:0:1:2,0,3", board(BoardAction::Select { ply: 4, selection })),
        ("start:m*62..", Control::Start("moore misere".parse().unwrap())),
        ("start:nS..", Control::Start("sum".parse().unwrap())),
        ("why:m~0005+50023+nu02-07", Control::Topic(sum("kayles 5 + wythoff 2 3 + 7 max 2 misere"), Topic::Why)),
        ("why:n~10019+2Db0B8+300c", Control::Topic(sum("dawson 1 9 + octal 0.07 40 + grundy 12"), Topic::Why)),
        (
            "why:n~430u+700213+80f22",
            Control::Topic(sum("30 take powers of 2 + staircase 2 1 3 + chomp 2x2"), Topic::Why),
        ),
        ("why:n~90723", Control::Topic(sum("dawson 111/000"), Topic::Why)),
        ("resign:77", board(BoardAction::Resign)),
        ("resign:77:yes", Control::Resign(game)),
        ("play-on", Control::KeepPlaying),
        ("anyway:review:77", Control::Anyway(Box::new(Control::Review(game)))),
    ] {
        check(text, control);
    }
}

#[test]
fn released_controls_of_sets_keep_their_meaning() {
    let game = GameId(77);
    for (text, control) in [
        ("tick:77:", Control::Board(game, BoardAction::Tick(Ticks(0)))),
        ("tick:77:0,3,24", Control::Board(game, BoardAction::Tick(Ticks(9 + (1 << 24))))),
        ("sets:2", Control::Sets(2)),
        ("set:7:gradebook", Control::Set(ExerciseId(7), SetAction::Gradebook)),
        ("set:7:edit", Control::Set(ExerciseId(7), SetAction::Edit)),
        ("set:7:reopen", Control::Set(ExerciseId(7), SetAction::Reopen)),
        ("set:7:delete:yes", Control::Set(ExerciseId(7), SetAction::Confirm(SetStep::Delete))),
        ("set:7:fresh:5", Control::Set(ExerciseId(7), SetAction::Ask(SetStep::FreshTry(UserId(5), None)))),
        ("set:7:fresh:5:2:yes", Control::Set(ExerciseId(7), SetAction::Confirm(SetStep::FreshTry(UserId(5), Some(2))))),
        ("submit:77:yes", Control::Submit(game)),
        ("submit:77", Control::Board(game, BoardAction::Submit)),
        ("range:1..9 max 3", Control::Range(StartRange::from_stored("1..9 max 3").unwrap())),
        ("set:4:try:0", Control::Set(ExerciseId(4), SetAction::Try(0))),
        ("set:4:results", Control::Set(ExerciseId(4), SetAction::Results)),
        ("set:4:summary", Control::Set(ExerciseId(4), SetAction::Summary)),
        ("set:4:position:1", Control::Set(ExerciseId(4), SetAction::Position(1))),
        ("set:4:pupils:2", Control::Set(ExerciseId(4), SetAction::Pupils(2))),
        ("set:4:pupil:5", Control::Set(ExerciseId(4), SetAction::Pupil(UserId(5)))),
        ("set:4:close", Control::Set(ExerciseId(4), SetAction::Ask(SetStep::Close))),
        ("set:4:answers", Control::Set(ExerciseId(4), SetAction::Ask(SetStep::PostAnswers))),
        ("set:4:csv", Control::Set(ExerciseId(4), SetAction::Csv)),
    ] {
        check(text, control);
    }
}

#[track_caller]
fn check(text: &str, control: Control) {
    assert_eq!(control.to_string(), text);
    assert_eq!(Control::decode(text), Some(control));
}

proptest! {
    #![proptest_config(seeded(500))]

    #[test]
    fn the_longest_controls_fit_and_round_trip(setup in setups(), position in any_sums()) {
        for control in [Control::Replace(GameId(i64::MAX), setup), Control::Topic(position, Topic::Demo(10_000))] {
            prop_assert!(control.to_string().len() <= 100);
            prop_assert_eq!(Control::decode(&control.to_string()), Some(control));
        }
    }

    #[test]
    fn a_forged_control_is_refused_or_is_one_that_we_could_have_written(
        text in "(take|swap:1|why|demo|learn)(:([0-9]{1,22}|[nmé][auscfP]?[0-9v+é]{0,5}-[0-9vé]{0,4}(\\.h?\\.)?)){1,4}"
    ) {
        if let Some(control) = Control::decode(&text) {
            prop_assert_eq!(Control::decode(&control.to_string()), Some(control));
        }
    }
}
