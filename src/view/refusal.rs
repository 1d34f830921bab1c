//! Refusals: the cause, and a line that works.

use super::catalogue::{mention, t};
use super::rules;
use crate::game::notation::MoveError;
use crate::host::{MAX_COMMITMENTS, Refusal};
use crate::nim::{Ambiguity, IllegalMove, InvalidPosition, MAX_AMOUNTS, MAX_PILES, ParseError, Position, Rule};

pub fn text(refusal: &Refusal) -> String {
    match *refusal {
        Refusal::BadGame(ref error) => bad_game(error),
        Refusal::BadMove(error, ref position) => bad_move(error, position),
        Refusal::NoFirstMove => with_line(&t!("no-first-move"), "/nim start 21"),
        Refusal::BotWords => with_line(&t!("bot-words"), "/nim challenge @friend"),
        Refusal::NoGame => t!("no-game"),
        Refusal::NoGameToWatch(user) => t!("no-game-to-watch", player = mention(user)),
        Refusal::NothingToReview => t!("nothing-to-review"),
        Refusal::NotYourGame => t!("not-your-game"),
        Refusal::NotYourTurn => t!("not-your-turn"),
        Refusal::NotReady => t!("not-ready"),
        Refusal::Stale => t!("stale"),
        Refusal::Unseen => t!("unseen"),
        Refusal::GameOver => t!("game-over"),
        Refusal::Gone => t!("gone"),
        Refusal::NamePerson => t!("name-person"),
        Refusal::Yourself => t!("yourself"),
        Refusal::OtherBot => t!("other-bot"),
        Refusal::NoAudience => t!("no-audience"),
        Refusal::Muted => t!("muted"),
        Refusal::NotYourChallenge => t!("not-your-challenge"),
        Refusal::OwnChallenge => t!("own-challenge"),
        Refusal::ChallengeOver => t!("challenge-over"),
        Refusal::Busy(user) => t!("busy", player = mention(user)),
        Refusal::InMatch(user) => t!("in-match", player = mention(user)),
        Refusal::TooMany(user) => t!("too-many", player = mention(user), max = MAX_COMMITMENTS),
        Refusal::AlreadyWaiting => t!("already-waiting"),
        Refusal::RematchBegun => t!("rematch-begun"),
        Refusal::SolverClosed => t!("solver-closed"),
        Refusal::MatchUnfinished => t!("match-unfinished"),
        Refusal::MatchHere => t!("match-here"),
        Refusal::SpoilsPuzzle(_) => t!("spoils-puzzle"),
        Refusal::PuzzleNotShared => t!("puzzle-not-shared"),
        Refusal::AlreadyShared => t!("already-shared"),
        Refusal::BotNeverRated => t!("bot-never-rated"),
        Refusal::ServerOnly => t!("server-only"),
        Refusal::RungNotReached => t!("rung-not-reached"),
        Refusal::NotModerator => t!("not-moderator"),
        Refusal::OwnMatch => t!("own-match"),
        Refusal::TooFast => t!("too-fast"),
        Refusal::UnknownControl => t!("unknown-control"),
        Refusal::NotSaved => t!("not-saved"),
        Refusal::Unconfirmed => t!("unconfirmed"),
        Refusal::Broken => t!("broken"),
    }
}

fn with_line(cause: &str, line: &str) -> String {
    format!("{cause} {}", t!("try-line", line = line))
}

fn bad_game(error: &ParseError) -> String {
    let (cause, words) = match *error {
        ParseError::UnknownWord { ref word, similar: Some(similar) } => {
            (t!("unknown-word-similar", word = word.as_str(), similar = similar), example(similar))
        }
        ParseError::UnknownWord { ref word, similar: None } => {
            (t!("unknown-word", word = word.as_str()), "3 4 5 misere")
        }
        ParseError::Incomplete(word) => (t!("incomplete", word = word), example(word)),
        ParseError::NotWhole | ParseError::NotAPosition => (t!("not-whole"), "3 4 5"),
        ParseError::Ambiguous(Ambiguity::LoneAmount(amount)) => {
            return t!("lone-amount", amount = amount, pile = amount.max(21));
        }
        ParseError::Ambiguous(Ambiguity::PilesOrAmounts) => (t!("piles-or-amounts"), "20 take 1,3,4"),
        ParseError::Ambiguous(Ambiguity::PileSizes) => (t!("pile-sizes"), "3 4 5"),
        ParseError::Ambiguous(Ambiguity::Comma) => (t!("comma"), "1 500"),
        ParseError::Ambiguous(Ambiguity::NotAPile(number)) => (t!("not-a-pile", number = number), "21"),
        ParseError::Ambiguous(Ambiguity::PerTurn(amount)) => (t!("per-turn", amount = amount), "21 max 4"),
        ParseError::Contradiction(ref one, ref other) => {
            (t!("contradiction", one = one.as_str(), other = other.as_str()), "21 max 4 misere")
        }
        ParseError::Clock => (t!("bad-clock"), "21 clock 3m+2s"),
        ParseError::Mention => return t!("mention-in-game"),
        ParseError::Invalid(InvalidPosition::PileCount) => (t!("too-many-piles", max = MAX_PILES), "1 3 5 7"),
        ParseError::Invalid(InvalidPosition::PileSize) => (t!("pile-too-big"), "1000"),
        ParseError::Invalid(InvalidPosition::Amount) => (t!("bad-amount"), "21 max 4"),
        ParseError::Invalid(InvalidPosition::SetSize) => (t!("set-too-big", max = MAX_AMOUNTS), "20 take 1,3,4"),
        ParseError::Invalid(InvalidPosition::OnePileOnly) => (t!("one-pile-only"), "count 21"),
        ParseError::Invalid(InvalidPosition::PastTarget) => (t!("past-target"), "count 21 said 4"),
    };
    with_line(&cause, &format!("/nim start {words}"))
}

/// A game that uses a word rightly.
fn example(word: &str) -> &str {
    match word {
        "max" => "21 max 4",
        "take" => "20 take 1,3,4",
        "any" => "9 take any",
        "last" => "21 last loses",
        "said" => "count 21 said 4",
        "opening" => "fibonacci 20 opening 4",
        "clock" => "21 clock 60s",
        complete => complete,
    }
}

fn bad_move(error: MoveError, position: &Position) -> String {
    let cause = match (error, position.rule()) {
        (MoveError::Unreadable, _) => t!("move-unreadable"),
        (MoveError::WhichPile, _) => t!("move-which-pile"),
        (MoveError::OutOfSequence, _) => t!("move-out-of-sequence", next = position.count().unwrap_or(0) + 1),
        (MoveError::Illegal(IllegalMove::NoSuchPile), _) => t!("move-no-such-pile", piles = position.piles().len()),
        (MoveError::Illegal(IllegalMove::TooFewStones { .. }), &Rule::Count { target, .. }) => {
            t!("move-past-count", target = target)
        }
        (MoveError::Illegal(IllegalMove::TooFewStones { pile_number, stones }), _) => {
            t!("move-too-few", pile = pile_number, stones = stones)
        }
        (MoveError::Illegal(IllegalMove::Amount), Rule::Any) => t!("move-at-least-one"),
        (MoveError::Illegal(IllegalMove::Amount), &Rule::Fibonacci { limit }) => {
            t!("move-limit", amounts = rules::span(1, limit.max(1)))
        }
        (MoveError::Illegal(IllegalMove::Amount), _) => t!("move-amount", rule = rules::takes(position)),
    };
    // The first legal move, chosen with no regard to whether it wins.
    match position.legal_moves().next() {
        Some(mv) if position.piles().len() == 1 => with_line(&cause, &format!("/nim take {}", mv.count)),
        Some(mv) => with_line(&cause, &format!("/nim take {mv}")),
        None => cause,
    }
}
