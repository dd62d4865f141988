#![no_main]

libfuzzer_sys::fuzz_target!(|data: &[u8]| online::testing::fuzz_packets(data));
