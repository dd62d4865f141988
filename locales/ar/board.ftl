board_label = لوحة عرضها { $cols } وطولها { $rows } من الخانات
