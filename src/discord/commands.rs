//! The `/nim` command tree.

use itertools::Itertools;
use serenity::all::{CommandOptionType, CreateCommand, CreateCommandOption, InstallationContext, InteractionContext};
use strum::VariantArray;

use crate::host::request::commands::{Need, Parameter, Subcommand, Verb};
use crate::view::commands::Descriptions;

pub const NAME: &str = "nim";

/// `installations` must be those that the application's owner has enabled. Discord refuses any other, and if none
/// is named it keeps those that the command was first made with.
pub fn tree(installations: &[InstallationContext]) -> CreateCommand {
    let command = CreateCommand::new(NAME);
    let command = if installations.is_empty() { command } else { command.integration_types(installations.to_vec()) };
    let descriptions = Descriptions::load();
    let translated = descriptions.translated("command-nim").into_iter();
    translated
        .fold(command, |command, (locale, text)| command.description_localized(locale, text))
        .description(descriptions.english("command-nim"))
        .contexts(vec![InteractionContext::Guild, InteractionContext::BotDm, InteractionContext::PrivateChannel])
        .set_options(branches(&descriptions, Verb::VARIANTS.iter().map(|verb| verb.declaration())))
}

/// The subcommands of one group must be declared next to each other.
fn branches(descriptions: &Descriptions, declared: impl Iterator<Item = Subcommand>) -> Vec<CreateCommandOption> {
    let mut branches = Vec::new();
    for (group, members) in &declared.chunk_by(|declared| declared.split_path().0) {
        let members = members.map(|member| subcommand(descriptions, member));
        match group {
            Some(name) => branches.push(
                described(descriptions, CommandOptionType::SubCommandGroup, name, &format!("command-{name}"))
                    .set_sub_options(members),
            ),
            None => branches.extend(members),
        }
    }
    branches
}

/// Names stay English, as a translated one would break pasted lines.
fn described(descriptions: &Descriptions, kind: CommandOptionType, name: &str, key: &str) -> CreateCommandOption {
    let option = CreateCommandOption::new(kind, name, descriptions.english(key));
    descriptions
        .translated(key)
        .into_iter()
        .fold(option, |option, (locale, text)| option.description_localized(locale, text))
}

fn subcommand(descriptions: &Descriptions, declared: Subcommand) -> CreateCommandOption {
    let option = |kind, Parameter { name, description, need, .. }| {
        described(descriptions, kind, name, description).required(need == Need::Required)
    };
    let person = declared.person.map(|person| option(CommandOptionType::User, person));
    let text = declared
        .text
        .map(|text| option(CommandOptionType::String, text).max_length(text.longest).set_autocomplete(true));
    described(descriptions, CommandOptionType::SubCommand, declared.split_path().1, declared.description)
        .set_sub_options(person.into_iter().chain(text))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_description_is_in_the_catalogue() {
        let descriptions = Descriptions::load();
        for declared in Verb::VARIANTS.iter().map(|verb| verb.declaration()) {
            let options = declared.person.into_iter().chain(declared.text).map(|option| option.description);
            for key in options.chain([declared.description]) {
                assert!(!descriptions.english(key).contains(key), "{key}");
            }
        }
    }

    /// What a node and all below it count toward the limit, in which each description counts at its longest.
    fn size(node: &serde_json::Value) -> usize {
        let translations = node["description_localizations"].as_object().unwrap();
        assert!(
            translations.contains_key("es-419") && translations.keys().all(|locale| LOCALES.contains(&locale.as_str()))
        );
        let length = |text: &serde_json::Value| text.as_str().unwrap().encode_utf16().count();
        let longest = translations.values().chain([&node["description"]]).map(length).max().unwrap();
        assert!(longest <= 100, "{node}");
        length(&node["name"]) + longest + node["options"].as_array().into_iter().flatten().map(size).sum::<usize>()
    }

    /// One that Discord does not know would fail the whole registration.
    const LOCALES: [&str; 32] = [
        "id", "da", "de", "en-GB", "en-US", "es-ES", "es-419", "fr", "hr", "it", "lt", "hu", "nl", "no", "pl", "pt-BR",
        "ro", "fi", "sv-SE", "vi", "tr", "cs", "el", "bg", "ru", "uk", "hi", "th", "zh-CN", "ja", "zh-TW", "ko",
    ];

    #[test]
    fn the_tree_fits_discords_limits_in_every_language() {
        assert!(size(&serde_json::to_value(tree(&[])).unwrap()) <= 8000);
    }

    #[test]
    fn subcommands_of_two_words_form_a_group() {
        let at = |path| Subcommand { path, ..Verb::Start.declaration() };
        let tree = serde_json::to_value(branches(
            &Descriptions::load(),
            ["start", "learn one", "learn two"].map(at).into_iter(),
        ))
        .unwrap();
        assert_eq!([&tree[0]["type"], &tree[1]["type"], &tree[1]["options"][1]["type"]], [1, 2, 1]);
        assert_eq!([&tree[1]["name"], &tree[1]["options"][1]["name"]], ["learn", "two"]);
    }
}
