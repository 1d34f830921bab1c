//! One session for each channel in use: its lock, and a working copy of the games being played there.

use std::collections::HashMap;
use std::sync::Arc;
use std::time::Duration;

use dashmap::DashMap;
use tokio::sync::{Mutex, OwnedMutexGuard};

use crate::game::{ChannelId, Game, GameId, Timestamp};

const LONGEST_WAIT: Duration = Duration::from_secs(4);
const QUIET_AFTER: Duration = Duration::from_mins(5);

#[derive(Default)]
pub struct Sessions {
    channels: DashMap<ChannelId, Arc<Mutex<Session>>>,
}

/// Live games as this process last saved them. The database may know better.
#[derive(Default)]
pub struct Session {
    pub games: HashMap<GameId, Box<Game>>,
}

impl Sessions {
    /// Waits in line, first come first served, and gives up if the line does not move.
    pub async fn lock(&self, channel: ChannelId) -> Option<OwnedMutexGuard<Session>> {
        let session = self.channels.entry(channel).or_default().clone();
        tokio::time::timeout(LONGEST_WAIT, session.lock_owned()).await.ok()
    }

    pub fn tidy(&self, now: Timestamp) {
        self.channels.retain(|_, session| {
            // A session that anyone holds or waits for is in use.
            let Some(session) = Arc::get_mut(session).map(Mutex::get_mut) else {
                return true;
            };
            session.games.retain(|_, game| now.since(game.since()) < QUIET_AFTER);
            !session.games.is_empty()
        });
    }

    #[cfg(test)]
    pub fn len(&self) -> usize {
        self.channels.len()
    }
}
