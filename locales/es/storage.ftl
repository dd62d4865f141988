storage_replays_removed = No quedaba espacio, así que se borraron repeticiones antiguas. Todos los puntos se conservan.
storage_failing = El almacenamiento de este navegador está bloqueado o lleno, así que no se guardarán los récords.
storage_level_unsaved = Tu nivel «{ $title }» no se guardó: el almacenamiento de este navegador está bloqueado o lleno. Para no perderlo, copia su texto en el editor.
storage_levels_unsaved = Tu nivel «{ $title }» y { $others } más no se guardaron: el almacenamiento de este navegador está bloqueado o lleno. Para no perderlos, copia su texto en Mis niveles.
storage_data_too_new = Algunos datos guardados son de una versión más nueva del juego. Se quedan como están, y puedes seguir jugando.
storage_data_damaged = Algunos datos guardados están dañados. Se quedan como están, y puedes seguir jugando.

import_empty = Este archivo está vacío. No se cambió nada.
import_too_large = Este archivo es demasiado grande: los límites son 20 MB y 20 000 documentos. No se cambió nada.
import_unreadable = No se pudo leer este archivo. No se cambió nada.
import_not_utf8 = Este archivo no es texto UTF-8. Vuelve a guardarlo como UTF-8. No se cambió nada.
import_not_a_backup = Este archivo no es una copia de seguridad de Dragon Snake. No se cambió nada.
import_no_room = Este archivo no cabe: el almacenamiento de este navegador está bloqueado o demasiado lleno. No se cambió nada.

import_not_json = Este archivo está cortado, está dañado o no es JSON. No se cambió nada.
import_too_new = Este archivo es de una versión más nueva del juego. No se cambió nada.
import_bad_field = Este archivo está dañado: «{ $field }» falta o está mal. No se cambió nada.

import_document_not_json = Este archivo está cortado, está dañado o no es JSON, en «{ $document }». No se cambió nada.
import_document_too_new = Este archivo es de una versión más nueva del juego, en «{ $document }». No se cambió nada.
import_document_bad_field = Este archivo está dañado: «{ $field }» falta o está mal, en «{ $document }». No se cambió nada.
