//! Staircase Nim.

use itertools::{Itertools, izip};

use super::{Canvas, Group, PartView, Teaching, bad_move, played};
use crate::family::games::staircase::Staircase;
use crate::family::{Impartial, Part, PartMove};
use crate::game::Language;
use crate::grammar::MoveFlaw;
use crate::nim::IllegalMove;
use crate::view::Face;
use crate::view::board::piles::{self, Pile};
use crate::view::coach::Coach;
use crate::view::coach::worths::{self, Pieces};
use crate::view::text::catalogue::t;

impl PartView for Staircase {
    fn name(&self, language: Language) -> String {
        t!(language, "game-staircase")
    }

    fn sketch(&self) -> &'static str {
        "⭐↘️🔷🔷↘️🔴↘️"
    }

    fn rule(&self, language: Language) -> String {
        t!(language, "rule-staircase")
    }

    // The highest step comes first, and each lower one juts out further.
    fn draw(&self, canvas: Canvas, recent: &[PartMove]) -> Vec<String> {
        let now = played(self, recent);
        let step = |(index, &before, &coins): (u16, &u16, &u16)| {
            let pile = Pile::new(canvas, index, coins, before.saturating_sub(coins));
            Pile {
                label: t!(canvas.language, "step-line", step = index + 1, coins = coins),
                ledge: now.steps().len() - usize::from(index),
                remark: if coins > before { format!(" +{}", coins - before) } else { pile.remark.clone() },
                ..pile
            }
        };
        let mut steps = izip!(0.., self.steps(), now.steps()).map(step).collect_vec();
        steps.reverse();
        piles::draw(canvas, &steps)
    }

    fn stones(&self) -> usize {
        self.steps().len()
    }

    fn groups(&self, canvas: Canvas) -> Vec<Group> {
        let step = |group: Group| Group {
            name: t!(canvas.language, "group-step", step = group.id + 1),
            prompt: t!(canvas.language, "menu-step", step = group.id + 1),
            ..group
        };
        piles::groups(canvas, self.steps(), self.moves()).into_iter().rev().map(step).collect()
    }

    fn face(&self, canvas: Canvas, mv: PartMove) -> Option<Face> {
        Some(piles::face(canvas, mv))
    }

    fn named(&self, language: Language, mv: PartMove) -> String {
        t!(language, "move-slide", count = mv.count(), step = mv.place() + 1)
    }

    fn moved(&self, language: Language, player: String, mv: PartMove) -> String {
        t!(language, "moved-slide", player = player, count = mv.count(), step = mv.place() + 1, below = mv.place())
    }

    fn move_form(&self, language: Language) -> String {
        t!(language, "move-form-step")
    }

    fn bad_move(&self, language: Language, flaw: MoveFlaw) -> String {
        match flaw {
            MoveFlaw::Illegal(IllegalMove::TooFewStones { pile_number, stones }) => {
                t!(language, "move-too-few-coins", step = pile_number, coins = stones)
            }
            MoveFlaw::WhichPile | MoveFlaw::NumberOrSize => t!(language, "move-which-step"),
            _ => bad_move(language, flaw, &self.rule(language)),
        }
    }

    fn worth_rule(&self, language: Language) -> Option<String> {
        Some(t!(language, "advice-worth-staircase-part"))
    }

    fn teaching(&self, coach: &Coach) -> Option<Teaching> {
        let (language, rule) = (coach.language, t!(coach.language, "advice-worth-staircase"));
        let odd_steps = Pieces {
            of: &|position| match position.alone() {
                Some(Part::Staircase(game)) => (1..).step_by(2).zip(game.odd_steps()).collect(),
                _ => vec![],
            },
            name: &|step| t!(language, "piece-step", step = step),
        };
        let here = t!(language, "staircase-worths", worths = self.odd_steps().join(" "));
        Some(Teaching {
            method: format!("{rule}\n{}", worths::aim(coach, &odd_steps)),
            reason: coach.whose(format!("{rule} {here}\n{}", worths::paired(coach, &odd_steps))),
            why: [rule, t!(language, "why-staircase"), worths::why_pairs(coach)].join("\n\n"),
        })
    }
}
