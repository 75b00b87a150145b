//! What keeps other sites away from the server, and other sites' content out of the page.

use axum::extract::Request;
use axum::http::{HeaderMap, HeaderValue, StatusCode, header};
use axum::middleware::Next;
use axum::response::{IntoResponse, Response};
use surefoot_present::messages::{Language, Messages, t};

const POLICY: &str = "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self'; \
    connect-src 'self'; base-uri 'none'; form-action 'none'; frame-ancestors 'none'";

const HEADERS: [(&str, &str); 5] = [
    ("content-security-policy", POLICY),
    ("x-content-type-options", "nosniff"),
    ("cross-origin-resource-policy", "same-origin"),
    ("referrer-policy", "same-origin"),
    // The next release may serve other files at the same address.
    ("cache-control", "no-cache"),
];

pub async fn guard(request: Request, next: Next) -> Response {
    let mut response = if is_local(request.headers()) {
        next.run(request).await
    } else {
        let refusals =
            [Language::English, Language::Korean].map(|language| t!(Messages::of(language), "serve-foreign"));
        (StatusCode::FORBIDDEN, refusals.join("\n")).into_response()
    };
    for (name, value) in HEADERS {
        response.headers_mut().insert(name, HeaderValue::from_static(value));
    }
    response
}

/// A foreign `Host` is a site whose name has been pointed at this machine. A foreign `Origin` is another
/// site's script. The host's port may be any, so that a forwarded port works.
fn is_local(headers: &HeaderMap) -> bool {
    let mut hosts = headers.get_all(header::HOST).iter().map(HeaderValue::to_str);
    let (Some(Ok(host)), None) = (hosts.next(), hosts.next()) else { return false };
    let name =
        host.rsplit_once(':').filter(|(_, port)| port.parse::<u16>().is_ok()).map_or(host, |(name, _)| name);
    let own_origin = format!("http://{host}");
    ["127.0.0.1", "localhost", "[::1]"].iter().any(|local| name.eq_ignore_ascii_case(local))
        && headers.get_all(header::ORIGIN).iter().all(|origin| origin == &own_origin)
}
