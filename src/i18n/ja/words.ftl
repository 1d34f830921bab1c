### The words that players type in games and moves, with commas between them.
### The longest word is matched first, and voicing marks are ignored, so が is read as か.

## Moves: `山1から2個取る`, `最初の山から全部`, `4、5を言う`

take = 取る, 取ります, 取って, 取った, 取れる, 取れる数, 取る数, とる, とります, とって, とった, とれる, だけ取る, だけ取ります, だけとる
from = -
pile = 山, やま, ヤマ
all = 全部, ぜんぶ, すべて, 全て, 残り全部
say = 言う, 言います, 言って, いう, いいます

## Games: `21 かんたん`, `3つの山 各5個`, `21 最大4`, `21まで数える`

piles = つの山, つのやま, 山各, 山 各, 複数の山, いくつかの山, 個の山各, 個の山 各, 個の山、各, 個の山に各, 個の山それぞれ, 個の山 それぞれ, この山各, この山 各
max = 最大, さいだい, 上限, じょうげん
to = -
or = または, か, と, や
only = だけ, のみ, ちょうど
any = 何個でも, なんこでも, いくつでも, 何個でも取れる, いくつでも取れる, 好きなだけ, 好きなだけ取る, 好きなだけ取れる, 無制限, 上限なし
# With まで, so that the target is not read as a limit.
count = 数える, かぞえる, カウント, まで数える, までかぞえる, までカウント, まで 数える, まで かぞえる, まで カウント
fibonacci = フィボナッチ, ふぃぼなっち
classic = クラシック, 定番
random = ランダム, らんだむ, おまかせ
misere = ミゼール, みぜーる, 逆形, 逆型, 最後の石を取ったら負け, 最後を取ったら負け, 最後に取ったら負け, 最後の石を取ったら負けです, 最後の石を取ると負け, 最後の石で負け, 最後が負け
normal = 通常, 正規形, 正規型, 最後の石を取ったら勝ち, 最後を取ったら勝ち, 最後に取ったら勝ち, 最後の石を取ったら勝ちです, 最後の石を取ると勝ち, 最後の石で勝ち, 最後が勝ち
easy = かんたん, 簡単, カンタン, やさしい, 易しい, 初級, イージー, よわい, 弱い
medium = ふつう, 普通, フツウ, 中級, ノーマル
hard = むずかしい, 難しい, 上級, ハード, つよい, 強い
first = 先手, せんて, 先攻, せんこう, 最初, さいしょ, 最初の山, 一番目, 一つ目, 私が先手, わたしが先手, 自分が先手, ボットが後手, ボット後手, botが後手, botが後攻, 後手はボット, 後手はbot
second = 後手, ごて, 後攻, こうこう, 二番目, 二つ目, ボットを先手にする, ボットが先手, ボット先手, ボットが先攻, botが先手, botが先攻, 先手はボット, 先手はbot, あなたが先手, 私が後手, 自分が後手
third = 三番目, 三つ目
private = 非公開, ひこうかい, プライベート
hints = ヒント, ひんと, ヒントあり, ヒント付き, ヒントつき
clock = 持ち時間, 持時間, もちじかん, 制限時間, 時計, タイマー

## Units of time: `持ち時間90秒`

seconds = 秒, 秒間, びょう
minutes = 分, 分間, ふん
hours = 時間, じかん
days = 日, 日間, にち

## Tournaments, sets and the daily post: `勝ち抜き 30分後`, `4ラウンド`, `21 次に 3 4 5 期限7日`, `オフ`

swiss = スイス, スイス式, スイスドロー
knockout = 勝ち抜き, 勝ち抜き戦, 勝ちぬき, 勝ちぬき戦, かちぬき, トーナメント, ノックアウト
rounds = ラウンド, 回戦
in = あと
then = 次に, 次は, つぎに, それから, そのあと, その後
due = 期限, きげん, 締め切り, 締切, しめきり, しめ切り
off = オフ, 停止, 止める, やめる

## Words that follow their number. 番目 and の山 mark it as a pile's number, even with no から.

from-after = から, 番目, 番, ばんめ, つ目, つめ, の山, のやま
max-after = まで, 以下, 以内, まで取る, まで取れる, までとる, までとれる
in-after = 後

## Words that change nothing

filler = 個, こ, コ, つ, 本, 石, いし, を, の, は, に, で, 各, それぞれ, です, ください, 下さい, お願いします, おねがいします, ニム, ゲーム, ルール, モード, 開始, スタート, ヒントなし, ヒント無し, ヒント なし, ひんとなし, ヒント不要

## Phrases that can mean two things, and so are refused

# `5個の山` is five piles or a pile of five. The longer phrases under `piles` can only count piles.
# `先手 bot` may say that the bot begins, or that the typist does.
unclear = 個の山, この山, つの山が, 先手bot, 先手 bot, 後手bot, 後手 bot
