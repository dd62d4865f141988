## The buttons that move the camera of the 3D view.

# It shows and hides the other six.
arena_camera = Camera
arena_orbit_left = Look from the left
arena_orbit_right = Look from the right
arena_tilt_up = Look from higher
arena_tilt_down = Look from lower
arena_zoom_in = Zoom in
arena_zoom_out = Zoom out
