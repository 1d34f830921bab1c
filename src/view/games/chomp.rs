//! Chomp.

use super::{Canvas, Group, PartView, Teaching, bad_move, played};
use crate::family::games::chomp::{Chomp, Shape};
use crate::family::{Grid, Impartial, PartMove};
use crate::game::Language;
use crate::grammar::MoveFlaw;
use crate::nim::{Ending, IllegalMove};
use crate::view::Face;
use crate::view::board::grid;
use crate::view::coach::{Coach, searched};
use crate::view::text::catalogue::{t, t_if};

impl PartView for Chomp {
    fn name(&self, language: Language) -> String {
        t!(language, "game-chomp")
    }

    fn sketch(&self) -> &'static str {
        "☠️🟫🟫🟫▫️▫️"
    }

    fn rule(&self, language: Language) -> String {
        t!(language, "rule-chomp")
    }

    fn ending(&self, language: Language, _: Ending) -> String {
        t!(language, "ending-chomp")
    }

    fn draw(&self, _: Canvas, recent: &[PartMove]) -> Vec<String> {
        let mark = |cell| if cell == Chomp::POISON { ("☠️", '!') } else { ("🟫", '■') };
        grid::draw(self.grid(), played(self, recent).grid(), mark)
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
        t!(language, "move-bite", row = row, column = column)
    }

    fn moved(&self, language: Language, player: String, mv: PartMove) -> String {
        let [row, column] = grid::numbers(self.grid(), mv);
        t!(language, "moved-bite", player = player, row = row, column = column)
    }

    fn move_form(&self, language: Language) -> String {
        t!(language, "move-form-grid")
    }

    fn bad_move(&self, language: Language, flaw: MoveFlaw) -> String {
        match flaw {
            MoveFlaw::Illegal(IllegalMove::Amount) => t!(language, "move-poison"),
            _ => bad_move(language, flaw, &self.rule(language)),
        }
    }

    fn teaching(&self, coach: &Coach) -> Option<Teaching> {
        let language = coach.language;
        let (method, why) = match self.shape()? {
            Shape::Arms => (t!(language, "advice-arms"), t!(language, "why-arms")),
            Shape::Square => (t!(language, "advice-square"), t!(language, "why-arms")),
            shape @ (Shape::TwoRows | Shape::TwoColumns) => (
                t_if!(language, shape == Shape::TwoRows, "advice-two-rows", "advice-two-columns"),
                t!(language, "why-two-lines"),
            ),
            Shape::Rectangle => {
                let Teaching { method, reason, why } = searched::teaching(coach);
                let reason = format!("{}\n{reason}", t!(language, "chomp-rectangle"));
                return Some(Teaching { method, reason, why: format!("{}\n\n{why}", t!(language, "why-stealing")) });
            }
        };
        Some(Teaching::of_aim(coach, method, &why))
    }
}
