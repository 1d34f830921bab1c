//! From a screen to the JSON of a message.

use itertools::Itertools;
use serde::Serialize;
use serenity::all::{
    ButtonStyle, CommandId, CreateActionRow, CreateAllowedMentions, CreateAutocompleteResponse, CreateButton,
    CreateEmbed, CreateSelectMenu, CreateSelectMenuKind, CreateSelectMenuOption, MessageFlags,
};

use crate::game::UserId;
use crate::host::Verb;
use crate::nim::setup::Visibility;
use crate::view::{Choice, Row, Screen, Tone};

/// Begins a menu's `custom_id`. Its entries carry their controls as their values.
pub const MENU: &str = "menu:";

const CONTENT_LENGTH: usize = 2000;
const COLD_MARK: char = '🟢';

/// A whole message. Empty lists are sent too, since an edit keeps whatever it leaves out.
#[derive(Clone, Debug, Serialize)]
pub struct Body {
    content: String,
    embeds: Vec<CreateEmbed>,
    components: Vec<CreateActionRow>,
    allowed_mentions: CreateAllowedMentions,
    #[serde(skip_serializing_if = "Option::is_none")]
    flags: Option<MessageFlags>,
}

/// A first response to an interaction.
#[derive(Serialize)]
pub struct Callback<'a> {
    #[serde(rename = "type")]
    kind: u8,
    #[serde(skip_serializing_if = "Option::is_none")]
    data: Option<Data<'a>>,
}

#[derive(Serialize)]
#[serde(untagged)]
enum Data<'a> {
    Message(&'a Body),
    Flags { flags: MessageFlags },
    Suggestions(CreateAutocompleteResponse),
}

impl<'a> Callback<'a> {
    pub const THINK_PRIVATELY: Self = Self { kind: 5, data: Some(Data::Flags { flags: MessageFlags::EPHEMERAL }) };
    pub const ACKNOWLEDGE: Self = Self { kind: 6, data: None };

    pub fn post(body: &'a Body) -> Self {
        Self { kind: 4, data: Some(Data::Message(body)) }
    }

    pub fn update(body: &'a Body) -> Self {
        Self { kind: 7, data: Some(Data::Message(body)) }
    }

    /// Whether Discord makes a new message of it.
    pub fn makes_message(&self) -> bool {
        matches!(self.kind, 4 | 5)
    }

    pub fn suggest(choices: impl Iterator<Item = (String, String)>) -> Self {
        let choices =
            choices.fold(CreateAutocompleteResponse::new(), |all, (name, value)| all.add_string_choice(name, value));
        Self { kind: 8, data: Some(Data::Suggestions(choices)) }
    }
}

impl Body {
    pub fn notifying(self, users: impl IntoIterator<Item = UserId>) -> Self {
        let users = users.into_iter().map(|user| serenity::all::UserId::new(user.0.cast_unsigned().max(1)));
        Self { allowed_mentions: CreateAllowedMentions::new().users(users), ..self }
    }

    /// For a new message. An edit cannot change who sees one.
    pub fn seen_by(&self, visibility: Visibility) -> Self {
        Self { flags: (visibility == Visibility::Private).then_some(MessageFlags::EPHEMERAL), ..self.clone() }
    }

    pub fn without_controls(self) -> Self {
        Self { components: Vec::new(), ..self }
    }
}

#[derive(Clone, Copy)]
pub struct Renderer {
    command: Option<CommandId>,
}

impl Renderer {
    pub fn new(command: Option<CommandId>) -> Self {
        Self { command }
    }

    /// Notifies nobody.
    pub fn body(self, screen: &Screen) -> Body {
        let text = self.link_commands(&screen.text);
        // Only a list of a hundred winning moves is this long, and an embed holds twice as much.
        let (content, embeds) = if text.encode_utf16().count() <= CONTENT_LENGTH {
            (text, vec![])
        } else {
            (String::new(), vec![CreateEmbed::new().description(text)])
        };
        let components = screen.rows.iter().enumerate().map(|(index, controls)| row(index, controls)).collect();
        Body { content, embeds, components, allowed_mentions: CreateAllowedMentions::new(), flags: None }
    }

    /// Makes each command that stands alone in backticks clickable.
    fn link_commands(self, text: &str) -> String {
        const OPENING: &str = "`/nim ";
        let mut parts = text.split(OPENING);
        let head = parts.next().unwrap_or_default().to_owned();
        head + &parts
            .map(|part| match (part.split_once('`'), self.command) {
                (Some((verb, rest)), Some(id)) if verb.parse::<Verb>().is_ok() => format!("</nim {verb}:{id}>{rest}"),
                _ => format!("{OPENING}{part}"),
            })
            .join("")
    }
}

fn row(index: usize, row: &Row) -> CreateActionRow {
    match row {
        Row::Buttons(buttons) => CreateActionRow::Buttons(buttons.iter().map(button).collect()),
        Row::Menu { prompt, entries } => {
            let kind = CreateSelectMenuKind::String { options: entries.iter().map(entry).collect() };
            CreateActionRow::SelectMenu(CreateSelectMenu::new(format!("{MENU}{index}"), kind).placeholder(prompt))
        }
    }
}

fn button(choice: &Choice) -> CreateButton {
    let button = CreateButton::new(choice.control.to_string()).label(&choice.label);
    match choice.tone {
        Tone::Main => button.style(ButtonStyle::Primary),
        Tone::Quiet => button.style(ButtonStyle::Secondary),
        Tone::Danger => button.style(ButtonStyle::Danger),
        Tone::Cold => button.style(ButtonStyle::Success).emoji(COLD_MARK),
    }
}

fn entry(choice: &Choice) -> CreateSelectMenuOption {
    let entry = CreateSelectMenuOption::new(&choice.label, choice.control.to_string());
    if choice.tone == Tone::Cold { entry.emoji(COLD_MARK) } else { entry }
}
