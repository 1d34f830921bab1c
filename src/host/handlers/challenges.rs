//! Challenges, casual and rated, and the games between people that they begin.

use std::time::Duration;

use itertools::Itertools;

use super::games::{self, require_room, require_start};
use crate::family::draw::fair_verdict;
use crate::game::setup::{Order, Setup, TimeControl};
use crate::game::{
    Abort, Challenge, ChallengeId, ChallengeStatus, Game, GameId, Kind, Language, Languages, Pair, Player, Side, Slot,
    Stakes, State, Terms, Timestamp, UserId,
};
use crate::grammar::Flaw;
use crate::host::limits::restraints::{Restraint, RestraintChange};
use crate::host::services::matches;
use crate::host::transaction::context::{Context, HostResult, ensure};
use crate::host::{Answer, Audience, Board, Page, Refusal, Reply, Request, Someone, Verb};

pub async fn casual(cx: &Context<'_>, request: &Request, whom: Option<Someone>, setup: Setup) -> HostResult<Reply> {
    if whom == Some(Someone::ThisBot) {
        return games::start(cx, request.user, setup).await;
    }
    let opponent = opponent(request, whom)?;
    let verb = if opponent.is_some() { Verb::Challenge } else { Verb::Open };
    require_start(&setup, verb)?;
    if setup.needs_bot() {
        return Err(Refusal::of_text(verb, Flaw::BotWords).into());
    }
    let lasts = if opponent.is_some() { cx.policy.idle_timeout } else { cx.policy.challenge_timeout };
    // The coin is tossed now, so that the challenge can say who begins.
    let tossed = if Side::toss(&mut rand::rng()) == Side::A { Order::First } else { Order::Second };
    let setup = Setup { order: Some(setup.order.unwrap_or(tossed)), ..setup };
    // The opponent's language is not known until they answer, so the two share none yet.
    offer(cx, request.user, opponent, Terms::Casual(setup), lasts, cx.common_language().await?).await
}

pub async fn rated(
    cx: &Context<'_>,
    request: &Request,
    whom: Option<Someone>,
    language: Language,
) -> HostResult<Reply> {
    let me = request.user;
    cx.place.server.ok_or(Refusal::ServerOnly)?;
    let opponent = opponent(request, whom)?;
    ensure(!cx.store.is_in_match(me).await?, Refusal::InMatch(me))?;
    let stakes = match opponent {
        Some(opponent) => cx.stakes([me, opponent]).await?,
        None => Stakes::Rated,
    };
    offer(cx, me, opponent, Terms::Match(cx.policy.rated_clock, stakes), cx.policy.challenge_timeout, language).await
}

async fn offer(
    cx: &Context<'_>,
    me: UserId,
    opponent: Option<UserId>,
    terms: Terms,
    lasts: Duration,
    language: Language,
) -> HostResult<Reply> {
    require_room(cx, me).await?;
    let mut notify = opponent;
    if let Some(to) = opponent {
        let challenged = Restraint::Challenged { from: me, to };
        // Erasing either person deletes the stored challenges between them.
        let stored = cx.store.has_ignored(to, me, cx.now - Challenge::QUIET_FOR).await?;
        notify.take_if(|_| stored.unwrap_or_else(|| cx.restraints.holds(challenged, cx.now)));
        cx.restrain(RestraintChange::Impose(challenged));
    }
    let mut challenge = Challenge {
        id: ChallengeId::generate(cx.now, &mut rand::rng()),
        version: 0,
        place: cx.place,
        challenger: me,
        opponent,
        message: None,
        language,
        challenger_reads: cx.language,
        terms,
        status: ChallengeStatus::Pending,
        made_at: cx.now,
        expires_at: cx.now + lasts,
    };
    cx.batch().save_challenge(&mut challenge, cx.now);
    Ok(Reply::post(challenge, notify))
}

pub async fn answer(cx: &Context<'_>, me: UserId, id: ChallengeId, answer: Answer) -> HostResult<Reply> {
    let mut challenge = cx.challenge(id).await?;
    if challenge.status != ChallengeStatus::Pending {
        cx.refresh(challenge);
        return Ok(Reply::private(Page::Refusal(Refusal::ChallengeOver)));
    }
    let status = match (answer, me == challenge.challenger) {
        (Answer::Accept, true) => return Err(Refusal::OwnChallenge.into()),
        (Answer::Accept, false) if challenge.opponent.is_none_or(|user| user == me) => {
            return accept(cx, me, challenge).await;
        }
        (Answer::Decline | Answer::Withdraw, true) => ChallengeStatus::Withdrawn,
        (Answer::Decline | Answer::Withdraw, false) if challenge.opponent == Some(me) => ChallengeStatus::Declined,
        (_, false) => return Err(Refusal::NotYourChallenge.into()),
    };
    cx.close_challenge(&mut challenge, status);
    Ok(Reply::in_place(challenge))
}

async fn accept(cx: &Context<'_>, me: UserId, mut challenge: Challenge) -> HostResult<Reply> {
    let users = [challenge.challenger, me];
    clear_seats(cx, users, &[me]).await?;
    let languages = cx.languages([challenge.challenger_reads, cx.language]).await?;
    let board = match challenge.terms.clone() {
        Terms::Casual(setup) => {
            let first = if setup.order == Some(Order::Second) { Side::B } else { Side::A };
            let mut game =
                between(cx, users, setup, first, Pair([challenge.made_at, cx.now])).await.in_languages(languages);
            if first == Side::A {
                game.note_notified();
            }
            cx.save(game).await?
        }
        Terms::Match(clock, _) => begin_match(cx, users, clock, languages).await?,
    };
    cx.close_challenge(&mut challenge, ChallengeStatus::Accepted);
    challenge.opponent.inspect(|&to| cx.restrain(RestraintChange::Lift(Restraint::Challenged { from: users[0], to })));
    cx.refresh(challenge);
    Ok(Reply::post(board, Some(users[0])))
}

/// Aborts both people's games against the bot here, and refuses if either is playing a person. Those in `joining` must
/// have room for a game; for a challenger it only takes the place of the challenge.
pub async fn clear_seats(cx: &Context<'_>, users: [UserId; 2], joining: &[UserId]) -> HostResult<()> {
    for user in users {
        match cx.live_game(user, Slot::Game).await? {
            Some(game) if game.bot().is_none() => return Err(Refusal::Busy(user).into()),
            Some(mut game) => {
                game.abort(Abort::Replaced, cx.now);
                cx.save_and_refresh(game).await?;
            }
            None if joining.contains(&user) => require_room(cx, user).await?,
            None => {}
        }
    }
    Ok(())
}

/// A new casual game between two people, who asked for it at these times.
pub async fn between(
    cx: &Context<'_>,
    users: [UserId; 2],
    setup: Setup,
    first: Side,
    asked_at: Pair<Timestamp>,
) -> Game {
    let verdict = fair_verdict(&mut rand::rng());
    let (start, clock) = (games::start_of(&setup, verdict).await, setup.clock);
    let state = State::new(Kind::Casual(setup), first, clock, cx.now).asked_at(asked_at);
    Game::new(GameId::generate(cx.now, &mut rand::rng()), cx.place, Pair(users.map(Player::Person)), start, state)
}

async fn begin_match(
    cx: &Context<'_>,
    users: [UserId; 2],
    clock: TimeControl,
    languages: Languages,
) -> HostResult<Board> {
    for user in users {
        ensure(!cx.store.is_in_match(user).await?, Refusal::InMatch(user))?;
    }
    let (id, game) = matches::begin(cx, (cx.place, Pair(users.map(Player::Person))), clock, None, None).await?;
    for user in users.into_iter().sorted() {
        cx.enter_match(user, id).await?;
    }
    cx.save(game.in_languages(languages)).await
}

/// The person who is challenged, or `None` for anyone.
fn opponent(request: &Request, whom: Option<Someone>) -> Result<Option<UserId>, Refusal> {
    match (whom, request.audience) {
        (Some(Someone::ThisBot), _) => Err(Refusal::BotNeverRated),
        (Some(Someone::OtherBot), _) => Err(Refusal::OtherBot),
        (Some(Someone::Person(user)), _) if user == request.user => Err(Refusal::Yourself),
        (_, Audience::Nobody) => Err(Refusal::NoAudience),
        (_, Audience::Muted) => Err(Refusal::Muted),
        (Some(Someone::Person(user)), Audience::Others) => Ok(Some(user)),
        (None, Audience::Others) => Ok(None),
    }
}
