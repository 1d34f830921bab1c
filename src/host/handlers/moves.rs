//! Moves, typed and clicked, and the other controls of a live board.

use std::time::Duration;

use super::games;
use crate::family::SumMove;
use crate::game::learning::rush::Guess;
use crate::game::setup::Visibility;
use crate::game::{Game, GameId, Kind, Side, UserId};
use crate::grammar;
use crate::host::services::{director, notices};
use crate::host::transaction::context::{Context, HostResult, ensure};
use crate::host::{Board, Effect, Effort, Page, Refusal, Reply, Selection};

/// Edits notify nobody, so after this long the other player gets a new message.
pub const LOOKED_AWAY_AFTER: Duration = Duration::from_mins(1);

pub async fn take(cx: &Context<'_>, me: UserId, text: &str) -> HostResult<Reply> {
    let game = cx.require_focus(me).await?;
    let side = mover(cx, &game, me, game.ply()).await?;
    ensure(game.quiz().is_none(), Refusal::InQuiz(game.id()))?;
    if game.rush().is_some() && grammar::cold().accept(text, cx.language).is_some() {
        return Ok(Reply::post(Box::pin(guess(cx, game, Guess::Cold)).await?, None));
    }
    let position = game.position();
    let read = grammar::moves(position).read(text, cx.language);
    let mv = read.map_err(|unclear| {
        let meant = grammar::part_meant(position).accept(text, cx.language);
        let part = position.alone().or_else(|| position.parts().get(usize::from(meant?)));
        Refusal::BadMove(Box::new(unclear), part.cloned().map(Box::new))
    })?;
    let (board, notify) = play(cx, game, side, mv).await?;
    Ok(Reply::post(board, notify))
}

/// From a remembered board this reads nothing. The write then fails if the game has moved on, or if the person is in
/// a rated match and so may not play the bot.
pub async fn click(cx: &Context<'_>, me: UserId, id: GameId, ply: usize, mv: SumMove) -> HostResult<Reply> {
    let (game, side) = if let Some(board) = cx.remembered {
        let game = cx.up_to_date(board.game.clone())?;
        let side = game.players().side_of(me).ok_or(Refusal::NotYourGame)?;
        game.check_turn(side, ply).map_err(|why| Refusal::of(why, &game))?;
        cx.changes().unless_in_match = game.bot().map(|_| me);
        (game, side)
    } else {
        let game = Box::pin(cx.game(id)).await?;
        let side = Box::pin(mover(cx, &game, me, ply)).await?;
        (game, side)
    };
    let (board, notify) = play(cx, game, side, mv).await?;
    Ok(Reply::after_click(board, notify))
}

/// Also gives the other player, if a new board should call them back.
async fn play(cx: &Context<'_>, mut game: Game, side: Side, mv: SumMove) -> HostResult<(Board, Option<UserId>)> {
    game.note_reader(side, cx.language);
    if game.rush().is_some() {
        return Ok((Box::pin(guess(cx, game, Guess::Move(mv))).await?, None));
    }
    let notify = absent_opponent(cx, &game, side);
    let now = cx.now;
    // A puzzle judges each move as it is played.
    let played = Effort::of([game.position()]).run(move || {
        game.play(side, mv, now).map_err(|why| Refusal::of(why, &game))?;
        if notify.is_some() {
            game.note_notified();
        }
        game.answer(now, &mut rand::rng());
        Ok::<_, Refusal>(game)
    });
    Ok((cx.save(played.await?).await?, notify))
}

/// Answers the position of a rush by saying that no move wins.
pub async fn call_cold(cx: &Context<'_>, me: UserId, id: GameId, ply: usize) -> HostResult<Reply> {
    let mut game = cx.game(id).await?;
    let side = mover(cx, &game, me, ply).await?;
    game.note_reader(side, cx.language);
    Ok(Reply::in_place(guess(cx, game, Guess::Cold).await?))
}

async fn guess(cx: &Context<'_>, mut game: Game, guess: Guess) -> HostResult<Board> {
    let now = cx.now;
    let answered = Effort::Search.run(move || {
        game.guess(guess, now, &mut rand::rng()).map_err(|why| Refusal::of(why, &game))?;
        Ok::<_, Refusal>(game)
    });
    cx.save(answered.await?).await
}

/// Shows the next choices of a move that takes several taps.
pub async fn select(cx: &Context<'_>, me: UserId, id: GameId, ply: usize, selection: Selection) -> HostResult<Reply> {
    let game = cx.game(id).await?;
    mover(cx, &game, me, ply).await?;
    let mut board = cx.board(game).await?;
    board.selection = selection;
    Ok(Reply::in_place(board))
}

/// Lets the bot begin.
pub async fn pass(cx: &Context<'_>, me: UserId, id: GameId) -> HostResult<Reply> {
    let mut game = cx.game(id).await?;
    let side = mover(cx, &game, me, 0).await?;
    game.note_reader(side, cx.language);
    game.pass(cx.now).map_err(|why| Refusal::of(why, &game))?;
    let board = cx.save(games::answered(cx, game).await).await?;
    Ok(Reply::in_place(board))
}

pub async fn ready(cx: &Context<'_>, me: UserId, id: GameId) -> HostResult<Reply> {
    let (board, notify) = press_ready(cx, me, cx.game(id).await?).await?;
    Ok(Reply::after_click(board, notify))
}

/// Also gives the other player, if a new board should call them back.
pub async fn press_ready(cx: &Context<'_>, me: UserId, mut game: Game) -> HostResult<(Board, Option<UserId>)> {
    let side = cx.act_in(&mut game, me).await?;
    let absent = game.ready(side, cx.now).map_err(|why| Refusal::of(why, &game))?;
    let Kind::Tournament(own, _) = *game.kind() else {
        let notify = absent.and_then(|absent| game.players()[absent].person());
        return Ok((cx.save(game).await?, notify));
    };
    // A tournament pairs people who may be in another match, so its own binds them only from now.
    match cx.store.match_of(me).await? {
        None => cx.enter_match(me, own).await?,
        Some(other) => ensure(other == own, Refusal::InMatch(me))?,
    }
    // A private board notifies nobody.
    let reminder = absent.map(|_| notices::remind(cx, &mut game));
    let board = cx.save(game).await?;
    if let Some(id) = board.rated_match().and_then(|found| found.state.tournament).filter(|_| board.game.is_revealed())
    {
        director::change(cx, id, |tournament| tournament.note_begun(own)).await?;
    }
    reminder.inspect(|notice| notices::send_reminder(cx, notice, board.clone()));
    Ok((board, None))
}

/// A person's side, if the move at `ply` is theirs to make now.
async fn mover(cx: &Context<'_>, game: &Game, me: UserId, ply: usize) -> HostResult<Side> {
    ensure(game.is_live(), Refusal::GameOver)?;
    let side = cx.side_in(game, me).await?;
    game.check_turn(side, ply).map_err(|why| Refusal::of(why, game))?;
    Ok(side)
}

/// Whether the board has been still for so long that its players may have looked away.
pub fn has_been_still(cx: &Context<'_>, game: &Game) -> bool {
    cx.now.since(game.since()) > LOOKED_AWAY_AFTER
}

/// The other player, if they may have looked away and a new board would notify them.
pub fn absent_opponent(cx: &Context<'_>, game: &Game, side: Side) -> Option<UserId> {
    game.players()[!side]
        .person()
        .filter(|_| game.kind().rules().visibility == Visibility::Public && has_been_still(cx, game))
}

/// Refuses a click that may have come from a board that missed an edit, and brings that board up to date.
pub async fn refuse_with_board(cx: &Context<'_>, me: UserId, id: GameId, refusal: Refusal) -> HostResult<Reply> {
    let game = cx.game(id).await?;
    if game.bot().is_some() {
        cx.side_in(&game, me).await?;
    }
    let board = cx.board(game).await?;
    // In a rush, a second tap or a late one is no reason to put a message between the player and the board.
    if board.game.rush().is_some() {
        return Ok(Reply::in_place(board));
    }
    let latest = board.rated_match().and_then(|rated_match| rated_match.state.games.last().copied());
    cx.refresh(board);
    if let Some(next) = latest.filter(|&latest| latest != id) {
        let card = cx.board(cx.game(next).await?).await?.into();
        cx.changes().effects.push(Effect::Announce { card, after: Some(id), notice: None });
    }
    Ok(Reply::private(Page::Refusal(refusal)))
}
