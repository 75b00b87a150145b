//! Starting `surefoot serve`. The routes are tested beside the server, and the page in `tests/browser`.

mod support;

use std::io::{BufRead, BufReader, Read, Write};
use std::net::{TcpListener, TcpStream};
use std::process::{Child, Command};

use support::{Run, surefoot};

fn serve(port: u16) -> Command {
    surefoot(&["serve", "--lang", "en", "--port", &port.to_string()])
}

/// A running server, which ends with the test.
struct Server {
    process: Child,
    url: String,
}

impl Server {
    fn start(command: &mut Command) -> Self {
        let mut server = Self { process: command.spawn().unwrap(), url: String::new() };
        BufReader::new(server.process.stdout.as_mut().unwrap()).read_line(&mut server.url).unwrap();
        server
    }

    fn page(&self) -> String {
        let host = self.url.trim_start_matches("http://").trim_end_matches("/\n");
        let (mut stream, mut page) = (TcpStream::connect(host).unwrap(), String::new());
        write!(stream, "GET / HTTP/1.0\r\nHost: {host}\r\n\r\n").unwrap();
        stream.read_to_string(&mut page).unwrap();
        page
    }
}

impl Drop for Server {
    fn drop(&mut self) {
        let _ = self.process.kill().and_then(|()| self.process.wait());
    }
}

#[test]
fn it_prints_its_address_and_serves_from_an_empty_folder() {
    let empty = tempfile::tempdir().unwrap();
    let server = Server::start(serve(0).arg("--no-open").current_dir(&empty));
    assert!(server.url.starts_with("http://127.0.0.1:"), "{}", server.url);
    assert!(server.page().contains("<title>surefoot</title>"));
}

#[test]
fn a_chosen_port_that_is_busy_is_named() {
    let busy = TcpListener::bind("127.0.0.1:0").unwrap();
    let port = busy.local_addr().unwrap().port();
    let run = Run::with_input(serve(port).arg("--no-open"), "");
    assert_eq!((run.status, run.stdout.as_str()), (2, ""));
    assert!(run.stderr.contains(&format!("Port {port} is in use")), "{run:?}");
}

/// Windows finds its opener without the path, so a test can't replace it.
#[cfg(unix)]
mod opener {
    use std::path::Path;
    use std::sync::mpsc;
    use std::time::Duration;

    use super::*;

    /// Only a failing test waits this long.
    const PATIENCE: Duration = Duration::from_secs(120);

    /// Starts a server with only `folder` on its path, and waits until it says that it found no browser.
    fn without_browser(folder: &Path) -> Server {
        let mut server = Server::start(serve(0).current_dir(folder).env("PATH", folder));
        let mut notes = BufReader::new(server.process.stderr.take().unwrap()).lines().map_while(Result::ok);
        let (sender, said) = mpsc::channel();
        std::thread::spawn(move || sender.send(notes.any(|note| note.contains("No browser"))));
        assert_eq!(said.recv_timeout(PATIENCE), Ok(true));
        server
    }

    #[test]
    fn a_missing_one_is_reported_and_the_page_is_still_served() {
        let empty = tempfile::tempdir().unwrap();
        assert!(without_browser(empty.path()).page().contains("<title>surefoot</title>"));
    }

    #[test]
    fn it_is_given_the_address_and_its_failure_is_reported() {
        let folder = tempfile::tempdir().unwrap();
        // A shell writes them, since a file that this process had open can be too busy to run.
        let install = r#"printf '#!/bin/sh\necho "$@" > opened\nexit 3\n' | tee open > xdg-open; chmod +x *"#;
        assert!(Command::new("sh").args(["-c", install]).current_dir(&folder).status().unwrap().success());
        let server = without_browser(folder.path());
        assert_eq!(std::fs::read_to_string(folder.path().join("opened")).unwrap(), server.url);
    }
}
