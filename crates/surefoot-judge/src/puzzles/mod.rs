//! What the judge knows of each puzzle: its cases, edits, traps and models of mistakes.

pub(crate) mod case;
pub(crate) mod mistake;
pub(crate) mod platforms;
pub(crate) mod sheep;
