//! The stand-in's HTTP routes, which refuse what Discord would.

use std::time::Duration;

use axum::Json;
use axum::body::Bytes;
use axum::extract::{Path, State};
use axum::http::{HeaderMap, Method, StatusCode};
use axum::response::{IntoResponse, Response};
use serde_json::{Value, json};

use super::discord::{BOT, Discord, Fault, INTERACTION_TOKEN, Interaction, Message, TOKEN, World, user};
use super::limits::check_message;

/// A status and one of Discord's error codes.
type Refusal = (u16, u32);
type Answer = Result<Value, Refusal>;

const UNKNOWN_MESSAGE: Refusal = (404, 10008);

pub async fn serve(
    State(discord): State<Discord>,
    method: Method,
    Path(path): Path<String>,
    headers: HeaderMap,
    body: Bytes,
) -> Response {
    let fault = {
        let (mut world, call) = (discord.world(), format!("{method} {path}"));
        world.calls += 1;
        let index = world.faults.iter().position(|(pattern, _)| call.contains(pattern));
        index.map(|index| world.faults.remove(index).1)
    };
    if let Some(Fault::Delay(millis)) = fault {
        tokio::time::sleep(Duration::from_millis(millis)).await;
    }
    let answer = match fault {
        Some(Fault::Refuse { status, code }) => Err((status, code)),
        _ if headers["authorization"] != format!("Bot {TOKEN}") => Err((401, 0)),
        _ => route(&discord, method.as_str(), &path, &serde_json::from_slice(&body).unwrap_or_default()),
    };
    if let Some(Fault::Swallow) = fault {
        std::future::pending::<()>().await;
    }
    match answer {
        Ok(Value::Null) => StatusCode::NO_CONTENT.into_response(),
        Ok(value) => Json(value).into_response(),
        Err((status, code)) => {
            (StatusCode::from_u16(status).unwrap(), Json(json!({"code": code, "message": "refused"}))).into_response()
        }
    }
}

fn route(discord: &Discord, method: &str, path: &str, body: &Value) -> Answer {
    let mut world = discord.world();
    let number = |text: &str| text.trim_start_matches(INTERACTION_TOKEN).parse::<u64>().unwrap();
    match (method, &path.split('/').collect::<Vec<_>>()[..]) {
        ("GET", ["gateway", "bot"]) => Ok(json!({
            "url": discord.gateway_url(), "shards": world.recommended_shards,
            "session_start_limit": {"total": 1000, "remaining": 1000, "reset_after": 0, "max_concurrency": 1},
        })),
        ("GET", ["users", "@me"]) => Ok(user(BOT)),
        ("GET", ["oauth2", "applications", "@me"]) => Ok(json!({
            "id": BOT.to_string(), "name": "Nim", "description": "", "bot_public": true,
            "bot_require_code_grant": false, "verify_key": "",
        })),
        ("GET", ["applications", _, "commands"]) => Ok(world.commands.clone()),
        ("PUT", ["applications", _, "commands"]) => world.register(body[0].clone()),
        ("POST", ["interactions", id, _, "callback"]) => world.respond(number(id), body),
        ("POST", ["webhooks", _, token]) => {
            let &mut Interaction { user, channel, .. } = world.answered(number(token))?;
            let message = world.post(channel, Some(user), body)?;
            Ok(world.tell(number(token), message).json())
        }
        (_, ["webhooks", _, token, "messages", which]) => {
            let original = world.answered(number(token))?.original;
            let id = if *which == "@original" { original.unwrap() } else { number(which) };
            match method {
                "PATCH" => world.edit(id, body).map(|message| world.tell(number(token), message).json()),
                "DELETE" => world.messages.remove(&id).map(|_| Value::Null).ok_or(UNKNOWN_MESSAGE),
                _ => world.messages.get(&id).map(Message::json).ok_or(UNKNOWN_MESSAGE),
            }
        }
        (_, ["channels", channel, ..]) if world.closed.contains(&number(channel)) => Err((403, 50001)),
        ("POST", ["channels", channel, "messages"]) => Ok(world.post(number(channel), None, body)?.json()),
        ("PATCH", ["channels", _, "messages", id]) => {
            world.messages.get(&number(id)).filter(|message| message.only_for.is_none()).ok_or(UNKNOWN_MESSAGE)?;
            Ok(world.edit(number(id), body)?.json())
        }
        _ => Err(world.problem(format!("no route {method} {path}"))),
    }
}

impl World {
    fn problem(&mut self, problem: String) -> Refusal {
        self.problems.push(problem);
        (400, 50035)
    }

    fn register(&mut self, mut command: Value) -> Answer {
        for (key, value) in
            [("id", json!("7")), ("application_id", json!("900")), ("version", json!("1")), ("type", json!(1))]
        {
            command[key] = value;
        }
        twilight_validate::command::command(&serde_json::from_value(command.clone()).unwrap())
            .map_err(|error| self.problem(error.to_string()))?;
        let options: Vec<_> = serde_json::from_value(command["options"].clone()).unwrap();
        twilight_validate::command::options(&options).map_err(|error| self.problem(error.to_string()))?;
        self.registrations += 1;
        self.commands = json!([command]);
        Ok(self.commands.clone())
    }

    fn respond(&mut self, id: u64, body: &Value) -> Answer {
        let in_time =
            |interaction: &&Interaction| interaction.response.is_some() || interaction.sent.elapsed().as_secs() < 3;
        let &Interaction { user, channel, clicked, response, .. } =
            self.interactions.get(&id).filter(in_time).ok_or((404, 10062))?;
        let (kind, data) = (body["type"].as_u64(), &body["data"]);
        let (original, shown) = match (kind, clicked) {
            _ if response.is_some() => return Err((400, 40060)),
            (Some(4), _) => self.post(channel, Some(user), data).map(|message| (Some(message.id), Some(message)))?,
            (Some(5), _) => (Some(self.create(channel, Some(user), data)), None),
            (Some(6), Some(_)) => (clicked, None),
            (Some(7), Some(message)) => (clicked, Some(self.edit(message, data)?)),
            (Some(8), None) => (None, Some(Message { text: data["choices"].to_string(), ..Message::default() })),
            _ => return Err(self.problem(format!("response {kind:?} does not suit its interaction"))),
        };
        let interaction = self.interactions.get_mut(&id).unwrap();
        (interaction.response, interaction.original) = (kind, original);
        if let Some(message) = shown {
            self.tell(id, message);
        }
        Ok(Value::Null)
    }

    fn answered(&mut self, id: u64) -> Result<&mut Interaction, Refusal> {
        let interaction =
            self.interactions.get_mut(&id).filter(|found| found.response.is_some()).ok_or((404, 10015))?;
        if interaction.expired { Err((401, 50027)) } else { Ok(interaction) }
    }

    fn tell(&mut self, interaction: u64, message: Message) -> Message {
        if let Some(answer) = self.interactions.get_mut(&interaction).and_then(|found| found.answer.take()) {
            answer.send(message.clone()).ok();
        }
        message
    }

    fn create(&mut self, channel: u64, asker: Option<u64>, body: &Value) -> u64 {
        let (id, only_for) = (self.next_id(), asker.filter(|_| body["flags"] == 64));
        let allowed = body["allowed_mentions"]["users"].as_array().into_iter().flatten().filter_map(Value::as_str);
        let mentioned =
            allowed.filter(|user| body["content"].as_str().is_some_and(|text| text.contains(&format!("<@{user}>"))));
        let notified = mentioned.map(|user| user.parse().unwrap()).collect();
        self.messages.insert(id, Message { id, channel, only_for, notified, ..Message::default() });
        id
    }

    fn post(&mut self, channel: u64, asker: Option<u64>, body: &Value) -> Result<Message, Refusal> {
        let id = self.create(channel, asker, body);
        self.edit(id, body)
    }

    fn edit(&mut self, id: u64, body: &Value) -> Result<Message, Refusal> {
        if !self.unchecked {
            check_message(body).map_err(|problem| self.problem(problem))?;
        }
        let message = self.messages.get_mut(&id).ok_or(UNKNOWN_MESSAGE)?;
        message.text = body["embeds"][0]["description"].as_str().or(body["content"].as_str()).unwrap().into();
        message.components = body["components"].clone();
        if let Some(history) = &mut self.history {
            history.push(message.clone());
        }
        Ok(message.clone())
    }
}
