### What Discord is told at start-up.

language-name = 日本語
english-name = Japanese
locales = ja

## The descriptions of commands and options. Discord allows 100 characters each.

command-nim = ニムで遊んで、勝ち方を学びます
command-start = ボットとのゲームを始めます
command-take = 自分の手を指します
command-challenge = 相手を選んで挑戦します
command-open = だれでも受けられる挑戦を投稿します
command-explain = その局面でどちらが勝つかと、その理由を見ます
command-board = 自分のゲームをもう一度表示するか、ほかの人のゲームを見ます
command-games = 進行中の自分のゲーム、挑戦、大会をすべて表示します
command-resign = ゲームを降参します
command-help = ルールとコマンドを表示します
command-hint = 今のゲームのヒントをもらいます
command-review = ここで最後に遊んだゲームを1手ずつふり返ります
command-learn = 短いレッスンで、勝ち方を少しずつ学びます
command-puzzle = 今日のパズルを解きます
command-rush = 3分間で、できるだけ多くの局面を解きます
command-rated = 持ち時間のあるレート戦をします
command-tournament = このチャンネルで大会を開きます
command-remove = このチャンネルの大会からプレイヤーを外します
command-assign = クラスに課題を出して、進み具合を見ます
command-sets = 自分が出した課題と、取り組む課題を表示します
command-server = このサーバーの設定です（「サーバー管理」権限が必要）
command-daily = このチャンネルに毎日パズルを投稿します（「サーバー管理」権限が必要）
command-unrank = このサーバーのランキングからプレイヤーを外すか、もどします（「サーバー管理」権限が必要）
command-language = ここでの公開メッセージの言語を選びます（「サーバー管理」権限が必要）
command-leaderboard = このサーバーのレート、パズルの連続記録、ラッシュの最高記録を見ます
command-stats = プレイヤーのレートと成績を見ます
command-abort = ここでのプレイヤーのゲームを中止します（「メッセージの管理」権限が必要）
command-forget = ボットが保存しているあなたのデータをすべて消します
option-game = 例：21、3 4 5 misere、21 max 4、count 21
option-move = 例：2 from 1（山が1つなら 2 だけでも指せます）
option-plan = 例：knockout、4 rounds、clock 90s、friday 20:00、21 misere
option-set = 例："第2週" 3 4 5 | 21 misere | which 1..15 take 1,3,4 due friday
option-time = 例：09:00 Europe/Berlin、9am、off
option-language = 例：Deutsch、auto
option-opponent = 対戦する相手
option-player = 対象のプレイヤー
