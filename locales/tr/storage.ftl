storage_replays_removed = Depolama dolduğu için eski tekrarlar silindi. Bütün puanlar duruyor.
storage_failing = Tarayıcının depolaması engellenmiş ya da dolu, rekorlar saklanmayacak.
storage_level_unsaved = “{ $title }” bölümün kaydedilmedi: tarayıcının depolaması engellenmiş ya da dolu. Kaybetmemek için editörde metnini kopyala.
storage_levels_unsaved = “{ $title }” ve { $others } bölümün daha kaydedilmedi: tarayıcının depolaması engellenmiş ya da dolu. Kaybetmemek için Bölümlerim’de metinlerini kopyala.
storage_data_too_new = Bazı kayıtlı veriler oyunun daha yeni bir sürümünden. Oldukları gibi kalacaklar, oynamaya devam edebilirsin.
storage_data_damaged = Bazı kayıtlı veriler bozuk. Oldukları gibi kalacaklar, oynamaya devam edebilirsin.

import_empty = Bu dosya boş. Hiçbir şey değişmedi.
import_too_large = Bu dosya çok büyük: sınır 20 MB ve 20.000 belge. Hiçbir şey değişmedi.
import_unreadable = Bu dosya okunamadı. Hiçbir şey değişmedi.
import_not_utf8 = Bu dosya UTF-8 metni değil. UTF-8 olarak yeniden kaydet. Hiçbir şey değişmedi.
import_not_a_backup = Bu dosya bir Dragon Snake yedeği değil. Hiçbir şey değişmedi.
import_no_room = Bu dosya sığmıyor: tarayıcının depolaması engellenmiş ya da çok dolu. Hiçbir şey değişmedi.

import_not_json = Bu dosya eksik, bozuk ya da JSON değil. Hiçbir şey değişmedi.
import_too_new = Bu dosya oyunun daha yeni bir sürümünden. Hiçbir şey değişmedi.
import_bad_field = Bu dosya bozuk: “{ $field }” eksik ya da yanlış. Hiçbir şey değişmedi.

import_document_not_json = Bu dosyanın “{ $document }” kısmı eksik, bozuk ya da JSON değil. Hiçbir şey değişmedi.
import_document_too_new = Bu dosyanın “{ $document }” kısmı oyunun daha yeni bir sürümünden. Hiçbir şey değişmedi.
import_document_bad_field = Bu dosya bozuk: “{ $document }” kısmında “{ $field }” eksik ya da yanlış. Hiçbir şey değişmedi.
