### Simplified Chinese, model-translated. See en.ftl.

## In the game's Settings

language = 语言

## The field for a set's code, on the contents page

set-code = 老师给你代码了吗？
set-code-open = 打开
set-code-wrong = 代码是两个数字，中间加一条短横线，例如 { $example }。

## The teachers' page

teachers-plans = 教案
teachers-plans-summary = 每课时 40 分钟。前三个课时是入门课程，适合八岁及以上。其余是计算机实验室，适合十岁及以上，每个课时都可以单独上。
teachers-period = 第 { $number } 课时
teachers-sheets = 练习纸和答案
teachers-sheets-summary = 每份黑白打印两页：先是练习纸，后是答案。只需复印第一页。
teachers-lesson-sheets = 每课一份
teachers-set-sheets = 更多练习
teachers-sets-summary = 一个题组有六道谜题，人人相同。代码由级别、短横线和 9999 以内的任意编号组成。在黑板上写一个，例如 { $example }，学生在课程列表下方输入即可。
teachers-step = 级别
teachers-codes = 练习纸
teachers-step-idea =
    { $step ->
        [1] 连线和阻挡
        [2] 双杀
        [3] 开局和陷阱
       *[other] 5×5：{ $moves } 步取胜
    }
teachers-offline = 离线使用和下载
teachers-offline-summary = 趁有网络时，在每台设备上打开任意一页。只要网址以 https 开头，这种语言的游戏、课程和练习纸以后不联网也能打开。
teachers-downloads-summary = 从不联网的设备可以使用副本。iPhone 和 iPad 不能运行保存下来的网页，请直接用网址。
teachers-game-file = 单文件版游戏
teachers-game-file-summary = 可以发邮件，也可以复制。双击就能玩。
teachers-game-file-local = 你用的是副本，点这里会直接打开游戏。想分享给别人，请复制 { $file }。
teachers-zip = 整个网站的压缩包
teachers-zip-summary = 包含所有语言。解压到 U 盘后打开 index.html，或上传到学校的平台。
teachers-zip-local = 你看到的就是解压后的网站。想分享给别人，请复制整个文件夹。
teachers-embed = 放到班级网页上
teachers-embed-summary = 把这段代码粘贴到平台上可以填写 HTML 的地方。想显示课程，就在 index.html 前面加上 learn/。
teachers-embed-address = 你的网址/

## The openings

rule =
    { $side ->
        [3] 3×3：三子连线
       *[other] 5×5：四子连线
    }
opening =
    X 先走 { $cell }。
    O 的 { $total } 种应对中，有 { $count } 种不会输。

## A worksheet

worksheet = 练习纸
sheet-set = 题组 { $code }
sheet-lesson = 第 { $number } 课：{ $title }
how-to-print = 请从浏览器菜单打印本页。答案会单独印在一页上。
sheet-name = 姓名
sheet-instructions =
    { $side ->
        [3] 你是 X，轮到你走。三子连线获胜。请在每个棋盘上画出你的下一个 X。
       *[other] 你是 X，轮到你走。四子连线获胜。请在每个棋盘上画出你的下一个 X。
    }
sheet-attack =
    { $step ->
        [1] 1 步取胜：连成一线
        [2] 2 步取胜：做出双杀
       *[other] { $moves } 步取胜
    }
sheet-defence =
    { $step ->
        [1] 守住平局：挡住对方
        [2] 守住平局：防住双杀
       *[other] 守住平局
    }
sheet-code = 想在屏幕上做这些题，请点“学一学”，在课程列表下方输入这个代码：
sheet-in-lesson = 想在屏幕上做这些题，请点“学一学”。它们在这一课的最后：
key = 答案
key-explained = 正确的第一步都已框出。棋盘下方的走法只是一个例子，后面几步可能还有同样好的走法。
key-right-moves = 正确走法：
key-win = X 这样取胜：
key-loss = 走别处都会输。例如：
key-trap = 如果 O 上当：
