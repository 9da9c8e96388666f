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
course-summary = دروس قصيرة بالصور، من أول خط تكمله إلى أول فخ تنصبه.
lessons = الدروس
lesson = الدرس { $number }
further = تعلّم المزيد
openings-summary = كل حركة أولى، ونتيجة كل ردّ عليها.
solving-summary = للطلاب الأكبر سنًا: من خوارزمية مينيماكس إلى برنامج الحل في هذه اللعبة.
download = نزّل اللعبة
download-summary = ملف واحد صغير يعمل دون إنترنت.
worksheets = أوراق العمل
column-step = المرحلة
column-set = المجموعة
step-idea =
    { $step ->
        [1] إكمال الخط وسدّه
        [2] التهديد المزدوج
        [3] الافتتاح والفخاخ
        [4] لوحة 5×5: الفوز في حركتين
       *[other] لوحة 5×5: الفوز في { $moves } حركات
    }

## A lesson

lesson-of = الدرس { $number } من { $total }
open-board = العب على هذه اللوحة
show-answer = أظهر الحل
practice = مستعدّ لستة ألغاز؟
practice-play = حُلّ الألغاز
practice-print = اطبعها
previous-lesson = الدرس السابق
next-lesson = الدرس التالي

## The openings

rule =
    { $side ->
        [3] لوحة 3×3: ثلاث علامات في خط
       *[other] لوحة 5×5: أربع علامات في خط
    }
opening =
    يبدأ X في { $cell }.
    ردود O الآمنة: { $count } من { $total }.
value-win = فوز في { $moves }
value-draw = تعادل
value-loss = خسارة في { $moves }

## A worksheet

worksheet = ورقة عمل
sheet = المرحلة { $step }، المجموعة { $set }
how-to-print = اطبع هذه الصفحة من قائمة المتصفح. تُطبع الحلول في صفحة مستقلة.
name = الاسم
instructions =
    { $side ->
        [3] أنت X والدور لك. تفوز بثلاث علامات في خط. ارسم علامتك التالية على كل لوحة.
       *[other] أنت X والدور لك. تفوز بأربع علامات في خط. ارسم علامتك التالية على كل لوحة.
    }
attack =
    { $step ->
        [1] الفوز في حركة واحدة: أكمل الخط
        [2] الفوز في حركتين: اصنع تهديدًا مزدوجًا
        [4] الفوز في حركتين
       *[other] الفوز في { $moves } حركات
    }
defence =
    { $step ->
        [1] ابحث عن التعادل: سُدّ الطريق
        [2] ابحث عن التعادل: امنع التهديد المزدوج
        [3] ابحث عن التعادل: رُدّ على الافتتاح
       *[other] ابحث عن التعادل
    }
code = لحلّها في اللعبة، اضغط «مشاركة» وأدخل هذا الرمز:
key = الحلول
key-explained = حول كل حركة أولى صحيحة إطار. الحركات تحت اللوحة مثال واحد، وقد توجد حركات لاحقة أخرى بالجودة نفسها.
right-moves =
    { $count ->
        [one] الحركة الصحيحة: { $cells }
        [two] الحركتان الصحيحتان: { $cells }
       *[other] الحركات الصحيحة: { $cells }
    }
winning-line = هكذا يفوز X:
losing-line = أي حركة أخرى تخسر. مثلًا:

## A board in words, for those who cannot see it

board-size = لوحة { $side } في { $side }.
board-marks =
    { $count ->
        [0] لا توجد علامة { $mark }.
       *[other] { $mark } في { $cells }.
    }
board-turn = دور { $mark }.
board-won = فاز { $mark } بالخانات { $cells }.
board-full = امتلأت اللوحة.
claim-worth = { $cells }: { $value }.
claim-threats =
    { $count ->
        [0] ليس لدى { $mark } أي تهديد.
       *[other] يهدّد { $mark } بالفوز في { $cells }.
    }
claim-forks =
    { $count ->
        [0] لا يستطيع { $mark } صنع تهديد مزدوج.
       *[other] يستطيع { $mark } صنع تهديد مزدوج في { $cells }.
    }
claim-lines = عدد الخطوط المفتوحة التي تمرّ بالخانة { $cell }: { $count }.
claim-best-play = أفضل الحركات: { $cells }.
claim-won = النتيجة فوز { $mark }.
claim-drawn = النتيجة تعادل.
