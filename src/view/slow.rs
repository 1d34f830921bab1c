//! What calls a player back to a slow game.

use super::Screen;
use super::catalogue::{countdown, link, mention, t};
use crate::host::Reminder;

pub fn reminder(reminder: &Reminder) -> Screen {
    let Some((board, mover)) = reminder.board.as_ref().and_then(|board| Some((board, board.game.mover()?))) else {
        return t!("reminder-spent").into();
    };
    let game = &board.game;
    let mut screen = Screen::from(t!("reminder", player = mention(mover), url = link(game.place(), game.message())));
    let flag = game.time_left(board.now).map(|left| board.now + left);
    let deadline = flag.into_iter().chain(board.idle_deadline.map(|(at, _)| at)).min();
    screen.lines(deadline.map(|at| t!("reminder-deadline", when = countdown(at))));
    screen
}
