//! The subcommands of `/nim`. Discord's command tree, the terminal and the catalogue's tests all read this table.

use strum::VariantArray;
use unicode_normalization::UnicodeNormalization;

use crate::grammar::Usual;

#[derive(Clone, Copy, Debug, PartialEq, Eq, VariantArray)]
pub enum Verb {
    Start,
    Take,
    Challenge,
    Open,
    Explain,
    Board,
    Games,
    Resign,
    Help,
    Hint,
    Review,
    Learn,
    Puzzle,
    Rush,
    Rated,
    Tournament,
    Remove,
    Assign,
    Sets,
    Leaderboard,
    Stats,
    Abort,
    Forget,
    Daily,
    Unrank,
    Language,
}

#[derive(Clone, Copy, Debug)]
pub struct Subcommand {
    /// What follows `/nim`. With two words, the first names a group, whose description has the key `command-GROUP`.
    pub path: &'static str,
    /// The key of its description in the catalogue.
    pub description: &'static str,
    /// The option that names a person. It comes first.
    pub person: Option<Parameter>,
    /// The option that takes words. There is never a second, as Discord's client would then drop free text.
    pub text: Option<Parameter>,
}

/// One of a subcommand's options.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Parameter {
    pub name: &'static str,
    /// The key of its description in the catalogue.
    pub description: &'static str,
    pub need: Need,
    /// For text, the most characters that it may have. That is well above what any game needs.
    pub longest: u16,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Need {
    Required,
    Optional,
}

pub const GAME: Parameter = Parameter::text("game", "option-game", 400);
pub const MOVE: Parameter = Parameter::text("move", "option-move", 200).required();
pub const PLAN: Parameter = Parameter::text("words", "option-plan", 500);
pub const SET: Parameter = Parameter::text("positions", "option-set", 1500).required();
pub const TIME: Parameter = Parameter::text("time", "option-time", 100);
pub const LANGUAGE: Parameter = Parameter::text("language", "option-language", 100);
const OPPONENT: Parameter = Parameter::person("opponent", "option-opponent");
const PLAYER: Parameter = Parameter::person("player", "option-player");

impl Verb {
    pub fn declaration(self) -> Subcommand {
        let new = |path, description| Subcommand { path, description, person: None, text: None };
        match self {
            Self::Start => new("start", "command-start").text(GAME),
            Self::Take => new("take", "command-take").text(MOVE),
            Self::Challenge => new("challenge", "command-challenge").person(OPPONENT.required()).text(GAME),
            Self::Open => new("open", "command-open").text(GAME),
            Self::Explain => new("explain", "command-explain").text(GAME),
            Self::Board => new("board", "command-board").person(PLAYER),
            Self::Games => new("games", "command-games"),
            Self::Resign => new("resign", "command-resign"),
            Self::Help => new("help", "command-help"),
            Self::Hint => new("hint", "command-hint"),
            Self::Review => new("review", "command-review"),
            Self::Learn => new("learn", "command-learn"),
            Self::Puzzle => new("puzzle", "command-puzzle"),
            Self::Rush => new("rush", "command-rush"),
            Self::Rated => new("rated", "command-rated").person(OPPONENT),
            Self::Tournament => new("tournament", "command-tournament").text(PLAN),
            Self::Remove => new("remove", "command-remove").person(PLAYER.required()),
            Self::Assign => new("assign", "command-assign").text(SET),
            Self::Sets => new("sets", "command-sets"),
            Self::Daily => new("server daily", "command-daily").text(TIME),
            Self::Language => new("server language", "command-language").text(LANGUAGE),
            Self::Unrank => new("server unrank", "command-unrank").person(PLAYER.required()),
            Self::Leaderboard => new("leaderboard", "command-leaderboard"),
            Self::Stats => new("stats", "command-stats").person(PLAYER),
            Self::Abort => new("abort", "command-abort").person(PLAYER.required()),
            Self::Forget => new("forget", "command-forget"),
        }
    }

    /// The piles to use when its words name none.
    pub fn usual(self) -> Usual {
        if matches!(self, Self::Challenge | Self::Open) { Usual::Classic } else { Usual::TwentyOne }
    }

    /// Refuses text that is over its option's limit, with that limit.
    pub fn check_length(self, text: &str) -> Result<(), u16> {
        let longest = self.declaration().text.map_or(0, |option| option.longest);
        if fits(text, longest) { Ok(()) } else { Err(longest) }
    }

    /// The subcommand with this path, in any case.
    pub fn at(path: &str) -> Option<Self> {
        Self::VARIANTS.iter().copied().find(|verb| verb.declaration().path.eq_ignore_ascii_case(path))
    }
}

/// Whether text has at most so many characters. One character can stand for as many as 18, and counts as that many.
pub fn fits(text: &str, longest: u16) -> bool {
    text.chars().nth(longest.into()).is_none() && text.nfkc().nth(longest.into()).is_none()
}

impl Subcommand {
    /// Its group, if it is in one, and its own name.
    pub fn split_path(self) -> (Option<&'static str>, &'static str) {
        self.path.split_once(' ').map_or((None, self.path), |(group, name)| (Some(group), name))
    }

    fn person(self, option: Parameter) -> Self {
        Self { person: Some(option), ..self }
    }

    fn text(self, option: Parameter) -> Self {
        Self { text: Some(option), ..self }
    }
}

impl Parameter {
    const fn text(name: &'static str, description: &'static str, longest: u16) -> Self {
        Self { name, description, need: Need::Optional, longest }
    }

    const fn person(name: &'static str, description: &'static str) -> Self {
        Self::text(name, description, 0)
    }

    const fn required(self) -> Self {
        Self { need: Need::Required, ..self }
    }
}
