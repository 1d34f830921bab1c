//! How Hard plays someone who is being tested, and when they have done enough.

use super::*;
use crate::family::Solver;
use crate::family::testing::sum;
use crate::game::learning::puzzle::Attempt;

const SET: Kind = Kind::Set(ExerciseId(1), 0, Attempt::First);

/// A try in which the person makes the move that `choose` gives, and resigns if it gives none.
fn tried(kind: Kind, words: &str, seed: u64, choose: impl Fn(&Game) -> Option<SumMove>) -> Game {
    let (players, now) = (Pair([PEOPLE[Side::A], Player::Bot(Level::Hard)]), Timestamp(0));
    let mut game = Game::new(GameId(1), PLACE, players, sum(words), State::new(kind, Side::A, None, now));
    let rng = &mut ChaCha8Rng::seed_from_u64(seed);
    if game.is_second_better() {
        game.pass(now).unwrap();
        game.answer(now, rng);
    }
    while game.is_live() {
        if choose(&game).is_none_or(|mv| game.play(Side::A, mv, now).is_err()) {
            game.resign(Side::A, now);
        }
        game.answer(now, rng);
    }
    game
}

fn right_move(game: &Game) -> Option<SumMove> {
    Solver::default().winning_moves(game.position()).next()
}

#[test]
fn repeating_one_move_never_wins_a_set_or_a_puzzle() {
    let kinds = [SET, Kind::Puzzle(Day(20_800), Attempt::First)];
    for (kind, words, seed) in itertools::iproduct!(kinds, ["21", "23 max 4", "18 misere", "22 take 1,3,4"], 0..30) {
        // The first two moves are right, and the second is then copied.
        let copy = |game: &Game| if game.ply() < 4 { right_move(game) } else { Some(game.moves()[game.ply() - 2]) };
        assert_eq!(tried(kind.clone(), words, seed, copy).winner(), Some(Side::B), "{words} {seed}");
    }
}

#[test]
fn a_lost_hard_plays_other_games_against_the_same_right_moves() {
    for words in ["21", "9 12 14", "kayles 11", "wythoff 9 20"] {
        let games = (0..20).map(|seed| tried(SET, words, seed, right_move).moves().to_vec());
        assert!(games.unique().count() >= 5, "{words}");
    }
}

#[test]
fn five_right_moves_running_solve_a_sets_position_whoever_began() {
    for (words, plies) in [("101", 9), ("100", 10), ("101 misere", 10)] {
        let game = tried(SET, words, 1, right_move);
        assert_eq!((game.outcome(), game.ply()), (Some(Outcome::Won(Side::A, Win::RightMoves)), plies));
    }
    for wrong_at in [0, 4, 8] {
        let wrong = |game: &Game| game.position().moves().find(|&mv| Some(mv) != right_move(game));
        let choose = |game: &Game| if game.ply() < wrong_at { right_move(game) } else { wrong(game) };
        assert_eq!(tried(SET, "101", 1, choose).winner(), Some(Side::B));
    }
    let puzzle = tried(Kind::Puzzle(Day(20_800), Attempt::First), "101", 1, right_move);
    assert_eq!(puzzle.outcome(), Some(Outcome::Won(Side::A, Win::Play)));
}
