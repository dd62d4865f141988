settings_language = Bahasa
settings_language_failed = Bahasa itu gagal dimuat. Cek internetmu, lalu coba lagi.

settings_theme = Tema
settings_theme_dark = Gelap
settings_theme_light = Terang
settings_theme_lcd = LCD
settings_theme_contrast = Kontras tinggi

settings_playing = Bermain
settings_mute = Senyap
settings_mute_detail = Tanpa suara.
settings_vibration = Getar
settings_vibration_detail = HP bergetar saat kamu makan.
settings_pad = Tombol di layar
settings_pad_detail = Ketuk empat panah untuk menyetir.
settings_two_keys = Setir dua tombol
settings_two_keys_detail = Seperti mobil, cukup kiri dan kanan.

settings_sharing = Berbagi

settings_advanced = Lanjutan
settings_keys = Tombol
settings_keys_advice = Pilih tombol yang mau diganti. Esc untuk batal.
settings_press_a_key = Tekan tombol…
settings_no_key = Kosong
settings_reset_keys = Reset tombol
