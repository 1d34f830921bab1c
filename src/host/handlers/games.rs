//! Starting and showing games.

use super::solver::{Question, consult, let_bot_move};
use crate::game::setup::{Guidance, Order, Setup, Source};
use crate::game::{Game, GameId, Kind, Pair, Player, Side, Slot, State, UserId};
use crate::grammar::Flaw;
use crate::host::changes::{Changes, Decision};
use crate::host::context::{Context, Decided, ensure};
use crate::host::{MAX_COMMITMENTS, Page, Refusal, Reply, Someone, Verb};
use crate::nim::{Level, Position, Verdict};

/// Begins a game against the bot, or offers a way out of the game that is in its way.
pub async fn start(cx: &Context<'_>, me: UserId, setup: Setup) -> Decided<Decision> {
    start_after(cx, me, setup, None).await
}

/// As [`start`], for what may be a rematch of an `earlier` game.
pub async fn start_after(cx: &Context<'_>, me: UserId, setup: Setup, earlier: Option<&Game>) -> Decided<Decision> {
    cx.require_solver(me).await?;
    require_move(&setup, Verb::Start)?;
    if let Some(game) = cx.live_game(me, Slot::Game).await? {
        let side = game.players().side_of(me).ok_or(Refusal::NotYourGame)?;
        return Ok(Reply::private(Page::Seated { game: Box::new(game), side, wanted: setup }).into());
    }
    require_room(cx, me).await?;
    let mut changes = Changes::default();
    let mut game = new_casual(cx, &mut changes, me, setup, None).await?;
    earlier.inspect(|earlier| game.follow(earlier));
    post(cx, changes, game).await
}

/// Gives up one game and begins another, in one commit.
pub async fn replace(cx: &Context<'_>, me: UserId, old: GameId, setup: Setup) -> Decided<Decision> {
    let Some(mut game) = cx.live_game(me, Slot::Game).await?.filter(|game| game.id() == old) else {
        return start(cx, me, setup).await;
    };
    cx.require_solver(me).await?;
    require_move(&setup, Verb::Start)?;
    game.resign(cx.side_in(&game, me).await?, cx.now);
    let mut changes = Changes::default();
    changes.save_and_refresh(cx, game).await?;
    let game = new_casual(cx, &mut changes, me, setup, Some(old)).await?;
    post(cx, changes, game).await
}

/// A game against the bot, in which the bot has moved if it begins.
async fn new_casual(
    cx: &Context<'_>,
    changes: &mut Changes,
    me: UserId,
    setup: Setup,
    replaced: Option<GameId>,
) -> Decided<Game> {
    if let (Guidance::Hints, Source::Given(position)) = (setup.guidance, &setup.source) {
        consult(cx, changes, me, Question { except: replaced, ..Question::about(position) }).await?;
    }
    // A drawn start is always one that the person can win.
    let (first, verdict) = match setup.order {
        Some(Order::Second) => (Side::B, Verdict::Losing),
        Some(Order::First) | None => (Side::A, Verdict::Winning),
    };
    let start = setup.source.position(verdict, &mut rand::rng());
    let (level, clock) = (setup.level.unwrap_or_default(), setup.clock);
    let mut game = against_bot(cx, me, level, start, State::new(Kind::Casual(setup), first, clock, cx.now)).await?;
    let_bot_move(cx, changes, &mut game).await?;
    Ok(game)
}

pub async fn against_bot(cx: &Context<'_>, me: UserId, level: Level, start: Position, state: State) -> Decided<Game> {
    let players = Pair([Player::Person(me), Player::Bot(level)]);
    let game = Game::new(GameId::generate(cx.now, &mut rand::rng()), cx.place, players, start, state);
    Ok(game.in_languages(cx.languages([cx.language; 2]).await?))
}

/// Saves a game, and replies with its board in a new message.
pub async fn post(cx: &Context<'_>, mut changes: Changes, game: Game) -> Decided<Decision> {
    let board = changes.save(cx, game).await?;
    Ok(changes.and(Reply::post(board, None)))
}

pub fn require_move(setup: &Setup, verb: Verb) -> Result<(), Refusal> {
    if setup.is_playable() { Ok(()) } else { Err(Refusal::of_text(verb, Flaw::NoFirstMove)) }
}

pub async fn require_room(cx: &Context<'_>, user: UserId) -> Decided<()> {
    ensure(cx.store.commitments(user).await? < MAX_COMMITMENTS, Refusal::TooMany(user))
}

pub async fn show_board(cx: &Context<'_>, me: UserId, whose: Option<Someone>) -> Decided<Decision> {
    match whose {
        Some(Someone::Person(other)) if other != me => return watch(cx, me, other).await,
        Some(Someone::OtherBot) => return Err(Refusal::OtherBot.into()),
        Some(Someone::Person(_) | Someone::ThisBot) | None => {}
    }
    let game = match cx.main_game(me).await? {
        Some(game) => game,
        None => cx.focus(me).await?.ok_or(Refusal::NoGame)?,
    };
    return_to(cx, Changes::default(), me, game).await
}

async fn watch(cx: &Context<'_>, me: UserId, other: UserId) -> Decided<Decision> {
    let game = cx.main_game(other).await?.filter(|game| game.kind().has_onlookers());
    let game = game.ok_or(Refusal::NoGameToWatch(other))?;
    if game.bot().is_some() {
        cx.require_solver(me).await?;
    }
    Ok(Reply::private(Page::Snapshot(Box::new(cx.board(game).await?))).into())
}

pub async fn resume(cx: &Context<'_>, me: UserId, id: GameId) -> Decided<Decision> {
    let game = cx.game(id).await?;
    ensure(game.is_live(), Refusal::GameOver)?;
    return_to(cx, Changes::default(), me, game).await
}

/// Posts a live game anew, and makes it the one that typed words are about.
pub async fn return_to(cx: &Context<'_>, changes: Changes, me: UserId, mut game: Game) -> Decided<Decision> {
    let side = cx.side_in(&game, me).await?;
    game.touch(side, cx.now);
    game.release(cx.now);
    game.note_reader(side, cx.language);
    post(cx, changes, game).await
}
