//! The built executable, as a process that knows only the stand-in.

use std::path::Path;
use std::process::Stdio;

use tokio::process::{Child, Command};

use super::database::Database;
use super::discord::{Discord, TOKEN};
use super::until;

pub const BUILT: &str = env!("CARGO_BIN_EXE_nim-bot");

pub struct Bot {
    pub process: Child,
    folder: tempfile::TempDir,
}

/// The executable with a clean environment, in which nothing leads off loopback.
pub fn command(discord: &Discord, database: &Database) -> Command {
    command_of(BUILT.as_ref(), discord, database)
}

fn command_of(executable: &Path, discord: &Discord, database: &Database) -> Command {
    let mut command = Command::new(executable);
    // Windows cannot open a socket without SYSTEMROOT.
    command.env_clear().envs(std::env::vars_os().filter(|(name, _)| name.eq_ignore_ascii_case("SYSTEMROOT")));
    command.env("DISCORD_TOKEN", TOKEN).env("NIM_DISCORD_API_URL", &discord.url).env("NIM_DATABASE_URL", &database.url);
    command.current_dir(env!("CARGO_TARGET_TMPDIR")).stdin(Stdio::null()).kill_on_drop(true);
    command
}

impl Bot {
    /// Returns once a shard of the new process is connected.
    pub async fn start(discord: &Discord, database: &Database, settings: &[(&str, &str)]) -> Self {
        Self::start_from(BUILT.as_ref(), discord, database, settings).await
    }

    pub async fn start_from(
        executable: &Path,
        discord: &Discord,
        database: &Database,
        settings: &[(&str, &str)],
    ) -> Self {
        let folder = tempfile::tempdir().unwrap();
        let log = std::fs::File::create(folder.path().join("log")).unwrap();
        let mut command = command_of(executable, discord, database);
        command.envs(settings.iter().map(|(key, value)| (format!("NIM_{}", key.to_uppercase()), value)));
        let mut bot = Self { process: command.stderr(log).spawn().unwrap(), folder };
        until("the bot to connect", async || {
            assert_eq!(bot.process.try_wait().unwrap(), None, "{}", bot.log());
            bot.log().contains("connected").then_some(())
        })
        .await;
        bot
    }

    pub fn log(&self) -> String {
        std::fs::read_to_string(self.folder.path().join("log")).unwrap()
    }

    /// Sends a signal, named as `kill` names it.
    #[cfg(unix)]
    pub fn signal(&self, name: &str) {
        let kill = format!("kill -{name} {}", self.process.id().unwrap());
        assert!(std::process::Command::new("sh").args(["-c", &kill]).status().unwrap().success());
    }

    /// `kill -9`
    pub async fn kill(&mut self) {
        self.process.kill().await.unwrap();
    }
}
