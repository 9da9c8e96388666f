### Simplified Chinese, model-translated from en.ftl. docs/languages.md says how to correct it.

## The page

page-title = 井字棋
page-description = 3×3 和 5×5 井字棋，有完美的对手，还有教练。离线也能玩。
page-mute = 静音
page-level = 难度
page-easy = 简单
page-medium = 中等
page-hard = 困难
page-two-player = 双人
page-five-by-five = 5×5 棋盘
page-timer = 计时
page-timer-off = 关闭计时
page-board = 棋盘
page-undo = 悔棋
page-redo = 恢复
page-hint = 提示
page-coach = 教练
page-review = 复盘
page-moves = 棋步
page-previous-move = 上一步
page-next-move = 下一步
page-show-me = 演示
page-retry = 重走
page-show-answer = 看答案
page-puzzles = 谜题
page-easier = 简单点
page-harder = 难一点
page-daily = 每日一题
page-try-again = 再试一次
page-next-puzzle = 下一题
page-share-result = 分享成绩
page-play-by-link = 用链接对战
page-send-move = 发送这一步
page-rematch = 再战一局
page-history = 对局记录
page-history-empty = 最近的 10 局会显示在这里。
page-dismiss = 好的

## Settings

page-settings = 设置
page-theme = 主题
page-system = 跟随系统
page-classic = 经典
page-neon = 霓虹
page-chalk = 粉笔
page-slate = 夜色
page-you-play = 你用的棋子
page-first-move = 谁先走
page-alternate = 轮流
page-style = 电脑的风格
page-mixed = 多变
page-fixed = 固定
page-styles-explained = 多变：“简单”和“中等”会时不时走错。固定：“简单”全凭运气，“中等”只按几条规则走。
page-keys = 快捷键
page-arrows = 方向键
page-enter = 回车
page-key-move = 移动
page-key-play = 落子
page-key-digits = 在 3×3 上落子
page-key-new-game = 新对局
page-key-undo = 悔棋
page-key-redo = 恢复
page-key-hint = 提示
page-key-board = 朗读棋盘
page-key-last-move = 朗读上一步
page-done = 完成
page-erase-data = 清除保存的数据
page-erase-question = 要清除保存的数据吗？
page-erase-warning = 你的设置、最高连胜、对局记录、谜题进度和这一局都会消失，无法恢复。
page-cancel = 取消
page-erase = 清除

## Share

page-share = 分享
page-to-send = 把这个发给别人
page-copy = 复制
page-as-puzzle = 当成谜题
page-as-set = 一组六题
page-paste = 粘贴链接或代码
page-open = 打开
page-close = 关闭

## When the game cannot run

page-no-script = 这个游戏需要 JavaScript，但它被关闭了。
page-no-files = 游戏的其他文件没能加载。请复制整个文件夹，并确认网址以 / 或 index.html 结尾。
page-no-wasm = 这个游戏需要 WebAssembly，以及 2023 年或更新的浏览器。
page-no-core = 游戏无法启动：有文件丢失或损坏。请刷新，或重新复制整个文件夹。
page-crash = 抱歉，游戏出错停止了。刷新页面就能继续。

## Between sentences, and in a list of cells

sentence-gap = { "" }
list-item = { $cell }
list-comma = 、
list-and = { " 和 " }

## Parts of other messages

player =
    { $player ->
        [you] 你
        [ai] 电脑
        [friend] 你的朋友
        [x] 玩家 1（X）
       *[o] 玩家 2（O）
    }
board =
    { $size ->
        [three] 3×3
       *[five] 5×5
    }
level =
    { $level ->
        [easy] 简单
        [medium] 中等
       *[hard] 困难
    }
against =
    { $friends ->
        [yes] 双人
       *[no] { level }
    }
letter =
    { $mark ->
        [x] X
       *[o] O
    }
moves = { $moves } 步

## Around the board

rule =
    { $size ->
        [three] 三子连线获胜
       *[five] 四子连线获胜
    }
streak = 连胜 { $number } · 最高 { $best }
score-wins = { player }：{ $number }
score-draws = 平局：{ $draws }
turn = 轮到{ player }
won = { player }赢了！
won-on-time =
    { player }赢了！
    时间到了。
drawn = 平局！
start = 开始
step = 第 { $number } 步，共 { $total } 步：{ $cell }
what-if = 这样走呢？
line-won-by = { mover }这样赢
timer-off = 关
timer-unused = –
new-game = 新对局
play-again = 再来一局
back-to-game = 回到我的对局
back = 返回
reset-scores = 比分清零
restore-scores = 恢复比分
clear-history = 清空记录
restore-history = 恢复记录
copied = 已复制
not-copied = 没能复制。文字已选中，请手动复制。
practice = 练习：不计分
timer-is-off = 计时已关闭。练习：不计分
link-game = 链接对战。你是 { letter }。
link-to-send = 把链接发给朋友。
time-limit = 每步只有 10 秒。
worth-reviewing = 为什么输了？点“复盘”，看看关键的那一步。
can-restore = 不小心离开了上一局？点“悔棋”就能找回。
perfect-draw = 对上“困难”，平局就是最好的结果。下得真棒！
new-record = 新纪录！
assisted-win = 这局用了辅助，所以连胜数不变。

## Cells

value-win = { $moves }步赢
value-draw = 平局
value-loss = { $moves }步输
cell-marked = { $cell }，{ letter }
cell-empty = { $cell }，空
cell-in-line = { $cell }，空，演示的第 { $number } 步，{ letter } 走

## History

entry-number = #{ $number }
entry-won =
    { $player ->
        [you] 胜
        [ai] 负
        [x] X 胜
       *[o] O 胜
    }
entry-drawn = 平
entry-details = { against } · { board } · { moves }
entry-assisted = { " " }· 有辅助
entry-forfeit = { " " }· 超时

## The coach

mover =
    { $player ->
        [you] 你
        [x] X{ " " }
       *[o] O{ " " }
    }
opponent =
    { $opponent ->
        [you] 你
        [x] { " X " }
       *[o] { " O " }
    }
move = { mover }下的 { $cell }
threats =
    { $count ->
        [2] 同时有两个威胁
       *[other] 同时有 { $count } 个威胁
    }
open-lines = 有 { $count } 条线可连

## What a move did

did-win = { move } 连成一线，赢了。
did-fork = { move } 做成了双杀：{ threats }。
did-block = { move } 挡住了{ opponent }的线。
did-threaten = { move } 形成了威胁：再走 { $other } 就能连线。
did-stop-fork = { move } 让{ opponent }没法在 { $other } 做成双杀。
did-stop-fork-there = { move } 让{ opponent }没法在那里做成双杀。
did-build = { move } { open-lines }。
did-close =
    { $count ->
        [0] { move } 没起什么作用。
       *[other] { move } 堵住了{ opponent }的 { $count } 条线。
    }
was-safe =
    { $count ->
        [0] { move } 很安全。
       *[other] { move } 很安全，还{ open-lines }。
    }
won-slowly = { move } 也能赢，但不是最快的。
could-not-save =
    { $moves ->
        [1] { move } 没能化解威胁。
       *[other] { move } 改变不了结果。
    }
missed-win = { move } 错过了赢棋的机会。
missed-win-and-lost = { move } 错过了赢棋，反倒让{ opponent }有机会赢。
missed-block = { move } 没有挡住 { $other }。
allowed-fork = { move } 让{ opponent }能做成双杀：{ threats }。
allowed-win =
    { $moves ->
        [1] { move } 让{ opponent }马上就能赢。
       *[other] { move } 让{ opponent }再走 { $moves } 步就能赢。
    }
was-mistake = { move } 是错棋。
missed-it = { mover }却没看出来，走了 { $cell }。
would-have-won =
    { $moves ->
        [1] 本来走 { $cell } 就赢了。
       *[other] 本来走 { $cell } 能 { $moves } 步取胜。
    }
would-have-drawn = 本来走 { $cell } 能守住平局。

## Hints

try-win = 试试 { $cell }：能连成一线。
try-fork = 试试 { $cell }：能做成双杀，{ threats }。
try-block = 试试 { $cell }：能挡住{ opponent }的线。
try-threat = 试试 { $cell }：形成威胁，再走 { $other } 就赢。
try-stop-fork = 试试 { $cell }：不让{ opponent }在 { $other } 做成双杀。
try-stop-fork-there = 试试 { $cell }：不让{ opponent }在那里做成双杀。
try-build = 试试 { $cell }：{ open-lines }。
try-close =
    { $count ->
        [0] 试试 { $cell }：没有更好的格子了。
       *[other] 试试 { $cell }：能堵住{ opponent }的 { $count } 条线。
    }
try-trap = 试试 { $cell }：能设下陷阱。
also-trap = 这一步还能设下陷阱。
also-stops-fork = 这样{ opponent }就没法在 { $cell } 做成双杀。
would-lose =
    { $moves ->
        [1] 要是走 { $cell }，{ opponent }马上就能赢。
       *[other] 要是走 { $cell }，{ opponent }再走 { $moves } 步就能赢。
    }
few-safe-replies = { letter } 的 { $total } 种应对里，只有 { $count } 种是安全的。

## How the board stands

can-win-from =
    { $moves ->
        [1] { mover }现在走 { $cell } 就赢了。
       *[other] { mover }先走 { $cell }，{ $moves } 步就能赢。
    }
can-win =
    { $moves ->
        [1] { mover }马上就能赢。
       *[other] { mover }再走 { $moves } 步就一定能赢。
    }
cannot-block-all = { $cells }，{ mover }只能挡住一个。
must-block = { mover }必须挡住 { $cell }。
drawn-with-best-play = 双方都不出错，就是平局。
board-full = 棋盘下满了，是平局。
time-ran-out = { mover }在这里超时了。

## What to do

instead-of = 如果不走 { $cell }……
after = 走了 { $cell } 之后……
values-explained = 每一格都写着下在那里的结果。
line-explained = 数字标出了双方的最佳走法。一步步看，就知道为什么。
can-you-do-better = 你能找到更好的一步吗？
find-better = 找一步比 { $cell } 更好的棋。
well-found = 找对了！

## Puzzles

puzzle = 谜题
win-in = { $moves } 步取胜
find-the-draw = 守住平局
not-quite = 不太对哦
nearly = 还能更快！
solved = 解出来了！
ladder = 第 { $number } 级，共 8 级 · 已解 { $solved } 题
daily = 每日一题 #{ $number }
day-streak = { " " }· 连续 { $number } 天 · 最高 { $best }
no-day-streak = { " " }· 不计入连续天数
daily-puzzle = 不计入比分。每天解一题，累计连续天数。
daily-solved = 明天会有新题。
result-of-daily = 井字棋每日一题 #{ $number }
set-code = { $step }-{ $set }
set-place = 题组 { set-code } · 第 { $number } 题，共 6 题
set-solved = 6 题中有 { $number } 题一次做对
set-finished = 这一组做完了！
result-of-set = 井字棋题组 { set-code }
climbed = 三颗星！你升了一级。
at-the-top = 在最高一级拿到了三颗星！
ladder-puzzle = 不计入比分。集满三颗星就升一级。
find-win =
    { $moves ->
        [1] 你是 { letter }。把你的棋子连成一线。
        [2] 你是 { letter }。做出双杀：同时有两个威胁。
       *[other] 你是 { letter }。想办法 { $moves } 步取胜。
    }
find-draw =
    你是 { letter }。{ $moves ->
        [1] 挡住{ opponent }的那条线。
        [2] 别让{ opponent }做成双杀（同时有两个威胁）。
       *[other] { $count ->
            [1] 应对{ opponent }的开局，找一步不会输的棋。
           *[other] 找一步不会输的棋。
        }
    }
too-slow = { $cell } 也能赢，不错。你能找到更快的走法吗？
can-draw = { mover }走 { $cell } 就能守住平局。
task-is = { letter } 的任务：
puzzle-finished = 这局已经结束，不能当谜题。
puzzle-lost = 该走的一方已经输定了，不能当谜题。
puzzle-has-no-wrong-move = 这里怎么走都不算错，不能当谜题。
open-as-practice = 已改为练习。

## Spoken only

played = { player }下在了 { $cell }。
taken = { $cell } 已经有棋子了。
winning-line = 连线：{ $cells }。
time-short = 还剩 { $count } 秒。
no-moves = 还没有人落子。
started = 新对局，{ board }，{ against }。
resumed = 回到你的对局，{ board }，{ against }。
practice-began = 练习，不计分，{ board }，{ against }。
timer-explained = 每步有 10 秒。不想计时，就按“计时”按钮，它排在棋盘之前。
show-me-explained = 棋盘之后有“演示”按钮，可以走给你看。
offer-play-again = 按 N 再来一局。
offer-timer-off = 棋盘之后就是“关闭计时”按钮。也可以按 N 再来一局。
offer-back = 按 N 回到你的对局。
offer-retry = 下在别的格子，就能再试一次。
offer-next-puzzle = 棋盘之后就是“下一题”按钮。
offer-share-result = 棋盘之后就是“分享成绩”按钮。
review-began = 复盘。
undone = 已悔棋。
cleared = 已清除。再按一次可以恢复。
closed = 已关闭。
recovered = 已恢复。
full-stop = 。
line-began = 最佳走法：
line-move = { letter } 走 { $cell }。
row = 第 { $number } 行：
row-mark = { letter }
row-empty = 空
row-comma = ，

## Problems

not-saving = 浏览器的存储被禁用或已满，所以什么都不会保存。
newer-save = 保存的数据来自较新版本的游戏。它会原样保留，现在什么都不会保存。
damaged-save = 部分保存的数据已损坏并被重置，其余的都还在。
bad-link = 打不开这个链接：
link-too-long = { bad-link }它太长了，超过了 2000 个字符。
link-no-position = { bad-link }里面没有 #moves=b2a1 这样的局面。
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
key-values =
    { $key ->
        [size] 3 或 5
        [first] x 或 o
        [you] x 或 o
        [vs] friend、easy、medium、hard 或 link
        [marks] moves 的步数
        [day] 1 到 99999 的整数
        [step] 1 到 8 的整数
        [set] 1 到 9999 的整数
       *[other] 0 或 1
    }
link-bad-value = { bad-link }{ key } 只能是 { key-values }。
link-cut = { bad-link }它不完整。
link-mixed = { bad-link }里面的局面或谜题不止一个。
link-half-a-set = { bad-link }step 和 set 缺一不可。
link-repeated = { bad-link }{ key } 出现了两次，而且两次的值不一样。
link-move-unreadable = { bad-link }第 { $number } 步应该是一个字母加一个数字，例如 b2。
link-move-taken = { bad-link }第 { $number } 步的 { $name } 已经有棋子了。
link-move-off-board = { bad-link }第 { $number } 步的 { $name } 不在棋盘上。
link-move-too-late = { bad-link }走到第 { $number } 步 { $name } 时，对局已经结束了。
