settings_language = Dil
settings_language_failed = Bu dil yüklenemedi. İnternetini kontrol et, sonra yine dene.

settings_theme = Tema
settings_theme_dark = Koyu
settings_theme_light = Açık
settings_theme_lcd = LCD
settings_theme_contrast = Yüksek kontrast

settings_playing = Oynanış
settings_mute = Sessiz
settings_mute_detail = Hiç ses çıkmaz.
settings_vibration = Titreşim
settings_vibration_detail = Bir şey yiyince telefon titrer.
settings_pad = Ekran tuşları
settings_pad_detail = Dört oka dokunarak yön ver.
settings_two_keys = İki tuşla yön verme
settings_two_keys_detail = Araba sürer gibi, yalnızca sol ve sağ.

settings_sharing = Paylaşım

settings_advanced = Gelişmiş
settings_keys = Tuşlar
settings_keys_advice = Değiştirmek için bir tuş seç. Esc ile vazgeç.
settings_press_a_key = Bir tuşa bas…
settings_no_key = Tuş yok
settings_reset_keys = Tuşları sıfırla
