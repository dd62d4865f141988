//! A stream of bits, written six to a character that is safe in a link.

const ALPHABET: &[u8; 64] = b"ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789-_";
const BITS_PER_CHARACTER: u32 = 6;

pub(super) fn value_of(character: u8) -> Option<u8> {
    match character {
        b'A'..=b'Z' => Some(character - b'A'),
        b'a'..=b'z' => Some(character - b'a' + 26),
        b'0'..=b'9' => Some(character - b'0' + 52),
        b'-' => Some(62),
        b'_' => Some(63),
        _ => None,
    }
}

#[derive(Default)]
pub(super) struct BitWriter {
    text: String,
    /// The bits of the character that is not full yet, and how many they are.
    value: usize,
    bits: u32,
}

impl BitWriter {
    /// Writes the low `width` bits of `value`, highest first.
    pub fn fixed(&mut self, value: u64, width: u32) {
        for bit in (0..width).rev() {
            self.value = self.value << 1 | (value >> bit & 1) as usize;
            self.bits += 1;
            if self.bits == BITS_PER_CHARACTER {
                self.text.push(ALPHABET[self.value].into());
                (self.value, self.bits) = (0, 0);
            }
        }
    }

    /// Writes the Elias gamma code of `value + 1`: small numbers take few bits, and none has a
    /// ceiling to outgrow.
    pub fn number(&mut self, value: u64) {
        let zeros = (value + 1).ilog2();
        self.fixed(0, zeros);
        self.fixed(value + 1, zeros + 1);
    }

    pub fn finish(mut self) -> String {
        self.fixed(0, (BITS_PER_CHARACTER - self.bits) % BITS_PER_CHARACTER);
        self.text
    }
}

/// Reads what [`BitWriter`] wrote. Each method gives `None` when the text runs out.
pub(super) struct BitReader {
    characters: std::vec::IntoIter<u8>,
    /// The character that is being read, and how many of its bits are left.
    value: u8,
    bits: u32,
}

impl BitReader {
    pub fn new(text: &str) -> Self {
        Self { characters: text.as_bytes().to_vec().into_iter(), value: 0, bits: 0 }
    }

    pub fn fixed(&mut self, mut width: u32) -> Option<u64> {
        let mut value = 0;
        while width > 0 {
            if self.bits == 0 {
                (self.value, self.bits) = (value_of(self.characters.next()?)?, BITS_PER_CHARACTER);
            }
            (self.bits, width) = (self.bits - 1, width - 1);
            value = value << 1 | u64::from(self.value >> self.bits & 1);
        }
        Some(value)
    }

    pub fn number(&mut self) -> Option<u64> {
        for zeros in 0..u64::BITS {
            if self.fixed(1)? == 1 {
                return Some((1 << zeros | self.fixed(zeros)?) - 1);
            }
        }
        None
    }

    /// Whether all that is left is the padding of the last character.
    pub fn is_finished(&self) -> bool {
        self.characters.len() == 0
    }
}
