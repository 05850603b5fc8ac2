use std::rc::Rc;

use trojhra::engine::{RecordError, Session};
use trojhra::games::triangle::{Edge, Setup, Triangle};
use trojhra::library::{Local, MOST_SAVES, Saves, Store, Succession};

use crate::support::{Computer, triangle_timeline};

/// A tab on the game's page.
struct Playing {
    local: Rc<Local>,
    saves: Saves<Triangle>,
    session: Session<Triangle>,
}

impl Playing {
    fn begin(local: Local, query: &str) -> Self {
        let local = Rc::new(local);
        let mut saves = Saves::new(local.clone());
        let session = saves.start(
            None,
            triangle_timeline(query),
            Succession::Other {
                origin: query.into(),
            },
        );
        Self {
            local,
            saves,
            session,
        }
    }

    fn resume(local: Local) -> Result<Option<Self>, RecordError> {
        let local = Rc::new(local);
        let mut saves = Saves::new(local.clone());
        Ok(saves.resume()?.map(|session| Self {
            local,
            saves,
            session,
        }))
    }

    fn start(&mut self, query: &str, succession: Succession) {
        self.session = self
            .saves
            .start(Some(&self.session), triangle_timeline(query), succession);
    }

    fn open(&mut self, query: &str) {
        self.start(
            query,
            Succession::Other {
                origin: query.into(),
            },
        );
    }

    fn change(&mut self, change: impl FnOnce(&mut Session<Triangle>)) {
        change(&mut self.session);
        self.saves.save(&mut self.session);
    }

    fn play(&mut self, line: &str) {
        self.change(|session| _ = session.play(Edge::parse(line).unwrap()).unwrap());
    }

    fn take_back(&mut self) {
        self.session = self.saves.take_back(&self.session, None).unwrap().unwrap();
    }

    fn earlier(&self) -> Vec<String> {
        self.saves
            .earlier(self.session.id)
            .iter()
            .map(|session| session.log().into())
            .collect()
    }
}

fn resumed(computer: &Computer) -> Playing {
    Playing::resume(computer.local()).unwrap().unwrap()
}

#[test]
fn a_resumed_game_keeps_its_moves_cursor_bookmark_and_origin() {
    let computer = Computer::default();
    let mut tab = Playing::begin(computer.local(), "moves=1-2,3-4,5-6");
    tab.change(|session| session.seek(2));
    tab.change(|session| session.set_bookmark("here".into()));
    let resumed = resumed(&computer).session;
    assert_eq!(
        (resumed.game(), resumed.can_redo(), resumed.bookmark()),
        (tab.session.game(), true, "here")
    );
    assert!(resumed.continues("moves=1-2,3-4,5-6") && !resumed.continues("n=5"));
}

#[test]
fn a_move_after_undo_forgets_the_redo() {
    let computer = Computer::default();
    let mut tab = Playing::begin(computer.local(), "n=12&moves=1-2,10-11,5-6");
    tab.change(|session| session.seek(1));
    tab.play("2-7");
    assert_eq!(resumed(&computer).session.log(), "1-2 2-7 ");
}

#[test]
fn a_displaced_game_is_taken_back_even_after_two_accidents() {
    let computer = Computer::default();
    let mut tab = Playing::begin(computer.local(), "moves=1-2");
    tab.open("n=4");
    tab.start("n=5", Succession::Again);
    assert!(tab.saves.just_displaced());
    tab.take_back();
    assert_eq!(resumed(&computer).session.log(), "1-2 ");
    assert!(tab.earlier().is_empty());
}

#[test]
fn names_typed_before_the_first_move_make_a_game_worth_keeping() {
    let mut tab = Playing::begin(Computer::default().local(), "moves=1-2");
    tab.open("n=4");
    tab.change(|session| {
        session.amend(Setup {
            names: ["Eva".into(), "Ján".into()],
            ..session.setup().clone()
        })
    });
    tab.open("n=5");
    tab.take_back();
    assert_eq!(tab.session.setup().names, ["Eva", "Ján"]);
}

#[test]
fn taking_back_visits_every_game_that_was_played() {
    let mut tab = Playing::begin(Computer::default().local(), "n=4&moves=1-2");
    for query in ["n=5", "n=6"] {
        tab.open(query);
        tab.play("1-3");
    }
    let visited = [(); 4].map(|()| {
        tab.take_back();
        tab.session.game().vertices()
    });
    assert_eq!(visited, [5, 4, 6, 5]);
}

#[test]
fn no_number_of_restarts_pushes_another_game_out() {
    let mut tab = Playing::begin(Computer::default().local(), "moves=6-7");
    tab.open("n=5");
    for _ in 0..3 * MOST_SAVES {
        tab.play("1-2");
        tab.start("n=5", Succession::Again);
    }
    assert_eq!(tab.earlier().len(), MOST_SAVES);
    assert_eq!(tab.earlier().last().unwrap(), "6-7 ");
}

#[test]
fn a_finished_game_stays_for_its_score_unless_a_rematch_carries_that_on() {
    const WON: &str = "moves=1-2,4-5,2-3,5-6,1-3";
    for (query, succession, kept) in [
        (
            WON,
            Succession::Other {
                origin: String::new(),
            },
            1,
        ),
        (WON, Succession::Again, 0),
        (
            "n=3&moves=1-2,2-3,1-3",
            Succession::Other {
                origin: String::new(),
            },
            0,
        ),
    ] {
        let mut tab = Playing::begin(Computer::default().local(), query);
        tab.start("n=6", succession);
        assert_eq!(tab.earlier().len(), kept);
    }
}

#[test]
fn a_damaged_save_is_set_aside_and_blocks_nothing() {
    for (part, from, to) in [
        ("setup", "board\t7", "board\t99"),
        ("setup", "end", ""),
        ("moves", "3-4", "1-2"),
        ("moves", "moves\t2", "moves\t3"),
    ] {
        let computer = Computer::default();
        let key = format!(
            "trojhra.trojuholnik.{}.{part}",
            Playing::begin(computer.local(), "moves=1-2,3-4").session.id
        );
        computer.set(&key, &computer.get(&key).unwrap().replace(from, to));
        assert!(Playing::resume(computer.local()).is_err(), "{from}");
        assert!(Playing::resume(computer.local()).unwrap().is_none());
        assert!(
            computer
                .get("trojhra.trojuholnik.damaged")
                .unwrap()
                .contains("1-2")
        );
    }
}

#[test]
fn a_save_from_a_later_release_is_left_untouched() {
    let computer = Computer::default();
    let key = format!(
        "trojhra.trojuholnik.{}.moves",
        Playing::begin(computer.local(), "").session.id
    );
    computer.set(&key, "trojhra moves 9\nanything");
    assert_eq!(
        Playing::resume(computer.local()).err(),
        Some(RecordError::Newer)
    );
    let mut tab = Playing::begin(computer.local(), "");
    for seed in 0..2 * MOST_SAVES {
        tab.open(&format!("seed={seed}"));
        tab.play("1-2");
    }
    assert_eq!(computer.get(&key).unwrap(), "trojhra moves 9\nanything");
}

#[test]
fn two_tabs_never_leave_half_of_each_game() {
    let computer = Computer::default();
    let mut first = Playing::begin(computer.local(), "n=9&moves=8-9");
    Playing::begin(computer.local(), "n=3");
    first.change(|session| session.set_bookmark("step".into()));
    assert_eq!(resumed(&computer).session.game(), first.session.game());
}

#[test]
fn two_tabs_that_move_in_one_game_each_keep_their_own() {
    let computer = Computer::default();
    let tabs = [Computer::default(), Computer::default()];
    let reload = |tab: &Computer| {
        Playing::resume(computer.local_with(tab.clone()))
            .unwrap()
            .unwrap()
    };
    let mut older = Playing::begin(computer.local_with(tabs[0].clone()), "moves=1-2");
    reload(&tabs[1]).play("3-4");
    older.play("5-6");
    assert_eq!(
        tabs.each_ref()
            .map(|tab| reload(tab).session.log().to_owned()),
        ["1-2 5-6 ", "1-2 3-4 "]
    );
}

#[test]
fn a_save_that_storage_refused_is_written_whole_later() {
    for writes in 0..3 {
        let computer = Computer::default();
        let mut tab = Playing::begin(computer.local(), "");
        computer.0.writes_left.set(Some(writes));
        tab.open("n=9&moves=1-2");
        tab.play("3-4");
        assert!(tab.local.is_failing());
        computer.0.writes_left.set(None);
        assert_eq!(resumed(&computer).session.game().vertices(), 7);
        tab.local.retry();
        assert_eq!(
            (tab.local.is_failing(), resumed(&computer).session.log()),
            (false, "1-2 3-4 ")
        );
    }
}
