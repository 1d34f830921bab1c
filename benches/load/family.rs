//! The hardest positions of each game beside Nim, each timed from the interaction to its answer.

use std::time::{Duration, Instant};

use itertools::Itertools;
use serde_json::json;

use crate::Rig;
use crate::meter::peak_mib;
use crate::support::discord::Message;
use crate::support::player::{Player, Sent};

const TEN_PILES: &str = "1000 999 998 997 996 995 994 993 992 511";
const RUNS: usize = 3;

/// Those of the rows that have over 60 pins can only be explained.
fn hardest() -> Vec<(&'static str, Vec<String>)> {
    let each = |lines: &[&str]| lines.iter().map(|line| line.replace('…', TEN_PILES)).collect();
    vec![
        ("Kayles", each(&["kayles …", "kayles 60", "kayles 36 misere", "kayles 17 19 misere"])),
        ("Dawson's chess", each(&["dawson …", "dawson 60", "dawson 36 misere"])),
        ("Grundy's game", each(&["grundy …", "grundy 60", "grundy 36 misere"])),
        (
            "Octal games",
            each(&[
                "octal 0.777777 …",
                "octal 0.666667 …",
                "octal 0.777777 60",
                "octal 0.777777 36 misere",
                "octal 0.666666 36 misere",
                "octal 0.6 36 misere",
                "octal 0.74 36 misere",
                "octal 0.376 36 misere",
            ]),
        ),
        (
            "Named amounts",
            each(&[
                "… take squares",
                "… take primes",
                "… take odd",
                "… take powers of 2",
                "… take half misere",
                "… take divisors",
            ]),
        ),
        ("Wythoff's game", each(&["wythoff 1000 999", "wythoff 618 1000", "wythoff 1000 1000 misere"])),
        (
            "Moore's Nim",
            each(&["moore …", "moore … from 3 piles", "moore … from 5 piles misere", "moore … from 9 piles"]),
        ),
        ("Staircase", each(&["staircase …", "staircase 10 steps of 1000 misere"])),
        (
            "Chomp",
            each(&[
                "chomp 8x8",
                "chomp 7x9",
                "chomp 2x32",
                "chomp 11111111/10111111/11111111/11111111/11111111/11111111/11111111/11111111",
            ]),
        ),
        ("Dawson on a grid", each(&["dawson 5x5", "dawson 5x5 misere", "dawson 4x6 misere", "dawson 2x12 misere"])),
        (
            "Sums",
            each(&[
                "chomp 8x8 + chomp 7x9 + chomp 9x7",
                "moore 7 7 7 7 7 from 5 piles + moore 7 7 7 7 7 from 4 piles + moore 7 7 7 7 6 from 3 piles",
                "chomp 8x8 + dawson 5x5 + wythoff 100 100",
                "octal 0.777777 … + octal 0.666667 … + grundy …",
                "… take half + … take odd + staircase …",
                "moore 2 2 2 1 1 + wythoff 4 4 + staircase 2 3 misere",
                "moore 2 3 3 4 from 3 piles + moore 2 3 3 4 misere",
                "staircase 2 2 2 + staircase 1 1 3 misere",
                "dawson 3x4 + kayles 12 misere",
                "kayles 8 + grundy 8 + 8 take any misere",
            ]),
        ),
    ]
}

#[derive(Default)]
struct Worst {
    explanation: Duration,
    mv: Duration,
    review: Duration,
}

async fn timed(worst: &mut Duration, sent: Sent) -> Message {
    let began = Instant::now();
    let answer = sent.answer().await;
    *worst = began.elapsed().max(*worst);
    answer
}

/// Each game has a process of its own, so that the rise in its peak of memory is that game's.
pub async fn run() {
    for (name, games) in hardest() {
        let rig = Rig::new().await;
        let player = rig.discord.player(1, 10);
        try_out(&player, "3 4 5", &mut Worst::default()).await;
        let (mut worst, before) = (Worst::default(), peak_mib(&rig.bot));
        for game in games.iter().cycle().take(RUNS * games.len()) {
            try_out(&player, game, &mut worst).await;
        }
        let [explanation, mv, review] = [worst.explanation, worst.mv, worst.review].map(|time| time.as_millis());
        let memory = peak_mib(&rig.bot) - before;
        println!(
            "{name}, at worst: explanation {explanation} ms, move {mv} ms, review {review} ms, {memory:.1} MiB more"
        );
    }
}

/// Explains a game, and at each level lets the bot begin it, makes a move, resigns, and reviews it.
async fn try_out(player: &Player, game: &str, worst: &mut Worst) {
    let explanation = timed(&mut worst.explanation, player.type_line(&format!("/nim explain {game}"))).await;
    timed(&mut worst.explanation, player.press(&explanation, "Why")).await;
    if !explanation.controls().iter().any(|(label, ..)| *label == "Play this") {
        return;
    }
    for level in ["easy", "medium", "hard", "medium hints"] {
        let mut board = timed(&mut worst.mv, player.type_line(&format!("/nim start {game} {level} second"))).await;
        let moves_made = |board: &Message| board.text.matches(&format!("<@{}>", player.user)).count();
        let at_first = moves_made(&board);
        while board.text.contains("to move") && moves_made(&board) == at_first {
            board = timed(&mut worst.mv, tap(player, &board)).await;
        }
        timed(&mut worst.mv, player.type_line("/nim resign")).await;
        timed(&mut worst.review, player.type_line("/nim review")).await;
    }
}

/// Taps the last control that makes a move, or else the first that leads towards one.
fn tap(player: &Player, board: &Message) -> Sent {
    let controls = board.controls();
    let of_kind = |kinds: &'static [&str]| {
        controls.iter().filter(move |(_, id, value)| kinds.iter().any(|kind| value.unwrap_or(id).starts_with(kind)))
    };
    let steps = of_kind(&["pick:", "pile:"]).sorted_by_key(|(.., value)| value.is_none());
    let &(_, id, value) = of_kind(&["take:"]).next_back().into_iter().chain(steps).next().unwrap();
    let data = value.map_or_else(
        || json!({"custom_id": id, "component_type": 2}),
        |value| json!({"custom_id": id, "component_type": 3, "values": [value]}),
    );
    player.send(3, &data, Some(board))
}
