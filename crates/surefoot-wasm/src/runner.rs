//! The judge's runner, over the one in `site/sandbox/runner.js`. `site/types.d.ts` describes what they exchange.

use std::io::ErrorKind;
use std::time::Duration;

use js_sys::Promise;
use serde::Deserialize;
use serde::de::DeserializeOwned;
use serde_json::json;
use surefoot_judge::internal::protocol::Reply;
use surefoot_judge::internal::{Code, Head, Outcome, OwnCalls, PRINT_LIMIT, Run, Runner};
use surefoot_judge::{Language, MEMORY_LIMIT, PrepareError, ToolchainInfo};
use surefoot_present::check::browser::Lack;
use wasm_bindgen::prelude::*;
use wasm_bindgen_futures::JsFuture;

use crate::widen::with_wide_longs;

/// What a file's top-level code may take beyond the time limit. Pyodide compiles each module that it imports.
const LOAD_ALLOWANCE: Duration = Duration::from_secs(10);

#[wasm_bindgen]
extern "C" {
    /// Its promises are rejected when the check is stopped or can't go on, and it reports why itself.
    pub type Sandbox;

    #[wasm_bindgen(method)]
    fn supports(this: &Sandbox, language: &str) -> bool;

    #[wasm_bindgen(method)]
    fn load(this: &Sandbox, program: &str) -> Promise;

    #[wasm_bindgen(method)]
    fn run(this: &Sandbox, request: &str) -> Promise;
}

#[derive(Deserialize)]
struct Loaded {
    toolchain: (String, String),
    error: Option<String>,
    lack: Option<Lack>,
}

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
struct Ended {
    reply: Option<String>,
    elapsed_ms: f64,
    printed: String,
    started: bool,
    lack: Option<Lack>,
}

pub struct SandboxRunner {
    sandbox: Sandbox,
    code: Option<Code>,
    own_calls: OwnCalls,
    restarts: bool,
    toolchain: Option<ToolchainInfo>,
    /// What the solution needed and the browser's runtime doesn't have.
    pub lack: Option<Lack>,
}

impl SandboxRunner {
    pub fn new(sandbox: Sandbox) -> Self {
        Self { sandbox, code: None, own_calls: OwnCalls::Run, toolchain: None, restarts: false, lack: None }
    }

    pub fn supports(&self, language: Language) -> bool {
        self.sandbox.supports(language.name())
    }

    /// An edit that needs what is lacking merely fails.
    fn refuse(&mut self, lack: Option<Lack>) -> Result<(), PrepareError> {
        self.lack = lack.filter(|_| self.code.as_ref().is_some_and(|code| code.traces_crashes));
        match self.lack {
            Some(_) => Err(PrepareError::System { reason: ErrorKind::Unsupported }),
            None => Ok(()),
        }
    }

    async fn build(&mut self, code: &Code) -> Result<(), PrepareError> {
        let program = json!({
            "language": code.language.name(),
            "text": code.text,
            "isEdit": !code.traces_crashes,
            "isHarness": code.is_harness,
            "files": code.files(),
            "printLimit": PRINT_LIMIT,
            "memoryLimit": MEMORY_LIMIT,
        });
        let loaded: Loaded = answer(self.sandbox.load(&program.to_string())).await?;
        self.toolchain = Some(ToolchainInfo::new(&loaded.toolchain.0, &loaded.toolchain.1));
        self.refuse(loaded.lack)?;
        loaded.error.map_or(Ok(()), |text| Err(code.compile_error(&text)))
    }
}

impl Runner for SandboxRunner {
    async fn load(&mut self, code: &Code) -> Result<(), PrepareError> {
        (self.code, self.own_calls) = (Some(code.clone()), OwnCalls::Run);
        if matches!(code.language, Language::Cpp | Language::C)
            && let Some(widened) = with_wide_longs(code)
        {
            // An error should quote the learner's own words, and may be the rewriting's fault.
            match self.build(&widened).await {
                Err(PrepareError::Compile { .. }) if code.traces_crashes => {}
                built => return built,
            }
        }
        self.build(code).await
    }

    async fn run_request(&mut self, request: &str, time_limit: Duration) -> Result<Run, PrepareError> {
        let request = json!({
            "line": request.trim_end(),
            "timeLimitMs": milliseconds(time_limit),
            "loadLimitMs": milliseconds(time_limit.saturating_add(LOAD_ALLOWANCE)),
            "skipOwnCalls": self.own_calls == OwnCalls::Skip,
            "restarts": std::mem::take(&mut self.restarts),
        });
        let ended: Ended = answer(self.sandbox.run(&request.to_string())).await?;
        self.refuse(ended.lack)?;
        let elapsed = Duration::try_from_secs_f64(ended.elapsed_ms / 1e3).unwrap_or_default();
        let code = self.code.as_ref().expect("a load comes before a run");
        let outcome = match ended.reply.as_deref().and_then(Reply::parse) {
            Some(Reply::Result(shown)) if elapsed <= time_limit => Outcome::of_result(&shown),
            Some(Reply::Crash { kind, place, message }) => {
                code.crash(kind, place.parse().unwrap_or(0), &message)
            }
            _ => Outcome::TimedOut,
        };
        let mut printed = Head::new(PRINT_LIMIT);
        printed.push(ended.printed.as_bytes());
        Ok(Run { outcome, printed: printed.finish(), elapsed, while_loading: !ended.started })
    }

    fn restart(&mut self, own_calls: OwnCalls) {
        (self.own_calls, self.restarts) = (own_calls, true);
    }

    fn toolchain(&self) -> Option<ToolchainInfo> {
        self.toolchain.clone()
    }
}

async fn answer<T: DeserializeOwned>(promise: Promise) -> Result<T, PrepareError> {
    let json = JsFuture::from(promise).await.map_err(|_| PrepareError::Cancelled)?;
    serde_json::from_str(&json.as_string().unwrap_or_default())
        .map_err(|_| PrepareError::System { reason: ErrorKind::InvalidData })
}

/// A browser's timer fires at once if it is set for more than 24 days.
fn milliseconds(time: Duration) -> f64 {
    time.min(Duration::from_secs(86_400)).as_secs_f64() * 1e3
}
