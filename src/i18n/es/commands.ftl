### What Discord is told at start-up.

language-name = Español
english-name = Spanish
locales = es-ES, es-419

## The descriptions of commands and options. Discord allows 100 characters each.

command-nim = Juega al Nim y aprende a ganar
command-start = Empieza una partida contra el bot
command-take = Haz una jugada
command-challenge = Reta a alguien a una partida
command-open = Publica un reto que cualquiera puede aceptar
command-explain = Mira quién gana en una posición y por qué
command-board = Vuelve a publicar tu partida o mira la de otra persona
command-games = Mira tus partidas, retos y torneos en curso, estén donde estén
command-resign = Ríndete en tu partida
command-help = Las reglas y los comandos
command-hint = Pide una pista en tu partida
command-review = Repasa tu última partida aquí, jugada a jugada
command-learn = Aprende a ganar con lecciones cortas, una a una
command-puzzle = Resuelve el acertijo de hoy
command-rush = Resuelve todas las posiciones que puedas en tres minutos
command-rated = Juega un duelo puntuable con reloj
command-tournament = Organiza un torneo en este canal
command-remove = Saca a alguien del torneo de este canal
command-assign = Pon posiciones de tarea a una clase y mira cómo le va
command-sets = Mira tus tareas de clase: las que pusiste y las que tienes que hacer
command-server = Ajustes de este servidor (requiere Gestionar servidor)
command-daily = Publica el acertijo en este canal cada día (requiere Gestionar servidor)
command-unrank = Quita a alguien de la clasificación del servidor o devuélvelo a ella (requiere Gestionar servidor)
command-language = Elige el idioma de mis mensajes públicos aquí (requiere Gestionar servidor)
command-leaderboard = Mira las puntuaciones, rachas de acertijos y mejores marcas de contrarreloj de este servidor
command-stats = Mira la puntuación y el historial de alguien
command-abort = Anula la partida de alguien aquí (requiere Gestionar mensajes)
command-forget = Borra todo lo que el bot tiene guardado sobre ti
option-game = Por ejemplo: 21, o 3 4 5 misere, o 21 max 4, o count 21
option-move = Por ejemplo: 2 from 1, o solo 2 si hay un único montón
option-plan = Por ejemplo: knockout, o 4 rounds, o clock 90s, o friday 20:00, o 21 misere
option-set = Por ejemplo: "Semana 2" 3 4 5 | 21 misere | which 1..15 take 1,3,4 due friday
option-time = Por ejemplo: 09:00 Europe/Berlin, o 9am, u off
option-language = Por ejemplo: Español, o auto
option-opponent = Contra quién jugar
option-player = De quién
