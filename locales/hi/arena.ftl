arena_camera = कैमरा
arena_orbit_left = बाएँ से देखें
arena_orbit_right = दाएँ से देखें
arena_tilt_up = और ऊपर से देखें
arena_tilt_down = और नीचे से देखें
arena_zoom_in = ज़ूम इन
arena_zoom_out = ज़ूम आउट
