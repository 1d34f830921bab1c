//! The subcommands that look after an installation.

use std::num::NonZeroUsize;
use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::time::{Duration, Instant};

use crate::Failure;
use crate::config::Config;
use crate::discord::Login;
use crate::store::{self, CopyEvent, DatabaseUrl, Opened, Store};

const COPIES_KEPT: NonZeroUsize = NonZeroUsize::new(14).unwrap();

pub async fn backup(config: &Config, mut path: PathBuf, keep: Option<NonZeroUsize>) -> Result<(), Failure> {
    if keep.is_some() && path.is_file() {
        return Err(format!("--keep needs a folder, and {} is a file", path.display()).into());
    }
    if keep.is_some() || path.is_dir() || path.to_string_lossy().ends_with(std::path::is_separator) {
        path = store::backup_into(&config.database, &path, keep.unwrap_or(COPIES_KEPT)).await?;
    } else {
        store::backup(&config.database, &path).await?;
    }
    println!("Copied {} to {}", config.database, path.display());
    Ok(())
}

pub async fn restore(config: &Config, copy: &Path) -> Result<(), Failure> {
    let kept = store::restore(&config.database, copy).await?;
    println!("Restored {} from {}", config.database, copy.display());
    if let Some(kept) = kept {
        println!("What was there is now {}", kept.display());
    }
    Ok(())
}

pub async fn check(config: &Config) -> Result<(), Failure> {
    let login = Login::new(config.token()?, config, Arc::default())?;
    println!("Settings: ok");
    let (store, opened) = Store::open(&config.database).await?;
    store.close().await;
    println!("Database: ok, {}{}", config.database, if opened == Opened::New { " (new)" } else { "" });
    let (link, warning) = login.check_token().await?;
    println!("Token: ok");
    login.check_gateway().await?;
    println!("Gateway: ok\nInvite link: {link}");
    warning.inspect(|warning| println!("Warning: {warning}"));
    Ok(())
}

pub async fn copy_database(from: &str, to: &str) -> Result<(), Failure> {
    let parse = |name, text: &str| text.parse::<DatabaseUrl>().map_err(|error| format!("bad {name}: {error}"));
    let (from, to) = (parse("FROM", from)?, parse("TO", to)?);
    let mut reported = Instant::now();
    store::copy(&from, &to, |event| match event {
        CopyEvent::Copied { table, rows, of } if reported.elapsed() > Duration::from_secs(1) => {
            println!("{table}: {rows} of {of} rows");
            reported = Instant::now();
        }
        CopyEvent::Copied { .. } => {}
        CopyEvent::Verified { table, rows } => println!("{table}: {rows} rows copied and verified"),
    })
    .await?;
    println!("Copied {from} to {to}. Set database_url to it and start the bot");
    Ok(())
}
