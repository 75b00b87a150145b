//! The page's files, which are part of the binary.

use axum::http::{StatusCode, Uri, header};
use axum::response::{IntoResponse, Response};

/// A debug build reads them from the checkout instead, so that a change needs no rebuild.
#[derive(rust_embed::Embed)]
#[folder = "web"]
struct Files;

pub async fn serve(uri: Uri) -> Response {
    let wanted = uri.path().strip_prefix('/').filter(|path| !path.is_empty()).unwrap_or("index.html");
    let Some(file) = Files::get(wanted) else { return StatusCode::NOT_FOUND.into_response() };
    let media_type = format!("{}; charset=utf-8", file.metadata.mimetype());
    ([(header::CONTENT_TYPE, media_type)], file.data).into_response()
}
