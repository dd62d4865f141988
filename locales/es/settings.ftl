settings_language = Idioma
settings_language_failed = No se pudo cargar ese idioma. Revisa tu conexión y vuelve a intentarlo.

settings_theme = Tema
settings_theme_dark = Oscuro
settings_theme_light = Claro
settings_theme_lcd = LCD
settings_theme_contrast = Alto contraste

settings_playing = Juego
settings_mute = Silenciar
settings_mute_detail = Sin sonidos.
settings_vibration = Vibración
settings_vibration_detail = El teléfono vibra cuando comes.
settings_pad = Flechas en pantalla
settings_pad_detail = Toca las cuatro flechas para moverte.
settings_two_keys = Control con dos teclas
settings_two_keys_detail = Como un volante: izquierda y derecha.

settings_sharing = Compartir

settings_advanced = Avanzado
settings_keys = Teclas
settings_keys_advice = Elige una tecla para cambiarla. Esc cancela.
settings_press_a_key = Pulsa una tecla…
settings_no_key = Sin tecla
settings_reset_keys = Restablecer teclas
