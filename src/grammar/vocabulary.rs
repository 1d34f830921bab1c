//! Spellings and their meanings: each language's, those that all languages share, and the names of time zones.

use std::collections::{BTreeMap, HashMap};
use std::ops::Bound;
use std::sync::{LazyLock, OnceLock};

use itertools::Itertools;

use super::fold::{fold, is_narrow_letter};
use super::word::{SYMBOLS, Word};
use crate::game::notation::STONES;
use crate::game::{Language, Timestamp};
use crate::languages::{self, File};

/// The parts of the tz database whose names end in a city or a region.
const AREAS: [&str; 11] =
    ["Africa", "America", "Antarctica", "Arctic", "Asia", "Atlantic", "Australia", "Europe", "Indian", "Pacific", "US"];

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Meaning {
    Word(Word),
    /// With how many digits it was typed in, which is none if it was spelt out.
    Number {
        value: u32,
        digits: usize,
    },
    Ordinal(u16),
    /// The stone that the pile with this number is drawn with.
    Stone(u16),
    /// A time zone, by its name in the tz database.
    Zone(String),
    /// A timestamp in Discord's markup.
    Moment(Timestamp),
    Mention,
    /// Text in quotes.
    Title,
}

/// The keys are folded spellings.
#[derive(Default)]
pub struct Vocabulary(BTreeMap<String, Spelling>);

#[derive(Default)]
pub struct Spelling {
    /// With its accents and capitals.
    pub listed: String,
    pub meanings: Vec<Meaning>,
}

/// What one `words.ftl` lists.
#[derive(Default)]
pub struct Listed {
    pub words: Vocabulary,
    pub places: Vocabulary,
    /// Those of its words that every language has.
    shared: Vec<String>,
}

impl Vocabulary {
    fn add(&mut self, spelling: &str, meaning: Meaning) {
        let entry =
            self.0.entry(fold(spelling)).or_insert_with(|| Spelling { listed: spelling.into(), meanings: vec![] });
        if !entry.meanings.contains(&meaning) {
            entry.meanings.push(meaning);
        }
    }

    /// The longest spelling that folded `text` begins with, and its length. It must not end inside a word or a number.
    pub fn longest(&self, text: &str) -> Option<(usize, &Spelling)> {
        let beginnings = text.char_indices().map(|(at, letter)| text.split_at(at + letter.len_utf8()));
        let is_cut = |(head, rest): (&str, &str)| {
            [is_narrow_letter, char::is_numeric].iter().any(|kind| head.ends_with(kind) && rest.starts_with(kind))
        };
        beginnings
            .take_while(|(head, _)| self.beginning_with(head).next().is_some())
            .filter(|&parts| !is_cut(parts))
            .filter_map(|(head, _)| Some((head.len(), self.0.get(head)?)))
            .last()
    }

    /// The folded spellings that begin with `head`, and their entries.
    pub fn beginning_with<'a>(&'a self, head: &str) -> impl Iterator<Item = (&'a str, &'a Spelling)> {
        let from_head = self.0.range::<str, _>((Bound::Included(head), Bound::Unbounded));
        from_head.map(|(spelling, entry)| (spelling.as_str(), entry)).take_while(move |found| found.0.starts_with(head))
    }
}

impl Listed {
    /// A language's file, which is read when it is first needed.
    pub fn of(language: Language) -> &'static Self {
        static ALL: LazyLock<HashMap<Language, OnceLock<Listed>>> =
            LazyLock::new(|| languages::all().map(|language| (language, OnceLock::new())).collect());
        static NONE: LazyLock<Listed> = LazyLock::new(Listed::default);
        ALL.get(&language).map_or(&NONE, |listed| listed.get_or_init(|| Self::read(language)))
    }

    fn read(language: Language) -> Self {
        let (file, mut listed) = (languages::load(language, File::Words), Self::default());
        for key in languages::keys(&file) {
            for (place, item) in (0..).zip(file.get(&key).split(',').map(str::trim).filter(|&item| item != "-")) {
                listed.add(&key, place, item);
            }
        }
        listed
    }

    /// Adds the `item` that stands at this `place` in the list of `key`, counting from zero.
    fn add(&mut self, key: &str, place: u16, item: &str) {
        let number = |value: u16| Meaning::Number { value: value.into(), digits: 0 };
        let meaning = match key {
            "shared" => return self.shared.push(fold(item)),
            "places" => {
                let (names, zones) = item.split_once(':').unwrap_or_default();
                for (name, zone) in names.split('/').cartesian_product(zones.split_whitespace()) {
                    self.places.add(name.trim(), Meaning::Zone(zone.into()));
                }
                return;
            }
            "numbers" => number(place),
            "tens" => number(20 + 10 * place),
            "ordinals" => Meaning::Ordinal(place + 1),
            _ => match key.parse() {
                Ok(word) => Meaning::Word(word),
                Err(_) => return tracing::error!(key, "a list of typed words has an unknown key"),
            },
        };
        for spelling in item.split('/') {
            self.words.add(spelling.trim(), meaning.clone());
        }
    }
}

/// The symbols, the stones, and the few words that are the same in every language.
pub static SHARED: LazyLock<Vocabulary> = LazyLock::new(|| {
    let (mut shared, english) = (Vocabulary::default(), Listed::of(Language::ENGLISH));
    for (spellings, words) in SYMBOLS {
        for (spelling, &word) in spellings.split(' ').cartesian_product(words) {
            shared.add(spelling, Meaning::Word(word));
        }
    }
    for (number, stone) in (1..).zip(STONES) {
        shared.add(&stone.to_string(), Meaning::Stone(number));
    }
    for entry in english.shared.iter().filter_map(|spelling| english.words.0.get(spelling)) {
        for meaning in &entry.meanings {
            shared.add(&entry.listed, meaning.clone());
        }
    }
    shared
});

/// Each zone of the tz database, by its full name and by its city.
pub static ZONES: LazyLock<Vocabulary> = LazyLock::new(|| {
    let mut zones = Vocabulary::default();
    // The grammar reads `UTC` and `GMT+0` itself. Where two names have one city they are one zone, and the shorter stands for it.
    let names = jiff::tz::db()
        .available()
        .map(|name| name.to_string())
        .filter(|name| !name.starts_with("GMT") && name != "UTC");
    for name in names.sorted_by_key(|name| (!name.contains('/'), name.len(), name.clone())) {
        let is_city = name.split_once('/').is_some_and(|(area, _)| AREAS.contains(&area));
        let city = name.rsplit('/').next().filter(|_| is_city);
        for spelling in [name.as_str()].into_iter().chain(city) {
            for spelling in [spelling.into(), spelling.replace('_', " ")] {
                if !zones.0.contains_key(&fold(&spelling)) {
                    zones.add(&spelling, Meaning::Zone(name.clone()));
                }
            }
        }
    }
    zones
});
