//! Refusals: the cause, and what would work.

pub(super) mod unclear;

use super::text::catalogue::{list, t};
use super::text::markup::{invite_link, link, mention};
use crate::game::Language;
use crate::game::learning::exercise::Exercise;
use crate::game::tournament::{Denied, Tournament};
use crate::host::{Barrier, MAX_COMMITMENTS, MAX_OPEN_SETS, MAX_OPEN_TOURNAMENTS, Refusal};
use crate::languages;

pub fn text(language: Language, refusal: &Refusal) -> String {
    match *refusal {
        Refusal::Unclear(verb, ref line) => unclear::text(language, verb, line),
        Refusal::BadMove(ref line, ref part) => unclear::of_move(language, line, part.as_deref()),
        Refusal::RushElsewhere(_) => t!(language, "rush-elsewhere"),
        Refusal::BadField(ref line) => unclear::of_field(language, line),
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
        Refusal::InRush(_) => t!(language, "in-rush"),
        Refusal::MatchUnfinished => t!(language, "match-unfinished"),
        Refusal::MatchHere => t!(language, "match-here"),
        Refusal::SpoilsTry { .. } => t!(language, "spoils-try"),
        Refusal::PuzzleNotShared => t!(language, "puzzle-not-shared"),
        Refusal::AlreadyShared => t!(language, "already-shared"),
        Refusal::BotNeverRated => t!(language, "bot-never-rated"),
        Refusal::ServerOnly => t!(language, "server-only"),
        Refusal::RungNotReached => t!(language, "rung-not-reached"),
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
        Refusal::UnknownLanguage => {
            t!(
                language,
                "language-unknown",
                languages = list(language, languages::all().map(languages::name).chain(["`auto`".into()]))
            )
        }
        Refusal::NotManager => t!(language, "not-manager"),
        Refusal::TooManySets => t!(language, "too-many-sets", most = MAX_OPEN_SETS),
        Refusal::SetClosed => t!(language, "set-is-closed"),
        Refusal::SetFull => t!(language, "set-full", most = Exercise::MOST_PUPILS),
        Refusal::OtherTry(_) => t!(language, "other-try"),
        Refusal::InQuiz(_) => t!(language, "in-quiz"),
        Refusal::NoTicks(_) => t!(language, "confirm-no-ticks"),
        Refusal::NotSetter => t!(language, "not-setter"),
        Refusal::AnswersPosted => t!(language, "answers-posted"),
        Refusal::AnswersElsewhere(place) => t!(language, "answers-elsewhere", url = link(place, None)),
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

fn denial(language: Language, denied: Denied) -> String {
    match denied {
        Denied::Over => t!(language, "denied-over"),
        Denied::AlreadyIn => t!(language, "denied-already-in"),
        Denied::NotIn => t!(language, "denied-not-in"),
        Denied::Removed => t!(language, "denied-removed"),
        Denied::Full => t!(language, "denied-full", most = Tournament::MOST_PLAYERS),
        Denied::Closed => t!(language, "denied-closed"),
        Denied::AlreadyStarted => t!(language, "denied-already-started"),
        Denied::TooFewCheckedIn => t!(language, "denied-too-few-checked-in", fewest = Tournament::FEWEST_PLAYERS),
        Denied::TooFew => t!(language, "denied-too-few", fewest = Tournament::FEWEST_PLAYERS),
    }
}
