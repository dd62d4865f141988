use super::Paint;

/// One SVG path of a flat picture. The cell runs from -10 to 10 each way, and the thing faces up.
pub struct FlatPath {
    paint: Paint,
    style: Style,
    data: &'static str,
}

enum Style {
    Fill,
    TranslucentFill,
    Stroke { width: u8 },
}

impl FlatPath {
    pub fn markup(&self) -> String {
        let (property, data) = (self.paint.property(), self.data);
        let style = match self.style {
            Style::Fill => format!("fill:var({property})"),
            Style::TranslucentFill => format!("fill:var({property});opacity:.22"),
            Style::Stroke { width } => format!("stroke:var({property});stroke-width:{width}"),
        };
        format!(r#"<path style="{style}" d="{data}"/>"#)
    }
}

pub const fn fill(paint: Paint, data: &'static str) -> FlatPath {
    FlatPath { paint, style: Style::Fill, data }
}

pub const fn translucent(paint: Paint, data: &'static str) -> FlatPath {
    FlatPath { paint, style: Style::TranslucentFill, data }
}

/// A stroke has round ends, so one of no length is a dot.
pub const fn stroke(paint: Paint, width: u8, data: &'static str) -> FlatPath {
    FlatPath { paint, style: Style::Stroke { width }, data }
}
