//! Opening the user's browser.

use std::io;
use std::process::{Command, Stdio};

const OPENER: &[&str] = if cfg!(windows) {
    &["rundll32", "url.dll,FileProtocolHandler"]
} else if cfg!(target_os = "macos") {
    &["open"]
} else {
    &["xdg-open"]
};

pub fn open(url: &str) -> io::Result<()> {
    let mut command = Command::new(OPENER[0]);
    command.args(&OPENER[1..]).arg(url).stdin(Stdio::null()).stdout(Stdio::null()).stderr(Stdio::null());
    // Otherwise the Ctrl-C that stops the server would also close a browser that this started.
    #[cfg(unix)]
    std::os::unix::process::CommandExt::process_group(&mut command, 0);
    let mut opener = command.spawn()?;
    // Some openers last as long as the browser.
    std::thread::spawn(move || opener.wait());
    Ok(())
}
