settings_language = Idioma
settings_language_failed = Não deu para carregar esse idioma. Confira sua internet e tente de novo.

settings_theme = Tema
settings_theme_dark = Escuro
settings_theme_light = Claro
settings_theme_lcd = LCD
settings_theme_contrast = Alto contraste

settings_playing = Jogo
settings_mute = Sem som
settings_mute_detail = Tudo em silêncio.
settings_vibration = Vibração
settings_vibration_detail = O celular vibra quando você come.
settings_pad = Setas na tela
settings_pad_detail = Toque nas quatro setas para guiar.
settings_two_keys = Guiar com duas teclas
settings_two_keys_detail = Como em um carro: só esquerda e direita.

settings_sharing = Compartilhar

settings_advanced = Avançado
settings_keys = Teclas
settings_keys_advice = Escolha uma tecla para trocar. Esc cancela.
settings_press_a_key = Aperte uma tecla…
settings_no_key = Sem tecla
settings_reset_keys = Restaurar teclas
