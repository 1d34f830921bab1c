//! Explanations, hints and reviews: who may have them, and what having them costs.

use super::courses::live_puzzle;
use super::solver::{Question, consult, unsolved_work};
use crate::game::exercise::Exercise;
use crate::game::setup::Setup;
use crate::game::{Game, GameId, UserId, puzzle};
use crate::host::changes::{Changes, Decision};
use crate::host::context::{Context, Decided, ensure};
use crate::host::{Control, Help, Page, Refusal, Reply, Topic};
use crate::nim::Position;
use crate::nim::draw::fair_verdict;

/// Says where a page goes, such as [`Reply::private`].
type Placed = fn(Page) -> Reply;

pub async fn explain(cx: &Context<'_>, me: UserId, setup: &Setup) -> Decided<Decision> {
    let position = setup.source.position(fair_verdict(&mut rand::rng()), &mut rand::rng());
    topic(cx, me, &position, Topic::Overview, Reply::private).await
}

pub async fn topic(
    cx: &Context<'_>,
    me: UserId,
    position: &Position,
    topic: Topic,
    placed: Placed,
) -> Decided<Decision> {
    let mut positions = vec![position.clone()];
    if let Topic::Demo(ply) = topic {
        positions.extend(position.along(position.perfect_game().take(ply.saturating_add(1))));
    }
    let question = Question { positions: &positions, retry: Control::Topic(position.clone(), topic), except: None };
    let mut changes = Changes::default();
    let noted = consult(cx, &mut changes, me, question).await?;
    Ok(changes.and(placed(Page::Explanation { position: position.clone(), topic, noted })))
}

pub async fn share(cx: &Context<'_>, me: UserId, position: &Position) -> Decided<Decision> {
    cx.require_solver(me).await?;
    ensure(!cx.store.has_match_in(cx.place.channel).await?, Refusal::MatchHere)?;
    ensure(!puzzle::is_of(cx.now.day(), position), Refusal::PuzzleNotShared)?;
    let is_secret = |set: &Exercise| !cx.is_teacher(me, set) && set.positions.iter().any(|own| own.is_like(position));
    ensure(!cx.store.open_exercises_in(cx.place, cx.now).await?.iter().any(is_secret), Refusal::SetNotShared)?;
    let mut changes = Changes::default();
    consult(cx, &mut changes, me, Question::about(position)).await?;
    Ok(changes.and(Reply::public(Page::SharedExplanation(position.clone(), me))))
}

/// `/nim explain` or `/nim hint`, about whatever the person is playing here.
pub async fn ask_help(cx: &Context<'_>, me: UserId, help: Help) -> Decided<Decision> {
    cx.require_solver(me).await?;
    match cx.focus(me).await? {
        None if help == Help::Explanation => Ok(Reply::private(Page::Primer).into()),
        None => Err(Refusal::NoGame.into()),
        Some(game) if !game.is_revealed() => Err(Refusal::NotReady.into()),
        Some(game) if game.bot().is_none() => Ok(Reply::private(Page::Gate(Box::new(game), help)).into()),
        Some(game) => help_with(cx, me, game, help, Reply::private).await,
    }
}

/// The button on a board.
pub async fn hint(cx: &Context<'_>, me: UserId, id: GameId) -> Decided<Decision> {
    give_help(cx, me, id, Help::Idea, Reply::private).await
}

pub async fn give_help(cx: &Context<'_>, me: UserId, id: GameId, help: Help, placed: Placed) -> Decided<Decision> {
    cx.require_solver(me).await?;
    let game = cx.game(id).await?;
    ensure(game.is_live(), Refusal::GameOver)?;
    help_with(cx, me, game, help, placed).await
}

async fn help_with(cx: &Context<'_>, me: UserId, mut game: Game, help: Help, placed: Placed) -> Decided<Decision> {
    let side = game.players().side_of(me).ok_or(Refusal::NotYourGame)?;
    ensure(game.kind().match_id().is_none(), Refusal::SolverClosed)?;
    ensure(game.is_revealed(), Refusal::NotReady)?;
    let mut changes = Changes::default();
    let question =
        Question { retry: Control::Help(game.id(), help), except: Some(game.id()), ..Question::about(game.position()) };
    let noted_elsewhere = consult(cx, &mut changes, me, question).await?;
    game.touch(side, cx.now);
    game.note_reader(side, cx.language);
    let noted = game.note_help(side);
    let board = changes.save(cx, game).await?;
    let page = match help {
        Help::Explanation => {
            let position = board.game.position().clone();
            Page::Explanation { position, topic: Topic::Overview, noted: noted || noted_elsewhere }
        }
        Help::Idea | Help::Move => Page::Hint(Box::new(board.game.clone()), help),
    };
    if noted {
        changes.refresh(board);
    }
    Ok(changes.and(placed(page)))
}

pub async fn review_last(cx: &Context<'_>, me: UserId) -> Decided<Decision> {
    cx.require_solver(me).await?;
    let id = cx.store.last_played(me, cx.place.channel).await?.ok_or(Refusal::NothingToReview)?;
    review(cx, me, id, 0, Reply::private).await
}

pub async fn review(cx: &Context<'_>, me: UserId, id: GameId, page: usize, placed: Placed) -> Decided<Decision> {
    cx.require_solver(me).await?;
    let game = cx.game(id).await?;
    let is_teacher = match game.kind().exercise() {
        Some(id) => cx.store.exercise(id).await?.is_some_and(|set| cx.is_teacher(me, &set)),
        None => false,
    };
    let may_see = is_teacher || game.kind().has_onlookers() || game.players().side_of(me).is_some();
    ensure(may_see, Refusal::NotYourGame)?;
    ensure(!game.is_live() && game.is_revealed(), Refusal::NothingToReview)?;
    let board = cx.board(game).await?;
    ensure(board.rated_match.is_none_or(|rated_match| rated_match.state.result.is_some()), Refusal::MatchUnfinished)?;
    // Only a puzzle or an untried position of a set counts, or reviewing any game of 21 would be help with every other.
    let puzzles = [Some(puzzle::position(cx.now.day())), live_puzzle(cx, me).await?.map(|game| game.start().clone())];
    let is_passed = |puzzle: &Position| board.game.positions().any(|position| position.is_like(puzzle));
    let untried = unsolved_work(cx, me).await?.into_iter().filter(|(_, work)| work.first.is_none());
    let untried = untried.map(|(set, work)| set.positions[work.position].clone());
    let positions: Vec<_> = puzzles.into_iter().flatten().chain(untried).filter(is_passed).collect();
    let mut changes = Changes::default();
    consult(
        cx,
        &mut changes,
        me,
        Question { positions: &positions, retry: Control::ReviewPage(id, page), except: None },
    )
    .await?;
    Ok(changes.and(placed(Page::Review(Box::new(board.game), page))))
}
