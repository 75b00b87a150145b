//! The server over real connections, with caps small enough to reach.

mod answers;
mod guards;
mod limits;

use std::io::{BufRead, BufReader, Write};
use std::net::{SocketAddr, TcpStream};
use std::time::Duration;

use serde_json::Value;

use super::*;

const OPEN_BOARD: &str = "[[1,1,1],[1,1,1],[1,1,1]], [1,0], [1,2]";
/// Only a failing test waits this long.
const PATIENCE: Duration = Duration::from_secs(120);

struct Client(SocketAddr);

struct Response {
    status: u16,
    head: String,
    body: BufReader<TcpStream>,
}

impl Client {
    fn of(server: Server) -> Self {
        let listener = listen(0).unwrap();
        let address = listener.local_addr().unwrap();
        std::thread::spawn(move || server.run(listener));
        Self(address)
    }

    fn usual() -> Self {
        Self::of(Server::new(Caps::default(), None))
    }

    /// HTTP/1.0, so that a body is never chunked and ends with the connection.
    fn send(&self, request: &str, headers: &[&str], body: &str) -> Response {
        let headers: String = headers.iter().map(|header| format!("{header}\r\n")).collect();
        self.send_raw(&format!("{request} HTTP/1.0\r\n{headers}\r\n{body}"))
    }

    fn send_raw(&self, request: &str) -> Response {
        let mut stream = TcpStream::connect(self.0).unwrap();
        stream.set_read_timeout(Some(PATIENCE)).unwrap();
        stream.write_all(request.as_bytes()).unwrap();
        let (mut body, mut head) = (BufReader::new(stream), String::new());
        while !head.ends_with("\r\n\r\n") {
            assert_ne!(body.read_line(&mut head).unwrap(), 0, "{head}");
        }
        Response { status: head.split(' ').nth(1).unwrap().parse().unwrap(), head, body }
    }

    fn post(&self, headers: &[&str], body: &str) -> Response {
        let length = format!("Content-Length: {}", body.len());
        self.send("POST /api", &[headers, &[&length]].concat(), body)
    }

    fn ask(&self, question: Value) -> Response {
        self.post(&["Host: localhost"], &question.to_string())
    }
}

impl Response {
    fn replies(&mut self) -> impl Iterator<Item = Value> {
        (&mut self.body).lines().map(|line| serde_json::from_str(&line.unwrap()).unwrap())
    }

    /// The last reply of each kind, as one object.
    fn outcome(mut self) -> Value {
        self.replies().flat_map(|reply| reply.as_object().unwrap().clone()).collect()
    }
}

#[test]
fn a_busy_usual_port_gives_way_to_another_on_loopback() {
    let busy = listen(0).unwrap();
    let port = busy.local_addr().unwrap().port();
    let address = listen_from(port).unwrap().local_addr().unwrap();
    assert!(address.port() != port && address.ip().is_loopback());
}
