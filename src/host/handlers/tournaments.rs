//! A tournament's controls, and what players and onlookers do with them.

use super::organising::{self, require_organiser};
use super::{games, moves};
use crate::game::deal::Tier;
use crate::game::tournament::{Denied, Status, Tournament};
use crate::game::{Kind, Leg, MatchId, Slot, TournamentId, UserId};
use crate::host::limits::restraints::Restraint;
use crate::host::services::director;
use crate::host::transaction::context::{Context, HostResult, ensure};
use crate::host::{Card, Irrevocable, Page, Refusal, Reply, TournamentAction, TournamentCard, TournamentNews, Watch};

pub async fn click(cx: &Context<'_>, me: UserId, id: TournamentId, action: TournamentAction) -> HostResult<Reply> {
    let tournament = cx.tournament(id).await?;
    let news = match action {
        TournamentAction::Watch(id) => return watch(cx, me, &tournament, id).await,
        TournamentAction::Table(page) => {
            let placed = if page.is_some() { Reply::replace_private } else { Reply::private };
            return Ok(placed(Page::TournamentTable { tournament: Box::new(tournament), user: me, page }));
        }
        TournamentAction::Csv => {
            require_organiser(cx, me, &tournament)?;
            return Ok(Reply::private(Page::TournamentFile(Box::new(tournament))));
        }
        // The click may be on a table that has missed its last edit.
        _ if !tournament.is_live() => {
            cx.refresh(TournamentCard::table(tournament));
            return Ok(Reply::private(Page::Refusal(Refusal::Tournament(Denied::Over))));
        }
        TournamentAction::Play if tournament.status_of(me) != Some(Status::Away) => {
            let reply = play(cx, me).await?;
            // With no round's message, this click is on the table, and may be the only chance to bring it up to date.
            if tournament.trouble().is_some() {
                cx.refresh(TournamentCard::table(tournament));
            }
            return Ok(reply);
        }
        TournamentAction::Here if tournament.status_of(me).is_some_and(Status::is_in) => {
            ensure(tournament.rounds().is_empty(), Refusal::Tournament(Denied::AlreadyIn))?;
            if tournament.calls_at().is_some() { TournamentNews::JoinedAhead } else { TournamentNews::CheckedIn }
        }
        // To press Play too late is also to say that one is back.
        TournamentAction::Join | TournamentAction::Here | TournamentAction::Play => join(cx, me, tournament).await?,
        TournamentAction::Edit => {
            require_organiser(cx, me, &tournament)?;
            return organising::form(cx, tournament).await;
        }
        TournamentAction::Ask(step) => {
            require_right(cx, me, &tournament, step)?;
            if organising::is_weighty(&tournament, step).map_err(Refusal::Tournament)? {
                return Ok(Reply::private(Page::TournamentQuestion(Box::new(tournament), step)));
            }
            carry_out(cx, me, tournament, step).await?
        }
        TournamentAction::Confirm(step) => {
            require_right(cx, me, &tournament, step)?;
            return Ok(Reply::replace_private(Page::TournamentNews(carry_out(cx, me, tournament, step).await?)));
        }
    };
    Ok(Reply::private(Page::TournamentNews(news)))
}

fn require_right(cx: &Context<'_>, me: UserId, tournament: &Tournament, step: Irrevocable) -> HostResult<()> {
    match step {
        Irrevocable::Leave => Ok(tournament.entrant(me).map(drop).map_err(Refusal::Tournament)?),
        Irrevocable::Start | Irrevocable::Cancel | Irrevocable::StopRepeating => require_organiser(cx, me, tournament),
    }
}

async fn carry_out(
    cx: &Context<'_>,
    me: UserId,
    mut tournament: Tournament,
    step: Irrevocable,
) -> HostResult<TournamentNews> {
    match step {
        Irrevocable::Leave => leave(cx, me, tournament).await,
        Irrevocable::Cancel => organising::cancel(cx, tournament).await,
        Irrevocable::Start => {
            director::start(cx, &mut tournament).await?.map_err(Refusal::Tournament)?;
            Ok(TournamentNews::Started)
        }
        Irrevocable::StopRepeating => {
            tournament.stop_repeating();
            director::save(cx, &mut tournament).await.map(|()| TournamentNews::StoppedRepeating)
        }
    }
}

async fn join(cx: &Context<'_>, me: UserId, mut tournament: Tournament) -> HostResult<TournamentNews> {
    let was_called = tournament.status_of(me) == Some(Status::Called);
    tournament.join(me).map_err(Refusal::Tournament)?;
    ensure(!cx.restraints.holds(Restraint::Removed(me, tournament.id), cx.now), Refusal::Tournament(Denied::Removed))?;
    save_with_entrants(cx, &mut tournament).await?;
    Ok(match tournament.calls_at() {
        _ if was_called => TournamentNews::CheckedIn,
        _ if !tournament.rounds().is_empty() => TournamentNews::JoinedLate,
        Some(_) => TournamentNews::JoinedAhead,
        None => TournamentNews::Joined,
    })
}

async fn leave(cx: &Context<'_>, me: UserId, mut tournament: Tournament) -> HostResult<TournamentNews> {
    tournament.leave(me, cx.now).map_err(Refusal::Tournament)?;
    save_with_entrants(cx, &mut tournament).await?;
    if let Some(mut game) = cx.live_game(me, Slot::Tournament).await? {
        game.walk_away(cx.side_in(&game, me).await?, cx.now);
        cx.save_and_refresh(game).await?;
    }
    Ok(TournamentNews::Left)
}

/// Counts as Ready, and gives the player a board of their own.
async fn play(cx: &Context<'_>, me: UserId) -> HostResult<Reply> {
    let game = cx.live_game(me, Slot::Tournament).await?.ok_or(Refusal::NoMatchThisRound)?;
    // Play stands for Ready, unless the player has yet to read the rule of a game above the first tier.
    let dealt = cx.board(game.clone()).await?.rated_match().and_then(|rated_match| rated_match.state.dealt);
    let is_opening = matches!(game.kind(), Kind::Tournament(_, Leg::First)) && !game.is_paused();
    let has_rule_to_read = is_opening && dealt.is_some_and(|dealt| dealt.tier > Tier::Nim);
    if game.is_revealed() || has_rule_to_read || game.awaited().all(|user| user != me) {
        return games::return_to(cx, me, game).await;
    }
    let (board, _) = moves::press_ready(cx, me, game).await?;
    Ok(Reply::post(board, None))
}

async fn watch(cx: &Context<'_>, me: UserId, tournament: &Tournament, match_id: MatchId) -> HostResult<Reply> {
    let mut pairings = tournament.rounds().iter().flat_map(|round| &round.pairings);
    ensure(pairings.any(|pairing| pairing.match_id == match_id), Refusal::Gone)?;
    let board = director::latest_board(cx, match_id).await?.ok_or(Refusal::Gone)?;
    let watch = Watch { match_id, board, onlooker: me, language: cx.language };
    Ok(Reply::replace_private(Page::Card(Card::Watch(Box::new(watch)))))
}

async fn save_with_entrants(cx: &Context<'_>, tournament: &mut Tournament) -> HostResult<()> {
    director::save(cx, tournament).await?;
    cx.changes().reseeded.insert(tournament.id);
    Ok(())
}
