//! The grammar of tournaments: a few words of their own, among those of a game.

use std::fmt::{self, Display, Formatter};
use std::str::FromStr;
use std::time::Duration;

use super::game::{Parsed, Words, set};
use super::lexer::Tokens;
use super::{ParseError, Usual, clock};
use crate::game::setup::Setup;
use crate::game::tournament::{Plan, System};

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum PlanError {
    #[error(transparent)]
    Words(#[from] ParseError),
    #[error("too few or too many rounds")]
    Rounds,
    #[error("a knockout sets its own rounds")]
    KnockoutRounds,
    #[error("the clock is too long")]
    Clock,
    #[error("the start is no time, or too far off")]
    Delay,
    #[error("a level, an order or the like has no place here")]
    OwnGameWords,
    #[error("the game has no first move")]
    NoFirstMove,
}

impl FromStr for Plan {
    type Err = PlanError;

    fn from_str(text: &str) -> Result<Self, PlanError> {
        let (mut tokens, mut words, mut own) = (Words::tokens(text)?, Words::default(), OwnWords::default());
        while own.read(&mut tokens)? || words.read(&mut tokens)? {}
        let names_game = words.names_game();
        let setup = words.setup(Usual::Classic)?;
        let (system, rounds) = (own.system.unwrap_or_default(), own.rounds.map(|rounds| rounds as usize));
        let delay = own.delay.map(|seconds| Duration::from_secs(seconds.into()));
        let plan = Self { system, rounds, clock: setup.clock, delay, game: names_game.then(|| setup.source.clone()) };
        let faults = [
            (rounds.is_some() && system == System::Knockout, PlanError::KnockoutRounds),
            (rounds.is_some_and(|rounds| !Self::ROUNDS.contains(&rounds)), PlanError::Rounds),
            (setup.clock.is_some_and(|clock| plan.clock_or(clock) != clock), PlanError::Clock),
            (delay.is_some_and(|delay| delay.is_zero() || delay > Self::LONGEST_DELAY), PlanError::Delay),
            (setup.needs_bot() || setup.order.is_some(), PlanError::OwnGameWords),
            (!setup.is_playable(), PlanError::NoFirstMove),
        ];
        faults.into_iter().find(|fault| fault.0).map_or(Ok(plan), |fault| Err(fault.1))
    }
}

#[derive(Default)]
struct OwnWords {
    system: Option<System>,
    rounds: Option<u32>,
    /// In seconds.
    delay: Option<u32>,
}

impl OwnWords {
    /// Reads the next phrase if it is a tournament's own, and says whether it was.
    fn read(&mut self, tokens: &mut Tokens) -> Result<bool, PlanError> {
        let counts_piles = matches!(tokens.word(2), Some("pile" | "piles" | "heaps" | "rows"));
        match (tokens.word(0), tokens.number(0), tokens.word(1), tokens.number(1)) {
            (Some("tournament" | "starting" | "starts"), ..) => tokens.skip(1),
            (Some("swiss"), ..) => self.choose(System::Swiss, 1, tokens)?,
            (Some("knockout" | "ko" | "elimination"), ..) => self.choose(System::Knockout, 1, tokens)?,
            (Some("knock"), _, Some("out"), _) | (Some("single"), _, Some("elimination"), _) => {
                self.choose(System::Knockout, 2, tokens)?;
            }
            (_, Some(rounds), Some("round" | "rounds"), _) | (Some("rounds"), .., Some(rounds)) => {
                tokens.skip(2);
                set(&mut self.rounds, rounds)?;
            }
            (Some("in"), .., Some(_)) if !counts_piles => {
                tokens.skip(1);
                set(&mut self.delay, clock::seconds(tokens).map_err(|_| PlanError::Delay)?)?;
            }
            // A time of day would need a zone, and must not become a pile.
            (Some("at"), .., Some(_)) => return Err(PlanError::Delay),
            _ => return Ok(false),
        }
        Ok(true)
    }

    fn choose(&mut self, system: System, words: usize, tokens: &mut Tokens) -> Parsed {
        tokens.skip(words);
        set(&mut self.system, system)
    }
}

impl Display for Plan {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        self.system.fmt(f)?;
        if let Some(rounds) = self.rounds {
            write!(f, " {rounds} {}", if rounds == 1 { "round" } else { "rounds" })?;
        }
        if let Some(source) = &self.game {
            write!(f, " {}", Setup::new(source.clone()))?;
        }
        if let Some(clock) = self.clock {
            write!(f, " clock {clock}")?;
        }
        self.delay.map_or(Ok(()), |delay| write!(f, " in {}", clock::spelt(delay)))
    }
}
