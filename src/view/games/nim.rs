//! Nim itself. It has several rules, so its picture and its coaching have files of their own.

use super::{Canvas, Group, PartView, Teaching, bad_move, last_move, played};
use crate::family::{Impartial, PartMove};
use crate::game::Language;
use crate::grammar::MoveFlaw;
use crate::nim::{Ending, IllegalMove, Move, Position, Rule};
use crate::view::board::piles::{self, Pile};
use crate::view::coach::{Coach, advice, reasons, why};
use crate::view::text::catalogue::{t, t_if};
use crate::view::text::rules;
use crate::view::{Face, Tone};

/// Whether there is one pile and nothing beside it, with so few moves that a row has room for their words.
fn is_roomy(position: &Position, canvas: Canvas) -> bool {
    canvas.emblem().is_none() && position.piles().len() == 1 && position.legal_moves().nth(3).is_none()
}

impl PartView for Position {
    fn name(&self, language: Language) -> String {
        t!(language, "game-nim")
    }

    fn sketch(&self) -> &'static str {
        "🔴🔴🔴▫️▫️"
    }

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

    fn draw(&self, canvas: Canvas, recent: &[PartMove]) -> Vec<String> {
        let (language, now) = (canvas.language, played(self, recent));
        let piles = Pile::all(canvas, self.piles(), now.piles());
        match *now.rule() {
            Rule::Count { target, .. } => {
                let count = t!(language, "board-count", count = target - now.stones(0), target = target);
                piles::draw_under(canvas, count, &piles)
            }
            Rule::Fibonacci { limit: limit @ 1.. } => {
                piles::draw(canvas, &piles).into_iter().chain([t!(language, "board-limit", limit = limit)]).collect()
            }
            _ => piles::draw(canvas, &piles),
        }
    }

    fn stones(&self) -> usize {
        self.piles().len()
    }

    fn groups(&self, canvas: Canvas) -> Vec<Group> {
        piles::groups(canvas, self.piles(), self.moves())
    }

    fn face(&self, canvas: Canvas, mv: PartMove) -> Option<Face> {
        let text = if is_roomy(self, canvas) { self.label(canvas.language, mv) } else { mv.count().to_string() };
        self.count().is_none().then(|| Face { text, ..piles::face(canvas, mv) })
    }

    fn tone(&self, canvas: Canvas) -> Tone {
        if is_roomy(self, canvas) { Tone::Main } else { Tone::Quiet }
    }

    fn label(&self, language: Language, mv: PartMove) -> String {
        let mv = Move::from(mv);
        match rules::spoken(language, self, mv) {
            Some(numbers) => t!(language, "button-say", numbers = numbers),
            None if self.piles().len() == 1 => t!(language, "button-take", count = mv.count),
            None => t!(language, "button-take-from", count = mv.count, pile = mv.pile_number()),
        }
    }

    fn named(&self, language: Language, mv: PartMove) -> String {
        rules::named(language, self, mv.into())
    }

    fn moved(&self, language: Language, player: String, mv: PartMove) -> String {
        rules::moved(language, player, self, mv.into())
    }

    fn move_form(&self, language: Language) -> String {
        t_if!(language, self.lone_pile().is_some(), "move-form-one-pile", "move-form")
    }

    fn bad_move(&self, language: Language, flaw: MoveFlaw) -> String {
        match (flaw, self.rule()) {
            (MoveFlaw::OutOfSequence, _) => t!(language, "move-out-of-sequence", next = self.count().unwrap_or(0) + 1),
            (MoveFlaw::Illegal(IllegalMove::NoSuchPile), _) => {
                t!(language, "move-no-such-pile", piles = self.piles().len())
            }
            (MoveFlaw::Illegal(IllegalMove::TooFewStones { .. }), &Rule::Count { target, .. }) => {
                t!(language, "move-past-count", target = target)
            }
            (MoveFlaw::Illegal(IllegalMove::Amount), Rule::Any) => t!(language, "move-at-least-one"),
            (MoveFlaw::Illegal(IllegalMove::Amount), &Rule::Fibonacci { limit }) => {
                t!(language, "move-limit", amounts = rules::span(language, 1, limit.max(1)))
            }
            (MoveFlaw::Illegal(IllegalMove::Amount), _) => {
                t!(language, "move-amount", rule = rules::takes(language, self))
            }
            _ => bad_move(language, flaw, &rules::takes(language, self)),
        }
    }

    fn worth_rule(&self, language: Language) -> Option<String> {
        Some(advice::worth(language, self).unwrap_or_else(|| t!(language, "advice-worth-size")))
    }

    fn teaching(&self, &Coach { language, .. }: &Coach) -> Option<Teaching> {
        let (method, reason) = (advice::method(language, self), reasons::reason(language, self));
        Some(Teaching { method, reason, why: why::page(language, self).text })
    }
}
