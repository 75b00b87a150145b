//! Proof numbers: the expected work to settle a position each way.

/// The work to prove that the mover succeeds, and that the mover fails, each divided by its chance.
/// Zero means proved, and then the other is infinite. Nothing else is ever zero or infinite.
#[derive(Clone, Copy, PartialEq, Debug)]
pub(crate) struct Costs {
    pub succeed: f32,
    pub fail: f32,
}

impl Costs {
    /// As limits: search until the position is settled.
    pub const UNLIMITED: Self = Self::even(f32::INFINITY);
    pub const FAILED: Self = Self::proved(false);

    pub const fn even(cost: f32) -> Self {
        Self { succeed: cost, fail: cost }
    }

    pub const fn proved(succeeds: bool) -> Self {
        let success = Self { succeed: 0.0, fail: f32::INFINITY };
        if succeeds { success } else { success.flip() }
    }

    /// The same costs as the other player sees them.
    pub const fn flip(self) -> Self {
        Self { succeed: self.fail, fail: self.succeed }
    }

    /// Whether the mover succeeds, if that is proved.
    pub fn verdict(self) -> Option<bool> {
        (self.succeed == 0.0 || self.fail == 0.0).then_some(self.succeed == 0.0)
    }

    /// The cost of the likelier proof.
    #[inline(always)]
    pub fn least(self) -> f32 {
        lesser(self.succeed, self.fail)
    }

    /// Whether neither cost has reached its limit.
    pub fn is_within(self, limits: Self) -> bool {
        self.succeed < limits.succeed && self.fail < limits.fail
    }

    /// This estimate, moved towards what an `earlier` question found for the same move.
    pub fn leaning_to(self, earlier: Self) -> Self {
        let blend = |now: f32, earlier: f32| match earlier {
            0.0 => now * PROVED_BEFORE,
            f32::INFINITY => now,
            _ => now.sqrt() * earlier.sqrt(),
        };
        Self { succeed: blend(self.succeed, earlier.succeed), fail: blend(self.fail, earlier.fail) }
    }

    /// One move must succeed, or all must fail.
    #[inline(always)]
    pub fn of_best(moves: &[Self; 4]) -> Self {
        let [a, b, c, d] = moves;
        Self {
            succeed: lesser(lesser(a.succeed, b.succeed), lesser(c.succeed, d.succeed)),
            fail: (a.fail + b.fail) + (c.fail + d.fail),
        }
    }

    /// A byte for each cost, on a logarithmic scale that keeps zero and infinity exact.
    #[inline(always)]
    pub fn pack(moves: &[Self; 4]) -> u64 {
        u64::from_le_bytes(std::array::from_fn(|i| {
            let cost = if i % 2 == 0 { moves[i / 2].succeed } else { moves[i / 2].fail };
            let code = ((cost.to_bits() >> DROPPED_BITS) as i32 - CODE_BIAS as i32).clamp(1, 254);
            (code - i32::from(cost == 0.0) + i32::from(cost == f32::INFINITY)) as u8
        }))
    }

    #[inline(always)]
    pub fn unpack(packed: u64) -> [Self; 4] {
        let cost = |i: usize| DECODED[usize::from(packed.to_le_bytes()[i])];
        std::array::from_fn(|i| Self { succeed: cost(2 * i), fail: cost(2 * i + 1) })
    }
}

/// How much cheaper a proof looks if it went through for another question.
const PROVED_BEFORE: f32 = 0.1;

/// A code is a float's exponent and three bits of its mantissa, counted from 1.0.
const DROPPED_BITS: u32 = 20;
const CODE_BIAS: u32 = (1f32.to_bits() >> DROPPED_BITS) - 1;

/// The middle of each code's range.
static DECODED: [f32; 256] = {
    let mut costs = [0.0; 256];
    let mut code = 1;
    while code < 255 {
        costs[code] = f32::from_bits((2 * (code as u32 + CODE_BIAS) + 1) << (DROPPED_BITS - 1));
        code += 1;
    }
    costs[255] = f32::INFINITY;
    costs
};

/// `f32::min` without its care for NaN, which costs are never.
#[inline(always)]
pub(crate) fn lesser(a: f32, b: f32) -> f32 {
    if a < b { a } else { b }
}

/// What is expected of a position's moves.
#[derive(Clone, Copy)]
pub(crate) struct Prospects {
    /// For the player who makes the move. Spare places have failed.
    pub costs: [Costs; 4],
    /// A bit for each move after which a race is worth running.
    pub races: u8,
}

impl Prospects {
    /// Whether to race after move `index`, and if so, whether for the player who then moves. A race
    /// is run once, for the favourite.
    pub fn take_race(&mut self, index: usize) -> Option<bool> {
        let worth_it = self.races >> index & 1 == 1;
        self.races &= !(1 << index);
        worth_it.then_some(self.costs[index].fail < self.costs[index].succeed)
    }
}
