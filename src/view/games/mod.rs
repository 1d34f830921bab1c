//! How each game is shown: its rule, its picture, its controls, the names of its moves and its explanation. Other screens
//! know only the functions here and the [`Coach`], which take a whole position.

mod amounts;
mod chomp;
mod dawson_grid;
mod grundy;
mod moore;
mod nim;
mod rows;
mod staircase;
mod sum;
mod wythoff;

use itertools::Itertools;

pub use rows::kayles_table;

use super::board::piles;
use super::coach::{Coach, searched};
use super::screen::MENU_ENTRIES;
use super::text::catalogue::{sentences, t, t_if};
use super::text::markup::{capitalised, small};
use super::{Face, Tone};
use crate::family::{Grid, Impartial, Part, PartMove, Sum, SumMove};
use crate::game::Language;
use crate::grammar::MoveFlaw;
use crate::nim::{Ending, IllegalMove, MAX_PILES};

/// One game's words and pictures. A move is always described in the position before it.
pub trait PartView {
    fn name(&self, language: Language) -> String;

    /// A picture of one move, for the gallery.
    fn sketch(&self) -> &'static str;

    /// What a move does.
    fn rule(&self, language: Language) -> String;

    /// What the last move means.
    fn ending(&self, language: Language, ending: Ending) -> String {
        last_move(language, ending)
    }

    /// The lines of its picture after the `recent` moves, with what those took marked.
    fn draw(&self, canvas: Canvas, recent: &[PartMove]) -> Vec<String>;

    /// How many kinds of stone it is drawn with as one of several parts.
    fn stones(&self) -> usize {
        1
    }

    /// Whether its moves are named by places that only its picture shows.
    fn has_places(&self) -> bool {
        self.cells().is_some()
    }

    /// The grid whose cells are its moves, if it has one.
    fn cells(&self) -> Option<Grid> {
        None
    }

    /// Its moves, sorted as a player would look for them.
    fn groups(&self, canvas: Canvas) -> Vec<Group>;

    /// Whether a player adds moves from several groups together, one by one.
    fn is_stepwise(&self) -> bool {
        false
    }

    /// What a move's button shows.
    fn face(&self, canvas: Canvas, mv: PartMove) -> Option<Face>;

    /// The colour of its moves' buttons. Most stones would not show against the main one.
    fn tone(&self, _: Canvas) -> Tone {
        Tone::Quiet
    }

    /// A move as an entry of a menu.
    fn label(&self, language: Language, mv: PartMove) -> String {
        capitalised(&self.named(language, mv))
    }

    /// A move as an item of a list, which is never part of a sentence: "take 2 from pile 1".
    fn named(&self, language: Language, mv: PartMove) -> String;

    /// A sentence such as "@alice took 2 from pile 1."
    fn moved(&self, language: Language, player: String, mv: PartMove) -> String;

    /// How a move is typed.
    fn move_form(&self, language: Language) -> String;

    /// What is wrong with a typed move.
    fn bad_move(&self, language: Language, flaw: MoveFlaw) -> String {
        bad_move(language, flaw, &self.rule(language))
    }

    /// How a person finds its worth, if a simple way is known.
    fn worth_rule(&self, _: Language) -> Option<String> {
        None
    }

    /// What is taught when it is played alone, if a simple rule is known for it here.
    fn teaching(&self, _: &Coach) -> Option<Teaching> {
        None
    }
}

pub fn view(part: &Part) -> &dyn PartView {
    match part {
        Part::Nim(game) => game,
        Part::Rows(game) => game,
        Part::Grundy(game) => game,
        Part::Amounts(game) => game,
        Part::Wythoff(game) => game,
        Part::Moore(game) => game,
        Part::Staircase(game) => game,
        Part::Chomp(game) => game,
        Part::DawsonGrid(game) => game,
    }
}

/// Where a part is drawn.
#[derive(Clone, Copy)]
pub struct Canvas {
    pub language: Language,
    pub grouping: Grouping,
    /// The index of its first stone. The parts of a sum share the stones out, so that a button shows which it is for.
    first_stone: u16,
    /// How many stones it has to itself, if it is one of several parts.
    stones: Option<u16>,
}

/// How many stones stand together, so that they can be counted at a glance.
#[derive(Clone, Copy)]
pub enum Grouping {
    Fours = 4,
    Fives = 5,
}

impl Canvas {
    /// The stone that one of the part's piles is drawn with.
    pub fn stone(self, pile: u16) -> char {
        piles::stone(self.first_stone + self.stones.map_or(pile, |stones| pile % stones))
    }

    /// In a sum, the stone that marks the buttons of a part that has no piles.
    pub fn emblem(self) -> Option<char> {
        self.stones.map(|_| self.stone(0))
    }

    /// Whether no other part before it has one of its stones.
    pub fn has_own_stones(self) -> bool {
        usize::from(self.first_stone + self.stones.unwrap_or(0)) <= MAX_PILES
    }
}

/// Moves that belong together, such as those from one pile.
pub struct Group {
    /// It stands in controls, and so must not depend on the language.
    pub id: u16,
    pub stone: Option<char>,
    /// For the button that chooses the group, and for the top of its menu.
    pub name: String,
    pub prompt: String,
    pub moves: Vec<PartMove>,
}

impl Group {
    /// Groups that each fit a menu, with ids from `first_id` on.
    pub fn menufuls(first_id: usize, moves: &[PartMove], name: impl Fn(&[PartMove]) -> String) -> Vec<Self> {
        let group = |(id, moves): (u16, &[PartMove])| {
            let name = name(moves);
            Self { id, stone: None, prompt: format!("{name}…"), name, moves: moves.to_vec() }
        };
        (0..).skip(first_id).zip(moves.chunks(MENU_ENTRIES)).map(group).collect()
    }
}

pub struct Teaching {
    /// How to find a winning move here, and from here on, with neither the verdict nor the move.
    pub method: String,
    /// Why it is won or lost, in its own numbers.
    pub reason: String,
    /// The argument behind the method.
    pub why: String,
}

impl Teaching {
    /// For a method that says what to leave, and needs no working. A cold position is one that has been left so.
    fn of_aim(coach: &Coach, method: String, why: &str) -> Self {
        let reason =
            if coach.is_winning() { method.clone() } else { format!("{method}\n{}", t!(coach.language, "rule-holds")) };
        Self { reason: coach.whose(reason), why: format!("{method}\n\n{why}"), method }
    }
}

pub fn teaching(coach: &Coach) -> Teaching {
    let taught = coach.position.alone().map_or_else(|| sum::teaching(coach), |part| view(part).teaching(coach));
    let taught = taught.unwrap_or_else(|| searched::teaching(coach));
    if coach.position.nim().is_some() || !coach.position.is_last_move() {
        return taught;
    }
    let forced = t_if!(coach.language, coach.is_winning(), "last-move-wins", "last-move-loses");
    Teaching { method: forced.clone(), reason: forced, ..taught }
}

/// Each part's index, its view, and where it is drawn.
pub fn parts(language: Language, position: &Sum) -> impl Iterator<Item = (u8, &dyn PartView, Canvas)> {
    position.indexed().scan(0, move |first_stone, (index, part)| {
        let stones = position.alone().is_none().then(|| view(part).stones().try_into().unwrap_or(1));
        let canvas = Canvas { language, grouping: Grouping::Fives, first_stone: *first_stone, stones };
        *first_stone += stones.unwrap_or(0);
        Some((index, view(part), canvas))
    })
}

/// The rules in one line.
pub fn rules(language: Language, position: &Sum) -> String {
    sentences(language, [move_rule(language, position), ending(language, position)])
}

/// The rules as a board in play has them: in small type, apart from a misère ending.
pub fn board_rules(language: Language, position: &Sum) -> String {
    match misere_warning(language, position) {
        Some(warning) => format!("{}\n{warning}", small(&move_rule(language, position))),
        None => small(&rules(language, position)),
    }
}

fn move_rule(language: Language, position: &Sum) -> String {
    position.alone().map_or_else(|| t!(language, "rule-sum"), |part| view(part).rule(language))
}

/// What the last move means.
pub fn ending(language: Language, position: &Sum) -> String {
    let ending = position.ending();
    position.alone().map_or_else(|| last_move(language, ending), |part| view(part).ending(language, ending))
}

/// The line that keeps anyone from overlooking that the last move loses.
pub fn misere_warning(language: Language, position: &Sum) -> Option<String> {
    (position.ending() == Ending::Misere).then(|| t!(language, "board-misere", ending = ending(language, position)))
}

/// The name of each game and all its rules, for where a player has no picture to go by, or must not miss them.
pub fn introduction(language: Language, position: &Sum) -> Vec<String> {
    let named =
        |part: &dyn PartView, rule: String| t!(language, "game-and-rule", game = part.name(language), rule = rule);
    if let Some(part) = position.alone() {
        return vec![named(view(part), rules(language, position))];
    }
    let sum = t!(language, "game-and-rule", game = t!(language, "game-sum"), rule = rules(language, position));
    let parts = parts(language, position).map(|(_, part, _)| format!("- {}", named(part, part.rule(language))));
    [sum].into_iter().chain(parts).collect()
}

fn last_move(language: Language, ending: Ending) -> String {
    match ending {
        Ending::Normal => t!(language, "ending-move-wins"),
        Ending::Misere => t!(language, "ending-move-loses"),
    }
}

/// The position that the `recent` moves make of the one `before`.
pub fn draw(language: Language, before: &Sum, recent: &[SumMove]) -> Vec<String> {
    draw_in(Grouping::Fives, language, before, recent)
}

pub fn draw_in(grouping: Grouping, language: Language, before: &Sum, recent: &[SumMove]) -> Vec<String> {
    let of_part = |index| recent.iter().filter(|mv| mv.part == index).map(|mv| mv.within).collect_vec();
    let pictures =
        parts(language, before).map(|(index, part, canvas)| part.draw(Canvas { grouping, ..canvas }, &of_part(index)));
    if before.alone().is_some() {
        pictures.concat()
    } else {
        sum::draw(language, before, recent, &pictures.collect_vec())
    }
}

/// A game after these legal moves.
fn played<G: Impartial + Clone>(game: &G, moves: &[PartMove]) -> G {
    let mut game = game.clone();
    for &mv in moves {
        game.apply(mv);
    }
    game
}

pub fn named(language: Language, before: &Sum, mv: SumMove) -> String {
    let action = view(before.part_of(mv)).named(language, mv.within);
    if before.alone().is_some() { action } else { t!(language, "move-in-part", part = mv.part + 1, action = action) }
}

pub fn label(language: Language, before: &Sum, mv: SumMove) -> String {
    before
        .alone()
        .map_or_else(|| capitalised(&named(language, before, mv)), |part| view(part).label(language, mv.within))
}

pub fn moved(language: Language, player: String, before: &Sum, mv: SumMove) -> String {
    let moved = view(before.part_of(mv)).moved(language, player, mv.within);
    if before.alone().is_some() { moved } else { t!(language, "moved-in-part", part = mv.part + 1, moved = moved) }
}

fn bad_move(language: Language, flaw: MoveFlaw, rule: &str) -> String {
    match flaw {
        MoveFlaw::Unreadable | MoveFlaw::OutOfSequence => t!(language, "move-unreadable"),
        MoveFlaw::NumberOrSize => t!(language, "move-number-or-size"),
        MoveFlaw::CountOrPlace => t!(language, "move-count-or-place"),
        MoveFlaw::WhichPart => t!(language, "move-which-part"),
        MoveFlaw::WhichPile => t!(language, "move-which-pile"),
        MoveFlaw::Illegal(IllegalMove::NoSuchPile) => t!(language, "move-not-there"),
        MoveFlaw::Illegal(IllegalMove::TooFewStones { pile_number, stones }) => {
            t!(language, "move-too-few", pile = pile_number, stones = stones)
        }
        MoveFlaw::Illegal(IllegalMove::Amount) => t!(language, "move-against-rule", rule = rule),
    }
}
