//! The kinds of game, and the one table of what each allows.

use serde::{Deserialize, Serialize};

use crate::game::learning::lesson::Rung;
use crate::game::learning::puzzle::Attempt;
use crate::game::learning::quiz::Quiz;
use crate::game::learning::rush::Rush;
use crate::game::setup::{Guidance, Setup, Visibility};
use crate::game::{Day, ExerciseId, Leg, MatchId};

/// Stored as JSON.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, strum::IntoStaticStr)]
#[strum(serialize_all = "lowercase")]
pub enum Kind {
    Casual(#[serde(with = "crate::game::as_notation")] Setup),
    Lesson(Rung),
    Puzzle(Day, Attempt),
    /// A try at the position of a class set that has this index.
    Set(ExerciseId, usize, Attempt),
    /// A try at a class set's question which starts lose.
    Quiz(Box<Quiz>),
    /// A game whose position is replaced after each of its player's moves.
    Rush(Box<Rush>),
    Match(MatchId, Leg),
    /// A game of a tournament's match, which each player sees on a board of their own.
    Tournament(MatchId, Leg),
}

/// A player has at most one live game in each slot of a channel.
#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::IntoStaticStr)]
#[strum(serialize_all = "lowercase")]
pub enum Slot {
    Game,
    Lesson,
    Puzzle,
    Tournament,
    Set,
    Rush,
}

/// What asking for help with a game's own position does to it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum HelpCost {
    Free,
    /// Its board says who had help.
    Shown,
    /// It is a first try, which help of any kind spoils.
    SpoilsTry,
    /// There is no help during a match or a rush.
    Closed,
}

/// One row of the table of kinds.
#[expect(clippy::struct_excessive_bools, reason = "each is a column of the table")]
pub struct KindRules {
    pub slot: Slot,
    pub visibility: Visibility,
    /// Whether people other than its players may look at it, and review it.
    pub has_onlookers: bool,
    /// Against the bot. Between people, help that is free here is shown.
    pub help: HelpCost,
    /// Whether its board shows its player's lessons or streak.
    pub shows_progress: bool,
    /// Whether its player can call it to another channel.
    pub follows_player: bool,
    /// Whether the person may let the bot begin.
    pub can_pass: bool,
    /// Whether a move that gives the win away ends the game at once.
    pub ends_on_mistake: bool,
    /// How many right moves running win the game, however much is left of it.
    pub right_moves_needed: Option<usize>,
    /// Whether merely seeing the stones commits a player, so that leaving is a loss even before they have moved.
    pub binds_on_sight: bool,
    /// Whether a player who does not turn up for the start loses. Otherwise the game is called off.
    pub must_be_attended: bool,
    /// Whether it pauses, and a notice calls its players back, when its boards cannot be shown.
    pub can_pause: bool,
}

impl Kind {
    pub fn rules(&self) -> KindRules {
        let plain = |slot, visibility| KindRules {
            slot,
            visibility,
            has_onlookers: visibility == Visibility::Public,
            help: HelpCost::Free,
            shows_progress: false,
            follows_player: false,
            can_pass: false,
            ends_on_mistake: false,
            right_moves_needed: None,
            binds_on_sight: false,
            must_be_attended: false,
            can_pause: false,
        };
        let private = |slot| plain(slot, Visibility::Private);
        let of_match = |rules| KindRules { help: HelpCost::Closed, has_onlookers: true, binds_on_sight: true, ..rules };
        let is_first = self.attempt() == Some(Attempt::First);
        let help = if is_first { HelpCost::SpoilsTry } else { HelpCost::Free };
        let of_set = KindRules { help, follows_player: true, binds_on_sight: true, ..private(Slot::Set) };
        match *self {
            Self::Casual(ref setup) => KindRules { can_pass: true, ..plain(Slot::Game, setup.visibility) },
            Self::Lesson(_) => KindRules { help: HelpCost::Shown, shows_progress: true, ..private(Slot::Lesson) },
            Self::Puzzle(..) => KindRules {
                help,
                shows_progress: true,
                follows_player: true,
                ends_on_mistake: true,
                binds_on_sight: is_first,
                ..private(Slot::Puzzle)
            },
            Self::Set(..) => KindRules { can_pass: true, right_moves_needed: Some(5), ..of_set },
            Self::Quiz(_) => of_set,
            Self::Rush(_) => {
                KindRules { help: HelpCost::Closed, follows_player: true, binds_on_sight: true, ..private(Slot::Rush) }
            }
            Self::Match(_, leg) => {
                KindRules { must_be_attended: leg == Leg::Second, ..of_match(plain(Slot::Game, Visibility::Public)) }
            }
            Self::Tournament(..) => {
                KindRules { must_be_attended: true, can_pause: true, ..of_match(private(Slot::Tournament)) }
            }
        }
    }

    /// Whether its board shows the winning moves.
    pub fn has_hints(&self) -> bool {
        matches!(self, Self::Casual(setup) if setup.guidance == Guidance::Hints)
    }

    /// For a try at a puzzle or at a set's position.
    pub fn attempt(&self) -> Option<Attempt> {
        match *self {
            Self::Puzzle(_, attempt) | Self::Set(.., attempt) => Some(attempt),
            Self::Quiz(ref quiz) => Some(quiz.attempt),
            _ => None,
        }
    }

    /// For a try at a set: that set, and the index of its question.
    pub fn question(&self) -> Option<(ExerciseId, usize)> {
        match *self {
            Self::Set(id, index, _) => Some((id, index)),
            Self::Quiz(ref quiz) => Some((quiz.set, quiz.index)),
            _ => None,
        }
    }

    pub fn exercise(&self) -> Option<ExerciseId> {
        self.question().map(|(id, _)| id)
    }

    pub fn leg(&self) -> Option<(MatchId, Leg)> {
        if let Self::Match(id, leg) | Self::Tournament(id, leg) = *self { Some((id, leg)) } else { None }
    }

    pub fn match_id(&self) -> Option<MatchId> {
        self.leg().map(|(id, _)| id)
    }
}
