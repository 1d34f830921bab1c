### The Korean words that players type. See en/words.ftl for what each key means.

## Moves

take =
    가져가기, 가져가, 가져가다, 가져갈게, 가져갈래, 가져간다, 가져갑니다, 가져감, 가져오기, 가져와, 가져올게, 빼기, 빼, 뺄게, 뺄래, 집기, 집어, 가져가면, 가져가는, 가져갈 수 있음, 가져갈게요,
    가져가요, 가져가겠습니다, 뺀다, 제거,
    쓰러뜨리기, 쓰러뜨려, 쓰러뜨릴게, 쓰러뜨리면, 쓰러트리기, 쓰러트려, 넘어뜨리기, 넘어뜨려, 내리기, 내려, 내릴게, 한 층 내리기, 먹기, 먹어, 먹을게
from = -
from-after = 에서, 에서부터
pile = 더미, 무더기, 줄, 층, 계단
pile-before = -
numbered = -
ordinal-mark = 번, 번째
the = -
last = 마지막
all = 전부, 전부 다, 전부다, 모두, 모두 다, 모두다, 다, 몽땅, 전체
leave = 남는 돌, 남음
leave-after = 로, 으로, 남기기, 남겨, 남김, 남기고
say = 말하기, 말해, 말하다, 말할게, 말할래, 부르기, 불러, 외치기
cold = 차가움, 차가운 상태, 차가워, 차가워요, 차갑다, 콜드, 이기는 수 없음, 이기는 수가 없음, 이기는 수 없어요, 이기는 수가 없어요, ❄️
stones = 개, 돌, 돌멩이, 바둑돌, 알, 구슬, 동전, 핀, 칸

## Moves in the other games

pin = 핀, 칸
split = 나누기, 나눠, 나눌게, 나누다, 가르기, 갈라, 쪼개기, 쪼개, 분할
# 로 follows both parts, and `12개를 2개로 나누기` may count them.
into = -
both = 양쪽, 양쪽 다, 양쪽 모두, 둘 다, 두 더미, 두 더미 모두
row = 행
column = 열
part = 파트, 부분

## Numbers in words

numbers = -
tens = -
ordinals = 첫/첫째/첫 번째, 둘째/두 번째, 셋째/세 번째, 넷째/네 번째

## Piles and rules

piles = 더미들, 여러 더미, 개 더미 각, 개 더미 각각, 개의 더미 각, 개의 더미 각각, 개 더미에, 개의 더미에, 개 층
times = -
each = 씩
max = 최대, 한도
max-after = 까지, 이하, 이내
to = 부터
between = -
or = 또는, 혹은, 이나, 나
and = 와, 과, 이랑, 랑, 그리고
only = 만, 오직, 딱, 정확히
any = 마음대로, 맘대로, 원하는 만큼, 무제한, 제한 없음, 제한 없이
per-turn = 한 번에, 한 턴에, 턴마다, 턴당
# 까지 is part of these, so that the target is not read as a limit.
count = 세기, 수 세기, 숫자 세기, 까지 세기, 까지 수 세기, 까지 숫자 세기, 카운트
first-to = -
said = -
fibonacci = 피보나치
opening = -
classic = 클래식, 고전
matches = -
bachet = -
limit = -
random = 무작위, 랜덤
misere = 미제르, 미제어
normal = 일반, 정규
wins = 승리, 이겨요, 이김
loses = 패배, 져요, 짐
not = -
not-after = 없이, 없음
players = 명, 인
moves = 턴

## The games that have a name

kayles = 케일즈, 케일스, 카일즈
dawson = 도슨, 도슨의 체스, 도슨 체스
grundy = 그런디
octal = 8진, 팔진, 옥탈
squares = 제곱수, 제곱수만, 제곱수만큼, 완전제곱수
primes = 소수, 소수만, 소수만큼
odd = 홀수, 홀수만, 홀수만큼
powers = 2의 거듭제곱, 2의 거듭제곱만, 2의 거듭제곱만큼
half = 절반, 더미의 절반
divisors = 약수, 약수만, 약수만큼
wythoff = 위토프, 와이토프, 위소프
moore = 무어
reach = -
one-pile = -
staircase = 계단
chomp = 촘프
grid = 격자, 그리드
by = 곱하기
sum = 게임의 합, 게임 합

## Options

level = 난이도, 레벨, 단계
easy = 쉬움, 쉽게, 쉬운, 초급
medium = 보통, 중간, 중급
hard = 어려움, 어렵게, 어려운, 고급
first = 먼저, 선공, 첫 번째
second = 나중, 후공, 후수, 두 번째
i-begin = 나 먼저
bot-begins = 봇이 먼저 두기
me = 내가, 제가
bot = 봇, 봇이, 너, 네가
begins = -
goes = -
versus = -
private = 비공개, 나만 보기
public = 공개
hints = 힌트
no-hints = -
clock = 시계, 타이머, 제한 시간, 시간 제한
plus = -

## Times

seconds = 초
minutes = 분
hours = 시간
days = 일
weeks = 주, 주일
day-of-month = 일
one = -
in = -
in-after = 후, 뒤, 이후, 이내
at = -
o-clock = 시
twelve-hour = -
half-after = 반
am = 오전, 새벽
pm = 오후
morning = 아침
evening = 저녁, 밤
noon = 정오
midnight = 자정
today = 오늘, 금일
tomorrow = 내일
monday = 월요일
tuesday = 화요일
wednesday = 수요일
thursday = 목요일
friday = 금요일
saturday = 토요일
sunday = 일요일
utc = -
places = 서울/한국/한국 시간: Asia/Seoul

## Tournaments, sets and settings

swiss = 스위스, 스위스식, 스위스 리그, 스위스 토너먼트
knockout = 토너먼트, 녹아웃, 넉아웃, 승자전
rounds = 라운드, 회전
weekly = 매주, 주마다, 주 1회
every = 매
then = 다음, 그다음
which =
    어느, 어느 것, 어느 것이, 어느 게, 어떤, 어떤 것, 어떤 것이, 어떤 게, 중 어느 것, 중 어느 것이, 중에서 어느 것, 중에서 어느 것이,
    어느 것이 지나요, 어느 것이 질까, 어느 것이 질까요, 어떤 것이 지나요, 어떤 게 지나요, 어떤 게 질까, 중 어느 것이 지나요, 중에서 어느 것이 지나요,
    지는 것, 중 지는 것, 중에서 지는 것, 지는 시작 상태
due = 마감, 기한, 까지
due-or-at = -
off = 끄기, 꺼, 끔, 중지, 해제
auto = 자동

## Words that change nothing, and phrases that are refused

filler = 을, 를, 은, 는, 의, 에, 로, 으로, 각, 각각, 요, 줘, 주세요, 좀, 님, 사람이, 게임, 대회, 모드, 방식, 규칙, 시작, 매일
# `5개 더미` is five piles or a pile of five. 님 is both "Nim" and "you", so `님 먼저` does not say who begins.
# `핀 2개` counts pins, and must not be read as pin 2.
unclear = 개 더미, 개의 더미, 님 먼저, 일까지, 핀 1개, 핀 2개, 핀1개, 핀2개, 핀을 1개, 핀을 2개
