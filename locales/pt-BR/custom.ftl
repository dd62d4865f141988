custom_start_from = Começar com
custom_mode = Modo

custom_preview = Prévia
custom_play = Jogar
custom_share = Compartilhar
