use super::*;
use crate::family::{Solver, Sum};
use crate::game::deal::{Dealer, Tier, Variant};

const TIERS: [Tier; 4] = [Tier::Nim, Tier::Worths, Tier::Family, Tier::Grids];

fn at_tier(tier: Tier) -> TierRecord {
    TierRecord { tier, ..TierRecord::default() }
}

/// Plays a match in which `play` ends each game, and moves the records on.
fn play_with(
    records: &mut Pair<TierRecord>,
    rng: &mut ChaCha8Rng,
    mut play: impl FnMut(&mut Game, &mut ChaCha8Rng),
) -> Match {
    let (mut rated_match, mut game) = dealt_for(records.clone(), rng);
    loop {
        both_ready(&mut game);
        play(&mut game, rng);
        let MatchStep::NextGame(next) = rated_match.advance(&game, at(0.0), rng) else { break };
        game = *next;
    }
    let dealt = rated_match.counts_for_tiers().unwrap();
    for side in Side::BOTH {
        dealt.count(side, &mut records[side]);
    }
    rated_match
}

fn perfectly(game: &mut Game, _: &mut ChaCha8Rng) {
    for mv in Solver::default().perfect_game(&game.position().clone()) {
        game.play(game.turn(), mv, at(0.0)).unwrap();
    }
}

fn has_win(game: &Game, side: Side) -> bool {
    (game.turn() == side) == (game.position().verdict() == Verdict::Winning)
}

fn tiers(records: &Pair<TierRecord>) -> [i64; 2] {
    Side::BOTH.map(|side| records[side].tier.number())
}

#[test]
fn every_game_is_dealt_as_two_like_starts_in_which_each_move_is_one_tap() {
    let (rng, mut seen) = (&mut ChaCha8Rng::seed_from_u64(1), std::collections::BTreeSet::new());
    for (tier, deals) in TIERS.into_iter().zip([50, 150, 50, 6]) {
        for verdict in [Verdict::Winning, Verdict::Losing].repeat(deals) {
            let variant = tier.variant(rng);
            let [one, two] = Dealer::new(variant, rng).like_starts(verdict, rng);
            assert!(!one.is_like(&two) && one.ending() == two.ending(), "{one} and {two}");
            for start in [one, two] {
                assert!(start.verdict() == verdict && (2..=20).contains(&start.moves().count()), "{start}");
                assert!(start.check_start().is_ok() && start.renumbered() == start, "{start}");
            }
            seen.insert(variant);
        }
    }
    assert_eq!(seen.len(), Variant::Dawson as usize + 1);
}

#[test]
fn flawless_players_draw_and_rise_to_the_top_with_an_example_of_each_new_game() {
    let (rng, mut records) = (&mut ChaCha8Rng::seed_from_u64(1), Pair::<TierRecord>::default());
    for expected in [2, 3, 4, 4, 4, 4] {
        let known = records[Side::A].known.clone();
        let state = play_with(&mut records, rng, perfectly).state;
        let dealt = state.dealt.unwrap();
        assert_eq!((state.result, tiers(&records)), (Some(MatchResult::Drawn), [expected; 2]));
        assert_eq!(dealt.is_new, !known.contains(&dealt.variant));
    }
}

#[test]
fn a_match_is_dealt_at_the_lower_tier_and_raises_nobody_from_above_it() {
    let (rng, mut records) = (&mut ChaCha8Rng::seed_from_u64(1), Pair([Tier::Family, Tier::Nim].map(at_tier)));
    assert_eq!(play_with(&mut records, rng, perfectly).state.dealt.unwrap().tier, Tier::Nim);
    assert_eq!(tiers(&records), [3, 2]);
}

#[test]
fn a_tier_falls_after_two_matches_running_with_a_win_thrown_away() {
    // Each way leaves the other side's own won game to be played out.
    let ways: [fn(&mut Game); 3] = [
        |game| game.resign(Side::B, at(0.0)),
        |game| {
            while game.turn() == Side::A {
                game.play(Side::A, game.position().stalling_move().unwrap(), at(0.0)).unwrap();
            }
            show(game);
            game.tick(unbroken(100.0), IDLE);
        },
        |game| {
            while has_win(game, Side::B) {
                let position = game.position().clone();
                let slip = position.moves().find(|&mv| position.after(mv).verdict() == Verdict::Winning);
                game.play(game.turn(), slip.unwrap(), at(0.0)).unwrap();
            }
            game.resign(Side::B, at(0.0));
        },
    ];
    for throw in ways {
        let (rng, mut records) = (&mut ChaCha8Rng::seed_from_u64(2), Pair([Tier::Worths, Tier::Family].map(at_tier)));
        let mut play = |is_thrown: bool| {
            records[Side::A] = at_tier(Tier::Worths);
            play_with(&mut records, rng, |game, rng| {
                if is_thrown && has_win(game, Side::B) { throw(game) } else { perfectly(game, rng) }
            });
            tiers(&records)[1]
        };
        assert_eq!([true, false, true, true, true, true, true, true].map(&mut play), [3, 3, 3, 2, 2, 1, 1, 1]);
    }
}

#[test]
fn resigning_a_lost_game_throws_nothing_away_and_raises_nobody() {
    let (rng, mut records) = (&mut ChaCha8Rng::seed_from_u64(1), Pair([Tier::Worths; 2].map(at_tier)));
    for _ in 0..2 {
        play_with(&mut records, rng, |game, _| {
            game.resign(if has_win(game, Side::A) { Side::B } else { Side::A }, at(0.0));
        });
    }
    assert_eq!(tiers(&records), [2, 2]);
}

/// Whether the mover can force a win within so many plies, or cannot escape a loss: 1, -1, or else 0.
fn outlook(position: &Sum, plies: usize) -> i8 {
    if position.is_over() || plies == 0 {
        return -i8::from(position.is_over());
    }
    let mut best = -1;
    for mv in position.moves() {
        best = best.max(-outlook(&position.after(mv), plies - 1));
        if best == 1 {
            break;
        }
    }
    best
}

#[test]
fn among_players_who_know_every_formula_the_ratings_go_by_how_far_each_looks_ahead() {
    const PLIES: [usize; 3] = [1, 3, 5];
    let rng = &mut ChaCha8Rng::seed_from_u64(1);
    let (mut records, mut ratings) = (PLIES.map(|_| TierRecord::default()), PLIES.map(|_| Rating::new(at(0.0))));
    for (a, b) in (0..60).flat_map(|_| (0..PLIES.len()).tuple_combinations()) {
        let mut pair = Pair([a, b].map(|player| records[player].clone()));
        let has_formula = pair.0.iter().any(|record| record.tier < Tier::Grids);
        let played = play_with(&mut pair, rng, |game, rng| {
            if has_formula {
                return perfectly(game, rng);
            }
            while game.is_live() {
                let (position, plies) = (game.position(), PLIES[Pair([a, b])[game.turn()]]);
                let best = position.moves().min_set_by_key(|&mv| outlook(&position.after(mv), plies - 1));
                game.play(game.turn(), best.into_iter().choose(rng).unwrap(), at(0.0)).unwrap();
            }
        });
        let winner = if let Some(MatchResult::Won(side)) = played.state.result { Some(side) } else { None };
        [ratings[a], ratings[b]] = Rating::after_match(Pair([ratings[a], ratings[b]]), winner, at(0.0)).0;
        [records[a], records[b]] = pair.0;
    }
    let ratings = ratings.map(|rating| rating.glicko.rating);
    assert!(ratings.is_sorted_by(|lower, higher| lower + 50.0 < *higher), "{ratings:?}");
}
