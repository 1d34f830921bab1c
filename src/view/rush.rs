//! The screens of a rush: its offer, each position, its end, and the line that shares it.

use itertools::Itertools;

use super::board::move_controls;
use super::coach::Coach;
use super::screen::MAX_ROWS;
use super::text::catalogue::{t, t_if};
use super::text::markup::small;
use super::{Choice, Screen, View, games};
use crate::family::{Solver, Sum};
use crate::game::learning::rush::{Guess, Miss, Rush};
use crate::game::{Abort, Game, Language, Outcome, Side, Win};
use crate::host::{Board, BoardAction, Control, RushAction};

/// How many letters the end has for explaining its misses.
const ROOM: usize = 1600;
const MOST_MOVES_NAMED: usize = 2;

pub fn offer(language: Language, best: usize) -> Screen {
    let mut screen = Screen::from(t!(language, "rush-offer"));
    screen.lines((best > 0).then(|| t!(language, "rush-best", best = best)));
    screen.buttons([Choice::main(t!(language, "button-begin"), Control::Rush(RushAction::Start))]);
    screen
}

/// The score, and a mark for each miss that has been made or is left.
fn score(language: Language, rush: &Rush) -> String {
    let marks = (0..Rush::MOST_MISSES).map(|miss| if miss < rush.misses().len() { "❌" } else { "❤️" }).join("");
    format!("**{}** · {marks}", t!(language, "rush-solved", solved = rush.solved()))
}

impl View {
    pub(super) fn rush(self, board: &Board, rush: &Rush) -> Screen {
        match board.game.outcome() {
            Some(outcome) => end(self.language, &board.game, rush, outcome),
            None if board.game.is_held() => {
                format!("⚡ {}\n{}", score(self.language, rush), t!(self.language, "rush-held")).into()
            }
            None => self.question(board, rush),
        }
    }

    fn question(self, board: &Board, rush: &Rush) -> Screen {
        let (language, game, position) = (self.language, &board.game, board.game.position());
        let last = rush.answered().checked_sub(1);
        let was_missed = rush.misses().last().is_some_and(|miss| Some(miss.index) == last);
        let news = last.map(|_| t_if!(language, was_missed, "rush-missed", "rush-right"));
        let mut screen = Screen::from(format!("⚡ {}", [score(language, rush)].into_iter().chain(news).join(" · ")));

        let rules = games::introduction(language, position);
        let earlier = last.and_then(|last| rush.position(last));
        if earlier.is_some_and(|earlier| games::introduction(language, earlier) != rules) {
            screen.line(t!(language, "rush-new-rule")).lines(rules.iter().map(|line| format!("> {line}")));
        } else {
            // The parts of a sum have their rules in its picture.
            screen.lines(rules.into_iter().take(1));
        }
        let is_normal_again = earlier.is_some_and(|earlier| earlier.ending() != position.ending());
        let reminder = is_normal_again.then(|| format!("**{}**", games::ending(language, position)));
        screen.lines(games::misere_warning(language, position).or(reminder));
        screen.line("").lines(games::draw(language, position, &[])).line("");
        screen.line(self.to_move(board)).line(small(&t!(language, "board-setup", setup = position.to_string())));

        let control = |action| Control::Board(game.id(), action);
        let others = [
            Choice::main(t!(language, "button-cold"), control(BoardAction::Cold { ply: game.ply() })),
            Choice::quiet(t!(language, "button-end-rush"), control(BoardAction::Resign)),
        ];
        move_controls::add(language, &mut screen, board, &Solver::default(), &others, MAX_ROWS);
        screen
    }

    pub(super) fn shared_rush(self, game: &Game) -> Screen {
        let (player, solved) = (self.name(game.players()[Side::A]), game.rush().map_or(0, Rush::solved));
        let mut screen = Screen::from(t!(self.language, "rush-line", player = player, solved = solved));
        screen.buttons([Choice::main(t!(self.language, "button-rush"), Control::Rush(RushAction::Offer))]);
        screen
    }
}

fn end(language: Language, game: &Game, rush: &Rush, outcome: Outcome) -> Screen {
    let mut screen = Screen::from(match outcome {
        Outcome::Won(_, Win::Time) => t!(language, "rush-end-time"),
        Outcome::Won(_, Win::Mistake) => t!(language, "rush-end-misses"),
        Outcome::Aborted(Abort::Unshown) => t!(language, "rush-end-unshown"),
        _ => t!(language, "rush-end"),
    });
    let (is_best, best) = (rush.solved() > rush.best_before, rush.solved().max(rush.best_before));
    screen.line(score(language, rush)).line(t_if!(language, is_best, "rush-new-best", "rush-best", best = best));

    let mut explanations = Vec::new();
    for (number, miss) in (1..).zip(rush.misses()) {
        let Some(position) = rush.position(miss.index) else { continue };
        screen.paragraph(explained(language, (number, *miss), position, ROOM / rush.misses().len()));
        let control = Control::Rush(RushAction::Explain(game.id(), miss.index));
        explanations.push(Choice::quiet(t!(language, "button-explain-miss", number = number), control));
    }
    let again = Choice::main(t!(language, "button-try-again"), Control::Rush(RushAction::Offer));
    let share = Choice::quiet(t!(language, "button-share"), Control::Rush(RushAction::Share(game.id())));
    screen.buttons([again].into_iter().chain((!game.is_shared()).then_some(share))).buttons(explanations);
    screen
}

/// The position, the wrong answer and the right one, and then the reason, or the method where that is too long.
fn explained(language: Language, (number, miss): (usize, Miss), position: &Sum, room: usize) -> String {
    let coach = Coach { language, position, solver: &Solver::default() };
    let given = match miss.guess {
        Guess::Move(mv) if position.check(mv).is_ok() => {
            t!(language, "rush-you-played", action = games::named(language, position, mv))
        }
        _ => t!(language, "rush-you-said-cold"),
    };
    let right = coach.named_moves(MOST_MOVES_NAMED);
    let right =
        right.map_or_else(|| t!(language, "rush-was-cold"), |moves| t!(language, "would-have-won", moves = moves));
    let heading = t!(language, "rush-miss", number = number, setup = position.to_string());
    let (answers, teaching) = (format!("{heading}\n{given}\n{right}"), games::teaching(&coach));
    let mut in_full = [teaching.reason, teaching.method].into_iter().map(|why| format!("{answers}\n{why}"));
    in_full.find(|text| text.encode_utf16().count() <= room).unwrap_or(answers.clone())
}
