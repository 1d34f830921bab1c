//! A moderator's abort, and a person's right to be forgotten.

use super::visit::{Flow, Visit, ensure};
use super::{Authority, Page, Refusal, Reply, Request, Someone};
use crate::game::{Abort, ChallengeStatus, Slot, UserId};

impl Visit<'_> {
    pub async fn abort(&mut self, request: &Request, whose: Someone) -> Flow<Reply> {
        self.place.server.ok_or(Refusal::ServerOnly)?;
        ensure(request.authority == Authority::Moderator, Refusal::NotModerator)?;
        let Someone::Person(user) = whose else {
            return Err(Refusal::NamePerson.into());
        };
        let game = self.live_game(user, Slot::Game).await?.ok_or(Refusal::NoGameToWatch(user))?;
        ensure(game.kind().match_id().is_none() || game.players().side_of(request.user).is_none(), Refusal::OwnMatch)?;
        self.end(game, Abort::Moderator).await?;
        Ok(Reply::private(Page::AbortedFor(user)))
    }

    /// Reaches into other channels without their locks. Versions keep that safe, as they do between processes.
    pub async fn forget(&mut self, me: UserId, confirmed_for: UserId) -> Flow<Reply> {
        ensure(me == confirmed_for, Refusal::UnknownControl)?;
        // One at a time, because forfeiting the first game of a match begins the second.
        while let Some(mut game) = self.store.live_games(me).await?.pop() {
            game.forfeit(game.players().side_of(me).ok_or(Refusal::Broken)?, self.now);
            let board = self.settle(game).await?;
            self.refresh(board);
            self.commit().await?;
        }
        for id in self.store.pending_challenges(me).await? {
            if let Some(mut challenge) = self.store.challenge(id).await? {
                let own = challenge.challenger == me;
                self.close(&mut challenge, if own { ChallengeStatus::Withdrawn } else { ChallengeStatus::Declined });
                self.refresh(challenge);
            }
        }
        self.draft.batch.forget(me);
        Ok(Reply::turn(Page::Forgotten))
    }
}
