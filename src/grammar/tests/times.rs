use super::*;

#[test]
fn the_daily_post_takes_a_time_of_day_and_a_zone() {
    check(
        &daily(&HERE),
        "
        09:00 UTC <- 9 ¦ 9am ¦ 9 A.M. ¦ 09:00 ¦ 0900 ¦ 9h ¦ at 9:00 utc ¦ ９：００ ¦ nine am ¦ every day at 9 GMT ¦ <t:1797843600:t>
        09:30 Europe/Berlin <- 9.30 Europe/Berlin ¦ 9h30 berlin ¦ europe/berlin 9:30am ¦ 930, Berlin time ¦ 9 30 CEST
        21:05 America/New_York <- 9:05 pm new york ¦ 21:05 America/New_York ¦ 9:05pm EST ¦ 21:05 ET ¦ 21:05 edt
        09:00 America/Los_Angeles <- 9am PST ¦ 9am Pacific time
        09:00 America/Denver <- 9am MST
        09:00 Asia/Tokyo <- 9 JST ¦ ja» 9時 東京 ¦ ja» 午前9時 日本時間
        09:00 Asia/Shanghai <- 9:00 Beijing ¦ zh-CN» 北京时间上午9点
        09:00 Europe/Moscow <- ru» 9:00 Москва ¦ ru» в 9 утра по Москве ¦ 9:00 Москва
        00:00 America/Sao_Paulo <- 12am São Paulo ¦ midnight sao paulo
        12:00 UTC+2 <- 12pm UTC+2 ¦ noon gmt +2 ¦ 12:00 +2 ¦ 12:00+02:00 ¦ 12:00 Etc/GMT-2 ¦ 12:00 UTC + 2
        09:00 UTC-5 <- 9:00 -5 ¦ 9am GMT-5 ¦ 9:00 UTC−05:00
        09:00 UTC+5:30 <- 9:00 UTC+5:30 ¦ 9:00 +0530
        Off <- off ¦ OFF. ¦ stop ¦ de» aus ¦ ja» オフ ¦ выкл
        Unchanged <-
        ! <- 9am off ¦ off 9am ¦ de» 9 Uhr aus
        !WhichZone <- 9am IST ¦ 9am CST
        !Offset <- 9:00 UTC+15 ¦ 9:00 UTC+5.5
        !NotEveryDay <- friday 9:00 ¦ in 1h
        ! <- Berlin ¦ 24:00 ¦ 9:60 ¦ 13am ¦ 9.5 ¦ -9 ¦ 9:5 ¦ 9:00-10:00 ¦ 9:00 UTC 2 ¦ 9:00 Berlin Tokyo ¦ 9:00 EST-5 ¦ 9 10 11
        ",
    );
    check_offers(&daily(&HERE), &[("9 Europe/Berln", &["9 Europe/Berlin"]), ("9 Atlantis", &[]), ("9 Сочи", &[])]);
}

#[test]
fn a_start_is_read_in_each_language() {
    check(
        &tournament(&HERE),
        "
        swiss 2026-12-21 20:30 UTC <- 20:30 ¦ starts 20:30 ¦ 8:30pm ¦ today at 20.30 ¦ tonight 8:30 ¦ pt-BR» às 20:30
        swiss 2026-12-21 20:30 UTC <- fr» à 20h30 ¦ de» um 20:30 Uhr ¦ ja» 20時30分 ¦ ja» 午後8時半 ¦ zh-CN» 晚上8点半
        swiss 2026-12-21 20:30 UTC <- ko» 오후 8시 30분 ¦ tr» saat 20:30'da ¦ es» a las 8 y media de la tarde ¦ pl» o 20:30
        swiss 2026-12-21 20:30 UTC <- tonight 8:30pm ¦ 8:30pm tonight ¦ de» 20 Uhr 30 ¦ fr» 20 h 30 ¦ es» esta noche 8:30pm
        swiss 2026-12-22 09:00 UTC <- tomorrow morning 9am
        swiss 2026-12-21 18:00 UTC <- at 18 ¦ 6pm ¦ pt-BR» às 18 ¦ pt-BR» 18h ¦ de» 18 Uhr ¦ ru» в 18 часов ¦ ru» в 6 вечера
        swiss 2026-12-22 09:00 UTC <- tomorrow 9:00 ¦ 9:00 ¦ 9am tomorrow ¦ es» mañana a las 9 de la mañana ¦ ja» 明日9時
        swiss 2026-12-22 09:00 UTC <- de» morgen um 9 Uhr ¦ ko» 내일 오전 9시 ¦ tr» yarın 09:00 ¦ fr» demain 9h ¦ in 1 day at 9am
        swiss 2026-12-25 20:00 Asia/Tokyo <- friday 20:00 Asia/Tokyo ¦ on fri at 8pm JST ¦ ja» 金曜日 20時 東京
        swiss 2026-12-25 12:00 UTC <- de» 12:00 am Freitag ¦ ru» в пятницу в полдень ¦ pt-BR» sexta-feira 12:00
        swiss 2026-12-26 00:00 UTC <- friday midnight
        swiss 2026-12-28 11:00 UTC <- monday 11:00
        swiss 2026-12-21 13:00 UTC <- monday 13:00
        swiss 2027-01-08 20:00 UTC+1 <- 2027-01-08 20:00 +1 ¦ 2027/1/8 8pm UTC+1 ¦ 2027-01-08T20:00+01:00
        swiss 4 rounds 2026-12-21 20:00 UTC <- fr» 20:00 et 4 rondes
        swiss in 90m <- in 1h30m ¦ in 1h30 ¦ in 1 hour and 30 minutes ¦ de» in 90 Minuten ¦ tr» 90 dakika sonra ¦ ja» 90分後
        swiss <t:1798000000> <- <t:1798000000:F> ¦ at <t:1798000000>
        !Date <- 1/2 ¦ 1/15 ¦ 15.01. ¦ 8.1.2027 ¦ 8/1/27 ¦ 2027-02-30 20:00 ¦ 20.30 ¦ 21 1/2 ¦ de» am 12.01. um 19 Uhr
        !NoTimeOfDay <- friday ¦ 2027-01-08 ¦ Berlin ¦ friday evening
        !MorningOrEvening 8 <- at 8 ¦ tomorrow at 8
        !MorningOrEvening <- at 8 o'clock ¦ es» a las 8 y media
        !Date <- ja» 8日 20時 ¦ ko» 1일 20시 ¦ zh-CN» 1日 20点
        !TimeOrPile <- at 20 30 ¦ es» a las 20 y 30 ¦ 20:00 - 22 ¦ fr» vendredi de 18 à 20h ¦ 20:00 UTC 2 ¦ 8pm EST+1
        !TimeOrPile <- in 1 hour and 30 ¦ 8pm on the 30 ¦ friday 8 15 pm ¦ clock 1m:30
        ! <- in 1:30 ¦ starts 2h ¦ starts 1h30m ¦ es» viernes de 18 a 20h ¦ pt-BR» sexta das 18 às 20h
        !TimeOrPile <- in 1h 30 ¦ friday 20 ¦ starts 19
        !Past <- today 9:00 ¦ 2020-01-01 9:00 ¦ <t:1> ¦ in 0m
        !TooFarOff <- in 31d ¦ 2030-01-01 9:00 ¦ <t:999999999999999999>
        ! <- fr» le 20 à 20h ¦ ru» 20 числа в 20:00 ¦ es» a la una
        ! <- in 30 ¦ at 30 ¦ 25:00 ¦ 2h ¦ 30m ¦ next friday 20:00 ¦ in 30m 20:00 ¦ 20:00 21:00 ¦ in 30m Berlin ¦ 20:00-22:00
        ",
    );
    check_offers(
        &tournament(&HERE),
        &[
            ("at 8", &["at 8am", "at 8pm"]),
            ("in 1h 30", &["in 1h 30m", "in 1h 30 stones"]),
            ("clock 1:30", &[]),
            ("20:00 UTC 2", &[]),
            ("now", &[]),
            ("21 min 2", &[]),
            ("21 clock 30s each turn", &[]),
        ],
    );
}

#[test]
fn a_day_alone_is_due_at_its_end() {
    check(
        &class_set(&HERE),
        "
        21 max 3 due 2026-12-25 23:59:59 UTC <- 21 due friday ¦ due friday: 21 ¦ 21 by Friday ¦ de» 21 bis Freitag
        21 max 3 due 2026-12-25 23:59:59 UTC <- ru» 21 до пятницы ¦ ja» 21 金曜日まで ¦ ko» 21 금요일까지 ¦ zh-CN» 21 周五前
        21 max 3 due 2026-12-25 23:59:59 UTC <- es» 21 hasta el viernes ¦ pt-BR» 21 até sexta ¦ tr» 21 cumaya kadar
        21 max 3 due 2027-01-08 23:59:59 UTC <- 21 due 2027-01-08 ¦ due 2027-01-08 21 stones
        21 max 3 due 2026-12-22 14:30 UTC <- 21 due 1d at 14:30 ¦ 21 due tomorrow 2:30pm
        21 max 3 due 2026-12-21 18:00 UTC <- pt-BR» 21 até 18h ¦ es» 21 hasta las 18 ¦ de» 21 bis 18 Uhr ¦ 21 due today 18
        21 max 3 due in 18h <- 21 due 18h ¦ 21 due in 18 hours
        21 max 3 due in 7d <- 21 due in a week ¦ es» 21 plazo una semana ¦ de» 21 fällig in einer Woche
        !Date <- 21 due 1/2 ¦ es» 21 hasta el 15/1 ¦ pt-BR» 21 até 15/01 ¦ 21 due 1-15
        !NoPurpose 18h <- fr» 21 pour 18h ¦ fr» 21 avant 18h ¦ pt-BR» 21 prazo 18h
        !Date <- ja» 21 締切 8日 20時 ¦ ko» 21 마감 8일 20시 ¦ zh-CN» 21 截止8日20点
        ! <- due friday at 20 30 ¦ misere: 5 | 7 | 9 ¦ max 4: 5 | 7 ¦ (3 4 5) (1 2 3)
        ! <- ru» 21 на 3 дня ¦ zh-CN» 21 截止15日 ¦ ko» 21 마감 15일까지
        ! <- 21 due 7 ¦ 21 due ¦ 21 due 200d ¦ classic due friday 18 ¦ 21 7d ¦ 21 due 7d due 8d ¦ ja» 21 7日まで
        ",
    );
}

#[test]
fn a_time_with_no_zone_is_in_that_of_the_daily_post() {
    let here = Here { zone: "Pacific/Auckland".parse().unwrap(), ..HERE };
    // It is Tuesday there already.
    check(&tournament(&here), "swiss 2026-12-23 09:00 Pacific/Auckland <- tomorrow 9:00");
    check(&tournament(&here), "swiss 2026-12-22 09:00 UTC <- tomorrow 9:00 UTC");
    check(&daily(&here), "09:00 Pacific/Auckland <- 9am");
}
