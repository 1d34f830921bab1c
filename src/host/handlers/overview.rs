//! `/nim games` and `/nim sets`: all that a person has under way, everywhere. They only read.

use itertools::Itertools;

use crate::game::{Challenge, UserId};
use crate::host::transaction::context::{Context, HostResult, unless_unreadable};
use crate::host::{Board, Card, Page, SetList, Setting, TournamentCard};

/// It leaves out what is overdue.
pub async fn games(cx: &Context<'_>, me: UserId, page: usize) -> HostResult<Page> {
    let mut cards = Vec::new();
    for game in cx.games_anywhere(me).await? {
        if game.idle_deadline(cx.policy.idle_timeout).is_none_or(|(at, _)| at > cx.now) {
            cards.push(Card::from(Board::new(game, Setting::Alone, cx.now, cx.policy.idle_timeout)));
        }
    }
    for id in cx.store.pending_challenges(me).await? {
        let is_open = |challenge: &Challenge| !challenge.is_overdue(cx.now);
        cards.extend(unless_unreadable(cx.store.challenge(id).await)?.flatten().filter(is_open).map(Card::from));
    }
    let organised = cx.store.live_tournaments_by(me).await?;
    for id in cx.store.tournaments_of(me).await?.into_iter().chain(organised.clone()).unique() {
        let own = cx.stored_tournament(id).await?.filter(|event| event.has_ahead(me) || organised.contains(&id));
        cards.extend(own.map(|tournament| TournamentCard::table(tournament).into()));
    }
    // Of the games that await the person, the bot's can wait longest.
    let is_against_bot = |card: &Card| matches!(card, Card::Board(board) if board.game.bot().is_some());
    cards.sort_by_key(|card| (!card.awaits(me), is_against_bot(card)));
    Ok(Page::Games { user: me, cards, page })
}

pub async fn sets(cx: &Context<'_>, me: UserId, wanted: usize) -> HostResult<Page> {
    let all = cx.store.sets_concerning(me, cx.place).await?;
    let gradebook = all.iter().find(|set| set.setter() == Some(me) && set.place == cx.place).map(|set| set.id);
    let (total, mut sets) = (all.len(), Vec::new());
    let page = wanted.min(total.saturating_sub(1) / SetList::PER_PAGE);
    for set in all.into_iter().skip(page * SetList::PER_PAGE).take(SetList::PER_PAGE) {
        let work = cx.store.work_of(&set, me).await?;
        sets.push((set, work));
    }
    Ok(Page::Sets(SetList { user: me, place: cx.place, total, page, sets, gradebook }))
}
