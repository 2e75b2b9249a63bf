//! glibc's allocator, told to give back what a photo or a PDF took.
//!
//! Left alone, it keeps freed blocks of up to 32 MB, apart for each of eight threads a core. Under a
//! cap on memory, the next large piece of work would then not fit.

use std::ffi::c_int;
use std::thread;

const M_TRIM_THRESHOLD: c_int = -1;
const M_MMAP_THRESHOLD: c_int = -3;
const M_ARENA_MAX: c_int = -8;

/// To be called before any other thread starts.
#[allow(unsafe_code)]
pub fn keep_little() {
    unsafe extern "C" {
        fn mallopt(setting: c_int, value: c_int) -> c_int;
    }
    let cores = thread::available_parallelism().map_or(1, usize::from);
    for (setting, value) in [
        // A card's picture is larger.
        (M_MMAP_THRESHOLD, 64 << 10),
        (M_TRIM_THRESHOLD, 1 << 20),
        (M_ARENA_MAX, cores as c_int + 1),
    ] {
        // SAFETY: it only sets a number, and nothing else is allocating.
        unsafe { mallopt(setting, value) };
    }
}
