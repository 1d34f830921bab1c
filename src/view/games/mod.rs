//! How each game is shown: its rule, its picture, the names of its moves and its explanation. Other screens know only
//! the functions here, which take a whole position.

mod nim;

use super::text::catalogue::{sentences, t};
use crate::family::{Part, PartMove, Solver, Sum, SumMove};
use crate::game::Language;
use crate::nim::Ending;

/// One game's words and pictures. A move is always described in the position before it.
pub trait PartView {
    /// What a move does.
    fn rule(&self, language: Language) -> String;

    /// What the last move means.
    fn ending(&self, language: Language, ending: Ending) -> String {
        last_move(language, ending)
    }

    /// The lines of its picture after the `recent` moves, with what those took marked.
    fn draw(&self, language: Language, recent: &[PartMove]) -> Vec<String>;

    /// A move as an item of a list, which is never part of a sentence: "take 2 from pile 1".
    fn named(&self, language: Language, mv: PartMove) -> String;

    /// A sentence such as "@alice took 2 from pile 1."
    fn moved(&self, language: Language, player: String, mv: PartMove) -> String;

    /// How to find a winning move here, and from here on, with neither the verdict nor the move.
    fn method(&self, coach: &Coach) -> String;

    /// Why it is won or lost, in its own numbers.
    fn reason(&self, coach: &Coach) -> String;

    /// The argument behind the method.
    fn why(&self, coach: &Coach) -> String;
}

fn view(part: &Part) -> &dyn PartView {
    match part {
        Part::Nim(game) => game,
    }
}

/// What one screen needs in order to advise on one position. Its solver is shared, so that nothing is searched twice.
pub struct Coach<'a> {
    pub language: Language,
    pub position: &'a Sum,
    pub solver: &'a Solver,
}

impl Coach<'_> {
    pub fn method(&self) -> String {
        view(&self.position.parts()[0]).method(self)
    }

    pub fn reason(&self) -> String {
        view(&self.position.parts()[0]).reason(self)
    }

    pub fn why(&self) -> String {
        view(&self.position.parts()[0]).why(self)
    }
}

/// The rules in one line.
pub fn rules(language: Language, position: &Sum) -> String {
    let part = view(&position.parts()[0]);
    sentences(language, [part.rule(language), part.ending(language, position.ending())])
}

fn last_move(language: Language, ending: Ending) -> String {
    match ending {
        Ending::Normal => t!(language, "ending-move-wins"),
        Ending::Misere => t!(language, "ending-move-loses"),
    }
}

/// The position that the `recent` moves make of the one `before`.
pub fn draw(language: Language, before: &Sum, recent: &[SumMove]) -> Vec<String> {
    let recent: Vec<_> = recent.iter().map(|mv| mv.within).collect();
    view(&before.parts()[0]).draw(language, &recent)
}

pub fn named(language: Language, before: &Sum, mv: SumMove) -> String {
    view(before.part_of(mv)).named(language, mv.within)
}

pub fn moved(language: Language, player: String, before: &Sum, mv: SumMove) -> String {
    view(before.part_of(mv)).moved(language, player, mv.within)
}
