//! Text as it is compared: in lower case, without accents, and with plain digits, punctuation and spaces.

use std::ops::Range;

use unicode_normalization::UnicodeNormalization;
use unicode_width::UnicodeWidthChar;

/// A part of the typed text, in bytes.
pub type Span = Range<usize>;

#[derive(Default)]
pub struct Folded {
    pub text: String,
    /// For each byte of the text, the typed character that it comes from.
    sources: Vec<Span>,
}

impl Folded {
    pub fn new(typed: &str) -> Self {
        let mut folded = Self::default();
        for (at, letter) in typed.char_indices() {
            for plain in fold_letter(letter).chars() {
                folded.push(plain, at..at + letter.len_utf8());
            }
        }
        folded
    }

    fn push(&mut self, letter: char, source: Span) {
        if let Some(before) = self.text.strip_suffix(' ') {
            // Spaces in a row count as one, and the scripts that need none may have them anywhere.
            if letter == ' ' || is_wide_letter(letter) && before.ends_with(is_wide_letter) {
                self.text.pop();
                self.sources.pop();
            }
        }
        self.text.push(letter);
        self.sources.resize(self.text.len(), source);
    }

    /// Where a part of the folded text was typed.
    pub fn source(&self, part: Range<usize>) -> Span {
        let sources = self.sources.get(part).unwrap_or_default();
        sources.first().zip(sources.last()).map(|(first, last)| first.start..last.end).unwrap_or_default()
    }
}

pub fn fold(text: &str) -> String {
    Folded::new(&text.nfc().collect::<String>()).text
}

fn fold_letter(letter: char) -> String {
    match letter {
        _ if letter.is_whitespace() => " ".into(),
        // These have a space built in.
        '，' | '、' | '､' => ", ".into(),
        '。' | '｡' => ". ".into(),
        '；' => "; ".into(),
        '‘' | '’' | '´' => "'".into(),
        // These have no accent to take off, though people type them as if they had.
        'ł' | 'Ł' => "l".into(),
        'ı' => "i".into(),
        'ß' => "ss".into(),
        // A power, a fraction or a circled number is not the digits that it is drawn with.
        _ if letter.is_numeric() && !matches!(letter, '０'..='９') => letter.into(),
        _ => letter.nfkd().filter(|&part| !is_ignored(part)).flat_map(char::to_lowercase).nfc().collect(),
    }
}

/// Accents, characters that take no room, and the frame of a keycap such as 3️⃣.
fn is_ignored(letter: char) -> bool {
    matches!(letter, '\u{300}'..='\u{36f}' | '\u{ad}' | '\u{200b}'..='\u{200f}' | '\u{2060}' | '\u{feff}' | '\u{fe0f}' | '\u{20e3}')
}

/// A letter of a script that is written without spaces, or with its particles attached.
pub fn is_wide_letter(letter: char) -> bool {
    letter.is_alphabetic() && letter.width() == Some(2)
}

pub fn is_narrow_letter(letter: char) -> bool {
    letter.is_alphabetic() && !is_wide_letter(letter)
}
