//! Putting the host's response into the answer to its interaction.
//!
//! The change is committed by now. If the answer fails, `delivery` shows the card some other way.

use std::sync::Arc;
use std::time::Duration;

use tokio::time::{Instant, timeout};

use super::incoming::ChannelKind;
use super::responder::{AnswerState, Click, RESPOND_WITHIN, Responder};
use crate::discord::Bot;
use crate::discord::delivery::plan::{self, OnClick, Posted, Purpose, Viewer};
use crate::discord::delivery::tracker::{Key, Superseded, Tracked};
use crate::discord::http::api::Target;
use crate::discord::http::error::CallError;
use crate::discord::message::{Body, Callback, NewMessage, Nonce};
use crate::game::Language;
use crate::game::setup::Visibility;
use crate::host::{Card, Effect, Placement, Request, Response};
use crate::view::Screen;

/// An edit that is on its way usually lands within this. If it has not, the click is answered without the card.
const EDIT_LANDS_WITHIN: Duration = Duration::from_millis(500);

impl Bot {
    pub(in crate::discord) async fn reply(
        self: &Arc<Self>,
        responder: &mut Responder<'_>,
        request: &Request,
        response: Response,
        screen: &Screen,
    ) {
        let (Response { reply, mut effects }, user) = (response, request.user);
        let (body, click) = (self.renderer.body(screen), responder.origin.click);
        let card = reply.card();
        let key = |card: &Card| Key { card: card.id(), viewer: Viewer::of(card, user) };

        // What a player has to read next goes out last, so that it stands lowest in the channel.
        let announcements: Vec<_> =
            effects.extract_if(.., |effect| matches!(effect, Effect::Announce { .. })).collect();
        // Where the channel is closed, the click's token may be the only way left to edit the message that it is on.
        // A click does not say whether a private thread is closed.
        let may_be_closed = !responder.origin.may_post || responder.origin.channel_kind == ChannelKind::PrivateThread;
        let is_clicked = |card: &Card, click: Click| {
            click.card == Some(card.id()) || may_be_closed && card.message() == Some(click.message)
        };
        let (clicked, others): (Vec<_>, Vec<_>) = effects
            .iter()
            .filter(|effect| Some(effect.card().id()) != card.map(Card::id))
            .partition(|effect| click.is_some_and(|click| is_clicked(effect.card(), click)));
        for effect in others {
            self.apply(effect);
        }
        // A clicked message that is to be deleted stays until its click has been answered.
        let spent = clicked.first().map(|effect| effect.card()).filter(|card| card.is_spent());
        let _kept = spent.map(|card| self.begin_reply(key(card), card, |_| ()));
        responder.leaves_clicked = spent.is_some();
        let mut left = None;
        if let (Some(effect), Some(click)) = (clicked.first(), click) {
            let (card, body) = (effect.card(), self.card_body(effect.card(), key(effect.card()).viewer).await);
            left = Box::pin(self.show_clicked(responder, click, key(card), card, &body, Purpose::Aside)).await;
            self.apply(effect);
        }

        let in_place = click.filter(|click| match reply.placement {
            Placement::InPlace => true,
            Placement::ReplacePrivate => click.visibility == Visibility::Private,
            Placement::Public(_) | Placement::Private => false,
        });
        let new = || {
            let (visibility, notify) = match reply.placement {
                Placement::Public(notify) => (Visibility::Public, notify.into_iter().collect()),
                _ => (Visibility::Private, Vec::new()),
            };
            let badge = card.into_iter().flat_map(Card::people).filter(|&player| player != user).collect();
            NewMessage { visibility, notify, badge }
        };
        // A form can only be a first response.
        let form = screen.form.as_ref().filter(|_| responder.stage == AnswerState::Unanswered);
        match (form, card, in_place) {
            (Some(form), ..) => drop(Box::pin(responder.respond(&Callback::open(form))).await),
            (_, Some(card), Some(click)) => {
                left = self.show_clicked(responder, click, key(card), card, &body, Purpose::Update).await.or(left);
            }
            (_, Some(card), None) => Box::pin(self.post_card(responder, new(), key(card), card, &body)).await,
            (_, None, Some(_)) => drop(responder.update(&body).await),
            (_, None, None) => {
                if let (Ok(message), Some(files)) = (Box::pin(responder.post_page(&body, &new())).await, &screen.files)
                {
                    Box::pin(self.attach(message, files, request.language)).await;
                }
            }
        }

        drop(left);
        if let Some(card) = card {
            self.tracker.note_answer(user, key(card), card);
        }
        // The other players of a private card each have a message of their own.
        if let Some(card) = card.filter(|card| card.visibility() == Visibility::Private && card.people().len() > 1) {
            self.apply(&Effect::Refresh(card.clone()));
        }
        for effect in &announcements {
            self.apply(effect);
        }
        Box::pin(async {
            responder.reset_menu().await;
            responder.stop_thinking().await;
        })
        .await;
    }

    /// Deals with the message that was clicked, as `plan` decides, and gives it back if it is to be deleted.
    async fn show_clicked(
        self: &Arc<Self>,
        responder: &mut Responder<'_>,
        click: Click,
        key: Key,
        card: &Card,
        body: &Body,
        purpose: Purpose,
    ) -> Option<Left<'_>> {
        let plan = |tracked: &mut Tracked| {
            let gap = tracked.pending.as_ref().map(|pending| &pending.gap);
            plan::on_click(&tracked.known, gap, (click.message, card.revision(), purpose), Instant::now())
        };
        let (reply, (mut step, edit_lock)) =
            self.begin_reply(key, card, |tracked| (plan(tracked), Arc::clone(&tracked.edit_lock)));
        let mut editing = None;
        if step != OnClick::Leave {
            editing = timeout(EDIT_LANDS_WITHIN, edit_lock.lock()).await.ok();
            step = self.tracker.with(key, plan).unwrap_or(OnClick::Leave);
        }

        let patience = std::mem::replace(&mut responder.patience, RESPOND_WITHIN);
        let (mut is_deleted, mut left) = (false, None);
        let shown = match step {
            OnClick::Show if card.is_spent() => responder.defer(click.visibility).await.ok().map(|()| 0),
            OnClick::Show if editing.is_some() => {
                let updated = responder.update(body).await;
                is_deleted = updated.as_ref().is_err_and(CallError::is_deleted_message);
                updated.ok().map(|()| card.revision())
            }
            // The click's token is still the freshest way for the worker to edit the message.
            OnClick::Show if purpose == Purpose::Update => responder.defer(click.visibility).await.ok().map(|()| 0),
            OnClick::Retire => {
                if responder.defer(click.visibility).await.is_ok() {
                    self.tracker.with(key, |tracked| tracked.note_retired(Some(click.message)));
                    let message = responder.posted(Some(click.message), Some(Target::Original));
                    let old = Superseded { message, channel: card.place().channel, edit_lock: Arc::clone(&edit_lock) };
                    left = Some(Left { bot: self, key, message: Some(old), language: key.viewer.language(card) });
                    responder.leaves_clicked = true;
                }
                None
            }
            _ if purpose == Purpose::Update => responder.defer(click.visibility).await.ok().and(None),
            _ => None,
        };
        if is_deleted && purpose == Purpose::Update {
            responder.defer(click.visibility).await.ok();
        }
        responder.patience = patience;

        let message = responder.posted(Some(click.message), Some(Target::Original));
        reply.finish(|tracked| match shown {
            Some(shown) => {
                let superseded = tracked.adopt_clicked(message, card.place().channel, shown);
                self.was_shown(key, tracked, card, superseded);
            }
            // The message was deleted while the click was on its way, and what the click did must still be shown.
            None if is_deleted => {
                tracked.note_retired(Some(click.message));
                let is_owed = tracked.known.message.is_none() && purpose == Purpose::Update;
                if let Some(gap) = tracked.gap().filter(|_| is_owed) {
                    (gap.owed, gap.follow_up) = (Some(Vec::new()), Some(responder.origin.token.clone()));
                }
            }
            // After a restart, the click may be all that is known of the message.
            None if step == OnClick::Show && tracked.known.message.is_none() => {
                let token = message.token.clone().filter(|_| responder.stage == AnswerState::Answered);
                tracked.known.message = Some(Posted { token, ..message });
            }
            None => {}
        });
        left
    }

    /// Shows the card in a new message, which takes the place of the one before.
    async fn post_card(
        self: &Arc<Self>,
        responder: &mut Responder<'_>,
        new: NewMessage,
        key: Key,
        card: &Card,
        body: &Body,
    ) {
        let own_click = responder.origin.click.filter(|click| click.card == Some(key.card));
        responder.leaves_clicked |= own_click.is_some();
        let (reply, is_overtaken) = self.begin_reply(key, card, |tracked| card.revision() < tracked.known.newest);
        if is_overtaken {
            drop(reply);
            responder.post_page(&body.without_controls(), &new).await.ok();
            return;
        }
        let _left = match own_click {
            Some(click) => self.show_clicked(responder, click, key, card, body, Purpose::MoveDown).await,
            None => None,
        };
        responder.patience = RESPOND_WITHIN;
        let nonce = Nonce::of_card(key.card, self.tracker.with(key, |tracked| tracked.last_message()).flatten());
        let mut posted = responder.post(body, &new, &nonce).await;
        // Another process had the same click, lost the race in the database, and was quicker to say so.
        if posted.as_ref().is_err_and(CallError::is_answered_already) {
            responder.stage = AnswerState::Answered;
            posted = responder.post(body, &new, &nonce).await;
        }
        reply.finish(|tracked| {
            if let Ok(sent) = posted {
                let superseded = tracked.adopt_new(sent, card.place().channel, card.revision());
                return self.was_shown(key, tracked, card, superseded);
            }
            let is_owed = tracked.known.message.is_none() || !new.notify.is_empty();
            let (Some(gap), token) = (tracked.gap(), Some(responder.origin.token.clone())) else { return };
            match responder.stage {
                AnswerState::Doubtful => gap.doubtful_reply = token,
                AnswerState::Thinking(visibility) if visibility == new.visibility => {
                    (gap.doubtful_reply, responder.stage) = (token, AnswerState::Answered);
                }
                AnswerState::Answered => {
                    (gap.follow_up, gap.follows) = (token, responder.origin.click.map(|click| click.message));
                }
                AnswerState::Unanswered | AnswerState::Thinking(_) => {}
            }
            (gap.reach, gap.has_failed) = (responder.origin.reach, true);
            gap.owed = is_owed.then_some(new.notify).or(gap.owed.take());
        });
    }

    /// Takes in the card and keeps its worker from sending it, as the reply is about to.
    fn begin_reply<T>(
        self: &Arc<Self>,
        key: Key,
        card: &Card,
        look: impl FnOnce(&mut Tracked) -> T,
    ) -> (ReplyUnderWay<'_>, T) {
        self.tracker.want(key, card, |tracked| {
            let is_counted = tracked.gap().map(|gap| gap.replies_under_way += 1).is_some();
            (ReplyUnderWay { bot: self, key: is_counted.then_some(key) }, look(tracked))
        })
    }
}

/// A clicked message that its card has left. It is deleted when this is dropped, since only once the answer has gone
/// out is it known whether anything replies to it.
struct Left<'a> {
    bot: &'a Arc<Bot>,
    key: Key,
    message: Option<Superseded>,
    language: Language,
}

impl Drop for Left<'_> {
    fn drop(&mut self) {
        if let Some(message) = self.message.take() {
            self.bot.tasks.spawn(Arc::clone(self.bot).retire(self.key, message, self.language));
        }
    }
}

/// When this is dropped, the card's worker takes over whatever the reply has left undone.
struct ReplyUnderWay<'a> {
    bot: &'a Arc<Bot>,
    /// `None` if a newer state has been shown already, so that there is nothing to take over.
    key: Option<Key>,
}

impl ReplyUnderWay<'_> {
    fn finish(self, note: impl FnOnce(&mut Tracked)) {
        self.key.and_then(|key| self.bot.tracker.with(key, note));
    }
}

impl Drop for ReplyUnderWay<'_> {
    fn drop(&mut self) {
        let Some(key) = self.key else { return };
        self.bot.tracker.with(key, |tracked| {
            tracked.gap().into_iter().for_each(|gap| gap.replies_under_way -= 1);
            self.bot.catch_up(key, tracked);
        });
    }
}
