//! The line back to one interaction. It is answered once, and after that by edits and follow-ups.

use std::sync::Arc;

use serenity::all::InteractionId;
use tokio::time::Instant;

use super::Bot;
use super::api::{Called, Target};
use super::message::{Body, Callback};
use super::posted::Handle;
use crate::game::MessageId;
use crate::nim::setup::Visibility;
use crate::store::CardId;
use crate::view;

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
            _ => drop(self.bot.api.edit(&self.origin.token, Target::Original, body).await?),
        }
        Ok(self.handle(Target::Original))
    }

    /// Sends a new message.
    pub async fn post(&mut self, body: &Body, visibility: Visibility) -> Called<Handle> {
        let (api, token) = (&self.bot.api, &self.origin.token);
        let target = match (self.stage, visibility) {
            (Stage::Unanswered, _) => {
                self.respond(&Callback::post(&body.seen_by(visibility))).await.map(|()| Target::Original)?
            }
            (Stage::Answered, _) => return self.follow_up(body, visibility).await,
            (Stage::Thinking, Visibility::Private) => {
                api.edit(token, Target::Original, body).await.map(|_| Target::Original)?
            }
            // Until the private placeholder is filled, a follow-up would only fill it.
            (Stage::Thinking, Visibility::Public) => {
                api.edit(token, Target::Original, &self.bot.renderer.body(&view::answered_below())).await?;
                let message = api.follow_up(token, body).await?;
                api.delete_original(token).await.ok();
                Target::FollowUp(message)
            }
        };
        self.stage = Stage::Answered;
        Ok(self.handle(target))
    }

    pub async fn follow_up(&self, body: &Body, visibility: Visibility) -> Called<Handle> {
        let message = self.bot.api.follow_up(&self.origin.token, &body.seen_by(visibility)).await?;
        Ok(self.handle(Target::FollowUp(message)))
    }

    pub async fn respond(&mut self, callback: &Callback<'_>) -> Called {
        self.bot.api.respond(self.origin.id, &self.origin.token, callback).await?;
        metrics::histogram!("nim_response_seconds").record(self.origin.received.elapsed());
        self.stage = Stage::Answered;
        Ok(())
    }

    fn handle(&self, target: Target) -> Handle {
        Handle { token: Arc::clone(&self.origin.token), target, issued: self.origin.received }
    }
}
