//! One session for each channel in use: its lock, and its memory of the games being played there.

use std::collections::HashMap;
use std::sync::Arc;
use std::time::Duration;

use dashmap::DashMap;
use tokio::sync::{Mutex, OwnedMutexGuard};

use crate::game::{ChannelId, GameId, Timestamp};
use crate::host::Board;

const LONGEST_WAIT: Duration = Duration::from_secs(4);
const QUIET_AFTER: Duration = Duration::from_mins(5);

#[derive(Default)]
pub struct Sessions {
    channels: DashMap<ChannelId, Arc<Mutex<Session>>>,
}

/// Live games as this process last saved them. The database may know better.
#[derive(Default)]
pub struct Session {
    boards: HashMap<GameId, Box<Board>>,
}

impl Session {
    /// Takes a board out of memory. Only a commit puts one back.
    pub fn take(&mut self, id: GameId) -> Option<Box<Board>> {
        self.boards.remove(&id)
    }

    /// Keeps a board that has just been committed, if it is live and in this session's `channel`.
    pub fn remember(&mut self, board: Board, channel: ChannelId) {
        if board.game.is_live() && board.game.place().channel == channel {
            self.boards.insert(board.game.id(), Box::new(board));
        } else {
            self.take(board.game.id());
        }
    }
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
            session.boards.retain(|_, board| now.since(board.game.since()) < QUIET_AFTER);
            !session.boards.is_empty()
        });
    }

    #[cfg(test)]
    pub fn len(&self) -> usize {
        self.channels.len()
    }
}
