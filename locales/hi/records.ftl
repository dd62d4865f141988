records_games = गेम
records_wins = जीत
records_apples = सेब
records_steps = कदम
records_against_rivals = बॉट से मैच

records_filter = कौन-से गेम दिखाएँ
records_filter_all = सभी
records_filter_daily = डेली
records_filter_levels = लेवल
records_empty = एक गेम खेलें, उसका रिकॉर्ड यहाँ दिखेगा।
records_show_more = और दिखाएँ

records_best_split = सबसे तेज़ { $apples } सेब
records_split = { $time } में { $apples } सेब
records_latest_run = पिछला गेम · { $date }
records_replay = रीप्ले
records_race = रेस
records_share = शेयर करें
records_copy_result = नतीजा कॉपी करें
records_remove = हटाएँ
records_recent_scores = हाल के स्कोर
records_chart = स्कोर, पुराने से नए: { $scores }

records_match_rounds = { $most }–{ $next }
records_match_tied = { $most }–{ $most } की बराबरी है।
records_match_you_lead = आप { $most }–{ $next } से आगे हैं।
records_match_leads = { $name } { $most }–{ $next } से आगे हैं।
records_match_you_won = { $most }–{ $next } से आपकी जीत हुई।
records_match_won = { $most }–{ $next } से { $name } की जीत हुई।
records_match_stopped_tied = मैच { $most }–{ $most } की बराबरी पर रुका।
records_match_you_led = मैच आपकी { $most }–{ $next } की बढ़त पर रुका।
records_match_led = मैच { $name } की { $most }–{ $next } की बढ़त पर रुका।
records_level_you_won = आपकी जीत हुई।
records_level_won = { $name } की जीत हुई।
records_match_first_seat =
    { $count ->
        [one] पहले खिलाड़ी ने { $count } राउंड जीता।
       *[other] पहले खिलाड़ी ने { $count } राउंड जीते।
    }
records_matches = { $count } मैच

records_backup_advice = रिकॉर्ड इसी ब्राउज़र में रहते हैं। सँभालकर रखने या कहीं और ले जाने के लिए उन्हें एक्सपोर्ट करें।
records_home_screen_advice = होम स्क्रीन वाले गेम के रिकॉर्ड अलग होते हैं: एक से एक्सपोर्ट करें, दूसरे में इंपोर्ट।
records_export = एक्सपोर्ट
records_import = इंपोर्ट
