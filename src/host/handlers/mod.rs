//! Which handler takes which command or click. A handler reads, and returns what is to be written and shown.

mod challenges;
mod coaching;
mod erasure;
mod games;
mod help;
mod lessons;
mod moderation;
mod moves;
mod organising;
mod overview;
mod puzzles;
mod quizzes;
mod rematch;
mod resigning;
mod results;
mod rushes;
mod server;
mod set_changes;
mod sets;
mod standing;
mod tournaments;

use super::transaction::commit::Task;
use super::transaction::context::{Context, HostResult, Stop};
use super::{
    Action, Advice, BoardAction, Command, Control, Edits, Help, Page, Placement, Refusal, Reply, Request, ReviewPage,
    SetAction, TournamentAction, Verb,
};
use crate::game::learning::help::Consent;
use crate::game::setup::Setup;
use crate::game::{GameId, Ranking, UserId};
use crate::grammar;

impl Task for Request {
    type Output = Reply;

    async fn decide(&self, cx: &Context<'_>) -> HostResult<Reply> {
        let cx =
            &Context { authority: self.authority, language: self.language, server_locale: self.server_locale, ..*cx };
        let mut reply = match &self.action {
            &Action::Click(Control::Board(id, action)) => on_board(cx, self, id, action).await,
            // Boxed, so that a move does not carry the state of every other handler.
            Action::Click(control) => Box::pin(click(cx, self, control)).await,
            Action::Command(command) => Box::pin(unless_duplicate(cx, self, command)).await,
            Action::Submit(form, edits) => Box::pin(submit(cx, self.user, form, edits)).await,
            Action::TooFast => Err(Refusal::TooFast.into()),
            &Action::TooLong(longest) => Err(Refusal::TooLong(longest).into()),
            Action::Unknown => Err(Refusal::UnknownControl.into()),
        }?;
        // A card has a language of its own. What one person shares is in theirs, unless the server has one.
        reply.public_language = match (reply.placement, &reply.page) {
            (_, Page::Card(_)) | (Placement::Private | Placement::InPlace | Placement::ReplacePrivate, _) => None,
            (_, Page::Advice(_, Advice::Shared(..)) | Page::SharedPuzzle(_) | Page::SharedRush(_)) => {
                Box::pin(cx.server_language()).await?
            }
            (Placement::Public(_), _) => Some(Box::pin(cx.common_language()).await?),
        };
        Ok(reply)
    }

    fn remembered_game(&self) -> Option<GameId> {
        match self.action {
            Action::Click(Control::Board(id, BoardAction::Move { .. })) => Some(id),
            _ => None,
        }
    }
}

impl Request {
    /// Whether it is about no game and changes nothing, so that it need not wait for the channel's session.
    pub(super) fn only_reads(&self) -> bool {
        match &self.action {
            Action::Command(command) => {
                matches!(
                    command.verb,
                    Verb::Help | Verb::Games | Verb::Sets | Verb::Stats | Verb::Leaderboard | Verb::Forget
                )
            }
            Action::Click(control) => {
                matches!(
                    control,
                    Control::Leaderboard(..)
                        | Control::Games(_)
                        | Control::Sets(_)
                        | Control::Set(_, SetAction::Gradebook)
                        | Control::Gallery
                        | Control::Keep
                        | Control::KeepPlaying
                )
            }
            Action::Submit(..) => false,
            Action::TooFast | Action::TooLong(_) | Action::Unknown => true,
        }
    }
}

/// Carries a typed command out once, however many processes get it. It looks for a receipt after deciding, since a
/// refusal may be the other process's doing.
async fn unless_duplicate(cx: &Context<'_>, request: &Request, command: &Command) -> HostResult<Reply> {
    let decided = typed(cx, request, command).await;
    let is_moot = request.only_reads() || matches!(decided, Err(Stop::Store(_)));
    if let Some(id) = request.id.filter(|_| !is_moot) {
        if cx.store.has_receipt(id).await? {
            return Err(Stop::Duplicate);
        }
        if decided.is_ok() {
            cx.changes().receipt = Some(id);
        }
    }
    decided
}

async fn typed(cx: &Context<'_>, request: &Request, command: &Command) -> HostResult<Reply> {
    let me = request.user;
    let Command { verb, text, .. } = command;
    let setup = || cx.read(*verb, &grammar::game(verb.usual()), text);
    let person = command.person.ok_or(Refusal::NamePerson);
    match command.verb {
        Verb::Start => games::start(cx, me, setup()?).await,
        Verb::Take => moves::take(cx, me, &command.text).await,
        Verb::Challenge => challenges::casual(cx, request, Some(person?), setup()?).await,
        Verb::Open => challenges::casual(cx, request, None, setup()?).await,
        Verb::Rated => challenges::rated(cx, request, command.person, cx.common_language().await?).await,
        Verb::Tournament => organising::create(cx, request, text).await,
        Verb::Remove => organising::remove(cx, me, person?).await,
        Verb::Assign => sets::assign(cx, request, text).await,
        Verb::Daily => server::daily(cx, request, text).await,
        Verb::Language => server::language(cx, text).await,
        Verb::Unrank => server::unrank(cx, person?).await,
        Verb::Board => games::show_board(cx, me, command.person).await,
        Verb::Games => Ok(Reply::private(overview::games(cx, me, 0).await?)),
        Verb::Sets => Ok(Reply::private(overview::sets(cx, me, 0).await?)),
        Verb::Resign => resigning::typed(cx, me).await,
        Verb::Help => Ok(Reply::private(Page::Help(cx.policy.privacy_url.clone()))),
        Verb::Explain if command.text.trim().is_empty() => {
            coaching::ask_help(cx, me, Help::Explanation, Reply::private).await
        }
        Verb::Explain => coaching::explain(cx, me, text).await,
        Verb::Hint => coaching::ask_help(cx, me, Help::Idea, Reply::private).await,
        Verb::Review => coaching::review_last(cx, me).await,
        Verb::Learn => lessons::learn(cx, me, None).await,
        Verb::Puzzle => puzzles::puzzle(cx, me).await,
        Verb::Rush => rushes::offer(cx, me).await,
        Verb::Leaderboard => Ok(Reply::public(standing::leaderboard(cx, me, Ranking::Ratings, 0).await?)),
        Verb::Stats => Ok(Reply::private(standing::stats(cx, me, command.person).await?)),
        Verb::Abort => moderation::abort(cx, me, person?).await,
        Verb::Forget => Ok(Reply::private(Page::ConfirmForget(me))),
    }
}

async fn submit(cx: &Context<'_>, me: UserId, form: &Control, edits: &Edits) -> HostResult<Reply> {
    match *form {
        Control::Tournament(id, TournamentAction::Edit) => organising::edit(cx, me, id, edits).await,
        Control::Set(id, SetAction::Edit) => set_changes::edit(cx, me, id, edits).await,
        _ => Err(Refusal::UnknownControl.into()),
    }
}

async fn on_board(cx: &Context<'_>, request: &Request, id: GameId, action: BoardAction) -> HostResult<Reply> {
    let me = request.user;
    let decided = match action {
        BoardAction::Move { ply, mv } => moves::click(cx, me, id, ply, mv).await,
        BoardAction::Select { ply, selection } => Box::pin(moves::select(cx, me, id, ply, selection)).await,
        BoardAction::Cold { ply } => Box::pin(moves::call_cold(cx, me, id, ply)).await,
        BoardAction::Tick(ticked) => Box::pin(quizzes::tick(cx, me, id, ticked)).await,
        BoardAction::Submit => Box::pin(quizzes::submit(cx, me, id, Consent::NotGiven)).await,
        BoardAction::Pass => Box::pin(moves::pass(cx, me, id)).await,
        BoardAction::Ready => Box::pin(moves::ready(cx, me, id)).await,
        BoardAction::Hint => Box::pin(coaching::give_help(cx, me, id, Help::Idea, Reply::private)).await,
        BoardAction::Resign => Box::pin(resigning::ask(cx, me, id)).await,
        BoardAction::Rematch => Box::pin(rematch::rematch(cx, request, id)).await,
    };
    match decided {
        Err(Stop::Refused(refusal)) if refusal.suggests_old_board() && cx.remembered.is_none() => {
            Box::pin(moves::refuse_with_board(cx, me, id, refusal)).await
        }
        decided => decided,
    }
}

async fn click(cx: &Context<'_>, request: &Request, control: &Control) -> HostResult<Reply> {
    let me = request.user;
    match *control {
        Control::Board(id, action) => on_board(cx, request, id, action).await,
        Control::Challenge(id, answer) => challenges::answer(cx, me, id, answer).await,
        Control::Resign(id) => resigning::confirmed(cx, me, id).await,
        Control::Submit(id) => quizzes::submit(cx, me, id, Consent::Given).await,
        Control::KeepPlaying => Ok(Reply::replace_private(Page::StillPlaying)),
        Control::Start(ref setup) => games::start(cx, me, setup.clone()).await,
        Control::Open(ref setup) => challenges::casual(cx, request, None, setup.clone()).await,
        Control::Games(page) => Ok(Reply::replace_private(overview::games(cx, me, page).await?)),
        Control::Sets(page) => Ok(Reply::replace_private(overview::sets(cx, me, page).await?)),
        Control::Tournament(id, action) => tournaments::click(cx, me, id, action).await,
        Control::Set(id, SetAction::Try(wanted)) => sets::try_it(cx, me, id, wanted).await,
        Control::Set(id, SetAction::Gradebook) => results::gradebook(cx, me, id).await,
        Control::Set(id, action) => results::click(cx, me, id, action).await,
        Control::Resume(id) => games::resume(cx, me, id).await,
        Control::Replace(id, ref setup) => games::replace(cx, me, id, setup.clone()).await,
        Control::Help(id, help) => coaching::give_help(cx, me, id, help, Reply::replace_private).await,
        Control::Ask(help) => coaching::ask_help(cx, me, help, Reply::replace_private).await,
        Control::Topic(ref position, topic) => coaching::topic(cx, me, position, topic, Reply::replace_private).await,
        Control::Range(ref range) => coaching::range(cx, me, range.clone(), Reply::replace_private).await,
        Control::Play(ref position, order) => games::start(cx, me, Setup::practice(position.clone(), order)).await,
        Control::Share(ref position) => coaching::share(cx, me, position).await,
        Control::Review(id) => coaching::review(cx, me, id, ReviewPage::Moves(0), Reply::private).await,
        Control::ReviewPage(id, page) => coaching::review(cx, me, id, page, Reply::replace_private).await,
        Control::Learn(rung) => lessons::learn(cx, me, rung).await,
        Control::Lesson(rung) => lessons::lesson(cx, me, Some(rung)).await,
        Control::Gallery => Ok(Reply::private(Page::Gallery)),
        Control::Puzzle => puzzles::puzzle(cx, me).await,
        Control::Extra(id) => puzzles::extra(cx, me, id).await,
        Control::Another(weekday) => puzzles::another(cx, me, weekday).await,
        Control::SharePuzzle(id) => puzzles::share(cx, me, id).await,
        Control::Rush(action) => rushes::click(cx, me, action).await,
        Control::Leaderboard(ranking, page) => {
            Ok(Reply::replace_private(standing::leaderboard(cx, me, ranking, page).await?))
        }
        Control::Forget(user) => erasure::forget(cx, me, user).await,
        Control::Anyway(ref wanted) => {
            Box::pin(click(&Context { consent: Consent::Given, ..*cx }, request, wanted)).await
        }
        Control::Keep => Ok(Reply::replace_private(Page::Kept)),
    }
}
