//! A table for a spreadsheet. The bot stores no names, so whoever delivers it looks them up.

use itertools::Itertools;
use rust_xlsxwriter::{Format, Workbook, XlsxError};

use crate::game::{Language, Timestamp, UserId};
use crate::view::Screen;
use crate::view::text::catalogue::t;

/// Like the columns' names, this is for programs too.
const UNKNOWN_NAME: &str = "(name not found)";
/// What a spreadsheet may take for the end of a cell, depending on its language and on how the file is opened.
const SEPARATORS: [char; 5] = [',', ';', '\t', '\r', '\n'];
const FORMULA_SIGNS: [char; 8] = ['=', '+', '-', '@', '＝', '＋', '－', '＠'];

#[derive(Clone, Debug)]
pub struct Sheet {
    /// That of its files, before their endings.
    pub name: &'static str,
    /// The columns' names are for programs, and so are not in the catalogue.
    pub columns: &'static [&'static str],
    pub rows: Vec<Vec<Cell>>,
}

#[derive(Clone, Debug)]
pub enum Cell {
    Empty,
    Name(UserId),
    Id(UserId),
    /// The bot's own words.
    Text(String),
    Number(f64),
    Time(Timestamp),
}

/// What came of looking a person up.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Lookup {
    Named(String),
    /// They have left the server.
    Left,
    Failed,
}

impl Cell {
    pub fn count(count: impl TryInto<u32>) -> Self {
        Self::Number(count.try_into().unwrap_or(u32::MAX).into())
    }
}

impl Sheet {
    /// The people whose names it needs.
    pub fn people(&self) -> impl Iterator<Item = UserId> {
        self.rows
            .iter()
            .flatten()
            .filter_map(|cell| if let Cell::Name(user) = *cell { Some(user) } else { None })
            .unique()
    }

    pub fn to_csv(&self, look_up: impl Fn(UserId) -> Lookup) -> std::io::Result<Vec<u8>> {
        let text = |cell: &Cell| match *cell {
            Cell::Empty => String::new(),
            Cell::Name(user) => name(look_up(user), |name| defused(&name)),
            // As a number, Excel would keep only 15 of its digits.
            Cell::Id(user) => format!("=\"{}\"", user.0),
            Cell::Text(ref text) => text.clone(),
            Cell::Number(number) => number.to_string(),
            Cell::Time(at) => at.to_string(),
        };
        // Excel takes a file for UTF-8 only if it begins with this mark.
        let mut file = csv::WriterBuilder::new().terminator(csv::Terminator::CRLF).from_writer(Vec::from("\u{feff}"));
        file.write_record(self.columns)?;
        self.rows.iter().try_for_each(|row| file.write_record(row.iter().map(text)))?;
        file.into_inner().map_err(csv::IntoInnerError::into_error)
    }

    /// In a workbook each cell has a type, so text needs no guarding.
    pub fn to_xlsx(&self, look_up: impl Fn(UserId) -> Lookup) -> Result<Vec<u8>, XlsxError> {
        let (mut workbook, time_format) = (Workbook::new(), Format::new().set_num_format("yyyy-mm-dd hh:mm:ss"));
        let page = workbook.add_worksheet().set_name(self.name)?.set_freeze_panes(1, 0)?;
        page.write_row_with_format(0, 0, self.columns.iter().copied(), &Format::new().set_bold())?;
        for (row, cells) in (1..).zip(&self.rows) {
            for (column, cell) in (0..).zip(cells) {
                match *cell {
                    Cell::Empty => continue,
                    Cell::Name(user) => page.write_string(row, column, name(look_up(user), |name| name)),
                    Cell::Id(user) => page.write_string(row, column, user.0.to_string()),
                    Cell::Text(ref text) => page.write_string(row, column, text),
                    Cell::Number(number) => page.write_number(row, column, number),
                    Cell::Time(at) => page.set_column_width(column, 20)?.write_datetime_with_format(
                        row,
                        column,
                        at.in_utc(),
                        &time_format,
                    ),
                }?;
            }
        }
        page.autofit();
        workbook.save_to_buffer()
    }
}

fn name(lookup: Lookup, written: fn(String) -> String) -> String {
    match lookup {
        Lookup::Named(name) => written(name),
        Lookup::Left => String::new(),
        Lookup::Failed => UNKNOWN_NAME.into(),
    }
}

/// Puts an apostrophe wherever a spreadsheet would take a name such as `007` for a number, or could begin a cell with a
/// formula, as in `Amy;=1+1`.
fn defused(name: &str) -> String {
    let is_formula =
        |part: &str| part.trim_start_matches(|c: char| c.is_whitespace() || c == '"').starts_with(FORMULA_SIGNS);
    let guarded = |(index, part): (usize, &str)| {
        let is_misread = if index == 0 { !part.starts_with(char::is_alphabetic) } else { is_formula(part) };
        if is_misread { format!("'{part}") } else { part.to_owned() }
    };
    name.split_inclusive(SEPARATORS).enumerate().map(guarded).collect()
}

/// What the message says once it has its files, of which so many names are `missing`.
pub fn attached(language: Language, missing: usize) -> Screen {
    let mut screen = Screen::from(t!(language, "files-attached"));
    screen.lines((missing > 0).then(|| t!(language, "files-names-missing", count = missing, mark = UNKNOWN_NAME)));
    screen
}

pub fn not_attached(language: Language) -> Screen {
    t!(language, "files-failed").into()
}

#[cfg(test)]
mod tests {
    use calamine::{Data, Reader, Xlsx};

    use super::*;

    const NAMES: [&str; 9] =
        ["Zoë, \"Z\"", "=1+1", "@home", "\t-2", "007", "Amy;=1+1;", "Bo\t+A1", "Cy,\"=2\"", "Di; ;\n -3"];

    /// The person after the last name has left, and the one after that cannot be looked up.
    fn look_up(UserId(user): UserId) -> Lookup {
        let absent = if user == 9 { Lookup::Left } else { Lookup::Failed };
        NAMES.get(usize::try_from(user).unwrap()).map_or(absent, |&name| Lookup::Named(name.into()))
    }

    fn sheet() -> Sheet {
        let noon = Timestamp(1_797_854_400_000_000);
        let row = |user| vec![Cell::Number(1.5), Cell::Name(user), Cell::Id(user), Cell::Time(noon)];
        Sheet { name: "a", columns: &["points", "name", "user_id", "at"], rows: (0..11).map(UserId).map(row).collect() }
    }

    #[test]
    fn in_the_csv_names_and_ids_stay_text() {
        let file = sheet().to_csv(look_up).unwrap();
        assert!(file.starts_with("\u{feff}points,name,user_id,at\r\n".as_bytes()));
        let read: Vec<_> = csv::Reader::from_reader(&file[..]).records().map(Result::unwrap).collect();
        let names = read.iter().map(|row| &row[1]).collect_vec();
        assert_eq!(names[..6], ["Zoë, \"Z\"", "'=1+1", "'@home", "'\t'-2", "'007", "Amy;'=1+1;"]);
        assert_eq!(names[9..], ["", "(name not found)"]);
        assert_eq!(read[9].iter().collect_vec(), ["1.5", "", "=\"9\"", "2026-12-21 12:00:00"]);
    }

    #[test]
    fn no_name_is_a_formula_however_the_csv_is_split() {
        let sheet =
            Sheet { columns: &["a", "b"], rows: sheet().rows.iter().map(|row| row[..2].to_vec()).collect(), ..sheet() };
        let file = String::from_utf8(sheet.to_csv(look_up).unwrap()).unwrap();
        for cell in [',', ';', '\t'].into_iter().flat_map(|separator| file.split([separator, '\n'])) {
            assert!(!cell.trim_start_matches([' ', '"']).starts_with(FORMULA_SIGNS), "{cell}");
        }
    }

    #[test]
    fn the_workbook_has_real_numbers_dates_and_text() {
        let file = std::io::Cursor::new(sheet().to_xlsx(look_up).unwrap());
        let page = Xlsx::new(file).unwrap().worksheet_range("a").unwrap();
        assert!(page.rows().skip(1).zip(NAMES).all(|(row, name)| row[1] == name));
        let [Data::Float(1.5), _, Data::String(id), Data::DateTime(at)] = &page[1] else { panic!("{:?}", &page[1]) };
        assert_eq!((id.as_str(), at.to_ymd_hms_milli()), ("0", (2026, 12, 21, 12, 0, 0, 0)));
    }
}
