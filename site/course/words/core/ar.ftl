### Arabic, model-translated. See en.ftl.

board = اللوحة
cell-marked = { $cell }، { $mark }
cell-empty = { $cell }، فارغة
cell-taken = الخانة { $cell } مشغولة.
no-wasm = يحتاج اللعب هنا إلى WebAssembly ومتصفح من عام 2023 أو أحدث. يمكنك قراءة الصفحة.
no-core = أحد الملفات مفقود أو تالف. أعد تحميل الصفحة، أو انسخ المجلد كاملًا من جديد.
crash = عذرًا، توقفت الصفحة بسبب خطأ. أعد تحميلها لتتابع.
