arena_camera = Kamera
arena_orbit_left = Lihat dari kiri
arena_orbit_right = Lihat dari kanan
arena_tilt_up = Lihat lebih tinggi
arena_tilt_down = Lihat lebih rendah
arena_zoom_in = Perbesar
arena_zoom_out = Perkecil
