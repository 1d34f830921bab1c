### The Japanese words that players type. See en/words.ftl for what each key means.

## Moves

take =
    取る, 取り, 取ります, 取って, 取った, 取ったら, 取ると, 取れる, 取れる数, 取る数, とる, とります, とって, とった, とったら, とると, とれる, 取ろう, 除く, 取り除く,
    倒す, 倒します, 倒して, 倒した, 倒したら, たおす, たおします, 下ろす, 下ろします, 下ろして, 降ろす, おろす, 下げる, 1段下ろす, 食べる, 食べます, 食べて, たべる, かじる
from = -
from-after = から
pile = 山, やま, ヤマ, の山, のやま, 段, 段目, の段
pile-before = -
numbered = -
ordinal-mark = 番目, 番, ばんめ, つ目, つめ
the = -
last = 最後, さいご
all = 全部, ぜんぶ, すべて, 全て, 残り全部
leave = 残り, のこり
leave-after = に, 残す, のこす, にする, 残して
say = 言う, 言います, 言って, いう, いいます
cold = 負けの形, 負け形, まけのかたち, 勝てる手なし, 勝てる手はない, 勝てる手がない, 勝てる手はありません, コールド, ❄️
stones = 個, こ, コ, つ, 本, 石, いし, 枚, コイン, マッチ棒, ピン, マス

## Moves in the other games

pin = ピン, マス
split = 分ける, 分けます, 分けて, わける, わけます, 分割, 分割する
# に follows both parts, and `12を2に分ける` may count them.
into = -
both = 両方, りょうほう, 双方
row = 行, 行目
column = 列, 列目
part = パート, のパート

## Numbers in words

numbers = -
tens = -
ordinals = 最初/さいしょ/一番目/一つ目, 二番目/二つ目, 三番目/三つ目

## Piles and rules

piles = つの山, つのやま, 山各, 複数の山, いくつかの山, 個の山各, 個の山、各, 個の山に各, 個の山それぞれ, この山各, つの段
times = -
each = ずつ
max = 最大, さいだい, 上限, じょうげん, 最高, マックス
max-after = まで, 以下, 以内
to = -
between = -
or = または, か
and = と, や
only = だけ, のみ, ちょうど
any = 何個でも, なんこでも, いくつでも, 好きなだけ, 無制限
per-turn = 毎回, 一度に, 1回に, 1回, 1ターンに
# まで is part of these, so that the target is not read as a limit.
count = 数える, かぞえる, カウント, まで数える, までかぞえる, までカウント
first-to = -
said = -
fibonacci = フィボナッチ, ふぃぼなっち
opening = -
classic = クラシック, 定番
matches = -
bachet = -
limit = -
random = ランダム, らんだむ, おまかせ
misere = ミゼール, みぜーる, 逆形, 逆型
normal = 通常, 正規形, 正規型
wins = 勝ち, かち
loses = 負け, まけ
not = -
not-after = なし, 無し, 不要
players = 人, 名
moves = 手

## The games that have a name

kayles = ケイルズ, ケイルス, ケイレス
dawson = ドーソン, ドーソンのチェス, ドーソンチェス, ドーソン・チェス
grundy = グランディ, グランディー
octal = 8進, 八進, オクタル
squares = 平方数, 平方数だけ, 平方数のみ
primes = 素数, 素数だけ, 素数のみ
odd = 奇数, 奇数だけ, 奇数のみ
powers = 2の累乗, 2の累乗だけ, 2のべき乗, 2のべき, 2の冪, 2の冪乗
half = 半分, はんぶん, 山の半分
divisors = 約数, 約数だけ, 約数のみ
wythoff = ワイソフ, ワイトホフ, ウィトホフ
moore = ムーア
reach = -
one-pile = -
staircase = 階段, かいだん
chomp = チョンプ
grid = 格子, グリッド
by = かける
sum = ゲームの和, 直和

## Options

level = レベル, 難易度
easy = かんたん, 簡単, カンタン, やさしい, 易しい, 初級, イージー, よわい, 弱い
medium = ふつう, 普通, フツウ, 中級, ノーマル
hard = むずかしい, 難しい, 上級, ハード, つよい, 強い
first = 先手, せんて, 先攻, せんこう
second = 後手, ごて, 後攻, こうこう
i-begin = 後手はボット, 後手はbot, 先手は私, 先手は自分
bot-begins = ボットを先手にする, 先手はボット, 先手はbot
me = 私, わたし, 自分, 僕
bot = ボット, あなた
begins = -
goes = が, は
versus = -
private = 非公開, ひこうかい, プライベート
public = 公開
hints = ヒント, ひんと, ヒントあり, ヒント付き, ヒントつき
no-hints = -
clock = 持ち時間, 持時間, もちじかん, 制限時間, 時計, タイマー
plus = -

## Times

seconds = 秒, 秒間, びょう
minutes = 分, 分間, ふん
hours = 時間, じかん
days = 日, 日間, にち
weeks = 週間, 週
day-of-month = 日
one = -
in = あと
in-after = 後, 以内
at = -
o-clock = 時
twelve-hour = -
half-after = 半
am = 午前
pm = 午後
morning = 朝
evening = 夜, 夕方, 今夜, 今晩, 晩
noon = 正午
midnight = -
today = 今日, きょう, 今夜, 本日, 今晩
tomorrow = 明日, あした, あす
monday = 月曜日, 月曜
tuesday = 火曜日, 火曜
wednesday = 水曜日, 水曜
thursday = 木曜日, 木曜
friday = 金曜日, 金曜
saturday = 土曜日, 土曜
sunday = 日曜日, 日曜
utc = -
places = 東京/日本/大阪: Asia/Tokyo

## Tournaments, sets and settings

swiss = スイス, スイス式, スイスドロー
knockout = 勝ち抜き, 勝ち抜き戦, 勝ちぬき, 勝ちぬき戦, かちぬき, トーナメント, ノックアウト
rounds = ラウンド, 回戦
weekly = 毎週, まいしゅう, 週1回, 週一回
every = 毎
then = 次に, 次は, つぎに, それから, そのあと, その後
which =
    どれ, どれか, どれですか, どの数, のうちどれ, の中でどれ, どれが負け, どれが負けか, どれが負けですか, どれが負ける, どれが負けの形, どれで負ける,
    のうちどれが負け, のうちどれが負ける, どの数が負け, どの数で負ける, 負けるのはどれ, 先手が負けるのはどれ, 負けの形はどれ
due = 期限, きげん, 締め切り, 締切, しめきり, しめ切り, まで, までに
due-or-at = -
off = オフ, 停止, 止める, やめる
auto = 自動

## Words that change nothing, and phrases that are refused

filler = を, の, は, が, に, で, 各, それぞれ, 方, 人が, です, ください, 下さい, お願いします, おねがいします, ニム, ゲーム, ルール, モード, 開始, スタート, 大会, 毎日
# `5個の山` is five piles or a pile of five. The longer phrases under `piles` can only count piles.
# `ピン2本` counts pins, and must not be read as pin 2.
unclear = 個の山, この山, つの山が, 日まで, ピン1本, ピン2本, ピンを1本, ピンを2本
