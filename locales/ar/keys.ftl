key_backspace = Backspace
key_enter = Enter
key_escape = Esc
key_space = مسافة
key_on_number_pad = Num { $key }

action_steer =
    { $way ->
        [up] أعلى
        [right] يمين
        [down] أسفل
       *[left] يسار
    }
action_steer_seat =
    { $way ->
        [up] اللاعب { $number }: أعلى
        [right] اللاعب { $number }: يمين
        [down] اللاعب { $number }: أسفل
       *[left] اللاعب { $number }: يسار
    }
action_pause = إيقاف مؤقت
action_restart = بدء من جديد
action_hint = تلميح
action_view = 2D أو 3D
action_mute = كتم الصوت
action_help = مساعدة

key_is_reserved = لا يمكن استخدام المفتاح { $key }: الصفحة تحتاج إليه.
key_steers = المفتاح { $key } مستخدم للتوجيه { $way }. يجب تغييره أولًا.
key_steers_seat = المفتاح { $key } مستخدم لتوجيه اللاعب { $number } { $way }. يجب تغييره أولًا.
key_is_used =
    { $action ->
        [pause] المفتاح { $key } مستخدم للإيقاف المؤقت. يجب تغييره أولًا.
        [restart] المفتاح { $key } مستخدم للبدء من جديد. يجب تغييره أولًا.
        [hint] المفتاح { $key } مستخدم للتلميح. يجب تغييره أولًا.
        [view] المفتاح { $key } مستخدم لتبديل العرض. يجب تغييره أولًا.
        [mute] المفتاح { $key } مستخدم لكتم الصوت. يجب تغييره أولًا.
       *[help] المفتاح { $key } مستخدم للمساعدة. يجب تغييره أولًا.
    }
