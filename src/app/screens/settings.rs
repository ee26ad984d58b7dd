//! Sound, text, contrast, motion and pace.

use owls_parlour::store::Pace;
use owls_parlour::text::{say, tr};

use super::dialog::{Dialog, section};
use super::{Ui, named};
use crate::action::{Action, Change};
use crate::ui::{Control, Tone, View};

pub fn page(ui: &Ui) -> Dialog {
    let settings = ui.saves.settings();
    let switch = |change, key, on| ui.switch(named(Action::Set(change), key).preferred(true), on);
    let paces = Pace::ALL.map(|pace| {
        let control = named(Action::Set(Change::Pace(pace)), &format!("pace.{}", pace.id()));
        ui.choice(control, pace == settings.pace)
    });
    let body = vec![
        switch(Change::ToggleMute, "settings.sound", !settings.muted),
        percentage(ui, "settings.volume", settings.volume.into(), [0, 100], Change::Volume),
        percentage(ui, "settings.text-size", settings.text_size, [100, 200], Change::TextSize),
        switch(Change::ToggleContrast, "settings.contrast", settings.high_contrast),
        switch(Change::ToggleMotion, "settings.motion", settings.reduced_motion),
        section(ui, tr("settings.pace"), [ui.buttons(paces)]),
        ui.button(named(Action::FullScreen, "settings.full-screen"), "fullscreen", Tone::Plain),
    ];
    Dialog { title: tr("page.settings"), body, footer: Vec::new() }
}

fn percentage(ui: &Ui, key: &str, value: u16, ends: [u16; 2], change: fn(i8) -> Change) -> View {
    let (label, shown) = (tr(key), say("settings.percent", &[("value", &value)]));
    let step = |steps, key, end| {
        let name = say(key, &[("setting", &label), ("value", &shown)]);
        Control::new(Action::Set(change(steps)), name).enabled(value != end)
    };
    let steps = [step(-1, "settings.less", ends[0]), step(1, "settings.more", ends[1])];
    ui.stepper(label, shown, steps)
}
