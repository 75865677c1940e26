//! The real binary, as a host runs it.

use std::io::{BufRead, BufReader};
use std::path::Path;
use std::process::{Child, Command, Output, Stdio};

use crate::client::Client;

pub const BINARY: &str = env!("CARGO_BIN_EXE_outflank");

/// Dropping it is `kill -9`.
pub struct Server {
    pub child: Child,
    pub url: String,
    /// What it said of where it keeps games.
    pub place: String,
}

impl Server {
    pub fn launch(mut command: Command, args: &[&str]) -> Self {
        let command =
            command.args(args).env("OUTFLANK_LISTEN", "127.0.0.1:0").env("OUTFLANK_LOG", "error");
        let mut child = command.stdout(Stdio::piped()).spawn().unwrap();
        let mut lines = BufReader::new(child.stdout.take().unwrap()).lines().map_while(Result::ok);
        let url = lines
            .next()
            .expect("the server did not start")
            .rsplit(' ')
            .next()
            .unwrap()
            .trim_end_matches('/')
            .to_owned();
        Self { child, url, place: lines.next().unwrap() }
    }

    pub fn in_memory(args: &[&str]) -> Self {
        Self::on("memory", args)
    }

    pub fn on(url: &str, args: &[&str]) -> Self {
        Self::launch(Command::new(BINARY), &[&["--database-url", url], args].concat())
    }

    pub fn in_folder(folder: &Path, args: &[&str]) -> Self {
        Self::launch(
            Command::new(BINARY),
            &[&["serve", "--data-dir", folder.to_str().unwrap()], args].concat(),
        )
    }

    pub fn visitor(&self) -> Client {
        Client::new(&self.url)
    }

    pub fn address(&self) -> &str {
        self.url.split('/').nth(2).unwrap()
    }
}

impl Drop for Server {
    fn drop(&mut self) {
        self.child.kill().unwrap();
        self.child.wait().unwrap();
    }
}

fn run(args: &[&str]) -> Output {
    Command::new(BINARY).args(args).env("OUTFLANK_LISTEN", "127.0.0.1:0").output().unwrap()
}

#[track_caller]
pub fn succeeds(args: &[&str]) -> String {
    let output = run(args);
    assert!(output.status.success(), "{}", String::from_utf8_lossy(&output.stderr));
    String::from_utf8(output.stdout).unwrap()
}

#[track_caller]
pub fn fails(args: &[&str], cause: &str) -> String {
    let output = run(args);
    let message = String::from_utf8(output.stderr).unwrap();
    assert!(!output.status.success() && message.contains(cause), "{message}");
    message
}

/// A port that was free a moment ago.
pub fn free_port() -> u16 {
    std::net::TcpListener::bind("127.0.0.1:0").unwrap().local_addr().unwrap().port()
}

/// Runs SQL on its own connection, which stays open until the result is dropped.
pub fn sql(url: &str, statements: &str) -> impl Sized + use<> {
    use sqlx::{Connection, Executor};
    sqlx::any::install_default_drivers();
    let runtime = tokio::runtime::Runtime::new().unwrap();
    let mut db = runtime.block_on(sqlx::AnyConnection::connect(url)).unwrap();
    runtime.block_on(db.execute(sqlx::AssertSqlSafe(statements))).unwrap();
    Closing(runtime, Some(db))
}

struct Closing(tokio::runtime::Runtime, Option<sqlx::AnyConnection>);

impl Drop for Closing {
    fn drop(&mut self) {
        self.0.block_on(sqlx::Connection::close(self.1.take().unwrap())).unwrap();
    }
}
