### Spanish, for both Spain and Latin America. Address: tú, with no second person plural.
###
### Nim: Nim; stone: piedra; pile: montón; take: quitar; move: jugada; game: partida (its rules: juego); match: duelo;
### round: ronda; misère: misère (la última piedra pierde); cold/hot: frío/caliente; worth: valor; left over: lo que sobra;
### remainder: resto (never for "the rest"); nim-sum: suma nim; set: tarea; streak: racha; rating: puntuación;
### rated: puntuable; bye: pasar sin jugar; forfeit: derrota por ausencia; challenge: reto; puzzle: acertijo;
### pin: bolo; row: fila; column: columna; cell: casilla; grid: cuadrícula; split: dividir; step: escalón; coin: moneda;
### slide: bajar; poison: veneno; bite: mordisco; sum: suma; part: parte; cold pair: par frío; gap: diferencia;
### tier: categoría; rush: contrarreloj (feminine); miss: fallo; check-in: pasar lista (its button: Presente);
### card: anuncio; bracket: cuadro; seed: cabeza de serie; range: rango; start: posición inicial;
### losing start: posición perdedora; size: tamaño; tick: marcar; submit: enviar; fresh first try: nuevo primer intento;
### gradebook: libro de calificaciones (its button: Calificaciones)

## Small parts

list-or = { $head } o { $last }
list-and = { $head } y { $last }
list-separator = {", "}
sentence-separator = {" "}
level-easy = fácil
level-medium = medio
level-hard = difícil
forgotten-player = Exjugador
pile-line = Montón { $pile }: { $stones }
move-take = quitar { $count }
move-take-from = quitar { $count } del montón { $pile }
move-say = decir { $numbers }
moved-took = { $player } quitó { $count }.
moved-took-from = { $player } quitó { $count } del montón { $pile }.
moved-said = { $player } dijo { $numbers }.
would-have-won = Así se habría ganado: { $moves }
number-span = de { $first } a { $last }
page-number = Página { $page } de { $pages }
button-previous = Anterior
button-next = Siguiente
button-back = Volver
moved-below = -# Esto está ahora más abajo. `/nim board` vuelve a publicar tu partida.
answered-below = La respuesta está abajo.

## Rules

rule-any = Quita las que quieras.
rule-any-piles = Quita las que quieras de un solo montón.
rule-amounts = Quita { $amounts }.
rule-amounts-piles = Quita { $amounts } de un solo montón.
rule-count = { $max ->
        [1] Di el número siguiente.
       *[other] Sigue la cuenta: di { $amounts } números.
    }
rule-fibonacci = Quita como máximo el límite. El siguiente límite es el doble de lo que quitaste.
rule-fibonacci-start = El primer límite es { $limit }.
ending-stone-wins = Gana quien quita la última piedra.
ending-stone-loses = Pierde quien quita la última piedra.
ending-move-wins = Gana quien hace la última jugada.
ending-move-loses = Pierde quien hace la última jugada.
ending-count-wins = Gana quien dice { $target }.
ending-count-loses = Pierde quien dice { $target }.
draw-limit = Un montón, con un límite al azar.
draw-piles = Varios montones al azar.
draw-random = Un juego al azar.
suggest-piles = { $piles ->
        [1] Un montón.
       *[other] { $piles } montones.
    }
suggest-range = Cuáles de estas posiciones pierden
suggest-set = { $count ->
        [1] 1 posición
       *[other] { $count } posiciones
    }
suggest-leaves = deja { $stones }
suggest-says = decir { $numbers }

## The board

board-players = { $a } vs { $b }
board-score = { $a } **{ $wins_a }–{ $wins_b }** { $b }
board-bot = { $bot } ({ $level })
board-misere = ⚠️ **Misère: { $ending }**
board-setup = Setup: { $setup }
board-count = Cuenta: **{ $count }** de { $target }
board-limit = Límite de esta jugada: **{ $limit }**
board-scale = -# Cada marca representa hasta { $unit }.
board-to-move = **Juega { $player }**
board-to-move-within = **Juega { $player }** · le quedan { $left }
board-to-move-by = **Juega { $player }** · le quedan { $left }, y el tiempo se acaba { $when }
board-to-move-now = **Juega { $player }** · ⚠️ solo le quedan { $left }
board-deadline = -# ⏳ Si no hay jugada, la partida se cancela { $when }.
board-deadline-loses = -# ⏳ Si no hay jugada, la partida se pierde { $when }.
board-held = -# ⏸️ Tu reloj está parado por tu duelo. Seguirá cuando vuelvas a jugar aquí o uses `/nim board`.
board-clocks = ⏱ { $a } { $left_a } · { $b } { $left_b }
board-helped = { $count ->
        [1] 💡 { $players } tuvo ayuda.
       *[other] 💡 { $players } tuvieron ayuda.
    }
board-go-second = Esta posición inicial está perdida para quien empieza, así que es mejor que empiece tu rival.
board-type-it = -# Para cualquier cantidad, escribe `/nim take`
board-pick-pile = -# Elige un montón y luego cuántas quitas.
board-cold-positions = 🟢 Posiciones frías que conviene dejar, porque pierde quien juega después: { $positions }
board-is-cold = 🟢 Esta posición es fría: quien tiene el turno pierde ante un juego perfecto. Alarga la partida y espera un error.
board-friend = -# Para jugar con alguien, usa `/nim challenge @friend` en un chat con esa persona.
board-snapshot = -# Así está el tablero ahora. Esta copia no cambiará.
board-rematch-offered = { $player } quiere la revancha.
won = 🏆 Gana { $winner }
won-game = { $winner } gana la partida { $leg }
won-resignation = { $loser } se rindió.
won-time = { $loser } se quedó sin tiempo.
won-idle = { $loser } no jugó dentro del plazo.
won-mistake = ❌ Esa jugada regala la victoria.
won-right-moves = Bastan cinco jugadas correctas seguidas, así que no hace falta jugar hasta el final.
won-forfeit = { $loser } no confirmó a tiempo.
won-left = { $loser } se fue o no volvió a tiempo.
last-took = { $player } quitó la última piedra.
last-moved = { $player } hizo la última jugada.
last-said = { $player } dijo { $target }.
last-had-to-take = { $player } tuvo que quitar la última piedra.
last-had-to-move = { $player } tuvo que hacer la última jugada.
last-had-to-say = { $player } tuvo que decir { $target }.
aborted = Partida anulada
aborted-unplayed = Terminó antes de ponerse en marcha, así que nadie pierde.
aborted-replaced = Se anuló para dar paso a otra, así que nadie pierde.
aborted-moderator = La anuló un moderador, así que nadie pierde.
aborted-organiser = La anuló quien organiza el torneo.
aborted-not-ready = Alguien no confirmó a tiempo.
aborted-unshown = No pude mostrar el tablero durante mucho tiempo, así que nadie pierde.
aborted-fresh-try = Tu docente te dio un nuevo primer intento en esta posición.
aborted-set-deleted = Se borró la tarea de esta partida, así que nadie pierde.
abandoned = Partida abandonada
abandoned-why = Pasó demasiado tiempo sin que nadie jugara.
loss-slip = { $player } se equivocó en la jugada { $number }, cuando la posición era **{ $position }**.
loss-still-winning = { $player } aún podía ganar cuando terminó la partida.
loss-win-came-back = Su rival también se equivocó, y le había devuelto la ventaja cuando terminó la partida.
loss-never = { $player } nunca tuvo una posición ganadora: este inicio favorece a su rival.
button-take = Quitar { $count }
button-take-from = Quitar { $count } del montón { $pile }
button-say = Decir { $numbers }
button-pile = Montón { $pile }
button-pass = Que empiece el bot
button-hint = Pista
button-hint-marks = Pista (avisa al rival)
button-hint-spoils = Pista (ya no contará)
button-hint-recorded = Pista (queda anotada)
button-resign = Rendirme
button-ready = Todo listo
button-rematch = Revancha
button-next-level = Siguiente nivel: { $level }
button-next-game = Un juego más difícil
button-lesson = Aprender este juego
button-friend = Retar a alguien
button-review = Repasar
button-review-first = Repasar la partida 1
button-try-again = Reintentar
menu-move = Elige tu jugada
menu-pile = Quitar del montón { $pile }…

resign-loss = **¿Te rindes en esta partida?** Cuenta como derrota.
resign-free = **¿Dejas esta partida?** Aún no has hecho ninguna jugada, así que no pierdes nada.
resign-done = Dejaste la partida.
resign-dropped = No cambió nada.
button-resign-yes = Sí, me rindo
button-keep-playing = Seguir jugando

seated =
    Ya tienes una partida aquí (`{ $setup }`), y cada persona solo puede tener una por canal.
    { $cost ->
        [loss] Dejarla cuenta como derrota.
       *[free] Aún no has hecho ninguna jugada, así que no pierdes nada si la dejas.
    }
button-resume = Continuarla
button-replace = Dejarla y empezar otra

## Slow games

reminder = ⏰ { $player }, te toca. [Ir al tablero](<{ $url }>)
reminder-tournament = ⏰ { $player }, tu rival te espera. Pulsa **Jugar**.
reminder-deadline = -# El tiempo se acaba { $when }.
reminder-spent = -# Este turno ya terminó.
games-title = ### Tus partidas
games-none = No tienes partidas, retos ni torneos en curso. Empieza con `/nim start 21`
games-yours = 👉 [Te toca](<{ $url }>) contra { $opponent }
games-theirs = ⏳ [Esperando](<{ $url }>) a { $opponent }
games-course = 👉 [{ $title }](<{ $url }>)
games-challenged = 👉 [Un reto](<{ $url }>) de { $challenger }
games-challenging = ⏳ [Tu reto](<{ $url }>) a { $opponent }
games-event = 🏟️ { $title }: [aún no empieza](<{ $url }>)
games-event-at = 🏟️ { $title }: [empieza](<{ $url }>) el { $time }
games-event-live = 🏟️ { $title }: [en curso](<{ $url }>)
games-check-in = 👉 { $title }: [di «Presente» ya](<{ $url }>)
games-open = ⏳ [Tu reto abierto](<{ $url }>)

## Challenges

challenge-person = { $challenger } reta a { $opponent } a una partida de Nim.
challenge-anyone = { $challenger } reta a cualquiera a una partida de Nim.
challenge-rated-person = { $challenger } reta a { $opponent } a un duelo.
challenge-rated-anyone = { $challenger } reta a cualquiera a un duelo.
challenge-acceptor-begins = Empieza quien acepte.
challenge-begins = Empieza { $player }.
challenge-clock = Reloj: { $clock } por persona.
challenge-casual = Es una partida amistosa, así que no puntúa.
challenge-match-terms = Dos partidas, que se sortean al aceptar, de la categoría más baja de las dos personas. Cada una empieza una vez, y un 1–1 es empate. Reloj: { $clock } por persona y partida.
challenge-expires = Vence { $when }.
challenge-accepted = -# El reto de { $challenger } fue aceptado. Quienes juegan pueden ver la partida con `/nim board`
challenge-declined = El reto de { $challenger } fue rechazado.
challenge-withdrawn = El reto de { $challenger } fue retirado.
challenge-expired = El reto de { $challenger } ya venció.
button-accept = Aceptar
button-decline = Rechazar
button-withdraw = Retirar

## Matches

match-rated = **Duelo puntuable**, partida { $leg } de 2
match-unrated = **Duelo no puntuable**, partida { $leg } de 2
stakes-rated = Es puntuable.
stakes-unrated = No es puntuable.
stakes-over-limit = No es puntuable: en las últimas 24 horas ya jugaste con esta persona { $limit ->
        [1] un duelo puntuable
       *[other] { $limit } duelos puntuables
    }, que es el límite.
stakes-over-limit-erased = No es puntuable: el límite es de { $limit } al día contra una misma persona, y los duelos contra quienes luego borraron sus datos cuentan para ese límite con cualquier rival nuevo.
match-first-won = { $player } ganó la partida 1.
match-waiting = Las piedras aparecen y el reloj arranca cuando las dos personas pulsan **Todo listo** con 30 segundos de diferencia como máximo. Reloj: { $clock } por persona.
match-is-ready = ✅ { $player } ya confirmó
match-not-ready = ⏳ esperando a { $player }
match-ready-by-first = Si no confirman las dos personas en un plazo de { $left }, el duelo se cancela.
match-ready-by-second = Quien no confirme en un plazo de { $left } pierde esta partida por ausencia.
match-ready-by-tournament = Quien no confirme en un plazo de { $left } pierde el duelo por ausencia.
match-paused = Esta partida está en pausa y seguirá donde se quedó.
match-forfeited = Se decidió por ausencia.
game-ready-by = Si no confirman las dos personas en un plazo de { $left }, la partida se cancela.
match-goes-on = Ahora viene la partida 2: pulsa «Todo listo» en su tablero, que también puedes ver con `/nim board`.
match-won = 🏆 { $player } gana el duelo
match-score = El marcador es { $games }–0.
match-drawn = 🤝 El duelo termina en empate
match-even = El marcador es 1–1.
match-cancelled = El duelo se cancela y no puntúa.
match-change = { $player } { $before } → **{ $after }** ({ $change })
match-walkover = -# { $loser } no hizo ninguna jugada, así que { $winner } no suma nada.
provisional-note = -# Una puntuación con ? es provisional: necesita más duelos recientes.

## Tiers

tier-line = Categoría { $tier } de { $top }: { $games }
tier-nim = Nim
tier-worths = varios montones con límites
tier-family = los parientes del Nim
tier-grids = cuadrículas con huecos
tier-risen = ⬆️ { $player } sube a la categoría { $tier }.
tier-fallen = ⬇️ { $player } baja a la categoría { $tier }.
game-and-rule = **{ $game }**: { $rule }
tier-example = Por ejemplo, desde `{ $before }`: { $action }
tier-example-note = Es solo un ejemplo, no tu posición inicial.

## Tournaments

tournament-name = Torneo de Nim
tournament-swiss = **Sistema suizo**: todos juegan todas las rondas.
tournament-swiss-rounds = { $rounds ->
        [1] **Sistema suizo**: todos juegan 1 ronda.
       *[other] **Sistema suizo**: todos juegan las { $rounds } rondas.
    }
tournament-swiss-short = **Sistema suizo**: todos juegan { $rounds } rondas, o { $asked } si se llega a { $needed } participantes.
tournament-knockout = **Eliminatoria**: si pierdes un duelo, quedas fuera. Si hay empate, gana quien usó menos tiempo.
tournament-drawn-games = Cada duelo tiene dos partidas, sorteadas según la categoría de quienes juegan, y es puntuable.
tournament-named-game = Cada duelo tiene dos partidas de **{ $game }**. Cada persona empieza una vez, y no es puntuable.
tournament-clock = Reloj: { $clock } por persona y partida.
tournament-starts-at = Empieza el { $time } ({ $when }), si hay al menos { $fewest } participantes.
time-in-zone = Es decir, a las { $time } en { $zone }.
tournament-starts-by-hand = { $organiser } pulsará **Empezar** cuando haya al menos { $fewest } participantes.
tournament-players = **Participantes: { $count }** de un máximo de { $most }
tournament-lapses = Si no empieza antes, vence { $when }.
tournament-lapsed = Este torneo nunca empezó y ya venció.
tournament-cancelled = Este torneo está cancelado.
tournament-standings = **Clasificación** en la ronda { $round } de { $rounds }
tournament-final-standings = **Clasificación final**
tournament-here = Este canal ya tiene [un torneo](<{ $url }>), y solo puede haber uno a la vez. Usa otro canal o espera a que termine.
tournament-joined = Ya estás dentro. Recibirás un aviso cuando empiece cada ronda.
tournament-joined-ahead = Ya estás dentro. Diez minutos antes del inicio pasaré lista, y tendrás que pulsar **Presente** para que te toque rival.
tournament-checked-in = Ya constas como presente. Recibirás un aviso cuando empiece cada ronda.
tournament-joined-late = Entras a partir de la próxima ronda, sin puntos por las que no jugaste.
tournament-left = Saliste del torneo.
tournament-started = El torneo ya empezó, y desde ahora avanza solo. Con `/nim remove` puedes sacar a alguien.
tournament-removed = { $player } queda fuera del torneo.
tournament-confirm-cancel = **¿Cancelar el torneo?** Sus partidas en curso se anulan y nadie lo gana.
confirm-cancel-sign-up = **¿Cancelar el torneo?** Se avisará a quienes se unieron.
confirm-cancel-weekly = Con eso termina también la serie semanal. Para saltar una semana, pulsa **Editar** en su anuncio y cambia la fecha.
confirm-start = **¿Empezar ya, antes de la hora?** Participantes: { $players }. Quien no llegue en dos minutos pierde por ausencia.
confirm-start-unchecked = **¿Empezar ya, antes de la hora?** Solo se empareja a quienes constan como presentes. Participantes: { $players }.
confirm-leave = **¿Salir del torneo?** Si tienes un duelo en curso, lo pierdes. Puedes volver a unirte antes de la última ronda.
confirm-leave-for-good = **¿Salir del torneo?** Si tienes un duelo en curso, lo pierdes. No podrás volver.
confirm-stop-repeating = **¿Dejar de repetirlo cada semana?** Este torneo sigue adelante, y será el último.
weekly = 🔁 Cada semana, a la misma hora.
weekly-stopped = La serie semanal se detuvo, así que no se anunciará otro torneo.
weekly-lapsed = Van dos semanas seguidas sin que empiece, así que no se anunciará otro torneo.
check-in-ahead = -# Diez minutos antes del inicio se pasa lista.
check-in-call = 🔔 **{ $title }** empieza a esta hora: { $time }. Pulsa **Presente** para que te toque rival.
check-in-swiss = -# Si no llegas a tiempo, aún puedes entrar en una ronda posterior.
check-in-knockout = -# Si no llegas a tiempo, la eliminatoria empieza sin ti.
check-in-count = ✅ Presentes: { $count }
too-few-notice =
    ⚠️ { $organiser }, **{ $title }** no pudo empezar. Necesita { $fewest } participantes presentes, y tiene { $count }.
    Pulsa **Empezar** cuando lleguen más, o **Editar** para elegir otra hora.
moved-notice = 🕒 **{ $title }** ya no empieza a la hora que se anunció al pasar lista.
cancelled-notice = 🚫 Se canceló **{ $title }**.
round-title = ### Ronda { $round } de { $rounds }
round-press-play = Tienes dos minutos para pulsar **Jugar** y abrir tu tablero.
round-unposted = ⚠️ **No puedo publicar las rondas aquí.** Si juegas, pulsa **Jugar** abajo para abrir tu tablero.
round-no-permission = Me falta el permiso Ver canal o Enviar mensajes. Si este es un hilo privado, mencióname aquí para añadirme.
round-refused = Discord rechaza el mensaje. Puede que el hilo esté bloqueado o que una regla de este servidor lo impida.
round-bye = { $player } pasa sin jugar
round-rest = { $player } descansa esta ronda
round-forfeit = -# F es derrota por ausencia.
round-away = -# ¿Faltaste al pasar lista o a una ronda? No tendrás rival hasta que pulses **Ya volví**.
round-on-time = ⏱️ { $player } avanza por haber usado menos tiempo.
round-on-seed = ⬆️ { $player } avanza por ser mejor cabeza de serie, ya que los tiempos fueron iguales.
final-on-time = ⏱️ { $player } gana la final por haber usado menos tiempo.
final-on-seed = ⬆️ { $player } gana la final por ser mejor cabeza de serie, ya que los tiempos fueron iguales.
round-live = ### 📺 En directo: duelo { $number }
round-played = ### 📺 Duelo { $number }
watch-score = { $score } · partida { $leg } de 2
watch-waiting = ⏳ Esperando a quienes juegan.
watch-follows = -# Este tablero sigue el duelo. Pasados 15 minutos, pulsa **Volver a mirar**.
round-match = Duelo { $number }
menu-watch = Ver o repasar un duelo
recall = ⏸️ Perdí el contacto con los tableros, así que los relojes se detuvieron. Tienes dos minutos para pulsar **Jugar** y seguir.
podium-champion = ### 🏆 { $player } gana el torneo
podium-nobody = ### El torneo terminó sin que nadie lo ganara
podium-champions = ### 🏆 { $count } participantes comparten el título
podium-no-title = Para llevarse el título hay que quedar en primer lugar y haber ganado un duelo jugándolo hasta el final.
podium-place = { $players } **{ $points }** de { $rounds } (rivales: { $opponents })
podium-by-opponents = -# Un empate por una medalla se resolvió por los puntos de los rivales.
podium-by-direct-results = -# Se desempató por los resultados entre quienes empataban.
podium-shared = -# Quienes empatan en todo comparten puesto.
podium-shared-round = -# Quienes cayeron en la misma ronda comparten puesto.
podium-no-pairing = -# Terminó antes de tiempo, porque ya no se podía emparejar a todos sin repetir rival.
bracket-final = Final
bracket-semi-final = Semifinal
bracket-quarter-final = Cuartos de final
bracket-round-of = { $players ->
        [16] Octavos de final
       *[other] Ronda de { $players }
    }
bracket-later = -# El cuadro aparecerá aquí cuando se estén decidiendo los { $players } mejores.
table-title = ### Clasificación
table-swiss = `{ $rank }.` { $player } **{ $points }** ({ $opponents })
table-left = { $row } ya no juega
table-away = { $row } está ausente
table-champion = `{ $rank }.` { $player } 🏆
table-still-in = `{ $rank }.` { $player } sigue en juego
table-out = `{ $rank }.` { $player } jugó por última vez en la ronda { $round }
table-unplayed = `{ $rank }.` { $player } no terminó ningún duelo
table-more = -# En **Clasificación** puedes ver { $more } más, y tu propia fila.
table-legend = -# Entre paréntesis van los puntos de los rivales, que sirven para desempatar.
table-file = Aquí tienes la clasificación, para una hoja de cálculo. El archivo puede tardar unos segundos en aparecer.
button-join = Unirme
button-leave = Salir
button-begin = Empezar
button-cancel = Cancelar
button-cancel-yes = Sí, cancelarlo
button-play = Jugar
button-standings = Clasificación
button-csv = CSV
button-look-again = Volver a mirar
button-check-in = Presente
button-im-back = Ya volví
button-edit = Editar
button-stop-repeating = No repetir más
button-stop-repeating-yes = Sí, no repetir más
button-start-yes = Sí, empezar ya
button-leave-yes = Sí, salir
button-no = No

## The form for a title and a time. A label has at most 45 characters.

form-title = Título
form-start = Inicio, por ejemplo: viernes 20:00 Madrid
form-saved = Guardado.
form-saved-weekly = 🔁 Las semanas siguientes también empezará a esta hora.
form-refused = No cambió nada. Vuelve a pulsar **Editar** y escribe una hora como `friday 20:00 Europe/Berlin`.
form-too-late = Tardé demasiado en abrir el formulario. Vuelve a pulsar **Editar**.
terminal-form = Escribe los campos en una línea, separados por |. Ahora contienen:

## The daily post

daily-open = Hay una sola primera jugada ganadora. Se cierra { $when }.
daily-closed = Este acertijo ya se cerró.
daily-tally = { $tried ->
        [0] Nadie lo ha intentado aquí.
       *[other] **Resuelto por { $solved } de { $tried }**
    }
daily-previous = El acertijo anterior y su respuesta: { $puzzle }
daily-streaks = Rachas más largas: { $streaks }
daily-off = La publicación diaria está desactivada. Para que el acertijo se publique en un canal, escribe allí `/nim server daily 09:00 Europe/Berlin`.
daily-on = El acertijo se publica en { $channel } cada día a esta hora: **{ $time }**. El próximo llega el { $next }.
daily-stopped = La publicación diaria en { $channel } se detuvo tras fallar { $days ->
        [one] { $days } día
       *[other] { $days } días seguidos
    }. Actívala de nuevo con `/nim server daily { $time }`
daily-posted-now = El de hoy se está publicando ahora.
daily-channel-gone = La última publicación falló porque ese canal ya no existe.
daily-no-permission = La última publicación falló porque allí me falta el permiso Ver canal o Enviar mensajes.
daily-refused = Discord rechazó la última publicación. Puede que el hilo esté bloqueado o que una regla de este servidor lo impida.
excluded = { $player } ya no aparece en las clasificaciones de este servidor. Puede seguir jugando, y con el mismo comando volverá a aparecer.
included = { $player } vuelve a aparecer en las clasificaciones de este servidor.

## The server's language

language-set = Mis mensajes públicos en este servidor están ahora en **{ $language }**. Los ya publicados conservan su idioma.
language-is = Mis mensajes públicos en este servidor están en **{ $language }**. Puedes deshacerlo con `/nim server language auto`.
language-auto = Este servidor no ha elegido idioma. Mis mensajes públicos usan el que Discord indica para el servidor; si no, el que comparten quienes juegan; y si no, el inglés.
language-unknown = No tengo ese idioma. Tengo estos: { $languages }

## Class sets

set-name = { $count ->
        [1] Una posición para resolver
       *[other] { $count } posiciones para resolver
    }
set-open = Inténtalo en privado, todas las veces que quieras.
set-due-on = El plazo termina el { $time } ({ $when }).
set-reminder = ⏰ { $name }: el plazo termina el { $time } ({ $when }).
set-deleted = Esta tarea se borró, junto con sus resultados.
set-hidden = -# Cada una se muestra cuando la intentas. Quien las puso las ve en **Resultados**.
set-closed = Esta tarea ya se cerró.
set-tally = { $tried ->
        [0] Nadie la ha intentado.
       *[other] **Resuelta entera por { $solved } de { $tried }**.
    }
set-who-sees = -# { $setter }, que puso esta tarea, y los moderadores pueden ver tu primer intento, si tuviste ayuda, cuántos intentos hiciste y si la resolviste.
set-position = Posición { $number }
set-goal = Puedes ganar. Haz la primera jugada o déjame empezar: elegir es parte del ejercicio. Se resuelve con cinco jugadas correctas seguidas.
set-own-title = ### Tus resultados
set-answers-title = ### Las respuestas
set-answer = Empieza así: { $moves }
set-answer-second = Quien empieza pierde, así que deja que empiece el bot.
quiz-question = **¿En qué posiciones iniciales de `{ $range }` pierde quien empieza?**
    Para cada tamaño de { $first } a { $last }, supón que ambos juegan a la perfección. Marca en el menú todas las posiciones perdedoras y luego pulsa **Enviar**.
quiz-ticked = Marcadas: { $sizes }
quiz-right = Esas son exactamente las posiciones perdedoras.
quiz-wrong =
    ### ❌ No del todo
    { $count ->
        [1] Hay 1 tamaño mal: está marcado aunque gana, o falta aunque pierde.
       *[other] Hay { $count } tamaños mal: cada uno está marcado aunque gana, o falta aunque pierde.
    }
quiz-given-up = ### No se envió ninguna respuesta
quiz-mistakes = ❌ Error en: { $sizes }
quiz-hint = Empieza por las posiciones más pequeñas y ve subiendo. Una posición es ganadora si alguna jugada le deja al rival una perdedora. Es perdedora si todas las jugadas le dejan una ganadora. Si no hay ninguna jugada, es perdedora, salvo que la regla sea que la última jugada pierde.
confirm-no-ticks = No has marcado nada. ¿Enviar como respuesta que ninguna posición pierde?
button-no-ticks-yes = Sí, ninguna pierde
menu-losing-starts = Marca las posiciones perdedoras
button-submit = Enviar
button-show-answer = Ver la respuesta
work-untried = Aún sin intentar.
work-begun = Abierta, pero sin ningún intento terminado.
work-solved = { $tries ->
        [1] Resuelta al primer intento.
       *[other] Resuelta en { $tries } intentos.
    }
work-unsolved = { $tries ->
        [1] Sin resolver tras 1 intento.
       *[other] Sin resolver tras { $tries } intentos.
    }
work-helped = 💡 Con ayuda.
results-title = { $pupils ->
        [1] ### Resultados de 1 estudiante
       *[other] ### Resultados de { $pupils } estudiantes
    }
results-counts = intentada por { $tried } · ganada sin ayuda al primer intento por { $won } · resuelta por { $solved }
results-missed = Tamaños con más errores: { $sizes }
results-missed-size = { $count ->
        [1] **{ $size }** (1 estudiante)
       *[other] **{ $size }** ({ $count } estudiantes)
    }
results-erased = ⚠️ Estudiantes que borraron su trabajo con `/nim forget`: { $count }. Si volvieron, su primer intento quizá no fue el primero.
results-why-note = -# Cada elección equivocada le deja al bot una posición en la que gana. El menú explica esa posición.
results-legend = -# ⭐ ganada sin ayuda al primer intento · ✅ resuelta · ❌ sin resolver · ▫️ sin intentar · 💡 con ayuda en estas posiciones
results-pupil = Estudiante { $number }
results-of = ### Resultados de { $player }
results-file = Aquí tienes los resultados, para una hoja de cálculo. Tengo que buscar cada nombre, así que el archivo puede tardar un poco en aparecer.
files-attached = Aquí están los archivos. Abre el `.xlsx` en una hoja de cálculo. El `.csv` tiene las mismas filas, para otros programas.
files-names-missing = ⚠️ Nombres que Discord no me dio: { $count }. En sus filas aparece `{ $mark }`. Pide la descarga más tarde para intentarlo de nuevo.
files-failed = Lo siento, no he podido subir los archivos. Vuelve a pulsar el botón para intentarlo de nuevo.
opening-bot-began = dejar empezar al bot
menu-first-tries = Repasar un primer intento
menu-positions = Ver una posición en detalle
menu-why-loses = Ver por qué pierde una primera jugada
menu-why-missed = Explicar un tamaño con errores
menu-pupils = Ver los intentos de un estudiante
button-try-it = Intentarlo
button-results = Resultados
button-next-position = Siguiente posición
button-skip = Saltar por ahora
button-pupils = Estudiantes
button-close-set = Cerrarla ya
button-close-and-answer = Cerrar y dar respuestas
button-post-answers = Publicar respuestas

## A course: the list of sets, changing a set, and the gradebook

sets-title = ### Tus tareas
sets-none = No tienes tareas, y este canal tampoco. Los docentes las crean con `/nim assign`.
sets-open = `{ $number }.` { $name } · vence { $when } · [anuncio]({ $url })
sets-closed = `{ $number }.` { $name } · se cerró { $when } · [anuncio]({ $url })
sets-left = { $left ->
        [0] Todo resuelto.
        [1] **Queda 1 por hacer.**
       *[other] **Quedan { $left } por hacer.**
    }
sets-unsolved = { $left } sin resolver.
form-due = Plazo, por ejemplo: viernes 18:00 Madrid
form-due-closed = Plazo (una nueva fecha reabre la tarea)
confirm-close-set = ¿Cerrar { $name } ya? Nadie podrá empezar otro intento, salvo que reabras la tarea.
confirm-answers = ¿Publicar las respuestas de { $name } para todo el canal? Eso cierra la tarea, y los intentos en curso dejan de contar. **No se puede deshacer.**
confirm-delete-set = ¿Borrar { $name }, con todos sus resultados? Estudiantes que intentaron la tarea: { $pupils }. También desaparece del libro de calificaciones. **No se puede deshacer.**
confirm-fresh-try = ¿Darle a { $player } un nuevo primer intento? Sus intentos y la ayuda que tuvo se borran en estas posiciones: { $positions }. Las que tienen ⭐ se conservan. **No se puede deshacer.**
fresh-tries = { $count ->
        [0] { $player } no tiene ahí ningún primer intento que reemplazar.
        [1] { $player } tiene un nuevo primer intento en 1 posición.
       *[other] { $player } tiene un nuevo primer intento en { $count } posiciones.
    }
fresh-tries-closed = La tarea ya se cerró, así que reábrela desde sus Resultados para que pueda intentarlo.
set-reopened-answered = ⚠️ Sus respuestas ya se publicaron, así que quienes la intenten ahora quizá las hayan visto.
gradebook-file = Aquí tienes el libro de calificaciones de las tareas de este docente en ese canal. Tareas: { $sets }. Tengo que buscar cada nombre, así que el archivo puede tardar un poco en aparecer.
gradebook-attached = Aquí está el libro de calificaciones. La primera hoja indica cuántas posiciones resolvió cada estudiante en cada tarea, con la celda vacía si no la intentó. Las demás hojas tienen el detalle.
menu-fresh-try = O solo en una posición
button-gradebook = Calificaciones
button-reopen = Reabrir una semana
button-delete-set = Borrar
button-fresh-try = Nuevo primer intento
button-close-yes = Sí, cerrarla
button-answers-yes = Sí, publicarlas
button-delete-yes = Sí, borrarla
button-fresh-try-yes = Sí, nuevo intento

## Advice. A player may follow each of these to the letter.

advice-take-all = Puedes quitar el montón entero, así que **quítalo todo**.
advice-leave-one = **Quita todas menos una**, y tu rival tendrá que quitar la última piedra.
advice-remainder = **Divide el montón entre { $step } y quita tantas piedras como indique el resto de la división.**
advice-remainder-misere = **Calcula mentalmente el tamaño del montón menos 1, divide ese número entre { $step } y quita tantas piedras como indique el resto de la división.**
advice-count = **Cuenta hacia atrás desde { $last }, de { $step } en { $step }, y termina cada turno en uno de esos números.**
advice-table = Ve subiendo desde 0. Un montón es frío si desde él ninguna jugada deja un montón frío. **Deja siempre un montón frío.**
advice-table-misere = Ve subiendo desde 0. Un montón sin jugadas posibles no es frío. Cualquier otro es frío si desde él ninguna jugada deja un montón frío. **Deja siempre un montón frío.**
advice-fibonacci = Descompón el montón en números de Fibonacci (1, 2, 3, 5, 8, 13, etc.), usando siempre el mayor que quepa. **Quita la parte más pequeña**, si el límite lo permite.
advice-fibonacci-misere = Calcula mentalmente el tamaño del montón menos 1. Descompón ese número en números de Fibonacci (1, 2, 3, 5, 8, 13, etc.), usando siempre el mayor que quepa. **Quita la parte más pequeña**, si el límite lo permite.
advice-worth-limit = El valor de un montón es el resto de dividirlo entre { $step }.
advice-worth-set = El valor de un montón es el menor número, contando desde 0, que no sea el valor de ninguno de los montones en que puede convertirse con una sola jugada.
advice-pairs = Descompón cada montón en grupos de 1, 2, 4, 8, etc., usando siempre el mayor que quepa. Los grupos iguales se cancelan por parejas. **Juega de modo que no sobre ningún grupo.**
advice-pairs-worth = Descompón cada valor en grupos de 1, 2, 4, 8, etc., usando siempre el mayor que quepa. Los grupos iguales se cancelan por parejas. **Juega de modo que no sobre ningún grupo.**
advice-twist-later = Quien quita la última piedra pierde, así que forma parejas solo mientras haya dos o más montones con más de 1 piedra. Después, **deja un número impar de montones de una sola piedra, y ninguno más grande**.
advice-twist-later-worth = Quien hace la última jugada pierde, así que forma parejas solo mientras haya dos o más montones que valgan más de 1. Después, **deja un número impar de montones que valgan 1, y ninguno que valga más**.
advice-twist = Quien quita la última piedra pierde, así que **deja un número impar de montones de una sola piedra, y ninguno más grande**.
advice-twist-worth = Quien hace la última jugada pierde, así que **deja un número impar de montones que valgan 1, y ninguno que valga más**.
last-move-wins = La próxima jugada es la última, y quien la hace gana.
last-move-loses = La próxima jugada es la última, y quien la hace pierde.
last-number-wins = Solo queda por decir el { $target }, y quien lo dice gana.
last-number-loses = Solo queda por decir el { $target }, y quien lo dice pierde.

## Explanations

verdict-winning = **Posición ganadora para quien tiene el turno.**
verdict-losing = **Posición perdedora para quien tiene el turno.**
winning-moves = { $count ->
        [1] Jugada ganadora: { $moves }
       *[other] Jugadas ganadoras: { $moves }
    }
winning-say = O sea, di { $numbers }.
hold-out = Ninguna jugada gana ante un juego perfecto. Resiste y espera un error: { $action }
help-noted = -# Esta es la posición de tu partida en curso, así que tu tablero indica ahora que tuviste ayuda.
shared-by = -# Compartido por { $player }
reason-their-rule = Tu rival puede ganar con esta regla:
reason-over-lost = No queda ninguna jugada, y quien no puede jugar pierde.
reason-over-won = No queda ninguna jugada. Tu rival hizo la última, y por eso pierde.
reason-steps-winning = Hazlo en cada turno e irás dejando **{ $numbers }**.
reason-steps-winning-last = Así le dejas a tu rival la última piedra.
reason-steps-losing = Con { $stones } no hay resto que quitar. Quites lo que quites, tu rival puede seguir la regla y dejarte **{ $numbers }**.
reason-steps-losing-last = Con { $stones } no hay resto que quitar. Quites lo que quites, tu rival puede quitar todas las demás.
reason-count-reach = Puedes llegar al **{ $target }** en este turno, y quien lo dice gana.
reason-count-stop = Detente en el **{ $aim }**, y tu rival tendrá que decir { $target }.
reason-count-winning =
    Termina tus turnos en **{ $numbers }**.
    Van de { $step } en { $step }, así que tu rival no puede llegar al siguiente y tiene que dejarlo a tu alcance.
reason-count-losing = Gana quien termina sus turnos en **{ $numbers }**. Van de { $step } en { $step }. El siguiente queda justo fuera de tu alcance, y después de tu turno estará al alcance de tu rival.
reason-count-losing-last = Gana quien termina un turno en el **{ $aim }**. Queda justo fuera de tu alcance, y después de tu turno estará al alcance de tu rival.
reason-table-winning = Deja siempre un tamaño con el que pierda quien tenga el turno: **{ $numbers }**.
reason-table-losing = { $stones } es un tamaño con el que pierde quien tiene el turno, y ninguna jugada lleva de uno de esos tamaños a otro: **{ $numbers }**.
pattern-proved = { $from ->
        [0] El patrón se repite cada { $length }.
       *[other] A partir de { $from }, el patrón se repite cada { $length }.
    }
range-losing = Posiciones perdedoras: { $sizes }
range-none = ninguna
range-meaning = Desde una posición perdedora, quien empieza pierde ante un juego perfecto. Desde cualquier otra, gana.
range-worths = Cada posición se juega como un solo montón de Nim, cuyo tamaño se llama su valor. Las que valen 0 pierden.
range-rules-of = Con { $size }: { $rules }
button-explain-size = Explicar { $size }
fibonacci-sum = Aquí { $total } es **{ $parts }**, así que la parte más pequeña es { $smallest }.
fibonacci-single = Aquí **{ $total }** ya es un número de Fibonacci, así que es la única parte.
fibonacci-winning = Esa parte no supera el límite de { $limit }, así que quita { $smallest }.
fibonacci-losing = Esa parte supera el límite de { $limit }, así que no puedes quitarla.
value-line = { $stones } vale **{ $value }**
table-left-over = sobra
table-none = nada
table-stones = piedras
table-worth = valor
table-group = de { $size }
table-odd = sobra uno
table-even = todos con pareja
work-pile = **Lo que sobra es { $left }**, y su mayor grupo es { $group }.
    1. Cambia un montón que tenga ese grupo: el montón { $pile }, que tiene { $stones }.
    2. { $wanted ->
        [0] Los demás montones ya se emparejan entre sí, así que este debe quedar en **0**.
       *[other] Lo que sobra de los demás montones es { $wanted }, así que este debe quedar en **{ $wanted }**.
    }
work-worth = **Lo que sobra es { $left }**, y su mayor grupo es { $group }.
    1. Cambia algo cuyo valor tenga ese grupo: { $piece }, con valor { $worth }.
    2. { $wanted ->
        [0] Los demás valores ya se emparejan entre sí, así que debe pasar a valer **0**.
       *[other] Lo que sobra de los demás valores es { $wanted }, así que debe pasar a valer **{ $wanted }**.
    }
piece-pile = el montón { $pile }
piece-part = la parte { $part }
piece-step = el escalón { $step }
piece-row = la fila de { $size }
piece-pile-of = el montón de { $size }
work-size = Un montón de { $stones } tiene ese valor.
work-take = 3. { $stones } − { $left } = { $count }, así que quita **{ $count }** del montón { $pile } y deja **{ $piles }**.
work-move = 3. Se consigue así: { $action }
work-leaves = Así quedan los valores **{ $worths }**, que se emparejan.
pairs-losing = **No sobra nada.** Cualquier jugada hace que sobre algo, y entonces tu rival tiene una jugada ganadora.
twist-move = Quita { $count } del montón { $pile } para dejar **{ $piles }**.
twist-lost = Eso es justo lo que te dejaron, porque { $ones } es impar, y cualquier jugada lo deshace.
line-legend = -# 🟢 [n] es frío: pierde quien tiene ahí el turno. 👉 es ahora.
line-legend-count = -# 🟢 [n] es un número al que apuntar: dilo, y tu rival pierde. 👉 es ahora.
line-legend-fibonacci = -# 🟢 [n] es frío: déjaselo a tu rival, y perderá. 👉 es ahora.
button-why = Por qué funciona
button-show-me = Muéstramelo
button-play-this = Jugar esta posición
button-share = Compartir
button-next-move = Siguiente jugada

why-title = **Por qué funciona**
why-terms = Empieza por el final y ve hacia atrás. Una posición es **fría** si quien tiene el turno pierde, y **caliente** si puede ganar. Es caliente si al menos una jugada lleva a una posición fría. Si no hay ninguna jugada así, es fría.
why-end-normal = Si no te quedan jugadas, pierdes, así que el final es frío.
why-end-misere = Aquí pierde quien hace la última jugada, así que quedarte sin jugadas es ganar: el final es caliente.
why-steps = Así que el montón frío más pequeño es **{ $cold }**. Puedes llegar a él si el montón tiene { $hot }. Desde **{ $next }** no puedes, así que ese vuelve a ser frío, y así sucesivamente, de { $step } en { $step }.
why-count = Así que te conviene terminar un turno en el **{ $last }**. Si te detienes cuando faltan { $step } para ese número, tu rival no puede llegar a él y tiene que dejarlo a tu alcance. Lo mismo ocurre en cada paso anterior.
why-count-near = Así que te conviene terminar un turno en el **{ $last }**, y ya lo tienes a tu alcance.
why-whole-pile = El montón frío más pequeño es **{ $cold }**, y este montón está a una sola jugada de él. Por eso es caliente.
why-table = Construye la tabla de menor a mayor:
table-cold-end = frío: sin jugadas
table-hot-end = caliente: sin jugadas
table-cold = frío: todo lleva a caliente
table-hot = caliente: quita { $count }, deja { $left }
why-fibonacci = Es seguro porque cada parte es más del doble que la parte menor más cercana. Tu rival no puede quitar entera la parte siguiente y, quite lo que quite de ella, la parte más pequeña que quede estará a tu alcance.
why-pairs =
    Cuando todo tiene pareja, una jugada cambia un solo montón, así que tiene que romper alguna pareja.

    Cuando sobra algo, busca el mayor grupo sin pareja y un montón que lo contenga. Ese grupo es mayor que todos los más pequeños juntos, así que siempre puedes reducir ese montón justo a lo que hace falta para emparejar lo demás.
why-pairs-to-the-end = Así, una misma persona puede rehacer las parejas en cada turno. Al final no sobra nada, de modo que la última jugada es suya.
why-twist-comes = Una posición emparejada nunca tiene exactamente un montón mayor que 1, así que esa elección le toca a quien va formando las parejas.
why-twist = Cuando ya no hay ningún montón mayor que 1, los de 1 se van de uno en uno. A quien se encuentra con un número impar de ellos le toca la última jugada.
why-worths = Una jugada puede convertir el valor de un montón en cualquier número menor, y nunca lo deja igual. Así que, donde abajo dice «montón», piensa en su valor.
why-names = -# Charles Bouton dio nombre al Nim y lo resolvió en 1901. El valor de un montón es su **valor de Grundy**, y lo que sobra es la **suma nim**. Descomponer un número en grupos de 1, 2, 4, etc. es escribirlo en **binario**, y cancelar las parejas es hacer **XOR**.
why-names-one-pile = -# Charles Bouton dio nombre al Nim y lo resolvió en 1901. Con varios montones, la respuesta sale de los números **binarios** y del **XOR**: mira `/nim explain 3 4 5`.

demo-title = **Una partida perfecta**, jugada { $number }
demo-first = El primer jugador
demo-second = El segundo jugador
demo-kept = Así queda una posición en la que pierde quien tiene el turno.
demo-stalled = Aquí ninguna jugada habría ganado.
demo-first-won = **Ganó el primer jugador.**
demo-second-won = **Ganó el segundo jugador.**

gate-title = **El método**, sin revelar la respuesta de tu partida
gate-warning = La respuesta está detrás del botón. Si lo pulsas, el tablero indicará que tuviste ayuda.
button-gate-explain = Ver respuesta (avisa al rival)
button-gate-hint = Ver pista (avisa al rival)
hint-losing = Ninguna jugada gana ante un juego perfecto, así que necesitas que tu rival se equivoque.
button-show-move = Ver la jugada
button-explain = Explicar

primer-title =
    ### Cómo ganar al Nim
    En algunas posiciones pierde quien tiene el turno, haga lo que haga. Se llaman **frías**. Déjale siempre una posición fría a tu rival.
primer-one-pile = Con **un montón**, quitando de 1 a 3, los montones fríos son 20, 16, 12, 8, 4 y 0.
primer-piles = Con **varios montones**, quitando cualquier cantidad, las posiciones frías son aquellas en las que todo tiene pareja.
primer-piles-example = En 1 4 5 todo tiene pareja, porque 5 es 4 + 1.
primer-next = Prueba `/nim explain 21` o `/nim explain 3 4 5`, o ve paso a paso con `/nim learn`
button-learn = Empezar a aprender

## The Nim family

gallery-title =
    ### La familia del Nim
    En todos gana la última jugada, y todos son un Nim disfrazado. `/nim explain` muestra cómo.
gallery-note = -# **Jugar** sortea un inicio que puedes ganar. O escribe el tuyo, como los de arriba, tras `/nim start`
button-gallery = Más juegos
button-play-game = Jugar: { $game }
draw-game = La posición inicial es al azar.
game-nim = Nim
board-pick-group = -# Elige una de estas opciones y luego la jugada.
menu-group = Elige una opción
menu-range = Otras cantidades…
button-more = Otras cantidades

game-kayles = Kayles
game-dawson = Ajedrez de Dawson
game-octal = Octal { $code }
rule-kayles = Derriba un bolo, o dos vecinos de una fila.
rule-dawson = Quita una casilla, junto con sus vecinas.
rule-octal = { $digit ->
        [1] Derriba { $amounts }, si eso es una fila entera.
        [2] Derriba { $amounts } en un extremo de una fila más larga.
        [3] Derriba { $amounts } en un extremo de una fila, aunque sea la fila entera.
        [4] Derriba { $amounts } en el interior de una fila, de modo que se parta en dos.
        [5] Derriba { $amounts } si eso es una fila entera, o en el interior de una fila de modo que se parta en dos.
        [6] Derriba { $amounts } en cualquier lugar de una fila más larga.
       *[7] Derriba { $amounts } en cualquier lugar de una fila.
    }
rule-octal-together = Los bolos deben ser vecinos.
rows-line = Largo de las filas: **{ $lengths }**
group-pins = { $count ->
        [1] Un bolo
       *[other] { $count } bolos
    }
group-cells = Casillas { $numbers }
move-pin = derribar el bolo { $pins }
move-pins = derribar los bolos { $pins }
move-cell = quitar la casilla { $cell }
moved-pin = { $player } derribó el bolo { $pins }.
moved-pins = { $player } derribó los bolos { $pins }.
moved-cell = { $player } quitó la casilla { $cell }.
move-form-pins = Indica los bolos por su número en el tablero, como en `pin 5` o `pins 5-6`.
move-form-cell = Indica la casilla por su número en el tablero, como en `cell 5`.
advice-worth-rows = El valor de una fila es el menor número, contando desde 0, que no sea el valor de nada en lo que pueda convertirse con una sola jugada. Dos filas juntas valen lo que sobra al cancelar los grupos de 1, 2, 4, etc. que sus valores tienen en común.
advice-mirror = **Derriba el bolo del centro, o los dos del centro, para dejar dos filas iguales.** Después, copia cada jugada en la otra fila.
why-mirror = Con dos filas iguales, todo lo que se hace en una se puede hacer en la otra. Así que quien copia siempre tiene jugada, y hace la última.

game-grundy = Juego de Grundy
rule-grundy = Divide un montón en dos de distinto tamaño.
piles-other = Otros montones: { $sizes }
group-split = Dividir { $stones }
move-split = dividir { $stones } en { $smaller } y { $larger }
moved-split = { $player } dividió { $stones } en { $smaller } y { $larger }.
move-form-split = Indica los tamaños, como en `split 12 into 3 and 9`.
advice-worth-split = El valor de un montón es el menor número, contando desde 0, que no sea el valor de nada en lo que pueda convertirse al dividirlo una sola vez. Dos montones juntos valen lo que sobra al cancelar los grupos de 1, 2, 4, etc. que sus valores tienen en común.

game-squares = Cuadrados
game-primes = Primos
game-odd = Impares
game-powers = Potencias de 2
game-half = Hasta la mitad
game-divisors = Divisores
rule-squares = Quita un cuadrado de un solo montón: 1, 4, 9, 16, etc.
rule-primes = Quita un primo de un solo montón: 2, 3, 5, 7, 11, etc.
rule-odd = Quita un número impar de un solo montón.
rule-powers = Quita 1, 2, 4, 8, etc. de un solo montón.
rule-half = Quita hasta la mitad de un montón.
rule-divisors = Quita de un montón un divisor de su tamaño, incluso todo.
advice-worth-divisors = El valor de un montón es 1 más que el número de veces que se puede dividir entre 2 sin resto. Un montón vacío vale 0.
advice-leave-worth = **Deja siempre un montón que valga { $worth }.**
cold-sizes = Esos montones son **{ $numbers }**.
why-worth-nothing = Una jugada nunca deja igual un valor, y puede convertirlo en cualquiera menor. Así, desde un montón que vale 0 toda jugada deja más, y desde cualquier otro alguna jugada deja 0. El final vale 0, de modo que quien deja siempre 0 hace la última jugada.
why-worth-one = Una jugada nunca deja igual un valor, y puede convertirlo en cualquiera menor. En este juego también puede convertir 0 en 1, salvo que no queden jugadas. Así, una misma persona puede dejar siempre 1. El final vale 0, de modo que la última jugada la hace la otra.

game-wythoff = Juego de Wythoff
rule-wythoff = Quita las que quieras de un montón, o la misma cantidad de ambos.
group-both = Ambos montones
menu-both = Quitar de ambos montones…
move-take-both = quitar { $count } de cada montón
moved-took-both = { $player } quitó { $count } de cada montón.
move-form-wythoff = Escribe una jugada como `2 from 1` o `2 from both`.
advice-wythoff = **Deja siempre un par frío**, en cualquier orden: { $pairs }
    Cada par empieza por el menor número que no está en ningún par anterior, y la diferencia entre sus dos montones aumenta en 1 cada vez.
advice-wythoff-misere = **Deja siempre un par frío**, en cualquier orden: { $pairs }
    Los dos primeros son especiales, porque pierde quien hace la última jugada. Cada uno de los siguientes empieza por el menor número que no está en ningún par anterior, y las diferencias entre sus dos montones son 2, 3, 4, etc.
wythoff-winning = Esta posición no es uno de ellos, así que alguna jugada lleva a uno.
wythoff-find = Busca un par frío más pequeño que tenga un montón igual a uno de los tuyos, y quita del otro montón. Si no hay ninguno, busca uno con la misma diferencia y quita de ambos.
wythoff-losing = Esta posición es uno de ellos, y ninguna jugada lleva de uno a otro.
why-wythoff =
    Quitar de un montón conserva el otro, y quitar de ambos conserva la diferencia. No hay dos pares fríos con un número o una diferencia en común, así que ninguna jugada lleva de uno a otro.

    Desde cualquier otra posición, busca el par frío que contiene el montón menor y reduce el mayor al otro número de ese par. Si ese número es demasiado grande, quita de ambos montones hasta llegar al par que tiene la misma diferencia.
why-names-wythoff = -# Willem Wythoff resolvió este juego en 1907. A partir de (3, 5), el montón menor de un par frío es su diferencia multiplicada por el **número áureo**, 1,618…, y redondeada hacia abajo.

game-moore = Nim de Moore
rule-moore = { $reach ->
        [1] Quita las que quieras de un solo montón.
       *[other] Quita las que quieras de hasta { $reach } montones a la vez.
    }
group-several = Varios montones
one-of-several = { $count } del montón { $pile }
move-take-several = quitar { $takes }
moved-took-several = { $player } quitó { $takes }.
move-take-in-order = quitar { $counts }, montón por montón
moved-took-in-order = { $player } quitó { $counts }, montón por montón.
move-form-moore = Escribe una jugada como `2 from 1` o `2 from 1 and 3 from 2`.
board-stepwise = -# Elige cuántas quitas de un montón. Luego puedes añadir otro.
board-begun = Por ahora: **{ $action }**. Añade otro montón o pulsa **Hecho**.
button-done = Hecho
advice-moore = Descompón cada montón en grupos de 1, 2, 4, 8, etc., usando siempre el mayor que quepa. Cuenta los grupos de cada tamaño. **Juega de modo que cada total sea divisible entre { $step }.**
advice-moore-twist = Quien hace la última jugada pierde, así que hay una excepción. **Si no dejas ningún montón mayor que 1, el número de montones de 1 debe dar resto 1 al dividirlo entre { $step }.**
table-count = total
rule-holds = **Eso ya se cumple**, y cualquier jugada lo deshace.
why-moore =
    Fíjate en el mayor tamaño de grupo que cambia con una jugada. La jugada solo puede quitar grupos de ese tamaño, y como máximo { $reach }. Así que un total que era divisible entre { $step } deja de serlo.

    Para arreglar los totales, ve del tamaño mayor al menor. Una vez que quitas un grupo de un montón, puedes dejarle los grupos menores que quieras. Así que, en cada tamaño, completa el total con los montones que ya tocaste. Si no bastan, quita de montones nuevos los grupos que sobran.
why-names-moore = -# Eliakim Moore resolvió este juego en 1910. Descomponer un número en grupos de 1, 2, 4, etc. es escribirlo en **binario**.

game-staircase = Escalera
rule-staircase = Baja un escalón las monedas que quieras. Las del escalón 1 salen.
step-line = Escalón { $step }: { $coins }
group-step = Escalón { $step }
menu-step = Bajar del escalón { $step }…
move-slide = bajar { $count } del escalón { $step }
moved-slide = { $below ->
        [0] { $player } sacó { $count } del escalón { $step }.
       *[other] { $player } bajó { $count } del escalón { $step } al escalón { $below }.
    }
move-form-step = Escribe una jugada como `2 from step 3`.
move-which-step = No sé a qué escalón te refieres.
move-too-few-coins = { $coins ->
        [0] El escalón { $step } está vacío.
        [1] El escalón { $step } solo tiene 1 moneda.
       *[other] El escalón { $step } solo tiene { $coins } monedas.
    }
advice-worth-staircase = Solo cuentan los escalones 1, 3, 5, etc. Cada uno es un montón de Nim, y vale su número de monedas.
advice-worth-staircase-part = Vale lo que sobra al formar parejas con las monedas de los escalones 1, 3, 5, etc.
staircase-worths = Aquí valen **{ $worths }**.
why-staircase = Las monedas que salen de un escalón impar dejan de contar, como si se quitaran de un montón de Nim. Si tu rival baja monedas a un escalón impar, puedes bajar enseguida esas mismas monedas de él. Así que los escalones pares nunca ayudan a quien va perdiendo.

game-chomp = Chomp
game-dawson-grid = Dawson en cuadrícula
rule-chomp = Come una casilla, salvo el veneno, y todo el bloque debajo y a su derecha.
ending-chomp = Pierde quien se queda solo con el veneno ☠️.
rule-dawson-grid = Quita una casilla y las que comparten un lado con ella.
group-row = Fila { $number }
group-column = Columna { $number }
move-bite = comer fila { $row } columna { $column }
moved-bite = { $player } comió en la fila { $row }, columna { $column }.
move-grid-cell = quitar fila { $row } columna { $column }
moved-grid-cell = { $player } quitó la casilla de la fila { $row }, columna { $column }.
move-form-grid = Indica la casilla, como en `row 2 column 3` o `2,3`.
move-poison = Eso es el veneno, y nunca se come.
advice-arms = La fila y la columna del veneno son dos brazos. **Deja los dos brazos igual de largos.**
advice-square = **Come la casilla vecina del veneno en diagonal, en la fila 2, columna 2.** Así quedan dos brazos iguales. Después, copia cada mordisco en el otro brazo.
advice-two-rows = **Deja la fila del veneno con exactamente una casilla más que la otra fila.**
advice-two-columns = **Deja la columna del veneno con exactamente una casilla más que la otra columna.**
why-arms = Un mordisco acorta un solo brazo, así que los brazos son dos montones de Nim. Cuando son iguales, todo lo que se hace en uno se puede hacer en el otro. Así que quien copia siempre tiene jugada, y le deja el veneno a su rival.
why-two-lines = Desde ahí, un mordisco en la más corta de las dos hace que la diferencia sea mayor que uno, y un mordisco en la más larga las iguala. En ambos casos, otro mordisco devuelve la diferencia a uno. El veneno por sí solo es una de esas posiciones, así que le queda a tu rival.
advice-half-turn = **Deja una figura que se vea igual al girarla media vuelta.** Ese giro lleva cada casilla a su opuesta, que no puede ser ella misma ni compartir un lado con ella. Después, responde a cada jugada en la casilla opuesta.
why-half-turn = Una jugada nunca quita la opuesta de su propia casilla, así que la respuesta siempre está ahí, y devuelve la simetría a la figura. Por eso quien copia hace la última jugada.
chomp-rectangle = En todo rectángulo completo gana quien tiene el turno, pero la demostración no dice cómo.
why-stealing = Supón que comes solo la esquina de abajo a la derecha. Si eso gana, tienes una jugada ganadora. Si no, tu rival tiene una respuesta ganadora. Esa respuesta se habría comido también la esquina, así que podrías haberla jugado tú primero. Esto se llama **robo de estrategia**, y no señala ninguna jugada.

game-sum = Sumas
gallery-sum = Hasta tres juegos a la vez: juega en uno cualquiera.
rule-sum = Juega en una sola parte, la que quieras.
part-heading = **Parte { $part }** · { $game }
button-part = Parte { $part }
board-pick-part = -# Elige una parte y luego la jugada.
board-in-part = -# Estas son las jugadas de la parte { $part }.
move-in-part = { $action } en la parte { $part }
moved-in-part = Parte { $part }: { $moved }
move-which-part = No sé para qué parte es eso.
move-form-part = Empieza por la parte, como en `part 2: 1 from 1`. Las sugerencias muestran las jugadas de cada parte.
only-part = Solo quedan jugadas en la parte { $part }.
sum-as-piles = **Cada parte se juega igual que un solo montón de Nim.** El tamaño de ese montón es el valor de la parte.
part-worth = La parte { $part } vale { $worth }
part-pieces = Sus trozos separados valen { $worths }, y lo que sobra al emparejarlos es su valor.
why-worth = Un juego sin jugadas vale 0. Cualquier otro vale el menor número, contando desde 0, que no sea el valor de nada en lo que pueda convertirse con una sola jugada.
why-part = **La parte { $part }**, `{ $setup }`, vale **{ $worth }**, porque ninguna jugada deja ese valor.
worth-examples = Para cada valor menor hay una jugada que lo deja:
worth-example = `{ $setup }` vale { $worth }
worth-searched = No se conoce una regla sencilla para su valor, así que exploré las formas en que puede seguir.

advice-worth-size = Un montón vale su número de piedras.
table-size = tamaño
worths-move = Se consigue así: { $action }
why-disguise = Lo que vale 3 puede pasar con una jugada a valer 2, 1 o 0, y nunca se queda en 3. Es justo lo que permite un montón de Nim de 3. Una jugada también puede subir un valor, pero la otra persona puede devolverlo enseguida a donde estaba. Así que piensa en cada valor como un montón de Nim de ese tamaño.
why-twist-worth = Aquí pierde quien hace la última jugada, así que se dejan de formar parejas cuando ya no hay ningún valor mayor que 1. A quien se encuentra entonces con un número impar de unos le toca la última jugada. Aunque suba un valor, su rival siempre puede devolverle un número impar de unos.
why-names-worths = -# Roland Sprague y Patrick Grundy demostraron en la década de 1930 que todo juego de este tipo es un montón de Nim disfrazado. Un valor es un **valor de Grundy**, lo que sobra es la **suma nim**, y cancelar las parejas es hacer **XOR**.

searched = **No se conoce una regla sencilla para esta posición**, así que exploré las formas en que puede seguir la partida.
searched-misere = **No se conoce una regla sencilla para esta posición cuando la última jugada pierde**, así que exploré las formas en que puede seguir la partida.
searched-winning = Tras una jugada ganadora, cualquier respuesta te deja otra.
searched-losing = Cualquier jugada le deja a tu rival una respuesta ganadora.
advice-search = Ve hacia atrás desde el final. Una posición es fría si desde ella ninguna jugada deja una posición fría. **Deja siempre una posición fría.**
advice-search-misere = Ve hacia atrás desde el final. Una posición sin jugadas posibles no es fría. Cualquier otra es fría si desde ella ninguna jugada deja una posición fría. **Deja siempre una posición fría.**
why-search = Ir hacia atrás de ese modo resuelve todas las posiciones, y así encontré esta respuesta. Demuestra quién gana, pero no es un atajo que pueda usar una persona.

## Reviews

review-title = **Repaso** de `{ $setup }`
review-turning = Momento decisivo: jugada { $number }. Esta era la posición:
review-before = **Antes de la jugada { $number }** de { $moves }
review-after = **Después de la jugada { $number }** de { $moves }
your-slip = 🔎 **La victoria se te escapó en la jugada { $number }.** Desde **{ $position }**, tu jugada fue: { $action }
review-still-winning = Esta partida no se perdió por ninguna jugada: { $player } aún podía ganar cuando terminó.
review-never = { $player } nunca pudo ganar: el inicio favorecía a su rival, que no cometió errores.
review-no-result = Nadie ganó esta partida, y ninguna jugada dejó escapar una victoria.
judgement-kept = ✅ conservó la victoria
judgement-threw = ❌ la dejó escapar
judgement-none = ▫️ no había jugada ganadora
button-retry = Reintentar desde aquí
button-retry-slip = Reintentar desde ahí
button-step-through = Paso a paso
button-previous-move = Jugada anterior
button-all-moves = Ver todas
button-retry-swapped = Probar el lado ganador

## Lessons

rung-twenty-one = El juego del 21
rung-limits = Otros límites
rung-piles = Montones clásicos
rung-misere = La última piedra pierde, con varios montones
rung-sets = Solo algunas cantidades
rung-one-pile-misere = La última piedra pierde, con un montón
rung-limited-piles = Varios montones con límite
rung-sums = Dos juegos a la vez
lesson-name = Lección { $number } de { $total }: { $title }
teach-twenty-one =
    Por turnos, quitamos 1, 2 o 3 piedras. Gana quien quita la última.
    El truco: déjame 4 y, quite lo que quite yo, tú quitas todas las demás. También te lleva de 8 a 4, y de 12 a 8. Así que deja siempre grupos completos de cuatro:
teach-limits = Al quitar de 1 a 3 dividías entre 4, que es el límite más uno. Aquí el límite es { $max }, así que deja múltiplos de { $step }:
teach-piles =
    Con varios montones, busca parejas.
    1. Descompón cada montón en grupos de 1, 2, 4 y 8, usando siempre el mayor que quepa. Los grupos iguales se cancelan por parejas.
    2. Elige un montón que tenga el mayor grupo de los que sobran.
    3. Forma parejas solo con los demás montones y suma lo que sobra. **Deja el que elegiste en ese tamaño**, aunque sea 0.
    -# En 1 2 5, el 4 no tiene pareja, así que elige el 5. De los demás sobra 2 + 1 = 3, así que quita 2.
teach-this-board = En este tablero:
teach-one-pile-misere = Ahora pierde quien quita la última piedra, así que te conviene dejarme exactamente 1. El truco de los cuatro te lleva ahí desde 5, y desde 9. Así que deja siempre grupos de cuatro y una piedra más:
teach-limited-piles = Con un límite de 3, un grupo de cuatro no cuenta: quite lo que quite yo de él, tú quitas las demás. Lo que sí cuenta en un montón se llama su valor.
teach-wythoff = Aquí también puedes quitar la misma cantidad de ambos montones, así que si me los dejas iguales pierdes enseguida. Hay unos pocos pares que puedes dejar sin riesgo. Se llaman fríos, porque pierde quien tiene que jugar desde uno.
teach-kayles =
    Al derribar bolos del medio quedan dos filas. Cada fila se juega como un montón de Nim, cuyo tamaño se llama su valor:
    { $table }
    1. Busca el valor de cada fila.
    2. Imagina una jugada y busca el valor de todas las filas que quedarían en juego. **Hazla si esos valores se emparejan**, como los montones. Si no, prueba otra.
    -# Con filas de 2 y 5, deja 2, 1 y 3, que valen 2, 1 y 3. Dos filas iguales siempre se emparejan: después, copia mis jugadas.
teach-sums =
    Ahora hay dos juegos, uno al lado del otro, y cada jugada se hace en uno cualquiera. Las filas de bolos tienen estos valores:
    { $table }
    { $rule }
    Imagina una jugada y halla el valor de cada fila y cada montón que quedarían en juego. **Hazla si esos valores se emparejan.** Si no, prueba otra.
    -# Un valor no es la cantidad que hay que quitar. Con una fila de 4 y un montón que vale 0, deja dos filas de 1.
teach-misere = Este juego empieza como el anterior, pero tiene una sorpresa al final.
teach-misere-example = Si hay 1 1 4, deja 1 1 1. Si hay 1 4, deja 1.
teach-sets = Cuando solo se permiten algunas cantidades, busca los montones fríos, con los que pierde quien tiene el turno.
teach-sets-example = Hasta { $worked }, los montones fríos son { $cold }. Sigue tú hasta { $stones }.
lesson-goal = -# Gáname sin ayuda para subir un escalón.
lesson-ahead = -# Aún no has subido hasta este escalón, así que es solo práctica.
lesson-won-ahead = Bien jugado. Sube la escalera hasta aquí, y entonces contará.
lesson-climbed = ⭐ Subiste este escalón.
lesson-finished = ⭐ ¡Ese era el último escalón! Mantente en forma con `/nim puzzle`, o juega contra otras personas con `/nim rated`
lesson-helped = Bien jugado. Ahora gana una vez sin ayuda y subirás.
ladder-climbed = ⭐ Ya subiste toda la escalera. Repite abajo cualquier lección, mantente en forma con `/nim puzzle` o juega contra otras personas con `/nim rated`
menu-lessons = Ir a otra lección
button-next-lesson = Siguiente lección

## The puzzle

puzzle-title = Acertijo n.º { $number } { $stars }
puzzle-first = Hay una sola primera jugada ganadora. Encuéntrala y sigue hasta ganar: un solo error termina el intento. Tu primer intento cuenta para tu racha, salvo que recibas ayuda.
puzzle-practice = Hay una sola primera jugada ganadora. Ya hiciste tu primer intento en este acertijo, así que ahora es solo práctica.
puzzle-title-extra = Acertijo de práctica { $stars }
puzzle-extra = Hay una sola primera jugada ganadora. Este acertijo es de práctica, y no afecta a tu racha.
puzzle-solved-extra = ¡Resuelto!
button-another = Otro
puzzle-solved = { $days ->
        [1] 🔥 ¡Resuelto! Tu racha es de 1 día.
       *[other] 🔥 ¡Resuelto! Tu racha es de { $days } días.
    }
puzzle-solved-late = Resuelto, aunque para la racha solo cuenta un primer intento sin ayuda.
puzzle-missed = Tu racha vuelve a empezar con el próximo acertijo. Aún puedes intentar este para practicar.
puzzle-next = -# Cada día llega un acertijo nuevo a esta hora: { $when }.
puzzle-line = Nim #{ $number } { $squares } ⏱️ { $time }
puzzle-shared-by = -# Así le fue a { $player }. ¿Puedes resolverlo tú?
button-puzzle = Jugar acertijo de hoy

## The rush

rush-title = Contrarreloj
rush-offer =
    ### ⚡ Contrarreloj
    Resuelve todas las posiciones que puedas en **3 minutos**.
    Cada una pide una jugada que gane ante un juego perfecto. Algunas no tienen ninguna, y se llaman **frías**: entonces pulsa **Fría**.
    Con tres fallos se acaba. Los juegos son cada vez más difíciles, así que fíjate si cambia la regla.
    -# Solo tú la ves. No hay ayuda hasta que termine.
rush-solved = Resueltas: { $solved }
rush-right = ✅ ¡Correcto!
rush-missed = ❌ Fallaste.
rush-new-rule = ## 🔔 Nueva regla
rush-held = ⏸️ Tu contrarreloj está parada por tu duelo. Podrás seguir con `/nim rush` si el duelo termina en un plazo de cinco minutos.
rush-confirm = **¿Terminar esta contrarreloj?** Cuentan los puntos que llevas. El reloj sigue corriendo.
rush-end = ### ⚡ Fin de la contrarreloj
rush-end-time = ### ⚡ Se acabó el tiempo
rush-end-misses = ### ⚡ Tres fallos: fin de la contrarreloj
rush-end-unshown =
    ### ⚡ Fin de la contrarreloj
    No pude mostrarla durante cinco minutos. Cuentan los puntos que llevabas.
rush-best = Tu mejor marca: { $best }
rush-new-best = 🏅 Tu mejor marca: { $best }. ¡Nuevo récord!
rush-miss = **Fallo { $number }**: `{ $setup }`
rush-you-played = Tu respuesta: { $action }
rush-you-said-cold = Tu respuesta: fría
rush-was-cold = Era fría: ninguna jugada gana.
rush-line = ⚡ Nim contrarreloj: { $player } resolvió **{ $solved }**
button-cold = ❄️ Fría: ninguna jugada gana
button-end-rush = Terminar
button-end-rush-yes = Sí, terminar
button-explain-miss = Explicar fallo { $number }
button-rush = Ir a contrarreloj
button-back-to-rush = Volver a la contrarreloj

## Standing

ratings-title = ### Puntuaciones
ratings-empty = Aún no hay nadie en esta clasificación. Para entrar, juega duelos con `/nim rated` contra { $opponents ->
        [one] { $opponents } persona
       *[other] { $opponents } personas distintas
    }.
ratings-row = `{ $rank }.` { $player } **{ $rating }** ±{ $deviation }
ratings-not-yet = **Aún sin clasificar**
ratings-unranked = { $needed ->
        [1] { $player } **{ $rating }** debe jugar contra 1 rival nuevo
       *[other] { $player } **{ $rating }** debe jugar contra { $needed } rivales nuevos
    }
ratings-absent = Aún no estás en la clasificación. Empieza con `/nim rated`
ratings-note = -# ± es el margen de duda de una puntuación. Se ordena por la puntuación menos el doble de ese margen.
streaks-title = ### Rachas de acertijos
streaks-empty = Aquí nadie tiene una racha. Resuelve el `/nim puzzle` de hoy al primer intento para entrar en la clasificación.
streaks-row = `{ $rank }.` { $player } 🔥 **{ $days }**
streaks-absent = No tienes ninguna racha aquí. Empieza una con `/nim puzzle`
rushes-title = ### Contrarreloj de esta semana
rushes-empty = Aquí nadie ha hecho puntos en una contrarreloj esta semana. Estrena la lista con `/nim rush`
rushes-row = `{ $rank }.` { $player } ⚡ **{ $solved }**
rushes-absent = Esta semana no tienes ninguna marca aquí. Consigue una con `/nim rush`
rushes-note = -# La semana empieza el lunes a las 00:00 UTC.
rushes-best = ⚡ Mejores marcas de la semana en contrarreloj: { $players }
standing-you = { $row } ← tú
menu-ladder = Cambiar de clasificación
ladder-ratings = Puntuaciones
ladder-streaks = Rachas de acertijos
ladder-rushes = Contrarreloj de esta semana
stats-title = ### Estadísticas de { $player }
stats-nothing = Aún no hay nada que mostrar. Toda partida terminada cuenta, incluso `/nim start 21`
stats-rating = { $matches ->
        [1] Puntuación: **{ $rating }** ±{ $deviation } tras 1 duelo
       *[other] Puntuación: **{ $rating }** ±{ $deviation } tras { $matches } duelos
    }
stats-ranked = Puesto: número { $rank } aquí
stats-unranked = Puesto: aún sin clasificar
stats-chart = `{ $chart }` entre { $low } y { $high }
stats-no-server = -# Las puntuaciones son de cada servidor, así que consúltalas allí.
stats-people = Contra personas: ganadas { $wins }, perdidas { $losses }
stats-level = Contra el nivel { $level }: ganadas { $wins }, perdidas { $losses }
stats-titles = 🏆 Torneos ganados: { $titles }
stats-accuracy = Precisión: **{ $percent } %** (conservó la victoria en { $kept } de { $chances ->
        [one] { $chances } posición ganadora
       *[other] { $chances } posiciones ganadoras
    })
stats-lessons = Lecciones: { $climbed } de { $total }
stats-puzzles = Acertijos resueltos: { $solved }
stats-streak = Racha de acertijos: { $days } (récord: { $best })
stats-rush = Mejor contrarreloj: { $best }
stats-versus = Tus partidas contra { $player }: ganadas { $wins }, perdidas { $losses }

## Help, moderation and privacy

help =
    ### Nim
    Dos personas quitan piedras de un montón por turnos. Gana quien quita la última.
    ### Juega
    `/nim start 21` contra mí: un montón, quita de 1 a 3
    `/nim take 2 from 1` o usa los botones
    `/nim challenge @friend`, o `/nim open` para retar a cualquiera
    `/nim board` · `/nim games` · `/nim resign`
    ### Aprende
    `/nim explain` quién va ganando y por qué
    `/nim hint` · `/nim review` · `/nim learn` · `/nim puzzle`
    ### Compite
    `/nim rated` · `/nim rush` · `/nim tournament` · `/nim leaderboard` · `/nim stats`
    ### Otros juegos
    `3 4 5` · `21 max 4` · `20 take 1,3,4` · `count 21` · `fibonacci 20` · `random`
    Añade `misere` (la última piedra pierde), `easy`, `hard`, `second`, `hints`, `private` o `clock 60s`.
    -# Las clases tienen `/nim assign` y `/nim sets`; los moderadores, `/nim abort`; y quienes gestionan el servidor, `/nim server daily`. `/nim forget` borra tus datos.
button-start = Jugar una partida
help-privacy = -# [Política de privacidad](<{ $url }>)
aborted-for = La partida de { $player } queda anulada y no puntúa.
forget-confirm = Con esto pierdes tus partidas en curso, y se borran tus puntuaciones, categorías, historial, lecciones, acertijos y marcas de contrarreloj en todos los servidores. Tus rivales conservan sus resultados, sin tu ID. También se borran las tareas que hayas asignado, con sus resultados. **No se puede deshacer.**
forget-done = Tus datos se borraron. Los mensajes que ya están en Discord se quedan donde están.
forget-kept = No se borró nada.
button-forget = Sí, borrar todo
button-keep = Conservar mis datos

## The terminal

terminal-welcome = Nim en la terminal. No se guarda nada.
terminal-usage =
    Escribe un comando, como `/nim start 21` o `/nim help`, o el número o el nombre de un control, o `quit`.
    Para actuar como otra persona, empieza la línea con su nombre, como en `friend: { button-accept }`
terminal-you = tú
terminal-time = { $time } UTC
terminal-countdown = en { $time }

## Refusals

try-line = Prueba `{ $line }`
try-lines = Prueba `{ $line }` o `{ $other }`
example-line = Este es un ejemplo del formato: `{ $line }`
stopped-at = Me detuve en `{ $typed }`.
unknown-word = No conozco la palabra `{ $word }`.
unknown-word-similar = No conozco la palabra `{ $word }`. ¿Querías decir `{ $similar }`?
unknown-symbol = No conozco el símbolo `{ $symbol }`.
incomplete = `{ $word }` necesita más palabras.
misplaced = No sé qué significa ahí.
two-senses = Eso puede significar dos cosas.
spare-number = Ese número está separado de los montones y ninguna palabra dice qué es. Escribe los montones seguidos, y `max` o `take` antes de una cantidad.
not-whole = Los montones y las cantidades son números enteros y no negativos.
lone-amount = No queda claro: ¿hasta { $amount } por turno, o exactamente { $amount }?
piles-or-amounts = No queda claro: no distingo los montones de las cantidades. Pon primero los montones, y `take` antes de las cantidades.
not-a-pile = Ese { $number } no cuenta piedras, y no sirve para nada más en una partida. Las partidas son de dos personas, y los niveles son `easy`, `medium` y `hard`.
pile-sizes = No sé cuántas piedras van en cada montón.
comma = Esa coma no queda clara: ¿es un número grande o son dos montones? En un montón caben hasta 1000 piedras, y los montones se separan con espacios.
contradiction = `{ $one }` y `{ $other }` se contradicen. Elige una opción.
bad-clock = Un reloj necesita la palabra `clock` y una unidad, y va de 5 segundos a 24 horas.
mention-in-game = Para jugar con una persona, usa `/nim challenge @friend`
one-opponent = Un reto es para una sola persona.
too-many-piles = Una partida tiene de 1 a { $max } montones.
pile-too-big = En un montón caben como máximo 1000 piedras.
bad-amount = La cantidad que se quita va de 1 a 1000.
set-too-big = Una lista tiene como máximo { $max } cantidades.
one-pile-only = El juego de contar y el Nim de Fibonacci llevan un solo número.
past-target = La cuenta no puede empezar más allá de su último número.
unknown-game = Si eso es un juego, no lo tengo. **Más juegos** muestra los que tengo.
unfit-rows = Este juego empieza con entre 1 y { $rows } filas o montones. Para jugar caben { $most } en total, y para explicarlo, 1000 en cada uno.
unfit-misere-rows = Con `misere`, este juego admite como máximo { $most } en total.
unfit-code = Un juego octal necesita un código: `0.` y luego de 1 a { $most } cifras del 0 al 7, que no sean todas 0, como en `octal 0.07 9`.
unfit-wythoff = El juego de Wythoff tiene exactamente dos montones, como en `wythoff 10 15`.
unfit-reach = En el Nim de Moore, `from` indica de cuántos montones puede quitar una jugada, de 1 a { $most }, como en `moore 3 4 5 6 from 2 piles`.
unfit-staircase = Una escalera empieza con entre 1 y { $most } escalones, y hasta 1000 monedas en cada uno.
unfit-grid = Chomp admite hasta { $chomp } casillas, y Dawson hasta { $dawson }, huecos incluidos. Una cuadrícula tiene al menos 2 filas y 2 columnas. Escribe `4x5`, o filas igual de largas con 1 para una casilla y 0 para un hueco, como en `1101/1111`.
unfit-no-poison = La casilla de arriba a la izquierda es el veneno, así que no puede ser un hueco.
unfit-misere-chomp = Chomp no tiene `misere`: su veneno ya decide quién pierde.
unfit-parts = Una suma tiene hasta { $most } juegos, separados por `+`, y cada uno necesita sus números, como en `kayles 5 + wythoff 2 3 + 7 max 2`.
unfit-misere-sum = Con `misere`, una suma admite como máximo { $most } en total. Una cuadrícula cuenta por sus casillas, y una moneda, por el número de su escalón.
unfit-stands-alone = El juego de contar y el Nim de Fibonacci no pueden ser partes de una suma.
unfit-wythoff-in-sum = En una suma, los montones del juego de Wythoff tienen hasta { $most } piedras cada uno.
unfit-moore-in-sum = En una suma, el Nim de Moore tiene hasta { $piles } montones de hasta { $stones } piedras.
pile-without-rule = Con `+` empieza otro juego, y ahí un montón suelto necesita su propia regla. Los números de un mismo juego se separan solo con espacios.
no-first-move = Esa posición inicial no tiene ninguna jugada válida.
bot-words = Los niveles, `private` y `hints` son para partidas contra el bot.
move-unreadable = No logro entender eso como una sola jugada.
move-number-or-size = Eso puede ser el número de un montón o su tamaño.
move-count-or-place = Eso puede indicar cuántos o cuál.
move-not-there = Eso no está en el tablero, o ya se quitó.
move-against-rule = La regla no lo permite. { $rule }
move-which-pile = Hay piedras en varios montones, así que di de cuál quitas.
move-form = Escribe cuántas quitas, luego `from` y luego el número del montón en el tablero.
move-form-one-pile = Escribe solo cuántas quitas.
move-out-of-sequence = El número siguiente es el { $next }, y los números se dicen en orden.
move-no-such-pile = { $piles ->
        [1] Solo existe el montón 1.
       *[other] Ese montón no existe: van del 1 al { $piles }.
    }
move-too-few = { $stones ->
        [0] El montón { $pile } está vacío.
        [1] El montón { $pile } solo tiene 1 piedra.
       *[other] El montón { $pile } solo tiene { $stones } piedras.
    }
move-past-count = La cuenta termina en el { $target }.
move-amount = Esa cantidad no está permitida. { $rule }
move-limit = El límite de esta jugada permite quitar { $amounts }.
move-at-least-one = En cada jugada se quita al menos 1.
no-game = No tienes ninguna partida aquí. Empieza una con `/nim start 21`
rush-elsewhere = Tu contrarreloj está en otro canal, y su reloj sigue corriendo.
no-game-to-watch = { $player } no tiene ninguna partida abierta aquí.
nothing-to-review = No tienes aquí ninguna partida terminada que repasar. Juega una con `/nim start 21`
not-your-game = Esa partida no es tuya. Empieza la tuya con `/nim start 21`
not-your-turn = Aún no te toca. Espera la jugada de tu rival.
not-ready = La partida empieza cuando las dos personas pulsan «Todo listo». `/nim board` muestra el botón.
stale = La partida ya había avanzado, así que ese clic no cambió nada. Usa el tablero actual o `/nim board`
unseen = Discord no te ha mostrado el tablero más reciente, así que no hice esa jugada, por si repetía tu jugada anterior. `/nim board` muestra la partida.
game-over = Esa partida ya terminó. Empieza otra con `/nim start 21`
gone = Lo siento, ya no encuentro eso aquí. Empieza de nuevo con `/nim start 21`
name-person = Menciona a una persona, como en `/nim challenge @friend`
not-a-person = Eso es un bot. Menciona a una persona.
yourself = No puedes ser tu propio rival. Juega contra mí con `/nim start 21`, o contra cualquiera con `/nim open`
other-bot = Ese es otro bot, y no juega. Juega contra mí con `/nim start 21`
no-audience = Nadie más puede ver este mensaje directo, así que aquí un reto no funciona. Lánzalo en un servidor o en un grupo, o juega contra mí con `/nim start 21`
muted = Este servidor solo te muestra mis respuestas a ti, así que aquí un reto no funciona. Pide a un administrador que me añada al servidor, o juega contra mí con `/nim start 21`
not-your-challenge = No te toca a ti responder a ese reto. Publica el tuyo con `/nim open`
own-challenge = Ese reto es tuyo. Espera una respuesta o pulsa «Retirar».
challenge-over = Ese reto ya no está abierto. Publica otro con `/nim open`
busy = { $player } está jugando con alguien en este canal. Vuelve a pulsar cuando termine esa partida.
in-match = { $player } está en un duelo, y solo puede jugar uno a la vez. Inténtalo de nuevo cuando termine.
too-many = { $player } ya tiene { $max } partidas y retos en curso, que es el límite. Antes hay que terminar una partida, rendirse o retirar un reto.
already-waiting = Ya está anotado. Ahora depende de tu rival.
rematch-begun = Esa revancha ya empezó. `/nim board` muestra tu partida.
solver-closed = Estás en un duelo, así que hasta que termine no hay explicaciones, pistas, repasos, lecciones, acertijos ni partidas contra mí. Usa `/nim board` en su canal para ver el duelo.
in-rush = Estás en una contrarreloj, así que hasta que termine no hay explicaciones, pistas, repasos, lecciones ni partidas nuevas contra mí.
match-unfinished = Ese duelo aún se está jugando. Sus partidas se podrán repasar cuando termine.
match-here = En este canal se está jugando un duelo, así que no se pueden compartir explicaciones aquí hasta que termine.
spoils-try = **Tu primer intento en un acertijo o una tarea sigue abierto.** Hasta que termine, cualquier explicación, pista, repaso, lección o partida nueva contra mí cuenta como ayuda. Un acertijo con ayuda no suma a tu racha, y quien puso la tarea verá que tuviste ayuda.
button-back-to-try = Volver a mi intento
button-anyway = Seguir de todos modos
puzzle-not-shared = Ese es el acertijo de hoy, así que su explicación no se puede compartir hasta mañana. Puedes compartir tu resultado desde su tablero.
already-shared = Ya compartiste ese resultado. Copia su línea para publicarlo en otro lugar.
bot-never-rated = Las partidas contra mí nunca puntúan. Juega contra mí con `/nim start 21`, o contra una persona con `/nim rated`
server-only = Eso solo funciona en un servidor, no por mensaje directo. Aquí puedes usar `/nim start 21` o `/nim puzzle`
rung-not-reached = Aún no has llegado a esa lección. `/nim learn` te da la que te toca.
tournament-needs-server = Un torneo necesita un canal de un servidor, donde yo pueda publicar las rondas por mi cuenta. No funciona por mensaje directo ni en un grupo.
cannot-post-not-installed = Para eso tengo que publicar aquí por mi cuenta, pero no soy miembro de este servidor. Pide a un administrador que [me añada con este enlace](<{ $url }>).
cannot-post-view = Para eso tengo que publicar aquí por mi cuenta, pero me falta el permiso **Ver canal**. Pídeselo a un administrador o usa otro canal.
cannot-post-send = Para eso tengo que publicar aquí por mi cuenta, pero me falta el permiso **Enviar mensajes**. Pídeselo a un administrador o usa otro canal.
cannot-post-thread = Para eso tengo que publicar aquí por mi cuenta, pero me falta el permiso **Enviar mensajes en hilos**. Pídeselo a un administrador o usa otro canal.
cannot-post-private-thread = Para eso tengo que publicar aquí por mi cuenta, pero este hilo es privado y no estoy en él. Mencióname aquí en un mensaje para añadirme y vuelve a intentarlo.
plan-rounds = Un torneo suizo tiene de 1 a { $most } rondas.
plan-knockout-rounds = Una eliminatoria tiene tantas rondas como hagan falta para sus participantes, así que no lleva número de rondas.
plan-field = En un torneo juega quien se una, hasta { $most } personas, así que no indiques un número de jugadores.
plan-bare-number = Ese número puede ser de rondas, de jugadores o de piedras.
plan-clock = El reloj de un torneo es de 5 minutos como máximo, y cada jugada añade como máximo 30 segundos.
plan-delay = Un torneo puede empezar dentro de 30 días como máximo.
plan-weekly = Un torneo semanal necesita un día y una hora, como `friday 20:00`.
title-too-long = Un título tiene como máximo { $most } caracteres.
title-or-game = Eso puede ser un título o un juego. Escribe el juego sin comillas, o añade una palabra al título.
title-needs-quotes = El título va entre comillas, y una fecha se escribe como `friday` o `2027-01-08`.
plan-own-game-words = Los niveles, `first`, `second`, `private` y `hints` no se usan en un torneo.
no-tournament = Este canal no tiene ningún torneo. Crea uno con `/nim tournament`
too-many-tournaments = Tienes { $most } torneos abiertos, que es el límite. Cancela uno antes o espera a que alguno termine.
not-organiser = Eso es para quien organiza el torneo o para alguien con el permiso Gestionar mensajes.
not-an-entrant = { $player } no está en este torneo, y ya no puede unirse.
no-match-this-round = Ahora mismo no tienes ningún duelo que jugar. Si sigues en el torneo, recibirás un aviso para el próximo.
denied-over = Ese torneo ya terminó. Crea otro con `/nim tournament`
denied-already-in = Ya estás dentro.
denied-not-in = No estás en este torneo.
denied-removed = Te sacaron de este torneo, así que no puedes volver a unirte.
denied-full = Este torneo tiene { $most } participantes, que es el límite.
denied-closed = Ya es tarde para unirte: solo un torneo suizo admite participantes después de empezar, y solo antes de su última ronda.
denied-already-started = El torneo ya empezó.
denied-too-few = Un torneo necesita al menos { $fewest } participantes. Espera a que más personas pulsen «Unirme».
denied-too-few-checked-in = Un torneo necesita al menos { $fewest } participantes presentes. Espera a que más personas pulsen «Presente» o «Unirme».
bad-time = No encuentro ahí una hora del día. Escribe una como `9am` o `21:30` y luego una zona horaria, o bien `off`.
bad-zone = Para la zona horaria, escribe su ciudad principal o elige una de las sugerencias.
time-no-purpose = Ninguna palabra dice para qué es esa duración.
time-or-pile = Ese número puede ser parte de la hora o la duración, o un montón.
time-unreadable = No puedo leer eso como una fecha u hora. Escribe algo como `20:30`, `8pm`, `friday 9:00` o `in 90m`.
time-date = Eso es ambiguo o no es una fecha válida. Escribe la fecha como `2027-01-08`, la hora como `20:30` y los montones separados por espacios.
time-which-half = Eso puede ser por la mañana o por la tarde.
time-no-hour = Falta una hora, como `20:00`.
time-past = Ese momento ya pasó.
time-offset = Un desfase va de `UTC-12` a `UTC+14`, y los minutos se escriben como en `UTC+5:30`.
time-which-zone = Ese nombre corresponde a varias zonas horarias. Usa { $zones }.
time-every-day = El acertijo se publica todos los días, así que indica solo una hora.
not-manager = Eso requiere el permiso Gestionar servidor.
range-sizes = Un rango va de menor a mayor y tiene de 2 a { $most } tamaños.
range-one-number = Un rango sustituye a un solo número de un juego, como el tamaño de un montón, y cada juego admite un solo rango.
range-which = Para preguntar qué posiciones iniciales pierden, hacen falta la palabra `which` y un rango, como `1..15`.
set-size = Una tarea tiene de 1 a { $most } posiciones, separadas por `|` o `then`.
set-due = El plazo puede ser de 180 días como máximo.
set-own-game-words = Los niveles, los relojes, `first`, `second`, `private` y `hints` no se usan en una tarea.
too-many-sets = Tienes { $most } tareas abiertas, que es el límite. Cierra antes una desde su botón «Resultados».
set-is-closed = Esa tarea ya se cerró. Aún puedes practicar sus posiciones con `/nim start`
set-full = Ya intentaron esa tarea { $most } personas, que es el límite.
other-try = Tienes aquí un intento a medias de otra tarea. Primero termínalo o ríndete.
in-quiz = Esta pregunta no tiene jugadas. Marca las posiciones perdedoras en su menú y pulsa **Enviar**.
answers-elsewhere = Solo puedo publicar las respuestas desde el canal de la tarea, { $url }. Usa `/nim sets` allí.
not-setter = Eso es para quien puso la tarea o para alguien con el permiso Gestionar mensajes.
answers-posted = Las respuestas ya están publicadas.
not-moderator = Eso requiere el permiso Gestionar mensajes. Para terminar tu propia partida, usa `/nim resign`
own-match = No puedes anular tu propio duelo. Para dejarlo, usa `/nim resign`
too-fast = Vas demasiado rápido para mí. Espera unos segundos e inténtalo de nuevo.
too-long = Eso es demasiado largo. Puede tener hasta { $most } caracteres.
downloading = Todavía estoy preparando tu última descarga. Vuelve a pulsar cuando lleguen los archivos.
unknown-control = Lo siento, no conozco ese control. `/nim board` muestra tu partida, y `/nim help`, los comandos.
not-saved = Lo siento, eso **no se guardó**: mi base de datos está ocupada o no responde. No cambió nada, así que inténtalo de nuevo en un momento.
unconfirmed = Lo siento, es probable que eso **no se haya guardado**: mi base de datos dejó de responder. En un momento, `/nim board` mostrará cómo va tu partida.
broken = Lo siento, algo falló por mi parte. `/nim board` muestra tu partida, o puedes empezar de nuevo con `/nim start 21`
