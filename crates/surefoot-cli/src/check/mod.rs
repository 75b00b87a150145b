//! `surefoot check`.

use crate::args::CheckArgs;
use crate::exit::{Failure, Status};
use crate::messages::Messages;

pub fn run(_args: &CheckArgs, _messages: &'static Messages) -> Result<Status, Failure> {
    todo!()
}
