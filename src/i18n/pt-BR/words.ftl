### The words that players type in games and moves. See the English file for how it works.

## Moves

take = tirar, tire, tira, tiro, retirar, retire, retira, retiro, pegar, pegue, pega, pego, remover, remova, removo
from = de, da, do, na
pile = pilha, monte, fileira, fila
all = tudo, todas, todos, toda, todo, resto
say = dizer, diga, diz, digo, falar, fale, fala, falo

## Games

piles = pilhas, montes, fileiras, filas, pilha de, monte de, pilha com, monte com
max = máx, máximo, no máximo, máximo de, até, limite, limite de
to = a, ao
or = ou, e
only = só, somente, apenas, exatamente
any = qualquer, qualquer quantidade, qualquer número, sem limite, quantas quiser
count = contar, conte, conta, contagem, contar até, conte até, conta até, contagem até
fibonacci = fibonacci
classic = clássico, clássica
random = aleatório, aleatória, aleatórios, aleatórias, ao acaso
misere = misère, miséria, último perde, última perde, última pedra perde, a última pedra perde, a última perde, quem tira a última perde, quem tirar a última perde
normal = normal, último vence, última vence, última pedra vence, último ganha, última ganha, última pedra ganha, a última pedra vence, a última pedra ganha, a última vence, a última ganha, quem tira a última ganha, quem tirar a última ganha
easy = fácil, nível fácil
medium = médio, média, intermediário, nível médio
hard = difícil, nível difícil
first = primeiro, primeira, eu primeiro, eu começo, primeiro eu, eu em primeiro, eu jogo primeiro, bot em segundo, bot joga em segundo, segundo o bot, jogo primeiro
second = segundo, segunda, você começa, bot começa, deixar o bot começar, começa o bot, bot em primeiro, bot joga primeiro, primeiro o bot, você primeiro, primeiro você, eu segundo, eu em segundo, jogo segundo
third = terceiro, terceira
private = privado, privada, particular
hints = dicas, dica
clock = relógio, relógio de, tempo, tempo de

## Units of time

seconds = segundos, seg, segs
minutes = minutos, minuto
hours = horas, hora
days = dias, dia

## Tournaments, sets and the daily post

swiss = suíço, sistema suíço
knockout = mata-mata, mata mata, eliminatória, eliminatórias, eliminatório, eliminação
rounds = rodadas, rodada
in = em, daqui a, dentro de
then = depois, e depois, em seguida
due = prazo, prazo de, entrega, entrega em
off = desativar, desative, desativado, desligar, desligue, desligado

## Words that follow their number

from-after = -
max-after = -
in-after = -

## Words that change nothing

filler = o, os, as, com, pedra, pedras, pedrinha, pedrinhas, palito, palitos, peça, peças, ficha, fichas, número, números, jogo, modo, por favor, pfv, sem dicas, sem dica, sem ajuda

## Phrases that can mean two things, and so are refused

# `primeiro bot` may say that the bot begins, or that the typist does.
unclear = primeiro bot, segundo bot
