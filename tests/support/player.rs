//! A person at Discord's client.

use std::time::{Duration, Instant};

use serde_json::{Value, json};
use tokio::sync::oneshot;

use super::discord::{BOT, Discord, INTERACTION_TOKEN, Interaction, Message, user};

const VIEW_CHANNEL: u64 = 1 << 10;
/// Send Messages, and Send Messages in Threads.
const SEND_ANYWHERE: u64 = 1 << 11 | 1 << 38;

#[derive(Clone)]
pub struct Player {
    pub discord: Discord,
    pub user: u64,
    pub channel: u64,
    /// `None` is a group DM in which only this person has installed the app.
    pub server: Option<u64>,
    pub permissions: u64,
    pub locale: &'static str,
}

/// An interaction on its way.
pub struct Sent {
    pub id: u64,
    pub answer: oneshot::Receiver<Message>,
}

impl Sent {
    pub async fn answer(self) -> Message {
        tokio::time::timeout(Duration::from_secs(20), self.answer).await.expect("the bot did not answer").unwrap()
    }
}

impl Discord {
    /// Each channel is in a server of its own, on shard `channel % shard_count`.
    pub fn player(&self, user: u64, channel: u64) -> Player {
        Player { discord: self.clone(), user, channel, server: Some(channel << 22), permissions: 0, locale: "en-US" }
    }
}

impl Player {
    pub async fn say(&self, line: &str) -> Message {
        self.type_line(line).answer().await
    }

    pub fn type_line(&self, line: &str) -> Sent {
        self.send(2, &self.command(line), None)
    }

    pub async fn click(&self, message: &Message, label: &str) -> Message {
        self.press(message, label).answer().await
    }

    pub fn press(&self, message: &Message, label: &str) -> Sent {
        // A move's button shows a stone and an amount, so `Take 2 from 1` is found by the end of its id.
        let id_end = label.strip_prefix("Take ").and_then(|words| words.split_once(" from "));
        let id_end = id_end.map(|(count, pile)| format!(":{}:{count}", pile.parse::<u8>().unwrap() - 1));
        let found = message.controls().into_iter().find(|&(shown, id, value)| match &id_end {
            Some(end) => value.unwrap_or(id).starts_with("take:") && value.unwrap_or(id).ends_with(end),
            None => shown.starts_with(label),
        });
        let data = match found.unwrap_or_else(|| panic!("no {label:?} on:\n{}", message.text)) {
            (_, id, Some(value)) => {
                let mut world = self.discord.world();
                if world.messages.get_mut(&message.id).is_some_and(|own| !own.chosen.insert((self.user, value.into())))
                {
                    world.problems.push(format!("a menu still shows {label:?}, which cannot be chosen again"));
                }
                json!({"custom_id": id, "component_type": 3, "values": [value]})
            }
            (_, id, None) => json!({"custom_id": id, "component_type": 2}),
        };
        self.send(3, &data, Some(message))
    }

    /// Ticks the entries that have these labels, and no others, in the message's first menu.
    pub async fn tick(&self, message: &Message, labels: &[&str]) -> Message {
        let entries: Vec<_> = message.controls().into_iter().filter(|(.., value)| value.is_some()).collect();
        let values: Vec<_> = entries.iter().filter(|(shown, ..)| labels.contains(shown)).map(|entry| entry.2).collect();
        let data = json!({"custom_id": entries[0].1, "component_type": 3, "values": values});
        self.send(3, &data, Some(message)).answer().await
    }

    /// Fills in the first fields of a form. The others keep what they hold.
    pub async fn submit(&self, opened: &Message, values: &[&str]) -> Message {
        let rows =
            opened.form["components"].as_array().expect("no form is open").iter().enumerate().map(|(at, row)| {
                let input = &row["components"][0];
                let value = values.get(at).copied().or(input["value"].as_str()).unwrap_or_default();
                json!({"type": 1, "components": [{"type": 4, "custom_id": input["custom_id"], "value": value}]})
            });
        let data = json!({"custom_id": opened.form["custom_id"], "components": rows.collect::<Vec<_>>()});
        self.send(5, &data, None).answer().await
    }

    /// Shares a line among the registered options as the client does, with `@12` for a person.
    pub fn command(&self, line: &str) -> Value {
        let line = line.strip_prefix("/nim ").unwrap();
        let (mut verb, mut rest) = line.split_once(' ').unwrap_or((line, ""));
        let world = self.discord.world();
        let named =
            |parent: &Value, name| parent["options"].as_array().unwrap().iter().find(|it| it["name"] == name).cloned();
        let (mut registered, mut group) = (named(&world.commands["nim"], verb).unwrap(), None);
        if registered["type"] == 2 {
            group = Some(verb);
            (verb, rest) = rest.split_once(' ').unwrap_or((rest, ""));
            registered = named(&registered, verb).unwrap();
        }
        let declared = registered["options"].as_array().map_or(&[][..], Vec::as_slice);
        assert!(rest.is_empty() || declared.len() == 1 || declared[0]["required"] == true, "the client drops {rest:?}");
        let (mut subcommand, mut users, mut options) = (json!({"name": verb, "type": 1}), json!({}), Vec::new());
        for option in declared {
            let value;
            (value, rest) = rest.split_once(' ').filter(|_| option["type"] == 6).unwrap_or((rest, ""));
            let value = match value.strip_prefix('@').filter(|_| option["type"] == 6) {
                Some(id) => {
                    users[id] = user(id.parse().unwrap());
                    id
                }
                None if value.is_empty() => continue,
                None => value,
            };
            options.push(json!({"name": option["name"], "type": option["type"], "value": value}));
            // Discord may leave the field out when it is empty.
            subcommand["options"] = options.clone().into();
        }
        if let Some(group) = group {
            subcommand = json!({"name": group, "type": 2, "options": [subcommand]});
        }
        json!({"id": "7", "name": "nim", "type": 1, "options": [subcommand], "resolved": {"users": users}})
    }

    pub fn send(&self, kind: u8, data: &Value, clicked: Option<&Message>) -> Sent {
        let mut world = self.discord.world();
        let (id, (sender, answer)) = (world.next_id(), oneshot::channel());
        let mut payload = json!({
            "id": id.to_string(), "application_id": BOT.to_string(), "type": kind, "data": data, "version": 1,
            "token": format!("{INTERACTION_TOKEN}{id}"), "channel_id": self.channel.to_string(), "locale": self.locale,
            "entitlements": [], "attachment_size_limit": 0, "context": if self.server.is_some() { 0 } else { 2 },
        });
        if let Some(server) = self.server {
            // Being left out of a private thread does not show in the permissions.
            let is_private = world.private_threads.contains(&self.channel);
            let may_send = !world.lacks_bot_user && (is_private || !world.closed.contains(&self.channel));
            payload["app_permissions"] =
                if may_send { VIEW_CHANNEL | SEND_ANYWHERE } else { VIEW_CHANNEL }.to_string().into();
            payload["channel"] = json!({"id": self.channel.to_string(), "type": if is_private { 12 } else { 0 }});
            payload["guild_id"] = server.to_string().into();
            payload["authorizing_integration_owners"] = json!({"0": server.to_string()});
            payload["member"] = json!({
                "user": user(self.user), "roles": [], "deaf": false, "mute": false, "flags": 0,
                "permissions": self.permissions.to_string(),
            });
        } else {
            payload["authorizing_integration_owners"] = json!({"1": self.user.to_string()});
            payload["user"] = user(self.user);
            world.closed.insert(self.channel);
        }
        world.archived.remove(&self.channel);
        if let Some(message) = clicked {
            payload["message"] = message.json();
        }
        world.interactions.insert(
            id,
            Interaction {
                user: self.user,
                channel: self.channel,
                clicked: clicked.map(|message| message.id),
                sent: Instant::now(),
                response: None,
                original: None,
                expired: false,
                answer: Some(sender),
            },
        );
        let payload = world.tampered(payload);
        world.gateway.dispatch(self.server, &payload);
        Sent { id, answer }
    }
}
