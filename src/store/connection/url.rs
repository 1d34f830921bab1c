//! Which database to use.

use std::fmt;
use std::path::{Path, PathBuf};
use std::str::FromStr;

use percent_encoding::{NON_ALPHANUMERIC, percent_decode_str, percent_encode};
use secrecy::{ExposeSecret, SecretString};
use url::Url;

/// Prints without its password.
#[derive(Clone, Debug)]
pub enum DatabaseUrl {
    /// An absolute path.
    Sqlite(PathBuf),
    /// SQLite with no file, gone when the process ends.
    Memory,
    Postgres(SecretString),
}

#[derive(Debug, thiserror::Error)]
pub enum BadDatabaseUrl {
    #[error("write it as sqlite://PATH or postgres://USER:PASSWORD@HOST/DATABASE")]
    Form,
    #[error("a part of it is not a valid URL; write characters such as @ : / # in a password as %40 %3A %2F %23")]
    Characters,
    #[error(
        "the path holds a control character, which is what a backslash such as that of \\n can turn into. Write it with \
         forward slashes, as in sqlite://C:/bots/nim.db"
    )]
    Escape,
}

impl FromStr for DatabaseUrl {
    type Err = BadDatabaseUrl;

    fn from_str(text: &str) -> Result<Self, BadDatabaseUrl> {
        match text.split_once(':') {
            Some(("sqlite", rest)) => {
                let rest = rest.strip_prefix("//").unwrap_or(rest);
                let path = percent_decode_str(rest.split_once('?').map_or(rest, |(path, _)| path)).decode_utf8_lossy();
                if path.contains(char::is_control) {
                    return Err(BadDatabaseUrl::Escape);
                }
                if path == ":memory:" {
                    return Ok(Self::Memory);
                }
                std::path::absolute(&*path).map(Self::Sqlite).map_err(|_| BadDatabaseUrl::Form)
            }
            Some(("postgres" | "postgresql", _)) => match Url::parse(text) {
                // An @ after the host means that a password broke out of its place, and would be printed.
                Ok(url) if url.fragment().is_none() && !url.path().contains('@') => Ok(Self::Postgres(text.into())),
                _ => Err(BadDatabaseUrl::Characters),
            },
            _ => Err(BadDatabaseUrl::Form),
        }
    }
}

impl DatabaseUrl {
    /// The form that sqlx takes. A path is escaped whole, so that spaces and drive letters survive.
    pub(super) fn for_sqlx(&self) -> String {
        match self {
            Self::Sqlite(path) => {
                format!("sqlite:{}?mode=rwc", percent_encode(path.as_os_str().as_encoded_bytes(), NON_ALPHANUMERIC))
            }
            Self::Memory => "sqlite::memory:".into(),
            Self::Postgres(url) => url.expose_secret().into(),
        }
    }

    pub(in crate::store) fn file(&self) -> Option<&Path> {
        match self {
            Self::Sqlite(path) => Some(path),
            Self::Memory | Self::Postgres(_) => None,
        }
    }
}

impl fmt::Display for DatabaseUrl {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Sqlite(path) => path.display().fmt(f),
            Self::Memory => f.write_str("memory"),
            Self::Postgres(url) => {
                let url = Url::parse(url.expose_secret()).map_err(|_| fmt::Error)?;
                let port = url.port().map(|port| format!(":{port}")).unwrap_or_default();
                write!(f, "postgres://{}{port}{}", url.host_str().unwrap_or_default(), url.path())
            }
        }
    }
}
