//! The calls that answer one interaction. It takes one first response, and after that edits and follow-ups.

use std::sync::atomic::{AtomicBool, Ordering};
use std::time::Duration;

use tokio::time::Instant;

use super::incoming::ChannelKind;
use crate::discord::Bot;
use crate::discord::delivery::plan::{self, Posted, Reach, Sent, Shows, Token, Viewer};
use crate::discord::http::api::Target;
use crate::discord::http::error::Called;
use crate::discord::http::retry;
use crate::discord::message::{Body, Callback, NewMessage, NoChange, Nonce};
use crate::game::setup::Visibility;
use crate::game::{CardId, ChannelId, InteractionId, Language, MessageId, UserId};
use crate::view;

/// Discord takes a first response for this long.
pub const RESPOND_WITHIN: Duration = Duration::from_secs(3);
/// How long a later call is retried.
const PATIENCE: Duration = Duration::from_mins(1);
/// Long enough for a busy channel's rate limit to let a post through.
const CHANNEL_PATIENCE: Duration = Duration::from_secs(10);

/// The interaction that is being answered.
pub struct OpenInteraction {
    pub id: InteractionId,
    pub token: Token,
    /// The person who made it, whom every client can name on its messages.
    pub user: Option<UserId>,
    pub language: Language,
    pub reach: Reach,
    pub channel: Option<ChannelId>,
    pub channel_kind: ChannelKind,
    /// Whether the bot may post in the channel by itself, as far as the interaction shows.
    pub may_post: bool,
    pub click: Option<Click>,
}

#[derive(Clone, Copy, Debug)]
pub struct Click {
    pub message: MessageId,
    pub visibility: Visibility,
    /// The card that the message shows.
    pub card: Option<CardId>,
    pub is_in_menu: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum AnswerState {
    Unanswered,
    /// A first response failed in a way that leaves open whether Discord took it.
    Doubtful,
    /// A "thinking" message waits to be filled.
    Thinking(Visibility),
    Answered,
}

pub struct Responder<'a> {
    bot: &'a Bot,
    pub origin: &'a OpenInteraction,
    pub stage: AnswerState,
    /// How long a call after the first response is retried.
    pub patience: Duration,
    /// Whether the answer ends the clicked message's life, because its card is spent or moves on.
    pub leaves_clicked: bool,
    /// Whether a menu still shows the entry that was chosen, which then cannot be chosen again.
    is_menu_stuck: bool,
}

impl<'a> Responder<'a> {
    pub(in crate::discord) fn new(bot: &'a Bot, origin: &'a OpenInteraction) -> Self {
        let is_menu_stuck = origin.click.is_some_and(|click| click.is_in_menu);
        Self { bot, origin, stage: AnswerState::Unanswered, patience: PATIENCE, leaves_clicked: false, is_menu_stuck }
    }

    /// Answers without saying anything yet. For a command, `visibility` is a guess at who will see the reply.
    pub async fn defer(&mut self, visibility: Visibility) -> Called {
        match (self.stage, self.origin.click) {
            (AnswerState::Unanswered, Some(_)) => self.respond(&Callback::ACKNOWLEDGE).await.map(drop),
            (AnswerState::Unanswered, None) => self.think(visibility).await,
            _ => Ok(()),
        }
    }

    async fn think(&mut self, visibility: Visibility) -> Called {
        self.respond(&Callback::think(visibility)).await?;
        self.stage = AnswerState::Thinking(visibility);
        Ok(())
    }

    /// Changes the message that was clicked.
    pub async fn update(&mut self, body: &Body) -> Called {
        match self.stage {
            AnswerState::Unanswered | AnswerState::Doubtful => self.respond(&Callback::update(body)).await?,
            AnswerState::Thinking(_) | AnswerState::Answered => self.edit(Target::Original, body).await?,
        };
        self.is_menu_stuck = false;
        Ok(())
    }

    /// Only an edit of its message resets a menu. This must come before any new message, after which the token no
    /// longer reaches the clicked one.
    pub async fn reset_menu(&mut self) {
        if !std::mem::take(&mut self.is_menu_stuck) || self.leaves_clicked {
            return;
        }
        if self.stage == AnswerState::Unanswered {
            self.respond(&Callback::REDRAW).await.ok();
        } else {
            retry::briefly(|| self.bot.api.edit(&self.origin.token.secret, Target::Original, &NoChange {})).await.ok();
        }
    }

    /// Sends a page in a new message, in which every mention shows a name and only the people in `new` hear of theirs.
    pub async fn post_page(&mut self, body: &Body, new: &NewMessage) -> Called<Posted> {
        let Sent { message, shows } = self.post(body, new, &Nonce::of_interaction(self.origin.id)).await?;
        let route = plan::edit(Viewer::Everyone, &message, Instant::now()).filter(|_| shows != Shows::All);
        if let Some((route, channel)) = route.zip(self.origin.channel) {
            retry::until(Instant::now() + self.patience, || self.bot.edit(channel, &route, body)).await.ok();
        }
        Ok(message)
    }

    /// Sends a new message, which may still need an edit.
    ///
    /// Clients show an answer as a reply: to the clicked message, or to a placeholder that it could not fill. If that is
    /// about to be deleted, a public answer is posted in the channel instead, where it replies to nothing. Where the
    /// channel is closed to the bot, what it replies to is kept as a stub.
    pub async fn post(&mut self, body: &Body, new: &NewMessage, nonce: &Nonce) -> Called<Sent> {
        self.reset_menu().await;
        let leaves_placeholder = matches!(self.stage, AnswerState::Thinking(visibility) if !fills(visibility, new));
        if new.visibility == Visibility::Public && (self.leaves_clicked || leaves_placeholder) {
            if let Some(sent) = self.post_in_channel(&body.as_new(new).with_nonce(nonce.clone())).await? {
                return Ok(sent);
            }
            self.origin.click.inspect(|click| self.bot.tracker.note_reply_to(click.message));
        }
        self.post_as_reply(body, new).await
    }

    /// Gives `None` if the channel has surely not taken the message.
    async fn post_in_channel(&mut self, first: &Body) -> Called<Option<Sent>> {
        let Some(channel) = self.origin.channel.filter(|_| self.origin.may_post) else { return Ok(None) };
        self.defer(Visibility::Private).await.ok();
        let call = || self.bot.api.post_in(channel, first, self.bot.view.bot);
        match retry::until(Instant::now() + CHANNEL_PATIENCE, call).await {
            Err(error) if !error.may_have_arrived() => Ok(None),
            sent => sent.map(Some),
        }
    }

    async fn post_as_reply(&mut self, body: &Body, new: &NewMessage) -> Called<Sent> {
        let first = body.as_new(new);
        let shows = first.shows(&[self.bot.view.bot, self.origin.user.unwrap_or(self.bot.view.bot)]);
        // Filling in a deferral is an edit, which may name anyone because it notifies nobody.
        if self.stage == AnswerState::Unanswered && shows != Shows::All && new.notify.is_empty() {
            self.think(new.visibility).await?;
        }
        let (id, target) = match self.stage {
            AnswerState::Unanswered | AnswerState::Doubtful => {
                (self.respond(&Callback::post(&first)).await?, Some(Target::Original))
            }
            AnswerState::Thinking(visibility) if fills(visibility, new) => {
                let id = self.edit(Target::Original, body).await?;
                self.stage = AnswerState::Answered;
                return Ok(Sent { message: self.posted(id, Some(Target::Original)), shows: Shows::All });
            }
            // Until the placeholder is filled, a follow-up would only fill it.
            AnswerState::Thinking(_) => {
                self.edit(Target::Original, &self.bot.renderer.body(&view::answered_below(self.origin.language)))
                    .await?;
                self.stage = AnswerState::Answered;
                let followed = self.follow_up(&first).await;
                if new.visibility == Visibility::Private {
                    self.delete_original().await;
                }
                followed?
            }
            AnswerState::Answered => self.follow_up(&first).await?,
        };
        Ok(Sent { message: self.posted(id, target), shows })
    }

    /// Takes away a "thinking" message that nothing will fill.
    pub async fn stop_thinking(&mut self) {
        if let AnswerState::Thinking(_) = self.stage {
            self.patience = PATIENCE;
            self.delete_original().await;
        }
    }

    pub async fn respond(&mut self, callback: &Callback<'_>) -> Called<Option<MessageId>> {
        let (token, may_have_arrived) = (&self.origin.token, AtomicBool::new(false));
        let call = || async {
            match self.bot.api.respond(self.origin.id, &token.secret, callback).await {
                Err(error) if error.is_answered_already() && may_have_arrived.load(Ordering::Relaxed) => Ok(None),
                result => result.inspect_err(|error| {
                    may_have_arrived.fetch_or(error.may_have_arrived(), Ordering::Relaxed);
                }),
            }
        };
        let result = retry::until(token.issued + RESPOND_WITHIN, call).await;
        if result.is_ok() {
            metrics::histogram!("nim_response_seconds").record(token.issued.elapsed());
            self.stage = AnswerState::Answered;
        } else if may_have_arrived.into_inner() {
            self.stage = AnswerState::Doubtful;
        }
        result
    }

    /// A message that this interaction's token can edit.
    pub fn posted(&self, id: Option<MessageId>, target: Option<Target>) -> Posted {
        Posted { id, token: target.map(|target| (self.origin.token.clone(), target)), reach: self.origin.reach }
    }

    async fn follow_up(&self, body: &Body) -> Called<(Option<MessageId>, Option<Target>)> {
        let call = || self.bot.api.follow_up(&self.origin.token.secret, body);
        let id = retry::without_doubling(Instant::now() + self.patience, call).await?;
        Ok((id, id.map(Target::FollowUp)))
    }

    async fn edit(&self, target: Target, body: &Body) -> Called<Option<MessageId>> {
        let call = || self.bot.api.edit(&self.origin.token.secret, target, body);
        retry::until(Instant::now() + self.patience, call).await
    }

    async fn delete_original(&self) {
        let call = || self.bot.api.delete(&self.origin.token.secret, Target::Original);
        retry::until(Instant::now() + self.patience, call).await.ok();
    }
}

/// Whether a placeholder can become this message. Filling it is an edit, which notifies nobody.
fn fills(placeholder: Visibility, new: &NewMessage) -> bool {
    placeholder == new.visibility && new.notify.is_empty()
}
