//! Sound, text, contrast, motion, pace, hints and the backup.

use bevy::prelude::*;
use owls_parlour::store::{self, BACKUP_FILE, Pace};
use owls_parlour::text::{say, tr};

use super::collection::Import;
use super::language::Language;
use crate::host::{Outgoing, Saves};
use crate::ui::{
    AddPage, Control, Dialog, Kit, Layers, Notices, Pages, Shortcut, Size, Tone, View, section,
};

const VOLUME_STEP: i8 = 10;
const TEXT_SIZE_STEP: i16 = 25;

pub fn plugin(app: &mut App) {
    app.add_page(page).add_observer(apply);
    let keys =
        [(Shortcut::Mute, Change::Mute.into()), (Shortcut::FullScreen, Change::FullScreen.into())];
    app.world_mut().resource_mut::<Layers>().everywhere.extend(keys);
}

#[derive(Event, Clone, Debug, PartialEq)]
pub struct Settings;

#[derive(Event, Clone, Copy, Debug, PartialEq)]
pub enum Change {
    Volume(i8),
    Music(i8),
    Mute,
    TextSize(i8),
    Contrast,
    Motion,
    HintAtOnce,
    ReadAloud,
    Pace(Pace),
    FullScreen,
    BackUp,
}

fn apply(
    change: On<Change>,
    (mut saves, mut notices, pages): (ResMut<Saves>, ResMut<Notices>, Res<Pages>),
    mut outgoing: MessageWriter<Outgoing>,
) {
    match *change {
        Change::FullScreen => _ = outgoing.write(Outgoing::ToggleFullScreen),
        Change::BackUp => {
            _ = outgoing.write(Outgoing::File { name: BACKUP_FILE.into(), text: saves.back_up() })
        }
        change => saves.change_settings(|settings| adjust(settings, change)),
    }
    if *change == Change::ReadAloud && saves.settings().read_aloud {
        outgoing.write(Outgoing::Speak(tr("settings.voice-test")));
    }
    // By its key, nothing else would show it.
    if *change == Change::Mute && pages.top::<Settings>().is_none() {
        notices.dismiss();
        notices.confirm(tr(if saves.settings().muted {
            "settings.muted"
        } else {
            "settings.unmuted"
        }));
    }
}

fn adjust(settings: &mut store::Settings, change: Change) {
    match change {
        Change::Volume(steps) => {
            settings.volume = settings.volume.saturating_add_signed(steps * VOLUME_STEP);
        }
        Change::Music(steps) => {
            settings.music = settings.music.saturating_add_signed(steps * 2 * VOLUME_STEP);
        }
        Change::Mute => settings.muted ^= true,
        Change::TextSize(steps) => {
            let more = i16::from(steps) * TEXT_SIZE_STEP;
            settings.text_size = settings.text_size.saturating_add_signed(more);
        }
        Change::Contrast => settings.high_contrast ^= true,
        Change::Motion => settings.reduced_motion ^= true,
        Change::HintAtOnce => settings.hint_at_once ^= true,
        Change::ReadAloud => settings.read_aloud ^= true,
        Change::Pace(pace) => settings.pace = pace,
        Change::FullScreen | Change::BackUp => {}
    }
}

fn page(_: In<Settings>, kit: Res<Kit>, saves: Res<Saves>) -> Dialog {
    let settings = saves.settings();
    let switch = |change, key, on| kit.switch(Control::named(change, key).preferred(true), on);
    let paces = Pace::ALL.map(|pace| {
        let control = Control::named(Change::Pace(pace), &format!("pace.{}", pace.id()));
        kit.choice(control, pace == settings.pace)
    });
    let backup = kit.buttons([
        kit.button(Control::named(Change::BackUp, "settings.back-up"), "save", Tone::Plain),
        kit.button(Control::named(Import::File, "settings.restore"), "open", Tone::Plain),
    ]);
    let body = vec![
        switch(Change::Mute, "settings.sound", !settings.muted),
        percentage(
            &kit,
            "settings.volume",
            settings.volume.into(),
            [0, 100],
            Change::Volume,
            kit.points(Size::Body),
        ),
        percentage(
            &kit,
            "settings.music",
            settings.music.into(),
            [0, 100],
            Change::Music,
            kit.points(Size::Body),
        ),
        switch(Change::ReadAloud, "settings.read-aloud", settings.read_aloud),
        switch(Change::Contrast, "settings.contrast", settings.high_contrast),
        switch(Change::Motion, "settings.motion", settings.reduced_motion),
        switch(Change::HintAtOnce, "settings.hint-at-once", settings.hint_at_once),
        kit.button(Control::named(Language, "language.title"), "language", Tone::Plain),
        section(&kit, tr("settings.pace"), [kit.buttons(paces)]),
        kit.button(
            Control::named(Change::FullScreen, "settings.full-screen"),
            "fullscreen",
            Tone::Plain,
        ),
        section(&kit, tr("settings.progress"), [backup]),
    ];
    // It does not grow with what it sets, so that its buttons stay where they are.
    let header = percentage(
        &kit,
        "settings.text-size",
        settings.text_size,
        [100, 200],
        Change::TextSize,
        22.0,
    );
    Dialog { header: Some(header), is_steady: true, ..Dialog::new(tr("page.settings"), body) }
}

fn percentage(
    kit: &Kit,
    key: &str,
    value: u16,
    ends: [u16; 2],
    change: fn(i8) -> Change,
    size: f32,
) -> View {
    let (label, shown) = (tr(key), say("settings.percent", &[("value", &value)]));
    let step = |steps, key, end| {
        let name = say(key, &[("setting", &label), ("value", &shown)]);
        Control::new(change(steps), name).enabled(value != end)
    };
    let steps = [step(-1, "settings.less", ends[0]), step(1, "settings.more", ends[1])];
    kit.stepper(label, shown, size, steps)
}
