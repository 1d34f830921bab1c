use std::cmp::Reverse;

use proptest::prelude::*;
use rand::rngs::ChaCha8Rng;
use rand::{RngExt, SeedableRng};

use super::*;
use crate::game::{ChannelId, Pair};
use crate::nim::testing::seeded;

const NOW: Timestamp = Timestamp(0);

fn signed_up(words: &str, users: impl IntoIterator<Item = i32>) -> Tournament {
    let place = Place { channel: ChannelId(1), server: None };
    let mut tournament = Tournament::new(TournamentId(1), place, UserId(0), words.parse().unwrap(), NOW);
    users.into_iter().for_each(|user| tournament.join(UserId(user.into())).unwrap());
    tournament
}

/// Player `n` is user `n` and seed `n`.
pub fn started(words: &str, players: usize) -> Tournament {
    let users = || (0..i32::try_from(players).unwrap()).rev();
    let mut tournament = signed_up(words, users());
    tournament.start(&users().map(|user| f64::from(2000 - user)).collect_vec(), NOW).unwrap();
    tournament
}

/// Gives the pairings of the round that it begins, or else finishes the tournament.
pub fn next_round(tournament: &mut Tournament) -> Option<Vec<Pairing>> {
    let Some(lineup) = tournament.lineup() else {
        tournament.finish();
        return None;
    };
    let matches = (0..).map(MatchId).take(lineup.pairs.len()).collect();
    tournament.begin_round(lineup, matches, NoticeId(1));
    Some(tournament.rounds().last()?.pairings.clone())
}

pub fn play(tournament: &mut Tournament, mut result: impl FnMut(Pair<Seed>) -> PairingResult) {
    while let Some(pairings) = next_round(tournament) {
        for pairing in pairings {
            tournament.report(pairing.match_id, result(pairing.seeds), NOW);
        }
    }
}

fn any_result(rng: &mut ChaCha8Rng) -> PairingResult {
    match rng.random_range(0..20) {
        0 => PairingResult::BothAbsent,
        1 | 2 => PairingResult::ForfeitedBy(Side::toss(rng)),
        3 => PairingResult::CalledOff(None),
        4..8 => PairingResult::Drawn(Side::toss(rng)),
        _ => PairingResult::Won(Side::toss(rng)),
    }
}

/// Somebody may leave, and somebody may join or come back.
fn come_and_go(tournament: &mut Tournament, rng: &mut ChaCha8Rng) {
    let known = i64::try_from(tournament.players().len()).unwrap();
    if rng.random_bool(0.3) {
        tournament.leave(UserId(rng.random_range(0..known)), NOW).ok();
    }
    if rng.random_bool(0.5) {
        tournament.join(UserId(if rng.random() { known } else { rng.random_range(0..known) })).ok();
    }
}

/// The least sum of squared gaps with which these players can all be paired anew, by trying every way.
fn least_gaps(rows: &[&Row]) -> Option<u32> {
    let Some((first, rest)) = rows.split_first() else { return Some(0) };
    let new = rest.iter().filter(|other| !have_met(first, other));
    new.filter_map(|other| Some(gap(first, other) + least_gaps(&without(rest, other.seed))?)).min()
}

fn have_met(one: &Row, other: &Row) -> bool {
    one.matches.iter().any(|played| played.0 == other.seed)
}

fn without<'a>(rows: &[&'a Row], seed: Seed) -> Vec<&'a Row> {
    rows.iter().copied().filter(|row| row.seed != seed).collect()
}

fn gap(one: &Row, other: &Row) -> u32 {
    u32::from(one.points.halves.abs_diff(other.points.halves)).pow(2)
}

fn has_turned_up(row: &Row) -> bool {
    row.matches.iter().any(|&(_, side, result)| !result.is_forfeit_by(side))
}

/// Holds the next lineup, or the lack of one, to the rules. In the last round, where no later one is to be kept
/// pairable, a small table is also held against every other pairing.
fn check_lineup(tournament: &Tournament) {
    let (table, is_first) = (tournament.rows(), tournament.rounds().is_empty());
    let rows = table.iter().filter(|row| row.status.is_in()).collect_vec();
    let may_have_bye = |row: &Row| row.byes == 0 && row.status == Status::In && (is_first || has_turned_up(row));
    let lowest_first = rows.iter().sorted_by_key(|row| (!may_have_bye(row), row.byes, row.points, Reverse(row.seed)));
    let mut odd_ones = lowest_first.filter(|_| rows.len() % 2 == 1);
    let odd_one = odd_ones.find(|odd| rows.len() > 11 || least_gaps(&without(&rows, odd.seed)).is_some());
    let paired = odd_one.map_or(rows.clone(), |odd| without(&rows, odd.seed));
    let Some(lineup) = tournament.lineup() else {
        return assert!(rows.len() < 2 || least_gaps(&paired).is_none(), "a pairing was left");
    };
    let placed = lineup.pairs.iter().flat_map(|pair| pair.0).chain(lineup.byes.clone()).chain(lineup.resting);
    assert!(placed.sorted().eq(rows.iter().map(|row| row.seed)));
    assert!(lineup.pairs.iter().all(|&Pair([a, b])| a < b && !have_met(&table[a.0], &table[b.0])));
    assert!(lineup.byes.iter().all(|seed| may_have_bye(&table[seed.0])));
    let is_last = tournament.rounds().len() + 1 == tournament.planned_rounds();
    if is_last || rows.len() > 24 {
        assert_eq!(lineup.byes.first().copied(), odd_one.filter(|odd| may_have_bye(odd)).map(|odd| odd.seed));
    }
    if is_last && rows.len() <= 11 {
        let gaps = lineup.pairs.iter().map(|&Pair([a, b])| gap(&table[a.0], &table[b.0]));
        assert_eq!(Some(gaps.sum()), least_gaps(&paired));
    }
}

/// Holds a finished Swiss's places to its points and tie-breaks.
fn check_places(tournament: &Tournament) {
    let (table, rows) = (tournament.table(), tournament.rows());
    let merit = |row: &Row| {
        let opponents: u16 = row.matches.iter().map(|played| rows[played.0.0].points.halves).sum();
        assert_eq!(row.opponents_points.halves, opponents + if row.byes == 1 { row.points.halves } else { 0 });
        let is_rival = |other: &Row| (other.points, other.opponents_points) == (row.points, row.opponents_points);
        let direct = row.matches.iter().filter(|played| is_rival(&rows[played.0.0]));
        (row.points, row.opponents_points, direct.map(|&(_, side, result)| result.points(side)).sum::<Points>())
    };
    let merits = table.iter().map(merit).collect_vec();
    for (row, own) in table.iter().zip(&merits) {
        assert_eq!(row.place, 1 + merits.iter().filter(|&other| other > own).count());
    }
    let has_won = |row: &&Row| row.matches.iter().any(|&(_, side, result)| result == PairingResult::Won(side));
    let champions = table.iter().filter(|row| row.place == 1).filter(has_won);
    assert!(champions.map(|row| row.seed).eq(tournament.champions().iter().map(|row| row.seed)));
}

fn seeds(rows: &[Row]) -> Vec<usize> {
    rows.iter().map(|row| row.seed.0).collect()
}

fn places(rows: &[Row]) -> Vec<(usize, usize)> {
    rows.iter().map(|row| (row.place, row.seed.0)).collect()
}

proptest! {
    #![proptest_config(seeded(150))]

    #[test]
    fn a_swiss_keeps_its_rules_through_draws_forfeits_leavers_and_late_joiners(
        players in prop_oneof![5 => 3..=11_usize, 1 => 12..=64_usize],
        words in "|2 rounds|6 rounds",
        seed: u64,
    ) {
        let (mut tournament, rng) = (started(&words, players), &mut ChaCha8Rng::seed_from_u64(seed));
        while tournament.rounds().len() < tournament.planned_rounds() {
            check_lineup(&tournament);
            let Some(pairings) = next_round(&mut tournament) else { break };
            come_and_go(&mut tournament, rng);
            for pairing in pairings {
                tournament.report(pairing.match_id, any_result(rng), NOW);
            }
            prop_assert!(tournament.is_break_over(NOW + BREAK));
            come_and_go(&mut tournament, rng);
        }
        tournament.finish();
        let table = tournament.table();
        prop_assert!(table.len() <= 64 && table.iter().all(|row| row.byes <= 1));
        prop_assert!(table.iter().all(|row| row.forfeits() == 0 || row.status != Status::In));
        check_places(&tournament);
    }

    #[test]
    fn a_field_that_stays_plays_every_round_that_it_was_promised(
        players in prop_oneof![6 => 3..=10_usize, 1 => 11..=16_usize],
        rounds in Plan::ROUNDS,
        seed: u64,
    ) {
        let (mut tournament, rng) = (started(&format!("{rounds} rounds"), players), &mut ChaCha8Rng::seed_from_u64(seed));
        play(&mut tournament, |_| if rng.random() { PairingResult::DrawnLevel } else { PairingResult::Won(Side::toss(rng)) });
        let possible = if players % 2 == 0 { players - 1 } else { players };
        prop_assert_eq!([tournament.planned_rounds(), tournament.rounds().len()], [rounds.min(possible); 2]);
        prop_assert!(tournament.rounds().iter().all(|round| round.resting.is_none()));
        check_places(&tournament);
    }

    #[test]
    fn the_top_half_of_a_score_meets_its_bottom_half(players in 3..=64_usize) {
        let (mut tournament, half) = (started("", players), players / 2);
        let first = next_round(&mut tournament).unwrap();
        prop_assert!(first.iter().map(|pairing| pairing.seeds.0).eq((0..half).map(|seed| [Seed(seed), Seed(seed + half)])));
        for pairing in first {
            tournament.report(pairing.match_id, PairingResult::Won(Side::A), NOW);
        }
        if players % 4 == 0 {
            let usual = (0..half / 2).chain(half..half + half / 2).map(|seed| Pair([Seed(seed), Seed(seed + half / 2)]));
            prop_assert_eq!(tournament.lineup().unwrap().pairs, usual.collect_vec());
        }
    }

    #[test]
    fn a_knockout_pairs_those_who_are_still_in_and_places_them_by_the_round_played(players in 3..=64_usize, seed: u64) {
        let (mut tournament, rng) = (started("knockout", players), &mut ChaCha8Rng::seed_from_u64(seed));
        let (mut alive, byes) = ((0..players).map(Seed).collect_vec(), players.next_power_of_two() - players);
        let (mut reached, mut has_won) = (vec![0; players], vec![false; players]);
        prop_assert!(tournament.lineup().unwrap().byes.into_iter().sorted().eq((0..byes).map(Seed)));
        while let Some(pairings) = next_round(&mut tournament) {
            let round = tournament.rounds().last().unwrap().clone();
            prop_assert!(round.seeds().sorted().eq(alive));
            let (_, ties) = tournament.bracket().into_iter().find(|it| Some(it.0) == tournament.depth(&round)).unwrap();
            let berths = ties.iter().flat_map(|tie| tie.berths).filter(|&berth| berth != Berth::Empty).collect_vec();
            prop_assert!(berths.len() == round.seeds().count() && round.seeds().all(|seed| berths.contains(&Berth::Taken(seed))));
            let mut next = round.byes;
            for (pairing, result) in pairings.iter().map(|pairing| (pairing, any_result(rng))).collect_vec() {
                tournament.report(pairing.match_id, result, NOW);
                next.extend(result.survivor().map(|side| pairing.seeds[side]));
                for side in Side::BOTH.into_iter().filter(|&side| !result.is_forfeit_by(side)) {
                    let goes_on = result.survivor() == Some(side);
                    reached[pairing.seeds[side].0] = 2 * tournament.rounds().len() + usize::from(goes_on);
                    has_won[pairing.seeds[side].0] |= goes_on && matches!(result, PairingResult::Won(_) | PairingResult::Drawn(_));
                }
            }
            prop_assert_eq!(tournament.join(UserId(99)), Err(Denied::Closed));
            if next.len() > 1 && rng.random_bool(0.2) {
                tournament.leave(tournament.player(next.pop().unwrap()).person().unwrap(), NOW).unwrap();
            }
            alive = next.into_iter().sorted().collect();
        }
        prop_assert!(alive.len() <= 1);
        for seed in &alive {
            reached[seed.0] = usize::MAX;
        }
        for row in tournament.table() {
            prop_assert_eq!(row.place, 1 + reached.iter().filter(|&&other| other > reached[row.seed.0]).count());
        }
        prop_assert_eq!(seeds(&tournament.champions()), alive.iter().map(|seed| seed.0).filter(|&seed| has_won[seed]).collect_vec());
    }
}

#[test]
fn the_top_seeds_of_a_knockout_meet_last() {
    let mut tournament = started("knockout", 13);
    play(&mut tournament, |_| PairingResult::Drawn(Side::A));
    let pairs = |round: &Round| round.pairings.iter().map(|pairing| pairing.seeds.0.map(|seed| seed.0)).collect_vec();
    assert_eq!(tournament.rounds()[2..].iter().map(pairs).collect_vec(), [vec![[0, 3], [1, 2]], vec![[0, 1]]]);
}

#[test]
fn a_swiss_has_enough_rounds_to_leave_one_unbeaten_and_at_least_three() {
    assert_eq!([3, 4, 8, 9, 16, 17, 64].map(|players| started("", players).planned_rounds()), [3, 3, 3, 4, 4, 5, 6]);
    let mut short = started("9 rounds", 4);
    play(&mut short, |_| PairingResult::Won(Side::A));
    assert_eq!((short.planned_rounds(), seeds(&short.champions())), (3, vec![0]));
}

#[test]
fn a_tie_in_points_and_in_opponents_points_goes_to_the_direct_result() {
    let mut tournament = started("", 4);
    play(&mut tournament, |Pair([a, b])| {
        PairingResult::Won(if matches!((a.0, b.0), (0, 1) | (1, 3)) { Side::B } else { Side::A })
    });
    assert_eq!(
        (seeds(&tournament.table()), tournament.tie_breaks()),
        (vec![1, 0, 2, 3], vec![TieBreak::DirectResults])
    );
}

#[test]
fn leaving_and_rejoining_does_not_get_the_bye() {
    let mut tournament = started("", 5);
    assert_eq!(tournament.lineup().unwrap().byes, [Seed(4)]);
    tournament.leave(UserId(4), NOW).unwrap();
    tournament.join(UserId(4)).unwrap();
    assert_eq!(tournament.lineup().unwrap().byes, [Seed(3)]);
}

#[test]
fn equal_ratings_are_seeded_in_the_order_of_joining() {
    let mut tournament = signed_up("", [7, 3, 9, 5]);
    tournament.start(&[1500.0, 1500.0, 1600.0, 1500.0], NOW).unwrap();
    assert_eq!(tournament.people(Status::is_in), [9, 7, 3, 5].map(UserId));
}

#[test]
fn players_who_tie_on_everything_share_the_place_and_the_title() {
    let mut tournament = started("", 3);
    play(&mut tournament, |Pair([a, b])| PairingResult::Won(if b.0 - a.0 == 1 { Side::A } else { Side::B }));
    assert_eq!(places(&tournament.champions()), [(1, 0), (1, 1), (1, 2)]);
}

#[test]
fn a_no_show_and_a_newcomer_to_the_last_round_get_no_bye() {
    let mut tournament = started("2 rounds", 4);
    for (pairing, result) in next_round(&mut tournament)
        .unwrap()
        .iter()
        .zip([PairingResult::Won(Side::A), PairingResult::ForfeitedBy(Side::B)])
    {
        tournament.report(pairing.match_id, result, NOW);
    }
    assert!(!tournament.lineup().unwrap().pairs.iter().any(|pair| pair.0.contains(&Seed(3))));
    for user in [3, 4] {
        tournament.join(UserId(user)).unwrap();
    }
    assert_eq!(tournament.lineup().unwrap().byes, [Seed(2)]);
}

#[test]
fn beaten_semi_finalists_are_third_and_someone_who_left_before_is_not() {
    let mut whole = started("knockout", 8);
    play(&mut whole, |_| PairingResult::Won(Side::A));
    assert_eq!(places(&whole.podium()), [(1, 0), (2, 1), (3, 2), (3, 3)]);

    let mut tournament = started("knockout", 8);
    for pairing in next_round(&mut tournament).unwrap() {
        tournament.report(pairing.match_id, PairingResult::Won(Side::A), NOW);
    }
    tournament.leave(UserId(0), NOW).unwrap();
    play(&mut tournament, |_| PairingResult::Won(Side::A));
    assert_eq!(places(&tournament.podium()), [(1, 1), (2, 3), (3, 2)]);
}

#[test]
fn nobody_wins_a_tournament_that_everyone_leaves() {
    for (words, leavers) in ["swiss", "knockout"].into_iter().cartesian_product([3, 4]) {
        let mut tournament = started(words, 4);
        next_round(&mut tournament);
        (0..leavers).for_each(|user| tournament.leave(UserId(user), NOW).unwrap());
        assert!(next_round(&mut tournament).is_none() && tournament.podium().is_empty(), "{words}");
    }
}
