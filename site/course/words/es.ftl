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
course-summary = Lecciones cortas para jugar, desde tu primera línea hasta no perder nunca.
lessons = Lecciones
lesson = Lección { $number }
further = Para saber más
for-teachers = Para docentes
for-teachers-summary = Planes de clase, fichas con soluciones y descargas.
openings-summary = Todas las primeras jugadas, y cómo acaba cada respuesta.
solving-summary = Para estudiantes mayores: del minimax al programa de este juego.

## A diagram

open-board = Juega en este tablero

## The openings

value-win = gana en { $moves }
value-draw = empate
value-loss = pierde en { $moves }

## A board in words, for those who cannot see it

board-size = Tablero de { $side } por { $side }.
board-marks =
    { $count ->
        [0] Ninguna { $mark }.
       *[other] { $mark } en { $cells }.
    }
board-turn = Le toca a la { $mark }.
board-won = La { $mark } ha ganado con { $cells }.
board-last = Última jugada: { $cell }.
board-full = El tablero está lleno.
claim-worth = { $cells }: { $value }.
claim-best = Lo mejor, con recuadro: { $cells }: { $value }.
sign-win = gana
sign-draw = empate
sign-loss = pierde
claim-line = Línea dibujada de la { $mark }: { $cells }.
claim-threats = La { $mark } amenaza con ganar en { $cells }.
claim-forks = La { $mark } podría crear una doble amenaza en { $cells }.
claim-lines = Líneas libres que pasan por { $cell }: { $count }.
claim-best-play = Las mejores jugadas: { $cells }.
