### Every word that a player reads, apart from the descriptions of commands.
### Address: です・ます, with あなた where needed; the bot is わたし.
### Nim: ニム, stone: 石, pile: 山, take: 取る, move: 手, position: 局面, game: ゲーム, match: 試合, round: ラウンド,
### misère: ミゼール, cold: 負けの形, hot: 勝ちの形, worth: 値, left over: ペアなし, remainder: あまり, nim-sum: ニム和,
### set: 課題, streak: 連続記録, rating: レート, bye: 不戦勝, forfeit: 不戦敗, tournament: 大会, help: 手助け
### pin: ピン, cell: マス, row of pins: 列, row/column of a grid: 行/列, step: 段, split: 分ける, poison: 毒, arm: うで,
### sum: ゲームの和, part: パート
### rush: ラッシュ, miss: ミス, tier: ティア, check in: チェックイン, title: タイトル, card: カード
### range: 範囲, start: 開始局面, a range's size: 数, tick: 選ぶ, submit: 提出, gradebook: 成績表, reopen: 再開,
### fresh first try: 1回目の挑戦のやり直し
### A cold number in the counting game is one to say, so it is ねらう数 and never 負けの形.

## Small parts

list-or = { $head }または{ $last }
list-and = { $head }と{ $last }
list-separator = 、
sentence-separator = {""}
level-easy = かんたん
level-medium = ふつう
level-hard = むずかしい
forgotten-player = 元プレイヤー
pile-line = 山{ $pile }: { $stones }
move-take = { $count }個取る
move-take-from = 山{ $pile }から{ $count }個取る
move-say = { $numbers }を言う
moved-took = { $player } が{ $count }個取りました。
moved-took-from = { $player } が山{ $pile }から{ $count }個取りました。
moved-said = { $player } が{ $numbers }を言いました。
would-have-won = この手なら勝てました：{ $moves }
number-span = { $first }〜{ $last }
page-number = { $page }/{ $pages }ページ
button-previous = 前へ
button-next = 次へ
button-back = もどる
moved-below = -# これは下に移動しました。`/nim board` でゲームをもう一度表示できます。
answered-below = 答えは下にあります。

## Rules

rule-any = 何個でも取れます。
rule-any-piles = 1つの山から何個でも取れます。
rule-amounts = { $amounts }個取ります。
rule-amounts-piles = 1つの山から{ $amounts }個取ります。
rule-count = { $max ->
        [1] 次の数を言います。
       *[other] 続きの数を{ $amounts }個言います。
    }
rule-fibonacci = 上限まで取れます。次の上限は、取った数の2倍です。
rule-fibonacci-start = 最初の上限は{ $limit }個です。
ending-stone-wins = 最後の石を取ったら勝ちです。
ending-stone-loses = 最後の石を取ったら負けです。
ending-move-wins = 最後の手を指したら勝ちです。
ending-move-loses = 最後の手を指したら負けです。
ending-count-wins = { $target }を言ったら勝ちです。
ending-count-loses = { $target }を言ったら負けです。
draw-limit = 山は1つで、上限はランダムです。
draw-piles = ランダムな山がいくつかあります。
draw-random = ランダムなゲームです。
suggest-piles = 山は{ $piles }個です。
suggest-range = このうち先手が負けるのはどれか
suggest-set = { $count }問
suggest-leaves = 残り{ $stones }個
suggest-says = { $numbers }を言う

## The board

board-players = { $a } 対 { $b }
board-score = { $a } **{ $wins_a }–{ $wins_b }** { $b }
board-bot = { $bot }（{ $level }）
board-misere = ⚠️ **ミゼール：{ $ending }**
board-setup = Setup: { $setup }
board-count = 今の数: **{ $count }** / { $target }
board-limit = この手の上限：**{ $limit }**
board-scale = -# 印1つは最大{ $unit }個分です。
board-to-move = **{ $player } の番です**
board-to-move-within = **{ $player } の番です** · 残り{ $left }
board-to-move-by = **{ $player } の番です** · 残り{ $left }、{ $when }に時間切れ
board-to-move-now = **{ $player } の番です** · ⚠️ 残りわずか{ $left }
board-deadline = -# ⏳ 指さないと、{ $when }にゲームは中止になります。
board-deadline-loses = -# ⏳ 指さないと、{ $when }に負けになります。
board-held = -# ⏸️ 試合のため、あなたの時計を止めています。ここで次の手を指すか `/nim board` を使うと、また動きます。
board-clocks = ⏱ { $a } { $left_a } · { $b } { $left_b }
board-helped = { $count ->
        [1] 💡 { $players } は手助けを使いました。
       *[other] 💡 { $players } は2人とも手助けを使いました。
    }
board-go-second = この局面は先に指す人が負けるので、後手を選ぶほうが有利です。
board-type-it = -# 好きな数を取るには `/nim take` と入力します
board-pick-pile = -# 山を選んでから、取る数を選んでください。
board-cold-positions = 🟢 相手にわたしたい「負けの形」（次に指す人が負ける局面）：{ $positions }
board-is-cold = 🟢 この局面は「負けの形」です。相手がまちがえなければ、次に指す人が負けます。ねばって、ミスを待ちましょう。
board-friend = -# 友だちと遊ぶには、その人とのチャットで `/nim challenge @friend` を使います。
board-snapshot = -# 今の盤面です。この写しは更新されません。
board-rematch-offered = { $player } が再戦を希望しています。
won = 🏆 { $winner } の勝ちです
won-game = 第{ $leg }ゲームは { $winner } の勝ちです
won-resignation = { $loser } が降参しました。
won-time = { $loser } が時間切れになりました。
won-idle = { $loser } は期限までに指しませんでした。
won-mistake = ❌ その手では勝ちをのがしてしまいます。
won-right-moves = 5手続けて正しく指せたので、最後まで指さなくてもだいじょうぶです。
won-forfeit = { $loser } の準備が間に合いませんでした。
won-left = { $loser } は退出したか、時間内にもどりませんでした。
last-took = { $player } が最後の石を取りました。
last-moved = { $player } が最後の手を指しました。
last-said = { $player } が{ $target }を言いました。
last-had-to-take = { $player } は最後の石を取るしかありませんでした。
last-had-to-move = { $player } は最後の手を指すしかありませんでした。
last-had-to-say = { $player } は{ $target }を言うしかありませんでした。
aborted = ゲーム中止
aborted-unplayed = 勝負が始まる前に終わったので、だれの負けにもなりません。
aborted-replaced = 別のゲームを始めるために終了したので、だれの負けにもなりません。
aborted-moderator = モデレーターが中止したので、だれの負けにもなりません。
aborted-organiser = 大会の主催者が中止しました。
aborted-not-ready = 時間内に全員の準備がそろいませんでした。
aborted-unshown = 盤面を長い間表示できなかったので、だれの負けにもなりません。
aborted-fresh-try = 先生が、この問題の1回目の挑戦をやり直せるようにしました。
aborted-set-deleted = 課題が削除されたので、だれの負けにもなりません。
abandoned = ゲーム打ち切り
abandoned-why = 長い間、だれも指しませんでした。
loss-slip = { $player } は{ $number }手目、**{ $position }** の局面でまちがえました。
loss-still-winning = ゲームが終わったとき、{ $player } はまだ勝てる局面でした。
loss-win-came-back = 相手もミスをしたので、ゲームが終わったときには勝てる局面にもどっていました。
loss-never = { $player } には勝てる局面が一度もありませんでした。最初から相手に有利な局面です。
button-take = { $count }個取る
button-take-from = 山{ $pile }から{ $count }個取る
button-say = { $numbers }を言う
button-pile = 山{ $pile }
button-pass = ボットを先手にする
button-hint = ヒント
button-hint-marks = ヒント（相手に伝わる）
button-hint-spoils = ヒント（記録の対象外に）
button-hint-recorded = ヒント（使用が記録される）
button-resign = 降参
button-ready = 準備OK
button-rematch = 再戦
button-next-level = 次のレベル：{ $level }
button-next-game = もっとむずかしいゲームへ
button-lesson = このゲームを学ぶ
button-friend = 友だちに挑戦
button-review = ふり返る
button-review-first = 第1ゲームをふり返る
button-try-again = もう一度
menu-move = 手を選ぶ
menu-pile = 山{ $pile }から取る…

resign-loss = **降参しますか？** 負けとして記録されます。
resign-free = **このゲームをやめますか？** まだ指していないので、負けにはなりません。
resign-done = ゲームをやめました。
resign-dropped = 何も変わっていません。
button-resign-yes = はい、降参します
button-keep-playing = 続ける

seated =
    ここにはすでにあなたのゲーム（`{ $setup }`）があります。ゲームは1つのチャンネルで1人1つまでです。
    { $cost ->
        [loss] やめると負けになります。
       *[free] まだ指していないので、やめても負けにはなりません。
    }
button-resume = 続きから
button-replace = やめて新しく始める

## Slow games

reminder = ⏰ { $player }、あなたの番です。[盤面へ](<{ $url }>)
reminder-tournament = ⏰ { $player }、相手が待っています。**プレイ**を押してください。
reminder-deadline = -# { $when }に時間切れになります。
reminder-spent = -# この番は終わりました。
games-title = ### あなたのゲーム
games-none = 進行中のゲーム、挑戦、大会はありません。`/nim start 21` で始められます。
games-yours = 👉 [あなたの番](<{ $url }>)（相手：{ $opponent }）
games-theirs = ⏳ { $opponent } の[手を待っています](<{ $url }>)
games-course = 👉 [{ $title }](<{ $url }>)
games-challenged = 👉 { $challenger } からの[挑戦](<{ $url }>)
games-challenging = ⏳ { $opponent } への[あなたの挑戦](<{ $url }>)
games-event = 🏟️ { $title }：[開始前](<{ $url }>)
games-event-at = 🏟️ { $title }：{ $time }に[開始](<{ $url }>)
games-event-live = 🏟️ { $title }：[開催中](<{ $url }>)
games-check-in = 👉 { $title }：[今すぐチェックイン](<{ $url }>)
games-open = ⏳ [相手を募集中の挑戦](<{ $url }>)

## Challenges

challenge-person = { $challenger } が { $opponent } にニムで挑戦しています。
challenge-anyone = { $challenger } がニムの相手を募集しています。
challenge-rated-person = { $challenger } が { $opponent } に試合を申しこんでいます。
challenge-rated-anyone = { $challenger } が試合の相手を募集しています。
challenge-acceptor-begins = 挑戦を受けた人が先手です。
challenge-begins = { $player } が先手です。
challenge-clock = 持ち時間は1人{ $clock }です。
challenge-casual = フリー対戦なので、レートは変わりません。
challenge-match-terms = 2ゲームで勝負します。ゲームは「受ける」のあとに、2人のうち低いほうのティアから出題されます。1回ずつ先手になり、1–1なら引き分けです。持ち時間は各ゲーム1人{ $clock }です。
challenge-expires = { $when }に期限が切れます。
challenge-accepted = -# { $challenger } の挑戦は成立しました。対戦する人は `/nim board` でゲームを表示できます。
challenge-declined = { $challenger } の挑戦はことわられました。
challenge-withdrawn = { $challenger } の挑戦は取り下げられました。
challenge-expired = { $challenger } の挑戦は期限が切れました。
button-accept = 受ける
button-decline = ことわる
button-withdraw = 取り下げる

## Matches

match-rated = **レート戦** 第{ $leg }ゲーム（全2ゲーム）
match-unrated = **レート対象外の試合** 第{ $leg }ゲーム（全2ゲーム）
stakes-rated = レートの対象です。
stakes-unrated = レートの対象外です。
stakes-over-limit = レートの対象外です。2人はこの24時間で、上限の{ $limit }回のレート戦をしました。
stakes-over-limit-erased = レートの対象外です。同じ相手とは1日{ $limit }回までで、データを消したプレイヤーとの試合も、初めての相手との回数に数えられます。
match-first-won = 第1ゲームは { $player } が勝ちました。
match-waiting = 1人が**準備OK**を押してから30秒以内にもう1人も押すと、石が現れて時計が動きます。持ち時間は1人{ $clock }です。
match-is-ready = ✅ { $player } は準備OKです
match-not-ready = ⏳ { $player } を待っています
match-ready-by-first = { $left }以内に2人の準備がそろわないと、試合は中止になります。
match-ready-by-second = { $left }以内に準備しなかった人は、このゲームが不戦敗になります。
match-ready-by-tournament = { $left }以内に準備しなかった人は、この試合が不戦敗になります。
match-paused = このゲームは一時停止中です。止まったところから再開します。
match-forfeited = 不戦敗で決着しました。
game-ready-by = { $left }以内に2人の準備がそろわないと、ゲームは中止になります。
match-goes-on = 次は第2ゲームです。その盤面で「準備OK」を押してください。盤面は `/nim board` でも表示できます。
match-won = 🏆 試合は { $player } の勝ちです
match-score = スコアは{ $games }–0です。
match-drawn = 🤝 試合は引き分けです
match-even = スコアは1–1です。
match-cancelled = 試合は中止になりました。レートは変わりません。
match-change = { $player } { $before } → **{ $after }** ({ $change })
match-walkover = -# { $loser } が一度も指さなかったので、{ $winner } のレートは上がりません。
provisional-note = -# ? のついたレートは仮のものです。最近の試合がもっと必要です。

## Tiers, which say how hard a match's games are

tier-line = ティア{ $tier }（全{ $top }段階）：{ $games }
tier-nim = ニム
tier-worths = 取る数に制限のある複数の山
tier-family = ニムのなかま
tier-grids = 穴のある格子
tier-risen = ⬆️ { $player } はティア{ $tier }に上がりました。
tier-fallen = ⬇️ { $player } はティア{ $tier }に下がりました。
game-and-rule = **{ $game }**：{ $rule }
tier-example = たとえば `{ $before }` なら：{ $action }
tier-example-note = これはただの例で、実際の最初の局面ではありません。

## Tournaments

tournament-name = ニム大会
tournament-swiss = **スイス式**：全員がすべてのラウンドで対戦します。
tournament-swiss-rounds = **スイス式**：全員が{ $rounds }ラウンド対戦します。
tournament-swiss-short = **スイス式**：全員が{ $rounds }ラウンド対戦します。{ $needed }人集まれば{ $asked }ラウンドになります。
tournament-knockout = **勝ちぬき戦**：試合に1回負けたら敗退です。引き分けなら、使った時間が短い人が勝ち上がります。
tournament-drawn-games = 1試合は2人のティアに合わせた2ゲームで、レートの対象です。
tournament-named-game = 1試合は **{ $game }** の2ゲームです。1回ずつ先手になり、レートの対象外です。
tournament-clock = 持ち時間は各ゲーム1人{ $clock }です。
tournament-starts-at = { $fewest }人以上集まれば、{ $time }（{ $when }）に始まります。
time-in-zone = { $zone } の { $time } です。
tournament-starts-by-hand = { $fewest }人以上集まったら、{ $organiser } が**開始**を押します。
tournament-players = **参加者：{ $count }人**（最大{ $most }人）
tournament-lapses = 始まらなければ、{ $when }に期限が切れます。
tournament-lapsed = この大会は始まらないまま、期限が切れました。
tournament-cancelled = この大会は中止になりました。
tournament-standings = **順位表** 第{ $round }ラウンド（全{ $rounds }ラウンド）
tournament-final-standings = **最終順位**
tournament-here = このチャンネルにはすでに[大会](<{ $url }>)があり、同時に開けるのは1つだけです。別のチャンネルを使うか、終わるのを待ってください。
tournament-joined = 参加しました。ラウンドが始まるたびにお知らせします。
tournament-joined-ahead = 参加しました。開始の10分前にお知らせするので、そのとき**チェックイン**を押してください。押さないと対戦が組まれません。
tournament-checked-in = チェックインしました。ラウンドが始まるたびにお知らせします。
tournament-joined-late = 次のラウンドから参加します。出なかったラウンドの得点はありません。
tournament-left = 大会からぬけました。
tournament-started = 大会が始まりました。ここからは自動で進みます。`/nim remove` でプレイヤーを外せます。
tournament-removed = { $player } を大会から外しました。
tournament-confirm-cancel = **大会を中止しますか？** 進行中のゲームも中止になり、優勝者は出ません。
confirm-cancel-sign-up = **大会を中止しますか？** 参加者全員にお知らせします。
confirm-cancel-weekly = 毎週の開催も終わります。1週だけ休むには、大会のカードで**編集**を押して、日付を変えてください。
confirm-start = **予定より早く、今すぐ始めますか？** 参加者は{ $players }人です。2分以内に来ない人は不戦敗になります。
confirm-start-unchecked = **予定より早く、今すぐ始めますか？** 対戦が組まれるのは、チェックインした{ $players }人だけです。
confirm-leave = **大会からぬけますか？** 進行中の試合があれば不戦敗になります。最終ラウンドの前なら、また参加できます。
confirm-leave-for-good = **大会からぬけますか？** 進行中の試合があれば不戦敗になります。大会にはもどれません。
confirm-stop-repeating = **毎週の開催をやめますか？** この大会はそのまま行い、これが最後になります。
weekly = 🔁 毎週、同じ時刻に開催します。
weekly-stopped = 毎週の開催は終了したので、次の大会のカードは投稿されません。
weekly-lapsed = 2週続けて始まらなかったので、次の大会のカードは投稿されません。
check-in-ahead = -# 開始の10分前に、チェックインのお知らせがとどきます。
check-in-call = 🔔 **{ $title }** は{ $time }に始まります。対戦するには**チェックイン**を押してください。
check-in-swiss = -# 間に合わなくても、あとのラウンドから参加できます。
check-in-knockout = -# 間に合わないと、勝ちぬき戦はあなたぬきで始まります。
check-in-count = ✅ チェックインずみ：{ $count }人
too-few-notice =
    ⚠️ { $organiser }、**{ $title }** を始められませんでした。{ $fewest }人必要ですが、来ているのは{ $count }人です。
    人が集まったら**開始**を押すか、**編集**で別の日時を選んでください。
moved-notice = 🕒 **{ $title }** の開始日時が、お知らせしたものから変わりました。
cancelled-notice = 🚫 **{ $title }** は中止になりました。
round-title = ### 第{ $round }ラウンド（全{ $rounds }）
round-press-play = 2分以内に**プレイ**を押して、自分の盤面を開いてください。
round-unposted = ⚠️ **ここにはラウンドを投稿できません。** 参加者は下の**プレイ**を押して、盤面を開いてください。
round-no-permission = 「チャンネルを見る」または「メッセージを送信」の権限がありません。プライベートスレッドでは、わたしをメンションして追加してください。
round-refused = Discordがメッセージを受け付けません。スレッドがロックされているか、このサーバーのルールで止められているのかもしれません。
round-bye = { $player } は不戦勝です
round-rest = { $player } はこのラウンドは休みです
round-forfeit = -# F は不戦敗です。
round-away = -# チェックインやラウンドに間に合わなかった人は、**復帰**を押すまで対戦が組まれません。
round-on-time = ⏱️ 使った時間が短い { $player } が勝ち上がります。
round-on-seed = ⬆️ 使った時間が同じなので、シードが上の { $player } が勝ち上がります。
final-on-time = ⏱️ 使った時間が短い { $player } が決勝の勝者です。
final-on-seed = ⬆️ 使った時間が同じなので、シードが上の { $player } が決勝の勝者です。
round-live = ### 📺 ライブ：第{ $number }試合
round-played = ### 📺 第{ $number }試合
watch-score = { $score } · 第{ $leg }ゲーム（全2ゲーム）
watch-waiting = ⏳ プレイヤーを待っています。
watch-follows = -# この盤面は試合に合わせて更新されます。15分たったら**もう一度見る**を押してください。
round-match = 第{ $number }試合
menu-watch = 試合を見る・ふり返る
recall = ⏸️ 盤面との接続が切れたので、時計を止めました。続けるには、2分以内に**プレイ**を押してください。
podium-champion = ### 🏆 { $player } の優勝です
podium-nobody = ### 大会は優勝者なしで終わりました
podium-champions = ### 🏆 { $count }人が同時優勝です
podium-no-title = 優勝するには、1位になり、実際に対戦して1試合以上勝つ必要があります。
podium-place = { $players } { $rounds }点中 **{ $points }**点（対戦相手の得点：{ $opponents }）
podium-by-opponents = -# メダルのかかった同点は、対戦相手の得点で順位を決めました。
podium-by-direct-results = -# 同点の順位は、直接対決の結果で決めました。
podium-shared = -# どの基準でもならんだ人は、同じ順位です。
podium-shared-round = -# 同じラウンドで敗退した人は、同じ順位です。
podium-no-pairing = -# 同じ相手と2回当たらない組み合わせがなくなったので、早めに終わりました。
bracket-final = 決勝
bracket-semi-final = 準決勝
bracket-quarter-final = 準々決勝
bracket-round-of = ベスト{ $players }
bracket-later = -# ベスト{ $players }を決めるラウンドになると、ここにトーナメント表が出ます。
table-title = ### 順位表
table-swiss = `{ $rank }.` { $player } **{ $points }** ({ $opponents })
table-left = { $row } 離脱
table-away = { $row } 不在
table-champion = `{ $rank }.` { $player } 🏆
table-still-in = `{ $rank }.` { $player } 勝ち残り中
table-out = `{ $rank }.` { $player } 最後の対戦は第{ $round }ラウンド
table-unplayed = `{ $rank }.` { $player } 終えた試合なし
table-more = -# ほかの{ $more }人と自分の順位は、**順位表**で見られます。
table-legend = -# かっこの中は対戦相手の得点で、同点のときの順位を決めます。
table-file = 表計算ソフト用の順位表です。ファイルが出るまで数秒かかることがあります。
button-join = 参加
button-leave = ぬける
button-begin = 開始
button-cancel = 中止
button-cancel-yes = はい、中止します
button-play = プレイ
button-standings = 順位表
button-csv = CSV
button-look-again = もう一度見る
button-check-in = チェックイン
button-im-back = 復帰
button-edit = 編集
button-stop-repeating = 毎週開催をやめる
button-stop-repeating-yes = はい、やめます
button-start-yes = はい、今すぐ始めます
button-leave-yes = はい、ぬけます
button-no = いいえ

## The form for a title and a time. A label has at most 45 characters.

form-title = タイトル
form-start = 開始日時（例：friday 20:00 Tokyo）
form-saved = 保存しました。
form-saved-weekly = 🔁 次の週からも、この時刻に始まります。
form-refused = 何も変わっていません。もう一度**編集**を押して、`friday 20:00 Europe/Berlin` のように日時を入力してください。
form-too-late = フォームを開くのが間に合いませんでした。もう一度**編集**を押してください。
terminal-form = 各項目を | で区切って、1行で入力してください。今の内容：

## The daily post

daily-open = 勝てる最初の手は1つだけです。{ $when }にしめ切ります。
daily-closed = このパズルはしめ切りました。
daily-tally = { $tried ->
        [0] ここでは、だれも挑戦していません。
       *[other] **{ $tried }人中{ $solved }人が正解**
    }
daily-previous = 前回のパズルと答え：{ $puzzle }
daily-streaks = 連続記録の上位：{ $streaks }
daily-off = 毎日の投稿はオフです。パズルを投稿したいチャンネルで `/nim server daily 09:00 Europe/Berlin` と入力してください。
daily-on = パズルを毎日 **{ $time }** に { $channel } へ投稿します。次は{ $next }です。
daily-stopped = { $channel } への毎日の投稿は、{ $days }日続けて失敗したので止まりました。`/nim server daily { $time }` で再開できます。
daily-posted-now = 今日の分を今投稿しています。
daily-channel-gone = チャンネルがなくなっていたので、前回の投稿は失敗しました。
daily-no-permission = そこでの「チャンネルを見る」または「メッセージを送信」の権限がわたしにないので、前回の投稿は失敗しました。
daily-refused = 前回の投稿はDiscordに受け付けられませんでした。スレッドがロックされているか、このサーバーのルールで止められているのかもしれません。
excluded = { $player } をこのサーバーのランキングから外しました。ゲームは今までどおりでき、同じコマンドでもどせます。
included = { $player } をこのサーバーのランキングにもどしました。

## The server's language

language-set = このサーバーでの公開メッセージを**{ $language }**にしました。投稿ずみのものは元の言語のままです。
language-is = このサーバーでの公開メッセージは**{ $language }**です。`/nim server language auto` で解除できます。
language-auto = このサーバーでは言語が選ばれていません。公開メッセージには、Discordが示すサーバーの言語を使います。それがなければプレイヤーに共通の言語を、それもなければ英語を使います。
language-unknown = その言語には対応していません。使える言語：{ $languages }

## Class sets

set-name = 課題（{ $count }問）
set-open = 非公開で、何回でも挑戦できます。
set-due-on = しめ切りは{ $time }（{ $when }）です。
set-reminder = ⏰ { $name }：しめ切りは{ $time }（{ $when }）です。
set-deleted = この課題は、結果もふくめて削除されました。
set-hidden = -# 局面は挑戦するときに表示されます。出題者は **結果** で確認できます。
set-closed = この課題はしめ切りました。
set-tally = { $tried ->
        [0] だれも挑戦していません。
       *[other] **{ $tried }人中{ $solved }人**が全問正解しました。
    }
set-who-sees = -# 出題者の { $setter } とモデレーターは、あなたの1回目の挑戦、手助けを使ったか、挑戦した回数、解けたかどうかを見られます。
set-position = 第{ $number }問
set-goal = この局面は勝てます。先に指すか、わたしを先手にするかを選んでください。それを考えるのも問題のうちです。5手続けて正しく指せば正解です。
set-own-title = ### あなたの結果
set-answers-title = ### 答え
set-answer = 最初の手：{ $moves }
set-answer-second = 先に指す人が負けるので、ボットを先手にします。
quiz-question = **`{ $range }` のうち、先手が負ける開始局面はどれでしょう？**
    { $first }から{ $last }までのそれぞれの数で、どちらも最善の手を指すとします。先手が負ける数をメニューですべて選んで、**提出**を押してください。
quiz-ticked = 選んだ数：{ $sizes }
quiz-right = 先手が負ける開始局面を、ぴったり当てました。
quiz-wrong =
    ### ❌ ざんねん
    まちがいが{ $count }個あります。先手が勝つのに選んだ数か、先手が負けるのに選んでいない数です。
quiz-given-up = ### 答えは提出されませんでした
quiz-mistakes = ❌ まちがえた数：{ $sizes }
quiz-hint = いちばん小さい局面から順に調べましょう。相手に「負けの形」を残せる手が1つでもあれば、その局面は勝ちです。どの手を指しても相手に「勝ちの形」を残すなら、負けです。指せる手がないときは、最後の手を指すと勝ちのルールならあなたの負け、最後の手を指すと負けのルールならあなたの勝ちです。
confirm-no-ticks = 何も選んでいません。「先手が負ける開始局面はない」という答えで提出しますか？
button-no-ticks-yes = はい、ありません
menu-losing-starts = 先手が負ける数を選ぶ
button-submit = 提出
button-show-answer = 答えを見る
work-untried = まだ挑戦していません。
work-begun = 開きましたが、まだ挑戦を終えていません。
work-solved = { $tries }回目で解けました。
work-unsolved = { $tries }回挑戦して、解けていません。
work-helped = 💡 手助けを使いました。
results-title = ### 生徒{ $pupils }人の結果
results-counts = 挑戦{ $tried }人 · 手助けなしで1回目に勝利{ $won }人 · 正解{ $solved }人
results-missed = まちがいが多かった数：{ $sizes }
results-missed-size = **{ $size }**（{ $count }人）
results-erased = ⚠️ `/nim forget` で記録を消した生徒：{ $count }人。戻ってきた場合、1回目の挑戦は本当の1回目ではないかもしれません。
results-why-note = -# まちがった手を選ぶと、ボットが勝てる局面になります。その局面の解説はメニューから見られます。
results-legend = -# ⭐ 手助けなしで1回目に勝利 · ✅ 正解 · ❌ 解けていない · ▫️ 未挑戦 · 💡 手助けを使った問題
results-pupil = 生徒{ $number }
results-of = ### { $player } の結果
results-file = 表計算ソフト用の結果です。名前を1人ずつ調べるので、ファイルが出るまで少しかかることがあります。
files-attached = ファイルです。表計算ソフトでは `.xlsx` を開いてください。`.csv` は同じ内容で、ほかのプログラム用です。
files-names-missing = ⚠️ Discordから取得できなかった名前が{ $count }件あります。その行は `{ $mark }` となっています。あとでもう一度ダウンロードしてみてください。
files-failed = すみません、ファイルをアップロードできませんでした。もう一度ボタンを押してください。
opening-bot-began = ボットを先手にする
menu-first-tries = 1回目の挑戦をふり返る
menu-positions = 問題をくわしく見る
menu-why-loses = 最初の手が負ける理由を見る
menu-why-missed = まちがいのあった数の解説を見る
menu-pupils = 生徒ごとの挑戦を見る
button-try-it = やってみる
button-results = 結果
button-next-position = 次の問題
button-skip = あとでやる
button-pupils = 生徒
button-close-set = 今すぐしめ切る
button-close-and-answer = しめ切って答えを投稿
button-post-answers = 答えを投稿

## A course: the list of sets, changing a set, and the gradebook

sets-title = ### あなたの課題
sets-none = あなたの課題も、このチャンネルの課題もありません。先生は `/nim assign` で課題を作れます。
sets-open = `{ $number }.` { $name } · しめ切りは{ $when } · [カード]({ $url })
sets-closed = `{ $number }.` { $name } · { $when }に終了 · [カード]({ $url })
sets-left = { $left ->
        [0] 全問正解です。
       *[other] **あと{ $left }問です。**
    }
sets-unsolved = { $left }問が解けていません。
form-due = しめ切り（例：friday 18:00 Tokyo）
form-due-closed = しめ切り（新しい日時にすると再開します）
confirm-close-set = { $name } を今すぐしめ切りますか？再開しないかぎり、だれも新しく挑戦できなくなります。
confirm-answers = { $name } の答えをチャンネル全体に投稿しますか？課題はしめ切られ、途中の挑戦は結果に入らなくなります。**元にはもどせません。**
confirm-delete-set = { $name } を、すべての結果といっしょに削除しますか？挑戦した生徒は{ $pupils }人です。成績表からも消えます。**元にはもどせません。**
confirm-fresh-try = { $player } が1回目の挑戦をやり直せるようにしますか？挑戦と手助けの記録が消える問題：{ $positions }。⭐ の問題はそのまま残ります。**元にはもどせません。**
fresh-tries = { $count ->
        [0] そこには、{ $player } がやり直せる1回目の挑戦はありません。
       *[other] { $player } は{ $count }問で、1回目の挑戦をやり直せます。
    }
fresh-tries-closed = この課題はしめ切られています。挑戦できるようにするには、課題の「結果」から再開してください。
set-reopened-answered = ⚠️ 答えは投稿済みなので、これから挑戦する生徒は答えを見ているかもしれません。
gradebook-file = この先生がそのチャンネルで出した課題{ $sets }件の成績表です。名前を1人ずつ調べるので、ファイルが出るまで少しかかることがあります。
gradebook-attached = 成績表です。最初のシートには、各生徒が課題ごとに解けた問題の数があり、挑戦していない課題は空らんです。くわしい内容は、ほかのシートにあります。
menu-fresh-try = または1問だけやり直させる
button-gradebook = 成績表
button-reopen = 1週間再開する
button-delete-set = 削除
button-fresh-try = 1回目をやり直させる
button-close-yes = はい、しめ切ります
button-answers-yes = はい、投稿します
button-delete-yes = はい、削除します
button-fresh-try-yes = はい、やり直させます

## Advice. A player may follow each of these to the letter.

advice-take-all = 山ごと取れるので、**全部取りましょう**。
advice-leave-one = **1個だけ残して、ほかは全部取りましょう**。相手は最後の石を取るしかありません。
advice-remainder = **山の石の数を{ $step }でわって、あまりの数だけ取りましょう。**
advice-remainder-misere = **頭の中で「山の石の数 − 1」を計算し、その答えを{ $step }でわって、あまりの数だけ取りましょう。**
advice-count = **{ $last }から{ $step }ずつ引いていった数（{ $last }もふくむ）が、ねらう数です。毎回そのどれかを言って、自分の番を終えましょう。**
advice-table = 0個から順に調べます。どう取っても「負けの形」を残せない山が「負けの形」です。**いつも「負けの形」を相手にわたしましょう。**
advice-table-misere = 0個から順に調べます。指せる手がない山は「負けの形」ではありません。それ以外で、どう取っても「負けの形」を残せない山が「負けの形」です。**いつも「負けの形」を相手にわたしましょう。**
advice-fibonacci = 山をフィボナッチ数（1, 2, 3, 5, 8, 13…）に分けます。毎回、作れる中でいちばん大きい数を使います。上限をこえなければ、**いちばん小さいまとまりを取りましょう**。
advice-fibonacci-misere = 頭の中で「山の石の数 − 1」を計算し、その答えをフィボナッチ数（1, 2, 3, 5, 8, 13…）に分けます。毎回、作れる中でいちばん大きい数を使います。上限をこえなければ、**いちばん小さいまとまりを取りましょう**。
advice-worth-limit = 石の数を{ $step }でわったあまりを、その山の「値」とします。
advice-worth-set = その山から1手で作れるどの山の値ともちがう、0以上でいちばん小さい整数を、その山の「値」とします。
advice-pairs = それぞれの山を1, 2, 4, 8…個のまとまりに分けます。毎回、作れる中でいちばん大きいまとまりを使います。同じ大きさのまとまりは、2つずつペアにして消します。**ペアなしのまとまりが1つも残らないように取りましょう。**
advice-pairs-worth = それぞれの値を1, 2, 4, 8…のまとまりに分けます。毎回、作れる中でいちばん大きいまとまりを使います。同じ大きさのまとまりは、2つずつペアにして消します。**ペアなしのまとまりが1つも残らないように取りましょう。**
advice-twist-later = 最後の石を取ると負けなので、ペアを作るのは、石が2個以上の山が2つ以上ある間だけです。そのあとは、**石が1個の山を奇数個残し、それより大きい山は残さないようにしましょう**。
advice-twist-later-worth = 最後の手を指すと負けなので、ペアを作るのは、値が2以上の山が2つ以上ある間だけです。そのあとは、**値が1の山を奇数個残し、値がそれより大きい山は残さないようにしましょう**。
advice-twist = 最後の石を取ると負けなので、**石が1個の山を奇数個残し、それより大きい山は残さないようにしましょう**。
advice-twist-worth = 最後の手を指すと負けなので、**値が1の山を奇数個残し、値がそれより大きい山は残さないようにしましょう**。
last-move-wins = 次が最後の手で、指した人の勝ちです。
last-move-loses = 次が最後の手で、指した人の負けです。
last-number-wins = 残っている数は{ $target }だけで、言った人の勝ちです。
last-number-loses = 残っている数は{ $target }だけで、言った人の負けです。

## Explanations

verdict-winning = **次に指す人が勝てる局面です。**
verdict-losing = **次に指す人が負ける局面です。**
winning-moves = { $count ->
        [1] 勝てる手：{ $moves }
       *[other] 勝てる手（どれか1つ）：{ $moves }
    }
winning-say = つまり、{ $numbers }を言います。
hold-out = 相手がまちがえなければ、勝てる手はありません。ねばって、ミスを待ちましょう：{ $action }
help-noted = -# これは対戦中の局面なので、手助けを使ったことが盤面に表示されます。
shared-by = -# { $player } が共有しました
reason-their-rule = 相手は次の方法で勝てます：
reason-over-lost = 指せる手がもうありません。指せない人の負けです。
reason-over-won = 指せる手がもうありません。最後の手を指した相手の負けです。
reason-steps-winning = 毎回そうすると、残る数は **{ $numbers }** になります。
reason-steps-winning-last = そうすると、最後の石が相手に残ります。
reason-steps-losing = { $stones }個では、取れるあまりがありません。何個取っても、相手はこの方法で、あなたに **{ $numbers }** を残せます。
reason-steps-losing-last = { $stones }個では、取れるあまりがありません。何個取っても、相手は残りを全部取れます。
reason-count-reach = この番で **{ $target }** までとどきます。それを言えば勝ちです。
reason-count-stop = **{ $aim }** で止めれば、相手は{ $target }を言うしかありません。
reason-count-winning =
    自分の番を **{ $numbers }** で終えましょう。
    これらは{ $step }ずつはなれているので、相手は次の数にとどかず、あなたがとどくところまで進めるしかありません。
reason-count-losing = 自分の番を **{ $numbers }** で終える人が勝ちます。これらは{ $step }ずつはなれています。次の数にあなたはぎりぎりとどかず、あなたの番のあとなら相手はとどきます。
reason-count-losing-last = 自分の番を **{ $aim }** で終える人が勝ちます。あなたはぎりぎりとどかず、あなたの番のあとなら相手はとどきます。
reason-table-winning = 次に指す人が負ける個数を、いつも残しましょう：**{ $numbers }**
reason-table-losing = { $stones }個は、次に指す人が負ける個数です。そのような個数から、別のそのような個数へは1手で進めません：**{ $numbers }**
pattern-proved = { $from ->
        [0] このパターンは{ $length }個ごとにくり返します。
       *[other] { $from }個以上では、このパターンは{ $length }個ごとにくり返します。
    }
range-losing = 先手が負ける開始局面：{ $sizes }
range-none = なし
range-meaning = 先手が負ける開始局面では、相手が最善の手を指すかぎり、先手は勝てません。それ以外の開始局面なら、先手が勝てます。
range-worths = どの開始局面もニムの山1つと同じように働き、その山の大きさを「値」といいます。値が0なら先手の負けです。
range-rules-of = { $size }の場合：{ $rules }
button-explain-size = { $size }の解説
fibonacci-sum = { $total }は **{ $parts }** なので、いちばん小さいまとまりは{ $smallest }です。
fibonacci-single = **{ $total }** はそれ自体がフィボナッチ数なので、まとまりはそれ1つだけです。
fibonacci-winning = 上限の{ $limit }個をこえないので、{ $smallest }個取りましょう。
fibonacci-losing = 上限の{ $limit }個をこえるので、取れません。
value-line = { $stones }個の値は **{ $value }**
table-left-over = ペアなし
table-none = なし
table-stones = 石の数
table-worth = 値
table-group = { $size }
table-odd = 1つがペアなし
table-even = すべてペア
work-pile = **ペアなしの合計は{ $left }** で、その中でいちばん大きいまとまりは{ $group }です。
    1. そのまとまりをふくむ山を選びます：山{ $pile }（{ $stones }個）
    2. { $wanted ->
        [0] ほかの山だけですべてペアになるので、この山は **0** 個にします。
       *[other] ほかの山だけで見るとペアなしの合計は{ $wanted }なので、この山は **{ $wanted }** 個にします。
    }
work-worth = **ペアなしの合計は{ $left }** で、その中でいちばん大きいまとまりは{ $group }です。
    1. 値にそのまとまりをふくむものを選びます：{ $piece }（値は{ $worth }）
    2. { $wanted ->
        [0] ほかの値だけですべてペアになるので、この値は **0** にします。
       *[other] ほかの値だけで見るとペアなしの合計は{ $wanted }なので、この値は **{ $wanted }** にします。
    }
piece-pile = 山{ $pile }
piece-part = パート{ $part }
piece-step = { $step }段目
piece-row = 長さ{ $size }の列
piece-pile-of = { $size }個の山
work-size = { $stones }個の山が、その値になります。
work-take = 3. { $stones } − { $left } = { $count }なので、山{ $pile }から **{ $count }** 個取って、**{ $piles }** にします。
work-move = 3. そうするための手：{ $action }
work-leaves = すると値は **{ $worths }** になり、すべてペアになります。
pairs-losing = **すべてペアになっています。** どう取ってもペアなしができて、相手に勝てる手が生まれます。
twist-move = 山{ $pile }から{ $count }個取って、**{ $piles }** にしましょう。
twist-lost = { $ones }は奇数なので、あなたはその形を相手からわたされています。どう取っても、その形はくずれます。
line-legend = -# 🟢 [n] は「負けの形」で、そこで指す人が負けます。👉 は今の位置です。
line-legend-count = -# 🟢 [n] は、ねらう数です。その数を言って止めれば、あなたが勝てます。👉 は今の数です。
line-legend-fibonacci = -# 🟢 [n] は「負けの形」で、その数を残すと相手が負けます。👉 は今の位置です。
button-why = なぜ勝てるの？
button-show-me = お手本を見る
button-play-this = この局面で遊ぶ
button-share = 共有
button-next-move = 次の手

why-title = **この方法で勝てる理由**
why-terms = 終わりから逆に考えます。次に指す人が負ける局面を**負けの形**、勝てる局面を**勝ちの形**と呼びます。「負けの形」にする手が1つでもあれば「勝ちの形」です。1つもなければ「負けの形」です。
why-end-normal = 指せる手がなくなったら負けなので、終わりの局面は「負けの形」です。
why-end-misere = ここでは最後の手を指すと負けなので、自分の番で指せる手がなければ勝ちです。終わりの局面は「勝ちの形」です。
why-steps = だから、いちばん小さい「負けの形」は **{ $cold }** 個です。{ $hot }個からは、1手でそこへ進めます。**{ $next }** 個からは進めないので、これも「負けの形」です。この先も{ $step }個ごとに同じです。
why-count = 「負けの形」は相手にわたしたいので、ねらう数は **{ $last }** です。これを言って自分の番を終えます。それより{ $step }小さい数で止めれば、相手はそこにとどかず、あなたがとどくところまで進めるしかありません。その前の区切りでも同じです。
why-count-near = 「負けの形」は相手にわたしたいので、ねらう数は **{ $last }** です。今なら、そこまで言って自分の番を終えられます。
why-whole-pile = いちばん小さい「負けの形」は **{ $cold }** 個で、この山からは1手でそこへ進めます。だから「勝ちの形」です。
why-table = 小さい数から順に表を作ります：
table-cold-end = 負けの形: 手がない
table-hot-end = 勝ちの形: 手がない
table-cold = 負けの形: どの手も勝ちの形へ
table-hot = 勝ちの形: { $count }個取ると残り{ $left }
why-fibonacci = これで安全なのは、どのまとまりも、すぐ下のまとまりの2倍より大きいからです。相手は次のまとまりを全部は取れません。そこから何個取っても、残りのいちばん小さいまとまりは、あなたが取れる大きさになります。
why-pairs =
    すべてペアになっているとき、1手で変わる山は1つだけなので、必ずどこかのペアがくずれます。

    ペアなしがあるときは、いちばん大きいペアなしのまとまりと、それをふくむ山を見つけます。そのまとまりは、それより小さいまとまりの大きさを全部たしたものより大きいので、その山をうまくへらせば、必ずすべてをペアにできます。
why-pairs-to-the-end = だから、一方のプレイヤーは毎回ペアを作り直せます。終わりの局面にもペアなしのまとまりは残らないので、最後の手を指すのはその人です。
why-twist-comes = すべてペアの局面で、2以上の山が1つだけということはありません。だから、その分かれ目で選べるのは、ペアを作ってきた人です。
why-twist = 2以上の山がなくなると、1の山が1つずつ消えていきます。自分の番でそれが奇数個ある人に、最後の手が回ってきます。
why-worths = 1手で、山の値をそれより小さいどの数にも変えられます。同じ値のままにはできません。だから、この下の「山」は「山の値」と読みかえてください。
why-names = -# ニムは1901年にチャールズ・ブートンが名づけ、解き明かしました。山の値を**グランディ数**、ペアなしで残る分を**ニム和**といいます。数を1, 2, 4…に分けることは**2進法**で表すことで、ペアを消すことは **XOR**（排他的論理和）です。
why-names-one-pile = -# ニムは1901年にチャールズ・ブートンが名づけ、解き明かしました。山がいくつもあるときは、**2進法**と **XOR** で答えがわかります。`/nim explain 3 4 5` を見てください。

demo-title = **お手本のゲーム** { $number }手目
demo-first = 先手
demo-second = 後手
demo-kept = これで、次に指す人が負ける局面になります。
demo-stalled = ここでは、勝てる手はありませんでした。
demo-first-won = **先手の勝ちです。**
demo-second-won = **後手の勝ちです。**

gate-title = **考え方**（このゲームの答えはふせてあります）
gate-warning = ボタンを押すと答えが見られます。押すと、手助けを使ったことが盤面に表示されます。
button-gate-explain = 答えを見る（相手に伝わる）
button-gate-hint = ヒントを見る（相手に伝わる）
hint-losing = 相手がまちがえなければ、勝てる手はありません。相手のミスを待ちましょう。
button-show-move = 手を見る
button-explain = 解説

primer-title =
    ### ニムの勝ち方
    次に指す人が、何をしても負けてしまう局面があります。これを**負けの形**と呼びます。それを相手にわたし続けましょう。
primer-one-pile = **山が1つ**で1〜3個取るとき、「負けの形」は20, 16, 12, 8, 4, 0個です。
primer-piles = **山がいくつもあり**、何個でも取れるときは、すべてペアになる局面が「負けの形」です。
primer-piles-example = 5は4 + 1なので、1 4 5 はすべてペアになります。
primer-next = `/nim explain 21` や `/nim explain 3 4 5` をためすか、`/nim learn` で少しずつ学びましょう。
button-learn = レッスンを始める

## The Nim family. A `move-…` is an item of a list and never part of a sentence, and a `rule-…` is shown on every board.

gallery-title =
    ### ニムのなかま
    どれも最後の手を指したら勝ちで、正体はニムです。そのしくみは `/nim explain` でわかります。
gallery-note = -# **遊ぶ**を押すと、勝てる局面から始まります。局面を自分で選ぶには、`/nim start` のあとに上の例のように入力します
button-gallery = ほかのゲーム
button-play-game = 遊ぶ：{ $game }
draw-game = 最初の局面はランダムです。
game-nim = ニム
board-pick-group = -# この中から1つ選んでから、手を選んでください。
menu-group = この中から選ぶ
menu-range = ほかの個数…
button-more = ほかの個数

game-kayles = ケイルズ
game-dawson = ドーソンのチェス
game-octal = 8進ゲーム { $code }
rule-kayles = ピンを1本、または同じ列でとなり合う2本を倒します。
rule-dawson = マスを1つ選び、そのとなりのマスもいっしょに取ります。
rule-octal = { $digit ->
        [1] ちょうど{ $amounts }本の列を、まるごと倒します。
        [2] { $amounts }本を、それより長い列の片方のはしから倒します。
        [3] 列の片方のはしから{ $amounts }本倒すか、ちょうどその本数の列をまるごと倒します。
        [4] 列が2つに分かれるように、列の内側の{ $amounts }本を倒します。
        [5] ちょうど{ $amounts }本の列をまるごと倒すか、列が2つに分かれるように内側でその本数を倒します。
        [6] { $amounts }本を、それより長い列の好きな場所で倒します。
       *[7] 列の好きな場所で{ $amounts }本倒します。
    }
rule-octal-together = いっしょに倒せるのは、となり合うピンだけです。
rows-line = 列の長さ：**{ $lengths }**
group-pins = ピン{ $count }本
group-cells = マス{ $numbers }
move-pin = { $pins }番のピンを倒す
move-pins = { $pins }番のピンを倒す
move-cell = { $cell }番のマスを取る
moved-pin = { $player } が{ $pins }番のピンを倒しました。
moved-pins = { $player } が{ $pins }番のピンを倒しました。
moved-cell = { $player } が{ $cell }番のマスを取りました。
move-form-pins = `pin 5` や `pins 5-6` のように、盤面の番号でピンを指定してください。
move-form-cell = `cell 5` のように、盤面の番号でマスを指定してください。
advice-worth-rows = その列から1手で作れるどの形の値ともちがう、0以上でいちばん小さい整数を、その列の「値」とします。2つの列を合わせた値は、それぞれの値を1, 2, 4…に分け、両方にあるものを消した残りの合計です。
advice-mirror = **真ん中の1本、または真ん中の2本を倒して、同じ長さの列を2つ残しましょう。** あとは、相手の手をもう一方の列でまねします。
why-mirror = 同じ長さの列が2つあれば、一方でできることは、もう一方でもできます。だから、まねをする人にはいつも手があり、最後の手を指すのもその人です。

game-grundy = グランディのゲーム
rule-grundy = 1つの山を、大きさのちがう2つの山に分けます。
piles-other = ほかの山：{ $sizes }
group-split = { $stones }個を分ける
move-split = { $stones }個を{ $smaller }個と{ $larger }個に分ける
moved-split = { $player } が{ $stones }個を{ $smaller }個と{ $larger }個に分けました。
move-form-split = `split 12 into 3 and 9` のように、石の数を指定してください。
advice-worth-split = その山を1回分けて作れるどの形の値ともちがう、0以上でいちばん小さい整数を、その山の「値」とします。2つの山を合わせた値は、それぞれの値を1, 2, 4…に分け、両方にあるものを消した残りの合計です。

game-squares = 平方数
game-primes = 素数
game-odd = 奇数
game-powers = 2の累乗
game-half = 半分まで
game-divisors = 約数
rule-squares = 1つの山から平方数（1, 4, 9, 16…）の個数を取ります。
rule-primes = 1つの山から素数（2, 3, 5, 7, 11…）の個数を取ります。
rule-odd = 1つの山から奇数個取ります。
rule-powers = 1つの山から1, 2, 4, 8…個取ります。
rule-half = 1つの山から、その半分まで取れます。
rule-divisors = 1つの山から、その石の数をわり切れる個数を取ります。全部取ることもできます。
advice-worth-divisors = 石の数を2でわり切れる回数に1をたした数を、その山の「値」とします。空の山の値は0です。
advice-leave-worth = **いつも値が{ $worth }の山を残しましょう。**
cold-sizes = そのような山の石の数：**{ $numbers }**
why-worth-nothing = 1手指すと値は必ず変わり、それより小さいどの値にもできます。だから、値が0の山からはどう指しても値が大きくなり、それ以外の山からは0にする手があります。終わりの値は0なので、0を残し続ける人が最後の手を指します。
why-worth-one = 1手指すと値は必ず変わり、それより小さいどの値にもできます。このゲームでは、指せる手があるかぎり、0を1にすることもできます。だから、一方のプレイヤーは1を残し続けられます。終わりの値は0なので、最後の手を指すのはもう一方です。

game-wythoff = ワイソフのゲーム
rule-wythoff = 1つの山から何個でも取るか、両方の山から同じ数ずつ取ります。
group-both = 両方の山
menu-both = 両方の山から取る…
move-take-both = 両方の山から{ $count }個ずつ取る
moved-took-both = { $player } が両方の山から{ $count }個ずつ取りました。
move-form-wythoff = `2 from 1` や `2 from both` のように入力してください。
advice-wythoff = **いつも「負けの形」の組を残しましょう**。順番は逆でもかまいません：{ $pairs }
    どの組も、それまでの組に出てこないいちばん小さい数で始まり、2つの山の差は1ずつ広がります。
advice-wythoff-misere = **いつも「負けの形」の組を残しましょう**。順番は逆でもかまいません：{ $pairs }
    最後の手を指すと負けなので、初めの2組は特別です。そのあとの組は、それまでの組に出てこないいちばん小さい数で始まり、2つの山の差は順に2, 3, 4…となります。
wythoff-winning = この局面はそのどれでもないので、1手でどれかにできます。
wythoff-find = 今より小さい「負けの形」の組で、片方の山の数が今と同じものをさがし、もう一方の山から取ります。なければ、差が同じ組をさがして、両方の山から取ります。
wythoff-losing = この局面はその1つで、そこから別の組へは1手で進めません。
why-wythoff =
    一方の山から取るともう一方は変わらず、両方から取ると差が変わりません。「負けの形」の組どうしには同じ数も同じ差もないので、ある組から別の組へは1手で進めません。

    それ以外の局面では、小さいほうの山の数をふくむ「負けの形」の組を見つけ、大きいほうの山をその組のもう一方の数までへらします。その数が大きすぎるときは、両方の山から取って、差が同じ組にします。
why-names-wythoff = -# このゲームは1907年にウィレム・ワイソフが解き明かしました。(3, 5) から先では、「負けの形」の組の小さいほうは、差に**黄金比**1.618…をかけて小数点以下を切りすてた数です。

game-moore = ムーアのニム
rule-moore = { $reach ->
        [1] 1つの山から何個でも取れます。
       *[other] 一度に{ $reach }山まで選び、それぞれから何個でも取れます。
    }
group-several = 複数の山
one-of-several = 山{ $pile }から{ $count }個
move-take-several = { $takes }取る
moved-took-several = { $player } が{ $takes }取りました。
move-take-in-order = 山の順に { $counts } 個取る
moved-took-in-order = { $player } が山の順に { $counts } 個取りました。
move-form-moore = `2 from 1` や `2 from 1 and 3 from 2` のように入力してください。
board-stepwise = -# まず1つの山から取る数を選んでください。そのあと、別の山を追加できます。
board-begun = ここまで：**{ $action }**。別の山を追加するか、**決定**を押してください。
button-done = 決定
advice-moore = それぞれの山を1, 2, 4, 8…個のまとまりに分けます。毎回、作れる中でいちばん大きいまとまりを使います。大きさごとに、まとまりの数を数えます。**どの大きさでも、その数が{ $step }でわり切れるように取りましょう。**
advice-moore-twist = 最後の手を指すと負けなので、例外が1つあります。**2個以上の山を残さないときは、1個の山の数を{ $step }でわったあまりが1になるようにしましょう。**
table-count = 個数
rule-holds = **すでにそうなっています**。どう指しても、その形はくずれます。
why-moore =
    1手で変わるまとまりのうち、いちばん大きいものに注目します。その大きさのまとまりはへらすことしかできず、へらせるのは{ $reach }個までです。だから、{ $step }でわり切れていた数は、わり切れなくなります。

    数をそろえ直すには、大きいまとまりから順に見ていきます。まとまりを1つ取った山には、それより小さいまとまりを好きなように残せます。だから、どの大きさでも、すでに手をつけた山を使って足りない分をおぎないます。それでも足りなければ、あまっているまとまりを新しい山から取ります。
why-names-moore = -# このゲームは1910年にエリアキム・ムーアが解き明かしました。数を1, 2, 4…に分けることは、**2進法**で表すことです。

game-staircase = 階段ニム
rule-staircase = 1つの段のコインを、何枚でも1段下ろせます。1段目からは階段の外へ出ます。
step-line = { $step }段目: { $coins }
group-step = { $step }段目
menu-step = { $step }段目から下ろす…
move-slide = { $step }段目から{ $count }枚下ろす
moved-slide = { $below ->
        [0] { $player } が{ $step }段目から{ $count }枚を階段の外へ下ろしました。
       *[other] { $player } が{ $step }段目から{ $below }段目へ{ $count }枚下ろしました。
    }
move-form-step = `2 from step 3` のように入力してください。
move-which-step = どの段のことかわかりません。
move-too-few-coins = { $coins ->
        [0] { $step }段目は空です。
       *[other] { $step }段目にはコインが{ $coins }枚しかありません。
    }
advice-worth-staircase = 数えるのは1, 3, 5…段目だけです。それぞれがニムの山で、コインの枚数がその「値」です。
advice-worth-staircase-part = 1, 3, 5…段目のコインでペアを作ったとき、ペアなしで残る分がその値です。
staircase-worths = この局面での値は **{ $worths }** です。
why-staircase = 奇数の段から下ろしたコインは、ニムの山から取った石と同じで、もう数えません。相手が奇数の段へコインを下ろしてきたら、そのコインをすぐにもう1段下ろせます。だから、偶数の段が負けている側の助けになることはありません。

game-chomp = チョンプ
game-dawson-grid = 格子のドーソン
rule-chomp = 毒以外のマスを1つ選び、そこを左上の角とする範囲を全部食べます。
ending-chomp = 自分の番で毒 ☠️ しか残っていなければ負けです。
rule-dawson-grid = マスを1つ選び、その上下左右のマスもいっしょに取ります。
group-row = { $number }行目
group-column = { $number }列目
move-bite = { $row }行{ $column }列を食べる
moved-bite = { $player } が{ $row }行{ $column }列を食べました。
move-grid-cell = { $row }行{ $column }列を取る
moved-grid-cell = { $player } が{ $row }行{ $column }列のマスを取りました。
move-form-grid = `row 2 column 3` や `2,3` のように、行（上から）、列（左から）の順でマスを指定してください。
move-poison = それは毒なので、食べられません。
advice-arms = 毒のある行と列を、2本の「うで」と考えます。**2本のうでを同じ長さにして残しましょう。**
advice-square = **毒のななめとなり、2行2列のマスを食べましょう。** 同じ長さの「うで」が2本残ります。あとは、相手の手をもう一方のうででまねします。
advice-two-rows = **毒のある行が、もう一方の行よりちょうど1マス長くなるようにしましょう。**
advice-two-columns = **毒のある列が、もう一方の列よりちょうど1マス長くなるようにしましょう。**
why-arms = 1手で短くなるうでは1本だけなので、2本のうではニムの2つの山と同じです。長さが同じなら、一方でできることは、もう一方でもできます。だから、まねをする人にはいつも手があり、毒は相手に残ります。
why-two-lines = その形から、短いほうを食べると差は2以上になり、長いほうを食べると2つは同じ長さになります。どちらの場合も、次の1手で差を1にもどせます。毒だけの局面もその形なので、毒は相手に残ります。
advice-half-turn = **180度回しても同じに見える形を残しましょう**。ただし、どのマスも、回したときに重なる「反対側のマス」が自分自身でも、上下左右のとなりでもないようにします。あとは、相手が選んだマスの反対側のマスを選びます。
why-half-turn = 形を180度回すと、どのマスも反対側のマスに重なります。選んだマスの反対側のマスがその手で取られることはないので、返す手はいつもあり、指すとまた回しても同じ形にもどります。だから、まねをする人が最後の手を指します。
chomp-rectangle = 欠けのない長方形は、どれも次に指す人が勝てます。ただし、その証明からは勝ち方がわかりません。
why-stealing = 右下の角だけを食べるとします。それで勝てるなら、それが勝てる手です。勝てないなら、相手に勝てる返し手があります。その手は角もいっしょに食べる手なので、あなたが先に指せたはずです。この考え方を**戦略盗用**といいますが、どの手なのかは教えてくれません。

game-sum = ゲームの和
gallery-sum = ゲームを3つまでならべて、どれか1つで指します。
rule-sum = どれか1つのパートで指します。
part-heading = **パート{ $part }** · { $game }
button-part = パート{ $part }
board-pick-part = -# パートを選んでから、手を選んでください。
board-in-part = -# これはパート{ $part }の手です。
move-in-part = パート{ $part }で{ $action }
moved-in-part = パート{ $part }：{ $moved }
move-which-part = どのパートの手なのかわかりません。
move-form-part = `part 2: 1 from 1` のように、パートから書いてください。各パートの手は候補に表示されます。
only-part = 指せる手が残っているのはパート{ $part }だけです。
sum-as-piles = **どのパートも、ニムの山1つと同じように働きます。** その山の大きさが、パートの「値」です。
part-worth = パート{ $part }の値は{ $worth }
part-pieces = 分かれた部分の値は{ $worths }で、それらのペアを消した残りがこのパートの値です。
why-worth = 指せる手がないゲームの値は0です。それ以外では、1手で作れるどの形の値ともちがう、0以上でいちばん小さい整数が値です。
why-part = **パート{ $part }**（`{ $setup }`）の値は **{ $worth }** です。どう指しても、その値にはならないからです。
worth-examples = それより小さい値なら、どれも1手で作れます：
worth-example = `{ $setup }` の値は{ $worth }
worth-searched = その値を求めるかんたんな方法は知られていないので、ありうる進み方を調べました。

advice-worth-size = 石の数が、そのままその山の「値」です。
table-size = 大きさ
worths-move = そうするための手：{ $action }
why-disguise = 値が3のものは、1手で値を2、1、0のどれにもでき、3のままにはできません。これは、ニムの3個の山とまったく同じです。値をふやす手があることもありますが、相手はすぐ元にもどせます。だから、それぞれの値を、その大きさのニムの山と読みかえてください。
why-twist-worth = ここでは最後の手を指すと負けなので、2以上の値がなくなったら、ペアを作るのをやめます。そのとき自分の番で1が奇数個ある人に、最後の手が回ってきます。その人が値をふやしても、相手は必ず、1が奇数個の形にして返せます。
why-names-worths = -# このようなゲームの正体がどれもニムの山であることは、1930年代にローランド・スプレイグとパトリック・グランディが証明しました。値を**グランディ数**、ペアなしで残る分を**ニム和**といい、ペアを消すことは **XOR**（排他的論理和）です。

searched = **この局面にはかんたんな必勝法が知られていない**ので、ありうる進み方を調べました。
searched-misere = **最後の手を指すと負けの場合、この局面にはかんたんな必勝法が知られていない**ので、ありうる進み方を調べました。
searched-winning = 勝てる手を指せば、相手がどう返しても、また勝てる手があります。
searched-losing = どう指しても、相手に勝てる返し手があります。
advice-search = 終わりから逆に考えます。どう指しても「負けの形」を残せない局面が「負けの形」です。**いつも「負けの形」を相手にわたしましょう。**
advice-search-misere = 終わりから逆に考えます。指せる手がない局面は「負けの形」ではありません。それ以外で、どう指しても「負けの形」を残せない局面が「負けの形」です。**いつも「負けの形」を相手にわたしましょう。**
why-search = このように逆に考えれば、どの局面の勝ち負けも決まります。この答えもそうして見つけました。どちらが勝つかの証明にはなりますが、人が使える近道ではありません。

## Reviews

review-title = `{ $setup }` の**ふり返り**
review-turning = 勝負の分かれ目は{ $number }手目です。そのときの局面：
review-before = **{ $number }手目の前**（全{ $moves }手）
review-after = **{ $number }手目のあと**（全{ $moves }手）
your-slip = 🔎 **{ $number }手目で勝ちをのがしました。** 局面 **{ $position }** であなたが指した手：{ $action }
review-still-winning = 負けの原因になった手はありません。終わったとき、{ $player } はまだ勝てる局面でした。
review-never = { $player } には勝てる局面が一度もありませんでした。最初から相手に有利で、相手はミスをしませんでした。
review-no-result = このゲームには勝者がなく、勝ちをのがした手もありません。
judgement-kept = ✅ 勝ちを守りました
judgement-threw = ❌ 勝ちをのがしました
judgement-none = ▫️ 勝てる手はありません
button-retry = ここからやり直す
button-retry-slip = そこからやり直す
button-step-through = 1手ずつ見る
button-previous-move = 前の手
button-all-moves = すべての手
button-retry-swapped = 勝てる側でやり直す

## Lessons

rung-twenty-one = 21ゲーム
rung-limits = いろいろな上限
rung-piles = 定番の山くずし
rung-misere = 最後の石を取ったら負け（複数の山）
rung-sets = 決まった数だけ取る
rung-one-pile-misere = 最後の石を取ったら負け（山は1つ）
rung-limited-piles = 上限のある複数の山
rung-sums = 2つのゲームを同時に
lesson-name = レッスン{ $number }/{ $total }：{ $title }
teach-twenty-one =
    交代で石を1〜3個取ります。最後の石を取った人の勝ちです。
    コツは、わたしに4個残すことです。わたしが何個取っても、あなたは残りを全部取れます。同じやり方で、8個から4個へ、12個から8個へ進めます。だから、いつも4個のまとまりだけが残るようにしましょう：
teach-limits = 1〜3個取るときは、上限に1をたした4でわりました。今回の上限は{ $max }個なので、{ $step }の倍数を残しましょう：
teach-piles =
    山がいくつもあるときは、ペアをさがします。
    1. それぞれの山を1, 2, 4, 8個のまとまりに分けます。毎回、作れる中でいちばん大きいまとまりを使います。同じ大きさのまとまりは、2つずつペアにして消します。
    2. ペアなしのうち、いちばん大きいまとまりをふくむ山を選びます。
    3. ほかの山だけでペアを作り、ペアなしを合計します。**選んだ山を、その数になるまでへらします**。合計が0でも同じです。
    -# 1 2 5 では4がペアなしなので、5の山を選びます。ほかの山のペアなしは 2 + 1 = 3 なので、2個取ります。
teach-this-board = この盤面では：
teach-one-pile-misere = 今度は最後の石を取った人の負けなので、わたしにちょうど1個残すのが目標です。4個ずつのコツを使えば、5個からも9個からもそこへ進めます。だから、いつも「4個のまとまり」と「あと1個」を残しましょう：
teach-limited-piles = 上限が3個のとき、4個のまとまりは数に入れません。わたしがそこから何個取っても、あなたがその残りを取れるからです。山のうち数に入れる分を、その山の「値」といいます。
teach-wythoff = ここでは両方の山から同じ数ずつ取ることもできるので、わたしに同じ数の山を残すとすぐに負けます。残しても安全な組が、いくつかあります。そこから指す人が負けるので、「負けの形」と呼びます。
teach-kayles =
    列の内側のピンを倒すと、列が2つに分かれます。どの列もニムの山1つと同じように働き、その山の大きさを列の「値」といいます：
    { $table }
    1. それぞれの列の値を表で調べます。
    2. 手を1つ考えて、そのあとに残るすべての列の値を調べます。山のときと同じように、**値がすべてペアになれば、その手を指します**。ならなければ、別の手をためします。
    -# 2本と5本の列なら、2本、1本、3本の列を残します。値は2、1、3です。同じ長さの2列は必ずペアになります。その形を残せたら、わたしの手をまねしましょう。
teach-sums =
    今度は2つのゲームをならべて、毎回どちらか一方で指します。ピンの列の値は次のとおりです：
    { $table }
    { $rule }
    手を1つ考えて、そのあとに残るすべての列と山の値を求めます。**値がすべてペアになれば、その手を指します**。ならなければ、別の手をためします。
    -# 値は、取る数ではありません。4本の列と値が0の山なら、1本の列を2つ残します。
teach-misere = このゲームは、初めは前のゲームと同じですが、最後にひとひねりあります。
teach-misere-example = 1 1 4 なら 1 1 1 を残します。1 4 なら 1 を残します。
teach-sets = 決まった数しか取れないときは、次に指す人が負ける山、つまり「負けの形」をさがします。
teach-sets-example = { $worked }個までの「負けの形」は{ $cold }です。続きを{ $stones }個まで調べましょう。
lesson-goal = -# 手助けなしでわたしに勝つと、クリアです。
lesson-ahead = -# まだたどり着いていない先のレッスンなので、練習になります。
lesson-won-ahead = お見事です。ここまで順に進んでから勝つと、クリアになります。
lesson-climbed = ⭐ このレッスンをクリアしました。
lesson-finished = ⭐ これが最後のレッスンでした！ `/nim puzzle` でうでをみがいたり、`/nim rated` でほかの人と対戦したりしましょう。
lesson-helped = お見事です。次は手助けなしで1回勝つと、クリアです。
ladder-climbed = ⭐ すべてのレッスンをクリアしました。下から好きなレッスンをやり直したり、`/nim puzzle` でうでをみがいたり、`/nim rated` でほかの人と対戦したりしましょう。
menu-lessons = ほかのレッスンへ
button-next-lesson = 次のレッスン

## The puzzle

puzzle-title = パズル #{ $number } { $stars }
puzzle-first = 勝てる最初の手は1つだけです。それを見つけて、最後まで勝ち切りましょう。1手でもまちがえると、その挑戦は終わりです。手助けを使わなければ、1回目の挑戦が連続記録に数えられます。
puzzle-practice = 勝てる最初の手は1つだけです。このパズルの1回目の挑戦は終わっているので、今回は練習です。
puzzle-title-extra = 練習パズル { $stars }
puzzle-extra = 勝てる最初の手は1つだけです。これは練習なので、連続記録は変わりません。
puzzle-solved-extra = 正解です！
button-another = もう1問
puzzle-solved = 🔥 正解です！ 連続記録は{ $days }日です。
puzzle-solved-late = 正解です。ただし、連続記録に数えるのは、手助けなしの1回目の挑戦だけです。
puzzle-missed = 連続記録は次のパズルから数え直しです。このパズルは、練習としてまた挑戦できます。
puzzle-next = -# 新しいパズルは毎日{ $when }に出ます。
puzzle-line = ニム #{ $number } { $squares } ⏱️ { $time }
puzzle-shared-by = -# { $player } の記録です。あなたは解けますか？
button-puzzle = 今日のパズルに挑戦

## The rush

rush-title = ラッシュ
rush-offer =
    ### ⚡ ラッシュ
    制限時間は**3分**です。できるだけ多くの局面を解きましょう。
    どの局面でも、相手がまちがえなくても勝てる手を1つ答えます。そのような手がない局面は**負けの形**です。そのときは**負けの形**を押してください。
    3回ミスすると終わりです。だんだんむずかしくなるので、ルールの変化に気をつけましょう。
    -# あなたにだけ表示されます。終わるまで手助けは使えません。
rush-solved = 正解：{ $solved }問
rush-right = ✅ 正解！
rush-missed = ❌ ミスです。
rush-new-rule = ## 🔔 新しいルール
rush-held = ⏸️ 試合のため、ラッシュを止めています。試合が5分以内に終われば、`/nim rush` で続けられます。
rush-confirm = **このラッシュを終えますか？** ここまでのスコアは記録されます。時計は今も動いています。
rush-end = ### ⚡ ラッシュ終了
rush-end-time = ### ⚡ 時間切れ
rush-end-misses = ### ⚡ 3回ミスでラッシュ終了
rush-end-unshown =
    ### ⚡ ラッシュ終了
    5分間、盤面を表示できませんでした。ここまでのスコアは記録されます。
rush-best = 自己ベスト：{ $best }問
rush-new-best = 🏅 自己ベスト：{ $best }問。新記録です！
rush-miss = **ミス{ $number }**：`{ $setup }`
rush-you-played = あなたの答え：{ $action }
rush-you-said-cold = あなたの答え：負けの形
rush-was-cold = 正解は「負けの形」で、勝てる手はありませんでした。
rush-line = ⚡ ニム・ラッシュ：{ $player } が **{ $solved }**問正解
button-cold = ❄️ 負けの形：勝てる手なし
button-end-rush = 終了
button-end-rush-yes = はい、終えます
button-explain-miss = ミス{ $number }の解説
button-rush = ラッシュに挑戦
button-back-to-rush = ラッシュにもどる

## Standing

ratings-title = ### レート
ratings-empty = ここにはまだ順位のついた人がいません。`/nim rated` でちがう相手{ $opponents }人と試合をすると、ランキングにのります。
ratings-row = `{ $rank }.` { $player } **{ $rating }** ±{ $deviation }
ratings-not-yet = **まだ順位なし**
ratings-unranked = { $player } **{ $rating }** 新しい相手があと{ $needed }人必要です
ratings-absent = あなたはまだランキングにのっていません。`/nim rated` から始めましょう。
ratings-note = -# ± はレートの不確かさです。順位は、レートからその2倍を引いた数で決まります。
streaks-title = ### パズルの連続記録
streaks-empty = ここには連続記録のある人がいません。今日の `/nim puzzle` を1回目で解くと、ランキングにのります。
streaks-row = `{ $rank }.` { $player } 🔥 **{ $days }**
streaks-absent = ここにはあなたの連続記録がありません。`/nim puzzle` で始めましょう。
rushes-title = ### 今週のラッシュ
rushes-empty = ここでは今週、まだだれもラッシュで得点していません。`/nim rush` で一番乗りしましょう。
rushes-row = `{ $rank }.` { $player } ⚡ **{ $solved }**
rushes-absent = ここには今週のあなたのスコアがありません。`/nim rush` で記録を作りましょう。
rushes-note = -# 1週間は、月曜日の0時（UTC）に始まります。
rushes-best = ⚡ 今週のラッシュ上位：{ $players }
standing-you = { $row } ← あなた
menu-ladder = ランキングを切りかえる
ladder-ratings = レート
ladder-streaks = パズルの連続記録
ladder-rushes = 今週のラッシュ
stats-title = ### { $player } の成績
stats-nothing = まだ成績がありません。`/nim start 21` でも、終わったゲームはすべて数えられます。
stats-rating = レート：**{ $rating }** ±{ $deviation }（{ $matches }試合）
stats-ranked = 順位：ここで{ $rank }位
stats-unranked = 順位：まだありません
stats-chart = `{ $chart }` { $low }〜{ $high }
stats-no-server = -# レートはサーバーごとにあるので、サーバーの中で調べてください。
stats-people = 対人戦：{ $wins }勝{ $losses }敗
stats-level = ボット（{ $level }）戦：{ $wins }勝{ $losses }敗
stats-titles = 🏆 大会優勝：{ $titles }回
stats-accuracy = 正確さ：**{ $percent }%**（勝てる局面{ $chances }回のうち{ $kept }回で勝ちを守りました）
stats-lessons = レッスン：{ $climbed }/{ $total }
stats-puzzles = 解いたパズル：{ $solved }問
stats-streak = パズルの連続記録：{ $days }日（最高{ $best }日）
stats-rush = ラッシュの最高記録：{ $best }問
stats-versus = { $player } に対するあなたの成績：{ $wins }勝{ $losses }敗

## Help, moderation and privacy

help =
    ### ニム
    2人が交代で、1つの山から石を取ります。最後の石を取った人の勝ちです。
    ### 遊ぶ
    `/nim start 21` わたしと対戦（山は1つ、1〜3個取る）
    `/nim take 2 from 1` またはボタンで指す
    `/nim challenge @friend` で挑戦、`/nim open` で相手を募集
    `/nim board` · `/nim games` · `/nim resign`
    ### 学ぶ
    `/nim explain` どちらが勝つかと、その理由
    `/nim hint` · `/nim review` · `/nim learn` · `/nim puzzle`
    ### 競う
    `/nim rated` · `/nim rush` · `/nim tournament` · `/nim leaderboard` · `/nim stats`
    ### ほかのゲーム
    `3 4 5` · `21 max 4` · `20 take 1,3,4` · `count 21` · `fibonacci 20` · `random`
    `misere`（最後の石を取ったら負け）、`easy`、`hard`、`second`、`hints`、`private`、`clock 60s` を付けられます。
    -# 授業では `/nim assign` と `/nim sets`、モデレーターは `/nim abort`、サーバー管理者は `/nim server daily` が使えます。`/nim forget` で自分のデータを消せます。
button-start = ゲームで遊ぶ
help-privacy = -# [プライバシーポリシー](<{ $url }>)
aborted-for = { $player } のゲームを中止しました。レートは変わりません。
forget-confirm = 進行中のゲームは不戦敗になり、すべてのサーバーのあなたのレート、ティア、成績、レッスン、パズル、ラッシュの記録が消えます。対戦相手の結果は、あなたのIDをのぞいて残ります。あなたが出した課題も、結果といっしょに消えます。**元にはもどせません。**
forget-done = あなたのデータを消しました。Discordに投稿ずみのメッセージはそのまま残ります。
forget-kept = 何も消していません。
button-forget = はい、すべて消します
button-keep = データを残す

## The terminal

terminal-welcome = ターミナル版のニムです。何も保存されません。
terminal-usage =
    `/nim start 21` や `/nim help` などのコマンド、ボタンやメニューの番号か名前、または `quit` を入力してください。
    別の人として操作するには、`friend: { button-accept }` のように行の初めにその名前を書きます。
terminal-you = あなた
terminal-time = { $time } UTC
terminal-countdown = { $time }後

## Refusals

try-line = `{ $line }` をためしてください
try-lines = `{ $line }` か `{ $other }` をためしてください
example-line = 書き方の例：`{ $line }`
stopped-at = `{ $typed }` のところで読めなくなりました。
unknown-word = `{ $word }` という言葉はわかりません。
unknown-word-similar = `{ $word }` という言葉はわかりません。`{ $similar }` のことですか？
unknown-symbol = `{ $symbol }` という記号はわかりません。
incomplete = `{ $word }` には続きが必要です。
misplaced = その位置での意味がわかりません。
two-senses = 2通りの意味に読めます。
spare-number = その数は山の数字から離れていて、何の数かわかりません。山の数字は続けて書き、取る数の前には `max` か `take` を付けてください。
not-whole = 山の石の数や取る数は、0以上の整数にしてください。
lone-amount = 1回に{ $amount }個までなのか、ちょうど{ $amount }個なのかがわかりません。
piles-or-amounts = どれが山で、どれが取る数なのかがわかりません。山を先に書き、取る数の前に `take` を付けてください。
not-a-pile = その{ $number }は石の数ではなく、ゲームではほかに使い道がありません。ゲームは2人用で、レベルは `easy`、`medium`、`hard` です。
pile-sizes = それぞれの山に石を何個置くのかがわかりません。
comma = そのコンマが、1つの大きな数なのか、2つの山の区切りなのかがわかりません。1つの山は1,000個までで、山はスペースで区切ります。
contradiction = `{ $one }` と `{ $other }` は同時に使えません。どちらかを選んでください。
bad-clock = 持ち時間には `clock` という言葉と単位が必要です。5秒から24時間まで指定できます。
mention-in-game = 人と対戦するには `/nim challenge @friend` を使ってください。
one-opponent = 挑戦できる相手は1人です。
too-many-piles = 山の数は1〜{ $max }個です。
pile-too-big = 1つの山の石は1,000個までです。
bad-amount = 取る数は1〜1,000個です。
set-too-big = 取れる数は{ $max }種類まで指定できます。
one-pile-only = 数を言うゲームとフィボナッチ・ニムでは、数を1つだけ指定します。
past-target = 最後の数より先から数え始めることはできません。
unknown-game = それがゲームの名前なら、わたしは対応していません。遊べるものは**ほかのゲーム**で見られます。
unfit-rows = このゲームは、1〜{ $rows }個の列または山で始めます。遊ぶときは合計{ $most }個まで、解説ではそれぞれ1,000個までです。
unfit-misere-rows = `misere` では、このゲームは合計{ $most }個までです。
unfit-code = 8進ゲームにはコードが必要です。`octal 0.07 9` のように、`0.` に続けて0〜7の数字を1〜{ $most }けた書きます。全部0にはできません。
unfit-wythoff = ワイソフのゲームの山は、`wythoff 10 15` のようにちょうど2つです。
unfit-reach = ムーアのニムでは、`moore 3 4 5 6 from 2 piles` のように、1手でいくつの山から取れるかを `from` で指定します。指定できるのは1〜{ $most }です。
unfit-staircase = 階段は1〜{ $most }段で、最初のコインは各段1,000枚までです。
unfit-grid = チョンプは{ $chomp }マスまで、ドーソンは{ $dawson }マスまでで、穴も数に入ります。格子には2行以上と2列以上が必要です。`4x5` と書くか、`1101/1111` のように、マスを1、穴を0として同じ長さの行をならべてください。
unfit-no-poison = 左上のマスは毒なので、穴にはできません。
unfit-misere-chomp = チョンプに `misere` はありません。だれが負けるかは、毒で決まります。
unfit-parts = ゲームの和では、ゲームを{ $most }個まで `+` でつなげます。`kayles 5 + wythoff 2 3 + 7 max 2` のように、どのゲームにも数が必要です。
unfit-misere-sum = `misere` では、ゲームの和は合計{ $most }個までです。格子はマスの数で数え、コインは1枚をその段の番号の分として数えます。
unfit-stands-alone = 数を言うゲームとフィボナッチ・ニムは、ゲームの和のパートにできません。
unfit-wythoff-in-sum = ゲームの和では、ワイソフのゲームの山はそれぞれ{ $most }個までです。
unfit-moore-in-sum = ゲームの和では、ムーアのニムは{ $piles }山までで、石はそれぞれ{ $stones }個までです。
pile-without-rule = `+` のあとは別のゲームになり、山が1つだけのゲームには専用のルールが必要です。1つのゲームの数は、スペースだけで区切ります。
no-first-move = その局面には、指せる手がありません。
bot-words = レベル、`private`、`hints` はボットとのゲーム用です。
move-unreadable = 1つの手として読み取れません。
move-number-or-size = 山の番号なのか、石の数なのかわかりません。
move-count-or-place = 個数なのか、番号なのかわかりません。
move-not-there = それは盤面にないか、もうなくなっています。
move-against-rule = その手はルールに合いません。{ $rule }
move-which-pile = 石のある山がいくつもあるので、どの山かを指定してください。
move-form = 取る数、`from`、盤面の山の番号の順に入力してください。
move-form-one-pile = 取る数だけを入力してください。
move-out-of-sequence = 次の数は{ $next }です。数は順番に言います。
move-no-such-pile = { $piles ->
        [1] 山1しかありません。
       *[other] その山はありません。山の番号は1〜{ $piles }です。
    }
move-too-few = { $stones ->
        [0] 山{ $pile }は空です。
       *[other] 山{ $pile }には石が{ $stones }個しかありません。
    }
move-past-count = 数えるのは{ $target }までです。
move-amount = その個数は選べません。{ $rule }
move-limit = この手の上限では、取れるのは{ $amounts }個です。
move-at-least-one = 1個以上取ってください。
no-game = ここにあなたのゲームはありません。`/nim start 21` で始められます。
rush-elsewhere = あなたのラッシュは別のチャンネルにあり、時計が動いています。
no-game-to-watch = ここには { $player } の公開中のゲームがありません。
nothing-to-review = ここには、ふり返れる終わったゲームがありません。`/nim start 21` で遊んでみましょう。
not-your-game = それはあなたのゲームではありません。`/nim start 21` で自分のゲームを始められます。
not-your-turn = まだあなたの番ではありません。相手の手を待ってください。
not-ready = 2人とも「準備OK」を押すとゲームが始まります。ボタンは `/nim board` で表示できます。
stale = ゲームがすでに先へ進んでいたので、今の操作では何も変わっていません。最新の盤面か `/nim board` を使ってください。
unseen = Discordに最新の盤面が表示されていないため、前の手のくり返しにならないよう、その手は指しませんでした。`/nim board` でゲームを表示できます。
game-over = そのゲームは終わりました。`/nim start 21` で次のゲームを始められます。
gone = すみません、それはもうここでは見つかりません。`/nim start 21` で新しく始めてください。
name-person = `/nim challenge @friend` のように相手を指定してください。
not-a-person = それはボットです。人を指定してください。
yourself = 自分には挑戦できません。`/nim start 21` でわたしと対戦するか、`/nim open` で相手を募集してください。
other-bot = それは別のボットで、対戦はできません。`/nim start 21` でわたしと対戦しましょう。
no-audience = このDMはほかの人に見えないので、ここでは挑戦できません。サーバーかグループで挑戦するか、`/nim start 21` でわたしと対戦しましょう。
muted = このサーバーではわたしの返事があなたにしか見えないので、ここでは挑戦できません。管理者にわたしをサーバーへ追加してもらうか、`/nim start 21` でわたしと対戦しましょう。
not-your-challenge = それはあなたへの挑戦ではありません。`/nim open` で自分の挑戦を投稿できます。
own-challenge = それはあなた自身の挑戦です。返事を待つか、「取り下げる」を押してください。
challenge-over = その挑戦はもう受け付けていません。`/nim open` で新しく投稿できます。
busy = { $player } はこのチャンネルで対戦中です。そのゲームが終わったら、もう一度押してください。
in-match = { $player } は試合の最中で、同時にできるのは1試合だけです。終わったら、もう一度ためしてください。
too-many = { $player } の進行中のゲームと挑戦は、すでに上限の{ $max }件です。先にどれかを終えるか、降参するか、取り下げてください。
already-waiting = すでに受け付けています。あとは相手を待つだけです。
rematch-begun = その再戦はもう始まっています。`/nim board` でゲームを表示できます。
solver-closed = 試合が終わるまで、解説、ヒント、ふり返り、レッスン、パズル、わたしとのゲームは使えません。試合は、そのチャンネルで `/nim board` を使うと表示できます。
in-rush = ラッシュが終わるまで、解説、ヒント、ふり返り、レッスン、わたしとの新しいゲームは使えません。
match-unfinished = その試合はまだ続いています。ふり返れるのは、試合が終わってからです。
match-here = このチャンネルで試合をしているので、終わるまでここでは解説を共有できません。
spoils-try = **パズルか課題の1回目の挑戦がまだ終わっていません。** 終わるまでは、解説、ヒント、ふり返り、レッスン、わたしとの新しいゲームはどれも手助けを使ったことになります。手助けを使ったパズルは連続記録に入らず、課題では先生にそのことが表示されます。
button-back-to-try = 挑戦に戻る
button-anyway = それでも続ける
puzzle-not-shared = それは今日のパズルなので、解説は明日まで共有できません。自分の結果は、その盤面から共有できます。
already-shared = その結果はすでに共有しました。ほかの場所に投稿するには、その行をコピーしてください。
bot-never-rated = わたしとのゲームはレートの対象になりません。わたしとは `/nim start 21`、人とは `/nim rated` で対戦できます。
server-only = それはサーバー専用で、DMでは使えません。ここでは `/nim start 21` や `/nim puzzle` が使えます。
rung-not-reached = そのレッスンにはまだ進めません。`/nim learn` で次のレッスンを受けられます。
tournament-needs-server = 大会には、わたしがラウンドを自動で投稿できるサーバーのチャンネルが必要です。DMやグループでは開けません。
cannot-post-not-installed = それにはここへ自動で投稿する必要がありますが、わたしはこのサーバーのメンバーではありません。管理者に[このリンク](<{ $url }>)から追加してもらってください。
cannot-post-view = それにはここへ自動で投稿する必要がありますが、わたしには**チャンネルを見る**権限がありません。管理者にたのむか、別のチャンネルを使ってください。
cannot-post-send = それにはここへ自動で投稿する必要がありますが、わたしには**メッセージを送信**の権限がありません。管理者にたのむか、別のチャンネルを使ってください。
cannot-post-thread = それにはここへ自動で投稿する必要がありますが、わたしには**スレッドでメッセージを送信**の権限がありません。管理者にたのむか、別のチャンネルを使ってください。
cannot-post-private-thread = それにはここへ自動で投稿する必要がありますが、このスレッドはプライベートで、わたしは参加していません。ここでわたしをメンションして追加してから、もう一度ためしてください。
plan-rounds = スイス式は1〜{ $most }ラウンドです。
plan-knockout-rounds = 勝ちぬき戦のラウンド数は人数で決まるので、指定できません。
plan-field = 大会には{ $most }人まで誰でも参加できるので、人数は書かないでください。
plan-bare-number = その数がラウンド数、人数、石の数のどれなのかわかりません。
plan-clock = 大会の持ち時間は5分まで、1手ごとの追加は30秒までです。
plan-delay = 大会の開始は30日先まで指定できます。
plan-weekly = 毎週の大会には、`friday 20:00` のように曜日と時刻が必要です。
title-too-long = タイトルは{ $most }文字までです。
title-or-game = タイトルなのか、ゲームなのかわかりません。ゲームならかっこや引用符を外し、タイトルなら言葉を足してください。
title-needs-quotes = タイトルは「」か引用符で囲み、日付は `friday` や `2027-01-08` のように書いてください。
plan-own-game-words = レベル、`first`、`second`、`private`、`hints` は大会では使えません。
no-tournament = このチャンネルに大会はありません。`/nim tournament` で開けます。
too-many-tournaments = 開催中の大会が、すでに上限の{ $most }件あります。先にどれかを中止するか、終わるのを待ってください。
not-organiser = それができるのは、主催者か「メッセージの管理」権限のある人です。
not-an-entrant = { $player } はこの大会に参加していません。今後も参加できないようにしました。
no-match-this-round = 今はあなたの試合がありません。まだ大会に残っていれば、次の試合が決まったときにお知らせします。
denied-over = その大会は終わりました。`/nim tournament` で次の大会を開けます。
denied-already-in = すでに参加しています。
denied-not-in = あなたはこの大会に参加していません。
denied-removed = この大会から外されたので、もう一度参加することはできません。
denied-full = この大会の参加者は、すでに上限の{ $most }人です。
denied-closed = もう参加できません。途中から参加できるのはスイス式だけで、最終ラウンドの前までです。
denied-already-started = 大会はもう始まっています。
denied-too-few = 大会には{ $fewest }人以上が必要です。ほかの人が「参加」を押すのを待ってください。
denied-too-few-checked-in = 大会には、チェックインした人が{ $fewest }人以上必要です。ほかの人が「チェックイン」か「参加」を押すのを待ってください。
bad-time = 時刻を読み取れません。`9am` や `21:30` のような時刻に続けてタイムゾーンを書くか、`off` と書いてください。
bad-zone = タイムゾーンは主な都市の名前を英語で書くか、候補から選んでください。
time-no-purpose = その時間が何のためのものかわかりません。
time-or-pile = その数が時間の一部なのか、山なのかわかりません。
time-unreadable = 日時として読めません。たとえば `20:30`、`8pm`、`friday 9:00` または `in 90m` のように書いてください。
time-date = あいまいか、存在しない日付です。日付は `2027-01-08`、時刻は `20:30` のように書き、山はスペースで区切ってください。
time-which-half = 午前か午後かわかりません。
time-no-hour = `20:00` のような時刻も必要です。
time-past = その日時はもう過ぎています。
time-offset = 時差は `UTC-12` から `UTC+14` までで、分は `UTC+5:30` のように書きます。
time-which-zone = その名前のタイムゾーンは複数あります。{ $zones } を使ってください。
time-every-day = パズルは毎日投稿されるので、時刻だけを指定してください。
not-manager = それには「サーバー管理」権限が必要です。
range-sizes = 範囲は小さい数から大きい数へ書き、ふくめる数は2〜{ $most }個にしてください。
range-one-number = 範囲は、山の石の数など、ゲームの中の数1つの代わりに書きます。1つのゲームに使える範囲は1つだけです。
range-which = 先手が負ける開始局面をたずねる問題には、`which` という言葉と、`1..15` のような範囲の両方が必要です。
set-size = 課題は1〜{ $most }問で、間を `|` か `then` で区切ります。
set-due = しめ切りは180日先まで指定できます。
set-own-game-words = レベル、持ち時間、`first`、`second`、`private`、`hints` は課題では使えません。
too-many-sets = 受付中の課題が、すでに上限の{ $most }件あります。先にどれかを「結果」からしめ切ってください。
set-is-closed = その課題はしめ切りました。同じ局面は `/nim start` で練習できます。
set-full = その課題には、すでに上限の{ $most }人が挑戦しました。
other-try = ここで別の課題に挑戦している途中です。先にそれを終えるか、降参してください。
in-quiz = この問題では手を指しません。先手が負ける数をメニューで選んで、**提出**を押してください。
answers-elsewhere = 答えを投稿できるのは、その課題のチャンネル（ { $url } ）からだけです。そこで `/nim sets` を使ってください。
not-setter = それができるのは、出題者か「メッセージの管理」権限のある人です。
answers-posted = 答えはすでに投稿されています。
not-moderator = それには「メッセージの管理」権限が必要です。自分のゲームを終えるには `/nim resign` を使ってください。
own-match = 自分の試合は中止できません。やめるには `/nim resign` を使ってください。
too-fast = 操作が速すぎます。数秒待ってから、もう一度ためしてください。
too-long = 長すぎます。書けるのは{ $most }文字までです。
downloading = 前回のダウンロードをまだ準備しています。ファイルが届いてから、もう一度押してください。
unknown-control = すみません、その操作はわかりません。`/nim board` でゲームを、`/nim help` でコマンドを表示できます。
not-saved = すみません、**保存できませんでした**。データベースが混んでいるか、つながりません。何も変わっていないので、少し待ってからもう一度ためしてください。
unconfirmed = すみません、データベースが応答しなくなったため、おそらく**保存できていません**。少し待ってから、`/nim board` でゲームの状態を確かめてください。
broken = すみません、こちらで問題が起きました。`/nim board` でゲームを表示するか、`/nim start 21` で新しく始めてください。
