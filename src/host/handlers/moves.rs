//! Moves, typed and clicked, and the other controls of a live board.

use std::time::Duration;

use super::solver::let_bot_move;
use crate::game::setup::Visibility;
use crate::game::{Game, GameId, Kind, Side, UserId};
use crate::grammar;
use crate::host::changes::{Changes, Decision};
use crate::host::context::{Context, Decided, ensure};
use crate::host::{Board, Effect, Page, Refusal, Reply, notices};
use crate::nim::Move;

/// Edits notify nobody, so after this long the other player gets a new message.
pub const LOOKED_AWAY_AFTER: Duration = Duration::from_mins(1);

pub async fn take(cx: &Context<'_>, me: UserId, text: &str) -> Decided<Decision> {
    let game = cx.focus(me).await?.ok_or(Refusal::NoGame)?;
    let side = mover(cx, &game, me, game.ply()).await?;
    let position = game.position();
    let read = grammar::moves(position).read(text, cx.language);
    let mv = read.map_err(|unclear| Refusal::BadMove(Box::new(unclear), position.clone()))?;
    let mut changes = Changes::default();
    let (board, notify) = play(cx, &mut changes, cx.board(game).await?, side, mv).await?;
    Ok(changes.and(Reply::post(board, notify)))
}

/// From a remembered board this reads nothing. The write then fails if the game has moved on, or if the person is in
/// a rated match and so may not play the bot.
pub async fn click(cx: &Context<'_>, me: UserId, id: GameId, ply: usize, mv: Move) -> Decided<Decision> {
    let mut changes = Changes::default();
    let (board, side) = if let Some(board) = cx.remembered {
        let game = cx.up_to_date(board.game.clone())?;
        let side = game.players().side_of(me).ok_or(Refusal::NotYourGame)?;
        game.check_turn(side, ply).map_err(|why| Refusal::of(why, &game))?;
        changes.unless_in_match = game.bot().map(|_| me);
        let (rated_match, set_positions) = (board.rated_match.clone(), board.set_positions.clone());
        (Board { rated_match, set_positions, progress: board.progress, ..Board::new(game, cx.now) }, side)
    } else {
        Box::pin(async {
            let game = cx.game(id).await?;
            let side = mover(cx, &game, me, ply).await?;
            Decided::Ok((cx.board(game).await?, side))
        })
        .await?
    };
    let (board, notify) = play(cx, &mut changes, board, side, mv).await?;
    Ok(changes.and(Reply::after_click(board, notify)))
}

/// Also gives the other player, if a new board should call them back.
async fn play(
    cx: &Context<'_>,
    changes: &mut Changes,
    mut board: Board,
    side: Side,
    mv: Move,
) -> Decided<(Board, Option<UserId>)> {
    board.game.note_reader(side, cx.language);
    let notify = absent_opponent(cx, &board.game, side);
    board.game.play(side, mv, cx.now).map_err(|why| Refusal::of(why, &board.game))?;
    if notify.is_some() {
        board.game.note_notified();
    }
    let_bot_move(cx, changes, &mut board.game).await?;
    Ok((changes.save_board(cx, board).await?, notify))
}

pub async fn choose_pile(cx: &Context<'_>, me: UserId, id: GameId, ply: usize, pile: u8) -> Decided<Decision> {
    let game = cx.game(id).await?;
    mover(cx, &game, me, ply).await?;
    ensure(game.position().open_piles().any(|open| open == pile), Refusal::UnknownControl)?;
    Ok(Reply::in_place(Board { pile: Some(pile), ..cx.board(game).await? }).into())
}

/// Lets the bot begin.
pub async fn pass(cx: &Context<'_>, me: UserId, id: GameId) -> Decided<Decision> {
    let (mut game, mut changes) = (cx.game(id).await?, Changes::default());
    let side = mover(cx, &game, me, 0).await?;
    game.note_reader(side, cx.language);
    game.pass(cx.now).map_err(|why| Refusal::of(why, &game))?;
    let_bot_move(cx, &mut changes, &mut game).await?;
    let board = changes.save(cx, game).await?;
    Ok(changes.and(Reply::in_place(board)))
}

pub async fn ready(cx: &Context<'_>, me: UserId, id: GameId) -> Decided<Decision> {
    let mut changes = Changes::default();
    let (board, notify) = press_ready(cx, &mut changes, me, cx.game(id).await?).await?;
    Ok(changes.and(Reply::after_click(board, notify)))
}

/// Also gives the other player, if a new board should call them back.
pub async fn press_ready(
    cx: &Context<'_>,
    changes: &mut Changes,
    me: UserId,
    mut game: Game,
) -> Decided<(Board, Option<UserId>)> {
    let side = cx.side_in(&game, me).await?;
    game.note_reader(side, cx.language);
    let absent = game.ready(side, cx.now).map_err(|why| Refusal::of(why, &game))?;
    let Kind::Tournament(own, _) = *game.kind() else {
        let notify = absent.and_then(|absent| game.players()[absent].person());
        return Ok((changes.save(cx, game).await?, notify));
    };
    // A tournament pairs people who may be in another match, so its own binds them only from now.
    match cx.store.match_of(me).await? {
        None => changes.enter_match(cx, me, own).await?,
        Some(other) => ensure(other == own, Refusal::InMatch(me))?,
    }
    // A private board notifies nobody.
    let reminder = absent.map(|_| notices::remind(cx, changes, &mut game));
    let board = changes.save(cx, game).await?;
    reminder.inspect(|notice| notices::send_reminder(cx, changes, notice, board.clone()));
    Ok((board, None))
}

/// A person's side, if the move at `ply` is theirs to make now.
async fn mover(cx: &Context<'_>, game: &Game, me: UserId, ply: usize) -> Decided<Side> {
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
        .filter(|_| game.kind().visibility() == Visibility::Public && has_been_still(cx, game))
}

/// Refuses a click that may have come from a board that missed an edit, and brings that board up to date.
pub async fn refuse_with_board(cx: &Context<'_>, me: UserId, id: GameId, refusal: Refusal) -> Decided<Decision> {
    let (game, mut changes) = (cx.game(id).await?, Changes::default());
    if game.bot().is_some() {
        cx.side_in(&game, me).await?;
    }
    let board = cx.board(game).await?;
    let latest = board.rated_match.as_ref().and_then(|rated_match| rated_match.state.games.last().copied());
    changes.refresh(board);
    if let Some(next) = latest.filter(|&latest| latest != id) {
        let card = cx.board(cx.game(next).await?).await?.into();
        changes.effects.push(Effect::Announce { card, after: Some(id), notice: None });
    }
    Ok(changes.and(Reply::private(Page::Refusal(refusal))))
}
