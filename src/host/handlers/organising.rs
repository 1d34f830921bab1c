//! What an organiser does to a tournament. What it does by itself is in `director.rs`.

use crate::game::title::Titled;
use crate::game::tournament::{Denied, Plan, Repeat, Stage, Status, Tournament};
use crate::game::when::When;
use crate::game::{Abort, Player, Slot, Subject, TournamentId, UserId};
use crate::grammar::{self, Flaw, Here, PlanFlaw};
use crate::host::limits::restraints::{Restraint, RestraintChange};
use crate::host::services::director;
use crate::host::transaction::context::{Context, HostResult, ensure};
use crate::host::{
    Edits, Irrevocable, MAX_OPEN_TOURNAMENTS, Page, Refusal, Reply, Request, Someone, TournamentCard, TournamentNews,
    Verb,
};
use crate::store::Limit;

pub async fn create(cx: &Context<'_>, request: &Request, text: &str) -> HostResult<Reply> {
    cx.place.server.ok_or(Refusal::TournamentNeedsServer)?;
    let here = cx.here().await?;
    let Titled { title, plan } = cx.read(Verb::Tournament, &grammar::tournament(&here), text)?;
    if let Some(id) = cx.store.tournament_in(cx.place.channel).await? {
        let running = cx.tournament(id).await?;
        cx.refresh(TournamentCard::table(running.clone()));
        return Ok(Reply::private(Page::TournamentHere(Box::new(running))));
    }
    request.barrier.map_or(Ok(()), |barrier| Err(Refusal::CannotPost(barrier)))?;
    let plan = Plan { clock: Some(plan.clock_or(cx.policy.rated_clock)), ..plan };
    let id = TournamentId::generate(cx.now, &mut rand::rng());
    let mut tournament = Tournament::new(id, cx.place, request.user, plan, cx.now);
    require_room(cx, request.user).await?;
    (tournament.title, tournament.language) = (title, cx.common_language().await?);
    cx.save_tournament(&mut tournament);
    Ok(Reply::post(TournamentCard::table(tournament), None))
}

async fn require_room(cx: &Context<'_>, organiser: UserId) -> HostResult<()> {
    let mut room = MAX_OPEN_TOURNAMENTS;
    for id in cx.restraints.organised_by(organiser) {
        let is_live = cx.stored_tournament(id).await?.is_some_and(|earlier| earlier.is_live());
        room = room.saturating_sub(is_live.into());
    }
    cx.require_fewer(organiser, Limit::Tournaments, room, Refusal::TooManyTournaments).await
}

/// Whether a step would be missed by anyone, and so is asked about first.
pub fn is_weighty(tournament: &Tournament, step: Irrevocable) -> Result<bool, Denied> {
    Ok(match step {
        Irrevocable::Start => tournament.field().map(|_| tournament.starts_at().is_some())?,
        Irrevocable::Cancel => !tournament.rounds().is_empty() || !tournament.people(Status::is_entrant).is_empty(),
        Irrevocable::Leave => !tournament.rounds().is_empty(),
        Irrevocable::StopRepeating => tournament.plan().repeat == Repeat::Weekly,
    })
}

pub async fn cancel(cx: &Context<'_>, mut tournament: Tournament) -> HostResult<TournamentNews> {
    tournament.cancel().map_err(Refusal::Tournament)?;
    director::save(cx, &mut tournament).await?;
    for mut game in cx.tournament_games(cx.place.channel).await? {
        game.abort(Abort::Organiser, cx.now);
        cx.save_and_refresh(game).await?;
    }
    director::announce(cx, &tournament, Subject::Cancelled(tournament.id));
    Ok(TournamentNews::Cancelled)
}

pub async fn form(cx: &Context<'_>, tournament: Tournament) -> HostResult<Reply> {
    let here = here(cx, &tournament).await?;
    let time = matches!(tournament.stage(), Stage::SignUp { .. }).then(|| here.write(tournament.starts_at()));
    Ok(Reply::private(Page::TournamentForm(Box::new(tournament), time)))
}

pub async fn edit(cx: &Context<'_>, me: UserId, id: TournamentId, edits: &Edits) -> HostResult<Reply> {
    let mut tournament = cx.tournament(id).await?;
    require_organiser(cx, me, &tournament)?;
    ensure(tournament.is_live(), Refusal::Tournament(Denied::Over))?;
    edits.retitle(&mut tournament.title)?;
    let (here, mut was_called) = (here(cx, &tournament).await?, false);
    if let Some(time) = edits.time.as_ref().filter(|time| time.trim() != here.write(tournament.starts_at())) {
        ensure(tournament.rounds().is_empty(), Refusal::Tournament(Denied::AlreadyStarted))?;
        let start = grammar::start_time(&here).read(time, cx.language).map_err(Refusal::of_field)?;
        let plan = tournament.plan().clone().starting(start, &here.zone, cx.now);
        let plan = plan.ok_or_else(|| Refusal::of_field(Flaw::Plan(PlanFlaw::WeeklyWithoutTime)))?;
        was_called = tournament.plan().start.is_some() && tournament.calls_at().is_none();
        tournament.reschedule(plan, cx.now).map_err(Refusal::Tournament)?;
    }
    director::save(cx, &mut tournament).await?;
    // The last that the entrants heard was the old time. A call that is due at once gives them the new one.
    if was_called && tournament.calls_at().is_none_or(|at| at > cx.now) {
        director::announce(cx, &tournament, Subject::Moved(id));
    }
    Ok(Reply::private(Page::TournamentEdited(Box::new(tournament))))
}

/// A time that names no zone is in that of the tournament's start.
async fn here(cx: &Context<'_>, tournament: &Tournament) -> HostResult<Here> {
    Ok(cx.here().await?.or_in(tournament.plan().start.as_ref().and_then(When::zone)))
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

pub fn require_organiser(cx: &Context<'_>, me: UserId, tournament: &Tournament) -> HostResult<()> {
    let may = cx.authority.manages_messages || tournament.organiser == Player::Person(me);
    ensure(may, Refusal::NotOrganiser)
}
