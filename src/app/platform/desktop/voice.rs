//! Speaks with the system's own voice, through the program that each system has for it.

use std::io::Write;
use std::process::{Child, Command, Stdio};

use bevy::prelude::*;
use owls_parlour::text::tr;

use crate::frame::Step;
use crate::host::{Incoming, Outgoing};

const ON_WINDOWS: &str = "Add-Type -AssemblyName System.Speech; \
    (New-Object System.Speech.Synthesis.SpeechSynthesizer).Speak([Console]::In.ReadToEnd())";
/// Each reads its standard input, so that no line can be taken for a command.
const VOICES: &[&[&str]] = if cfg!(target_os = "macos") {
    &[&["say"]]
} else if cfg!(windows) {
    &[&["powershell", "-NoProfile", "-WindowStyle", "Hidden", "-Command", ON_WINDOWS]]
} else {
    &[&["espeak-ng", "--stdin"], &["espeak", "--stdin"], &["spd-say", "--pipe-mode", "--wait"]]
};

pub fn plugin(app: &mut App) {
    app.add_systems(Update, speak.in_set(Step::Host));
}

/// It falls silent when it is dropped.
struct Speaking(Child);

impl Drop for Speaking {
    fn drop(&mut self) {
        self.0.kill().and_then(|()| self.0.wait()).ok();
    }
}

fn start(command: &[&str], line: &str) -> Option<Speaking> {
    let mut program = Command::new(command[0]);
    program.args(&command[1..]).stdin(Stdio::piped()).stdout(Stdio::null()).stderr(Stdio::null());
    let mut speaking = Speaking(program.spawn().ok()?);
    writeln!(speaking.0.stdin.take()?, "{line}").ok()?;
    Some(speaking)
}

fn speak(
    mut outgoing: MessageReader<Outgoing>,
    mut incoming: MessageWriter<Incoming>,
    (mut speaking, mut has_apologised): (Local<Option<Speaking>>, Local<bool>),
) {
    for message in outgoing.read() {
        let Outgoing::Speak(line) = message else { continue };
        *speaking = None;
        if !line.is_empty() {
            *speaking = VOICES.iter().find_map(|command| start(command, line));
            if speaking.is_none() && !std::mem::replace(&mut *has_apologised, true) {
                incoming.write(Incoming::Trouble(tr("trouble.no-voice")));
            }
        }
    }
}
