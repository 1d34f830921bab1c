//! From a screen to plain text, with a number for each control.

use std::io::Write;
use std::time::Duration;

use itertools::Itertools;

use super::Terminal;
use crate::game::{Timestamp, UserId};
use crate::host::{self, Effect};
use crate::view::{self, Lookup, Screen};

impl Terminal {
    pub(super) fn print_effects(&mut self, effects: &[Effect]) -> std::io::Result<()> {
        effects
            .iter()
            .map(Effect::card)
            .filter(|card| !card.is_spent())
            .try_for_each(|card| self.print(&self.view.card(card)))
    }

    pub(super) fn print(&mut self, screen: &Screen) -> std::io::Result<()> {
        let mut out = std::io::stdout().lock();
        if let Some(form) = &screen.form {
            self.form = Some(form.clone());
            return writeln!(out, "{}\n", view::terminal::form(self.view.language, form));
        }
        writeln!(out, "{}", self.plain(&screen.whole_text()))?;
        for sheet in screen.files.iter().flat_map(|files| &files.sheets) {
            let named = |user| (1..).zip(&self.names).find(|&(id, _)| UserId(id) == user);
            let name = |user| named(user).map_or(Lookup::Left, |(_, name)| Lookup::Named(name.clone()));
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
        let text = lines.map(|line| line.trim_start_matches("-# ").trim_start_matches("### ")).join("\n");
        let text = without_marks(&text);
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

/// Leaves out the marks for bold type and code. A character after a backslash is a person's own, and stays.
fn without_marks(markdown: &str) -> String {
    let mut letters = markdown.chars();
    let shown = std::iter::from_fn(|| match letters.find(|letter| !matches!(letter, '*' | '`'))? {
        '\\' => letters.next(),
        letter => Some(letter),
    });
    shown.collect()
}
