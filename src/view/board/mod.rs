//! The board of a game.

pub(super) mod courses;
pub(super) mod grid;
pub(super) mod lessons;
pub(super) mod matches;
pub(super) mod move_controls;
pub(super) mod next_steps;
pub(super) mod piles;
pub(super) mod result;
mod spectators;
pub(super) mod tiers;

use std::time::Duration;

use itertools::Itertools;

use super::coach::{Coach, tables};
use super::games::{self, Grouping};
use super::screen::MAX_ROWS;
use super::text::catalogue::{all_of, t, t_if};
use super::text::markup::{countdown, minutes, small};
use super::text::rules;
use super::{Choice, Screen, View};
use crate::family::Solver;
use crate::game::learning::lesson::Rung;
use crate::game::{Clock, Game, HelpCost, Kind, Language, Outcome, Phase, Player, Rematch, Side, Wait};
use crate::host::{Board, BoardAction, Control};

/// Discord's own countdown is right only for long times: on phones it freezes, and it sticks at 59 seconds.
const LONG_CLOCK: Duration = Duration::from_mins(30);
/// How long advice may make a board. What else may follow it still fits in the 2,000 letters of a message.
const ROOM_FOR_ADVICE: usize = 1600;

impl View {
    pub(super) fn board(self, board: &Board) -> Screen {
        let (game, mut screen) = (&board.game, Screen::default());
        if let Some(rush) = game.rush() {
            return self.rush(board, rush);
        } else if let Some(quiz) = game.quiz() {
            return self.quiz(board, quiz);
        }
        if let Phase::Over { outcome, rematch, .. } = game.phase() {
            self.finished(&mut screen, board, outcome, rematch);
        } else {
            self.live(&mut screen, board);
        }
        if let (&Kind::Lesson(rung), Some(progress)) = (game.kind(), board.progress()) {
            lessons::menu(self.language, &mut screen, progress, Some(rung));
        }
        screen.lines(
            game.is_revealed().then(|| small(&t!(self.language, "board-setup", setup = game.start().to_string()))),
        );
        screen
    }

    fn live(self, screen: &mut Screen, board: &Board) {
        let game = &board.game;
        screen.lines(courses::title(self.language, game).map(|title| format!("**{title}**")));
        courses::introduction(self.language, screen, board);
        self.match_heading(screen, board);
        screen.line(self.score(game).unwrap_or_else(|| self.players(game)));
        if let Phase::Waiting(Wait { ready, .. }) = game.phase() {
            self.rules_to_read(screen, board);
            self.waiting(screen.line(""), board, ready);
        } else {
            screen.line(games::board_rules(self.language, game.start()));
            self.table(screen, board);
            self.playing(screen, board);
        }
    }

    fn finished(self, screen: &mut Screen, board: &Board, outcome: Outcome, rematch: Rematch) {
        let game = &board.game;
        self.result(screen, board, outcome);
        screen.lines(self.score(game)).lines(courses::result(self.language, board));
        if game.is_revealed() {
            self.table(screen, board);
        }
        let room = room_for_advice(screen, game);
        screen.lines(self.turning_line(board).filter(|line| line.chars().count() <= room));
        if let Rematch::Offered(side, _) = rematch {
            screen.line(t!(self.language, "board-rematch-offered", player = self.name(game.players()[side])));
        }
        let about = courses::title(self.language, game).into_iter().chain([self.players(game)]).join(" · ");
        screen.line(small(&about)).line(small(&games::rules(self.language, game.start())));
        next_steps::add(self.language, screen, board, rematch);
    }

    fn names(self, game: &Game) -> [String; 2] {
        game.players().0.map(|player| match player {
            Player::Bot(level) => {
                t!(self.language, "board-bot", bot = self.name(player), level = rules::level(self.language, level))
            }
            _ => self.name(player),
        })
    }

    fn players(self, game: &Game) -> String {
        let [a, b] = self.names(game);
        t!(self.language, "board-players", a = a, b = b)
    }

    fn score(self, game: &Game) -> Option<String> {
        let (wins, [a, b]) = (game.score()?, self.names(game));
        Some(t!(self.language, "board-score", a = a, wins_a = wins[Side::A], wins_b = wins[Side::B], b = b))
    }

    /// The stones, what was just taken, the clocks, and who has had help.
    fn table(self, screen: &mut Screen, board: &Board) {
        let game = &board.game;
        // The bot's answer comes with the person's move, so both are news.
        let news = if game.bot().is_some() && game.turn() == Side::A { 2 } else { 1 };
        let (earlier, recent) = game.moves().split_at(game.ply().saturating_sub(news));
        let mut before = game.position_at(earlier.len());
        // These lessons are about multiples of 4.
        let is_in_fours = matches!(game.kind(), Kind::Lesson(Rung::TwentyOne | Rung::OnePileMisere));
        let grouping = if is_in_fours { Grouping::Fours } else { Grouping::Fives };
        screen.line("").lines(games::draw_in(grouping, self.language, &before, recent)).line("");
        for (ply, &mv) in (earlier.len()..).zip(recent) {
            let player = self.name(game.players()[game.mover_at(ply)]);
            let moved = games::moved(self.language, player, &before, mv);
            let has_piles = before.nim().is_some_and(|position| position.piles().len() > 1);
            screen.line(if has_piles { format!("{} {moved}", piles::stone(mv.within.place())) } else { moved });
            before.apply(mv);
        }
        if let Some(clock) = game.clock() {
            let [a, b] = game.players().0.map(|player| self.name(player));
            let left = |side| match game.time_left(board.now).filter(|_| side == game.turn()) {
                _ if game.players()[side].person().is_none() => "∞".into(),
                running => minutes(running.unwrap_or(clock.left(side))),
            };
            screen.line(t!(
                self.language,
                "board-clocks",
                a = a,
                left_a = left(Side::A),
                b = b,
                left_b = left(Side::B)
            ));
        }
        let helped = Side::BOTH.into_iter().filter(|&side| game.had_help(side));
        let helped = helped.map(|side| self.name(game.players()[side])).collect_vec();
        screen.lines((!helped.is_empty()).then(|| {
            t!(self.language, "board-helped", players = all_of(self.language, &helped), count = helped.len())
        }));
    }

    /// Whose turn it is, and how long they have.
    pub(super) fn to_move(self, board: &Board) -> String {
        let game = &board.game;
        let player = self.name(game.players()[game.turn()]);
        match game.time_left(board.now).filter(|_| !game.is_held()) {
            None => t!(self.language, "board-to-move", player = player),
            Some(left) if left <= Clock::LOW => {
                t!(self.language, "board-to-move-now", player = player, left = minutes(left))
            }
            Some(left) if left < LONG_CLOCK => {
                t!(self.language, "board-to-move-within", player = player, left = minutes(left))
            }
            Some(left) => {
                t!(
                    self.language,
                    "board-to-move-by",
                    player = player,
                    left = minutes(left),
                    when = countdown(board.now + left)
                )
            }
        }
    }

    fn playing(self, screen: &mut Screen, board: &Board) {
        let game = &board.game;
        screen.line(self.to_move(board));
        screen.lines(deadline(self.language, board)).lines(game.is_held().then(|| t!(self.language, "board-held")));
        // In a set, whether to begin is part of the question.
        let second_is_better = game.is_second_better() && game.kind().exercise().is_none();
        screen.lines(second_is_better.then(|| t!(self.language, "board-go-second")));
        let solver = &Solver::default();
        if game.kind().has_hints() {
            let coach = Coach { language: self.language, position: game.position(), solver };
            screen.paragraph(standing_help(&coach, room_for_advice(screen, game)));
        }

        let control = |action| Control::Board(game.id(), action);
        let pass = if second_is_better { Choice::main } else { Choice::quiet };
        let pass = game.can_pass().then(|| pass(t!(self.language, "button-pass"), control(BoardAction::Pass)));
        let hint = match game.help_cost() {
            HelpCost::Closed => None,
            _ if game.bot().is_none() => Some(t!(self.language, "button-hint-marks")),
            HelpCost::Shown | HelpCost::SpoilsTry if !game.had_help(Side::A) => Some(t_if!(
                self.language,
                game.kind().exercise().is_some(),
                "button-hint-recorded",
                "button-hint-spoils"
            )),
            _ => Some(t!(self.language, "button-hint")),
        };
        let hint = hint.map(|label| Choice::quiet(label, control(BoardAction::Hint)));
        let resign = Choice::quiet(t!(self.language, "button-resign"), control(BoardAction::Resign));
        // A lesson's last row is its menu.
        let rows = MAX_ROWS - usize::from(matches!(game.kind(), Kind::Lesson(_)));
        move_controls::add(
            self.language,
            screen,
            board,
            solver,
            &pass.into_iter().chain(hint).chain([resign]).collect_vec(),
            rows,
        );
    }
}

fn room_for_advice(screen: &Screen, game: &Game) -> usize {
    ROOM_FOR_ADVICE.saturating_sub(screen.text.encode_utf16().count() + game.start().to_string().len())
}

/// The deadline of a game between people, unless a clock will run out first.
fn deadline(language: Language, board: &Board) -> Option<String> {
    let (at, outcome) = board.idle_deadline().filter(|_| board.game.bot().is_none())?;
    let is_first = board.game.time_left(board.now).is_none_or(|left| at < board.now + left);
    is_first.then(|| {
        t_if!(language, outcome.winner().is_some(), "board-deadline-loses", "board-deadline", when = countdown(at))
    })
}

/// What the word `hints` keeps on the board, with no more positions than `room` has letters for.
fn standing_help(coach: &Coach, room: usize) -> String {
    const MOST_SHOWN: usize = 10;
    let &Coach { language, position, .. } = coach;
    if let Some(pile) = position.nim().filter(|nim| nim.lone_pile().is_some()) {
        return tables::number_line(language, pile);
    }
    let (moves, has_more) = coach.best_moves();
    let written = |&mv| {
        let cold = position.after(mv);
        cold.nim().map_or_else(|| format!("`{cold}`"), |piles| format!("**[{}]**", rules::piles(piles)))
    };
    let Some(first) = moves.first().map(written) else { return t!(language, "board-is-cold") };
    let most = MOST_SHOWN.min(room / (first.len() + 1));
    let shown = moves.iter().take(most).map(written).chain((has_more || moves.len() > most).then(|| "…".into()));
    t!(language, "board-cold-positions", positions = shown.format(" ").to_string())
}
