//! The pictures in explanations: number lines and tables, none wider than a phone.

use itertools::Itertools;
use unicode_width::UnicodeWidthStr;

use crate::game::Language;
use crate::nim::explain::{Idea, Mark, PowerPairs, Twist};
use crate::nim::{MAX_PILES, Position, Rule, Verdict};
use crate::view::text::catalogue::{t, t_if};
use crate::view::text::markup::{code_block, is_wide, padding};

/// The columns of a code block on a phone.
const WIDTH: usize = 32;
/// How many numbers a number line shows, and how many of them in a row.
const LINE_LENGTH: usize = 24;
const LINE_WIDTH: usize = 8;
/// How many rows of a table are worked out.
const ROWS: u16 = 12;

/// The numbers nearest the present one, with the cold ones marked, and the key to the marks.
pub fn number_line(language: Language, position: &Position) -> String {
    let all = position.number_line();
    let near = &all[all.len().saturating_sub(LINE_LENGTH)..];
    let more = (near.len() < all.len()).then(|| "…".to_owned());
    let show = |mark: &Mark, number: u16| {
        let pointer = if Some(mark) == near.last() { "👉" } else { "" };
        match mark.verdict {
            Verdict::Losing => format!("{pointer}🟢**[{number}]**"),
            Verdict::Winning => format!("{pointer}{number}"),
        }
    };
    // Broken by hand, since a client would part a mark from its number.
    let rows = |numbers: Vec<String>| numbers.chunks(LINE_WIDTH).map(|row| row.join(" ")).join("\n");
    if let &Rule::Count { target, .. } = position.rule() {
        let line = rows(near.iter().rev().map(|mark| show(mark, target - mark.stones)).collect());
        return format!("{}\n{}", [line].into_iter().chain(more).join(" "), t!(language, "line-legend-count"));
    }
    let line = rows(near.iter().map(|mark| show(mark, mark.stones)).collect());
    let legend = if let Rule::Fibonacci { .. } = position.rule() {
        t!(language, "line-legend-fibonacci")
    } else {
        t!(language, "line-legend")
    };
    format!("{}\n{legend}", more.into_iter().chain([line]).join(" "))
}

/// Each value split into 1s, 2s, 4s…, with equal groups in one column, and what is left over beneath.
pub fn pairing(language: Language, pairing: &PowerPairs) -> String {
    let groups = Groups::of(&pairing.values);
    let left_over = if pairing.left_over == 0 { t!(language, "table-none") } else { groups.split(pairing.left_over) };
    groups.in_columns(&t!(language, "table-left-over"), &left_over).unwrap_or_else(|| {
        groups.in_lines(language, |size| t_if!(language, pairing.left_over & size == 0, "table-even", "table-odd"))
    })
}

/// The same for the piles of Nim, while pairing them is the aim.
pub fn of_piles(language: Language, position: &Position) -> Option<String> {
    let Idea::Pairs(pairs @ PowerPairs { twist: None | Some(Twist::Later), .. }) = position.idea() else { return None };
    pairs.values.iter().any(|&value| value > 0).then(|| pairing(language, &pairs))
}

/// The same, with the count of each column beneath.
pub fn counts(language: Language, values: &[u16]) -> String {
    let groups = Groups::of(values);
    let counts = groups.cells(|size| groups.count(size).to_string());
    groups
        .in_columns(&t!(language, "table-count"), &counts)
        .unwrap_or_else(|| groups.in_lines(language, |_| String::new()))
}

/// Numbers, split into groups of 1, 2, 4 and so on.
struct Groups<'a> {
    values: &'a [u16],
    /// The sizes of group that any of them has, from the largest.
    sizes: Vec<u16>,
}

impl<'a> Groups<'a> {
    fn of(values: &'a [u16]) -> Self {
        let sizes = (0..u16::BITS).rev().map(|bit| 1 << bit);
        Self { values, sizes: sizes.filter(|size| values.iter().any(|value| value & size != 0)).collect() }
    }

    fn count(&self, size: u16) -> usize {
        self.values.iter().filter(|&value| value & size != 0).count()
    }

    fn cells(&self, cell: impl Fn(u16) -> String) -> String {
        self.sizes.iter().map(|&size| format!("{:>1$}", cell(size), size.to_string().len())).join(" ")
    }

    fn split(&self, value: u16) -> String {
        self.cells(|size| if value & size == 0 { "·".into() } else { size.to_string() })
    }

    /// A line for each number, and then a total, unless that would be too wide or too long.
    fn in_columns(&self, label: &str, total: &str) -> Option<String> {
        let used = self.sizes.iter().sum::<u16>();
        let margin = margin_for(label).max(format!("{used} =").len());
        let total_row =
            |cells: &str| labelled(&format!("{}{label}", padding(label, margin)), margin, &format!(" {cells}"));
        let values = self.values.iter().filter(|&&value| value > 0);
        let fits = total_row(&self.split(used)).width() <= WIDTH && values.clone().count() < MAX_PILES;
        let rows = values.map(|&value| format!("{:>margin$} {}", format!("{value} ="), self.split(value)));
        fits.then(|| code_block(rows.chain(["─".repeat(margin + 1 + self.split(used).len()), total_row(total)])))
    }

    /// A line for each size of group, with how many there are.
    fn in_lines(&self, language: Language, remark: impl Fn(u16) -> String) -> String {
        let group_width = t!(language, "table-group", size = 512).width();
        code_block(self.sizes.iter().map(|&size| {
            let group = t!(language, "table-group", size = size);
            format!("{}{group} ×{:<2} {}", padding(&group, group_width), self.count(size), remark(size))
        }))
    }
}

/// The first sizes of a lone pile, each judged from the ones below it.
pub fn built_upward(language: Language, position: &Position) -> String {
    let line = position.number_line();
    let row = |mark: &Mark| {
        let amounts = || position.rule().amounts(mark.stones);
        let to_cold = amounts().find(|count| line[usize::from(mark.stones - count)].verdict == Verdict::Losing);
        let reason = match (to_cold, amounts().next(), mark.verdict) {
            (Some(count), ..) => t!(language, "table-hot", count = count, left = mark.stones - count),
            (None, Some(_), _) => t!(language, "table-cold"),
            (None, None, Verdict::Losing) => t!(language, "table-cold-end"),
            (None, None, Verdict::Winning) => t!(language, "table-hot-end"),
        };
        format!("{:>2} {reason}", mark.stones)
    };
    let more = (line.len() > usize::from(ROWS) + 1).then(|| " …".to_owned());
    code_block(line.iter().take_while(|mark| mark.stones <= ROWS).map(row).chain(more))
}

/// The values of the first sizes of a pile.
pub fn values(language: Language, position: &Position) -> String {
    let (stones, worth) = (t!(language, "table-stones"), t!(language, "table-worth"));
    let margin = margin_for(&stones).max(margin_for(&worth));
    let row = |label: &str, cell: &dyn Fn(u16) -> u16| {
        labelled(label, margin, &(0..10).map(|n| format!("{:>2}", cell(n))).join(""))
    };
    code_block([row(&stones, &|stones| stones), row(&worth, &|stones| position.value(stones))])
}

/// The worth of each size from the `first` on, in as many lines as they need.
pub fn worths(language: Language, first: u16, worths: &[u16]) -> String {
    let labels = [t!(language, "table-size"), t!(language, "table-worth")];
    let margin = labels.iter().map(|label| margin_for(label)).max().unwrap_or(0);
    let room = WIDTH - 1 - labels.iter().map(|label| label.width()).max().unwrap_or(0);
    let entries = (first..).zip(worths.iter().copied()).map(<[u16; 2]>::from).collect_vec();
    let cell = 1 + entries.as_flattened().iter().max().unwrap_or(&0).to_string().len();
    let lines = |entries: &[[u16; 2]]| {
        let cells = |line: usize| entries.iter().map(|entry| format!("{:>cell$}", entry[line])).join("");
        [0, 1].map(|line| labelled(&labels[line], margin, &cells(line))).join("\n")
    };
    code_block([entries.chunks((room / cell).min(LINE_WIDTH)).map(lines).join("\n\n")])
}

/// The columns that a label takes before its row. Fonts disagree on the width of wide characters, so a label that has
/// any goes after its row, where it moves no column.
fn margin_for(label: &str) -> usize {
    if label.contains(is_wide) { 0 } else { label.width() }
}

fn labelled(label: &str, margin: usize, cells: &str) -> String {
    match margin_for(label) {
        0 => format!("{:margin$}{cells} {}", "", label.trim_start()),
        _ => format!("{label}{}{cells}", padding(label, margin)),
    }
}
