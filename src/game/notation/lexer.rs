//! Splits typed text into words and numbers, and remembers what stood between them.

use unicode_normalization::UnicodeNormalization;
use unicode_normalization::char::is_combining_mark;

/// Whatever follows this mark is ignored. Suggestions put their description there, since a pasted
/// suggestion arrives with it.
pub const REMARK: char = '→';

const LONGEST_WORD: usize = 24;

#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) enum Atom {
    Word(String),
    /// Saturates, and every limit is far below the top.
    Number(u32),
}

/// What separates a token from the one before.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Gap {
    None,
    Space,
    /// A comma with no space, which could also group thousands.
    Comma,
    /// A full stop with no space, which could also begin a fraction.
    Point,
    Dash,
    /// A dash that leans on this token alone.
    Minus,
    Plus,
    /// Any other list separator, `and` and `or` included.
    List,
}

#[derive(Clone, Debug)]
struct Token {
    gap: Gap,
    atom: Atom,
    is_spelt: bool,
}

/// Typed text, read from left to right.
pub(super) struct Tokens {
    /// Reversed, so that the next token is the last.
    rest: Vec<Token>,
    was_spelt: bool,
}

impl Tokens {
    pub fn new(text: &str) -> Self {
        let folded: Vec<char> = fold(text).chars().collect();
        let class = |c: &char| (c.is_ascii_digit(), c.is_alphanumeric());
        let mut tokens: Vec<Token> = Vec::new();
        let mut gap = Gap::None;
        for run in folded.chunk_by(|a, b| class(a) == class(b)) {
            let text: String = run.iter().take(LONGEST_WORD).collect();
            if !run[0].is_alphanumeric() {
                gap = if gap == Gap::List { gap } else { classify(run, tokens.is_empty()) };
            } else if text == "and" || text == "or" {
                gap = Gap::List;
            } else {
                push(&mut tokens, std::mem::replace(&mut gap, Gap::None), text);
            }
        }
        tokens.reverse();
        Self { rest: tokens, was_spelt: false }
    }

    pub fn next(&mut self) -> Option<(Gap, Atom)> {
        let token = self.rest.pop()?;
        self.was_spelt = token.is_spelt;
        Some((token.gap, token.atom))
    }

    /// Whether the token that [`Self::next`] last gave was in letters.
    pub fn was_spelt(&self) -> bool {
        self.was_spelt
    }

    fn at(&self, ahead: usize) -> Option<&Token> {
        self.rest.iter().rev().nth(ahead)
    }

    pub fn gap(&self, ahead: usize) -> Option<Gap> {
        self.at(ahead).map(|token| token.gap)
    }

    pub fn number(&self, ahead: usize) -> Option<u32> {
        match self.at(ahead)?.atom {
            Atom::Number(number) => Some(number),
            Atom::Word(_) => None,
        }
    }

    pub fn word(&self, ahead: usize) -> Option<&str> {
        match &self.at(ahead)?.atom {
            Atom::Word(word) => Some(word),
            Atom::Number(_) => None,
        }
    }

    pub fn skip(&mut self, count: usize) {
        self.rest.truncate(self.rest.len().saturating_sub(count));
    }

    /// Consumes the next token if it is one of these words.
    pub fn eat(&mut self, words: &[&str]) -> bool {
        let found = self.word(0).is_some_and(|word| words.contains(&word));
        self.skip(found.into());
        found
    }

    /// Consumes the next token if it is a number.
    pub fn eat_number(&mut self) -> Option<(Gap, u16)> {
        let found = (self.gap(0)?, narrow(self.number(0)?));
        self.skip(1);
        Some(found)
    }
}

/// Text as it is compared: in lower case, without accents, and without a remark.
pub fn fold(text: &str) -> String {
    let letters = text.nfkd().take_while(|&c| c != REMARK).filter(|&c| !is_combining_mark(c));
    // These have no accent to take off, though people type them as if they had.
    letters.flat_map(char::to_lowercase).collect::<String>().replace('ł', "l").replace('ı', "i").replace('ß', "ss")
}

pub(super) fn narrow(number: u32) -> u16 {
    number.try_into().unwrap_or(u16::MAX)
}

fn classify(between: &[char], at_start: bool) -> Gap {
    let is_dash = |c: &char| matches!(c, '-' | '\u{2010}'..='\u{2015}' | '\u{2212}' | '~' | '〜');
    match between {
        [','] => Gap::Comma,
        ['.'] => Gap::Point,
        [dash] if at_start && is_dash(dash) => Gap::Minus,
        [.., space, dash] if space.is_whitespace() && is_dash(dash) => Gap::Minus,
        _ if between.contains(&'+') => Gap::Plus,
        _ if between.iter().any(is_dash) || between.starts_with(&['.', '.']) => Gap::Dash,
        _ if between.iter().any(|c| ",;/|&、".contains(*c)) => Gap::List,
        _ => Gap::Space,
    }
}

/// Adds a word or number, or joins it to the number before: `1,000`, `twenty-one`.
fn push(tokens: &mut Vec<Token>, gap: Gap, text: String) {
    let digits = text.starts_with(|c: char| c.is_ascii_digit());
    let number = if digits { Some(text.parse().unwrap_or(u32::MAX)) } else { spelt_number(&text) };
    if let Some(number) = number
        && let Some(Token { atom: Atom::Number(before), is_spelt, .. }) = tokens.last_mut()
    {
        if digits && text.len() == 3 && text.starts_with('0') && matches!(gap, Gap::Comma | Gap::Point | Gap::Space) {
            *before = before.saturating_mul(1000).saturating_add(number);
            return;
        }
        let tens = *is_spelt && (20..100).contains(before) && before.is_multiple_of(10);
        if !digits && tens && (1..10).contains(&number) && matches!(gap, Gap::Space | Gap::Dash) {
            *before += number;
            return;
        }
    }
    tokens.push(Token { gap, atom: number.map_or(Atom::Word(text), Atom::Number), is_spelt: !digits });
}

fn spelt_number(word: &str) -> Option<u32> {
    const SMALL: &str = "zero one two three four five six seven eight nine ten eleven twelve thirteen fourteen \
                         fifteen sixteen seventeen eighteen nineteen";
    const TENS: &str = "twenty thirty forty fifty sixty seventy eighty ninety";
    let small = (0..).zip(SMALL.split(' '));
    let tens = (20..).step_by(10).zip(TENS.split(' '));
    small.chain(tens).find(|&(_, name)| name == word).map(|(number, _)| number)
}
