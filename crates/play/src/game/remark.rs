/// Makes a screen reader speak after something that changed nothing on the board.
#[derive(Clone, Copy, Default)]
pub struct Remark {
    pub kind: RemarkKind,
    /// The remark holds only on this step.
    pub step: u32,
    /// This flag alternates, since the same text twice would not be spoken again.
    pub is_odd: bool,
}

#[derive(Clone, Copy, Default)]
pub enum RemarkKind {
    /// Only the position is said again.
    #[default]
    Repeat,
    NeckInTheWay,
}
