custom_start_from = Partir de
custom_mode = Mode

custom_preview = Aperçu
custom_play = Jouer
custom_share = Partager
