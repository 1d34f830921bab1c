//! A round's message: its pairings, and one live board.

use itertools::Itertools;

use super::bracket::round_name;
use super::{button, play_button, standings_button};
use crate::game::Side;
use crate::game::tournament::{Depth, Pairing, PairingResult, Round, Stage, Status, Tournament};
use crate::host::{Board, TournamentAction};
use crate::view::screen::MENU_ENTRIES;
use crate::view::text::catalogue::{t, t_if};
use crate::view::{Choice, Screen, View};

impl View {
    /// Its lines are terse, because 32 pairings must fit in the content of one message, which alone can notify.
    pub(super) fn round(self, tournament: &Tournament, featured: Option<&Board>) -> Screen {
        let (language, number) = (self.language, tournament.rounds().len());
        let Some(round) = tournament.rounds().last() else { return Screen::default() };
        let depth = tournament.depth(round);
        let rounds = depth.map_or(tournament.planned_rounds(), |depth| number + depth.0);
        let title = [t!(language, "round-title", round = number, rounds = rounds)];
        let mut screen =
            Screen::from(title.into_iter().chain(depth.map(|depth| round_name(language, depth))).join(" · "));
        let name = |seed| self.name(tournament.player(seed));
        screen.lines((tournament.stage() == Stage::Playing).then(|| t!(language, "round-press-play")));
        for (number, pairing) in (1..).zip(&round.pairings) {
            let players =
                t!(language, "board-players", a = name(pairing.seeds[Side::A]), b = name(pairing.seeds[Side::B]));
            screen.line(format!("{number}. {players} {}", pairing.result.map_or("", score)).trim_end());
        }
        screen.lines(round.byes.iter().map(|&seed| t!(language, "round-bye", player = name(seed))));
        screen.lines(round.resting.map(|seed| t!(language, "round-rest", player = name(seed))));
        screen.panel = self.round_panel(tournament, round, featured);
        self.round_controls(&mut screen, tournament, round);
        screen
    }

    /// What the results mean, and the live board.
    fn round_panel(self, tournament: &Tournament, round: &Round, featured: Option<&Board>) -> String {
        let (mut panel, mut results) = (Screen::default(), round.pairings.iter().filter_map(|pairing| pairing.result));
        let has_forfeit = results.any(|result| Side::BOTH.into_iter().any(|side| result.is_forfeit_by(side)));
        panel.lines(has_forfeit.then(|| t!(self.language, "round-forfeit")));
        panel.lines(has_absentees(tournament).then(|| t!(self.language, "round-away")));
        if tournament.is_knockout() {
            panel.lines(round.pairings.iter().filter_map(|pairing| self.who_goes_on(tournament, pairing)));
        }
        if let Some(((number, _), board)) = tournament.featured().zip(featured) {
            panel.line(t_if!(self.language, board.game.is_live(), "round-live", "round-played", number = number));
            self.spectators_board(&mut panel, board);
        }
        panel.text
    }

    /// For a knockout's match that was drawn.
    fn who_goes_on(self, tournament: &Tournament, pairing: &Pairing) -> Option<String> {
        let result = pairing.result?;
        let player = self.name(tournament.player(pairing.seeds[result.survivor()?]));
        let is_final = tournament.rounds().last().and_then(|round| tournament.depth(round)) == Some(Depth::FINAL);
        match result {
            PairingResult::Drawn(_) | PairingResult::CalledOff(Some(_)) => {
                Some(t_if!(self.language, is_final, "final-on-time", "round-on-time", player = player))
            }
            PairingResult::DrawnLevel | PairingResult::CalledOff(None) => {
                Some(t_if!(self.language, is_final, "final-on-seed", "round-on-seed", player = player))
            }
            PairingResult::Won(_) | PairingResult::ForfeitedBy(_) | PairingResult::BothAbsent => None,
        }
    }

    fn round_controls(self, screen: &mut Screen, tournament: &Tournament, round: &Round) {
        let (language, id) = (self.language, tournament.id);
        let buttons = [
            (tournament.stage() == Stage::Playing).then(|| play_button(language, id)),
            tournament
                .takes_players()
                .then(|| button(Choice::quiet, t!(language, "button-join"), id, TournamentAction::Join)),
            has_absentees(tournament)
                .then(|| button(Choice::quiet, t!(language, "button-im-back"), id, TournamentAction::Here)),
            Some(standings_button(language, id)),
        ];
        screen.buttons(buttons.into_iter().flatten());
        let watch = (1..).zip(&round.pairings).map(|(number, pairing): (usize, _)| {
            let label = t!(language, "round-match", number = number);
            button(Choice::quiet, label, id, TournamentAction::Watch(pairing.match_id))
        });
        for entries in &watch.chunks(MENU_ENTRIES) {
            screen.menu(t!(language, "menu-watch"), entries);
        }
    }
}

/// Whether anyone could still come back.
fn has_absentees(tournament: &Tournament) -> bool {
    tournament.takes_players() && !tournament.people(|status| status == Status::Away).is_empty()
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
