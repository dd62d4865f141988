twist_name-wrap = عبور
twist_in_sentence-wrap = عبور
twist_tagline-wrap = المرور عبر الحواف
twist_summary-wrap = يخرج ثعبانك من حافة، ويدخل من الأخرى.
twist_conflict-wrap_box = «عبور» تحتاج إلى حافة مفتوحة، ومتاهة الصندوق مغلقة كلها.

twist_name-big = عملاقة
twist_in_sentence-big = عملاقة
twist_tagline-big = التفاحة الكبيرة بخمس نقاط
twist_summary-big = بعد خمس تفاحات صغيرة تأتي واحدة كبيرة بخمس نقاط.
twist_conflict-big_versus = التفاحة الكبيرة تعطي نقاطًا أكثر، ولا نقاط في المباراة.
gauge_label-big = الكبيرة بعد

twist_name-flying = طيران
twist_in_sentence-flying = طيران
twist_tagline-flying = التفاح يطير
twist_summary-flying = التفاح يطير، ويرتد عن كل شيء.
piece_name-wings = تطير

twist_name-levels = تسارع
twist_in_sentence-levels = تسارع
twist_tagline-levels = سرعتك تزيد وتزيد
twist_summary-levels = تزيد سرعتك كل خمس تفاحات.
gauge_label-levels = المستوى
event_message-sped_up = مستوى أعلى!

twist_name-bonus = مكافأة
twist_in_sentence-bonus = مكافأة
twist_tagline-bonus = إلى المكافأة، بسرعة!
twist_summary-bonus = كل خمس تفاحات يظهر مخلوق. وكلما أسرعت في صيده زادت نقاطك.
twist_conflict-bonus_versus = المخلوق لا يعطي إلا النقاط، ولا نقاط في المباراة.
gauge_label-bonus = مكافأة
piece_name-bonus_creature = مكافأة
piece_title-bonus_creature = مكافأة
event_message-bonus_caught = مكافأة!

twist_name-blocks = حواجز
twist_in_sentence-blocks = حواجز
twist_tagline-blocks = التفاح يترك حواجز
twist_summary-blocks = كل تفاحتين يظهر حاجز.

twist_name-portal = ممر سحري
twist_in_sentence-portal = ممر سحري
twist_tagline-portal = قفزة من تفاحة إلى تفاحة
twist_summary-portal = يأتي التفاح أزواجًا. يأكل ثعبانك واحدة فيخرج عند الأخرى.
piece_name-portal = ممر سحري
event_message-portal_crossed = عبرت الممر السحري.

twist_name-twin = شقلبة
twist_in_sentence-twin = شقلبة
twist_tagline-twin = الرأس يصير ذيلًا
twist_summary-twin = كل تفاحة تبدّل بين الرأس والذيل.
event_message-ends_swapped = تبدّل الرأس والذيل.

twist_name-gentle = رفق
twist_in_sentence-gentle = رفق
twist_tagline-gentle = ثعبانك ينتظر عند الجدار
twist_summary-gentle = ثعبانك ينتظر بدل أن يصطدم، ما دام هناك طريق.
twist_conflict-gentle_versus = في المباراة، لا يمكن لثعبان أن ينتظر الآخرين.

twist_name-statue = تمثال
twist_in_sentence-statue = تمثال
twist_tagline-statue = خلفك ثعبان من حجر
twist_summary-statue = كل تفاحة تترك نسخة حجرية من جسمك، تتفتت لاحقًا.
piece_name-stone = حجر
piece_crash-stone = اصطدمت بحجر.
piece_name-cracked_stone = حجر متشقق
piece_crash-cracked_stone = اصطدمت بحجر.

twist_name-mines = ألغام
twist_in_sentence-mines = ألغام
twist_tagline-mines = إياك والألغام
twist_summary-mines = كل تفاحة تزرع لغمًا. إذا اقتربت منه، فلديك ثلاث خطوات للهرب.
piece_name-mine = لغم
piece_title-mine = لغم
piece_crash-mine = اصطدمت بلغم.
piece_name-lit_mine = لغم مشتعل
piece_title-lit_mine = لغم مشتعل
piece_crash-lit_mine = اصطدمت بلغم.
piece_name-exploding_mine = لغم مشتعل
piece_title-exploding_mine = لغم مشتعل
piece_crash-exploding_mine = انفجر لغم بجانبك.
event_message-mine_lit = اشتعل لغم!
event_message-mine_exploded = انفجر لغم.

twist_name-mirror = مرآة
twist_in_sentence-mirror = مرآة
twist_tagline-mirror = توجيه ثعبانين معًا
twist_summary-mirror = ثعبان ثانٍ يقلّدك. كلاهما يأكل، وكلاهما قد يصطدم.
twist_conflict-mirror_portal = الممر السحري سيُخرج أحد الثعبانين من المرآة.
twist_conflict-mirror_versus = في المباراة، لكل لاعب ثعبان واحد.
piece_name-pivot = محور
piece_crash-pivot = اصطدمت بمحور المرآة.

twist_name-harvest = حصاد
twist_in_sentence-harvest = حصاد
twist_tagline-harvest = تفاح في كل مكان!
twist_summary-harvest = التفاحة الأولى تصير 24، ويظل المزيد يأتي.
event_message-harvest_started = وقت الحصاد!

twist_name-dice = نرد
twist_in_sentence-dice = نرد
twist_tagline-dice = من 1 إلى 6 تفاحات
twist_summary-dice = بعد آخر تفاحة، تظهر من 1 إلى 6 تفاحات.
twist_conflict-dice_harvest = كل من «نرد» و«حصاد» تحدد عدد التفاح.
gauge_label-dice = التفاح الباقي
event_message-dice_thrown = تفاح جديد!

twist_name-shields = دروع
twist_in_sentence-shields = دروع
twist_tagline-shields = أين الجهة المفتوحة؟
twist_summary-shields = للتفاحة دروع في ثلاث جهات على الأكثر. فأين المدخل؟
twist_conflict-shields_flying = ستطير الدروع نحو الثعبان بلا إنذار.
piece_name-shield = درع
piece_crash-shield = اصطدمت بدرع تفاحة.

twist_name-gaps = فجوات
twist_in_sentence-gaps = فجوات
twist_tagline-gaps = المرور من فجوات جسمك
twist_summary-gaps = في جسمك فجوات يمكنك المرور منها. ويزيد طولك بضعف السرعة.

twist_name-fire = نار
twist_in_sentence-fire = نار
twist_tagline-fire = قضمة فلفل، ثم لهب
twist_summary-fire = كل تفاحة رابعة فلفل حار. وبناره يمكنك اختراق الحواجز وجسمك أيضًا.
gauge_label-fire = النار
piece_name-chilli = فلفل
piece_title-chilli = فلفل
ornament_status-flame = ينفث النار.
ornament_status-embers = النار تنطفئ.
event_message-fire_started = نار!
event_message-fire_burnt_through = فتحت النار طريقًا.
event_message-fire_cut_tail = احترق ذيلك.

twist_name-crates = صناديق
twist_in_sentence-crates = صناديق
twist_tagline-crates = دفع الصندوق إلى علامته
twist_summary-crates = كل تفاحة في صندوق، ينفتح عند دفعه إلى علامة.
twist_conflict-crates_big = لا يتسع أي صندوق لتفاحة كبيرة.
twist_conflict-crates_shields = الدروع ستمنع دفع الصندوق.
piece_name-crate = صندوق
piece_title-crate = صندوق
piece_crash-crate = اصطدمت بصندوق عالق.
piece_name-crate_target = علامة
piece_title-crate_target = علامة
event_message-crate_opened = انفتح الصندوق.
event_message-crate_target_moved = تغيّر مكان العلامة.

twist_name-phase = أطياف
twist_in_sentence-phase = أطياف
twist_tagline-phase = اختراق الأشياء الباهتة
twist_summary-phase = يمكنك اختراق الأشياء الباهتة. وكل تفاحة تبدّل بين الباهت والصلب.
event_message-dimensions_swapped = تبدّل الباهت والصلب.

twist_name-arrows = أسهم
twist_in_sentence-arrows = أسهم
twist_tagline-arrows = الأسهم تغيّر اتجاهك
twist_summary-arrows = كل انعطاف يترك سهمًا، يغيّر اتجاهك إذا عدت إليه.
piece_name-arrow = سهم

twist_name-bridges = جسور
twist_in_sentence-bridges = جسور
twist_tagline-bridges = فوق ذيلك على الجسور
twist_summary-bridges = كل تفاحتين يظهر جسر، يمكنك عنده العبور فوق جسمك.
piece_name-bridge = جسر
piece_title-bridge = جسر

twist_name-gates = بوابات
twist_in_sentence-gates = بوابات
twist_tagline-gates = البوابات تنقلك جانبًا
twist_summary-gates = كل تفاحتين تظهر بوابة، تنقلك خطوة إلى الجانب.
twist_conflict-gates_mirror = البوابة ستُخرج أحد الثعبانين من المرآة.
piece_name-gate = بوابة
piece_crash-gate = اصطدمت بعمود البوابة.

twist_name-spikes = أشواك
twist_in_sentence-spikes = أشواك
twist_tagline-spikes = إياك وأشواكك
twist_summary-spikes = في جسمك أشواك، فإياك والسير بمحاذاته.
piece_name-spike = أشواك
piece_crash-spike = اصطدمت بأشواكك.

twist_name-poison = سم
twist_in_sentence-poison = سم
twist_tagline-poison = إياك والتفاحة الفاسدة
twist_summary-poison = مع كل تفاحة تأتي واحدة فاسدة. إذا أكلتها، فقدت التوجيه لبعض الوقت.
twist_conflict-poison_versus = الفوز في المباراة بحسن التوجيه، والسم يمنعه.
piece_name-bad_apple = سم
piece_title-bad_apple = سم
ornament_status-daze = دوخة.
event_message-poisoned = تسمّمت!

twist_name-magnet = مغناطيس
twist_in_sentence-magnet = مغناطيس
twist_tagline-magnet = التفاح يأتي إليك
twist_summary-magnet = ينجذب التفاح نحو رأسك.
twist_conflict-magnet_shields = المغناطيس سيجذب الدروع نحو الثعبان.

twist_name-night = ليل
twist_in_sentence-night = ليل
twist_tagline-night = اللعب في الظلام
twist_summary-night = لا يظهر إلا ما حولك وما حول التفاح. والأكل يزيد الضوء.
gauge_label-night = الضوء

twist_name-keys = مفاتيح
twist_in_sentence-keys = مفاتيح
twist_tagline-keys = المفتاح أولًا
twist_summary-keys = كل تفاحة مقفلة. عليك بالمفتاح أولًا.
piece_name-lock = قفل
piece_title-lock = قفل
piece_crash-lock = اصطدمت بقفل.
piece_name-key = مفتاح
piece_title-key = مفتاح
event_message-apple_unlocked = انفتح القفل.

twist_name-zen = استرخاء
twist_in_sentence-zen = استرخاء
twist_tagline-zen = لا خسارة هنا
twist_summary-zen = لا شيء يؤذيك. يمكنك اللعب ما شئت.
twist_conflict-zen_gentle = لا اصطدام في «استرخاء»، فلا حاجة إلى «رفق».
twist_conflict-zen_statue = في «استرخاء» يخترق الثعبان التماثيل.
twist_conflict-zen_mines = الألغام لا تؤذي في «استرخاء».
twist_conflict-zen_shields = في «استرخاء» يخترق الثعبان الدروع.
twist_conflict-zen_gaps = في «استرخاء» يخترق الثعبان جسمه بلا فجوات.
twist_conflict-zen_fire = في «استرخاء» لا شيء يسد الطريق لتحرقه النار.
twist_conflict-zen_bridges = في «استرخاء» يخترق الثعبان جسمه بلا جسور.
twist_conflict-zen_spikes = الأشواك لا تؤذي في «استرخاء».
twist_conflict-zen_versus = لن يخسر أحد أي جولة في «استرخاء».

twist_name-tally = بالترتيب
twist_in_sentence-tally = بالترتيب
twist_tagline-tally = واحد، اثنان، ثلاثة…
twist_summary-tally = خمس تفاحات عليها أرقام، تؤكل بالترتيب.
twist_conflict-tally_harvest = كل من «بالترتيب» و«حصاد» تحدد عدد التفاح.
twist_conflict-tally_dice = كل من «بالترتيب» و«نرد» تحدد عدد التفاح.
twist_conflict-tally_phase = كل من «بالترتيب» و«أطياف» تحدد التفاحة التالية.
piece_name-number = رقم
