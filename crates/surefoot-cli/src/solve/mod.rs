//! `surefoot solve`.

use crate::args::SolveArgs;
use crate::exit::{Failure, Status};
use crate::messages::Messages;

pub fn run(_args: &SolveArgs, _messages: &'static Messages) -> Result<Status, Failure> {
    todo!()
}
