//! Runs a tournament by itself: pairs its rounds, counts its results, and calls its players back after a restart.

use super::matches;
use crate::game::tournament::{Denied, Lineup, Tournament};
use crate::game::{Game, Languages, Match, Notice, Pair, Rating, Subject, TournamentId, Trouble};
use crate::host::transaction::context::{Context, HostResult, unless_unreadable};
use crate::host::{Card, Effort, TournamentCard, TournamentPart};

/// Saves a tournament, and brings its table and its present round up to date.
pub async fn save(cx: &Context<'_>, tournament: &mut Tournament) -> HostResult<()> {
    cx.save_tournament(tournament);
    for card in cards(cx, tournament).await? {
        cx.refresh(card);
    }
    if let Some(round) = tournament.rounds().last().filter(|_| !tournament.is_live()) {
        cx.batch().delete_notice(round.notice);
    }
    Ok(())
}

/// The table, and the present round if its notice is stored.
pub async fn cards(cx: &Context<'_>, tournament: &Tournament) -> HostResult<Vec<Card>> {
    let notice = match tournament.rounds().last() {
        Some(round) => unless_unreadable(cx.store.notice(round.notice).await)?.flatten(),
        None => None,
    };
    let parts = [TournamentPart::Table].into_iter().chain(notice.map(TournamentPart::Round));
    Ok(parts.map(|part| TournamentCard { tournament: tournament.clone(), part }.into()).collect())
}

pub async fn fall_due(cx: &Context<'_>, id: TournamentId) -> HostResult<()> {
    let is_due = |tournament: &Tournament| tournament.due_at().is_some_and(|at| at <= cx.now);
    let Some(mut tournament) = cx.read_tournament(id).await?.filter(is_due) else { return Ok(()) };
    if tournament.is_break_over(cx.now) {
        return go_on(cx, &mut tournament).await;
    }
    if tournament.tick_sign_up(cx.now) && start(cx, &mut tournament).await?.is_ok() {
        return Ok(());
    }
    save(cx, &mut tournament).await
}

/// Seeds the players by their ratings here, and pairs the first round.
pub async fn start(cx: &Context<'_>, tournament: &mut Tournament) -> HostResult<Result<(), Denied>> {
    let mut ratings = Vec::new();
    for player in tournament.players() {
        let stored = match tournament.place.server.zip(player.person()) {
            Some((server, user)) => unless_unreadable(cx.store.rating(server, user).await)?.flatten(),
            None => None,
        };
        ratings.push(stored.unwrap_or(Rating::new(cx.now)).glicko.rating);
    }
    let started = tournament.start(&ratings, cx.now);
    if started.is_ok() {
        go_on(cx, tournament).await?;
        cx.changes().reseeded.insert(tournament.id);
    }
    Ok(started)
}

/// Posts the next round, or the podium.
async fn go_on(cx: &Context<'_>, tournament: &mut Tournament) -> HostResult<()> {
    let unpaired = tournament.clone();
    let lineup = Effort::Search.run(move || unpaired.lineup()).await;
    let subject = if lineup.is_some() { Subject::Round(tournament.id) } else { Subject::Podium(tournament.id) };
    let notice = Notice::new(tournament.place, subject, cx.now, &mut rand::rng());
    let part = if let Some(lineup) = lineup {
        tournament.rounds().last().inspect(|last| cx.batch().delete_notice(last.notice));
        begin_round(cx, tournament, lineup, &notice).await?;
        TournamentPart::Round(notice.clone())
    } else {
        tournament.finish();
        cx.changes().reseeded.insert(tournament.id);
        TournamentPart::Podium(notice.clone())
    };
    save(cx, tournament).await?;
    cx.send(&notice, TournamentCard { tournament: tournament.clone(), part }, None);
    Ok(())
}

async fn begin_round(cx: &Context<'_>, tournament: &mut Tournament, lineup: Lineup, notice: &Notice) -> HostResult<()> {
    let (plan, mut ids) = (tournament.plan(), Vec::new());
    for seeds in &lineup.pairs {
        let (players, clock) =
            (Pair(seeds.0.map(|seed| tournament.player(seed))), plan.clock_or(cx.policy.rated_clock));
        let (id, game) =
            matches::begin(cx, (tournament.place, players), clock, plan.game.clone(), Some(tournament.id)).await?;
        ids.push(id);
        cx.save(game.in_languages(Languages::new(None, Pair([tournament.language; 2])))).await?;
    }
    tournament.begin_round(lineup, ids, notice.id);
    Ok(())
}

/// Sends one of a tournament's notices again, unless there is no longer any point.
pub async fn resend(cx: &Context<'_>, id: TournamentId, notice: Notice) -> HostResult<()> {
    let part = match notice.subject {
        Subject::Round(_) => Some(TournamentPart::Round(notice.clone())),
        Subject::Podium(_) => Some(TournamentPart::Podium(notice.clone())),
        _ => {
            let games = cx.tournament_games(notice.place.channel).await?;
            let people: Vec<_> = games.iter().filter(|game| game.is_paused()).flat_map(Game::awaited).collect();
            (!people.is_empty()).then(|| TournamentPart::Recall(notice.clone(), people))
        }
    };
    match cx.stored_tournament(id).await?.zip(part) {
        Some((tournament, part)) => cx.send(&notice, TournamentCard { tournament, part }, None),
        None => cx.batch().delete_notice(notice.id),
    }
    Ok(())
}

/// Records whether Discord took a notice that calls the players, or refused it with this `trouble`.
pub async fn note_outcome(cx: &Context<'_>, id: TournamentId, trouble: Option<Trouble>) -> HostResult<()> {
    if let Some(mut tournament) = cx.stored_tournament(id).await?
        && tournament.note_trouble(trouble)
    {
        save(cx, &mut tournament).await?;
    }
    Ok(())
}

/// Takes in the result of a match, if `game` has ended it.
pub async fn count_result(cx: &Context<'_>, rated_match: &Match, game: &Game) -> HostResult<()> {
    if let Some((id, result)) = rated_match.state.tournament.zip(rated_match.pairing_result(game))
        && let Some(before) = cx.stored_tournament(id).await?
    {
        let mut tournament = before.clone();
        tournament.report(rated_match.id, result, cx.now);
        if tournament != before {
            save(cx, &mut tournament).await?;
        }
    }
    Ok(())
}

/// Pauses those of the channel's tournament games that `is_cut_off` picks, and calls their players back in one notice.
pub async fn recall(cx: &Context<'_>, is_cut_off: fn(&Game) -> bool) -> HostResult<()> {
    let mut people = Vec::new();
    for mut game in cx.tournament_games(cx.place.channel).await? {
        if is_cut_off(&game) && game.pause(cx.moment) {
            people.extend(game.awaited());
            cx.save_and_refresh(game).await?;
        }
    }
    if let Some(id) = cx.store.tournament_in(cx.place.channel).await?.filter(|_| !people.is_empty())
        && let Some(tournament) = cx.stored_tournament(id).await?
    {
        let notice = Notice::new(tournament.place, Subject::Recall(id), cx.now, &mut rand::rng());
        let part = TournamentPart::Recall(notice.clone(), people);
        cx.send(&notice, TournamentCard { tournament, part }, None);
    }
    Ok(())
}
