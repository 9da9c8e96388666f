### The words around the lessons. Where the game has a word for a thing, use the same one.

language-name = English
game = Tic-Tac-Toe
learn = Learn
play = Play
contents = All lessons
languages = Languages
about = The game's solver has proved what each diagram says. The other languages are model-translated.

list-comma = { ", " }
sentence-gap = { " " }
thousands-separator = ,

## The contents

course = Learn to win at tic-tac-toe
course-summary = Short lessons that you play, from your first line to never losing.
lessons = Lessons
lesson = Lesson { $number }
further = Go further
for-teachers = For teachers
for-teachers-summary = Period plans, worksheets with keys, and downloads.
openings-summary = Every first move, and how each reply ends.
solving-summary = For older students: from minimax to this game's solver.

## A diagram

open-board = Play this board

## The openings

value-win = win in { $moves }
value-draw = draw
value-loss = loss in { $moves }

## A board in words, for those who cannot see it

board-size = A board of { $side } by { $side }.
board-marks =
    { $count ->
        [0] No { $mark }.
       *[other] { $mark } at { $cells }.
    }
board-turn = { $mark } to move.
board-won = { $mark } has won with { $cells }.
board-last = Last move: { $cell }.
board-full = The board is full.
claim-worth = { $cells }: { $value }.
claim-best = Best, in a box: { $cells }: { $value }.
sign-win = win
sign-draw = draw
sign-loss = loss
claim-line = A line is drawn for { $mark }: { $cells }.
claim-threats = { $mark } threatens to win at { $cells }.
claim-forks = { $mark } could make a fork at { $cells }.
claim-lines = Open lines through { $cell }: { $count }.
claim-best-play = Best play: { $cells }.
