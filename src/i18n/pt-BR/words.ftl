### The Portuguese words that players type. See en/words.ftl for what each key means.

## Moves

take =
    tirar, tire, tira, tiro, retirar, retire, retira, retiro, pegar, pegue, pega, pego, remover, remova, removo, pegou,
    tirou, remove, derrubar, derrube, derruba, derrubo, deslizar, deslize, desliza, deslizo, comer, coma, come, morder,
    morda, morde, mordo
from = de, da, do, na, no, das, dos
from-after = -
pile = pilha, monte, fileira, fila, linha, degrau
pile-before = degrau
numbered = número, nº, n°
ordinal-mark = º, ª, °
the = os, as, das, dos
last = último, última
all = tudo, todas, todos, toda, todo, resto
leave = deixa, deixar, deixe, deixo, sobra, sobram, resta, restam, deixando
leave-after = -
say = dizer, diga, diz, digo, falar, fale, fala, falo
cold = fria, frio, posição fria, nenhuma, nenhuma jogada, nenhuma jogada vence, sem jogada vencedora
stones =
    pedra, pedras, pedrinha, pedrinhas, palito, palitos, peça, peças, ficha, fichas, moeda, moedas, fósforos, números,
    fósforo, palitinho, palitinhos, pinos, casas, células

## Moves in the other games

pin = pino, pinos, casa, casas, célula, células
split = dividir, divida, divide, divido, separar, separe, separa, separo, partir, quebrar, quebre, quebra
into = para, pra, pro, para o degrau
both = ambas, ambos, ambas as, ambos os, as duas, das duas, nas duas, os dois, dos dois, nos dois
row = linha, fileira, fila
column = coluna, colunas
part = parte

## Numbers in words

numbers = -
tens = -
ordinals = primeiro/primeira, segundo/segunda, terceiro/terceira, quarto/quarta, quinto/quinta

## Piles and rules

piles = pilhas, montes, fileiras, filas, degraus, linhas
times = -
each = cada, cada uma, cada um, por pilha, por jogador
max = máximo, no máximo, até, limite, não mais que
max-after = no máximo
to = a, ao, até
between = entre
or = ou
and = e
only = só, somente, apenas, exatamente
any = qualquer, qualquer quantidade, qualquer número, quantas quiser
per-turn = por vez, por jogada, por turno, de cada vez, por jogador
count = contar, conte, conta, contagem
first-to = -
said = -
fibonacci = -
opening = -
classic = clássico, clássica
matches = -
bachet = -
limit = -
random = aleatório, aleatória, aleatórios, aleatórias, ao acaso
misere = misère, miséria
normal = normal
wins = vence, ganha
loses = perde
not = sem, não
not-after = -
players = jogador, jogadores, pessoas, participantes
moves = jogada, jogadas, lances

## The games that have a name

kayles = -
dawson = xadrez de dawson
grundy = -
octal = código octal
squares = quadrados, quadrado, quadrados perfeitos, quadrado perfeito, números quadrados
primes = primos, primo, números primos, número primo
odd = ímpar, ímpares, número ímpar, números ímpares, quantidade ímpar, quantidades ímpares
powers = potências de 2, potência de 2, potências de dois, potência de dois
half = metade, metade da pilha, metade de uma pilha
divisors = divisores, divisor
wythoff = -
moore = -
reach = -
one-pile = de uma pilha
staircase = escada, escadas, escadaria
chomp = -
grid = grade, tabuleiro, barra
by = por
sum = soma, somas

## Options

level = nível, dificuldade
easy = fácil
medium = médio, média, intermediário
hard = difícil
first = primeiro, primeira, em primeiro
second = segundo, segunda, em segundo
i-begin = primeiro eu, segundo o bot
bot-begins = deixar o bot começar, começa o bot, primeiro o bot, primeiro você
me = eu
bot = você, vc, computador
begins = começo, começa, começar, início
goes = jogo, joga, jogar, vou, vai, quero
versus = contra
private = privado, privada, particular
public = público, pública
hints = dicas, dica, ajuda
no-hints = -
clock = relógio, tempo
plus = mais

## Times

seconds = segundos, segundo, seg, segs
minutes = minutos, minuto
hours = horas, hora, hr, hrs
days = dias, dia
weeks = semana, semanas
day-of-month = -
one = um, uma
in = em, daqui a, dentro de, daqui
in-after = -
at = às, até às
o-clock = horas, hs, hrs
twelve-hour = -
half-after = e meia
am = da madrugada
pm = da tarde, à tarde
morning = da manhã, de manhã, pela manhã
evening = da noite, à noite
noon = meio-dia, meio dia, ao meio-dia
midnight = meia-noite, meia noite, à meia-noite
today = hoje, hj
tomorrow = amanhã
monday = segunda, segunda-feira, segunda feira
tuesday = terça, terça-feira, terça feira
wednesday = quarta, quarta-feira, quarta feira
thursday = quinta, quinta-feira, quinta feira
friday = sexta, sexta-feira, sexta feira
saturday = sábado
sunday = domingo
utc = -
places = Rio/Rio de Janeiro: America/Sao_Paulo, Lisboa: Europe/Lisbon

## Tournaments, sets and settings

swiss = suíço, sistema suíço
knockout = mata-mata, mata mata, eliminatória, eliminatórias, eliminatório, eliminação
rounds = rodadas, rodada
weekly = semanal, semanalmente, toda semana, todas as semanas, cada semana
every = toda, todo, cada
then = depois, e depois, em seguida
which =
    quais, qual, quais de, qual de, quais dos, quais das, quais perdem, qual perde, quais tamanhos,
    quais tamanhos perdem, que tamanhos, que tamanhos perdem, quais inícios, quais inícios perdem, quais posições,
    quais posições perdem
due = prazo, entrega, até, até às, para, prazo até, entrega até
due-or-at = prazo, entrega, para
off = desativar, desative, desativado, desligar, desligue, desligado
auto = automático

## Words that change nothing, and phrases that are refused

filler =
    o, a, um, uma, de, com, na, no, quem, nesta, neste, jogo, partida, modo, torneio, horário de, todo dia,
    todos os dias, por favor, pfv, de uma pilha
unclear = de uma pilha de, à uma
