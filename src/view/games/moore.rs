//! Moore's Nim.

use itertools::{Itertools, chain};

use super::{Canvas, Group, PartView, Teaching, played};
use crate::family::games::moore::Moore;
use crate::family::{Impartial, PartMove, single_takes};
use crate::game::Language;
use crate::nim::Ending;
use crate::view::Face;
use crate::view::board::move_controls::MOST_BUTTONS;
use crate::view::board::piles::{self, Pile};
use crate::view::coach::{Coach, tables};
use crate::view::text::catalogue::t;
use crate::view::text::rules;

impl PartView for Moore {
    fn name(&self, language: Language) -> String {
        t!(language, "game-moore")
    }

    fn sketch(&self) -> &'static str {
        "🔴▫️▫️ 🔷🔷 ⭐⭐▫️"
    }

    fn rule(&self, language: Language) -> String {
        t!(language, "rule-moore", reach = self.reach())
    }

    fn draw(&self, canvas: Canvas, recent: &[PartMove]) -> Vec<String> {
        piles::draw(canvas, &Pile::all(canvas, self.piles(), played(self, recent).piles()))
    }

    fn stones(&self) -> usize {
        self.piles().len()
    }

    fn groups(&self, canvas: Canvas) -> Vec<Group> {
        let mut groups = piles::groups(canvas, self.piles(), single_takes(self.piles()));
        if !self.is_stepwise() {
            let (name, moves) = (t!(canvas.language, "group-several"), self.moves().filter(|mv| !mv.is_single()));
            groups
                .push(Group { id: u16::MAX, stone: None, prompt: format!("{name}…"), name, moves: moves.collect() });
        }
        groups.retain(|group| !group.moves.is_empty());
        groups
    }

    fn is_stepwise(&self) -> bool {
        let filled = self.piles().iter().filter(|&&stones| stones > 0).count();
        filled.min(self.reach().into()) > 1 && self.moves().nth(MOST_BUTTONS).is_some()
    }

    fn face(&self, canvas: Canvas, mv: PartMove) -> Option<Face> {
        Some(piles::face(canvas, mv))
    }

    fn named(&self, language: Language, mv: PartMove) -> String {
        rules::taken(language, self.piles(), mv)
    }

    fn moved(&self, language: Language, player: String, mv: PartMove) -> String {
        rules::took(language, player, self.piles(), mv)
    }

    fn move_form(&self, language: Language) -> String {
        t!(language, "move-form-moore")
    }

    fn teaching(&self, coach: &Coach) -> Option<Teaching> {
        let (language, reach, step) = (coach.language, self.reach(), self.reach() + 1);
        let twist =
            (coach.position.ending() == Ending::Misere).then(|| t!(language, "advice-moore-twist", step = step));
        let method = [t!(language, "advice-moore", step = step)].into_iter().chain(twist).join("\n");
        let table = |piles: &[u16]| piles.iter().any(|&stones| stones > 0).then(|| tables::counts(language, piles));
        let best = coach.solver.winning_moves(coach.position).next().map(|mv| mv.within);
        let outcome = best.map_or_else(
            || t!(language, "rule-holds"),
            |mv| t!(language, "worths-move", action = self.named(language, mv)),
        );
        let after = best.and_then(|mv| table(played(self, &[mv]).piles()));
        let reason = chain!([method.clone()], table(self.piles()), [outcome], after).join("\n");
        let why = t!(language, "why-moore", reach = reach, step = step);
        Some(Teaching {
            reason: coach.whose(reason),
            why: format!("{method}\n\n{why}\n{}", t!(language, "why-names-moore")),
            method,
        })
    }
}
