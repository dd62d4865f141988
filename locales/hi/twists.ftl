twist_name-wrap = आर-पार
twist_in_sentence-wrap = आर-पार
twist_tagline-wrap = किनारों के पार जाएँ
twist_summary-wrap = एक किनारे से निकलें, दूसरे से अंदर आएँ।
twist_conflict-wrap_box = “आर-पार” को खुला किनारा चाहिए, जो डिब्बा भूलभुलैया में नहीं है।

twist_name-big = जंबो
twist_in_sentence-big = जंबो
twist_tagline-big = बड़े सेब के 5 पॉइंट
twist_summary-big = पाँच छोटे सेबों के बाद एक बड़ा आता है, पूरे पाँच पॉइंट का।
twist_conflict-big_versus = बड़े सेब के ज़्यादा पॉइंट होते हैं, और मैच में पॉइंट नहीं होते।
gauge_label-big = बड़े सेब तक

twist_name-flying = उड़नछू
twist_in_sentence-flying = उड़नछू
twist_tagline-flying = सेब उड़ते हैं
twist_summary-flying = सेब उड़ते हैं, और हर चीज़ से टकराकर पलटते हैं।
piece_name-wings = उड़ता हुआ

twist_name-levels = फ़र्राटा
twist_in_sentence-levels = फ़र्राटा
twist_tagline-levels = स्पीड बढ़ती ही जाती है
twist_summary-levels = हर पाँच सेब पर आपकी स्पीड बढ़ती है।
gauge_label-levels = लेवल
event_message-sped_up = लेवल अप!

twist_name-bonus = बोनस
twist_in_sentence-bonus = बोनस
twist_tagline-bonus = झट से बोनस पकड़ें!
twist_summary-bonus = हर पाँचवें सेब पर एक जीव आता है। जितनी जल्दी पकड़ें, उतने ज़्यादा पॉइंट।
twist_conflict-bonus_versus = जीव से सिर्फ़ पॉइंट मिलते हैं, और मैच में पॉइंट नहीं होते।
gauge_label-bonus = बोनस
piece_name-bonus_creature = बोनस
piece_title-bonus_creature = बोनस
event_message-bonus_caught = बोनस!

twist_name-blocks = ब्लॉक
twist_in_sentence-blocks = ब्लॉक
twist_tagline-blocks = सेब खाने से ब्लॉक बनते हैं
twist_summary-blocks = हर दूसरे सेब पर एक ब्लॉक जुड़ता है।

twist_name-portal = पोर्टल
twist_in_sentence-portal = पोर्टल
twist_tagline-portal = सेब से सेब तक छलाँग
twist_summary-portal = सेब जोड़ी में आते हैं। एक खाएँ और दूसरे से निकलें।
piece_name-portal = पोर्टल
event_message-portal_crossed = पोर्टल के पार।

twist_name-twin = उलट-पलट
twist_in_sentence-twin = उलट-पलट
twist_tagline-twin = सिर-पूँछ की अदला-बदली
twist_summary-twin = हर सेब सिर और पूँछ की जगह बदल देता है।
event_message-ends_swapped = सिर और पूँछ की जगह बदल गई।

twist_name-gentle = आराम से
twist_in_sentence-gentle = आराम से
twist_tagline-gentle = दीवार पर साँप रुक जाता है
twist_summary-gentle = जब तक कोई रास्ता बचा है, साँप टकराने के बजाय रुक जाता है।
twist_conflict-gentle_versus = मैच में कोई साँप दूसरों के लिए रुक नहीं सकता।

twist_name-statue = स्टैच्यू
twist_in_sentence-statue = स्टैच्यू
twist_tagline-statue = पत्थर का साँप बनता है
twist_summary-statue = हर सेब पर आपके शरीर की पत्थर की नकल बनती है। बाद में वह टूट जाती है।
piece_name-stone = पत्थर
piece_crash-stone = पत्थर से टक्कर हो गई।
piece_name-cracked_stone = चटका पत्थर
piece_crash-cracked_stone = पत्थर से टक्कर हो गई।

twist_name-mines = बम
twist_in_sentence-mines = बम
twist_tagline-mines = बमों से दूर रहें
twist_summary-mines = हर सेब एक बम रख देता है। पास जाने पर भागने के लिए तीन कदम मिलते हैं।
piece_name-mine = बम
piece_title-mine = बम
piece_crash-mine = बम से टक्कर हो गई।
piece_name-lit_mine = सुलगता बम
piece_title-lit_mine = सुलगता बम
piece_crash-lit_mine = बम से टक्कर हो गई।
piece_name-exploding_mine = सुलगता बम
piece_title-exploding_mine = सुलगता बम
piece_crash-exploding_mine = आपके बगल में बम फट गया।
event_message-mine_lit = बम सुलग गया!
event_message-mine_exploded = एक बम फट गया।

twist_name-mirror = आईना
twist_in_sentence-mirror = आईना
twist_tagline-mirror = एक साथ दो साँप चलाएँ
twist_summary-mirror = दूसरा साँप आपकी नकल करता है। दोनों खाते हैं, और दोनों टकरा सकते हैं।
twist_conflict-mirror_portal = पोर्टल एक साँप को आईने से बाहर ले जाएगा।
twist_conflict-mirror_versus = मैच में हर खिलाड़ी का एक ही साँप होता है।
piece_name-pivot = धुरी
piece_crash-pivot = आईने की धुरी से टक्कर हो गई।

twist_name-harvest = फ़सल
twist_in_sentence-harvest = फ़सल
twist_tagline-harvest = हर तरफ़ सेब ही सेब!
twist_summary-harvest = पहला सेब खाते ही 24 आ जाते हैं, और नए आते रहते हैं।
event_message-harvest_started = फ़सल तैयार!

twist_name-dice = पासा
twist_in_sentence-dice = पासा
twist_tagline-dice = एक से छह सेब आते हैं
twist_summary-dice = आखिरी सेब खाएँ, तो एक से छह नए आते हैं।
twist_conflict-dice_harvest = “पासा” और “फ़सल” दोनों तय करते हैं कि कितने सेब आएँ।
gauge_label-dice = बचे सेब
event_message-dice_thrown = नए सेब!

twist_name-shields = ढाल
twist_in_sentence-shields = ढाल
twist_tagline-shields = खुला रास्ता ढूँढें
twist_summary-shields = सेब पर एक, दो या तीन तरफ़ ढाल हो सकती है। अंदर का रास्ता ढूँढें।
twist_conflict-shields_flying = ढालें अचानक उड़कर साँप से टकरा जाएँगी।
piece_name-shield = ढाल
piece_crash-shield = सेब की ढाल से टक्कर हो गई।

twist_name-gaps = छलनी
twist_in_sentence-gaps = छलनी
twist_tagline-gaps = अपने ही छेदों से निकलें
twist_summary-gaps = आपके शरीर में छेद हैं, जिनसे निकला जा सकता है। लंबाई दोगुनी तेज़ी से बढ़ती है।

twist_name-fire = आग
twist_in_sentence-fire = आग
twist_tagline-fire = मिर्ची खाएँ, आग उगलें
twist_summary-fire = हर चौथा सेब मिर्ची है। ब्लॉक हो या अपना शरीर, जलाकर निकल जाएँ।
gauge_label-fire = आग
piece_name-chilli = मिर्ची
piece_title-chilli = मिर्ची
ornament_status-flame = मुँह से आग निकल रही है।
ornament_status-embers = आग बुझ रही है।
event_message-fire_started = आग!
event_message-fire_burnt_through = जलाकर रास्ता बना लिया।
event_message-fire_cut_tail = आपकी पूँछ जल गई।

twist_name-crates = पेटियाँ
twist_in_sentence-crates = पेटियाँ
twist_tagline-crates = पेटी को निशान तक धकेलें
twist_summary-crates = हर सेब पेटी में आता है। खोलने के लिए उसे निशान तक धकेलें।
twist_conflict-crates_big = बड़ा सेब किसी पेटी में नहीं समाता।
twist_conflict-crates_shields = ढालें पेटी को धकेलने नहीं देंगी।
piece_name-crate = पेटी
piece_title-crate = पेटी
piece_crash-crate = अटकी हुई पेटी से टक्कर हो गई।
piece_name-crate_target = निशान
piece_title-crate_target = निशान
event_message-crate_opened = पेटी खुल गई।
event_message-crate_target_moved = निशान की जगह बदल गई।

twist_name-phase = माया
twist_in_sentence-phase = माया
twist_tagline-phase = धुंधली चीज़ों के पार जाएँ
twist_summary-phase = धुंधली चीज़ों के पार जाएँ। हर सेब के बाद दूसरी चीज़ें धुंधली होती हैं।
event_message-dimensions_swapped = धुंधले और ठोस की अदला-बदली हो गई।

twist_name-arrows = तीर
twist_in_sentence-arrows = तीर
twist_tagline-arrows = तीर आपको मोड़ते हैं
twist_summary-arrows = हर मोड़ पर एक तीर बनता है। वहाँ लौटने पर वह आपको मोड़ देता है।
piece_name-arrow = तीर

twist_name-bridges = पुल
twist_in_sentence-bridges = पुल
twist_tagline-bridges = पुल से अपनी पूँछ पार करें
twist_summary-bridges = हर दूसरे सेब पर एक पुल बनता है, जहाँ अपना शरीर पार किया जा सकता है।
piece_name-bridge = पुल
piece_title-bridge = पुल

twist_name-gates = गेट
twist_in_sentence-gates = गेट
twist_tagline-gates = गेट बगल में खिसकाते हैं
twist_summary-gates = हर दूसरे सेब पर एक गेट बनता है, जो आपको एक कदम बगल में खिसका देता है।
twist_conflict-gates_mirror = गेट एक साँप को आईने से बाहर ले जाएगा।
piece_name-gate = गेट
piece_crash-gate = गेट के खंभे से टक्कर हो गई।

twist_name-spikes = काँटे
twist_in_sentence-spikes = काँटे
twist_tagline-spikes = अपने काँटों से बचें
twist_summary-spikes = आपके शरीर पर काँटे हैं, इसलिए उससे सटकर न चलें।
piece_name-spike = काँटे
piece_crash-spike = आपको अपने ही काँटे चुभ गए।

twist_name-poison = ज़हर
twist_in_sentence-poison = ज़हर
twist_tagline-poison = सड़ा सेब न खाएँ
twist_summary-poison = हर सेब के साथ एक सड़ा सेब आता है। उसे खाया, तो साँप कुछ देर काबू में नहीं रहेगा।
twist_conflict-poison_versus = मैच साँप चलाकर जीता जाता है, और ज़हर चलाने नहीं देता।
piece_name-bad_apple = ज़हर
piece_title-bad_apple = ज़हर
ornament_status-daze = चक्कर आ रहा है।
event_message-poisoned = ज़हर चढ़ गया!

twist_name-magnet = चुंबक
twist_in_sentence-magnet = चुंबक
twist_tagline-magnet = सेब खुद चले आते हैं
twist_summary-magnet = सेब आपके सिर की ओर खिंचते हैं।
twist_conflict-magnet_shields = चुंबक ढालों को खींचकर साँप से टकरा देगा।

twist_name-night = रात
twist_in_sentence-night = रात
twist_tagline-night = अँधेरे में खेलें
twist_summary-night = सिर्फ़ आपके या सेब के आसपास दिखता है। रोशनी बढ़ाने के लिए सेब खाएँ।
gauge_label-night = रोशनी

twist_name-keys = चाबियाँ
twist_in_sentence-keys = चाबियाँ
twist_tagline-keys = पहले चाबी लें
twist_summary-keys = हर सेब पर ताला है। पहले चाबी लें।
piece_name-lock = ताला
piece_title-lock = ताला
piece_crash-lock = ताले से टक्कर हो गई।
piece_name-key = चाबी
piece_title-key = चाबी
event_message-apple_unlocked = ताला खुल गया।

twist_name-zen = सुकून
twist_in_sentence-zen = सुकून
twist_tagline-zen = यहाँ हार होती ही नहीं
twist_summary-zen = कोई खतरा नहीं। जब तक मन करे, खेलें।
twist_conflict-zen_gentle = “सुकून” में टक्कर ही नहीं होती, तो “आराम से” का कोई काम नहीं।
twist_conflict-zen_statue = “सुकून” में साँप स्टैच्यू के पार निकल जाता है।
twist_conflict-zen_mines = “सुकून” में बम कुछ नहीं बिगाड़ते।
twist_conflict-zen_shields = “सुकून” में साँप ढालों के पार निकल जाता है।
twist_conflict-zen_gaps = “सुकून” में साँप बिना छेद के भी शरीर के पार निकल जाता है।
twist_conflict-zen_fire = “सुकून” में आग के जलाने लायक कोई रुकावट नहीं होती।
twist_conflict-zen_bridges = “सुकून” में साँप बिना पुल के भी शरीर के पार निकल जाता है।
twist_conflict-zen_spikes = “सुकून” में काँटे नहीं चुभते।
twist_conflict-zen_versus = “सुकून” में कोई राउंड हारेगा ही नहीं।

twist_name-tally = 1-2-3
twist_in_sentence-tally = 1-2-3
twist_tagline-tally = सेब क्रम से खाएँ
twist_summary-tally = पाँच सेबों पर नंबर हैं। उन्हें गिनती के क्रम में खाएँ।
twist_conflict-tally_harvest = “1-2-3” और “फ़सल” दोनों तय करते हैं कि कितने सेब आएँ।
twist_conflict-tally_dice = “1-2-3” और “पासा” दोनों तय करते हैं कि कितने सेब आएँ।
twist_conflict-tally_phase = “1-2-3” और “माया” दोनों तय करते हैं कि अगला सेब कौन-सा है।
piece_name-number = नंबर
