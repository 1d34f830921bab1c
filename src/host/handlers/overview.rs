//! `/nim games`: all that a person has under way, everywhere. It only reads, and leaves what is overdue out.

use crate::game::{Challenge, UserId};
use crate::host::transaction::context::{Context, HostResult, unless_unreadable};
use crate::host::{Board, Card, Page, Setting, TournamentCard};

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
    for id in cx.store.tournaments_of(me).await? {
        let joined = cx.stored_tournament(id).await?.filter(|tournament| tournament.has_ahead(me));
        cards.extend(joined.map(|tournament| TournamentCard::table(tournament).into()));
    }
    // Of the games that await the person, the bot's can wait longest.
    let is_against_bot = |card: &Card| matches!(card, Card::Board(board) if board.game.bot().is_some());
    cards.sort_by_key(|card| (!card.awaits(me), is_against_bot(card)));
    Ok(Page::Games { user: me, cards, page })
}
