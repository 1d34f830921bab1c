//! Splits a typed line into tokens. Each keeps its span, and has every meaning that its spelling can have.

use std::ops::Range;

use unicode_normalization::UnicodeNormalization;

use super::fold::{Folded, Span, is_narrow_letter, is_wide_letter};
use super::vocabulary::{Listed, Meaning, SHARED, Spelling, Vocabulary, ZONES};
use super::word::Word;
use crate::game::title::QUOTES;
use crate::game::{Language, Timestamp};

/// The brackets around a suggestion's description, which arrives with it when it is pasted. No keyboard has them, so
/// nothing that a person wrote is taken for one.
pub const REMARK: [char; 2] = ['❨', '❩'];

#[derive(Clone)]
pub struct Line {
    pub text: String,
    pub tokens: Vec<Token>,
}

#[derive(Clone, Debug)]
pub struct Token {
    pub span: Span,
    /// Whether it touches the token before, with no space between.
    pub is_attached: bool,
    /// Empty if its spelling is unknown.
    pub meanings: Vec<Meaning>,
}

/// The vocabularies that one line is read with.
pub struct Lexicon {
    words: Vec<&'static Vocabulary>,
    places: Vec<&'static Vocabulary>,
    scope: Scope,
}

/// What a line can hold beyond the words of games and moves.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Scope {
    Games,
    /// Time zones.
    GamesAndTimes,
    /// Time zones, and a title in quotes.
    Events,
}

impl Lexicon {
    pub fn new(languages: &[Language], scope: Scope) -> Self {
        let listed = || languages.iter().map(|&language| Listed::of(language));
        let places = || listed().chain([Listed::of(Language::ENGLISH)]).map(|listed| &listed.places).chain([&*ZONES]);
        Self {
            words: listed().map(|listed| &listed.words).chain([&*SHARED]).collect(),
            places: if scope == Scope::Games { Vec::new() } else { places().collect() },
            scope,
        }
    }

    /// The folded spellings that begin with `head`, and their entries.
    pub fn beginning_with(&self, head: &str) -> impl Iterator<Item = (&'static str, &'static Spelling)> {
        self.words.iter().chain(&self.places).flat_map(move |vocabulary| vocabulary.beginning_with(head))
    }

    pub fn lex(&self, typed: &str) -> Line {
        let text: String = typed.nfc().collect();
        let (folded, mut tokens) = (Folded::new(&text), Vec::new());
        let mut at = 0;
        while let Some(rest) = folded.text.get(at..).filter(|rest| !rest.is_empty()) {
            if rest.starts_with(' ') {
                at += 1;
                continue;
            }
            let before = &folded.text[..at];
            // A suffix can be joined to a number by an apostrophe, as in `3'ten`.
            let is_suffix = rest.strip_prefix('\'').is_some_and(|suffix| suffix.starts_with(is_narrow_letter));
            let start = at + usize::from(is_suffix && before.ends_with(char::is_numeric));
            let is_in_capitals = |length| !text[folded.source(start..start + length)].contains(char::is_lowercase);
            let may_open_title = self.scope == Scope::Events && start == at && !before.ends_with(is_narrow_letter);
            let (length, meanings) = match may_open_title.then(|| title(rest)).flatten() {
                Some(length) => (length, vec![Meaning::Title]),
                None => self.token(&folded.text[start..], is_in_capitals),
            };
            let is_attached = !before.is_empty() && !before.ends_with(' ');
            tokens.push(Token { span: folded.source(at..start + length), is_attached, meanings });
            join_tens(&mut tokens);
            at = start + length;
        }
        Line { text, tokens }
    }

    /// The length and the meanings of the token that folded `text` begins with.
    fn token(&self, text: &str, is_in_capitals: impl Fn(usize) -> bool) -> (usize, Vec<Meaning>) {
        let words: Vec<_> = self.words.iter().filter_map(|vocabulary| vocabulary.longest(text)).collect();
        let longest = words.iter().map(|&(length, _)| length).max().unwrap_or(0);
        // Of two places with one name, the typist's language comes first.
        let place = self.places.iter().rev().filter_map(|places| places.longest(text)).max_by_key(|found| found.0);
        match place {
            // `ET` is a zone, and `et` is French.
            Some((length, place)) if length > longest || length == longest && is_in_capitals(length) => {
                (length, place.meanings.clone())
            }
            _ if longest > 0 => {
                let entries = words.iter().filter(|found| found.0 == longest);
                (longest, entries.flat_map(|(_, entry)| entry.meanings.clone()).collect())
            }
            _ => match number(text).or_else(|| markup(text)) {
                Some((length, meaning)) => (length, vec![meaning]),
                None => (self.unknown(text), Vec::new()),
            },
        }
    }

    /// The length of the unknown word or symbol that `text` begins with.
    fn unknown(&self, text: &str) -> usize {
        let is_zone_name = |letter| !self.places.is_empty() && matches!(letter, '/' | '_');
        let goes_on = |(at, letter): (usize, char)| {
            if text.starts_with(is_narrow_letter) {
                is_narrow_letter(letter) || is_zone_name(letter)
            } else {
                let is_known = || self.words.iter().any(|vocabulary| vocabulary.longest(&text[at..]).is_some());
                text.starts_with(is_wide_letter) && is_wide_letter(letter) && !is_known()
            }
        };
        text.char_indices().skip(1).find(|&letter| !goes_on(letter)).map_or(text.len(), |(at, _)| at)
    }
}

/// Digits. A group such as the `000` of `1,000` cannot be a number of its own, and so belongs to them. A number that is
/// too large saturates, as every limit is far below the top.
fn number(text: &str) -> Option<(usize, Meaning)> {
    let digits = |text: &str| text.bytes().take_while(u8::is_ascii_digit).count();
    let head = text.get(..digits(text)).filter(|head| !head.is_empty())?;
    let group = text[head.len()..].strip_prefix([',', '.', ' ']).filter(|rest| digits(rest) == 3);
    let group = group.filter(|rest| rest.starts_with('0') && !head.starts_with('0')).map_or("", |rest| &rest[..3]);
    let (all, separator) = (format!("{head}{group}"), usize::from(!group.is_empty()));
    Some((all.len() + separator, Meaning::Number { value: all.parse().unwrap_or(u32::MAX), digits: all.len() }))
}

/// The length of the text in quotes that `text` begins with, if that has a letter. An apostrophe in a word closes nothing.
fn title(text: &str) -> Option<usize> {
    let (open, closers) = QUOTES.into_iter().find(|&(open, _)| text.starts_with(open))?;
    let inside = &text[open.len_utf8()..];
    let mut closers = inside.match_indices(|mark| closers.contains(mark)).map(|(at, mark)| (at, at + mark.len()));
    let (length, end) = closers.find(|&(_, end)| open != '\'' || !inside[end..].starts_with(is_narrow_letter))?;
    inside[..length]
        .contains(|letter: char| !letter.is_ascii() || letter.is_alphabetic())
        .then_some(open.len_utf8() + end)
}

/// A mention, a timestamp, or the description of a suggestion.
fn markup(text: &str) -> Option<(usize, Meaning)> {
    let [open, close] = REMARK;
    if text.starts_with(open) {
        return Some((text.find(close)? + close.len_utf8(), Meaning::Word(Word::Mark)));
    }
    let (inside, _) = text.strip_prefix('<')?.split_once('>')?;
    let meaning = match inside.split(':').collect::<Vec<_>>()[..] {
        ["t", seconds] | ["t", seconds, "t" | "d" | "f" | "r" | "s"] => {
            Meaning::Moment(Timestamp::from_seconds(seconds.parse().ok()?))
        }
        [name] if name.starts_with('@') => Meaning::Mention,
        _ => return None,
    };
    Some((inside.len() + "<>".len(), meaning))
}

/// Makes one token of a number that is spelt in two words, such as `twenty-one`, if the tokens end with one.
fn join_tens(tokens: &mut Vec<Token>) {
    let spelt = |token: &Token| token.number().filter(|&(_, digits)| digits == 0).map(|(value, _)| value);
    let (tens, units, length) = match &tokens[..] {
        [.., tens, dash, units] if dash.is(Word::Dash) && dash.is_attached => (tens, units, 3),
        [.., tens, units] => (tens, units, 2),
        _ => return,
    };
    if let (Some(high @ 20..), Some(low @ 1..10)) = (spelt(tens), spelt(units))
        && high.is_multiple_of(10)
    {
        let meanings = vec![Meaning::Number { value: high + low, digits: 0 }];
        let joined = Token { span: tens.span.start..units.span.end, meanings, ..*tens };
        tokens.truncate(tokens.len() - length);
        tokens.push(joined);
    }
}

impl Line {
    /// Makes some of its tokens into one number, which is quoted as they were typed.
    pub fn put_number(&mut self, tokens: Range<usize>, number: u16) {
        if let Some([first, .., last]) = self.tokens.get(tokens.clone()) {
            let meanings = vec![Meaning::Number { value: number.into(), digits: number.to_string().len() }];
            let token = Token { span: first.span.start..last.span.end, is_attached: first.is_attached, meanings };
            self.tokens.splice(tokens, [token]);
        }
    }
}

impl Token {
    pub fn is(&self, words: impl AsRef<[Word]>) -> bool {
        self.meanings.iter().any(|meaning| matches!(meaning, Meaning::Word(word) if words.as_ref().contains(word)))
    }

    /// Its value, and how many digits it was typed in.
    pub fn number(&self) -> Option<(u32, usize)> {
        self.meanings.iter().find_map(|meaning| match *meaning {
            Meaning::Number { value, digits } => Some((value, digits)),
            _ => None,
        })
    }
}
