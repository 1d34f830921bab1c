//! Reads a line in the typist's language or in one other, and finds what to offer when it is refused.

use itertools::Itertools;

use super::cursor::Cursor;
use super::flaw::{Fault, Flaw, PlanFlaw, RangeFlaw, TimeFlaw, Unclear};
use super::fold::Span;
use super::lexer::{Lexicon, Line, Scope};
use super::spelling::near_misses;
use super::vocabulary::Meaning;
use crate::game::Language;
use crate::languages;
use crate::nim::Ambiguity;

/// How many misspelt words one offer corrects.
const MOST_CORRECTIONS: usize = 3;
/// Two offers of this many bytes fit in a message.
const LONGEST_OFFER: usize = 600;

pub struct LineReader<'a, T> {
    pub typist: Language,
    /// Whether a line may be in another language than the typist's.
    pub others: Others,
    pub scope: Scope,
    pub grammar: &'a dyn Fn(Cursor<'_>) -> Result<T, Fault>,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Others {
    Tried,
    Refused,
}

impl<T: PartialEq> LineReader<'_, T> {
    pub fn read(&self, text: &str) -> Result<T, Unclear> {
        self.understand(text).map_err(|(line, Fault { flaw, span })| {
            let typed = line.text.get(span.clone()).unwrap_or_default();
            let can_offer = line.text.len() <= LONGEST_OFFER && !line.text.contains('`');
            let (flaw, tries) = match flaw {
                _ if !can_offer => (flaw, Vec::new()),
                Flaw::UnknownWord(_) => match self.corrected(&line, &span, MOST_CORRECTIONS) {
                    Some((similar, _, text)) => (Flaw::UnknownWord(Some(similar)), vec![text]),
                    None => (flaw, Vec::new()),
                },
                _ => {
                    let lines = additions(&flaw, typed).into_iter().map(|with| replaced(&line, &span, &with));
                    let readings = lines.filter_map(|text| Some((self.understand(&text).ok()?, text)));
                    let readings = readings.dedup_by(|one, other| one.0 == other.0);
                    let tries = readings.map(|reading| reading.1).take(2).collect_vec();
                    // To offer only one of two meanings would be a guess.
                    let is_one_sided = matches!(flaw, Flaw::Time(TimeFlaw::TimeOrPile(_))) && tries.len() == 1;
                    (flaw, if is_one_sided { Vec::new() } else { tries })
                }
            };
            Unclear { flaw, typed: typed.into(), tries }
        })
    }

    /// Reads a line, and spends nothing on explaining a refusal.
    pub fn accept(&self, text: &str) -> Option<T> {
        self.understand(text).ok()
    }

    /// The typist's words work beside the English ones. Many people use Discord in a language that is not their own, so
    /// a line with an unknown word may be wholly in another language, if every language that reads it agrees.
    fn understand(&self, text: &str) -> Result<T, (Line, Fault)> {
        let line = self.lexicon().lex(text);
        let fault = match self.parse(&line) {
            Err(fault) => fault,
            Ok(read) => return Ok(read),
        };
        if self.others == Others::Tried && matches!(fault.flaw, Flaw::UnknownWord(_)) {
            let others = languages::all().filter(|language| ![self.typist, Language::ENGLISH].contains(language));
            let readings =
                others.filter_map(|language| self.parse(&Lexicon::new(&[language], self.scope).lex(text)).ok());
            if let Ok(read) = readings.dedup().exactly_one() {
                return Ok(read);
            }
        }
        Err((line, fault))
    }

    pub fn lexicon(&self) -> Lexicon {
        Lexicon::new(&[self.typist, Language::ENGLISH].into_iter().dedup().collect_vec(), self.scope)
    }

    fn parse(&self, line: &Line) -> Result<T, Fault> {
        let start = Cursor::new(line);
        if let Some(mention) = start.and_later().find(|token| token.meanings() == [Meaning::Mention]) {
            return Err(mention.fault_here(Flaw::Mention));
        }
        match start.and_later().find(|token| token.meanings().is_empty()) {
            Some(word) if word.text().starts_with(char::is_alphabetic) => Err(word.fault_here(Flaw::UnknownWord(None))),
            Some(symbol) => Err(symbol.fault_here(Flaw::UnknownSymbol)),
            None => (self.grammar)(start),
        }
    }

    /// The spelling that the unknown word at `span` was meant as, with the reading and the text of the corrected line.
    /// There is none unless all the nearest spellings that make sense there mean the same.
    fn corrected(&self, line: &Line, span: &Span, most: usize) -> Option<(&'static str, T, String)> {
        let with = |similar| {
            let text = replaced(line, span, similar);
            match self.understand(&text) {
                Ok(read) => Some((similar, read, text)),
                Err((line, Fault { flaw: Flaw::UnknownWord(_), span })) if most > 1 => {
                    self.corrected(&line, &span, most - 1).map(|(_, read, text)| (similar, read, text))
                }
                Err(_) => None,
            }
        };
        let similar = near_misses(&self.lexicon(), line.text.get(span.clone())?);
        similar.into_iter().filter_map(with).dedup_by(|one, other| one.1 == other.1).exactly_one().ok()
    }
}

fn replaced(line: &Line, span: &Span, with: &str) -> String {
    format!("{}{with}{}", line.text[..span.start].trim_start(), line.text[span.end..].trim_end())
}

/// The part at fault, with each word or sign of the notation that could settle what it means.
fn additions(flaw: &Flaw, typed: &str) -> Vec<String> {
    let around: &[(&str, &str)] = match flaw {
        Flaw::Ambiguous(Ambiguity::LoneAmount(_) | Ambiguity::PerTurn(_)) => &[("max ", ""), ("only ", "")],
        Flaw::Ambiguous(Ambiguity::PilesOrAmounts) if !typed.contains(' ') => &[("take ", "")],
        Flaw::PileWithoutRule => &[("", " take any"), ("", " max 3")],
        Flaw::Time(TimeFlaw::Clock) => &[("", "s"), ("", "m")],
        Flaw::Time(TimeFlaw::NoPurpose) => &[("clock ", ""), ("due ", ""), ("in ", ""), ("at ", "")],
        &Flaw::Time(TimeFlaw::TimeOrPile(ending)) => &[("", ending), ("", " stones")],
        Flaw::Time(TimeFlaw::MorningOrEvening) => &[("", "am"), ("", "pm")],
        Flaw::Plan(PlanFlaw::BareNumber) => &[("", " rounds"), ("", " stones")],
        Flaw::Range(RangeFlaw::NeedsWhich) => &[("which ", "")],
        _ => &[],
    };
    let as_range =
        (*flaw == Flaw::Ambiguous(Ambiguity::PilesOrAmounts) && typed.contains('-')).then(|| typed.replace('-', ".."));
    as_range.into_iter().chain(around.iter().map(|(before, after)| format!("{before}{typed}{after}"))).collect()
}
