//! Adding, changing, deleting and choosing profiles.

use super::Store;
use super::change::Change;
use super::names::{check_name, clean_name, is_same_name, numbered};
use super::profile::{ANIMALS, Member, Profile, ProfileId};
use super::save::Save;
use crate::text;

/// For so many days a deleted profile can be brought back.
pub const DAYS_TO_UNDELETE: i64 = 90;

#[derive(Clone)]
pub(super) enum FamilyChange {
    Add(Profile),
    Edit(Profile),
    Choose(ProfileId),
    Delete(ProfileId),
    Undelete(ProfileId),
    Today(i64),
}

impl Store {
    /// This window's. Another window may be on another.
    pub fn profile(&self) -> Profile {
        self.member().profile()
    }

    /// Oldest first. There is always one.
    pub fn profiles(&self) -> Vec<Profile> {
        self.shown.save.living().map(Member::profile).collect()
    }

    /// Those that can still be brought back.
    pub fn deleted_profiles(&self) -> Vec<Profile> {
        let deleted = self.shown.save.profiles.iter().filter(|member| member.deleted);
        deleted.map(Member::profile).collect()
    }

    /// It does not switch to it. The name may be empty. An error is a sentence for the player.
    pub fn add_profile(&mut self, name: &str, animal: &str) -> Result<ProfileId, String> {
        self.refresh();
        let first = ProfileId::of(
            &Some(clean_name(name)).filter(|it| !it.is_empty()).unwrap_or(animal.into()),
        );
        let id = first.or_next(|id| self.shown.save.member(id).is_some());
        self.change(Change::Family(FamilyChange::Add(self.checked(id, name, animal)?)));
        Ok(id)
    }

    pub fn edit_profile(&mut self, id: ProfileId, name: &str, animal: &str) -> Result<(), String> {
        self.change(Change::Family(FamilyChange::Edit(self.checked(id, name, animal)?)));
        Ok(())
    }

    fn checked(&self, id: ProfileId, name: &str, animal: &str) -> Result<Profile, String> {
        if !ANIMALS.contains(&animal) {
            return Err(text::say("store.no-such-animal", &[("animal", &animal)]));
        }
        let others = self.shown.save.living().filter(|member| member.id != id);
        let name = check_name(name, others.map(|member| member.name.as_str()))?;
        Ok(Profile { id, name, animal: animal.into() })
    }

    /// The next launch begins with it too.
    pub fn switch_to(&mut self, id: ProfileId) {
        if self.shown.save.living().any(|member| member.id == id) {
            self.revision += u64::from(self.current != id);
            self.current = id;
            self.change(Change::Family(FamilyChange::Choose(id)));
        }
    }

    /// The last one is not deleted. A window that was on it moves to the first that is left.
    pub fn delete_profile(&mut self, id: ProfileId) {
        self.change(Change::Family(FamilyChange::Delete(id)));
    }

    pub fn undelete_profile(&mut self, id: ProfileId) {
        self.change(Change::Family(FamilyChange::Undelete(id)));
    }

    /// The store has no clock. This tells it the day, so that it can let deleted profiles go.
    pub fn note_day(&mut self, today: i64) {
        self.change(Change::Family(FamilyChange::Today(today)));
    }

    pub(super) fn member(&self) -> &Member {
        self.shown.save.living_or_first(self.current)
    }
}

impl Save {
    pub fn member(&self, id: ProfileId) -> Option<&Member> {
        self.profiles.iter().find(|member| member.id == id)
    }

    /// One that is missing is made, so that nothing of its own is dropped.
    pub fn member_mut(&mut self, id: ProfileId) -> &mut Member {
        self.member_named(id, "")
    }

    pub fn member_named(&mut self, id: ProfileId, name: &str) -> &mut Member {
        let at = self.profiles.iter().position(|member| member.id == id).unwrap_or_else(|| {
            let animal = ANIMALS[self.profiles.len() % ANIMALS.len()];
            self.profiles.push(Member::new(id, name, animal));
            self.profiles.len() - 1
        });
        &mut self.profiles[at]
    }

    pub fn living(&self) -> impl Iterator<Item = &Member> {
        self.profiles.iter().filter(|member| !member.deleted)
    }

    pub fn living_or_first(&self, id: ProfileId) -> &Member {
        let found = self.living().find(|member| member.id == id).or(self.living().next());
        found.expect("a save is mended as it is read, and its last profile is never deleted")
    }

    /// Makes sure of what an edited file need not have: a living profile, and an owner for each game.
    pub fn mend_family(&mut self) {
        let owners: Vec<_> = self.held().map(|game| (game.owner(), game.player.clone())).collect();
        for (id, name) in owners {
            self.member_named(id, &name);
        }
        if self.living().next().is_none() {
            self.undelete(self.profiles.first().map_or(ProfileId::FIRST, |member| member.id));
        }
    }

    pub fn change_family(&mut self, change: &FamilyChange) {
        match *change {
            FamilyChange::Add(Profile { id, ref name, ref animal }) => {
                if self.member(id).is_none() {
                    self.profiles.push(Member::new(id, &self.free_name(id, name), animal));
                }
            }
            FamilyChange::Edit(Profile { id, ref name, ref animal }) => {
                let name = self.free_name(id, name);
                if let Some(member) = self.profiles.iter_mut().find(|member| member.id == id) {
                    (member.name, member.animal) = (name, animal.clone());
                }
            }
            FamilyChange::Choose(id) => self.current = id,
            FamilyChange::Delete(id) => {
                if self.member(id).is_some() && self.living().any(|other| other.id != id) {
                    self.member_mut(id).deleted = true;
                    self.current = self.living_or_first(self.current).id;
                }
            }
            FamilyChange::Undelete(id) if self.member(id).is_some() => self.undelete(id),
            FamilyChange::Undelete(_) => {}
            FamilyChange::Today(today) => self.let_deleted_go(today),
        }
    }

    pub fn undelete(&mut self, id: ProfileId) {
        let name = self.member_mut(id).name.clone();
        let name = self.free_name(id, &name);
        let member = self.member_mut(id);
        (member.name, member.deleted, member.deleted_on) = (name, false, None);
    }

    /// The name, with a number if someone else has taken it meanwhile.
    pub fn free_name(&self, id: ProfileId, name: &str) -> String {
        let is_free =
            |name: &String| !self.living().any(|it| it.id != id && is_same_name(&it.name, name));
        let mut names =
            std::iter::once(name.into()).chain((2..).map(|number| numbered(name, number)));
        names.find(is_free).expect("the numbers outlast the profiles")
    }

    fn let_deleted_go(&mut self, today: i64) {
        let is_due = |member: &mut Member| {
            member.deleted
                && today.saturating_sub(*member.deleted_on.get_or_insert(today)) > DAYS_TO_UNDELETE
        };
        for Member { id, .. } in self.profiles.extract_if(.., is_due) {
            self.scores.forget(id);
            self.unfinished.retain(|game| game.owner() != id);
            self.recent.retain(|game| game.owner() != id);
        }
    }
}
