//! The scene graph's links: each entity's parent and children, by [`Entity::id`].
//!
//! It doesn't know which entities live, so the world checks a handle before it comes here.

use hecs::Entity;
use slotmap::{DefaultKey, SlotMap};

use super::children::Children;

#[derive(Default)]
pub(super) struct Hierarchy {
    links: Vec<Links>,
    /// Side by side, since a tick reads those of every joint in turn.
    families: SlotMap<DefaultKey, Children>,
}

#[derive(Default)]
struct Links {
    parent: Option<Entity>,
    /// Where it is among its parent's children.
    slot: u32,
    family: Option<DefaultKey>,
}

impl Hierarchy {
    /// Makes room for so many ids.
    pub fn grow(&mut self, count: usize) {
        self.links.resize_with(count, Links::default);
    }

    #[inline]
    pub fn parent(&self, entity: Entity) -> Option<Entity> {
        self.links[entity.id() as usize].parent
    }

    #[inline]
    pub fn children(&self, entity: Entity) -> Option<&Children> {
        self.families.get(self.links[entity.id() as usize].family?)
    }

    #[inline]
    pub fn is_leaf(&self, entity: Entity) -> bool {
        self.children(entity).is_none_or(|children| children.iter().next().is_none())
    }

    pub fn set_parent(&mut self, child: Entity, parent: Option<Entity>) {
        let Self { links, families } = self;
        let id = child.id() as usize;
        if let Some(old) = std::mem::replace(&mut links[id].parent, parent)
            && let Some(siblings) = links[old.id() as usize].family
        {
            families[siblings].remove(links[id].slot, |sibling, slot| links[sibling.id() as usize].slot = slot);
        }
        if let Some(parent) = parent {
            let family =
                *links[parent.id() as usize].family.get_or_insert_with(|| families.insert(Children::default()));
            links[id].slot = families[family].push(child);
        }
    }

    /// Frees the id of an entity that is despawned, and gives the children that it had.
    pub fn remove(&mut self, entity: Entity) -> Option<Children> {
        self.families.remove(std::mem::take(&mut self.links[entity.id() as usize]).family?)
    }
}
