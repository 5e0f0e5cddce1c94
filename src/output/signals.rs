//! Holds back Ctrl-C and SIGTERM until a build has cleared away its staged files.

use std::ffi::c_int;
use std::sync::Once;
use std::sync::atomic::{AtomicBool, AtomicUsize, Ordering::SeqCst};

use signal_hook::consts::{SIGINT, SIGTERM};
use signal_hook::{flag, low_level};

use crate::diagnostic::{Diagnostic, Result};

/// A signal ends the process at once, as it does without a handler.
static IS_FATAL: AtomicBool = AtomicBool::new(true);
/// The signal that is being held back, or 0.
static RECEIVED: AtomicUsize = AtomicUsize::new(0);

/// When this is dropped, a signal that came meanwhile ends the process.
pub struct HeldSignals;

impl HeldSignals {
    pub fn hold() -> Self {
        static HANDLERS: Once = Once::new();
        // Without the handlers, it is the next build that clears up.
        HANDLERS.call_once(|| drop(install_handlers()));
        IS_FATAL.store(false, SeqCst);
        Self
    }

    /// Fails once a signal has come, so that the build unwinds.
    pub fn check(&self) -> Result<()> {
        match RECEIVED.load(SeqCst) {
            0 => Ok(()),
            _ => Err(Diagnostic::error("interrupted", "the build was interrupted")),
        }
    }
}

impl Drop for HeldSignals {
    fn drop(&mut self) {
        IS_FATAL.store(true, SeqCst);
        if let signal @ 1.. = RECEIVED.load(SeqCst) {
            // Dying of the signal tells a shell to stop its script too.
            let _ = low_level::emulate_default_handler(signal as c_int);
        }
    }
}

fn install_handlers() -> std::io::Result<()> {
    for signal in [SIGINT, SIGTERM] {
        flag::register_conditional_default(signal, &IS_FATAL)?;
        flag::register_usize(signal, &RECEIVED, signal as usize)?;
    }
    // A second Ctrl-C does not wait.
    flag::register(SIGINT, &IS_FATAL).map(drop)
}
