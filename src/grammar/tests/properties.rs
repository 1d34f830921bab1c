//! What holds of every line. Set `GRAMMAR_CASES` to try many more than usual.

use proptest::prelude::*;
use proptest::sample::{Index, select};
use rand::SeedableRng;
use rand::rngs::ChaCha8Rng;

use super::*;
use crate::family::testing::any_sums;
use crate::game::learning::exercise::Question;
use crate::game::notation::Stored;
use crate::game::testing::{plans, setups, whens};
use crate::game::title::Title;
use crate::grammar::lexer::Lexicon;
use crate::grammar::word::SYMBOLS;
use crate::languages;
use crate::nim::testing::seeded;

fn cases() -> u32 {
    std::env::var("GRAMMAR_CASES").map_or(600, |cases| cases.parse().unwrap())
}

/// A language, and a few of its words, symbols and numbers, which get deep into the grammar.
fn word_salad() -> impl Strategy<Value = (Language, String)> {
    let common = "take|max|from|pile|piles|count|to|or|clock|m|s|h|due|in|at|friday|pm|rounds|utc|leave|[,:.|+x-]";
    let part = (0..10, any::<Index>(), common, "[1-9]|[1-5]|[12][0-9]", select(&["", " ", " ", " ", " ", ", "]));
    (select(languages::all().collect_vec()), prop::collection::vec(part, 1..7)).prop_map(|(language, parts)| {
        let words = Lexicon::new(&[language], Scope::Games).beginning_with("").collect_vec();
        let text = parts.into_iter().flat_map(|(kind, word, common, number, space)| match kind {
            0..2 => [word.get(&words).1.listed.clone(), space.into()],
            2..5 => [common, space.into()],
            _ => [number, " ".into()],
        });
        (language, text.collect())
    })
}

/// What each grammar makes of a line: its result, or the lines that it offers.
fn readings(text: &str, typist: Language) -> [Result<String, Vec<String>>; 6] {
    fn read<T: Debug + PartialEq>(
        grammar: &Grammar<'_, T>,
        text: &str,
        typist: Language,
    ) -> Result<String, Vec<String>> {
        grammar.read(text, typist).map(|read| format!("{read:?}")).map_err(|unclear| unclear.tries)
    }
    [
        read(&game(Usual::TwentyOne), text, typist),
        read(&moves_in("30 40 50 60 70"), text, typist),
        read(&tournament(&HERE), text, typist),
        read(&class_set(&HERE), text, typist),
        read(&daily(&HERE), text, typist),
        read(&explained(), text, typist),
    ]
}

/// Each run of digits, with where it begins.
fn numbers(text: &str) -> impl Iterator<Item = (usize, &str)> {
    let runs = text.split(|letter: char| !letter.is_ascii_digit()).filter(|run| !run.is_empty());
    runs.map(move |run| (run.as_ptr().addr() - text.as_ptr().addr(), run))
}

proptest! {
    #![proptest_config(seeded(cases()))]

    #[test]
    fn what_is_written_is_read_back_the_same(
        (setup, plan, title) in (setups(), plans(), "|Week[ -~«»“”「」é夜🎲]{0,30}"),
        (sources, due) in (prop::collection::vec(setups(), 1..4), prop::option::of(whens())),
        typist in select(languages::all().collect_vec()),
    ) {
        prop_assert_eq!(game(Usual::Classic).read(&setup.to_string(), typist), Ok(setup));
        let plan = Titled { title: Title::new(&title).unwrap(), plan };
        let title = plan.title.clone();
        prop_assert_eq!(tournament(&HERE).read(&plan.to_string(), typist), Ok(plan));
        let set = SetPlan { questions: sources.into_iter().filter(|setup| setup.check_start().is_ok()).map(|setup| Question::Play(setup.source)).collect(), due };
        if !set.questions.is_empty() {
            let set = Titled { title, plan: set };
            prop_assert_eq!(class_set(&HERE).read(&set.to_string(), typist), Ok(set));
        }
    }

    #[test]
    fn a_written_move_is_read_back_the_same(
        position in any_sums(),
        seed in any::<u64>(),
        typist in select(languages::all().collect_vec()),
    ) {
        if let Some(mv) = position.random_move(&mut ChaCha8Rng::seed_from_u64(seed)) {
            prop_assert_eq!(moves(&position).read(&position.words_for(mv), typist), Ok(mv));
        }
    }

    #[test]
    fn whatever_is_read_can_be_stored_and_played((typist, text) in word_salad(), mut position in any_sums()) {
        if let Some(setup) = game(Usual::TwentyOne).accept(&text, typist) {
            prop_assert_eq!(Setup::from_stored(&setup.to_string()), Ok(setup));
        }
        if let Some(Titled { plan, .. }) = tournament(&HERE).accept(&text, typist) {
            prop_assert_eq!(Plan::from_stored(&plan.to_string()), Ok(plan));
        }
        let read = moves(&position).accept(&text, typist);
        if let Some(mv) = read {
            prop_assert_eq!(position.play(mv), Ok(()));
        }
    }

    #[test]
    fn no_text_makes_the_lexer_or_either_parser_panic(
        (typist, salad) in word_salad(),
        plan in plans(),
        (noise, place) in ("\\PC{0,3}|[0-9]{1,22}|<t:-?[0-9]{1,20}>|9999-12-31 23:59|[-+:.'\"«»「❨❩\u{301}\u{200b}\u{fdfa} ]{1,4}", any::<Index>()),
    ) {
        for text in [salad, plan.to_string()] {
            let at = place.index(text.chars().count() + 1);
            let text: String = text.chars().take(at).chain(noise.chars()).chain(text.chars().skip(at)).collect();
            let line = Lexicon::new(&[typist], Scope::Events).lex(&text);
            prop_assert!(line.tokens.iter().all(|token| line.text.get(token.span.clone()).is_some_and(|typed| !typed.is_empty())));
            if let Ok(stored) = Plan::from_stored(&text) {
                prop_assert_eq!(stored.to_string().replace(" max 3", ""), text.replace(" max 3", ""));
            }
            drop(std::hint::black_box((readings(&text, typist), tournament(&HERE).complete(&text, typist))));
        }
    }

    /// The new number is larger than any that was typed, so that it cannot repeat an amount of a list.
    #[test]
    fn changing_any_number_changes_the_result((typist, text) in word_salad()) {
        let before = readings(&text, typist);
        for (at, number) in numbers(&text) {
            let changed = format!("{}37{}", &text[..at], &text[at + number.len()..]);
            for (before, after) in before.iter().zip(readings(&changed, typist)) {
                prop_assert!(before.is_err() || *before != after, "{changed}");
            }
        }
    }

    #[test]
    fn no_unlisted_symbol_is_accepted((typist, text) in word_salad(), symbol in "[\\pS\\pP\\p{No}]", place in any::<Index>()) {
        // A wide or styled form is the symbol or the letters that it folds to.
        let is_listed = |letter: char| {
            letter.is_alphabetic() || letter.is_whitespace() || SYMBOLS.iter().any(|row| row.0.contains(letter))
                || crate::game::notation::STONES.contains(&letter) || "°№".contains(letter)
        };
        if !fold(&symbol).chars().all(is_listed) {
            let at = place.index(text.chars().count() + 1);
            let text: String = text.chars().take(at).chain(symbol.chars()).chain(text.chars().skip(at)).collect();
            prop_assert!(readings(&text, typist).iter().all(Result::is_err), "{text}");
        }
    }

    #[test]
    fn an_offer_works_and_keeps_every_number((typist, text) in word_salad(), typo in select(&["", " misre", " frm 2"])) {
        let text = text + typo;
        for (kind, reading) in readings(&text, typist).into_iter().enumerate() {
            for offer in reading.err().unwrap_or_default() {
                let mut offered = numbers(&offer);
                prop_assert!(numbers(&text).all(|typed| offered.any(|kept| kept.1 == typed.1)), "{offer}");
                prop_assert!(readings(&offer, typist)[kind].is_ok(), "{offer}");
            }
        }
    }
}
