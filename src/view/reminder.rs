//! What calls a player back to a slow game.

use itertools::Itertools;

use super::text::catalogue::t;
use super::text::markup::{countdown, link, mention};
use super::{Screen, tournament};
use crate::game::Language;
use crate::host::Reminder;

pub fn screen(language: Language, reminder: &Reminder) -> Screen {
    let Some(board) = &reminder.board else { return t!(language, "reminder-spent").into() };
    let game = &board.game;
    let player = game.awaited().map(mention).join(" ");
    // A tournament's board is private, so no link leads to it.
    let mut screen = Screen::default();
    match board.rated_match().and_then(|rated_match| rated_match.state.tournament) {
        Some(id) => screen
            .line(t!(language, "reminder-tournament", player = player))
            .buttons([tournament::play_button(language, id)]),
        None => screen.line(t!(language, "reminder", player = player, url = link(game.place(), game.message()))),
    };
    let flag = game.time_left(board.now).map(|left| board.now + left);
    let deadline = flag.into_iter().chain(board.idle_deadline().map(|(at, _)| at)).min();
    screen.lines(deadline.map(|at| t!(language, "reminder-deadline", when = countdown(at))));
    screen
}
