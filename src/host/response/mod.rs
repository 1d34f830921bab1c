//! What the host answers, as data for `view` to put into words.

pub(super) mod board;
pub(super) mod card;
pub(super) mod refusal;
pub(super) mod set;
pub(super) mod tournament;

use super::{Board, Card, Help, Irrevocable, Refusal, ReviewPage, SetList, SetPage, Topic, TournamentNews};
use crate::family::Sum;
use crate::game::deal::Tier;
use crate::game::learning::daily::Daily;
use crate::game::learning::exercise::Exercise;
use crate::game::learning::gradebook::Gradebook;
use crate::game::learning::help::Permit;
use crate::game::learning::quiz::Quiz;
use crate::game::range::StartRange;
use crate::game::setup::{Setup, Visibility};
use crate::game::tournament::Tournament;
use crate::game::{
    Day, Entry, Game, GameId, Language, NoticeId, Place, Progress, Rating, Record, Side, Standings, UserId,
};
use crate::host::Effort;
use crate::nim::Level;

#[derive(Debug)]
pub struct Response {
    pub reply: Reply,
    pub effects: Vec<Effect>,
}

#[derive(Debug)]
pub struct Reply {
    pub placement: Placement,
    pub page: Page,
    /// For a public page that is not a card, and is not to be in the asker's language.
    pub public_language: Option<Language>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Placement {
    /// A new message for everyone, which may notify one person.
    Public(Option<UserId>),
    /// A new message for the asker alone.
    Private,
    /// The message that was clicked.
    InPlace,
    /// The message that was clicked if that is private, and otherwise a new private one.
    ReplacePrivate,
}

/// A change to a message other than the reply.
#[derive(Clone, Debug)]
pub enum Effect {
    /// Bring the card's message up to date.
    Refresh(Card),
    /// The same, but post the card if it has no message. `after` is the game before it in a match, and `notice`
    /// is done once the card has a message.
    Announce { card: Card, after: Option<GameId>, notice: Option<NoticeId> },
}

#[derive(Debug)]
pub enum Page {
    Card(Card),
    /// Somebody else's board as it stands, without controls.
    Snapshot(Box<Board>),
    Refusal(Refusal),
    /// The asker wants a new game but has one here.
    Seated {
        game: Box<Game>,
        side: Side,
        wanted: Setup,
    },
    /// A page of one person's live games and challenges.
    Games {
        user: UserId,
        cards: Vec<Card>,
        page: usize,
    },
    /// The answer to a second tournament in one channel: the first, in case its card is far up or deleted.
    TournamentHere(Box<Tournament>),
    /// A page of the standings. With no number, it is the page of the person's own row.
    TournamentTable {
        tournament: Box<Tournament>,
        user: UserId,
        page: Option<usize>,
    },
    TournamentFile(Box<Tournament>),
    TournamentNews(TournamentNews),
    TournamentQuestion(Box<Tournament>, Irrevocable),
    /// The form for its title and its time, with what the field of the time holds if that can be changed.
    TournamentForm(Box<Tournament>, Option<String>),
    TournamentEdited(Box<Tournament>),
    Set(Box<Exercise>, SetPage),
    Sets(SetList),
    Gradebook(Gradebook),
    /// `is_posted` says that today's puzzle has just been posted.
    DailySetting {
        daily: Option<Daily>,
        is_posted: bool,
    },
    /// `is_new` says that it has just been chosen.
    ServerLanguage {
        language: Option<Language>,
        is_new: bool,
    },
    Excluded(UserId),
    Included(UserId),
    ConfirmResign(Box<Game>, Side),
    Resigned,
    StillPlaying,
    /// With the link to the operator's privacy policy, if there is one.
    Help(Option<url::Url>),
    Gallery,
    Advice(Permit, Advice),
    LadderClimbed(Progress),
    SharedPuzzle(Box<Board>),
    /// With the asker's best score.
    RushOffer(usize),
    SharedRush(Box<Game>),
    /// With the best of this week's rushes.
    Ratings(Standings<Rating>, Vec<Entry<i64>>),
    Streaks(Standings<i64>),
    Rushes(Standings<i64>),
    Stats(Box<Stats>),
    AbortedFor(UserId),
    ConfirmForget(UserId),
    Forgotten,
    Kept,
}

/// A page that tells a person how to win.
#[derive(Debug)]
pub enum Advice {
    /// The general lesson, for when there is no position to explain.
    Primer,
    /// `noted` says that a live game of the asker's now shows that they had help.
    Explanation {
        position: Sum,
        topic: Topic,
        noted: bool,
    },
    /// The explanation of a range.
    Range {
        range: StartRange,
        noted: bool,
    },
    /// The explanation of the asker's live game.
    OwnGame {
        game: Box<Game>,
        noted: bool,
    },
    /// An explanation that this person has posted.
    Shared(Sum, UserId),
    /// The method alone, with the answer to a game between people behind a button.
    Gate(Box<Game>, Help),
    Hint(Box<Game>, Help),
    /// The method for this quiz.
    QuizHint(GameId),
    Review(Box<Game>, ReviewPage),
    QuizReview(Box<Quiz>),
    /// The answers to a set's positions.
    Answers(Box<Exercise>),
}

impl Page {
    /// What showing it can take, since a page that advises solves its positions as it is drawn.
    pub fn effort(&self) -> Effort {
        match self {
            Self::Card(card) => card.effort(),
            Self::Snapshot(board) => Effort::of([board.game.start()]),
            Self::Set(set, _) | Self::Advice(_, Advice::Answers(set)) => Effort::of(set.starts()),
            Self::Advice(_, Advice::Explanation { position, .. } | Advice::Shared(position, _)) => {
                Effort::of([position])
            }
            Self::Advice(
                _,
                Advice::OwnGame { game, .. } | Advice::Gate(game, _) | Advice::Hint(game, _) | Advice::Review(game, _),
            ) => Effort::of([game.start()]),
            Self::Advice(_, Advice::Range { range, .. }) => Effort::of(range.starts()),
            Self::Advice(_, Advice::QuizReview(quiz)) => Effort::of(quiz.range.starts()),
            // It solves nothing, but can have a hundred thousand cells.
            Self::Gradebook(_) => Effort::Search,
            _ => Effort::Formula,
        }
    }
}

#[derive(Debug)]
pub struct Stats {
    pub user: UserId,
    pub place: Place,
    pub rating: Option<Entry<Rating>>,
    pub tier: Option<Tier>,
    /// The rating through the latest matches.
    pub history: Vec<f64>,
    /// By the bot's level, and under `None` against people.
    pub records: Vec<(Option<Level>, Record)>,
    /// Tournaments won.
    pub titles: i64,
    pub progress: Progress,
    pub puzzles_solved: i64,
    pub today: Day,
    /// The asker's record against this person.
    pub versus: Option<Record>,
}

impl Reply {
    pub fn private(page: Page) -> Self {
        Self { placement: Placement::Private, page, public_language: None }
    }

    pub fn public(page: Page) -> Self {
        Self { placement: Placement::Public(None), page, public_language: None }
    }

    pub fn replace_private(page: Page) -> Self {
        Self { placement: Placement::ReplacePrivate, page, public_language: None }
    }

    pub fn in_place(card: impl Into<Card>) -> Self {
        Self { placement: Placement::InPlace, page: Page::Card(card.into()), public_language: None }
    }

    /// The card in the clicked message, or in a new one if somebody must be notified, which an edit cannot do.
    pub fn after_click(card: impl Into<Card>, notify: Option<UserId>) -> Self {
        if notify.is_some() { Self::post(card, notify) } else { Self::in_place(card) }
    }

    /// The language to show it in, to an asker who reads `own`.
    pub fn language(&self, own: Language) -> Language {
        let public = self.card().filter(|card| card.visibility() == Visibility::Public);
        public.map(|card| card.language(None)).or(self.public_language).unwrap_or(own)
    }

    pub fn card(&self) -> Option<&Card> {
        if let Page::Card(card) = &self.page { Some(card) } else { None }
    }

    /// The card in a new message, as visible as the card is.
    pub fn post(card: impl Into<Card>, notify: Option<UserId>) -> Self {
        let card = card.into();
        let placement = match card.visibility() {
            Visibility::Public => Placement::Public(notify),
            Visibility::Private => Placement::Private,
        };
        Self { placement, page: Page::Card(card), public_language: None }
    }
}

impl From<Refusal> for Response {
    fn from(refusal: Refusal) -> Self {
        Self { reply: Reply::private(Page::Refusal(refusal)), effects: Vec::new() }
    }
}

impl Effect {
    pub fn card(&self) -> &Card {
        let (Self::Refresh(card) | Self::Announce { card, .. }) = self;
        card
    }
}
