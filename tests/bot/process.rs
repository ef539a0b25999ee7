//! Runs the built binary as a child process.

use std::{
    fs::{self, File},
    path::Path,
    process::{Child, Command, Stdio},
    time::Duration,
};

use tempfile::NamedTempFile;

pub struct Finished {
    pub code: Option<i32>,
    pub out: String,
    pub err: String,
}

/// A child process, which is killed when this value is dropped.
pub struct Process {
    pub child: Child,
    log: NamedTempFile,
}

/// `MAKE24_BINARY` names an installed copy to test in place of the one that cargo built.
pub fn binary() -> String {
    std::env::var("MAKE24_BINARY").unwrap_or(env!("CARGO_BIN_EXE_make24").into())
}

/// Builds a command that inherits none of the developer's environment. It reaches no host unless the test names a
/// stand-in.
pub fn command(program: &str, folder: &Path) -> Command {
    let mut command = Command::new(program);
    command
        .current_dir(folder)
        .env_clear()
        .envs(std::env::var("SYSTEMROOT").map(|root| ("SYSTEMROOT", root)));
    command.env("DISCORD_API_URL", "http://127.0.0.1:0").env("RUST_BACKTRACE", "1").stdin(Stdio::null());
    command
}

pub fn make24(folder: &Path) -> Command {
    command(&binary(), folder)
}

pub async fn finish(command: &mut Command) -> Finished {
    let child = command.stdout(Stdio::piped()).stderr(Stdio::piped()).spawn().unwrap();
    let output = tokio::task::spawn_blocking(|| child.wait_with_output()).await.unwrap().unwrap();
    let text = |bytes| String::from_utf8(bytes).unwrap();
    Finished { code: output.status.code(), out: text(output.stdout), err: text(output.stderr) }
}

impl Process {
    pub fn spawn(command: &mut Command) -> Self {
        let log = NamedTempFile::new().unwrap();
        let open = || File::options().append(true).open(log.path()).unwrap();
        Self { child: command.stdout(open()).stderr(open()).spawn().unwrap(), log }
    }

    /// Starts the command with the input and error streams that it was given, and does not capture a log.
    pub fn on_terminal(command: &mut Command) -> Self {
        Self { child: command.stdout(Stdio::null()).spawn().unwrap(), log: NamedTempFile::new().unwrap() }
    }

    /// Reads one of the process's memory figures from `/proc`. Returns NaN on a system without `/proc`.
    #[allow(dead_code, reason = "only the load benchmark measures memory")]
    pub fn megabytes(&self, field: &str) -> f64 {
        let status = fs::read_to_string(format!("/proc/{}/status", self.child.id())).unwrap_or_default();
        let kibibytes = status
            .lines()
            .find_map(|line| line.strip_prefix(field)?.trim().strip_suffix(" kB")?.parse::<f64>().ok());
        kibibytes.map_or(f64::NAN, |kibibytes| kibibytes * 1024.0 / 1e6)
    }

    /// Reads from `/proc` how much CPU time the process has used. Returns zero on a system without `/proc`.
    #[allow(dead_code, reason = "only the load benchmark measures CPU time")]
    pub fn cpu_time(&self) -> Duration {
        let stat = fs::read_to_string(format!("/proc/{}/stat", self.child.id())).unwrap_or_default();
        // The 12th and 13th fields after the name are the time in the program and in the kernel, in hundredths.
        let fields = stat.rsplit(')').next().unwrap_or_default().split_whitespace().skip(11).take(2);
        Duration::from_millis(fields.map(|hundredths| 10 * hundredths.parse::<u64>().unwrap()).sum())
    }

    /// Returns all that the process has written so far to its output and error streams.
    pub fn log(&self) -> String {
        fs::read_to_string(self.log.path()).unwrap()
    }
}

impl Drop for Process {
    fn drop(&mut self) {
        let _ = self.child.kill();
        let _ = self.child.wait();
        if std::thread::panicking() {
            eprintln!("{}", self.log());
        }
    }
}
