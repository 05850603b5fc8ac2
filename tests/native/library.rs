use std::rc::Rc;

use futures::executor::block_on;
use trojhra::library::{Editing, Item, Saved, Search, Settings, Store};

use crate::support::{Computer, Tab, deck_content, flush, level_content, names, photo};

fn delete(tab: &Tab, item: &Item) {
    tab.change(item.id, |item| item.binned = true);
}

fn empty_bin(tab: &Tab) {
    let _ = block_on(tab.flush());
    block_on(tab.purge(&tab.items().iter().map(|item| item.id).collect::<Vec<_>>())).unwrap();
}

#[test]
fn the_same_level_is_kept_once_and_a_clashing_name_is_numbered() {
    let tab = Computer::default().tab();
    assert_eq!(tab.keep("mozaika", level_content("!r")).name, "mozaika");
    assert_eq!(tab.keep("Mozaika", level_content("!g")).name, "Mozaika 2");
    assert_eq!(tab.keep("other", level_content("!r")).name, "mozaika");
    assert_eq!(tab.items().len(), 2);
}

#[test]
fn a_deleted_level_comes_back_until_the_bin_is_emptied() {
    let computer = Computer::default();
    let tab = computer.tab();
    for (name, rows) in [("a", "!r"), ("b", "!g")] {
        delete(&tab, &tab.keep(name, level_content(rows)));
    }
    tab.keep("a", level_content("!r"));
    empty_bin(&tab);
    assert_eq!([names(&tab), names(&computer.tab())], [["a"], ["a"]]);
}

#[test]
fn a_change_that_never_reached_the_vault_is_there_after_a_reload_and_only_once() {
    let computer = Computer::default();
    let tab = computer.tab();
    let id = tab.keep("a", level_content("!r")).id;
    flush(&tab);
    tab.change(id, |item| item.content = level_content("!g"));
    let journal = computer.0.local.borrow().clone();
    assert_eq!(computer.tab().get(id).unwrap().content, level_content("!g"));
    assert!(computer.keys().is_empty());
    computer.0.local.replace(journal);
    assert_eq!(names(&computer.tab()), ["a"]);
}

#[test]
fn two_tabs_that_change_one_item_at_once_both_keep_their_version() {
    let computer = Computer::default();
    let id = computer.tab().keep("a", level_content("!r")).id;
    for (tab, rows) in [computer.tab(), computer.tab()].iter().zip(["!g", "!b"]) {
        tab.change(id, |item| item.content = level_content(rows));
        flush(tab);
    }
    let after = computer.tab();
    assert_eq!(names(&after), ["a", "a 2"]);
    assert!(["!g", "!b"].iter().all(|rows| {
        after
            .items()
            .iter()
            .any(|item| item.content == level_content(rows))
    }));
}

#[test]
fn an_editor_saves_in_place_under_a_new_name_and_as_a_copy_after_another_tab() {
    let tab = Computer::default().tab();
    let mut editing = Editing::default();
    editing.save(&tab, level_content("!r"), "untitled");
    editing.rename(&tab, "Dom".into(), "untitled");
    assert_eq!(
        editing.save(&tab, level_content("!g"), "untitled"),
        Saved::InPlace
    );
    assert_eq!(names(&tab), ["Dom"]);
    tab.change(editing.id().unwrap(), |item| item.name = "Byt".into());
    assert_eq!(editing.name(&tab), "Byt");
    editing.rename(&tab, "Dom".into(), "untitled");
    tab.change(editing.id().unwrap(), |item| {
        item.content = level_content("!b")
    });
    assert_eq!(
        editing.save(&tab, level_content("!y"), "untitled"),
        Saved::AsCopy
    );
    assert_eq!(names(&tab), ["Dom", "Dom 2"]);
}

#[test]
fn a_picture_that_storage_refused_is_written_with_its_deck_later() {
    let computer = Computer::default();
    let dog = photo(1);
    let tab = computer.tab();
    computer.0.writes_left.set(Some(0));
    let in_memory = tab.keep_in_memory(&dog);
    tab.keep("a", deck_content("a", &[&dog]));
    drop(in_memory);
    assert!(block_on(tab.flush()).is_err() && tab.is_failing());
    computer.0.writes_left.set(None);
    flush(&tab);
    assert!(!tab.is_failing() && block_on(computer.tab().photo(dog.id)).is_some());
}

#[test]
fn a_picture_is_collected_only_when_no_item_save_or_undo_needs_it() {
    let computer = Computer::default();
    let photos = [1, 2, 3, 4].map(photo);
    let tab = computer.tab();
    let mut in_memory: Vec<Rc<_>> = photos
        .iter()
        .map(|photo| tab.keep_in_memory(photo))
        .collect();
    delete(
        &tab,
        &tab.keep("all", deck_content("a", &photos.each_ref())),
    );
    tab.keep("first", deck_content("b", &[&photos[0]]));
    computer.set(
        "trojhra.pexeso.save",
        &format!("pair\tphoto\t{}\tpes", photos[1].id),
    );
    let _for_undo = in_memory.swap_remove(2);
    drop(in_memory);
    empty_bin(&tab);
    assert_eq!(
        photos.map(|photo| computer.0.media.borrow().contains_key(&photo.id)),
        [true, true, true, false]
    );
}

#[test]
fn an_open_deck_comes_back_whole_after_another_tab_has_removed_it() {
    let computer = Computer::default();
    let dog = photo(1);
    let tab = computer.tab();
    let _in_memory = tab.keep_in_memory(&dog);
    let item = tab.keep("a", deck_content("a", &[&dog]));
    flush(&tab);
    let other = computer.tab();
    delete(&other, &item);
    empty_bin(&other);
    assert!(computer.0.media.borrow().is_empty());
    block_on(tab.refresh(Some(&other.take_written())));
    Editing::of(&item).save(&tab, deck_content("b", &[&dog]), "");
    flush(&tab);
    assert!(names(&computer.tab()) == ["a"] && block_on(computer.tab().photo(dog.id)).is_some());
}

#[test]
fn the_bin_can_be_emptied_when_storage_is_full_but_spares_what_another_tab_brought_back() {
    let computer = Computer::default();
    let tab = computer.tab();
    let [a, b] = [("a", "!r"), ("b", "!g")].map(|(name, rows)| tab.keep(name, level_content(rows)));
    delete(&tab, &b);
    flush(&tab);
    let other = computer.tab();
    other.change(b.id, |item| item.binned = false);
    flush(&other);
    computer.0.writes_left.set(Some(0));
    delete(&tab, &a);
    empty_bin(&tab);
    assert_eq!([names(&tab), names(&computer.tab())], [["b"], ["b"]]);
}

#[test]
fn settings_of_a_later_release_are_not_overwritten() {
    let computer = Computer::default();
    computer.set(Settings::KEY, "trojhra settings 2\nnew");
    let tab = computer.tab();
    tab.local
        .change_settings(|settings| settings.contrast = true);
    assert!(tab.local.settings().contrast);
    assert_eq!(
        (
            computer.get(Settings::KEY).unwrap().as_str(),
            tab.unread_count()
        ),
        ("trojhra settings 2\nnew", 1)
    );
}

#[test]
fn a_search_ignores_case_and_accents_and_looks_at_the_author_and_the_cards() {
    let item = Item {
        author: "Nováková".into(),
        ..Item::new("Zvieratá 5.A", deck_content("kôň", &[]))
    };
    let found = ["", "ZVIERATA", "novak 5.a", "kon", "zvieratá pes"]
        .map(|typed| Search::new(typed).finds(&item));
    assert_eq!(found, [true, true, true, true, false]);
}

#[test]
fn a_change_that_the_journal_has_no_room_for_counts_as_unsafe_and_outlives_a_reload() {
    let computer = Computer::default();
    let own_storage = Computer::default();
    let tab = computer.tab_with(own_storage.clone());
    let id = tab.keep("a", level_content("!r")).id;
    assert!(!tab.has_unsafe_changes());
    computer.0.writes_left.set(Some(0));
    tab.change(id, |item| item.name = "a longer name".into());
    assert!(tab.has_unsafe_changes());

    computer.0.writes_left.set(None);
    let reloaded = computer.tab_with(own_storage.clone());
    assert!(!reloaded.has_unsafe_changes());
    assert_eq!(names(&computer.tab()), ["a longer name"]);
    assert!(own_storage.keys().is_empty() && computer.keys().is_empty());
}
