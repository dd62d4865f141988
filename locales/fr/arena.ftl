arena_camera = Caméra
arena_orbit_left = Voir depuis la gauche
arena_orbit_right = Voir depuis la droite
arena_tilt_up = Voir de plus haut
arena_tilt_down = Voir de plus bas
arena_zoom_in = Zoomer
arena_zoom_out = Dézoomer
