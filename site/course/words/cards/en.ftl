### The played course: lessons, the test, the contents and the report.
### A card shows at most two sentences, and the core fills in values but chooses no plural forms.

## Buttons, on a lesson and on the test

button-continue = Continue
button-try-again = Try again
button-next-lesson = Next lesson
button-take-test = Take the test
button-print = Print
button-hint = Hint
button-watch-again = Watch again
button-play-again = Play again
button-undo = Undo
restart = Back to the first card

## The tasks. Each is one sentence, since another may stand before or after it.

task-finish = Find the move that wins.
task-block = Stop O from winning.
task-win-or-block = Win or block?
task-fork = Make a fork: two threats at once.
task-stop-fork = Do not let O make a fork.
task-opening = Find a safe answer to O’s move.
task-trap = Set a trap: be safe, and make no threat.
task-four = Win or fork if you can, or else stop O.
task-win = Find the way to win.
task-draw = Find a safe move.
card-block-and-fork = Block O, and make a fork too.
card-tasks-begin = Six tasks: solve them alone for stars!

## A right move: a word of praise, and then what it did

card-yes = Yes!
card-well-spotted = Well spotted!
card-thats-it = That’s it!
card-great = Great!
card-sharp-eyes = Sharp eyes!
card-brilliant = Brilliant!
card-you-won = You finished your line and won.
card-fork-won = Your fork won the game.
card-trap-worked = Your trap worked, and you won.
card-you-blocked = You blocked O’s line.
card-no-fork-now = Now O has no fork.
card-kept-busy = O must block you, and has no time to fork.
card-is-safe = That move is safe.

## On the way to a win

card-you-forked = A fork: two threats at once!
card-trap-is-set = The trap is set. Will O fall in?
card-good-move = Good move!
card-fell-in = O fell into your trap!
card-had-to-block = O had to block.
card-blocked-one = O could block only one threat.

## A wrong move: what happened, and then why. The pale X is drawn where a better move was.

card-o-won = Oops, O finished a line.
card-fill-the-gap = Fill O’s gap before O does!
card-watch-o = Watch what happens now…
card-o-threatens = Now O makes a threat…
card-you-must-block = You would have to block…
card-o-forked = Oops, O made a fork.
card-block-was-fork = Oops, O’s block made a fork.
card-o-forced-fork = Your move let O force a fork.
card-can-block-only-one = You can block only one threat.
card-needless-block = You blocked, but there was no need.
card-safe-but-no-line = That is safe, but it is not a line yet.
card-safe-but-no-fork = That is safe, but it is no fork.
card-safe-but-no-win = That is safe, but it does not win.
card-not-quite = Not quite.
card-missed-line = The pale X would have won!
card-missed-fork = The pale X would have made a fork.
card-missed-win = The pale X was a way to win.
card-safe-but-no-trap = That is safe, but it is no trap.
card-threat-is-seen = O saw your one threat and blocked it.
card-cannot-go-wrong = O has no way to go wrong now.

## Hints

card-you-can-win = You can win right now! Follow your dotted line.
card-o-can-win = O is about to win! Block the dotted line.
card-look-for-trap = Look along the dots for a move that makes no threat.
card-look-along = Look along the dots for your move.
card-look-where-they-meet = Play where the dotted lines meet.
card-o-wants-fork = O wants a fork on the dotted lines. Get in the way!
card-keep-o-busy = Make a threat on your dotted line. That keeps O busy!
card-try-the-ring = Try the green square.

## The end of a lesson

card-one-star = You did it, and won a star! Play again to win more.
card-two-stars = Two stars, well done! Can you get all three?
card-three-stars = Three stars! You got all six at the first try.

## A lesson as an article

six-tasks = Six tasks
answers = Answers

## The test

the-test = The test
welcome-to-test = O is on Hard now, and plays its very best. Draw all four rounds to pass!
to-lesson = See the lesson
see-lesson = Lesson: { $title }
test-opens-in-corner = O opens in a corner. Your turn!
test-opens-on-edge = O opens on an edge. Your turn!
test-opens-in-centre = O opens in the centre. Your turn!
test-you-open = The last round! This time, you start.
test-your-turn = Your turn.
test-os-turn = O’s turn…
test-round-drawn = A draw! That is the best that anyone can do here.
test-drawn-after-loss = A draw! Good practice for your next try at the test.
test-round-lost = O won, so no pass this time. Let’s go back and see why…
test-lost-by-no-block = Back here, you forgot to block.
test-lost-by-fork = Back here, you let O get a fork.
test-lost-by-opening = Back here, your very first move lost.
test-ghost-was-safe = The pale X would have been safe.
test-passed = You passed! Write your name on your certificate.
test-not-passed = Not this time, but you can do it! A lesson may help.
certificate = Certificate
certificate-text = finished four rounds of tic-tac-toe against a perfect player, and never lost.
your-name = Your name

## Only for screen readers

spoken-card = Card { $number } of { $total }
spoken-task = Task { $number } of { $total }.
spoken-round = Round { $number } of { $total }.
spoken-played = { $mark } played { $cells }.
spoken-marks = { $mark } at { $cells }.
spoken-empty = The board is empty.
spoken-won = Line: { $cells }.
spoken-dots = Dotted line for { $mark }: { $cells }.
spoken-good = Green square: { $cells }.
spoken-danger = O wants { $cells }.
spoken-ghost = Pale X: { $cells }.
spoken-press-cell = First press a cell on the board.
spoken-press-button = { $button } is after the board.

## When progress cannot be kept

store-not-saving = Your stars are not being saved: storage is blocked or full.
store-newer = Your saved stars are from a newer version. They are left as they are, and nothing is being saved.
store-damaged = Some of your progress was damaged and has been reset. The rest was kept.

## Progress, in the contents and the report

record-start = Start
record-continue = Continue
record-see-report = See my report
record-stars = Stars: { $number } of { $total }
record-passed = Passed
record-not-passed = Not passed yet
record-c = right at the first try
record-h = with a hint
record-m = a wrong move
record-none = not done
test-in-short = Four rounds against the best player, for a certificate.
my-report = My report
report-in-short = Your stars on one page, to hand in.
column-lesson = Lesson
column-first = First attempt
column-best = Best
test-legend = In the test, ✓ is a round drawn and ✗ a round lost.
report-print = Print
report-copy = Copy
report-copied = Copied.
report-not-copied = The browser would not copy it. Copy the text below yourself.
report-as-text = The report as text
report-start-over = Start over
report-restore = Restore
report-cleared = All is cleared for the next pupil. Restore brings it back.
report-restored = Restored.
