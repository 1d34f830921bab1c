//! What a player sees: Markdown and rows of controls, with no knowledge of how they are delivered.

use super::Files;
use super::text::catalogue::t;
use super::text::markup::small;
use crate::game::Language;
use crate::host::{Control, FormField};

pub const MAX_ROWS: usize = 5;
pub const BUTTONS_PER_ROW: usize = 5;
pub const MENU_ENTRIES: usize = 25;

#[derive(Clone, Debug, Default)]
pub struct Screen {
    pub text: String,
    /// What follows the text, and may be set apart from it if both together are too long for a message.
    pub panel: String,
    pub rows: Vec<Row>,
    pub files: Option<Files>,
    /// A form to open. The text is for when that cannot be done.
    pub form: Option<Form>,
}

#[derive(Clone, Debug)]
pub struct Form {
    pub title: String,
    /// The control that has opened it.
    pub control: Control,
    pub inputs: Vec<Input>,
}

#[derive(Clone, Debug)]
pub struct Input {
    pub field: FormField,
    pub label: String,
    /// What it holds to begin with.
    pub value: String,
}

#[derive(Clone, Debug)]
pub enum Row {
    Buttons(Vec<Choice>),
    Menu {
        prompt: String,
        entries: Vec<Choice>,
    },
    /// A menu in which any number of entries are ticked at once. Each entry's own control changes its tick alone, and
    /// `control` takes all ticks away.
    Ticks {
        prompt: String,
        control: Control,
        entries: Vec<Choice>,
    },
}

/// A button, or an entry of a menu.
#[derive(Clone, Debug)]
pub struct Choice {
    /// What it does, in words.
    pub label: String,
    pub face: Option<Face>,
    pub tone: Tone,
    pub control: Control,
}

/// What a button shows in place of its label, where there is a picture to go by.
#[derive(Clone, Debug)]
pub struct Face {
    pub stone: Option<char>,
    pub text: String,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Tone {
    Main,
    Quiet,
    Danger,
    /// Leads to a cold position. Green, and marked so that colour is not needed.
    Cold,
    /// An entry that is ticked.
    Ticked,
    /// It only holds a place in a grid, and cannot be pressed.
    Disabled,
}

impl Choice {
    /// Its label or the text of its face, with a mark if it leads to a cold position or is ticked.
    pub fn marked(&self, text: &str) -> String {
        match self.tone {
            Tone::Cold => format!("{text} 🟢"),
            Tone::Ticked => format!("{text} ✓"),
            _ => text.to_owned(),
        }
    }

    pub fn stone(&self) -> Option<char> {
        self.face.as_ref()?.stone
    }

    pub fn main(label: String, control: Control) -> Self {
        Self { label, face: None, tone: Tone::Main, control }
    }

    pub fn quiet(label: String, control: Control) -> Self {
        Self { label, face: None, tone: Tone::Quiet, control }
    }

    pub fn danger(label: String, control: Control) -> Self {
        Self { label, face: None, tone: Tone::Danger, control }
    }
}

impl From<String> for Screen {
    fn from(text: String) -> Self {
        Self { text, ..Self::default() }
    }
}

impl Screen {
    pub fn line(&mut self, line: impl AsRef<str>) -> &mut Self {
        if !self.text.is_empty() {
            self.text.push('\n');
        }
        self.text.push_str(line.as_ref());
        self
    }

    pub fn lines(&mut self, lines: impl IntoIterator<Item = String>) -> &mut Self {
        lines.into_iter().fold(self, Self::line)
    }

    /// A line with a blank one before it.
    pub fn paragraph(&mut self, text: impl AsRef<str>) -> &mut Self {
        self.line("").line(text)
    }

    /// Adds as many rows as the buttons need. One whose position is too large for a control is left out.
    pub fn buttons(&mut self, buttons: impl IntoIterator<Item = Choice>) -> &mut Self {
        let mut buttons = buttons.into_iter().filter(|button| button.control.fits()).peekable();
        while buttons.peek().is_some() {
            self.rows.push(Row::Buttons(buttons.by_ref().take(BUTTONS_PER_ROW).collect()));
        }
        self
    }

    pub fn menu(&mut self, prompt: String, entries: impl IntoIterator<Item = Choice>) -> &mut Self {
        let entries: Vec<Choice> = entries.into_iter().filter(|entry| entry.control.fits()).collect();
        if !entries.is_empty() {
            self.rows.push(Row::Menu { prompt, entries });
        }
        self
    }

    /// The text, and then the panel.
    pub fn whole_text(&self) -> String {
        if self.panel.is_empty() { self.text.clone() } else { format!("{}\n{}", self.text, self.panel) }
    }

    pub fn choices(&self) -> impl Iterator<Item = &Choice> {
        let all = self.rows.iter().flat_map(|row| {
            let (Row::Buttons(entries) | Row::Menu { entries, .. } | Row::Ticks { entries, .. }) = row;
            entries
        });
        all.filter(|choice| choice.tone != Tone::Disabled)
    }
}

/// One page of a list, from zero and never past the last.
#[derive(Clone, Copy)]
pub struct Paging {
    pub page: usize,
    pages: usize,
    size: usize,
}

impl Paging {
    pub fn new(items: usize, size: usize, wanted: usize) -> Self {
        let pages = items.div_ceil(size).max(1);
        Self { page: wanted.min(pages - 1), pages, size }
    }

    /// This page's items, each with its place in the whole list.
    pub fn of<T>(self, items: impl IntoIterator<Item = T>) -> impl Iterator<Item = (usize, T)> {
        items.into_iter().enumerate().skip(self.page * self.size).take(self.size)
    }

    /// Adds the page's number, and gives the buttons to its neighbours.
    pub fn buttons(self, language: Language, screen: &mut Screen, to: impl Fn(usize) -> Control) -> Vec<Choice> {
        let Self { page, pages, .. } = self;
        screen.lines((pages > 1).then(|| small(&t!(language, "page-number", page = page + 1, pages = pages))));
        let previous = page.checked_sub(1).map(|page| Choice::quiet(t!(language, "button-previous"), to(page)));
        previous
            .into_iter()
            .chain((page + 1 < pages).then(|| Choice::quiet(t!(language, "button-next"), to(page + 1))))
            .collect()
    }
}
