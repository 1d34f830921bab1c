//! A tournament's standings: on its card, in private pages, and as a file.

use crate::game::tournament::{Points, Row, Status, Tournament};
use crate::game::{Language, Player, UserId};
use crate::host::{Control, TournamentAction};
use crate::view::files::{Cell, Files, Sheet};
use crate::view::screen::Paging;
use crate::view::text::catalogue::t;
use crate::view::{Screen, View};

const ROWS_PER_PAGE: usize = 16;

impl View {
    pub(super) fn top_of_table(self, screen: &mut Screen, tournament: &Tournament) {
        let table = tournament.table();
        screen.lines(table.iter().take(ROWS_PER_PAGE).map(|row| self.row(tournament, row)));
        screen.lines(
            (table.len() > ROWS_PER_PAGE).then(|| t!(self.language, "table-more", more = table.len() - ROWS_PER_PAGE)),
        );
        screen.lines(legend(self.language, tournament));
    }

    pub(in crate::view) fn table_page(self, tournament: &Tournament, user: UserId, page: Option<usize>) -> Screen {
        let table = tournament.table();
        let own = table.iter().position(|row| row.player == Player::Person(user));
        let paging = Paging::new(table.len(), ROWS_PER_PAGE, page.unwrap_or(own.unwrap_or(0) / ROWS_PER_PAGE));
        let line = |place: usize| {
            let row = self.row(tournament, &table[place]);
            if Some(place) == own { t!(self.language, "standing-you", row = row) } else { row }
        };
        let mut screen = Screen::from(t!(self.language, "table-title"));
        screen.lines(paging.of(&table).map(|(place, _)| line(place)));
        own.filter(|own| own / ROWS_PER_PAGE != paging.page).inspect(|&own| _ = screen.paragraph(line(own)));
        screen.lines(legend(self.language, tournament));
        let turns = paging.buttons(self.language, &mut screen, |page| {
            Control::Tournament(tournament.id, TournamentAction::Table(Some(page)))
        });
        screen.buttons(turns);
        screen
    }

    fn row(self, tournament: &Tournament, row: &Row) -> String {
        let (language, rank, player) = (self.language, row.place, self.name(row.player));
        if tournament.is_knockout() {
            return match row.last_played {
                _ if row.is_alive() && tournament.is_live() => {
                    t!(language, "table-still-in", rank = rank, player = player)
                }
                _ if row.is_alive() && !tournament.champions().is_empty() => {
                    t!(language, "table-champion", rank = rank, player = player)
                }
                Some((round, _)) => t!(language, "table-out", rank = rank, player = player, round = round),
                None => t!(language, "table-unplayed", rank = rank, player = player),
            };
        }
        let (points, opponents) = (halves(row.points), halves(row.opponents_points));
        let line = t!(language, "table-swiss", rank = rank, player = player, points = points, opponents = opponents);
        match row.status {
            Status::Withdrawn | Status::Removed => t!(language, "table-left", row = line),
            Status::Away if tournament.is_live() => t!(language, "table-away", row = line),
            _ => line,
        }
    }
}

fn legend(language: Language, tournament: &Tournament) -> Option<String> {
    (!tournament.is_knockout()).then(|| t!(language, "table-legend"))
}

pub fn halves(points: Points) -> String {
    match (points.halves / 2, points.halves % 2) {
        (0, 1) => "½".into(),
        (whole, 1) => format!("{whole}½"),
        (whole, _) => whole.to_string(),
    }
}

pub fn file(language: Language, tournament: &Tournament) -> Screen {
    let decimal = |points: Points| Cell::Number(f64::from(points.halves) / 2.0);
    let cells = |row: &Row| {
        let (user, results) = (row.player.person(), [Points::WIN, Points::DRAW, Points::default()]);
        let [name, id] = user.map_or([Cell::Empty, Cell::Empty], |user| [Cell::Name(user), Cell::Id(user)]);
        let head = [Cell::count(row.place), name, id, decimal(row.points), decimal(row.opponents_points)];
        let counts = results.map(|points| row.count(points)).into_iter().chain([row.byes, row.forfeits()]);
        head.into_iter().chain(counts.map(Cell::count)).collect()
    };
    let columns =
        ["rank", "name", "user_id", "points", "opponents_points", "wins", "draws", "losses", "byes", "forfeits"];
    let sheet = Sheet::new("standings", columns, tournament.table().iter().map(cells).collect());
    let files = Files::new(tournament.title.as_ref(), "standings", tournament.place.server, vec![sheet]);
    Screen { files: Some(files), ..t!(language, "table-file").into() }
}
