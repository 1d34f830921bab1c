//! Wythoff's game.

use itertools::Itertools;

use super::{Canvas, Group, PartView, Teaching, played};
use crate::family::games::wythoff::{Wythoff, cold_pair};
use crate::family::{PartMove, single_takes};
use crate::game::Language;
use crate::nim::Ending;
use crate::view::Face;
use crate::view::board::piles::{self, Pile};
use crate::view::coach::Coach;
use crate::view::text::catalogue::{sentences, t, t_if};
use crate::view::text::rules;

/// How many cold pairs are listed from the first on.
const FIRST_PAIRS: u16 = 8;

impl PartView for Wythoff {
    fn name(&self, language: Language) -> String {
        t!(language, "game-wythoff")
    }

    fn sketch(&self) -> &'static str {
        "🔴🔴▫️▫️ 🔷▫️▫️"
    }

    fn rule(&self, language: Language) -> String {
        t!(language, "rule-wythoff")
    }

    fn draw(&self, canvas: Canvas, recent: &[PartMove]) -> Vec<String> {
        piles::draw(canvas, &Pile::all(canvas, self.piles(), played(self, recent).piles()))
    }

    fn stones(&self) -> usize {
        self.piles().len()
    }

    fn groups(&self, canvas: Canvas) -> Vec<Group> {
        let (name, prompt) = (t!(canvas.language, "group-both"), t!(canvas.language, "menu-both"));
        let both = Group { id: 2, stone: None, name, prompt, moves: self.double_takes().collect() };
        let singles = piles::groups(canvas, self.piles(), single_takes(self.piles()));
        singles.into_iter().chain([both]).filter(|group| !group.moves.is_empty()).collect()
    }

    fn face(&self, canvas: Canvas, mv: PartMove) -> Option<Face> {
        let face = piles::face(canvas, mv);
        Some(if mv.is_single() { face } else { Face { text: format!("{} {}", canvas.stone(1), mv.count()), ..face } })
    }

    fn named(&self, language: Language, mv: PartMove) -> String {
        if mv.is_single() {
            return rules::taken(language, self.piles(), mv);
        }
        t!(language, "move-take-both", count = mv.count())
    }

    fn moved(&self, language: Language, player: String, mv: PartMove) -> String {
        if mv.is_single() {
            return rules::took(language, player, self.piles(), mv);
        }
        t!(language, "moved-took-both", player = player, count = mv.count())
    }

    fn move_form(&self, language: Language) -> String {
        t!(language, "move-form-wythoff")
    }

    fn teaching(&self, coach: &Coach) -> Option<Teaching> {
        let (language, ending) = (coach.language, coach.position.ending());
        let [smaller, larger] = self.sorted();
        // The later pairs that are listed are those that this position shares a pile or its gap with.
        let is_listed = |&gap: &u16| {
            gap < FIRST_PAIRS
                || gap == larger - smaller
                || cold_pair(gap, ending).iter().any(|pile| self.piles().contains(pile))
        };
        let gaps = (0..=larger.max(2)).filter(|&gap| gap <= 2 || cold_pair(gap, ending)[0] <= larger).filter(is_listed);
        let gaps = gaps.collect_vec();
        let written = gaps.iter().enumerate().map(|(index, &gap)| {
            let skip = if index > 0 && gaps[index - 1] + 1 < gap { "… " } else { "" };
            format!("{skip}({})", cold_pair(gap, ending).iter().join(",\u{a0}"))
        });
        let pairs = format!("{} …", written.format(" "));
        let method =
            t_if!(language, ending == Ending::Normal, "advice-wythoff", "advice-wythoff-misere", pairs = pairs);
        let found = if coach.is_winning() {
            sentences(language, [t!(language, "wythoff-winning"), t!(language, "wythoff-find")])
        } else {
            t!(language, "wythoff-losing")
        };
        let why = [t!(language, "why-terms"), method.clone(), t!(language, "why-wythoff")].join("\n\n");
        Some(Teaching {
            reason: coach.whose(format!("{method}\n{found}")),
            why: format!("{why}\n{}", t!(language, "why-names-wythoff")),
            method,
        })
    }
}
