//! `parlour-engine` as other programs see it: a process with pipes.

mod bad_input;
mod export;
mod import;
mod languages;
mod nboard;
mod solve;
#[path = "../support/mod.rs"]
mod support;
mod verbs;

use std::io::Write;
use std::process::{Child, Command, Stdio};

use serde_json::Value;

struct Run {
    status: Option<i32>,
    output: String,
    errors: String,
}

impl Run {
    fn answers(&self) -> Vec<Value> {
        self.output.lines().map(|line| serde_json::from_str(line).unwrap()).collect()
    }
}

fn spawn<'a>(args: impl IntoIterator<Item = &'a str>) -> Child {
    let mut command = Command::new(env!("CARGO_BIN_EXE_parlour-engine"));
    command.args(args).stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped());
    command.spawn().unwrap()
}

fn finish(mut child: Child, input: &[u8]) -> Run {
    let mut stdin = child.stdin.take().unwrap();
    let done = std::thread::scope(|scope| {
        // The program may rightly leave before it has read everything.
        scope.spawn(move || stdin.write_all(input).ok());
        child.wait_with_output().unwrap()
    });
    let text = |bytes| String::from_utf8(bytes).unwrap();
    Run { status: done.status.code(), output: text(done.stdout), errors: text(done.stderr) }
}

fn run(args: &str, input: impl AsRef<[u8]>) -> Run {
    finish(spawn(args.split(' ')), input.as_ref())
}

/// The one answer of a run that goes well.
#[track_caller]
fn ask(args: &str, input: &str) -> Value {
    let done = run(args, input);
    assert_eq!((done.status, done.errors.as_str()), (Some(0), ""), "{}", done.output);
    let [answer] = done.answers().try_into().unwrap();
    answer
}
