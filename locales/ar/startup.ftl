language_name = العربية

startup_title = لعبة الثعبان Dragon Snake
startup_loading = جارٍ تحميل اللعبة…
startup_failed = تعذّر تحميل اللعبة. عليك فحص الإنترنت، أو تجربة متصفح أحدث.
startup_crashed = توقفت اللعبة بسبب خطأ.
startup_no_webassembly = تحتاج اللعبة إلى WebAssembly. عليك تشغيله، أو تجربة متصفح آخر.
startup_old_browser = هذا المتصفح قديم جدًا. تحتاج اللعبة إلى Chrome 111 أو Firefox 121 أو Safari أو iOS 16.2، أو إصدار أحدث.
startup_reload = تحديث الصفحة
