//! The routes that show messages. Each method is one try; its caller decides on another.

use std::sync::Arc;
use std::time::Duration;

use reqwest::Method;
use reqwest::multipart::{Form, Part};
use serde::Serialize;
use serde_json::{Value, json};

use super::client::Http;
use super::error::{CallError, Called};
use super::json;
use super::rate_limit::Resource;
use crate::discord::delivery::plan::{Posted, Reach, Sent, Shows};
use crate::discord::interaction::lateness::time_in;
use crate::discord::message::{Body, Callback};
use crate::game::{ApplicationId, ChannelId, InteractionId, MessageId, ServerId, UserId};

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
        let request = request.json(callback);
        if !callback.makes_message() {
            return self.http.send("respond", interaction(token), request).await.map(|_| None);
        }
        let answer = self.http.send("respond", interaction(token), request.query(&[("with_response", true)])).await?;
        let id = json::id(&answer, "/resource/message/id");
        Ok(id.or_else(|_| json::id(&answer, "/interaction/response_message_id")).ok().map(MessageId))
    }

    pub async fn follow_up(&self, token: &Arc<str>, body: &Body) -> Called<Option<MessageId>> {
        let request = self.http.request(Method::POST, format_args!("webhooks/{}/{token}", self.application.0));
        Ok(message_id(&self.http.send("follow up", interaction(token), request.json(body)).await?))
    }

    pub async fn edit(&self, token: &Arc<str>, target: Target, body: &impl Serialize) -> Called<Option<MessageId>> {
        let request =
            self.http.request(Method::PATCH, format_args!("webhooks/{}/{token}/messages/{target}", self.application.0));
        Ok(message_id(&self.http.send("edit", interaction(token), request.json(body)).await?))
    }

    /// Each file comes with its name.
    pub async fn edit_with_files(
        &self,
        token: &Arc<str>,
        target: Target,
        body: &Body,
        files: &[(String, Vec<u8>)],
    ) -> Called {
        let mut payload = json!(body);
        payload["attachments"] = files
            .iter()
            .enumerate()
            .map(|(index, (name, _))| json!({"id": index.to_string(), "filename": name}))
            .collect();
        let mut form = Form::new().text("payload_json", payload.to_string());
        for (index, (name, file)) in files.iter().enumerate() {
            form = form.part(format!("files[{index}]"), Part::bytes(file.clone()).file_name(name.clone()));
        }
        let request =
            self.http.request(Method::PATCH, format_args!("webhooks/{}/{token}/messages/{target}", self.application.0));
        self.http.send("upload", interaction(token), request.multipart(form)).await.map(drop)
    }

    /// The name that a server shows for a person, or `None` if they are not a member.
    pub async fn member_name(&self, server: ServerId, user: UserId) -> Called<Option<String>> {
        let request = self.http.request(Method::GET, format_args!("guilds/{}/members/{}", server.0, user.0));
        let member = match self.http.send("look up a name", Resource::Members(server), request).await {
            Err(error) if error.is_unknown_member() => return Ok(None),
            answer => answer?,
        };
        let name = ["/nick", "/user/global_name", "/user/username"]
            .into_iter()
            .find_map(|field| json::text(&member, field).ok());
        name.map(|name| Some(name.into())).ok_or(CallError::Unreadable("name"))
    }

    /// Fails unless the bot has access to the channel.
    pub async fn view(&self, channel: ChannelId) -> Called {
        let request = self.http.request(Method::GET, format_args!("channels/{}", channel.0));
        self.http.send("view a channel", Resource::Channel(channel), request).await.map(drop)
    }

    pub async fn delete(&self, token: &Arc<str>, target: Target) -> Called {
        let request = self
            .http
            .request(Method::DELETE, format_args!("webhooks/{}/{token}/messages/{target}", self.application.0));
        self.http.send("delete", interaction(token), request).await.map(drop)
    }

    pub async fn delete_in(&self, channel: ChannelId, message: MessageId) -> Called {
        let request = self.http.request(Method::DELETE, format_args!("channels/{}/messages/{}", channel.0, message.0));
        self.http.send("delete in channel", Resource::Channel(channel), request).await.map(drop)
    }

    pub async fn edit_in(&self, channel: ChannelId, message: MessageId, body: &Body) -> Called {
        let request = self.http.request(Method::PATCH, format_args!("channels/{}/messages/{}", channel.0, message.0));
        let resource = if self.is_old(message) { Resource::OldMessages(channel) } else { Resource::Channel(channel) };
        self.http.send("edit in channel", resource, request.json(body)).await.map(drop)
    }

    /// Whether Discord limits the edits of this message more tightly.
    pub fn is_old(&self, message: MessageId) -> bool {
        self.http.uptime.now().since(time_in(message.0)) > Duration::from_hours(1)
    }

    /// `first` must be fit for a new message, and have a nonce.
    pub async fn post_in(&self, channel: ChannelId, first: &Body, bot: UserId) -> Called<Sent> {
        let request = self.http.request(Method::POST, format_args!("channels/{}/messages", channel.0));
        let answer = self.http.send("post in channel", Resource::Channel(channel), request.json(first)).await?;
        let message = Posted { id: message_id(&answer), token: None, reach: Reach::Channel };
        // With no id there is no way to edit it, and a second post would be worse than an unnamed mention.
        let is_earlier =
            message.id.is_some() && !answer["content"].as_str().is_some_and(|text| first.has_content(text));
        Ok(Sent { message, shows: if is_earlier { Shows::Earlier } else { first.shows(&[bot]) } })
    }
}

fn interaction(token: &Arc<str>) -> Resource {
    Resource::Interaction(Arc::clone(token))
}

fn message_id(message: &Value) -> Option<MessageId> {
    json::id(message, "/id").ok().map(MessageId)
}
