use super::*;

#[test]
fn the_games_that_have_a_name_are_read_as_people_type_them() {
    check(
        &game(Usual::TwentyOne),
        "
        kayles 11 <- kayles 11 ¦ Kayles with 11 pins ¦ 11 kayles ¦ kayles, one row of 11
        kayles 5 5 5 <- kayles 3 rows of 5 ¦ kayles 3x5
        kayles 11 misere <- kayles 11 last pin loses
        kayles <- kayles ¦ random kayles
        dawson 3 4 <- Dawson's chess 3 4 ¦ dawson 3/4
        octal 0.07 9 <- octal 0.07 9 ¦ octal .07 9 ¦ octal 0,07 9 ¦ octal 0.070 9 ¦ 9 octal 0.07
        grundy 12 misere <- Grundy's game 12, last move loses
        30 take squares <- 30 take squares ¦ 30 squares ¦ 30 stones, take only square numbers ¦ take any perfect square, 30
        30 take powers of 2 <- 30 take powers of 2 ¦ 30 take a power of two each turn
        30 take half <- 30 take half ¦ 30 up to half ¦ 30 take at most half the pile
        5 7 take odd <- 5 7 take odd numbers ¦ 5 7 take an odd number of stones from one pile
        take primes <- primes ¦ take primes
        wythoff 10 15 <- wythoff 10 15 ¦ Wythoff's game (10, 15)
        moore 3 4 5 from 2 piles <- moore 3 4 5 ¦ Moore's nim 3 4 5 from 2 piles ¦ moore 3 piles of 3, 4 and 5
        moore 3 4 5 from 3 piles <- moore 3 4 5 take any from up to 3 piles ¦ moore 3 4 5 k=3 ¦ moore 3 4 5 from 1 to 3 piles
        moore 3 4 from 1 pile <- moore 3 4 from one pile
        staircase 2 1 3 <- staircase 2 1 3 ¦ staircase nim 2,1,3
        chomp 4x7 <- chomp 4x7 ¦ chomp 4 × 7 ¦ 4x7 chomp ¦ chomp 4 by 7 ¦ chomp on a 4x7 grid ¦ chomp 4 rows 7 columns
        chomp 2x2 <- chomp 11/11
        dawson 0101/1111 <- dawson 0101/1111 ¦ dawson ０１０１／１１１１
        dawson grid <- dawson grid ¦ dawson on a grid
        !Code <- octal 9 ¦ octal 0.8 9 ¦ octal 0.1234567 9 ¦ octal 0.0 9 ¦ octal 4.7 9
        !Contradiction <- kayles 5 max 3 ¦ 30 take squares take primes ¦ classic kayles
        !WythoffPiles <- wythoff 3 ¦ wythoff 1 2 3
        !Reach <- moore 3 4 5 3 piles ¦ moore 3 4 from 0 piles ¦ moore 3 4 from 11 piles ¦ moore 3 4 5 from 3
        !Grid <- chomp 4 7 ¦ chomp 1x9 ¦ chomp 9x8 ¦ dawson 4x7 ¦ chomp 111/11 ¦ chomp 4x5 3 ¦ dawson grid 9
        !NoPoison <- chomp 011/111
        !MisereChomp <- chomp 3x4 misere ¦ chomp misere
        !MisereRows <- kayles 37 misere ¦ grundy 20 20 misere
        !Staircase <- staircase 1001 ¦ staircase 1 1 1 1 1 1 1 1 1 1 1
        !UnknownWord euclid <- euclid 8 13
        ! <- 30 half ¦ 30 take only half ¦ 30 take half 5 ¦ 3 4 5 from 2 piles ¦ wythoff 1001 1 ¦ kayles 1001
        ",
    );
}

#[test]
fn a_plus_makes_a_sum_when_some_part_names_a_game_or_a_rule() {
    let games = game(Usual::TwentyOne);
    check(
        &games,
        "
        kayles 5 + wythoff 2 3 + 7 max 2 <- kayles 5 + wythoff 2 3 + 7 max 2 ¦ kayles 5+wythoff 2 3+7 max 2
        kayles 5 + 3 4 misere hard <- misere kayles 5 + 3 4 hard ¦ level hard, kayles 5 plus nim 3 4, last loses
        7 max 2 + 9 take 1,3,4 <- 7 max 2 + 9 take 1,3,4 ¦ (7 max 2) + (9 take 1,3,4)
        3 4 take any + 5 6 take any <- 3 4 take any + 5 6
        2 max 3 + kayles 3 <- 2 + kayles 3
        chomp 2x3 + dawson 2x2 clock 3m+2s <- chomp 2x3 + dawson 2x2 clock 3m+2s
        3 4 5 <- 3+4+5 ¦ 3 + 4 + 5
        3 4 5 max 2 <- 3+4+5 max 2
        21 max 2 misere hints <- 21 max 2 + misere + hints
        sum <- sum ¦ a random sum
        !PilesOrAmounts <- 21 + 3 4 5
        !PileWithoutRule 7 <- kayles 5 + 7 ¦ 7 + 9 max 2
        !PileWithoutRule 3 <- kayles 5+3 ¦ staircase 2+3+1
        !Parts <- kayles + wythoff ¦ kayles 5 and wythoff 2 3 ¦ kayles 1 + kayles 2 + kayles 3 + kayles 4
        !StandsAlone <- kayles 5 + count 21 ¦ fibonacci 20 + kayles 5
        !MisereSum <- kayles 20 + 5 max 2 misere ¦ staircase 0 0 8 + kayles 1 misere
        !MisereChomp <- chomp 2x2 + kayles 3 misere
        !WythoffInSum <- wythoff 101 1 + kayles 3
        !MooreInSum <- moore 8 1 + kayles 3 ¦ moore 1 1 1 1 1 1 + kayles 3
        ",
    );
    check_offers(&games, &[("kayles 5 + 7", &["kayles 5 + 7 take any", "kayles 5 + 7 max 3"])]);
    check(
        &class_set(&HERE),
        "3 4 | kayles 5 + 2 max 1 | octal 0.07 9 | chomp 11/10 <- 3 + 4 | kayles 5 + 2 max 1 | octal 0.07 9 | chomp 11/10",
    );
    check(&tournament(&HERE), "swiss 4 rounds 21 max 2 <- 21 max 2 + 4 rounds");
}

#[test]
fn each_game_has_its_own_kind_of_move() {
    check(
        &moves_in("kayles 4 5"),
        "
        pin 5 <- pin 5 ¦ 5 ¦ knock down the fifth pin ¦ #5
        pin 2 <- pin 2 ¦ 2nd
        pins 5-6 <- pins 5-6 ¦ 5 and 6 ¦ 6,5 ¦ 5 6 ¦ pin 5 and pin 6 ¦ the 5th and the 6th pin
        !CountOrPlace <- 2 ¦ 2 pins
        !Amount <- pins 4-5 ¦ 5 and 7 ¦ 5-7
        ! <- 2 from 1 ¦ pin 10 ¦ pin 0 ¦ 1 pin 2 ¦ 2: 1 ¦ 3 take 2 ¦ 2 of 3
        ",
    );
    check(&moves_in("dawson 9"), "cell 5 <- 5 ¦ cell 5 ¦ 4-6\ncell 1 <- 1");
    check(
        &moves_in("grundy 12 5"),
        "split 12 into 3 and 9 <- split 12 into 9 and 3 ¦ 3+9 ¦ 12 = 3 + 9 ¦ 12 into 3 ¦ 12 into 2 piles of 3 and 9\n! <- 6+6 ¦ 12 3 ¦ split 12 into 2 piles",
    );
    check(&moves_in("30 take squares"), "9 from 1 <- 9 ¦ leave 21\n!Amount <- 8");
    check(
        &moves_in("wythoff 5 8"),
        "
        2 from both <- 2 from both ¦ take 2 from each pile ¦ both 2 ¦ 2 from 1 and 2 from 2 ¦ 2 from both piles
        2 from 1 <- 2 from 1
        ! <- 2 ¦ 2 from 1 and 3 from 2 ¦ 6 from both ¦ all from both ¦ 2 from 1 and 2 ¦ 2 from 1 and 2 from 1
        ",
    );
    check(
        &moves_in("moore 3 4 5 6"),
        "
        2 from 1 and 1 from 4 <- 2 from 1 and 1 from 4 ¦ 1 from pile 4, 2 from pile 1 ¦ pile 1, 2 and pile 4, 1 ¦ 2 🔴 + 1 🟪
        !Amount <- 1 from 1, 1 from 2, 1 from 3
        ! <- 2 from both ¦ 1 from each ¦ 2 from 1 and 4
        ",
    );
    check(
        &moves_in("staircase 2 1 3"),
        "
        2 from step 3 <- 2 from 3 ¦ slide 2 coins from step 3 to step 2 ¦ move 2 from 3 down to 2 ¦ step 3, 2 down
        2 from step 1 <- 2 off step 1 ¦ all from the first step
        ! <- 2 from 3 to 1 ¦ 3 -> 2 ¦ 3 to 2 ¦ 2
        ",
    );
    check(
        &moves_in("chomp 3x4"),
        "
        row 2 column 3 <- row 2 column 3 ¦ 2,3 ¦ (2, 3) ¦ r2c3 ¦ column 3, row 2 ¦ eat the 2nd row, 3rd column ¦ chomp 2,3
        !Amount <- 1,1
        !NoSuchPile <- 4,1 ¦ 0,1 ¦ 1,5
        ! <- 2 3 ¦ 5 ¦ 2x3 ¦ row 2 ¦ 2 from 1
        ",
    );
}

#[test]
fn a_move_in_a_sum_names_its_part_unless_only_one_could_be_meant() {
    check(
        &moves_in("kayles 5 + wythoff 2 3 + 7 max 2"),
        "
        part 1: pin 3 <- part 1: pin 3 ¦ pin 3 ¦ kayles 3 ¦ pin 3 in the first part ¦ 1: pin 3
        part 2: 2 from both <- part 2 take 2 from both ¦ wythoff: 2 from both
        part 2: 1 from 2 <- 1 from pile 2 in part 2
        part 3: 2 from 1 <- part 3: 2 ¦ 2 from part 3 ¦ part 3, take 2 ¦ 3: 2 ¦ 3: take 2
        !WhichPart <- 2 ¦ 2 from 1 ¦ 2 from 2 ¦ part 4: 1 ¦ chomp 2,3 ¦ part 2: 1 🔴 ¦ 3 2 ¦ 3. 2 ¦ 3 take 2 ¦ 4: 1 ¦ 1 part 2 1 from 1
        ",
    );
    check(&moves_in("kayles 0 + 7 max 2"), "part 2: 2 from 1 <- 2 ¦ 2 from 1");
}
