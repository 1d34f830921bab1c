### The words that players type in games and moves, with commas between them.
### The longest word is matched first.

## Moves: `从第1堆拿2个`, `第一堆全部`, `报4 5`

take = 拿, 拿走, 拿掉, 取, 取走, 取出, 可拿, 可取
from = 从
# 第 announces the number of a pile, even with no 从.
pile = 堆, 第
all = 全部, 所有, 全, 整堆, 全拿, 全拿走, 全部拿走, 拿光, 拿完, 取完
say = 说, 报

## Games: `21 简单`, `3堆每堆5个`, `21 最多4`, `数到21`

piles = 堆每堆, 堆 每堆, 堆各, 堆 各, 多堆, 几堆
max = 最多, 最多拿, 最多取, 至多, 上限, 不超过
to = 到, 至
or = 或, 或者, 和
only = 只, 只能, 仅, 恰好, 正好
any = 任意, 任意多, 任意数量, 不限, 无上限
count = 报数, 数数, 数到, 抢
fibonacci = 斐波那契, 斐波纳契
classic = 经典
random = 随机
misere = 反常, 反尼姆, 拿最后一个输, 拿最后一颗输, 最后一个输, 最后一颗输, 拿最后一个的输, 拿最后一个石子的人输
normal = 正常, 常规, 拿最后一个赢, 拿最后一颗赢, 最后一个赢, 最后一颗赢, 拿最后一个的赢, 拿最后一个石子的人赢
easy = 简单, 容易, 初级
medium = 中等, 普通, 中级
hard = 困难, 难, 高级
first = 先手, 先走, 我先, 第一, 第一堆, 我先手, 我先走, 我先来, 让我先走, 机器人后手, 机器人后走
second = 后手, 后走, 第二, 第二堆, 让机器人先走, 机器人先手, 机器人先走, 机器人先, 你先, 你先手, 你先走, 你先来
third = 第三, 第三堆
private = 私密, 私人, 不公开
hints = 提示, 带提示, 有提示
clock = 限时, 计时, 棋钟

## Units of time: `限时90秒`

seconds = 秒, 秒钟
minutes = 分, 分钟
hours = 小时, 钟头
days = 天, 日

## Tournaments, sets and the daily post: `淘汰赛 30分钟后`, `4轮`, `21 然后 3 4 5 期限7天`, `关闭`

swiss = 瑞士制, 瑞士轮
knockout = 淘汰赛, 淘汰制, 淘汰
rounds = 轮
in = 再过
then = 然后, 接着
due = 期限, 截止
off = 关闭, 关, 停止

## Words that follow their number

# 号堆 is listed only with a verb, since alone it would make the game `1号堆5个` a range from 1 to 5.
from-after = 号堆取, 号堆取走, 号堆取出, 号堆拿, 号堆拿走, 号堆拿掉
max-after = 以内
in-after = 后, 之后, 以后

## Words that change nothing

filler = 个, 颗, 粒, 枚, 块, 石子, 石头, 的, 里, 里面, 中, 请, 我, 吧, 每次, 尼姆, 游戏, 规则, 模式, 难度, 开始, 不要提示, 不用提示, 不带提示, 没有提示, 无提示

## Phrases that can mean two things, and so are refused

unclear = -
