page_dismiss = ठीक
page_cancel = रद्द करें

page_finish_title = यह गेम खत्म करें?
page_finish_consequence = यह यहीं, { $score } के स्कोर पर खत्म हो जाएगा।
page_finish_confirm = गेम खत्म करें

page_hints_title = हिंट दिखाएँ?
page_hints_confirm = हिंट दिखाएँ
page_autopilot_title = ऑटोपायलट को खेलने दें?
page_autopilot_confirm = खेलने दें
page_practice_consequence = आपका { $score } का स्कोर बना रहेगा। आगे का गेम प्रैक्टिस होगा।
page_level_practice_consequence = आगे यह कोशिश प्रैक्टिस होगी, इसलिए न सितारा मिलेगा, न लिंक।

page_discard_title = यह गेम छोड़ दें?
page_discard_consequence = “{ $game }” गेम अभी खत्म हो जाएगा।
page_discard_score = इसका स्कोर बना रहेगा।
page_discard_practice = यह प्रैक्टिस थी, इसलिए रिकॉर्ड नहीं बनेगा।
page_discard_level = आपके जीते सितारे आपके ही रहेंगे।
page_discard_against_rivals = बीच में छोड़ने पर हार मानी जाएगी।
page_discard_match = कोई नहीं जीतेगा।
page_discard_confirm = गेम छोड़ दें

page_delete_level_title = यह लेवल डिलीट करें?
page_delete_level_consequence = “{ $title }” को इस ब्राउज़र से हटा दिया जाएगा। आपके शेयर किए लिंक चलते रहेंगे।
page_delete_level_unknown = इस लेवल
page_delete_level_confirm = लेवल डिलीट करें

page_remove_run_title = यह गेम हटाएँ?
page_remove_run_consequence = इसका स्कोर और रीप्ले आपके रिकॉर्ड से हट जाएँगे।
page_remove_run_confirm = गेम हटाएँ
