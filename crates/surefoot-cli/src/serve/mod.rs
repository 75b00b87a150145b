//! `surefoot serve`.

use crate::args::ServeArgs;
use crate::exit::{Failure, Status};
use crate::messages::Messages;

pub fn run(_args: &ServeArgs, _messages: &'static Messages) -> Result<Status, Failure> {
    todo!()
}
