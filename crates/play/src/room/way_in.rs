use online::{Device, Room};

/// How a tab gets into its room. It keeps this for after a reload.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum WayIn {
    Create,
    Join,
    /// It has been inside, and has the room's [`memory`](Room::memory).
    Rejoin(Vec<u8>),
}

impl WayIn {
    /// One word.
    pub fn to_text(&self) -> String {
        match self {
            Self::Create => "create".into(),
            Self::Join => "join".into(),
            Self::Rejoin(memory) => hex::encode(memory),
        }
    }

    pub fn parse(text: &str) -> Self {
        match text {
            "create" => Self::Create,
            _ => hex::decode(text).map_or(Self::Join, Self::Rejoin),
        }
    }

    pub(super) fn open(&self, device: Device, now: u64) -> Room {
        match self {
            Self::Create => Room::create(device, now),
            Self::Join => Room::join(device, now),
            Self::Rejoin(memory) => Room::rejoin(device, memory, now),
        }
    }
}
