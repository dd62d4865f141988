arena_camera = Kamera
arena_orbit_left = Von links schauen
arena_orbit_right = Von rechts schauen
arena_tilt_up = Von weiter oben schauen
arena_tilt_down = Von weiter unten schauen
arena_zoom_in = Näher ran
arena_zoom_out = Weiter weg
