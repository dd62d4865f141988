link_bad_value = लिंक के { $name } में “{ $value }” नहीं चलेगा। यह चलेगा: { $accepts }।
link_quest_has_own_rules = सफ़र के लेवल के अपने नियम होते हैं, इसलिए लिंक के नियम छोड़ दिए गए।
link_daily_has_own_rules = डेली गेम सबके लिए एक जैसा होता है, इसलिए लिंक के बाकी नियम छोड़ दिए गए।
link_seats_need_versus = खिलाड़ी, बॉट और हुनर सिर्फ़ mode=versus के लिए हैं, इसलिए छोड़ दिए गए।
link_plain_seats_instead = { $cause } इसकी जगह एक खिलाड़ी और एक बॉट का मैच है।
link_plain_mode_instead = { $cause } इसकी जगह सादा { $mode } मोड है।

link_accepts_range = { $least } से { $most }
link_accepts_level = 1 से { $last } तक का लेवल
link_accepts_date = YYYY-MM-DD में लिखी तारीख, या today
link_accepts_seed = 0 से { $most } तक की पूरी संख्या
link_accepts_size = “कॉलमxपंक्तियाँ”, दोनों 5 से 64
link_accepts_speed = 30 से 1000 (मिलीसेकंड प्रति कदम), { $names }
link_accepts_twists = none, या इनमें से कुछ: { $names }
