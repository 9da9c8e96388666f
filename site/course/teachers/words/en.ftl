### The teachers' page, the worksheets and the openings. Use the game's own word for a thing.

## In the game's Settings

language = Language

## The field for a set's code, on the contents page

set-code = Did your teacher give you a code?
set-code-open = Open
set-code-wrong = A code is two numbers with a dash between them, like { $example }.

## The teachers' page

teachers-plans = Period plans
teachers-plans-summary = Each takes 40 minutes. The first three are the course, from age eight. The rest are the computing lab, from age ten, and each can stand alone.
teachers-period = Period { $number }
teachers-sheets = Sheets and keys
teachers-sheets-summary = Each prints as two pages in black and white: the sheet, then its key. Copy only the first.
teachers-lesson-sheets = For each lesson
teachers-set-sheets = More practice
teachers-sets-summary = A set is six puzzles, the same for everyone. Its code is the step, a dash, and any number up to 9999. Write one such as { $example } on the board, and pupils type it under the lessons.
teachers-step = Step
teachers-codes = Sheets
teachers-step-idea =
    { $step ->
        [1] Lines and blocks
        [2] Forks
        [3] Openings and traps
       *[other] 5×5: win in { $moves }
    }
teachers-offline = Offline and downloads
teachers-offline-summary = Open any page once on each device, while the network works. At an https address, the game, the lessons and the sheets of that language then open without it.
teachers-downloads-summary = For devices that are never online, take a copy. An iPhone or iPad does not run a saved page, so use the address there.
teachers-game-file = The game, as one file
teachers-game-file-summary = Mail it or copy it. A double-click plays it.
teachers-game-file-local = You are using a copy, so this opens the file. To pass it on, copy { $file }.
teachers-zip = The whole site, as a zip
teachers-zip-summary = Every language. Unpack it on a USB stick and open index.html, or upload it to your school’s platform.
teachers-zip-local = This is that zip, unpacked. To pass it on, copy the whole folder.
teachers-embed = On your class page
teachers-embed-summary = Paste this where your platform takes HTML. To show the lessons instead, put learn/ before index.html.
teachers-embed-address = YOUR-SITE/

## The openings

rule =
    { $side ->
        [3] 3×3: three in a row
       *[other] 5×5: four in a row
    }
opening =
    X starts at { $cell }.
    Safe replies for O: { $count } of { $total }.

## A worksheet

worksheet = Worksheet
sheet-set = Set { $code }
sheet-lesson = Lesson { $number }: { $title }
how-to-print = Print this page from your browser's menu. The key comes out on a page of its own.
sheet-name = Name
sheet-instructions =
    { $side ->
        [3] You play X, and it is your turn. Three in a row wins. Draw your next X on each board.
       *[other] You play X, and it is your turn. Four in a row wins. Draw your next X on each board.
    }
sheet-attack =
    { $step ->
        [1] Win in 1: finish the line
        [2] Win in 2: make a fork
       *[other] Win in { $moves }
    }
sheet-defence =
    { $step ->
        [1] Find the draw: block
        [2] Find the draw: stop a fork
       *[other] Find the draw
    }
sheet-code = To play these on a screen, press Learn, and type this code under the lessons:
sheet-in-lesson = To play these on a screen, press Learn. They are the end of this lesson:
key = Key
key-explained = Each right first move is in a box. The moves under a board are one example: others may be just as good.
key-right-moves =
    { $count ->
        [one] Right move:
       *[other] Right moves:
    }
key-win = How X wins:
key-loss = Any other move loses. For example:
key-trap = If O falls in:
