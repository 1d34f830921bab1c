//! What calls a player back to a slow game.

use itertools::Itertools;

use super::catalogue::{countdown, link, mention, t};
use super::screen::Paging;
use super::{Screen, View, courses, tournament};
use crate::game::{Language, UserId};
use crate::host::{Card, Control, Reminder};

/// With their links, this many fit in a message.
const GAMES_PER_PAGE: usize = 8;

pub fn reminder(language: Language, reminder: &Reminder) -> Screen {
    let Some(board) = &reminder.board else { return t!(language, "reminder-spent").into() };
    let game = &board.game;
    let player = game.awaited().map(mention).join(" ");
    // A tournament's board is private, so no link leads to it.
    let mut screen = Screen::default();
    match board.rated_match.as_ref().and_then(|rated_match| rated_match.state.tournament) {
        Some(id) => screen
            .line(t!(language, "reminder-tournament", player = player))
            .buttons([tournament::play_button(language, id)]),
        None => screen.line(t!(language, "reminder", player = player, url = link(game.place(), game.message()))),
    };
    let flag = game.time_left(board.now).map(|left| board.now + left);
    let deadline = flag.into_iter().chain(board.idle_deadline.map(|(at, _)| at)).min();
    screen.lines(deadline.map(|at| t!(language, "reminder-deadline", when = countdown(at))));
    screen
}

impl View {
    pub(super) fn games(self, user: UserId, cards: &[Card], page: usize) -> Screen {
        let mut screen = Screen::from(if cards.is_empty() {
            t!(self.language, "games-none")
        } else {
            t!(self.language, "games-title")
        });
        let paging = Paging::new(cards.len(), GAMES_PER_PAGE, page);
        screen.lines(paging.of(cards).filter_map(|(_, card)| self.listed(user, card)));
        let turns = paging.buttons(self.language, &mut screen, Control::Games);
        screen.buttons(turns);
        screen
    }

    fn listed(self, user: UserId, card: &Card) -> Option<String> {
        let (url, awaits) = (link(card.place(), card.message()), card.awaits(user));
        Some(match card {
            Card::Board(board) => {
                let game = &board.game;
                let opponent = self.name(game.players()[!game.players().side_of(user)?]);
                match courses::title(self.language, game) {
                    Some(title) => t!(self.language, "games-course", title = title, url = url),
                    None if awaits => t!(self.language, "games-yours", opponent = opponent, url = url),
                    None => t!(self.language, "games-theirs", opponent = opponent, url = url),
                }
            }
            Card::Challenge(offer) => match offer.opponent {
                _ if awaits => t!(self.language, "games-challenged", challenger = mention(offer.challenger), url = url),
                Some(opponent) => t!(self.language, "games-challenging", opponent = mention(opponent), url = url),
                None => t!(self.language, "games-open", url = url),
            },
            Card::Reminder(_) | Card::Tournament(_) | Card::Exercise(_) => return None,
        })
    }
}
