use super::*;

#[test]
fn a_tournaments_words_come_in_any_order() {
    check(
        &tournament(&HERE),
        "
        swiss <-
        knockout <- Knock-out ¦ single elimination tournament
        swiss 4 rounds clock 90s in 30m <- in 30 minutes, 4 rounds, clock 90s
        knockout 21 max 3 misere in 90m <- 21 misere in 1h30m knockout ¦ knockout 21 misere in 1h 30
        swiss 4 rounds 3 4 5 <- 3 4 5 4 rounds ¦ 4-round swiss 3-4-5 ¦ 3 4 5 rounds: 4
        swiss 5 rounds 20 take 1,3,4 <- 20 take 1 3 4 5 rounds
        swiss 1 round random in 2d <- rounds: 1 random in 2 days
        swiss 21 max 3 <- 21 in 1 pile ¦ 21
        knockout 21 max 3 <- knockout 21
        swiss 5 max 3 <- swiss 5 max 3 ¦ swiss 5 stones
        swiss 21 max 3 clock 2m <- 21 clock 2m ¦ clock 2m 21 ¦ de» 21 Uhr 2 Minuten
        swiss 3 4 5 max 3 <- max 3
        !BareNumber <- swiss 5 ¦ knockout 8 ¦ 16 ¦ max 16 ¦ 4 rounds 32
        !Field <- 16 players ¦ max 16 players ¦ 8-player knockout
        !Clock <- 3+2 ¦ 1+0 ¦ knockout clock 6m
        !KnockoutRounds <- knockout 4 rounds
        !Rounds <- 0 rounds 21
        !OwnGameWords <- 21 hard
        ! <- first to 3 ¦ 1.5 rounds ¦ swiss knockout ¦ 0 0
        ",
    );
    check_offers(&tournament(&HERE), &[("swiss 5", &["swiss 5 rounds", "swiss 5 stones"]), ("knokout", &["knockout"])]);
}

#[test]
fn a_title_is_whatever_stands_in_quotes() {
    check(
        &tournament(&HERE),
        r#"
        "Friday Nim Night" swiss 2026-12-25 20:00 Europe/Berlin <- "Friday Nim Night" friday 20:00 Europe/Berlin ¦ friday 8pm Berlin “ Friday  Nim Night ”
        "Bob's Cup 2" knockout <- 'Bob's Cup 2' knockout ¦ ko „Bob's Cup 2“ ¦ ko «Bob's Cup 2» ¦ ja» 「Bob's Cup 2」knockout
        «The "Cup"» swiss <- swiss «The "Cup"»
        "@everyone <@1> knockout" swiss <- "@everyone <@1> knockout"
        swiss 3 4 5 <- "3 4 5" ¦ "" 3 4 5
        !MayBeGame <- "21 misere" ¦ "kayles 12" in 5m
        !TooLong <- "Seventy-five letters and a few more are too many for the heading of a card on a phone"
        !Contradiction <- "Cup" "Shield"
        !UnknownWord <- "Cup friday 20:00 ¦ Cup
        "#,
    );
}

#[test]
fn a_weekly_tournament_has_a_local_time() {
    check(
        &tournament(&HERE),
        "
        swiss weekly 2026-12-25 20:00 Europe/Berlin <- weekly friday 20:00 Berlin ¦ every friday at 8pm Berlin ¦ friday 20:00 Berlin, every week
        swiss weekly 2026-12-25 20:00 UTC <- de» jeden Freitag 20:00 ¦ es» todos los viernes 20:00 ¦ fr» chaque vendredi 20:00
        swiss weekly 2026-12-25 20:00 UTC <- pt-BR» toda sexta 20:00 ¦ ru» каждую пятницу 20:00 ¦ pl» co piątek 20:00 ¦ tr» her cuma 20:00
        swiss weekly 2026-12-25 20:00 UTC <- ja» 毎週金曜 20:00 ¦ ko» 매주 금요일 20:00 ¦ zh-CN» 每周五 20:00
        knockout weekly 2026-12-21 12:30 UTC <- knockout in 30m weekly
        !WeeklyWithoutTime <- weekly ¦ weekly 21 misere
        ! <- every 20:00 ¦ weekly friday
        ",
    );
}

#[test]
fn the_positions_of_a_set_never_merge() {
    check(
        &class_set(&HERE),
        "
        3 4 5 | 21 max 3 misere | piles due in 7d <- 3 4 5 | 21 misere | piles due 7d
        3 4 5 | count 21 due in 14d <- Due in 2 weeks: 3,4,5, THEN count 21||
        20 take 1,3,4 due in 90m <- 20 take 1,3,4|due 90 minutes
        3 4 5 | 1 2 3 <- 3 4 5; 1 2 3 ¦ 3 4 5|1 2 3 ¦ 1. 3 4 5 | 2. 1 2 3 ¦ ja» 3 4 5 次に 1 2 3 ¦ 3 4 5 and then 1 2 3
        12 19 27 | 21 max 3 <- 1) 12 19 27 | 2) 21 ¦ 1: 12 19 27; 2: 21
        5 max 3 | 7 max 3 | 1 max 3 due in 20m <- 5|7|1 due 20m
        10 max 3 | 5 7 due in 20m <- due 20m 10 | 5-7
        !Positions <- due 7d ¦ 21|21|21|21|21|21|21|21|21|21|21 ¦ 5; 7; 8 ¦ 21; max 4
        !OwnGameWords <- 21 | 3 4 5 easy
        !NoFirstMove <- 21 | 0 0
        ! <- 3 4 5 / 1 2 3 ¦ 3 4 5, 1 2 3 ¦ (3,4,5) (1,2,3) ¦ 3 4 5 and 1 2 3 ¦ 1) 3 4 5 2) 21 ¦ 1. 21 2. 3 4 5 ¦ 2) 21
        ! <- 3 4, 5
        ",
    );
}
