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
const MOST_BUTTONS: usize = 20;
/// Three rows, which leaves one more for a menu.
const MOST_GROUP_BUTTONS: usize = 15;

/// Adds the moves and then the `others`, within `rows` rows.
pub fn add(language: Language, screen: &mut Screen, board: &Board, solver: &Solver, others: Vec<Choice>, rows: usize) {
    let (game, selection) = (&board.game, board.selection);
    let green = if game.kind().has_hints() { solver.winning_moves(game.position()).collect() } else { Vec::new() };
    let parts = games::parts(language, game.position()).map(|(index, view, canvas)| PartControls {
        game,
        index,
        view,
        canvas,
        groups: view.groups(canvas),
        green: &green,
        selection,
    });
    let parts = parts.filter(|part| !part.groups.is_empty()).collect_vec();
    // On a match's clock a menu would cost seconds, so its moves may share the last row.
    let most_buttons =
        if game.kind().match_id().is_some() { rows * BUTTONS_PER_ROW - others.len() } else { MOST_BUTTONS };

    if parts.iter().map(PartControls::moves).sum::<usize>() <= most_buttons {
        for row in arrange(parts.iter().flat_map(PartControls::buttons).chain([others]).collect(), rows) {
            screen.buttons(row);
        }
    } else if let [part] = &parts[..] {
        let steps = part.menus(screen);
        screen.buttons(steps.into_iter().chain(others));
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
    /// The winning moves of the whole position, if the board shows them.
    green: &'a [SumMove],
    selection: Selection,
}

impl PartControls<'_> {
    fn moves(&self) -> usize {
        self.groups.iter().map(|group| group.moves.len()).sum()
    }

    fn buttons(&self) -> impl Iterator<Item = Vec<Choice>> {
        self.groups.iter().map(|group| self.of(&group.moves).collect())
    }

    /// Adds menus, and what chooses between them. It gives the buttons that lead to more of a menu, or back.
    fn menus(&self, screen: &mut Screen) -> Option<Choice> {
        let language = self.canvas.language;
        let chosen = match &self.groups[..] {
            [only] => Some(only),
            groups => groups.iter().find(|group| Some(group.id) == self.selection.group),
        };
        if let Some((group, page)) = chosen.zip(self.selection.page) {
            self.pages(screen, group, page);
            return Some(self.step(t!(language, "button-back"), Selection { page: None, ..self.selection }));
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
        let more =
            Selection { group: chosen.filter(|group| is_long(group))?.id.into(), page: Some(0), ..self.selection };
        Some(self.step(t!(language, "button-more"), more))
    }

    fn is_green(&self, within: PartMove) -> bool {
        self.green.contains(&SumMove { part: self.index, within })
    }

    fn of(&self, moves: &[PartMove]) -> impl Iterator<Item = Choice> {
        moves.iter().map(|&within| {
            let mv = SumMove { part: self.index, within };
            Choice {
                label: games::label(self.canvas.language, self.game.position(), mv),
                face: self.view.face(self.canvas, within),
                tone: if self.is_green(within) { Tone::Cold } else { self.view.tone(self.canvas) },
                control: Control::Board(self.game.id(), BoardAction::Move { ply: self.game.ply(), mv }),
            }
        })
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

    /// One menuful of a long group, under the menus that choose which.
    fn pages(&self, screen: &mut Screen, group: &Group, shown: u16) {
        let pages = (0..).zip(group.moves.chunks(MENU_ENTRIES)).collect_vec();
        let entry = |&(page, moves): &(u16, &[PartMove])| {
            let [first, last] = [moves[0], moves[moves.len() - 1]].map(PartMove::count);
            let selection = Selection { page: Some(page), ..self.selection };
            self.toned(self.step(format!("{first}–{last}"), selection), moves)
        };
        for some in pages.chunks(MENU_ENTRIES) {
            screen.menu(t!(self.canvas.language, "menu-range"), some.iter().map(entry));
        }
        pages.get(usize::from(shown)).inspect(|(_, moves)| self.menu(screen, group, moves));
    }

    fn group_button(&self, group: &Group) -> Choice {
        let choice = Choice {
            face: Some(Face { stone: group.stone, text: group.name.clone() }),
            tone: if self.selection.group == Some(group.id) { Tone::Main } else { Tone::Quiet },
            ..self.step(group.name.clone(), Selection { group: Some(group.id), page: None, ..self.selection })
        };
        self.toned(choice, &group.moves)
    }

    /// A choice is green if it leads to a green move.
    fn toned(&self, choice: Choice, leads_to: &[PartMove]) -> Choice {
        if leads_to.iter().any(|&mv| self.is_green(mv)) { Choice { tone: Tone::Cold, ..choice } } else { choice }
    }

    fn step(&self, label: String, selection: Selection) -> Choice {
        Choice::quiet(label, Control::Board(self.game.id(), BoardAction::Select { ply: self.game.ply(), selection }))
    }
}
