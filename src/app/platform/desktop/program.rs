//! Runs the system's own programs.

use std::process::Command;

/// On Windows each would otherwise flash a console window, and take the focus with it.
pub fn unseen(program: &str) -> Command {
    #[cfg_attr(not(windows), expect(unused_mut))]
    let mut command = Command::new(program);
    #[cfg(windows)]
    {
        const CREATE_NO_WINDOW: u32 = 0x0800_0000;
        std::os::windows::process::CommandExt::creation_flags(&mut command, CREATE_NO_WINDOW);
    }
    command
}

/// What `program` prints, or nothing if the system has no such program or setting.
pub fn printed(program: &str, arguments: &[&str]) -> String {
    let output = unseen(program).args(arguments).output();
    output.map(|it| String::from_utf8_lossy(&it.stdout).trim().to_owned()).unwrap_or_default()
}
