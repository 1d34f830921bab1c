//! Backups of a SQLite database, and putting one back.

use std::fs;
use std::num::NonZeroUsize;
use std::path::{Path, PathBuf};
use std::time::SystemTime;

use itertools::Itertools;
use sqlx::{Connection, Executor, Row, query};

use crate::store::connection::connect::{connect, create_private, is_newer, require_existing, schema_version};
use crate::store::{DatabaseUrl, OpenError};

/// What follows a database's name in the names of the files that belong to it.
const COMPANIONS: [&str; 4] = ["", "-wal", "-shm", "-journal"];

#[derive(Debug, thiserror::Error)]
pub enum BackupError {
    #[error(
        "this is for SQLite only. For PostgreSQL use pg_dump and pg_restore, for example: pg_dump -Fc -f nim.dump URL"
    )]
    NotSqlite,
    #[error("{0} exists already, and has been left alone. Give a new file name, or a folder")]
    Exists(PathBuf),
    #[error("cannot write {0}: {1}")]
    Write(PathBuf, sqlx::Error),
    #[error("cannot copy {0}: {1}. Earlier copies have been left alone. Restore one if the database is damaged")]
    NotCopied(DatabaseUrl, sqlx::Error),
    #[error(
        "a copy of {0} could not be restored ({1}), so none was kept. Earlier copies have been left alone. Check \
         database_url, and restore one of them if the database is damaged"
    )]
    UnsoundSource(DatabaseUrl, String),
    #[error("{0} is not a sound copy of a nim-bot database ({1}), so nothing was changed")]
    Unsound(PathBuf, String),
    #[error("the database {0} is in use, so nothing was changed. Stop the bot first")]
    InUse(DatabaseUrl),
    #[error(transparent)]
    Open(#[from] OpenError),
}

fn writing<E: Into<sqlx::Error>>(path: &Path) -> impl Fn(E) -> BackupError {
    move |error| BackupError::Write(path.into(), error.into())
}

/// Writes a consistent copy of a SQLite database, which may be in use. The copy gets its name only once it is on the
/// disk and [`restore`] would take it. Otherwise nothing is left of it.
pub async fn backup(url: &DatabaseUrl, target: &Path) -> Result<(), BackupError> {
    url.file().ok_or(BackupError::NotSqlite)?;
    require_existing(url)?;
    if target.exists() {
        return Err(BackupError::Exists(target.into()));
    }
    // SQLite would read a relative name that begins with `file:` as a URL.
    let partial = with_suffix(&std::path::absolute(target).map_err(writing(target))?, ".partial");
    discard(&partial);
    let written = write_verified(url, &partial).await;
    let named = written.and_then(|()| fs::rename(&partial, target).map_err(writing(target)));
    discard(&partial);
    named
}

async fn write_verified(url: &DatabaseUrl, copy: &Path) -> Result<(), BackupError> {
    let file = create_private(copy).map_err(writing(copy))?;
    let mut connection = connect(url).await?;
    let vacuum = query("VACUUM INTO $1").bind(copy.to_string_lossy().into_owned());
    let copied = vacuum.execute(&mut connection).await;
    connection.close().await.ok();
    copied.map_err(|error| BackupError::NotCopied(url.clone(), error))?;
    file.sync_all().map_err(writing(copy))?;
    verify(&DatabaseUrl::Sqlite(copy.into())).await.map_err(|problem| BackupError::UnsoundSource(url.clone(), problem))
}

/// Removes a database, with whatever SQLite has put beside it.
fn discard(database: &Path) {
    for suffix in COMPANIONS {
        fs::remove_file(with_suffix(database, suffix)).ok();
    }
}

/// Writes a dated copy into a folder, and removes all but the newest `keep` that this function wrote there.
pub async fn backup_into(url: &DatabaseUrl, folder: &Path, keep: NonZeroUsize) -> Result<PathBuf, BackupError> {
    let name = url.file().and_then(Path::file_stem).ok_or(BackupError::NotSqlite)?.to_string_lossy();
    require_existing(url)?;
    fs::create_dir_all(folder).map_err(writing(folder))?;
    let (prefix, date) = (format!("{name}-"), date());
    let target = folder.join(format!("{prefix}{date}.db"));
    backup(url, &target).await?;

    let shape = |date: &str| date.replace(|letter: char| letter.is_ascii_digit(), "0");
    let is_own = |path: &PathBuf| {
        let dated = path.file_name().and_then(|name| name.to_str()?.strip_prefix(&prefix)?.strip_suffix(".db"));
        *path != target && dated.is_some_and(|other| shape(other) == shape(&date))
    };
    let others = fs::read_dir(folder).map_err(writing(folder))?.flatten().map(|entry| entry.path()).filter(is_own);
    for old in others.sorted().rev().skip(keep.get() - 1) {
        fs::remove_file(&old).map_err(writing(&old))?;
    }
    Ok(target)
}

/// Puts a verified copy in the database's place. Gives the new name of what was there, if anything was.
pub async fn restore(url: &DatabaseUrl, copy: &Path) -> Result<Option<PathBuf>, BackupError> {
    let file = url.file().ok_or(BackupError::NotSqlite)?;
    let source = DatabaseUrl::Sqlite(std::path::absolute(copy).map_err(writing(copy))?);
    require_existing(&source)?;
    if file.exists() && is_in_use(url).await {
        return Err(BackupError::InUse(url.clone()));
    }
    verify(&source).await.map_err(|problem| BackupError::Unsound(copy.into(), problem))?;
    let staged = with_suffix(file, ".restoring");
    discard(&staged);
    backup(&source, &staged).await?;

    let (old, kept) = (file.metadata().ok(), with_suffix(file, &format!(".replaced-{}", date())));
    if let Some(old) = &old {
        fs::set_permissions(&staged, old.permissions()).map_err(writing(&staged))?;
    }
    // Whoever restores is often root, and the bot is not. If its file is lost, its folder tells who it is.
    #[cfg(unix)]
    {
        use std::os::unix::fs::{MetadataExt, chown};
        let give_to = |owner: &fs::Metadata| chown(&staged, Some(owner.uid()), Some(owner.gid()));
        if let Some(old) = &old {
            give_to(old).map_err(writing(&staged))?;
        } else if let Some(folder) = std::path::absolute(file).ok().and_then(|file| file.parent()?.metadata().ok()) {
            // Only root may give a file away, and anyone else may as well keep it.
            give_to(&folder).ok();
        }
    }
    for suffix in COMPANIONS.into_iter().filter(|suffix| with_suffix(file, suffix).exists()) {
        fs::rename(with_suffix(file, suffix), with_suffix(&kept, suffix)).map_err(writing(&kept))?;
    }
    fs::rename(&staged, file).map_err(writing(file))?;
    Ok(old.map(|_| kept))
}

async fn verify(copy: &DatabaseUrl) -> Result<(), String> {
    let mut connection = connect(copy).await.map_err(|error| error.to_string())?;
    let checked = connection.fetch_one("PRAGMA integrity_check(1)").await.and_then(|row| row.try_get::<String, _>(0));
    let verdict = match (checked, schema_version(&mut connection).await) {
        (Err(error), _) => Err(error.to_string()),
        (Ok(problem), _) if problem != "ok" => Err(problem),
        (_, version) if is_newer(version) => Err("a newer version of nim-bot wrote it".into()),
        (_, Some(_)) if connection.execute("SELECT 1 FROM games, seats LIMIT 0").await.is_ok() => Ok(()),
        _ => Err("it lacks nim-bot's tables".into()),
    };
    connection.close().await.ok();
    verdict
}

/// Every open connection holds a shared lock on the file, even an idle one. A damaged database counts as free.
pub(super) async fn is_in_use(url: &DatabaseUrl) -> bool {
    const BUSY: &str = "5";
    let Ok(mut connection) = connect(url).await else { return false };
    let locked =
        connection.execute("PRAGMA busy_timeout = 200; PRAGMA locking_mode = EXCLUSIVE; BEGIN EXCLUSIVE; COMMIT").await;
    connection.close().await.ok();
    matches!(locked, Err(sqlx::Error::Database(error)) if error.code().as_deref() == Some(BUSY))
}

/// The time in UTC, in a form that sorts, and that every file system takes in a name.
fn date() -> String {
    humantime::format_rfc3339_millis(SystemTime::now()).to_string().replace(':', "-")
}

fn with_suffix(path: &Path, suffix: &str) -> PathBuf {
    let mut name = path.as_os_str().to_owned();
    name.push(suffix);
    name.into()
}
