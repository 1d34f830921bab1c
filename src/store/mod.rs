//! The database: one set of queries for SQLite and PostgreSQL.
//!
//! Reads are methods of [`Reader`]. Writes are gathered in a [`Batch`], which [`Store`] commits whole or not at all.

mod batch;
mod connection;
mod maintenance;
mod queries;
mod tables;

#[cfg(test)]
mod tests;

use std::sync::Arc;
use std::time::Duration;

use sqlx::AnyPool;
use sqlx::any::AnyRow;

pub use batch::Batch;
pub use connection::connect::{OpenError, Opened};
pub use connection::url::DatabaseUrl;
pub use maintenance::backup::{backup, backup_into, restore};
pub use maintenance::copy::{CopyEvent, copy};
pub use queries::damaged::Damaged;
pub use queries::deadlines::Overdue;
pub use queries::limits::Limit;
pub use tables::checkpoints::Checkpoint;
pub use tables::gateways::GatewayAddress;

/// The longest wait for a database that has stopped answering. Its own timeouts are shorter.
const GIVE_UP_AFTER: Duration = Duration::from_secs(7);

type Query = sqlx::query::Query<'static, sqlx::Any, sqlx::any::AnyArguments>;
type Decoded<T> = std::result::Result<T, Box<dyn std::error::Error + Send + Sync>>;
type Result<T> = std::result::Result<T, StoreError>;

#[derive(Clone)]
pub struct Store {
    reader: Reader,
    writer: connection::writer::Writer,
    /// Set if the database is a SQLite file.
    file: Option<DatabaseUrl>,
}

/// The part of the store that cannot write.
#[derive(Clone)]
pub struct Reader(AnyPool);

#[derive(Clone, Debug, thiserror::Error)]
pub enum StoreError {
    #[error("someone else changed it first")]
    Conflict,
    #[error("a row ({0:?}) is unreadable: {1}")]
    Unreadable(Damaged, String),
    #[error("a newer version of nim-bot has migrated the database")]
    Newer,
    /// Earlier requests have kept the channel waiting on the database. Nothing was written.
    #[error("the database is too slow to keep up")]
    Busy,
    /// Nothing was written.
    #[error("{0}")]
    Failed(Arc<sqlx::Error>),
    /// The connection broke or fell silent, so a write may or may not have arrived.
    #[error("the database stopped answering")]
    Unconfirmed,
}

impl From<sqlx::Error> for StoreError {
    fn from(error: sqlx::Error) -> Self {
        const DEADLOCK: &str = "40P01";
        match &error {
            sqlx::Error::Database(e) if e.is_unique_violation() || e.code().as_deref() == Some(DEADLOCK) => {
                Self::Conflict
            }
            sqlx::Error::Decode(_) | sqlx::Error::ColumnDecode { .. } => {
                Self::Unreadable(Damaged::Other, error.to_string())
            }
            sqlx::Error::Io(_) | sqlx::Error::Protocol(_) | sqlx::Error::WorkerCrashed => Self::Unconfirmed,
            _ => Self::Failed(Arc::new(error)),
        }
    }
}

impl Store {
    pub fn reader(&self) -> &Reader {
        &self.reader
    }
}

impl Reader {
    async fn rows(&self, query: Query) -> Result<Vec<AnyRow>> {
        bounded(async { Ok(query.fetch_all(&self.0).await?) }).await
    }

    async fn row(&self, query: Query) -> Result<Option<AnyRow>> {
        Ok(self.rows(query).await?.pop())
    }

    /// The row of one card or match, which is named if it makes no sense.
    async fn entity<T>(&self, query: Query, name: Damaged, decode: fn(&AnyRow) -> Decoded<T>) -> Result<Option<T>> {
        match self.row(query).await {
            Ok(row) => {
                row.as_ref().map(decode).transpose().map_err(|damage| StoreError::Unreadable(name, damage.to_string()))
            }
            Err(StoreError::Unreadable(_, cause)) => Err(StoreError::Unreadable(name, cause)),
            Err(error) => Err(error),
        }
    }

    /// The one integer that a query selects, if it finds a row.
    async fn number(&self, query: Query) -> Result<Option<i64>> {
        Ok(self.row(query).await?.map(|row| sqlx::Row::try_get(&row, 0)).transpose()?)
    }

    async fn count(&self, query: Query) -> Result<i64> {
        Ok(self.number(query).await?.unwrap_or(0))
    }
}

async fn bounded<T>(work: impl Future<Output = Result<T>>) -> Result<T> {
    tokio::time::timeout(GIVE_UP_AFTER, work).await.unwrap_or(Err(StoreError::Unconfirmed))
}
