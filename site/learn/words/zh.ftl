### Simplified Chinese, model-translated. See en.ftl.

language-name = 简体中文
game = 井字棋
learn = 学一学
play = 去下棋
contents = 全部课程
languages = 语言
about = 每幅棋图的结论都经过游戏求解程序的证明。本页由 AI 模型从英文翻译，未经母语者审校。

list-comma = 、
sentence-gap = { "" }
thousands-separator = ,

## The contents

course = 学会下赢井字棋
course-summary = 看图学下棋，每课都很短：从连成第一条线，到设下第一个陷阱。
lessons = 课程
lesson = 第 { $number } 课
further = 再学一点
openings-summary = 第一步的每种走法，以及每种应对的结果。
solving-summary = 写给高年级学生：从极小化极大算法，到本游戏的求解程序。
download = 下载游戏
download-summary = 只有一个小文件，不上网也能玩。
worksheets = 练习纸
column-step = 级别
column-set = 题组
step-idea =
    { $step ->
        [1] 连线和阻挡
        [2] 双杀
        [3] 开局和陷阱
       *[other] 5×5：{ $moves } 步取胜
    }

## A lesson

lesson-of = 第 { $number } 课，共 { $total } 课
open-board = 接着下这盘棋
show-answer = 看答案
practice = 来做六道谜题吧！
practice-play = 开始做题
practice-print = 打印出来
previous-lesson = 上一课
next-lesson = 下一课

## The openings

rule =
    { $side ->
        [3] 3×3：三子连线
       *[other] 5×5：四子连线
    }
opening =
    X 先走 { $cell }。
    O 的 { $total } 种应对中，有 { $count } 种不会输。
value-win = { $moves }步赢
value-draw = 平局
value-loss = { $moves }步输

## A worksheet

worksheet = 练习纸
sheet = 第 { $step } 级，第 { $set } 组
how-to-print = 请从浏览器菜单打印本页。答案会单独印在一页上。
name = 姓名
instructions =
    { $side ->
        [3] 你是 X，轮到你走。三子连线获胜。请在每个棋盘上画出你的下一个 X。
       *[other] 你是 X，轮到你走。四子连线获胜。请在每个棋盘上画出你的下一个 X。
    }
attack =
    { $step ->
        [1] 1 步取胜：连成一线
        [2] 2 步取胜：做出双杀
       *[other] { $moves } 步取胜
    }
defence =
    { $step ->
        [1] 守住平局：挡住对方
        [2] 守住平局：防住双杀
        [3] 守住平局：应对开局
       *[other] 守住平局
    }
code = 想在游戏里做这些题，请点“分享”，再输入这个代码：
key = 答案
key-explained = 正确的第一步都已框出。棋盘下方的走法只是一个例子，后面几步可能还有同样好的走法。
right-moves = 正确走法：{ $cells }
winning-line = X 这样取胜：
losing-line = 走别处都会输。例如：

## A board in words, for those who cannot see it

board-size = { $side } 乘 { $side } 的棋盘。
board-marks =
    { $count ->
        [0] 没有 { $mark }。
       *[other] { $mark } 在 { $cells }。
    }
board-turn = 轮到 { $mark } 走。
board-won = { $mark } 连成了 { $cells }，赢了。
board-full = 棋盘下满了。
claim-worth = { $cells }：{ $value }。
claim-threats =
    { $count ->
        [0] { $mark } 没有形成威胁。
       *[other] { $mark } 准备在 { $cells } 连线。
    }
claim-forks =
    { $count ->
        [0] { $mark } 做不成双杀。
       *[other] { $mark } 可以在 { $cells } 做成双杀。
    }
claim-lines = 经过 { $cell } 有 { $count } 条线可连。
claim-best-play = 最佳走法：{ $cells }。
claim-won = 结果是 { $mark } 赢。
claim-drawn = 结果是平局。
