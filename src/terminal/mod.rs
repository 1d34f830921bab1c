//! The same requests and screens, on stdin and stdout.

mod input;
mod output;

use std::time::Duration;

use tokio::io::{AsyncBufReadExt, BufReader};

use crate::Failure;
use crate::game::{ChannelId, Place, ServerId, Shard, UserId};
use crate::host::{self, Audience, Authority, Card, Effect, Host, Policy, Request, Uptime};
use crate::languages::of_locale;
use crate::store::{DatabaseUrl, Store};
use crate::view::{self, Choice, Form, View};

const PLACE: Place = Place { channel: ChannelId(1), server: Some(ServerId(1)) };
const BOT: UserId = UserId(1);
const YOU: UserId = UserId(2);

pub async fn play(policy: Policy) -> Result<(), Failure> {
    let (store, _) = Store::open(&DatabaseUrl::Memory).await?;
    let host = Host::new(store, policy, Uptime::without_discord().into());
    let language = sys_locale::get_locale().as_deref().map(of_locale).unwrap_or_default();
    let mut terminal = Terminal {
        view: View { bot: BOT, language },
        names: vec!["Nim".into(), view::terminal::you(language)],
        screens: Vec::new(),
        form: None,
    };
    terminal.print(&view::terminal::welcome(language))?;
    let mut lines = BufReader::new(tokio::io::stdin()).split(b'\n');
    let mut seconds = tokio::time::interval(Duration::from_secs(1));
    loop {
        tokio::select! {
            line = lines.next_segment() => {
                let Some(line) = line? else { return Ok(()) };
                match String::from_utf8_lossy(&line).trim() {
                    "quit" | "exit" => return Ok(()),
                    "" => {}
                    line => terminal.act(&host, line).await?,
                }
            }
            _ = seconds.tick() => {
                let mut due = Vec::new();
                due.extend(host.watched_boards(Shard::ONLY, host::now()).await.into_iter().filter(is_watched));
                host.sweep(Shard::ONLY, host::now(), |effects| due.extend(effects)).await?;
                terminal.print_effects(&due)?;
                host.shown_at_once(&due, None, host::now()).await?;
            }
        }
    }
}

/// The terminal prints each move anyway, so it leaves out the round's copy of the board.
fn is_watched(effect: &Effect) -> bool {
    matches!(effect.card(), Card::Watch(_))
}

struct Terminal {
    /// In the system's language, which everything here is shown in.
    view: View,
    /// A user's id is their place here, from one.
    names: Vec<String>,
    /// The controls of each screen that had any, the latest last.
    screens: Vec<Vec<Choice>>,
    /// The form that the next line fills in.
    form: Option<Form>,
}

impl Terminal {
    async fn act(&mut self, host: &Host, line: &str) -> Result<(), Failure> {
        let (user, line) = match line.split_once(':') {
            Some((name, rest)) if !name.is_empty() && !name.contains([' ', '/']) => (self.user(name), rest.trim()),
            _ => (YOU, line),
        };
        let Some(action) = self.read(line).filter(|_| user != BOT && !line.is_empty()) else {
            return Ok(self.print(&view::terminal::usage(self.view.language))?);
        };
        let request = Request {
            id: None,
            user,
            authority: Authority { manages_messages: true, manages_server: true },
            place: PLACE,
            audience: Audience::Others,
            barrier: None,
            language: self.view.language,
            server_locale: self.view.language,
            now: host::now(),
            action,
        };
        let Some(response) = host.handle(&request).await else { return Ok(()) };
        // What comes last owns the numbers, so a board that is only refreshed goes first.
        let (next, changed): (Vec<_>, Vec<_>) =
            response.effects.into_iter().partition(|effect| matches!(effect, Effect::Announce { .. }));
        self.print_effects(&changed)?;
        self.print(&self.view.page(&response.reply.page))?;
        self.print_effects(&next)?;
        Ok(host.shown_at_once(&next, response.reply.card(), host::now()).await?)
    }
}
