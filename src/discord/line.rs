//! The line back to one interaction. It is answered once, and after that by edits and follow-ups.

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::Duration;

use tokio::time::Instant;

use super::Bot;
use super::api::Target;
use super::error::Called;
use super::message::{Body, Callback};
use super::posted::Handle;
use super::retry;
use crate::game::{InteractionId, MessageId};
use crate::nim::setup::Visibility;
use crate::store::CardId;
use crate::view;

/// Discord takes a first response for this long.
const RESPOND_WITHIN: Duration = Duration::from_secs(3);

/// Not `Debug`, so that its token cannot reach a log.
pub struct Origin {
    pub id: InteractionId,
    pub token: Arc<str>,
    pub received: Instant,
    pub reach: Reach,
    pub click: Option<Click>,
}

/// How the bot can touch messages here.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Reach {
    Channel,
    /// Only a user has installed the app, so channel routes are closed.
    TokenOnly,
}

#[derive(Clone, Copy, Debug)]
pub struct Click {
    pub message: MessageId,
    pub visibility: Visibility,
    /// The card that the message shows.
    pub card: Option<CardId>,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Stage {
    Unanswered,
    /// A private "thinking" message waits to be filled.
    Thinking,
    Answered,
}

pub struct Line<'a> {
    bot: &'a Bot,
    pub origin: &'a Origin,
    stage: Stage,
}

impl<'a> Line<'a> {
    pub(super) fn new(bot: &'a Bot, origin: &'a Origin) -> Self {
        Self { bot, origin, stage: Stage::Unanswered }
    }

    /// Answers without saying anything yet. A deferral fixes who sees the reply, and private is the safe guess.
    pub async fn defer(&mut self) {
        let (callback, stage) = match self.origin.click {
            Some(_) => (Callback::ACKNOWLEDGE, Stage::Answered),
            None => (Callback::THINK_PRIVATELY, Stage::Thinking),
        };
        if self.stage == Stage::Unanswered && self.respond(&callback).await.is_ok() {
            self.stage = stage;
        }
    }

    /// Changes the message that was clicked.
    pub async fn update(&mut self, body: &Body) -> Called<Handle> {
        match self.stage {
            Stage::Unanswered => self.respond(&Callback::update(body)).await?,
            _ => self.edit_original(body).await?,
        };
        Ok(self.handle(Target::Original))
    }

    /// Sends a new message.
    pub async fn post(&mut self, body: &Body, visibility: Visibility) -> Called<(Handle, Option<MessageId>)> {
        let message = match (self.stage, visibility) {
            (Stage::Unanswered, _) => self.respond(&Callback::post(&body.seen_by(visibility))).await?,
            (Stage::Answered, _) => return self.follow_up(body, visibility).await,
            (Stage::Thinking, Visibility::Private) => self.edit_original(body).await?,
            // Until the private placeholder is filled, a follow-up would only fill it.
            (Stage::Thinking, Visibility::Public) => {
                self.edit_original(&self.bot.renderer.body(&view::answered_below())).await?;
                let posted = self.follow_up(body, visibility).await?;
                self.bot.api.delete_original(&self.origin.token).await.ok();
                return Ok(posted);
            }
        };
        self.stage = Stage::Answered;
        Ok((self.handle(Target::Original), message))
    }

    pub async fn follow_up(&self, body: &Body, visibility: Visibility) -> Called<(Handle, Option<MessageId>)> {
        let body = body.seen_by(visibility);
        let once = || self.bot.api.follow_up(&self.origin.token, &body);
        let message = retry::without_doubling(Instant::now() + RESPOND_WITHIN, once).await?;
        Ok((self.handle(message.map_or(Target::Original, Target::FollowUp)), message))
    }

    async fn edit_original(&self, body: &Body) -> Called<Option<MessageId>> {
        retry::until(Instant::now() + RESPOND_WITHIN, || self.bot.api.edit(&self.origin.token, Target::Original, body))
            .await
    }

    pub async fn respond(&mut self, callback: &Callback<'_>) -> Called<Option<MessageId>> {
        let may_have_arrived = AtomicBool::new(false);
        let once = || async {
            match self.bot.api.respond(self.origin.id, &self.origin.token, callback).await {
                Err(error) if error.is_answered_already() && may_have_arrived.load(Ordering::Relaxed) => Ok(None),
                result => result.inspect_err(|error| {
                    may_have_arrived.fetch_or(error.may_have_arrived(), Ordering::Relaxed);
                }),
            }
        };
        let message = retry::until(self.origin.received + RESPOND_WITHIN, once).await?;
        metrics::histogram!("nim_response_seconds").record(self.origin.received.elapsed());
        self.stage = Stage::Answered;
        Ok(message)
    }

    fn handle(&self, target: Target) -> Handle {
        Handle { token: Arc::clone(&self.origin.token), target, issued: self.origin.received }
    }
}
