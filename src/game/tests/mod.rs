mod tiers;
mod tries;

use std::time::Duration;

use itertools::Itertools;
use rand::rngs::ChaCha8Rng;
use rand::seq::IteratorRandom;
use rand::{RngExt, SeedableRng};
use skillratings::Outcomes;
use skillratings::glicko2::Glicko2Rating;

use super::learning::lesson::Rung;
use super::learning::puzzle;
use super::setup::{Setup, Source};
use super::tournament::PairingResult;
use super::*;
use crate::family::oracle::{Node, Oracle};
use crate::family::{PartMove, SumMove};
use crate::nim::testing::Search;
use crate::nim::{Level, Move, Verdict};

const PLACE: Place = Place { channel: ChannelId(1), server: Some(ServerId(1)) };
const PEOPLE: Pair<Player> = Pair([Player::Person(UserId(1)), Player::Person(UserId(2))]);
const IDLE: Duration = Duration::from_hours(24);
const ONE: SumMove = SumMove { part: 0, within: PartMove::new(0, 1) };

fn at(seconds: f64) -> Timestamp {
    Timestamp(0) + Duration::from_secs_f64(seconds)
}

fn unbroken(seconds: f64) -> Moment {
    Moment { now: at(seconds), confirmed: at(seconds), outage: None }
}

fn casual(words: &str) -> Game {
    let setup: Setup = words.parse().unwrap();
    let Source::Given(start) = setup.source.clone() else { unreachable!() };
    let clock = setup.clock;
    let mut game = Game::new(GameId(1), PLACE, PEOPLE, start, State::new(Kind::Casual(setup), Side::A, clock, at(0.0)));
    show(&mut game);
    game
}

/// Shows the board at the moment that its turn began.
fn show(game: &mut Game) {
    if let Some(turn) = game.unshown_turn() {
        game.note_shown(turn, None, game.since());
    }
}

fn rated(rng: &mut ChaCha8Rng) -> (Match, Game) {
    dealt_for(Pair::default(), rng)
}

fn dealt_for(records: Pair<TierRecord>, rng: &mut ChaCha8Rng) -> (Match, Game) {
    let (clock, starts) = ("60s".parse().unwrap(), Starts::Dealt(records));
    let terms = MatchTerms { clock, stakes: Stakes::Rated, starts, tournament: None };
    Match::begin(PLACE, ServerId(1), PEOPLE, terms, at(0.0), rng)
}

fn both_ready(game: &mut Game) {
    for side in Side::BOTH {
        game.ready(side, game.since()).unwrap();
    }
    show(game);
}

/// Plays a game of a match to its end. Each side slips with its own chance, and takes its own time per move.
fn play_out(game: &mut Game, slips: Pair<f64>, seconds: Pair<f64>, rng: &mut ChaCha8Rng) {
    both_ready(game);
    while game.is_live() {
        let (side, position) = (game.turn(), game.position());
        let mv =
            if rng.random_bool(slips[side]) { position.moves().choose(rng) } else { Level::Hard.reply(position, rng) };
        game.play(game.turn(), mv.unwrap(), game.since() + Duration::from_secs_f64(seconds[side])).unwrap();
        show(game);
    }
}

fn play_match(slips: Pair<f64>, seconds: Pair<f64>, rng: &mut ChaCha8Rng) -> MatchResult {
    let (mut rated_match, mut game) = rated(rng);
    loop {
        play_out(&mut game, slips, seconds, rng);
        match rated_match.advance(&game, at(0.0), rng) {
            MatchStep::NextGame(next) => game = *next,
            MatchStep::Over(result) => return result,
        }
    }
}

#[test]
fn a_move_costs_its_time_less_a_second_and_earns_the_increment() {
    let mut game = casual("21 clock 10s+2s");
    game.play(game.turn(), ONE, at(4.0)).unwrap();
    show(&mut game);
    game.play(game.turn(), ONE, at(4.9)).unwrap();
    let clock = game.clock().unwrap();
    assert_eq!(Side::BOTH.map(|side| clock.left(side).as_millis()), [9000, 12000]);
}

#[test]
fn a_game_takes_a_move_only_from_its_mover_while_it_is_being_played_and_ends_once() {
    let (_, mut waiting) = rated(&mut ChaCha8Rng::seed_from_u64(1));
    assert_eq!(waiting.play(waiting.turn(), ONE, at(0.0)), Err(Forbidden::NotBegun));
    let mut game = casual("21");
    assert_eq!(game.play(Side::B, ONE, at(0.0)), Err(Forbidden::NotTheirTurn));
    game.abort(Abort::Moderator, at(0.0));
    assert_eq!(game.play(Side::A, ONE, at(0.0)), Err(Forbidden::Over));
    game.forfeit(Side::A, at(0.0));
    assert_eq!((game.outcome(), game.ply()), (Some(Outcome::Aborted(Abort::Moderator)), 0));
}

#[test]
fn the_flag_falls_after_the_grace_and_not_before() {
    let mut game = casual("21 clock 5s");
    assert_eq!(game.tick(unbroken(5.999), IDLE), Tick::Nothing);
    assert_eq!(game.tick(unbroken(6.0), IDLE), Tick::Ended);
    assert_eq!(game.outcome(), Some(Outcome::Won(Side::B, Win::Time)));
    assert_eq!(game.tick(unbroken(7.0), IDLE), Tick::Nothing);
}

#[test]
fn a_clock_runs_from_when_its_own_turn_is_first_shown() {
    let mut game = casual("21 clock 5s");
    game.play(game.turn(), ONE, at(1.0)).unwrap();
    let second = game.unshown_turn().unwrap();
    assert_eq!(game.tick(unbroken(100.0), IDLE), Tick::Nothing);
    assert!(game.note_shown(second, None, at(100.0)) && !game.note_shown(second, None, at(103.0)));
    assert_eq!(game.flag_at(), Some(at(106.0)));
    game.play(game.turn(), ONE, at(104.0)).unwrap();
    assert!(!game.note_shown(second, None, at(104.0)));
}

#[test]
fn a_clocked_board_that_is_not_shown_for_five_minutes_cancels_its_match() {
    let mut rng = ChaCha8Rng::seed_from_u64(1);
    let (mut rated_match, mut game) = rated(&mut rng);
    both_ready(&mut game);
    game.resign(Side::B, at(0.0));
    let MatchStep::NextGame(mut game) = rated_match.advance(&game, at(0.0), &mut rng) else { panic!("no second game") };
    assert_eq!(game.tick(unbroken(299.0), IDLE), Tick::Nothing);
    assert_eq!(game.tick(unbroken(300.0), IDLE), Tick::Ended);
    assert_eq!(game.outcome(), Some(Outcome::Aborted(Abort::Unshown)));
    assert!(matches!(rated_match.advance(&game, at(300.0), &mut rng), MatchStep::Over(MatchResult::Cancelled)));
}

#[test]
fn no_flag_falls_until_its_time_is_confirmed() {
    let mut game = casual("21 clock 5s");
    assert_eq!(game.tick(Moment { confirmed: at(5.9), ..unbroken(9.0) }, IDLE), Tick::Nothing);
    assert_eq!(game.tick(Moment { confirmed: at(6.0), ..unbroken(9.0) }, IDLE), Tick::Ended);
}

#[test]
fn an_outage_is_given_back_once_and_leaves_ten_seconds_or_all_that_the_turn_began_with() {
    for (clock, from, left) in [("24h", 3600.0, 82_800), ("60s", 20.0, 40), ("60s", 58.0, 10), ("5s", 4.0, 5)] {
        let mut game = casual(&format!("21 clock {clock}"));
        let back = Moment { outage: Some(Outage { from: at(from), to: at(5000.0) }), ..unbroken(5000.0) };
        assert_eq!([game.tick(back, IDLE), game.tick(back, IDLE)], [Tick::TimeGivenBack, Tick::Nothing]);
        assert_eq!(game.time_left(at(5000.0)), Some(Duration::from_secs(left)), "{clock} from {from}");
    }
}

#[test]
fn a_move_after_an_outage_costs_the_time_on_both_sides_of_it() {
    let mut game = casual("21 clock 60s");
    game.tick(Moment { outage: Some(Outage { from: at(7.0), to: at(100.0) }), ..unbroken(104.0) }, IDLE);
    game.play(game.turn(), ONE, at(104.0)).unwrap();
    assert_eq!(game.clock().unwrap().left(Side::A), Duration::from_secs(50));
}

#[test]
fn the_mover_is_warned_once_at_ten_seconds_on_a_clock_of_thirty_or_more() {
    let mut game = casual("21 clock 30s");
    assert_eq!(game.due_at(IDLE), Some(at(20.0)));
    assert_eq!([19.9, 20.0, 21.0].map(|now| game.warn(at(now))), [false, true, false]);
    assert_eq!(game.due_at(IDLE), Some(at(31.0)));
    assert!(!casual("21 clock 29s").warn(at(25.0)));
}

#[test]
fn a_still_game_is_abandoned_but_a_rated_one_is_lost_on_time() {
    let mut game = casual("21");
    game.tick(unbroken(5.0), Duration::from_secs(5));
    assert_eq!(game.outcome(), Some(Outcome::Abandoned));

    let (_, mut game) = rated(&mut ChaCha8Rng::seed_from_u64(1));
    both_ready(&mut game);
    game.tick(unbroken(100.0), Duration::from_secs(5));
    assert_eq!(game.outcome(), Some(Outcome::Won(!game.mover_at(0), Win::Time)));
}

#[test]
fn once_both_have_moved_a_still_game_is_lost_unless_its_deadline_fell_in_an_outage() {
    let outcome = |moves, outage| {
        let mut game = casual("21");
        (0..moves).for_each(|_| game.play(game.turn(), ONE, at(0.0)).unwrap());
        game.tick(Moment { outage, ..unbroken(20.0) }, Duration::from_secs(10));
        game.outcome().unwrap()
    };
    assert_eq!(outcome(1, None), Outcome::Abandoned);
    assert_eq!(outcome(2, None), Outcome::Won(Side::B, Win::Idle));
    assert_eq!(outcome(3, Some(Outage { from: at(1.0), to: at(2.0) })), Outcome::Won(Side::A, Win::Idle));
    assert_eq!(outcome(2, Some(Outage { from: at(9.0), to: at(19.0) })), Outcome::Abandoned);
}

#[test]
fn resigning_is_free_only_before_ones_own_first_move_in_a_casual_game() {
    let resigned = |mut game: Game, side| {
        game.resign(side, at(1.0));
        game.outcome().unwrap()
    };
    let mut game = casual("21");
    game.play(game.turn(), ONE, at(0.0)).unwrap();
    assert_eq!(resigned(game.clone(), Side::B), Outcome::Aborted(Abort::Unplayed));
    assert_eq!(resigned(game, Side::A), Outcome::Won(Side::B, Win::Resignation));

    let (_, mut game) = rated(&mut ChaCha8Rng::seed_from_u64(1));
    assert_eq!(resigned(game.clone(), Side::A), Outcome::Aborted(Abort::Unplayed));
    both_ready(&mut game);
    assert_eq!(resigned(game, Side::A), Outcome::Won(Side::B, Win::Resignation));
}

#[test]
fn missing_ready_cancels_the_first_game_and_forfeits_the_second() {
    let mut rng = ChaCha8Rng::seed_from_u64(1);
    let mut result = |won_first: Option<Side>, ready: Option<Side>| {
        let (mut rated_match, mut game) = rated(&mut rng);
        if let Some(winner) = won_first {
            both_ready(&mut game);
            for seconds in [4.0, 8.0] {
                game.play(
                    game.turn(),
                    game.position().moves().last().map(|mv| Move { count: 1, ..mv.within.into() }.into()).unwrap(),
                    at(seconds),
                )
                .unwrap();
                show(&mut game);
            }
            game.resign(!winner, at(8.0));
            let MatchStep::NextGame(next) = rated_match.advance(&game, at(0.0), &mut rng) else {
                panic!("no second game")
            };
            game = *next;
        }
        show(&mut game);
        ready.inspect(|&side| assert_eq!(game.ready(side, at(1.0)), Ok(None)));
        assert_eq!(game.tick(unbroken(119.0), IDLE), Tick::Nothing);
        assert_eq!(game.tick(unbroken(120.0), IDLE), Tick::Ended);
        assert!(!game.is_revealed());
        rated_match.advance(&game, at(120.0), &mut rng);
        rated_match.state.result.unwrap()
    };
    assert_eq!(result(None, Some(Side::A)), MatchResult::Cancelled);
    assert_eq!(result(Some(Side::A), Some(Side::A)), MatchResult::Won(Side::A));
    assert_eq!(result(Some(Side::A), Some(Side::B)), MatchResult::Drawn);
    assert_eq!(result(Some(Side::A), None), MatchResult::Won(Side::A));
}

#[test]
fn one_game_each_is_a_draw_at_any_pace_and_only_a_knockout_asks_who_was_quicker() {
    let rng = &mut ChaCha8Rng::seed_from_u64(1);
    let [a_goes_on, b_goes_on] = Side::BOTH.map(PairingResult::Drawn);
    for (seconds, result) in [([1.0, 4.0], a_goes_on), ([4.0, 1.0], b_goes_on), ([1.0, 1.0], PairingResult::DrawnLevel)]
    {
        let (mut rated_match, mut game) = rated(rng);
        play_out(&mut game, Pair([0.0; 2]), Pair(seconds), rng);
        let MatchStep::NextGame(mut game) = rated_match.advance(&game, at(0.0), rng) else { panic!("no second game") };
        play_out(&mut game, Pair([0.0; 2]), Pair(seconds), rng);
        assert!(matches!(rated_match.advance(&game, at(0.0), rng), MatchStep::Over(MatchResult::Drawn)));
        assert_eq!(rated_match.pairing_result(&game), Some(result));
    }
}

#[test]
fn a_match_hands_each_player_the_won_side_once_on_like_starts() {
    let mut rng = ChaCha8Rng::seed_from_u64(2);
    let mut openings = Vec::new();
    for _ in 0..400 {
        let (mut rated_match, mut one) = rated(&mut rng);
        play_out(&mut one, Pair([0.0; 2]), Pair([1.0; 2]), &mut rng);
        let MatchStep::NextGame(mut two) = rated_match.advance(&one, at(0.0), &mut rng) else {
            panic!("no second game")
        };
        play_out(&mut two, Pair([0.0; 2]), Pair([1.0; 2]), &mut rng);
        let (a, b) = (one.start().nim().unwrap(), two.start().nim().unwrap());
        assert_ne!(one.outcome(), two.outcome());
        assert!(a != b && a.rule() == b.rule() && a.ending() == b.ending());
        assert!(
            one.start().size().abs_diff(two.start().size()) <= 12 && one.mover_at(0) != two.mover_at(0),
            "{a} and {b}"
        );
        assert!(a.legal_moves().count() <= 25 && one.ply() <= 22);
        openings.push((one.mover_at(0) == Side::A, a.verdict() == Verdict::Winning));
    }
    assert!(openings.into_iter().counts().values().all(|count| (75..=125).contains(count)));
}

#[test]
fn neither_challenger_nor_acceptor_has_an_edge() {
    let mut rng = ChaCha8Rng::seed_from_u64(3);
    let results = (0..3000).map(|_| play_match(Pair([0.1; 2]), Pair([2.0; 2]), &mut rng)).collect_vec();
    let [a, b] = Side::BOTH.map(|side| results.iter().filter(|&&result| result == MatchResult::Won(side)).count());
    // Three standard deviations of a fair coin.
    assert!(a > 200 && a.abs_diff(b).pow(2) < 9 * (a + b), "{a} to {b}");
}

#[test]
fn the_ladder_sorts_players_by_accuracy() {
    let mut rng = ChaCha8Rng::seed_from_u64(4);
    let slips = [0.0, 0.15, 0.35, 0.7];
    let mut ratings = [Rating { opponents: 3, ..Rating::new(at(0.0)) }; 4];
    for (a, b) in (0..100).flat_map(|_| (0..4).tuple_combinations()) {
        let winner = match play_match(Pair([slips[a], slips[b]]), Pair([2.0; 2]), &mut rng) {
            MatchResult::Won(side) => Some(side),
            _ => None,
        };
        [ratings[a], ratings[b]] = Rating::after_match(Pair([ratings[a], ratings[b]]), winner, at(0.0)).0;
    }
    assert!(ratings.is_sorted_by(|better, worse| better.score() > worse.score()), "{ratings:?}");
    assert!(ratings.iter().all(|rating| !rating.is_provisional()));
}

#[test]
fn the_most_accurate_player_usually_wins_a_tournament() {
    use super::tournament::Seed;
    use super::tournament::tests::{play, started};
    const EVENINGS: usize = 60;
    let rng = &mut ChaCha8Rng::seed_from_u64(1);
    for system in ["swiss", "knockout"] {
        let mut is_won_by_best = || {
            // One of eight slips on one move in fifty, and the rest on one in three.
            let (mut tournament, best) = (started(system, 8), Seed(rng.random_range(0..8)));
            play(&mut tournament, |seeds| {
                match play_match(
                    Pair(seeds.0.map(|seed| if seed == best { 0.02 } else { 1.0 / 3.0 })),
                    Pair([2.0; 2]),
                    rng,
                ) {
                    MatchResult::Won(side) => PairingResult::Won(side),
                    MatchResult::Drawn | MatchResult::Cancelled => PairingResult::Drawn(Side::toss(rng)),
                }
            });
            tournament.champions().iter().map(|row| row.seed).eq([best])
        };
        let wins = (0..EVENINGS).filter(|_| is_won_by_best()).count();
        assert!(wins > EVENINGS / 2, "{system}: {wins}");
    }
}

#[test]
fn glickmans_example_holds() {
    let glicko = |rating, deviation| Glicko2Rating { rating, deviation, volatility: 0.06 };
    let results = [
        (glicko(1400.0, 30.0), Outcomes::WIN),
        (glicko(1550.0, 100.0), Outcomes::LOSS),
        (glicko(1700.0, 300.0), Outcomes::LOSS),
    ];
    let after = Rating { glicko: glicko(1500.0, 200.0), ..Rating::new(at(0.0)) }.after_period(&results, at(0.0)).glicko;
    assert!((after.rating - 1464.06).abs() < 0.02 && (after.deviation - 151.52).abs() < 0.02, "{after:?}");
}

#[test]
fn deviation_grows_with_absence_up_to_that_of_a_newcomer() {
    let rating = Rating { glicko: Glicko2Rating { deviation: 60.0, ..Glicko2Rating::new() }, ..Rating::new(at(0.0)) };
    let after = |days| rating.aged(at(0.0) + Day::LENGTH * days);
    assert_eq!(
        [0, 1, 100, 5000].map(|days| format!("{:.0}", after(days).glicko.deviation)),
        ["60", "61", "120", "350"]
    );
    assert_eq!(after(5000).deadline(), None);
}

#[test]
fn a_streak_counts_consecutive_puzzles_in_whatever_order_they_were_solved() {
    let after = |tries: &[(i64, bool)]| {
        let lengths = &mut std::collections::BTreeMap::new();
        tries.iter().fold(Streak::default(), |streak, &(day, is_solved)| streak.after(Day(day), is_solved, lengths))
    };
    for days in (10..=13).map(|day| (day, true)).permutations(4) {
        assert_eq!(after(&days), Streak { length: 4, until: Day(13), best: 4 }, "{days:?}");
    }
    for days in [(10, true), (11, true), (12, false), (13, true), (15, true)].into_iter().permutations(5) {
        assert_eq!(after(&days), Streak { length: 1, until: Day(15), best: 2 }, "{days:?}");
    }
    let streak = after(&[(10, true), (11, true)]);
    assert_eq!([11, 12, 13].map(|day| streak.on(Day(day))), [2, 2, 0]);
    assert_eq!([9, 10, 11, 12].map(|day| streak.through(Day(day))), [None, Some(2), Some(2), None]);
}

#[test]
fn every_lesson_can_be_won() {
    let mut rng = ChaCha8Rng::seed_from_u64(5);
    for (&rung, _) in Rung::ALL.iter().cartesian_product(0..40) {
        let start = rung.draw(&mut rng);
        assert!(Oracle::default().wins(&Node::of(&start)), "{start}");
    }
}

/// From Monday, 21 December 2026.
fn five_years() -> impl Iterator<Item = Day> {
    (20_808..20_808 + 1827).map(Day)
}

#[test]
fn five_years_of_puzzles_each_have_one_solution() {
    let mut searches = std::collections::HashMap::new();
    for day in five_years() {
        let position = puzzle::position(day);
        assert!(puzzle::is_of(day, &position.clone().into()));
        let search =
            searches.entry((position.rule().clone(), position.ending())).or_insert_with(|| Search::new(&position));
        assert_eq!(search.winning_moves(&position).len(), 1, "{day:?}: {position}");
    }
}

#[test]
fn puzzles_never_change_between_releases() {
    let line = |day: Day| format!("{:.10} {}", day.previous().end().to_string(), puzzle::position(day));
    let checksum = five_years()
        .map(line)
        .join("\n")
        .bytes()
        .fold(0_u64, |sum, byte| sum.wrapping_mul(131).wrapping_add(byte.into()));
    insta::assert_snapshot!(format!("{}\nfive years: {checksum}", five_years().take(7).map(line).join("\n")));
}
