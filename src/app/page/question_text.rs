/// The words of a dialog that asks before something that cannot be taken back.
pub struct QuestionText {
    pub title: String,
    pub consequence: String,
    /// The label of the button that goes ahead.
    pub confirm: String,
}
