//! Exporting and importing, as the player asks for them.

use words::t;

use super::ImportError;
use crate::context::{Context, Request};
use crate::notices::Topic;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum BackupIntent {
    /// The profile is about to be exported.
    PrepareExport,
    /// Merge a file's text in, or report why it could not be read.
    Import(Result<String, ImportError>),
}

impl BackupIntent {
    pub(crate) fn carry_out(self, context: &mut Context) {
        match self {
            Self::PrepareExport => context.profile.prepare_export(),
            Self::Import(file) => {
                context.notices.remove_outdated();
                match file.and_then(|text| context.profile.import(&text)) {
                    Ok(()) => {
                        context.notices.add(Topic::News, t!(notice_backup_merged));
                        context.request(Request::FollowImport);
                    }
                    Err(error) => context.notices.report(error.message()),
                }
            }
        }
    }
}
