//! Keeps the boards up to date that people watch: the one in a round's message, and each onlooker's own.
//!
//! A move only notes that its match has changed, and so costs no more for being watched. The boards are read afresh a
//! moment later.

use std::time::Duration;

use dashmap::DashMap;
use itertools::Itertools;

use super::services::director;
use super::transaction::changes::Draft;
use super::transaction::context::HostResult;
use super::{Board, Card, Effect, Host, Watch};
use crate::game::{Language, MatchId, Place, Shard, Timestamp, TournamentId, UserId};

/// After this long, Discord lets nobody edit a private message.
const FOLLOWED_FOR: Duration = Duration::from_mins(15);

#[derive(Default)]
pub struct Spectators {
    /// The matches that have changed since their spectators were last shown them.
    changed: DashMap<MatchId, (TournamentId, Place)>,
    onlookers: DashMap<MatchId, Vec<Onlooker>>,
}

#[derive(Clone, Copy)]
struct Onlooker {
    user: UserId,
    language: Language,
    since: Timestamp,
}

impl Spectators {
    /// Takes note of a board that has been committed.
    pub fn note_change(&self, board: &Board) {
        if let Some((id, tournament)) = board.rated_match().and_then(|found| Some(found.id).zip(found.state.tournament))
        {
            self.changed.insert(id, (tournament, board.game.place()));
        }
    }

    pub fn seat(&self, watch: &Watch, now: Timestamp) {
        let mut onlookers = self.onlookers.entry(watch.match_id).or_default();
        onlookers.retain(|earlier| earlier.user != watch.onlooker);
        onlookers.push(Onlooker { user: watch.onlooker, language: watch.language, since: now });
    }

    pub fn tidy(&self, now: Timestamp) {
        self.onlookers.retain(|_, onlookers| {
            onlookers.retain(|onlooker| now.since(onlooker.since) < FOLLOWED_FOR);
            !onlookers.is_empty()
        });
    }
}

impl Host {
    /// The cards of a shard that show a match which has changed. If they cannot be read, the next move will do as well.
    pub async fn watched_boards(&self, shard: Shard, now: Timestamp) -> Vec<Effect> {
        let mut changed = Vec::new();
        self.spectators.changed.retain(|&id, &mut (tournament, place)| {
            changed.extend(shard.serves(place).then_some((tournament, (id, place))));
            !shard.serves(place)
        });
        let mut cards = Vec::new();
        for (tournament, matches) in changed.into_iter().into_group_map() {
            cards.extend(self.cards_showing(tournament, &matches, now).await.unwrap_or_default());
        }
        cards.into_iter().map(Effect::Refresh).collect()
    }

    async fn cards_showing(
        &self,
        id: TournamentId,
        matches: &[(MatchId, Place)],
        now: Timestamp,
    ) -> HostResult<Vec<Card>> {
        let (draft, mut cards) = (Draft::default(), Vec::new());
        let Some(cx) = matches.first().map(|&(_, place)| self.context(place, now, &draft)) else { return Ok(cards) };
        if let Some(tournament) = cx.stored_tournament(id).await? {
            cards.extend(director::round_card(&cx, &tournament).await?);
        }
        for &(match_id, _) in matches {
            let Some(onlookers) = self.spectators.onlookers.get(&match_id).map(|found| found.clone()) else { continue };
            let Some(board) = director::latest_board(&cx, match_id).await? else { continue };
            cards.extend(onlookers.into_iter().map(|Onlooker { user: onlooker, language, .. }| {
                Card::Watch(Box::new(Watch { match_id, board: board.clone(), onlooker, language }))
            }));
        }
        Ok(cards)
    }
}
