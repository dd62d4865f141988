gallery_your_mix = आपका मिक्स
gallery_empty_mix = खेलने के लिए ट्विस्ट चुनें। कई ट्विस्ट मिलाने हों, तो “मिक्स” दबाएँ।
gallery_play_mix = मिक्स खेलें
gallery_share = शेयर करें
gallery_clear = साफ़ करें
gallery_surprise = सरप्राइज़!

gallery_new = नया
gallery_best = बेस्ट { $score }
gallery_mix = मिक्स
gallery_mix_twist = मिक्स करें: { $twist }
