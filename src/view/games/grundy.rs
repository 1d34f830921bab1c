//! Grundy's game.

use itertools::Itertools;

use super::{Canvas, Group, PartView, Teaching, played};
use crate::family::games::grundy::Grundy;
use crate::family::limits::MOST_PINS;
use crate::family::{Impartial, Part, PartMove, Sum};
use crate::game::Language;
use crate::nim::{Ending, MAX_PILES};
use crate::view::Face;
use crate::view::board::piles::{self, Pile};
use crate::view::coach::Coach;
use crate::view::coach::worths::Tabled;
use crate::view::text::catalogue::t;

impl PartView for Grundy {
    fn name(&self, language: Language) -> String {
        t!(language, "game-grundy")
    }

    fn sketch(&self) -> &'static str {
        "🔴🔴✂️🔷🔷🔷🔷"
    }

    fn rule(&self, language: Language) -> String {
        t!(language, "rule-grundy")
    }

    fn draw(&self, canvas: Canvas, recent: &[PartMove]) -> Vec<String> {
        let now = played(self, recent);
        // Once the piles are many, those that no longer matter share a line.
        let is_drawn = |&(_, stones): &(u16, u16)| {
            now.piles().len() <= MAX_PILES || stones >= Grundy::SMALLEST && now.size() <= MOST_PINS
        };
        let (drawn, listed): (Vec<_>, Vec<_>) = (0..).zip(now.piles().iter().copied()).partition(is_drawn);
        let pile = |(index, stones): (u16, u16)| {
            let is_new = usize::from(index) >= self.piles().len() || recent.iter().any(|mv| mv.place() == index);
            Pile {
                remark: if is_new { " ✂️".into() } else { String::new() }, ..Pile::new(canvas, index, stones, 0)
            }
        };
        let sizes = listed.iter().map(|&(_, stones)| stones).join(" ");
        let others = (!listed.is_empty()).then(|| t!(canvas.language, "piles-other", sizes = sizes));
        piles::draw(canvas, &drawn.into_iter().map(pile).collect_vec()).into_iter().chain(others).collect()
    }

    fn groups(&self, canvas: Canvas) -> Vec<Group> {
        let named = |group: Group| {
            let name = t!(canvas.language, "group-split", stones = self.piles()[usize::from(group.id)]);
            Group { prompt: format!("{name}…"), name, ..group }
        };
        piles::groups(canvas, self.piles(), self.moves()).into_iter().map(named).collect()
    }

    fn face(&self, canvas: Canvas, mv: PartMove) -> Option<Face> {
        let [_, smaller, larger] = self.split(mv);
        Some(Face { text: format!("{smaller}+{larger}"), ..piles::face(canvas, mv) })
    }

    fn named(&self, language: Language, mv: PartMove) -> String {
        let [stones, smaller, larger] = self.split(mv);
        t!(language, "move-split", stones = stones, smaller = smaller, larger = larger)
    }

    fn moved(&self, language: Language, player: String, mv: PartMove) -> String {
        let [stones, smaller, larger] = self.split(mv);
        t!(language, "moved-split", player = player, stones = stones, smaller = smaller, larger = larger)
    }

    fn move_form(&self, language: Language) -> String {
        t!(language, "move-form-split")
    }

    fn worth_rule(&self, language: Language) -> Option<String> {
        Some(t!(language, "advice-worth-split"))
    }

    fn teaching(&self, coach: &Coach) -> Option<Teaching> {
        let rule = self.worth_rule(coach.language).filter(|_| coach.position.ending() == Ending::Normal)?;
        let sizes = |position: &Sum| {
            if let Some(Part::Grundy(game)) = position.alone() { game.piles().to_vec() } else { vec![] }
        };
        Some(Tabled { rule, worths: &self.worths(coach.solver), period: None, sizes }.teaching(coach))
    }
}
