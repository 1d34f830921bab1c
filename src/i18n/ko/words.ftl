### The words that players type in games and moves. The longest word is matched first, and no spaces are needed.

## Moves: `1번 더미에서 2개`, `첫 번째 더미에서 전부`, `4, 5 말하기`

take = 가져가기, 가져가, 가져가다, 가져갈게, 가져갈래, 가져간다, 가져갑니다, 가져감, 가져오기, 가져와, 가져올게, 빼기, 빼, 뺄게, 뺄래, 집기, 집어
from = -
pile = 더미, 무더기, 줄
all = 전부, 전부 다, 전부다, 모두, 모두 다, 모두다, 다, 몽땅, 전체
say = 말하기, 말해, 말하다, 말할게, 말할래, 부르기, 불러, 외치기

## Games: `21 쉬움`, `3개 더미에 5개`, `21 최대 4`, `21 3개까지`, `21까지 세기`

piles = 더미들, 여러 더미, 여러더미, 개 더미 각, 개 더미 각각, 개더미 각, 개의 더미 각, 개의 더미 각각, 개 더미에, 개더미에, 개의 더미에, 개 더미에 각, 개 더미에 각각
max = 최대, 한도
to = 부터
or = 또는, 혹은, 이나, 나, 와, 과, 이랑, 랑, 그리고
only = 만, 오직, 딱, 정확히
any = 마음대로, 맘대로, 원하는 만큼, 원하는만큼, 무제한, 제한 없음, 제한없음, 제한 없이, 제한없이
# 까지 alone is max-after, which would make the target of `21까지 세기` a limit.
count = 세기, 수 세기, 수세기, 숫자 세기, 숫자세기, 까지 세기, 까지세기, 까지 수 세기, 까지 수세기, 까지 숫자 세기, 까지 숫자세기, 카운트
fibonacci = 피보나치
classic = 클래식, 고전
random = 무작위, 랜덤
misere = 미제르, 미제어, 마지막 돌을 가져가면 져요, 마지막 돌을 가져가면 패배, 마지막 돌 가져가면 패배, 마지막 가져가면 패배, 마지막 돌 패배
normal = 일반, 정규, 마지막 돌을 가져가면 이겨요, 마지막 돌을 가져가면 승리, 마지막 돌 가져가면 승리, 마지막 가져가면 승리, 마지막 돌 승리
easy = 쉬움, 쉽게, 쉬운, 초급
medium = 보통, 중간, 중급
hard = 어려움, 어렵게, 어려운, 고급
first = 먼저, 내가 먼저, 선공, 선수, 첫, 첫째, 첫 번째, 첫번째, 내가 선공, 제가 먼저, 봇 후공, 봇이 후공, 봇 나중, 봇이 나중
second = 나중, 내가 나중, 봇 먼저, 봇이 먼저, 후공, 후수, 둘째, 두 번째, 두번째, 봇이 먼저 두기, 봇 선공, 봇선공, 봇이 선공, 봇먼저, 너 먼저, 네가 먼저, 내가 후공
third = 셋째, 세 번째, 세번째
private = 비공개, 나만 보기, 나만보기
hints = 힌트
clock = 시계, 타이머, 제한 시간, 제한시간, 시간 제한, 시간제한

## Units of time: `제한 시간 90초`

seconds = 초
minutes = 분
hours = 시간
days = 일

## Tournaments, sets and the daily post: `토너먼트 30분 후`, `4라운드`, `21 다음 3 4 5 마감 7일`, `끄기`

swiss = 스위스, 스위스식, 스위스 리그, 스위스 토너먼트
knockout = 토너먼트, 녹아웃, 넉아웃, 승자전
rounds = 라운드, 회전
in = -
then = 다음, 그다음, 그 다음
due = 마감, 기한
off = 끄기, 꺼, 끔, 중지, 해제

## Words that follow their number

# Without 번 더미 here, `1번 더미 2개` would take 1 from pile 2.
from-after = 에서, 에서부터, 번 더미, 번더미, 번째 더미, 번째더미, 번 무더기, 번무더기, 번째 무더기, 번째무더기, 번 줄, 번줄, 번째 줄, 번째줄
max-after = 까지, 이하
in-after = 후, 뒤, 이후

## Words that change nothing

filler = 번, 개, 번째, 돌, 돌멩이, 바둑돌, 을, 를, 은, 는, 의, 에, 로, 으로, 요, 줘, 주세요, 좀, 님, 게임, 대회, 난이도, 모드, 방식, 규칙, 시작, 힌트 없이, 힌트없이, 힌트 없음, 힌트없음

## Phrases that can mean two things, and so are refused

# `5개 더미` is five piles or a pile of five. The longer phrases under `piles` count piles.
# 님 is both "Nim" and "you", so `님 먼저` does not say who begins.
unclear = 개 더미, 개더미, 개의 더미, 님 먼저, 님먼저
