//! `surefoot serve`: the page's files, questions and replies, over HTTP.

mod browser;
mod http;
mod lanes;
#[cfg(test)]
mod tests;

use std::io::{self, Write};
use std::net::{Ipv4Addr, TcpListener};

use surefoot_present::messages::{Messages, t};
use surefoot_present::words::system_reason;

use crate::args::ServeArgs;
use crate::exit::{Failure, Status};
use crate::terminal;
use http::Server;
use lanes::Caps;

/// Links hold the port, so it should be the same from one run to the next.
const USUAL_PORT: u16 = 9234;
const PORTS_TRIED: u16 = 20;

pub fn run(args: &ServeArgs, messages: &'static Messages) -> Result<Status, Failure> {
    let failure = |error| cannot_listen(&error, args.port.unwrap_or(USUAL_PORT), messages);
    let listener = args.port.map_or_else(|| listen_from(USUAL_PORT), listen).map_err(failure)?;
    let url = format!("http://{}/", listener.local_addr().map_err(failure)?);
    writeln!(io::stdout(), "{url}")?;
    say(&t!(messages, "serve-running"));
    if !args.no_open {
        std::thread::spawn(move || {
            if !browser::open(&url) {
                say(&t!(messages, "serve-no-browser"));
            }
        });
    }
    Server::new(Caps::default(), args.lang).run(listener).map_err(failure)?;
    Ok(Status::Done)
}

fn listen(port: u16) -> io::Result<TcpListener> {
    TcpListener::bind((Ipv4Addr::LOCALHOST, port))
}

/// Takes the first free port from `first` on, or failing that any free one.
fn listen_from(first: u16) -> io::Result<TcpListener> {
    let mut ports = first..first.saturating_add(PORTS_TRIED);
    ports.find_map(|port| listen(port).ok()).map_or_else(|| listen(0), Ok)
}

fn cannot_listen(error: &io::Error, port: u16, messages: &Messages) -> Failure {
    let cause = match error.kind() {
        io::ErrorKind::AddrInUse => t!(messages, "serve-port-busy", port = port),
        _ => t!(messages, "serve-cannot-listen", port = port, reason = system_reason(messages, error)),
    };
    Failure::new(cause, t!(messages, "serve-port-fix"))
}

fn say(note: &str) {
    // The page works whether or not anyone reads this.
    let _ = writeln!(io::stderr(), "{}", terminal::paragraph(note));
}
