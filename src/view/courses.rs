//! What a board says when it is a lesson or a puzzle.

use itertools::Itertools;

use super::catalogue::{all_of, minutes, t, time_of_day};
use super::{Choice, Screen, View, advice};
use crate::game::lesson::Rung;
use crate::game::puzzle::{self, Attempt, ExtraId};
use crate::game::setup::Order;
use crate::game::{Day, Game, Kind, Progress, Side};
use crate::host::{Board, Control};
use crate::nim::review::Judgement;
use crate::nim::{Position, Verdict};

pub fn title(game: &Game) -> Option<String> {
    match *game.kind() {
        Kind::Lesson(rung) => Some(lesson_name(rung)),
        Kind::Puzzle(day, Attempt::Extra) => Some(t!("puzzle-title-extra", stars = stars(day))),
        Kind::Puzzle(day, _) => Some(puzzle_title(day)),
        Kind::Set(_, index, _) => Some(t!("set-position", number = index + 1)),
        Kind::Casual(_) | Kind::Match(..) | Kind::Tournament(..) => None,
    }
}

pub fn puzzle_title(day: Day) -> String {
    t!("puzzle-title", number = puzzle::number(day), stars = stars(day))
}

/// What a live board says above its players.
pub fn introduction(screen: &mut Screen, board: &Board) {
    match *board.game.kind() {
        Kind::Lesson(rung) => {
            let goal = if is_reached(board, rung) { t!("lesson-goal") } else { t!("lesson-ahead") };
            screen.line(teaching(rung, board.game.start())).line(goal).line("")
        }
        Kind::Puzzle(_, Attempt::First) => screen.line(t!("puzzle-first")).line(""),
        Kind::Puzzle(_, Attempt::Practice) => screen.line(t!("puzzle-practice")).line(""),
        Kind::Set(..) => screen.line(t!("set-goal")).line(""),
        Kind::Puzzle(_, Attempt::Extra) => screen.line(t!("puzzle-extra")).line(""),
        Kind::Casual(_) | Kind::Match(..) | Kind::Tournament(..) => screen,
    };
}

fn lesson_name(rung: Rung) -> String {
    let title = match rung {
        Rung::TwentyOne => t!("rung-twenty-one"),
        Rung::Limits => t!("rung-limits"),
        Rung::Piles => t!("rung-piles"),
        Rung::Misere => t!("rung-misere"),
        Rung::Sets => t!("rung-sets"),
    };
    t!("lesson-name", number = rung.index() + 1, total = Rung::ALL.len(), title = title)
}

fn teaching(rung: Rung, start: &Position) -> String {
    /// The learner is given the table up to here, and builds the rest.
    const WORKED: u16 = 6;
    let (before, after) = match rung {
        Rung::TwentyOne => (t!("teach-twenty-one"), None),
        Rung::Limits => {
            let max = start.moves_from(0).count();
            (t!("teach-limits", max = max, step = max + 1), None)
        }
        Rung::Piles => (t!("teach-piles"), Some(t!("teach-piles-example"))),
        Rung::Misere => (t!("teach-misere"), Some(t!("teach-misere-example"))),
        Rung::Sets => {
            let cold =
                start.number_line().into_iter().filter(|mark| mark.stones <= WORKED && mark.verdict == Verdict::Losing);
            let cold = cold.map(|mark| mark.stones).collect_vec();
            let example = t!("teach-sets-example", worked = WORKED, cold = all_of(&cold), stones = start.stones(0));
            (t!("teach-sets"), Some(example))
        }
    };
    [before, advice::method(start)].into_iter().chain(after).join("\n")
}

/// A menu of the rungs that have been reached, other than the present one.
pub fn lesson_menu(screen: &mut Screen, progress: Progress, present: Option<Rung>) -> &mut Screen {
    let reached = Rung::ALL.into_iter().filter(|&rung| progress.has_reached(rung) && Some(rung) != present);
    screen.menu(t!("menu-lessons"), reached.map(|rung| Choice::quiet(lesson_name(rung), Control::Learn(Some(rung)))))
}

/// What a finished lesson or puzzle has earned.
pub fn result(board: &Board) -> Option<String> {
    let (game, progress) = (&board.game, board.progress.unwrap_or_default());
    match *game.kind() {
        Kind::Lesson(rung) if !is_reached(board, rung) => has_won(game).then(|| t!("lesson-won-ahead")),
        Kind::Lesson(_) if !game.is_unaided_win() => has_won(game).then(|| t!("lesson-helped")),
        Kind::Lesson(rung) if rung.next().is_some() => Some(t!("lesson-climbed")),
        Kind::Lesson(_) => Some(t!("lesson-finished")),
        Kind::Puzzle(_, Attempt::Extra) | Kind::Set(..) => has_won(game).then(|| t!("puzzle-solved-extra")),
        Kind::Puzzle(day, attempt) => {
            let earned = match attempt {
                Attempt::First if game.is_unaided_win() && progress.streak.until == day => {
                    Some(t!("puzzle-solved", days = progress.streak.length))
                }
                _ if has_won(game) => Some(t!("puzzle-solved-late")),
                Attempt::First => Some(t!("puzzle-missed")),
                Attempt::Practice | Attempt::Extra => None,
            };
            Some(earned.into_iter().chain([t!("puzzle-next", when = time_of_day(day.end()))]).join("\n"))
        }
        Kind::Casual(_) | Kind::Match(..) | Kind::Tournament(..) => None,
    }
}

pub fn after_lesson(board: &Board, rung: Rung) -> Vec<Choice> {
    let again = |choice: fn(_, _) -> Choice| choice(t!("button-try-again"), Control::Lesson(rung));
    if !board.game.is_unaided_win() {
        return vec![again(Choice::main)];
    }
    if !is_reached(board, rung) {
        return vec![Choice::main(t!("button-learn"), Control::Learn(None)), again(Choice::quiet)];
    }
    let next = rung.next().map(|next| Choice::main(t!("button-next-lesson"), Control::Learn(Some(next))));
    next.into_iter().chain([again(Choice::quiet)]).collect()
}

pub fn after_puzzle(game: &Game) -> Vec<Choice> {
    let same = match *game.kind() {
        Kind::Puzzle(day, Attempt::Extra) => Control::Extra(ExtraId::of(day)),
        _ => Control::Puzzle,
    };
    let again = (!has_won(game)).then(|| Choice::main(t!("button-try-again"), same));
    let another = if has_won(game) { Choice::main } else { Choice::quiet };
    let can_share = matches!(game.kind(), Kind::Puzzle(_, Attempt::First)) && !game.is_shared();
    let share = can_share.then(|| Choice::quiet(t!("button-share"), Control::SharePuzzle(game.id())));
    again.into_iter().chain(share).chain([another(t!("button-another"), Control::Extra(None))]).collect()
}

impl View {
    /// The result alone, in a line that is worth pasting: neither the position nor a move.
    pub(super) fn shared_puzzle(self, board: &Board) -> Screen {
        let (game, mut screen) = (&board.game, Screen::default());
        if let Kind::Puzzle(day, attempt) = *game.kind() {
            let review = game.review();
            let square = |(_, judgement)| if judgement == Judgement::Kept { '🟩' } else { '🟥' };
            let mut squares: String = review.chances(Order::First).map(square).collect();
            squares.extend((!has_won(game) && !squares.ends_with('🟥')).then_some('⬛'));
            let time = minutes(game.duration().unwrap_or_default());
            let line = t!("puzzle-line", number = puzzle::number(day), squares = squares, time = time);
            let streak = board.progress.map(|progress| progress.streak).filter(|streak| streak.until == day);
            let mark = match attempt {
                _ if game.had_help(Side::A) => Some("💡".into()),
                Attempt::First => streak.filter(|_| has_won(game)).map(|streak| format!("🔥 {}", streak.length)),
                Attempt::Practice | Attempt::Extra => Some("🔁".into()),
            };
            screen.line([line].into_iter().chain(mark).join(" "));
        }
        screen.line(t!("puzzle-shared-by", player = self.name(game.players()[Side::A])));
        screen.buttons([Choice::main(t!("button-puzzle"), Control::Puzzle)]);
        screen
    }
}

fn is_reached(board: &Board, rung: Rung) -> bool {
    board.progress.unwrap_or_default().has_reached(rung)
}

fn has_won(game: &Game) -> bool {
    game.winner() == Some(Side::A)
}

/// One on Monday, seven on Sunday.
fn stars(day: Day) -> String {
    (0..7).map(|star| if star <= day.weekday() { '★' } else { '☆' }).collect()
}
