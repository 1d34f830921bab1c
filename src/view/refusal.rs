//! Refusals: the cause, and a line that works.

use super::catalogue::{list, sentences, t};
use super::markup::{invite_link, mention};
use super::rules;
use crate::game::Language;
use crate::game::exercise::{Exercise, SetPlan};
use crate::game::notation::{LocalTimeError, MoveError, PlanError, SetError};
use crate::game::setup::Setup;
use crate::game::tournament::{Denied, Plan, Tournament};
use crate::host::{Barrier, Flaw, MAX_COMMITMENTS, MAX_OPEN_SETS, MAX_OPEN_TOURNAMENTS, Refusal, Verb};
use crate::languages;
use crate::nim::{Ambiguity, IllegalMove, InvalidPosition, MAX_AMOUNTS, MAX_PILES, Move, ParseError, Position, Rule};

#[expect(clippy::too_many_lines, reason = "it is a table, with a line for each refusal")]
pub fn text(language: Language, refusal: &Refusal) -> String {
    match *refusal {
        Refusal::BadGame(Flaw::Unreadable(ParseError::Mention), verb, _) if verb != Verb::Challenge => {
            t!(language, "mention-in-game")
        }
        Refusal::BadGame(ref flaw, verb, ref meant) => with_lines(
            language,
            bad_game(language, flaw),
            meant.iter().map(|setup| command_line(verb, setup)).collect(),
        ),
        Refusal::BadMove(error, ref position, nearest) => {
            let line = |mv: Move| match position.piles() {
                [_] => format!("/nim take {}", mv.count),
                _ => format!("/nim take {mv}"),
            };
            with_lines(language, bad_move(language, error, position), nearest.map(line).into_iter().collect())
        }
        Refusal::NoGame => t!(language, "no-game"),
        Refusal::NoGameToWatch(user) => t!(language, "no-game-to-watch", player = mention(user)),
        Refusal::NothingToReview => t!(language, "nothing-to-review"),
        Refusal::NotYourGame => t!(language, "not-your-game"),
        Refusal::NotYourTurn => t!(language, "not-your-turn"),
        Refusal::NotReady => t!(language, "not-ready"),
        Refusal::Stale => t!(language, "stale"),
        Refusal::Unseen => t!(language, "unseen"),
        Refusal::GameOver => t!(language, "game-over"),
        Refusal::Gone => t!(language, "gone"),
        Refusal::NamePerson => t!(language, "name-person"),
        Refusal::NotAPerson => t!(language, "not-a-person"),
        Refusal::Yourself => t!(language, "yourself"),
        Refusal::OtherBot => t!(language, "other-bot"),
        Refusal::NoAudience => t!(language, "no-audience"),
        Refusal::Muted => t!(language, "muted"),
        Refusal::NotYourChallenge => t!(language, "not-your-challenge"),
        Refusal::OwnChallenge => t!(language, "own-challenge"),
        Refusal::ChallengeOver => t!(language, "challenge-over"),
        Refusal::Busy(user) => t!(language, "busy", player = mention(user)),
        Refusal::InMatch(user) => t!(language, "in-match", player = mention(user)),
        Refusal::TooMany(user) => t!(language, "too-many", player = mention(user), max = MAX_COMMITMENTS),
        Refusal::AlreadyWaiting => t!(language, "already-waiting"),
        Refusal::RematchBegun => t!(language, "rematch-begun"),
        Refusal::SolverClosed => t!(language, "solver-closed"),
        Refusal::MatchUnfinished => t!(language, "match-unfinished"),
        Refusal::MatchHere => t!(language, "match-here"),
        Refusal::SpoilsPuzzle(_) => t!(language, "spoils-puzzle"),
        Refusal::PuzzleNotShared => t!(language, "puzzle-not-shared"),
        Refusal::AlreadyShared => t!(language, "already-shared"),
        Refusal::BotNeverRated => t!(language, "bot-never-rated"),
        Refusal::ServerOnly => t!(language, "server-only"),
        Refusal::RungNotReached => t!(language, "rung-not-reached"),
        Refusal::BadPlan(ref error, ref meant) => {
            with_lines(language, bad_plan(language, error), vec![format!("/nim tournament {meant}")])
        }
        Refusal::TournamentNeedsServer => t!(language, "tournament-needs-server"),
        Refusal::CannotPost(Barrier::NotInstalled(id)) => {
            t!(language, "cannot-post-not-installed", url = invite_link(id))
        }
        Refusal::CannotPost(Barrier::PrivateThread) => t!(language, "cannot-post-private-thread"),
        Refusal::CannotPost(Barrier::ViewChannel) => t!(language, "cannot-post-view"),
        Refusal::CannotPost(Barrier::SendMessages) => t!(language, "cannot-post-send"),
        Refusal::CannotPost(Barrier::SendMessagesInThreads) => t!(language, "cannot-post-thread"),
        Refusal::Tournament(denied) => denial(language, denied),
        Refusal::TooManyTournaments => t!(language, "too-many-tournaments", most = MAX_OPEN_TOURNAMENTS),
        Refusal::NoTournament => t!(language, "no-tournament"),
        Refusal::NotOrganiser => t!(language, "not-organiser"),
        Refusal::NotAnEntrant(user) => t!(language, "not-an-entrant", player = mention(user)),
        Refusal::NoMatchThisRound => t!(language, "no-match-this-round"),
        Refusal::BadTime(LocalTimeError::Time) => {
            with_lines(language, t!(language, "bad-time"), vec!["/nim server daily 09:00 Europe/Berlin".into()])
        }
        Refusal::BadTime(LocalTimeError::Zone(ref meant)) => {
            with_lines(language, t!(language, "bad-zone"), vec![format!("/nim server daily {meant}")])
        }
        Refusal::UnknownLanguage => {
            t!(
                language,
                "language-unknown",
                languages = list(language, languages::all().map(languages::name).chain(["`auto`".into()]))
            )
        }
        Refusal::NotManager => t!(language, "not-manager"),
        Refusal::BadSet(ref error, ref meant) => {
            let words = meant.as_ref().map_or_else(|| "3 4 5 | 21 misere due 7d".into(), ToString::to_string);
            with_lines(language, bad_set(language, error), vec![format!("/nim assign {words}")])
        }
        Refusal::TooManySets => t!(language, "too-many-sets", most = MAX_OPEN_SETS),
        Refusal::SetClosed => t!(language, "set-is-closed"),
        Refusal::SetFull => t!(language, "set-full", most = Exercise::MOST_PUPILS),
        Refusal::OtherTry(_) => t!(language, "other-try"),
        Refusal::NotSetter => t!(language, "not-setter"),
        Refusal::AnswersPosted => t!(language, "answers-posted"),
        Refusal::SpoilsSet(_) => t!(language, "spoils-set"),
        Refusal::SetNotShared => t!(language, "set-not-shared"),
        Refusal::NotModerator => t!(language, "not-moderator"),
        Refusal::OwnMatch => t!(language, "own-match"),
        Refusal::TooFast => t!(language, "too-fast"),
        Refusal::TooLong(most) => t!(language, "too-long", most = most),
        Refusal::Downloading => t!(language, "downloading"),
        Refusal::UnknownControl => t!(language, "unknown-control"),
        Refusal::NotSaved => t!(language, "not-saved"),
        Refusal::Unconfirmed => t!(language, "unconfirmed"),
        Refusal::Broken => t!(language, "broken"),
    }
}

fn with_lines(language: Language, cause: String, lines: Vec<String>) -> String {
    let mut lines = lines.into_iter();
    match (lines.next(), lines.next()) {
        (Some(line), Some(other)) => {
            sentences(language, [cause, t!(language, "try-lines", line = line, other = other)])
        }
        (Some(line), None) => sentences(language, [cause, t!(language, "try-line", line = line)]),
        (None, _) => cause,
    }
}

/// An option that is not a command's first must be named when the line is pasted.
fn command_line(verb: Verb, setup: &Setup) -> String {
    let declared = verb.declaration();
    format!("/nim {} {}{setup}", declared.path, if declared.person.is_some() { "@friend game:" } else { "" })
}

fn bad_game(language: Language, flaw: &Flaw) -> String {
    let error = match flaw {
        Flaw::NoFirstMove => return t!(language, "no-first-move"),
        Flaw::BotWords => return t!(language, "bot-words"),
        Flaw::Unreadable(error) => error,
    };
    match *error {
        ParseError::UnknownWord { ref word, similar: Some(similar) } => {
            t!(language, "unknown-word-similar", word = word.as_str(), similar = similar)
        }
        ParseError::UnknownWord { ref word, similar: None } => t!(language, "unknown-word", word = word.as_str()),
        ParseError::Incomplete(word) => t!(language, "incomplete", word = word),
        ParseError::NotWhole | ParseError::NotAPosition => t!(language, "not-whole"),
        ParseError::Ambiguous(Ambiguity::LoneAmount(amount) | Ambiguity::PerTurn(amount)) => {
            t!(language, "lone-amount", amount = amount)
        }
        ParseError::Ambiguous(Ambiguity::PilesOrAmounts) => t!(language, "piles-or-amounts"),
        ParseError::Ambiguous(Ambiguity::PileSizes) => t!(language, "pile-sizes"),
        ParseError::Ambiguous(Ambiguity::Comma) => t!(language, "comma"),
        ParseError::Ambiguous(Ambiguity::NotAPile(number)) => t!(language, "not-a-pile", number = number),
        ParseError::Contradiction(ref one, ref other) => {
            t!(language, "contradiction", one = one.as_str(), other = other.as_str())
        }
        ParseError::Clock => t!(language, "bad-clock"),
        ParseError::Mention => t!(language, "one-opponent"),
        ParseError::Invalid(InvalidPosition::PileCount) => t!(language, "too-many-piles", max = MAX_PILES),
        ParseError::Invalid(InvalidPosition::PileSize) => t!(language, "pile-too-big"),
        ParseError::Invalid(InvalidPosition::Amount) => t!(language, "bad-amount"),
        ParseError::Invalid(InvalidPosition::SetSize) => t!(language, "set-too-big", max = MAX_AMOUNTS),
        ParseError::Invalid(InvalidPosition::OnePileOnly) => t!(language, "one-pile-only"),
        ParseError::Invalid(InvalidPosition::PastTarget) => t!(language, "past-target"),
    }
}

fn bad_plan(language: Language, error: &PlanError) -> String {
    match error {
        PlanError::Words(error) => bad_game(language, &Flaw::Unreadable(error.clone())),
        PlanError::Rounds => t!(language, "plan-rounds", most = *Plan::ROUNDS.end()),
        PlanError::KnockoutRounds => t!(language, "plan-knockout-rounds"),
        PlanError::Clock => t!(language, "plan-clock"),
        PlanError::Delay => t!(language, "plan-delay"),
        PlanError::OwnGameWords => t!(language, "plan-own-game-words"),
        PlanError::NoFirstMove => t!(language, "no-first-move"),
    }
}

fn bad_set(language: Language, error: &SetError) -> String {
    match error {
        SetError::Words(error) => bad_game(language, &Flaw::Unreadable(error.clone())),
        SetError::Size => t!(language, "set-size", most = SetPlan::MOST_POSITIONS),
        SetError::Due => t!(language, "set-due"),
        SetError::OwnGameWords => t!(language, "set-own-game-words"),
        SetError::NoFirstMove => t!(language, "no-first-move"),
    }
}

fn denial(language: Language, denied: Denied) -> String {
    match denied {
        Denied::Over => t!(language, "denied-over"),
        Denied::AlreadyIn => t!(language, "denied-already-in"),
        Denied::NotIn => t!(language, "denied-not-in"),
        Denied::Removed => t!(language, "denied-removed"),
        Denied::Full => t!(language, "denied-full", most = Tournament::MOST_PLAYERS),
        Denied::Closed => t!(language, "denied-closed"),
        Denied::AlreadyStarted => t!(language, "denied-already-started"),
        Denied::TooFew => t!(language, "denied-too-few", fewest = Tournament::FEWEST_PLAYERS),
    }
}

fn bad_move(language: Language, error: MoveError, position: &Position) -> String {
    match (error, position.rule()) {
        (MoveError::Unreadable, _) => t!(language, "move-unreadable"),
        (MoveError::WhichPile, _) => t!(language, "move-which-pile"),
        (MoveError::OutOfSequence, _) => t!(language, "move-out-of-sequence", next = position.count().unwrap_or(0) + 1),
        (MoveError::Illegal(IllegalMove::NoSuchPile), _) => {
            t!(language, "move-no-such-pile", piles = position.piles().len())
        }
        (MoveError::Illegal(IllegalMove::TooFewStones { .. }), &Rule::Count { target, .. }) => {
            t!(language, "move-past-count", target = target)
        }
        (MoveError::Illegal(IllegalMove::TooFewStones { pile_number, stones }), _) => {
            t!(language, "move-too-few", pile = pile_number, stones = stones)
        }
        (MoveError::Illegal(IllegalMove::Amount), Rule::Any) => t!(language, "move-at-least-one"),
        (MoveError::Illegal(IllegalMove::Amount), &Rule::Fibonacci { limit }) => {
            t!(language, "move-limit", amounts = rules::span(language, 1, limit.max(1)))
        }
        (MoveError::Illegal(IllegalMove::Amount), _) => {
            t!(language, "move-amount", rule = rules::takes(language, position))
        }
    }
}
