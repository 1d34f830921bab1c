//! What a handler may read. Nothing here can write.

use super::Verb;
use super::restraints::Restraints;
use super::{Authority, Board, Calendar, Policy, Refusal};
use crate::game::exercise::{Exercise, Origin};
use crate::game::setup::Guidance;
use crate::game::tournament::Tournament;
use crate::game::{
    Challenge, ChallengeId, Day, Due, ExerciseId, Game, GameId, Language, Languages, Moment, Pair, Place, Progress,
    Side, Slot, Stakes, Tick, Timestamp, TournamentId, UserId,
};
use crate::grammar::{Grammar, Here};
use crate::nim::Position;
use crate::store::{Reader, StoreError};

/// The outcome of reading and deciding.
pub type Decided<T> = Result<T, Stop>;

/// Why a handler has given no decision.
#[derive(Debug)]
pub enum Stop {
    Refused(Refusal),
    Store(StoreError),
    /// It met something whose deadline has passed. The host ends that first, and then asks the handler again.
    Overdue(Due),
    /// Another process has carried the request out, and is answering it.
    Duplicate,
}

impl From<Refusal> for Stop {
    fn from(refusal: Refusal) -> Self {
        Self::Refused(refusal)
    }
}

impl From<StoreError> for Stop {
    fn from(error: StoreError) -> Self {
        Self::Store(error)
    }
}

pub fn ensure(condition: bool, otherwise: Refusal) -> Decided<()> {
    if condition { Ok(()) } else { Err(otherwise.into()) }
}

#[derive(Clone, Copy)]
pub struct Context<'a> {
    pub store: &'a Reader,
    pub policy: &'a Policy,
    pub restraints: &'a Restraints,
    pub place: Place,
    pub now: Timestamp,
    pub moment: Moment,
    pub calendar: Calendar,
    /// The board of a clicked move, as the channel's session remembers it. The database may know a later one.
    pub remembered: Option<&'a Board>,
    /// Whether the asker has agreed that the answer to a puzzle or a set may be shown, and counted as help.
    pub has_agreed: bool,
    /// The asker's. A deadline has none.
    pub authority: Authority,
    /// The asker's language, and the one that Discord gives for the server. For a deadline both are English.
    pub language: Language,
    pub server_locale: Language,
}

impl Context<'_> {
    /// Whether the time has come for work that goes by the calendar. Such work waits while the date is in doubt.
    pub fn has_date_come(&self, at: Timestamp) -> bool {
        self.calendar == Calendar::Sure && at <= self.now
    }

    /// A game of this channel, up to date.
    pub async fn game(&self, id: GameId) -> Decided<Game> {
        let game = self.store.game(id).await?.filter(|game| game.place().channel == self.place.channel);
        self.up_to_date(game.ok_or(Refusal::Gone)?)
    }

    /// A game as it is stored, even if its deadline has passed, unless it is gone or unreadable.
    pub async fn stored_game(&self, id: GameId) -> Decided<Option<Game>> {
        Ok(unless_unreadable(self.store.game(id).await)?.flatten())
    }

    /// A person's live games in this channel, up to date.
    pub async fn live_games(&self, user: UserId) -> Decided<Vec<Game>> {
        let games = self.store.live_games_in(user, self.place.channel).await?;
        games.into_iter().map(|game| self.up_to_date(game)).collect()
    }

    pub async fn live_game(&self, user: UserId, slot: Slot) -> Decided<Option<Game>> {
        Ok(self.live_games(user).await?.into_iter().find(|game| game.kind().slot() == slot))
    }

    /// The game here that others know of: a tournament's, or else the channel's own.
    pub async fn main_game(&self, user: UserId) -> Decided<Option<Game>> {
        let games = self.live_games(user).await?.into_iter();
        let known = games.filter(|game| matches!(game.kind().slot(), Slot::Game | Slot::Tournament));
        Ok(known.max_by_key(|game| game.kind().slot() == Slot::Tournament))
    }

    /// The game that a person's typed words are about.
    pub async fn focus(&self, user: UserId) -> Decided<Option<Game>> {
        Ok(focus(self.live_games(user).await?, user))
    }

    /// Gives the game's timer any outage back, and stops at a game that time has ended.
    pub fn up_to_date(&self, mut game: Game) -> Decided<Game> {
        match game.tick(self.moment, self.policy.idle_timeout) {
            Tick::Ended => Err(Stop::Overdue(Due::Game(game.id()))),
            Tick::Nothing | Tick::TimeGivenBack => Ok(game),
        }
    }

    /// A challenge of this channel, up to date.
    pub async fn challenge(&self, id: ChallengeId) -> Decided<Challenge> {
        match self.store.challenge(id).await?.filter(|found| found.place.channel == self.place.channel) {
            None => Err(Refusal::Gone.into()),
            Some(challenge) if challenge.is_overdue(self.now) => Err(Stop::Overdue(Due::Challenge(id))),
            Some(challenge) => Ok(challenge),
        }
    }

    /// A game with all else that its board shows.
    pub async fn board(&self, game: Game) -> Decided<Board> {
        let rated_match = match game.kind().match_id() {
            Some(id) => Some(Box::new(self.store.rated_match(id).await?)),
            None => None,
        };
        let (progress, idle_deadline) = (self.progress_in(&game).await?, game.idle_deadline(self.policy.idle_timeout));
        let set_positions = self.set_positions_around(&game).await?;
        Ok(Board { rated_match, progress, idle_deadline, set_positions, ..Board::new(game, self.now) })
    }

    /// The positions of the server's open sets, if the game's board could give one of their answers away.
    pub async fn set_positions_around(&self, game: &Game) -> Decided<Vec<Position>> {
        let gives_advice = !game.is_live() || game.kind().guidance() == Guidance::Hints || game.is_second_better();
        if !gives_advice || game.place().server.is_none() {
            return Ok(Vec::new());
        }
        let open = self.store.open_exercises_in(game.place(), self.now).await?;
        Ok(open
            .into_iter()
            .filter(|open| matches!(open.origin, Origin::SetBy(_)))
            .flat_map(|set| set.positions)
            .collect())
    }

    /// An exercise of this channel, up to date.
    pub async fn exercise(&self, id: ExerciseId) -> Decided<Exercise> {
        match self.store.exercise(id).await?.filter(|found| found.place.channel == self.place.channel) {
            None => Err(Refusal::Gone.into()),
            Some(found) if self.has_date_come(found.due_at()) => Err(Stop::Overdue(Due::Exercise(id))),
            Some(found) => Ok(found),
        }
    }

    /// Whether the asker may see everyone's results in a set.
    pub fn is_teacher(&self, user: UserId, set: &Exercise) -> bool {
        set.origin == Origin::SetBy(user) || self.authority.manages_messages && set.place.server == self.place.server
    }

    /// The progress of the person in a lesson or a puzzle. An unreadable one must not keep the game from ending.
    pub async fn progress_in(&self, game: &Game) -> Decided<Option<Progress>> {
        match game.players()[Side::A].person() {
            Some(user) if matches!(game.kind().slot(), Slot::Lesson | Slot::Puzzle) => {
                unless_unreadable(self.store.progress(user, self.now).await)
            }
            _ => Ok(None),
        }
    }

    /// Whether a match between two people would be rated.
    pub async fn stakes(&self, users: [UserId; 2]) -> Decided<Stakes> {
        let server = self.place.server.ok_or(Refusal::ServerOnly)?;
        let limit = self.policy.rated_pairings_per_day.get();
        let (since, [a, b]) = (self.now - Day::LENGTH, users);
        let left = i64::from(limit) - self.store.rated_matches_between(server, users, since).await?;
        if left <= 0 {
            return Ok(Stakes::OverDailyLimit(limit));
        }
        // Otherwise a second account could erase itself and begin the day afresh.
        for users in [[a, b], [b, a]] {
            if self.store.rated_matches_with_erased(server, users, since).await? >= left {
                return Ok(Stakes::OverLimitWithErased(limit));
            }
        }
        Ok(Stakes::Rated)
    }

    /// A tournament of this channel, up to date.
    pub async fn tournament(&self, id: TournamentId) -> Decided<Tournament> {
        match self.store.tournament(id).await?.filter(|found| found.place.channel == self.place.channel) {
            None => Err(Refusal::Gone.into()),
            Some(found) if found.due_at().is_some_and(|at| at <= self.now) => Err(Stop::Overdue(Due::Tournament(id))),
            Some(found) => Ok(found),
        }
    }

    /// The language that the server has chosen, or else one other than English that Discord gives for it.
    pub async fn server_language(&self) -> Decided<Option<Language>> {
        let Some(server) = self.place.server else { return Ok(None) };
        let given = Some(self.server_locale).filter(|&locale| locale != Language::ENGLISH);
        Ok(self.store.server_language(server).await?.or(given))
    }

    /// The language of a card that is for everyone.
    pub async fn common_language(&self) -> Decided<Language> {
        Ok(self.server_language().await?.unwrap_or_default())
    }

    /// Reads the text of a command, in the asker's language.
    pub fn read<T: PartialEq>(&self, verb: Verb, grammar: &Grammar<'_, T>, text: &str) -> Result<T, Refusal> {
        grammar.read(text, self.language).map_err(|unclear| Refusal::of_text(verb, unclear))
    }

    /// What a time that is typed here leaves out.
    pub async fn here(&self) -> Decided<Here> {
        let Some(server) = self.place.server else { return Ok(Here::new(self.now, None)) };
        Ok(Here::new(self.now, unless_unreadable(self.store.daily(server).await)?.flatten().as_ref()))
    }

    /// The languages of a new game between players who read these.
    pub async fn languages(&self, readers: [Language; 2]) -> Decided<Languages> {
        Ok(Languages::new(self.server_language().await?, Pair(readers)))
    }

    /// The solver is closed to a person for as long as they are in a rated match.
    pub async fn require_solver(&self, user: UserId) -> Decided<()> {
        ensure(!self.store.is_in_match(user).await?, Refusal::SolverClosed)
    }

    /// A person's side in a game that they may act in.
    pub async fn side_in(&self, game: &Game, user: UserId) -> Decided<Side> {
        let side = game.players().side_of(user).ok_or(Refusal::NotYourGame)?;
        if game.bot().is_some() {
            self.require_solver(user).await?;
        }
        Ok(side)
    }
}

/// For a row that the work can do without.
pub fn unless_unreadable<T>(read: Result<T, impl Into<Stop>>) -> Decided<Option<T>> {
    match read.map_err(Into::into) {
        Err(Stop::Store(error @ StoreError::Unreadable(..))) => {
            tracing::error!(%error, "a stored row was left as it is");
            Ok(None)
        }
        read => read.map(Some),
    }
}

/// A match that the person has turned to, or else whichever game they last touched.
pub fn focus(games: Vec<Game>, user: UserId) -> Option<Game> {
    let touched = |game: &Game| game.players().side_of(user).map(|side| game.touched(side));
    games
        .into_iter()
        .max_by_key(|game| (game.kind().match_id().is_some() && touched(game) > Some(Timestamp(0)), touched(game)))
}
