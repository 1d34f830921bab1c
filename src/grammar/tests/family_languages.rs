//! The games beside Nim, as they are typed in each language.

use super::*;

#[test]
fn the_family_is_typed_in_each_language() {
    check(
        &moves_in("kayles 9"),
        "
        pins 5-6 <- ja» 5–6番のピンを倒す ¦ ja» ピン5とピン6 ¦ ko» 5–6번 핀 쓰러뜨리기 ¦ ko» 5번과 6번 핀
        pins 5-6 <- zh-CN» 击倒5–6号瓶 ¦ zh-CN» 第5和第6个瓶子 ¦ ru» сбей кегли 5 и 6 ¦ pl» zbij kręgle 5 i 6
        pins 5-6 <- tr» 5 ve 6 numaralı lobutları devir ¦ de» Kegel 5 und 6 ¦ de» triff die Kegel 5–6
        pins 5-6 <- fr» renverser les quilles 5 et 6 ¦ es» derribar los bolos 5 y 6 ¦ pt-BR» derrubar os pinos 5 e 6
        ",
    );
    check(
        &moves_in("dawson 9"),
        "
        cell 5 <- ja» 5番のマスを取る ¦ ko» 5번 칸 가져가기 ¦ zh-CN» 拿第5格 ¦ ru» взять клетку 5 ¦ pl» weź pole 5
        cell 5 <- tr» 5. hücreyi al ¦ de» nimm Feld 5 ¦ fr» prendre la case 5 ¦ es» quitar la casilla 5
        cell 5 <- pt-BR» tirar a casa 5
        ",
    );
    check(
        &moves_in("grundy 12"),
        "
        split 12 into 3 and 9 <- ja» 12個を3個と9個に分ける ¦ ko» 12개를 3개와 9개로 나누기 ¦ zh-CN» 把12分成3和9
        split 12 into 3 and 9 <- ru» раздели 12 на 3 и 9 ¦ pl» podziel 12 na 3 i 9 ¦ tr» 12'yi 3 ve 9 olarak böl
        split 12 into 3 and 9 <- de» teile 12 in 3 und 9 ¦ fr» séparer 12 en 3 et 9 ¦ es» dividir 12 en 3 y 9
        split 12 into 3 and 9 <- pt-BR» dividir 12 em 3 e 9
        ",
    );
    check(
        &moves_in("wythoff 10 15"),
        "
        2 from both <- ja» 両方の山から2個ずつ取る ¦ ko» 양쪽 더미에서 2개씩 가져가기 ¦ zh-CN» 从两堆各拿2个
        2 from both <- ru» взять по 2 из обеих кучек ¦ pl» weź po 2 z obu stosów ¦ tr» her iki yığından 2 taş al
        2 from both <- de» nimm je 2 von beiden Haufen ¦ fr» prendre 2 dans les deux tas ¦ fr» prendre 2 de chaque tas
        2 from both <- es» quita 2 de ambos montones ¦ es» quitar 2 de cada montón ¦ pt-BR» tirar 2 das duas pilhas
        2 from both <- pt-BR» tirar 2 de cada pilha
        ",
    );
    check(
        &moves_in("moore 3 4 5 6"),
        "
        2 from 1 and 3 from 2 <- ja» 山1から2個と山2から3個取る ¦ ko» 1번 더미에서 2개, 2번 더미에서 3개 가져가기
        2 from 1 and 3 from 2 <- zh-CN» 从第1堆拿2个 和 从第2堆拿3个 ¦ ru» взять 2 из кучки 1 и 3 из кучки 2
        2 from 1 and 3 from 2 <- pl» weź 2 ze stosu 1 i 3 ze stosu 2 ¦ tr» 1. yığından 2 ve 2. yığından 3 taş al
        ",
    );
    check(
        &moves_in("staircase 2 1 3"),
        "
        2 from step 3 <- ja» 3段目から2枚下ろす ¦ ko» 3층에서 2개 내리기 ¦ zh-CN» 从第3阶下移2个
        2 from step 3 <- ru» сдвинь 2 монеты со ступени 3 на ступень 2 ¦ pl» zsuń 2 monety ze stopnia 3
        2 from step 3 <- tr» 3. basamaktan 2 para kaydır ¦ de» schieb 2 von Stufe 3 auf Stufe 2
        2 from step 3 <- fr» descendre 2 de la marche 3 à la marche 2 ¦ es» bajar 2 del escalón 3 al escalón 2
        2 from step 3 <- pt-BR» deslizar 2 do degrau 3 para o degrau 2
        ",
    );
    check(
        &moves_in("chomp 4x7"),
        "
        row 2 column 3 <- ja» 2行3列を食べる ¦ ko» 2행 3열 먹기 ¦ zh-CN» 吃第2行第3列
        row 2 column 3 <- ru» съесть клетку в строке 2, столбце 3 ¦ pl» zjedz pole w wierszu 2, kolumnie 3
        row 2 column 3 <- tr» 2. satır, 3. sütundaki hücreyi ye ¦ de» iss Zeile 2 Spalte 3
        row 2 column 3 <- fr» manger ligne 2 colonne 3 ¦ es» comer fila 2 columna 3 ¦ pt-BR» comer linha 2 coluna 3
        ",
    );
    check(
        &moves_in("kayles 5 + wythoff 2 3"),
        "
        part 2: 1 from 1 <- ja» パート2で山1から1個取る ¦ ko» 2번 파트에서 1번 더미에서 1개 가져가기
        part 2: 1 from 1 <- zh-CN» 从第1堆拿1个（第2部分）
        part 1: pins 2-3 <- ru» сбить кегли 2–3 в части 1
        part 2: 1 from both <- pl» weź po 1 z obu stosów w części 2
        part 1: pin 2 <- tr» 1. bölümde 2. lobutu devir
        part 1: pin 3 <- de» triff Kegel 3 in Teil 1 ¦ fr» renverser la quille 3 dans la zone 1
        part 1: pin 3 <- es» derribar el bolo 3 en la parte 1 ¦ pt-BR» derrubar o pino 3 na parte 1
        ",
    );
    check(
        &game(Usual::TwentyOne),
        "
        30 take primes <- ja» 30 素数を取る ¦ ko» 30 소수만 가져가기 ¦ zh-CN» 30 每次拿质数个
        30 take primes <- ru» 30 бери простые числа ¦ pl» 30 bierz liczby pierwsze ¦ tr» 30 taş, asal sayıda al
        30 take primes <- de» 30 nimm Primzahlen ¦ fr» 30 prendre un nombre premier ¦ es» 30 quita números primos
        30 take half <- ja» 30個 半分まで ¦ ko» 30개 절반까지 ¦ zh-CN» 30个，最多拿一半
        30 take half <- ru» 30 бери не больше половины ¦ tr» 30 taş, en fazla yarısını al ¦ de» 30 bis zur Hälfte
        30 take half <- fr» 30 jusqu'à la moitié ¦ pt-BR» 30 tire até a metade
        chomp 4x5 <- ja» チョンプ 4行5列 ¦ ko» 촘프 4행 5열
        wythoff 10 15 <- zh-CN» 威佐夫博弈 10 15
        chomp 4x7 <- ru» щёлк 4 на 7
        moore 3 4 5 6 from 3 piles <- ru» ним Мура 3 4 5 6 из 3 кучек
        30 take powers of 2 <- pl» 30 potęgi dwójki ¦ tr» 30 2'nin kuvvetleri ¦ es» 30 potencias de 2
        dawson 4x5 <- pl» Dawson na siatce 4 na 5
        7 max 3 hard <- de» 7 Stufe schwer
        30 take odd <- pt-BR» 30 tire números ímpares
        ",
    );
}
