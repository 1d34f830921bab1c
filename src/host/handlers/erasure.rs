//! A person's right to be forgotten.

use crate::game::{ChallengeStatus, Slot, UserId};
use crate::host::changes::{Changes, Decision};
use crate::host::context::{Context, Decided, ensure};
use crate::host::restraints::{Restraint, RestraintChange};
use crate::host::{Page, Refusal, Reply, director, exercises};

/// Reaches into other channels without their locks. Versions keep that safe, as they do between processes.
pub async fn forget(cx: &Context<'_>, me: UserId, confirmed_for: UserId) -> Decided<Decision> {
    ensure(me == confirmed_for, Refusal::UnknownControl)?;
    let mut changes = Changes::default();
    for id in cx.store.tournaments_of(me).await? {
        let Some(mut tournament) = director::draft(cx, &changes, id).await? else { continue };
        if tournament.has_removed(me) {
            changes.restraints.push(RestraintChange::Impose(Restraint::Removed(me, id)));
        } else if tournament.remove(me, cx.now).is_ok() {
            director::save(cx, &mut changes, &mut tournament).await?;
        }
    }
    for id in cx.store.live_tournaments_by(me).await? {
        changes.restraints.push(RestraintChange::Impose(Restraint::Organised(me, id)));
    }
    for game in cx.store.live_games(me).await? {
        let mut next = Some(cx.board(game).await?);
        while let Some(mut board) = next {
            let side = board.game.players().side_of(me).ok_or(Refusal::Broken)?;
            if board.game.kind().slot() == Slot::Tournament {
                board.game.walk_away(side, cx.now);
            } else {
                board.game.forfeit(side, cx.now);
            }
            let board = changes.save_board(cx, board).await?;
            changes.refresh(board);
            // Forfeiting the first game of a match begins the second.
            next = changes.boards.last().filter(|last| last.game.is_live()).cloned();
        }
    }
    for id in cx.store.sets_by(me).await? {
        exercises::abort_tries(cx, &mut changes, id).await?;
    }
    for mut set in cx.store.open_sets_by(me, cx.now).await? {
        set.close(cx.now);
        exercises::save(cx, &mut changes, &mut set).await?;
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
    Ok(changes.and(Reply::replace_private(Page::Forgotten)))
}
