### Spanish, model-translated. See en.ftl.

language-name = Español
game = Tres en raya
learn = Aprender
play = Jugar
contents = Lecciones
languages = Idiomas
about = El programa del juego ha demostrado lo que dice cada diagrama. Traducción del inglés hecha por un modelo de IA; no la ha revisado ningún hablante nativo.

list-comma = { ", " }
sentence-gap = { " " }
thousands-separator = { "\u00A0" }

## The contents

course = Aprende a ganar al tres en raya
course-summary = Lecciones cortas con dibujos, desde tu primera línea hasta tu primera trampa.
lessons = Lecciones
lesson = Lección { $number }
further = Para saber más
openings-summary = Todas las primeras jugadas, y cómo acaba cada respuesta.
solving-summary = Para estudiantes mayores: del minimax al programa de este juego.
download = Descarga el juego
download-summary = Un solo archivo pequeño, que funciona sin internet.
worksheets = Fichas
column-step = Etapa
column-set = Serie
step-idea =
    { $step ->
        [1] Líneas y bloqueos
        [2] Dobles amenazas
        [3] Aperturas y trampas
       *[other] 5×5: gana en { $moves }
    }

## A lesson

lesson-of = Lección { $number } de { $total }
open-board = Juega en este tablero
show-answer = Ver solución
practice = ¿Te atreves con seis retos?
practice-play = Jugar los retos
practice-print = Imprimirlos
previous-lesson = Lección anterior
next-lesson = Siguiente lección

## The openings

rule =
    { $side ->
        [3] 3×3: tres en raya
       *[other] 5×5: cuatro en raya
    }
opening =
    La X empieza en { $cell }.
    Respuestas seguras: { $count } de { $total }.
value-win = gana en { $moves }
value-draw = empate
value-loss = pierde en { $moves }

## A worksheet

worksheet = Ficha
sheet = Etapa { $step }, serie { $set }
how-to-print = Imprime esta página desde el menú del navegador. Las soluciones salen en una hoja aparte.
name = Nombre
instructions =
    { $side ->
        [3] Juegas con X y te toca. Gana quien haga 3 en raya. Dibuja tu próxima X en cada tablero.
       *[other] Juegas con X y te toca. Gana quien haga 4 en raya. Dibuja tu próxima X en cada tablero.
    }
attack =
    { $step ->
        [1] Gana en 1: completa la línea
        [2] Gana en 2: crea una doble amenaza
       *[other] Gana en { $moves }
    }
defence =
    { $step ->
        [1] Busca el empate: bloquea
        [2] Busca el empate: evita la doble amenaza
        [3] Busca el empate: responde a la apertura
       *[other] Busca el empate
    }
code = Para jugarlos en pantalla, pulsa Compartir y escribe este código:
key = Soluciones
key-explained = Cada primera jugada correcta lleva un recuadro. Las jugadas de debajo son un ejemplo: puede haber otras igual de buenas.
right-moves =
    { $count ->
        [one] Jugada correcta: { $cells }
       *[other] Jugadas correctas: { $cells }
    }
winning-line = Así gana la X:
losing-line = Las demás pierden. Por ejemplo:

## A board in words, for those who cannot see it

board-size = Tablero de { $side } por { $side }.
board-marks =
    { $count ->
        [0] Ninguna { $mark }.
       *[other] { $mark } en { $cells }.
    }
board-turn = Le toca a la { $mark }.
board-won = La { $mark } ha ganado con { $cells }.
board-full = El tablero está lleno.
claim-worth = { $cells }: { $value }.
claim-threats =
    { $count ->
        [0] La { $mark } no tiene ninguna amenaza.
       *[other] La { $mark } amenaza con ganar en { $cells }.
    }
claim-forks =
    { $count ->
        [0] La { $mark } no puede crear una doble amenaza.
       *[other] La { $mark } podría crear una doble amenaza en { $cells }.
    }
claim-lines = Líneas libres que pasan por { $cell }: { $count }.
claim-best-play = Las mejores jugadas: { $cells }.
claim-won = Resultado: gana la { $mark }.
claim-drawn = Resultado: empate.
