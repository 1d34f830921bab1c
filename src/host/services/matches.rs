//! Dealing a match, and moving it on to its next game, or to its ratings and tiers.

use crate::game::setup::{Source, TimeControl};
use crate::game::{
    Game, Match, MatchId, MatchResult, MatchStep, MatchTerms, Notice, Pair, Place, Player, Rating, Side, Stakes,
    Starts, Subject, TierRecord, TournamentId,
};
use crate::host::transaction::context::{Context, HostResult, unless_unreadable};
use crate::host::{Effort, Refusal};

/// Saves a new match, and gives its first game. With no `named` game it is dealt by tier, and may be rated.
pub async fn begin(
    cx: &Context<'_>,
    (place, players): (Place, Pair<Player>),
    clock: TimeControl,
    named: Option<Source>,
    tournament: Option<TournamentId>,
) -> HostResult<(MatchId, Game)> {
    let server = place.server.ok_or(Refusal::ServerOnly)?;
    let (stakes, starts) = match (named, players.0.map(Player::person)) {
        (Some(source), _) => (Stakes::Unrated, Starts::Named(source)),
        (None, [Some(a), Some(b)]) => {
            let records = [cx.store.tier(server, a).await?, cx.store.tier(server, b).await?];
            (cx.stakes([a, b]).await?, Starts::Dealt(Pair(records)))
        }
        (None, _) => (Stakes::Unrated, Starts::Dealt(Pair::<TierRecord>::default())),
    };
    let (terms, now) = (MatchTerms { clock, stakes, starts, tournament }, cx.now);
    let deal = move || Match::begin(place, server, players, terms, now, &mut rand::rng());
    let (rated_match, game) = Effort::Search.run(deal).await;
    let id = rated_match.id;
    cx.save_match(rated_match);
    Ok((id, game))
}

/// Moves a match on past one of its games, and gives it.
pub async fn advance(cx: &Context<'_>, id: MatchId, game: &Game) -> HostResult<Match> {
    let (mut rated_match, ended, now) = (cx.rated_match(id).await?, game.clone(), cx.now);
    let advance = move || (rated_match.advance(&ended, now, &mut rand::rng()), rated_match);
    let (step, mut rated_match) = Effort::of([game.start()]).run(advance).await;
    match (&step, rated_match.state.stakes) {
        (&MatchStep::Over(MatchResult::Won(side)), Stakes::Rated) => rate(cx, &mut rated_match, Some(side)).await?,
        (MatchStep::Over(MatchResult::Drawn), Stakes::Rated) => rate(cx, &mut rated_match, None).await?,
        _ => {}
    }
    move_tiers(cx, &mut rated_match).await?;
    cx.save_match(rated_match.clone());
    if let MatchStep::NextGame(next) = step {
        let subject = Subject::NextGame { game: next.id(), after: game.id() };
        let notice = Notice::new(game.place(), subject, cx.now, &mut rand::rng());
        cx.send(&notice, cx.save_as_it_is(*next).await?, Some(game.id()));
    }
    Ok(rated_match)
}

async fn move_tiers(cx: &Context<'_>, rated_match: &mut Match) -> HostResult<()> {
    let (server, players) = (rated_match.server, rated_match.players);
    let Some(dealt) = rated_match.counts_for_tiers() else { return Ok(()) };
    for side in Side::BOTH {
        if let Some(user) = players[side].person() {
            let mut record = cx.store.tier(server, user).await?;
            dealt.count(side, &mut record);
            cx.batch().save_tier(server, user, &record);
        }
    }
    Ok(())
}

/// Changes neither rating if one of them cannot be read.
async fn rate(cx: &Context<'_>, rated_match: &mut Match, winner: Option<Side>) -> HostResult<()> {
    let [Some(a), Some(b)] = rated_match.players.0.map(Player::person) else {
        return Ok(());
    };
    let (users, server) = (Pair([a, b]), rated_match.server);
    let walkover = rated_match.walkover();
    let mut before = Pair([Rating::new(cx.now); 2]);
    for side in Side::BOTH {
        let Some(stored) = unless_unreadable(cx.store.rating(server, users[side]).await)? else {
            return Ok(());
        };
        before[side] = stored.map_or(before[side], |rating| rating.aged(cx.now));
        if walkover.is_none() {
            before[side].count_opponents(cx.store.opponents(server, users[side], users[!side]).await?);
        }
    }
    let mut after = Rating::after_match(before, winner, cx.now);
    for side in Side::BOTH {
        if walkover == Some(side) {
            after[side] = before[side];
        } else {
            cx.batch().save_rating(server, users[side], after[side]);
        }
    }
    rated_match.state.changes = Some(Pair::from_fn(|side| after[side].change_from(before[side])));
    Ok(())
}
