//! The desktop's own settings for motion and contrast.

use std::process::Command;

use crate::host::Preferences;

/// What `program` prints, or nothing if the system has no such program or setting.
fn ask(program: &str, arguments: &[&str]) -> String {
    let output = Command::new(program).args(arguments).output();
    output.map(|it| String::from_utf8_lossy(&it.stdout).trim().to_owned()).unwrap_or_default()
}

pub fn read() -> Preferences {
    if cfg!(target_os = "macos") {
        let is_on = |key| ask("defaults", &["read", "com.apple.universalaccess", key]) == "1";
        Preferences {
            reduced_motion: is_on("reduceMotion"),
            high_contrast: is_on("increaseContrast"),
        }
    } else if cfg!(windows) {
        let number = |key: &str, name| {
            let line = ask("reg", &["query", &format!(r"HKCU\Control Panel\{key}"), "/v", name]);
            line.split_whitespace().last().and_then(|value| value.parse::<u32>().ok())
        };
        Preferences {
            reduced_motion: number(r"Desktop\WindowMetrics", "MinAnimate") == Some(0),
            high_contrast: number(r"Accessibility\HighContrast", "Flags")
                .is_some_and(|it| it & 1 == 1),
        }
    } else {
        let get = |schema, key| ask("gsettings", &["get", schema, key]);
        Preferences {
            reduced_motion: get("org.gnome.desktop.interface", "enable-animations") == "false",
            high_contrast: get("org.gnome.desktop.a11y.interface", "high-contrast") == "true",
        }
    }
}
