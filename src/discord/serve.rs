//! One interaction, from its arrival to its answer.

use std::panic::AssertUnwindSafe;
use std::pin::pin;
use std::sync::Arc;
use std::time::Duration;

use futures_util::FutureExt;
use tokio::time::{Instant, timeout_at};

use super::Bot;
use super::incoming::{Incoming, Input};
use super::json::{BadField, Field};
use super::message::{Callback, NewMessage};
use super::plan::{Reach, Token};
use super::responder::{Origin, Responder};
use crate::game::Moment;
use crate::host::{Action, Page, Refusal, Request, Response};
use crate::nim::setup::Visibility;
use crate::view::{Screen, View, commands};

/// Leaves a second of Discord's three for the deferral to arrive.
const DEFER_AFTER: Duration = Duration::from_secs(2);

impl Bot {
    pub(super) async fn serve(self: &Arc<Self>, incoming: Field<Incoming>, moment: Moment, received: Instant) {
        let unreadable = |BadField(field)| tracing::warn!(field, "an interaction could not be read");
        let Ok(Incoming { id, token, details }) = incoming.map_err(unreadable) else { return };
        let token = Token { secret: token, issued: received };
        let Ok(details) = details.map_err(unreadable) else {
            let origin = Origin { id, token, user: None, reach: Reach::TokenOnly, click: None };
            let apology = self.renderer.body(&self.view.page(&Page::Refusal(Refusal::Broken)));
            let new = NewMessage { visibility: Visibility::Private, notify: Vec::new(), badge: Vec::new() };
            Responder::new(self, &origin).post(&apology, &new).await.ok();
            return;
        };
        let request = details.request(id, self.view.bot, moment);
        let origin = Origin {
            id,
            token,
            user: Some(request.user),
            reach: details.reach(),
            click: details.click(&request.action),
        };
        match details.input {
            Input::Autocomplete(_) => Box::pin(self.suggest(&origin, &request)).await,
            Input::Command(_) | Input::Click { .. } => self.answer(&origin, &request).await,
        }
    }

    async fn answer(self: &Arc<Self>, origin: &Origin, request: &Request) {
        let kind = if origin.click.is_some() { "click" } else { "command" };
        metrics::counter!("nim_interactions_total", "kind" => kind).increment(1);
        let mut responder = Responder::new(self, origin);
        let mut work = pin!(survive(self.view, Box::pin(self.host.handle(request))));
        // The timer only adds a deferral. It never cancels the work, which may be in the middle of a commit.
        let decided = match timeout_at(origin.token.issued + DEFER_AFTER, &mut work).await {
            Ok(decided) => decided,
            Err(_) => tokio::join!(work, Box::pin(responder.defer(Visibility::Private))).0,
        };
        if let Some((response, screen)) = decided {
            self.reply(&mut responder, request.user, response, &screen).await;
        }
    }

    async fn suggest(&self, origin: &Origin, request: &Request) {
        metrics::counter!("nim_interactions_total", "kind" => "autocomplete").increment(1);
        let found = match &request.action {
            Action::Command(typed) => {
                let search = self.host.suggest(request.user, request.place.channel, typed);
                timeout_at(origin.token.issued + DEFER_AFTER, search).await.unwrap_or_default()
            }
            Action::Click(_) | Action::Unknown => Vec::new(),
        };
        Responder::new(self, origin)
            .respond(&Callback::suggest(found.iter().filter_map(commands::suggestion)))
            .await
            .ok();
    }
}

/// A response with the screen of its reply, or an apology if making either panics. The panic hook logs it.
async fn survive(view: View, response: impl Future<Output = Option<Response>>) -> Option<(Response, Screen)> {
    let draw = |response: Response| {
        let screen = view.page(&response.reply.page);
        (response, screen)
    };
    let drawn = AssertUnwindSafe(async { response.await.map(draw) }).catch_unwind().await;
    drawn.unwrap_or_else(|_| Some(draw(Refusal::Broken.into())))
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::game::UserId;
    use crate::host::Placement;

    #[tokio::test]
    async fn a_panicking_handler_ends_in_a_private_apology() {
        let (response, screen) = survive(View { bot: UserId(1) }, async { panic!("a bug") }).await.unwrap();
        assert_eq!(response.reply.placement, Placement::Private);
        assert!(screen.text.starts_with("Sorry"), "{}", screen.text);
    }
}
