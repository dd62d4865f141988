storage_replays_removed = 存储空间满了，所以删掉了旧的回放。得分都还在。
storage_failing = 这个浏览器的存储空间被禁用或已满，纪录没法保存。
storage_level_unsaved = 你的关卡“{ $title }”没保存：这个浏览器的存储空间被禁用或已满。想留住它，请在编辑器里复制它的文本。
storage_levels_unsaved = 你的“{ $title }”和另外{ $others }个关卡没保存：这个浏览器的存储空间被禁用或已满。想留住它们，请在“我的关卡”里复制文本。
storage_data_too_new = 有些存档来自新版游戏。它们会原样保留，你可以接着玩。
storage_data_damaged = 有些存档损坏了。它们会原样保留，你可以接着玩。

import_empty = 这个文件是空的。没有做任何改动。
import_too_large = 这个文件太大了：最多20 MB、20,000份数据。没有做任何改动。
import_unreadable = 读不了这个文件。没有做任何改动。
import_not_utf8 = 这个文件不是UTF-8文本，请另存为UTF-8。没有做任何改动。
import_not_a_backup = 这个文件不是Dragon Snake的备份。没有做任何改动。
import_no_room = 这个文件放不下：浏览器的存储空间被禁用或太满了。没有做任何改动。

import_not_json = 这个文件不完整、已损坏或者不是JSON。没有做任何改动。
import_too_new = 这个文件来自新版游戏。没有做任何改动。
import_bad_field = 这个文件损坏了：“{ $field }”缺失或有误。没有做任何改动。

import_document_not_json = 这个文件里的“{ $document }”不完整、已损坏或者不是JSON。没有做任何改动。
import_document_too_new = 这个文件里的“{ $document }”来自新版游戏。没有做任何改动。
import_document_bad_field = 这个文件损坏了：“{ $document }”里的“{ $field }”缺失或有误。没有做任何改动。
