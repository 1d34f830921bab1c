### The Chinese words that players type. See en/words.ftl for what each key means.

## Moves

take = 拿, 拿走, 拿掉, 取, 取走, 取出, 可拿, 可取, 可以拿, 可以取, 移除, 去掉, 拿出, 击倒, 打倒, 推倒, 撞倒, 下移, 往下移, 向下移, 移下, 吃, 吃掉, 咬, 咬掉
from = 从
from-after = -
# 级 alone is a level.
pile = 堆, 阶, 台阶, 级台阶, 个台阶, 层
pile-before = 第
numbered = 第
ordinal-mark = 号
the = -
last = 最后
all = 全部, 所有, 全, 整堆, 全拿, 全拿走, 全部拿走, 拿光, 拿完, 取完
leave = 剩, 剩下, 留, 留下
leave-after = -
say = 说, 报
cold = 冷, 冷局面, 必败, 必败局面, 赢不了, 怎么走都赢不了, 没有制胜的一步, 无解, ❄️
stones = 个, 颗, 粒, 枚, 块, 根, 石子, 石头, 火柴, 棋子, 硬币, 瓶, 瓶子, 球瓶, 格, 格子

## Moves in the other games

pin = 瓶, 瓶子, 球瓶, 格, 格子, 方格
# 把 and 将 are here, not filler, since `3把` may count games.
split = 分成, 分为, 拆成, 拆为, 拆分, 拆分成, 拆分为, 把, 将
# `12分成2堆` counts the parts, so both sizes must be given.
into = -
both = 两堆, 两堆都, 两堆同时, 两边, 两边都
row = 行, 排
column = 列
part = 部分

## Numbers in words

numbers = -
tens = -
ordinals = 第一, 第二, 第三, 第四, 第五

## Piles and rules

piles = 多堆, 几堆, 个堆
times = -
each = 每堆, 各, 每人
max = 最多, 至多, 上限, 不超过, 最大, 不多于
max-after = 以内
to = 到, 至
between = -
or = 或, 或者
and = 和
only = 只, 只能, 仅, 恰好, 正好
any = 任意, 任意多, 任意数量, 不限
per-turn = 每次, 每回合, 一次, 每步, 每人
count = 报数, 数数, 数到, 抢
first-to = -
said = -
fibonacci = 斐波那契, 斐波纳契
opening = -
classic = 经典
matches = -
bachet = -
limit = -
random = 随机
misere = 反常, 反尼姆
normal = 正常, 常规
wins = 赢, 胜, 获胜
loses = 输, 负
not = 不要, 不用, 不带, 没有, 无
not-after = -
players = 人, 名, 位, 玩家
moves = 步

## The games that have a name

kayles = 凯尔斯, 开勒斯
dawson = 道森, 道森棋, 道森象棋
grundy = 格伦迪, 格兰迪
octal = 八进制, 8进制
squares = 平方数, 完全平方数
primes = 质数, 素数
odd = 奇数
powers = 2的幂, 2的幂次, 2的次幂, 二的幂
half = 一半
divisors = 因数, 约数, 因子
wythoff = 威佐夫, 威佐夫博弈, 威氏博弈
moore = 摩尔, 穆尔
reach = -
one-pile = -
staircase = 阶梯, 阶梯博弈, 楼梯, 台阶尼姆
chomp = 毒巧克力
grid = 网格, 棋盘
by = 乘, 乘以
sum = 游戏的和

## Options

level = 难度, 级
easy = 简单, 容易, 初级
medium = 中等, 普通, 中级
hard = 困难, 难, 高级
first = 先手, 先走, 先, 先来, 第一
second = 后手, 后走, 第二
i-begin = -
bot-begins = -
me = 我
bot = 机器人, 你, 电脑
begins = -
goes = -
versus = -
private = 私密, 私人, 不公开
public = 公开
hints = 提示, 带提示, 有提示
no-hints = -
clock = 限时, 计时, 棋钟
plus = 加

## Times

seconds = 秒, 秒钟
minutes = 分, 分钟
hours = 小时, 个小时, 钟头, 个钟头
days = 天
weeks = 周, 星期, 个星期
day-of-month = 日, 号
one = -
in = 再过
in-after = 后, 之后, 以后, 内
at = -
o-clock = 点, 点钟, 时
twelve-hour = -
half-after = 半
am = 凌晨
pm = 下午
morning = 上午, 早上, 早晨
evening = 晚上, 晚, 今晚, 明晚, 傍晚
noon = 中午
midnight = 午夜
today = 今天, 今晚
tomorrow = 明天, 明晚
monday = 周一, 星期一, 礼拜一
tuesday = 周二, 星期二, 礼拜二
wednesday = 周三, 星期三, 礼拜三
thursday = 周四, 星期四, 礼拜四
friday = 周五, 星期五, 礼拜五
saturday = 周六, 星期六, 礼拜六
sunday = 周日, 周天, 星期日, 星期天, 礼拜天, 礼拜日
utc = -
places = 北京/北京时间/上海/中国: Asia/Shanghai, 香港: Asia/Hong_Kong, 台北: Asia/Taipei, 东京: Asia/Tokyo

## Tournaments, sets and settings

swiss = 瑞士制, 瑞士轮
knockout = 淘汰赛, 淘汰制, 淘汰
rounds = 轮
# 每周 alone is left out: as the longer phrase it would take the 周 of `每周五`, which is 每 and 周五.
weekly = 每周重复, 每周举行, 每周举办, 每周一次, 每周的
every = 每, 每个, 每逢
then = 然后, 接着
which =
    哪些, 哪个, 哪几个, 其中哪些, 哪些输, 哪些会输, 哪个会输, 哪几个会输, 哪些必败, 哪些先手必败, 哪些先手会输, 哪些是必败局面, 哪些是冷局面,
    哪些开局, 哪些开局会输, 哪些开局必败, 哪些局面, 哪些局面会输, 哪些局面必败
due = 期限, 截止, 截止到, 前, 之前
due-or-at = -
off = 关闭, 关, 停止
auto = 自动

## Words that change nothing, and phrases that are refused

filler = 的, 的人, 者, 一个, 一颗, 里, 里面, 中, 请, 让, 吧, 尼姆, 游戏, 规则, 模式, 开始, 比赛, 每天
unclear = 让先
