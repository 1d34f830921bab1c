//! The `/nim` command tree.

use serenity::all::{CommandOptionType, CreateCommand, CreateCommandOption, InstallationContext, InteractionContext};
use strum::VariantArray;

use crate::host::{Need, Verb};
use crate::view::commands as words;

pub const NAME: &str = "nim";

/// `installations` must be those that the application's owner has enabled. Discord refuses any other, and if none
/// is named it keeps those that the command was first made with.
pub fn tree(installations: &[InstallationContext]) -> CreateCommand {
    let command = CreateCommand::new(NAME);
    let command = if installations.is_empty() { command } else { command.integration_types(installations.to_vec()) };
    command
        .description(words::root())
        .contexts(vec![InteractionContext::Guild, InteractionContext::BotDm, InteractionContext::PrivateChannel])
        .set_options(Verb::VARIANTS.iter().map(|&verb| subcommand(verb)).collect())
}

fn subcommand(verb: Verb) -> CreateCommandOption {
    let person = verb.person_option().map(|(name, need)| {
        CreateCommandOption::new(CommandOptionType::User, name, words::describe_person(verb))
            .required(need == Need::Required)
    });
    let text = verb.text_option().map(|(option, need)| {
        CreateCommandOption::new(CommandOptionType::String, <&str>::from(option), words::describe_text(option))
            .required(need == Need::Required)
            .set_autocomplete(true)
    });
    CreateCommandOption::new(CommandOptionType::SubCommand, <&str>::from(verb), words::describe(verb))
        .set_sub_options(person.into_iter().chain(text))
}
