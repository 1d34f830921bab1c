//! What a tournament posts by itself, and what an onlooker sees of its games.

use itertools::Itertools;

use super::{button, play_button, standings_button};
use crate::game::tournament::{PairingResult, Stage, Tournament};
use crate::game::{Language, Side, TournamentId, UserId};
use crate::host::{Board, TournamentAction};
use crate::view::coach::review;
use crate::view::screen::MENU_ENTRIES;
use crate::view::text::catalogue::t;
use crate::view::text::markup::mention;
use crate::view::{Choice, Screen, View};

impl View {
    /// Its lines are terse, because 32 pairings must fit in the content of one message, which alone can notify.
    pub(super) fn round(self, tournament: &Tournament) -> Screen {
        let (id, number) = (tournament.id, tournament.rounds().len());
        let mut screen =
            Screen::from(t!(self.language, "round-title", round = number, rounds = tournament.planned_rounds()));
        let Some(round) = tournament.rounds().last() else { return screen };
        let (name, is_playing) = (|seed| self.name(tournament.player(seed)), tournament.stage() == Stage::Playing);
        screen.lines(is_playing.then(|| t!(self.language, "round-press-play")));
        for (number, pairing) in (1..).zip(&round.pairings) {
            let players =
                t!(self.language, "board-players", a = name(pairing.seeds[Side::A]), b = name(pairing.seeds[Side::B]));
            let result = pairing.result.map_or("", score);
            screen.line(format!("{number}. {players} {result}").trim_end());
        }
        screen.lines(round.byes.iter().map(|&seed| t!(self.language, "round-bye", player = name(seed))));
        screen.lines(round.resting.map(|seed| t!(self.language, "round-rest", player = name(seed))));
        let has_forfeit = |result: PairingResult| Side::BOTH.into_iter().any(|side| result.is_forfeit_by(side));
        screen.lines(
            round
                .pairings
                .iter()
                .filter_map(|pairing| pairing.result)
                .any(has_forfeit)
                .then(|| t!(self.language, "round-forfeit")),
        );

        screen.buttons(
            is_playing.then(|| play_button(self.language, id)).into_iter().chain([standings_button(self.language, id)]),
        );
        let watch = (1..).zip(&round.pairings).map(|(number, pairing): (usize, _)| {
            button(
                Choice::quiet,
                t!(self.language, "round-match", number = number),
                id,
                TournamentAction::Watch(pairing.match_id),
            )
        });
        for entries in &watch.chunks(MENU_ENTRIES) {
            screen.menu(t!(self.language, "menu-watch"), entries);
        }
        screen
    }

    pub(in crate::view) fn onlookers_board(self, board: &Board) -> Screen {
        let mut screen = Screen::from(self.board(board).text);
        let Some(rated_match) = board.rated_match() else { return screen };
        match rated_match.state.tournament.filter(|_| board.game.is_live()) {
            Some(id) => screen.line(t!(self.language, "board-snapshot")).buttons([button(
                Choice::quiet,
                t!(self.language, "button-look-again"),
                id,
                TournamentAction::Watch(rated_match.id),
            )]),
            None => screen.buttons(review::buttons(self.language, &board.game, rated_match)),
        };
        screen
    }
}

fn score(result: PairingResult) -> &'static str {
    match result {
        PairingResult::Won(Side::A) => "1–0",
        PairingResult::Won(Side::B) => "0–1",
        PairingResult::Drawn(_) | PairingResult::DrawnLevel | PairingResult::CalledOff(_) => "½–½",
        PairingResult::ForfeitedBy(Side::A) => "F–1",
        PairingResult::ForfeitedBy(Side::B) => "1–F",
        PairingResult::BothAbsent => "F–F",
    }
}

pub fn recall(language: Language, id: TournamentId, people: &[UserId]) -> Screen {
    let mut screen = Screen::from(t!(language, "recall"));
    screen.line(people.iter().copied().map(mention).join(" ")).buttons([play_button(language, id)]);
    screen
}
