#![no_main]

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| engine::level::fuzzing::level_bytes(bytes));
