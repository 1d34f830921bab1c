//! Runs a tournament by itself: pairs its rounds, counts its results, and calls its players back after a restart.

use std::time::Duration;

use super::matches;
use crate::game::tournament::{Denied, Lineup, SignUpEvent, Tournament};
use crate::game::{Game, Languages, Match, MatchId, Notice, Pair, Rating, Subject, TournamentId};
use crate::host::transaction::context::{Context, HostResult, unless_unreadable};
use crate::host::{Board, Card, Effort, TournamentCard, TournamentPart};

/// The next week's card waits this long, so that it stands below the podium.
const NEXT_CARD_AFTER: Duration = Duration::from_secs(1);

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

/// Saves a tournament if `change` says that it has changed it.
pub async fn change(
    cx: &Context<'_>,
    id: TournamentId,
    change: impl FnOnce(&mut Tournament) -> bool,
) -> HostResult<()> {
    let Some(mut tournament) = cx.stored_tournament(id).await? else { return Ok(()) };
    if change(&mut tournament) { save(cx, &mut tournament).await } else { Ok(()) }
}

/// The table, and the present round.
pub async fn cards(cx: &Context<'_>, tournament: &Tournament) -> HostResult<Vec<Card>> {
    let table = TournamentCard::table(tournament.clone()).into();
    Ok([table].into_iter().chain(round_card(cx, tournament).await?).collect())
}

/// The present round, if its notice is stored.
pub async fn round_card(cx: &Context<'_>, tournament: &Tournament) -> HostResult<Option<Card>> {
    let Some(round) = tournament.rounds().last() else { return Ok(None) };
    let Some(notice) = unless_unreadable(cx.store.notice(round.notice).await)?.flatten() else { return Ok(None) };
    let part = round_part(cx, tournament, notice).await?;
    Ok(Some(TournamentCard { tournament: tournament.clone(), part }.into()))
}

async fn round_part(cx: &Context<'_>, tournament: &Tournament, notice: Notice) -> HostResult<TournamentPart> {
    let board = match tournament.featured() {
        Some((_, pairing)) => unless_unreadable(latest_board(cx, pairing.match_id).await)?.flatten(),
        None => None,
    };
    Ok(TournamentPart::Round(notice, board.map(Box::new)))
}

/// The board of a match's latest game.
pub async fn latest_board(cx: &Context<'_>, id: MatchId) -> HostResult<Option<Board>> {
    let Some(&latest) = cx.rated_match(id).await?.state.games.last() else { return Ok(None) };
    let Some(game) = cx.read_game(latest).await? else { return Ok(None) };
    cx.board(game).await.map(Some)
}

pub async fn fall_due(cx: &Context<'_>, id: TournamentId) -> HostResult<()> {
    let is_due = |tournament: &Tournament| tournament.due_at().is_some_and(|at| at <= cx.now);
    let Some(mut tournament) = cx.read_tournament(id).await?.filter(is_due) else { return Ok(()) };
    if tournament.is_break_over(cx.now) {
        return go_on(cx, &mut tournament).await;
    }
    let event = tournament.tick_sign_up(cx.moment);
    if event == Some(SignUpEvent::Start) && start(cx, &mut tournament).await?.is_ok() {
        return Ok(());
    }
    save(cx, &mut tournament).await?;
    match event {
        Some(SignUpEvent::Call) => announce(cx, &tournament, Subject::CheckIn(id)),
        Some(SignUpEvent::Start) => announce(cx, &tournament, Subject::TooFew(id)),
        Some(SignUpEvent::Lapse) => open_next_week(cx, &tournament),
        None => {}
    }
    Ok(())
}

/// Posts a message about a tournament that has been saved, unless it would be for nobody.
pub fn announce(cx: &Context<'_>, tournament: &Tournament, subject: Subject) {
    let notice = Notice::new(tournament.place, subject, cx.now, &mut rand::rng());
    let card = TournamentCard { tournament: tournament.clone(), part: TournamentPart::Announcement(notice.clone()) };
    if is_worth_sending(&card, subject) {
        cx.send(&notice, card, None);
    }
}

fn is_worth_sending(card: &TournamentCard, subject: Subject) -> bool {
    match subject {
        Subject::Round(_) | Subject::Podium(_) => true,
        Subject::NextWeek(_) => card.tournament.is_live() && card.tournament.message.is_none(),
        Subject::TooFew(_) | Subject::Moved(_)
            if !card.tournament.is_live() || !card.tournament.rounds().is_empty() =>
        {
            false
        }
        Subject::CheckIn(_) => card.tournament.is_checking_in(),
        _ => !card.people().is_empty(),
    }
}

fn open_next_week(cx: &Context<'_>, ended: &Tournament) {
    let Some(mut next) = ended.successor(TournamentId::generate(cx.now, &mut rand::rng()), cx.now) else { return };
    cx.save_tournament(&mut next);
    let notice = Notice::new(next.place, Subject::NextWeek(next.id), cx.now, &mut rand::rng());
    cx.batch().save_notice(&notice, cx.now + NEXT_CARD_AFTER);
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
    let Some(lineup) = lineup else {
        tournament.finish();
        save(cx, tournament).await?;
        cx.changes().reseeded.insert(tournament.id);
        announce(cx, tournament, Subject::Podium(tournament.id));
        open_next_week(cx, tournament);
        return Ok(());
    };
    let notice = Notice::new(tournament.place, Subject::Round(tournament.id), cx.now, &mut rand::rng());
    tournament.rounds().last().inspect(|last| cx.batch().delete_notice(last.notice));
    begin_round(cx, tournament, lineup, &notice).await?;
    save(cx, tournament).await?;
    let part = round_part(cx, tournament, notice.clone()).await?;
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
    let Some(tournament) = cx.stored_tournament(id).await? else {
        cx.batch().delete_notice(notice.id);
        return Ok(());
    };
    let part = match notice.subject {
        Subject::Round(_) => round_part(cx, &tournament, notice.clone()).await?,
        Subject::NextWeek(_) => TournamentPart::Table,
        Subject::Recall(_) => {
            let games = cx.tournament_games(notice.place.channel).await?;
            let people = games.iter().filter(|game| game.is_paused()).flat_map(Game::awaited);
            TournamentPart::Recall(notice.clone(), people.collect())
        }
        _ => TournamentPart::Announcement(notice.clone()),
    };
    let card = TournamentCard { tournament, part };
    if is_worth_sending(&card, notice.subject) {
        cx.send(&notice, card, None);
    } else {
        cx.batch().delete_notice(notice.id);
    }
    Ok(())
}

/// Takes in the result of a match, if `game` has ended it.
pub async fn count_result(cx: &Context<'_>, rated_match: &Match, game: &Game) -> HostResult<()> {
    let Some((id, result)) = rated_match.state.tournament.zip(rated_match.pairing_result(game)) else { return Ok(()) };
    change(cx, id, |tournament| tournament.report(rated_match.id, result, cx.now)).await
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
