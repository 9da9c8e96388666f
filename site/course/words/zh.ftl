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
course-summary = 边玩边学的小课程：从连成第一条线，到再也不输。
lessons = 课程
lesson = 第 { $number } 课
further = 再学一点
for-teachers = 教师指南
for-teachers-summary = 教案、练习纸和答案，还有可下载的文件。
openings-summary = 第一步的每种走法，以及每种应对的结果。
solving-summary = 写给高年级学生：从极小化极大算法，到本游戏的求解程序。

## A diagram

open-board = 接着下这盘棋

## The openings

value-win = { $moves }步赢
value-draw = 平局
value-loss = { $moves }步输

## A board in words, for those who cannot see it

board-size = { $side } 乘 { $side } 的棋盘。
board-marks =
    { $count ->
        [0] 没有 { $mark }。
       *[other] { $mark } 在 { $cells }。
    }
board-turn = 轮到 { $mark } 走。
board-won = { $mark } 连成了 { $cells }，赢了。
board-last = 上一步：{ $cell }。
board-full = 棋盘下满了。
claim-worth = { $cells }：{ $value }。
claim-best = 方框里是最佳走法：{ $cells }：{ $value }。
sign-win = 赢
sign-draw = 平局
sign-loss = 输
claim-line = 画出了 { $mark } 的一条线：{ $cells }。
claim-threats = { $mark } 准备在 { $cells } 连线。
claim-forks = { $mark } 可以在 { $cells } 做成双杀。
claim-lines = 经过 { $cell } 有 { $count } 条线可连。
claim-best-play = 最佳走法：{ $cells }。
