replay_caption = रीप्ले · आखिरी स्कोर { $score } · कदम { $step } / { $steps }
replay_step = कदम
replay_step_back = एक कदम पीछे
replay_step_forward = एक कदम आगे
replay_speed = स्पीड ×{ $rate }
replay_watch_again = फिर देखें
replay_close = रीप्ले बंद करें
replay_race = रेस

replay_challenge_label = चैलेंज
replay_challenge_by = { $name } ने आपको चैलेंज किया है!
replay_challenge_nameless = एक दोस्त ने आपको चैलेंज किया है!
replay_challenge_own = यह आपका ही गेम है।
replay_score_to_beat = यह स्कोर पार करें
replay_watch = देखें

replay_progress_title = लंबा गेम खुल रहा है
replay_progress_label = जाँचे गए कदम
replay_progress_percent = { $percent }%
