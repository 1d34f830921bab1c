### The Spanish words that players type. See en/words.ftl for what each key means.

## Moves

take =
    quita, quitar, quito, toma, tomar, tomo, saca, sacar, saco, retira, retirar, retiro, agarra, agarrar, agarro, coge,
    coger, cojo, quitas, quite, quitan, tome, saque, coja, retire, elimina, eliminar, derriba, derribar, derribo, tumba,
    tumbar, tumbo, tira, tirar, tiro, baja, bajar, desliza, deslizar, deslizo, come, comer, muerde, morder, muerdo
from = de, del, desde
from-after = -
pile = montón, pila, fila, montón nº, escalón, peldaño
pile-before = escalón, peldaño
numbered = número, n°
ordinal-mark = º, ª, °, er, ro, do, ra, da
the = los, las
last = último, última
# `todos los` is here too, since the longest phrase is taken and `every` lists it.
all = todo, toda, todos, todas, todos los, resto
leave = deja, dejar, dejo, queda, quedan, dejando
leave-after = -
say = di, decir, digo, decí
cold = fría, frío, posición fría, ninguna, ninguna jugada, ninguna jugada gana, no hay jugada ganadora
stones =
    piedra, piedras, ficha, fichas, palito, palitos, palillo, palillos, palo, palos, moneda, monedas, cerilla, cerillas,
    cerillos, fósforos, números, piedrita, piedritas, cerillo, fósforo, bolos, pinos, casillas, celdas

## Moves in the other games

pin = bolo, bolos, pino, pinos, casilla, casillas, celda, celdas
split = dividir, divide, divido, separar, separa, separo, partir, parto
into = hacia, hacia el
both = ambos, ambas, los dos, las dos
row = fila, renglón
column = columna, columnas
part = parte, en la parte, de la parte

## Numbers in words

numbers = -
tens = -
ordinals = primero/primera/primer, segundo/segunda, tercero/tercera/tercer, cuarto/cuarta, quinto/quinta

## Piles and rules

piles = montones, pilas, filas, escalones, peldaños
times = -
each = cada, cada uno, cada una, por montón, por jugador
max = máximo, como máximo, como mucho, hasta, límite, no más de
max-after = máximo, como máximo, como mucho
to = a, al, hasta
between = entre
or = o, u
and = y
only = solo, solamente, únicamente, exactamente
any = cualquiera, cualquier, cualquier cantidad, las que quieras
per-turn = por turno, cada turno, por jugada, cada vez, a la vez, por jugador
count = contar, cuenta, conteo
first-to = -
said = -
fibonacci = -
opening = -
classic = clásico, clásica
matches = -
bachet = -
limit = -
random = aleatorio, aleatoria, aleatorios, aleatorias, azar, al azar
misere = misère, miseria
normal = normal
wins = gana
loses = pierde
not = sin, no
not-after = -
players = jugador, jugadores, personas, participantes
moves = jugada, jugadas, turno, turnos, movimientos

## The games that have a name

kayles = -
dawson = ajedrez de dawson
grundy = -
octal = código octal
squares = cuadrados, cuadrado, cuadrados perfectos, cuadrado perfecto, números cuadrados
primes = primos, primo, números primos, número primo
odd = impar, impares, número impar, números impares, cantidad impar, cantidades impares
powers = potencias de 2, potencia de 2, potencias de dos, potencia de dos
half = mitad, mitad del montón, mitad de un montón
divisors = divisores, divisor
wythoff = -
moore = -
reach = -
one-pile = de un montón
staircase = escalera, escaleras
chomp = -
grid = cuadrícula, rejilla, tablero, tableta
by = por
sum = suma, sumas

## Options

level = nivel, dificultad
easy = fácil
medium = medio, media, intermedio
hard = difícil
first = primero, primera, primer
second = segundo, segunda
i-begin = empiezo, empiezo yo, primero yo, segundo el bot, comienzo yo
bot-begins = empiezas tú, empieza el bot, que empiece el bot, empieza tú, primero tú, primero el bot, comienza el bot
me = yo
bot = tú, vos, máquina
begins = empiezas, empieza, comienza, comienzas
goes = voy, va, vas, juego, juega, jugar, quiero
versus = contra
private = privado, privada
public = público, pública
hints = pistas, pista, ayuda
no-hints = -
clock = reloj, tiempo
plus = más

## Times

seconds = segundos, segundo, seg, segs
minutes = minutos, minuto
hours = horas, hora, hr, hrs
days = días, día
weeks = semana, semanas
day-of-month = -
one = un, una
in = en, dentro de
in-after = -
at = a las, a la, hasta las, para las
o-clock = horas, hs, hrs, en punto
twelve-hour = en punto
half-after = y media
am = de la madrugada, a. m.
pm = de la tarde, por la tarde, en la tarde, p. m.
morning = de la mañana, por la mañana, en la mañana, a la mañana
evening = de la noche, por la noche, esta noche, en la noche
noon = mediodía, al mediodía, a mediodía
midnight = medianoche, a medianoche
today = hoy, esta noche
tomorrow = mañana
monday = lunes
tuesday = martes
wednesday = miércoles
thursday = jueves
friday = viernes
saturday = sábado
sunday = domingo
utc = -
places =
    España/Barcelona: Europe/Madrid, Ciudad de México/CDMX/México: America/Mexico_City, Nueva York: America/New_York,
    Argentina: America/Argentina/Buenos_Aires, Colombia: America/Bogota, Perú: America/Lima, Chile: America/Santiago

## Tournaments, sets and settings

swiss = suizo, sistema suizo
knockout = eliminatoria, eliminatorias, eliminación, eliminación directa
rounds = rondas, ronda
weekly = semanal, semanalmente, cada semana, todas las semanas
every = cada, todos los
then = luego, después, y luego, y después
which =
    cuál, cuáles, cuál de, cuáles de, cuál pierde, cuáles pierden, qué tamaños, qué tamaños pierden, qué posiciones,
    qué posiciones pierden, qué posiciones iniciales, qué posiciones iniciales pierden
due = plazo, entrega, vence, hasta, hasta las, para, para las, fecha límite
due-or-at = -
off = desactivar, desactiva, desactivado, desactivada, apagar, apaga, apagado
auto = automático

## Words that change nothing, and phrases that are refused

filler =
    el, la, un, una, de, con, quien, que, este, juego, partida, modo, torneo, hora de, diario, todos los días,
    por favor, porfa, de un montón
unclear = de un montón de, a la una
