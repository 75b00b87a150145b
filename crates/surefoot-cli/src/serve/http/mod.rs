//! The routes: the page's files, and `POST /api`.

mod files;
mod guard;

use std::convert::Infallible;
use std::io;
use std::net::TcpListener;
use std::sync::Arc;

use axum::body::{Body, HttpBody, to_bytes};
use axum::extract::{Request, State};
use axum::http::{HeaderMap, StatusCode, header};
use axum::response::{IntoResponse, Response};
use axum::routing::{get, post};
use axum::serve::ListenerExt;
use axum::{Router, middleware};
use futures_util::{StreamExt, stream};
use surefoot_present::messages::{Language, Messages, t};
use surefoot_present::page::{self, MEGABYTE, Problem, Question, Reply};
use tokio::time::timeout;

use super::lanes::{Caps, Lanes};

/// A parser's error may quote a whole string of the request.
const LONGEST_REASON: usize = 200;
const JSON_LINES: [(header::HeaderName, &str); 1] = [(header::CONTENT_TYPE, "application/x-ndjson")];

pub struct Server {
    lanes: Lanes,
    /// From `--lang`. It outranks the browser's languages, but not the page's own switch.
    language: Option<Language>,
}

impl Server {
    pub fn new(caps: Caps, language: Option<Language>) -> Self {
        Self { lanes: Lanes::new(caps), language }
    }

    /// Serves until the process ends.
    pub fn run(self, listener: TcpListener) -> io::Result<()> {
        let routes = Router::new()
            .route("/api", post(ask))
            .fallback_service(get(files::serve))
            .layer(middleware::from_fn(guard::guard))
            .with_state(Arc::new(self));
        listener.set_nonblocking(true)?;
        tokio::runtime::Builder::new_current_thread().enable_all().build()?.block_on(async {
            // Replies are short lines, which would otherwise wait for each other's acknowledgements.
            let listener = tokio::net::TcpListener::from_std(listener)?.tap_io(|stream| {
                let _ = stream.set_nodelay(true);
            });
            axum::serve(listener, routes).await
        })
    }

    /// The first of the request's languages that there is a catalogue for.
    fn messages(&self, headers: &HeaderMap) -> &'static Messages {
        let accepted = headers.get(header::ACCEPT_LANGUAGE).and_then(|value| value.to_str().ok());
        let wanted = || accepted?.split([',', ';']).find_map(|locale| Language::of_locale(locale.trim()));
        Messages::of(self.language.or_else(wanted).unwrap_or(Language::English))
    }
}

async fn ask(State(server): State<Arc<Server>>, request: Request) -> Response {
    let (messages, caps) = (server.messages(request.headers()), server.lanes.caps);
    let body = request.into_body();
    if body.size_hint().lower() > caps.body_bytes as u64 {
        // A browser reads the refusal only once it has sent everything.
        tokio::spawn(timeout(caps.upload_time, body.into_data_stream().count()));
        return too_large(caps, messages);
    }
    // The body is read first, so that an upload that stalls holds up no search.
    let _room = server.lanes.room_for(body.size_hint().upper()).await;
    let body = match timeout(caps.upload_time, to_bytes(body, caps.body_bytes)).await {
        Ok(Ok(body)) => body,
        Ok(Err(_)) => return too_large(caps, messages),
        Err(_) => return StatusCode::REQUEST_TIMEOUT.into_response(),
    };
    let (host, replies) = server.lanes.admit().await;
    match serde_json::from_slice::<Question>(&body) {
        Ok(question) => tokio::task::spawn_blocking(move || page::answer(question, messages, &host)),
        Err(error) => {
            let reason: String = error.to_string().chars().take(LONGEST_REASON).collect();
            let cause = t!(messages, "serve-bad-question", reason = reason);
            return refuse(StatusCode::BAD_REQUEST, cause, t!(messages, "serve-bad-question-fix"));
        }
    };
    // When the connection closes the body is dropped, and the replies with it.
    let lines = stream::unfold(replies, |mut replies| async {
        Some((Ok::<_, Infallible>(line(&replies.next().await?)), replies))
    });
    (JSON_LINES, Body::from_stream(lines)).into_response()
}

fn too_large(caps: Caps, messages: &Messages) -> Response {
    let cause = t!(messages, "serve-too-large", megabytes = caps.body_bytes / MEGABYTE);
    refuse(StatusCode::PAYLOAD_TOO_LARGE, cause, t!(messages, "serve-too-large-fix"))
}

fn refuse(status: StatusCode, cause: String, fix: String) -> Response {
    (status, JSON_LINES, line(&Reply::Problem(Problem { cause, excerpt: None, fix }))).into_response()
}

fn line(reply: &Reply) -> String {
    serde_json::to_string(reply).expect("a reply has only strings as keys") + "\n"
}
