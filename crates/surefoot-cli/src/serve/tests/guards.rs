use std::io::Read;
use std::path::Path;

use super::*;

const START: &str = r#"{"ask":"start"}"#;

#[test]
fn only_loopback_names_are_hosts() {
    let client = Client::usual();
    let statuses =
        |headers: &[&str]| [client.send("GET /", headers, "").status, client.post(headers, START).status];
    for host in ["127.0.0.1:9234", "localhost:1", "LOCALHOST", "[::1]:9234"] {
        assert_eq!(statuses(&[&format!("Host: {host}")]), [200; 2], "{host}");
    }
    for host in
        ["example.test", "localhost.example.test", "127.0.0.1.example.test:9234", "localhost:1@a.test", ""]
    {
        assert_eq!(statuses(&[&format!("Host: {host}")]), [403; 2], "{host}");
    }
    assert_eq!(statuses(&[]), [403; 2]);
    assert_eq!(statuses(&["Host: localhost", "Host: example.test"]), [403; 2]);
}

#[test]
fn only_the_pages_own_origin_may_ask() {
    let client = Client::usual();
    let status = |origin| client.post(&["Host: localhost:9234", &format!("Origin: {origin}")], START).status;
    assert_eq!(status("http://localhost:9234"), 200);
    let foreign = ["http://example.test", "http://localhost:8000", "https://localhost:9234", "null"];
    assert_eq!(foreign.map(status), [403; 4]);
}

#[test]
fn every_response_has_a_strict_policy() {
    let client = Client::usual();
    let requests = [
        ("GET /", 200),
        ("GET /absent.js", 404),
        ("GET /../Cargo.toml", 404),
        ("GET /api", 405),
        ("PUT /", 405),
    ];
    for (request, status) in requests {
        let Response { status: got, head, .. } = client.send(request, &["Host: localhost"], "");
        assert_eq!(got, status, "{request}");
        assert!(head.contains("content-security-policy: default-src 'none';"), "{head}");
        assert!(!head.contains("unsafe") && !head.contains("access-control"), "{head}");
    }
}

#[test]
fn every_file_of_the_page_is_embedded() {
    let (client, web) = (Client::usual(), Path::new(env!("CARGO_MANIFEST_DIR")).join("web"));
    for folder in ["", "views/", "styles/"] {
        for file in std::fs::read_dir(web.join(folder)).unwrap().map(Result::unwrap) {
            let name = file.file_name().into_string().unwrap();
            // The types are only for tsc.
            if file.path().is_file() && name != "types.js" && !name.starts_with('.') {
                let mut served = String::new();
                let mut response = client.send(&format!("GET /{folder}{name}"), &["Host: localhost"], "");
                response.body.read_to_string(&mut served).unwrap();
                assert!(served == std::fs::read_to_string(file.path()).unwrap(), "{folder}{name}");
            }
        }
    }
}

#[test]
fn a_large_body_is_refused_whether_or_not_its_length_is_declared() {
    let client = Client::of(Server::new(Caps { body_bytes: 100, ..Caps::default() }, None));
    let declared = client.send("POST /api", &["Host: localhost", "Content-Length: 999999999999"], "");
    assert_eq!(declared.status, 413);
    assert!(declared.outcome()["problem"]["fix"].as_str().unwrap().contains("surefoot solve"));
    let head = "POST /api HTTP/1.1\r\nHost: localhost\r\nTransfer-Encoding: chunked";
    assert_eq!(client.send_raw(&format!("{head}\r\n\r\n65\r\n{START:101}\r\n0\r\n\r\n")).status, 413);
    assert_eq!(client.post(&["Host: localhost"], &format!("{START:100}")).status, 200);
}

#[test]
fn an_upload_that_stalls_is_given_up() {
    let client =
        Client::of(Server::new(Caps { upload_time: Duration::from_millis(50), ..Caps::default() }, None));
    assert_eq!(client.send("POST /api", &["Host: localhost", "Content-Length: 10"], "{").status, 408);
}

#[test]
fn uploads_that_stall_hold_up_no_other_question() {
    let client = Client::of(Server::new(Caps { upload_time: PATIENCE * 10, ..Caps::default() }, None));
    let stall = |length: &usize| {
        let mut stream = TcpStream::connect(client.0).unwrap();
        write!(stream, "POST /api HTTP/1.1\r\nHost: localhost\r\nContent-Length: {length}\r\n\r\n{{")
            .unwrap();
        stream
    };
    let _stalled: Vec<_> = [[10; 8], [10_000_000; 8]].as_flattened().iter().map(stall).collect();
    assert_eq!(client.post(&["Host: localhost"], START).status, 200);
}

#[test]
fn a_refusal_quotes_little_of_a_long_question() {
    let body = format!(r#"{{"ask":"{}"}}"#, "가".repeat(100_000));
    let refusal = Client::usual().post(&["Host: localhost"], &body).outcome();
    assert!(refusal["problem"]["cause"].as_str().unwrap().len() < 1000);
}

#[test]
fn a_malformed_question_is_refused() {
    let client = Client::usual();
    for body in ["", "[]", r#"{"ask":"run"}"#, r#"{"ask":"analyse"}"#, &"[".repeat(10_000)] {
        assert_eq!(client.post(&["Host: localhost"], body).status, 400, "{body}");
    }
}
