### What Discord is told at start-up.

language-name = 简体中文
english-name = Chinese, Simplified Chinese
locales = zh-CN

## The descriptions of commands and options. Discord allows 100 characters each.

command-nim = 玩尼姆游戏，学会怎样赢
command-start = 和机器人开始一局
command-take = 走一步
command-challenge = 向某人发起挑战
command-open = 发起谁都可以接受的挑战
command-explain = 看看一个局面谁会赢，为什么
command-board = 重新发出你的对局，或观看别人的对局
command-games = 列出你在各处进行中的对局、挑战和锦标赛
command-resign = 认输
command-help = 规则和命令
command-hint = 获取当前对局的提示
command-review = 逐步复盘你在这里的上一局
command-learn = 一次一小课，学会怎样赢
command-puzzle = 解今日谜题
command-rush = 在三分钟内解出尽可能多的局面
command-rated = 进行一场限时积分赛
command-tournament = 在本频道举办锦标赛
command-remove = 把一名玩家移出本频道的锦标赛
command-assign = 给班级布置练习，并查看完成情况
command-sets = 列出你的练习：你布置的，和你要做的
command-server = 本服务器的设置（需要“管理服务器”权限）
command-daily = 每天在本频道发布谜题（需要“管理服务器”权限）
command-unrank = 把某人移出本服务器的排行榜，或恢复其排名（需要“管理服务器”权限）
command-language = 选择我在这里发公开消息所用的语言（需要“管理服务器”权限）
command-leaderboard = 查看本服务器的等级分、连续解题天数和冲刺最佳成绩
command-stats = 查看玩家的等级分和战绩
command-abort = 中止某位玩家在这里的对局（需要“管理消息”权限）
command-forget = 删除机器人保存的关于你的所有数据
option-game = 例如：21，或 3 4 5 misere，或 21 max 4，或 count 21
option-move = 例如：2 from 1，只有一堆时写 2 就行
option-plan = 例如：knockout，或 4 rounds，或 clock 90s，或 friday 20:00，或 21 misere
option-set = 例如："第2周" 3 4 5 | 21 misere | which 1..15 take 1,3,4 due friday
option-time = 例如：09:00 Europe/Berlin，或 9am，或 off
option-language = 例如：Deutsch，或 auto
option-opponent = 和谁玩
option-player = 哪位玩家
