//! What the teaching says, held against exhaustive search and against snapshots.

mod advice;
mod family;
mod ranges;
mod translations;

use itertools::Itertools;
use proptest::prelude::*;
use rand::SeedableRng;
use rand::rngs::ChaCha8Rng;

use super::board::piles;
use super::coach::{reasons, tables};
use super::text::markup;
use super::*;
use crate::family::testing::{any_sums, moves_by, sum};
use crate::family::{Solver, Sum, SumMove};
use crate::game::learning::help::Permit;
use crate::game::learning::lesson::Rung;
use crate::game::setup::{Guidance, Setup, Source, TimeControl};
use crate::game::{ChannelId, Game, GameId, Kind, Leg, MatchId, Pair, Place, Side, State, Timestamp};
use crate::host::{Board, BoardAction, Help, Setting, Topic};
use crate::nim::testing::{Search, position, seeded, small_positions};
use crate::nim::{Level, Move, Position, Rule};

pub const VIEW: View = View { bot: UserId(i64::MAX), language: ENGLISH };
const ENGLISH: Language = Language::ENGLISH;

/// A game against the bot in which these moves have been made.
pub fn game(setup: Setup, start: impl Into<Sum>, moves: &[SumMove]) -> Game {
    let clock = setup.clock;
    game_of(Kind::Casual(setup), clock, start, moves)
}

pub fn game_of(kind: Kind, clock: Option<TimeControl>, start: impl Into<Sum>, moves: &[SumMove]) -> Game {
    let players = Pair([Player::Person(UserId(i64::MAX - 1)), Player::Bot(Level::Medium)]);
    let state = State::new(kind, Side::A, clock, Timestamp(0));
    let mut game =
        Game::new(GameId(i64::MAX), Place { channel: ChannelId(1), server: None }, players, start.into(), state);
    for &mv in moves {
        game.play(game.turn(), mv, Timestamp(0)).unwrap();
    }
    game
}

fn with_hints(start: &Position, moves: &[SumMove]) -> Game {
    game(Setup { guidance: Guidance::Hints, ..Setup::new(Source::Given(start.clone().into())) }, start.clone(), moves)
}

fn board(game: Game) -> Screen {
    VIEW.board(&board_of(game, Setting::Alone))
}

/// The moves on the line that holds `heading`.
fn moves_after(heading: &str, text: &str) -> Vec<Move> {
    let line = text.lines().find(|line| line.contains(heading)).unwrap_or_default();
    let read = |text: &str| {
        let (count, pile) = text.trim_end_matches([',', ' ']).split_once(" from pile ").unwrap_or((text, "1"));
        Move { pile: pile.parse::<u8>().unwrap() - 1, count: count.trim_end_matches([',', ' ']).parse().unwrap() }
    };
    line.replace(" or take", ", take").split("take ").skip(1).map(read).collect()
}

fn moves_offered(screen: &Screen, tones: &[Tone]) -> Vec<Move> {
    let mv = |choice: &Choice| match choice.control {
        Control::Board(_, BoardAction::Move { mv, .. }) => Some(mv.within.into()),
        _ => None,
    };
    screen.choices().filter(|choice| tones.contains(&choice.tone)).filter_map(mv).collect()
}

fn labelled(screen: &Screen) -> String {
    format!("{}\n{}", screen.text, screen.choices().map(|choice| format!("[{}]", choice.label)).join(" "))
}

#[test]
fn one_explanation_of_each_kind() {
    for (name, words) in [
        ("one_pile", "21"),
        ("one_pile_lost", "21 misere"),
        ("whole_pile", "9 take any"),
        ("piles", "3 4 5"),
        ("piles_lost", "1 3 5 7"),
        ("large_piles", "1000 999 511"),
        ("misere_later", "3 4 5 misere"),
        ("misere_now", "1 1 4 misere"),
        ("misere_values", "5 5 max 3 misere"),
        ("limited_piles", "7 9 max 3"),
        ("set", "20 take 1,3,4"),
        ("set_piles", "9 12 take 2,4,7"),
        ("count", "count 21 said 5 misere"),
        ("fibonacci", "fibonacci 20"),
    ] {
        let pages = [Topic::Overview, Topic::Why].map(|topic| labelled(&explain::topic(ENGLISH, &sum(words), topic)));
        insta::assert_snapshot!(name, pages.join("\n\n~~~\n\n"));
    }
}

#[test]
fn the_example_move_follows_the_twist_as_it_is_told() {
    assert!(reasons::reason(ENGLISH, &position("4 2 max 3 misere")).ends_with("Take 1 from pile 2 to leave **4 1**."));
}

#[test]
fn a_bigger_pile_never_looks_smaller() {
    for words in ["10 20 30", "1 9 10 11", "9 60", "3 49 50", "99 100 101 1000"] {
        let (start, text) = (position(words), games::draw(ENGLISH, &sum(words), &[]).join("\n"));
        let marks = start.indexed().map(|(pile, _)| text.matches(piles::stone(pile)).count()).collect_vec();
        assert!(marks.is_sorted() && marks[0] > 0 && marks.first() < marks.last(), "{text}");
    }
}

/// Each row's controls, with `.` for a button that makes no move and `M` for a menu.
fn layout(game: Game) -> String {
    let cell = |choice: &Choice| match choice.control {
        Control::Board(_, BoardAction::Move { mv, .. }) => (mv.within.place() + 1).to_string(),
        _ => ".".into(),
    };
    let row = |row: &Row| if let Row::Buttons(buttons) = row { buttons.iter().map(cell).join("") } else { "M".into() };
    board(game).rows.iter().map(row).join(" ")
}

#[test]
fn each_of_up_to_twenty_moves_is_a_button_with_a_row_to_a_pile_where_that_fits() {
    for (words, rows) in [
        ("21", "111 ..."),
        ("3 4 5", "111 2222 33333 ..."),
        ("1 3 5 7", "1222 33333 44444 44 ..."),
        ("6 7 7", "11111 12222 22233 33333 ..."),
        ("10 piles of 2", "11223 34455 66778 8991010 ..."),
        ("7 7 7", "M M M ..."),
    ] {
        assert_eq!(layout(game(words.parse().unwrap(), position(words), &[])), rows, "{words}");
    }
    let mut rated = game_of(Kind::Match(MatchId(1), Leg::First), None, position("4 5 6 7"), &[]);
    for side in Side::BOTH {
        rated.ready(side, Timestamp(0)).unwrap();
    }
    assert_eq!(layout(rated).replace([' ', '.'], ""), "1111222223333334444444");
}

#[test]
fn boards_of_each_kind() {
    let drawn = ["3 4 5", "21", "1000 64 18 0", "count 21", "fibonacci 20"].map(|words| {
        let start = sum(words);
        let moves = Solver::default().perfect_game(&start).take(2).collect_vec();
        labelled(&board(game(Setup::new(Source::Given(start.clone())), start, &moves)))
    });
    insta::assert_snapshot!(
        drawn.join("\n\n~~~\n\n").replace("9223372036854775806", "you").replace("9223372036854775807", "Nim")
    );
}

proptest! {
    #![proptest_config(seeded(400))]

    #[test]
    fn explanations_and_hints_give_the_true_verdict_and_every_winning_move(start in small_positions()) {
        let mut search = Search::new(&start);
        let verdict = if search.mover_wins(&start) { "Winning for" } else { "Losing for" };
        for screen in [explain::topic(ENGLISH, &start.clone().into(), Topic::Overview), explain::hint(ENGLISH, &with_hints(&start, &[]), Help::Move)] {
            prop_assert!(screen.text.contains(verdict));
            prop_assert_eq!(moves_after("Winning move", &screen.text), search.winning_moves(&start));
        }
    }

    #[test]
    fn the_number_line_marks_the_cold_numbers_and_no_others(start in small_positions()) {
        let Some((pile, present)) = start.lone_pile() else { return Ok(()) };
        let mut search = Search::new(&start);
        let line = tables::number_line(ENGLISH, &start);
        for mark in line.split_once("-#").unwrap().0.split_whitespace().filter(|&mark| mark != "…") {
            let number: u16 = mark.trim_matches(|c: char| !c.is_ascii_digit()).parse().unwrap();
            let stones = if let Rule::Count { target, .. } = *start.rule() { target - number } else { number };
            let there = match present - stones {
                0 => start.clone(),
                count => start.after(Move { pile, count }),
            };
            prop_assert_eq!(mark.contains("🟢**["), !search.mover_wins(&there), "{}", line);
            prop_assert_eq!(mark.contains('👉'), stones == present);
        }
    }

    #[test]
    fn hint_and_resign_have_a_row_of_their_own(start in any_sums(), rung in prop::sample::select(Rung::ALL), seed: u64) {
        prop_assume!(start.check_start().is_ok());
        let lesson = game_of(Kind::Lesson(rung), None, rung.draw(&mut ChaCha8Rng::seed_from_u64(seed)), &[]);
        for game in [game(Setup::new(Source::Given(start.clone())), start, &[]), lesson] {
            let rows = layout(game);
            prop_assert!(rows.rsplit(' ').next().unwrap().chars().all(|cell| cell == '.'), "{}", rows);
        }
    }

    #[test]
    fn with_hints_the_green_controls_are_the_winning_moves(start in small_positions()) {
        prop_assume!((1..=25).contains(&start.legal_moves().count()));
        let screen = board(with_hints(&start, &[]));
        prop_assert_eq!(moves_offered(&screen, &[Tone::Cold]), Search::new(&start).winning_moves(&start));
        prop_assert_eq!(moves_offered(&screen, &[Tone::Cold, Tone::Main, Tone::Quiet]), start.legal_moves().collect_vec());
    }

    #[test]
    fn what_a_review_says_would_have_won_wins(
        start in small_positions(),
        choices in prop::collection::vec(any::<usize>(), 40),
    ) {
        let game = with_hints(&start, &moves_by(&start.clone().into(), &choices));
        let text = VIEW.review(&game, crate::host::ReviewPage::Moves(0)).text;
        if let (Some((_, rest)), None) = (text.split_once("Turning point: move "), start.count()) {
            let before = game.position_at(rest.split_once('.').unwrap().0.parse::<usize>().unwrap() - 1);
            let before = before.nim().unwrap();
            prop_assert_eq!(moves_after("would have won", &text), Search::new(before).winning_moves(before));
        }
    }
}

pub fn board_of(game: Game, setting: Setting) -> Board {
    Board::new(game, setting, Timestamp(0), std::time::Duration::from_hours(24))
}

pub fn advice(advice: Advice) -> Page {
    Page::Advice(Permit::FOR_TESTS, advice)
}
