//! From an interaction's fields to a request for the host.

use itertools::Itertools;
use serenity::all::{InteractionContext, MessageFlags, Permissions};

use super::incoming::{Details, Input, Installer, Invocation, Named};
use super::responder::Click;
use crate::discord::Bot;
use crate::discord::delivery::plan::Reach;
use crate::discord::message::MENU;
use crate::game::setup::Visibility;
use crate::game::{InteractionId, Language, Timestamp, UserId};
use crate::host::{Action, Audience, Authority, Command, Control, Request, Someone, Usage, Verb};

impl Details {
    pub fn request(&self, id: InteractionId, language: Language, bot: &Bot, now: Timestamp) -> Request {
        let usage = if let Input::Autocomplete(_) = self.input { Usage::Suggestions } else { Usage::Action };
        let action = match &self.input {
            _ if !bot.host.admits(self.user, usage) => Some(Action::TooFast),
            Input::Command(typed) | Input::Autocomplete(typed) => command(typed, bot.view.bot),
            Input::Click { custom_id, choices, .. } => {
                let head = if custom_id.starts_with(MENU) { "" } else { custom_id };
                Control::decode(&format!("{head}{}", choices.iter().flatten().format(","))).map(Action::Click)
            }
            Input::Submit { custom_id, inputs } => {
                let fields = inputs.iter().filter_map(|(id, value)| Some((id.parse().ok()?, value.as_str())));
                Control::decode(custom_id).map(|form| Action::submit(form, fields))
            }
        };
        Request {
            id: Some(id),
            user: self.user,
            authority: Authority {
                manages_messages: self.may(Permissions::MANAGE_MESSAGES),
                manages_server: self.may(Permissions::MANAGE_GUILD),
            },
            place: self.place,
            audience: self.audience(),
            barrier: self.barrier(bot.api.application),
            language,
            server_locale: self.server_locale,
            now,
            action: action.unwrap_or(Action::Unknown),
        }
    }

    /// The message that was clicked, if the interaction is a click.
    pub fn click(&self, action: &Action) -> Option<Click> {
        let Input::Click { message, flags, ref choices, .. } = self.input else { return None };
        let visibility = if flags.contains(MessageFlags::EPHEMERAL) { Visibility::Private } else { Visibility::Public };
        let card = if let Action::Click(control) = action { control.card() } else { None };
        Some(Click { message, visibility, card, is_in_menu: choices.is_some() })
    }

    pub fn reach(&self) -> Reach {
        match (self.context, self.installed_by) {
            (Some(InteractionContext::BotDm), _) | (_, Installer::Server) => Reach::Channel,
            (_, Installer::UserOnly) => Reach::TokenOnly,
        }
    }

    fn audience(&self) -> Audience {
        match (self.context, self.installed_by) {
            (Some(InteractionContext::BotDm), _) => Audience::Nobody,
            (Some(InteractionContext::Guild), Installer::UserOnly) if !self.may(Permissions::USE_EXTERNAL_APPS) => {
                Audience::Muted
            }
            _ => Audience::Others,
        }
    }

    fn may(&self, permission: Permissions) -> bool {
        self.permissions.intersects(permission | Permissions::ADMINISTRATOR)
    }
}

fn command(typed: &Invocation, bot: UserId) -> Option<Action> {
    let verb = Verb::at(&typed.subcommand)?;
    if let Err(longest) = verb.check_length(&typed.text) {
        return Some(Action::TooLong(longest));
    }
    let person = typed.user.as_ref().map(|named| match *named {
        Named { id, .. } if id == bot => Someone::ThisBot,
        Named { is_bot: true, .. } => Someone::OtherBot,
        Named { id, .. } => Someone::Person(id),
    });
    Some(Action::Command(Command::new(verb, person, &typed.text)))
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::discord::interaction::incoming::ChannelKind;
    use crate::game::{ChannelId, Place};

    #[test]
    fn a_guest_in_a_server_that_denies_external_apps_has_no_audience() {
        let audience = |installed_by, permissions| {
            let (place, context) = (Place { channel: ChannelId(1), server: None }, Some(InteractionContext::Guild));
            let input = Input::Command(Invocation::default());
            Details {
                user: UserId(1),
                permissions,
                app_permissions: None,
                channel_kind: ChannelKind::Ordinary,
                server_locale: Language::ENGLISH,
                place,
                context,
                installed_by,
                input,
            }
            .audience()
        };
        assert_eq!(audience(Installer::UserOnly, Permissions::empty()), Audience::Muted);
        assert_eq!(audience(Installer::UserOnly, Permissions::USE_EXTERNAL_APPS), Audience::Others);
        assert_eq!(audience(Installer::Server, Permissions::empty()), Audience::Others);
    }
}
