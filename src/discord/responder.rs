//! The calls that answer one interaction. It takes one first response, and after that edits and follow-ups.

use std::sync::atomic::{AtomicBool, Ordering};
use std::time::Duration;

use tokio::time::Instant;

use super::api::Target;
use super::error::Called;
use super::incoming::ChannelKind;
use super::message::{Body, Callback, NewMessage};
use super::plan::{Posted, Reach, Token};
use super::{Bot, retry};
use crate::game::setup::Visibility;
use crate::game::{CardId, InteractionId, Language, MessageId, UserId};
use crate::view;

/// Discord takes a first response for this long.
pub const RESPOND_WITHIN: Duration = Duration::from_secs(3);
/// How long a later call is retried.
const PATIENCE: Duration = Duration::from_mins(1);

/// The interaction that is being answered.
pub struct Origin {
    pub id: InteractionId,
    pub token: Token,
    /// The person who made it, whom every client can name on its messages.
    pub user: Option<UserId>,
    pub language: Language,
    pub reach: Reach,
    pub channel_kind: ChannelKind,
    pub click: Option<Click>,
}

#[derive(Clone, Copy, Debug)]
pub struct Click {
    pub message: MessageId,
    pub visibility: Visibility,
    /// The card that the message shows.
    pub card: Option<CardId>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Stage {
    Unanswered,
    /// A first response failed in a way that leaves open whether Discord took it.
    Doubtful,
    /// A "thinking" message waits to be filled.
    Thinking(Visibility),
    Answered,
}

pub struct Responder<'a> {
    bot: &'a Bot,
    pub origin: &'a Origin,
    pub stage: Stage,
    /// How long a call after the first response is retried.
    pub patience: Duration,
}

impl<'a> Responder<'a> {
    pub(super) fn new(bot: &'a Bot, origin: &'a Origin) -> Self {
        Self { bot, origin, stage: Stage::Unanswered, patience: PATIENCE }
    }

    /// Answers without saying anything yet. For a command, `visibility` is a guess at who will see the reply.
    pub async fn defer(&mut self, visibility: Visibility) -> Called {
        match (self.stage, self.origin.click) {
            (Stage::Unanswered, Some(_)) => self.respond(&Callback::ACKNOWLEDGE).await.map(drop),
            (Stage::Unanswered, None) => self.think(visibility).await,
            _ => Ok(()),
        }
    }

    async fn think(&mut self, visibility: Visibility) -> Called {
        self.respond(&Callback::think(visibility)).await?;
        self.stage = Stage::Thinking(visibility);
        Ok(())
    }

    /// Changes the message that was clicked.
    pub async fn update(&mut self, body: &Body) -> Called {
        match self.stage {
            Stage::Unanswered | Stage::Doubtful => self.respond(&Callback::update(body)).await.map(drop),
            Stage::Thinking(_) | Stage::Answered => self.edit(Target::Original, body).await.map(drop),
        }
    }

    /// Sends a new message, in which every mention shows a name and only the people in `new` hear of theirs.
    pub async fn post(&mut self, body: &Body, new: &NewMessage) -> Called<Posted> {
        let first = body.as_new(new);
        let is_complete = first.names_everyone(&[self.bot.view.bot, self.origin.user.unwrap_or(self.bot.view.bot)]);
        // Filling in a deferral is an edit, which may name anyone because it notifies nobody.
        if self.stage == Stage::Unanswered && !is_complete && new.notify.is_empty() {
            self.think(new.visibility).await?;
        }
        let (id, target) = match self.stage {
            Stage::Unanswered | Stage::Doubtful => {
                (self.respond(&Callback::post(&first)).await?, Some(Target::Original))
            }
            Stage::Thinking(visibility) if visibility == new.visibility && new.notify.is_empty() => {
                let id = self.edit(Target::Original, body).await?;
                self.stage = Stage::Answered;
                return Ok(self.posted(id, Some(Target::Original)));
            }
            // Until the placeholder is filled, a follow-up would only fill it.
            Stage::Thinking(_) => {
                self.edit(Target::Original, &self.bot.renderer.body(&view::answered_below(self.origin.language)))
                    .await?;
                self.stage = Stage::Answered;
                let followed = self.follow_up(&first).await;
                self.delete_original().await;
                followed?
            }
            Stage::Answered => self.follow_up(&first).await?,
        };
        if let Some(target) = target.filter(|_| !is_complete) {
            self.edit(target, body).await.ok();
        }
        Ok(self.posted(id, target))
    }

    /// Takes away a "thinking" message that nothing will fill.
    pub async fn stop_thinking(&mut self) {
        if let Stage::Thinking(_) = self.stage {
            self.patience = PATIENCE;
            self.delete_original().await;
        }
    }

    pub async fn respond(&mut self, callback: &Callback<'_>) -> Called<Option<MessageId>> {
        let (token, may_have_arrived) = (&self.origin.token, AtomicBool::new(false));
        let once = || async {
            match self.bot.api.respond(self.origin.id, &token.secret, callback).await {
                Err(error) if error.is_answered_already() && may_have_arrived.load(Ordering::Relaxed) => Ok(None),
                result => result.inspect_err(|error| {
                    may_have_arrived.fetch_or(error.may_have_arrived(), Ordering::Relaxed);
                }),
            }
        };
        let result = retry::until(token.issued + RESPOND_WITHIN, once).await;
        if result.is_ok() {
            metrics::histogram!("nim_response_seconds").record(token.issued.elapsed());
            self.stage = Stage::Answered;
        } else if may_have_arrived.into_inner() {
            self.stage = Stage::Doubtful;
        }
        result
    }

    /// A message that this interaction's token can edit.
    pub fn posted(&self, id: Option<MessageId>, target: Option<Target>) -> Posted {
        Posted { id, token: target.map(|target| (self.origin.token.clone(), target)), reach: self.origin.reach }
    }

    async fn follow_up(&self, body: &Body) -> Called<(Option<MessageId>, Option<Target>)> {
        let once = || self.bot.api.follow_up(&self.origin.token.secret, body);
        let id = retry::without_doubling(Instant::now() + self.patience, once).await?;
        Ok((id, id.map(Target::FollowUp)))
    }

    async fn edit(&self, target: Target, body: &Body) -> Called<Option<MessageId>> {
        let once = || self.bot.api.edit(&self.origin.token.secret, target, body);
        retry::until(Instant::now() + self.patience, once).await
    }

    async fn delete_original(&self) {
        let once = || self.bot.api.delete(&self.origin.token.secret, Target::Original);
        retry::until(Instant::now() + self.patience, once).await.ok();
    }
}
