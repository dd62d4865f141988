custom_start_from = इससे शुरू करें
custom_mode = मोड

custom_preview = झलक
custom_play = खेलें
custom_share = शेयर करें
