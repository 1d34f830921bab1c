//! Arguments, the operator's subcommands, and exit codes.

use std::path::PathBuf;
use std::process::ExitCode;
use std::sync::Arc;
use std::time::{Duration, Instant};

use clap::{Parser, Subcommand};

use crate::config::{Config, LogFormat};
use crate::discord::Login;
use crate::store::{self, CopyEvent, DatabaseUrl, Opened, Store};
use crate::{Failure, service, telemetry, terminal};

/// Hosts Nim on Discord. With no subcommand, runs the bot.
#[derive(Parser)]
#[command(name = "nim-bot", version)]
struct Arguments {
    /// The settings file [default: config.toml, if there is one]
    #[arg(long, global = true, value_name = "PATH")]
    config: Option<PathBuf>,
    #[command(subcommand)]
    task: Option<Task>,
}

#[derive(Subcommand)]
enum Task {
    /// Play in the terminal, with no token and nothing saved
    Play,
    /// Verify the settings, the database, the token and the gateway, and print the invite link
    Check,
    /// Write a consistent copy of the SQLite database, even while the bot runs
    Backup {
        /// A file that does not exist yet
        path: PathBuf,
    },
    /// Copy a stopped bot's SQLite database into an empty PostgreSQL database
    CopyDatabase {
        /// Such as `sqlite://nim.db`
        from: String,
        /// Such as `postgres://nim:PASSWORD@localhost/nim`
        to: String,
    },
}

/// Runs the program with the arguments and the environment of this process.
#[must_use]
pub fn run() -> ExitCode {
    let arguments = Arguments::parse();
    let (result, log_format) = match Config::load(arguments.config.as_deref()) {
        Ok(config) => {
            telemetry::start_logging(config.log_format);
            (execute(arguments.task, &config), config.log_format)
        }
        Err(error) => (Err(error.into()), LogFormat::Text),
    };
    match (result, log_format) {
        (Ok(()), _) => return ExitCode::SUCCESS,
        (Err(failure), LogFormat::Text) => eprintln!("error: {failure}"),
        (Err(failure), LogFormat::Json) => tracing::error!("{failure}"),
    }
    ExitCode::FAILURE
}

fn execute(task: Option<Task>, config: &Config) -> Result<(), Failure> {
    for name in &config.ignored {
        tracing::warn!(name, "this variable is not a setting, and is ignored");
    }
    let runtime = tokio::runtime::Runtime::new()?;
    let result = runtime.block_on(async {
        match task {
            None => service::run(config).await,
            Some(Task::Play) => terminal::play(config.policy.clone()).await,
            Some(Task::Check) => check(config).await,
            Some(Task::Backup { path }) => {
                store::backup(&config.database, &path).await?;
                println!("Copied {} to {}", config.database, path.display());
                Ok(())
            }
            Some(Task::CopyDatabase { from, to }) => copy_database(&from, &to).await,
        }
    });
    // Dropping it would wait for a read of stdin, or for a name lookup that hangs.
    runtime.shutdown_background();
    result
}

async fn check(config: &Config) -> Result<(), Failure> {
    let login = Login::new(config.token()?, config.discord_api_url.as_ref(), Arc::default())?;
    println!("Settings: ok");
    let (store, opened) = Store::open(&config.database).await?;
    store.probe().await.map_err(|error| format!("cannot write to the database {}: {error}", config.database))?;
    store.close().await;
    println!("Database: ok, {}{}", config.database, if opened == Opened::New { " (new)" } else { "" });
    let link = login.check_token().await?;
    println!("Token: ok");
    login.check_gateway().await?;
    println!("Gateway: ok\nInvite link: {link}");
    Ok(())
}

async fn copy_database(from: &str, to: &str) -> Result<(), Failure> {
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
