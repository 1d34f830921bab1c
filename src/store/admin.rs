//! Health checks and backups.

use std::path::{Path, PathBuf};

use sqlx::query;

use super::connect::{connect, require_existing};
use super::{Batch, DatabaseUrl, OpenError, Store, StoreError};

#[derive(Debug, thiserror::Error)]
pub enum BackupError {
    #[error("backup copies SQLite only. Back up PostgreSQL with pg_dump, for example: pg_dump -Fc -f nim.dump URL")]
    NotSqlite,
    #[error("{0} exists already, and has been left alone. Give a new file name")]
    Exists(PathBuf),
    #[error("cannot write {0}: {1}")]
    Write(PathBuf, sqlx::Error),
    #[error(transparent)]
    Open(#[from] OpenError),
}

impl Store {
    /// Whether the database would take a write. Nothing is changed.
    pub async fn probe(&self) -> Result<(), StoreError> {
        let mut batch = Batch::default();
        batch.push(query("DELETE FROM match_players WHERE player = $1").bind(0_i64));
        self.commit(batch).await
    }
}

/// Writes a consistent copy of a SQLite database, which may be in use.
pub async fn backup(url: &DatabaseUrl, target: &Path) -> Result<(), BackupError> {
    url.file().ok_or(BackupError::NotSqlite)?;
    require_existing(url)?;
    if target.exists() {
        return Err(BackupError::Exists(target.into()));
    }
    let failed = |error| BackupError::Write(target.into(), error);
    // SQLite would read a relative name that begins with `file:` as a URL.
    let absolute = std::path::absolute(target).map_err(|error| failed(error.into()))?;
    let vacuum = query("VACUUM INTO $1").bind(absolute.to_string_lossy().into_owned());
    vacuum.execute(&mut connect(url).await?).await.map(drop).map_err(failed)
}
