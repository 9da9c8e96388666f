### Every word that a player sees or hears. docs/languages.md says how this file is compiled.

## The page

page-title = Tic-Tac-Toe
page-description = Tic-tac-toe on 3×3 and 5×5, with a perfect opponent and a coach. Works offline.
page-mute = Mute
page-level = Level
page-easy = Easy
page-medium = Medium
page-hard = Hard
page-two-player = 2 Player
page-five-by-five = 5×5 Mode
page-timer = Timer
page-timer-off = Turn timer off
page-board = Board
page-undo = Undo
page-redo = Redo
page-hint = Hint
page-coach = Coach
page-review = Review
page-moves = Moves
page-previous-move = Previous move
page-next-move = Next move
page-show-me = Show me
page-retry = Retry
page-show-answer = Show answer
page-puzzles = Puzzles
page-easier = Easier
page-harder = Harder
page-daily = Daily
page-try-again = Try again
page-next-puzzle = Next puzzle
page-share-result = Share result
page-play-by-link = Play by link
page-send-move = Send move
page-rematch = Rematch
page-history = History
page-history-empty = Your last 10 rounds will appear here.
page-dismiss = OK

## Settings

page-settings = Settings
page-theme = Theme
page-system = System
page-classic = Classic
page-neon = Neon
page-chalk = Chalk
page-slate = Slate
page-you-play = You play
page-first-move = First move
page-alternate = Alternate
page-style = AI style
page-mixed = Mixed
page-fixed = Fixed
page-styles-explained = Mixed: Easy and Medium slip up at random. Fixed: Easy is all luck, and Medium follows simple rules.
page-keys = Keys
page-arrows = Arrows
page-enter = Enter
page-key-move = move
page-key-play = play
page-key-digits = play on 3×3
page-key-new-game = new game
page-key-undo = undo
page-key-redo = redo
page-key-hint = hint
page-key-board = read the board
page-key-last-move = say last move
page-done = Done
page-erase-data = Erase saved data
page-erase-question = Erase saved data?
page-erase-warning = Your settings, best streak, history, puzzle progress and current round will be gone for good.
page-cancel = Cancel
page-erase = Erase

## Share

page-share = Share
page-to-send = Send this
page-copy = Copy
page-as-puzzle = As a puzzle
page-as-set = A set of six
page-paste = Paste a link or code
page-open = Open
page-close = Close

## When the game cannot run

page-no-script = This game needs JavaScript, which is switched off.
page-no-files = The game's other files did not load. Copy the whole folder, and end its address in / or index.html.
page-no-wasm = This game needs WebAssembly and a browser from 2023 or later.
page-no-core = The game could not start: a file is missing or damaged. Reload, or copy the whole folder again.
page-crash = Sorry, the game stopped because of an error. Reload to carry on.

## Between sentences, and in a list of cells

sentence-gap = { " " }
list-item = { $cell }
list-comma = { ", " }
list-and = { " and " }

## Parts of other messages

# Part
player =
    { $player ->
        [you] You
        [ai] AI
        [friend] Your Friend
        [x] Player 1 (X)
       *[o] Player 2 (O)
    }
# Part
board =
    { $size ->
        [three] 3×3
       *[five] 5×5
    }
# Part
level =
    { $level ->
        [easy] Easy
        [medium] Medium
       *[hard] Hard
    }
# Part
against =
    { $friends ->
        [yes] 2 Player
       *[no] { level }
    }
# Part
letter =
    { $mark ->
        [x] X
       *[o] O
    }
# Part
moves =
    { $moves ->
        [one] { $moves } move
       *[other] { $moves } moves
    }

## Around the board

rule =
    { $size ->
        [three] Three in a row wins
       *[five] Four in a row wins
    }
streak = Streak { $number } · Best { $best }
score-wins = { player }: { $number }
score-draws = Draws: { $draws }
turn =
    { $player ->
        [you] Your turn
        [friend] Your friend's turn
       *[other] { player }'s turn
    }
won =
    { $player ->
        [you] You Win!
       *[other] { player } Wins!
    }
won-on-time =
    { player } Wins!
    Time ran out.
drawn = It's a Draw!
start = Start
step = Move { $number } of { $total }: { $cell }
what-if = What if?
line-won-by =
    { $player ->
        [you] How you win
       *[other] How { mover } wins
    }
timer-off = off
timer-unused = –
new-game = New Game
play-again = Play Again
back-to-game = Back to my game
back = Back
reset-scores = Reset Scores
restore-scores = Restore Scores
clear-history = Clear History
restore-history = Restore History
copied = Copied
not-copied = That did not copy. The text is selected: copy it yourself.
practice = Practice: not counted
timer-is-off = Timer off. Practice: not counted
link-game = Game by link. You play { letter }.
link-to-send = Send your friend the link.
time-limit = Each move has 10 seconds.
worth-reviewing = Why did you lose? Review shows the move that decided it.
can-restore = Left a round by mistake? Undo brings it back.
perfect-draw = A draw is the best that anyone can do against Hard. Well played!
new-record = New Record!
assisted-win = You had help, so your streak stays as it is.

## Cells

value-win = win in { $moves }
value-draw = draw
value-loss = loss in { $moves }
cell-marked = { $cell }, { letter }
cell-empty = { $cell }, empty
cell-in-line = { $cell }, empty, move { $number } of the line, by { letter }

## History

entry-number = #{ $number }
entry-won =
    { $player ->
        [you] Win
        [ai] Loss
        [x] X won
       *[o] O won
    }
entry-drawn = Draw
entry-details = { against } · { board } · { moves }
entry-assisted = { " " }· assisted
entry-forfeit = { " " }· time ran out

## The coach. It speaks to a child, so "fork" never comes without its meaning.
## $player made the move in $cell, or is to move. $player and $opponent are you, x or o.
## One comment is up to four of these sentences, and should stay under 150 characters.

# Part
mover =
    { $player ->
        [you] You
        [x] X
       *[o] O
    }
# Part
opponent =
    { $opponent ->
        [you] you
        [x] X
       *[o] O
    }
# Part
move =
    { $player ->
        [you] { $cell }
       *[other] { mover }'s { $cell }
    }
# Part
threats =
    { $count ->
        [one] { $count } threat at once
       *[other] { $count } threats at once
    }
# Part
open-lines =
    { $count ->
        [one] { $count } open line
       *[other] { $count } open lines
    }

## What a move did

did-win = { move } completed a line and won.
did-fork = { move } made a fork: { threats }.
did-block = { move } blocked { opponent }.
did-threaten = { move } made a threat at { $other }.
did-stop-fork = { move } stopped { opponent } from making two threats with { $other }.
did-stop-fork-there = { move } stopped { opponent } from making two threats there.
did-build = { move } built on { open-lines }.
did-close =
    { $count ->
        [0] { move } changed nothing.
        [one] { move } closed a line to { opponent }.
       *[other] { move } closed { $count } lines to { opponent }.
    }
was-safe =
    { $count ->
        [0] { move } was safe.
        [one] { move } was safe, and built on an open line.
       *[other] { move } was safe, and built on { $count } open lines.
    }
won-slowly = { move } kept the win, but was not the quickest way.
could-not-save =
    { $moves ->
        [1] { move } left the threats standing.
       *[other] { move } could not change the result.
    }
missed-win = { move } missed a win.
missed-win-and-lost = { move } missed a win, and let { opponent } win instead.
missed-block = { move } missed the block at { $other }.
# Also: $opponent
allowed-fork = { move } allowed a fork: { threats }.
allowed-win =
    { $moves ->
        [one] { move } let { opponent } win at once.
       *[other] { move } let { opponent } force a win in { $moves }.
    }
was-mistake = { move } was a mistake.
missed-it = But { mover } missed it, and played { $cell }.
# Also: $player
would-have-won =
    { $moves ->
        [one] { $cell } would have won at once.
       *[other] { $cell } would have won in { $moves }.
    }
# Also: $player
would-have-drawn = { $cell } would have drawn.

## Hints

try-win = Try { $cell }: it completes a line.
try-fork = Try { $cell }: it makes a fork, { threats }.
try-block = Try { $cell }: it blocks { opponent } from winning there.
try-threat = Try { $cell }: it threatens to win at { $other }.
try-stop-fork = Try { $cell }: it stops { opponent } from making two threats with { $other }.
try-stop-fork-there = Try { $cell }: it stops { opponent } from making two threats there.
try-build = Try { $cell }: it builds on { open-lines }.
try-close =
    { $count ->
        [0] Try { $cell }: no other cell does better.
        [one] Try { $cell }: it closes a line to { opponent }.
       *[other] Try { $cell }: it closes { $count } lines to { opponent }.
    }
try-trap = Try { $cell }: it sets a trap.
also-trap = It sets a trap, too.
also-stops-fork = That stops a fork, too: { opponent } wanted two threats with { $cell }.
would-lose =
    { $moves ->
        [one] After { $cell }, { opponent } would win at once.
       *[other] After { $cell }, { opponent } would win in { $moves }.
    }
few-safe-replies =
    { $count ->
        [one] Only { $count } of { letter }'s { $total } replies is safe.
       *[other] Only { $count } of { letter }'s { $total } replies are safe.
    }

## How the board stands

can-win-from =
    { $moves ->
        [one] { mover } can now win at { $cell }.
       *[other] { mover } can now win in { $moves }, starting with { $cell }.
    }
can-win =
    { $moves ->
        [one] { mover } can win at once.
       *[other] { mover } can force a win in { $moves }.
    }
cannot-block-all = { mover } can block only one of { $cells }.
must-block = { mover } must block at { $cell }.
drawn-with-best-play = With best play, it is a draw.
board-full = The board is full, so it is a draw.
time-ran-out = { mover } ran out of time here.

## What to do

instead-of = Instead of { $cell }…
after = After { $cell }…
values-explained = Each cell shows how the game would end.
line-explained = The numbers show best play by both sides. Step through to see why.
can-you-do-better = Can you find a better move?
find-better = Find a better move than { $cell }.
well-found = Well found!

## Puzzles

puzzle = Puzzle
win-in = Win in { $moves }
find-the-draw = Find the draw
not-quite = Not quite
nearly = Nearly!
solved = Solved!
ladder = Step { $number } of 8 · Solved: { $solved }
daily = Daily #{ $number }
day-streak = { " " }· Day streak { $number } · Best { $best }
no-day-streak = { " " }· Does not count for your streak
daily-puzzle = Not counted in your score. One a day makes a streak.
daily-solved = A new one comes tomorrow.
result-of-daily = Tic-Tac-Toe Daily #{ $number }
# Part
set-code = { $step }-{ $set }
set-place = Set { set-code } · Puzzle { $number } of 6
set-solved = { $number } of 6 at the first try
set-finished = You finished the set!
result-of-set = Tic-Tac-Toe Set { set-code }
climbed = Three stars! You go up a step.
at-the-top = Three stars on the top step!
ladder-puzzle = Not counted in your score. Three stars climb a step.
find-win =
    { $moves ->
        [one] You play { letter }. Finish your line.
        [2] You play { letter }. Make a fork: two threats at once.
       *[other] You play { letter }. Find the way to win in { $moves } moves.
    }
# $count is the number of marks on the board.
find-draw =
    You play { letter }. { $moves ->
        [1] Block { opponent }'s line.
        [2] Stop a fork: { opponent } wants two threats at once.
       *[other] { $count ->
            [1] Answer { opponent }'s opening with a move that does not lose.
           *[other] Find a move that does not lose.
        }
    }
too-slow = { $cell } still wins, well done. Can you find the quicker way?
can-draw = { mover } can hold the draw with { $cell }.
task-is = The task for { letter }:
puzzle-finished = This game is over, so it is no puzzle.
puzzle-lost = The side to move has already lost, so this is no puzzle.
puzzle-has-no-wrong-move = No move here is wrong, so this is no puzzle.
open-as-practice = It is open as practice.

## Spoken only

played = { player } played { $cell }.
taken = { $cell } is taken.
winning-line = Line: { $cells }.
time-short =
    { $count ->
        [one] { $count } second left.
       *[other] { $count } seconds left.
    }
no-moves = No moves yet.
started = New game, { board }, { against }.
resumed = Back to your game, { board }, { against }.
practice-began = Practice, not counted, { board }, { against }.
timer-explained = You have 10 seconds a move. Timer, before the board, turns that off.
show-me-explained = Show me, after the board, plays it out.
offer-play-again = Press N to play again.
offer-timer-off = Turn timer off is just after the board, or press N to play again.
offer-back = Press N to go back to your game.
offer-retry = Play another cell to try again.
offer-next-puzzle = Next puzzle is just after the board.
offer-share-result = Share result is just after the board.
review-began = Review.
undone = Move undone.
cleared = Cleared. Press again to restore.
closed = Closed.
recovered = Restored.
full-stop = .
line-began = Best play:
line-move = { letter } { $cell }.
row = Row { $number }:
row-mark = { letter }
row-empty = empty
row-comma = ,

## Problems. None repeats a link's own text, apart from the letter and digit of a move.

not-saving = Nothing is being saved, because this browser's storage is blocked or full.
newer-save = Your saved data is from a newer version of the game. It is left as it is, and nothing is being saved.
damaged-save = Some saved data was damaged and has been reset. The rest was kept.
# Part
bad-link = That link cannot be opened:
link-too-long = { bad-link } it is too long, at over 2,000 characters.
link-no-position = { bad-link } it holds no position, such as #moves=b2a1.
# Part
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
# Part
key-values =
    { $key ->
        [size] 3 or 5
        [first] x or o
        [you] x or o
        [vs] friend, easy, medium, hard or link
        [marks] the number of moves
        [day] 1 to 99999
        [step] 1 to 8
        [set] 1 to 9999
       *[other] 0 or 1
    }
link-bad-value = { bad-link } { key } must be { key-values }.
link-cut = { bad-link } part of it is cut off.
link-mixed = { bad-link } it names more than one position or puzzle.
link-half-a-set = { bad-link } it needs both step and set.
link-repeated = { bad-link } it sets { key } twice, in different ways.
link-move-unreadable = { bad-link } move { $number } is not a letter and a digit, such as b2.
link-move-taken = { bad-link } move { $number }, { $name }, is already taken.
link-move-off-board = { bad-link } move { $number }, { $name }, is off the board.
link-move-too-late = { bad-link } move { $number }, { $name }, comes after the game is over.
