//! One check, from the Check view's request to its last reply.

use std::mem::discriminant;
use std::time::Duration;

use serde::Deserialize;
use serde_json::json;
use surefoot_judge::internal::{Code, check_with, read};
use surefoot_judge::{Error, Options, PrepareError, Progress, Report};
use surefoot_present::check::browser::Lack;
use surefoot_present::check::{Context, Draft, Outcome, Reply, Status, browser, news};
use surefoot_present::messages::Messages;
use web_time::Instant;

use crate::page::Page;
use crate::runner::SandboxRunner;

/// The least time between two counts of cases.
const STATUS_GAP: Duration = Duration::from_millis(100);

#[derive(Deserialize)]
pub struct Request {
    #[serde(flatten)]
    draft: Draft,
    pub lang: Option<String>,
    #[serde(default)]
    locate: bool,
    cases: Option<usize>,
    /// In seconds.
    time_limit: Option<f64>,
}

impl Request {
    fn options(&self) -> Options {
        let mut options = self.draft.options();
        (options.locate, options.cases) = (self.locate, self.cases);
        if let Some(Ok(limit)) = self.time_limit.map(Duration::try_from_secs_f64) {
            options.time_limit = limit;
        }
        options
    }
}

pub async fn check(request: &Request, messages: &Messages, mut runner: SandboxRunner, page: &Page) {
    let options = request.options();
    let file_name = request.draft.name.as_deref().filter(|name| !name.is_empty());
    let context = |name: &str| Context { name: name.into(), options: &options, invocation: None, messages };
    let code = match read(request.draft.bytes(), file_name, &options) {
        Ok(code) => code,
        Err(error) => {
            let outcome = Outcome::of(&Err(error.into()), &context(file_name.unwrap_or("solution")));
            return page.post(&outcome.map_or_else(Reply::Problem, Reply::Outcome));
        }
    };
    let refuse = |lack: &Lack| {
        page.post(&Reply::Problem(browser::cannot_run(code.language, lack, messages)));
        page.post(&json!({ "elsewhere": true }));
    };
    if !runner.supports(code.language) {
        return refuse(&Lack::Runtime);
    }
    let checked = run(&mut runner, &code, &options, messages, page).await;
    match (&checked, &runner.lack) {
        (Err(_), Some(lack)) => refuse(lack),
        (Err(error), None) if *error == PrepareError::Cancelled.into() => {}
        _ => {
            let outcome = browser::outcome(&checked, &code, &context(&code.name));
            page.post(&outcome.map_or_else(Reply::Problem, Reply::Outcome));
        }
    }
}

async fn run(
    runner: &mut SandboxRunner,
    code: &Code,
    options: &Options,
    messages: &Messages,
    page: &Page,
) -> Result<Report, Error> {
    page.post(&Reply::Status(Status::starting(messages)));
    let mut last: Option<(Progress, Instant)> = None;
    let mut tell = |progress: Progress| {
        let is_new_stage = last.is_none_or(|(was, _)| discriminant(&was) != discriminant(&progress));
        if !is_new_stage && last.is_some_and(|(_, at)| at.elapsed() < STATUS_GAP) {
            return;
        }
        last = Some((progress, Instant::now()));
        // A heavy case can still fail, and the good news then no longer holds.
        if let Some(blocks) = news(progress, messages).or((progress == Progress::Shrinking).then(Vec::new)) {
            page.post(&Reply::News(blocks));
        }
        if let Some(status) = Status::of(progress, messages) {
            page.post(&Reply::Status(status));
        }
    };
    check_with(runner, code, options, &mut tell).await
}
