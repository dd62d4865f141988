arena_camera = Камера
arena_orbit_left = Вид слева
arena_orbit_right = Вид справа
arena_tilt_up = Вид повыше
arena_tilt_down = Вид пониже
arena_zoom_in = Приблизить
arena_zoom_out = Отдалить
