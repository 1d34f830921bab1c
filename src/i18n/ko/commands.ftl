### What Discord is told at start-up.

language-name = 한국어
english-name = Korean
locales = ko

## The descriptions of commands and options. Discord allows 100 characters each.

command-nim = 님 게임을 하고, 이기는 법을 배워요
command-start = 봇과 게임을 시작해요
command-take = 한 수를 둬요
command-challenge = 다른 사람에게 도전해요
command-open = 누구나 수락할 수 있는 도전을 올려요
command-explain = 어떤 상태에서 누가, 왜 이기는지 알아봐요
command-board = 내 게임판을 다시 올리거나 다른 사람의 게임판을 봐요
command-games = 모든 곳에서 진행 중인 내 게임, 도전, 대회를 봐요
command-resign = 게임에서 기권해요
command-help = 규칙과 명령어를 봐요
command-hint = 지금 게임의 힌트를 받아요
command-review = 여기서 한 마지막 게임을 한 수씩 복기해요
command-learn = 짧은 수업으로 이기는 법을 하나씩 배워요
command-puzzle = 오늘의 퍼즐을 풀어요
command-rush = 3분 동안 최대한 많은 문제를 풀어요
command-rated = 제한 시간이 있는 레이팅 경기를 해요
command-tournament = 이 채널에서 대회를 열어요
command-remove = 이 채널의 대회에서 참가자를 내보내요
command-assign = 학급에 과제를 내고, 어떻게 풀고 있는지 봐요
command-sets = 내가 낸 과제와 풀어야 할 과제를 봐요
command-server = 이 서버의 설정을 바꿔요 (서버 관리하기 권한 필요)
command-daily = 이 채널에 매일 퍼즐을 올려요 (서버 관리하기 권한 필요)
command-unrank = 이 서버의 순위표에서 누군가를 빼거나 다시 넣어요 (서버 관리하기 권한 필요)
command-language = 이 서버에 올리는 공개 메시지의 언어를 골라요 (서버 관리하기 권한 필요)
command-leaderboard = 이 서버의 레이팅, 퍼즐 연속 기록, 러시 최고 기록을 봐요
command-stats = 플레이어의 레이팅과 전적을 봐요
command-abort = 여기서 진행 중인 플레이어의 게임을 중단해요 (메시지 관리 권한 필요)
command-forget = 봇이 저장한 내 정보를 모두 지워요
option-game = 예: 21 또는 3 4 5 misere 또는 21 max 4 또는 count 21
option-move = 예: 2 from 1, 더미가 하나뿐이면 그냥 2
option-plan = 예: knockout 또는 4 rounds 또는 clock 90s 또는 friday 20:00 또는 21 misere
option-set = 예: "2주차" 3 4 5 | 21 misere | which 1..15 take 1,3,4 due friday
option-time = 예: 09:00 Asia/Seoul 또는 9am 또는 off
option-language = 예: 한국어 또는 auto
option-opponent = 함께 게임할 상대
option-player = 대상 플레이어
