//! Starting and showing games.

use super::help::permit;
use crate::family::Sum;
use crate::game::setup::{Guidance, Order, Setup, Source};
use crate::game::{Game, GameId, Kind, Pair, Player, Side, Slot, State, UserId};
use crate::grammar::Flaw;
use crate::host::transaction::context::{Context, HostResult, ensure};
use crate::host::{Control, Effort, MAX_COMMITMENTS, Page, Refusal, Reply, Someone, Verb};
use crate::nim::{Level, Verdict};
use crate::store::Limit;

/// Begins a game against the bot, or offers a way out of the game that is in its way.
pub async fn start(cx: &Context<'_>, me: UserId, setup: Setup) -> HostResult<Reply> {
    start_after(cx, me, setup, None).await
}

/// As [`start`], for what may be a rematch of an `earlier` game.
pub async fn start_after(cx: &Context<'_>, me: UserId, setup: Setup, earlier: Option<&Game>) -> HostResult<Reply> {
    cx.require_solver(me).await?;
    require_start(&setup, Verb::Start)?;
    if let Some(game) = cx.live_game(me, Slot::Game).await? {
        let side = game.players().side_of(me).ok_or(Refusal::NotYourGame)?;
        return Ok(Reply::private(Page::Seated { game: Box::new(game), side, wanted: setup }));
    }
    require_room(cx, me).await?;
    let mut game = new_casual(cx, me, setup.clone(), Control::Start(setup)).await?;
    earlier.inspect(|earlier| game.follow(earlier));
    post(cx, game).await
}

/// Gives up one game and begins another, in one commit.
pub async fn replace(cx: &Context<'_>, me: UserId, old: GameId, setup: Setup) -> HostResult<Reply> {
    let Some(mut game) = cx.live_game(me, Slot::Game).await?.filter(|game| game.id() == old) else {
        return start(cx, me, setup).await;
    };
    require_start(&setup, Verb::Start)?;
    game.resign(cx.side_in(&game, me).await?, cx.now);
    cx.save_and_refresh(game).await?;
    post(cx, new_casual(cx, me, setup.clone(), Control::Replace(old, setup)).await?).await
}

/// A game against the bot, in which the bot has moved if it begins. Any such game is help, as the bot can show a win.
async fn new_casual(cx: &Context<'_>, me: UserId, setup: Setup, again: Control) -> HostResult<Game> {
    let hinted = match (setup.guidance, &setup.source) {
        (Guidance::Hints, Source::Given(position)) => std::slice::from_ref(position),
        _ => &[],
    };
    permit(cx, me, hinted, again).await?;
    // A drawn start is always one that the person can win.
    let (first, verdict) = match setup.order {
        Some(Order::Second) => (Side::B, Verdict::Losing),
        Some(Order::First) | None => (Side::A, Verdict::Winning),
    };
    let start = start_of(&setup, verdict).await;
    let (level, clock) = (setup.level.unwrap_or_default(), setup.clock);
    let game = against_bot(cx, me, level, start, State::new(Kind::Casual(setup), first, clock, cx.now)).await?;
    Ok(answered(cx, game).await)
}

/// Where a setup starts. A drawn start has this verdict for whoever begins.
pub async fn start_of(setup: &Setup, verdict: Verdict) -> Sum {
    let source = setup.source.clone();
    Effort::of_sources([&source]).run(move || source.position(verdict, &mut rand::rng())).await
}

/// The game after the bot's move, if it is its turn.
pub async fn answered(cx: &Context<'_>, mut game: Game) -> Game {
    let (now, effort) = (cx.now, Effort::of([game.position()]));
    let answer = move || {
        game.answer(now, &mut rand::rng());
        game
    };
    effort.run(answer).await
}

pub async fn against_bot(cx: &Context<'_>, me: UserId, level: Level, start: Sum, state: State) -> HostResult<Game> {
    let players = Pair([Player::Person(me), Player::Bot(level)]);
    let game = Game::new(GameId::generate(cx.now, &mut rand::rng()), cx.place, players, start, state);
    Ok(game.in_languages(cx.languages([cx.language; 2]).await?))
}

/// Saves a game, and replies with its board in a new message.
pub async fn post(cx: &Context<'_>, game: Game) -> HostResult<Reply> {
    Ok(Reply::post(cx.save(game).await?, None))
}

pub fn require_start(setup: &Setup, verb: Verb) -> Result<(), Refusal> {
    setup.check_start().map_err(|unfit| Refusal::of_text(verb, Flaw::Unfit(unfit)))
}

pub async fn require_room(cx: &Context<'_>, user: UserId) -> HostResult<()> {
    cx.require_fewer(user, Limit::Commitments, MAX_COMMITMENTS, Refusal::TooMany(user)).await
}

pub async fn show_board(cx: &Context<'_>, me: UserId, whose: Option<Someone>) -> HostResult<Reply> {
    match whose {
        Some(Someone::Person(other)) if other != me => return watch(cx, me, other).await,
        Some(Someone::OtherBot) => return Err(Refusal::OtherBot.into()),
        Some(Someone::Person(_) | Someone::ThisBot) | None => {}
    }
    let game = match cx.main_game(me).await? {
        Some(game) => game,
        None => cx.require_focus(me).await?,
    };
    return_to(cx, me, game).await
}

async fn watch(cx: &Context<'_>, me: UserId, other: UserId) -> HostResult<Reply> {
    let game = cx.main_game(other).await?.filter(|game| game.kind().rules().has_onlookers);
    let game = game.ok_or(Refusal::NoGameToWatch(other))?;
    if game.bot().is_some() {
        cx.require_solver(me).await?;
    }
    Ok(Reply::private(Page::Snapshot(Box::new(cx.board(game).await?))))
}

pub async fn resume(cx: &Context<'_>, me: UserId, id: GameId) -> HostResult<Reply> {
    let game = cx.game(id).await?;
    ensure(game.is_live(), Refusal::GameOver)?;
    return_to(cx, me, game).await
}

/// Posts a live game anew, and makes it the one that typed words are about.
pub async fn return_to(cx: &Context<'_>, me: UserId, mut game: Game) -> HostResult<Reply> {
    let side = cx.side_in(&game, me).await?;
    // It follows its player so that they can type its moves here.
    let rules = game.kind().rules();
    if rules.follows_player && game.place() != cx.place && cx.live_game(me, rules.slot).await?.is_none() {
        game.relocate(cx.place);
        cx.changes().reseated.insert(game.id());
    }
    game.touch(side, cx.now);
    game.release(cx.now);
    game.note_reader(side, cx.language);
    post(cx, game).await
}
