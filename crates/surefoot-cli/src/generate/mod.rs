//! `surefoot generate`.

use crate::args::GenArgs;
use crate::exit::{Failure, Status};
use crate::messages::Messages;

pub fn run(_args: &GenArgs, _messages: &'static Messages) -> Result<Status, Failure> {
    todo!()
}
