### Korean, in the polite 해요체 throughout. The bot calls itself 저. A mention takes 님, and the particle goes on that.
### A number takes a counter or follows a colon, so that no particle depends on how it is pronounced.
###
### Nim: 님 게임, stone: 돌, pile: 더미, take: 가져가다, move: 수, position: 상태, limit: 한도, game: 게임,
### match: 경기, round: 라운드, tournament: 대회, knockout: 토너먼트, misère: 미제르, cold/hot: 차가운/뜨거운, worth: 값,
### group: 묶음, left over: 짝 없는 묶음, remainder: 나머지, nim-sum: 님 합, set: 과제, streak: 연속 기록,
### rating: 레이팅, bye: 부전승, forfeit: 몰수패, resign: 기권, review: 복기
### pin: 핀, cell: 칸, row of pins: 줄, row/column of a grid: 행/열, step: 층, poison: 독, arm: 팔, sum: 게임의 합, part: 파트
### rush: 러시, miss: 오답, tier: 티어, check in: 체크인, title: 제목, card: 대회 카드/과제 카드
### range: 범위, losing start: 지는 시작 상태, size: 크기, tick: 고르다, submit: 제출, gradebook: 성적표, reopen: 다시 열다,
### fresh first try: 첫 시도 기회를 새로 주다

## Small parts

list-or = { $head } 또는 { $last }
list-and = { $head }, { $last }
list-separator = {", "}
sentence-separator = {" "}
level-easy = 쉬움
level-medium = 보통
level-hard = 어려움
forgotten-player = 예전 플레이어
pile-line = { $pile }번 더미: { $stones }
move-take = { $count }개 가져가기
move-take-from = { $pile }번 더미에서 { $count }개 가져가기
move-say = { $numbers } 말하기
moved-took = { $player }: { $count }개를 가져갔어요.
moved-took-from = { $player }: { $pile }번 더미에서 { $count }개를 가져갔어요.
moved-said = { $player }: { $numbers }까지 말했어요.
would-have-won = 이렇게 했다면 이겼어요: { $moves }
number-span = { $first }~{ $last }
page-number = { $page } / { $pages }쪽
button-previous = 이전
button-next = 다음
button-back = 뒤로
moved-below = -# 아래쪽으로 옮겨졌어요. `/nim board` 명령어로 게임판을 다시 올릴 수 있어요.
answered-below = 답은 아래에 있어요.

## Rules

rule-any = 원하는 만큼 가져가세요.
rule-any-piles = 한 더미에서 원하는 만큼 가져가세요.
rule-amounts = { $amounts }개를 가져가세요.
rule-amounts-piles = 한 더미에서 { $amounts }개를 가져가세요.
rule-count = { $max ->
        [1] 다음 숫자를 말하세요.
       *[other] 이어지는 숫자를 { $amounts }개 말하세요.
    }
rule-fibonacci = 한도 안에서 가져가세요. 다음 한도는 방금 가져간 개수의 두 배예요.
rule-fibonacci-start = 첫 한도는 { $limit }개예요.
ending-stone-wins = 마지막 돌을 가져가면 이겨요.
ending-stone-loses = 마지막 돌을 가져가면 져요.
ending-move-wins = 마지막 수를 두면 이겨요.
ending-move-loses = 마지막 수를 두면 져요.
ending-count-wins = { $target }까지 말하면 이겨요.
ending-count-loses = { $target }까지 말하면 져요.
draw-limit = 더미는 하나, 한도는 무작위예요.
draw-piles = 무작위 더미가 여러 개예요.
draw-random = 무작위 게임이에요.
suggest-piles = 더미 { $piles }개.
suggest-range = 이 중 지는 시작 상태 찾기
suggest-set = 문제 { $count }개
suggest-leaves = { $stones }개 남음
suggest-says = { $numbers } 말하기

## The board

board-players = { $a } 대 { $b }
board-score = { $a } **{ $wins_a }–{ $wins_b }** { $b }
board-bot = { $bot } ({ $level })
board-misere = ⚠️ **미제르: { $ending }**
board-setup = Setup: { $setup }
board-count = 지금 숫자: **{ $count }** / { $target }
board-limit = 이번 수의 한도: **{ $limit }개**
board-scale = -# 표시 하나는 최대 { $unit }개를 나타내요.
board-to-move = **{ $player } 님 차례**
board-to-move-within = **{ $player } 님 차례** · { $left } 남음
board-to-move-by = **{ $player } 님 차례** · { $left } 남음, { $when }에 시간 종료
board-to-move-now = **{ $player } 님 차례** · ⚠️ { $left }밖에 안 남았어요
board-deadline = -# ⏳ 수를 두지 않으면 { $when }에 게임이 취소돼요.
board-deadline-loses = -# ⏳ 수를 두지 않으면 { $when }에 져요.
board-held = -# ⏸️ 경기 때문에 시계를 멈췄어요. 여기서 다음 수를 두거나 `/nim board` 명령을 쓰면 시간이 다시 흘러요.
board-clocks = ⏱ { $a } { $left_a } · { $b } { $left_b }
board-helped = { $count ->
        [1] 💡 { $players } 님이 도움을 받았어요.
       *[other] 💡 { $players } 님 둘 다 도움을 받았어요.
    }
board-go-second = 먼저 두는 쪽이 지는 게임이라서, 나중에 두는 편이 좋아요.
board-type-it = -# 원하는 개수를 직접 입력하려면: `/nim take`
board-pick-pile = -# 더미를 고른 다음 개수를 고르세요.
board-cold-positions = 🟢 남겨 주면 다음에 둘 사람이 지는 차가운 상태: { $positions }
board-is-cold = 🟢 지금은 차가운 상태예요. 상대가 완벽하게 두면 둘 차례인 사람이 져요. 버티면서 실수를 기다려 보세요.
board-friend = -# 친구와 하려면 친구가 있는 채팅에서 `/nim challenge @friend` 명령어를 쓰세요.
board-snapshot = -# 지금 게임판의 모습이에요. 이 사본은 바뀌지 않아요.
board-rematch-offered = { $player } 님이 재대결을 원해요.
won = 🏆 { $winner } 승리
won-game = { $leg }번째 게임은 { $winner } 승리
won-resignation = { $loser } 님이 기권했어요.
won-time = { $loser } 님의 시간이 다 됐어요.
won-idle = { $loser } 님이 기한 안에 두지 않았어요.
won-mistake = ❌ 그 수를 두면 승리를 놓쳐요.
won-right-moves = 다섯 수를 연달아 맞게 뒀으니, 끝까지 두지 않아도 돼요.
won-forfeit = { $loser } 님이 제시간에 준비하지 않았어요.
won-left = { $loser } 님이 나갔거나 제시간에 돌아오지 않았어요.
last-took = { $player } 님이 마지막 돌을 가져갔어요.
last-moved = { $player } 님이 마지막 수를 뒀어요.
last-said = { $player } 님이 { $target }까지 말했어요.
last-had-to-take = { $player } 님이 마지막 돌을 가져가야 했어요.
last-had-to-move = { $player } 님이 마지막 수를 둬야 했어요.
last-had-to-say = { $player } 님이 { $target }까지 말해야 했어요.
aborted = 게임 중단
aborted-unplayed = 제대로 시작하기 전에 끝나서 진 사람은 없어요.
aborted-replaced = 다른 게임을 하려고 끝내서 진 사람은 없어요.
aborted-moderator = 운영진이 끝내서 진 사람은 없어요.
aborted-organiser = 대회 주최자가 끝냈어요.
aborted-not-ready = 제시간에 준비하지 않은 사람이 있어요.
aborted-unshown = 제가 오랫동안 게임판을 보여 주지 못해서 진 사람은 없어요.
aborted-fresh-try = 선생님이 이 문제의 첫 시도 기회를 새로 주셨어요.
aborted-set-deleted = 과제가 삭제되어서 진 사람은 없어요.
abandoned = 게임 자동 종료
abandoned-why = 너무 오랫동안 아무도 두지 않았어요.
loss-slip = { $player } 님은 { $number }번째 수에서 실수했어요. 그 수를 두기 전의 상태: **{ $position }**.
loss-still-winning = 게임이 끝났을 때 { $player } 님은 아직 이길 수 있었어요.
loss-win-came-back = 상대도 실수해서, 게임이 끝났을 때는 다시 이길 수 있는 상태였어요.
loss-never = { $player } 님이 이길 수 있는 상태는 한 번도 없었어요. 처음부터 상대에게 유리한 게임이에요.
button-take = { $count }개 가져가기
button-take-from = { $pile }번 더미에서 { $count }개
button-say = { $numbers } 말하기
button-pile = { $pile }번 더미
button-pass = 봇이 먼저 두기
button-hint = 힌트
button-hint-marks = 힌트 (상대에게 알림)
button-hint-spoils = 힌트 (기록 인정 안 됨)
button-hint-recorded = 힌트 (사용 기록 남음)
button-resign = 기권
button-ready = 준비
button-rematch = 재대결
button-next-level = 다음 난이도: { $level }
button-next-game = 다음: 더 어려운 게임
button-lesson = 이 게임 배우기
button-friend = 친구에게 도전
button-review = 복기
button-review-first = 첫 게임 복기
button-try-again = 다시 하기
menu-move = 둘 수를 고르세요
menu-pile = { $pile }번 더미에서 가져가기…

resign-loss = **이 게임에서 기권할까요?** 패배로 기록돼요.
resign-free = **이 게임에서 나갈까요?** 아직 한 수도 두지 않아서 불이익은 없어요.
resign-done = 게임에서 나왔어요.
resign-dropped = 바뀐 것은 없어요.
button-resign-yes = 네, 기권할게요
button-keep-playing = 계속하기

seated =
    여기서 이미 하고 있는 게임(`{ $setup }`)이 있어요. 한 채널에서는 한 게임만 할 수 있어요.
    { $cost ->
        [loss] 포기하면 패배로 기록돼요.
       *[free] 아직 한 수도 두지 않아서 포기해도 불이익은 없어요.
    }
button-resume = 이어서 하기
button-replace = 포기하고 새로 시작

## Slow games

reminder = ⏰ { $player } 님, 둘 차례예요. [게임판으로 가기](<{ $url }>)
reminder-tournament = ⏰ { $player } 님, 상대가 기다리고 있어요. **경기하기** 버튼을 누르세요.
reminder-deadline = -# { $when }에 시간이 끝나요.
reminder-spent = -# 이 차례는 끝났어요.
games-title = ### 내 게임
games-none = 진행 중인 게임, 도전, 대회가 없어요. 새로 시작해 보세요: `/nim start 21`
games-yours = 👉 [내 차례](<{ $url }>) · 상대: { $opponent }
games-theirs = ⏳ { $opponent } 님을 [기다리는 중](<{ $url }>)
games-course = 👉 [{ $title }](<{ $url }>)
games-challenged = 👉 { $challenger } 님에게 [받은 도전](<{ $url }>)
games-challenging = ⏳ { $opponent } 님에게 [보낸 도전](<{ $url }>)
games-event = 🏟️ { $title }: [시작 전](<{ $url }>)
games-event-at = 🏟️ { $title }: { $time }에 [시작](<{ $url }>)
games-event-live = 🏟️ { $title }: [진행 중](<{ $url }>)
games-check-in = 👉 { $title }: [지금 체크인하기](<{ $url }>)
games-open = ⏳ [내가 올린 공개 도전](<{ $url }>)

## Challenges

challenge-person = { $challenger } 님이 { $opponent } 님에게 도전해요. 님 게임 한 판 어때요?
challenge-anyone = { $challenger } 님이 누구에게나 도전해요. 님 게임 한 판 어때요?
challenge-rated-person = { $challenger } 님이 { $opponent } 님에게 경기를 신청해요.
challenge-rated-anyone = { $challenger } 님이 누구에게나 경기를 신청해요.
challenge-acceptor-begins = 수락한 사람이 먼저 둬요.
challenge-begins = { $player } 님이 먼저 둬요.
challenge-clock = 제한 시간: 각자 { $clock }.
challenge-casual = 친선 게임이라 레이팅에 반영되지 않아요.
challenge-match-terms = 두 게임을 하고, 게임은 수락한 뒤에 둘 중 낮은 티어에 맞춰 정해져요. 한 번씩 먼저 두고, 1–1이면 무승부예요. 제한 시간: 게임마다 각자 { $clock }.
challenge-expires = { $when }에 만료돼요.
challenge-accepted = -# { $challenger } 님의 도전이 수락됐어요. 두 플레이어는 `/nim board` 명령어로 게임을 불러올 수 있어요.
challenge-declined = { $challenger } 님의 도전이 거절됐어요.
challenge-withdrawn = { $challenger } 님의 도전이 철회됐어요.
challenge-expired = { $challenger } 님의 도전이 만료됐어요.
button-accept = 수락
button-decline = 거절
button-withdraw = 철회

## Matches

match-rated = **레이팅 경기**, 두 게임 중 { $leg }번째
match-unrated = **레이팅 미반영 경기**, 두 게임 중 { $leg }번째
stakes-rated = 레이팅에 반영돼요.
stakes-unrated = 레이팅에 반영되지 않아요.
stakes-over-limit = 레이팅에 반영되지 않아요. 두 사람은 지난 하루 동안 레이팅 경기를 { $limit }번 해서 한도를 채웠어요.
stakes-over-limit-erased = 레이팅에 반영되지 않아요. 한 사람과는 하루에 { $limit }번까지 할 수 있는데, 그사이 정보를 지운 플레이어와 한 경기도 새 상대와의 횟수에 들어가요.
match-first-won = 첫 게임은 { $player } 님이 이겼어요.
match-waiting = 두 사람이 30초 이내 간격으로 **준비** 버튼을 누르면 돌이 나타나고 시간이 흐르기 시작해요. 제한 시간: 각자 { $clock }.
match-is-ready = ✅ { $player } 준비 완료
match-not-ready = ⏳ { $player } 님을 기다리는 중
match-ready-by-first = { $left } 안에 한 명이라도 준비하지 않으면 경기가 취소돼요.
match-ready-by-second = { $left } 안에 준비하지 않는 사람은 이 게임에서 몰수패해요.
match-ready-by-tournament = { $left } 안에 준비하지 않는 사람은 이 경기에서 몰수패해요.
match-paused = 이 게임은 잠시 멈췄고, 멈춘 곳에서 이어져요.
match-forfeited = 몰수패로 끝났어요.
game-ready-by = { $left } 안에 한 명이라도 준비하지 않으면 게임이 취소돼요.
match-goes-on = 이제 두 번째 게임이에요. 그 게임판에서 준비 버튼을 누르세요. 게임판은 `/nim board` 명령어로도 볼 수 있어요.
match-won = 🏆 { $player } 경기 승리
match-score = 점수는 { $games }–0이에요.
match-drawn = 🤝 경기는 무승부예요
match-even = 점수는 1–1이에요.
match-cancelled = 경기가 취소됐고, 레이팅에 반영되지 않아요.
match-change = { $player } { $before } → **{ $after }** ({ $change })
match-walkover = -# { $loser } 님이 한 수도 두지 않아서 { $winner } 님의 레이팅은 오르지 않아요.
provisional-note = -# ?가 붙은 레이팅은 임시예요. 최근 경기가 더 필요해요.

## Tiers, which say how hard a match's games are

tier-line = { $tier }티어 (최고 { $top }티어): { $games }
tier-nim = 님 게임
tier-worths = 개수 제한이 있는 여러 더미
tier-family = 님 게임 가족
tier-grids = 구멍 난 격자
tier-risen = ⬆️ { $player } 님이 { $tier }티어로 올라갔어요.
tier-fallen = ⬇️ { $player } 님이 { $tier }티어로 내려갔어요.
game-and-rule = **{ $game }**: { $rule }
tier-example = 예를 들어 `{ $before }` 상태라면: { $action }
tier-example-note = 예시일 뿐이고, 실제 시작 상태는 아니에요.

## Tournaments

tournament-name = 님 게임 대회
tournament-swiss = **스위스 방식**: 모두가 모든 라운드에 나가요.
tournament-swiss-rounds = { $rounds ->
        [1] **스위스 방식**: 모두가 한 라운드를 치러요.
       *[other] **스위스 방식**: 모두가 { $rounds }개 라운드를 다 치러요.
    }
tournament-swiss-short = **스위스 방식**: 모두가 { $rounds }개 라운드를 치러요. { $needed }명이 모이면 { $asked }개 라운드로 늘어나요.
tournament-knockout = **토너먼트 방식**: 한 경기를 지면 탈락이에요. 비기면 시간을 덜 쓴 사람이 올라가요.
tournament-drawn-games = 한 경기는 두 사람의 티어에 맞춘 두 게임이고, 레이팅에 반영돼요.
tournament-named-game = 한 경기는 **{ $game }** 두 게임이에요. 한 번씩 먼저 두고, 레이팅에는 반영되지 않아요.
tournament-clock = 제한 시간: 게임마다 각자 { $clock }.
tournament-starts-at = { $fewest }명 이상 참가하면 { $time }({ $when })에 시작해요.
time-in-zone = { $zone } 기준 시각: { $time }
tournament-starts-by-hand = { $fewest }명 이상 참가하면 { $organiser } 님이 **시작** 버튼을 눌러요.
tournament-players = **참가자: { $count }명** (최대 { $most }명)
tournament-lapses = 시작하지 않으면 { $when }에 만료돼요.
tournament-lapsed = 이 대회는 시작하지 않은 채 만료됐어요.
tournament-cancelled = 이 대회는 취소됐어요.
tournament-standings = **순위** ({ $round } / { $rounds }라운드)
tournament-final-standings = **최종 순위**
tournament-here = 이 채널에는 이미 [대회](<{ $url }>)가 있고, 한 번에 하나만 열 수 있어요. 다른 채널을 쓰거나 끝날 때까지 기다리세요.
tournament-joined = 참가했어요. 라운드가 시작될 때마다 알려 줄게요.
tournament-joined-ahead = 참가했어요. 시작 10분 전에 부를게요. 그때 **체크인** 버튼을 눌러야 대진에 들어가요.
tournament-checked-in = 체크인했어요. 라운드가 시작될 때마다 알려 줄게요.
tournament-joined-late = 다음 라운드부터 참가해요. 놓친 라운드의 점수는 없어요.
tournament-left = 대회에서 나왔어요.
tournament-started = 대회가 시작됐고, 이제부터 자동으로 진행돼요. `/nim remove` 명령어로 참가자를 내보낼 수 있어요.
tournament-removed = { $player } 님이 대회에서 빠졌어요.
tournament-confirm-cancel = **대회를 취소할까요?** 진행 중인 게임은 중단되고, 우승자는 없어요.
confirm-cancel-sign-up = **대회를 취소할까요?** 참가한 사람 모두에게 알려요.
confirm-cancel-weekly = 매주 반복도 함께 끝나요. 한 주만 쉬려면 대회 카드에서 **수정** 버튼을 눌러 날짜를 바꾸세요.
confirm-start = **예정보다 일찍, 지금 시작할까요?** 참가자는 { $players }명이에요. 2분 안에 오지 않는 사람은 몰수패해요.
confirm-start-unchecked = **예정보다 일찍, 지금 시작할까요?** 체크인한 { $players }명만 대진에 들어가요.
confirm-leave = **대회에서 나갈까요?** 진행 중인 경기가 있으면 몰수패가 돼요. 마지막 라운드 전에는 다시 참가할 수 있어요.
confirm-leave-for-good = **대회에서 나갈까요?** 진행 중인 경기가 있으면 몰수패가 돼요. 나가면 다시 돌아올 수 없어요.
confirm-stop-repeating = **매주 반복을 멈출까요?** 이번 대회는 그대로 열리고, 마지막 대회가 돼요.
weekly = 🔁 매주 같은 시각에 열려요.
weekly-stopped = 매주 반복이 끝나서 새 대회 카드는 올라오지 않아요.
weekly-lapsed = 2주 연속 시작하지 못해서 새 대회 카드는 올라오지 않아요.
check-in-ahead = -# 시작 10분 전에 체크인 알림이 가요.
check-in-call = 🔔 **{ $title }**: { $time }에 시작해요. 대진에 들어가려면 **체크인** 버튼을 누르세요.
check-in-swiss = -# 놓쳐도 이후 라운드부터 참가할 수 있어요.
check-in-knockout = -# 놓치면 대진에서 빠진 채 토너먼트가 시작돼요.
check-in-count = ✅ 체크인: { $count }명
too-few-notice =
    ⚠️ { $organiser } 님, 대회(**{ $title }**)를 시작하지 못했어요. { $fewest }명이 있어야 하는데, 와 있는 사람은 { $count }명이에요.
    사람이 더 오면 **시작** 버튼을 누르거나, **수정** 버튼으로 다른 시간을 고르세요.
moved-notice = 🕒 앞서 알린 대회 시작 시간이 바뀌었어요: **{ $title }**
cancelled-notice = 🚫 대회가 취소됐어요: **{ $title }**
round-title = ### { $round } / { $rounds }라운드
round-press-play = 2분 안에 **경기하기** 버튼을 눌러 내 게임판을 여세요.
round-unposted = ⚠️ **여기에는 라운드를 올릴 수 없어요.** 참가자는 아래 **경기하기** 버튼을 눌러 게임판을 여세요.
round-no-permission = 채널 보기 또는 메시지 보내기 권한이 없어요. 비공개 스레드라면 저를 멘션해 추가하세요.
round-refused = Discord가 메시지를 거부해요. 스레드가 잠겼거나 이 서버의 규칙이 막고 있을 수 있어요.
round-bye = { $player } 부전승
round-rest = { $player } 님은 이번 라운드를 쉬어요
round-forfeit = -# F는 몰수패예요.
round-away = -# 체크인이나 라운드를 놓쳤나요? **복귀** 버튼을 눌러야 다시 대진에 들어가요.
round-on-time = ⏱️ 시간을 덜 쓴 { $player } 님이 올라가요.
round-on-seed = ⬆️ 쓴 시간이 같아서, 상위 시드인 { $player } 님이 올라가요.
final-on-time = ⏱️ 시간을 덜 쓴 { $player } 님이 결승에서 이겼어요.
final-on-seed = ⬆️ 쓴 시간이 같아서, 상위 시드인 { $player } 님이 결승에서 이겼어요.
round-live = ### 📺 생중계: { $number }번 경기
round-played = ### 📺 { $number }번 경기
watch-score = { $score } · 두 게임 중 { $leg }번째
watch-waiting = ⏳ 플레이어를 기다리는 중이에요.
watch-follows = -# 이 게임판은 경기를 따라 바뀌어요. 15분이 지나면 **새로 고침** 버튼을 누르세요.
round-match = { $number }번 경기
menu-watch = 경기 관전 또는 복기
recall = ⏸️ 게임판과 연결이 끊겨서 시계를 멈췄어요. 계속하려면 2분 안에 **경기하기** 버튼을 누르세요.
podium-champion = ### 🏆 { $player } 대회 우승
podium-nobody = ### 대회가 우승자 없이 끝났어요
podium-champions = ### 🏆 { $count }명 공동 우승
podium-no-title = 우승하려면 1위를 하고, 직접 둬서 이긴 경기도 있어야 해요.
podium-place = { $players } { $rounds }점 중 **{ $points }점** (상대들의 점수: { $opponents })
podium-by-opponents = -# 메달이 걸린 동점은 상대들의 점수로 가렸어요.
podium-by-direct-results = -# 동점은 맞대결 결과로 가렸어요.
podium-shared = -# 모든 기준에서 같으면 공동 순위예요.
podium-shared-round = -# 같은 라운드에서 탈락하면 공동 순위예요.
podium-no-pairing = -# 같은 상대를 두 번 만나지 않는 대진이 더 없어서 일찍 끝났어요.
bracket-final = 결승
bracket-semi-final = 준결승
bracket-quarter-final = 8강
bracket-round-of = { $players }강
bracket-later = -# { $players }강을 가리는 라운드부터 여기에 대진표가 나와요.
table-title = ### 순위
table-swiss = `{ $rank }.` { $player } **{ $points }** ({ $opponents })
table-left = { $row } 대회에서 빠짐
table-away = { $row } 자리 비움
table-champion = `{ $rank }.` { $player } 🏆
table-still-in = `{ $rank }.` { $player } 참가 중
table-out = `{ $rank }.` { $player } 마지막 경기는 { $round }라운드
table-unplayed = `{ $rank }.` { $player } 마친 경기 없음
table-more = -# **순위** 버튼을 누르면 다른 { $more }명과 내 순위를 볼 수 있어요.
table-legend = -# 괄호 안은 상대들의 점수로, 동점일 때 순위를 가려요.
table-file = 스프레드시트용 순위표예요. 파일이 나타나기까지 몇 초 걸릴 수 있어요.
button-join = 참가
button-leave = 나가기
button-begin = 시작
button-cancel = 취소
button-cancel-yes = 네, 취소할게요
button-play = 경기하기
button-standings = 순위
button-csv = CSV
button-look-again = 새로 고침
button-check-in = 체크인
button-im-back = 복귀
button-edit = 수정
button-stop-repeating = 반복 멈추기
button-stop-repeating-yes = 네, 멈출게요
button-start-yes = 네, 지금 시작할게요
button-leave-yes = 네, 나갈게요
button-no = 아니요

## The form for a title and a time. A label has at most 45 characters.

form-title = 제목
form-start = 시작 시간 (예: friday 20:00 Seoul)
form-saved = 저장했어요.
form-saved-weekly = 🔁 그다음 주부터도 이 시간에 시작해요.
form-refused = 바뀐 것은 없어요. **수정** 버튼을 다시 누르고, 시간을 `friday 20:00 Europe/Berlin`처럼 입력하세요.
form-too-late = 입력 창을 제때 열지 못했어요. **수정** 버튼을 다시 눌러 주세요.
terminal-form = 항목 사이에 | 기호를 넣어 한 줄로 입력하세요. 지금 내용:

## The daily post

daily-open = 이기는 첫 수는 딱 하나예요. { $when }에 마감돼요.
daily-closed = 이 퍼즐은 마감됐어요.
daily-tally = { $tried ->
        [0] 여기서는 풀어 본 사람이 없어요.
       *[other] **{ $tried }명 중 { $solved }명 성공**
    }
daily-previous = 지난 퍼즐과 답: { $puzzle }
daily-streaks = 가장 긴 연속 기록: { $streaks }
daily-off = 매일 퍼즐 올리기가 꺼져 있어요. 퍼즐을 받고 싶은 채널에서 `/nim server daily 09:00 Europe/Berlin`처럼 입력하세요.
daily-on = { $channel } 채널에 매일 **{ $time }** 시각에 퍼즐이 올라와요. 다음 퍼즐은 { $next }에 나와요.
daily-stopped = { $channel } 채널에 퍼즐 올리기가 { $days }일 연속 실패해서 멈췄어요. 다시 시작하려면: `/nim server daily { $time }`
daily-posted-now = 오늘의 퍼즐은 지금 올리고 있어요.
daily-channel-gone = 그 채널이 없어져서 지난번 퍼즐을 올리지 못했어요.
daily-no-permission = 그 채널에서 저에게 채널 보기 또는 메시지 보내기 권한이 없어서 지난번 퍼즐을 올리지 못했어요.
daily-refused = Discord가 지난번 퍼즐을 거부했어요. 스레드가 잠겼거나 이 서버의 규칙이 막고 있을 수 있어요.
excluded = { $player } 님을 이 서버의 순위표에서 뺐어요. 게임은 계속할 수 있고, 같은 명령어로 다시 넣을 수 있어요.
included = { $player } 님을 이 서버의 순위표에 다시 넣었어요.

## The server's language

language-set = 이 서버의 공개 메시지는 이제 이 언어로 올려요: **{ $language }**. 이미 올린 메시지의 언어는 그대로예요.
language-is = 이 서버의 공개 메시지 언어: **{ $language }**. `/nim server language auto` 명령어로 되돌릴 수 있어요.
language-auto = 이 서버는 언어를 고르지 않았어요. 공개 메시지는 Discord가 알려 주는 서버 언어로, 그것이 없으면 플레이어들의 공통 언어로, 그것도 없으면 영어로 올려요.
language-unknown = 그 언어는 지원하지 않아요. 쓸 수 있는 언어: { $languages }

## Class sets

set-name = 풀어 볼 문제 { $count }개
set-open = 비공개로, 몇 번이든 풀어 볼 수 있어요.
set-due-on = { $time }({ $when })에 마감돼요.
set-reminder = ⏰ { $name }: { $time }({ $when })에 마감돼요.
set-deleted = 이 과제는 결과와 함께 삭제됐어요.
set-hidden = -# 각 문제는 시도할 때 보여요. 출제자는 **결과** 버튼으로 볼 수 있어요.
set-closed = 이 과제는 마감됐어요.
set-tally = { $tried ->
        [0] 풀어 본 사람이 없어요.
       *[other] **{ $tried }명 중 { $solved }명**이 모두 풀었어요.
    }
set-who-sees = -# 과제를 낸 { $setter } 님과 운영진은 내 첫 시도, 도움을 받았는지, 몇 번 시도했는지, 풀었는지를 볼 수 있어요.
set-position = { $number }번 문제
set-goal = 이길 수 있는 게임이에요. 먼저 두거나 저에게 먼저 두게 하세요. 그 선택도 문제의 일부예요. 다섯 수를 연달아 맞게 두면 성공이에요.
set-own-title = ### 내 결과
set-answers-title = ### 정답
set-answer = 첫 수: { $moves }
set-answer-second = 먼저 두는 쪽이 지니까, 봇이 먼저 두게 하세요.
quiz-question = **`{ $range }`에서 먼저 두는 사람이 지는 시작 상태는 어느 것일까요?**
    { $first }부터 { $last }까지 각 크기에서 둘 다 완벽하게 둔다고 해 봐요. 지는 크기를 메뉴에서 모두 고른 뒤 **제출** 버튼을 누르세요.
quiz-ticked = 고른 크기: { $sizes }
quiz-right = 지는 시작 상태를 정확히 다 골랐어요.
quiz-wrong =
    ### ❌ 아쉬워요
    틀린 크기가 { $count }개 있어요. 이기는데 골랐거나, 지는데 고르지 않은 거예요.
quiz-given-up = ### 답을 제출하지 않았어요
quiz-mistakes = ❌ 틀린 크기: { $sizes }
quiz-hint = 가장 작은 상태부터 차례로 따져 보세요. 지는 상태를 상대에게 넘기는 수가 하나라도 있으면 이기는 상태예요. 어떤 수를 둬도 이기는 상태를 상대에게 넘기게 되면 지는 상태예요. 둘 수가 아예 없을 때는, 마지막 수를 두면 이기는 규칙에서는 내가 진 것이고, 마지막 수를 두면 지는 규칙에서는 내가 이긴 거예요.
confirm-no-ticks = 아무것도 고르지 않았어요. 지는 시작 상태가 없다는 답으로 제출할까요?
button-no-ticks-yes = 네, 하나도 없어요
menu-losing-starts = 지는 시작 상태 고르기
button-submit = 제출
button-show-answer = 정답 보기
work-untried = 아직 시도하지 않았어요.
work-begun = 열어 봤지만, 끝낸 시도는 없어요.
work-solved = { $tries ->
        [1] 첫 시도에 풀었어요.
       *[other] { $tries }번 만에 풀었어요.
    }
work-unsolved = { $tries }번 시도했지만 풀지 못했어요.
work-helped = 💡 도움을 받았어요.
results-title = ### 학생 { $pupils }명의 결과
results-counts = { $tried }명 시도 · { $won }명 도움 없이 첫 시도에 승리 · { $solved }명 성공
results-missed = 많이 틀린 크기: { $sizes }
results-missed-size = **{ $size }** ({ $count }명)
results-erased = ⚠️ `/nim forget` 명령으로 기록을 지운 학생: { $count }명. 다시 참여했다면 첫 시도가 실제 첫 시도가 아닐 수 있어요.
results-why-note = -# 잘못 고르면 봇이 이기는 상태를 넘겨주게 돼요. 메뉴에서 그 상태의 풀이를 볼 수 있어요.
results-legend = -# ⭐ 도움 없이 첫 시도에 승리 · ✅ 성공 · ❌ 못 풂 · ▫️ 시도 안 함 · 💡 도움받은 문제
results-pupil = 학생 { $number }
results-of = ### { $player } 님의 결과
results-file = 스프레드시트용 결과예요. 이름을 하나씩 찾느라 파일이 나타나기까지 조금 걸릴 수 있어요.
files-attached = 파일이에요. 스프레드시트에서는 `.xlsx` 파일을 여세요. `.csv` 파일은 내용이 같고, 다른 프로그램용이에요.
files-names-missing = ⚠️ Discord에서 이름 { $count }개를 받지 못했어요. 해당 행에는 `{ $mark }` 표시가 있어요. 나중에 파일을 다시 요청해 보세요.
files-failed = 미안해요, 파일을 올리지 못했어요. 버튼을 다시 눌러 보세요.
opening-bot-began = 봇이 먼저 두기
menu-first-tries = 첫 시도 복기하기
menu-positions = 문제 자세히 보기
menu-why-loses = 첫 수가 지는 이유 보기
menu-why-missed = 틀린 크기의 풀이 보기
menu-pupils = 학생 한 명의 시도 보기
button-try-it = 풀어 보기
button-results = 결과
button-next-position = 다음 문제
button-skip = 일단 건너뛰기
button-pupils = 학생
button-close-set = 지금 마감하기
button-close-and-answer = 마감하고 정답 올리기
button-post-answers = 정답 올리기

## A course: the list of sets, changing a set, and the gradebook

sets-title = ### 내 과제
sets-none = 내 과제도, 이 채널의 과제도 없어요. 선생님은 `/nim assign` 명령어로 과제를 낼 수 있어요.
sets-open = `{ $number }.` { $name } · { $when } 마감 · [과제 카드]({ $url })
sets-closed = `{ $number }.` { $name } · { $when } 마감됨 · [과제 카드]({ $url })
sets-left = { $left ->
        [0] 모두 풀었어요.
       *[other] **{ $left }문제 남았어요.**
    }
sets-unsolved = { $left }문제를 못 풀었어요.
form-due = 마감 (예: friday 18:00 Seoul)
form-due-closed = 마감 (새 날짜를 쓰면 다시 열려요)
confirm-close-set = { $name } 과제를 지금 마감할까요? 다시 열기 전에는 아무도 새로 시도할 수 없어요.
confirm-answers = { $name } 과제의 정답을 채널 전체에 올릴까요? 과제가 마감되고, 진행 중인 시도는 인정되지 않아요. **되돌릴 수 없어요.**
confirm-delete-set = { $name } 과제를 모든 결과와 함께 삭제할까요? 시도한 학생은 { $pupils }명이에요. 성적표에서도 빠져요. **되돌릴 수 없어요.**
confirm-fresh-try = { $player } 님에게 첫 시도 기회를 새로 줄까요? 시도와 도움 기록이 지워지는 문제: { $positions }. ⭐ 표시가 있는 문제는 그대로예요. **되돌릴 수 없어요.**
fresh-tries = { $count ->
        [0] 거기에는 { $player } 님에게 첫 시도 기회를 새로 줄 문제가 없어요.
       *[other] { $player } 님이 문제 { $count }개에서 첫 시도를 새로 할 수 있어요.
    }
fresh-tries-closed = 과제가 마감됐으니, 시도할 수 있게 하려면 과제의 결과 화면에서 다시 여세요.
set-reopened-answered = ⚠️ 정답이 이미 올라와 있어서, 지금부터 푸는 학생은 정답을 봤을 수도 있어요.
gradebook-file = 이 선생님이 그 채널에 낸 과제 { $sets }개의 성적표예요. 이름을 하나씩 찾느라 파일이 나타나기까지 조금 걸릴 수 있어요.
gradebook-attached = 성적표예요. 첫 시트에는 학생마다 과제별로 푼 문제 수가 있고, 시도하지 않은 과제는 빈칸이에요. 자세한 내용은 다른 시트에 있어요.
menu-fresh-try = 또는 한 문제에서만
button-gradebook = 성적표
button-reopen = 일주일간 다시 열기
button-delete-set = 삭제
button-fresh-try = 첫 시도 새로 주기
button-close-yes = 네, 마감할게요
button-answers-yes = 네, 올릴게요
button-delete-yes = 네, 삭제할게요
button-fresh-try-yes = 네, 새로 줄게요

## Advice. A player may follow each of these to the letter.

advice-take-all = 더미를 통째로 가져갈 수 있으니 **전부 가져가세요**.
advice-leave-one = **하나만 남기고 모두 가져가세요**. 그러면 상대가 마지막 돌을 가져가야 해요.
advice-remainder = **더미의 돌을 { $step }개씩 나누고, 그 나머지만큼 가져가세요.**
advice-remainder-misere = **머릿속으로 (돌의 개수 − 1)을 계산하고, 그 답을 { $step }씩 묶고 남는 나머지만큼 가져가세요.**
advice-count = **{ $last }부터 { $step }씩 거꾸로 뛰어 세고, 차례마다 그 숫자 중 하나에서 멈추세요.**
advice-table = 0부터 차례로 올라가며 따져 보세요. 어떤 수를 둬도 차가운 더미를 남길 수 없는 더미가 차가운 더미예요. **항상 차가운 더미를 남기세요.**
advice-table-misere = 0부터 차례로 올라가며 따져 보세요. 둘 수가 없는 더미는 차갑지 않아요. 그 밖의 더미는 어떤 수를 둬도 차가운 더미를 남길 수 없으면 차가운 더미예요. **항상 차가운 더미를 남기세요.**
advice-fibonacci = 더미를 피보나치 수(1, 2, 3, 5, 8, 13 등)로 가르세요. 매번 남은 돌에 들어가는 가장 큰 수를 골라요. 한도를 넘지 않으면 **가장 작은 부분을 가져가세요**.
advice-fibonacci-misere = 머릿속으로 (돌의 개수 − 1)을 계산하세요. 그 답을 피보나치 수(1, 2, 3, 5, 8, 13 등)로 가르세요. 매번 남은 수에 들어가는 가장 큰 수를 골라요. 한도를 넘지 않으면 **가장 작은 부분을 가져가세요**.
advice-worth-limit = 더미의 값은 그 더미의 돌을 { $step }개씩 나눴을 때의 나머지예요.
advice-worth-set = 그 더미에서 한 수로 만들 수 있는 더미들의 값을 모두 적어 보세요. 0부터 세어서 거기에 없는 가장 작은 숫자가 그 더미의 값이에요.
advice-pairs = 각 더미를 1, 2, 4, 8, …개짜리 묶음으로 가르세요. 매번 만들 수 있는 것 중 가장 큰 묶음을 골라요. 크기가 같은 묶음은 둘씩 짝지어 지워요. **짝 없는 묶음이 하나도 남지 않게 가져가세요.**
advice-pairs-worth = 각 값을 1, 2, 4, 8, …짜리 묶음으로 가르세요. 매번 만들 수 있는 것 중 가장 큰 묶음을 골라요. 크기가 같은 묶음은 둘씩 짝지어 지워요. **짝 없는 묶음이 하나도 남지 않게 가져가세요.**
advice-twist-later = 마지막 돌을 가져가면 지니까, 돌이 1개보다 많은 더미가 둘 이상일 때만 짝을 맞추세요. 그 뒤에는 **돌 1개짜리 더미를 홀수 개 남기고, 더 큰 더미는 남기지 마세요**.
advice-twist-later-worth = 마지막 수를 두면 지니까, 값이 1보다 큰 더미가 둘 이상일 때만 짝을 맞추세요. 그 뒤에는 **값이 1인 더미를 홀수 개 남기고, 값이 더 큰 더미는 남기지 마세요**.
advice-twist = 마지막 돌을 가져가면 지니까, **돌 1개짜리 더미를 홀수 개 남기고, 더 큰 더미는 남기지 마세요**.
advice-twist-worth = 마지막 수를 두면 지니까, **값이 1인 더미를 홀수 개 남기고, 값이 더 큰 더미는 남기지 마세요**.
last-move-wins = 다음 수가 마지막이고, 그 수를 두는 사람이 이겨요.
last-move-loses = 다음 수가 마지막이고, 그 수를 두는 사람이 져요.
last-number-wins = 이제 { $target }만 남았고, 그 숫자를 말하면 이겨요.
last-number-loses = 이제 { $target }만 남았고, 그 숫자를 말하면 져요.

## Explanations

verdict-winning = **둘 차례인 사람이 이기는 상태예요.**
verdict-losing = **둘 차례인 사람이 지는 상태예요.**
winning-moves = { $count ->
        [1] 이기는 수: { $moves }
       *[other] 이기는 수들: { $moves }
    }
winning-say = 즉, { $numbers }까지 말하세요.
hold-out = 상대가 완벽하게 두면 이기는 수는 없어요. 버티면서 실수를 기다려 보세요: { $action }
help-noted = -# 지금 하고 있는 게임의 상태라서, 도움을 받았다고 게임판에 표시돼요.
shared-by = -# { $player } 님이 공유했어요
reason-their-rule = 상대는 이 방법으로 이길 수 있어요:
reason-over-lost = 둘 수가 남지 않았고, 두지 못하는 사람이 진 거예요.
reason-over-won = 둘 수가 남지 않았어요. 마지막 수를 둔 상대가 진 거예요.
reason-steps-winning = 차례마다 그렇게 하면 남기는 개수는 이렇게 돼요: **{ $numbers }**.
reason-steps-winning-last = 그러면 상대에게 마지막 돌이 남아요.
reason-steps-losing = { $stones }개에서는 가져갈 나머지가 없어요. 몇 개를 가져가든 상대는 이 방법대로 이런 개수를 남겨 줄 수 있어요: **{ $numbers }**.
reason-steps-losing-last = { $stones }개에서는 가져갈 나머지가 없어요. 몇 개를 가져가든 상대가 남은 돌을 다 가져갈 수 있어요.
reason-count-reach = 이번 차례에 **{ $target }까지** 말할 수 있고, 그러면 이겨요.
reason-count-stop = **{ $aim }에서** 멈추면 상대가 { $target }까지 말해야 해요.
reason-count-winning =
    차례마다 이 숫자에서 멈추세요: **{ $numbers }**.
    { $step }씩 떨어져 있어서 상대는 다음 숫자에 닿지 못하고, 내가 닿을 수 있는 곳까지 올 수밖에 없어요.
reason-count-losing = 차례마다 **{ $numbers }에서** 멈추는 사람이 이겨요. 이 숫자들은 { $step }씩 떨어져 있어요. 나는 다음 숫자에 아슬아슬하게 닿지 못하고, 내 차례가 끝나면 상대는 닿을 수 있어요.
reason-count-losing-last = **{ $aim }에서** 멈추는 사람이 이겨요. 나는 거기에 아슬아슬하게 닿지 못하고, 내 차례가 끝나면 상대는 닿을 수 있어요.
reason-table-winning = 둘 차례인 사람이 지는 개수를 항상 남기세요: **{ $numbers }**.
reason-table-losing = { $stones }개는 둘 차례인 사람이 지는 개수예요. 지는 개수에서는 어떤 수를 둬도 다른 지는 개수로 갈 수 없어요: **{ $numbers }**.
pattern-proved = { $from ->
        [0] 이 규칙은 { $length }개마다 되풀이돼요.
       *[other] { $from }개부터는 이 규칙이 { $length }개마다 되풀이돼요.
    }
range-losing = 지는 시작 상태: { $sizes }
range-none = 없음
range-meaning = 지는 시작 상태에서는 상대가 완벽하게 두면 먼저 두는 사람이 져요. 그 밖의 시작 상태에서는 먼저 두는 사람이 이길 수 있어요.
range-worths = 각 시작 상태는 님 게임의 더미 하나와 같고, 그 더미의 크기를 값이라고 해요. 값이 0이면 지는 상태예요.
range-rules-of = { $size }일 때: { $rules }
button-explain-size = { $size } 풀이
fibonacci-sum = 여기서는 { $total } = **{ $parts }**, 그래서 가장 작은 부분은 { $smallest }개예요.
fibonacci-single = 여기서 **{ $total }개**는 그 자체가 피보나치 수라서, 부분이 그것 하나뿐이에요.
fibonacci-winning = 한도인 { $limit }개를 넘지 않으니 { $smallest }개를 가져가세요.
fibonacci-losing = 그 부분은 한도인 { $limit }개보다 커서 가져갈 수 없어요.
value-line = { $stones }개의 값은 **{ $value }**
table-left-over = 짝 없음
table-none = 없음
table-stones = 돌
table-worth = 값
table-group = { $size }짜리
table-odd = 하나는 짝 없음
table-even = 모두 짝이 맞음
work-pile = **짝 없는 묶음의 합: { $left }.** 그중 가장 큰 묶음은 { $group }짜리예요.
    1. 그 묶음이 든 더미를 고르세요: { $pile }번 더미({ $stones }개).
    2. { $wanted ->
        [0] 다른 더미끼리 모두 짝이 맞으니, 이 더미는 **0개**가 돼야 해요.
       *[other] 다른 더미끼리 짝지으면 { $wanted }개가 남으니, 이 더미는 **{ $wanted }개**가 돼야 해요.
    }
work-worth = **짝 없는 묶음의 합: { $left }.** 그중 가장 큰 묶음은 { $group }짜리예요.
    1. 값에 그 묶음이 든 것을 고르세요: { $piece }, 값은 { $worth }.
    2. { $wanted ->
        [0] 다른 값끼리 모두 짝이 맞으니, 이 값은 **0**이 돼야 해요.
       *[other] 다른 값끼리 짝지으면 { $wanted }만큼 남으니, 이 값을 **{ $wanted }**에 맞춰야 해요.
    }
piece-pile = { $pile }번 더미
piece-part = { $part }번 파트
piece-step = { $step }층
piece-row = 길이가 { $size }인 줄
piece-pile-of = { $size }개짜리 더미
work-size = { $stones }개짜리 더미가 그 값이에요.
work-take = 3. { $stones } − { $left } = { $count }, 그러니 { $pile }번 더미에서 **{ $count }개**를 가져가 **{ $piles }** 상태를 남기세요.
work-move = 3. 그렇게 만드는 수: { $action }
work-leaves = 그러면 모두 짝이 맞는 값이 남아요: **{ $worths }**.
pairs-losing = **짝 없는 묶음이 없어요.** 어떤 수를 둬도 짝 없는 묶음이 생기고, 그러면 상대에게 이기는 수가 생겨요.
twist-move = { $pile }번 더미에서 { $count }개를 가져가 **{ $piles }** 상태를 남기세요.
twist-lost = { $ones }개는 홀수 개이니, 지금 넘겨받은 것이 바로 그 상태예요. 어떤 수를 둬도 그 상태가 깨져요.
line-legend = -# 🟢 [n] 표시는 차가운 곳으로, 거기서 둘 차례인 사람이 져요. 👉 표시는 지금 위치예요.
line-legend-count = -# 🟢 [n] 표시는 내가 말해야 할 숫자예요. 거기까지 말하고 멈추면 이길 수 있어요. 👉 표시는 지금 숫자예요.
line-legend-fibonacci = -# 🟢 [n] 표시는 차가운 곳으로, 그만큼 남기면 상대가 져요. 👉 표시는 지금 위치예요.
button-why = 원리 보기
button-show-me = 시범 보기
button-play-this = 직접 해 보기
button-share = 공유
button-next-move = 다음 수

why-title = **이 방법의 원리**
why-terms = 끝에서부터 거꾸로 따져 보세요. 둘 차례인 사람이 지면 **차가운** 상태, 이길 수 있으면 **뜨거운** 상태라고 해요. 차가운 상태로 가는 수가 하나라도 있으면 뜨거워요. 그런 수가 없으면 차가워요.
why-end-normal = 둘 수가 없으면 진 것이니까, 끝은 차가워요.
why-end-misere = 여기서는 마지막 수를 두면 지니까, 내 차례에 둘 수가 없으면 이긴 거예요. 그래서 끝은 뜨거워요.
why-steps = 그래서 가장 작은 차가운 더미는 **{ $cold }개**짜리예요. { $hot }개에서는 거기로 갈 수 있어요. **{ $next }개**에서는 갈 수 없으니 다시 차갑고, 이렇게 { $step }개마다 되풀이돼요.
why-count = 차가운 상태는 상대에게 넘겨야 하니, 내가 **{ $last }까지** 말하고 차례를 마쳐야 해요. 그보다 { $step }만큼 작은 숫자에서 멈추면 상대는 거기에 닿지 못하고, 내가 닿을 수 있는 곳까지 올 수밖에 없어요. 그 앞의 단계도 모두 마찬가지예요.
why-count-near = 차가운 상태는 상대에게 넘겨야 하니, 내가 **{ $last }까지** 말하고 차례를 마쳐야 해요. 지금 거기에 닿을 수 있어요.
why-whole-pile = 가장 작은 차가운 더미는 **{ $cold }개**짜리이고, 이 더미는 한 수면 거기로 가요. 그래서 뜨거워요.
why-table = 작은 더미부터 표를 채워 보세요:
table-cold-end = 차가움: 둘 수 없음
table-hot-end = 뜨거움: 둘 수 없음
table-cold = 차가움: 어떻게 둬도 뜨거워짐
table-hot = 뜨거움: { $count }개 가져가면 { $left }개
why-fibonacci = 각 부분은 바로 아래 부분의 두 배보다 크기 때문에 안전해요. 상대는 다음 부분을 다 가져갈 수 없고, 거기서 몇 개를 가져가든 남은 것의 가장 작은 부분은 내가 가져갈 수 있어요.
why-pairs =
    모두 짝이 맞을 때는, 한 수로 더미 하나만 바뀌니까 반드시 짝이 깨져요.

    짝 없는 묶음이 있을 때는, 그중 가장 큰 묶음과 그 묶음이 든 더미를 찾으세요. 그 묶음은 더 작은 묶음을 모두 합친 것보다 커서, 그 더미를 줄여 다른 더미들과 짝을 맞추는 것이 언제나 가능해요.
why-pairs-to-the-end = 그래서 한 사람은 차례마다 다시 짝을 맞출 수 있어요. 끝에는 짝 없는 묶음이 없으니, 마지막 수는 그 사람이 두게 돼요.
why-twist-comes = 짝이 맞는 상태에서는 1보다 큰 더미가 하나뿐일 수 없어요. 그래서 그 선택은 짝을 맞춰 온 사람이 하게 돼요.
why-twist = 1보다 큰 더미가 없어지면 1짜리가 하나씩 사라져요. 1짜리가 홀수 개일 때 둘 차례인 사람이 마지막 수를 두게 돼요.
why-worths = 한 수로 더미의 값을 더 작은 어떤 숫자로든 바꿀 수 있고, 값이 그대로인 경우는 없어요. 그러니 아래에서 "더미"는 그 더미의 값이라고 생각하세요.
why-names = -# 찰스 부턴이 1901년에 님 게임의 이름을 짓고 풀이를 밝혔어요. 더미의 값은 **그런디 수**, 짝 없는 묶음의 합은 **님 합**이라고 해요. 수를 1, 2, 4, …짜리로 가르는 것은 **이진법**으로 쓰는 것이고, 짝지어 지우는 것은 **XOR** 연산이에요.
why-names-one-pile = -# 찰스 부턴이 1901년에 님 게임의 이름을 짓고 풀이를 밝혔어요. 더미가 여러 개일 때는 **이진수**와 **XOR** 연산으로 답을 찾아요. `/nim explain 3 4 5` 명령어로 알아보세요.

demo-title = **완벽한 게임**, { $number }번째 수
demo-first = 첫 번째 플레이어
demo-second = 두 번째 플레이어
demo-kept = 이제 둘 차례인 사람이 지는 상태가 남았어요.
demo-stalled = 여기서는 어떤 수를 둬도 이길 수 없었어요.
demo-first-won = **첫 번째 플레이어가 이겼어요.**
demo-second-won = **두 번째 플레이어가 이겼어요.**

gate-title = 답은 빼고 **방법만** 알려 줄게요
gate-warning = 답은 버튼을 누르면 나와요. 누르면 도움을 받았다고 게임판에 표시돼요.
button-gate-explain = 답 보기 (상대에게 알림)
button-gate-hint = 힌트 보기 (상대에게 알림)
hint-losing = 상대가 완벽하게 두면 이기는 수가 없어서, 상대가 실수해야 이길 수 있어요.
button-show-move = 둘 수 보기
button-explain = 풀이

primer-title =
    ### 님 게임에서 이기는 법
    어떻게 둬도 둘 차례인 사람이 지는 상태가 있어요. 이것을 **차가운** 상태라고 해요. 상대에게 계속 차가운 상태를 넘겨주세요.
primer-one-pile = **더미 하나**에서 1~3개씩 가져갈 때, 차가운 더미는 20, 16, 12, 8, 4, 0개짜리예요.
primer-piles = **여러 더미**에서 원하는 만큼 가져갈 때는, 모두 짝이 맞는 상태가 차가운 상태예요.
primer-piles-example = 5는 4 + 1이니까 1 4 5는 짝이 맞아요.
primer-next = `/nim explain 21` 또는 `/nim explain 3 4 5` 명령어를 써 보세요. 차근차근 배우려면: `/nim learn`
button-learn = 배우기 시작

## The Nim family. A `move-…` is an item of a list and never part of a sentence, and a `rule-…` is shown on every board.

gallery-title =
    ### 님 게임 가족
    모두 마지막 수를 두면 이기고, 알고 보면 다 님 게임이에요. `/nim explain` 명령어로 그 이유를 볼 수 있어요.
gallery-note = -# **하기** 버튼을 누르면 이길 수 있는 상태로 시작해요. 직접 고르려면 위의 예처럼 이 명령어 뒤에 입력하세요: `/nim start`
button-gallery = 다른 게임
button-play-game = { $game } 하기
draw-game = 시작 상태는 무작위예요.
game-nim = 님 게임
board-pick-group = -# 이 중 하나를 고른 다음 둘 수를 고르세요.
menu-group = 이 중 하나를 고르세요
menu-range = 다른 개수…
button-more = 다른 개수

game-kayles = 케일즈
game-dawson = 도슨의 체스
game-octal = 8진 게임 { $code }
rule-kayles = 핀 하나, 또는 한 줄에서 이웃한 핀 둘을 쓰러뜨리세요.
rule-dawson = 칸 하나를 그 옆의 칸들과 함께 가져가세요.
rule-octal = { $digit ->
        [1] { $amounts }개짜리 줄을 통째로 쓰러뜨리세요.
        [2] { $amounts }개를 그보다 긴 줄의 한쪽 끝에서 쓰러뜨리세요.
        [3] { $amounts }개를 줄의 한쪽 끝에서 쓰러뜨리거나, 그만큼인 줄을 통째로 쓰러뜨리세요.
        [4] 줄이 둘로 갈라지도록 줄 안쪽에서 { $amounts }개를 쓰러뜨리세요.
        [5] { $amounts }개짜리 줄을 통째로 쓰러뜨리거나, 줄이 둘로 갈라지도록 안쪽에서 그만큼 쓰러뜨리세요.
        [6] { $amounts }개를 그보다 긴 줄의 어디에서든 쓰러뜨리세요.
       *[7] 줄의 어디에서든 { $amounts }개를 쓰러뜨리세요.
    }
rule-octal-together = 함께 쓰러뜨리는 핀은 서로 이웃해야 해요.
rows-line = 줄 길이: **{ $lengths }**
group-pins = 핀 { $count }개
group-cells = { $numbers }번 칸
move-pin = { $pins }번 핀 쓰러뜨리기
move-pins = { $pins }번 핀 쓰러뜨리기
move-cell = { $cell }번 칸 가져가기
moved-pin = { $player }: { $pins }번 핀을 쓰러뜨렸어요.
moved-pins = { $player }: { $pins }번 핀을 쓰러뜨렸어요.
moved-cell = { $player }: { $cell }번 칸을 가져갔어요.
move-form-pins = 판에 적힌 번호로 핀을 알려 주세요. 예: `pin 5`, `pins 5-6`
move-form-cell = 판에 적힌 번호로 칸을 알려 주세요. 예: `cell 5`
advice-worth-rows = 그 줄에서 한 수로 만들 수 있는 상태들의 값을 모두 적어 보세요. 0부터 세어서 거기에 없는 가장 작은 숫자가 그 줄의 값이에요. 두 줄을 합친 값은, 각 값을 1, 2, 4, …짜리 묶음으로 가르고 양쪽에 다 있는 묶음을 지웠을 때 남는 것의 합이에요.
advice-mirror = **가운데 핀 하나, 또는 가운데 핀 둘을 쓰러뜨려 길이가 같은 두 줄을 남기세요.** 그다음에는 상대의 수를 다른 줄에서 그대로 따라 하세요.
why-mirror = 두 줄의 길이가 같으면, 한 줄에서 둔 수는 다른 줄에서도 둘 수 있어요. 그래서 따라 하는 사람은 언제나 둘 수가 있고, 마지막 수도 그 사람이 둬요.

game-grundy = 그런디 게임
rule-grundy = 더미 하나를 크기가 다른 두 더미로 나누세요.
piles-other = 다른 더미: { $sizes }
group-split = { $stones }개 나누기
move-split = { $stones }개를 { $smaller }개와 { $larger }개로 나누기
moved-split = { $player }: { $stones }개를 { $smaller }개와 { $larger }개로 나눴어요.
move-form-split = 더미의 크기를 알려 주세요. 예: `split 12 into 3 and 9`
advice-worth-split = 그 더미를 한 번 나눠서 만들 수 있는 상태들의 값을 모두 적어 보세요. 0부터 세어서 거기에 없는 가장 작은 숫자가 그 더미의 값이에요. 두 더미를 합친 값은, 각 값을 1, 2, 4, …짜리 묶음으로 가르고 양쪽에 다 있는 묶음을 지웠을 때 남는 것의 합이에요.

game-squares = 제곱수
game-primes = 소수
game-odd = 홀수
game-powers = 2의 거듭제곱
game-half = 절반까지
game-divisors = 약수
rule-squares = 한 더미에서 제곱수(1, 4, 9, 16 등)만큼 가져가세요.
rule-primes = 한 더미에서 소수(2, 3, 5, 7, 11 등)만큼 가져가세요.
rule-odd = 한 더미에서 홀수 개를 가져가세요.
rule-powers = 한 더미에서 1, 2, 4, 8, …개를 가져가세요.
rule-half = 한 더미에서 그 절반까지 가져갈 수 있어요.
rule-divisors = 한 더미에서 그 개수의 약수만큼 가져가세요. 전부 가져가도 돼요.
advice-worth-divisors = 더미의 값은 그 개수를 나머지 없이 반으로 나눌 수 있는 횟수에 1을 더한 거예요. 빈 더미의 값은 0이에요.
advice-leave-worth = **항상 값이 { $worth }인 더미를 남기세요.**
cold-sizes = 그런 더미의 크기: **{ $numbers }**.
why-worth-nothing = 한 수를 두면 값은 반드시 바뀌고, 더 작은 어떤 값으로든 만들 수 있어요. 그래서 값이 0인 더미에서는 어떻게 둬도 값이 커지고, 다른 더미에서는 0을 남기는 수가 있어요. 끝의 값은 0이니까, 계속 0을 남기는 사람이 마지막 수를 둬요.
why-worth-one = 한 수를 두면 값은 반드시 바뀌고, 더 작은 어떤 값으로든 만들 수 있어요. 이 게임에서는 둘 수가 남아 있는 한 0을 1로 만들 수도 있어요. 그래서 한 사람은 계속 1을 남길 수 있어요. 끝의 값은 0이니까, 마지막 수는 다른 사람이 두게 돼요.

game-wythoff = 위토프 게임
rule-wythoff = 한 더미에서 원하는 만큼 가져가거나, 양쪽 더미에서 같은 개수씩 가져가세요.
group-both = 양쪽 더미
menu-both = 양쪽 더미에서 가져가기…
move-take-both = 양쪽 더미에서 { $count }개씩 가져가기
moved-took-both = { $player }: 양쪽 더미에서 { $count }개씩 가져갔어요.
move-form-wythoff = 이렇게 입력하세요: `2 from 1` 또는 `2 from both`
advice-wythoff = **항상 차가운 쌍을 남기세요**. 순서는 바뀌어도 돼요: { $pairs }
    각 쌍은 앞의 쌍에 나오지 않은 가장 작은 숫자로 시작하고, 두 더미의 차이는 1씩 커져요.
advice-wythoff-misere = **항상 차가운 쌍을 남기세요**. 순서는 바뀌어도 돼요: { $pairs }
    마지막 수를 두면 지니까 처음 두 쌍은 특별해요. 그 뒤의 쌍은 앞의 쌍에 나오지 않은 가장 작은 숫자로 시작하고, 두 더미의 차이는 차례로 2, 3, 4 등이에요.
wythoff-winning = 지금 상태는 그중에 없으니, 한 수로 그중 하나를 만들 수 있어요.
wythoff-find = 지금보다 작은 차가운 쌍 중에서 한 더미의 크기가 지금과 같은 것을 찾아, 다른 더미에서 가져가세요. 없으면 차이가 같은 쌍을 찾아 양쪽에서 가져가세요.
wythoff-losing = 지금 상태는 그중 하나이고, 어떤 수를 둬도 다른 차가운 쌍으로 갈 수 없어요.
why-wythoff =
    한 더미에서 가져가면 다른 더미가 그대로이고, 양쪽에서 가져가면 차이가 그대로예요. 차가운 쌍끼리는 숫자도 차이도 겹치지 않아서, 한 쌍에서 다른 쌍으로 가는 수는 없어요.

    그 밖의 상태에서는 작은 더미의 개수가 든 차가운 쌍을 찾고, 큰 더미를 그 쌍의 다른 숫자까지 줄이세요. 그 숫자가 너무 크면, 양쪽 더미에서 가져가 차이가 같은 쌍을 만드세요.
why-names-wythoff = -# 빌럼 위토프가 1907년에 이 게임의 풀이를 밝혔어요. (3, 5)부터는 차가운 쌍의 작은 더미가, 차이에 **황금비** 1.618…을 곱하고 소수점 아래를 버린 숫자예요.

game-moore = 무어의 님 게임
rule-moore = { $reach ->
        [1] 한 더미에서 원하는 만큼 가져가세요.
       *[other] 한 번에 더미를 { $reach }개까지 골라, 각각에서 원하는 만큼 가져가세요.
    }
group-several = 여러 더미
one-of-several = { $pile }번 더미에서 { $count }개
move-take-several = { $takes } 가져가기
moved-took-several = { $player }: { $takes }를 가져갔어요.
move-take-in-order = 더미 순서대로 { $counts }개 가져가기
moved-took-in-order = { $player }: 더미 순서대로 { $counts }개를 가져갔어요.
move-form-moore = 이렇게 입력하세요: `2 from 1` 또는 `2 from 1 and 3 from 2`
board-stepwise = -# 한 더미에서 가져갈 개수를 고르세요. 그다음에 다른 더미를 더할 수 있어요.
board-begun = 지금까지: **{ $action }**. 다른 더미를 더하거나 **완료** 버튼을 누르세요.
button-done = 완료
advice-moore = 각 더미를 1, 2, 4, 8, …개짜리 묶음으로 가르세요. 매번 만들 수 있는 것 중 가장 큰 묶음을 골라요. 크기별로 묶음이 몇 개인지 세세요. **모든 크기에서 묶음의 개수가 { $step }의 배수(0 포함)가 되게 가져가세요.**
advice-moore-twist = 마지막 수를 두면 지니까 예외가 하나 있어요. **1개보다 큰 더미를 남기지 않을 때는, 1개짜리 더미를 { $step }개씩 나눈 나머지가 1이어야 해요.**
table-count = 개수
rule-holds = **이미 그런 상태이고**, 어떤 수를 둬도 그 상태가 깨져요.
why-moore =
    한 수로 바뀌는 묶음 중 가장 큰 크기를 보세요. 그 크기의 묶음은 없앨 수만 있고, 많아야 { $reach }개예요. 그래서 { $step }의 배수였던 개수는 더 이상 배수가 아니게 돼요.

    개수를 다시 맞추려면 가장 큰 크기부터 내려가세요. 묶음을 하나 가져간 더미에는 그보다 작은 묶음을 마음대로 남길 수 있어요. 그러니 크기마다 이미 손댄 더미로 모자란 개수를 채우세요. 그런 더미가 부족하면, 남는 묶음을 새 더미에서 가져가세요.
why-names-moore = -# 일라이어킴 무어가 1910년에 이 게임의 풀이를 밝혔어요. 수를 1, 2, 4, …짜리로 가르는 것은 **이진법**으로 쓰는 거예요.

game-staircase = 계단 님 게임
rule-staircase = 한 층의 동전을 원하는 만큼 바로 아래층으로 내리세요. 1층에서는 계단 밖으로 내려요.
step-line = { $step }층: { $coins }
group-step = { $step }층
menu-step = { $step }층에서 내리기…
move-slide = { $step }층에서 { $count }개 내리기
moved-slide = { $below ->
        [0] { $player }: { $step }층에서 { $count }개를 계단 밖으로 내렸어요.
       *[other] { $player }: { $step }층에서 { $below }층으로 { $count }개를 내렸어요.
    }
move-form-step = 이렇게 입력하세요: `2 from step 3`
move-which-step = 어느 층인지 모르겠어요.
move-too-few-coins = { $coins ->
        [0] { $step }층은 비어 있어요.
       *[other] { $step }층에는 동전이 { $coins }개뿐이에요.
    }
advice-worth-staircase = 1, 3, 5, …층만 따져요. 각 층이 님 게임의 더미이고, 동전 개수가 그 값이에요.
advice-worth-staircase-part = 1, 3, 5, …층의 동전을 짝지었을 때 짝 없이 남는 묶음의 합이 그 값이에요.
staircase-worths = 지금 그 값: **{ $worths }**.
why-staircase = 홀수 층을 떠난 동전은 님 게임의 더미에서 가져간 돌처럼 더 이상 세지 않아요. 상대가 홀수 층으로 동전을 내리면, 그 동전을 곧바로 다시 내리면 돼요. 그래서 짝수 층은 지고 있는 쪽에 전혀 도움이 되지 않아요.

game-chomp = 촘프
game-dawson-grid = 격자 도슨
rule-chomp = 독이 아닌 칸을 하나 골라, 그 칸이 왼쪽 위 모서리인 범위를 모두 먹으세요.
ending-chomp = 자기 차례에 독 ☠️만 남은 사람이 져요.
rule-dawson-grid = 칸 하나를 상하좌우로 맞닿은 칸들과 함께 가져가세요.
group-row = { $number }행
group-column = { $number }열
move-bite = { $row }행 { $column }열 먹기
moved-bite = { $player }: { $row }행 { $column }열을 먹었어요.
move-grid-cell = { $row }행 { $column }열 가져가기
moved-grid-cell = { $player }: { $row }행 { $column }열의 칸을 가져갔어요.
move-form-grid = 행(위에서부터), 열(왼쪽에서부터) 순서로 칸을 알려 주세요. 예: `row 2 column 3`, `2,3`
move-poison = 그 칸은 독이라서 먹을 수 없어요.
advice-arms = 독이 있는 행과 열을 두 팔이라고 생각하세요. **두 팔의 길이를 같게 남기세요.**
advice-square = **독의 대각선 옆인 2행 2열의 칸을 먹으세요.** 그러면 길이가 같은 두 팔이 남아요. 그다음에는 상대의 수를 다른 팔에서 그대로 따라 하세요.
advice-two-rows = **독이 있는 행을 다른 행보다 딱 한 칸 길게 남기세요.**
advice-two-columns = **독이 있는 열을 다른 열보다 딱 한 칸 길게 남기세요.**
why-arms = 한 번 먹으면 한 팔만 짧아지니까, 두 팔은 님 게임의 두 더미예요. 길이가 같으면 한 팔에 둔 수를 다른 팔에도 둘 수 있어요. 그래서 따라 하는 사람은 언제나 둘 수가 있고, 상대에게 독을 남겨요.
why-two-lines = 그 상태에서 짧은 줄을 먹으면 차이가 1보다 커지고, 긴 줄을 먹으면 두 줄의 길이가 같아져요. 어느 쪽이든 한 번 더 먹어서 차이를 1로 되돌릴 수 있어요. 독만 남은 것도 그런 상태라서, 독은 상대에게 남아요.
advice-half-turn = **180도 돌려도 똑같아 보이는 모양을 남기세요**. 단, 어느 칸도 돌렸을 때 겹치는 맞은편 칸이 자기 자신이거나 상하좌우로 맞닿은 칸이면 안 돼요. 그다음에는 상대가 고른 칸의 맞은편 칸에 두세요.
why-half-turn = 모양을 180도 돌리면 각 칸이 맞은편 칸으로 가요. 어떤 수도 고른 칸의 맞은편 칸까지 가져가지는 못하니 응수가 언제나 있고, 그 수를 두면 다시 돌려도 같은 모양이 돼요. 그래서 따라 하는 사람이 마지막 수를 둬요.
chomp-rectangle = 빠진 칸이 없는 직사각형은 언제나 둘 차례인 사람이 이기지만, 그 증명은 이기는 방법을 알려 주지 않아요.
why-stealing = 오른쪽 아래 모서리 칸만 먹는다고 해 보세요. 그걸로 이긴다면 이기는 수가 있는 거예요. 아니라면 상대에게 이기는 응수가 있어요. 그 응수는 모서리 칸도 함께 먹는 수이니, 내가 먼저 둘 수 있었어요. 이것을 **전략 훔치기**라고 하는데, 어떤 수인지는 알려 주지 않아요.

game-sum = 게임의 합
gallery-sum = 게임을 세 개까지 나란히 놓고, 그중 하나에서 두세요.
rule-sum = 파트 하나를 골라 거기서 두세요.
part-heading = **{ $part }번 파트** · { $game }
button-part = { $part }번 파트
board-pick-part = -# 파트를 고른 다음 둘 수를 고르세요.
board-in-part = -# { $part }번 파트에서 둘 수 있는 수예요.
move-in-part = { $part }번 파트에서 { $action }
moved-in-part = { $part }번 파트 · { $moved }
move-which-part = 어느 파트에 두는 수인지 모르겠어요.
move-form-part = `part 2: 1 from 1`처럼 파트를 먼저 쓰세요. 추천 목록에 파트별 수가 나와요.
only-part = 둘 수가 남은 곳은 { $part }번 파트뿐이에요.
sum-as-piles = **각 파트는 님 게임의 더미 하나와 똑같아요.** 그 더미의 크기가 파트의 값이에요.
part-worth = { $part }번 파트의 값: { $worth }
part-pieces = 따로 떨어진 조각들의 값: { $worths }. 이것을 짝지어 지우고 남는 것이 파트의 값이에요.
why-worth = 둘 수가 없는 게임의 값은 0이에요. 그 밖의 게임은, 한 수로 만들 수 있는 상태들의 값에 없는 숫자 중 0부터 세어서 가장 작은 것이 값이에요.
why-part = **{ $part }번 파트**(`{ $setup }`)의 값: **{ $worth }**. 어떤 수를 둬도 그 값이 남지 않기 때문이에요.
worth-examples = 더 작은 값은 모두 한 수로 만들 수 있어요:
worth-example = `{ $setup }`의 값은 { $worth }
worth-searched = 그 값을 구하는 간단한 방법은 알려져 있지 않아서, 가능한 진행을 탐색했어요.

advice-worth-size = 더미의 값은 그 더미의 돌 개수예요.
table-size = 크기
worths-move = 그렇게 만드는 수: { $action }
why-disguise = 값이 3인 것은 한 수로 값을 2, 1, 0 중 어느 것으로든 만들 수 있고, 3으로 남는 일은 없어요. 님 게임의 3개짜리 더미와 똑같아요. 값을 키우는 수도 있을 수 있지만, 상대가 곧바로 되돌릴 수 있어요. 그러니 각 값을 그 크기의 님 게임 더미라고 생각하세요.
why-twist-worth = 여기서는 마지막 수를 두면 지니까, 1보다 큰 값이 없어지면 짝 맞추기를 멈춰요. 그때 1이 홀수 개인 상태에서 둘 차례인 사람이 마지막 수를 두게 돼요. 그 사람이 값을 키워도, 상대는 언제나 1이 홀수 개인 상태를 다시 넘겨줄 수 있어요.
why-names-worths = -# 롤란트 스프라그와 패트릭 그런디가 1930년대에 이런 게임은 모두 알고 보면 님 게임의 더미라는 것을 증명했어요. 값은 **그런디 수**, 짝 없는 묶음의 합은 **님 합**이라고 하고, 짝지어 지우는 것은 **XOR** 연산이에요.

searched = **이 상태에는 알려진 간단한 방법이 없어서**, 게임의 가능한 진행을 탐색했어요.
searched-misere = **마지막 수를 두면 질 때 이 상태에는 알려진 간단한 방법이 없어서**, 게임의 가능한 진행을 탐색했어요.
searched-winning = 이기는 수를 두면, 상대가 어떻게 받아도 또 이기는 수가 있어요.
searched-losing = 어떤 수를 둬도 상대에게 이기는 응수가 있어요.
advice-search = 끝에서부터 거꾸로 따져 보세요. 어떤 수를 둬도 차가운 상태를 남길 수 없는 상태가 차가운 상태예요. **항상 차가운 상태를 남기세요.**
advice-search-misere = 끝에서부터 거꾸로 따져 보세요. 둘 수가 없는 상태는 차갑지 않아요. 그 밖의 상태는 어떤 수를 둬도 차가운 상태를 남길 수 없으면 차가운 상태예요. **항상 차가운 상태를 남기세요.**
why-search = 이렇게 거꾸로 따지면 모든 상태의 승패가 정해지고, 이 답도 그렇게 찾았어요. 누가 이기는지는 증명되지만, 사람이 쓸 만한 지름길은 아니에요.

## Reviews

review-title = `{ $setup }` **복기**
review-turning = 승부처: { $number }번째 수. 그때의 상태:
review-before = **{ $number }번째 수를 두기 전** (전체 { $moves }수)
review-after = **{ $number }번째 수를 둔 뒤** (전체 { $moves }수)
your-slip = 🔎 **{ $number }번째 수에서 승리를 놓쳤어요.** 그때 **{ $position }** 상태에서 내가 둔 수: { $action }
review-still-winning = 잘못 둬서 진 게임이 아니에요. 끝났을 때 { $player } 님은 아직 이길 수 있었어요.
review-never = { $player } 님에게는 이길 기회가 없었어요. 처음부터 유리했던 상대가 실수하지 않았어요.
review-no-result = 이긴 사람이 없는 게임이고, 승리를 놓친 수도 없어요.
judgement-kept = ✅ 승리를 지킴
judgement-threw = ❌ 승리를 놓침
judgement-none = ▫️ 이기는 수 없음
button-retry = 여기서부터 다시 하기
button-retry-slip = 거기서부터 다시 하기
button-step-through = 한 수씩 보기
button-previous-move = 이전 수
button-all-moves = 전체 수순
button-retry-swapped = 이기는 쪽으로 다시 하기

## Lessons

rung-twenty-one = 21 게임
rung-limits = 다른 한도
rung-piles = 클래식 더미
rung-misere = 마지막 돌을 가져가면 패배 (여러 더미)
rung-sets = 정해진 개수만
rung-one-pile-misere = 마지막 돌을 가져가면 패배 (더미 하나)
rung-limited-piles = 한도가 있는 여러 더미
rung-sums = 두 게임을 한꺼번에
lesson-name = 수업 { $number } / { $total }: { $title }
teach-twenty-one =
    번갈아 가며 돌을 1~3개씩 가져가요. 마지막 돌을 가져가는 사람이 이겨요.
    비결은 저에게 4개를 남기는 거예요. 제가 몇 개를 가져가든 남은 돌을 다 가져가면 되니까요. 같은 방법으로 8개에서 4개로, 12개에서 8개로 갈 수 있어요. 그러니 항상 4개짜리 묶음만 남기세요:
teach-limits = 1~3개를 가져갈 때는 한도에 1을 더한 4로 나눴어요. 이번에는 한도가 { $max }개이니 { $step }의 배수를 남기세요:
teach-piles =
    더미가 여러 개일 때는 짝을 찾으세요.
    1. 각 더미를 1, 2, 4, 8개짜리 묶음으로 가르세요. 매번 만들 수 있는 것 중 가장 큰 묶음을 골라요. 크기가 같은 묶음은 둘씩 짝지어 지워요.
    2. 짝 없는 묶음 중 가장 큰 것이 든 더미를 고르세요.
    3. 다른 더미끼리만 짝짓고, 짝 없는 묶음을 모두 더하세요. **고른 더미에 그 개수만 남기세요**. 0이어도 마찬가지예요.
    -# 1 2 5에서는 4가 짝이 없으니 5를 고르세요. 다른 더미끼리 짝지으면 2 + 1 = 3개가 남으니, 2개를 가져가세요.
teach-this-board = 이 게임판에서는:
teach-one-pile-misere = 이번에는 마지막 돌을 가져가면 지니까, 저에게 딱 1개를 남겨야 해요. 4개씩 묶는 비결을 쓰면 5개에서도, 9개에서도 거기로 갈 수 있어요. 그러니 항상 4개짜리 묶음들에 돌 하나를 더한 만큼 남기세요:
teach-limited-piles = 한도가 3개일 때 4개짜리 묶음은 세지 않아요. 제가 거기서 몇 개를 가져가든 그 묶음의 남은 돌을 가져가면 되니까요. 더미에서 세어야 하는 부분을 그 더미의 값이라고 해요.
teach-wythoff = 여기서는 양쪽 더미에서 같은 개수씩 가져갈 수도 있어서, 저에게 두 더미를 같게 남기면 바로 져요. 남겨도 안전한 쌍이 몇 개 있어요. 거기서 둘 차례인 사람이 지기 때문에 차가운 쌍이라고 해요.
teach-kayles =
    줄 안쪽의 핀을 쓰러뜨리면 두 줄이 돼요. 각 줄은 님 게임의 더미 하나와 같고, 그 더미의 크기를 줄의 값이라고 해요:
    { $table }
    1. 각 줄의 값을 표에서 찾으세요.
    2. 수를 하나 떠올리고, 그 뒤에 남는 모든 줄의 값을 찾으세요. 더미에서처럼 **값의 짝이 모두 맞으면 그 수를 두세요**. 안 맞으면 다른 수를 따져 보세요.
    -# 길이가 2와 5인 줄에서는 2, 1, 3을 남기세요. 값도 2, 1, 3이에요. 길이가 같은 두 줄은 항상 짝이 맞으니, 그때는 제 수를 따라 하세요.
teach-sums =
    이번에는 두 게임을 나란히 놓고, 차례마다 둘 중 하나에서 둬요. 핀이 놓인 줄의 값은 이래요:
    { $table }
    { $rule }
    수를 하나 떠올리고, 그 뒤에 남는 모든 줄과 더미의 값을 구하세요. **값의 짝이 모두 맞으면 그 수를 두세요**. 안 맞으면 다른 수를 따져 보세요.
    -# 값은 가져갈 개수가 아니에요. 길이가 4인 줄과 값이 0인 더미에서는 길이가 1인 줄 두 개를 남기세요.
teach-misere = 이 게임은 지난 게임처럼 시작하지만, 끝에 반전이 있어요.
teach-misere-example = 1 1 4에서는 1 1 1을 남기세요. 1 4에서는 1을 남기세요.
teach-sets = 정해진 개수만 가져갈 수 있을 때는, 둘 차례인 사람이 지는 차가운 더미를 찾으세요.
teach-sets-example = 돌 { $worked }개까지 보면 차가운 더미는 { $cold }개짜리예요. { $stones }개까지 이어서 찾아보세요.
lesson-goal = -# 도움 없이 저를 이기면 한 단계 올라가요.
lesson-ahead = -# 아직 올라오지 않은 단계라서 이번에는 연습이에요.
lesson-won-ahead = 잘했어요. 이 단계까지 올라온 뒤에 이기면 인정돼요.
lesson-climbed = ⭐ 이 단계를 통과했어요.
lesson-finished = ⭐ 마지막 단계까지 통과했어요! `/nim puzzle` 명령어로 실력을 다지거나, `/nim rated` 명령어로 사람들과 겨뤄 보세요.
lesson-helped = 잘했어요. 이제 도움 없이 한 번 이기면 올라가요.
ladder-climbed = ⭐ 모든 단계를 통과했어요. 아래에서 수업을 다시 하거나, `/nim puzzle` 명령어로 실력을 다지거나, `/nim rated` 명령어로 사람들과 겨뤄 보세요.
menu-lessons = 다른 수업으로 가기
button-next-lesson = 다음 수업

## The puzzle

puzzle-title = 퍼즐 #{ $number } { $stars }
puzzle-first = 이기는 첫 수는 딱 하나예요. 그 수를 찾고 끝까지 이겨 보세요. 한 번만 잘못 둬도 그 시도는 끝나요. 도움을 받지 않은 첫 시도는 연속 기록에 반영돼요.
puzzle-practice = 이기는 첫 수는 딱 하나예요. 이 퍼즐의 첫 시도는 이미 해서 이번에는 연습이에요.
puzzle-title-extra = 연습 퍼즐 { $stars }
puzzle-extra = 이기는 첫 수는 딱 하나예요. 이 퍼즐은 연습이라서 연속 기록은 그대로예요.
puzzle-solved-extra = 풀었어요!
button-another = 하나 더
puzzle-solved = 🔥 풀었어요! 연속 기록은 { $days }일이에요.
puzzle-solved-late = 풀었어요. 다만 연속 기록에는 도움 없는 첫 시도만 반영돼요.
puzzle-missed = 연속 기록은 다음 퍼즐부터 새로 시작해요. 이 퍼즐은 연습으로 더 풀어 볼 수 있어요.
puzzle-next = -# 새 퍼즐은 매일 { $when }에 나와요.
puzzle-line = 님 게임 #{ $number } { $squares } ⏱️ { $time }
puzzle-shared-by = -# { $player } 님의 결과예요. 한번 풀어 볼래요?
button-puzzle = 오늘의 퍼즐 풀기

## The rush

rush-title = 러시
rush-offer =
    ### ⚡ 러시
    제한 시간 **3분** 동안 최대한 많은 문제를 푸세요.
    문제마다 상대가 완벽하게 둬도 이기는 수 하나를 찾으면 돼요. 그런 수가 없으면 **차가운** 상태이니 **차가움** 버튼을 누르세요.
    세 번 틀리면 끝나요. 갈수록 어려워지니 규칙이 바뀌는지 잘 보세요.
    -# 나에게만 보여요. 끝날 때까지 도움은 받을 수 없어요.
rush-solved = 정답: { $solved }개
rush-right = ✅ 정답!
rush-missed = ❌ 틀렸어요.
rush-new-rule = ## 🔔 새 규칙
rush-held = ⏸️ 경기 때문에 러시를 멈췄어요. 경기가 5분 안에 끝나면 `/nim rush` 명령어로 이어서 할 수 있어요.
rush-confirm = **러시를 끝낼까요?** 지금까지의 점수는 기록돼요. 시간은 계속 흐르고 있어요.
rush-end = ### ⚡ 러시가 끝났어요
rush-end-time = ### ⚡ 시간이 다 됐어요
rush-end-misses = ### ⚡ 세 번 틀려서 러시가 끝났어요
rush-end-unshown =
    ### ⚡ 러시가 끝났어요
    제가 5분 동안 러시를 보여 주지 못했어요. 지금까지의 점수는 기록돼요.
rush-best = 내 최고 기록: { $best }개
rush-new-best = 🏅 내 최고 기록: { $best }개. 신기록이에요!
rush-miss = **오답 { $number }**: `{ $setup }`
rush-you-played = 내 답: { $action }
rush-you-said-cold = 내 답: 차가움
rush-was-cold = 차가운 상태라서 이기는 수가 없었어요.
rush-line = ⚡ 님 게임 러시: { $player } 님 **{ $solved }개** 정답
button-cold = ❄️ 차가움: 이기는 수 없음
button-end-rush = 끝내기
button-end-rush-yes = 네, 끝낼게요
button-explain-miss = 오답 { $number } 풀이
button-rush = 러시 해 보기
button-back-to-rush = 러시로 돌아가기

## Standing

ratings-title = ### 레이팅
ratings-empty = 아직 순위에 오른 사람이 없어요. 서로 다른 { $opponents }명과 `/nim rated` 경기를 하면 순위표에 올라요.
ratings-row = `{ $rank }.` { $player } **{ $rating }** ±{ $deviation }
ratings-not-yet = **아직 순위 없음**
ratings-unranked = { $player } **{ $rating }** 새 상대 { $needed }명과 더 경기해야 해요
ratings-absent = 아직 순위표에 없어요. `/nim rated` 명령어로 시작해 보세요.
ratings-note = -# ± 값은 레이팅이 얼마나 불확실한지 나타내요. 순위는 레이팅에서 이 값의 두 배를 뺀 점수로 매겨요.
streaks-title = ### 퍼즐 연속 기록
streaks-empty = 연속 기록이 있는 사람이 없어요. 오늘의 `/nim puzzle` 문제를 첫 시도에 풀면 순위표에 올라요.
streaks-row = `{ $rank }.` { $player } 🔥 **{ $days }**
streaks-absent = 여기에는 내 연속 기록이 없어요. `/nim puzzle` 명령어로 시작해 보세요.
rushes-title = ### 이번 주 러시
rushes-empty = 이번 주에는 여기서 러시 점수를 낸 사람이 없어요. 가장 먼저 해 보세요: `/nim rush`
rushes-row = `{ $rank }.` { $player } ⚡ **{ $solved }**
rushes-absent = 여기에는 이번 주 내 점수가 없어요. `/nim rush` 명령어로 기록을 세워 보세요.
rushes-note = -# 한 주는 월요일 0시(UTC)에 시작해요.
rushes-best = ⚡ 이번 주 러시 최고 기록: { $players }
standing-you = { $row } ← 나
menu-ladder = 순위표 바꾸기
ladder-ratings = 레이팅
ladder-streaks = 퍼즐 연속 기록
ladder-rushes = 이번 주 러시
stats-title = ### { $player } 님의 기록
stats-nothing = 아직 보여 줄 기록이 없어요. 끝낸 게임은 모두 기록돼요. `/nim start 21` 게임도요.
stats-rating = 레이팅: **{ $rating }** ±{ $deviation } ({ $matches }경기)
stats-ranked = 순위: 이 서버에서 { $rank }위
stats-unranked = 순위: 아직 없음
stats-chart = `{ $chart }` 최저 { $low }, 최고 { $high }
stats-no-server = -# 레이팅은 서버마다 따로 있으니 서버에서 확인하세요.
stats-people = 사람 상대: { $wins }승 { $losses }패
stats-level = { $level } 난이도 상대: { $wins }승 { $losses }패
stats-titles = 🏆 대회 우승: { $titles }회
stats-accuracy = 정확도: **{ $percent }%** (이길 수 있는 상태 { $chances }번 중 { $kept }번 승리를 지킴)
stats-lessons = 수업: { $total }개 중 { $climbed }개 통과
stats-puzzles = 푼 퍼즐: { $solved }개
stats-streak = 퍼즐 연속 기록: { $days }일 (최고 { $best }일)
stats-rush = 러시 최고 기록: { $best }개
stats-versus = { $player } 님을 상대로 한 내 전적: { $wins }승 { $losses }패

## Help, moderation and privacy

help =
    ### 님 게임
    두 사람이 번갈아 한 더미에서 돌을 가져가요. 마지막 돌을 가져가는 사람이 이겨요.
    ### 게임하기
    `/nim start 21` 저와 대결: 더미 하나에서 1~3개씩 가져가기
    `/nim take 2 from 1` 또는 버튼으로 두기
    `/nim challenge @friend` 친구에게 도전, `/nim open` 누구에게나 도전
    `/nim board` · `/nim games` · `/nim resign`
    ### 배우기
    `/nim explain` 누가, 왜 이기는지 보기
    `/nim hint` · `/nim review` · `/nim learn` · `/nim puzzle`
    ### 겨루기
    `/nim rated` · `/nim rush` · `/nim tournament` · `/nim leaderboard` · `/nim stats`
    ### 다른 게임
    `3 4 5` · `21 max 4` · `20 take 1,3,4` · `count 21` · `fibonacci 20` · `random`
    덧붙일 수 있는 말: `misere`(미제르: 마지막 돌을 가져가면 패배), `easy`, `hard`, `second`, `hints`, `private`, `clock 60s`
    -# 수업에서는 `/nim assign` 및 `/nim sets`, 운영진은 `/nim abort`, 서버 관리자는 `/nim server daily` 명령어를 쓸 수 있어요. `/nim forget` 명령어는 내 정보를 지워요.
button-start = 게임하기
help-privacy = -# [개인정보 처리방침](<{ $url }>)
aborted-for = { $player } 님의 게임을 중단했어요. 레이팅에는 반영되지 않아요.
forget-confirm = 진행 중인 게임은 몰수패가 되고, 모든 서버에서 내 레이팅, 티어, 전적, 수업 진도, 퍼즐과 러시 기록이 지워져요. 상대의 결과는 내 ID 없이 남아요. 내가 낸 과제도 결과와 함께 지워져요. **되돌릴 수 없어요.**
forget-done = 정보를 모두 지웠어요. 이미 Discord에 올라간 메시지는 그대로 남아요.
forget-kept = 아무것도 지우지 않았어요.
button-forget = 네, 모두 지울게요
button-keep = 내 정보 그대로 두기

## The terminal

terminal-welcome = 터미널에서 하는 님 게임이에요. 아무것도 저장되지 않아요.
terminal-usage =
    `/nim start 21`, `/nim help` 같은 명령어나 버튼·메뉴의 번호 또는 이름을 입력하세요. 끝내려면 `quit`.
    다른 사람으로 행동하려면 줄 앞에 그 사람의 이름을 쓰세요. 예: `friend: { button-accept }`
terminal-you = 나
terminal-time = { $time } UTC
terminal-countdown = { $time } 후

## Refusals

try-line = 이렇게 해 보세요: `{ $line }`
try-lines = 이렇게 해 보세요: `{ $line }` 또는 `{ $other }`
example-line = 형식의 예: `{ $line }`
stopped-at = `{ $typed }` 부분에서 막혔어요.
unknown-word = 모르는 단어예요: `{ $word }`.
unknown-word-similar = 모르는 단어예요: `{ $word }`. 혹시 `{ $similar }` 아닌가요?
unknown-symbol = `{ $symbol }` 기호는 몰라요.
incomplete = `{ $word }`에는 함께 쓸 말이 더 필요해요.
misplaced = 그 자리에서 무슨 뜻인지 모르겠어요.
two-senses = 두 가지 뜻으로 읽힐 수 있어요.
spare-number = 그 숫자는 더미와 떨어져 있고, 무엇인지 알려 주는 말도 없어요. 더미는 나란히 쓰고, 가져갈 개수 앞에는 `max` 또는 `take`를 쓰세요.
not-whole = 더미 크기와 가져갈 개수는 음수가 아닌 정수여야 해요.
lone-amount = 뜻이 분명하지 않아요. 한 차례에 { $amount }개까지인가요, 정확히 { $amount }개인가요?
piles-or-amounts = 어느 것이 더미이고 어느 것이 가져갈 개수인지 모르겠어요. 더미를 먼저 쓰고, 가져갈 개수 앞에는 `take`를 쓰세요.
not-a-pile = 돌의 개수가 아닌 숫자({ $number })는 게임에서 쓸 데가 없어요. 게임은 두 사람이 하고, 난이도는 `easy`, `medium`, `hard` 중 하나예요.
pile-sizes = 더미마다 돌을 몇 개씩 놓을지 모르겠어요.
comma = 쉼표의 뜻이 분명하지 않아요. 큰 숫자 하나인가요, 더미 두 개인가요? 한 더미에는 돌을 1,000개까지 놓을 수 있고, 더미는 띄어쓰기로 구분해요.
contradiction = `{ $one }`, `{ $other }` 두 가지는 함께 쓸 수 없어요. 하나만 고르세요.
bad-clock = 제한 시간에는 `clock`이라는 단어와 단위가 필요하고, 5초부터 24시간까지 정할 수 있어요.
mention-in-game = 사람과 하려면 `/nim challenge @friend` 명령어를 쓰세요.
one-opponent = 도전은 한 사람에게만 할 수 있어요.
too-many-piles = 한 게임의 더미는 1~{ $max }개예요.
pile-too-big = 한 더미에는 돌을 1,000개까지만 놓을 수 있어요.
bad-amount = 가져갈 개수는 1개부터 1,000개까지예요.
set-too-big = 가져갈 개수는 { $max }가지까지만 정할 수 있어요.
one-pile-only = 숫자 세기와 피보나치 님 게임에는 숫자를 하나만 써요.
past-target = 마지막 숫자보다 큰 숫자에서 세기를 시작할 수는 없어요.
unknown-game = 게임 이름이라면, 저에게는 없는 게임이에요. **다른 게임** 버튼을 누르면 할 수 있는 게임이 나와요.
unfit-rows = 이 게임은 줄이나 더미 1~{ $rows }개로 시작해요. 직접 하려면 모두 합쳐 { $most }개까지, 풀이를 보려면 각각 1,000개까지 놓을 수 있어요.
unfit-misere-rows = `misere` 규칙에서는 이 게임에 모두 합쳐 { $most }개까지 놓을 수 있어요.
unfit-code = 8진 게임에는 코드가 필요해요. `0.` 뒤에 0부터 7까지의 숫자를 1~{ $most }자리 쓰고, 전부 0이면 안 돼요. 예: `octal 0.07 9`
unfit-wythoff = 위토프 게임의 더미는 정확히 두 개예요. 예: `wythoff 10 15`
unfit-reach = 무어의 님 게임에서 `from`은 한 수에 가져갈 수 있는 더미의 개수이고, 1~{ $most }개로 정해요. 예: `moore 3 4 5 6 from 2 piles`
unfit-staircase = 계단은 1~{ $most }개 층으로 시작하고, 동전은 층마다 1,000개까지 놓을 수 있어요.
unfit-grid = 구멍을 포함해 촘프는 { $chomp }칸, 도슨은 { $dawson }칸까지 돼요. 격자는 적어도 2행 2열이어야 해요. `4x5`처럼 쓰거나, 칸은 1, 구멍은 0으로 해서 길이가 같은 행을 `1101/1111`처럼 쓰세요.
unfit-no-poison = 왼쪽 위 칸은 독이라서 구멍일 수 없어요.
unfit-misere-chomp = 촘프에는 `misere` 규칙이 없어요. 누가 지는지는 이미 독이 정해요.
unfit-parts = 게임의 합에는 게임을 { $most }개까지 `+` 기호로 이을 수 있고, 게임마다 숫자가 필요해요. 예: `kayles 5 + wythoff 2 3 + 7 max 2`
unfit-misere-sum = `misere` 규칙에서 게임의 합은 모두 합쳐 { $most }개까지예요. 격자는 칸의 개수로 세고, 동전 하나는 놓인 층의 번호만큼으로 세요.
unfit-stands-alone = 숫자 세기와 피보나치 님 게임은 게임의 합의 파트가 될 수 없어요.
unfit-wythoff-in-sum = 게임의 합에서 위토프 게임의 더미는 각각 { $most }개까지예요.
unfit-moore-in-sum = 게임의 합에서 무어의 님 게임은 더미가 { $piles }개까지, 돌은 더미마다 { $stones }개까지예요.
pile-without-rule = `+` 뒤에는 다른 게임이 시작되고, 더미가 하나뿐인 게임에는 따로 규칙이 필요해요. 한 게임의 숫자는 띄어쓰기로만 구분해요.
no-first-move = 그렇게 시작하면 둘 수 있는 수가 없어요.
bot-words = 난이도, `private`, `hints`는 봇과 하는 게임에서만 써요.
move-unreadable = 어떤 수인지 모르겠어요. 한 수만 써 주세요.
move-number-or-size = 더미의 번호인지 돌의 개수인지 알 수 없어요.
move-count-or-place = 개수인지 번호인지 알 수 없어요.
move-not-there = 판에 없거나 이미 없어진 곳이에요.
move-against-rule = 규칙에 맞지 않는 수예요. { $rule }
move-which-pile = 돌이 있는 더미가 여러 개예요. 어느 더미인지 알려 주세요.
move-form = 가져갈 개수, `from`, 판에 적힌 더미 번호 순서로 입력하세요.
move-form-one-pile = 가져갈 개수만 입력하세요.
move-out-of-sequence = 숫자는 순서대로 말해야 해요. { $next }부터 말하세요.
move-no-such-pile = { $piles ->
        [1] 1번 더미만 있어요.
       *[other] 그런 더미는 없어요. 1번부터 { $piles }번까지 있어요.
    }
move-too-few = { $stones ->
        [0] { $pile }번 더미는 비어 있어요.
       *[other] { $pile }번 더미에는 돌이 { $stones }개뿐이에요.
    }
move-past-count = 숫자 세기는 { $target }에서 끝나요.
move-amount = 그 개수는 안 돼요. { $rule }
move-limit = 이번 수의 한도로는 { $amounts }개를 가져갈 수 있어요.
move-at-least-one = 적어도 1개는 가져가야 해요.
no-game = 여기서 하고 있는 게임이 없어요. 새로 시작해 보세요: `/nim start 21`
rush-elsewhere = 러시가 다른 채널에서 진행 중이고, 시간이 흐르고 있어요.
no-game-to-watch = 여기에는 { $player } 님의 공개 게임이 없어요.
nothing-to-review = 여기서 끝낸 게임이 없어서 복기할 수 없어요. 한 판 해 보세요: `/nim start 21`
not-your-game = 다른 사람의 게임이에요. 내 게임을 시작해 보세요: `/nim start 21`
not-your-turn = 아직 차례가 아니에요. 상대가 둘 때까지 기다리세요.
not-ready = 두 사람 모두 준비 버튼을 누르면 게임이 시작돼요. 버튼은 `/nim board` 명령어로 볼 수 있어요.
stale = 게임이 이미 더 진행돼서, 방금 누른 것은 반영되지 않았어요. 최신 게임판이나 `/nim board` 명령어를 쓰세요.
unseen = Discord가 최신 게임판을 보여 주지 못했어요. 지난 수를 또 두게 될까 봐 이번 수는 두지 않았어요. `/nim board` 명령어로 게임을 확인하세요.
game-over = 그 게임은 끝났어요. 새로 시작해 보세요: `/nim start 21`
gone = 미안해요, 여기서는 더 이상 찾을 수 없어요. 새로 시작해 보세요: `/nim start 21`
name-person = 상대를 지정해 주세요. 예: `/nim challenge @friend`
not-a-person = 봇이에요. 사람을 지정해 주세요.
yourself = 자신에게는 도전할 수 없어요. 저와 하려면 `/nim start 21`, 누구와든 하려면 `/nim open` 명령어를 쓰세요.
other-bot = 그건 다른 봇이라 게임을 하지 않아요. 저와 해 보세요: `/nim start 21`
no-audience = 이 DM은 다른 사람이 볼 수 없어서 도전할 수 없어요. 서버나 그룹에서 도전하거나, 저와 해 보세요: `/nim start 21`
muted = 이 서버에서는 제 답장이 본인에게만 보여서 도전할 수 없어요. 관리자에게 저를 서버에 추가해 달라고 하거나, 저와 해 보세요: `/nim start 21`
not-your-challenge = 그 도전에는 답할 수 없어요. 직접 도전을 올려 보세요: `/nim open`
own-challenge = 내가 올린 도전이에요. 답을 기다리거나 철회 버튼을 누르세요.
challenge-over = 그 도전은 이미 끝났어요. 새로 올려 보세요: `/nim open`
busy = { $player } 님은 이 채널에서 다른 게임을 하고 있어요. 그 게임이 끝나면 다시 누르세요.
in-match = { $player } 님은 경기 중이고, 경기는 한 번에 하나만 할 수 있어요. 끝난 뒤에 다시 해 보세요.
too-many = { $player } 님은 진행 중인 게임과 도전이 벌써 한도인 { $max }개예요. 먼저 하나를 끝내거나, 기권하거나, 철회하세요.
already-waiting = 이미 접수됐어요. 이제 상대에게 달렸어요.
rematch-begun = 그 재대결은 이미 시작됐어요. `/nim board` 명령어로 게임을 볼 수 있어요.
solver-closed = 경기 중이라서 끝날 때까지 풀이, 힌트, 복기, 수업, 퍼즐, 저와의 게임은 이용할 수 없어요. 경기는 그 채널에서 `/nim board` 명령어로 볼 수 있어요.
in-rush = 러시 중이라서 끝날 때까지 풀이, 힌트, 복기, 수업, 저와의 새 게임은 이용할 수 없어요.
match-unfinished = 그 경기는 아직 진행 중이에요. 경기가 끝나면 게임을 복기할 수 있어요.
match-here = 이 채널에서 경기가 진행 중이라, 끝날 때까지 여기에 풀이를 공유할 수 없어요.
spoils-try = **퍼즐이나 과제의 첫 시도가 아직 진행 중이에요.** 끝날 때까지는 풀이, 힌트, 복기, 수업, 저와의 새 게임이 모두 도움으로 기록돼요. 도움을 받은 퍼즐은 연속 기록에 들어가지 않고, 과제에서는 선생님이 도움받은 것을 볼 수 있어요.
button-back-to-try = 내 시도로 돌아가기
button-anyway = 그래도 계속하기
puzzle-not-shared = 오늘의 퍼즐이라서 풀이는 내일부터 공유할 수 있어요. 내 결과는 퍼즐 게임판에서 공유할 수 있어요.
already-shared = 그 결과는 이미 공유했어요. 다른 곳에 올리려면 결과 줄을 복사하세요.
bot-never-rated = 저와 하는 게임은 레이팅에 반영되지 않아요. 저와 하려면 `/nim start 21`, 사람과 하려면 `/nim rated` 명령어를 쓰세요.
server-only = 그건 서버에서만 되고 DM에서는 안 돼요. 여기서는 `/nim start 21` 또는 `/nim puzzle` 명령어를 쓸 수 있어요.
rung-not-reached = 아직 그 수업까지 올라가지 못했어요. `/nim learn` 명령어로 다음 수업을 하세요.
tournament-needs-server = 대회에는 제가 직접 라운드를 올릴 수 있는 서버 채널이 필요해요. DM이나 그룹에서는 열 수 없어요.
cannot-post-not-installed = 그러려면 제가 여기에 직접 글을 올려야 하는데, 저는 이 서버의 멤버가 아니에요. 관리자에게 [이 링크](<{ $url }>)로 저를 추가해 달라고 하세요.
cannot-post-view = 그러려면 제가 여기에 직접 글을 올려야 하는데, **채널 보기** 권한이 없어요. 관리자에게 요청하거나 다른 채널을 쓰세요.
cannot-post-send = 그러려면 제가 여기에 직접 글을 올려야 하는데, **메시지 보내기** 권한이 없어요. 관리자에게 요청하거나 다른 채널을 쓰세요.
cannot-post-thread = 그러려면 제가 여기에 직접 글을 올려야 하는데, **스레드에서 메시지 보내기** 권한이 없어요. 관리자에게 요청하거나 다른 채널을 쓰세요.
cannot-post-private-thread = 그러려면 제가 여기에 직접 글을 올려야 하는데, 이 스레드는 비공개이고 저는 들어와 있지 않아요. 여기서 메시지로 저를 멘션해 추가한 뒤 다시 해 보세요.
plan-rounds = 스위스 방식은 1~{ $most }라운드로 해요.
plan-knockout-rounds = 토너먼트 방식은 참가자 수에 따라 라운드 수가 정해져서, 따로 정할 수 없어요.
plan-field = 대회에는 { $most }명까지 누구나 참가할 수 있으니 인원수는 빼 주세요.
plan-bare-number = 그 숫자가 라운드 수인지, 인원수인지, 돌의 개수인지 알 수 없어요.
plan-clock = 대회의 제한 시간은 최대 5분이고, 한 수마다 더해지는 시간은 최대 30초예요.
plan-delay = 대회 시작은 30일 뒤까지 정할 수 있어요.
plan-weekly = 매주 여는 대회에는 `friday 20:00`처럼 요일과 시각이 필요해요.
title-too-long = 제목은 { $most }자까지 쓸 수 있어요.
title-or-game = 제목인지 게임인지 알 수 없어요. 게임이라면 따옴표를 빼고, 제목이라면 단어를 하나 더 넣으세요.
title-needs-quotes = 제목은 따옴표 안에 쓰고, 날짜는 `friday` 또는 `2027-01-08`처럼 쓰세요.
plan-own-game-words = 대회에서는 난이도, `first`, `second`, `private`, `hints`를 쓸 수 없어요.
no-tournament = 이 채널에는 대회가 없어요. 새로 열어 보세요: `/nim tournament`
too-many-tournaments = 열어 둔 대회가 한도인 { $most }개예요. 먼저 하나를 취소하거나 끝날 때까지 기다리세요.
not-organiser = 주최자나 메시지 관리 권한이 있는 사람만 할 수 있어요.
not-an-entrant = { $player } 님은 이 대회의 참가자가 아니고, 이제 참가할 수도 없어요.
no-match-this-round = 지금은 할 경기가 없어요. 아직 대회에 남아 있다면 다음 경기가 정해질 때 알려 줄게요.
denied-over = 그 대회는 끝났어요. 새로 열어 보세요: `/nim tournament`
denied-already-in = 이미 참가했어요.
denied-not-in = 이 대회에 참가하고 있지 않아요.
denied-removed = 이 대회에서 제외되어서 다시 참가할 수 없어요.
denied-full = 이 대회는 정원 { $most }명이 다 찼어요.
denied-closed = 참가하기에는 너무 늦었어요. 중간 참가는 스위스 방식에서, 마지막 라운드 전에만 할 수 있어요.
denied-already-started = 대회가 이미 시작됐어요.
denied-too-few = 대회에는 적어도 { $fewest }명이 필요해요. 더 많은 사람이 참가 버튼을 누를 때까지 기다리세요.
denied-too-few-checked-in = 대회에는 체크인한 사람이 적어도 { $fewest }명 필요해요. 더 많은 사람이 체크인이나 참가 버튼을 누를 때까지 기다리세요.
bad-time = 몇 시인지 모르겠어요. `9am`, `21:30` 같은 시각 뒤에 시간대를 쓰거나, `off`라고 쓰세요.
bad-zone = 시간대는 대표 도시 이름을 영어로 쓰거나 추천 목록에서 고르세요.
time-no-purpose = 그 시간이 무엇을 위한 것인지 알 수 없어요.
time-or-pile = 그 숫자가 시간의 일부인지 더미인지 알 수 없어요.
time-unreadable = 시간으로 읽을 수 없어요. 이렇게 써 보세요: `20:30`, `8pm`, `friday 9:00` 또는 `in 90m`.
time-date = 뜻이 모호하거나 없는 날짜예요. 날짜는 `2027-01-08`, 시각은 `20:30`처럼 쓰고, 더미는 띄어 쓰세요.
time-which-half = 오전인지 오후인지 알 수 없어요.
time-no-hour = `20:00` 같은 시각도 함께 써 주세요.
time-past = 이미 지난 시간이에요.
time-offset = 시차는 `UTC-12`부터 `UTC+14`까지이고, 분은 `UTC+5:30`처럼 써요.
time-which-zone = 그 이름의 시간대가 여러 개예요. 다음 중 하나를 쓰세요: { $zones }
time-every-day = 퍼즐은 매일 올라오니 시각만 알려 주세요.
not-manager = 서버 관리하기 권한이 필요해요.
range-sizes = 범위는 작은 숫자에서 큰 숫자로 쓰고, 크기가 2~{ $most }개 들어가야 해요.
range-one-number = 범위는 더미의 크기처럼 게임에 나오는 숫자 하나를 대신하고, 한 게임에 하나만 쓸 수 있어요.
range-which = 지는 시작 상태를 묻는 문제에는 `which`라는 말과 `1..15` 같은 범위가 둘 다 있어야 해요.
set-size = 과제에는 문제를 1~{ $most }개 넣을 수 있고, 문제 사이에는 `|` 또는 `then`을 써요.
set-due = 마감은 180일 뒤까지 정할 수 있어요.
set-own-game-words = 과제에서는 난이도, 제한 시간, `first`, `second`, `private`, `hints`를 쓸 수 없어요.
too-many-sets = 진행 중인 과제가 한도인 { $most }개예요. 먼저 과제의 결과 화면에서 하나를 마감하세요.
set-is-closed = 그 과제는 마감됐어요. 문제는 `/nim start` 명령어로 계속 연습할 수 있어요.
set-full = 그 과제는 한도인 { $most }명이 이미 시도했어요.
other-try = 여기서 다른 과제를 푸는 중이에요. 먼저 그것을 끝내거나 기권하세요.
in-quiz = 이 문제에서는 수를 두지 않아요. 메뉴에서 지는 시작 상태를 고른 뒤 **제출** 버튼을 누르세요.
answers-elsewhere = 정답은 과제를 낸 { $url } 채널에서만 올릴 수 있어요. 거기서 `/nim sets` 명령어를 쓰세요.
not-setter = 과제를 낸 사람이나 메시지 관리 권한이 있는 사람만 할 수 있어요.
answers-posted = 정답은 이미 올라와 있어요.
not-moderator = 메시지 관리 권한이 필요해요. 내 게임을 끝내려면 `/nim resign` 명령어를 쓰세요.
own-match = 자신의 경기는 중단할 수 없어요. 그만두려면 `/nim resign` 명령어를 쓰세요.
too-fast = 너무 빨라서 따라갈 수 없어요. 몇 초 기다렸다가 다시 해 보세요.
too-long = 너무 길어요. { $most }자까지 쓸 수 있어요.
downloading = 지난번 다운로드를 아직 준비하고 있어요. 파일이 도착하면 다시 누르세요.
unknown-control = 미안해요, 모르는 버튼이나 메뉴예요. 게임은 `/nim board`, 명령어 목록은 `/nim help`에서 볼 수 있어요.
not-saved = 미안해요, **저장되지 않았어요**. 데이터베이스가 바쁘거나 연결되지 않아요. 바뀐 것은 없으니 잠시 후 다시 해 보세요.
unconfirmed = 미안해요, 아마 **저장되지 않았을 거예요**. 데이터베이스가 응답을 멈췄어요. 잠시 후 `/nim board` 명령어로 게임이 어디까지 진행됐는지 확인하세요.
broken = 미안해요, 제 쪽에서 문제가 생겼어요. `/nim board` 명령어로 게임을 보거나, 새로 시작해 보세요: `/nim start 21`
