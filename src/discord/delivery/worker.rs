//! Bringing each card's message up to its newest state, by itself and for as long as that takes.
//!
//! One worker for each message that is behind asks `plan` for a call, makes it, and notes what came of it.

use std::sync::Arc;
use std::time::Duration;

use backon::{BackoffBuilder, ExponentialBackoff, Retryable};
use tokio::time::{Instant, sleep, sleep_until};

use super::plan::{self, Call, Edit, Posted, Reach, Sent, Shows, Viewer};
use super::tracker::{Key, Superseded, Tracked};
use crate::discord::Bot;
use crate::discord::http::api::Target;
use crate::discord::http::error::{CallError, Called};
use crate::discord::http::retry::QUICK;
use crate::discord::message::{Body, NewMessage, Nonce};
use crate::game::{CardId, ChannelId, Language, MessageId, NoticeId, Trouble};
use crate::host::{Card, Effect};
use crate::view;

/// A message that has failed for this long is left until its card changes or is clicked.
const GIVE_UP_AFTER: Duration = Duration::from_hours(1);
/// A longer pause is slept in parts, because a newer token may open another route meanwhile.
const LONGEST_SLEEP: Duration = Duration::from_secs(4);
/// Many people change a table or a tally, so after each edit the next changes are gathered for this long.
const MERGE_FOR: Duration = Duration::from_secs(2);
/// The same, for a message that is so old that Discord allows few edits of it.
const MERGE_OLD_FOR: Duration = Duration::from_secs(30);

/// A call with all that is needed to make it.
struct PreparedCall {
    call: Call,
    card: Card,
    new: NewMessage,
    reach: Reach,
    last_message: Option<MessageId>,
    follows: Option<MessageId>,
}

/// What a call has brought about.
enum Done {
    Edited,
    Posted(Sent),
}

impl Bot {
    /// Returns at once. The messages follow.
    pub(in crate::discord) fn apply(self: &Arc<Self>, effect: &Effect) {
        let card = effect.card();
        for viewer in Viewer::all_of(card) {
            let earlier = match effect {
                Effect::Announce { after: Some(after), .. } => {
                    let message = |earlier: &mut Tracked| earlier.known.message.clone();
                    self.tracker.with(Key { card: CardId::Game(*after), viewer }, message).flatten()
                }
                Effect::Announce { after: None, .. } | Effect::Refresh(_) => None,
            };
            let key = Key { card: card.id(), viewer };
            self.tracker.want(key, card, |tracked| {
                let is_owed = matches!(effect, Effect::Announce { .. }) && tracked.known.message.is_none();
                if let Some(gap) = tracked.gap().filter(|_| is_owed) {
                    gap.owed = Some(card.people());
                    (gap.follows, gap.follow_up) = earlier.map_or((None, None), |own| (own.id, own.token.unzip().0));
                }
                if let Effect::Announce { notice: Some(notice), .. } = *effect {
                    tracked.notice = Some(notice);
                    self.report_notice(tracked);
                }
                self.catch_up(key, tracked);
            });
        }
    }

    /// Starts a worker if there is a call to make, and lets go of the card if there is nothing left to do.
    pub(in crate::discord) fn catch_up(self: &Arc<Self>, key: Key, tracked: &mut Tracked) {
        let Some(pending) = tracked.pending.as_mut().filter(|pending| !pending.has_worker) else { return };
        if plan::next_call(key.viewer, &tracked.known, &pending.gap, Instant::now()).is_some() {
            pending.has_worker = true;
            self.tasks.spawn(Arc::clone(self).work(key));
        } else if pending.gap.replies_under_way == 0 {
            tracked.pending = None;
        }
    }

    async fn work(self: Arc<Self>, key: Key) {
        let _behind = self.behind.hold(self.uptime.now());
        let (mut backoff, give_up) = (QUICK.build(), Instant::now() + GIVE_UP_AFTER);
        while let Some(edit_lock) = self.tracker.with(key, |tracked| Arc::clone(&tracked.edit_lock)) {
            self.let_changes_gather(key).await;
            let editing = edit_lock.lock().await;
            // If the card has moved meanwhile, this is the lock of a message that it has left.
            let is_current = |tracked: &Tracked| Arc::ptr_eq(&tracked.edit_lock, &edit_lock);
            let step = self.tracker.with(key, |tracked| is_current(tracked).then(|| next_step(key, tracked, give_up)));
            let Some(step) = step.flatten() else { continue };
            let Some(step) = step else { return };

            let result = self.make(&step, key.viewer).await;
            self.tracker.with(key, |tracked| match &result {
                Ok(Done::Posted(sent)) => {
                    forget_route(tracked, &step.call);
                    let superseded = tracked.adopt_new(sent.clone(), step.card.place().channel, step.card.revision());
                    self.was_shown(key, tracked, &step.card, superseded);
                }
                _ if matches!(step.call, Call::Edit(_)) && !is_current(tracked) => {}
                Ok(Done::Edited) => {
                    (tracked.known.shown, tracked.known.lacks_names) = (step.card.revision(), false);
                    tracked.next_edit = self.merge_for(&step).map(|pause| Instant::now() + pause);
                    self.was_shown(key, tracked, &step.card, None);
                }
                Err(error) if error.is_archived() && matches!(step.call, Call::Edit(_)) => {
                    if let Some(pending) = &mut tracked.pending {
                        pending.gap.is_archived = true;
                        self.archived.keep(pending.card.clone());
                    }
                }
                Err(error) => {
                    self.report_refusal(tracked, &step.call, error);
                    note_failure(tracked, &step.call, error);
                }
            });
            drop(editing);
            match result {
                Err(error) if error.is_passing() => self.back_off(&error, &mut backoff).await,
                Err(_) => {}
                Ok(_) => self.refresh(self.archived.reopened(step.card.place().channel)),
            }
        }
    }

    pub(in crate::discord) fn refresh(self: &Arc<Self>, cards: impl IntoIterator<Item = Card>) {
        cards.into_iter().for_each(|card| self.apply(&Effect::Refresh(card)));
    }

    /// How long a card's changes are gathered after an edit, if many people change it or watch it.
    fn merge_for(&self, step: &PreparedCall) -> Option<Duration> {
        let pause =
            if step.last_message.is_some_and(|message| self.api.is_old(message)) { MERGE_OLD_FOR } else { MERGE_FOR };
        matches!(step.card, Card::Tournament(_) | Card::Watch(_) | Card::Exercise(_)).then_some(pause)
    }

    async fn let_changes_gather(&self, key: Key) {
        let next_edit =
            |tracked: &mut Tracked| tracked.next_edit.filter(|_| tracked.known.shown < tracked.known.newest);
        if let Some(until) = self.tracker.with(key, next_edit).flatten() {
            let _resting = self.resting.hold(self.uptime.now());
            sleep_until(until).await;
        }
    }

    async fn make(&self, step: &PreparedCall, viewer: Viewer) -> Called<Done> {
        let (card, body) = (&step.card, self.card_body(&step.card, viewer).await);
        let (channel, first) = (card.place().channel, body.as_new(&step.new));
        let (id, token, shows) = match &step.call {
            Call::Edit(edit) if card.is_spent() => {
                return self.remove((channel, step.last_message), edit, &body).await.map(|()| Done::Edited);
            }
            Call::Edit(edit) => return self.edit(channel, edit, &body).await.map(|()| Done::Edited),
            Call::PostInChannel => {
                let first = first.with_nonce(Nonce::of_card(card.id(), step.last_message));
                return self.api.post_in(channel, &first, self.view.bot).await.map(Done::Posted);
            }
            Call::Recover(token) => {
                let id = self.api.edit(&token.secret, Target::Original, &body).await?;
                (id, Some((token.clone(), Target::Original)), Shows::All)
            }
            Call::FollowUp(token) => {
                if let (Viewer::Everyone, Some(earlier)) = (viewer, step.follows) {
                    self.tracker.note_reply_to(earlier);
                }
                let id = self.api.follow_up(&token.secret, &first).await?;
                (id, id.map(|id| (token.clone(), Target::FollowUp(id))), first.shows(&[self.view.bot]))
            }
        };
        Ok(Done::Posted(Sent { message: Posted { id, token, reach: step.reach }, shows }))
    }

    pub(in crate::discord) async fn edit(&self, channel: ChannelId, edit: &Edit, body: &Body) -> Called {
        match edit {
            Edit::ByToken(token, target) => self.api.edit(&token.secret, *target, body).await.map(drop),
            Edit::InChannel(message) => self.api.edit_in(channel, *message, body).await,
        }
    }

    /// Deletes a message by the route that would edit it. It is left as a `stub` if a public message replies to it, or
    /// if Discord refuses.
    async fn remove(&self, (channel, id): (ChannelId, Option<MessageId>), route: &Edit, stub: &Body) -> Called {
        if id.is_some_and(|id| self.tracker.has_reply(id)) {
            return self.edit(channel, route, stub).await;
        }
        let deleted = match route {
            Edit::ByToken(token, target) => self.api.delete(&token.secret, *target).await,
            Edit::InChannel(message) => self.api.delete_in(channel, *message).await,
        };
        match deleted {
            Err(error) if error.is_deleted_message() => Ok(()),
            Err(error) if !error.is_passing() && !error.is_dead_token() => self.edit(channel, route, stub).await,
            deleted => deleted,
        }
    }

    /// Retries are paced, so that many boards that are behind do not flood a Discord that is recovering.
    async fn back_off(&self, error: &CallError, backoff: &mut ExponentialBackoff) {
        sleep(error.pause(backoff.next()).min(LONGEST_SLEEP)).await;
        if !matches!(error, CallError::RateLimited(_)) {
            self.api.http.limits.pace().await;
        }
    }

    /// Does what follows from Discord's having taken a message of `card`: the database learns where it is, its
    /// timer starts, and the message that it has left is deleted.
    pub(in crate::discord) fn was_shown(
        self: &Arc<Self>,
        key: Key,
        tracked: &mut Tracked,
        card: &Card,
        superseded: Option<Superseded>,
    ) {
        self.report_notice(tracked);
        if let Some(message) = tracked.message_to_record(key.viewer) {
            let bot = Arc::clone(self);
            self.tasks.spawn(async move { until_stored(|| bot.host.set_message(key.card, message)).await });
        }
        let reader = key.viewer.reader();
        let is_seen = reader.is_none_or(|user| card.awaits(user));
        if let Some(turn) = card.unshown_turn().filter(|_| is_seen && tracked.known.shown == card.revision()) {
            let (bot, place, at) = (Arc::clone(self), card.place(), self.uptime.now());
            self.tasks.spawn(async move { until_stored(|| bot.host.turn_shown(turn, reader, place, at)).await });
        }
        if let Some(superseded) = superseded {
            self.tasks.spawn(Arc::clone(self).retire(key, superseded, key.viewer.language(card)));
        }
    }

    fn report_notice(self: &Arc<Self>, tracked: &mut Tracked) {
        if let Some(notice) = tracked.notice.take_if(|_| tracked.known.message.is_some()) {
            self.report(notice, None);
        }
    }

    fn report_refusal(self: &Arc<Self>, tracked: &mut Tracked, call: &Call, error: &CallError) {
        let trouble = match (call, error) {
            (Call::PostInChannel, CallError::Refused { status: 404, .. }) => Trouble::ChannelGone,
            (Call::PostInChannel, CallError::Refused { status: 403, .. }) => Trouble::NoPermission,
            (Call::PostInChannel, CallError::Refused { status: 400, .. }) => Trouble::Other,
            _ => return,
        };
        tracked.notice.inspect(|&notice| self.report(notice, Some(trouble)));
    }

    fn report(self: &Arc<Self>, notice: NoticeId, trouble: Option<Trouble>) {
        let (bot, at) = (Arc::clone(self), self.uptime.now());
        let tried = async move {
            until_stored(|| bot.host.notice_tried(notice, trouble, at, |effects| bot.show(&effects))).await;
        };
        self.tasks.spawn(tried);
    }

    /// Deletes a message that its card has left. It has a task of its own, so that no newer state waits for it.
    pub(in crate::discord) async fn retire(
        self: Arc<Self>,
        key: Key,
        Superseded { mut message, channel, edit_lock }: Superseded,
        language: Language,
    ) {
        drop(edit_lock.lock().await);
        let (mut backoff, give_up) = (QUICK.build(), Instant::now() + GIVE_UP_AFTER);
        let (body, id) = (self.renderer.body(&view::retired(language)), message.id);
        let is_back =
            |tracked: &mut Tracked| id.is_some() && tracked.known.message.as_ref().is_some_and(|own| own.id == id);
        while let Some(edit) = plan::edit(key.viewer, &message, Instant::now())
            && Instant::now() < give_up
            && self.tracker.with(key, is_back) != Some(true)
        {
            match self.remove((channel, id), &edit, &body).await {
                Ok(()) => return,
                Err(error) if error.is_deleted_message() => return,
                Err(error) if error.is_passing() => self.back_off(&error, &mut backoff).await,
                Err(_) => close_route(&mut message, &edit),
            }
        }
        // It keeps its controls, so a click on it may as well bring the card back.
        self.tracker.with(key, |tracked| tracked.known.retired.retain(|&retired| Some(retired) != id));
    }
}

/// Repeats a write for as long as the database fails.
async fn until_stored<E, F: Future<Output = Result<(), E>>>(write: impl Fn() -> F) {
    write.retry(QUICK.with_total_delay(Some(GIVE_UP_AFTER))).await.ok();
}

/// What the worker does next. With nothing to do, it is marked as gone.
fn next_step(key: Key, tracked: &mut Tracked, give_up: Instant) -> Option<PreparedCall> {
    let (pending, now) = (tracked.pending.as_mut()?, Instant::now());
    let Some(call) = plan::next_call(key.viewer, &tracked.known, &pending.gap, now).filter(|_| now < give_up) else {
        pending.has_worker = false;
        tracked.pending.take_if(|pending| pending.gap.replies_under_way == 0);
        return None;
    };
    let (card, notify) = (pending.card.clone(), pending.gap.owed.clone().unwrap_or_default());
    let new = NewMessage { visibility: key.viewer.visibility(), notify, badge: card.people() };
    let (reach, follows) = (pending.gap.reach, pending.gap.follows);
    Some(PreparedCall { call, card, new, reach, last_message: tracked.last_message(), follows })
}

fn note_failure(tracked: &mut Tracked, call: &Call, error: &CallError) {
    if let Some(gap) = tracked.gap() {
        gap.has_failed = true;
    }
    match (call, &mut tracked.known.message) {
        // A follow-up has no nonce, so one that may have arrived is not repeated.
        (Call::FollowUp(_), _) if matches!(error, CallError::Unanswered(_)) => forget_route(tracked, call),
        _ if error.is_passing() => {}
        // Somebody wanted it gone. `/nim board` brings it back.
        (Call::Edit(_), message) if error.is_deleted_message() => {
            let deleted = message.take().and_then(|message| message.id);
            tracked.note_retired(deleted);
        }
        (Call::Edit(edit), Some(message)) => close_route(message, edit),
        (Call::PostInChannel, _) => tracked.gap().into_iter().for_each(|gap| gap.reach = Reach::TokenOnly),
        _ => forget_route(tracked, call),
    }
}

/// Forgets a token that is good for one call only.
fn forget_route(tracked: &mut Tracked, call: &Call) {
    match (call, tracked.gap()) {
        (Call::Recover(token), Some(gap)) => drop(gap.doubtful_reply.take_if(|doubtful| doubtful == token)),
        (Call::FollowUp(_), Some(gap)) => gap.follow_up = None,
        _ => {}
    }
}

/// A way of editing that Discord has refused is not tried again.
fn close_route(message: &mut Posted, refused: &Edit) {
    match refused {
        Edit::ByToken(token, _) => drop(message.token.take_if(|(own, _)| own == token)),
        Edit::InChannel(_) => message.reach = Reach::TokenOnly,
    }
}
