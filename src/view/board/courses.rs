//! What a board says when it is a puzzle or a set's position, and which boards have a title.

use itertools::Itertools;

use super::lessons;
use crate::family::Solver;
use crate::family::review::Judgement;
use crate::game::learning::puzzle::{self, Attempt, ExtraId};
use crate::game::setup::Order;
use crate::game::{Day, Game, Kind, Language, Side};
use crate::host::{Board, Control, Setting};
use crate::view::text::catalogue::t;
use crate::view::text::markup::{minutes, time_of_day};
use crate::view::{Choice, Screen, View};

pub fn title(language: Language, game: &Game) -> Option<String> {
    match *game.kind() {
        Kind::Lesson(rung) => Some(lessons::name(language, rung)),
        Kind::Puzzle(day, Attempt::Extra) => Some(t!(language, "puzzle-title-extra", stars = stars(day))),
        Kind::Puzzle(day, _) => Some(puzzle_title(language, day)),
        Kind::Set(_, index, _) => Some(t!(language, "set-position", number = index + 1)),
        Kind::Quiz(ref quiz) => Some(t!(language, "set-position", number = quiz.index + 1)),
        Kind::Rush(_) => Some(t!(language, "rush-title")),
        Kind::Casual(_) | Kind::Match(..) | Kind::Tournament(..) => None,
    }
}

pub fn puzzle_title(language: Language, day: Day) -> String {
    t!(language, "puzzle-title", number = puzzle::number(day), stars = stars(day))
}

/// What a live board says above its players.
pub fn introduction(language: Language, screen: &mut Screen, board: &Board) {
    match *board.game.kind() {
        Kind::Lesson(rung) => screen.line(lessons::introduction(language, board, rung)).line(""),
        Kind::Puzzle(_, Attempt::First) => screen.line(t!(language, "puzzle-first")).line(""),
        Kind::Puzzle(_, Attempt::Practice) => screen.line(t!(language, "puzzle-practice")).line(""),
        Kind::Set(..) if board.game.can_pass() => screen.line(t!(language, "set-goal")).line(""),
        Kind::Puzzle(_, Attempt::Extra) => screen.line(t!(language, "puzzle-extra")).line(""),
        Kind::Set(..) | Kind::Quiz(_) | Kind::Rush(_) | Kind::Casual(_) | Kind::Match(..) | Kind::Tournament(..) => {
            screen
        }
    };
}

/// What a finished lesson or puzzle has earned.
pub fn result(language: Language, board: &Board) -> Option<String> {
    let (game, progress) = (&board.game, board.progress().unwrap_or_default());
    match *game.kind() {
        Kind::Lesson(rung) => lessons::result(language, board, rung),
        Kind::Puzzle(_, Attempt::Extra) | Kind::Set(..) => has_won(game).then(|| t!(language, "puzzle-solved-extra")),
        Kind::Puzzle(day, attempt) => {
            let earned = match attempt {
                Attempt::First if game.is_unaided_win() => Some(progress.streak.through(day).map_or_else(
                    || t!(language, "puzzle-solved-extra"),
                    |days| t!(language, "puzzle-solved", days = days),
                )),
                _ if has_won(game) => Some(t!(language, "puzzle-solved-late")),
                Attempt::First => Some(t!(language, "puzzle-missed")),
                Attempt::Practice | Attempt::Extra => None,
            };
            let next = if let Setting::Puzzle(_, today) = board.setting() { today.next_at } else { day.end() };
            Some(earned.into_iter().chain([t!(language, "puzzle-next", when = time_of_day(next))]).join("\n"))
        }
        Kind::Quiz(_) | Kind::Rush(_) | Kind::Casual(_) | Kind::Match(..) | Kind::Tournament(..) => None,
    }
}

pub fn after_puzzle(language: Language, game: &Game, day: Day) -> Vec<Choice> {
    const SUNDAY: i64 = 6;
    let same = ExtraId::of(day).map_or(Control::Puzzle, Control::Extra);
    // A solved puzzle leads to one with a star more.
    let next = Control::Another(Some(SUNDAY.min(day.weekday() + i64::from(has_won(game)))));
    let again = (!has_won(game)).then(|| Choice::main(t!(language, "button-try-again"), same));
    let another = if has_won(game) { Choice::main } else { Choice::quiet };
    let can_share = matches!(game.kind(), Kind::Puzzle(_, Attempt::First)) && !game.is_shared();
    let share = can_share.then(|| Choice::quiet(t!(language, "button-share"), Control::SharePuzzle(game.id())));
    again.into_iter().chain(share).chain([another(t!(language, "button-another"), next)]).collect()
}

impl View {
    /// The result alone, in a line that is worth pasting: neither the position nor a move.
    pub(in crate::view) fn shared_puzzle(self, board: &Board) -> Screen {
        let (game, mut screen) = (&board.game, Screen::default());
        if let Kind::Puzzle(day, attempt) = *game.kind() {
            let review = game.review(&Solver::default());
            let square = |(_, judgement)| if judgement == Judgement::Kept { '🟩' } else { '❌' };
            let mut squares: String = review.chances(Order::First).map(square).collect();
            squares.extend((!has_won(game) && !squares.ends_with('❌')).then_some('🛑'));
            let time = minutes(game.duration().unwrap_or_default());
            let line = t!(self.language, "puzzle-line", number = puzzle::number(day), squares = squares, time = time);
            let streak = board.progress().and_then(|progress| progress.streak.through(day));
            let mark = match attempt {
                _ if game.had_help(Side::A) => Some("💡".into()),
                Attempt::First => streak.filter(|_| has_won(game)).map(|days| format!("🔥 {days}")),
                Attempt::Practice | Attempt::Extra => Some("🔁".into()),
            };
            screen.line([line].into_iter().chain(mark).join(" "));
        }
        screen.line(t!(self.language, "puzzle-shared-by", player = self.name(game.players()[Side::A])));
        screen.buttons([Choice::main(t!(self.language, "button-puzzle"), Control::Puzzle)]);
        screen
    }
}

fn has_won(game: &Game) -> bool {
    game.winner() == Some(Side::A)
}

/// One on Monday, seven on Sunday.
fn stars(day: Day) -> String {
    (0..7).map(|star| if star <= day.weekday() { '★' } else { '☆' }).collect()
}
