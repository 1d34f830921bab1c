//! The grammar of class sets: games separated by `|` or `then`, and `due 7d` anywhere among them.

use std::fmt::{self, Display, Formatter};
use std::str::FromStr;
use std::time::Duration;

use itertools::Itertools;

use super::game::{Words, set};
use super::lexer::REMARK;
use super::{ParseError, Usual, clock};
use crate::game::exercise::SetPlan;
use crate::game::setup::Setup;

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum SetError {
    #[error(transparent)]
    Words(#[from] ParseError),
    #[error("no position, or too many")]
    Size,
    #[error("the due date is no time, or too far off")]
    Due,
    #[error("a level, a clock or the like has no place here")]
    OwnGameWords,
    #[error("a position has no move")]
    NoFirstMove,
}

impl FromStr for SetPlan {
    type Err = SetError;

    fn from_str(text: &str) -> Result<Self, SetError> {
        let text = text.split(REMARK).next().unwrap_or_default().to_lowercase().replace("then", "|");
        let (mut sources, mut due) = (Vec::new(), None);
        for part in text.split(['|', '｜']) {
            let (mut tokens, mut words) = (Words::tokens(part)?, Words::default());
            loop {
                if tokens.eat(&["due"]) {
                    tokens.eat(&["in"]);
                    set(&mut due, clock::seconds(&mut tokens).map_err(|_| SetError::Due)?)?;
                } else if !words.read(&mut tokens)? {
                    break;
                }
            }
            let (names_game, setup) = (words.names_game(), words.setup(Usual::TwentyOne)?);
            if setup != Setup::new(setup.source.clone()) {
                return Err(SetError::OwnGameWords);
            } else if !setup.is_playable() {
                return Err(SetError::NoFirstMove);
            }
            sources.extend(names_game.then_some(setup.source));
            if sources.len() > Self::MOST_POSITIONS {
                return Err(SetError::Size);
            }
        }
        let due = due.map(|seconds| Duration::from_secs(seconds.into()));
        match due {
            _ if sources.is_empty() => Err(SetError::Size),
            Some(due) if due.is_zero() || due > Self::LONGEST => Err(SetError::Due),
            _ => Ok(Self { sources, due }),
        }
    }
}

impl Display for SetPlan {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        write!(f, "{}", self.sources.iter().map(|source| Setup::new(source.clone())).format(" | "))?;
        self.due.map_or(Ok(()), |due| write!(f, " due {}", clock::spelt(due)))
    }
}
