//! From a screen to the JSON of a message.

use std::sync::OnceLock;

use itertools::Itertools;
use serde::Serialize;
use serenity::all::{
    ButtonStyle, CommandId, CreateActionRow, CreateAutocompleteResponse, CreateButton, CreateEmbed, CreateInputText,
    CreateModal, CreateSelectMenu, CreateSelectMenuKind, CreateSelectMenuOption, InputTextStyle, MessageFlags,
};

use super::delivery::plan::Shows;
use crate::game::setup::Visibility;
use crate::game::{
    CardId, ChallengeId, ExerciseId, GameId, InteractionId, MatchId, MessageId, NoticeId, TournamentId, UserId,
};
use crate::host::Verb;
use crate::view::{Choice, Form, Row, Screen, Tone};

/// Begins a menu's `custom_id`. Its entries carry their controls as their values.
pub const MENU: &str = "menu:";

const CONTENT_LENGTH: usize = 2000;

/// A whole message. Empty lists are sent too, since an edit keeps whatever it leaves out.
#[derive(Clone, Debug, Serialize)]
pub struct Body {
    content: String,
    embeds: Vec<CreateEmbed>,
    components: Vec<CreateActionRow>,
    allowed_mentions: AllowedMentions,
    #[serde(skip_serializing_if = "Option::is_none")]
    flags: Option<MessageFlags>,
    #[serde(flatten)]
    nonce: Option<Nonce>,
}

/// A mention that is not allowed shows as "@unknown-user" to a client that has not met that user. One that is
/// allowed notifies them, but only in a new public message.
#[derive(Clone, Debug, Serialize)]
struct AllowedMentions {
    parse: &'static [&'static str],
    #[serde(skip_serializing_if = "Vec::is_empty")]
    users: Vec<String>,
}

/// For a few minutes, Discord answers a post with the same nonce by giving the earlier message.
#[derive(Clone, Debug, Serialize)]
pub struct Nonce {
    /// At most 25 characters are allowed.
    nonce: String,
    enforce_nonce: bool,
}

impl Nonce {
    /// A card needs one post for each message that it leaves.
    pub fn of_card(card: CardId, replaces: Option<MessageId>) -> Self {
        let (CardId::Game(GameId(id))
        | CardId::Challenge(ChallengeId(id))
        | CardId::Notice(NoticeId(id))
        | CardId::Tournament(TournamentId(id))
        | CardId::Match(MatchId(id))
        | CardId::Exercise(ExerciseId(id))) = card;
        let nonce = format!("{id:x}-{:x}", replaces.map_or(0, |message| message.0 >> 22 & 0xffff_ffff));
        Self { nonce, enforce_nonce: true }
    }

    pub fn of_interaction(id: InteractionId) -> Self {
        Self { nonce: id.0.to_string(), enforce_nonce: true }
    }
}

/// Who is to see a new message, and who is to hear of it.
pub struct NewMessage {
    pub visibility: Visibility,
    pub notify: Vec<UserId>,
    /// If nobody is notified, these people may get a silent badge, so that their mentions show their names.
    pub badge: Vec<UserId>,
}

/// An edit that leaves everything out, and so changes nothing. Clients still draw the message afresh.
#[derive(Serialize)]
pub struct NoChange {}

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
    Nothing(NoChange),
    Flags { flags: MessageFlags },
    Suggestions(CreateAutocompleteResponse),
    Form(CreateModal),
}

impl<'a> Callback<'a> {
    pub const ACKNOWLEDGE: Self = Self { kind: 6, data: None };

    pub const REDRAW: Self = Self { kind: 7, data: Some(Data::Nothing(NoChange {})) };

    pub fn think(visibility: Visibility) -> Self {
        let flags = (visibility == Visibility::Private).then_some(Data::Flags { flags: MessageFlags::EPHEMERAL });
        Self { kind: 5, data: flags }
    }

    pub fn post(body: &'a Body) -> Self {
        Self { kind: 4, data: Some(Data::Message(body)) }
    }

    pub fn update(body: &'a Body) -> Self {
        Self { kind: 7, data: Some(Data::Message(body)) }
    }

    pub fn open(form: &Form) -> Self {
        let rows = form.inputs.iter().map(|input| {
            let field = CreateInputText::new(InputTextStyle::Short, &input.label, input.field.to_string());
            let field = field.required(false).max_length(input.field.longest());
            CreateActionRow::InputText(if input.value.is_empty() { field } else { field.value(&input.value) })
        });
        let modal = CreateModal::new(form.control.to_string(), &form.title).components(rows.collect());
        Self { kind: 9, data: Some(Data::Form(modal)) }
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
    pub fn as_new(&self, new: &NewMessage) -> Self {
        let only = |users: &[UserId]| AllowedMentions {
            parse: &[],
            users: users.iter().map(|user| user.0.to_string()).collect(),
        };
        let (allowed_mentions, flags) = match new.visibility {
            Visibility::Private => (self.allowed_mentions.clone(), Some(MessageFlags::EPHEMERAL)),
            Visibility::Public if new.notify.is_empty() && !new.badge.is_empty() => {
                (only(&new.badge), Some(MessageFlags::SUPPRESS_NOTIFICATIONS))
            }
            Visibility::Public => (only(&new.notify), None),
        };
        Self { allowed_mentions, flags, ..self.clone() }
    }

    /// Whether every mention will show a name. Every client can name the people in `known` anyway.
    pub fn shows(&self, known: &[UserId]) -> Shows {
        let AllowedMentions { parse, users } = &self.allowed_mentions;
        let mut mentioned = self.content.split("<@").skip(1).filter_map(|rest| Some(rest.split_once('>')?.0));
        let is_known = |id: &str| id.parse().is_ok_and(|id| known.contains(&UserId(id)));
        let names_all = !parse.is_empty() || mentioned.all(|id| is_known(id) || users.iter().any(|user| user == id));
        if names_all { Shows::All } else { Shows::AllButNames }
    }

    /// Makes a post in a channel safe to repeat, even by another process.
    pub fn with_nonce(self, nonce: Nonce) -> Self {
        Self { nonce: Some(nonce), ..self }
    }

    pub fn has_content(&self, content: &str) -> bool {
        self.content == content
    }

    pub fn without_controls(&self) -> Self {
        Self { components: Vec::new(), ..self.clone() }
    }
}

pub struct Renderer {
    command: OnceLock<CommandId>,
}

impl Renderer {
    pub fn new(command: Option<CommandId>) -> Self {
        Self { command: command.map(OnceLock::from).unwrap_or_default() }
    }

    /// Takes in the command's id, which was not known at start-up.
    pub fn learn(&self, command: Option<CommandId>) {
        command.map(|id| self.command.set(id));
    }

    /// The body for an edit. [`Body::as_new`] makes it fit for a new message.
    pub fn body(&self, screen: &Screen) -> Body {
        let (whole, fits) =
            (self.link_commands(&screen.whole_text()), |text: &str| text.encode_utf16().count() <= CONTENT_LENGTH);
        // An embed holds twice as much, but notifies nobody. Only a huge round or a hundred winning moves need one.
        let embed = |text| vec![CreateEmbed::new().description(text)];
        let (content, embeds) = if fits(&whole) {
            (whole, vec![])
        } else if !screen.panel.is_empty() && fits(&screen.text) {
            (screen.text.clone(), embed(screen.panel.clone()))
        } else {
            (String::new(), embed(whole))
        };
        let components = screen.rows.iter().enumerate().map(|(index, controls)| row(index, controls)).collect();
        let allowed_mentions = AllowedMentions { parse: &["users"], users: Vec::new() };
        Body { content, embeds, components, allowed_mentions, flags: None, nonce: None }
    }

    /// Makes each command that stands alone in backticks clickable.
    fn link_commands(&self, text: &str) -> String {
        const OPENING: &str = "`/nim ";
        let mut parts = text.split(OPENING);
        let head = parts.next().unwrap_or_default().to_owned();
        head + &parts
            .map(|part| match (part.split_once('`'), self.command.get()) {
                (Some((verb, rest)), Some(id)) if Verb::at(verb).is_some() => format!("</nim {verb}:{id}>{rest}"),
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
        // The id and the values of the ticked entries, with commas between them, together make the control.
        Row::Ticks { prompt, control, entries } => {
            let option = |(index, entry): (usize, &Choice)| {
                CreateSelectMenuOption::new(&entry.label, index.to_string())
                    .default_selection(entry.tone == Tone::Ticked)
            };
            let kind = CreateSelectMenuKind::String { options: entries.iter().enumerate().map(option).collect() };
            let menu = CreateSelectMenu::new(control.to_string(), kind).placeholder(prompt);
            CreateActionRow::SelectMenu(menu.min_values(0).max_values(entries.len().try_into().unwrap_or(1)))
        }
    }
}

fn button(choice: &Choice) -> CreateButton {
    let style = match choice.tone {
        Tone::Main => ButtonStyle::Primary,
        Tone::Quiet | Tone::Ticked | Tone::Disabled => ButtonStyle::Secondary,
        Tone::Danger => ButtonStyle::Danger,
        Tone::Cold => ButtonStyle::Success,
    };
    let button = CreateButton::new(choice.control.to_string()).style(style).disabled(choice.tone == Tone::Disabled);
    let button = button.label(choice.marked(choice.face.as_ref().map_or(&choice.label, |face| &face.text)));
    choice.stone().into_iter().fold(button, CreateButton::emoji)
}

fn entry(choice: &Choice) -> CreateSelectMenuOption {
    let entry = CreateSelectMenuOption::new(choice.marked(&choice.label), choice.control.to_string());
    choice.stone().into_iter().fold(entry, CreateSelectMenuOption::emoji)
}
