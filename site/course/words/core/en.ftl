### What every page with a core says.

board = Board
cell-marked = { $cell }, { $mark }
cell-empty = { $cell }, empty
cell-taken = { $cell } is taken.
no-wasm = To play here you need WebAssembly, and a browser from 2023 or later. You can still read the page.
no-core = A file is missing or damaged, so this page cannot be played. Reload, or copy the whole folder again.
crash = Sorry, this page stopped because of an error. Reload to carry on.
