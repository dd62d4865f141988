custom_start_from = Mulai dari
custom_mode = Mode

custom_preview = Pratinjau
custom_play = Main
custom_share = Bagikan
