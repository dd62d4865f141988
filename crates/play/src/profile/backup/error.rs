use words::t;

use crate::profile::encoding::ReadError;

/// Why a file was not imported.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum ImportError {
    Empty,
    TooLarge,
    /// The browser could not read the file.
    Unreadable,
    NotUtf8,
    NotABackup,
    BadFile(ReadError),
    /// The text is the start of the document's name.
    BadDocument(String, ReadError),
    NoRoom,
}

impl ImportError {
    pub fn message(&self) -> String {
        match *self {
            Self::Empty => t!(import_empty),
            Self::TooLarge => t!(import_too_large),
            Self::Unreadable => t!(import_unreadable),
            Self::NotUtf8 => t!(import_not_utf8),
            Self::NotABackup => t!(import_not_a_backup),
            Self::BadFile(error) => match error {
                ReadError::NotJson => t!(import_not_json),
                ReadError::TooNew => t!(import_too_new),
                ReadError::Field(field) => t!(import_bad_field, field),
            },
            Self::BadDocument(ref document, error) => match error {
                ReadError::NotJson => t!(import_document_not_json, document),
                ReadError::TooNew => t!(import_document_too_new, document),
                ReadError::Field(field) => t!(import_document_bad_field, field, document),
            },
            Self::NoRoom => t!(import_no_room),
        }
    }
}

impl From<ReadError> for ImportError {
    fn from(error: ReadError) -> Self {
        Self::BadFile(error)
    }
}
