//! The screens of a quiz, in which a pupil ticks the losing starts of a range.

use super::coach::range;
use super::text::catalogue::{t, t_if};
use super::text::markup::small;
use super::{Choice, Row, Screen, Tone, View, games, set};
use crate::game::learning::quiz::{Quiz, Ticks};
use crate::game::{Game, GameId, HelpCost, Language, Outcome, Side};
use crate::host::{Board, BoardAction, Control, Help};

impl View {
    pub(super) fn quiz(self, board: &Board, quiz: &Quiz) -> Screen {
        let (language, game, mut screen) = (self.language, &board.game, Screen::default());
        match game.outcome() {
            None => question(language, &mut screen, game, quiz),
            Some(outcome) => self.marked(&mut screen, board, quiz, outcome),
        }
        let player = self.name(game.players()[Side::A]);
        screen.lines(game.had_help(Side::A).then(|| t!(language, "board-helped", players = player, count = 1)));
        screen
    }

    /// A wrong answer is told only how many sizes are wrong, so that there is something left to try again.
    fn marked(self, screen: &mut Screen, board: &Board, quiz: &Quiz, outcome: Outcome) {
        let (language, game) = (self.language, &board.game);
        match (game.submitted(), game.winner()) {
            (Some(_), Some(Side::A)) => {
                let winner = self.name(game.players()[Side::A]);
                screen.line(format!("### {}", t!(language, "won", winner = winner))).line(t!(language, "quiz-right"));
            }
            (Some(_), _) => drop(screen.line(t!(language, "quiz-wrong", count = quiz.mistakes().indexes().count()))),
            (None, Some(_)) => drop(screen.line(t!(language, "quiz-given-up"))),
            (None, None) => self.result(screen, board, outcome),
        }
        screen.line(ticked(language, quiz));
        screen.line(small(&format!("{} · `{}`", t!(language, "set-position", number = quiz.index + 1), quiz.range)));
        let review = Choice::quiet(t!(language, "button-review"), Control::Review(game.id()));
        screen.buttons(set::after_try(language, game, quiz.set, quiz.index).into_iter().chain([review]));
    }
}

fn question(language: Language, screen: &mut Screen, game: &Game, quiz: &Quiz) {
    let (range, control) = (&quiz.range, |action| Control::Board(game.id(), action));
    let (first, last) = (range.first(), range.last());
    screen.line(format!("**{}**", t!(language, "set-position", number = quiz.index + 1)));
    screen.line(t!(language, "quiz-question", range = range.to_string(), first = first, last = last));
    screen
        .line("")
        .line(range::rules(language, range))
        .lines(games::introduction(language, range.largest()).into_iter().skip(1));
    screen.lines(games::misere_warning(language, range.largest())).paragraph(ticked(language, quiz));

    let entry = |(index, size): (usize, u16)| Choice {
        tone: if quiz.ticked.has(index) { Tone::Ticked } else { Tone::Quiet },
        ..Choice::quiet(size.to_string(), control(BoardAction::Tick(quiz.ticked.toggled(index))))
    };
    let (prompt, entries) = (t!(language, "menu-losing-starts"), range.sizes().enumerate().map(entry).collect());
    screen.rows.push(Row::Ticks { prompt, control: control(BoardAction::Tick(Ticks::default())), entries });
    let is_recorded = game.help_cost() == HelpCost::SpoilsTry && !game.had_help(Side::A);
    screen.buttons([
        Choice::main(t!(language, "button-submit"), control(BoardAction::Submit)),
        Choice::quiet(t_if!(language, is_recorded, "button-hint-recorded", "button-hint"), control(BoardAction::Hint)),
        Choice::quiet(t!(language, "button-resign"), control(BoardAction::Resign)),
    ]);
}

fn ticked(language: Language, quiz: &Quiz) -> String {
    t!(language, "quiz-ticked", sizes = range::sizes(language, &quiz.ticked.sizes(&quiz.range)))
}

pub fn hint(language: Language, game: GameId) -> Screen {
    let mut screen = Screen::from(t!(language, "quiz-hint"));
    screen.buttons([Choice::main(t!(language, "button-show-answer"), Control::Help(game, Help::Move))]);
    screen
}

/// The explanation of the range, and where the ticks differ from it.
pub fn review(language: Language, quiz: &Quiz) -> Screen {
    let (mut screen, wrong) = (range::explanation(language, &quiz.range), quiz.mistakes().sizes(&quiz.range));
    screen.paragraph(ticked(language, quiz));
    screen.lines((!wrong.is_empty()).then(|| t!(language, "quiz-mistakes", sizes = range::sizes(language, &wrong))));
    screen
}
