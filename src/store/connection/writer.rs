//! The connections that write.

use std::sync::Arc;

use sqlx::pool::PoolConnection;
use sqlx::{Any, AnyPool};
use tokio::sync::Mutex;
use tokio::time::timeout;

use crate::store::{Batch, Result, StoreError};

#[derive(Clone)]
pub(in crate::store) enum Writer {
    /// Each batch borrows a connection from a pool that reads too.
    Shared(AnyPool),
    /// The pool's only connection is kept between batches. A pool tests each connection that it is given back, and on
    /// SQLite that is a second trip to the connection's thread for every move.
    Kept(AnyPool, Arc<Mutex<Option<PoolConnection<Any>>>>),
}

impl Writer {
    pub fn pool(&self) -> &AnyPool {
        let (Self::Shared(pool) | Self::Kept(pool, _)) = self;
        pool
    }

    pub async fn run(&self, batch: Batch) -> Result<()> {
        let Self::Kept(pool, kept) = self else {
            return batch.run(&mut *self.pool().acquire().await?).await;
        };
        let waited = timeout(pool.options().get_acquire_timeout(), kept.lock()).await;
        let mut kept = waited.map_err(|_| sqlx::Error::PoolTimedOut)?;
        let mut connection = match kept.take() {
            Some(connection) => connection,
            None => pool.acquire().await?,
        };
        let result = batch.run(&mut connection).await;
        // After any other failure the pool gets the connection back, and tests it.
        if let Ok(()) | Err(StoreError::Conflict) = result {
            *kept = Some(connection);
        }
        result
    }

    pub async fn close(&self) {
        if let Self::Kept(_, kept) = self {
            kept.lock().await.take();
        }
        self.pool().close().await;
    }
}
