//! Arguments and exit codes.

use std::num::NonZeroUsize;
use std::path::PathBuf;
use std::process::ExitCode;

use clap::{Parser, Subcommand};

use crate::config::{Config, LogFormat};
use crate::{Failure, operator, service, telemetry, terminal};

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
        /// A folder, which gets a dated copy, or a file that does not exist yet
        path: PathBuf,
        /// How many dated copies to keep in the folder [default: 14]
        #[arg(long, value_name = "N")]
        keep: Option<NonZeroUsize>,
    },
    /// Put a backup in the place of the stopped bot's SQLite database, and keep what was there
    Restore {
        /// A copy that backup wrote
        file: PathBuf,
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
    // One thread serves thousands of moves a second, and a second would spend much of its time on handing work over.
    let runtime = tokio::runtime::Builder::new_current_thread().enable_all().build()?;
    let result = runtime.block_on(async {
        match task {
            None => service::run(config).await,
            Some(Task::Play) => terminal::play(config.policy.clone()).await,
            Some(Task::Check) => operator::check(config).await,
            Some(Task::Backup { path, keep }) => operator::backup(config, path, keep).await,
            Some(Task::Restore { file }) => operator::restore(config, &file).await,
            Some(Task::CopyDatabase { from, to }) => operator::copy_database(&from, &to).await,
        }
    });
    // Dropping it would wait for a read of stdin, or for a name lookup that hangs.
    runtime.shutdown_background();
    result
}
