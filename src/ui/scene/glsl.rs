//! Strips shaders at compile time, so that their comments and spacing are not downloaded.

/// The text of a shader file beside the caller, stripped, with the version line in front.
macro_rules! shader {
    ($file:literal) => {{
        const SOURCE: &str = concat!("#version 300 es\n", include_str!($file));
        const STRIPPED: ([u8; SOURCE.len()], usize) = super::glsl::strip(SOURCE.as_bytes());
        // An array of just the right length, or the unused rest would ship too.
        const BYTES: [u8; STRIPPED.1] = *STRIPPED.0.first_chunk().unwrap();
        match str::from_utf8(&BYTES) {
            Ok(text) => text,
            Err(_) => panic!("a shader must be UTF-8"),
        }
    }};
}
pub(super) use shader;

/// Drops `//` comments and all white space but that which parts two words or ends a `#` line.
/// Returns what is left and its length.
pub const fn strip<const N: usize>(source: &[u8]) -> ([u8; N], usize) {
    let (mut kept, mut length) = ([0; N], 0);
    let (mut in_comment, mut in_directive, mut after_space) = (false, false, false);
    let mut rest = source;
    while let [byte, tail @ ..] = rest {
        in_comment = *byte != b'\n' && (in_comment || matches!(rest, [b'/', b'/', ..]));
        if in_comment || (byte.is_ascii_whitespace() && !in_directive) {
            after_space = true;
        } else {
            if after_space && is_in_word(*byte) && is_in_word(kept[length - 1]) {
                kept[length] = b' ';
                length += 1;
            }
            kept[length] = *byte;
            length += 1;
            after_space = false;
            in_directive = *byte == b'#' || (in_directive && *byte != b'\n');
        }
        rest = tail;
    }
    (kept, length)
}

const fn is_in_word(byte: u8) -> bool {
    byte.is_ascii_alphanumeric() || byte == b'_'
}
