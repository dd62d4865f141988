arena_camera = Cámara
arena_orbit_left = Mirar desde la izquierda
arena_orbit_right = Mirar desde la derecha
arena_tilt_up = Mirar desde más arriba
arena_tilt_down = Mirar desde más abajo
arena_zoom_in = Acercar
arena_zoom_out = Alejar
