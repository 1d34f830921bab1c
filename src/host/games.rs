//! Starting, showing and leaving games.

use super::visit::{Flow, Visit, ensure, focus};
use super::{Board, MAX_COMMITMENTS, Page, Refusal, Reply, Someone};
use crate::game::setup::{Guidance, Order, Setup, Source, TimeControl, Visibility};
use crate::game::{Game, GameId, Kind, Pair, Player, Side, Slot, State, UserId};
use crate::nim::{Level, Position, Verdict};

impl Visit<'_> {
    /// Begins a game against the bot, or offers a way out of the game that is in its way.
    pub async fn start(&mut self, me: UserId, setup: Setup) -> Flow<Reply> {
        self.require_solver(me).await?;
        ensure(setup.is_playable(), Refusal::NoFirstMove)?;
        if let Some(game) = self.live_game(me, Slot::Game).await? {
            let side = game.players().side_of(me).ok_or(Refusal::NotYourGame)?;
            return Ok(Reply::private(Page::Seated { game: Box::new(game), side, wanted: setup }));
        }
        self.require_room(me).await?;
        self.begin_casual(me, setup, None).await
    }

    /// Gives up one game and begins another, in one commit.
    pub async fn replace(&mut self, me: UserId, old: GameId, setup: Setup) -> Flow<Reply> {
        let Some(mut game) = self.live_game(me, Slot::Game).await?.filter(|game| game.id() == old) else {
            return self.start(me, setup).await;
        };
        self.require_solver(me).await?;
        ensure(setup.is_playable(), Refusal::NoFirstMove)?;
        game.resign(self.side_in(&game, me).await?, self.now);
        let board = self.settle(game).await?;
        self.refresh(board);
        self.begin_casual(me, setup, Some(old)).await
    }

    async fn begin_casual(&mut self, me: UserId, setup: Setup, replaced: Option<GameId>) -> Flow<Reply> {
        if let (Guidance::Hints, Source::Given(position)) = (setup.guidance, &setup.source) {
            self.consult(me, position, replaced).await?;
        }
        // A drawn start is always one that the person can win.
        let (first, verdict) = match setup.order {
            Some(Order::Second) => (Side::B, Verdict::Losing),
            Some(Order::First) | None => (Side::A, Verdict::Winning),
        };
        let start = setup.source.position(verdict, &mut self.rng);
        let (level, clock) = (setup.level.unwrap_or_default(), setup.clock);
        let board = self.begin_bot_game((me, level), start, Kind::Casual(setup), first, clock).await?;
        Ok(Reply::post(board, None))
    }

    pub async fn begin_bot_game(
        &mut self,
        (me, level): (UserId, Level),
        start: Position,
        kind: Kind,
        first: Side,
        clock: Option<TimeControl>,
    ) -> Flow<Board> {
        let (id, players) = (GameId::generate(self.now, &mut self.rng), Pair([Player::Person(me), Player::Bot(level)]));
        let mut game = Game::new(id, self.place, players, start, State::new(kind, first, clock, self.now));
        game.answer(self.now, &mut self.rng);
        self.settle(game).await
    }

    pub async fn require_room(&self, user: UserId) -> Flow<()> {
        ensure(self.store.commitments(user).await? < MAX_COMMITMENTS, Refusal::TooMany(user))
    }

    pub async fn show_board(&mut self, me: UserId, whose: Option<Someone>) -> Flow<Reply> {
        match whose {
            Some(Someone::Person(other)) if other != me => return self.watch(me, other).await,
            Some(Someone::OtherBot) => return Err(Refusal::OtherBot.into()),
            Some(Someone::Person(_) | Someone::ThisBot) | None => {}
        }
        let games = self.live_games(me).await?;
        let channel_game = games.iter().find(|game| game.kind().slot() == Slot::Game).cloned();
        let game = channel_game.or_else(|| focus(games, me)).ok_or(Refusal::NoGame)?;
        self.return_to(me, game).await
    }

    async fn watch(&mut self, me: UserId, other: UserId) -> Flow<Reply> {
        let game =
            self.live_game(other, Slot::Game).await?.filter(|game| game.kind().visibility() == Visibility::Public);
        let game = game.ok_or(Refusal::NoGameToWatch(other))?;
        if game.bot().is_some() {
            self.require_solver(me).await?;
        }
        Ok(Reply::private(Page::Snapshot(Box::new(self.board(game).await?))))
    }

    pub async fn resume(&mut self, me: UserId, id: GameId) -> Flow<Reply> {
        let game = self.game(id).await?;
        ensure(game.is_live(), Refusal::GameOver)?;
        self.return_to(me, game).await
    }

    /// Posts a live game anew, and makes it the one that typed words are about.
    pub async fn return_to(&mut self, me: UserId, mut game: Game) -> Flow<Reply> {
        let side = self.side_in(&game, me).await?;
        game.touch(side, self.now);
        Ok(Reply::post(self.settle(game).await?, None))
    }

    pub async fn resign(&mut self, me: UserId) -> Flow<Reply> {
        let mut game = self.focus(me).await?.ok_or(Refusal::NoGame)?;
        let side = self.side_in(&game, me).await?;
        let notify = self.absent_opponent(&game, side);
        game.resign(side, self.now);
        Ok(Reply::post(self.settle(game).await?, notify))
    }
}
