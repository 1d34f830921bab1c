//! From a typed line to a click or a command.

use itertools::Itertools;

use super::{BOT, Terminal, YOU};
use crate::game::UserId;
use crate::grammar;
use crate::host::{Action, Command, Someone, Verb};
use crate::view::Choice;

fn is_nim(word: &str) -> bool {
    word.trim_start_matches('/').eq_ignore_ascii_case("nim")
}

impl Terminal {
    pub(super) fn read(&mut self, line: &str) -> Option<Action> {
        if let Some(form) = self.form.take() {
            let fields = form.inputs.iter().map(|input| input.field);
            return Some(Action::submit(form.control.clone(), fields.zip(line.split('|').map(str::trim))));
        }
        let click = |choice: &Choice| Action::Click(choice.control.clone());
        if let Ok(number) = line.parse::<usize>() {
            return self.screens.last()?.get(number.checked_sub(1)?).map(click);
        }
        let wanted = line.to_lowercase();
        let names_command = line.split_whitespace().next().is_some_and(|word| is_nim(word) || Verb::at(word).is_some());
        let is_move = || grammar::moves_with_verb().accept(line, self.view.language).is_some();
        if !names_command && Verb::Take.check_length(line).is_ok() && is_move() {
            return Some(Action::Command(Command::new(Verb::Take, None, line)));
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
        words.next_if(|word| is_nim(word));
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
        if let Err(longest @ 1..) = verb.check_length(&text) {
            return Some(Action::TooLong(longest));
        }
        (text.is_empty() || verb.declaration().text.is_some())
            .then(|| Action::Command(Command::new(verb, person, &text)))
    }

    /// The person with this name, who is new if nobody has had it yet.
    pub(super) fn user(&mut self, name: &str) -> UserId {
        let name = name.trim_start_matches('@');
        if !self.names.iter().any(|known| known.eq_ignore_ascii_case(name)) {
            self.names.push(name.into());
        }
        (1..).zip(&self.names).find(|(_, known)| known.eq_ignore_ascii_case(name)).map_or(YOU, |(id, _)| UserId(id))
    }
}
