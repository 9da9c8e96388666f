### Simplified Chinese, model-translated. See en.ftl.

board = 棋盘
cell-marked = { $cell }，{ $mark }
cell-empty = { $cell }，空
cell-taken = { $cell } 已经有棋子了。
no-wasm = 在这里下棋需要 WebAssembly，以及 2023 年或更新的浏览器。你仍然可以阅读本页。
no-core = 有文件丢失或损坏，本页无法下棋。请刷新，或重新复制整个文件夹。
crash = 抱歉，页面出错停止了。刷新页面就能继续。
