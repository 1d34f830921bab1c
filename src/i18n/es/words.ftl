### The words that players type, in Spain and in Latin America. They are read and never shown. See en/words.ftl.

## Moves: `2 de 1`, `quita 2 del montón 1`, `todo del primer montón`, `di 4, 5`

take = quita, quitar, quito, toma, tomar, tomo, saca, sacar, saco, retira, retirar, retiro, agarra, agarrar, agarro, coge, coger, cojo
from = de, del, desde
pile = montón, pila, fila
all = todo, toda, todos, todas, resto
say = di, decir, digo, decí

## Games: `3 montones de 5`, `21 máximo 4`, `quita de 1 a 3`, `quita solo 3`, `contar hasta 21`, `21 fácil`

# "montón de 3" gives a size. Standing here, it is never read as pile number 3 in a move.
piles = montones, pilas, filas, montón de, pila de, fila de, montón con, pila con, fila con
max = máx, máximo, como máximo, como mucho, hasta
to = a, al
or = o, u, y
only = solo, solamente, únicamente, exactamente
any = cualquiera, cualquier, cualquier cantidad, sin límite, las que quieras
count = contar, cuenta, conteo, contar hasta, cuenta hasta, conteo hasta
fibonacci = fibonacci
classic = clásico, clásica
random = aleatorio, aleatoria, aleatorios, aleatorias, azar, al azar
misere = misère, miseria, último pierde, última pierde, última piedra pierde, pierde el último, pierde la última piedra, pierde quien quita la última piedra
normal = normal, último gana, última gana, última piedra gana, gana el último, gana la última piedra, gana quien quita la última piedra
easy = fácil, nivel fácil
medium = medio, intermedio, nivel medio, nivel intermedio, dificultad media
hard = difícil, nivel difícil
first = primero, primera, primer, yo primero, empiezo, empiezo yo, yo empiezo, primero yo, voy primero, yo voy primero, bot va segundo, segundo el bot, tú segundo, juego primero
second = segundo, segunda, yo segundo, yo segunda, empiezas tú, tú empiezas, empieza el bot, que empiece el bot, bot empieza, empieza tú, tú primero, primero tú, primero el bot, bot va primero, bot juega primero, juego segundo
third = tercero, tercera, tercer
private = privado, privada
hints = pistas, pista
clock = reloj, reloj de, tiempo, tiempo de

## Units of time: `reloj 90 segundos`

seconds = segundos, seg, segs
minutes = minutos, minuto
hours = horas, hora
days = días, día

## Tournaments, sets and the daily post: `eliminatoria en 30 minutos`, `4 rondas`, `21 luego 3 4 5 plazo 7 días`

swiss = suizo, sistema suizo
knockout = eliminatoria, eliminatorias, eliminación, eliminación directa
rounds = rondas, ronda
in = en, dentro de
then = luego, después, y luego, y después
due = plazo, plazo de, entrega, vence
off = desactivar, desactiva, desactivado, desactivada, apagar, apaga, apagado

## Spanish puts none of these after their number.

from-after = -
max-after = -
in-after = -

## Words that change nothing

filler = el, la, los, las, con, piedra, piedras, ficha, fichas, palito, palitos, palillo, palillos, moneda, monedas, número, números, juego, partida, modo, por favor, porfa, sin pistas, sin pista, sin ayuda

## Phrases that can mean two things, and so are refused

# `primero bot` may say that the bot begins, or that the typist does.
unclear = primero bot, segundo bot
