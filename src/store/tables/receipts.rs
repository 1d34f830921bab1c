//! Which typed commands have been carried out. Discord may send one to every process on its shard, and a
//! typed command, unlike a control, does not say which state it was meant for.

use std::time::Duration;

use sqlx::query;

use crate::game::{InteractionId, Timestamp};
use crate::store::{Batch, Reader, Result, Store};

/// Far longer than any process takes to decide.
const KEPT_FOR: Duration = Duration::from_mins(1);

impl Reader {
    pub async fn has_receipt(&self, id: InteractionId) -> Result<bool> {
        Ok(self.number(query("SELECT id FROM receipts WHERE id = $1").bind(id.0)).await?.is_some())
    }
}

impl Store {
    pub async fn discard_receipts(&self, now: Timestamp) -> Result<()> {
        let mut batch = Batch::default();
        batch.push(query("DELETE FROM receipts WHERE made_at < $1").bind((now - KEPT_FOR).0));
        self.commit(batch).await
    }
}

impl Batch {
    /// Conflicts if the command has been carried out already. A batch that changes nothing needs no receipt.
    pub fn add_receipt(&mut self, id: InteractionId, now: Timestamp) {
        if !self.is_empty() {
            self.push(query("INSERT INTO receipts (id, made_at) VALUES ($1, $2)").bind(id.0).bind(now.0));
        }
    }
}
