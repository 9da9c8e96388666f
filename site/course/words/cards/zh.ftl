### Simplified Chinese, model-translated. See en.ftl.

## Buttons, on a lesson and on the test

button-continue = 继续
button-try-again = 再试一次
button-next-lesson = 下一课
button-take-test = 参加测验
button-print = 打印
button-hint = 提示
button-watch-again = 再看一遍
button-play-again = 再玩一次
button-undo = 撤销
restart = 回到第一张卡片

## The tasks

task-finish = 找出能赢的那一步。
task-block = 别让 O 赢。
task-win-or-block = 直接赢，还是去挡？
task-fork = 做出双杀：一次两个威胁。
task-stop-fork = 别让 O 做成双杀。
task-opening = 找一步安全的棋来应对 O。
task-trap = 设个陷阱：要安全，又不带威胁。
task-four = 能赢或能双杀就下，不能就拦住 O。
task-win = 想办法赢下来。
task-draw = 找一步安全的棋。
card-block-and-fork = 挡住 O，同时做出双杀。
card-tasks-begin = 六道题，自己做对就有星星！

## A right move: a word of praise, and then what it did

card-yes = 对啦！
card-well-spotted = 看得真准！
card-thats-it = 就是这样！
card-great = 真棒！
card-sharp-eyes = 好眼力！
card-brilliant = 太厉害了！
card-you-won = 你连成一线，赢了。
card-fork-won = 你靠双杀赢了。
card-trap-worked = 陷阱成功，你赢了。
card-you-blocked = 你挡住了 O 的线。
card-no-fork-now = 现在 O 做不成双杀了。
card-kept-busy = O 必须挡你，没空双杀了。
card-is-safe = 这一步很安全。

## On the way to a win

card-you-forked = 双杀：一次两个威胁！
card-trap-is-set = 陷阱设好了。O 会掉进去吗？
card-good-move = 好棋！
card-fell-in = O 掉进你的陷阱了！
card-had-to-block = O 只好去挡。
card-blocked-one = O 只能挡住一个威胁。

## A wrong move: what happened, and then why

card-o-won = 哎呀，O 连成线了。
card-fill-the-gap = 要抢在 O 前面补上空格！
card-watch-o = 看看接下来会怎样……
card-o-threatens = 现在 O 做出一个威胁……
card-you-must-block = 你只好去挡……
card-o-forked = 哎呀，O 做成了双杀。
card-block-was-fork = 哎呀，O 这一挡做成了双杀。
card-o-forced-fork = 你那一步给了 O 双杀的机会。
card-can-block-only-one = 你只能挡住一个威胁。
card-needless-block = 你挡住了，其实不用挡。
card-safe-but-no-line = 这步安全，但还没连成线。
card-safe-but-no-fork = 这步安全，但不是双杀。
card-safe-but-no-win = 这步安全，但赢不了。
card-not-quite = 不太对哦。
card-missed-line = 下在浅色 X 那里就赢了！
card-missed-fork = 下在浅色 X 那里就是双杀。
card-missed-win = 下在浅色 X 那里就有办法赢。
card-safe-but-no-trap = 这步安全，但不是陷阱。
card-threat-is-seen = 你只有一个威胁，被 O 挡住了。
card-cannot-go-wrong = 现在 O 怎么走都不会错。

## Hints

card-you-can-win = 你现在就能赢！顺着你的虚线看。
card-o-can-win = O 马上要赢了！挡住那条虚线。
card-look-for-trap = 顺着虚线，找一步不带威胁的棋。
card-look-along = 顺着虚线找你要下的格子。
card-look-where-they-meet = 下在虚线相交的地方。
card-o-wants-fork = O 想在虚线上做双杀。快拦住它！
card-keep-o-busy = 在你的虚线上做出威胁。让 O 忙着挡！
card-try-the-ring = 试试绿框里的格子。

## The end of a lesson

card-one-star = 完成了，得到一颗星！再玩一次能得更多。
card-two-stars = 两颗星，真不错！你能拿到三颗吗？
card-three-stars = 三颗星！六道题全都一次做对。

## A lesson as an article

six-tasks = 六道题
answers = 答案

## The test

the-test = 测验
welcome-to-test = O 现在是“困难”级别，从不出错。四局都打平就通过！
to-lesson = 去看这一课
see-lesson = 课程：{ $title }
test-opens-in-corner = O 开局下在角上。轮到你了！
test-opens-on-edge = O 开局下在边上。轮到你了！
test-opens-in-centre = O 开局下在中心。轮到你了！
test-you-open = 最后一局！这次你先走。
test-your-turn = 轮到你了。
test-os-turn = 轮到 O……
test-round-drawn = 平局！这就是最好的结果了。
test-drawn-after-loss = 平局！正好为下一次测验练练手。
test-round-lost = O 赢了，这次不能通过。倒回去看看为什么……
test-lost-by-no-block = 就是这一步，你忘了挡。
test-lost-by-fork = 就是这一步，让 O 能做成双杀。
test-lost-by-opening = 就是这里，你的第一步就走错了。
test-ghost-was-safe = 下在浅色 X 那里才安全。
test-passed = 你通过了！在证书上写下你的名字吧。
test-not-passed = 这次还没通过，但你一定行！复习一课会有帮助。
certificate = 证书
certificate-text = 与从不出错的对手下了四局井字棋，一局未输。
your-name = 你的名字

## Only for screen readers

spoken-card = 第 { $number } 张卡片，共 { $total } 张
spoken-task = 第 { $number } 题，共 { $total } 题。
spoken-round = 第 { $number } 局，共 { $total } 局。
spoken-played = { $mark } 下在了 { $cells }。
spoken-marks = { $mark } 在 { $cells }。
spoken-empty = 棋盘是空的。
spoken-won = 连线：{ $cells }。
spoken-dots = { $mark } 的虚线：{ $cells }。
spoken-good = 绿色方框：{ $cells }。
spoken-danger = O 想下 { $cells }。
spoken-ghost = 浅色 X：{ $cells }。
spoken-press-cell = 请先点棋盘上的一个格子。
spoken-press-button = “{ $button }”在棋盘后面。

## When progress cannot be kept

store-not-saving = 星星无法保存：浏览器的存储被禁用或已满。
store-newer = 保存的星星来自较新的版本。它们会原样保留，现在什么都不会保存。
store-damaged = 部分进度已损坏并被重置，其余的都还在。

## Progress, in the contents and the report

record-start = 开始
record-continue = 继续
record-see-report = 查看我的成绩单
record-stars = 星星：{ $number } 颗，共 { $total } 颗
record-passed = 已通过
record-not-passed = 还没通过
record-c = 一次做对
record-h = 用了提示
record-m = 走错过
record-none = 还没做
test-in-short = 和最强的对手下四局，赢得证书。
my-report = 我的成绩单
report-in-short = 你的星星都在这一页，可以交给老师。
column-lesson = 课程
column-first = 第一次
column-best = 最好成绩
test-legend = 在测验中，✓ 表示平局，✗ 表示输了。
report-print = 打印
report-copy = 复制
report-copied = 已复制。
report-not-copied = 浏览器无法复制。请自己复制下面的文字。
report-as-text = 文字版成绩单
report-start-over = 从头开始
report-restore = 恢复
report-cleared = 已为下一位同学清空。点“恢复”可以找回。
report-restored = 已恢复。
