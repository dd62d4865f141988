//! What a tab remembers of its last room, so that a reload gets the same place back.
//!
//! It is in `sessionStorage`, so that two tabs of one browser are two people.

use play::online::RoomCode;

use crate::browser::dom::window;

const KEY: &str = "dragon-snake:room";
const VERSION: &str = "1";

/// How the tab stood to the room when it was last there.
#[derive(Clone, Copy, PartialEq)]
pub enum Standing {
    Outside,
    Guest,
    Host,
    /// It was the only one there, so nobody else can be keeping the room open.
    Alone,
}

impl Standing {
    const ALL: [Self; 4] = [Self::Outside, Self::Guest, Self::Host, Self::Alone];

    fn name(self) -> &'static str {
        match self {
            Self::Outside => "outside",
            Self::Guest => "guest",
            Self::Host => "host",
            Self::Alone => "alone",
        }
    }
}

#[derive(Clone, Copy, PartialEq)]
pub struct Ticket {
    pub code: RoomCode,
    pub secret: [u8; 32],
    pub standing: Standing,
}

impl Ticket {
    /// Gives `None` if the browser has no secure random numbers.
    pub fn new(code: RoomCode, standing: Standing) -> Option<Self> {
        let mut secret = [0; 32];
        getrandom::fill(&mut secret).ok()?;
        Some(Self { code, secret, standing })
    }

    pub fn load() -> Option<Self> {
        let text = window().session_storage().ok()??.get_item(KEY).ok()??;
        let [VERSION, code, standing, secret @ ..] = &Vec::from_iter(text.split(' '))[..] else {
            return None;
        };
        let secret: Vec<u8> = secret.iter().map(|byte| byte.parse().ok()).collect::<Option<_>>()?;
        Some(Self {
            code: code.parse().ok()?,
            secret: secret.try_into().ok()?,
            standing: Standing::ALL.into_iter().find(|it| it.name() == *standing)?,
        })
    }

    /// Where storage is refused, a reload comes back as a new person.
    pub fn save(self) {
        let secret = self.secret.map(|byte| byte.to_string()).join(" ");
        let text = format!("{VERSION} {} {} {secret}", self.code, self.standing.name());
        if let Ok(Some(storage)) = window().session_storage() {
            _ = storage.set_item(KEY, &text);
        }
    }
}
