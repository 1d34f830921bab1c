//! What people do to a tournament. What it does by itself is in `director.rs`.

use super::{games, moves};
use crate::game::deal::Tier;
use crate::game::tournament::{Denied, Plan, Stage, Tournament};
use crate::game::{Abort, Kind, Leg, MatchId, Player, Slot, TournamentId, UserId};
use crate::grammar;
use crate::host::limits::restraints::{Restraint, RestraintChange};
use crate::host::services::director;
use crate::host::transaction::context::{Context, HostResult, ensure};
use crate::host::{
    MAX_OPEN_TOURNAMENTS, Page, Refusal, Reply, Request, Someone, TournamentAction, TournamentCard, TournamentNews,
    TournamentPart, Verb,
};
use crate::store::Limit;

pub async fn create(cx: &Context<'_>, request: &Request, text: &str) -> HostResult<Reply> {
    cx.place.server.ok_or(Refusal::TournamentNeedsServer)?;
    let here = cx.here().await?;
    let plan = cx.read(Verb::Tournament, &grammar::tournament(&here), text)?;
    if let Some(id) = cx.store.tournament_in(cx.place.channel).await? {
        let running = cx.tournament(id).await?;
        cx.refresh(TournamentCard { tournament: running.clone(), part: TournamentPart::Table });
        return Ok(Reply::private(Page::TournamentHere(Box::new(running))));
    }
    request.barrier.map_or(Ok(()), |barrier| Err(Refusal::CannotPost(barrier)))?;
    let plan = Plan { clock: Some(plan.clock_or(cx.policy.rated_clock)), ..plan };
    let id = TournamentId::generate(cx.now, &mut rand::rng());
    let mut tournament = Tournament::new(id, cx.place, request.user, plan, cx.now);
    require_room(cx, request.user).await?;
    tournament.language = cx.common_language().await?;
    cx.save_tournament(&mut tournament);
    Ok(Reply::post(TournamentCard { tournament, part: TournamentPart::Table }, None))
}

async fn require_room(cx: &Context<'_>, organiser: UserId) -> HostResult<()> {
    let mut room = MAX_OPEN_TOURNAMENTS;
    for id in cx.restraints.organised_by(organiser) {
        let is_live = cx.stored_tournament(id).await?.is_some_and(|earlier| earlier.is_live());
        room = room.saturating_sub(is_live.into());
    }
    cx.require_fewer(organiser, Limit::Tournaments, room, Refusal::TooManyTournaments).await
}

pub async fn click(cx: &Context<'_>, me: UserId, id: TournamentId, action: TournamentAction) -> HostResult<Reply> {
    let mut tournament = cx.tournament(id).await?;
    let news = match action {
        // The table would not have these buttons, had it not missed its last edit.
        TournamentAction::Join | TournamentAction::Leave | TournamentAction::Start | TournamentAction::Cancel
            if !tournament.is_live() =>
        {
            cx.refresh(TournamentCard { tournament, part: TournamentPart::Table });
            return Ok(Reply::private(Page::Refusal(Refusal::Tournament(Denied::Over))));
        }
        TournamentAction::Play => {
            let reply = play(cx, me, &tournament).await?;
            // With no round's message, this click is on the table, and may be the only chance to bring it up to date.
            if tournament.trouble().is_some() {
                cx.refresh(TournamentCard { tournament, part: TournamentPart::Table });
            }
            return Ok(reply);
        }
        TournamentAction::Watch(id) => return Ok(Reply::replace_private(watch(cx, me, &tournament, id).await?)),
        TournamentAction::Table(page) => {
            let page_of_table = Page::TournamentTable { tournament: Box::new(tournament), user: me, page };
            return Ok(if page.is_some() {
                Reply::replace_private(page_of_table)
            } else {
                Reply::private(page_of_table)
            });
        }
        TournamentAction::Csv => {
            require_organiser(cx, me, &tournament)?;
            return Ok(Reply::private(Page::TournamentFile(Box::new(tournament))));
        }
        TournamentAction::Join => {
            tournament.join(me).map_err(Refusal::Tournament)?;
            ensure(!cx.restraints.holds(Restraint::Removed(me, id), cx.now), Refusal::Tournament(Denied::Removed))?;
            save_with_entrants(cx, &mut tournament).await?;
            if tournament.rounds().is_empty() { TournamentNews::Joined } else { TournamentNews::JoinedLate }
        }
        TournamentAction::Leave => {
            tournament.leave(me, cx.now).map_err(Refusal::Tournament)?;
            save_with_entrants(cx, &mut tournament).await?;
            if let Some(mut game) = cx.live_game(me, Slot::Tournament).await? {
                game.walk_away(cx.side_in(&game, me).await?, cx.now);
                cx.save_and_refresh(game).await?;
            }
            TournamentNews::Left
        }
        TournamentAction::Start => {
            require_organiser(cx, me, &tournament)?;
            director::start(cx, &mut tournament).await?.map_err(Refusal::Tournament)?;
            TournamentNews::Started
        }
        TournamentAction::Cancel if matches!(tournament.stage(), Stage::Playing | Stage::Break { .. }) => {
            require_organiser(cx, me, &tournament)?;
            TournamentNews::ConfirmCancel(id)
        }
        TournamentAction::Cancel | TournamentAction::ReallyCancel => {
            require_organiser(cx, me, &tournament)?;
            tournament.cancel().map_err(Refusal::Tournament)?;
            director::save(cx, &mut tournament).await?;
            for mut game in cx.tournament_games(cx.place.channel).await? {
                game.abort(Abort::Organiser, cx.now);
                cx.save_and_refresh(game).await?;
            }
            return Ok(Reply::replace_private(Page::TournamentNews(TournamentNews::Cancelled)));
        }
    };
    Ok(Reply::private(Page::TournamentNews(news)))
}

/// The player's opponent gets the point. No rating changes, or an organiser could take one away.
pub async fn remove(cx: &Context<'_>, me: UserId, whom: Someone) -> HostResult<Reply> {
    let id = cx.store.tournament_in(cx.place.channel).await?.ok_or(Refusal::NoTournament)?;
    let mut tournament = cx.tournament(id).await?;
    require_organiser(cx, me, &tournament)?;
    let Someone::Person(user) = whom else { return Err(Refusal::NotAPerson.into()) };
    cx.restrain(RestraintChange::Impose(Restraint::Removed(user, id)));
    // Someone who is out just now, perhaps by erasing themselves, is kept out.
    if tournament.remove(user, cx.now).is_err() {
        return Ok(Reply::private(Page::Refusal(Refusal::NotAnEntrant(user))));
    }
    director::save(cx, &mut tournament).await?;
    if let Some(mut game) = cx.live_game(user, Slot::Tournament).await? {
        game.abort(Abort::Organiser, cx.now);
        cx.save_and_refresh(game).await?;
    }
    Ok(Reply::private(Page::TournamentNews(TournamentNews::Removed(user))))
}

/// Counts as Ready, and gives the player a board of their own.
async fn play(cx: &Context<'_>, me: UserId, tournament: &Tournament) -> HostResult<Reply> {
    ensure(tournament.is_live(), Refusal::Tournament(Denied::Over))?;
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

/// The latest board of a match. A finished one names its turning point, which is the solver's word.
async fn watch(cx: &Context<'_>, me: UserId, tournament: &Tournament, id: MatchId) -> HostResult<Page> {
    let mut pairings = tournament.rounds().iter().flat_map(|round| &round.pairings);
    ensure(pairings.any(|pairing| pairing.match_id == id), Refusal::Gone)?;
    let game = cx.game(*cx.rated_match(id).await?.state.games.last().ok_or(Refusal::Gone)?).await?;
    if !game.is_live() {
        cx.require_solver(me).await?;
    }
    Ok(Page::TournamentGame(Box::new(cx.board(game).await?)))
}

async fn save_with_entrants(cx: &Context<'_>, tournament: &mut Tournament) -> HostResult<()> {
    director::save(cx, tournament).await?;
    cx.changes().reseeded.insert(tournament.id);
    Ok(())
}

fn require_organiser(cx: &Context<'_>, me: UserId, tournament: &Tournament) -> HostResult<()> {
    let may = cx.authority.manages_messages || tournament.organiser == Player::Person(me);
    ensure(may, Refusal::NotOrganiser)
}
