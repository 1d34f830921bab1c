//! The routes that show messages. Each method is one try; `retry.rs` and `delivery.rs` decide on another.

use std::sync::Arc;

use reqwest::Method;
use reqwest::multipart::{Form, Part};
use serde_json::{Value, json};
use serenity::all::ApplicationId;

use super::error::{CallError, Called};
use super::http::Http;
use super::json;
use super::message::{Body, Callback};
use super::rate_limit::Bucket;
use crate::game::{ChannelId, InteractionId, MessageId, ServerId, UserId};

/// Which of an interaction's messages.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Target {
    /// The message of its first response, or the one that was clicked.
    Original,
    FollowUp(MessageId),
}

impl std::fmt::Display for Target {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        match self {
            Self::Original => f.write_str("@original"),
            Self::FollowUp(message) => message.0.fmt(f),
        }
    }
}

/// A call that makes or changes a message gives its id, or `None` if the answer did not say.
pub struct Api {
    pub http: Http,
    pub application: ApplicationId,
}

impl Api {
    pub async fn respond(
        &self,
        id: InteractionId,
        token: &Arc<str>,
        callback: &Callback<'_>,
    ) -> Called<Option<MessageId>> {
        let request = self.http.request(Method::POST, format_args!("interactions/{}/{token}/callback", id.0));
        let (request, bucket) = (request.json(callback), bucket(token));
        if !callback.makes_message() {
            return self.http.send("respond", &bucket, request).await.map(|_| None);
        }
        let answer = self.http.send("respond", &bucket, request.query(&[("with_response", true)])).await?;
        let id = json::id(&answer, "/resource/message/id");
        Ok(id.or_else(|_| json::id(&answer, "/interaction/response_message_id")).ok().map(MessageId))
    }

    pub async fn follow_up(&self, token: &Arc<str>, body: &Body) -> Called<Option<MessageId>> {
        let request = self.http.request(Method::POST, format_args!("webhooks/{}/{token}", self.application));
        Ok(message_id(&self.http.send("follow up", &bucket(token), request.json(body)).await?))
    }

    pub async fn edit(&self, token: &Arc<str>, target: Target, body: &Body) -> Called<Option<MessageId>> {
        let request =
            self.http.request(Method::PATCH, format_args!("webhooks/{}/{token}/messages/{target}", self.application));
        Ok(message_id(&self.http.send("edit", &bucket(token), request.json(body)).await?))
    }

    pub async fn edit_with_file(
        &self,
        token: &Arc<str>,
        target: Target,
        body: &Body,
        (name, file): (&'static str, Vec<u8>),
    ) -> Called {
        let mut payload = json!(body);
        payload["attachments"] = json!([{"id": "0", "filename": name}]);
        let form =
            Form::new().text("payload_json", payload.to_string()).part("files[0]", Part::bytes(file).file_name(name));
        let request =
            self.http.request(Method::PATCH, format_args!("webhooks/{}/{token}/messages/{target}", self.application));
        self.http.send("upload", &bucket(token), request.multipart(form)).await.map(drop)
    }

    /// The name that a server shows for a member.
    pub async fn member_name(&self, server: ServerId, user: UserId) -> Called<String> {
        let request = self.http.request(Method::GET, format_args!("guilds/{}/members/{}", server.0, user.0));
        let member = self.http.send("look up a name", &Bucket::Members(server), request).await?;
        let name = ["/nick", "/user/global_name", "/user/username"]
            .into_iter()
            .find_map(|field| json::text(&member, field).ok());
        name.map(String::from).ok_or(CallError::Unreadable("name"))
    }

    pub async fn delete(&self, token: &Arc<str>, target: Target) -> Called {
        let request =
            self.http.request(Method::DELETE, format_args!("webhooks/{}/{token}/messages/{target}", self.application));
        self.http.send("delete", &bucket(token), request).await.map(drop)
    }

    pub async fn delete_in(&self, channel: ChannelId, message: MessageId) -> Called {
        let request = self.http.request(Method::DELETE, format_args!("channels/{}/messages/{}", channel.0, message.0));
        self.http.send("delete in channel", &Bucket::Channel(channel), request).await.map(drop)
    }

    pub async fn edit_in(&self, channel: ChannelId, message: MessageId, body: &Body) -> Called {
        let request = self.http.request(Method::PATCH, format_args!("channels/{}/messages/{}", channel.0, message.0));
        self.http.send("edit in channel", &Bucket::Channel(channel), request.json(body)).await.map(drop)
    }

    /// Also says whether the message reads as it was sent. After a repeated nonce, it is the earlier post.
    pub async fn post_in(&self, channel: ChannelId, body: &Body) -> Called<(Option<MessageId>, bool)> {
        let request = self.http.request(Method::POST, format_args!("channels/{}/messages", channel.0));
        let message = self.http.send("post in channel", &Bucket::Channel(channel), request.json(body)).await?;
        Ok((message_id(&message), message["content"].as_str().is_some_and(|content| body.has_content(content))))
    }
}

fn bucket(token: &Arc<str>) -> Bucket {
    Bucket::Interaction(Arc::clone(token))
}

fn message_id(message: &Value) -> Option<MessageId> {
    json::id(message, "/id").ok().map(MessageId)
}
