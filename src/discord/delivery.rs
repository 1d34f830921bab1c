//! Getting a response onto Discord: one live message for each card, and never an older state over a newer.
//!
//! The game is committed by now, so every failure here is survivable: the next click mends the board.

use super::Bot;
use super::api::Target;
use super::line::{Click, Line, Origin, Reach};
use super::message::Body;
use super::posted::{Handle, Location, Turn};
use crate::game::{GameId, MessageId};
use crate::host::{Card, Effect, Page, Placement, Response};
use crate::nim::setup::Visibility;
use crate::store::CardId;
use crate::view::{self, Screen};

/// A response that holds the turn of each card that its first call may touch.
pub struct Parcel {
    body: Body,
    route: Route,
    /// The card in the reply.
    card: Option<(Card, Turn)>,
    /// The card on the clicked message, if that must change and is not the reply.
    clicked: Option<(Card, Turn)>,
    effects: Vec<Effect>,
}

#[derive(Clone, Copy)]
enum Route {
    Update(Click),
    Post(Visibility),
}

impl Bot {
    pub(super) async fn prepare(&self, origin: &Origin, response: Response, screen: Screen) -> Parcel {
        let Response { reply, mut effects } = response;
        let body = self.renderer.body(&screen);
        let (body, route) = match (reply.placement, origin.click) {
            (Placement::Public(notify), _) => (body.notifying(notify), Route::Post(Visibility::Public)),
            (Placement::InPlace, Some(click)) => (body, Route::Update(click)),
            (Placement::Turn, Some(click)) if click.visibility == Visibility::Private => (body, Route::Update(click)),
            _ => (body, Route::Post(Visibility::Private)),
        };
        let card = if let Page::Card(card) = reply.page { Some(card) } else { None };
        effects.retain(|effect| Some(effect.card().id()) != card.as_ref().map(Card::id));
        let on_click = |effect: &mut Effect| Some(effect.card().id()) == origin.click.and_then(|click| click.card);
        let clicked = effects.extract_if(.., on_click).next().map(|effect| effect.card().clone());
        // With two turns, the reply's card is a new one that nobody else can be holding.
        Parcel { body, route, clicked: self.turn_of(clicked).await, card: self.turn_of(card).await, effects }
    }

    async fn turn_of(&self, card: Option<Card>) -> Option<(Card, Turn)> {
        let card = card?;
        let turn = self.registry.lock(&card).await;
        Some((card, turn))
    }

    pub(super) async fn deliver(&self, line: &mut Line<'_>, parcel: Parcel) {
        let Parcel { body, route, card, mut clicked, effects } = parcel;
        if let (Some((card, turn)), Some(click)) = (&mut clicked, line.origin.click) {
            Box::pin(self.mend(line, click, card, turn)).await;
        }
        match (route, card) {
            (Route::Update(_), None) => drop(line.update(&body).await),
            (Route::Post(visibility), None) => drop(line.post(&body, visibility).await),
            (Route::Update(_), Some((card, turn))) if turn.revision > card.revision() => line.defer().await,
            (Route::Update(click), Some((card, mut turn))) => self.update(line, click, &card, &mut turn, &body).await,
            (Route::Post(_), Some((card, mut turn))) => Box::pin(self.post(line, &card, &mut turn, body)).await,
        }
        if let Some((card, mut turn)) = clicked {
            Box::pin(self.refresh(&card, &mut turn)).await;
        }
        if !effects.is_empty() {
            Box::pin(self.apply(effects)).await;
        }
    }

    pub(super) async fn apply(&self, mut effects: Vec<Effect>) {
        effects.sort_by_key(|effect| matches!(effect, Effect::Announce { .. }));
        for effect in effects {
            match effect {
                Effect::Refresh(card) => self.refresh(&card, &mut self.registry.lock(&card).await).await,
                Effect::Announce { card, after } => self.announce(&card, after).await,
            }
        }
    }

    /// Spends the click's own answer on the clicked message, when no earlier token could change it afterwards.
    async fn mend(&self, line: &mut Line<'_>, click: Click, card: &Card, turn: &mut Turn) {
        let is_superseded = turn.location.differs_from(click.message);
        if turn.revision >= card.revision() {
            if is_superseded {
                line.update(&self.retired()).await.ok();
            }
        } else if is_superseded || turn.location.live_handle().is_none() {
            self.update(line, click, card, turn, &self.renderer.body(&self.view.card(card))).await;
        }
    }

    /// Shows the card on the clicked message, which becomes its one live message.
    async fn update(&self, line: &mut Line<'_>, click: Click, card: &Card, turn: &mut Turn, body: &Body) {
        let Ok(handle) = line.update(body).await else {
            return Box::pin(self.refresh(card, turn)).await;
        };
        let old = std::mem::take(&mut turn.location);
        turn.location.durable = old.durable;
        self.settle(card, turn, Some(handle), Some(click.message), line.origin.reach).await;
        if old.differs_from(click.message) {
            Box::pin(self.edit(card, &mut { old }, &self.retired())).await;
        }
    }

    /// Shows the card in a new message, and retires the one before.
    async fn post(&self, line: &mut Line<'_>, card: &Card, turn: &mut Turn, body: Body) {
        if turn.revision > card.revision() {
            line.post(&body.without_controls(), card.visibility()).await.ok();
            return;
        }
        if let Some(click) = line.origin.click.filter(|click| click.card == Some(card.id()))
            && (turn.location.differs_from(click.message) || turn.location.live_handle().is_none())
            && line.update(&self.retired()).await.is_ok()
            && !turn.location.differs_from(click.message)
        {
            turn.location = Location::default();
        }
        let posted = match line.post(&body, card.visibility()).await {
            // Another process had the same click, lost the race in the database, and was quicker to say so.
            Err(error) if error.is_answered_already() => line.follow_up(&body, card.visibility()).await,
            posted => posted,
        };
        let Ok((handle, message)) = posted else {
            return self.refresh(card, turn).await;
        };
        let mut old = std::mem::take(&mut turn.location);
        let adopt = self.settle(card, turn, Some(handle), message, line.origin.reach);
        let retired = self.retired();
        tokio::join!(adopt, self.edit(card, &mut old, &retired));
    }

    async fn announce(&self, card: &Card, after: GameId) {
        let earlier = self.registry.handle(CardId::Game(after)).await;
        let mut turn = self.registry.lock(card).await;
        if turn.location.handle.is_some() || turn.location.message.is_some() {
            return self.refresh(card, &mut turn).await;
        }
        let body = self.renderer.body(&self.view.card(card)).notifying(card.people());
        if let Some(handle) = earlier
            && let Ok(Some(message)) = self.api.follow_up(&handle.token, &body).await
        {
            let handle = Handle { target: Target::FollowUp(message), ..handle };
            self.settle(card, &mut turn, Some(handle), Some(message), Reach::Channel).await;
        } else if let Ok(Some(message)) = self.api.post_in(card.place().channel, &body).await {
            self.settle(card, &mut turn, None, Some(message), Reach::Channel).await;
        }
    }

    /// Records where the card now stands.
    async fn settle(
        &self,
        card: &Card,
        turn: &mut Turn,
        handle: Option<Handle>,
        message: Option<MessageId>,
        reach: Reach,
    ) {
        let durable = message.filter(|_| is_durable(card, reach));
        let stored = std::mem::replace(&mut turn.location, Location { handle, message, durable }).durable;
        turn.revision = card.revision();
        if let Some(message) = durable.filter(|_| durable != stored)
            && let Err(error) = Box::pin(self.host.set_message(card.id(), message)).await
        {
            tracing::warn!(%error, "a board's message was not recorded");
        }
    }

    async fn refresh(&self, card: &Card, turn: &mut Turn) {
        if turn.revision < card.revision() {
            let body = self.renderer.body(&self.view.card(card));
            if self.edit(card, &mut turn.location, &body).await {
                turn.revision = card.revision();
            }
        }
    }

    /// Edits by token, or else by the channel. A way that has failed is not tried again.
    async fn edit(&self, card: &Card, location: &mut Location, body: &Body) -> bool {
        if let Some(handle) = location.live_handle() {
            match self.api.edit(&handle.token, handle.target, body).await {
                Ok(_) => return true,
                Err(error) if error.is_deleted_message() => *location = Location::default(),
                Err(_) => location.handle = None,
            }
        }
        let Some(message) = location.durable else {
            return false;
        };
        let edited = self.api.edit_in(card.place().channel, message, body).await.is_ok();
        location.durable = location.durable.filter(|_| edited);
        edited
    }

    fn retired(&self) -> Body {
        self.renderer.body(&view::retired())
    }
}

fn is_durable(card: &Card, reach: Reach) -> bool {
    reach == Reach::Channel && card.visibility() == Visibility::Public
}
