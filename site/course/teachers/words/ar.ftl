### Arabic, model-translated. See en.ftl.

## In the game's Settings

language = اللغة

## The field for a set's code, on the contents page

set-code = هل أعطاك معلّمك رمزًا؟
set-code-open = افتح
set-code-wrong = الرمز عددان بينهما شرطة، مثل { $example }.

## The teachers' page

teachers-plans = خطط الحصص
teachers-plans-summary = مدة كل حصة 40 دقيقة. الحصص الثلاث الأولى هي الدورة، من سن الثامنة. والبقية مختبر الحوسبة، من سن العاشرة، ويمكن تقديم كل منها وحدها.
teachers-period = الحصة { $number }
teachers-sheets = أوراق العمل وحلولها
teachers-sheets-summary = تُطبع كل ورقة في صفحتين بالأبيض والأسود: الأسئلة ثم الحلول. صوّر الأولى فقط.
teachers-lesson-sheets = لكل درس
teachers-set-sheets = تدريب إضافي
teachers-sets-summary = المجموعة ستة ألغاز، هي نفسها للجميع. رمزها رقم المرحلة، ثم شرطة، ثم أي عدد حتى 9999. اكتب على السبورة رمزًا مثل { $example }، ويُدخله التلاميذ تحت الدروس.
teachers-step = المرحلة
teachers-codes = الأوراق
teachers-step-idea =
    { $step ->
        [1] إكمال الخط وسدّه
        [2] التهديد المزدوج
        [3] الافتتاح والفخاخ
        [4] لوحة 5×5: الفوز في حركتين
       *[other] لوحة 5×5: الفوز في { $moves } حركات
    }
teachers-offline = التنزيل والعمل دون إنترنت
teachers-offline-summary = افتح أي صفحة مرة واحدة على كل جهاز والشبكة تعمل. إذا كان العنوان يبدأ بـ https فستُفتح اللعبة والدروس والأوراق بتلك اللغة بعد ذلك دون شبكة.
teachers-downloads-summary = للأجهزة التي لا تتصل أبدًا، خذ نسخة. لا يشغّل iPhone ولا iPad صفحة محفوظة، فاستخدم العنوان عليهما.
teachers-game-file = اللعبة في ملف واحد
teachers-game-file-summary = أرسله بالبريد أو انسخه. يعمل بنقرة مزدوجة.
teachers-game-file-local = أنت تستخدم نسخة محلية، فهذا الرابط يفتح الملف. لمشاركته انسخ { $file }.
teachers-zip = الموقع كله في ملف مضغوط
teachers-zip-summary = بكل اللغات. فُكّ ضغطه على ذاكرة USB وافتح index.html، أو ارفعه إلى منصة مدرستك.
teachers-zip-local = هذا هو الملف المضغوط بعد فكّه. لمشاركته انسخ المجلد كله.
teachers-embed = على صفحة صفّك
teachers-embed-summary = ألصق هذا حيث تقبل منصتك HTML. ولعرض الدروس بدل اللعبة، ضع { "\u2066learn/\u2069" } قبل index.html.
teachers-embed-address = YOUR-SITE/

## The openings

rule =
    { $side ->
        [3] لوحة 3×3: ثلاث علامات في خط
       *[other] لوحة 5×5: أربع علامات في خط
    }
opening =
    يبدأ X في { $cell }.
    ردود O الآمنة: { $count } من { $total }.

## A worksheet

worksheet = ورقة عمل
sheet-set = المجموعة { $code }
sheet-lesson = الدرس { $number }: { $title }
how-to-print = اطبع هذه الصفحة من قائمة المتصفح. تُطبع الحلول في صفحة مستقلة.
sheet-name = الاسم
sheet-instructions =
    { $side ->
        [3] أنت X والدور لك. تفوز بثلاث علامات في خط. ارسم علامتك التالية على كل لوحة.
       *[other] أنت X والدور لك. تفوز بأربع علامات في خط. ارسم علامتك التالية على كل لوحة.
    }
sheet-attack =
    { $step ->
        [1] الفوز في حركة واحدة: أكمل الخط
        [2] الفوز في حركتين: اصنع تهديدًا مزدوجًا
        [4] الفوز في حركتين
       *[other] الفوز في { $moves } حركات
    }
sheet-defence =
    { $step ->
        [1] ابحث عن التعادل: سُدّ الطريق
        [2] ابحث عن التعادل: امنع التهديد المزدوج
       *[other] ابحث عن التعادل
    }
sheet-code = لحلّها على الشاشة، اضغط «تعلّم» واكتب هذا الرمز تحت الدروس:
sheet-in-lesson = لحلّها على الشاشة، اضغط «تعلّم». تجدها في آخر هذا الدرس:
key = الحلول
key-explained = حول كل حركة أولى صحيحة إطار. الحركات تحت اللوحة مثال واحد، وقد توجد حركات لاحقة أخرى بالجودة نفسها.
key-right-moves =
    { $count ->
        [one] الحركة الصحيحة:
        [two] الحركتان الصحيحتان:
       *[other] الحركات الصحيحة:
    }
key-win = هكذا يفوز X:
key-loss = أي حركة أخرى تخسر. مثلًا:
key-trap = إذا وقع O في الفخ:
