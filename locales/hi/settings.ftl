settings_language = भाषा
settings_language_failed = यह भाषा लोड नहीं हुई। इंटरनेट जाँचें, फिर दोबारा कोशिश करें।

settings_theme = थीम
settings_theme_dark = डार्क
settings_theme_light = लाइट
settings_theme_lcd = LCD
settings_theme_contrast = हाई कंट्रास्ट

settings_playing = खेल
settings_mute = आवाज़ बंद
settings_mute_detail = कोई आवाज़ नहीं आएगी।
settings_vibration = वाइब्रेशन
settings_vibration_detail = कुछ खाने पर फ़ोन वाइब्रेट होता है।
settings_pad = स्क्रीन पर बटन
settings_pad_detail = चार तीरों पर टैप करके चलाएँ।
settings_two_keys = दो बटन से चलाएँ
settings_two_keys_detail = कार की तरह, सिर्फ़ बाएँ और दाएँ से चलाएँ।

settings_sharing = शेयर करना

settings_advanced = और सेटिंग
settings_keys = कीबोर्ड
settings_keys_advice = जो बटन बदलना हो, उसे चुनें। रद्द करने के लिए Esc दबाएँ।
settings_press_a_key = कोई बटन दबाएँ…
settings_no_key = कोई बटन नहीं
settings_reset_keys = बटन रीसेट करें
