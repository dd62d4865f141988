editor_try = Probar
editor_share = Compartir

editor_tools = Herramienta
editor_changes = Cambios
editor_undo = Deshacer
editor_redo = Rehacer
editor_zoom = Zoom
editor_zoom_in = Acercar
editor_zoom_out = Alejar
editor_zoom_fit = Ver todo el tablero
editor_tooltip = { $name } ({ $keys })
editor_undo_keys = Ctrl+Z
editor_redo_keys = Ctrl+Y
editor_undo_keys_apple = ⌘Z
editor_redo_keys_apple = ⇧⌘Z

editor_drawing = Dibujo
editor_can_be_shared = Ganaste este nivel: ya puedes compartirlo.
editor_must_be_won = Prueba tu nivel. Gánalo para compartirlo.
editor_not_saved = ¡Sin guardar!

editor_mend_no_start = Elige Serpiente 1 y dibújala.
editor_mend_erase_snake = Borra la cabeza de una serpiente.
editor_mend_player = Elige el pincel de esta serpiente y cambia quién la guía.
editor_mend_no_rival = Dibuja la Serpiente 2 o elige otro objetivo.
editor_mend_needless_rival = Elige ese objetivo o borra la cabeza de esta serpiente.
editor_mend_speed = Elige otra velocidad.
editor_mend_no_room = Elige su pincel y muévela, gírala o acórtala.
editor_mend_added_snake = Borra lo que estorba o mueve la primera serpiente.
editor_mend_walls = Borra un muro para que pase la serpiente.
editor_mend_no_exit = Dibuja una salida o elige otro objetivo.
editor_mend_needless_exit = Elige ese objetivo o borra la salida.
editor_mend_too_few_apples = Dibuja más manzanas o pide menos.
editor_mend_twists = Cambia las variantes o borra la pieza.
editor_mend_half_gate = Vuelve a dibujar la compuerta o bórrala.
editor_mend_ownerless = Dibuja otra manzana o borra la pieza.

editor_tips = Consejos
editor_tips_mouse = Ratón
editor_tips_mouse_text = El botón derecho borra. Alt y clic copia un pincel. La rueda hace zoom. Mantén pulsado Espacio o el botón central para mover el tablero.
editor_tips_touch = Dedos
editor_tips_touch_text = Con un dedo dibujas. Con dos haces zoom y mueves el tablero.
editor_tips_keys = Teclas
editor_keys = Las flechas mueven, Espacio pinta, Mayús con una flecha dibuja y Supr borra.

editor_symmetries = Espejo
editor_current_symmetry = Espejo: { $symmetry }
editor_no_symmetry = Espejo: no
editor_brushes = Pincel
editor_current_brush = Pincel: { $brush }

editor_number_less = { $name }: menos
editor_number_more = { $name }: más
editor_number_range = Escribe un número entero del { $least } al { $most }.

editor_facing = Dirección
editor_facing_up = Arriba
editor_facing_right = Derecha
editor_facing_down = Abajo
editor_facing_left = Izquierda
editor_steered_by = Quién la guía
editor_length = Largo

editor_level = Nivel
editor_title = Título
editor_cut_off = Parte de tu dibujo quedó fuera del tablero. Agranda el tablero para recuperarla.
editor_random_apples = Manzanas nuevas
editor_apples_at_once = En el tablero
editor_apples_none = No salen manzanas nuevas. Solo están las que tú dibujes.
editor_apples_some = Salen manzanas nuevas hasta que haya al menos { $count } en el tablero. Las que dibujes también cuentan.
editor_seed = Semilla
editor_seed_note = Con otra semilla, las cosas nuevas salen en otros lugares.
editor_step_millis = Milisegundos por paso
editor_twist_summary = { $twist }: { $summary }

editor_goals = Objetivo
editor_current_goal = Objetivo: { $goal }
editor_apples_to_eat = Por comer
editor_apples_before_exit = Comer antes
editor_steps_to_last = Pasos

editor_as_text = Como texto
editor_export_file = Exportar archivo
editor_copy_text = Copiar el texto

editor_new_level = Nuevo nivel
editor_no_levels = Todo lo que dibujes se va guardando aquí.
editor_level_won = Ganado y listo para compartir
editor_level_not_won = Aún sin ganar
editor_open = Abrir
editor_copy = Copiar
editor_delete = Borrar

editor_import = Importar
editor_level_text = Texto de un nivel
editor_import_text = Importar el texto
editor_import_file = Importar archivo
editor_text_empty = No hay texto que importar. Pega un nivel o elige un archivo.
editor_file_empty = Este archivo está vacío.
editor_file_too_large = El texto de un nivel ocupa como máximo { $kilobytes } KB.
editor_file_not_utf8 = Este archivo no es texto UTF-8. Vuelve a guardarlo como UTF-8 o pega su texto.
editor_file_unreadable = No se pudo leer el archivo.
