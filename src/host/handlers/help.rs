//! Applies the rule for help, which is in `game::help`, to a request.

use crate::family::Sum;
use crate::game::learning::help::{self, Asker, NoHelp, Permit};
use crate::game::{HelpCost, UserId};
use crate::host::services::exercises;
use crate::host::transaction::context::{Context, HostResult};
use crate::host::{Control, Refusal};

/// Asks leave to help a person, perhaps `about` some positions. If they are warned and then go on anyway, `again` is
/// what they click. Also says whether a board of one of those positions now shows help that it did not before.
pub async fn permit(cx: &Context<'_>, me: UserId, about: &[Sum], again: Control) -> HostResult<(Permit, bool)> {
    let mut games = cx.games_anywhere(me).await?;
    // A game that time has ended is no longer open, though its own channel has yet to say so.
    games.retain(|game| cx.up_to_date(game.clone()).is_ok());
    let asker = Asker { user: me, is_in_match: cx.store.is_in_match(me).await?, games, consent: cx.consent };
    let (permit, marked) = help::decide(asker, about).map_err(|why| match why {
        NoHelp::InMatch => Refusal::SolverClosed,
        NoHelp::InRush(rush) => Refusal::InRush(rush),
        NoHelp::OpenTry(open) => Refusal::SpoilsTry { open, again },
    })?;
    let is_news = marked.iter().any(|game| game.help_cost() == HelpCost::Shown);
    for game in marked {
        exercises::note_try(cx, &game).await?;
        cx.save_and_refresh(game).await?;
    }
    Ok((permit, is_news))
}
