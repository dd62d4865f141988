#![no_main]

libfuzzer_sys::fuzz_target!(|text: &str| engine::level::fuzzing::level_text(text));
