//! Opening a database. This is where SQLite and PostgreSQL differ.

use std::fs::File;
use std::path::Path;
use std::sync::Arc;
use std::time::Duration;

use sqlx::any::AnyPoolOptions;
use sqlx::migrate::MigrateError;
use sqlx::{AnyConnection, AnyPool, Connection, Executor, Row, query, raw_sql};

use super::migrations::MIGRATOR;
use super::upgrade::upgrade_states;
use super::writer::Writer;
use crate::store::{Batch, DatabaseUrl, Reader, Store, StoreError};

const SCHEMA_VERSION: &str = "SELECT MAX(version) FROM _sqlx_migrations";
/// Short enough that a player hears of a locked database within Discord's three seconds.
const SQLITE_SETTINGS: &str = "PRAGMA busy_timeout = 1500; PRAGMA synchronous = NORMAL; PRAGMA secure_delete = ON";
const POSTGRES_SETTINGS: &str = "SET lock_timeout = '1500ms'; SET statement_timeout = '5s'";
const ACQUIRE_TIMEOUT: Duration = Duration::from_millis(1800);
const CONNECT_TIMEOUT: Duration = Duration::from_secs(15);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Opened {
    New,
    Existing,
}

#[derive(Debug, thiserror::Error)]
pub enum OpenError {
    #[error("cannot open the database {0}: {1}. Check database_url, and that the bot may reach and write it")]
    Unreachable(DatabaseUrl, sqlx::Error),
    #[error(
        "the database {0} was written by a newer version of nim-bot, and has been left untouched. \
         Upgrade nim-bot, or restore a backup from before the upgrade"
    )]
    Newer(DatabaseUrl),
    #[error("cannot bring the database {0} up to date: {1}")]
    Migration(DatabaseUrl, MigrateError),
    #[error("cannot write to the database {0}: {1}. Check that the bot may write it, and for SQLite its folder too")]
    Unwritable(DatabaseUrl, StoreError),
    #[error(
        "the database {0} is behind a pooler in transaction mode, which breaks the bot's prepared statements and \
         locks. Use a direct connection, or the pooler's session mode"
    )]
    TransactionPooler(DatabaseUrl),
    #[error(
        "the pooler in front of {0} refuses a setting: {1}. Use a direct connection, or PgBouncer's session mode with \
         ignore_startup_parameters = extra_float_digits"
    )]
    PoolerSetting(DatabaseUrl, sqlx::Error),
    #[error("there is no database at {0}. Check the path")]
    Missing(DatabaseUrl),
}

impl Store {
    /// Creates the database or brings it up to date, and connects.
    pub async fn open(url: &DatabaseUrl) -> Result<(Self, Opened), OpenError> {
        let unreachable = |error| OpenError::Unreachable(url.clone(), error);
        // SQLite gives its log the mode of the database, but would make the database itself readable by everyone.
        if let Some(file) = url.file().filter(|file| !file.metadata().is_ok_and(|found| found.len() > 0)) {
            create_private(file).map_err(|error| unreachable(error.into()))?;
        }
        let mut first = connect(url).await?;
        let version = schema_version(&mut first).await;
        if is_newer(version) {
            return Err(OpenError::Newer(url.clone()));
        }
        let store = match url {
            // Each connection to memory would be a database of its own.
            DatabaseUrl::Memory => {
                let only = pool(url, 1, SQLITE_SETTINGS).map_err(unreachable)?;
                Self { reader: Reader(only.clone()), writer: Writer::Shared(only), file: None }
            }
            // Several writers would only wait for each other, and by sleeping.
            DatabaseUrl::Sqlite(_) => {
                first.execute("PRAGMA journal_mode = WAL").await.map_err(unreachable)?;
                let [reader, writer] = [3, 1].map(|size| pool(url, size, SQLITE_SETTINGS));
                Self {
                    reader: Reader(reader.map_err(unreachable)?),
                    writer: Writer::Kept(writer.map_err(unreachable)?, Arc::default()),
                    file: Some(url.clone()),
                }
            }
            DatabaseUrl::Postgres(_) => {
                let shared = pool(url, 10, POSTGRES_SETTINGS).map_err(unreachable)?;
                Self { reader: Reader(shared.clone()), writer: Writer::Shared(shared), file: None }
            }
        };
        // Not through a pool, whose timeouts a migration must not inherit. On PostgreSQL this holds an advisory
        // lock, so processes that start together take turns.
        let migrated = match url {
            DatabaseUrl::Memory => MIGRATOR.run(store.writer.pool()).await,
            _ => MIGRATOR.run_direct(None, &mut first, false).await,
        };
        migrated.map_err(|error| OpenError::Migration(url.clone(), error))?;
        if !matches!(url, DatabaseUrl::Memory) {
            upgrade_states(&mut first).await.map_err(|error| OpenError::Migration(url.clone(), error.into()))?;
        }
        first.close().await.map_err(unreachable)?;
        store.probe().await.map_err(|error| OpenError::Unwritable(url.clone(), error))?;
        Ok((store, if version.is_some() { Opened::Existing } else { Opened::New }))
    }

    /// Whether the database would take a write. Nothing is changed.
    pub async fn probe(&self) -> Result<(), StoreError> {
        let mut batch = Batch::default();
        batch.probe();
        self.commit(batch).await
    }

    /// Lets SQLite fold its log back into the database file.
    pub async fn close(&self) {
        self.reader.0.close().await;
        self.writer.close().await;
    }
}

impl Reader {
    /// Fails if a newer version has migrated the database since it was opened.
    pub async fn check_schema(&self) -> Result<(), StoreError> {
        if is_newer(self.number(query(SCHEMA_VERSION)).await?) { Err(StoreError::Newer) } else { Ok(()) }
    }
}

pub(in crate::store) fn is_newer(schema_version: Option<i64>) -> bool {
    schema_version > MIGRATOR.iter().map(|migration| migration.version).max()
}

/// One connection, with no timeouts on its statements and no change to the database.
pub(in crate::store) async fn connect(url: &DatabaseUrl) -> Result<AnyConnection, OpenError> {
    sqlx::any::install_default_drivers();
    let connecting = async {
        let mut connection = AnyConnection::connect(&url.for_sqlx()).await?;
        let is_own = !matches!(url, DatabaseUrl::Postgres(_)) || has_own_session(&mut connection, url).await?;
        Ok(is_own.then_some(connection))
    };
    let timed_out = |_| Err(std::io::Error::from(std::io::ErrorKind::TimedOut).into());
    match tokio::time::timeout(CONNECT_TIMEOUT, connecting).await.unwrap_or_else(timed_out) {
        Ok(connection) => connection.ok_or_else(|| OpenError::TransactionPooler(url.clone())),
        Err(error @ sqlx::Error::Database(_)) if error.to_string().contains("unsupported startup parameter") => {
            Err(OpenError::PoolerSetting(url.clone(), error))
        }
        Err(error) => Err(OpenError::Unreachable(url.clone(), error)),
    }
}

/// Whether a connection has one process of PostgreSQL to itself. A pooler in transaction mode either lends that process
/// to the next connection too, or gives this one another for its next statement.
async fn has_own_session(connection: &mut AnyConnection, url: &DatabaseUrl) -> sqlx::Result<bool> {
    // This is not a prepared statement, since those are what such a pooler breaks.
    let process = async |connection: &mut AnyConnection| {
        raw_sql("SELECT CAST(pg_backend_pid() AS BIGINT)").fetch_one(connection).await?.try_get::<i64, _>(0)
    };
    let mut other = AnyConnection::connect(&url.for_sqlx()).await?;
    let [first, second, others] = [process(connection).await?, process(connection).await?, process(&mut other).await?];
    other.close().await?;
    Ok(first == second && second != others)
}

/// Opens a file, which need not exist, and lets only its owner read or write it.
pub(in crate::store) fn create_private(path: &Path) -> std::io::Result<File> {
    let mut options = File::options();
    #[cfg(unix)]
    std::os::unix::fs::OpenOptionsExt::mode(&mut options, 0o600);
    let file = options.write(true).create(true).truncate(false).open(path)?;
    // An empty file that was made in advance may belong to someone else, who then has chosen its mode.
    #[cfg(unix)]
    file.set_permissions(std::os::unix::fs::PermissionsExt::from_mode(0o600)).ok();
    Ok(file)
}

/// Refuses a SQLite file that connecting would create.
pub(in crate::store) fn require_existing(url: &DatabaseUrl) -> Result<(), OpenError> {
    if url.file().is_some_and(|file| !file.is_file()) { Err(OpenError::Missing(url.clone())) } else { Ok(()) }
}

/// `None` for a database without the table, which is a new one. Any other trouble shows again when migrating.
pub(in crate::store) async fn schema_version(connection: &mut AnyConnection) -> Option<i64> {
    let row = query(SCHEMA_VERSION).fetch_one(connection).await.ok()?;
    row.try_get(0).ok()
}

fn pool(url: &DatabaseUrl, size: u32, settings: &'static str) -> sqlx::Result<AnyPool> {
    let is_remote = matches!(url, DatabaseUrl::Postgres(_));
    AnyPoolOptions::new()
        .max_connections(size)
        .acquire_timeout(ACQUIRE_TIMEOUT)
        .idle_timeout(None)
        .max_lifetime(None)
        .test_before_acquire(false)
        // A ping for every statement is dear, so only a connection that has rested is doubted.
        .before_acquire(move |connection, meta| {
            Box::pin(async move {
                if is_remote && meta.idle_for > Duration::from_millis(100) {
                    connection.ping().await?;
                }
                Ok(true)
            })
        })
        .after_connect(move |connection, _| Box::pin(async move { connection.execute(settings).await.map(drop) }))
        .connect_lazy(&url.for_sqlx())
}

#[cfg(test)]
impl Store {
    /// The schema as it was in one format, for a fixture to fill.
    pub async fn create_format(url: &DatabaseUrl, format: i64) {
        MIGRATOR.run_direct(Some(format), &mut connect(url).await.unwrap(), false).await.unwrap();
    }
}
