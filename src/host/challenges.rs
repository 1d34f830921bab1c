//! Challenges, casual and rated, and the games between people that they begin.

use std::time::Duration;

use super::visit::{Flow, Visit, ensure};
use super::{Answer, Audience, Board, Effect, Refusal, Reply, Request, Someone};
use crate::game::setup::{Order, Setup, TimeControl};
use crate::game::{
    Abort, Challenge, ChallengeId, ChallengeStatus, Day, Game, GameId, Kind, Match, Pair, Player, Side, Slot, Stakes,
    State, Terms, Timestamp, UserId,
};
use crate::nim::draw::fair_verdict;

impl Visit<'_> {
    pub async fn challenge(&mut self, request: &Request, whom: Option<Someone>, setup: Setup) -> Flow<Reply> {
        if whom == Some(Someone::ThisBot) {
            return self.start(request.user, setup).await;
        }
        let opponent = opponent(request, whom)?;
        ensure(setup.is_playable(), Refusal::NoFirstMove)?;
        ensure(!setup.needs_bot(), Refusal::BotWords)?;
        let policy = self.host.policy;
        let lasts = if opponent.is_some() { policy.idle_timeout } else { policy.challenge_timeout };
        // The coin is tossed now, so that the challenge can say who begins.
        let tossed = if Side::toss(&mut self.rng) == Side::A { Order::First } else { Order::Second };
        let setup = Setup { order: Some(setup.order.unwrap_or(tossed)), ..setup };
        self.offer(request.user, opponent, Terms::Casual(setup), lasts).await
    }

    pub async fn challenge_rated(&mut self, request: &Request, whom: Option<Someone>) -> Flow<Reply> {
        let me = request.user;
        self.place.server.ok_or(Refusal::ServerOnly)?;
        let opponent = opponent(request, whom)?;
        ensure(!self.store.is_in_match(me).await?, Refusal::InMatch(me))?;
        let stakes = match opponent {
            Some(opponent) => self.stakes([me, opponent]).await?,
            None => Stakes::Rated,
        };
        let policy = self.host.policy;
        self.offer(me, opponent, Terms::Match(policy.rated_clock, stakes), policy.challenge_timeout).await
    }

    async fn stakes(&self, users: [UserId; 2]) -> Flow<Stakes> {
        let server = self.place.server.ok_or(Refusal::ServerOnly)?;
        let limit = self.host.policy.rated_pairings_per_day.get();
        let played = self.store.pairings(server, users, self.now - Day::LENGTH).await?;
        Ok(if played < limit.into() { Stakes::Rated } else { Stakes::OverDailyLimit(limit) })
    }

    async fn offer(&mut self, me: UserId, opponent: Option<UserId>, terms: Terms, lasts: Duration) -> Flow<Reply> {
        self.require_room(me).await?;
        let notify = match opponent {
            Some(user) if !self.store.has_ignored(user, me, self.now - Challenge::QUIET_FOR).await? => Some(user),
            _ => None,
        };
        let mut challenge = Challenge {
            id: ChallengeId::generate(self.now, &mut self.rng),
            version: 0,
            place: self.place,
            challenger: me,
            opponent,
            message: None,
            terms,
            status: ChallengeStatus::Pending,
            made_at: self.now,
            expires_at: self.now + lasts,
        };
        self.draft.batch.save_challenge(&mut challenge, self.now);
        Ok(Reply::post(challenge, notify))
    }

    /// A challenge of this channel. If its time is up, that is committed first.
    pub async fn current_challenge(&mut self, id: ChallengeId) -> Flow<Challenge> {
        let challenge = self.store.challenge(id).await?.filter(|found| found.place.channel == self.place.channel);
        let mut challenge = challenge.ok_or(Refusal::Gone)?;
        if challenge.deadline().is_some_and(|at| at <= self.now) {
            self.close(&mut challenge, ChallengeStatus::Expired);
            self.refresh(challenge.clone());
            self.commit().await?;
        }
        Ok(challenge)
    }

    pub fn close(&mut self, challenge: &mut Challenge, status: ChallengeStatus) {
        challenge.status = status;
        self.draft.batch.save_challenge(challenge, self.now);
    }

    pub async fn answer(&mut self, me: UserId, id: ChallengeId, answer: Answer) -> Flow<Reply> {
        let mut challenge = self.current_challenge(id).await?;
        if challenge.status != ChallengeStatus::Pending {
            self.show(Effect::Refresh(challenge.into()));
            return Err(Refusal::ChallengeOver.into());
        }
        let status = match (answer, me == challenge.challenger) {
            (Answer::Accept, true) => return Err(Refusal::OwnChallenge.into()),
            (Answer::Accept, false) if challenge.opponent.is_none_or(|user| user == me) => {
                return self.accept(me, challenge).await;
            }
            (Answer::Decline | Answer::Withdraw, true) => ChallengeStatus::Withdrawn,
            (Answer::Decline | Answer::Withdraw, false) if challenge.opponent == Some(me) => ChallengeStatus::Declined,
            (_, false) => return Err(Refusal::NotYourChallenge.into()),
        };
        self.close(&mut challenge, status);
        Ok(Reply::in_place(challenge))
    }

    async fn accept(&mut self, me: UserId, mut challenge: Challenge) -> Flow<Reply> {
        let users = [challenge.challenger, me];
        self.clear_seats(users, &[me]).await?;
        let board = match challenge.terms.clone() {
            Terms::Casual(setup) => {
                let first = if setup.order == Some(Order::Second) { Side::B } else { Side::A };
                self.begin_between(users, setup, first, Pair([challenge.made_at, self.now])).await?
            }
            Terms::Match(clock, _) => self.begin_match(users, clock).await?,
        };
        self.close(&mut challenge, ChallengeStatus::Accepted);
        self.refresh(challenge);
        Ok(Reply::post(board, Some(users[0])))
    }

    /// Aborts both people's games against the bot here, and refuses if either is playing a person. Those in
    /// `joining` must have room for a game; for a challenger it only takes the place of the challenge.
    pub async fn clear_seats(&mut self, users: [UserId; 2], joining: &[UserId]) -> Flow<()> {
        let mut in_the_way = Vec::new();
        for user in users {
            match self.live_game(user, Slot::Game).await? {
                Some(game) if game.bot().is_none() => return Err(Refusal::Busy(user).into()),
                Some(game) => in_the_way.push(game),
                None if joining.contains(&user) => self.require_room(user).await?,
                None => {}
            }
        }
        for game in in_the_way {
            self.end(game, Abort::Replaced).await?;
        }
        Ok(())
    }

    /// `touched` is when each asked for the game, so that it does not take over the typed moves of someone
    /// who has since turned to a lesson.
    pub async fn begin_between(
        &mut self,
        users: [UserId; 2],
        setup: Setup,
        first: Side,
        touched: Pair<Timestamp>,
    ) -> Flow<Board> {
        let start = setup.source.position(fair_verdict(&mut self.rng), &mut self.rng);
        let clock = setup.clock;
        let state = State::new(Kind::Casual(setup), first, clock, self.now).asked_at(touched);
        let id = GameId::generate(self.now, &mut self.rng);
        self.settle(Game::new(id, self.place, Pair(users.map(Player::Person)), start, state)).await
    }

    async fn begin_match(&mut self, users: [UserId; 2], clock: TimeControl) -> Flow<Board> {
        let server = self.place.server.ok_or(Refusal::ServerOnly)?;
        for user in users {
            ensure(!self.store.is_in_match(user).await?, Refusal::InMatch(user))?;
        }
        let (players, terms) = (Pair(users.map(Player::Person)), (clock, self.stakes(users).await?));
        let (rated_match, mut game) = Match::begin(self.place, server, players, terms, self.now, &mut self.rng);
        self.draft.batch.begin_match(&rated_match);
        self.save(&mut game);
        Ok(Board { rated_match: Some(rated_match), ..Board::new(game, self.now) })
    }
}

/// The person who is challenged, or `None` for anyone.
fn opponent(request: &Request, whom: Option<Someone>) -> Result<Option<UserId>, Refusal> {
    match (whom, request.audience) {
        (Some(Someone::ThisBot), _) => Err(Refusal::BotNeverRated),
        (Some(Someone::OtherBot), _) => Err(Refusal::OtherBot),
        (Some(Someone::Person(user)), _) if user == request.user => Err(Refusal::Yourself),
        (_, Audience::Nobody) => Err(Refusal::NoAudience),
        (_, Audience::Muted) => Err(Refusal::Muted),
        (Some(Someone::Person(user)), Audience::Others) => Ok(Some(user)),
        (None, Audience::Others) => Ok(None),
    }
}
