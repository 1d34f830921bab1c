### Brazilian Portuguese. Address: você.
### Nim: Nim, stone: pedra, pile: pilha, take: tirar, move: jogada, game: jogo, match: partida, round: rodada,
### misère: misère, cold/hot: fria/quente, worth: valor, left over: sobra, nim-sum: soma Nim, set: lista,
### streak: sequência, rating: rating, bye: folga, forfeit: W.O., puzzle: enigma,
### pin: pino, row: fileira (of a grid: linha), column: coluna, cell: casa, grid: grade, split: dividir, step: degrau,
### coin: moeda, slide: deslizar, poison: veneno, bite: mordida, sum: soma, part: parte, gap: diferença,
### tier: categoria, rush: corrida, miss: erro, check-in: check-in, card: anúncio, bracket: chave, seed: cabeça de chave,
### range: intervalo, losing start: início perdedor, tick: marcar, submit: enviar, gradebook: boletim,
### fresh first try: nova primeira tentativa.

## Small parts

list-or = { $head } ou { $last }
list-and = { $head } e { $last }
list-separator = {", "}
sentence-separator = {" "}
level-easy = fácil
level-medium = médio
level-hard = difícil
forgotten-player = Ex-jogador
pile-line = Pilha { $pile }: { $stones }
move-take = tirar { $count }
move-take-from = tirar { $count } da pilha { $pile }
move-say = dizer { $numbers }
moved-took = { $player } tirou { $count }.
moved-took-from = { $player } tirou { $count } da pilha { $pile }.
moved-said = { $player } disse { $numbers }.
would-have-won = Isto teria vencido: { $moves }
number-span = { $first } a { $last }
page-number = Página { $page } de { $pages }
button-previous = Anterior
button-next = Próxima
button-back = Voltar
moved-below = -# Isto foi mais para baixo. `/nim board` publica seu jogo de novo.
answered-below = A resposta está abaixo.

## Rules

rule-any = Tire quantas quiser.
rule-any-piles = Tire quantas quiser de uma só pilha.
rule-amounts = Tire { $amounts }.
rule-amounts-piles = Tire { $amounts } de uma só pilha.
rule-count = { $max ->
        [1] Diga o próximo número.
       *[other] Diga os próximos { $amounts } números.
    }
rule-fibonacci = Tire sem passar do limite. O próximo limite é o dobro do que você tirou.
rule-fibonacci-start = O primeiro limite é { $limit }.
ending-stone-wins = A última pedra vence.
ending-stone-loses = A última pedra perde.
ending-move-wins = A última jogada vence.
ending-move-loses = A última jogada perde.
ending-count-wins = Quem diz { $target } vence.
ending-count-loses = Quem diz { $target } perde.
draw-limit = Uma pilha, com limite sorteado.
draw-piles = Várias pilhas sorteadas.
draw-random = Um jogo sorteado.
suggest-piles = { $piles ->
        [1] Uma pilha.
       *[other] { $piles } pilhas.
    }
suggest-range = Quais destes inícios perdem
suggest-set = { $count ->
        [1] 1 posição
       *[other] { $count } posições
    }
suggest-leaves = deixa { $stones }
suggest-says = dizer { $numbers }

## The board

board-players = { $a } x { $b }
board-score = { $a } **{ $wins_a }–{ $wins_b }** { $b }
board-bot = { $bot } ({ $level })
board-misere = ⚠️ **Misère: { $ending }**
board-setup = Setup: { $setup }
board-count = Contagem: **{ $count }** de { $target }
board-limit = Limite desta jogada: **{ $limit }**
board-scale = -# Cada marca representa até { $unit }.
board-to-move = **Vez de { $player }**
board-to-move-within = **Vez de { $player }** · ainda tem { $left }
board-to-move-by = **Vez de { $player }** · ainda tem { $left }, e o tempo acaba { $when }
board-to-move-now = **Vez de { $player }** · ⚠️ só tem { $left }
board-deadline = -# ⏳ Sem jogada, o jogo é cancelado { $when }.
board-deadline-loses = -# ⏳ Sem jogada, o jogo é perdido { $when }.
board-held = -# ⏸️ Seu relógio está parado por causa da sua partida. Ele volta a correr na sua próxima jogada aqui, ou com `/nim board`.
board-clocks = ⏱ { $a } { $left_a } · { $b } { $left_b }
board-helped = { $count ->
        [1] 💡 { $players } teve ajuda.
       *[other] 💡 { $players } tiveram ajuda.
    }
board-go-second = Neste início, quem começa perde, então é melhor jogar em segundo.
board-type-it = -# Para qualquer quantidade, digite `/nim take`
board-pick-pile = -# Escolha a pilha e depois a quantidade.
board-cold-positions = 🟢 Posições frias para deixar, em que o próximo a jogar perde: { $positions }
board-is-cold = 🟢 Esta posição é fria: quem tem a vez perde contra um jogo perfeito. Ganhe tempo e torça por um erro.
board-friend = -# Para jogar com alguém, use `/nim challenge @friend` em uma conversa com essa pessoa.
board-snapshot = -# O tabuleiro como está agora. Esta cópia não vai mudar.
board-rematch-offered = { $player } quer uma revanche.
won = 🏆 { $winner } venceu
won-game = { $winner } venceu o jogo { $leg }
won-resignation = { $loser } desistiu.
won-time = { $loser } ficou sem tempo.
won-idle = { $loser } não jogou dentro do prazo.
won-mistake = ❌ Essa jogada entrega a vitória.
won-right-moves = Cinco jogadas certas seguidas bastam, então não precisa ir até o fim.
won-forfeit = { $loser } não confirmou a tempo.
won-left = { $loser } saiu ou não voltou a tempo.
last-took = { $player } tirou a última pedra.
last-moved = { $player } fez a última jogada.
last-said = { $player } disse { $target }.
last-had-to-take = { $player } teve que tirar a última pedra.
last-had-to-move = { $player } teve que fazer a última jogada.
last-had-to-say = { $player } teve que dizer { $target }.
aborted = Jogo anulado
aborted-unplayed = Acabou antes de engrenar, então ninguém perde.
aborted-replaced = Foi encerrado para dar lugar a outro, então ninguém perde.
aborted-moderator = Foi encerrado pela moderação, então ninguém perde.
aborted-organiser = Foi encerrado pela organização do torneio.
aborted-not-ready = Nem todos confirmaram a tempo.
aborted-unshown = Fiquei muito tempo sem conseguir mostrar o tabuleiro, então ninguém perde.
aborted-fresh-try = Quem passou a lista deu a você uma nova primeira tentativa nesta posição.
aborted-set-deleted = A lista deste jogo foi apagada, então ninguém perde.
abandoned = Jogo abandonado
abandoned-why = Passou tempo demais sem ninguém jogar.
loss-slip = O erro de { $player } foi na jogada { $number }, quando a posição era **{ $position }**.
loss-still-winning = { $player } ainda podia vencer quando o jogo acabou.
loss-win-came-back = O outro lado também errou, então a vitória estava de novo ao alcance quando o jogo acabou.
loss-never = { $player } nunca teve uma posição vencedora: este início favorece o outro lado.
button-take = Tirar { $count }
button-take-from = Tirar { $count } da pilha { $pile }
button-say = Dizer { $numbers }
button-pile = Pilha { $pile }
button-pass = Deixar o bot começar
button-hint = Dica
button-hint-marks = Dica (avisa o rival)
button-hint-spoils = Dica (deixa de valer)
button-hint-recorded = Dica (fica registrada)
button-resign = Desistir
button-ready = Tudo pronto
button-rematch = Revanche
button-next-level = Próximo nível: { $level }
button-next-game = Um jogo mais difícil
button-lesson = Aprender este jogo
button-friend = Desafiar alguém
button-review = Rever
button-review-first = Rever o jogo 1
button-try-again = Tentar de novo
menu-move = Escolha sua jogada
menu-pile = Tirar da pilha { $pile }…

resign-loss = **Desistir deste jogo?** Isso conta como derrota.
resign-free = **Sair deste jogo?** Você ainda não jogou, então não perde nada.
resign-done = Você saiu do jogo.
resign-dropped = Nada mudou.
button-resign-yes = Sim, desistir
button-keep-playing = Continuar jogando

seated =
    Você já tem um jogo aqui (`{ $setup }`), e cada pessoa só pode ter um por canal.
    { $cost ->
        [loss] Desistir dele conta como derrota.
       *[free] Você ainda não jogou nele, então desistir não custa nada.
    }
button-resume = Retomar
button-replace = Desistir e começar outro

## Slow games

reminder = ⏰ { $player }, é a sua vez. [Ir para o tabuleiro](<{ $url }>)
reminder-tournament = ⏰ { $player }, seu adversário está esperando. Aperte **Jogar**.
reminder-deadline = -# O tempo acaba { $when }.
reminder-spent = -# Esta vez já passou.
games-title = ### Seus jogos
games-none = Você não tem jogo, desafio nem torneio em andamento. Comece com `/nim start 21`
games-yours = 👉 [Sua vez](<{ $url }>) contra { $opponent }
games-theirs = ⏳ [Esperando](<{ $url }>) por { $opponent }
games-course = 👉 [{ $title }](<{ $url }>)
games-challenged = 👉 [Um desafio](<{ $url }>) de { $challenger }
games-challenging = ⏳ [Seu desafio](<{ $url }>) para { $opponent }
games-event = 🏟️ { $title }: [ainda não começou](<{ $url }>)
games-event-at = 🏟️ { $title }: [começa](<{ $url }>) em { $time }
games-event-live = 🏟️ { $title }: [em andamento](<{ $url }>)
games-check-in = 👉 { $title }: [faça o check-in agora](<{ $url }>)
games-open = ⏳ [Seu desafio aberto](<{ $url }>)

## Challenges

challenge-person = { $challenger } desafia { $opponent } para um jogo de Nim.
challenge-anyone = { $challenger } desafia qualquer pessoa para um jogo de Nim.
challenge-rated-person = { $challenger } desafia { $opponent } para uma partida.
challenge-rated-anyone = { $challenger } desafia qualquer pessoa para uma partida.
challenge-acceptor-begins = Quem aceitar começa.
challenge-begins = { $player } começa.
challenge-clock = Relógio: { $clock } para cada.
challenge-casual = Amistoso, não vale rating.
challenge-match-terms = Dois jogos, sorteados depois de Aceitar, na categoria mais baixa entre as de vocês. Cada um começa uma vez, e 1–1 é empate. Relógio: { $clock } para cada, por jogo.
challenge-expires = Expira { $when }.
challenge-accepted = -# O desafio de { $challenger } foi aceito. Quem está jogando pode abrir o jogo com `/nim board`
challenge-declined = O desafio de { $challenger } foi recusado.
challenge-withdrawn = O desafio de { $challenger } foi retirado.
challenge-expired = O desafio de { $challenger } expirou.
button-accept = Aceitar
button-decline = Recusar
button-withdraw = Retirar

## Matches

match-rated = **Partida ranqueada**, jogo { $leg } de 2
match-unrated = **Partida não ranqueada**, jogo { $leg } de 2
stakes-rated = Vale rating.
stakes-unrated = Não vale rating.
stakes-over-limit = Não vale rating: { $limit ->
        [1] vocês já jogaram uma partida ranqueada
       *[other] vocês já jogaram { $limit } partidas ranqueadas
    } entre si nas últimas 24 horas, e esse é o limite.
stakes-over-limit-erased = Não vale rating: o limite é { $limit } por dia contra a mesma pessoa, e partidas contra quem depois apagou seus dados contam nesse limite com qualquer adversário novo.
match-first-won = { $player } venceu o jogo 1.
match-waiting = As pedras aparecem e o relógio começa quando vocês apertarem **Tudo pronto** com até 30 segundos de diferença. Relógio: { $clock } para cada.
match-is-ready = ✅ { $player } confirmou
match-not-ready = ⏳ esperando { $player }
match-ready-by-first = Se os dois não confirmarem em { $left }, a partida é cancelada.
match-ready-by-second = Quem não confirmar em { $left } perde este jogo por W.O.
match-ready-by-tournament = Quem não confirmar em { $left } perde a partida por W.O.
match-paused = Este jogo está pausado e continua de onde parou.
match-forfeited = Foi por W.O.
game-ready-by = Se os dois não confirmarem em { $left }, o jogo é cancelado.
match-goes-on = Agora vem o jogo 2: aperte Tudo pronto no tabuleiro dele, que `/nim board` também mostra.
match-won = 🏆 { $player } venceu a partida
match-score = O placar é { $games }–0.
match-drawn = 🤝 A partida empatou
match-even = O placar é 1–1.
match-cancelled = A partida foi cancelada, sem valer rating.
match-change = { $player } { $before } → **{ $after }** ({ $change })
match-walkover = -# { $loser } não chegou a jogar, então { $winner } não ganha nada.
provisional-note = -# Um rating com ? é provisório: precisa de mais partidas recentes.

## Tiers

tier-line = Categoria { $tier } de { $top }: { $games }
tier-nim = Nim
tier-worths = várias pilhas com limites
tier-family = os parentes do Nim
tier-grids = grades com buracos
tier-risen = ⬆️ { $player } sobe para a categoria { $tier }.
tier-fallen = ⬇️ { $player } cai para a categoria { $tier }.
game-and-rule = **{ $game }**: { $rule }
tier-example = Por exemplo, em `{ $before }`: { $action }
tier-example-note = É só um exemplo, não a sua posição inicial.

## Tournaments

tournament-name = Torneio de Nim
tournament-swiss = **Suíço**: todos jogam todas as rodadas.
tournament-swiss-rounds = { $rounds ->
        [1] **Suíço**: todos jogam 1 rodada.
       *[other] **Suíço**: todos jogam as { $rounds } rodadas.
    }
tournament-swiss-short = **Suíço**: todos jogam { $rounds } rodadas, ou { $asked } se chegar a { $needed } participantes.
tournament-knockout = **Mata-mata**: perdeu uma partida, está fora. No empate, vence quem usou menos tempo.
tournament-drawn-games = Cada partida tem dois jogos, sorteados conforme a categoria dos jogadores, e vale rating.
tournament-named-game = Cada partida tem dois jogos de **{ $game }**. Cada um começa uma vez, e não vale rating.
tournament-clock = Relógio: { $clock } para cada, por jogo.
tournament-starts-at = Início: { $time } ({ $when }), se houver pelo menos { $fewest } participantes.
time-in-zone = Ou seja, às { $time } no fuso { $zone }.
tournament-starts-by-hand = { $organiser } aperta **Começar** quando houver pelo menos { $fewest } participantes.
tournament-players = **Participantes: { $count }** de até { $most }
tournament-lapses = Se não começar, expira { $when }.
tournament-lapsed = Este torneio não começou e expirou.
tournament-cancelled = Este torneio foi cancelado.
tournament-standings = **Classificação**, na rodada { $round } de { $rounds }
tournament-final-standings = **Classificação final**
tournament-here = Este canal já tem [um torneio](<{ $url }>), e só pode ter um por vez. Use outro canal ou espere ele acabar.
tournament-joined = Você entrou. Vai receber um aviso no início de cada rodada.
tournament-joined-ahead = Você entrou. Dez minutos antes do início eu chamo você, e aí é preciso apertar **Check-in** para ter adversário.
tournament-checked-in = Check-in feito. Você vai receber um aviso no início de cada rodada.
tournament-joined-late = Você joga a partir da próxima rodada, sem pontos pelas que passaram.
tournament-left = Você saiu do torneio.
tournament-started = O torneio começou e agora segue sozinho. `/nim remove` tira alguém dele.
tournament-removed = { $player } está fora do torneio.
tournament-confirm-cancel = **Cancelar o torneio?** Os jogos em andamento são anulados, e ninguém vence.
confirm-cancel-sign-up = **Cancelar o torneio?** Todos que entraram serão avisados.
confirm-cancel-weekly = Isso também encerra a série semanal. Para pular uma semana, aperte **Editar** no anúncio e mude a data.
confirm-start = **Começar agora, antes da hora?** Participantes: { $players }. Quem não aparecer em até dois minutos perde por W.O.
confirm-start-unchecked = **Começar agora, antes da hora?** Só terá adversário quem fez o check-in. Participantes: { $players }.
confirm-leave = **Sair do torneio?** Se tiver partida em andamento, você a perde por W.O. Dá para entrar de novo antes da última rodada.
confirm-leave-for-good = **Sair do torneio?** Se tiver partida em andamento, você a perde por W.O. Não dá para voltar.
confirm-stop-repeating = **Parar de repetir toda semana?** Este torneio continua, e será o último.
weekly = 🔁 Toda semana, no mesmo horário.
weekly-stopped = A série semanal foi encerrada, então não haverá novo anúncio.
weekly-lapsed = O torneio ficou duas semanas seguidas sem começar, então não haverá novo anúncio.
check-in-ahead = -# Dez minutos antes do início, chamo você para o check-in.
check-in-call = 🔔 **{ $title }** começa às { $time }. Aperte **Check-in** para ter adversário.
check-in-swiss = -# Se perder o check-in, você ainda pode entrar em uma rodada posterior.
check-in-knockout = -# Se perder o check-in, o mata-mata começa sem você.
check-in-count = ✅ Com check-in: { $count }
too-few-notice =
    ⚠️ { $organiser }, **{ $title }** não pôde começar. Precisa de { $fewest } participantes presentes, e tem { $count }.
    Aperte **Começar** quando chegar mais gente, ou **Editar** para escolher outro horário.
moved-notice = 🕒 **{ $title }** não começa mais no horário para o qual chamei você.
cancelled-notice = 🚫 O torneio **{ $title }** foi cancelado.
round-title = ### Rodada { $round } de { $rounds }
round-press-play = Aperte **Jogar** em até dois minutos para ver seu tabuleiro.
round-unposted = ⚠️ **Não consigo publicar as rodadas aqui.** Se você está jogando, aperte **Jogar** abaixo para ver seu tabuleiro.
round-no-permission = Não tenho a permissão Ver canal ou Enviar mensagens. Se este for um tópico privado, me mencione para me adicionar.
round-refused = O Discord recusa a mensagem. O tópico pode estar trancado, ou uma regra deste servidor pode estar bloqueando.
round-bye = { $player } está de folga
round-rest = { $player } não joga esta rodada
round-forfeit = -# F indica W.O.
round-away = -# Perdeu o check-in ou uma rodada? Você fica sem adversário até apertar **Voltei**.
round-on-time = ⏱️ { $player } avança por ter usado menos tempo.
round-on-seed = ⬆️ { $player } avança como melhor cabeça de chave, pois os tempos foram iguais.
final-on-time = ⏱️ { $player } vence a final por ter usado menos tempo.
final-on-seed = ⬆️ { $player } vence a final como melhor cabeça de chave, pois os tempos foram iguais.
round-live = ### 📺 Ao vivo: partida { $number }
round-played = ### 📺 Partida { $number }
watch-score = { $score } · jogo { $leg } de 2
watch-waiting = ⏳ Esperando os jogadores.
watch-follows = -# Este tabuleiro acompanha a partida. Depois de 15 minutos, aperte **Ver de novo**.
round-match = Partida { $number }
menu-watch = Assistir ou rever uma partida
recall = ⏸️ Perdi contato com os tabuleiros, então os relógios pararam. Aperte **Jogar** em até dois minutos para continuar.
podium-champion = ### 🏆 { $player } venceu o torneio
podium-nobody = ### O torneio acabou sem vencedor
podium-champions = ### 🏆 { $count } participantes dividem o título
podium-no-title = Para levar o título, é preciso ficar em primeiro e ter vencido uma partida jogando até o fim.
podium-place = { $players } **{ $points }** de { $rounds } (adversários: { $opponents })
podium-by-opponents = -# Os pontos dos adversários desempataram a disputa por medalha.
podium-by-direct-results = -# O desempate foi pelo confronto direto.
podium-shared = -# Quem empata em tudo divide a colocação.
podium-shared-round = -# Quem caiu na mesma rodada divide a colocação.
podium-no-pairing = -# Acabou mais cedo, pois não dava mais para formar pares sem repetir confrontos.
bracket-final = Final
bracket-semi-final = Semifinal
bracket-quarter-final = Quartas de final
bracket-round-of = { $players ->
        [16] Oitavas de final
       *[other] Fase de { $players }
    }
bracket-later = -# A chave aparece aqui quando os { $players } melhores começarem a ser definidos.
table-title = ### Classificação
table-swiss = `{ $rank }.` { $player } **{ $points }** ({ $opponents })
table-left = { $row } não joga mais
table-away = { $row } está ausente
table-champion = `{ $rank }.` { $player } 🏆
table-still-in = `{ $rank }.` { $player } continua
table-out = `{ $rank }.` { $player } jogou até a rodada { $round }
table-unplayed = `{ $rank }.` { $player } não terminou nenhuma partida
table-more = -# **Classificação** mostra mais { $more }, e a sua linha.
table-legend = -# Entre parênteses, os pontos dos adversários, que desempatam.
table-file = Aqui está a classificação, para planilha. O arquivo pode levar alguns segundos para aparecer.
button-join = Entrar
button-leave = Sair
button-begin = Começar
button-cancel = Cancelar
button-cancel-yes = Sim, cancelar
button-play = Jogar
button-standings = Classificação
button-csv = CSV
button-look-again = Ver de novo
button-check-in = Check-in
button-im-back = Voltei
button-edit = Editar
button-stop-repeating = Parar de repetir
button-stop-repeating-yes = Sim, parar de repetir
button-start-yes = Sim, começar já
button-leave-yes = Sim, sair
button-no = Não

## The form for a title and a time. A label has at most 45 characters.

form-title = Título
form-start = Início, por exemplo: sexta 20:00 Brasília
form-saved = Salvo.
form-saved-weekly = 🔁 Nas próximas semanas, o horário também será este.
form-refused = Nada mudou. Aperte **Editar** de novo e informe um horário como `friday 20:00 Europe/Berlin`.
form-too-late = Demorei demais para abrir o formulário. Aperte **Editar** de novo.
terminal-form = Digite os campos em uma linha, com | entre eles. Agora eles contêm:

## The daily post

daily-open = Só uma primeira jogada vence. Encerra { $when }.
daily-closed = Este enigma está encerrado.
daily-tally = { $tried ->
        [0] Ninguém aqui tentou.
       *[other] **Acertos: { $solved } de { $tried }**
    }
daily-previous = O enigma anterior e a resposta: { $puzzle }
daily-streaks = Maiores sequências: { $streaks }
daily-off = A publicação diária está desativada. Para receber o enigma em um canal, digite `/nim server daily 09:00 Europe/Berlin` nele.
daily-on = O enigma é publicado em { $channel } todo dia às **{ $time }**. Próxima publicação: { $next }.
daily-stopped = A publicação diária em { $channel } parou, depois de falhar por { $days } dias seguidos. Reative com `/nim server daily { $time }`
daily-posted-now = O de hoje está sendo publicado agora.
daily-channel-gone = A última publicação falhou porque o canal não existe mais.
daily-no-permission = A última publicação falhou porque me falta a permissão Ver canal ou Enviar mensagens lá.
daily-refused = O Discord recusou a última publicação. O tópico pode estar trancado, ou uma regra deste servidor pode estar bloqueando.
excluded = { $player } está fora dos rankings deste servidor. Ainda pode jogar, e o mesmo comando desfaz isso.
included = { $player } voltou aos rankings deste servidor.

## The server's language

language-set = Minhas mensagens públicas neste servidor agora são em **{ $language }**. As já publicadas mantêm o idioma.
language-is = Minhas mensagens públicas neste servidor são em **{ $language }**. `/nim server language auto` desfaz isso.
language-auto = Este servidor não escolheu um idioma. Minhas mensagens públicas usam o que o Discord informa para o servidor; senão, o que os jogadores têm em comum; senão, o inglês.
language-unknown = Não tenho esse idioma. Tenho estes: { $languages }

## Class sets

set-name = { $count ->
        [1] Uma posição para resolver
       *[other] { $count } posições para resolver
    }
set-open = Tente em particular, quantas vezes quiser.
set-due-on = Prazo: { $time } ({ $when }).
set-reminder = ⏰ { $name }: o prazo termina em { $time } ({ $when }).
set-deleted = Esta lista foi apagada, com os resultados.
set-hidden = -# Cada uma aparece quando você a tenta. Quem as passou pode vê-las em **Resultados**.
set-closed = Esta lista está encerrada.
set-tally = { $tried ->
        [0] Ninguém tentou.
       *[other] **Resolveram tudo: { $solved } de { $tried }**
    }
set-who-sees = -# { $setter }, que passou esta lista, e a moderação podem ver sua primeira tentativa, se teve ajuda, quantas vezes tentou e se resolveu.
set-position = Posição { $number }
set-goal = Você pode vencer. Faça a primeira jogada ou me deixe começar: a escolha faz parte da tarefa. Cinco jogadas certas seguidas resolvem a posição.
set-own-title = ### Seus resultados
set-answers-title = ### As respostas
set-answer = Comece assim: { $moves }
set-answer-second = Quem começa perde, então deixe o bot começar.
quiz-question = **Quais inícios de `{ $range }` perdem para quem joga primeiro?**
    Para cada tamanho de { $first } a { $last }, suponha que os dois joguem sem errar. Marque no menu todos os que perdem e aperte **Enviar**.
quiz-ticked = Marcados: { $sizes }
quiz-right = São exatamente esses os inícios perdedores.
quiz-wrong =
    ### ❌ Não é bem isso
    { $count ->
        [1] 1 tamanho está errado: ou vence e foi marcado, ou perde e não foi marcado.
       *[other] { $count } tamanhos estão errados: cada um ou vence e foi marcado, ou perde e não foi marcado.
    }
quiz-given-up = ### Nenhuma resposta foi enviada
quiz-mistakes = ❌ Erro em: { $sizes }
quiz-hint = Vá subindo a partir das menores posições. Um início vence se alguma jogada deixa uma posição perdedora para o adversário. Ele perde se toda jogada deixa uma posição vencedora para o adversário. Sem nenhuma jogada possível, ele perde, a menos que a regra seja que a última jogada perde.
confirm-no-ticks = Você não marcou nada. Enviar a resposta de que nenhum início perde?
button-no-ticks-yes = Sim, nenhum perde
menu-losing-starts = Marque os inícios perdedores
button-submit = Enviar
button-show-answer = Ver a resposta
work-untried = Ainda sem tentativas.
work-begun = Aberta, mas nenhuma tentativa terminou.
work-solved = { $tries ->
        [1] Resolvida na primeira tentativa.
       *[other] Resolvida em { $tries } tentativas.
    }
work-unsolved = { $tries ->
        [1] Não resolvida após 1 tentativa.
       *[other] Não resolvida após { $tries } tentativas.
    }
work-helped = 💡 Houve ajuda.
results-title = { $pupils ->
        [1] ### Resultados de 1 estudante
       *[other] ### Resultados de { $pupils } estudantes
    }
results-counts = tentaram: { $tried } · venceram de primeira, sem ajuda: { $won } · resolveram: { $solved }
results-missed = Mais erros em: { $sizes }
results-missed-size = { $count ->
        [1] **{ $size }** (1 estudante)
       *[other] **{ $size }** ({ $count } estudantes)
    }
results-erased = ⚠️ Estudantes que apagaram seu trabalho com `/nim forget`: { $count }. Se voltaram, a primeira tentativa deles pode não ter sido a primeira.
results-why-note = -# Cada escolha errada dá ao bot uma posição em que ele vence. O menu explica essa posição.
results-legend = -# ⭐ venceu de primeira, sem ajuda · ✅ resolveu · ❌ não resolveu · ▫️ não tentou · 💡 teve ajuda nestas posições
results-pupil = Estudante { $number }
results-of = ### Resultados de { $player }
results-file = Aqui estão os resultados, para planilha. Eu consulto cada nome, então o arquivo pode demorar um pouco.
files-attached = Aqui estão os arquivos. Abra o `.xlsx` em uma planilha. O `.csv` tem as mesmas linhas, para outros programas.
files-names-missing = ⚠️ Nomes que o Discord não informou: { $count }. Nessas linhas aparece `{ $mark }`. Peça o download mais tarde para tentar de novo.
files-failed = Desculpe, não consegui enviar os arquivos. Aperte o botão para tentar de novo.
opening-bot-began = deixar o bot começar
menu-first-tries = Rever uma primeira tentativa
menu-positions = Ver uma posição em detalhes
menu-why-loses = Ver por que uma primeira jogada perde
menu-why-missed = Explicar um tamanho que erraram
menu-pupils = Ver as tentativas de alguém
button-try-it = Tentar
button-results = Resultados
button-next-position = Próxima posição
button-skip = Pular por enquanto
button-pupils = Estudantes
button-close-set = Encerrar agora
button-close-and-answer = Encerrar e publicar respostas
button-post-answers = Publicar respostas

## A course

sets-title = ### Suas listas
sets-none = Você não tem listas, e este canal também não. Professores podem criar uma com `/nim assign`.
sets-open = `{ $number }.` { $name } · encerra { $when } · [anúncio]({ $url })
sets-closed = `{ $number }.` { $name } · encerrada { $when } · [anúncio]({ $url })
sets-left = { $left ->
        [0] Tudo resolvido.
        [1] **Falta 1.**
       *[other] **Faltam { $left }.**
    }
sets-unsolved = { $left ->
        [1] 1 não resolvida.
       *[other] { $left } não resolvidas.
    }
form-due = Prazo, por exemplo: sexta 18:00 Brasília
form-due-closed = Prazo (uma nova data reabre a lista)
confirm-close-set = Encerrar { $name } agora? Ninguém poderá começar outra tentativa, a menos que você reabra a lista.
confirm-answers = Publicar as respostas de { $name } para o canal todo? Isso encerra a lista, e as tentativas em andamento deixam de valer. **Não dá para desfazer.**
confirm-delete-set = Apagar { $name }, com todos os resultados? Estudantes que tentaram: { $pupils }. A lista também sai do boletim. **Não dá para desfazer.**
confirm-fresh-try = Dar a { $player } uma nova primeira tentativa? As tentativas e qualquer ajuda são apagadas nestas posições: { $positions }. As que têm ⭐ ficam. **Não dá para desfazer.**
fresh-tries = { $count ->
        [0] { $player } não tem ali nenhuma primeira tentativa para substituir.
        [1] { $player } tem uma nova primeira tentativa em 1 posição.
       *[other] { $player } tem uma nova primeira tentativa em { $count } posições.
    }
fresh-tries-closed = A lista está encerrada, então reabra-a em Resultados para permitir a tentativa.
set-reopened-answered = ⚠️ As respostas já foram publicadas, então quem tentar agora pode ter visto.
gradebook-file = Aqui está o boletim das listas que essa pessoa passou naquele canal. Listas: { $sets }. Eu consulto cada nome, então o arquivo pode demorar um pouco.
gradebook-attached = Aqui está o boletim. A primeira aba mostra quantas posições cada estudante resolveu em cada lista, e fica em branco nas listas que não tentou. As outras abas têm os detalhes.
menu-fresh-try = Ou só em uma posição
button-gradebook = Boletim
button-reopen = Reabrir por 1 semana
button-delete-set = Apagar
button-fresh-try = Dar nova 1ª tentativa
button-close-yes = Sim, encerrar
button-answers-yes = Sim, publicar
button-delete-yes = Sim, apagar
button-fresh-try-yes = Sim, nova tentativa

## Advice

advice-take-all = Você pode tirar a pilha inteira, então **tire tudo**.
advice-leave-one = **Tire todas menos uma**, e o adversário terá que tirar a última pedra.
advice-remainder = **Divida a pilha por { $step } e tire o resto da divisão.**
advice-remainder-misere = **Calcule de cabeça o tamanho da pilha menos 1, divida esse número por { $step } e tire o resto da divisão.**
advice-count = **Conte para trás a partir de { $last }, de { $step } em { $step }, e termine cada jogada em um desses números.**
advice-table = Vá subindo a partir do 0. Uma pilha é fria se nenhuma jogada nela deixa uma pilha fria. **Deixe sempre uma pilha fria.**
advice-table-misere = Vá subindo a partir do 0. Uma pilha sem jogada possível não é fria. Qualquer outra é fria se nenhuma jogada nela deixa uma pilha fria. **Deixe sempre uma pilha fria.**
advice-fibonacci = Separe a pilha em números de Fibonacci (1, 2, 3, 5, 8, 13 etc.), usando sempre o maior que couber. **Tire a menor parte**, se o limite permitir.
advice-fibonacci-misere = Calcule de cabeça o tamanho da pilha menos 1. Decomponha esse número em números de Fibonacci (1, 2, 3, 5, 8, 13 etc.), usando sempre o maior que couber. **Tire a menor parte**, se o limite permitir.
advice-worth-limit = O valor de uma pilha é o resto da divisão dela por { $step }.
advice-worth-set = O valor de uma pilha é o menor número, a partir do 0, que não é o valor de nenhuma pilha em que ela pode se transformar com uma jogada.
advice-pairs = Separe cada pilha em grupos de 1, 2, 4, 8 etc., usando sempre o maior que couber. Grupos iguais se cancelam aos pares. **Jogue de modo que nenhum grupo sobre.**
advice-pairs-worth = Separe cada valor em grupos de 1, 2, 4, 8 etc., usando sempre o maior que couber. Grupos iguais se cancelam aos pares. **Jogue de modo que nenhum grupo sobre.**
advice-twist-later = A última pedra perde, então só forme pares enquanto duas ou mais pilhas tiverem mais de 1 pedra. Depois, **deixe um número ímpar de pilhas de 1 pedra, e nenhuma pilha maior**.
advice-twist-later-worth = A última jogada perde, então só forme pares enquanto duas ou mais pilhas valerem mais de 1. Depois, **deixe um número ímpar de pilhas de valor 1, e nenhuma de valor maior**.
advice-twist = A última pedra perde, então **deixe um número ímpar de pilhas de 1 pedra, e nenhuma pilha maior**.
advice-twist-worth = A última jogada perde, então **deixe um número ímpar de pilhas de valor 1, e nenhuma de valor maior**.
last-move-wins = A próxima jogada é a última, e ela vence.
last-move-loses = A próxima jogada é a última, e ela perde.
last-number-wins = Só falta dizer { $target }, e quem diz vence.
last-number-loses = Só falta dizer { $target }, e quem diz perde.

## Explanations

verdict-winning = **Quem tem a vez pode vencer.**
verdict-losing = **Quem tem a vez perde.**
winning-moves = { $count ->
        [1] Jogada vencedora: { $moves }
       *[other] Jogadas vencedoras: { $moves }
    }
winning-say = Ou seja, diga { $numbers }.
hold-out = Nenhuma jogada vence contra um jogo perfeito. Resista e torça por um erro: { $action }
help-noted = -# Esta é a posição do seu jogo atual, então seu tabuleiro agora mostra que você teve ajuda.
shared-by = -# Compartilhado por { $player }
reason-their-rule = O adversário pode vencer com esta regra:
reason-over-lost = Não há mais jogadas, e quem não pode jogar perdeu.
reason-over-won = Não há mais jogadas. O adversário fez a última, e ela perde.
reason-steps-winning = Faça isso toda vez, e você deixa **{ $numbers }**.
reason-steps-winning-last = Assim a última pedra fica para o adversário.
reason-steps-losing = Com { $stones }, a divisão não deixa resto para tirar. Tire o que tirar, o adversário pode seguir a regra e deixar para você **{ $numbers }**.
reason-steps-losing-last = Com { $stones }, a divisão não deixa resto para tirar. Tire o que tirar, o adversário pode tirar as que ficarem.
reason-count-reach = Você pode chegar a **{ $target }** nesta vez, e quem diz esse número vence.
reason-count-stop = Pare em **{ $aim }**, e o adversário terá que dizer { $target }.
reason-count-winning =
    Termine suas jogadas em **{ $numbers }**.
    Eles vão de { $step } em { $step }, então o adversário não alcança o próximo e tem que deixá-lo ao seu alcance.
reason-count-losing = Vence quem termina suas jogadas em **{ $numbers }**. Eles vão de { $step } em { $step }. O próximo está logo além do seu alcance, e depois da sua vez o adversário alcança.
reason-count-losing-last = Vence quem termina uma jogada em **{ $aim }**. Esse número está logo além do seu alcance, e depois da sua vez o adversário alcança.
reason-table-winning = Deixe sempre um tamanho em que quem tem a vez perde: **{ $numbers }**.
reason-table-losing = { $stones } é um tamanho em que quem tem a vez perde, e nenhuma jogada leva de um desses tamanhos a outro: **{ $numbers }**.
pattern-proved = { $from ->
        [0] O padrão se repete a cada { $length }.
       *[other] De { $from } em diante, o padrão se repete a cada { $length }.
    }
range-losing = Inícios perdedores: { $sizes }
range-none = nenhum
range-meaning = Em um início perdedor, quem joga primeiro perde contra um jogo perfeito. Em qualquer outro, vence.
range-worths = Cada início funciona como uma pilha de Nim, cujo tamanho se chama valor. Os que valem 0 perdem.
range-rules-of = Com { $size }: { $rules }
button-explain-size = Explicar { $size }
fibonacci-sum = Aqui { $total } é **{ $parts }**, então a menor parte é { $smallest }.
fibonacci-single = Aqui **{ $total }** já é um número de Fibonacci, então é a única parte.
fibonacci-winning = Isso cabe no limite de { $limit }, então tire { $smallest }.
fibonacci-losing = Isso passa do limite de { $limit }, então você não pode tirar essa parte.
value-line = { $stones } vale **{ $value }**
table-left-over = sobra
table-none = nada
table-stones = pedras
table-worth = valor
table-group = de { $size }
table-odd = sobra um
table-even = tudo em pares
work-pile = **A sobra é { $left }**, e o maior grupo dela é { $group }.
    1. Mude uma pilha que tenha esse grupo: a pilha { $pile }, com { $stones }.
    2. { $wanted ->
        [0] As outras pilhas já formam pares entre si, então esta tem que ficar com **0**.
       *[other] A sobra das outras pilhas é { $wanted }, então esta tem que ficar com **{ $wanted }**.
    }
work-worth = **A sobra é { $left }**, e o maior grupo dela é { $group }.
    1. Mude algo cujo valor tenha esse grupo: { $piece }, de valor { $worth }.
    2. { $wanted ->
        [0] Os outros valores já formam pares entre si, então este tem que virar **0**.
       *[other] A sobra dos outros valores é { $wanted }, então este tem que virar **{ $wanted }**.
    }
piece-pile = a pilha { $pile }
piece-part = a parte { $part }
piece-step = o degrau { $step }
piece-row = a fileira de { $size }
piece-pile-of = a pilha de { $size }
work-size = Uma pilha de { $stones } tem esse valor.
work-take = 3. { $stones } − { $left } = { $count }, então tire **{ $count }** da pilha { $pile } e deixe **{ $piles }**.
work-move = 3. Isto resolve: { $action }
work-leaves = Ficam os valores **{ $worths }**, que formam pares.
pairs-losing = **Não sobra nada.** Qualquer jogada faz sobrar algo, e aí o adversário tem uma jogada vencedora.
twist-move = Tire { $count } da pilha { $pile } para deixar **{ $piles }**.
twist-lost = Foi isso que deixaram para você, pois { $ones } é ímpar, e qualquer jogada desfaz isso.
line-legend = -# 🟢 [n] é posição fria: quem tem a vez ali perde. 👉 é a atual.
line-legend-count = -# 🟢 [n] é um número a alcançar: diga-o, e o adversário perde. 👉 é o atual.
line-legend-fibonacci = -# 🟢 [n] é posição fria: deixe-a, e o adversário perde. 👉 é a atual.
button-why = Por que funciona
button-show-me = Ver na prática
button-play-this = Jogar este
button-share = Compartilhar
button-next-move = Próxima jogada

why-title = **Por que funciona**
why-terms = Comece pelo fim e vá voltando. Uma posição é **fria** se quem tem a vez perde, e **quente** se pode vencer. Uma posição é quente se tem pelo menos uma jogada que leva a uma fria. Se não tem nenhuma, é fria.
why-end-normal = Quem fica sem jogada perdeu, então a posição final é fria.
why-end-misere = Aqui a última jogada perde, então ficar sem jogada é vencer: a posição final é quente.
why-steps = Assim, a menor pilha fria é **{ $cold }**. Dá para chegar a ela partindo de { $hot }. Partindo de **{ $next }** não dá, então essa também é fria, e assim por diante, a cada { $step }.
why-count = Então você quer terminar uma jogada em **{ $last }**. Se parar { $step } antes, o adversário não chega lá e tem que deixá-lo ao seu alcance. O mesmo vale para cada passo anterior.
why-count-near = Então você quer terminar uma jogada em **{ $last }**, e já dá para chegar lá.
why-whole-pile = A menor pilha fria é **{ $cold }**, e esta pilha está a uma jogada dela. Então esta pilha é quente.
why-table = Monte a tabela do menor para o maior:
table-cold-end = fria: sem jogada
table-hot-end = quente: sem jogada
table-cold = fria: só leva a quentes
table-hot = quente: tire { $count }, deixe { $left }
why-fibonacci = Isso é seguro porque cada parte é mais que o dobro da parte logo abaixo. O adversário não consegue tirar a próxima parte inteira, e, tire o que tirar dela, você consegue tirar a menor parte do que ficar.
why-pairs =
    Quando tudo forma pares, uma jogada muda só uma pilha, então sempre desfaz um par.

    Quando algo sobra, ache o maior grupo sem par e uma pilha que o contenha. Esse grupo é maior que todos os menores juntos, então você sempre pode diminuir essa pilha até ela formar pares com o que sobra das outras.
why-pairs-to-the-end = Assim, um dos jogadores pode refazer os pares toda vez. No fim não sobra nada, então a última jogada é dele.
why-twist-comes = Uma posição toda em pares nunca tem só uma pilha acima de 1, então essa escolha fica com quem forma os pares.
why-twist = Quando nenhuma pilha passa de 1, as de 1 saem uma por vez. Quem recebe um número ímpar delas fica com a última jogada.
why-worths = Uma jogada pode mudar o valor de uma pilha para qualquer número menor, e nunca o deixa igual. Então, abaixo, leia "pilha" como o valor dela.
why-names = -# Charles Bouton deu nome ao Nim e o resolveu em 1901. O valor de uma pilha é seu **valor de Grundy**, e o que sobra é a **soma Nim**. Separar um número em grupos de 1, 2, 4 etc. é escrevê-lo em **binário**, e cancelar os pares é o **XOR**.
why-names-one-pile = -# Charles Bouton deu nome ao Nim e o resolveu em 1901. Com várias pilhas, a resposta vem dos números **binários** e do **XOR**: veja `/nim explain 3 4 5`.

demo-title = **Um jogo perfeito**, jogada { $number }
demo-first = O primeiro jogador
demo-second = O segundo jogador
demo-kept = Isso deixa uma posição em que quem tem a vez perde.
demo-stalled = Nenhuma jogada venceria aqui.
demo-first-won = **O primeiro jogador venceu.**
demo-second-won = **O segundo jogador venceu.**

gate-title = **O método**, sem estragar seu jogo
gate-warning = A resposta está atrás do botão. Se você apertar, o tabuleiro vai mostrar que você teve ajuda.
button-gate-explain = Ver resposta (avisa o rival)
button-gate-hint = Ver dica (avisa o rival)
hint-losing = Nenhuma jogada vence contra um jogo perfeito, então você precisa que o adversário erre.
button-show-move = Ver a jogada
button-explain = Explicar

primer-title =
    ### Como vencer no Nim
    Em algumas posições, quem tem a vez perde, faça o que fizer. Elas se chamam **frias**. Deixe sempre uma delas para o adversário.
primer-one-pile = Com **uma pilha**, tirando de 1 a 3, as pilhas frias são 20, 16, 12, 8, 4 e 0.
primer-piles = Com **várias pilhas**, tirando quantas quiser, as posições frias são as que formam pares.
primer-piles-example = 1 4 5 forma pares, pois 5 é 4 + 1.
primer-next = Experimente `/nim explain 21` ou `/nim explain 3 4 5`, ou vá passo a passo com `/nim learn`
button-learn = Começar a aprender

## The Nim family

gallery-title =
    ### A família do Nim
    Em todos a última jogada vence, e todos são Nim disfarçado. `/nim explain` mostra como.
gallery-note = -# **Jogar** sorteia um início que você pode vencer. Ou digite o seu, como acima, depois de `/nim start`
button-gallery = Mais jogos
button-play-game = Jogar { $game }
draw-game = O início é sorteado.
game-nim = Nim
board-pick-group = -# Escolha uma destas opções e depois a jogada.
menu-group = Escolha uma opção
menu-range = Outras quantidades…
button-more = Outras quantidades

game-kayles = Kayles
game-dawson = Xadrez de Dawson
game-octal = Octal { $code }
rule-kayles = Derrube um pino, ou dois vizinhos de uma fileira.
rule-dawson = Tire uma casa, junto com as vizinhas.
rule-octal = { $digit ->
        [1] Derrube uma fileira inteira de { $amounts }.
        [2] Derrube { $amounts } em uma ponta de uma fileira mais longa.
        [3] Derrube { $amounts } em uma ponta de uma fileira, mesmo que seja a fileira inteira.
        [4] Derrube { $amounts } no interior de uma fileira, de modo que ela se divida em duas.
        [5] Derrube { $amounts } se isso for uma fileira inteira, ou no interior de uma fileira de modo que ela se divida em duas.
        [6] Derrube { $amounts } em qualquer ponto de uma fileira mais longa.
       *[7] Derrube { $amounts } em qualquer ponto de uma fileira.
    }
rule-octal-together = Pinos que caem juntos têm que ser vizinhos.
rows-line = Tamanho das fileiras: **{ $lengths }**
group-pins = { $count ->
        [1] Um pino
       *[other] { $count } pinos
    }
group-cells = Casas { $numbers }
move-pin = derrubar o pino { $pins }
move-pins = derrubar os pinos { $pins }
move-cell = tirar a casa { $cell }
moved-pin = { $player } derrubou o pino { $pins }.
moved-pins = { $player } derrubou os pinos { $pins }.
moved-cell = { $player } tirou a casa { $cell }.
move-form-pins = Indique os pinos pelos números no tabuleiro, como em `pin 5` ou `pins 5-6`.
move-form-cell = Indique a casa pelo número no tabuleiro, como em `cell 5`.
advice-worth-rows = O valor de uma fileira é o menor número, a partir do 0, que não é o valor de nada em que ela pode se transformar com uma jogada. Duas fileiras juntas valem o que sobra quando você cancela os grupos de 1, 2, 4 etc. que os valores delas têm em comum.
advice-mirror = **Derrube o pino do meio, ou os dois do meio, para deixar duas fileiras iguais.** Depois, copie cada jogada na outra fileira.
why-mirror = Com duas fileiras iguais, tudo o que se faz em uma pode ser feito na outra. Então quem copia sempre tem jogada, e faz a última.

game-grundy = Jogo de Grundy
rule-grundy = Divida uma pilha em duas de tamanhos diferentes.
piles-other = Outras pilhas: { $sizes }
group-split = Dividir { $stones }
move-split = dividir { $stones } em { $smaller } e { $larger }
moved-split = { $player } dividiu { $stones } em { $smaller } e { $larger }.
move-form-split = Informe os tamanhos, como em `split 12 into 3 and 9`.
advice-worth-split = O valor de uma pilha é o menor número, a partir do 0, que não é o valor de nada em que ela pode se transformar ao ser dividida uma vez. Duas pilhas juntas valem o que sobra quando você cancela os grupos de 1, 2, 4 etc. que os valores delas têm em comum.

game-squares = Quadrados
game-primes = Primos
game-odd = Ímpares
game-powers = Potências de 2
game-half = Até a metade
game-divisors = Divisores
rule-squares = Tire um quadrado de uma só pilha: 1, 4, 9, 16 etc.
rule-primes = Tire um número primo de uma só pilha: 2, 3, 5, 7, 11 etc.
rule-odd = Tire um número ímpar de uma só pilha.
rule-powers = Tire 1, 2, 4, 8 etc. de uma só pilha.
rule-half = Tire até a metade de uma só pilha.
rule-divisors = Tire de uma só pilha um divisor do tamanho dela, que pode ser tudo.
advice-worth-divisors = O valor de uma pilha é 1 a mais que o número de vezes que ela pode ser dividida por 2 sem resto. Uma pilha vazia vale 0.
advice-leave-worth = **Deixe sempre uma pilha que valha { $worth }.**
cold-sizes = Essas pilhas são **{ $numbers }**.
why-worth-nothing = Uma jogada nunca deixa um valor igual, e pode mudá-lo para qualquer valor menor. Assim, em uma pilha que vale 0 toda jogada deixa mais, e em qualquer outra alguma jogada deixa 0. O fim vale 0, então quem sempre deixa 0 faz a última jogada.
why-worth-one = Uma jogada nunca deixa um valor igual, e pode mudá-lo para qualquer valor menor. Neste jogo ela também pode mudar 0 para 1, a menos que não reste jogada. Assim, um dos jogadores pode sempre deixar 1. O fim vale 0, então o outro faz a última jogada.

game-wythoff = Jogo de Wythoff
rule-wythoff = Tire quantas quiser de uma pilha, ou a mesma quantidade das duas.
group-both = As duas pilhas
menu-both = Tirar das duas pilhas…
move-take-both = tirar { $count } de cada pilha
moved-took-both = { $player } tirou { $count } de cada pilha.
move-form-wythoff = Digite uma jogada como `2 from 1` ou `2 from both`.
advice-wythoff = **Deixe sempre um par frio**, em qualquer ordem: { $pairs }
    Cada par começa pelo menor número que não está em nenhum par anterior, e a diferença entre suas duas pilhas aumenta 1 a cada vez.
advice-wythoff-misere = **Deixe sempre um par frio**, em qualquer ordem: { $pairs }
    Os dois primeiros são especiais, pois a última jogada perde. Cada um dos seguintes começa pelo menor número que não está em nenhum par anterior, e as diferenças entre suas duas pilhas são 2, 3, 4 etc.
wythoff-winning = Esta posição não é um deles, então alguma jogada leva a um.
wythoff-find = Procure um par frio menor que tenha uma pilha igual a uma das suas, e tire da outra pilha. Se não houver, procure um com a mesma diferença, e tire das duas.
wythoff-losing = Esta posição é um deles, e nenhuma jogada leva de um a outro.
why-wythoff =
    Tirar de uma pilha mantém a outra, e tirar das duas mantém a diferença. Dois pares frios nunca têm um número nem uma diferença em comum, então nenhuma jogada leva de um a outro.

    Em qualquer outra posição, ache o par frio que contém a pilha menor e reduza a maior ao outro número desse par. Se esse número for grande demais, tire das duas pilhas até chegar ao par que tem a mesma diferença.
why-names-wythoff = -# Willem Wythoff resolveu este jogo em 1907. A partir de (3, 5), a pilha menor de um par frio é a diferença dele vezes a **razão áurea**, 1,618…, arredondando para baixo.

game-moore = Nim de Moore
rule-moore = { $reach ->
        [1] Tire quantas quiser de uma só pilha.
       *[other] Tire quantas quiser de até { $reach } pilhas de uma vez.
    }
group-several = Várias pilhas
one-of-several = { $count } da pilha { $pile }
move-take-several = tirar { $takes }
moved-took-several = { $player } tirou { $takes }.
move-take-in-order = tirar { $counts }, pilha por pilha
moved-took-in-order = { $player } tirou { $counts }, pilha por pilha.
move-form-moore = Digite uma jogada como `2 from 1` ou `2 from 1 and 3 from 2`.
board-stepwise = -# Escolha o que tirar de uma pilha. Depois você pode acrescentar outra.
board-begun = Até agora: **{ $action }**. Acrescente outra pilha ou aperte **Concluir**.
button-done = Concluir
advice-moore = Separe cada pilha em grupos de 1, 2, 4, 8 etc., usando sempre o maior que couber. Conte os grupos de cada tamanho. **Jogue de modo que cada total seja divisível por { $step }.**
advice-moore-twist = A última jogada perde, então há uma exceção. **Se você não deixar nenhuma pilha acima de 1, o número de pilhas de 1 tem que dar resto 1 na divisão por { $step }.**
table-count = total
rule-holds = **Isso já acontece**, e qualquer jogada desfaz.
why-moore =
    Veja o maior tamanho de grupo que uma jogada altera. A jogada só pode remover grupos desse tamanho, e no máximo { $reach }. Então um total que era divisível por { $step } deixa de ser.

    Para acertar os totais, vá do maior tamanho para o menor. Depois de tirar um grupo de uma pilha, você pode deixar nela os grupos menores que quiser. Então, em cada tamanho, complete o total com as pilhas em que já mexeu. Se não bastarem, tire de novas pilhas os grupos que sobram.
why-names-moore = -# Eliakim Moore resolveu este jogo em 1910. Separar um número em grupos de 1, 2, 4 etc. é escrevê-lo em **binário**.

game-staircase = Escada
rule-staircase = Deslize quantas moedas quiser um degrau abaixo. As do degrau 1 saem.
step-line = Degrau { $step }: { $coins }
group-step = Degrau { $step }
menu-step = Deslizar do degrau { $step }…
move-slide = deslizar { $count } do degrau { $step }
moved-slide = { $below ->
        [0] { $player } deslizou { $count } do degrau { $step } para fora.
       *[other] { $player } deslizou { $count } do degrau { $step } para o degrau { $below }.
    }
move-form-step = Digite uma jogada como `2 from step 3`.
move-which-step = Não sei de qual degrau você está falando.
move-too-few-coins = { $coins ->
        [0] O degrau { $step } está vazio.
        [1] O degrau { $step } só tem 1 moeda.
       *[other] O degrau { $step } só tem { $coins } moedas.
    }
advice-worth-staircase = Só contam os degraus 1, 3, 5 etc. Cada um é uma pilha de Nim, e vale seu número de moedas.
advice-worth-staircase-part = O valor é o que sobra ao formar pares com as moedas dos degraus 1, 3, 5 etc.
staircase-worths = Aqui eles valem **{ $worths }**.
why-staircase = As moedas que saem de um degrau ímpar deixam de contar, como se fossem tiradas de uma pilha de Nim. Se o adversário deslizar moedas para um degrau ímpar, você pode logo deslizar as mesmas moedas para fora dele. Então os degraus pares nunca ajudam quem está perdendo.

game-chomp = Chomp
game-dawson-grid = Dawson em grade
rule-chomp = Coma uma casa, menos o veneno, e todo o bloco abaixo e à direita dela.
ending-chomp = Quem fica só com o veneno ☠️ perde.
rule-dawson-grid = Tire uma casa e as que têm um lado em comum com ela.
group-row = Linha { $number }
group-column = Coluna { $number }
move-bite = comer linha { $row } coluna { $column }
moved-bite = { $player } comeu na linha { $row }, coluna { $column }.
move-grid-cell = tirar linha { $row } coluna { $column }
moved-grid-cell = { $player } tirou a casa da linha { $row }, coluna { $column }.
move-form-grid = Indique a casa, como em `row 2 column 3` ou `2,3`.
move-poison = Esse é o veneno, que nunca é comido.
advice-arms = A linha e a coluna do veneno são dois braços. **Deixe os dois braços do mesmo tamanho.**
advice-square = **Coma a casa vizinha do veneno na diagonal, na linha 2, coluna 2.** Ficam dois braços iguais. Depois, copie cada mordida no outro braço.
advice-two-rows = **Deixe a linha do veneno com exatamente uma casa a mais que a outra linha.**
advice-two-columns = **Deixe a coluna do veneno com exatamente uma casa a mais que a outra coluna.**
why-arms = Uma mordida encurta só um braço, então os braços são duas pilhas de Nim. Quando são iguais, tudo o que se faz em um pode ser feito no outro. Então quem copia sempre tem jogada, e deixa o veneno para o adversário.
why-two-lines = A partir daí, uma mordida na mais curta das duas torna a diferença maior que um, e uma mordida na mais longa iguala as duas. Nos dois casos, mais uma mordida traz a diferença de volta a um. O veneno sozinho é uma dessas posições, então ele fica para o adversário.
advice-half-turn = **Deixe uma figura que fique igual ao ser girada meia-volta.** Esse giro leva cada casa à sua oposta, que não pode ser ela mesma nem ter um lado em comum com ela. Depois, responda a cada jogada na casa oposta.
why-half-turn = Uma jogada nunca tira a oposta da própria casa, então a resposta está sempre lá, e devolve a simetria à figura. Assim, quem copia faz a última jogada.
chomp-rectangle = Todo retângulo completo é vitória para quem tem a vez, mas a prova não diz como.
why-stealing = Suponha que você coma só o canto inferior direito. Se isso vence, você tem uma jogada vencedora. Se não, o adversário tem uma resposta vencedora. Essa resposta também teria comido o canto, então você poderia tê-la jogado primeiro. Isso se chama **roubo de estratégia**, e não aponta nenhuma jogada.

game-sum = Somas
gallery-sum = Até três jogos lado a lado: jogue em qualquer um.
rule-sum = Jogue em uma só parte, a que quiser.
part-heading = **Parte { $part }** · { $game }
button-part = Parte { $part }
board-pick-part = -# Escolha a parte e depois a jogada.
board-in-part = -# Estas são as jogadas da parte { $part }.
move-in-part = { $action } na parte { $part }
moved-in-part = Parte { $part }: { $moved }
move-which-part = Não sei para qual parte é isso.
move-form-part = Comece pela parte, como em `part 2: 1 from 1`. As sugestões mostram as jogadas de cada parte.
only-part = Só a parte { $part } ainda tem jogadas.
sum-as-piles = **Cada parte funciona exatamente como uma pilha de Nim.** O tamanho dessa pilha é o valor da parte.
part-worth = A parte { $part } vale { $worth }
part-pieces = Seus pedaços separados valem { $worths }, e o que sobra ao formar pares com eles é o valor dela.
why-worth = Um jogo sem jogada vale 0. Qualquer outro vale o menor número, a partir do 0, que não é o valor de nada em que ele pode se transformar com uma jogada.
why-part = **A parte { $part }**, `{ $setup }`, vale **{ $worth }**, pois nenhuma jogada deixa esse valor.
worth-examples = Para cada valor menor, há uma jogada que o deixa:
worth-example = `{ $setup }` vale { $worth }
worth-searched = Não se conhece regra simples para o valor dela, então explorei as continuações possíveis.

advice-worth-size = Uma pilha vale seu número de pedras.
table-size = tamanho
worths-move = Isto resolve: { $action }
why-disguise = O que vale 3 pode passar a valer 2, 1 ou 0 com uma jogada, e nunca fica em 3. É exatamente o que uma pilha de Nim de 3 permite. Uma jogada também pode aumentar um valor, mas o adversário pode trazê-lo logo de volta. Então leia cada valor como uma pilha de Nim desse tamanho.
why-twist-worth = Aqui a última jogada perde, então os pares param quando nenhum valor passa de 1. Quem recebe então um número ímpar de valores 1 fica com a última jogada. Essa pessoa pode aumentar um valor, mas o adversário sempre pode devolver um número ímpar de valores 1.
why-names-worths = -# Roland Sprague e Patrick Grundy provaram nos anos 1930 que todo jogo desse tipo é uma pilha de Nim disfarçada. Um valor é um **valor de Grundy**, o que sobra é a **soma Nim**, e cancelar os pares é o **XOR**.

searched = **Não se conhece regra simples para esta posição**, então explorei as continuações possíveis do jogo.
searched-misere = **Não se conhece regra simples para esta posição quando a última jogada perde**, então explorei as continuações possíveis do jogo.
searched-winning = Depois de uma jogada vencedora, qualquer resposta deixa outra para você.
searched-losing = Qualquer jogada deixa uma resposta vencedora para o adversário.
advice-search = Comece pelo fim e vá voltando. Uma posição é fria se nenhuma jogada nela deixa uma posição fria. **Deixe sempre uma posição fria.**
advice-search-misere = Comece pelo fim e vá voltando. Uma posição sem jogada possível não é fria. Qualquer outra é fria se nenhuma jogada nela deixa uma posição fria. **Deixe sempre uma posição fria.**
why-search = Voltar assim resolve todas as posições, e foi como achei esta resposta. Isso prova quem vence, mas não é um atalho que uma pessoa consiga usar.

## Reviews

review-title = **Revisão** de `{ $setup }`
review-turning = Momento decisivo: jogada { $number }. A posição era esta:
review-before = **Antes da jogada { $number }** de { $moves }
review-after = **Depois da jogada { $number }** de { $moves }
your-slip = 🔎 **A vitória escapou na jogada { $number }.** Em **{ $position }**, sua jogada foi: { $action }
review-still-winning = Nenhuma jogada perdeu este jogo: { $player } ainda podia vencer quando ele acabou.
review-never = { $player } nunca teve como vencer: o início favorecia o outro lado, que não errou.
review-no-result = Ninguém venceu este jogo, e nenhuma jogada entregou a vitória.
judgement-kept = ✅ manteve a vitória
judgement-threw = ❌ jogou a vitória fora
judgement-none = ▫️ não havia como vencer
button-retry = Tentar de novo daqui
button-retry-slip = Tentar de novo dali
button-step-through = Passo a passo
button-previous-move = Jogada anterior
button-all-moves = Ver todas
button-retry-swapped = Tentar do lado vencedor

## Lessons

rung-twenty-one = O jogo do 21
rung-limits = Outros limites
rung-piles = Pilhas clássicas
rung-misere = A última pedra perde, com várias pilhas
rung-sets = Só algumas quantidades
rung-one-pile-misere = A última pedra perde, com uma pilha
rung-limited-piles = Várias pilhas com limite
rung-sums = Dois jogos de uma vez
lesson-name = Lição { $number } de { $total }: { $title }
teach-twenty-one =
    Nós nos revezamos tirando 1, 2 ou 3 pedras. Quem tira a última vence.
    O truque: deixe 4 para mim e, tire eu o que tirar, você tira as que ficarem. Ele também leva de 8 a 4, e de 12 a 8. Então deixe sempre grupos completos de quatro:
teach-limits = Tirando de 1 a 3, você dividia por 4, que é o limite mais um. Aqui o limite é { $max }, então deixe múltiplos de { $step }:
teach-piles =
    Com várias pilhas, procure pares.
    1. Separe cada pilha em grupos de 1, 2, 4 e 8, usando sempre o maior que couber. Grupos iguais se cancelam aos pares.
    2. Escolha uma pilha que tenha o maior dos grupos que sobram.
    3. Forme pares só com as outras pilhas e some o que sobra. **Diminua a pilha escolhida até esse tamanho**, mesmo que seja 0.
    -# Em 1 2 5, o 4 fica sem par, então escolha o 5. Das outras sobra 2 + 1 = 3, então tire 2.
teach-this-board = Neste tabuleiro:
teach-one-pile-misere = Agora quem tira a última pedra perde, então você quer deixar exatamente 1 para mim. O truque dos quatro leva até lá a partir de 5, e de 9. Então deixe sempre grupos de quatro e mais uma pedra:
teach-limited-piles = Com limite de 3, um grupo de quatro não conta: tire eu o que tirar dele, você tira as que ficarem. O que conta em uma pilha se chama valor.
teach-wythoff = Aqui você também pode tirar a mesma quantidade das duas pilhas, então, se deixar pilhas iguais para mim, você perde na hora. Há alguns pares que é seguro deixar. Eles se chamam frios, pois quem tem a vez em um deles perde.
teach-kayles =
    Derrubar pinos do meio cria duas fileiras. Cada fileira funciona como uma pilha de Nim, cujo tamanho se chama valor:
    { $table }
    1. Veja o valor de cada fileira.
    2. Imagine uma jogada e veja o valor de todas as fileiras que ficariam em jogo. **Faça-a se esses valores formarem pares**, como as pilhas. Se não, tente outra.
    -# De fileiras de 2 e 5, deixe 2, 1 e 3, que valem 2, 1 e 3. Duas fileiras iguais sempre formam par: aí é só copiar minhas jogadas.
teach-sums =
    Agora há dois jogos lado a lado, e cada jogada é feita em qualquer um deles. As fileiras de pinos têm estes valores:
    { $table }
    { $rule }
    Imagine uma jogada e ache o valor de todas as fileiras e pilhas que ficariam em jogo. **Faça-a se esses valores formarem pares.** Se não, tente outra.
    -# O valor não é a quantidade a tirar. Com uma fileira de 4 e uma pilha que vale 0, deixe duas fileiras de 1.
teach-misere = Este jogo começa como o anterior, mas tem uma surpresa no fim.
teach-misere-example = De 1 1 4, deixe 1 1 1. De 1 4, deixe 1.
teach-sets = Quando só algumas quantidades são permitidas, ache as pilhas frias, em que quem tem a vez perde.
teach-sets-example = Até { $worked }, as pilhas frias são { $cold }. Continue até { $stones }.
lesson-goal = -# Ganhe de mim sem ajuda para subir.
lesson-ahead = -# Você ainda não chegou a este degrau da escada, então é só treino.
lesson-won-ahead = Boa! Suba a escada até aqui, e aí vai valer.
lesson-climbed = ⭐ Você subiu este degrau.
lesson-finished = ⭐ Esse era o topo da escada! Continue treinando com `/nim puzzle` ou enfrente outras pessoas com `/nim rated`
lesson-helped = Boa! Agora vença uma vez sem ajuda para subir.
ladder-climbed = ⭐ Você subiu a escada toda. Refaça qualquer lição abaixo, treine com `/nim puzzle` ou enfrente outras pessoas com `/nim rated`
menu-lessons = Ir para outra lição
button-next-lesson = Próxima lição

## The puzzle

puzzle-title = Enigma #{ $number } { $stars }
puzzle-first = Só uma primeira jogada vence. Encontre-a e vá até o fim: uma jogada errada encerra a tentativa. A primeira tentativa conta para sua sequência, a menos que você tenha ajuda.
puzzle-practice = Só uma primeira jogada vence. Você já fez sua primeira tentativa neste enigma, então esta é treino.
puzzle-title-extra = Enigma de treino { $stars }
puzzle-extra = Só uma primeira jogada vence. Este é de treino, e não mexe na sua sequência.
puzzle-solved-extra = Resolvido!
button-another = Mais um
puzzle-solved = { $days ->
        [1] 🔥 Resolvido! Sua sequência é de 1 dia.
       *[other] 🔥 Resolvido! Sua sequência é de { $days } dias.
    }
puzzle-solved-late = Resolvido, mas só a primeira tentativa, sem ajuda, conta para a sequência.
puzzle-missed = Sua sequência recomeça no próximo enigma. Você ainda pode tentar este para treinar.
puzzle-next = -# Sai um enigma novo todo dia às { $when }.
puzzle-line = Nim #{ $number } { $squares } ⏱️ { $time }
puzzle-shared-by = -# Resultado de { $player }. Você consegue resolver?
button-puzzle = Jogar o enigma de hoje

## The rush

rush-title = Corrida
rush-offer =
    ### ⚡ Corrida
    Resolva o máximo de posições que puder em **3 minutos**.
    Cada uma pede uma jogada que vença contra um jogo perfeito. Algumas não têm nenhuma, e se chamam **frias**: nesse caso, aperte **Fria**.
    Com três erros, acabou. Os jogos vão ficando mais difíceis, então fique de olho em regras novas.
    -# Só você vê. A ajuda fica bloqueada até o fim.
rush-solved = Resolvidas: { $solved }
rush-right = ✅ Acertou!
rush-missed = ❌ Errou.
rush-new-rule = ## 🔔 Regra nova
rush-held = ⏸️ Sua corrida está parada por causa da sua partida. `/nim rush` a retoma, se a partida acabar em até cinco minutos.
rush-confirm = **Encerrar esta corrida?** Os pontos que você já fez contam. O relógio continua correndo.
rush-end = ### ⚡ Fim da corrida
rush-end-time = ### ⚡ O tempo acabou
rush-end-misses = ### ⚡ Três erros: fim da corrida
rush-end-unshown =
    ### ⚡ Fim da corrida
    Fiquei cinco minutos sem conseguir mostrá-la. Os pontos que você já fez contam.
rush-best = Sua melhor marca: { $best }
rush-new-best = 🏅 Sua melhor marca: { $best }. Novo recorde!
rush-miss = **Erro { $number }**: `{ $setup }`
rush-you-played = Sua resposta: { $action }
rush-you-said-cold = Sua resposta: fria
rush-was-cold = Era fria: nenhuma jogada vence.
rush-line = ⚡ Corrida de Nim: { $player } acertou **{ $solved }**
button-cold = ❄️ Fria: nenhuma jogada vence
button-end-rush = Encerrar
button-end-rush-yes = Sim, encerrar
button-explain-miss = Explicar erro { $number }
button-rush = Fazer corrida
button-back-to-rush = Voltar à corrida

## Standing

ratings-title = ### Ratings
ratings-empty = Ainda não há ninguém no ranking. Jogue partidas de `/nim rated` contra { $opponents } pessoas diferentes para entrar.
ratings-row = `{ $rank }.` { $player } **{ $rating }** ±{ $deviation }
ratings-not-yet = **Ainda fora do ranking**
ratings-unranked = { $needed ->
        [1] { $player } **{ $rating }** precisa enfrentar 1 adversário novo
       *[other] { $player } **{ $rating }** precisa enfrentar { $needed } adversários novos
    }
ratings-absent = Você ainda não está no ranking. Comece com `/nim rated`
ratings-note = -# ± é a incerteza do rating. A ordem é pelo rating menos o dobro dela.
streaks-title = ### Sequências de enigmas
streaks-empty = Ninguém aqui tem sequência. Resolva o `/nim puzzle` de hoje de primeira para entrar no ranking.
streaks-row = `{ $rank }.` { $player } 🔥 **{ $days }**
streaks-absent = Você não tem sequência aqui. Comece uma com `/nim puzzle`
rushes-title = ### Corridas da semana
rushes-empty = Ninguém aqui pontuou em uma corrida nesta semana. Saia na frente com `/nim rush`
rushes-row = `{ $rank }.` { $player } ⚡ **{ $solved }**
rushes-absent = Você não tem pontos aqui nesta semana. Faça os seus com `/nim rush`
rushes-note = -# A semana começa na segunda-feira, às 00:00 UTC.
rushes-best = ⚡ Melhores corridas da semana: { $players }
standing-you = { $row } ← você
menu-ladder = Trocar de ranking
ladder-ratings = Ratings
ladder-streaks = Sequências de enigmas
ladder-rushes = Corridas da semana
stats-title = ### Estatísticas de { $player }
stats-nothing = Ainda não há nada para mostrar. Todo jogo terminado conta, até `/nim start 21`
stats-rating = { $matches ->
        [1] Rating: **{ $rating }** ±{ $deviation } após 1 partida
       *[other] Rating: **{ $rating }** ±{ $deviation } após { $matches } partidas
    }
stats-ranked = Ranking: { $rank }º lugar aqui
stats-unranked = Ranking: ainda sem colocação
stats-chart = `{ $chart }` entre { $low } e { $high }
stats-no-server = -# Cada servidor tem seus ratings, então peça lá para ver.
stats-people = Contra pessoas: venceu { $wins }, perdeu { $losses }
stats-level = Contra o nível { $level }: venceu { $wins }, perdeu { $losses }
stats-titles = 🏆 Torneios vencidos: { $titles }
stats-accuracy = Precisão: **{ $percent }%** (posições vencedoras em que manteve a vitória: { $kept } de { $chances })
stats-lessons = Lições: { $climbed } de { $total }
stats-puzzles = Enigmas resolvidos: { $solved }
stats-streak = Sequência de enigmas: { $days } (recorde: { $best })
stats-rush = Melhor corrida: { $best }
stats-versus = Seus jogos contra { $player }: você venceu { $wins } e perdeu { $losses }

## Help, moderation and privacy

help =
    ### Nim
    Dois jogadores se revezam tirando pedras de uma pilha. Quem tira a última pedra vence.
    ### Jogar
    `/nim start 21` contra mim: uma pilha, tire de 1 a 3
    `/nim take 2 from 1` ou use os botões
    `/nim challenge @friend` ou `/nim open` para qualquer pessoa
    `/nim board` · `/nim games` · `/nim resign`
    ### Aprender
    `/nim explain` quem está vencendo, e por quê
    `/nim hint` · `/nim review` · `/nim learn` · `/nim puzzle`
    ### Competir
    `/nim rated` · `/nim rush` · `/nim tournament` · `/nim leaderboard` · `/nim stats`
    ### Outros jogos
    `3 4 5` · `21 max 4` · `20 take 1,3,4` · `count 21` · `fibonacci 20` · `random`
    Acrescente `misere` (a última pedra perde), `easy`, `hard`, `second`, `hints`, `private` ou `clock 60s`.
    -# Turmas têm `/nim assign` e `/nim sets`; moderadores, `/nim abort`; e quem gerencia o servidor, `/nim server daily`. `/nim forget` apaga seus dados.
button-start = Jogar
help-privacy = -# [Política de privacidade](<{ $url }>)
aborted-for = O jogo de { $player } foi anulado, sem valer rating.
forget-confirm = Você perde por W.O. os jogos em andamento, e seus ratings, categorias, históricos, lições, enigmas e corridas são apagados em todos os servidores. Seus adversários mantêm os resultados, sem o seu ID. As listas que você passou também são apagadas, com os resultados. **Não dá para desfazer.**
forget-done = Seus dados foram apagados. As mensagens que já estão no Discord continuam lá.
forget-kept = Nada foi apagado.
button-forget = Sim, apagar tudo
button-keep = Manter meus dados

## The terminal

terminal-welcome = Nim no terminal. Nada é salvo.
terminal-usage =
    Digite um comando, como `/nim start 21` ou `/nim help`, o número ou o nome de um controle, ou `quit`.
    Para agir como outra pessoa, comece a linha com o nome dela, como em `friend: { button-accept }`
terminal-you = você
terminal-time = { $time } UTC
terminal-countdown = em { $time }

## Refusals

try-line = Tente `{ $line }`
try-lines = Tente `{ $line }` ou `{ $other }`
example-line = Este é um exemplo do formato: `{ $line }`
stopped-at = Parei em `{ $typed }`.
unknown-word = Não conheço a palavra `{ $word }`.
unknown-word-similar = Não conheço a palavra `{ $word }`. Você quis dizer `{ $similar }`?
unknown-symbol = Não conheço o símbolo `{ $symbol }`.
incomplete = `{ $word }` precisa de mais palavras junto.
misplaced = Não sei o que isso significa aí.
two-senses = Isso pode significar duas coisas.
spare-number = Esse número está separado das pilhas, e nenhuma palavra diz o que ele é. Escreva as pilhas lado a lado, e `max` ou `take` antes de uma quantidade.
not-whole = Pilhas e quantidades são números inteiros, e não negativos.
lone-amount = Fiquei na dúvida: até { $amount } por vez, ou exatamente { $amount }?
piles-or-amounts = Fiquei na dúvida: não sei o que é pilha e o que é quantidade. Ponha as pilhas primeiro, e `take` antes das quantidades.
not-a-pile = Esse { $number } não conta pedras, e o jogo não tem outro uso para ele. O jogo é para duas pessoas, e os níveis são `easy`, `medium` e `hard`.
pile-sizes = Não entendi quantas pedras vão em cada pilha.
comma = Essa vírgula me deixou na dúvida: um número grande ou duas pilhas? Uma pilha tem até 1000 pedras, e as pilhas são separadas por espaços.
contradiction = `{ $one }` e `{ $other }` se contradizem. Escolha um.
bad-clock = O relógio precisa da palavra `clock` e de uma unidade, e vai de 5 segundos a 24 horas.
mention-in-game = Para jogar com uma pessoa, use `/nim challenge @friend`
one-opponent = Um desafio é para uma pessoa só.
too-many-piles = Um jogo tem de 1 a { $max } pilhas.
pile-too-big = Uma pilha tem no máximo 1000 pedras.
bad-amount = A quantidade a tirar vai de 1 a 1000.
set-too-big = Um conjunto tem no máximo { $max } quantidades.
one-pile-only = A contagem e o Nim de Fibonacci têm um número só.
past-target = A contagem não pode começar depois do último número.
unknown-game = Se isso é um jogo, eu não tenho. **Mais jogos** mostra os que tenho.
unfit-rows = Este jogo começa com 1 a { $rows } fileiras ou pilhas. Para jogar, cabem nelas { $most } no total, e para explicar, 1000 em cada uma.
unfit-misere-rows = Com `misere`, este jogo pode ter no máximo { $most } no total.
unfit-code = Um jogo octal precisa de um código: `0.` e depois 1 a { $most } dígitos de 0 a 7, que não sejam todos 0, como em `octal 0.07 9`.
unfit-wythoff = O jogo de Wythoff tem exatamente duas pilhas, como em `wythoff 10 15`.
unfit-reach = No Nim de Moore, `from` diz de quantas pilhas uma jogada pode tirar, de 1 a { $most }, como em `moore 3 4 5 6 from 2 piles`.
unfit-staircase = Uma escada começa com 1 a { $most } degraus, e até 1000 moedas em cada um.
unfit-grid = Chomp pode ter até { $chomp } casas, e Dawson até { $dawson }, contando os buracos. Uma grade tem pelo menos 2 linhas e 2 colunas. Escreva `4x5`, ou linhas do mesmo tamanho com 1 para casa e 0 para buraco, como em `1101/1111`.
unfit-no-poison = A casa do canto superior esquerdo é o veneno, então não pode ser um buraco.
unfit-misere-chomp = Chomp não tem `misere`: o veneno já decide quem perde.
unfit-parts = Uma soma tem até { $most } jogos, com `+` entre eles, e cada um precisa dos seus números, como em `kayles 5 + wythoff 2 3 + 7 max 2`.
unfit-misere-sum = Com `misere`, uma soma pode ter no máximo { $most } no total. Uma grade conta pelas casas, e uma moeda, pelo número do seu degrau.
unfit-stands-alone = A contagem e o Nim de Fibonacci não podem ser partes de uma soma.
unfit-wythoff-in-sum = Em uma soma, as pilhas do jogo de Wythoff têm até { $most } pedras cada uma.
unfit-moore-in-sum = Em uma soma, o Nim de Moore tem até { $piles } pilhas de até { $stones } pedras.
pile-without-rule = Um `+` começa outro jogo, e ali uma pilha sozinha precisa da própria regra. Entre os números de um mesmo jogo vão só espaços.
no-first-move = Esse início não tem nenhuma jogada permitida.
bot-words = Níveis, `private` e `hints` são para jogos contra o bot.
move-unreadable = Não consigo ler isso como uma única jogada.
move-number-or-size = Isso pode ser o número de uma pilha ou o tamanho dela.
move-count-or-place = Isso pode indicar quantos ou qual.
move-not-there = Isso não está no tabuleiro, ou já saiu.
move-against-rule = A regra não permite isso. { $rule }
move-which-pile = Várias pilhas têm pedras, então diga qual.
move-form = Digite quantas você tira, depois `from` e depois o número da pilha no tabuleiro.
move-form-one-pile = Digite só quantas você tira.
move-out-of-sequence = O próximo número é { $next }, e os números são ditos em ordem.
move-no-such-pile = { $piles ->
        [1] Só existe a pilha 1.
       *[other] Essa pilha não existe: elas vão de 1 a { $piles }.
    }
move-too-few = { $stones ->
        [0] A pilha { $pile } está vazia.
        [1] A pilha { $pile } só tem 1 pedra.
       *[other] A pilha { $pile } só tem { $stones } pedras.
    }
move-past-count = A contagem termina em { $target }.
move-amount = Essa quantidade não é permitida. { $rule }
move-limit = O limite desta jogada permite { $amounts }.
move-at-least-one = Uma jogada tira pelo menos 1.
no-game = Você não tem jogo aqui. Comece um com `/nim start 21`
rush-elsewhere = Sua corrida está em outro canal, e o relógio dela não parou.
no-game-to-watch = { $player } não tem jogo aberto aqui.
nothing-to-review = Você não tem jogo terminado aqui para rever. Jogue um com `/nim start 21`
not-your-game = Esse jogo não é seu. Comece o seu com `/nim start 21`
not-your-turn = Ainda não é a sua vez. Espere a jogada do adversário.
not-ready = O jogo começa quando os dois apertarem Tudo pronto. `/nim board` mostra o botão.
stale = O jogo já tinha avançado, então esse clique não mudou nada. Use o tabuleiro atual ou `/nim board`
unseen = O Discord não mostrou a você o tabuleiro mais recente, então não fiz essa jogada, pois ela podia repetir a anterior. `/nim board` mostra o jogo.
game-over = Esse jogo acabou. Comece outro com `/nim start 21`
gone = Desculpe, não encontro mais isso aqui. Recomece com `/nim start 21`
name-person = Indique uma pessoa, como em `/nim challenge @friend`
not-a-person = Isso é um bot. Indique uma pessoa.
yourself = Você não pode se desafiar. Jogue comigo usando `/nim start 21`, ou com qualquer pessoa usando `/nim open`
other-bot = Esse é outro bot, e ele não joga. Jogue comigo usando `/nim start 21`
no-audience = Ninguém mais vê esta DM, então um desafio não funciona aqui. Faça-o em um servidor ou grupo, ou jogue comigo usando `/nim start 21`
muted = Este servidor só mostra minhas respostas a você, então um desafio não funciona aqui. Peça a um admin para me adicionar ao servidor, ou jogue comigo usando `/nim start 21`
not-your-challenge = Esse desafio não é para você responder. Publique o seu com `/nim open`
own-challenge = Esse desafio é seu. Espere uma resposta ou aperte Retirar.
challenge-over = Esse desafio não está mais aberto. Publique outro com `/nim open`
busy = { $player } está jogando com alguém neste canal. Aperte de novo quando esse jogo acabar.
in-match = { $player } está em uma partida e só pode jogar uma por vez. Tente de novo quando ela acabar.
too-many = { $player } já tem { $max } jogos e desafios em andamento, que é o limite. Antes é preciso terminar, abandonar ou retirar um.
already-waiting = Já está anotado. Agora depende do adversário.
rematch-begun = Essa revanche já começou. `/nim board` mostra seu jogo.
solver-closed = Você está em uma partida, então explicações, dicas, revisões, lições, enigmas e jogos contra mim ficam bloqueados até ela acabar. `/nim board`, no canal dela, mostra a partida.
in-rush = Você está em uma corrida, então explicações, dicas, revisões, lições e novos jogos contra mim ficam bloqueados até ela acabar.
match-unfinished = Essa partida ainda está em andamento. Dá para rever os jogos quando ela acabar.
match-here = Há uma partida neste canal, então não dá para compartilhar explicações aqui até ela acabar.
spoils-try = **Sua primeira tentativa em um enigma ou em uma lista ainda está aberta.** Até ela acabar, qualquer explicação, dica, revisão, lição ou jogo novo contra mim conta como ajuda. Um enigma com ajuda não soma à sua sequência, e quem passou a lista verá que você teve ajuda.
button-back-to-try = Voltar à tentativa
button-anyway = Continuar mesmo assim
puzzle-not-shared = Esse é o enigma de hoje, então a explicação só pode ser compartilhada amanhã. Você pode compartilhar seu resultado pelo tabuleiro dele.
already-shared = Você já compartilhou esse resultado. Copie a linha dele para publicar em outro lugar.
bot-never-rated = Jogos contra mim nunca valem rating. Jogue comigo usando `/nim start 21`, ou com uma pessoa usando `/nim rated`
server-only = Isso só funciona em um servidor, não em DM. Aqui você pode usar `/nim start 21` ou `/nim puzzle`
rung-not-reached = Você ainda não chegou a essa lição. `/nim learn` mostra a sua próxima.
tournament-needs-server = Um torneio precisa de um canal de servidor, onde eu possa publicar as rodadas sozinho. Não funciona em DM nem em grupo.
cannot-post-not-installed = Para isso preciso publicar aqui sozinho, mas não sou membro deste servidor. Peça a um admin para [me adicionar com este link](<{ $url }>).
cannot-post-view = Para isso preciso publicar aqui sozinho, mas não tenho a permissão **Ver canal**. Peça a um admin ou use outro canal.
cannot-post-send = Para isso preciso publicar aqui sozinho, mas não tenho a permissão **Enviar mensagens**. Peça a um admin ou use outro canal.
cannot-post-thread = Para isso preciso publicar aqui sozinho, mas não tenho a permissão **Enviar mensagens em tópicos**. Peça a um admin ou use outro canal.
cannot-post-private-thread = Para isso preciso publicar aqui sozinho, mas este tópico é privado e eu não estou nele. Mencione-me em uma mensagem aqui para me adicionar e tente de novo.
plan-rounds = Um torneio suíço tem de 1 a { $most } rodadas.
plan-knockout-rounds = O número de rodadas de um mata-mata depende dos participantes, então não dá para escolher.
plan-field = Um torneio aceita quem entrar, até { $most } pessoas, então não informe um número de jogadores.
plan-bare-number = Esse número pode ser de rodadas, de jogadores ou de pedras.
plan-clock = O relógio de um torneio tem no máximo 5 minutos, e cada jogada acrescenta no máximo 30 segundos.
plan-delay = Um torneio pode começar daqui a no máximo 30 dias.
plan-weekly = Um torneio semanal precisa de dia e horário, como `friday 20:00`.
title-too-long = Um título tem no máximo { $most } caracteres.
title-or-game = Isso pode ser um título ou um jogo. Escreva o jogo sem aspas, ou acrescente uma palavra ao título.
title-needs-quotes = O título vai entre aspas, e a data se escreve como `friday` ou `2027-01-08`.
plan-own-game-words = Níveis, `first`, `second`, `private` e `hints` não se usam em um torneio.
no-tournament = Este canal não tem torneio. Comece um com `/nim tournament`
too-many-tournaments = Você tem { $most } torneios abertos, que é o limite. Cancele um antes ou espere algum terminar.
not-organiser = Isso é para quem organiza, ou para quem tem a permissão Gerenciar mensagens.
not-an-entrant = { $player } não está neste torneio, e agora não pode entrar.
no-match-this-round = Você não tem partida agora. Se ainda estiver no torneio, vai receber um aviso da próxima.
denied-over = Esse torneio acabou. Comece outro com `/nim tournament`
denied-already-in = Você já está participando.
denied-not-in = Você não está neste torneio.
denied-removed = Tiraram você deste torneio, então não dá para entrar de novo.
denied-full = Este torneio tem { $most } participantes, que é o limite.
denied-closed = É tarde para entrar: só o torneio suíço aceita atrasados, e só antes da última rodada.
denied-already-started = O torneio já começou.
denied-too-few = Um torneio precisa de pelo menos { $fewest } participantes. Espere mais gente apertar Entrar.
denied-too-few-checked-in = Um torneio precisa de pelo menos { $fewest } participantes com check-in. Espere mais gente apertar Check-in ou Entrar.
bad-time = Não achei um horário aí. Informe um, como `9am` ou `21:30`, e depois um fuso horário, ou então `off`.
bad-zone = Para o fuso horário, informe a cidade principal dele ou escolha uma das sugestões.
time-no-purpose = Nenhuma palavra diz para que serve essa duração.
time-or-pile = Esse número pode fazer parte do horário ou da duração, ou ser uma pilha.
time-unreadable = Não consigo ler isso como um horário. Escreva algo como `20:30`, `8pm`, `friday 9:00` ou `in 90m`.
time-date = Isso é ambíguo ou não é uma data válida. Escreva a data como `2027-01-08`, a hora como `20:30` e as pilhas separadas por espaços.
time-which-half = Isso pode ser de manhã ou à noite.
time-no-hour = Falta um horário, como `20:00`.
time-past = Esse horário já passou.
time-offset = A diferença vai de `UTC-12` a `UTC+14`, e os minutos se escrevem como em `UTC+5:30`.
time-which-zone = Esse nome serve para vários fusos horários. Use { $zones }.
time-every-day = O enigma é publicado todo dia, então informe só um horário.
not-manager = Isso requer a permissão Gerenciar servidor.
range-sizes = Um intervalo vai do menor para o maior, e tem de 2 a { $most } tamanhos.
range-one-number = Um intervalo fica no lugar de um número do jogo, como o tamanho de uma pilha, e cada jogo só pode ter um intervalo.
range-which = Para perguntar quais inícios perdem, a posição precisa da palavra `which` e também de um intervalo, como `1..15`.
set-size = Uma lista tem de 1 a { $most } posições, com `|` ou `then` entre elas.
set-due = O prazo pode ser de no máximo 180 dias.
set-own-game-words = Níveis, relógios, `first`, `second`, `private` e `hints` não se usam em uma lista.
too-many-sets = Você tem { $most } listas abertas, que é o limite. Encerre uma antes, em Resultados.
set-is-closed = Essa lista está encerrada. Você ainda pode treinar as posições com `/nim start`
set-full = { $most } pessoas já tentaram essa lista, e esse é o limite.
other-try = Você está no meio de uma tentativa de outra lista aqui. Termine ou desista dela primeiro.
in-quiz = Esta pergunta não tem jogadas. Marque os inícios perdedores no menu dela e aperte **Enviar**.
answers-elsewhere = Só posso publicar as respostas a partir do canal da própria lista, { $url }. Use `/nim sets` lá.
not-setter = Isso é para quem passou a lista, ou para quem tem a permissão Gerenciar mensagens.
answers-posted = As respostas já foram publicadas.
not-moderator = Isso requer a permissão Gerenciar mensagens. Para encerrar seu próprio jogo, use `/nim resign`
own-match = Você não pode anular sua própria partida. Para sair dela, use `/nim resign`
too-fast = Foi rápido demais para mim. Espere alguns segundos e tente de novo.
too-long = Isso é longo demais. Pode ter até { $most } caracteres.
downloading = Ainda estou preparando seu último download. Aperte de novo quando os arquivos chegarem.
unknown-control = Desculpe, não conheço esse controle. `/nim board` mostra seu jogo, e `/nim help`, os comandos.
not-saved = Desculpe, isso **não foi salvo**: meu banco de dados está ocupado ou fora do ar. Nada mudou, então tente de novo daqui a pouco.
unconfirmed = Desculpe, isso provavelmente **não foi salvo**: meu banco de dados parou de responder. Daqui a pouco, `/nim board` vai mostrar como está seu jogo.
broken = Desculpe, algo deu errado do meu lado. `/nim board` mostra seu jogo, ou recomece com `/nim start 21`
