//! The words that only the terminal needs.

use std::time::Duration;

use super::text::catalogue::t;
use super::text::markup::minutes;
use super::{Form, Screen};
use crate::game::{Language, Timestamp};

pub fn welcome(language: Language) -> Screen {
    format!("{}\n{}", t!(language, "terminal-welcome"), t!(language, "terminal-usage")).into()
}

pub fn usage(language: Language) -> Screen {
    t!(language, "terminal-usage").into()
}

/// The name of the person at the keyboard.
pub fn you(language: Language) -> String {
    t!(language, "terminal-you")
}

pub fn countdown(language: Language, left: Duration) -> String {
    t!(language, "terminal-countdown", time = minutes(left))
}

pub fn time(language: Language, at: Timestamp) -> String {
    let minutes = at.seconds() / 60;
    t!(language, "terminal-time", time = format!("{:02}:{:02}", minutes / 60 % 24, minutes % 60))
}

pub fn form(language: Language, form: &Form) -> String {
    let fields = form.inputs.iter().map(|input| format!("{}: {}", input.label, input.value));
    [t!(language, "terminal-form")].into_iter().chain(fields).collect::<Vec<_>>().join("\n")
}
