replay_caption = إعادة · النتيجة النهائية { $score } · الخطوة { $step } من { $steps }
replay_step = الخطوة
replay_step_back = خطوة للخلف
replay_step_forward = خطوة للأمام
replay_speed = السرعة ×{ $rate }
replay_watch_again = مشاهدة من جديد
replay_close = إغلاق الإعادة
replay_race = سباق

replay_challenge_label = تحدٍّ
replay_challenge_by = وصلك تحدٍّ من { $name }!
replay_challenge_nameless = وصلك تحدٍّ من صديق!
replay_challenge_own = هذه لعبتك أنت.
replay_score_to_beat = الرقم المطلوب كسره
replay_watch = مشاهدة

replay_progress_title = جارٍ فتح لعبة طويلة
replay_progress_label = الخطوات المفحوصة
replay_progress_percent = { $percent }%
