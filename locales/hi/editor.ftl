editor_try = आज़माएँ
editor_share = शेयर करें

editor_tools = टूल
editor_changes = बदलाव
editor_undo = अनडू
editor_redo = रीडू
editor_zoom = ज़ूम
editor_zoom_in = ज़ूम इन
editor_zoom_out = ज़ूम आउट
editor_zoom_fit = पूरा बोर्ड दिखाएँ
editor_tooltip = { $name } ({ $keys })
editor_undo_keys = Ctrl+Z
editor_redo_keys = Ctrl+Y
editor_undo_keys_apple = ⌘Z
editor_redo_keys_apple = ⇧⌘Z

editor_drawing = ड्रॉइंग
editor_can_be_shared = आपने यह लेवल जीत लिया, अब इसे शेयर किया जा सकता है।
editor_must_be_won = अपना लेवल आज़माएँ। जीतने के बाद इसे शेयर किया जा सकता है।
editor_not_saved = सेव नहीं हुआ!

editor_mend_no_start = साँप 1 चुनें और उसे बनाएँ।
editor_mend_erase_snake = किसी एक साँप का सिर मिटाएँ।
editor_mend_player = इस साँप का ब्रश चुनें और इसे चलाने वाला बदलें।
editor_mend_no_rival = साँप 2 बनाएँ, या दूसरा लक्ष्य चुनें।
editor_mend_needless_rival = वही लक्ष्य चुनें, या इस साँप का सिर मिटाएँ।
editor_mend_speed = दूसरी स्पीड चुनें।
editor_mend_no_room = इसका ब्रश चुनें, फिर इसे खिसकाएँ, घुमाएँ या छोटा करें।
editor_mend_added_snake = रास्ते की चीज़ मिटाएँ, या पहले साँप को खिसकाएँ।
editor_mend_walls = कोई दीवार मिटाएँ, ताकि साँप निकल सके।
editor_mend_no_exit = एग्ज़िट बनाएँ, या दूसरा लक्ष्य चुनें।
editor_mend_needless_exit = वही लक्ष्य चुनें, या एग्ज़िट मिटाएँ।
editor_mend_too_few_apples = और सेब बनाएँ, या लक्ष्य में कम रखें।
editor_mend_twists = ट्विस्ट बदलें, या इसे मिटाएँ।
editor_mend_half_gate = गेट फिर से बनाएँ, या उसे मिटाएँ।
editor_mend_ownerless = एक और सेब बनाएँ, या इसे मिटाएँ।

editor_tips = टिप्स
editor_tips_mouse = माउस
editor_tips_mouse_text = दायाँ बटन मिटाता है। Alt के साथ क्लिक करने से ब्रश उठता है। व्हील से ज़ूम होता है। बोर्ड खिसकाने के लिए Space या बीच का बटन दबाए रखें।
editor_tips_touch = उँगलियाँ
editor_tips_touch_text = एक उँगली से बनाएँ। दो उँगलियों से ज़ूम करें और बोर्ड खिसकाएँ।
editor_tips_keys = कीबोर्ड
editor_keys = तीरों से चलें, Space से रंग भरें, Shift और तीर से लकीर खींचें, और Delete से मिटाएँ।

editor_symmetries = आईना
editor_current_symmetry = आईना: { $symmetry }
editor_no_symmetry = आईना: बंद
editor_brushes = ब्रश
editor_current_brush = ब्रश: { $brush }

editor_number_less = { $name }: घटाएँ
editor_number_more = { $name }: बढ़ाएँ
editor_number_range = { $least } से { $most } तक की कोई पूरी संख्या लिखें।

editor_facing = दिशा
editor_facing_up = ऊपर
editor_facing_right = दाएँ
editor_facing_down = नीचे
editor_facing_left = बाएँ
editor_steered_by = कौन चलाए
editor_length = लंबाई

editor_level = लेवल
editor_title = नाम
editor_cut_off = आपकी कुछ ड्रॉइंग बोर्ड के बाहर है। उसे वापस लाने के लिए बोर्ड बड़ा करें।
editor_random_apples = नए सेब
editor_apples_at_once = बोर्ड पर
editor_apples_none = नए सेब नहीं आएँगे। सिर्फ़ आपके बनाए सेब रहेंगे।
editor_apples_some = नए सेब तब तक आएँगे, जब तक बोर्ड पर कम से कम { $count } न हो जाएँ। आपके बनाए सेब भी गिने जाते हैं।
editor_seed = सीड
editor_seed_note = सीड बदलने से नई चीज़ें दूसरी जगहों पर आती हैं।
editor_step_millis = हर कदम के मिलीसेकंड
editor_twist_summary = { $twist }: { $summary }

editor_goals = लक्ष्य
editor_current_goal = लक्ष्य: { $goal }
editor_apples_to_eat = कितने सेब
editor_apples_before_exit = पहले कितने सेब
editor_steps_to_last = कदम

editor_as_text = टेक्स्ट में
editor_export_file = फ़ाइल एक्सपोर्ट करें
editor_copy_text = टेक्स्ट कॉपी करें

editor_new_level = नया लेवल
editor_no_levels = आपकी हर ड्रॉइंग अपने आप यहाँ सेव होगी।
editor_level_won = जीत लिया, शेयर के लिए तैयार
editor_level_not_won = अभी जीतना बाकी
editor_open = खोलें
editor_copy = कॉपी
editor_delete = डिलीट

editor_import = इंपोर्ट
editor_level_text = लेवल का टेक्स्ट
editor_import_text = टेक्स्ट इंपोर्ट करें
editor_import_file = फ़ाइल इंपोर्ट करें
editor_text_empty = इंपोर्ट के लिए कोई टेक्स्ट नहीं है। लेवल पेस्ट करें, या फ़ाइल चुनें।
editor_file_empty = यह फ़ाइल खाली है।
editor_file_too_large = लेवल का टेक्स्ट { $kilobytes } KB तक ही हो सकता है।
editor_file_not_utf8 = यह फ़ाइल UTF-8 टेक्स्ट नहीं है। इसे UTF-8 में फिर से सेव करें, या इसका टेक्स्ट पेस्ट करें।
editor_file_unreadable = फ़ाइल पढ़ी नहीं जा सकी।
