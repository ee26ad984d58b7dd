//! Speaks with the system's own voice, through the program that each system has for it.

use std::io::Write;
use std::process::{Child, Command, Stdio};

use bevy::prelude::*;
use owls_parlour::text::{language, tr};

use super::program::{printed, unseen};
use crate::frame::Step;
use crate::host::{Incoming, Outgoing};
use crate::ui::Unrest;

/// A program with no voice for the language has given up after so many seconds.
const STARTING: f32 = 3.0;

/// It keeps the player's own choice of voice if that speaks the language.
const ON_WINDOWS: &str = "$ErrorActionPreference = 'Stop'; Add-Type -AssemblyName System.Speech; \
    $s = New-Object System.Speech.Synthesis.SpeechSynthesizer; \
    $all = @($s.Voice) + @($s.GetInstalledVoices() | ? Enabled | % VoiceInfo); \
    $fit = @($all | ? { $_.Culture.TwoLetterISOLanguageName -eq '@LANGUAGE@' }); \
    if ($fit.Count -eq 0) { exit 1 }; $s.SelectVoice($fit[0].Name); \
    $s.Speak((New-Object IO.StreamReader ([Console]::OpenStandardInput())).ReadToEnd())";

pub fn plugin(app: &mut App) {
    app.add_systems(Update, speak.in_set(Step::Host));
}

/// The programs to try, best first. Each reads its standard input, so that no line can be taken
/// for a command.
fn programs(tag: &str) -> Vec<Command> {
    let language = tag.split('-').next().unwrap_or(tag);
    let command = |words: &[&str]| {
        let mut command = unseen(words[0]);
        command.args(&words[1..]);
        command
    };
    if cfg!(windows) {
        let script = ON_WINDOWS.replace("@LANGUAGE@", language);
        vec![command(&["powershell", "-NoProfile", "-Command", &script])]
    } else if cfg!(target_os = "macos") {
        if sys_locale::get_locale().is_some_and(|it| it.starts_with(language)) {
            return vec![command(&["say"])];
        }
        let list = printed("say", &["-v", "?"]);
        Vec::from_iter(apple_voice(&list, language).map(|name| command(&["say", "-v", name])))
    } else {
        let dispatcher = ["spd-say", "--pipe-mode", "--wait", "-l", language];
        if language == "ja" {
            // eSpeak, which is also the dispatcher's last resort, says "Chinese letter" for a kanji.
            let has_it = printed("spd-say", &["--list-output-modules"]).contains("openjtalk");
            let words = [&dispatcher[..], &["-o", "openjtalk"]].concat();
            return Vec::from_iter(has_it.then(|| command(&words)));
        }
        let espeak = |program| command(&[program, "-v", language, "--stdin"]);
        vec![espeak("espeak-ng"), espeak("espeak"), command(&dispatcher)]
    }
}

/// From lines such as `Anna  de_DE  # Hallo!`. The joke voices are American or have brackets.
fn apple_voice<'a>(list: &'a str, language: &str) -> Option<&'a str> {
    let voices = list.lines().filter_map(|line| line.split('#').next()?.trim().rsplit_once(' '));
    let fitting = voices.filter(|(_, locale)| locale.split('_').next() == Some(language));
    let best = fitting.min_by_key(|&(name, locale)| name.contains('(') || locale == "en_US")?;
    Some(best.0.trim())
}

/// It falls silent when it is dropped.
struct Speaking(Child);

impl Drop for Speaking {
    fn drop(&mut self) {
        self.0.kill().and_then(|()| self.0.wait()).ok();
    }
}

fn start(mut program: Command, line: &str) -> Option<Speaking> {
    program.stdin(Stdio::piped()).stdout(Stdio::null()).stderr(Stdio::null());
    let mut speaking = Speaking(program.spawn().ok()?);
    // With no space before it, `spd-say` takes a line that begins `!-!` for an order.
    writeln!(speaking.0.stdin.take()?, " {}", line.replace('\n', " ")).ok()?;
    Some(speaking)
}

/// A line, which goes to each program in turn until one of them says it.
struct Reading {
    line: String,
    untried: std::vec::IntoIter<Command>,
    speaking: Option<Speaking>,
}

#[derive(Debug, PartialEq)]
enum Progress {
    Speaking,
    Said,
    NoVoice,
}

impl Reading {
    fn new(line: &str, programs: Vec<Command>) -> Reading {
        Reading { line: line.to_owned(), untried: programs.into_iter(), speaking: None }
    }

    fn advance(&mut self) -> Progress {
        match self.speaking.as_mut().map(|it| it.0.try_wait()) {
            Some(Ok(None)) => return Progress::Speaking,
            Some(Ok(Some(status))) if status.success() => return Progress::Said,
            _ => self.speaking = self.untried.find_map(|program| start(program, &self.line)),
        }
        if self.speaking.is_some() { Progress::Speaking } else { Progress::NoVoice }
    }
}

fn speak(
    (mut outgoing, mut incoming): (MessageReader<Outgoing>, MessageWriter<Incoming>),
    (time, mut unrest): (Res<Time<Real>>, ResMut<Unrest>),
    mut current: Local<Option<(Reading, f32)>>,
    mut apologised_in: Local<&'static str>,
) {
    let now = time.elapsed_secs();
    for message in outgoing.read() {
        let Outgoing::Speak(line) = message else { continue };
        *current = (!line.is_empty()).then(|| (Reading::new(line, programs(language())), now));
    }
    let Some((reading, began)) = &mut *current else { return };
    match reading.advance() {
        Progress::Speaking => unrest.waiting |= now - *began < STARTING,
        Progress::Said => *current = None,
        Progress::NoVoice => {
            *current = None;
            if std::mem::replace(&mut *apologised_in, language()) != language() {
                incoming.write(Incoming::Trouble(tr("trouble.no-voice")));
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[cfg(unix)]
    #[test]
    fn a_line_goes_to_the_next_program_until_one_says_it() {
        let outcome = |programs| {
            let mut reading = Reading::new("Grüß dich", programs);
            std::iter::repeat_with(|| reading.advance()).find(|it| *it != Progress::Speaking)
        };
        let failing = || vec![Command::new("no-such-voice"), Command::new("false")];
        assert_eq!(outcome(failing()), Some(Progress::NoVoice));
        let (mut programs, mut listener) = (failing(), Command::new("grep"));
        listener.arg("Grüß dich");
        programs.push(listener);
        assert_eq!(outcome(programs), Some(Progress::Said));
    }

    #[test]
    fn a_mac_gets_a_plain_voice_of_the_language() {
        let list = "Bad News   en_US  # Hello!\nDaniel     en_GB  # Hello!\n\
            Eddy (French (France)) fr_FR  # Bonjour !\nThomas     fr_FR  # Bonjour !\n";
        let voices = ["en", "fr", "de"].map(|language| apple_voice(list, language));
        assert_eq!(voices, [Some("Daniel"), Some("Thomas"), None]);
    }
}
