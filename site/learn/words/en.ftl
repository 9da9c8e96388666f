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
course-summary = Short lessons in pictures, from your first line to your first trap.
lessons = Lessons
lesson = Lesson { $number }
further = Go further
openings-summary = Every first move, and how each reply ends.
solving-summary = For older students: from minimax to this game's solver.
download = Download the game
download-summary = One small file that plays without the internet.
worksheets = Worksheets
column-step = Step
column-set = Set
step-idea =
    { $step ->
        [1] Lines and blocks
        [2] Forks
        [3] Openings and traps
       *[other] 5×5: win in { $moves }
    }

## A lesson

lesson-of = Lesson { $number } of { $total }
open-board = Play this board
show-answer = Show answer
practice = Ready for six puzzles?
practice-play = Play the puzzles
practice-print = Print them
previous-lesson = Previous lesson
next-lesson = Next lesson

## The openings

rule =
    { $side ->
        [3] 3×3: three in a row
       *[other] 5×5: four in a row
    }
opening =
    X starts at { $cell }.
    Safe replies for O: { $count } of { $total }.
value-win = win in { $moves }
value-draw = draw
value-loss = loss in { $moves }

## A worksheet

worksheet = Worksheet
sheet = Step { $step }, set { $set }
how-to-print = Print this page from your browser's menu. The key comes out on a page of its own.
name = Name
instructions =
    { $side ->
        [3] You play X, and it is your turn. Three in a row wins. Draw your next X on each board.
       *[other] You play X, and it is your turn. Four in a row wins. Draw your next X on each board.
    }
attack =
    { $step ->
        [1] Win in 1: finish the line
        [2] Win in 2: make a fork
       *[other] Win in { $moves }
    }
defence =
    { $step ->
        [1] Find the draw: block
        [2] Find the draw: stop a fork
        [3] Find the draw: answer the opening
       *[other] Find the draw
    }
code = To play these in the game, press Share and type this code:
key = Key
key-explained = Each right first move is in a box. The moves after it are one example: others may be just as good.
right-moves =
    { $count ->
        [one] Right move: { $cells }
       *[other] Right moves: { $cells }
    }
winning-line = How X wins:
losing-line = Any other move loses. For example:

## A board in words, for those who cannot see it

board-size = A board of { $side } by { $side }.
board-marks =
    { $count ->
        [0] No { $mark }.
       *[other] { $mark } at { $cells }.
    }
board-turn = { $mark } to move.
board-won = { $mark } has won with { $cells }.
board-full = The board is full.
claim-worth = { $cells }: { $value }.
claim-threats =
    { $count ->
        [0] { $mark } has no threat.
       *[other] { $mark } threatens to win at { $cells }.
    }
claim-forks =
    { $count ->
        [0] { $mark } cannot make a fork.
       *[other] { $mark } could make a fork at { $cells }.
    }
claim-lines = Open lines through { $cell }: { $count }.
claim-best-play = Best play: { $cells }.
claim-won = The result is a win for { $mark }.
claim-drawn = The result is a draw.
