### Spanish, model-translated from en.ftl. docs/languages.md says how to correct it.

## The page

page-title = Tres en raya
page-description = Tres en raya en 3×3 y 5×5, con un rival perfecto y un tutor. Funciona sin conexión.
page-mute = Silenciar
page-level = Nivel
page-easy = Fácil
page-medium = Medio
page-hard = Difícil
page-two-player = 2 jugadores
page-five-by-five = Modo 5×5
page-timer = Reloj
page-timer-off = Quitar el reloj
page-board = Tablero
page-undo = Deshacer
page-redo = Rehacer
page-hint = Pista
page-coach = Tutor
page-review = Repasar
page-moves = Jugadas
page-previous-move = Jugada anterior
page-next-move = Jugada siguiente
page-show-me = Ver cómo
page-retry = Probar otra
page-show-answer = Ver solución
page-puzzles = Retos
page-easier = Más fácil
page-harder = Más difícil
page-daily = Del día
page-try-again = Otro intento
page-next-puzzle = Siguiente reto
page-share-result = Compartir resultado
page-play-by-link = Jugar por enlace
page-send-move = Enviar jugada
page-rematch = Revancha
page-history = Historial
page-history-empty = Aquí aparecerán tus 10 últimas partidas.
page-dismiss = Aceptar

## Settings

page-settings = Ajustes
page-theme = Tema
page-system = Sistema
page-classic = Clásico
page-neon = Neón
page-chalk = Tiza
page-slate = Noche
page-you-play = Juegas con
page-first-move = Quién empieza
page-alternate = Alternar
page-style = Estilo de la IA
page-mixed = Variado
page-fixed = Fijo
page-styles-explained = Variado: Fácil y Medio se despistan de vez en cuando. Fijo: Fácil juega al azar y Medio sigue reglas sencillas.
page-keys = Teclas
page-arrows = Flechas
page-enter = Intro
page-key-move = moverse
page-key-play = jugar
page-key-digits = jugar en 3×3
page-key-new-game = nueva partida
page-key-undo = deshacer
page-key-redo = rehacer
page-key-hint = pista
page-key-board = leer el tablero
page-key-last-move = última jugada
page-done = Listo
page-erase-data = Borrar los datos
page-erase-question = ¿Borrar los datos guardados?
page-erase-warning = Perderás para siempre tus ajustes, tu récord, el historial, tu avance en los retos y esta partida.
page-cancel = Cancelar
page-erase = Borrar

## Share

page-share = Compartir
page-to-send = Envía esto
page-copy = Copiar
page-as-puzzle = Como reto
page-as-set = Serie de 6 retos
page-paste = Pega un enlace o un código
page-open = Abrir
page-close = Cerrar

## When the game cannot run

page-no-script = Este juego necesita JavaScript, que está desactivado.
page-no-files = No se cargaron los demás archivos del juego. Copia toda la carpeta y haz que su dirección termine en / o index.html.
page-no-wasm = Este juego necesita WebAssembly y un navegador de 2023 o posterior.
page-no-core = El juego no pudo empezar: falta uno de sus archivos o está dañado. Recarga o vuelve a copiar toda la carpeta.
page-crash = Lo sentimos, el juego se ha detenido por un error. Recarga la página para seguir.

## Between sentences, and in a list of cells

sentence-gap = { " " }
list-item = { $cell }
list-comma = { ", " }
list-and = { " y " }

## Parts of other messages

player =
    { $player ->
        [you] Tú
        [ai] IA
        [friend] Tu amigo
        [x] Jugador X
       *[o] Jugador O
    }
board =
    { $size ->
        [three] 3×3
       *[five] 5×5
    }
level =
    { $level ->
        [easy] Fácil
        [medium] Medio
       *[hard] Difícil
    }
against =
    { $friends ->
        [yes] 2 jugadores
       *[no] { level }
    }
letter =
    { $mark ->
        [x] X
       *[o] O
    }
moves =
    { $moves ->
        [one] { $moves } jugada
       *[other] { $moves } jugadas
    }

## Around the board

rule =
    { $size ->
        [three] Ganas con 3 en raya
       *[five] Ganas con 4 en raya
    }
streak = Racha { $number } · Récord { $best }
score-wins = { player }: { $number }
score-draws = Empates: { $draws }
turn =
    { $player ->
        [you] Te toca
        [ai] Le toca a la IA
        [friend] Le toca a tu amigo
        [x] Le toca a la X
       *[o] Le toca a la O
    }
won =
    { $player ->
        [you] ¡Ganaste!
        [ai] ¡Gana la IA!
        [friend] ¡Gana tu amigo!
        [x] ¡Gana la X!
       *[o] ¡Gana la O!
    }
won-on-time =
    { $player ->
        [ai] ¡Gana la IA por tiempo!
        [x] ¡Gana la X por tiempo!
       *[other] ¡Gana la O por tiempo!
    }
drawn = ¡Empate!
start = Inicio
step = Jugada { $number } de { $total }: { $cell }
what-if = ¿Qué pasaría?
line-won-by =
    { $player ->
        [you] Así ganas
       *[other] Así gana la { mover }
    }
timer-off = no
timer-unused = –
new-game = Nueva partida
play-again = Jugar otra vez
back-to-game = Volver a mi partida
back = Volver
reset-scores = Marcador a cero
restore-scores = Recuperar marcador
clear-history = Borrar historial
restore-history = Recuperar historial
copied = Copiado
not-copied = No se pudo copiar. El texto está seleccionado: cópialo tú.
practice = Práctica: no cuenta
timer-is-off = Sin reloj. Práctica: no cuenta
link-game = Partida por enlace. Juegas con la { letter }.
link-to-send = Envía el enlace a tu amigo.
time-limit = Hay 10 segundos por jugada.
worth-reviewing = ¿Por qué perdiste? Pulsa Repasar y verás la jugada decisiva.
can-restore = ¿Dejaste la partida sin querer? Recupérala con Deshacer.
perfect-draw = Contra Difícil, nadie consigue más que un empate. ¡Bien jugado!
new-record = ¡Nuevo récord!
assisted-win = Tuviste ayuda, así que tu racha se queda igual.

## Cells

value-win = ganas en { $moves }
value-draw = empate
value-loss = pierdes en { $moves }
cell-marked = { $cell }, { letter }
cell-empty = { $cell }, vacía
cell-in-line = { $cell }, vacía, jugada { $number } de la demostración, de la { letter }

## History

entry-number = #{ $number }
entry-won =
    { $player ->
        [you] Victoria
        [ai] Derrota
        [x] Ganó X
       *[o] Ganó O
    }
entry-drawn = Empate
entry-details = { against } · { board } · { moves }
entry-assisted = { " " }· con ayuda
entry-forfeit = { " " }· por tiempo

## The coach

mover =
    { $player ->
        [x] X
       *[o] O
    }
opponent =
    { $opponent ->
        [x] la X
       *[o] la O
    }
move =
    { $player ->
        [you] Tu jugada en { $cell }
       *[other] La { mover } en { $cell }
    }
can =
    { $player ->
        [you] Puedes
       *[other] La { mover } puede
    }
lets-win =
    { $opponent ->
        [you] te dejó ganar
       *[other] dejó ganar a { opponent }
    }
hands-over =
    { $opponent ->
        [you] te regaló
       *[other] regaló a { opponent }
    }
would-have =
    { $player ->
        [you] habrías
       *[other] habría
    }
threats =
    { $count ->
        [one] una amenaza
        [2] una doble amenaza
       *[other] { $count } amenazas a la vez
    }
closed-lines =
    { $count ->
        [one] una línea
       *[other] { $count } líneas
    }
open-lines =
    { $count ->
        [one] una línea libre
       *[other] { $count } líneas libres
    }

## What a move did

did-win = { move } completó una línea y ganó.
did-fork = { move } creó { threats }.
did-block =
    { $opponent ->
        [you] { move } te bloqueó.
       *[other] { move } bloqueó a { opponent }.
    }
did-threaten = { move } amenazó con ganar en { $other }.
did-stop-fork = { move } evitó una doble amenaza en { $other }.
did-stop-fork-there = { move } evitó una doble amenaza ahí.
did-build = { move } ocupó { open-lines }.
did-close =
    { $count ->
        [0] { move } no cambió nada.
       *[other]
            { $opponent ->
                [you] { move } te cerró { closed-lines }.
               *[other] { move } le cerró { closed-lines } a { opponent }.
            }
    }
was-safe =
    { $count ->
        [0] { move } fue segura.
       *[other] { move } fue segura y ocupó { open-lines }.
    }
won-slowly = { move } servía para ganar, pero no era lo más rápido.
could-not-save =
    { $moves ->
        [one] { move } no frenó las amenazas.
       *[other] { move } no podía cambiar el resultado.
    }
missed-win = { move } dejó escapar la victoria.
missed-win-and-lost = { move } cambió una victoria por una derrota.
missed-block = { move } dejó { $other } sin bloquear.
allowed-fork = { move } { hands-over } { threats }.
allowed-win =
    { $moves ->
        [one] { move } { lets-win } enseguida.
       *[other] { move } { lets-win } en { $moves } jugadas.
    }
was-mistake = { move } fue un error.
missed-it =
    { $player ->
        [you] Pero no lo viste: jugaste { $cell }.
       *[other] Pero la { mover } no lo vio y jugó { $cell }.
    }
would-have-won =
    { $moves ->
        [one] Con { $cell } ya { would-have } ganado.
       *[other] Con { $cell } { would-have } ganado en { $moves }.
    }
would-have-drawn = Con { $cell } habría sido empate.

## Hints

try-win = Prueba { $cell }: completa una línea.
try-fork = Prueba { $cell }: crea { threats }.
try-block = Prueba { $cell }: bloquea ahí a { opponent }.
try-threat = Prueba { $cell }: amenaza con ganar en { $other }.
try-stop-fork = Prueba { $cell }: evita una doble amenaza en { $other }.
try-stop-fork-there = Prueba { $cell }: evita una doble amenaza ahí.
try-build = Prueba { $cell }: ocupa { open-lines }.
try-close =
    { $count ->
        [0] Prueba { $cell }: ninguna casilla es mejor.
        [one] Prueba { $cell }: cierra una línea de { opponent }.
       *[other] Prueba { $cell }: cierra { $count } líneas de { opponent }.
    }
try-trap = Prueba { $cell }: tiende una trampa.
also-trap = Además, tiende una trampa.
also-stops-fork = Así { opponent } no puede crear una doble amenaza en { $cell }.
would-lose =
    { $moves ->
        [one] Tras { $cell }, { opponent } ganaría enseguida.
       *[other] Tras { $cell }, { opponent } ganaría en { $moves } jugadas.
    }
few-safe-replies =
    { $count ->
        [one] Solo una de { $total } respuestas salva a la { letter }.
       *[other] Solo { $count } de { $total } respuestas salvan a la { letter }.
    }

## How the board stands

can-win-from =
    { $moves ->
        [one] { can } ganar en { $cell }.
       *[other] { can } ganar en { $moves } jugadas, empezando por { $cell }.
    }
can-win =
    { $moves ->
        [one]
            { $player ->
                [you] Ya puedes ganar.
               *[other] La { mover } ya puede ganar.
            }
       *[other] { can } ganar en { $moves } jugadas.
    }
cannot-block-all =
    { $player ->
        [you] No puedes bloquear { $cells } a la vez.
       *[other] La { mover } no puede bloquear { $cells } a la vez.
    }
must-block =
    { $player ->
        [you] Tienes que bloquear en { $cell }.
       *[other] La { mover } debe bloquear en { $cell }.
    }
drawn-with-best-play = Si nadie falla, es empate.
board-full = El tablero está lleno: es empate.
time-ran-out =
    { $player ->
        [you] Aquí se te acabó el tiempo.
       *[other] Aquí se le acabó el tiempo a la { mover }.
    }

## What to do

instead-of = En vez de { $cell }…
after = Después de { $cell }…
values-explained = Cada casilla dice cómo acabaría la partida.
line-explained = Los números marcan las mejores jugadas de los dos. Avanza para ver por qué.
can-you-do-better = ¿Encuentras una jugada mejor?
find-better = Busca una jugada mejor que { $cell }.
well-found = ¡Bien visto!

## Puzzles

puzzle = Reto
win-in = Gana en { moves }
find-the-draw = Busca el empate
not-quite = Esa no es
nearly = ¡Casi!
solved = ¡Resuelto!
ladder = Etapa { $number } de 8 · Resueltos: { $solved }
daily = Reto del día #{ $number }
day-streak = { " " }· Racha { $number } · Récord { $best }
no-day-streak = { " " }· No cuenta para tu racha
daily-puzzle = No suma puntos. Con uno al día haces racha.
daily-solved = Mañana habrá otro reto.
result-of-daily = Tres en raya, reto del día #{ $number }
set-code = { $step }-{ $set }
set-place = Serie { set-code } · Reto { $number } de 6
set-solved = { $number } de 6 a la primera
set-finished = ¡Terminaste la serie!
result-of-set = Tres en raya, serie { set-code }
climbed = ¡Tres estrellas! Subes de etapa.
at-the-top = ¡Tres estrellas en la última etapa!
ladder-puzzle = No suma puntos. Con tres estrellas subes de etapa.
find-win =
    { $moves ->
        [one] Juegas con { letter }. Completa tu línea.
        [2] Juegas con { letter }. Crea dos amenazas a la vez.
       *[other] Juegas con { letter }. Busca cómo ganar en { $moves } jugadas.
    }
find-draw =
    Juegas con { letter }. { $moves ->
        [1] Bloquea la línea de { opponent }.
        [2] Evita la doble amenaza de { opponent }.
       *[other] { $count ->
            [1] Responde a la apertura de { opponent } con una jugada que no pierda.
           *[other] Busca una jugada que no pierda.
        }
    }
too-slow = { $cell } también gana, ¡muy bien! ¿Ves un camino más rápido?
can-draw = { can } empatar con { $cell }.
task-is = Reto para la { letter }:
puzzle-finished = Esta partida ya acabó, así que no es un reto.
puzzle-lost = Quien juega ahora ya perdió, así que no es un reto.
puzzle-has-no-wrong-move = Aquí ninguna jugada es mala, así que no es un reto.
open-as-practice = Se abre como práctica.

## Spoken only

played =
    { $player ->
        [you] Jugaste en { $cell }.
        [ai] La IA jugó en { $cell }.
        [friend] Tu amigo jugó en { $cell }.
       *[other] La { mover } jugó en { $cell }.
    }
taken = { $cell } está ocupada.
winning-line = Línea: { $cells }.
time-short =
    { $count ->
        [one] Queda { $count } segundo.
       *[other] Quedan { $count } segundos.
    }
no-moves = Aún no hay jugadas.
started = Nueva partida, { board }, { against }.
resumed = De vuelta a tu partida, { board }, { against }.
practice-began = Práctica, no cuenta, { board }, { against }.
timer-explained = Tienes 10 segundos por jugada. Para jugar sin prisa, pulsa Reloj, justo antes del tablero.
show-me-explained = El botón Ver cómo, después del tablero, te lo muestra.
offer-play-again = Pulsa N para jugar otra vez.
offer-timer-off = Pulsa Quitar el reloj, justo después del tablero, o N para jugar otra vez.
offer-back = Pulsa N para volver a tu partida.
offer-retry = Juega en otra casilla para intentarlo de nuevo.
offer-next-puzzle = El botón Siguiente reto está justo después del tablero.
offer-share-result = El botón Compartir resultado está justo después del tablero.
review-began = Repaso.
undone = Jugada deshecha.
cleared = Borrado. Pulsa otra vez para recuperarlo.
closed = Cerrado.
recovered = Recuperado.
full-stop = .
line-began = Las mejores jugadas:
line-move = { letter } en { $cell }.
row = Fila { $number }:
row-mark = { letter }
row-empty = vacía
row-comma = ,

## Problems

not-saving = No se guarda nada, porque el almacenamiento del navegador está bloqueado o lleno.
newer-save = Tus datos son de una versión más nueva del juego. Se dejan como están y no se guarda nada.
damaged-save = Parte de los datos guardados estaba dañada y se ha reiniciado. El resto se conserva.
bad-link = No se puede abrir el enlace:
link-too-long = { bad-link } tiene más de 2000 caracteres.
link-no-position = { bad-link } no trae ninguna posición, como #moves=b2a1.
key =
    { $key ->
        [size] size
        [first] first
        [you] you
        [vs] vs
        [coach] coach
        [puzzle] puzzle
        [marks] marks
        [moves] moves
        [day] day
        [step] step
       *[set] set
    }
key-values =
    { $key ->
        [size] 3 o 5
        [first] x u o
        [you] x u o
        [vs] friend, easy, medium, hard o link
        [marks] el número de jugadas
        [day] un número de 1 a 99999
        [step] un número de 1 a 8
        [set] un número de 1 a 9999
       *[other] 0 o 1
    }
link-bad-value = { bad-link } { key } debe ser { key-values }.
link-cut = { bad-link } está cortado.
link-mixed = { bad-link } trae más de una posición o reto.
link-half-a-set = { bad-link } necesita tanto step como set.
link-repeated = { bad-link } da dos valores distintos a { key }.
link-move-unreadable = { bad-link } la jugada { $number } no es una letra y un número, como b2.
link-move-taken = { bad-link } la casilla de la jugada { $number }, { $name }, ya está ocupada.
link-move-off-board = { bad-link } la jugada { $number }, { $name }, está fuera del tablero.
link-move-too-late = { bad-link } la jugada { $number }, { $name }, llega con la partida ya acabada.
