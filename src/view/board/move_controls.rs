//! The controls that make moves: a button for each where they fit, else menus, and else a few choices with a way back.

use itertools::Itertools;

use crate::family::{PartMove, Solver, SumMove};
use crate::game::{Game, Language};
use crate::host::{Board, BoardAction, Control, Selection};
use crate::view::games::{self, Canvas, Group, PartView};
use crate::view::screen::{BUTTONS_PER_ROW, MAX_ROWS, MENU_ENTRIES};
use crate::view::text::catalogue::{t, t_if};
use crate::view::{Choice, Face, Screen, Tone};

/// Four full rows, which leaves one for the board's other buttons.
pub const MOST_BUTTONS: usize = 20;
/// Three rows, which leaves one more for a menu.
const MOST_GROUP_BUTTONS: usize = 15;

/// Adds the moves and then the `others`, within `rows` rows.
pub fn add(language: Language, screen: &mut Screen, board: &Board, solver: &Solver, others: &[Choice], rows: usize) {
    let (game, selection) = (&board.game, board.selection);
    let green = if game.kind().has_hints() { solver.winning_moves(game.position()).collect() } else { Vec::new() };
    let parts = games::parts(language, game.position())
        .map(|(index, view, canvas)| PartControls::new(game, (index, view, canvas), &green, selection));
    let parts = parts.filter(|part| !part.groups.is_empty()).collect_vec();
    let is_plain = |part: &PartControls| !part.is_stepwise && part.canvas.has_own_stones();
    let moves = parts.iter().map(PartControls::moves).sum::<usize>();
    if let [part] = &parts[..] {
        part.add(screen, None, others, rows);
    } else if parts.iter().all(is_plain) && moves <= most_buttons(game, others, rows) {
        add_buttons(screen, parts.iter().map(|part| part.buttons().concat()), others.to_vec(), rows);
    } else if let Some(part) = parts.iter().find(|part| Some(part.index) == selection.part) {
        screen.line(t!(language, "board-in-part", part = part.index + 1));
        part.add(screen, Some(part.step(t!(language, "button-back"), Selection::default())), others, rows);
    } else {
        screen.line(t!(language, "board-pick-part"));
        screen.buttons(parts.iter().map(PartControls::part_button)).buttons(others.to_vec());
    }
}

/// The most moves that can each have a button beside the `others`. On a match's clock a menu would cost seconds, so its
/// moves may share the last row.
fn most_buttons(game: &Game, others: &[Choice], rows: usize) -> usize {
    if game.kind().match_id().is_some() { rows * BUTTONS_PER_ROW - others.len() } else { MOST_BUTTONS }
}

fn add_buttons(screen: &mut Screen, groups: impl Iterator<Item = Vec<Choice>>, others: Vec<Choice>, rows: usize) {
    for row in arrange(groups.chain([others]).collect(), rows) {
        screen.buttons(row);
    }
}

/// Joins groups of buttons, each of which would begin a row, until they fit in `rows`. First go the neighbours that
/// can share a row whole, and then any. The last group is joined last.
fn arrange(mut groups: Vec<Vec<Choice>>, rows: usize) -> Vec<Vec<Choice>> {
    let height = |buttons: usize| buttons.div_ceil(BUTTONS_PER_ROW);
    while groups.len() > 1 && groups.iter().map(|group| height(group.len())).sum::<usize>() > rows {
        let saves_row = |&next: &usize| {
            let (before, after) = (groups[next - 1].len(), groups[next].len());
            height(before + after) < height(before) + height(after) && after < BUTTONS_PER_ROW
        };
        let next = (1..groups.len() - 1).find(saves_row).unwrap_or(1);
        let joined = groups.remove(next);
        groups[next - 1].extend(joined);
    }
    groups
}

/// The controls of one part.
struct PartControls<'a> {
    game: &'a Game,
    index: u8,
    view: &'a dyn PartView,
    canvas: Canvas,
    groups: Vec<Group>,
    is_stepwise: bool,
    /// The winning moves of the whole position, if the board shows them.
    green: &'a [SumMove],
    selection: Selection,
}

impl<'a> PartControls<'a> {
    fn new(
        game: &'a Game,
        (index, view, canvas): (u8, &'a dyn PartView, Canvas),
        green: &'a [SumMove],
        selection: Selection,
    ) -> Self {
        let mut part = Self {
            game,
            index,
            view,
            canvas,
            groups: view.groups(canvas),
            is_stepwise: view.is_stepwise(),
            green,
            selection,
        };
        part.selection.begun = selection.begun.filter(|&begun| part.is_stepwise && part.can_grow(begun));
        if let Some(begun) = part.selection.begun {
            part.groups.retain(|group| begun.count_at(group.id) == 0);
        }
        part
    }

    /// Adds its controls and then the `others`. `back` leads away from this part.
    fn add(&self, screen: &mut Screen, mut back: Option<Choice>, others: &[Choice], rows: usize) {
        let (language, mut done) = (self.canvas.language, None);
        if let Some(begun) = self.selection.begun {
            screen.line(t!(language, "board-begun", action = self.view.named(language, begun)));
            let tone = if self.green.contains(&self.of_sum(begun)) { Tone::Cold } else { Tone::Main };
            done = Some(Choice { tone, ..Choice::main(t!(language, "button-done"), self.play(begun)) });
            let afresh = Selection { part: self.selection.part, ..Selection::default() };
            back = Some(self.step(t!(language, "button-back"), afresh));
        } else if self.is_stepwise {
            screen.line(t!(language, "board-stepwise"));
        }
        let last_row = |steps: Vec<Choice>| done.iter().cloned().chain(steps).chain(others.to_vec()).collect_vec();
        let plain = last_row(back.iter().cloned().collect());
        if let Some(cells) = self.cells(rows - 1) {
            add_buttons(screen, cells.into_iter(), plain, rows);
        } else if self.moves() <= most_buttons(self.game, &plain, rows) {
            add_buttons(screen, self.buttons(), plain, rows);
        } else {
            let steps = self.menus(screen, back);
            screen.buttons(last_row(steps));
        }
    }

    fn of_sum(&self, within: PartMove) -> SumMove {
        SumMove { part: self.index, within }
    }

    /// Whether a move is legal, and would still be with a take from one more pile.
    fn can_grow(&self, begun: PartMove) -> bool {
        let is_legal = |mv| self.game.position().check(self.of_sum(mv)).is_ok();
        is_legal(begun) && self.groups.iter().filter_map(|group| begun.and(*group.moves.first()?)).any(is_legal)
    }

    /// A move of one group, together with what has been chosen before it.
    fn whole(&self, mv: PartMove) -> PartMove {
        self.selection.begun.and_then(|begun| begun.and(mv)).unwrap_or(mv)
    }

    fn play(&self, within: PartMove) -> Control {
        Control::Board(self.game.id(), BoardAction::Move { ply: self.game.ply(), mv: self.of_sum(within) })
    }

    fn moves(&self) -> usize {
        self.groups.iter().map(|group| group.moves.len()).sum()
    }

    fn buttons(&self) -> impl Iterator<Item = Vec<Choice>> {
        self.groups.iter().map(|group| self.of(&group.moves).collect())
    }

    /// A grid as rows of buttons, if it fits. One that is too large at first may fit once its last rows or columns are
    /// empty.
    fn cells(&self, most_rows: usize) -> Option<Vec<Vec<Choice>>> {
        let grid = self.view.cells()?;
        let places = (0..grid.area()).filter(|&cell| grid.has(cell)).map(|cell| grid.place_of(cell));
        let used = places.fold([0, 0], |[rows, columns], [row, column]| [rows.max(row + 1), columns.max(column + 1)]);
        let fits =
            |&[rows, columns]: &[u16; 2]| usize::from(rows) <= most_rows && usize::from(columns) <= BUTTONS_PER_ROW;
        let [rows, columns] = [[grid.rows(), grid.columns()], used].into_iter().find(fits)?;
        let button = |cell| {
            let mv = PartMove::new(cell, 1);
            if self.game.position().check(self.of_sum(mv)).is_ok() {
                return self.choice(mv);
            }
            // Discord needs even a disabled button to have an id of its own.
            let label = if grid.has(cell) { "☠️" } else { "· · ·" };
            Choice { tone: Tone::Disabled, ..self.step(label.into(), Selection { page: Some(cell), ..self.selection }) }
        };
        Some((0..rows).map(|row| (0..columns).map(|column| button(grid.cell_at(row, column))).collect()).collect())
    }

    /// Adds menus, and what chooses between them. It gives the buttons that lead to more of a menu, or back.
    fn menus(&self, screen: &mut Screen, back: Option<Choice>) -> Vec<Choice> {
        let language = self.canvas.language;
        let chosen = match &self.groups[..] {
            [only] => Some(only),
            groups => groups.iter().find(|group| Some(group.id) == self.selection.group),
        };
        if let Some((group, page)) = chosen.zip(self.selection.page) {
            self.pages(screen, group, page);
            return vec![self.step(t!(language, "button-back"), Selection { page: None, ..self.selection })];
        }
        if self.groups.len() == 1 || self.moves() <= MENU_ENTRIES && self.groups.len() < MAX_ROWS {
            self.groups.iter().for_each(|group| self.shortlist(screen, group));
        } else if self.moves() <= MENU_ENTRIES {
            screen.menu(t!(language, "menu-move"), self.groups.iter().flat_map(|group| self.of(&group.moves)));
        } else {
            screen.line(t_if!(language, self.game.position().nim().is_some(), "board-pick-pile", "board-pick-group"));
            let groups = self.groups.iter().map(|group| self.group_button(group));
            if self.groups.len() <= MOST_GROUP_BUTTONS {
                screen.buttons(groups);
            } else {
                screen.menu(t!(language, "menu-group"), groups);
            }
            chosen.inspect(|group| self.shortlist(screen, group));
        }
        let is_long = |group: &Group| group.moves.len() > MENU_ENTRIES;
        screen.lines(self.groups.iter().any(is_long).then(|| t!(language, "board-type-it")));
        let more = |group: &Group| Selection { group: Some(group.id), page: Some(0), ..self.selection };
        let more =
            chosen.filter(|group| is_long(group)).map(|group| self.step(t!(language, "button-more"), more(group)));
        more.into_iter().chain(back).collect()
    }

    /// Whether a move wins, or is a step towards one that does.
    fn is_green(&self, mv: PartMove) -> bool {
        let mut green = self.green.iter().filter(|green| green.part == self.index).map(|green| green.within);
        if self.is_stepwise { green.any(|green| green.includes(self.whole(mv))) } else { green.contains(&mv) }
    }

    fn of(&self, moves: &[PartMove]) -> impl Iterator<Item = Choice> {
        moves.iter().map(|&mv| self.choice(mv))
    }

    fn choice(&self, mv: PartMove) -> Choice {
        let whole = self.whole(mv);
        let begun = Selection { part: self.selection.part, begun: Some(whole), ..Selection::default() };
        Choice {
            label: games::label(self.canvas.language, self.game.position(), self.of_sum(mv)),
            face: self.view.face(self.canvas, mv),
            tone: if self.is_green(mv) { Tone::Cold } else { self.view.tone(self.canvas) },
            control: if self.is_stepwise && self.can_grow(whole) { self.select(begun) } else { self.play(whole) },
        }
    }

    /// Of too many moves, the menu keeps the green ones, the last, and then the first.
    fn shortlist(&self, screen: &mut Screen, group: &Group) {
        let green = group.moves.iter().filter(|&&mv| self.is_green(mv));
        let wanted = green.chain(group.moves.last()).chain(&group.moves).copied();
        self.menu(screen, group, &wanted.unique().take(MENU_ENTRIES).sorted().collect_vec());
    }

    fn menu(&self, screen: &mut Screen, group: &Group, moves: &[PartMove]) {
        let prompt = group.stone.map(String::from).into_iter().chain([group.prompt.clone()]).join(" ");
        screen.menu(prompt, self.of(moves));
    }

    /// One menuful of a long group, under the menus that choose which: of a block of menufuls, and of one in that block.
    fn pages(&self, screen: &mut Screen, group: &Group, shown: u16) {
        let pages = (0..).zip(group.moves.chunks(MENU_ENTRIES)).collect_vec();
        let entry = |(page, moves): (u16, &[PartMove])| {
            let [first, last] = [moves[0], moves[moves.len() - 1]].map(PartMove::count);
            let selection = Selection { page: Some(page), ..self.selection };
            self.toned(self.step(format!("{first}–{last}"), selection), moves)
        };
        let (prompt, shown) = (t!(self.canvas.language, "menu-range"), usize::from(shown).min(pages.len() - 1));
        if pages.len() > MENU_ENTRIES {
            let blocks = (0..).step_by(MENU_ENTRIES).zip(group.moves.chunks(MENU_ENTRIES * MENU_ENTRIES));
            screen.menu(prompt.clone(), blocks.map(entry));
        }
        let block = pages.iter().skip(shown - shown % MENU_ENTRIES).take(MENU_ENTRIES);
        screen.menu(prompt, block.copied().map(entry));
        self.menu(screen, group, pages[shown].1);
    }

    fn group_button(&self, group: &Group) -> Choice {
        let choice = Choice {
            face: Some(Face { stone: group.stone, text: group.name.clone() }),
            tone: if self.selection.group == Some(group.id) { Tone::Main } else { Tone::Quiet },
            ..self.step(group.name.clone(), Selection { group: Some(group.id), page: None, ..self.selection })
        };
        self.toned(choice, &group.moves)
    }

    fn part_button(&self) -> Choice {
        let name = t!(self.canvas.language, "button-part", part = self.index + 1);
        let is_green = self.green.iter().any(|mv| mv.part == self.index);
        Choice {
            face: Some(Face { stone: self.canvas.emblem(), text: name.clone() }),
            tone: if is_green { Tone::Cold } else { Tone::Main },
            ..self.step(name, Selection { part: Some(self.index), ..Selection::default() })
        }
    }

    /// A choice is green if it leads to a green move.
    fn toned(&self, choice: Choice, leads_to: &[PartMove]) -> Choice {
        if leads_to.iter().any(|&mv| self.is_green(mv)) { Choice { tone: Tone::Cold, ..choice } } else { choice }
    }

    fn step(&self, label: String, selection: Selection) -> Choice {
        Choice::quiet(label, self.select(selection))
    }

    fn select(&self, selection: Selection) -> Control {
        Control::Board(self.game.id(), BoardAction::Select { ply: self.game.ply(), selection })
    }
}
