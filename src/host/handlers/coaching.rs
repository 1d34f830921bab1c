//! Explanations, hints and reviews.

use itertools::Itertools;

use super::games::start_of;
use super::help::permit;
use crate::family::draw::fair_verdict;
use crate::family::{Solver, Sum};
use crate::game::learning::puzzle;
use crate::game::range::StartRange;
use crate::game::{GameId, UserId};
use crate::grammar::{self, Explained};
use crate::host::services::puzzles;
use crate::host::transaction::context::{Context, HostResult, ensure};
use crate::host::{Advice, Control, Effort, Help, Page, Refusal, Reply, ReviewPage, Topic, Verb};

/// Says where a page goes, such as [`Reply::private`].
type Placed = fn(Page) -> Reply;

pub async fn explain(cx: &Context<'_>, me: UserId, text: &str) -> HostResult<Reply> {
    let read = cx.read(Verb::Explain, &grammar::explained(), text)?;
    let setup = match read {
        Explained::Game(setup) => setup,
        Explained::Range(asked) => return range(cx, me, asked, Reply::private).await,
    };
    let verdict = fair_verdict(&mut rand::rng());
    let position = start_of(&setup, verdict).await;
    topic(cx, me, &position, Topic::Overview, Reply::private).await
}

pub async fn range(cx: &Context<'_>, me: UserId, range: StartRange, placed: Placed) -> HostResult<Reply> {
    let (permit, noted) = permit(cx, me, range.starts(), Control::Range(range.clone())).await?;
    Ok(placed(Page::Advice(permit, Advice::Range { range, noted })))
}

pub async fn topic(cx: &Context<'_>, me: UserId, position: &Sum, topic: Topic, placed: Placed) -> HostResult<Reply> {
    let mut about = vec![position.clone()];
    if let Topic::Demo(ply) = topic {
        let start = position.clone();
        let shown =
            move || start.along(Solver::default().perfect_game(&start).take(ply.saturating_add(1))).collect_vec();
        about.extend(Effort::of([position]).run(shown).await);
    }
    let (permit, noted) = permit(cx, me, &about, Control::Topic(position.clone(), topic)).await?;
    Ok(placed(Page::Advice(permit, Advice::Explanation { position: position.clone(), topic, noted })))
}

pub async fn share(cx: &Context<'_>, me: UserId, position: &Sum) -> HostResult<Reply> {
    cx.require_solver(me).await?;
    ensure(!cx.store.has_match_in(cx.place.channel).await?, Refusal::MatchHere)?;
    let days = [cx.now.day(), puzzles::today(cx, cx.place).await?.day];
    ensure(!days.into_iter().any(|day| puzzle::is_of(day, position)), Refusal::PuzzleNotShared)?;
    let (permit, _) = permit(cx, me, std::slice::from_ref(position), Control::Share(position.clone())).await?;
    Ok(Reply::public(Page::Advice(permit, Advice::Shared(position.clone(), me))))
}

/// `/nim explain` or `/nim hint`, about whatever the person is playing here.
pub async fn ask_help(cx: &Context<'_>, me: UserId, help: Help, placed: Placed) -> HostResult<Reply> {
    cx.require_solver(me).await?;
    let advice = match cx.focus(me).await? {
        None if help == Help::Explanation => Advice::Primer,
        None => return Err(cx.no_game(me).await?.into()),
        Some(game) if !game.is_revealed() => return Err(Refusal::NotReady.into()),
        Some(game) if game.bot().is_none() => Advice::Gate(Box::new(game), help),
        Some(game) => return give_help(cx, me, game.id(), help, placed).await,
    };
    Ok(placed(Page::Advice(permit(cx, me, &[], Control::Ask(help)).await?.0, advice)))
}

pub async fn give_help(cx: &Context<'_>, me: UserId, id: GameId, help: Help, placed: Placed) -> HostResult<Reply> {
    cx.require_solver(me).await?;
    let game = cx.game(id).await?;
    ensure(game.is_live(), Refusal::GameOver)?;
    let side = game.players().side_of(me).ok_or(Refusal::NotYourGame)?;
    ensure(game.kind().match_id().is_none(), Refusal::SolverClosed)?;
    ensure(game.is_revealed(), Refusal::NotReady)?;
    let position = game.position().clone();
    let (permit, noted) = permit(cx, me, std::slice::from_ref(&position), Control::Help(id, help)).await?;
    // Asking may have marked the game.
    let mut game = cx.game(id).await?;
    game.touch(side, cx.now);
    game.note_reader(side, cx.language);
    let game = cx.save(game).await?.game;
    let advice = match (game.quiz(), help) {
        (Some(_), Help::Idea) => Advice::QuizHint(id),
        (Some(quiz), Help::Move | Help::Explanation) => Advice::Range { range: quiz.range.clone(), noted },
        (None, Help::Explanation) => Advice::OwnGame { game: Box::new(game), noted },
        (None, Help::Idea | Help::Move) => Advice::Hint(Box::new(game), help),
    };
    Ok(placed(Page::Advice(permit, advice)))
}

pub async fn review_last(cx: &Context<'_>, me: UserId) -> HostResult<Reply> {
    cx.require_solver(me).await?;
    let id = cx.store.last_played(me, cx.place.channel).await?.ok_or(Refusal::NothingToReview)?;
    review(cx, me, id, ReviewPage::Moves(0), Reply::private).await
}

pub async fn review(cx: &Context<'_>, me: UserId, id: GameId, page: ReviewPage, placed: Placed) -> HostResult<Reply> {
    cx.require_solver(me).await?;
    let game = cx.game(id).await?;
    let is_teacher = match game.kind().exercise() {
        Some(id) => cx.read_exercise(id).await?.is_some_and(|set| cx.is_teacher(me, &set)),
        None => false,
    };
    let may_see = is_teacher || game.kind().rules().has_onlookers || game.players().side_of(me).is_some();
    ensure(may_see, Refusal::NotYourGame)?;
    ensure(!game.is_live() && game.is_revealed() && game.rush().is_none(), Refusal::NothingToReview)?;
    let board = cx.board(game).await?;
    ensure(board.rated_match().is_none_or(|rated_match| rated_match.state.result.is_some()), Refusal::MatchUnfinished)?;
    let (permit, _) = permit(cx, me, &[], Control::ReviewPage(id, page)).await?;
    let advice = match board.game.quiz() {
        Some(quiz) => Advice::QuizReview(Box::new(quiz.clone())),
        None => Advice::Review(Box::new(board.game), page),
    };
    Ok(placed(Page::Advice(permit, advice)))
}
