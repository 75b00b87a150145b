//! Starts to load memory into the cache before it is needed.

/// If `item` is `shared`, it is also taken from other cores' caches, which a lock on it would have to wait for.
#[cfg(target_arch = "x86_64")]
#[inline(always)]
pub(super) fn prefetch<T>(item: &T, shared: bool) {
    use std::arch::asm;
    use std::arch::x86_64::{__cpuid, _MM_HINT_T0, _mm_prefetch};
    use std::sync::LazyLock;

    static HAS_PREFETCHW: LazyLock<bool> = LazyLock::new(|| __cpuid(0x8000_0001).ecx >> 8 & 1 == 1);
    let address = std::ptr::from_ref(item).cast();
    // SAFETY: every x86-64 processor has SSE, this one says that it has `prefetchw`, and neither changes anything.
    unsafe {
        if shared && *HAS_PREFETCHW {
            asm!("prefetchw [{}]", in(reg) address, options(nostack, preserves_flags, readonly));
        } else {
            _mm_prefetch::<_MM_HINT_T0>(address);
        }
    }
}

#[cfg(not(target_arch = "x86_64"))]
pub(super) fn prefetch<T>(_item: &T, _shared: bool) {}
