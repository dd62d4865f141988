board_label = { $cols } गुणा { $rows } खानों का बोर्ड
