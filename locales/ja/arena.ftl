arena_camera = カメラ
arena_orbit_left = 左から見る
arena_orbit_right = 右から見る
arena_tilt_up = 高くから見る
arena_tilt_down = 低くから見る
arena_zoom_in = ズームイン
arena_zoom_out = ズームアウト
