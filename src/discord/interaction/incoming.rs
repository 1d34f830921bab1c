//! The fields of an interaction that the bot uses. They are read from JSON, so that an odd value in any other field
//! does no harm.

use std::sync::Arc;

use serde::Deserialize;
use serde_json::{Value, json};
use serenity::all::{ChannelType, ComponentInteraction, Interaction, InteractionContext, MessageFlags, Permissions};

use crate::discord::http::json::{self, BadField, Field};
use crate::game::{ChannelId, InteractionId, Language, MessageId, Place, ServerId, UserId};
use crate::languages::of_locale;

/// Not `Debug`, so that its token cannot reach a log.
pub struct Incoming {
    pub id: InteractionId,
    pub token: Arc<str>,
    pub language: Language,
    /// Without these the bot can still apologise.
    pub details: Field<Details>,
}

#[derive(Debug, PartialEq)]
pub struct Details {
    pub user: UserId,
    pub permissions: Permissions,
    /// The bot's own, if Discord says.
    pub app_permissions: Option<Permissions>,
    pub channel_kind: ChannelKind,
    pub server_locale: Language,
    pub place: Place,
    pub context: Option<InteractionContext>,
    pub installed_by: Installer,
    pub input: Input,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum ChannelKind {
    #[default]
    Ordinary,
    PublicThread,
    PrivateThread,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Installer {
    Server,
    /// The bot is a guest here, brought along by the person who uses it.
    UserOnly,
}

#[derive(Debug, PartialEq)]
pub enum Input {
    Command(Invocation),
    Autocomplete(Invocation),
    /// `choices` are the values of the chosen entries, if the control is a menu.
    Click {
        message: MessageId,
        flags: MessageFlags,
        custom_id: String,
        choices: Option<Vec<String>>,
    },
    /// A form that has been filled in, with the id and the value of each of its inputs.
    Submit {
        custom_id: String,
        inputs: Vec<(String, String)>,
    },
}

/// A subcommand and its options, of which there is at most one of each type.
#[derive(Debug, Default, PartialEq)]
pub struct Invocation {
    /// Its name, after that of its group if it is in one.
    pub subcommand: String,
    pub text: String,
    pub user: Option<Named>,
}

#[derive(Debug, PartialEq)]
pub struct Named {
    pub id: UserId,
    pub is_bot: bool,
}

fn channel_kind(kind: ChannelType) -> ChannelKind {
    match kind {
        ChannelType::NewsThread | ChannelType::PublicThread => ChannelKind::PublicThread,
        ChannelType::PrivateThread => ChannelKind::PrivateThread,
        _ => ChannelKind::Ordinary,
    }
}

/// A click comes with its whole message and member. Writing those out would add several percent to the cost of a move.
fn used_fields(click: &ComponentInteraction) -> Value {
    json!({
        "id": click.id, "token": click.token, "data": click.data, "context": click.context,
        "locale": click.locale, "guild_locale": click.guild_locale, "guild_id": click.guild_id,
        "channel_id": click.channel_id, "channel": {"type": click.channel.as_ref().map(|channel| channel.kind)},
        "user": {"id": click.user.id},
        "member": click.member.as_ref().map(|it| json!({"user": {"id": it.user.id}, "permissions": it.permissions})),
        "app_permissions": click.app_permissions,
        "authorizing_integration_owners": click.authorizing_integration_owners,
        "message": {"id": click.message.id, "flags": click.message.flags},
    })
}

impl Incoming {
    /// serenity hands over an event that fits its model only as that model, so it is turned back into JSON.
    pub fn from_model(interaction: &Interaction) -> Field<Self> {
        let mut payload = match interaction {
            Interaction::Component(click) => used_fields(click),
            _ => serde_json::to_value(interaction).map_err(|_| BadField("/"))?,
        };
        payload["type"] = u8::from(interaction.kind()).into();
        Self::from_json(&payload)
    }

    pub fn from_json(payload: &Value) -> Field<Self> {
        Ok(Self {
            id: InteractionId(json::id(payload, "/id")?),
            token: json::text(payload, "/token")?.into(),
            language: json::text(payload, "/locale").map(of_locale).unwrap_or_default(),
            details: Details::from_json(payload),
        })
    }
}

impl Details {
    fn from_json(payload: &Value) -> Field<Self> {
        let (user, server) = if payload["guild_id"].is_null() {
            (json::id(payload, "/user/id")?, None)
        } else {
            (json::id(payload, "/member/user/id")?, Some(ServerId(json::id(payload, "/guild_id")?)))
        };
        let channel = json::id(payload, "/channel_id").or_else(|_| json::id(payload, "/channel/id"))?;
        // The key `1` stands for a user's own installation.
        let owners = payload["authorizing_integration_owners"].as_object();
        let by_user_only = owners.is_some_and(|owners| owners.keys().eq(["1"]));
        let input = match json::number::<u8>(payload, "/type")? {
            2 => Input::Command(Invocation::from_json(payload)?),
            4 => Input::Autocomplete(Invocation::from_json(payload)?),
            3 => Input::Click {
                message: MessageId(json::id(payload, "/message/id")?),
                flags: MessageFlags::from_bits_truncate(json::bits(payload, "/message/flags")),
                custom_id: json::text(payload, "/data/custom_id")?.to_owned(),
                choices: Vec::deserialize(&payload["data"]["values"]).ok(),
            },
            5 => Input::Submit {
                custom_id: json::text(payload, "/data/custom_id")?.to_owned(),
                inputs: inputs(payload)?,
            },
            _ => return Err(BadField("/type")),
        };
        Ok(Self {
            user: UserId(user),
            permissions: Permissions::from_bits_truncate(json::bits(payload, "/member/permissions")),
            app_permissions: payload["app_permissions"]
                .is_string()
                .then(|| Permissions::from_bits_truncate(json::bits(payload, "/app_permissions"))),
            channel_kind: json::number::<u8>(payload, "/channel/type")
                .map(|kind| channel_kind(kind.into()))
                .unwrap_or_default(),
            server_locale: json::text(payload, "/guild_locale").map(of_locale).unwrap_or_default(),
            place: Place { channel: ChannelId(channel), server },
            context: json::number::<u8>(payload, "/context").ok().map(InteractionContext::from),
            installed_by: if by_user_only { Installer::UserOnly } else { Installer::Server },
            input,
        })
    }
}

/// A form has a row for each input. One that was left blank may come with no value.
fn inputs(payload: &Value) -> Field<Vec<(String, String)>> {
    let input = |row| {
        let value = json::text(row, "/components/0/value").unwrap_or_default();
        Ok((json::text(row, "/components/0/custom_id")?.to_owned(), value.to_owned()))
    };
    payload["data"]["components"].as_array().ok_or(BadField("/data/components"))?.iter().map(input).collect()
}

impl Invocation {
    fn from_json(payload: &Value) -> Field<Self> {
        const GROUP: u64 = 2;
        const STRING: u64 = 3;
        const USER: u64 = 6;
        let bad_value = |_| BadField("/data/options/0/options/value");
        let mut typed = Self { subcommand: json::text(payload, "/data/options/0/name")?.to_owned(), ..Self::default() };
        let mut branch = &payload["data"]["options"][0];
        if branch["type"] == GROUP {
            typed.subcommand =
                format!("{} {}", typed.subcommand, json::text(payload, "/data/options/0/options/0/name")?);
            branch = &branch["options"][0];
        }
        for option in branch["options"].as_array().into_iter().flatten() {
            match option["type"].as_u64() {
                Some(STRING) => json::text(option, "/value").map_err(bad_value)?.clone_into(&mut typed.text),
                Some(USER) => {
                    let id = json::id(option, "/value").map_err(bad_value)?;
                    let is_bot = payload["data"]["resolved"]["users"][id.to_string()]["bot"] == true;
                    typed.user = Some(Named { id: UserId(id), is_bot });
                }
                _ => {}
            }
        }
        Ok(typed)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn user(id: &str, is_bot: bool) -> Value {
        json!({"id": id, "username": "someone", "discriminator": "0", "bot": is_bot})
    }

    /// A command in a server, one in a group that has the bot as a guest, and a choice from a private menu in each.
    fn examples() -> [Value; 4] {
        let options =
            json!([{"name": "opponent", "type": 6, "value": "7"}, {"name": "game", "type": 3, "value": "21"}]);
        let in_server = json!({
            "id": "1", "application_id": "2", "token": "t", "version": 1, "type": 2, "channel_id": "3", "guild_id": "4",
            "app_permissions": "3072", "channel": {"id": "33", "type": 11},
            "locale": "de", "guild_locale": "fr", "entitlements": [], "attachment_size_limit": 0, "context": 0,
            "authorizing_integration_owners": {"0": "4", "1": "5"},
            "member": {"user": user("5", false), "roles": [], "deaf": false, "mute": false, "flags": 0, "permissions": "8192"},
            "data": {
                "id": "6", "name": "nim", "type": 1, "resolved": {"users": {"7": user("7", true)}},
                "options": [{"name": "challenge", "type": 1, "options": options}],
            },
        });
        let mut as_guest = in_server.clone();
        as_guest.as_object_mut().unwrap().retain(|key, _| key != "guild_id" && key != "member");
        (as_guest["user"], as_guest["context"]) = (user("5", false), json!(2));
        as_guest["authorizing_integration_owners"] = json!({"1": "5"});
        let mut click = in_server.clone();
        click["type"] = json!(3);
        click["data"] = json!({"custom_id": "menu:0", "component_type": 3, "values": ["keep"]});
        click["message"] = json!({
            "id": "8", "channel_id": "3", "author": user("2", true), "type": 0, "content": "", "embeds": [], "flags": 64,
            "timestamp": "2026-01-01T00:00:00Z", "tts": false, "pinned": false, "mention_everyone": false,
            "mentions": [], "mention_roles": [], "attachments": [],
        });
        let mut guests_click = as_guest.clone();
        for key in ["type", "data", "message"] {
            guests_click[key] = click[key].clone();
        }
        [in_server, as_guest, click, guests_click]
    }

    #[test]
    fn nothing_is_lost_on_the_way_through_serenitys_model() {
        for payload in examples() {
            let by_model =
                Incoming::from_model(&serde_json::from_value::<Interaction>(payload.clone()).unwrap()).unwrap();
            let by_json = Incoming::from_json(&payload).unwrap();
            assert_eq!((by_json.language, by_json.details.unwrap()), (by_model.language, by_model.details.unwrap()));
        }
    }

    #[test]
    fn a_subcommand_in_a_group_is_read_with_its_group() {
        let [mut payload, ..] = examples();
        payload["data"]["options"] = json!([{"name": "group", "type": 2, "options": payload["data"]["options"]}]);
        let by_model = Incoming::from_model(&serde_json::from_value::<Interaction>(payload.clone()).unwrap()).unwrap();
        for incoming in [by_model, Incoming::from_json(&payload).unwrap()] {
            let Input::Command(typed) = incoming.details.unwrap().input else { panic!("not a command") };
            assert_eq!((typed.subcommand.as_str(), typed.text.as_str()), ("group challenge", "21"));
        }
    }

    /// The pointer of every value in `json` that holds no further values.
    fn leaves(json: &Value, at: &str) -> Vec<String> {
        let below = |(key, value): (String, &Value)| leaves(value, &format!("{at}/{key}"));
        match json {
            Value::Object(map) if !map.is_empty() => map.iter().map(|(k, v)| (k.clone(), v)).flat_map(below).collect(),
            Value::Array(list) if !list.is_empty() => (0..).map(|n| format!("{n}")).zip(list).flat_map(below).collect(),
            _ => vec![at.to_owned()],
        }
    }

    #[test]
    fn an_odd_value_matters_only_in_a_field_that_the_bot_uses() {
        let mut mattering = std::collections::BTreeSet::new();
        for payload in examples() {
            let read =
                |payload: &Value| Incoming::from_json(payload).and_then(|read| Ok((read.language, read.details?)));
            for field in leaves(&payload, "") {
                let mut odd = payload.clone();
                *odd.pointer_mut(&field).unwrap() = json!([null]);
                if read(&odd) != read(&payload) {
                    mattering.insert(field);
                }
            }
        }
        let used = "/app_permissions /channel/type \
            /channel_id /context /data/custom_id /data/options/0/name /data/options/0/options/0/type \
            /data/options/0/options/0/value /data/options/0/options/1/type /data/options/0/options/1/value \
            /data/resolved/users/7/bot /data/values/0 /guild_id /guild_locale /id /locale /member/permissions \
            /member/user/id /message/flags \
            /message/id /token /type /user/id";
        assert_eq!(mattering, used.split(' ').map(String::from).collect());
    }
}
