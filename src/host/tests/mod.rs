//! The host on a real database, with time passed in. What it answers is read as a player would read it.

mod clocks;
mod coaching;
mod competing;
mod core;
mod courses;
mod crowds;
mod daily;
mod evenings;
mod fair_play;
mod family;
mod help;
mod languages;
mod playing;
mod quizzes;
mod rushes;
mod safeguards;
mod sets;
mod slow;
mod stored;
mod tournaments;

use std::collections::HashMap;
use std::num::NonZeroU32;
use std::time::Duration;

use super::*;
use crate::game::{ChannelId, Game, InteractionId, Language, Place, ServerId, Shard};
use crate::nim::{Level, Move};
use crate::test_database::{Database, on_both_databases};
use crate::view::{Screen, View};

const VIEW: View = View { bot: UserId(99), language: Language::ENGLISH };
const ALICE: UserId = UserId(101);
const BOB: UserId = UserId(102);
const CAROL: UserId = UserId(103);
const DAVE: UserId = UserId(104);
/// May manage messages.
const MOD: UserId = UserId(105);
/// May manage the server.
const OWNER: UserId = UserId(150);

/// Noon on Monday, 21 December 2026.
const START: Timestamp = Timestamp(1_797_854_400_000_000);

struct Room {
    host: Host,
    place: Place,
    now: Timestamp,
    locales: HashMap<UserId, Language>,
    server_locale: Language,
}

struct Seen {
    screen: Screen,
    response: Response,
}

impl Room {
    async fn new(database: &Database) -> Self {
        let policy = Policy {
            challenge_timeout: Duration::from_mins(10),
            idle_timeout: Duration::from_hours(24),
            rated_clock: "60s".parse().unwrap(),
            rated_pairings_per_day: NonZeroU32::new(2).unwrap(),
            interactions_per_minute: None,
            privacy_url: "https://example.com/privacy".parse().ok(),
        };
        let (store, _) = Store::open(&database.url.parse().unwrap()).await.unwrap();
        let place = Place { channel: ChannelId(10), server: Some(ServerId(1)) };
        Self {
            host: Host::new(store, policy, Uptime::without_discord().into()),
            place,
            now: START,
            locales: HashMap::new(),
            server_locale: Language::ENGLISH,
        }
    }

    /// Moves to a channel. Each ten of them are a server, and the first ten are DMs.
    fn go(&mut self, channel: i64) -> &mut Self {
        self.place = Place { channel: ChannelId(channel), server: (channel >= 10).then_some(ServerId(channel / 10)) };
        self
    }

    fn wait(&mut self, seconds: u64) -> &mut Self {
        self.now = self.now + Duration::from_secs(seconds);
        self
    }

    fn request(&mut self, user: UserId, action: Action) -> Request {
        self.now = self.now + Duration::from_millis(1);
        let authority = Authority { manages_messages: user == MOD, manages_server: user == OWNER };
        let audience = if self.place.server.is_some() { Audience::Others } else { Audience::Nobody };
        Request {
            id: Some(InteractionId(rand::random())),
            user,
            authority,
            place: self.place,
            audience,
            barrier: None,
            language: self.locales.get(&user).copied().unwrap_or_default(),
            server_locale: self.server_locale,
            now: self.now,
            action,
        }
    }

    async fn act(&mut self, user: UserId, action: Action) -> Seen {
        let request = self.request(user, action);
        let response = Box::pin(self.host.handle(&request)).await.unwrap();
        self.host.shown_at_once(&response.effects, response.reply.card(), self.now).await.unwrap();
        Seen {
            screen: VIEW.in_language(response.reply.language(request.language)).page(&response.reply.page),
            response,
        }
    }

    /// Types what follows `/nim`, with `@102` for a person.
    async fn say(&mut self, user: UserId, line: &str) -> Seen {
        let name_begins = if line.starts_with("server ") { "server ".len() } else { 0 };
        let (verb, rest) = line[name_begins..]
            .find(' ')
            .map_or((line, ""), |at| (&line[..name_begins + at], &line[name_begins + at + 1..]));
        let (person, text) = match rest.strip_prefix('@').map(|rest| rest.split_once(' ').unwrap_or((rest, ""))) {
            Some(("Nim", text)) => (Some(Someone::ThisBot), text),
            Some((id, text)) => (Some(Someone::Person(UserId(id.parse().unwrap()))), text),
            None => (None, rest),
        };
        let typed = Command::new(Verb::at(verb).unwrap(), person, text);
        self.act(user, Action::Command(typed)).await
    }

    async fn click(&mut self, user: UserId, on: &Seen, label: &str) -> Seen {
        self.act(user, Action::Click(on.control(label))).await
    }

    /// Presses a button that asks first, and says yes.
    async fn confirm(&mut self, user: UserId, on: &Seen, label: &str) -> Seen {
        let question = self.click(user, on, label).await;
        let is_private = matches!(question.response.reply.placement, Placement::Private | Placement::ReplacePrivate);
        assert!(is_private && question.response.effects.is_empty(), "{}", question.screen.text);
        self.click(user, &question, "Yes").await
    }

    async fn submit(&mut self, user: UserId, opened: &Seen, values: [&str; 2]) -> Seen {
        let form = opened.screen.form.as_ref().unwrap();
        self.act(user, Action::submit(form.control.clone(), form.inputs.iter().map(|input| input.field).zip(values)))
            .await
    }

    async fn take(&mut self, user: UserId, mv: Move) -> Seen {
        self.say(user, &format!("take {mv}")).await
    }

    /// The text of each card that a sweep changes.
    async fn sweep(&self) -> Vec<String> {
        let mut shown = Vec::new();
        self.host.sweep(Shard::ONLY, self.now, |effects| shown.extend(effects)).await.unwrap();
        self.host.shown_at_once(&shown, None, self.now).await.unwrap();
        shown
            .iter()
            .map(|effect| VIEW.in_language(effect.card().language(None)).card(effect.card()).whole_text())
            .collect()
    }

    /// Plays to the end, with perfect moves for every person.
    async fn play_out(&mut self, mut seen: Seen) -> Seen {
        while seen.game().outcome().is_none() {
            let game = seen.game();
            let words = game.position().words_for(Level::Hard.reply(game.position(), &mut rand::rng()).unwrap());
            seen = self.say(game.players()[game.turn()].person().unwrap(), &format!("take {words}")).await;
        }
        seen
    }

    /// Challenges and accepts.
    async fn pair(&mut self, challenger: UserId, line: &str, acceptor: UserId) -> Seen {
        let challenge = self.say(challenger, line).await;
        self.click(acceptor, &challenge, "Accept").await
    }

    /// Both press Ready on the game that is waiting here.
    async fn ready(&mut self, [one, other]: [UserId; 2]) -> Seen {
        let waiting = self.say(one, "board").await;
        self.click(one, &waiting, "Ready").await;
        self.click(other, &waiting, "Ready").await
    }

    /// A match in which `loser` resigns both games, each after a move of their own.
    async fn beat(&mut self, winner: UserId, loser: UserId) -> Seen {
        self.pair(winner, &format!("rated @{}", loser.0), loser).await;
        self.resign_after_moving(winner, loser).await;
        self.resign_after_moving(winner, loser).await
    }

    async fn resign_after_moving(&mut self, winner: UserId, loser: UserId) -> Seen {
        let mut seen = self.ready([winner, loser]).await;
        while !seen.game().has_moved(seen.game().players().side_of(loser).unwrap()) {
            let game = seen.game();
            let (mover, mv) =
                (game.players()[game.turn()].person().unwrap(), game.position().nim().unwrap().legal_moves().next());
            seen = self.take(mover, mv.unwrap()).await;
        }
        self.say(loser, "resign").await
    }
}

impl Seen {
    #[track_caller]
    fn says(&self, text: &str) -> &Self {
        assert!(self.screen.text.contains(text), "no {text:?} in:\n{}", self.screen.text);
        self
    }

    #[track_caller]
    fn omits(&self, text: &str) -> &Self {
        assert!(!self.screen.text.contains(text), "{text:?} in:\n{}", self.screen.text);
        self
    }

    #[track_caller]
    fn is(&self, placement: Placement) -> &Self {
        assert_eq!(self.response.reply.placement, placement, "{}", self.screen.text);
        self
    }

    #[track_caller]
    fn refuses(&self, cause: &str) -> &Self {
        assert!(matches!(self.response.reply.page, Page::Refusal(_)), "not refused:\n{}", self.screen.text);
        self.is(Placement::Private).says(cause)
    }

    /// Another message changes too, and then holds this text.
    #[track_caller]
    fn also_shows(&self, text: &str) -> &Self {
        let shown: Vec<_> = self.response.effects.iter().map(|effect| VIEW.card(effect.card()).whole_text()).collect();
        assert!(shown.iter().any(|card| card.contains(text)), "no {text:?} in {shown:?}");
        self
    }

    #[track_caller]
    fn control(&self, label: &str) -> Control {
        let choice = self.screen.choices().find(|choice| choice.label.starts_with(label));
        choice.unwrap_or_else(|| panic!("no {label:?} on:\n{}", self.screen.text)).control.clone()
    }

    #[track_caller]
    fn game(&self) -> &Game {
        match &self.response.reply.page {
            Page::Card(Card::Board(board)) => &board.game,
            _ => panic!("not a board:\n{}", self.screen.text),
        }
    }
}
