//! How the player last looked at the board. It suits this screen, so no backup holds it.

use super::Profile;
use super::document::{Document, Name};
use super::json::{Fields, ReadError, Writer, quoted};
use crate::game::Mode;
use crate::perspective::Camera;
use crate::play::View;

const VERSION: u64 = 1;
const CAMERA_FIELDS: [&str; 3] = ["swing", "tilt", "zoom"];

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Viewpoint {
    /// The mode that was last played in a view other than its own, if the last one was.
    pub switched: Option<Mode>,
    pub camera: Camera,
}

impl Viewpoint {
    pub fn view_of(self, mode: Mode) -> View {
        if self.switched == Some(mode) { View::of(mode).other() } else { View::of(mode) }
    }

    pub(super) fn read(fields: &Fields<'_>) -> Result<Self, ReadError> {
        fields.version(VERSION)?;
        let name: String = fields.optional("switched")?;
        let [swing, tilt, zoom] = CAMERA_FIELDS.map(|name| fields.required(name));
        Ok(Self {
            switched: Mode::ALL.into_iter().find(|mode| mode.name() == name),
            camera: Camera::from_numbers([swing?, tilt?, zoom?]),
        })
    }

    pub(super) fn write(&self, fields: &mut Writer) {
        fields.field("version", &VERSION);
        fields.field("switched", &quoted(self.switched.map_or("", Mode::name)));
        for (name, number) in CAMERA_FIELDS.into_iter().zip(self.camera.to_numbers()) {
            fields.field(name, &number);
        }
    }
}

impl Profile {
    pub fn viewpoint(&self) -> Viewpoint {
        match self.vault.load(Name::Viewpoint) {
            Some(Document::Viewpoint(viewpoint)) => viewpoint,
            _ => Viewpoint::default(),
        }
    }

    pub(in crate::play) fn change_viewpoint(&mut self, change: impl FnOnce(&mut Viewpoint)) {
        let stored = self.viewpoint();
        let mut viewpoint = stored;
        change(&mut viewpoint);
        if viewpoint != stored {
            self.vault.save(Name::Viewpoint, Document::Viewpoint(viewpoint));
        }
    }
}
