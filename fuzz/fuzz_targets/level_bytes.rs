#![no_main]

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| dragon_snake::fuzzing::level_bytes(bytes));
