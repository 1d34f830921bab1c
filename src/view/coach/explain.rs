//! Explanations and hints.

use itertools::Itertools;

use super::review::retry_button;
use super::{Coach, advice, tables};
use crate::family::review::Turning;
use crate::family::{Solver, Sum};
use crate::game::setup::Order;
use crate::game::{Game, Language, Side, UserId};
use crate::host::{Control, Help, Topic};
use crate::nim::{Ending, Move, Position, Verdict};
use crate::view::games;
use crate::view::text::catalogue::{list, one_of, t, t_if};
use crate::view::text::markup::{mention, small};
use crate::view::text::rules;
use crate::view::{Choice, Screen};

pub fn topic(language: Language, position: &Sum, topic: Topic) -> Screen {
    let coach = &Coach { language, position, solver: &Solver::default() };
    let back = Choice::quiet(t!(language, "button-back"), Control::Topic(position.clone(), Topic::Overview));
    let (mut screen, buttons) = match topic {
        Topic::Overview => {
            let share = Choice::quiet(t!(language, "button-share"), Control::Share(position.clone()));
            (overview(coach), leads(language, position).chain([share]).collect())
        }
        Topic::Why => {
            let why = format!("{}\n{}", t!(language, "why-title"), games::teaching(coach).why);
            (why.into(), leads(language, position).skip(1).chain([back]).collect_vec())
        }
        Topic::Demo(ply) => {
            let (screen, next) = demo(coach, ply);
            (screen, next.into_iter().chain(leads(language, position).skip(2)).chain([back]).collect())
        }
    };
    screen.buttons(buttons);
    screen
}

/// The explanation of a live game. Someone who is losing to the bot is also told where it slipped.
pub fn own_game(language: Language, game: &Game) -> Screen {
    let (mut screen, solver) = (topic(language, game.position(), Topic::Overview), &Solver::default());
    let review = game.bot().map(|_| game.review(solver)).filter(|review| review.last_verdict() == Verdict::Losing);
    if let Some(Turning::Slip { ply }) = review.map(|review| review.turning(game.order_of(Side::A))) {
        let before = game.position_at(ply);
        let better = Coach { language, position: &before, solver }.named_moves(2).unwrap_or_default();
        let (position, action) = (rules::briefly(&before), games::named(language, &before, game.moves()[ply]));
        screen.paragraph(t!(language, "your-slip", number = ply + 1, position = position, action = action));
        screen.line(t!(language, "would-have-won", moves = better));
        screen.buttons(retry_button(t!(language, "button-retry-slip"), before, solver));
    }
    screen
}

pub fn shared(language: Language, position: &Sum, by: UserId) -> Screen {
    let mut screen = overview(&Coach { language, position, solver: &Solver::default() });
    screen.line(t!(language, "shared-by", player = mention(by))).buttons(leads(language, position));
    screen
}

/// Why it works, Show me and Play this, in that order.
fn leads(language: Language, position: &Sum) -> impl Iterator<Item = Choice> {
    let leads = [
        Choice::main(t!(language, "button-why"), Control::Topic(position.clone(), Topic::Why)),
        Choice::quiet(t!(language, "button-show-me"), Control::Topic(position.clone(), Topic::Demo(0))),
        Choice::quiet(t!(language, "button-play-this"), Control::Play(position.clone(), Order::First)),
    ];
    leads.into_iter().take(1 + usize::from(!position.is_over()) + usize::from(position.check_start().is_ok()))
}

fn overview(coach: &Coach) -> Screen {
    let mut screen = verdict(coach);
    screen.lines(winning_moves(coach));
    // A move such as "pin 5" means nothing without the picture.
    let has_places = games::parts(coach.language, coach.position).any(|(_, part, _)| part.has_places());
    if has_places && coach.position.alone().is_some() {
        screen.line("").lines(games::draw(coach.language, coach.position, &[]));
    }
    screen.paragraph(coach.reason()).lines(hold_out(coach));
    if let Some(position) = coach.position.nim().filter(|nim| nim.lone_pile().is_some() && !nim.is_over()) {
        screen.paragraph(tables::number_line(coach.language, position));
    }
    screen
}

fn verdict(&Coach { language, position, solver }: &Coach) -> Screen {
    let mut screen = Screen::from(small(&format!("`{position}` · {}", games::rules(language, position))));
    screen.line(match solver.verdict(position) {
        Verdict::Winning => t!(language, "verdict-winning"),
        Verdict::Losing => t!(language, "verdict-losing"),
    });
    screen
}

fn winning_moves(coach: &Coach) -> Vec<String> {
    let &Coach { language, position, .. } = coach;
    if let Some(position) = position.nim() {
        return winning_takes(language, position);
    }
    let (moves, has_more) = coach.best_moves();
    let listed = moves.iter().map(|&mv| format!("{} → `{}`", games::named(language, position, mv), position.after(mv)));
    let listed = listed.chain(has_more.then(|| "…".into())).join(" · ");
    (!moves.is_empty())
        .then(|| t!(language, "winning-moves", count = moves.len(), moves = listed))
        .into_iter()
        .collect()
}

fn winning_takes(language: Language, position: &Position) -> Vec<String> {
    let moves = position.winning_moves();
    let spoken: Vec<String> = moves.iter().filter_map(|&mv| rules::spoken(language, position, mv)).collect();
    let list = list(language, moves.iter().map(|&mv| rules::taken(language, position.piles(), mv.into())));
    let typed = (!moves.is_empty()).then(|| t!(language, "winning-moves", count = moves.len(), moves = list));
    typed
        .into_iter()
        .chain((!spoken.is_empty()).then(|| t!(language, "winning-say", numbers = one_of(language, &spoken))))
        .collect()
}

/// Advice for a lost position, where there is a smaller and a larger take to choose between.
fn hold_out(&Coach { language, position, solver }: &Coach) -> Option<String> {
    let stall = position.stalling_move().filter(|_| solver.verdict(position) == Verdict::Losing)?;
    let has_choice = match position.nim() {
        Some(piles) => piles.moves_from(Move::from(stall.within).pile).nth(1).is_some(),
        None => position.moves().nth(1).is_some(),
    };
    let is_useful = has_choice && !position.after(stall).is_over();
    is_useful.then(|| t!(language, "hold-out", action = games::named(language, position, stall)))
}

/// The general lesson, for when there is no position to explain.
pub fn primer(language: Language) -> Screen {
    let mut screen = Screen::from(t!(language, "primer-title"));
    screen.paragraph(t!(language, "primer-one-pile")).line(advice::remainder(language, 4, Ending::Normal));
    screen
        .paragraph(t!(language, "primer-piles"))
        .line(t!(language, "advice-pairs"))
        .line(t!(language, "primer-piles-example"));
    screen
        .paragraph(t!(language, "primer-next"))
        .buttons([Choice::main(t!(language, "button-learn"), Control::Learn(None))]);
    screen
}

/// One move of a perfect game, and the button for the next.
fn demo(coach: &Coach, wanted: usize) -> (Screen, Option<Choice>) {
    let &Coach { language, position: start, solver } = coach;
    let player = |ply: usize| t_if!(language, ply.is_multiple_of(2), "demo-first", "demo-second");
    let moves: Vec<_> = solver.perfect_game(start).take(wanted.saturating_add(1)).collect();
    let Some((&mv, earlier)) = moves.split_last() else {
        return (overview(coach), None);
    };
    let (ply, mut before) = (earlier.len(), start.clone());
    for &mv in earlier {
        before.apply(mv);
    }
    let after = before.after(mv);

    let mut screen = Screen::from(t!(language, "demo-title", number = ply + 1));
    screen.line(games::rules(language, start)).line("").lines(games::draw(language, &before, &[mv]));
    screen.paragraph(games::moved(language, player(ply), &before, mv));
    if after.is_over() {
        screen.line(t_if!(language, solver.verdict(start) == Verdict::Winning, "demo-first-won", "demo-second-won"));
        return (screen, None);
    }
    screen.line(t_if!(language, solver.verdict(&before) == Verdict::Winning, "demo-kept", "demo-stalled"));
    (screen, Some(Choice::main(t!(language, "button-next-move"), Control::Topic(start.clone(), Topic::Demo(ply + 1)))))
}

pub fn gate(language: Language, game: &Game, help: Help) -> Screen {
    let label = t_if!(language, help == Help::Explanation, "button-gate-explain", "button-gate-hint");
    let mut screen = Screen::from(t!(language, "gate-title"));
    let coach = Coach { language, position: game.position(), solver: &Solver::default() };
    screen.line(games::teaching(&coach).method).paragraph(t!(language, "gate-warning"));
    screen.buttons([Choice::main(label, Control::Help(game.id(), help))]);
    screen
}

pub fn hint(language: Language, game: &Game, help: Help) -> Screen {
    let position = game.position();
    let coach = &Coach { language, position, solver: &Solver::default() };
    let mut screen = verdict(coach);
    if help == Help::Idea && coach.is_winning() {
        screen
            .line(games::teaching(coach).method)
            .lines(position.nim().and_then(|piles| tables::of_piles(language, piles)));
        screen.buttons([Choice::main(t!(language, "button-show-move"), Control::Help(game.id(), Help::Move))]);
    } else {
        let lost = || if position.is_last_move() { games::teaching(coach).method } else { t!(language, "hint-losing") };
        screen.lines(winning_moves(coach)).lines((!coach.is_winning()).then(|| hold_out(coach).unwrap_or_else(lost)));
        screen.buttons([Choice::quiet(
            t!(language, "button-explain"),
            Control::Topic(position.clone(), Topic::Overview),
        )]);
    }
    screen
}
