### Arabic, model-translated. See en.ftl.

language-name = العربية
game = إكس أو
learn = تعلّم
play = العب
contents = كل الدروس
languages = اللغات
about = أثبت برنامج الحل في اللعبة ما يقوله كل رسم. ترجم هذه الصفحة عن الإنجليزية نموذج ذكاء اصطناعي، ولم يراجعها ناطق بالعربية.

list-comma = { " و" }
sentence-gap = { " " }
thousands-separator = ,

## The contents

course = تعلّم الفوز في إكس أو
course-summary = دروس قصيرة تلعبها، من أول خط تكمله إلى ألّا تخسر أبدًا.
lessons = الدروس
lesson = الدرس { $number }
further = تعلّم المزيد
for-teachers = للمعلّمين
for-teachers-summary = خطط للحصص، وأوراق عمل مع حلولها، وملفات للتنزيل.
openings-summary = كل حركة أولى، ونتيجة كل ردّ عليها.
solving-summary = للطلاب الأكبر سنًا: من خوارزمية مينيماكس إلى برنامج الحل في هذه اللعبة.

## A diagram

open-board = العب على هذه اللوحة

## The openings

value-win = فوز في { $moves }
value-draw = تعادل
value-loss = خسارة في { $moves }

## A board in words, for those who cannot see it

board-size = لوحة { $side } في { $side }.
board-marks =
    { $count ->
        [0] لا توجد علامة { $mark }.
       *[other] { $mark } في { $cells }.
    }
board-turn = دور { $mark }.
board-won = فاز { $mark } بالخانات { $cells }.
board-last = آخر حركة: { $cell }.
board-full = امتلأت اللوحة.
claim-worth = { $cells }: { $value }.
claim-best = الأفضل، في إطار: { $cells }: { $value }.
sign-win = فوز
sign-draw = تعادل
sign-loss = خسارة
claim-line = خط مرسوم للاعب { $mark }: { $cells }.
claim-threats = يهدّد { $mark } بالفوز في { $cells }.
claim-forks = يستطيع { $mark } صنع تهديد مزدوج في { $cells }.
claim-lines = عدد الخطوط المفتوحة التي تمرّ بالخانة { $cell }: { $count }.
claim-best-play = أفضل الحركات: { $cells }.
