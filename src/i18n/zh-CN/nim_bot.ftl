### Every word that a player reads, in Simplified Chinese. Address: 你.
### Nim: 尼姆, stone: 石子, pile: 堆, take: 拿, move: 步, game: 局, match: 比赛, round: 轮, misère: 反常,
### cold/hot: 冷/热, worth: 值, left over: 落单, nim-sum: 尼姆和, set: 练习, streak: 连续解题,
### rating: 等级分, bye: 轮空, forfeit: 弃权
### pin: 瓶, cell: 格, row of pins: 排, row/column of a grid: 行/列, step: 阶, poison: 毒格, arm: 臂,
### sum: 游戏的和, part: 部分
### rush: 冲刺, miss: 错题, tier: 段位, check in: 签到, title: 名称, card: 赛事卡片 (a set's: 卡片)
### range: 范围, losing start: 必败开局, a range's size: 数, tick: 勾选, submit: 提交, gradebook: 成绩册, reopen: 重新开放,
### fresh first try: 重置首次尝试

## Small parts

list-or = { $head } 或 { $last }
list-and = { $head } 和 { $last }
list-separator = 、
sentence-separator = {""}
level-easy = 简单
level-medium = 中等
level-hard = 困难
forgotten-player = 一位曾经的玩家
pile-line = 第{ $pile }堆：{ $stones }
move-take = 拿{ $count }个
move-take-from = 从第{ $pile }堆拿{ $count }个
move-say = 报 { $numbers }
moved-took = { $player } 拿了{ $count }个。
moved-took-from = { $player } 从第{ $pile }堆拿了{ $count }个。
moved-said = { $player } 报了 { $numbers }。
would-have-won = 这样走本来能赢：{ $moves }
number-span = { $first }到{ $last }
page-number = 第{ $page }页，共{ $pages }页
button-previous = 上一个
button-next = 下一个
button-back = 返回
moved-below = -# 已移到下方。用 `/nim board` 可重新发出你的对局。
answered-below = 答案在下面。

## Rules

rule-any = 拿多少个都行。
rule-any-piles = 从一堆里拿，多少个都行。
rule-amounts = 每次拿 { $amounts } 个。
rule-amounts-piles = 每次从一堆里拿 { $amounts } 个。
rule-count = { $max ->
        [1] 报下一个数。
       *[other] 接着往下报 { $amounts } 个数。
    }
rule-fibonacci = 拿的个数不能超过上限。下一步的上限是你所拿个数的两倍。
rule-fibonacci-start = 第一步的上限是{ $limit }。
ending-stone-wins = 拿最后一个石子的人赢。
ending-stone-loses = 拿最后一个石子的人输。
ending-move-wins = 走最后一步的人赢。
ending-move-loses = 走最后一步的人输。
ending-count-wins = 报到{ $target }的人赢。
ending-count-loses = 报到{ $target }的人输。
draw-limit = 一堆石子，上限随机。
draw-piles = 随机的几堆石子。
draw-random = 随机玩法。
suggest-piles = { $piles ->
        [1] 一堆。
       *[other] 共{ $piles }堆。
    }
suggest-range = 这些开局中哪些必败
suggest-set = { $count }个局面
suggest-leaves = 剩下 { $stones }
suggest-says = 报 { $numbers }

## The board

board-players = { $a } 对 { $b }
board-score = { $a } **{ $wins_a }–{ $wins_b }** { $b }
board-bot = { $bot }（{ $level }）
board-misere = ⚠️ **反常规则：{ $ending }**
board-setup = Setup: { $setup }
board-count = 已报到 **{ $count }**，终点是 { $target }
board-limit = 这一步的上限：**{ $limit }**
board-scale = -# 每个记号最多代表{ $unit }个。
board-to-move = **轮到 { $player }**
board-to-move-within = **轮到 { $player }** · 还剩 { $left }
board-to-move-by = **轮到 { $player }** · 还剩 { $left }，{ $when }超时
board-to-move-now = **轮到 { $player }** · ⚠️ 只剩 { $left }
board-deadline = -# ⏳ 如果不走，本局将在{ $when }取消。
board-deadline-loses = -# ⏳ 如果不走，将在{ $when }判负。
board-held = -# ⏸️ 因为你有比赛，计时已暂停。你在这里走下一步或使用 `/nim board` 后会继续计时。
board-clocks = ⏱ { $a } { $left_a } · { $b } { $left_b }
board-helped = { $count ->
        [1] 💡 { $players } 用过帮助。
       *[other] 💡 { $players } 都用过帮助。
    }
board-go-second = 这个开局先手必败，所以选后手更好。
board-type-it = -# 想拿其他个数，请输入 `/nim take`
board-pick-pile = -# 先选一堆，再选拿几个。
board-cold-positions = 🟢 要留给对方的冷局面（轮到谁走谁输）：{ $positions }
board-is-cold = 🟢 这是冷局面：只要对方不出错，轮到谁走谁就输。拖一拖，等对方失误吧。
board-friend = -# 想和朋友玩，请在与朋友的聊天中使用 `/nim challenge @friend`。
board-snapshot = -# 这是此刻的棋盘，这份副本不会更新。
board-rematch-offered = { $player } 想再来一局。
won = 🏆 { $winner } 获胜
won-game = { $winner } 赢下第{ $leg }局
won-resignation = { $loser } 认输了。
won-time = { $loser } 超时了。
won-idle = { $loser } 没有在期限前走棋。
won-mistake = ❌ 这一步把胜机让给了对方。
won-right-moves = 连续走对五步就够了，不用下完。
won-forfeit = { $loser } 没有按时准备好。
won-left = { $loser } 已离开，或没有按时回来。
last-took = { $player } 拿走了最后一个石子。
last-moved = { $player } 走了最后一步。
last-said = { $player } 报到了{ $target }。
last-had-to-take = { $player } 只好拿走最后一个石子。
last-had-to-move = { $player } 只好走最后一步。
last-had-to-say = { $player } 只好报{ $target }。
aborted = 对局已中止
aborted-unplayed = 还没真正开始就结束了，所以谁都不算输。
aborted-replaced = 为了开新的一局而结束，所以谁都不算输。
aborted-moderator = 由管理员结束，所以谁都不算输。
aborted-organiser = 由锦标赛的组织者结束。
aborted-not-ready = 有人没有按时准备好。
aborted-unshown = 我很长时间都无法显示棋盘，所以谁都不算输。
aborted-fresh-try = 老师重置了你在这个局面的首次尝试。
aborted-set-deleted = 所属的练习已被删除，所以谁都不算输。
abandoned = 对局已作废
abandoned-why = 太久没有人走棋了。
loss-slip = { $player } 在第{ $number }步走错了，走之前的局面是 **{ $position }**。
loss-still-winning = 对局结束时，{ $player } 仍有胜机。
loss-win-came-back = 对方也失误了，所以对局结束时胜机又回来了。
loss-never = { $player } 一直没有胜机：这个开局对另一方有利。
button-take = 拿{ $count }个
button-take-from = 从第{ $pile }堆拿{ $count }个
button-say = 报 { $numbers }
button-pile = 第{ $pile }堆
button-pass = 让机器人先走
button-hint = 提示
button-hint-marks = 提示（对手会知道）
button-hint-spoils = 提示（用了不计成绩）
button-hint-recorded = 提示（会被记录）
button-resign = 认输
button-ready = 准备
button-rematch = 再来一局
button-next-level = 下一难度：{ $level }
button-next-game = 下一个：更难的玩法
button-lesson = 学习这种玩法
button-friend = 挑战朋友
button-review = 复盘
button-review-first = 复盘第1局
button-try-again = 再试一次
menu-move = 选择你的走法
menu-pile = 从第{ $pile }堆拿…

resign-loss = **要认输吗？** 这局会算你输。
resign-free = **要退出这局吗？** 你还没走过，所以没有任何损失。
resign-done = 你已退出对局。
resign-dropped = 一切照旧。
button-resign-yes = 是的，认输
button-keep-playing = 继续玩

seated =
    你在这里已经有一局了（`{ $setup }`），每人在每个频道只能有一局。
    { $cost ->
        [loss] 放弃它会算你输。
       *[free] 你还没走过，放弃它没有任何损失。
    }
button-resume = 继续那一局
button-replace = 放弃并重新开始

## Slow games

reminder = ⏰ { $player }，轮到你了。[前往棋盘](<{ $url }>)
reminder-tournament = ⏰ { $player }，对手在等你。请按 **参战**。
reminder-deadline = -# { $when }超时。
reminder-spent = -# 这一步已经结束。
games-title = ### 你的对局
games-none = 你没有进行中的对局、挑战或锦标赛。开一局吧：`/nim start 21`
games-yours = 👉 [轮到你了](<{ $url }>)，对手是 { $opponent }
games-theirs = ⏳ [正在等待](<{ $url }>) { $opponent }
games-course = 👉 [{ $title }](<{ $url }>)
games-challenged = 👉 来自 { $challenger } 的[挑战](<{ $url }>)
games-challenging = ⏳ 你向 { $opponent } 发起的[挑战](<{ $url }>)
games-event = 🏟️ { $title }：[尚未开始](<{ $url }>)
games-event-at = 🏟️ { $title }：{ $time } [开始](<{ $url }>)
games-event-live = 🏟️ { $title }：[进行中](<{ $url }>)
games-check-in = 👉 { $title }：[立即签到](<{ $url }>)
games-open = ⏳ [你的公开挑战](<{ $url }>)

## Challenges

challenge-person = { $challenger } 向 { $opponent } 发起尼姆挑战。
challenge-anyone = { $challenger } 向所有人发起尼姆挑战。
challenge-rated-person = { $challenger } 邀请 { $opponent } 比赛一场。
challenge-rated-anyone = { $challenger } 邀请任何人来比赛一场。
challenge-acceptor-begins = 接受挑战的人先走。
challenge-begins = { $player } 先走。
challenge-clock = 限时：每人 { $clock }。
challenge-casual = 休闲对局，不计等级分。
challenge-match-terms = 共两局，接受后按两人中较低的段位出题。双方各先走一次，1–1 算平局。限时：每人每局 { $clock }。
challenge-expires = { $when }过期。
challenge-accepted = -# { $challenger } 的挑战已被接受。双方可以这样调出对局：`/nim board`
challenge-declined = { $challenger } 的挑战被拒绝了。
challenge-withdrawn = { $challenger } 的挑战已撤回。
challenge-expired = { $challenger } 的挑战已过期。
button-accept = 接受
button-decline = 拒绝
button-withdraw = 撤回

## Matches

match-rated = **积分赛**，第{ $leg }局，共2局
match-unrated = **不计分比赛**，第{ $leg }局，共2局
stakes-rated = 本场计等级分。
stakes-unrated = 本场不计等级分。
stakes-over-limit = 本场不计等级分：你们俩在过去一天里已打了{ $limit }场积分赛，达到了上限。
stakes-over-limit-erased = 本场不计等级分：和同一个人每天最多{ $limit }场；遇到新对手时，与已删除数据的玩家打过的比赛也算在内。
match-first-won = { $player } 赢了第1局。
match-waiting = 双方都按下 **准备**（相隔不超过30秒）后，石子就会出现并开始计时。限时：每人 { $clock }。
match-is-ready = ✅ { $player } 已准备
match-not-ready = ⏳ 等待 { $player }
match-ready-by-first = 如果 { $left } 内双方没有都准备好，比赛就取消。
match-ready-by-second = { $left } 内没准备好的人，本局算弃权。
match-ready-by-tournament = { $left } 内没准备好的人，整场比赛算弃权。
match-paused = 本局已暂停，之后会从停下的地方继续。
match-forfeited = 因弃权而结束。
game-ready-by = 如果 { $left } 内双方没有都准备好，本局就取消。
match-goes-on = 接下来是第2局：请在它的棋盘上按“准备”，也可以用 `/nim board` 调出棋盘。
match-won = 🏆 { $player } 赢得比赛
match-score = 比分是 { $games }–0。
match-drawn = 🤝 比赛打平
match-even = 比分是 1–1。
match-cancelled = 比赛已取消，不计等级分。
match-change = { $player } { $before } → **{ $after }**（{ $change }）
match-walkover = -# { $loser } 一步也没走，所以 { $winner } 不加分。
provisional-note = -# 带 ? 的等级分是暂定的：还需要更多近期的比赛。

## Tiers, which say how hard a match's games are

tier-line = { $tier }段（共{ $top }段）：{ $games }
tier-nim = 尼姆
tier-worths = 限制个数的多堆
tier-family = 尼姆家族
tier-grids = 有空洞的网格
tier-risen = ⬆️ { $player } 升到{ $tier }段。
tier-fallen = ⬇️ { $player } 降到{ $tier }段。
game-and-rule = **{ $game }**：{ $rule }
tier-example = 例如，局面是 `{ $before }` 时：{ $action }
tier-example-note = 这只是个例子，不是你的开局。

## Tournaments

tournament-name = 尼姆锦标赛
tournament-swiss = **瑞士制**：每人每轮都参赛。
tournament-swiss-rounds = **瑞士制**：每人都打{ $rounds }轮。
tournament-swiss-short = **瑞士制**：每人都打{ $rounds }轮；满{ $needed }人则打{ $asked }轮。
tournament-knockout = **淘汰赛**：输一场就出局。打平时，用时更少的一方晋级。
tournament-drawn-games = 每场两局，按双方段位出题，计等级分。
tournament-named-game = 每场两局 **{ $game }**。双方各先走一次，不计等级分。
tournament-clock = 限时：每人每局 { $clock }。
tournament-starts-at = 只要至少有{ $fewest }人加入，就在 { $time }（{ $when }）开始。
time-in-zone = 即 { $zone } 时间 { $time }。
tournament-starts-by-hand = 至少有{ $fewest }人加入后，由 { $organiser } 按 **开始**。
tournament-players = **选手：{ $count }人**，最多{ $most }人
tournament-lapses = 如果还没开始，将在{ $when }失效。
tournament-lapsed = 这次锦标赛一直没有开始，已经失效。
tournament-cancelled = 这次锦标赛已取消。
tournament-standings = **排名**，第{ $round }轮，共{ $rounds }轮
tournament-final-standings = **最终排名**
tournament-here = 本频道已经有[锦标赛](<{ $url }>)了，同一时间只能有一个。请换个频道，或等它结束。
tournament-joined = 你已加入。每轮开始时都会通知你。
tournament-joined-ahead = 你已加入。开始前十分钟我会叫你，到时必须按 **签到** 才会安排对阵。
tournament-checked-in = 你已签到。每轮开始时都会通知你。
tournament-joined-late = 你从下一轮开始参赛，错过的轮次不得分。
tournament-left = 你已退出锦标赛。
tournament-started = 锦标赛已开始，之后会自动进行。用 `/nim remove` 可以移出选手。
tournament-removed = { $player } 已被移出锦标赛。
tournament-confirm-cancel = **要取消锦标赛吗？** 进行中的对局会中止，也不会有冠军。
confirm-cancel-sign-up = **要取消锦标赛吗？** 已加入的人都会收到通知。
confirm-cancel-weekly = 每周的系列赛也会随之结束。只想跳过一周，请在赛事卡片上按 **编辑**，修改日期。
confirm-start = **要提前到现在开始吗？** 选手共{ $players }人。两分钟内没到的人算弃权。
confirm-start-unchecked = **要提前到现在开始吗？** 只有已签到的{ $players }人会被安排对阵。
confirm-leave = **要退出锦标赛吗？** 如有进行中的比赛，会算你弃权。最后一轮之前还可以重新加入。
confirm-leave-for-good = **要退出锦标赛吗？** 如有进行中的比赛，会算你弃权。退出后不能再回来。
confirm-stop-repeating = **要停止每周重复吗？** 这次锦标赛照常进行，但会是最后一次。
weekly = 🔁 每周同一时间举行。
weekly-stopped = 每周的系列赛已停止，不会再发布新的赛事卡片。
weekly-lapsed = 连续两周都没能开赛，不会再发布新的赛事卡片。
check-in-ahead = -# 开始前十分钟会通知你签到。
check-in-call = 🔔 **{ $title }** 将在 { $time } 开始。按 **签到** 才会安排对阵。
check-in-swiss = -# 就算错过，也可以从后面的轮次加入。
check-in-knockout = -# 如果错过，淘汰赛会照常开始，不再等你。
check-in-count = ✅ 已签到：{ $count }人
too-few-notice =
    ⚠️ { $organiser }，**{ $title }** 没能开始：需要{ $fewest }人到场，现在只有{ $count }人。
    等人多了再按 **开始**，或按 **编辑** 另选时间。
moved-notice = 🕒 **{ $title }** 不再按之前通知你的时间开始。
cancelled-notice = 🚫 **{ $title }** 已取消。
round-title = ### 第{ $round }轮，共{ $rounds }轮
round-press-play = 请在两分钟内按 **参战**，打开你的棋盘。
round-unposted = ⚠️ **我无法在这里发布各轮对阵。** 参赛者请按下方的 **参战**，打开棋盘。
round-no-permission = 我没有“查看频道”或“发送消息”权限。如果是私密子区，请提及我，把我加进来。
round-refused = Discord 拒绝了我的消息。可能是子区已锁定，或消息被本服务器的规则拦截。
round-bye = { $player } 轮空
round-rest = { $player } 本轮休息
round-forfeit = -# F 表示弃权。
round-away = -# 错过了签到或某一轮？按 **我回来了** 之后才会给你安排对阵。
round-on-time = ⏱️ { $player } 用时更少，晋级。
round-on-seed = ⬆️ 双方用时相同，{ $player } 因种子排位更高而晋级。
final-on-time = ⏱️ { $player } 用时更少，赢得决赛。
final-on-seed = ⬆️ 双方用时相同，{ $player } 因种子排位更高而赢得决赛。
round-live = ### 📺 直播：第{ $number }场
round-played = ### 📺 第{ $number }场
watch-score = { $score } · 第{ $leg }局，共2局
watch-waiting = ⏳ 正在等待选手。
watch-follows = -# 这个棋盘会随比赛更新。15分钟后请按 **刷新**。
round-match = 第{ $number }场
menu-watch = 观看或复盘比赛
recall = ⏸️ 我和你们的棋盘断开了，所以计时已暂停。请在两分钟内按 **参战** 继续。
podium-champion = ### 🏆 { $player } 夺得冠军
podium-nobody = ### 锦标赛结束，没有冠军
podium-champions = ### 🏆 { $count }人并列冠军
podium-no-title = 夺冠需要排名第一，并且至少实际下赢过一场比赛。
podium-place = { $players } **{ $points }**分，满分{ $rounds }（对手分：{ $opponents }）
podium-by-opponents = -# 争夺奖牌的同分者按对手分排出了名次。
podium-by-direct-results = -# 同分者按相互之间的胜负排出了名次。
podium-shared = -# 各项都相同的选手名次并列。
podium-shared-round = -# 同一轮出局的选手名次并列。
podium-no-pairing = -# 已经排不出不重复相遇的对阵，所以提前结束。
bracket-final = 决赛
bracket-semi-final = 半决赛
bracket-quarter-final = 四分之一决赛
bracket-round-of = { $players }强赛
bracket-later = -# 到争夺{ $players }强席位的那一轮，这里会显示对阵图。
table-title = ### 排名
table-swiss = `{ $rank }.` { $player } **{ $points }**（{ $opponents }）
table-left = { $row } 不再参赛
table-away = { $row } 暂离
table-champion = `{ $rank }.` { $player } 🏆
table-still-in = `{ $rank }.` { $player } 仍在比赛中
table-out = `{ $rank }.` { $player } 最后出场于第{ $round }轮
table-unplayed = `{ $rank }.` { $player } 未完成任何比赛
table-more = -# 按 **排名** 可查看其余{ $more }人和你自己的名次。
table-legend = -# 括号里是对手分，同分时用它排名次。
table-file = 这是排名，可用电子表格打开。文件可能要几秒钟才会出现。
button-join = 加入
button-leave = 退出
button-begin = 开始
button-cancel = 取消
button-cancel-yes = 是的，取消
button-play = 参战
button-standings = 排名
button-csv = CSV
button-look-again = 刷新
button-check-in = 签到
button-im-back = 我回来了
button-edit = 编辑
button-stop-repeating = 停止重复
button-stop-repeating-yes = 是的，停止重复
button-start-yes = 是的，现在开始
button-leave-yes = 是的，退出
button-no = 不了

## The form for a title and a time. A label has at most 45 characters.

form-title = 名称
form-start = 开始时间，例如：friday 20:00 Beijing
form-saved = 已保存。
form-saved-weekly = 🔁 以后每周也在这个时间开始。
form-refused = 没有做任何修改。请再按 **编辑**，把时间写成 `friday 20:00 Europe/Berlin` 这样。
form-too-late = 我没来得及打开表单。请再按一次 **编辑**。
terminal-form = 请把各项写在一行，中间用 | 隔开。目前的内容是：

## The daily post

daily-open = 第一步恰好只有一种走法能赢。{ $when }截止。
daily-closed = 这道谜题已截止。
daily-tally = { $tried ->
        [0] 这里还没有人试过。
       *[other] **{ $tried }人中有{ $solved }人解出**
    }
daily-previous = 上一道谜题及答案：{ $puzzle }
daily-streaks = 最长连续解题：{ $streaks }
daily-off = 每日发布已关闭。想在某个频道发布谜题，请在那里输入 `/nim server daily 09:00 Europe/Berlin`。
daily-on = 谜题每天 **{ $time }** 在 { $channel } 发布。下一次是 { $next }。
daily-stopped = { $channel } 的每日发布连续{ $days }天失败，已经停止。重新开启：`/nim server daily { $time }`
daily-posted-now = 正在发布今天的谜题。
daily-channel-gone = 上次发布失败，因为那个频道已不存在。
daily-no-permission = 上次发布失败，因为我在那里没有“查看频道”或“发送消息”权限。
daily-refused = Discord 拒绝了上次发布。可能是子区已锁定，或消息被本服务器的规则拦截。
excluded = { $player } 已被移出本服务器的排行榜，但仍然可以玩。再用一次同样的命令即可恢复。
included = { $player } 已回到本服务器的排行榜。

## The server's language

language-set = 我在本服务器的公开消息现在使用 **{ $language }**。已发出的消息保持原来的语言。
language-is = 我在本服务器的公开消息使用 **{ $language }**。用 `/nim server language auto` 可撤销。
language-auto = 本服务器还没有选择语言。我的公开消息优先使用 Discord 提供的服务器语言，其次是玩家共同的语言，否则使用英语。
language-unknown = 我不会这种语言。我会：{ $languages }

## Class sets

set-name = { $count }个待解的局面
set-open = 可以私下尝试，次数不限。
set-due-on = 截止时间是 { $time }（{ $when }）。
set-reminder = ⏰ { $name }：截止时间是 { $time }（{ $when }）。
set-deleted = 这份练习及其成绩已被删除。
set-hidden = -# 每个局面在你开始尝试时才会显示。出题人可以在 **成绩** 中查看。
set-closed = 这份练习已截止。
set-tally = { $tried ->
        [0] 还没有人试过。
       *[other] **{ $tried }人中有{ $solved }人**全部解出。
    }
set-who-sees = -# 布置练习的 { $setter } 和管理员能看到你的首次尝试、是否用过帮助、试了几次，以及是否解出。
set-position = 局面{ $number }
set-goal = 这局你能赢。你先走，还是让我先走？这也是题目的一部分。连续走对五步就算解出。
set-own-title = ### 你的成绩
set-answers-title = ### 答案
set-answer = 第一步：{ $moves }
set-answer-second = 先走的会输，所以让机器人先走。
quiz-question = **`{ $range }` 的哪些开局是先走的一方输？**
    对于从{ $first }到{ $last }的每个数，都假设双方不出错。在菜单里勾选所有必败的开局，再按 **提交**。
quiz-ticked = 已勾选：{ $sizes }
quiz-right = 必败开局正是这些，不多不少。
quiz-wrong =
    ### ❌ 还不太对
    有{ $count }个数错了：要么能赢却勾选了，要么必败却没勾选。
quiz-given-up = ### 没有提交答案
quiz-mistakes = ❌ 答错的数：{ $sizes }
quiz-hint = 从最小的局面往上推。只要有一种走法能给对方留下必败局面，这个开局就能赢。如果每种走法都给对方留下能赢的局面，它就必败。完全无步可走时，若规则是走最后一步的赢，你就输了；若是走最后一步的输，你就赢了。
confirm-no-ticks = 你什么都没勾选。要提交“没有必败开局”这个答案吗？
button-no-ticks-yes = 是的，一个也没有
menu-losing-starts = 勾选必败开局
button-submit = 提交
button-show-answer = 显示答案
work-untried = 还没试过。
work-begun = 打开过，但还没有完成一次尝试。
work-solved = { $tries ->
        [1] 一次就解出。
       *[other] 试了{ $tries }次后解出。
    }
work-unsolved = 试了{ $tries }次，还没解出。
work-helped = 💡 用过帮助。
results-title = ### { $pupils }名学生的成绩
results-counts = { $tried }人试过 · { $won }人首次就独立获胜 · { $solved }人解出
results-missed = 错得最多的数：{ $sizes }
results-missed-size = **{ $size }**（{ $count }人）
results-erased = ⚠️ 用 `/nim forget` 清除了记录的学生：{ $count }人。如果他们又回来了，其第一次尝试可能并非真正的第一次。
results-why-note = -# 每个错误的选择都会给机器人留下它能赢的局面。菜单里有该局面的讲解。
results-legend = -# ⭐ 首次就独立获胜 · ✅ 已解出 · ❌ 未解出 · ▫️ 未尝试 · 💡 在这些局面用过帮助
results-pupil = 学生{ $number }
results-of = ### { $player } 的成绩
results-file = 这是成绩，可用电子表格打开。我要逐个查名字，所以文件可能过一会儿才出现。
files-attached = 文件在这里。请用电子表格打开 `.xlsx`。`.csv` 内容相同，供其他程序使用。
files-names-missing = ⚠️ 有{ $count }个名字未能从 Discord 获取，这些行显示为 `{ $mark }`。请稍后重新下载。
files-failed = 抱歉，文件上传失败。请再按一次按钮重试。
opening-bot-began = 让机器人先走
menu-first-tries = 复盘首次尝试
menu-positions = 查看某个局面的详情
menu-why-loses = 看看某个第一步为什么会输
menu-why-missed = 讲解某个答错的数
menu-pupils = 查看某位学生的尝试
button-try-it = 试一试
button-results = 成绩
button-next-position = 下一个局面
button-skip = 先跳过
button-pupils = 学生
button-close-set = 立即截止
button-close-and-answer = 截止并公布答案
button-post-answers = 公布答案

## A course: the list of sets, changing a set, and the gradebook

sets-title = ### 你的练习
sets-none = 你没有练习，本频道也没有。老师可以用 `/nim assign` 布置。
sets-open = `{ $number }.` { $name } · { $when }截止 · [卡片]({ $url })
sets-closed = `{ $number }.` { $name } · 已于{ $when }截止 · [卡片]({ $url })
sets-left = { $left ->
        [0] 全部解出。
       *[other] **还剩{ $left }个要做。**
    }
sets-unsolved = { $left }个未解出。
form-due = 截止时间，例如：friday 18:00 Beijing
form-due-closed = 截止时间（填新日期即重新开放）
confirm-close-set = 要让 { $name } 立即截止吗？除非你重新开放，否则谁都不能再开始新的尝试。
confirm-answers = 要向整个频道公布 { $name } 的答案吗？练习会随之截止，进行中的尝试不再计入成绩。**此操作无法撤销。**
confirm-delete-set = 要删除 { $name } 及其全部成绩吗？已有{ $pupils }名学生试过。它也会从成绩册中移除。**此操作无法撤销。**
confirm-fresh-try = 要重置 { $player } 的首次尝试吗？这些局面的尝试和帮助记录会被清除：{ $positions }。带 ⭐ 的局面会保留。**此操作无法撤销。**
fresh-tries = { $count ->
        [0] { $player } 在那里没有可重置的首次尝试。
       *[other] 已重置 { $player } 在{ $count }个局面的首次尝试。
    }
fresh-tries-closed = 这份练习已截止，要让该学生再试，请在它的“成绩”里重新开放。
set-reopened-answered = ⚠️ 答案已经公布，现在来做的学生可能看过了。
gradebook-file = 这是这位老师在该频道的成绩册，共{ $sets }份练习。我要逐个查名字，所以文件可能过一会儿才出现。
gradebook-attached = 成绩册在这里。第一张工作表是每位学生在每份练习中解出的局面数，没试过的练习留空。其他工作表是明细。
menu-fresh-try = 或只重置一个局面
button-gradebook = 成绩册
button-reopen = 重新开放一周
button-delete-set = 删除
button-fresh-try = 重置首次尝试
button-close-yes = 是的，截止
button-answers-yes = 是的，公布
button-delete-yes = 是的，删除
button-fresh-try-yes = 是的，重置

## Advice. A player may follow each of these to the letter.

advice-take-all = 你可以拿走整堆，所以**全部拿走**。
advice-leave-one = **只留一个，其余全拿走**，对方就只能拿最后一个石子。
advice-remainder = **用石子数除以{ $step }，余数是几就拿几个。**
advice-remainder-misere = **先心算“石子数减1”，再用得数除以{ $step }，余数是几就拿几个。**
advice-count = **从{ $last }起往回数，每次减{ $step }。每次报数都停在其中一个数上。**
advice-table = 从0开始往上推。如果某一堆怎么走都不能留下冷堆，这一堆就是冷堆。**每次都留下冷堆。**
advice-table-misere = 从0开始往上推。无步可走的堆不是冷堆。其他的堆，如果怎么走都不能留下冷堆，本身就是冷堆。**每次都留下冷堆。**
advice-fibonacci = 把这堆拆成斐波那契数（1、2、3、5、8、13……），每次都拆出能拆的最大的数。如果不超过上限，就**拿走最小的那份**。
advice-fibonacci-misere = 先心算“石子数减1”。把得数拆成斐波那契数（1、2、3、5、8、13……），每次都拆出能拆的最大的数。如果不超过上限，就**拿走最小的那份**。
advice-worth-limit = 一堆的值，就是它的石子数除以{ $step }的余数。
advice-worth-set = 看某一堆走一步能变成哪些堆，列出它们的值。从0数起，其中没有出现的最小的数，就是这堆的值。
advice-pairs = 把每堆拆成1、2、4、8……个一组，每次都拆出能拆的最大的组。一样大的组两两配对抵消。**要走到没有一组落单。**
advice-pairs-worth = 把每个值拆成大小为1、2、4、8……的组，每次都拆出能拆的最大的组。一样大的组两两配对抵消。**要走到没有一组落单。**
advice-twist-later = 拿最后一个石子的人输，所以只在至少有两堆多于1个石子时才配对。之后，**留下奇数个只有1个石子的堆，不留更大的堆**。
advice-twist-later-worth = 走最后一步的人输，所以只在至少有两堆的值大于1时才配对。之后，**留下奇数个值为1的堆，不留值更大的堆**。
advice-twist = 拿最后一个石子的人输，所以要**留下奇数个只有1个石子的堆，不留更大的堆**。
advice-twist-worth = 走最后一步的人输，所以要**留下奇数个值为1的堆，不留值更大的堆**。
last-move-wins = 下一步就是最后一步，谁走谁赢。
last-move-loses = 下一步就是最后一步，谁走谁输。
last-number-wins = 只剩{ $target }可报，谁报谁赢。
last-number-loses = 只剩{ $target }可报，谁报谁输。

## Explanations

verdict-winning = **轮到走的一方能赢。**
verdict-losing = **轮到走的一方会输。**
winning-moves = { $count ->
        [1] 制胜的一步：{ $moves }
       *[other] 制胜的走法：{ $moves }
    }
winning-say = 也就是报 { $numbers }。
hold-out = 只要对方不出错，怎么走都赢不了。坚持住，等对方失误：{ $action }
help-noted = -# 这是你正在下的局面，所以棋盘上现在会显示你用过帮助。
shared-by = -# 由 { $player } 分享
reason-their-rule = 对方按这条规则就能赢：
reason-over-lost = 已经无步可走，不能走的一方输了。
reason-over-won = 已经无步可走。对方走了最后一步，所以对方输了。
reason-steps-winning = 每次都这样做，你就会留下 **{ $numbers }**。
reason-steps-winning-last = 这样就把最后一个石子留给了对方。
reason-steps-losing = 剩{ $stones }个时，没有余数可拿。不管你拿几个，对方都能照规则走，给你留下 **{ $numbers }**。
reason-steps-losing-last = 剩{ $stones }个时，没有余数可拿。不管你拿几个，对方都能把剩下的拿完。
reason-count-reach = 你这次就能报到 **{ $target }**，报到它就赢了。
reason-count-stop = 停在 **{ $aim }**，对方就只能报{ $target }。
reason-count-winning =
    每次都停在 **{ $numbers }**。
    它们依次相差{ $step }，所以对方报不到下一个，而对方报完后你一定报得到。
reason-count-losing = 谁每次都停在 **{ $numbers }**，谁就赢。它们依次相差{ $step }。下一个你刚好报不到，而你报完后对方就报得到。
reason-count-losing-last = 谁停在 **{ $aim }**，谁就赢。你刚好报不到它，而你报完后对方就报得到。
reason-table-winning = 每次都留下“轮到谁走谁输”的个数：**{ $numbers }**。
reason-table-losing = { $stones }是“轮到谁走谁输”的个数，而这样的个数之间不能一步走到：**{ $numbers }**。
pattern-proved = { $from ->
        [0] 这个规律每{ $length }个数重复一次。
       *[other] 从{ $from }往上，这个规律每{ $length }个数重复一次。
    }
range-losing = 必败开局：{ $sizes }
range-none = 无
range-meaning = 在必败开局中，只要对方不出错，先走的一方就会输。在其他开局中，先走的一方都能赢。
range-worths = 每个开局都相当于一个尼姆堆，这堆的大小叫作它的值。值为0的开局必败。
range-rules-of = 以{ $size }为例：{ $rules }
button-explain-size = 讲解{ $size }
fibonacci-sum = 这里{ $total }等于 **{ $parts }**，所以最小的一份是{ $smallest }。
fibonacci-single = 这里 **{ $total }** 本身就是斐波那契数，所以只有这一份。
fibonacci-winning = 它没有超过上限{ $limit }，所以拿{ $smallest }个。
fibonacci-losing = 它超过了上限{ $limit }，所以你不能拿走这一份。
value-line = { $stones }的值是 **{ $value }**
table-left-over = 落单
table-none = 无
table-stones = 石子
table-worth = 值
table-group = { $size }
table-odd = 一组落单
table-even = 全部配对
work-pile = **落单的共 { $left }**，其中最大的一组是{ $group }。
    1. 选含有这一组的一堆：第{ $pile }堆，有{ $stones }个。
    2. { $wanted ->
        [0] 其他各堆自己就能全部配对，所以这堆要变成 **0**。
       *[other] 只看其他各堆，落单的共{ $wanted }，所以这堆要变成 **{ $wanted }**。
    }
work-worth = **落单的共 { $left }**，其中最大的一组是{ $group }。
    1. 选值里含有这一组的一项：{ $piece }，值是{ $worth }。
    2. { $wanted ->
        [0] 其他的值自己就能全部配对，所以它的值要变成 **0**。
       *[other] 只看其他的值，落单的共{ $wanted }，所以它的值要变成 **{ $wanted }**。
    }
piece-pile = 第{ $pile }堆
piece-part = 第{ $part }部分
piece-step = 第{ $step }阶
piece-row = 长度为{ $size }的那排
piece-pile-of = 有{ $size }个的那堆
work-size = 有{ $stones }个石子的堆正是这个值。
work-take = 3. { $stones } − { $left } = { $count }，所以从第{ $pile }堆拿 **{ $count }** 个，留下 **{ $piles }**。
work-move = 3. 这样走就行：{ $action }
work-leaves = 这样留下的值是 **{ $worths }**，正好全部配对。
pairs-losing = **没有落单的。** 不管怎么走都会出现落单的组，对方就有制胜的一步。
twist-move = 从第{ $pile }堆拿{ $count }个，留下 **{ $piles }**。
twist-lost = { $ones }是奇数，所以留给你的正是这种局面，你怎么走都会打破它。
line-legend = -# 🟢 [n] 是冷局面：在那里轮到谁走谁输。👉 是当前位置。
line-legend-count = -# 🟢 [n] 是你要抢的数：报到它就停下，你就能赢。👉 是当前报到的数。
line-legend-fibonacci = -# 🟢 [n] 是冷局面：留下它，对方就会输。👉 是当前位置。
button-why = 为什么管用
button-show-me = 演示给我看
button-play-this = 玩这一局
button-share = 分享
button-next-move = 下一步

why-title = **为什么管用**
why-terms = 从结局往回推。轮到走的人会输的局面叫**冷**局面，能赢的叫**热**局面。一个局面只要能一步走到冷局面，就是热的；如果不能，就是冷的。
why-end-normal = 无步可走就输了，所以终点是冷的。
why-end-misere = 这里走最后一步的人输，所以轮到你时无步可走就是赢：终点是热的。
why-steps = 所以最小的冷堆是 **{ $cold }**。从 { $hot } 能一步走到它，从 **{ $next }** 却不能，所以那又是冷堆。依此类推，每加{ $step }就又是一个冷堆。
why-count = 冷局面要留给对方，所以你要抢到 **{ $last }**，报到它就停。如果你停在比它小{ $step }的数上，对方就报不到它，而对方报完后你一定报得到。再往前的每一步也是同样的道理。
why-count-near = 冷局面要留给对方，所以你要抢到 **{ $last }**，报到它就停。现在就报得到。
why-whole-pile = 最小的冷堆是 **{ $cold }**，这一堆一步就能走到它，所以是热的。
why-table = 从小到大列表：
table-cold-end = 冷：无步可走
table-hot-end = 热：无步可走
table-cold = 冷：怎么走都变热
table-hot = 热：拿{ $count }，剩{ $left }
why-fibonacci = 这样走很安全，因为每一份都比紧挨着的较小一份的两倍还大。对方不能把下一份全拿走，而且不管从中拿几个，剩下的最小一份你都拿得了。
why-pairs =
    全部配对时，一步只能改变一堆，所以一定会拆散一对。

    有落单的组时，找出最大的落单组，以及含有它的一堆。这一组比所有更小的组加起来还大，所以你总能把那一堆减少到正好和其余的配对。
why-pairs-to-the-end = 所以有一方每次都能恢复配对。结束时没有落单的组，所以最后一步是这一方走的。
why-twist-comes = 全部配对的局面不可能只有一堆大于1，所以这个选择的机会总是属于负责配对的一方。
why-twist = 没有一堆大于1之后，这些1只能一个一个地拿。谁面对奇数个1，谁就得走最后一步。
why-worths = 一步可以把一堆的值变成任何更小的数，而且绝不会让它保持不变。所以下面说的“堆”，都看作它的值。
why-names = -# 查尔斯·布顿在1901年为尼姆游戏命名并破解了它。一堆的值叫 **Grundy 值**（SG 值），落单的部分叫**尼姆和**。把一个数拆成1、2、4……就是把它写成**二进制**，两两抵消就是**异或**（XOR）。
why-names-one-pile = -# 查尔斯·布顿在1901年为尼姆游戏命名并破解了它。有好几堆时，答案来自**二进制**和**异或**（XOR）：请看 `/nim explain 3 4 5`。

demo-title = **完美对局**，第{ $number }步
demo-first = 先手
demo-second = 后手
demo-kept = 这样留下的局面，轮到谁走谁输。
demo-stalled = 这里怎么走都赢不了。
demo-first-won = **先手赢了。**
demo-second-won = **后手赢了。**

gate-title = **只讲方法**，不透露你这局的答案
gate-warning = 答案在按钮后面。按下后，棋盘上会显示你用过帮助。
button-gate-explain = 看答案（对手会知道）
button-gate-hint = 看提示（对手会知道）
hint-losing = 只要对方不出错，怎么走都赢不了，所以你得等对方失误。
button-show-move = 显示走法
button-explain = 讲解

primer-title =
    ### 怎样赢尼姆游戏
    有些局面，轮到谁走谁输，怎么走都没用。它们叫**冷**局面。要一直把它们留给对方。
primer-one-pile = 只有**一堆**、每次拿1到3个时，冷堆是20、16、12、8、4和0。
primer-piles = 有**好几堆**、拿多少都行时，冷局面就是能全部配对的局面。
primer-piles-example = 1 4 5 能全部配对，因为5就是 4 + 1。
primer-next = 试试 `/nim explain 21` 或 `/nim explain 3 4 5`，也可以一步步学：`/nim learn`
button-learn = 开始学习

## The Nim family. A `move-…` is an item of a list and never part of a sentence, and a `rule-…` is shown on every board.

gallery-title =
    ### 尼姆家族
    这些游戏都是走最后一步的人赢，其实都是乔装的尼姆。用 `/nim explain` 看看为什么。
gallery-note = -# 按 **玩** 会得到一个你能赢的开局。想自己选，请仿照上面的写法，写在这条命令后面：`/nim start`
button-gallery = 更多玩法
button-play-game = 玩：{ $game }
draw-game = 开局随机。
game-nim = 尼姆
board-pick-group = -# 先选其中一项，再选走法。
menu-group = 选择其中一项
menu-range = 其他个数…
button-more = 其他个数

game-kayles = Kayles 游戏
game-dawson = 道森棋
game-octal = 八进制游戏 { $code }
rule-kayles = 击倒一个瓶子，或同一排里相邻的两个。
rule-dawson = 拿走一格，连同它旁边的格子。
rule-octal = { $digit ->
        [1] 击倒正好有 { $amounts } 个的一整排。
        [2] 在更长的一排的一端击倒 { $amounts } 个。
        [3] 在一排的一端击倒 { $amounts } 个，也可以正好是一整排。
        [4] 在一排的内部击倒 { $amounts } 个，使它断成两排。
        [5] 击倒 { $amounts } 个：要么正好是一整排，要么在一排的内部，使它断成两排。
        [6] 在更长的一排的任意位置击倒 { $amounts } 个。
       *[7] 在一排的任意位置击倒 { $amounts } 个。
    }
rule-octal-together = 一起击倒的瓶子必须相邻。
rows-line = 各排长度：**{ $lengths }**
group-pins = { $count }个瓶子
group-cells = 第{ $numbers }格
move-pin = 击倒{ $pins }号瓶
move-pins = 击倒{ $pins }号瓶
move-cell = 拿第{ $cell }格
moved-pin = { $player } 击倒了{ $pins }号瓶。
moved-pins = { $player } 击倒了{ $pins }号瓶。
moved-cell = { $player } 拿了第{ $cell }格。
move-form-pins = 请用棋盘上的编号指定瓶子，如 `pin 5` 或 `pins 5-6`。
move-form-cell = 请用棋盘上的编号指定格子，如 `cell 5`。
advice-worth-rows = 看某一排走一步能变成哪些局面，列出它们的值。从0数起，其中没有出现的最小的数，就是这排的值。两排合起来的值，是把各自的值拆成1、2、4……，抵消两边都有的之后，剩下的总和。
advice-mirror = **击倒正中间的一个或两个瓶子，留下一样长的两排。** 之后对方怎么走，你就在另一排照着走。
why-mirror = 两排一样长时，在一排能走的，在另一排也能走。所以照着走的人总有步可走，最后一步也是这个人走的。

game-grundy = Grundy 游戏
rule-grundy = 把一堆分成大小不同的两堆。
piles-other = 其他堆：{ $sizes }
group-split = 拆分{ $stones }
move-split = 把{ $stones }分成{ $smaller }和{ $larger }
moved-split = { $player } 把{ $stones }分成了{ $smaller }和{ $larger }。
move-form-split = 请写出各堆的大小，如 `split 12 into 3 and 9`。
advice-worth-split = 看某一堆分一次能变成哪些局面，列出它们的值。从0数起，其中没有出现的最小的数，就是这堆的值。两堆合起来的值，是把各自的值拆成1、2、4……，抵消两边都有的之后，剩下的总和。

game-squares = 平方数
game-primes = 质数
game-odd = 奇数
game-powers = 2的幂
game-half = 最多一半
game-divisors = 因数
rule-squares = 从一堆里拿，个数必须是平方数：1、4、9、16……
rule-primes = 从一堆里拿，个数必须是质数：2、3、5、7、11……
rule-odd = 从一堆里拿奇数个。
rule-powers = 从一堆里拿1、2、4、8……个。
rule-half = 从一堆里拿，最多拿这堆的一半。
rule-divisors = 从一堆里拿，个数必须是这堆石子数的因数，也可以整堆拿走。
advice-worth-divisors = 一堆的值，是它的石子数能连续被2整除的次数再加1。空堆的值是0。
advice-leave-worth = **每次都留下值为{ $worth }的堆。**
cold-sizes = 这样的堆是 **{ $numbers }**。
why-worth-nothing = 走一步绝不会让值保持不变，而且可以把它变成任何更小的值。所以从值为0的堆出发，怎么走值都会变大；从其他的堆出发，总有一步能留下0。终点的值是0，所以一直留下0的人走最后一步。
why-worth-one = 走一步绝不会让值保持不变，而且可以把它变成任何更小的值。在这种玩法里，只要还有步可走，也能把0变成1。所以有一方可以一直留下1。终点的值是0，所以最后一步是另一方走的。

game-wythoff = 威佐夫博弈
rule-wythoff = 从一堆里拿任意多个，或从两堆里各拿同样多个。
group-both = 两堆同时
menu-both = 从两堆各拿…
move-take-both = 从两堆各拿{ $count }个
moved-took-both = { $player } 从两堆各拿了{ $count }个。
move-form-wythoff = 请输入走法，如 `2 from 1` 或 `2 from both`。
advice-wythoff = **每次都留下冷数对**，顺序不限：{ $pairs }
    每一对都以前面各对中没出现过的最小的数开头，两堆的差每次增加1。
advice-wythoff-misere = **每次都留下冷数对**，顺序不限：{ $pairs }
    走最后一步的人输，所以前两对是特例。之后每一对都以前面各对中没出现过的最小的数开头，两堆的差依次是2、3、4……
wythoff-winning = 这个局面不在其中，所以一步就能走到其中一对。
wythoff-find = 找一个更小的冷数对，其中有一堆和你现在的某一堆一样多，然后从另一堆里拿。如果没有，就找差相同的冷数对，从两堆里一起拿。
wythoff-losing = 这个局面就是其中一对，而它们之间不能一步走到。
why-wythoff =
    从一堆里拿，另一堆不变；从两堆里拿，差不变。任何两个冷数对都没有相同的数，也没有相同的差，所以它们之间不能一步走到。

    在其他局面，找出含有较小那堆个数的冷数对，把较大的一堆减到这一对里的另一个数。如果那个数太大，就从两堆里同时拿，走到差相同的那一对。
why-names-wythoff = -# 威廉·威佐夫在1907年破解了这个游戏。从 (3, 5) 起，冷数对中较小的一堆，等于两堆的差乘以**黄金比例** 1.618…，再向下取整。

game-moore = 摩尔尼姆
rule-moore = { $reach ->
        [1] 从一堆里拿，多少个都行。
       *[other] 一次最多从{ $reach }堆里拿，每堆拿多少个都行。
    }
group-several = 多堆
one-of-several = 从第{ $pile }堆拿{ $count }个
move-take-several = { $takes }
moved-took-several = { $player } { $takes }。
move-take-in-order = 从各堆依次拿 { $counts } 个
moved-took-in-order = { $player } 从各堆依次拿了 { $counts } 个。
move-form-moore = 请输入走法，如 `2 from 1` 或 `2 from 1 and 3 from 2`。
board-stepwise = -# 先选从一堆里拿几个，之后可以再加一堆。
board-begun = 目前：**{ $action }**。再加一堆，或按 **完成**。
button-done = 完成
advice-moore = 把每堆拆成1、2、4、8……个一组，每次都拆出能拆的最大的组。数一数每种大小各有几组。**要走到每种大小的组数都能被{ $step }整除。**
advice-moore-twist = 走最后一步的人输，所以有一个例外。**如果你不留下多于1个石子的堆，那么只有1个石子的堆数除以{ $step }必须余1。**
table-count = 组数
rule-holds = **现在已经是这样了**，怎么走都会打破它。
why-moore =
    看一步所改变的最大的那种组。这一步只能拿掉这种大小的组，而且最多拿掉{ $reach }组。所以原来能被{ $step }整除的组数，就不再能整除了。

    要把组数调回来，就从最大的组往下看。从一堆里拿掉一组之后，这堆里更小的组想怎么留都行。所以对每种大小，先用已经动过的堆把组数补足。如果这些堆不够，就从没动过的堆里拿掉多余的组。
why-names-moore = -# 伊莱基姆·摩尔在1910年破解了这个游戏。把一个数拆成1、2、4……就是把它写成**二进制**。

game-staircase = 阶梯尼姆
rule-staircase = 把某一阶上任意多个硬币下移一阶；第1阶的则移出阶梯。
step-line = 第{ $step }阶：{ $coins }
group-step = 第{ $step }阶
menu-step = 从第{ $step }阶下移…
move-slide = 从第{ $step }阶下移{ $count }个
moved-slide = { $below ->
        [0] { $player } 把{ $count }个从第{ $step }阶移出了阶梯。
       *[other] { $player } 把{ $count }个从第{ $step }阶移到了第{ $below }阶。
    }
move-form-step = 请输入走法，如 `2 from step 3`。
move-which-step = 我看不出你指的是哪一阶。
move-too-few-coins = { $coins ->
        [0] 第{ $step }阶是空的。
       *[other] 第{ $step }阶只有{ $coins }个硬币。
    }
advice-worth-staircase = 只看第1、3、5……阶。每一阶都是一个尼姆堆，值就是上面的硬币数。
advice-worth-staircase-part = 把第1、3、5……阶的硬币配对，落单的总和就是它的值。
staircase-worths = 这里它们的值是 **{ $worths }**。
why-staircase = 离开奇数阶的硬币就不再算数，就像从尼姆堆里拿走了一样。如果对方把硬币移到奇数阶上，你可以马上把这些硬币再移下去。所以偶数阶永远帮不了要输的一方。

game-chomp = Chomp 游戏
game-dawson-grid = 网格道森棋
rule-chomp = 选毒格以外的任意一格，吃掉以它为左上角的整片区域。
ending-chomp = 轮到谁时只剩毒格 ☠️，谁就输。
rule-dawson-grid = 拿走一格，连同它上下左右相邻的格子。
group-row = 第{ $number }行
group-column = 第{ $number }列
move-bite = 吃第{ $row }行第{ $column }列
moved-bite = { $player } 吃了第{ $row }行第{ $column }列。
move-grid-cell = 拿第{ $row }行第{ $column }列
moved-grid-cell = { $player } 拿了第{ $row }行第{ $column }列的格子。
move-form-grid = 请按先行后列指定格子，如 `row 2 column 3` 或 `2,3`。
move-poison = 那是毒格，不能吃。
advice-arms = 毒格所在的行和列是两条臂。**留下一样长的两条臂。**
advice-square = **吃毒格斜对角紧挨着的那一格，即第2行第2列。** 这样会留下一样长的两条臂。之后对方怎么吃，你就在另一条臂上照着吃。
advice-two-rows = **让毒格所在的行正好比另一行长一格。**
advice-two-columns = **让毒格所在的列正好比另一列长一格。**
why-arms = 吃一口只会缩短一条臂，所以两条臂就是两个尼姆堆。它们一样长时，在一条上能走的，在另一条上也能走。所以照着走的人总有步可走，并把毒格留给对方。
why-two-lines = 从这种局面出发，吃较短的那一条，差就大于1；吃较长的那一条，两条就一样长。无论哪种，再吃一口都能让差回到1。只剩毒格也是这种局面，所以毒格会留给对方。
advice-half-turn = **留下旋转180度后看起来不变的形状**，而且任何一格的对称格都不是它自己，也不与它上下左右相邻。之后对方走哪一格，你就走它的对称格。
why-half-turn = 把形状旋转180度，每一格就转到它的对称格。一步绝不会拿走所选格子的对称格，所以你总有应手，走完后形状又恢复对称。所以照着走的人走最后一步。
chomp-rectangle = 任何完整的长方形都是轮到走的一方能赢，但证明并没有说该怎么赢。
why-stealing = 假设你只吃右下角那一格。如果这样能赢，你就有制胜的一步。如果不能，对方就有制胜的应手。而那一手本来也会吃掉这个角，所以你可以抢先走它。这叫**策略窃取**，它并不指出具体走哪一步。

game-sum = 游戏的和
gallery-sum = 把最多三个游戏摆在一起，每步任选一个来走。
rule-sum = 每步任选一个部分来走。
part-heading = **第{ $part }部分** · { $game }
button-part = 第{ $part }部分
board-pick-part = -# 先选一个部分，再选走法。
board-in-part = -# 这些是第{ $part }部分的走法。
move-in-part = { $action }（第{ $part }部分）
moved-in-part = 第{ $part }部分：{ $moved }
move-which-part = 我看不出这步要走在哪个部分。
move-form-part = 请先写明哪个部分，如 `part 2: 1 from 1`。建议里会列出各部分的走法。
only-part = 只有第{ $part }部分还有步可走。
sum-as-piles = **每个部分都相当于一个尼姆堆。** 这堆的大小就是该部分的值。
part-worth = 第{ $part }部分的值是{ $worth }
part-pieces = 它分开的各块的值是 { $worths }，配对抵消后剩下的总和就是它的值。
why-worth = 无步可走的游戏，值是0。其他的游戏，先列出走一步能变成的各个局面的值；从0数起，其中没有出现的最小的数，就是它的值。
why-part = **第{ $part }部分**（`{ $setup }`）的值是 **{ $worth }**，因为怎么走都不会留下这个值。
worth-examples = 每个更小的值都能一步走到：
worth-example = `{ $setup }` 的值是{ $worth }
worth-searched = 它的值没有已知的简单规律，所以我搜索了各种可能的走法。

advice-worth-size = 一堆的值就是它的石子数。
table-size = 大小
worths-move = 这样走就行：{ $action }
why-disguise = 值为3的东西，一步可以变成值为2、1或0，但绝不会仍是3。这正和3个石子的尼姆堆一样。一步也可能让值变大，但对方可以马上把它变回来。所以把每个值都看作那么大的尼姆堆就行。
why-twist-worth = 这里走最后一步的人输，所以一旦没有大于1的值，就不再配对。这时谁面对奇数个1，谁就得走最后一步。即使这一方把某个值变大，对方也总能再留下奇数个1。
why-names-worths = -# 罗兰·斯普莱格和帕特里克·格伦迪在20世纪30年代证明，这类游戏都是乔装的尼姆堆。这里的值叫 **Grundy 值**（SG 值），落单的部分叫**尼姆和**，两两抵消就是**异或**（XOR）。

searched = **这个局面没有已知的简单规律**，所以我搜索了各种可能的走法。
searched-misere = **走最后一步的人输时，这个局面没有已知的简单规律**，所以我搜索了各种可能的走法。
searched-winning = 走出制胜的一步后，不管对方怎么应，你都还有制胜的一步。
searched-losing = 不管怎么走，对方都有制胜的应手。
advice-search = 从结局往回推。如果一个局面怎么走都不能留下冷局面，它就是冷局面。**每次都留下冷局面。**
advice-search-misere = 从结局往回推。无步可走的局面不是冷局面。其他的局面，如果怎么走都不能留下冷局面，本身就是冷局面。**每次都留下冷局面。**
why-search = 这样往回推能确定每个局面的胜负，我就是这样找到答案的。它能证明谁会赢，但不是人能用的捷径。

## Reviews

review-title = **复盘** `{ $setup }`
review-turning = 转折点：第{ $number }步。当时的局面是：
review-before = **第{ $number }步之前**，共{ $moves }步
review-after = **第{ $number }步之后**，共{ $moves }步
your-slip = 🔎 **你在第{ $number }步错失了胜机。** 当时的局面是 **{ $position }**，你走的是：{ $action }
review-still-winning = 这局不是输在哪一步上：结束时 { $player } 仍有胜机。
review-never = { $player } 一直没有胜机：开局对另一方有利，而对方没有出错。
review-no-result = 这局没有胜者，也没有哪一步丢掉胜机。
judgement-kept = ✅ 保住了胜机
judgement-threw = ❌ 丢掉了胜机
judgement-none = ▫️ 本来就没有胜机
button-retry = 从这里再试
button-retry-slip = 从那里再试
button-step-through = 逐步查看
button-previous-move = 上一步
button-all-moves = 全部走法
button-retry-swapped = 换到能赢的一方再试

## Lessons

rung-twenty-one = 21游戏
rung-limits = 其他上限
rung-piles = 经典多堆
rung-misere = 拿最后一个的输（多堆）
rung-sets = 只能拿特定个数
rung-one-pile-misere = 拿最后一个的输（一堆）
rung-limited-piles = 有上限的多堆
rung-sums = 同时玩两个游戏
lesson-name = 第{ $number }课（共{ $total }课）：{ $title }
teach-twenty-one =
    我们轮流拿石子，每次拿1、2或3个。谁拿到最后一个石子谁赢。
    窍门是给我留下4个：不管我拿几个，你都把剩下的拿完。用同样的办法，你能从8到4，从12到8。所以每次留下的石子都要正好分成4个一组：
teach-limits = 每次拿1到3个时，你除以4，也就是上限加一。这里的上限是{ $max }，所以要留下{ $step }的倍数：
teach-piles =
    有好几堆时，要找配对。
    1. 把每堆拆成1、2、4、8个一组，每次都拆出能拆的最大的组。一样大的组两两配对抵消。
    2. 找出最大的落单组，选含有它的一堆。
    3. 只给其他各堆配对，把落单的加起来。**得数是几，就把选中的这堆减到剩几个**，是0也一样。
    -# 在 1 2 5 中，4落单，所以选5这一堆。其他两堆落单的是 2 + 1 = 3，所以拿2个。
teach-this-board = 在这个棋盘上：
teach-one-pile-misere = 现在拿最后一个石子的人输，所以你要正好给我留下1个。用凑4的窍门，从5、从9都能走到这一步。所以每次留下的石子都要是4个一组，再多出1个：
teach-limited-piles = 上限是3时，凑满4个的一组可以不算：不管我从中拿几个，你都把这组剩下的拿完。一堆里要算的那部分，叫作它的值。
teach-wythoff = 这里还可以从两堆里各拿同样多个，所以给我留下一样多的两堆，你马上就会输。有一些数对可以放心留下。它们叫冷数对，因为轮到谁走谁输。
teach-kayles =
    击倒一排中间的瓶子，它就断成两排。每一排都相当于一个尼姆堆，这堆的大小叫作这排的值：
    { $table }
    1. 查出每一排的值。
    2. 设想一步，查出走完后每一排的值。像多堆时那样，**这些值能全部配对，就走这一步**。不能就换一步试试。
    -# 两排分别有2个和5个时，留下2、1、3三排，它们的值是2、1、3。一样长的两排总能配对，这时照着我走就行。
teach-sums =
    现在把两个游戏摆在一起，每步任选一个来走。各排瓶子的值如下：
    { $table }
    { $rule }
    设想一步，求出走完后每一排、每一堆的值。**这些值能全部配对，就走这一步**。不能就换一步试试。
    -# 值不是要拿的个数。遇到4个瓶子的一排和值为0的一堆，就留下各有1个瓶子的两排。
teach-misere = 这种玩法开头和上一种一样，结尾却有变化。
teach-misere-example = 遇到 1 1 4，留下 1 1 1。遇到 1 4，留下 1。
teach-sets = 只能拿特定个数时，要找出冷堆，也就是轮到谁走谁输的堆。
teach-sets-example = 到{ $worked }为止，冷堆是 { $cold }。请接着推到{ $stones }。
lesson-goal = -# 不用帮助赢过我，就能过关。
lesson-ahead = -# 你还没闯到这一关，所以这次只是练手。
lesson-won-ahead = 下得好。等你闯到这一关再赢，就算数了。
lesson-climbed = ⭐ 你过了这一关。
lesson-finished = ⭐ 这就是最后一关！用 `/nim puzzle` 保持手感，或者去和真人较量：`/nim rated`
lesson-helped = 下得好。现在不用帮助再赢一次，就能过关。
ladder-climbed = ⭐ 你已全部通关。可以重玩下面任何一课，用 `/nim puzzle` 保持手感，或者去和真人较量：`/nim rated`
menu-lessons = 前往其他课
button-next-lesson = 下一课

## The puzzle

puzzle-title = 谜题 #{ $number } { $stars }
puzzle-first = 第一步恰好只有一种走法能赢。找到它，再一路赢到底：走错一步，这次尝试就结束。只要不用帮助，首次尝试就计入连续解题天数。
puzzle-practice = 第一步恰好只有一种走法能赢。这道题你已经试过了，所以这次只是练手。
puzzle-title-extra = 练手谜题 { $stars }
puzzle-extra = 第一步恰好只有一种走法能赢。这道题只是练手，不影响连续解题天数。
puzzle-solved-extra = 解出来了！
button-another = 再来一题
puzzle-solved = 🔥 解出来了！你已连续解题{ $days }天。
puzzle-solved-late = 解出来了，不过只有不用帮助的首次尝试才计入连续解题天数。
puzzle-missed = 连续解题天数从下一道谜题重新算起。这道题你还可以继续练手。
puzzle-next = -# 每天 { $when } 出新谜题。
puzzle-line = 尼姆 #{ $number } { $squares } ⏱️ { $time }
puzzle-shared-by = -# 这是 { $player } 的成绩。你能解出来吗？
button-puzzle = 玩今日谜题

## The rush

rush-title = 冲刺
rush-offer =
    ### ⚡ 冲刺
    在 **3分钟** 内解出尽可能多的局面。
    每个局面只需走出制胜的一步：即使对方不出错，你也能赢。有些局面没有这样的走法，叫作**冷**局面，这时请按 **冷局面**。
    答错三次就结束。玩法会越来越难，请留意规则变化。
    -# 只有你能看到。结束前不能使用帮助。
rush-solved = 已解出：{ $solved }题
rush-right = ✅ 答对了！
rush-missed = ❌ 答错了。
rush-new-rule = ## 🔔 新规则
rush-held = ⏸️ 因为你有比赛，冲刺已暂停。如果比赛在五分钟内结束，可以用 `/nim rush` 继续。
rush-confirm = **要结束这次冲刺吗？** 目前的成绩仍然有效。计时还在继续。
rush-end = ### ⚡ 冲刺结束
rush-end-time = ### ⚡ 时间到
rush-end-misses = ### ⚡ 答错三次，冲刺结束
rush-end-unshown =
    ### ⚡ 冲刺结束
    我连续五分钟都无法显示它。目前的成绩仍然有效。
rush-best = 你的最佳成绩：{ $best }题
rush-new-best = 🏅 你的最佳成绩：{ $best }题，刷新了纪录！
rush-miss = **错题{ $number }**：`{ $setup }`
rush-you-played = 你的回答：{ $action }
rush-you-said-cold = 你的回答：冷局面
rush-was-cold = 这是冷局面：怎么走都赢不了。
rush-line = ⚡ 尼姆冲刺：{ $player } 解出 **{ $solved }** 题
button-cold = ❄️ 冷局面：怎么走都赢不了
button-end-rush = 结束
button-end-rush-yes = 是的，结束
button-explain-miss = 讲解错题{ $number }
button-rush = 试试冲刺
button-back-to-rush = 回到我的冲刺

## Standing

ratings-title = ### 等级分
ratings-empty = 这里还没有人上榜。用 `/nim rated` 和{ $opponents }位不同的对手比赛就能上榜。
ratings-row = `{ $rank }.` { $player } **{ $rating }** ±{ $deviation }
ratings-not-yet = **尚未上榜**
ratings-unranked = { $player } **{ $rating }** 还需与{ $needed }位新对手比赛
ratings-absent = 你还没有上榜。从这里开始：`/nim rated`
ratings-note = -# ± 表示等级分的不确定程度。排名按等级分减去它的两倍来排。
streaks-title = ### 连续解题
streaks-empty = 这里还没有人连续解题。首次尝试就解出今天的 `/nim puzzle` 即可上榜。
streaks-row = `{ $rank }.` { $player } 🔥 **{ $days }**
streaks-absent = 你在这里还没有连续解题记录。从这里开始：`/nim puzzle`
rushes-title = ### 本周冲刺
rushes-empty = 本周这里还没有人在冲刺中得分。来当第一个吧：`/nim rush`
rushes-row = `{ $rank }.` { $player } ⚡ **{ $solved }**
rushes-absent = 你本周在这里还没有成绩。从这里开始：`/nim rush`
rushes-note = -# 每周从 UTC 时间周一0点算起。
rushes-best = ⚡ 本周冲刺最佳：{ $players }
standing-you = { $row } ← 你
menu-ladder = 切换排行榜
ladder-ratings = 等级分
ladder-streaks = 连续解题
ladder-rushes = 本周冲刺
stats-title = ### { $player } 的战绩
stats-nothing = 还没有可显示的内容。每局下完都算数，哪怕是 `/nim start 21`
stats-rating = 等级分：**{ $rating }** ±{ $deviation }，已赛{ $matches }场
stats-ranked = 排名：本服务器第{ $rank }名
stats-unranked = 排名：尚未上榜
stats-chart = `{ $chart }` 在 { $low } 到 { $high } 之间
stats-no-server = -# 等级分属于各个服务器，请到服务器里查看。
stats-people = 对真人：{ $wins }胜{ $losses }负
stats-level = 对{ $level }难度：{ $wins }胜{ $losses }负
stats-titles = 🏆 锦标赛夺冠次数：{ $titles }
stats-accuracy = 准确率：**{ $percent }%**（{ $chances }个能赢的局面中，{ $kept }个保住了胜机）
stats-lessons = 课程：已过{ $climbed }课，共{ $total }课
stats-puzzles = 已解谜题：{ $solved }道
stats-streak = 连续解题：{ $days }天（最长{ $best }天）
stats-rush = 冲刺最佳成绩：{ $best }题
stats-versus = 你对 { $player } 的战绩：{ $wins }胜{ $losses }负

## Help, moderation and privacy

help =
    ### 尼姆游戏
    两人轮流拿石子，每次只从一堆里拿。谁拿到最后一个石子谁赢。
    ### 玩
    `/nim start 21` 和我玩：一堆石子，每次拿1到3个
    `/nim take 2 from 1` 或使用按钮
    `/nim challenge @friend`，或用 `/nim open` 挑战所有人
    `/nim board` · `/nim games` · `/nim resign`
    ### 学
    `/nim explain` 谁会赢，为什么
    `/nim hint` · `/nim review` · `/nim learn` · `/nim puzzle`
    ### 比赛
    `/nim rated` · `/nim rush` · `/nim tournament` · `/nim leaderboard` · `/nim stats`
    ### 其他玩法
    `3 4 5` · `21 max 4` · `20 take 1,3,4` · `count 21` · `fibonacci 20` · `random`
    可以加上 `misere`（拿最后一个的输）、`easy`、`hard`、`second`、`hints`、`private` 或 `clock 60s`。
    -# 班级可用 `/nim assign` 和 `/nim sets`，管理员可用 `/nim abort`，服务器管理者可用 `/nim server daily`。`/nim forget` 会删除你的数据。
button-start = 玩一局
help-privacy = -# [隐私政策](<{ $url }>)
aborted-for = { $player } 的对局已中止，不计等级分。
forget-confirm = 你进行中的对局将算弃权，你在所有服务器的等级分、段位、战绩、课程进度、谜题和冲刺记录都会删除。对手的成绩会保留，但不含你的 ID。你布置的练习及其成绩也会删除。**此操作无法撤销。**
forget-done = 你的数据已删除。已发到 Discord 的消息会留在原处。
forget-kept = 没有删除任何数据。
button-forget = 是的，全部删除
button-keep = 保留我的数据

## The terminal

terminal-welcome = 终端里的尼姆游戏。不会保存任何内容。
terminal-usage =
    输入命令（如 `/nim start 21` 或 `/nim help`）、控件的编号或名称，或者 `quit`。
    想以别人的身份操作，请在行首写上名字，如 `friend: { button-accept }`
terminal-you = 你
terminal-time = { $time } UTC
terminal-countdown = { $time }后

## Refusals

try-line = 试试 `{ $line }`
try-lines = 试试 `{ $line }` 或 `{ $other }`
example-line = 格式示例：`{ $line }`
stopped-at = 我读到 `{ $typed }` 时卡住了。
unknown-word = 我不认识 `{ $word }` 这个词。
unknown-word-similar = 我不认识 `{ $word }` 这个词。你是想说 `{ $similar }` 吗？
unknown-symbol = 我不认识符号 `{ $symbol }`。
incomplete = `{ $word }` 还需要搭配其他内容。
misplaced = 我不知道它在这里是什么意思。
two-senses = 这可能有两种意思。
spare-number = 这个数没有和各堆写在一起，也没有词说明它是什么。请把各堆连着写，并在可拿的数量前加 `max` 或 `take`。
not-whole = 石子数和拿的个数必须是整数，而且不能是负数。
lone-amount = 意思不明确：是每次最多拿{ $amount }个，还是正好拿{ $amount }个？
piles-or-amounts = 意思不明确：我分不清哪些是堆，哪些是拿的个数。请先写各堆，再在个数前写上 `take`。
not-a-pile = 这个{ $number }不是石子数，在游戏里也没有别的用处。游戏由两人玩，难度有 `easy`、`medium` 和 `hard`。
pile-sizes = 我看不出每堆要放多少个石子。
comma = 这个逗号意思不明确：是一个大数，还是两堆？每堆最多1000个石子，各堆之间请用空格分开。
contradiction = `{ $one }` 和 `{ $other }` 互相矛盾，请选一个。
bad-clock = 限时要写上 `clock` 和单位，范围是5秒到24小时。
mention-in-game = 想和真人玩，请用 `/nim challenge @friend`
one-opponent = 一次只能挑战一个人。
too-many-piles = 一局可以有1到{ $max }堆。
pile-too-big = 每堆最多1000个石子。
bad-amount = 拿的个数要在1到1000之间。
set-too-big = 可拿的个数最多列出{ $max }种。
one-pile-only = 报数和斐波那契尼姆都只有一个数。
past-target = 报数的起点不能超过终点。
unknown-game = 如果这是一种玩法，我这里没有。按 **更多玩法** 可查看我有哪些。
unfit-rows = 这种玩法开局有1到{ $rows }排或堆。对局时总共最多{ $most }个，讲解时每排或每堆最多1000个。
unfit-misere-rows = 加上 `misere` 时，这种玩法总共最多{ $most }个。
unfit-code = 八进制游戏需要代码：`0.` 后面跟1到{ $most }位0到7的数字，不能全是0，如 `octal 0.07 9`。
unfit-wythoff = 威佐夫博弈正好有两堆，如 `wythoff 10 15`。
unfit-reach = 在摩尔尼姆中，`from` 表示一步最多能从几堆里拿，范围是1到{ $most }，如 `moore 3 4 5 6 from 2 piles`。
unfit-staircase = 阶梯开局有1到{ $most }阶，每阶最多1000个硬币。
unfit-grid = Chomp 最多{ $chomp }格，道森棋最多{ $dawson }格，空洞也算在内。网格至少要有2行2列。请写成 `4x5`，或写出等长的各行，1表示格子，0表示空洞，如 `1101/1111`。
unfit-no-poison = 左上角是毒格，不能是空洞。
unfit-misere-chomp = Chomp 没有 `misere`：毒格已经决定了谁输。
unfit-parts = 游戏的和最多包含{ $most }个游戏，中间用 `+` 连接，每个都要写出数字，如 `kayles 5 + wythoff 2 3 + 7 max 2`。
unfit-misere-sum = 加上 `misere` 时，游戏的和总共最多{ $most }个。网格按格数算，每个硬币在第几阶就算几个。
unfit-stands-alone = 报数和斐波那契尼姆不能放进游戏的和。
unfit-wythoff-in-sum = 在游戏的和里，威佐夫博弈每堆最多{ $most }个。
unfit-moore-in-sum = 在游戏的和里，摩尔尼姆最多{ $piles }堆，每堆最多{ $stones }个。
pile-without-rule = `+` 表示开始另一个游戏，其中单独的一堆需要有自己的规则。同一个游戏的数字之间只用空格。
no-first-move = 这个开局无步可走。
bot-words = 难度、`private` 和 `hints` 只用于和机器人的对局。
move-unreadable = 我没法把它理解成一步棋。
move-number-or-size = 这可能是堆的编号，也可能是堆里的石子数。
move-count-or-place = 这可能是个数，也可能是编号。
move-not-there = 它不在棋盘上，或者已经没有了。
move-against-rule = 规则不允许这样走。{ $rule }
move-which-pile = 有好几堆都有石子，请说明从哪一堆拿。
move-form = 请依次输入要拿的个数、`from` 和棋盘上堆的编号。
move-form-one-pile = 只需输入要拿的个数。
move-out-of-sequence = 下一个数是{ $next }，要按顺序报数。
move-no-such-pile = { $piles ->
        [1] 只有第1堆。
       *[other] 没有这一堆：编号是从1到{ $piles }。
    }
move-too-few = { $stones ->
        [0] 第{ $pile }堆已经空了。
       *[other] 第{ $pile }堆只有{ $stones }个石子。
    }
move-past-count = 报数到{ $target }就结束。
move-amount = 这个数量不符合规则。{ $rule }
move-limit = 按这一步的上限，可以拿 { $amounts } 个。
move-at-least-one = 每步至少拿1个。
no-game = 你在这里没有对局。开一局吧：`/nim start 21`
rush-elsewhere = 你的冲刺在另一个频道，计时还在继续。
no-game-to-watch = { $player } 在这里没有公开的对局。
nothing-to-review = 你在这里没有下完的对局可以复盘。玩一局吧：`/nim start 21`
not-your-game = 这不是你的对局。自己开一局吧：`/nim start 21`
not-your-turn = 还没轮到你，请等对方走。
not-ready = 双方都按下“准备”后才开始。用 `/nim board` 可以调出按钮。
stale = 对局已经往下进行了，所以这次点击没有生效。请使用最新的棋盘，或 `/nim board`
unseen = Discord 还没给你显示最新的棋盘，为了避免重复你的上一步，我没有走这一步。用 `/nim board` 查看对局。
game-over = 这局已经结束。再开一局吧：`/nim start 21`
gone = 抱歉，我在这里找不到它了。重新开始吧：`/nim start 21`
name-person = 请指定一个人，如 `/nim challenge @friend`
not-a-person = 这是机器人，请指定一个人。
yourself = 你不能挑战自己。用 `/nim start 21` 和我玩，或者挑战所有人：`/nim open`
other-bot = 那是另一个机器人，它不会玩。和我玩吧：`/nim start 21`
no-audience = 别人看不到这个私信，所以不能在这里挑战。请到服务器或群组里发起，或者和我玩：`/nim start 21`
muted = 在本服务器，我的回复只有你能看到，所以不能在这里挑战。请管理员把我加进服务器，或者和我玩：`/nim start 21`
not-your-challenge = 这个挑战不该由你回应。自己发起一个吧：`/nim open`
own-challenge = 这是你自己的挑战。请等别人回应，或按“撤回”。
challenge-over = 这个挑战已经结束。发起新的吧：`/nim open`
busy = { $player } 正在本频道和别人对局。等那局结束后再按吧。
in-match = { $player } 正在打比赛，同一时间只能打一场。等结束后再试吧。
too-many = { $player } 已有{ $max }个进行中的对局和挑战，达到了上限。请先下完、认输或撤回一个。
already-waiting = 已经记下了，现在等对方回应。
rematch-begun = 新的一局已经开始了。用 `/nim board` 查看你的对局。
solver-closed = 你正在打比赛，结束前不能使用讲解、提示、复盘、课程和谜题，也不能和我对局。在比赛所在频道用 `/nim board` 可查看比赛。
in-rush = 你正在冲刺，结束前不能使用讲解、提示、复盘和课程，也不能和我开新的对局。
match-unfinished = 这场比赛还在进行，结束后才能复盘。
match-here = 本频道正在进行比赛，结束前不能在这里分享讲解。
spoils-try = **你对谜题或练习的第一次尝试还没结束。** 在它结束前，任何讲解、提示、复盘、课程或与我的新对局都算作使用了帮助。用过帮助的谜题不计入连续解题，练习中老师也会看到你用过帮助。
button-back-to-try = 回到我的尝试
button-anyway = 仍然继续
puzzle-not-shared = 这是今日谜题，明天才能分享讲解。你可以在它的棋盘上分享成绩。
already-shared = 你已经分享过这个成绩了。想发到别处，复制那一行就行。
bot-never-rated = 和我对局从不计等级分。用 `/nim start 21` 和我玩，或者和真人比赛：`/nim rated`
server-only = 这只能在服务器里用，私信里不行。在这里你可以用 `/nim start 21` 或 `/nim puzzle`
rung-not-reached = 你还没学到那一课。用 `/nim learn` 开始你的下一课。
tournament-needs-server = 锦标赛需要服务器频道，我才能自动发布每一轮。私信或群组里不能举办。
cannot-post-not-installed = 这需要我在这里主动发消息，但我还不是本服务器的成员。请管理员[用这个链接添加我](<{ $url }>)。
cannot-post-view = 这需要我在这里主动发消息，但我没有**查看频道**权限。请管理员授权，或换个频道。
cannot-post-send = 这需要我在这里主动发消息，但我没有**发送消息**权限。请管理员授权，或换个频道。
cannot-post-thread = 这需要我在这里主动发消息，但我没有**在子区内发送消息**权限。请管理员授权，或换个频道。
cannot-post-private-thread = 这需要我在这里主动发消息，但这是私密子区，我不在其中。请在这里发消息提及我，把我加进来，然后再试。
plan-rounds = 瑞士制可以有1到{ $most }轮。
plan-knockout-rounds = 淘汰赛的轮数由人数决定，所以不能指定轮数。
plan-field = 锦标赛谁都可以加入，最多{ $most }人，所以不用写人数。
plan-bare-number = 这个数可能是轮数、人数或石子数。
plan-clock = 锦标赛限时最多5分钟，每步最多加30秒。
plan-delay = 锦标赛最晚可以在30天后开始。
plan-weekly = 每周举行的锦标赛需要写明星期几和时刻，例如 `friday 20:00`。
title-too-long = 名称最多{ $most }个字符。
title-or-game = 这可能是名称，也可能是玩法。玩法请不要加引号；如果是名称，请再加一个词。
title-needs-quotes = 名称要放在引号里，日期要写成 `friday` 或 `2027-01-08` 这样。
plan-own-game-words = 难度、`first`、`second`、`private` 和 `hints` 不能用于锦标赛。
no-tournament = 本频道没有锦标赛。举办一个吧：`/nim tournament`
too-many-tournaments = 你已有{ $most }个未结束的锦标赛，达到了上限。请先取消一个，或等其中一个结束。
not-organiser = 只有组织者或有“管理消息”权限的人才能这样做。
not-an-entrant = { $player } 不在这次锦标赛中，之后也不能加入。
no-match-this-round = 你现在没有比赛。如果你仍在锦标赛中，有下一场时会通知你。
denied-over = 这次锦标赛已经结束。再办一个吧：`/nim tournament`
denied-already-in = 你已经加入了。
denied-not-in = 你不在这次锦标赛中。
denied-removed = 你已被移出这次锦标赛，不能再加入。
denied-full = 这次锦标赛已有{ $most }人，达到了上限。
denied-closed = 来不及加入了：只有瑞士制能中途加入，而且要在最后一轮之前。
denied-already-started = 锦标赛已经开始了。
denied-too-few = 锦标赛至少需要{ $fewest }人。请等更多人按“加入”。
denied-too-few-checked-in = 锦标赛至少需要{ $fewest }人签到。请等更多人按“签到”或“加入”。
bad-time = 我看不出这是几点。请写成 `9am` 或 `21:30` 这样，再加上时区；或者写 `off`。
bad-zone = 时区请用英文写它的主要城市，或从建议中选一个。
time-no-purpose = 没有词说明这段时间是做什么用的。
time-or-pile = 这个数可能是时间的一部分，也可能是一堆石子。
time-unreadable = 我无法把它读成时间。时间的写法如 `20:30`、`8pm`、`friday 9:00` 或 `in 90m`。
time-date = 这有歧义，或者不是有效日期。日期请写成 `2027-01-08`，时刻写成 `20:30`，各堆之间用空格。
time-which-half = 这可能是上午，也可能是下午或晚上。
time-no-hour = 还需要一个时刻，例如 `20:00`。
time-past = 这个时间已经过去了。
time-offset = 时差范围是 `UTC-12` 到 `UTC+14`，分钟写成 `UTC+5:30` 这样。
time-which-zone = 有好几个时区都叫这个名字。请用 { $zones }。
time-every-day = 谜题每天都会发布，所以只需给出时刻。
not-manager = 这需要“管理服务器”权限。
range-sizes = 范围要从小到大写，包含2到{ $most }个数。
range-one-number = 范围代替游戏中的一个数，例如一堆的大小，而且一个游戏只能有一个范围。
range-which = 要问哪些开局必败，局面里必须既有 `which` 这个词，又有 `1..15` 这样的范围。
set-size = 一份练习可以有1到{ $most }个局面，中间用 `|` 或 `then` 隔开。
set-due = 截止时间最晚可以定在180天后。
set-own-game-words = 难度、限时、`first`、`second`、`private` 和 `hints` 不能用于练习。
too-many-sets = 你已有{ $most }份未截止的练习，达到了上限。请先在“成绩”里截止一份。
set-is-closed = 这份练习已截止。你仍可以练其中的局面：`/nim start`
set-full = 已有{ $most }人试过这份练习，达到了上限。
other-try = 你正在这里做另一份练习。请先下完或认输。
in-quiz = 这道题不用走棋。请在菜单里勾选必败开局，再按 **提交**。
answers-elsewhere = 我只能在练习所在的频道 { $url } 公布答案。请到那里使用 `/nim sets`。
not-setter = 只有布置练习的人或有“管理消息”权限的人才能这样做。
answers-posted = 答案已经公布过了。
not-moderator = 这需要“管理消息”权限。想结束自己的对局，请用 `/nim resign`
own-match = 你不能中止自己的比赛。想退出，请用 `/nim resign`
too-fast = 太快了，我跟不上。请等几秒再试。
too-long = 太长了，最多{ $most }个字符。
downloading = 我还在准备你上一次的下载。等文件出现后再按。
unknown-control = 抱歉，我不认识这个控件。用 `/nim board` 查看对局，用 `/nim help` 查看命令。
not-saved = 抱歉，这次**没有保存**：我的数据库正忙或连不上。一切都没变，请稍后再试。
unconfirmed = 抱歉，这次很可能**没有保存**：我的数据库没有响应。稍后可用 `/nim board` 查看对局的现状。
broken = 抱歉，我这边出错了。用 `/nim board` 查看对局，或者重新开始：`/nim start 21`
