//! Nim itself. It has several rules, so its picture and its coaching have files of their own.

use itertools::Itertools;

use super::{Coach, PartView, last_move};
use crate::family::PartMove;
use crate::game::Language;
use crate::nim::{Ending, Move, Position, Rule};
use crate::view::board::piles;
use crate::view::coach::{advice, reasons, why};
use crate::view::text::catalogue::t;
use crate::view::text::rules;

impl PartView for Position {
    fn rule(&self, language: Language) -> String {
        rules::takes(language, self)
    }

    fn ending(&self, language: Language, ending: Ending) -> String {
        match (self.rule(), ending) {
            (&Rule::Count { target, .. }, Ending::Normal) => t!(language, "ending-count-wins", target = target),
            (&Rule::Count { target, .. }, Ending::Misere) => t!(language, "ending-count-loses", target = target),
            // Without a 1 to take, a game can end with stones on the table.
            (Rule::Only(set), _) if !set.amounts().contains(&1) => last_move(language, ending),
            _ => rules::last_stone(language, ending),
        }
    }

    fn draw(&self, language: Language, recent: &[PartMove]) -> Vec<String> {
        let recent = recent.iter().map(|&mv| Move::from(mv)).collect_vec();
        piles::draw(language, &recent.iter().fold(self.clone(), |position, &mv| position.after(mv)), &recent)
    }

    fn named(&self, language: Language, mv: PartMove) -> String {
        rules::named(language, self, mv.into())
    }

    fn moved(&self, language: Language, player: String, mv: PartMove) -> String {
        rules::moved(language, player, self, mv.into())
    }

    fn method(&self, coach: &Coach) -> String {
        advice::method(coach.language, self)
    }

    fn reason(&self, coach: &Coach) -> String {
        reasons::reason(coach.language, self)
    }

    fn why(&self, coach: &Coach) -> String {
        why::page(coach.language, self).text
    }
}
