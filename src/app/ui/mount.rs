//! Changes Bevy's nodes wherever the new view differs from the last.

use std::mem::discriminant;

use accesskit::Role;
use bevy::a11y::AccessibilityNode;
use bevy::prelude::*;

use super::art::{Art, Fonts};
use super::view::{Content, Look, View};

#[derive(Resource, Default)]
pub struct Tree {
    pub next: Option<View>,
    pub mounted: Option<Mounted>,
}

pub struct Mounted {
    pub entity: Entity,
    pub look: Look,
    pub children: Vec<Mounted>,
}

struct Mounter<'a, 'w, 's> {
    commands: Commands<'w, 's>,
    art: Art<'a>,
    fonts: &'a Fonts,
}

pub fn mount(commands: Commands, mut tree: ResMut<Tree>, art: Art, fonts: Res<Fonts>) {
    if let Some(view) = tree.next.take() {
        let mut mounter = Mounter { commands, art, fonts: &fonts };
        tree.mounted = Some(mounter.patch(tree.mounted.take(), view));
    }
}

/// Whether a node made for one look can be given the other.
fn can_become(old: &Look, new: &Look) -> bool {
    match (&old.content, &new.content) {
        (Content::Scroller(old), Content::Scroller(new)) => old == new,
        (old, new) => discriminant(old) == discriminant(new),
    }
}

impl Mounter<'_, '_, '_> {
    fn patch(&mut self, old: Option<Mounted>, View { look, children }: View) -> Mounted {
        let (entity, same, old_children) = match old {
            Some(old) if can_become(&old.look, &look) => {
                (old.entity, old.look == look, old.children)
            }
            unfit => {
                self.despawn(unfit);
                (self.commands.spawn_empty().id(), false, Vec::new())
            }
        };
        if !same {
            self.dress(entity, &look);
        }
        let entities = |list: &[Mounted]| list.iter().map(|it| it.entity).collect::<Vec<_>>();
        let before = entities(&old_children);
        let mut spare = old_children.into_iter();
        let children: Vec<_> =
            children.into_iter().map(|it| self.patch(spare.next(), it)).collect();
        self.despawn(spare);
        let after = entities(&children);
        if after != before && !after.is_empty() {
            self.commands.entity(entity).replace_children(&after);
        }
        Mounted { entity, look, children }
    }

    fn despawn(&mut self, unwanted: impl IntoIterator<Item = Mounted>) {
        for mounted in unwanted {
            self.commands.entity(mounted.entity).despawn();
        }
    }

    fn dress(&mut self, entity: Entity, look: &Look) {
        let (fill, rim) = look.surface.map_or((Color::NONE, Color::NONE), |it| (it.fill, it.rim));
        let mut entity = self.commands.entity(entity);
        entity.insert((look.node.clone(), BackgroundColor(fill), BorderColor::all(rim)));
        entity.insert(UiTransform::from_rotation(Rot2::radians(look.turn)));
        let shadow = BoxShadow::new(Color::BLACK.with_alpha(0.5), px(0), px(5), px(0), px(8));
        set(&mut entity, look.shadow.then_some(shadow));
        set(&mut entity, look.ring.map(|color| Outline::new(px(3), px(1), color)));
        entity.insert(accessible(look));
        match &look.content {
            Content::Empty | Content::Scroller(_) => {}
            &Content::Slot(slot) => _ = entity.insert(slot),
            &Content::Text { ref text, size, ink, title, centred } => {
                let font = if title { &self.fonts.title } else { &self.fonts.body };
                entity.insert((
                    Text::new(text),
                    TextFont {
                        font: font.clone().into(),
                        font_size: FontSize::Px(size),
                        ..default()
                    },
                    TextColor(ink),
                    TextLayout::new(
                        if centred { Justify::Center } else { Justify::Left },
                        LineBreak::WordOrCharacter,
                    ),
                ));
            }
            Content::Picture { name, pixels, tint } => {
                let image = ImageNode::new(self.art.picture(name, *pixels));
                entity.insert(image.with_color(*tint).with_mode(NodeImageMode::Stretch));
            }
        }
    }
}

fn set<C: Component>(entity: &mut EntityCommands, component: Option<C>) {
    match component {
        Some(component) => entity.insert(component),
        None => entity.remove::<C>(),
    };
}

fn accessible(look: &Look) -> AccessibilityNode {
    let mut node = accesskit::Node::new(Role::Label);
    match (&look.control, &look.content) {
        (Some(control), _) if !control.is_for_pointer => {
            node.set_role(Role::Button);
            node.set_label(control.name.as_str());
            node.add_action(accesskit::Action::Click);
            node.add_action(accesskit::Action::Focus);
            if let Some(on) = control.on {
                node.set_toggled(on.into());
            }
            if !control.enabled {
                node.set_disabled();
            }
        }
        (None, Content::Text { text, .. }) if !look.silent => node.set_value(text.as_str()),
        (None, _) if let (Some(text), false) = (&look.description, look.silent) => {
            node.set_value(text.as_str());
        }
        // Bevy would give a picture a node with no name.
        (None, Content::Picture { .. }) => node.set_hidden(),
        // With a node for every box, the tree has the reading order of the views.
        _ => node.set_role(Role::GenericContainer),
    }
    AccessibilityNode(node)
}

/// Bevy gives a node its bounds only when its layout changes, and a new look leaves it with none.
pub fn keep_bounds(mut nodes: Query<(&AccessibilityNode, &mut ComputedNode)>) {
    for (_, mut layout) in nodes.iter_mut().filter(|(node, _)| node.bounds().is_none()) {
        layout.set_changed();
    }
}
