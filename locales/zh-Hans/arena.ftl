arena_camera = 镜头
arena_orbit_left = 从左边看
arena_orbit_right = 从右边看
arena_tilt_up = 从高处看
arena_tilt_down = 从低处看
arena_zoom_in = 放大
arena_zoom_out = 缩小
