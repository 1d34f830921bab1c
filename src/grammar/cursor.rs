//! What the rules of the grammar are written with.
//!
//! A *rule* looks at the tokens from a cursor on. It consumes a *phrase* and notes what that says, or finds a fault in
//! it, or says that it does not apply. A line is read by applying rules until no token is left.

use std::fmt::Display;

use super::flaw::{Contradiction, Fault, Flaw};
use super::fold::Span;
use super::lexer::{Line, Token};
use super::vocabulary::Meaning;
use super::word::Word;

pub type Parsed<T = ()> = Result<T, NotRead>;
pub type PhraseRule<'a, State> = fn(&mut State, &mut Cursor<'a>) -> Parsed;

pub enum NotRead {
    /// The rule is not about these tokens.
    NoMatch,
    Fault(Fault),
}

impl From<Fault> for NotRead {
    fn from(fault: Fault) -> Self {
        Self::Fault(fault)
    }
}

/// Goes on with a rule only if `condition` holds.
pub fn only_if(condition: bool) -> Parsed {
    if condition { Ok(()) } else { Err(NotRead::NoMatch) }
}

/// A place in a line. It is copied to look ahead or back, and past either end of the line it finds no token.
#[derive(Clone, Copy)]
pub struct Cursor<'a> {
    line: &'a Line,
    /// The index of the phrase's first token.
    start: usize,
    at: usize,
}

impl PartialEq for Cursor<'_> {
    fn eq(&self, other: &Self) -> bool {
        self.at == other.at
    }
}

impl<'a> Cursor<'a> {
    pub fn new(line: &'a Line) -> Self {
        Self { line, start: 0, at: 0 }
    }

    /// Applies rules until no token is left. A token to which none applies is a fault.
    pub fn read_all<State>(mut self, state: &mut State, rules: &[PhraseRule<'a, State>]) -> Result<(), Fault> {
        while !self.is_at_end() {
            match self.apply(state, rules) {
                Ok(()) => {}
                Err(NotRead::Fault(fault)) => return Err(fault),
                Err(NotRead::NoMatch) => return Err(self.stray()),
            }
        }
        Ok(())
    }

    /// Applies the first rule that is about the tokens here.
    pub fn apply<State>(&mut self, state: &mut State, rules: &[PhraseRule<'a, State>]) -> Parsed {
        for rule in rules {
            let mut phrase = Self { start: self.at, ..*self };
            match rule(state, &mut phrase) {
                Err(NotRead::NoMatch) => {}
                done => return done.map(|()| self.at = phrase.at),
            }
        }
        Err(NotRead::NoMatch)
    }

    /// Reads a part of a phrase that need not be there.
    pub fn optional<T>(&mut self, part: impl FnOnce(&mut Self) -> Parsed<T>) -> Result<Option<T>, Fault> {
        let mut ahead = *self;
        match part(&mut ahead) {
            Ok(read) => {
                *self = ahead;
                Ok(Some(read))
            }
            Err(NotRead::NoMatch) => Ok(None),
            Err(NotRead::Fault(fault)) => Err(fault),
        }
    }

    fn stray(self) -> Fault {
        let needs_more = [Word::Max, Word::Only, Word::Last, Word::Said, Word::Opening, Word::Not, Word::Rounds];
        self.fault_here(match needs_more.into_iter().find(|&word| self.is(word)) {
            _ if self.is(Word::Unclear) => Flaw::TwoSenses,
            Some(word) => Flaw::Incomplete(word.into()),
            None => Flaw::Misplaced,
        })
    }

    pub fn line(self) -> &'a Line {
        self.line
    }

    /// The index of the token here.
    pub fn index(self) -> usize {
        self.at
    }

    fn token(self) -> Option<&'a Token> {
        self.line.tokens.get(self.at)
    }

    pub fn ahead(self, count: usize) -> Self {
        Self { at: self.at.wrapping_add(count), ..self }
    }

    pub fn back(self) -> Self {
        Self { at: self.at.wrapping_sub(1), ..self }
    }

    /// The place after any run of these words.
    pub fn past(mut self, words: impl AsRef<[Word]>) -> Self {
        while self.eat(&words) {}
        self
    }

    /// This place, and each one after it.
    pub fn and_later(self) -> impl Iterator<Item = Self> {
        (0..).map(move |count| self.ahead(count)).take_while(|place| !place.is_at_end())
    }

    /// Each place before this one.
    pub fn earlier(self) -> impl Iterator<Item = Self> {
        (0..self.at).map(move |at| Self { at, ..self })
    }

    /// The line without the tokens from here up to `end`.
    pub fn without(self, end: Self) -> Line {
        let mut tokens = self.line.tokens.clone();
        tokens.drain(self.at.min(tokens.len())..end.at.min(tokens.len()));
        if let Some(next) = tokens.get_mut(self.at) {
            next.is_attached = false;
        }
        Line { text: self.line.text.clone(), tokens }
    }

    /// The line before the token here, and the line after it.
    pub fn sides(self) -> [Line; 2] {
        let at = |at| Self { at, ..self };
        [self.without(at(usize::MAX)), at(0).without(self.ahead(1))]
    }

    /// Whether one of these words stands anywhere in the line.
    pub fn is_in_line(self, words: impl AsRef<[Word]>) -> bool {
        self.line.tokens.iter().any(|token| token.is(&words))
    }

    pub fn is_at_end(self) -> bool {
        self.token().is_none()
    }

    pub fn is(self, words: impl AsRef<[Word]>) -> bool {
        self.token().is_some_and(|token| token.is(words))
    }

    pub fn meanings(self) -> &'a [Meaning] {
        self.token().map_or(&[], |token| &token.meanings)
    }

    pub fn is_attached(self) -> bool {
        self.token().is_some_and(|token| token.is_attached)
    }

    /// Whether the token here joins two numbers with no space, as the colon of `9:30` does.
    pub fn joins_numbers(self) -> bool {
        self.back().is_number() && self.is_attached() && self.ahead(1).is_attached() && self.ahead(1).is_number()
    }

    pub fn value(self) -> Option<u32> {
        self.token()?.number().map(|(value, _)| value)
    }

    pub fn is_number(self) -> bool {
        self.value().is_some()
    }

    /// How many digits the number here was typed in.
    pub fn digits(self) -> usize {
        self.token().and_then(Token::number).map_or(0, |(_, digits)| digits)
    }

    pub fn has_leading_zero(self) -> bool {
        self.value().is_some_and(|value| self.digits() > value.to_string().len())
    }

    pub fn advance(&mut self) {
        *self = self.ahead(1);
    }

    /// Consumes the token if it is one of these words, and says whether it was.
    pub fn eat(&mut self, words: impl AsRef<[Word]>) -> bool {
        let is_found = self.is(words);
        *self = self.ahead(is_found.into());
        is_found
    }

    pub fn skip(&mut self, words: impl AsRef<[Word]>) {
        *self = self.past(words);
    }

    pub fn need(&mut self, words: impl AsRef<[Word]>) -> Parsed {
        only_if(self.eat(words))
    }

    /// Consumes one of the words in a table, and gives what stands beside it there.
    pub fn one_of<T: Copy>(&mut self, table: &[(Word, T)]) -> Parsed<T> {
        table.iter().find(|entry| self.eat(entry.0)).map(|entry| entry.1).ok_or(NotRead::NoMatch)
    }

    /// Consumes a number. One that is too large saturates.
    pub fn number(&mut self) -> Parsed<u16> {
        let value = self.value().ok_or(NotRead::NoMatch)?;
        self.advance();
        Ok(value.try_into().unwrap_or(u16::MAX))
    }

    /// The span of the token here.
    pub fn span(self) -> Span {
        self.token().map(|token| token.span.clone()).unwrap_or_default()
    }

    /// The token here, as it was typed.
    pub fn text(self) -> &'a str {
        &self.line.text[self.span()]
    }

    /// The phrase that runs from the token here to the one at `last`.
    pub fn through(self, last: Self) -> Self {
        Self { start: self.at, ..last.ahead(1) }
    }

    /// A value, with the phrase so far as its source.
    pub fn typed<T>(self, value: T) -> Quoted<T> {
        let span = Self { at: self.start, ..self }.span().start..self.back().span().end;
        Quoted { value, text: self.line.text.get(span.clone()).unwrap_or_default().into(), span }
    }

    /// A fault in the phrase so far.
    pub fn fault(self, flaw: impl Into<Flaw>) -> Fault {
        self.typed(()).fault(flaw)
    }

    /// A fault in the token here.
    pub fn fault_here(self, flaw: impl Into<Flaw>) -> Fault {
        Fault { flaw: flaw.into(), span: self.span() }
    }
}

/// A value, and the phrase that it was read from.
#[derive(Clone)]
pub struct Quoted<T> {
    pub value: T,
    text: String,
    span: Span,
}

impl<T> Quoted<T> {
    pub fn fault(&self, flaw: impl Into<Flaw>) -> Fault {
        Fault { flaw: flaw.into(), span: self.span.clone() }
    }
}

impl<T: Display> Quoted<T> {
    pub fn contradicts(&self, other: &Quoted<impl Display>) -> Fault {
        let (typed, usual) =
            ([&self.text, &other.text].map(String::clone), [self.value.to_string(), other.value.to_string()]);
        other.fault(Flaw::Contradiction(Box::new(Contradiction { typed, usual })))
    }
}

/// Something that a line can say once. Saying the same again is fine.
pub struct Once<T>(pub Option<Quoted<T>>);

impl<T> Default for Once<T> {
    fn default() -> Self {
        Self(None)
    }
}

impl<T: Clone + Display + PartialEq> Once<T> {
    /// Notes what the phrase up to `cursor` says.
    pub fn fill(&mut self, value: T, cursor: Cursor<'_>) -> Parsed {
        let new = cursor.typed(value);
        match self.0.get_or_insert_with(|| new.clone()) {
            old if old.value == new.value => Ok(()),
            old => Err(old.contradicts(&new).into()),
        }
    }

    pub fn get(&self) -> Option<T> {
        self.0.as_ref().map(|typed| typed.value.clone())
    }

    pub fn is_filled(&self) -> bool {
        self.0.is_some()
    }
}
