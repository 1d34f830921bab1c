//! What a handler may read: the database, as its own changes have left it.

use super::changes::Draft;
use crate::game::learning::exercise::{Exercise, Origin};
use crate::game::learning::help::Consent;
use crate::game::tournament::Tournament;
use crate::game::{
    Challenge, ChallengeId, ChannelId, Day, Due, ExerciseId, Game, GameId, Language, Languages, Match, MatchId, Moment,
    Pair, Place, Side, Slot, Stakes, Tick, Timestamp, TournamentId, UserId,
};
use crate::grammar::{Grammar, Here};
use crate::host::limits::restraints::Restraints;
use crate::host::services::puzzles;
use crate::host::{Authority, Board, Calendar, Policy, Refusal, Setting, Verb};
use crate::store::{Limit, Reader, StoreError};

/// The outcome of reading and deciding.
pub type HostResult<T> = Result<T, Stop>;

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

pub fn ensure(condition: bool, otherwise: Refusal) -> HostResult<()> {
    if condition { Ok(()) } else { Err(otherwise.into()) }
}

#[derive(Clone, Copy)]
pub struct Context<'a> {
    pub store: &'a Reader,
    pub draft: &'a Draft,
    pub policy: &'a Policy,
    pub restraints: &'a Restraints,
    pub place: Place,
    pub now: Timestamp,
    pub moment: Moment,
    pub calendar: Calendar,
    /// The board of a clicked move, as the channel's session remembers it. The database may know a later one.
    pub remembered: Option<&'a Board>,
    pub consent: Consent,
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

    /// A game of this channel, up to date. One that follows its player can be shown to them in any channel.
    pub async fn game(&self, id: GameId) -> HostResult<Game> {
        let is_here = |game: &Game| game.place().channel == self.place.channel || game.kind().rules().follows_player;
        self.up_to_date(self.read_game(id).await?.filter(is_here).ok_or(Refusal::Gone)?)
    }

    /// A game even if its deadline has passed.
    pub async fn read_game(&self, id: GameId) -> HostResult<Option<Game>> {
        let held = self.changes().boards.get(&id).map(|board| board.game.clone());
        Ok(if held.is_some() { held } else { self.store.game(id).await? })
    }

    /// The same, unless it is unreadable.
    pub async fn stored_game(&self, id: GameId) -> HostResult<Option<Game>> {
        Ok(unless_unreadable(self.read_game(id).await)?.flatten())
    }

    /// The live games that `belongs` picks, given those that it picks in the database.
    fn live_among(&self, mut stored: Vec<Game>, belongs: impl Fn(&Game) -> bool) -> Vec<Game> {
        let boards = &self.changes().boards;
        stored.retain(|game| !boards.contains_key(&game.id()));
        stored.extend(boards.values().map(|board| &board.game).filter(|game| game.is_live() && belongs(game)).cloned());
        stored
    }

    /// A person's live games in every channel, even those whose deadlines have passed.
    pub async fn games_anywhere(&self, user: UserId) -> HostResult<Vec<Game>> {
        Ok(self.live_among(self.store.live_games(user).await?, |game| game.players().side_of(user).is_some()))
    }

    pub async fn tournament_games(&self, channel: ChannelId) -> HostResult<Vec<Game>> {
        let belongs = |game: &Game| game.place().channel == channel && game.kind().rules().slot == Slot::Tournament;
        Ok(self.live_among(self.store.tournament_games(channel).await?, belongs))
    }

    pub async fn live_tries(&self, set: ExerciseId) -> HostResult<Vec<Game>> {
        Ok(self.live_among(self.store.live_tries(set).await?, |game| game.kind().exercise() == Some(set)))
    }

    /// A person's live games in this channel, up to date.
    async fn live_games(&self, user: UserId) -> HostResult<Vec<Game>> {
        let belongs =
            |game: &Game| game.place().channel == self.place.channel && game.players().side_of(user).is_some();
        let games = self.live_among(self.store.live_games_in(user, self.place.channel).await?, belongs);
        games.into_iter().map(|game| self.up_to_date(game)).collect()
    }

    pub async fn live_game(&self, user: UserId, slot: Slot) -> HostResult<Option<Game>> {
        Ok(self.live_games(user).await?.into_iter().find(|game| game.kind().rules().slot == slot))
    }

    /// The game here that others know of: a tournament's, or else the channel's own.
    pub async fn main_game(&self, user: UserId) -> HostResult<Option<Game>> {
        let games = self.live_games(user).await?.into_iter();
        let known = games.filter(|game| matches!(game.kind().rules().slot, Slot::Game | Slot::Tournament));
        Ok(known.max_by_key(|game| game.kind().rules().slot == Slot::Tournament))
    }

    /// The game that a person's typed words are about.
    pub async fn focus(&self, user: UserId) -> HostResult<Option<Game>> {
        Ok(focus(self.live_games(user).await?, user))
    }

    pub async fn require_focus(&self, user: UserId) -> HostResult<Game> {
        match self.focus(user).await? {
            Some(game) => Ok(game),
            None => Err(Box::pin(self.no_game(user)).await?.into()),
        }
    }

    /// What to tell someone who has no game here. During a rush they could not start one.
    pub async fn no_game(&self, user: UserId) -> HostResult<Refusal> {
        let rush = self.games_anywhere(user).await?.into_iter().find(|game| game.rush().is_some());
        Ok(rush.map_or(Refusal::NoGame, |rush| Refusal::RushElsewhere(rush.id())))
    }

    /// Gives the game's timer any outage back, and stops at a game that time has ended.
    pub fn up_to_date(&self, mut game: Game) -> HostResult<Game> {
        match game.tick(self.moment, self.policy.idle_timeout) {
            Tick::Ended => Err(Stop::Overdue(Due::Game(game.id()))),
            Tick::Nothing | Tick::TimeGivenBack => Ok(game),
        }
    }

    /// A challenge of this channel, up to date.
    pub async fn challenge(&self, id: ChallengeId) -> HostResult<Challenge> {
        match self.store.challenge(id).await?.filter(|found| found.place.channel == self.place.channel) {
            None => Err(Refusal::Gone.into()),
            Some(challenge) if challenge.is_overdue(self.now) => Err(Stop::Overdue(Due::Challenge(id))),
            Some(challenge) => Ok(challenge),
        }
    }

    /// A game with all else that its board shows. For the remembered game this reads nothing.
    pub async fn board(&self, game: Game) -> HostResult<Board> {
        let setting = match (self.remembered, game.kind().match_id(), game.players()[Side::A].person()) {
            (Some(known), ..) if known.game.id() == game.id() && game.is_live() => known.setting().clone(),
            (_, Some(id), _) => Setting::Match(Box::new(self.rated_match(id).await?)),
            // An unreadable progress must not keep the game from ending.
            (.., Some(user)) if game.kind().rules().shows_progress => {
                match (unless_unreadable(self.store.progress(user).await)?, game.kind().rules().slot) {
                    (Some(progress), Slot::Puzzle) => {
                        Setting::Puzzle(progress, puzzles::today(self, game.place()).await?)
                    }
                    (progress, _) => progress.map_or(Setting::Alone, Setting::Course),
                }
            }
            _ => Setting::Alone,
        };
        Ok(Board::new(game, setting, self.now, self.policy.idle_timeout))
    }

    pub async fn rated_match(&self, id: MatchId) -> HostResult<Match> {
        let held = self.changes().matches.get(&id).cloned();
        Ok(if let Some(held) = held { held } else { self.store.rated_match(id).await? })
    }

    /// An exercise, up to date.
    pub async fn exercise(&self, id: ExerciseId) -> HostResult<Exercise> {
        let found = self.read_exercise(id).await?.ok_or(Refusal::Gone)?;
        if self.has_date_come(found.due_at()) { Err(Stop::Overdue(Due::Exercise(id))) } else { Ok(found) }
    }

    /// An exercise even if its deadline has passed.
    pub async fn read_exercise(&self, id: ExerciseId) -> HostResult<Option<Exercise>> {
        let held = self.changes().exercises.get(&id).cloned();
        Ok(if held.is_some() { held } else { self.store.exercise(id).await? })
    }

    /// Refuses a person who has `most` of something already. The commit checks it again.
    pub async fn require_fewer(&self, user: UserId, limit: Limit, most: usize, refusal: Refusal) -> HostResult<()> {
        self.changes().limits.push((user, limit, most));
        ensure(self.store.count_toward(user, limit).await? < most, refusal)
    }

    /// Whether the asker may see everyone's results in a set.
    pub fn is_teacher(&self, user: UserId, set: &Exercise) -> bool {
        set.origin == Origin::SetBy(user) || self.authority.manages_messages && set.place.server == self.place.server
    }

    /// Whether a match between two people would be rated.
    pub async fn stakes(&self, users: [UserId; 2]) -> HostResult<Stakes> {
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
    pub async fn tournament(&self, id: TournamentId) -> HostResult<Tournament> {
        let found = self.read_tournament(id).await?.filter(|found| found.place.channel == self.place.channel);
        let found = found.ok_or(Refusal::Gone)?;
        if found.due_at().is_some_and(|at| at <= self.now) {
            Err(Stop::Overdue(Due::Tournament(id)))
        } else {
            Ok(found)
        }
    }

    /// A tournament even if its deadline has passed.
    pub async fn read_tournament(&self, id: TournamentId) -> HostResult<Option<Tournament>> {
        let held = self.changes().tournaments.get(&id).cloned();
        Ok(if held.is_some() { held } else { self.store.tournament(id).await? })
    }

    /// The same, unless it is unreadable, since that must not keep a game from ending.
    pub async fn stored_tournament(&self, id: TournamentId) -> HostResult<Option<Tournament>> {
        Ok(unless_unreadable(self.read_tournament(id).await)?.flatten())
    }

    /// The language that the server has chosen, or else one other than English that Discord gives for it.
    pub async fn server_language(&self) -> HostResult<Option<Language>> {
        let Some(server) = self.place.server else { return Ok(None) };
        let given = Some(self.server_locale).filter(|&locale| locale != Language::ENGLISH);
        Ok(self.store.server_language(server).await?.or(given))
    }

    /// The language of a card that is for everyone.
    pub async fn common_language(&self) -> HostResult<Language> {
        Ok(self.server_language().await?.unwrap_or_default())
    }

    /// Reads the text of a command, in the asker's language.
    pub fn read<T: PartialEq>(&self, verb: Verb, grammar: &Grammar<'_, T>, text: &str) -> Result<T, Refusal> {
        grammar.read(text, self.language).map_err(|unclear| Refusal::of_text(verb, unclear))
    }

    /// What a time that is typed here leaves out.
    pub async fn here(&self) -> HostResult<Here> {
        let Some(server) = self.place.server else { return Ok(Here::new(self.now, None)) };
        Ok(Here::new(self.now, unless_unreadable(self.store.daily(server).await)?.flatten().as_ref()))
    }

    /// The languages of a new game between players who read these.
    pub async fn languages(&self, readers: [Language; 2]) -> HostResult<Languages> {
        Ok(Languages::new(self.server_language().await?, Pair(readers)))
    }

    /// The solver is closed to a person for as long as they are in a rated match.
    pub async fn require_solver(&self, user: UserId) -> HostResult<()> {
        ensure(!self.store.is_in_match(user).await?, Refusal::SolverClosed)
    }

    /// A person's side in a game that they may act in.
    pub async fn side_in(&self, game: &Game, user: UserId) -> HostResult<Side> {
        let side = game.players().side_of(user).ok_or(Refusal::NotYourGame)?;
        if game.bot().is_some() {
            self.require_solver(user).await?;
        }
        Ok(side)
    }

    /// The same, for someone who is acting in it now, and so shows what language they read.
    pub async fn act_in(&self, game: &mut Game, user: UserId) -> HostResult<Side> {
        self.side_in(game, user).await.inspect(|&side| game.note_reader(side, self.language))
    }
}

/// For a row that the work can do without.
pub fn unless_unreadable<T>(read: Result<T, impl Into<Stop>>) -> HostResult<Option<T>> {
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
