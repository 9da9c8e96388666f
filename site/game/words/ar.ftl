### Arabic, model-translated from en.ftl. docs/languages.md says how to correct it.

## The page

page-title = إكس أو
page-description = لعبة إكس أو على لوحتي 3×3 و5×5، مع خصم لا يخطئ ومدرّب. تعمل دون إنترنت.
page-mute = كتم الصوت
page-level = المستوى
page-easy = سهل
page-medium = متوسط
page-hard = صعب
page-two-player = لاعبان
page-five-by-five = لوحة 5×5
page-timer = المؤقّت
page-timer-off = أوقف المؤقّت
page-board = اللوحة
page-undo = تراجع
page-redo = تقدّم
page-hint = تلميح
page-coach = المدرّب
page-review = مراجعة
page-moves = الحركات
page-previous-move = الحركة السابقة
page-next-move = الحركة التالية
page-show-me = أرِني
page-retry = جرّب غيرها
page-show-answer = أظهر الحل
page-puzzles = ألغاز
page-easier = أسهل
page-harder = أصعب
page-daily = لغز اليوم
page-try-again = حاول مجددًا
page-next-puzzle = اللغز التالي
page-share-result = شارك النتيجة
page-play-by-link = العب عبر رابط
page-send-move = أرسل الحركة
page-rematch = مباراة أخرى
page-history = السجل
page-history-empty = ستظهر هنا آخر 10 جولات لعبتها.
page-dismiss = حسنًا

## Settings

page-settings = الإعدادات
page-theme = المظهر
page-system = النظام
page-classic = كلاسيكي
page-neon = نيون
page-chalk = طباشير
page-slate = ليلي
page-you-play = علامتك
page-first-move = من يبدأ
page-alternate = بالتناوب
page-style = أسلوب الحاسوب
page-mixed = متنوّع
page-fixed = ثابت
page-styles-explained = متنوّع: يخطئ المستويان السهل والمتوسط من حين لآخر. ثابت: يلعب السهل عشوائيًا، ويتبع المتوسط قواعد بسيطة.
page-keys = مفاتيح اللعب
page-arrows = الأسهم
page-enter = الإدخال
page-key-move = تحرّك
page-key-play = العب
page-key-digits = العب على 3×3
page-key-new-game = جولة جديدة
page-key-undo = تراجع
page-key-redo = تقدّم
page-key-hint = تلميح
page-key-board = اقرأ اللوحة
page-key-last-move = آخر حركة
page-done = تم
page-erase-data = امسح البيانات
page-erase-question = هل تريد مسح البيانات المحفوظة؟
page-erase-warning = ستفقد نهائيًا إعداداتك وأفضل سلسلة فوز والسجل وتقدّمك في الألغاز والجولة الحالية.
page-cancel = إلغاء
page-erase = امسح

## Share

page-share = مشاركة
page-to-send = أرسل هذا
page-copy = نسخ
page-as-puzzle = على شكل لغز
page-as-set = مجموعة ألغاز
page-paste = ألصق رابطًا أو رمزًا
page-open = فتح
page-close = إغلاق

## When the game cannot run

page-no-script = تحتاج هذه اللعبة إلى JavaScript، وهو معطّل.
page-no-files = لم تُحمَّل بقية ملفات اللعبة. انسخ المجلد كاملًا، واجعل عنوانه ينتهي بـ / أو index.html.
page-no-wasm = تحتاج هذه اللعبة إلى WebAssembly وإلى متصفح من عام 2023 أو أحدث.
page-no-core = تعذّر تشغيل اللعبة: أحد ملفاتها مفقود أو تالف. أعد تحميل الصفحة، أو انسخ المجلد كاملًا من جديد.
page-crash = عذرًا، توقفت اللعبة بسبب خطأ. أعد تحميل الصفحة لتتابع.

## Between sentences, and in a list of cells

sentence-gap = { " " }
list-item = { $cell }
list-comma = { " و" }
list-and = { " و" }

## Parts of other messages

player =
    { $player ->
        [you] أنت
        [ai] الحاسوب
        [friend] صديقك
        [x] اللاعب X
       *[o] اللاعب O
    }
board =
    { $size ->
        [three] 3×3
       *[five] 5×5
    }
level =
    { $level ->
        [easy] سهل
        [medium] متوسط
       *[hard] صعب
    }
against =
    { $friends ->
        [yes] لاعبان
       *[no] { level }
    }
letter =
    { $mark ->
        [x] X
       *[o] O
    }
moves =
    { $moves ->
        [zero] { $moves } حركة
        [one] حركة واحدة
        [two] حركتان
        [few] { $moves } حركات
       *[many] { $moves } حركة
    }
in-moves =
    { $moves ->
        [zero] { $moves } حركة
        [one] حركة واحدة
        [two] حركتين
        [few] { $moves } حركات
       *[many] { $moves } حركة
    }

## Around the board

rule =
    { $size ->
        [three] تفوز بثلاث علامات في خط
       *[five] تفوز بأربع علامات في خط
    }
streak = سلسلة الفوز { $number } · الأفضل { $best }
score-wins = { player }: { $number }
score-draws = تعادل: { $draws }
turn =
    { $player ->
        [you] دورك
       *[other] دور { player }
    }
won =
    { $player ->
        [you] لقد فزت!
       *[other] فاز { player }!
    }
won-on-time =
    فاز { player }!
    انتهى الوقت.
drawn = تعادل!
start = البداية
step = الحركة { $number } من { $total }: { $cell }
what-if = ماذا لو؟
line-won-by =
    { $player ->
        [you] هكذا تفوز
       *[other] هكذا يفوز { mover }
    }
timer-off = لا
timer-unused = –
new-game = جولة جديدة
play-again = العب مجددًا
back-to-game = عودة إلى جولتي
back = رجوع
reset-scores = صفّر النتيجة
restore-scores = أرجِع النتيجة
clear-history = امسح السجل
restore-history = أرجِع السجل
copied = تم النسخ
not-copied = تعذّر النسخ. النص محدَّد، فانسخه بنفسك.
practice = تدريب: لا يُحتسب
timer-is-off = أُوقف المؤقّت. تدريب: لا يُحتسب
link-game = مباراة عبر رابط. أنت تلعب بـ { letter }.
link-to-send = أرسل الرابط إلى صديقك.
time-limit = لكل حركة 10 ثوانٍ.
worth-reviewing = لماذا خسرت؟ اضغط «مراجعة» لترى الحركة الحاسمة.
can-restore = هل تركت الجولة دون قصد؟ زر «تراجع» يعيدها.
perfect-draw = التعادل أفضل نتيجة ممكنة أمام المستوى الصعب. أحسنت!
new-record = رقم قياسي جديد!
assisted-win = حصلت على مساعدة، لذلك تبقى سلسلة فوزك كما هي.

## Cells

value-win =
    { $moves ->
        [1] فوز في حركة
       *[other] فوز في { in-moves }
    }
value-draw = تعادل
value-loss =
    { $moves ->
        [1] خسارة في حركة
       *[other] خسارة في { in-moves }
    }
cell-marked = { $cell }، { letter }
cell-empty = { $cell }، فارغة
cell-in-line = { $cell }، فارغة، الحركة { $number } في العرض، يلعبها { letter }

## History

entry-number = #{ $number }
entry-won =
    { $player ->
        [you] فوز
        [ai] خسارة
        [x] فاز X
       *[o] فاز O
    }
entry-drawn = تعادل
entry-details = { against } · { board } · { moves }
entry-assisted = { " " }· بمساعدة
entry-forfeit = { " " }· انتهى الوقت

## The coach

mover =
    { $player ->
        [x] X
       *[o] O
    }
opponent =
    { $opponent ->
        [x] X
       *[o] O
    }
move =
    { $player ->
        [you] حركتك في { $cell }
       *[other] حركة { mover } في { $cell }
    }
can =
    { $player ->
        [you] يمكنك
       *[other] يستطيع { mover }
    }
gave-opponent =
    { $opponent ->
        [you] منحتك
       *[other] منحت { opponent }
    }
would-win =
    { $player ->
        [you] لو لعبت في { $cell } لفزت
       *[other] لو لعب في { $cell } لفاز
    }
threats =
    { $count ->
        [zero] { $count } تهديدًا معًا
        [one] تهديدًا واحدًا
        [two] تهديدًا مزدوجًا
        [few] { $count } تهديدات معًا
       *[many] { $count } تهديدًا معًا
    }
closed-lines =
    { $count ->
        [zero] { $count } خط
        [one] خطًا
        [two] خطين
        [few] { $count } خطوط
       *[many] { $count } خطًا
    }
open-lines =
    { $count ->
        [zero] { $count } خطًا مفتوحًا
        [one] خط مفتوح واحد
        [two] خطين مفتوحين
        [few] { $count } خطوط مفتوحة
       *[many] { $count } خطًا مفتوحًا
    }

## What a move did

did-win = { move } أكملت خط الفوز.
did-fork = { move } صنعت { threats }.
did-block =
    { $opponent ->
        [you] { move } سدّت طريقك.
       *[other] { move } سدّت طريق { opponent }.
    }
did-threaten = { move } هدّدت بالفوز في { $other }.
did-stop-fork = { move } منعت تهديدًا مزدوجًا في { $other }.
did-stop-fork-there = { move } منعت تهديدًا مزدوجًا هناك.
did-build = { move } تقع على { open-lines }.
did-close =
    { $count ->
        [0] { move } لم تغيّر شيئًا.
       *[other]
            { $opponent ->
                [you] { move } أغلقت أمامك { closed-lines }.
               *[other] { move } أغلقت { closed-lines } أمام { opponent }.
            }
    }
was-safe =
    { $count ->
        [0] { move } آمنة.
       *[other] { move } آمنة، وتقع على { open-lines }.
    }
won-slowly = { move } تفوز أيضًا، لكنها ليست الأسرع.
could-not-save =
    { $moves ->
        [1] { move } لم توقف التهديدات.
       *[other] { move } لم تغيّر النتيجة.
    }
missed-win = { move } أضاعت الفوز.
missed-win-and-lost = { move } حوّلت الفوز إلى خسارة.
missed-block = { move } لم تسدّ الخانة { $other }.
allowed-fork = { move } { gave-opponent } { threats }.
allowed-win =
    { $moves ->
        [1] { move } { gave-opponent } فرصة الفوز فورًا.
       *[other] { move } { gave-opponent } فوزًا مضمونًا في { in-moves }.
    }
was-mistake = { move } كانت خاطئة.
missed-it =
    { $player ->
        [you] لكنك لم تنتبه، ولعبت { $cell }.
       *[other] لكن { mover } لم ينتبه، ولعب { $cell }.
    }
would-have-won =
    { $moves ->
        [1] { would-win } فورًا.
       *[other] { would-win } في { in-moves }.
    }
would-have-drawn =
    { $player ->
        [you] لو لعبت في { $cell } لتعادلت.
       *[other] لو لعب { mover } في { $cell } لتعادل.
    }

## Hints

try-win = جرّب { $cell }، فهي تكمل خطًا.
try-fork = جرّب { $cell }، فهي تصنع { threats }.
try-block = جرّب { $cell }، فهي تمنع { opponent } من الفوز هناك.
try-threat = جرّب { $cell }، فهي تهدّد بالفوز في { $other }.
try-stop-fork = جرّب { $cell }، فهي تمنع تهديدًا مزدوجًا في { $other }.
try-stop-fork-there = جرّب { $cell }، فهي تمنع تهديدًا مزدوجًا هناك.
try-build = جرّب { $cell }، فهي تقع على { open-lines }.
try-close =
    { $count ->
        [0] جرّب { $cell }، فلا خانة أفضل منها.
       *[other] جرّب { $cell }، فهي تغلق { closed-lines } أمام { opponent }.
    }
try-trap = جرّب { $cell }، فهي تنصب فخًا.
also-trap = وهي تنصب فخًا أيضًا.
also-stops-fork = وهذا يمنع { opponent } من صنع تهديد مزدوج في { $cell }.
would-lose =
    { $moves ->
        [1] إن لعبت في { $cell } فاز { opponent } فورًا.
       *[other] إن لعبت في { $cell } فاز { opponent } في { in-moves }.
    }
few-safe-replies =
    { $count ->
        [1] أمام { letter } ردّ آمن واحد فقط من أصل { $total }.
        [2] أمام { letter } ردّان آمنان فقط من أصل { $total }.
        [few] ليس أمام { letter } إلا { $count } ردود آمنة من أصل { $total }.
        [zero] ليس أمام { letter } أي ردّ آمن من أصل { $total }.
       *[many] ليس أمام { letter } إلا { $count } ردًّا آمنًا من أصل { $total }.
    }

## How the board stands

can-win-from =
    { $moves ->
        [1] { can } الفوز في { $cell }.
       *[other] { can } الفوز في { in-moves }، بدءًا من { $cell }.
    }
can-win =
    { $moves ->
        [1] { can } الفوز فورًا.
       *[other] { can } ضمان الفوز في { in-moves }.
    }
cannot-block-all = { can } سدّ واحدة فقط من { $cells }.
must-block =
    { $player ->
        [you] عليك أن تسدّ { $cell }.
       *[other] على { mover } أن يسدّ { $cell }.
    }
drawn-with-best-play = إن لم يخطئ أحد فالنتيجة تعادل.
board-full = امتلأت اللوحة، فالنتيجة تعادل.
time-ran-out =
    { $player ->
        [you] هنا انتهى وقتك.
       *[other] هنا انتهى وقت { mover }.
    }

## What to do

instead-of = بدلًا من { $cell }…
after = بعد { $cell }…
values-explained = كل خانة تبيّن كيف ستنتهي الجولة.
line-explained = الأرقام تبيّن أفضل حركات الطرفين. تابعها لتعرف السبب.
can-you-do-better = هل تجد حركة أفضل؟
find-better = ابحث عن حركة أفضل من { $cell }.
well-found = أحسنت!

## Puzzles

puzzle = لغز
win-in = الفوز في { in-moves }
find-the-draw = ابحث عن التعادل
not-quite = ليست هذه
nearly = اقتربت!
solved = حلّ صحيح!
ladder = المرحلة { $number } من 8 · حلولك: { $solved }
daily = لغز اليوم رقم { $number }
day-streak = { " " }· أيام متتالية { $number } · الأفضل { $best }
no-day-streak = { " " }· لا يُحتسب في أيامك المتتالية
daily-puzzle = لا يغيّر نتيجتك. حُلّ لغزًا كل يوم لتزيد أيامك المتتالية.
daily-solved = غدًا لغز جديد.
result-of-daily = إكس أو، لغز اليوم رقم { $number }
# The code is typed from left to right.
set-code = { "\u2066" }{ $step }-{ $set }{ "\u2069" }
set-place = المجموعة { set-code } · اللغز { $number } من 6
set-solved = { $number } من 6 في أول محاولة
set-finished = أنهيت المجموعة!
result-of-set = إكس أو، المجموعة { set-code }
climbed = ثلاث نجوم! صعدتَ مرحلة.
at-the-top = ثلاث نجوم في أعلى مرحلة!
ladder-puzzle = لا يغيّر نتيجتك. اجمع ثلاث نجوم لتصعد مرحلة.
find-win =
    { $moves ->
        [1] أنت { letter }. أكمل خطّك.
        [2] أنت { letter }. اصنع تهديدين في وقت واحد.
       *[other] أنت { letter }. ابحث عن طريقة للفوز في { in-moves }.
    }
find-draw =
    أنت { letter }. { $moves ->
        [1] سُدّ طريق { opponent }.
        [2] امنع { opponent } من صنع تهديد مزدوج.
       *[other] { $count ->
            [1] رُدّ على افتتاح { opponent } بحركة لا تخسر بها.
           *[other] ابحث عن حركة لا تخسر بها.
        }
    }
too-slow = الحركة { $cell } تفوز أيضًا، أحسنت. هل تجد الطريق الأسرع؟
can-draw = { can } التعادل في { $cell }.
task-is = مهمة { letter }:
puzzle-finished = هذه الجولة منتهية، فلا تصلح لغزًا.
puzzle-lost = صاحب الدور خاسر حتمًا، فلا تصلح الجولة لغزًا.
puzzle-has-no-wrong-move = لا حركة خاطئة هنا، فلا تصلح الجولة لغزًا.
open-as-practice = فُتحت للتدريب.

## Spoken only

played =
    { $player ->
        [you] أنت لعبتَ في { $cell }.
       *[other] { player } لعب في { $cell }.
    }
taken = الخانة { $cell } مشغولة.
winning-line = الخط: { $cells }.
time-short =
    { $count ->
        [zero] بقيت { $count } ثانية.
        [one] بقيت ثانية واحدة.
        [two] بقيت ثانيتان.
        [few] بقيت { $count } ثوانٍ.
       *[many] بقيت { $count } ثانية.
    }
no-moves = لا توجد حركات بعد.
started = جولة جديدة، { board }، { against }.
resumed = عدت إلى جولتك، { board }، { against }.
practice-began = تدريب لا يُحتسب، { board }، { against }.
timer-explained = لديك 10 ثوانٍ لكل حركة. لإيقاف ذلك اضغط «المؤقّت» قبل اللوحة مباشرة.
show-me-explained = زر «أرِني» بعد اللوحة يعرض لك ذلك.
offer-play-again = اضغط N لتلعب مجددًا.
offer-timer-off = زر «أوقف المؤقّت» بعد اللوحة مباشرة، أو اضغط N لتلعب مجددًا.
offer-back = اضغط N لتعود إلى جولتك.
offer-retry = العب في خانة أخرى لتحاول من جديد.
offer-next-puzzle = زر «اللغز التالي» بعد اللوحة مباشرة.
offer-share-result = زر «شارك النتيجة» بعد اللوحة مباشرة.
review-began = مراجعة.
undone = تم التراجع عن الحركة.
cleared = تم المسح. اضغط مرة أخرى للاستعادة.
closed = تم الإغلاق.
recovered = تمت الاستعادة.
full-stop = .
line-began = أفضل الحركات:
line-move = { letter } في { $cell }.
row = الصف { $number }:
row-mark = { letter }
row-empty = فارغة
row-comma = ،

## Problems

not-saving = لا يُحفظ شيء، لأن تخزين المتصفح محظور أو ممتلئ.
newer-save = بياناتك من نسخة أحدث من اللعبة. ستبقى كما هي، ولن يُحفظ شيء.
damaged-save = تلف جزء من البيانات المحفوظة فأُعيد ضبطه. أما الباقي فسليم.
bad-link = تعذّر فتح الرابط:
link-too-long = { bad-link } طوله يزيد على 2000 حرف.
link-no-position = { bad-link } ليس فيه وضعية، مثل { "\u2066#moves=b2a1\u2069" }.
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
        [size] 3 أو 5
        [first] x أو o
        [you] x أو o
        [vs] friend أو easy أو medium أو hard أو link
        [marks] عدد الحركات
        [day] من 1 إلى 99999
        [step] من 1 إلى 8
        [set] من 1 إلى 9999
       *[other] 0 أو 1
    }
link-bad-value = { bad-link } قيمة { key } يجب أن تكون { key-values }.
link-cut = { bad-link } جزء منه مقطوع.
link-mixed = { bad-link } فيه أكثر من وضعية أو لغز.
link-half-a-set = { bad-link } يحتاج إلى step وset معًا.
link-repeated = { bad-link } فيه قيمتان مختلفتان للمفتاح { key }.
link-move-unreadable = { bad-link } الحركة { $number } ليست حرفًا ورقمًا مثل b2.
link-move-taken = { bad-link } خانة الحركة { $number }، وهي { $name }، مشغولة.
link-move-off-board = { bad-link } الحركة { $number }، وهي { $name }، خارج اللوحة.
link-move-too-late = { bad-link } الحركة { $number }، وهي { $name }، تأتي بعد نهاية الجولة.
