//! The list of a person's games, challenges and tournaments.

use super::board::courses;
use super::screen::Paging;
use super::text::catalogue::{t, t_if};
use super::text::markup::{date_and_time, link, mention};
use super::{Screen, View, tournament};
use crate::game::UserId;
use crate::host::{Card, Control};

/// With their links and titles, this many fit in a message.
const GAMES_PER_PAGE: usize = 8;

impl View {
    pub(super) fn games(self, user: UserId, cards: &[Card], page: usize) -> Screen {
        let mut screen = Screen::from(t_if!(self.language, cards.is_empty(), "games-none", "games-title"));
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
            Card::Tournament(card) => {
                let (event, title) = (&card.tournament, tournament::name(self.language, &card.tournament));
                match event.starts_at() {
                    _ if awaits => t!(self.language, "games-check-in", title = title, url = url),
                    Some(at) => t!(self.language, "games-event-at", title = title, url = url, time = date_and_time(at)),
                    None => t_if!(
                        self.language,
                        event.rounds().is_empty(),
                        "games-event",
                        "games-event-live",
                        title = title,
                        url = url
                    ),
                }
            }
            Card::Reminder(_) | Card::Watch(_) | Card::Exercise(_) => return None,
        })
    }
}
