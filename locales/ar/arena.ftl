arena_camera = الكاميرا
arena_orbit_left = النظر من اليسار
arena_orbit_right = النظر من اليمين
arena_tilt_up = النظر من أعلى
arena_tilt_down = النظر من أسفل
arena_zoom_in = تكبير
arena_zoom_out = تصغير
