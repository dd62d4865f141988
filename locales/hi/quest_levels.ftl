quest_chapter_name-orchard = बगीचा

quest_level_title-first-bite = पहला निवाला
quest_level_tip-first-bite = सेबों के पीछे चलें। यहाँ दीवार आपको बस रोकती है।

quest_level_title-garden-paths = बाग की पगडंडियाँ
quest_level_tip-garden-paths = अब से टक्कर हुई, तो लेवल खत्म। चक्कर लगाएँ और आखिर में बीच में पहुँचें।

quest_level_title-over-the-edge = किनारे के पार
quest_level_tip-over-the-edge = अगले खेत में जाने के लिए किनारे से बाहर निकलें।

quest_level_title-prize-pumpkin = इनामी कद्दू
quest_level_tip-prize-pumpkin = यहाँ सितारे पॉइंट से मिलते हैं। बड़े सेब के पाँच पॉइंट हैं।

quest_level_title-butterflies = तितलियाँ
quest_level_tip-butterflies = सेब जहाँ है वहाँ नहीं, जहाँ पहुँचेगा वहाँ जाएँ।

quest_level_title-windfall = छप्पर फाड़ के
quest_level_tip-windfall = लंबाई तेज़ी से बढ़ेगी, इसलिए मुड़ने की जगह छोड़ें।

quest_level_title-join-the-dots = बिंदु मिलाओ
quest_level_tip-join-the-dots = इस नंबर तक पहुँचने से पहले अगला ढूँढ लें।

quest_level_title-the-grass-snake = घास का साँप
quest_level_tip-the-grass-snake = उससे ज़्यादा देर टिकें। या लंबाई बढ़ाकर सिर भिड़ा दें।

quest_chapter_name-castle = किला

quest_level_title-lock-and-key = ताला-चाबी
quest_level_tip-lock-and-key = पहले चाबी लें। ताला दीवार जैसा है।

quest_level_title-shield-wall = ढालों की दीवार
quest_level_tip-shield-wall = हर सेब एक तरफ़ से खुला है।

quest_level_title-secret-passages = खुफ़िया रास्ते
quest_level_tip-secret-passages = घुसने से पहले देख लें कि निकलना कहाँ है।

quest_level_title-falling-masonry = गिरती ईंटें
quest_level_tip-falling-masonry = जल्दी! छत गिर रही है।

quest_level_title-a-mouse-in-the-pantry = रसोई में चूहा
quest_level_tip-a-mouse-in-the-pantry = हर पाँच सेब के बाद चूहा आता है। उसे पकड़ें!

quest_level_title-the-dungeon = तहखाना
quest_level_tip-the-dungeon = सेब चमकते हैं। उनके बीच के दरवाज़े याद रखें।

quest_level_title-siege = घेराबंदी
quest_level_tip-siege = यह दीवार सिर्फ़ आग से टूटेगी। मिर्ची इसके पास ही खाएँ।

quest_level_title-two-knights = दो सूरमा
quest_level_tip-two-knights = उन्हें आपस में लड़ने दें, तब तक आप सेब खाएँ।

quest_chapter_name-temple = खंडहर

quest_level_title-heads-and-tails = चित या पट
quest_level_tip-heads-and-tails = हर सेब सिर और पूँछ की जगह बदल देता है। बंद गली से ऐसे ही निकलें।

quest_level_title-offerings = भेंट
quest_level_tip-offerings = हर पेटी के पीछे जाएँ और उसे निशान तक धकेलें।

quest_level_title-one-way-streets = वन-वे गलियाँ
quest_level_tip-one-way-streets = तीरों पर चढ़ने से पहले देखें कि वे कहाँ ले जाते हैं।

quest_level_title-sluices = नहर के फाटक
quest_level_tip-sluices = गेट आपको एक कदम बगल में खिसका देता है।

quest_level_title-small-loops-first = पहले छोटे चक्कर
quest_level_tip-small-loops-first = जब तक लंबाई कम है, छोटे चक्कर निपटा लें।

quest_level_title-one-stroke = बिना पेन उठाए
quest_level_tip-one-stroke = पूँछ सिर्फ़ पुल पार करते समय खिसकती है।

quest_level_title-the-stone-garden = पत्थरों का बाग
quest_level_tip-the-stone-garden = हर सेब के बाद आपके शरीर की जगह पत्थर रह जाते हैं।

quest_level_title-the-guardian = पहरेदार
quest_level_tip-the-guardian = वह आपकी चाल पर ही चलता है। लंबाई बढ़ाएँ, फिर उसे घेर लें।

quest_chapter_name-marsh = दलदल

quest_level_title-lodestone = चुंबकी पत्थर
quest_level_tip-lodestone = सेब आपके पास आते हैं, पर ब्लॉक के पार नहीं।

quest_level_title-toadstools = कुकुरमुत्ते
quest_level_tip-toadstools = लाल वाले खाएँ। बाकी से दूर रहें।

quest_level_title-loose-weave = ढीली बुनाई
quest_level_tip-loose-weave = जगह न बचे, तो अपने शरीर के छेद से निकल जाएँ।

quest_level_title-minefield = बमों का मैदान
quest_level_tip-minefield = बम के पास से सीधे निकल जाएँ। वहाँ कभी न पलटें।

quest_level_title-brambles = कँटीली झाड़ियाँ
quest_level_tip-brambles = आपके काँटे निकल आए! खुद से सटकर न चलें।

quest_level_title-will-o-the-wisp = छलावा
quest_level_tip-will-o-the-wisp = धुंधली दीवारों के पार जाएँ। हर सेब के बाद दूसरी दीवारें धुंधली होती हैं।

quest_level_title-still-water = ठहरा पानी
quest_level_tip-still-water = जब तक दोनों पास न आएँ, एक ही साँप पर नज़र रखें।

quest_level_title-the-marsh-viper = दलदल का नाग
quest_level_tip-the-marsh-viper = हर पाँच सेब के बाद दोनों की स्पीड बढ़ती है।

quest_chapter_name-sky = आसमान

quest_level_title-above-the-clouds = बादलों के ऊपर
quest_level_tip-above-the-clouds = यहाँ कोई खतरा नहीं। सीधा रास्ता पकड़ें।

quest_level_title-swallows = फुर्र-फुर्र चिड़ियाँ
quest_level_tip-swallows = चिड़ियाँ किनारा पार नहीं कर सकतीं, पर आपका साँप कर सकता है।

quest_level_title-star-keys = तारों की चाबियाँ
quest_level_tip-star-keys = चाबी अँधेरे में चमकती है। चाँद से न टकराएँ।

quest_level_title-island-hopping = टापू-टापू छलाँग
quest_level_tip-island-hopping = हर नंबर के दो पोर्टल हैं। पास वाले में जाएँ।

quest_level_title-trade-winds = मानसूनी हवाएँ
quest_level_tip-trade-winds = हर मोड़ पर एक तीर बनता है। तीर आपको एक बार मोड़ता है।

quest_level_title-hailstorm = ओलों की बौछार
quest_level_tip-hailstorm = सेब हर तरफ़ से आते हैं। अपने लिए जगह छोड़ें।

quest_level_title-dragons-breath = ड्रैगन की फूँक
quest_level_tip-dragons-breath = आपके पीछे पत्थर छूटते हैं। उन्हें जलाने के लिए मिर्ची खाएँ।

quest_level_title-the-elder-dragon = बुज़ुर्ग ड्रैगन
quest_level_tip-the-elder-dragon = शुरू में आपका साँप बड़ा है। उसके बढ़ने से पहले हमला करें!
