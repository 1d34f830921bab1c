//! Which handler takes which command or click.

use super::visit::{Errand, Flow, Halt, Visit};
use super::{Action, BoardAction, Command, Control, Help, Page, Refusal, Reply, Request, Verb};
use crate::game::notation::Usual;
use crate::game::setup::Setup;
use crate::game::{GameId, Ladder};

impl Errand for Request {
    type Output = Reply;

    async fn decide(&self, visit: &mut Visit<'_>) -> Flow<Reply> {
        match &self.action {
            &Action::Click(Control::Board(id, action)) => board(visit, self, id, action).await,
            // Boxed, so that a move does not carry the state of every other handler.
            Action::Click(control) => Box::pin(click(visit, self, control)).await,
            Action::Command(command) => Box::pin(once(visit, self, command)).await,
            Action::Unknown => Err(Refusal::UnknownControl.into()),
        }
    }
}

/// Looks for a receipt after deciding, since a refusal may be the other process's doing.
async fn once(visit: &mut Visit<'_>, request: &Request, command: &Command) -> Flow<Reply> {
    let result = typed(visit, request, command).await;
    let is_moot = command.verb == Verb::Help || matches!(result, Err(Halt::Store(_)));
    if let Some(id) = request.id.filter(|_| !is_moot) {
        if visit.store.has_receipt(id).await? {
            return Err(Halt::Duplicate);
        }
        visit.draft.batch.add_receipt(id, visit.now);
    }
    result
}

async fn typed(visit: &mut Visit<'_>, request: &Request, command: &Command) -> Flow<Reply> {
    let me = request.user;
    let setup = |usual| Setup::parse(&command.text, usual).map_err(Refusal::BadGame);
    let person = command.person.ok_or(Refusal::NamePerson);
    match command.verb {
        Verb::Start => visit.start(me, setup(Usual::TwentyOne)?).await,
        Verb::Take => visit.take(me, &command.text).await,
        Verb::Challenge => visit.challenge(request, Some(person?), setup(Usual::Classic)?).await,
        Verb::Open => visit.challenge(request, None, setup(Usual::Classic)?).await,
        Verb::Rated => visit.challenge_rated(request, command.person).await,
        Verb::Board => visit.show_board(me, command.person).await,
        Verb::Resign => visit.resign(me).await,
        Verb::Help => Ok(Reply::private(Page::Help)),
        Verb::Explain if command.text.trim().is_empty() => visit.ask_help(me, Help::Explanation).await,
        Verb::Explain => visit.explain(me, &setup(Usual::TwentyOne)?).await,
        Verb::Hint => visit.ask_help(me, Help::Idea).await,
        Verb::Review => visit.review_last(me).await,
        Verb::Learn => visit.learn(me, None).await,
        Verb::Puzzle => visit.puzzle(me).await,
        Verb::Leaderboard => visit.leaderboard(me, Ladder::Ratings, 0).await.map(Reply::public),
        Verb::Stats => visit.stats(me, command.person).await,
        Verb::Abort => visit.abort(request, person?).await,
        Verb::Forget => Ok(Reply::private(Page::ConfirmForget(me))),
    }
}

async fn board(visit: &mut Visit<'_>, request: &Request, id: GameId, action: BoardAction) -> Flow<Reply> {
    let me = request.user;
    let result = match action {
        BoardAction::Move { ply, mv } => visit.click_move(me, id, ply, mv).await,
        BoardAction::Pile { ply, pile } => visit.choose_pile(me, id, ply, pile).await,
        BoardAction::Pass => visit.pass(me, id).await,
        BoardAction::Ready => visit.ready(me, id).await,
        BoardAction::Hint => visit.give_help(me, id, Help::Idea).await.map(Reply::private),
        BoardAction::Rematch => Box::pin(visit.rematch(request, id)).await,
    };
    visit.mend_board(me, id, result).await
}

async fn click(visit: &mut Visit<'_>, request: &Request, control: &Control) -> Flow<Reply> {
    let me = request.user;
    match *control {
        Control::Board(id, action) => board(visit, request, id, action).await,
        Control::Challenge(id, answer) => visit.answer(me, id, answer).await,
        Control::Resume(id) => visit.resume(me, id).await,
        Control::Replace(id, ref setup) => visit.replace(me, id, setup.clone()).await,
        Control::Help(id, help) => visit.give_help(me, id, help).await.map(Reply::turn),
        Control::Topic(ref position, topic) => visit.topic(me, position, topic).await.map(Reply::turn),
        Control::Play(ref position, order) => visit.start(me, Setup::practice(position.clone(), order)).await,
        Control::Share(ref position) => visit.share(me, position).await,
        Control::Review(id) => visit.review(me, id, 0).await.map(Reply::private),
        Control::ReviewPage(id, page) => visit.review(me, id, page).await.map(Reply::turn),
        Control::Learn(rung) => visit.learn(me, rung).await,
        Control::Puzzle => visit.puzzle(me).await,
        Control::SharePuzzle(id) => visit.share_puzzle(me, id).await,
        Control::Leaderboard(ladder, page) => visit.leaderboard(me, ladder, page).await.map(Reply::turn),
        Control::Forget(user) => visit.forget(me, user).await,
        Control::Keep => Ok(Reply::turn(Page::Kept)),
    }
}
