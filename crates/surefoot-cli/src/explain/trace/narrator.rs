use std::collections::BTreeMap;

use surefoot::trace::{Call, Trace};

/// What there is to say about one puzzle's calls.
pub trait Narrator {
    type Detail;

    fn method_name(&self) -> &'static str;
    fn puzzle_name(&self) -> String;
    fn drawing(&self) -> String;
    /// How to read the method's calls.
    fn idea(&self) -> String;
    fn entered(&self, call: &Call<Self::Detail>) -> String;
    fn returned(&self, call: &Call<Self::Detail>) -> String;
    /// Whether to leave out the lines that decide nothing.
    fn folds(&self) -> bool {
        false
    }
    /// By a call's number, what its caller did with its value, where that is to be shown.
    fn weighings(&self, _trace: &Trace<Self::Detail>) -> BTreeMap<u64, String> {
        BTreeMap::new()
    }
    /// The block before the calls, which says what to look for in them.
    fn rules(&self, _trace: &Trace<Self::Detail>) -> Option<String> {
        None
    }
    /// The block after the calls, which says what to learn from them.
    fn moral(&self, _trace: &Trace<Self::Detail>) -> Option<String> {
        None
    }
    /// What the outermost call's value means.
    fn conclusion(&self, result: u32) -> String;
}
