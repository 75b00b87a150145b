//! Room for deep recursion, whatever stack the caller has.

use std::panic::resume_unwind;
use std::thread;

/// Runs `body` on a thread with a stack of `bytes`, of which only the part that is used takes memory.
///
/// `None` if no thread can be started. WebAssembly has none, and gets a large stack from its linker.
pub(crate) fn on_large_stack<T: Send>(bytes: usize, body: impl FnOnce() -> T + Send) -> Option<T> {
    if cfg!(target_family = "wasm") {
        return None;
    }
    thread::scope(|scope| {
        let thread = thread::Builder::new().stack_size(bytes).spawn_scoped(scope, body).ok()?;
        Some(thread.join().unwrap_or_else(|panic| resume_unwind(panic)))
    })
}
