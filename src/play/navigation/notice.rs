use super::Navigation;

/// A message that stays until the player dismisses it or moves on.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Notice {
    pub topic: Topic,
    pub text: String,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Topic {
    News,
    Problem,
    /// How storage is doing. Only the latest of these is true.
    Storage,
}

impl Navigation {
    pub fn notices(&self) -> &[Notice] {
        &self.notices
    }

    pub(in crate::play) fn tell(&mut self, topic: Topic, text: impl Into<String>) {
        let notice = Notice { topic, text: text.into() };
        if !self.notices.contains(&notice) {
            self.notices.push(notice);
        }
    }

    pub(in crate::play) fn withdraw(&mut self, topics: &[Topic]) {
        self.notices.retain(|notice| !topics.contains(&notice.topic));
    }
}
