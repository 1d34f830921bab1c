use super::*;
use crate::nim::{ParseError, Position};

#[test]
fn piles_are_read_as_people_type_them() {
    check(
        &game(Usual::TwentyOne),
        "
        21 max 3 <- ¦ 21 ¦ 21! ¦ ２１ ¦ 2️⃣1️⃣ ¦ twenty-one ¦ Twenty One stones ¦ 21 matches ¦ one pile of 21 ¦ the 21 game
        21 max 3 <- 21 stones in one pile ¦ 21 in 1 pile ¦ 21 :) ¦ \"21\" ¦ 21... ¦ let's play nim with 21 sticks ¦ 21 pile
        20 max 3 <- 20 one pile ¦ 020 ¦ **20**
        3 5 7 <- 3 5 7 ¦ 3-5-7 ¦ 3, 5 and 7 ¦ 3,5,7 ¦ 3/5/7 ¦ [3; 5; 7] ¦ 3—5—7 ¦ 3.5.7 ¦ 3:5:7 ¦ 3|5|7 ¦ 3+5+7 ¦ 3 & 5 & 7
        3 5 7 <- piles 3 5 7 ¦ 3 5 7 piles ¦ three five seven ¦ 3 piles: 3, 5, 7 ¦ 3，5，7 ¦ 3 - 5 - 7 ¦ 3,5, 7 ¦ {3,5,7}
        3 5 7 <- pile 1: 3, pile 2: 5, pile 3: 7 ¦ 1: 3 2: 5 3: 7 ¦ *3 + *5 + *7 ¦ (3)(5)(7) ¦ 3 stones, 5 stones, 7 stones
        3 5 7 <- a pile of 3, a pile of 5 and a pile of 7 ¦ 3 5 7 take any from one pile ¦ Setup: 3 5 7 ¦ 3 5 7 3 piles
        3 4 5 <- classic ¦ classic piles ¦ CLASSIC nim please ¦ 3 4 5 three piles ¦ 3 4 5 in 3 piles ¦ 3 4 5 limit
        3 4 5 <- 3, 4 5 ¦ 3 4,5
        1 3 5 7 <- matches ¦ 1-3-5-7
        1 2 2 <- 1 2 2 piles
        10 20 5 <- 10 20 five
        5 5 5 <- 3 piles of 5 ¦ three piles of five ¦ 3x5 ¦ 3×5 ¦ 3 x 5 ¦ 3*5 ¦ 3 piles, 5 in each ¦ 3 piles of 5 each
        5 7 <- 2 piles of 5 and 7 ¦ 5-7 ¦ 5,7
        0 4 0 <- 0 4 0
        100 200 300 <- 100,200,300
        1000 max 3 <- 1,000 ¦ 1 000 ¦ 1.000 ¦ 1000
        piles misere <- piles misere ¦ random piles last loses
        limit <- limit
        ",
    );
    check(&game(Usual::Classic), "3 4 5 misere <- misere");
}

#[test]
fn rules_are_read_as_people_type_them() {
    check(
        &game(Usual::TwentyOne),
        "
        21 max 3 <- 21 take 1,2,3 ¦ 21 take 1 to 3 ¦ 21 1 to 3 ¦ 21 limit 3 ¦ 21, take 1–3 ¦ take between 1 and 3
        21 max 3 <- 21 last wins ¦ 21 take 3 max ¦ 21 take 1, 2 or 3 ¦ 21 max 3 per turn ¦ 21 each turn take 1-3
        21 max 3 <- 21 not misere ¦ 21 normal ¦ 21 last one to move wins ¦ 21 take 1..3 ¦ 21 take 1-3 from the pile
        21 max 4 <- bachet ¦ Bachet's game ¦ max 4 21 ¦ 21 max4 ¦ 21 up to 4 ¦ 21 take at most 4 ¦ 21 (max: 4) ¦ max 4
        21 max 4 <- 21 max 1-4 ¦ 21 from 1 to 4 ¦ 21 4 max ¦ 21 <=4 ¦ 21 ≤ 4 ¦ 21 stones, 1-4 per turn ¦ 21 take a max of 4
        21 max 4 <- 21, 4 stones at most ¦ 21 max=4 ¦ 21 each player takes 1-4 ¦ 21 take 4 or fewer ¦ 21 1~4
        21 max 2 <- 21 stones, 1 or 2 ¦ 21 1 or 2 ¦ 21 take either 1 or 2 stones
        7 9 max 3 <- 7 9 take 1-3 ¦ take 1-3 7 9 ¦ 7, 9 take 1 - 3 ¦ 7 9 3 max
        20 take 1,3,4 <- 20 take 1,3,4 ¦ take 4, 3 or 1 20 ¦ 20 take 1 3 4 ¦ 20 take {1,3,4} ¦ 20 take 1-3-4 ¦ 20 {1,3,4}
        20 take 1,3,4 <- 20 S={1,3,4} ¦ take 1,3,4 20 ¦ 20, 1, 3 or 4 ¦ 20 only take 1/3/4
        20 take 2,3,4 <- 20 take 2-4 ¦ 20 stones, 2 to 4
        21 take 1,3,4,5 <- 21 take 1,3-5 ¦ 21 take 1 or 3 to 5
        30 take 1,2,3,5 <- 30 take 1-3 or 5 ¦ 30 take 1-3,5
        900 max 500 <- 900 take 1-500
        21 take only 3 <- 21 take only 3 ¦ 21 take exactly 3 ¦ 21 take 3 only ¦ 21 only 3
        9 take any <- 9 take any ¦ 9 no limit ¦ any 9 ¦ no limit 9 ¦ 9 take any number of stones
        21 max 3 misere <- misere ¦ 21 Misère ¦ last loses 21 ¦ 21, last one loses ¦ 21 last stone loses.
        21 max 3 misere <- 21 whoever takes the last stone loses
        count 21 <- count 21 ¦ count to 21 ¦ count from 1 to 21 ¦ count ¦ 21 counting ¦ first to 21 ¦ count up to 21
        count 30 <- to 30 count ¦ count to 30, say 1-3 numbers
        count 21 misere <- first to 21 loses
        count 30 max 4 said 7 misere <- misere count 30 max 4 said 7
        fibonacci 20 <- fibonacci 20 ¦ 20 fib ¦ fibonacci
        fibonacci 30 opening 4 <- fibonacci 30 opening 4
        ",
    );
}

#[test]
fn options_are_read_as_people_type_them() {
    check(
        &game(Usual::TwentyOne),
        "
        21 max 3 second <- you play first ¦ you can go first ¦ bot is first ¦ you start ¦ I go second ¦ go 2nd ¦ 21 u first
        21 max 3 second <- 21 let the bot begin ¦ 21 bot moves first ¦ 21 you start first
        3 4 5 <- 3 4 5 no hints ¦ 3 4 5 without hints ¦ 3 4 5 hints off ¦ 3 4 5 no clock ¦ 3 4 5 not private
        21 max 3 hard <- hard level 21 ¦ 21 level hard ¦ 21 vs hard bot ¦ 21 difficulty: hard
        21 max 3 hard second private hints <- hints private second hard ¦ hard bot first private hints
        21 max 3 hard first <- vs the bot first hard ¦ hard, I go first ¦ hard bot, first ¦ hard 21 let me start
        21 max 3 clock 3m+2s <- clock 3m+2s ¦ clock 3 min + 2 sec 21 ¦ 21 clock 180s+2s
        21 max 3 clock 90s <- 21 clock 1 min 30 ¦ clock 1m30 ¦ 21 90 second clock ¦ 21 timer 90s each
        21 max 3 clock 2m <- clock 2m 21
        21 max 3 second clock 90s <- clock 1m30s 21 second
        3 4 5 second clock 90s <- 3 4 5 second clock 90s
        ",
    );
}

#[test]
fn a_spare_number_never_becomes_a_pile() {
    check(
        &game(Usual::TwentyOne),
        "
        !SpareNumber 3 <- 21 hard 3 ¦ 21 stones, 3 ¦ 21 with 3 ¦ 21 (3) ¦ 21 max 4 3 ¦ 21 = 3 ¦ 21 *3
        !PilesOrAmounts <- 21 1,2 ¦ 1,3 20
        !SpareNumber <- 21 (1,2,3) ¦ 21 hard 5+3 ¦ 1. 21 ¦ 20 00
        !PilesOrAmounts <- take 1 3 4 20 ¦ 21 1-3 ¦ 21 max 2-4 ¦ take 1-3, 21 ¦ 21 + 3 4 5 ¦ 3 4 5 3+2 ¦ 21 1:30 ¦ 1-5
        !PilesOrAmounts <- 20 1,3,4 ¦ 20, 1,3,4 ¦ 3 4 5, 1 2 3 ¦ 3 4 5 or 6 ¦ only 21 ¦ up to 21 ¦ 1 to 21 ¦ 3 or 4
        !NotAPile <- 16 players ¦ 2 player 21 ¦ 21 level 3 ¦ 21 10 moves ¦ players: 2 ¦ 21 3 level
        !PerTurn <- 21 3 stones per turn ¦ 21, 2 at a time ¦ 3 per turn
        !LoneAmount 3 <- 21 take 3
        !PileSizes <- 3 piles ¦ 5 stones in 3 piles ¦ 3 4 5 2 piles ¦ piles 3 ¦ 21 3 piles
        !PileSizes <- pile 3 pile 5 ¦ pile 1 pile 5 ¦ #3 pile 5 ¦ number 3 pile 5
        !TimeOrPile 30 <- clock 1 min 30
        !Comma <- 1,500
        !TwoSenses <- 21:3 ¦ 21 first bot
        ! <- 3 4 5 any 2 piles ¦ 3 4 take any from 2 piles ¦ 21 3 each ¦ 3 4 5 max ¦ 7 5 3 only ¦ 21 60s ¦ 21st
        ! <- (3,4,5) (1,2,3) ¦ 2*3*4
        ",
    );
}

#[test]
fn no_symbol_or_word_is_dropped() {
    check(
        &game(Usual::TwentyOne),
        "
        !UnknownSymbol <- 10^2 ¦ 10² ¦ 2½ ¦ 21 <4 ¦ 21 % 3 ¦ 3_4_5 ¦ ① 21
        !NotWhole <- -5 ¦ 3 -4 5 ¦ 2.5 ¦ 21 max 2.5 ¦ 0.007 ¦ .5 ¦ max 2.5
        !Misplaced ... <- 75 take 1,4,9,... ¦ 1...7 ¦ 1,3,5,...,9 ¦ 50 take 1,3...9
        !Misplaced … <- 1 3 5…
        !Misplaced .. <- piles 1..5 ¦ 1..5
        !Misplaced from <- 1 2 3 take 1 from each pile
        !UnknownWord solo <- solo 21 ¦ 21 solo ¦ solo 3 4 5
        !UnknownWord Misrre <- 21 Misrre
        !Mention <- <@123>
        ! <- 21 → 3 ¦ 3 4 5 → 1 2 3 ¦ 1e3 ¦ 21 not hard ¦ max 2,5 ¦ 21 max 3 clock 30s per move ¦ 21 I go last ¦ 21 ⭐
        ",
    );
}

#[test]
fn what_is_contradictory_or_past_a_limit_is_refused() {
    check(
        &game(Usual::TwentyOne),
        "
        !Contradiction <- easy hard ¦ first second ¦ 21 max 3 take any ¦ misere last wins ¦ classic matches ¦ bachet max 3
        !Contradiction <- random 21 ¦ fibonacci 20 max 3 ¦ piles max 3 ¦ hints no hints ¦ misere not misere
        !Incomplete <- 21 max ¦ 21 take ¦ 21 said 3 ¦ 21 last
        !Clock <- clock 4s ¦ clock 60 ¦ 21 clock ¦ clock 3m+2 ¦ clock 1.5m
        !PileSize <- 1001 ¦ 2,000 ¦ 99999999999999999999999999999
        !PileCount <- 1 1 1 1 1 1 1 1 1 1 1 ¦ 21x1
        !Amount <- 21 max 0 ¦ 50 take 2-60000
        !SetSize <- 50 take 2-14
        !OnePileOnly <- count 3 4
        ",
    );
}

#[test]
fn an_offer_keeps_every_word_and_number() {
    check_offers(
        &game(Usual::TwentyOne),
        &[
            ("21 misrre", &["21 misere"]),
            ("30 hrd misre", &["30 hard misere"]),
            ("30 take 4", &["30 take max 4", "30 take only 4"]),
            ("30 4 per turn", &["30 max 4 per turn", "30 only 4 per turn"]),
            ("30 1-5", &["30 take 1-5"]),
            ("30 90s", &["30 clock 90s"]),
            ("clock 1 min 30", &["clock 1 min 30s", "clock 1 min 30 stones"]),
            ("30 banana", &[]),
            ("30 level 3", &[]),
            ("3 5000 7", &[]),
            ("9 9 easy hard", &[]),
            ("3 4 5, 1 2 3", &[]),
            ("tweny", &[]),
        ],
    );
}

#[test]
fn a_suggestions_description_is_passed_over_and_what_follows_it_is_read() {
    check(
        &game(Usual::TwentyOne),
        "21 max 3 hard <- 21 max 3 ❨1 pile. Take 1 to 3.❩ hard\n!UnknownSymbol <- 21 ❨1 pile",
    );
}

#[test]
fn the_library_reads_english_alone_and_names_a_clash_in_the_notation() {
    let parse = |text: &str| text.parse::<Position>().unwrap_err();
    assert_eq!(parse("21 Fácil"), ParseError::UnknownWord { word: "facil".into(), similar: None });
    assert_eq!(parse("misere last wins"), ParseError::Contradiction("misere".into(), "normal".into()));
    assert_eq!(parse("10^2"), ParseError::Unexpected("^".into()));
}

#[test]
fn a_word_is_not_taken_in_a_sense_that_it_does_not_have_there() {
    check(
        &game(Usual::TwentyOne),
        "
        21 max 3 <- 21 stones, first to take the last stone wins
        21 max 3 first <- 21 first to move ¦ 21 me first to play
        21 max 3 second <- 21 bot first to move
        21 max 3 clock 10s <- 10 second timer 21
        ! <- an easy one ¦ play one game ¦ 21 60 second game ¦ fr» 21 le premier à prendre la dernière perd
        ! <- es» 21 no difícil ¦ es» 21 no empiezo ¦ es» 21 yo no empiezo ¦ es» 21 no primero
        ",
    );
    check(
        &moves_in("3 4 5"),
        "
        1 from 2 <- a stone from 2 ¦ de» einen vom zweiten ¦ es» una de la segunda ¦ pt-BR» uma da pilha 2
        2 from 3 <- 2 from the last one ¦ 2 from the third one
        ! <- first 2 ¦ first take 2 ¦ from the last one
        ",
    );
}
