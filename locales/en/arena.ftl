## The buttons that move the camera of the 3D view.

arena_orbit_left = Orbit left
arena_orbit_right = Orbit right
arena_tilt_up = Look from higher
arena_tilt_down = Look from lower
arena_zoom_in = Zoom in
arena_zoom_out = Zoom out
