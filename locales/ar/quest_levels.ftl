quest_chapter_name-orchard = البستان

quest_level_title-first-bite = القضمة الأولى
quest_level_tip-first-bite = التفاح يدلّك على الطريق. والجدار هنا يوقفك فقط.

quest_level_title-garden-paths = دروب الحديقة
quest_level_tip-garden-paths = من الآن، الاصطدام ينهي المرحلة. دورة حول الحديقة، ثم إلى الوسط.

quest_level_title-over-the-edge = وراء الحافة
quest_level_tip-over-the-edge = الخروج من الحافة يوصلك إلى الحقل التالي.

quest_level_title-prize-pumpkin = اليقطينة البطلة
quest_level_tip-prize-pumpkin = النجوم هنا بالنقاط. والتفاحة الكبيرة بخمس.

quest_level_title-butterflies = فراشات
quest_level_tip-butterflies = المهم أين ستكون التفاحة، لا أين هي الآن.

quest_level_title-windfall = خير وفير
quest_level_tip-windfall = سيكبر ثعبانك بسرعة، فلا بد من مكان للانعطاف.

quest_level_title-join-the-dots = من نقطة إلى نقطة
quest_level_tip-join-the-dots = عينك على الرقم التالي قبل الوصول إلى هذا.

quest_level_title-the-grass-snake = ثعبان العشب
quest_level_tip-the-grass-snake = عليك الصمود أكثر منه. أو التفوّق عليه طولًا، ثم نطحه.

quest_chapter_name-castle = القلعة

quest_level_title-lock-and-key = قفل ومفتاح
quest_level_tip-lock-and-key = المفتاح أولًا. فالقفل مثل الجدار.

quest_level_title-shield-wall = سور الدروع
quest_level_tip-shield-wall = لكل تفاحة جهة واحدة مفتوحة.

quest_level_title-secret-passages = ممرات سرية
quest_level_tip-secret-passages = قبل الدخول، نظرة إلى مكان الخروج.

quest_level_title-falling-masonry = حجارة تتساقط
quest_level_tip-falling-masonry = بسرعة! السقف ينهار.

quest_level_title-a-mouse-in-the-pantry = فأر في المطبخ
quest_level_tip-a-mouse-in-the-pantry = بعد كل خمس تفاحات يظهر فأر. هيا وراءه!

quest_level_title-the-dungeon = السرداب
quest_level_tip-the-dungeon = التفاح يضيء. وعليك تذكّر الأبواب في الطريق إليه.

quest_level_title-siege = الحصار
quest_level_tip-siege = النار وحدها تهدم هذا الجدار. عليك بالفلفل القريب منه.

quest_level_title-two-knights = الفارسان
quest_level_tip-two-knights = بينما يتعاركان، يبقى التفاح لك.

quest_chapter_name-temple = المعبد

quest_level_title-heads-and-tails = رأسًا على ذيل
quest_level_tip-heads-and-tails = كل تفاحة تبدّل بين رأسك وذيلك. وهذا يخرجك من الطريق المسدود.

quest_level_title-offerings = هدايا المعبد
quest_level_tip-offerings = عليك الوقوف خلف كل صندوق، ودفعه إلى علامة.

quest_level_title-one-way-streets = اتجاه واحد
quest_level_tip-one-way-streets = إلى أين تقود الأسهم؟ نظرة قبل المرور فوقها.

quest_level_title-sluices = بوابات الماء
quest_level_tip-sluices = البوابة تنقلك خطوة إلى الجانب.

quest_level_title-small-loops-first = الحلقات الصغيرة أولًا
quest_level_tip-small-loops-first = البداية بالحلقات الصغيرة، ما دام ثعبانك قصيرًا.

quest_level_title-one-stroke = بجرّة قلم
quest_level_tip-one-stroke = ذيلك لا يتحرك إلا عند عبور جسر.

quest_level_title-the-stone-garden = حديقة الحجارة
quest_level_tip-the-stone-garden = كل تفاحة تترك حجارة حيث كان جسمك.

quest_level_title-the-guardian = الحارس
quest_level_tip-the-guardian = لا يتحرك إلا مع حركتك. التفاح أولًا، ثم محاصرته.

quest_chapter_name-marsh = المستنقع

quest_level_title-lodestone = حجر المغناطيس
quest_level_tip-lodestone = التفاح يأتي إليك، لكنه لا يخترق الحواجز.

quest_level_title-toadstools = فطر سام
quest_level_tip-toadstools = الأحمر للأكل. وإياك والباقي.

quest_level_title-loose-weave = نسيج مخرّم
quest_level_tip-loose-weave = إذا ضاق المكان، يمكنك المرور من فجوة في جسمك.

quest_level_title-minefield = حقل الألغام
quest_level_tip-minefield = عند اللغم، إلى الأمام مباشرة. إياك والرجوع بجانبه.

quest_level_title-brambles = شجيرات الشوك
quest_level_tip-brambles = لك أشواك! إياك والسير بمحاذاة جسمك.

quest_level_title-will-o-the-wisp = سراب
quest_level_tip-will-o-the-wisp = يمكنك اختراق الجدران الباهتة. وكل تفاحة تبدّل بين الباهت والصلب.

quest_level_title-still-water = ماء ساكن
quest_level_tip-still-water = عينك على ثعبان واحد، حتى يقترب الاثنان.

quest_level_title-the-marsh-viper = أفعى المستنقع
quest_level_tip-the-marsh-viper = بعد كل خمس تفاحات تزيد سرعتكما.

quest_chapter_name-sky = السماء

quest_level_title-above-the-clouds = فوق الغيوم
quest_level_tip-above-the-clouds = لا شيء يؤذيك. عليك بأقصر طريق.

quest_level_title-swallows = طيور السنونو
quest_level_tip-swallows = الطيور لا تعبر الحافة، أما أنت فيمكنك ذلك.

quest_level_title-star-keys = مفاتيح النجوم
quest_level_tip-star-keys = المفتاح يلمع في الظلام. إياك والاصطدام بالقمر.

quest_level_title-island-hopping = من جزيرة إلى جزيرة
quest_level_tip-island-hopping = كل رقم ممر سحري بطرفين. عليك بالطرف الأقرب.

quest_level_title-trade-winds = مع الريح
quest_level_tip-trade-winds = كل انعطاف يترك سهمًا. والسهم يغيّر اتجاهك مرة واحدة.

quest_level_title-hailstorm = عاصفة البَرَد
quest_level_tip-hailstorm = التفاح يأتي من كل جهة. فلا بد من مكان للحركة.

quest_level_title-dragons-breath = أنفاس التنين
quest_level_tip-dragons-breath = تبقى خلفك حجارة. والفلفل الحار يحرقها.

quest_level_title-the-elder-dragon = التنين الحكيم
quest_level_tip-the-elder-dragon = ثعبانك أكبر في البداية. إلى الهجوم قبل أن يكبر خصمك!
