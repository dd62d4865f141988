arena_camera = Kamera
arena_orbit_left = Soldan bak
arena_orbit_right = Sağdan bak
arena_tilt_up = Daha yukarıdan bak
arena_tilt_down = Daha aşağıdan bak
arena_zoom_in = Yakınlaştır
arena_zoom_out = Uzaklaştır
