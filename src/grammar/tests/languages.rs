use super::*;
use crate::family::testing::sum;
use crate::grammar::vocabulary::{Listed, Meaning};
use crate::languages::{self, File};

#[test]
fn games_are_typed_in_each_language_with_or_without_accents() {
    check(
        &game(Usual::TwentyOne),
        "
        21 max 3 easy <- es» 21 fácil ¦ es» 21 FACIL ¦ pt-BR» 21 fácil ¦ ru» 21 легко ¦ pl» 21 łatwy ¦ pl» 21 latwy
        21 max 3 easy <- tr» 21 KOLAY ¦ ja» ２１ かんたん ¦ ko» 21 쉬움 ¦ zh-CN» 21 简单 ¦ es» nivel fácil 21 palitos
        5 5 5 <- es» 3 montones de 5 ¦ fr» 3 tas de 5 ¦ de» 3 Haufen je 5 ¦ de» 3 Stapel à 5 Steine ¦ ru» 3 кучи по 5 камней
        5 5 5 <- pl» 3 kupki po 5 ¦ tr» 3 yığın 5 taş ¦ ja» 3個の山 各5個 ¦ ja» 3つの山 各5個 ¦ ko» 3개 더미 각 5개 ¦ zh-CN» 3堆每堆5个
        3 4 5 <- ja» 3個、4個、5個 ¦ zh-CN» 3个4个5个 ¦ de» 3, 4 und 5 ¦ pl» 3, 4 i 5 ¦ pt-BR» pilhas de 3, 4 e 5
        30 max 4 <- ja» 30 取る 1から4 ¦ ja» 30 1から4まで ¦ ja» 30個 4個まで取れる ¦ ja» 30個、1〜4個 ¦ es» 30 de 1 a 4 ¦ es» 30 hasta 4
        30 max 4 <- de» 30 Steine bis 4 ¦ de» 30 Hölzchen, 1 bis 4 pro Zug ¦ ru» 30 камней до 4 ¦ ru» 30, бери от 1 до 4 за ход
        30 max 4 <- tr» 30 taş, 4'e kadar al ¦ ko» 30개 4개까지 ¦ ko» 30개 1부터 4까지 ¦ zh-CN» 30个，每次最多拿4个 ¦ fr» 30 jusqu’à 4
        15 max 2 <- es» 15 fichas, 1 o 2 ¦ de» 15 Steine, 1 oder 2 ¦ pl» 15 zapałek, 1 albo 2 ¦ ko» 15개 1개나 2개 ¦ ja» 15個 1個か2個
        21 take only 3 <- es» 21 quita solo 3 ¦ ja» 21個 3個だけ取る ¦ ko» 21개 3개만 ¦ ru» 21 бери только по 3 ¦ zh-CN» 21 只能拿3个
        21 max 3 second <- es» 21 sin pistas, tú primero ¦ es» 21 bot primero ¦ pt-BR» 21 bot em primeiro ¦ de» 21 Bot fängt an
        21 max 3 second <- ru» 21 бот первый без подсказок ¦ ja» 21 ボットが先手 ヒントなし ¦ ko» 21 봇이 먼저 ¦ zh-CN» 21 让机器人先走
        21 max 3 second <- fr» 21 le bot commence ¦ pl» 21 ty zacznij ¦ tr» 21 bot başlasın ¦ es» 21 segundo ¦ pt-BR» 21 jogo segundo
        21 max 3 easy first <- tr» 21 kolay bot, önce ben ¦ de» 21 leicht ich fange an ¦ fr» 21 facile je commence
        21 max 3 misere <- fr» 21 le dernier perd ¦ zh-CN» 21 最后一个输 ¦ de» 21 wer den letzten Stein nimmt, verliert
        21 max 3 misere <- es» 21 pierde quien quita la última piedra ¦ ja» 21 最後の石を取ったら負けです ¦ tr» 21 son alan kaybeder
        21 max 3 misere <- ko» 21 마지막 돌을 가져가면 져요 ¦ ru» 21 кто берёт последний камень, проигрывает ¦ pl» 21 przegrywa ostatni
        count 30 <- de» bis 30 zählen ¦ fr» compter jusqu'à 30 ¦ ja» 30まで数える ¦ ko» 30까지 세기 ¦ zh-CN» 数到30
        count 30 <- zh-CN» 抢30 每次最多报3个 ¦ tr» 30'a kadar say
        21 max 3 clock 90s <- fr» 21 chrono 1 min 30 ¦ de» 21 Uhr 90 Sekunden ¦ ja» 持ち時間1分30秒 21個 ¦ ru» 21 с часами 90 с
        !PileSizes <- de» 3 Haufen ¦ fr» 3 tas ¦ ru» 3 кучки ¦ de» 5 Steine in 3 Haufen ¦ es» 5 piedras en 3 montones
        !PileSizes <- ru» 5 камней 3 кучки ¦ tr» 5 taşlı 3 yığın ¦ zh-CN» 5个的3堆 ¦ zh-CN» 第3堆5个 ¦ zh-CN» 第3堆
        !PileSizes <- de» Haufen 3 Haufen 5 ¦ fr» tas 3 tas 5 ¦ ru» кучка 3 кучка 5 ¦ es» montón 3 montón 5
        5 max 3 <- zh-CN» 第1堆5个
        3 4 <- zh-CN» 第1堆3个，第2堆4个 ¦ zh-CN» 第1堆：3 第2堆：4
        !NotAPile <- ru» 21 уровень 3 ¦ zh-CN» 21 难度2 ¦ ja» 21 2人
        !TwoSenses <- ja» 5個の山が3つ ¦ ko» 5개 더미 3개 ¦ de» 21 zuerst Bot ¦ ja» 21 先手 bot
        ! <- es» 21 yo no empiezo ¦ es» 21 no difícil ¦ zh-CN» 21 让先
        ! <- de» bis 21 ¦ de» 21 2 bis 4 ¦ ru» 21 по 3 ¦ zh-CN» 21 每次3个 ¦ ja» 21個 3個取る ¦ es» 1 2 3 quita 1 de cada montón
        ",
    );
}

#[test]
fn moves_are_typed_in_each_language() {
    check(
        &moves_in("5 6 7 8"),
        "
        2 from 3 <- es» 2 de 3 ¦ es» 2 del montón 3 ¦ es» 3º montón, 2 piedras ¦ es» 3.º montón 2 ¦ es» quita 2 de la tercera
        2 from 3 <- pt-BR» 2 da pilha 3 ¦ pt-BR» 2 da 3ª pilha ¦ fr» 2 du tas 3 ¦ fr» j'en prends 2 au tas 3 ¦ fr» 2 du 3e tas
        2 from 3 <- de» 2 von 3 ¦ de» nimm 2 vom dritten Haufen ¦ de» 3. Haufen 2 ¦ de» 3. Reihe, 2 Steine ¦ de» 2 Steine Haufen 3
        2 from 3 <- ru» 2 из 3 ¦ ru» 3-я кучка, 2 камня ¦ ru» 2 из 3 кучки ¦ ru» возьми 2 с третьей ¦ pl» 2 z 3 ¦ pl» 3. stos, 2 kamienie
        2 from 3 <- tr» 3'ten 2 ¦ tr» yığın 3'ten 2 al ¦ tr» 3. yığından 2 taş al ¦ tr» 3'ten 2'yi al ¦ tr» 3 numaralı yığından 2
        2 from 3 <- ja» 山3から2個 ¦ ja» 2個 山3 ¦ ja» 3山から2 ¦ ja» 3番目の山から2個を取る ¦ ko» 3번 더미에서 2개 ¦ ko» 3 더미에서 2개
        2 from 3 <- zh-CN» 从第3堆拿2个 ¦ zh-CN» 第3堆2个 ¦ zh-CN» 第三堆拿2个 ¦ zh-CN» 3号堆取2个 ¦ 2 de 3 ¦ 2 из 3
        6 from 3 <- ja» 山3を1個にする ¦ ko» 3번 더미를 1개로 ¦ de» lass 1 in Haufen 3 ¦ zh-CN» 第3堆剩1个 ¦ es» deja 1 en el montón 3
        7 from 3 <- fr» tout le tas 3 ¦ pt-BR» tudo da 3 ¦ ja» 山3 全部 ¦ tr» 3. yığından hepsini al
        ! <- zh-CN» 3堆拿2个 ¦ zh-CN» 3堆2个 ¦ ru» 3 кучка 2 камня ¦ de» nimm 2. Haufen 3 ¦ pl» 3 kupka 2 ¦ ja» 3山 2個 ¦ ko» 3더미 2개
        ! <- es» todo del montón de 3 ¦ es» del montón de 3 quita 2 ¦ es» 2 del de 3 ¦ fr» tout le tas de 3 ¦ de» alle vom Haufen mit 3
        ! <- pt-BR» tudo da pilha de 3 ¦ tr» yığın 3 taş 2 al ¦ tr» 3 taşlı yığından 2 al ¦ ja» 3個から2個 ¦ ja» 3個の山から2個
        ! <- es» quita 2 de un montón de 3 ¦ ru» из 1 и 2 ¦ pl» stos 1 na 2
        ! <- de» 2 von den 3 Steinen ¦ ru» 2 из 3 камней ¦ pl» 2 z 3 kamieni ¦ es» 2 de las 3 ¦ ko» 3개에서 2개
        ",
    );
}

#[test]
fn a_line_in_another_language_is_read_only_as_a_whole_and_if_all_agree() {
    check(
        &game(Usual::TwentyOne),
        "
        21 max 3 easy <- 21 fácil ¦ ja» 21 leicht
        21 max 3 easy hints <- es» 21 fácil hints
        !UnknownWord fácil <- 21 fácil hints ¦ 21 fácil Tipps
        ",
    );
    // `segunda` is Monday in Portuguese, and nothing that a tournament takes in Spanish.
    check(&tournament(&HERE), "swiss 2026-12-21 20:00 UTC <- segunda 20:00");
    // `do` is "from" in Portuguese, and "to" in Polish.
    let disagreeing = Grammar { scope: Scope::Games, rules: Box::new(|line| Ok(line.is(Word::From))) };
    check(&disagreeing, "!UnknownWord <- do\ntrue <- von");
}

#[test]
fn a_negated_verb_is_not_offered_as_a_misspelling() {
    let refusal = game(Usual::TwentyOne).read("21 ben başlamayayım", "tr".parse().unwrap()).unwrap_err();
    assert_eq!(refusal.tries, [""; 0]);
}

#[test]
fn english_means_the_same_whatever_the_typists_language() {
    let (games, start) = (game(Usual::TwentyOne), sum("3 4 5"));
    for language in languages::all() {
        for text in ["a pile of 9 take any", "3 4 5 misere hard second no hints", "20 take 1, 3 or 4", "count to 21"] {
            assert_eq!(games.read(text, language), games.read(text, Language::ENGLISH), "{language:?}");
        }
        for text in ["2 from 1", "take all from pile 3", "I take 1 from the second pile"] {
            assert_eq!(moves(&start).read(text, language), moves(&start).read(text, Language::ENGLISH), "{language:?}");
        }
        for text in ["knockout 21 on friday at 9 am ET", "in 30m 4 rounds"] {
            assert_eq!(tournament(&HERE).read(text, language), text.parse(), "{language:?}");
        }
    }
}

#[test]
fn a_half_typed_word_is_completed_in_the_typists_language_or_in_english() {
    for (code, begun, whole) in [
        ("es", "21 fác", "21 easy"),
        ("de", "3 4 5 schw", "3 4 5 hard"),
        ("ja", "21個かん", "21 easy"),
        ("pt-BR", "21 dicas eas", "21 hints easy"),
        ("en", "21 last lo", "21 misere"),
    ] {
        let found = game(Usual::TwentyOne).complete(begun, code.parse().unwrap());
        assert_eq!(found.first(), whole.parse().ok().as_ref(), "{begun}");
    }
    let zones = |begun| daily(&HERE).complete(begun, Language::ENGLISH).iter().map(Schedule::to_string).collect_vec();
    assert_eq!((zones("7pm berl"), zones("7pm etc")), (vec!["19:00 Europe/Berlin".into()], vec![]));
}

#[test]
fn every_list_of_words_has_a_meaning_and_every_place_a_zone() {
    let lists = ["numbers", "tens", "ordinals", "places", "shared"];
    for language in languages::all() {
        for key in languages::keys(&languages::load(language, File::Words)) {
            assert!(key.parse::<Word>().is_ok() || lists.contains(&key.as_str()), "{key} in {language:?}");
        }
        for meaning in Listed::of(language).places.beginning_with("").flat_map(|(_, entry)| &entry.meanings) {
            assert!(
                matches!(meaning, Meaning::Zone(name) if name.parse::<crate::game::when::Zone>().is_ok()),
                "{meaning:?}"
            );
        }
    }
}
