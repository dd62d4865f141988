use engine::Mode;
use play::{RecordKey, Source};
use words::{names, t};

/// Which tables the Records screen lists, and which of them are open.
#[derive(Clone, Default)]
pub struct ListState {
    pub filter: Filter,
    pub extra_pages: usize,
    /// Each table that the player has opened (`true`) or closed, oldest first.
    toggles: Vec<(RecordKey, bool)>,
}

impl ListState {
    pub fn filtered(filter: Filter) -> Self {
        Self { filter, ..Self::default() }
    }

    pub fn set_open(&mut self, table: RecordKey, is_open: bool) {
        self.toggles.push((table, is_open));
    }

    /// Whether `table` is open, or `None` if the player has neither opened nor closed it.
    pub fn is_open(&self, table: RecordKey) -> Option<bool> {
        self.toggles.iter().rfind(|(other, _)| *other == table).map(|&(_, is_open)| is_open)
    }

    pub fn was_just_opened(&self, table: RecordKey) -> bool {
        self.toggles.last() == Some(&(table, true))
    }
}

#[derive(Clone, Copy, Default, PartialEq)]
pub enum Filter {
    #[default]
    All,
    Daily,
    Levels,
    Mode(Mode),
}

impl Filter {
    pub fn all() -> impl Iterator<Item = Self> {
        [Self::All, Self::Daily, Self::Levels].into_iter().chain(Mode::ALL.map(Self::Mode))
    }

    pub fn label(self) -> String {
        match self {
            Self::All => t!(records_filter_all),
            Self::Daily => t!(records_filter_daily),
            Self::Levels => t!(records_filter_levels),
            Self::Mode(mode) => names::mode(mode),
        }
    }

    pub fn accepts(self, source: Source) -> bool {
        match self {
            Self::All => true,
            Self::Daily => source.date().is_some(),
            Self::Levels => source.is_level(),
            Self::Mode(mode) => {
                source.date().is_none() && !source.is_level() && source.rules().mode == mode
            }
        }
    }
}
