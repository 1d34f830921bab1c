//! The languages. Each is a folder in `i18n/` with three Fluent files, and a file is read when it is first needed.

use std::sync::{LazyLock, OnceLock};

use i18n_embed::LanguageLoader;
use i18n_embed::fluent::FluentLanguageLoader;
use itertools::Itertools;

use crate::game::Language;
use crate::grammar::fold;

#[derive(rust_embed::RustEmbed)]
#[folder = "src/i18n"]
pub struct Files;

#[derive(Clone, Copy, strum::AsRefStr, strum::VariantArray)]
#[strum(serialize_all = "snake_case")]
pub enum File {
    /// All that a screen says.
    NimBot,
    /// The language's name, and the descriptions of commands.
    Commands,
    /// The words that can be typed.
    Words,
}

#[derive(Default)]
struct Folder {
    language: Language,
    catalogue: OnceLock<FluentLanguageLoader>,
    names: OnceLock<Vec<String>>,
}

/// English comes first.
static FOLDERS: LazyLock<Vec<Folder>> = LazyLock::new(|| {
    let found = Files::iter().filter_map(|path| path.split_once('/')?.0.parse().ok());
    [Language::ENGLISH]
        .into_iter()
        .chain(found)
        .unique()
        .map(|language| Folder { language, ..Folder::default() })
        .collect()
});

pub fn all() -> impl Iterator<Item = Language> {
    FOLDERS.iter().map(|folder| folder.language)
}

/// The language of a locale such as `es-419` or `pt_BR.UTF-8`: its own folder's, or its first part's, or English.
pub fn of_locale(locale: &str) -> Language {
    let locale = locale.split('.').next().unwrap_or_default().replace('_', "-");
    let named = |code: &str| all().find(|language| language.code().eq_ignore_ascii_case(code));
    // A system may name the script too, as in `zh-Hans-CN`.
    let (first, last) = (locale.split('-').next().unwrap_or_default(), locale.rsplit('-').next().unwrap_or_default());
    named(&format!("{first}-{last}")).or_else(|| named(first)).unwrap_or_default()
}

/// All that a language is called: its own name first, then its names in English, and its codes.
fn names(language: Language) -> &'static [String] {
    let folder = folder(language);
    folder.names.get_or_init(|| {
        let file = load(folder.language, File::Commands);
        let lists =
            [file.get("language-name"), file.get("english-name"), file.get("locales"), folder.language.code().into()];
        lists.iter().flat_map(|list| list.split(',')).map(|name| name.trim().into()).collect()
    })
}

/// A language's own name for itself.
pub fn name(language: Language) -> String {
    names(language).first().cloned().unwrap_or_default()
}

/// The languages that have a name which begins with these words.
pub fn matching(words: &str) -> impl Iterator<Item = Language> {
    let words = fold(words.trim());
    all().filter(move |&language| names(language).iter().any(|name| fold(name).starts_with(&words)))
}

/// The one language that these words name.
pub fn named(words: &str) -> Option<Language> {
    all()
        .find(|language| language.code().eq_ignore_ascii_case(words.trim()))
        .or_else(|| matching(words).exactly_one().ok())
}

/// A stored language that this release does not have reads as English.
fn folder(language: Language) -> &'static Folder {
    FOLDERS.iter().find(|folder| folder.language == language).unwrap_or(&FOLDERS[0])
}

pub fn catalogue(language: Language) -> &'static FluentLanguageLoader {
    let folder = folder(language);
    folder.catalogue.get_or_init(|| load(folder.language, File::NimBot))
}

/// One file of one language, in which a missing key falls back to English.
pub fn load(language: Language, file: File) -> FluentLanguageLoader {
    load_from(&Files, language, file)
}

pub fn load_from(files: &dyn i18n_embed::I18nAssets, language: Language, file: File) -> FluentLanguageLoader {
    let id = |language: Language| language.code().parse().unwrap_or_default();
    let loader = FluentLanguageLoader::new(file.as_ref(), id(Language::ENGLISH));
    if let Err(error) = loader.load_languages(files, &[id(language)]) {
        tracing::error!(%error, ?language, "a catalogue cannot be read");
    }
    // Bidi isolation marks would break mentions and tables.
    loader.set_use_isolating(false);
    loader
}

/// The keys that a file has itself, without those that fall back to English.
pub fn keys(file: &FluentLanguageLoader) -> Vec<String> {
    file.with_message_iter(&file.current_language(), |messages| {
        messages.map(|message| message.id.name.into()).collect()
    })
}
