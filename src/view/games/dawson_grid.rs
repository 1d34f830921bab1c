//! Dawson's chess on a grid.

use super::{Canvas, Group, PartView, Teaching, played};
use crate::family::games::dawson_grid::DawsonGrid;
use crate::family::{Grid, Impartial, PartMove};
use crate::game::Language;
use crate::nim::Ending;
use crate::view::Face;
use crate::view::board::grid;
use crate::view::coach::Coach;
use crate::view::text::catalogue::t;

impl PartView for DawsonGrid {
    fn name(&self, language: Language) -> String {
        t!(language, "game-dawson-grid")
    }

    fn sketch(&self) -> &'static str {
        "🟦🟦➕🟦🟦"
    }

    fn rule(&self, language: Language) -> String {
        t!(language, "rule-dawson-grid")
    }

    fn draw(&self, _: Canvas, recent: &[PartMove]) -> Vec<String> {
        grid::draw(self.grid(), played(self, recent).grid(), |_| ("🟦", '■'))
    }

    fn cells(&self) -> Option<Grid> {
        Some(self.grid())
    }

    fn groups(&self, canvas: Canvas) -> Vec<Group> {
        grid::groups(canvas, self.grid(), self.moves())
    }

    fn face(&self, canvas: Canvas, mv: PartMove) -> Option<Face> {
        Some(grid::face(canvas, self.grid(), mv))
    }

    fn named(&self, language: Language, mv: PartMove) -> String {
        let [row, column] = grid::numbers(self.grid(), mv);
        t!(language, "move-grid-cell", row = row, column = column)
    }

    fn moved(&self, language: Language, player: String, mv: PartMove) -> String {
        let [row, column] = grid::numbers(self.grid(), mv);
        t!(language, "moved-grid-cell", player = player, row = row, column = column)
    }

    fn move_form(&self, language: Language) -> String {
        t!(language, "move-form-grid")
    }

    fn teaching(&self, coach: &Coach) -> Option<Teaching> {
        let has_rule =
            coach.position.ending() == Ending::Normal && (self.is_mirrored() || self.mirror_move().is_some());
        let (method, why) = (t!(coach.language, "advice-half-turn"), t!(coach.language, "why-half-turn"));
        has_rule.then(|| Teaching::of_aim(coach, method, &why))
    }
}
