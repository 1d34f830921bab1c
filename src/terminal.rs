//! The same requests and screens, on stdin and stdout.

use std::io::Write;
use std::time::Duration;

use itertools::Itertools;
use tokio::io::{AsyncBufReadExt, BufReader};

use crate::Failure;
use crate::game::notation::is_move;
use crate::game::{ChannelId, Place, ServerId, Shard, Timestamp, UserId};
use crate::host::{self, Action, Audience, Authority, Command, Effect, Host, Policy, Request, Someone, Uptime, Verb};
use crate::store::{DatabaseUrl, Store};
use crate::view::languages::of_locale;
use crate::view::typing::in_english;
use crate::view::{self, Choice, Screen, View};

const PLACE: Place = Place { channel: ChannelId(1), server: Some(ServerId(1)) };
const BOT: UserId = UserId(1);
const YOU: UserId = UserId(2);

pub async fn play(policy: Policy) -> Result<(), Failure> {
    let (store, _) = Store::open(&DatabaseUrl::Memory).await?;
    let host = Host::new(store, Policy { interactions_per_minute: None, ..policy }, Uptime::without_discord().into());
    let language = sys_locale::get_locale().as_deref().map(of_locale).unwrap_or_default();
    let mut terminal = Terminal {
        view: View { bot: BOT, language },
        names: vec!["Nim".into(), view::terminal::you(language)],
        screens: Vec::new(),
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
                host.sweep(Shard::ONLY, host::now(), |effects| due.extend(effects)).await?;
                terminal.print_effects(&due)?;
                host.shown_at_once(&due, None, host::now()).await?;
            }
        }
    }
}

struct Terminal {
    /// In the system's language, which everything here is shown in.
    view: View,
    /// A user's id is their place here, from one.
    names: Vec<String>,
    /// The controls of each screen that had any, the latest last.
    screens: Vec<Vec<Choice>>,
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

    fn read(&mut self, line: &str) -> Option<Action> {
        let click = |choice: &Choice| Action::Click(choice.control.clone());
        if let Ok(number) = line.parse::<usize>() {
            return self.screens.last()?.get(number.checked_sub(1)?).map(click);
        }
        let wanted = line.to_lowercase();
        let as_move = in_english(Command::new(Verb::Take, None, &wanted), self.view.language);
        if as_move.text != wanted && as_move.text.split_whitespace().contains(&"take") && is_move(&as_move.text) {
            return Some(Action::Command(as_move));
        }
        let choices = || self.screens.iter().rev().flatten();
        let exact = choices().find(|choice| choice.label.to_lowercase() == wanted).map(click);
        let begun = choices().find(|choice| choice.label.to_lowercase().starts_with(&wanted)).map(click);
        // `take 2` and `review` are about the game as it is now, though an old screen has such a label too.
        let is_command = wanted.starts_with("take") || !wanted.contains(' ');
        exact.clone().filter(|_| !is_command).or_else(|| self.command(line)).or(exact).or(begun)
    }

    fn command(&mut self, line: &str) -> Option<Action> {
        let mut words = line.split_whitespace().peekable();
        words.next_if(|word| word.trim_start_matches('/').eq_ignore_ascii_case("nim"));
        let first = words.next()?;
        let verb = Verb::at(first).or_else(|| Verb::at(&format!("{first} {}", words.next()?)))?;
        // An option may be given by name, as it is when pasted into Discord.
        let names = verb
            .declaration()
            .person
            .into_iter()
            .chain(verb.declaration().text)
            .map(|option| format!("{}:", option.name))
            .collect_vec();
        let unnamed = words.map(|word| names.iter().find_map(|name| word.strip_prefix(name)).unwrap_or(word));
        let mut words = unnamed.filter(|word| !word.is_empty()).peekable();
        let person = verb.declaration().person.and_then(|_| words.next_if(|word| word.starts_with('@')));
        let person = person
            .map(|name| self.user(name))
            .map(|user| if user == BOT { Someone::ThisBot } else { Someone::Person(user) });
        let text = words.join(" ");
        (text.is_empty() || verb.declaration().text.is_some())
            .then(|| Action::Command(in_english(Command::new(verb, person, &text), self.view.language)))
    }

    fn user(&mut self, name: &str) -> UserId {
        let name = name.trim_start_matches('@');
        if !self.names.iter().any(|known| known.eq_ignore_ascii_case(name)) {
            self.names.push(name.into());
        }
        (1..).zip(&self.names).find(|(_, known)| known.eq_ignore_ascii_case(name)).map_or(YOU, |(id, _)| UserId(id))
    }

    fn print_effects(&mut self, effects: &[Effect]) -> std::io::Result<()> {
        effects
            .iter()
            .map(Effect::card)
            .filter(|card| !card.is_spent())
            .try_for_each(|card| self.print(&self.view.card(card)))
    }

    fn print(&mut self, screen: &Screen) -> std::io::Result<()> {
        let mut out = std::io::stdout().lock();
        writeln!(out, "{}", self.plain(&screen.text))?;
        if let Some(sheet) = &screen.sheet {
            let name = |user| (1..).zip(&self.names).find(|&(id, _)| UserId(id) == user).map(|(_, name)| name.clone());
            out.write_all(&sheet.to_csv(name)?)?;
        }
        for (number, choice) in (1..).zip(screen.choices()) {
            writeln!(out, "{number:>3}) {}", choice.marked(&choice.label))?;
        }
        if !screen.rows.is_empty() {
            self.screens.push(screen.choices().cloned().collect());
        }
        writeln!(out)
    }

    /// The text with mentions and countdowns spelt out, and without Markdown.
    fn plain(&self, markdown: &str) -> String {
        let lines = markdown.lines().filter(|&line| line != "```");
        let text = lines
            .map(|line| line.trim_start_matches("-# ").trim_start_matches("### "))
            .join("\n")
            .replace(['*', '`'], "");
        let mut text = (1..)
            .zip(&self.names)
            .fold(text, |text, (id, name)| text.replace(&format!("<@{id}>"), &format!("@{name}")));
        while let Some((before, rest)) = text.split_once("<t:")
            && let Some((seconds, rest)) = rest.split_once(':')
            && let Some((style, after)) = rest.split_once('>')
        {
            let at = Timestamp(0) + Duration::from_secs(seconds.parse().unwrap_or(0));
            let time = if style == "R" {
                view::terminal::countdown(self.view.language, at.since(host::now()))
            } else {
                view::terminal::time(self.view.language, at)
            };
            text = format!("{before}{time}{after}");
        }
        text
    }
}
