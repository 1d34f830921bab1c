//! The stand-in's HTTP routes, which refuse what Discord would.

use std::time::{Duration, Instant, UNIX_EPOCH};

use axum::Json;
use axum::body::Bytes;
use axum::extract::{FromRequest, Multipart, Path, RawQuery, Request, State};
use axum::http::{HeaderMap, Method, StatusCode};
use axum::response::{IntoResponse, Response};
use serde_json::{Value, json};

use super::discord::{BOT, Discord, INTERACTION_TOKEN, Interaction, Message, TOKEN, World, user};
use super::faults::Fault;
use super::limits::{check_form, check_message};

/// A status and one of Discord's error codes.
type Refusal = (u16, u32);
type Answer = Result<Value, Refusal>;

const UNKNOWN_MESSAGE: Refusal = (404, 10008);

const EPHEMERAL: u64 = 1 << 6;
const SILENT: u64 = 1 << 12;

/// Says in an answer what time it is by Discord's clock.
pub async fn add_date(State(discord): State<Discord>, mut answer: Response) -> Response {
    let now = UNIX_EPOCH + Duration::from_millis(discord.world().now_in_millis());
    answer.headers_mut().insert("date", httpdate::fmt_http_date(now).parse().unwrap());
    answer
}

pub async fn serve(
    State(discord): State<Discord>,
    method: Method,
    Path(path): Path<String>,
    RawQuery(query): RawQuery,
    headers: HeaderMap,
    body: Bytes,
) -> Response {
    let (fault, latency) = {
        let mut world = discord.world();
        world.calls += 1;
        let call = format!("{method} {path}");
        if path.starts_with("channels") || path.starts_with("guilds") {
            world.limited_calls.push((Instant::now(), call.clone()));
        }
        (world.fault(&call, &body), world.latency)
    };
    let delay = if let Some(Fault::Delay(millis)) = fault { Duration::from_millis(millis) } else { latency };
    if !delay.is_zero() {
        tokio::time::sleep(delay).await;
    }
    let answer = match fault {
        Some(Fault::Refuse { status, code }) => Err((status, code)),
        Some(Fault::Blocked) => return (StatusCode::FORBIDDEN, "<html>").into_response(),
        Some(Fault::Limit(pause)) => {
            let (seconds, status) = (pause.as_secs_f64(), StatusCode::TOO_MANY_REQUESTS);
            let body = Json(json!({"message": "rate limited", "retry_after": seconds, "global": false}));
            return (status, [("retry-after", seconds.ceil().to_string())], body).into_response();
        }
        _ if headers["authorization"] != format!("Bot {TOKEN}") => Err((401, 0)),
        _ => route(&discord, method.as_str(), &path, &read_body(headers, body).await),
    };
    let is_unwanted = path.ends_with("/callback") && query.is_none_or(|query| query != "with_response=true");
    match (answer, fault) {
        (_, Some(Fault::Swallow)) => std::future::pending().await,
        (Ok(_), Some(Fault::Garble)) => "<html>".into_response(),
        (Ok(value), _) if value.is_null() || is_unwanted => StatusCode::NO_CONTENT.into_response(),
        (Ok(value), _) => Json(discord.world().tampered(value)).into_response(),
        (Err((status, code)), _) => {
            let body = Json(json!({"code": code, "message": "refused by the stand-in"}));
            (StatusCode::from_u16(status).unwrap(), body).into_response()
        }
    }
}

/// The JSON of a call. An upload is a form, whose files are put beside the message's other fields, by their names.
async fn read_body(headers: HeaderMap, body: Bytes) -> Value {
    let mut request = Request::new(body.clone().into());
    *request.headers_mut() = headers;
    let Ok(mut form) = Multipart::from_request(request, &()).await else {
        return serde_json::from_slice(&body).unwrap_or_default();
    };
    let mut json: Value = form.next_field().await.unwrap().unwrap().text().await.unwrap().parse().unwrap();
    while let Some(file) = form.next_field().await.unwrap() {
        let name = file.file_name().unwrap().to_owned();
        json["files"][name] = file.bytes().await.unwrap().to_vec().into();
    }
    json
}

fn route(discord: &Discord, method: &str, path: &str, body: &Value) -> Answer {
    let mut world = discord.world();
    let number = |text: &str| text.trim_start_matches(INTERACTION_TOKEN).parse::<u64>().unwrap();
    match (method, &path.split('/').collect::<Vec<_>>()[..]) {
        ("GET", ["gateway", "bot"]) => Ok(json!({
            "url": world.gateway.moved_to.clone().unwrap_or_else(|| discord.gateway_url("new")),
            "shards": world.recommended_shards,
            "session_start_limit": {
                "remaining": world.gateway.identifies_left(), "reset_after": 2000, "total": 1000, "max_concurrency": 1,
            },
        })),
        ("GET", ["gateway"]) => Ok(json!({"url": discord.gateway_url("new")})),
        ("GET", ["guilds", ..]) if world.lacks_bot_user => Err((404, 10004)),
        // A member is named after their id. Those whose id ends in 9 have left.
        ("GET", ["guilds", _, "members", id]) if id.ends_with('9') => Err((404, 10007)),
        ("GET", ["guilds", _, "members", id]) => Ok(json!({"nick": format!("Zoë {id}"), "user": user(number(id))})),
        ("GET", ["users", "@me"]) => Ok(user(BOT)),
        ("GET", ["applications", "@me"]) => {
            let scopes = &["applications.commands", "bot"][..if world.lacks_bot_user { 1 } else { 2 }];
            let mut installations = json!({"0": {"oauth2_install_params": {"scopes": scopes}}});
            if world.user_install {
                installations["1"] = json!({});
            }
            Ok(json!({"id": BOT.to_string(), "integration_types_config": installations}))
        }
        // These two are the routes of the first release, which the benchmark runs for comparison.
        ("GET", ["oauth2", "applications", "@me"]) => Ok(json!({
            "id": BOT.to_string(), "name": "Nim", "description": "", "bot_public": true,
            "bot_require_code_grant": false, "verify_key": "",
        })),
        ("PUT", ["applications", _, "commands"]) if world.unchecked => Ok(json!([world.register(body[0].clone())?])),
        ("GET", ["applications", _, "commands"]) => Ok(world.commands.values().cloned().collect()),
        ("POST", ["applications", _, "commands"]) => world.register(body.clone()),
        ("POST", ["interactions", id, _, "callback"]) => world.respond(number(id), body),
        ("POST", ["webhooks", _, token]) => {
            let &mut Interaction { user, channel, original, .. } = world.answered(number(token))?;
            let message = match original.filter(|id| world.messages.get(id).is_some_and(|it| it.text.is_empty())) {
                // Until a deferral is filled, a follow-up only fills it.
                Some(thinking) => world.edit(thinking, body)?,
                None => world.post(channel, Some((user, original)), body)?,
            };
            Ok(world.tell(number(token), message).json())
        }
        (_, ["webhooks", _, token, "messages", which]) => {
            let original = world.answered(number(token))?.original;
            let id = if *which == "@original" { original.unwrap() } else { number(which) };
            match method {
                "PATCH" if *body == json!({}) => world.redraw(id).map(|message| message.json()),
                "PATCH" => world.edit(id, body).map(|message| world.tell(number(token), message).json()),
                "DELETE" => world.delete(id).map(|_| Value::Null).ok_or(UNKNOWN_MESSAGE),
                _ => world.messages.get(&id).map(Message::json).ok_or(UNKNOWN_MESSAGE),
            }
        }
        (_, ["channels", channel, ..]) if world.closed.contains(&number(channel)) || world.lacks_bot_user => {
            Err((403, 50001))
        }
        ("GET", ["channels", channel]) => Ok(json!({"id": channel})),
        ("POST", ["channels", channel, "messages"]) => world.post_once(number(channel), body),
        ("DELETE", ["channels", _, "messages", id]) => {
            world.messages.get(&number(id)).filter(|message| message.only_for.is_none()).ok_or(UNKNOWN_MESSAGE)?;
            world.delete(number(id));
            Ok(Value::Null)
        }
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
        if !self.user_install && command["integration_types"].as_array().is_some_and(|all| all.contains(&json!(1))) {
            return Err(self.problem("registered for users, who may not install the application".into()));
        }
        self.registrations += 1;
        self.commands.insert(command["name"].as_str().unwrap().into(), command.clone());
        Ok(command)
    }

    fn respond(&mut self, id: u64, body: &Value) -> Answer {
        let in_time =
            |interaction: &&Interaction| interaction.response.is_some() || interaction.sent.elapsed().as_secs() < 3;
        let &Interaction { user, channel, clicked, response, .. } =
            self.interactions.get(&id).filter(in_time).ok_or((404, 10062))?;
        let (kind, data) = (body["type"].as_u64(), &body["data"]);
        let (original, shown) = match (kind, clicked) {
            _ if response.is_some() => return Err((400, 40060)),
            (Some(4), _) => {
                self.post(channel, Some((user, clicked)), data).map(|message| (Some(message.id), Some(message)))?
            }
            (Some(5), _) => (Some(self.create(channel, Some((user, clicked)), data)), None),
            (Some(6), Some(_)) => (clicked, None),
            (Some(7), Some(message)) if *data == json!({}) => self.redraw(message).map(|_| (clicked, None))?,
            (Some(7), Some(message)) => (clicked, Some(self.edit(message, data)?)),
            (Some(8), None) => (None, Some(Message { text: data["choices"].to_string(), ..Message::default() })),
            (Some(9), _) => {
                check_form(data).map_err(|problem| self.problem(problem))?;
                (None, Some(Message { form: data.clone(), ..Message::default() }))
            }
            _ => return Err(self.problem(format!("response {kind:?} does not suit its interaction"))),
        };
        let interaction = self.interactions.get_mut(&id).unwrap();
        (interaction.response, interaction.original) = (kind, original);
        if let Some(message) = shown {
            self.tell(id, message);
        } else {
            self.deferred.insert(channel, id);
        }
        Ok(json!({"interaction": {"id": id.to_string(), "response_message_id": original.map(|id| id.to_string())}}))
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

    /// The answer to an interaction comes with the person who asked, and the message that it replies to.
    fn create(&mut self, channel: u64, answers: Option<(u64, Option<u64>)>, body: &Value) -> u64 {
        let (asker, replies_to) = (answers.map(|(asker, _)| asker), answers.and_then(|(_, message)| message));
        self.archived.remove(&channel);
        let (id, flags) = (self.next_id(), body["flags"].as_u64().unwrap_or(0));
        let only_for = asker.filter(|_| flags & EPHEMERAL != 0);
        let reached = mentions(body).filter(|&user| only_for.is_none() && allows(body, user)).collect();
        let (notified, badged) = if flags & SILENT == 0 { (reached, vec![]) } else { (vec![], reached) };
        self.messages
            .insert(id, Message { id, channel, only_for, asker, notified, badged, replies_to, ..Message::default() });
        id
    }

    /// Posts in a channel, unless the nonce has been used before.
    fn post_once(&mut self, channel: u64, body: &Value) -> Answer {
        let nonce = body["nonce"].as_str().filter(|_| body["enforce_nonce"] == true);
        if nonce.is_some_and(|nonce| nonce.len() > 25) {
            return Err(self.problem("a nonce is too long".into()));
        }
        if let Some(earlier) = nonce.and_then(|nonce| self.messages.get(self.nonces.get(nonce)?)) {
            return Ok(earlier.json());
        }
        let message = self.post(channel, None, body)?;
        self.nonces.extend(nonce.map(|nonce| (nonce.into(), message.id)));
        self.deferred.remove(&channel).inspect(|&interaction| _ = self.tell(interaction, message.clone()));
        Ok(message.json())
    }

    fn post(&mut self, channel: u64, answers: Option<(u64, Option<u64>)>, body: &Value) -> Result<Message, Refusal> {
        let id = self.create(channel, answers, body);
        self.edit(id, body)
    }

    /// What every edit does, even one that changes nothing.
    fn redraw(&mut self, id: u64) -> Result<&mut Message, Refusal> {
        let message = self.messages.get_mut(&id).ok_or(UNKNOWN_MESSAGE)?;
        if self.archived.contains(&message.channel) {
            return Err((400, 50083));
        }
        message.chosen.clear();
        Ok(message)
    }

    fn edit(&mut self, id: u64, body: &Value) -> Result<Message, Refusal> {
        if !self.unchecked {
            check_message(body).map_err(|problem| self.problem(problem))?;
        }
        let message = self.redraw(id)?;
        let parts = [&body["content"], &body["embeds"][0]["description"]].map(|part| part.as_str().unwrap_or_default());
        message.text = parts.join("\n").trim().into();
        message.components = body["components"].clone();
        let is_named = |user| user == BOT || message.asker == Some(user) || allows(body, user);
        message.unnamed = mentions(body).filter(|&user| !is_named(user)).collect();
        message.files = serde_json::from_value(body["files"].clone()).unwrap_or_default();
        message.changed = Some(Instant::now());
        let message = message.clone();
        if let Some(history) = &mut self.history {
            history.push(message.clone());
        }
        Ok(message)
    }
}

/// The users who are mentioned in a message's content, in the order of their ids.
fn mentions(body: &Value) -> impl Iterator<Item = u64> {
    let after_each_opening = body["content"].as_str().unwrap_or_default().split("<@").skip(1);
    let users = after_each_opening.filter_map(|rest| rest.split_once('>')?.0.parse().ok());
    users.collect::<std::collections::BTreeSet<_>>().into_iter()
}

fn allows(body: &Value, user: u64) -> bool {
    let holds =
        |list: &str, item: Value| body["allowed_mentions"][list].as_array().is_some_and(|all| all.contains(&item));
    holds("parse", "users".into()) || holds("users", user.to_string().into())
}
