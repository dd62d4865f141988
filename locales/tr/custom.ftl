custom_start_from = Temel mod
custom_mode = Mod

custom_preview = Önizleme
custom_play = Oyna
custom_share = Paylaş
