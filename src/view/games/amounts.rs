//! Nim with named amounts.

use itertools::Itertools;

use super::{Canvas, Group, PartView, Teaching, played};
use crate::family::games::amounts::{AmountRule, Amounts};
use crate::family::{Impartial, Part, PartMove, Sum};
use crate::game::Language;
use crate::view::Face;
use crate::view::board::piles::{self, Pile};
use crate::view::coach::Coach;
use crate::view::coach::worths::Tabled;
use crate::view::text::catalogue::{t, t_if};
use crate::view::text::rules;

impl PartView for Amounts {
    fn name(&self, language: Language) -> String {
        match self.rule() {
            AmountRule::Squares => t!(language, "game-squares"),
            AmountRule::Primes => t!(language, "game-primes"),
            AmountRule::Odd => t!(language, "game-odd"),
            AmountRule::Powers => t!(language, "game-powers"),
            AmountRule::Half => t!(language, "game-half"),
            AmountRule::Divisors => t!(language, "game-divisors"),
        }
    }

    fn sketch(&self) -> &'static str {
        match self.rule() {
            AmountRule::Squares => "🔴🔴🔴▫️▫️▫️▫️",
            AmountRule::Primes => "🔴🔴▫️▫️▫️▫️▫️",
            AmountRule::Odd => "🔴🔴🔴🔴▫️▫️▫️",
            AmountRule::Powers => "🔴🔴🔴🔴🔴▫️▫️",
            AmountRule::Half => "🔴🔴🔴▫️▫️▫️",
            AmountRule::Divisors => "🔴🔴🔴🔴▫️▫️",
        }
    }

    fn rule(&self, language: Language) -> String {
        match self.rule() {
            AmountRule::Squares => t!(language, "rule-squares"),
            AmountRule::Primes => t!(language, "rule-primes"),
            AmountRule::Odd => t!(language, "rule-odd"),
            AmountRule::Powers => t!(language, "rule-powers"),
            AmountRule::Half => t!(language, "rule-half"),
            AmountRule::Divisors => t!(language, "rule-divisors"),
        }
    }

    fn draw(&self, canvas: Canvas, recent: &[PartMove]) -> Vec<String> {
        piles::draw(canvas, &Pile::all(canvas, self.piles(), played(self, recent).piles()))
    }

    fn stones(&self) -> usize {
        self.piles().len()
    }

    fn groups(&self, canvas: Canvas) -> Vec<Group> {
        piles::groups(canvas, self.piles(), self.moves())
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
        t_if!(language, self.piles().len() == 1, "move-form-one-pile", "move-form")
    }

    fn worth_rule(&self, language: Language) -> Option<String> {
        Some(match self.rule() {
            AmountRule::Odd => t!(language, "advice-worth-limit", step = 2),
            AmountRule::Powers => t!(language, "advice-worth-limit", step = 3),
            AmountRule::Divisors => t!(language, "advice-worth-divisors"),
            AmountRule::Squares | AmountRule::Primes | AmountRule::Half => t!(language, "advice-worth-set"),
        })
    }

    fn teaching(&self, coach: &Coach) -> Option<Teaching> {
        let sizes = |position: &Sum| {
            if let Some(Part::Amounts(game)) = position.alone() { game.piles().to_vec() } else { vec![] }
        };
        let (rule, worths) = (self.worth_rule(coach.language)?, self.worths(coach.solver));
        let tabled = Tabled { rule, worths: &worths, period: None, sizes };
        Some(match self.piles().iter().filter(|&&stones| stones > 0).exactly_one() {
            Ok(&stones) => tabled.teaching_of_one(coach, stones),
            Err(_) => tabled.teaching(coach),
        })
    }
}
