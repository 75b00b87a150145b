//! Starting `surefoot serve`. The routes are tested beside the server, and the page in `tests/browser`.

use std::io::{BufRead, BufReader, Read, Write};
use std::net::{TcpListener, TcpStream};
use std::process::{Command, Stdio};

fn serve(port: u16) -> Command {
    let mut command = Command::new(env!("CARGO_BIN_EXE_surefoot"));
    command.args(["serve", "--lang", "en", "--port", &port.to_string()]);
    command
}

#[test]
fn it_prints_its_address_and_serves_from_an_empty_folder_with_no_browser_to_open() {
    let empty = tempfile::tempdir().unwrap();
    let mut command = serve(0);
    command.current_dir(&empty).env("PATH", empty.path()).stdout(Stdio::piped()).stderr(Stdio::null());
    // Windows finds its opener without the path.
    let mut server = command.args(cfg!(windows).then_some("--no-open")).spawn().unwrap();
    let (mut url, mut page) = (String::new(), String::new());
    let fetched = BufReader::new(server.stdout.take().unwrap()).read_line(&mut url).and_then(|_| {
        let host = url.trim_start_matches("http://").trim_end_matches("/\n");
        let mut stream = TcpStream::connect(host)?;
        write!(stream, "GET / HTTP/1.0\r\nHost: {host}\r\n\r\n")?;
        stream.read_to_string(&mut page)
    });
    server.kill().unwrap();
    server.wait().unwrap();
    fetched.unwrap();
    assert!(url.starts_with("http://127.0.0.1:"), "{url}");
    assert!(page.contains("<title>surefoot</title>"), "{page}");
}

#[test]
fn a_chosen_port_that_is_busy_is_named() {
    let busy = TcpListener::bind("127.0.0.1:0").unwrap();
    let port = busy.local_addr().unwrap().port();
    let output = serve(port).arg("--no-open").output().unwrap();
    assert_eq!((output.status.code(), output.stdout.len()), (Some(2), 0));
    assert!(String::from_utf8(output.stderr).unwrap().contains(&format!("Port {port} is in use")));
}
