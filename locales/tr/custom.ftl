custom_start_from = Şununla başla
custom_mode = Mod

custom_preview = Önizleme
custom_play = Oyna
custom_share = Paylaş
