//! The message with which a tournament ends.

use itertools::Itertools;

use super::table::halves;
use super::{button, standings_button};
use crate::game::tournament::{Row, TieBreak, Tournament};
use crate::host::TournamentAction;
use crate::view::text::catalogue::{t, t_if};
use crate::view::text::markup::{plain, small};
use crate::view::{Choice, Screen, View};

/// More champions than this share one heading.
const MOST_HEADINGS: usize = 4;

impl View {
    pub(super) fn podium(self, tournament: &Tournament) -> Screen {
        let (champions, podium, mut screen) = (tournament.champions(), tournament.podium(), Screen::default());
        let wins = |row: &Row| t!(self.language, "podium-champion", player = self.name(row.player));
        match champions.len() {
            0 => screen.line(t!(self.language, "podium-nobody")).line(t!(self.language, "podium-no-title")),
            1..=MOST_HEADINGS => screen.lines(champions.iter().map(wins)),
            count => screen.line(t!(self.language, "podium-champions", count = count)),
        };
        let places = || podium.chunk_by(|one, other| one.place == other.place);
        screen.lines(places().filter_map(|rows| self.podium_place(tournament, rows)));
        screen.lines(tournament.tie_breaks().into_iter().filter(|_| !podium.is_empty()).map(
            |tie_break| match tie_break {
                TieBreak::OpponentsPoints => t!(self.language, "podium-by-opponents"),
                TieBreak::DirectResults => t!(self.language, "podium-by-direct-results"),
            },
        ));
        if places().any(|rows| rows.len() > 1) {
            screen.line(t_if!(self.language, tournament.is_knockout(), "podium-shared-round", "podium-shared"));
        }
        let is_cut_short = !tournament.is_knockout() && tournament.rounds().len() < tournament.planned_rounds();
        screen.lines(is_cut_short.then(|| t!(self.language, "podium-no-pairing")));
        screen.lines(tournament.title.as_ref().map(|title| small(&format!("🏟️ {}", plain(title)))));
        let csv = button(Choice::quiet, t!(self.language, "button-csv"), tournament.id, TournamentAction::Csv);
        screen.buttons([standings_button(self.language, tournament.id), csv]);
        screen
    }

    /// The line of those who have one place.
    fn podium_place(self, tournament: &Tournament, rows: &[Row]) -> Option<String> {
        let first = rows.first()?;
        let medal = ['🥇', '🥈', '🥉'].get(first.place - 1)?;
        let players = format!("{medal} {}", rows.iter().map(|row| self.name(row.player)).join(" "));
        if tournament.is_knockout() {
            return Some(players);
        }
        let (points, opponents) = (halves(first.points), halves(first.opponents_points));
        let rounds = tournament.rounds().len();
        Some(t!(
            self.language,
            "podium-place",
            players = players,
            points = points,
            rounds = rounds,
            opponents = opponents
        ))
    }
}
