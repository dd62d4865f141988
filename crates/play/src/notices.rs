//! The messages that stay until the player dismisses them or moves on.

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

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum NoticeIntent {
    Report(String),
    DismissAll,
}

#[derive(Default)]
pub struct Notices(Vec<Notice>);

impl Notices {
    pub fn all(&self) -> &[Notice] {
        &self.0
    }

    pub(crate) fn apply(&mut self, intent: NoticeIntent) {
        match intent {
            NoticeIntent::Report(problem) => self.report(problem),
            NoticeIntent::DismissAll => self.0.clear(),
        }
    }

    pub(crate) fn add(&mut self, topic: Topic, text: String) {
        let notice = Notice { topic, text };
        if !self.0.contains(&notice) {
            self.0.push(notice);
        }
    }

    pub(crate) fn report(&mut self, problem: String) {
        self.add(Topic::Problem, problem);
    }

    pub(crate) fn remove(&mut self, topic: Topic) {
        self.0.retain(|notice| notice.topic != topic);
    }

    /// Removes the notices about the last thing that the player did.
    pub(crate) fn remove_outdated(&mut self) {
        self.0.retain(|notice| notice.topic == Topic::Storage);
    }
}
