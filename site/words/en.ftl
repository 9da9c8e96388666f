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
page-previous-move = Previous move
page-next-move = Next move
page-retry = Retry
page-show-answer = Show answer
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
page-first-move = First move
page-alternate = Alternate
page-style = AI style
page-mixed = Mixed
page-fixed = Fixed
page-styles-explained = Mixed: Easy and Medium slip up at random. Fixed: Easy is all luck, and Medium follows simple rules.
page-keys = Keys on the board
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
page-erase-warning = Your settings, best streak, history and current round will be gone for good.
page-cancel = Cancel
page-erase = Erase

## Share

page-share = Share
page-this-position = This position
page-copy = Copy
page-how-to-open = To open it, paste it below in any copy of the game.
page-paste = Paste a link or code
page-open = Open
page-close = Close

## When the game cannot run

page-no-script = This game needs JavaScript, which is switched off or did not load.
page-no-wasm = This game needs WebAssembly and a browser from 2023 or later.
page-no-core = The game could not start: one of its files is missing or damaged. Reload, or copy the whole folder again.
page-crash = Sorry, the game has stopped because of an error. Reload the page to carry on.

## Between sentences, and in a list of cells

sentence-gap = { " " }
list-item = { $cell }
list-comma = { ", " }
list-and = { " and " }

## Parts of other messages

player =
    { $player ->
        [you] You
        [ai] AI
        [x] Player 1 (X)
       *[o] Player 2 (O)
    }
board =
    { $size ->
        [three] 3×3
       *[five] 5×5
    }
level =
    { $level ->
        [easy] Easy
        [medium] Medium
       *[hard] Hard
    }
against =
    { $friends ->
        [yes] 2 Player
       *[no] { level }
    }
letter =
    { $mark ->
        [x] X
       *[o] O
    }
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
timer-off = off
timer-unused = –
new-game = New Game
play-again = Play Again
back-to-game = Back to my game
reset-scores = Reset Scores
restore-scores = Restore Scores
clear-history = Clear History
restore-history = Restore History
copied = Copied
practice = Practice: this round is not counted.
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
cell-wins = { $cell }, empty, win in { $moves }
cell-draws = { $cell }, empty, draw
cell-loses = { $cell }, empty, loss in { $moves }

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

mover =
    { $player ->
        [you] You
        [x] X
       *[other] O
    }
opponent =
    { $opponent ->
        [you] you
        [x] X
       *[other] O
    }
that =
    { $voice ->
        [ai] O's move
        [hint] Try { $cell }. It
        [found] Well found! That
       *[human] That
    }
playing =
    { $voice ->
        [human] Playing { $cell }
       *[other] { that }
    }
values-explained = Each cell shows how the game ends if both sides then play their best.
misses-win = { that } misses a win.
misses-win-and-loses = { that } misses a win, and lets { opponent } win at { $other }.
misses-block = { that } misses a block, and lets { opponent } win at { $other }.
allows-fork = { that } lets { opponent } play { $other } and make two threats at once.
allows-win = { that } lets { opponent } play { $other } and force a win in { moves }.
wins = { playing } completes a line and wins.
wins-slowly = { that } still wins, though { $other } would have won at once.
forks = { that } makes a fork, two threats at once: { opponent } can block only one of { $cells }.
blocks =
    { $voice ->
        [hint] { that } blocks { opponent } from winning there.
       *[other] { that } blocks { opponent } from winning at { $cell }.
    }
threatens = { that } threatens to win at { $other }, so { opponent } must block.
stops-fork = { that } stops { opponent } from playing { $other } and making two threats at once.
stops-fork-there = Try { $cell }. It stops { opponent } from playing there and making two threats at once.
keeps-win = { playing } is a winning move.
fills-board = { playing } fills the board, so it is a draw.
keeps-draw = { playing } is safe: if both sides play their best, it is a draw.
not-to-blame = { playing } is not to blame.
holds-out = Try { $cell }. It holds out longest, though { opponent } can force a win.
could-win-at-once = { mover } could have won at once with { $cell }.
could-win = { mover } could have won in { moves }, starting with { $cell }.
could-draw = { mover } could have drawn with { $cell }.
can-force-win = { mover } can force a win in { $moves } more moves.
already-lost-at = { mover } could already force a win, and can now finish at { $cell }.
already-lost = { mover } could already force a win, whatever was played.
task-missed-win = Playing { $cell } misses a win.
task-missed-block = Playing { $cell } lets { opponent } win at once.
task-allowed-fork = Playing { $cell } lets { opponent } make two threats at once.
task-allowed-win = Playing { $cell } lets { opponent } force a win in { moves }.
task-again = Press Retry to look again.
task-offer = Can you find a better move?
task = Find a better move than { $cell }.
time-ran-out = Then time ran out.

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
review-began = Review.
undone = Move undone.
full-stop = .
stands-to-win = { letter } stands to win.
heading-for-draw = Heading for a draw.
row = Row { $number }:
row-mark = { letter }
row-empty = empty
row-comma = ,

## Problems. None repeats a link's own text, apart from the letter and digit of a move.

not-saving = Nothing is being saved, because this browser's storage is blocked or full.
newer-save = Your saved data is from a newer version of the game. It is left as it is, and nothing is being saved.
damaged-save = Some saved data was damaged and has been reset. The rest was kept.
bad-link = That link cannot be opened:
link-too-long = { bad-link } it is too long, at over 2,000 characters.
link-no-position = { bad-link } it holds no position, such as #moves=b2a1.
link-bad-size = { bad-link } size must be 3 or 5.
link-bad-first = { bad-link } first must be x or o.
link-bad-vs = { bad-link } vs must be friend, easy, medium or hard.
link-bad-coach = { bad-link } coach must be 0 or 1.
link-move-unreadable = { bad-link } move { $number } is not a letter and a digit, such as b2.
link-move-taken = { bad-link } move { $number }, { $name }, is already taken.
link-move-off-board = { bad-link } move { $number }, { $name }, is off the board.
link-move-too-late = { bad-link } move { $number }, { $name }, comes after the game is over.
