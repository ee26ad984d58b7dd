use std::fs;
use std::path::Path;

use include_dir::File;
use owls_parlour::engine::coach::ladder::CHARACTERS;
use owls_parlour::store::ANIMALS;

use super::*;
use crate::host::Preferences;

fn files(folder: &'static Dir) -> Vec<&'static File<'static>> {
    folder.files().chain(folder.dirs().flat_map(files)).collect()
}

fn name_of(file: &File) -> String {
    file.path().with_extension("").to_string_lossy().replace('\\', "/")
}

#[test]
fn every_picture_draws_something_with_nothing_dear() {
    for file in files(&ART) {
        let (name, svg) = (name_of(file), file.contents_utf8().unwrap());
        let (pixels, _) = draw(&name, 24, 24).unwrap_or_else(|| panic!("{name} is not SVG"));
        assert!(pixels.chunks(4).any(|pixel| pixel[3] > 0), "{name} is blank");
        for element in ["<text", "<image", "<filter", "<mask", "<pattern"] {
            assert!(!svg.contains(element), "{name} has {element}");
        }
    }
}

fn literals(path: &Path) -> Vec<String> {
    match fs::read_dir(path) {
        Ok(entries) => entries.flat_map(|entry| literals(&entry.unwrap().path())).collect(),
        Err(_) => fs::read_to_string(path).unwrap().split('"').map(str::to_owned).collect(),
    }
}

#[test]
fn every_picture_that_the_window_names_is_there() {
    let is_picture = |text: &String| {
        text.split_once('/').is_some_and(|(folder, rest)| {
            let is_name = rest.chars().all(|it| it.is_ascii_alphanumeric() || it == '-');
            is_name && !rest.is_empty() && !folder.is_empty() && ART.get_dir(folder).is_some()
        })
    };
    let mut names = literals(&Path::new(env!("CARGO_MANIFEST_DIR")).join("src/app"));
    names.retain(is_picture);
    assert!(names.len() > 50);
    names.extend(CHARACTERS.iter().map(|name| format!("characters/{name}")));
    names.extend(ANIMALS.iter().map(|name| format!("animals/{name}")));
    for name in names {
        assert!(ART.contains(format!("{name}.svg")), "{name}");
    }
}

fn studio() -> App {
    let mut app = App::new();
    app.add_plugins((TaskPoolPlugin::default(), AssetPlugin::default())).init_asset::<Image>();
    app.init_resource::<Drawn>().init_resource::<Layout>().init_resource::<Unrest>();
    app.add_systems(PostUpdate, catch_up).insert_resource(Host {
        now: || 0,
        local_day: |_| 0,
        random: || 0,
        preferences: Preferences::default,
        address: None,
        largest_picture: 4,
        can_quit: false,
        thinks_ahead: false,
    });
    app
}

fn ask(app: &mut App, name: &str, width: f32) -> Handle<Image> {
    let ask = |In((name, width)): In<(String, f32)>, mut art: Art| art.picture(&name, width);
    app.world_mut().run_system_cached_with(ask, (name.to_owned(), width)).unwrap()
}

fn has_image(app: &App, handle: &Handle<Image>) -> bool {
    app.world().resource::<Assets<Image>>().contains(handle)
}

#[test]
fn portraits_wait_out_a_busy_frame_and_keep_the_window_awake() {
    let mut app = studio();
    let portraits = CHARACTERS.map(|name| ask(&mut app, &format!("characters/{name}"), 80.0));
    let piece = ask(&mut app, "flip/dark", 80.0);
    app.world_mut().resource_mut::<Drawn>().spent = FRAME_BUDGET;
    app.update();
    assert!(has_image(&app, &piece) && !portraits.iter().any(|it| has_image(&app, it)));
    assert!(app.world().resource::<Unrest>().moving);
    portraits.iter().for_each(|_| app.update());
    assert!(portraits.iter().all(|it| has_image(&app, it)));
}

#[test]
fn a_portrait_does_not_blink_while_the_window_is_resized() {
    let mut app = studio();
    let _before = ask(&mut app, "characters/fox", 80.0);
    app.update();
    app.world_mut().resource_mut::<Layout>().size.x += 100.0;
    let after = ask(&mut app, "characters/fox", 100.0);
    assert!(has_image(&app, &after));
}

#[test]
fn the_cache_keeps_what_is_shown_and_little_else() {
    for (step, most) in [(1.0, SPARE.0), (30.0, 4)] {
        let mut app = studio();
        let shown = ask(&mut app, "marks/dot", 4000.0);
        for index in 0..100 {
            ask(&mut app, ["marks/dot", "marks/ring"][index % 2], step * index as f32);
            app.update();
        }
        assert!(app.world().resource::<Drawn>().pictures.len() <= most + 1, "{step}");
        assert_eq!(ask(&mut app, "marks/dot", 4000.0), shown);
    }
}

#[test]
#[ignore = "a benchmark"]
fn what_each_picture_costs_on_a_phone() {
    for name in files(&ART).into_iter().map(name_of) {
        let points = match name.split(['/', '-']).collect::<Vec<_>>()[..] {
            ["frames" | "soft", ..] | ["four", "rack", _] => 378.0,
            ["cards" | "owl" | "room", ..] | ["isolate", "deep", _] => 160.0,
            ["characters" | "animals" | "opponents" | "boards" | "hats", ..] => 64.0,
            _ => 48.0,
        };
        let width = pixels_across(&name, points * 3.0, 3.0);
        let once = |_| {
            let started = Instant::now();
            std::hint::black_box(draw(&name, width, u32::MAX));
            started.elapsed()
        };
        println!("{name} at {width} pixels: {:.1?}", (0..3).map(once).min().unwrap());
    }
}
