//! From an interaction to a request.

use serde_json::Value;
use serenity::all::{
    AuthorizingIntegrationOwner, CommandData, CommandDataOptionValue, ComponentInteractionData,
    ComponentInteractionDataKind, Event, Interaction, InteractionContext, MessageFlags, Permissions,
};
use tokio::time::Instant;

use super::line::{Click, Origin, Reach};
use super::message::MENU;
use crate::game::{ChannelId, InteractionId, MessageId, Moment, Place, ServerId, UserId};
use crate::host::{Action, Audience, Authority, Command, Control, Request, Someone};
use crate::nim::setup::Visibility;

pub enum Incoming {
    Request(Origin, Request),
    Autocomplete(Origin, Request),
}

/// Not even the error is kept, as it may quote the payload.
pub struct Unparsed;

/// The interaction in an event, if it is one.
pub fn interaction(event: Event) -> Option<Result<Box<Interaction>, Unparsed>> {
    match event {
        Event::InteractionCreate(event) => Some(Ok(Box::new(event.interaction))),
        Event::Unknown(event) if event.kind == "INTERACTION_CREATE" => Some(repair(event.value)),
        _ => None,
    }
}

/// serenity cannot parse a subcommand without an `options` field, which is how a bare `/nim explain` may come.
fn repair(mut payload: Value) -> Result<Box<Interaction>, Unparsed> {
    if let Some(subcommand) = payload.pointer_mut("/data/options/0").and_then(Value::as_object_mut) {
        subcommand.entry("options").or_insert(Value::Array(Vec::new()));
    }
    serde_json::from_value(payload).map_err(|_| Unparsed)
}

pub fn read(interaction: Interaction, bot: UserId, moment: Moment, received: Instant) -> Option<Incoming> {
    // serenity's kinds of interaction have these fields in common, but no type.
    macro_rules! request {
        ($i:ident, $action:expr, $click:expr) => {{
            let permissions = $i.member.as_ref().and_then(|member| member.permissions).unwrap_or_default();
            let (reach, audience) = setting(&$i.authorizing_integration_owners.0, $i.context, permissions);
            let may_manage = permissions.intersects(Permissions::MANAGE_MESSAGES | Permissions::ADMINISTRATOR);
            let request = Request {
                id: Some(InteractionId(ours($i.id))),
                user: UserId(ours($i.user.id)),
                authority: if may_manage { Authority::Moderator } else { Authority::Member },
                place: Place { channel: ChannelId(ours($i.channel_id)), server: $i.guild_id.map(ours).map(ServerId) },
                audience,
                moment,
                action: $action,
            };
            (Origin { id: InteractionId(ours($i.id)), token: $i.token.into(), received, reach, click: $click }, request)
        }};
    }
    let typed = |data: &CommandData| command(data, bot).map_or(Action::Unknown, Action::Command);
    match interaction {
        Interaction::Command(i) => {
            let (origin, request) = request!(i, typed(&i.data), None);
            Some(Incoming::Request(origin, request))
        }
        Interaction::Autocomplete(i) => {
            let (origin, request) = request!(i, typed(&i.data), None);
            Some(Incoming::Autocomplete(origin, request))
        }
        Interaction::Component(i) => {
            let control = control(&i.data);
            let is_private = i.message.flags.is_some_and(|flags| flags.contains(MessageFlags::EPHEMERAL));
            let click = Click {
                message: MessageId(ours(i.message.id)),
                visibility: if is_private { Visibility::Private } else { Visibility::Public },
                card: control.as_ref().and_then(Control::card),
            };
            let (origin, request) = request!(i, control.map_or(Action::Unknown, Action::Click), Some(click));
            Some(Incoming::Request(origin, request))
        }
        _ => None,
    }
}

fn ours(id: impl Into<u64>) -> i64 {
    id.into().cast_signed()
}

fn setting(
    owners: &[AuthorizingIntegrationOwner],
    context: Option<InteractionContext>,
    permissions: Permissions,
) -> (Reach, Audience) {
    let is_guest =
        !owners.is_empty() && owners.iter().all(|owner| matches!(owner, AuthorizingIntegrationOwner::UserInstall(_)));
    match context {
        Some(InteractionContext::BotDm) => (Reach::Channel, Audience::Nobody),
        Some(InteractionContext::Guild)
            if is_guest && !permissions.intersects(Permissions::USE_EXTERNAL_APPS | Permissions::ADMINISTRATOR) =>
        {
            (Reach::TokenOnly, Audience::Muted)
        }
        _ if is_guest => (Reach::TokenOnly, Audience::Others),
        _ => (Reach::Channel, Audience::Others),
    }
}

fn command(data: &CommandData, bot: UserId) -> Option<Command> {
    let subcommand = data.options.first()?;
    let CommandDataOptionValue::SubCommand(options) = &subcommand.value else {
        return None;
    };
    let mut command = Command { verb: subcommand.name.parse().ok()?, person: None, text: String::new() };
    for option in options {
        match &option.value {
            CommandDataOptionValue::String(text) | CommandDataOptionValue::Autocomplete { value: text, .. } => {
                command.text.clone_from(text);
            }
            &CommandDataOptionValue::User(id) => {
                command.person = Some(match UserId(ours(id)) {
                    user if user == bot => Someone::ThisBot,
                    _ if data.resolved.users.get(&id).is_some_and(|user| user.bot) => Someone::OtherBot,
                    user => Someone::Person(user),
                });
            }
            _ => {}
        }
    }
    Some(command)
}

fn control(data: &ComponentInteractionData) -> Option<Control> {
    match &data.kind {
        ComponentInteractionDataKind::Button => Control::decode(&data.custom_id),
        ComponentInteractionDataKind::StringSelect { values } if data.custom_id.starts_with(MENU) => {
            Control::decode(values.first()?)
        }
        _ => None,
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_guest_in_a_server_that_denies_external_apps_has_no_audience() {
        let guest = [AuthorizingIntegrationOwner::UserInstall(1.into())];
        let member = [AuthorizingIntegrationOwner::GuildInstall(Some(2.into()))];
        let audience = |owners, permissions| setting(owners, Some(InteractionContext::Guild), permissions).1;
        assert_eq!(audience(&guest, Permissions::empty()), Audience::Muted);
        assert_eq!(audience(&guest, Permissions::USE_EXTERNAL_APPS), Audience::Others);
        assert_eq!(audience(&member, Permissions::empty()), Audience::Others);
    }
}
