//! The system's clipboard.

use arboard::Error;
use winit::event_loop::OwnedDisplayHandle;

pub struct Clipboard {
    /// Under X11 what is copied lasts only as long as this is held.
    held: Option<arboard::Clipboard>,
    #[cfg(target_os = "linux")]
    wayland: Option<wayland::Clipboard>,
}

impl Clipboard {
    #[cfg_attr(not(target_os = "linux"), expect(unused_variables))]
    pub fn new(display: OwnedDisplayHandle) -> Clipboard {
        Clipboard {
            held: None,
            #[cfg(target_os = "linux")]
            wayland: wayland::Clipboard::new(display),
        }
    }

    pub fn paste(&mut self) -> Result<String, Error> {
        #[cfg(target_os = "linux")]
        if let Some(wayland) = self.last_resort() {
            return wayland.paste();
        }
        self.open()?.get_text()
    }

    pub fn copy(&mut self, text: String) -> Result<(), Error> {
        #[cfg(target_os = "linux")]
        if let Some(wayland) = self.last_resort() {
            wayland.copy(text);
            return Ok(());
        }
        self.open()?.set_text(text)
    }

    fn open(&mut self) -> Result<&mut arboard::Clipboard, Error> {
        let clipboard = self.held.take().map_or_else(arboard::Clipboard::new, Ok)?;
        Ok(self.held.insert(clipboard))
    }

    /// arboard needs XWayland or the data-control protocol, which GNOME and Weston lack. It goes
    /// first because the window's own way needs a key or a click, and a gamepad gives neither.
    #[cfg(target_os = "linux")]
    fn last_resort(&mut self) -> Option<&wayland::Clipboard> {
        let is_needed = self.wayland.is_some() && self.open().is_err();
        self.wayland.as_ref().filter(|_| is_needed)
    }
}

#[cfg(target_os = "linux")]
mod wayland {
    use std::io::ErrorKind;

    use winit::raw_window_handle::{HasDisplayHandle, RawDisplayHandle};

    use super::{Error, OwnedDisplayHandle};

    /// It shares the window's connection, and must be there to see the keys that ask for it.
    pub struct Clipboard {
        shared: smithay_clipboard::Clipboard,
        _display: OwnedDisplayHandle,
    }

    impl Clipboard {
        pub fn new(display: OwnedDisplayHandle) -> Option<Clipboard> {
            let RawDisplayHandle::Wayland(raw) = display.display_handle().ok()?.as_raw() else {
                return None;
            };
            // SAFETY: `_display` keeps the connection open, and is dropped after `shared`.
            #[expect(unsafe_code)]
            let shared = unsafe { smithay_clipboard::Clipboard::new(raw.display.as_ptr()) };
            Some(Clipboard { shared, _display: display })
        }

        pub fn paste(&self) -> Result<String, Error> {
            self.shared.load().map_err(|error| match (error.kind(), error.to_string()) {
                (ErrorKind::NotFound, _) => Error::ContentNotAvailable,
                (_, cause) if cause == "selection is empty" => Error::ContentNotAvailable,
                (_, description) => Error::Unknown { description },
            })
        }

        pub fn copy(&self, text: String) {
            self.shared.store(text);
        }
    }
}
