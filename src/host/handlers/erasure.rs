//! A person's right to be forgotten.

use crate::game::{ChallengeStatus, UserId};
use crate::host::changes::{Changes, Decision};
use crate::host::context::{Context, Decided, ensure};
use crate::host::{Page, Refusal, Reply};

/// Reaches into other channels without their locks. Versions keep that safe, as they do between processes.
pub async fn forget(cx: &Context<'_>, me: UserId, confirmed_for: UserId) -> Decided<Decision> {
    ensure(me == confirmed_for, Refusal::UnknownControl)?;
    let mut changes = Changes::default();
    for game in cx.store.live_games(me).await? {
        let mut next = Some(cx.board(game).await?);
        while let Some(mut board) = next {
            board.game.forfeit(board.game.players().side_of(me).ok_or(Refusal::Broken)?, cx.now);
            let board = changes.save_board(cx, board).await?;
            changes.refresh(board);
            // Forfeiting the first game of a match begins the second.
            next = changes.boards.last().filter(|last| last.game.is_live()).cloned();
        }
    }
    for id in cx.store.pending_challenges(me).await? {
        if let Some(mut challenge) = cx.store.challenge(id).await? {
            let status =
                if challenge.challenger == me { ChallengeStatus::Withdrawn } else { ChallengeStatus::Declined };
            changes.close_challenge(cx, &mut challenge, status);
            changes.refresh(challenge);
        }
    }
    changes.batch.forget(me, cx.now);
    Ok(changes.and(Reply::turn(Page::Forgotten)))
}
