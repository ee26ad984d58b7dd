//! Draws Bevy's sprites and interface nodes with `web/page/paint.js`.
//!
//! Bevy's own renderer would be a third of the download and half of the time to the first frame,
//! for what is only a list of flat quads. `clippy.toml` forbids the components that are not drawn.

mod nodes;
mod sheet;
mod sprites;

use bevy::camera::{CameraUpdateSystems, RenderTargetInfo};
use bevy::platform::collections::HashMap;
use bevy::prelude::*;
use wasm_bindgen::prelude::wasm_bindgen;

use self::sheet::Sheet;

#[wasm_bindgen(raw_module = "./paint.js")]
extern "C" {
    #[wasm_bindgen(js_name = keepPicture)]
    fn keep_picture(number: u32, width: u32, height: u32, pixels: &[u8]);
    #[wasm_bindgen(js_name = dropPicture)]
    fn drop_picture(number: u32);
    fn paint(width: u32, height: u32, ground: &[f32], quads: &[f32], runs: &[u32]);
}

pub fn plugin(app: &mut App) {
    app.init_resource::<Sheet>().init_resource::<ClearColor>();
    app.add_systems(PostUpdate, aim_camera.in_set(CameraUpdateSystems));
    app.add_systems(Last, (inherit_visibility, sprites::add, nodes::add, show).chain());
}

/// The layout takes its size from the camera.
fn aim_camera(window: Single<&Window>, mut camera: Single<&mut Camera>) {
    let (physical_size, scale_factor) = (window.physical_size(), window.scale_factor());
    camera.computed.target_info = Some(RenderTargetInfo { physical_size, scale_factor });
}

fn inherit_visibility(
    mut entities: Query<(Entity, &mut InheritedVisibility)>,
    wishes: Query<&Visibility>,
    parents: Query<&ChildOf>,
) {
    for (entity, mut inherited) in &mut entities {
        let line = std::iter::once(entity).chain(parents.iter_ancestors(entity));
        let mut wishes = line.map_while(|entity| wishes.get(entity).ok());
        inherited.set_if_neq(match wishes.find(|wish| **wish != Visibility::Inherited) {
            Some(Visibility::Hidden) => InheritedVisibility::HIDDEN,
            _ => InheritedVisibility::VISIBLE,
        });
    }
}

/// What the page has been given.
#[derive(Default)]
struct Shown {
    pictures: HashMap<AssetId<Image>, u32>,
    last_number: u32,
    frame: (UVec2, [f32; 4], Vec<f32>, Vec<u32>),
}

impl Shown {
    /// The page's number for a picture. Zero is none.
    fn number(&mut self, id: AssetId<Image>, images: &mut Assets<Image>) -> u32 {
        if let Some(&number) = self.pictures.get(&id) {
            return number;
        }
        let Some(image) = images.get_mut_untracked(id) else { return 0 };
        let Some(pixels) = &image.data else { return 0 };
        self.last_number += 1;
        keep_picture(self.last_number, image.width(), image.height(), pixels);
        if !image.asset_usage.contains(bevy::asset::RenderAssetUsages::MAIN_WORLD) {
            image.data = None;
        }
        self.pictures.insert(id, self.last_number);
        self.last_number
    }
}

fn show(
    window: Single<&Window>,
    ground: Res<ClearColor>,
    mut sheet: ResMut<Sheet>,
    mut images: ResMut<Assets<Image>>,
    mut changes: MessageReader<AssetEvent<Image>>,
    mut shown: Local<Shown>,
) {
    for change in changes.read() {
        if let AssetEvent::Modified { id } | AssetEvent::Removed { id } = change
            && images.get(*id).is_none_or(|image| image.data.is_some())
            && let Some(number) = shown.pictures.remove(id)
        {
            drop_picture(number);
        }
    }
    let Sheet { quads, runs } = std::mem::take(&mut *sheet);
    let runs = runs.into_iter().flat_map(|run| {
        [run.picture.map_or(0, |picture| shown.number(picture, &mut images)), run.length]
    });
    let frame = (window.physical_size(), ground.to_linear().to_f32_array(), quads, runs.collect());
    if frame != shown.frame {
        let (size, ground, quads, runs) = &frame;
        paint(size.x, size.y, ground, quads, runs);
        shown.frame = frame;
    }
}
