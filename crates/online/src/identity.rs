//! Who is who. A peer's id changes with each reload, so a person is known by a key instead.

use std::sync::Arc;

use ed25519_dalek::{Signature, Signer, SigningKey, VerifyingKey};
use serde::{Deserialize, Serialize};

/// What the transport calls a device, until its page is reloaded.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct PeerId(Arc<str>);

impl PeerId {
    /// The transport's own text for it.
    pub fn as_str(&self) -> &str {
        &self.0
    }
}

impl From<&str> for PeerId {
    fn from(text: &str) -> Self {
        Self(text.into())
    }
}

/// Names a person in a room. It is the first half of their public key.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct MemberId([u8; 16]);

impl MemberId {
    fn of(key: &VerifyingKey) -> Self {
        Self(std::array::from_fn(|index| key.as_bytes()[index]))
    }
}

/// The secret with which a person gets their place back. It is never sent, not even to the host.
#[derive(Clone)]
pub struct Ticket(SigningKey);

impl Ticket {
    /// `secret` must come from a secure generator. Keep it for this room, across reloads.
    pub fn new(secret: [u8; 32]) -> Self {
        Self(SigningKey::from_bytes(&secret))
    }

    /// The person whose ticket this is.
    pub fn member(&self) -> MemberId {
        MemberId::of(&self.0.verifying_key())
    }

    pub(crate) fn prove(&self, from: &PeerId, to: &PeerId) -> Proof {
        let signature = self.0.sign(&statement(from, to));
        let key = self.0.verifying_key().to_bytes();
        Proof { key, signature: [*signature.r_bytes(), *signature.s_bytes()] }
    }
}

/// Shows that a peer holds a ticket. It names both ends of one channel, so it is no use on another.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Proof {
    key: [u8; 32],
    signature: [[u8; 32]; 2],
}

impl Proof {
    pub fn check(&self, from: &PeerId, to: &PeerId) -> Option<MemberId> {
        let key = VerifyingKey::from_bytes(&self.key).ok()?;
        let signature = Signature::from_components(self.signature[0], self.signature[1]);
        key.verify_strict(&statement(from, to), &signature).ok()?;
        Some(MemberId::of(&key))
    }
}

/// No text has the byte 0xFF, so it keeps the two ids apart.
fn statement(from: &PeerId, to: &PeerId) -> Vec<u8> {
    [from.as_str().as_bytes(), &[0xFF], to.as_str().as_bytes()].concat()
}
