//! One interaction, from its arrival to its answer.

use std::panic::AssertUnwindSafe;
use std::pin::pin;
use std::sync::{Arc, MutexGuard, PoisonError};
use std::time::Duration;

use futures_util::FutureExt;
use tokio::time::{Instant, timeout_at};

use super::incoming::{ChannelKind, Incoming, Input};
use super::lateness::{Arrivals, Lateness, time_in};
use super::responder::{OpenInteraction, RESPOND_WITHIN, Responder};
use crate::discord::Bot;
use crate::discord::delivery::plan::{Reach, Token};
use crate::discord::delivery::watermark::Hold;
use crate::discord::http::json::{BadField, Field};
use crate::discord::message::{Callback, NewMessage};
use crate::game::setup::Visibility;
use crate::game::{Outage, Timestamp};
use crate::grammar::{self, Usual};
use crate::host::{Action, Command, Page, Refusal, Request, Response, Verb, Witness};
use crate::view::{Screen, View, commands};

/// Leaves a second of Discord's three for the deferral to arrive.
const DEFER_AFTER: Duration = Duration::from_secs(2);
/// An interaction that comes too late shows an outage, but one that Discord replays may be far older than that.
const LONGEST_INFERRED_OUTAGE: Duration = Duration::from_secs(30);

/// When and how an interaction arrived.
pub struct Arrival {
    at: Timestamp,
    /// The same time, on the clock that timeouts use.
    instant: Instant,
    lateness: Lateness,
    /// Keeps a flag from falling on a move that was made in time.
    undecided: Hold,
}

impl Bot {
    /// Takes note of an interaction the moment it arrives. Gives `None` for one that can get no answer.
    pub(in crate::discord) fn admit(&self, incoming: Field<Incoming>) -> Option<(Incoming, Arrival)> {
        let incoming = incoming.map_err(log_unreadable).ok()?;
        self.uptime.hear_time(time_in(incoming.id.0), Witness::InteractionId);
        let at = self.uptime.now();
        let lateness = self.arrivals().judge(incoming.id, at)?;
        let undecided = self.undecided.hold(at - lateness.delay().min(RESPOND_WITHIN));
        Some((incoming, Arrival { at, instant: Instant::now(), lateness, undecided }))
    }

    pub(in crate::discord) async fn serve(
        self: &Arc<Self>,
        Incoming { id, token, language, details }: Incoming,
        arrival: Arrival,
    ) {
        let issued = match arrival.lateness {
            Lateness::InTime(delay) => arrival.instant.checked_sub(delay).unwrap_or(arrival.instant),
            Lateness::Doubtful(_) => arrival.instant,
        };
        let token = Token { secret: token, issued };
        let Ok(details) = details.map_err(log_unreadable) else {
            drop(arrival);
            let origin = OpenInteraction {
                id,
                token,
                user: None,
                language,
                reach: Reach::TokenOnly,
                channel: None,
                channel_kind: ChannelKind::Ordinary,
                may_post: false,
                click: None,
            };
            let apology = self.renderer.body(&self.view.in_language(language).page(&Page::Refusal(Refusal::Broken)));
            let new = NewMessage { visibility: Visibility::Private, notify: Vec::new(), badge: Vec::new() };
            Responder::new(self, &origin).post_page(&apology, &new).await.ok();
            return;
        };
        let request = details.request(id, language, self, arrival.at);
        let origin = OpenInteraction {
            id,
            token,
            user: Some(request.user),
            language,
            reach: details.reach(),
            channel: Some(request.place.channel),
            channel_kind: details.channel_kind,
            may_post: request.barrier.is_none(),
            click: details.click(&request.action),
        };
        if let Input::Autocomplete(_) = details.input {
            drop(arrival);
            return Box::pin(self.suggest(&origin, &request)).await;
        }
        self.answer(&origin, &request, arrival).await;
    }

    async fn answer(self: &Arc<Self>, origin: &OpenInteraction, request: &Request, arrival: Arrival) {
        let kind = if origin.click.is_some() { "click" } else { "command" };
        metrics::counter!("nim_interactions_total", "kind" => kind).increment(1);
        let mut responder = Responder::new(self, origin);
        if let Lateness::Doubtful(delay) = arrival.lateness
            && !Box::pin(self.is_still_awaited(&mut responder, request, delay)).await
        {
            return;
        }
        let mut work = pin!(survive(self.view.in_language(request.language), Box::pin(self.decide(origin, request))));
        // The timer only adds a deferral. It never cancels the work, which may be in the middle of a commit.
        let decided = match timeout_at(origin.token.issued + DEFER_AFTER, &mut work).await {
            Ok(decided) => decided,
            Err(_) => tokio::join!(work, Box::pin(responder.defer(likely_visibility(request)))).0,
        };
        drop(arrival.undecided);
        let Some((mut response, mut screen)) = decided else { return };
        let download = screen.files.as_ref().map(|_| self.downloads.begin(request.user));
        if let Some(None) = download {
            response = Refusal::Downloading.into();
            screen = self.view.in_language(request.language).page(&response.reply.page);
        }
        self.reply(&mut responder, request, response, &screen).await;
        // Nobody can use a command or a control in a thread that is archived.
        self.refresh(self.archived.reopened(request.place.channel));
    }

    /// Asks Discord, by deferring, whether it is still waiting for an answer. If it is not, the person has been told
    /// that nothing happened, and so nothing may.
    async fn is_still_awaited(&self, responder: &mut Responder<'_>, request: &Request, delay: Duration) -> bool {
        let deferred = responder.defer(likely_visibility(request)).await;
        match &deferred {
            Ok(()) => self.arrivals().was_in_time(responder.origin.id, request.now),
            Err(error) if error.is_too_late() => {
                let from = request.now - delay.min(LONGEST_INFERRED_OUTAGE);
                self.uptime.interrupted(request.place, Outage { from, to: request.now });
            }
            Err(_) => {}
        }
        deferred.is_ok()
    }

    async fn decide(&self, origin: &OpenInteraction, request: &Request) -> Option<Response> {
        // A typed move does not say which board it is for. From someone whose last answer was lost, it is most likely
        // a repeat.
        let is_typed_move = matches!(request.action, Action::Command(Command { verb: Verb::Take, .. }));
        if is_typed_move && self.tracker.is_unseen(request.place.channel, request.user) {
            return Some(Refusal::Unseen.into());
        }
        let barred = match request.action {
            Action::Command(_) => Box::pin(self.unseen_barrier(request, origin.channel_kind)).await,
            _ => None,
        };
        let barred = barred.map(|barrier| Request { barrier: Some(barrier), ..request.clone() });
        self.host.handle(barred.as_ref().unwrap_or(request)).await
    }

    fn arrivals(&self) -> MutexGuard<'_, Arrivals> {
        self.arrivals.lock().unwrap_or_else(PoisonError::into_inner)
    }

    async fn suggest(&self, origin: &OpenInteraction, request: &Request) {
        metrics::counter!("nim_interactions_total", "kind" => "autocomplete").increment(1);
        let found = match &request.action {
            Action::Command(typed) => {
                let search = self.host.suggest(request, typed);
                let found = timeout_at(origin.token.issued + DEFER_AFTER, search).await.unwrap_or_default();
                found.iter().filter_map(|found| commands::suggestion(request.language, found)).collect()
            }
            Action::Click(_) | Action::Submit(..) | Action::TooFast | Action::TooLong(_) | Action::Unknown => {
                Vec::new()
            }
        };
        Responder::new(self, origin).respond(&Callback::suggest(found.into_iter())).await.ok();
    }
}

fn log_unreadable(BadField(field): BadField) {
    tracing::warn!(field, "an interaction could not be read");
}

/// A deferral fixes who sees the reply, before that is known. A wrong guess costs calls, and private is the safe one.
fn likely_visibility(request: &Request) -> Visibility {
    match &request.action {
        Action::Command(Command { verb: Verb::Start, text, .. }) => grammar::game(Usual::TwentyOne)
            .accept(text, request.language)
            .map_or(Visibility::Private, |setup| setup.visibility),
        _ => Visibility::Private,
    }
}

/// A response with the screen of its reply, or an apology if making either panics. The panic hook logs it.
async fn survive(view: View, response: impl Future<Output = Option<Response>>) -> Option<(Response, Screen)> {
    let draw = move |response: Response| {
        let screen = view.in_language(response.reply.language(view.language)).page(&response.reply.page);
        (response, screen)
    };
    let drawn = async {
        let response = response.await?;
        Some(response.reply.page.effort().run(move || draw(response)).await)
    };
    AssertUnwindSafe(drawn).catch_unwind().await.unwrap_or_else(|_| Some(draw(Refusal::Broken.into())))
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::game::{Language, UserId};
    use crate::host::Placement;

    #[tokio::test]
    async fn a_panicking_handler_ends_in_a_private_apology() {
        let (response, screen) =
            survive(View { bot: UserId(1), language: Language::ENGLISH }, async { panic!("a bug") }).await.unwrap();
        assert_eq!(response.reply.placement, Placement::Private);
        assert!(screen.text.starts_with("Sorry"), "{}", screen.text);
    }
}
