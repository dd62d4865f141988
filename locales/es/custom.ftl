custom_start_from = Partir de
custom_mode = Modo

custom_preview = Vista previa
custom_play = Jugar
custom_share = Compartir
