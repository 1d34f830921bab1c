//! The one check that comes before the solver says anything to anyone, and what it costs them.

use itertools::Itertools;

use crate::game::exercise::{Exercise, Origin, Work, is_pupil};
use crate::game::puzzle::{self, Attempt};
use crate::game::{Game, GameId, Kind, Side, UserId};
use crate::host::changes::Changes;
use crate::host::context::{Context, Decided, ensure, unless_unreadable};
use crate::host::{Control, Refusal, Topic};
use crate::nim::{Level, Position};

/// What the solver is about to speak of.
pub struct Question<'a> {
    pub positions: &'a [Position],
    /// What to do after all, if the person is warned and then agrees.
    pub retry: Control,
    /// A live game that the caller saves itself.
    pub except: Option<GameId>,
}

impl<'a> Question<'a> {
    /// About one position, whose explanation stands in for the answer after a warning.
    pub fn about(position: &'a Position) -> Self {
        Self {
            positions: std::slice::from_ref(position),
            retry: Control::Topic(position.clone(), Topic::Overview),
            except: None,
        }
    }
}

/// A question about the position of one of the person's live games is help with that game, wherever it is asked. So
/// is one about the start of a puzzle, or a position of a set, that they have yet to solve. Where that would spoil a
/// first try, they are warned first.
///
/// Says whether any board now shows help that it did not before.
pub async fn consult(cx: &Context<'_>, changes: &mut Changes, me: UserId, question: Question<'_>) -> Decided<bool> {
    cx.require_solver(me).await?;
    let is_asked = |position: &Position| question.positions.iter().any(|asked| asked.is_like(position));
    let warn = || ensure(cx.has_agreed, Refusal::SpoilsPuzzle(question.retry.clone()));
    let today = cx.now.day();
    if is_asked(&puzzle::position(today))
        && let Some(progress) = unless_unreadable(cx.store.progress(me, cx.now).await)?
        && progress.tried.max(progress.helped) < Some(today)
    {
        warn()?;
        changes.batch.note_early_help(me, today);
    }
    for (set, work) in unsolved_work(cx, me).await? {
        if is_asked(&set.positions[work.position]) && !work.had_help {
            ensure(cx.has_agreed || work.first.is_some(), Refusal::SpoilsSet(question.retry.clone()))?;
            changes.batch.note_help_with(set.id, &work);
        }
    }
    let mut noted = false;
    for mut game in cx.store.live_games(me).await? {
        let Some(side) = game.players().side_of(me).filter(|_| game.is_revealed()) else { continue };
        let is_at_stake = is_unaided_first_try(&game);
        if !(is_asked(game.position()) || is_at_stake && is_asked(game.start())) {
            continue;
        }
        if is_at_stake && game.kind().exercise().is_some() {
            ensure(cx.has_agreed, Refusal::SpoilsSet(question.retry.clone()))?;
        } else if is_at_stake {
            warn()?;
        }
        if Some(game.id()) != question.except && game.note_help(side) {
            changes.save_and_refresh(cx, game).await?;
            noted = true;
        }
    }
    Ok(noted)
}

/// What a person has yet to solve of the open sets that they have begun, or could begin in this server. A set's teacher
/// is not asked to solve it, unless they are a moderator who has begun to.
pub async fn unsolved_work(cx: &Context<'_>, me: UserId) -> Decided<Vec<(Exercise, Work)>> {
    let (here, joined) =
        (cx.store.open_exercises_in(cx.place, cx.now).await?, cx.store.open_exercises_of(me, cx.now).await?);
    let is_for_me = |set: &Exercise| matches!(set.origin, Origin::SetBy(setter) if setter != me);
    let mut unsolved = Vec::new();
    for set in here.into_iter().chain(joined).unique_by(|set| set.id).filter(is_for_me).collect_vec() {
        let work = cx.store.work_of(&set, me).await?;
        if is_pupil(&work) || !cx.is_teacher(me, &set) {
            unsolved.extend(work.into_iter().filter(|work| !work.is_solved).map(|work| (set.clone(), work)));
        }
    }
    Ok(unsolved)
}

fn is_unaided_first_try(game: &Game) -> bool {
    matches!(game.kind(), Kind::Puzzle(_, Attempt::First) | Kind::Set(.., Attempt::First)) && !game.had_help(Side::A)
}

/// Lets the bot move, if it is its turn. A casual game can be set up so that the bot's first move is in today's puzzle,
/// and that move is as good as the solver's word. A game that merely passes through it later is not interrupted.
pub async fn let_bot_move(cx: &Context<'_>, changes: &mut Changes, game: &mut Game) -> Decided<()> {
    // A person can also steer there with one move of their own, but then only Hard's answer is sure to be right.
    let is_telling = matches!(game.kind(), Kind::Casual(_) | Kind::Set(..))
        && game.bot().is_some_and(|level| game.ply() == 0 || game.ply() == 1 && level == Level::Hard)
        && game.check_turn(Side::B, game.ply()).is_ok();
    if is_telling
        && (puzzle::is_of(cx.now.day(), game.position()) || is_opening_for_a_set(cx, game).await?)
        && let Some(me) = game.players()[Side::A].person()
    {
        Box::pin(consult(cx, changes, me, Question { except: Some(game.id()), ..Question::about(game.position()) }))
            .await?;
    }
    game.answer(cx.now, &mut rand::rng());
    Ok(())
}

/// Whether the bot is to begin a casual game from a position that its opponent has been set.
async fn is_opening_for_a_set(cx: &Context<'_>, game: &Game) -> Decided<bool> {
    let (Kind::Casual(_), 0, Some(me)) = (game.kind(), game.ply(), game.players()[Side::A].person()) else {
        return Ok(false);
    };
    let unsolved = Box::pin(unsolved_work(cx, me)).await?;
    Ok(unsolved.iter().any(|(set, work)| set.positions[work.position].is_like(game.position())))
}
