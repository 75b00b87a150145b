//! Zeroed memory for the table, on huge pages where the system has them.

use std::alloc::{Layout, alloc, dealloc};
use std::ops::Deref;
use std::ptr::NonNull;

const HUGE_PAGE: usize = 2 << 20;

/// # Safety
/// All-zero bytes must be a valid value, the size must not be zero, and dropping must do nothing.
pub(crate) unsafe trait Zeroable: Sync + Send {}

/// Like `Box<[T]>`, which can't be given a larger alignment.
pub(crate) struct Pages<T: Zeroable> {
    items: NonNull<[T]>,
    layout: Layout,
}

// SAFETY: `Pages` owns its items, which are `Send` and `Sync`.
unsafe impl<T: Zeroable> Send for Pages<T> {}
// SAFETY: as above.
unsafe impl<T: Zeroable> Sync for Pages<T> {}

impl<T: Zeroable> Pages<T> {
    /// At least one item, or `None` if the system has no room.
    pub fn zeroed(len: usize) -> Option<Self> {
        let mut layout = Layout::array::<T>(len.max(1)).ok()?;
        if layout.size() >= HUGE_PAGE {
            layout = layout.align_to(HUGE_PAGE).ok()?;
        }
        // SAFETY: the size is not zero.
        let start = NonNull::new(unsafe { alloc(layout) })?;
        #[cfg(target_os = "linux")]
        if layout.size() >= HUGE_PAGE {
            // SAFETY: the range is ours and starts on a page. The call is only advice, and may fail.
            unsafe { libc::madvise(start.as_ptr().cast(), layout.size(), libc::MADV_HUGEPAGE) };
        }
        // SAFETY: exactly the bytes that were just allocated.
        unsafe { start.write_bytes(0, layout.size()) };
        let items = NonNull::slice_from_raw_parts(start.cast(), len);
        Some(Self { items, layout })
    }
}

impl<T: Zeroable> Deref for Pages<T> {
    type Target = [T];

    fn deref(&self) -> &[T] {
        // SAFETY: the items were zeroed, which `Zeroable` makes valid, and live as long as `self`.
        unsafe { self.items.as_ref() }
    }
}

impl<T: Zeroable> Drop for Pages<T> {
    fn drop(&mut self) {
        // SAFETY: allocated in `zeroed` with this layout.
        unsafe { dealloc(self.items.as_ptr().cast(), self.layout) };
    }
}

/// Starts to load `item` into the cache before it is needed. Stable Rust can say so only on x86-64.
#[inline(always)]
pub(super) fn prefetch<T>(item: &T) {
    #[cfg(target_arch = "x86_64")]
    // SAFETY: every x86-64 processor has SSE, and a prefetch changes nothing.
    unsafe {
        use std::arch::x86_64::{_MM_HINT_T0, _mm_prefetch};
        _mm_prefetch::<_MM_HINT_T0>(std::ptr::from_ref(item).cast());
    }
    #[cfg(not(target_arch = "x86_64"))]
    let _ = item;
}
