//! The stand-in's websocket: identify, heartbeat, resume, and events routed by shard.

use axum::extract::State;
use axum::extract::ws::{CloseFrame, Message, WebSocket, WebSocketUpgrade};
use axum::response::Response;
use serde_json::{Value, json};
use tokio::sync::mpsc::{UnboundedSender, unbounded_channel};

use super::discord::{BOT, Discord, World, user};

pub struct Session {
    pub shard: (u64, u64),
    sequence: u64,
    socket: UnboundedSender<Message>,
}

impl Session {
    pub fn is_open(&self) -> bool {
        !self.socket.is_closed()
    }

    fn dispatch(&mut self, name: &str, data: &Value) {
        self.sequence += 1;
        self.socket.send(format!(r#"{{"op":0,"s":{},"t":"{name}","d":{data}}}"#, self.sequence).into()).ok();
    }
}

impl World {
    /// To every session that serves the server. With none, the event is lost.
    pub fn dispatch(&mut self, server: Option<u64>, interaction: &Value) {
        let owns = |session: &&mut Session| (server.unwrap_or(0) >> 22) % session.shard.1 == session.shard.0;
        for session in self.sessions.iter_mut().filter(|_| !self.silent).filter(owns) {
            session.dispatch("INTERACTION_CREATE", interaction);
        }
    }

    pub fn close_gateway(&self, code: u16) {
        for session in &self.sessions {
            session.socket.send(Message::Close(Some(CloseFrame { code, reason: "".into() }))).ok();
        }
    }
}

pub async fn serve(State(discord): State<Discord>, upgrade: WebSocketUpgrade) -> Response {
    upgrade.on_upgrade(async move |mut socket: WebSocket| {
        let (sender, mut outgoing) = unbounded_channel::<Message>();
        sender.send(json!({"op": 10, "d": {"heartbeat_interval": 41_250}}).to_string().into()).unwrap();
        loop {
            tokio::select! {
                Some(message) = outgoing.recv() => if socket.send(message).await.is_err() { return },
                incoming = socket.recv() => match incoming {
                    Some(Ok(Message::Text(text))) => receive(&discord, &serde_json::from_str(&text).unwrap(), &sender),
                    _ => return,
                },
            }
        }
    })
}

fn receive(discord: &Discord, payload: &Value, socket: &UnboundedSender<Message>) {
    let (mut world, data) = (discord.world(), &payload["d"]);
    match payload["op"].as_u64() {
        _ if world.silent => {}
        Some(1) => drop(socket.send(r#"{"op":11}"#.into())),
        Some(2) => {
            if data["intents"].to_string().trim_matches('"') != "0" {
                world.problems.push(format!("asked for intents {}", data["intents"]));
            }
            let shard = serde_json::from_value(data["shard"].clone()).unwrap();
            let mut session = Session { shard, sequence: 0, socket: socket.clone() };
            session.dispatch(
                "READY",
                &json!({
                    "v": 10, "user": user(BOT), "guilds": [], "session_id": world.sessions.len().to_string(),
                    "resume_gateway_url": discord.gateway_url(), "application": {"id": BOT.to_string(), "flags": 0},
                }),
            );
            world.sessions.push(session);
        }
        Some(6) => {
            world.resumes += 1;
            let session = &mut world.sessions[data["session_id"].as_str().unwrap().parse::<usize>().unwrap()];
            session.socket = socket.clone();
            session.dispatch("RESUMED", &json!({}));
        }
        _ => world.problems.push(format!("sent {payload} to the gateway")),
    }
}
