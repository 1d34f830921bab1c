//! Ranges, to be explained and to be set as questions.

use super::*;
use crate::game::notation::Stored;
use crate::game::range::StartRange;

impl Display for Explained {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        match self {
            Self::Game(setup) => Display::fmt(setup, f),
            Self::Range(range) => Display::fmt(range, f),
        }
    }
}

#[test]
fn a_range_is_of_one_number_in_any_game() {
    check(
        &explained(),
        "
        1..20 take 1,3,6 <- 1..20 take 1,3,6 ¦ take 1, 3 or 6 on 1...20 ¦ 1 to 20 take 1,3,6 ¦ from 1 to 20 take 1,3,6 ¦ 1 .. 20 {1,3,6}
        1..20 take 1,3,6 <- take 1,3,6 1..20 ¦ 1…20 stones take 1,3,6 ¦ de» von 1 bis 20 nimm 1,3,6 ¦ ja» 1〜20 take 1,3,6
        1..15 max 2 <- take 1 or 2, 1..15 ¦ max 2, 1..15
        2 4..9 <- 2 4..9
        !TwoSenses <- 1, 2, 3 ... 20 ¦ 2,4..20 ¦ 1 2 3...20 ¦ which 1, 2, 3..20
        1..15 max 3 <- which 1-15 ¦ 1..15 ¦ 1..15 take 1..3 ¦ 1..15 take 1-3
        0..99 max 4 misere <- misere 0..99 max 4
        3 3 1..10 <- 3 3 1..10
        20 max 2..6 <- 20 max 2..6
        count 21 max 1..5 <- count 21 max 1..5
        count 10..30 <- count 10..30
        fibonacci 2..30 <- fibonacci 2..30
        kayles 1..100 <- kayles 1..100
        wythoff 3 1..10 <- wythoff 3 1..10
        chomp 3x2..6 <- chomp 3x2..6
        moore 3 4 5 from 1..3 pile <- moore 3 4 5 from 1..3 piles
        kayles 5 + 1..9 max 2 <- kayles 5 + 1..9 max 2
        20 max 4 <- 20 take 1..4 ¦ 20, 1 to 4
        2 20 <- 2-20
        !Sizes <- 1..101 ¦ 20..1 ¦ 5..5 ¦ 1 to 500 take 1,3 ¦ 1..99999999999
        !NotOneNumber <- 1..5 1..5 ¦ wythoff 1..9 1..9 ¦ 2..4 piles of 5 ¦ 21 clock 10..20s
        !PileSize <- 990..1010
        !Amount <- 21 take 1 to 2000
        ! <- 20 take 1,3..9 ¦ 1-20 take 1,3 ¦ ..20 ¦ 1..5..9
        ",
    );
    check_offers(&explained(), &[("1-20", &["1..20", "take 1-20"]), ("kayles 1-12", &["kayles 1..12"])]);
    check_offers(&game(Usual::TwentyOne), &[("1-20", &["take 1-20"])]);
}

#[test]
fn a_stored_range_is_read_back_the_same() {
    for words in ["1..20 take 1,3,6", "count 21 max 1..5", "chomp 3x2..6", "octal 0.137 1..9 + 4 max 2"] {
        let Ok(Explained::Range(range)) = explained().read(words, Language::ENGLISH) else { panic!("{words}") };
        assert_eq!(StartRange::from_stored(&range.to_string()), Ok(range));
    }
    for words in ["1..1 max 3", "01..5 max 3", "1..500 max 3", "1..5 max 3 hard", "..", "1..5 1..5", "٣..٥"] {
        assert!(StartRange::from_stored(words).is_err(), "{words}");
    }
}

#[test]
fn which_asks_about_a_range_beside_played_positions() {
    check(
        &class_set(&HERE),
        r#"
        which 1..15 take 1,3,4 <- which 1..15 take 1,3,4 ¦ Which of 1-15 take 1,3,4? ¦ which: 1 to 15, take 1, 3 or 4 ¦ 1..15 take 1,3,4 which lose?
        which 1..15 max 3 <- which 1-15 take 1-3 ¦ which 1..15
        which 1..15 max 3 <- de» welche von 1 bis 15 ¦ es» ¿cuáles de 1 a 15? ¦ fr» lesquels de 1 à 15 ¦ pt-BR» quais de 1 a 15
        which 1..15 max 3 <- ru» какие из 1..15 ¦ pl» które z 1..15 ¦ tr» 1..15 hangileri kaybeder
        which 1..15 max 3 <- ja» 1〜15のうちどれが負け ¦ ko» 1~15 중 어느 것이 지나요 ¦ zh-CN» 1到15哪些会输
        which 1..4 take 5,6 <- which 1..4 take 5,6
        "Week 2" 3 4 5 | which 1..25 max 3 misere | piles | which kayles 61..63 due in 7d <- "Week 2" 1) 3 4 5 | 2) which 1..25 misere then piles; kayles which 61..63 due 7d
        which 1..9 max 3 due 2027-01-08 23:59:59 UTC <- which 1-9 due 2027-01-08 ¦ due 2027-01-08 which 1..9
        20 max 4 <- 20 take 1..4
        !Sizes <- which 1..26 ¦ which 1-30 ¦ which 9..1
        !Missing which <- which 15 take 1,3,4 ¦ which | 1..15 ¦ which 20 take 1..4 ¦ which kayles due 2027-01-08
        !NotOneNumber <- which wythoff 1..5 1..5 ¦ which 21 due 1..5 days
        !TwoSenses <- which 1, 2, 3 ... 12
        !OwnGameWords <- which 1..15 hard
        "#,
    );
    check_offers(&class_set(&HERE), &[("21 | kayles 1..9", &["21 | kayles which 1..9"])]);
}
