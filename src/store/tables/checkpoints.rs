//! How far each shard had got, for the process that serves it next.

use sqlx::{Row, query};

use crate::game::{Due, Place, Shard, Timestamp};
use crate::store::queries::deadlines::bind_shard;
use crate::store::{Batch, Reader, Result, Store};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Checkpoint {
    /// Running timers are owed the time after this.
    pub alive_at: Timestamp,
    /// Cards that were saved after this may not have reached Discord.
    pub shown_until: Timestamp,
}

impl Reader {
    /// The shard's own checkpoint, or a later one from a run with another shard count. With none, both times are zero.
    pub async fn checkpoint(&self, shard: Shard) -> Result<Checkpoint> {
        let latest = query(
            "SELECT alive_at, shown_until FROM checkpoints WHERE shard_count <> $1 OR shard_index = $2
             ORDER BY alive_at DESC LIMIT 1",
        );
        let row = self.row(bind_shard(latest, shard)).await?;
        let time = |column| row.as_ref().map_or(Ok(0), |row| row.try_get(column)).map(Timestamp);
        Ok(Checkpoint { alive_at: time("alive_at")?, shown_until: time("shown_until")? })
    }

    /// The cards of one shard that were saved at or after `since`.
    pub async fn changed_since(&self, shard: Shard, since: Timestamp) -> Result<Vec<(Due, Place)>> {
        // Live and ended cards are in different indexes, so that a move has no further index to keep up.
        let changed = query(
            "SELECT kind, id, channel_id, server_id FROM (
                 SELECT 'game' AS kind, id, channel_id, server_id FROM games
                 WHERE due_at > 0 AND changed_at >= $3
                 UNION ALL
                 SELECT 'game', id, channel_id, server_id FROM games WHERE due_at IS NULL AND changed_at >= $3
                 UNION ALL
                 SELECT 'challenge', id, channel_id, server_id FROM challenges WHERE due_at > 0 AND changed_at >= $3
                 UNION ALL
                 SELECT 'challenge', id, channel_id, server_id FROM challenges WHERE due_at IS NULL AND changed_at >= $3
                 UNION ALL
                 SELECT 'tournament', id, channel_id, server_id FROM tournaments WHERE changed_at >= $3
                 UNION ALL
                 SELECT 'exercise', id, channel_id, server_id FROM exercises WHERE changed_at >= $3
             ) AS changed WHERE (server_id >> 22) % $1 = $2 ORDER BY id",
        );
        self.due_items(bind_shard(changed, shard).bind(since.0)).await
    }
}

impl Store {
    /// Fails, too, if a move could not be written.
    pub async fn save_checkpoint(&self, shard: Shard, checkpoint: Checkpoint) -> Result<()> {
        let upsert = query(
            "INSERT INTO checkpoints (shard_count, shard_index, alive_at, shown_until) VALUES ($1, $2, $3, $4)
             ON CONFLICT (shard_index, shard_count) DO UPDATE SET alive_at = $3, shown_until = $4",
        );
        let mut batch = Batch::default();
        batch.probe();
        batch.push(bind_shard(upsert, shard).bind(checkpoint.alive_at.0).bind(checkpoint.shown_until.0));
        self.commit(batch).await
    }
}
