//! Picks the instruction set at run time. Only the few [`Kernel`]s are compiled once for each.

use super::kernel::Kernel;
use super::word::Lanes;

/// An instruction set that this processor has.
#[derive(Clone, Copy, Debug)]
pub(crate) enum Cpu {
    Portable,
    #[cfg(target_arch = "x86_64")]
    X86(super::x86::Level),
}

impl Cpu {
    /// Every usable instruction set, the fastest first.
    pub fn available() -> impl Iterator<Item = Self> {
        #[cfg(target_arch = "x86_64")]
        let tuned = super::x86::Level::detect().map(Self::X86);
        #[cfg(not(target_arch = "x86_64"))]
        let tuned = std::iter::empty();
        tuned.chain([Self::Portable])
    }

    pub fn fastest() -> Self {
        Self::available().next().unwrap_or(Self::Portable)
    }

    #[inline(always)]
    pub fn run<K: Kernel>(self, kernel: K) -> K::Output {
        match self {
            Self::Portable => portable(kernel),
            #[cfg(target_arch = "x86_64")]
            Self::X86(level) => level.run(kernel),
        }
    }
}

/// Out of line, so that a kernel's large frame is no part of the recursive search's.
#[inline(never)]
fn portable<K: Kernel>(kernel: K) -> K::Output {
    kernel.run::<Lanes>()
}
