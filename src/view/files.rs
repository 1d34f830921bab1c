//! Tables for a spreadsheet. The bot stores no names, so whoever delivers them looks them up.

use itertools::Itertools;
use rust_xlsxwriter::{Format, Workbook, Worksheet, XlsxError};
use unicode_normalization::UnicodeNormalization;

use crate::game::title::Title;
use crate::game::{Language, ServerId, Timestamp, UserId};
use crate::view::Screen;
use crate::view::text::catalogue::{t, t_if};

/// Like the columns' names, this is for programs too.
const UNKNOWN_NAME: &str = "(name not found)";
/// What a spreadsheet may take for the end of a cell, depending on its language and on how the file is opened.
const SEPARATORS: [char; 5] = [',', ';', '\t', '\r', '\n'];
const FORMULA_SIGNS: [char; 8] = ['=', '+', '-', '@', '＝', '＋', '－', '＠'];

/// What a message is to have as files: a workbook, and if that has only one sheet, the same as CSV.
#[derive(Clone, Debug)]
pub struct Files {
    /// Their name, before their endings.
    pub name: String,
    /// The server in which names are looked up.
    pub server: Option<ServerId>,
    pub sheets: Vec<Sheet>,
}

#[derive(Clone, Debug)]
pub struct Sheet {
    pub name: &'static str,
    /// Unless they are titles, the columns' names are for programs too, and so are not in the catalogue.
    pub columns: Vec<String>,
    pub rows: Vec<Vec<Cell>>,
    pub order: RowOrder,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum RowOrder {
    AsGiven,
    /// By the name in the first cell, with those who have none at the end.
    ByName,
}

#[derive(Clone, Debug)]
pub enum Cell {
    Empty,
    Name(UserId),
    Id(UserId),
    /// The bot's own words.
    Text(String),
    /// A teacher's own words.
    Title(String),
    /// A blank in the workbook, where the CSV has this.
    BlankOr(&'static str),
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
    fn person(&self) -> Option<UserId> {
        if let Self::Name(user) = *self { Some(user) } else { None }
    }

    pub fn count(count: impl TryInto<u32>) -> Self {
        Self::Number(count.try_into().unwrap_or(u32::MAX).into())
    }
}

impl Files {
    /// They are named for a title, in the characters that any file system takes, or else `untitled`.
    pub fn new(title: Option<&Title>, untitled: &str, server: Option<ServerId>, sheets: Vec<Sheet>) -> Self {
        let words = title.map_or("", Title::as_str).split(|letter: char| !letter.is_alphanumeric());
        let name = words.filter(|word| !word.is_empty()).join("-");
        Self { name: if name.is_empty() { untitled.into() } else { name }, server, sheets }
    }

    /// The people whose names they need, who are all on the first sheet.
    pub fn people(&self) -> impl Iterator<Item = UserId> {
        self.sheets.iter().take(1).flat_map(|sheet| &sheet.rows).flatten().filter_map(Cell::person).unique()
    }

    /// Each file's name and contents.
    pub fn write(&self, look_up: impl Fn(UserId) -> Lookup) -> Result<Vec<(String, Vec<u8>)>, XlsxError> {
        let mut files = Vec::new();
        if let [sheet] = &self.sheets[..] {
            files.push((format!("{}.csv", self.name), sheet.to_csv(&look_up)?));
        }
        let mut workbook = Workbook::new();
        self.sheets.iter().try_for_each(|sheet| sheet.write_to(workbook.add_worksheet(), &look_up))?;
        files.push((format!("{}.xlsx", self.name), workbook.save_to_buffer()?));
        Ok(files)
    }
}

impl Sheet {
    pub fn new(name: &'static str, columns: impl IntoIterator<Item: Into<String>>, rows: Vec<Vec<Cell>>) -> Self {
        Self { name, columns: columns.into_iter().map(Into::into).collect(), rows, order: RowOrder::AsGiven }
    }

    pub fn to_csv(&self, look_up: impl Fn(UserId) -> Lookup) -> std::io::Result<Vec<u8>> {
        let text = |cell: &Cell| match *cell {
            Cell::Empty => String::new(),
            Cell::Name(user) => name(look_up(user), |name| defused(&name)),
            // As a number, Excel would keep only 15 of its digits.
            Cell::Id(user) => format!("=\"{}\"", user.0),
            Cell::Text(ref text) => text.clone(),
            Cell::Title(ref text) => defused(text),
            Cell::BlankOr(text) => text.into(),
            Cell::Number(number) => number.to_string(),
            Cell::Time(at) => at.to_string(),
        };
        // Excel takes a file for UTF-8 only if it begins with this mark.
        let mut file = csv::WriterBuilder::new().terminator(csv::Terminator::CRLF).from_writer(Vec::from("\u{feff}"));
        file.write_record(self.columns.iter().map(|name| defused(name)))?;
        self.rows.iter().try_for_each(|row| file.write_record(row.iter().map(text)))?;
        file.into_inner().map_err(csv::IntoInnerError::into_error)
    }

    /// In a workbook each cell has a type, so text needs no guarding.
    fn write_to(&self, page: &mut Worksheet, look_up: impl Fn(UserId) -> Lookup) -> Result<(), XlsxError> {
        let time_format = Format::new().set_num_format("yyyy-mm-dd hh:mm:ss");
        page.set_name(self.name)?.set_freeze_panes(1, 0)?;
        page.write_row_with_format(0, 0, &self.columns, &Format::new().set_bold())?;
        let rank = |row: &&Vec<Cell>| {
            let person = row.first().and_then(Cell::person).filter(|_| self.order == RowOrder::ByName);
            if let Some(Lookup::Named(name)) = person.map(&look_up) {
                Ok(name.nfd().flat_map(char::to_lowercase).collect::<String>())
            } else {
                Err(())
            }
        };
        for (row, cells) in (1..).zip(self.rows.iter().sorted_by_cached_key(rank)) {
            for (column, cell) in (0..).zip(cells) {
                match *cell {
                    Cell::Empty | Cell::BlankOr(_) => continue,
                    Cell::Name(user) => page.write_string(row, column, name(look_up(user), |name| name)),
                    Cell::Id(user) => page.write_string(row, column, user.0.to_string()),
                    Cell::Text(ref text) | Cell::Title(ref text) => page.write_string(row, column, text),
                    Cell::Number(number) => page.write_number(row, column, number),
                    Cell::Time(at) => {
                        let page = page.set_column_width(column, 20)?;
                        page.write_datetime_with_format(row, column, at.in_utc(), &time_format)
                    }
                }?;
            }
        }
        page.autofit();
        Ok(())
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
pub fn attached(language: Language, files: &Files, missing: usize) -> Screen {
    let mut screen = Screen::from(t_if!(language, files.sheets.len() == 1, "files-attached", "gradebook-attached"));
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
        Sheet::new("a", ["points", "name", "user_id", "at"], (0..11).map(UserId).map(row).collect())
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
        let sheet = Sheet::new("a", ["a", "b"], sheet().rows.iter().map(|row| row[..2].to_vec()).collect());
        let file = String::from_utf8(sheet.to_csv(look_up).unwrap()).unwrap();
        for cell in [',', ';', '\t'].into_iter().flat_map(|separator| file.split([separator, '\n'])) {
            assert!(!cell.trim_start_matches([' ', '"']).starts_with(FORMULA_SIGNS), "{cell}");
        }
    }

    #[test]
    fn the_workbook_has_real_numbers_dates_and_text() {
        let title = Title::new("../Week 2: «Größe»?").unwrap();
        let (name, file) = Files::new(title.as_ref(), "a", None, vec![sheet()]).write(look_up).unwrap().remove(1);
        assert_eq!(name, "Week-2-Größe.xlsx");
        let page = Xlsx::new(std::io::Cursor::new(file)).unwrap().worksheet_range("a").unwrap();
        assert!(page.rows().skip(1).zip(NAMES).all(|(row, name)| row[1] == name));
        let [Data::Float(1.5), _, Data::String(id), Data::DateTime(at)] = &page[1] else { panic!("{:?}", &page[1]) };
        assert_eq!((id.as_str(), at.to_ymd_hms_milli()), ("0", (2026, 12, 21, 12, 0, 0, 0)));
    }
}
