link_bad_value = لا يمكن أن تكون قيمة { $name } في الرابط «{ $value }». المقبول: { $accepts }.
link_quest_has_own_rules = لكل مرحلة في المغامرة قواعدها، لذلك تُركت قواعد الرابط.
link_daily_has_own_rules = اللعبة اليومية واحدة للجميع، لذلك تُركت بقية قواعد الرابط.
link_seats_need_versus = إعدادات اللاعبين والمنافسين والمهارة تعمل مع mode=versus فقط، لذلك تُركت.
link_plain_seats_instead = { $cause } إليك بدلًا من ذلك مباراة بلاعب واحد ومنافس واحد.
link_plain_mode_instead = { $cause } إليك بدلًا من ذلك نمط { $mode } العادي.

link_accepts_range = من { $least } إلى { $most }
link_accepts_level = مرحلة من 1 إلى { $last }
link_accepts_date = تاريخ بصيغة YYYY-MM-DD، أو today
link_accepts_seed = عدد صحيح من 0 إلى { $most }
link_accepts_size = أعمدة وصفوف مثل 20x15، كل منهما من 5 إلى 64
link_accepts_speed = من 30 إلى 1000 (ملّي ثانية لكل خطوة)، أو { $names }
link_accepts_twists = none، أو قائمة من { $names }
