//! What the host answers, as data for `view` to put into words.

use super::{Control, Help, Topic};
use crate::game::notation::MoveError;
use crate::game::setup::{Guidance, Setup, Visibility};
use crate::game::{
    CardId, Challenge, ChallengeStatus, Day, Entry, Forbidden, Game, GameId, Match, MessageId, NoticeId, Outcome,
    Place, Progress, Rating, Record, Side, Slot, Standings, Timestamp, TurnId, UserId, puzzle,
};
use crate::nim::{Level, ParseError, Position};

#[derive(Debug)]
pub struct Response {
    pub reply: Reply,
    pub effects: Vec<Effect>,
}

#[derive(Debug)]
pub struct Reply {
    pub placement: Placement,
    pub page: Page,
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
    Turn,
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

/// Something that lives in one message and changes there.
#[derive(Clone, Debug)]
pub enum Card {
    Board(Box<Board>),
    Challenge(Box<Challenge>),
}

#[derive(Clone, Debug)]
pub struct Board {
    pub game: Game,
    /// For a game of a match.
    pub rated_match: Option<Box<Match>>,
    /// For a lesson or a puzzle.
    pub progress: Option<Progress>,
    /// The pile chosen in the first step of a two-step move.
    pub pile: Option<u8>,
    /// The time at which its clock is read.
    pub now: Timestamp,
    /// When and how it ends for want of a move.
    pub idle_deadline: Option<(Timestamp, Outcome)>,
}

impl Board {
    pub fn new(game: Game, now: Timestamp) -> Self {
        Self { game, rated_match: None, progress: None, pile: None, now, idle_deadline: None }
    }

    /// Whether advice on a position would give today's puzzle away to whoever sees this board.
    pub fn must_withhold(&self, position: &Position) -> bool {
        self.game.kind().slot() != Slot::Puzzle && puzzle::is_of(self.now.day(), position)
    }

    /// Whether the board itself shows the winning moves.
    pub fn shows_hints(&self) -> bool {
        self.game.kind().guidance() == Guidance::Hints && !self.must_withhold(self.game.position())
    }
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
    ConfirmResign(Box<Game>, Side),
    Resigned,
    StillPlaying,
    /// With the link to the operator's privacy policy, if there is one.
    Help(Option<url::Url>),
    /// The general lesson, for when there is no position to explain.
    Primer,
    /// `noted` says that a live game of the asker's now shows that they had help.
    Explanation {
        position: Position,
        topic: Topic,
        noted: bool,
    },
    SharedExplanation(Position, UserId),
    /// The method alone, with the answer to a game between people behind a button.
    Gate(Box<Game>, Help),
    Hint(Box<Game>, Help),
    Review(Box<Game>, usize),
    LadderClimbed(Progress),
    SharedPuzzle(Box<Board>),
    Ratings(Standings<Rating>),
    Streaks(Standings<i64>),
    Stats(Box<Stats>),
    AbortedFor(UserId),
    ConfirmForget(UserId),
    Forgotten,
    Kept,
}

#[derive(Debug)]
pub struct Stats {
    pub user: UserId,
    pub place: Place,
    pub rating: Option<Entry<Rating>>,
    /// The rating through the latest matches.
    pub course: Vec<f64>,
    /// By the bot's level, and under `None` against people.
    pub records: Vec<(Option<Level>, Record)>,
    pub progress: Progress,
    pub today: Day,
    /// The asker's record against this person.
    pub versus: Option<Record>,
}

#[derive(Debug)]
pub enum Refusal {
    BadGame(ParseError),
    BadMove(MoveError, Position),
    NoFirstMove,
    BotWords,
    NoGame,
    NoGameToWatch(UserId),
    NothingToReview,
    NotYourGame,
    NotYourTurn,
    NotReady,
    Stale,
    /// The asker has not been shown the board that their typed move would be played on.
    Unseen,
    GameOver,
    /// The control's game or challenge is not in this channel, or no longer exists.
    Gone,
    NamePerson,
    Yourself,
    OtherBot,
    NoAudience,
    Muted,
    NotYourChallenge,
    OwnChallenge,
    ChallengeOver,
    Busy(UserId),
    InMatch(UserId),
    TooMany(UserId),
    AlreadyWaiting,
    RematchBegun,
    SolverClosed,
    MatchUnfinished,
    MatchHere,
    /// The answer would spoil the asker's first try at the puzzle. The control shows it all the same.
    SpoilsPuzzle(Control),
    PuzzleNotShared,
    BotNeverRated,
    ServerOnly,
    RungNotReached,
    NotModerator,
    OwnMatch,
    TooFast,
    UnknownControl,
    NotSaved,
    Unconfirmed,
    Broken,
}

impl Refusal {
    /// Whether the click that gets this refusal may have come from a board that missed an edit.
    pub(super) fn suggests_old_board(&self) -> bool {
        matches!(self, Self::Stale | Self::GameOver | Self::AlreadyWaiting | Self::RematchBegun)
    }

    pub(super) fn of(why: Forbidden, game: &Game) -> Self {
        match why {
            Forbidden::Over => Self::GameOver,
            Forbidden::NotBegun => Self::NotReady,
            Forbidden::TooLate => Self::Stale,
            Forbidden::NotTheirTurn => Self::NotYourTurn,
            Forbidden::AlreadyReady => Self::AlreadyWaiting,
            Forbidden::Illegal(illegal) => Self::BadMove(MoveError::Illegal(illegal), game.position().clone()),
        }
    }
}

impl Reply {
    pub fn private(page: Page) -> Self {
        Self { placement: Placement::Private, page }
    }

    pub fn public(page: Page) -> Self {
        Self { placement: Placement::Public(None), page }
    }

    pub fn turn(page: Page) -> Self {
        Self { placement: Placement::Turn, page }
    }

    pub fn in_place(card: impl Into<Card>) -> Self {
        Self { placement: Placement::InPlace, page: Page::Card(card.into()) }
    }

    /// The card in the clicked message, or in a new one if somebody must be notified, which an edit cannot do.
    pub fn after_click(card: impl Into<Card>, notify: Option<UserId>) -> Self {
        if notify.is_some() { Self::post(card, notify) } else { Self::in_place(card) }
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
        Self { placement, page: Page::Card(card) }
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

impl Card {
    pub fn id(&self) -> CardId {
        match self {
            Self::Board(board) => CardId::Game(board.game.id()),
            Self::Challenge(challenge) => CardId::Challenge(challenge.id),
        }
    }

    /// Higher for a later state of the same card.
    pub fn revision(&self) -> i64 {
        match self {
            Self::Board(board) => board.game.version(),
            Self::Challenge(challenge) => challenge.version,
        }
    }

    pub fn place(&self) -> Place {
        match self {
            Self::Board(board) => board.game.place(),
            Self::Challenge(challenge) => challenge.place,
        }
    }

    pub fn message(&self) -> Option<MessageId> {
        match self {
            Self::Board(board) => board.game.message(),
            Self::Challenge(challenge) => challenge.message,
        }
    }

    pub fn visibility(&self) -> Visibility {
        match self {
            Self::Board(board) => board.game.kind().visibility(),
            Self::Challenge(_) => Visibility::Public,
        }
    }

    /// The people who play on a board.
    pub fn people(&self) -> Vec<UserId> {
        match self {
            Self::Board(board) => board.game.players().people().collect(),
            Self::Challenge(_) => Vec::new(),
        }
    }

    /// The turn whose timer starts when this is shown.
    pub fn unshown_turn(&self) -> Option<TurnId> {
        match self {
            Self::Board(board) => board.game.unshown_turn(),
            Self::Challenge(_) => None,
        }
    }

    /// Whether it has served its purpose, so that its message is deleted.
    pub fn is_spent(&self) -> bool {
        match self {
            Self::Board(_) => false,
            Self::Challenge(challenge) => challenge.status == ChallengeStatus::Accepted,
        }
    }

    pub fn is_live(&self) -> bool {
        match self {
            Self::Board(board) => board.game.is_live(),
            Self::Challenge(challenge) => challenge.deadline().is_some(),
        }
    }
}

impl From<Board> for Card {
    fn from(board: Board) -> Self {
        Self::Board(Box::new(board))
    }
}

impl From<Challenge> for Card {
    fn from(challenge: Challenge) -> Self {
        Self::Challenge(Box::new(challenge))
    }
}
