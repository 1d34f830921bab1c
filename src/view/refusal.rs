//! Refusals: the cause, and a line that works.

use super::catalogue::{mention, t};
use super::rules;
use crate::game::exercise::{Exercise, SetPlan};
use crate::game::notation::{LocalTimeError, MoveError, PlanError, SetError};
use crate::game::setup::Setup;
use crate::game::tournament::{Denied, Plan, Tournament};
use crate::host::{Barrier, Flaw, MAX_COMMITMENTS, MAX_OPEN_SETS, Refusal, Verb};
use crate::nim::{Ambiguity, IllegalMove, InvalidPosition, MAX_AMOUNTS, MAX_PILES, Move, ParseError, Position, Rule};

pub fn text(refusal: &Refusal) -> String {
    match *refusal {
        Refusal::BadGame(Flaw::Unreadable(ParseError::Mention), verb, _) if verb != Verb::Challenge => {
            t!("mention-in-game")
        }
        Refusal::BadGame(ref flaw, verb, ref meant) => {
            with_lines(bad_game(flaw), meant.iter().map(|setup| command_line(verb, setup)).collect())
        }
        Refusal::BadMove(error, ref position, nearest) => {
            let line = |mv: Move| match position.piles() {
                [_] => format!("/nim take {}", mv.count),
                _ => format!("/nim take {mv}"),
            };
            with_lines(bad_move(error, position), nearest.map(line).into_iter().collect())
        }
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
        Refusal::BadPlan(ref error, ref meant) => with_lines(bad_plan(error), vec![format!("/nim tournament {meant}")]),
        Refusal::TournamentNeedsServer => t!("tournament-needs-server"),
        Refusal::CannotPost(Barrier::NotInstalled) => t!("cannot-post-not-installed"),
        Refusal::CannotPost(Barrier::ViewChannel) => t!("cannot-post-view"),
        Refusal::CannotPost(Barrier::SendMessages) => t!("cannot-post-send"),
        Refusal::CannotPost(Barrier::SendMessagesInThreads) => t!("cannot-post-thread"),
        Refusal::Tournament(denied) => denial(denied),
        Refusal::NoTournament => t!("no-tournament"),
        Refusal::NotOrganiser => t!("not-organiser"),
        Refusal::NotAnEntrant(user) => t!("not-an-entrant", player = mention(user)),
        Refusal::NoMatchThisRound => t!("no-match-this-round"),
        Refusal::BadTime(LocalTimeError::Time) => {
            with_lines(t!("bad-time"), vec!["/nim server daily 09:00 Europe/Berlin".into()])
        }
        Refusal::BadTime(LocalTimeError::Zone(ref meant)) => {
            with_lines(t!("bad-zone"), vec![format!("/nim server daily {meant}")])
        }
        Refusal::NotManager => t!("not-manager"),
        Refusal::BadSet(ref error, ref meant) => {
            let words = meant.as_ref().map_or_else(|| "3 4 5 | 21 misere due 7d".into(), ToString::to_string);
            with_lines(bad_set(error), vec![format!("/nim assign {words}")])
        }
        Refusal::TooManySets => t!("too-many-sets", most = MAX_OPEN_SETS),
        Refusal::SetClosed => t!("set-is-closed"),
        Refusal::SetFull => t!("set-full", most = Exercise::MOST_PUPILS),
        Refusal::OtherTry(_) => t!("other-try"),
        Refusal::NotSetter => t!("not-setter"),
        Refusal::AnswersPosted => t!("answers-posted"),
        Refusal::SpoilsSet(_) => t!("spoils-set"),
        Refusal::SetNotShared => t!("set-not-shared"),
        Refusal::NotModerator => t!("not-moderator"),
        Refusal::OwnMatch => t!("own-match"),
        Refusal::TooFast => t!("too-fast"),
        Refusal::UnknownControl => t!("unknown-control"),
        Refusal::NotSaved => t!("not-saved"),
        Refusal::Unconfirmed => t!("unconfirmed"),
        Refusal::Broken => t!("broken"),
    }
}

fn with_lines(cause: String, lines: Vec<String>) -> String {
    let mut lines = lines.into_iter();
    match (lines.next(), lines.next()) {
        (Some(line), Some(other)) => format!("{cause} {}", t!("try-lines", line = line, other = other)),
        (Some(line), None) => format!("{cause} {}", t!("try-line", line = line)),
        (None, _) => cause,
    }
}

/// An option that is not a command's first must be named when the line is pasted.
fn command_line(verb: Verb, setup: &Setup) -> String {
    let declared = verb.declaration();
    format!("/nim {} {}{setup}", declared.path, if declared.person.is_some() { "@friend game:" } else { "" })
}

fn bad_game(flaw: &Flaw) -> String {
    let error = match flaw {
        Flaw::NoFirstMove => return t!("no-first-move"),
        Flaw::BotWords => return t!("bot-words"),
        Flaw::Unreadable(error) => error,
    };
    match *error {
        ParseError::UnknownWord { ref word, similar: Some(similar) } => {
            t!("unknown-word-similar", word = word.as_str(), similar = similar)
        }
        ParseError::UnknownWord { ref word, similar: None } => t!("unknown-word", word = word.as_str()),
        ParseError::Incomplete(word) => t!("incomplete", word = word),
        ParseError::NotWhole | ParseError::NotAPosition => t!("not-whole"),
        ParseError::Ambiguous(Ambiguity::LoneAmount(amount) | Ambiguity::PerTurn(amount)) => {
            t!("lone-amount", amount = amount)
        }
        ParseError::Ambiguous(Ambiguity::PilesOrAmounts) => t!("piles-or-amounts"),
        ParseError::Ambiguous(Ambiguity::PileSizes) => t!("pile-sizes"),
        ParseError::Ambiguous(Ambiguity::Comma) => t!("comma"),
        ParseError::Ambiguous(Ambiguity::NotAPile(number)) => t!("not-a-pile", number = number),
        ParseError::Contradiction(ref one, ref other) => {
            t!("contradiction", one = one.as_str(), other = other.as_str())
        }
        ParseError::Clock => t!("bad-clock"),
        ParseError::Mention => t!("one-opponent"),
        ParseError::Invalid(InvalidPosition::PileCount) => t!("too-many-piles", max = MAX_PILES),
        ParseError::Invalid(InvalidPosition::PileSize) => t!("pile-too-big"),
        ParseError::Invalid(InvalidPosition::Amount) => t!("bad-amount"),
        ParseError::Invalid(InvalidPosition::SetSize) => t!("set-too-big", max = MAX_AMOUNTS),
        ParseError::Invalid(InvalidPosition::OnePileOnly) => t!("one-pile-only"),
        ParseError::Invalid(InvalidPosition::PastTarget) => t!("past-target"),
    }
}

fn bad_plan(error: &PlanError) -> String {
    match error {
        PlanError::Words(error) => bad_game(&Flaw::Unreadable(error.clone())),
        PlanError::Rounds => t!("plan-rounds", most = *Plan::ROUNDS.end()),
        PlanError::KnockoutRounds => t!("plan-knockout-rounds"),
        PlanError::Clock => t!("plan-clock"),
        PlanError::Delay => t!("plan-delay"),
        PlanError::OwnGameWords => t!("plan-own-game-words"),
        PlanError::NoFirstMove => t!("no-first-move"),
    }
}

fn bad_set(error: &SetError) -> String {
    match error {
        SetError::Words(error) => bad_game(&Flaw::Unreadable(error.clone())),
        SetError::Size => t!("set-size", most = SetPlan::MOST_POSITIONS),
        SetError::Due => t!("set-due"),
        SetError::OwnGameWords => t!("set-own-game-words"),
        SetError::NoFirstMove => t!("no-first-move"),
    }
}

fn denial(denied: Denied) -> String {
    match denied {
        Denied::Over => t!("denied-over"),
        Denied::AlreadyIn => t!("denied-already-in"),
        Denied::NotIn => t!("denied-not-in"),
        Denied::Removed => t!("denied-removed"),
        Denied::Full => t!("denied-full", most = Tournament::MOST_PLAYERS),
        Denied::Closed => t!("denied-closed"),
        Denied::AlreadyStarted => t!("denied-already-started"),
        Denied::TooFew => t!("denied-too-few", fewest = Tournament::FEWEST_PLAYERS),
    }
}

fn bad_move(error: MoveError, position: &Position) -> String {
    match (error, position.rule()) {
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
    }
}
