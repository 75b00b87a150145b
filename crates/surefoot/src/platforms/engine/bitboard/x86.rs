//! AVX2 and AVX-512. Both use 256-bit vectors; with AVX-512 the compiler also has a vector bit
//! count, three-input logic and twice the registers.

use std::arch::x86_64::*;
use std::marker::PhantomData;
use std::mem::transmute;
use std::ops::{Add, BitAnd, BitOr, BitXor};

use super::floats::Floats;
use super::kernel::Kernel;
use super::word::{Lanes, Vector, Word};

/// Proof that the processor has AVX2, and perhaps AVX-512: only [`Level::detect`] makes one.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Level {
    avx512: bool,
}

macro_rules! detected {
    ($($feature:tt),*) => { $(is_x86_feature_detected!($feature))&&* };
}

impl Level {
    pub(crate) fn detect() -> impl Iterator<Item = Self> {
        let avx2 = detected!("avx2", "fma", "bmi1", "bmi2", "popcnt");
        let avx512 = avx2 && detected!("avx512f", "avx512vl", "avx512dq", "avx512vpopcntdq");
        let levels = [avx512.then_some(true), avx2.then_some(false)];
        levels.into_iter().flatten().map(|avx512| Self { avx512 })
    }

    #[inline(always)]
    pub(crate) fn run<K: Kernel>(self, kernel: K) -> K::Output {
        // SAFETY: `detect` found every feature that the chosen function enables.
        unsafe { if self.avx512 { with_avx512(kernel) } else { with_avx2(kernel) } }
    }
}

#[target_feature(enable = "avx2,fma,bmi1,bmi2,popcnt")]
fn with_avx2<K: Kernel>(kernel: K) -> K::Output {
    kernel.run::<Avx<Floats8>>()
}

#[target_feature(enable = "avx2,fma,bmi1,bmi2,popcnt,avx512f,avx512vl,avx512dq,avx512vpopcntdq")]
fn with_avx512<K: Kernel>(kernel: K) -> K::Output {
    kernel.run::<Avx<Floats16>>()
}

// These types are private and enter a kernel only through the two functions above, so their methods
// never run on a processor that lacks their instructions.
#[derive(Clone, Copy)]
struct Floats8(__m256);

#[derive(Clone, Copy)]
struct Floats16(__m512);

#[derive(Clone, Copy)]
struct Avx<F>(__m256i, PhantomData<F>);

impl<F> Avx<F> {
    #[inline(always)]
    fn new(lanes: __m256i) -> Self {
        Self(lanes, PhantomData)
    }
}

macro_rules! simd {
    ($call:expr) => {
        // SAFETY: the processor has the instruction wherever the type is used; see the types.
        unsafe { $call }
    };
}

macro_rules! operators {
    ($($trait:ident $method:ident $intrinsic:ident),*) => {$(
        impl<F> $trait for Avx<F> {
            type Output = Self;
            #[inline(always)]
            fn $method(self, other: Self) -> Self {
                Self::new(simd!($intrinsic(self.0, other.0)))
            }
        }
    )*};
}
operators!(
    BitAnd bitand _mm256_and_si256,
    BitOr bitor _mm256_or_si256,
    BitXor bitxor _mm256_xor_si256,
    Add add _mm256_add_epi64
);

impl<F: Floats> Word for Avx<F> {
    #[inline(always)]
    fn splat(value: u64) -> Self {
        Self::new(simd!(_mm256_set1_epi64x(value as i64)))
    }
    #[inline(always)]
    fn raise(self, by: u64) -> Self {
        let by = Self::splat(by);
        Self::new(simd!(_mm256_sllv_epi64(self.0, by.0)))
    }
    #[inline(always)]
    fn lower(self, by: u64) -> Self {
        let by = Self::splat(by);
        Self::new(simd!(_mm256_srlv_epi64(self.0, by.0)))
    }
    #[inline(always)]
    fn ones(self) -> Self {
        Self::from_lanes(self.lanes().ones())
    }
    #[inline(always)]
    fn zeros(self) -> Self {
        Self::new(simd!(_mm256_cmpeq_epi64(self.0, _mm256_setzero_si256())))
    }
    #[inline(always)]
    fn least(self, other: Self) -> Self {
        Self::new(simd!(_mm256_min_epu32(self.0, other.0)))
    }
    #[inline(always)]
    fn most(self, other: Self) -> Self {
        Self::new(simd!(_mm256_max_epu32(self.0, other.0)))
    }
    #[inline(always)]
    fn is_zero(self) -> bool {
        simd!(_mm256_testz_si256(self.0, self.0)) != 0
    }
}

impl<F: Floats> Vector for Avx<F> {
    type Floats = F;

    #[inline(always)]
    fn from_lanes(lanes: Lanes) -> Self {
        // SAFETY: both types are 32 bytes in which every bit pattern is valid.
        Self::new(unsafe { transmute::<[u64; 4], __m256i>(lanes.0) })
    }
    #[inline(always)]
    fn lanes(self) -> Lanes {
        // SAFETY: as in `from_lanes`.
        Lanes(unsafe { transmute::<__m256i, [u64; 4]>(self.0) })
    }
    #[inline(always)]
    fn floats(self) -> [f32; 4] {
        let low_halves =
            simd!(_mm256_permutevar8x32_epi32(self.0, _mm256_setr_epi32(0, 2, 4, 6, 0, 0, 0, 0)));
        to_array(simd!(_mm_cvtepi32_ps(_mm256_castsi256_si128(low_halves))))
    }
}

impl Floats for Floats8 {
    const LEN: usize = 8;

    #[inline(always)]
    fn splat(value: f32) -> Self {
        Self(simd!(_mm256_set1_ps(value)))
    }
    #[inline(always)]
    fn load(values: &[f32]) -> Self {
        Self(simd!(_mm256_loadu_ps(values[..Self::LEN].as_ptr())))
    }
    #[inline(always)]
    fn plus_product(self, a: Self, b: Self) -> Self {
        Self(simd!(_mm256_fmadd_ps(a.0, b.0, self.0)))
    }
    #[inline(always)]
    fn positive(self) -> Self {
        Self(simd!(_mm256_max_ps(self.0, _mm256_setzero_ps())))
    }
    #[inline(always)]
    fn sums([a, b, c, d]: [Self; 4]) -> [f32; 4] {
        let halves = simd!(_mm256_hadd_ps(_mm256_hadd_ps(a.0, b.0), _mm256_hadd_ps(c.0, d.0)));
        to_array(simd!(_mm_add_ps(_mm256_castps256_ps128(halves), _mm256_extractf128_ps::<1>(halves))))
    }
}

impl Floats16 {
    #[inline(always)]
    fn halved(self) -> Floats8 {
        Floats8(simd!(_mm256_add_ps(_mm512_castps512_ps256(self.0), _mm512_extractf32x8_ps::<1>(self.0))))
    }
}

impl Floats for Floats16 {
    const LEN: usize = 16;

    #[inline(always)]
    fn splat(value: f32) -> Self {
        Self(simd!(_mm512_set1_ps(value)))
    }
    #[inline(always)]
    fn load(values: &[f32]) -> Self {
        Self(simd!(_mm512_loadu_ps(values[..Self::LEN].as_ptr())))
    }
    #[inline(always)]
    fn plus_product(self, a: Self, b: Self) -> Self {
        Self(simd!(_mm512_fmadd_ps(a.0, b.0, self.0)))
    }
    #[inline(always)]
    fn positive(self) -> Self {
        Self(simd!(_mm512_max_ps(self.0, _mm512_setzero_ps())))
    }
    #[inline(always)]
    fn sums([a, b, c, d]: [Self; 4]) -> [f32; 4] {
        Floats8::sums([a.halved(), b.halved(), c.halved(), d.halved()])
    }
}

#[inline(always)]
fn to_array(floats: __m128) -> [f32; 4] {
    // SAFETY: both types are four floats.
    unsafe { transmute(floats) }
}
