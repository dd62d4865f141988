arena_camera = Câmera
arena_orbit_left = Olhar da esquerda
arena_orbit_right = Olhar da direita
arena_tilt_up = Olhar mais de cima
arena_tilt_down = Olhar mais de baixo
arena_zoom_in = Aproximar
arena_zoom_out = Afastar
