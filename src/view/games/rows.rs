//! Kayles, Dawson's chess and the other octal games.

use std::ops::Range;

use itertools::Itertools;

use super::{Canvas, Group, PartView, Teaching, played};
use crate::family::games::rows::{RowRule, Rows};
use crate::family::limits::MOST_PINS;
use crate::family::{Impartial, Part, PartMove, Solver, Sum};
use crate::game::Language;
use crate::nim::Ending;
use crate::view::Face;
use crate::view::coach::worths::Tabled;
use crate::view::coach::{Coach, tables};
use crate::view::text::catalogue::{one_of, sentences, t, t_if};
use crate::view::text::markup::code_block;

/// Each pin takes three columns of a code block.
const PINS_PER_LINE: usize = 10;

impl PartView for Rows {
    fn name(&self, language: Language) -> String {
        match self.rule() {
            RowRule::Kayles => t!(language, "game-kayles"),
            RowRule::Dawson => t!(language, "game-dawson"),
            RowRule::Octal(code) => t!(language, "game-octal", code = format!("0.{code}")),
        }
    }

    fn sketch(&self) -> &'static str {
        match self.rule() {
            RowRule::Kayles => "🎳🎳▫️▫️🎳🎳🎳",
            RowRule::Dawson => "🟦▫️👆▫️🟦🟦🟦",
            RowRule::Octal(_) => "🎳▫️▫️🎳🎳▫️▫️",
        }
    }

    fn rule(&self, language: Language) -> String {
        let code = match self.rule() {
            RowRule::Kayles => return t!(language, "rule-kayles"),
            RowRule::Dawson => return t!(language, "rule-dawson"),
            RowRule::Octal(code) => code,
        };
        let by_digit = code.digits().into_group_map_by(|&(_, digit)| digit).into_values().sorted();
        let ways = by_digit.map(|alike| {
            let counts = alike.iter().map(|&(count, _)| count).collect_vec();
            t!(language, "rule-octal", amounts = one_of(language, &counts), digit = alike[0].1)
        });
        sentences(language, ways.chain((code.most() > 1).then(|| t!(language, "rule-octal-together"))))
    }

    fn draw(&self, canvas: Canvas, recent: &[PartMove]) -> Vec<String> {
        let now = played(self, recent);
        let lengths = now.lengths();
        let summary = t!(
            canvas.language,
            "rows-line",
            lengths = if lengths.is_empty() { "0".into() } else { lengths.iter().join(" ") }
        );
        if self.frame().last().is_none_or(|row| usize::from(row.end) > MOST_PINS) {
            return vec![summary];
        }
        let standing = if self.rule() == RowRule::Dawson { '■' } else { '▲' };
        let mark = |pin| match (self.row_of(pin), now.row_of(pin)) {
            (_, Some(_)) => (standing, (pin + 1).to_string()),
            (Some(_), None) => ('×', String::new()),
            (None, None) => ('·', String::new()),
        };
        let row = |pins: Range<u16>| {
            let lines = pins.clone().chunks(PINS_PER_LINE);
            let lines = lines.into_iter().map(|line| {
                let line = line.collect_vec();
                let goes_on = if line.last() == Some(&(pins.end - 1)) { "" } else { " …" };
                let marks = line.iter().map(|&pin| format!("{:>2}", mark(pin).0)).join(" ");
                let numbers = line.iter().map(|&pin| format!("{:>2}", mark(pin).1)).join(" ");
                format!("{marks}{goes_on}\n{}", numbers.trim_end())
            });
            lines.format("\n").to_string()
        };
        vec![summary, code_block([self.frame().map(row).join("\n\n")])]
    }

    fn has_places(&self) -> bool {
        true
    }

    fn groups(&self, canvas: Canvas) -> Vec<Group> {
        // In Dawson's chess a player chooses only where, and not how many.
        let is_dawson = self.rule() == RowRule::Dawson;
        let kinds = self.moves().sorted().into_group_map_by(|mv| if is_dawson { 0 } else { mv.count() });
        let number = |mv: &PartMove| 1 + if is_dawson { self.centre(*mv) } else { mv.place() };
        let mut groups = Vec::new();
        for (count, moves) in kinds.into_iter().sorted() {
            groups.extend(Group::menufuls(groups.len(), &moves, |some| {
                let kind = t!(canvas.language, "group-pins", count = count);
                let span = some.first().into_iter().chain(some.last()).map(number).dedup().join("–");
                match (is_dawson, some.len() == moves.len()) {
                    (true, _) => t!(canvas.language, "group-cells", numbers = span),
                    (false, true) => kind,
                    (false, false) => format!("{kind} ({span})"),
                }
            }));
        }
        groups
    }

    fn face(&self, canvas: Canvas, mv: PartMove) -> Option<Face> {
        Some(Face { stone: canvas.emblem(), text: places(self, mv) })
    }

    fn named(&self, language: Language, mv: PartMove) -> String {
        match (self.rule(), places(self, mv)) {
            (RowRule::Dawson, cell) => t!(language, "move-cell", cell = cell),
            (_, pins) => t_if!(language, mv.count() == 1, "move-pin", "move-pins", pins = pins),
        }
    }

    fn moved(&self, language: Language, player: String, mv: PartMove) -> String {
        match (self.rule(), places(self, mv)) {
            (RowRule::Dawson, cell) => t!(language, "moved-cell", player = player, cell = cell),
            (_, pins) => t_if!(language, mv.count() == 1, "moved-pin", "moved-pins", player = player, pins = pins),
        }
    }

    fn move_form(&self, language: Language) -> String {
        t_if!(language, self.rule() == RowRule::Dawson, "move-form-cell", "move-form-pins")
    }

    fn worth_rule(&self, language: Language) -> Option<String> {
        Some(t!(language, "advice-worth-rows"))
    }

    fn teaching(&self, coach: &Coach) -> Option<Teaching> {
        let (language, code, lengths) = (coach.language, self.rule().code(), self.lengths());
        let rule = self.worth_rule(language).filter(|_| coach.position.ending() == Ending::Normal)?;
        let sizes =
            |position: &Sum| if let Some(Part::Rows(rows)) = position.alone() { rows.lengths() } else { vec![] };
        let worths = code.worths(lengths.iter().copied().max().unwrap_or(0), coach.solver);
        let tabled = Tabled { rule, worths: &worths, period: code.period(coach.solver), sizes }.teaching(coach);
        if self.mirror_move().is_none() {
            return Some(tabled);
        }
        let mirror = t!(language, "advice-mirror");
        let why = format!("{}\n\n{}", t!(language, "why-mirror"), tabled.why);
        Some(Teaching { reason: mirror.clone(), method: mirror, why })
    }
}

/// The numbers by which a move is known on the board.
fn places(rows: &Rows, mv: PartMove) -> String {
    match rows.rule() {
        RowRule::Dawson => (rows.centre(mv) + 1).to_string(),
        _ => [mv.place() + 1, mv.place() + mv.count()].iter().dedup().join("–"),
    }
}

/// The worths of Kayles' shortest rows, for its lesson.
pub fn kayles_table(language: Language) -> String {
    tables::worths(language, 1, &RowRule::Kayles.code().worths(6, &Solver::default())[1..=6])
}
