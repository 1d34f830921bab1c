### What Discord is told at start-up.

language-name = Português (Brasil)
english-name = Portuguese, Brazilian Portuguese
locales = pt-BR

## The descriptions of commands and options. Discord allows 100 characters each.

command-nim = Jogue Nim e aprenda a vencer
command-start = Comece um jogo contra o bot
command-take = Faça uma jogada
command-challenge = Desafie alguém para um jogo
command-open = Publique um desafio que qualquer pessoa pode aceitar
command-explain = Veja quem vence em uma posição, e por quê
command-board = Publique seu jogo de novo ou veja o de outra pessoa
command-games = Liste seus jogos, desafios e torneios em andamento, em todos os lugares
command-resign = Desista do seu jogo
command-help = As regras e os comandos
command-hint = Receba uma dica no seu jogo
command-review = Reveja seu último jogo aqui, jogada por jogada
command-learn = Aprenda a vencer, uma lição curta de cada vez
command-puzzle = Resolva o enigma de hoje
command-rush = Resolva o máximo de posições que puder em três minutos
command-rated = Jogue uma partida ranqueada, com relógio
command-tournament = Organize um torneio neste canal
command-remove = Tire alguém do torneio deste canal
command-assign = Passe posições para uma turma e acompanhe os resultados
command-sets = Veja suas listas de exercícios: as que você passou e as que tem para fazer
command-server = Configurações deste servidor (requer Gerenciar servidor)
command-daily = Publique o enigma neste canal todo dia (requer Gerenciar servidor)
command-unrank = Tire alguém do ranking deste servidor ou coloque de volta (requer Gerenciar servidor)
command-language = Escolha o idioma das minhas mensagens públicas aqui (requer Gerenciar servidor)
command-leaderboard = Veja os ratings, as sequências de enigmas e as melhores corridas deste servidor
command-stats = Veja o rating e o histórico de alguém
command-abort = Encerre o jogo de alguém aqui (requer Gerenciar mensagens)
command-forget = Apague tudo o que o bot guardou sobre você
option-game = Por exemplo: 21, ou 3 4 5 misere, ou 21 max 4, ou count 21
option-move = Por exemplo: 2 from 1, ou só 2 quando há uma única pilha
option-plan = Por exemplo: knockout, ou 4 rounds, ou clock 90s, ou friday 20:00, ou 21 misere
option-set = Por exemplo: "Semana 2" 3 4 5 | 21 misere | which 1..15 take 1,3,4 due friday
option-time = Por exemplo: 09:00 America/Sao_Paulo, ou 9am, ou off
option-language = Por exemplo: Português, ou auto
option-opponent = Contra quem jogar
option-player = De quem
