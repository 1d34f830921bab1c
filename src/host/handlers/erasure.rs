//! A person's right to be forgotten.

use crate::game::learning::exercise::Exercise;
use crate::game::tournament::{Status, Tournament};
use crate::game::{ChallengeStatus, Player, Slot, UserId};
use crate::host::limits::restraints::{Restraint, RestraintChange};
use crate::host::services::{director, exercises};
use crate::host::transaction::context::{Context, HostResult, ensure, unless_unreadable};
use crate::host::{Page, Refusal, Reply};

/// Reaches into other channels without their locks. Versions keep that safe, as they do between processes.
pub async fn forget(cx: &Context<'_>, me: UserId, confirmed_for: UserId) -> HostResult<Reply> {
    ensure(me == confirmed_for, Refusal::UnknownControl)?;
    for id in cx.store.tournaments_of(me).await? {
        let Some(mut tournament) = cx.stored_tournament(id).await? else { continue };
        if tournament.status_of(me) == Some(Status::Removed) {
            cx.restrain(RestraintChange::Impose(Restraint::Removed(me, id)));
        } else if tournament.remove(me, cx.now).is_ok() {
            director::save(cx, &mut tournament).await?;
        }
    }
    for id in cx.store.live_tournaments_by(me).await? {
        cx.restrain(RestraintChange::Impose(Restraint::Organised(me, id)));
        let disown = |tournament: &mut Tournament| {
            (tournament.organiser, tournament.title) = (Player::Forgotten, None);
            tournament.stop_repeating();
            true
        };
        director::change(cx, id, disown).await?;
    }
    // Forfeiting the first game of a match begins the second.
    while let Some(mut game) = cx.games_anywhere(me).await?.pop() {
        let side = game.players().side_of(me).ok_or(Refusal::Broken)?;
        if game.kind().rules().slot == Slot::Tournament {
            game.walk_away(side, cx.now);
        } else {
            game.forfeit(side, cx.now);
        }
        cx.save_and_refresh(game).await?;
    }
    for id in cx.store.sets_by(me).await? {
        let shows_something = |set: &Exercise| set.is_open() || set.title.is_some();
        if let Some(mut set) = unless_unreadable(cx.read_exercise(id).await)?.flatten().filter(shows_something) {
            exercises::withdraw_card(cx, &mut set).await?;
        }
        exercises::delete(cx, id).await?;
    }
    for id in cx.store.pending_challenges(me).await? {
        if let Some(mut challenge) = cx.store.challenge(id).await? {
            let status =
                if challenge.challenger == me { ChallengeStatus::Withdrawn } else { ChallengeStatus::Declined };
            cx.close_challenge(&mut challenge, status);
            cx.refresh(challenge);
        }
    }
    cx.batch().forget(me, cx.now);
    Ok(Reply::replace_private(Page::Forgotten))
}
