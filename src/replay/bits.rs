//! A stream of bits, written six to a character that is safe in a link.

const ALPHABET: &[u8; 64] = b"ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789-_";
const BITS_PER_CHARACTER: usize = 6;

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
    values: Vec<u8>,
    bits: usize,
}

impl BitWriter {
    /// The low `width` bits of `value`, highest first.
    pub fn fixed(&mut self, value: u64, width: u32) {
        for place in (0..width).rev() {
            let (index, offset) = (self.bits / BITS_PER_CHARACTER, self.bits % BITS_PER_CHARACTER);
            self.values.resize(index + 1, 0);
            self.values[index] |= ((value >> place & 1) as u8) << (BITS_PER_CHARACTER - 1 - offset);
            self.bits += 1;
        }
    }

    /// Elias gamma of `value + 1`: small numbers take few bits, and none has a ceiling to outgrow.
    pub fn number(&mut self, value: u64) {
        let zeros = (value + 1).ilog2();
        self.fixed(0, zeros);
        self.fixed(value + 1, zeros + 1);
    }

    pub fn finish(self) -> String {
        self.values.into_iter().map(|value| char::from(ALPHABET[usize::from(value)])).collect()
    }
}

/// Reads what [`BitWriter`] wrote. Each method gives `None` when the text runs out.
pub(super) struct BitReader<'a> {
    text: &'a [u8],
    bits: usize,
}

impl<'a> BitReader<'a> {
    pub fn new(text: &'a str) -> Self {
        Self { text: text.as_bytes(), bits: 0 }
    }

    pub fn fixed(&mut self, width: u32) -> Option<u64> {
        let mut value = 0;
        for _ in 0..width {
            let (index, offset) = (self.bits / BITS_PER_CHARACTER, self.bits % BITS_PER_CHARACTER);
            let character = value_of(*self.text.get(index)?)?;
            value = value << 1 | u64::from(character >> (BITS_PER_CHARACTER - 1 - offset) & 1);
            self.bits += 1;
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
        self.bits.div_ceil(BITS_PER_CHARACTER) == self.text.len()
    }
}
