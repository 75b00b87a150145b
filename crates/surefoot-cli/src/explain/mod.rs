//! `surefoot explain`.

use crate::args::ExplainArgs;
use crate::exit::{Failure, Status};
use crate::messages::Messages;

pub fn run(_args: &ExplainArgs, _messages: &'static Messages) -> Result<Status, Failure> {
    todo!()
}
