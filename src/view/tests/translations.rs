//! Every language is held to the English.

use std::borrow::Cow;
use std::collections::{BTreeMap, BTreeSet};

use fluent_syntax::ast::{Entry, Expression, InlineExpression, Pattern, PatternElement};
use itertools::Itertools;
use strum::VariantArray;
use unicode_width::UnicodeWidthStr;

use super::*;
use crate::game::notation::read_move;
use crate::game::tournament::Plan;
use crate::host::{Command, Verb};
use crate::languages::{self, File, Files};

fn source(language: Language, file: File) -> String {
    let path = format!("{}/{}.ftl", language.code(), file.as_ref());
    String::from_utf8(Files::get(&path).expect(&path).data.into()).unwrap()
}

/// What a translation must keep of a message: its arguments, and what stands in backticks.
fn fixed_parts(pattern: &Pattern<&str>) -> BTreeSet<String> {
    let argument = |expression: &InlineExpression<&str>| match expression {
        InlineExpression::VariableReference { id } => Some(format!("${}", id.name)),
        _ => None,
    };
    let of_element = |element: &PatternElement<&str>| match element {
        PatternElement::TextElement { value } => {
            value.split('`').filter(|span| span.starts_with("/nim")).map(|span| span.trim().to_owned()).collect_vec()
        }
        PatternElement::Placeable { expression: Expression::Inline(inline) } => argument(inline).into_iter().collect(),
        PatternElement::Placeable { expression: Expression::Select { selector, variants } } => {
            variants.iter().flat_map(|variant| fixed_parts(&variant.value)).chain(argument(selector)).collect()
        }
    };
    pattern.elements.iter().flat_map(of_element).collect()
}

fn messages(language: Language, file: File) -> BTreeMap<String, BTreeSet<String>> {
    let source = source(language, file);
    let message = |entry: &Entry<&str>| match entry {
        Entry::Message(message) => Some((message.id.name.into(), fixed_parts(message.value.as_ref()?))),
        _ => None,
    };
    fluent_syntax::parser::parse(source.as_str()).unwrap().body.iter().filter_map(message).collect()
}

fn typed(code: &str, verb: Verb, text: &str) -> String {
    typing::in_english(Command::new(verb, None, text), code.parse().unwrap()).text
}

#[test]
fn every_catalogue_has_the_english_keys_arguments_and_commands() {
    for (language, &file) in languages::all().cartesian_product(File::VARIANTS) {
        let (english, translated) = (messages(ENGLISH, file), messages(language, file));
        for key in english.keys().chain(translated.keys()) {
            assert_eq!(translated.get(key), english.get(key), "{key} in {language:?}");
        }
    }
}

#[test]
fn a_missing_key_falls_back_to_english() {
    struct Unfinished;
    impl i18n_embed::I18nAssets for Unfinished {
        fn get_files(&self, path: &str) -> Vec<Cow<'_, [u8]>> {
            if path.starts_with("de/") { vec![b"button-back = Retour".into()] } else { Files.get_files(path) }
        }

        fn filenames_iter(&self) -> Box<dyn Iterator<Item = String> + '_> {
            Files.filenames_iter()
        }
    }
    let catalogue = languages::load_from(&Unfinished, "de".parse().unwrap(), File::NimBot);
    assert_eq!([catalogue.get("button-back"), catalogue.get("button-accept")], ["Retour", "Accept"]);
}

#[test]
fn each_locale_finds_its_language() {
    for (locale, code) in [
        ("es-ES", "es"),
        ("es-419", "es"),
        ("pt-BR", "pt-BR"),
        ("zh-CN", "zh-CN"),
        ("zh-Hans-CN", "zh-CN"),
        ("zh-TW", "en"),
        ("de_AT.UTF-8", "de"),
        ("sv-SE", "en"),
        ("", "en"),
    ] {
        assert_eq!(languages::of_locale(locale).code(), code);
    }
}

#[test]
fn no_typed_word_means_two_things() {
    let english = messages(ENGLISH, File::Words);
    for language in languages::all() {
        let listed = &languages::vocabulary(language).0;
        for (word, meanings) in listed.iter().cloned().unique().into_group_map() {
            assert_eq!(meanings.len(), 1, "{word} in {language:?} means {meanings:?}");
            assert!(!english.contains_key(&word) || meanings[0] == word, "{word} in {language:?} is English too");
        }
    }
}

#[test]
fn games_are_typed_in_each_language_with_or_without_accents() {
    for (code, words, english) in [
        ("es", "21 fácil", "21 easy"),
        ("es", "21 FACIL", "21 easy"),
        ("es", "3 montones de 5 difícil", "5 5 5 hard"),
        ("pt-BR", "21 fácil", "21 easy"),
        ("fr", "3 tas de 5 difficile", "5 5 5 hard"),
        ("de", "3 4 5 schwer misère", "3 4 5 hard misere"),
        ("ru", "21 легко", "21 easy"),
        ("pl", "21 łatwy", "21 easy"),
        ("pl", "21 latwy", "21 easy"),
        ("tr", "21 KOLAY", "21 easy"),
        ("ja", "２１ かんたん", "21 easy"),
        ("ja", "21 取る 1から4", "21 max 4"),
        ("ja", "21 1から4まで", "21 max 4"),
        ("de", "3 Haufen je 5", "5 5 5"),
        ("ko", "21 쉬움", "21 easy"),
        ("zh-CN", "21 简单", "21 easy"),
        ("es", "21 sin pistas, tú primero", "21 second"),
        ("es", "21 de 1 a 4", "21 max 4"),
        ("es", "21 bot primero", "21 second"),
        ("pt-BR", "21 bot em primeiro", "21 second"),
        ("fr", "21 le dernier perd", "21 misere"),
        ("de", "bis 30 zählen", "count 30"),
        ("ru", "21 бот первый без подсказок", "21 second"),
        ("tr", "21 kolay bot, önce ben", "21 easy first"),
        ("ja", "21 ボットが先手 ヒントなし", "21 second"),
        ("ja", "3個の山 各5個", "5 5 5"),
        ("ko", "3개 더미 각 5개 봇 선공", "5 5 5 second"),
        ("zh-CN", "21 最后一个输", "21 misere"),
        ("en", "21 u first", "21 second"),
        // Many people use Discord in a language that is not their own.
        ("en", "21 fácil", "21 easy"),
    ] {
        assert_eq!(typed(code, Verb::Start, words).parse::<Setup>(), Ok(english.parse().unwrap()), "{words}");
    }
}

#[test]
fn a_number_before_a_word_for_one_pile_or_several_is_not_taken_for_a_size() {
    for (code, words) in [("de", "3 Haufen"), ("fr", "3 tas"), ("ru", "3 кучки")] {
        assert_eq!(typed(code, Verb::Start, words).parse::<Setup>(), "3 piles".parse(), "{words}");
    }
}

#[test]
fn a_size_before_a_count_of_piles_is_refused() {
    for (code, words) in [
        ("de", "5 Steine in 3 Haufen"),
        ("es", "5 piedras en 3 montones"),
        ("ru", "5 камней 3 кучки"),
        ("tr", "5 taşlı 3 yığın"),
        ("zh-CN", "5个的3堆"),
        ("ja", "5個の山が3つ"),
        ("ko", "5개 더미 3개"),
    ] {
        assert!(typed(code, Verb::Start, words).parse::<Setup>().is_err(), "{words}");
    }
}

#[test]
fn a_phrase_that_may_be_about_the_bot_or_the_typist_is_refused() {
    for (code, words) in [("tr", "21 kolay bot önce ben"), ("de", "21 bot ich beginne")] {
        assert!(typed(code, Verb::Start, words).parse::<Setup>().is_err(), "{words}");
    }
}

#[test]
fn moves_are_typed_in_each_language() {
    let start = position("3 4 5");
    for (code, words) in [
        ("es", "2 de 1"),
        ("es", "2 del montón 1"),
        ("pt-BR", "2 da pilha 1"),
        ("de", "2 von 1"),
        ("de", "nimm 2 vom ersten Haufen"),
        ("fr", "2 du tas 1"),
        ("ru", "2 из 1"),
        ("pl", "2 z 1"),
        ("tr", "1'den 2"),
        ("tr", "yığın 1'den 2 al"),
        ("tr", "1. yığından 2 taş al"),
        ("ja", "山1から2個"),
        ("ko", "1번 더미에서 2개"),
        ("zh-CN", "从第1堆拿2个"),
        ("en", "2 de 1"),
    ] {
        assert_eq!(read_move(&typed(code, Verb::Take, words), &start), Ok(Move { pile: 0, count: 2 }), "{words}");
    }
}

#[test]
fn a_pile_named_before_its_word_is_not_taken_for_the_amount() {
    let read = |code, words| read_move(&typed(code, Verb::Take, words), &position("5 6 7 8"));
    for (code, words) in [
        ("de", "3. Haufen 2"),
        ("de", "3. Reihe, 2 Steine"),
        ("de", "2 vom 3. Haufen"),
        ("de", "2 Steine Haufen 3"),
        ("es", "3º montón, 2 piedras"),
        ("es", "3.º montón 2"),
        ("pt-BR", "2 da 3ª pilha"),
        ("ru", "3-я кучка, 2 камня"),
        ("ru", "2 из 3 кучки"),
        ("pl", "3. stos, 2 kamienie"),
        ("zh-CN", "第3堆2个"),
        ("ja", "2個 山3"),
        ("ja", "3山から2"),
        ("ko", "3 더미에서 2개"),
        ("fr", "j'en prends 2 au tas 3"),
    ] {
        assert_eq!(read(code, words), Ok(Move { pile: 2, count: 2 }), "{words}");
    }
    for (code, words) in [
        ("zh-CN", "3堆拿2个"),
        ("zh-CN", "3堆2个"),
        ("tr", "3. yığın 2 al"),
        ("ru", "3 кучка 2 камня"),
        ("ru", "3я кучка 2"),
        ("de", "nimm 2. Haufen 3"),
        ("pl", "3 kupka 2"),
        ("ja", "3山 2個"),
        ("ko", "3더미 2개"),
    ] {
        assert!(read(code, words).is_err(), "{words}");
    }
}

#[test]
fn a_piles_size_is_not_taken_for_its_number() {
    for (code, words) in [
        ("es", "todo del montón de 3"),
        ("es", "del montón de 3 quita 2"),
        ("fr", "tout le tas de 3"),
        ("de", "alle vom Haufen mit 3"),
        ("pt-BR", "tudo da pilha de 3"),
        ("tr", "yığın 3 taş 2 al"),
    ] {
        assert!(read_move(&typed(code, Verb::Take, words), &position("3 4 5")).is_err(), "{words}");
    }
}

#[test]
fn a_tournaments_start_is_typed_with_its_word_before_the_time_or_after() {
    for (code, words) in [("de", "in 30 Minuten"), ("tr", "30 dakika sonra"), ("ja", "30分後")] {
        assert_eq!(typed(code, Verb::Tournament, words).parse::<Plan>(), Ok("in 30m".parse().unwrap()), "{words}");
    }
}

#[test]
fn a_half_typed_word_is_completed_in_the_typists_language() {
    for (code, begun, english) in
        [("es", "21 fác", "21 easy"), ("de", "3 4 5 schw", "3 4 5 hard"), ("ja", "21 かん", "21 easy")]
    {
        let so_far = typing::in_english_so_far(Command::new(Verb::Start, None, begun), code.parse().unwrap());
        assert_eq!(so_far.text.parse::<Setup>(), Ok(english.parse().unwrap()), "{begun}");
    }
}

#[test]
fn lists_and_sentences_are_punctuated_as_each_language_does() {
    let rules = |code: &str| rules::of_position(code.parse().unwrap(), &position("20 take 1,3,4"));
    assert!(rules("en").contains("1, 3 or 4") && rules("en").contains(". "), "{}", rules("en"));
    for code in ["ja", "zh-CN"] {
        assert!(rules(code).contains("1、3") && !rules(code).contains("。 "), "{}", rules(code));
    }
}

#[test]
fn the_beginning_of_an_english_word_is_not_translated() {
    let so_far = typing::in_english_so_far(Command::new(Verb::Start, None, "21 dicas e"), "pt-BR".parse().unwrap());
    assert_eq!(so_far.text.split_whitespace().collect_vec(), ["21", "hints", "e"]);
}

#[test]
fn english_means_the_same_whatever_the_typists_language() {
    let start = position("3 4 5");
    for language in languages::all() {
        for words in ["21", "a pile of 9 take any", "3 4 5 misere hard second", "20 take 1, 3 or 4", "count to 21"] {
            assert_eq!(typed(language.code(), Verb::Start, words).parse::<Setup>(), words.parse(), "{language:?}");
        }
        for words in ["2 from 1", "take all from pile 3", "1 from the second pile"] {
            let read = read_move(&typed(language.code(), Verb::Take, words), &start);
            assert_eq!(read, read_move(words, &start), "{language:?}");
        }
    }
}

#[test]
fn tables_line_up_with_wide_characters() {
    for language in languages::all() {
        let page = Page::Explanation { position: position("3 4 5"), topic: Topic::Overview, noted: false };
        let text = VIEW.in_language(language).page(&page).text;
        let table = text.split("```").nth(1).unwrap();
        let before_any_wide = |line: &str| line.split(markup::is_wide).next().unwrap().trim_end().width();
        let widths = table.lines().skip(1).map(before_any_wide).collect_vec();
        assert_eq!(widths, [widths[0]; 5], "{table}");
    }
}
