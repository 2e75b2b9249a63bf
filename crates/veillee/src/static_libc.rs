//! Name look-ups in the release for Linux, which has glibc inside it.
//!
//! glibc loads the modules that `/etc/nsswitch.conf` names. Those of the machine were built for
//! another glibc, and may crash this one. Since 2.34, `files` and `dns` need no module.

use std::ffi::{c_char, c_int};

/// To be called before any other thread starts.
#[allow(unsafe_code)]
pub fn load_no_modules() {
    unsafe extern "C" {
        fn __nss_configure_lookup(database: *const c_char, services: *const c_char) -> c_int;
    }
    for (database, services) in [(c"hosts", c"files dns"), (c"passwd", c"files")] {
        // SAFETY: both are C strings that last for ever, and no look-up is under way.
        unsafe { __nss_configure_lookup(database.as_ptr(), services.as_ptr()) };
    }
}
