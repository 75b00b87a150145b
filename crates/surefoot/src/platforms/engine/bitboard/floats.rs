//! Vectors of floats, for the network.

use std::array::from_fn;

pub(crate) trait Floats: Copy {
    const LEN: usize;

    fn splat(value: f32) -> Self;
    /// The first [`Self::LEN`] of `values`.
    fn load(values: &[f32]) -> Self;
    /// `self + a * b`
    fn plus_product(self, a: Self, b: Self) -> Self;
    /// Zero in place of each negative number.
    fn positive(self) -> Self;
    /// The sum of each vector's numbers.
    fn sums(vectors: [Self; 4]) -> [f32; 4];
}

impl Floats for [f32; 8] {
    const LEN: usize = 8;

    #[inline]
    fn splat(value: f32) -> Self {
        [value; 8]
    }
    #[inline]
    fn load(values: &[f32]) -> Self {
        from_fn(|i| values[i])
    }
    #[inline]
    fn plus_product(self, a: Self, b: Self) -> Self {
        from_fn(|i| self[i] + a[i] * b[i])
    }
    #[inline]
    fn positive(self) -> Self {
        from_fn(|i| if self[i] > 0.0 { self[i] } else { 0.0 })
    }
    #[inline]
    fn sums(vectors: [Self; 4]) -> [f32; 4] {
        from_fn(|i| vectors[i].iter().sum())
    }
}
