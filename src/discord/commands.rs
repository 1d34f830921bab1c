//! The `/nim` command tree.

use itertools::Itertools;
use serenity::all::{CommandOptionType, CreateCommand, CreateCommandOption, InstallationContext, InteractionContext};
use strum::VariantArray;

use crate::host::commands::{Need, Parameter, Subcommand, Verb};
use crate::view::commands::describe;

pub const NAME: &str = "nim";

/// `installations` must be those that the application's owner has enabled. Discord refuses any other, and if none
/// is named it keeps those that the command was first made with.
pub fn tree(installations: &[InstallationContext]) -> CreateCommand {
    let command = CreateCommand::new(NAME);
    let command = if installations.is_empty() { command } else { command.integration_types(installations.to_vec()) };
    command
        .description(describe("command-nim"))
        .contexts(vec![InteractionContext::Guild, InteractionContext::BotDm, InteractionContext::PrivateChannel])
        .set_options(branches(Verb::VARIANTS.iter().map(|verb| verb.declaration())))
}

/// The subcommands of one group must be declared next to each other.
fn branches(declared: impl Iterator<Item = Subcommand>) -> Vec<CreateCommandOption> {
    let mut branches = Vec::new();
    for (group, members) in &declared.chunk_by(|declared| declared.split_path().0) {
        let members = members.map(subcommand);
        match group {
            Some(name) => branches.push(
                CreateCommandOption::new(
                    CommandOptionType::SubCommandGroup,
                    name,
                    describe(&format!("command-{name}")),
                )
                .set_sub_options(members),
            ),
            None => branches.extend(members),
        }
    }
    branches
}

fn subcommand(declared: Subcommand) -> CreateCommandOption {
    let option = |kind, Parameter { name, description, need }| {
        CreateCommandOption::new(kind, name, describe(description)).required(need == Need::Required)
    };
    let person = declared.person.map(|person| option(CommandOptionType::User, person));
    let text = declared.text.map(|text| option(CommandOptionType::String, text).set_autocomplete(true));
    CreateCommandOption::new(CommandOptionType::SubCommand, declared.split_path().1, describe(declared.description))
        .set_sub_options(person.into_iter().chain(text))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_description_is_in_the_catalogue() {
        for declared in Verb::VARIANTS.iter().map(|verb| verb.declaration()) {
            let options = declared.person.into_iter().chain(declared.text).map(|option| option.description);
            for key in options.chain([declared.description]) {
                assert!(!describe(key).contains(key), "{key}");
            }
        }
    }

    #[test]
    fn subcommands_of_two_words_form_a_group() {
        let at = |path| Subcommand { path, ..Verb::Start.declaration() };
        let tree = serde_json::to_value(branches(["start", "learn one", "learn two"].map(at).into_iter())).unwrap();
        assert_eq!([&tree[0]["type"], &tree[1]["type"], &tree[1]["options"][1]["type"]], [1, 2, 1]);
        assert_eq!([&tree[1]["name"], &tree[1]["options"][1]["name"]], ["learn", "two"]);
    }
}
