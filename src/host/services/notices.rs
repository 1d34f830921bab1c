//! Sending notices, sending them again, and withdrawing them.

use super::{daily_post, director, exercises};
use crate::game::{Game, Life, Notice, Subject, Trouble};
use crate::host::transaction::context::{Context, HostResult, unless_unreadable};
use crate::host::{Board, Card, Reminder};

/// Gives the notice of a new reminder, to move or to press Ready. It takes the place of the game's earlier one.
pub fn remind(cx: &Context<'_>, game: &mut Game) -> Notice {
    let notice = Notice::new(game.place(), Subject::Reminder(game.id()), cx.now, &mut rand::rng());
    game.replace_reminder(notice.id).inspect(|&earlier| cx.batch().withdraw_notice(earlier, cx.now));
    notice
}

pub fn send_reminder(cx: &Context<'_>, notice: &Notice, board: Board) {
    let (after, language) = (Some(board.game.id()), board.game.languages().public);
    let card = Card::Reminder(Box::new(Reminder { notice: notice.clone(), board: Some(board), language }));
    cx.send(notice, card, after);
}

/// Sends a notice again, unless there is no longer any point.
pub async fn fall_due(cx: &Context<'_>, notice: Notice) -> HostResult<()> {
    match notice.subject {
        Subject::NextGame { game, after } => match live_board(cx, cx.stored_game(game).await?).await? {
            Some(board) if board.game.message().is_none() => cx.send(&notice, board, Some(after)),
            _ => cx.batch().delete_notice(notice.id),
        },
        Subject::Round(id)
        | Subject::Recall(id)
        | Subject::Podium(id)
        | Subject::CheckIn(id)
        | Subject::TooFew(id)
        | Subject::Moved(id)
        | Subject::Cancelled(id)
        | Subject::NextWeek(id) => {
            director::resend(cx, id, notice).await?;
        }
        Subject::DailyPost(id) => daily_post::resend(cx, id, &notice).await?,
        Subject::DueSoon(id) => exercises::remind(cx, id, notice).await?,
        Subject::Reminder(game) => {
            let game = cx.stored_game(game).await?;
            let language = game.as_ref().map(|game| game.languages().public).unwrap_or_default();
            if let Some(board) = live_board(cx, game.filter(|game| game.reminder() == Some(notice.id))).await? {
                send_reminder(cx, &notice, board);
            } else {
                cx.batch().delete_notice(notice.id);
                let notice = Notice { life: Life::Withdrawn, ..notice };
                cx.refresh(Card::Reminder(Box::new(Reminder { notice, board: None, language })));
            }
        }
    }
    Ok(())
}

/// Discord has taken a notice, so the time to answer its call begins.
pub async fn was_sent(cx: &Context<'_>, notice: &Notice) -> HostResult<()> {
    cx.batch().note_sent(notice.id);
    let mut called = match notice.subject {
        Subject::Round(id) | Subject::Recall(id) => {
            director::change(cx, id, |tournament| tournament.note_trouble(None)).await?;
            cx.tournament_games(notice.place.channel).await?
        }
        Subject::Reminder(game) => cx.stored_game(game).await?.into_iter().collect(),
        Subject::DailyPost(_) => return daily_post::note_outcome(cx, notice.place, None).await,
        Subject::CheckIn(id) => return director::change(cx, id, |tournament| tournament.note_call_heard(cx.now)).await,
        _ => Vec::new(),
    };
    called.retain(|game| game.is_called_by(notice));
    for mut game in called {
        if game.unshown_turn().is_some_and(|turn| game.note_shown(turn, None, cx.now)) {
            cx.save(game).await?;
        }
    }
    Ok(())
}

/// Discord has refused a notice for good. A daily post waits for the next day, a set's reminder is dropped, and any
/// other is tried again when due.
pub async fn was_refused(cx: &Context<'_>, notice: &Notice, trouble: Trouble) -> HostResult<()> {
    match notice.subject {
        _ if cx.store.notice(notice.id).await?.is_none() => Ok(()),
        Subject::DailyPost(_) => {
            cx.batch().delete_notice(notice.id);
            daily_post::note_outcome(cx, notice.place, Some(trouble)).await
        }
        Subject::DueSoon(_) => {
            cx.batch().delete_notice(notice.id);
            Ok(())
        }
        Subject::Round(id) | Subject::Recall(id) => {
            director::change(cx, id, |tournament| tournament.note_trouble(Some(trouble))).await
        }
        _ => Ok(()),
    }
}

async fn live_board(cx: &Context<'_>, game: Option<Game>) -> HostResult<Option<Board>> {
    match game.filter(Game::is_live) {
        Some(game) => unless_unreadable(cx.board(game).await),
        None => Ok(None),
    }
}
