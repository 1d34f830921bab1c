//! A table for a spreadsheet. The bot stores no names, so whoever delivers it looks them up.

use itertools::Itertools;

use crate::game::UserId;

#[derive(Clone, Debug)]
pub struct Sheet {
    pub file_name: &'static str,
    /// The columns' names are for programs, and so are not in the catalogue.
    pub columns: &'static [&'static str],
    pub rows: Vec<Vec<Cell>>,
}

#[derive(Clone, Debug)]
pub enum Cell {
    /// `None` is someone who has been erased.
    Name(Option<UserId>),
    Id(Option<UserId>),
    /// The bot's own words or numbers.
    Plain(String),
}

impl Sheet {
    /// The people whose names it needs.
    pub fn people(&self) -> impl Iterator<Item = UserId> {
        self.rows.iter().flatten().filter_map(|cell| if let Cell::Name(user) = cell { *user } else { None }).unique()
    }

    pub fn to_csv(&self, name: impl Fn(UserId) -> Option<String>) -> std::io::Result<Vec<u8>> {
        let text = |cell: &Cell| match cell {
            Cell::Name(user) => user.and_then(&name).map(as_text).unwrap_or_default(),
            // As a number, Excel would keep only 15 of its digits.
            Cell::Id(user) => user.map(|user| format!("=\"{}\"", user.0)).unwrap_or_default(),
            Cell::Plain(text) => text.clone(),
        };
        // Excel takes a file for UTF-8 only if it begins with this mark.
        let mut file = csv::WriterBuilder::new().terminator(csv::Terminator::CRLF).from_writer(Vec::from("\u{feff}"));
        file.write_record(self.columns)?;
        self.rows.iter().try_for_each(|row| file.write_record(row.iter().map(text)))?;
        file.into_inner().map_err(csv::IntoInnerError::into_error)
    }
}

/// A spreadsheet would take a name such as `=1+1` or `007` for a formula or a number.
fn as_text(name: String) -> String {
    if name.starts_with(char::is_alphabetic) { name } else { format!("'{name}") }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn names_and_ids_stay_text() {
        let names = ["Zoë, \"Z\"", "=1+1", "@home", "\t-2", "007"];
        let rows = (0..6).map(|user| vec![Cell::Name(Some(UserId(user))), Cell::Id(Some(UserId(user)))]).collect();
        let sheet = Sheet { file_name: "a.csv", columns: &["name", "user_id"], rows };
        let file = sheet.to_csv(|user| Some((*names.get(usize::try_from(user.0).ok()?)?).into())).unwrap();
        assert!(file.starts_with("\u{feff}name,user_id\r\n".as_bytes()));
        let read: Vec<_> = csv::Reader::from_reader(&file[..]).records().map(Result::unwrap).collect();
        assert!(read.iter().map(|row| &row[0]).eq(["Zoë, \"Z\"", "'=1+1", "'@home", "'\t-2", "'007", ""]));
        assert_eq!(&read[5][1], "=\"5\"");
    }
}
