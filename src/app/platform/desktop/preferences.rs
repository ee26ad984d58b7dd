//! The desktop's own settings for motion and contrast.

use super::program::printed;
use crate::host::Preferences;

pub fn read() -> Preferences {
    if cfg!(target_os = "macos") {
        let is_on = |key| printed("defaults", &["read", "com.apple.universalaccess", key]) == "1";
        Preferences {
            reduced_motion: is_on("reduceMotion"),
            high_contrast: is_on("increaseContrast"),
        }
    } else if cfg!(windows) {
        let number = |key: &str, name| {
            let line =
                printed("reg", &["query", &format!(r"HKCU\Control Panel\{key}"), "/v", name]);
            line.split_whitespace().last().and_then(|value| value.parse::<u32>().ok())
        };
        Preferences {
            reduced_motion: number(r"Desktop\WindowMetrics", "MinAnimate") == Some(0),
            high_contrast: number(r"Accessibility\HighContrast", "Flags")
                .is_some_and(|it| it & 1 == 1),
        }
    } else {
        let get = |schema, key| printed("gsettings", &["get", schema, key]);
        Preferences {
            reduced_motion: get("org.gnome.desktop.interface", "enable-animations") == "false",
            high_contrast: get("org.gnome.desktop.a11y.interface", "high-contrast") == "true",
        }
    }
}
