//! Checks a language's folder against the English beside it. Both are read when it runs, so a
//! translator builds it once.

mod checks;
mod folder;
mod samples;

use std::io::{self, Write};
use std::path::PathBuf;
use std::process::ExitCode;

use clap::Parser;
use folder::Folder;

#[derive(Parser)]
struct Args {
    /// Such as assets/text/de
    folder: PathBuf,
    /// Look only at the messages of this English file, such as flip.ftl
    #[arg(long, value_name = "FILE")]
    only: Option<String>,
    /// Print the messages whose id starts like this, with their gaps filled
    #[arg(long, value_name = "ID")]
    show: Option<String>,
}

/// The reader may have gone, as with `| head`.
fn print(line: &str) {
    writeln!(io::stdout(), "{line}").ok();
}

fn main() -> Result<ExitCode, String> {
    let args = Args::parse();
    let folder = Folder::read(&args.folder)?;
    let english = Folder::read(&args.folder.join("../en"))?;
    if let Some(start) = args.show {
        for id in folder.messages.keys().filter(|id| id.starts_with(&start)) {
            samples::lines(&folder, id).iter().for_each(|line| print(&format!("{id}: {line}")));
        }
        return Ok(ExitCode::SUCCESS);
    }
    let mut faults = checks::faults(&folder, &english);
    faults.retain(|fault| args.only.as_ref().is_none_or(|file| fault.starts_with(file)));
    faults.iter().for_each(|fault| print(fault));
    print(&format!("{}: {} messages, {} faults", folder.tag, folder.messages.len(), faults.len()));
    Ok(if faults.is_empty() { ExitCode::SUCCESS } else { ExitCode::FAILURE })
}
