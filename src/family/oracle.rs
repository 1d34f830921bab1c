//! For tests: every game again, played out from its rules alone. It shares no code with the solver, and knows positions
//! only by their notation.

use std::collections::{BTreeSet, HashMap};

use itertools::Itertools;

/// A part, as the words around its numbers. A grid's numbers are its cells, row by row.
#[derive(Clone, PartialEq, Eq, Hash, PartialOrd, Ord, Debug)]
pub struct Game {
    pub name: String,
    pub rule: String,
    pub numbers: Vec<usize>,
    /// A grid's columns, and otherwise none.
    pub width: usize,
}

#[derive(Clone, PartialEq, Eq, Hash, PartialOrd, Ord, Debug)]
pub struct Node {
    pub games: Vec<Game>,
    pub is_misere: bool,
}

#[derive(Default)]
pub struct Oracle {
    wins: HashMap<Node, bool>,
    worths: HashMap<Game, usize>,
}

impl Oracle {
    pub fn wins(&mut self, node: &Node) -> bool {
        if let Some(&known) = self.wins.get(node) {
            return known;
        }
        let children = node.children();
        let wins = if children.is_empty() { node.is_misere } else { children.iter().any(|child| !self.wins(child)) };
        self.wins.insert(node.clone(), wins);
        wins
    }

    /// What the winning moves leave.
    pub fn cold_children(&mut self, node: &Node) -> BTreeSet<Node> {
        node.children().into_iter().filter(|child| !self.wins(child)).collect()
    }

    pub fn worth(&mut self, game: &Game) -> usize {
        if let Some(&known) = self.worths.get(game) {
            return known;
        }
        let reached = game.children().iter().map(|child| self.worth(child)).collect_vec();
        let worth = (0..=reached.len()).find(|worth| !reached.contains(worth)).unwrap();
        self.worths.insert(game.clone(), worth);
        worth
    }
}

impl Node {
    pub fn of(notation: &impl ToString) -> Self {
        let text = notation.to_string();
        Self {
            games: text.trim_end_matches(" misere").split(" + ").map(Game::of).collect(),
            is_misere: text.ends_with("misere"),
        }
    }

    pub fn children(&self) -> BTreeSet<Self> {
        let mut children = BTreeSet::new();
        for (index, game) in self.games.iter().enumerate() {
            for next in game.children() {
                let mut child = self.clone();
                child.games[index] = next;
                children.insert(child);
            }
        }
        children
    }
}

impl Game {
    fn of(text: &str) -> Self {
        let words = text.split(' ').collect_vec();
        let start = words.iter().position(|word| word.chars().all(|c| c.is_ascii_digit() || "x/".contains(c))).unwrap();
        let (width, numbers) = match (words[start].split_once('x'), words[start].find('/')) {
            (Some((rows, columns)), _) => {
                (columns.parse().unwrap(), vec![1; rows.parse::<usize>().unwrap() * columns.parse::<usize>().unwrap()])
            }
            (_, Some(width)) => {
                (width, words[start].chars().filter(|&c| c != '/').map(|c| usize::from(c == '1')).collect())
            }
            _ => (0, words[start..].iter().map_while(|word| word.parse().ok()).collect()),
        };
        let rule = words[start + if width > 0 { 1 } else { numbers.len() }..].join(" ").replace("take any", "");
        Self { name: words[..start].join(" "), rule, numbers: Vec::new(), width }.with(numbers)
    }

    /// The same game with other numbers. Rows have no order, and none is empty.
    pub fn with(&self, mut numbers: Vec<usize>) -> Self {
        if self.code().is_some() || self.name == "grundy" {
            numbers = numbers.into_iter().filter(|&size| size > 0).sorted().collect();
        }
        Self { numbers, ..self.clone() }
    }

    fn code(&self) -> Option<&str> {
        match &self.name[..] {
            "kayles" => Some("77"),
            "dawson" if self.width == 0 => Some("137"),
            name => name.strip_prefix("octal 0."),
        }
    }

    fn children(&self) -> Vec<Self> {
        let mut children = Vec::new();
        for (at, &size) in self.numbers.iter().enumerate() {
            let replaced = |with: &[usize]| [&self.numbers[..at], with, &self.numbers[at + 1..]].concat();
            for count in 1..=size {
                let left = size - count;
                if let Some(code) = self.code() {
                    let digit = code.chars().nth(count - 1).map_or(0, |digit| digit.to_digit(8).unwrap());
                    let wanted = |one| {
                        if left == 0 {
                            1
                        } else if one == 0 || one == left {
                            2
                        } else {
                            4
                        }
                    };
                    children.extend(
                        (0..=left).filter(|&one| digit & wanted(one) != 0).map(|one| replaced(&[one, left - one])),
                    );
                    continue;
                }
                let mut next = replaced(&[left]);
                match &self.name[..] {
                    "grundy" if left > 0 && left != count => children.push(replaced(&[count, left])),
                    "" if self.allows(count, size) => children.push(next),
                    "wythoff" => {
                        children.push(next.clone());
                        children.extend(next[1].checked_sub(count).filter(|_| at == 0).map(|other| vec![left, other]));
                    }
                    "moore" => children.extend(take_more(
                        next,
                        at + 1,
                        self.rule.split(' ').nth(1).unwrap().parse::<usize>().unwrap() - 1,
                    )),
                    "staircase" => {
                        at.checked_sub(1).inspect(|&below| next[below] += count);
                        children.push(next);
                    }
                    "chomp" if at > 0 => children.push(self.without(at, |down, right| down >= 0 && right >= 0)),
                    "dawson" => children.push(self.without(at, |down, right| down.abs() + right.abs() <= 1)),
                    _ => {}
                }
            }
        }
        children.into_iter().map(|numbers| self.with(numbers)).collect()
    }

    fn allows(&self, count: usize, size: usize) -> bool {
        match self.rule.trim_start_matches("take ").trim_start_matches("only ") {
            "" => true,
            "squares" => (1..=count).any(|root| root * root == count),
            "primes" => (1..=count).filter(|&factor| count.is_multiple_of(factor)).count() == 2,
            "odd" => count % 2 == 1,
            "powers of 2" => (0..10).any(|power| 1 << power == count),
            "half" => 2 * count <= size,
            "divisors" => size.is_multiple_of(count),
            rule => match rule.strip_prefix("max ") {
                Some(max) => count <= max.parse().unwrap(),
                None => rule.split(',').contains(&&*count.to_string()),
            },
        }
    }

    /// The grid without the cells that `goes` picks by how far they are below and to the right of the cell `at`.
    fn without(&self, at: usize, goes: fn(isize, isize) -> bool) -> Vec<usize> {
        let place = |cell: usize| [cell / self.width, cell % self.width].map(usize::cast_signed);
        let stays = |cell| !goes(place(cell)[0] - place(at)[0], place(cell)[1] - place(at)[1]);
        self.numbers.iter().enumerate().map(|(cell, &is_there)| is_there * usize::from(stays(cell))).collect()
    }
}

/// The piles as they are, and after taking from up to `more` of those from `first` on.
fn take_more(piles: Vec<usize>, first: usize, more: usize) -> Vec<Vec<usize>> {
    let mut found = Vec::new();
    for at in (first..piles.len()).filter(|_| more > 0) {
        for left in 0..piles[at] {
            found.extend(take_more([&piles[..at], &[left], &piles[at + 1..]].concat(), at + 1, more - 1));
        }
    }
    found.push(piles);
    found
}
