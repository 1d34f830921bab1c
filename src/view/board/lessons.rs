//! What a board says when it is a lesson.

use itertools::Itertools;

use crate::family::Solver;
use crate::game::learning::lesson::Rung;
use crate::game::{Game, Language, Progress, Side};
use crate::host::{Board, Control};
use crate::nim::{Position, Verdict};
use crate::view::coach::{Coach, reasons, tables};
use crate::view::text::catalogue::{all_of, t, t_if};
use crate::view::{Choice, Screen, games};

pub fn name(language: Language, rung: Rung) -> String {
    let title = match rung {
        Rung::TwentyOne => t!(language, "rung-twenty-one"),
        Rung::Limits => t!(language, "rung-limits"),
        Rung::Piles => t!(language, "rung-piles"),
        Rung::Misere => t!(language, "rung-misere"),
        Rung::Sets => t!(language, "rung-sets"),
        Rung::OnePileMisere => t!(language, "rung-one-pile-misere"),
        Rung::LimitedPiles => t!(language, "rung-limited-piles"),
        Rung::Wythoff => t!(language, "game-wythoff"),
        Rung::Kayles => t!(language, "game-kayles"),
        Rung::Sums => t!(language, "rung-sums"),
    };
    t!(language, "lesson-name", number = rung.index() + 1, total = Rung::ALL.len(), title = title)
}

/// What a live board says above its players.
pub fn introduction(language: Language, board: &Board, rung: Rung) -> String {
    let goal = t_if!(language, is_reached(board, rung), "lesson-goal", "lesson-ahead");
    teaching(language, rung, &board.game).into_iter().chain([goal]).join("\n")
}

fn teaching(language: Language, rung: Rung, game: &Game) -> Vec<String> {
    let method = |position| games::teaching(&Coach { language, position, solver: &Solver::default() }).method;
    let (start, now) = (game.start(), game.position());
    let table = now.nim().and_then(|piles| tables::of_piles(language, piles));
    let table = table.map(|table| format!("{}\n{table}", t!(language, "teach-this-board")));
    let lines = match rung {
        Rung::TwentyOne => vec![t!(language, "teach-twenty-one"), method(start)],
        Rung::Limits => {
            let max = start.moves().count();
            vec![t!(language, "teach-limits", max = max, step = max + 1), method(start)]
        }
        Rung::Piles => vec![t!(language, "teach-piles")],
        Rung::Misere => vec![t!(language, "teach-misere"), method(start), t!(language, "teach-misere-example")],
        Rung::Sets => {
            let example = start.nim().map(|pile| first_cold_piles(language, pile));
            [t!(language, "teach-sets"), method(start)].into_iter().chain(example).collect()
        }
        Rung::OnePileMisere => vec![t!(language, "teach-one-pile-misere"), method(start)],
        Rung::LimitedPiles => {
            let worths = now.nim().map(|piles| reasons::worth_of_each(language, piles));
            [t!(language, "teach-limited-piles"), method(start)].into_iter().chain(worths).collect()
        }
        Rung::Wythoff => vec![t!(language, "teach-wythoff"), method(start), t!(language, "wythoff-find")],
        Rung::Kayles => vec![t!(language, "teach-kayles", table = games::kayles_table(language))],
        Rung::Sums => {
            let rule = start.parts().last().and_then(|pile| games::view(pile).worth_rule(language)).unwrap_or_default();
            vec![t!(language, "teach-sums", table = games::kayles_table(language), rule = rule)]
        }
    };
    lines.into_iter().chain(table).collect()
}

/// The learner is given the beginning of the table, and builds the rest.
fn first_cold_piles(language: Language, start: &Position) -> String {
    const WORKED: u16 = 6;
    let cold = start.number_line().into_iter().filter(|mark| mark.stones <= WORKED && mark.verdict == Verdict::Losing);
    let cold = all_of(language, &cold.map(|mark| mark.stones).collect_vec());
    t!(language, "teach-sets-example", worked = WORKED, cold = cold, stones = start.stones(0))
}

/// A menu of the rungs that have been reached, other than the present one.
pub fn menu(language: Language, screen: &mut Screen, progress: Progress, present: Option<Rung>) -> &mut Screen {
    let reached = Rung::ALL.iter().copied().filter(|&rung| progress.has_reached(rung) && Some(rung) != present);
    screen.menu(
        t!(language, "menu-lessons"),
        reached.map(|rung| Choice::quiet(name(language, rung), Control::Learn(Some(rung)))),
    )
}

/// What a finished lesson has earned.
pub fn result(language: Language, board: &Board, rung: Rung) -> Option<String> {
    (board.game.winner() == Some(Side::A)).then(|| match rung.next() {
        _ if !is_reached(board, rung) => t!(language, "lesson-won-ahead"),
        _ if !board.game.is_unaided_win() => t!(language, "lesson-helped"),
        Some(_) => t!(language, "lesson-climbed"),
        None => t!(language, "lesson-finished"),
    })
}

pub fn next_steps(language: Language, board: &Board, rung: Rung) -> Vec<Choice> {
    let again = |choice: fn(_, _) -> Choice| choice(t!(language, "button-try-again"), Control::Lesson(rung));
    if !board.game.is_unaided_win() {
        return vec![again(Choice::main)];
    }
    if !is_reached(board, rung) {
        return vec![Choice::main(t!(language, "button-learn"), Control::Learn(None)), again(Choice::quiet)];
    }
    let next = rung.next().map(|next| Choice::main(t!(language, "button-next-lesson"), Control::Learn(Some(next))));
    next.into_iter().chain([again(Choice::quiet)]).collect()
}

fn is_reached(board: &Board, rung: Rung) -> bool {
    board.progress().unwrap_or_default().has_reached(rung)
}
