//! The page's files, which are part of the binary.

use axum::http::{StatusCode, Uri, header};
use axum::response::{IntoResponse, Response};

macro_rules! embed {
    ($($path:literal)*) => { &[$(($path, include_str!(concat!("../../../web/", $path)))),*] };
}

const FILES: &[(&str, &str)] = embed!(
    "api.js" "autoplay.js" "channel.js" "dom.js" "edit.js" "icon.svg" "index.html" "keys.js" "link.js"
    "main.js" "model.js" "play.js" "session.js" "share.js"
    "views/art.js" "views/board.js" "views/controls.js" "views/editor.js" "views/game.js"
    "views/history.js" "views/page.js" "views/source.js" "views/tidy.js" "views/trace.js" "views/tree.js"
    "styles/art.css" "styles/base.css" "styles/board.css" "styles/chart.css" "styles/controls.css"
    "styles/layout.css" "styles/panel.css" "styles/stage.css" "styles/trace.css" "styles/tree.css"
);

pub async fn serve(uri: Uri) -> Response {
    let wanted = uri.path().strip_prefix('/').filter(|path| !path.is_empty()).unwrap_or("index.html");
    let Some(&(path, text)) = FILES.iter().find(|(path, _)| *path == wanted) else {
        return StatusCode::NOT_FOUND.into_response();
    };
    let media_type = match path.rsplit('.').next() {
        Some("js") => "text/javascript; charset=utf-8",
        Some("css") => "text/css; charset=utf-8",
        Some("svg") => "image/svg+xml",
        _ => "text/html; charset=utf-8",
    };
    ([(header::CONTENT_TYPE, media_type)], text).into_response()
}
