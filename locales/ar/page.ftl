page_dismiss = إغلاق
page_cancel = إلغاء

page_finish_title = إنهاء هذه اللعبة؟
page_finish_consequence = ستنتهي هنا بنتيجة { $score }.
page_finish_confirm = إنهاء اللعبة

page_hints_title = إظهار التلميحات؟
page_hints_confirm = إظهار التلميحات
page_autopilot_title = هل يلعب الطيار الآلي؟
page_autopilot_confirm = تسليم القيادة
page_practice_consequence = ستُحفظ نتيجتك، وهي { $score }. وبقية اللعبة تدريب.
page_level_practice_consequence = بقية هذه المحاولة تدريب، فلا نجمة فيها ولا رابط.

page_discard_title = ترك هذه اللعبة؟
page_discard_consequence = ستنتهي لعبة «{ $game }» الآن.
page_discard_score = ستُحفظ نتيجتها.
page_discard_practice = كانت تدريبًا، فلا تسجّل رقمًا قياسيًا.
page_discard_level = نجومك تبقى لك.
page_discard_against_rivals = الانسحاب يُحسب خسارة.
page_discard_match = لن يفوز أحد.
page_discard_confirm = ترك اللعبة

page_delete_level_title = حذف هذه المرحلة؟
page_delete_level_consequence = ستُحذف مرحلة «{ $title }» من هذا المتصفح. والروابط التي شاركتها ستظل تعمل.
page_delete_level_unknown = بلا عنوان
page_delete_level_confirm = حذف المرحلة

page_remove_run_title = إزالة هذه اللعبة؟
page_remove_run_consequence = ستُزال نتيجتها وإعادتها من سجلك.
page_remove_run_confirm = إزالة اللعبة
