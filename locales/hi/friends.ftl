friends_name = आपका नाम
friends_name_advice = कोई निकनेम लिखें, वह आपके लिंक में दिखेगा।
friends_name_saved = नए लिंक बताएँगे कि उन्हें { $name } ने भेजा है।
friends_name_share_again = फिर शेयर करें, तो लिंक बताएगा कि उसे { $name } ने भेजा है।

friends_ghost = { $name } ने आपको चैलेंज किया है!

friends_title = दोस्त
friends_how = दोस्त के डेली गेम का लिंक खोलें। उनका स्कोर यहाँ आपकी पहली कोशिश के साथ दिखेगा।
friends_older_game = { $game } (पुराने नियम)
friends_count = { $count } दोस्त
friends_you = आप
friends_nameless = एक दोस्त
friends_unplayable = खराब लिंक
friends_race = रेस
friends_remove = { $name } को हटाएँ
friends_too_long = यह गेम दोस्तों की लिस्ट के लिए बहुत लंबा है।

friends_remove_title = यह स्कोर हटाएँ?
friends_remove_consequence = { $name } का स्कोर इस लिस्ट से हट जाएगा। वापस लाने के लिए उनका लिंक फिर खोलें।
friends_remove_confirm = हटाएँ
