settings_language = Langue
settings_language_failed = Impossible de charger cette langue. Vérifie ta connexion, puis réessaie.

settings_theme = Thème
settings_theme_dark = Sombre
settings_theme_light = Clair
settings_theme_lcd = LCD
settings_theme_contrast = Contraste élevé

settings_playing = Jeu
settings_mute = Sans son
settings_mute_detail = Aucun bruit.
settings_vibration = Vibrations
settings_vibration_detail = Le téléphone vibre quand tu manges.
settings_pad = Flèches à l’écran
settings_pad_detail = Touche les quatre flèches pour te diriger.
settings_two_keys = Jeu à deux touches
settings_two_keys_detail = Comme en voiture : juste gauche et droite.

settings_sharing = Partage

settings_advanced = Avancé
settings_keys = Touches
settings_keys_advice = Choisis une touche pour la changer. Échap annule.
settings_press_a_key = Appuie sur une touche…
settings_no_key = Aucune
settings_reset_keys = Touches par défaut
