use art::perspective::Camera;
use engine::Mode;
use serde::{Deserialize, Serialize};

use crate::View;
use crate::profile::encoding::{self, RawJson, ReadError, versioned};

const VERSION: u64 = 1;

/// How the player last looked at the board. It suits only this screen, so no backup holds it.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct ViewSettings {
    /// The mode of the last game, if that was played in the view that the mode does not open in.
    pub switched_mode: Option<Mode>,
    pub camera: Camera,
}

#[derive(Serialize, Deserialize)]
struct StoredViewSettings {
    #[serde(default)]
    switched: String,
    swing: u64,
    tilt: u64,
    zoom: u64,
}

impl ViewSettings {
    pub fn view_of(self, mode: Mode) -> View {
        if self.switched_mode == Some(mode) { View::of(mode).other() } else { View::of(mode) }
    }

    pub(super) fn read(json: RawJson<'_>) -> Result<Self, ReadError> {
        encoding::read_version(json, VERSION)?;
        let StoredViewSettings { switched, swing, tilt, zoom } = encoding::read(json)?;
        Ok(Self {
            switched_mode: Mode::ALL.into_iter().find(|mode| mode.name() == switched),
            camera: Camera::from_numbers([swing, tilt, zoom]),
        })
    }

    pub(super) fn to_stored(self) -> impl Serialize {
        let switched = self.switched_mode.map_or("", Mode::name).into();
        let [swing, tilt, zoom] = self.camera.to_numbers();
        versioned(VERSION, StoredViewSettings { switched, swing, tilt, zoom })
    }
}
