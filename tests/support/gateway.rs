//! The stand-in's websocket: identify, heartbeat, resume, and events routed by shard.

use std::collections::VecDeque;
use std::time::Duration;

use axum::extract::ws::{CloseFrame, Message, WebSocket, WebSocketUpgrade};
use axum::extract::{Path, State};
use axum::response::Response;
use serde_json::{Value, json};
use tokio::sync::mpsc::{UnboundedSender, unbounded_channel};
use tokio::time::{Instant, sleep_until};

use super::discord::{BOT, Discord, World, user};

/// How many events a session keeps for a resume.
const KEPT_EVENTS: usize = 1000;

#[derive(Default)]
pub struct Gateway {
    pub sessions: Vec<Session>,
    pub connections: usize,
    pub identifies: usize,
    pub resumes: usize,
    pub heartbeats: usize,
    /// The code of each close frame with which the bot has ended a session.
    pub closes: Vec<u16>,
    /// How many identifies the day allows, if not 1,000.
    pub allowance: Option<usize>,
    /// In milliseconds, if not Discord's usual one.
    pub heartbeat_interval: Option<u64>,
    /// The address that the bot is told to connect to, if not the stand-in's own.
    pub moved_to: Option<String>,
    /// Everything reaches the bot this late.
    pub lag: Duration,
    /// Connections stay open, but nothing gets through.
    pub silent: bool,
    /// Each connection is accepted and dropped, as by a proxy with nothing behind it.
    pub hangs_up: bool,
    /// Each identify and resume is closed with this code.
    pub refuses_with: Option<u16>,
}

pub struct Session {
    pub shard: (u64, u64),
    sequence: u64,
    /// The latest events, each with its sequence number.
    sent: VecDeque<(u64, Message)>,
    is_resumable: bool,
    socket: Socket,
}

/// Takes frames, each with the time at which it is to be sent.
#[derive(Clone)]
struct Socket(UnboundedSender<(Instant, Message)>);

impl Socket {
    fn send(&self, lag: Duration, frame: impl Into<Message>) {
        self.0.send((Instant::now() + lag, frame.into())).ok();
    }

    fn close(&self, code: u16) {
        self.send(Duration::ZERO, Message::Close(Some(CloseFrame { code, reason: "closed by the stand-in".into() })));
    }
}

impl Session {
    pub fn is_open(&self) -> bool {
        !self.socket.0.is_closed()
    }

    fn dispatch(&mut self, lag: Duration, name: &str, data: &Value) {
        self.sequence += 1;
        let event = Message::from(format!(r#"{{"op":0,"s":{},"t":"{name}","d":{data}}}"#, self.sequence));
        if self.sent.len() == KEPT_EVENTS {
            self.sent.pop_front();
        }
        self.sent.push_back((self.sequence, event.clone()));
        self.socket.send(lag, event);
    }
}

impl Gateway {
    /// To every session that serves the server. With none, the event is lost.
    pub fn dispatch(&mut self, server: Option<u64>, interaction: &Value) {
        let owns = |session: &&mut Session| (server.unwrap_or(0) >> 22) % session.shard.1 == session.shard.0;
        for session in self.sessions.iter_mut().filter(|_| !self.silent).filter(owns) {
            session.dispatch(self.lag, "INTERACTION_CREATE", interaction);
        }
    }

    /// Closes every connection. After the codes that Discord documents so, its session cannot be resumed.
    pub fn close(&mut self, code: u16) {
        for session in &mut self.sessions {
            session.is_resumable &= ![4003, 4007, 4009].contains(&code);
            session.socket.close(code);
        }
    }

    /// Sends the latest interactions once more, as new events.
    pub fn replay(&mut self, count: usize) {
        for session in self.sessions.iter_mut().filter(|session| session.is_open()) {
            let events = session.sent.iter().rev().map(|(_, event)| parse(event));
            let interactions: Vec<_> = events.filter(|event| event["t"] == "INTERACTION_CREATE").take(count).collect();
            for event in interactions.iter().rev() {
                session.dispatch(self.lag, "INTERACTION_CREATE", &event["d"]);
            }
        }
    }

    fn session(&self, socket: &Socket) -> Option<&Session> {
        self.sessions.iter().find(|session| session.socket.0.same_channel(&socket.0))
    }

    pub fn identifies_left(&self) -> usize {
        self.allowance.unwrap_or(1000).saturating_sub(self.identifies)
    }
}

fn parse(frame: &Message) -> Value {
    serde_json::from_str(frame.to_text().unwrap()).unwrap()
}

/// `door` is `new` at the gateway's address, and `resume` at the one that READY gives.
pub async fn serve(State(discord): State<Discord>, Path(door): Path<String>, upgrade: WebSocketUpgrade) -> Response {
    upgrade.on_upgrade(async move |mut stream: WebSocket| {
        let (sender, mut outgoing) = unbounded_channel();
        let socket = Socket(sender);
        {
            let gateway = &mut discord.world().gateway;
            gateway.connections += 1;
            if gateway.hangs_up {
                return;
            }
            let hello = json!({"op": 10, "d": {"heartbeat_interval": gateway.heartbeat_interval.unwrap_or(41_250)}});
            socket.send(gateway.lag, hello.to_string());
        }
        let mut next: Option<(Instant, Message)> = None;
        loop {
            if let Some((_, frame)) = next.take_if(|(at, _)| *at <= Instant::now())
                && stream.send(frame).await.is_err()
            {
                return;
            }
            tokio::select! {
                frame = outgoing.recv(), if next.is_none() => next = frame,
                () = async { sleep_until(next.as_ref().unwrap().0).await }, if next.is_some() => {}
                incoming = stream.recv() => match incoming {
                    Some(Ok(Message::Close(frame))) => {
                        let gateway = &mut discord.world().gateway;
                        let has_session = gateway.session(&socket).is_some();
                        gateway.closes.extend(frame.filter(|_| has_session).map(|frame| frame.code));
                    }
                    Some(Ok(frame)) => receive(&discord, &door, &parse(&frame), &socket),
                    _ => return,
                },
            }
        }
    })
}

fn receive(discord: &Discord, door: &str, payload: &Value, socket: &Socket) {
    let (mut world, data) = (discord.world(), &payload["d"]);
    match payload["op"].as_u64() {
        _ if world.gateway.silent => {}
        Some(1) => world.heartbeat(data, socket),
        Some(2) => world.identify(data, socket, &discord.gateway_url("resume")),
        Some(6) if door == "resume" => world.gateway.resume(data, socket),
        _ => world.problems.push(format!("sent op {} to the gateway's door {door}", payload["op"])),
    }
}

impl World {
    fn heartbeat(&mut self, sequence: &Value, socket: &Socket) {
        let session = self.gateway.session(socket);
        if session.is_some_and(|session| sequence.as_u64().is_none_or(|number| number > session.sequence)) {
            self.problems.push(format!("a heartbeat had the sequence number {sequence}"));
        }
        self.gateway.heartbeats += 1;
        socket.send(self.gateway.lag, r#"{"op":11}"#);
    }

    fn identify(&mut self, data: &Value, socket: &Socket, resume_url: &str) {
        if data["intents"].to_string().trim_matches('"') != "0" {
            self.problems.push(format!("asked for intents {}", data["intents"]));
        }
        if self.gateway.identifies_left() == 0 {
            self.problems.push("identified past the day's allowance".into());
        }
        self.gateway.identifies += 1;
        if let Some(code) = self.gateway.refuses_with {
            return socket.close(code);
        }
        let ready = self.tampered(json!({
            "v": 10, "user": user(BOT), "guilds": [], "session_id": self.gateway.sessions.len().to_string(),
            "resume_gateway_url": resume_url, "application": {"id": BOT.to_string(), "flags": 0},
        }));
        let shard = serde_json::from_value(data["shard"].clone()).unwrap();
        let mut session =
            Session { shard, sequence: 0, sent: VecDeque::new(), is_resumable: true, socket: socket.clone() };
        session.dispatch(self.gateway.lag, "READY", &ready);
        self.gateway.sessions.push(session);
    }
}

impl Gateway {
    fn resume(&mut self, data: &Value, socket: &Socket) {
        let session = &mut self.sessions[data["session_id"].as_str().unwrap().parse::<usize>().unwrap()];
        if let Some(code) = self.refuses_with {
            return socket.close(code);
        }
        if !session.is_resumable {
            return socket.send(self.lag, r#"{"op":9,"d":false}"#);
        }
        self.resumes += 1;
        session.socket = socket.clone();
        for (_, missed) in session.sent.iter().filter(|(number, _)| Some(*number) > data["seq"].as_u64()) {
            socket.send(self.lag, missed.clone());
        }
        session.dispatch(self.lag, "RESUMED", &json!({}));
    }
}
