//! `ask` and `check` for the static site, whose workers are in `site/workers/`.
//!
//! This crate is internal: any of it may change in any release. On other targets it is empty.

#![cfg(target_family = "wasm")]

mod check;
mod page;
mod runner;
mod widen;

use std::sync::Arc;

use js_sys::Function;
use page::Page;
use runner::{Sandbox, SandboxRunner};
use surefoot_present::messages::{Language, Messages};
use surefoot_present::page::{Host, answer};
use wasm_bindgen::prelude::*;

/// Answers one of the page's questions, calling `send` with each reply.
///
/// # Errors
/// If `question` isn't one.
#[wasm_bindgen]
pub fn ask(question: &str, locales: Vec<String>, send: Function) -> Result<(), JsError> {
    let host: Arc<dyn Host> = Arc::new(Page(send));
    answer(serde_json::from_str(question)?, messages(&locales), &host);
    Ok(())
}

/// Checks a solution in `sandbox`, calling `send` with each reply.
///
/// # Errors
/// If `request` isn't one.
#[wasm_bindgen]
pub async fn check(
    request: &str,
    locales: Vec<String>,
    sandbox: Sandbox,
    send: Function,
) -> Result<(), JsError> {
    let request: check::Request = serde_json::from_str(request)?;
    let messages = messages(request.lang.iter().chain(&locales));
    check::check(&request, messages, SandboxRunner::new(sandbox), &Page(send)).await;
    Ok(())
}

/// The first of these languages that there is a catalogue for.
fn messages<'a>(locales: impl IntoIterator<Item = &'a String>) -> &'static Messages {
    let language = locales.into_iter().find_map(|locale| Language::of_locale(locale));
    Messages::of(language.unwrap_or(Language::English))
}
