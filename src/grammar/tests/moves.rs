use super::*;

#[test]
fn moves_are_read_as_people_type_them() {
    check(
        &moves_in("3 4 5"),
        "
        2 from 3 <- 2 from 3 ¦ 2 from pile 3 ¦ Take TWO from #3. ¦ ２ from ３ ¦ 2from3 ¦ pile 3 take 2 ¦ from 3, 2 stones
        2 from 3 <- 2 from the third pile ¦ 2 from 3rd ¦ pile 3, 2 ¦ 2 pile 3 ¦ 2 p3 ¦ 2 off pile no. 3 ¦ 3rd pile 2
        2 from 3 <- 2 ⭐ ¦ ⭐️ 2 ¦ 2 from the last ¦ 2 from the last pile ¦ 2 from 3 ❨leaves 3❩ ¦ 2 from 3 leaving 3
        2 from 3 <- I'll take 2 stones out of pile 3, please ¦ pile 3: 2 ¦ 2 from pile number 3 ¦ play 2 from 3
        4 from 3 <- pile 3 -> 1 ¦ pile 3 → 1 ¦ pile 3 = 1 ¦ leave 1 in pile 3 ¦ all but 1 from 3 ¦ pile 3 down to 1
        5 from 3 <- all from 3 ¦ all of pile 3 ¦ the whole last pile ¦ leave 0 in ⭐
        2 from 1 <- two from one ¦ 2 from the first pile
        ",
    );
    check(&moves_in("0 4 0"), "2 from 2 <- 2 ¦ 2 from the pile ¦ leave 2\n4 from 2 <- all of them");
    check(&moves_in("1000 take any"), "1000 from 1 <- 1,000");
    check(
        &moves_in("count 21 said 3"),
        "
        1 from 1 <- say 4
        2 from 1 <- 2 ¦ say 2 numbers ¦ 4 5 ¦ say 4 and 5
        3 from 1 <- 4, 5, 6 ¦ 4,5,6 ¦ 4-6 ¦ say 4 to 6
        !OutOfSequence <- say 5 ¦ 4, 6
        ! <- leave 2 ¦ 4.5
        ",
    );
}

#[test]
fn a_move_that_could_be_from_another_pile_is_refused() {
    check(
        &moves_in("3 4 5"),
        "
        !NumberOrSize <- 2 from 3 stones ¦ 2 from the pile of 3 ¦ 2 from the 3 ¦ 2 from the pile with 3 ¦ 1 from 2 piles
        !NumberOrSize <- 2 from a 3 pile ¦ take from pile of 3
        !WhichPile <- 2 ¦ 2 from one pile ¦ leave 1
        !NoSuchPile <- 1 from 0 ¦ 1 from 257 ¦ 1 🥚
        !TooFewStones <- 4 from 1 ¦ leave 4 in pile 1
        !Amount <- leave 3 in pile 1 ¦ 0 from 1
        ! <- 1 from 1 and 1 from 2 ¦ 2 1 ¦ 3:2 ¦ 1 from each pile ¦ 1 from all ¦ pile 3 to 1 ¦ 2 from 3 leaving 1
        ! <- take the first 2 ¦ take the last 2 ¦ 2 of 3 ¦ from 1 and 2 ¦ 1 pile take 2 ¦ 2 ⭐ from 1 ¦ 3 -> 1 ¦ pile 3
        ! <- pile 3 is 1 ¦ from 1/2
        ",
    );
    check(&moves_in("21"), "! <- 2 1 ¦ -1 ¦ 1.5 ¦ all ¦ 3 → 2 ¦ 1-2 ¦ 1 or 2");
}

#[test]
fn no_move_is_offered_but_the_one_that_was_typed() {
    check_offers(
        &moves_in("3 4 5"),
        &[("2 form 3", &["2 from 3"]), ("2", &[]), ("4 from 1", &[]), ("9 form 3", &[]), ("banana", &[])],
    );
}
