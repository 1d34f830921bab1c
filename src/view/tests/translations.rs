//! Every language is held to the English.

use std::borrow::Cow;
use std::collections::{BTreeMap, BTreeSet};

use fluent_syntax::ast::{Entry, Expression, InlineExpression, Pattern, PatternElement};
use itertools::Itertools;
use strum::VariantArray;
use unicode_width::UnicodeWidthStr;

use super::*;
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

#[test]
fn every_catalogue_has_the_english_keys_arguments_and_commands() {
    for (language, &file) in languages::all().cartesian_product(File::VARIANTS) {
        let (english, translated) = (messages(ENGLISH, file), messages(language, file));
        for key in english.keys().filter(|&key| key != "shared").chain(translated.keys()) {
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
fn lists_and_sentences_are_punctuated_as_each_language_does() {
    let rules = |code: &str| games::rules(code.parse().unwrap(), &sum("20 take 1,3,4"));
    assert!(rules("en").contains("1, 3 or 4") && rules("en").contains(". "), "{}", rules("en"));
    for code in ["ja", "zh-CN"] {
        assert!(rules(code).contains("1、3") && !rules(code).contains("。 "), "{}", rules(code));
    }
}

#[test]
fn tables_line_up_with_wide_characters() {
    for language in languages::all() {
        let page = super::advice(Advice::Explanation { position: sum("3 4 5"), topic: Topic::Overview, noted: false });
        let text = VIEW.in_language(language).page(&page).text;
        let table = text.split("```").nth(1).unwrap();
        let before_any_wide = |line: &str| line.split(markup::is_wide).next().unwrap().trim_end().width();
        let widths = table.lines().skip(1).map(before_any_wide).collect_vec();
        assert_eq!(widths, [widths[0]; 5], "{table}");
    }
}
