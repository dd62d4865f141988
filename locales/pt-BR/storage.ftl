storage_replays_removed = O espaço acabou, então replays antigos foram removidos. Os pontos continuam guardados.
storage_failing = O armazenamento deste navegador está bloqueado ou cheio, então os recordes não vão ficar guardados.
storage_level_unsaved = Sua fase “{ $title }” não foi salva: o armazenamento deste navegador está bloqueado ou cheio. Para não perder, copie o texto dela no editor.
storage_levels_unsaved = Sua fase “{ $title }” e mais { $others } não foram salvas: o armazenamento deste navegador está bloqueado ou cheio. Para não perder, copie o texto delas em Minhas fases.
storage_data_too_new = Alguns dados guardados são de uma versão mais nova do jogo. Eles ficam como estão, e você pode continuar jogando.
storage_data_damaged = Alguns dados guardados estão com defeito. Eles ficam como estão, e você pode continuar jogando.

import_empty = Este arquivo está vazio. Nada foi alterado.
import_too_large = Este arquivo é grande demais: os limites são 20 MB e 20.000 documentos. Nada foi alterado.
import_unreadable = Não deu para ler este arquivo. Nada foi alterado.
import_not_utf8 = Este arquivo não é texto UTF-8. Salve de novo como UTF-8. Nada foi alterado.
import_not_a_backup = Este arquivo não é um backup do Dragon Snake. Nada foi alterado.
import_no_room = Este arquivo não cabe: o armazenamento deste navegador está bloqueado ou cheio demais. Nada foi alterado.

import_not_json = Este arquivo está cortado, com defeito ou não é JSON. Nada foi alterado.
import_too_new = Este arquivo é de uma versão mais nova do jogo. Nada foi alterado.
import_bad_field = Este arquivo está com defeito: “{ $field }” está faltando ou errado. Nada foi alterado.

import_document_not_json = Este arquivo está cortado, com defeito ou não é JSON, em “{ $document }”. Nada foi alterado.
import_document_too_new = Este arquivo é de uma versão mais nova do jogo, em “{ $document }”. Nada foi alterado.
import_document_bad_field = Este arquivo está com defeito: “{ $field }” está faltando ou errado, em “{ $document }”. Nada foi alterado.
