### Arabic, model-translated. See en.ftl.

## Buttons, on a lesson and on the test

button-continue = تابِع
button-try-again = حاول مجددًا
button-next-lesson = الدرس التالي
button-take-test = ابدأ الاختبار
button-print = اطبع
button-hint = تلميح
button-watch-again = شاهد ثانيةً
button-play-again = العب ثانيةً
button-undo = تراجع
restart = عُد إلى البطاقة الأولى

## The tasks

task-finish = ابحث عن الحركة التي تفوز.
task-block = امنع O من الفوز.
task-win-or-block = هل تفوز أم تسدّ الطريق؟
task-fork = اصنع تهديدًا مزدوجًا.
task-stop-fork = امنع تهديد O المزدوج.
task-opening = ابحث عن ردّ آمن على حركة O.
task-trap = انصب فخًا: حركة آمنة بلا تهديد.
task-four = فُز أو اصنع تهديدًا مزدوجًا، وإلا فامنع O.
task-win = ابحث عن طريق الفوز.
task-draw = ابحث عن حركة آمنة.
card-block-and-fork = سُدّ الطريق واصنع تهديدًا مزدوجًا.
card-tasks-begin = ست مهام: حُلّها وحدك لتربح النجوم!

## A right move: a word of praise, and then what it did

card-yes = نعم!
card-well-spotted = أحسنت!
card-thats-it = بالضبط!
card-great = ممتاز!
card-sharp-eyes = نظرك ثاقب!
card-brilliant = رائع!
card-you-won = أكملت خطك وفزت.
card-fork-won = فزت بفضل تهديدك المزدوج.
card-trap-worked = نجح فخك وفزت.
card-you-blocked = سددت خط O.
card-no-fork-now = لم يعد لدى O تهديد مزدوج.
card-kept-busy = على O أن يسدّ، فلا وقت للتهديد المزدوج.
card-is-safe = هذه حركة آمنة.

## On the way to a win

card-you-forked = تهديد مزدوج: اثنان معًا!
card-trap-is-set = نُصب الفخ. هل يقع فيه O؟
card-good-move = حركة جيدة!
card-fell-in = وقع O في فخك!
card-had-to-block = اضطر O إلى سدّ الطريق.
card-blocked-one = لم يسدّ O إلا تهديدًا واحدًا.

## A wrong move: what happened, and then why

card-o-won = أوه، أكمل O خطًا.
card-fill-the-gap = املأ الفراغ قبله!
card-watch-o = انظر ماذا يحدث الآن…
card-o-threatens = الآن يصنع O تهديدًا…
card-you-must-block = ستضطر إلى سدّ الطريق…
card-o-forked = أوه، صنع O تهديدًا مزدوجًا.
card-block-was-fork = أوه، سدّ O طريقك فصنع تهديدًا مزدوجًا.
card-o-forced-fork = حركتك أتاحت لخصمك تهديدًا مزدوجًا.
card-can-block-only-one = لن تسدّ إلا تهديدًا واحدًا.
card-needless-block = سددت الطريق، ولم تكن بحاجة إلى ذلك.
card-safe-but-no-line = حركة آمنة، لكنها لا تكمل خطًا.
card-safe-but-no-fork = حركة آمنة، لكنها ليست تهديدًا مزدوجًا.
card-safe-but-no-win = حركة آمنة، لكنها لا تفوز.
card-not-quite = ليست هذه.
card-missed-line = كنت ستفوز عند X الباهتة!
card-missed-fork = X الباهتة تصنع تهديدًا مزدوجًا.
card-missed-win = كانت X الباهتة طريقًا إلى الفوز.
card-safe-but-no-trap = حركة آمنة، لكنها ليست فخًا.
card-threat-is-seen = رأى O تهديدك الوحيد فسدّه.
card-cannot-go-wrong = لا يمكن أن يخطئ O الآن.

## Hints

card-you-can-win = تستطيع الفوز الآن! اتبع خطك المنقّط.
card-o-can-win = يوشك O أن يفوز! سُدّ الخط المنقّط.
card-look-for-trap = ابحث على الخطوط المنقّطة عن حركة بلا تهديد.
card-look-along = ابحث عن حركتك على الخطوط المنقّطة.
card-look-where-they-meet = العب حيث تلتقي الخطوط المنقّطة.
card-o-wants-fork = يريد O تهديدًا مزدوجًا على الخطوط المنقّطة. اعترض طريقه!
card-keep-o-busy = اصنع تهديدًا على خطك المنقّط. هكذا تشغل O!
card-try-the-ring = جرّب الإطار الأخضر.

## The end of a lesson

card-one-star = نجحت وربحت نجمة! العب ثانيةً لتربح أكثر.
card-two-stars = نجمتان، أحسنت! هل تربح الثلاث؟
card-three-stars = ثلاث نجوم! حللت المهام الست من أول محاولة.

## A lesson as an article

six-tasks = ست مهام
answers = الحلول

## The test

the-test = الاختبار
welcome-to-test = يلعب O الآن بالمستوى الصعب ولا يخطئ. تعادل في الجولات الأربع لتنجح!
to-lesson = راجع الدرس
see-lesson = درس: { $title }
test-opens-in-corner = يفتتح O في زاوية. دورك!
test-opens-on-edge = يفتتح O على جانب. دورك!
test-opens-in-centre = يفتتح O في المركز. دورك!
test-you-open = الجولة الأخيرة! أنت تبدأ هذه المرة.
test-your-turn = دورك.
test-os-turn = دور O…
test-round-drawn = تعادل! هذه أفضل نتيجة ممكنة هنا.
test-drawn-after-loss = تعادل! تدريب جيد لمحاولتك القادمة.
test-round-lost = فاز O، فلن تنجح هذه المرة. لنرجع ونرَ السبب…
test-lost-by-no-block = هنا نسيت أن تسدّ الطريق.
test-lost-by-fork = هنا أتحت لخصمك تهديدًا مزدوجًا.
test-lost-by-opening = هنا خسرت منذ حركتك الأولى.
test-ghost-was-safe = كانت X الباهتة حركة آمنة.
test-passed = لقد نجحت! اكتب اسمك على شهادتك.
test-not-passed = لم تنجح بعد، لكنك ستنجح! راجع أحد الدروس.
certificate = شهادة
certificate-text = أربع جولات من إكس أو ضد لاعب لا يخطئ، دون أي خسارة.
your-name = اسمك

## Only for screen readers

spoken-card = البطاقة { $number } من { $total }
spoken-task = المهمة { $number } من { $total }.
spoken-round = الجولة { $number } من { $total }.
spoken-played = لعب { $mark } في { $cells }.
spoken-marks = { $mark } في { $cells }.
spoken-empty = اللوحة فارغة.
spoken-won = الخط: { $cells }.
spoken-dots = خط { $mark } المنقّط: { $cells }.
spoken-good = الإطار الأخضر: { $cells }.
spoken-danger = يريد O: { $cells }.
spoken-ghost = X الباهتة: { $cells }.
spoken-press-cell = اضغط أولًا خانة على اللوحة.
spoken-press-button = زر «{ $button }» بعد اللوحة.

## When progress cannot be kept

store-not-saving = لا تُحفظ نجومك: التخزين محظور أو ممتلئ.
store-newer = نجومك المحفوظة من نسخة أحدث. ستبقى كما هي، ولن يُحفظ شيء.
store-damaged = تلف جزء من تقدّمك فأُعيد ضبطه. أما الباقي فسليم.

## Progress, in the contents and the report

record-start = ابدأ
record-continue = تابِع
record-see-report = اعرض تقريري
record-stars = النجوم: { $number } من { $total }
record-passed = ناجح
record-not-passed = لم ينجح بعد
record-c = صحيح من أول محاولة
record-h = بتلميح
record-m = حركة خاطئة
record-none = لم يُنجز
test-in-short = أربع جولات ضد أقوى خصم لتنال شهادة.
my-report = تقريري
report-in-short = نجومك في صفحة واحدة لتسلّمها.
column-lesson = الدرس
column-first = المحاولة الأولى
column-best = الأفضل
test-legend = في الاختبار، ✓ جولة تعادل و✗ جولة خسارة.
report-print = اطبع
report-copy = نسخ
report-copied = تم النسخ.
report-not-copied = تعذّر النسخ في المتصفح. انسخ النص أدناه بنفسك.
report-as-text = التقرير نصًّا
report-start-over = ابدأ من الصفر
report-restore = استرجاع
report-cleared = مُسح كل شيء للتلميذ التالي. زر «استرجاع» يعيده.
report-restored = تم الاسترجاع.
