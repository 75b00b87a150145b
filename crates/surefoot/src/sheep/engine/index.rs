//! The engine links its arrays by 32-bit indices.

/// In place of an index, for none. It is past the end of every array.
pub(super) const NONE: u32 = u32::MAX;
