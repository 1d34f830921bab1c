//! A short connection to the gateway that says why it fails. serenity tells that only to its log.

use std::time::Duration;

use futures_util::{SinkExt, StreamExt};
use secrecy::{ExposeSecret, SecretString};
use serde_json::{Value, json};
use tokio::net::{TcpStream, lookup_host};
use tokio::time::timeout;
use tokio_tungstenite::tungstenite::protocol::CloseFrame;
use tokio_tungstenite::tungstenite::protocol::frame::coding::CloseCode;
use tokio_tungstenite::tungstenite::{Error, Message};
use tokio_tungstenite::{MaybeTlsStream, WebSocketStream, client_async_tls};
use url::Url;

use crate::discord::http::error::loggable;
use crate::discord::http::json;
use crate::game::Shard;

const ANSWER_WITHIN: Duration = Duration::from_secs(8);
const INVALID_SESSION: u64 = 9;

#[derive(Debug, thiserror::Error)]
pub enum ProbeError {
    #[error("Discord gave an address that is not one")]
    Address,
    #[error("DNS: {0}")]
    Dns(std::io::Error),
    #[error("no connection: {0}")]
    Connect(std::io::Error),
    #[error("TLS: {0}")]
    Tls(std::io::Error),
    #[error("the connection was dropped: {0}")]
    Dropped(Box<Error>),
    #[error("the connection was closed with {code}: {reason}")]
    Closed { code: u16, reason: String },
    #[error("Discord answered that the session is invalid")]
    InvalidSession,
    #[error("what answered is not Discord's gateway")]
    NotDiscord,
    #[error("no answer in {} seconds", ANSWER_WITHIN.as_secs())]
    Silent,
}

impl From<Error> for ProbeError {
    fn from(error: Error) -> Self {
        Self::Dropped(Box::new(error))
    }
}

pub struct Probe {
    socket: WebSocketStream<MaybeTlsStream<TcpStream>>,
    pub heartbeat_interval: Duration,
}

impl Probe {
    /// Connects and reads Discord's greeting. That spends none of the day's identifies.
    pub async fn open(url: &str) -> Result<Self, ProbeError> {
        timeout(ANSWER_WITHIN, Box::pin(Self::greeted(url))).await.unwrap_or(Err(ProbeError::Silent))
    }

    async fn greeted(url: &str) -> Result<Self, ProbeError> {
        let url = Url::parse(&format!("{url}?v={}", serenity::constants::GATEWAY_VERSION));
        let url = url.map_err(|_| ProbeError::Address)?;
        let (host, port) = url.host_str().zip(url.port_or_known_default()).ok_or(ProbeError::Address)?;
        let addresses: Vec<_> = lookup_host(format!("{host}:{port}")).await.map_err(ProbeError::Dns)?.collect();
        let stream = TcpStream::connect(&addresses[..]).await.map_err(ProbeError::Connect)?;
        let (socket, _) = client_async_tls(url.as_str(), stream).await.map_err(|error| match error {
            Error::Io(error) if url.scheme() == "wss" => ProbeError::Tls(error),
            error => error.into(),
        })?;
        let mut probe = Self { socket, heartbeat_interval: Duration::ZERO };
        let interval = json::number(&probe.receive().await?, "/d/heartbeat_interval");
        probe.heartbeat_interval = Duration::from_millis(interval.map_err(|_| ProbeError::NotDiscord)?);
        Ok(probe)
    }

    /// Finds out whether Discord would give this shard a session, and ends that session at once.
    pub async fn identify(mut self, token: &SecretString, shard: Shard) -> Result<(), ProbeError> {
        let properties = json!({"os": std::env::consts::OS, "browser": "nim-bot", "device": "nim-bot"});
        let identify = json!({"op": 2, "d": {
            "token": token.expose_secret(), "intents": 0, "shard": [shard.index, shard.count], "properties": properties,
        }});
        self.socket.send(identify.to_string().into()).await?;
        let answer = timeout(ANSWER_WITHIN, self.receive()).await.unwrap_or(Err(ProbeError::Silent))?;
        self.close().await;
        if answer["op"] == INVALID_SESSION { Err(ProbeError::InvalidSession) } else { Ok(()) }
    }

    pub async fn close(mut self) {
        self.socket.close(Some(CloseFrame { code: CloseCode::Normal, reason: "".into() })).await.ok();
    }

    async fn receive(&mut self) -> Result<Value, ProbeError> {
        loop {
            match self.socket.next().await.unwrap_or(Err(Error::ConnectionClosed))? {
                Message::Text(text) => return serde_json::from_str(&text).map_err(|_| ProbeError::NotDiscord),
                Message::Close(Some(CloseFrame { code, reason })) => {
                    return Err(ProbeError::Closed { code: code.into(), reason: loggable(&reason) });
                }
                _ => {}
            }
        }
    }
}
