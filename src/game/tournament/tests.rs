use proptest::prelude::*;
use rand::rngs::ChaCha8Rng;
use rand::{RngExt, SeedableRng};

use super::*;
use crate::game::{ChannelId, Pair};
use crate::nim::testing::seeded;

const NOW: Timestamp = Timestamp(0);

/// Player `n` is user `n` and seed `n`.
pub fn started(words: &str, players: usize) -> Tournament {
    let place = Place { channel: ChannelId(1), server: None };
    let mut tournament = Tournament::new(TournamentId(1), place, UserId(0), words.parse().unwrap(), NOW);
    let users = || (0..i32::try_from(players).unwrap()).rev();
    users().for_each(|user| tournament.join(UserId(user.into())).unwrap());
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
        3..8 => PairingResult::Drawn(Side::toss(rng)),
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
    let new = rest.iter().filter(|other| !first.matches.iter().any(|played| played.0 == other.seed));
    new.filter_map(|other| Some(gap(first, other) + least_gaps(&without(rest, other.seed))?)).min()
}

fn without<'a>(rows: &[&'a Row], seed: Seed) -> Vec<&'a Row> {
    rows.iter().copied().filter(|row| row.seed != seed).collect()
}

fn gap(one: &Row, other: &Row) -> u32 {
    u32::from(one.points.halves.abs_diff(other.points.halves)).pow(2)
}

/// Holds a lineup, or the lack of one, to the rules. A small table is also held against every other pairing.
fn check_swiss(table: &[Row], lineup: Option<&Lineup>) {
    let rows = table.iter().filter(|row| row.status.is_in()).collect_vec();
    let row = |seed: Seed| *rows.iter().find(|row| row.seed == seed).unwrap();
    let may_have_bye = |row: &Row| row.byes == 0 && row.status == Status::In;
    let mut odd_ones = rows.iter().rev().sorted_by_key(|row| !may_have_bye(row)).filter(|_| rows.len() % 2 == 1);
    let odd_one = if rows.len() > 11 {
        odd_ones.next()
    } else {
        odd_ones.find(|odd| least_gaps(&without(&rows, odd.seed)).is_some())
    };
    let paired = odd_one.map_or(rows.clone(), |odd| without(&rows, odd.seed));
    let Some(lineup) = lineup else {
        return assert!(rows.len() < 2 || least_gaps(&paired).is_none(), "a pairing was left");
    };
    let placed = lineup.pairs.iter().flat_map(|pair| pair.0).chain(lineup.byes.clone()).chain(lineup.resting);
    assert!(placed.sorted().eq(rows.iter().map(|row| row.seed).sorted()));
    assert!(lineup.pairs.iter().all(|&Pair([a, b])| !row(a).matches.iter().any(|played| played.0 == b)));
    assert_eq!(lineup.byes.first().copied(), odd_one.filter(|odd| may_have_bye(odd)).map(|odd| odd.seed));
    if rows.len() <= 11 {
        assert_eq!(Some(lineup.pairs.iter().map(|&Pair([a, b])| gap(row(a), row(b))).sum()), least_gaps(&paired));
    }
}

proptest! {
    #![proptest_config(seeded(150))]

    #[test]
    fn a_swiss_keeps_its_rules_through_draws_forfeits_leavers_and_late_joiners(
        players in prop_oneof![3 => 3..=11_usize, 1 => 12..=64_usize],
        words in "|6 rounds",
        seed: u64,
    ) {
        let (mut tournament, rng) = (started(&words, players), &mut ChaCha8Rng::seed_from_u64(seed));
        while tournament.rounds().len() < tournament.planned_rounds() {
            check_swiss(&tournament.table(), tournament.lineup().as_ref());
            let Some(pairings) = next_round(&mut tournament) else { break };
            come_and_go(&mut tournament, rng);
            for pairing in pairings {
                tournament.report(pairing.match_id, any_result(rng), NOW);
            }
            prop_assert!(tournament.is_break_over(NOW + BREAK));
            come_and_go(&mut tournament, rng);
        }
        let table = tournament.table();
        prop_assert!(table.len() <= 64 && table.iter().all(|row| row.byes <= 1));
        prop_assert!(table.iter().all(|row| row.forfeits() < 2 || row.status != Status::In));
        prop_assert!(table.iter().map(|row| (row.points, row.opponents_points)).rev().is_sorted());
    }

    #[test]
    fn a_knockout_pairs_only_those_who_are_still_in_and_crowns_the_last(players in 3..=64_usize, seed: u64) {
        let (mut tournament, rng) = (started("knockout", players), &mut ChaCha8Rng::seed_from_u64(seed));
        let (mut alive, byes) = ((0..players).map(Seed).collect_vec(), players.next_power_of_two() - players);
        prop_assert!(tournament.lineup().unwrap().byes.into_iter().sorted().eq((0..byes).map(Seed)));
        while let Some(pairings) = next_round(&mut tournament) {
            let mut next = tournament.rounds().last().unwrap().byes.clone();
            prop_assert!(pairings.iter().flat_map(|pairing| pairing.seeds.0).chain(next.clone()).sorted().eq(alive));
            for pairing in pairings {
                let result = any_result(rng);
                tournament.report(pairing.match_id, result, NOW);
                next.extend(result.survivor().map(|side| pairing.seeds[side]));
            }
            prop_assert_eq!(tournament.join(UserId(99)), Err(Denied::Closed));
            if next.len() > 2 && rng.random_bool(0.2) {
                tournament.leave(tournament.player(next.pop().unwrap()).person().unwrap(), NOW).unwrap();
            }
            alive = next.into_iter().sorted().collect();
        }
        prop_assert!(alive.len() <= 1);
        prop_assert_eq!(tournament.champion(), alive.first().map(|&seed| tournament.player(seed)));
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
    assert_eq!((short.rounds().len(), short.champion()), (3, Some(Player::Person(UserId(0)))));
}

#[test]
fn a_tie_in_points_and_in_opponents_points_goes_to_the_direct_result() {
    let mut tournament = started("", 4);
    play(&mut tournament, |Pair([a, b])| {
        PairingResult::Won(if matches!((a.0, b.0), (0, 1) | (1, 3)) { Side::B } else { Side::A })
    });
    assert_eq!(tournament.table().iter().map(|row| row.seed.0).collect_vec(), [1, 0, 2, 3]);
}

#[test]
fn leaving_and_rejoining_does_not_get_the_bye() {
    let mut tournament = started("", 5);
    assert_eq!(tournament.lineup().unwrap().byes, [Seed(4)]);
    tournament.leave(UserId(4), NOW).unwrap();
    tournament.join(UserId(4)).unwrap();
    assert_eq!(tournament.lineup().unwrap().byes, [Seed(3)]);
}
